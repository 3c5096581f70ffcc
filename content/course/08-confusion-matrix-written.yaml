course: regression
topic: confusion-matrix

setups:
  detector:
    use: matrix
    given:
      stories:
        - task:
            de: Ein Filter soll Spam erkennen (positiv = Spam).
            en: A filter is to detect spam (positive = spam).
          fp:
            de: erwünschte Mails wurden als Spam eingestuft
            en: wanted mails were classed as spam
          fn:
            de: Spam-Mails wurden als erwünscht eingestuft
            en: spam mails were classed as wanted
        - task:
            de: Ein Test soll eine Krankheit erkennen (positiv = krank).
            en: A test is to detect a disease (positive = ill).
          fp: {de: Gesunde wurden als krank eingestuft, en: healthy people were classed as ill}
          fn: {de: Kranke wurden als gesund eingestuft, en: ill people were classed as healthy}
        - task:
            de: Ein Modell soll Kartenbetrug erkennen (positiv = Betrug).
            en: A model is to detect card fraud (positive = fraud).
          fp:
            de: ehrliche Zahlungen wurden als Betrug eingestuft
            en: honest payments were classed as fraud
          fn:
            de: betrügerische Zahlungen wurden als ehrlich eingestuft
            en: fraudulent payments were classed as honest
      story: pick(stories)

