# About one point a minute.
exam: short
course: regression
title: {de: Kurze Probeprüfung, en: Short mock exam}
minutes: 20
scale: swiss
sections:
  - title: {de: Konzepte, en: Concepts}
    pick: 5
    points: 1
    from: {type: [choice, match], tag: concept}
  - title: {de: Formeln, en: Formulas}
    pick: 1
    points: 2
    from: {type: formula}
  - title: {de: Regressionsoutput lesen, en: Reading regression output}
    pick: 2
    points: 2
    from: {topic: multiple-regression, tag: table, type: [choice, match, number]}
  - title: {de: Diagramme und Tabellen, en: Plots and tables}
    pick: 1
    points: 1
    from: {type: choice, tag: [plot, table]}
  - title: {de: Regressionsmetriken von Hand, en: Regression metrics by hand}
    pick: 1
    points: 2
    from: {objective: [mae, mse, rmse, r2], type: number, tag: compute}
  - title: {de: Klassifikationsmetriken von Hand, en: Classification metrics by hand}
    pick: 1
    points: 4
    from: {objective: [precision, recall, f1, imbalance, threshold], type: parts, tag: compute}
  - title: {de: Code lesen, en: Reading code}
    pick: 1
    points: 2
    from: {type: [choice, number], tag: code}
