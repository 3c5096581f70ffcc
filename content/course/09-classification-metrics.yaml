course: regression
topic: classification-metrics
title: {de: Klassifikationsmetriken, en: Classification metrics}
objectives:
  accuracy: {de: Accuracy, en: Accuracy}
  imbalance: {de: Unausgeglichene Klassen, en: Imbalanced classes}
  precision: {de: Precision, en: Precision}
  recall: {de: Recall (Sensitivität), en: Recall (sensitivity)}
  specificity: {de: Spezifität, en: Specificity}
  threshold: {de: Threshold und Zielkonflikt, en: The threshold and its trade-off}
  f1: {de: F1-Score, en: F1 score}
  averaging: {de: 'Makro-, Mikro- und gewichtetes Mittel', en: 'Macro, micro and weighted averages'}

setups:
  cells:
    given:
      legend:
        de: TP, FP, FN und TN sind die vier Felder der Konfusionsmatrix.
        en: TP, FP, FN and TN are the four cells of the confusion matrix.
  # Precision and recall lie far enough apart for a wrong mean to show in two decimals.
  uneven:
    use: matrix
    require: ['abs(tp/(tp + fp) - tp/(tp + fn)) > 0.22']
  classes:
    use: three-classes
    given:
      sizes: '[sum(row) for row in cm.counts]'
  scored:
    given:
      data: classifier_data(80, separation=1.8)