questions:
  - id: cm-cells-interpret
    objective: cm-cells
    tags: [written]
    type: open
    minutes: 3
    use: detector
    given:
      shown: layout(cm, pick(['labelled', 'transposed', 'negative-first']))
    prompt:
      de: |
        {{ story.task }}

        {{ shown }}

        Interpretiere die beiden Fehlerzellen: Was ist mit diesen Fällen konkret geschehen? Ordne
        jeder ihr Kürzel (FP, FN) und ihren Fehlertyp (I, II) zu.
      en: |
        {{ story.task }}

        {{ shown }}

        Interpret the two error cells: what exactly happened to these cases? For each, say whether
        it is FP or FN, and whether it is a type I or a type II error.
    answer:
      de: >-
        {{ fp }} {{ story.fp }}. Das sind die False Positives (FP), also Fehlalarme oder Fehler Typ
        I. {{ fn }} {{ story.fn }}. Das sind die False Negatives (FN), also übersehene Fälle oder
        Fehler Typ II.
      en: >-
        {{ fp }} {{ story.fp }}. These are the false positives (FP): false alarms, or type I errors.
        {{ fn }} {{ story.fn }}. These are the false negatives (FN): misses, or type II errors.
    rubric:
      - text: {de: '{{ fp }} {{ story.fp }}', en: '{{ fp }} {{ story.fp }}'}
        not: {de: '{{ fp }} {{ story.fn }}', en: '{{ fp }} {{ story.fn }}'}
      - text: {de: '{{ fn }} {{ story.fn }}', en: '{{ fn }} {{ story.fn }}'}
        not: {de: '{{ fn }} {{ story.fp }}', en: '{{ fn }} {{ story.fp }}'}
      - text: {de: 'FP = {{ fp }} und FN = {{ fn }}', en: 'FP = {{ fp }} and FN = {{ fn }}'}
        not: {de: vertauscht, en: swapped}
        points: 0.5
      - text: {de: 'FP ist Typ I, FN ist Typ II', en: 'FP is type I, and FN is type II'}
        not: {de: umgekehrt, en: the other way round}
        points: 0.5

  - id: cm-layout-sketch
    objective: cm-layout
    tags: [written, sketch]
    type: open
    sketch: true
    minutes: 3
    use: detector
    given:
      positives: tp + fn
      negatives: fp + tn
    prompt:
      de: |
        {{ story.task }} Von {{ positives }} tatsächlich positiven Fällen werden {{ tp }} als
        positiv eingestuft, von {{ negatives }} tatsächlich negativen {{ fp }}.

        Skizziere die Konfusionsmatrix mit beschrifteten Achsen. Trage in jede Zelle die Anzahl und
        ihr Kürzel ein.
      en: |
        {{ story.task }} Of {{ positives }} actually positive cases, {{ tp }} are classed as
        positive, and so are {{ fp }} of {{ negatives }} actually negative ones.

        Sketch the confusion matrix with labelled axes. In each cell, enter the count and its
        abbreviation.
    answer:
      de: |
        {{ cm }}

        Oben stehen TP = {{ tp }} und FN = {{ fn }}, unten FP = {{ fp }} und TN = {{ tn }}. Jede
        andere Anordnung ist auch richtig, wenn die Achsen dazu passen.
      en: |
        {{ cm }}

        The top row has TP = {{ tp }} and FN = {{ fn }}, and the bottom row FP = {{ fp }} and
        TN = {{ tn }}. Any other layout is right too, if the axes match it.
    rubric:
      - text:
          de: Eine Achse ist als tatsächliche, die andere als vorhergesagte Klasse beschriftet
          en: One axis is labelled as the actual class, the other as the predicted one
        not: {de: nur «positiv» und «negativ», en: only "positive" and "negative"}
      - text:
          de: 'Die richtigen Fälle stehen in ihren Zellen: TP = {{ tp }}, TN = {{ tn }}'
          en: 'The correct cases are in their cells: TP = {{ tp }}, TN = {{ tn }}'
        not: {de: 'TN = {{ negatives }}', en: 'TN = {{ negatives }}'}
      - text:
          de: 'Die Fehler stehen in ihren Zellen: FP = {{ fp }}, FN = {{ fn }}'
          en: 'The errors are in their cells: FP = {{ fp }}, FN = {{ fn }}'
        not: {de: FP und FN vertauscht, en: FP and FN swapped}

  - id: cm-layout-claim
    objective: cm-layout
    tags: [written]
    type: open
    minutes: 3
    use: detector
    prompt:
      de: |
        {{ story.task }}

        {{ layout(cm, 'transposed') }}

        Ein Kollege sagt: «Oben rechts stehen immer die False Negatives, also ist FN = {{ fp }}.»
        Erkläre seinen Fehler. Wie gross ist FN wirklich, und was sind das für Fälle?
      en: |
        {{ story.task }}

        {{ layout(cm, 'transposed') }}

        A colleague says: "The false negatives are always at the top right, so FN = {{ fp }}."
        Explain his mistake. How large is FN really, and what kind of cases are these?
    answer:
      de: >-
        Die Anordnung ist nicht einheitlich, man muss die Achsen lesen. Hier stehen die Vorhersagen
        in den Zeilen und die tatsächlichen Klassen in den Spalten; oben rechts stehen darum die FP.
        False Negatives sind tatsächlich positiv, aber als negativ vorhergesagt. Sie stehen unten
        links: {{ fn }} {{ story.fn }}.
      en: >-
        Layouts vary, so the axes have to be read. Here the predictions are in the rows and the
        actual classes in the columns, which puts the FP at the top right. False negatives are
        actually positive, but predicted as negative. They are at the bottom left:
        {{ fn }} {{ story.fn }}.
    rubric:
      - text:
          de: Die Lage der Zellen hängt von den Achsen ab (hier sind die Zeilen die Vorhersagen)
          en: Where a cell lies depends on the axes (here, the rows are the predictions)
        not: {de: FN steht immer unten links, en: FN is always at the bottom left}
      - text: {de: 'FN = {{ fn }}', en: 'FN = {{ fn }}'}
        not: {de: '{{ fp }} oder {{ tn }}', en: '{{ fp }} or {{ tn }}'}
      - text:
          de: FN sind tatsächlich positive Fälle, die als negativ eingestuft wurden
          en: FN are actually positive cases that were classed as negative
        not:
          de: negative Fälle, die falsch eingestuft wurden
          en: negative cases that were misclassified

  - id: cm-multiclass-interpret
    objective: cm-multiclass
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    given:
      sets:
        - - {de: Apfel, en: Apple}
          - {de: Birne, en: Pear}
          - {de: Quitte, en: Quince}
        - - {de: Auto, en: Car}
          - {de: Bus, en: Bus}
          - {de: Lastwagen, en: Lorry}
        - - {de: Fuchs, en: Fox}
          - {de: Hund, en: Dog}
          - {de: Wolf, en: Wolf}
      names: pick(sets)
      pair: sample([0, 1, 2], 2)
      mixed: integers(16, 24)
      noise: '[integers(1, 4, size=3) for i in range(0, 2)]'
      misses: >-
        [[0 if i == j else (mixed if i == pair[0] and j == pair[1] else noise[i][j]) for j in
        range(0, 2)] for i in range(0, 2)]
      counts: '[replace(misses[i], i, 60 - sum(misses[i])) for i in range(0, 2)]'
      right: sum([counts[i][i] for i in range(0, 2)])
      weak: names[pair[0]]
      taken_for: names[pair[1]]
    prompt:
      de: |
        Ein Modell ordnet Fotos drei Klassen zu:

        {{ confusion_table(counts, names) }}

        Erkläre, was die Diagonale zeigt. Beschreibe die grösste Schwäche des Modells so genau wie
        möglich, und schlage eine gezielte Verbesserung vor.
      en: |
        A model sorts photos into three classes:

        {{ confusion_table(counts, names) }}

        Explain what the diagonal shows. Describe the model's greatest weakness as exactly as you
        can, and suggest a targeted improvement.
    answer:
      de: >-
        Auf der Diagonale stehen die richtig eingeordneten Fotos, zusammen {{ right }} von 180. Die
        grösste Schwäche: {{ mixed }} von 60 Fotos der Klasse «{{ weak }}» werden für
        «{{ taken_for }}» gehalten. Umgekehrt geschieht das nur bei {{ counts[pair[1]][pair[0]] }}
        von 60. Ich würde mehr Trainingsfotos von «{{ weak }}» sammeln oder Features suchen, die
        diese zwei Klassen trennen.
      en: >-
        The diagonal holds the correctly classified photos, {{ right }} of 180 in all. The greatest
        weakness: {{ mixed }} of the 60 photos of the class "{{ weak }}" are taken for
        "{{ taken_for }}". The reverse happens in only {{ counts[pair[1]][pair[0]] }} of 60. I would
        collect more training photos of "{{ weak }}", or look for features that separate these two
        classes.
    rubric:
      - text:
          de: Die Diagonale zeigt die richtig eingeordneten Fälle
          en: The diagonal shows the correctly classified cases
        not: {de: die Grösse der Klassen, en: the sizes of the classes}
      - text:
          de: Tatsächlich «{{ weak }}» wird oft als «{{ taken_for }}» vorhergesagt
          en: Actual "{{ weak }}" is often predicted as "{{ taken_for }}"
        not: {de: 'umgekehrt, oder ohne Richtung', en: 'the reverse, or no direction given'}
      - text:
          de: >-
            Ein Vorschlag für diese Klassen, etwa: mehr Beispiele, bessere Features, Labels prüfen
          en: >-
            A suggestion for these classes, such as: more examples, better features, checking the
            labels
        not: {de: nur «das Modell verbessern», en: just "improve the model"}

  - id: cm-uses-justify
    objective: cm-uses
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    given:
      few: integers(4, 9)
      many: integers(26, 38)
      flip: pick([true, false])
      misses: '[many, few] if flip else [few, many]'
      alarms: reverse(misses)
      models: >-
        table([text('Modell', 'Model'), 'TP', 'FN', 'FP', 'TN'], ['A', 'B'], 100 - misses, misses,
        alarms, 400 - alarms)
      share: percent(1 - (few + many) / 500, 1)
      stories:
        - task:
            de: >-
              Zwei Modelle suchen defekte Bremsen (positiv). Gemeldete Teile werden kurz
              nachgeprüft, alle anderen eingebaut.
            en: >-
              Two models look for faulty brakes (positive). Flagged parts get a quick second check,
              and all others are fitted.
          worse: 'FN'
          why:
            de: Eine übersehene defekte Bremse ist schlimmer als eine unnötige Nachprüfung
            en: A missed faulty brake is worse than a needless second check
        - task:
            de: >-
              Zwei Modelle suchen Werbemails (positiv). Gemeldete Mails werden ungelesen gelöscht,
              alle anderen zugestellt.
            en: >-
              Two models look for advertising mails (positive). Flagged mails are deleted unread,
              and all others delivered.
          worse: 'FP'
          why:
            de: Eine gelöschte wichtige Mail ist schlimmer als eine zugestellte Werbung
            en: A deleted important mail is worse than a delivered advert
      story: pick(stories)
      chosen: argmin(misses if story.worse == 'FN' else alarms)
      names: ['A', 'B']
      misser: names[argmax(misses)]
      alarmer: names[argmax(alarms)]
    prompt:
      de: |
        {{ story.task }}

        {{ models }}

        Beide haben eine Accuracy von {{ share }}. Erkläre, welchen Unterschied erst die
        Konfusionsmatrix zeigt. Wähle ein Modell, und begründe mit den Folgen der Fehler.
      en: |
        {{ story.task }}

        {{ models }}

        Both have an accuracy of {{ share }}. Explain what difference only the confusion matrix
        shows. Choose a model, and justify this by the consequences of the errors.
    answer:
      de: >-
        Die Accuracy zählt alle Fehler gleich, die Matrix trennt sie nach ihrer Art. Beide Modelle
        machen {{ few + many }} Fehler, aber {{ misser }} übersieht vor allem Positive (FN), während
        {{ alarmer }} vor allem Fehlalarme gibt (FP). {{ story.why }}. Ich wähle darum
        {{ names[chosen] }}, mit {{ few }} statt {{ many }} {{ story.worse }}.
      en: >-
        Accuracy counts all errors alike, while the matrix separates them by kind. Both models make
        {{ few + many }} errors, but {{ misser }} mostly misses positives (FN), while {{ alarmer }}
        mostly raises false alarms (FP). {{ story.why }}. So I choose {{ names[chosen] }}, with
        {{ few }} {{ story.worse }} instead of {{ many }}.
    rubric:
      - text:
          de: >-
            Die Art der Fehler ist verschieden: mehr FN bei {{ misser }}, mehr FP bei {{ alarmer }}
          en: 'The kinds of error differ: more FN for {{ misser }}, more FP for {{ alarmer }}'
        not: {de: Gleiche Accuracy heisst gleich gut, en: The same accuracy makes them equally good}
      - text: {de: 'Wahl: Modell {{ names[chosen] }}', en: 'Choice: model {{ names[chosen] }}'}
        not: {de: 'Modell {{ names[1 - chosen] }}', en: 'model {{ names[1 - chosen] }}'}
      - text: {de: '{{ story.why }}', en: '{{ story.why }}'}
        not:
          de: '{{ story.worse }} sind immer die schlimmeren Fehler'
          en: '{{ story.worse }} are always the worse errors'
