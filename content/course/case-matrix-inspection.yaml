course: regression
topic: classification-metrics

questions:
  - id: case-weld-inspection
    objective: f1
    tags: [case, matrix, table, compute]
    reserved: true
    minutes: 10
    given:
      n: pick([400, 500, 600])
      tp: integers(30, 70)
      fn: integers(4, 22)
      fp: integers(8, 45)
      tn: n - tp - fn - fp
      miss_cost: pick([200, 300, 500])
      alarm_cost: pick([20, 30, 40])
      by_eye: 100 * round((fn * miss_cost + fp * alarm_cost) * pick([0.7, 0.8, 1.25, 1.5]) / 100)
      pays: fn * miss_cost + fp * alarm_cost < by_eye
      figures: >-
        row_table(['', text('Vorhergesagt positiv', 'Predicted positive'), text('Vorhergesagt negativ', 'Predicted negative')],
        [[text('Tatsächlich positiv', 'Actual positive'), tp, '?'], [text('Tatsächlich negativ', 'Actual negative'), '?', tn]])
    require: ['distinct([tp, fp, fn])', 'abs(tp / (tp + fp) - tp / (tp + fn)) > 0.14']
    prompt:
      de: >-
        Ein Werk lässt eine Kamera **fehlerhafte Schweissnähte** (positiv) erkennen. Im Test mit {{ n }}
        Nähten waren {{ tp + fn }} fehlerhaft: {{ figures }} Ein übersehener Fehler kostet {{ miss_cost }} CHF, ein
        Fehlalarm {{ alarm_cost }} CHF. Die Irrtümer der bisherigen Sichtkontrolle kosten bei denselben Nähten
        {{ by_eye }} CHF. Sonst sind beide Verfahren gleich teuer.
      en: >-
        A factory has a camera detect **faulty welds** (positive). In a test on {{ n }} welds, {{ tp + fn }}
        were faulty: {{ figures }} A missed fault costs {{ miss_cost }} francs, and a false alarm {{ alarm_cost }}.
        On the same welds, the errors of the present check by eye cost {{ by_eye }} francs. Otherwise the two
        methods cost the same.
    parts:
      - id: missed
        type: number
        points: 0.5
        prompt: {de: Wie viele False Negatives (FN) gibt es?, en: How many false negatives (FN) are there?}
        answer: fn
        decimals: 0
        mistakes:
          - id: other-error
            answer: fp
            feedback: {de: Das sind die FP. Ein FN ist ein übersehener Fehler., en: Those are the FP. An FN is a missed fault.}
        explanation:
          de: Von den {{ tp + fn }} fehlerhaften Nähten werden {{ tp }} erkannt und {{ fn }} übersehen.
          en: Of the {{ tp + fn }} faulty welds, {{ tp }} are found and {{ fn }} are missed.
      - id: alarms
        type: number
        prompt: {de: Wie viele False Positives (FP) gibt es?, en: How many false positives (FP) are there?}
        answer: n - tp - tn - missed
        decimals: 0
        mistakes:
          - id: both-errors
            answer: fp + fn
            feedback: {de: Das sind alle Irrtümer. Ziehe die FN ab., en: Those are all the errors. Subtract the FN.}
        explanation:
          de: Die vier Zellen ergeben {{ n }}, also {{ n }} − {{ tp }} − {{ tn }} − {{ fn }} = {{ fp }}.
          en: The four cells add up to {{ n }}, so {{ n }} − {{ tp }} − {{ tn }} − {{ fn }} = {{ fp }}.
      - id: p
        type: number
        points: 1.5
        prompt: {de: Berechne die Precision., en: Compute the precision.}
        answer: tp / (tp + alarms)
        mistakes:
          - {id: as-recall, answer: tp / (tp + missed)}
          - {id: fdr, answer: alarms / (tp + alarms)}
        explanation:
          de: TP durch alle positiven Vorhersagen, ${{ tp }}/({{ tp }} + {{ fp }}) \approx {{ fixed(p) }}$.
          en: TP over all positive predictions, ${{ tp }}/({{ tp }} + {{ fp }}) \approx {{ fixed(p) }}$.
      - id: r
        type: number
        prompt: {de: Berechne den Recall., en: Compute the recall.}
        answer: tp / (tp + missed)
        mistakes:
          - {id: as-precision, answer: tp / (tp + alarms)}
          - {id: miss-rate, answer: missed / (tp + missed)}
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
      - id: cost
        type: number
        points: 1.5
        prompt: {de: Was kosten die Irrtümer der Kamera zusammen?, en: What do the camera's errors cost in all?}
        answer: missed * miss_cost + alarms * alarm_cost
        decimals: 0
        unit: CHF
        mistakes:
          - id: costs-swapped
            answer: alarms * miss_cost + missed * alarm_cost
            feedback: {de: Die Kosten sind vertauscht. Übersehene Fehler sind die FN., en: The costs are swapped. Missed faults are the FN.}
        explanation:
          de: Jede Fehlerart zählt mit ihrem Preis, ${{ fn }} \cdot {{ miss_cost }} + {{ fp }} \cdot {{ alarm_cost }} = {{ cost }}$.
          en: Each kind of error counts at its price, ${{ fn }} \cdot {{ miss_cost }} + {{ fp }} \cdot {{ alarm_cost }} = {{ cost }}$.
      - id: kinds
        type: open
        prompt:
          de: Beschreibe, was in diesem Werk ein Fehler vom Typ I und was einer vom Typ II ist.
          en: Describe what a type I error and a type II error are in this factory.
        answer:
          de: Beim Typ I (FP) wird eine gute Naht als fehlerhaft gemeldet. Beim Typ II (FN) geht eine fehlerhafte Naht als gut durch.
          en: In type I (FP), a good weld is flagged as faulty. In type II (FN), a faulty weld passes as good.
        rubric:
          - text: {de: 'Typ I: Eine gute Naht wird als fehlerhaft gemeldet', en: 'Type I: a good weld is flagged as faulty'}
            not: {de: ein Fehler wird übersehen, en: a fault is missed}
          - text: {de: 'Typ II: Eine fehlerhafte Naht geht als gut durch', en: 'Type II: a faulty weld passes as good'}
            not: {de: ein Fehlalarm, en: a false alarm}
      - id: advice
        type: open
        points: 2
        prompt:
          de: Soll die Kamera die Sichtkontrolle ersetzen? Begründe. Ist Precision oder Recall hier wichtiger, und warum?
          en: Should the camera replace the check by eye? Give a reason. Does precision or recall matter more here, and why?
        answer:
          de: >-
            {{ 'Ja' if pays else 'Nein' }}, ihre Irrtümer kosten {{ cost }} CHF, die der Sichtkontrolle {{ by_eye }} CHF.
            Wichtiger ist der Recall, denn ein übersehener Fehler (FN) kostet ein Vielfaches eines Fehlalarms.
          en: >-
            {{ 'Yes' if pays else 'No' }}, its errors cost {{ cost }} francs, and those of the check by eye {{ by_eye }}.
            Recall matters more, as a missed fault (FN) costs several times as much as a false alarm.
        rubric:
          - text:
              de: Entscheidet am Vergleich der Kosten (richtig ist {{ 'Ja' if pays else 'Nein' }})
              en: Decides by comparing the costs (the right answer is {{ 'yes' if pays else 'no' }})
            not: {de: an der Accuracy oder am F1-Score allein, en: by the accuracy or the F1 score alone}
            points: 2
          - text: {de: Der Recall ist wichtiger, en: Recall matters more}
            not: {de: die Precision, en: precision}
          - text: {de: Denn ein übersehener Fehler kostet mehr als ein Fehlalarm, en: That is because a missed fault costs more than a false alarm}
            not: {de: die häufigere Fehlerart ist immer die wichtigere, en: the more frequent error always matters more}
    hint:
      de: Lies an den Achsen ab, wo TP, FP, FN und TN stehen. Frage dann bei jeder Metrik, wovon sie ein Anteil ist.
      en: Read from the axes where TP, FP, FN and TN are. Then ask of each metric what it is a share of.
    explanation:
      de: F1 behandelt beide Fehlerarten gleich. Sind ihre Kosten bekannt, rechnest du besser direkt mit ihnen.
      en: F1 treats both kinds of error alike. Where their costs are known, it is better to compute with those.
