course: regression
topic: simple-regression
lessons:
  ols-equation:
    title:
      de: 'Die Regressionsgerade: Ordinatenabschnitt und Steigung'
      en: 'The regression line: intercept and slope'
    given:
      x: [0, 2, 4, 6, 8, 10]
      y: [22, 26, 36, 44, 50, 62]
      a: intercept(x, y)
      b: slope(x, y)
    text:
      de: |
        Die einfache Regression beschreibt zwei metrische Variablen durch eine Gerade. Wie ein
        Taxitarif besteht sie aus einem Grundbetrag und einem Betrag pro Einheit:

        $$\hat y_i = a + b \cdot x_i$$

        Der **Ordinatenabschnitt** $a$ ist die Vorhersage bei $x = 0$. Die **Steigung** $b$ (das
        Regressionsgewicht) sagt, um wie viel sich die Vorhersage ändert, wenn x um 1 steigt. Das
        Dach auf $\hat y$ heisst «geschätzt».

        {{ scatter_plot(x, y, line=true, x_label='Lernstunden', y_label='Punkte') }}

        **Beispiel.** Die Gerade beginnt bei $a = {{ a }}$ Punkten und erreicht nach {{ max(x) }}
        Stunden {{ predict(a, b, max(x)) }}. Also ist
        $b = ({{ predict(a, b, max(x)) }} - {{ a }}) / {{ max(x) }} = {{ b }}$ Punkte pro Stunde.
      en: |
        Simple regression describes two metric variables by a straight line. Like a taxi fare, it
        has a base amount and an amount per unit:

        $$\hat y_i = a + b \cdot x_i$$

        The **intercept** $a$ is the prediction at $x = 0$. The **slope** $b$ (the coefficient) says
        how much the prediction changes when x rises by 1. The hat on $\hat y$ means "estimated".

        {{ scatter_plot(x, y, line=true, x_label='Hours of study', y_label='Points') }}

        **Example.** The line starts at $a = {{ a }}$ points and reaches {{ predict(a, b, max(x)) }}
        after {{ max(x) }} hours. So
        $b = ({{ predict(a, b, max(x)) }} - {{ a }}) / {{ max(x) }} = {{ b }}$ points per hour.
    trap:
      de: |
        Die Steigung $b$ ist die Zahl beim x, auch wenn sie vorne steht. Und $a$ hat nur dann eine
        sachliche Bedeutung, wenn $x = 0$ im Bereich der Daten liegt.
      en: |
        The slope $b$ is the number next to x, even if it is written first. And $a$ has a real
        meaning only if $x = 0$ lies within the range of the data.
    exam:
      de: |
        Deute mit Einheiten: «Pro zusätzliche Lernstunde steigt die vorhergesagte Punktzahl um
        {{ b }}. Ohne Lernen werden {{ a }} Punkte vorhergesagt.»
      en: |
        Interpret with units: "Each further hour of study raises the predicted score by {{ b }}
        points. With no study, {{ a }} points are predicted."

  ols-predict:
    given:
      a: 1
      b: 0.5
      x: 5
      new_price: 30
      loss: -2.5
      age: 4
      far: 20
    text:
      de: |
        Vorhersagen heisst einsetzen: Du gehst beim gegebenen x nach oben bis zur Geraden und liest
        ihre Höhe ab. Rechne dabei Punkt vor Strich, also zuerst $b \cdot x$ und dann plus $a$.

        $$\hat y = a + b \cdot x$$

        **Beispiel.** Für $\hat y = {{ a }} + {{ b }} \cdot x$ und $x = {{ x }}$ ist
        $\hat y = {{ a }} + {{ b*x }} = {{ predict(a, b, x) }}$.

        Mit negativer Steigung geht es gleich. Ein Autopreis (in Tsd. CHF) folge
        $\hat y = {{ new_price }} {{ signed(loss) }} \cdot x$, mit dem Alter x in Jahren. Bei
        {{ age }} Jahren ist
        $\hat y = {{ new_price }} {{ signed(loss*age) }} = {{ predict(new_price, loss, age) }}$,
        also {{ 1000*predict(new_price, loss, age) }} Franken.

        Was bedeutet diese Zahl? Sie schätzt den **mittleren** Preis solcher Autos. Ein einzelnes
        Auto liegt fast immer darüber oder darunter, weil auch Zustand und Marke mitspielen. Darum
        schreibt man $\hat y$ und nicht $y$.

        Die Gerade gilt nur dort, wo Daten lagen. Für {{ far }} Jahre ergäbe sie
        {{ predict(new_price, loss, far) }} Tsd. CHF. Eine solche **Extrapolation** lässt sich zwar
        rechnen, ist hier aber Unsinn.
      en: |
        To predict is to substitute: from the given x, go straight up to the line and read off its
        height. Multiply before you add, so first $b \cdot x$ and then plus $a$.

        $$\hat y = a + b \cdot x$$

        **Example.** For $\hat y = {{ a }} + {{ b }} \cdot x$ and $x = {{ x }}$,
        $\hat y = {{ a }} + {{ b*x }} = {{ predict(a, b, x) }}$.

        A negative slope works the same way. Say a car's price (in CHF 1000) follows
        $\hat y = {{ new_price }} {{ signed(loss) }} \cdot x$, where x is its age in years. At
        {{ age }} years,
        $\hat y = {{ new_price }} {{ signed(loss*age) }} = {{ predict(new_price, loss, age) }}$,
        that is {{ 1000*predict(new_price, loss, age) }} francs.

        What does this number mean? It estimates the **average** price of such cars. A single car
        nearly always lies above or below it, because condition and make matter too. That is why we
        write $\hat y$ and not $y$.

        The line holds only where there were data. For {{ far }} years it would give
        {{ predict(new_price, loss, far) }} thousand francs. Such an **extrapolation** can be
        computed, but here it is nonsense.
    trap:
      de: |
        Beim Einsetzen geht leicht der Ordinatenabschnitt oder ein Minus verloren. Achte auch auf
        die Einheit: Steht x in Tausend, setzt du für 50 000 die Zahl 50 ein.
      en: |
        When you substitute, the intercept or a minus is easily lost. Mind the unit too: if x is in
        thousands, put in 50 for 50,000.
    exam:
      de: |
        Schreibe die eingesetzte Gleichung hin und antworte mit Einheit: «Der vorhergesagte Preis
        beträgt {{ predict(new_price, loss, age) }} Tsd. CHF.» Nenne ihn eine Schätzung, nicht den
        beobachteten Wert.
      en: |
        Write the equation with the values in it, and answer with the unit: "The predicted price is
        {{ predict(new_price, loss, age) }} thousand francs." Call it an estimate, not the observed
        value.

  ols-residual:
    given:
      x: [1, 2, 3, 4, 5]
      y: [4, 3, 9, 7, 12]
      a: intercept(x, y)
      b: slope(x, y)
      yhat: a + b*x
    text:
      de: |
        Das Residuum ist der Rest, den die Gerade nicht erklärt: **beobachtet minus vorhergesagt**,
        $e_i = y_i - \hat y_i$. Im Plot ist es der vertikale Abstand vom Punkt zur Geraden, mit
        Vorzeichen. Über der Geraden ist es positiv: Das Modell hat zu tief geschätzt. Darunter ist
        es negativ.

        {{ scatter_plot(x, y, line=true) }}

        **Beispiel.** Die Gerade ist $\hat y = {{ a }} + {{ b }} \cdot x$. Rechne zuerst die
        Vorhersage, dann die Differenz:

        - Bei $x = {{ x[2] }}$ ist $\hat y = {{ yhat[2] }}$, beobachtet {{ y[2] }}:
          $e = {{ y[2] }} - {{ yhat[2] }} = {{ y[2] - yhat[2] }}$, darüber.
        - Bei $x = {{ x[3] }}$ ist $\hat y = {{ yhat[3] }}$, beobachtet {{ y[3] }}:
          $e = {{ y[3] }} - {{ yhat[3] }} = {{ y[3] - yhat[3] }}$, darunter.
      en: |
        The residual is the remainder that the line does not explain: **observed minus predicted**,
        $e_i = y_i - \hat y_i$. In a plot it is the vertical gap between the point and the line,
        with a sign. Above the line it is positive: the model guessed too low. Below the line it is
        negative.

        {{ scatter_plot(x, y, line=true) }}

        **Example.** The line is $\hat y = {{ a }} + {{ b }} \cdot x$. Work out the prediction
        first, then the difference:

        - At $x = {{ x[2] }}$, $\hat y = {{ yhat[2] }}$ and we observe {{ y[2] }}:
          $e = {{ y[2] }} - {{ yhat[2] }} = {{ y[2] - yhat[2] }}$, above.
        - At $x = {{ x[3] }}$, $\hat y = {{ yhat[3] }}$ and we observe {{ y[3] }}:
          $e = {{ y[3] }} - {{ yhat[3] }} = {{ y[3] - yhat[3] }}$, below.
    trap:
      de: |
        Das Residuum ist $y - \hat y$, nicht $\hat y - y$, und es behält sein Vorzeichen. Gemessen
        wird parallel zur y-Achse, nicht auf dem kürzesten Weg zur Geraden.
      en: |
        The residual is $y - \hat y$, not $\hat y - y$, and it keeps its sign. It is measured
        parallel to the y axis, not along the shortest way to the line.
    exam:
      de: |
        Gib Formel, Wert und Deutung an: «$e = y - \hat y = {{ y[3] - yhat[3] }}$. Der Punkt liegt
        unter der Geraden, das Modell überschätzt ihn.»
      en: |
        Give the formula, the value and its meaning: "$e = y - \hat y = {{ y[3] - yhat[3] }}$. The
        point lies below the line, so the model overestimates it."

  ols-criterion:
    given:
      x: [1, 2, 3, 4]
      y: [3, 4, 8, 9]
      a: 1
      b: 2
      line: a + b*x
      flat: repeat(mean(y), len(x))
      best: intercept(x, y) + slope(x, y)*x
    text:
      de: |
        Durch eine Punktwolke kannst du viele Geraden legen. Welche ist die beste? Die Residuen
        einfach zu addieren, taugt nicht, denn Plus und Minus heben sich auf. Darum quadriert man
        sie: So zählt jeder Fehler positiv, und grosse zählen besonders stark. Die **Methode der
        kleinsten Quadrate** wählt $a$ und $b$ so, dass die **Fehlerquadratsumme** (SSE) minimal
        wird:

        $$\sum e_i^2 = \sum (y_i - \hat y_i)^2$$

        **Beispiel.** Für x = {{ x }} und y = {{ y }} treten zwei Geraden an: A ist
        $\hat y = {{ a }} + {{ b }} \cdot x$, und B ist waagrecht, $\hat y = {{ mean(y) }}$.

        {{ wide_table(['Residuum A', 'Residuum B'], y - line, y - flat) }}

        Die Residuen von A ergeben zusammen {{ sum(y - line) }}, die von B ebenfalls
        {{ sum(y - flat) }}. Erst die Quadrate zeigen den Unterschied:

        - A: ${{ terms('#1^2', y - line) }} = {{ sse(y, line) }}$
        - B: ${{ terms('#1^2', y - flat) }} = {{ sse(y, flat) }}$

        A passt also besser. Das Minimum erreicht
        $\hat y = {{ intercept(x, y) }} + {{ slope(x, y) }} \cdot x$ mit {{ sse(y, best) }}; keine
        andere Gerade kommt tiefer.
      en: |
        You can draw many lines through a cloud of points. Which is best? Simply adding the
        residuals will not do, because plus and minus cancel. So we square them: every error then
        counts as positive, and large ones count most. **Least squares** chooses $a$ and $b$ to make
        the **sum of squared errors** (SSE) as small as possible:

        $$\sum e_i^2 = \sum (y_i - \hat y_i)^2$$

        **Example.** Two lines compete on x = {{ x }} and y = {{ y }}: A is
        $\hat y = {{ a }} + {{ b }} \cdot x$, and B is flat, $\hat y = {{ mean(y) }}$.

        {{ wide_table(['residual A', 'residual B'], y - line, y - flat) }}

        The residuals of A add up to {{ sum(y - line) }}, and those of B to {{ sum(y - flat) }} as
        well. Only the squares show the difference:

        - A: ${{ terms('#1^2', y - line) }} = {{ sse(y, line) }}$
        - B: ${{ terms('#1^2', y - flat) }} = {{ sse(y, flat) }}$

        So A fits better. The minimum is {{ sse(y, best) }}, reached by
        $\hat y = {{ intercept(x, y) }} + {{ slope(x, y) }} \cdot x$; no other line gets lower.
    trap:
      de: |
        Für die Fehlerquadratsumme wird zuerst quadriert und dann summiert, nicht umgekehrt. Ein
        Quadrat ist nie negativ: $(-3)^2 = 9$.
      en: |
        For the SSE, square first and add afterwards, not the other way round. A square is never
        negative: $(-3)^2 = 9$.
    exam:
      de: |
        «Gewählt wird die Gerade mit der kleinsten Summe der quadrierten Residuen, also der
        vertikalen Abstände zwischen $y$ und $\hat y$.»
      en: |
        "We choose the line with the smallest sum of squared residuals, which are the vertical gaps
        between $y$ and $\hat y$."

  ols-fit:
    given:
      x: [1, 2, 3, 4, 5]
      y: [2, 5, 4, 8, 6]
      a: intercept(x, y)
      b: slope(x, y)
    text:
      de: |
        Die Fehlerquadratsumme $\sum (y_i - a - b x_i)^2$ ist als Funktion von $a$ und $b$ eine
        Schüssel. Am tiefsten Punkt sind beide Ableitungen 0. (Das Modul selbst leitet das nicht
        her.)

        1. Nach $a$: $-2 \sum (y_i - a - b x_i) = 0$. Die Residuen summieren sich also zu 0. Geteilt
           durch $n$ folgt $a = \bar y - b \bar x$: Die Gerade geht durch den Punkt der Mittelwerte.
        2. Nach $b$: $-2 \sum x_i (y_i - a - b x_i) = 0$. Setzt du $a$ ein, wird die Klammer zu
           $(y_i - \bar y) - b (x_i - \bar x)$. Weil sie in der Summe 0 ergibt, darfst du davor
           $x_i - \bar x$ statt $x_i$ schreiben. Es bleibt $S_{xy} - b \cdot S_{xx} = 0$.

        Dabei ist $S_{xy} = \sum (x_i - \bar x)(y_i - \bar y)$ und $S_{xx} = \sum (x_i - \bar x)^2$.
        Mit der Korrelation $r$ und den Standardabweichungen $s_x$ und $s_y$ gilt also:

        $$b = \frac{S_{xy}}{S_{xx}} = r \cdot \frac{s_y}{s_x} \qquad a = \bar y - b \cdot \bar x$$

        **Beispiel.** Für x = {{ x }} und y = {{ y }} ist $\bar x = {{ mean(x) }}$ und
        $\bar y = {{ mean(y) }}$.

        - $S_{xy} = {{ terms('#1', (x - mean(x))*(y - mean(y))) }} = {{ sxy(x, y) }}$
        - $S_{xx} = {{ terms('#1', (x - mean(x))^2) }} = {{ sxx(x) }}$
        - $b = {{ sxy(x, y) }} / {{ sxx(x) }} = {{ b }}$ und
          $a = {{ mean(y) }} - {{ b }} \cdot {{ mean(x) }} = {{ a }}$

        Probe: Bei $x = {{ mean(x) }}$ liefert die Gerade {{ predict(a, b, mean(x)) }}, genau
        $\bar y$.
      en: |
        As a function of $a$ and $b$, the SSE $\sum (y_i - a - b x_i)^2$ is a bowl. At its lowest
        point both derivatives are 0. (The module itself does not derive this.)

        1. By $a$: $-2 \sum (y_i - a - b x_i) = 0$. So the residuals add up to 0. Dividing by $n$
           gives $a = \bar y - b \bar x$: the line passes through the point of the means.
        2. By $b$: $-2 \sum x_i (y_i - a - b x_i) = 0$. Put in $a$, and the bracket becomes
           $(y_i - \bar y) - b (x_i - \bar x)$. As it adds up to 0, you may write $x_i - \bar x$ for
           the $x_i$ in front. That leaves $S_{xy} - b \cdot S_{xx} = 0$.

        Here $S_{xy} = \sum (x_i - \bar x)(y_i - \bar y)$ and $S_{xx} = \sum (x_i - \bar x)^2$. So,
        with the correlation $r$ and the standard deviations $s_x$ and $s_y$:

        $$b = \frac{S_{xy}}{S_{xx}} = r \cdot \frac{s_y}{s_x} \qquad a = \bar y - b \cdot \bar x$$

        **Example.** For x = {{ x }} and y = {{ y }}, $\bar x = {{ mean(x) }}$ and
        $\bar y = {{ mean(y) }}$.

        - $S_{xy} = {{ terms('#1', (x - mean(x))*(y - mean(y))) }} = {{ sxy(x, y) }}$
        - $S_{xx} = {{ terms('#1', (x - mean(x))^2) }} = {{ sxx(x) }}$
        - $b = {{ sxy(x, y) }} / {{ sxx(x) }} = {{ b }}$ and
          $a = {{ mean(y) }} - {{ b }} \cdot {{ mean(x) }} = {{ a }}$

        Check: at $x = {{ mean(x) }}$ the line gives {{ predict(a, b, mean(x)) }}, which is
        $\bar y$.
    trap:
      de: |
        Im Nenner der Steigung steht die Streuung von x, nicht die von y. Die Einheit verrät es: $b$
        ist «y pro x». Bei $a$ wird $b \bar x$ abgezogen, nicht addiert.
      en: |
        The slope's denominator is the spread of x, not of y. The unit tells you: $b$ is "y per x".
        For $a$, subtract $b \bar x$; do not add it.
    exam:
      de: |
        Rechne in der Reihenfolge Mittelwerte, Summen, $b$, $a$, und schreibe am Schluss die ganze
        Gleichung hin. Eine Herleitung beginnt mit «Ableitung = 0».
      en: |
        Work in the order means, sums, $b$, $a$, and end with the whole equation. A derivation
        starts with "derivative = 0".

  ols-assumptions:
    given:
      good: residual_data('even', n=50)
    text:
      de: |
        Eine Gerade lässt sich immer berechnen. Vertrauen kannst du ihr, wenn fünf Voraussetzungen
        gelten:

        1. **Linearität:** Die Punkte folgen einer Geraden, keinem Bogen.
        2. **Metrische Variablen:** Sonst hat «pro Einheit» keinen Sinn.
        3. **Unkorrelierte Residuen:** Ein Fehler verrät nichts über den nächsten.
        4. **Homoskedastizität:** Die Residuen streuen überall gleich stark.
        5. **Wenige Ausreisser:** Einzelne Extreme kippen sonst die Gerade.

        **Beispiel.** Hat die Gerade alles Systematische erfasst, bleibt nur Zufall übrig. Diese
        {{ len(good.residuals) }} Residuen bilden ein gleichmässiges Band um 0:

        {{ good }}

        Ein Bogen verletzt Punkt 1, ein Trichter Punkt 4, ein ferner Einzelpunkt Punkt 5. Wellen in
        zeitlicher Reihenfolge verletzen Punkt 3.
      en: |
        A line can always be computed. You can trust it if five assumptions hold:

        1. **Linearity:** the points follow a line, not a curve.
        2. **Metric variables:** otherwise "per unit" means nothing.
        3. **Uncorrelated residuals:** one error says nothing about the next.
        4. **Homoscedasticity:** the residuals spread equally everywhere.
        5. **Few outliers:** otherwise single extremes tilt the line.

        **Example.** If the line has caught all that is systematic, only chance is left. These
        {{ len(good.residuals) }} residuals form an even band around 0:

        {{ good }}

        An arc breaks point 1, a funnel point 4, and a lone distant point breaks point 5. Waves in
        the order of time break point 3.
    trap:
      de: |
        Dass die Residuen im Mittel 0 sind, belegt keine Voraussetzung. Die kleinsten Quadrate
        erzwingen das auch bei einem völlig falschen Modell.
      en: |
        Residuals with a mean of 0 confirm no assumption. Least squares forces that even on a
        completely wrong model.
    exam:
      de: |
        Nenne, was du siehst, und was daraus folgt: «Die Residuen bilden einen Bogen, also ist die
        Linearität verletzt.»
      en: |
        Say what you see and what follows: "The residuals form an arc, so linearity is violated."
