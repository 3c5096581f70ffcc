course: regression
topic: confusion-matrix
title: {de: Konfusionsmatrix, en: Confusion matrix}
objectives:
  cm-cells: {de: 'Die vier Felder: TP, FP, FN, TN', en: 'The four cells: TP, FP, FN, TN'}
  cm-layout: {de: Die Achsen richtig lesen, en: Reading the axes}
  cm-multiclass: {de: Mehr als zwei Klassen, en: More than two classes}
  cm-uses: {de: Wozu die Matrix dient, en: What the matrix is for}

setups:
  labels:
    given:
      counts: shuffle([1, 2, 3, 4])
      kinds: >-
        shuffle(concat(repeat('TP', counts[0]), repeat('FP', counts[1]),
                       repeat('FN', counts[2]), repeat('TN', counts[3])))
      actual: "[1 if kind in ['TP', 'FN'] else 0 for kind in kinds]"
      predicted: "[1 if kind in ['TP', 'FP'] else 0 for kind in kinds]"
      cm: confusion_from(actual, predicted)
      marked: wide_table(['y', 'ŷ', ''], actual, predicted, kinds)
  fruit:
    use: three-classes
    given:
      names: [{de: Apfel, en: Apple}, {de: Birne, en: Pear}, {de: Quitte, en: Quince}]
      fruit: confusion_table(cm.counts, names)

