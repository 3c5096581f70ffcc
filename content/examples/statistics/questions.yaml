topic: statistics
title: {de: Einführung in die Statistik, en: Introductory statistics}
objectives:
  describe: {de: Daten beschreiben, en: Describing data}
  distributions: {de: Verteilungen, en: Distributions}
  inference: {de: Tests und Intervalle, en: Tests and intervals}
questions:
  - id: centre
    objective: describe
    given:
      x: shuffle(concat(integers(5, 30, size=5), integers(60, 95)))
    prompt:
      de: Sechs Personen brauchen {{ join(x) }} Minuten zur Arbeit.
      en: Six people take {{ join(x) }} minutes to get to work.
    parts:
      - id: mean
        type: number
        prompt: {de: 'Wie gross ist der Mittelwert?', en: 'What is the mean?'}
        answer: mean(x)
        decimals: 1
      - id: median
        type: number
        prompt: {de: 'Wie gross ist der Median?', en: 'What is the median?'}
        answer: median(x)
        decimals: 1
        mistakes:
          - id: unsorted
            answer: (x[2] + x[3])/2
            feedback: {de: Sortiere die Werte zuerst., en: Sort the values first.}
    explanation:
      de: >-
        Der Mittelwert ist {{ sum(x) }}/6 ≈ {{ fixed(mean, 1) }}. Sortiert lauten die Werte
        {{ join(sort(x)) }}. Der Median liegt zwischen den beiden mittleren, bei {{ median }}.
      en: >-
        The mean is {{ sum(x) }}/6 ≈ {{ fixed(mean, 1) }}. In order, the values are
        {{ join(sort(x)) }}. The median lies between the middle two, at {{ median }}.

  - id: spread
    objective: describe
    given:
      x: sample(range(2, 15), 5)
    require:
      - sum(x) % 5 == 0
    prompt:
      de: Eine Stichprobe hat die Werte {{ join(x) }}.
      en: A sample has the values {{ join(x) }}.
    parts:
      - id: v
        type: number
        prompt: {de: 'Wie gross ist die Stichprobenvarianz?', en: 'What is the sample variance?'}
        answer: var(x)
        mistakes:
          - id: by-n
            answer: var(x, ddof=0)
            feedback: {de: Teile durch n − 1 statt durch n., en: Divide by n − 1 instead of n.}
      - id: s
        type: number
        prompt: {de: 'Und die Standardabweichung?', en: 'And the standard deviation?'}
        answer: sqrt(v)
    explanation: |
      $\bar{x} = {{ mean(x) }}$

      $s^2 = ({{ terms('#1^2', x - mean(x)) }})/4 = {{ v }}$

      $s = \sqrt{ {{ v }} } \approx {{ fixed(s) }}$

  - id: outlier
    objective: describe
    type: choice
    prompt:
      de: Der grösste von 20 Werten wird versehentlich verzehnfacht. Alle sind positiv. Was bleibt gleich?
      en: The largest of 20 values is multiplied by ten by accident. All are positive. What stays the same?
    choices:
      - {text: Median, correct: true}
      - {text: {de: Interquartilsabstand, en: Interquartile range}, correct: true}
      - text: {de: Mittelwert, en: Mean}
        feedback: {de: Die Summe wächst., en: The sum grows.}
      - text: {de: Standardabweichung, en: Standard deviation}
        feedback: {de: Die grösste Abweichung wächst., en: The largest deviation grows.}
    explanation:
      de: Median und Quartile hängen nur von den Werten in der Mitte der Rangfolge ab.
      en: The median and the quartiles depend only on the values in the middle of the order.

  - id: variance-formula
    objective: describe
    type: formula
    prompt:
      de: Schreibe die Stichprobenvarianz von $x_1, \ldots, x_n$.
      en: Write the sample variance of $x_1, \ldots, x_n$.
    symbols: {x: vector(n)}
    answer: sum((x_i - xbar)^2)/(n - 1)
    mistakes:
      - id: by-n
        answer: sum((x_i - xbar)^2)/n
        feedback: {de: Teile durch n − 1 statt durch n., en: Divide by n − 1 instead of n.}
    samples:
      - {answer: (sum(x_i^2) - n*xbar^2)/(n - 1), verdict: correct}
    explanation:
      de: Die Abweichungen summieren sich zu 0, also sind nur n − 1 von ihnen frei.
      en: The deviations add up to 0, so only n − 1 of them are free.

  - id: normal-tail
    objective: distributions
    given:
      mu: integers(160, 180)
      sigma: pick([4, 8, 10])
      x: mu + sigma*pick([-1.5, -1, -0.5, 0.5, 1, 1.5, 2])
    prompt:
      de: Körpergrössen sind normalverteilt mit μ = {{ mu }} cm und σ = {{ sigma }} cm.
      en: Heights are normally distributed with μ = {{ mu }} cm and σ = {{ sigma }} cm.
    parts:
      - id: z
        type: number
        prompt:
          de: Welchen z-Wert hat eine Grösse von {{ x }} cm?
          en: What is the z-score of a height of {{ x }} cm?
        answer: (x - mu)/sigma
      - id: p
        type: number
        prompt:
          de: Welcher Anteil der Personen ist grösser? Verwende eine Tabelle.
          en: What share of people is taller? Use a table.
        answer: 1 - cdf(z, 'normal')
        decimals: 3
        tolerance: 0.001
        mistakes:
          - id: other-tail
            answer: cdf(z, 'normal')
            feedback: {de: Das ist der Anteil der Kleineren., en: That is the share who are shorter.}
    explanation: |
      $z = ({{ x }} - {{ mu }})/{{ sigma }} = {{ z }}$

      $1 - \Phi({{ z }}) \approx {{ fixed(p, 3) }}$

  - id: binomial
    objective: distributions
    type: number
    given:
      n: integers(5, 8)
      k: integers(1, 3)
      p: pick([0.2, 0.3, 0.4])
    prompt:
      de: >-
        Jeder von {{ n }} Samen keimt unabhängig mit Wahrscheinlichkeit {{ p }}. Mit welcher
        Wahrscheinlichkeit keimen genau {{ k }} von {{ n }}?
      en: >-
        Each of {{ n }} seeds sprouts independently with probability {{ p }}. What is the
        probability that exactly {{ k }} of {{ n }} sprout?
    answer: pdf(k, 'binomial', n, p)
    decimals: 3
    mistakes:
      - id: one-order
        answer: p^k * (1 - p)^(n - k)
        feedback: {de: Der Binomialkoeffizient fehlt., en: The binomial coefficient is missing.}
    explanation: >-
      ${{ choose(n, k) }} \cdot {{ p }}^{ {{ k }} } \cdot {{ 1 - p }}^{ {{ n - k }} }
      \approx {{ fixed(answer, 3) }}$

  - id: which-distribution
    objective: distributions
    type: match
    prompt:
      de: Welche Verteilung passt am besten?
      en: Which distribution fits best?
    pairs:
      - [{de: Sechsen in zehn Würfen, en: Sixes in ten rolls of a die}, Binomial]
      - [{de: Anrufe in einer Stunde, en: Calls in an hour}, Poisson]
      - [{de: Zeit bis zum nächsten Anruf, en: Time until the next call}, Exponential]
      - [{de: Mittelwert vieler Messungen, en: Mean of many measurements}, Normal]
    explanation:
      de: Binomial zählt Treffer in n Versuchen, Poisson Ereignisse in einer Zeitspanne.
      en: The binomial counts hits in n trials, and the Poisson events in a span of time.

  - id: standard-error
    objective: inference
    type: text
    prompt:
      de: Wie heisst die Standardabweichung eines Schätzers, etwa des Stichprobenmittels?
      en: What is the standard deviation of an estimator, such as the sample mean, called?
    answer:
      de: [Standardfehler, Standardfehler des Mittelwerts]
      en: [standard error, standard error of the mean, SE, SEM]
    explanation: $SE = s/\sqrt{n}$

  - id: t-test
    objective: inference
    given:
      n: pick([9, 16, 25])
      s: integers(4, 9)
      xbar: 500 - uniform(1, 6, step=0.5)
      critical: round(inverse_cdf(0.975, 't', n - 1), 3)
      statistic: (xbar - 500)/(s/sqrt(n))
    require:
      - abs(abs(statistic) - critical) > 0.1
    prompt:
      de: >-
        Packungen sollen 500 g wiegen. {{ n }} Packungen wiegen im Mittel {{ xbar }} g, mit
        s = {{ s }} g. Teste zweiseitig auf dem 5-%-Niveau. Der kritische Wert ist {{ critical }}.
      en: >-
        Packs should weigh 500 g. {{ n }} packs weigh {{ xbar }} g on average, with
        s = {{ s }} g. Test two-sided at the 5% level. The critical value is {{ critical }}.
    parts:
      - id: t
        type: number
        prompt: {de: 'Wie gross ist t?', en: 'What is t?'}
        answer: statistic
        mistakes:
          - id: no-root-n
            answer: (xbar - 500)/s
            feedback: {de: Teile durch den Standardfehler., en: Divide by the standard error.}
      - id: decision
        type: choice
        multiple: false
        prompt: {de: 'Was folgt für H₀: μ = 500?', en: 'What follows for H₀: μ = 500?'}
        choices:
          - text: {de: Sie wird verworfen., en: It is rejected.}
            correct: abs(statistic) > critical
          - text: {de: Sie wird nicht verworfen., en: It is not rejected.}
            correct: abs(statistic) <= critical
          - text: {de: Sie ist bewiesen., en: It is proved.}
            feedback: {de: Ein Test kann H₀ nicht beweisen., en: A test cannot prove H₀.}
    explanation: |
      $t = ({{ xbar }} - 500)/({{ s }}/\sqrt{ {{ n }} }) \approx {{ fixed(t) }}$

      $|t| {{ '>' if abs(t) > critical else '<' }} {{ critical }}$

  - id: paired-t
    objective: inference
    type: number
    given:
      before: integers(130, 160, size=5)
      after: before - integers(-2, 12, size=5)
      d: before - after
    require:
      - sd(d) > 2
      - mean(d) > 1
    prompt:
      de: |
        Der Blutdruck von fünf Personen vor und nach einer Behandlung:

        {{ wide_table(['vorher', 'nachher'], before, after) }}

        Berechne t des gepaarten Tests, für vorher − nachher.
      en: |
        The blood pressure of five people before and after a treatment:

        {{ wide_table(['before', 'after'], before, after) }}

        Compute t of the paired test, for before − after.
    answer: t_test(before, after, paired=true).t
    tolerance: 1%
    mistakes:
      - id: unpaired
        answer: t_test(before, after).t
        feedback: {de: Rechne mit den fünf Differenzen., en: Work with the five differences.}
    explanation: |
      $d = {{ d }}$

      $t = \bar{d}/(s_d/\sqrt{5}) \approx {{ mean(d) }}/{{ sem(d) }} \approx {{ fixed(answer) }}$

  - id: mean-interval
    objective: inference
    given:
      n: pick([9, 16, 25])
      xbar: uniform(6, 8)
      s: uniform(0.8, 1.6)
      critical: round(inverse_cdf(0.975, 't', n - 1), 3)
    prompt:
      de: >-
        {{ n }} Studierende schlafen im Mittel {{ xbar }} Stunden, mit s = {{ s }}. Gesucht ist das
        95-%-Konfidenzintervall für μ. Das Quantil der t-Verteilung ist {{ critical }}.
      en: >-
        {{ n }} students sleep {{ xbar }} hours on average, with s = {{ s }}. Find the 95%
        confidence interval for μ. The quantile of the t distribution is {{ critical }}.
    parts:
      - id: margin
        type: number
        prompt: {de: 'Wie gross ist die halbe Breite?', en: 'What is the margin of error?'}
        answer: critical*s/sqrt(n)
        mistakes:
          - id: z-for-t
            answer: 1.96*s/sqrt(n)
            feedback: {de: 'σ ist geschätzt, also gilt t.', en: 'σ is estimated, so use t.'}
      - id: upper
        type: number
        prompt: {de: 'Wo liegt die obere Grenze?', en: 'What is the upper limit?'}
        answer: xbar + margin
    explanation: >-
      ${{ xbar }} \pm {{ critical }} \cdot {{ s }}/\sqrt{ {{ n }} }
      \approx {{ xbar }} \pm {{ fixed(margin) }}$

  - id: p-value
    objective: inference
    type: card
    prompt: {de: 'Was ist ein p-Wert?', en: 'What is a p-value?'}
    answer:
      de: Die Wahrscheinlichkeit, unter H₀ ein mindestens so extremes Ergebnis wie das beobachtete zu erhalten.
      en: The probability, if H₀ holds, of a result at least as extreme as the one observed.
