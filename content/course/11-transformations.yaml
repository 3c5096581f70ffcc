course: regression
topic: transformations
title: {de: Standardisieren und Logarithmieren, en: Standardising and taking logs}
objectives:
  std-coefs: {de: Koeffizienten nach dem Standardisieren, en: Coefficients after standardising}
  std-predictions: {de: Vorhersagen nach dem Standardisieren, en: Predictions after standardising}
  log-target: {de: Das Target logarithmieren, en: Taking the log of the target}
  log-score: {de: Log-Modelle fair bewerten, en: Scoring a log model fairly}

setups:
  # Living area and price, with the least-squares line through both means.
  flats:
    given:
      xbar: integers(80, 140, step=10)
      s: pick([20, 25, 40])
      a: integers(110, 290, step=20)
      b: pick([3, 4, 5, 6])
    require: [b*s != xbar]

questions:
  - id: std-coefs-z-formula
    objective: std-coefs
    tags: [compute]
    type: formula
    name: {de: z-Wert, en: z-score}
    prompt:
      de: >
        Ein Feature hat in $n$ Zeilen den Mittelwert $\bar x$ und die Standardabweichung $s$.
        Schreibe den standardisierten Wert $z$ zu einem Wert $x$.
      en: >
        Over $n$ rows, a feature has the mean $\bar x$ and the standard deviation $s$.
        Write the standardised value $z$ of a value $x$.
    symbols: {x: real, xbar: real, s: positive, n: positive}
    answer: (x - xbar)/s
    mistakes:
      - id: by-variance
        answer: (x - xbar)/s^2
        feedback:
          de: Teile durch die Standardabweichung, nicht durch die Varianz.
          en: Divide by the standard deviation, not by the variance.
      - id: not-centred
        answer: x/s
        feedback: {de: Ziehe zuerst den Mittelwert ab., en: Subtract the mean first.}
      - id: no-brackets
        answer: x - xbar/s
        feedback:
          de: Die ganze Differenz wird geteilt. Setze Klammern.
          en: The whole difference is divided. Add brackets.
    hint:
      de: Danach soll der Mittelwert 0 und die Standardabweichung 1 sein.
      en: Afterwards the mean should be 0, and the standard deviation 1.
    explanation:
      de: >
        $z$ gibt an, wie viele Standardabweichungen $x$ über oder unter dem Mittelwert liegt.
        Die Einheit des Features kürzt sich dabei weg.
      en: >
        $z$ says how many standard deviations $x$ lies above or below the mean.
        The feature's unit cancels out.

  - id: std-coefs-slope-derivation
    objective: std-coefs
    tags: [compute]
    type: derivation
    minutes: 3
    name: {de: Steigung nach dem Standardisieren, en: Slope after standardising}
    prompt:
      de: >
        Im Modell $\hat y = a + bx$ wird $x$ standardisiert, sodass $x = \bar x + sz$ gilt
        (Mittelwert $\bar x$, Standardabweichung $s$). Die neue Steigung ist die Änderung von
        $\hat y$, wenn $z$ um 1 steigt. Vereinfache diese Differenz so weit wie möglich.
      en: >
        In the model $\hat y = a + bx$, $x$ is standardised, so that $x = \bar x + sz$
        (mean $\bar x$, standard deviation $s$). The new slope is the change in $\hat y$ when $z$
        rises by 1. Simplify this difference as far as you can.
    symbols: {a: real, b: real, xbar: real, s: positive, z: real}
    start: a + b*(xbar + s*(z + 1)) - (a + b*(xbar + s*z))
    steps:
      - b*(xbar + s*(z + 1)) - b*(xbar + s*z)
      - b*s*(z + 1) - b*s*z
    answer: b*s
    hint:
      de: Multipliziere aus und streiche, was in beiden Vorhersagen vorkommt.
      en: Multiply out, and cancel what both predictions share.
    explanation:
      de: >
        Ein Schritt in $z$ entspricht $s$ Schritten in $x$, und jeder davon ändert $\hat y$ um $b$.
        Die neue Steigung gilt also pro Standardabweichung.
      en: >
        One step in $z$ is $s$ steps in $x$, and each of those changes $\hat y$ by $b$.
        So the new slope is per standard deviation.

  - id: std-coefs-intercept-derivation
    objective: std-coefs
    tags: [compute]
    type: derivation
    name: {de: Konstante nach dem Standardisieren, en: Intercept after standardising}
    prompt:
      de: >
        Die OLS-Gerade $\hat y = a + bx$ geht durch den Punkt der Mittelwerte. Mit dem
        standardisierten Feature $z$ (Standardabweichung $s$) lautet sie $\hat y = c + bsz$. Die
        neue Konstante ist also $c = a + bx - bsz$. Setze $a$ und $z$ ein und vereinfache.
      en: >
        The OLS line $\hat y = a + bx$ passes through the point of the means. With the
        standardised feature $z$ (standard deviation $s$) it reads $\hat y = c + bsz$. So the new
        intercept is $c = a + bx - bsz$. Substitute for $a$ and $z$, and simplify.
    symbols: {b: real, x: real, xbar: real, ybar: real, s: positive}
    where: {a: ybar - b*xbar, z: (x - xbar)/s}
    start: c = a + b*x - b*s*z
    steps:
      - a + b*x - b*(x - xbar)
      - a + b*xbar
      - ybar - b*xbar + b*xbar
    answer: ybar
    hint:
      de: Beginne mit $z$. Dann kürzt sich $s$ weg.
      en: Start with $z$. Then $s$ cancels.
    explanation:
      de: >
        $z = 0$ bedeutet $x = \bar x$, und dort sagt OLS $\bar y$ vorher. Nach dem Standardisieren
        ist die Konstante deshalb der Mittelwert von $y$ in den Trainingsdaten.
      en: >
        $z = 0$ means $x = \bar x$, where OLS predicts $\bar y$. So after standardising, the
        intercept is the mean of $y$ in the training data.

  - id: std-coefs-original-slope
    objective: std-coefs
    tags: [compute]
    type: formula
    name: {de: Steigung pro Originaleinheit, en: Slope per original unit}
    prompt:
      de: >
        Ein Feature mit Mittelwert $\bar x$ und Standardabweichung $s$ wurde standardisiert, $y$
        nicht. OLS liefert $\hat y = c + dz$. Schreibe die Steigung pro Originaleinheit des
        Features.
      en: >
        A feature with mean $\bar x$ and standard deviation $s$ was standardised, and $y$ was not.
        OLS gives $\hat y = c + dz$. Write the slope per original unit of the feature.
    symbols: {c: real, d: real, xbar: real, s: positive}
    answer: d/s
    mistakes:
      - id: wrong-direction
        answer: d*s
        feedback:
          de: Mit $s$ multiplizierst du auf dem Hinweg. Hier ist der Rückweg gefragt.
          en: You multiply by $s$ on the way there. This is the way back.
    hint:
      de: Um wie viel steigt $z$, wenn das Feature um eine Einheit steigt?
      en: By how much does $z$ rise when the feature rises by one unit?
    explanation:
      de: >
        $d$ gilt pro Standardabweichung, also für $s$ Originaleinheiten: $d = b \cdot s$.
        Auf eine Einheit entfällt $b = d/s$.
      en: >
        $d$ is per standard deviation, which is $s$ original units: $d = b \cdot s$.
        One unit accounts for $b = d/s$.

  - id: std-coefs-by-hand
    objective: std-coefs
    tags: [compute]
    minutes: 3
    use: flats
    prompt:
      de: >
        OLS liefert $\hat y = {{ a }} + {{ b }}x$ für den Preis (Tsd. CHF) aus der Wohnfläche (m²).
        Die Fläche hat in den Trainingsdaten den Mittelwert {{ xbar }} und die Standardabweichung
        {{ s }}. Du standardisierst damit die Fläche, nicht aber den Preis, und trainierst neu.
      en: >
        OLS gives $\hat y = {{ a }} + {{ b }}x$ for price (CHF 1000) from living area (m²). In the
        training data, area has a mean of {{ xbar }} and a standard deviation of {{ s }}. With
        these you standardise the area, but not the price, and fit again.
    parts:
      - id: d
        type: number
        prompt:
          de: Wie gross ist die neue Steigung?
          en: What is the new slope?
        answer: b*s
        decimals: 0
        mistakes:
          - id: slope-divided
            answer: b/s
            feedback:
              de: Das Feature wird durch s geteilt. Zum Ausgleich wird die Steigung s-mal so gross.
              en: The feature is divided by s. To make up for it, the slope is s times as large.
          - id: slope-kept
            answer: b
            feedback:
              de: Die neue Steigung gilt pro Standardabweichung, nicht mehr pro m².
              en: The new slope is per standard deviation, no longer per m².
      - id: c
        type: number
        prompt:
          de: Wie gross ist die neue Konstante?
          en: What is the new intercept?
        answer: a + b*xbar
        decimals: 0
        mistakes:
          - id: intercept-kept
            answer: a
            feedback:
              de: z = 0 steht für die mittlere Fläche, nicht mehr für 0 m².
              en: z = 0 stands for the mean area, no longer for 0 m².
          - id: target-centred
            answer: 0
            feedback:
              de: Die Konstante wäre nur 0, wenn auch der Preis zentriert würde.
              en: The intercept would be 0 only if the price were centred too.
    hint:
      de: Welche Flächen gehören zu z = 0 und zu z = 1? Berechne dort ŷ.
      en: Which areas belong to z = 0 and to z = 1? Compute ŷ there.
    explanation:
      de: >
        Eine Einheit von z sind {{ s }} m², die Steigung wird also {{ b }} · {{ s }} = {{ d }}.
        Zu z = 0 gehören {{ xbar }} m², die Konstante wird {{ a }} + {{ b }} · {{ xbar }} = {{ c }}.
        Das ist der mittlere Preis in den Trainingsdaten.
      en: >
        One unit of z is {{ s }} m², so the slope becomes {{ b }} · {{ s }} = {{ d }}. z = 0 stands
        for {{ xbar }} m², so the intercept becomes {{ a }} + {{ b }} · {{ xbar }} = {{ c }}.
        That is the mean price in the training data.

  - id: std-coefs-meaning
    objective: std-coefs
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: >
        Alle Features sind standardisiert, der Preis (Tsd. CHF) nicht. OLS ergibt für die
        Wohnfläche den Koeffizienten 85. Was folgt daraus, bei sonst gleichen Features?
      en: >
        All the features are standardised, and the price (CHF 1000) is not. OLS gives living area
        a coefficient of 85. With the other features held fixed, what follows?
    show: 4
    choices:
      - text:
          de: Pro Standardabweichung Fläche steigt ŷ um 85 Tsd. CHF.
          en: Per standard deviation of area, ŷ rises by CHF 85,000.
        correct: true
        feedback:
          de: Eine Einheit von z ist eine Standardabweichung der Fläche.
          en: One unit of z is one standard deviation of area.
      - text:
          de: Von z = −1 bis z = 1 steigt ŷ um 170 Tsd. CHF.
          en: From z = −1 to z = 1, ŷ rises by CHF 170,000.
        correct: true
        feedback: {de: Das sind zwei Schritte zu je 85., en: Those are two steps of 85 each.}
      - text:
          de: Bei s = 17 m² bringt ein Quadratmeter 5 Tsd. CHF.
          en: With s = 17 m², one square metre adds CHF 5000.
        correct: true
        feedback:
          de: Pro Originaleinheit ist die Steigung 85/17.
          en: Per original unit, the slope is 85/17.
      - text:
          de: Pro Standardabweichung wirkt ein Feature mit −120 stärker.
          en: Per standard deviation, a feature with −120 has more effect.
        correct: true
        feedback:
          de: Auf derselben Skala entscheidet der Betrag.
          en: On the same scale, the absolute value decides.
      - text:
          de: Die Fläche erklärt 85 % der Varianz des Preises.
          en: Area explains 85% of the variance in price.
        feedback:
          de: Ein Koeffizient ist eine Steigung, kein Varianzanteil.
          en: A coefficient is a slope, not a share of variance.
      - text:
          de: Das standardisierte Gewicht β der Fläche ist 85.
          en: The standardised coefficient β of living area comes to 85.
        feedback:
          de: Für β müsste auch der Preis standardisiert sein.
          en: For β, the price would have to be standardised too.
      - text:
          de: Eine Wohnung mittlerer Fläche kostet laut Modell 85 Tsd. CHF.
          en: By the model, a flat of mean area costs CHF 85,000.
        feedback:
          de: Bei z = 0 trägt die Fläche nichts bei. Den mittleren Preis nennt die Konstante.
          en: At z = 0, area adds nothing. The mean price is the intercept.
      - text:
          de: Mit 1 % mehr Fläche steigt ŷ um 85 CHF.
          en: With one per cent more living area, ŷ rises by CHF 85.
        feedback:
          de: Die Fläche wird in Standardabweichungen gemessen, nicht in Prozent.
          en: Area is measured in standard deviations, not in per cent.
    explanation:
      de: >
        Der Koeffizient ist $b \cdot s_x$ und hat die Einheit des Preises. So werden die Features
        untereinander vergleichbar. Erst geteilt durch $s_y$ wird daraus β.
      en: >
        The coefficient is $b \cdot s_x$, in the unit of the price. That makes the features
        comparable with each other. Only dividing it by $s_y$ turns it into β.

  - id: std-predictions-what-changes
    objective: std-predictions
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: >
        Du standardisierst die Features und trainierst eine `LinearRegression()` (mit Konstante)
        neu. Die Features sind nicht perfekt kollinear. Was bleibt immer gleich?
      en: >
        You standardise the features and fit a `LinearRegression()` (with an intercept) again.
        The features are not perfectly collinear. What always stays the same?
    show: 4
    choices:
      - text: {de: Die Vorhersagen, en: The predictions}
        correct: true
        feedback:
          de: Es ist dieselbe Ebene in neuen Einheiten.
          en: It is the same plane in new units.
      - text: {de: Die Vorzeichen der Steigungen, en: The signs of the slopes}
        correct: true
        feedback:
          de: Jede wird mit einer Standardabweichung multipliziert, und die ist positiv.
          en: Each is multiplied by a standard deviation, which is positive.
      - text: {de: Das Bestimmtheitsmass R², en: The coefficient of determination R²}
        correct: true
        feedback: {de: Weder y noch ŷ ändert sich., en: Neither y nor ŷ changes.}
      - text:
          de: Die Korrelationen zwischen den Features
          en: The correlations between the features
        correct: true
        feedback:
          de: Eine Korrelation hängt nicht von den Einheiten ab.
          en: A correlation does not depend on the units.
      - text: {de: Die Beträge der Steigungen, en: The sizes of the slopes}
        feedback:
          de: Jede wird mit der Standardabweichung ihres Features multipliziert.
          en: Each is multiplied by the standard deviation of its feature.
      - text: {de: Der Wert der Konstante, en: The value of the intercept}
        feedback:
          de: Sie wird zum Mittelwert von y in den Trainingsdaten.
          en: It becomes the mean of y in the training data.
      - text:
          de: Welches Feature den grössten Koeffizienten hat
          en: Which feature has the largest coefficient
        feedback:
          de: Jeder wird mit einer anderen Zahl multipliziert, also kann die Rangfolge wechseln.
          en: Each is multiplied by a different number, so the ranking can change.
      - text: {de: Die Mittelwerte der Features, en: The means of the features}
        feedback: {de: Sie werden alle 0., en: They all become 0.}
    explanation:
      de: >-
        Die Koeffizienten gleichen die neuen Einheiten genau aus, und wegen s > 0 kippt kein
        Vorzeichen. Mit den Vorhersagen bleiben auch die Residuen und R² gleich. Bei Lasso und Ridge
        dagegen kann Skalieren R² verändern. In der Prüfung: «Die Koeffizienten ändern sich,
        Vorhersagen und Score der linearen Regression nicht.»
      en: >-
        The coefficients make up exactly for the new units, and as s > 0, no sign flips. Along with
        the predictions, the residuals and R² stay the same. It is with Lasso and Ridge that scaling
        can change R². In the exam, write: "The coefficients change; the predictions and the score
        of linear regression do not."

  - id: std-predictions-models
    objective: std-predictions
    tags: [code]
    type: choice
    minutes: 1.5
    given:
      code: |
        ```python
        Z = StandardScaler().fit_transform(X)
        raw = model.fit(X, y).predict(X)
        scaled = model.fit(Z, y).predict(Z)
        print(np.abs(raw - scaled).max())
        ```
    prompt:
      de: |
        Die Features haben sehr verschiedene Einheiten. Für welches `model` ist die Ausgabe bis auf
        Rundungsfehler immer 0?

        {{ code }}
      en: |
        The features have very different units. For which `model` is the output always 0, apart
        from rounding errors?

        {{ code }}
    multiple: false
    show: 4
    choices:
      - text: '`LinearRegression()`'
        correct: true
        feedback:
          de: Die Koeffizienten und die Konstante gleichen die neuen Einheiten aus.
          en: The coefficients and the intercept make up for the new units.
      - text: '`Ridge(alpha=0)`'
        correct: true
        feedback:
          de: Ohne Strafe ist Ridge dasselbe wie OLS.
          en: Without a penalty, Ridge is the same as OLS.
      - text: '`LinearRegression(fit_intercept=True)`'
        correct: true
        feedback:
          de: 'Das ist der Standard: OLS mit Konstante.'
          en: 'That is the default: OLS with an intercept.'
      - text: '`LinearRegression(fit_intercept=False)`'
        feedback:
          de: Ohne Konstante kann das Modell das Abziehen der Mittelwerte nicht ausgleichen.
          en: Without an intercept, the model cannot make up for subtracting the means.
      - text: '`Ridge(alpha=10)`'
        feedback:
          de: Der Strafterm hängt von der Grösse der Koeffizienten ab und damit von den Einheiten.
          en: The penalty depends on the size of the coefficients, and so on the units.
      - text: '`Lasso(alpha=10)`'
        feedback:
          de: Auch Lasso bestraft Koeffizienten, deren Grösse von den Einheiten abhängt.
          en: Lasso too penalises coefficients, whose size depends on the units.
      - text: '`Ridge()`'
        feedback:
          de: Ohne Angabe gilt `alpha=1`, und die Strafe hängt von den Einheiten ab.
          en: The default is `alpha=1`, and the penalty depends on the units.
      - text: '`Lasso(fit_intercept=True)`'
        feedback:
          de: Die Konstante gleicht die Mittelwerte aus, aber die Strafe hängt von den Einheiten ab.
          en: The intercept makes up for the means, but the penalty depends on the units.
    explanation:
      de: >
        OLS mit Konstante findet dieselbe Ebene in neuen Einheiten. Bei Ridge und Lasso trifft der
        Strafterm die Features nach dem Skalieren anders, sodass sich Vorhersagen und R² ändern,
        zum Besseren oder zum Schlechteren.
      en: >
        OLS with an intercept finds the same plane in new units. With Ridge and Lasso, the penalty
        hits the features differently after scaling, so the predictions and R² change, for better
        or for worse.

  - id: std-predictions-new-case
    objective: std-predictions
    tags: [compute]
    minutes: 2.5
    use: flats
    given:
      x: xbar + s * pick([-1.6, -1.2, -0.8, -0.4, 0.4, 0.8, 1.2, 1.6])
      other: {mean: 'xbar + pick([-5, 5, 15])', s: 'pick([30, 50])'}
      c: a + b*xbar
      d: b*s
      figures: >-
        row_table([text('Fläche (m²)', 'Area (m²)'), text('Mittelwert', 'Mean'), 'Std'],
                  [['Training', xbar, s], ['Test', other.mean, other.s]])
    prompt:
      de: >
        Ein Modell mit standardisierter Fläche lautet $\hat y = {{ c }} + {{ d }}z$ (Preis in
        Tsd. CHF). {{ figures }} Eine Wohnung aus den Testdaten hat {{ x }} m².
      en: >
        A model with standardised area is $\hat y = {{ c }} + {{ d }}z$ (price in CHF 1000).
        {{ figures }} A flat in the test data has {{ x }} m².
    parts:
      - id: z
        type: number
        prompt:
          de: Welchen z-Wert setzt du ein?
          en: Which z-score do you put in?
        answer: (x - xbar)/s
        mistakes:
          - id: test-statistics
            answer: (x - other.mean)/other.s
            feedback:
              de: Auch Testzeilen werden mit Mittelwert und Streuung des Trainings standardisiert.
              en: Test rows too are standardised with the training mean and spread.
      - id: price
        type: number
        prompt:
          de: Welchen Preis sagt das Modell vorher?
          en: Which price does the model predict?
        answer: c + d*z
        decimals: 0
        unit: {de: Tsd. CHF, en: thousand CHF}
        mistakes:
          - {id: no-intercept, answer: d*z}
          - id: not-scaled
            answer: c + d*x
            feedback:
              de: Das Modell erwartet den z-Wert, nicht die Fläche in m².
              en: The model expects the z-score, not the area in m².
    hint:
      de: Auf welcher Skala hat das Modell seine Koeffizienten gelernt?
      en: On which scale did the model learn its coefficients?
    explanation:
      de: >
        Es zählen die Kennwerte des Trainings: z = ({{ x }} − {{ xbar }})/{{ s }} = {{ z }} und
        ŷ = {{ c }} + {{ d }} · {{ paren(z) }} = {{ price }}. Mit anderen Kennwerten stünde
        dasselbe z für eine andere Fläche als beim Lernen.
      en: >
        The training figures count: z = ({{ x }} − {{ xbar }})/{{ s }} = {{ z }} and
        ŷ = {{ c }} + {{ d }} · {{ paren(z) }} = {{ price }}. With other figures, the same z would
        stand for a different area than it did in training.

  - id: std-predictions-scaler
    objective: std-predictions
    tags: [code]
    type: choice
    minutes: 1
    given:
      code: |
        ```python
        scaler = StandardScaler()
        Z_train = scaler.fit_transform(X_train)
        model = Ridge(alpha=10).fit(Z_train, y_train)
        Z_test = ...
        ```
    prompt:
      de: |
        Danach soll `model.score(Z_test, y_test)` folgen. Was gehört in die letzte Zeile?

        {{ code }}
      en: |
        `model.score(Z_test, y_test)` is to follow. What belongs in the last line?

        {{ code }}
    multiple: false
    show: 4
    choices:
      - text: '`scaler.transform(X_test)`'
        correct: true
        feedback:
          de: Das wendet die Kennwerte des Trainings an.
          en: That applies the training figures.
      - text: '`(X_test - scaler.mean_) / scaler.scale_`'
        correct: true
        feedback:
          de: Das rechnet z von Hand, mit den Kennwerten des Trainings.
          en: That works out z by hand, with the training figures.
      - text: '`StandardScaler().fit(X_train).transform(X_test)`'
        correct: true
        feedback:
          de: Ein neuer Scaler lernt aus denselben Trainingsdaten dieselben Kennwerte.
          en: A new scaler learns the same figures from the same training data.
      - text: '`scaler.fit_transform(X_test)`'
        feedback:
          de: Das lernt Mittelwert und Streuung neu aus den Testdaten. Die Skalen passen nicht mehr.
          en: That learns the mean and spread anew from the test data. The scales no longer agree.
      - text: '`scaler.fit(X).transform(X_test)`'
        feedback:
          de: >-
            So fliessen die Testzeilen in den Scaler ein, und die Skala ist nicht die des Trainings.
          en: >-
            That lets the test rows into the scaler, and the scale is not the one used in training.
      - text: '`X_test.to_numpy()`'
        feedback:
          de: Die Koeffizienten gelten für z-Werte. Mit Rohwerten sind die Vorhersagen unsinnig.
          en: The coefficients are for z-scores. With raw values the predictions are nonsense.
      - text: '`StandardScaler().fit(X_test).transform(X_test)`'
        feedback:
          de: Dieser Scaler lernt aus den Testdaten. Das Modell kennt eine andere Skala.
          en: This scaler learns from the test data. The model knows another scale.
      - text: '`(X_test - X_test.mean()) / X_test.std()`'
        feedback:
          de: Das sind die Kennwerte der Testdaten. Es zählen die des Trainings.
          en: Those are the figures of the test data. The training figures count.
    explanation:
      de: >
        `fit` lernt Mittelwerte und Standardabweichungen, `transform` wendet sie an. Gelernt wird
        nur aus den Trainingsdaten, angewendet auf Trainings- und Testdaten.
      en: >
        `fit` learns the means and standard deviations, and `transform` applies them. Learn from
        the training data alone, and apply the result to both training and test data.

  - id: log-target-histogram
    objective: log-target
    tags: [plot]
    type: choice
    minutes: 1
    given:
      shape: pick(['right', 'left', 'negative'])
      falling: '[18, 30, 21, 13, 8, 5, 3, 2, 2, 2] + integers(0, 1, size=10)'
      values: range(-25, 65, step=10) if shape == 'negative' else range(15, 105, step=10)
      plot: >-
        bar_plot(values, reverse(falling) if shape == 'left' else falling, 'y',
                 text('Anzahl', 'Count'))
    prompt:
      de: So ist das Target verteilt. Bietet es sich an, ln(y) zu modellieren? {{ plot }}
      en: This is how the target is distributed. Is ln(y) a natural thing to model? {{ plot }}
    multiple: false
    choices:
      - text:
          de: Ja, y ist positiv und rechtsschief.
          en: Yes, y is positive and skewed to the right.
        correct: shape == 'right'
        feedback:
          de: Dazu müssen alle Werte über 0 liegen, mit dem langen Ausläufer rechts.
          en: For that, all values must be above 0, with the long tail on the right.
      - text:
          de: Ja, y ist positiv und linksschief.
          en: Yes, y is positive and skewed to the left.
        feedback:
          de: Der Logarithmus staucht grosse Werte. Eine Linksschiefe würde er verstärken.
          en: The log compresses large values. It would make a left skew worse.
      - text: {de: 'Nein, y ist linksschief.', en: 'No, y is skewed to the left.'}
        correct: shape == 'left'
        feedback:
          de: Linksschief heisst, dass der lange Ausläufer links liegt.
          en: Skewed to the left means that the long tail is on the left.
      - text: {de: 'Nein, y nimmt auch negative Werte an.', en: 'No, y also takes negative values.'}
        correct: shape == 'negative'
        feedback:
          de: Sieh auf der waagrechten Achse nach, wo die Balken beginnen.
          en: Look along the horizontal axis to see where the bars begin.
    explanation:
      de: >
        Der Logarithmus braucht y > 0. Er staucht grosse Werte und kann deshalb bei einem langen
        Ausläufer nach rechts helfen, wie ihn Preise oft haben. Hier steht der erste Balken bei
        {{ values[0] }}, und der Ausläufer liegt {{ 'links' if shape == 'left' else 'rechts' }}.
      en: >
        The log needs y > 0. It compresses large values, so it can help with a long tail to the
        right, as prices often have. Here the first bar is at {{ values[0] }}, and the tail is on
        the {{ 'left' if shape == 'left' else 'right' }}.

  - id: log-target-back-formula
    objective: log-target
    tags: [compute]
    type: formula
    name: {de: Rücktransformierte Vorhersage, en: Back-transformed prediction}
    prompt:
      de: >
        Eine Gerade mit Konstante $a$ und Steigung $b$ sagt $\ln y$ aus $x$ vorher.
        Schreibe die Vorhersage in der Originaleinheit von $y$ (einfache Rücktransformation).
      en: >
        A line with intercept $a$ and slope $b$ predicts $\ln y$ from $x$.
        Write the prediction in the original unit of $y$ (a plain back-transformation).
    symbols: {a: real, b: real, x: real, y: positive}
    answer: exp(a + b*x)
    mistakes:
      - id: still-log
        answer: a + b*x
        feedback:
          de: Das ist die Vorhersage für ln y. Mache den Logarithmus noch rückgängig.
          en: That is the prediction of ln y. Now undo the log.
      - id: exp-termwise
        answer: exp(a) + exp(b*x)
        feedback:
          de: Aus einer Summe im Exponenten wird ein Produkt, keine Summe.
          en: A sum in the exponent becomes a product, not a sum.
      - id: base-ten
        answer: 10^(a + b*x)
        feedback: {de: ln hat die Basis e., en: The base of ln is e.}
    hint:
      de: Welche Funktion kehrt ln um?
      en: Which function undoes ln?
    explanation:
      de: >
        Die Exponentialfunktion wird auf die ganze Vorhersage angewendet. Ihr Wert ist stets
        positiv, negative Preise kann ein solches Modell also nicht liefern.
      en: >
        The exponential function is applied to the whole prediction. Its value is always
        positive, so such a model cannot give negative prices.

  - id: log-target-step-derivation
    objective: log-target
    tags: [compute]
    type: derivation
    minutes: 3
    name: {de: Faktor pro Einheit im Log-Modell, en: Factor per unit in a log model}
    prompt:
      de: >
        Ein Modell für $\ln y$ mit Konstante $a$ und Steigung $b$ sagt rücktransformiert
        $\exp(a + bx)$ vorher. Mit welchem Faktor ändert sich das, wenn $x$ um 1 steigt?
        Vereinfache den Quotienten so weit wie möglich.
      en: >
        Transformed back, a model of $\ln y$ with intercept $a$ and slope $b$ predicts
        $\exp(a + bx)$. By what factor does this change when $x$ rises by 1?
        Simplify the ratio as far as you can.
    symbols: {a: real, b: real, x: real}
    start: exp(a + b*(x + 1))/exp(a + b*x)
    steps:
      - exp(a + b*x + b)/exp(a + b*x)
      - exp(a + b*x)*exp(b)/exp(a + b*x)
    answer: exp(b)
    hint:
      de: Es gilt $\exp(u + v) = \exp(u) \cdot \exp(v)$.
      en: Use $\exp(u + v) = \exp(u) \cdot \exp(v)$.
    explanation:
      de: >
        $a$ und $x$ kürzen sich weg. Jede Einheit von $x$ multipliziert die Vorhersage also mit
        demselben Faktor, statt denselben Betrag zu addieren.
      en: >
        $a$ and $x$ cancel. So each unit of $x$ multiplies the prediction by the same factor,
        instead of adding the same amount.

  - id: log-target-rise-derivation
    objective: log-target
    tags: [compute, exam]
    type: derivation
    minutes: 4
    prompt:
      de: >
        Ein Modell für $\ln y$ hat die Konstante $a$ und die Steigung $b > 0$. Um wie viele
        Einheiten $d$ muss $x$ steigen, damit die rücktransformierte Vorhersage um $p$ Prozent
        wächst? Löse die Gleichung nach $d$ auf.
      en: >
        A model of $\ln y$ has the intercept $a$ and the slope $b > 0$. By how many units $d$ must
        $x$ rise for the back-transformed prediction to grow by $p$ per cent? Solve the equation
        for $d$.
    symbols: {a: real, b: positive, x: real, d: real, p: positive}
    solve_for: d
    start: exp(a + b*(x + d)) = (1 + p/100)*exp(a + b*x)
    steps:
      - exp(a + b*x)*exp(b*d) = (1 + p/100)*exp(a + b*x)
      - exp(b*d) = 1 + p/100
      - b*d = ln(1 + p/100)
    answer: ln(1 + p/100)/b
    hint:
      de: Teile beide Seiten durch die ursprüngliche Vorhersage.
      en: Divide both sides by the original prediction.
    explanation:
      de: >
        $a$ und $x$ fallen weg: Derselbe prozentuale Anstieg braucht überall gleich viele
        Einheiten. Eine Verdoppelung ($p = 100$) braucht $\ln(2)/b$.
      en: >
        $a$ and $x$ drop out: the same percentage rise takes the same number of units everywhere.
        Doubling ($p = 100$) takes $\ln(2)/b$.

  - id: log-target-by-hand
    objective: log-target
    tags: [compute]
    minutes: 3
    given:
      a: uniform(5, 5.8, step=0.1)
      b: uniform(0.18, 0.32, step=0.01)
      x: integers(3, 5)
    prompt:
      de: >
        Ein Modell sagt $\ln(\text{Preis}) = {{ a }} + {{ b }}x$ vorher, mit dem Preis in Tsd. CHF
        und der Zimmerzahl $x$.
      en: >
        A model predicts $\ln(\text{price}) = {{ a }} + {{ b }}x$, with the price in CHF 1000 and
        $x$ the number of rooms.
    parts:
      - id: price
        type: number
        prompt:
          de: Welchen Preis ergibt die Rücktransformation bei {{ x }} Zimmern?
          en: Transformed back, which price does it give for {{ x }} rooms?
        answer: exp(a + b*x)
        decimals: 0
        tolerance: 0.5%
        unit: {de: Tsd. CHF, en: thousand CHF}
        mistakes:
          - id: still-log
            answer: a + b*x
            feedback:
              de: Das ist der Logarithmus des Preises. Wende noch exp an.
              en: That is the log of the price. Now apply exp.
      - id: rise
        type: number
        prompt:
          de: Um wie viel Prozent steigt er mit einem Zimmer mehr? Verwende keine Faustregel.
          en: By what percentage does it rise with one more room? Do not use a rule of thumb.
        answer: 100*(exp(b) - 1)
        decimals: 0
        tolerance: 1
        unit: '%'
        mistakes:
          - id: b-as-percent
            answer: 100*b
            feedback:
              de: 100 · b ist nur eine Näherung für kleine b. Der Faktor ist exp(b).
              en: 100 · b is only an approximation for small b. The factor is exp(b).
          - id: factor-as-rise
            answer: 100*exp(b)
            feedback:
              de: Das ist der neue Preis in Prozent des alten. Ziehe 100 % ab.
              en: That is the new price as a percentage of the old. Subtract 100%.
    hint:
      de: Rechne zuerst auf der Log-Skala. Was dort addiert wird, wird beim Preis multipliziert.
      en: Work on the log scale first. What is added there is multiplied in the price.
    explanation:
      de: >
        Das Modell liefert den Logarithmus des Preises, und exp rechnet ihn zurück:
        {{ a }} + {{ b }} · {{ x }} = {{ a + b*x }} und exp({{ a + b*x }}) ≈ {{ round(price) }}.
        Jedes Zimmer multipliziert den Preis mit exp({{ b }}) ≈ {{ fixed(exp(b), 3) }}, das sind
        rund {{ round(rise) }} % mehr.
      en: >
        The model gives the log of the price, and exp transforms it back:
        {{ a }} + {{ b }} · {{ x }} = {{ a + b*x }} and exp({{ a + b*x }}) ≈ {{ round(price) }}.
        Each room multiplies the price by exp({{ b }}) ≈ {{ fixed(exp(b), 3) }}, which is about
        {{ round(rise) }}% more.

  - id: log-target-output
    objective: log-target
    tags: [code, compute]
    type: number
    minutes: 2
    given:
      first: pick([3, 4, 5, 6, 10])
      factor: pick([2, 3])
      x: integers(4, 5)
      y: first * factor^[0, 1, 2]
      code: |
        ```python
        X = [[0], [1], [2]]
        y = {{ y }}
        model = LinearRegression().fit(X, np.log(y))
        print(np.exp(model.predict([[{{ x }}]]))[0])
        ```
    prompt:
      de: |
        Was gibt dieser Code aus? Du brauchst keinen Taschenrechner.

        {{ code }}
      en: |
        What does this code print? You need no calculator.

        {{ code }}
    answer: first * factor^x
    decimals: 0
    mistakes:
      - id: straight-on
        answer: predict(intercept([0, 1, 2], y), slope([0, 1, 2], y), x)
        feedback:
          de: Das wäre eine Gerade durch y selbst. Hier ist ln y linear in x.
          en: That would be a line through y itself. Here it is ln y that is linear in x.
      - id: still-log
        answer: ln(first * factor^x)
        feedback:
          de: Das liefert `predict`. Danach wird noch `np.exp` angewendet.
          en: That is what `predict` returns. `np.exp` is applied after it.
    hint:
      de: Vergleiche aufeinanderfolgende y-Werte. Was macht der Logarithmus aus diesem Muster?
      en: Compare successive values of y. What does the log make of that pattern?
    explanation:
      de: >
        y wächst pro Schritt um den Faktor {{ factor }}. Also liegt ln y genau auf einer Geraden
        mit exp(b) = {{ factor }}, und die Vorhersage ist
        ${{ first }} \cdot {{ factor }}^{{{ x }}} = {{ answer }}$.
      en: >
        y grows by a factor of {{ factor }} with each step. So ln y lies exactly on a line with
        exp(b) = {{ factor }}, and the prediction is
        ${{ first }} \cdot {{ factor }}^{{{ x }}} = {{ answer }}$.

  - id: log-score-comparable
    objective: log-score
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: >
        Modell A sagt den Preis vorher und erreicht im Test R² = 0,45. Modell B sagt ln(Preis)
        vorher und erreicht dafür R² = 0,72. Was lässt sich sicher sagen?
      en: >
        Model A predicts the price, with a test R² of 0.45. Model B predicts ln(price), with a
        test R² of 0.72 for that. What can be said for certain?
    show: 4
    choices:
      - text:
          de: Die Werte gelten für verschiedene Targets.
          en: The figures are for different targets.
        correct: true
        feedback:
          de: A wird am Preis gemessen, B an seinem Logarithmus.
          en: A is measured against the price, and B against its log.
      - text:
          de: In Franken gemessen kann A das bessere Modell sein.
          en: Measured in francs, A may be the better model.
        correct: true
        feedback:
          de: Das R² auf der Log-Skala legt das in Franken nicht fest.
          en: The R² on the log scale does not settle the one in francs.
      - text:
          de: B erklärt 72 % der Varianz von ln(Preis).
          en: B explains 72% of the variance of ln(price).
        correct: true
        feedback:
          de: R² gilt für die Grösse, an der es gemessen wurde.
          en: R² holds for the quantity that it was measured on.
      - text:
          de: Zurückgerechnet sind die Preise von B positiv.
          en: Transformed back, B's prices are positive.
        correct: true
        feedback: {de: exp ist für jeden Wert positiv., en: exp is positive for every value.}
      - text:
          de: B trifft 72 % der Preise in den Testdaten genau.
          en: B hits 72% of the prices in the test data exactly.
        feedback:
          de: R² ist ein Anteil erklärter Varianz, keine Trefferquote.
          en: R² is a share of explained variance, not a hit rate.
      - text:
          de: Rücktransformiert hat B ein R² von exp(0,72).
          en: Transformed back, B has an R² of exp(0.72).
        feedback:
          de: Das wäre mehr als 1. Rücktransformiert werden die Vorhersagen, nicht der Score.
          en: That would exceed 1. It is the predictions that are transformed back, not the score.
      - text:
          de: Bei B liegt Overfitting vor, bei A nicht.
          en: B is overfitted, whereas A is not.
        feedback:
          de: Dazu müsstest du Trainings- und Testwerte desselben Modells vergleichen.
          en: For that you would compare the training and test scores of one model.
      - text:
          de: Die Koeffizienten von A und B haben dieselbe Bedeutung.
          en: The coefficients of A and B have the same meaning.
        feedback:
          de: In A addiert eine Einheit b zum Preis, in B multipliziert sie ihn mit exp(b).
          en: In A one unit adds b to the price, and in B it multiplies it by exp(b).
    explanation:
      de: >-
        B erklärt 72 % der Varianz von ln(Preis), nicht des Preises. Dass Logarithmieren R² erhöht,
        folgt daraus nicht: Zurückgerechnet kann B besser sein, muss es aber nicht. In der Prüfung:
        «Vergleichbar sind die Scores erst, wenn die Vorhersagen mit exp zurückgerechnet und neu
        bewertet werden.»
      en: >-
        B explains 72% of the variance of ln(price), not of the price. It does not follow that
        taking logs raises R²: transformed back, B may be better, but it need not be. In the exam,
        write: "The scores are comparable only once the predictions are transformed back with exp
        and scored again."

  - id: log-score-expression
    objective: log-score
    tags: [code]
    type: choice
    minutes: 1
    given:
      code: |
        ```python
        model = LinearRegression().fit(X_train, np.log(y_train))
        pred = model.predict(X_test)
        ```
    prompt:
      de: |
        Welcher Ausdruck liefert ein R², das du mit dem eines Modells für `y` selbst vergleichen
        kannst?

        {{ code }}
      en: |
        Which expression gives an R² that you can compare with that of a model of `y` itself?

        {{ code }}
    multiple: false
    show: 4
    choices:
      - text: '`r2_score(y_test, np.exp(pred))`'
        correct: true
        feedback:
          de: Die Vorhersagen werden zurückgerechnet und an `y_test` gemessen.
          en: The predictions are transformed back, and measured against `y_test`.
      - text: '`r2_score(y_test, np.exp(model.predict(X_test)))`'
        correct: true
        feedback:
          de: '`predict` liefert Logarithmen, und `np.exp` rechnet sie zurück.'
          en: '`predict` gives logs, and `np.exp` transforms them back.'
      - text: '`r2_score(y_test, np.e ** pred)`'
        correct: true
        feedback:
          de: e hoch `pred` kehrt den natürlichen Logarithmus um.
          en: e to the power of `pred` undoes the natural log.
      - text: '`r2_score(np.log(y_test), pred)`'
        feedback:
          de: Das ist ein gültiges R², aber auf der Log-Skala.
          en: That is a valid R², but on the log scale.
      - text: '`model.score(X_test, y_test)`'
        feedback:
          de: >-
            Das vergleicht logarithmierte Vorhersagen mit rohen Werten. R² wird meist stark negativ.
          en: That compares log predictions with raw values. R² is usually far below 0.
      - text: '`np.exp(r2_score(np.log(y_test), pred))`'
        feedback:
          de: Ein Score lässt sich nicht zurückrechnen, nur die Vorhersagen.
          en: A score cannot be transformed back. Only the predictions can.
      - text: '`r2_score(y_test, 10 ** pred)`'
        feedback:
          de: '`np.log` hat die Basis e, nicht 10.'
          en: The base of `np.log` is e, not 10.
      - text: '`r2_score(y_test, np.log(model.predict(X_test)))`'
        feedback:
          de: Die Vorhersagen sind schon Logarithmen. Zurück führt `np.exp`.
          en: The predictions are logs already. `np.exp` leads back.
    explanation:
      de: >
        `pred` liegt auf der Log-Skala. `np.exp` bringt es in die Einheit von `y_test` zurück.
        Dann werden beide Modelle an denselben Werten gemessen.
      en: >
        `pred` is on the log scale. `np.exp` takes it back to the unit of `y_test`.
        Both models are then measured against the same values.

  - id: log-score-by-hand
    objective: log-score
    tags: [compute]
    type: number
    minutes: 3
    given:
      logs: fixed(sort(sample(range(5.6, 7.2, step=0.1), 3)), 1)
      y: 10*round(exp(logs)/10) + shuffle([-10, 10, 10]) * integers(3, 9, size=3)
      back: exp(logs)
      figures: wide_table([text('Preis', 'Price'), text('Vorhersage', 'Prediction')], y, logs)
    prompt:
      de: >
        Ein Modell sagt ln(Preis) vorher, mit dem Preis in Tsd. CHF. {{ figures }}
        Berechne den MAE in der Originaleinheit.
      en: >
        A model predicts ln(price), with the price in CHF 1000. {{ figures }}
        Compute the MAE in the original unit.
    answer: mae(y, back)
    decimals: 0
    tolerance: 1
    unit: {de: Tsd. CHF, en: thousand CHF}
    mistakes:
      - id: mixed-scales
        answer: mae(y, logs)
        feedback:
          de: Du hast Preise mit Logarithmen verglichen. Wende zuerst exp auf die Vorhersagen an.
          en: You compared prices with logs. Apply exp to the predictions first.
      - id: log-scale-error
        answer: mae(ln(y), logs)
        feedback:
          de: >-
            Rechne die Vorhersagen zurück, bevor du die Fehler bildest. Log-Fehler sind keine
            Franken.
          en: Transform the predictions back before you take the errors. Log errors are not francs.
    hint:
      de: Bringe zuerst beide Zeilen der Tabelle in dieselbe Einheit.
      en: First bring both rows of the table into the same unit.
    explanation:
      de: |
        Mit exp werden die Vorhersagen zu {{ fixed(back, 1) }}. Erst dann bildest du die Fehler:

        $$\frac{{{ terms('#1', fixed(abs(y - back), 1)) }}}{3} \approx {{ round(answer) }}$$
      en: |
        With exp, the predictions become {{ fixed(back, 1) }}. Only then do you take the errors:

        $$\frac{{{ terms('#1', fixed(abs(y - back), 1)) }}}{3} \approx {{ round(answer) }}$$

  - id: log-score-verdict
    objective: log-score
    tags: [table]
    type: choice
    minutes: 1
    given:
      raw: fixed(uniform(0.5, 0.62, step=0.01))
      logged: fixed(raw + uniform(0.14, 0.22, step=0.01))
      back: fixed(raw + pick([-1, 1]) * uniform(0.05, 0.1, step=0.01))
      scores: >-
        table([text('Modell', 'Model'), text('Trainiert auf', 'Trained on'),
               text('Bewertet an', 'Scored against'), 'R²'],
              ['A', 'B', 'B'], ['y', 'ln y', 'ln y'], ['y', 'ln y', 'y'], [raw, logged, back])
    prompt:
      de: >
        y ist der Preis, und alle Werte stammen von denselben Testzeilen. Für die letzte Zeile
        wurde mit exp zurückgerechnet. {{ scores }} Welches Modell sagt laut R² den Preis in Franken
        besser vorher, und um wie viel?
      en: >
        y is the price, and all the figures come from the same test rows. For the last line, the
        predictions were transformed back with exp. {{ scores }} By R², which model predicts the
        price in francs better, and by how much?
    multiple: false
    choices:
      - text: {de: 'A, um {{ fixed(abs(back - raw)) }}', en: 'A, by {{ fixed(abs(back - raw)) }}'}
        correct: raw > back
        feedback: &same-scale
          de: An y gemessen hat A {{ raw }} und B {{ back }}. Höher ist besser.
          en: Against y, A has {{ raw }} and B has {{ back }}. Higher is better.
      - text: {de: 'B, um {{ fixed(abs(back - raw)) }}', en: 'B, by {{ fixed(abs(back - raw)) }}'}
        correct: back > raw
        feedback: *same-scale
      - text: {de: 'B, um {{ fixed(logged - raw) }}', en: 'B, by {{ fixed(logged - raw) }}'}
        feedback: &log-scale
          de: '{{ logged }} gilt für ln y, nicht für den Preis in Franken.'
          en: '{{ logged }} is for ln y, not for the price in francs.'
      - text: {de: 'A, um {{ fixed(logged - raw) }}', en: 'A, by {{ fixed(logged - raw) }}'}
        feedback: *log-scale
    explanation:
      de: >
        Vergleichbar sind nur die beiden Werte, die an y gemessen wurden: {{ raw }} und {{ back }}.
        Das Logarithmieren hat hier also {{ 'geholfen' if back > raw else 'geschadet' }}. Einen
        Gewinn garantiert es nicht, auch wenn R² auf der Log-Skala höher ist.
      en: >
        Only the two figures measured against y are comparable: {{ raw }} and {{ back }}. So here,
        taking logs has {{ 'helped' if back > raw else 'done harm' }}. It guarantees no gain, even
        when R² is higher on the log scale.
