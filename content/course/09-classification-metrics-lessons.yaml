course: regression
topic: classification-metrics
lessons:
  accuracy:
    given:
      cm: confusion(30, 20, 10, 140, labels=[text('krank', 'ill'), text('gesund', 'healthy')])
    text:
      de: |
        Die Accuracy stellt die einfachste Frage: **Welcher Anteil aller Vorhersagen stimmt?**
        Richtig liegt das Modell auf zwei Arten, mit einem berechtigten Alarm (TP) und mit einer
        berechtigten Entwarnung (TN). Das ist die Diagonale der Konfusionsmatrix.

        $$\text{Accuracy} = \frac{TP + TN}{TP + TN + FP + FN}$$

        **Beispiel.** Ein Test an {{ cm.n }} Personen:

        {{ cm }}

        Richtig sind ${{ cm.tp }} + {{ cm.tn }} = {{ cm.tp + cm.tn }}$, also ist die Accuracy
        ${{ cm.tp + cm.tn }} / {{ cm.n }} = {{ accuracy(cm) }}$. Der Rest,
        {{ percent(1 - accuracy(cm)) }}, ist die Fehlerrate.

        Ist das gut? Vergleiche immer mit dem Modell, das stur die häufigere Klasse nennt. «Alle
        gesund» käme hier schon auf {{ percent((cm.tn + cm.fp)/cm.n) }}. Die Accuracy passt darum
        vor allem, wenn die Klassen etwa gleich häufig und beide Fehler etwa gleich teuer sind.
      en: |
        Accuracy asks the simplest question: **what share of all predictions is right?** The model
        has two ways to be right: a justified alarm (TP) and a justified all-clear (TN). That is the
        diagonal of the confusion matrix.

        $$\text{accuracy} = \frac{TP + TN}{TP + TN + FP + FN}$$

        **Example.** A test on {{ cm.n }} people:

        {{ cm }}

        ${{ cm.tp }} + {{ cm.tn }} = {{ cm.tp + cm.tn }}$ are right, so the accuracy is
        ${{ cm.tp + cm.tn }} / {{ cm.n }} = {{ accuracy(cm) }}$. The rest,
        {{ percent(1 - accuracy(cm)) }}, is the error rate.

        Is that good? Always compare with the model that stubbornly names the commoner class. Here
        "all healthy" would already reach {{ percent((cm.tn + cm.fp)/cm.n) }}. So accuracy best
        suits cases where the classes are about equally common, and both errors about equally
        costly.
    trap:
      de: |
        In den Zähler der Accuracy gehören TP und TN, nicht nur TP. Und ein hoher Wert sagt bei
        unausgeglichenen Klassen wenig.
      en: |
        The numerator of accuracy holds TP and TN, not just TP. And with imbalanced classes a high
        value says little.
    exam:
      de: |
        Schreibe Formel, Zahlen und Deutung: «{{ percent(accuracy(cm)) }} aller Personen werden
        richtig klassifiziert.»
      en: |
        Write the formula, the numbers and the meaning: "{{ percent(accuracy(cm)) }} of all people
        are classified correctly."

  imbalance:
    given:
      lazy: confusion(0, 0, 10, 990)
      useful: confusion(8, 22, 2, 968)
    text:
      de: |
        Oft ist gerade die gesuchte Klasse selten: Betrug, Defekte, Krankheiten. Die Klassen sind
        dann **unausgeglichen**. Weil die Accuracy jeden Fall gleich zählt, misst sie fast nur noch,
        wie gut das Modell die grosse, uninteressante Klasse trifft.

        **Beispiel.** Von {{ lazy.n }} Zahlungen sind {{ lazy.fn }} Betrug (positiv). Modell A sagt
        immer «kein Betrug». Modell B sucht wirklich:

        {{ row_table(['Modell', 'TP', 'FN', 'FP', 'TN', 'Accuracy', 'Recall'], [[name, cm.tp, cm.fn, cm.fp, cm.tn, percent(accuracy(cm)), percent(recall(cm))] for name, cm in zip(['A', 'B'], [lazy, useful])]) }}

        A erreicht ${{ lazy.tn }} / {{ lazy.n }} = {{ percent(accuracy(lazy)) }}$, ohne einen
        einzigen Betrug zu finden. B findet {{ useful.tp }} von {{ useful.tp + useful.fn }} und hat
        trotzdem die tiefere Accuracy. Wer nach ihr auswählt, nimmt das nutzlose Modell.

        Nimm darum Metriken, in denen die vielen TN nicht vorkommen: **Recall**, **Precision** und
        **F1**, mit der seltenen Klasse als der positiven. B hat F1 = {{ fixed(f1(useful)) }}, A hat
        {{ fixed(f1(lazy)) }}. Die Precision von A ist nicht definiert, weil A nie Alarm gibt.
      en: |
        Often the very class you seek is rare: fraud, defects, diseases. The classes are then
        **imbalanced**. Since accuracy counts each case alike, it measures little but how well the
        model does on the large, uninteresting class.

        **Example.** Of {{ lazy.n }} payments, {{ lazy.fn }} are fraud (positive). Model A always
        says "no fraud". Model B really searches:

        {{ row_table(['model', 'TP', 'FN', 'FP', 'TN', 'accuracy', 'recall'], [[name, cm.tp, cm.fn, cm.fp, cm.tn, percent(accuracy(cm)), percent(recall(cm))] for name, cm in zip(['A', 'B'], [lazy, useful])]) }}

        A reaches ${{ lazy.tn }} / {{ lazy.n }} = {{ percent(accuracy(lazy)) }}$ without finding a
        single fraud. B finds {{ useful.tp }} of {{ useful.tp + useful.fn }}, and still has the
        lower accuracy. Choose by accuracy, and you get the useless model.

        So use metrics that leave out the many TN: **recall**, **precision** and **F1**, with the
        rare class as the positive one. B has F1 = {{ fixed(f1(useful)) }}, and A has
        {{ fixed(f1(lazy)) }}. A's precision is undefined, since A never raises an alarm.
    trap:
      de: |
        99 % Accuracy können wertlos sein. Die Messlatte ist nicht 50 %, sondern der Anteil der
        häufigsten Klasse.
      en: |
        An accuracy of 99% can be worthless. The bar is not 50%, but the share of the commonest
        class.
    exam:
      de: |
        «Die Klassen sind unausgeglichen. Wer immer negativ sagt, hat {{ percent(accuracy(lazy)) }}
        Accuracy, aber Recall 0. Aussagekräftiger sind Recall, Precision oder F1.»
      en: |
        "The classes are imbalanced. Always saying negative has {{ percent(accuracy(lazy)) }}
        accuracy, but a recall of 0. Recall, precision or F1 say more."

  precision:
    given:
      cm: confusion(45, 5, 30, 120, labels=[text('Spam', 'spam'), text('echt', 'genuine')])
    text:
      de: |
        Die Precision fragt: **Wenn das Modell Alarm gibt, wie oft stimmt das?** Du schaust nur auf
        die Fälle, die es positiv **genannt** hat. Das sind die Treffer (TP) und die Fehlalarme
        (FP).

        $$\text{Precision} = \frac{TP}{TP + FP}$$

        **Beispiel.** Ein Spamfilter, mit Spam als positiver Klasse:

        {{ cm }}

        Öffne in Gedanken den Spamordner, also die Spalte «vorhergesagt Spam». Darin liegen
        ${{ cm.tp }} + {{ cm.fp }} = {{ cm.tp + cm.fp }}$ Mails, und {{ cm.tp }} gehören dorthin.
        Die Precision ist ${{ cm.tp }} / {{ cm.tp + cm.fp }} = {{ precision(cm) }}$.

        Sie steigt, wenn bei gleich vielen Treffern die Fehlalarme abnehmen. Achte also auf sie,
        wenn **FP teuer** sind: Eine Jobzusage im Spamordner ist schlimmer als Werbung im
        Posteingang. Von den {{ cm.fn }} übersehenen Spam-Mails weiss die Precision nichts; die
        erfasst der Recall.
      en: |
        Precision asks: **when the model raises an alarm, how often is it right?** You look only at
        the cases that it **called** positive. Those are the hits (TP) and the false alarms (FP).

        $$\text{precision} = \frac{TP}{TP + FP}$$

        **Example.** A spam filter, with spam as the positive class:

        {{ cm }}

        Picture the spam folder, which is the column "predicted spam". It holds
        ${{ cm.tp }} + {{ cm.fp }} = {{ cm.tp + cm.fp }}$ mails, and {{ cm.tp }} belong there. The
        precision is ${{ cm.tp }} / {{ cm.tp + cm.fp }} = {{ precision(cm) }}$.

        With the same hits, it rises as false alarms fall. So watch it when **FP are costly**: a job
        offer in the spam folder is worse than an advert in the inbox. Precision knows nothing of
        the {{ cm.fn }} spam mails that were missed; recall covers those.
    trap:
      de: |
        Der Nenner der Precision sind alle positiv Vorhergesagten (TP + FP), nicht alle tatsächlich
        Positiven. Merke: **Pre**cision teilt durch die positiven **Pre**dictions.
      en: |
        The denominator of precision is all predicted positives (TP + FP), not all actual positives.
        Remember: **pre**cision divides by the positive **pre**dictions.
    exam:
      de: |
        «{{ percent(precision(cm)) }} der als Spam markierten Mails sind wirklich Spam. Die
        Precision zählt hier, weil Fehlalarme teuer sind.»
      en: |
        "{{ percent(precision(cm)) }} of the mails marked as spam really are spam. Precision matters
        here, because false alarms are costly."

  recall:
    given:
      cm: confusion(30, 20, 10, 140, labels=[text('krank', 'ill'), text('gesund', 'healthy')])
    text:
      de: |
        Der Recall (die Sensitivität) fragt: **Wie viele der tatsächlich Positiven findet das
        Modell?** Du schaust nur auf die Fälle, die **wirklich** positiv sind. Sie wurden entweder
        gefunden (TP) oder übersehen (FN).

        $$\text{Recall} = \frac{TP}{TP + FN}$$

        **Beispiel.** Ein Test auf eine Krankheit:

        {{ cm }}

        Krank sind ${{ cm.tp }} + {{ cm.fn }} = {{ cm.tp + cm.fn }}$ Personen, und {{ cm.tp }} davon
        werden erkannt. Der Recall ist ${{ cm.tp }} / {{ cm.tp + cm.fn }} = {{ recall(cm) }}$. Er
        steigt, wenn weniger übersehen wird. Achte also auf ihn, wenn **FN teuer** sind: Ein
        Fehlalarm kostet eine Nachuntersuchung, eine übersehene Krankheit vielleicht ein Leben.

        In Worten teilt das Modul die positiv vorhergesagten durch alle positiven Fälle. Gemeint
        sind nur die **richtig** positiv vorhergesagten, sonst käme hier
        {{ (cm.tp + cm.fp)/(cm.tp + cm.fn) }} heraus. Halte dich an die Formel.
      en: |
        Recall (sensitivity) asks: **how many of the actual positives does the model find?** You
        look only at the cases that **really** are positive. They were either found (TP) or missed
        (FN).

        $$\text{recall} = \frac{TP}{TP + FN}$$

        **Example.** A test for a disease:

        {{ cm }}

        ${{ cm.tp }} + {{ cm.fn }} = {{ cm.tp + cm.fn }}$ people are ill, and {{ cm.tp }} of them
        are detected. The recall is ${{ cm.tp }} / {{ cm.tp + cm.fn }} = {{ recall(cm) }}$. It rises
        as misses fall. So watch it when **FN are costly**: a false alarm costs a second
        examination, but a missed disease may cost a life.

        In words, the module divides the predicted positives by all positives. It means only those
        **correctly** predicted positive; otherwise you would get
        {{ (cm.tp + cm.fp)/(cm.tp + cm.fn) }} here. Go by the formula.
    trap:
      de: |
        Im Nenner des Recalls steht FN, nicht FP. Und allein genügt er nicht: Wer alle positiv
        nennt, hat immer Recall 1.
      en: |
        The denominator of recall has FN, not FP. And recall alone is not enough: call everyone
        positive, and it is always 1.
    exam:
      de: |
        «Der Test erkennt {{ percent(recall(cm)) }} der Kranken. Der Recall zählt hier, weil
        übersehene Fälle teuer sind.»
      en: |
        "The test detects {{ percent(recall(cm)) }} of the ill. Recall matters here, because missed
        cases are costly."

  specificity:
    given:
      cm: confusion(30, 20, 10, 140, labels=[text('krank', 'ill'), text('gesund', 'healthy')])
    text:
      de: |
        Die Spezifität ist der Recall der negativen Klasse: **Wie viele der tatsächlich Negativen
        erkennt das Modell als negativ?** Wer wirklich gesund ist, bekommt entweder zu Recht
        Entwarnung (TN) oder einen Fehlalarm (FP).

        $$\text{Spezifität} = \frac{TN}{TN + FP}$$

        **Beispiel.** Ein Test auf eine Krankheit:

        {{ cm }}

        Gesund sind ${{ cm.tn }} + {{ cm.fp }} = {{ cm.tn + cm.fp }}$ Personen, und {{ cm.tn }}
        davon bekommen Entwarnung. Die Spezifität ist
        ${{ cm.tn }} / {{ cm.tn + cm.fp }} = {{ specificity(cm) }}$. Die übrigen
        {{ percent(1 - specificity(cm)) }} der Gesunden werden grundlos beunruhigt.

        Sensitivität und Spezifität teilen sich die Matrix: Die eine schaut nur auf die Kranken
        (hier {{ recall(cm) }}), die andere nur auf die Gesunden. Wo das Modul in Worten von den
        «negativ vorhergesagten» spricht, sind nur die richtig vorhergesagten gemeint. Halte dich an
        die Formel.
      en: |
        Specificity is the recall of the negative class: **how many of the actual negatives does the
        model recognise as negative?** Whoever really is healthy gets either a rightful all-clear
        (TN) or a false alarm (FP).

        $$\text{specificity} = \frac{TN}{TN + FP}$$

        **Example.** A test for a disease:

        {{ cm }}

        ${{ cm.tn }} + {{ cm.fp }} = {{ cm.tn + cm.fp }}$ people are healthy, and {{ cm.tn }} of
        them get the all-clear. The specificity is
        ${{ cm.tn }} / {{ cm.tn + cm.fp }} = {{ specificity(cm) }}$. The other
        {{ percent(1 - specificity(cm)) }} of the healthy are alarmed for nothing.

        Sensitivity and specificity share out the matrix: one looks only at the ill (here
        {{ recall(cm) }}), the other only at the healthy. Where the module speaks in words of
        "predicted negatives", it means only those predicted correctly. Go by the formula.
    trap:
      de: |
        Zu TN gehört im Nenner der Spezifität FP, nicht FN: Falsch Positive sind in Wirklichkeit
        negativ. Und die Spezifität ist nicht 1 minus Recall.
      en: |
        In the denominator of specificity, TN goes with FP, not FN: false positives are in truth
        negative. And specificity is not 1 minus recall.
    exam:
      de: |
        «{{ percent(specificity(cm)) }} der Gesunden werden richtig als gesund erkannt.» Eine hohe
        Spezifität heisst: wenige Fehlalarme unter den Negativen.
      en: |
        "{{ percent(specificity(cm)) }} of the healthy are correctly recognised as healthy." High
        specificity means few false alarms among the negatives.

  threshold:
    given:
      scores: [0.95, 0.85, 0.75, 0.65, 0.55, 0.45, 0.35, 0.25, 0.15, 0.05]
      actual: [1, 1, 0, 1, 1, 0, 0, 1, 0, 0]
      limits: [0.2, 0.8]
      low: confusion_at(actual, scores, limits[0])
      high: confusion_at(actual, scores, limits[1])
    text:
      de: |
        Ein Klassifikator liefert zuerst einen Score, etwa eine Wahrscheinlichkeit. Erst der
        **Schwellenwert** (Threshold) macht daraus Ja oder Nein. Setzt du ihn höher, gibt das Modell
        nur noch Alarm, wenn es sehr sicher ist: weniger Fehlalarme, aber mehr übersehene Fälle.

        {{ threshold_plot(actual, scores) }}

        **Beispiel.** Von {{ len(actual) }} Fällen sind {{ sum(actual) }} positiv.

        - Schwelle {{ limits[0] }}: {{ low.tp + low.fp }} Alarme, {{ low.tp }} davon richtig.
          Precision {{ fixed(precision(low)) }}, Recall {{ fixed(recall(low)) }}.
        - Schwelle {{ limits[1] }}: {{ high.tp + high.fp }} Alarme, {{ high.tp }} davon richtig.
          Precision {{ fixed(precision(high)) }}, Recall {{ fixed(recall(high)) }}.

        Das ist der **Zielkonflikt**. Sind übersehene Fälle teuer, senkst du die Schwelle. Sind
        Fehlalarme teuer, hebst du sie. Das Modell selbst bleibt dasselbe.
      en: |
        A classifier first gives a score, such as a probability. Only the **threshold** turns that
        into yes or no. Raise it, and the model sounds the alarm only when it is very sure: fewer
        false alarms, but more misses.

        {{ threshold_plot(actual, scores) }}

        **Example.** Of {{ len(actual) }} cases, {{ sum(actual) }} are positive.

        - Threshold {{ limits[0] }}: {{ low.tp + low.fp }} alarms, {{ low.tp }} of them right.
          Precision {{ fixed(precision(low)) }}, recall {{ fixed(recall(low)) }}.
        - Threshold {{ limits[1] }}: {{ high.tp + high.fp }} alarms, {{ high.tp }} of them right.
          Precision {{ fixed(precision(high)) }}, recall {{ fixed(recall(high)) }}.

        That is the **trade-off**. If misses are costly, lower the threshold. If false alarms are
        costly, raise it. The model itself stays the same.
    trap:
      de: |
        Mit höherer Schwelle kann der Recall nie steigen. Die Precision steigt dagegen nur
        typischerweise: Fällt ein echter Treffer weg, kann auch sie sinken.
      en: |
        With a higher threshold, recall can never rise. Precision, though, rises only typically:
        when a true hit drops out, it can fall as well.
    exam:
      de: |
        «Eine höhere Schwelle erhöht typischerweise die Precision und senkt den Recall.» Wähle die
        Richtung nach dem teureren Fehler.
      en: |
        "A higher threshold typically raises precision and lowers recall." Choose the direction by
        the costlier error.

  f1:
    given:
      cm: confusion(9, 1, 81, 909)
      p: precision(cm)
      r: recall(cm)
    text:
      de: |
        Precision (P) und Recall (R) lassen sich einzeln leicht schönen: Wer nur im sichersten Fall
        Alarm gibt, hat meist eine hohe Precision, und wer immer Alarm gibt, den vollen Recall. Der
        F1-Score ist nur hoch, wenn **beide** hoch sind. Er ist ihr **harmonisches Mittel**, und das
        liegt näher beim kleineren Wert:

        $$F_1 = \frac{2 \cdot P \cdot R}{P + R} = \frac{2 \cdot TP}{2 \cdot TP + FP + FN}$$

        Die zweite Form folgt aus den Kehrwerten: $2/F_1 = 1/P + 1/R$. Setze $1/P = (TP + FP)/TP$
        und $1/R = (TP + FN)/TP$ ein, addiere und kehre um.

        **Beispiel.** Mit TP = {{ cm.tp }}, FP = {{ cm.fp }} und FN = {{ cm.fn }} ist $P = {{ p }}$
        und $R = {{ r }}$.

        - Aus P und R: $2 \cdot {{ p }} \cdot {{ r }} / ({{ p }} + {{ r }}) = {{ f1(cm) }}$
        - Aus den Feldern:
          ${{ 2*cm.tp }} / ({{ 2*cm.tp }} + {{ cm.fp }} + {{ cm.fn }}) = {{ f1(cm) }}$

        Der gewöhnliche Durchschnitt wäre {{ (p + r)/2 }} und würde verbergen, dass das Modell
        {{ percent(1 - r) }} der Positiven übersieht.

        TN kommt in der Formel nicht vor. Darum eignet sich F1 bei unausgeglichenen Klassen, sofern
        die **seltene** Klasse die positive ist.
      en: |
        Precision (P) and recall (R) are each easy to flatter: raise the alarm only in the surest
        case, and precision is usually high; raise it always, and recall is perfect. The F1 score is
        high only if **both** are. It is their **harmonic mean**, which lies nearer to the smaller
        value:

        $$F_1 = \frac{2 \cdot P \cdot R}{P + R} = \frac{2 \cdot TP}{2 \cdot TP + FP + FN}$$

        The second form follows from the reciprocals: $2/F_1 = 1/P + 1/R$. Put in
        $1/P = (TP + FP)/TP$ and $1/R = (TP + FN)/TP$, add, and invert.

        **Example.** With TP = {{ cm.tp }}, FP = {{ cm.fp }} and FN = {{ cm.fn }}, $P = {{ p }}$ and
        $R = {{ r }}$.

        - From P and R: $2 \cdot {{ p }} \cdot {{ r }} / ({{ p }} + {{ r }}) = {{ f1(cm) }}$
        - From the cells:
          ${{ 2*cm.tp }} / ({{ 2*cm.tp }} + {{ cm.fp }} + {{ cm.fn }}) = {{ f1(cm) }}$

        The ordinary average would be {{ (p + r)/2 }}, and would hide that the model misses
        {{ percent(1 - r) }} of the positives.

        TN is not in the formula. So F1 suits imbalanced classes, provided that the **rare** class
        is the positive one.
    trap:
      de: |
        F1 ist nicht $(P + R)/2$, und der Faktor 2 geht leicht vergessen. Zur Probe: F1 liegt
        zwischen P und R und nie über ihrem Durchschnitt.
      en: |
        F1 is not $(P + R)/2$, and the factor 2 is easily forgotten. As a check: F1 lies between P
        and R, and never above their average.
    exam:
      de: |
        «F1 ist das harmonische Mittel aus Precision und Recall. Er ist tief, sobald eine der beiden
        Grössen tief ist.» Runde P und R nicht zu früh.
      en: |
        "F1 is the harmonic mean of precision and recall. It is low as soon as either of them is
        low." Do not round P and R too early.

  averaging:
    given:
      counts: [[72, 6, 2], [3, 6, 1], [5, 2, 3]]
      cm: confusion_table(counts, labels=['A', 'B', 'C'])
      sizes: '[sum(row) for row in counts]'
      hits: '[counts[i][i] for i in range(0, 2)]'
      recalls: per_class(cm, 'recall')
    text:
      de: |
        Bei mehreren Klassen hat jede ihre eigene Precision, ihren Recall und ihren F1. Um daraus
        **eine** Zahl zu machen, musst du entscheiden, wer wie viel zählt: jede Klasse gleich oder
        jeder Fall gleich. (Das geht über das Modul hinaus.)

        **Beispiel.** Der Recall dreier Klassen:

        {{ table(['Klasse', 'tatsächliche Fälle', 'davon erkannt', 'Recall'], cm.labels, sizes, hits, recalls) }}

        - **Makro:** der einfache Durchschnitt, jede Klasse zählt gleich.
          $({{ terms('#1', recalls) }}) / {{ len(sizes) }} = {{ fixed(macro(cm, 'recall')) }}$
        - **Gewichtet:** jede Klasse nach ihrem tatsächlichen Anteil.
          ${{ terms('#1 \cdot #2', sizes/cm.n, recalls) }} = {{ fixed(weighted(cm, 'recall')) }}$
        - **Mikro:** zuerst die Felder aller Klassen zusammenzählen, dann einmal rechnen.
          $({{ terms('#1', hits) }}) / {{ cm.n }} = {{ fixed(micro(cm, 'recall')) }}$

        Nur Makro zeigt, dass die kleinen Klassen schlecht erkannt werden. Hat jeder Fall genau eine
        Klasse, ist Mikro immer die Accuracy, denn jeder Fehler ist zugleich ein FN der einen und
        ein FP einer anderen Klasse. Gewichtet und Mikro sind beim Recall gleich, bei Precision und
        F1 meist nicht.
      en: |
        With several classes, each has its own precision, recall and F1. To make **one** figure of
        them, you must decide who counts how much: each class alike, or each case alike. (This goes
        beyond the module.)

        **Example.** The recall of three classes:

        {{ table(['class', 'actual cases', 'of those found', 'recall'], cm.labels, sizes, hits, recalls) }}

        - **Macro:** the plain mean, in which each class counts alike.
          $({{ terms('#1', recalls) }}) / {{ len(sizes) }} = {{ fixed(macro(cm, 'recall')) }}$
        - **Weighted:** each class by its actual share.
          ${{ terms('#1 \cdot #2', sizes/cm.n, recalls) }} = {{ fixed(weighted(cm, 'recall')) }}$
        - **Micro:** pool the counts of all classes first, then compute once.
          $({{ terms('#1', hits) }}) / {{ cm.n }} = {{ fixed(micro(cm, 'recall')) }}$

        Only macro shows that the small classes are poorly recognised. If each case has exactly one
        class, micro always equals the accuracy, since each error is both an FN of one class and an
        FP of another. For recall, weighted and micro are equal; for precision and F1 they mostly
        are not.
    trap:
      de: |
        Gewichtet wird mit der tatsächlichen Klassengrösse, nicht mit der Zahl der Vorhersagen. Und
        der Makro-F1 ist das Mittel der F1-Werte, nicht der F1 aus gemittelter Precision und
        gemitteltem Recall.
      en: |
        The weights are the actual class sizes, not the numbers of predictions. And macro F1 is the
        mean of the F1 scores, not the F1 of the mean precision and mean recall.
    exam:
      de: |
        Nenne die Art des Mittels und den Grund: «Makro, weil die seltenen Klassen gleich wichtig
        sind wie die häufige.»
      en: |
        Name the kind of average and the reason: "Macro, because the rare classes matter as much as
        the common one."
