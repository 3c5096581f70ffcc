# 50 points. Each case has 3 of its 10 in a written answer.
exam: standard
course: regression
title: {de: Probeprüfung, en: Mock exam}
minutes: 60
scale: swiss
instructions:
  de: Ein Punkt entspricht etwa einer Minute. Ein Taschenrechner ist erlaubt.
  en: A point is about a minute's work. You may use a calculator.
sections:
  - title: {de: Konzepte, en: Concepts}
    pick: 2
    points: 1
    from: {type: [choice, match], tag: concept}
  - title: {de: Output und Code lesen, en: Reading output and code}
    pick: 1
    points: 1
    from: {type: choice, tag: [plot, table, code]}
  - title: {de: Fachbegriffe, en: Terms}
    pick: 1
    points: 1
    from: {type: text}
  - title: {de: Fehlermasse von Hand, en: Errors by hand}
    pick: 1
    points: 2
    from: {objective: [mae, rmse], type: number, tag: compute}
  - title: {de: Erklären und begründen, en: Explain and justify}
    pick: 2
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
    from: {type: parts, tag: loss}
    room: 0.8
  - title: {de: Fallstudien, en: Case studies}
    pick: 1
    points: 10
    from: {type: parts, tag: matrix}
    room: 0.8
  - title: {de: Code schreiben, en: Writing code}
    pick: 1
    points: 4
    from: {type: code}
  - title: {de: Herleitung, en: Derivation}
    pick: 1
    points: 4
    from: {type: derivation}
