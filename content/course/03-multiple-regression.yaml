course: regression
topic: multiple-regression
title: {de: Multiple Regression, en: Multiple regression}
objectives:
  mlr-equation: {de: Die Gleichung mit mehreren Prädiktoren, en: The equation with several predictors}
  mlr-partial: {de: Wenn alles andere gleich bleibt, en: Holding the other predictors fixed}
  mlr-vs-simple: {de: Einfach und multipel im Vergleich, en: Simple and multiple compared}
  coef-b: {de: Das unstandardisierte Gewicht b, en: The unstandardised coefficient b}
  coef-beta: {de: Das standardisierte Gewicht β, en: The standardised coefficient β}
  out-columns: {de: Die Regressionstabelle lesen, en: Reading a regression table}
  out-stars: {de: Signifikanz und Sterne, en: Significance and stars}

setups:
  output:
    given:
      fit: regression(k=3)
      intro:
        de: 'Regression für **{{ fit.target.label }}**, {{ fit.n }} {{ fit.cases }}:'
        en: 'Regression for **{{ fit.target.label }}**, {{ fit.n }} {{ fit.cases }}:'
  rent:
    given:
      a: integers(300, 700, step=50)
      b: [integers(14, 24), -integers(4, 9), -integers(20, 45, step=5)]
      equation: >-
        $$\hat y = {{ a }} {{ signed(b[0]) }}x_1 {{ signed(b[1]) }}x_2 {{ signed(b[2]) }}x_3$$
      model:
        de: |
          Ein Modell schätzt die Miete in CHF aus der Fläche $x_1$ (m²), dem Alter $x_2$ (Jahre) und
          der Distanz zum Zentrum $x_3$ (km):

          {{ equation }}
        en: |
          A model estimates rent in CHF from the area $x_1$ (m²), the age $x_2$ (years) and the
          distance to town $x_3$ (km):

          {{ equation }}

