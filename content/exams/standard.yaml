# About one point a minute.
exam: standard
course: regression
title: {de: Probeprüfung, en: Mock exam}
minutes: 60
scale: swiss
sections:
  - title: {de: Konzepte, en: Concepts}
    pick: 9
    points: 1
    from: {type: [choice, match], tag: concept}
  - title: {de: Fachbegriffe, en: Terms}
    pick: 2
    points: 1
    from: {type: text}
  - title: {de: Formeln, en: Formulas}
    pick: 3
    points: 2
    from: {type: formula}
  - title: {de: Regressionsoutput lesen, en: Reading regression output}
    pick: 3
    points: 2
    from: {topic: multiple-regression, tag: table, type: [choice, match, number]}
  - title: {de: Diagramme und Tabellen, en: Plots and tables}
    pick: 3
    points: 1
    from: {type: choice, tag: [plot, table]}
  - title: {de: Regressionsmetriken von Hand, en: Regression metrics by hand}
    pick: 2
    points: 2
    from: {objective: [mae, mse, rmse, r2], type: number, tag: compute}
  - title: {de: Klassifikationsmetriken von Hand, en: Classification metrics by hand}
    pick: 1
    points: 4
    from: {objective: [precision, recall, f1, imbalance, threshold], type: parts, tag: compute}
  - title: {de: Kurze Rechnungen, en: Short calculations}
    pick: 3
    points: 2
    from: {type: number, tag: [compute, table]}
  - title: {de: Längere Aufgaben, en: Longer problems}
    pick: 3
    points: 4
    from: {type: parts, tag: [compute, table]}
  - title: {de: Code lesen, en: Reading code}
    pick: 2
    points: 2
    from: {type: [choice, number], tag: code}
  - title: {de: Herleitung, en: Derivation}
    pick: 1
    points: 4
    from: {type: derivation}
