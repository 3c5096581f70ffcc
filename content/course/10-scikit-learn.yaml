course: regression
topic: scikit-learn
title: {de: Regression mit scikit-learn, en: Regression with scikit-learn}
objectives:
  sk-split: {de: Daten laden und aufteilen, en: Loading and splitting data}
  sk-fit: {de: Ein Modell trainieren und auslesen, en: Fitting a model and reading it}
  sk-score: {de: Ein Modell mit score bewerten, en: Judging a model with score}
  sk-diagnose: {de: Vorhersagen im Plot prüfen, en: Checking predictions in a plot}
  sk-penalised: {de: Lasso und Ridge im Vergleich, en: Lasso and Ridge compared}
  sk-mask: {de: Merkmale mit Lasso auswählen, en: Selecting features with Lasso}
  sk-cv: {de: Kreuzvalidierung mit cross_val_score, en: Cross-validation with cross_val_score}

setups:
  # Predicted against actual prices, in millions, with the line of perfect predictions.
  prices:
    given:
      actual: range(0.2, 3, step=0.1)
      noise: uniform(-0.1, 0.1, step=0.02, size=29)
      bent: 1.05*ln(actual) + 1.2
      predicted: bent + noise
      plot: >-
        scatter_plot(actual, round(predicted, 2), [0, 1],
                     text('Tatsächlicher Preis (Mio.)', 'Actual price (millions)'),
                     text('Vorhersage', 'Prediction'))