questions:
  - id: mlr-equation-formula
    objective: mlr-equation
    tags: [concept]
    type: formula
    name: {de: Multiple Regression ŷ, en: Multiple regression ŷ}
    prompt:
      de: >-
        Gib die Vorhersage ŷ einer multiplen linearen Regression mit den Prädiktoren $x_1$, $x_2$,
        $x_3$ an. Ihre Gewichte sind $b_1$, $b_2$, $b_3$, die Konstante ist a, die Fallzahl n.
      en: >-
        Give the prediction ŷ of a multiple linear regression on the predictors $x_1$, $x_2$, $x_3$.
        Their coefficients are $b_1$, $b_2$, $b_3$, the constant is a, and there are n cases.
    symbols: {a: real, b1: real, b2: real, b3: real, x1: real, x2: real, x3: real, n: positive}
    answer: a + b1*x1 + b2*x2 + b3*x3
    mistakes:
      - {id: no-intercept, answer: b1*x1 + b2*x2 + b3*x3}
    hint:
      de: Erweitere die Gerade der einfachen Regression um einen Term pro weiterem Prädiktor.
      en: Extend the line of simple regression by one term for each further predictor.
    explanation:
      de: >-
        Jeder Prädiktor wird mit seinem eigenen Gewicht multipliziert, und die Beiträge werden zur
        Konstante addiert. Mit k Prädiktoren geht es so weiter bis $b_k x_k$.
      en: >-
        Each predictor is multiplied by its own coefficient, and the contributions are added to the
        constant. With k predictors, it carries on like this up to $b_k x_k$.

  - id: mlr-equation-model
    objective: mlr-equation
    tags: [concept]
    type: match
    prompt:
      de: >-
        Was bedeuten die Zeichen im Modell $y = \beta_0 + \beta_1 x_1 + \beta_2 x_2 + \varepsilon$?
      en: >-
        What do the symbols in the model $y = \beta_0 + \beta_1 x_1 + \beta_2 x_2 + \varepsilon$
        mean?
    pairs:
      - [$y$, {de: abhängige Variable, en: dependent variable}]
      - [$\beta_0$, {de: Ordinatenabschnitt, en: intercept}]
      - [$\beta_1$, {de: Gewicht eines Prädiktors, en: coefficient of a predictor}]
      - [$x_2$, {de: unabhängige Variable, en: independent variable}]
      - [$\varepsilon$, {de: Fehlerterm, en: error term}]
    spare:
      - {de: vorhergesagter Wert, en: predicted value}
    explanation:
      de: >-
        Das Modell beschreibt das beobachtete y und braucht deshalb den Fehlerterm ε für alles, was
        die Prädiktoren nicht erklären. In der Vorhersage ŷ fehlt er. Vorsicht: Die β sind hier die
        wahren, unstandardisierten Gewichte, nicht die Spalte «β» einer Regressionstabelle.
      en: >-
        The model describes the observed y, so it needs the error term ε for all that the predictors
        do not explain. The prediction ŷ leaves it out. Take care: these β are the true,
        unstandardised coefficients, not the "β" column of a regression table.

  - id: mlr-equation-predict
    objective: mlr-equation
    tags: [compute]
    type: number
    use: rent
    given:
      x: [integers(60, 120, step=10), integers(10, 40, step=5), integers(2, 8)]
    prompt:
      de: |
        {{ model }}

        Welche Miete sagt es für eine {{ x[1] }} Jahre alte Wohnung mit {{ x[0] }} m² vorher, die
        {{ x[2] }} km vom Zentrum entfernt liegt?
      en: |
        {{ model }}

        What rent does it predict for a flat that is {{ x[1] }} years old, measures {{ x[0] }} m²
        and lies {{ x[2] }} km from town?
    answer: predict(a, b, x)
    decimals: 0
    unit: CHF
    mistakes:
      - id: predictors-swapped
        answer: a + b[0]*x[1] + b[1]*x[0] + b[2]*x[2]
        feedback:
          de: Fläche und Alter sind vertauscht. $x_1$ ist die Fläche.
          en: Area and age are swapped. $x_1$ is the area.
    hint:
      de: Ordne zuerst jedem x seinen Wert zu, und behalte die Vorzeichen.
      en: First find the value of each x, and keep the signs.
    explanation: $\hat y = {{ a }} + {{ terms('#1 \cdot #2', b, x) }} = {{ answer }}$

  - id: mlr-equation-count
    objective: mlr-equation
    tags: [compute]
    type: number
    minutes: 0.5
    given:
      n: integers(150, 900, step=50)
      columns: integers(5, 14)
    prompt:
      de: >-
        Ein Datensatz hat {{ n }} Zeilen und {{ columns }} numerische Spalten: eine Laufnummer, den
        Preis und sonst lauter Prädiktoren. Wie viele Koeffizienten schätzt die lineare Regression
        des Preises auf diese Prädiktoren, die Konstante mitgezählt?
      en: >-
        A data set has {{ n }} rows and {{ columns }} numerical columns: a serial number, the price,
        and predictors in all the rest. How many coefficients does the linear regression of price on
        these predictors estimate, counting the constant?
    answer: columns - 1
    decimals: 0
    mistakes:
      - {id: no-intercept, answer: columns - 2}
      - id: every-column
        answer: columns
        feedback:
          de: Weder der Preis noch die Laufnummer bekommt ein Gewicht.
          en: Neither the price nor the serial number gets a coefficient.
    hint: {de: Zähle zuerst die Prädiktoren., en: Count the predictors first.}
    explanation:
      de: >-
        Es bleiben k = {{ columns }} − 2 = {{ columns - 2 }} Prädiktoren mit je einem Gewicht. Mit
        der Konstante sind es k + 1 = {{ answer }}. Die Zahl der Zeilen spielt keine Rolle.
      en: >-
        That leaves k = {{ columns }} − 2 = {{ columns - 2 }} predictors, each with one coefficient.
        With the constant there are k + 1 = {{ answer }}. The number of rows plays no part.

  - id: mlr-partial-meaning
    objective: mlr-partial
    tags: [concept]
    type: choice
    prompt:
      de: Was gibt $b_1$ in $\hat y = a + b_1 x_1 + b_2 x_2$ an?
      en: What does $b_1$ tell you in $\hat y = a + b_1 x_1 + b_2 x_2$?
    choices:
      - text:
          de: Die Änderung von ŷ, wenn nur $x_1$ um 1 steigt
          en: The change in ŷ when only $x_1$ rises by 1
        correct: true
      - text:
          de: Die Änderung von ŷ, wenn $x_1$ und $x_2$ um 1 steigen
          en: The change in ŷ when $x_1$ and $x_2$ both rise by 1
        feedback: {de: Das wäre $b_1 + b_2$., en: That would be $b_1 + b_2$.}
      - text:
          de: Den Wert von ŷ, wenn $x_1$ = 1 und $x_2$ = 0 ist
          en: The value of ŷ when $x_1$ = 1 and $x_2$ = 0
        feedback:
          de: Das wäre $a + b_1$. Ein Gewicht ist eine Änderung, kein Niveau.
          en: That would be $a + b_1$. A coefficient is a change, not a level.
      - text:
          de: Den Anteil von y, den $x_1$ erklärt
          en: The share of y that $x_1$ explains
        feedback:
          de: Ein Gewicht ist kein Anteil. Es kann negativ oder grösser als 1 sein.
          en: A coefficient is not a share. It can be negative or above 1.
    explanation:
      de: >-
        $b_1$ vergleicht zwei Fälle, die sich in $x_1$ um eine Einheit unterscheiden und in allen
        anderen Prädiktoren des Modells gleich sind («ceteris paribus»).
      en: >-
        $b_1$ compares two cases that differ by one unit in $x_1$ and are the same in all the other
        predictors of the model ("other things being equal").

  - id: mlr-partial-difference
    objective: mlr-partial
    tags: [compute]
    type: number
    use: rent
    given:
      more: [integers(5, 20, step=5), integers(10, 30, step=5)]
      change: b[0]*more[0] + b[1]*more[1]
    require: [change != 0]
    prompt:
      de: |
        {{ model }}

        Wohnung B ist {{ more[0] }} m² grösser und {{ more[1] }} Jahre älter als A; beide liegen gleich
        weit vom Zentrum. Berechne $\hat y_B - \hat y_A$.
      en: |
        {{ model }}

        Flat B is {{ more[0] }} m² larger and {{ more[1] }} years older than A, and both are equally far
        from town. Compute $\hat y_B - \hat y_A$.
    answer: change
    decimals: 0
    unit: CHF
    mistakes:
      - id: intercept-added
        answer: change + a
        feedback: &intercept-added
          de: Die Konstante steckt in beiden Vorhersagen und fällt in der Differenz weg.
          en: The constant is in both predictions, so it drops out of the difference.
      - {id: lost-sign, answer: 'b[0]*more[0] - b[1]*more[1]'}
    hint:
      de: Was bei beiden Wohnungen gleich ist, fällt in der Differenz weg.
      en: Whatever is the same for both flats drops out of the difference.
    explanation:
      de: >-
        Jeder Unterschied zählt mit seinem Gewicht; die Konstante und die Distanz fallen weg:
        ${{ terms('#1 \cdot #2', b[0:2], more) }} = {{ answer }}$.
      en: >-
        Each difference counts with its coefficient, and the constant and the distance drop out:
        ${{ terms('#1 \cdot #2', b[0:2], more) }} = {{ answer }}$.

  - id: mlr-partial-table
    objective: mlr-partial
    tags: [table, compute]
    type: number
    use: output
    given:
      fit: regression(k=3, significant=3, decimals=2)
      row: pick(fit.rows)
      step: integers(2, 3)
      figures: output_table(fit, ['b', 'beta'])
    require: [abs(row.b) >= 0.2]
    prompt:
      de: >-
        {{ intro }} {{ figures }} *{{ row.label }}* steigt von {{ row.x - 1 }} auf
        {{ row.x - 1 + step }}, die anderen Prädiktoren bleiben gleich. Um wie viel ändert sich ŷ?
        Gib eine Abnahme mit Minus an.
      en: >-
        {{ intro }} {{ figures }} *{{ row.label }}* rises from {{ row.x - 1 }} to
        {{ row.x - 1 + step }}, and the other predictors stay the same. By how much does ŷ change?
        Give a decrease as a negative number.
    answer: step * row.b
    unit: '{{ fit.target.unit }}'
    mistakes:
      - {id: use-beta, answer: step * row.beta}
      - {id: lost-sign, answer: -step * row.b, when: row.b < 0}
      - {id: intercept-added, answer: fit.a + step * row.b, feedback: *intercept-added}
      - id: one-unit
        answer: row.b
        feedback:
          de: Das ist die Änderung für eine Einheit. Hier sind es {{ step }}.
          en: That is the change for one unit, and here there are {{ step }}.
    hint:
      de: Die Spalte b gilt pro Einheit des Prädiktors. Um wie viele Einheiten steigt er?
      en: The b column holds per unit of the predictor. By how many units does it rise?
    explanation:
      de: >-
        Pro Einheit ändert sich ŷ um b = {{ row.b }}, bei {{ step }} Einheiten also um
        {{ step }} · {{ paren(row.b) }} = {{ answer }}. Die Werte der anderen Prädiktoren
        brauchst du nicht, solange sie gleich bleiben.
      en: >-
        ŷ changes by b = {{ row.b }} per unit, so for {{ step }} units by
        {{ step }} · {{ paren(row.b) }} = {{ answer }}. You do not need the values of the
        other predictors, as long as they stay the same.

  - id: mlr-partial-shrinks
    objective: mlr-partial
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: >-
        Als einziger Prädiktor des Hauspreises hat die Zimmerzahl das Gewicht 90. Kommt die
        Wohnfläche ins Modell, sinkt es auf 15. Warum?
      en: >-
        As the sole predictor of house price, the number of rooms has the coefficient 90. Once
        living area joins the model, it drops to 15. Why?
    choices:
      - text:
          de: Jetzt gilt es für ein Zimmer mehr bei gleicher Fläche
          en: It now stands for one more room at equal living area
        correct: true
      - text:
          de: Jeder neue Prädiktor verkleinert immer die anderen Gewichte
          en: A new predictor always shrinks the other coefficients
        feedback:
          de: Ein Gewicht kann auch wachsen, gleich bleiben oder das Vorzeichen wechseln.
          en: A coefficient can also grow, stay the same or change its sign.
      - text:
          de: Zimmerzahl und Wohnfläche sind unkorreliert
          en: Rooms and living area are uncorrelated
        feedback:
          de: Gerade dann bliebe das Gewicht unverändert.
          en: That is just when the coefficient would stay the same.
      - text:
          de: Eine der beiden Schätzungen ist falsch gerechnet
          en: One of the two estimates has been miscalculated
        feedback:
          de: Beide können stimmen, denn sie beantworten verschiedene Fragen.
          en: Both can be right, since they answer different questions.
    explanation:
      de: >-
        Häuser mit mehr Zimmern sind meist auch grösser. Allein trägt die Zimmerzahl diesen
        Flächenunterschied mit. Im multiplen Modell wird die Fläche festgehalten, und übrig bleibt
        der Unterschied zwischen gleich grossen Häusern.
      en: >-
        Houses with more rooms are usually larger too. On its own, the number of rooms carries that
        difference in area with it. The multiple model holds the area fixed, which leaves the
        difference between houses of equal size.

  - id: mlr-vs-simple-geometry
    objective: mlr-vs-simple
    tags: [concept]
    type: match
    prompt:
      de: Welche Form bilden die Vorhersagen einer linearen Regression? Nimm den genauesten Begriff.
      en: What shape do the predictions of a linear regression form? Take the most exact term.
    shuffle: false
    pairs:
      - [{de: Mit einem Prädiktor, en: With one predictor}, {de: Gerade, en: a line}]
      - [{de: Mit zwei Prädiktoren, en: With two predictors}, {de: Ebene, en: a plane}]
      - [{de: Mit fünf Prädiktoren, en: With five predictors}, {de: Hyperebene, en: a hyperplane}]
    spare:
      - {de: Parabel, en: a parabola}
      - {de: gewölbte Fläche, en: a curved surface}
    explanation:
      de: >-
        Jeder Prädiktor fügt eine Achse mit eigener Steigung hinzu, aber keine Krümmung. Aus der
        Geraden wird eine Ebene im Raum; ab drei Prädiktoren spricht man von einer Hyperebene.
      en: >-
        Each predictor adds an axis with a slope of its own, but no curvature. The line becomes a
        plane in space, and from three predictors on it is called a hyperplane.

  - id: mlr-vs-simple-shared
    objective: mlr-vs-simple
    tags: [concept]
    type: choice
    prompt:
      de: >-
        Was haben die einfache und die multiple lineare Regression gemeinsam? Mehrere Antworten
        können richtig sein.
      en: What do simple and multiple linear regression have in common? Several may be right.
    choices:
      - text: {de: Sie haben nur eine abhängige Variable, en: They have only one dependent variable}
        correct: true
      - text: {de: Sie sind linear in den Koeffizienten, en: They are linear in the coefficients}
        correct: true
      - text:
          de: Sie minimieren die Fehlerquadratsumme
          en: They minimise the sum of squared errors
        correct: true
      - text: {de: Sie haben nur eine Steigung, en: They have only one slope}
        feedback:
          de: Die multiple Regression hat eine Steigung pro Prädiktor.
          en: Multiple regression has one slope for each predictor.
      - text:
          de: Sie geben demselben Prädiktor immer dasselbe Gewicht
          en: They always give the same predictor the same coefficient
        feedback:
          de: Sein Gewicht ändert sich meist, wenn Prädiktoren dazukommen, die mit ihm korrelieren.
          en: Its coefficient usually changes when predictors that correlate with it are added.
    explanation:
      de: >-
        Beide sagen eine metrische Variable als gewichtete Summe vorher und werden mit kleinsten
        Quadraten geschätzt. «Multipel» meint allein die Zahl der Prädiktoren.
      en: >-
        Both predict one metric variable as a weighted sum, and both are fitted by least squares.
        "Multiple" refers to nothing but the number of predictors.

  - id: mlr-vs-simple-sales
    objective: mlr-vs-simple
    tags: [concept]
    type: choice
    prompt:
      de: >-
        Modell 1 erklärt den Umsatz mit der Werbung, Modell 2 mit Werbung, Preis und Saison. Was
        kann nur Modell 2?
      en: >-
        Model 1 explains sales by advertising, and model 2 by advertising, price and season. What
        can only model 2 do?
    choices:
      - text:
          de: Den Beitrag der Werbung bei gleichem Preis und gleicher Saison schätzen
          en: Estimate what advertising adds at the same price and in the same season
        correct: true
      - text:
          de: Beweisen, dass die Werbung den Umsatz verursacht
          en: Prove that advertising causes the sales
        feedback:
          de: Auch in Modell 2 können wichtige Einflüsse fehlen, etwa die Konkurrenz.
          en: Model 2 may still leave out important influences, such as competitors.
      - text:
          de: Aus dem Werbebudget allein einen Umsatz vorhersagen
          en: Predict sales from the advertising budget alone
        feedback:
          de: Das kann gerade Modell 1. Modell 2 braucht alle drei Werte.
          en: That is what model 1 does. Model 2 needs all three values.
      - text:
          de: Umsatz, Preis und Saison gleichzeitig vorhersagen
          en: Predict sales, price and season all at once
        feedback:
          de: Preis und Saison sind Prädiktoren. Vorhergesagt wird weiterhin nur der Umsatz.
          en: Price and season are predictors. Sales are still all that is predicted.
    explanation:
      de: >-
        Wird vor allem im Advent geworben, schreibt Modell 1 der Werbung auch das Weihnachtsgeschäft
        zu. Modell 2 trennt die Beiträge, braucht dafür aber mehr Daten und ist weniger anschaulich.
      en: >-
        If most advertising runs in December, model 1 credits it with the Christmas trade too. Model
        2 separates the contributions, but it needs more data and is harder to picture.

  - id: coef-b-properties
    objective: coef-b
    tags: [concept]
    type: choice
    prompt:
      de: Was gilt für das unstandardisierte Gewicht b eines Prädiktors?
      en: What is true of a predictor's unstandardised coefficient b?
    choices:
      - text: {de: Es hängt von den Einheiten ab, en: It depends on the units}
        correct: true
      - text: {de: Es liegt immer zwischen −1 und 1, en: It always lies between −1 and 1}
        feedback:
          de: Das gilt für eine Korrelation. b kann jeden Wert haben, etwa 4000 CHF pro m².
          en: That is true of a correlation. b can take any value, such as CHF 4000 per m².
      - text:
          de: Das grösste b zeigt den wichtigsten Prädiktor
          en: The largest b marks the main predictor
        feedback:
          de: Miss einen Prädiktor in km statt in m, und sein b wird tausendmal so gross.
          en: Measure a predictor in km instead of m, and its b grows a thousandfold.
      - text: {de: Es hat keine inhaltliche Bedeutung, en: It has no real-world meaning}
        feedback:
          de: Gerade b lässt sich direkt deuten, etwa als Franken pro Quadratmeter.
          en: b is the one that can be read directly, such as francs per square metre.
    explanation:
      de: >-
        b hat die Einheit «y pro x». Das macht es anschaulich, aber nur zwischen Prädiktoren
        vergleichbar, die auf derselben Skala gemessen sind.
      en: >-
        b is in units of y per unit of x. That makes it easy to interpret, but comparable only
        between predictors that are measured on the same scale.

  - id: coef-b-meaning
    objective: coef-b
    tags: [table]
    type: choice
    minutes: 1
    use: output
    given:
      row: pick(fit.rows[fit.p < 0.05])
      moves: >-
        text('Sie steigt um', 'It rises by') if row.b > 0 else text('Sie sinkt um', 'It falls by')
      unit: {de: '{{ fit.target.unit }}', en: '({{ fit.target.unit }})'}
    require: ['distinct([abs(row.b), abs(row.beta), abs(row.t)])']
    prompt:
      de: >-
        {{ intro }} {{ fit }} *{{ row.name }}* steigt um {{ row.per }}, die anderen Prädiktoren
        bleiben gleich. Wie ändert sich die Vorhersage?
      en: >-
        {{ intro }} {{ fit }} *{{ row.name }}* rises by {{ row.per }}, and the other predictors stay
        the same. How does the prediction change?
    choices:
      - {text: '{{ moves }} {{ abs(row.b) }} {{ unit }}', correct: true}
      - {text: '{{ moves }} {{ abs(row.beta) }} {{ unit }}', mistake: use-beta}
      - text: '{{ moves }} {{ abs(row.t) }} {{ unit }}'
        feedback:
          de: Das ist T, die Prüfgrösse des Tests. Sie hat keine Einheit.
          en: That is T, the test statistic, which has no unit.
      - text:
          de: '{{ moves }} {{ abs(row.b) }} Prozent'
          en: '{{ moves }} {{ abs(row.b) }} per cent'
        feedback:
          de: b ist ein fester Betrag in der Einheit der abhängigen Variable, kein Prozentsatz.
          en: b is a fixed amount in the unit of the dependent variable, not a percentage.
    explanation:
      de: >-
        Die Spalte b gibt die Änderung von ŷ pro Einheit des Prädiktors an, in den ursprünglichen
        Einheiten. Hier ist b = {{ row.b }}.
      en: >-
        The b column gives the change in ŷ per unit of the predictor, in the original units. Here
        b = {{ row.b }}.

  - id: coef-b-new-unit
    objective: coef-b
    tags: [compute]
    type: number
    given:
      unit: >-
        pick([{old: text('Monaten', 'months'), new: text('Jahren', 'years'), factor: 12},
              {old: text('Jahren', 'years'), new: text('Monaten', 'months'), factor: 1/12},
              {old: text('Jahren', 'years'), new: text('Jahrzehnten', 'decades'), factor: 10}])
      b: 12 * integers(4, 12) * (1 if unit.factor == 12 else 10)
    prompt:
      de: >-
        In einem Modell für den Jahreslohn hat die Berufserfahrung in {{ unit.old }} das Gewicht b =
        {{ b }}. Du misst sie stattdessen in {{ unit.new }} und schätzt das Modell neu. Wie gross
        ist b jetzt?
      en: >-
        In a model of annual salary, work experience in {{ unit.old }} has the coefficient
        b = {{ b }}. You convert it to {{ unit.new }} and fit the model again. What is b now?
    answer: b * unit.factor
    decimals: 0
    mistakes:
      - id: unit-inverted
        answer: b / unit.factor
        feedback:
          de: Umgekehrt. Zu einer längeren Zeiteinheit gehört ein grösserer Lohnunterschied.
          en: The other way round. A longer unit of time goes with a larger difference in salary.
      - id: unit-ignored
        answer: b
        feedback:
          de: b gilt pro Einheit und ändert sich deshalb mit ihr.
          en: b holds per unit, so it changes with the unit.
    hint:
      de: Die Vorhersagen bleiben gleich. Wie viel Lohn gehört zu einer neuen Einheit?
      en: The predictions stay the same. How much salary goes with one new unit?
    explanation:
      de: >-
        b wird mit demselben Faktor multipliziert wie die Länge der Einheit: {{ b }} ·
        {{ '1/12' if unit.factor < 1 else unit.factor }} = {{ answer }}. Am Zusammenhang ändert sich
        nichts: Die Grösse von b allein sagt nicht, wie wichtig ein Prädiktor ist.
      en: >-
        b is multiplied by the same factor as the length of the unit: {{ b }} ·
        {{ '1/12' if unit.factor < 1 else unit.factor }} = {{ answer }}. The relationship is
        unchanged: the size of b alone does not tell you how important a predictor is.

  - id: coef-b-comparable
    objective: coef-b
    tags: [table]
    type: choice
    prompt:
      de: |
        Ein Modell erklärt den Umsatz (Tsd. CHF):

        | Prädiktor | b |
        |:--|--:|
        | TV-Werbung (Tsd. CHF) | 1,8 |
        | Online-Werbung (Tsd. CHF) | 3,6 |
        | Filialen (Anzahl) | 72,0 |

        Welchen Vergleich erlauben diese Gewichte?
      en: |
        A model explains sales (CHF 1000):

        | Predictor | b |
        |:--|--:|
        | TV advertising (CHF 1000) | 1.8 |
        | Online advertising (CHF 1000) | 3.6 |
        | Shops (number) | 72.0 |

        Which comparison do these coefficients allow?
    choices:
      - text:
          de: Ein Franken online erhöht ŷ doppelt so stark wie einer im TV
          en: A franc spent online raises ŷ twice as much as one spent on TV
        correct: true
      - text:
          de: Filialen sind 20-mal so wichtig wie Online-Werbung
          en: Shops are 20 times as important as online advertising
        feedback:
          de: Eine Filiale und 1000 Franken sind verschiedene Einheiten.
          en: One shop and CHF 1000 are different units.
      - text:
          de: Für Online-Werbung wird doppelt so viel ausgegeben wie für TV
          en: Twice as much is spent on online advertising as on TV
        feedback:
          de: b sagt, was pro Einheit geschieht, nicht wie viele Einheiten es gibt.
          en: b says what happens per unit, not how many units there are.
      - text:
          de: TV-Werbung korreliert am schwächsten mit dem Umsatz
          en: TV advertising has the weakest correlation with sales
        feedback:
          de: Die Korrelation hängt auch von den Streuungen ab, die hier fehlen.
          en: The correlation also depends on the spreads, which are not given.
    explanation:
      de: >-
        Unstandardisierte Gewichte kannst du nur bei gleicher Skala direkt vergleichen. Beide
        Werbebudgets sind in Tsd. CHF gemessen, die Filialen nicht.
      en: >-
        Unstandardised coefficients can be compared directly only on equal scales. Both advertising
        budgets are measured in CHF 1000, and the shops are not.

  - id: coef-beta-purpose
    objective: coef-beta
    tags: [concept]
    type: choice
    prompt:
      de: Wozu dienen die standardisierten Gewichte β einer Regressionstabelle?
      en: What are the standardised coefficients β of a regression table for?
    choices:
      - text:
          de: Prädiktoren mit verschiedenen Einheiten vergleichen
          en: Comparing predictors that have different units
        correct: true
      - text:
          de: Aus den Rohwerten eine Vorhersage in Franken berechnen
          en: Computing a prediction in francs from the raw values
        feedback:
          de: Dafür brauchst du b. β rechnet in Standardabweichungen.
          en: For that you need b. β works in standard deviations.
      - text:
          de: Die Signifikanz eines Prädiktors ablesen
          en: Reading off a predictor's significance
        feedback:
          de: Die zeigt der p-Wert. Auch ein grosses β kann sehr unsicher geschätzt sein.
          en: The p-value shows that. Even a large β can be a very uncertain estimate.
      - text: {de: Ausreisser in den Daten erkennen, en: Spotting outliers in the data}
        feedback:
          de: β beschreibt einen Prädiktor, nicht einzelne Fälle.
          en: β describes a predictor, not single cases.
    explanation:
      de: >-
        β misst x und y in Standardabweichungen, deshalb kannst du Prädiktoren nach |β| ordnen. Oft
        heisst es, β liege zwischen −1 und 1 und lese sich wie eine Korrelation. Meist liegt es in
        diesem Bereich, bei stark korrelierten Prädiktoren kann es ihn aber verlassen.
      en: >-
        β measures x and y in standard deviations, so you can rank predictors by |β|. It is often
        said that β lies between −1 and 1 and reads like a correlation. It usually is in that range,
        but with strongly correlated predictors it can leave it.

  - id: coef-beta-formula
    objective: coef-beta
    tags: [concept, extra]
    type: formula
    name: {de: Standardisiertes Gewicht β, en: Standardised coefficient β}
    prompt:
      de: >-
        Gib das standardisierte Gewicht β eines Prädiktors an. Dabei ist b sein unstandardisiertes
        Gewicht, SE dessen Standardfehler, und $s_x$ und $s_y$ sind die Standardabweichungen des
        Prädiktors und der abhängigen Variable.
      en: >-
        Give a predictor's standardised coefficient β. Here b is its unstandardised coefficient, SE
        the standard error of b, and $s_x$ and $s_y$ are the standard deviations of the predictor
        and of the dependent variable.
    symbols: {b: real, SE: positive, s_x: positive, s_y: positive}
    answer: b*s_x/s_y
    mistakes:
      - id: sd-swapped
        answer: b*s_y/s_x
        feedback: &sd-swapped
          de: Die Standardabweichungen sind vertauscht. Die von y steht im Nenner.
          en: The standard deviations are swapped. That of y goes in the denominator.
      - id: y-unscaled
        answer: b*s_x
        feedback: &y-unscaled
          de: Das steht noch in der Einheit von y. Teile durch die Standardabweichung von y.
          en: That is still in the unit of y. Divide by the standard deviation of y.
    hint: &cancel-units
      de: b hat die Einheit «y pro x». Die Standardabweichungen müssen beide Einheiten wegkürzen.
      en: b is in units of y per x. The standard deviations must cancel both units.
    explanation:
      de: >-
        Steigt x um eine Standardabweichung, ändert sich ŷ um $b \cdot s_x$. Geteilt durch $s_y$ ist
        das die Änderung in Standardabweichungen von y.
      en: >-
        If x rises by one standard deviation, ŷ changes by $b \cdot s_x$. Divided by $s_y$, that is
        the change in standard deviations of y.

  - id: coef-beta-by-hand
    objective: coef-beta
    tags: [compute, extra]
    type: number
    given:
      b: -uniform(1.5, 4, step=0.5)
      sx: integers(12, 24, step=2)
      sy: integers(100, 200, step=20)
    require: [abs(b*sx/sy) > 0.15]
    prompt:
      de: >-
        In einem Modell für den Hauspreis (Tsd. CHF) hat das Alter (Jahre) das Gewicht b = {{ b }}.
        Die Standardabweichung beträgt beim Preis {{ sy }}, beim Alter {{ sx }}. Berechne das
        standardisierte Gewicht β.
      en: >-
        In a model of house price (in thousands), age (in years) has the coefficient b = {{ b }}.
        The standard deviation is {{ sy }} for price and {{ sx }} for age. Compute the standardised
        coefficient β.
    answer: standardised(b, sx, sy)
    mistakes:
      - {id: sd-swapped, answer: b*sy/sx, feedback: *sd-swapped}
      - {id: y-unscaled, answer: b*sx, feedback: *y-unscaled}
      - {id: lost-sign, answer: -b*sx/sy}
    hint: *cancel-units
    explanation: >-
      $$\beta = b \cdot \frac{s_x}{s_y} = {{ b }} \cdot \frac{{{ sx }}}{{{ sy }}}
      \approx {{ fixed(answer) }}$$

  - id: coef-beta-one-predictor
    objective: coef-beta
    tags: [concept, extra]
    type: derivation
    prompt:
      de: >-
        Eine Regression mit n Fällen hat nur einen Prädiktor. Drücke β allein durch die Produktsumme
        $S_{xy}$ und die Quadratsummen $S_{xx}$ und $S_{yy}$ aus. Ziel ist ein einziger Bruch, in
        dem jede der drei nur einmal vorkommt.
      en: >-
        A regression on n cases has just one predictor. Express β by the sum of products $S_{xy}$
        and the sums of squares $S_{xx}$ and $S_{yy}$ alone. The goal is a single fraction in which
        each of the three appears just once.
    symbols: {Sxy: real, Sxx: positive, Syy: positive, n: positive}
    where:
      b: Sxy/Sxx
      s_x: sqrt(Sxx/(n - 1))
      s_y: sqrt(Syy/(n - 1))
    start: beta = b*s_x/s_y
    steps:
      - Sxy/Sxx*sqrt(Sxx/(n - 1))/sqrt(Syy/(n - 1))
      - Sxy/Sxx*sqrt(Sxx)/sqrt(Syy)
    answer: Sxy/sqrt(Sxx*Syy)
    hint:
      de: Setze alle drei Definitionen ein. Zuerst kürzt sich n − 1, dann eine Wurzel.
      en: Put in all three definitions. First n − 1 cancels, and then a root.
    explanation:
      de: >-
        Das ist die Korrelation: Mit einem Prädiktor gilt β = r. Bei mehreren Prädiktoren stimmt das
        im Allgemeinen nur, wenn sie untereinander unkorreliert sind.
      en: >-
        That is the correlation: with one predictor, β = r. With several predictors, this holds in
        general only if they are uncorrelated with each other.

  - id: coef-beta-strongest
    objective: coef-beta
    tags: [table]
    type: choice
    minutes: 1
    use: output
    given:
      fit: regression(k=4, significant=3)
    require: [fit.strongest.position != fit.largest_b.position]
    prompt:
      de: '{{ intro }} {{ fit }} Welcher Prädiktor hat im Vergleich den stärksten Einfluss?'
      en: '{{ intro }} {{ fit }} Which predictor has the strongest relative influence?'
    multiple: false
    shuffle: false
    choices:
      - each: row in fit.rows
        text: '{{ row.name }}'
        correct: row.position == fit.strongest.position
        feedback:
          de: Hier ist |β| = {{ fixed(abs(row.beta)) }}. Es zählt der Betrag von β, nicht b.
          en: Here |β| = {{ fixed(abs(row.beta)) }}. What counts is the absolute value of β, not b.
    explanation:
      de: >-
        *{{ fit.strongest.name }}* hat mit β = {{ fit.strongest.beta }} den grössten Betrag.
        *{{ fit.largest_b.name }}* hat zwar das grösste |b|, doch b hängt von der Einheit ab.
      en: >-
        *{{ fit.strongest.name }}* has the largest absolute value, with β =
        {{ fit.strongest.beta }}. *{{ fit.largest_b.name }}* does have the largest |b|, but b
        depends on the unit.

  - id: coef-beta-ranking
    objective: coef-beta
    tags: [table]
    type: match
    use: output
    given:
      fit: regression(['house', 'car', 'disease', 'credit'], k=4, n=200, significant=4)
      ranked: sort(fit.rows, by=abs(fit.beta), descending=true)
      figures: output_table(fit, ['b', 'beta'])
    require: [distinct(abs(fit.beta)), 'min(ranked.beta[0:3]) < 0']
    prompt:
      de: >-
        {{ intro }} {{ figures }} Ordne die Prädiktoren nach ihrer Bedeutung, den stärksten zuerst.
      en: '{{ intro }} {{ figures }} Rank the predictors by importance, the strongest first.'
    order:
      - '{{ ranked[0].name }}'
      - '{{ ranked[1].name }}'
      - '{{ ranked[2].name }}'
      - '{{ ranked[3].name }}'
    explanation:
      de: >-
        Ordne nach |β|: {{ join(fixed(abs(ranked.beta)), ' > ') }}. Das Vorzeichen zeigt nur die
        Richtung; ein negatives β kann ebenso stark sein wie ein positives.
      en: >-
        Rank by |β|: {{ join(fixed(abs(ranked.beta)), ' > ') }}. The sign only shows the direction;
        a negative β can be just as strong as a positive one.

  - id: coef-beta-in-units
    objective: coef-beta
    tags: [table, compute]
    type: number
    use: output
    given:
      row: fit.strongest
      sy: round(sd(fit.y))
      figures: output_table(fit, ['beta', 't', 'p'])
    prompt:
      de: >-
        {{ intro }} {{ figures }} Die abhängige Variable hat die Standardabweichung {{ sy }}. Um wie
        viel ändert sich ŷ, wenn nur *{{ row.name }}* um eine Standardabweichung steigt? Gib eine
        Abnahme mit Minus an.
      en: >-
        {{ intro }} {{ figures }} The dependent variable has the standard deviation {{ sy }}. By how
        much does ŷ change if only *{{ row.name }}* rises by one standard deviation? Give a decrease
        as a negative number.
    answer: row.beta * sy
    decimals: 1
    unit: '{{ fit.target.unit }}'
    mistakes:
      - id: beta-as-units
        answer: row.beta
        feedback:
          de: β zählt Standardabweichungen von y. Rechne sie noch in die Einheit von y um.
          en: β counts standard deviations of y. Now convert them to the unit of y.
      - {id: lost-sign, answer: -row.beta * sy, when: row.beta < 0}
    hint:
      de: 'In welcher Einheit misst β die Änderung von ŷ?'
      en: 'In what unit does β measure the change in ŷ?'
    explanation:
      de: >-
        ŷ ändert sich um β = {{ row.beta }} Standardabweichungen, also um {{ row.beta }} · {{ sy }}
        ≈ {{ fixed(answer, 1) }}. Wenn es heisst, β habe «keine inhaltliche Bedeutung», ist gemeint:
        nicht in den ursprünglichen Einheiten.
      en: >-
        ŷ changes by β = {{ row.beta }} standard deviations, which is {{ row.beta }} · {{ sy }} ≈
        {{ fixed(answer, 1) }}. When β is said to have "no real-world meaning", that means none in
        the original units.

  - id: out-columns-match
    objective: out-columns
    tags: [concept]
    type: match
    prompt:
      de: Was steht wo in einer Regressionstabelle?
      en: What does each part of a regression table show?
    pairs:
      - [{de: Zeile «Konstante», en: Row "Constant"}, {de: Ordinatenabschnitt, en: intercept}]
      - left: {de: Spalte b, en: Column b}
        right: {de: Gewicht in den ursprünglichen Einheiten, en: coefficient in the original units}
      - left: {de: Spalte β, en: Column β}
        right: {de: Gewicht in Standardabweichungen, en: coefficient in standard deviations}
      - [{de: Spalte T, en: Column T}, {de: Prüfgrösse des Tests, en: test statistic}]
      - [{de: Spalte Sig., en: Column Sig.}, {de: p-Wert, en: p-value}]
    spare:
      - {de: Mittelwert des Prädiktors, en: mean of the predictor}
    explanation:
      de: >-
        Mit der Konstante und b sagst du vorher, mit β vergleichst du. T prüft, ob ein Koeffizient 0
        sein könnte, und Sig. ist der p-Wert dazu. Oft steht daneben SE, der Standardfehler von b.
      en: >-
        You predict with the constant and b, and compare with β. T tests whether a coefficient could
        be 0, and Sig. is its p-value. There is often also SE, the standard error of b.

  - id: out-columns-hypothesis
    objective: out-columns
    tags: [concept]
    type: choice
    prompt:
      de: Welche Nullhypothese prüft der T-Wert in der Zeile eines Prädiktors?
      en: Which null hypothesis does the T value in a predictor's row test?
    choices:
      - text: {de: Sein wahrer Koeffizient ist 0, en: Its true coefficient is 0}
        correct: true
      - text: {de: Sein wahrer Mittelwert ist 0, en: Its true mean is 0}
        feedback:
          de: Geprüft wird sein Beitrag zur Vorhersage, nicht die Lage seiner Werte.
          en: What is tested is its part in the prediction, not where its values lie.
      - text: {de: Alle Koeffizienten des Modells sind 0, en: All the model's coefficients are 0}
        feedback:
          de: Jede Zeile hat ihren eigenen Test. Alle Prädiktoren zusammen prüft der F-Test.
          en: Each row has its own test. The F-test checks all the predictors together.
      - text: {de: Seine Werte sind normalverteilt, en: Its values are normally distributed}
        feedback:
          de: T sagt nichts über die Verteilung eines Prädiktors.
          en: T says nothing about how a predictor is distributed.
    explanation:
      de: >-
        Die Nullhypothese lautet: Neben den anderen Prädiktoren trägt dieser nichts bei. Je weiter T
        von 0 entfernt ist, egal in welche Richtung, desto stärker sprechen die Daten dagegen.
      en: >-
        The null hypothesis is that this predictor adds nothing to the others. The further T is from
        0, in either direction, the more strongly the data speak against it.

  - id: out-columns-predict
    objective: out-columns
    tags: [table, compute]
    type: number
    minutes: 2
    use: output
    given:
      fit: regression(k=2, significant=2, decimals=2)
      figures: output_table(fit, ['b', 'beta', 't', 'p'])
    prompt:
      de: '{{ intro }} {{ figures }} Berechne ŷ für {{ case(fit) }}.'
      en: '{{ intro }} {{ figures }} Compute ŷ for {{ case(fit) }}.'
    answer: prediction(fit)
    decimals: 1
    tolerance: 0.1
    unit: '{{ fit.target.unit }}'
    hint:
      de: Stelle zuerst die Regressionsgleichung auf. Alles dafür steht in einer einzigen Spalte.
      en: Write down the regression equation first. All that it needs is in a single column.
    explanation:
      de: >-
        Die Spalte b liefert die Konstante und die Gewichte: $\hat y = {{ fit.a }} +
        {{ terms('#1 \cdot #2', fit.b, fit.x) }} \approx {{ fixed(answer, 1) }}$.
      en: >-
        The b column gives the constant and the coefficients: $\hat y = {{ fit.a }} +
        {{ terms('#1 \cdot #2', fit.b, fit.x) }} \approx {{ fixed(answer, 1) }}$.

  - id: out-columns-t-formula
    objective: out-columns
    tags: [concept, extra]
    type: formula
    name: {de: Prüfgrösse T, en: Test statistic T}
    minutes: 0.5
    prompt:
      de: >-
        Gib den T-Wert eines Prädiktors an. Dabei ist b sein Gewicht, SE der Standardfehler von b,
        β das standardisierte Gewicht und n die Fallzahl.
      en: >-
        Give a predictor's T value. Here b is its coefficient, SE the standard error of b, β the
        standardised coefficient and n the number of cases.
    symbols: {b: real, beta: real, n: positive, SE: positive}
    answer: b/SE
    mistakes:
      - {id: t-flip, answer: SE/b}
      - {id: t-beta, answer: beta/SE}
      - id: n-twice
        answer: b/(SE/sqrt(n))
        feedback:
          de: Die Fallzahl steckt schon im Standardfehler.
          en: The number of cases is already part of the standard error.
    hint:
      de: T misst den Abstand der Schätzung von 0, gemessen an ihrer Unsicherheit.
      en: T measures how far the estimate is from 0, relative to its uncertainty.
    explanation:
      de: >-
        T sagt, wie viele Standardfehler b von 0 entfernt liegt. Es hat das Vorzeichen von b und
        keine Einheit.
      en: T says how many standard errors b lies from 0. It has the sign of b, and no unit.

  - id: out-columns-missing-t
    objective: out-columns
    tags: [table, compute, extra]
    type: number
    minutes: 1
    use: output
    given:
      row: pick(fit.rows)
      figures: output_table(fit, blank='t', row=row)
    require: [abs(row.t) > 0.3]
    prompt: &missing
      de: '{{ intro }} {{ figures }} Welcher Wert gehört an die Stelle des Fragezeichens?'
      en: '{{ intro }} {{ figures }} Which value belongs in place of the question mark?'
    answer: t_value(row.b, row.se, beta=row.beta)
    hint: &other-rows
      de: Prüfe an einer vollständigen Zeile, wie b, der Standardfehler SE und T zusammenhängen.
      en: Use a complete row to check how b, the standard error SE and T are related.
    explanation: $$T = \frac{b}{SE} = \frac{{{ row.b }}}{{{ row.se }}} \approx {{ fixed(answer) }}$$

  - id: out-columns-missing-b
    objective: out-columns
    tags: [table, compute, extra]
    type: number
    use: output
    given:
      row: pick(fit.rows[fit.p < 0.05])
      figures: output_table(fit, blank='b', row=row)
    require: [abs(row.b) > 1]
    prompt: *missing
    answer: row.t * row.se
    tolerance: 1%
    mistakes:
      - id: t-divided
        answer: row.t / row.se
        feedback: &multiply
          de: Du hast geteilt. Aus T = b/SE folgt b = T · SE.
          en: You divided. From T = b/SE it follows that b = T · SE.
      - {id: t-divided, answer: row.se / row.t, feedback: *multiply}
      - {id: lost-sign, answer: -row.t * row.se, when: row.t < 0}
    hint: *other-rows
    explanation:
      de: Aus T = b/SE folgt b = T · SE = {{ row.t }} · {{ row.se }} ≈ {{ fixed(answer) }}.
      en: From T = b/SE, b = T · SE = {{ row.t }} · {{ row.se }} ≈ {{ fixed(answer) }}.

  - id: out-stars-legend
    objective: out-stars
    tags: [concept]
    type: match
    prompt:
      de: Wofür stehen die Sterne in einer Regressionstabelle üblicherweise?
      en: What do the stars in a regression table usually stand for?
    shuffle: false
    pairs:
      - ['`*`', {de: 'p < 0,05', en: p < 0.05}]
      - ['`**`', {de: 'p < 0,01', en: p < 0.01}]
      - ['`***`', {de: 'p < 0,001', en: p < 0.001}]
    spare:
      - {de: 'p < 0,5', en: p < 0.5}
      - {de: 'p > 0,05', en: p > 0.05}
    explanation:
      de: >-
        Je kleiner p, desto mehr Sterne: signifikant auf dem Niveau von 5 %, 1 % und 0,1 %. Ohne
        Stern ist ein Koeffizient auf dem 5-%-Niveau nicht signifikant.
      en: >-
        The smaller p is, the more stars: significant at the 5%, 1% and 0.1% level. With no star, a
        coefficient is not significant at the 5% level.

  - id: out-stars-count
    objective: out-stars
    tags: [compute]
    type: number
    minutes: 0.5
    given:
      p: >-
        pick([uniform(0.0001, 0.0008, step=0.0001), uniform(0.002, 0.008, step=0.001),
              uniform(0.013, 0.044, step=0.001), uniform(0.06, 0.45, step=0.001)])
    prompt:
      de: >-
        Ein Koeffizient hat den exakten p-Wert {{ p }}. Wie viele Sterne (0 bis 3) bekommt er nach
        der üblichen Regel?
      en: >-
        A coefficient has the exact p-value {{ p }}. How many stars (0 to 3) does it get by the
        usual rule?
    answer: star_count(p)
    decimals: 0
    hint:
      de: Es gibt drei Grenzen. Zähle, wie viele davon p unterschreitet.
      en: There are three limits. Count how many of them p is below.
    explanation:
      de: >-
        Je einen Stern gibt es für p < 0,05, p < 0,01 und p < 0,001. Von diesen drei Bedingungen
        erfüllt p = {{ p }} genau {{ answer }}.
      en: >-
        There is one star each for p < 0.05, p < 0.01 and p < 0.001. Of these three conditions,
        p = {{ p }} meets {{ answer }}.

  - id: out-stars-on-the-limit
    objective: out-stars
    tags: [compute]
    type: number
    minutes: 0.5
    prompt:
      de: >-
        Unter einer Tabelle steht: `*` p < 0,05, `**` p < 0,01, `***` p < 0,001. Wie viele Sterne
        bekommt ein p-Wert von exakt 0,01?
      en: >-
        A table's footnote says: `*` p < 0.05, `**` p < 0.01, `***` p < 0.001. How many stars does a
        p-value of exactly 0.01 get?
    answer: star_count(0.01)
    decimals: 0
    hint: {de: Lies die Vergleichszeichen genau., en: Read the comparison signs closely.}
    explanation:
      de: >-
        0,01 ist kleiner als 0,05, aber nicht kleiner als 0,01. Einem gerundeten Sig. = 0,010 siehst
        du das nicht an: Dahinter kann 0,0096 (zwei Sterne) oder 0,0104 (ein Stern) stehen.
      en: >-
        0.01 is below 0.05, but not below 0.01. A rounded Sig. = 0.010 would not tell you: it could
        stand for 0.0096 (two stars) or 0.0104 (one star).

  - id: out-stars-significant
    objective: out-stars
    tags: [table]
    type: choice
    minutes: 1
    use: output
    given:
      fit: regression(k=4, n=60)
      figures: output_table(fit, stars=false)
    prompt:
      de: >-
        {{ intro }} {{ figures }} Welche Prädiktoren sind auf dem 5-%-Niveau signifikant? Es können
        mehrere sein.
      en: >-
        {{ intro }} {{ figures }} Which predictors are significant at the 5% level? There may be
        several.
    shuffle: false
    choices:
      - each: row in fit.rows
        text: '{{ row.name }}'
        correct: row.significant
        feedback:
          de: Sig. = {{ row.p }} liegt {{ 'unter' if row.significant else 'über' }} 0,05.
          en: Sig. = {{ row.p }} is {{ 'below' if row.significant else 'above' }} 0.05.
    explanation:
      de: >-
        Sig. ist der p-Wert. Unter 0,05 liegt er bei: {{ join(fit.names[fit.p < 0.05]) }}. Grösse
        und Vorzeichen von b entscheiden nicht. Die Anzeige 0,000 ist gerundet und heisst p <
        0,0005.
      en: >-
        Sig. is the p-value. It is below 0.05 for: {{ join(fit.names[fit.p < 0.05]) }}. The size and
        sign of b do not decide it. A printed 0.000 is rounded, and means p < 0.0005.

  - id: out-stars-restore
    objective: out-stars
    tags: [table]
    type: match
    use: output
    given:
      fit: regression(k=3, n=40, significant=2)
      figures: output_table(fit, stars=false)
      marks:
        - {de: kein Stern, en: no star}
        - {de: ein Stern, en: one star}
        - {de: zwei Sterne, en: two stars}
        - {de: drei Sterne, en: three stars}
      earned: '[star_count(p) for p in fit.p]'
      unused: '[marks[i] for i in range(0, 3) if not i in earned]'
    require: [distinct(earned)]
    prompt:
      de: >-
        {{ intro }} {{ figures }} Die Sterne fehlen. Wie viele bekommt jeder Prädiktor
        üblicherweise?
      en: >-
        {{ intro }} {{ figures }} The stars are missing. How many does each predictor usually get?
    shuffle: false
    pairs:
      - ['{{ fit.names[0] }}', '{{ marks[earned[0]] }}']
      - ['{{ fit.names[1] }}', '{{ marks[earned[1]] }}']
      - ['{{ fit.names[2] }}', '{{ marks[earned[2]] }}']
    spare: ['{{ unused[0] }}']
    explanation:
      de: >-
        Lies die Spalte Sig.: unter 0,001 drei Sterne, sonst unter 0,01 zwei, sonst unter 0,05
        einer. Zu {{ join(fit.p) }} gehören also {{ join(earned) }} Sterne.
      en: >-
        Read the Sig. column: three stars below 0.001, else two below 0.01, else one below 0.05. So
        {{ join(fit.p) }} get {{ join(earned) }} stars.

  - id: out-stars-large-p
    objective: out-stars
    tags: [concept]
    type: choice
    prompt:
      de: In der Zeile eines Prädiktors steht Sig. = 0,682. Was schliesst du daraus?
      en: A predictor's row shows Sig. = 0.682. What do you conclude?
    choices:
      - text:
          de: Die Daten belegen nicht, dass sein Koeffizient von 0 abweicht
          en: The data do not show that its coefficient differs from 0
        correct: true
      - text: {de: Er ist auf dem 5-%-Niveau signifikant, en: It is significant at the 5% level}
        feedback:
          de: Signifikant sind kleine Werte, unter 0,05.
          en: It is the small values, below 0.05, that are significant.
      - text:
          de: Er erklärt 68,2 % der Streuung der abhängigen Variable
          en: It explains 68.2% of the variation in the dependent variable
        feedback:
          de: Ein p-Wert ist kein erklärter Anteil und keine Effektgrösse.
          en: A p-value is neither an explained share nor an effect size.
      - text:
          de: 'Pro Einheit steigt die Vorhersage um 0,682'
          en: The prediction rises by 0.682 per unit
        feedback: {de: Das stünde in der Spalte b., en: That would be in the b column.}
    explanation:
      de: >-
        0,682 liegt weit über 0,05: nicht signifikant. Das beweist nicht, dass es keinen Effekt
        gibt. Oft heisst es kurz, ein kleines p zeige, dass ein Effekt «wohl kein Zufall» sei. Genau
        ist p die Wahrscheinlichkeit für ein mindestens so extremes T, falls der wahre Koeffizient 0
        ist.
      en: >-
        0.682 is far above 0.05, so it is not significant. That does not prove that there is no
        effect. A small p is often said to show that an effect is "probably not chance". Strictly, p
        is the probability of a T at least this extreme if the true coefficient is 0.

  - id: out-stars-small-sample
    objective: out-stars
    tags: [table, extra]
    type: choice
    minutes: 1
    given:
      n: integers(7, 9)
      se: uniform(0.4, 1.6, step=0.2)
      t: -pick([2.05, 2.1, 2.15, 3.1, 3.3])
      p: fixed(p_value(t, n - 2), 3)
      figures: >-
        row_table(['', 'b', 'SE', 'T', 'Sig.'], [['x', fixed(t * se), fixed(se), fixed(t), p]])
    prompt:
      de: >-
        Eine einfache Regression mit nur {{ n }} Fällen ergibt: {{ figures }} Ist x auf dem
        5-%-Niveau signifikant, und was ist der stichhaltige Grund?
      en: >-
        A simple regression on just {{ n }} cases gives: {{ figures }} Is x significant at the 5%
        level, and what is the sound reason?
    multiple: false
    choices:
      - text: {de: 'Ja, denn Sig. ist kleiner als 0,05', en: 'Yes, because Sig. is below 0.05'}
        correct: p < 0.05
        feedback: &read-p {de: 'Hier ist Sig. = {{ p }}.', en: 'Here Sig. = {{ p }}.'}
      - text: {de: 'Nein, denn Sig. ist grösser als 0,05', en: 'No, because Sig. is above 0.05'}
        correct: p > 0.05
        feedback: *read-p
      - text: {de: 'Ja, denn |T| > 1,96 genügt immer', en: 'Yes, as |T| > 1.96 is always enough'}
        mistake: always-196
      - text: {de: 'Nein, denn b und T sind negativ', en: 'No, because b and T are negative'}
        mistake: neg-t
    explanation:
      de: >-
        Entscheidend ist p = {{ p }}. Die Faustregel |T| > 1,96 gilt nur für grosse Stichproben; bei
        {{ n }} Fällen liegt die Grenze bei {{ fixed(inverse_cdf(0.975, 't', n - 2)) }}.
      en: >-
        What decides is p = {{ p }}. The rule of thumb |T| > 1.96 only holds for large samples; with
        {{ n }} cases the limit is {{ fixed(inverse_cdf(0.975, 't', n - 2)) }}.

  - id: out-stars-huge-sample
    objective: out-stars
    tags: [table]
    type: choice
    minutes: 1
    prompt:
      de: |
        Aus einer Regression für den Hauspreis mit 500 000 Häusern:

        | | β | T | Sig. | |
        |:--|--:|--:|--:|:--|
        | Wohnfläche | 0,60 | 530,37 | 0,000 | \*\*\* |
        | Höhenlage | −0,01 | −8,84 | 0,000 | \*\*\* |

        Was gilt für die Höhenlage?
      en: |
        From a regression for house price on 500,000 houses:

        | | β | T | Sig. | |
        |:--|--:|--:|--:|:--|
        | Living area | 0.60 | 530.37 | 0.000 | \*\*\* |
        | Altitude | −0.01 | −8.84 | 0.000 | \*\*\* |

        What is true of altitude?
    choices:
      - text:
          de: 'Sie ist signifikant, ihr Effekt aber winzig'
          en: 'It is significant, but its effect is tiny'
        correct: true
      - text: {de: Sie ist so wichtig wie die Wohnfläche, en: It is as important as living area}
        mistake: stars-size
      - text:
          de: 'Sie ist nicht signifikant, da T negativ ist'
          en: 'It is not significant, as its T is negative'
        mistake: neg-t
      - text: {de: Ihr p-Wert ist genau 0, en: Its p-value is exactly 0}
        feedback:
          de: 0,000 ist gerundet und heisst p < 0,0005.
          en: 0.000 is rounded, and means p < 0.0005.
    explanation:
      de: >-
        Signifikant heisst nicht wichtig. In riesigen Stichproben wird der Standardfehler so klein,
        dass auch winzige Effekte drei Sterne bekommen. Die Stärke liest du an |β| ab.
      en: >-
        Significant does not mean important. In huge samples the standard error gets so small that
        even tiny effects earn three stars. Read the strength from |β|.

  - id: out-stars-whole-table
    objective: out-stars
    tags: [table, compute]
    minutes: 4
    use: output
    given:
      fit: regression(k=3, significant=2, decimals=2)
      figures: output_table(fit, ['b', 'beta', 't', 'p'], stars=false)
      idle: fit.rows[fit.p > 0.05][0]
    prompt: '{{ intro }} {{ figures }}'
    parts:
      - id: unproven
        type: choice
        prompt:
          de: Welcher Prädiktor ist auf dem 5-%-Niveau nicht signifikant?
          en: Which predictor is not significant at the 5% level?
        multiple: false
        shuffle: false
        choices:
          - each: row in fit.rows
            text: '{{ row.name }}'
            correct: not row.significant
            feedback: Sig. = {{ row.p }}
        explanation:
          de: Nur bei *{{ idle.name }}* liegt Sig. über 0,05.
          en: Only for *{{ idle.name }}* is Sig. above 0.05.
      - id: strongest
        type: choice
        prompt:
          de: Welcher hat im Vergleich den stärksten Einfluss?
          en: Which has the strongest relative influence?
        multiple: false
        shuffle: false
        choices:
          - each: row in fit.rows
            text: '{{ row.name }}'
            correct: row.position == fit.strongest.position
            feedback: '|β| = {{ fixed(abs(row.beta)) }}'
        explanation:
          de: Den grössten Betrag hat β = {{ fit.strongest.beta }}.
          en: The largest in absolute value is β = {{ fit.strongest.beta }}.
      - id: yhat
        type: number
        points: 2
        prompt:
          de: Berechne ŷ mit allen drei Prädiktoren für {{ case(fit) }}.
          en: Using all three predictors, compute ŷ for {{ case(fit) }}.
        answer: prediction(fit)
        decimals: 1
        tolerance: 0.2
        unit: '{{ fit.target.unit }}'
        mistakes:
          - id: term-dropped
            answer: prediction(fit) - idle.b * idle.x
            feedback:
              de: Auch der nicht signifikante Prädiktor gehört zur Gleichung dieses Modells.
              en: The predictor that is not significant is still part of this model's equation.
        explanation: >-
          $\hat y = {{ fit.a }} + {{ terms('#1 \cdot #2', fit.b, fit.x) }} \approx
          {{ fixed(yhat, 1) }}$
    hint:
      de: Jede Teilfrage braucht eine andere Spalte.
      en: Each part needs a different column.
