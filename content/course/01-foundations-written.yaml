course: regression
topic: foundations

questions:
  - id: reg-purpose-explain
    objective: reg-purpose
    tags: [written]
    type: open
    minutes: 3
    given:
      study: scenario()
      x: sample(study.predictors, 2)
      names: shuffle([x[0].name, x[1].name, study.target.name])
    prompt:
      de: >-
        Für eine Regression liegen Daten zu «{{ names[0] }}», «{{ names[1] }}» und «{{ names[2] }}»
        vor ({{ study.cases }}). Gib an, was du sinnvollerweise als abhängige und was als
        unabhängige Variablen wählst. Erkläre dann an diesem Beispiel die zwei Zwecke einer
        Regression.
      en: >-
        For a regression you have data on "{{ names[0] }}", "{{ names[1] }}" and "{{ names[2] }}"
        ({{ study.cases }}). Say what you would sensibly take as the dependent variable and as the
        independent ones. Then use this example to explain the two purposes of a regression.
    answer:
      de: >-
        Die abhängige Variable (AV) ist «{{ study.target.name }}», die unabhängigen Variablen (UV)
        sind «{{ x[0].name }}» und «{{ x[1].name }}». Erstens beziffert die Regression den
        Zusammenhang: Sie zeigt, in welche Richtung und wie stark sich die AV mit jeder UV ändert.
        Zweitens dient sie der Vorhersage: Kenne ich für einen neuen Fall beide UV, kann ich
        «{{ study.target.name }}» schätzen.
      en: >-
        The dependent variable (DV) is "{{ study.target.name }}"; the independent variables (IVs)
        are "{{ x[0].name }}" and "{{ x[1].name }}". First, the regression quantifies the
        association: it shows in which direction and by how much the DV changes with each IV.
        Second, it predicts: if I know both IVs for a new case, I can estimate
        "{{ study.target.name }}".
    rubric:
      - text:
          de: «{{ study.target.name }}» ist die AV, die beiden anderen sind UV
          en: '"{{ study.target.name }}" is the DV, and the other two are IVs'
        not: {de: '«{{ x[0].name }}» ist die AV', en: '"{{ x[0].name }}" is the DV'}
      - text:
          de: 'Zweck: den Zusammenhang zwischen UV und AV beschreiben oder beziffern'
          en: 'Purpose: to describe or quantify how the DV relates to the IVs'
        not: {de: 'beweisen, dass die UV die Ursache sind', en: to prove that the IVs are the cause}
      - text:
          de: 'Zweck: die AV aus den UV vorhersagen'
          en: 'Purpose: to predict the DV from the IVs'
        not: {de: die UV aus der AV vorhersagen, en: to predict the IVs from the DV}

  - id: reg-types-justify
    objective: reg-types
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    given:
      studies:
        - metric:
            de: wie viele Franken ein Kunde im nächsten Jahr ausgibt
            en: how many francs a customer will spend next year
          binary: {de: ob ein Kunde kündigt oder bleibt, en: whether a customer will leave or stay}
          inputs:
            de: Alter, Vertragsdauer und Zahl der Reklamationen
            en: age, length of contract and number of complaints
        - metric:
            de: wie viele Minuten Verspätung ein Flug hat
            en: how many minutes late a flight will be
          binary:
            de: ob ein Flug ausfällt oder stattfindet
            en: whether or not a flight will be cancelled
          inputs:
            de: Windstärke, Sichtweite und Schneehöhe
            en: wind speed, visibility and depth of snow
        - metric:
            de: wie viele Kilogramm Äpfel ein Baum trägt
            en: how many kilograms of apples a tree will bear
          binary:
            de: ob ein Baum den Winter übersteht oder nicht
            en: whether or not a tree will survive the winter
          inputs: {de: 'Alter, Stammumfang und Höhenlage', en: 'age, girth and altitude'}
      study: pick(studies)
      flip: pick([true, false])
      goals: '[study.binary, study.metric] if flip else [study.metric, study.binary]'
      linear: text('B', 'B') if flip else text('A', 'A')
      logistic: text('A', 'A') if flip else text('B', 'B')
    prompt:
      de: |
        Zwei Modelle nutzen dieselben Prädiktoren: {{ study.inputs }}. Modell A soll
        vorhersagen, {{ goals[0] }}. Modell B soll vorhersagen, {{ goals[1] }}.

        Welche Art von Regression wählst du jeweils? Begründe beide Entscheidungen.
      en: |
        Two models use the same predictors: {{ study.inputs }}. Model A is to
        predict {{ goals[0] }}. Model B is to predict {{ goals[1] }}.

        Which kind of regression do you choose for each? Justify both choices.
    answer:
      de: >-
        Es entscheidet das Skalenniveau der abhängigen Variable (AV). In Modell {{ linear }} ist sie
        metrisch, also wähle ich eine lineare Regression, wegen der drei Prädiktoren eine multiple.
        In Modell {{ logistic }} ist sie dichotom, sie hat nur zwei Kategorien. Dafür wähle ich eine
        logistische Regression.
      en: >-
        The scale level of the dependent variable (DV) decides. In model {{ linear }} it is metric,
        so I choose a linear regression, and a multiple one as there are three predictors. In model
        {{ logistic }} it is binary: it has only two categories. For that I choose a logistic
        regression.
    rubric:
      - text:
          de: 'Modell {{ linear }}: (multiple) lineare Regression'
          en: 'Model {{ linear }}: (multiple) linear regression'
        not: {de: einfache oder logistische Regression, en: simple or logistic regression}
        points: 0.5
      - text:
          de: 'Grund für {{ linear }}: Die AV ist metrisch, eine Zahl auf einer Skala'
          en: 'Reason for {{ linear }}: the DV is metric, a number on a scale'
        not: {de: 'nur: Die Prädiktoren sind metrisch', en: 'only: the predictors are metric'}
      - text:
          de: 'Modell {{ logistic }}: logistische Regression'
          en: 'Model {{ logistic }}: logistic regression'
        not: {de: lineare Regression, en: linear regression}
        points: 0.5
      - text:
          de: 'Grund für {{ logistic }}: Die AV ist kategorial (dichotom)'
          en: 'Reason for {{ logistic }}: the DV is categorical (binary)'
        not: {de: Es gibt mehrere Prädiktoren, en: There are several predictors}

  - id: corr-direction-interpret
    objective: corr-direction
    tags: [written]
    type: open
    minutes: 3
    given:
      pairs:
        - x: {de: Aussentemperatur, en: outdoor temperature}
          y: {de: Heizkosten, en: heating costs}
          sign: -1
        - x: {de: Wohnfläche, en: living area}
          y: {de: Miete, en: rent}
          sign: 1
        - x: {de: Laufleistung, en: mileage}
          y: {de: Autopreis, en: car price}
          sign: -1
        - x: {de: Werbebudget, en: advertising budget}
          y: {de: Umsatz, en: sales}
          sign: 1
      pair: pick(pairs)
      r: fixed(pair.sign * uniform(0.81, 0.94, step=0.01), 2)
      direction: text('positiv', 'positive') if r > 0 else text('negativ', 'negative')
      goes: text('höheren', 'higher') if r > 0 else text('tieferen', 'lower')
      opposite: text('tieferen', 'lower') if r > 0 else text('höheren', 'higher')
    prompt:
      de: >-
        Die Korrelation zwischen {{ pair.x }} (x) und {{ pair.y }} (y) beträgt r = {{ r }}.
        Interpretiere Richtung und Stärke im Sachzusammenhang. Erkläre dann, was eine Regression
        zusätzlich liefern würde.
      en: >-
        The correlation between {{ pair.x }} (x) and {{ pair.y }} (y) is r = {{ r }}. Interpret its
        direction and strength in context. Then explain what a regression would add.
    answer:
      de: >-
        Der Zusammenhang ist {{ direction }}: Höhere Werte bei «{{ pair.x }}» gehen tendenziell mit
        {{ goes }} Werten bei «{{ pair.y }}» einher. Er ist stark, denn der Betrag von r liegt nahe
        bei 1. Die Korrelation beschreibt das nur. Eine Regression liefert eine Gleichung: Sie sagt,
        um wie viel sich y pro Einheit von x ändert, und erlaubt so, y aus x vorherzusagen.
      en: >-
        The association is {{ direction }}: higher {{ pair.x }} tends to go with
        {{ goes }} {{ pair.y }}. It is strong, since the absolute value of r is close to 1. The
        correlation only describes this. A regression gives an equation: it says how much y changes
        per unit of x, and so lets me predict y from x.
    rubric:
      - text:
          de: 'Richtung: Höhere x gehen mit {{ goes }} y einher'
          en: 'Direction: higher x goes with {{ goes }} y'
        not:
          de: mit {{ opposite }} y, oder nur das Wort «{{ direction }}»
          en: with {{ opposite }} y, or just the word "{{ direction }}"
      - text: {de: Der Zusammenhang ist stark, en: The association is strong}
        not:
          de: y ändert sich um {{ r }} pro Einheit von x
          en: y changes by {{ r }} per unit of x
      - text:
          de: Die Regression liefert eine Gleichung (Vorhersage, Änderung von y pro Einheit von x)
          en: The regression gives an equation (a prediction, the change in y per unit of x)
        not: {de: 'Sie beweist, dass x die Ursache ist', en: It proves that x is the cause}

  - id: corr-direction-sketch
    objective: corr-direction
    tags: [written, sketch]
    type: open
    sketch: true
    minutes: 3
    given:
      rising: pick([true, false])
      linked: scatter_data('positive' if rising else 'negative')
      unlinked: scatter_data('none')
      goes: text('steigt', 'rises') if rising else text('fällt', 'falls')
      opposite: text('fällt', 'falls') if rising else text('steigt', 'rises')
    prompt:
      de: >-
        Skizziere zwei Scatterplots mit je etwa 15 Punkten: A für eine Korrelation von
        r = {{ fixed(linked.r, 2) }}, B für zwei Variablen ohne jeden Zusammenhang.
      en: >-
        Sketch two scatter plots of about 15 points each: A for a correlation of
        r = {{ fixed(linked.r, 2) }}, B for two variables with no association at all.
    answer:
      de: |
        A: Die Punktwolke {{ goes }} nach rechts und liegt eng um eine Gerade.

        {{ linked }}

        B: Die Wolke hat weder eine Richtung noch eine Form.

        {{ unlinked }}
      en: |
        A: The cloud {{ goes }} to the right and lies close to a line.

        {{ linked }}

        B: The cloud has neither a direction nor a shape.

        {{ unlinked }}
    rubric:
      - text:
          de: 'A: Die Punktwolke {{ goes }} von links nach rechts'
          en: 'A: The cloud {{ goes }} from left to right'
        not: {de: 'Sie {{ opposite }}', en: 'It {{ opposite }}'}
      - text:
          de: 'A: Die Punkte streuen eng um eine Gerade'
          en: 'A: The points scatter closely around a line'
        not:
          de: alle genau auf der Geraden, oder eine breite Wolke
          en: all exactly on the line, or a wide cloud
      - text:
          de: 'B: eine Wolke ohne Trend und ohne Muster'
          en: 'B: a cloud with no trend and no pattern'
        not: {de: eine fallende Wolke oder ein Bogen, en: a falling cloud or an arc}

  - id: corr-nonlinear-claim
    objective: corr-nonlinear
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    given:
      pairs:
        - x: {de: Aussentemperatur, en: outdoor temperature}
          y: {de: Stromverbrauch, en: electricity use}
          shape:
            de: Bei Kälte wird geheizt und bei Hitze gekühlt, dazwischen ist der Verbrauch tief
            en: People heat when it is cold and cool when it is hot, and use little in between
        - x: {de: Düngermenge, en: amount of fertiliser}
          y: {de: Ertrag, en: yield}
          shape:
            de: Zu wenig und zu viel Dünger schaden, dazwischen ist der Ertrag hoch
            en: Too little and too much fertiliser both harm, and the yield is high in between
        - x: {de: Nervosität, en: nervousness}
          y: {de: Prüfungsleistung, en: exam performance}
          shape:
            de: Etwas Anspannung hilft, sehr wenig und sehr viel schaden
            en: Some tension helps, while very little and very much both harm
      pair: pick(pairs)
      r: pick([-1, 1]) * uniform(0.01, 0.04, step=0.01)
    prompt:
      de: |
        In einem Bericht steht: «Die Korrelation zwischen {{ pair.x }} und {{ pair.y }} ist
        r = {{ r }}. Es gibt also keinen Zusammenhang.»

        Erkläre, warum der Schluss nicht zulässig ist. Beschreibe einen Verlauf, der hier trotzdem
        vorliegen könnte, und wie du das prüfst.
      en: |
        A report says: "The correlation between {{ pair.x }} and {{ pair.y }} is r = {{ r }}. So
        they are unrelated."

        Explain why this does not follow. Describe a relationship that could still hold here, and
        how you would check for it.
    answer:
      de: >-
        r misst nur den linearen Zusammenhang, ein Wert nahe 0 schliesst also nur diesen aus. Der
        Verlauf könnte eine Parabel sein: {{ pair.shape }}. Der steigende und der fallende Teil
        heben sich in r auf. Ich würde darum den Scatterplot ansehen.
      en: >-
        r measures only linear association, so a value near 0 rules out only that. The relationship
        could be a parabola. {{ pair.shape }}. The rising and the falling part cancel out in r. So I
        would look at the scatter plot.
    rubric:
      - text: {de: r erfasst nur lineare Zusammenhänge, en: r captures only linear association}
        not: {de: Die Stichprobe ist zu klein, en: The sample is too small}
      - text:
          de: Möglich ist ein gekrümmter Verlauf, etwa ein U oder ein umgekehrtes U
          en: The relationship may be curved, such as a U or an inverted U
        not: {de: eine steil steigende oder fallende Gerade, en: a steeply rising or falling line}
      - text:
          de: 'Prüfung: die Daten zeichnen (Scatterplot oder Residuenplot)'
          en: 'Check: plot the data (a scatter plot or a residual plot)'
        not: {de: r genauer berechnen, en: Compute r more precisely}

  - id: corr-nonlinear-sketch
    objective: corr-nonlinear
    tags: [written, sketch]
    type: open
    sketch: true
    minutes: 3
    given:
      data: scatter_data('parabola')
      points: integers(12, 20)
    prompt:
      de: >-
        Skizziere einen Scatterplot mit etwa {{ points }} Punkten, in dem y stark von x abhängt,
        obwohl die Korrelation r ≈ 0 ist. Zeichne auch die Regressionsgerade ein.
      en: >-
        Sketch a scatter plot of about {{ points }} points in which y depends strongly on x although
        the correlation is r ≈ 0. Draw the regression line too.
    answer:
      de: |
        {{ scatter_plot(data.x, data.y, line=true) }}

        Die Punkte folgen eng einer Parabel. Der fallende und der steigende Teil heben sich auf,
        darum verläuft die Gerade waagrecht auf der Höhe des Mittelwerts von y.
      en: |
        {{ scatter_plot(data.x, data.y, line=true) }}

        The points follow a parabola closely. The falling and the rising part cancel out, so the
        line is horizontal, at the mean of y.
    rubric:
      - text:
          de: Die Punkte folgen einem klaren, nicht geraden Muster
          en: The points follow a clear pattern that is not straight
        not: {de: eine formlose Wolke, en: a shapeless cloud}
      - text:
          de: Steigen und Fallen halten sich die Waage, etwa in einem U
          en: Rising and falling balance out, as in a U
        not:
          de: eine Kurve, die nur steigt oder nur fällt
          en: a curve that only rises or only falls
      - text:
          de: Die Gerade verläuft etwa waagrecht durch die Punkte
          en: The line runs about horizontally through the points
        not: {de: Sie ist schräg oder folgt der Kurve, en: 'It slopes, or follows the curve'}
