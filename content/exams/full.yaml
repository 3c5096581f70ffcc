# 80 points. Each case has 3 of its 10 in a written answer.
exam: full
course: regression
title: {de: Grosse Probeprüfung, en: Full mock exam}
minutes: 90
scale: swiss
instructions:
  de: Ein Punkt entspricht etwa einer Minute. Ein Taschenrechner ist erlaubt.
  en: A point is about a minute's work. You may use a calculator.
sections:
  - title: {de: Konzepte, en: Concepts}
    pick: 4
    points: 1
    from: {type: [choice, match], tag: concept}
  - title: {de: Output und Code lesen, en: Reading output and code}
    pick: 2
    points: 1
    from: {type: choice, tag: [plot, table, code]}
  - title: {de: Fachbegriffe, en: Terms}
    pick: 2
    points: 1
    from: {type: text}
  - title: {de: Formeln, en: Formulas}
    pick: 4
    points: 1
    # Without those that take longer than a point.
    from: {type: formula, not: {id: [ridge-loss-derivative, lasso-traits-one-slope]}}
  - title: {de: Kurze Rechnungen, en: Short calculations}
    pick: 2
    points: 2
    # Without those that take a mere glance.
    from: {type: number, tag: compute, not: {objective: out-stars, id: mlr-equation-count}}
  - title: {de: Erklären und begründen, en: Explain and justify}
    pick: 4
    points: 3
    from: {type: open}
  - title: {de: Fallstudien, en: Case studies}
    pick: 1
    points: 10
    from: {type: parts, tag: output}
    room: 0.8
  - title: {de: Fallstudien, en: Case studies}
    pick: 1
    points: 10
    from: {type: parts, tag: errors}
    room: 0.8
  - title: {de: Fallstudien, en: Case studies}
    pick: 1
    points: 10
    from: {type: parts, tag: loss}
    room: 0.8
  - title: {de: Fallstudien, en: Case studies}
    pick: 1
    points: 10
    from: {type: parts, tag: matrix}
    room: 0.8
  - title: {de: Code schreiben, en: Writing code}
    pick: 2
    points: 4
    from: {type: code}
  - title: {de: Herleitung, en: Derivation}
    pick: 1
    points: 4
    from: {type: derivation}
