course: regression
topic: confusion-matrix
lessons:
  cm-cells:
    given:
      ill: 40
      found: 30
      healthy: 160
      alarms: 20
      cm: confusion(found, alarms, ill - found, healthy - alarms, labels=[text('krank', 'ill'), text('gesund', 'healthy')])
    text:
      de: |
        Ein Ja/Nein-Modell kann auf zwei Arten recht haben und sich auf zwei Arten irren. Die
        **Konfusionsmatrix** zählt alle vier. Lies die Namen von hinten: **Positiv oder negativ**
        ist, was das Modell **gesagt** hat. **True oder False** sagt, ob das stimmte.

        - **TP** (richtig positiv): Alarm, und zwar zu Recht.
        - **FP** (falsch positiv): Fehlalarm, der **Fehler Typ I**.
        - **FN** (falsch negativ): übersehen, der **Fehler Typ II**.
        - **TN** (richtig negativ): Entwarnung, und zwar zu Recht.

        **Beispiel.** Positiv heisst hier «krank». Ein Test erkennt {{ found }} von {{ ill }}
        Kranken und schlägt auch bei {{ alarms }} von {{ healthy }} Gesunden an.

        {{ cm }}

        Gegeben sind TP = {{ cm.tp }} und FP = {{ cm.fp }}. Die übrigen Kranken wurden übersehen: FN =
        {{ ill }} − {{ found }} = {{ cm.fn }}. Die übrigen Gesunden sind TN = {{ healthy }} −
        {{ alarms }} = {{ cm.tn }}. Zur Probe ergeben alle vier Felder {{ cm.n }}.
      en: |
        A yes/no model has two ways to be right and two ways to be wrong. The **confusion matrix**
        counts all four. Read the names backwards: **positive or negative** is what the model
        **said**. **True or false** tells whether that was right.

        - **TP** (true positive): an alarm, and rightly so.
        - **FP** (false positive): a false alarm, the **type I error**.
        - **FN** (false negative): a miss, the **type II error**.
        - **TN** (true negative): an all-clear, and rightly so.

        **Example.** Here positive means "ill". A test detects {{ found }} of {{ ill }} ill people,
        and also flags {{ alarms }} of {{ healthy }} healthy ones.

        {{ cm }}

        We are given TP = {{ cm.tp }} and FP = {{ cm.fp }}. The other ill people were missed: FN =
        {{ ill }} − {{ found }} = {{ cm.fn }}. The other healthy ones are TN = {{ healthy }} −
        {{ alarms }} = {{ cm.tn }}. As a check, the four cells add up to {{ cm.n }}.
    trap:
      de: |
        Ein falsch negativer Fall ist in Wirklichkeit positiv. Und «positiv» heisst nicht «gut»,
        sondern bezeichnet die gesuchte Klasse, auch wenn das Krankheit oder Betrug ist.
      en: |
        A false negative is in truth a positive case. And "positive" does not mean "good": it is the
        class you are looking for, even if that is illness or fraud.
    exam:
      de: |
        Nenne zuerst die positive Klasse und übersetze dann in den Fall: «FN sind Kranke, die der
        Test als gesund einstuft (Fehler Typ II).»
      en: |
        Name the positive class first, then translate into the case: "FN are ill people whom the
        test calls healthy (type II error)."

  cm-layout:
    given:
      cm: confusion(30, 20, 10, 140)
    text:
      de: |
        Für die Konfusionsmatrix gibt es keine feste Anordnung. Meist stehen in den **Zeilen die
        wahren** und in den **Spalten die vorhergesagten** Klassen, aber nicht immer. Lerne darum
        keine Positionen auswendig, sondern stelle zwei Fragen: Welche Achse ist die Wahrheit?
        Welche Klasse ist positiv?

        **Beispiel.** Zweimal dieselben {{ cm.n }} Fälle. Zuerst mit Beschriftung:

        {{ cm }}

        Die {{ cm.fn }} steht bei «tatsächlich positiv» und «vorhergesagt negativ», ist also FN. Die
        {{ cm.fp }} ist FP. Wären die Achsen vertauscht, tauschten diese beiden den Platz, und die
        Diagonale bliebe gleich.

        `confusion_matrix(y_true, y_pred)` von scikit-learn druckt keine Beschriftung. Die Zeilen
        sind die Wahrheit, und die Klassen sind sortiert, also 0 vor 1:

        {{ layout(cm, 'sklearn') }}

        Das ist `[[TN, FP], [FN, TP]]`. Die {{ cm.tp }} richtig Positiven stehen jetzt **unten
        rechts**. Mit `labels=[1, 0]` bekommst du wieder die obere Anordnung.
      en: |
        A confusion matrix has no fixed layout. Usually the **rows are the actual** classes and the
        **columns the predicted** ones, but not always. So do not memorise positions. Ask two
        questions: which axis is the truth? Which class is positive?

        **Example.** The same {{ cm.n }} cases, twice. First with labels:

        {{ cm }}

        The {{ cm.fn }} stands at "actual positive" and "predicted negative", so it is FN. The
        {{ cm.fp }} is FP. If the axes were swapped, these two would change places, and the diagonal
        would stay.

        scikit-learn's `confusion_matrix(y_true, y_pred)` prints no labels. The rows are the truth,
        and the classes are sorted, so 0 comes before 1:

        {{ layout(cm, 'sklearn') }}

        That is `[[TN, FP], [FN, TP]]`. The {{ cm.tp }} true positives are now at the **bottom
        right**. With `labels=[1, 0]` you get the first layout again.
    trap:
      de: |
        Oben links steht nicht immer TP, bei scikit-learn steht dort TN. Und wer die Achsen (oder
        `y_true` und `y_pred`) vertauscht, vertauscht FP mit FN und damit Precision mit Recall.
      en: |
        The top left is not always TP; in scikit-learn it is TN. And swapping the axes (or `y_true`
        and `y_pred`) swaps FP with FN, and so precision with recall.
    exam:
      de: |
        Lies die Achsen und schreibe TP, FP, FN und TN an die vier Felder, bevor du rechnest.
      en: |
        Read the axes, and write TP, FP, FN and TN on the four cells before you calculate.

  cm-multiclass:
    given:
      counts: [[40, 8, 2], [5, 24, 1], [3, 4, 13]]
      cm: confusion_table(counts, labels=[text('Katze', 'cat'), text('Hund', 'dog'), text('Fuchs', 'fox')])
      dog: cells(cm, 1)
      hits: '[counts[i][i] for i in range(0, 2)]'
    text:
      de: |
        Bei $K$ Klassen hat die Matrix $K \times K$ Felder. Auf der **Diagonale** stimmen Wahrheit
        und Vorhersage überein. Jedes andere Feld ist eine bestimmte Verwechslung.

        {{ cm }}

        **Beispiel.** Richtig sind ${{ terms('#1', hits) }} = {{ sum(hits) }}$ von {{ cm.n }}
        Tieren, die Accuracy ist {{ percent(accuracy(cm)) }}. Am häufigsten wird eine Katze für
        einen Hund gehalten ({{ counts[0][1] }}-mal).

        TP, FP, FN und TN gibt es hier nur **pro Klasse**. Du machst daraus die Ja/Nein-Frage «Hund
        oder nicht?»:

        - **TP** ist das Diagonalfeld: {{ dog.tp }}.
        - **FN** ist der Rest der **Zeile**, also übersehene Hunde:
          ${{ counts[1][0] }} + {{ counts[1][2] }} = {{ dog.fn }}$.
        - **FP** ist der Rest der **Spalte**, also vermeintliche Hunde:
          ${{ counts[0][1] }} + {{ counts[2][1] }} = {{ dog.fp }}$.
        - **TN** ist alles Übrige:
          ${{ cm.n }} - {{ dog.tp }} - {{ dog.fn }} - {{ dog.fp }} = {{ dog.tn }}$.

        Das gilt, wenn in den Zeilen die Wahrheit steht; sonst tauschen FN und FP den Platz.
      en: |
        With $K$ classes, the matrix has $K \times K$ cells. On the **diagonal**, truth and
        prediction agree. Each other cell is one particular mix-up.

        {{ cm }}

        **Example.** ${{ terms('#1', hits) }} = {{ sum(hits) }}$ of {{ cm.n }} animals are right, an
        accuracy of {{ percent(accuracy(cm)) }}. The commonest mix-up is a cat taken for a dog
        ({{ counts[0][1] }} times).

        Here TP, FP, FN and TN exist only **per class**. You turn it into the yes/no question "dog
        or not?":

        - **TP** is the diagonal cell: {{ dog.tp }}.
        - **FN** is the rest of the **row**, the dogs that were missed:
          ${{ counts[1][0] }} + {{ counts[1][2] }} = {{ dog.fn }}$.
        - **FP** is the rest of the **column**, the supposed dogs:
          ${{ counts[0][1] }} + {{ counts[2][1] }} = {{ dog.fp }}$.
        - **TN** is everything else:
          ${{ cm.n }} - {{ dog.tp }} - {{ dog.fn }} - {{ dog.fp }} = {{ dog.tn }}$.

        This holds when the rows are the truth; otherwise FN and FP change places.
    trap:
      de: |
        Bei mehreren Klassen ist TN nicht nur der Rest der Diagonale. Eine Katze, die für einen
        Fuchs gehalten wird, ist für die Klasse Hund richtig negativ.
      en: |
        With several classes, TN is not just the rest of the diagonal. A cat that is taken for a fox
        is a true negative for the class dog.
    exam:
      de: |
        Markiere Zeile und Spalte der gefragten Klasse. Der Schnittpunkt ist TP, und alles
        ausserhalb des Kreuzes ist TN.
      en: |
        Mark the row and the column of the class in question. Where they cross is TP, and all that
        lies outside the cross is TN.

  cm-uses:
    given:
      careful: confusion(45, 35, 5, 915)
      lax: confusion(15, 5, 35, 945)
      both: '[careful, lax]'
      miss: 1000
      alarm: 20
      costs: '[miss*cm.fn + alarm*cm.fp for cm in both]'
    text:
      de: |
        Eine einzelne Kennzahl sagt, **wie oft** ein Modell irrt. Die Konfusionsmatrix zeigt,
        **wie** es irrt. Das zählt, weil ein Fehlalarm und ein übersehener Fall selten gleich viel
        kosten.

        **Beispiel.** Zwei Modelle prüfen {{ lax.n }} Zahlungen, darunter {{ lax.tp + lax.fn }}
        Betrugsfälle (positiv):

        {{ row_table(['Modell', 'TP', 'FN', 'FP', 'TN', 'Accuracy'], [[name, cm.tp, cm.fn, cm.fp, cm.tn, percent(accuracy(cm))] for name, cm in zip(['A', 'B'], both)]) }}

        Nach der Accuracy sind sie gleich gut. Aber A übersieht {{ careful.fn }} Betrugsfälle und B
        {{ lax.fn }}. Kostet ein übersehener Betrug {{ miss }} Franken und ein Fehlalarm
        {{ alarm }}, dann kostet A
        ${{ careful.fn }} \cdot {{ miss }} + {{ careful.fp }} \cdot {{ alarm }} = {{ costs[0] }}$
        Franken, B dagegen {{ costs[1] }}.

        Die Matrix dient also dazu,

        - die **Fehlerarten** zu trennen (FP und FN),
        - **Schwachstellen** zu finden, etwa eine oft verwechselte Klasse,
        - **Modelle zu vergleichen**, auf denselben Testdaten,
        - **Metriken zu berechnen:** Accuracy, Precision, Recall, Spezifität und F1.
      en: |
        A single figure says **how often** a model errs. The confusion matrix shows **how** it errs.
        That matters, because a false alarm and a miss rarely cost the same.

        **Example.** Two models check {{ lax.n }} payments, of which {{ lax.tp + lax.fn }} are fraud
        (positive):

        {{ row_table(['model', 'TP', 'FN', 'FP', 'TN', 'accuracy'], [[name, cm.tp, cm.fn, cm.fp, cm.tn, percent(accuracy(cm))] for name, cm in zip(['A', 'B'], both)]) }}

        By accuracy they are equally good. But A misses {{ careful.fn }} frauds, and B {{ lax.fn }}.
        If a missed fraud costs {{ miss }} francs and a false alarm {{ alarm }}, then A costs
        ${{ careful.fn }} \cdot {{ miss }} + {{ careful.fp }} \cdot {{ alarm }} = {{ costs[0] }}$
        francs, and B {{ costs[1] }}.

        So the matrix serves to

        - tell the **types of error** apart (FP and FN),
        - find **weak spots**, such as a class that is often confused,
        - **compare models**, on the same test data,
        - **compute the metrics:** accuracy, precision, recall, specificity and F1.
    trap:
      de: |
        Die Konfusionsmatrix sagt nicht, warum das Modell irrt oder welcher Fehler schlimmer ist;
        das folgt aus dem Fall. Und sie gehört zur Klassifikation: Für eine metrische AV gibt es
        keine.
      en: |
        A confusion matrix does not say why the model errs, or which error is worse; that follows
        from the case. And it belongs to classification: a metric DV has none.
    exam:
      de: |
        «Die Konfusionsmatrix zeigt neben den Treffern die Art der Fehler. So lassen sich Schwächen
        erkennen, Modelle vergleichen und Metriken ableiten.»
      en: |
        "Besides the hits, the confusion matrix shows the types of error. It thus reveals weak
        spots, compares models and yields the metrics."
