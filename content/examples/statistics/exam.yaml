exam: statistics-mock
title: {de: Probeprüfung Statistik, en: Statistics mock exam}
course: statistics
minutes: 20
sections:
  - title: {de: Daten beschreiben, en: Describing data}
    pick: 2
    points: 2
    from: {objective: describe}
  - title: {de: Verteilungen, en: Distributions}
    pick: 2
    points: 2
    from: {objective: distributions}
  - title: {de: Tests und Intervalle, en: Tests and intervals}
    pick: 3
    points: 4
    from: {objective: inference}
