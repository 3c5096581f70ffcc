course: regression
topic: classification-metrics

questions:
  - id: f1-write-metrics
    objective: f1
    tags: [code, write-code]
    type: code
    minutes: 3
    use: predicted-labels
    prompt:
      de: >-
        Berechne aus `y_test` und `y_pred` die Werte `precision`, `recall` und `f1` für die positive
        Klasse 1, als Anteile zwischen 0 und 1.
      en: >-
        From `y_test` and `y_pred`, work out `precision`, `recall` and `f1` for the positive class
        1, as shares between 0 and 1.
    compare: [precision, recall, f1]
    answer: |
      from sklearn.metrics import precision_score, recall_score
      precision = precision_score(y_test, y_pred)
      recall = recall_score(y_test, y_pred)
      f1 = 2 * precision * recall / (precision + recall)
    mistakes:
      - id: swapped-arguments
        answer: |
          from sklearn.metrics import precision_score, recall_score
          precision = precision_score(y_pred, y_test)
          recall = recall_score(y_pred, y_test)
          f1 = 2 * precision * recall / (precision + recall)
        feedback:
          de: Precision und Recall sind vertauscht. Die wahren Klassen sind das erste Argument.
          en: Precision and recall are swapped. The true classes are the first argument.
      - id: arithmetic
        answer: |
          from sklearn.metrics import precision_score, recall_score
          precision = precision_score(y_test, y_pred)
          recall = recall_score(y_test, y_pred)
          f1 = (precision + recall) / 2
        feedback:
          de: F1 ist das harmonische Mittel, nicht das arithmetische.
          en: F1 is the harmonic mean, and not the arithmetic one.
      - id: no-two
        answer: |
          from sklearn.metrics import precision_score, recall_score
          precision = precision_score(y_test, y_pred)
          recall = recall_score(y_test, y_pred)
          f1 = precision * recall / (precision + recall)
        feedback:
          de: Im Zähler von F1 fehlt der Faktor 2.
          en: The numerator of F1 lacks the factor 2.
    hint:
      de: >-
        `sklearn.metrics` hat für jede der drei eine Funktion, die auf `_score` endet.
      en: >-
        `sklearn.metrics` has a function for each of the three, ending in `_score`.
    explanation:
      de: >-
        Precision ist $TP/(TP + FP)$, Recall ist $TP/(TP + FN)$. `f1_score(y_test, y_pred)` ergibt
        dasselbe wie die Formel.
      en: >-
        Precision is $TP/(TP + FP)$, and recall is $TP/(TP + FN)$. `f1_score(y_test, y_pred)` gives
        the same as the formula.

  - id: specificity-write-cells
    objective: specificity
    tags: [code, write-code]
    reserved: true
    type: code
    minutes: 3
    use: predicted-labels
    prompt:
      de: >-
        Berechne aus `y_test` und `y_pred` die Werte `accuracy` und `specificity`, als Anteile
        zwischen 0 und 1. Die Klasse 1 ist positiv.
      en: >-
        From `y_test` and `y_pred`, work out `accuracy` and `specificity`, as shares between 0 and
        1. Class 1 is positive.
    compare: [accuracy, specificity]
    answer: |
      from sklearn.metrics import confusion_matrix
      tn, fp, fn, tp = confusion_matrix(y_test, y_pred).ravel()
      accuracy = (tp + tn) / len(y_test)
      specificity = tn / (tn + fp)
    mistakes:
      - id: npv
        answer: |
          from sklearn.metrics import confusion_matrix
          tn, fp, fn, tp = confusion_matrix(y_test, y_pred).ravel()
          accuracy = (tp + tn) / len(y_test)
          specificity = tn / (tn + fn)
        feedback:
          de: >-
            Du teilst durch alle negativen Vorhersagen. In den Nenner gehören alle wirklich
            negativen Fälle, TN + FP.
          en: >-
            You divide by all negative predictions. The denominator is all the cases that really are
            negative, TN + FP.
      - id: as-recall
        answer: |
          from sklearn.metrics import confusion_matrix
          tn, fp, fn, tp = confusion_matrix(y_test, y_pred).ravel()
          accuracy = (tp + tn) / len(y_test)
          specificity = tp / (tp + fn)
        feedback:
          de: Das ist der Recall. Die Spezifität betrifft die negativen Fälle.
          en: That is the recall. Specificity is about the negative cases.
      - id: fpr
        answer: |
          from sklearn.metrics import confusion_matrix
          tn, fp, fn, tp = confusion_matrix(y_test, y_pred).ravel()
          accuracy = (tp + tn) / len(y_test)
          specificity = fp / (tn + fp)
        feedback:
          de: Das ist der Anteil der Fehlalarme, also 1 − Spezifität.
          en: That is the share of false alarms, which is 1 − specificity.
    hint:
      de: >-
        Für die Spezifität hat scikit-learn keine eigene Funktion. Nimm die Felder der
        Konfusionsmatrix.
      en: >-
        scikit-learn has no function of its own for specificity. Use the cells of the confusion
        matrix.
    explanation:
      de: >-
        Die Spezifität ist der Anteil der wirklich negativen Fälle, die erkannt werden. Sie ist also
        der Recall der Klasse 0: `recall_score(y_test, y_pred, pos_label=0)`.
      en: >-
        Specificity is the share of the truly negative cases that are recognised. So it is the
        recall of class 0: `recall_score(y_test, y_pred, pos_label=0)`.

  - id: threshold-write-lower
    objective: threshold
    tags: [code, write-code]
    reserved: true
    type: code
    minutes: 3
    given:
      y_test: shuffle(concat(repeat(1, 16), repeat(0, 24)))
      proba: uniform(0.02, 0.62, step=0.01, size=40) + 0.25*y_test
    require: ['0.3 in proba']
    prompt:
      de: >-
        `proba` ist die geschätzte Wahrscheinlichkeit der Klasse 1. Sage 1 vorher, wo sie mindestens
        0.3 beträgt, sonst 0. Lege das in `y_pred` ab und den Recall dazu in `recall`.
      en: >-
        `proba` is the estimated probability of class 1. Predict 1 where it is at least 0.3, and 0
        elsewhere. Put that in `y_pred`, and its recall in `recall`.
    compare: [y_pred, recall]
    answer: |
      from sklearn.metrics import recall_score
      y_pred = (proba >= 0.3).astype(int)
      recall = recall_score(y_test, y_pred)
    mistakes:
      - id: default-threshold
        answer: |
          from sklearn.metrics import recall_score
          y_pred = (proba >= 0.5).astype(int)
          recall = recall_score(y_test, y_pred)
        feedback:
          de: Das ist der übliche Threshold 0.5. Gefragt ist 0.3.
          en: That is the usual threshold of 0.5. The question asks for 0.3.
      - id: strict-threshold
        answer: |
          from sklearn.metrics import recall_score
          y_pred = (proba > 0.3).astype(int)
          recall = recall_score(y_test, y_pred)
        feedback:
          de: >-
            «Mindestens» schliesst 0.3 ein: `>=`.
          en: >-
            “At least” includes 0.3: `>=`.
      - id: as-precision
        answer: |
          from sklearn.metrics import recall_score
          y_pred = (proba >= 0.3).astype(int)
          recall = recall_score(y_pred, y_test)
        feedback:
          de: Das ist die Precision. Für den Recall teilst du durch alle wirklich positiven Fälle.
          en: That is the precision. For recall, divide by all the cases that really are positive.
    hint:
      de: Ein Vergleich mit einem Array ergibt `True` oder `False` für jeden Fall.
      en: Comparing an array gives `True` or `False` for each case.
    explanation:
      de: >-
        Ein tieferer Threshold macht mehr Fälle zu positiven Vorhersagen. Der Recall kann dadurch
        nur steigen oder gleich bleiben; die Precision sinkt meist.
      en: >-
        A lower threshold turns more cases into positive predictions. Recall can then only rise or
        stay; precision usually falls.
