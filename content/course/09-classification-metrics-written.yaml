course: regression
topic: classification-metrics

setups:
  classes:
    given:
      stories:
        - task:
            de: Ein Filter soll Spam erkennen (positiv = Spam).
            en: A filter is to detect spam (positive = spam).
          flagged: {de: als Spam markierten Mails, en: mails marked as spam}
          truly: {de: sind wirklich Spam, en: really are spam}
          positives: {de: tatsächlichen Spam-Mails, en: actual spam mails}
          negatives: {de: erwünschten Mails, en: wanted mails}
        - task:
            de: Ein Test soll eine Krankheit erkennen (positiv = krank).
            en: A test is to detect a disease (positive = ill).
          flagged: {de: positiv Getesteten, en: people who test positive}
          truly: {de: sind wirklich krank, en: really are ill}
          positives: {de: tatsächlich Kranken, en: people who are actually ill}
          negatives: {de: Gesunden, en: healthy people}
        - task:
            de: Eine Kamera soll defekte Teile erkennen (positiv = defekt).
            en: A camera is to detect faulty parts (positive = faulty).
          flagged: {de: als defekt gemeldeten Teile, en: parts flagged as faulty}
          truly: {de: sind wirklich defekt, en: really are faulty}
          positives: {de: tatsächlich defekten Teile, en: parts that are actually faulty}
          negatives: {de: einwandfreien Teile, en: sound parts}
      story: pick(stories)

