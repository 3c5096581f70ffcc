course: regression
topic: cross-validation

questions:
  - id: case-delivery-times
    objective: cv-steps
    tags: [case, errors, table, compute]
    minutes: 10
    given:
      size: integers(4, 5)
      y: sample(range(20, 55), size)
      e: integers(-7, 7, size=size)
      yhat: y - e
      known: fixed(integers(35, 55, size=4) / 10, 1)
      own: concat(known, [rmse(y, yhat)])
      shift: pick([-1, 1]) * integers(6, 11) / 10
      rival: fixed(mean(own) + shift + shuffle([-0.3, -0.1, 0, 0.1, 0.3]), 1)
      best: "'A' if shift > 0 else 'B'"
      folds: wide_table(['RMSE A', 'RMSE B'], concat(known, ['?']), rival)
    require: [min(e) < 0, max(e) > 0, 'rmse(y, yhat) > mae(y, yhat) + 0.2', '3 < rmse(y, yhat)']
    prompt:
      de: >-
        Ein Kurierdienst sagt die **Lieferzeit in Minuten** voraus. Er vergleicht zwei Modelle an
        {{ 5 * size }} Fahrten mit 5-Fold Cross Validation. RMSE pro Fold: {{ folds }}
        Die Fahrten in Fold 5, mit den Vorhersagen von Modell A: {{ wide_table(['y', 'ŷ'], y, yhat) }}
      en: >-
        A courier predicts the **delivery time in minutes**. It compares two models on {{ 5 * size }}
        trips by 5-fold cross-validation. RMSE in each fold: {{ folds }}
        The trips in fold 5, with the predictions of model A: {{ wide_table(['y', 'ŷ'], y, yhat) }}
    parts:
      - id: trained
        type: number
        prompt: {de: An wie vielen Fahrten wird ein Modell pro Durchlauf trainiert?, en: On how many trips is a model trained in each round?}
        answer: train_size(5 * size, 5)
        decimals: 0
        explanation:
          de: Ein Fold wird zurückgehalten, also {{ 5 * size }} − {{ size }} = {{ trained }}.
          en: One fold is held back, so {{ 5 * size }} − {{ size }} = {{ trained }}.
      - id: absolute
        type: number
        points: 1.5
        prompt: {de: Berechne den MAE von Modell A in Fold 5., en: Compute the MAE of model A in fold 5.}
        answer: mae(y, yhat)
        unit: min
        explanation: &absolute
          de: Mittle die Beträge der Fehler, $({{ terms('#1', abs(e)) }})/{{ len(e) }} = {{ absolute }}$.
          en: Average the absolute errors, $({{ terms('#1', abs(e)) }})/{{ len(e) }} = {{ absolute }}$.
      - id: root
        type: number
        points: 2
        prompt: {de: Berechne den fehlenden RMSE., en: Compute the missing RMSE.}
        answer: rmse(y, yhat)
        unit: min
        explanation: &root
          de: Quadrieren, mitteln, Wurzel ziehen, $\sqrt{({{ terms('#1', e^2) }})/{{ len(e) }}} \approx {{ fixed(root) }}$.
          en: Square, average, take the root, $\sqrt{({{ terms('#1', e^2) }})/{{ len(e) }}} \approx {{ fixed(root) }}$.
      - id: mean_a
        type: number
        points: 1.5
        prompt: {de: Berechne den mittleren RMSE von Modell A über die Folds., en: Compute the mean RMSE of model A over the folds.}
        answer: mean(concat(known, [root]))
        tolerance: 0.01
        unit: min
        mistakes:
          - &left-out
            id: fold-left-out
            answer: mean(known)
            feedback: {de: Der letzte Fold fehlt. Mittle über alle., en: The last fold is missing. Average over all of them.}
          - {id: mean-k1, answer: (sum(known) + root) / 4}
        explanation: &mean
          de: Jeder Fold zählt gleich, $({{ terms('#1', known) }} + {{ fixed(root) }})/{{ len(own) }} \approx {{ fixed(mean(own)) }}$.
          en: Each fold counts alike, $({{ terms('#1', known) }} + {{ fixed(root) }})/{{ len(own) }} \approx {{ fixed(mean(own)) }}$.
      - id: mean_b
        type: number
        prompt: {de: Berechne den mittleren RMSE von Modell B., en: Compute the mean RMSE of model B.}
        answer: mean(rival)
        unit: min
        mistakes:
          - {id: mean-k1, answer: sum(rival) / 4}
        explanation:
          de: Ebenso ist $({{ terms('#1', rival) }})/5 = {{ fixed(mean_b) }}$.
          en: Likewise, $({{ terms('#1', rival) }})/5 = {{ fixed(mean_b) }}$.
      - id: why
        type: open
        points: 2
        prompt:
          de: Nenne zwei Vorteile, die Cross Validation hier gegenüber einem einzigen Train-Test-Split hat, und einen Nachteil.
          en: Name two advantages that cross-validation has here over a single train-test split, and one drawback.
        answer:
          de: >-
            Das Mittel über fünf Folds hängt weniger vom Zufall einer Aufteilung ab. Zudem werden die
            knappen Daten besser genutzt, da jede Fahrt einmal zum Testen und sonst zum Trainieren dient.
            Dafür muss jedes Modell fünfmal trainiert werden.
          en: >-
            The mean over five folds depends less on the luck of one split. The scarce data are also used
            better, as each trip serves once for testing and otherwise for training. In return, each model
            must be trained five times.
        rubric:
          - text: {de: 'Ein Vorteil, etwa: weniger Zufall im Ergebnis, alle Fahrten werden genutzt', en: 'An advantage, such as: less luck in the result, all trips are used'}
            not: {de: Cross Validation macht das Modell genauer, en: cross-validation makes the model more accurate}
            points: 2
          - text: {de: 'Ein zweiter, anderer Vorteil (auch: sichtbare Streuung, fairerer Vergleich)', en: 'A second, different advantage (also: a visible spread, a fairer comparison)'}
            not: {de: es entstehen neue Daten, en: it creates new data}
          - text: {de: 'Ein Nachteil, etwa: mehr Rechenaufwand, mehr Sorgfalt nötig', en: 'A drawback, such as: more computation, more care needed'}
            not: {de: es wird auf den Trainingsdaten getestet, en: it tests on the training data}
      - id: advice
        type: open
        prompt: {de: Welches Modell empfiehlst du? Begründe., en: Which model do you recommend? Give a reason.}
        answer:
          de: >-
            Modell {{ best }}. Sein RMSE ist im Mittel der Folds kleiner ({{ fixed(min(mean_a, mean_b)) }}
            gegenüber {{ fixed(max(mean_a, mean_b)) }} Minuten), es lässt also bei neuen Fahrten kleinere Fehler erwarten.
          en: >-
            Model {{ best }}. Its RMSE is smaller on average over the folds ({{ fixed(min(mean_a, mean_b)) }}
            against {{ fixed(max(mean_a, mean_b)) }} minutes), so smaller errors can be expected on new trips.
        rubric:
          - text: {de: 'Empfiehlt das Modell mit dem kleineren RMSE ({{ best }})', en: 'Recommends the model with the smaller RMSE ({{ best }})'}
            not: {de: der grössere Wert ist besser, en: the larger value is better}
          - text: {de: Begründet mit dem Mittel über alle Folds, en: Argues from the mean over all folds}
            not: {de: der beste einzelne Fold entscheidet, en: the best single fold decides}
    hint: &folds
      de: Rechne zuerst den fehlenden Fold aus den Fehlern y − ŷ. Mittle dann über die Folds.
      en: First work out the missing fold from the errors y − ŷ. Then average over the folds.
    explanation:
      de: Jeder Fold liefert einen Fehler auf ungesehenen Daten. Ihr Mittel schätzt, wie gut das Modell generalisiert.
      en: Each fold gives an error on unseen data. Their mean estimates how well the model generalises.

  - id: case-bike-rentals
    objective: cv-time
    tags: [case, errors, table, compute]
    reserved: true
    minutes: 10
    given:
      a: integers(20, 50, step=5)
      b: integers(3, 6)
      x: sample(range(12, 26), 4)
      e: shuffle([-integers(2, 12), integers(2, 12), -integers(1, 6), integers(4, 9)])
      yhat: a + b * x
      y: yhat + e
      known: fixed(integers(60, 90, size=3) / 10, 1)
      own: concat(known, [rmse(y, yhat)])
      memorised: fixed(integers(8, 20) / 10, 1)
      rival: fixed(mean(own) + integers(20, 55, size=4) / 10, 1)
      folds: wide_table([text('RMSE Gerade', 'RMSE line'), text('RMSE komplex', 'RMSE complex')], concat(known, ['?']), rival)
      days: >-
        wide_table([text('Temperatur x (°C)', 'Temperature x (°C)'), text('Ausleihen y', 'Rentals y'), 'ŷ'],
        x, y, replace(yhat, 3, '?'))
    require: ['rmse(y, yhat) > mae(y, yhat) + 0.2', '5 < rmse(y, yhat)']
    prompt:
      de: >-
        Ein Veloverleih sagt die **Ausleihen der nächsten Tage** voraus. Er vergleicht per Cross Validation
        eine Gerade mit einem komplexen Modell, dessen RMSE im Training {{ memorised }} ist. RMSE pro
        Test-Fold: {{ folds }} Für Fold 4 lautet die Gerade ŷ = {{ a }} + {{ b }}·x. Die Tage dieses Folds: {{ days }}
      en: >-
        A bike hire predicts the **rentals of the next days**. By cross-validation it compares a line with
        a complex model, whose RMSE in training is {{ memorised }}. RMSE in each test fold: {{ folds }}
        For fold 4 the line is ŷ = {{ a }} + {{ b }}·x. That fold's days: {{ days }}
    parts:
      - id: missing
        type: number
        prompt: {de: Berechne die fehlende Vorhersage., en: Compute the missing prediction.}
        answer: predict(a, b, x[3])
        decimals: 0
        explanation:
          de: Setze x von Tag 4 ein, ${{ a }} + {{ b }} \cdot {{ x[3] }} = {{ missing }}$.
          en: Put in x of day 4, ${{ a }} + {{ b }} \cdot {{ x[3] }} = {{ missing }}$.
      - id: absolute
        type: number
        points: 1.5
        prompt: {de: Berechne den MAE der Geraden in Fold 4., en: Compute the line's MAE in fold 4.}
        answer: mae(y, replace(yhat, 3, missing))
        explanation: *absolute
      - id: root
        type: number
        points: 2
        prompt: {de: Berechne den fehlenden RMSE., en: Compute the missing RMSE.}
        answer: rmse(y, replace(yhat, 3, missing))
        explanation: *root
      - id: mean_line
        type: number
        prompt: {de: Berechne den mittleren RMSE der Geraden über die Folds., en: Compute the line's mean RMSE over the folds.}
        answer: mean(concat(known, [root]))
        tolerance: 0.01
        mistakes: [*left-out]
        explanation: *mean
      - id: gap
        type: number
        points: 1.5
        prompt:
          de: Um wie viel liegt beim komplexen Modell der mittlere RMSE der Folds über dem im Training?
          en: For the complex model, by how much is the mean RMSE of the folds above that in training?
        answer: mean(rival) - memorised
        mistakes:
          - id: mean-only
            answer: mean(rival)
            feedback: {de: Das ist das Mittel der Folds. Ziehe den RMSE im Training ab., en: That is the mean of the folds. Subtract the RMSE in training.}
        explanation:
          de: Mittel der Folds minus Training, $({{ terms('#1', rival) }})/4 - {{ memorised }} = {{ gap }}$.
          en: Mean of the folds minus training, $({{ terms('#1', rival) }})/4 - {{ memorised }} = {{ gap }}$.
      - id: split
        type: open
        points: 1.5
        prompt:
          de: Darf man die Tage mischen, bevor man die Folds bildet? Begründe, nenne die Folge für die Bewertung, und beschreibe die passende Aufteilung.
          en: May the days be shuffled before the folds are made? Give a reason, say how it would affect the evaluation, and describe the right way to split.
        answer:
          de: >-
            Nein. Das Modell würde an späteren Tagen lernen und an früheren getestet. Dieses Data Leakage
            lässt den Fehler zu klein erscheinen. Richtig ist, immer auf der Vergangenheit zu trainieren und
            auf den folgenden Tagen zu testen, wie bei `TimeSeriesSplit`.
          en: >-
            No. The model would learn from later days and be tested on earlier ones. This data leakage makes
            the error look too small. The right way is always to train on the past and test on the days that
            follow, as `TimeSeriesSplit` does.
        rubric:
          - text: {de: 'Nein, sonst gelangt die Zukunft ins Training', en: 'No, or the future gets into the training data'}
            not: {de: Mischen ist immer fairer, en: shuffling is always fairer}
          - text: {de: Die Bewertung fiele zu gut aus, en: The evaluation would look too good}
            not: {de: das Modell würde wirklich besser, en: the model would really get better}
          - text: {de: 'Auf früheren Tagen trainieren, auf späteren testen (`TimeSeriesSplit`)', en: 'Train on earlier days, and test on later ones (`TimeSeriesSplit`)'}
            not: {de: einfach mehr Folds nehmen, en: just use more folds}
      - id: advice
        type: open
        points: 1.5
        prompt:
          de: Welches Modell empfiehlst du? Begründe, und benenne das Problem des anderen.
          en: Which model do you recommend? Give a reason, and name the other one's problem.
        answer:
          de: >-
            Die Gerade, denn ihr mittlerer RMSE in den Test-Folds ist kleiner ({{ fixed(mean_line) }} gegenüber
            {{ fixed(mean(rival)) }}). Das komplexe Modell ist nur im Training gut: Es zeigt Overfitting.
          en: >-
            The line, as its mean RMSE in the test folds is smaller ({{ fixed(mean_line) }} against
            {{ fixed(mean(rival)) }}). The complex model is good only in training: it overfits.
        rubric:
          - text: {de: Empfiehlt die Gerade, en: Recommends the line}
            not: {de: das komplexe Modell ist immer genauer, en: the complex model is always more accurate}
          - text: {de: Begründet mit dem RMSE in den Test-Folds, en: Argues from the RMSE in the test folds}
            not: {de: der RMSE im Training entscheidet, en: the RMSE in training decides}
          - text: {de: Erkennt beim komplexen Modell Overfitting, en: Sees that the complex model overfits}
            not: {de: Underfitting, en: underfitting}
    hint: *folds
    explanation:
      de: Ein Test ist nur fair, wenn er dem Einsatz gleicht. Hier heisst das, ungesehene spätere Tage vorherzusagen.
      en: A test is fair only if it is like the real use. Here that means predicting unseen, later days.
