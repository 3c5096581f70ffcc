course: regression
topic: assumptions
title: {de: Voraussetzungen und Fallstricke, en: Assumptions and pitfalls}
objectives:
  mlr-assumptions:
    de: Voraussetzungen der multiplen Regression
    en: Assumptions of multiple regression
  homoscedasticity: {de: Streuung der Residuen, en: The spread of the residuals}
  outliers: {de: Ausreisser und ihr Einfluss, en: Outliers and their influence}
  multicollinearity: {de: Stark korrelierte Prädiktoren, en: Highly correlated predictors}
  nonlinearity: {de: Nichtlineare Zusammenhänge, en: Nonlinear relationships}
  over-underfit: {de: Güte auf Trainings- und Testdaten, en: Fit on training and test data}
  data-choice: {de: Auswahl von Daten und Variablen, en: Choosing data and variables}
  causality: {de: Zusammenhang und Ursache, en: Association and cause}
  interpretability: {de: Interpretierbarkeit, en: Interpretability}

questions:
  - id: mlr-assumptions-list
    objective: mlr-assumptions
    type: card
    tags: [concept]
    minutes: 0.5
    prompt:
      de: |
        Die multiple lineare Regression setzt voraus:

        - einen [[linearen]] Zusammenhang und eine metrische AV
        - Residuen, die untereinander [[unkorreliert]] sind und überall [[gleich stark]] streuen
        - annähernd [[normalverteilte]] Residuen
        - wenige [[Ausreisser]]
        - UV, die untereinander höchstens mit |r| = [[0,8]] korrelieren (Faustregel)
      en: |
        Multiple linear regression assumes:

        - a [[linear]] relationship and a metric DV
        - residuals that are [[uncorrelated]] with each other and have [[constant]] spread
        - roughly [[normally distributed]] residuals
        - few [[outliers]]
        - IVs that correlate with each other by at most |r| = [[0.8]] (a rule of thumb)
    explanation:
      de: >-
        Das Modul sagt, korrelierte Residuen seien harmlos, solange die UV höchstens mit 0,8
        korrelieren. Es sind aber zwei getrennte Voraussetzungen, und die 0,8 gilt nur für die UV.
        In der Prüfung: Nenne beide, «unkorrelierte Residuen» und «Korrelation der UV höchstens
        0,8».
      en: >-
        The module says that correlated residuals are harmless as long as the IVs correlate by at
        most 0.8. But these are two separate assumptions, and the 0.8 applies to the IVs alone. In
        the exam, name both: "uncorrelated residuals" and "IVs correlated by at most 0.8".

  - id: mlr-assumptions-checks
    objective: mlr-assumptions
    type: match
    tags: [concept]
    prompt:
      de: Womit prüfst du welche Voraussetzung der multiplen Regression?
      en: How do you check each assumption of multiple regression?
    pairs:
      - left: {de: Linearer Zusammenhang, en: Linear relationship}
        right: {de: Scatterplots der AV gegen jede UV, en: Scatterplots of the DV against each IV}
      - left: {de: Normalverteilte Fehler, en: Normal errors}
        right: {de: Histogramm der Residuen, en: Histogram of the residuals}
      - left: {de: Keine redundanten Prädiktoren, en: No redundant predictors}
        right: {de: Korrelationsmatrix der UV, en: Correlation matrix of the IVs}
      - left: {de: Unkorrelierte Fehler, en: Uncorrelated errors}
        right: {de: Residuen in zeitlicher Reihenfolge, en: Residuals in time order}
    spare:
      - {de: Mittelwert der Residuen, en: Mean of the residuals}
    explanation:
      de: >
        Krümmung siehst du im Scatterplot, Schiefe im Histogramm. Redundante UV korrelieren stark
        miteinander. Korrelierte Fehler zeigen sich etwa als lange Serien mit gleichem Vorzeichen.
        Der Mittelwert der Residuen verrät nichts: Mit einer Konstante im Modell ist er immer 0.
      en: >
        A scatterplot shows a bend, and a histogram shows skew. Redundant IVs correlate strongly
        with each other. Correlated errors show, for example, as long runs of the same sign. The
        mean of the residuals tells you nothing: with an intercept in the model it is always 0.

  - id: mlr-assumptions-large-sample
    objective: mlr-assumptions
    type: choice
    tags: [concept]
    minutes: 1
    prompt:
      de: >-
        Eine multiple Regression beruht auf 5000 Fällen. Was trifft bei einer so grossen Stichprobe
        zu?
      en: A multiple regression is based on 5000 cases. What is true with so large a sample?
    show: 4
    choices:
      - text:
          de: Etwas schiefe Residuen schaden den Tests kaum
          en: Somewhat skewed residuals hardly harm the tests
        correct: true
        feedback:
          de: Die Normalverteilung der Residuen zählt vor allem in kleinen Stichproben.
          en: Normal residuals matter mainly in small samples.
      - text: {de: Die Linearität musst du weiterhin prüfen, en: You still have to check linearity}
        correct: true
        feedback:
          de: Auch mit sehr vielen Fällen verfehlt eine Gerade die Kurve.
          en: A line misses a curve however many cases there are.
      - text:
          de: Schon schwache Effekte können signifikant werden
          en: Even weak effects can be significant
        correct: true
        feedback:
          de: Mit vielen Fällen werden die Koeffizienten sehr genau geschätzt.
          en: With many cases, the coefficients are estimated very precisely.
      - text:
          de: Eine weggelassene UV kann die Koeffizienten weiterhin verzerren
          en: An omitted IV can still bias the coefficients
        correct: true
        feedback:
          de: Mehr Fälle verringern den Zufall, nicht einen systematischen Fehler.
          en: More cases reduce chance, but not a systematic error.
      - text:
          de: Die Tests bleiben auch bei stark ungleicher Streuung verlässlich
          en: The tests stay reliable even if the spread is very unequal
        feedback:
          de: Dann bleiben die üblichen Standardfehler auch für grosses n falsch.
          en: The usual standard errors then stay wrong even for large n.
      - text:
          de: Die Effekte zweier exakt proportionaler UV lassen sich trennen
          en: The effects of two exactly proportional IVs can be separated
        feedback: {de: Das gelingt mit keiner Stichprobe., en: No sample of any size can do that.}
      - text: {de: Die Residuen rücken alle nahe an 0, en: The residuals all move close to 0}
        feedback:
          de: Die einzelnen Fälle streuen weiter um die Vorhersage, so viele es auch sind.
          en: Single cases still scatter around the prediction, however many there are.
      - text:
          de: Ein signifikanter Koeffizient belegt eine Ursache
          en: A significant coefficient establishes a cause
        feedback:
          de: Ob eine Drittvariable dahintersteckt, hängt nicht von der Fallzahl ab.
          en: Whether a third variable lies behind it does not depend on the number of cases.
    explanation:
      de: >-
        Ein geschätzter Koeffizient ist eine gewichtete Summe vieler Beobachtungen. Bei grossem n
        ist er deshalb annähernd normalverteilt, auch wenn es die Residuen nicht sind. Ein falsches
        Modell wird durch mehr Fälle aber nicht richtig.
      en: >-
        An estimated coefficient is a weighted sum of many observations. For large n it is therefore
        roughly normal even if the residuals are not. But more cases do not make a wrong model
        right.

  - id: mlr-assumptions-rule-of-thumb
    objective: mlr-assumptions
    type: choice
    tags: [table]
    minutes: 1
    given:
      area: normal(0, 10, size=60)
      rooms: area + normal(0, pick([4, 4, 12]), size=60)
      age: normal(0, 10, size=60)
      price: area - 0.3 * age + normal(0, 4, size=60)
      names:
        - {de: Preis, en: Price}
        - {de: Fläche, en: Area}
        - {de: Zimmer, en: Rooms}
        - {de: Alter, en: Age}
      matrix: corr_matrix(names, [price, area, rooms, age])
      r: matrix.r[1][2]
    require:
      - matrix.r[0][1] > 0.83
      - abs(r - 0.8) > 0.05
      - max(abs(matrix.r[1][3]), abs(matrix.r[2][3])) < 0.3
    prompt:
      de: >
        Der Preis von Häusern soll aus Fläche, Zimmerzahl und Alter vorhergesagt werden.
        {{ matrix }} Ist die Faustregel für Korrelationen (höchstens 0,8) eingehalten?
      en: >
        The price of houses is to be predicted from their area, rooms and age.
        {{ matrix }} Is the rule of thumb for correlations (at most 0.8) met?
    multiple: false
    choices:
      - text: {de: 'Ja, sie ist eingehalten', en: 'Yes, it is met'}
        correct: r < 0.8
        feedback: &area-rooms
          de: Die UV Fläche und Zimmer korrelieren mit r = {{ r }}.
          en: The IVs area and rooms correlate with r = {{ r }}.
      - text: {de: 'Nein, wegen Fläche und Zimmer', en: 'No, because of area and rooms'}
        correct: r > 0.8
        feedback: *area-rooms
      - text: {de: 'Nein, wegen Preis und Fläche', en: 'No, because of price and area'}
        feedback:
          de: Der Preis ist die AV. Dass eine UV stark mit ihr korreliert, ist erwünscht.
          en: Price is the DV. It is a good thing if an IV correlates strongly with it.
      - text: {de: 'Nein, wegen Fläche und Alter', en: 'No, because of area and age'}
        feedback:
          de: Mit r = {{ matrix.r[1][3] }} hängen diese beiden UV nur schwach zusammen.
          en: With r = {{ matrix.r[1][3] }}, these two IVs are only weakly related.
    explanation:
      de: >
        Die Faustregel gilt für Korrelationen zwischen den UV, die Zeile des Preises zählt also
        nicht. Unter ihnen korrelieren Fläche und Zimmer am stärksten: r = {{ r }} liegt
        {{ 'über' if r > 0.8 else 'unter' }} 0,8.
      en: >
        The rule is about correlations between the IVs, so the row of the price does not count.
        Among them, area and rooms correlate most strongly: r = {{ r }} is
        {{ 'above' if r > 0.8 else 'below' }} 0.8.

  - id: homoscedasticity-term
    objective: homoscedasticity
    type: text
    tags: [concept]
    prompt:
      de: Wie heisst die Voraussetzung, dass die Residuen überall gleich stark streuen?
      en: What is the term for the assumption that the residuals spread equally everywhere?
    answer:
      de: [Homoskedastizität, Homoskedastie, homoskedastisch, Varianzhomogenität, Varianzgleichheit,
           Varianzkonstanz, konstante Varianz, gleiche Varianz, gleiche Varianzen, homogene Varianz,
           Homogenität der Varianzen, Gleichheit der Varianzen, konstante Fehlervarianz,
           Streuungsgleichheit, Homoskedastizität der Residuen, Varianzhomogenität der Residuen,
           Homoskedastizitätsannahme, gleichbleibende Varianz, konstante Varianz der Residuen,
           konstante Streuung, gleiche Streuung, gleichmässige Streuung, Konstanz der Varianz,
           konstante Residuenvarianz, Varianzhomogenität der Fehler, homoskedastische Residuen]
      en: [homoscedasticity, homoskedasticity, homoscedastic, constant variance, equal variance,
           equal variances, homogeneity of variance, homogeneity of variances, variance homogeneity,
           equality of variances, constant error variance, homoscedasticity assumption,
           homoscedasticity of residuals, constant residual variance, constant spread, equal spread,
           homogeneous variance, homoscedastic errors, homoscedastic residuals]
    mistakes:
      - id: opposite
        answer: {de: Heteroskedastizität, en: heteroscedasticity}
        feedback:
          de: Das ist das Gegenteil, denn «hetero» heisst «verschieden».
          en: That is the opposite, as "hetero" means "different".
    explanation:
      de: >
        «Homo» heisst «gleich»: Die Residuen bilden über alle Vorhersagen ein gleich breites Band.
        Ändert sich die Breite, spricht man von Heteroskedastizität.
      en: >
        "Homo" means "same": the residuals form a band of equal width across all predictions. If the
        width changes, that is heteroscedasticity.

  - id: homoscedasticity-checks
    objective: homoscedasticity
    type: choice
    tags: [concept]
    minutes: 1
    prompt:
      de: Was gilt für die Prüfung der Homoskedastizität?
      en: What is true of checking for homoscedasticity?
    show: 4
    choices:
      - text:
          de: Ein Plot der Residuen gegen ŷ eignet sich dafür
          en: A plot of the residuals against ŷ is suitable
        correct: true
        feedback:
          de: Er zeigt, ob die Streuung mit der Vorhersage zu- oder abnimmt.
          en: It shows whether the spread grows or shrinks with the prediction.
      - text: {de: Der Levene-Test eignet sich dafür, en: Levene's test is suitable}
        correct: true
        feedback:
          de: Er vergleicht die Varianz der Residuen zwischen Gruppen.
          en: It compares the variance of the residuals between groups.
      - text:
          de: Eine Trichterform spricht gegen die Voraussetzung
          en: A funnel shape speaks against the assumption
        correct: true
        feedback:
          de: Im Trichter ist die Streuung an einem Ende grösser.
          en: In a funnel, the spread is larger at one end.
      - text:
          de: Auch grosse Residuen können die Voraussetzung erfüllen
          en: Even large residuals can meet the assumption
        correct: true
        feedback:
          de: Verlangt ist gleiche Streuung, nicht kleine.
          en: It asks for equal spread, not small spread.
      - text:
          de: Die Korrelationsmatrix der UV eignet sich dafür
          en: The correlation matrix of the IVs is suitable
        feedback:
          de: Sie zeigt, wie die UV zusammenhängen. Die Residuen kommen darin nicht vor.
          en: It shows how the IVs relate to each other. The residuals play no part in it.
      - text:
          de: Der T-Wert der Steigung zeigt, ob sie erfüllt ist
          en: The slope's T value shows whether it is met
        feedback:
          de: Er prüft, ob die Steigung 0 ist, und setzt gleiche Streuung bereits voraus.
          en: It tests whether the slope is 0, and takes equal spread for granted.
      - text:
          de: Ein hohes R² belegt, dass die Voraussetzung erfüllt ist
          en: A high R² establishes that the assumption is met
        feedback:
          de: R² misst die Fehler insgesamt, nicht ihre Verteilung über die Vorhersagen.
          en: R² measures the errors overall, not how they vary across the predictions.
      - text:
          de: Es genügt, dass die Residuen im Mittel 0 sind
          en: It is enough that the residuals average 0
        feedback:
          de: Das sind sie mit einer Konstante im Modell immer, auch bei einem Trichter.
          en: With an intercept in the model they always do, even in a funnel.
    explanation:
      de: >-
        Der Plot zeigt, ob das Band der Residuen gleich breit bleibt; der Levene-Test vergleicht
        ihre Varianz zwischen Gruppen. Das Modul prüft die Streuung über die Werte der AV. Richtig
        sind die Vorhersagen ŷ, denn mit dem beobachteten y korrelieren die Residuen auch in einem
        korrekten Modell. In der Prüfung: «Die Residuen streuen über alle vorhergesagten Werte der
        AV gleich stark.»
      en: >-
        The plot shows whether the band of residuals keeps its width; Levene's test compares their
        variance between groups. The module checks the spread across the values of the DV. It should
        be the predictions ŷ, as the residuals correlate with the observed y even in a correct
        model. In the exam, write: "The residuals have the same spread across all predicted values
        of the DV."

  - id: homoscedasticity-residual-plot
    objective: homoscedasticity
    type: choice
    tags: [plot]
    given:
      pattern: pick(['even', 'funnel', 'curved'], weights=[2, 2, 1])
      plot: residual_data(pattern)
    prompt:
      de: Was zeigt dieser Residuenplot? {{ plot }}
      en: What does this residual plot show? {{ plot }}
    multiple: false
    choices:
      - text: {de: Keine erkennbare Verletzung, en: No visible violation}
        correct: pattern == 'even'
        feedback:
          de: Unauffällig ist ein waagrechtes, gleich breites Band um 0.
          en: A sound plot is a level band of even width around 0.
      - text: {de: Heteroskedastizität, en: Heteroscedasticity}
        correct: pattern == 'funnel'
        feedback:
          de: Sie zeigt sich als Trichter, also als Band, dessen Breite sich ändert.
          en: It shows as a funnel, a band whose width changes.
      - text: {de: Nichtlinearität, en: Nonlinearity}
        correct: pattern == 'curved'
        feedback: {de: Sie zeigt sich als Bogen., en: It shows as a bend.}
      - text: {de: Einen extremen Ausreisser, en: One extreme outlier}
        feedback:
          de: Kein einzelner Punkt liegt weit abseits aller anderen.
          en: No single point lies far from all the others.
    explanation:
      de: >
        Prüfe von links nach rechts zweierlei: Bleibt die Mitte des Bands bei 0 (Linearität), und
        bleibt seine Breite gleich (Homoskedastizität)? Hier
        {{ 'trifft beides zu' if pattern == 'even' else 'wächst die Breite' if pattern == 'funnel'
        else 'beschreibt die Mitte einen Bogen' }}.
      en: >
        Check two things from left to right: does the middle of the band stay at 0 (linearity), and
        does its width stay the same (homoscedasticity)? Here
        {{ 'both hold' if pattern == 'even' else 'the width grows' if pattern == 'funnel'
        else 'the middle follows a curve' }}.

  - id: homoscedasticity-test-result
    objective: homoscedasticity
    type: choice
    tags: [concept]
    given:
      p: fixed(pick([uniform(0.002, 0.03, step=0.001), uniform(0.2, 0.8, step=0.001)]), 3)
    prompt:
      de: >
        Ein Levene-Test vergleicht die Residuen bei tiefen, mittleren und hohen Vorhersagen und
        ergibt p = {{ p }}. Wie entscheidet dieser Test auf dem 5-%-Niveau?
      en: >
        Levene's test compares the residuals at low, middle and high predictions and gives
        p = {{ p }}. What does this test decide at the 5% level?
    multiple: false
    choices:
      - text: {de: Die Homoskedastizität wird verworfen, en: Homoscedasticity is rejected}
        correct: p < 0.05
        feedback:
          de: Verworfen wird sie, wenn p unter 0,05 liegt.
          en: It is rejected when p is below 0.05.
      - text: {de: Die Homoskedastizität wird nicht verworfen, en: Homoscedasticity is not rejected}
        correct: p > 0.05
        feedback:
          de: Gleiche Varianz ist die Nullhypothese. Sie bleibt stehen, wenn p über 0,05 liegt.
          en: Equal variance is the null hypothesis. It stands when p is above 0.05.
      - text:
          de: Die Normalverteilung der Residuen wird verworfen
          en: Normality of the residuals is rejected
        feedback:
          de: Der Levene-Test vergleicht Varianzen und prüft keine Verteilungsform.
          en: Levene's test compares variances and does not test the shape of a distribution.
      - text:
          de: Die Normalverteilung der Residuen wird nicht verworfen
          en: Normality of the residuals is not rejected
        feedback:
          de: Über die Verteilungsform entscheidet der Levene-Test nicht, weder so noch so.
          en: Levene's test does not decide on the shape of a distribution either way.
    explanation:
      de: >
        Die Nullhypothese lautet «alle Gruppen haben dieselbe Varianz». p = {{ p }} liegt
        {{ 'unter' if p < 0.05 else 'über' }} 0,05, der Unterschied ist also
        {{ 'signifikant' if p < 0.05 else 'nicht signifikant' }}. Bei diesem Test hoffst du auf ein
        grosses p, auch wenn es gleiche Varianzen nicht beweist.
      en: >
        The null hypothesis is "all groups have the same variance". p = {{ p }} is
        {{ 'below' if p < 0.05 else 'above' }} 0.05, so the difference is
        {{ 'significant' if p < 0.05 else 'not significant' }}. With this test you hope for a large
        p, although that does not prove equal variances.

  - id: homoscedasticity-consequence
    objective: homoscedasticity
    type: choice
    tags: [plot]
    minutes: 1
    given:
      plot: residual_data('funnel')
    prompt:
      de: Eine Regression liefert diesen Residuenplot. Was folgt daraus? {{ plot }}
      en: A regression gives this residual plot. What follows from it? {{ plot }}
    show: 4
    choices:
      - text:
          de: Standardfehler und p-Werte sind unzuverlässig
          en: Standard errors and p-values are unreliable
        correct: true
        feedback:
          de: Sie rechnen mit einer einzigen Varianz für alle Fälle.
          en: They assume one variance for all cases.
      - text:
          de: Tiefe Vorhersagen treffen genauer als hohe
          en: Low predictions are more precise than high ones
        correct: true
        feedback:
          de: Links sind die Residuen klein, rechts gross.
          en: The residuals are small on the left, and large on the right.
      - text: {de: Die Homoskedastizität ist verletzt, en: Homoscedasticity does not hold}
        correct: true
        feedback:
          de: Das Band der Residuen wird nach rechts breiter.
          en: The band of residuals widens to the right.
      - text:
          de: Auch rechts liegt das Modell mal zu hoch, mal zu tief
          en: On the right too, the model is sometimes too high and sometimes too low
        correct: true
        feedback:
          de: Die Residuen liegen dort auf beiden Seiten der Nulllinie.
          en: The residuals there lie on both sides of the zero line.
      - text:
          de: Die Steigung wird systematisch überschätzt
          en: The slope is systematically overestimated
        feedback:
          de: Ungleiche Streuung verzerrt b nicht. Die Residuen liegen überall um 0.
          en: Unequal spread does not bias b. The residuals are centred on 0 throughout.
      - text:
          de: Die Prädiktoren korrelieren zu stark miteinander
          en: The predictors correlate too strongly
        feedback:
          de: Wie die Prädiktoren zusammenhängen, zeigt ein Residuenplot nicht.
          en: A residual plot does not show how the predictors relate to each other.
      - text: {de: Dem Modell fehlt ein deutlicher Bogen, en: The model misses a clear bend}
        feedback:
          de: Die Mitte des Bands bleibt bei 0. Es ändert sich seine Breite.
          en: The middle of the band stays at 0. It is the width that changes.
      - text:
          de: Ein einzelner Ausreisser erzeugt das Muster
          en: A single outlier creates the pattern
        feedback:
          de: Am Trichter sind viele Punkte beteiligt.
          en: Many points make up the funnel.
    explanation:
      de: >
        Der Trichter zeigt Heteroskedastizität. Die Koeffizienten stimmen im Mittel weiterhin. Die
        üblichen Standardfehler rechnen aber mit einer einzigen Varianz für alle Fälle, und auf
        ihnen beruhen T und p.
      en: >
        The funnel shows heteroscedasticity. The coefficients are still right on average. But the
        usual standard errors assume one variance for all cases, and T and p are built on them.

  - id: outliers-term
    objective: outliers
    type: text
    tags: [concept]
    prompt:
      de: >
        Ein Punkt, dessen x-Wert weit vom Mittelwert entfernt liegt, kann die Regressionsgerade
        besonders stark kippen. Wie heisst diese Eigenschaft, die nur von x abhängt und nicht von y?
      en: >
        A point whose x value lies far from the mean has special power to tilt the regression line.
        What is the term for this property, which depends on x alone and not on y?
    answer:
      de: [Leverage, Hebelwirkung, Hebel, Hebelwert, Hebelkraft, Hebeleffekt, Hebelpunkt,
           Hebelanalyse,
           hohe Hebelwirkung, grosse Hebelwirkung, Leverage-Analyse, Leverage-Effekt,
           Hebelwirkung des Punktes, Hebelarm, Hat-Wert]
      en: [leverage, high leverage, leverage point, leverage effect, leverage analysis, hat value,
           leverage score]
    mistakes:
      - id: influence
        answer:
          de: [Einfluss, einflussreich, einflussreicher Punkt, Ausreisser]
          en: [influence, influential, influential point, outlier]
        feedback:
          de: Dabei zählt meist auch y. Gesucht ist, was allein die Lage auf der x-Achse bewirkt.
          en: That usually involves y too. The term wanted is the one for lying far out on the x axis.
    explanation:
      de: >-
        Die Gerade geht durch (x̄; ȳ) und dreht sich wie eine Wippe: Je weiter aussen ein Punkt
        liegt, desto länger ist sein Hebel (Leverage). Die Leverage-Analyse sucht solche Punkte.
        Tatsächlich kippen sie die Gerade, wenn sie zudem vom Trend der übrigen abweichen.
      en: >
        The line passes through (x̄, ȳ) and turns like a see-saw: the further out a point lies, the
        longer its lever. Leverage analysis looks for such points. They do tilt the line if they
        also depart from the trend of the others.

  - id: outliers-one-typo
    objective: outliers
    type: number
    tags: [compute, extra]
    minutes: 3
    given:
      x: [1, 2, 3, 4, 5]
      b: integers(2, 4)
      clean: integers(8, 20) + b * x
      i: pick([0, 4])
      slip: integers(30, 70, step=10)
      y: replace(clean, i, clean[i] + slip)
    prompt:
      de: >
        Fünf Punkte lagen exakt auf einer Geraden mit Steigung {{ b }}. Dann wurde ein y-Wert falsch
        abgetippt. {{ wide_table(['x', 'y'], x, y) }} Welche Steigung hat die
        Kleinste-Quadrate-Gerade mit diesem Ausreisser?
      en: >
        Five points lay exactly on a line with slope {{ b }}. Then one y value was mistyped.
        {{ wide_table(['x', 'y'], x, y) }} What is the slope of the least-squares line with this
        outlier?
    answer: slope(x, y)
    decimals: 1
    require:
      - slope(x, y) != 0
    mistakes:
      - id: outlier-ignored
        answer: b
        feedback:
          de: Das ist die Steigung ohne den Ausreisser. Die Methode rechnet mit allen Punkten.
          en: That is the slope without the outlier. Least squares uses every point.
    hint: $b = \frac{\sum (x_i - \bar x)(y_i - \bar y)}{\sum (x_i - \bar x)^2}$
    explanation:
      de: >
        Mit x̄ = 3 und ȳ = {{ mean(y) }} ist Sxx = 10 und
        Sxy = {{ terms('#1·#2', x - 3, y - mean(y)) }} = {{ sxy(x, y) }}, also b = {{ answer }}
        statt {{ b }}. Weil die Fehler quadriert werden, zieht ein einziger ferner Punkt am Rand die
        Gerade weit zu sich.
      en: >
        With x̄ = 3 and ȳ = {{ mean(y) }}, Sxx = 10 and
        Sxy = {{ terms('#1·#2', x - 3, y - mean(y)) }} = {{ sxy(x, y) }}, so b = {{ answer }}
        instead of {{ b }}. As the errors are squared, a single distant point at the edge pulls the
        line a long way towards itself.

  - id: outliers-removed
    objective: outliers
    type: choice
    tags: [plot]
    given:
      data: scatter_data('outlier', 20)
      without: slope(data.x[0:19], data.y[0:19])
    prompt:
      de: >
        Die Gerade ist an alle Punkte angepasst. Wie ändert sie sich, wenn du den Ausreisser
        weglässt? {{ scatter_plot(data.x, data.y, line=true) }}
      en: >
        The line is fitted to all the points. How does it change if you leave out the outlier?
        {{ scatter_plot(data.x, data.y, line=true) }}
    multiple: false
    choices:
      - text: {de: Sie steigt steiler an, en: It rises more steeply}
        correct: without > 0
        feedback: &without-outlier
          de: Die übrigen Punkte {{ 'steigen' if without > 0 else 'fallen' }} nach rechts.
          en: The other points {{ 'rise' if without > 0 else 'fall' }} towards the right.
      - text: {de: Sie fällt steiler ab, en: It falls more steeply}
        correct: without < 0
        feedback: *without-outlier
      - text: {de: Sie wird flacher, en: It gets flatter}
        feedback:
          de: Der Ausreisser liegt gegen den Trend. Er ist es, der die Gerade flach macht.
          en: The outlier goes against the trend. It is what makes the line flat.
      - text: {de: Sie verschiebt sich nur parallel, en: It only shifts up or down}
        feedback:
          de: Das gälte für einen Ausreisser bei x̄. Am Rand dreht er die Gerade.
          en: That would hold for an outlier at x̄. At the edge it turns the line.
    explanation:
      de: >
        Der Ausreisser am rechten Rand zieht das Ende der Geraden zu sich. Mit ihm ist
        b = {{ fixed(data.b) }}, ohne ihn b = {{ fixed(without) }}.
      en: >
        The outlier at the right-hand edge pulls that end of the line towards itself. With it
        b = {{ fixed(data.b) }}, and without it b = {{ fixed(without) }}.

  - id: outliers-new-point
    objective: outliers
    type: choice
    tags: [concept]
    minutes: 2
    given:
      a: integers(50, 90, step=10)
      b: integers(2, 3)
      xbar: integers(15, 25, step=5)
      x: xbar + concat(sample([25, 30, 35], 2), 0, pick([-2, 2]))
      gap: concat(pick([-40, 40]), 0, pick([-60, 60]), pick([-3, 3]))
      y: a + b * x + gap
    prompt:
      de: >
        30 Punkte mit x zwischen {{ xbar - 5 }} und {{ xbar + 5 }} (x̄ = {{ xbar }}) ergeben
        ŷ = {{ a }} + {{ b }}x. Ein Punkt kommt hinzu. Welcher ändert die Steigung am stärksten?
      en: >
        30 points with x between {{ xbar - 5 }} and {{ xbar + 5 }} (x̄ = {{ xbar }}) give
        ŷ = {{ a }} + {{ b }}x. One point is added. Which would change the slope most?
    multiple: false
    choices:
      - each: i in [0, 1, 2, 3]
        text:
          de: x = {{ x[i] }} und y = {{ y[i] }}
          en: x = {{ x[i] }} and y = {{ y[i] }}
        correct: i == 0
        feedback:
          de: Sein Abstand von x̄ ist {{ abs(x[i] - xbar) }}, von der Geraden {{ abs(gap[i]) }}.
          en: Its distance from x̄ is {{ abs(x[i] - xbar) }}, and from the line {{ abs(gap[i]) }}.
    hint:
      de: Bestimme für jeden Punkt den Abstand von x̄ und das Residuum.
      en: For each point, find the distance from x̄ and the residual.
    explanation:
      de: >
        Einfluss braucht beides: einen langen Hebel (x weit von x̄) und ein grosses Residuum. Bei
        x = {{ x[0] }} ist ŷ = {{ a + b * x[0] }}, das Residuum also {{ gap[0] }}. Ein ferner Punkt
        auf der Geraden ändert nichts, und ein Ausreisser bei x̄ verschiebt sie nur parallel.
      en: >
        Influence takes both a long lever (x far from x̄) and a large residual. At x = {{ x[0] }},
        ŷ = {{ a + b * x[0] }}, so the residual is {{ gap[0] }}. A distant point on the line changes
        nothing, and an outlier at x̄ only shifts it up or down.

  - id: outliers-what-to-do
    objective: outliers
    type: choice
    tags: [concept]
    minutes: 1
    prompt:
      de: >-
        Unter 60 Hausverkäufen fällt ein Haus mit 1400 m² Wohnfläche und mittlerem Preis auf. Du
        sagst den Preis aus der Fläche vorher. Was trifft zu?
      en: >-
        Among 60 house sales, one house stands out, with 1400 m² of living area and an average
        price. You predict price from area. What is true?
    show: 4
    choices:
      - text:
          de: Du solltest prüfen, ob der Wert richtig erfasst ist
          en: You should check whether the value was recorded correctly
        correct: true
        feedback: {de: Vielleicht steht eine Null zu viel da., en: It may have one zero too many.}
      - text:
          de: Modelle mit und ohne das Haus zeigen, wie viel von ihm abhängt
          en: Fits with and without the house show how much depends on it
        correct: true
        feedback:
          de: Ändert sich wenig, ist dein Schluss robust.
          en: If little changes, your conclusion is robust.
      - text: {de: Das Haus macht die Gerade flacher, en: The house makes the line flatter}
        correct: true
        feedback:
          de: Es liegt weit rechts und für seine Fläche viel zu tief.
          en: It lies far to the right, and much too low for its area.
      - text:
          de: Eine Leverage-Analyse würde das Haus anzeigen
          en: A leverage analysis would flag the house
        correct: true
        feedback:
          de: Sein x-Wert liegt weit vom Mittelwert entfernt.
          en: Its x value lies far from the mean.
      - text:
          de: Steigt R² ohne das Haus, ist das Grund genug, es zu löschen
          en: If R² rises without the house, that is reason enough to delete it
        feedback:
          de: Wer löscht, was nicht passt, schönt das Modell. Es braucht einen sachlichen Grund.
          en: Deleting what does not fit flatters the model. You need a substantive reason.
      - text:
          de: Standardisieren der Fläche nimmt dem Haus seinen Einfluss
          en: Standardising the area takes away the house's influence
        feedback:
          de: Das ändert nur die Einheit. Der Punkt bleibt gleich weit abseits der übrigen.
          en: That only changes the unit. The point stays just as far from the rest.
      - text:
          de: Die Methode der kleinsten Quadrate lässt solche Fälle von selbst weg
          en: Least squares leaves such cases out by itself
        feedback:
          de: Sie rechnet mit allen Fällen, und ferne wiegen besonders schwer.
          en: It uses every case, and distant ones weigh especially heavily.
      - text:
          de: Ein Boxplot der Preise würde das Haus anzeigen
          en: A box plot of the prices would flag the house
        feedback:
          de: Sein Preis ist unauffällig. Extrem ist die Fläche.
          en: Its price is ordinary. It is the area that is extreme.
    explanation:
      de: >
        Vielleicht sind 140 m² gemeint, vielleicht ist der Fall echt. Einen Fehler korrigierst du.
        Bei einem echten Extremfall zeigt der Vergleich beider Modelle, wie stark dein Schluss von
        ihm abhängt.
      en: >
        Perhaps 140 m² was meant, or perhaps the case is real. An error gets corrected. For a real
        extreme case, comparing the two fits shows how much your conclusion depends on it.

  - id: multicollinearity-term
    objective: multicollinearity
    type: text
    tags: [concept]
    prompt:
      de: >
        Wohnfläche und Zimmerzahl sind beide UV in einem Modell und korrelieren mit r = 0,93. Wie
        heisst dieses Problem?
      en: >
        Living area and number of rooms are both IVs in a model and correlate with r = 0.93. What is
        this problem called?
    answer:
      de: [Multikollinearität, Kollinearität, multikollinear, kollinear, hohe Multikollinearität,
           starke Multikollinearität, Multikollinearitätsproblem,
           Multikollinearität der Prädiktoren, Multikollinearität der UV,
           Multikollinearität der Variablen, Kollinearität der Merkmale]
      en: [multicollinearity, collinearity, multicollinear, collinear, high multicollinearity,
           strong multicollinearity, multicollinearity problem, multicollinearity of the predictors]
    explanation:
      de: >
        Grosse Häuser haben fast immer viele Zimmer. Die Daten zeigen deshalb kaum, was passiert,
        wenn sich nur eines von beiden ändert, und die einzelnen Effekte verschwimmen.
      en: >
        Large houses nearly always have many rooms. So the data hardly show what happens when just
        one of the two changes, and their separate effects blur.

  - id: multicollinearity-effects
    objective: multicollinearity
    type: choice
    tags: [concept]
    minutes: 1
    prompt:
      de: Welche Folgen hat starke Multikollinearität? Mehrere Antworten können stimmen.
      en: What are the effects of strong multicollinearity? Several answers may be right.
    show: 4
    choices:
      - text:
          de: Die Standardfehler der betroffenen Koeffizienten sind gross
          en: The coefficients concerned have large standard errors
        correct: true
        feedback:
          de: Jede UV hat wenig eigene Streuung, aus der sich ihr Gewicht schätzen liesse.
          en: Each IV has little variation of its own from which to estimate its coefficient.
      - text:
          de: Kleine Änderungen der Daten können ein Vorzeichen umkehren
          en: Small changes in the data can reverse a sign
        correct: true
        feedback:
          de: Viele Aufteilungen des gemeinsamen Effekts passen fast gleich gut.
          en: Many ways of dividing the joint effect fit almost equally well.
      - text:
          de: Der Beitrag einer einzelnen UV ist schwer zu erkennen
          en: The contribution of a single IV is hard to make out
        correct: true
        feedback:
          de: Die UV ändern sich fast nur gemeinsam.
          en: The IVs hardly ever change except together.
      - text:
          de: Eine wichtige UV kann als nicht signifikant erscheinen
          en: An important IV can appear not to be significant
        correct: true
        feedback:
          de: Neben der ähnlichen UV trägt sie kaum Neues bei.
          en: It adds little that is new beside the similar IV.
      - text:
          de: Das Trainings-R² sinkt, sobald die zweite, korrelierte UV ins Modell kommt
          en: The training R² falls once the second, correlated IV is added
        feedback:
          de: Auf den Trainingsdaten senkt eine weitere UV das R² nie. Meist steigt es nur wenig.
          en: A further IV never lowers R² on the training data. It usually rises only a little.
      - text: {de: Die Residuen bilden einen Trichter, en: The residuals form a funnel}
        feedback:
          de: Das ist Heteroskedastizität, eine Eigenschaft der Fehler und nicht der UV.
          en: That is heteroscedasticity, a property of the errors and not of the IVs.
      - text:
          de: Die Koeffizienten der betroffenen UV werden genau 0
          en: The coefficients of the IVs concerned become exactly 0
        feedback:
          de: Sie werden unsicher und oft sogar sehr gross.
          en: They become uncertain, and often very large.
      - text:
          de: Der Zusammenhang mit der AV wird nichtlinear
          en: The relationship with the DV becomes nonlinear
        feedback:
          de: Wie die UV untereinander korrelieren, ändert nichts an dessen Form.
          en: How the IVs correlate with each other does not change its shape.
    explanation:
      de: >
        Das Modell kennt den gemeinsamen Effekt der UV gut, kann ihn aber kaum aufteilen. Die
        einzelnen Koeffizienten werden unsicher, während Vorhersagen für ähnliche Fälle gut bleiben
        können.
      en: >
        The model knows the joint effect of the IVs well but can hardly divide it up. Individual
        coefficients become uncertain, while predictions for similar cases can stay good.

  - id: multicollinearity-find-pair
    objective: multicollinearity
    type: choice
    tags: [table]
    minutes: 1
    given:
      u: normal(0, 10, size=60)
      v: normal(0, 10, size=60)
      twin: pick([-1, -1, 1]) * u + normal(0, 4, size=60)
      cousin: v + normal(0, 11, size=60)
      matrix: corr_matrix(['x₁', 'x₂', 'x₃', 'x₄'], shuffle([u, v, twin, cousin]))
      worst: matrix.strongest
    require:
      - abs(worst.r) > 0.85
      - 0.5 < corr(v, cousin) < 0.75
    prompt:
      de: >
        Das sind die Korrelationen von vier UV. {{ matrix }} Bei welchem Paar lassen sich die
        Effekte am schlechtesten trennen?
      en: >
        These are the correlations of four IVs. {{ matrix }} For which pair are the effects hardest
        to separate?
    multiple: false
    shuffle: false
    choices:
      - each: pair in matrix.pairs
        text:
          de: '{{ pair.first }} und {{ pair.second }}'
          en: '{{ pair.first }} and {{ pair.second }}'
        correct: pair.r == worst.r
        feedback:
          de: Hier ist |r| = {{ fixed(abs(pair.r)) }}. Es zählt der grösste Betrag.
          en: Here |r| = {{ fixed(abs(pair.r)) }}. What counts is the largest absolute value.
    explanation:
      de: >
        {{ worst.first }} und {{ worst.second }} korrelieren mit r = {{ worst.r }}, im Betrag also
        über 0,8. Das Vorzeichen spielt keine Rolle: Auch gegenläufige UV tragen fast dieselbe
        Information.
      en: >
        {{ worst.first }} and {{ worst.second }} correlate with r = {{ worst.r }}, which is above
        0.8 in absolute value. The sign does not matter: IVs that move in opposite directions also
        carry almost the same information.

  - id: multicollinearity-two-models
    objective: multicollinearity
    tags: [compute]
    minutes: 3
    given:
      a: integers(100, 300, step=50)
      b: integers(3, 5)
      shift: integers(1, 2)
      rooms: integers(3, 6)
      area: 25 * rooms
      b_area: [b, b + 2 + shift]
      b_rooms: [25, 25 - 25 * (2 + shift)]
    prompt:
      de: >
        In einer Siedlung hat jedes Haus genau 25 m² Fläche pro Zimmer. Zwei Modelle schätzen den
        Preis (Tsd. CHF).
        {{ table(['Modell', 'Konstante', 'b Fläche', 'b Zimmer'], ['A', 'B'], [a, a], b_area,
        b_rooms) }} Ein Haus hat {{ area }} m² und {{ rooms }} Zimmer.
      en: >
        On an estate, every house has exactly 25 m² of area per room. Two models estimate the price
        (CHF 1000).
        {{ table(['Model', 'Constant', 'b area', 'b rooms'], ['A', 'B'], [a, a], b_area, b_rooms) }}
        One house has {{ area }} m² and {{ rooms }} rooms.
    parts:
      - id: first
        type: number
        prompt: {de: ŷ nach Modell A, en: ŷ from model A}
        answer: predict(a, [b_area[0], b_rooms[0]], [area, rooms])
        decimals: 0
        unit: {de: Tsd. CHF, en: thousand CHF}
      - id: second
        type: number
        prompt: {de: ŷ nach Modell B, en: ŷ from model B}
        answer: predict(a, [b_area[1], b_rooms[1]], [area, rooms])
        decimals: 0
        unit: {de: Tsd. CHF, en: thousand CHF}
      - id: verdict
        type: choice
        prompt:
          de: Was verraten die Daten dieser Siedlung über den eigenen Effekt eines Zimmers?
          en: What do the data of this estate reveal about a room's own effect?
        multiple: false
        show: 4
        choices:
          - text: {de: Er lässt sich nicht bestimmen, en: It cannot be determined}
            correct: true
            feedback:
              de: A und B erklären die Daten gleich gut.
              en: A and B explain the data equally well.
          - text:
              de: Jeder Wert passt, wenn b der Fläche ihn ausgleicht
              en: Any value fits, if the b of the area makes up for it
            correct: true
            feedback:
              de: Ein Zimmer mehr heisst hier immer auch 25 m² mehr.
              en: Here, one more room always means 25 m² more too.
          - text:
              de: Bloss seine Summe mit dem Effekt von 25 m² steht fest
              en: Just its sum with the effect of 25 m² is fixed
            correct: true
            feedback: {de: Diese Summe ist in A und B gleich., en: That sum is the same in A and B.}
          - text: {de: 'Er ist positiv, wie in A', en: 'It is positive, as in A'}
            feedback:
              de: Das klingt plausibel, aber B passt genauso gut zu den Daten.
              en: That sounds plausible, but B fits the data just as well.
          - text: {de: 'Er ist negativ, wie in B', en: 'It is negative, as in B'}
            feedback: {de: A passt genauso gut zu den Daten., en: A fits the data just as well.}
          - text: {de: Er ist der Mittelwert aus A und B, en: It is the mean of A and B}
            feedback:
              de: Jeder andere Wert passt ebenso, wenn b der Fläche ihn ausgleicht.
              en: Any other value fits as well, if the b of the area makes up for it.
          - text:
              de: Er ist 0, da die Fläche schon alles erklärt
              en: It is 0, as the area already explains everything
            feedback:
              de: Ebenso gut könnte die Zimmerzahl alles erklären.
              en: The number of rooms could just as well explain everything.
    hint:
      de: Setze beide Werte in jedes Modell ein und vergleiche.
      en: Put both values into each model and compare.
    explanation:
      de: |
        - A: {{ a }} + {{ b }}·{{ area }} + 25·{{ rooms }} = {{ first }}
        - B: {{ a }} + {{ b_area[1] }}·{{ area }} {{ signed(b_rooms[1]) }}·{{ rooms }} =
          {{ second }}

        Trotz entgegengesetzter Vorzeichen sagen beide Modelle für jedes Haus der Siedlung dasselbe
        voraus. Bei perfekter Kollinearität legen die Daten nur den gemeinsamen Effekt fest.
      en: |
        - A: {{ a }} + {{ b }}·{{ area }} + 25·{{ rooms }} = {{ first }}
        - B: {{ a }} + {{ b_area[1] }}·{{ area }} {{ signed(b_rooms[1]) }}·{{ rooms }} =
          {{ second }}

        Despite their opposite signs, both models predict the same for every house on the estate.
        With perfect collinearity, the data fix only the joint effect.

  - id: multicollinearity-lost-stars
    objective: multicollinearity
    type: choice
    tags: [table]
    minutes: 1.5
    given:
      fit: regression(k=2, significant=1, collinear=true)
      weak: fit.rows[argmax(fit.p)]
      other: fit.rows[argmin(fit.p)]
      x: fit.columns[weak.position]
      b: slope(x, fit.y)
      se: sqrt((sxx(fit.y) - b * sxy(x, fit.y)) / (fit.n - 2) / sxx(x))
      rows:
        - [A, weak.name, 'fixed(b, 3)', 'fixed(se, 3)', 'fixed(p_value(b / se, fit.n - 2), 3)']
        - [B, weak.name, 'fixed(weak.b, 3)', 'fixed(weak.se, 3)', weak.p]
        - [B, other.name, 'fixed(other.b, 3)', 'fixed(other.se, 3)', other.p]
    require:
      - abs(b / se) > 3
    prompt:
      de: >-
        Zwei Modelle schätzen die AV «{{ fit.target.name }}» aus denselben Daten.
        {{ row_table(['Modell', 'UV', 'b', 'SE', 'Sig.'], rows) }} In Modell B ist «{{ weak.name }}»
        nicht mehr signifikant. Wofür spricht die Tabelle?
      en: >-
        Two models estimate the DV "{{ fit.target.name }}" from the same data.
        {{ row_table(['Model', 'IV', 'b', 'SE', 'Sig.'], rows) }} In model B, "{{ weak.name }}" is
        no longer significant. What does the table suggest?
    show: 4
    choices:
      - text: {de: Die beiden UV korrelieren stark, en: The two IVs correlate strongly}
        correct: true
        feedback:
          de: Das ist der typische Grund, wenn der Standardfehler SE so stark wächst.
          en: That is the typical reason for the standard error SE to grow so much.
      - text:
          de: Für sich allein hängt diese UV mit der AV zusammen
          en: Taken alone, this IV is related to the DV
        correct: true
        feedback:
          de: In Modell A ist sie klar signifikant.
          en: In model A it is clearly significant.
      - text:
          de: Ihr Gewicht ist in Modell B unsicherer geschätzt
          en: Its coefficient is less certain in model B
        correct: true
        feedback:
          de: Der Standardfehler SE ist dort viel grösser.
          en: The standard error SE is much larger there.
      - text:
          de: Neben der anderen UV erklärt sie wenig Neues
          en: It explains little beyond the other IV
        correct: true
        feedback:
          de: Genau das prüft ihre Zeile in Modell B.
          en: That is just what its row in model B tests.
      - text:
          de: Ihr p-Wert steigt wegen der verschiedenen Einheiten der UV
          en: Its p-value rises because the IVs have different units
        feedback:
          de: Die Einheit ändert b und SE um denselben Faktor. Der p-Wert bleibt gleich.
          en: The unit changes b and SE by the same factor. The p-value stays the same.
      - text:
          de: Modell B hat die grössere Fehlerquadratsumme
          en: Model B has the larger sum of squared errors
        feedback:
          de: Auf denselben Daten kann eine weitere UV die Fehlerquadratsumme nicht erhöhen.
          en: On the same data, a further IV cannot raise the sum of squared errors.
      - text:
          de: Diese UV hat nachweislich keine Wirkung auf die AV
          en: This IV has been shown to have no effect on the DV
        feedback:
          de: Ein grosses p beweist nicht, dass es keinen Effekt gibt.
          en: A large p does not prove that there is no effect.
      - text:
          de: Die Residuen von Modell B streuen ungleich
          en: The residuals of model B have unequal spread
        feedback:
          de: Das sähest du in einem Residuenplot, nicht in dieser Tabelle.
          en: You would see that in a residual plot, not in this table.
    explanation:
      de: >
        Der Standardfehler wächst von {{ fixed(se, 3) }} auf {{ fixed(weak.se, 3) }}, ein typisches
        Zeichen für Multikollinearität (hier r = {{ fixed(corr(fit.columns[0], fit.columns[1])) }}).
        Modell B fragt, was «{{ weak.name }}» über «{{ other.name }}» hinaus erklärt, und dafür
        bleibt kaum eigene Streuung übrig.
      en: >
        The standard error grows from {{ fixed(se, 3) }} to {{ fixed(weak.se, 3) }}, a typical sign
        of multicollinearity (here r = {{ fixed(corr(fit.columns[0], fit.columns[1])) }}). Model B
        asks what "{{ weak.name }}" explains beyond "{{ other.name }}", and it has hardly any
        variation of its own left for that.

  - id: nonlinearity-income-by-age
    objective: nonlinearity
    type: choice
    tags: [plot]
    given:
      age: range(20, 68, step=2)
      peak: integers(46, 49)
      income: round(integers(90, 110) - 0.07 * (age - peak)^2 + uniform(-3, 3, size=25))
      too_high: pick([true, false])
    prompt:
      de: >-
        Für wen sagt diese Gerade systematisch ein zu {{ 'hohes' if too_high else 'tiefes' }}
        Einkommen voraus? {{ scatter_plot(age, income, true, 'Alter', 'Einkommen (Tsd. CHF)') }}
      en: >-
        For whom does this line systematically predict too {{ 'high' if too_high else 'low' }} an
        income? {{ scatter_plot(age, income, true, 'Age', 'Income (CHF 1000)') }}
    multiple: false
    choices:
      - text: {de: Für die Jüngsten und die Ältesten, en: For the youngest and the oldest}
        correct: too_high
        feedback:
          de: Dort liegen die Punkte unter der Geraden, die Vorhersage ist also zu hoch.
          en: There the points lie below the line, so the prediction is too high.
      - text: {de: Für Personen in mittlerem Alter, en: For people in middle age}
        correct: not too_high
        feedback:
          de: Dort liegen die Punkte über der Geraden, die Vorhersage ist also zu tief.
          en: There the points lie above the line, so the prediction is too low.
      - text: {de: Nur für die Ältesten, en: Only for the oldest}
        feedback:
          de: An beiden Rändern liegen die Punkte unter der Geraden.
          en: The points lie below the line at both edges.
      - text:
          de: Für niemanden, die Fehler sind zufällig
          en: For nobody, the errors are random
        feedback:
          de: Die Fehler heben sich insgesamt auf, folgen aber einem klaren Muster.
          en: The errors cancel out overall, but they follow a clear pattern.
    explanation:
      de: >
        Das Einkommen steigt bis etwa {{ peak }} Jahre und sinkt danach. Eine Gerade hat nur eine
        Steigung: Sie verläuft an beiden Enden über den Punkten und in der Mitte darunter. Den
        Rückgang im Alter übersieht sie ganz.
      en: >
        Income rises until about {{ peak }} and falls after that. A line has just one slope: it runs
        above the points at both ends and below them in the middle. It misses the later decline
        altogether.

  - id: nonlinearity-read-residuals
    objective: nonlinearity
    tags: [plot]
    given:
      plot: residual_data('curved')
      arch: plot.residuals[30] > 0
    prompt:
      de: Eine einfache Regression liefert diese Residuen e = y − ŷ. {{ plot }}
      en: A simple regression gives these residuals e = y − ŷ. {{ plot }}
    parts:
      - id: middle
        type: choice
        prompt: {de: Mittlere Vorhersagen sind …, en: Predictions in the middle are …}
        multiple: false
        shuffle: false
        choices:
          - text: {de: meist zu tief, en: mostly too low}
            correct: arch
            feedback: {de: Zu tief heisst e > 0., en: Too low means e > 0.}
          - text: {de: meist zu hoch, en: mostly too high}
            correct: not arch
            feedback: {de: Zu hoch heisst e < 0., en: Too high means e < 0.}
          - text: {de: im Mittel richtig, en: right on average}
            feedback:
              de: Dann lägen die Residuen dort auf beiden Seiten der Nulllinie.
              en: Then the residuals there would lie on both sides of the zero line.
      - id: remedy
        type: choice
        prompt:
          de: Was beseitigt das Muster am ehesten?
          en: What is most likely to remove the pattern?
        multiple: false
        show: 4
        choices:
          - text: {de: x² als weitere UV, en: Adding x² as an IV}
            correct: true
            feedback:
              de: Mit x² kann sich die Vorhersage krümmen.
              en: With x², the prediction can bend.
          - text:
              de: Eine Parabel statt der Geraden anpassen
              en: Fitting a parabola in place of the line
            correct: true
            feedback: {de: Sie kann dem Bogen folgen., en: It can follow the bend.}
          - text: {de: Mehr Fälle derselben Art, en: More cases of the same kind}
            feedback:
              de: Mehr Fälle zeigen den Bogen nur deutlicher.
              en: More cases just show the bend more clearly.
          - text: {de: x standardisieren, en: Standardising x}
            feedback:
              de: Das ändert die Einheit von x. Vorhersagen und Residuen bleiben gleich.
              en: That changes the unit of x. Predictions and residuals stay the same.
          - text: {de: Die Konstante weglassen, en: Dropping the intercept}
            feedback:
              de: Auch eine Gerade durch den Ursprung kann sich nicht krümmen.
              en: A line through the origin cannot bend either.
          - text:
              de: Einen Strafterm für die Steigung einführen
              en: Adding a penalty on the slope
            feedback:
              de: Die Gerade wird flacher, bleibt aber gerade.
              en: The line gets flatter, but stays straight.
    explanation:
      de: >
        In der Mitte sind die Residuen {{ 'positiv' if arch else 'negativ' }}, y liegt also
        {{ 'über' if arch else 'unter' }} ŷ; an den Rändern ist es umgekehrt. Dieser Bogen zeigt
        eine Krümmung, die dem Modell fehlt. Mit ŷ = a + b₁x + b₂x² kann es ihr folgen und bleibt
        linear in den Koeffizienten.
      en: >
        In the middle the residuals are {{ 'positive' if arch else 'negative' }}, so y lies
        {{ 'above' if arch else 'below' }} ŷ; at the edges it is the reverse. This bend shows a
        curve that the model lacks. With ŷ = a + b₁x + b₂x² it can follow the curve and is still
        linear in the coefficients.

  - id: nonlinearity-good-figures
    objective: nonlinearity
    type: choice
    tags: [concept]
    minutes: 1
    prompt:
      de: >
        Eine Gerade sagt den Bremsweg aus dem Tempo voraus, mit R² = 0,92 und p < 0,001. Die
        Residuen bilden einen deutlichen Bogen. Wie beurteilst du das Modell?
      en: >
        A line predicts braking distance from speed, with R² = 0.92 and p < 0.001. The residuals
        form a clear bend. How do you judge the model?
    show: 4
    choices:
      - text:
          de: Seine Schlüsse gelten nur eingeschränkt
          en: Its conclusions have only limited force
        correct: true
        feedback:
          de: Die Voraussetzung der Linearität ist verletzt.
          en: The assumption of linearity is broken.
      - text:
          de: In manchen Tempobereichen irrt es systematisch
          en: In some ranges of speed, it errs systematically
        correct: true
        feedback:
          de: Im Bogen haben benachbarte Residuen dasselbe Vorzeichen.
          en: In a bend, neighbouring residuals have the same sign.
      - text:
          de: Mit Tempo² als weiterer UV dürfte es besser passen
          en: With speed² as a further IV, it should fit better
        correct: true
        feedback:
          de: Damit kann die Vorhersage dem Bogen folgen.
          en: That lets the prediction follow the bend.
      - text:
          de: Weit ausserhalb der gemessenen Tempi ist ihm nicht zu trauen
          en: It cannot be trusted far outside the measured speeds
        correct: true
        feedback:
          de: Dort entfernt sich die Kurve immer weiter von der Geraden.
          en: There, the curve moves ever further from the line.
      - text:
          de: Das kleine p belegt, dass die Voraussetzungen erfüllt sind
          en: The small p establishes that the assumptions of the model are met
        feedback:
          de: Der Test setzt sie voraus und prüft sie nicht.
          en: The test relies on them and does not check them.
      - text:
          de: Der Bogen belegt, dass Tempo und Bremsweg unabhängig sind
          en: The bend shows that speed and distance are unrelated
        feedback:
          de: Sie hängen eng zusammen, nur nicht geradlinig.
          en: They are closely related, just not along a straight line.
      - text:
          de: Mit mehr Messungen würde der Bogen verschwinden
          en: With more measurements, the bend would vanish
        feedback:
          de: Mehr Fälle zeigen ihn nur deutlicher.
          en: More cases just show it more clearly.
      - text:
          de: R² = 0,92 heisst, dass 92 % der Vorhersagen stimmen
          en: R² = 0.92 means that 92% of the predictions are right
        feedback:
          de: R² ist der erklärte Anteil der Streuung, keine Trefferquote.
          en: R² is the explained share of the variation, not a hit rate.
    explanation:
      de: >
        Gute Kennzahlen ersetzen den Blick auf die Residuen nicht. Die Gerade irrt je nach Tempo
        systematisch, und «b Meter mehr pro km/h» stimmt nicht überall. Ist eine Voraussetzung
        verletzt, verlieren Koeffizienten, Tests und Vorhersagen an Aussagekraft.
      en: >
        Good figures are no substitute for a look at the residuals. The line errs systematically
        depending on the speed, and "b metres more per km/h" does not hold everywhere. A broken
        assumption weakens coefficients, tests and predictions.

  - id: over-underfit-term
    objective: over-underfit
    type: text
    tags: [concept]
    prompt:
      de: >
        Ein Modell sagt seine Trainingsdaten fast perfekt voraus, neue Daten derselben Art aber
        schlecht. Wie heisst dieses Phänomen?
      en: >
        A model predicts its training data almost perfectly, but does poorly on new data of the same
        kind. What is this called?
    answer:
      de: [Overfitting, Überanpassung, überangepasst, Übertraining, übertrainiert,
           überangepasstes Modell,
           Überanpassung an die Trainingsdaten, Überfitting, überanpassen]
      en: [overfitting, overfit, overfitted, overtraining, overfitted model, overfitting problem,
           overtrained]
    mistakes:
      - id: opposite
        answer: {de: [Underfitting, Unteranpassung], en: underfitting}
        feedback:
          de: Ein zu einfaches Modell wäre schon auf den Trainingsdaten schlecht.
          en: A model that is too simple would do poorly even on the training data.
    explanation:
      de: >-
        Beim Overfitting (Überanpassung) ist das Modell so flexibel, dass es auch das Rauschen der
        Trainingsdaten lernt. In neuen Daten wiederholt sich dieses Rauschen nicht.
      en: >
        The model is so flexible that it also learns the noise in the training data. That noise does
        not recur in new data.

  - id: over-underfit-score-table
    objective: over-underfit
    tags: [table]
    given:
      good: uniform(0.72, 0.84, step=0.01)
      poor: uniform(0.2, 0.35, step=0.01)
      kind: shuffle(['over', 'under', 'good'])
      high: uniform(0.95, 0.99, step=0.01)
      train: fixed(where(kind == 'over', high, where(kind == 'good', good, poor)))
      gap: where(kind == 'over', integers(45, 65), integers(1, 4, size=3)) / 100
      test: fixed(train - gap)
      names: ['A', 'B', 'C']
      over: position(kind, 'over')
      under: position(kind, 'under')
    prompt:
      de: >
        Drei Modelle sind an dieselben Daten angepasst; ein höheres R² ist besser.
        {{ table(['Modell', 'R² Training', 'R² Test'], names, train, test) }}
      en: >
        Three models are fitted to the same data; a higher R² is better.
        {{ table(['Model', 'Training R²', 'Test R²'], names, train, test) }}
    parts:
      - id: overfit
        type: choice
        prompt:
          de: Welches zeigt Overfitting?
          en: Which one overfits?
        multiple: false
        shuffle: false
        choices:
          - each: i in [0, 1, 2]
            text: '{{ names[i] }}'
            correct: i == over
            feedback:
              de: Vom Training zum Test verliert es {{ fixed(gap[i]) }}. Suche die grosse Lücke.
              en: It loses {{ fixed(gap[i]) }} from training to test. Look for the wide gap.
      - id: underfit
        type: choice
        prompt:
          de: Welches zeigt Underfitting?
          en: Which one underfits?
        multiple: false
        shuffle: false
        choices:
          - each: i in [0, 1, 2]
            text: '{{ names[i] }}'
            correct: i == under
            feedback:
              de: Im Training erreicht es {{ train[i] }}. Underfitting zeigt sich schon dort.
              en: It reaches {{ train[i] }} in training. Underfitting shows even there.
    explanation:
      de: >-
        {{ names[over] }} glänzt im Training und bricht im Test ein: Overfitting (Überanpassung).
        {{ names[under] }} ist auf beiden schlecht, also zu einfach: Underfitting (Unteranpassung).
        Wählen würdest du {{ names[argmax(test)] }}, denn es zählt die Güte auf neuen Daten.
      en: >
        {{ names[over] }} shines in training and collapses in the test: overfitting.
        {{ names[under] }} is poor on both, so it is too simple: underfitting. You would choose
        {{ names[argmax(test)] }}, as what counts is performance on new data.

  - id: over-underfit-error-curves
    objective: over-underfit
    type: choice
    tags: [plot]
    minutes: 1
    given:
      degree: range(1, 9)
      best: integers(4, 6)
      left: clip((best - degree) / (best - 1), 0, 1)
      right: clip((degree - best) / (9 - best), 0, 1)
      train: round(4 + 7 * left^2 - 3 * right, 1)
      test: round(5.5 + 7 * left^2 + integers(6, 8) * right^2, 1)
      asked: pick([1, 1, best, 9, 9])
      plot: >-
        line_plot(degree, [train, test], ['Training', 'Test'], text('Grad', 'Degree'),
                  text('Fehler', 'Error'))
    prompt:
      de: Polynome vom Grad 1 bis 9 werden verglichen. Was gilt für Grad {{ asked }}? {{ plot }}
      en: Polynomials of degree 1 to 9 are compared. What holds for degree {{ asked }}? {{ plot }}
    multiple: false
    choices:
      - text: {de: Das Modell zeigt Underfitting, en: The model underfits}
        correct: asked < best
        feedback:
          de: Underfitting heisst, dass beide Fehler hoch sind.
          en: Underfitting means that both errors are high.
      - text: {de: Das Modell zeigt Overfitting, en: The model overfits}
        correct: asked > best
        feedback:
          de: Overfitting heisst tiefer Trainingsfehler bei hohem Testfehler.
          en: Overfitting means a low training error with a high test error.
      - text: {de: Die Komplexität passt gut, en: The complexity is about right}
        correct: asked == best
        feedback:
          de: Sie passt dort, wo der Testfehler am kleinsten ist.
          en: It is right where the test error is smallest.
    explanation:
      de: >
        Der Trainingsfehler sinkt mit jedem Grad und taugt deshalb nicht zur Wahl. Der Testfehler
        ist um Grad {{ best }} am kleinsten. Weit links davon ist das Modell zu starr
        (Underfitting), weit rechts lernt es Rauschen (Overfitting).
      en: >
        The training error falls with every degree, so it is no guide. The test error is smallest
        around degree {{ best }}. Well to the left the model is too rigid (underfitting), and well
        to the right it learns noise (overfitting).

  - id: over-underfit-remedies
    objective: over-underfit
    type: match
    tags: [concept]
    prompt:
      de: Wogegen hilft die Massnahme in erster Linie?
      en: What does each measure mainly help against?
    pairs:
      - left: {de: Mehr Trainingsfälle sammeln, en: Collect more training cases}
        right: &over {de: Overfitting, en: Overfitting}
      - left: {de: Belanglose UV entfernen, en: Remove irrelevant IVs}
        right: *over
      - left: {de: Eine wichtige UV ergänzen, en: Add an important IV}
        right: &under {de: Underfitting, en: Underfitting}
      - left: {de: Statt der Geraden eine Kurve zulassen, en: Allow a curve in place of the line}
        right: *under
    explanation:
      de: >
        Beim Overfitting ist das Modell für seine Datenmenge zu flexibel: Gib ihm mehr Fälle oder
        weniger Freiheit. Beim Underfitting fehlt ihm Information oder Flexibilität, und daran
        ändern mehr Fälle nichts.
      en: >
        An overfitted model is too flexible for the amount of data: give it more cases or less
        freedom. An underfitted one lacks information or flexibility, and more cases do not change
        that.

  - id: data-choice-missing-values
    objective: data-choice
    type: choice
    tags: [concept]
    minutes: 1
    prompt:
      de: >
        In einer Umfrage verschweigen vor allem Spitzenverdienende ihren Lohn. Du löschst diese
        Zeilen und sagst den Lohn aus der Erfahrung voraus. Was ist zu erwarten?
      en: >
        In a survey, it is mainly top earners who withhold their salary. You delete those rows and
        predict salary from experience. What should you expect?
    show: 4
    choices:
      - text:
          de: Die Vorhersagen fallen insgesamt zu tief aus
          en: Overall, the predictions come out too low
        correct: true
        feedback:
          de: Es fehlen gerade die hohen Löhne. Das zieht die Gerade nach unten.
          en: It is the high salaries that are missing. That pulls the line down.
      - text:
          de: Die übrigen Zeilen sind nicht mehr repräsentativ
          en: The remaining rows are no longer representative
        correct: true
        feedback:
          de: Ob eine Zeile fehlt, hängt vom Lohn selbst ab.
          en: Whether a row is missing depends on the salary itself.
      - text:
          de: Testdaten aus den übrigen Zeilen decken das Problem nicht auf
          en: Test data from the remaining rows do not reveal the problem
        correct: true
        feedback:
          de: Auch in den Testdaten fehlen die hohen Löhne.
          en: The high salaries are missing from the test data too.
      - text:
          de: Die Löhne in den Daten streuen weniger als in Wirklichkeit
          en: The salaries in the data vary less than they really do
        correct: true
        feedback:
          de: Das obere Ende der Verteilung ist abgeschnitten.
          en: The top end of the distribution is cut off.
      - text:
          de: Die Folgen sind dieselben wie bei zufällig fehlenden Werten
          en: The effects are the same as with values missing at random
        feedback:
          de: Rein zufällige Lücken machen die Schätzung bloss ungenauer, nicht einseitig.
          en: Purely random gaps make the estimate less precise, but not one-sided.
      - text:
          de: Eine grössere Umfrage derselben Art würde das Problem lösen
          en: A larger survey of the same kind would solve the problem
        feedback:
          de: Eine einseitige Stichprobe bleibt einseitig, so gross sie auch ist.
          en: A one-sided sample stays one-sided however large it is.
      - text:
          de: Den mittleren Lohn in die Lücken zu setzen, würde das Problem lösen
          en: Filling the gaps with the mean salary would solve the problem
        feedback:
          de: Die fehlenden Löhne liegen weit über diesem Mittelwert.
          en: The missing salaries lie far above that mean.
      - text:
          de: Erfahrung und Lohn korrelieren nun negativ
          en: Experience and salary now correlate negatively
        feedback:
          de: Der Zusammenhang wird eher schwächer, kehrt sich aber nicht um.
          en: The association tends to weaken, but it does not reverse.
    explanation:
      de: >
        Ob ein Wert fehlt, hängt hier von der AV selbst ab. Die übrigen Zeilen sind nicht mehr
        repräsentativ, und das Modell ist verzerrt. Frage deshalb vor dem Löschen, warum Werte
        fehlen.
      en: >
        Here, whether a value is missing depends on the DV itself. The remaining rows are no longer
        representative, and the model is biased. So ask why values are missing before you delete.

  - id: data-choice-random-columns
    objective: data-choice
    type: choice
    tags: [concept]
    minutes: 1
    prompt:
      de: >
        Ein gutes lineares Modell mit 50 Trainingsfällen bekommt 20 weitere UV, die reine
        Zufallszahlen sind. Was geschieht typischerweise?
      en: >
        A good linear model with 50 training cases gets 20 more IVs that are pure random numbers.
        What typically happens?
    show: 4
    choices:
      - text: {de: R² steigt auf den Trainingsdaten, en: R² rises on the training data}
        correct: true
        feedback:
          de: Zufällig korreliert jede Spalte ein wenig mit y, und das nutzt die Methode aus.
          en: By chance every column correlates a little with y, and least squares exploits that.
      - text: {de: Die Fehler auf den Testdaten wachsen, en: The errors on the test data grow}
        correct: true
        feedback:
          de: Zufällige Muster der Trainingsdaten wiederholen sich dort nicht.
          en: Chance patterns in the training data do not recur there.
      - text:
          de: Die bisherigen Koeffizienten werden unsicherer geschätzt
          en: The old coefficients are estimated less precisely
        correct: true
        feedback:
          de: Dieselben 50 Fälle müssen nun für viel mehr Koeffizienten reichen.
          en: The same 50 cases now have to do for many more coefficients.
      - text: {de: Das Modell wird schwerer zu erklären, en: The model gets harder to explain}
        correct: true
        feedback:
          de: Es hat 20 Gewichte mehr, die nichts bedeuten.
          en: It has 20 more coefficients, which mean nothing.
      - text:
          de: Die neuen Koeffizienten werden genau 0
          en: The new coefficients come out as exactly 0
        feedback:
          de: Ohne Strafterm bekommt jede Spalte ein Gewicht, wenn auch ein zufälliges.
          en: With no penalty, every column gets a coefficient, if only by chance.
      - text:
          de: Das Modell neigt stärker zu Underfitting
          en: The model is more prone to underfitting
        feedback:
          de: Es wird flexibler und neigt zu Overfitting.
          en: It gets more flexible, and is prone to overfitting.
      - text:
          de: Die meisten neuen UV werden auf dem 5-%-Niveau signifikant
          en: Most of the new IVs are significant at the 5% level
        feedback:
          de: Zu erwarten ist etwa eine von 20, durch Zufall.
          en: About one in 20 is to be expected, by chance.
      - text:
          de: Die Residuen im Training bilden einen Bogen
          en: The training residuals form a bend
        feedback:
          de: Zufallszahlen erzeugen keine Krümmung.
          en: Random numbers do not create a curve.
    explanation:
      de: >
        Belanglose UV bringen keine Information, machen das Modell aber komplexer: Jeder weitere
        Koeffizient kann sich dem Rauschen anpassen. Wähle UV deshalb mit einem sachlichen Grund.
      en: >
        Irrelevant IVs bring no information but make the model more complex: each further
        coefficient can adapt to noise. So include an IV only for a substantive reason.

  - id: data-choice-left-out
    objective: data-choice
    type: choice
    tags: [concept]
    minutes: 1
    prompt:
      de: >
        Sowohl das Alter als auch die Kilometer senken den Preis eines Autos, und ältere Autos haben
        mehr Kilometer. Du lässt von diesen zwei UV die Kilometer weg. Was geschieht im Modell?
      en: >-
        Both age and mileage lower the price of a car, and older cars have a higher mileage. Of
        these two IVs, you leave mileage out. What happens in the model?
    show: 4
    choices:
      - text:
          de: Der Koeffizient des Alters wird stärker negativ
          en: The coefficient of age becomes more negative
        correct: true
        feedback:
          de: Beide Effekte weisen in dieselbe Richtung und addieren sich.
          en: Both effects point the same way, so they add up.
      - text:
          de: Gleich alte Autos erhalten dieselbe Vorhersage
          en: Cars of the same age get the same prediction
        correct: true
        feedback:
          de: Das Alter ist der einzige Prädiktor, der bleibt.
          en: Age is the only predictor left.
      - text:
          de: Die Fehlerquadratsumme im Training steigt
          en: The sum of squared errors in training rises
        correct: true
        feedback:
          de: Was die Kilometer über das Alter hinaus erklärten, landet in den Residuen.
          en: What mileage explained beyond age ends up in the residuals.
      - text:
          de: Für ihr Alter viel gefahrene Autos werden zu teuer geschätzt
          en: Cars with a high mileage for their age are valued too high
        correct: true
        feedback:
          de: Das Modell rechnet mit den Kilometern, die für dieses Alter üblich sind.
          en: The model allows for the mileage that is usual at that age.
      - text:
          de: Der Koeffizient des Alters gilt weiterhin bei gleichen Kilometern
          en: The coefficient of age still holds at equal mileage
        feedback:
          de: Festgehalten wird nur, was im Modell steht.
          en: Only what is in the model is held fixed.
      - text:
          de: Die Korrelation von Alter und Preis wird stärker
          en: The correlation of age and price gets stronger
        feedback:
          de: Sie gehört zu den Daten und hängt nicht vom Modell ab.
          en: It belongs to the data, and does not depend on the model.
      - text:
          de: Die Vorhersagen liegen für alle Autos zu hoch
          en: The predictions are too high for all the cars
        feedback:
          de: Konstante und Steigung passen sich an, sodass die Residuen im Mittel 0 bleiben.
          en: The intercept and the slope adjust, so the residuals still average 0.
      - text: {de: Die Multikollinearität nimmt zu, en: Multicollinearity increases}
        feedback:
          de: Sie betrifft die UV im Modell, und davon bleibt nur eine.
          en: It concerns the IVs in the model, and only one is left.
    explanation:
      de: >
        Ohne die Kilometer im Modell bedeutet «ein Jahr älter» zugleich «mehr gefahren». Das Alter
        übernimmt einen Teil dieses Effekts. Eine weggelassene UV verzerrt, wenn sie auf die AV
        wirkt und mit einer UV im Modell korreliert.
      en: >
        Without mileage in the model, "one year older" also means "driven further". Age takes over
        part of that effect. An omitted IV causes bias if it affects the DV and correlates with an
        IV in the model.

  - id: data-choice-size-of-bias
    objective: data-choice
    type: number
    tags: [compute, extra]
    minutes: 2
    given:
      b1: uniform(0.6, 1.4, step=0.2)
      b2: integers(2, 4)
      less: pick([0.1, 0.2, 0.5])
    require:
      - abs(b1 - b2 * less) > 0.15
    prompt:
      de: >
        Für den Lohn gilt ŷ = 40 + {{ b1 }}·Erfahrung + {{ b2 }}·Ausbildung (beide in Jahren). Wer
        ein Jahr mehr Erfahrung hat, hat in diesen Daten im Mittel {{ less }} Jahre weniger
        Ausbildung. Welche Steigung erhält die Erfahrung, wenn du die Ausbildung weglässt?
      en: >
        Salary follows ŷ = 40 + {{ b1 }}·experience + {{ b2 }}·education (both in years). In these
        data, one more year of experience goes with {{ less }} years less education on average. What
        slope does experience get if you leave education out?
    answer: b1 - b2 * less
    decimals: 1
    mistakes:
      - id: no-bias
        answer: b1
        feedback:
          de: Das gilt bei fester Ausbildung. Ohne sie im Modell wird sie nicht mehr festgehalten.
          en: That holds with education fixed. Once left out, it is no longer held fixed.
      - id: bias-sign
        answer: b1 + b2 * less
        feedback:
          de: Mehr Erfahrung geht mit weniger Ausbildung einher. Dieser Anteil wird abgezogen.
          en: More experience goes with less education, so that part is subtracted.
    hint:
      de: Wie ändert sich ŷ, wenn sich beide UV gemeinsam wie beschrieben ändern?
      en: How does ŷ change when both IVs change together as described?
    explanation:
      de: >
        Ein Jahr Erfahrung bringt {{ b1 }}, die damit verbundene kürzere Ausbildung kostet
        {{ b2 }}·{{ less }} = {{ b2 * less }}. Das einfache Modell schreibt beides der Erfahrung zu:
        {{ b1 }} − {{ b2 * less }} = {{ answer }}. Ihr eigener Effekt wird also unterschätzt.
      en: >
        A year of experience adds {{ b1 }}, and the shorter education that goes with it costs
        {{ b2 }}·{{ less }} = {{ b2 * less }}. The simple model credits both to experience:
        {{ b1 }} − {{ b2 * less }} = {{ answer }}. So its own effect is underestimated.

  - id: causality-ice-cream
    objective: causality
    type: choice
    tags: [concept]
    minutes: 1
    prompt:
      de: >-
        In Wochen mit hohem Eisverkauf gibt es mehr Badeunfälle (r = 0,85; p < 0,001). Welche
        Aussagen sind haltbar?
      en: >-
        Weeks with high ice-cream sales have more swimming accidents (r = 0.85, p < 0.001). Which
        statements are sound?
    show: 4
    choices:
      - text: {de: Sommerwetter erhöht beides, en: Summer weather raises both}
        correct: true
        feedback:
          de: Es ist die Drittvariable hinter dem Zusammenhang.
          en: It is the third variable behind the association.
      - text:
          de: Der Eisverkauf taugt dazu, die Zahl der Unfälle vorherzusagen
          en: Ice-cream sales can be used to predict the number of accidents
        correct: true
        feedback:
          de: Eine Vorhersage braucht einen Zusammenhang, keine Ursache.
          en: Prediction needs an association, not a cause.
      - text:
          de: Mit der Temperatur als weiterer UV dürfte das Gewicht des Eisverkaufs schrumpfen
          en: With temperature as a further IV, the coefficient of sales should shrink
        correct: true
        feedback:
          de: Dann werden gleich warme Wochen verglichen.
          en: Equally warm weeks are then compared.
      - text:
          de: An r allein ist nicht zu erkennen, was worauf wirkt
          en: From r alone, you cannot tell what acts on what
        correct: true
        feedback:
          de: Die Korrelation behandelt beide Variablen gleich.
          en: Correlation treats both variables alike.
      - text: {de: Badeunfälle fördern den Eisverkauf, en: Accidents boost ice-cream sales}
        feedback:
          de: Die umgekehrte Richtung ist ebenso wenig belegt und noch weniger plausibel.
          en: The reverse direction is no better supported, and even less plausible.
      - text: {de: Der Zusammenhang ist reiner Zufall, en: The association is pure chance}
        feedback:
          de: Das kleine p spricht gegen Zufall. Der Zusammenhang ist bloss nicht ursächlich.
          en: The small p speaks against chance. The association is just not causal.
      - text:
          de: Ein Eisverbot würde die Zahl der Badeunfälle senken
          en: Banning ice cream would lower the number of accidents
        feedback:
          de: Auch ein starker, signifikanter Zusammenhang belegt keine Ursache.
          en: Even a strong, significant association does not establish a cause.
      - text:
          de: 85 % der Verunfallten haben vorher Eis gegessen
          en: 85% of the casualties had eaten ice cream
        feedback:
          de: r ist kein Anteil und sagt nichts über einzelne Personen.
          en: r is not a share, and says nothing about individuals.
    explanation:
      de: >
        Bei Hitze wird mehr Eis gegessen und mehr gebadet. Eine solche Drittvariable erzeugt einen
        Zusammenhang, ohne dass das eine auf das andere wirkt (Scheinkorrelation). Zur Vorhersage
        taugt der Eisverkauf trotzdem, doch ein Eisverbot verhindert keinen Unfall.
      en: >
        In hot weather people eat more ice cream and swim more. Such a third variable creates an
        association without either acting on the other (a spurious correlation). Sales are still
        useful for prediction, but banning ice cream would prevent no accident.

  - id: causality-explanations
    objective: causality
    type: match
    tags: [concept]
    minutes: 1.5
    prompt:
      de: Jeder Befund verleitet zum Schluss «das Erste bewirkt das Zweite». Was trifft eher zu?
      en: Each finding invites the conclusion "the first causes the second". What is more likely?
    pairs:
      - left:
          de: Kinder mit grösseren Schuhen lesen besser
          en: Children with bigger shoes read better
        right: &third {de: Eine Drittvariable bewirkt beides, en: A third variable drives both}
      - left:
          de: Wer ein Feuerzeug dabeihat, bekommt öfter Lungenkrebs
          en: People who carry a lighter get lung cancer more often
        right: *third
      - left:
          de: Wer mehr Hustensaft kauft, hustet stärker
          en: People who buy more cough syrup have a worse cough
        right: {de: Das Zweite bewirkt das Erste, en: The second causes the first}
      - left:
          de: Felder, denen Dünger zugelost wurde, bringen mehr Ertrag
          en: Fields chosen at random for fertiliser yield more
        right: {de: Der Schluss ist berechtigt, en: The conclusion is justified}
    explanation:
      de: >
        Hinter Schuhgrösse und Lesen steht das Alter, hinter Feuerzeug und Krebs das Rauchen. Beim
        Hustensaft ist die Richtung umgekehrt. Erst die Zuteilung per Los schliesst beides aus. Die
        Regression sieht in allen vier Fällen gleich aus: Über Ursachen entscheidet, wie die Daten
        entstanden sind.
      en: >
        Age lies behind shoe size and reading, and smoking behind lighters and cancer. With cough
        syrup the direction is reversed. It takes random assignment to rule out both. The regression
        looks the same in all four cases: causal claims rest on how the data came about.

  - id: causality-what-may-be-said
    objective: causality
    type: choice
    tags: [concept]
    minutes: 1
    prompt:
      de: >
        In einer Umfrage ergibt die Regression der Prüfungspunkte auf die Zahl der
        Bibliotheksbesuche b = 1,5 (p = 0,002). Welche Aussagen sind haltbar?
      en: >
        In a survey, regressing exam points on the number of library visits gives b = 1.5
        (p = 0.002). Which statements are sound?
    show: 4
    choices:
      - text:
          de: Wer einen Besuch mehr angibt, hat im Mittel 1,5 Punkte mehr
          en: Those who report one more visit have 1.5 more points on average
        correct: true
        feedback:
          de: Das vergleicht Personen und behauptet keine Wirkung.
          en: That compares people, and claims no effect.
      - text:
          de: Der Zusammenhang ist auf dem 1-%-Niveau signifikant
          en: The association is significant at the 1% level
        correct: true
        feedback:
          de: 0,002 liegt unter 0,01.
          en: 0.002 is below 0.01.
      - text:
          de: Die Motivation könnte hinter Besuchen und Punkten stecken
          en: Motivation might lie behind both visits and points
        correct: true
        feedback:
          de: Eine Umfrage schliesst Drittvariablen nicht aus.
          en: A survey does not rule out third variables.
      - text:
          de: Per Los zugeteilte Besuche könnten eine Wirkung belegen
          en: Visits assigned by lot could establish an effect
        correct: true
        feedback:
          de: Das Los trennt die Besuche von allen Drittvariablen.
          en: Drawing lots separates the visits from all third variables.
      - text:
          de: Ein zusätzlicher Pflichtbesuch brächte im Mittel 1,5 Punkte mehr
          en: One extra compulsory visit would add 1.5 points on average
        feedback:
          de: Was ein Eingriff bewirkt, ist eine kausale Frage. Die Umfrage beantwortet sie nicht.
          en: What an intervention would do is a causal question. The survey does not answer it.
      - text:
          de: Die Besuche haben sicher keinen Einfluss auf die Punkte
          en: The visits certainly have no effect on the points
        feedback:
          de: Eine Wirkung ist nicht bewiesen, aber auch nicht widerlegt.
          en: An effect has not been proved, but it has not been disproved either.
      - text:
          de: Das kleine p zeigt, dass der Effekt gross ist
          en: The small p shows that the effect is large
        feedback: {de: Ein p-Wert ist keine Effektgrösse., en: A p-value is not an effect size.}
      - text:
          de: Wer öfter in der Bibliothek war, hat in jedem Fall mehr Punkte
          en: Whoever went to the library more often has more points in every case
        feedback:
          de: b gilt im Mittel. Die einzelnen Personen streuen darum.
          en: b holds on average. Individuals scatter around it.
    explanation:
      de: >
        b vergleicht Personen, die sich in den Besuchen unterscheiden. Sie können sich auch in
        Motivation oder freier Zeit unterscheiden. Beobachtungsdaten decken deshalb «geht einher
        mit», für sich allein aber kein «bewirkt».
      en: >
        b compares people who differ in their visits. They may also differ in motivation or spare
        time. So observational data support "goes with", but on their own they do not support
        "causes".

  - id: interpretability-trade-off
    objective: interpretability
    type: card
    tags: [concept]
    prompt:
      de: Welcher Zielkonflikt besteht oft zwischen einem einfachen und einem komplexen Modell?
      en: What trade-off is there often between a simple and a complex model?
    answer:
      de: >
        **Vorhersagegüte gegen Interpretierbarkeit.** Ein komplexes Modell kann genauer vorhersagen,
        aber es ist schwerer zu erklären, wie seine Vorhersage zustande kommt. Garantiert ist der
        Gewinn nicht: Es droht auch Overfitting.
      en: >
        **Predictive accuracy against interpretability.** A complex model may predict better, but it
        is harder to explain how its prediction comes about. The gain is not guaranteed: it may also
        overfit.

  - id: interpretability-rank-models
    objective: interpretability
    type: match
    tags: [concept]
    prompt:
      de: Ordne die Modelle danach, wie leicht sie zu erklären sind. Beginne mit dem leichtesten.
      en: Order the models from the easiest to the hardest to explain.
    order:
      - {de: Gerade mit einer UV, en: A line with one IV}
      - {de: Lineares Modell mit fünf UV, en: A linear model with five IVs}
      - de: Modell mit fünf UV samt ihren Quadraten und Produkten
        en: A model with five IVs plus their squares and products
      - de: Neuronales Netz mit einer Million Gewichten
        en: A neural network with a million weights
    explanation:
      de: >
        Bei der Geraden genügt eine Steigung. Bei fünf UV gilt jedes b nur, wenn die übrigen gleich
        bleiben. Mit Quadraten und Produkten hängt der Effekt einer UV von ihrem eigenen Wert und
        von den anderen ab. Im Netz hat ein einzelnes Gewicht keine sachliche Bedeutung mehr.
      en: >
        For the line, one slope says it all. With five IVs, each b holds with the others fixed. With
        squares and products, the effect of an IV depends on its own value and on the others. In the
        network, a single weight no longer has any real-world meaning.

  - id: interpretability-choose-model
    objective: interpretability
    type: choice
    tags: [table]
    minutes: 1
    given:
      explain: pick([true, false])
      base: uniform(0.68, 0.78, step=0.01)
      train: fixed(base + [-0.3, 0.02, 0.2, 0.11])
      test: fixed(base + [-0.31, 0, -integers(12, 20) / 100, integers(3, 6) / 100])
      names:
        - {de: 'Linear, 1 UV', en: 'Linear, 1 IV'}
        - {de: 'Linear, 6 UV', en: 'Linear, 6 IVs'}
        - {de: 'Polynom, 200 Terme', en: 'Polynomial, 200 terms'}
        - {de: Neuronales Netz, en: Neural network}
      remarks:
        - {de: Es ist leicht zu erklären., en: It is easy to explain.}
        - {de: Jede UV hat einen lesbaren Koeffizienten., en: Each IV has a readable coefficient.}
        - {de: Es zeigt Overfitting und ist kaum lesbar., en: It overfits and is hard to read.}
        - {de: Seine Gewichte sind nicht lesbar., en: Its weights cannot be read.}
      goal: >-
        text('muss aber den Beitrag jeder UV mit einem Koeffizienten begründen',
             "but must justify each IV's contribution with one coefficient") if explain
        else text('und muss nichts begründen', 'and need not justify anything')
    prompt:
      de: >
        Eine Bank will neue Immobilien möglichst genau schätzen{{ ',' if explain else '' }}
        {{ goal }}. {{ table(['Modell', 'R² Training', 'R² Test'], names, train, test) }}
        Welches Modell passt?
      en: >
        A bank wants to value new properties as accurately as possible {{ goal }}.
        {{ table(['Model', 'Training R²', 'Test R²'], names, train, test) }} Which model suits it?
    multiple: false
    shuffle: false
    choices:
      - each: i in [0, 1, 2, 3]
        text: '{{ names[i] }}'
        correct: i == (1 if explain else 3)
        feedback:
          de: '{{ remarks[i] }} Im Test erreicht es {{ test[i] }}.'
          en: '{{ remarks[i] }} It reaches {{ test[i] }} in the test.'
    explanation:
      de: >
        Das Netz sagt am besten voraus ({{ test[3] }}) und gewinnt, wenn nur das zählt. Muss die
        Bank ihre Schätzung begründen, nimmt sie das beste lesbare Modell, das lineare mit 6 UV
        ({{ test[1] }}). Die Erklärbarkeit kostet hier {{ fixed(test[3] - test[1]) }} an R².
      en: >
        The network predicts best ({{ test[3] }}) and wins if nothing else counts. If the bank must
        justify its valuation, it takes the best readable model, the linear one with 6 IVs
        ({{ test[1] }}). Here, being explainable costs {{ fixed(test[3] - test[1]) }} in R².
