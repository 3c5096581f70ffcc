course: regression
topic: regression-metrics

questions:
  - id: mae-write-numpy
    objective: mae
    tags: [code, write-code]
    type: code
    minutes: 3
    given:
      y_test: integers(300, 1500, size=12)
      y_pred: y_test + normal(0, 80, size=12)
    require: ['min(y_test - y_pred) < 0', 'max(y_test - y_pred) > 0']
    prompt:
      de: >-
        Berechne den MAE der Vorhersagen `y_pred` mit numpy, ohne scikit-learn, und lege ihn in
        `mae` ab.
      en: >-
        Work out the MAE of the predictions `y_pred` with numpy, without scikit-learn, and put it in
        `mae`.
    compare: [mae]
    answer: |
      import numpy as np
      mae = np.mean(np.abs(y_test - y_pred))
    mistakes:
      - id: signed
        answer: |
          import numpy as np
          mae = np.mean(y_test - y_pred)
        feedback:
          de: Ohne Betrag heben sich positive und negative Fehler auf.
          en: Without the absolute value, positive and negative errors cancel.
      - id: absolute-last
        answer: |
          import numpy as np
          mae = np.abs(np.mean(y_test - y_pred))
        feedback:
          de: Der Betrag kommt vor dem Mitteln. Sonst haben sich die Fehler schon aufgehoben.
          en: The absolute value comes before the mean. Otherwise the errors have already cancelled.
      - id: mae-sum
        answer: |
          import numpy as np
          mae = np.sum(np.abs(y_test - y_pred))
        feedback:
          de: Das ist die Summe der Beträge. Teile noch durch $n$.
          en: That is the sum of the absolute errors. Divide it by $n$.
    hint:
      de: Differenz, Betrag, Mittelwert. numpy rechnet mit ganzen Arrays.
      en: Difference, absolute value, mean. numpy works on whole arrays.
    explanation:
      de: >-
        `y_test - y_pred` ergibt alle Residuen auf einmal. Der Mittelwert ihrer Beträge sagt, um wie
        viel die Vorhersage im Schnitt danebenliegt, in der Einheit von $y$.
      en: >-
        `y_test - y_pred` gives all the residuals at once. The mean of their absolute values says
        how far off a prediction is on average, in the unit of $y$.

  - id: rmse-write-numpy
    objective: rmse
    tags: [code, write-code]
    type: code
    minutes: 3
    given:
      y_test: integers(300, 1500, size=12)
      y_pred: y_test + normal(0, 80, size=12)
    prompt:
      de: >-
        Berechne den RMSE der Vorhersagen `y_pred` mit numpy, ohne scikit-learn, und lege ihn in
        `rmse` ab.
      en: >-
        Work out the RMSE of the predictions `y_pred` with numpy, without scikit-learn, and put it
        in `rmse`.
    compare: [rmse]
    answer: |
      import numpy as np
      rmse = np.sqrt(np.mean((y_test - y_pred) ** 2))
    mistakes:
      - id: no-root
        answer: |
          import numpy as np
          rmse = np.mean((y_test - y_pred) ** 2)
        feedback:
          de: Das ist der MSE. Für den RMSE fehlt noch die Wurzel.
          en: That is the MSE. The RMSE still needs the square root.
      - id: root-sse
        answer: |
          import numpy as np
          rmse = np.sqrt(np.sum((y_test - y_pred) ** 2))
        feedback:
          de: Unter der Wurzel steht die Summe. Dort gehört der Mittelwert hin.
          en: You have the sum under the root. The mean belongs there.
      - id: root-each
        answer: |
          import numpy as np
          rmse = np.mean(np.sqrt((y_test - y_pred) ** 2))
        feedback:
          de: Die Wurzel kommt zuletzt. Vor dem Mitteln gezogen, ergibt sie den MAE.
          en: The root comes last. Taken before the mean, it gives the MAE.
    hint:
      de: >-
        Lies den Namen rückwärts: Fehler, Quadrat, Mittelwert, Wurzel. Potenzen schreibt Python mit
        `**`.
      en: >-
        Read the name backwards: error, square, mean, root. Python writes powers with `**`.
    explanation:
      de: >-
        Das Quadrat gewichtet grosse Fehler stärker, und die Wurzel bringt das Ergebnis zurück in
        die Einheit von $y$.
      en: >-
        Squaring gives large errors more weight, and the root brings the result back to the unit of
        $y$.

  - id: metric-choice-write-sklearn
    objective: metric-choice
    tags: [code, write-code]
    type: code
    minutes: 4
    use: house-split
    prompt:
      de: >-
        Trainiere eine lineare Regression. Berechne mit `sklearn.metrics` ihren MAE und RMSE auf den
        Testdaten, als `mae` und `rmse`.
      en: >-
        Fit a linear regression. With `sklearn.metrics`, work out its MAE and RMSE on the test data,
        as `mae` and `rmse`.
    compare: [mae, rmse]
    answer: |
      from sklearn.linear_model import LinearRegression
      from sklearn.metrics import mean_absolute_error, mean_squared_error
      model = LinearRegression().fit(X_train, y_train)
      y_pred = model.predict(X_test)
      mae = mean_absolute_error(y_test, y_pred)
      rmse = mean_squared_error(y_test, y_pred) ** 0.5
    mistakes:
      - id: no-root
        answer: |
          from sklearn.linear_model import LinearRegression
          from sklearn.metrics import mean_absolute_error, mean_squared_error
          model = LinearRegression().fit(X_train, y_train)
          y_pred = model.predict(X_test)
          mae = mean_absolute_error(y_test, y_pred)
          rmse = mean_squared_error(y_test, y_pred)
        feedback:
          de: Das ist der MSE. Für den RMSE fehlt noch die Wurzel.
          en: That is the MSE. The RMSE still needs the square root.
      - id: fitted-on-test
        answer: |
          from sklearn.linear_model import LinearRegression
          from sklearn.metrics import mean_absolute_error, mean_squared_error
          model = LinearRegression().fit(X_test, y_test)
          y_pred = model.predict(X_test)
          mae = mean_absolute_error(y_test, y_pred)
          rmse = mean_squared_error(y_test, y_pred) ** 0.5
        feedback:
          de: Du hast das Modell auf den Testdaten trainiert. `fit` bekommt nur die Trainingsdaten.
          en: You fitted the model on the test data. `fit` gets only the training data.
      - id: training-error
        answer: |
          from sklearn.linear_model import LinearRegression
          from sklearn.metrics import mean_absolute_error, mean_squared_error
          model = LinearRegression().fit(X_train, y_train)
          y_pred = model.predict(X_train)
          mae = mean_absolute_error(y_train, y_pred)
          rmse = mean_squared_error(y_train, y_pred) ** 0.5
        feedback:
          de: Das sind die Fehler auf den Trainingsdaten. Sie fallen meist zu günstig aus.
          en: Those are the errors on the training data. They tend to flatter.
    hint:
      de: Die Metriken bekommen `y_test` und die Vorhersagen, nicht das Modell.
      en: The metrics take `y_test` and the predictions, and not the model.
    explanation:
      de: >-
        Jede Metrik vergleicht wahre Werte mit Vorhersagen. `root_mean_squared_error` zieht die
        Wurzel gleich selbst. Der RMSE ist nie kleiner als der MAE; ein grosser Abstand deutet auf
        einzelne grosse Fehler.
      en: >-
        Each metric compares true values with predictions. `root_mean_squared_error` takes the root
        for you. The RMSE is never below the MAE; a wide gap points to a few large errors.

  - id: mse-write-baseline
    objective: mse
    tags: [code, write-code]
    reserved: true
    type: code
    minutes: 3
    use: house-prices
    given:
      y_train: _price[:45]
      y_test: _price[45:]
    require: ['mean(y_train) != mean(y_test)']
    prompt:
      de: >-
        Ein Vergleichsmodell sagt für jedes Haus den mittleren Preis der Trainingsdaten vorher. Lege
        seinen MSE auf den Testdaten in `mse` ab.
      en: >-
        A baseline predicts the mean price of the training data for every house. Put its MSE on the
        test data in `mse`.
    compare: [mse]
    answer: |
      mse = ((y_test - y_train.mean()) ** 2).mean()
    mistakes:
      - id: test-mean
        answer: |
          mse = ((y_test - y_test.mean()) ** 2).mean()
        feedback:
          de: Du verwendest den Mittelwert der Testdaten. Den kennt das Modell nicht.
          en: You used the mean of the test data. The model does not know it.
      - id: sse
        answer: |
          mse = ((y_test - y_train.mean()) ** 2).sum()
        feedback:
          de: Das ist die Fehlerquadratsumme. Teile noch durch $n$.
          en: That is the sum of squared errors. Divide it by $n$.
    hint:
      de: Die Vorhersage ist eine einzige Zahl. numpy zieht sie von jedem Wert ab.
      en: The prediction is a single number. numpy subtracts it from every value.
    explanation:
      de: >-
        Auch das einfachste Modell lernt nur aus den Trainingsdaten. Sein MSE ist die Messlatte: Ein
        Modell mit Features muss darunter liegen, um etwas zu taugen.
      en: >-
        Even the simplest model learns only from the training data. Its MSE is the bar: a model with
        features must get below it to be of any use.