questions:
  - id: cm-cells-cloze
    objective: cm-cells
    tags: [concept]
    type: card
    prompt:
      de: >
        In «falsch positiv» nennt das zweite Wort [[die Vorhersage]] und das erste, [[ob sie
        stimmt]]. Der Fall ist also tatsächlich [[negativ]].
      en: >
        In “false positive”, the second word gives [[the prediction]] and the first says [[whether
        it is right]]. So the case is actually [[negative]].

  - id: cm-cells-smoke-alarm
    objective: cm-cells
    tags: [concept]
    type: match
    prompt:
      de: Ein Rauchmelder soll Brände erkennen (positiv = Brand). Ordne die Fälle zu.
      en: A smoke alarm is meant to detect fires (positive = fire). Match the cases.
    pairs:
      - [{de: 'Es brennt, und er piept', en: 'There is a fire, and it sounds'}, TP]
      - [{de: 'Es brennt nicht, und er piept', en: 'There is no fire, and it sounds'}, FP]
      - [{de: 'Es brennt, und er schweigt', en: 'There is a fire, and it is silent'}, FN]
      - [{de: 'Es brennt nicht, und er schweigt', en: 'There is no fire, and it is silent'}, TN]
    explanation:
      de: >
        P oder N ist die Vorhersage (Alarm oder nicht), T oder F sagt, ob sie stimmt. Positiv heisst
        nicht erfreulich, sondern: Das Gesuchte liegt vor.
      en: >
        P or N is the prediction (alarm or not), and T or F says whether it is right. Positive does
        not mean good news: it means that what you are looking for is there.

  - id: cm-cells-error-types
    objective: cm-cells
    tags: [concept]
    type: choice
    given:
      first: pick([true, false])
    prompt:
      de: >
        Ein Test sucht eine Krankheit (positiv = krank). Was ist ein Fehler vom
        Typ {{ 'I' if first else 'II' }}?
      en: >
        A test looks for a disease (positive = ill). Which is a
        type {{ 'I' if first else 'II' }} error?
    multiple: false
    choices:
      - text: {de: Eine gesunde Person testet positiv, en: A healthy person tests positive}
        correct: first
        feedback:
          de: Das ist ein Fehlalarm (FP), also Typ I.
          en: That is a false alarm (FP), which is type I.
      - text: {de: Eine kranke Person testet negativ, en: An ill person tests negative}
        correct: not first
        feedback:
          de: Das ist ein übersehener Fall (FN), also Typ II.
          en: That is a miss (FN), which is type II.
      - text: {de: Eine kranke Person testet positiv, en: An ill person tests positive}
        feedback:
          de: Hier liegt der Test richtig (TP).
          en: Here the test is right (TP).
      - text: {de: Eine gesunde Person testet negativ, en: A healthy person tests negative}
        feedback:
          de: Hier liegt der Test richtig (TN).
          en: Here the test is right (TN).
    explanation:
      de: >
        Typ I ist der Fehlalarm (falsch positiv), Typ II der übersehene Fall (falsch negativ). Wie
        in der Fabel: Zuerst ruft der Hirte «Wolf!», obwohl keiner da ist, danach kommt der Wolf,
        und niemand glaubt es.
      en: >
        Type I is the false alarm (false positive), and type II the miss (false negative). As in the
        fable: first the boy cries wolf when there is none, and second the wolf comes and nobody
        believes it.

  - id: cm-cells-from-labels
    objective: cm-cells
    tags: [compute, table]
    minutes: 2
    use: labels
    prompt:
      de: >
        y ist die wahre Klasse, ŷ die Vorhersage, und 1 ist positiv. Zähle die vier Felder aus.
        {{ wide_table(['y', 'ŷ'], actual, predicted) }}
      en: >
        y is the true class, ŷ the prediction, and 1 is positive. Count the four cells.
        {{ wide_table(['y', 'ŷ'], actual, predicted) }}
    parts:
      - {id: hits, type: number, prompt: TP, answer: cm.tp, decimals: 0}
      - id: alarms
        type: number
        prompt: FP
        answer: cm.fp
        decimals: 0
        mistakes:
          - &as-fn
            id: as-fn
            answer: cm.fn
            feedback:
              de: Das sind die FN. Ein FP ist positiv vorhergesagt, aber tatsächlich negativ.
              en: Those are the FN. An FP is predicted positive but actually negative.
      - id: missed
        type: number
        prompt: FN
        answer: cm.fn
        decimals: 0
        mistakes:
          - &as-fp
            id: as-fp
            answer: cm.fp
            feedback:
              de: Das sind die FP. Ein FN ist negativ vorhergesagt, aber tatsächlich positiv.
              en: Those are the FP. An FN is predicted negative but actually positive.
      - {id: cleared, type: number, prompt: TN, answer: cm.tn, decimals: 0}
    hint:
      de: 'Frage bei jedem Fall: Was wurde vorhergesagt, und stimmt es?'
      en: For each case, ask what was predicted and whether it is right.
    explanation:
      de: 'ŷ entscheidet über P oder N, der Vergleich mit y über T oder F. {{ marked }} {{ cm }}'
      en: >-
        ŷ decides between P and N, and comparing it with y between T and F. {{ marked }} {{ cm }}

  - id: cm-cells-from-story
    objective: cm-cells
    tags: [compute]
    minutes: 2.5
    use: matrix
    prompt:
      de: >
        Von {{ cm.n }} Zahlungen sind {{ tp + fn }} Betrug (positiv). Ein Modell meldet
        {{ tp + fp }} Zahlungen als Betrug, davon {{ tp }} zu Recht. Bestimme die übrigen Felder.
      en: >
        Of {{ cm.n }} payments, {{ tp + fn }} are fraud (positive). A model flags {{ tp + fp }}
        payments as fraud, {{ tp }} of them rightly. Find the other cells.
    parts:
      - {id: alarms, type: number, prompt: FP, answer: fp, decimals: 0, mistakes: [*as-fn]}
      - {id: missed, type: number, prompt: FN, answer: fn, decimals: 0, mistakes: [*as-fp]}
      - id: cleared
        type: number
        prompt: TN
        answer: cm.n - tp - alarms - missed
        decimals: 0
        mistakes:
          - id: all-negatives
            answer: tn + fp
            feedback:
              de: Das sind alle regulären Zahlungen. Ziehe die fälschlich gemeldeten ab.
              en: Those are all the genuine payments. Take away the ones wrongly flagged.
    hint:
      de: Zeichne die Matrix und trage zuerst die Zeilen- und Spaltensummen ein.
      en: Draw the matrix, and fill in the row and column totals first.
    explanation:
      de: |
        - FP, gemeldet ohne Betrug: {{ tp + fp }} − {{ tp }} = {{ fp }}
        - FN, Betrug ohne Meldung: {{ tp + fn }} − {{ tp }} = {{ fn }}
        - TN, der Rest: {{ cm.n }} − {{ tp }} − {{ fp }} − {{ fn }} = {{ tn }}

        {{ cm }}
      en: |
        - FP, flagged but not fraud: {{ tp + fp }} − {{ tp }} = {{ fp }}
        - FN, fraud but not flagged: {{ tp + fn }} − {{ tp }} = {{ fn }}
        - TN, the rest: {{ cm.n }} − {{ tp }} − {{ fp }} − {{ fn }} = {{ tn }}

        {{ cm }}

  - id: cm-cells-fill-in
    objective: cm-cells
    tags: [compute, table]
    type: number
    minutes: 2
    use: labels
    prompt:
      de: >
        y ist die wahre Klasse und ŷ die Vorhersage. Fülle die Konfusionsmatrix aus.
        {{ wide_table(['y', 'ŷ'], actual, predicted) }}
      en: >
        y is the true class and ŷ the prediction. Fill in the confusion matrix.
        {{ wide_table(['y', 'ŷ'], actual, predicted) }}
    answer: [[cm.tn, cm.fp], [cm.fn, cm.tp]]
    decimals: 0
    rows: [{de: tatsächlich 0, en: actual 0}, {de: tatsächlich 1, en: actual 1}]
    columns: [{de: vorhergesagt 0, en: predicted 0}, {de: vorhergesagt 1, en: predicted 1}]
    mistakes:
      - id: ones-first
        answer: [[cm.tp, cm.fn], [cm.fp, cm.tn]]
        feedback:
          de: Lies die Beschriftung. Hier steht die Klasse 0 zuerst, wie in scikit-learn.
          en: Read the labels. Class 0 comes first here, as in scikit-learn.
    hint:
      de: Jeder Fall gehört in genau ein Feld. Sein y wählt die Zeile, sein ŷ die Spalte.
      en: Each case belongs in exactly one cell. Its y picks the row, and its ŷ the column.
    explanation:
      de: >
        Mit 1 als positiver Klasse stehen oben TN = {{ cm.tn }} und FP = {{ cm.fp }}, unten
        FN = {{ cm.fn }} und TP = {{ cm.tp }}. Zur Kontrolle: Zusammen sind es alle {{ cm.n }} Fälle.
      en: >
        With 1 as the positive class, the top row has TN = {{ cm.tn }} and FP = {{ cm.fp }}, and the
        bottom row FN = {{ cm.fn }} and TP = {{ cm.tp }}. As a check, they add up to all {{ cm.n }}
        cases.

  - id: cm-cells-prevalence
    objective: cm-cells
    tags: [concept]
    type: formula
    name: {de: Prävalenz, en: Prevalence}
    prompt:
      de: >
        Welcher Anteil aller Fälle ist tatsächlich positiv? Schreibe ihn mit den vier Feldern TP,
        FP, FN und TN der Konfusionsmatrix.
      en: >
        What share of all cases is actually positive? Write it in terms of the four cells TP, FP, FN
        and TN of the confusion matrix.
    symbols: {TP: positive, FP: positive, FN: positive, TN: positive}
    answer: (TP + FN)/(TP + FP + FN + TN)
    mistakes:
      - id: predicted-share
        answer: (TP + FP)/(TP + FP + FN + TN)
        feedback:
          de: Das ist der Anteil der positiven Vorhersagen. Ein FP ist tatsächlich negativ.
          en: That is the share of positive predictions. An FP is actually negative.
      - id: found-only
        answer: TP/(TP + FP + FN + TN)
        feedback:
          de: Auch die übersehenen Fälle sind tatsächlich positiv.
          en: The missed cases are actually positive too.
    hint:
      de: In welchen Feldern kann ein positiver Fall landen?
      en: In which cells can a positive case end up?
    explanation:
      de: >
        Ein positiver Fall wird gefunden (TP) oder übersehen (FN). Ihr Anteil, die Prävalenz, hängt
        nur von den Daten ab, nicht vom Modell.
      en: >
        A positive case is either found (TP) or missed (FN). Their share, the prevalence, depends
        only on the data and not on the model.

  - id: cm-layout-conventions
    objective: cm-layout
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: >
        In einer unbeschrifteten Konfusionsmatrix stehen die zwei Klassen in Zeilen und Spalten in
        derselben Reihenfolge. Was weisst du sicher?
      en: >
        In an unlabelled confusion matrix, rows and columns list the two classes in the same order.
        What do you know for certain?
    show: 4
    choices:
      - text:
          de: Die Hauptdiagonale enthält nur richtige Vorhersagen
          en: The main diagonal holds only correct predictions
        correct: true
        feedback:
          de: Dort treffen gleiche Klassen aufeinander, wie die Achsen auch liegen.
          en: Like classes meet there, whichever way the axes lie.
      - text: {de: Die Accuracy lässt sich berechnen, en: The accuracy can be computed}
        correct: true
        feedback:
          de: Sie ist die Summe der Diagonale geteilt durch die Summe aller Felder.
          en: It is the sum of the diagonal divided by the sum of all cells.
      - text:
          de: Die vier Felder ergeben zusammen die Zahl der Fälle
          en: The four cells add up to the number of cases
        correct: true
        feedback: {de: Jeder Fall steht in genau einem Feld., en: Each case is in exactly one cell.}
      - text:
          de: Oben rechts stehen entweder die FP oder die FN
          en: Top right are either the FP or the FN
        correct: true
        feedback:
          de: Welche von beiden, hängt von den Achsen und der Reihenfolge ab.
          en: Which of the two depends on the axes and the order.
      - text: {de: Oben links stehen die richtig Positiven, en: The true positives are top left}
        feedback:
          de: Nur wenn die positive Klasse zuerst kommt. In scikit-learn kommt 0 vor 1.
          en: Only if the positive class comes first. scikit-learn puts 0 before 1.
      - text:
          de: Neben der Diagonale steht zweimal dieselbe Zahl
          en: The two cells off the diagonal hold equal counts
        feedback:
          de: Sie zählen verschiedene Fehler, FP und FN, und sind meist ungleich.
          en: They count different errors, FP and FN, and are usually unequal.
      - text:
          de: Die Zeilen zeigen die tatsächlichen Klassen
          en: The rows show the actual classes
        feedback:
          de: Das ist üblich, aber es gibt auch die umgekehrte Anordnung.
          en: That is usual, but the reverse is found too.
      - text: {de: Das grösste Feld enthält die TN, en: The largest cell holds the TN}
        feedback:
          de: Das hängt von den Klassengrössen und vom Modell ab.
          en: That depends on the class sizes and on the model.
    explanation:
      de: >
        Meist stehen die tatsächlichen Klassen in den Zeilen und die Vorhersagen in den Spalten,
        aber es gibt auch die umgekehrte Anordnung. Lies deshalb zuerst die Achsen. Nur die
        Diagonale von oben links nach unten rechts bleibt dabei die der Treffer.
      en: >
        Usually the rows are the actual classes and the columns the predictions, but the reverse is
        found too. So read the axes first. Only the diagonal from top left to bottom right holds the
        right predictions either way.

  - id: cm-layout-read-the-axes
    objective: cm-layout
    tags: [table]
    minutes: 1
    use: matrix
    given:
      classes: [{de: defekt, en: faulty}, {de: intakt, en: sound}]
      named: confusion(tp, fp, fn, tn, classes)
      shown: layout(named, pick(['labelled', 'transposed', 'negative-first']))
    prompt:
      de: Eine Kamera prüft Bauteile (positiv = defekt). {{ shown }}
      en: A camera inspects parts (positive = faulty). {{ shown }}
    parts:
      - id: missed
        type: number
        prompt: {de: 'Wie viele sind falsch negativ?', en: 'How many are false negatives?'}
        answer: fn
        decimals: 0
        mistakes: [*as-fp]
      - id: flagged
        type: number
        prompt:
          de: Wie viele meldet die Kamera als defekt?
          en: How many does the camera report as faulty?
        answer: tp + fp
        decimals: 0
        mistakes:
          - id: other-axis
            answer: tp + fn
            feedback:
              de: So viele sind tatsächlich defekt. Summiere entlang der anderen Achse.
              en: That many are actually faulty. Add up along the other axis.
    hint:
      de: Verlass dich auf die Beschriftung, nicht auf die Position.
      en: Go by the labels, not by the position.
    explanation:
      de: >
        Falsch negativ heisst tatsächlich defekt, aber als intakt vorhergesagt: {{ fn }}. Als defekt
        gemeldet sind TP + FP = {{ tp }} + {{ fp }} = {{ tp + fp }}.
      en: >
        A false negative is actually faulty but predicted sound: {{ fn }}. Reported as faulty are
        TP + FP = {{ tp }} + {{ fp }} = {{ tp + fp }}.

  - id: cm-layout-sklearn-output
    objective: cm-layout
    tags: [table]
    type: match
    use: matrix
    prompt:
      de: >
        `confusion_matrix(y_true, y_pred)` aus scikit-learn liefert für die Klassen 0 und 1
        (positiv) diese Ausgabe. Ordne die Zahlen zu. {{ layout(cm, 'sklearn') }}
      en: >
        For the classes 0 and 1 (positive), scikit-learn's `confusion_matrix(y_true, y_pred)` gives
        this output. Match the numbers. {{ layout(cm, 'sklearn') }}
    shuffle: false
    pairs:
      - [TP, '{{ tp }}']
      - [FP, '{{ fp }}']
      - [FN, '{{ fn }}']
      - [TN, '{{ tn }}']
    explanation:
      de: >
        Die Zeilen sind die wahren Klassen, die Spalten die Vorhersagen, beide aufsteigend sortiert.
        Weil 0 vor 1 kommt, ergibt das `[[TN, FP], [FN, TP]]`. {{ layout(cm, 'negative-first') }}
      en: >
        Rows are the true classes and columns the predictions, both in rising order. As 0 comes
        before 1, that gives `[[TN, FP], [FN, TP]]`. {{ layout(cm, 'negative-first') }}

  - id: cm-layout-predict-the-output
    objective: cm-layout
    tags: [code]
    type: choice
    minutes: 2
    use: labels
    given:
      flipped: pick([true, false])
      code: |
        ```python
        from sklearn.metrics import confusion_matrix

        y_true = {{ actual }}
        y_pred = {{ predicted }}
        cm = confusion_matrix(y_true, y_pred{{ ', labels=[1, 0]' if flipped else '' }})
        print(cm.tolist())
        ```
    prompt:
      de: |
        Was gibt dieser Code aus?

        {{ code }}
      en: |
        What does this code print?

        {{ code }}
    multiple: false
    choices:
      - text: '`{{ [[cm.tn, cm.fp], [cm.fn, cm.tp]] }}`'
        correct: not flipped
        feedback:
          de: So sieht die Matrix ohne `labels` aus, mit der Klasse 0 zuerst.
          en: That is the matrix without `labels`, with class 0 first.
      - text: '`{{ [[cm.tp, cm.fn], [cm.fp, cm.tn]] }}`'
        correct: flipped
        feedback:
          de: So sieht die Matrix mit `labels=[1, 0]` aus, mit der Klasse 1 zuerst.
          en: That is the matrix with `labels=[1, 0]`, with class 1 first.
      - text: '`{{ [[cm.tn, cm.fn], [cm.fp, cm.tp]] }}`'
        feedback: &rows-are-actual
          de: Hier stehen die Vorhersagen in den Zeilen. scikit-learn setzt `y_true` in die Zeilen.
          en: This has the predictions in the rows. scikit-learn puts `y_true` in the rows.
      - text: '`{{ [[cm.tp, cm.fp], [cm.fn, cm.tn]] }}`'
        feedback: *rows-are-actual
    hint:
      de: Zähle die vier Felder aus und überlege dann, welche Klasse zuerst kommt.
      en: Count the four cells, and then think about which class comes first.
    explanation:
      de: >
        {{ marked }} Die Zeilen gehören zu `y_true`. Ohne `labels` ist die Anordnung
        `[[TN, FP], [FN, TP]]`, mit `labels=[1, 0]` ist sie `[[TP, FN], [FP, TN]]`.
      en: >
        {{ marked }} The rows belong to `y_true`. Without `labels` the layout is
        `[[TN, FP], [FN, TP]]`, and with `labels=[1, 0]` it is `[[TP, FN], [FP, TN]]`.

  - id: cm-layout-argument-order
    objective: cm-layout
    tags: [code]
    type: choice
    minutes: 1
    prompt:
      de: |
        Was gilt, wenn du `b` wie `a` liest (1 ist positiv)?

        ```python
        a = confusion_matrix(y_true, y_pred)
        b = confusion_matrix(y_pred, y_true)
        ```
      en: |
        What holds if you read `b` as you read `a` (1 is positive)?

        ```python
        a = confusion_matrix(y_true, y_pred)
        b = confusion_matrix(y_pred, y_true)
        ```
    show: 4
    choices:
      - text: {de: FP und FN tauschen die Plätze, en: FP and FN change places}
        correct: true
        feedback:
          de: Ein Fehlalarm sieht mit vertauschten Rollen wie ein übersehener Fall aus.
          en: With the roles swapped, a false alarm looks like a miss.
      - text: {de: Die Accuracy bleibt gleich, en: The accuracy stays the same}
        correct: true
        feedback:
          de: Die Diagonale und die Gesamtzahl ändern sich nicht.
          en: The diagonal and the total do not change.
      - text:
          de: Du hältst den Recall für die Precision
          en: You take the recall for the precision
        correct: true
        feedback:
          de: Aus TP/(TP + FP) wird TP/(TP + FN).
          en: TP/(TP + FP) turns into TP/(TP + FN).
      - text:
          de: Die Zeilen von `b` gehören zu den Vorhersagen
          en: The rows of `b` belong to the predictions
        correct: true
        feedback:
          de: Das erste Argument bestimmt die Zeilen, wie es auch heisst.
          en: The first argument sets the rows, whatever it is called.
      - text: {de: TP und TN tauschen die Plätze, en: TP and TN change places}
        feedback:
          de: Wo beide Listen übereinstimmen, ändert das Vertauschen nichts.
          en: Where the two lists agree, swapping them changes nothing.
      - text:
          de: Die Spezifität bleibt in jedem Fall gleich
          en: The specificity is sure to stay the same
        feedback:
          de: Aus TN/(TN + FP) wird TN/(TN + FN).
          en: TN/(TN + FP) turns into TN/(TN + FN).
      - text:
          de: scikit-learn warnt vor den vertauschten Argumenten
          en: scikit-learn warns of the swapped arguments
        feedback:
          de: Die Funktion sieht zwei Listen von Klassen und kann sie nicht unterscheiden.
          en: The function sees two lists of classes, and cannot tell them apart.
    explanation:
      de: >
        Das erste Argument bestimmt die Zeilen, also ist `b` die transponierte Matrix. Es gibt keine
        Fehlermeldung, aber du liest Fehlalarme als übersehene Fälle und umgekehrt. Damit
        vertauschst du auch die Metriken Precision und Recall.
      en: >
        The first argument sets the rows, so `b` is the transpose. There is no error message, but
        you read false alarms as misses and the reverse. That also swaps the metrics precision and
        recall.

  - id: cm-multiclass-size
    objective: cm-multiclass
    tags: [compute]
    minutes: 1
    given:
      k: integers(4, 10)
    prompt:
      de: Ein Modell unterscheidet {{ k }} Vogelarten. Du erstellst seine Konfusionsmatrix.
      en: A model tells {{ k }} species of bird apart. You draw up its confusion matrix.
    parts:
      - id: size
        type: number
        prompt: {de: 'Wie viele Felder hat sie?', en: 'How many cells does it have?'}
        answer: k^2
        decimals: 0
      - id: wrong
        type: number
        prompt:
          de: Wie viele dieser Felder stehen für falsche Vorhersagen?
          en: How many of these cells stand for wrong predictions?
        answer: size - k
        decimals: 0
        mistakes:
          - id: one-triangle
            answer: k*(k - 1)/2
            feedback:
              de: Amsel als Star und Star als Amsel sind zwei verschiedene Felder.
              en: A crow taken for a rook and a rook taken for a crow are two different cells.
    hint:
      de: Jede tatsächliche Art kann als jede Art vorhergesagt werden.
      en: Each actual species can be predicted as any species.
    explanation:
      de: >
        K Klassen geben K × K Felder, hier {{ k }} · {{ k }} = {{ size }}. Die {{ k }} Felder der
        Diagonale zählen die Treffer, die übrigen {{ wrong }} je eine Art von Verwechslung.
      en: >
        K classes give K × K cells, here {{ k }} · {{ k }} = {{ size }}. The {{ k }} cells on the
        diagonal count right predictions, and each of the other {{ wrong }} one kind of mix-up.

  - id: cm-multiclass-read
    objective: cm-multiclass
    tags: [table]
    minutes: 1.5
    use: fruit
    given:
      pair: sample([0, 1, 2], 2)
      one: names[pair[0]]
      other: names[pair[1]]
      mixed: cm.counts[pair[0]][pair[1]]
      back: cm.counts[pair[1]][pair[0]]
      shown: layout(fruit, pick(['labelled', 'transposed']))
    require: [mixed != back]
    prompt:
      de: Eine Maschine sortiert Obst. {{ shown }}
      en: A machine sorts fruit. {{ shown }}
    parts:
      - id: cell
        type: number
        prompt:
          de: Wie viele Früchte der Klasse {{ one }} landeten in der Klasse {{ other }}?
          en: How many pieces of the class {{ one }} ended up in the class {{ other }}?
        answer: mixed
        decimals: 0
        mistakes:
          - id: other-axis
            answer: back
            feedback:
              de: Das ist die umgekehrte Verwechslung. Prüfe, welche Achse die Vorhersage zeigt.
              en: That is the opposite mix-up. Check which axis shows the prediction.
      - id: right
        type: number
        prompt:
          de: Wie viele Früchte wurden insgesamt richtig sortiert?
          en: How many pieces of fruit were sorted correctly in all?
        answer: sum(hits)
        decimals: 0
    hint:
      de: Die Pfeile in der Ecke zeigen, was in den Zeilen und was in den Spalten steht.
      en: The arrows in the corner show what the rows and the columns stand for.
    explanation:
      de: >
        Tatsächlich {{ one }} und vorhergesagt {{ other }} kreuzen sich bei {{ mixed }}. Richtig
        ist, was auf der Diagonale liegt: {{ terms('#1', hits) }} = {{ right }}.
      en: >
        Actual {{ one }} and predicted {{ other }} cross at {{ mixed }}. The right predictions lie
        on the diagonal: {{ terms('#1', hits) }} = {{ right }}.

  - id: cm-multiclass-one-against-rest
    objective: cm-multiclass
    tags: [table, compute, extra]
    minutes: 3
    use: fruit
    given:
      i: integers(0, 2)
      two: cells(cm, i)
    require: [two.fp != two.fn]
    prompt:
      de: >-
        Die Klasse {{ names[i] }} gilt als positiv, die beiden anderen gelten als negativ.
        {{ fruit }}
      en: The class {{ names[i] }} counts as positive, and the other two as negative. {{ fruit }}
    parts:
      - id: alarms
        type: number
        prompt: FP
        answer: two.fp
        decimals: 0
        mistakes: [{<<: *as-fn, answer: two.fn}]
      - id: missed
        type: number
        prompt: FN
        answer: two.fn
        decimals: 0
        mistakes: [{<<: *as-fp, answer: two.fp}]
      - id: cleared
        type: number
        prompt: TN
        answer: cm.n - two.tp - alarms - missed
        decimals: 0
        mistakes:
          - id: diagonal-only
            answer: sum(hits) - two.tp
            feedback:
              de: Auch Verwechslungen zwischen den beiden negativen Klassen zählen hier als TN.
              en: Mix-ups between the two negative classes also count as TN here.
    hint:
      de: Markiere die Zeile und die Spalte der positiven Klasse.
      en: Mark the row and the column of the positive class.
    explanation:
      de: |
        TP = {{ two.tp }} steht auf der Diagonale.

        - FP, der Rest der Spalte: {{ two.tp + two.fp }} − {{ two.tp }} = {{ two.fp }}
        - FN, der Rest der Zeile: {{ two.tp + two.fn }} − {{ two.tp }} = {{ two.fn }}
        - TN, die vier Felder ausserhalb dieser Zeile und Spalte: {{ two.tn }}
      en: |
        TP = {{ two.tp }} is on the diagonal.

        - FP, the rest of the column: {{ two.tp + two.fp }} − {{ two.tp }} = {{ two.fp }}
        - FN, the rest of the row: {{ two.tp + two.fn }} − {{ two.tp }} = {{ two.fn }}
        - TN, the four cells outside that row and column: {{ two.tn }}

  - id: cm-uses-what-it-shows
    objective: cm-uses
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: Was kannst du aus einer Konfusionsmatrix ablesen oder berechnen?
      en: What can you read or compute from a confusion matrix?
    show: 4
    choices:
      - text: {de: Welche Art von Fehler häufiger ist, en: Which kind of error is more frequent}
        correct: true
        feedback: {de: Vergleiche FP mit FN., en: Compare FP with FN.}
      - text: {de: Welche Klasse das Modell schlecht erkennt, en: Which class the model is poor at}
        correct: true
        feedback:
          de: Vergleiche für jede tatsächliche Klasse die Treffer mit ihrer Grösse.
          en: For each actual class, compare the hits with its size.
      - text: {de: Precision und Recall, en: Precision and recall}
        correct: true
        feedback:
          de: Beide entstehen aus TP, FP und FN.
          en: Both are made from TP, FP and FN.
      - text:
          de: Wie unausgeglichen die Klassen in den Daten sind
          en: How imbalanced the classes in the data are
        correct: true
        feedback:
          de: Das zeigen die Summen der tatsächlichen Klassen.
          en: The totals of the actual classes show that.
      - text: {de: Welche Features die Fehler verursachen, en: Which features cause the errors}
        feedback:
          de: Die Matrix zählt nur Klassen. Features kommen in ihr nicht vor.
          en: The matrix only counts classes. No features appear in it.
      - text: {de: Wie knapp die Entscheidungen ausfielen, en: How close each decision was}
        feedback:
          de: Ob das Modell zu 51 % oder zu 99 % sicher war, der Fall landet im selben Feld.
          en: Whether the model was 51% or 99% sure, the case lands in the same cell.
      - text:
          de: Wie hoch der Recall bei einem anderen Threshold wäre
          en: What the recall would be at another threshold
        feedback:
          de: Jeder Threshold hat seine eigene Matrix. Dafür brauchst du die Scores.
          en: Each threshold has its own matrix. You need the scores for that.
      - text: {de: Ob Overfitting vorliegt, en: Whether the model overfits}
        feedback:
          de: Dazu vergleichst du Training und Test. Eine einzige Matrix genügt nicht.
          en: For that you compare training and test. A single matrix is not enough.
    explanation:
      de: >
        Die Matrix zeigt, wo ein Modell irrt, macht Modelle vergleichbar und liefert die Zahlen für
        die Metriken. Warum es irrt, zeigt sie nicht.
      en: >
        The matrix shows where a model goes wrong, lets you compare models, and supplies the counts
        for the metrics. It does not show why the model goes wrong.

  - id: cm-uses-weak-spot
    objective: cm-uses
    tags: [table]
    type: choice
    minutes: 1.5
    given:
      order: shuffle([0, 1, 2])
      names: [{de: Frage, en: Question}, {de: Lob, en: Praise}, {de: Kritik, en: Complaint}]
      blocks:
        - concat(integers(6, 9), integers(4, 6), integers(4, 6))
        - concat(integers(1, 3), integers(30, 40), integers(2, 5))
        - concat(integers(6, 9), integers(7, 12), integers(120, 160))
      cm: confusion_table([[blocks[i][j] for j in order] for i in order], names)
      found: '[cm.counts[i][i] for i in [0, 1, 2]]'
      sizes: '[sum(row) for row in cm.counts]'
    prompt:
      de: >
        Ein Modell sortiert Kundenmails. {{ cm }} Bei welcher Klasse ordnet es den grössten Anteil
        ihrer Mails falsch ein?
      en: >
        A model sorts customer emails. {{ cm }} For which class does it misfile the largest share of
        that class's emails?
    multiple: false
    shuffle: false
    choices:
      - each: i in [0, 1, 2]
        text: '{{ names[i] }}'
        correct: i == argmin(found/sizes)
        feedback:
          de: Hier sind {{ sizes[i] - found[i] }} von {{ sizes[i] }} Mails falsch eingeordnet.
          en: Here {{ sizes[i] - found[i] }} of {{ sizes[i] }} emails are misfiled.
    hint:
      de: Vergleiche die Fehler jeder Zeile mit der Zeilensumme.
      en: Compare the errors in each row with the row's total.
    explanation:
      de: >
        {{ table(['', 'Falsch', 'Mails', 'Anteil'], names, sizes - found, sizes,
        percent(1 - found/sizes, 0)) }} Die meisten Fehler fallen in der grössten Klasse an, die
        Schwachstelle ist aber die kleinste. Eine einzige Gesamtzahl würde das verbergen.
      en: >
        {{ table(['', 'Wrong', 'Emails', 'Share'], names, sizes - found, sizes,
        percent(1 - found/sizes, 0)) }} The largest class has the most errors, but the weak spot is
        the smallest. A single overall figure would hide that.

  - id: cm-uses-cost-of-errors
    objective: cm-uses
    tags: [table, compute]
    minutes: 2.5
    given:
      few: integers(2, 8)
      many: integers(15, 30)
      miss: pick([50, 100, 200])
      alarm: pick([5, 10, 20])
      fn: shuffle([few, many])
      fp: reverse(fn)
      results: >-
        table([text('Modell', 'Model'), 'TP', 'FP', 'FN', 'TN'], ['A', 'B'],
              60 - fn, fp, fn, 440 - fp)
    prompt:
      de: >
        Zwei Modelle suchen defekte Teile (positiv). Ein übersehener Defekt kostet {{ miss }} CHF,
        ein Fehlalarm {{ alarm }} CHF. {{ results }}
      en: >
        Two models look for faulty parts (positive). A missed fault costs CHF {{ miss }}, and a
        false alarm CHF {{ alarm }}. {{ results }}
    parts:
      - id: first
        type: number
        prompt: {de: 'Was kosten die Fehler von A?', en: "What do A's errors cost?"}
        answer: miss*fn[0] + alarm*fp[0]
        decimals: 0
        unit: CHF
        mistakes:
          - &costs-swapped
            id: costs-swapped
            answer: miss*fp[0] + alarm*fn[0]
            feedback:
              de: Die Kosten sind vertauscht. Übersehene Defekte sind FN, Fehlalarme FP.
              en: The costs are swapped. Missed faults are FN, and false alarms FP.
      - id: second
        type: number
        prompt: {de: 'Was kosten die Fehler von B?', en: "What do B's errors cost?"}
        answer: miss*fn[1] + alarm*fp[1]
        decimals: 0
        unit: CHF
        mistakes: [{<<: *costs-swapped, answer: 'miss*fp[1] + alarm*fn[1]'}]
    hint:
      de: Welches Feld zählt die übersehenen Defekte, welches die Fehlalarme?
      en: Which cell counts the missed faults, and which the false alarms?
    explanation:
      de: |
        Jeder übersehene Defekt (FN) und jeder Fehlalarm (FP) zählt mit seinen Kosten.

        - A: {{ fn[0] }} · {{ miss }} + {{ fp[0] }} · {{ alarm }} = {{ first }}
        - B: {{ fn[1] }} · {{ miss }} + {{ fp[1] }} · {{ alarm }} = {{ second }}

        Beide machen {{ few + many }} Fehler. Erst die Matrix zeigt, dass
        {{ 'A' if first < second else 'B' }} die billigeren macht.
      en: |
        Each missed fault (FN) and each false alarm (FP) counts with its cost.

        - A: {{ fn[0] }} · {{ miss }} + {{ fp[0] }} · {{ alarm }} = {{ first }}
        - B: {{ fn[1] }} · {{ miss }} + {{ fp[1] }} · {{ alarm }} = {{ second }}

        Both make {{ few + many }} errors. It takes the matrix to show that
        {{ 'A' if first < second else 'B' }} makes the cheaper ones.
