course: regression
topic: transformations
lessons:
  std-coefs:
    given:
      x: [40, 80, 100, 120, 160]
      y: [420, 480, 620, 660, 820]
      s: sd(x, ddof=0)
      z: zscores(x, ddof=0)
      a: intercept(x, y)
      b: slope(x, y)
    text:
      de: |
        Standardisieren wechselt nur das Lineal. Statt «wie viele Quadratmeter?» fragst du «wie
        viele Standardabweichungen über dem Mittel?»:

        $$z = \frac{x - \bar x}{s}$$

        Was wird aus der Geraden? Löse nach $x = \bar x + s \cdot z$ auf und setze ein:

        $$\hat y = a + b \cdot (\bar x + s \cdot z) = (a + b \bar x) + (b \cdot s) \cdot z$$

        - Die neue **Steigung** ist $b \cdot s$, denn ein Schritt in $z$ sind $s$ Schritte in $x$.
        - Der neue **Ordinatenabschnitt** ist $a + b \bar x = \bar y$, das Mittel des Targets im
          Training. Denn $z = 0$ ist der durchschnittliche Fall.

        **Beispiel.** Die Flächen {{ x }} haben $\bar x = {{ mean(x) }}$ und $s = {{ s }}$ (geteilt
        durch $n$, wie beim `StandardScaler`). Für den Preis in Tsd. CHF gilt
        $\hat y = {{ a }} + {{ b }} \cdot x$. Standardisiert wird daraus
        $\hat y = {{ intercept(z, y) }} + {{ slope(z, y) }} \cdot z$, denn
        ${{ b }} \cdot {{ s }} = {{ b*s }}$ und
        ${{ a }} + {{ b }} \cdot {{ mean(x) }} = {{ mean(y) }}$.

        Bei mehreren Features gilt das für jedes mit seinem eigenen $s$. Die Gewichte werden so
        vergleichbar, und ihre Vorzeichen bleiben.
      en: |
        Standardising only changes the ruler. Instead of "how many square metres?", you ask "how
        many standard deviations above the mean?":

        $$z = \frac{x - \bar x}{s}$$

        What becomes of the line? Solve for $x = \bar x + s \cdot z$, and put that in:

        $$\hat y = a + b \cdot (\bar x + s \cdot z) = (a + b \bar x) + (b \cdot s) \cdot z$$

        - The new **slope** is $b \cdot s$, since one step in $z$ is $s$ steps in $x$.
        - The new **intercept** is $a + b \bar x = \bar y$, the mean of the target in training. That
          is because $z = 0$ is the average case.

        **Example.** The areas {{ x }} have $\bar x = {{ mean(x) }}$ and $s = {{ s }}$ (divided by
        $n$, as `StandardScaler` does). The price in CHF 1000 follows
        $\hat y = {{ a }} + {{ b }} \cdot x$. Standardised, that becomes
        $\hat y = {{ intercept(z, y) }} + {{ slope(z, y) }} \cdot z$, since
        ${{ b }} \cdot {{ s }} = {{ b*s }}$ and
        ${{ a }} + {{ b }} \cdot {{ mean(x) }} = {{ mean(y) }}$.

        With several features, this holds for each with its own $s$. The coefficients thus become
        comparable, and keep their signs.
    trap:
      de: |
        Beim Standardisieren wird $b$ mit $s$ multipliziert, nicht dadurch geteilt. Das Ergebnis ist
        noch nicht $\beta$: Dafür müsste auch y standardisiert sein.
      en: |
        Standardising multiplies $b$ by $s$; it does not divide by it. The result is not yet
        $\beta$: for that, y would have to be standardised too.
    exam:
      de: |
        «Die Koeffizienten gelten jetzt pro Standardabweichung: Eine SD mehr Fläche erhöht die
        Vorhersage um {{ b*s }} Tsd. CHF. Der Ordinatenabschnitt ist der mittlere Preis.»
      en: |
        "The coefficients are now per standard deviation: one SD more area raises the prediction by
        {{ b*s }} thousand francs. The intercept is the mean price."

  std-predictions:
    given:
      x: [40, 80, 100, 120, 160]
      y: [420, 480, 620, 660, 820]
      z: zscores(x, ddof=0)
      new: 140
      new_z: (new - mean(x))/sd(x, ddof=0)
      alpha: 5
      plain: '[predict(intercept(x, y), slope(x, y), new), predict(intercept(z, y), slope(z, y), new_z)]'
      shrunk: '[mean(y) + sxy(x, y)/(sxx(x) + alpha)*(new - mean(x)), mean(y) + sxy(z, y)/(sxx(z) + alpha)*new_z]'
    text:
      de: |
        Ob du ein Haus in Quadratmetern oder in Standardabweichungen misst, es bleibt dasselbe Haus.
        Die gewöhnliche Regression (mit Ordinatenabschnitt) gleicht die neue Skala in ihren
        Koeffizienten exakt aus. **Vorhersagen und $R^2$ bleiben gleich.**

        Bei **Ridge und Lasso** ist es anders. Ihre Strafe hängt von der Grösse der Koeffizienten
        ab, und die ändert sich mit der Skala. Dasselbe `alpha` bremst nun anders, also ändern sich
        Vorhersagen und Score.

        **Beispiel.** Auf {{ len(x) }} Häusern trainiert: der vorhergesagte Preis für {{ new }} m²,
        das ist $z = {{ new_z }}$.

        {{ table(['Modell', 'mit m²', 'mit z'], ['LinearRegression', join(['Ridge, alpha =', alpha], ' ')], fixed([plain[0], shrunk[0]], 1), fixed([plain[1], shrunk[1]], 1)) }}

        Pro Quadratmeter ist das Gewicht nur {{ slope(x, y) }} und kostet kaum Strafe. Pro
        Standardabweichung ist es {{ slope(z, y) }} und wird stark geschrumpft.

        Der Scaler lernt Mittel und Streuung **nur aus den Trainingsdaten**:

        ```python
        scaler = StandardScaler().fit(X_train)
        Z_train, Z_test = scaler.transform(X_train), scaler.transform(X_test)
        ```
      en: |
        Whether you measure a house in square metres or in standard deviations, it is the same
        house. Ordinary regression (with an intercept) makes up exactly for the new scale in its
        coefficients. **The predictions and $R^2$ stay the same.**

        **Ridge and Lasso** are different. Their penalty depends on the size of the coefficients,
        and that changes with the scale. The same `alpha` now brakes differently, so the predictions
        and the score change.

        **Example.** Trained on {{ len(x) }} houses: the predicted price for {{ new }} m², which is
        $z = {{ new_z }}$.

        {{ table(['model', 'with m²', 'with z'], ['LinearRegression', join(['Ridge, alpha =', alpha], ' ')], fixed([plain[0], shrunk[0]], 1), fixed([plain[1], shrunk[1]], 1)) }}

        Per square metre, the coefficient is only {{ slope(x, y) }} and costs hardly any penalty.
        Per standard deviation it is {{ slope(z, y) }}, and is shrunk hard.

        The scaler learns the mean and the spread **from the training data only**:

        ```python
        scaler = StandardScaler().fit(X_train)
        Z_train, Z_test = scaler.transform(X_train), scaler.transform(X_test)
        ```
    trap:
      de: |
        Standardisieren verbessert das $R^2$ der gewöhnlichen Regression nicht. Und die Testdaten
        bekommen nur `transform`, nie `fit_transform`, sonst misst du sie mit einem anderen Lineal.
      en: |
        Standardising does not improve the $R^2$ of ordinary regression. And the test data get only
        `transform`, never `fit_transform`, or you measure them with another ruler.
    exam:
      de: |
        «Bei der linearen Regression ändern sich nur die Koeffizienten, nicht Vorhersagen und Score.
        Bei Ridge und Lasso ändern sich auch diese, weil die Strafe von der Skala abhängt.»
      en: |
        "In linear regression only the coefficients change, not the predictions or the score. With
        Ridge and Lasso these change too, because the penalty depends on the scale."

  log-target:
    given:
      a: 5.5
      b: 0.3
      rooms: range(1, 8)
      price: exp(a + b*rooms)
      at: 4
    text:
      de: |
        Preise sind oft **rechtsschief**: viele mittlere, wenige riesige. Und sie wachsen eher in
        Prozent als in Franken. Der Logarithmus staucht die grossen Werte und macht aus gleichen
        Prozentschritten gleiche Abstände. Darum passt eine Gerade oft besser zu $\ln y$. Das geht
        nur für $y > 0$.

        Das Modell sagt dann $\ln y$ vorher. Zurück kommst du mit $\hat y = \exp(a + b x)$. Das ist
        immer positiv, und aus der Geraden wird eine Kurve:

        {{ line_plot(rooms, [price], x_label='Zimmer', y_label='Preis in Tsd. CHF') }}

        **Beispiel.** Mit $a = {{ a }}$ und $b = {{ b }}$ ergeben {{ at }} Zimmer den Wert
        {{ a + b*at }}, also den Preis $\exp({{ a + b*at }}) \approx {{ fixed(exp(a + b*at), 0) }}$.
        Ein Zimmer mehr ergibt {{ fixed(exp(a + b*(at + 1)), 0) }}. Jedes Zimmer **multipliziert**
        die Vorhersage mit $\exp(b) \approx {{ fixed(exp(b)) }}$, das sind
        {{ percent(exp(b) - 1, 0) }} mehr. Nur bei kleinem $b$ ist dieser Zuwachs ungefähr $b$
        selbst.
      en: |
        Prices are often **skewed to the right**: many middling ones, and a few huge. And they tend
        to grow by per cent rather than by francs. The logarithm compresses large values, and turns
        equal percentage steps into equal distances. So a line often fits $\ln y$ better. This works
        only for $y > 0$.

        The model then predicts $\ln y$. You get back with $\hat y = \exp(a + b x)$. That is always
        positive, and the line becomes a curve:

        {{ line_plot(rooms, [price], x_label='Rooms', y_label='Price in CHF 1000') }}

        **Example.** With $a = {{ a }}$ and $b = {{ b }}$, {{ at }} rooms give the value
        {{ a + b*at }}, and so the price
        $\exp({{ a + b*at }}) \approx {{ fixed(exp(a + b*at), 0) }}$. One more room gives
        {{ fixed(exp(a + b*(at + 1)), 0) }}. Each room **multiplies** the prediction by
        $\exp(b) \approx {{ fixed(exp(b)) }}$, which is {{ percent(exp(b) - 1, 0) }} more. Only for
        a small $b$ is that growth roughly $b$ itself.
    trap:
      de: |
        Nach dem Logarithmieren des Targets sind die Vorhersagen keine Preise, und $b$ ist kein
        Betrag in Franken. Rechne mit `np.exp` zurück.
      en: |
        Once you take the log of the target, the predictions are not prices, and $b$ is not an
        amount in francs. Transform back with `np.exp`.
    exam:
      de: |
        «Der Logarithmus mildert die Rechtsschiefe, und die zurückgerechneten Vorhersagen sind
        positiv. Pro Einheit x ändert sich die Vorhersage um den Faktor $\exp(b)$.»
      en: |
        "The logarithm eases the right skew, and the back-transformed predictions are positive. Each
        unit of x changes the prediction by the factor $\exp(b)$."

  log-score:
    given:
      x: [1, 2, 3, 4, 5, 6]
      y: [100, 210, 380, 700, 1500, 1300]
      logged: intercept(x, ln(y)) + slope(x, ln(y))*x
      scores: '[r2(y, intercept(x, y) + slope(x, y)*x), r2(ln(y), logged), r2(y, exp(logged))]'
    require:
      - scores[2] < scores[0] < scores[1]
    text:
      de: |
        Du logarithmierst das Target, und der Score steigt. Ist das Modell besser geworden? Das
        weisst du noch nicht, denn du hast auch die Prüfung ausgewechselt. Das neue $R^2$ misst, wie
        gut $\ln y$ getroffen wird, und dort wiegen die grossen Fehler bei teuren Häusern viel
        weniger. Fair ist nur ein Vergleich **auf derselben Skala**:

        ```python
        model = LinearRegression().fit(X_train, np.log(y_train))
        y_pred = np.exp(model.predict(X_test))
        r2_score(y_test, y_pred)
        ```

        **Beispiel.** Zu x = {{ x }} gehören die Preise {{ y }}. Der Einfachheit halber bewerten wir
        auf denselben Daten:

        {{ table(['Modell', 'bewertet auf', 'R²'], ['gewöhnlich', 'Log-Target', 'Log-Target'], ['Preisen', 'Logarithmen', 'Preisen (zurückgerechnet)'], fixed(scores)) }}

        Die zweite Zeile sieht nach einem Gewinn aus. Vergleichen darfst du aber nur die erste mit
        der dritten, und da verliert das Log-Modell. Bei anderen Daten gewinnt es, vor allem bei
        durchgehend prozentualem Wachstum. Garantiert ist nichts: Du musst es messen.
      en: |
        You take the log of the target, and the score rises. Has the model got better? You do not
        know yet, because you have changed the exam as well. The new $R^2$ measures how well $\ln y$
        is hit, and there the large errors on dear houses weigh much less. Only a comparison **on
        the same scale** is fair:

        ```python
        model = LinearRegression().fit(X_train, np.log(y_train))
        y_pred = np.exp(model.predict(X_test))
        r2_score(y_test, y_pred)
        ```

        **Example.** At x = {{ x }}, the prices are {{ y }}. For simplicity, we score on the same
        data:

        {{ table(['model', 'scored on', 'R²'], ['ordinary', 'log target', 'log target'], ['prices', 'logarithms', 'prices (transformed back)'], fixed(scores)) }}

        The second row looks like a gain. But you may compare only the first with the third, and
        there the log model loses. On other data it wins, above all where growth is by per cent
        throughout. Nothing is guaranteed: you have to measure it.
    trap:
      de: |
        Ein $R^2$ oder RMSE auf der Log-Skala ist mit einem auf der Originalskala nicht
        vergleichbar. Und `model.score(X_test, y_test)` vergleicht beim Log-Modell Logarithmen mit
        Preisen, was Unsinn ergibt.
      en: |
        An $R^2$ or RMSE on the log scale cannot be compared with one on the original scale. And for
        a log model, `model.score(X_test, y_test)` compares logarithms with prices, which is
        nonsense.
    exam:
      de: |
        «Ich rechne die Vorhersagen mit `np.exp` zurück und vergleiche beide Modelle auf denselben
        Testdaten in der Originalskala.» Nenne zu jedem Score seine Skala.
      en: |
        "I transform the predictions back with `np.exp`, and compare both models on the same test
        data on the original scale." Name the scale of each score.
