# 18 points. The case has 3 of its 10 in a written answer.
exam: short
course: regression
title: {de: Kurze Probeprüfung, en: Short mock exam}
minutes: 20
scale: swiss
instructions:
  de: Ein Punkt entspricht etwa einer Minute. Ein Taschenrechner ist erlaubt.
  en: A point is about a minute's work. You may use a calculator.
sections:
  - title: {de: Konzepte, en: Concepts}
    pick: 2
    points: 1
    from: {type: [choice, match], tag: concept}
  - title: {de: Fachbegriffe, en: Terms}
    pick: 1
    points: 1
    from: {type: text}
  - title: {de: Formeln, en: Formulas}
    pick: 2
    points: 1
    # Without those that take longer than a point.
    from: {type: formula, not: {id: [ridge-loss-derivative, lasso-traits-one-slope]}}
  - title: {de: Erklären und begründen, en: Explain and justify}
    pick: 1
    points: 3
    from: {type: open}
  - title: {de: Fallstudie, en: Case study}
    pick: 1
    points: 10
    from: {type: parts, tag: case}
    room: 0.8
