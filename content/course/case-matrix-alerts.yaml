course: regression
topic: classification-metrics

questions:
  - id: case-fraud-alerts
    objective: imbalance
    tags: [case, matrix, table, compute]
    minutes: 10
    given:
      tp: integers(14, 42)
      fn: integers(8, 30)
      fp: integers(10, 45)
      tn: 1000 - tp - fn - fp
      cm: confusion(tp=tp, fp=fp, fn=fn, tn=tn)
      wanted: pick([50, 60, 70])
      passes: 100 * recall(cm) > wanted
    require: ['distinct([tp, fp, fn])', 'abs(100 * recall(cm) - wanted) > 3', 'abs(precision(cm) - recall(cm)) > 0.14']
    prompt:
      de: >-
        Eine Bank testet ein Modell, das **Kartenbetrug** (positiv) meldet, an 1000 Zahlungen: {{ cm }}
        Jede Meldung wird von Hand geprüft. Die Bank verlangt, dass mindestens {{ wanted }} % der
        Betrugsfälle gemeldet werden.
      en: >-
        A bank tests a model that flags **card fraud** (positive) on 1000 payments: {{ cm }}
        Each alert is checked by hand. The bank requires that at least {{ wanted }}% of frauds are flagged.
    parts:
      - id: right
        type: number
        prompt: {de: Berechne die Accuracy., en: Compute the accuracy.}
        answer: accuracy(cm)
        decimals: 3
        explanation:
          de: Richtige durch alle, $({{ tp }} + {{ tn }})/1000 = {{ right }}$.
          en: The right ones over all, $({{ tp }} + {{ tn }})/1000 = {{ right }}$.
      - id: p
        type: number
        points: 1.5
        prompt: {de: Berechne die Precision., en: Compute the precision.}
        answer: precision(cm)
        explanation:
          de: TP durch alle positiven Vorhersagen, ${{ tp }}/({{ tp }} + {{ fp }}) \approx {{ fixed(p) }}$.
          en: TP over all positive predictions, ${{ tp }}/({{ tp }} + {{ fp }}) \approx {{ fixed(p) }}$.
      - id: r
        type: number
        points: 1.5
        prompt: {de: Berechne den Recall., en: Compute the recall.}
        answer: recall(cm)
        explanation:
          de: TP durch alle tatsächlich Positiven, ${{ tp }}/({{ tp }} + {{ fn }}) \approx {{ fixed(r) }}$.
          en: TP over all actual positives, ${{ tp }}/({{ tp }} + {{ fn }}) \approx {{ fixed(r) }}$.
      - id: f
        type: number
        points: 1.5
        prompt: {de: Berechne den F1-Score., en: Compute the F1 score.}
        answer: f1(p, r)
        explanation:
          de: Das harmonische Mittel, $2 \cdot {{ fixed(p, 3) }} \cdot {{ fixed(r, 3) }}/({{ fixed(p, 3) }} + {{ fixed(r, 3) }}) \approx {{ fixed(f) }}$.
          en: The harmonic mean, $2 \cdot {{ fixed(p, 3) }} \cdot {{ fixed(r, 3) }}/({{ fixed(p, 3) }} + {{ fixed(r, 3) }}) \approx {{ fixed(f) }}$.
      - id: idle
        type: number
        points: 1.5
        prompt:
          de: Welche Accuracy hätte hier ein Modell, das nie Betrug meldet?
          en: What accuracy would a model have here that never flags fraud?
        answer: (tn + fp) / 1000
        decimals: 3
        mistakes:
          - id: tn-only
            answer: tn / 1000
            feedback:
              de: Ohne Meldungen werden auch die bisherigen Fehlalarme richtig eingestuft. Zähle TN + FP.
              en: With no alerts, the former false alarms are classed correctly too. Count TN + FP.
        explanation:
          de: Es liegt bei allen ehrlichen Zahlungen richtig, $({{ tn }} + {{ fp }})/1000 = {{ idle }}$.
          en: It is right on all honest payments, $({{ tn }} + {{ fp }})/1000 = {{ idle }}$.
      - id: flaw
        type: open
        points: 1.5
        prompt:
          de: Ein Bericht beurteilt das Modell allein an der Accuracy. Erkläre, warum das hier täuscht, und nenne eine bessere Metrik.
          en: A report judges the model by accuracy alone. Explain why that misleads here, and name a better metric.
        answer:
          de: >-
            Die Klassen sind unausgeglichen: Nur {{ tp + fn }} von 1000 Zahlungen sind Betrug. Selbst ein
            Modell, das keinen einzigen Fall findet, hat darum eine Accuracy von {{ idle }}. Recall,
            Precision oder F1 zeigen, wie gut die seltene Klasse erkannt wird.
          en: >-
            The classes are imbalanced: only {{ tp + fn }} of 1000 payments are fraud. So even a model that
            finds no case at all has an accuracy of {{ idle }}. Recall, precision or F1 show how well the
            rare class is recognised.
        rubric:
          - text: {de: 'Die Klassen sind unausgeglichen, Betrug ist selten', en: 'The classes are imbalanced, as fraud is rare'}
            not: {de: die Stichprobe ist zu klein, en: the sample is too small}
          - text: {de: 'Die Accuracy ist auch dann hoch, wenn kein Betrug gefunden wird', en: Accuracy is high even if no fraud is found}
            not: {de: sie ist der Anteil der gefundenen Betrugsfälle, en: it is the share of frauds found}
          - text: {de: 'Nennt Recall, Precision oder F1', en: 'Names recall, precision or F1'}
            not: {de: R² oder RMSE, en: R² or RMSE}
      - id: advice
        type: open
        points: 1.5
        prompt:
          de: Erfüllt das Modell die Vorgabe der Bank? Begründe, und sage, wie sie mehr Betrug finden könnte und um welchen Preis.
          en: Does the model meet the bank's requirement? Give a reason, and say how it could find more fraud, and at what cost.
        answer:
          de: >-
            {{ 'Ja' if passes else 'Nein' }}: Die Vorgabe betrifft den Recall, und er liegt mit {{ percent(r, 0) }}
            {{ 'über' if passes else 'unter' }} den verlangten {{ wanted }} %. Mit einem tieferen Threshold fände
            die Bank in der Regel mehr Betrug, müsste aber auch mehr Fehlalarme prüfen.
          en: >-
            {{ 'Yes' if passes else 'No' }}: the requirement is on recall, and at {{ percent(r, 0) }} it is
            {{ 'above' if passes else 'below' }} the {{ wanted }}% asked for. With a lower threshold the bank
            would typically find more fraud, but would also have more false alarms to check.
        rubric:
          - text:
              de: Entscheidet am Recall (richtig ist {{ 'Ja' if passes else 'Nein' }})
              en: Decides by the recall (the right answer is {{ 'yes' if passes else 'no' }})
            not: {de: an der Accuracy oder der Precision, en: by the accuracy or the precision}
          - text: {de: Ein tieferer Threshold findet mehr Betrug, en: A lower threshold finds more fraud}
            not: {de: ein höherer Threshold, en: a higher threshold}
          - text: {de: Der Preis sind mehr Fehlalarme, en: The cost is more false alarms}
            not: {de: Precision und Recall steigen immer gemeinsam, en: precision and recall always rise together}
    hint: &cells
      de: Lies an den Achsen ab, wo TP, FP, FN und TN stehen. Frage dann bei jeder Metrik, wovon sie ein Anteil ist.
      en: Read from the axes where TP, FP, FN and TN are. Then ask of each metric what it is a share of.
    explanation:
      de: Bei einer seltenen Klasse misst die Accuracy vor allem, wie selten sie ist.
      en: With a rare class, accuracy mostly measures how rare it is.

  - id: case-spam-filter
    objective: precision
    tags: [case, matrix, table, compute]
    reserved: true
    minutes: 10
    given:
      tp: integers(90, 160, step=5)
      lead: pick([-1, 1])
      fp: integers(36, 55) if lead > 0 else integers(6, 14)
      fn: integers(6, 14) if lead > 0 else integers(45, 65)
      tn: integers(250, 400, step=10)
      cm: confusion(tp=tp, fp=fp, fn=fn, tn=tn, layout='transposed')
      p_b: fixed(precision(cm) + lead * integers(14, 21) / 100)
      r_b: fixed(recall(cm) - lead * integers(18, 26) / 100)
      best: "'B' if lead > 0 else 'A'"
    require: [p_b < 0.99, r_b < 0.99, 'abs(precision(cm) - recall(cm)) > 0.13', abs(p_b - r_b) > 0.13]
    prompt:
      de: >-
        Eine Kanzlei wählt einen **Spamfilter** (positiv: Spam). Filter A ergibt im Test: {{ cm }}
        Filter B hat auf denselben Mails Precision {{ p_b }} und Recall {{ r_b }}. Was als Spam gilt, wird
        gelöscht. Eine verlorene Kundenmail ist weit schlimmer als Spam im Posteingang.
      en: >-
        A law firm is choosing a **spam filter** (positive: spam). In a test, filter A gives: {{ cm }}
        On the same mails, filter B has precision {{ p_b }} and recall {{ r_b }}. What counts as spam is
        deleted. A lost mail from a client is far worse than spam in the inbox.
    parts:
      - id: lost
        type: number
        prompt: {de: Wie viele erwünschte Mails löscht Filter A?, en: How many wanted mails does filter A delete?}
        answer: fp
        decimals: 0
        mistakes:
          - id: other-error
            answer: fn
            feedback:
              de: Das ist der übersehene Spam (FN). Die Vorhersage steht hier in den Zeilen.
              en: That is the spam that was missed (FN). Here the prediction is in the rows.
        explanation:
          de: Positiv vorhergesagt, aber tatsächlich negativ sind FP = {{ fp }} Mails.
          en: Predicted positive but actually negative are FP = {{ fp }} mails.
      - id: p
        type: number
        points: 1.5
        prompt: {de: Berechne die Precision von Filter A., en: Compute the precision of filter A.}
        answer: precision(cm)
        explanation:
          de: TP durch alle positiven Vorhersagen, ${{ tp }}/({{ tp }} + {{ fp }}) \approx {{ fixed(p) }}$.
          en: TP over all positive predictions, ${{ tp }}/({{ tp }} + {{ fp }}) \approx {{ fixed(p) }}$.
      - id: r
        type: number
        points: 1.5
        prompt: {de: Berechne den Recall von Filter A., en: Compute the recall of filter A.}
        answer: recall(cm)
        explanation:
          de: TP durch alle tatsächlich Positiven, ${{ tp }}/({{ tp }} + {{ fn }}) \approx {{ fixed(r) }}$.
          en: TP over all actual positives, ${{ tp }}/({{ tp }} + {{ fn }}) \approx {{ fixed(r) }}$.
      - id: f
        type: number
        points: 1.5
        prompt: {de: Berechne den F1-Score von Filter A., en: Compute the F1 score of filter A.}
        answer: f1(p, r)
        explanation:
          de: Das harmonische Mittel, $2 \cdot {{ fixed(p, 3) }} \cdot {{ fixed(r, 3) }}/({{ fixed(p, 3) }} + {{ fixed(r, 3) }}) \approx {{ fixed(f) }}$.
          en: The harmonic mean, $2 \cdot {{ fixed(p, 3) }} \cdot {{ fixed(r, 3) }}/({{ fixed(p, 3) }} + {{ fixed(r, 3) }}) \approx {{ fixed(f) }}$.
      - id: f_b
        type: number
        points: 1.5
        prompt: {de: Berechne den F1-Score von Filter B., en: Compute the F1 score of filter B.}
        answer: f1(p_b, r_b)
        explanation:
          de: Ebenso ist $2 \cdot {{ p_b }} \cdot {{ r_b }}/({{ p_b }} + {{ r_b }}) \approx {{ fixed(f_b) }}$.
          en: Likewise, $2 \cdot {{ p_b }} \cdot {{ r_b }}/({{ p_b }} + {{ r_b }}) \approx {{ fixed(f_b) }}$.
      - id: limits
        type: open
        prompt:
          de: Erkläre, warum der F1-Score allein für diese Wahl nicht genügt.
          en: Explain why the F1 score alone is not enough for this choice.
        answer:
          de: F1 gewichtet Precision und Recall gleich. Für die Kanzlei wiegen die beiden Fehlerarten aber verschieden schwer.
          en: F1 weights precision and recall equally. But for the firm, the two kinds of error differ in weight.
        rubric:
          - text: {de: F1 gewichtet Precision und Recall gleich, en: F1 weights precision and recall equally}
            not: {de: F1 berücksichtigt keine Fehlalarme, en: F1 ignores false alarms}
          - text: {de: Hier kosten die beiden Fehlerarten verschieden viel, en: Here the two kinds of error differ in cost}
            not: {de: F1 taugt nur bei gleich grossen Klassen, en: F1 works only with equal classes}
      - id: advice
        type: open
        points: 2
        prompt:
          de: Welche Metrik soll entscheiden, und warum? Empfiehl einen Filter, und nenne seinen Nachteil.
          en: Which metric should decide, and why? Recommend a filter, and name its drawback.
        answer:
          de: >-
            Die Precision, denn teuer sind hier die Fehlalarme (FP), also gelöschte Kundenmails. Ich empfehle
            Filter {{ best }} mit der höheren Precision ({{ fixed(max(p, p_b)) }} gegenüber {{ fixed(min(p, p_b)) }}).
            Sein Recall ist tiefer, er lässt also mehr Spam durch.
          en: >-
            Precision, as it is false alarms (FP), the deleted client mails, that are costly here. I recommend
            filter {{ best }}, with the higher precision ({{ fixed(max(p, p_b)) }} against {{ fixed(min(p, p_b)) }}).
            Its recall is lower, so it lets more spam through.
        rubric:
          - text: {de: Wählt die Precision (oder die Spezifität), en: Chooses precision (or specificity)}
            not: {de: den Recall, en: recall}
          - text: {de: 'Teuer sind die Fehlalarme (FP), also gelöschte Kundenmails', en: 'What is costly is false alarms (FP), the deleted client mails'}
            not: {de: eine gelöschte Kundenmail ist ein FN, en: a deleted client mail is an FN}
          - text: {de: 'Empfiehlt den Filter mit der höheren Precision ({{ best }})', en: 'Recommends the filter with the higher precision ({{ best }})'}
            not: {de: den mit dem höheren Recall, en: the one with the higher recall}
          - text: {de: Er lässt mehr Spam durch (tieferer Recall), en: It lets more spam through (lower recall)}
            not: {de: er ist in allem besser, en: it is better in every way}
    hint: *cells
    explanation:
      de: Sind Fehlalarme teuer, zählt die Precision. Sind übersehene Fälle teuer, zählt der Recall.
      en: Where false alarms are costly, precision counts. Where missed cases are costly, recall counts.
