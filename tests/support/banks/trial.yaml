# One question of each kind that the function library is made for.
course: trial
course_title: {de: Probekurs, en: Trial course}
topic: trial
title: {de: Probefragen, en: Trial questions}
objectives:
  out-stars: {de: Signifikanz ablesen, en: Reading significance}

setups:
  output:
    given:
      fit: regression(k=4)
      intro:
        de: 'Eine Regression schätzt **{{ fit.target.label }}** aus Daten über {{ fit.n }} {{ fit.cases }}.'
        en: 'A regression estimates **{{ fit.target.label }}** from data on {{ fit.n }} {{ fit.cases }}.'

questions:
  - id: which-significant
    objective: out-stars
    type: choice
    use: output
    prompt:
      de: '{{ intro }} {{ output_table(fit, stars=false) }} Welche Prädiktoren sind auf dem 5-%-Niveau signifikant?'
      en: '{{ intro }} {{ output_table(fit, stars=false) }} Which predictors are significant at the 5% level?'
    shuffle: false
    choices:
      - each: row in fit.rows
        text: '{{ row.name }}'
        correct: row.significant
        feedback:
          de: Sig. = {{ row.p }} liegt {{ 'unter' if row.significant else 'über' }} 0,05.
          en: Sig. = {{ row.p }} is {{ 'below' if row.significant else 'above' }} 0.05.
    explanation:
      de: Sig. ist der p-Wert. Unter 0,05 liegt er bei {{ fit.names[fit.p < 0.05] }}.
      en: Sig. is the p-value. It is below 0.05 for {{ fit.names[fit.p < 0.05] }}.

  - id: strongest
    type: choice
    use: output
    require: [fit.strongest.position != fit.largest_b.position]
    prompt:
      de: '{{ intro }} {{ fit }} Welcher Prädiktor hat das grösste Gewicht?'
      en: '{{ intro }} {{ fit }} Which predictor weighs most?'
    multiple: false
    choices:
      - each: row in fit.rows
        text: '{{ row.name }}'
        correct: row.position == fit.strongest.position
        feedback: '|β| = {{ fixed(abs(row.beta)) }}'
    explanation:
      de: >
        b hängt von der Einheit ab, deshalb zählt |β|: {{ fit.strongest.name }} hat
        β = {{ fit.strongest.beta }}, obwohl {{ fit.largest_b.name }} das grösste |b| hat.
      en: >
        b depends on the unit, so compare |β|: {{ fit.strongest.name }} has
        β = {{ fit.strongest.beta }}, although {{ fit.largest_b.name }} has the largest |b|.

  - id: meaning
    type: choice
    use: output
    given:
      row: pick(fit.rows[fit.p < 0.05])
    require: [abs(row.b) != abs(row.beta)]
    prompt:
      de: >
        {{ intro }} {{ fit }} {{ row.name }} steigt um {{ row.per }}, alles andere bleibt gleich.
        Wie ändert sich die Vorhersage?
      en: >
        {{ intro }} {{ fit }} {{ row.name }} rises by {{ row.per }}, and all else stays the same.
        How does the prediction change?
    choices:
      - {text: '{{ row.b }} ({{ fit.target.unit }})', correct: true}
      - {text: '{{ row.beta }} ({{ fit.target.unit }})', mistake: use-beta}
      - {text: '{{ -row.b }} ({{ fit.target.unit }})', mistake: lost-sign}
    explanation:
      de: b = {{ row.b }} ist die Änderung von ŷ pro Einheit, wenn die anderen Prädiktoren gleich bleiben.
      en: b = {{ row.b }} is the change in ŷ per unit, with the other predictors held fixed.

  - id: prediction
    type: number
    use: output
    given:
      fit: regression(k=2, significant=2, decimals=2)
    prompt:
      de: "{{ intro }} {{ output_table(fit, ['b', 'beta']) }} Berechne ŷ für {{ case(fit) }}."
      en: "{{ intro }} {{ output_table(fit, ['b', 'beta']) }} Compute ŷ for {{ case(fit) }}."
    answer: prediction(fit)
    decimals: 1
    unit: '{{ fit.target.unit }}'
    explanation: $$\hat y = {{ fit.a }} + {{ terms('#1 \cdot #2', fit.b, fit.x) }} \approx {{ fixed(answer, 1) }}$$

  - id: blank-t
    type: number
    use: output
    given:
      row: pick(fit.rows)
    prompt:
      de: "{{ intro }} {{ output_table(fit, blank='t', row=row) }} Welcher Wert fehlt?"
      en: "{{ intro }} {{ output_table(fit, blank='t', row=row) }} Which value is missing?"
    answer: t_value(row.b, row.se, beta=row.beta)
    explanation: $T = \frac{b}{SE} = \frac{{{ row.b }}}{{{ row.se }}} \approx {{ fixed(answer) }}$

  - id: rmse-steps
    type: number
    use: errors
    prompt:
      de: "Berechne den RMSE. {{ wide_table(['y', 'ŷ'], y, yhat) }}"
      en: "Compute the RMSE. {{ wide_table(['y', 'ŷ'], y, yhat) }}"
    answer: rmse(y, yhat)
    hint: {de: 'Quadrieren, mitteln, Wurzel ziehen.', en: 'Square, average, take the root.'}
    explanation: |
      {{ table(['y', 'ŷ', 'e = y − ŷ', 'e²'], y, yhat, e, e^2) }}

      $$\mathrm{RMSE} = \sqrt{\frac{{{ terms('#1', e^2) }}}{{{ n }}}} = \sqrt{{{ mse(y, yhat) }}} \approx {{ fixed(answer) }}$$

  - id: matrix-parts
    use: matrix
    prompt:
      de: "`confusion_matrix(y_true, y_pred)` liefert für einen Spamfilter (Spam = 1): {{ layout(cm, 'sklearn') }}"
      en: "For a spam filter (spam = 1), `confusion_matrix(y_true, y_pred)` gives: {{ layout(cm, 'sklearn') }}"
    parts:
      - id: p
        type: number
        prompt: Precision
        answer: precision(cm)
        explanation: $\frac{{{ tp }}}{{{ tp }} + {{ fp }}} \approx {{ fixed(p) }}$
      - id: r
        type: number
        prompt: Recall
        answer: recall(cm)
        explanation: $\frac{{{ tp }}}{{{ tp }} + {{ fn }}} \approx {{ fixed(r) }}$
      - id: f
        type: number
        prompt: F1
        answer: f1(p, r)
        explanation: $\frac{2PR}{P + R} \approx {{ fixed(f) }}$
    explanation:
      de: 'scikit-learn ordnet `[[TN, FP], [FN, TP]]`. Beschriftet: {{ cm }}'
      en: 'scikit-learn prints `[[TN, FP], [FN, TP]]`. With labels: {{ cm }}'

  - id: threshold-choice
    type: choice
    given:
      data: classifier_data(60)
      t: threshold_table(data.actual, data.scores, [0.2, 0.4, 0.6, 0.8])
      goal: pick([0.6, 0.7, 0.8])
      enough: t.rows[t.recall >= goal]
    require: [1 < len(enough) < 4, distinct(t.precision), not goal in t.recall]
    prompt:
      de: Ein Test soll mindestens {{ percent(goal) }} der Kranken finden, und ein Alarm soll möglichst oft stimmen. {{ t }} Welchen Schwellenwert wählst du?
      en: A test must find at least {{ percent(goal) }} of the sick, and an alarm should be right as often as possible. {{ t }} Which threshold do you choose?
    multiple: false
    shuffle: false
    choices:
      - each: row in t.rows
        text: '{{ row.threshold }}'
        correct: row.recall >= goal and row.precision == max(enough.precision)
        feedback: Recall {{ row.recall }}, Precision {{ row.precision }}
    explanation:
      de: Genug Recall haben {{ join(enough.threshold) }}. Nimm davon die höchste Precision.
      en: The recall suffices at {{ join(enough.threshold) }}. Of these, take the highest precision.

  - id: residual-pattern
    type: choice
    given:
      pattern: pick(['even', 'funnel', 'curved'])
      plot: residual_data(pattern)
    prompt:
      de: Was zeigt dieser Residuenplot? {{ plot }}
      en: What does this residual plot show? {{ plot }}
    multiple: false
    choices:
      - text: {de: Keine Auffälligkeit, en: Nothing unusual}
        correct: pattern == 'even'
        feedback: {de: Das ist ein gleich breites Band um 0., en: That is a band of even width around 0.}
      - text: {de: Heteroskedastizität, en: Heteroscedasticity}
        correct: pattern == 'funnel'
        feedback: {de: Sie zeigt sich als Trichter., en: It shows as a funnel.}
      - text: {de: Nichtlinearität, en: Nonlinearity}
        correct: pattern == 'curved'
        feedback: {de: Sie zeigt sich als Bogen., en: It shows as a bend.}

  - id: steadiest-model
    type: choice
    given:
      cv: cv_compare(regression(k=4, significant=3), ['ols', 'tree'], summary=true)
    require: [max(cv.std) > 1.5 * min(cv.std)]
    prompt:
      de: Eine Kreuzvalidierung liefert diese R²-Werte. {{ cv }} Welches Modell hängt weniger von der Aufteilung ab?
      en: Cross-validation gives these R² scores. {{ cv }} Which model depends less on the split?
    multiple: false
    choices:
      - each: row in cv.rows
        text: '{{ row.name }}'
        correct: row.name == cv.steadiest.name
        feedback: Std = {{ fixed(row.std, 3) }}

  - id: lasso-count
    type: number
    given:
      path: lasso(regression(k=5, significant=2))
      i: integers(1, 3)
    require: ['path.count[i] < 5']
    prompt:
      de: Lasso liefert diese Koeffizienten. {{ path }} Wie viele Merkmale wählt es bei α = {{ path.alphas[i] }} aus?
      en: Lasso gives these coefficients. {{ path }} How many features does it select at α = {{ path.alphas[i] }}?
    answer: path.count[i]
    decimals: 0
    explanation:
      de: 'Ungleich 0 sind: {{ path.kept[i] }}.'
      en: 'These are not 0: {{ path.kept[i] }}.'

  - id: code-predict
    type: number
    use: line
    given:
      xs: [1, 2, 3]
      code: |
        ```python
        X = {{ [[v] for v in xs] }}
        y = {{ predict(a, b, xs) }}
        model = LinearRegression().fit(X, y)
        print(model.predict([[{{ x }}]])[0])
        ```
    require: [x > 3]
    prompt:
      de: |
        Was gibt dieser Code aus?

        {{ code }}
      en: |
        What does this code print?

        {{ code }}
    answer: predict(a, b, x)
    decimals: 1
    explanation:
      de: Die Punkte liegen auf $\hat y = {{ a }} {{ signed(b) }}x$, und bei $x = {{ x }}$ ergibt das {{ answer }}.
      en: The points lie on $\hat y = {{ a }} {{ signed(b) }}x$, which gives {{ answer }} at $x = {{ x }}$.

  - id: constant-spread
    type: text
    prompt:
      de: Wie heisst die Voraussetzung, dass die Residuen überall gleich stark streuen?
      en: What is the assumption called that the residuals spread equally everywhere?
    answer:
      de: [Homoskedastizität, Varianzhomogenität]
      en: [homoscedasticity, homoskedasticity, constant variance]
    samples:
      - {answer: Heteroskedastizität, verdict: wrong}

  - id: penalties
    type: match
    prompt: {de: Ordne die Strafterme zu., en: Match the penalties.}
    pairs:
      - [Lasso, $\lambda \sum |b_j|$]
      - [Ridge, $\lambda \sum b_j^2$]
    spare: [$\lambda \sum b_j$]

  - id: cv-order
    type: match
    prompt: {de: Ordne die Schritte der Kreuzvalidierung., en: Put the steps of cross-validation in order.}
    order:
      - {de: Daten in k Folds teilen, en: Split the data into k folds}
      - {de: Auf k − 1 Folds trainieren, en: Train on k − 1 folds}
      - {de: Auf dem übrigen Fold testen, en: Test on the remaining fold}
      - {de: Die k Scores mitteln, en: Average the k scores}

  - id: zeros-cloze
    type: card
    prompt:
      de: '[[Lasso::Methode]] setzt Koeffizienten auf genau [[0]].'
      en: '[[Lasso::method]] sets coefficients to exactly [[0]].'

  - id: line-formula
    type: formula
    use: line
    prompt:
      de: Schreibe die Gerade mit Ordinatenabschnitt {{ a }} und Steigung {{ b }} als Funktion von x.
      en: Write the line with intercept {{ a }} and slope {{ b }} as a function of x.
    require: [a != b]
    symbols: {x: real}
    answer: '{{ a }} + {{ b }}*x'
    mistakes:
      - {id: swap-ab, answer: '{{ b }} + {{ a }}*x'}
