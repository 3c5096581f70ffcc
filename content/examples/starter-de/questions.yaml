# Eine Sammlung mit einer Frage jedes Typs. Ändere, kopiere und lösche sie nach Belieben.
# Rücke mit Leerzeichen ein. Ein Text mit Doppelpunkt braucht einfache Anführungszeichen.
course: my-course  # der Fortschritt gehört zum Kurs und zur id jeder Frage
topic: grundlagen
title: Grundlagen
questions:
  # Eine Zahl. Die Werte unter `given` werden jedes Mal neu gezogen, und {{ }} zeigt sie.
  - id: mean
    type: number
    given:
      x: integers(1, 20, size=5)
    require:
      - mean(x) != median(x)
    prompt: Wie gross ist der Mittelwert von {{ join(x) }}?
    answer: mean(x)
    decimals: 1
    hint: Addiere die Werte und teile durch ihre Anzahl.
    mistakes:  # falsche Rechenwege mit eigener Rückmeldung
      - id: median
        answer: median(x)
        feedback: Das ist der Median.
    explanation: Die Summe ist {{ sum(x) }}, und {{ sum(x) }}/5 = {{ answer }}.

  # Eine Karte zum Selbstbewerten. Texte sind Markdown, mit LaTeX zwischen $-Zeichen.
  - id: sample-mean
    type: card
    prompt: Wofür steht $\bar{x}$?
    answer: Für den Mittelwert der Stichprobe.

  # Eine Auswahl. Die Optionen werden gemischt, und mehrere dürfen richtig sein.
  - id: robust
    type: choice
    prompt: Welche Kennzahl ändert ein einzelner Extremwert am wenigsten?
    choices:
      - text: Den Median
        correct: true
      - text: Den Mittelwert
        feedback: In den Mittelwert geht jeder Wert mit seiner vollen Grösse ein.
      - text: Die Spannweite

  # Ein getippter Begriff. Kleine Tippfehler werden verziehen.
  - id: most-frequent
    type: text
    prompt: Wie heisst der häufigste Wert?
    answer: [Modus, Modalwert]

  # Eine Zuordnung. Mit `order` statt `pairs` wird daraus eine Reihenfolge.
  - id: scales
    type: match
    prompt: Ordne jeder Variablen ihr Skalenniveau zu.
    pairs:
      - [Blutgruppe, nominal]
      - [Rang in einem Rennen, ordinal]
      - [Gewicht, metrisch]

  # Eine Formel. Jede gleichwertige Formel zählt als richtig.
  - id: z-score
    type: formula
    prompt: Schreibe den z-Wert von $x$, mit dem Mittelwert $m$ und der Standardabweichung $s$.
    symbols: {x: real, m: real, s: positive}
    answer: (x - m)/s
    samples:  # Antworten, die `examfit check` zur Probe bewertet
      - {answer: x/s - m/s, verdict: correct}
      - {answer: x - m/s, verdict: wrong}

  # Eine Herleitung, Zeile für Zeile bewertet. `steps` ist deine Musterlösung.
  - id: undo-z-score
    type: derivation
    prompt: Löse nach $x$ auf.
    symbols: {z: real, x: real, m: real, s: positive}
    solve_for: x
    start: z = (x - m)/s
    steps:
      - z*s = x - m
    answer: x = m + z*s

  # Mehrere Teile. Nennt ein Teil einen früheren, zählen auch Folgefehler als richtig.
  - id: spread
    given:
      x: sample(range(1, 12), 4)
    prompt: Eine Stichprobe hat die Werte {{ join(x) }}.
    parts:
      - id: v
        type: number
        prompt: Wie gross ist die Stichprobenvarianz?
        answer: var(x)
      - id: s
        type: number
        prompt: Wie gross ist die Standardabweichung?
        answer: sqrt(v)
