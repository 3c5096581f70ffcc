course: regression
topic: classification-metrics

questions:
  - id: case-diabetes-screening
    objective: threshold
    tags: [case, matrix, table, compute]
    minutes: 10
    given:
      ill: integers(60, 100, step=10)
      well: integers(300, 400, step=20)
      fn: integers(22, 40)
      tp: ill - fn
      fp: integers(5, 14)
      cm: confusion(tp=tp, fp=fp, fn=fn, tn=well - fp)
      found: fn - integers(4, 9)
      alarms: integers(35, 70)
      low: confusion(tp=tp + found, fp=fp + alarms, fn=fn - found, tn=well - fp - alarms)
    require: ['precision(cm) > recall(cm) + 0.14', 'precision(low) < precision(cm) - 0.1']
    prompt:
      de: >-
        Eine Praxis testet ein Modell zur **Früherkennung von Diabetes** (positiv: krank). Mit dem
        Threshold 0,5 ergibt sich: {{ cm }} Mit dem Threshold 0,3 werden zusätzlich {{ found }} Kranke und
        {{ alarms }} Gesunde positiv eingestuft. Wer positiv ist, macht einen günstigen Bluttest. Eine
        übersehene Erkrankung kann schwere Folgen haben.
      en: >-
        A medical practice tests a model for **diabetes screening** (positive: ill). The threshold 0.5 gives:
        {{ cm }} With the threshold 0.3, a further {{ found }} ill and {{ alarms }} healthy people are classed
        as positive. Anyone who is positive takes a cheap blood test. A missed illness can have grave effects.
    parts:
      - id: p
        type: number
        points: 1
        prompt: {de: 'Berechne die Precision beim Threshold 0,5.', en: Compute the precision at the threshold 0.5.}
        answer: precision(cm)
        explanation:
          de: TP durch alle positiven Vorhersagen, ${{ tp }}/({{ tp }} + {{ fp }}) \approx {{ fixed(p) }}$.
          en: TP over all positive predictions, ${{ tp }}/({{ tp }} + {{ fp }}) \approx {{ fixed(p) }}$.
      - id: r
        type: number
        points: 1
        prompt: {de: 'Berechne den Recall beim Threshold 0,5.', en: Compute the recall at the threshold 0.5.}
        answer: recall(cm)
        explanation:
          de: TP durch alle tatsächlich Positiven, ${{ tp }}/({{ tp }} + {{ fn }}) \approx {{ fixed(r) }}$.
          en: TP over all actual positives, ${{ tp }}/({{ tp }} + {{ fn }}) \approx {{ fixed(r) }}$.
      - id: f
        type: number
        points: 1.5
        prompt: {de: 'Berechne den F1-Score beim Threshold 0,5.', en: Compute the F1 score at the threshold 0.5.}
        answer: f1(p, r)
        explanation:
          de: Das harmonische Mittel, $2 \cdot {{ fixed(p, 3) }} \cdot {{ fixed(r, 3) }}/({{ fixed(p, 3) }} + {{ fixed(r, 3) }}) \approx {{ fixed(f) }}$.
          en: The harmonic mean, $2 \cdot {{ fixed(p, 3) }} \cdot {{ fixed(r, 3) }}/({{ fixed(p, 3) }} + {{ fixed(r, 3) }}) \approx {{ fixed(f) }}$.
      - id: p_low
        type: number
        points: 2
        prompt: {de: 'Berechne die Precision beim Threshold 0,3.', en: Compute the precision at the threshold 0.3.}
        answer: precision(low)
        explanation:
          de: Nun ist TP = {{ low.tp }} und FP = {{ low.fp }}, also ${{ low.tp }}/{{ low.tp + low.fp }} \approx {{ fixed(p_low) }}$.
          en: Now TP = {{ low.tp }} and FP = {{ low.fp }}, so ${{ low.tp }}/{{ low.tp + low.fp }} \approx {{ fixed(p_low) }}$.
      - id: r_low
        type: number
        points: 1.5
        prompt: {de: 'Berechne den Recall beim Threshold 0,3.', en: Compute the recall at the threshold 0.3.}
        answer: recall(low)
        mistakes:
          - id: fn-kept
            answer: low.tp / (low.tp + fn)
            feedback:
              de: Die neu gefundenen Kranken sind keine FN mehr. Es bleiben gleich viele Kranke.
              en: The ill people newly found are no longer FN. The number of ill people stays the same.
        explanation:
          de: Von den {{ ill }} Kranken werden nun {{ low.tp }} gefunden, ${{ low.tp }}/{{ ill }} \approx {{ fixed(r_low) }}$.
          en: Of the {{ ill }} ill people, {{ low.tp }} are now found, ${{ low.tp }}/{{ ill }} \approx {{ fixed(r_low) }}$.
      - id: meaning
        type: open
        prompt:
          de: Erkläre einer Patientin in einem Satz, was die Precision beim Threshold 0,3 für sie bedeutet.
          en: Explain to a patient in one sentence what the precision at the threshold 0.3 means for her.
        answer:
          de: Von allen, die das Modell als krank einstuft, sind rund {{ percent(p_low, 0) }} wirklich krank.
          en: Of all whom the model classes as ill, about {{ percent(p_low, 0) }} really are ill.
        rubric:
          - text: {de: Geht von allen positiv Eingestuften aus, en: Starts from all who are classed as positive}
            not: {de: von allen Kranken, en: from all who are ill}
          - text: {de: 'Nennt den Anteil, der wirklich krank ist', en: Gives the share who really are ill}
            not: {de: den Anteil aller richtigen Vorhersagen, en: the share of all right predictions}
      - id: advice
        type: open
        points: 2
        prompt:
          de: Welchen Threshold empfiehlst du? Begründe mit den Folgen der Fehler und der passenden Metrik, und nenne den Nachteil.
          en: Which threshold do you recommend? Argue from the consequences of the errors and the metric that fits, and name the drawback.
        answer:
          de: >-
            0,3. Am schwersten wiegen übersehene Kranke (FN), also zählt der Recall, und er steigt von
            {{ fixed(r) }} auf {{ fixed(r_low) }}. Dafür gibt es {{ alarms }} Fehlalarme mehr, und die Precision sinkt.
            Das ist tragbar, weil der Bluttest günstig ist.
          en: >-
            0.3. Missed patients (FN) weigh most, so recall counts, and it rises from {{ fixed(r) }} to
            {{ fixed(r_low) }}. In return there are {{ alarms }} more false alarms, and precision falls. That is
            bearable, as the blood test is cheap.
        rubric:
          - text: {de: 'Empfiehlt 0,3', en: Recommends 0.3}
            not: {de: '0,5 ist immer der richtige Threshold', en: 0.5 is always the right threshold}
          - text: {de: Übersehene Kranke (FN) wiegen am schwersten, en: Missed patients (FN) weigh most}
            not: {de: beide Fehlerarten zählen gleich, en: both kinds of error count alike}
          - text: {de: Begründet mit dem höheren Recall, en: Argues from the higher recall}
            not: {de: mit der Accuracy, en: from the accuracy}
          - text: {de: 'Nachteil: mehr Fehlalarme, tiefere Precision', en: 'Drawback: more false alarms, lower precision'}
            not: {de: die Precision steigt mit, en: precision rises too}
    hint: &cells
      de: Lies an den Achsen ab, wo TP, FP, FN und TN stehen. Frage dann bei jeder Metrik, wovon sie ein Anteil ist.
      en: Read from the axes where TP, FP, FN and TN are. Then ask of each metric what it is a share of.
    explanation:
      de: Ein tieferer Threshold macht aus FN neue TP und aus TN neue FP. Das Modell selbst bleibt dasselbe.
      en: A lower threshold turns FN into TP, and TN into FP. The model itself stays the same.

  - id: case-customer-churn
    objective: recall
    tags: [case, matrix, table, compute]
    reserved: true
    minutes: 10
    given:
      tp: integers(40, 100, step=4)
      fp: integers(30, 140, step=5)
      fn: integers(15, 70, step=5)
      tn: integers(500, 800, step=10)
      cm: confusion(tp=tp, fp=fp, fn=fn, tn=tn, layout='negative-first')
      voucher: pick([20, 30, 40])
      worth: pick([200, 300, 400])
      pays: tp / 4 * worth > (tp + fp) * voucher
    require:
      - distinct([tp, fp, fn])
      - abs(precision(cm) - recall(cm)) > 0.14
      - abs(tp / 4 * worth - (tp + fp) * voucher) >= 300
    prompt:
      de: >-
        Ein Mobilfunkanbieter sagt voraus, wer **kündigen** wird (positiv). Im Test ergibt sich: {{ cm }}
        Künftig sollen alle positiv Eingestuften einen Gutschein erhalten, der {{ voucher }} CHF kostet. Von den
        Empfängern, die sonst kündigen würden, hält er ein Viertel. Jede gehaltene Person bringt {{ worth }} CHF.
      en: >-
        A phone company predicts who will **cancel** (positive). A test gives: {{ cm }}
        In future, all who are classed as positive are to get a voucher that costs {{ voucher }} francs. It keeps
        a quarter of the recipients who would otherwise cancel. Each person kept brings in {{ worth }} francs.
    parts:
      - id: flagged
        type: number
        prompt: {de: Wie viele Personen aus dem Test würden einen Gutschein erhalten?, en: How many people in the test would get a voucher?}
        answer: tp + fp
        decimals: 0
        mistakes:
          - id: actual-positives
            answer: tp + fn
            feedback:
              de: So viele kündigen tatsächlich. Der Gutschein folgt der Vorhersage, also TP + FP.
              en: That many really cancel. The voucher follows the prediction, so TP + FP.
        explanation:
          de: Positiv eingestuft sind TP + FP = {{ tp }} + {{ fp }} = {{ flagged }}.
          en: Classed as positive are TP + FP = {{ tp }} + {{ fp }} = {{ flagged }}.
      - id: p
        type: number
        points: 1
        prompt: {de: Berechne die Precision., en: Compute the precision.}
        answer: tp / flagged
        mistakes:
          - {id: as-recall, answer: recall(cm)}
          - {id: fdr, answer: fp / flagged}
          - {id: odds, answer: tp / fp}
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
      - id: gain
        type: number
        points: 2
        prompt:
          de: Welchen Gewinn (+) oder Verlust (−) brächte die Aktion bei den Personen aus dem Test?
          en: What gain (+) or loss (−) would the campaign bring among the people in the test?
        answer: tp / 4 * worth - flagged * voucher
        decimals: 0
        unit: CHF
        mistakes:
          - id: alarms-free
            answer: tp / 4 * worth - tp * voucher
            feedback: {de: Auch jeder Fehlalarm (FP) kostet einen Gutschein., en: Each false alarm (FP) costs a voucher too.}
          - id: all-kept
            answer: tp * worth - flagged * voucher
            feedback: {de: Nur ein Viertel der TP lässt sich halten., en: Only a quarter of the TP can be kept.}
        explanation:
          de: Gehalten wird ein Viertel der TP, bezahlt wird für alle Gutscheine, ${{ tp / 4 }} \cdot {{ worth }} - {{ flagged }} \cdot {{ voucher }} = {{ gain }}$.
          en: A quarter of the TP are kept, and all vouchers are paid for, ${{ tp / 4 }} \cdot {{ worth }} - {{ flagged }} \cdot {{ voucher }} = {{ gain }}$.
      - id: meaning
        type: open
        prompt: {de: Erkläre der Geschäftsleitung in einem Satz den Recall dieses Modells., en: Explain this model's recall to the management in one sentence.}
        answer:
          de: Von allen, die tatsächlich kündigen, erkennt das Modell rund {{ percent(r, 0) }} im Voraus.
          en: Of all who really cancel, the model spots about {{ percent(r, 0) }} in advance.
        rubric:
          - text: {de: 'Geht von allen aus, die tatsächlich kündigen', en: Starts from all who really cancel}
            not: {de: von allen positiv Eingestuften, en: from all who are classed as positive}
          - text: {de: 'Nennt den Anteil, den das Modell erkennt', en: Gives the share that the model spots}
            not: {de: 'den Anteil, der gehalten wird', en: the share that is kept}
      - id: advice
        type: open
        points: 2
        prompt:
          de: >-
            Empfiehlst du die Aktion so? Begründe. Welche Metrik müsste steigen, damit ein kleinerer Teil
            der Gutscheine an treue Kunden geht, und wie erreicht man das ohne neues Modell?
          en: >-
            Do you recommend the campaign as it is? Give a reason. Which metric would have to rise for a smaller
            share of vouchers to go to loyal customers, and how can that be done without a new model?
        answer:
          de: >-
            {{ 'Ja' if pays else 'Nein' }}, im Test brächte sie {{ abs(gain) }} CHF {{ 'Gewinn' if pays else 'Verlust' }}.
            Gutscheine an treue Kunden sind Fehlalarme (FP), also müsste die Precision steigen. Das erreicht in der
            Regel ein höherer Threshold, auf Kosten des Recalls.
          en: >-
            {{ 'Yes' if pays else 'No' }}, in the test it would bring a {{ 'gain' if pays else 'loss' }} of {{ abs(gain) }} francs.
            Vouchers for loyal customers are false alarms (FP), so precision would have to rise. A higher
            threshold typically does that, at the cost of recall.
        rubric:
          - text:
              de: Entscheidet am Gewinn oder Verlust (richtig ist {{ 'Ja' if pays else 'Nein' }})
              en: Decides by the gain or loss (the right answer is {{ 'yes' if pays else 'no' }})
            not: {de: an der Accuracy, en: by the accuracy}
            points: 2
          - text: {de: Die Precision müsste steigen, en: Precision would have to rise}
            not: {de: der Recall, en: recall}
          - text: {de: Dazu erhöht man den Threshold, en: 'To that end, raise the threshold'}
            not: {de: man senkt ihn, en: lower it}
    hint: *cells
    explanation:
      de: Die Precision bestimmt, ob sich ein Gutschein lohnt, und der Recall, wie viele Kündigende die Aktion erreicht.
      en: Precision decides whether a voucher pays, and recall how many of those who cancel the campaign reaches.
