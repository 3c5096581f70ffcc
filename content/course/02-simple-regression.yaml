course: regression
topic: simple-regression
title: {de: Einfache Regression, en: Simple regression}
objectives:
  ols-equation: {de: Die Regressionsgerade, en: The regression line}
  ols-predict: {de: Mit der Geraden vorhersagen, en: Predicting from the line}
  ols-residual: {de: Residuen, en: Residuals}
  ols-criterion: {de: Methode der kleinsten Quadrate, en: Least squares}
  ols-fit: {de: Die Gerade herleiten und berechnen, en: Deriving and computing the line}
  ols-assumptions: {de: Voraussetzungen der einfachen Regression, en: Assumptions of simple regression}

setups:
  car:
    given:
      a: integers(30, 48)
      b: -pick([1.5, 2, 2.5])
      x: integers(3, 10)
      model:
        de: >-
          Für Gebrauchtwagen gilt $\hat y = {{ a }} {{ signed(b) }}x$, mit dem Preis y in Tsd. CHF
          und dem Alter x in Jahren.
        en: >-
          For used cars, $\hat y = {{ a }} {{ signed(b) }}x$, where y is the price in CHF 1000 and x
          the age in years.
  revision:
    given:
      a: integers(15, 35)
      b: pick([1.5, 2.5, 3, 3.5, 4])
      x: integers(5, 14)
      model:
        de: >-
          Für eine Prüfung gilt $\hat y = {{ a }} + {{ b }}x$, mit der Punktzahl y und der Lernzeit
          x in Stunden.
        en: >-
          For an exam, $\hat y = {{ a }} + {{ b }}x$, where y is the score in points and x the
          revision time in hours.

