course: regression
topic: multiple-regression
title: {de: Multiple Regression, en: Multiple regression}
objectives:
  mlr-equation: {de: Die Gleichung mit mehreren Prädiktoren, en: The equation with several predictors}
  mlr-partial: {de: Wenn alles andere gleich bleibt, en: Holding the other predictors fixed}
  mlr-vs-simple: {de: Einfach und multipel im Vergleich, en: Simple and multiple compared}
  coef-b: {de: Das Regressionsgewicht b, en: The unstandardised coefficient b}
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
        $x_3$ an. Ihre Regressionsgewichte sind $b_1$, $b_2$, $b_3$, die Konstante ist a, die
        Fallzahl n.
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
      - [$\beta_1$, {de: Regressionsgewicht eines Prädiktors, en: coefficient of a predictor}]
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
    explanation:
      de: >-
        Multipliziere Fläche, Alter und Distanz je mit ihrem Regressionsgewicht und addiere alles
        zur Konstante: $\hat y = {{ a }} + {{ terms('#1 \cdot #2', b, x) }} = {{ answer }}$.
      en: >-
        Multiply area, age and distance each by its coefficient, and add it all to the constant:
        $\hat y = {{ a }} + {{ terms('#1 \cdot #2', b, x) }} = {{ answer }}$.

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
    minutes: 1
    prompt:
      de: Was gilt für das Regressionsgewicht $b_1$ in $\hat y = a + b_1 x_1 + b_2 x_2$?
      en: What is true of the coefficient $b_1$ in $\hat y = a + b_1 x_1 + b_2 x_2$?
    show: 4
    choices:
      - text:
          de: Es ist die Änderung von ŷ, wenn nur $x_1$ um 1 steigt
          en: It is the change in ŷ when only $x_1$ rises by 1
        correct: true
        feedback:
          de: Der andere Prädiktor wird festgehalten.
          en: The other predictor is held fixed.
      - text:
          de: Es gilt bei jedem festen Wert von $x_2$
          en: It holds at any fixed value of $x_2$
        correct: true
        feedback:
          de: Der Beitrag von $x_2$ wird bloss addiert und ändert die Steigung nicht.
          en: What $x_2$ contributes is merely added, and does not change the slope.
      - text:
          de: Es kann sich ändern, wenn du ohne $x_2$ neu schätzt
          en: It can change if you fit again without $x_2$
        correct: true
        feedback:
          de: Korrelieren die beiden, übernimmt $x_1$ einen Teil des Beitrags von $x_2$.
          en: If the two correlate, $x_1$ takes over part of what $x_2$ contributed.
      - text:
          de: Es kann ein anderes Vorzeichen haben als die Korrelation von $x_1$ und y
          en: Its sign can differ from that of the correlation of $x_1$ and y
        correct: true
        feedback:
          de: Die Korrelation hält $x_2$ nicht fest, das Gewicht schon.
          en: The correlation does not hold $x_2$ fixed, but the coefficient does.
      - text:
          de: Es ist der Wert von ŷ, wenn $x_1$ = 1 und $x_2$ = 0 ist
          en: It is the value of ŷ when $x_1$ = 1 and $x_2$ = 0
        feedback:
          de: Das wäre $a + b_1$. Ein Gewicht ist eine Änderung, kein Niveau.
          en: That would be $a + b_1$. A coefficient is a change, not a level.
      - text:
          de: Es ist der Anteil von y, den $x_1$ erklärt
          en: It is the share of y that $x_1$ explains
        feedback:
          de: Ein Gewicht ist kein Anteil. Es kann negativ oder grösser als 1 sein.
          en: A coefficient is not a share. It can be negative or above 1.
      - text:
          de: Es ergibt zusammen mit $b_2$ die Summe 1
          en: Together with $b_2$, it adds up to 1
        feedback:
          de: Die Gewichte werden frei geschätzt und haben keine feste Summe.
          en: The coefficients are estimated freely, and have no fixed sum.
      - text:
          de: Es gibt an, wie stark $x_2$ steigt, wenn $x_1$ um 1 steigt
          en: It says how much $x_2$ rises when $x_1$ rises by 1
        feedback:
          de: Die Gleichung beschreibt ŷ, nicht den Zusammenhang der Prädiktoren.
          en: The equation describes ŷ, not how the predictors relate.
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
        Als einziger Prädiktor des Hauspreises hat die Zimmerzahl das Regressionsgewicht 90. Kommt
        die Wohnfläche ins Modell, sinkt es auf 15. Was folgt daraus?
      en: >-
        As the sole predictor of house price, the number of rooms has the coefficient 90. Once
        living area joins the model, it drops to 15. What follows?
    show: 4
    choices:
      - text:
          de: Die 15 gilt für ein Zimmer mehr bei gleicher Fläche
          en: The 15 stands for one more room at equal living area
        correct: true
        feedback:
          de: Im multiplen Modell wird die Fläche festgehalten.
          en: The multiple model holds the area fixed.
      - text: {de: Zimmerzahl und Wohnfläche korrelieren, en: Rooms and living area are correlated}
        correct: true
        feedback:
          de: Sonst wäre das Gewicht gleich geblieben.
          en: Otherwise the coefficient would have stayed the same.
      - text:
          de: In der 90 steckt auch ein Beitrag der Fläche
          en: The 90 includes a contribution from the area
        correct: true
        feedback:
          de: Allein trägt die Zimmerzahl den Flächenunterschied mit.
          en: On its own, the number of rooms carries the difference in area with it.
      - text:
          de: Ein dritter Prädiktor könnte das Gewicht nochmals ändern
          en: A third predictor could change the coefficient again
        correct: true
        feedback:
          de: Jedes Gewicht hängt davon ab, was sonst im Modell steht.
          en: Each coefficient depends on what else is in the model.
      - text:
          de: Eine der beiden Schätzungen ist falsch gerechnet
          en: One of the two estimates has been miscalculated
        feedback:
          de: Beide können stimmen, denn sie beantworten verschiedene Fragen.
          en: Both can be right, since they answer different questions.
      - text: {de: Die Wohnfläche hat das Gewicht 75, en: Living area has the coefficient 75}
        feedback:
          de: Die Gewichte haben verschiedene Einheiten und keine feste Summe.
          en: The coefficients have different units, and no fixed sum.
      - text:
          de: Das zweite Modell passt schlechter zu diesen Daten
          en: The second model fits these data less well
        feedback:
          de: Ein weiterer Prädiktor kann die Fehlerquadratsumme nicht erhöhen.
          en: A further predictor cannot raise the sum of squared errors.
      - text:
          de: Die Zimmerzahl korreliert jetzt schwächer mit dem Preis
          en: Rooms now correlate less with the price
        feedback:
          de: Die Korrelation gehört zu den Daten und hängt nicht vom Modell ab.
          en: The correlation belongs to the data, and does not depend on the model.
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
    minutes: 1
    prompt:
      de: >-
        Was haben die einfache und die multiple lineare Regression gemeinsam? Mehrere Antworten
        können richtig sein.
      en: What do simple and multiple linear regression have in common? Several may be right.
    show: 4
    choices:
      - text: {de: Sie haben nur eine abhängige Variable, en: They have only one dependent variable}
        correct: true
        feedback: {de: Beide sagen eine einzige Grösse vorher., en: Both predict a single quantity.}
      - text: {de: Sie sind linear in den Koeffizienten, en: They are linear in the coefficients}
        correct: true
        feedback:
          de: Jeder Koeffizient wird mit einem Wert multipliziert, dann wird addiert.
          en: Each coefficient is multiplied by a value, and the products are added.
      - text:
          de: Sie minimieren die Fehlerquadratsumme
          en: They minimise the sum of squared errors
        correct: true
        feedback:
          de: Beide nutzen die Methode der kleinsten Quadrate.
          en: Both use the method of least squares.
      - text:
          de: Ausreisser können ihre Koeffizienten verzerren
          en: Outliers can distort their coefficients
        correct: true
        feedback:
          de: Bei beiden gehen grosse Residuen quadriert ein.
          en: In both, large residuals enter squared.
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
      - text:
          de: Sie sind für kategoriale abhängige Variablen gedacht
          en: They are meant for categorical dependent variables
        feedback:
          de: Dafür gibt es die logistische Regression.
          en: That is what logistic regression is for.
      - text: {de: Sie bestrafen grosse Koeffizienten, en: They penalise large coefficients}
        feedback:
          de: Einen Strafterm haben erst Lasso und Ridge.
          en: It takes Lasso or Ridge to add a penalty.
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
        kann Modell 2, nicht aber Modell 1?
      en: >-
        Model 1 explains sales by advertising, and model 2 by advertising, price and season. What
        can model 2 do that model 1 cannot?
    multiple: false
    show: 4
    choices:
      - text:
          de: Den Beitrag der Werbung bei gleichem Preis schätzen
          en: Estimate what advertising adds at the same price
        correct: true
        feedback:
          de: Modell 2 hält Preis und Saison fest.
          en: Model 2 holds price and season fixed.
      - text:
          de: Bei gleichem Werbebudget verschiedene Umsätze vorhersagen
          en: Predict different sales for the same advertising budget
        correct: true
        feedback:
          de: Seine Vorhersage hängt auch von Preis und Saison ab.
          en: Its prediction also depends on price and season.
      - text:
          de: Das Weihnachtsgeschäft vom Beitrag der Werbung trennen
          en: Separate the Christmas trade from what advertising adds
        correct: true
        feedback:
          de: Die Saison bekommt ihr eigenes Gewicht.
          en: The season gets a coefficient of its own.
      - text:
          de: Angeben, wie sich ŷ mit dem Preis ändert
          en: Say how ŷ changes with the price
        correct: true
        feedback:
          de: In Modell 1 kommt der Preis nicht vor.
          en: The price does not occur in model 1.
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
      - text:
          de: Für jeden Monat der Daten ein Residuum angeben
          en: Give a residual for each month in the data
        feedback:
          de: Residuen hat jedes der beiden Modelle.
          en: Each of the two models has residuals.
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
    minutes: 1
    prompt:
      de: Was gilt für das unstandardisierte Regressionsgewicht b eines Prädiktors?
      en: What is true of a predictor's unstandardised coefficient b?
    show: 4
    choices:
      - text: {de: Es hängt von den Einheiten ab, en: It depends on the units}
        correct: true
        feedback:
          de: In Franken pro Jahr ist es zwölfmal so gross wie in Franken pro Monat.
          en: In francs per year it is twelve times as large as in francs per month.
      - text:
          de: Sein Vorzeichen stimmt immer mit dem von β überein
          en: Its sign always agrees with that of β
        correct: true
        feedback:
          de: Das Standardisieren ändert die Grösse, nicht die Richtung.
          en: Standardising changes the size, not the direction.
      - text:
          de: Mit ihm berechnest du ŷ aus den Rohwerten
          en: You use it to compute ŷ from the raw values
        correct: true
        feedback:
          de: In die Regressionsgleichung gehört b, nicht β.
          en: It is b, not β, that goes into the regression equation.
      - text:
          de: Es lässt sich inhaltlich deuten, etwa als Franken pro m²
          en: It has a real-world meaning, such as francs per m²
        correct: true
        feedback:
          de: Es ist die Änderung von ŷ pro Einheit des Prädiktors.
          en: It is the change in ŷ per unit of the predictor.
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
      - text:
          de: Ist es nahe bei 0, ist der Prädiktor nicht signifikant
          en: If it is close to 0, the predictor is not significant
        feedback:
          de: Auch ein winziges b kann hoch signifikant sein. Das zeigt erst der p-Wert.
          en: Even a tiny b can be highly significant. It takes the p-value to tell.
      - text: {de: Es ist für jeden Fall ein anderes, en: It is different for each case}
        feedback:
          de: Das Modell hat ein b pro Prädiktor, und es gilt für alle Fälle.
          en: The model has one b per predictor, which holds for all cases.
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
    require: [abs(row.b) != abs(row.beta)]
    prompt:
      de: >-
        {{ intro }} {{ fit }} *{{ row.name }}* steigt um {{ row.per }}, die anderen Prädiktoren
        bleiben gleich. Wie ändert sich die Vorhersage?
      en: >-
        {{ intro }} {{ fit }} *{{ row.name }}* rises by {{ row.per }}, and the other predictors stay
        the same. How does the prediction change?
    choices:
      - text: '{{ moves }} {{ abs(row.b) }} {{ unit }}'
        correct: true
      - {text: '{{ moves }} {{ abs(row.beta) }} {{ unit }}', mistake: use-beta}
      - text:
          de: '{{ moves }} {{ abs(row.b) }} Prozent'
          en: '{{ moves }} {{ abs(row.b) }} per cent'
        feedback:
          de: b ist ein fester Betrag in der Einheit der abhängigen Variable, kein Prozentsatz.
          en: b is a fixed amount in the unit of the dependent variable, not a percentage.
      - text:
          de: '{{ moves }} {{ abs(row.beta) }} Prozent'
          en: '{{ moves }} {{ abs(row.beta) }} per cent'
        feedback:
          de: Das ist β. Es zählt Standardabweichungen, keine Prozente.
          en: That is β, which counts standard deviations, not percentages.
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
        In einem Modell für den Jahreslohn hat die Berufserfahrung in {{ unit.old }} das
        Regressionsgewicht b = {{ b }}. Du misst sie stattdessen in {{ unit.new }} und schätzt das
        Modell neu. Wie gross ist b jetzt?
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
    minutes: 1
    prompt:
      de: |
        Ein Modell erklärt den Umsatz (Tsd. CHF):

        | Prädiktor | b |
        |:--|--:|
        | TV-Werbung (Tsd. CHF) | 1,8 |
        | Online-Werbung (Tsd. CHF) | 3,6 |
        | Filialen (Anzahl) | 72,0 |

        Was folgt aus diesen Gewichten, wenn alles andere gleich bleibt?
      en: |
        A model explains sales (CHF 1000):

        | Predictor | b |
        |:--|--:|
        | TV advertising (CHF 1000) | 1.8 |
        | Online advertising (CHF 1000) | 3.6 |
        | Shops (number) | 72.0 |

        What follows from these coefficients, other things being equal?
    show: 4
    choices:
      - text:
          de: Ein Franken online erhöht ŷ doppelt so stark wie einer im TV
          en: A franc spent online raises ŷ twice as much as one spent on TV
        correct: true
        feedback:
          de: Beide haben dieselbe Einheit, und 3,6 ist das Doppelte von 1,8.
          en: Both have the same unit, and 3.6 is twice 1.8.
      - text:
          de: Eine Filiale mehr erhöht ŷ um 72 000 CHF
          en: One more shop raises ŷ by CHF 72,000
        correct: true
        feedback: {de: Der Umsatz ist in Tsd. CHF gemessen., en: Sales are measured in CHF 1000.}
      - text:
          de: In Franken statt in Tausend gemessen, hätte TV-Werbung ein kleineres b
          en: Measured in francs, not thousands, TV advertising would have a smaller b
        correct: true
        feedback:
          de: Pro Franken wäre b = 0,0018, bei unveränderten Vorhersagen.
          en: Per franc, b would be 0.0018, with the same predictions.
      - text:
          de: 5000 CHF mehr TV-Werbung erhöhen ŷ um 9000 CHF
          en: CHF 5000 more for TV advertising raises ŷ by CHF 9000
        correct: true
        feedback:
          de: Fünf Einheiten mal 1,8 ergeben 9 Tsd. CHF.
          en: Five units times 1.8 make 9 thousand.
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
      - text:
          de: 1000 CHF mehr Online-Werbung erhöhen ŷ um 3,6 %
          en: CHF 1000 more for online advertising raises ŷ by 3.6%
        feedback:
          de: b ist ein fester Betrag, hier 3600 CHF.
          en: b is a fixed amount, here CHF 3600.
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
    minutes: 1
    prompt:
      de: Was gilt für die standardisierten Regressionsgewichte β einer Regressionstabelle?
      en: What is true of the standardised coefficients β of a regression table?
    show: 4
    choices:
      - text:
          de: Mit ihnen vergleichst du Prädiktoren verschiedener Einheiten
          en: They let you compare predictors that have different units
        correct: true
        feedback:
          de: Alle sind in Standardabweichungen gemessen.
          en: All are measured in standard deviations.
      - text:
          de: Sie bleiben gleich, wenn du von m auf km umrechnest
          en: They stay the same if you convert from m to km
        correct: true
        feedback:
          de: Das Standardisieren entfernt die Einheit.
          en: Standardising removes the unit.
      - text:
          de: β = −0,6 zeigt einen stärkeren Einfluss als β = 0,3
          en: β = −0.6 shows a stronger influence than β = 0.3
        correct: true
        feedback:
          de: Für die Stärke zählt der Betrag.
          en: For strength, the absolute value counts.
      - text: {de: Sie liegen meist zwischen −1 und 1, en: They usually lie between −1 and 1}
        correct: true
        feedback:
          de: Ausnahmen gibt es bei korrelierten Prädiktoren.
          en: There are exceptions with correlated predictors.
      - text:
          de: Mit ihnen berechnest du ŷ in Franken aus den Rohwerten
          en: They let you compute ŷ in francs from the raw values
        feedback:
          de: Dafür brauchst du b. β rechnet in Standardabweichungen.
          en: For that you need b. β works in standard deviations.
      - text:
          de: Ein β über 0,05 zeigt, dass der Prädiktor signifikant ist
          en: A β above 0.05 shows that the predictor is significant
        feedback:
          de: >-
            Die Signifikanz zeigt der p-Wert. Auch ein grosses β kann sehr unsicher geschätzt sein.
          en: The p-value shows significance. Even a large β can be a very uncertain estimate.
      - text:
          de: An ihnen erkennst du Ausreisser in den Daten
          en: They let you spot outliers in the data
        feedback:
          de: β beschreibt einen Prädiktor, nicht einzelne Fälle.
          en: β describes a predictor, not single cases.
      - text: {de: Sie ergeben zusammen 1, en: They add up to 1}
        feedback:
          de: Sie sind keine Anteile und haben keine feste Summe.
          en: They are not shares, and have no fixed sum.
    explanation:
      de: >-
        β misst x und y in Standardabweichungen, deshalb kannst du Prädiktoren nach |β| ordnen. Das
        Modul sagt, β liege zwischen −1 und 1 und lese sich wie eine Korrelation. Bei korrelierten
        Prädiktoren kann es diesen Bereich aber verlassen. In der Prüfung: «β liegt in der Regel
        zwischen −1 und 1; je grösser der Betrag, desto stärker der Einfluss.»
      en: >-
        β measures x and y in standard deviations, so you can rank predictors by |β|. The module
        says that β lies between −1 and 1 and reads like a correlation. With correlated predictors,
        though, it can leave that range. In the exam, write: "β usually lies between −1 and 1; the
        larger its absolute value, the stronger the influence."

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
      sx: integers(10, 30)
      sy: pick([100, 125, 200, 250])
    require:
      - 0.15 < abs(b*sx/sy) < 0.8
      # In whichever order the student works, nothing needs rounding.
      - 100*sx % sy == 0 and 1000*b % sy == 0 and 100*b*sx % sy == 0
    prompt:
      de: >-
        In einem Modell für den Hauspreis (Tsd. CHF) hat das Alter (Jahre) das Regressionsgewicht b
        = {{ b }}. Die Standardabweichung beträgt beim Preis {{ sy }}, beim Alter {{ sx }}. Berechne
        das standardisierte Gewicht β.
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
    explanation:
      de: >-
        Ist ein Haus um eine Standardabweichung älter, also um {{ sx }} Jahre, ändert sich ŷ um
        {{ b }} · {{ sx }} = {{ b * sx }}. In Standardabweichungen des Preises ist das $\beta = b
        \cdot s_x/s_y = {{ b * sx }}/{{ sy }} = {{ answer }}$.
      en: >-
        If a house is older by one standard deviation, or {{ sx }} years, ŷ changes by {{ b }} ·
        {{ sx }} = {{ b * sx }}. In standard deviations of the price, that is $\beta = b \cdot
        s_x/s_y = {{ b * sx }}/{{ sy }} = {{ answer }}$.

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
        ≈ {{ fixed(answer, 1) }}. Das Modul sagt, β habe keine inhaltliche Bedeutung. Es hat eine,
        bloss nicht in den ursprünglichen Einheiten. In der Prüfung: Deute mit b, und vergleiche mit
        β.
      en: >-
        ŷ changes by β = {{ row.beta }} standard deviations, which is {{ row.beta }} · {{ sy }} ≈
        {{ fixed(answer, 1) }}. The module says that β has no real-world meaning. It has one, just
        not in the original units. In the exam, interpret with b, and compare with β.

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
      - [{de: Spalte T, en: Column T}, {de: Teststatistik, en: test statistic}]
      - [{de: Spalte Sig., en: Column Sig.}, {de: p-Wert, en: p-value}]
    spare:
      - {de: Mittelwert des Prädiktors, en: mean of the predictor}
    explanation:
      de: >-
        Mit der Konstante und den Regressionsgewichten b sagst du vorher, mit β vergleichst du. Die
        Teststatistik T (Prüfgrösse) prüft, ob ein Koeffizient 0 sein könnte, und Sig. ist der
        p-Wert dazu. Oft steht daneben SE, der Standardfehler von b.
      en: >-
        You predict with the constant and b, and compare with β. T tests whether a coefficient could
        be 0, and Sig. is its p-value. There is often also SE, the standard error of b.

  - id: out-columns-hypothesis
    objective: out-columns
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: Was gilt für die Teststatistik T in der Zeile eines Prädiktors?
      en: What is true of the test statistic T in a predictor's row?
    show: 4
    choices:
      - text:
          de: Sie prüft, ob sein wahrer Koeffizient 0 sein könnte
          en: It tests whether the predictor's true coefficient could be 0
        correct: true
        feedback:
          de: Das ist die Nullhypothese dieser Zeile.
          en: That is this row's null hypothesis.
      - text:
          de: Je grösser ihr Betrag, desto kleiner ist Sig.
          en: The larger its absolute value, the smaller Sig. is
        correct: true
        feedback:
          de: Ein T weit weg von 0 ist unter der Nullhypothese selten.
          en: A T far from 0 is rare under the null hypothesis.
      - text: {de: Sie hat dasselbe Vorzeichen wie b, en: It has the same sign as b}
        correct: true
        feedback:
          de: Beide zeigen die Richtung des Zusammenhangs.
          en: Both show the direction of the relationship.
      - text:
          de: Sie hängt auch von der Grösse der Stichprobe ab
          en: It also depends on the size of the sample
        correct: true
        feedback:
          de: Mit mehr Fällen wird derselbe Effekt sicherer geschätzt.
          en: With more cases, the same effect is estimated more surely.
      - text:
          de: Sie prüft, ob seine Werte normalverteilt sind
          en: It tests whether the predictor's values are normally distributed
        feedback:
          de: T sagt nichts über die Verteilung eines Prädiktors.
          en: T says nothing about how a predictor is distributed.
      - text: {de: Sie ist die Änderung von ŷ pro Einheit, en: It is the change in ŷ per unit}
        feedback: {de: Das ist b. T hat keine Einheit., en: That is b. T has no unit.}
      - text: {de: Sie ist eine Wahrscheinlichkeit, en: It is a probability}
        feedback:
          de: Eine Wahrscheinlichkeit steht unter Sig. T kann negativ oder grösser als 1 sein.
          en: The probability is under Sig. T can be negative or above 1.
      - text:
          de: Sie ändert sich, wenn du den Prädiktor von m auf km umrechnest
          en: It changes if you convert the predictor from m to km
        feedback:
          de: b ändert sich, seine Unsicherheit aber um denselben Faktor.
          en: b changes, but its uncertainty does so by the same factor.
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
    name: {de: Teststatistik T, en: Test statistic T}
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
    explanation:
      de: >-
        T zählt, wie viele Standardfehler b von 0 entfernt liegt: T = b/SE =
        {{ row.b }}/{{ row.se }} ≈ {{ fixed(answer) }}. Das Vorzeichen ist das von b.
      en: >-
        T counts how many standard errors b lies from 0: T = b/SE = {{ row.b }}/{{ row.se }} ≈
        {{ fixed(answer) }}. Its sign is that of b.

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
      de: >-
        T zählt, wie viele Standardfehler b von 0 entfernt liegt. Also ist b = T · SE = {{ row.t }}
        · {{ row.se }} ≈ {{ fixed(answer) }}.
      en: >-
        T counts how many standard errors b lies from 0. So b = T · SE = {{ row.t }} · {{ row.se }}
        ≈ {{ fixed(answer) }}.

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
    minutes: 1
    prompt:
      de: In der Zeile eines Prädiktors steht Sig. = 0,682. Was schliesst du daraus?
      en: A predictor's row shows Sig. = 0.682. What do you conclude?
    show: 4
    choices:
      - text:
          de: Die Daten belegen nicht, dass sein Koeffizient von 0 abweicht
          en: The data do not show that its coefficient differs from 0
        correct: true
        feedback:
          de: Die Nullhypothese wird nicht verworfen.
          en: The null hypothesis is not rejected.
      - text: {de: Die Zeile bekommt keinen Stern, en: The row gets no star}
        correct: true
        feedback:
          de: Den ersten Stern gibt es unter 0,05.
          en: The first star comes below 0.05.
      - text: {de: Sein T liegt nahe bei 0, en: Its T is close to 0}
        correct: true
        feedback:
          de: Zu einem grossen p gehört ein kleiner Betrag von T.
          en: A large p goes with a small absolute value of T.
      - text:
          de: Für sich allein kann er trotzdem mit der AV korrelieren
          en: Taken alone, it may still correlate with the DV
        correct: true
        feedback:
          de: Geprüft wird, was er neben den anderen Prädiktoren beiträgt.
          en: The test is about what it adds to the other predictors.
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
      - text:
          de: Sein Koeffizient ist positiv, weil Sig. positiv ist
          en: Its coefficient is positive, since Sig. is positive
        feedback:
          de: Ein p-Wert ist nie negativ. Die Richtung steht in der Spalte b.
          en: A p-value is never negative. The direction is in the b column.
      - text:
          de: Auch die anderen Prädiktoren des Modells sind nicht signifikant
          en: The model's other predictors are not significant either
        feedback: {de: Jede Zeile hat ihren eigenen Test., en: Each row has its own test.}
    explanation:
      de: >-
        0,682 liegt weit über 0,05: nicht signifikant. Das beweist nicht, dass es keinen Effekt
        gibt. Das Modul sagt, bei kleinem p sei ein Effekt wohl kein Zufall. Genau ist p die
        Wahrscheinlichkeit für ein mindestens so extremes T, falls der wahre Koeffizient 0 ist. In
        der Prüfung: Vergleiche p mit 0,05 und schreibe «auf dem 5-%-Niveau (nicht) signifikant».
      en: >-
        0.682 is far above 0.05, so it is not significant. That does not prove that there is no
        effect. The module says that with a small p, an effect is probably not chance. Strictly, p
        is the probability of a T at least this extreme if the true coefficient is 0. In the exam,
        compare p with 0.05 and write "(not) significant at the 5% level".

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
    show: 4
    choices:
      - text:
          de: Sie ist auf dem 0,1-%-Niveau signifikant
          en: It is significant at the 0.1% level
        correct: true
        feedback:
          de: Drei Sterne heissen p < 0,001.
          en: Three stars mean p < 0.001.
      - text:
          de: Höher gelegene Häuser werden bei sonst gleichen Werten billiger geschätzt
          en: Other things being equal, higher houses are estimated to be cheaper
        correct: true
        feedback: {de: β und T sind negativ., en: β and T are negative.}
      - text:
          de: Mit 100 Häusern wäre ein solcher Effekt kaum nachweisbar
          en: With 100 houses, such an effect could hardly be detected
        correct: true
        feedback:
          de: Die Sterne verdankt sie der riesigen Stichprobe.
          en: It owes its stars to the huge sample.
      - text:
          de: Eine Standardabweichung mehr Höhe ändert den geschätzten Preis kaum
          en: One standard deviation more of it hardly changes the estimated price
        correct: true
        feedback:
          de: ŷ sinkt um 0,01 Standardabweichungen. Signifikant heisst nicht gross.
          en: ŷ falls by 0.01 standard deviations. Significant does not mean large.
      - text: {de: Ihr p-Wert ist genau 0, en: Its p-value is exactly 0}
        feedback:
          de: 0,000 ist gerundet und heisst p < 0,0005.
          en: 0.000 is rounded, and means p < 0.0005.
      - text:
          de: Pro Meter sinkt der geschätzte Preis um 1 %
          en: The estimated price falls by 1% per metre
        feedback:
          de: β zählt Standardabweichungen, weder Meter noch Prozente.
          en: β counts standard deviations, not metres or percentages.
      - text:
          de: Die Sterne belegen, dass sie den Preis ursächlich beeinflusst
          en: The stars establish that it has a causal effect on the price
        feedback:
          de: Auch ein hoch signifikanter Zusammenhang belegt keine Ursache.
          en: Even a highly significant association does not establish a cause.
      - text: {de: Ihre Sterne messen die Grösse des Effekts, en: Its stars measure the effect size}
        mistake: stars-size
      - text:
          de: Ihr negatives T spricht gegen einen Zusammenhang
          en: Its negative T speaks against an association
        mistake: neg-t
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
        explanation:
          de: >-
            Die Spalte b liefert die Konstante und alle drei Gewichte: $\hat y = {{ fit.a }} +
            {{ terms('#1 \cdot #2', fit.b, fit.x) }} \approx {{ fixed(yhat, 1) }}$.
          en: >-
            The b column gives the constant and all three coefficients: $\hat y = {{ fit.a }} +
            {{ terms('#1 \cdot #2', fit.b, fit.x) }} \approx {{ fixed(yhat, 1) }}$.
    hint:
      de: Jede Teilfrage braucht eine andere Spalte.
      en: Each part needs a different column.
