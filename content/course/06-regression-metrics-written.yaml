course: regression
topic: regression-metrics

setups:
  forecast:
    given:
      stories:
        - what: {de: Monatsmieten, en: monthly rents}
          unit: CHF
          size: integers(90, 180, step=10)
        - what: {de: Lieferzeiten, en: delivery times}
          unit: min
          size: integers(4, 9)
        - what: {de: den Tagesverbrauch an Strom, en: daily electricity use}
          unit: kWh
          size: integers(12, 30, step=2)
        - what: {de: Erntemengen, en: harvests}
          unit: kg
          size: integers(20, 60, step=5)
      story: pick(stories)
      unit: story.unit
      size: story.size

questions:
  - id: mae-interpret
    objective: mae
    tags: [written]
    type: open
    minutes: 3
    use: forecast
    prompt:
      de: |
        Ein Modell sagt {{ story.what }} in {{ unit }} vorher. Auf den Testdaten ist der
        MAE {{ size }}.

        Interpretiere den Wert mit seiner Einheit. Erkläre, ob du daraus ablesen kannst, (a) ob das
        Modell eher zu hoch oder zu tief schätzt und (b) wie gross der grösste Fehler ist.
      en: |
        A model predicts {{ story.what }} in {{ unit }}. On the test data, the MAE is {{ size }}.

        Interpret this value with its unit. Explain whether it tells you (a) if the model tends to
        be too high or too low, and (b) how large the largest error is.
    answer:
      de: >-
        Die Vorhersagen weichen im Mittel um {{ size }} {{ unit }} vom wahren Wert ab. (a) Die
        Richtung sehe ich nicht, denn der MAE mittelt die Beträge der Fehler, ohne Vorzeichen. (b)
        Den grössten Fehler auch nicht: Der MAE ist ein Durchschnitt, einzelne Fehler können viel
        grösser sein.
      en: >-
        On average, the predictions are {{ size }} {{ unit }} away from the true value. (a) It does
        not show the direction, since the MAE averages the absolute errors, without their signs. (b)
        Nor does it show the largest error: the MAE is an average, and single errors can be much
        larger.
    rubric:
      - text:
          de: Die Vorhersagen liegen im Mittel um {{ size }} {{ unit }} daneben
          en: On average, the predictions are off by {{ size }} {{ unit }}
        not:
          de: um {{ size }} %, oder jede um genau so viel
          en: by {{ size }}%, or each by exactly that much
      - text:
          de: (a) Nein, weil Beträge die Vorzeichen verbergen
          en: (a) No, because absolute values hide the signs
        not:
          de: Der MAE ist positiv, also schätzt es zu hoch
          en: The MAE is positive, so the model is too high
      - text:
          de: (b) Nein, weil ein Mittelwert einzelne grosse Fehler verbirgt
          en: (b) No, because a mean hides single large errors
        not:
          de: Kein Fehler ist grösser als {{ size }}
          en: No error is larger than {{ size }}

  - id: mse-claim
    objective: mse
    tags: [written]
    type: open
    minutes: 3
    use: forecast
    prompt:
      de: |
        Ein Modell sagt {{ story.what }} in {{ unit }} vorher, der MSE ist {{ size^2 }}. Im Bericht
        steht: «Das Modell liegt typischerweise um {{ size^2 }} {{ unit }} daneben.»

        Erkläre den Fehler. Welche Kennzahl lässt sich aus dem MSE berechnen und so lesen, und wie
        gross ist sie?
      en: |
        A model predicts {{ story.what }} in {{ unit }}, and its MSE is {{ size^2 }}. The report
        says: "The model is typically off by {{ size^2 }} {{ unit }}."

        Explain the mistake. Which metric can be computed from the MSE and read in this way, and how
        large is it?
    answer:
      de: >-
        Der MSE mittelt die quadrierten Fehler. Seine Einheit ist darum {{ unit }}², und er lässt
        sich nicht als Abweichung in {{ unit }} lesen. Die Wurzel daraus, der RMSE, hat wieder die
        Einheit des Targets: $\sqrt{{{ size^2 }}} = {{ size }}$. Der typische Fehler ist also etwa
        {{ size }} {{ unit }}, wobei grosse Fehler stärker zählen.
      en: >-
        The MSE averages the squared errors. So its unit is {{ unit }}², and it cannot be read as a
        deviation in {{ unit }}. Its root, the RMSE, has the target's unit again:
        $\sqrt{{{ size^2 }}} = {{ size }}$. So the typical error is about {{ size }} {{ unit }},
        with large errors counting more.
    rubric:
      - text:
          de: Der MSE ist quadriert, er hat nicht die Einheit {{ unit }}
          en: The MSE is squared, so its unit is not {{ unit }}
        not: {de: Der MSE ist eine Summe oder ein Prozentwert, en: The MSE is a sum or a percentage}
      - text:
          de: Passend ist der RMSE, die Wurzel des MSE
          en: The RMSE fits, which is the root of the MSE
        not: {de: Die Wurzel des MSE ist der MAE, en: The root of the MSE is the MAE}
      - text: {de: 'Er beträgt {{ size }} {{ unit }}', en: 'It is {{ size }} {{ unit }}'}
        not: {de: '{{ size^2 / 2 }}, die Hälfte', en: '{{ size^2 / 2 }}, which is half'}

  - id: mse-sketch
    objective: mse
    tags: [written, sketch]
    type: open
    sketch: true
    minutes: 3
    given:
      reach: integers(2, 4)
      errors: range(-reach, reach, step=0.125)
      plot: >-
        line_plot(errors, [abs(errors), errors^2], ['MAE', 'MSE'], x_label=text('Fehler e', 'Error
        e'), y_label=text('Beitrag', 'Contribution'))
    prompt:
      de: >-
        Skizziere in einem Diagramm, wie viel ein einzelner Fehler e zur Summe im MAE und zur Summe
        im MSE beiträgt, für e von −{{ reach }} bis {{ reach }}. Beschrifte beide Kurven und ihre
        Werte bei e = {{ reach }}.
      en: >-
        In one chart, sketch how much a single error e adds to the sum in the MAE and to the sum in
        the MSE, for e from −{{ reach }} to {{ reach }}. Label both curves, and their values at
        e = {{ reach }}.
    answer:
      de: |
        {{ plot }}

        Der Betrag ergibt ein V, das Quadrat eine Parabel. Sie schneiden sich bei 0 und ±1. Bei
        e = {{ reach }} zählt der Fehler im MAE {{ reach }}, im MSE {{ reach^2 }}: Der MSE bestraft
        grosse Fehler stärker.
      en: |
        {{ plot }}

        The absolute value gives a V, and the square a parabola. They meet at 0 and ±1. At
        e = {{ reach }}, the error counts {{ reach }} in the MAE and {{ reach^2 }} in the MSE: the
        MSE punishes large errors more.
    rubric:
      - text: {de: 'MAE: ein V mit der Spitze bei 0', en: 'MAE: a V with its tip at 0'}
        not:
          de: eine Gerade, die links negativ wird
          en: a straight line that turns negative on the left
      - text:
          de: 'MSE: eine Parabel mit dem Scheitel bei 0'
          en: 'MSE: a parabola with its vertex at 0'
        not: {de: ein steileres V, en: a steeper V}
      - text:
          de: 'Bei e = {{ reach }} liegt der MSE-Beitrag höher: {{ reach^2 }} gegenüber {{ reach }}'
          en: 'At e = {{ reach }}, the MSE curve is higher: {{ reach^2 }} against {{ reach }}'
        not: {de: Beide sind dort gleich, en: Both are equal there}

  - id: rmse-interpret-gap
    objective: rmse
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    use: forecast
    given:
      root: round(size * uniform(2.4, 3.2))
    prompt:
      de: |
        Ein Modell sagt {{ story.what }} vorher. Auf 500 Testfällen ist MAE = {{ size }} {{ unit }}
        und RMSE = {{ root }} {{ unit }}.

        Erkläre, warum die beiden Kennzahlen so weit auseinanderliegen können. Was verrät das über
        die Fehler, und was prüfst du als Nächstes?
      en: |
        A model predicts {{ story.what }}. On 500 test cases, MAE = {{ size }} {{ unit }} and
        RMSE = {{ root }} {{ unit }}.

        Explain why the two metrics can be so far apart. What does this reveal about the errors, and
        what do you check next?
    answer:
      de: >-
        Der RMSE quadriert die Fehler vor dem Mitteln, sodass grosse Fehler viel stärker zählen als
        im MAE. Wären alle Fehler gleich gross, wären beide Kennzahlen gleich. {{ root }} gegenüber
        {{ size }} heisst also: Die meisten Fehler sind eher klein, einige wenige aber sehr gross.
        Ich sehe mir die Fälle mit den grössten Residuen an und prüfe, ob es Datenfehler oder
        Sonderfälle sind.
      en: >-
        The RMSE squares the errors before averaging, so large errors count far more than in the
        MAE. If all errors were the same size, the two metrics would be equal. So {{ root }} against
        {{ size }} means that most errors are rather small, but a few are very large. I look at the
        cases with the largest residuals, and check whether they are data errors or special cases.
    rubric:
      - text:
          de: Der RMSE gewichtet grosse Fehler stärker (er quadriert)
          en: The RMSE gives large errors more weight (it squares them)
        not: {de: Die Kennzahlen haben verschiedene Einheiten, en: The metrics have different units}
      - text:
          de: Es gibt einzelne sehr grosse Fehler (Ausreisser)
          en: There are some very large errors (outliers)
        not:
          de: Alle Vorhersagen sind gleichmässig zu hoch
          en: All predictions are evenly too high
      - text:
          de: 'Nächster Schritt: die grossen Fehler suchen und ansehen, etwa im Residuenplot'
          en: 'Next step: find and inspect the large errors, as in a residual plot'
        not: {de: sie ungeprüft löschen, en: delete them unchecked}

  - id: metric-choice-justify
    objective: metric-choice
    tags: [written]
    type: open
    minutes: 3
    given:
      costly:
        - de: >-
            Ein Netzbetreiber sagt die Stromlast vorher. Kleine Fehler gleicht er leicht aus, ein
            einziger grosser kann zu einem Ausfall führen.
          en: >-
            A grid operator predicts the load. Small errors are easy to balance, but a single large
            one can cause a blackout.
        - de: >-
            Ein Spital sagt den Bedarf an Blutkonserven vorher. Kleine Fehler sind harmlos, ein
            einziger grosser ist gefährlich.
          en: >-
            A hospital predicts its need for donated blood. Small errors are harmless, but a single
            large one is dangerous.
      even:
        - de: >-
            Ein Kurierdienst sagt Lieferzeiten vorher. Jede Minute Abweichung kostet gleich viel,
            und ein paar extreme Messfehler sollen die Bewertung nicht beherrschen.
          en: >-
            A courier predicts delivery times. Every minute of error costs the same, and a few
            extreme recording errors should not dominate the evaluation.
        - de: >-
            Ein Portal schätzt Mieten und will die übliche Abweichung ausweisen. Ein paar
            Luxuswohnungen mit riesigen Fehlern sollen die Zahl nicht beherrschen.
          en: >-
            A portal estimates rents and wants to state the usual deviation. A few luxury flats with
            huge errors should not dominate the figure.
      metrics:
        - name: 'RMSE'
          other: 'MAE'
          story: pick(costly)
          does:
            de: Der RMSE gewichtet grosse Fehler stärker (er quadriert)
            en: The RMSE gives large errors more weight (it squares them)
          wrong: {de: Der RMSE ist robust gegen Ausreisser, en: The RMSE is robust to outliers}
          need:
            de: Hier sind gerade die grossen Fehler besonders schlimm
            en: Here it is the large errors that do most harm
          rival:
            de: >-
              Der MAE unterscheidet nicht zwischen vielen kleinen Fehlern und einem grossen mit
              derselben Summe
            en: The MAE does not tell many small errors from one large one with the same total
        - name: 'MAE'
          other: 'RMSE'
          story: pick(even)
          does:
            de: Der MAE gibt grossen Fehlern kein zusätzliches Gewicht (er quadriert nicht)
            en: The MAE gives large errors no extra weight (it does not square them)
          wrong: {de: Der MAE lässt Ausreisser weg, en: The MAE leaves outliers out}
          need:
            de: Hier soll jeder Fehler nur nach seiner Grösse zählen (Ausreisser dominieren nicht)
            en: Here each error should count only by its size (outliers do not dominate)
          rival:
            de: Der RMSE würde die Ausreisser durch das Quadrieren betonen
            en: The RMSE would stress the outliers, by squaring
      metric: pick(metrics)
    prompt:
      de: |
        {{ metric.story }}

        Bewertest du die Modelle mit dem MAE oder dem RMSE? Begründe damit, wie die Kennzahl Fehler
        gewichtet und warum das zu diesem Fall passt.
      en: |
        {{ metric.story }}

        Do you judge the models by the MAE or the RMSE? Justify this by how the metric weights
        errors, and why that suits this case.
    answer:
      de: Ich wähle den {{ metric.name }}. {{ metric.does }}. {{ metric.need }}. {{ metric.rival }}.
      en: I choose the {{ metric.name }}. {{ metric.does }}. {{ metric.need }}. {{ metric.rival }}.
    rubric:
      - text: {de: 'Wahl: {{ metric.name }}', en: 'Choice: {{ metric.name }}'}
        not: {de: '{{ metric.other }}', en: '{{ metric.other }}'}
      - text: {de: '{{ metric.does }}', en: '{{ metric.does }}'}
        not: {de: '{{ metric.wrong }}', en: '{{ metric.wrong }}'}
      - text: {de: '{{ metric.need }}', en: '{{ metric.need }}'}
        not:
          de: nur «hat die Einheit des Targets», denn das gilt für beide
          en: just "it has the target's unit", which holds for both
    explanation:
      de: >-
        Im Modul heisst es, der MAE bestrafe grosse Fehler wie kleine. Genau genommen zählt ein
        doppelt so grosser Fehler doppelt, im MSE vierfach. Schreibe in der Prüfung: «Der MAE ist
        weniger empfindlich auf Ausreisser als der RMSE.»
      en: >-
        The module says that the MAE punishes large errors like small ones. Strictly, an error twice
        as large counts double, and fourfold in the MSE. In the exam, write: "The MAE is less
        sensitive to outliers than the RMSE."

  - id: r2-interpret
    objective: r2
    tags: [written]
    type: open
    minutes: 3
    given:
      study: scenario()
      share: integers(55, 85)
      score: fixed(share / 100, 2)
    prompt:
      de: |
        Eine Regression für «{{ study.target.name }}» erreicht auf den Testdaten R² = {{ score }}.

        Interpretiere diesen Wert. Erkläre zum Vergleich, was R² = 1 und was R² = 0 bedeuten würde.
      en: |
        A regression for "{{ study.target.name }}" reaches R² = {{ score }} on the test data.

        Interpret this value. For comparison, explain what R² = 1 and R² = 0 would mean.
    answer:
      de: >-
        Das Modell erklärt {{ share }} % der Streuung (Varianz) von «{{ study.target.name }}» in den
        Testdaten; {{ 100 - share }} % bleiben unerklärt. Bei R² = 1 träfe jede Vorhersage genau den
        wahren Wert. Bei R² = 0 wäre das Modell nur so gut, wie wenn man immer den Mittelwert
        vorhersagt.
      en: >-
        The model explains {{ share }}% of the variance of "{{ study.target.name }}" in the test
        data; {{ 100 - share }}% is left unexplained. At R² = 1, every prediction would hit the true
        value exactly. At R² = 0, the model would be only as good as always predicting the mean.
    rubric:
      - text:
          de: '{{ share }} % der Streuung (Varianz) des Targets sind erklärt'
          en: '{{ share }}% of the target''s variance is explained'
        not:
          de: '{{ share }} % der Vorhersagen sind richtig'
          en: '{{ share }}% of the predictions are right'
      - text:
          de: 'R² = 1: perfekte Vorhersagen (alles ist erklärt)'
          en: 'R² = 1: perfect predictions (everything is explained)'
        not: {de: Die Steigung ist 1, en: The slope is 1}
      - text:
          de: 'R² = 0: nicht besser als der Mittelwert (nichts ist erklärt)'
          en: 'R² = 0: no better than the mean (nothing is explained)'
        not:
          de: Der Fehler ist 0, oder schlechter geht es nicht
          en: The error is 0, or it cannot get worse

  - id: r2-claim-negative
    objective: r2
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    given:
      train: fixed(uniform(0.88, 0.97, step=0.01), 2)
      test: fixed(-uniform(0.15, 0.8, step=0.01), 2)
    prompt:
      de: |
        Ein Modell hat R² = {{ train }} auf den Trainingsdaten und R² = {{ test }} auf den
        Testdaten. Ein Kollege sagt: «Das muss ein Rechenfehler sein, ein Quadrat ist nie negativ.»

        Hat er recht? Interpretiere den Testwert, und nenne eine wahrscheinliche Ursache.
      en: |
        A model has R² = {{ train }} on the training data and R² = {{ test }} on the test data. A
        colleague says: "That must be a slip, since a square is never negative."

        Is he right? Interpret the test value, and give a likely cause.
    answer:
      de: >-
        Nein. Trotz seines Namens kann R² negativ sein, denn es vergleicht die Fehler des Modells
        mit denen des Mittelwerts. {{ test }} heisst: Auf den Testdaten ist das Modell schlechter,
        als wenn man immer deren Mittelwert vorhersagt. Da es im Training sehr gut ist
        ({{ train }}), ist Overfitting die wahrscheinliche Ursache.
      en: >-
        No. Despite its name, R² can be negative, because it compares the model's errors with those
        of the mean. {{ test }} means that on the test data the model is worse than always
        predicting their mean. As it is very good in training ({{ train }}), the likely cause is
        overfitting.
    rubric:
      - text: {de: 'Nein, R² kann negativ sein', en: 'No, R² can be negative'}
        not: {de: R² liegt immer zwischen 0 und 1, en: R² always lies between 0 and 1}
      - text:
          de: Das Modell ist schlechter als die Vorhersage des Mittelwerts
          en: The model is worse than predicting the mean
        not: {de: Der Zusammenhang ist negativ, en: The association is negative}
      - text:
          de: 'Ursache: Overfitting (oder Testdaten, die ganz anders sind)'
          en: 'Cause: overfitting (or test data that are quite different)'
        not: {de: Underfitting, en: underfitting}

  - id: eval-pitfalls-claim
    objective: eval-pitfalls
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    given:
      many: integers(180, 195, step=5)
      few: 200 - many
      small: integers(30, 50, step=10)
      large: integers(400, 600, step=200)
      overall: (many * small + few * large) / 200
      errors: >-
        table([text('Häuser', 'Houses'), text('Anzahl', 'Count'), text('MAE (Tsd. CHF)', 'MAE (CHF
        1000)')], [text('gewöhnliche', 'ordinary'), text('Villen', 'villas')], [many, few], [small,
        large])
    prompt:
      de: |
        Die Testfehler eines Preismodells:

        {{ errors }}

        Ein Makler, der nur Villen verkauft, liest: «MAE insgesamt: {{ overall }} Tsd. CHF.»
        Erkläre, warum der Gesamtwert so tief ist, was er für den Makler taugt und wie man die
        Bewertung oder das Modell verbessern könnte.
      en: |
        The test errors of a price model:

        {{ errors }}

        An agent who sells only villas reads: "Overall MAE: {{ overall }} thousand CHF." Explain why
        the overall figure is so low, what it is worth to this agent, and how the evaluation or the
        model could be improved.
    answer:
      de: >-
        Der Gesamtwert mittelt über alle 200 Häuser, und {{ many }} davon sind gewöhnliche mit
        kleinen Fehlern. Sie ziehen ihn nach unten, denn Villen gibt es nur {{ few }}. Für den
        Makler ist die Zahl irreführend: Bei Villen liegt das Modell im Mittel um {{ large }} Tsd.
        CHF daneben. Man sollte die Fehler pro Preisbereich ausweisen und mehr Villen in die Daten
        aufnehmen.
      en: >-
        The overall figure averages over all 200 houses, and {{ many }} of them are ordinary ones
        with small errors. They pull it down, as there are only {{ few }} villas. For the agent the
        figure is misleading: for villas, the model is off by {{ large }} thousand CHF on average.
        The errors should be reported by price range, and more villas added to the data.
    rubric:
      - text:
          de: Die vielen gewöhnlichen Häuser ziehen den Durchschnitt nach unten
          en: The many ordinary houses pull the average down
        not:
          de: Positive und negative Fehler heben sich auf
          en: Positive and negative errors cancel
      - text:
          de: 'Für Villen täuscht er: Dort ist der Fehler viel grösser'
          en: 'For villas it misleads: their error is much larger'
        not: {de: Er gilt für jede Art von Haus, en: It holds for every kind of house}
      - text:
          de: 'Ein Vorschlag, etwa: getrennt auswerten, mehr Villen sammeln, ein eigenes Modell'
          en: >-
            A suggestion, such as: evaluate separately, collect more villas, a model of their own
        not: {de: die Villen aus den Testdaten löschen, en: delete the villas from the test data}
