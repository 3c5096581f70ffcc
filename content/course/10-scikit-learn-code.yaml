course: regression
topic: scikit-learn

questions:
  - id: sk-split-write-columns
    objective: sk-split
    tags: [code, write-code]
    type: code
    minutes: 3
    use: house-prices
    given:
      houses: table(concat(_columns, ['price']), _area, _rooms, _age, _distance, _price)
    prompt:
      de: >-
        Die Tabelle `houses` enthält vier Features und den Preis `price`. Lege die Features in `X`
        ab, in der Reihenfolge der Tabelle, und das Target in `y`.
      en: >-
        The table `houses` holds four features and the price, `price`. Put the features in `X`, in
        the table's order, and the target in `y`.
    compare: [X, y]
    answer: |
      X = houses.drop(columns='price')
      y = houses['price']
    mistakes:
      - id: target-in-features
        answer: |
          X = houses
          y = houses['price']
        feedback:
          de: >-
            `X` enthält noch den Preis. Das Modell könnte die Lösung einfach ablesen (Data Leakage).
          en: >-
            `X` still holds the price. The model could simply read off the answer (data leakage).
      - id: swapped-roles
        answer: |
          y = houses.drop(columns='price')
          X = houses['price']
        feedback:
          de: >-
            Du hast die Rollen vertauscht: `X` sind die Features, `y` ist das Target.
          en: >-
            You swapped the roles: `X` is the features, and `y` is the target.
    hint:
      de: >-
        `drop(columns=…)` gibt die Tabelle ohne eine Spalte zurück.
      en: >-
        `drop(columns=…)` returns the table without a column.
    explanation:
      de: >-
        scikit-learn erwartet die Features als Tabelle mit einer Zeile pro Fall und das Target als
        einzelne Spalte. `drop` verändert `houses` nicht, deshalb lässt sich `price` danach noch
        auswählen.
      en: >-
        scikit-learn expects the features as a table with one row per case, and the target as a
        single column. `drop` leaves `houses` as it is, so `price` can still be selected afterwards.

  - id: sk-split-write-split
    objective: sk-split
    tags: [code, write-code]
    type: code
    minutes: 3
    use: house-prices
    given:
      X: row_table(_columns, _rows)
      y: _price
    prompt:
      de: >-
        Teile `X` und `y` mit `train_test_split` in `X_train`, `X_test`, `y_train` und `y_test` auf:
        20 % Testdaten, `random_state=42`.
      en: >-
        Split `X` and `y` with `train_test_split` into `X_train`, `X_test`, `y_train` and `y_test`:
        20 % test data, `random_state=42`.
    compare: [X_train, X_test, y_train, y_test]
    answer: |
      from sklearn.model_selection import train_test_split
      X_train, X_test, y_train, y_test = train_test_split(
          X, y, test_size=0.2, random_state=42)
    mistakes:
      - id: split-order
        answer: |
          from sklearn.model_selection import train_test_split
          X_train, y_train, X_test, y_test = train_test_split(
              X, y, test_size=0.2, random_state=42)
        feedback:
          de: >-
            Die Reihenfolge stimmt nicht: Zuerst kommen beide Teile von `X`, dann beide von `y`.
          en: >-
            The order is off: both parts of `X` come first, and then both parts of `y`.
      - id: default-size
        answer: |
          from sklearn.model_selection import train_test_split
          X_train, X_test, y_train, y_test = train_test_split(
              X, y, random_state=42)
        feedback:
          de: Ohne `test_size` werden 25 % zu Testdaten.
          en: Without `test_size`, 25 % become test data.
      - id: swap-sets
        answer: |
          from sklearn.model_selection import train_test_split
          X_train, X_test, y_train, y_test = train_test_split(
              X, y, train_size=0.2, random_state=42)
        feedback:
          de: Du trainierst mit 20 % und testest mit 80 %. Gemeint ist es umgekehrt.
          en: You train on 20 % and test on 80 %. It should be the other way round.
    hint:
      de: Die Funktion steht in `sklearn.model_selection` und gibt vier Werte zurück.
      en: The function is in `sklearn.model_selection`, and returns four values.
    explanation:
      de: >-
        `train_test_split` mischt die Zeilen und teilt `X` und `y` an denselben Stellen.
        `random_state` legt die Mischung fest, sodass jeder Lauf denselben Split ergibt und Modelle
        vergleichbar bleiben.
      en: >-
        `train_test_split` shuffles the rows and cuts `X` and `y` at the same places. `random_state`
        fixes the shuffle, so that every run gives the same split and models stay comparable.

  - id: sk-fit-write-model
    objective: sk-fit
    tags: [code, write-code]
    type: code
    minutes: 3
    use: house-split
    prompt:
      de: Trainiere eine lineare Regression auf den Trainingsdaten und nenne sie `model`.
      en: Fit a linear regression on the training data, and call it `model`.
    compare: [model.coef_, model.intercept_]
    answer: |
      from sklearn.linear_model import LinearRegression
      model = LinearRegression().fit(X_train, y_train)
    mistakes:
      - id: fitted-on-test
        answer: |
          from sklearn.linear_model import LinearRegression
          model = LinearRegression().fit(X_test, y_test)
        feedback:
          de: Du hast das Modell auf den Testdaten trainiert. `fit` bekommt nur die Trainingsdaten.
          en: You fitted the model on the test data. `fit` gets only the training data.
      - id: no-intercept
        answer: |
          from sklearn.linear_model import LinearRegression
          model = LinearRegression(fit_intercept=False).fit(X_train, y_train)
        feedback:
          de: Deinem Modell fehlt die Konstante. Lass `fit_intercept` auf `True`.
          en: Your model has no intercept. Leave `fit_intercept` at `True`.
    hint:
      de: Importiere `LinearRegression` aus `sklearn.linear_model` und rufe `fit` auf.
      en: Import `LinearRegression` from `sklearn.linear_model`, and call `fit`.
    explanation:
      de: >-
        `fit` schätzt die Koeffizienten und gibt das Modell selbst zurück. Danach stehen die
        Steigungen in `model.coef_`, in der Reihenfolge der Spalten, und die Konstante in
        `model.intercept_`.
      en: >-
        `fit` estimates the coefficients and returns the model itself. Afterwards the slopes are in
        `model.coef_`, in the order of the columns, and the intercept is in `model.intercept_`.

  - id: sk-fit-write-predict
    objective: sk-fit
    tags: [code, write-code]
    type: code
    minutes: 3
    use: house-split
    prompt:
      de: >-
        Trainiere eine lineare Regression auf den Trainingsdaten. Lege ihre Vorhersagen für die
        Testdaten in `y_pred` ab.
      en: >-
        Fit a linear regression on the training data. Put its predictions for the test data in
        `y_pred`.
    compare: [y_pred]
    answer: |
      from sklearn.linear_model import LinearRegression
      model = LinearRegression().fit(X_train, y_train)
      y_pred = model.predict(X_test)
    mistakes:
      - id: fitted-on-test
        answer: |
          from sklearn.linear_model import LinearRegression
          model = LinearRegression().fit(X_test, y_test)
          y_pred = model.predict(X_test)
        feedback:
          de: Du hast das Modell auf den Testdaten trainiert. `fit` bekommt nur die Trainingsdaten.
          en: You fitted the model on the test data. `fit` gets only the training data.
      - id: predicted-training
        answer: |
          from sklearn.linear_model import LinearRegression
          model = LinearRegression().fit(X_train, y_train)
          y_pred = model.predict(X_train)
        feedback:
          de: Das sind die Vorhersagen für die Trainingsdaten. `predict` braucht hier `X_test`.
          en: Those are the predictions for the training data. Here `predict` needs `X_test`.
    hint:
      de: >-
        `predict` bekommt nur Features, kein Target.
      en: >-
        `predict` takes only features, and no target.
    explanation:
      de: >-
        `predict` rechnet für jede Zeile $\hat y = a + b_1 x_1 + \dots + b_k x_k$ mit den
        Koeffizienten aus dem Training. `y_test` braucht es erst zum Bewerten.
      en: >-
        For each row, `predict` works out $\hat y = a + b_1 x_1 + \dots + b_k x_k$ with the
        coefficients from training. `y_test` is needed only for scoring.

  - id: sk-fit-write-one-feature
    objective: sk-fit
    tags: [code, write-code]
    reserved: true
    type: code
    minutes: 3
    use: house-prices
    given:
      X: row_table(_columns, _rows)
      y: _price
    prompt:
      de: >-
        Sage den Preis `y` allein aus der Spalte `area` vorher, mit einer linearen Regression auf
        allen Zeilen. Lege die Vorhersage für 120 m² in `price` ab.
      en: >-
        Predict the price `y` from the column `area` alone, with a linear regression on all rows.
        Put the prediction for 120 m² in `price`.
    compare: [price]
    answer: |
      from sklearn.linear_model import LinearRegression
      model = LinearRegression().fit(X[['area']], y)
      price = model.intercept_ + model.coef_[0] * 120
    mistakes:
      - id: no-intercept
        answer: |
          from sklearn.linear_model import LinearRegression
          model = LinearRegression().fit(X[['area']], y)
          price = model.coef_[0] * 120
        feedback:
          de: >-
            Die Konstante fehlt: $\hat y = a + bx$.
          en: >-
            The intercept is missing: $\hat y = a + bx$.
      - id: all-features
        answer: |
          from sklearn.linear_model import LinearRegression
          model = LinearRegression().fit(X, y)
          price = model.intercept_ + model.coef_[0] * 120
        feedback:
          de: Du hast mit allen Features trainiert. Gefragt ist das Modell mit `area` allein.
          en: You fitted all the features. The question asks for the model with `area` alone.
    hint:
      de: >-
        `fit` braucht auch für ein Feature eine Tabelle: `X[['area']]`, mit doppelten Klammern.
      en: >-
        Even for one feature, `fit` needs a table: `X[['area']]`, with double brackets.
    explanation:
      de: >-
        `X['area']` ist eindimensional und wird von `fit` abgelehnt; `X[['area']]` ist eine Tabelle
        mit einer Spalte. Die Vorhersage ist $a + b \cdot 120$. `model.predict([[120]])` ergibt
        dasselbe.
      en: >-
        `X['area']` has one dimension, which `fit` refuses; `X[['area']]` is a table with one
        column. The prediction is $a + b \cdot 120$. `model.predict([[120]])` gives the same.

  - id: sk-score-write-test
    objective: sk-score
    tags: [code, write-code]
    type: code
    minutes: 3
    use: house-split
    prompt:
      de: >-
        Trainiere eine lineare Regression und lege in `score` ab, welches $R^2$ sie auf ungesehenen
        Daten erreicht.
      en: Fit a linear regression, and put in `score` the $R^2$ that it reaches on unseen data.
    compare: [score]
    answer: |
      from sklearn.linear_model import LinearRegression
      model = LinearRegression().fit(X_train, y_train)
      score = model.score(X_test, y_test)
    mistakes:
      - id: training-score
        answer: |
          from sklearn.linear_model import LinearRegression
          model = LinearRegression().fit(X_train, y_train)
          score = model.score(X_train, y_train)
        feedback:
          de: Das ist der Score auf den Trainingsdaten. Bewerte das Modell auf den Testdaten.
          en: That is the score on the training data. Judge the model on the test data.
      - id: fitted-on-test
        answer: |
          from sklearn.linear_model import LinearRegression
          model = LinearRegression().fit(X_test, y_test)
          score = model.score(X_test, y_test)
        feedback:
          de: Du hast das Modell auf den Testdaten trainiert. `fit` bekommt nur die Trainingsdaten.
          en: You fitted the model on the test data. `fit` gets only the training data.
      - id: swapped-arguments
        answer: |
          from sklearn.linear_model import LinearRegression
          from sklearn.metrics import r2_score
          model = LinearRegression().fit(X_train, y_train)
          score = r2_score(model.predict(X_test), y_test)
        feedback:
          de: >-
            `r2_score` erwartet zuerst die wahren Werte, dann die Vorhersagen.
          en: >-
            `r2_score` expects the true values first, and then the predictions.
    hint:
      de: >-
        `score` bekommt Features und wahre Werte und sagt selbst vorher.
      en: >-
        `score` takes features and true values, and does the predicting itself.
    explanation:
      de: >-
        Bei einer Regression ist `model.score(X, y)` dasselbe wie `r2_score(y, model.predict(X))`.
        Nur auf den Testdaten zeigt der Wert, wie gut das Modell generalisiert.
      en: >-
        For a regression, `model.score(X, y)` is the same as `r2_score(y, model.predict(X))`. Only
        on the test data does it show how well the model generalises.

  - id: sk-score-write-gap
    objective: sk-score
    tags: [code, write-code]
    reserved: true
    type: code
    minutes: 3
    use: house-split
    prompt:
      de: >-
        Prüfe eine lineare Regression auf Overfitting: Lege ihr $R^2$ auf den Trainingsdaten in
        `train_score` ab und das auf den Testdaten in `test_score`.
      en: >-
        Check a linear regression for overfitting: put its $R^2$ on the training data in
        `train_score`, and that on the test data in `test_score`.
    compare: [train_score, test_score]
    answer: |
      from sklearn.linear_model import LinearRegression
      model = LinearRegression().fit(X_train, y_train)
      train_score = model.score(X_train, y_train)
      test_score = model.score(X_test, y_test)
    mistakes:
      - id: refitted-on-test
        answer: |
          from sklearn.linear_model import LinearRegression
          model = LinearRegression().fit(X_train, y_train)
          train_score = model.score(X_train, y_train)
          test_score = model.fit(X_test, y_test).score(X_test, y_test)
        feedback:
          de: >-
            Du hast für den Test-Score neu trainiert, auf den Testdaten. Beide Scores gehören zum
            selben Modell.
          en: >-
            For the test score you fitted again, on the test data. Both scores belong to the same
            model.
      - id: fitted-on-test
        answer: |
          from sklearn.linear_model import LinearRegression
          model = LinearRegression().fit(X_test, y_test)
          train_score = model.score(X_train, y_train)
          test_score = model.score(X_test, y_test)
        feedback:
          de: Du hast das Modell auf den Testdaten trainiert. `fit` bekommt nur die Trainingsdaten.
          en: You fitted the model on the test data. `fit` gets only the training data.
    hint:
      de: Einmal `fit`, zweimal `score`.
      en: Call `fit` once, and `score` twice.
    explanation:
      de: >-
        Ein Modell, zwei Bewertungen. Liegt der Test-Score deutlich unter dem Trainings-Score,
        spricht das für Overfitting. Bei nur 15 Testzeilen kann er durch Zufall auch darüber liegen.
      en: >-
        One model, two scores. A test score well below the training score points to overfitting.
        With only 15 test rows, it can also come out higher by chance.

  - id: sk-penalised-write-compare
    objective: sk-penalised
    tags: [code, write-code]
    type: code
    minutes: 4
    use: house-split
    prompt:
      de: >-
        Trainiere Ridge und Lasso, beide mit `alpha=50`, auf den unveränderten Trainingsdaten. Lege
        ihr $R^2$ auf den Testdaten in `ridge_score` und `lasso_score` ab.
      en: >-
        Fit Ridge and Lasso, both with `alpha=50`, on the training data as they are. Put their $R^2$
        on the test data in `ridge_score` and `lasso_score`.
    compare: [ridge_score, lasso_score]
    answer: |
      from sklearn.linear_model import Lasso, Ridge
      ridge = Ridge(alpha=50).fit(X_train, y_train)
      lasso = Lasso(alpha=50).fit(X_train, y_train)
      ridge_score = ridge.score(X_test, y_test)
      lasso_score = lasso.score(X_test, y_test)
    mistakes:
      - id: training-score
        answer: |
          from sklearn.linear_model import Lasso, Ridge
          ridge = Ridge(alpha=50).fit(X_train, y_train)
          lasso = Lasso(alpha=50).fit(X_train, y_train)
          ridge_score = ridge.score(X_train, y_train)
          lasso_score = lasso.score(X_train, y_train)
        feedback:
          de: Das ist der Score auf den Trainingsdaten. Bewerte das Modell auf den Testdaten.
          en: That is the score on the training data. Judge the model on the test data.
      - id: default-alpha
        answer: |
          from sklearn.linear_model import Lasso, Ridge
          ridge = Ridge().fit(X_train, y_train)
          lasso = Lasso().fit(X_train, y_train)
          ridge_score = ridge.score(X_test, y_test)
          lasso_score = lasso.score(X_test, y_test)
        feedback:
          de: Ohne Angabe gilt `alpha=1`. Gefragt ist `alpha=50`.
          en: Without an argument, `alpha` is 1. The question asks for `alpha=50`.
    hint:
      de: Beide stehen in `sklearn.linear_model` und haben `fit` und `score` wie `LinearRegression`.
      en: Both are in `sklearn.linear_model`, and have `fit` and `score` like `LinearRegression`.
    explanation:
      de: >-
        Nur die Klasse ändert sich, der Ablauf bleibt. `alpha` ist die Stärke des Strafterms. Bei
        vier Features und wenig Overfitting liegen beide Scores meist nahe bei dem der linearen
        Regression.
      en: >-
        Only the class changes, and the steps stay. `alpha` is the strength of the penalty. With
        four features and little overfitting, both scores are usually close to that of linear
        regression.

  - id: sk-mask-write-mask
    objective: sk-mask
    tags: [code, write-code]
    type: code
    minutes: 3
    use: sparse-signal
    given:
      X: row_table(_columns, _rows)
      y: _target
    prompt:
      de: >-
        Trainiere `Lasso(alpha=0.5)` auf `X` und `y`. `mask` soll für jede Spalte sagen, ob Lasso
        sie behält, und `X_selected` nur diese Spalten enthalten.
      en: >-
        Fit `Lasso(alpha=0.5)` on `X` and `y`. `mask` should say for each column whether Lasso keeps
        it, and `X_selected` should hold only those columns.
    compare: [mask, X_selected]
    answer: |
      from sklearn.linear_model import Lasso
      model = Lasso(alpha=0.5).fit(X, y)
      mask = model.coef_ != 0
      X_selected = X.loc[:, mask]
    mistakes:
      - id: positive-only
        answer: |
          from sklearn.linear_model import Lasso
          model = Lasso(alpha=0.5).fit(X, y)
          mask = model.coef_ > 0
          X_selected = X.loc[:, mask]
        feedback:
          de: >-
            Mit `> 0` verlierst du die Features mit negativem Koeffizienten. Auch sie sind
            ausgewählt.
          en: With `> 0` you lose the features with a negative coefficient. They are selected too.
      - id: inverted-mask
        answer: |
          from sklearn.linear_model import Lasso
          model = Lasso(alpha=0.5).fit(X, y)
          mask = model.coef_ == 0
          X_selected = X.loc[:, mask]
        feedback:
          de: Das sind die Features, die Lasso verwirft. Behalten werden die mit `coef_ != 0`.
          en: Those are the features that Lasso drops. The ones to keep have `coef_ != 0`.
    hint:
      de: Vergleiche `model.coef_` mit 0. `X.loc[:, mask]` wählt Spalten aus.
      en: Compare `model.coef_` with 0. `X.loc[:, mask]` selects columns.
    explanation:
      de: >-
        Lasso setzt Koeffizienten genau auf 0. `coef_` hat dieselbe Reihenfolge wie `X.columns`,
        deshalb passt der Vergleich als Maske auf die Spalten. `X[mask]` würde Zeilen auswählen.
      en: >-
        Lasso sets coefficients to exactly 0. `coef_` has the order of `X.columns`, so the
        comparison fits the columns as a mask. `X[mask]` would select rows.

  - id: sk-mask-write-refit
    objective: sk-mask
    tags: [code, write-code]
    reserved: true
    type: code
    minutes: 4
    use: sparse-signal
    given:
      X_train: row_table(_columns, _rows[:30])
      X_test: row_table(_columns, _rows[30:])
      y_train: _target[:30]
      y_test: _target[30:]
    prompt:
      de: >-
        Wähle mit `Lasso(alpha=0.5)` auf den Trainingsdaten Features aus. Trainiere eine lineare
        Regression nur mit diesen und lege ihr Test-$R^2$ in `score` ab.
      en: >-
        Select features with `Lasso(alpha=0.5)` on the training data. Fit a linear regression with
        only those, and put its test $R^2$ in `score`.
    compare: [score]
    answer: |
      from sklearn.linear_model import Lasso, LinearRegression
      lasso = Lasso(alpha=0.5).fit(X_train, y_train)
      kept = X_train.columns[lasso.coef_ != 0]
      model = LinearRegression().fit(X_train[kept], y_train)
      score = model.score(X_test[kept], y_test)
    mistakes:
      - id: positive-only
        answer: |
          from sklearn.linear_model import Lasso, LinearRegression
          lasso = Lasso(alpha=0.5).fit(X_train, y_train)
          kept = X_train.columns[lasso.coef_ > 0]
          model = LinearRegression().fit(X_train[kept], y_train)
          score = model.score(X_test[kept], y_test)
        feedback:
          de: >-
            Mit `> 0` verlierst du die Features mit negativem Koeffizienten. Auch sie sind
            ausgewählt.
          en: With `> 0` you lose the features with a negative coefficient. They are selected too.
      - id: training-score
        answer: |
          from sklearn.linear_model import Lasso, LinearRegression
          lasso = Lasso(alpha=0.5).fit(X_train, y_train)
          kept = X_train.columns[lasso.coef_ != 0]
          model = LinearRegression().fit(X_train[kept], y_train)
          score = model.score(X_train[kept], y_train)
        feedback:
          de: Das ist der Score auf den Trainingsdaten. Bewerte das Modell auf den Testdaten.
          en: That is the score on the training data. Judge the model on the test data.
      - id: lasso-score
        answer: |
          from sklearn.linear_model import Lasso, LinearRegression
          lasso = Lasso(alpha=0.5).fit(X_train, y_train)
          kept = X_train.columns[lasso.coef_ != 0]
          model = LinearRegression().fit(X_train[kept], y_train)
          score = lasso.score(X_test, y_test)
        feedback:
          de: Das ist der Score von Lasso selbst. Lasso soll hier nur die Spalten auswählen.
          en: That is Lasso's own score. Here Lasso should only choose the columns.
    hint:
      de: Dieselben Spalten müssen aus `X_train` und aus `X_test` ausgewählt werden.
      en: The same columns must be selected from `X_train` and from `X_test`.
    explanation:
      de: >-
        Lasso dient als Filter. Die lineare Regression schätzt die verbliebenen Koeffizienten danach
        ohne Schrumpfung. Auch die Auswahl gehört zum Training und darf die Testdaten nicht sehen.
      en: >-
        Lasso serves as a filter. The linear regression then estimates the remaining coefficients
        without shrinkage. The selection is part of training too, and must not see the test data.

  - id: sk-cv-write-mean-spread
    objective: sk-cv
    tags: [code, write-code]
    type: code
    minutes: 3
    use: house-prices
    given:
      X: row_table(_columns, _rows)
      y: _price
    prompt:
      de: >-
        Bewerte eine lineare Regression mit `cross_val_score` und `cv=5`. Lege den Mittelwert der
        Scores in `mean` ab und ihre Standardabweichung (wie `np.std`) in `spread`.
      en: >-
        Score a linear regression with `cross_val_score` and `cv=5`. Put the mean of the scores in
        `mean`, and their standard deviation (as `np.std` has it) in `spread`.
    compare: [mean, spread]
    answer: |
      from sklearn.linear_model import LinearRegression
      from sklearn.model_selection import cross_val_score
      scores = cross_val_score(LinearRegression(), X, y, cv=5)
      mean = scores.mean()
      spread = scores.std()
    mistakes:
      - id: variance
        answer: |
          from sklearn.linear_model import LinearRegression
          from sklearn.model_selection import cross_val_score
          scores = cross_val_score(LinearRegression(), X, y, cv=5)
          mean = scores.mean()
          spread = scores.var()
        feedback:
          de: Das ist die Varianz. Die Standardabweichung ist ihre Wurzel.
          en: That is the variance. The standard deviation is its square root.
      - id: ddof
        answer: |
          from sklearn.linear_model import LinearRegression
          from sklearn.model_selection import cross_val_score
          scores = cross_val_score(LinearRegression(), X, y, cv=5)
          mean = scores.mean()
          spread = scores.std(ddof=1)
        feedback:
          de: Du teilst durch $k - 1$, wie pandas. `np.std` teilt durch $k$.
          en: You divide by $k - 1$, as pandas does. `np.std` divides by $k$.
      - id: best-fold
        answer: |
          from sklearn.linear_model import LinearRegression
          from sklearn.model_selection import cross_val_score
          scores = cross_val_score(LinearRegression(), X, y, cv=5)
          mean = scores.max()
          spread = scores.std()
        feedback:
          de: Das ist der beste Fold. Die Leistung schätzt der Mittelwert aller Folds.
          en: That is the best fold. Performance is estimated by the mean of all folds.
    hint:
      de: >-
        `cross_val_score` bekommt ein untrainiertes Modell und alle Daten.
      en: >-
        `cross_val_score` takes an unfitted model and all the data.
    explanation:
      de: >-
        `cross_val_score` teilt selbst auf, trainiert fünfmal und gibt fünf $R^2$-Werte zurück. Der
        Mittelwert schätzt die Leistung; die Standardabweichung zeigt, wie stark sie vom Split
        abhängt.
      en: >-
        `cross_val_score` does the splitting itself, fits five times and returns five values of
        $R^2$. The mean estimates performance; the standard deviation shows how much it depends on
        the split.

  - id: sk-cv-write-rmse
    objective: sk-cv
    tags: [code, write-code]
    type: code
    minutes: 4
    use: house-prices
    given:
      X: row_table(_columns, _rows)
      y: _price
    prompt:
      de: >-
        Bewerte eine lineare Regression mit `cross_val_score` und `cv=5`. `rmse` soll den RMSE jedes
        Folds enthalten, also fünf positive Zahlen.
      en: >-
        Score a linear regression with `cross_val_score` and `cv=5`. `rmse` should hold each fold's
        RMSE, so five positive numbers.
    compare: [rmse]
    answer: |
      from sklearn.linear_model import LinearRegression
      from sklearn.model_selection import cross_val_score
      rmse = -cross_val_score(LinearRegression(), X, y, cv=5,
                              scoring='neg_root_mean_squared_error')
    mistakes:
      - id: negated
        answer: |
          from sklearn.linear_model import LinearRegression
          from sklearn.model_selection import cross_val_score
          rmse = cross_val_score(LinearRegression(), X, y, cv=5,
                                  scoring='neg_root_mean_squared_error')
        feedback:
          de: Die `neg_`-Scores sind negativ. Kehre das Vorzeichen um.
          en: The `neg_` scores are negative. Reverse the sign.
      - id: no-root
        answer: |
          from sklearn.linear_model import LinearRegression
          from sklearn.model_selection import cross_val_score
          rmse = -cross_val_score(LinearRegression(), X, y, cv=5,
                                  scoring='neg_mean_squared_error')
        feedback:
          de: Das ist der MSE. Für den RMSE fehlt noch die Wurzel.
          en: That is the MSE. The RMSE still needs the square root.
      - id: default-scoring
        answer: |
          from sklearn.linear_model import LinearRegression
          from sklearn.model_selection import cross_val_score
          rmse = cross_val_score(LinearRegression(), X, y, cv=5,
                                  scoring=None)
        feedback:
          de: Ohne `scoring` erhältst du $R^2$, nicht den RMSE.
          en: Without `scoring` you get $R^2$, and not the RMSE.
    hint:
      de: Setze `scoring='neg_root_mean_squared_error'`.
      en: Set `scoring='neg_root_mean_squared_error'`.
    explanation:
      de: >-
        In scikit-learn ist ein höherer Score immer besser. Fehlermasse kommen deshalb mit einem
        Minus zurück, das du wieder entfernst.
      en: >-
        In scikit-learn a higher score is always better. So error measures come back with a minus,
        which you take off again.