questions:
  - id: sk-split-when
    objective: sk-split
    tags: [concept]
    type: choice
    prompt:
      de: Für welches Vorhaben musst du Testdaten zurückhalten?
      en: For which of these tasks must you hold back test data?
    choices:
      - text:
          de: Vergleichen, welches von drei Modellen am besten vorhersagt
          en: Comparing which of three models predicts best
        correct: true
      - text:
          de: An 81 Punkten zeigen, wie eine Regressionsgerade aussieht
          en: Showing on 81 points what a regression line looks like
        feedback:
          de: Eine blosse Veranschaulichung behauptet nichts über neue Daten.
          en: A mere illustration claims nothing about new data.
      - text:
          de: Die Korrelation zweier Spalten berechnen
          en: Computing the correlation of two columns
        feedback:
          de: Das beschreibt die vorhandenen Daten und sagt nichts vorher.
          en: That describes the data at hand, and predicts nothing.
      - text: {de: Die Zielvariable als Histogramm zeichnen, en: Drawing a histogram of the target}
        feedback:
          de: Dabei wird kein Modell trainiert oder bewertet.
          en: No model is trained or judged there.
    explanation:
      de: >
        Wer Vorhersageleistung vergleicht, braucht Zeilen, die kein Modell gesehen hat, und zwar
        für alle dieselben. Für eine Veranschaulichung darfst du alle Zeilen verwenden.
      en: >
        To compare predictive performance you need rows that no model has seen, and the same ones
        for all. For an illustration you may use every row.

  - id: sk-split-random-state
    objective: sk-split
    tags: [concept, code]
    type: choice
    prompt:
      de: Was bewirkt `random_state=42` in `train_test_split(X, y, random_state=42)`?
      en: What does `random_state=42` do in `train_test_split(X, y, random_state=42)`?
    choices:
      - text:
          de: Dieselben Daten werden immer gleich aufgeteilt.
          en: The same data are always split in the same way.
        correct: true
      - text: {de: 42 % der Zeilen kommen in den Test., en: 42% of the rows go into the test set.}
        feedback:
          de: Den Anteil bestimmt `test_size`. Ohne Angabe sind es 25 %.
          en: The share is set by `test_size`. By default it is 25%.
      - text: {de: Die Zeilen werden nicht mehr gemischt., en: The rows are no longer shuffled.}
        feedback:
          de: Gemischt wird weiterhin, aber jedes Mal gleich. Abschalten würde es `shuffle=False`.
          en: They are still shuffled, the same way each time. `shuffle=False` turns that off.
      - text:
          de: Die beste von 42 Aufteilungen wird gewählt.
          en: The best of 42 splits is chosen.
        feedback:
          de: Es gibt nur eine Aufteilung, und keine Zahl ist besser als eine andere.
          en: There is just one split, and no number is better than another.
    explanation:
      de: >
        Die Zahl ist der Startwert des Zufallsgenerators. Sie macht die Aufteilung reproduzierbar,
        sodass du Modelle an denselben Testzeilen vergleichen kannst.
      en: >
        The number seeds the random generator. It makes the split reproducible, so that you can
        compare models on the same test rows.

  - id: sk-split-shapes
    objective: sk-split
    tags: [code, compute]
    minutes: 2
    given:
      n: integers(400, 2000, step=100)
      width: integers(6, 24)
      share: pick([0.2, 0.25, 0.3])
      code: |
        ```python
        df = pd.read_csv("houses.csv")
        y = df["price"]
        X = df.drop(columns="price")
        X_train, X_test, y_train, y_test = train_test_split(
            X, y, test_size={{ share }}, random_state=1)
        rows, columns = X_train.shape
        ```
    prompt:
      de: |
        Die Datei hat {{ n }} Datenzeilen und {{ width }} Spalten, darunter `price`.

        {{ code }}
      en: |
        The file has {{ n }} rows of data and {{ width }} columns, including `price`.

        {{ code }}
    parts:
      - id: rows
        type: number
        prompt:
          de: Welchen Wert hat `rows`?
          en: What is the value of `rows`?
        answer: n*(1 - share)
        decimals: 0
        mistakes:
          - id: test-share
            answer: n*share
            feedback:
              de: Das sind die Testzeilen. `X_train` erhält den Rest.
              en: Those are the test rows. `X_train` gets the rest.
      - id: columns
        type: number
        prompt:
          de: Welchen Wert hat `columns`?
          en: What is the value of `columns`?
        answer: width - 1
        decimals: 0
        mistakes:
          - id: target-counted
            answer: width
            feedback:
              de: Die Zielvariable `price` gehört nicht zu `X`.
              en: The target `price` is not part of `X`.
    hint:
      de: Welcher Schritt ändert die Zahl der Spalten, welcher die der Zeilen?
      en: Which step changes the number of columns, and which the number of rows?
    explanation:
      de: >
        `X` enthält alle Spalten ausser der Zielvariablen: {{ width }} − 1 = {{ columns }}.
        Aufgeteilt werden nur die Zeilen. Ins Training kommen {{ n }} · {{ 1 - share }} =
        {{ rows }}.
      en: >
        `X` holds every column but the target: {{ width }} − 1 = {{ columns }}. Only the rows are
        split, and training gets {{ n }} · {{ 1 - share }} = {{ rows }} of them.

  - id: sk-split-unpack
    objective: sk-split
    tags: [code]
    type: choice
    prompt:
      de: Was gehört links vor `= train_test_split(X, y, random_state=0)`?
      en: What belongs to the left of `= train_test_split(X, y, random_state=0)`?
    choices:
      - {text: '`X_train, X_test, y_train, y_test`', correct: true}
      - text: '`X_train, y_train, X_test, y_test`'
        feedback:
          de: Das läuft zunächst, aber in `y_train` stünden die Merkmale der Testzeilen.
          en: That runs at first, but `y_train` would hold the features of the test rows.
      - text: '`X_test, X_train, y_test, y_train`'
        feedback:
          de: Der Trainingsteil kommt zuerst. So würdest du auf dem kleinen Teil trainieren.
          en: The training part comes first. This way you would train on the small part.
      - text: '`y_train, y_test, X_train, X_test`'
        feedback:
          de: Die Ergebnisse folgen der Reihenfolge der Argumente, also zuerst `X`.
          en: The results follow the order of the arguments, so `X` comes first.
    explanation:
      de: >
        Für jedes Argument kommt zuerst der Trainings- und dann der Testteil zurück. Python weist
        nach Position zu und merkt nicht, wenn die Namen vertauscht sind.
      en: >
        For each argument you get the training part and then the test part. Python assigns by
        position, and does not notice when the names are swapped.

  - id: sk-fit-members
    objective: sk-fit
    tags: [code]
    type: match
    prompt:
      de: '`model = LinearRegression()` stammt aus `sklearn.linear_model`. Ordne zu.'
      en: '`model = LinearRegression()` comes from `sklearn.linear_model`. Match these.'
    pairs:
      - - '`model.fit(X, y)`'
        - {de: schätzt das Modell aus den Daten, en: estimates the model from the data}
      - ['`model.predict(X)`', {de: liefert ŷ für jede Zeile, en: gives ŷ for each row}]
      - ['`model.intercept_`', {de: 'ŷ, wenn alle Merkmale 0 sind', en: ŷ when every feature is 0}]
      - ['`model.coef_`', {de: eine Steigung pro Merkmal, en: one slope for each feature}]
    spare: [{de: eine Korrelation pro Merkmal, en: one correlation for each feature}]
    explanation:
      de: >
        `fit` bestimmt die Konstante a (`intercept_`) und die Regressionsgewichte b (`coef_`).
        Der Unterstrich am Ende markiert Gelerntes, das es erst nach `fit` gibt. `predict` setzt
        Zeilen in die Gleichung ein.
      en: >
        `fit` finds the intercept a (`intercept_`) and the coefficients b (`coef_`). The final
        underscore marks what is learnt, and exists only after `fit`. `predict` puts rows into
        the equation.

  - id: sk-fit-line
    objective: sk-fit
    tags: [code, compute]
    minutes: 3
    use: line
    given:
      xs: integers(1, 2) + [0, 2, 4]
      x: integers(8, 12)
      ys: predict(a, b, xs)
      code: |
        ```python
        X = {{ [[v] for v in xs] }}
        y = {{ ys }}
        model = LinearRegression().fit(X, y)
        ```
    require: [a != b]
    prompt:
      de: |
        Die drei Punkte liegen genau auf einer Geraden. Was ergeben die Ausdrücke?

        {{ code }}
      en: |
        The three points lie exactly on a line. What do the expressions give?

        {{ code }}
    parts:
      - id: gradient
        type: number
        prompt: '`model.coef_[0]`'
        answer: slope(xs, ys)
        decimals: 1
      - id: constant
        type: number
        prompt: '`model.intercept_`'
        answer: ys[0] - gradient*xs[0]
        decimals: 1
        mistakes:
          - id: first-y
            answer: ys[0]
            feedback:
              de: Das ist y beim ersten Punkt. Gesucht ist ŷ bei x = 0.
              en: That is y at the first point. You need ŷ at x = 0.
      - id: new
        type: number
        prompt: '`model.predict([[{{ x }}]])[0]`'
        answer: predict(constant, gradient, x)
        decimals: 1
    hint:
      de: Um wie viel ändert sich y von Punkt zu Punkt, und um wie viel x?
      en: By how much does y change from point to point, and by how much does x?
    explanation:
      de: >
        `coef_` enthält die Steigung: {{ 2*b }}/2 = {{ b }}. `intercept_` ist ŷ bei x = 0:
        {{ ys[0] }} − {{ paren(b) }} · {{ xs[0] }} = {{ a }}. `predict` setzt ein:
        {{ a }} {{ signed(b) }} · {{ x }} = {{ new }}.
      en: >
        `coef_` holds the slope: {{ 2*b }}/2 = {{ b }}. `intercept_` is ŷ at x = 0:
        {{ ys[0] }} − {{ paren(b) }} · {{ xs[0] }} = {{ a }}. `predict` substitutes:
        {{ a }} {{ signed(b) }} · {{ x }} = {{ new }}.

  - id: sk-fit-coefficients
    objective: sk-fit
    tags: [code, compute]
    type: number
    minutes: 2
    given:
      features:
        - {name: 'area', b: 'integers(2, 5)', x: 'integers(80, 160, step=10)'}
        - {name: 'rooms', b: 'integers(15, 40, step=5)', x: 'integers(3, 6)'}
        - {name: 'age', b: 'integers(-4, -2)', x: 'integers(10, 50, step=10)'}
      cols: shuffle(features)
      a: integers(120, 300, step=10)
      code: |
        ```python
        X = df[["{{ cols[0].name }}", "{{ cols[1].name }}", "{{ cols[2].name }}"]]
        model = LinearRegression().fit(X, df["price"])
        print(model.intercept_)  # {{ a }}
        print(model.coef_)       # {{ cols.b }}
        ```
      house: >-
        `area` = {{ features[0].x }}, `rooms` = {{ features[1].x }}, `age` = {{ features[2].x }}
    require: [cols.name != features.name]
    prompt:
      de: |
        Die Kommentare zeigen die gelernten Werte.

        {{ code }}

        Welchen `price` sagt das Modell für {{ house }} vorher?
      en: |
        The comments show the values that were learnt.

        {{ code }}

        Which `price` does the model predict for {{ house }}?
    answer: predict(a, cols.b, cols.x)
    decimals: 0
    mistakes:
      - id: column-order
        answer: predict(a, cols.b, features.x)
        feedback:
          de: '`coef_` folgt der Reihenfolge von `X.columns`, nicht der in der Frage.'
          en: '`coef_` follows the order of `X.columns`, not the order in the question.'
    hint:
      de: Schreibe zuerst zu jedem Koeffizienten den Namen seiner Spalte.
      en: First write the name of its column beside each coefficient.
    explanation:
      de: |
        `coef_` steht in der Reihenfolge von `X.columns`: {{ cols.name }}.

        $$\hat y = {{ a }} + {{ terms('#1 \cdot #2', cols.b, cols.x) }} = {{ answer }}$$
      en: |
        `coef_` is in the order of `X.columns`: {{ cols.name }}.

        $$\hat y = {{ a }} + {{ terms('#1 \cdot #2', cols.b, cols.x) }} = {{ answer }}$$

  - id: sk-fit-intercept-option
    objective: sk-fit
    tags: [code]
    minutes: 1.5
    given:
      a: integers(3, 15)
      b: integers(2, 6)
      code: |
        ```python
        X = [[1], [2], [3]]
        y = {{ predict(a, b, [1, 2, 3]) }}
        first = LinearRegression().fit(X, y)
        second = LinearRegression(fit_intercept=False).fit(X, y)
        ```
    require: [a != b]
    prompt:
      de: |
        Was ergeben die Ausdrücke?

        {{ code }}
      en: |
        What do the expressions give?

        {{ code }}
    parts:
      - id: default
        type: number
        prompt: '`first.predict([[0]])[0]`'
        answer: a
        decimals: 1
        mistakes:
          - id: default-off
            answer: 0
            feedback:
              de: Ohne Angabe gilt `fit_intercept=True`, die Konstante wird also geschätzt.
              en: The default is `fit_intercept=True`, so the intercept is estimated.
      - id: without
        type: number
        prompt: '`second.predict([[0]])[0]`'
        answer: 0
        decimals: 1
        mistakes:
          - id: intercept-kept
            answer: a
            feedback:
              de: Mit `fit_intercept=False` wird keine Konstante geschätzt.
              en: With `fit_intercept=False`, no intercept is estimated.
    hint:
      de: Was bleibt von ŷ = a + b·x bei x = 0 übrig?
      en: What is left of ŷ = a + b·x at x = 0?
    explanation:
      de: >
        Standard ist `fit_intercept=True`: `first` findet ŷ = {{ a }} + {{ b }}x. Mit `False` ist
        a = 0 festgelegt. Die Gerade von `second` muss durch den Ursprung und passt hier schlechter.
      en: >
        The default is `fit_intercept=True`: `first` finds ŷ = {{ a }} + {{ b }}x. `False` fixes
        a = 0. The line of `second` must pass through the origin, and here it fits worse.

  - id: sk-score-meaning
    objective: sk-score
    tags: [code]
    type: choice
    prompt:
      de: >
        `model` ist eine trainierte `LinearRegression`. Welcher Ausdruck ergibt dasselbe wie
        `model.score(X_test, y_test)`?
      en: >
        `model` is a fitted `LinearRegression`. Which expression gives the same as
        `model.score(X_test, y_test)`?
    choices:
      - {text: '`r2_score(y_test, model.predict(X_test))`', correct: true}
      - text: '`r2_score(model.predict(X_test), y_test)`'
        feedback:
          de: Die wahren Werte kommen zuerst. Vertauscht ergibt sich ein anderer Wert.
          en: The true values come first. Swapping them gives a different value.
      - text: '`mean_squared_error(y_test, model.predict(X_test))`'
        feedback:
          de: Das ist der MSE. Bei `score` ist ein höherer Wert besser.
          en: That is the MSE. With `score`, higher is better.
      - text: '`np.mean(y_test == model.predict(X_test))`'
        feedback:
          de: Das ist die Accuracy. Sie ist der `score` eines Klassifikators.
          en: That is the accuracy, which is the `score` of a classifier.
    explanation:
      de: >
        `score` erhält die Merkmale, sagt selbst vorher und vergleicht mit den wahren Werten. Ein
        Regressionsmodell liefert dabei R², ein Klassifikator dagegen die Accuracy.
      en: >
        `score` takes the features, makes the predictions itself and compares them with the true
        values. A regression model returns R², whereas a classifier returns the accuracy.

  - id: sk-score-output
    objective: sk-score
    tags: [code, compute, extra]
    type: number
    minutes: 4
    given:
      a: integers(1, 6)
      b: integers(2, 4)
      yhat: predict(a, b, [3, 4, 5])
      y: yhat + integers(-3, 3, size=3)
      code: |
        ```python
        model = LinearRegression().fit([[0], [1], [2]], {{ predict(a, b, [0, 1, 2]) }})
        X_test = [[3], [4], [5]]
        y_test = {{ y }}
        print(model.score(X_test, y_test))
        ```
    require: [sum(y) % 3 == 0, sxx(y) > 0, '0.2 < r2(y, yhat) < 0.95']
    prompt:
      de: |
        Was gibt dieser Code aus?

        {{ code }}
      en: |
        What does this code print?

        {{ code }}
    answer: r2(y, yhat)
    hint:
      de: >-
        Lies die Gerade aus den Trainingspunkten ab. Vergleiche ihre Fehler mit denen des
        Mittelwerts.
      en: Read the line off the training points. Compare its errors with those of the mean.
    explanation:
      de: |
        Das Modell ist ŷ = {{ a }} + {{ b }}x und sagt {{ yhat }} vorher. `score` liefert R² auf
        den Testdaten, deren Mittelwert {{ mean(y) }} ist.

        $\mathrm{SSE} = {{ terms('#1^2', y - yhat) }} = {{ sse(y, yhat) }}$

        $\mathrm{SST} = {{ terms('#1^2', y - mean(y)) }} = {{ sxx(y) }}$

        $R^2 = 1 - {{ sse(y, yhat) }}/{{ sxx(y) }} \approx {{ fixed(answer) }}$
      en: |
        The model is ŷ = {{ a }} + {{ b }}x and predicts {{ yhat }}. `score` returns R² on the
        test data, whose mean is {{ mean(y) }}.

        $\mathrm{SSE} = {{ terms('#1^2', y - yhat) }} = {{ sse(y, yhat) }}$

        $\mathrm{SST} = {{ terms('#1^2', y - mean(y)) }} = {{ sxx(y) }}$

        $R^2 = 1 - {{ sse(y, yhat) }}/{{ sxx(y) }} \approx {{ fixed(answer) }}$

  - id: sk-score-review
    objective: sk-score
    tags: [code]
    type: choice
    minutes: 1
    given:
      fitted: pick(['train', 'all'], weights=[2, 1])
      scored: pick(['train', 'test']) if fitted == 'train' else 'test'
      code: |
        ```python
        X_train, X_test, y_train, y_test = train_test_split(
            X, y, random_state=0)
        model = LinearRegression()
        model.fit({{ 'X, y' if fitted == 'all' else 'X_train, y_train' }})
        print(model.score(X_{{ scored }}, y_{{ scored }}))
        ```
    prompt:
      de: |
        Schätzt dieser Code fair, wie gut das Modell neue Daten vorhersagt?

        {{ code }}
      en: |
        Does this code give a fair estimate of how well the model predicts new data?

        {{ code }}
    multiple: false
    choices:
      - text:
          de: Ja, er bewertet an ungesehenen Zeilen.
          en: Yes, it scores on rows not seen before.
        correct: fitted == 'train' and scored == 'test'
        feedback:
          de: Dazu darf keine Zeile aus `score` schon in `fit` vorkommen.
          en: For that, no row given to `score` may have been given to `fit`.
      - text: {de: 'Nein, er verwendet die Testzeilen nie.', en: 'No, it never uses the test rows.'}
        correct: scored == 'train'
        feedback: {de: 'Sieh nach, was `score` erhält.', en: Look at what `score` is given.}
      - text:
          de: Nein, er trainiert auch auf den Testzeilen.
          en: No, it also trains on the test rows.
        correct: fitted == 'all'
        feedback: {de: 'Sieh nach, was `fit` erhält.', en: Look at what `fit` is given.}
      - text:
          de: Nein, `score` trainiert das Modell neu.
          en: No, `score` fits the model all over again.
        feedback:
          de: '`score` sagt nur vorher und vergleicht. Das Modell bleibt unverändert.'
          en: '`score` only predicts and compares. The model stays as it is.'
    explanation:
      de: >
        Fair ist `fit(X_train, y_train)` und danach `score(X_test, y_test)`. An Zeilen, die das
        Modell aus dem Training kennt, fällt R² meist zu gut aus. `X` enthält auch die Testzeilen.
      en: >
        The fair way is `fit(X_train, y_train)` and then `score(X_test, y_test)`. On rows that the
        model knows from training, R² tends to be too good. `X` includes the test rows.

  - id: sk-diagnose-housing-score
    objective: sk-diagnose
    tags: [concept]
    type: choice
    prompt:
      de: >
        Eine `LinearRegression` schätzt Hauspreise in Melbourne aus 23 Merkmalen (18 393 Zeilen).
        Auf den Testdaten ergibt `score` etwa 0,56. Was heisst das?
      en: >
        A `LinearRegression` estimates Melbourne house prices from 23 features (18,393 rows).
        On the test data, `score` is about 0.56. What does that mean?
    choices:
      - text:
          de: Das Modell erklärt etwa 56 % der Varianz der Preise.
          en: The model explains about 56% of the variance in prices.
        correct: true
      - text:
          de: Etwa 56 % der Preise werden genau getroffen.
          en: About 56% of the prices are hit exactly.
        feedback:
          de: Das wäre eine Accuracy. Ein Regressionsmodell liefert R².
          en: That would be an accuracy. A regression model returns R².
      - text:
          de: Die Vorhersagen liegen im Mittel um etwa 56 % daneben.
          en: On average, the predictions are off by about 56%.
        feedback:
          de: R² ist kein prozentualer Fehler. Höher ist besser.
          en: R² is not a percentage error. Higher is better.
      - text:
          de: Etwa 56 % der Merkmale sind signifikant.
          en: About 56% of the features are significant.
        feedback:
          de: R² bewertet die Vorhersagen insgesamt, nicht einzelne Merkmale.
          en: R² judges the predictions as a whole, not single features.
    explanation:
      de: >
        R² = 0,56 ist deutlich besser als der blosse Mittelwert (0), lässt aber 44 % der Varianz
        unerklärt. Wo das Modell irrt, zeigt erst ein Plot der Vorhersagen gegen die wahren Preise.
      en: >
        R² = 0.56 is clearly better than the plain mean (0), but leaves 44% of the variance
        unexplained. To see where the model errs, plot the predictions against the true prices.

  - id: sk-diagnose-pattern
    objective: sk-diagnose
    tags: [plot]
    type: choice
    minutes: 1
    use: prices
    given:
      bent: pick([actual, 1.05*ln(actual) + 1.2, actual + 0.7, 0.35*actual + 1.04])
      first: bent[0] - actual[0]
      last: bent[-1] - actual[-1]
    prompt:
      de: Auf der Geraden lägen perfekte Vorhersagen. Was zeigen die Punkte? {{ plot }}
      en: Perfect predictions would lie on the line. What do the points show? {{ plot }}
    multiple: false
    choices:
      - text: {de: Keine systematische Abweichung, en: No systematic departure}
        correct: first == 0
        feedback:
          de: Dann streuen die Punkte überall eng um die Gerade.
          en: Then the points keep close to the line all along it.
      - text: {de: Einen Bogen mit zu tiefen Enden, en: A bend that is too low at both ends}
        correct: first < 0
        feedback:
          de: Dann liegen die Punkte links und rechts unter der Geraden.
          en: Then the points lie below the line on the left and on the right.
      - text: {de: Durchwegs zu hohe Vorhersagen, en: Predictions too high throughout}
        correct: first > 0 and last > 0
        feedback:
          de: Dann liegen alle Punkte über der Geraden.
          en: Then all the points lie above the line.
      - text:
          de: Billige Häuser zu hoch, teure zu tief
          en: Cheap houses too high, expensive ones too low
        correct: first > 0 and last < 0
        feedback:
          de: Dann liegen die Punkte links über und rechts unter der Geraden.
          en: Then the points lie above the line on the left, and below it on the right.
    explanation:
      de: >
        Punkte über der Geraden sind überschätzt, Punkte darunter unterschätzt. Hier beträgt
        Vorhersage minus Preis ganz links etwa {{ round(first, 1) }} und ganz rechts etwa
        {{ round(last, 1) }} Mio. Ob die Fehler ein Muster haben, verrät R² allein nicht.
      en: >
        Points above the line are overestimated, and points below it underestimated. Here,
        prediction minus price is about {{ round(first, 1) }} million on the far left and about
        {{ round(last, 1) }} million on the far right. R² alone does not tell you whether the
        errors have a pattern.

  - id: sk-diagnose-impossible
    objective: sk-diagnose
    tags: [plot]
    type: choice
    minutes: 1
    use: prices
    prompt:
      de: Ein lineares Modell sagt ganz links Preise unter 0 vorher. Wie ist das möglich? {{ plot }}
      en: On the far left, a linear model predicts prices below 0. How can that be? {{ plot }}
    choices:
      - text: {de: Seine Gleichung kennt keine Untergrenze., en: Its equation has no lower limit.}
        correct: true
      - text:
          de: Die Trainingsdaten müssen negative Preise enthalten.
          en: The training data must contain negative prices.
        feedback:
          de: Auch aus lauter positiven Preisen kann eine Gerade entstehen, die unter 0 fällt.
          en: Even prices that are all positive can give a line that drops below 0.
      - text:
          de: Es liefert dort Residuen statt Vorhersagen.
          en: It returns residuals there instead.
        feedback:
          de: '`predict` liefert für jede Zeile ŷ. Die wahren Preise kennt es gar nicht.'
          en: '`predict` gives ŷ for every row. It does not even know the true prices.'
      - text: {de: Sein R² muss kleiner als null sein., en: Its R² must be less than zero.}
        feedback:
          de: Einzelne unmögliche Vorhersagen kommen auch bei einem hohen R² vor.
          en: A few impossible predictions can occur even with a high R².
    explanation:
      de: >
        $a + \sum b_j x_j$ kann jeden Wert annehmen, bei extremen Merkmalen auch einen negativen.
        Zusammen mit dem Bogen spricht das dafür, dass die lineare Form nicht gut passt.
      en: >
        $a + \sum b_j x_j$ can take any value, and with extreme features a negative one.
        Together with the bend, this suggests that the linear form does not fit well.

  - id: sk-diagnose-next-steps
    objective: sk-diagnose
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: >
        Ein lineares Hauspreismodell erreicht R² ≈ 0,56. Der Plot der Vorhersagen gegen die wahren
        Preise zeigt einen Bogen und negative Preise. Was ist sinnvoll? Mehrere Antworten können
        stimmen.
      en: >
        A linear model of house prices reaches R² ≈ 0.56. The plot of predicted against true
        prices shows a bend and negative prices. What makes sense? Several answers may be right.
    choices:
      - text: {de: Die Daten auf Extremwerte prüfen, en: Check the data for extreme values}
        correct: true
      - text:
          de: Nach stark korrelierten Merkmalen suchen
          en: Look for strongly correlated features
        correct: true
      - text:
          de: Prüfen, ob der Zusammenhang linear ist
          en: Check whether the relationship is linear
        correct: true
      - text:
          de: Schlecht getroffene Testzeilen löschen
          en: Delete the test rows that it predicts badly
        feedback:
          de: Das schönt den Score, ohne das Modell zu verbessern.
          en: That flatters the score without improving the model.
      - text:
          de: '`random_state` ändern, bis R² steigt'
          en: Change `random_state` until R² rises
        feedback:
          de: Damit suchst du nur eine günstige Aufteilung.
          en: That is just a search for a lucky split.
    explanation:
      de: >
        Prüfe die Voraussetzungen: Extremwerte ziehen die Gleichung zu sich, korrelierte Merkmale
        machen die Koeffizienten instabil, und ein Bogen deutet auf Nichtlinearität. Das sind
        Verdachtsmomente. Der Plot allein beweist keine Ursache.
      en: >
        Check the assumptions: extreme values pull the equation towards them, correlated features
        make the coefficients unstable, and a bend points to nonlinearity. These are suspects.
        The plot alone proves no cause.

  - id: sk-penalised-calls
    objective: sk-penalised
    tags: [code]
    type: match
    prompt:
      de: Welchen Strafterm verwendet jedes dieser Modelle?
      en: Which penalty does each of these models use?
    pairs:
      - ['`LinearRegression()`', {de: keinen, en: none}]
      - ['`Lasso()`', {de: Beträge mit alpha = 1, en: absolute values with alpha = 1}]
      - ['`Ridge()`', {de: Quadrate mit alpha = 1, en: squares with alpha = 1}]
    spare:
      - {de: Beträge mit selbst optimiertem alpha, en: absolute values with a self-tuned alpha}
      - {de: Quadrate mit selbst optimiertem alpha, en: squares with a self-tuned alpha}
    explanation:
      de: >
        Lasso bestraft die Beträge der Koeffizienten, Ridge ihre Quadrate. Ohne Angabe gilt bei
        beiden `alpha=1`. Das ist eine feste Vorgabe, die nicht zu deinen Daten passen muss.
      en: >
        Lasso penalises the absolute values of the coefficients, and Ridge their squares. Both
        default to `alpha=1`. That is a fixed setting, which need not suit your data.

  - id: sk-penalised-housing
    objective: sk-penalised
    tags: [concept]
    type: choice
    prompt:
      de: >
        Auf denselben Hauspreisdaten erreichen `LinearRegression()`, `Lasso()` und `Ridge()` im
        Test alle R² ≈ 0,56. Was folgt daraus?
      en: >
        On the same house prices, `LinearRegression()`, `Lasso()` and `Ridge()` all reach a test
        R² of about 0.56. What follows?
    choices:
      - text:
          de: Mit diesem alpha verbessert der Strafterm die Vorhersage hier nicht.
          en: With this alpha, the penalty does not improve the predictions here.
        correct: true
      - text:
          de: Regularisierung hilft bei Hauspreisen nie.
          en: Regularisation never helps with house prices.
        feedback:
          de: Geprüft wurden ein Datensatz und ein einziges alpha.
          en: One data set and a single alpha were tried.
      - text:
          de: Die drei Modelle minimieren dieselbe Kostenfunktion.
          en: The three models minimise the same loss function.
        feedback:
          de: Lasso und Ridge addieren je einen eigenen Strafterm, auch wenn er hier kaum wirkt.
          en: Lasso and Ridge each add their own penalty, even if it has little effect here.
      - text:
          de: Kein anderes Modell kann auf diesen Daten mehr erreichen.
          en: No other model can do better on these data.
        feedback:
          de: Alle drei sind linear. Andere Merkmale oder Modelle können besser sein.
          en: All three are linear. Other features or models may do better.
    explanation:
      de: >
        Als reine Vorhersagemodelle bringen Lasso und Ridge hier keinen Gewinn. Ein Strafterm hilft
        vor allem gegen Überanpassung, und die ist bei vielen Zeilen und wenigen Merkmalen gering.
        Lasso kann trotzdem nützen, um mit grösserem alpha Merkmale auszuwählen.
      en: >
        Purely as predictors, Lasso and Ridge gain nothing here. A penalty mainly helps against
        overfitting, and there is little of that with many rows and few features. Lasso can still
        be of use for selecting features, with a larger alpha.

  - id: sk-penalised-loop
    objective: sk-penalised
    tags: [code, extra]
    type: choice
    minutes: 1.5
    given:
      code: |
        ```python
        for model in [LinearRegression(), Lasso(), Lasso(alpha=10**12)]:
            model.fit(X_train, y_train)
            print(round(model.score(X_test, y_test), 2))
        ```
    prompt:
      de: |
        `y` enthält Hauspreise um 1 Million Franken, und es gibt viel mehr Zeilen als Merkmale.
        Welche drei Werte gibt der Code am ehesten aus?

        {{ code }}
      en: |
        `y` holds house prices of around a million francs, and there are far more rows than
        features. Which three values is the code most likely to print?

        {{ code }}
    choices:
      - {text: '`0.64  0.64  -0.0`', correct: true}
      - text: '`0.64  -0.0  -0.0`'
        feedback:
          de: Neben Fehlern von Hunderttausenden fällt ein Strafterm mit alpha = 1 kaum ins Gewicht.
          en: Beside errors of hundreds of thousands, a penalty with alpha = 1 hardly counts.
      - text: '`0.64  0.64  0.64`'
        feedback:
          de: Ein so riesiges alpha setzt alle Koeffizienten auf 0.
          en: So huge an alpha sets every coefficient to 0.
      - text: '`0.64  0.78  0.95`'
        feedback:
          de: Mehr Strafe ist nicht einfach besser. Zu viel davon führt zu Unteranpassung.
          en: More penalty is not simply better. Too much of it leads to underfitting.
    explanation:
      de: >
        Bei Preisen dieser Grösse wirkt der Standardwert alpha = 1 kaum, und Lasso gleicht der
        gewöhnlichen Regression. Beim riesigen alpha bleibt nur die Konstante. Das Modell sagt
        dann den Trainingsmittelwert vorher, und R² liegt bei 0 oder knapp darunter.
      en: >
        With prices of this size, the default alpha = 1 has hardly any effect, and Lasso is like
        ordinary regression. With the huge alpha only the intercept is left. The model then
        predicts the training mean, and R² is 0 or just below.

  - id: sk-mask-count
    objective: sk-mask
    tags: [code]
    type: number
    minutes: 1
    given:
      coef: '[1, -1, 1, -1, 1, -1] * uniform(1.5, 60, size=6) * pick([0, 1], size=6)'
      code: |
        ```python
        print(lasso.coef_)  # {{ coef }}
        mask = lasso.coef_ != 0
        print(X.loc[:, mask].shape[1])
        ```
    require: [min(coef) < 0, max(coef) > 0, 'sum(coef == 0) in [1, 2, 4]']
    prompt:
      de: |
        `lasso` wurde auf dem DataFrame `X` trainiert. Was gibt die letzte Zeile aus?

        {{ code }}
      en: |
        `lasso` was fitted on the DataFrame `X`. What does the last line print?

        {{ code }}
    answer: sum(coef != 0)
    decimals: 0
    mistakes:
      - id: dropped-counted
        answer: sum(coef == 0)
        feedback:
          de: >-
            Das sind die entfernten Merkmale. Die Maske ist `True`, wo der Koeffizient nicht 0 ist.
          en: Those are the dropped features. The mask is `True` where the coefficient is not 0.
      - id: positive-only
        answer: sum(coef > 0)
        feedback:
          de: Auch ein negativer Koeffizient ist ungleich 0.
          en: A negative coefficient differs from 0 too.
    hint:
      de: Schreibe die Maske als Folge von `True` und `False` auf. `shape[1]` zählt Spalten.
      en: Write out the mask as a row of `True` and `False`. `shape[1]` counts columns.
    explanation:
      de: >
        `X.loc[:, mask]` behält alle Zeilen und die Spalten, deren Koeffizient nicht 0 ist. Das
        sind hier {{ answer }}: {{ coef[coef != 0] }}.
      en: >
        `X.loc[:, mask]` keeps every row, and the columns whose coefficient is not 0. Here there
        are {{ answer }}: {{ coef[coef != 0] }}.

  - id: sk-mask-expression
    objective: sk-mask
    tags: [code]
    type: choice
    prompt:
      de: >
        `lasso` wurde auf dem DataFrame `X` trainiert. Welcher Ausdruck nennt stets genau die
        Merkmale, die das Modell ausgewählt hat?
      en: >
        `lasso` was fitted on the DataFrame `X`. Which expression always names exactly the
        features that the model has selected?
    choices:
      - {text: '`X.columns[lasso.coef_ != 0]`', correct: true}
      - text: '`X.columns[lasso.coef_ > 0]`'
        feedback:
          de: So fehlen die Merkmale mit negativem Koeffizienten, etwa das Alter eines Hauses.
          en: That misses the features with a negative coefficient, such as the age of a house.
      - text: '`X.columns[lasso.coef_ == 0]`'
        feedback: {de: Das sind die entfernten Merkmale., en: Those are the dropped features.}
      - text: '`X.columns[lasso.coef_ < 0.05]`'
        feedback:
          de: '`coef_` enthält Koeffizienten, keine p-Werte.'
          en: '`coef_` holds coefficients, not p-values.'
    explanation:
      de: >
        Lasso entfernt ein Merkmal, indem es seinen Koeffizienten auf genau 0 setzt. Weil `coef_`
        dieselbe Reihenfolge hat wie `X.columns`, kannst du mit dem Vergleich die Namen filtern.
      en: >
        Lasso drops a feature by setting its coefficient to exactly 0. As `coef_` is in the same
        order as `X.columns`, the comparison can filter the names.

  - id: sk-mask-table
    objective: sk-mask
    tags: [table, code]
    type: choice
    minutes: 1
    given:
      path: lasso(regression(k=5, significant=3))
      i: integers(1, 3)
    require: ['1 < path.count[i] < 5', 'min(path.b[i]) < 0']
    prompt:
      de: >
        Lasso-Koeffizienten für vier Werte von alpha: {{ path }} Welche Merkmale behält die Maske
        `coef_ != 0` bei α = {{ path.alphas[i] }}? Mehrere Antworten können stimmen.
      en: >
        Lasso coefficients for four values of alpha: {{ path }} Which features does the mask
        `coef_ != 0` keep at α = {{ path.alphas[i] }}? Several answers may be right.
    shuffle: false
    choices:
      - each: row in path.rows
        text: '{{ row.name }}'
        correct: row.b[i] != 0
        feedback:
          de: In dieser Spalte ist der Koeffizient {{ row.b[i] }}.
          en: In that column, the coefficient is {{ row.b[i] }}.
    explanation:
      de: >
        Bei α = {{ path.alphas[i] }} sind ungleich 0: {{ path.kept[i] }}. Vorzeichen und Grösse
        spielen für die Maske keine Rolle. Mit wachsendem alpha bleiben meist weniger Merkmale.
      en: >
        At α = {{ path.alphas[i] }}, these are not 0: {{ path.kept[i] }}. Sign and size do not
        matter to the mask. As alpha grows, fewer features usually remain.

  - id: sk-mask-housing
    objective: sk-mask
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: >
        Bei Hauspreisen behält `Lasso(alpha=10000)` 7 von 23 Merkmalen: Zimmer, Badezimmer,
        Parkplätze, logarithmierte Grundstücksfläche, Wochentag und je einen Dummy für
        Verkaufsart und Region. Was ist damit gewonnen?
      en: >
        For house prices, `Lasso(alpha=10000)` keeps 7 of 23 features: rooms, bathrooms, parking,
        log land size, weekday, and one dummy each for sale method and region. What has been gained?
    choices:
      - text: {de: Ein leichter lesbares Modell, en: A model that is easier to read}
        correct: true
      - text:
          de: Der Nachweis, dass die 7 den Preis verursachen
          en: Proof that the 7 cause the price
        feedback:
          de: Auch ein ausgewähltes Merkmal zeigt nur einen Zusammenhang.
          en: Even a selected feature shows only an association.
      - text:
          de: Der Nachweis, dass die übrigen 16 nicht mit dem Preis korrelieren
          en: Proof that the other 16 do not correlate with the price
        feedback:
          de: Von korrelierten Merkmalen behält Lasso oft eines, obwohl alle Information tragen.
          en: Of correlated features Lasso often keeps one, although all carry information.
      - text: {de: Ein garantiert höheres R² im Test, en: A test R² that is sure to be higher}
        feedback:
          de: Mit weniger Merkmalen kann R² auch sinken. Das musst du messen.
          en: With fewer features, R² can also fall. You have to measure it.
    explanation:
      de: >
        Der Nutzen von Lasso liegt hier in der Auswahl: 7 Merkmale sind leichter zu erheben und zu
        erklären als 23. Welche übrig bleiben, hängt von alpha und von den Einheiten der Merkmale
        ab.
      en: >
        Lasso's value here lies in selection: 7 features are easier to collect and explain than 23.
        Which ones remain depends on alpha and on the units of the features.

  - id: sk-cv-function
    objective: sk-cv
    tags: [code]
    type: text
    prompt:
      de: >
        Welche Funktion aus `sklearn.model_selection` führt eine Kreuzvalidierung durch und gibt
        direkt ein Array mit den Scores zurück? Nenne nur den Namen.
      en: >
        Which function in `sklearn.model_selection` runs a cross-validation and directly returns
        an array of the scores? Give just its name.
    answer:
      [cross_val_score, model_selection.cross_val_score, sklearn.model_selection.cross_val_score]
    mistakes:
      - id: splitter-named
        answer: KFold
        feedback:
          de: '`KFold` teilt nur die Zeilen auf. Es trainiert und bewertet nichts.'
          en: '`KFold` only divides the rows. It fits and scores nothing.'
      - id: dictionary-returned
        answer: cross_validate
        feedback:
          de: Diese Funktion liefert ein Dictionary, das auch Rechenzeiten enthält.
          en: That function returns a dictionary, which also holds timings.
    explanation:
      de: >
        `cross_val_score(model, X, y, cv=5)` teilt selbst auf, trainiert und bewertet. Ein
        `train_test_split` oder `fit` braucht es dafür nicht.
      en: >
        `cross_val_score(model, X, y, cv=5)` does the splitting, fitting and scoring itself.
        It needs no `train_test_split` or `fit` beforehand.

  - id: sk-cv-result
    objective: sk-cv
    tags: [code]
    minutes: 1.5
    given:
      folds: pick([4, 5, 8, 10])
      option: ', cv={{ folds }}'
      n: integers(200, 800, step=40)
      code: |
        ```python
        scores = cross_val_score(LinearRegression(), X, y{{ '' if folds == 5 else option }})
        ```
    prompt:
      de: |
        `X` hat {{ n }} Zeilen und 3 Merkmale.

        {{ code }}
      en: |
        `X` has {{ n }} rows and 3 features.

        {{ code }}
    parts:
      - id: length
        type: number
        prompt:
          de: Was ergibt `len(scores)`?
          en: What is `len(scores)`?
        answer: cv_fits(folds)
        decimals: 0
      - id: content
        type: choice
        prompt: {de: 'Was ist `scores[0]`?', en: 'What is `scores[0]`?'}
        choices:
          - text: {de: R² auf dem ersten Test-Fold, en: The R² on the first test fold}
            correct: true
          - text: {de: MSE auf dem ersten Test-Fold, en: The MSE on the first test fold}
            feedback:
              de: Ohne `scoring` gilt der `score` des Modells.
              en: Without `scoring`, the model's own `score` is used.
          - text: {de: R² auf den ersten Trainingsdaten, en: The R² on the first training set}
            feedback:
              de: Bewertet wird der zurückgehaltene Fold.
              en: It is the fold held back that is scored.
          - text: {de: Das mittlere R² über alle Folds, en: The mean R² over all the folds}
            feedback:
              de: Mitteln musst du selbst, mit `np.mean(scores)`.
              en: You do the averaging yourself, with `np.mean(scores)`.
    hint:
      de: Welches Argument legt die Zahl der Folds fest, und was gilt ohne Angabe?
      en: Which argument sets the number of folds, and what is its default?
    explanation:
      de: >
        Das Array hat einen Test-Score pro Fold, hier {{ folds }}, und bei Regressionsmodellen ist
        das R². Ohne Angabe sind es 5 Folds. Das Argument heisst `cv`, auch wenn man oft von
        «kfold» spricht: `kfold=5` löst einen `TypeError` aus.
      en: >
        The array has one test score per fold, here {{ folds }}, and for a regression model that
        is R². The default is 5 folds. The argument is called `cv`, although people often speak of
        "kfold": `kfold=5` raises a `TypeError`.

  - id: sk-cv-tools
    objective: sk-cv
    tags: [code]
    type: match
    prompt:
      de: '`scores` stammt aus `cross_val_score`. Was liefert jeder Ausdruck?'
      en: '`scores` comes from `cross_val_score`. What does each expression give you?'
    pairs:
      - ['`np.mean(scores)`', {de: die erwartete Leistung, en: the expected performance}]
      - - '`np.std(scores)`'
        - {de: die Schwankung als eine Zahl, en: the variation as a single number}
      - - '`sns.boxplot(x=scores)`'
        - {de: 'Median, Quartile und Ausreisser', en: 'the median, quartiles and outliers'}
      - ['`np.min(scores)`', {de: das schlechteste Ergebnis, en: the worst result}]
    spare: [{de: das wichtigste Merkmal, en: the most important feature}]
    explanation:
      de: >
        Berichte Mittelwert und Standardabweichung zusammen. Der Boxplot (seaborn) zeigt zusätzlich,
        ob einzelne Folds herausfallen. Höhere Scores sind in scikit-learn stets besser.
      en: >
        Report the mean and the standard deviation together. The box plot (seaborn) also shows
        whether single folds stand out. In scikit-learn, higher scores are always better.

  - id: sk-cv-summary
    objective: sk-cv
    tags: [code, compute]
    type: number
    minutes: 2.5
    given:
      m: uniform(0.5, 0.75, step=0.01)
      d: shuffle(pick([[-1, -1, 2], [-2, 1, 1], [-1, 0, 1]]) * pick([0.05, 0.1]))
      scores: m + d
      code: |
        ```python
        scores = cross_val_score(model, X, y, cv=3)
        print(scores)  # {{ scores }}
        print(np.std(scores))
        ```
    prompt:
      de: |
        Was gibt die letzte Zeile aus? `np.std` teilt durch die Anzahl der Werte.

        {{ code }}
      en: |
        What does the last line print? `np.std` divides by the number of values.

        {{ code }}
    answer: cv_std(scores)
    decimals: 3
    tolerance: 0.001
    hint:
      de: Bestimme zuerst den Mittelwert und die Abweichungen davon.
      en: First find the mean, and the deviations from it.
    explanation:
      de: |
        Der Mittelwert ist {{ m }}.

        $$\sqrt{\frac{{{ terms('#1^2', d) }}}{3}} \approx {{ fixed(answer, 3) }}$$

        pandas teilt durch 2 statt 3 und erhielte {{ fixed(sd(scores), 3) }}.
      en: |
        The mean is {{ m }}.

        $$\sqrt{\frac{{{ terms('#1^2', d) }}}{3}} \approx {{ fixed(answer, 3) }}$$

        pandas divides by 2 instead of 3, and would get {{ fixed(sd(scores), 3) }}.

  - id: sk-cv-rerun
    objective: sk-cv
    tags: [code]
    type: choice
    minutes: 1
    given:
      code: |
        ```python
        folds = KFold(n_splits=5, shuffle=True, random_state=7)
        first = cross_val_score(LinearRegression(), X, y, cv=folds)
        second = cross_val_score(LinearRegression(), X, y, cv=folds)
        ```
    prompt:
      de: |
        Was gilt für die beiden Arrays?

        {{ code }}
      en: |
        What is true of the two arrays?

        {{ code }}
    choices:
      - text: {de: Sie sind immer gleich., en: They are always equal.}
        correct: true
      - text:
          de: Sie weichen ab, weil neu gemischt wird.
          en: They differ, as the rows are reshuffled.
        feedback:
          de: Mit festem `random_state` wird beide Male gleich gemischt.
          en: With a fixed `random_state`, the shuffle is the same both times.
      - text:
          de: '`second` ist höher, weil das Modell dazulernt.'
          en: '`second` is higher, as the model keeps learning.'
        feedback:
          de: Jeder Durchlauf beginnt mit einem untrainierten Modell.
          en: Every round starts from an unfitted model.
      - text: {de: Jedes enthält fünfmal denselben Wert., en: Each holds the same value five times.}
        feedback:
          de: Jeder Fold testet andere Zeilen, deshalb unterscheiden sich die fünf Scores.
          en: Each fold tests different rows, so the five scores differ.
    explanation:
      de: >
        `random_state` legt die Folds fest. Oft heisst es, die Standardabweichung zeige den Einfluss
        von `random_state`. Genauer zeigt sie die Unterschiede zwischen den Folds einer Aufteilung.
        Mit blossem `cv=5` wird gar nicht gemischt, was bei sortierten Daten schadet.
      en: >
        `random_state` fixes the folds. The standard deviation is often said to show the influence
        of `random_state`. More exactly, it shows the differences between the folds of one split.
        A plain `cv=5` does not shuffle at all, which does harm if the data are sorted.

  - id: sk-cv-scoring
    objective: sk-cv
    tags: [code, compute, extra]
    type: number
    minutes: 2
    given:
      errors: sample(range(2, 12), 4)
      code: |
        ```python
        scores = cross_val_score(
            model, X, y, cv=4, scoring="neg_mean_squared_error")
        print(scores)  # {{ -(errors^2) }}
        ```
    require: [sqrt(mean(errors^2)) - mean(errors) > 0.1]
    prompt:
      de: |
        Bestimme den RMSE jedes Folds und gib den Mittelwert dieser vier Werte an.

        {{ code }}
      en: |
        Find the RMSE of each fold, and give the mean of those four values.

        {{ code }}
    answer: mean(errors)
    mistakes:
      - {id: no-root, answer: mean(errors^2)}
      - id: sign-kept
        answer: -mean(errors)
        feedback:
          de: Ein RMSE ist nie negativ. Das Minus stammt allein von `neg_`.
          en: An RMSE is never negative. The minus comes from `neg_` alone.
      - id: root-last
        answer: sqrt(mean(errors^2))
        feedback:
          de: Das ist die Wurzel des mittleren MSE. Ziehe hier zuerst in jedem Fold die Wurzel.
          en: That is the root of the mean MSE. Here, take the root in each fold first.
    hint: {de: 'Wofür steht `neg_`?', en: 'What does `neg_` stand for?'}
    explanation:
      de: >
        Damit höher stets besser ist, liefert scikit-learn den MSE mit umgekehrtem Vorzeichen.
        `np.sqrt(-scores)` ergibt {{ errors }}, im Mittel {{ sum(errors) }}/4 = {{ answer }}.
      en: >
        So that higher is always better, scikit-learn returns the MSE with its sign reversed.
        `np.sqrt(-scores)` gives {{ errors }}, with a mean of {{ sum(errors) }}/4 = {{ answer }}.
