course: regression
topic: regularisation

# The figures are those of n cases with uncorrelated, standardised features. There the Lasso moves
# each coefficient towards 0 by λ/(2n), and the SSE grows by n times the squared moves.
questions:
  - id: case-advertising-budget
    objective: lasso-loss
    tags: [case, loss, table, compute]
    minutes: 10
    given:
      n: pick([30, 40, 50])
      lam: 2 * n
      a: integers(80, 140, step=5)
      channels: "[text('Plakate', 'Posters'), 'Radio', 'Online']"
      names: concat(channels, [text('Preis', 'Price')])
      ols: concat(shuffle([integers(7, 12), integers(3, 6), pick([0.4, 0.5, 0.6, 0.8])]), [-integers(3, 8)])
      b: sign(ols) * where(abs(ols) > 1, abs(ols) - 1, 0)
      gone: names[argmin(abs(b))]
      sse_ols: n * integers(60, 90)
      sse_lasso: round(sse_ols + n * sum((ols - b)^2))
      cv_ols: fixed(sqrt(sse_ols / n) * (n + 5) / n, 1)
      cv_lasso: fixed(cv_ols - integers(1, 3) / 10, 1)
      z: shuffle([1, 2, -1, pick([0.5, -0.5])])
    prompt:
      de: >-
        Ein Händler erklärt den **Wochenumsatz in Tsd. CHF** aus drei Werbebudgets und dem Preis, alle
        standardisiert. Er vergleicht OLS mit Lasso (λ = {{ lam }}):
        {{ table(['', 'OLS', 'Lasso'], concat(['Konstante'], names, ['Fehlerquadratsumme', 'RMSE (Cross Validation)']),
        concat([a], ols, [sse_ols, cv_ols]), concat([a], b, [sse_lasso, cv_lasso])) }}
      en: >-
        A retailer explains **weekly sales in CHF 1000** by three advertising budgets and the price, all
        standardised. It compares OLS with the Lasso (λ = {{ lam }}):
        {{ table(['', 'OLS', 'Lasso'], concat(['Constant'], names, ['Sum of squared errors', 'RMSE (cross-validation)']),
        concat([a], ols, [sse_ols, cv_ols]), concat([a], b, [sse_lasso, cv_lasso])) }}
    parts:
      - id: yhat
        type: number
        points: 1.5
        prompt:
          de: Berechne ŷ des Lasso-Modells für die standardisierten Werte {{ terms('#1 = #2', names, z, separator='; ') }}.
          en: Compute the Lasso model's ŷ for the standardised values {{ terms('#1 = #2', names, z, separator=', ') }}.
        answer: predict(a, b, z)
        decimals: 1
        unit: {de: Tsd. CHF, en: CHF 1000}
        explanation:
          de: Setze in die Spalte Lasso ein, ${{ a }} + {{ terms('#1 \cdot #2', b, z) }} = {{ yhat }}$.
          en: Use the Lasso column, ${{ a }} + {{ terms('#1 \cdot #2', b, z) }} = {{ yhat }}$.
      - id: penalty
        type: number
        points: 1.5
        prompt: {de: 'Berechne den Strafterm des Lasso-Modells, samt λ.', en: 'Compute the penalty of the Lasso model, including λ.'}
        answer: lasso_loss(0, b, lam, a=a)
        decimals: 0
        explanation: &penalty
          de: λ mal die Summe der Beträge, ohne Konstante, ${{ lam }} \cdot ({{ terms('#1', abs(b)) }}) = {{ penalty }}$.
          en: λ times the sum of absolute values, without the constant, ${{ lam }} \cdot ({{ terms('#1', abs(b)) }}) = {{ penalty }}$.
      - &loss
        id: loss
        type: number
        prompt: {de: Berechne den Wert der Kostenfunktion des Lasso-Modells., en: Compute the value of the Lasso model's loss.}
        answer: sse_lasso + penalty
        decimals: 0
        mistakes:
          - id: subtracted
            answer: sse_lasso - penalty
            feedback: {de: 'Der Strafterm wird addiert, nicht abgezogen.', en: 'The penalty is added, not subtracted.'}
        explanation:
          de: Fehlerquadratsumme plus Strafterm, {{ sse_lasso }} + {{ penalty }} = {{ loss }}.
          en: The sum of squared errors plus the penalty, {{ sse_lasso }} + {{ penalty }} = {{ loss }}.
      - id: loss_ols
        type: number
        points: 2
        prompt:
          de: Welchen Wert hat die Kostenfunktion von Lasso (gleiches λ) für die Koeffizienten von OLS?
          en: What is the value of the Lasso loss (same λ) for the OLS coefficients?
        answer: lasso_loss(sse_ols, ols, lam, a=a)
        decimals: 0
        explanation:
          de: Mit demselben λ ist ${{ sse_ols }} + {{ lam }} \cdot ({{ terms('#1', abs(ols)) }}) = {{ loss_ols }}$.
          en: With the same λ, ${{ sse_ols }} + {{ lam }} \cdot ({{ terms('#1', abs(ols)) }}) = {{ loss_ols }}$.
      - id: saved
        type: number
        prompt:
          de: Um wie viel senkt Lasso seine Kostenfunktion gegenüber OLS?
          en: By how much does the Lasso lower its loss, compared with OLS?
        answer: loss_ols - loss
        decimals: 0
        explanation:
          de: Der kleinere Strafterm wiegt die grössere Fehlerquadratsumme auf, {{ loss_ols }} − {{ loss }} = {{ saved }}.
          en: The smaller penalty outweighs the larger sum of squared errors, {{ loss_ols }} − {{ loss }} = {{ saved }}.
      - id: zero
        type: open
        points: 1.5
        prompt:
          de: Interpretiere den Lasso-Koeffizienten von *{{ gone }}*. Was sagt er über die Wirkung dieser Werbung, und was täte Ridge mit ihm?
          en: Interpret the Lasso coefficient of *{{ gone }}*. What does it say about the effect of this advertising, and what would Ridge do with it?
        answer:
          de: >-
            Er ist genau 0: Lasso hat *{{ gone }}* aus dem Modell entfernt (Variablenselektion). Dass diese
            Werbung nichts bewirkt, ist damit nicht bewiesen. Ridge würde den Koeffizienten nur verkleinern.
          en: >-
            It is exactly 0: the Lasso has removed *{{ gone }}* from the model (feature selection). That does not
            prove that this advertising does nothing. Ridge would only shrink the coefficient.
        rubric:
          - text: {de: Das Feature fällt aus dem Modell (Variablenselektion), en: The feature drops out of the model (feature selection)}
            not: {de: der Wert ist nur gerundet, en: the value is merely rounded}
          - text: {de: 'Das beweist nicht, dass diese Werbung nichts bewirkt', en: That does not prove that this advertising does nothing}
            not: {de: sie ist sicher nutzlos, en: it is certainly useless}
          - text: {de: 'Ridge würde ihn verkleinern, aber behalten', en: Ridge would shrink it but keep it}
            not: {de: Ridge setzt Koeffizienten auf 0, en: Ridge sets coefficients to 0}
      - id: advice
        type: open
        points: 1.5
        prompt:
          de: Der Händler neigt zu OLS, weil dessen Fehlerquadratsumme kleiner ist. Beurteile das, und begründe mit der Tabelle, welches Modell du empfiehlst.
          en: The retailer leans towards OLS, as its sum of squared errors is smaller. Judge this, and argue from the table which model you recommend.
        answer:
          de: >-
            Auf den Trainingsdaten hat OLS immer die kleinste Fehlerquadratsumme, über neue Wochen sagt das
            wenig. In der Cross Validation ist Lasso etwas besser (RMSE {{ cv_lasso }} gegenüber {{ cv_ols }}). Ich
            empfehle Lasso, das zudem ein Feature weniger braucht.
          en: >-
            On the training data OLS always has the least sum of squared errors, which says little about new
            weeks. In cross-validation the Lasso is a little better (RMSE {{ cv_lasso }} against {{ cv_ols }}). I
            recommend the Lasso, which also needs one feature less.
        rubric:
          - text: {de: Die Fehlerquadratsumme misst nur die Anpassung an die Trainingsdaten, en: The sum of squared errors measures only the fit to the training data}
            not: {de: sie zeigt die Güte auf neuen Daten, en: it shows the quality on new data}
          - text: {de: Vergleicht den RMSE der Cross Validation, en: Compares the RMSE from cross-validation}
            not: {de: der Wert der Kostenfunktion entscheidet, en: the value of the loss decides}
          - text: {de: Empfiehlt Lasso, en: Recommends the Lasso}
            not: {de: 'OLS, weil es alle Features nutzt', en: 'OLS, as it uses all features'}
    hint: &two-terms
      de: Die Kostenfunktion hat zwei Summanden. Die Konstante wird nicht bestraft.
      en: The loss has two terms. The constant is not penalised.
    explanation:
      de: Die Kostenfunktion bestimmt die Koeffizienten. Welches Modell besser vorhersagt, zeigt die Cross Validation.
      en: The loss determines the coefficients. Which model predicts better is shown by cross-validation.

  - id: case-gene-panel
    objective: lasso-loss
    tags: [case, loss, table, compute]
    reserved: true
    minutes: 10
    given:
      n: pick([20, 25, 30])
      moves: '[0, 1, pick([5, 6])]'
      lams: 2 * n * moves
      lam: lams[1]
      ols: >-
        shuffle([integers(7, 9), -integers(3, 4), pick([2, -2, 0.6]), pick([0.5, -0.8]), pick([0.3, -0.4, -2.5])])
        * pick([-1, 1])
      path: '[sign(ols) * where(abs(ols) > move, abs(ols) - move, 0) for move in moves]'
      b: path[1]
      noise: integers(14, 25)
      sses: '[round(n * (noise + sum((ols - each)^2))) for each in path]'
      sse_lasso: sses[1]
      folds: fixed(1.15 * sqrt(sses[1] / n) + integers(-5, 5, size=4) / 10, 1)
      cv_none: fixed(mean(folds) + integers(4, 7) / 10, 1)
      cv_strong: fixed(1.15 * sqrt(sses[2] / n), 1)
      columns: '[concat([lams[i]], path[i], [sses[i]]) for i in [0, 1, 2]]'
    prompt:
      de: >-
        Ein Labor sagt aus der standardisierten Aktivität von fünf Genen voraus, um wie viele **mmHg ein
        Medikament den Blutdruck senkt**. Koeffizienten von drei Lasso-Modellen, ohne Konstante:
        {{ table(['', 'A', 'B', 'C'], ['λ', 'Gen 1', 'Gen 2', 'Gen 3', 'Gen 4', 'Gen 5', 'Fehlerquadratsumme'], columns[0], columns[1], columns[2]) }}
        In der Cross Validation hat A den mittleren RMSE {{ cv_none }} und C {{ cv_strong }}. Die vier Folds von B ergeben {{ folds }}.
      en: >-
        From the standardised activity of five genes, a lab predicts by how many **mmHg a drug lowers blood
        pressure**. Coefficients of three Lasso models, without the constant:
        {{ table(['', 'A', 'B', 'C'], ['λ', 'Gene 1', 'Gene 2', 'Gene 3', 'Gene 4', 'Gene 5', 'Sum of squared errors'], columns[0], columns[1], columns[2]) }}
        In cross-validation A has the mean RMSE {{ cv_none }}, and C {{ cv_strong }}. The four folds of B give {{ folds }}.
    parts:
      - id: kept
        type: number
        points: 0.5
        prompt: {de: Wie viele Gene muss das Labor für Modell B messen?, en: How many genes must the lab measure for model B?}
        answer: sum(b != 0)
        decimals: 0
        mistakes:
          - id: positive-only
            answer: sum(b > 0)
            feedback: {de: Auch ein Gen mit negativem Koeffizienten bleibt im Modell., en: A gene with a negative coefficient stays in the model too.}
        explanation:
          de: Gebraucht werden die {{ kept }} Gene, deren Koeffizient nicht 0 ist.
          en: It needs the {{ kept }} genes whose coefficient is not 0.
      - id: penalty
        type: number
        points: 2
        prompt: {de: 'Berechne den Strafterm von Modell B, samt λ.', en: 'Compute the penalty of model B, including λ.'}
        answer: lasso_loss(0, b, lam)
        decimals: 0
        explanation: *penalty
      - <<: *loss
        prompt: {de: Berechne den Wert der Kostenfunktion von Modell B., en: Compute the value of model B's loss.}
      - id: loss_strong
        type: number
        points: 2
        prompt:
          de: Berechne den Wert der Kostenfunktion von Modell C, mit dessen λ.
          en: Compute the value of model C's loss, with its own λ.
        answer: lasso_loss(sses[2], path[2], lams[2])
        decimals: 0
        explanation:
          de: Nur ein Koeffizient ist übrig, ${{ sses[2] }} + {{ lams[2] }} \cdot {{ sum(abs(path[2])) }} = {{ loss_strong }}$.
          en: Only one coefficient is left, ${{ sses[2] }} + {{ lams[2] }} \cdot {{ sum(abs(path[2])) }} = {{ loss_strong }}$.
      - id: validated
        type: number
        points: 1.5
        prompt: {de: Berechne den mittleren RMSE von Modell B., en: Compute the mean RMSE of model B.}
        answer: mean(folds)
        unit: mmHg
        mistakes:
          - {id: mean-k1, answer: sum(folds) / 3}
        explanation:
          de: Jeder Fold zählt gleich, $({{ terms('#1', folds) }})/4 \approx {{ fixed(validated) }}$.
          en: Each fold counts alike, $({{ terms('#1', folds) }})/4 \approx {{ fixed(validated) }}$.
      - id: effect
        type: open
        points: 1.5
        prompt:
          de: Beschreibe anhand der Tabelle, was ein wachsendes λ mit den Koeffizienten und mit der Anpassung macht.
          en: Use the table to describe what a growing λ does to the coefficients and to the fit.
        answer:
          de: >-
            Die Koeffizienten schrumpfen, und immer mehr werden genau 0: Von fünf Genen bleiben erst {{ kept }}, dann
            eines. Die Anpassung an die Trainingsdaten wird schlechter, denn die Fehlerquadratsumme steigt von
            {{ sses[0] }} auf {{ sses[2] }}.
          en: >-
            The coefficients shrink, and more and more become exactly 0: of five genes, first {{ kept }} remain, then
            one. The fit to the training data gets worse, as the sum of squared errors rises from {{ sses[0] }} to
            {{ sses[2] }}.
        rubric:
          - text: {de: Die Beträge der Koeffizienten schrumpfen, en: The coefficients shrink in absolute value}
            not: {de: sie wachsen mit λ, en: they grow with λ}
          - text: {de: Immer mehr werden genau 0, en: More and more become exactly 0}
            not: {de: sie nähern sich 0 nur an, en: they only approach 0}
          - text: {de: Die Fehlerquadratsumme im Training steigt, en: The sum of squared errors in training rises}
            not: {de: die Anpassung wird immer besser, en: the fit keeps improving}
      - id: advice
        type: open
        points: 1.5
        prompt:
          de: Welches Modell empfiehlst du? Begründe, und benenne das Problem jedes der beiden anderen.
          en: Which model do you recommend? Give a reason, and name the problem of each of the other two.
        answer:
          de: >-
            Modell B, denn sein RMSE in der Cross Validation ist mit {{ fixed(validated) }} mmHg am kleinsten.
            A hat keinen Strafterm und passt sich auch dem Rauschen an (Overfitting). C ist zu stark
            geschrumpft und verliert Information (Underfitting).
          en: >-
            Model B, as its RMSE in cross-validation is the smallest, at {{ fixed(validated) }} mmHg. A has no
            penalty and fits the noise too (overfitting). C is shrunk too far and loses information (underfitting).
        rubric:
          - text: {de: Empfiehlt B wegen des kleinsten RMSE in der Cross Validation, en: Recommends B for the smallest RMSE in cross-validation}
            not: {de: die kleinste Kostenfunktion entscheidet über λ, en: the smallest loss decides λ}
          - text: {de: A neigt zu Overfitting, en: A tends to overfit}
            not: {de: 'A ist am besten, da seine Fehlerquadratsumme am kleinsten ist', en: 'A is best, as its sum of squared errors is least'}
          - text: {de: C ist zu einfach (Underfitting), en: C is too simple (underfitting)}
            not: {de: ein grosses λ führt zu Overfitting, en: a large λ leads to overfitting}
    hint: *two-terms
    explanation:
      de: Kostenfunktionen mit verschiedenem λ taugen nicht zur Wahl von λ, denn λ = 0 gewänne immer. Dazu braucht es ungesehene Daten.
      en: Losses with different λ cannot choose λ, since λ = 0 would always win. That takes unseen data.
