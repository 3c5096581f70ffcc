exam: ml-mock
title: {de: Probeprüfung Maschinelles Lernen, en: Machine learning mock exam}
course: ml
minutes: 60
instructions:
  de: Ein Taschenrechner ist erlaubt. Runde erst am Schluss.
  en: You may use a calculator. Round only at the end.
sections:
  - title: {de: Klassifikation, en: Classification}
    pick: 5
    points: 4
    shuffle: false  # in the order of this list
    from: {id: [tree-leaf, gini-gain, nearest-neighbours, threshold-matrix, roc-area]}
  - title: {de: Formeln, en: Formulas}
    instructions:
      de: Verwende nur die Symbole der Aufgabe.
      en: Use only the symbols of the question.
    pick: 2
    points: 3
    from: {type: [formula, derivation]}
  - title: {de: Modelle und Tests, en: Models and tests}
    pick: 4
    points: 6
    from: {objective: [regression, tests, unsupervised], not: {type: [formula, derivation], tag: computer}}
