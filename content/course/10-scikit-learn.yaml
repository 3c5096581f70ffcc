course: regression
topic: scikit-learn
title: {de: Regression mit scikit-learn, en: Regression with scikit-learn}
objectives:
  sk-split: {de: Daten laden und aufteilen, en: Loading and splitting data}
  sk-fit: {de: Ein Modell trainieren und auslesen, en: Fitting a model and reading it}
  sk-score: {de: Ein Modell mit score bewerten, en: Judging a model with score}
  sk-diagnose: {de: Vorhersagen im Plot prüfen, en: Checking predictions in a plot}
  sk-penalised: {de: Lasso und Ridge im Vergleich, en: Lasso and Ridge compared}
  sk-mask: {de: Features mit Lasso auswählen, en: Selecting features with Lasso}
  sk-cv: {de: Cross Validation mit cross_val_score, en: Cross-validation with cross_val_score}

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
    minutes: 1
    prompt:
      de: Für welches Vorhaben hältst du Testdaten zurück?
      en: For which of these tasks do you hold back test data?
    show: 4
    choices:
      - text:
          de: Vergleichen, welches von drei Modellen am besten vorhersagt
          en: Comparing which of three models predicts best
        correct: true
        feedback:
          de: Fair ist der Vergleich nur an Zeilen, die keines der Modelle kennt.
          en: The comparison is fair only on rows that none of the models knows.
      - text:
          de: Prüfen, ob Overfitting vorliegt
          en: Checking for overfitting
        correct: true
        feedback:
          de: Es zeigt sich erst im Vergleich von Training und Test.
          en: It shows only when you compare training and test.
      - text:
          de: Den Fehler bei künftigen Häusern schätzen
          en: Estimating the error on future houses
        correct: true
        feedback:
          de: Der Trainingsfehler wäre zu optimistisch.
          en: The training error would be too optimistic.
      - text:
          de: Messen, ob ein weiteres Feature die Vorhersage verbessert
          en: Measuring whether one more feature improves prediction
        correct: true
        feedback:
          de: Im Training sinkt R² durch ein weiteres Feature nie, auch wenn es nutzlos ist.
          en: In training, one more feature never lowers R², even if it is useless.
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
      - text: {de: Das Target als Histogramm zeichnen, en: Drawing a histogram of the target}
        feedback:
          de: Dabei wird kein Modell trainiert oder bewertet.
          en: No model is trained or judged there.
      - text:
          de: Die Steigung eines trainierten Modells ablesen
          en: Reading off the slope of a fitted model
        feedback:
          de: Sie steht in `coef_`. Bewertet wird dabei nichts.
          en: It is in `coef_`. Nothing is being judged.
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
    minutes: 1
    prompt:
      de: Was gilt für `train_test_split(X, y, random_state=42)`?
      en: What holds for `train_test_split(X, y, random_state=42)`?
    show: 4
    choices:
      - text:
          de: Dieselben Daten werden immer gleich aufgeteilt.
          en: The same data are always split in the same way.
        correct: true
        feedback:
          de: Der feste Startwert macht den Zufall wiederholbar.
          en: The fixed seed makes the randomness repeatable.
      - text:
          de: Die Zeilen werden vor dem Aufteilen gemischt.
          en: The rows are shuffled before they are split.
        correct: true
        feedback:
          de: Abschalten würde das erst `shuffle=False`.
          en: It takes `shuffle=False` to turn that off.
      - text:
          de: Mit 7 statt 42 kann der Test-Score anders ausfallen.
          en: With 7 instead of 42, the test score can differ.
        correct: true
        feedback:
          de: Dann landen andere Zeilen im Test.
          en: Other rows then land in the test set.
      - text:
          de: Jede Zeile von `X` behält ihren Wert aus `y`.
          en: Each row of `X` keeps its value from `y`.
        correct: true
        feedback:
          de: Beide werden auf dieselbe Weise gemischt und geteilt.
          en: Both are shuffled and split in the same way.
      - text: {de: 42 % der Zeilen kommen in den Test., en: 42% of the rows go into the test set.}
        feedback:
          de: Den Anteil bestimmt `test_size`. Ohne Angabe sind es 25 %.
          en: The share is set by `test_size`. By default it is 25%.
      - text:
          de: Die beste von 42 Aufteilungen wird gewählt.
          en: The best of 42 splits is chosen.
        feedback:
          de: Es gibt nur eine Aufteilung, und keine Zahl ist besser als eine andere.
          en: There is just one split, and no number is better than another.
      - text:
          de: Eine Zeile kann in Training und Test zugleich landen.
          en: A row can land in both the training and the test set.
        feedback:
          de: Jede Zeile kommt in genau einen der beiden Teile.
          en: Each row goes into exactly one of the two parts.
      - text:
          de: Die Features werden dabei auch standardisiert.
          en: The features are standardised along the way.
        feedback:
          de: Die Funktion teilt nur auf. Die Werte bleiben, wie sie sind.
          en: The function just splits. The values stay as they are.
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
              de: Das Target `price` gehört nicht zu `X`.
              en: The target `price` is not part of `X`.
    hint:
      de: Welcher Schritt ändert die Zahl der Spalten, welcher die der Zeilen?
      en: Which step changes the number of columns, and which the number of rows?
    explanation:
      de: >
        `X` enthält alle Spalten ausser dem Target: {{ width }} − 1 = {{ columns }}.
        Aufgeteilt werden nur die Zeilen. Ins Training kommen {{ n }} · {{ 1 - share }} =
        {{ rows }}.
      en: >
        `X` holds every column but the target: {{ width }} − 1 = {{ columns }}. Only the rows are
        split, and training gets {{ n }} · {{ 1 - share }} = {{ rows }} of them.

  - id: sk-split-unpack
    objective: sk-split
    tags: [code]
    type: choice
    minutes: 1
    prompt:
      de: Wo erhält jede Variable das, was ihr Name verspricht?
      en: Where does each variable get what its name promises?
    show: 3
    choices:
      - text: '`X_train, X_test, y_train, y_test = train_test_split(X, y)`'
        correct: true
        feedback:
          de: 'Das ist die übliche Form: zuerst beide Teile von `X`, dann beide von `y`.'
          en: 'This is the usual form: both parts of `X` first, and then both of `y`.'
      - text: '`y_train, y_test, X_train, X_test = train_test_split(y, X)`'
        correct: true
        feedback:
          de: Hier ist `y` das erste Argument, also kommen seine Teile zuerst.
          en: Here `y` is the first argument, so its parts come first.
      - text: '`X_train, X_test = train_test_split(X)`'
        correct: true
        feedback:
          de: Ein Argument ergibt zwei Teile, das Training zuerst.
          en: One argument gives two parts, training first.
      - text: '`X_train, y_train, X_test, y_test = train_test_split(X, y)`'
        feedback:
          de: Das läuft zunächst, aber in `y_train` stünden die Features der Testzeilen.
          en: That runs at first, but `y_train` would hold the features of the test rows.
      - text: '`y_test, y_train, X_test, X_train = train_test_split(y, X)`'
        feedback:
          de: Der Trainingsteil kommt zuerst. So würdest du auf dem kleinen Teil trainieren.
          en: The training part comes first. This way you would train on the small part.
      - text: '`X_train, y_train = train_test_split(X)`'
        feedback:
          de: Beide Teile stammen aus `X`. In `y_train` stünden die Testzeilen.
          en: Both parts come from `X`. `y_train` would hold the test rows.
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
      - ['`model.intercept_`', {de: 'ŷ, wenn alle Features 0 sind', en: ŷ when every feature is 0}]
      - ['`model.coef_`', {de: eine Steigung pro Feature, en: one slope for each feature}]
    spare: [{de: eine Korrelation pro Feature, en: one correlation for each feature}]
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
        `coef_` steht in der Reihenfolge von `X.columns`: {{ cols.name }}. Multipliziere jedes
        Gewicht mit dem Wert seines Features und addiere die Konstante:

        $$\hat y = {{ a }} + {{ terms('#1 \cdot #2', cols.b, cols.x) }} = {{ answer }}$$
      en: |
        `coef_` is in the order of `X.columns`: {{ cols.name }}. Multiply each coefficient by the
        value of its feature, and add the intercept:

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
    minutes: 1
    prompt:
      de: >-
        `model` ist eine trainierte `LinearRegression`. Was gilt für `model.score(X_test, y_test)`?
      en: '`model` is a fitted `LinearRegression`. What holds for `model.score(X_test, y_test)`?'
    show: 4
    choices:
      - text:
          de: Es ergibt `r2_score(y_test, model.predict(X_test))`
          en: It gives `r2_score(y_test, model.predict(X_test))`
        correct: true
        feedback: {de: Die wahren Werte kommen dabei zuerst., en: The true values come first there.}
      - text: {de: Das Ergebnis kann negativ sein, en: The result can be negative}
        correct: true
        feedback:
          de: Dann ist das Modell schlechter als der Mittelwert der Testdaten.
          en: The model is then worse than the mean of the test data.
      - text: {de: Der bestmögliche Wert ist 1, en: The best possible value is 1}
        correct: true
        feedback: {de: Dann stimmt jede Vorhersage genau., en: Every prediction is then exact.}
      - text:
          de: Du brauchst vorher nicht selbst `predict` aufzurufen
          en: You need not call `predict` yourself first
        correct: true
        feedback:
          de: '`score` erhält die Features und sagt selbst vorher.'
          en: '`score` takes the features and makes the predictions itself.'
      - text: {de: Es liefert einen Wert pro Testzeile, en: It gives one value for each test row}
        feedback:
          de: Das tut `predict`. `score` fasst alle Zeilen in einer Zahl zusammen.
          en: That is what `predict` does. `score` sums up all rows in one number.
      - text:
          de: Das Ergebnis hat die Einheit von `y_test`
          en: The result has the unit of `y_test`
        feedback:
          de: Das gilt für MAE und RMSE. R² hat keine Einheit.
          en: That holds for the MAE and the RMSE. R² has no unit.
      - text:
          de: Das Modell lernt dabei aus den Testdaten dazu
          en: The model goes on learning from the test data
        feedback: {de: Nur `fit` verändert das Modell., en: Only `fit` changes the model.}
      - text:
          de: Vertauschst du die beiden Argumente, kommt dasselbe heraus
          en: Swapping the two arguments gives the same result
        feedback:
          de: Das erste Argument muss die Features enthalten, das zweite die wahren Werte.
          en: The first argument must hold the features, and the second the true values.
    explanation:
      de: >-
        `score` erhält die Features, sagt selbst vorher und vergleicht mit den wahren Werten. Das
        Modul sagt, `score` sei R². Das gilt für Regressionsmodelle; ein Klassifikator liefert die
        Accuracy. In der Prüfung: «Bei einer Regression liefert `score` das Bestimmtheitsmass R².»
      en: >-
        `score` takes the features, makes the predictions itself and compares them with the true
        values. The module says that `score` is R². That holds for regression models; a classifier
        returns the accuracy. In the exam, write: "For a regression, `score` returns the coefficient
        of determination R²."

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
        den Testdaten, deren Mittelwert {{ mean(y) }} ist. Es vergleicht die Fehlerquadratsumme
        (SSE) des Modells mit der dieses Mittelwerts (SST).

        $\mathrm{SSE} = {{ terms('#1^2', y - yhat) }} = {{ sse(y, yhat) }}$

        $\mathrm{SST} = {{ terms('#1^2', y - mean(y)) }} = {{ sxx(y) }}$

        $R^2 = 1 - {{ sse(y, yhat) }}/{{ sxx(y) }} \approx {{ fixed(answer) }}$
      en: |
        The model is ŷ = {{ a }} + {{ b }}x and predicts {{ yhat }}. `score` returns R² on the
        test data, whose mean is {{ mean(y) }}. It compares the model's sum of squared errors (SSE)
        with that of this mean (SST).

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
    minutes: 1
    prompt:
      de: >
        Eine `LinearRegression` schätzt Hauspreise in Melbourne aus 23 Features (18 393 Zeilen).
        Auf den Testdaten ergibt `score` etwa 0,56. Was heisst das?
      en: >
        A `LinearRegression` estimates Melbourne house prices from 23 features (18,393 rows).
        On the test data, `score` is about 0.56. What does that mean?
    show: 4
    choices:
      - text:
          de: Das Modell erklärt etwa 56 % der Varianz der Preise.
          en: The model explains about 56% of the variance in prices.
        correct: true
        feedback:
          de: '`score` liefert R², den erklärten Anteil der Varianz.'
          en: '`score` returns R², the share of variance explained.'
      - text:
          de: Das Modell ist besser, als stets den mittleren Preis zu nennen.
          en: The model does better than always naming the mean price.
        correct: true
        feedback: {de: Der Mittelwert hätte R² = 0., en: The mean would have R² = 0.}
      - text:
          de: Den RMSE verrät das allein nicht.
          en: This alone does not give the RMSE.
        correct: true
        feedback:
          de: Dazu brauchst du auch die Streuung der Preise.
          en: For that you also need the spread of the prices.
      - text:
          de: Einzelne Preise können trotzdem weit verfehlt werden.
          en: Single prices can still be missed by far.
        correct: true
        feedback:
          de: R² fasst alle Fehler zusammen und zeigt keinen einzelnen.
          en: R² sums up all the errors, and shows no single one.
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
          de: Etwa 56 % der Features sind signifikant.
          en: About 56% of the features are significant.
        feedback:
          de: R² bewertet die Vorhersagen insgesamt, nicht einzelne Features.
          en: R² judges the predictions as a whole, not single features.
      - text:
          de: Der Zusammenhang ist damit als linear nachgewiesen.
          en: The relationship is thereby shown to be linear.
        feedback:
          de: Ein Bogen zeigt sich erst im Plot, nicht in R².
          en: A bend shows in a plot, not in R².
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
      de: Ein lineares Modell sagt ganz links Preise unter 0 vorher. Was stimmt? {{ plot }}
      en: On the far left, a linear model predicts prices below 0. What is true? {{ plot }}
    show: 4
    choices:
      - text: {de: Seine Gleichung kennt keine Untergrenze., en: Its equation has no lower limit.}
        correct: true
        feedback:
          de: Eine Summe aus Konstante und gewichteten Features kann jeden Wert annehmen.
          en: A sum of an intercept and weighted features can take any value.
      - text:
          de: Es unterschätzt die billigsten Häuser.
          en: It underestimates the cheapest houses.
        correct: true
        feedback:
          de: Ganz links liegen die Punkte unter der Geraden.
          en: On the far left, the points lie below the line.
      - text:
          de: Ein Modell für ln(Preis) ergäbe zurückgerechnet positive Preise.
          en: Transformed back, a model of ln(price) would give positive prices.
        correct: true
        feedback: {de: exp ist für jeden Wert positiv., en: exp is positive for every value.}
      - text:
          de: Auch die teuersten Häuser schätzt es zu tief.
          en: Its estimates for the dearest houses are too low as well.
        correct: true
        feedback:
          de: Ganz rechts liegen die Punkte unter der Geraden.
          en: On the far right, the points lie below the line.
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
      - text:
          de: Ein Strafterm wie bei Ridge schliesst negative Vorhersagen aus.
          en: A penalty such as Ridge's rules out negative predictions.
        feedback:
          de: Er verkleinert die Koeffizienten. Das Modell bleibt linear.
          en: It shrinks the coefficients. The model stays linear.
    explanation:
      de: >
        $a + \sum b_j x_j$ kann jeden Wert annehmen, bei extremen Features auch einen negativen.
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
        Preise zeigt einen Bogen und negative Preise. Was ist sinnvoll?
      en: >
        A linear model of house prices reaches R² ≈ 0.56. The plot of predicted against true
        prices shows a bend and negative prices. What makes sense?
    show: 4
    choices:
      - text: {de: Die Daten auf Extremwerte prüfen, en: Check the data for extreme values}
        correct: true
        feedback:
          de: Wenige extreme Häuser können die Gleichung zu sich ziehen.
          en: A few extreme houses can pull the equation towards them.
      - text:
          de: Nach stark korrelierten Features suchen
          en: Look for strongly correlated features
        correct: true
        feedback:
          de: Sie machen die Koeffizienten instabil.
          en: They make the coefficients unstable.
      - text:
          de: In Scatterplots prüfen, ob die Zusammenhänge linear sind
          en: Check in scatter plots whether the relationships are linear
        correct: true
        feedback: {de: Ein Bogen deutet auf Nichtlinearität., en: A bend points to nonlinearity.}
      - text:
          de: Ein Modell für den logarithmierten Preis ausprobieren
          en: Try a model of the log of the price
        correct: true
        feedback:
          de: Das kann den Bogen mildern, und zurückgerechnet ist jeder Preis positiv.
          en: That can ease the bend, and every price is positive once transformed back.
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
      - text:
          de: Den Preis selbst unter die Features aufnehmen
          en: Add the price itself to the features
        feedback:
          de: Das ist Data Leakage. Im Einsatz ist der Preis unbekannt.
          en: That is data leakage. In use, the price is unknown.
      - text:
          de: Die Preise in Tausend angeben, damit der Bogen verschwindet
          en: Give the prices in thousands, so that the bend goes away
        feedback:
          de: Eine andere Einheit ändert nur die Achsen, nicht die Form.
          en: Another unit changes the axes, not the shape.
    explanation:
      de: >
        Prüfe die Voraussetzungen: Extremwerte ziehen die Gleichung zu sich, korrelierte Features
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
    minutes: 1
    prompt:
      de: >
        Auf denselben Hauspreisdaten erreichen `LinearRegression()`, `Lasso()` und `Ridge()` im
        Test alle R² ≈ 0,56. Was stimmt?
      en: >
        On the same house prices, `LinearRegression()`, `Lasso()` and `Ridge()` all reach a test
        R² of about 0.56. What is true?
    show: 4
    choices:
      - text:
          de: Mit diesem alpha verbessert der Strafterm die Vorhersage hier nicht.
          en: With this alpha, the penalty does not improve the predictions here.
        correct: true
        feedback:
          de: Alle drei sind im Test praktisch gleich gut.
          en: All three do practically equally well in the test.
      - text: {de: Lasso und Ridge liefen mit `alpha=1`., en: Lasso and Ridge ran with `alpha=1`.}
        correct: true
        feedback: {de: Das ist bei beiden der Standardwert., en: That is the default for both.}
      - text:
          de: Mit grösserem alpha kann Lasso zur Variablenselektion dienen.
          en: With a larger alpha, Lasso can serve to select features.
        correct: true
        feedback:
          de: Dann setzt es Koeffizienten auf genau 0.
          en: It then sets coefficients to exactly 0.
      - text:
          de: Die drei Modelle haben im Test etwa denselben RMSE.
          en: The three models have about the same test RMSE.
        correct: true
        feedback:
          de: Auf denselben Testdaten bedeutet gleiches R² gleiche Fehlerquadratsumme.
          en: On the same test data, equal R² means an equal sum of squared errors.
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
          de: Alle drei sind linear. Andere Features oder Modelle können besser sein.
          en: All three are linear. Other features or models may do better.
      - text:
          de: Je grösser alpha, desto höher wird R².
          en: The larger alpha is, the higher R² gets.
        feedback:
          de: Eine zu starke Strafe führt zu Underfitting.
          en: Too strong a penalty leads to underfitting.
    explanation:
      de: >
        Als reine Vorhersagemodelle bringen Lasso und Ridge hier keinen Gewinn. Ein Strafterm hilft
        vor allem gegen Overfitting, und das ist bei vielen Zeilen und wenigen Features gering.
        Lasso kann trotzdem nützen, um mit grösserem alpha Features auszuwählen.
      en: >
        Purely as predictors, Lasso and Ridge gain nothing here. A penalty mainly helps against
        overfitting, and there is little of that with many rows and few features. Lasso can still
        be of use for selecting features, with a larger alpha.

  - id: sk-penalised-loop
    objective: sk-penalised
    tags: [code]
    type: choice
    minutes: 1.5
    given:
      models: shuffle(['LinearRegression()', 'Lasso()', 'Lasso(alpha=10**12)'])
      code: |
        ```python
        for model in [{{ models[0] }}, {{ models[1] }}, {{ models[2] }}]:
            model.fit(X_train, y_train)
            print(round(model.score(X_test, y_test), 2))
        ```
    prompt:
      de: |
        `y` enthält Hauspreise um 1 Million Franken, und es gibt viel mehr Zeilen als Features.
        Welche drei Werte gibt der Code am ehesten aus?

        {{ code }}
      en: |
        `y` holds house prices of around a million francs, and there are far more rows than
        features. Which three values is the code most likely to print?

        {{ code }}
    multiple: false
    choices:
      - text: '`-0.0  0.64  0.64`'
        correct: models[0] == 'Lasso(alpha=10**12)'
        feedback:
          de: Auf 0 fällt R² nur bei dem Modell, dem die Strafe alle Steigungen nimmt.
          en: R² falls to 0 only for the model whose penalty takes away every slope.
      - text: '`0.64  -0.0  0.64`'
        correct: models[1] == 'Lasso(alpha=10**12)'
        feedback:
          de: Auf 0 fällt R² nur bei dem Modell, dem die Strafe alle Steigungen nimmt.
          en: R² falls to 0 only for the model whose penalty takes away every slope.
      - text: '`0.64  0.64  -0.0`'
        correct: models[2] == 'Lasso(alpha=10**12)'
        feedback:
          de: Auf 0 fällt R² nur bei dem Modell, dem die Strafe alle Steigungen nimmt.
          en: R² falls to 0 only for the model whose penalty takes away every slope.
      - text: '`0.64  0.64  0.64`'
        feedback:
          de: Ein so riesiges alpha setzt alle Koeffizienten auf 0.
          en: So huge an alpha sets every coefficient to 0.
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
            Das sind die entfernten Features. Die Maske ist `True`, wo der Koeffizient nicht 0 ist.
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
        Features, die das Modell ausgewählt hat?
      en: >
        `lasso` was fitted on the DataFrame `X`. Which expression always names exactly the
        features that the model has selected?
    multiple: false
    show: 4
    choices:
      - text: '`X.columns[lasso.coef_ != 0]`'
        correct: true
        feedback:
          de: Die Maske ist `True`, wo der Koeffizient nicht 0 ist.
          en: The mask is `True` where the coefficient is not 0.
      - text: '`X.columns[np.abs(lasso.coef_) > 0]`'
        correct: true
        feedback:
          de: Der Betrag erfasst positive und negative Koeffizienten.
          en: The absolute value catches both positive and negative coefficients.
      - text: '`X.loc[:, lasso.coef_ != 0].columns`'
        correct: true
        feedback:
          de: Das filtert zuerst die Spalten und nennt dann ihre Namen.
          en: That filters the columns first, and then gives their names.
      - text: '`X.columns[~(lasso.coef_ == 0)]`'
        correct: true
        feedback:
          de: '`~` kehrt die Maske der entfernten Features um.'
          en: '`~` inverts the mask of the dropped features.'
      - text: '`X.columns[lasso.coef_ > 0]`'
        feedback:
          de: So fehlen die Features mit negativem Koeffizienten, etwa das Alter eines Hauses.
          en: That misses the features with a negative coefficient, such as the age of a house.
      - text: '`X.columns[lasso.coef_ == 0]`'
        feedback: {de: Das sind die entfernten Features., en: Those are the dropped features.}
      - text: '`X.columns[lasso.coef_ < 0.05]`'
        feedback:
          de: '`coef_` enthält Koeffizienten, keine p-Werte.'
          en: '`coef_` holds coefficients, not p-values.'
      - text: '`X.loc[:, lasso.coef_ >= 0].columns`'
        feedback:
          de: So fehlen die negativen Koeffizienten, und die Nullen bleiben drin.
          en: That misses the negative coefficients, and keeps the zeros.
      - text: '`X.columns[np.abs(lasso.coef_) >= 0]`'
        feedback:
          de: Das gilt für jeden Koeffizienten, auch für 0.
          en: That holds for every coefficient, 0 included.
    explanation:
      de: >
        Lasso entfernt ein Feature, indem es seinen Koeffizienten auf genau 0 setzt. Weil `coef_`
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
    require: ['0 < path.count[i] < path.count[i - 1]']
    prompt:
      de: >-
        Lasso-Koeffizienten für vier Werte von alpha: {{ path }} Du erhöhst α von
        {{ path.alphas[i - 1] }} auf {{ path.alphas[i] }}. Welche Features fallen dadurch neu aus
        der Auswahl? Mehrere Antworten können stimmen.
      en: >-
        Lasso coefficients for four values of alpha: {{ path }} You raise α from
        {{ path.alphas[i - 1] }} to {{ path.alphas[i] }}. Which features newly drop out of the
        selection? Several answers may be right.
    shuffle: false
    choices:
      - each: row in path.rows
        text: '{{ row.name }}'
        correct: row.b[i - 1] != 0 and row.b[i] == 0
        feedback:
          de: Der Koeffizient ist vorher {{ row.b[i - 1] }} und nachher {{ row.b[i] }}.
          en: The coefficient is {{ row.b[i - 1] }} before, and {{ row.b[i] }} after.
    explanation:
      de: >-
        Ein Feature fällt heraus, wenn sein Koeffizient genau 0 wird; blosses Schrumpfen genügt
        nicht. Vorher behält die Maske `coef_ != 0` {{ path.kept[i - 1] }}, nachher noch
        {{ path.kept[i] }}.
      en: >-
        A feature drops out when its coefficient becomes exactly 0; merely shrinking is not enough.
        Before, the mask `coef_ != 0` keeps {{ path.kept[i - 1] }}, and afterwards just
        {{ path.kept[i] }}.

  - id: sk-mask-housing
    objective: sk-mask
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: >
        Bei Hauspreisen behält `Lasso(alpha=10000)` 7 von 23 Features: Zimmer, Badezimmer,
        Parkplätze, logarithmierte Grundstücksfläche, Wochentag und je einen Dummy für
        Verkaufsart und Region. Was stimmt?
      en: >
        For house prices, `Lasso(alpha=10000)` keeps 7 of 23 features: rooms, bathrooms, parking,
        log land size, weekday, and one dummy each for sale method and region. What is true?
    show: 4
    choices:
      - text:
          de: Das Modell ist leichter zu lesen als das volle
          en: The model is easier to read than the full one
        correct: true
        feedback:
          de: Es sind 7 Gewichte zu deuten statt 23.
          en: There are 7 coefficients to interpret instead of 23.
      - text: {de: 16 Koeffizienten sind genau 0, en: 16 coefficients are exactly 0}
        correct: true
        feedback: {de: So entfernt Lasso ein Feature., en: That is how Lasso drops a feature.}
      - text:
          de: Mit einem anderen alpha kann die Auswahl anders ausfallen
          en: With another alpha, the selection can differ
        correct: true
        feedback:
          de: Je stärker die Strafe, desto weniger Features bleiben in der Regel.
          en: The stronger the penalty, the fewer features remain as a rule.
      - text:
          de: Die Einheiten der Features beeinflussen, welche bleiben
          en: The units of the features affect which of them remain
        correct: true
        feedback:
          de: Die Strafe trifft die Koeffizienten, und deren Grösse hängt von der Einheit ab.
          en: The penalty hits the coefficients, whose size depends on the unit.
      - text:
          de: Die 7 sind als Ursachen des Preises nachgewiesen
          en: The 7 are proven to be causes of the price
        feedback:
          de: Auch ein ausgewähltes Feature zeigt nur einen Zusammenhang.
          en: Even a selected feature shows only an association.
      - text:
          de: Ein entferntes Feature kann nicht mit dem Preis korrelieren
          en: A dropped feature cannot correlate with the price
        feedback:
          de: Von korrelierten Features behält Lasso oft eines, obwohl alle Information tragen.
          en: Of correlated features Lasso often keeps one, although all carry information.
      - text:
          de: R² ist im Test sicher höher als mit allen 23
          en: The test R² is sure to be higher than with all 23
        feedback:
          de: Mit weniger Features kann R² auch sinken. Das musst du messen.
          en: With fewer features, R² can also fall. You have to measure it.
      - text:
          de: Lasso hat die Features nach ihren p-Werten ausgewählt
          en: Lasso chose the features by their p-values
        feedback:
          de: Lasso testet nichts. Die Nullen entstehen durch den Strafterm.
          en: Lasso tests nothing. The zeros come from the penalty.
    explanation:
      de: >
        Der Nutzen von Lasso liegt hier in der Auswahl: 7 Features sind leichter zu erheben und zu
        erklären als 23. Welche übrig bleiben, hängt von alpha und von den Einheiten der Features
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
        Welche Funktion aus `sklearn.model_selection` führt eine Cross Validation durch und gibt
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
        `X` hat {{ n }} Zeilen und 3 Features.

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
        multiple: false
        show: 4
        choices:
          - text: {de: R² auf dem ersten Test-Fold, en: The R² on the first test fold}
            correct: true
            feedback:
              de: Ohne `scoring` gilt der `score` des Modells, also R².
              en: Without `scoring`, the model's own `score` is used, which is R².
          - text:
              de: Ein Score auf ungesehenen Zeilen
              en: A score on unseen rows
            correct: true
            feedback:
              de: Bewertet wird der zurückgehaltene Fold.
              en: It is the fold held back that is scored.
          - text:
              de: Eine Zahl ohne Einheit, höchstens 1
              en: A number with no unit, 1 at most
            correct: true
            feedback: {de: Es ist ein R²., en: It is an R².}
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
          - text:
              de: Der Koeffizient des ersten Features
              en: The coefficient of the first feature
            feedback:
              de: Das Array enthält Scores. Die Modelle selbst werden verworfen.
              en: The array holds scores. The models themselves are discarded.
          - text:
              de: Ein Fehler, der möglichst klein sein soll
              en: An error that should be as small as possible
            feedback:
              de: Bei einem Score ist höher besser.
              en: With a score, higher is better.
    hint:
      de: Welches Argument legt die Zahl der Folds fest, und was gilt ohne Angabe?
      en: Which argument sets the number of folds, and what is its default?
    explanation:
      de: >-
        Das Array hat einen Test-Score pro Fold, hier {{ folds }}, und bei Regressionsmodellen ist
        das R². Das Modul sagt, `kfold` sei standardmässig 5. Die Zahl stimmt, aber das Argument
        heisst `cv`: `kfold=5` löst einen `TypeError` aus. In der Prüfung: «Standard sind 5 Folds»,
        im Code `cv=5`.
      en: >-
        The array has one test score per fold, here {{ folds }}, and for a regression model that is
        R². The module says that `kfold` defaults to 5. The number is right, but the argument is
        called `cv`: `kfold=5` raises a `TypeError`. In the exam, write "the default is 5 folds",
        and `cv=5` in code.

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
    spare: [{de: das wichtigste Feature, en: the most important feature}]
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
        Der Mittelwert ist {{ m }}. Quadriere die Abweichungen davon, mittle, und ziehe die Wurzel:

        $$\sqrt{\frac{{{ terms('#1^2', d) }}}{3}} \approx {{ fixed(answer, 3) }}$$

        pandas teilt durch 2 statt 3 und erhielte {{ fixed(sd(scores), 3) }}.
      en: |
        The mean is {{ m }}. Square the deviations from it, average, and take the root:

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
        Was gilt für diesen Code?

        {{ code }}
      en: |
        What is true of this code?

        {{ code }}
    show: 4
    choices:
      - text:
          de: '`first` und `second` sind gleich.'
          en: '`first` and `second` are equal.'
        correct: true
        feedback:
          de: Mit festem `random_state` wird beide Male gleich gemischt.
          en: With a fixed `random_state`, the shuffle is the same both times.
      - text: {de: Insgesamt werden zehn Modelle trainiert., en: Ten models are fitted in all.}
        correct: true
        feedback:
          de: Jeder der beiden Aufrufe trainiert eines pro Fold.
          en: Each of the two calls fits one per fold.
      - text:
          de: Ein anderer `random_state` ergäbe meist andere Scores.
          en: Another `random_state` would usually give other scores.
        correct: true
        feedback:
          de: Dann landen andere Zeilen in den Folds.
          en: Other rows then land in the folds.
      - text:
          de: Jede Zeile wird pro Aufruf genau einmal getestet.
          en: Each row is tested exactly once per call.
        correct: true
        feedback:
          de: Gemischt wird vor dem Aufteilen, und die Folds überlappen sich nicht.
          en: The shuffle comes before the split, and the folds do not overlap.
      - text:
          de: 'Die Standardabweichung `np.std(first)` muss 0 sein.'
          en: 'The standard deviation `np.std(first)` must be 0.'
        feedback:
          de: Jeder Fold testet andere Zeilen, deshalb unterscheiden sich die fünf Scores.
          en: Each fold tests different rows, so the five scores differ.
      - text:
          de: Das Modell lernt von Fold zu Fold dazu.
          en: The model keeps learning from fold to fold.
        feedback:
          de: Jeder Durchlauf beginnt mit einem untrainierten Modell.
          en: Every round starts from an unfitted model.
      - text:
          de: '`first` enthält sieben Scores.'
          en: '`first` holds seven scores.'
        feedback:
          de: Es sind fünf, einer pro Fold. 7 ist der Startwert des Zufalls.
          en: There are five, one per fold. 7 is the random seed.
      - text:
          de: Mit `cv=5` statt `cv=folds` würden die Zeilen ebenfalls gemischt.
          en: With `cv=5` instead of `cv=folds`, the rows would be shuffled too.
        feedback:
          de: Eine blosse Zahl teilt die Zeilen in ihrer Reihenfolge auf.
          en: A plain number splits the rows in their order.
    explanation:
      de: >-
        `random_state` legt die Folds fest; mit blossem `cv=5` wird gar nicht gemischt. Das Modul
        sagt, die Standardabweichung zeige den Einfluss von `random_state`. Genau zeigt sie die
        Unterschiede zwischen den Folds einer Aufteilung. In der Prüfung: «Je kleiner die
        Standardabweichung, desto weniger hängt der Score von der Aufteilung ab.»
      en: >-
        `random_state` fixes the folds; a plain `cv=5` does not shuffle at all. The module says that
        the standard deviation shows the influence of `random_state`. Strictly, it shows the
        differences between the folds of one split. In the exam, write: "The smaller the standard
        deviation, the less the score depends on the split."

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
