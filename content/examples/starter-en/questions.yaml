# A bank with one question of each type. Change, copy and delete them as you like.
# Indent with spaces. Put a text in single quotes if it holds a colon and a space.
course: my-course  # progress belongs to the course and to each question's id
topic: basics
title: Basics
questions:
  # A number. The values under `given` are drawn anew each time, and {{ }} shows them.
  - id: mean
    type: number
    given:
      x: integers(1, 20, size=5)
    require:
      - mean(x) != median(x)
    prompt: What is the mean of {{ join(x) }}?
    answer: mean(x)
    decimals: 1
    hint: Add the values, and divide by their number.
    mistakes:  # wrong methods, which get their own feedback
      - id: median
        answer: median(x)
        feedback: That is the median.
    explanation: The sum is {{ sum(x) }}, and {{ sum(x) }}/5 = {{ answer }}.

  # A card, which students rate themselves. Texts are Markdown, with LaTeX between $ signs.
  - id: sample-mean
    type: card
    prompt: What does $\bar{x}$ stand for?
    answer: The mean of the sample.

  # A choice. The options are shuffled, and several may be correct.
  - id: robust
    type: choice
    prompt: Which of these does one extreme value change least?
    choices:
      - text: The median
        correct: true
      - text: The mean
        feedback: Every value enters the mean with its full size.
      - text: The range

  # A typed term. Small typos are forgiven.
  - id: most-frequent
    type: text
    prompt: What is the most frequent value called?
    answer: [mode, modal value]

  # Matching. Write `order` in place of `pairs` for items to put in order.
  - id: scales
    type: match
    prompt: Match each variable with its scale.
    pairs:
      - [Blood group, nominal]
      - [Rank in a race, ordinal]
      - [Weight, metric]

  # A formula. Every equal formula counts as right.
  - id: z-score
    type: formula
    prompt: Write the z-score of $x$, for the mean $m$ and the standard deviation $s$.
    symbols: {x: real, m: real, s: positive}
    answer: (x - m)/s
    samples:  # answers that `examfit check` grades for you
      - {answer: x/s - m/s, verdict: correct}
      - {answer: x - m/s, verdict: wrong}

  # A derivation, marked line by line. `steps` is your model solution.
  - id: undo-z-score
    type: derivation
    prompt: Solve for $x$.
    symbols: {z: real, x: real, m: real, s: positive}
    solve_for: x
    start: z = (x - m)/s
    steps:
      - z*s = x - m
    answer: x = m + z*s

  # Several parts. A part that names an earlier one also accepts the student's own value.
  - id: spread
    given:
      x: sample(range(1, 12), 4)
    prompt: A sample has the values {{ join(x) }}.
    parts:
      - id: v
        type: number
        prompt: What is the sample variance?
        answer: var(x)
      - id: s
        type: number
        prompt: What is the standard deviation?
        answer: sqrt(v)
