course: regression
topic: transformations

questions:
  - id: std-predictions-write-scaler
    objective: std-predictions
    tags: [code, write-code]
    type: code
    minutes: 3
    use: house-prices
    given:
      X_train: row_table(_columns, _rows[:45])
      X_test: row_table(_columns, _rows[45:])
    prompt:
      de: >-
        Standardisiere die Features mit `StandardScaler`, ohne Data Leakage. Lege die Ergebnisse in
        `X_train_scaled` und `X_test_scaled` ab.
      en: >-
        Standardise the features with `StandardScaler`, without data leakage. Put the results in
        `X_train_scaled` and `X_test_scaled`.
    compare: [X_train_scaled, X_test_scaled]
    answer: |
      from sklearn.preprocessing import StandardScaler
      scaler = StandardScaler().fit(X_train)
      X_train_scaled = scaler.transform(X_train)
      X_test_scaled = scaler.transform(X_test)
    mistakes:
      - id: scaler-on-test
        answer: |
          from sklearn.preprocessing import StandardScaler
          scaler = StandardScaler().fit(X_train)
          X_train_scaled = scaler.transform(X_train)
          X_test_scaled = scaler.fit_transform(X_test)
        feedback:
          de: >-
            Du hast den Scaler auf den Testdaten neu angepasst. Sie werden mit Mittelwert und
            Standardabweichung der Trainingsdaten umgerechnet.
          en: >-
            You fitted the scaler on the test data. They are converted with the mean and standard
            deviation of the training data.
      - id: scaled-before-split
        answer: |
          import pandas as pd
          from sklearn.preprocessing import StandardScaler
          scaler = StandardScaler().fit(pd.concat([X_train, X_test]))
          X_train_scaled = scaler.transform(X_train)
          X_test_scaled = scaler.transform(X_test)
        feedback:
          de: >-
            Du hast den Scaler auf allen Daten angepasst. So fliessen die Testdaten ins Training
            ein.
          en: You fitted the scaler on all the data. That lets the test data into training.
    hint:
      de: Einmal `fit`, zweimal `transform`.
      en: Call `fit` once, and `transform` twice.
    explanation:
      de: >-
        `fit` merkt sich Mittelwert und Standardabweichung jeder Spalte. Nur wenn beide Teile mit
        denselben Werten umgerechnet werden, bedeutet ein $z$-Wert in beiden dasselbe.
      en: >-
        `fit` keeps each column's mean and standard deviation. Only if both parts are converted with
        the same values does a $z$-score mean the same in both.

  - id: log-target-write-back
    objective: log-target
    tags: [code, write-code]
    reserved: true
    type: code
    minutes: 3
    use: house-split
    prompt:
      de: >-
        Trainiere eine lineare Regression auf dem natürlichen Logarithmus des Preises. Lege ihre
        Vorhersagen für die Testdaten in `y_pred` ab, zurückgerechnet in Preise.
      en: >-
        Fit a linear regression on the natural logarithm of the price. Put its predictions for the
        test data in `y_pred`, converted back to prices.
    compare: [y_pred]
    answer: |
      import numpy as np
      from sklearn.linear_model import LinearRegression
      model = LinearRegression().fit(X_train, np.log(y_train))
      y_pred = np.exp(model.predict(X_test))
    mistakes:
      - id: still-log
        answer: |
          import numpy as np
          from sklearn.linear_model import LinearRegression
          model = LinearRegression().fit(X_train, np.log(y_train))
          y_pred = model.predict(X_test)
        feedback:
          de: Das sind noch logarithmierte Preise. Rechne sie mit `np.exp` zurück.
          en: Those are still log prices. Convert them back with `np.exp`.
      - id: no-log
        answer: |
          import numpy as np
          from sklearn.linear_model import LinearRegression
          model = LinearRegression().fit(X_train, y_train)
          y_pred = model.predict(X_test)
        feedback:
          de: Das ist das Modell ohne Logarithmus. Trainiere auf `np.log(y_train)`.
          en: That is the model without the logarithm. Fit it on `np.log(y_train)`.
    hint:
      de: >-
        `np.log` vor dem Training, `np.exp` nach der Vorhersage.
      en: >-
        `np.log` before fitting, and `np.exp` after predicting.
    explanation:
      de: >-
        Das Modell sagt $\ln y$ vorher, und `np.exp` macht daraus wieder einen Preis. Dieser ist
        immer positiv, anders als beim Modell ohne Logarithmus.
      en: >-
        The model predicts $\ln y$, and `np.exp` turns that into a price again. It is always
        positive, unlike that of the model without the logarithm.

  - id: log-score-workshop
    objective: log-score
    tags: [code, write-code]
    minutes: 25
    use: house-split
    prompt:
      de: >-
        **Workshop 08.** Hauspreise in 1000 Franken sind schon in Trainings- und Testdaten geteilt.
        Finde heraus, was Standardisieren und ein logarithmiertes Target bewirken. Jeder Code-Teil
        ist ein eigenes Programm: Führe es aus und sieh dir die Werte an.
      en: >-
        **Workshop 08.** House prices, in thousands of francs, are already split into training and
        test data. Find out what standardising and a log target do. Each code part is a program of
        its own: run it, and look at the values.
    parts:
      - id: expect
        type: choice
        prompt:
          de: >-
            Zuerst deine Vermutung: Was ändert sich bei einer linearen Regression, wenn du die
            Features standardisierst?
          en: >-
            First your guess: what changes in a linear regression when you standardise the features?
        choices:
          - text:
              de: Die Koeffizienten, aber nicht der Score
              en: The coefficients, but not the score
            correct: true
          - text:
              de: Der Score, aber nicht die Koeffizienten
              en: The score, but not the coefficients
            feedback:
              de: Ein Koeffizient gilt pro Einheit des Features, und die Einheit ändert sich.
              en: A coefficient is per unit of its feature, and the unit changes.
          - text:
              de: Sowohl die Koeffizienten als auch der Score
              en: Both the coefficients and the score
            feedback:
              de: Die neuen Koeffizienten gleichen die neue Einheit genau aus.
              en: The new coefficients make up for the new unit exactly.
          - text:
              de: Weder die Koeffizienten noch der Score
              en: Neither the coefficients nor the score
            feedback:
              de: Ein Koeffizient gilt danach pro Standardabweichung statt pro Quadratmeter.
              en: Afterwards a coefficient is per standard deviation, and not per square metre.
        explanation:
          de: Standardisieren wechselt nur die Einheit der Features.
          en: Standardising only changes the features' unit.
      - id: plain
        type: code
        points: 2
        prompt:
          de: >-
            Trainiere eine lineare Regression auf den unveränderten Features. Lege ihre
            Koeffizienten in `coefs` ab, die Vorhersagen für die Testdaten in `y_pred` und das
            Test-$R^2$ in `score`.
          en: >-
            Fit a linear regression on the features as they are. Put its coefficients in `coefs`,
            the predictions for the test data in `y_pred`, and the test $R^2$ in `score`.
        compare: [coefs, y_pred, score]
        answer: |
          from sklearn.linear_model import LinearRegression
          model = LinearRegression().fit(X_train, y_train)
          coefs = model.coef_
          y_pred = model.predict(X_test)
          score = model.score(X_test, y_test)
        mistakes:
          - id: training-score
            answer: |
              from sklearn.linear_model import LinearRegression
              model = LinearRegression().fit(X_train, y_train)
              coefs = model.coef_
              y_pred = model.predict(X_test)
              score = model.score(X_train, y_train)
            feedback:
              de: Das ist der Score auf den Trainingsdaten. Bewerte das Modell auf den Testdaten.
              en: That is the score on the training data. Judge the model on the test data.
          - id: fitted-on-test
            answer: |
              from sklearn.linear_model import LinearRegression
              model = LinearRegression().fit(X_test, y_test)
              coefs = model.coef_
              y_pred = model.predict(X_test)
              score = model.score(X_test, y_test)
            feedback:
              de: >-
                Du hast das Modell auf den Testdaten trainiert. `fit` bekommt nur die
                Trainingsdaten.
              en: You fitted the model on the test data. `fit` gets only the training data.
        explanation:
          de: >-
            Jeder Koeffizient gilt pro Einheit seines Features: pro Quadratmeter, Zimmer, Jahr und
            Kilometer. Ihre Grössen sind deshalb nicht vergleichbar.
          en: >-
            Each coefficient is per unit of its feature: per square metre, room, year and kilometre.
            So their sizes cannot be compared.
      - id: scaled
        type: code
        points: 3
        prompt:
          de: >-
            Nun dasselbe mit standardisierten Features (`StandardScaler`), wieder in `coefs`,
            `y_pred` und `score`. Vergleiche mit den Werten von vorhin.
          en: >-
            Now the same with standardised features (`StandardScaler`), again in `coefs`, `y_pred`
            and `score`. Compare them with the values from before.
        compare: [coefs, y_pred, score]
        answer: |
          from sklearn.linear_model import LinearRegression
          from sklearn.preprocessing import StandardScaler
          scaler = StandardScaler().fit(X_train)
          Z_train, Z_test = scaler.transform(X_train), scaler.transform(X_test)
          model = LinearRegression().fit(Z_train, y_train)
          coefs = model.coef_
          y_pred = model.predict(Z_test)
          score = model.score(Z_test, y_test)
        mistakes:
          - id: scaler-on-test
            answer: |
              from sklearn.linear_model import LinearRegression
              from sklearn.preprocessing import StandardScaler
              scaler = StandardScaler().fit(X_train)
              Z_train, Z_test = scaler.transform(X_train), scaler.fit_transform(X_test)
              model = LinearRegression().fit(Z_train, y_train)
              coefs = model.coef_
              y_pred = model.predict(Z_test)
              score = model.score(Z_test, y_test)
            feedback:
              de: >-
                Du hast den Scaler auf den Testdaten neu angepasst. Sie werden mit Mittelwert und
                Standardabweichung der Trainingsdaten umgerechnet.
              en: >-
                You fitted the scaler on the test data. They are converted with the mean and
                standard deviation of the training data.
          - id: test-not-scaled
            answer: |
              from sklearn.linear_model import LinearRegression
              from sklearn.preprocessing import StandardScaler
              scaler = StandardScaler().fit(X_train)
              Z_train, Z_test = scaler.transform(X_train), X_test.to_numpy()
              model = LinearRegression().fit(Z_train, y_train)
              coefs = model.coef_
              y_pred = model.predict(Z_test)
              score = model.score(Z_test, y_test)
            feedback:
              de: Das Modell erwartet standardisierte Werte, hat aber die rohen Testdaten bekommen.
              en: The model expects standardised values, but got the raw test data.
          - id: training-score
            answer: |
              from sklearn.linear_model import LinearRegression
              from sklearn.preprocessing import StandardScaler
              scaler = StandardScaler().fit(X_train)
              Z_train, Z_test = scaler.transform(X_train), scaler.transform(X_test)
              model = LinearRegression().fit(Z_train, y_train)
              coefs = model.coef_
              y_pred = model.predict(Z_test)
              score = model.score(Z_train, y_train)
            feedback:
              de: Das ist der Score auf den Trainingsdaten. Bewerte das Modell auf den Testdaten.
              en: That is the score on the training data. Judge the model on the test data.
        explanation:
          de: >-
            Jeder Koeffizient ist jetzt der alte mal die Standardabweichung seines Features.
            Vorhersagen und Score sind dieselben wie zuvor.
          en: >-
            Each coefficient is now the old one times its feature's standard deviation. The
            predictions and the score are the same as before.
      - id: expect_log
        type: choice
        prompt:
          de: >-
            Als Nächstes trainierst du auf $\ln y$. Welcher Score lässt sich mit den bisherigen
            vergleichen?
          en: Next you will fit on $\ln y$. Which score can be compared with those so far?
        choices:
          - text:
              de: Der Score von `np.exp(Vorhersage)` gegen `y_test`
              en: That of `np.exp(prediction)` against `y_test`
            correct: true
          - text:
              de: Der Score der Vorhersage gegen `np.log(y_test)`
              en: That of the prediction against `np.log(y_test)`
            feedback:
              de: Er misst Fehler in logarithmierten Preisen, also auf einer anderen Skala.
              en: It measures errors in log prices, which is another scale.
          - text:
              de: Der Score der Vorhersage direkt gegen `y_test`
              en: That of the prediction directly against `y_test`
            feedback:
              de: Das vergleicht logarithmierte Preise mit Preisen.
              en: That compares log prices with prices.
        explanation:
          de: Zwei Scores sind nur auf derselben Skala vergleichbar.
          en: Two scores can be compared only on the same scale.
      - id: logged
        type: code
        points: 3
        prompt:
          de: >-
            Trainiere mit den unveränderten Features auf $\ln y$. Lege die Koeffizienten in `coefs`
            ab, die zurückgerechneten Testvorhersagen in `y_pred`, das Test-$R^2$ auf der Log-Skala
            in `log_score` und das auf der Preisskala in `score`.
          en: >-
            Fit on $\ln y$, with the features as they are. Put the coefficients in `coefs`, the test
            predictions, converted back, in `y_pred`, the test $R^2$ on the log scale in
            `log_score`, and that on the price scale in `score`.
        compare: [coefs, y_pred, log_score, score]
        answer: |
          import numpy as np
          from sklearn.linear_model import LinearRegression
          from sklearn.metrics import r2_score
          model = LinearRegression().fit(X_train, np.log(y_train))
          coefs = model.coef_
          y_pred = np.exp(model.predict(X_test))
          log_score = model.score(X_test, np.log(y_test))
          score = r2_score(y_test, y_pred)
        mistakes:
          - id: still-log
            answer: |
              import numpy as np
              from sklearn.linear_model import LinearRegression
              from sklearn.metrics import r2_score
              model = LinearRegression().fit(X_train, np.log(y_train))
              coefs = model.coef_
              y_pred = model.predict(X_test)
              log_score = model.score(X_test, np.log(y_test))
              score = r2_score(y_test, y_pred)
            feedback:
              de: >-
                `y_pred` enthält noch logarithmierte Preise. Rechne sie mit `np.exp` zurück.
              en: >-
                `y_pred` still holds log prices. Convert them back with `np.exp`.
          - id: mixed-scales
            answer: |
              import numpy as np
              from sklearn.linear_model import LinearRegression
              from sklearn.metrics import r2_score
              model = LinearRegression().fit(X_train, np.log(y_train))
              coefs = model.coef_
              y_pred = np.exp(model.predict(X_test))
              log_score = model.score(X_test, np.log(y_test))
              score = model.score(X_test, y_test)
            feedback:
              de: >-
                `model.score(X_test, y_test)` vergleicht logarithmierte Vorhersagen mit Preisen.
                Nimm `r2_score` mit `y_pred`.
              en: >-
                `model.score(X_test, y_test)` compares log predictions with prices. Use `r2_score`
                with `y_pred`.
          - id: swapped-arguments
            answer: |
              import numpy as np
              from sklearn.linear_model import LinearRegression
              from sklearn.metrics import r2_score
              model = LinearRegression().fit(X_train, np.log(y_train))
              coefs = model.coef_
              y_pred = np.exp(model.predict(X_test))
              log_score = model.score(X_test, np.log(y_test))
              score = r2_score(y_pred, y_test)
            feedback:
              de: >-
                `r2_score` erwartet zuerst die wahren Werte, dann die Vorhersagen.
              en: >-
                `r2_score` expects the true values first, and then the predictions.
        explanation:
          de: >-
            Eine Einheit mehr multipliziert den vorhergesagten Preis jetzt mit $e^b$. Diese Preise
            sind mit prozentualen Effekten simuliert, deshalb steigt `score` meist. Garantiert ist
            das nicht.
          en: >-
            One more unit now multiplies the predicted price by $e^b$. These prices are simulated
            with percentage effects, so `score` usually rises. That is not guaranteed.
      - id: conclusion
        type: open
        points: 4
        prompt:
          de: >-
            Erkläre in drei bis vier Sätzen, was das Standardisieren und was das logarithmierte
            Target bewirkt hat, und warum. Wie vergleichst du die Scores fair?
          en: >-
            Explain in three or four sentences what standardising did and what the log target did,
            and why. How do you compare the scores fairly?
        answer:
          de: >-
            Das Standardisieren ändert die Koeffizienten: Sie gelten nun pro Standardabweichung und
            sind untereinander vergleichbar. Vorhersagen und Score bleiben gleich, weil nur die
            Einheit wechselt. Mit dem logarithmierten Target entsteht ein anderes Modell mit
            prozentualen Effekten, also ändern sich auch Vorhersagen und Score. Ob es besser ist,
            zeigt erst der Score der zurückgerechneten Vorhersagen.
          en: >-
            Standardising changes the coefficients: they are now per standard deviation, and can be
            compared with each other. The predictions and the score stay the same, because only the
            unit changes. The log target gives another model, with percentage effects, so the
            predictions and the score change too. Whether it is better shows only in the score of
            the predictions once they are converted back.
        rubric:
          - text:
              de: Nach dem Standardisieren gelten die Koeffizienten pro Standardabweichung.
              en: After standardising, the coefficients are per standard deviation.
            not:
              de: Die Koeffizienten bleiben gleich.
              en: The coefficients stay the same.
          - text:
              de: Standardisieren lässt Vorhersagen und Score unverändert.
              en: Standardising leaves the predictions and the score unchanged.
            not:
              de: Standardisieren verbessert den Score.
              en: Standardising improves the score.
          - text:
              de: Das logarithmierte Target ergibt ein anderes Modell mit anderen Vorhersagen.
              en: The log target gives another model, with other predictions.
            not:
              de: Auch der Logarithmus wechselt nur die Einheit.
              en: The logarithm, too, only changes the unit.
          - text:
              de: Verglichen wird erst nach dem Zurückrechnen, auf der Preisskala.
              en: Scores are compared only after converting back, on the price scale.
            not:
              de: Ein höheres $R^2$ auf der Log-Skala beweist das bessere Modell.
              en: A higher $R^2$ on the log scale proves the better model.
    hint:
      de: >-
        Passe den Scaler nur auf `X_train` an. Beim Logarithmus: `np.log` vor dem Training, `np.exp`
        nach der Vorhersage.
      en: >-
        Fit the scaler on `X_train` alone. For the logarithm: `np.log` before fitting, and `np.exp`
        after predicting.
    explanation:
      de: >-
        Beides gilt für die gewöhnliche lineare Regression. Bei Ridge und Lasso ändert das
        Standardisieren auch die Vorhersagen, weil der Strafterm von den Einheiten abhängt.
      en: >-
        All of this holds for ordinary linear regression. With Ridge and Lasso, standardising changes
        the predictions too, because the penalty depends on the units.
