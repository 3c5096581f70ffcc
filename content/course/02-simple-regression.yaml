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
    minutes: 1
    use: car
    prompt:
      de: '{{ model }} Was folgt aus der Gleichung?'
      en: '{{ model }} What follows from the equation?'
    show: 4
    choices:
      - text:
          de: Pro Jahr sinkt der erwartete Preis um {{ -1000 * b }} CHF
          en: The expected price falls by CHF {{ -1000 * b }} a year
        correct: true
        feedback:
          de: Das ist die Steigung, umgerechnet in Franken.
          en: That is the slope, converted to francs.
      - text:
          de: Ein neues Auto wird auf {{ 1000 * a }} CHF geschätzt
          en: A new car is estimated at CHF {{ 1000 * a }}
        correct: true
        feedback:
          de: Das ist der Ordinatenabschnitt, also ŷ bei x = 0.
          en: That is the intercept, which is ŷ at x = 0.
      - text: {de: Alter und Preis korrelieren negativ, en: Age and price are negatively correlated}
        correct: true
        feedback:
          de: Die Korrelation hat das Vorzeichen der Steigung.
          en: The correlation has the sign of the slope.
      - text:
          de: Das zweite Jahr senkt die Schätzung um gleich viele Franken wie das achte
          en: The second year lowers the estimate by as many francs as the eighth
        correct: true
        feedback:
          de: Eine Gerade hat überall dieselbe Steigung.
          en: A line has the same slope everywhere.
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
      - text: {de: Gleich alte Autos kosten gleich viel, en: Cars of the same age cost the same}
        feedback:
          de: Gleich ist ihre Schätzung. Die tatsächlichen Preise streuen darum.
          en: Their estimate is the same. The actual prices scatter around it.
      - text:
          de: Das Alter erklärt {{ a }} % der Preisunterschiede
          en: Age explains {{ a }}% of the differences in price
        feedback:
          de: Der Ordinatenabschnitt ist ein Preis, kein Anteil.
          en: The intercept is a price, not a share.
    explanation:
      de: >-
        Die Steigung hat die Einheit «y pro x», hier Tsd. CHF pro Jahr: Ein um ein Jahr älteres Auto
        wird {{ -1000 * b }} CHF billiger geschätzt. Der Ordinatenabschnitt {{ a }} ist die
        Schätzung für das Alter 0.
      en: >-
        The slope's unit is "y per x", here CHF 1000 per year: a car that is one year older is
        estimated to cost CHF {{ -1000 * b }} less. The intercept {{ a }} is the estimate for age 0.

  - id: ols-equation-intercept-meaning
    objective: ols-equation
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: >-
        Für Erwachsene von 155 bis 195 cm gilt $\hat y = -80 + 0{,}9x$ (Gewicht in kg, Grösse in
        cm). Was gilt für die Zahl −80?
      en: >-
        For adults from 155 to 195 cm, $\hat y = -80 + 0.9x$ (weight in kg, height in cm). What is
        true of the number −80?
    show: 4
    choices:
      - text: {de: Sie ist ŷ bei einer Grösse von 0 cm, en: It is ŷ at a height of 0 cm}
        correct: true
        feedback:
          de: Mit x = 0 bleibt von der Gleichung der Ordinatenabschnitt.
          en: With x = 0, the intercept is all that is left of the equation.
      - text: {de: Sie hat die Einheit kg, en: Its unit is kg}
        correct: true
        feedback:
          de: Der Ordinatenabschnitt hat die Einheit von y.
          en: The intercept has the unit of y.
      - text:
          de: Sie gehört zu einem x weit ausserhalb der Daten
          en: It belongs to an x far outside the data
        correct: true
        feedback:
          de: Die Daten beginnen bei 155 cm. Deshalb lässt sie sich nicht inhaltlich deuten.
          en: The data start at 155 cm, so it has no real-world meaning.
      - text:
          de: Sie fällt weg, wenn du die Vorhersagen zweier Personen subtrahierst
          en: It drops out when you subtract two people's predictions
        correct: true
        feedback: {de: Sie steckt in beiden Vorhersagen., en: It is part of both predictions.}
      - text:
          de: Sie zeigt, dass das Modell falsch gerechnet ist
          en: It shows that the model was miscalculated
        feedback:
          de: Im Bereich der Daten ist das Modell vernünftig, etwa 73 kg bei 170 cm.
          en: Within the range of the data the model is sensible, giving 73 kg at 170 cm.
      - text:
          de: Ihr Minus zeigt eine negative Korrelation
          en: Its minus shows a negative correlation
        feedback:
          de: Die Richtung steht in der Steigung, und die ist positiv.
          en: The direction is in the slope, which is positive.
      - text:
          de: Ihr Betrag ist das mittlere Gewicht der Personen
          en: Its absolute value is the people's mean weight
        feedback:
          de: Der Ordinatenabschnitt ist die Vorhersage bei x = 0, nicht der Mittelwert von y.
          en: The intercept is the prediction at x = 0, not the mean of y.
      - text:
          de: Sie ist das Residuum der kleinsten Person
          en: It is the residual of the shortest person
        feedback:
          de: Sie gehört zur Geraden und ist für alle Personen gleich.
          en: It belongs to the line, and is the same for everybody.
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
    explanation:
      de: >-
        Multipliziere die Steigung mit x und addiere den Ordinatenabschnitt: $\hat y = {{ a }}
        {{ signed(b) }} \cdot {{ x }} = {{ a }} {{ signed(b * x) }} = {{ answer }}$. Diesen Wert
        erwartest du bei x = {{ x }} im Mittel.
      en: >-
        Multiply the slope by x, and add the intercept: $\hat y = {{ a }} {{ signed(b) }} \cdot
        {{ x }} = {{ a }} {{ signed(b * x) }} = {{ answer }}$. That is the value to expect on
        average at x = {{ x }}.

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
    explanation:
      de: >-
        Ohne Lernzeit sagt das Modell {{ a }} Punkte vorher. Es fehlen {{ goal }} − {{ a }} =
        {{ goal - a }} Punkte, und jede Stunde bringt {{ b }}. Das ergibt {{ goal - a }}/{{ b }} =
        {{ answer }} Stunden.
      en: >-
        With no revision, the model predicts {{ a }} points. That leaves {{ goal }} − {{ a }} =
        {{ goal - a }} points, and each hour adds {{ b }}. So it takes {{ goal - a }}/{{ b }} =
        {{ answer }} hours.

  - id: ols-predict-estimate
    objective: ols-predict
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: >-
        Die Gerade $\hat y = 1 + 0{,}5x$ ergibt bei x = 5 den Wert 3,5. In den Daten hat ein Fall
        mit x = 5 aber y = 4. Was folgt daraus?
      en: >-
        At x = 5, the line $\hat y = 1 + 0.5x$ gives 3.5. Yet one case in the data has x = 5 and
        y = 4. What follows?
    show: 4
    choices:
      - text:
          de: ŷ schätzt das mittlere y bei x = 5, die Fälle streuen darum
          en: ŷ estimates the mean y at x = 5, and cases scatter around it
        correct: true
        feedback:
          de: Die Gerade beschreibt den Durchschnitt, nicht den Einzelfall.
          en: The line describes the average, not the single case.
      - text: {de: Der Fall liegt über der Geraden, en: The case lies above the line}
        correct: true
        feedback:
          de: Beobachtet ist 4, die Gerade liegt dort bei 3,5.
          en: The observed value is 4, and the line is at 3.5 there.
      - text:
          de: Ein anderer Fall mit x = 5 erhielte dieselbe Vorhersage
          en: Another case with x = 5 would get the same prediction
        correct: true
        feedback: {de: ŷ hängt allein von x ab., en: ŷ depends on x alone.}
      - text:
          de: Zur Fehlerquadratsumme trägt er 0,25 bei
          en: It adds 0.25 to the sum of squared errors
        correct: true
        feedback:
          de: Sein Residuum ist 0,5, und 0,5² = 0,25.
          en: Its residual is 0.5, and 0.5² = 0.25.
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
          de: Sein Residuum y − ŷ ist −0,5
          en: Its residual y − ŷ is −0.5
        feedback:
          de: Beobachtet minus vorhergesagt ist 4 − 3,5 = +0,5.
          en: Observed minus predicted is 4 − 3.5 = +0.5.
      - text:
          de: Auch die übrigen Fälle liegen um 0,5 neben ihrer Vorhersage
          en: The other cases are also 0.5 away from their predictions
        feedback:
          de: Jeder Fall hat sein eigenes Residuum.
          en: Each case has a residual of its own.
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
        Beobachtet minus vorhergesagt. Das Modul nennt das Residuum den Abstand zur Geraden. Genau
        ist es der Abstand in y-Richtung, mit Vorzeichen: oberhalb positiv, unterhalb negativ. In
        der Prüfung: Schreibe e = y − ŷ dazu.
      en: >-
        Observed minus predicted. The module calls the residual the distance to the line. Strictly,
        it is the vertical gap, with its sign: positive above the line and negative below. In the
        exam, write e = y − ŷ as well.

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
        explanation:
          de: 'Setze ihre Lernzeit ein: $\hat y = {{ a }} + {{ b }} \cdot {{ x }} = {{ yhat }}$.'
          en: 'Put in her revision time: $\hat y = {{ a }} + {{ b }} \cdot {{ x }} = {{ yhat }}$.'
      - id: gap
        type: number
        prompt:
          de: Wie gross ist ihr Residuum (positiv über der Geraden)?
          en: What is her residual (positive above the line)?
        answer: residual(y, yhat, ybar)
        decimals: 1
        unit: *score
        explanation:
          de: 'Beobachtet minus vorhergesagt: $e = y - \hat y = {{ y }} - {{ yhat }} = {{ gap }}$.'
          en: 'Observed minus predicted: $e = y - \hat y = {{ y }} - {{ yhat }} = {{ gap }}$.'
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

  - id: ols-residual-column
    objective: ols-residual
    tags: [compute, table]
    minutes: 3
    given:
      a: integers(3, 9)
      b: integers(2, 4)
      x: sort(sample(range(1, 9), 4))
      gaps: concat(sample([-3, -2, -1], 2), sample([1, 2, 4], 2))
      y: a + b*x + sample(gaps, 4)
    prompt:
      de: >
        Die Gerade $\hat y = {{ a }} + {{ b }}x$ wird auf vier Fälle angewendet.
        {{ table(['x', 'y'], x, y) }}
      en: >
        The line $\hat y = {{ a }} + {{ b }}x$ is applied to four cases.
        {{ table(['x', 'y'], x, y) }}
    parts:
      - id: fitted
        type: number
        prompt: {de: Trage die Vorhersagen ein., en: Fill in the predictions.}
        answer: a + b*x
        decimals: 0
        rows: &each-x ['x = {{ x[0] }}', 'x = {{ x[1] }}', 'x = {{ x[2] }}', 'x = {{ x[3] }}']
        columns: [ŷ]
      - id: residuals
        type: number
        prompt:
          de: Trage die Residuen ein (positiv über der Geraden).
          en: Fill in the residuals (positive above the line).
        answer: y - fitted
        decimals: 0
        rows: *each-x
        columns: [e]
        mistakes:
          - id: residuals-reversed
            answer: fitted - y
            feedback:
              de: Das ist ŷ − y. Das Residuum ist beobachtet minus vorhergesagt.
              en: That is ŷ − y. The residual is observed minus predicted.
    hint:
      de: Setze jedes x in die Gerade ein, und vergleiche mit dem y derselben Zeile.
      en: Put each x into the line, and compare with the y in the same row.
    explanation:
      de: >
        Jedes Residuum ist $e = y - \hat y$. Ist es positiv, liegt der Punkt über der Geraden.
        {{ table(['x', 'y', 'ŷ', 'e'], x, y, fitted, residuals) }}
      en: >
        Each residual is $e = y - \hat y$. Where it is positive, the point lies above the line.
        {{ table(['x', 'y', 'ŷ', 'e'], x, y, fitted, residuals) }}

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
    explanation:
      de: >-
        Das Modell schätzt $\hat y = {{ a }} {{ signed(b) }} \cdot {{ x }} = {{ a + b*x }}$. Das
        Residuum ist {{ 'positiv, das Auto war also teurer' if e > 0 else 'negativ, das Auto war
        also billiger' }}: $y = \hat y + e = {{ a + b*x }} {{ signed(e) }} = {{ answer }}$.
      en: >-
        The model estimates $\hat y = {{ a }} {{ signed(b) }} \cdot {{ x }} = {{ a + b*x }}$. The
        residual is {{ 'positive, so the car was dearer' if e > 0 else 'negative, so the car was
        cheaper' }}: $y = \hat y + e = {{ a + b*x }} {{ signed(e) }} = {{ answer }}$.

  - id: ols-criterion-minimises
    objective: ols-criterion
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: Was gilt für die Gerade, die die Methode der kleinsten Quadrate (OLS) liefert?
      en: What is true of the line that least squares (OLS) gives?
    show: 4
    choices:
      - text:
          de: Keine Gerade hat auf diesen Daten eine kleinere Fehlerquadratsumme
          en: No line has a smaller sum of squared errors on these data
        correct: true
        feedback:
          de: Genau diese Summe minimiert die Methode.
          en: That sum is just what the method minimises.
      - text:
          de: Ihre Fehler werden in y-Richtung gemessen
          en: Its errors are measured vertically
        correct: true
        feedback:
          de: Ein Residuum ist y − ŷ beim selben x.
          en: A residual is y − ŷ at the same x.
      - text: {de: Sie kann an allen Punkten vorbeigehen, en: It may miss all of the points}
        correct: true
        feedback:
          de: Es zählt die Grösse der Abweichungen, nicht die Zahl der Treffer.
          en: What counts is the size of the gaps, not the number of hits.
      - text:
          de: Ein einziger ferner Punkt kann sie deutlich verschieben
          en: A single distant point can move it markedly
        correct: true
        feedback:
          de: Sein grosses Residuum geht quadriert ein.
          en: Its large residual enters squared.
      - text:
          de: Sie minimiert die Summe der Beträge der Residuen
          en: It minimises the sum of the absolute residuals
        feedback:
          de: Das ist ein anderes Verfahren und ergibt meist eine andere Gerade.
          en: That is another method, and usually gives another line.
      - text:
          de: Sie hat gleich viele Punkte über sich wie unter sich
          en: It has as many points above it as below it
        feedback:
          de: 'Das muss nicht sein: Ein grosses Residuum kann viele kleine aufwiegen.'
          en: 'It need not: one large residual can balance many small ones.'
      - text:
          de: Sie verbindet den ersten mit dem letzten Punkt
          en: It joins the first point to the last
        feedback:
          de: Alle Punkte bestimmen ihre Lage mit.
          en: All the points have a say in where it lies.
      - text:
          de: Sie hat auch auf neuen Daten die kleinsten Fehler
          en: It has the smallest errors on new data too
        feedback:
          de: Am besten ist sie auf den Daten, an die sie angepasst wurde.
          en: It is best on the data that it was fitted to.
    explanation:
      de: >-
        Die Methode der kleinsten Quadrate (ordinary least squares) wählt a und b so, dass die
        Fehlerquadratsumme minimal wird. Keine andere Gerade hat auf diesen Daten eine kleinere.
      en: >-
        Ordinary least squares chooses a and b so that the sum of squared errors, the SSE, is at its
        minimum. No other line has a smaller one on these data.

  - id: ols-criterion-formula
    objective: ols-criterion
    tags: [concept]
    type: formula
    name: {de: Fehlerquadratsumme SSE, en: SSE}
    prompt:
      de: >-
        Gib die Fehlerquadratsumme (SSE) für n Fälle an. Dabei sind $y_i$ die beobachteten und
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
          de: >-
            Das ist der Mittelwert der Quadrate. Die Fehlerquadratsumme wird nicht durch n geteilt.
          en: That is the mean of the squares. The SSE is not divided by n.
      - {id: from-mean, answer: sum((y_i - ybar)^2)}
    hint:
      de: Bilde für jeden Fall das Residuum. Eine Summe schreibst du als `sum(…)`.
      en: Form the residual of each case. Write a sum as `sum(…)`.
    explanation:
      de: >-
        Residuum bilden, quadrieren, summieren. Die Fehlerquadratsumme ist nie negativ und nur dann
        0, wenn jede Vorhersage genau stimmt.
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
        prompt: {de: Fehlerquadratsumme von A, en: Sum of squared errors (SSE) of A}
        answer: sse(y, fit_a)
        decimals: 0
        mistakes:
          - {id: sum-then-square, answer: sum(y - fit_a)^2, feedback: *sum-then-square}
          - {id: mean-not-sum, answer: 'mse(y, fit_a)', feedback: *mean-not-sum}
        explanation:
          de: >-
            A sagt {{ fit_a }} vorher. Quadriere die Residuen und addiere sie:
            {{ terms('#1²', y - fit_a) }} = {{ sse_a }}.
          en: >-
            A predicts {{ fit_a }}. Square the residuals and add them up:
            {{ terms('#1²', y - fit_a) }} = {{ sse_a }}.
      - id: sse_b
        type: number
        prompt: {de: Fehlerquadratsumme von B, en: SSE of B}
        answer: sse(y, fit_b)
        decimals: 0
        mistakes:
          - {id: sum-then-square, answer: sum(y - fit_b)^2, feedback: *sum-then-square}
          - {id: mean-not-sum, answer: 'mse(y, fit_b)', feedback: *mean-not-sum}
        explanation:
          de: >-
            B sagt {{ fit_b }} vorher. Die quadrierten Residuen ergeben
            {{ terms('#1²', y - fit_b) }} = {{ sse_b }}.
          en: >-
            B predicts {{ fit_b }}. The squared residuals add up to {{ terms('#1²', y - fit_b) }} =
            {{ sse_b }}.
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
              de: Besser ist die Gerade mit der kleineren Fehlerquadratsumme.
              en: The smaller SSE is the better.
          - {text: B, correct: sse_b < sse_a, feedback: *smaller}
    hint:
      de: Berechne für jede Gerade zuerst die vier Vorhersagen und dann die Residuen.
      en: For each line, compute the four predictions first, and then the residuals.
    explanation:
      de: >-
        Die kleinere Fehlerquadratsumme gewinnt, hier {{ min(sse_a, sse_b) }}. Die Regressionsgerade
        ist jene, die diesen Vergleich gegen jede andere Gerade gewinnt.
      en: >-
        The smaller SSE wins, here {{ min(sse_a, sse_b) }}. The regression line is the one that wins
        this comparison against every other line.

  - id: ols-criterion-why-square
    objective: ols-criterion
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: Was bewirkt das Quadrieren der Residuen in der Fehlerquadratsumme?
      en: What does squaring the residuals in the sum of squared errors do?
    show: 4
    choices:
      - text:
          de: Positive und negative Residuen heben sich nie auf
          en: Positive and negative residuals never cancel
        correct: true
        feedback: {de: Quadrate sind nie negativ., en: Squares are never negative.}
      - text:
          de: Ein Residuum von 4 wiegt mehr als zwei Residuen von 2
          en: One residual of 4 weighs more than two residuals of 2
        correct: true
        feedback:
          de: 4² = 16, aber 2² + 2² = 8.
          en: 4² = 16, but 2² + 2² = 8.
      - text:
          de: Die Summe hat die Einheit von y im Quadrat
          en: The sum is in the unit of y squared
        correct: true
        feedback: {de: Aus Franken werden Franken²., en: Francs become francs².}
      - text:
          de: Die Summe ist nur 0, wenn jede Vorhersage stimmt
          en: The sum is 0 only if every prediction is exact
        correct: true
        feedback:
          de: Jedes Residuum ausser 0 trägt etwas Positives bei.
          en: Each residual other than 0 adds something positive.
      - text: {de: Aus der Geraden wird eine Parabel, en: The line turns into a parabola}
        feedback:
          de: Quadriert werden die Fehler, nicht x. Das Modell bleibt eine Gerade.
          en: The errors are squared, not x. The model is still a straight line.
      - text:
          de: Zu hohe Vorhersagen kosten mehr als ebenso viel zu tiefe
          en: Predicting too high costs more than predicting equally far too low
        feedback: {de: +3 und −3 ergeben beide 9., en: +3 and −3 both give 9.}
      - text: {de: Die Summe liegt immer zwischen 0 und 1, en: The sum always lies between 0 and 1}
        feedback:
          de: Sie wächst mit den Fehlern und mit der Zahl der Fälle, ohne Obergrenze.
          en: It grows with the errors and the number of cases, with no upper limit.
      - text: {de: Ausreisser verlieren an Einfluss, en: Outliers lose influence}
        feedback:
          de: Im Gegenteil, ein grosses Residuum wird durch das Quadrat besonders teuer.
          en: On the contrary, the square makes a large residual especially costly.
    explanation:
      de: >-
        Die Residuen +10 und −10 haben die Summe 0, obwohl beide weit danebenliegen; ihre Quadrate
        ergeben 200. Zudem wächst das Quadrat überproportional: 4² = 16, aber 2² + 2² = 8.
      en: >-
        The residuals +10 and −10 add up to 0, although both are far off; their squares add up to
        200. The square also grows more than proportionally: 4² = 16, but 2² + 2² = 8.

  - id: ols-fit-sse-by-a
    objective: ols-fit
    tags: [concept, exam]
    type: derivation
    minutes: 3
    prompt:
      de: >-
        Leite die Fehlerquadratsumme von n Punkten $(x_i, y_i)$ nach dem Ordinatenabschnitt a ab; b
        ist die Steigung. Ziel ist eine einzige Summe, vor der ihr Zahlenfaktor steht: Zahl · Σ(…).
      en: >-
        Differentiate the SSE of n points $(x_i, y_i)$ with respect to the intercept a; b is the
        slope. The goal is a single sum with its numerical factor in front: number · Σ(…).
    symbols: &points {a: real, b: real, x: vector(n), y: vector(n)}
    start: diff(sum((y_i - a - b*x_i)^2), a)
    steps:
      - sum(2*(y_i - a - b*x_i)*(-1))
    answer: -2*sum(y_i - a - b*x_i)
    mistakes:
      - id: no-inner
        answer: 2*sum(y_i - a - b*x_i)
        feedback: &no-inner
          de: Die innere Ableitung fehlt. Multipliziere noch mit der Ableitung der Klammer.
          en: The inner derivative is missing. Multiply by the derivative of the bracket too.
      - id: other-variable
        answer: -2*sum(x_i*(y_i - a - b*x_i))
        feedback: {de: Das ist die Ableitung nach b., en: That is the derivative with respect to b.}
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
    tags: [concept, exam]
    type: derivation
    minutes: 3
    prompt:
      de: >-
        Leite die Fehlerquadratsumme von n Punkten $(x_i, y_i)$ nach der Steigung b ab; a ist der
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
      - id: inner-sign
        answer: 2*sum(x_i*(y_i - a - b*x_i))
        feedback:
          de: Das Minus der inneren Ableitung fehlt. In der Klammer wird b·x abgezogen.
          en: The minus of the inner derivative is missing. In the bracket, b·x is subtracted.
      - id: other-variable
        answer: -2*sum(y_i - a - b*x_i)
        feedback: {de: Das ist die Ableitung nach a., en: That is the derivative with respect to a.}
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
    tags: [concept]
    type: derivation
    prompt:
      de: >-
        Im Minimum der Fehlerquadratsumme ist ihre Ableitung nach dem Ordinatenabschnitt a null.
        Löse diese Normalgleichung für n Punkte $(x_i, y_i)$ nach a auf; b ist die Steigung. Ziel
        ist die Form a = …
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
    tags: [concept]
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
      working: |
        {{ table(['x − x̄', 'y − ȳ', '(x − x̄)(y − ȳ)', '(x − x̄)²'], dx, dy, dx * dy, dx^2) }}

        $$b = \frac{S_{xy}}{S_{xx}} = \frac{{{ sxy(x, y) }}}{{{ sxx(x) }}}
        = {{ sxy(x, y) / sxx(x) }}$$
    prompt:
      de: Bestimme die Regressionsgerade $\hat y = a + b x$. {{ table(['x', 'y'], x, y) }}
      en: Find the regression line $\hat y = a + b x$. {{ table(['x', 'y'], x, y) }}
    parts:
      - id: b
        type: number
        points: 2
        prompt: {de: Steigung b, en: Slope b}
        answer: slope(x, y)
        explanation:
          de: |
            Ziehe die Mittelwerte x̄ = {{ mean(x) }} und ȳ = {{ mean(y) }} ab. Die Steigung ist die
            Summe der Produkte, geteilt durch die Summe der Quadrate.

            {{ working }}
          en: |
            Subtract the means x̄ = {{ mean(x) }} and ȳ = {{ mean(y) }}. The slope is the sum of the
            products, divided by the sum of the squares.

            {{ working }}
      - id: a
        type: number
        prompt: {de: Ordinatenabschnitt a, en: Intercept a}
        answer: intercept_from(mean(x), mean(y), b)
        explanation:
          de: >-
            Die Gerade geht durch den Punkt der Mittelwerte, also ist $a = \bar y - b \bar x =
            {{ mean(y) }} - {{ paren(b) }} \cdot {{ mean(x) }} = {{ a }}$.
          en: >-
            The line passes through the point of means, so $a = \bar y - b \bar x = {{ mean(y) }} -
            {{ paren(b) }} \cdot {{ mean(x) }} = {{ a }}$.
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
        explanation:
          de: >-
            Das Verhältnis der Standardabweichungen gibt r die Einheit «y pro x»: $b = r \cdot
            s_y/s_x = {{ r }} \cdot {{ sy }}/{{ sx }} = {{ b }}$.
          en: >-
            The ratio of the standard deviations gives r the unit "y per x": $b = r \cdot s_y/s_x =
            {{ r }} \cdot {{ sy }}/{{ sx }} = {{ b }}$.
      - id: a
        type: number
        prompt: {de: Ordinatenabschnitt a, en: Intercept a}
        answer: intercept_from(xbar, ybar, b)
        explanation:
          de: >-
            Die Gerade geht durch den Punkt der Mittelwerte, also ist $a = \bar y - b \bar x =
            {{ ybar }} - {{ paren(b) }} \cdot {{ xbar }} = {{ a }}$.
          en: >-
            The line passes through the point of means, so $a = \bar y - b \bar x = {{ ybar }} -
            {{ paren(b) }} \cdot {{ xbar }} = {{ a }}$.
    hint:
      de: r hat keine Einheit. Die Standardabweichungen machen daraus «y pro x».
      en: r has no unit. The standard deviations turn it into "y per x".

  - id: ols-fit-residual-sum
    objective: ols-fit
    tags: [concept]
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
    minutes: 1
    prompt:
      de: Was setzt die einfache lineare Regression voraus? Mehrere Antworten können richtig sein.
      en: What does simple linear regression assume? Several may be right.
    show: 4
    choices:
      - text:
          de: Die Residuen streuen überall etwa gleich stark
          en: The residuals have about the same spread throughout
        correct: true
        feedback: {de: Das ist die Homoskedastizität., en: That is homoscedasticity.}
      - text:
          de: Die Residuen sind untereinander unkorreliert
          en: The residuals are mutually uncorrelated
        correct: true
        feedback:
          de: Der Fehler eines Falls soll nichts über den eines anderen verraten.
          en: One case's error should tell you nothing about another's.
      - text: {de: Die abhängige Variable ist metrisch, en: The dependent variable is metric}
        correct: true
        feedback:
          de: Für Kategorien gibt es die logistische Regression.
          en: For categories there is logistic regression.
      - text:
          de: Der Zusammenhang von x und y ist linear
          en: The relationship of x and y is linear
        correct: true
        feedback:
          de: Einem Bogen kann eine Gerade nicht folgen.
          en: A line cannot follow a curve.
      - text: {de: Es gibt kaum Ausreisser, en: There are few outliers}
        correct: true
        feedback:
          de: Schon wenige extreme Punkte können die Gerade kippen.
          en: Even a few extreme points can tilt the line.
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
      - text:
          de: Die Werte von x sind normalverteilt
          en: The values of x are normally distributed
        feedback:
          de: Über die Verteilung des Prädiktors wird nichts vorausgesetzt.
          en: Nothing is assumed about how the predictor is distributed.
      - text: {de: Die Residuen sind überwiegend positiv, en: The residuals are mostly positive}
        feedback:
          de: Sie sollen auf beiden Seiten der Geraden streuen.
          en: They should scatter on both sides of the line.
      - text: {de: Die Gerade geht durch den Ursprung, en: The line passes through the origin}
        feedback:
          de: Der Ordinatenabschnitt wird frei geschätzt.
          en: The intercept is estimated freely.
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
        Stell dem Scatterplot drei Fragen: Ist das Band gerade (Linearität)? Ist es überall gleich
        breit (gleichbleibende Streuung)? Gehören alle Punkte dazu (keine Ausreisser)?
      en: >-
        Ask three things of a scatter plot. Is the band straight (linearity)? Is it equally wide
        throughout (constant spread)? Do all the points belong to it (no outliers)?
