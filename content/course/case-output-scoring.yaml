course: regression
topic: multiple-regression

questions:
  - id: case-salary-review
    objective: out-stars
    tags: [case, output, table, compute]
    minutes: 10
    given:
      fit: regression('salary', k=3, significant=2, decimals=2)
      figures: output_table(fit, ['b', 'beta', 't', 'p'], stars=false)
      proven: shuffle(fit.rows[fit.p < 0.05])
      first: proven[0]
      second: proven[1]
      idle: fit.rows[fit.p > 0.05][0]
      rated: pick(fit.rows)
      steps: shuffle([2, 3])
      band: pick([5, 6, 8])
      earned: round(prediction(fit)) + pick([-band - 6, -band - 3, -3, -2, 3])
    prompt:
      de: >-
        Eine Firma prüft ihre Löhne. Sie erklärt den **Jahreslohn in Tsd. CHF** von {{ fit.n }}
        Angestellten mit einer Regression (R² = {{ fit.r2 }}). {{ figures }}
        Für Frau Keller gilt: {{ case(fit) }}. Sie verdient {{ earned }} Tsd. CHF. Überprüft wird jeder
        Lohn, der mehr als {{ band }} Tsd. CHF unter der Vorhersage liegt.
      en: >-
        A firm reviews its pay. It explains the **annual salary in CHF 1000** of {{ fit.n }}
        employees by a regression (R² = {{ fit.r2 }}). {{ figures }}
        Ms Keller has {{ case(fit) }}. She earns {{ earned }} thousand francs. A salary is reviewed
        if it is more than {{ band }} thousand francs below the prediction.
    parts:
      - id: stars
        type: number
        prompt:
          de: Wie viele Sterne (0 bis 3) erhält *{{ rated.name }}*?
          en: How many stars (0 to 3) does *{{ rated.name }}* get?
        answer: star_count(rated.p)
        decimals: 0
        explanation:
          de: Sig. = {{ rated.p }}. Es gibt einen Stern unter 0,05, zwei unter 0,01 und drei unter 0,001.
          en: Sig. = {{ rated.p }}. There is one star below 0.05, two below 0.01 and three below 0.001.
      - id: evidence
        type: open
        points: 1.5
        prompt:
          de: Interpretiere Sig. von *{{ idle.name }}* auf dem 5-%-Niveau. Was folgt daraus, und was nicht?
          en: Interpret Sig. of *{{ idle.name }}* at the 5% level. What follows from it, and what does not?
        answer:
          de: >-
            Sig. = {{ idle.p }} liegt über 0,05, das Gewicht ist also nicht signifikant. Neben den
            anderen Prädiktoren lässt sich kein Zusammenhang mit dem Lohn nachweisen. Dass es keinen
            gibt, ist damit nicht bewiesen.
          en: >-
            Sig. = {{ idle.p }} is above 0.05, so the coefficient is not significant. Beside the other
            predictors, no association with salary can be shown. That does not prove that there is none.
        rubric:
          - text: {de: 'Nicht signifikant, da {{ idle.p }} über 0,05 liegt', en: 'Not significant, as {{ idle.p }} is above 0.05'}
            not: {de: ein grosses Sig. heisst starker Einfluss, en: a large Sig. means a strong influence}
          - text: {de: Ein Zusammenhang mit dem Lohn ist nicht nachgewiesen, en: An association with salary has not been shown}
            not: {de: 'b ist nicht 0, also gibt es einen', en: 'b is not 0, so there is one'}
          - text: {de: Ausgeschlossen ist ein Zusammenhang damit nicht, en: That does not rule an association out}
            not: {de: es gibt sicher keinen Einfluss, en: there is certainly no effect}
      - id: gap
        type: number
        points: 2
        prompt:
          de: >-
            Bei Person A ist *{{ first.label }}* um {{ steps[0] }} und *{{ second.label }}* um {{ steps[1] }}
            höher als bei Person B, sonst sind sie gleich. Berechne ŷ von A minus ŷ von B.
          en: >-
            For person A, *{{ first.label }}* is higher by {{ steps[0] }} and *{{ second.label }}* by {{ steps[1] }}
            than for person B, and all else is equal. Compute ŷ of A minus ŷ of B.
        answer: sum(steps * proven.b)
        unit: '{{ fit.target.unit }}'
        mistakes:
          - {id: use-beta, answer: sum(steps * proven.beta)}
          - {id: lost-sign, answer: sum(steps * abs(proven.b)), when: min(proven.b) < 0}
        explanation:
          de: Was gleich ist, fällt weg. Es bleibt ${{ terms('#1 \cdot #2', steps, proven.b) }} = {{ fixed(gap) }}$.
          en: What is equal drops out. That leaves ${{ terms('#1 \cdot #2', steps, proven.b) }} = {{ fixed(gap) }}$.
      - id: yhat
        type: number
        points: 2.5
        prompt:
          de: Berechne ŷ für Frau Keller, mit allen drei Prädiktoren.
          en: Compute ŷ for Ms Keller, with all three predictors.
        answer: prediction(fit)
        decimals: 1
        tolerance: 0.2
        unit: '{{ fit.target.unit }}'
        explanation: &inserted
          de: >-
            Setze die Werte mit den Gewichten b ein:
            $\hat y = {{ fit.a }} + {{ terms('#1 \cdot #2', fit.b, fit.x) }} \approx {{ fixed(yhat, 1) }}$.
          en: >-
            Put the values in with the coefficients b:
            $\hat y = {{ fit.a }} + {{ terms('#1 \cdot #2', fit.b, fit.x) }} \approx {{ fixed(yhat, 1) }}$.
      - id: miss
        type: number
        points: 1.5
        prompt: {de: Wie gross ist das Residuum von Frau Keller?, en: What is Ms Keller's residual?}
        answer: residual(earned, yhat)
        decimals: 1
        tolerance: 0.2
        unit: '{{ fit.target.unit }}'
        explanation:
          de: 'Beobachtet minus vorhergesagt: ${{ earned }} - {{ fixed(yhat, 1) }} \approx {{ fixed(earned - round(yhat, 1), 1) }}$.'
          en: 'Observed minus predicted: ${{ earned }} - {{ fixed(yhat, 1) }} \approx {{ fixed(earned - round(yhat, 1), 1) }}$.'
      - id: advice
        type: open
        points: 1.5
        prompt:
          de: Soll Frau Kellers Lohn überprüft werden? Begründe, und erkläre, warum ein Residuum allein keinen ungerechten Lohn beweist.
          en: Should Ms Keller's salary be reviewed? Give a reason, and explain why a residual alone does not prove unfair pay.
        answer:
          de: >-
            {{ 'Ja' if miss < -band else 'Nein' }}: Ihr Lohn liegt rund {{ round(abs(miss)) }} Tsd. CHF
            {{ 'unter' if miss < 0 else 'über' }} der Vorhersage, und überprüft wird bei mehr als {{ band }} Tsd. CHF
            darunter. Das Modell kennt aber nur drei Prädiktoren. Ein Residuum kann auch von Grössen
            stammen, die ihm fehlen, etwa von der Funktion oder der Leistung.
          en: >-
            {{ 'Yes' if miss < -band else 'No' }}: her salary is about {{ round(abs(miss)) }} thousand francs
            {{ 'below' if miss < 0 else 'above' }} the prediction, and a review takes more than {{ band }} thousand
            below. But the model knows only three predictors. A residual may also come from variables
            that it lacks, such as the role or performance.
        rubric:
          - text:
              de: Entscheidet passend zum eigenen Residuum (richtig ist {{ 'Ja' if miss < -band else 'Nein' }})
              en: Decides in line with your own residual (the right answer is {{ 'yes' if miss < -band else 'no' }})
            not: {de: ein positives Residuum heisst zu wenig Lohn, en: a positive residual means too little pay}
          - text: {de: 'Vergleicht das Residuum mit der Grenze von {{ band }} Tsd. CHF', en: 'Compares the residual with the limit of {{ band }} thousand francs'}
            not: {de: jede Abweichung genügt, en: any deviation is enough}
          - text: {de: Dem Modell fehlen Grössen wie Funktion oder Leistung, en: The model lacks variables such as role or performance}
            not: {de: ŷ ist der gerechte Lohn, en: ŷ is the fair salary}
    hint:
      de: Sig. ist der p-Wert. Vorhersagen rechnest du mit b, und das Residuum ist y − ŷ.
      en: Sig. is the p-value. Predictions use b, and the residual is y − ŷ.
    explanation:
      de: Das Modell beschreibt, was die Firma im Mittel zahlt. Ein Residuum zeigt, wo sich das Hinsehen lohnt.
      en: The model describes what the firm pays on average. A residual shows where to take a closer look.

  - id: case-credit-score
    objective: out-columns
    tags: [case, output, table, compute]
    reserved: true
    minutes: 10
    given:
      fit: regression('credit', k=3, significant=2, collinear=true, decimals=2)
      figures: output_table(fit, ['b', 'beta', 't', 'p'])
      pairs: '[[0, 1], [0, 2], [1, 2]]'
      links: '[fixed(corr(fit.columns[pair[0]], fit.columns[pair[1]])) for pair in pairs]'
      twins: '[fit.rows[i] for i in pairs[argmax(links)]]'
      third: fit.rows[2 - argmax(links)]
      step: integers(2, 3)
      needed: 10 * round(prediction(fit) / 10) + pick([-40, -30, -20, 20, 30, 40])
    prompt:
      de: >-
        Eine Bank schätzt die **Kreditwürdigkeit in Punkten** aus {{ fit.n }} früheren Anträgen
        (R² = {{ fit.r2 }}). {{ figures }} Korrelationen der Prädiktoren:
        {{ corr_matrix(fit.names, fit.columns) }}
        Für einen neuen Antrag gilt: {{ case(fit) }}. Bewilligt wird ab {{ needed }} Punkten.
      en: >-
        A bank estimates the **credit score in points** from {{ fit.n }} earlier applications
        (R² = {{ fit.r2 }}). {{ figures }} Correlations of the predictors:
        {{ corr_matrix(fit.names, fit.columns) }}
        A new application has {{ case(fit) }}. Approval takes {{ needed }} points.
    parts:
      - id: proven
        type: choice
        prompt:
          de: Welche Prädiktoren sind auf dem 5-%-Niveau signifikant?
          en: Which predictors are significant at the 5% level?
        shuffle: false
        choices:
          - each: row in fit.rows
            text: '{{ row.name }}'
            correct: row.significant
            feedback: Sig. = {{ row.p }}
        explanation: {de: 'Ein Prädiktor ist signifikant, wenn sein Sig. unter 0,05 liegt.', en: A predictor is significant if its Sig. is below 0.05.}
      - id: yhat
        type: number
        points: 2.5
        prompt:
          de: Berechne ŷ für den neuen Antrag, mit allen drei Prädiktoren.
          en: Compute ŷ for the new application, with all three predictors.
        answer: prediction(fit)
        decimals: 1
        tolerance: 0.2
        unit: '{{ fit.target.unit }}'
        explanation: *inserted
      - id: room
        type: number
        prompt:
          de: Wie weit liegt ŷ über (+) oder unter (−) der Grenze für die Bewilligung?
          en: How far is ŷ above (+) or below (−) the limit for approval?
        answer: yhat - needed
        decimals: 1
        tolerance: 0.2
        unit: '{{ fit.target.unit }}'
        mistakes:
          - id: limit-first
            answer: needed - yhat
            feedback: {de: Das Vorzeichen ist verkehrt. Rechne ŷ minus Grenze., en: The sign is reversed. Take ŷ minus the limit.}
        explanation:
          de: ŷ minus Grenze ist ${{ fixed(yhat, 1) }} - {{ needed }} \approx {{ fixed(round(yhat, 1) - needed, 1) }}$.
          en: ŷ minus the limit is ${{ fixed(yhat, 1) }} - {{ needed }} \approx {{ fixed(round(yhat, 1) - needed, 1) }}$.
      - id: corrected
        type: number
        points: 1.5
        prompt:
          de: Im Antrag war *{{ third.label }}* um {{ step }} zu tief angegeben. Berechne das berichtigte ŷ.
          en: The application gave *{{ third.label }}* too low by {{ step }}. Compute the corrected ŷ.
        answer: yhat + step * third.b
        decimals: 1
        tolerance: 0.2
        unit: '{{ fit.target.unit }}'
        mistakes:
          - id: wrong-way
            answer: yhat - step * third.b
            feedback:
              de: Der wahre Wert ist höher. Addiere also {{ step }}·b, mit dem Vorzeichen von b.
              en: The true value is higher. So add {{ step }}·b, with the sign of b.
        explanation:
          de: Nur ein Term ändert sich, ${{ fixed(yhat) }} + {{ step }} \cdot {{ paren(third.b) }} \approx {{ fixed(corrected, 1) }}$.
          en: Only one term changes, ${{ fixed(yhat) }} + {{ step }} \cdot {{ paren(third.b) }} \approx {{ fixed(corrected, 1) }}$.
      - id: fit_meaning
        type: open
        prompt: {de: Interpretiere R² für diese Daten., en: Interpret R² for these data.}
        answer:
          de: Die drei Prädiktoren erklären zusammen {{ percent(fit.r2, 0) }} der Varianz der Kreditwürdigkeit in diesen Anträgen.
          en: Together, the three predictors explain {{ percent(fit.r2, 0) }} of the variance in credit score among these applications.
        rubric:
          - text: {de: 'Das Modell erklärt {{ percent(fit.r2, 0) }} der Varianz (Streuung)', en: 'The model explains {{ percent(fit.r2, 0) }} of the variance (spread)'}
            not: {de: '{{ percent(fit.r2, 0) }} der Vorhersagen stimmen', en: '{{ percent(fit.r2, 0) }} of the predictions are right'}
          - text: {de: Es geht um die Varianz der Kreditwürdigkeit, en: It is the variance of the credit score}
            not: {de: um die Varianz der Prädiktoren, en: the variance of the predictors}
      - id: link
        type: number
        prompt:
          de: Wie hoch ist die stärkste Korrelation zwischen zwei verschiedenen Prädiktoren?
          en: How high is the strongest correlation between two different predictors?
        answer: max(links)
        explanation:
          de: Ausserhalb der Diagonalen ist r = {{ max(links) }} am grössten, bei *{{ twins[0].name }}* und *{{ twins[1].name }}*.
          en: Off the diagonal, r = {{ max(links) }} is the largest, for *{{ twins[0].name }}* and *{{ twins[1].name }}*.
      - id: advice
        type: open
        points: 2
        prompt:
          de: >-
            Die Bank will ihren Kunden mit den Gewichten erklären, was jeder Prädiktor einzeln bewirkt.
            Welches Problem steht dem im Weg? Belege es, erkläre seine Folge, und gib eine Empfehlung.
          en: >-
            The bank wants to use the coefficients to tell customers what each predictor does by itself.
            Which problem stands in the way? Give evidence, explain its effect, and make a recommendation.
        answer:
          de: >-
            *{{ twins[0].name }}* und *{{ twins[1].name }}* korrelieren mit {{ max(links) }}, also über 0,8:
            Es liegt Multikollinearität vor. Ihre Einflüsse lassen sich kaum trennen, und die beiden
            Gewichte sind unsicher. Die Bank sollte einen der beiden weglassen, sie zusammenfassen oder
            Ridge verwenden.
          en: >-
            *{{ twins[0].name }}* and *{{ twins[1].name }}* correlate at {{ max(links) }}, above 0.8: this is
            multicollinearity. Their effects can hardly be told apart, and the two coefficients are
            uncertain. The bank should drop one of them, combine them, or use Ridge.
        rubric:
          - text: {de: Benennt die Multikollinearität, en: Names multicollinearity}
            not: {de: Heteroskedastizität, en: heteroscedasticity}
          - text:
              de: Belegt sie mit dem hohen r von *{{ twins[0].name }}* und *{{ twins[1].name }}*
              en: Shows it by the high r of *{{ twins[0].name }}* and *{{ twins[1].name }}*
            not: {de: hohe Korrelationen der Prädiktoren sind erwünscht, en: high correlations among predictors are welcome}
          - text: {de: Ihre einzelnen Einflüsse lassen sich kaum trennen, en: Their separate effects can hardly be told apart}
            not: {de: alle Vorhersagen sind wertlos, en: all predictions are worthless}
          - text: {de: 'Empfiehlt ein Mittel: einen weglassen, zusammenfassen oder regularisieren', en: 'Recommends a remedy: drop one, combine them or regularise'}
            not: {de: Standardisieren beseitigt die Korrelation, en: standardising removes the correlation}
    hint:
      de: Vorhersagen rechnest du mit b. Die zweite Tabelle betrifft eine Voraussetzung der multiplen Regression.
      en: Predictions use b. The second table bears on an assumption of multiple regression.
    explanation:
      de: Mit stark korrelierten Prädiktoren kann ein Modell brauchbar vorhersagen, obwohl seine einzelnen Gewichte unsicher sind.
      en: With strongly correlated predictors a model may predict well enough, although its single coefficients are uncertain.
