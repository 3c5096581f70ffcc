# A blueprint for mock exams. Each sitting picks other questions and other numbers.
exam: my-course-quiz
title: Short quiz
course: my-course
minutes: 10
scale: percent  # or swiss, or german
sections:
  - title: Concepts
    pick: 2
    points: 1  # for each question
    from:  # by topic, objective, type, tag or id
      type: [choice, text, match]
  - title: Working by hand
    pick: 2
    points: 3
    from:
      type: [number, formula, derivation, parts]
