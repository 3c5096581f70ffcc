course: regression
topic: transformations

questions:
  - id: std-coefs-interpret
    objective: std-coefs
    tags: [written]
    type: open
    minutes: 3
    given:
      s: integers(20, 45, step=5)
      b: integers(3, 6)
      scaled: b * s
      average: integers(800, 1200, step=50)
    prompt:
      de: |
        Die Features eines Preismodells wurden standardisiert, der Preis (Tsd. CHF) nicht. Die
        lineare Regression hat nun die Konstante {{ average }} und für die Wohnfläche den
        Koeffizienten {{ scaled }}. Die Standardabweichung der Wohnfläche ist {{ s }} m².

        Interpretiere den Koeffizienten und die Konstante. Wie gross war der Koeffizient vor dem
        Standardisieren?
      en: |
        The features of a price model were standardised, but not the price (thousand CHF). The
        linear regression now has the constant {{ average }}, and the coefficient {{ scaled }} for
        living area. The standard deviation of living area is {{ s }} m².

        Interpret the coefficient and the constant. How large was the coefficient before
        standardising?
    answer:
      de: >-
        Ist die Wohnfläche um eine Standardabweichung ({{ s }} m²) grösser, steigt der vorhergesagte
        Preis um {{ scaled }} Tsd. CHF, wenn die anderen Features gleich bleiben. Die Konstante ist
        die Vorhersage für ein Haus, das in allen Features durchschnittlich ist, und damit der
        mittlere Preis der Trainingsdaten. Vorher war der Koeffizient {{ scaled }}/{{ s }} = {{ b }}
        Tsd. CHF pro m².
      en: >-
        If the living area is one standard deviation ({{ s }} m²) larger, the predicted price rises
        by {{ scaled }} thousand CHF, with the other features held fixed. The constant is the
        prediction for a house that is average in every feature, and so the mean price in the
        training data. Before, the coefficient was {{ scaled }}/{{ s }} = {{ b }} thousand CHF per
        m².
    rubric:
      - text:
          de: '{{ scaled }} Tsd. CHF mehr pro Standardabweichung ({{ s }} m²) der Wohnfläche'
          en: '{{ scaled }} thousand CHF more per standard deviation ({{ s }} m²) of living area'
        not: {de: pro m², en: per m²}
      - text:
          de: Die Konstante ist der Preis eines durchschnittlichen Hauses (der mittlere Preis)
          en: The constant is the price of an average house (the mean price)
        not: {de: der Preis bei 0 m², en: the price at 0 m²}
      - text: {de: 'Vorher war der Koeffizient {{ b }}', en: 'Before, the coefficient was {{ b }}'}
        not: {de: '{{ scaled * s }}, oder unverändert', en: '{{ scaled * s }}, or unchanged'}

  - id: std-predictions-explain
    objective: std-predictions
    tags: [written]
    type: open
    minutes: 3
    given:
      method: pick(['Lasso', 'Ridge'])
      score: fixed(uniform(0.5, 0.7, step=0.01), 2)
    prompt:
      de: |
        Eine gewöhnliche lineare Regression mit Konstante hat R² = {{ score }}. Du standardisierst
        die Features und trainierst neu.

        Erkläre, was mit den Koeffizienten und was mit R² geschieht. Begründe, ob für den Score von
        {{ method }} dasselbe gilt.
      en: |
        An ordinary linear regression with a constant has R² = {{ score }}. You standardise the
        features and train again.

        Explain what happens to the coefficients, and what happens to R². Say, with a reason,
        whether the same holds for the score of {{ method }}.
    answer:
      de: >-
        Die Koeffizienten ändern sich: Sie gelten nun pro Standardabweichung statt pro ursprüngliche
        Einheit. Damit gleichen sie die neue Skala genau aus. Die Vorhersagen bleiben dieselben, und
        R² bleibt {{ score }}. Bei {{ method }} ist das anders, denn die Strafe hängt von der Grösse
        der Koeffizienten und damit von der Skala ab. Dort ändern sich in der Regel auch Vorhersagen
        und Score.
      en: >-
        The coefficients change: they now apply per standard deviation instead of per original unit.
        In this way they make up exactly for the new scale. The predictions stay the same, and R²
        stays at {{ score }}. {{ method }} is different, because its penalty depends on the size of
        the coefficients, and so on the scale. There, the predictions and the score usually change
        too.
    rubric:
      - text:
          de: Die Koeffizienten ändern sich mit der Skala (neu pro Standardabweichung)
          en: The coefficients change with the scale (now per standard deviation)
        not: {de: Sie bleiben gleich, en: They stay the same}
      - text: {de: R² bleibt gleich, en: R² stays the same}
        not: {de: Standardisieren erhöht R², en: Standardising raises R²}
      - text:
          de: Bei {{ method }} kann sich der Score ändern, weil die Strafe von der Skala abhängt
          en: With {{ method }} the score can change, because the penalty depends on the scale
        not:
          de: Auch dort bleibt alles gleich, oder er steigt sicher
          en: Nothing changes there either, or it is sure to rise

  - id: log-target-justify
    objective: log-target
    tags: [written]
    type: open
    minutes: 3
    given:
      targets:
        - {de: Hauspreise, en: house prices}
        - {de: Schadensummen, en: insurance claims}
        - {de: Jahreslöhne, en: annual salaries}
      target: pick(targets)
      times: integers(10, 30, step=5)
    prompt:
      de: |
        Die {{ target }} in einem Datensatz sind alle positiv. Die meisten sind eher tief, einzelne
        aber {{ times }}-mal so hoch wie der Median. Eine lineare Regression sagt teils negative
        Werte vorher.

        Begründe mit zwei Argumenten, warum ln(y) als Target helfen kann. Wie erhältst du danach
        wieder eine Vorhersage in Franken?
      en: |
        The {{ target }} in a data set are all positive. Most are rather low, but a few are
        {{ times }} times the median. A linear regression predicts some negative values.

        Give two reasons why ln(y) as the target can help. How do you then get a prediction in
        francs again?
    answer:
      de: >-
        Die Verteilung ist rechtsschief. Der Logarithmus staucht die grossen Werte, sodass sie
        symmetrischer wird und die Extremwerte die Regression weniger beherrschen. Die Vorhersage
        rechne ich mit der Exponentialfunktion in Franken zurück: exp(Vorhersage). Das Ergebnis ist
        immer positiv, negative Werte kommen also nicht mehr vor. Ob der Score steigt, muss ich
        trotzdem prüfen.
      en: >-
        The distribution is right-skewed. The logarithm compresses the large values, so that it
        becomes more symmetric and the extremes dominate the regression less. I convert the
        prediction back to francs with the exponential function: exp(prediction). The result is
        always positive, so negative values no longer occur. I still have to check whether the score
        improves.
    rubric:
      - text:
          de: >-
            Ein Argument: Grosse Werte werden gestaucht (weniger Schiefe), oder die Vorhersagen sind
            stets positiv
          en: >-
            One reason: large values are compressed (less skew), or the predictions are always
            positive
        not: {de: Der Logarithmus entfernt die Ausreisser, en: The logarithm removes the outliers}
      - text:
          de: 'Ein zweites, anderes Argument (auch: gleichmässigere Streuung, prozentuale Effekte)'
          en: 'A second, different reason (also: a more even spread, percentage effects)'
        not: {de: R² steigt garantiert, en: R² is sure to rise}
      - text: {de: Zurück in Franken mit exp(Vorhersage), en: Back to francs with exp(prediction)}
        not:
          de: mit 10 hoch Vorhersage, oder gar nicht
          en: with 10 to the prediction, or not at all

  - id: log-target-sketch
    objective: log-target
    tags: [written, sketch]
    type: open
    sketch: true
    minutes: 3
    given:
      middle: integers(600, 900, step=100)
      prices: range(250, 3000, step=250)
      logs: range(5, 8.25, step=0.25)
      counts: round(1000 * 250 * pdf(ln(prices), 'normal', ln(middle), 0.6) / prices)
      log_counts: round(1000 * 0.25 * pdf(logs, 'normal', ln(middle), 0.6))
      houses: {de: Häuser, en: Houses}
      before: bar_plot(prices, counts, text('Preis', 'Price'), houses)
      after: bar_plot(logs, log_counts, text('ln(Preis)', 'ln(price)'), houses)
    prompt:
      de: >-
        Hauspreise sind rechtsschief verteilt, mit dem Median {{ middle }} Tsd. CHF. Skizziere zwei
        Histogramme: A für die Preise, B für ln(Preis), wenn die Transformation wie erhofft wirkt.
        Die Achsen brauchen keine Zahlen.
      en: >-
        House prices are right-skewed, with a median of {{ middle }} thousand CHF. Sketch two
        histograms: A for the prices, and B for ln(price) if the transformation works as hoped. The
        axes need no numbers.
    answer:
      de: |
        A: viele eher günstige Häuser und ein langer Ausläufer nach rechts.

        {{ before }}

        B: Der Logarithmus staucht den Ausläufer, die Verteilung wird etwa symmetrisch.

        {{ after }}
      en: |
        A: many fairly cheap houses, and a long tail to the right.

        {{ before }}

        B: The logarithm compresses the tail, and the distribution becomes about symmetric.

        {{ after }}
    rubric:
      - text:
          de: 'A: Der Gipfel liegt links, der lange Ausläufer rechts'
          en: 'A: The peak is on the left, and the long tail on the right'
        not: {de: Der Gipfel liegt rechts, en: The peak is on the right}
        points: 1.5
      - text:
          de: 'B: etwa symmetrisch, mit dem Gipfel in der Mitte'
          en: 'B: about symmetric, with the peak in the middle'
        not: {de: 'gleich schief wie A, oder ganz flach', en: 'as skewed as A, or quite flat'}
        points: 1.5

  - id: log-score-claim
    objective: log-score
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    given:
      raw: fixed(uniform(0.45, 0.58, step=0.01), 2)
      logged: fixed(raw + uniform(0.1, 0.2, step=0.01), 2)
    prompt:
      de: |
        Modell A sagt den Preis vorher und hat im Test R² = {{ raw }}. Modell B sagt ln(Preis)
        vorher und hat dafür im Test R² = {{ logged }}. Jemand folgert: «B sagt die Preise in
        Franken besser vorher.»

        Erkläre, warum das nicht folgt, und beschreibe Schritt für Schritt einen fairen Vergleich.
      en: |
        Model A predicts the price, with a test R² of {{ raw }}. Model B predicts ln(price), with a
        test R² of {{ logged }} for that. Someone concludes: "B predicts the prices in francs
        better."

        Explain why this does not follow, and describe a fair comparison step by step.
    answer:
      de: >-
        Die beiden R² beziehen sich auf verschiedene Targets: {{ raw }} auf die Preise, {{ logged }}
        auf ihre Logarithmen, wo grosse Fehler bei teuren Häusern viel weniger zählen. Sie sind
        darum nicht vergleichbar. Ich rechne die Vorhersagen von B mit exp in Franken zurück. Dann
        berechne ich für beide Modelle dieselbe Kennzahl gegen die wahren Preise derselben
        Testdaten. B kann dabei besser oder schlechter abschneiden.
      en: >-
        The two R² refer to different targets: {{ raw }} to the prices, and {{ logged }} to their
        logarithms, where large errors on dear houses count much less. So they cannot be compared. I
        convert B's predictions back to francs with exp. Then I compute the same metric for both
        models against the true prices of the same test data. B may come out better or worse.
    rubric:
      - text:
          de: Die beiden R² gelten für verschiedene Skalen (Targets)
          en: The two R² apply to different scales (targets)
        not: {de: Der Unterschied ist zu klein, en: The difference is too small}
      - text:
          de: Die Vorhersagen von B werden mit exp zurückgerechnet
          en: B's predictions are transformed back with exp
        not: {de: exp wird auf R² angewendet, en: exp is applied to R²}
      - text:
          de: Der Score wird danach gegen die wahren Preise neu berechnet
          en: The score is then computed afresh against the true prices
        not: {de: gegen ln(Preis), en: against ln(price)}
    explanation:
      de: >-
        Oft heisst es, ein logarithmiertes Target erhöhe R². Ein höherer Wert auf der Log-Skala
        belegt das nicht, und nach der Rücktransformation ist kein Gewinn garantiert. Schreibe in
        der Prüfung immer dazu, auf welcher Skala ein Score berechnet ist.
      en: >-
        It is often said that a log target raises R². A higher value on the log scale does not show
        that, and no gain is guaranteed after transforming back. In the exam, always say on which
        scale a score was computed.
