course: regression
topic: regularisation

questions:
  - id: case-flat-rents
    objective: ridge-loss
    tags: [case, loss, table, compute]
    minutes: 10
    # With 40 flats, r = 0.95 and λ = 10, these Ridge coefficients solve the normal equations, up to
    # rounding. The third feature is uncorrelated with the other two.
    given:
      n: 40
      lam: 10
      a: integers(18, 26)
      common: pick([1.5, 2, 2.5])
      apart: common + pick([0.5, 1, 1.5])
      ols: '[common + apart, common - apart, -pick([1.5, 2, 2.5])]'
      b: round([common * 78 / 88 + apart / 6, common * 78 / 88 - apart / 6, ols[2] * 0.8], 1)
      moved: ols - b
      sse_ols: integers(220, 360, step=10)
      sse_ridge: round(sse_ols + n * (sum(moved^2) + 1.9 * moved[0] * moved[1]))
      cv_ols: fixed(sqrt(sse_ols / n) + integers(8, 11) / 10, 1)
      cv_ridge: fixed(cv_ols - integers(2, 4) / 10, 1)
      names: "[text('Fläche', 'Area'), text('Zimmerzahl', 'Rooms'), text('Alter', 'Age')]"
      z: '[pick([1, 2]), 1, pick([-1, -2, 2])]'
    prompt:
      de: >-
        Ein Portal schätzt die **Jahresmiete in Tsd. CHF** aus drei standardisierten Features. Fläche und
        Zimmerzahl korrelieren mit r = 0,95. Es vergleicht OLS mit Ridge (λ = {{ lam }}):
        {{ table(['', 'OLS', 'Ridge'], concat(['Konstante'], names, ['Fehlerquadratsumme', 'RMSE (Cross Validation)']),
        concat([a], ols, [sse_ols, cv_ols]), concat([a], b, [sse_ridge, cv_ridge])) }}
      en: >-
        A portal estimates the **annual rent in CHF 1000** from three standardised features. Area and rooms
        correlate at r = 0.95. It compares OLS with Ridge (λ = {{ lam }}):
        {{ table(['', 'OLS', 'Ridge'], concat(['Constant'], names, ['Sum of squared errors', 'RMSE (cross-validation)']),
        concat([a], ols, [sse_ols, cv_ols]), concat([a], b, [sse_ridge, cv_ridge])) }}
    parts:
      - id: yhat
        type: number
        points: 1.5
        prompt:
          de: Berechne ŷ des Ridge-Modells für die standardisierten Werte {{ terms('#1 = #2', names, z, separator='; ') }}.
          en: Compute the Ridge model's ŷ for the standardised values {{ terms('#1 = #2', names, z, separator=', ') }}.
        answer: predict(a, b, z)
        decimals: 1
        unit: {de: Tsd. CHF, en: CHF 1000}
        explanation:
          de: Setze in die Spalte Ridge ein, ${{ a }} + {{ terms('#1 \cdot #2', b, z) }} = {{ yhat }}$.
          en: Use the Ridge column, ${{ a }} + {{ terms('#1 \cdot #2', b, z) }} = {{ yhat }}$.
      - id: penalty
        type: number
        points: 2
        prompt: {de: 'Berechne den Strafterm des Ridge-Modells, samt λ.', en: 'Compute the penalty of the Ridge model, including λ.'}
        answer: ridge_loss(0, b, lam, a=a)
        decimals: 1
        explanation:
          de: λ mal die Summe der Quadrate, ohne Konstante, ${{ lam }} \cdot ({{ terms('#1^2', b) }}) = {{ penalty }}$.
          en: λ times the sum of squares, without the constant, ${{ lam }} \cdot ({{ terms('#1^2', b) }}) = {{ penalty }}$.
      - id: loss
        type: number
        prompt: {de: Berechne den Wert der Kostenfunktion des Ridge-Modells., en: Compute the value of the Ridge model's loss.}
        answer: sse_ridge + penalty
        decimals: 1
        mistakes:
          - id: subtracted
            answer: sse_ridge - penalty
            feedback: {de: 'Der Strafterm wird addiert, nicht abgezogen.', en: 'The penalty is added, not subtracted.'}
        explanation:
          de: Fehlerquadratsumme plus Strafterm, {{ sse_ridge }} + {{ penalty }} = {{ loss }}.
          en: The sum of squared errors plus the penalty, {{ sse_ridge }} + {{ penalty }} = {{ loss }}.
      - id: loss_ols
        type: number
        points: 2.5
        prompt:
          de: Welchen Wert hat die Kostenfunktion von Ridge (gleiches λ) für die Koeffizienten von OLS?
          en: What is the value of the Ridge loss (same λ) for the OLS coefficients?
        answer: ridge_loss(sse_ols, ols, lam, a=a)
        decimals: 1
        explanation:
          de: Mit demselben λ ist ${{ sse_ols }} + {{ lam }} \cdot ({{ terms('#1^2', ols) }}) = {{ loss_ols }}$.
          en: With the same λ, ${{ sse_ols }} + {{ lam }} \cdot ({{ terms('#1^2', ols) }}) = {{ loss_ols }}$.
      - id: cause
        type: open
        points: 1.5
        prompt:
          de: Bei OLS hat die Zimmerzahl ein negatives Gewicht. Erkläre, warum darauf wenig Verlass ist und was Ridge ändert.
          en: In OLS, rooms has a negative coefficient. Explain why that is hardly reliable, and what Ridge changes.
        answer:
          de: >-
            Fläche und Zimmerzahl korrelieren stark (Multikollinearität). OLS kann ihre Einflüsse kaum trennen,
            sodass die Gewichte von Stichprobe zu Stichprobe stark schwanken. Ridge bestraft grosse Gewichte und
            verteilt den Einfluss gleichmässiger auf beide ({{ b[0] }} und {{ b[1] }}).
          en: >-
            Area and rooms correlate strongly (multicollinearity). OLS can hardly tell their effects apart, so
            the coefficients vary widely from sample to sample. Ridge penalises large coefficients, and spreads
            the effect more evenly over both ({{ b[0] }} and {{ b[1] }}).
        rubric:
          - text: {de: Fläche und Zimmerzahl korrelieren stark (Multikollinearität), en: Area and rooms correlate strongly (multicollinearity)}
            not: {de: mehr Zimmer machen eine Wohnung billiger, en: more rooms make a flat cheaper}
          - text: {de: Ihre einzelnen Gewichte sind darum bei OLS instabil, en: So their single coefficients are unstable in OLS}
            not: {de: OLS hat sich verrechnet, en: OLS has miscalculated}
          - text: {de: Ridge bestraft grosse Gewichte und stabilisiert sie so, en: 'Ridge penalises large coefficients, and so steadies them'}
            not: {de: Ridge entfernt eines der beiden Features, en: Ridge removes one of the two features}
      - id: advice
        type: open
        points: 1.5
        prompt:
          de: Alle drei Features sollen im Modell bleiben. Empfiehlst du OLS oder Ridge? Begründe mit den Fehlern in der Tabelle, und sage, was gegen Lasso spricht.
          en: All three features are to stay in the model. Do you recommend OLS or Ridge? Argue from the errors in the table, and say what speaks against the Lasso.
        answer:
          de: >-
            Ridge, denn sein RMSE in der Cross Validation ist kleiner ({{ cv_ridge }} gegenüber {{ cv_ols }} Tsd. CHF).
            Lasso behält von stark korrelierten Features oft nur eines und setzt das andere auf 0.
          en: >-
            Ridge, as its RMSE in cross-validation is smaller ({{ cv_ridge }} against {{ cv_ols }} thousand francs).
            Of strongly correlated features the Lasso often keeps only one, and sets the other to 0.
        rubric:
          - text: {de: Empfiehlt Ridge, en: Recommends Ridge}
            not: {de: OLS wegen der kleineren Fehlerquadratsumme, en: OLS for its smaller sum of squared errors}
          - text: {de: Begründet mit dem RMSE der Cross Validation, en: Argues from the RMSE in cross-validation}
            not: {de: der Wert der Kostenfunktion entscheidet, en: the value of the loss decides}
          - text: {de: Lasso könnte eines der Features auf 0 setzen, en: The Lasso might set one of the features to 0}
            not: {de: Lasso verkleinert keine Koeffizienten, en: the Lasso does not shrink coefficients}
    hint: &two-terms
      de: Die Kostenfunktion hat zwei Summanden. Die Konstante wird nicht bestraft.
      en: The loss has two terms. The constant is not penalised.
    explanation:
      de: Ridge nimmt eine etwas schlechtere Anpassung in Kauf und erhält dafür stabilere Koeffizienten.
      en: Ridge accepts a slightly worse fit, and gets steadier coefficients in return.

  - id: case-wheat-yield
    objective: ridge-loss
    tags: [case, loss, table, compute]
    reserved: true
    minutes: 10
    # Four fields with two uncorrelated features of ±1. There Ridge divides each least-squares
    # coefficient by 1 + λ/4.
    given:
      a: integers(55, 75)
      lam: pick([2, 4])
      b: '[pick([4, 6]), -pick([2, 4])]'
      ols: b * (1 + lam / 4)
      order: shuffle([0, 1, 2, 3])
      x1: '[[1, 1, -1, -1][i] for i in order]'
      x2: '[[1, -1, 1, -1][i] for i in order]'
      noise: pick([-2, -1, 1, 2])
      y: a + ols[0] * x1 + ols[1] * x2 + noise * x1 * x2
      yhat: a + b[0] * x1 + b[1] * x2
      sse_ols: 4 * noise^2
      ridge_wins: pick([true, false])
      tested: fixed(integers(45, 60) / 10 + [0, integers(9, 16) / 10], 1)
      test_ridge: tested[0] if ridge_wins else tested[1]
      test_ols: tested[1] if ridge_wins else tested[0]
      best: "'Ridge' if ridge_wins else 'OLS'"
      models: >-
        row_table(['', 'a', 'b₁', 'b₂', text('RMSE auf neuen Feldern', 'RMSE on new fields')],
        [['OLS', a, ols[0], ols[1], test_ols], ['Ridge', a, b[0], b[1], test_ridge]])
      fields: wide_table(['x₁', 'x₂', 'y'], x1, x2, y)
    require: ['b[0] != -b[1]']
    prompt:
      de: >-
        Eine Versuchsanstalt erklärt den **Weizenertrag y in dt/ha** aus Düngung x₁ und Trockenheit x₂, beide
        standardisiert. Vier Felder dienen dem Training: {{ fields }} OLS hat darauf die Fehlerquadratsumme
        {{ sse_ols }}. Ridge wurde mit λ = {{ lam }} trainiert. {{ models }}
      en: >-
        A research station explains the **wheat yield y in dt/ha** by fertiliser x₁ and drought x₂, both
        standardised. Four fields serve for training: {{ fields }} On them, OLS has the sum of squared errors
        {{ sse_ols }}. Ridge was trained with λ = {{ lam }}. {{ models }}
    parts:
      - id: first
        type: number
        prompt: {de: Berechne ŷ des Ridge-Modells für Feld 1., en: Compute the Ridge model's ŷ for field 1.}
        answer: predict(a, b, [x1[0], x2[0]])
        decimals: 0
        unit: dt/ha
        explanation:
          de: Setze in die Zeile Ridge ein, ${{ a }} + {{ terms('#1 \cdot #2', b, [x1[0], x2[0]]) }} = {{ first }}$.
          en: Use the Ridge row, ${{ a }} + {{ terms('#1 \cdot #2', b, [x1[0], x2[0]]) }} = {{ first }}$.
      - id: misfit
        type: number
        points: 2.5
        prompt: {de: Berechne die Fehlerquadratsumme des Ridge-Modells auf den vier Feldern., en: Compute the Ridge model's sum of squared errors on the four fields.}
        answer: sse(y, replace(yhat, 0, first))
        decimals: 0
        mistakes:
          - id: averaged
            answer: mse(y, replace(yhat, 0, first))
            feedback: {de: Das ist der MSE. Die Summe wird nicht durch n geteilt., en: That is the MSE. The sum is not divided by n.}
          - id: not-squared
            answer: sum(abs(y - replace(yhat, 0, first)))
            feedback: {de: Das ist die Summe der Beträge. Quadriere jeden Fehler., en: That is the sum of absolute errors. Square each error.}
        explanation:
          de: Mit ŷ = {{ yhat }} ist sie ${{ terms('#1^2', y - yhat) }} = {{ misfit }}$.
          en: With ŷ = {{ yhat }}, it is ${{ terms('#1^2', y - yhat) }} = {{ misfit }}$.
      - id: loss
        type: number
        points: 2
        prompt: {de: Berechne den Wert der Kostenfunktion des Ridge-Modells., en: Compute the value of the Ridge model's loss.}
        answer: ridge_loss(misfit, b, lam, a=a, n=4)
        decimals: 0
        explanation:
          de: Dazu kommt λ mal die Summe der quadrierten Gewichte, ${{ misfit }} + {{ lam }} \cdot ({{ terms('#1^2', b) }}) = {{ loss }}$.
          en: Add λ times the sum of squared coefficients, ${{ misfit }} + {{ lam }} \cdot ({{ terms('#1^2', b) }}) = {{ loss }}$.
      - id: loss_ols
        type: number
        points: 1.5
        prompt:
          de: Welchen Wert hat die Kostenfunktion von Ridge (gleiches λ) für die Koeffizienten von OLS?
          en: What is the value of the Ridge loss (same λ) for the OLS coefficients?
        answer: ridge_loss(sse_ols, ols, lam, a=a, n=4)
        decimals: 0
        explanation:
          de: Mit demselben λ ist ${{ sse_ols }} + {{ lam }} \cdot ({{ terms('#1^2', ols) }}) = {{ loss_ols }}$.
          en: With the same λ, ${{ sse_ols }} + {{ lam }} \cdot ({{ terms('#1^2', ols) }}) = {{ loss_ols }}$.
      - id: scaling
        type: open
        prompt:
          de: Erkläre, warum die Features vor Ridge standardisiert werden.
          en: Explain why the features are standardised before Ridge.
        answer:
          de: >-
            Wie gross ein Koeffizient ist, hängt von der Einheit seines Features ab. Ohne Standardisierung
            träfe der Strafterm die Features darum ungleich stark.
          en: >-
            The size of a coefficient depends on the unit of its feature. Without standardising, the penalty
            would therefore hit the features unequally.
        rubric:
          - text: {de: Die Grösse eines Koeffizienten hängt von der Einheit ab, en: The size of a coefficient depends on the unit}
            not: {de: Ridge braucht normalverteilte Features, en: Ridge needs normally distributed features}
          - text: {de: Der Strafterm träfe die Features sonst ungleich stark, en: The penalty would otherwise hit the features unequally}
            not: {de: Standardisieren beseitigt Korrelationen, en: standardising removes correlations}
      - id: advice
        type: open
        points: 2
        prompt:
          de: >-
            Welches Modell empfiehlst du für Vorhersagen? Begründe. Warum entscheidet das nicht die
            Kostenfunktion, und wie fändest du ein gutes λ?
          en: >-
            Which model do you recommend for predictions? Give a reason. Why does the loss not settle it, and how
            would you find a good λ?
        answer:
          de: >-
            {{ best }}, denn sein RMSE auf neuen Feldern ist kleiner ({{ tested[0] }} gegenüber {{ tested[1] }} dt/ha).
            Die Kostenfunktion kennt nur die Trainingsdaten, und Ridge ist gerade so gewählt, dass sie dort am
            kleinsten ist. Für λ würde ich mehrere Werte an zurückgehaltenen Daten vergleichen, etwa mit Cross Validation.
          en: >-
            {{ best }}, as its RMSE on new fields is smaller ({{ tested[0] }} against {{ tested[1] }} dt/ha). The loss
            knows only the training data, and Ridge is chosen precisely to make it least there. For λ, I would
            compare several values on held-back data, for example by cross-validation.
        rubric:
          - text: {de: 'Empfiehlt {{ best }} wegen des kleineren RMSE auf neuen Feldern', en: 'Recommends {{ best }} for its smaller RMSE on new fields'}
            not: {de: Regularisierung ist immer besser, en: regularisation is always better}
            points: 2
          - text: {de: Die Kostenfunktion beruht nur auf den Trainingsdaten, en: The loss rests only on the training data}
            not: {de: sie misst den Fehler auf neuen Daten, en: it measures the error on new data}
          - text: {de: Mehrere λ an zurückgehaltenen Daten vergleichen, en: Compare several λ on held-back data}
            not: {de: λ möglichst gross wählen, en: make λ as large as possible}
    hint: *two-terms
    explanation:
      de: Ridge gewinnt bei seiner eigenen Kostenfunktion immer. Ob die Schrumpfung nützt, zeigen erst neue Daten.
      en: Ridge always wins on its own loss. Only new data show whether the shrinkage helps.
