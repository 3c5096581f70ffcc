# Ein Bauplan für Probeprüfungen. Jeder Durchgang zieht andere Fragen und andere Zahlen.
exam: my-course-quiz
title: Kurztest
course: my-course
minutes: 10
scale: percent  # oder swiss, oder german
sections:
  - title: Begriffe
    pick: 2
    points: 1  # für jede Frage
    from:  # nach topic, objective, type, tag oder id
      type: [choice, text, match]
  - title: Von Hand rechnen
    pick: 2
    points: 3
    from:
      type: [number, formula, derivation, parts]