questions:
  - id: imbalance-claim
    objective: imbalance
    tags: [written]
    type: open
    minutes: 3
    given:
      events:
        - {de: Zahlungen sind Betrug, en: payments are fraudulent}
        - de: Untersuchten haben die gesuchte Krankheit
          en: people examined have the disease in question
        - {de: Bauteilen sind defekt, en: components are faulty}
      event: pick(events)
      rare: integers(10, 40, step=10)
      share: 100 - rare / 10
    prompt:
      de: |
        {{ rare }} von 1000 {{ event }} (positiv). Ein Anbieter wirbt: «Unser Modell hat
        {{ share }} % Accuracy, es findet diese Fälle also zuverlässig.»

        Erkläre mit einem ganz einfachen Vergleichsmodell, warum das nicht folgt, und woran das bei
        diesen Daten liegt. Welche Kennzahl verlangst du stattdessen?
      en: |
        {{ rare }} in 1000 {{ event }} (positive). A vendor advertises: "Our model has {{ share }}%
        accuracy, so it finds these cases reliably."

        Use a very simple baseline model to explain why this does not follow, and what it is about
        these data that causes this. Which metric do you ask for instead?
    answer:
      de: >-
        Ein Modell, das immer «negativ» sagt, liegt in {{ 1000 - rare }} von 1000 Fällen richtig. Es
        hat also auch {{ share }} % Accuracy, findet aber keinen einzigen positiven Fall. Das liegt
        an den unausgeglichenen Klassen: Die vielen Negativen bestimmen die Accuracy. Ich verlange
        den Recall, zusammen mit der Precision, oder den F1-Score.
      en: >-
        A model that always says "negative" is right in {{ 1000 - rare }} of 1000 cases. So it too
        has {{ share }}% accuracy, without finding a single positive case. The cause is the
        imbalanced classes: the many negatives dominate the accuracy. I ask for the recall together
        with the precision, or for the F1 score.
    rubric:
      - text:
          de: Wer immer «negativ» sagt, erreicht dieselbe Accuracy
          en: Always saying "negative" reaches the same accuracy
        not: {de: Der Vergleich ist ein Münzwurf mit 50 %, en: The baseline is a coin toss at 50%}
      - text:
          de: 'Die Klassen sind unausgeglichen: Positive sind selten'
          en: 'The classes are imbalanced: positives are rare'
        not: {de: Das Modell zeigt Overfitting, en: The model overfits}
      - text:
          de: 'Stattdessen: Recall (mit Precision) oder F1'
          en: 'Instead: recall (with precision) or F1'
        not: {de: die Spezifität oder die Fehlerrate, en: the specificity or the error rate}

  - id: precision-interpret
    objective: precision
    tags: [written]
    type: open
    minutes: 3
    use: classes
    given:
      shares: shuffle([integers(82, 95), integers(45, 65)])
      p: shares[0]
      r: shares[1]
      more: >-
        text('Übersehene Fälle (FN)', 'Misses (FN)') if r < p else text('Fehlalarme (FP)', 'False
        alarms (FP)')
      fewer: >-
        text('Fehlalarme (FP)', 'False alarms (FP)') if r < p else text('Übersehene Fälle (FN)',
        'Misses (FN)')
      lower: "'Recall' if r < p else 'Precision'"
    prompt:
      de: |
        {{ story.task }} Die Precision ist {{ fixed(p / 100, 2) }}, der
        Recall {{ fixed(r / 100, 2) }}.

        Interpretiere beide Werte in je einem Satz im Sachzusammenhang. Welche Art von Fehler ist
        hier häufiger?
      en: |
        {{ story.task }} Its precision is {{ fixed(p / 100, 2) }} and its
        recall {{ fixed(r / 100, 2) }}.

        Interpret each value in one sentence, in context. Which kind of error is more frequent here?
    answer:
      de: >-
        Precision: {{ p }} % der {{ story.flagged }} {{ story.truly }}. Recall: {{ r }} % der
        {{ story.positives }} werden erkannt. {{ more }} sind häufiger, denn beide Kennzahlen haben
        TP im Zähler, und die tiefere ({{ lower }}) hat mehr Fehler im Nenner.
      en: >-
        Precision: {{ p }}% of the {{ story.flagged }} {{ story.truly }}. Recall: {{ r }}% of the
        {{ story.positives }} are detected. {{ more }} are more frequent, since both metrics have TP
        in the numerator, and the lower one ({{ lower }}) has more errors in its denominator.
    rubric:
      - text:
          de: 'Precision: {{ p }} % der {{ story.flagged }} {{ story.truly }}'
          en: 'Precision: {{ p }}% of the {{ story.flagged }} {{ story.truly }}'
        not:
          de: '{{ p }} % aller Vorhersagen stimmen'
          en: '{{ p }}% of all predictions are right'
      - text:
          de: 'Recall: {{ r }} % der {{ story.positives }} werden erkannt'
          en: 'Recall: {{ r }}% of the {{ story.positives }} are detected'
        not: {de: '{{ r }} % der Alarme stimmen', en: '{{ r }}% of the alarms are right'}
      - text: {de: '{{ more }} sind häufiger', en: '{{ more }} are more frequent'}
        not: {de: '{{ fewer }}', en: '{{ fewer }}'}
    explanation:
      de: >-
        Das Modul umschreibt den Recall als «vorhergesagte Positive durch alle Positiven». Es zählen
        aber nur die richtig vorhergesagten, wie in seiner Formel. Schreibe in der Prüfung TP/(TP +
        FN).
      en: >-
        The module words recall as "predicted positives over all positives". But only the correctly
        predicted ones count, as in its formula. In the exam, write TP/(TP + FN).

  - id: recall-justify
    objective: recall
    tags: [written]
    type: open
    minutes: 3
    given:
      stories:
        - task:
            de: >-
              Ein Screening sucht Tumore (positiv). Wer auffällt, wird harmlos nachuntersucht; alle
              anderen gehen nach Hause.
            en: >-
              A screening looks for tumours (positive). Those flagged get a harmless follow-up, and
              all others go home.
          harm:
            de: Ein übersehener Tumor (FN) ist schlimmer als eine unnötige Nachuntersuchung
            en: A missed tumour (FN) is worse than a needless follow-up
          misses: true
        - task:
            de: >-
              Ein Scanner sucht Waffen im Gepäck (positiv). Bei Alarm wird der Koffer kurz geöffnet;
              alle anderen gehen an Bord.
            en: >-
              A scanner looks for weapons in luggage (positive). Flagged bags are opened briefly,
              and all others go on board.
          harm:
            de: Eine übersehene Waffe (FN) ist schlimmer als eine unnötige Kontrolle
            en: A missed weapon (FN) is worse than a needless check
          misses: true
        - task:
            de: >-
              Ein Filter sucht Spam (positiv). Markierte Mails werden ungelesen gelöscht; alle
              anderen werden zugestellt.
            en: >-
              A filter looks for spam (positive). Marked mails are deleted unread, and all others
              are delivered.
          harm:
            de: Eine gelöschte echte Mail (FP) ist schlimmer als etwas Spam im Posteingang
            en: A deleted genuine mail (FP) is worse than some spam in the inbox
          misses: false
        - task:
            de: >-
              Eine App erkennt essbare Pilze (positiv = essbar). Was sie freigibt, wird gegessen;
              alles andere bleibt im Wald.
            en: >-
              An app recognises edible mushrooms (positive = edible). What it approves is eaten, and
              all else stays in the wood.
          harm:
            de: Ein freigegebener Giftpilz (FP) ist schlimmer als ein stehen gelassener Speisepilz
            en: An approved poisonous mushroom (FP) is worse than an edible one left behind
          misses: false
      story: pick(stories)
      metric: "'Recall' if story.misses else 'Precision'"
      other: "'Precision' if story.misses else 'Recall'"
      error: "'FN' if story.misses else 'FP'"
      other_error: "'FP' if story.misses else 'FN'"
      finds:
        de: den Anteil der tatsächlich Positiven, die gefunden werden
        en: the share of actual positives that are found
      trusts:
        de: den Anteil der positiven Vorhersagen, die stimmen
        en: the share of positive predictions that are right
      measures: finds if story.misses else trusts
    prompt:
      de: |
        {{ story.task }}

        Ist hier Precision oder Recall wichtiger? Begründe mit den Folgen der Fehler und damit, was
        die gewählte Kennzahl misst.
      en: |
        {{ story.task }}

        Does precision or recall matter more here? Justify this by the consequences of the errors,
        and by what the chosen metric measures.
    answer:
      de: >-
        {{ metric }} ist wichtiger. {{ story.harm }}. {{ metric }} = TP/(TP + {{ error }}) misst
        {{ measures }}, und ist nur hoch, wenn es wenige {{ error }} gibt.
      en: >-
        {{ metric }} matters more. {{ story.harm }}. {{ metric }} = TP/(TP + {{ error }}) measures
        {{ measures }}, and is high only if there are few {{ error }}.
    rubric:
      - text: {de: 'Wahl: {{ metric }}', en: 'Choice: {{ metric }}'}
        not: {de: '{{ other }}', en: '{{ other }}'}
      - text: {de: '{{ story.harm }}', en: '{{ story.harm }}'}
        not: {de: Beide Fehler wiegen gleich schwer, en: Both errors weigh the same}
      - text:
          de: >-
            {{ metric }} misst {{ measures }}, also TP/(TP + {{ error }}); eines von beiden genügt
          en: '{{ metric }} measures {{ measures }}, or TP/(TP + {{ error }}); either will do'
        not: {de: 'TP/(TP + {{ other_error }})', en: 'TP/(TP + {{ other_error }})'}

  - id: recall-claim
    objective: recall
    tags: [written]
    type: open
    minutes: 3
    use: classes
    given:
      positives: integers(20, 80, step=10)
    prompt:
      de: |
        {{ story.task }} Von 1000 Testfällen sind {{ positives }} positiv. Das Modell stuft alle
        1000 als positiv ein, und das Team jubelt: «100 % Recall, besser geht es nicht!»

        Erkläre, warum der Recall hier 100 % ist und das Modell trotzdem nichts taugt. Belege das
        mit dem Wert einer anderen Kennzahl.
      en: |
        {{ story.task }} Of 1000 test cases, {{ positives }} are positive. The model classes all
        1000 as positive, and the team cheers: "100% recall, it can't get better!"

        Explain why the recall is 100% here, and why the model is useless all the same. Back this up
        with the value of another metric.
    answer:
      de: >-
        Wer alles als positiv einstuft, übersieht nichts: FN = 0, also ist der Recall TP/(TP +
        FN) = 100 %. Fehlalarme kommen im Recall aber nicht vor, und davon gibt es
        {{ 1000 - positives }}: Das Modell unterscheidet gar nicht. Die Precision ist nur
        {{ positives }}/1000 = {{ positives / 10 }} %.
      en: >-
        A model that classes everything as positive misses nothing: FN = 0, so the recall is
        TP/(TP + FN) = 100%. But false alarms do not enter the recall, and there are
        {{ 1000 - positives }} of them: the model tells nothing apart. The precision is only
        {{ positives }}/1000 = {{ positives / 10 }}%.
    rubric:
      - text:
          de: Der Recall ist 100 %, weil kein positiver Fall übersehen wird (FN = 0)
          en: The recall is 100% because no positive case is missed (FN = 0)
        not: {de: weil alle Vorhersagen stimmen, en: because all predictions are right}
      - text:
          de: Alle Negativen werden zu Fehlalarmen (FP)
          en: All negatives become false alarms (FP)
        not: {de: Es gibt viele FN, en: There are many FN}
      - text:
          de: >-
            Ein Beleg: Precision oder Accuracy {{ positives / 10 }} %, Spezifität 0 oder F1 ≈
            {{ fixed(2 * positives / (1000 + positives), 2) }}
          en: >-
            Evidence: a precision or accuracy of {{ positives / 10 }}%, a specificity of 0, or F1 ≈
            {{ fixed(2 * positives / (1000 + positives), 2) }}
        not: {de: eine Kennzahl ohne Wert, en: a metric without its value}

  - id: specificity-interpret
    objective: specificity
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    use: classes
    given:
      share: integers(88, 96)
      negatives: integers(2000, 9000, step=1000)
      alarms: negatives * (100 - share) / 100
    prompt:
      de: |
        {{ story.task }} Die Spezifität ist {{ fixed(share / 100, 2) }}.

        Interpretiere den Wert im Sachzusammenhang. Wie viele Fehlalarme erwartest du bei
        {{ negatives }} tatsächlich negativen Fällen? Erkläre, ob der Wert verrät, wie viele
        positive Fälle übersehen werden.
      en: |
        {{ story.task }} Its specificity is {{ fixed(share / 100, 2) }}.

        Interpret this value in context. How many false alarms do you expect among {{ negatives }}
        actually negative cases? Explain whether the value tells you how many positive cases are
        missed.
    answer:
      de: >-
        {{ share }} % der {{ story.negatives }} werden richtig als negativ eingestuft. Die übrigen
        {{ 100 - share }} % lösen einen Fehlalarm aus, bei {{ negatives }} Fällen also
        etwa {{ alarms }}. Über die übersehenen Positiven sagt der Wert nichts, denn TN/(TN + FP)
        enthält nur tatsächlich negative Fälle. Dafür braucht es den Recall.
      en: >-
        {{ share }}% of the {{ story.negatives }} are correctly classed as negative. The other
        {{ 100 - share }}% raise a false alarm, which makes about {{ alarms }} among {{ negatives }}
        cases. The value says nothing about missed positives, since TN/(TN + FP) holds only actually
        negative cases. That takes the recall.
    rubric:
      - text:
          de: '{{ share }} % der {{ story.negatives }} werden als negativ erkannt'
          en: '{{ share }}% of the {{ story.negatives }} are recognised as negative'
        not:
          de: '{{ share }} % der negativen Vorhersagen stimmen'
          en: '{{ share }}% of the negative predictions are right'
      - text:
          de: Zu erwarten sind {{ alarms }} Fehlalarme
          en: '{{ alarms }} false alarms are to be expected'
        not: {de: '{{ negatives - alarms }}', en: '{{ negatives - alarms }}'}
      - text:
          de: 'Nein: Die Spezifität betrifft nur die tatsächlich Negativen'
          en: 'No: specificity concerns only the actual negatives'
        not:
          de: '{{ 100 - share }} % der Positiven werden übersehen'
          en: '{{ 100 - share }}% of the positives are missed'
    explanation:
      de: >-
        Das Modul umschreibt die Spezifität als «vorhergesagte Negative durch alle Negativen». Es
        zählen aber nur die richtig vorhergesagten, wie in seiner Formel. Schreibe in der Prüfung
        TN/(TN + FP).
      en: >-
        The module words specificity as "predicted negatives over all negatives". But only the
        correctly predicted ones count, as in its formula. In the exam, write TN/(TN + FP).

  - id: threshold-explain
    objective: threshold
    tags: [written]
    type: open
    minutes: 3
    use: classes
    given:
      new: pick([0.2, 0.3, 0.7, 0.8])
      up: new > 0.5
      fewer: text('weniger', 'fewer') if up else text('mehr', 'more')
      more: text('mehr', 'more') if up else text('weniger', 'fewer')
      falls: text('sinkt', 'falls') if up else text('steigt', 'rises')
      rises: text('steigt', 'rises') if up else text('sinkt', 'falls')
    prompt:
      de: |
        {{ story.task }} Als positiv gilt ein Fall, dessen Score den Threshold erreicht. Dieser wird
        von 0,5 auf {{ new }} gesetzt.

        Erkläre, wie sich die Zahl der positiven Vorhersagen ändert und was typischerweise mit
        Recall und Precision geschieht. Begründe beides mit den Fehlerarten.
      en: |
        {{ story.task }} A case counts as positive if its score reaches the threshold, which is
        moved from 0.5 to {{ new }}.

        Explain how the number of positive predictions changes, and what typically happens to recall
        and precision. Justify both by the kinds of error.
    answer:
      de: >-
        Mit dem Threshold {{ new }} werden {{ fewer }} Fälle als positiv eingestuft. So werden
        {{ more }} Positive übersehen (FN), und der Recall {{ falls }}. Zugleich gibt es {{ fewer }}
        Fehlalarme (FP), und die Precision {{ rises }} typischerweise. Das ist der Zielkonflikt
        zwischen den beiden.
      en: >-
        With the threshold at {{ new }}, {{ fewer }} cases are classed as positive. So {{ more }}
        positives are missed (FN), and the recall {{ falls }}. At the same time there are
        {{ fewer }} false alarms (FP), and the precision typically {{ rises }}. That is the
        trade-off between the two.
    rubric:
      - text:
          de: Es gibt {{ fewer }} positive Vorhersagen
          en: There are {{ fewer }} positive predictions
        not: {de: '{{ more }} positive Vorhersagen', en: '{{ more }} positive predictions'}
      - text:
          de: Der Recall {{ falls }}, weil {{ more }} Positive übersehen werden (FN)
          en: The recall {{ falls }}, because {{ more }} positives are missed (FN)
        not: {de: 'Er {{ rises }}', en: 'It {{ rises }}'}
      - text:
          de: Die Precision {{ rises }} (meist), weil es {{ fewer }} Fehlalarme gibt (FP)
          en: The precision (usually) {{ rises }}, because there are {{ fewer }} false alarms (FP)
        not:
          de: Sie {{ falls }} zusammen mit dem Recall
          en: It {{ falls }} along with the recall
    explanation:
      de: >-
        Im Modul gilt: Steigt die Precision, sinkt der Recall. Das ist eine Tendenz. Sicher ist nur,
        dass ein höherer Threshold den Recall nie erhöht; die Precision kann auch einmal mitsinken.
        Schreibe in der Prüfung den Zielkonflikt mit dem Wort «typischerweise».
      en: >-
        In the module, recall falls as precision rises. That is a tendency. All that is certain is
        that a higher threshold never raises recall; precision can sometimes fall with it. In the
        exam, state the trade-off with the word "typically".

  - id: threshold-sketch
    objective: threshold
    tags: [written, sketch]
    type: open
    sketch: true
    minutes: 3
    given:
      share: integers(20, 50, step=10)
      t: range(0, 0.95, step=0.05)
      found: 1 - t^2
      alarms: (1 - t)^2
      right: share * found / (share * found + (100 - share) * alarms)
      plot: line_plot(t, [right, found], ['Precision', 'Recall'], x_label='Threshold')
    prompt:
      de: >-
        In einem Datensatz sind {{ share }} % der Fälle positiv. Skizziere in einem Diagramm, wie
        Precision und Recall eines brauchbaren Klassifikators typischerweise vom Threshold (0 bis 1)
        abhängen. Schreibe beide Werte beim Threshold 0 an.
      en: >-
        In a data set, {{ share }}% of the cases are positive. In one chart, sketch how the
        precision and the recall of a useful classifier typically depend on the threshold (0 to 1).
        Label both values at threshold 0.
    answer:
      de: |
        {{ plot }}

        Beim Threshold 0 gilt jeder Fall als positiv: Der Recall ist 1, die Precision gleich dem
        Anteil der Positiven, {{ share / 100 }}. Danach fällt der Recall gegen 0, und die Precision
        steigt. Bei echten Daten kann sie dabei schwanken.
      en: |
        {{ plot }}

        At threshold 0, every case counts as positive: the recall is 1, and the precision equals the
        share of positives, {{ share / 100 }}. From there the recall falls towards 0, and the
        precision rises. With real data it can wobble on the way.
    rubric:
      - text:
          de: Der Recall fällt mit steigendem Threshold
          en: The recall falls as the threshold rises
        not: {de: Er steigt oder hat einen Buckel, en: 'It rises, or has a hump'}
      - text: {de: Die Precision steigt im Ganzen an, en: The precision rises overall}
        not: {de: Sie fällt, en: It falls}
      - text: {de: Beim Threshold 0 ist der Recall 1, en: 'At threshold 0, the recall is 1'}
        not: {de: 0, en: 0}
        points: 0.5
      - text:
          de: Beim Threshold 0 ist die Precision {{ share / 100 }}
          en: At threshold 0, the precision is {{ share / 100 }}
        not: {de: 0, en: 0}
        points: 0.5

  - id: f1-explain
    objective: f1
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    given:
      values: shuffle([uniform(0.9, 0.98, step=0.02), uniform(0.1, 0.2, step=0.02)])
      p: fixed(values[0], 2)
      r: fixed(values[1], 2)
      score: fixed(f1(p, r), 2)
      average: fixed((p + r) / 2, 2)
      misses:
        de: Das Modell übersieht die meisten positiven Fälle
        en: The model misses most positive cases
      alarms:
        de: Die meisten Alarme des Modells sind Fehlalarme
        en: Most of the model's alarms are false
      weakness: misses if r < p else alarms
      other: alarms if r < p else misses
    prompt:
      de: |
        Ein Modell hat die Precision {{ p }} und den Recall {{ r }}. Ihr Durchschnitt ist
        {{ average }}, der F1-Score aber nur {{ score }}.

        Erkläre, wie F1 die beiden Werte verbindet und warum er so viel tiefer liegt. Auf welche
        konkrete Schwäche des Modells weist er hier hin?
      en: |
        A model has a precision of {{ p }} and a recall of {{ r }}. Their average is {{ average }},
        but the F1 score is only {{ score }}.

        Explain how F1 combines the two values, and why it is so much lower. Which concrete weakness
        of the model does it point to here?
    answer:
      de: >-
        F1 ist das harmonische Mittel: 2 · Precision · Recall / (Precision + Recall). Es wird vom
        kleineren Wert nach unten gezogen und ist nur hoch, wenn beide hoch sind. Die
        {{ fixed(max(values), 2) }} kann die {{ fixed(min(values), 2) }} also nicht ausgleichen.
        {{ weakness }}, und der Durchschnitt würde das verdecken.
      en: >-
        F1 is the harmonic mean: 2 · precision · recall / (precision + recall). It is pulled down by
        the smaller value, and is high only if both are high. So the {{ fixed(max(values), 2) }}
        cannot make up for the {{ fixed(min(values), 2) }}. {{ weakness }}, and the average would
        hide that.
    rubric:
      - text:
          de: F1 ist das harmonische Mittel (oder die Formel dazu)
          en: F1 is the harmonic mean (or its formula)
        not:
          de: das Produkt oder das geometrische Mittel
          en: the product, or the geometric mean
      - text:
          de: Der kleinere Wert zieht F1 nach unten (hoch nur, wenn beide hoch sind)
          en: The smaller value pulls F1 down (it is high only if both are)
        not: {de: F1 bezieht zusätzlich die TN ein, en: F1 also takes the TN into account}
      - text: {de: '{{ weakness }}', en: '{{ weakness }}'}
        not: {de: '{{ other }}', en: '{{ other }}'}

  - id: averaging-explain
    objective: averaging
    tags: [written, extra]
    type: open
    minutes: 3
    given:
      rare: integers(20, 50, step=10)
      sizes: [600, 400 - rare, rare]
      scores: >-
        fixed([uniform(0.92, 0.97, step=0.01), uniform(0.86, 0.91, step=0.01), uniform(0.1, 0.3,
        step=0.01)], 2)
      plain: fixed(mean(scores), 2)
      by_size: fixed(mean(scores, weights=sizes), 2)
    prompt:
      de: |
        {{ table(['', 'n', 'F1'], ['A', 'B', 'C'], sizes, scores) }}

        Über diese drei Klassen ist der Makro-F1 {{ plain }}, der gewichtete F1 {{ by_size }}.
        Erkläre, wie beide gebildet werden. Welchen berichtest du, wenn die seltene Klasse ebenso
        wichtig ist wie die anderen, und warum?
      en: |
        {{ table(['', 'n', 'F1'], ['A', 'B', 'C'], sizes, scores) }}

        Over these three classes, the macro F1 is {{ plain }} and the weighted F1 is {{ by_size }}.
        Explain how each is formed. Which do you report if the rare class matters as much as the
        others, and why?
    answer:
      de: >-
        Makro ist der einfache Mittelwert der drei F1-Werte, jede Klasse zählt gleich. Der
        gewichtete F1 gewichtet jede Klasse mit ihrer tatsächlichen Grösse, sodass C mit {{ rare }}
        von 1000 Fällen kaum zählt. Ich berichte den Makro-F1, weil nur er die schwache Leistung bei
        C ({{ scores[2] }}) deutlich zeigt.
      en: >-
        Macro is the plain mean of the three F1 scores, so each class counts the same. The weighted
        F1 weights each class by its actual size, so C, with {{ rare }} of 1000 cases, hardly
        counts. I report the macro F1, because only it clearly shows the weak performance on C
        ({{ scores[2] }}).
    rubric:
      - text: {de: 'Makro: Jede Klasse zählt gleich', en: 'Macro: each class counts the same'}
        not: {de: Jeder Fall zählt gleich, en: Each case counts the same}
      - text:
          de: 'Gewichtet: Jede Klasse zählt nach ihrer Grösse'
          en: 'Weighted: each class counts by its size'
        not: {de: Seltene Klassen zählen mehr, en: Rare classes count more}
      - text:
          de: Makro berichten, weil die Schwäche bei C sonst untergeht
          en: Report macro, because the weakness on C is otherwise hidden
        not:
          de: den gewichteten, weil er höher ist
          en: the weighted one, because it is higher
