course: regression
topic: regularisation

questions:
  - id: ridge-loss-write-loss
    objective: ridge-loss
    tags: [code, write-code]
    type: code
    minutes: 4
    use: house-prices
    given:
      X: row_table(_columns, _rows)
      y: _price
    prompt:
      de: >-
        Trainiere `Ridge(alpha=10)` auf `X` und `y`. Lege in `loss` den Wert seiner Kostenfunktion
        ab: Fehlerquadratsumme plus Strafterm mit $\lambda = 10$.
      en: >-
        Fit `Ridge(alpha=10)` on `X` and `y`. Put the value of its loss in `loss`: the sum of
        squared errors plus the penalty, with $\lambda = 10$.
    compare: [loss]
    answer: |
      from sklearn.linear_model import Ridge
      model = Ridge(alpha=10).fit(X, y)
      errors = y - model.predict(X)
      loss = (errors ** 2).sum() + 10 * (model.coef_ ** 2).sum()
    mistakes:
      - id: swap-norm
        answer: |
          from sklearn.linear_model import Ridge
          model = Ridge(alpha=10).fit(X, y)
          errors = y - model.predict(X)
          loss = (errors ** 2).sum() + 10 * abs(model.coef_).sum()
        feedback:
          de: Beträge gehören zu Lasso. Ridge quadriert die Koeffizienten.
          en: Absolute values belong to Lasso. Ridge squares the coefficients.
      - id: mse-base
        answer: |
          from sklearn.linear_model import Ridge
          model = Ridge(alpha=10).fit(X, y)
          errors = y - model.predict(X)
          loss = (errors ** 2).mean() + 10 * (model.coef_ ** 2).sum()
        feedback:
          de: Du hast die Fehlerquadrate gemittelt. Die Kostenfunktion summiert sie.
          en: You averaged the squared errors. The loss adds them up.
      - id: no-lambda
        answer: |
          from sklearn.linear_model import Ridge
          model = Ridge(alpha=10).fit(X, y)
          errors = y - model.predict(X)
          loss = (errors ** 2).sum() + (model.coef_ ** 2).sum()
        feedback:
          de: Der Strafterm wird noch mit $\lambda$ multipliziert.
          en: The penalty still has to be multiplied by $\lambda$.
    hint:
      de: Die Residuen kommen aus `predict`, die Steigungen aus `coef_`.
      en: The residuals come from `predict`, and the slopes from `coef_`.
    explanation:
      de: >-
        Ridge minimiert $\sum (y_i - \hat y_i)^2 + \lambda \sum b_j^2$. Die Konstante wird nicht
        bestraft; sie steht auch nicht in `coef_`.
      en: >-
        Ridge minimises $\sum (y_i - \hat y_i)^2 + \lambda \sum b_j^2$. The intercept is not
        penalised; nor is it in `coef_`.

  - id: lambda-effect-write-search
    objective: lambda-effect
    tags: [code, write-code]
    type: code
    minutes: 4
    use: sparse-signal
    given:
      X: row_table(_columns, _rows)
      y: _target
      alphas: [0.01, 0.1, 0.3, 1, 3]
    prompt:
      de: >-
        Bewerte Lasso für jeden Wert in `alphas` mit `cross_val_score` und `cv=5`. Lege die
        mittleren Scores der Reihe nach in `means` ab und den besten Wert für `alpha` in
        `best_alpha`.
      en: >-
        Score Lasso for each value in `alphas` with `cross_val_score` and `cv=5`. Put the mean
        scores, in order, in `means`, and the best value of `alpha` in `best_alpha`.
    compare: [means, best_alpha]
    answer: |
      import numpy as np
      from sklearn.linear_model import Lasso
      from sklearn.model_selection import cross_val_score
      means = [cross_val_score(Lasso(alpha=a), X, y, cv=5).mean()
               for a in alphas]
      best_alpha = alphas[np.argmax(means)]
    mistakes:
      - id: lowest-score
        answer: |
          import numpy as np
          from sklearn.linear_model import Lasso
          from sklearn.model_selection import cross_val_score
          means = [cross_val_score(Lasso(alpha=a), X, y, cv=5).mean()
                   for a in alphas]
          best_alpha = alphas[np.argmin(means)]
        feedback:
          de: Das ist der schlechteste Wert. Bei $R^2$ ist höher besser.
          en: That is the worst value. For $R^2$, higher is better.
      - id: index-for-value
        answer: |
          import numpy as np
          from sklearn.linear_model import Lasso
          from sklearn.model_selection import cross_val_score
          means = [cross_val_score(Lasso(alpha=a), X, y, cv=5).mean()
                   for a in alphas]
          best_alpha = np.argmax(means)
        feedback:
          de: Das ist die Position des besten Werts. Schlage sie in `alphas` nach.
          en: That is the position of the best value. Look it up in `alphas`.
      - id: training-score
        answer: |
          import numpy as np
          from sklearn.linear_model import Lasso
          from sklearn.model_selection import cross_val_score
          means = [Lasso(alpha=a).fit(X, y).score(X, y)
                   for a in alphas]
          best_alpha = alphas[np.argmax(means)]
        feedback:
          de: Das sind Scores auf den Trainingsdaten. Dort gewinnt immer das kleinste `alpha`.
          en: Those are scores on the training data. There the smallest `alpha` always wins.
    hint:
      de: Eine Schleife über `alphas`; `np.argmax` gibt die Position des grössten Werts.
      en: Loop over `alphas`; `np.argmax` gives the position of the largest value.
    explanation:
      de: >-
        Auf den Trainingsdaten schadet jeder Strafterm. Erst die Cross Validation zeigt, wo weniger
        Overfitting die Schrumpfung aufwiegt.
      en: >-
        On the training data any penalty does harm. Only cross-validation shows where less
        overfitting makes up for the shrinkage.

  - id: lambda-alpha-write-grid
    objective: lambda-alpha
    tags: [code, write-code]
    type: code
    minutes: 4
    use: house-split
    given:
      alphas: [1, 10, 100, 1000]
    prompt:
      de: >-
        Wähle für Ridge das beste `alpha` aus `alphas` per Cross Validation der Trainingsdaten
        (`cv=3`, $R^2$), und lege es in `best_alpha` ab. Trainiere damit auf allen Trainingsdaten
        und lege das Test-$R^2$ in `score` ab.
      en: >-
        Choose the best `alpha` for Ridge from `alphas` by cross-validation on the training data
        (`cv=3`, $R^2$), and put it in `best_alpha`. Fit with it on all the training data, and put
        the test $R^2$ in `score`.
    compare: [best_alpha, score]
    answer: |
      from sklearn.linear_model import Ridge
      from sklearn.model_selection import GridSearchCV
      search = GridSearchCV(Ridge(), {'alpha': alphas}, cv=3)
      search.fit(X_train, y_train)
      best_alpha = search.best_params_['alpha']
      score = search.score(X_test, y_test)
    mistakes:
      - id: validation-score
        answer: |
          from sklearn.linear_model import Ridge
          from sklearn.model_selection import GridSearchCV
          search = GridSearchCV(Ridge(), {'alpha': alphas}, cv=3)
          search.fit(X_train, y_train)
          best_alpha = search.best_params_['alpha']
          score = search.best_score_
        feedback:
          de: Das ist der mittlere Score aus der Suche. Gefragt ist der auf den Testdaten.
          en: >-
            That is the mean score from the search. The question asks for the one on the test data.
      - id: training-score
        answer: |
          from sklearn.linear_model import Ridge
          from sklearn.model_selection import GridSearchCV
          search = GridSearchCV(Ridge(), {'alpha': alphas}, cv=3)
          search.fit(X_train, y_train)
          best_alpha = search.best_params_['alpha']
          score = search.score(X_train, y_train)
        feedback:
          de: Das ist der Score auf den Trainingsdaten. Bewerte das Modell auf den Testdaten.
          en: That is the score on the training data. Judge the model on the test data.
    hint:
      de: Eine Schleife mit `cross_val_score` genügt. `GridSearchCV` nimmt sie dir ab.
      en: A loop with `cross_val_score` will do. `GridSearchCV` does it for you.
    explanation:
      de: >-
        `GridSearchCV` bewertet jedes `alpha` per Cross Validation und trainiert mit dem besten noch
        einmal auf allen Trainingsdaten. Die Testdaten bleiben bis zum Schluss unberührt, sonst wäre
        ihr Score geschönt.
      en: >-
        `GridSearchCV` scores each `alpha` by cross-validation, and fits the best once more on all
        the training data. The test data stay untouched until the end, or their score would flatter.
