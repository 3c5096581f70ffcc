course: regression
topic: multiple-regression

questions:
  - id: case-house-valuation
    objective: out-columns
    tags: [case, output, table, compute]
    minutes: 10
    given:
      fit: regression('house', k=3, significant=2, decimals=2)
      figures: output_table(fit, ['b', 'beta', 't', 'p'])
      proven: shuffle(fit.rows[fit.p < 0.05])
      first: proven[0]
      second: proven[1]
      idle: fit.rows[fit.p > 0.05][0]
      step: integers(2, 4)
      paid: 5 * round(prediction(fit) / 5) + pick([-1, 1]) * integers(45, 110, step=5)
    prompt:
      de: >-
        Ein Maklerbüro schätzt den **Hauspreis in Tsd. CHF** mit einer multiplen Regression. Sie
        beruht auf {{ fit.n }} Verkäufen und erreicht auf diesen R² = {{ fit.r2 }}. {{ figures }}
        Für ein weiteres Haus gilt: {{ case(fit) }}. Es wurde für {{ paid }} Tsd. CHF verkauft.
      en: >-
        An estate agency estimates the **house price in CHF 1000** by multiple regression. It rests
        on {{ fit.n }} sales, on which it reaches R² = {{ fit.r2 }}. {{ figures }}
        A further house has {{ case(fit) }}. It sold for {{ paid }} thousand francs.
    parts:
      - id: strongest
        type: choice
        prompt:
          de: Welcher Prädiktor hat im Vergleich den stärksten Einfluss?
          en: Which predictor has the strongest relative influence?
        multiple: false
        shuffle: false
        choices:
          - each: row in fit.rows
            text: '{{ row.name }}'
            correct: row.position == fit.strongest.position
            feedback: '|β| = {{ fixed(abs(row.beta)) }}'
        explanation:
          de: Vergleichbar ist nur β. Den grössten Betrag hat β = {{ fit.strongest.beta }}.
          en: Only β can be compared. The largest in absolute value is β = {{ fit.strongest.beta }}.
      - id: change
        type: number
        points: 1.5
        prompt:
          de: Um wie viel ändert sich ŷ (mit Vorzeichen), wenn nur *{{ second.label }}* um {{ step }} steigt?
          en: By how much does ŷ change (with its sign) if only *{{ second.label }}* rises by {{ step }}?
        answer: step * second.b
        unit: '{{ fit.target.unit }}'
        mistakes:
          - {id: use-beta, answer: step * second.beta}
          - {id: lost-sign, answer: -step * second.b, when: second.b < 0}
          - id: with-constant
            answer: fit.a + step * second.b
            feedback:
              de: Die Konstante steckt in beiden Vorhersagen und fällt in der Differenz weg.
              en: The constant is in both predictions, and drops out of their difference.
        explanation:
          de: 'Jede Einheit ändert ŷ um b: ${{ step }} \cdot {{ paren(second.b) }} = {{ fixed(change) }}$.'
          en: 'Each unit changes ŷ by b: ${{ step }} \cdot {{ paren(second.b) }} = {{ fixed(change) }}$.'
      - id: meaning
        type: open
        points: 1.5
        prompt:
          de: Interpretiere das Regressionsgewicht b von *{{ first.name }}* in einem Satz.
          en: Interpret the coefficient b of *{{ first.name }}* in one sentence.
        answer:
          de: >-
            Steigt *{{ first.name }}* um {{ first.per }} und bleiben die anderen Prädiktoren gleich,
            liegt der vorhergesagte Preis um {{ fixed(abs(first.b)) }} Tsd. CHF
            {{ 'höher' if first.b > 0 else 'tiefer' }}.
          en: >-
            If *{{ first.name }}* rises by {{ first.per }} and the other predictors stay the same, the
            predicted price is {{ fixed(abs(first.b)) }} thousand francs
            {{ 'higher' if first.b > 0 else 'lower' }}.
        rubric:
          - text:
              de: Steigt der Prädiktor um {{ first.per }}, {{ 'steigt' if first.b > 0 else 'sinkt' }} der vorhergesagte Preis
              en: As the predictor rises by {{ first.per }}, the predicted price {{ 'rises' if first.b > 0 else 'falls' }}
            not: {de: pro Standardabweichung, en: per standard deviation}
          - text:
              de: Um {{ fixed(abs(first.b)) }} Tsd. CHF, mit Einheit
              en: By {{ fixed(abs(first.b)) }} thousand francs, with the unit
            not:
              de: um {{ fixed(abs(first.b)) }} Franken oder Prozent
              en: by {{ fixed(abs(first.b)) }} francs or per cent
          - text: {de: Die anderen Prädiktoren bleiben gleich, en: The other predictors stay the same}
            not: {de: das gilt für zwei beliebige Häuser, en: this holds for any two houses}
      - id: yhat
        type: number
        points: 2.5
        prompt:
          de: Berechne ŷ für das weitere Haus, mit allen drei Prädiktoren.
          en: Compute ŷ for the further house, with all three predictors.
        answer: prediction(fit)
        decimals: 1
        tolerance: 0.2
        unit: '{{ fit.target.unit }}'
        mistakes: &dropped
          - id: term-dropped
            answer: prediction(fit) - idle.b * idle.x
            feedback:
              de: Auch der nicht signifikante Prädiktor gehört zur Gleichung dieses Modells.
              en: The predictor that is not significant is still part of this model's equation.
        explanation:
          de: >-
            Setze die Werte mit den Gewichten b ein:
            $\hat y = {{ fit.a }} + {{ terms('#1 \cdot #2', fit.b, fit.x) }} \approx {{ fixed(yhat, 1) }}$.
          en: >-
            Put the values in with the coefficients b:
            $\hat y = {{ fit.a }} + {{ terms('#1 \cdot #2', fit.b, fit.x) }} \approx {{ fixed(yhat, 1) }}$.
      - id: miss
        type: number
        prompt: {de: Wie gross ist das Residuum dieses Hauses?, en: What is the residual of this house?}
        answer: residual(paid, yhat)
        decimals: 1
        tolerance: 0.2
        unit: '{{ fit.target.unit }}'
        explanation:
          de: 'Beobachtet minus vorhergesagt: ${{ paid }} - {{ fixed(yhat, 1) }} \approx {{ fixed(paid - round(yhat, 1), 1) }}$.'
          en: 'Observed minus predicted: ${{ paid }} - {{ fixed(yhat, 1) }} \approx {{ fixed(paid - round(yhat, 1), 1) }}$.'
      - id: rest
        type: number
        prompt:
          de: Wie viel Prozent der Varianz der Preise erklärt das Modell **nicht**?
          en: What percentage of the variance in prices does the model **not** explain?
        answer: 100 * (1 - fit.r2)
        decimals: 0
        unit: '%'
        mistakes:
          - id: explained
            answer: 100 * fit.r2
            feedback:
              de: Das ist der erklärte Anteil R². Gefragt ist der Rest.
              en: That is the explained share, R². The question asks for the rest.
        explanation:
          de: R² ist der erklärte Anteil. Es bleibt 1 − {{ fit.r2 }} = {{ percent(1 - fit.r2, 0) }}.
          en: R² is the explained share. That leaves 1 − {{ fit.r2 }} = {{ percent(1 - fit.r2, 0) }}.
      - id: advice
        type: open
        points: 1.5
        prompt:
          de: >-
            Das Büro will Preise künftig allein mit dem Modell festlegen, auf 10 Tsd. CHF genau.
            Was rätst du? Begründe, und nenne einen nächsten Schritt.
          en: >-
            The agency wants to set prices by the model alone, to within CHF 10,000. What do you
            advise? Give a reason, and name a next step.
        answer:
          de: >-
            Ich rate ab: Das Modell taugt als Richtwert, aber nicht für diese Genauigkeit. Es lässt
            {{ percent(1 - fit.r2, 0) }} der Varianz unerklärt und verfehlt das weitere Haus um rund
            {{ round(abs(miss)) }} Tsd. CHF. Das Büro sollte weitere Prädiktoren wie den Zustand
            aufnehmen und den Fehler an neuen Verkäufen messen.
          en: >-
            I advise against it: the model is a rough guide, but not that exact. It leaves
            {{ percent(1 - fit.r2, 0) }} of the variance unexplained, and misses the further house by about
            {{ round(abs(miss)) }} thousand francs. The agency should add predictors such as the
            condition, and measure the error on new sales.
        rubric:
          - text: {de: 'Rät ab: Das Modell liefert nur einen Richtwert', en: 'Advises against it: the model gives only a rough guide'}
            not: {de: 'signifikant, also genau', en: 'significant, so exact'}
          - text: {de: Begründet mit der unerklärten Varianz oder dem Residuum, en: Argues from the unexplained variance or the residual}
            not: {de: R² ist der Anteil richtig geschätzter Häuser, en: R² is the share of houses priced correctly}
          - text: {de: 'Nennt einen Schritt, etwa weitere Prädiktoren oder einen Test an neuen Verkäufen', en: 'Names a step, such as more predictors or a test on new sales'}
            not: {de: nochmals an denselben Verkäufen prüfen, en: check again on the same sales}
    hint: &columns
      de: Mit b rechnest du, mit β vergleichst du, und Sig. ist der p-Wert.
      en: Compute with b, compare with β, and read Sig. as the p-value.
    explanation:
      de: Signifikante Gewichte belegen einen Zusammenhang. Wie genau die Vorhersagen sind, zeigen erst R² und die Residuen.
      en: Significant coefficients show an association. How exact the predictions are shows only in R² and the residuals.

  - id: case-used-cars
    objective: coef-beta
    tags: [case, output, table, compute]
    reserved: true
    minutes: 10
    given:
      fit: regression('car', k=3, significant=2, decimals=2)
      figures: output_table(fit, ['b', 'beta', 't', 'p'], stars=false)
      idle: fit.rows[fit.p > 0.05][0]
      margin: pick([10, 15, 20, 25])
      tested: fixed(fit.r2 - integers(2, 5) / 100)
      big_train: fixed(fit.r2 + integers(14, 20) / 100)
      big_test: fixed(tested - integers(10, 16) / 100)
    require: [0.3 <= fit.r2 <= 0.78]
    prompt:
      de: >-
        Eine Garage schätzt den **Verkaufspreis von Gebrauchtwagen in Tsd. CHF**. Modell A, trainiert
        an {{ fit.n }} Wagen: {{ figures }} Modell B nutzt 40 weitere Features.
        {{ row_table(['Modell', 'R² Training', 'R² Test'], [['A', fit.r2, tested], ['B', big_train, big_test]]) }}
        Angeboten wird ein Wagen mit {{ case(fit) }}.
      en: >-
        A dealer estimates the **selling price of used cars in CHF 1000**. Model A, trained on
        {{ fit.n }} cars: {{ figures }} Model B uses 40 more features.
        {{ row_table(['Model', 'Training R²', 'Test R²'], [['A', fit.r2, tested], ['B', big_train, big_test]]) }}
        The dealer is offered a car with {{ case(fit) }}.
    parts:
      - id: unproven
        type: number
        prompt:
          de: Gib den p-Wert des Prädiktors an, der auf dem 5-%-Niveau nicht signifikant ist.
          en: Give the p-value of the predictor that is not significant at the 5% level.
        answer: idle.p
        decimals: 3
        mistakes:
          - id: t-as-p
            answer: idle.t
            feedback:
              de: Das ist die Teststatistik T. Der p-Wert steht unter Sig.
              en: That is the test statistic T. The p-value is under Sig.
        explanation:
          de: Von den Prädiktoren liegt nur *{{ idle.name }}* mit Sig. = {{ idle.p }} über 0,05.
          en: Of the predictors, only *{{ idle.name }}* is above 0.05, with Sig. = {{ idle.p }}.
      - id: ranking
        type: open
        points: 1.5
        prompt:
          de: Welcher Prädiktor hat in Modell A im Vergleich den stärksten Einfluss? Begründe, welche Spalte das zeigt und warum.
          en: Which predictor has the strongest relative influence in model A? Say which column shows it, and why.
        answer:
          de: >-
            *{{ fit.strongest.name }}*, denn β = {{ fit.strongest.beta }} hat den grössten Betrag. β ist
            standardisiert und darum vergleichbar, während b von der Einheit des Prädiktors abhängt.
          en: >-
            *{{ fit.strongest.name }}*, as β = {{ fit.strongest.beta }} is the largest in absolute value.
            β is standardised and so can be compared, while b depends on the predictor's unit.
        rubric:
          - text: {de: 'Nennt *{{ fit.strongest.name }}*', en: 'Names *{{ fit.strongest.name }}*'}
            not: {de: ein negatives Gewicht ist immer schwach, en: a negative coefficient is always weak}
          - text: {de: Vergleicht die Beträge von β, en: Compares the absolute values of β}
            not: {de: vergleicht b oder Sig., en: compares b or Sig.}
          - text: {de: β hängt anders als b nicht von den Einheiten ab, en: 'Unlike b, β does not depend on the units'}
            not: {de: β ist genauer geschätzt als b, en: β is estimated more exactly than b}
      - id: yhat
        type: number
        points: 2.5
        prompt:
          de: Berechne ŷ für den angebotenen Wagen, mit allen drei Prädiktoren von Modell A.
          en: Compute ŷ for the car on offer, with all three predictors of model A.
        answer: prediction(fit)
        tolerance: 0.02
        unit: '{{ fit.target.unit }}'
        mistakes: *dropped
        explanation:
          de: >-
            Setze die Werte mit den Gewichten b ein:
            $\hat y = {{ fit.a }} + {{ terms('#1 \cdot #2', fit.b, fit.x) }} = {{ fixed(yhat) }}$.
          en: >-
            Put the values in with the coefficients b:
            $\hat y = {{ fit.a }} + {{ terms('#1 \cdot #2', fit.b, fit.x) }} = {{ fixed(yhat) }}$.
      - id: offer
        type: number
        points: 1.5
        prompt:
          de: Die Garage bietet {{ margin }} % weniger als ŷ. Wie viel bietet sie?
          en: The dealer bids {{ margin }}% less than ŷ. What is the bid?
        answer: yhat * (1 - margin / 100)
        tolerance: 0.02
        unit: '{{ fit.target.unit }}'
        mistakes:
          - id: discount-only
            answer: yhat * margin / 100
            feedback: {de: Das ist der Abschlag. Ziehe ihn von ŷ ab., en: That is the discount. Take it off ŷ.}
        explanation:
          de: 'Es bleiben {{ 100 - margin }} % von ŷ: ${{ 1 - margin / 100 }} \cdot {{ fixed(yhat) }} \approx {{ fixed(offer) }}$.'
          en: 'That leaves {{ 100 - margin }}% of ŷ: ${{ 1 - margin / 100 }} \cdot {{ fixed(yhat) }} \approx {{ fixed(offer) }}$.'
      - id: drop_a
        type: number
        prompt:
          de: Um wie viel ist R² bei Modell A im Test tiefer als im Training?
          en: By how much is model A's R² lower in the test than in training?
        answer: fit.r2 - tested
        explanation:
          de: 'Training minus Test: {{ fit.r2 }} − {{ tested }} = {{ fixed(drop_a) }}.'
          en: 'Training minus test: {{ fit.r2 }} − {{ tested }} = {{ fixed(drop_a) }}.'
      - id: drop_b
        type: number
        prompt:
          de: Um wie viel ist R² bei Modell B im Test tiefer als im Training?
          en: By how much is model B's R² lower in the test than in training?
        answer: big_train - big_test
        explanation:
          de: 'Training minus Test: {{ big_train }} − {{ big_test }} = {{ fixed(drop_b) }}.'
          en: 'Training minus test: {{ big_train }} − {{ big_test }} = {{ fixed(drop_b) }}.'
      - id: advice
        type: open
        points: 1.5
        prompt:
          de: Welches Modell empfiehlst du? Begründe, benenne das Problem des anderen und nenne ein Mittel dagegen.
          en: Which model do you recommend? Give a reason, name the other one's problem, and name a remedy.
        answer:
          de: >-
            Modell A, denn auf den Testdaten ist sein R² höher ({{ tested }} gegenüber {{ big_test }}).
            Modell B zeigt Overfitting: Es hat Zufälligkeiten der Trainingsdaten gelernt. Dagegen helfen
            weniger Features, mehr Daten oder eine Regularisierung mit Lasso oder Ridge.
          en: >-
            Model A, as its R² on the test data is higher ({{ tested }} against {{ big_test }}). Model B
            overfits: it has learnt accidents of the training data. Fewer features, more data, or
            regularisation with Lasso or Ridge would help.
        rubric:
          - text: {de: Empfiehlt A wegen des höheren R² auf den Testdaten, en: Recommends A for its higher R² on the test data}
            not: {de: das R² im Training entscheidet, en: the training R² decides}
          - text: {de: Erkennt bei B Overfitting, en: Sees that B overfits}
            not: {de: Underfitting, en: underfitting}
          - text: {de: 'Nennt ein Mittel: weniger Features, mehr Daten oder Regularisierung', en: 'Names a remedy: fewer features, more data or regularisation'}
            not: {de: noch mehr Features aufnehmen, en: add still more features}
    hint: *columns
    explanation:
      de: Weitere Features senken das R² im Training nie. Ob sie nützen, zeigen nur die Testdaten.
      en: More features never lower the training R². Only the test data show whether they help.