questions:
  - id: ols-equation-formula
    objective: ols-equation
    tags: [concept]
    type: formula
    name: {de: Regressionsgerade ŷ, en: Regression line ŷ}
    prompt:
      de: >-
        Gib die Vorhersage ŷ der einfachen linearen Regression an. Dabei ist x der Prädiktor, y der
        beobachtete Wert, a der Ordinatenabschnitt, b die Steigung und r die Korrelation.
      en: >-
        Give the prediction ŷ of a simple linear regression. Here x is the predictor, y the observed
        value, a the intercept, b the slope and r the correlation.
    symbols: {a: real, b: real, r: real, x: real, y: real}
    answer: a + b*x
    mistakes:
      - {id: swap-ab, answer: b + a*x}
      - {id: no-intercept, answer: b*x}
      - {id: add-first, answer: (a + b)*x}
    hint:
      de: Starte beim Wert für x = 0. Was kommt pro Einheit von x dazu?
      en: Start from the value at x = 0. What is added for each unit of x?
    explanation:
      de: >-
        Bei x = 0 ist ŷ = a, und jede Einheit von x ändert ŷ um b. Das Dach auf ŷ kennzeichnet den
        geschätzten Wert, im Unterschied zum beobachteten y.
      en: >-
        At x = 0, ŷ = a, and each unit of x changes ŷ by b. The hat on ŷ marks the estimated value,
        as opposed to the observed y.

  - id: ols-equation-symbols
    objective: ols-equation
    tags: [concept]
    type: match
    prompt:
      de: Was bedeuten die Zeichen in $\hat y = a + b x$?
      en: What do the symbols in $\hat y = a + b x$ mean?
    pairs:
      - [ŷ, {de: geschätzter Wert der abhängigen Variable, en: estimate of the dependent variable}]
      - [a, {de: 'Höhe, auf der die Gerade die y-Achse schneidet', en: where the line cuts the y-axis}]
      - [b, {de: Änderung der Vorhersage pro Einheit, en: change in the prediction per unit}]
      - [x, {de: Wert der unabhängigen Variable, en: value of the independent variable}]
    spare:
      - {de: beobachteter Wert der abhängigen Variable, en: observed value of the dependent variable}
    explanation:
      de: >-
        Die Gerade verbindet zwei stetige Variablen. Der Ordinatenabschnitt a (die Konstante) und
        die Steigung b (das Regressionsgewicht) sind für alle Fälle gleich; x und ŷ wechseln von
        Fall zu Fall. Der beobachtete Wert heisst y, ohne Dach.
      en: >-
        The line links two continuous variables. The intercept a (the constant) and the slope b (the
        coefficient) are the same for all cases; x and ŷ vary from case to case. The observed value
        is y, with no hat.

  - id: ols-equation-plot
    objective: ols-equation
    tags: [plot]
    type: choice
    minutes: 1
    given:
      b: pick([-4, -3, -2, 2, 3, 4])
      a: pick([10, 20, 30]) + (0 if b > 0 else -10 * b)
      x: range(0, 10)
      plot: scatter_plot(x, a + b * x + integers(-4, 4, size=11), line=[a, b])
    prompt:
      de: Welche Gleichung gehört zur eingezeichneten Geraden? {{ plot }}
      en: Which equation belongs to the line that is drawn? {{ plot }}
    choices:
      - {text: 'ŷ = {{ a }} {{ signed(b) }}x', correct: true}
      - text: ŷ = {{ a + 10 * b }} {{ signed(-b) }}x
        feedback:
          de: Das ist die Gerade von rechts nach links gelesen. Beginne bei x = 0.
          en: That is the line read from right to left. Start at x = 0.
      - text: ŷ = {{ a }} {{ signed(10 * b) }}x
        feedback:
          de: Um {{ 10 * b }} ändert sich ŷ über zehn Einheiten. Die Steigung gilt pro Einheit.
          en: ŷ changes by {{ 10 * b }} over ten units. The slope is the change per unit.
      - text: ŷ = {{ a + 10 * b }} {{ signed(b) }}x
        feedback:
          de: Die Steigung stimmt, aber {{ a + 10 * b }} ist der Wert bei x = 10, nicht bei x = 0.
          en: The slope is right, but {{ a + 10 * b }} is the value at x = 10, not at x = 0.
    explanation:
      de: >-
        Bei x = 0 liegt die Gerade auf {{ a }}, das ist a. Bei x = 10 liegt sie auf
        {{ a + 10 * b }}, also ist b = ({{ a + 10 * b }} − {{ a }})/10 = {{ b }}.
      en: >-
        At x = 0 the line is at {{ a }}, which is a. At x = 10 it is at {{ a + 10 * b }}, so
        b = ({{ a + 10 * b }} − {{ a }})/10 = {{ b }}.

  - id: ols-equation-slope-meaning
    objective: ols-equation
    tags: [concept]
    type: choice
    use: car
    prompt:
      de: '{{ model }} Was bedeutet die Zahl {{ b }}?'
      en: '{{ model }} What does the number {{ b }} mean?'
    choices:
      - text:
          de: Pro Jahr sinkt der erwartete Preis um {{ -1000 * b }} CHF
          en: The expected price falls by CHF {{ -1000 * b }} a year
        correct: true
      - text:
          de: Pro Jahr sinkt der erwartete Preis um {{ -b }} %
          en: The expected price falls by {{ -b }}% a year
        feedback:
          de: Die Steigung ist ein fester Betrag in der Einheit von y, kein Prozentsatz.
          en: The slope is a fixed amount in the unit of y, not a percentage.
      - text:
          de: Pro 1000 CHF mehr ist ein Auto {{ -b }} Jahre jünger
          en: For each CHF 1000 more, a car is {{ -b }} years younger
        feedback:
          de: Das vertauscht x und y. Die Steigung ist die Änderung von ŷ pro Einheit von x.
          en: That swaps x and y. The slope is the change in ŷ per unit of x.
      - text:
          de: Die Vorhersage liegt im Mittel {{ -1000 * b }} CHF zu tief
          en: On average, the prediction is CHF {{ -1000 * b }} too low
        feedback:
          de: Die Steigung sagt nichts über die Fehler der Vorhersage.
          en: The slope says nothing about the errors of the prediction.
    explanation:
      de: >-
        Die Steigung hat die Einheit «y pro x», hier Tsd. CHF pro Jahr. Ein um ein Jahr älteres Auto
        wird also {{ -1000 * b }} CHF billiger geschätzt.
      en: >-
        The slope's unit is "y per x", here CHF 1000 per year. So a car that is one year older is
        estimated to cost CHF {{ -1000 * b }} less.

  - id: ols-equation-intercept-meaning
    objective: ols-equation
    tags: [concept]
    type: choice
    prompt:
      de: >-
        Für Erwachsene von 155 bis 195 cm gilt $\hat y = -80 + 0{,}9x$ (Gewicht in kg, Grösse in
        cm). Was bedeutet die Zahl −80?
      en: >-
        For adults from 155 to 195 cm, $\hat y = -80 + 0.9x$ (weight in kg, height in cm). What does
        the number −80 mean?
    choices:
      - text:
          de: Sie ist ŷ bei 0 cm und hier nur eine Rechengrösse
          en: It is ŷ at 0 cm, and here only anchors the line
        correct: true
      - text:
          de: Das Modell ist falsch, denn a darf nie negativ sein
          en: The model is wrong, as a must never be negative
        feedback:
          de: Im Bereich der Daten ist das Modell vernünftig, etwa 73 kg bei 170 cm.
          en: Within the range of the data the model is sensible, giving 73 kg at 170 cm.
      - text:
          de: Grösse und Gewicht korrelieren negativ
          en: Height and weight correlate negatively
        feedback:
          de: Die Richtung steht in der Steigung, und die ist positiv.
          en: The direction is in the slope, which is positive.
      - text: {de: Die Personen wiegen im Mittel 80 kg, en: The people weigh 80 kg on average}
        feedback:
          de: Der Ordinatenabschnitt ist die Vorhersage bei x = 0, nicht der Mittelwert von y.
          en: The intercept is the prediction at x = 0, not the mean of y.
    explanation:
      de: >-
        a ist immer ŷ bei x = 0. Inhaltlich deuten lässt sich das nur, wenn x = 0 möglich ist und
        nahe bei den Daten liegt. Sonst legt a bloss die Höhe der Geraden fest.
      en: >-
        a is always ŷ at x = 0. That has a real meaning only if x = 0 is possible and close to the
        data. Otherwise a merely sets the height of the line.

  - id: ols-predict-line
    objective: ols-predict
    tags: [compute]
    type: number
    minutes: 0.75
    use: line
    prompt:
      de: Die Regressionsgerade ist $\hat y = {{ a }} {{ signed(b) }}x$. Berechne ŷ für x = {{ x }}.
      en: The regression line is $\hat y = {{ a }} {{ signed(b) }}x$. Compute ŷ for x = {{ x }}.
    answer: predict(a, b, x)
    decimals: 1
    hint:
      de: Setze x ein. Punkt kommt vor Strich.
      en: Put in x. Multiply before you add or subtract.
    explanation: >-
      $\hat y = {{ a }} {{ signed(b) }} \cdot {{ x }} = {{ a }} {{ signed(b * x) }} = {{ answer }}$

  - id: ols-predict-units
    objective: ols-predict
    tags: [compute]
    type: number
    minutes: 1
    use: car
    prompt:
      de: >-
        {{ model }} Welchen Preis in CHF sagt das Modell für ein {{ 12 * x }} Monate altes Auto
        vorher?
      en: '{{ model }} What price in CHF does the model predict for a car aged {{ 12 * x }} months?'
    answer: 1000 * predict(a, b, x)
    decimals: 0
    unit: CHF
    mistakes:
      - id: wrong-unit
        answer: a + b*x
        feedback:
          de: Das ist der Preis in Tsd. CHF. Gefragt sind Franken.
          en: That is the price in thousands. The question asks for francs.
      - id: wrong-unit
        answer: 1000 * (a + 12*b*x)
        feedback:
          de: Das Modell erwartet das Alter in Jahren, nicht in Monaten.
          en: The model expects the age in years, not in months.
      - {id: lost-sign, answer: 1000 * (a - b*x)}
    hint:
      de: Achte auf die Einheiten von x und y im Modell.
      en: Mind the units of x and y in the model.
    explanation:
      de: >-
        {{ 12 * x }} Monate sind {{ x }} Jahre:
        $\hat y = {{ a }} {{ signed(b) }} \cdot {{ x }} = {{ a + b*x }}$ Tsd. CHF, also
        {{ answer }} CHF.
      en: >-
        {{ 12 * x }} months are {{ x }} years:
        $\hat y = {{ a }} {{ signed(b) }} \cdot {{ x }} = {{ a + b*x }}$ thousand, or
        CHF {{ answer }}.

  - id: ols-predict-backwards
    objective: ols-predict
    tags: [compute]
    type: number
    use: revision
    given:
      goal: a + b*x
    require: [goal % 1 == 0]
    prompt:
      de: '{{ model }} Bei welcher Lernzeit sagt das Modell {{ goal }} Punkte vorher?'
      en: '{{ model }} For what revision time does the model predict {{ goal }} points?'
    answer: (goal - a)/b
    decimals: 1
    unit: h
    mistakes:
      - id: intercept-kept
        answer: goal/b
        feedback:
          de: Ziehe zuerst a ab. Diese Punkte sagt das Modell schon ohne Lernzeit vorher.
          en: Subtract a first. The model predicts those points even with no revision.
      - id: roles-swapped
        answer: a + b*goal
        feedback:
          de: Du hast die Punktzahl für x eingesetzt. Sie ist aber ŷ.
          en: You put the score in for x, but it is ŷ.
    hint: {de: Hier kennst du ŷ. Löse nach x auf., en: This time you know ŷ. Solve for x.}
    explanation: >-
      $${{ goal }} = {{ a }} + {{ b }}x \quad\Rightarrow\quad
      x = \frac{{{ goal }} - {{ a }}}{{{ b }}} = {{ answer }}$$

  - id: ols-predict-estimate
    objective: ols-predict
    tags: [concept]
    type: choice
    prompt:
      de: >-
        Die Gerade $\hat y = 1 + 0{,}5x$ ergibt bei x = 5 den Wert 3,5. In den Daten hat ein Fall
        mit x = 5 aber y = 4. Wie passt das zusammen?
      en: >-
        At x = 5, the line $\hat y = 1 + 0.5x$ gives 3.5. Yet one case in the data has x = 5 and
        y = 4. How do these fit together?
    choices:
      - text:
          de: ŷ schätzt das mittlere y bei x = 5, die Fälle streuen darum
          en: ŷ estimates the mean y at x = 5, and cases scatter around it
        correct: true
      - text:
          de: Der Fall muss falsch gemessen worden sein
          en: The case must have been mismeasured
        feedback:
          de: Auch richtig gemessene Werte weichen ab, denn y hängt nicht allein von x ab.
          en: Correct measurements deviate too, since y does not depend on x alone.
      - text:
          de: Die Gerade ist falsch, sie muss jeden Punkt treffen
          en: The line is wrong, as it must hit every point
        feedback:
          de: Streuende Punkte kann keine Gerade alle treffen.
          en: No line can hit all the points of a scattered cloud.
      - text:
          de: Vorhersagen werden immer auf ganze Zahlen gerundet
          en: Predictions are always rounded to whole numbers
        feedback:
          de: Die Vorhersage bleibt 3,5. Der Fall hätte ebenso gut y = 2,8 haben können.
          en: The prediction stays 3.5. The case might just as well have had y = 2.8.
    explanation:
      de: >-
        ŷ ist eine Schätzung, kein beobachteter Wert. Sie sagt, welches y bei diesem x im Mittel zu
        erwarten ist. Was dem einzelnen Fall dazu fehlt oder darüber hinausgeht, ist sein Residuum.
      en: >-
        ŷ is an estimate, not an observed value. It says which y to expect on average at this x.
        What a single case has above or below that is its residual.

  - id: ols-residual-formula
    objective: ols-residual
    tags: [concept]
    type: formula
    name: {de: Residuum e, en: Residual e}
    minutes: 0.5
    prompt:
      de: >-
        Gib das Residuum e eines Falls mit dem üblichen Vorzeichen an. Dabei ist y sein beobachteter
        Wert, ŷ die Vorhersage und ȳ der Mittelwert aller Beobachtungen.
      en: >-
        Give the residual e of a case, with the usual sign. Here y is its observed value, ŷ the
        prediction and ȳ the mean of all observations.
    symbols: {y: real, ybar: real, yhat: real}
    answer: y - yhat
    mistakes:
      - {id: flipped, answer: yhat - y}
      - {id: unsigned, answer: abs(y - yhat)}
      - {id: from-mean, answer: y - ybar}
      - {id: squared, answer: (y - yhat)^2}
    hint:
      de: Ein Punkt über der Geraden hat ein positives Residuum.
      en: A point above the line has a positive residual.
    explanation:
      de: >-
        Beobachtet minus vorhergesagt. Oft heisst das Residuum «Abstand zur Geraden»; gemeint ist
        der Abstand in y-Richtung, mit Vorzeichen: oberhalb positiv, unterhalb negativ.
      en: >-
        Observed minus predicted. The residual is often called the "distance to the line"; that
        means the vertical gap, with its sign: positive above the line and negative below.

  - id: ols-residual-by-hand
    objective: ols-residual
    tags: [compute]
    minutes: 2
    use: revision
    given:
      y: round(a + b*x) + pick([-9, -8, -7, -6, -4, -3, 3, 5, 7])
      ybar: integers(45, 60)
    require: [y != ybar]
    prompt:
      de: >-
        {{ model }} Mia hat {{ x }} Stunden gelernt und {{ y }} Punkte erreicht. Der
        Klassenschnitt liegt bei {{ ybar }} Punkten.
      en: >-
        {{ model }} Mia revised for {{ x }} hours and scored {{ y }} points. The class average is
        {{ ybar }} points.
    parts:
      - id: yhat
        type: number
        prompt:
          de: 'Welche Punktzahl sagt das Modell für Mia vorher?'
          en: 'What is her predicted score?'
        answer: predict(a, b, x)
        decimals: 1
        unit: &score {de: Punkte, en: points}
        explanation: $\hat y = {{ a }} + {{ b }} \cdot {{ x }} = {{ yhat }}$
      - id: gap
        type: number
        prompt:
          de: Wie gross ist ihr Residuum (positiv über der Geraden)?
          en: What is her residual (positive above the line)?
        answer: residual(y, yhat, ybar)
        decimals: 1
        unit: *score
        explanation: $e = y - \hat y = {{ y }} - {{ yhat }} = {{ gap }}$
    hint:
      de: Das Residuum vergleicht Mia mit ihrer eigenen Vorhersage.
      en: The residual compares Mia with her own prediction.
    explanation:
      de: >-
        Mia liegt {{ 'über' if gap > 0 else 'unter' }} der Geraden: Das Modell
        {{ 'unterschätzt' if gap > 0 else 'überschätzt' }} sie. Den Klassenschnitt brauchst du
        nicht.
      en: >-
        Mia lies {{ 'above' if gap > 0 else 'below' }} the line: the model
        {{ 'underestimates' if gap > 0 else 'overestimates' }} her. The class average is not needed.

  - id: ols-residual-plot
    objective: ols-residual
    tags: [plot]
    type: choice
    minutes: 1
    given:
      x: range(1, 5)
      b: pick([-5, 5])
      a: 30 - 3*b
      e: shuffle([-13, -3, 3, 4, 4]) * pick([-1, 1])
      y: a + b*x + e
      worst: argmax(abs(e))
      plot: scatter_plot(x, y, line=[a, b])
    require: ['min(y) < y[worst] < max(y)']
    prompt:
      de: >-
        Welches Residuum e = y − ŷ hat den grössten Betrag, und welches Vorzeichen hat es?
        {{ plot }}
      en: Which residual e = y − ŷ has the largest absolute value, and what is its sign? {{ plot }}
    multiple: false
    shuffle: false
    choices:
      - each: at in sort([worst, argmax(y) if e[worst] > 0 else argmin(y)])
        text: {de: 'Bei x = {{ x[at] }}, positiv', en: 'At x = {{ x[at] }}, positive'}
        correct: at == worst and e[at] > 0
        feedback: &gap
          de: Dort ist e = {{ y[at] }} − {{ a + b*x[at] }} = {{ e[at] }}.
          en: There, e = {{ y[at] }} − {{ a + b*x[at] }} = {{ e[at] }}.
      - each: at in sort([worst, argmax(y) if e[worst] > 0 else argmin(y)])
        text: {de: 'Bei x = {{ x[at] }}, negativ', en: 'At x = {{ x[at] }}, negative'}
        correct: at == worst and e[at] < 0
        feedback: *gap
    explanation:
      de: >-
        Miss in y-Richtung von der Geraden zum Punkt: nach oben positiv, nach unten negativ. Am
        grössten ist die Lücke bei x = {{ x[worst] }}, mit e = {{ e[worst] }}. Wie hoch ein Punkt im
        Bild liegt, spielt keine Rolle.
      en: >-
        Measure vertically from the line to the point: upwards is positive, downwards negative. The
        gap is largest at x = {{ x[worst] }}, where e = {{ e[worst] }}. How high a point lies in the
        plot does not matter.

  - id: ols-residual-observed
    objective: ols-residual
    tags: [compute]
    type: number
    use: car
    given:
      e: pick([-1, 1]) * uniform(0.6, 3.4, step=0.2)
    prompt:
      de: >-
        {{ model }} Ein {{ x }} Jahre altes Auto hat das Residuum y − ŷ = {{ e }}. Was hat es
        tatsächlich gekostet, in Tsd. CHF?
      en: >-
        {{ model }} A car aged {{ x }} years has the residual y − ŷ = {{ e }}. What did it actually
        cost, in thousands of CHF?
    answer: a + b*x + e
    decimals: 1
    unit: {de: Tsd. CHF, en: thousand CHF}
    mistakes:
      - id: flipped
        answer: a + b*x - e
        feedback:
          de: Du hast das Residuum abgezogen. Aus e = y − ŷ folgt y = ŷ + e.
          en: You subtracted the residual. From e = y − ŷ it follows that y = ŷ + e.
      - id: prediction-only
        answer: a + b*x
        feedback:
          de: Das ist die Vorhersage ŷ. Der tatsächliche Preis weicht um das Residuum davon ab.
          en: That is the prediction ŷ. The actual price differs from it by the residual.
    hint:
      de: Berechne zuerst die Vorhersage. War das Auto teurer oder billiger?
      en: Compute the prediction first. Was the car dearer or cheaper than that?
    explanation: |
      $\hat y = {{ a }} {{ signed(b) }} \cdot {{ x }} = {{ a + b*x }}$

      $y = \hat y + e = {{ a + b*x }} {{ signed(e) }} = {{ answer }}$

  - id: ols-criterion-minimises
    objective: ols-criterion
    tags: [concept]
    type: choice
    prompt:
      de: Was wird bei der gewöhnlichen Regressionsgeraden (OLS) so klein wie möglich gemacht?
      en: What does the ordinary regression line (OLS) make as small as possible?
    choices:
      - text: {de: Die Summe der quadrierten Residuen, en: The sum of the squared residuals}
        correct: true
      - text: {de: Die Summe der Beträge der Residuen, en: The sum of the absolute residuals}
        feedback:
          de: Das ist ein anderes Verfahren und ergibt meist eine andere Gerade.
          en: That is another method, and usually gives another line.
      - text: {de: Das grösste einzelne Residuum, en: The largest single residual}
        feedback:
          de: Es zählen alle Punkte, nicht nur der am schlechtesten getroffene.
          en: All points count, not just the one that is missed by most.
      - text: {de: Die Zahl der Punkte neben der Geraden, en: The number of points off the line}
        feedback:
          de: Die Gerade muss keinen einzigen Punkt treffen. Es zählt die Grösse der Abweichungen.
          en: The line need not hit a single point. What counts is the size of the gaps.
    explanation:
      de: >-
        Die Methode der kleinsten Quadrate (ordinary least squares) wählt a und b so, dass die
        Fehlerquadratsumme SSE minimal wird. Keine andere Gerade hat auf diesen Daten eine kleinere.
      en: >-
        Ordinary least squares chooses a and b so that the sum of squared errors, the SSE, is at its
        minimum. No other line has a smaller one on these data.

  - id: ols-criterion-formula
    objective: ols-criterion
    tags: [concept]
    type: formula
    name: SSE
    prompt:
      de: >-
        Gib die Fehlerquadratsumme SSE für n Fälle an. Dabei sind $y_i$ die beobachteten und
        $\hat y_i$ die vorhergesagten Werte.
      en: >-
        Give the sum of squared errors, SSE, for n cases. Here $y_i$ are the observed and
        $\hat y_i$ the predicted values.
    symbols: {y: vector(n), yhat: vector(n)}
    answer: sum((y_i - yhat_i)^2)
    mistakes:
      - id: sum-then-square
        answer: sum(y_i - yhat_i)*sum(y_i - yhat_i)
        feedback: &sum-then-square
          de: Quadriere jedes Residuum vor dem Summieren, sonst heben sich die Vorzeichen auf.
          en: Square each residual before you add them up, or their signs cancel.
      - id: mean-not-sum
        answer: sum((y_i - yhat_i)^2)/n
        feedback: &mean-not-sum
          de: Das ist der Mittelwert der Quadrate. Die SSE wird nicht durch n geteilt.
          en: That is the mean of the squares. The SSE is not divided by n.
      - {id: from-mean, answer: sum((y_i - ybar)^2)}
    hint:
      de: Bilde für jeden Fall das Residuum. Eine Summe schreibst du als `sum(…)`.
      en: Form the residual of each case. Write a sum as `sum(…)`.
    explanation:
      de: >-
        Residuum bilden, quadrieren, summieren. Die SSE ist nie negativ und nur dann 0, wenn jede
        Vorhersage genau stimmt.
      en: >-
        Take the residuals, square them and add them up. The SSE is never negative, and is 0 only if
        every prediction is exact.

  - id: ols-criterion-compare
    objective: ols-criterion
    tags: [compute]
    minutes: 4
    given:
      x: range(1, 4)
      a: sample(range(2, 8), 2)
      b: sample([2, 3, 4], 2)
      y: round(mean(a) + mean(b)*x) + integers(-2, 2, size=4)
      fit_a: a[0] + b[0]*x
      fit_b: a[1] + b[1]*x
      lines: 'A: $\hat y = {{ a[0] }} + {{ b[0] }}x$, B: $\hat y = {{ a[1] }} + {{ b[1] }}x$'
    require:
      - max(abs(concat(y - fit_a, y - fit_b))) <= 4
      - abs(sse(y, fit_a) - sse(y, fit_b)) >= 3
      - min(sse(y, fit_a), sse(y, fit_b)) >= 5
    prompt:
      de: Vergleiche zwei Geraden auf diesen Daten. {{ lines }}. {{ table(['x', 'y'], x, y) }}
      en: Compare two lines on these data. {{ lines }}. {{ table(['x', 'y'], x, y) }}
    parts:
      - id: sse_a
        type: number
        prompt: {de: Fehlerquadratsumme (SSE) von A, en: Sum of squared errors (SSE) of A}
        answer: sse(y, fit_a)
        decimals: 0
        mistakes:
          - {id: sum-then-square, answer: sum(y - fit_a)^2, feedback: *sum-then-square}
          - {id: mean-not-sum, answer: 'mse(y, fit_a)', feedback: *mean-not-sum}
        explanation: ŷ = {{ fit_a }}, SSE = {{ terms('#1²', y - fit_a) }} = {{ sse_a }}
      - id: sse_b
        type: number
        prompt: {de: SSE von B, en: SSE of B}
        answer: sse(y, fit_b)
        decimals: 0
        mistakes:
          - {id: sum-then-square, answer: sum(y - fit_b)^2, feedback: *sum-then-square}
          - {id: mean-not-sum, answer: 'mse(y, fit_b)', feedback: *mean-not-sum}
        explanation: ŷ = {{ fit_b }}, SSE = {{ terms('#1²', y - fit_b) }} = {{ sse_b }}
      - id: better
        type: choice
        prompt:
          de: Welche Gerade passt nach der Methode der kleinsten Quadrate besser?
          en: Which line fits better by the least-squares criterion?
        multiple: false
        shuffle: false
        choices:
          - text: A
            correct: sse_a < sse_b
            feedback: &smaller
              {de: Besser ist die Gerade mit der kleineren SSE., en: The smaller SSE is the better.}
          - {text: B, correct: sse_b < sse_a, feedback: *smaller}
    hint:
      de: Berechne für jede Gerade zuerst die vier Vorhersagen und dann die Residuen.
      en: For each line, compute the four predictions first, and then the residuals.
    explanation:
      de: >-
        Die kleinere SSE gewinnt, hier {{ min(sse_a, sse_b) }}. Die Regressionsgerade ist jene, die
        diesen Vergleich gegen jede andere Gerade gewinnt.
      en: >-
        The smaller SSE wins, here {{ min(sse_a, sse_b) }}. The regression line is the one that wins
        this comparison against every other line.

  - id: ols-criterion-why-square
    objective: ols-criterion
    tags: [concept]
    type: choice
    prompt:
      de: Was bewirkt das Quadrieren der Residuen in der SSE? Mehrere Antworten können richtig sein.
      en: What does squaring the residuals in the SSE achieve? Several may be right.
    choices:
      - text:
          de: Positive und negative Residuen heben sich nie auf
          en: Positive and negative residuals never cancel
        correct: true
      - text:
          de: Ein Residuum von 4 wiegt mehr als zwei Residuen von 2
          en: One residual of 4 weighs more than two residuals of 2
        correct: true
      - text: {de: Ausreisser verlieren an Einfluss, en: Outliers lose influence}
        feedback:
          de: Im Gegenteil, ein grosses Residuum wird durch das Quadrat besonders teuer.
          en: On the contrary, the square makes a large residual especially costly.
      - text: {de: Aus der Geraden wird eine Parabel, en: The line turns into a parabola}
        feedback:
          de: Quadriert werden die Fehler, nicht x. Das Modell bleibt eine Gerade.
          en: The errors are squared, not x. The model is still a straight line.
    explanation:
      de: >-
        Die Residuen +10 und −10 haben die Summe 0, obwohl beide weit danebenliegen; ihre Quadrate
        ergeben 200. Zudem wächst das Quadrat überproportional: 4² = 16, aber 2² + 2² = 8.
      en: >-
        The residuals +10 and −10 add up to 0, although both are far off; their squares add up to
        200. The square also grows more than proportionally: 4² = 16, but 2² + 2² = 8.

  - id: ols-fit-one-error-by-a
    objective: ols-fit
    tags: [concept, extra]
    type: formula
    prompt:
      de: >-
        Ein Punkt (x, y) hat zur Geraden mit Ordinatenabschnitt a und Steigung b den quadrierten
        Fehler $(y - a - b x)^2$. Leite ihn nach **a** ab.
      en: >-
        For the line with intercept a and slope b, a point (x, y) has the squared error
        $(y - a - b x)^2$. Differentiate it with respect to **a**.
    symbols: &one-point {a: real, b: real, x: real, y: real}
    answer: -2*(y - a - b*x)
    mistakes:
      - id: no-inner
        answer: 2*(y - a - b*x)
        feedback: &no-inner
          de: Die innere Ableitung fehlt. Multipliziere noch mit der Ableitung der Klammer.
          en: The inner derivative is missing. Multiply by the derivative of the bracket too.
      - id: other-variable
        answer: -2*x*(y - a - b*x)
        feedback: &by-b
          de: Das ist die Ableitung nach b.
          en: That is the derivative with respect to b.
    hint: &chain-rule
      de: Nimm die Kettenregel, äussere mal innere Ableitung. Alle anderen Zeichen sind Konstanten.
      en: Use the chain rule, outer times inner derivative. All other symbols are constants.
    explanation:
      de: >-
        Die äussere Ableitung ist $2(y - a - b x)$, die innere −1. Das ergibt −2 mal das Residuum:
        Liegt der Punkt über der Geraden, verkleinert ein grösseres a den Fehler.
      en: >-
        The outer derivative is $2(y - a - b x)$ and the inner one −1. That makes −2 times the
        residual: if the point lies above the line, raising a reduces the error.

  - id: ols-fit-one-error-by-b
    objective: ols-fit
    tags: [concept, extra]
    type: formula
    prompt:
      de: >-
        Ein Punkt (x, y) hat zur Geraden mit Ordinatenabschnitt a und Steigung b den quadrierten
        Fehler $(y - a - b x)^2$. Leite ihn nach **b** ab.
      en: >-
        For the line with intercept a and slope b, a point (x, y) has the squared error
        $(y - a - b x)^2$. Differentiate it with respect to **b**.
    symbols: *one-point
    answer: -2*x*(y - a - b*x)
    mistakes:
      - {id: no-inner, answer: 2*(y - a - b*x), feedback: *no-inner}
      - id: inner-sign
        answer: 2*x*(y - a - b*x)
        feedback: &inner-sign
          de: Das Minus der inneren Ableitung fehlt. In der Klammer wird b·x abgezogen.
          en: The minus of the inner derivative is missing. In the bracket, b·x is subtracted.
      - id: other-variable
        answer: -2*(y - a - b*x)
        feedback: &by-a
          de: Das ist die Ableitung nach a.
          en: That is the derivative with respect to a.
    hint: *chain-rule
    explanation:
      de: >-
        Die äussere Ableitung ist $2(y - a - b x)$, die innere −x. Der Faktor x wirkt wie ein Hebel:
        Je weiter ein Punkt von x = 0 entfernt ist, desto stärker verschiebt b seine Vorhersage.
      en: >-
        The outer derivative is $2(y - a - b x)$ and the inner one −x. The factor x acts as a lever:
        the further a point is from x = 0, the more b moves its prediction.

  - id: ols-fit-sse-by-a
    objective: ols-fit
    tags: [concept, extra]
    type: derivation
    minutes: 3
    prompt:
      de: >-
        Leite die SSE von n Punkten $(x_i, y_i)$ nach dem Ordinatenabschnitt a ab; b ist die
        Steigung. Ziel ist eine einzige Summe, vor der ihr Zahlenfaktor steht: Zahl · Σ(…).
      en: >-
        Differentiate the SSE of n points $(x_i, y_i)$ with respect to the intercept a; b is the
        slope. The goal is a single sum with its numerical factor in front: number · Σ(…).
    symbols: &points {a: real, b: real, x: vector(n), y: vector(n)}
    start: diff(sum((y_i - a - b*x_i)^2), a)
    steps:
      - sum(2*(y_i - a - b*x_i)*(-1))
    answer: -2*sum(y_i - a - b*x_i)
    mistakes:
      - {id: no-inner, answer: 2*sum(y_i - a - b*x_i), feedback: *no-inner}
      - {id: other-variable, answer: -2*sum(x_i*(y_i - a - b*x_i)), feedback: *by-b}
    hint: &term-by-term
      de: Leite jeden Summanden mit der Kettenregel ab. Ziehe dann Konstanten vor die Summe.
      en: Differentiate each term by the chain rule. Then move constants in front of the sum.
    explanation:
      de: >-
        Jeder Summand liefert −2 mal sein Residuum. Im Minimum ist die Ableitung 0; das ergibt die
        erste Normalgleichung $\sum (y_i - a - b x_i) = 0$.
      en: >-
        Each term gives −2 times its residual. At the minimum the derivative is 0, which gives the
        first normal equation, $\sum (y_i - a - b x_i) = 0$.

  - id: ols-fit-sse-by-b
    objective: ols-fit
    tags: [concept, extra]
    type: derivation
    minutes: 3
    prompt:
      de: >-
        Leite die SSE von n Punkten $(x_i, y_i)$ nach der Steigung b ab; a ist der
        Ordinatenabschnitt. Ziel ist eine einzige Summe, vor der ihr Zahlenfaktor steht:
        Zahl · Σ(…).
      en: >-
        Differentiate the SSE of n points $(x_i, y_i)$ with respect to the slope b; a is the
        intercept. The goal is a single sum with its numerical factor in front: number · Σ(…).
    symbols: *points
    start: diff(sum((y_i - a - b*x_i)^2), b)
    steps:
      - sum(2*(y_i - a - b*x_i)*(-x_i))
    answer: -2*sum(x_i*(y_i - a - b*x_i))
    mistakes:
      - {id: no-inner, answer: 2*sum(y_i - a - b*x_i), feedback: *no-inner}
      - {id: inner-sign, answer: 2*sum(x_i*(y_i - a - b*x_i)), feedback: *inner-sign}
      - {id: other-variable, answer: -2*sum(y_i - a - b*x_i), feedback: *by-a}
    samples:
      - {answer: ['sum(2(a + b x_i - y_i) x_i)', '2 sum(a x_i + b x_i^2 - x_i y_i)'], verdict: correct}
      - {answer: ['sum(-2x_i y_i + 2a x_i + 2b x_i^2)'], verdict: partial}
    hint: *term-by-term
    explanation:
      de: >-
        Die innere Ableitung $-x_i$ wechselt von Punkt zu Punkt und bleibt deshalb in der Summe.
        Nullsetzen ergibt die zweite Normalgleichung $\sum x_i (y_i - a - b x_i) = 0$.
      en: >-
        The inner derivative $-x_i$ varies from point to point, so it stays inside the sum. Setting
        the result to 0 gives the second normal equation, $\sum x_i (y_i - a - b x_i) = 0$.

  - id: ols-fit-derive-intercept
    objective: ols-fit
    tags: [concept, extra]
    type: derivation
    prompt:
      de: >-
        Im Minimum der SSE ist ihre Ableitung nach dem Ordinatenabschnitt a null. Löse diese
        Normalgleichung für n Punkte $(x_i, y_i)$ nach a auf; b ist die Steigung. Ziel ist die Form
        a = …
      en: >-
        At the minimum of the SSE, its derivative with respect to the intercept a is zero. Solve
        this normal equation for a, given n points $(x_i, y_i)$ and the slope b. The goal is the
        form a = …
    symbols: *points
    solve_for: a
    start: -2*sum(y_i - a - b*x_i) = 0
    steps:
      - sum(y_i) - n*a - b*sum(x_i) = 0
      - n*a = sum(y_i) - b*sum(x_i)
    answer: a = ybar - b*xbar
    mistakes:
      - {id: a-plus, answer: a = ybar + b*xbar}
      - id: constant-once
        answer: a = sum(y_i) - b*sum(x_i)
        feedback:
          de: a steht in jedem der n Summanden. Seine Summe ist n·a.
          en: a appears in each of the n terms, so its sum is n·a.
    hint:
      de: Zerlege die Summe in drei Summen. Wie oft kommt a darin vor?
      en: Split the sum into three sums. How many times does a occur in them?
    explanation:
      de: >-
        Die Summe über die Konstante a ist n·a, und das Teilen durch n macht aus Summen Mittelwerte.
        Umgestellt steht da $\bar y = a + b \bar x$: Die Gerade geht durch den Punkt der
        Mittelwerte.
      en: >-
        The sum over the constant a is n·a, and dividing by n turns sums into means. Rearranged, it
        reads $\bar y = a + b \bar x$: the line passes through the point of means.

  - id: ols-fit-derive-slope
    objective: ols-fit
    tags: [concept, extra]
    type: derivation
    minutes: 5
    prompt:
      de: >-
        Für n Punkte $(x_i, y_i)$ ist der Ordinatenabschnitt a schon bestimmt. Setze ihn in die
        zweite Normalgleichung ein und löse nach der Steigung b auf. Ziel ist die Form b = …, in der
        rechts weder a noch b vorkommt.
      en: >-
        For n points $(x_i, y_i)$, the intercept a has already been found. Put it into the second
        normal equation, and solve for the slope b. The goal is the form b = …, with neither a nor b
        on the right.
    symbols: {b: real, x: vector(n), y: vector(n)}
    where: {a: ybar - b*xbar}
    solve_for: b
    start: sum(x_i*(y_i - a - b*x_i)) = 0
    steps:
      - sum(x_i*((y_i - ybar) - b*(x_i - xbar))) = 0
      - sum(x_i*(y_i - ybar)) = b*sum(x_i*(x_i - xbar))
      - b = sum(x_i*(y_i - ybar))/sum(x_i*(x_i - xbar))
    answer: b = sum((x_i - xbar)*(y_i - ybar))/sum((x_i - xbar)^2)
    hint:
      de: Sammle nach dem Einsetzen alle Terme mit b auf einer Seite und klammere b aus.
      en: After substituting, collect all terms with b on one side, and factor b out.
    explanation:
      de: >-
        Schon die vorletzte Zeile ist eine Lösung. Weil sich Abweichungen vom Mittelwert zu 0
        summieren, darfst du den Faktor $x_i$ oben und unten durch $x_i - \bar x$ ersetzen. So
        entsteht die übliche Form $b = S_{xy}/S_{xx}$.
      en: >-
        The last line but one is already a solution. Since deviations from the mean add up to 0, you
        may replace the factor $x_i$ by $x_i - \bar x$ above and below. That gives the usual form,
        $b = S_{xy}/S_{xx}$.

  - id: ols-fit-slope-formula
    objective: ols-fit
    tags: [concept, extra]
    type: formula
    name: {de: Steigung b, en: Slope b}
    prompt:
      de: Gib die Steigung b der Regressionsgeraden an, die y aus x vorhersagt (n Wertepaare).
      en: Give the slope b of the regression line that predicts y from x (n pairs of values).
    symbols: {x: vector(n), y: vector(n)}
    where:
      Sxy: sum((x_i - xbar)*(y_i - ybar))
      Sxx: sum((x_i - xbar)^2)
      Syy: sum((y_i - ybar)^2)
    answer: Sxy/Sxx
    mistakes:
      - {id: x-on-y, answer: Sxy/Syy}
      - {id: inverted, answer: Sxx/Sxy}
      - {id: r-as-b, answer: Sxy/sqrt(Sxx*Syy)}
    hint:
      de: Die Steigung hat die Einheit «y pro x». Welcher Bruch hat diese Einheit?
      en: The slope's unit is "y per x". Which fraction has that unit?
    explanation:
      de: >-
        b vergleicht die gemeinsame Streuung von x und y mit der Streuung des Prädiktors. Mit der
        Korrelation und den Standardabweichungen geschrieben ist das $b = r \cdot s_y/s_x$.
      en: >-
        b compares how x and y vary together with how the predictor varies. Written with the
        correlation and the standard deviations, that is $b = r \cdot s_y/s_x$.

  - id: ols-fit-intercept-formula
    objective: ols-fit
    tags: [concept, extra]
    type: formula
    name: {de: Ordinatenabschnitt a, en: Intercept a}
    prompt:
      de: >-
        Gib den Ordinatenabschnitt a der Regressionsgeraden an, wenn du ihre Steigung b und die n
        Wertepaare $(x_i, y_i)$ mit den Mittelwerten x̄ und ȳ kennst. Verwende b.
      en: >-
        Give the intercept a of the regression line, if you know its slope b and the n pairs
        $(x_i, y_i)$, whose means are x̄ and ȳ. Use b.
    symbols: {b: real, x: vector(n), y: vector(n)}
    answer: ybar - b*xbar
    mistakes:
      - {id: a-plus, answer: ybar + b*xbar}
      - {id: a-swap, answer: xbar - b*ybar}
    hint: &through-means
      de: Die Regressionsgerade geht durch den Punkt der beiden Mittelwerte.
      en: The regression line passes through the point of the two means.
    explanation:
      de: >-
        Die Gerade geht durch $(\bar x, \bar y)$. Gehst du von dort um x̄ Einheiten nach links bis
        x = 0, so ändert sich die Höhe um $-b \bar x$.
      en: >-
        The line passes through $(\bar x, \bar y)$. Going x̄ units left from there to x = 0 changes
        the height by $-b \bar x$.

  - id: ols-fit-by-hand
    objective: ols-fit
    tags: [compute, extra]
    minutes: 5
    use: points
    given:
      dx: x - mean(x)
      dy: y - mean(y)
    prompt:
      de: Bestimme die Regressionsgerade $\hat y = a + b x$. {{ table(['x', 'y'], x, y) }}
      en: Find the regression line $\hat y = a + b x$. {{ table(['x', 'y'], x, y) }}
    parts:
      - id: b
        type: number
        points: 2
        prompt: {de: Steigung b, en: Slope b}
        answer: slope(x, y)
        explanation: |
          x̄ = {{ mean(x) }}, ȳ = {{ mean(y) }}

          {{ table(['x − x̄', 'y − ȳ', '(x − x̄)(y − ȳ)', '(x − x̄)²'], dx, dy, dx * dy, dx^2) }}

          $$b = \frac{S_{xy}}{S_{xx}} = \frac{{{ sxy(x, y) }}}{{{ sxx(x) }}} = {{ b }}$$
      - id: a
        type: number
        prompt: {de: Ordinatenabschnitt a, en: Intercept a}
        answer: intercept_from(mean(x), mean(y), b)
        explanation: >-
          $a = \bar y - b \bar x = {{ mean(y) }} - {{ paren(b) }} \cdot {{ mean(x) }} = {{ a }}$
    hint:
      de: Ziehe die Mittelwerte ab und bilde $S_{xy}$ und $S_{xx}$. Für a brauchst du dann b.
      en: Subtract the means, and form $S_{xy}$ and $S_{xx}$. You then need b to find a.

  - id: ols-fit-from-summary
    objective: ols-fit
    tags: [compute, extra]
    minutes: 3
    given:
      r: pick([-1, 1]) * pick([0.4, 0.6, 0.8])
      sx: pick([2, 4])
      sy: pick([6, 10, 12, 14])
      xbar: integers(8, 15)
      ybar: integers(40, 90, step=5)
      summary: >-
        row_table(['', text('Mittelwert', 'Mean'), text('Standardabweichung', 'Standard deviation')],
                  [['x', xbar, sx], ['y', ybar, sy]])
    prompt:
      de: x und y korrelieren mit r = {{ r }}. Bestimme die Gerade $\hat y = a + b x$. {{ summary }}
      en: x and y have the correlation r = {{ r }}. Find the line $\hat y = a + b x$. {{ summary }}
    parts:
      - id: b
        type: number
        prompt: {de: Steigung b, en: Slope b}
        answer: slope_from_r(r, sx, sy)
        explanation: >-
          $$b = r \cdot \frac{s_y}{s_x} = {{ r }} \cdot \frac{{{ sy }}}{{{ sx }}} = {{ b }}$$
      - id: a
        type: number
        prompt: {de: Ordinatenabschnitt a, en: Intercept a}
        answer: intercept_from(xbar, ybar, b)
        explanation: >-
          $a = \bar y - b \bar x = {{ ybar }} - {{ paren(b) }} \cdot {{ xbar }} = {{ a }}$
    hint:
      de: r hat keine Einheit. Die Standardabweichungen machen daraus «y pro x».
      en: r has no unit. The standard deviations turn it into "y per x".

  - id: ols-fit-residual-sum
    objective: ols-fit
    tags: [concept, extra]
    type: derivation
    minutes: 3
    prompt:
      de: >-
        Was ergibt die Summe der Residuen von n Punkten $(x_i, y_i)$, wenn die Gerade die Steigung b
        und diesen Ordinatenabschnitt a hat? Vereinfache so weit wie möglich.
      en: >-
        What is the sum of the residuals of n points $(x_i, y_i)$, if the line has the slope b and
        this intercept a? Simplify as far as you can.
    symbols: {b: real, x: vector(n), y: vector(n)}
    where: {a: ybar - b*xbar}
    start: sum(y_i - a - b*x_i)
    steps:
      - sum(y_i) - n*a - b*sum(x_i)
      - n*ybar - n*(ybar - b*xbar) - b*n*xbar
    answer: '0'
    hint:
      de: Zerlege die Summe. Eine Summe von n Werten ist n mal ihr Mittelwert.
      en: Split the sum. A sum of n values is n times their mean.
    explanation:
      de: >-
        Alles hebt sich auf: Die Residuen einer Regressionsgeraden mit Ordinatenabschnitt summieren
        sich immer zu 0. Mit diesem a gilt das sogar für jedes b; es sagt deshalb nichts über die
        Modellgüte.
      en: >-
        Everything cancels: the residuals of a regression line with an intercept always add up to 0.
        With this a, that holds for any b, so it says nothing about how good the fit is.

  - id: ols-fit-missing-residual
    objective: ols-fit
    tags: [compute, extra]
    type: number
    minutes: 1
    given:
      # Each of these patterns has sum 0 and no trend over x = 1, …, 5, as real residuals do.
      weights: uniform(-0.6, 0.6, size=3)
      e: weights[0]*[2, -1, -2, -1, 2] + weights[1]*[-1, 2, 0, -2, 1] + weights[2]*[1, -4, 6, -4, 1]
      known: e[0:4]
    require: ['abs(e[4]) >= 0.5', 'all(e != 0)']
    prompt:
      de: >-
        Eine Regressionsgerade $\hat y = a + b x$ wurde mit kleinsten Quadraten an fünf Punkte
        angepasst. Vier der Residuen sind {{ join(known) }}. Wie gross ist das fünfte?
      en: >-
        A regression line $\hat y = a + b x$ was fitted to five points by least squares. Four of the
        residuals are {{ join(known) }}. What is the fifth?
    answer: -sum(known)
    decimals: 1
    mistakes:
      - id: sum-of-others
        answer: sum(known)
        feedback:
          de: Das ist die Summe der anderen vier. Das fünfte muss sie ausgleichen.
          en: That is the sum of the other four. The fifth must cancel it.
    hint:
      de: Was sagt die erste Normalgleichung über alle Residuen zusammen?
      en: What does the first normal equation say about all the residuals together?
    explanation:
      de: >-
        Die Residuen summieren sich zu 0. Die vier bekannten ergeben {{ terms('#1', known) }} =
        {{ sum(known) }}, also ist das fünfte {{ answer }}.
      en: >-
        The residuals add up to 0. The four known ones give {{ terms('#1', known) }} =
        {{ sum(known) }}, so the fifth is {{ answer }}.

  - id: ols-assumptions-recall
    objective: ols-assumptions
    tags: [concept]
    type: card
    minutes: 0.5
    prompt:
      de: Nenne fünf Voraussetzungen der einfachen linearen Regression.
      en: Name five assumptions of simple linear regression.
    answer:
      de: |
        1. Der Zusammenhang ist **linear**.
        2. Die Variablen sind **metrisch** (klassisch beide; ein 0/1-Prädiktor geht aber auch).
        3. Die Residuen sind untereinander **unkorreliert**.
        4. Die Residuen **streuen überall gleich stark** (Homoskedastizität).
        5. Es gibt **kaum Ausreisser**.
      en: |
        1. The relationship is **linear**.
        2. The variables are **metric** (classically both, though a 0/1 predictor works too).
        3. The residuals are **uncorrelated** with each other.
        4. The residuals have **constant spread** (homoscedasticity).
        5. There are **few outliers**.

  - id: ols-assumptions-which
    objective: ols-assumptions
    tags: [concept]
    type: choice
    prompt:
      de: Was setzt die einfache lineare Regression voraus? Mehrere Antworten können richtig sein.
      en: What does simple linear regression assume? Several may be right.
    choices:
      - text:
          de: Die Residuen streuen überall etwa gleich stark
          en: The residuals have about the same spread throughout
        correct: true
      - text:
          de: Die Residuen sind untereinander unkorreliert
          en: The residuals are mutually uncorrelated
        correct: true
      - text: {de: Die abhängige Variable ist metrisch, en: The dependent variable is metric}
        correct: true
      - text: {de: x und y haben dieselbe Einheit, en: x and y have the same unit}
        feedback:
          de: Die Steigung rechnet die Einheiten um, etwa in CHF pro m².
          en: The slope converts between the units, such as CHF per m².
      - text:
          de: x und y sind miteinander unkorreliert
          en: x and y are uncorrelated with each other
        feedback:
          de: Dann wäre die Steigung 0. Unkorreliert sollen die Residuen sein.
          en: Then the slope would be 0. It is the residuals that should be uncorrelated.
    explanation:
      de: >-
        Vorausgesetzt werden ein linearer Zusammenhang, (klassisch) metrische Variablen,
        unkorrelierte Residuen mit gleichbleibender Streuung und wenige Ausreisser.
      en: >-
        The assumptions are a linear relationship, (classically) metric variables, uncorrelated
        residuals with constant spread, and few outliers.

  - id: ols-assumptions-breaches
    objective: ols-assumptions
    tags: [concept]
    type: match
    minutes: 1.5
    prompt:
      de: Welche Voraussetzung ist jeweils am deutlichsten verletzt?
      en: Which assumption is most clearly broken in each case?
    pairs:
      - left:
          de: 'Der Ertrag steigt mit dem Dünger, dann fällt er'
          en: 'Yield rises with fertiliser, then falls'
        right: {de: Linearität, en: linearity}
      - left:
          de: Bei teuren Häusern sind die Fehler viel grösser
          en: Errors are far larger for expensive houses
        right: {de: gleichbleibende Streuung, en: constant spread}
      - left:
          de: Der heutige Fehler ähnelt stets dem gestrigen
          en: Each day's error resembles the last
        right: {de: unkorrelierte Residuen, en: uncorrelated residuals}
      - left:
          de: Bei drei Preisen steht eine Null zu viel
          en: Three prices have one zero too many
        right: {de: kaum Ausreisser, en: few outliers}
      - left:
          de: 'y ist die Automarke, codiert als 1 bis 8'
          en: 'y is the make of car, coded 1 to 8'
        right: {de: metrische Variablen, en: metric variables}
    explanation:
      de: >-
        Eine Gerade kann die Richtung nicht wechseln. Wachsende Fehler bedeuten ungleiche Streuung,
        ähnliche Fehler in Folge korrelierte Residuen. Tippfehler erzeugen Ausreisser, und Nummern
        für Kategorien haben keine messbaren Abstände.
      en: >-
        A line cannot change direction. Growing errors mean unequal spread, and runs of similar
        errors mean correlated residuals. Typing errors create outliers, and numbers that stand for
        categories have no measurable distances.

  - id: ols-assumptions-plot
    objective: ols-assumptions
    tags: [plot]
    type: choice
    given:
      pattern: pick(['parabola', 'outlier', 'funnel', 'positive'])
      cloud: scatter_data('positive' if pattern == 'funnel' else pattern, n=60)
      funnel: residual_data('funnel')
      y: >-
        20 + 2*cloud.x + 18*funnel.residuals/max(funnel.residuals) if pattern == 'funnel' else
        cloud.y
      plot: scatter_plot(cloud.x, round(y, 2))
    prompt:
      de: Du willst eine Gerade durch diese Punkte legen. Was spricht am ehesten dagegen? {{ plot }}
      en: You want to fit a line to these points. What is the main objection? {{ plot }}
    multiple: false
    shuffle: false
    choices:
      - text: {de: Der Zusammenhang ist gekrümmt, en: The relationship is curved}
        correct: pattern == 'parabola'
        feedback:
          de: Eine Krümmung zeigt sich als Bogen der ganzen Wolke.
          en: A curve shows as a bend in the whole cloud.
      - text:
          de: Ein einzelner Punkt liegt weit abseits
          en: A single point lies far from the rest
        correct: pattern == 'outlier'
        feedback:
          de: Ein Ausreisser liegt allein, weit weg vom Band aller anderen Punkte.
          en: An outlier lies alone, far from the band of all the other points.
      - text: {de: Die Streuung wächst mit x, en: The spread grows with x}
        correct: pattern == 'funnel'
        feedback:
          de: Wachsende Streuung zeigt sich als Trichter, der sich nach rechts öffnet.
          en: Growing spread shows as a funnel that opens to the right.
      - text: {de: 'Nichts, das Bild ist unauffällig', en: 'None, the plot looks fine'}
        correct: pattern == 'positive'
        feedback:
          de: Unauffällig ist ein gerades, gleich breites Band ohne abgelegene Punkte.
          en: A plot looks fine if it shows a straight band of even width with no stray points.
    explanation:
      de: >-
        Stell dem Streudiagramm drei Fragen: Ist das Band gerade (Linearität)? Ist es überall gleich
        breit (gleichbleibende Streuung)? Gehören alle Punkte dazu (keine Ausreisser)?
      en: >-
        Ask three things of a scatter plot. Is the band straight (linearity)? Is it equally wide
        throughout (constant spread)? Do all the points belong to it (no outliers)?
