course: regression
topic: cross-validation

questions:
  - id: cv-steps-write-shuffled
    objective: cv-steps
    tags: [code, write-code]
    type: code
    minutes: 3
    use: house-prices
    given:
      X: row_table(_columns, _rows)
      y: _price
    prompt:
      de: >-
        Bewerte eine lineare Regression mit 4 gemischten Folds (`KFold`, `random_state=1`). Lege die
        vier $R^2$-Werte in `scores` ab.
      en: >-
        Score a linear regression with 4 shuffled folds (`KFold`, `random_state=1`). Put the four
        values of $R^2$ in `scores`.
    compare: [scores]
    answer: |
      from sklearn.linear_model import LinearRegression
      from sklearn.model_selection import KFold, cross_val_score
      folds = KFold(n_splits=4, shuffle=True, random_state=1)
      scores = cross_val_score(LinearRegression(), X, y, cv=folds)
    mistakes:
      - id: not-shuffled
        answer: |
          from sklearn.linear_model import LinearRegression
          from sklearn.model_selection import KFold, cross_val_score
          folds = KFold(n_splits=4, shuffle=True, random_state=1)
          scores = cross_val_score(LinearRegression(), X, y, cv=4)
        feedback:
          de: Mit einer Zahl für `cv` wird nicht gemischt. Übergib das `KFold`-Objekt.
          en: With a number for `cv`, nothing is shuffled. Pass the `KFold` object.
      - id: default-folds
        answer: |
          from sklearn.linear_model import LinearRegression
          from sklearn.model_selection import KFold, cross_val_score
          folds = KFold(shuffle=True, random_state=1)
          scores = cross_val_score(LinearRegression(), X, y, cv=folds)
        feedback:
          de: Ohne `n_splits` sind es 5 Folds.
          en: Without `n_splits` there are 5 folds.
    hint:
      de: >-
        `cv` nimmt auch ein `KFold`-Objekt. `random_state` braucht `shuffle=True`.
      en: >-
        `cv` also takes a `KFold` object. `random_state` needs `shuffle=True`.
    explanation:
      de: >-
        Jeder Fold ist einmal Testmenge, die anderen drei trainieren. Mischen ist wichtig, wenn die
        Zeilen sortiert sind, etwa nach Preis oder Ort.
      en: >-
        Each fold is the test set once, while the other three train. Shuffling matters when the rows
        are sorted, say by price or by place.

  - id: cv-leakage-write-pipeline
    objective: cv-leakage
    tags: [code, write-code]
    type: code
    minutes: 4
    use: house-prices
    given:
      X: row_table(_columns, _rows)
      y: _price
    prompt:
      de: >-
        Bewerte `Ridge(alpha=10)` auf standardisierten Features mit `cv=5`, ohne Data Leakage. Lege
        die fünf $R^2$-Werte in `scores` ab.
      en: >-
        Score `Ridge(alpha=10)` on standardised features with `cv=5`, without data leakage. Put the
        five values of $R^2$ in `scores`.
    compare: [scores]
    answer: |
      from sklearn.linear_model import Ridge
      from sklearn.model_selection import cross_val_score
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import StandardScaler
      model = make_pipeline(StandardScaler(), Ridge(alpha=10))
      scores = cross_val_score(model, X, y, cv=5)
    mistakes:
      - id: scaled-before-split
        answer: |
          from sklearn.linear_model import Ridge
          from sklearn.model_selection import cross_val_score
          from sklearn.pipeline import make_pipeline
          from sklearn.preprocessing import StandardScaler
          X = StandardScaler().fit_transform(X)
          model = Ridge(alpha=10)
          scores = cross_val_score(model, X, y, cv=5)
        feedback:
          de: >-
            Du hast vor dem Aufteilen standardisiert. So hat der Scaler jeden Test-Fold schon
            gesehen.
          en: You standardised before splitting. So the scaler has already seen every test fold.
      - id: not-scaled
        answer: |
          from sklearn.linear_model import Ridge
          from sklearn.model_selection import cross_val_score
          from sklearn.pipeline import make_pipeline
          from sklearn.preprocessing import StandardScaler
          model = make_pipeline(Ridge(alpha=10))
          scores = cross_val_score(model, X, y, cv=5)
        feedback:
          de: >-
            Die Features sind nicht standardisiert. Der Strafterm hängt dann von ihren Einheiten ab.
          en: The features are not standardised. The penalty then depends on their units.
    hint:
      de: >-
        `make_pipeline` verbindet Scaler und Modell zu einem Modell.
      en: >-
        `make_pipeline` joins a scaler and a model into one model.
    explanation:
      de: >-
        `cross_val_score` trainiert in jedem Durchgang die ganze Pipeline neu. Mittelwert und
        Standardabweichung stammen so immer nur aus den Trainings-Folds.
      en: >-
        In each round `cross_val_score` fits the whole pipeline anew. So the mean and the standard
        deviation always come from the training folds alone.

  - id: cv-time-write-folds
    objective: cv-time
    tags: [code, write-code]
    type: code
    minutes: 3
    given:
      _month: range(1, 48)
      _ads: integers(5, 40, size=48)
      X: table(['month', 'ads'], _month, _ads)
      y: round(200 + 3*_month + 4*_ads + normal(0, 12, size=48))
    prompt:
      de: >-
        `X` enthält Monat und Werbung, `y` den Umsatz von 48 Monaten, zeitlich geordnet. Bewerte eine
        lineare Regression auf beiden Features mit scikit-learns Cross Validation für Zeitreihen und
        3 Splits. Lege die $R^2$-Werte in `scores` ab.
      en: >-
        `X` holds the month and advertising, and `y` the sales of 48 months, in time order. Score a
        linear regression on both features with scikit-learn's cross-validation for time series and
        3 splits. Put the values of $R^2$ in `scores`.
    compare: [scores]
    answer: |
      from sklearn.linear_model import LinearRegression
      from sklearn.model_selection import TimeSeriesSplit, cross_val_score
      splits = TimeSeriesSplit(n_splits=3)
      scores = cross_val_score(LinearRegression(), X, y, cv=splits)
    mistakes:
      - id: trained-on-future
        answer: |
          from sklearn.linear_model import LinearRegression
          from sklearn.model_selection import TimeSeriesSplit, cross_val_score
          splits = TimeSeriesSplit(n_splits=3)
          scores = cross_val_score(LinearRegression(), X, y, cv=3)
        feedback:
          de: Gewöhnliches k-Fold trainiert auch auf Monaten, die nach den Testmonaten liegen.
          en: Ordinary k-fold also trains on months that come after the test months.
      - id: default-folds
        answer: |
          from sklearn.linear_model import LinearRegression
          from sklearn.model_selection import TimeSeriesSplit, cross_val_score
          splits = TimeSeriesSplit()
          scores = cross_val_score(LinearRegression(), X, y, cv=splits)
        feedback:
          de: Ohne `n_splits` sind es 5 Splits.
          en: Without `n_splits` there are 5 splits.
    hint:
      de: Übergib `cv` ein `TimeSeriesSplit`-Objekt.
      en: Pass a `TimeSeriesSplit` object as `cv`.
    explanation:
      de: >-
        `TimeSeriesSplit` trainiert hier auf den ersten 12, 24 und 36 Monaten und testet jeweils auf
        den 12 folgenden. Das Modell sieht nie die Zukunft.
      en: >-
        Here `TimeSeriesSplit` trains on the first 12, 24 and 36 months, and each time tests on the
        next 12. The model never sees the future.

  - id: cv-time-write-last-year
    objective: cv-time
    tags: [code, write-code]
    reserved: true
    type: code
    minutes: 4
    given:
      _month: range(1, 48)
      _ads: integers(5, 40, size=48)
      X: table(['month', 'ads'], _month, _ads)
      y: round(200 + 3*_month + 4*_ads + normal(0, 12, size=48))
    prompt:
      de: >-
        `X` und `y` enthalten 48 Monate, zeitlich geordnet. Halte 12 Monate so zurück, dass eine
        lineare Regression nie aus der Zukunft lernt, und trainiere auf den übrigen 36. Lege den
        Test-MAE in `mae` ab.
      en: >-
        `X` and `y` hold 48 months, in time order. Hold back 12 months so that a linear regression
        never learns from the future, and fit it on the other 36. Put the test MAE in `mae`.
    compare: [mae]
    answer: |
      from sklearn.linear_model import LinearRegression
      model = LinearRegression().fit(X[:36], y[:36])
      mae = abs(y[36:] - model.predict(X[36:])).mean()
    mistakes:
      - id: trained-on-future
        answer: |
          from sklearn.linear_model import LinearRegression
          model = LinearRegression().fit(X[12:], y[12:])
          mae = abs(y[:12] - model.predict(X[:12])).mean()
        feedback:
          de: >-
            Du testest auf dem ersten Jahr und trainierst auf den späteren. Die Testmonate müssen
            zuletzt kommen.
          en: >-
            You test on the first year and train on the later ones. The test months must come last.
      - id: fitted-on-all
        answer: |
          from sklearn.linear_model import LinearRegression
          model = LinearRegression().fit(X, y)
          mae = abs(y[36:] - model.predict(X[36:])).mean()
        feedback:
          de: Du hast auf allen Monaten trainiert, auch auf den Testmonaten.
          en: You fitted on all the months, including the test months.
    hint:
      de: Schneide die Zeilen mit `[:36]` und `[36:]`, ohne zu mischen.
      en: Slice the rows with `[:36]` and `[36:]`, without shuffling.
    explanation:
      de: >-
        Im Einsatz kennt das Modell nur die Vergangenheit, also muss auch der Test so aussehen.
        `train_test_split` mischt von sich aus; es bräuchte hier `shuffle=False`.
      en: >-
        In use the model knows only the past, so the test must look the same. `train_test_split`
        shuffles by default; here it would need `shuffle=False`.
