course: regression
topic: simple-regression

setups:
  fitted-line:
    given:
      stories:
        - x: {de: Fahrstrecke in km, en: distance in km}
          y: {de: Taxipreis in CHF, en: taxi fare in CHF}
          per: {de: Kilometer Fahrstrecke, en: kilometre of distance}
          target: {de: der vorhergesagte Taxipreis, en: the predicted fare}
          unit: CHF
          a: integers(6, 9)
          b: uniform(3.1, 4.6)
        - x: {de: Lernzeit in Stunden, en: study time in hours}
          y: {de: Testergebnis in Punkten, en: test result in points}
          per: {de: Stunde Lernzeit, en: hour of study}
          target: {de: das vorhergesagte Ergebnis, en: the predicted result}
          unit: {de: Punkte, en: points}
          a: integers(25, 45)
          b: uniform(2.2, 3.8)
        - x: {de: Nutzungsdauer eines E-Bikes in Monaten, en: an e-bike's use in months}
          y: {de: Wiederverkaufswert in CHF, en: resale value in CHF}
          per: {de: Monat Nutzung, en: month of use}
          target: {de: der vorhergesagte Wert, en: the predicted value}
          unit: CHF
          a: integers(2800, 3900, step=100)
          b: -integers(35, 60, step=5)
        - x: {de: Höhe eines Orts in 100 m, en: a place's altitude in 100 m}
          y: {de: Julitemperatur in °C, en: July temperature in °C}
          per: {de: 100 m Höhe, en: 100 m of altitude}
          target: {de: die vorhergesagte Temperatur, en: the predicted temperature}
          unit: °C
          a: integers(21, 24)
          b: -uniform(0.5, 0.7)
      story: pick(stories)
      a: story.a
      b: story.b
      x: integers(4, 14)
      yhat: a + b * x
      model:
        de: >-
          Eine Regression ergibt $\hat y = {{ a }} {{ signed(b) }} \cdot x$ (x: {{ story.x }}, y:
          {{ story.y }}).
        en: >-
          A regression gives $\hat y = {{ a }} {{ signed(b) }} \cdot x$ (x: {{ story.x }}, y:
          {{ story.y }}).

questions:
  - id: ols-equation-interpret
    objective: ols-equation
    tags: [written]
    type: open
    minutes: 3
    use: fitted-line
    given:
      goes: text('steigt', 'rises') if b > 0 else text('sinkt', 'falls')
      opposite: text('sinkt', 'falls') if b > 0 else text('steigt', 'rises')
    prompt:
      de: |
        {{ model }}

        Interpretiere den Ordinatenabschnitt und die Steigung im Sachzusammenhang, mit Zahlen und
        Einheiten.
      en: |
        {{ model }}

        Interpret the intercept and the slope in context, with numbers and units.
    answer:
      de: >-
        Der Ordinatenabschnitt a = {{ a }} ist die Vorhersage für x = 0: Dort beträgt
        {{ story.target }} {{ a }} {{ story.unit }}. Die Steigung b = {{ b }} ist die Änderung pro
        Einheit von x: Pro {{ story.per }} {{ goes }} {{ story.target }} um
        {{ abs(b) }} {{ story.unit }}. Das gilt im Mittel, nicht für jeden einzelnen Fall.
      en: >-
        The intercept a = {{ a }} is the prediction at x = 0: there, {{ story.target }} is
        {{ a }} {{ story.unit }}. The slope b = {{ b }} is the change per unit of x: for each
        further {{ story.per }}, {{ story.target }} {{ goes }} by {{ abs(b) }} {{ story.unit }}.
        This holds on average, not for every single case.
    rubric:
      - text:
          de: Bei x = 0 beträgt {{ story.target }} {{ a }} {{ story.unit }}
          en: At x = 0, {{ story.target }} is {{ a }} {{ story.unit }}
        not: {de: '{{ a }} ist der Mittelwert von y', en: '{{ a }} is the mean of y'}
      - text:
          de: Mit wachsendem x {{ goes }} {{ story.target }}
          en: As x grows, {{ story.target }} {{ goes }}
        not:
          de: y {{ opposite }}, oder keine Richtung genannt
          en: y {{ opposite }}, or no direction given
      - text:
          de: Die Änderung beträgt {{ abs(b) }} {{ story.unit }} pro {{ story.per }}
          en: The change is {{ abs(b) }} {{ story.unit }} per {{ story.per }}
        not:
          de: '{{ abs(b) }} Prozent, oder eine Zahl ohne Einheiten'
          en: '{{ abs(b) }} per cent, or a number without units'

  - id: ols-equation-sketch
    objective: ols-equation
    tags: [written, sketch]
    type: open
    sketch: true
    minutes: 3
    given:
      b: pick([-2, -1.5, -0.5, 0.5, 1.5, 2])
      a: integers(3, 5) if b > 0 else integers(9, 12)
      x: range(0, 4)
      goes: text('steigt', 'rises') if b > 0 else text('fällt', 'falls')
      way: text('oben', 'up') if b > 0 else text('unten', 'down')
      plot: scatter_plot([0, 1, 1, 4], [a, a, a + b, a + 4*b], line=[a, b], y_label='ŷ')
    prompt:
      de: >-
        Skizziere die Gerade $\hat y = {{ a }} {{ signed(b) }} \cdot x$ für x von 0 bis 4. Markiere
        den Ordinatenabschnitt, und zeige die Steigung mit einem beschrifteten Steigungsdreieck.
      en: >-
        Sketch the line $\hat y = {{ a }} {{ signed(b) }} \cdot x$ for x from 0 to 4. Mark the
        intercept, and show the slope with a labelled slope triangle.
    answer:
      de: |
        {{ plot }}

        Die Gerade schneidet die y-Achse bei {{ a }} und {{ goes }} bis {{ a + 4*b }} bei x = 4. Die
        drei Punkte links sind die Ecken des Steigungsdreiecks: 1 nach rechts, {{ abs(b) }}
        nach {{ way }}.
      en: |
        {{ plot }}

        The line meets the y-axis at {{ a }} and {{ goes }} to {{ a + 4*b }} at x = 4. The three
        points on the left are the corners of the slope triangle: 1 to the right,
        {{ abs(b) }} {{ way }}.
    rubric:
      - text:
          de: Der Ordinatenabschnitt ist auf der y-Achse bei {{ a }} markiert
          en: The intercept is marked at {{ a }} on the y-axis
        not:
          de: auf der x-Achse, oder die Gerade beginnt im Ursprung
          en: on the x-axis, or the line starts at the origin
      - text:
          de: Die Gerade {{ goes }} auf etwa {{ a + 4*b }} bei x = 4
          en: The line {{ goes }} to about {{ a + 4*b }} at x = 4
        not: {de: Sie läuft in die Gegenrichtung, en: It runs the other way}
      - text:
          de: 'Dreieck: 1 nach rechts, {{ abs(b) }} nach {{ way }} (oder ein Vielfaches)'
          en: 'Triangle: 1 to the right, {{ abs(b) }} {{ way }} (or a multiple)'
        not:
          de: '{{ abs(b) }} nach rechts, 1 nach {{ way }}'
          en: '{{ abs(b) }} to the right, 1 {{ way }}'

  - id: ols-predict-claim
    objective: ols-predict
    tags: [written]
    type: open
    minutes: 3
    use: fitted-line
    prompt:
      de: |
        {{ model }} Jemand sagt: «Bei x = {{ x }} ist y also in jedem Fall genau {{ yhat }}.»

        Erkläre, was die Zahl {{ yhat }} wirklich bedeutet und warum einzelne Fälle davon abweichen.
      en: |
        {{ model }} Someone says: "So at x = {{ x }}, y is exactly {{ yhat }} in every case."

        Explain what the number {{ yhat }} really means, and why single cases differ from it.
    answer:
      de: >-
        {{ yhat }} {{ story.unit }} ist die Vorhersage ŷ, also eine Schätzung dafür, wie gross y bei
        x = {{ x }} im Mittel ist. Die beobachteten Werte streuen um die Gerade, denn y hängt auch
        von Einflüssen ab, die nicht im Modell stehen, und vom Zufall. Die Abweichung eines Falls
        ist sein Residuum.
      en: >-
        {{ yhat }} {{ story.unit }} is the prediction ŷ: an estimate of how large y is on average at
        x = {{ x }}. Observed values scatter around the line, because y also depends on influences
        that are not in the model, and on chance. A case's deviation is its residual.
    rubric:
      - text:
          de: '{{ yhat }} ist eine Schätzung (der im Mittel erwartete Wert)'
          en: '{{ yhat }} is an estimate (the value expected on average)'
        not:
          de: der beobachtete Wert, oder ein Rechenfehler
          en: the observed value, or a slip in the arithmetic
        points: 1.5
      - text:
          de: Fälle weichen ab, weil neben x weitere Einflüsse oder der Zufall wirken
          en: Cases differ because of influences other than x, or chance
        not: {de: Die Gerade wurde falsch berechnet, en: The line was computed wrongly}
        points: 1.5

  - id: ols-residual-interpret
    objective: ols-residual
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    use: fitted-line
    given:
      gap: pick([-1, 1]) * (integers(50, 200, step=10) if a > 100 else integers(2, 4))
      y: yhat + gap
      side: text('über', 'above') if gap > 0 else text('unter', 'below')
      other_side: text('unter', 'below') if gap > 0 else text('über', 'above')
      misses: >-
        text('unterschätzt', 'underestimates') if gap > 0 else text('überschätzt', 'overestimates')
      opposite: >-
        text('überschätzt', 'overestimates') if gap > 0 else text('unterschätzt', 'underestimates')
    prompt:
      de: |
        {{ model }} Bei einem Fall mit x = {{ x }} wurde y = {{ y }} beobachtet.

        Berechne sein Residuum und interpretiere es: Was sagt es über die Vorhersage, und wo liegt
        der Punkt im Scatterplot?
      en: |
        {{ model }} For one case with x = {{ x }}, the observed value is y = {{ y }}.

        Compute its residual and interpret it: what does it say about the prediction, and where does
        the point lie in the scatter plot?
    answer:
      de: >-
        Die Vorhersage ist ŷ = {{ yhat }}, das Residuum also e = y − ŷ = {{ y }} −
        {{ yhat }} = {{ gap }}. Das Modell {{ misses }} diesen Fall um
        {{ abs(gap) }} {{ story.unit }}. Der Punkt liegt, parallel zur y-Achse gemessen, um so viel
        {{ side }} der Geraden.
      en: >-
        The prediction is ŷ = {{ yhat }}, so the residual is e = y − ŷ = {{ y }} −
        {{ yhat }} = {{ gap }}. The model {{ misses }} this case by {{ abs(gap) }} {{ story.unit }}.
        Measured vertically, the point lies that far {{ side }} the line.
    rubric:
      - text: {de: 'Das Residuum ist {{ gap }}', en: 'The residual is {{ gap }}'}
        not: {de: '{{ -gap }}, also ŷ − y', en: '{{ -gap }}, which is ŷ − y'}
      - text:
          de: Das Modell {{ misses }} den beobachteten Wert
          en: The model {{ misses }} the observed value
        not: {de: 'Es {{ opposite }} ihn', en: 'It {{ opposite }} it'}
      - text:
          de: Der Punkt liegt {{ side }} der Geraden
          en: The point lies {{ side }} the line
        not: {de: '{{ other_side }} der Geraden', en: '{{ other_side }} the line'}

  - id: ols-residual-sketch
    objective: ols-residual
    tags: [written, sketch]
    type: open
    sketch: true
    minutes: 3
    given:
      a: integers(4, 6)
      b: pick([0.5, 1.5])
      x: [2, 4, 6]
      gaps: shuffle([pick([2, 3]), pick([-2, -3]), pick([-1, 1])])
      y: a + b * x + gaps
      steps: range(1, 11) / 12
      dots_x: concat(repeat(2, 11), repeat(4, 11), repeat(6, 11))
      dots_y: a + b * dots_x + concat(gaps[0] * steps, gaps[1] * steps, gaps[2] * steps)
      kinds: >-
        concat(repeat(text('Beobachtung', 'Observation'), 3), repeat(text('Residuum', 'Gap
        (residual)'), 33))
      plot: scatter_plot(concat(x, dots_x), concat(y, dots_y), line=[a, b], groups=kinds)
    prompt:
      de: >-
        Skizziere die Gerade $\hat y = {{ a }} + {{ b }} \cdot x$ und die Punkte (2; {{ y[0] }}),
        (4; {{ y[1] }}) und (6; {{ y[2] }}). Zeichne die drei Residuen als Strecken ein, und
        schreibe ihre Werte mit Vorzeichen dazu.
      en: >-
        Sketch the line $\hat y = {{ a }} + {{ b }} \cdot x$ and the points {{ [2, y[0]] }},
        {{ [4, y[1]] }} and {{ [6, y[2]] }}. Draw the three residuals as line segments, and label
        them with their signed values.
    answer:
      de: |
        {{ plot }}

        Jedes Residuum verläuft parallel zur y-Achse vom Punkt zur Geraden. Von links nach rechts
        sind die Werte e = y − ŷ: {{ gaps[0] }}, {{ gaps[1] }} und {{ gaps[2] }}. Sie sind positiv
        über der Geraden, negativ darunter.
      en: |
        {{ plot }}

        Each residual runs vertically from the point to the line. From left to right, e = y −
        ŷ = {{ gaps }}: positive above the line, negative below it.
    rubric:
      - text:
          de: Die Strecken verlaufen parallel zur y-Achse vom Punkt zur Geraden
          en: The segments run vertically from each point to the line
        not: {de: im rechten Winkel zur Geraden, en: at right angles to the line}
      - text:
          de: Ihre Längen sind {{ abs(gaps[0]) }}, {{ abs(gaps[1]) }} und {{ abs(gaps[2]) }}
          en: Their lengths are {{ join(abs(gaps)) }}
        not: {de: die Abstände zur x-Achse, en: the distances to the x-axis}
      - text:
          de: Über der Geraden steht ein positives, darunter ein negatives Vorzeichen
          en: The sign is positive above the line and negative below it
        not: {de: 'umgekehrt, oder alle positiv', en: 'the other way round, or all positive'}
    explanation:
      de: >-
        Im Modul heisst das Residuum auch «Abstand zur Geraden». Gemeint ist nicht der kürzeste
        Abstand, sondern der in y-Richtung, mit Vorzeichen. Schreibe in der Prüfung e = y − ŷ dazu.
      en: >-
        The module also calls a residual the "distance to the line". It is not the shortest
        distance, but the vertical one, with its sign. In the exam, add e = y − ŷ.

  - id: ols-criterion-explain
    objective: ols-criterion
    tags: [written]
    type: open
    minutes: 3
    prompt:
      de: >-
        Erkläre, wie die Methode der kleinsten Quadrate die Regressionsgerade bestimmt. Sage dabei,
        was ein Residuum ist, und begründe, warum man die Residuen nicht einfach addiert.
      en: >-
        Explain how the method of least squares determines the regression line. Say what a residual
        is, and give the reason why the residuals are not simply added up.
    answer:
      de: >-
        Ein Residuum ist die Differenz zwischen beobachtetem und vorhergesagtem Wert, e = y − ŷ. Die
        Methode wählt a und b so, dass die Summe der quadrierten Residuen, die Fehlerquadratsumme,
        möglichst klein wird. Ohne Quadrieren würden sich positive und negative Residuen aufheben,
        und auch eine schlechte Gerade könnte die Summe 0 haben.
      en: >-
        A residual is the difference between the observed and the predicted value, e = y − ŷ. The
        method chooses a and b so that the sum of the squared residuals is as small as possible.
        Without squaring, positive and negative residuals would cancel, and even a poor line could
        have a sum of 0.
    rubric:
      - text:
          de: 'Residuum: beobachteter minus vorhergesagter Wert'
          en: 'Residual: the observed minus the predicted value'
        not: {de: die Abweichung vom Mittelwert, en: the deviation from the mean}
      - text:
          de: Gewählt wird die Gerade mit der kleinsten Summe der quadrierten Residuen
          en: The line with the least sum of squared residuals is chosen
        not:
          de: die Gerade durch möglichst viele Punkte
          en: the line through as many points as possible
      - text:
          de: Positive und negative Residuen würden sich sonst aufheben
          en: Otherwise positive and negative residuals would cancel
        not: {de: Quadrieren macht Ausreisser unwichtig, en: Squaring makes outliers matter less}

  - id: ols-assumptions-describe
    objective: ols-assumptions
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    given:
      assumptions:
        - name: {de: Linearität, en: linearity}
          means:
            de: Die Punkte streuen um eine Gerade, y ändert sich also gleichmässig mit x
            en: The points scatter around a straight line, so y changes evenly with x
          wrong:
            de: Alle Punkte liegen genau auf der Geraden
            en: All points lie exactly on the line
          sign:
            de: ein Bogen im Scatterplot oder im Residuenplot
            en: a bend in the scatter plot or the residual plot
          no_sign: {de: eine fallende Gerade, en: a falling line}
        - name: {de: Homoskedastizität, en: homoscedasticity}
          means:
            de: Die Residuen streuen überall etwa gleich stark
            en: The residuals have about the same spread everywhere
          wrong: {de: Die Residuen sind normalverteilt, en: The residuals are normally distributed}
          sign:
            de: ein Trichter, also eine Streuung, die zu einer Seite hin wächst
            en: a funnel, that is, a spread that grows towards one side
          no_sign: {de: 'ein breites, gleichmässiges Band', en: 'a wide, even band'}
        - name: {de: unkorrelierte Residuen, en: uncorrelated residuals}
          means:
            de: Der Fehler eines Falls sagt nichts über den Fehler eines anderen
            en: One case's error says nothing about another's
          wrong: {de: x und y korrelieren nicht, en: x and y are uncorrelated}
          sign:
            de: >-
              ein Muster in aufeinanderfolgenden Residuen, etwa lange Serien mit gleichem Vorzeichen
            en: a pattern in successive residuals, such as long runs of one sign
          no_sign: {de: zufällig wechselnde Vorzeichen, en: signs that change at random}
      asked: sample(assumptions, 2)
    prompt:
      de: >-
        Zwei Voraussetzungen der linearen Regression sind (1) {{ asked[0].name }} und
        (2) {{ asked[1].name }}. Erkläre für beide, was sie verlangen, und beschreibe, woran du in
        einer Grafik eine Verletzung erkennst.
      en: >-
        Two assumptions of linear regression are (1) {{ asked[0].name }} and
        (2) {{ asked[1].name }}. For each, explain what it demands, and describe how a plot would
        show that it is violated.
    answer:
      de: |
        (1) {{ asked[0].means }}. Auf eine Verletzung deutet {{ asked[0].sign }}.

        (2) {{ asked[1].means }}. Auf eine Verletzung deutet {{ asked[1].sign }}.
      en: |
        (1) {{ asked[0].means }}. A violation shows as {{ asked[0].sign }}.

        (2) {{ asked[1].means }}. A violation shows as {{ asked[1].sign }}.
    rubric:
      - text: {de: '(1) {{ asked[0].means }}', en: '(1) {{ asked[0].means }}'}
        not: {de: '{{ asked[0].wrong }}', en: '{{ asked[0].wrong }}'}
      - text: {de: '(1) Verletzung: {{ asked[0].sign }}', en: '(1) Violation: {{ asked[0].sign }}'}
        not: {de: '{{ asked[0].no_sign }}', en: '{{ asked[0].no_sign }}'}
        points: 0.5
      - text: {de: '(2) {{ asked[1].means }}', en: '(2) {{ asked[1].means }}'}
        not: {de: '{{ asked[1].wrong }}', en: '{{ asked[1].wrong }}'}
      - text: {de: '(2) Verletzung: {{ asked[1].sign }}', en: '(2) Violation: {{ asked[1].sign }}'}
        not: {de: '{{ asked[1].no_sign }}', en: '{{ asked[1].no_sign }}'}
        points: 0.5
