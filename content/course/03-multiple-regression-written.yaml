course: regression
topic: multiple-regression

setups:
  table:
    given:
      fit: regression(k=3, significant=2)
      unit: >-
        text('Tsd. CHF', 'thousand CHF') if fit.id in ['house', 'salary', 'car'] else text('Punkte',
        'points')
      output:
        de: |
          Regression für **{{ fit.target.label }}**, {{ fit.n }} {{ fit.cases }}:

          {{ output_table(fit, ['b', 'beta', 't', 'p'], stars=false) }}
        en: |
          Regression for **{{ fit.target.label }}**, {{ fit.n }} {{ fit.cases }}:

          {{ output_table(fit, ['b', 'beta', 't', 'p'], stars=false) }}

questions:
  - id: mlr-partial-explain
    objective: mlr-partial
    tags: [written]
    type: open
    minutes: 3
    given:
      stories:
        - y: {de: der Miete (CHF), en: rent (CHF)}
          x: {de: Zimmerzahl, en: number of rooms}
          z: {de: Wohnfläche, en: living area}
          link:
            de: Wohnungen mit mehr Zimmern sind meist auch grösser
            en: Flats with more rooms tend to be larger too
          alone: integers(420, 560, step=10)
        - y: {de: des Monatslohns (CHF), en: monthly pay (CHF)}
          x: {de: Alter, en: age}
          z: {de: Berufserfahrung, en: work experience}
          link:
            de: Ältere haben meist auch mehr Berufserfahrung
            en: Older people tend to have more experience too
          alone: integers(80, 130, step=10)
      story: pick(stories)
      together: round(story.alone * uniform(0.2, 0.4))
    prompt:
      de: |
        In einer einfachen Regression {{ story.y }} hat «{{ story.x }}» das Gewicht
        b = {{ story.alone }}. Kommt «{{ story.z }}» als zweiter Prädiktor dazu, sinkt es
        auf {{ together }}.

        Erkläre, was das neue Gewicht im Unterschied zum alten misst, und warum das alte grösser
        war.
      en: |
        In a simple regression of {{ story.y }}, {{ story.x }} has the coefficient
        b = {{ story.alone }}. When {{ story.z }} is added as a second predictor, it falls
        to {{ together }}.

        Explain what the new coefficient measures that the old one did not, and why the old one was
        larger.
    answer:
      de: >-
        Das neue Gewicht gibt an, um wie viel die Vorhersage pro Einheit von «{{ story.x }}» steigt,
        wenn «{{ story.z }}» gleich bleibt: um {{ together }} CHF. Die beiden Prädiktoren
        korrelieren: {{ story.link }}. In der einfachen Regression enthielt das Gewicht
        {{ story.alone }} darum auch einen Teil des Beitrags von «{{ story.z }}».
      en: >-
        The new coefficient says how much the prediction rises per unit of {{ story.x }} when
        {{ story.z }} stays the same: by CHF {{ together }}. The two predictors are
        correlated. {{ story.link }}. So in the simple regression, the coefficient {{ story.alone }}
        also held part of the contribution of {{ story.z }}.
    rubric:
      - text:
          de: Das neue Gewicht gilt, wenn «{{ story.z }}» gleich bleibt
          en: The new coefficient applies with {{ story.z }} held fixed
        not:
          de: Beide messen dasselbe, eines ist falsch berechnet
          en: Both measure the same, and one is miscalculated
      - text: {de: Die beiden Prädiktoren hängen zusammen, en: The two predictors are related}
        not:
          de: Mit jedem weiteren Prädiktor sinken die Gewichte
          en: Every further predictor lowers the coefficients
      - text:
          de: Das alte Gewicht enthielt den Beitrag von «{{ story.z }}» mit
          en: The old coefficient also took in the contribution of {{ story.z }}
        not: {de: Das alte Modell hatte Overfitting, en: The old model was overfitted}

  - id: mlr-partial-interpret-binary
    objective: mlr-partial
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    given:
      features:
        - name: {de: Balkon, en: balcony}
          with: {de: mit Balkon, en: with a balcony}
          b: integers(80, 190, step=10)
        - name: {de: Seesicht, en: lake view}
          with: {de: mit Seesicht, en: with a lake view}
          b: integers(250, 480, step=10)
        - name: {de: Strassenlärm, en: traffic noise}
          with: {de: mit Strassenlärm, en: with traffic noise}
          b: -integers(90, 220, step=10)
      feature: pick(features)
      a: integers(300, 600, step=50)
      area: integers(16, 24)
      more: text('höher', 'higher') if feature.b > 0 else text('tiefer', 'lower')
    prompt:
      de: |
        Ein Modell schätzt die Monatsmiete in CHF:
        $\hat y = {{ a }} + {{ area }} x_1 {{ signed(feature.b) }} x_2$. Dabei ist $x_1$ die Fläche
        in m², und $x_2$ steht für {{ feature.name }} (1 = ja, 0 = nein).

        Interpretiere das Gewicht von $x_2$ vollständig. Sage genau, welche Wohnungen es vergleicht.
      en: |
        A model estimates monthly rent in CHF:
        $\hat y = {{ a }} + {{ area }} x_1 {{ signed(feature.b) }} x_2$. Here $x_1$ is the area in
        m², and $x_2$ stands for {{ feature.name }} (1 = yes, 0 = no).

        Interpret the coefficient of $x_2$ in full. Say exactly which flats it compares.
    answer:
      de: >-
        $x_2$ ist dichotom, eine Einheit mehr heisst also «ja statt nein». Das Gewicht vergleicht
        eine Wohnung {{ feature.with }} mit einer gleich grossen Wohnung ohne. Ihre vorhergesagte
        Monatsmiete ist um {{ abs(feature.b) }} CHF {{ more }}.
      en: >-
        $x_2$ is binary, so one unit more means "yes instead of no". The coefficient compares a flat
        {{ feature.with }} to a flat of the same size without. Its predicted monthly rent is CHF
        {{ abs(feature.b) }} {{ more }}.
    rubric:
      - text:
          de: Verglichen werden Wohnungen {{ feature.with }} und solche ohne
          en: It compares flats {{ feature.with }} to those without
        not: {de: mit dem Durchschnitt aller Wohnungen, en: to the average of all flats}
      - text:
          de: Die Miete ist um {{ abs(feature.b) }} CHF {{ more }}
          en: The rent is CHF {{ abs(feature.b) }} {{ more }}
        not:
          de: '{{ abs(feature.b) }} CHF pro m², oder in Prozent'
          en: CHF {{ abs(feature.b) }} per m², or in per cent
      - text: {de: Das gilt bei gleicher Fläche, en: This holds for the same area}
        not: {de: für zwei beliebige Wohnungen, en: for any two flats}

  - id: mlr-vs-simple-explain
    objective: mlr-vs-simple
    tags: [written]
    type: open
    minutes: 3
    given:
      study: scenario()
      x: sample(study.predictors, 3)
    prompt:
      de: |
        Bisher wird «{{ study.target.name }}» allein aus «{{ x[0].name }}» vorhergesagt. Neu sollen
        «{{ x[1].name }}» und «{{ x[2].name }}» dazukommen.

        Gib die Gleichung des neuen Modells an. Erkläre einen Vorteil gegenüber der einfachen
        Regression und ein Problem, das mit mehreren Prädiktoren auftreten kann.
      en: |
        So far, "{{ study.target.name }}" is predicted from "{{ x[0].name }}" alone. Now
        "{{ x[1].name }}" and "{{ x[2].name }}" are to be added.

        Give the equation of the new model. Explain one advantage over simple regression, and one
        problem that can arise with several predictors.
    answer:
      de: >-
        Das Modell lautet $\hat y = a + b_1 x_1 + b_2 x_2 + b_3 x_3$. Es berücksichtigt mehrere
        Einflüsse zugleich. So sagt es oft genauer vorher und zeigt den Beitrag jedes Prädiktors,
        wenn die anderen gleich bleiben. Ein Problem ist Multikollinearität: Korrelieren die
        Prädiktoren stark, lassen sich ihre Beiträge kaum trennen.
      en: >-
        The model is $\hat y = a + b_1 x_1 + b_2 x_2 + b_3 x_3$. It takes several influences into
        account at once. So it often predicts better, and shows each predictor's contribution with
        the others held fixed. One problem is multicollinearity: if the predictors are strongly
        correlated, their contributions are hard to tell apart.
    rubric:
      - text:
          de: Gleichung mit einer Konstante und einem eigenen Gewicht für jeden der drei Prädiktoren
          en: >-
            An equation with a constant, and a coefficient of its own for each of the three
            predictors
        not: {de: ein gemeinsames Gewicht für alle, en: one coefficient shared by all}
      - text:
          de: 'Ein Vorteil, etwa: oft genauere Vorhersage, oder die Einflüsse werden getrennt'
          en: 'An advantage, such as: often better predictions, or the influences are separated'
        not: {de: Das Modell beweist nun Ursachen, en: The model now proves causes}
      - text:
          de: 'Ein Problem, etwa: Multikollinearität, Overfitting oder schwerere Interpretation'
          en: 'A problem, such as: multicollinearity, overfitting or harder interpretation'
        not: {de: Das Modell ist nicht mehr linear, en: The model is no longer linear}

  - id: coef-b-interpret
    objective: coef-b
    tags: [written]
    type: open
    minutes: 3
    use: table
    given:
      row: pick([each for each in fit.rows if each.significant])
      goes: text('steigt', 'rises') if row.b > 0 else text('sinkt', 'falls')
      opposite: text('sinkt', 'falls') if row.b > 0 else text('steigt', 'rises')
      size: abs(row.b)
    prompt:
      de: |
        {{ output }}

        Interpretiere das Regressionsgewicht b von «{{ row.name }}» mit Zahl und Einheiten. Sage
        auch, was du dabei über die übrigen Variablen annimmst.
      en: |
        {{ output }}

        Interpret the coefficient b of "{{ row.name }}" with its number and units. Also say what
        this assumes about the other variables.
    answer:
      de: >-
        Nimmt «{{ row.name }}» um {{ row.per }} zu, so {{ goes }} die Vorhersage für
        «{{ fit.target.name }}» um {{ size }} {{ unit }}, wenn die beiden anderen Prädiktoren gleich
        bleiben. Das ist ein Zusammenhang im Mittel, kein Beweis für eine Ursache.
      en: >-
        If "{{ row.name }}" goes up by {{ row.per }}, the prediction of "{{ fit.target.name }}"
        {{ goes }} by {{ size }} {{ unit }}, with the other two predictors held fixed. This is an
        association on average, not proof of a cause.
    rubric:
      - text:
          de: Nimmt «{{ row.name }}» zu, {{ goes }} die Vorhersage
          en: As "{{ row.name }}" goes up, the prediction {{ goes }}
        not:
          de: Sie {{ opposite }}, oder keine Richtung genannt
          en: It {{ opposite }}, or no direction given
      - text:
          de: Um {{ size }} {{ unit }} bei einer Zunahme um {{ row.per }}
          en: By {{ size }} {{ unit }} for an increase of {{ row.per }}
        not:
          de: in Prozent, in Standardabweichungen oder ohne Einheit
          en: in per cent, in standard deviations or without a unit
      - text:
          de: Die anderen Prädiktoren bleiben dabei gleich
          en: The other predictors are held fixed
        not: {de: Sie müssen 0 sein, en: They must be 0}

  - id: coef-b-claim
    objective: coef-b
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    use: table
    require: [fit.largest_b.position != fit.strongest.position]
    prompt:
      de: |
        {{ output }}

        Eine Kollegin sagt: «‹{{ fit.largest_b.name }}› hat den stärksten Einfluss, denn dort ist
        der Betrag von b am grössten.» Erkläre den Fehler. Begründe, welcher Prädiktor wirklich der
        stärkste ist.
      en: |
        {{ output }}

        A colleague says: "'{{ fit.largest_b.name }}' has the strongest influence, because its b is
        the largest in absolute value." Explain the flaw. Say which predictor really is the
        strongest, and why.
    answer:
      de: >-
        b hängt von der Einheit und der Skala des Prädiktors ab. Die b verschieden skalierter
        Prädiktoren lassen sich darum nicht vergleichen. Dafür gibt es das standardisierte Gewicht
        β, das von den Einheiten unabhängig ist. Den grössten Betrag hat es bei
        «{{ fit.strongest.name }}» (β = {{ fit.strongest.beta }}); bei «{{ fit.largest_b.name }}»
        ist β nur {{ fit.largest_b.beta }}.
      en: >-
        b depends on the predictor's unit and scale. So the b of predictors on different scales
        cannot be compared. That is what the standardised coefficient β is for, which does not
        depend on units. Its absolute value is largest for "{{ fit.strongest.name }}"
        (β = {{ fit.strongest.beta }}); for "{{ fit.largest_b.name }}", β is
        only {{ fit.largest_b.beta }}.
    rubric:
      - text:
          de: b hängt von der Einheit oder Skala des Prädiktors ab
          en: b depends on the predictor's unit or scale
        not: {de: b sagt überhaupt nichts aus, en: b means nothing at all}
      - text:
          de: Verglichen wird mit dem (Betrag des) standardisierten β
          en: The comparison uses the (absolute) standardised β
        not: {de: mit dem kleinsten Sig., en: the smallest Sig.}
      - text:
          de: Am stärksten ist «{{ fit.strongest.name }}»
          en: The strongest is "{{ fit.strongest.name }}"
        not: {de: '«{{ fit.largest_b.name }}»', en: '"{{ fit.largest_b.name }}"'}

  - id: coef-beta-interpret
    objective: coef-beta
    tags: [written]
    type: open
    minutes: 3
    use: table
    given:
      ranked: sort(fit.rows, by=abs(fit.beta), descending=true)
      top: ranked[0]
      goes: text('steigt', 'rises') if top.beta > 0 else text('sinkt', 'falls')
      opposite: text('sinkt', 'falls') if top.beta > 0 else text('steigt', 'rises')
    require: ['distinct(abs(fit.beta))']
    prompt:
      de: |
        {{ output }}

        Interpretiere die Spalte β: Ordne die Prädiktoren nach ihrer Stärke, und sage für den
        stärksten, was das Vorzeichen bedeutet. Begründe, warum sich β für diesen Vergleich eignet.
      en: |
        {{ output }}

        Interpret the β column: rank the predictors by strength, and say for the strongest what its
        sign means. Give the reason why β suits this comparison.
    answer:
      de: >-
        Es zählt der Betrag von β. Am stärksten ist «{{ top.name }}» ({{ top.beta }}), dann folgen
        «{{ ranked[1].name }}» ({{ ranked[1].beta }}) und «{{ ranked[2].name }}»
        ({{ ranked[2].beta }}). Nimmt «{{ top.name }}» zu, {{ goes }} die Vorhersage, wenn die
        anderen Prädiktoren gleich bleiben. β ist standardisiert und hängt darum, anders als b,
        nicht von den Einheiten ab.
      en: >-
        What counts is the absolute value of β. The strongest is "{{ top.name }}" ({{ top.beta }}),
        followed by "{{ ranked[1].name }}" ({{ ranked[1].beta }}) and "{{ ranked[2].name }}"
        ({{ ranked[2].beta }}). As "{{ top.name }}" goes up, the prediction {{ goes }}, with the
        other predictors held fixed. β is standardised, so unlike b it does not depend on the units.
    rubric:
      - text: {de: 'Reihenfolge: {{ join(ranked.name) }}', en: 'Order: {{ join(ranked.name) }}'}
        not:
          de: Ein negatives β gilt als schwächer als jedes positive
          en: A negative β counts as weaker than any positive one
      - text:
          de: Nimmt «{{ top.name }}» zu, {{ goes }} die Vorhersage
          en: As "{{ top.name }}" goes up, the prediction {{ goes }}
        not: {de: 'Sie {{ opposite }}', en: 'It {{ opposite }}'}
      - text:
          de: β ist standardisiert, also unabhängig von den Einheiten
          en: β is standardised, so it does not depend on units
        not: {de: β ist der erklärte Anteil in Prozent, en: β is the percentage explained}
    explanation:
      de: >-
        Im Modul liegt β zwischen −1 und 1 und hat keine inhaltliche Bedeutung. Genau genommen gilt
        die Grenze nur meistens, und β gibt an, um wie viele Standardabweichungen sich ŷ pro
        Standardabweichung des Prädiktors ändert. Schreibe in der Prüfung: «β ist standardisiert,
        der grösste Betrag zeigt den stärksten Prädiktor.»
      en: >-
        In the module, β lies between −1 and 1 and has no real-world meaning. Strictly, that bound
        only usually holds, and β says by how many standard deviations ŷ changes per standard
        deviation of the predictor. In the exam, write: "β is standardised, and the largest absolute
        value marks the strongest predictor."

  - id: out-columns-explain
    objective: out-columns
    tags: [written]
    type: open
    minutes: 3
    use: table
    given:
      row: pick(fit.rows)
      verdict: >-
        text('verworfen', 'rejected') if row.significant else text('nicht verworfen', 'not
        rejected')
      opposite: >-
        text('Sie wird beibehalten', 'It is retained') if row.significant else text('Sie wird
        verworfen, oder sie ist bewiesen', 'It is rejected, or it is proved')
      relation: text('unter', 'below') if row.significant else text('über', 'above')
    prompt:
      de: |
        {{ output }}

        Erkläre, was der Wert b der Konstante bedeutet. Welche Nullhypothese prüft die Teststatistik
        T in der Zeile «{{ row.name }}», und wie entscheidest du auf dem Niveau von 5 %?
      en: |
        {{ output }}

        Explain what the constant's b means. Which null hypothesis does the test statistic T check
        in the row "{{ row.name }}", and what do you decide at the 5% level?
    answer:
      de: >-
        Die Konstante ist der Ordinatenabschnitt: Sind alle drei Prädiktoren 0, sagt das Modell
        {{ fit.a }} {{ unit }} vorher. Das muss kein realistischer Fall sein. T = {{ row.t }} prüft
        die Nullhypothese, dass das wahre Gewicht von «{{ row.name }}» 0 ist. Sig. = {{ row.p }}
        liegt {{ relation }} 0,05, also wird sie {{ verdict }}.
      en: >-
        The constant is the intercept: if all three predictors are 0, the model predicts
        {{ fit.a }} {{ unit }}. That need not be a realistic case. T = {{ row.t }} tests the null
        hypothesis that the true coefficient of "{{ row.name }}" is 0. Sig. = {{ row.p }} is
        {{ relation }} 0.05, so it is {{ verdict }}.
    rubric:
      - text:
          de: 'Konstante: die Vorhersage, wenn alle Prädiktoren 0 sind'
          en: 'Constant: the prediction when all predictors are 0'
        not: {de: der Mittelwert der AV, en: the mean of the DV}
      - text:
          de: 'Nullhypothese: Das wahre Gewicht ist 0 (kein Einfluss)'
          en: 'Null hypothesis: the true coefficient is 0 (no effect)'
        not: {de: Der Prädiktor hat einen Einfluss, en: The predictor has an effect}
      - text:
          de: Die Nullhypothese wird {{ verdict }}
          en: The null hypothesis is {{ verdict }}
        not: {de: '{{ opposite }}', en: '{{ opposite }}'}

  - id: out-stars-interpret
    objective: out-stars
    tags: [written]
    type: open
    minutes: 3
    use: table
    given:
      found: pick([each for each in fit.rows if each.significant])
      unsure: pick([each for each in fit.rows if not each.significant])
      asked: sort([found, unsure], by=[found.position, unsure.position])
    prompt:
      de: |
        {{ output }}

        Interpretiere Sig. für «{{ asked[0].name }}» und «{{ asked[1].name }}» auf dem
        Signifikanzniveau von 5 %. Entscheide für beide, und erkläre, was das jeweils inhaltlich
        heisst.
      en: |
        {{ output }}

        Interpret Sig. for "{{ asked[0].name }}" and "{{ asked[1].name }}" at the 5% significance
        level. Decide for both, and explain what each decision means in context.
    answer:
      de: >-
        Bei «{{ found.name }}» liegt Sig. = {{ found.p }} unter 0,05, das Gewicht ist signifikant.
        Wäre das wahre Gewicht 0, käme ein so extremes Ergebnis selten vor; die Daten sprechen also
        für einen Zusammenhang mit «{{ fit.target.name }}». Bei «{{ unsure.name }}» liegt
        Sig. = {{ unsure.p }} über 0,05, das Gewicht ist nicht signifikant. Es könnte Zufall sein:
        Ein Zusammenhang ist nicht nachgewiesen, aber auch nicht widerlegt.
      en: >-
        For "{{ found.name }}", Sig. = {{ found.p }} is below 0.05, so the coefficient is
        significant. If the true coefficient were 0, so extreme a result would be rare; the data
        thus point to an association with "{{ fit.target.name }}". For "{{ unsure.name }}",
        Sig. = {{ unsure.p }} is above 0.05, so the coefficient is not significant. It could be
        chance: an association is not shown, but not disproved either.
    rubric:
      - text:
          de: «{{ found.name }}» ist signifikant, «{{ unsure.name }}» nicht
          en: '"{{ found.name }}" is significant, "{{ unsure.name }}" is not'
        not:
          de: 'umgekehrt: Ein grosses Sig. ist signifikant'
          en: 'the reverse: a large Sig. is significant'
      - text:
          de: 'Signifikant: Die Daten sprechen für einen Zusammenhang (wohl kein Zufall)'
          en: 'Significant: the data point to an association (probably not chance)'
        not:
          de: Der Effekt ist gross, oder die Ursache ist bewiesen
          en: The effect is large, or the cause is proved
      - text:
          de: 'Nicht signifikant: Ein Zusammenhang ist nicht nachgewiesen (b könnte Zufall sein)'
          en: 'Not significant: no association is shown (b could be chance)'
        not: {de: 'Es ist bewiesen, dass es keinen gibt', en: It is proved that there is none}
    explanation:
      de: >-
        Im Modul heisst ein kleines p: Der Effekt ist wahrscheinlich kein Zufall. Genau genommen ist
        p die Wahrscheinlichkeit für ein mindestens so extremes T, falls das wahre Gewicht 0 ist.
        Schreibe in der Prüfung: «Signifikant auf dem Niveau von 5 %, da p < 0,05», und dann, was
        das für die Variablen heisst.
      en: >-
        In the module, a small p means that the effect is probably not chance. Strictly, p is the
        probability of a T at least this extreme if the true coefficient is 0. In the exam, write
        "significant at the 5% level, as p < 0.05", and then what that means for the variables.

  - id: out-stars-claim-no-effect
    objective: out-stars
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    given:
      study: scenario()
      x: pick(study.predictors)
      n: integers(18, 30)
      p: fixed(uniform(0.11, 0.34, step=0.001), 3)
    prompt:
      de: |
        Eine Regression für «{{ study.target.name }}» ({{ n }} {{ study.cases }}) ergibt bei
        «{{ x.name }}» Sig. = {{ p }}. Im Bericht steht: «Damit ist bewiesen, dass dieser Prädiktor
        keine Rolle spielt.»

        Ist das Gewicht auf dem Niveau von 5 % signifikant? Erkläre, was am Satz falsch ist, und
        nenne einen Grund, warum ein echter Effekt hier unentdeckt bleiben könnte.
      en: |
        A regression for "{{ study.target.name }}" ({{ n }} {{ study.cases }}) gives Sig. = {{ p }}
        for "{{ x.name }}". The report says: "This proves that the predictor plays no part."

        Is the coefficient significant at the 5% level? Explain what is wrong with the sentence, and
        give one reason why a real effect could go undetected here.
    answer:
      de: >-
        Das Gewicht ist nicht signifikant, denn {{ p }} ist grösser als 0,05. Das heisst nur, dass
        die Daten einen Effekt nicht nachweisen; dass es keinen gibt, folgt daraus nicht. Mit nur
        {{ n }} Fällen ist die Schätzung ungenau, sodass auch ein echter Effekt leicht unentdeckt
        bleibt.
      en: >-
        The coefficient is not significant, since {{ p }} is larger than 0.05. That only means that
        the data do not show an effect; it does not follow that there is none. With only {{ n }}
        cases the estimate is imprecise, so even a real effect is easily missed.
    rubric:
      - text: {de: Das Gewicht ist nicht signifikant, en: The coefficient is not significant}
        not: {de: 'signifikant, da Sig. unter 0,5 liegt', en: 'significant, as Sig. is below 0.5'}
      - text:
          de: Ein fehlender Nachweis beweist nicht, dass der Effekt fehlt
          en: Failing to show an effect does not prove that there is none
        not:
          de: Der Effekt fehlt mit der Wahrscheinlichkeit {{ p }}
          en: The probability of no effect is {{ p }}
      - text:
          de: >-
            Ein Grund, etwa: kleine Stichprobe, grosse Streuung, Multikollinearität oder ein
            nichtlinearer Effekt
          en: >-
            A reason, such as: a small sample, much noise, multicollinearity or a nonlinear effect
        not:
          de: Die Einheit des Prädiktors ist ungünstig gewählt
          en: The predictor's unit is badly chosen

  - id: out-stars-claim-size
    objective: out-stars
    tags: [written]
    type: open
    minutes: 3
    given:
      n: integers(200000, 900000, step=100000)
      beta: uniform(0.01, 0.03, step=0.01)
      inputs:
        - {de: Zahl der Produktbilder, en: number of product photos}
        - {de: Länge der Produktbeschreibung, en: length of the description}
        - {de: Zahl der Newsletter, en: number of newsletters}
      x: pick(inputs)
    prompt:
      de: |
        Ein Onlineshop erklärt den Bestellwert von {{ n }} Bestellungen mit einer Regression. Für
        «{{ x }}» ist β = {{ beta }} und p < 0,001. Das Marketing folgert: «Drei Sterne, also ein
        sehr starker Einfluss!»

        Erkläre, was die Sterne aussagen, beurteile die Stärke des Einflusses, und begründe, warum p
        hier so klein ist.
      en: |
        An online shop explains the value of {{ n }} orders with a regression. For "{{ x }}",
        β = {{ beta }} and p < 0.001. Marketing concludes: "Three stars, so a very strong
        influence!"

        Explain what the stars say, judge the strength of the influence, and give the reason why p
        is so small here.
    answer:
      de: >-
        Die Sterne zeigen nur die Signifikanz: Die Daten sprechen deutlich dagegen, dass das wahre
        Gewicht 0 ist. Über die Stärke sagen sie nichts. Diese zeigt β, und {{ beta }} liegt nahe
        bei 0: Der Einfluss ist sehr schwach. p ist so klein, weil die Stichprobe riesig ist. Mit
        {{ n }} Fällen wird auch ein winziger Effekt signifikant.
      en: >-
        The stars show only significance: the data speak clearly against the true coefficient
        being 0. They say nothing about strength. β shows that, and {{ beta }} is close to 0: the
        influence is very weak. p is so small because the sample is huge. With {{ n }} cases, even a
        tiny effect becomes significant.
    rubric:
      - text:
          de: 'Sterne zeigen die Signifikanz: Das Gewicht ist wohl nicht 0'
          en: 'Stars show significance: the coefficient is unlikely to be 0'
        not: {de: Mehr Sterne heisst grösserer Effekt, en: More stars mean a larger effect}
      - text:
          de: Der Einfluss ist sehr schwach (β nahe 0)
          en: The influence is very weak (β near 0)
        not:
          de: Er ist stark, oder es gibt gar keinen
          en: It is strong, or there is none at all
      - text:
          de: Bei so vielen Fällen wird auch ein winziger Effekt signifikant
          en: With so many cases, even a tiny effect is significant
        not: {de: 'p ist klein, weil β klein ist', en: p is small because β is small}