questions:
  - id: accuracy-formula
    objective: accuracy
    tags: [concept]
    type: formula
    name: Accuracy
    use: cells
    prompt:
      de: Schreibe die Formel der Accuracy. {{ legend }}
      en: Write the formula for accuracy. {{ legend }}
    symbols: &cells {TP: positive, FP: positive, FN: positive, TN: positive}
    where: {n: TP + FP + FN + TN}
    answer: (TP + TN)/(TP + FP + FN + TN)
    mistakes:
      - {id: tp-only, answer: TP/(TP + FP + FN + TN)}
      - {id: error-rate, answer: (FP + FN)/(TP + FP + FN + TN)}
      - {id: balanced, answer: (TP/(TP + FN) + TN/(TN + FP))/2}
    hint:
      de: In welchen Feldern liegt das Modell richtig?
      en: In which cells is the model right?
    explanation:
      de: >
        Die Accuracy ist der Anteil der richtigen Vorhersagen an allen, also die Diagonale geteilt
        durch n. Sie behandelt beide Fehlerarten gleich.
      en: >
        Accuracy is the share of all predictions that are right: the diagonal divided by n. It
        treats both kinds of error alike.

  - id: accuracy-from-matrix
    objective: accuracy
    tags: [compute, table]
    type: number
    minutes: 1
    use: matrix
    require: ['abs((tp + tn)/cm.n - (tp/(tp + fn) + tn/(tn + fp))/2) > 0.015']
    prompt:
      de: Ein Modell sagt vorher, wer sein Abo kündigt. Berechne die Accuracy als Anteil. {{ cm }}
      en: A model predicts who will cancel a subscription. Compute the accuracy as a share. {{ cm }}
    answer: accuracy(cm)
    hint:
      de: Zähle zuerst alle Fälle und dann die richtig vorhergesagten.
      en: Count all the cases first, and then those predicted correctly.
    explanation:
      de: >
        Richtig sind TP und TN, also ist die Accuracy ({{ tp }} + {{ tn }})/{{ cm.n }} ≈
        {{ fixed(answer) }}. Der Rest bis 1 ist die Fehlerrate.
      en: >
        TP and TN are right, so the accuracy is ({{ tp }} + {{ tn }})/{{ cm.n }} ≈
        {{ fixed(answer) }}. The rest up to 1 is the error rate.

  - id: accuracy-three-classes
    objective: accuracy
    tags: [compute, table]
    type: number
    use: classes
    prompt:
      de: Ein Modell unterscheidet drei Klassen. Wie viel Prozent beträgt seine Accuracy? {{ cm }}
      en: A model tells three classes apart. What is its accuracy, as a percentage? {{ cm }}
    answer: 100*accuracy(cm)
    decimals: 1
    unit: '%'
    hint:
      de: Wo stimmen tatsächliche und vorhergesagte Klasse überein?
      en: Where do the actual and the predicted class agree?
    explanation:
      de: >
        Auch bei mehreren Klassen gilt Diagonale durch Gesamtzahl:
        ({{ terms('#1', hits) }})/{{ cm.n }} ≈ {{ fixed(answer, 1) }} %.
      en: >
        With several classes it is still the diagonal over the total:
        ({{ terms('#1', hits) }})/{{ cm.n }} ≈ {{ fixed(answer, 1) }}%.

  - id: imbalance-lazy-model
    objective: imbalance
    tags: [compute]
    minutes: 1.5
    given:
      n: pick([1000, 2000, 4000, 5000])
      rare: n*pick([5, 10, 15, 20, 30, 40])/1000
      cm: confusion(tp=0, fp=0, fn=rare, tn=n - rare)
    prompt:
      de: >
        Von {{ n }} Zahlungen sind {{ rare }} Betrug (positiv). Ein Modell sagt immer «kein Betrug».
      en: >
        Of {{ n }} payments, {{ rare }} are fraud (positive). A model always says “no fraud”.
    parts:
      - id: right
        type: number
        prompt:
          de: Wie viel Prozent beträgt seine Accuracy?
          en: What is its accuracy in per cent?
        answer: 100*accuracy(cm)
        decimals: 1
        unit: '%'
      - id: found
        type: number
        prompt:
          de: Wie viel Prozent der Betrugsfälle findet es (Recall)?
          en: What percentage of the fraud does it find (recall)?
        answer: 100*cm.tp/rare
        decimals: 0
        unit: '%'
    hint:
      de: Trage die Zahlungen in eine Konfusionsmatrix ein.
      en: Enter the payments in a confusion matrix.
    explanation:
      de: >
        Alle regulären Zahlungen sind TN: {{ n - rare }}/{{ n }} = {{ right }} %. Vom Betrug findet
        das Modell 0 von {{ rare }}. Bei unausgeglichenen Klassen kann also ein nutzloses Modell
        eine glänzende Accuracy haben.
      en: >
        All genuine payments are TN: {{ n - rare }}/{{ n }} = {{ right }}%. Of the fraud, the model
        finds 0 out of {{ rare }}. So with imbalanced classes a useless model can have a splendid
        accuracy.

  - id: imbalance-against-baseline
    objective: imbalance
    tags: [compute, table]
    minutes: 2
    given:
      tp: integers(20, 45)
      fn: integers(3, 12)
      fp: integers(40, 90)
      cm: confusion(tp, fp, fn, 1000 - tp - fp - fn)
    require: [fp > tp + 5]
    prompt:
      de: Ein Modell soll Maschinenausfälle (positiv) vorhersagen. {{ cm }} Antworte in Prozent.
      en: A model is to predict machine failures (positive). {{ cm }} Answer in per cent.
    parts:
      - id: model
        type: number
        prompt: {de: 'Welche Accuracy hat das Modell?', en: "What is the model's accuracy?"}
        answer: 100*accuracy(cm)
        decimals: 1
        unit: '%'
      - id: baseline
        type: number
        prompt:
          de: Welche Accuracy hätte die Regel «immer negativ»?
          en: What accuracy would the rule “always negative” have?
        answer: 100*(cm.tn + fp)/cm.n
        decimals: 1
        unit: '%'
        mistakes:
          - id: tn-only
            answer: 100*cm.tn/cm.n
            feedback:
              de: >-
                Die Regel liegt bei allen tatsächlich Negativen richtig, auch bei den FP des
                Modells.
              en: The rule is right about all actual negatives, the model's FP included.
    hint:
      de: Bei welchen Fällen liegt eine Regel richtig, die nie Alarm schlägt?
      en: In which cases is a rule right that never raises the alarm?
    explanation:
      de: >
        Modell: ({{ tp }} + {{ cm.tn }})/1000 = {{ model }} %. Regel: ({{ fp }} + {{ cm.tn }})/1000
        = {{ baseline }} %. Die Regel gewinnt, obwohl sie keinen Ausfall findet und das Modell
        {{ tp }} von {{ tp + fn }}. Die Accuracy allein wählt hier schlecht.
      en: >
        Model: ({{ tp }} + {{ cm.tn }})/1000 = {{ model }}%. Rule: ({{ fp }} + {{ cm.tn }})/1000
        = {{ baseline }}%. The rule wins, although it finds no failure and the model finds
        {{ tp }} of {{ tp + fn }}. Accuracy alone is a poor guide here.

  - id: imbalance-advert
    objective: imbalance
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: >-
        Eine Krankheit (positiv) betrifft 1 % der Untersuchten. Ein Test wirbt mit 99 % Accuracy.
        Was folgt daraus?
      en: >-
        A disease (positive) affects 1% of those examined. A test advertises 99% accuracy. What
        follows?
    show: 4
    choices:
      - text:
          de: Der Test könnte alle Kranken übersehen
          en: The test could miss everyone who is ill
        correct: true
        feedback:
          de: Das kostet ihn nur einen Prozentpunkt Accuracy.
          en: That costs it just one percentage point of accuracy.
      - text:
          de: Die Antwort «immer gesund» hätte dieselbe Accuracy
          en: Always answering “healthy” would have the same accuracy
        correct: true
        feedback:
          de: Sie stimmt bei allen Gesunden, also bei 99 %.
          en: It is right about all the healthy, who are 99%.
      - text:
          de: Von 1000 Ergebnissen sind im Schnitt 10 falsch
          en: Of 1000 results, 10 are wrong on average
        correct: true
        feedback: {de: Die Fehlerrate ist 1 − Accuracy., en: The error rate is 1 − accuracy.}
      - text:
          de: Fast alle Gesunden erhalten ein negatives Ergebnis
          en: Nearly all healthy people get a negative result
        correct: true
        feedback:
          de: Selbst wenn jeder Fehler ein Fehlalarm ist, trifft es nur 1 von 99 Gesunden.
          en: Even if every error is a false alarm, it hits just 1 in 99 healthy people.
      - text:
          de: Wer positiv testet, ist zu 99 % krank
          en: Someone who tests positive is 99% likely to be ill
        feedback:
          de: Das wäre die Precision, und die folgt nicht aus der Accuracy.
          en: That would be the precision, which does not follow from the accuracy.
      - text: {de: Der F1-Score des Tests liegt nahe bei 1, en: The test's F1 score is close to 1}
        feedback:
          de: Ohne einen einzigen gefundenen Fall wäre F1 = 0, bei derselben Accuracy.
          en: Without a single case found, F1 would be 0, at the same accuracy.
      - text:
          de: Fehlalarme und übersehene Fälle sind gleich häufig
          en: False alarms and misses are equally frequent
        feedback: {de: Die Accuracy verrät nur ihre Summe., en: Accuracy tells you just their sum.}
      - text:
          de: Der Test meldet 1 % der Untersuchten als krank
          en: The test reports 1% of those examined as ill
        feedback:
          de: Es können auch 0 % oder 2 % sein, je nach Art der Fehler.
          en: It can as well be 0% or 2%, depending on the kind of errors.
    explanation:
      de: >
        Schon die Antwort «immer gesund» erreicht 99 %. Bei unausgeglichenen Klassen misst die
        Accuracy vor allem die grosse Klasse. Du brauchst die Konfusionsmatrix oder Metriken für die
        seltene Klasse: Recall, Precision und F1.
      en: >
        Just answering “healthy” every time reaches 99%. With imbalanced classes, accuracy mostly
        measures the large class. You need the confusion matrix, or metrics for the rare class:
        recall, precision and F1.

  - id: precision-formula
    objective: precision
    tags: [concept]
    type: formula
    name: Precision
    use: cells
    prompt:
      de: Schreibe die Formel der Precision. {{ legend }}
      en: Write the formula for precision. {{ legend }}
    symbols: *cells
    answer: TP/(TP + FP)
    mistakes:
      - {id: as-recall, answer: TP/(TP + FN)}
      - {id: fdr, answer: FP/(TP + FP)}
      - {id: odds, answer: TP/FP}
    hint: &precision-hint
      de: Wie oft stimmt es, wenn das Modell «positiv» sagt?
      en: When the model says “positive”, how often is it right?
    explanation:
      de: >
        Die Precision ist der Anteil der positiven Vorhersagen, die stimmen. Sie steigt, wenn es
        weniger Fehlalarme (FP) gibt. Übersehene Fälle (FN) kommen in ihr nicht vor.
      en: >
        Precision is the share of positive predictions that are right. It rises as false alarms (FP)
        fall. Misses (FN) do not appear in it.

  - id: precision-from-matrix
    objective: precision
    tags: [compute, table]
    type: number
    minutes: 1
    use: matrix
    given:
      named: confusion(tp, fp, fn, tn, [text('Spam', 'spam'), text('kein Spam', 'non-spam')])
      shown: layout(named, pick(['labelled', 'transposed', 'negative-first']))
    prompt:
      de: Berechne die Precision dieses Spamfilters als Anteil (positiv = Spam). {{ shown }}
      en: Compute this spam filter's precision as a share (positive = spam). {{ shown }}
    answer: precision(cm)
    hint: *precision-hint
    explanation:
      de: >
        Als Spam vorhergesagt sind {{ tp }} + {{ fp }} = {{ tp + fp }} Mails, und {{ tp }} davon
        sind wirklich Spam. Precision = TP/(TP + FP) = {{ tp }}/{{ tp + fp }} ≈ {{ fixed(answer) }}.
      en: >
        The filter calls {{ tp }} + {{ fp }} = {{ tp + fp }} emails spam, and {{ tp }} of them
        really are. Precision = TP/(TP + FP) = {{ tp }}/{{ tp + fp }} ≈ {{ fixed(answer) }}.

  - id: precision-no-alarm
    objective: precision
    tags: [code]
    type: choice
    given:
      case: integers(0, 3)
      called: [[0, 0, 0, 0, 0], [1, 0, 0, 0, 0], [0, 0, 0, 0, 1], [1, 1, 1, 1, 1]]
      predicted: called[case]
    prompt:
      de: |
        Was geschieht, wenn du diesen Code ausführst?

        ```python
        from sklearn.metrics import precision_score

        y_true = [0, 0, 0, 1, 1]
        y_pred = {{ predicted }}
        print(precision_score(y_true, y_pred))
        ```
      en: |
        What happens when you run this code?

        ```python
        from sklearn.metrics import precision_score

        y_true = [0, 0, 0, 1, 1]
        y_pred = {{ predicted }}
        print(precision_score(y_true, y_pred))
        ```
    multiple: false
    choices:
      - text: {de: Er warnt und gibt `0.0` aus, en: It warns and prints `0.0`}
        correct: case == 0
        feedback:
          de: Gewarnt wird, wenn kein einziger Fall positiv vorhergesagt ist.
          en: There is a warning if not a single case is predicted positive.
      - text: {de: Er gibt ohne Warnung `0.0` aus, en: It prints `0.0` with no warning}
        correct: case == 1
        feedback:
          de: Dazu muss es Alarme geben, und alle müssen falsch sein.
          en: For that there must be alarms, and all of them must be false.
      - text: {de: Er gibt ohne Warnung `1.0` aus, en: It prints `1.0` with no warning}
        correct: case == 2
        feedback:
          de: Dazu muss es Alarme geben, und alle müssen stimmen.
          en: For that there must be alarms, and all of them must be right.
      - text: {de: Er gibt ohne Warnung `0.4` aus, en: It prints `0.4` with no warning}
        correct: case == 3
        feedback:
          de: Dazu müssen 2 von 5 Alarmen stimmen.
          en: For that, 2 of 5 alarms must be right.
    explanation:
      de: >-
        Die Precision ist der Anteil der Alarme, die stimmen, hier {{ sum(predicted[3:]) }} von
        {{ sum(predicted) }}. Übersehene Fälle zählen nicht. Ganz ohne Alarm ist sie 0/0, also nicht
        definiert: scikit-learn setzt dann 0 ein und warnt.
      en: >-
        Precision is the share of alarms that are right, here {{ sum(predicted[3:]) }} of
        {{ sum(predicted) }}. Misses do not count. With no alarm at all it is 0/0, and so undefined:
        scikit-learn then returns 0 and warns.

  - id: precision-costly-errors
    objective: precision
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: Bei welchem Ziel zählt die Precision mehr als der Recall? Positiv ist das Gesuchte.
      en: >-
        For which aim does precision matter more than recall? Positive is what is being looked for.
    show: 4
    choices:
      - text:
          de: Ein Spamfilter soll keine erwünschte Mail aussortieren
          en: A spam filter must not throw out wanted email
        correct: true
        feedback:
          de: Eine aussortierte erwünschte Mail ist ein FP.
          en: A wanted email thrown out is an FP.
      - text:
          de: Eine Betrugserkennung soll kein ehrliches Konto sperren
          en: A fraud detector must not block an honest account
        correct: true
        feedback:
          de: Ein zu Unrecht gesperrtes Konto ist ein FP.
          en: An account that is wrongly blocked is an FP.
      - text:
          de: Jeder gemeldete Tumor soll einer sein
          en: Every tumour reported must really be one
        correct: true
        feedback:
          de: Gefragt ist, wie viele der Alarme stimmen.
          en: This asks how many of the alarms are right.
      - text:
          de: Ein Defektsensor soll die Anlage nicht grundlos stoppen
          en: A fault sensor must not stop the plant needlessly
        correct: true
        feedback:
          de: Ein grundloser Stopp ist ein Fehlalarm.
          en: A needless stop is a false alarm.
      - text:
          de: Ein Screening soll auch einen kleinen Tumor nicht übersehen
          en: A screening test must not miss even a small tumour
        feedback:
          de: Ein übersehener Tumor ist ein FN, und FN kommen in der Precision nicht vor.
          en: A missed tumour is an FN, and FN do not appear in precision.
      - text:
          de: Ein Spamfilter soll keinen Spam durchlassen
          en: A spam filter must not let any spam through
        feedback:
          de: Durchgelassener Spam ist ein FN. Die Precision sinkt durch Fehlalarme.
          en: Spam that gets through is an FN. What lowers precision is false alarms.
      - text:
          de: Ein Scanner soll jede Waffe im Gepäck entdecken
          en: A scanner must spot every weapon in the luggage
        feedback:
          de: Hier nimmt man viele Fehlalarme in Kauf, um nichts zu übersehen.
          en: Here many false alarms are accepted so that nothing is missed.
      - text:
          de: Eine Betrugserkennung soll jeden Betrugsversuch melden
          en: A fraud detector must report every attempt at fraud
        feedback:
          de: Ein nicht gemeldeter Betrug ist ein FN. Das misst der Recall.
          en: Fraud that goes unreported is an FN. Recall measures that.
    explanation:
      de: >
        Die Precision zählt, wenn Fehlalarme (FP) teuer sind. Eine aussortierte erwünschte Mail ist
        ein FP. Nicht die Anwendung entscheidet über die Metrik, sondern welcher Fehler mehr
        schadet.
      en: >
        Precision matters when false alarms (FP) are costly, and a wanted email thrown out is an FP.
        What decides the metric is not the application but which error does more harm.

  - id: recall-other-name
    objective: recall
    tags: [concept]
    type: text
    prompt:
      de: Unter welchem anderen Namen ist der Recall bekannt, vor allem in der Medizin?
      en: By what other name is recall known, above all in medicine?
    answer:
      de: [Sensitivität, Empfindlichkeit, Trefferquote, Richtig-Positiv-Rate, True-Positive-Rate,
           Richtig-positiv-Quote, Sensitivitätsrate, Erkennungsrate, TP-Rate]
      en: [sensitivity, TPR, hit rate, detection rate]
    mistakes:
      - id: as-specificity
        answer: {de: Spezifität, en: specificity}
        feedback:
          de: Die Spezifität ist das Gegenstück für die Gesunden.
          en: Specificity is its counterpart for healthy people.
    explanation:
      de: >
        Recall, Sensitivität und Richtig-Positiv-Rate sind dasselbe: der Anteil der Kranken, die der
        Test findet.
      en: >
        Recall, sensitivity and true positive rate are the same thing: the share of ill people whom
        the test finds.

  - id: recall-formula
    objective: recall
    tags: [concept]
    type: formula
    name: Recall
    use: cells
    prompt:
      de: Schreibe die Formel des Recalls. {{ legend }}
      en: Write the formula for recall. {{ legend }}
    symbols: *cells
    answer: TP/(TP + FN)
    mistakes:
      - {id: as-precision, answer: TP/(TP + FP)}
      - {id: all-flagged, answer: (TP + FP)/(TP + FN)}
      - {id: miss-rate, answer: FN/(TP + FN)}
    hint:
      de: Gehe von den Fällen aus, die tatsächlich positiv sind.
      en: Start from the cases that are actually positive.
    explanation:
      de: >-
        Der Recall ist der Anteil der tatsächlich Positiven, die gefunden werden. Er steigt, wenn es
        weniger FN gibt. Das Modul sagt in Worten «positiv Vorhergesagte durch alle Positiven». Es
        zählen aber nur die richtig positiv Vorhergesagten, wie in seiner Formel. In der Prüfung:
        Rechne mit TP/(TP + FN).
      en: >-
        Recall is the share of actual positives that are found. It rises as FN fall. In words, the
        module says “predicted positives over all positives”. But only the correctly predicted ones
        count, as in its formula. In the exam, use TP/(TP + FN).

  - id: recall-from-story
    objective: recall
    tags: [compute]
    type: number
    use: matrix
    prompt:
      de: >
        Von {{ cm.n }} Personen sind {{ tp + fn }} krank (positiv). Ein Test schlägt bei
        {{ tp + fp }} Personen an, von denen {{ fp }} gesund sind. Berechne den Recall als Anteil.
      en: >
        Of {{ cm.n }} people, {{ tp + fn }} are ill (positive). A test is positive for {{ tp + fp }}
        people, {{ fp }} of whom are healthy. Compute the recall as a share.
    answer: recall(cm)
    hint:
      de: Wie viele Kranke hat der Test gefunden?
      en: How many ill people did the test find?
    explanation:
      de: >
        Gefunden sind TP = {{ tp + fp }} − {{ fp }} = {{ tp }} der {{ tp + fn }} Kranken, also ist
        der Recall {{ tp }}/{{ tp + fn }} ≈ {{ fixed(answer) }}. Fehlalarme zählen nicht als Funde.
      en: >
        The test finds TP = {{ tp + fp }} − {{ fp }} = {{ tp }} of the {{ tp + fn }} ill people, so
        the recall is {{ tp }}/{{ tp + fn }} ≈ {{ fixed(answer) }}. False alarms are not finds.

  - id: recall-transposed-matrix
    objective: recall
    tags: [compute, table]
    minutes: 2
    use: matrix
    given:
      shown: layout(cm, 'transposed')
    prompt:
      de: Ein Modell sucht Risse in Schweissnähten (positiv). Antworte mit Anteilen. {{ shown }}
      en: A model looks for cracks in welds (positive). Give your answers as shares. {{ shown }}
    parts:
      - {id: r, type: number, prompt: Recall, answer: recall(cm)}
      - {id: p, type: number, prompt: Precision, answer: precision(cm)}
    hint:
      de: Lies die Achsen, bevor du FP und FN bestimmst.
      en: Read the axes before you pick out FP and FN.
    explanation:
      de: |
        Hier stehen die Vorhersagen in den Zeilen, also ist FP = {{ fp }} und FN = {{ fn }}.

        - Recall, von allen Rissen: {{ tp }}/({{ tp }} + {{ fn }}) ≈ {{ fixed(r) }}
        - Precision, von allen Alarmen: {{ tp }}/({{ tp }} + {{ fp }}) ≈ {{ fixed(p) }}
      en: |
        Here the rows are the predictions, so FP = {{ fp }} and FN = {{ fn }}.

        - Recall, out of all cracks: {{ tp }}/({{ tp }} + {{ fn }}) ≈ {{ fixed(r) }}
        - Precision, out of all alarms: {{ tp }}/({{ tp }} + {{ fp }}) ≈ {{ fixed(p) }}

  - id: recall-back-to-counts
    objective: recall
    tags: [compute]
    minutes: 2.5
    given:
      sick: integers(100, 400, step=20)
      r: pick([0.6, 0.7, 0.75, 0.8, 0.9])
      p: pick([0.2, 0.25, 0.4, 0.6, 0.75, 0.8])
      tp: sick*r
    require: [p != r, round(tp/p) == tp/p]
    prompt:
      de: >
        In den Testdaten sind {{ sick }} Fälle tatsächlich positiv. Ein Modell hat den Recall
        {{ r }} und die Precision {{ p }}.
      en: >
        In the test data, {{ sick }} cases are actually positive. A model has a recall of {{ r }}
        and a precision of {{ p }}.
    parts:
      - id: missed
        type: number
        prompt:
          de: Wie viele positive Fälle übersieht es?
          en: How many positives does it miss?
        answer: sick - tp
        decimals: 0
        mistakes:
          - id: found-for-missed
            answer: tp
            feedback:
              de: So viele findet es. Übersehen wird der Rest.
              en: That is how many it finds. It misses the rest.
      - id: alarms
        type: number
        prompt: {de: 'Wie viele Fehlalarme gibt es?', en: 'How many false alarms are there?'}
        answer: (sick - missed)/p - (sick - missed)
        decimals: 0
        mistakes:
          - id: all-alarms
            answer: (sick - missed)/p
            feedback:
              de: Das sind alle Alarme. Ziehe die berechtigten ab.
              en: Those are all the alarms. Take away the justified ones.
    hint:
      de: Bestimme zuerst TP. Es steht in beiden Metriken im Zähler.
      en: Find TP first. It is the numerator of both metrics.
    explanation:
      de: >-
        Der Recall ist der gefundene Anteil der Positiven: TP = {{ r }} · {{ sick }} = {{ tp }}. Die
        übrigen {{ missed }} werden übersehen. Laut Precision sind die TP {{ percent(p) }} aller
        Alarme, davon gibt es also {{ tp }}/{{ p }} = {{ tp/p }}. Ohne die TP bleiben {{ alarms }}
        Fehlalarme.
      en: >-
        Recall is the share of positives found: TP = {{ r }} · {{ sick }} = {{ tp }}. The other
        {{ missed }} are missed. By the precision, the TP are {{ percent(p) }} of all alarms, so
        there are {{ tp }}/{{ p }} = {{ tp/p }} alarms. Without the TP, {{ alarms }} false alarms
        are left.

  - id: recall-screening
    objective: recall
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: >
        Ein Screening sucht eine seltene, gefährliche Krankheit (positiv). Ein Verdacht lässt sich
        billig und harmlos abklären. Was stimmt?
      en: >
        A screening test looks for a rare, dangerous disease (positive). A suspected case is cheap
        and harmless to check. What is true?
    show: 4
    choices:
      - text: {de: Vor allem der Recall muss hoch sein, en: Recall must be high above all}
        correct: true
        feedback:
          de: Er misst, wie viele der Kranken gefunden werden.
          en: It measures how many of the ill are found.
      - text: {de: Ein FN schadet hier mehr als ein FP, en: An FN does more harm here than an FP}
        correct: true
        feedback:
          de: Ein Fehlalarm kostet eine Abklärung, ein übersehener Fall vielleicht ein Leben.
          en: A false alarm costs a check, and a miss perhaps a life.
      - text:
          de: Ein eher tiefer Threshold passt zum Ziel
          en: A fairly low threshold suits the aim
        correct: true
        feedback:
          de: Er löst mehr Alarme aus und übersieht weniger.
          en: It raises more alarms and misses less.
      - text:
          de: Wer alle für krank erklärt, erreicht die Sensitivität 1
          en: Declaring everyone ill gives a sensitivity of 1
        correct: true
        feedback:
          de: Dann gibt es keine FN. Allein genügt diese Metrik also nicht.
          en: There are no FN then. So this metric is not enough by itself.
      - text:
          de: Eine hohe Accuracy belegt, dass die Kranken gefunden werden
          en: A high accuracy proves that the ill are found
        feedback:
          de: Bei einer seltenen Krankheit ist sie auch hoch, wenn niemand gefunden wird.
          en: With a rare disease, it is high even if nobody is found.
      - text: {de: Jeder Fehlalarm senkt den Recall, en: Each false alarm lowers the recall}
        feedback:
          de: In TP/(TP + FN) kommen Fehlalarme nicht vor.
          en: False alarms do not appear in TP/(TP + FN).
      - text:
          de: Die Precision zeigt, wie viele Kranke übersehen werden
          en: Precision shows how many of the ill are missed
        feedback:
          de: TP/(TP + FP) enthält die FN nicht.
          en: TP/(TP + FP) does not contain the FN.
      - text:
          de: Ein übersehener Fall ist ein Fehler vom Typ I
          en: A missed case is a type I error
        feedback:
          de: Er ist ein FN, also Typ II.
          en: It is an FN, which is type II.
    explanation:
      de: >
        Eine übersehene Krankheit (FN) schadet hier am meisten, und der Recall misst genau das.
        Allein genügt er nicht: Wer alle für krank erklärt, hat den Recall 1.
      en: >
        A missed disease (FN) does the most harm here, and recall measures just that. It is not
        enough by itself: declaring everyone ill gives a recall of 1.

  - id: specificity-formula
    objective: specificity
    tags: [concept]
    type: formula
    name: {de: Spezifität, en: Specificity}
    use: cells
    prompt:
      de: Schreibe die Formel der Spezifität. {{ legend }}
      en: Write the formula for specificity. {{ legend }}
    symbols: *cells
    answer: TN/(TN + FP)
    mistakes:
      - {id: npv, answer: TN/(TN + FN)}
      - {id: fpr, answer: FP/(TN + FP)}
      - {id: all-cleared, answer: (TN + FN)/(TN + FP)}
      - {id: one-minus, answer: 1 - TP/(TP + FN)}
    hint: &specificity-hint
      de: Die Spezifität ist der Recall der negativen Klasse.
      en: Specificity is the recall of the negative class.
    explanation:
      de: >-
        Die Spezifität ist der Anteil der tatsächlich Negativen, die als negativ erkannt werden. Das
        Modul sagt in Worten «negativ Vorhergesagte durch alle Negativen». Es zählen aber nur die
        richtig negativ Vorhergesagten, wie in seiner Formel. In der Prüfung: Rechne mit TN/(TN +
        FP).
      en: >-
        Specificity is the share of actual negatives that are recognised as negative. In words, the
        module says “predicted negatives over all negatives”. But only the correctly predicted ones
        count, as in its formula. In the exam, use TN/(TN + FP).

  - id: specificity-from-matrix
    objective: specificity
    tags: [compute, table]
    type: number
    minutes: 1
    use: matrix
    given:
      shown: layout(cm, pick(['labelled', 'transposed', 'negative-first']))
    prompt:
      de: Berechne die Spezifität dieses Schnelltests als Anteil. {{ shown }}
      en: Compute the specificity of this rapid test as a share. {{ shown }}
    answer: specificity(cm)
    hint: *specificity-hint
    explanation:
      de: >
        Tatsächlich negativ sind {{ tn }} + {{ fp }} = {{ tn + fp }} Fälle, und {{ tn }} davon
        erkennt der Test. Spezifität = TN/(TN + FP) = {{ tn }}/{{ tn + fp }} ≈ {{ fixed(answer) }}.
      en: >
        There are {{ tn }} + {{ fp }} = {{ tn + fp }} actual negatives, and the test recognises
        {{ tn }}. Specificity = TN/(TN + FP) = {{ tn }}/{{ tn + fp }} ≈ {{ fixed(answer) }}.

  - id: specificity-rare-disease
    objective: specificity
    tags: [compute]
    minutes: 3.5
    given:
      sick: pick([100, 200, 300])
      healthy: pick([5000, 6000, 8000, 9000])
      r: pick([80, 90, 95])
      s: pick([90, 92, 94, 95, 96])
      tp: sick*r/100
    require: [r != s]
    prompt:
      de: >
        Ein Test mit {{ r }} % Sensitivität und {{ s }} % Spezifität untersucht {{ sick }} Kranke
        (positiv) und {{ healthy }} Gesunde.
      en: >
        A test with {{ r }}% sensitivity and {{ s }}% specificity is given to {{ sick }} ill people
        (positive) and {{ healthy }} healthy ones.
    parts:
      - id: alarms
        type: number
        prompt:
          de: Wie viele Fehlalarme sind zu erwarten?
          en: How many false alarms do you expect?
        answer: healthy*(100 - s)/100
        decimals: 0
        mistakes:
          - id: cleared-for-alarms
            answer: healthy*s/100
            feedback:
              de: So viele Gesunde werden richtig erkannt. Die Fehlalarme sind der Rest.
              en: That many healthy people are rightly cleared. The false alarms are the rest.
          - id: of-everyone
            answer: (healthy + sick)*(100 - s)/100
            feedback:
              de: Die Spezifität bezieht sich nur auf die Gesunden.
              en: Specificity refers to the healthy people only.
      - id: p
        type: number
        prompt: {de: Berechne die Precision als Anteil., en: Compute the precision as a share.}
        answer: tp/(tp + alarms)
        mistakes:
          - {id: as-recall, answer: r/100}
          - {id: fdr, answer: alarms/(tp + alarms)}
          - {id: odds, answer: tp/alarms}
    hint:
      de: Die Sensitivität gilt für die Kranken, die Spezifität für die Gesunden.
      en: Sensitivity applies to the ill, and specificity to the healthy.
    explanation:
      de: >-
        Die Spezifität lässt {{ 100 - s }} % der {{ healthy }} Gesunden als Fehlalarme übrig: FP =
        {{ alarms }}. Gefunden werden {{ r }} % der {{ sick }} Kranken: TP = {{ tp }}. Die Precision
        ist ihr Anteil an allen Alarmen, {{ tp }}/{{ tp + alarms }} ≈ {{ fixed(p) }}. Weil es so
        viele Gesunde gibt, entstehen trotz hoher Spezifität viele Fehlalarme.
      en: >-
        The specificity leaves {{ 100 - s }}% of the {{ healthy }} healthy people as false alarms:
        FP = {{ alarms }}. The test finds {{ r }}% of the {{ sick }} ill: TP = {{ tp }}. Precision
        is their share of all alarms, {{ tp }}/{{ tp + alarms }} ≈ {{ fixed(p) }}. With so many
        healthy people, even a high specificity leaves many false alarms.

  - id: specificity-four-questions
    objective: specificity
    tags: [concept]
    type: match
    prompt:
      de: Ein Test sucht eine Krankheit (positiv). Welche Metrik ist jeweils gemeint?
      en: A test looks for a disease (positive). Which metric is meant in each case?
    pairs:
      - left:
          de: Anteil der Gesunden mit negativem Test
          en: Share of the healthy who test negative
        right: {de: Spezifität, en: Specificity}
      - left: {de: Anteil der Kranken mit positivem Test, en: Share of the ill who test positive}
        right: Recall
      - left:
          de: Anteil der positiven Tests, die stimmen
          en: Share of positive tests that are right
        right: Precision
      - left: {de: 'Anteil aller Tests, die stimmen', en: Share of all tests that are right}
        right: Accuracy
    explanation:
      de: >
        Achte auf den Nenner: alle Gesunden (Spezifität), alle Kranken (Recall), alle positiven
        Tests (Precision) oder alle Fälle (Accuracy). Im Zähler stehen jeweils die richtigen
        darunter.
      en: >
        Look at the denominator: all the healthy (specificity), all the ill (recall), all positive
        tests (precision) or all cases (accuracy). The numerator is always the right ones among
        them.

  - id: specificity-derive-accuracy
    objective: specificity
    tags: [concept, exam]
    type: derivation
    use: cells
    prompt:
      de: >
        Drücke die Accuracy allein durch den Recall R, die Spezifität S und den Anteil q der
        tatsächlich Positiven aus. {{ legend }}
      en: >
        Express the accuracy using only the recall R, the specificity S and the share q of actual
        positives. {{ legend }}
    symbols: *cells
    where:
      R: TP/(TP + FN)
      S: TN/(TN + FP)
      q: (TP + FN)/(TP + FP + FN + TN)
    start: Accuracy = Acc = (TP + TN)/(TP + FP + FN + TN)
    steps:
      - (R*(TP + FN) + S*(TN + FP))/(TP + FP + FN + TN)
      - R*q + S*(TN + FP)/(TP + FP + FN + TN)
    answer: R*q + S*(1 - q)
    mistakes:
      - {id: balanced, answer: (R + S)/2}
    hint:
      de: Forme die Definitionen von R und S um, und ersetze damit TP und TN im Zähler.
      en: Rearrange the definitions of R and S to replace TP and TN in the numerator.
    explanation:
      de: >
        Die Accuracy ist das Mittel aus Recall und Spezifität, gewichtet mit den Klassenanteilen.
        Ist q winzig, zählt fast nur S. Darum verbirgt sie bei seltenen Positiven einen schlechten
        Recall.
      en: >
        Accuracy is the mean of recall and specificity, weighted by the class shares. If q is tiny,
        almost only S counts. That is how it hides a poor recall when positives are rare.

  - id: threshold-direction
    objective: threshold
    tags: [concept]
    type: choice
    given:
      new: pick([0.2, 0.3, 0.7, 0.8])
      raised:
        de: Ein höherer Threshold löst weniger Alarme aus, also gibt es weniger FP, aber mehr FN.
        en: A higher threshold raises fewer alarms, so there are fewer FP but more FN.
      lowered:
        de: Ein tieferer Threshold löst mehr Alarme aus, also gibt es weniger FN, aber mehr FP.
        en: A lower threshold raises more alarms, so there are fewer FN but more FP.
    prompt:
      de: >-
        Ein Modell sagt «positiv», wenn sein Score den Threshold (Schwellenwert) erreicht. Du
        änderst diesen von 0,5 auf {{ new }}. Was geschieht typischerweise?
      en: >
        A model says “positive” if its score reaches the threshold. You change this from 0.5 to
        {{ new }}. What typically happens?
    multiple: false
    choices:
      - text: {de: 'Precision steigt, Recall sinkt', en: 'Precision rises, recall falls'}
        correct: new > 0.5
        feedback:
          de: Das ist typisch für einen höheren Threshold, der weniger Alarme auslöst.
          en: That is typical of a higher threshold, which raises fewer alarms.
      - text: {de: 'Precision sinkt, Recall steigt', en: 'Precision falls, recall rises'}
        correct: new < 0.5
        feedback:
          de: Das ist typisch für einen tieferen Threshold, der mehr Alarme auslöst.
          en: That is typical of a lower threshold, which raises more alarms.
      - text: {de: Precision und Recall steigen beide, en: Precision and recall both rise}
        feedback: &trade-off
          de: Meist gehen sie gegeneinander, denn weniger FP erkaufst du mit mehr FN und umgekehrt.
          en: They mostly go opposite ways, since fewer FP cost more FN, and the reverse.
      - text: {de: Precision und Recall sinken beide, en: Precision and recall both fall}
        feedback: *trade-off
    explanation:
      de: >-
        {{ raised if new > 0.5 else lowered }} Das Modul sagt: Steigt die eine Metrik, sinkt die
        andere. Das ist eine Tendenz. Sicher ist nur, dass der Recall hier nicht
        {{ 'steigt' if new > 0.5 else 'sinkt' }}. In der Prüfung: «Typischerweise
        {{ 'steigt' if new > 0.5 else 'sinkt' }} die Precision, und der Recall
        {{ 'sinkt' if new > 0.5 else 'steigt' }}.»
      en: >-
        {{ raised if new > 0.5 else lowered }} The module says that as one metric rises, the other
        falls. That is a tendency. All that is certain is that recall does not
        {{ 'rise' if new > 0.5 else 'fall' }} here. In the exam, write: "Typically precision
        {{ 'rises' if new > 0.5 else 'falls' }}, and recall
        {{ 'falls' if new > 0.5 else 'rises' }}."

  - id: threshold-move-by-hand
    objective: threshold
    tags: [compute, table]
    minutes: 4
    given:
      actual: concat(1, shuffle([1, 1, 0]), shuffle([1, 0, 0]), shuffle([pick([0, 1]), 0]))
      values: fixed(reverse(range(1, 9))/10 + uniform(0.01, 0.08, step=0.01, size=9))
      low: 0.3
      high: pick([0.6, 0.7])
      a: confusion_at(actual, values, low)
      b: confusion_at(actual, values, high)
      scores: wide_table(['Score', 'y'], values, actual)
    require: [b.fp != b.fn]
    prompt:
      de: >
        y ist die wahre Klasse (1 = positiv). Das Modell sagt «positiv», wenn der Score den
        Threshold erreicht. Antworte mit Anteilen. {{ scores }}
      en: >
        y is the true class (1 = positive). The model says “positive” if the score reaches the
        threshold. Give your answers as shares. {{ scores }}
    parts:
      - id: p_low
        type: number
        prompt:
          de: Precision beim Threshold {{ low }}
          en: Precision at threshold {{ low }}
        answer: precision(a)
      - id: r_low
        type: number
        prompt: {de: 'Recall beim Threshold {{ low }}', en: 'Recall at threshold {{ low }}'}
        answer: recall(a)
      - id: p_high
        type: number
        prompt:
          de: Precision beim Threshold {{ high }}
          en: Precision at threshold {{ high }}
        answer: precision(b)
      - id: r_high
        type: number
        prompt: {de: 'Recall beim Threshold {{ high }}', en: 'Recall at threshold {{ high }}'}
        answer: recall(b)
    hint:
      de: Ziehe beim Threshold einen Strich durch die Tabelle. Links davon ist alles Alarm.
      en: Draw a line through the table at the threshold. Everything to its left is an alarm.
    explanation:
      de: >
        {{ row_table([text('Threshold', 'Threshold'), 'TP', 'FP', 'FN', 'Precision', 'Recall'],
        [[t, m.tp, m.fp, m.fn, fixed(precision(m)), fixed(recall(m))]
        for t, m in zip([low, high], [a, b])]) }}
        Precision = TP/(TP + FP) und Recall = TP/(TP + FN). Der höhere Threshold macht aus FP
        richtige TN, aber auch aus TP übersehene FN.
      en: >
        {{ row_table([text('Threshold', 'Threshold'), 'TP', 'FP', 'FN', 'Precision', 'Recall'],
        [[t, m.tp, m.fp, m.fn, fixed(precision(m)), fixed(recall(m))]
        for t, m in zip([low, high], [a, b])]) }}
        Precision = TP/(TP + FP), and recall = TP/(TP + FN). The higher threshold turns some FP into
        TN, but also some TP into FN.

  - id: threshold-choose-from-table
    objective: threshold
    tags: [table]
    type: choice
    minutes: 1
    use: scored
    given:
      t: threshold_table(data.actual, data.scores, [0.2, 0.4, 0.6, 0.8])
      goal: pick([0.5, 0.6, 0.7, 0.8, 0.9])
      enough: t.rows[t.recall >= goal]
    require: [0 < len(enough) < 4, distinct(t.precision), not goal in t.recall]
    prompt:
      de: >
        Ein Test muss mindestens {{ percent(goal) }} der Kranken (positiv) finden. Unter dieser
        Bedingung soll ein Alarm möglichst oft stimmen. {{ t }} Welchen Threshold wählst du?
      en: >
        A test must find at least {{ percent(goal) }} of the ill (positive). Given that, an alarm
        should be right as often as possible. {{ t }} Which threshold do you choose?
    multiple: false
    shuffle: false
    choices:
      - each: row in t.rows
        text: '{{ row.threshold }}'
        correct: row.recall >= goal and row.precision == max(enough.precision)
        feedback:
          de: >
            Hier werden {{ percent(row.recall) }} der Kranken gefunden, und
            {{ percent(row.precision) }} der Alarme stimmen.
          en: >
            This finds {{ percent(row.recall) }} of the ill, and {{ percent(row.precision) }} of the
            alarms are right.
    explanation:
      de: >
        Die Bedingung betrifft den Recall und ist bei {{ join(enough.threshold) }} erfüllt. Die
        höchste Precision, die du damit erreichst, ist {{ fixed(max(enough.precision)) }}.
      en: >
        The condition is about recall, and is met at {{ join(enough.threshold) }}. The highest
        precision that you can reach with it is {{ fixed(max(enough.precision)) }}.

  - id: threshold-name-the-curves
    objective: threshold
    tags: [plot]
    type: choice
    use: scored
    given:
      names: shuffle(['A', 'B'])
      rising: names[0]
      falling: names[1]
    require: ['sum(data.actual[:8]) == 8']
    prompt:
      de: >
        Die Kurven zeigen zwei Metriken desselben Modells. Welche Beschriftung passt?
        {{ threshold_plot(data.actual, data.scores, names) }}
      en: >
        The curves show two metrics of the same model. Which labelling fits?
        {{ threshold_plot(data.actual, data.scores, names) }}
    choices:
      - text: '{{ rising }} = Precision, {{ falling }} = Recall'
        correct: true
      - text: '{{ rising }} = Recall, {{ falling }} = Precision'
        feedback: &recall-never-rises
          de: Der Recall kann nicht steigen, denn weniger Alarme finden keinen zusätzlichen Fall.
          en: Recall cannot rise, since fewer alarms find no further positive case.
      - text:
          de: '{{ rising }} = Precision, {{ falling }} = Spezifität'
          en: '{{ rising }} = Precision, {{ falling }} = Specificity'
        feedback:
          de: Die Spezifität kann nicht fallen, denn weniger Alarme bringen nie zusätzliche FP.
          en: Specificity cannot fall, since fewer alarms never mean more FP.
      - text: '{{ rising }} = Recall, {{ falling }} = Accuracy'
        feedback: *recall-never-rises
    explanation:
      de: >
        Ganz links gilt jeder Fall als positiv, also ist der Recall 1. Nach rechts kann er nur
        fallen oder gleich bleiben. Die Precision beginnt beim Anteil der Positiven und steigt
        typischerweise, wenn auch mit kleinen Rückschritten.
      en: >
        At the far left every case counts as positive, so recall is 1. To the right it can only fall
        or stay level. Precision starts at the share of positives and typically rises, though with
        small setbacks.

  - id: threshold-read-the-plot
    objective: threshold
    tags: [plot]
    type: choice
    minutes: 1
    use: scored
    given:
      t: pick([0.4, 0.6, 0.8], weights=[1, 3, 3])
      missed: sum(data.actual[data.scores < t])/sum(data.actual)
      shares: [0.1, 0.3, 0.5, 0.7, 0.9]
      nearest: shares[argmin(abs(shares - missed))]
      beside: '[sum(data.actual[data.scores < t + d])/sum(data.actual) for d in [-0.02, 0.02]]'
    # Reading one column to the left or right must lead to the same option.
    require: [abs(missed - nearest) < 0.03, nearest != 0.5, abs(beside - nearest) < 0.07]
    prompt:
      de: >
        Etwa welchen Anteil der positiven Fälle übersieht das Modell beim Threshold {{ t }}?
        {{ threshold_plot(data.actual, data.scores) }}
      en: >
        About what share of the positive cases does the model miss at the threshold {{ t }}?
        {{ threshold_plot(data.actual, data.scores) }}
    multiple: false
    shuffle: false
    choices:
      - each: share in shares
        text: '{{ percent(share) }}'
        correct: share == nearest
        feedback:
          de: Das hiesse, dass der Recall dort bei {{ 1 - share }} liegt.
          en: That would mean a recall of {{ 1 - share }} there.
    hint:
      de: Welche Kurve bezieht sich auf alle positiven Fälle, und was zählt sie?
      en: Which curve refers to all the positive cases, and what does it count?
    explanation:
      de: >
        Bei {{ t }} liegt der Recall etwa bei {{ 1 - nearest }}. Das ist der gefundene Anteil,
        übersehen wird der Rest. Die Precision sagt dagegen, wie viele der Alarme stimmen.
      en: >
        At {{ t }} the recall is about {{ 1 - nearest }}. That is the share found, and the rest is
        missed. Precision, in contrast, says how many of the alarms are right.

  - id: f1-formula
    objective: f1
    tags: [concept]
    type: formula
    name: F1
    prompt:
      de: Schreibe die Formel des F1-Scores. P ist die Precision, R der Recall, S die Spezifität.
      en: Write the formula for the F1 score. P is the precision, R the recall, S the specificity.
    symbols: {P: positive, R: positive, S: positive}
    answer: 2*P*R/(P + R)
    mistakes: &other-means
      - {id: arithmetic, answer: (P + R)/2}
      - {id: no-two, answer: P*R/(P + R)}
      - {id: geometric, answer: sqrt(P*R)}
    hint:
      de: Es ist ein Mittel aus zwei der Grössen, das 0 wird, sobald eine von ihnen 0 ist.
      en: It is a mean of two of the quantities that becomes 0 as soon as either is 0.
    explanation:
      de: >
        F1 ist das harmonische Mittel von Precision und Recall. Es ist nur hoch, wenn beide hoch
        sind, und eignet sich deshalb für eine seltene positive Klasse. Probe: Für P = R muss P
        herauskommen.
      en: >
        F1 is the harmonic mean of precision and recall. It is high only if both are, which makes it
        useful for a rare positive class. As a check, P = R must give P.

  - id: f1-from-two-metrics
    objective: f1
    tags: [compute]
    type: number
    minutes: 1
    given:
      pair: sample([0.2, 0.3, 0.4, 0.5, 0.6, 0.75, 0.8, 0.9], 2)
      p: pair[0]
      r: pair[1]
    require: [abs(p - r) >= 0.3]
    prompt:
      de: Ein Modell hat die Precision {{ p }} und den Recall {{ r }}. Berechne den F1-Score.
      en: A model has a precision of {{ p }} and a recall of {{ r }}. Compute the F1 score.
    answer: f1(p, r)
    hint:
      de: Das Ergebnis liegt zwischen den beiden Werten, näher beim kleineren.
      en: The result lies between the two values, nearer the smaller.
    explanation:
      de: >
        F1 ist das doppelte Produkt geteilt durch die Summe:
        2 · {{ p }} · {{ r }}/({{ p }} + {{ r }}) = {{ 2*p*r }}/{{ p + r }} ≈
        {{ fixed(answer) }}. Das ist weniger als das arithmetische Mittel {{ (p + r)/2 }}: Der
        schwächere Wert zieht stärker.
      en: >
        F1 is twice the product divided by the sum:
        2 · {{ p }} · {{ r }}/({{ p }} + {{ r }}) = {{ 2*p*r }}/{{ p + r }} ≈
        {{ fixed(answer) }}. That is below the arithmetic mean of {{ (p + r)/2 }}: the weaker value
        pulls harder.

  - id: f1-from-sklearn-matrix
    objective: f1
    tags: [compute, table]
    minutes: 3.5
    use: uneven
    prompt:
      de: >
        `confusion_matrix(y_true, y_pred)` aus scikit-learn liefert für die Klassen 0 und 1
        (positiv) diese Ausgabe. Antworte mit Anteilen. {{ layout(cm, 'sklearn') }}
      en: >
        For the classes 0 and 1 (positive), scikit-learn's `confusion_matrix(y_true, y_pred)` gives
        this output. Give your answers as shares. {{ layout(cm, 'sklearn') }}
    parts: &three-metrics
      - {id: p, type: number, prompt: Precision, answer: precision(cm)}
      - {id: r, type: number, prompt: Recall, answer: recall(cm)}
      - {id: f, type: number, prompt: F1, answer: 'f1(p, r)'}
    hint:
      de: Die Zeilen sind die wahren Klassen, und 0 kommt zuerst.
      en: The rows are the true classes, and 0 comes first.
    explanation:
      de: |
        Die Anordnung ist `[[TN, FP], [FN, TP]]`.

        - Precision, die TP unter allen Alarmen: {{ tp }}/{{ tp + fp }} ≈ {{ fixed(p, 3) }}
        - Recall, die TP unter allen Positiven: {{ tp }}/{{ tp + fn }} ≈ {{ fixed(r, 3) }}
        - F1, ihr harmonisches Mittel: 2PR/(P + R) ≈ {{ fixed(f) }}
      en: |
        The layout is `[[TN, FP], [FN, TP]]`.

        - Precision, the TP among all alarms: {{ tp }}/{{ tp + fp }} ≈ {{ fixed(p, 3) }}
        - Recall, the TP among all positives: {{ tp }}/{{ tp + fn }} ≈ {{ fixed(r, 3) }}
        - F1, their harmonic mean: 2PR/(P + R) ≈ {{ fixed(f) }}

  - id: f1-from-labels
    objective: f1
    tags: [compute, table]
    minutes: 4
    given:
      actual: shuffle(concat(repeat(1, integers(4, 7)), repeat(0, 8))[:12])
      predicted: abs(actual - shuffle(concat(repeat(1, 4), repeat(0, 8))))
      cm: confusion_from(actual, predicted)
    require: [sum(actual*predicted) > 1, abs(sum(actual) - sum(predicted)) == 2]
    prompt:
      de: >
        y ist die wahre Klasse, ŷ die Vorhersage, und 1 ist positiv. Antworte mit Anteilen.
        {{ wide_table(['y', 'ŷ'], actual, predicted) }}
      en: >
        y is the true class, ŷ the prediction, and 1 is positive. Give your answers as shares.
        {{ wide_table(['y', 'ŷ'], actual, predicted) }}
    parts: *three-metrics
    hint:
      de: Zähle zuerst TP, FP und FN aus. Die TN brauchst du nicht.
      en: Count TP, FP and FN first. You do not need the TN.
    explanation:
      de: |
        Zähle die Fälle zuerst in eine Konfusionsmatrix. {{ cm }}

        - Precision, die TP unter allen Alarmen: {{ cm.tp }}/{{ cm.tp + cm.fp }} ≈ {{ fixed(p, 3) }}
        - Recall, die TP unter allen Positiven: {{ cm.tp }}/{{ cm.tp + cm.fn }} ≈ {{ fixed(r, 3) }}
        - F1, ihr harmonisches Mittel: 2PR/(P + R) ≈ {{ fixed(f) }}
      en: |
        First count the cases into a confusion matrix. {{ cm }}

        - Precision, the TP among all alarms: {{ cm.tp }}/{{ cm.tp + cm.fp }} ≈ {{ fixed(p, 3) }}
        - Recall, the TP among all positives: {{ cm.tp }}/{{ cm.tp + cm.fn }} ≈ {{ fixed(r, 3) }}
        - F1, their harmonic mean: 2PR/(P + R) ≈ {{ fixed(f) }}

  - id: f1-derive-harmonic-mean
    objective: f1
    tags: [concept]
    type: derivation
    minutes: 3
    prompt:
      de: >
        F1 ist das harmonische Mittel von Precision P und Recall R, also der Kehrwert des Mittels
        ihrer Kehrwerte. Vereinfache zu einem einzigen Bruch, der keine weiteren Brüche enthält.
      en: >
        F1 is the harmonic mean of precision P and recall R: the reciprocal of the mean of their
        reciprocals. Simplify it to a single fraction with no fractions inside it.
    symbols: {P: positive, R: positive}
    start: F1 = 1/((1/P + 1/R)/2)
    steps:
      - 2/(1/P + 1/R)
      - 2/(R/(P*R) + P/(P*R))
    answer: 2*P*R/(P + R)
    mistakes: *other-means
    samples:
      - {answer: [2/((P + R)/(P*R))], verdict: partial}
    hint:
      de: Bringe 1/P und 1/R auf einen gemeinsamen Nenner.
      en: Put 1/P and 1/R over a common denominator.
    explanation:
      de: >
        Durch einen Bruch teilst du, indem du mit seinem Kehrwert multiplizierst. An den Kehrwerten
        siehst du auch, warum F1 so streng ist: Ein kleines P macht 1/P riesig, egal wie gut R ist.
      en: >
        To divide by a fraction, multiply by its reciprocal. The reciprocals also show why F1 is so
        strict: a small P makes 1/P huge, however good R is.

  - id: f1-derive-counts
    objective: f1
    tags: [concept]
    type: derivation
    use: cells
    prompt:
      de: >
        Drücke F1 als einen einzigen, gekürzten Bruch in den Anzahlen aus, ohne Precision P und
        Recall R. {{ legend }}
      en: >
        Express F1 as a single, fully cancelled fraction in the counts, without precision P and
        recall R. {{ legend }}
    symbols: *cells
    where: {P: TP/(TP + FP), R: TP/(TP + FN)}
    start: F1 = 2*P*R/(P + R)
    steps:
      - 2/(1/P + 1/R)
      - 2/((TP + FP)/TP + (TP + FN)/TP)
    answer: 2*TP/(2*TP + FP + FN)
    mistakes: &count-slips
      - {id: one-tp, answer: TP/(TP + FP + FN)}
      - {id: no-two, answer: TP/(2*TP + FP + FN)}
    samples:
      - {answer: [2/((2*TP + FP + FN)/TP)], verdict: partial}
      - {answer: [2/(1/P + 1/R), TP/(TP + (FP + FN)/2)], verdict: correct}
    hint:
      de: Kürze zuerst mit P·R. Die Kehrwerte von P und R haben denselben Nenner.
      en: First divide top and bottom by P·R. The reciprocals of P and R share a denominator.
    explanation:
      de: >
        In dieser Form siehst du zweierlei: FP und FN wiegen gleich viel, und TN kommt nicht vor.
        Viele leichte Negative können F1 also nicht schönen, anders als die Accuracy.
      en: >
        This form shows two things: FP and FN weigh the same, and TN does not appear. So a mass of
        easy negatives cannot flatter F1, as it does accuracy.

  - id: f1-derive-needed-recall
    objective: f1
    tags: [concept, exam]
    type: derivation
    prompt:
      de: >
        Ein Modell hat die Precision P und soll einen Zielwert F1 erreichen. Welchen Recall R
        braucht es dafür? Löse die Gleichung nach R auf.
      en: >
        A model has the precision P and is to reach a target score F1. What recall R does it need?
        Solve the equation for R.
    symbols: {F1: positive, P: positive, R: real}
    solve_for: R
    start: F1 = 2*P*R/(P + R)
    steps:
      - F1*P + F1*R = 2*P*R
      - F1*P = R*(2*P - F1)
    answer: R = F1*P/(2*P - F1)
    mistakes:
      - {id: arithmetic, answer: R = 2*F1 - P}
      - {id: no-two, answer: R = F1*P/(P - F1)}
    samples:
      - {answer: [1/F1 = (1/P + 1/R)/2, R = 1/(2/F1 - 1/P)], verdict: correct}
      - {answer: [R = F1*(P + R)/(2*P)], verdict: partial}
    hint:
      de: Multipliziere mit dem Nenner, und sammle dann alle Terme mit R auf einer Seite.
      en: Multiply by the denominator, and then collect all terms with R on one side.
    explanation:
      de: >
        R steht im Zähler und im Nenner, darum musst du es ausklammern. Kommt R > 1 oder R < 0
        heraus, ist das Ziel unerreichbar: Auch der beste Recall gleicht eine zu tiefe Precision
        nicht aus. Mit P = 0,25 kommt F1 nie über 0,4.
      en: >
        R is in both the numerator and the denominator, so you have to factor it out. If R > 1 or
        R < 0 comes out, the goal is out of reach: even the best recall cannot make up for too low a
        precision. With P = 0.25, F1 never exceeds 0.4.

  - id: f1-counts-formula
    objective: f1
    tags: [concept]
    type: formula
    name: {de: F1 aus den Anzahlen, en: F1 from the counts}
    use: cells
    prompt:
      de: Schreibe den F1-Score direkt mit den Anzahlen. {{ legend }}
      en: Write the F1 score directly in terms of the counts. {{ legend }}
    symbols: *cells
    answer: 2*TP/(2*TP + FP + FN)
    mistakes: *count-slips
    samples:
      - {answer: TP/(TP + 0.5(FP + FN)), verdict: correct}
      - {answer: TP/(TP + FP + FN), verdict: wrong, mistake: one-tp}
    hint:
      de: >-
        Schreibe F1 als 2/(1/P + 1/R). Die Kehrwerte von Precision und Recall haben beide den Nenner
        TP.
      en: >-
        Write F1 as 2/(1/P + 1/R). The reciprocals of precision and recall both have the denominator
        TP.
    explanation:
      de: >-
        Die Kehrwerte (TP + FP)/TP und (TP + FN)/TP ergeben zusammen (2TP + FP + FN)/TP, und F1 ist
        2 geteilt durch diese Summe. Diese Form spart dir zwei gerundete Zwischenergebnisse.
      en: >-
        The reciprocals (TP + FP)/TP and (TP + FN)/TP add up to (2TP + FP + FN)/TP, and F1 is 2
        divided by that sum. This form saves you two rounded intermediate results.

  - id: f1-best-model
    objective: f1
    tags: [table]
    type: choice
    minutes: 1.5
    given:
      high: uniform(0.9, 0.98, step=0.02, size=2)
      low: uniform(0.25, 0.4, step=0.05, size=2)
      even: uniform(0.55, 0.65, step=0.01, size=2)
      models: shuffle([[high[0], low[0]], [low[1], high[1]], even])
      p: fixed(transpose(models)[0])
      r: fixed(transpose(models)[1])
      f: 2*p*r/(p + r)
      names: ['A', 'B', 'C']
      results: table([text('Modell', 'Model'), 'Precision', 'Recall'], names, p, r)
    require: [argmax(p + r) != argmax(f), 'max(f) > sort(f)[1] + 0.03']
    prompt:
      de: Welches Modell hat den höchsten F1-Score? {{ results }}
      en: Which model has the highest F1 score? {{ results }}
    multiple: false
    shuffle: false
    choices:
      - each: i in [0, 1, 2]
        text: '{{ names[i] }}'
        correct: i == argmax(f)
        feedback:
          de: Hier ist F1 ≈ {{ fixed(f[i]) }}. Der kleinere der beiden Werte wiegt schwerer.
          en: Here F1 ≈ {{ fixed(f[i]) }}. The smaller of the two values weighs more.
    explanation:
      de: >
        {{ table(['', '(P + R)/2', 'F1'], names, fixed((p + r)/2, 3), fixed(f, 3)) }} F1 ist tief,
        sobald einer der Werte tief ist. Das arithmetische Mittel würde ein einseitiges Modell
        wählen.
      en: >
        {{ table(['', '(P + R)/2', 'F1'], names, fixed((p + r)/2, 3), fixed(f, 3)) }} F1 is low as
        soon as either value is low. The arithmetic mean would pick a lopsided model.

  - id: f1-which-class-is-positive
    objective: f1
    tags: [compute]
    minutes: 3
    given:
      n: pick([100, 200, 500])
      rare: n*pick([4, 6, 8, 10, 12])/100
      cm: confusion(tp=n - rare, fp=rare, fn=0, tn=0)
    prompt:
      de: >
        Von {{ n }} Teilen sind {{ rare }} defekt. Ein Modell nennt jedes Teil intakt. Berechne
        F1 = 2TP/(2TP + FP + FN) für beide Festlegungen der positiven Klasse.
      en: >
        Of {{ n }} parts, {{ rare }} are faulty. A model calls every part sound. Compute
        F1 = 2TP/(2TP + FP + FN) for both choices of the positive class.
    parts:
      - id: common
        type: number
        prompt: {de: Positiv = intakt, en: Positive = sound}
        answer: 2*cm.tp/(2*cm.tp + cm.fp + cm.fn)
        mistakes:
          - {id: one-tp, answer: cm.tp/n}
      - id: seldom
        type: number
        prompt: {de: Positiv = defekt, en: Positive = faulty}
        answer: 2*cm.tn/(2*cm.tn + cm.fp + cm.fn)
    hint:
      de: Bestimme TP, FP und FN für jede Festlegung neu.
      en: Work out TP, FP and FN afresh for each choice.
    explanation:
      de: >-
        Ist intakt positiv, gilt TP = {{ cm.tp }}, FP = {{ rare }}, FN = 0 und F1 =
        {{ 2*cm.tp }}/{{ 2*cm.tp + rare }} ≈ {{ fixed(common) }}. Ist defekt positiv, gilt TP = 0
        und damit F1 = 0. Das Modul sagt, F1 eigne sich für unausgeglichene Klassen. Das setzt
        voraus, dass die seltene Klasse die positive ist. In der Prüfung: Empfiehl F1 und nenne die
        positive Klasse.
      en: >-
        With sound as positive, TP = {{ cm.tp }}, FP = {{ rare }}, FN = 0 and F1 =
        {{ 2*cm.tp }}/{{ 2*cm.tp + rare }} ≈ {{ fixed(common) }}. With faulty as positive, TP = 0
        and so F1 = 0. The module says that F1 suits imbalanced classes. That assumes that the rare
        class is the positive one. In the exam, recommend F1 and name the positive class.

  - id: averaging-three-ways
    objective: averaging
    tags: [concept, extra]
    type: match
    prompt:
      de: Wie fasst jedes Mittel eine Metrik über mehrere Klassen zusammen?
      en: How does each average combine a metric over several classes?
    pairs:
      - left: {de: Makro, en: Macro}
        right: {de: 'Klassenwerte mitteln, alle gleich', en: 'Average the class scores, all alike'}
      - left: {de: Gewichtet, en: Weighted}
        right:
          de: Klassenwerte nach tatsächlicher Klassengrösse mitteln
          en: Average the class scores by actual class size
      - left: {de: Mikro, en: Micro}
        right:
          de: TP, FP und FN zusammenzählen, dann einmal rechnen
          en: Pool TP, FP and FN, then compute once
    spare:
      - de: Klassenwerte nach Zahl der Vorhersagen mitteln
        en: Average the class scores by number of predictions
    explanation:
      de: >
        Beim Makro-Mittel zählt jede Klasse gleich, auch eine winzige. Beim gewichteten und beim
        Mikro-Mittel bestimmen die grossen Klassen das Ergebnis.
      en: >
        In the macro average every class counts the same, even a tiny one. In the weighted and the
        micro average, the large classes decide the result.

  - id: averaging-macro-formula
    objective: averaging
    tags: [concept, extra]
    type: formula
    name: {de: Makro-Mittel, en: Macro average}
    prompt:
      de: >
        Es gibt $K$ Klassen. Klasse $i$ hat den F1-Score $f_i$, $n_i$ tatsächliche Fälle und $m_i$
        Vorhersagen. Schreibe das Makro-Mittel der F1-Scores.
      en: >
        There are $K$ classes. Class $i$ has the F1 score $f_i$, $n_i$ actual cases and $m_i$
        predictions. Write the macro average of the F1 scores.
    symbols: {f: vector(K), n: vector(K), m: vector(K)}
    answer: sum(f_i)/K
    mistakes:
      - id: as-weighted
        answer: sum(n_i*f_i)/sum(n_i)
        feedback:
          de: Das ist das gewichtete Mittel. Beim Makro-Mittel zählt jede Klasse gleich.
          en: That is the weighted average. In the macro average each class counts the same.
    hint: &class-weight
      de: Wie viel Gewicht bekommt eine einzelne Klasse?
      en: How much weight does a single class get?
    explanation:
      de: >
        Jede Klasse hat das Gewicht 1/K, egal wie gross sie ist. Darum fällt eine schlecht erkannte
        kleine Klasse im Makro-Mittel auf.
      en: >
        Each class has the weight 1/K, whatever its size. That is why a small, poorly recognised
        class shows in the macro average.

  - id: averaging-weighted-formula
    objective: averaging
    tags: [concept, extra]
    type: formula
    name: {de: Gewichtetes Mittel, en: Weighted average}
    prompt:
      de: >
        Es gibt $K$ Klassen, und Klasse $i$ hat den F1-Score $f_i$ und $n_i$ tatsächliche Fälle.
        Schreibe das gewichtete Mittel der F1-Scores.
      en: >
        There are $K$ classes, and class $i$ has the F1 score $f_i$ and $n_i$ actual cases. Write
        the weighted average of the F1 scores.
    symbols: {f: vector(K), n: vector(K)}
    answer: sum(n_i*f_i)/sum(n_i)
    mistakes:
      - {id: unweighted, answer: sum(f_i)/K}
      - {id: extra-div, answer: sum(n_i*f_i)/sum(n_i)/K}
      - id: over-classes
        answer: sum(n_i*f_i)/K
        feedback:
          de: Teile durch die Summe der Gewichte, also durch die Zahl aller Fälle.
          en: Divide by the sum of the weights, which is the number of all cases.
    hint: *class-weight
    explanation:
      de: >
        Jede Klasse zählt mit ihrem Anteil an allen Fällen. Die tatsächliche Klassengrösse heisst in
        scikit-learn `support`. Sind alle Klassen gleich gross, ergibt sich das Makro-Mittel.
      en: >
        Each class counts by its share of all cases. scikit-learn calls the actual class size
        `support`. If all classes are the same size, this is the macro average.

  - id: averaging-from-report
    objective: averaging
    tags: [compute, table, extra]
    minutes: 3
    given:
      small: pick([10, 20])
      middle: pick([20, 30])
      order: shuffle([0, 1, 2])
      sizes: '[[small, middle, 100 - small - middle][i] for i in order]'
      ranked: concat(uniform(0.2, 0.5), uniform(0.6, 0.7), uniform(0.8, 0.9))
      f: fixed([ranked[i] for i in order])
      report: >-
        table(['', 'F1', text('Tatsächliche Fälle', 'Actual cases')], ['A', 'B', 'C'], f, sizes)
    prompt:
      de: Fasse die F1-Scores der drei Klassen zusammen. {{ report }}
      en: Combine the F1 scores of the three classes. {{ report }}
    parts:
      - id: plain
        type: number
        prompt: {de: Makro-Mittel, en: Macro average}
        answer: mean(f)
        mistakes:
          - id: as-weighted
            answer: mean(f, sizes)
            feedback:
              de: Das ist das gewichtete Mittel. Beim Makro-Mittel zählt jede Klasse gleich.
              en: That is the weighted average. In the macro average each class counts the same.
      - id: by_size
        type: number
        prompt: {de: Gewichtetes Mittel, en: Weighted average}
        answer: mean(f, sizes)
        mistakes:
          - {id: unweighted, answer: mean(f)}
          - {id: extra-div, answer: 'mean(f, sizes)/3'}
    hint:
      de: Einmal zählt jede Klasse gleich, einmal jeder Fall.
      en: In one, each class counts the same; in the other, each case does.
    explanation:
      de: |
        - Makro: ({{ terms('#1', f) }})/3 ≈ {{ fixed(plain) }}
        - Gewichtet: ({{ terms('#1 · #2', sizes, f) }})/100 = {{ fixed(by_size) }}

        Das gewichtete Mittel ist höher, weil die grösste Klasse am besten erkannt wird.
      en: |
        - Macro: ({{ terms('#1', f) }})/3 ≈ {{ fixed(plain) }}
        - Weighted: ({{ terms('#1 · #2', sizes, f) }})/100 = {{ fixed(by_size) }}

        The weighted average is higher because the largest class is recognised best.

  - id: averaging-precision-from-matrix
    objective: averaging
    tags: [compute, table, extra]
    minutes: 6
    use: classes
    given:
      called: '[sum(column) for column in transpose(cm.counts)]'
      p: hits/called
    require:
      - mean(p, called) - mean(p) > 0.03
      - mean(p, sizes) - mean(p) > 0.03
      - abs(mean(p, sizes) - mean(p, called)) > 0.025
    prompt:
      de: Mittle die Precision über die drei Klassen. Antworte mit Anteilen. {{ cm }}
      en: Average the precision over the three classes. Give your answers as shares. {{ cm }}
    parts:
      - id: plain
        type: number
        prompt: {de: Makro-Mittel, en: Macro average}
        answer: macro(cm, 'precision')
        tolerance: 0.01
      - id: by_size
        type: number
        prompt: {de: Gewichtetes Mittel, en: Weighted average}
        answer: weighted(cm, 'precision')
        tolerance: 0.01
      - id: pooled
        type: number
        prompt: {de: Mikro-Mittel, en: Micro average}
        answer: micro(cm, 'precision')
    hint:
      de: Die Precision einer Klasse steht in ihrer Spalte, ihre tatsächliche Grösse in ihrer Zeile.
      en: A class's precision comes from its column, and its actual size from its row.
    explanation:
      de: |
        Die Precision der Klassen ist {{ terms('#1/#2', hits, called, separator=', ') }}.

        - Makro: ({{ terms('#1', fixed(p, 3)) }})/3 ≈ {{ fixed(plain) }}
        - Gewichtet: ({{ terms('#1 · #2', sizes, fixed(p, 3)) }})/{{ cm.n }} ≈ {{ fixed(by_size) }}
        - Mikro: {{ sum(hits) }}/{{ cm.n }} ≈ {{ fixed(pooled) }}

        Hat jeder Fall genau eine Klasse, ist das Mikro-Mittel gleich der Accuracy.
      en: |
        The classes have the precisions {{ terms('#1/#2', hits, called, separator=', ') }}.

        - Macro: ({{ terms('#1', fixed(p, 3)) }})/3 ≈ {{ fixed(plain) }}
        - Weighted: ({{ terms('#1 · #2', sizes, fixed(p, 3)) }})/{{ cm.n }} ≈ {{ fixed(by_size) }}
        - Micro: {{ sum(hits) }}/{{ cm.n }} ≈ {{ fixed(pooled) }}

        If each case has exactly one class, the micro average equals the accuracy.

  - id: averaging-macro-f1
    objective: averaging
    tags: [compute, table, extra]
    type: number
    minutes: 3.5
    given:
      tp: integers(10, 20)
      fp: integers(25, 45, step=5)
      fn: integers(2, 5)
      tn: integers(60, 100, step=10)
      cm: confusion(tp, fp, fn, tn, ['A', 'B'])
      f: 2*[tp, tn]/(2*[tp, tn] + fp + fn)
    require: [(tp + tn)/cm.n - mean(f) > 0.03]
    prompt:
      de: >
        Berechne den Makro-F1 über beide Klassen so, wie es `f1_score(…, average="macro")` tut.
        {{ cm }}
      en: >
        Compute the macro F1 over both classes, as `f1_score(…, average="macro")` does. {{ cm }}
    answer: macro(cm, 'f1')
    tolerance: 0.01
    hint:
      de: Jede Klasse ist einmal die positive.
      en: Each class takes a turn as the positive one.
    explanation:
      de: |
        Berechne zuerst F1 = 2TP/(2TP + FP + FN) für jede Klasse, und mittle erst dann.

        - A: {{ 2*tp }}/({{ 2*tp }} + {{ fp }} + {{ fn }}) ≈ {{ fixed(f[0], 3) }}
        - B: {{ 2*tn }}/({{ 2*tn }} + {{ fn }} + {{ fp }}) ≈ {{ fixed(f[1], 3) }}
        - Makro-F1: ({{ terms('#1', fixed(f, 3)) }})/2 ≈ {{ fixed(answer) }}
      en: |
        First compute F1 = 2TP/(2TP + FP + FN) for each class, and only then average.

        - A: {{ 2*tp }}/({{ 2*tp }} + {{ fp }} + {{ fn }}) ≈ {{ fixed(f[0], 3) }}
        - B: {{ 2*tn }}/({{ 2*tn }} + {{ fn }} + {{ fp }}) ≈ {{ fixed(f[1], 3) }}
        - Macro F1: ({{ terms('#1', fixed(f, 3)) }})/2 ≈ {{ fixed(answer) }}

  - id: averaging-wide-gap
    objective: averaging
    tags: [concept, extra]
    type: choice
    minutes: 1
    prompt:
      de: Ein Modell hat den gewichteten F1 0,91, aber den Makro-F1 0,55. Was schliesst du daraus?
      en: A model has a weighted F1 of 0.91 but a macro F1 of 0.55. What do you conclude?
    show: 4
    choices:
      - text:
          de: Es ist vor allem bei den grossen Klassen gut
          en: It does well mainly on the large classes
        correct: true
        feedback:
          de: Die grossen Klassen ziehen das gewichtete Mittel nach oben.
          en: The large classes pull the weighted average up.
      - text: {de: Die Klassen sind ungleich gross, en: The classes differ in size}
        correct: true
        feedback:
          de: Bei gleich grossen Klassen wären beide Mittel identisch.
          en: With classes of equal size, the two averages would be identical.
      - text:
          de: Mindestens eine Klasse hat einen F1 unter 0,6
          en: At least one class has an F1 below 0.6
        correct: true
        feedback:
          de: Sonst könnte ihr einfaches Mittel nicht 0,55 sein.
          en: Otherwise their plain mean could not be 0.55.
      - text:
          de: Zählt jede Klasse gleich viel, ist 0,55 der passende Wert
          en: If each class counts the same, 0.55 is the figure to use
        correct: true
        feedback:
          de: Das Makro-Mittel gibt jeder Klasse dasselbe Gewicht.
          en: The macro average gives each class the same weight.
      - text:
          de: Das Modell erkennt 55 % der Klassen fehlerfrei
          en: The model recognises 55% of the classes without error
        feedback:
          de: 0,55 ist ein Mittel von F1-Scores, kein Anteil von Klassen.
          en: 0.55 is a mean of F1 scores, not a share of classes.
      - text: {de: Die Lücke zeigt Overfitting, en: The gap shows overfitting}
        feedback:
          de: Beide Werte stammen von denselben Daten. Dafür bräuchtest du Training und Test.
          en: Both figures come from the same data. You would need training and test for that.
      - text:
          de: Die Precision ist 0,91 und der Recall 0,55
          en: The precision is 0.91, and the recall 0.55
        feedback:
          de: Beide Werte sind Mittel derselben F1-Scores, bloss anders gewichtet.
          en: Both figures are means of the same F1 scores, just weighted differently.
      - text:
          de: Die grösste Klasse umfasst 91 % der Fälle
          en: The largest class holds 91% of the cases
        feedback:
          de: Die Klassengrössen sind die Gewichte. Aus dem Mittel lassen sie sich nicht ablesen.
          en: The class sizes are the weights. They cannot be read from the average.
    explanation:
      de: >
        Beide mitteln dieselben F1-Scores. Das gewichtete Mittel folgt den grossen Klassen, im
        Makro-Mittel zählen die kleinen gleich viel. Sind dir seltene Klassen wichtig, berichte
        Makro.
      en: >
        Both average the same F1 scores. The weighted one follows the large classes, while in the
        macro average the small ones count just as much. If rare classes matter to you, report
        macro.
