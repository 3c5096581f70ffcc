course: regression
topic: assumptions

questions:
  - id: homoscedasticity-interpret
    objective: homoscedasticity
    tags: [written]
    type: open
    minutes: 3
    given:
      findings:
        - pattern: 'funnel'
          seen:
            de: Die Streuung der Residuen wächst mit der Vorhersage (Trichter)
            en: The spread of the residuals grows with the prediction (a funnel)
          misread: {de: Die Residuen steigen im Mittel an, en: The residuals rise on average}
          verdict: {de: Homoskedastizität ist verletzt, en: Homoscedasticity is violated}
          wrong:
            de: Sie ist erfüllt, da die Punkte um 0 liegen
            en: It holds, as the points lie around 0
        - pattern: 'even'
          seen:
            de: Die Residuen streuen überall etwa gleich stark (gleichmässiges Band)
            en: The residuals have about the same spread everywhere (an even band)
          misread: {de: 'nur, dass die Punkte um 0 liegen', en: only that the points lie around 0}
          verdict: {de: Homoskedastizität ist erfüllt, en: Homoscedasticity holds}
          wrong:
            de: Sie ist verletzt, da die Punkte streuen
            en: It is violated, as the points scatter
      finding: pick(findings)
      plot: residual_data(finding.pattern)
    prompt:
      de: |
        {{ plot }}

        Beurteile anhand dieses Residuenplots, ob Homoskedastizität vorliegt, und begründe mit dem,
        was du siehst. Erkläre, welche Folge eine Verletzung dieser Voraussetzung hat.
      en: |
        {{ plot }}

        Judge from this residual plot whether there is homoscedasticity, and give your reason from
        what you see. Explain what follows when this assumption is violated.
    answer:
      de: >-
        {{ finding.seen }}. Verlangt ist eine konstante Streuung, also gilt: {{ finding.verdict }}.
        Bei einer Verletzung stimmen die Standardfehler nicht mehr. Die Signifikanztests, also T und
        Sig., sind dann unzuverlässig.
      en: >-
        {{ finding.seen }}. {{ finding.verdict }}, as the assumption is a constant spread. Under a
        violation, the standard errors are no longer right. The significance tests, that is T and
        Sig., are then unreliable.
    rubric:
      - text: {de: '{{ finding.verdict }}', en: '{{ finding.verdict }}'}
        not: {de: '{{ finding.wrong }}', en: '{{ finding.wrong }}'}
      - text: {de: '{{ finding.seen }}', en: '{{ finding.seen }}'}
        not: {de: '{{ finding.misread }}', en: '{{ finding.misread }}'}
      - text:
          de: Eine Verletzung macht die Tests (Standardfehler, p-Werte) unzuverlässig
          en: A violation makes the tests (standard errors, p-values) unreliable
        not:
          de: Die Gerade lässt sich nicht mehr berechnen
          en: The line can no longer be computed

  - id: homoscedasticity-sketch
    objective: homoscedasticity
    tags: [written, sketch]
    type: open
    sketch: true
    minutes: 3
    given:
      even: residual_data('even')
      funnel: residual_data('funnel')
      study: scenario()
    prompt:
      de: >-
        Ein Modell sagt «{{ study.target.name }}» vorher. Skizziere zwei Residuenplots mit
        beschrifteten Achsen: A mit Homoskedastizität, B mit einer Verletzung dieser Voraussetzung.
      en: >-
        A model predicts "{{ study.target.name }}". Sketch two residual plots with labelled axes: A
        with homoscedasticity, B with this assumption violated.
    answer:
      de: |
        A: ein überall gleich breites Band um 0.

        {{ even }}

        B: ein Trichter. Er darf sich auch nach links öffnen.

        {{ funnel }}
      en: |
        A: a band around 0 that is equally wide everywhere.

        {{ even }}

        B: a funnel. It may also open to the left.

        {{ funnel }}
    rubric:
      - text:
          de: 'Achsen: das Residuum gegen die (vorhergesagte) AV oder einen Prädiktor'
          en: 'Axes: the residual against the (predicted) DV or a predictor'
        not:
          de: y gegen x, also ein gewöhnlicher Scatterplot
          en: y against x, which is an ordinary scatter plot
      - text:
          de: 'A: ein etwa gleich breites Band um 0'
          en: 'A: a band of about constant width around 0'
        not: {de: alle Punkte auf der Nulllinie, en: all points on the zero line}
      - text:
          de: 'B: Die Breite der Streuung ändert sich, etwa als Trichter'
          en: 'B: The width of the spread changes, as in a funnel'
        not: {de: ein gleich breiter Bogen, en: an arc of constant width}
    explanation:
      de: >-
        Das Modul prüft die Streuung entlang der abhängigen Variable. Richtig ist die Vorhersage ŷ,
        denn mit dem beobachteten y korrelieren die Residuen auch in einem korrekten Modell.
        Schreibe in der Prüfung «vorhergesagte Werte der AV» an die Achse.
      en: >-
        The module checks the spread along the dependent variable. The right choice is the
        prediction ŷ, since residuals correlate with the observed y even in a correct model. In the
        exam, label the axis "predicted values of the DV".

  - id: outliers-sketch
    objective: outliers
    tags: [written, sketch]
    reserved: true
    type: open
    sketch: true
    minutes: 3
    given:
      b: pick([-2, 2])
      x: range(1, 10)
      y: 20 + b * (x - 5.5) + uniform(-1, 1, size=10)
      far_y: 20 - 5 * b
      all_x: concat(x, 16)
      all_y: concat(y, far_y)
      trend: text('steigenden', 'rising') if b > 0 else text('fallenden', 'falling')
      side: text('unter', 'below') if b > 0 else text('über', 'above')
      other_side: text('über', 'above') if b > 0 else text('unter', 'below')
      kinds: concat(repeat(text('Daten', 'Data'), 10), text('Ausreisser', 'Outlier'))
      before: scatter_plot(x, y, line=true)
      after: scatter_plot(all_x, all_y, line=true, groups=kinds)
    prompt:
      de: >-
        Skizziere zehn Punkte eng um eine Regressionsgerade mit einem {{ trend }} Trend. Ergänze
        einen Ausreisser mit hoher Leverage, der die Gerade deutlich flacher macht, und zeichne die
        neue Gerade ein.
      en: >-
        Sketch ten points close to a regression line with a {{ trend }} trend. Add one outlier with
        high leverage that makes the line clearly flatter, and draw the new line.
    answer:
      de: |
        Ohne Ausreisser ist b = {{ fixed(slope(x, y), 1) }}:

        {{ before }}

        Ein Punkt weit rechts und weit {{ side }} dem Trend zieht die Gerade zu sich, bis
        b = {{ fixed(slope(all_x, all_y), 1) }}. Ebenso wirkt einer weit links und {{ other_side }}
        dem Trend.

        {{ after }}
      en: |
        Without the outlier, b = {{ fixed(slope(x, y), 1) }}:

        {{ before }}

        A point far to the right and far {{ side }} the trend pulls the line towards itself, to
        b = {{ fixed(slope(all_x, all_y), 1) }}. One far to the left and {{ other_side }} the trend
        does the same.

        {{ after }}
    rubric:
      - text:
          de: Der Ausreisser liegt in x-Richtung weit aussen
          en: The outlier lies far out in the x direction
        not: {de: in der Mitte der x-Werte, en: in the middle of the x values}
      - text:
          de: Er liegt rechts {{ side }} oder links {{ other_side }} dem Trend
          en: It lies {{ side }} the trend on the right, or {{ other_side }} it on the left
        not: {de: auf der Verlängerung der alten Geraden, en: on the extension of the old line}
      - text:
          de: Die neue Gerade ist zum Ausreisser hin gekippt
          en: The new line is tilted towards the outlier
        not: {de: nur parallel verschoben, en: only shifted in parallel}

  - id: multicollinearity-explain
    objective: multicollinearity
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    given:
      study: scenario(['house', 'salary', 'car', 'disease'])
      twins: "study.predictors[1:3] if study.id == 'disease' else study.predictors[0:2]"
      r: fixed(uniform(0.91, 0.97, step=0.01), 2)
    prompt:
      de: |
        In einer Regression für «{{ study.target.name }}» korrelieren die Prädiktoren
        «{{ twins[0].name }}» und «{{ twins[1].name }}» mit r = {{ r }}. Jeder allein ist
        signifikant, im gemeinsamen Modell ist es keiner.

        Benenne das Problem, erkläre damit den Befund, und schlage eine Abhilfe vor.
      en: |
        In a regression for "{{ study.target.name }}", the predictors "{{ twins[0].name }}" and
        "{{ twins[1].name }}" correlate at r = {{ r }}. Each is significant on its own, but neither
        is in the joint model.

        Name the problem, use it to explain this finding, and suggest a remedy.
    answer:
      de: >-
        Das ist Multikollinearität: r = {{ r }} liegt über der Faustregel von 0,8. Die beiden
        Prädiktoren tragen fast dieselbe Information, sodass das Modell ihre Beiträge kaum trennen
        kann. Die einzelnen Gewichte werden unsicher und sind darum nicht mehr signifikant. Ich
        würde einen der beiden weglassen oder Ridge verwenden.
      en: >-
        This is multicollinearity: r = {{ r }} is above the rule of thumb of 0.8. The two predictors
        carry almost the same information, so the model can hardly tell their contributions apart.
        The single coefficients become uncertain, and so are no longer significant. I would leave
        one of the two out, or use Ridge.
    rubric:
      - text: {de: Das Problem heisst Multikollinearität, en: The problem is multicollinearity}
        not: {de: Heteroskedastizität oder Overfitting, en: heteroscedasticity or overfitting}
      - text:
          de: Die Beiträge der beiden lassen sich kaum trennen (unsichere Gewichte)
          en: Their contributions can hardly be told apart (uncertain coefficients)
        not: {de: Beide haben mit der AV nichts zu tun, en: Neither has anything to do with the DV}
      - text:
          de: >-
            Eine Abhilfe, etwa: einen weglassen, beide zusammenfassen, Ridge oder Lasso, mehr Daten
          en: 'A remedy, such as: drop one, combine them, Ridge or Lasso, more data'
        not:
          de: beide weglassen, oder nur standardisieren
          en: drop both, or merely standardise

  - id: nonlinearity-sketch
    objective: nonlinearity
    tags: [written, sketch]
    type: open
    sketch: true
    minutes: 3
    given:
      peak: integers(44, 48)
      age: range(20, 70, step=2)
      income: 95 - 0.06 * (age - peak)^2 + uniform(-3, 3, size=26)
      plot: >-
        scatter_plot(age, income, line=true, x_label=text('Alter', 'Age'), y_label=text('Einkommen',
        'Income'))
    prompt:
      de: >-
        Das Einkommen steigt ab 20 Jahren an, ist mit etwa {{ peak }} Jahren am höchsten und sinkt
        dann bis 70 wieder. Skizziere die Daten mit der Geraden einer einfachen linearen Regression.
        Markiere, wo die Gerade das Einkommen überschätzt und wo sie es unterschätzt.
      en: >-
        Income rises from the age of 20, peaks at about {{ peak }}, and then falls again until 70.
        Sketch the data with the line of a simple linear regression. Mark where the line
        overestimates income and where it underestimates it.
    answer:
      de: |
        {{ plot }}

        Die Gerade kann dem Bogen nicht folgen. Bei den Jüngsten und den Ältesten liegt sie über den
        Punkten und überschätzt das Einkommen. Im mittleren Alter liegt sie darunter und
        unterschätzt es.
      en: |
        {{ plot }}

        The line cannot follow the arc. For the youngest and the oldest it lies above the points and
        overestimates income. In middle age it lies below them and underestimates it.
    rubric:
      - text:
          de: Eine Gerade läuft quer durch einen Bogen aus Punkten
          en: A straight line cuts across an arc of points
        not: {de: Die Regressionslinie folgt dem Bogen, en: The regression line follows the arc}
      - text: {de: Überschätzt wird an beiden Enden, en: It overestimates at both ends}
        not: {de: in der Mitte, en: in the middle}
      - text: {de: Unterschätzt wird im mittleren Alter, en: It underestimates in middle age}
        not: {de: an den Enden, en: at the ends}

  - id: over-underfit-diagnose
    objective: over-underfit
    tags: [written]
    type: open
    minutes: 3
    given:
      over: fixed([uniform(0.95, 0.99, step=0.01), uniform(0.35, 0.5, step=0.01)], 2)
      low: uniform(0.24, 0.33, step=0.01)
      under: fixed([low, low - uniform(0.01, 0.03, step=0.01)], 2)
      high: uniform(0.8, 0.86, step=0.01)
      good: fixed([high, high - uniform(0.01, 0.03, step=0.01)], 2)
      order: shuffle([0, 1, 2])
      names: ['A', 'B', 'C']
      kinds: [over, under, good]
      scores: >-
        row_table([text('Modell', 'Model'), 'R² Training', 'R² Test'], [concat(names[i],
        kinds[order[i]]) for i in range(0, 2)])
      overfit: names[position(order, 0)]
      underfit: names[position(order, 1)]
    prompt:
      de: |
        Drei Modelle auf denselben Daten:

        {{ scores }}

        Welches zeigt Overfitting, welches Underfitting? Begründe mit den Zahlen, und nenne je eine
        Gegenmassnahme.
      en: |
        Three models on the same data:

        {{ scores }}

        Which shows overfitting, and which underfitting? Justify this from the figures, and give one
        remedy for each.
    answer:
      de: >-
        Modell {{ overfit }} zeigt Overfitting: Im Training ist es fast perfekt ({{ over[0] }}), auf
        neuen Daten viel schlechter ({{ over[1] }}). Es hat das Rauschen mitgelernt. Dagegen helfen
        Regularisierung, weniger Features oder mehr Daten. Modell {{ underfit }} zeigt Underfitting:
        Es ist schon im Training schlecht ({{ under[0] }}) und im Test ebenso ({{ under[1] }}). Es
        ist zu einfach und braucht mehr Flexibilität oder bessere Features.
      en: >-
        Model {{ overfit }} overfits: it is almost perfect in training ({{ over[0] }}) and much
        worse on new data ({{ over[1] }}). It has learnt the noise. Regularisation, fewer features
        or more data help. Model {{ underfit }} underfits: it is poor even in training
        ({{ under[0] }}), and in the test too ({{ under[1] }}). It is too simple, and needs more
        flexibility or better features.
    rubric:
      - text:
          de: Overfitting bei {{ overfit }}, weil es im Training viel besser ist als im Test
          en: '{{ overfit }} overfits, because it is much better in training than in the test'
        not: {de: 'nur: Sein R² im Training ist hoch', en: 'only: its training R² is high'}
      - text:
          de: 'Gegen Overfitting etwa: Regularisierung, einfacheres Modell, mehr Daten'
          en: 'Against overfitting, for example: regularisation, a simpler model, more data'
        not: {de: mehr Features, en: more features}
        points: 0.5
      - text:
          de: Underfitting bei {{ underfit }}, weil es in Training und Test schlecht ist
          en: '{{ underfit }} underfits, because it is poor in both training and test'
        not:
          de: 'nur: Seine beiden Werte liegen nahe beieinander'
          en: 'only: its two scores are close'
      - text:
          de: 'Gegen Underfitting etwa: flexibleres Modell, bessere Features, kleineres λ'
          en: >-
            Against underfitting, for example: a more flexible model, better features, a smaller λ
        not: {de: stärker regularisieren, en: stronger regularisation}
        points: 0.5

  - id: over-underfit-sketch
    objective: over-underfit
    tags: [written, sketch]
    type: open
    sketch: true
    minutes: 3
    given:
      x: range(1, 10, step=0.5)
      train: 1 + 8 * exp(-0.4 * x)
      test: train + 0.4 + 0.05 * x^2
      plot: >-
        line_plot(x, [train, test], ['Training', 'Test'], x_label=text('Komplexität', 'Complexity'),
        y_label=text('Fehler', 'Error'))
    prompt:
      de: >-
        Skizziere in einem Diagramm den typischen Verlauf von Trainingsfehler und Testfehler, wenn
        ein Modell immer komplexer wird. Markiere die Bereiche von Underfitting und Overfitting und
        die beste Komplexität.
      en: >-
        In one chart, sketch how the training error and the test error typically behave as a model
        gets more and more complex. Mark the regions of underfitting and overfitting, and the best
        complexity.
    answer:
      de: |
        {{ plot }}

        Links sind beide Fehler hoch: Underfitting. Rechts sinkt der Trainingsfehler weiter, während
        der Testfehler steigt: Overfitting. Am besten ist das Minimum des Testfehlers, hier bei
        etwa {{ x[argmin(test)] }}.
      en: |
        {{ plot }}

        On the left, both errors are high: underfitting. On the right, the training error keeps
        falling while the test error rises: overfitting. The best complexity is at the minimum of
        the test error, here at about {{ x[argmin(test)] }}.
    rubric:
      - text: {de: Der Trainingsfehler sinkt durchgehend, en: The training error falls throughout}
        not: {de: Er steigt rechts wieder an, en: It rises again on the right}
      - text:
          de: Der Testfehler sinkt zuerst und steigt dann wieder
          en: The test error first falls and then rises again
        not: {de: Er sinkt durchgehend, en: It falls throughout}
      - text:
          de: Underfitting liegt bei geringer, Overfitting bei hoher Komplexität
          en: Underfitting is at low complexity, overfitting at high
        not: {de: umgekehrt, en: the other way round}
        points: 0.5
      - text:
          de: Die beste Komplexität liegt beim Minimum des Testfehlers
          en: The best complexity is at the minimum of the test error
        not: {de: beim kleinsten Trainingsfehler, en: at the least training error}
        points: 0.5

  - id: data-choice-claim
    objective: data-choice
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    given:
      surveys:
        - target: {de: den Lohn, en: pay}
          who:
            de: Gutverdienende haben ihren Lohn nicht angegeben
            en: high earners did not state their pay
        - target: {de: die Kundenzufriedenheit, en: customer satisfaction}
          who:
            de: sehr Zufriedene haben die Frage nach der Zufriedenheit übersprungen
            en: very satisfied customers skipped the question on satisfaction
        - target: {de: den Alkoholkonsum, en: alcohol consumption}
          who:
            de: Personen, die viel trinken, haben keine Menge angegeben
            en: heavy drinkers did not state an amount
      survey: pick(surveys)
      n: integers(2000, 6000, step=500)
      share: integers(20, 35, step=5)
    prompt:
      de: |
        Eine Regression soll {{ survey.target }} vorhersagen. Bei {{ share }} % der {{ n }}
        Befragten fehlt der Wert, denn vor allem {{ survey.who }}. Ein Kollege sagt: «Wir
        löschen diese Zeilen. Es bleiben genug übrig, also schadet das nicht.»

        Erkläre, warum die Zahl der übrigen Zeilen das Problem nicht löst. In welche Richtung werden
        die Vorhersagen wohl falsch?
      en: |
        A regression is to predict {{ survey.target }}. The value is missing for {{ share }}% of the
        {{ n }} respondents, mainly because {{ survey.who }}. A colleague says: "We delete those
        rows. Enough are left, so it does no harm."

        Explain why the number of rows left does not solve the problem. In which direction will the
        predictions probably be off?
    answer:
      de: >-
        Die Werte fehlen nicht zufällig, sondern vor allem dort, wo sie hoch wären. Die übrigen
        {{ n * (100 - share) / 100 }} Zeilen sind darum nicht repräsentativ, und eine solche
        Verzerrung verschwindet auch mit vielen Daten nicht. Das Modell sieht zu wenige hohe Werte
        und wird {{ survey.target }} im Mittel unterschätzen.
      en: >-
        The values are not missing at random, but mainly where they would be high. So the remaining
        {{ n * (100 - share) / 100 }} rows are not representative, and such a bias does not go away
        with plenty of data. The model sees too few high values, and on average it will
        underestimate {{ survey.target }}.
    rubric:
      - text:
          de: Die Werte fehlen systematisch (der Rest ist nicht repräsentativ)
          en: The values are missing systematically (the rest is not representative)
        not: {de: 'nur: Die Stichprobe wird kleiner', en: 'only: the sample gets smaller'}
        points: 1.5
      - text: {de: Die Vorhersagen fallen zu tief aus, en: The predictions come out too low}
        not: {de: 'zu hoch, oder bloss ungenauer', en: 'too high, or merely less precise'}
        points: 1.5

  - id: causality-claim
    objective: causality
    tags: [written]
    type: open
    minutes: 3
    given:
      stories:
        - finding:
            de: Je mehr Feuerwehrleute bei einem Brand im Einsatz sind, desto höher ist der Schaden
            en: The more firefighters attend a fire, the greater the damage
          advice:
            de: Schickt weniger Leute, dann sinkt der Schaden
            en: Send fewer people, and the damage will fall
          third: {de: die Grösse des Brands, en: the size of the fire}
          how:
            de: Zu grossen Bränden rücken mehr Leute aus, und grosse Brände richten mehr Schaden an
            en: Large fires draw more firefighters, and large fires do more damage
        - finding:
            de: Je grösser die Schuhe eines Schulkinds sind, desto besser liest es
            en: The larger a schoolchild's shoes, the better the child reads
          advice:
            de: Kauft grössere Schuhe, dann lesen die Kinder besser
            en: Buy larger shoes, and children will read better
          third: {de: das Alter, en: age}
          how:
            de: Ältere Kinder haben grössere Füsse, und sie haben länger lesen geübt
            en: Older children have larger feet, and they have had more practice at reading
        - finding:
            de: Je mehr Sonnencreme an einem Tag verkauft wird, desto mehr Badeunfälle gibt es
            en: The more sun cream is sold on a day, the more swimming accidents there are
          advice:
            de: Verkauft weniger Sonnencreme, dann gibt es weniger Unfälle
            en: Sell less sun cream, and there will be fewer accidents
          third: {de: das Wetter, en: the weather}
          how:
            de: An heissen Tagen wird mehr Sonnencreme gekauft, und es baden mehr Leute
            en: On hot days more sun cream is bought, and more people swim
        - finding:
            de: Je mehr Bars eine Gemeinde hat, desto mehr Kinder werden dort geboren
            en: The more bars a town has, the more children are born there
          advice:
            de: Eröffnet Bars, dann gibt es mehr Geburten
            en: Open bars, and there will be more births
          third: {de: die Einwohnerzahl, en: the size of the population}
          how:
            de: Wo mehr Menschen leben, gibt es mehr Bars und auch mehr Geburten
            en: Where more people live, there are more bars and also more births
      story: pick(stories)
    prompt:
      de: |
        Eine Regression zeigt: {{ story.finding }} (p < 0,001). Jemand folgert:
        «{{ story.advice }}.»

        Benenne den Denkfehler. Nenne eine plausible Drittvariable, und erkläre, wie sie den
        Zusammenhang erzeugt.
      en: |
        A regression gives this finding (p < 0.001): {{ story.finding }}. Someone concludes:
        "{{ story.advice }}."

        Name the error in reasoning. Give a plausible third variable, and explain how it produces
        the association.
    answer:
      de: >-
        Hier wird von einem Zusammenhang auf eine Ursache geschlossen. Das belegt die Regression
        nicht, auch nicht mit einem kleinen p. Eine Drittvariable ist
        {{ story.third }}: {{ story.how }}. So steigen beide Grössen gemeinsam, ohne dass die eine
        die andere verursachen muss.
      en: >-
        This infers a cause from an association. The regression does not show that, even with a
        small p. One third variable is {{ story.third }}. {{ story.how }}. So both quantities rise
        together, without one having to cause the other.
    rubric:
      - text:
          de: Ein Zusammenhang beweist keine Ursache
          en: An association does not prove a cause
        not: {de: Der Zusammenhang ist blosser Zufall, en: The association is mere chance}
      - text:
          de: Eine plausible Drittvariable, etwa {{ story.third }}
          en: A plausible third variable, such as {{ story.third }}
        not: {de: nur «andere Faktoren», en: just "other factors"}
      - text:
          de: Die Drittvariable wirkt auf beide Grössen
          en: The third variable acts on both quantities
        not: {de: Sie wirkt nur auf eine der beiden, en: It acts on only one of them}

  - id: interpretability-justify
    objective: interpretability
    tags: [written]
    type: open
    minutes: 3
    given:
      uses:
        - task:
            de: Eine Bank muss jedem Kunden begründen können, wie seine Kreditlimite zustande kommt
            en: A bank must be able to tell each customer how their credit limit comes about
          simple: true
        - task:
            de: Ein Steueramt muss jeden geschätzten Hauswert vor Gericht begründen können
            en: A tax office must be able to defend each estimated house value in court
          simple: true
        - task:
            de: >-
              Ein Windpark sagt seine Produktion automatisch vorher. Jeder Fehler kostet Geld, und
              niemand fragt nach Gründen
            en: >-
              A wind farm predicts its output automatically. Every error costs money, and nobody
              asks for reasons
          simple: false
        - task:
            de: >-
              Eine Bäckereikette plant ihre Mengen automatisch. Jeder Fehler kostet Geld, und
              niemand fragt nach Gründen
            en: >-
              A bakery chain plans its quantities automatically. Every error costs money, and nobody
              asks for reasons
          simple: false
      job: pick(uses)
      linear: fixed(uniform(0.7, 0.78, step=0.01), 2)
      complex: fixed(linear + (0.02 if job.simple else 0.12), 2)
      choice: >-
        text('die lineare Regression', 'the linear regression') if job.simple else text('das
        komplexe Modell', 'the complex model')
      other: >-
        text('das komplexe Modell', 'the complex model') if job.simple else text('die lineare
        Regression', 'the linear regression')
      explain:
        de: Hier müssen sich die Vorhersagen begründen lassen
        en: Here the predictions have to be explained
      predict_well:
        de: Hier zählt nur die Genauigkeit der Vorhersage
        en: Here only the quality of the predictions counts
      reason: explain if job.simple else predict_well
    prompt:
      de: |
        {{ job.task }}. Auf Testdaten erreicht eine lineare Regression R² = {{ linear }}, ein sehr
        komplexes Modell R² = {{ complex }}.

        Beschreibe den Zielkonflikt zwischen den beiden Modellen. Wähle eines, und begründe die Wahl
        mit dem Einsatzzweck.
      en: |
        {{ job.task }}. On test data, a linear regression reaches R² = {{ linear }} and a very
        complex model R² = {{ complex }}.

        Describe the trade-off between the two models. Choose one, and justify the choice by what it
        is used for.
    answer:
      de: >-
        Das komplexe Modell sagt besser vorher ({{ complex }} gegenüber {{ linear }}), ist aber
        schwer zu erklären. Bei der linearen Regression zeigt jedes Gewicht, was ein Prädiktor
        beiträgt. {{ reason }}. Darum wähle ich {{ choice }}.
      en: >-
        The complex model predicts better ({{ complex }} against {{ linear }}), but is hard to
        explain. In the linear regression, each coefficient shows what a predictor
        contributes. {{ reason }}. So I choose {{ choice }}.
    rubric:
      - text:
          de: 'Zielkonflikt: bessere Vorhersage gegen bessere Erklärbarkeit'
          en: 'Trade-off: better predictions against easier explanation'
        not: {de: Das komplexe Modell zeigt hier Overfitting, en: The complex model overfits here}
      - text: {de: 'Wahl: {{ choice }}', en: 'Choice: {{ choice }}'}
        not: {de: '{{ other }}', en: '{{ other }}'}
      - text: {de: '{{ reason }}', en: '{{ reason }}'}
        not:
          de: eine Regel ohne Bezug zum Einsatzzweck
          en: a rule that ignores what the model is for
