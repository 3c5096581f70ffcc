course: regression
topic: regression-metrics

questions:
  - id: case-bakery-demand
    objective: metric-choice
    tags: [case, errors, table, compute]
    minutes: 10
    given:
      a: integers(30, 60, step=5)
      b: pick([1.5, 2, 2.5])
      x: sample(range(10, 40, 2), 5)
      even: shuffle([1, 1, -1, -1, pick([-1, 1])]) * integers(5, 7, size=5)
      spiky: shuffle([integers(15, 20), 0, 1, 2, integers(1, 3)]) * pick([-1, 1], size=5)
      a_is_even: pick([true, false])
      ea: even if a_is_even else spiky
      eb: spiky if a_is_even else even
      ya: a + b * x
      y: ya + ea
      yb: y - eb
      steady: "'A' if a_is_even else 'B'"
      erratic: "'B' if a_is_even else 'A'"
      fears_big: pick([true, false])
      best: steady if fears_big else erratic
      metric: "'RMSE' if fears_big else 'MAE'"
      figures: >-
        wide_table([text('Vorbestellungen x', 'Advance orders x'), text('Nachfrage y', 'Demand y'), 'ŷ A', 'ŷ B'],
        x, y, replace(ya, 4, '?'), yb)
    require: ['mean(abs(spiky)) + 0.3 < mean(abs(even))', 'mean(spiky^2) > mean(even^2) + 6']
    prompt:
      de: >-
        Eine Bäckerei sagt die **Nachfrage nach Broten** voraus. Modell A ist ŷ = {{ a }} + {{ b }}·x,
        Modell B nutzt auch das Wetter. Fünf Testtage: {{ figures }}
        {{ 'Kleine Fehler fängt die Bäckerei leicht auf, ein einzelner grosser ist sehr teuer.' if fears_big else
        'Jedes Brot zu viel oder zu wenig kostet gleich viel, wie gross der Fehler auch ist.' }}
      en: >-
        A bakery predicts the **demand for loaves**. Model A is ŷ = {{ a }} + {{ b }}·x, and model B
        also uses the weather. Five test days: {{ figures }}
        {{ 'The bakery easily absorbs small errors, but a single large one is very costly.' if fears_big else
        'Each loaf too many or too few costs the same, however large the error is.' }}
    parts:
      - id: missing
        type: number
        prompt: {de: Berechne die fehlende Vorhersage von Modell A., en: Compute the missing prediction of model A.}
        answer: predict(a, b, x[4])
        decimals: 0
        unit: &loaves {de: Brote, en: loaves}
        explanation:
          de: Setze x von Tag 5 ein, ${{ a }} + {{ b }} \cdot {{ x[4] }} = {{ missing }}$.
          en: Put in x of day 5, ${{ a }} + {{ b }} \cdot {{ x[4] }} = {{ missing }}$.
      - id: mae_a
        type: number
        points: 1.5
        prompt: {de: Berechne den MAE von Modell A., en: Compute the MAE of model A.}
        answer: mae(y, replace(ya, 4, missing))
        decimals: 1
        unit: *loaves
        explanation:
          de: Mittle die Beträge der Fehler, $({{ terms('#1', abs(ea)) }})/5 = {{ mae_a }}$.
          en: Average the absolute errors, $({{ terms('#1', abs(ea)) }})/5 = {{ mae_a }}$.
      - id: rmse_a
        type: number
        points: 1.5
        prompt: {de: Berechne den RMSE von Modell A., en: Compute the RMSE of model A.}
        answer: rmse(y, replace(ya, 4, missing))
        unit: *loaves
        explanation:
          de: Quadrieren, mitteln, Wurzel ziehen, $\sqrt{({{ terms('#1', ea^2) }})/5} \approx {{ fixed(rmse_a) }}$.
          en: Square, average, take the root, $\sqrt{({{ terms('#1', ea^2) }})/5} \approx {{ fixed(rmse_a) }}$.
      - id: mae_b
        type: number
        points: 1.5
        prompt: {de: Berechne den MAE von Modell B., en: Compute the MAE of model B.}
        answer: mae(y, yb)
        decimals: 1
        unit: *loaves
        explanation:
          de: Mittle die Beträge der Fehler, $({{ terms('#1', abs(eb)) }})/5 = {{ mae_b }}$.
          en: Average the absolute errors, $({{ terms('#1', abs(eb)) }})/5 = {{ mae_b }}$.
      - id: rmse_b
        type: number
        points: 1.5
        prompt: {de: Berechne den RMSE von Modell B., en: Compute the RMSE of model B.}
        answer: rmse(y, yb)
        unit: *loaves
        explanation:
          de: Quadrieren, mitteln, Wurzel ziehen, $\sqrt{({{ terms('#1', eb^2) }})/5} \approx {{ fixed(rmse_b) }}$.
          en: Square, average, take the root, $\sqrt{({{ terms('#1', eb^2) }})/5} \approx {{ fixed(rmse_b) }}$.
      - id: why
        type: open
        points: 1.5
        prompt:
          de: Erkläre an diesen Fehlern, warum MAE und RMSE verschiedene Modelle bevorzugen können.
          en: Use these errors to explain why MAE and RMSE can rank two models differently.
        answer:
          de: >-
            Modell {{ erratic }} trifft meist gut, liegt aber einmal um {{ max(abs(spiky)) }} Brote daneben.
            Der RMSE quadriert die Fehler, sodass dieser eine Tag stark zählt. Der MAE gewichtet jeden
            Fehler nur nach seiner Grösse. Darum liegt {{ erratic }} beim MAE vorn und {{ steady }} beim RMSE.
          en: >-
            Model {{ erratic }} is mostly close, but is once off by {{ max(abs(spiky)) }} loaves. The RMSE
            squares the errors, so that this one day counts heavily. The MAE weights each error only by
            its size. So {{ erratic }} leads on MAE, and {{ steady }} on RMSE.
        rubric:
          - text: {de: 'Modell {{ erratic }} hat einen einzelnen grossen Fehler', en: 'Model {{ erratic }} has a single large error'}
            not: {de: es liegt an allen Tagen weiter daneben, en: it is further off on every day}
          - text: {de: Der RMSE quadriert und betont so grosse Fehler, en: 'The RMSE squares, and so stresses large errors'}
            not: {de: die Wurzel hebt das Quadrieren wieder auf, en: the root undoes the squaring}
          - text: {de: Der MAE gewichtet Fehler linear und ist so robuster, en: 'The MAE weights errors linearly, and so is more robust'}
            not: {de: der MAE lässt Ausreisser weg, en: the MAE leaves outliers out}
      - id: advice
        type: open
        points: 1.5
        prompt:
          de: Welche der beiden Metriken passt zu dieser Bäckerei, und welches Modell empfiehlst du? Begründe.
          en: Which of the two metrics suits this bakery, and which model do you recommend? Give a reason.
        answer:
          de: >-
            Der {{ metric }}, denn {{ 'ein grosser Fehler kostet hier mehr als mehrere kleine' if fears_big else
            'die Kosten wachsen hier im gleichen Mass wie der Fehler' }}. Ich empfehle Modell {{ best }}, dessen
            {{ metric }} kleiner ist. Fünf Tage sind allerdings eine schmale Grundlage.
          en: >-
            The {{ metric }}, as {{ 'one large error costs more here than several small ones' if fears_big else
            'the cost here grows in proportion to the error' }}. I recommend model {{ best }}, whose
            {{ metric }} is smaller. Five days are little to go on, though.
        rubric:
          - text: {de: 'Wählt den {{ metric }}', en: 'Chooses the {{ metric }}'}
            not: {de: die Metrik mit dem kleineren Wert, en: the metric with the smaller value}
          - text:
              de: Begründet damit, dass {{ 'grosse Fehler besonders teuer sind' if fears_big else 'jedes Brot Abweichung gleich viel kostet' }}
              en: Argues that {{ 'large errors are especially costly' if fears_big else 'each loaf of error costs the same' }}
            not: {de: diese Metrik ist immer besser, en: this metric is always better}
          - text: {de: 'Empfiehlt das Modell mit dem kleineren {{ metric }} ({{ best }})', en: 'Recommends the model with the smaller {{ metric }} ({{ best }})'}
            not: {de: der grössere Wert ist besser, en: the larger value is better}
    hint: &errors-first
      de: Schreibe zuerst alle Fehler y − ŷ auf. Der MAE braucht ihre Beträge, der RMSE ihre Quadrate.
      en: First write down all errors y − ŷ. The MAE needs their absolute values, and the RMSE their squares.
    explanation:
      de: Welche Metrik zählt, folgt aus den Kosten der Fehler. Lege sie fest, bevor du die Modelle vergleichst.
      en: Which metric counts follows from what errors cost. Settle it before you compare the models.

  - id: case-heating-energy
    objective: rmse
    tags: [case, errors, table, compute]
    reserved: true
    minutes: 10
    given:
      a: integers(100, 140, step=5)
      b: -integers(3, 5)
      x: shuffle([integers(-6, -3), integers(0, 2), integers(4, 7), integers(9, 12)])
      e: shuffle([-integers(1, 9), integers(1, 9), -integers(2, 7), integers(2, 12)])
      yhat: a + b * x
      y: yhat + e
      usual: a + 3 * b + integers(-4, 4)
      limit: round(rmse(y, yhat)) + pick([-2, 2])
      passes: rmse(y, yhat) < limit
      figures: >-
        wide_table([text('Temperatur x (°C)', 'Temperature x (°C)'), text('Verbrauch y (kWh)', 'Use y (kWh)')], x, y)
    require: [limit >= 3, 'rmse(y, yhat) > mae(y, yhat) + 0.2', 'mae(y, repeat(usual, 4)) > 2 * mae(y, yhat)']
    prompt:
      de: >-
        Eine Verwaltung plant den **täglichen Heizverbrauch** eines Hauses bisher mit dem festen Wert
        {{ usual }} kWh. Ein neues Modell nutzt die Aussentemperatur: ŷ = {{ a }} − {{ -b }}·x.
        Vier Testtage: {{ figures }} Das Modell wird eingeführt, wenn sein RMSE unter {{ limit }} kWh liegt.
      en: >-
        A property manager has so far planned a building's **daily heating energy** with the fixed value
        {{ usual }} kWh. A new model uses the outside temperature: ŷ = {{ a }} − {{ -b }}·x.
        Four test days: {{ figures }} The model is to be adopted if its RMSE is below {{ limit }} kWh.
    parts:
      - id: miss
        type: number
        prompt: {de: Berechne das Residuum des Modells an Tag 1., en: Compute the model's residual on day 1.}
        answer: residual(y[0], yhat[0])
        decimals: 0
        unit: kWh
        explanation:
          de: Die Vorhersage ist ${{ a }} - {{ -b }} \cdot {{ paren(x[0]) }} = {{ yhat[0] }}$, also $e = {{ y[0] }} - {{ yhat[0] }} = {{ miss }}$.
          en: The prediction is ${{ a }} - {{ -b }} \cdot {{ paren(x[0]) }} = {{ yhat[0] }}$, so $e = {{ y[0] }} - {{ yhat[0] }} = {{ miss }}$.
      - id: absolute
        type: number
        points: 2
        prompt: {de: Berechne den MAE des Modells., en: Compute the model's MAE.}
        answer: mae(y, replace(yhat, 0, y[0] - miss))
        unit: kWh
        explanation:
          de: Mit ŷ = {{ yhat }} sind die Fehler {{ e }}. Ihre Beträge haben das Mittel {{ absolute }}.
          en: With ŷ = {{ yhat }}, the errors are {{ e }}. Their absolute values average {{ absolute }}.
      - id: squared
        type: number
        points: 1.5
        prompt: {de: Berechne den MSE des Modells., en: Compute the model's MSE.}
        answer: mse(y, replace(yhat, 0, y[0] - miss))
        unit: kWh²
        explanation:
          de: Mittle die quadrierten Fehler, $({{ terms('#1', e^2) }})/4 = {{ squared }}$.
          en: Average the squared errors, $({{ terms('#1', e^2) }})/4 = {{ squared }}$.
      - id: root
        type: number
        prompt: {de: Berechne den RMSE des Modells., en: Compute the model's RMSE.}
        answer: sqrt(squared)
        unit: kWh
        mistakes:
          - {id: no-root, answer: squared}
          - {id: root-mae, answer: sqrt(absolute)}
        explanation:
          de: Die Wurzel führt zurück zu kWh, $\sqrt{{{ squared }}} \approx {{ fixed(root) }}$.
          en: The root leads back to kWh, $\sqrt{{{ squared }}} \approx {{ fixed(root) }}$.
      - id: baseline
        type: number
        points: 1.5
        prompt: {de: Berechne den MAE des bisherigen festen Werts., en: Compute the MAE of the fixed value used so far.}
        answer: mae(y, repeat(usual, 4))
        unit: kWh
        explanation:
          de: Hier ist jeden Tag ŷ = {{ usual }}, also $({{ terms('#1', abs(y - usual)) }})/4 = {{ baseline }}$.
          en: Here ŷ = {{ usual }} every day, so $({{ terms('#1', abs(y - usual)) }})/4 = {{ baseline }}$.
      - id: meaning
        type: open
        prompt: {de: Erkläre der Verwaltung in einem Satz den MAE des Modells., en: Explain the model's MAE to the manager in one sentence.}
        answer:
          de: An den Testtagen lag die Vorhersage im Mittel um {{ absolute }} kWh neben dem Verbrauch, ob zu hoch oder zu tief.
          en: On the test days the prediction was off by {{ absolute }} kWh on average, whether too high or too low.
        rubric:
          - text: {de: 'Nennt ihn als mittleren Fehler pro Tag, in kWh', en: 'Gives it as the average error per day, in kWh'}
            not: {de: als grössten Fehler oder in Prozent, en: as the largest error or in per cent}
          - text: {de: 'Es geht um die Grösse der Abweichung, gleich in welche Richtung («daneben» genügt)', en: 'It is the size of the miss, in either direction ("off by" will do)'}
            not: {de: das Modell schätzt um so viel zu hoch, en: the model overestimates by that much}
      - id: advice
        type: open
        points: 2
        prompt:
          de: Soll das Modell nach dieser Vorgabe eingeführt werden? Vergleiche auch mit dem festen Wert, und beurteile, wie verlässlich der Test ist.
          en: By this rule, should the model be adopted? Also compare it with the fixed value, and judge how reliable the test is.
        answer:
          de: >-
            {{ 'Ja' if passes else 'Nein' }}, sein RMSE von {{ fixed(root) }} kWh liegt {{ 'unter' if passes else 'über' }}
            der Grenze von {{ limit }} kWh. Den festen Wert schlägt es deutlich (MAE {{ absolute }} gegenüber
            {{ baseline }} kWh). Vier Tage sind aber zu wenig für ein sicheres Urteil. Ich würde an vielen
            weiteren Tagen testen.
          en: >-
            {{ 'Yes' if passes else 'No' }}, its RMSE of {{ fixed(root) }} kWh is {{ 'below' if passes else 'above' }}
            the limit of {{ limit }} kWh. It clearly beats the fixed value (MAE {{ absolute }} against
            {{ baseline }} kWh). But four days are too few to be sure. I would test on many more days.
        rubric:
          - text:
              de: Entscheidet am RMSE und der Grenze (richtig ist {{ 'Ja' if passes else 'Nein' }})
              en: Decides by the RMSE and the limit (the right answer is {{ 'yes' if passes else 'no' }})
            not: {de: vergleicht den MSE oder den MAE mit der Grenze, en: compares the MSE or the MAE with the limit}
            points: 2
          - text: {de: Das Modell hat den kleineren MAE als der feste Wert, en: The model has a smaller MAE than the fixed value}
            not: {de: vergleicht den RMSE des einen mit dem MAE des anderen, en: compares the RMSE of one with the MAE of the other}
          - text: {de: Vier Testtage sind zu wenig für ein sicheres Urteil, en: Four test days are too few to be sure}
            not: {de: der Fehler bleibt künftig genau so gross, en: the error will stay exactly this large}
    hint: *errors-first
    explanation:
      de: Ein Fehlermass sagt erst im Vergleich etwas, mit einer Vorgabe oder mit einer einfachen Alternative.
      en: An error metric means something only in comparison, with a requirement or with a simple alternative.
