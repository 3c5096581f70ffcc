course: regression
topic: regression-metrics
title: {de: Regressionsmetriken, en: Regression metrics}
objectives:
  metric-idea: {de: Was eine Metrik misst, en: What a metric measures}
  mae: {de: Mittlerer absoluter Fehler (MAE), en: Mean absolute error (MAE)}
  mse: {de: Mittlerer quadratischer Fehler (MSE), en: Mean squared error (MSE)}
  rmse: {de: Wurzel des MSE (RMSE), en: Root mean squared error (RMSE)}
  metric-choice: {de: Die passende Metrik wählen, en: Choosing a metric}
  r2: {de: Bestimmtheitsmass R², en: Coefficient of determination R²}
  eval-pitfalls: {de: Fallen bei der Bewertung, en: Pitfalls in evaluation}

setups:
  cases:
    use: errors
    given:
      data: wide_table(['y', 'ŷ'], y, yhat)
      absolutes: wide_table(['y − ŷ', text('Betrag', 'Absolute value')], e, abs(e))
      squares: wide_table(['y − ŷ', '(y − ŷ)²'], e, e^2)
    require: ['rmse(y, yhat) > mae(y, yhat) + 0.1', 'mae(y, yhat) > 1.5']
  notation:
    given:
      notation:
        de: $y_i$ sind die beobachteten Werte, $\hat y_i$ die Vorhersagen, $n$ ist ihre Anzahl.
        en: $y_i$ are the observed values, $\hat y_i$ the predictions, and $n$ is their number.

questions:
  - id: metric-idea-cloze
    objective: metric-idea
    tags: [concept]
    type: card
    prompt:
      de: >
        Eine Metrik vergleicht die Vorhersagen mit [[den wahren Werten (Ground Truth)]]. Bei der
        Regression zählt [[der Abstand]], bei der Klassifikation, ob [[die Klasse stimmt]].
      en: >
        A metric compares the predictions with [[the true values (ground truth)]]. In regression
        what counts is [[the distance]]; in classification, whether [[the class matches]].
    explanation:
      de: >
        Der Merksatz «Regressionsmetriken messen Abstände» passt zu MAE, MSE und RMSE. R² setzt die
        Abstände zusätzlich ins Verhältnis zur Streuung von y. Dort ist grösser besser.
      en: >
        The rule “regression metrics measure distances” fits the MAE, MSE and RMSE. R² goes on to
        relate the distances to the variation in y, and there higher is better.

  - id: metric-idea-inputs
    objective: metric-idea
    tags: [concept]
    type: choice
    prompt:
      de: Du willst ein fertiges Modell mit einer Metrik bewerten. Was setzt du in die Metrik ein?
      en: You want to score a finished model with a metric. What do you put into the metric?
    choices:
      - text: {de: Wahre Werte und Vorhersagen, en: True values and predictions}
        correct: true
      - text: {de: Merkmale und Vorhersagen, en: Features and predictions}
        feedback:
          de: Ohne die wahren Werte weisst du nicht, ob eine Vorhersage gut ist.
          en: Without the true values you cannot tell whether a prediction is good.
      - text: {de: Merkmale und wahre Werte, en: Features and true values}
        feedback:
          de: Damit trainierst du. In die Metrik gehört das, was das Modell daraus vorhersagt.
          en: You train on those. The metric needs what the model predicts from them.
      - text: {de: Koeffizienten und ihre p-Werte, en: Coefficients and their p-values}
        feedback:
          de: Sie beschreiben das Modell, aber nicht, wie nahe seine Vorhersagen liegen.
          en: They describe the model, but not how close its predictions come.
    explanation:
      de: >
        Eine Metrik ist eine Funktion f(Ground Truth, Vorhersage). Wie das Modell innen aussieht,
        spielt keine Rolle. Deshalb kannst du ganz verschiedene Modelle mit ihr vergleichen.
      en: >
        A metric is a function f(ground truth, prediction). What the model looks like inside does
        not matter, which is why one metric can compare very different models.

  - id: metric-idea-tasks
    objective: metric-idea
    tags: [concept]
    type: match
    prompt:
      de: Woran misst du die Vorhersagen bei diesen Aufgaben?
      en: How do you score the predictions in each of these tasks?
    pairs:
      - left: {de: Miete in Franken, en: Rent in francs}
        right: &distance {de: Abstand zum wahren Wert, en: Distance from the true value}
      - left: {de: Lieferzeit in Minuten, en: Delivery time in minutes}
        right: *distance
      - left: {de: Spam oder kein Spam, en: Spam or not spam}
        right: &agreement {de: Übereinstimmung der Klasse, en: Whether the class matches}
      - left: {de: Postleitzahl auf einem Brief, en: Postcode on a letter}
        right: *agreement
    explanation:
      de: >
        Bei einer metrischen Zielvariable ist knapp daneben besser als weit daneben. Eine Klasse
        stimmt oder stimmt nicht. Auch eine Postleitzahl ist eine Klasse, obwohl sie aus Ziffern
        besteht: Mit ihrer Differenz lässt sich nicht sinnvoll rechnen.
      en: >
        With a numeric target, a near miss is better than a wide one. A class is either right or
        wrong. A postcode is a class too, even if it is all digits: the difference between two of
        them means nothing.

  - id: mae-formula
    objective: mae
    tags: [concept]
    type: formula
    name: MAE
    use: notation
    prompt:
      de: Schreibe die Formel des MAE. {{ notation }}
      en: Write the formula for the MAE. {{ notation }}
    symbols: &vectors {y: vector(n), yhat: vector(n)}
    answer: sum(abs(y_i - yhat_i))/n
    mistakes:
      - {id: mae-sum, answer: sum(abs(y_i - yhat_i))}
      - {id: signed, answer: sum(y_i - yhat_i)/n}
      - {id: signed, answer: abs(sum(y_i - yhat_i))/n}
      - id: as-mse
        answer: sum((y_i - yhat_i)^2)/n
        feedback:
          de: Das ist der MSE. Der MAE nimmt Beträge statt Quadrate.
          en: That is the MSE. The MAE takes absolute values instead of squares.
    hint: &backwards
      de: Schreibe die Abkürzung aus und lies sie von hinten nach vorn.
      en: Spell out the abbreviation and read it backwards.
    explanation:
      de: >
        Mean Absolute Error: Fehler bilden, Beträge nehmen, mitteln. Dank der Beträge heben sich zu
        hohe und zu tiefe Vorhersagen nicht auf, und die Einheit bleibt die von y.
      en: >
        Mean absolute error: take the errors, drop their signs, average. Absolute values keep high
        and low predictions from cancelling, and the unit stays that of y.

  - id: mae-by-hand
    objective: mae
    tags: [compute]
    type: number
    use: cases
    prompt:
      de: Ein Modell sagt Lieferzeiten y in Minuten vorher. Berechne den MAE. {{ data }}
      en: A model predicts delivery times y in minutes. Compute the MAE. {{ data }}
    answer: mae(y, yhat)
    unit: min
    hint:
      de: Notiere für jeden Fall, wie weit ŷ danebenliegt, egal in welche Richtung.
      en: For each case, note how far off ŷ is, whichever the direction.
    explanation:
      de: |
        {{ absolutes }} MAE = ({{ terms('#1', abs(e)) }})/{{ n }} = {{ answer }}.
        Die Vorhersage liegt im Schnitt um {{ answer }} Minuten daneben.
      en: |
        {{ absolutes }} MAE = ({{ terms('#1', abs(e)) }})/{{ n }} = {{ answer }}.
        On average the prediction is off by {{ answer }} minutes.

  - id: mae-one-error-grows
    objective: mae
    tags: [compute]
    type: number
    given:
      n: pick([10, 20, 25, 50])
      before: integers(3, 8)
      small: integers(2, 6)
      large: small + integers(20, 60, step=10)
    prompt:
      de: >
        Bei {{ n }} Vorhersagen beträgt der MAE {{ before }}. Nun wächst der Betrag eines einzigen
        Fehlers von {{ small }} auf {{ large }}. Wie gross ist der neue MAE?
      en: >
        Over {{ n }} predictions the MAE is {{ before }}. Now a single absolute error grows from
        {{ small }} to {{ large }}. What is the new MAE?
    answer: before + (large - small)/n
    mistakes:
      - id: undivided
        answer: before + large - small
        feedback:
          de: Um so viel wächst die Summe der Beträge. Der MAE wächst nur um ein n-tel davon.
          en: That is how much the sum of absolute errors grows. The MAE grows by an nth of it.
      - id: old-error-kept
        answer: before + large/n
        feedback:
          de: Der alte Fehler steckt schon im MAE. Dazu kommt nur der Zuwachs.
          en: The old error is already in the MAE. Only the increase is added.
    hint:
      de: Rechne vom MAE auf die Summe der Beträge zurück.
      en: Work back from the MAE to the sum of the absolute errors.
    explanation:
      de: >
        Die Summe der Beträge war {{ n }} · {{ before }} = {{ n*before }} und wächst um
        {{ large - small }}. Also ist MAE = {{ n*before + large - small }}/{{ n }} = {{ answer }}.
        Oft heisst es, der MAE bestrafe grosse Fehler wie kleine. Genauer: Jeder Fehler zählt
        proportional zu seiner Grösse, ohne Aufschlag. Das macht ihn robuster als den RMSE.
      en: >
        The absolute errors summed to {{ n }} · {{ before }} = {{ n*before }}, which grows by
        {{ large - small }}. So MAE = {{ n*before + large - small }}/{{ n }} = {{ answer }}.
        The MAE is often said to punish big errors like small ones. More exactly, each error counts
        in proportion to its size, with no surcharge. That makes it more robust than the RMSE.

  - id: mae-meaning
    objective: mae
    tags: [concept]
    type: choice
    prompt:
      de: Ein Modell schätzt Wartezeiten in Minuten und hat einen MAE von 5. Was folgt daraus?
      en: A model estimates waiting times in minutes and has an MAE of 5. What follows?
    choices:
      - text:
          de: Es liegt im Schnitt 5 Minuten daneben
          en: Its predictions miss by 5 minutes on average
        correct: true
      - text:
          de: Es liegt im Schnitt 5 Minuten zu hoch
          en: Its predictions average 5 minutes too high
        feedback:
          de: Der MAE mittelt Beträge. Über die Richtung der Fehler sagt er nichts.
          en: The MAE averages absolute values. It says nothing about the direction of the errors.
      - text:
          de: Es liegt nie mehr als 5 Minuten daneben
          en: It never misses by more than 5 minutes
        feedback:
          de: Ein Mittelwert ist keine Obergrenze. Die Fehler 0, 0 und 15 ergeben auch 5.
          en: A mean is not an upper limit. The errors 0, 0 and 15 also give 5.
      - text: {de: Es liegt im Schnitt 5 % daneben, en: Its predictions miss by 5% on average}
        feedback:
          de: Der MAE hat die Einheit der Zielvariable, hier Minuten, nicht Prozent.
          en: The MAE has the unit of the target, here minutes, not per cent.
    explanation:
      de: >
        Der MAE ist der mittlere Abstand zwischen Vorhersage und wahrem Wert, in der Einheit von y.
        Einzelne Fehler können viel grösser sein und in beide Richtungen gehen.
      en: >
        The MAE is the mean distance between prediction and true value, in the unit of y. Single
        errors can be much larger, and can go either way.

  - id: mse-formula
    objective: mse
    tags: [concept]
    type: formula
    name: MSE
    use: notation
    prompt:
      de: Schreibe die Formel der Metrik MSE. {{ notation }}
      en: Write the formula for the MSE as a metric. {{ notation }}
    symbols: *vectors
    answer: sum((y_i - yhat_i)^2)/n
    mistakes:
      - {id: sse, answer: sum((y_i - yhat_i)^2)}
      - {id: mae-squared, answer: (sum(abs(y_i - yhat_i))/n)^2}
      - {id: n-minus, answer: sum((y_i - yhat_i)^2)/(n - 1)}
      - {id: n-minus, answer: sum((y_i - yhat_i)^2)/(n - 2)}
      - id: as-variance
        answer: sum((y_i - ybar)^2)/n
        feedback:
          de: Das ist die Varianz von y. Der MSE misst den Abstand zur Vorhersage ŷ.
          en: That is the variance of y. The MSE measures the distance from the prediction ŷ.
    hint: *backwards
    explanation:
      de: >
        Mean Squared Error: Fehler bilden, jeden quadrieren, mitteln. Das ist die
        Fehlerquadratsumme geteilt durch n. Weil er sich gut ableiten lässt, ist der MSE im Machine
        Learning auch als Kostenfunktion verbreitet.
      en: >
        Mean squared error: take the errors, square each, average. That is the sum of squared errors
        divided by n. Being easy to differentiate, the MSE is also a common loss in machine
        learning.

  - id: mse-by-hand
    objective: mse
    tags: [compute]
    type: number
    use: cases
    prompt:
      de: Ein Modell sagt Tageshöchsttemperaturen y vorher. Berechne den MSE. {{ data }}
      en: A model predicts daily maximum temperatures y. Compute the MSE. {{ data }}
    answer: mse(y, yhat)
    hint:
      de: Lege eine Zeile für y − ŷ an und darunter eine für die Quadrate.
      en: Write a row for y − ŷ, and one for the squares below it.
    explanation:
      de: |
        {{ squares }} MSE = ({{ terms('#1', e^2) }})/{{ n }} = {{ answer }}.
        Durch das Quadrieren wird kein Beitrag negativ, und grosse Fehler wiegen besonders schwer.
      en: |
        {{ squares }} MSE = ({{ terms('#1', e^2) }})/{{ n }} = {{ answer }}.
        Squaring keeps every term from being negative, and gives large errors extra weight.

  - id: mse-of-a-line
    objective: mse
    tags: [compute]
    type: number
    minutes: 3
    use: cases
    given:
      n: 4
      a: integers(6, 15)
      b: integers(2, 4)
      x: sort(sample(range(1, 9), 4))
      fitted: a + b*x
      observed: fitted + e
    prompt:
      de: >
        Das Modell $\hat y = {{ a }} + {{ b }}x$ wird an vier neuen Fällen getestet. Berechne den
        MSE. {{ wide_table(['x', 'y'], x, observed) }}
      en: >
        The model $\hat y = {{ a }} + {{ b }}x$ is tested on four new cases. Compute the MSE.
        {{ wide_table(['x', 'y'], x, observed) }}
    answer: mse(observed, fitted)
    hint:
      de: Setze zuerst jedes x in die Gerade ein.
      en: First put each x into the line.
    explanation:
      de: |
        Eine Metrik vergleicht y mit ŷ, also brauchst du zuerst die Vorhersagen.
        {{ wide_table(['ŷ', 'y − ŷ', '(y − ŷ)²'], fitted, e, e^2) }}
        MSE = {{ sum(e^2) }}/4 = {{ answer }}.
      en: |
        A metric compares y with ŷ, so you need the predictions first.
        {{ wide_table(['ŷ', 'y − ŷ', '(y − ŷ)²'], fitted, e, e^2) }}
        MSE = {{ sum(e^2) }}/4 = {{ answer }}.

  - id: mse-largest-share
    objective: mse
    tags: [compute]
    minutes: 3
    given:
      e: shuffle(concat(sample([-3, -2, -1, 1, 2, 3], 4), pick([-1, 1])*integers(8, 15)))
      top: max(abs(e))
    prompt:
      de: >
        Ein Modell macht die Fehler {{ e }}. Wie viel Prozent trägt der betragsmässig grösste Fehler
        zu jeder Metrik bei?
      en: >
        A model makes the errors {{ e }}. What percentage of each metric comes from the error that
        is largest in size?
    parts:
      - id: linear
        type: number
        prompt: {de: Anteil am MAE, en: Share of the MAE}
        answer: 100*top/sum(abs(e))
        decimals: 0
        unit: '%'
      - id: squared
        type: number
        prompt: {de: Anteil am MSE, en: Share of the MSE}
        answer: 100*top^2/sum(e^2)
        decimals: 0
        unit: '%'
    hint:
      de: Vergleiche den einen Summanden mit der ganzen Summe. Das n kürzt sich weg.
      en: Compare the one term with the whole sum. The n cancels.
    explanation:
      de: >
        Von der Summe der Beträge sind es {{ top }}/{{ sum(abs(e)) }} ≈ {{ fixed(linear, 0) }} %,
        von der Summe der Quadrate {{ top^2 }}/{{ sum(e^2) }} ≈ {{ fixed(squared, 0) }} %. Ein
        doppelt so grosser Fehler zählt im MSE vierfach, deshalb beherrscht ihn ein Ausreisser.
      en: >
        Of the absolute errors it makes up {{ top }}/{{ sum(abs(e)) }} ≈ {{ fixed(linear, 0) }}%,
        and of the squares {{ top^2 }}/{{ sum(e^2) }} ≈ {{ fixed(squared, 0) }}%. An error twice as
        large counts four times as much in the MSE, so one outlier dominates it.

  - id: mse-unit
    objective: mse
    tags: [concept]
    type: choice
    prompt:
      de: Ein Modell sagt Mieten in CHF aus der Fläche in m² vorher. Welche Einheit hat sein MSE?
      en: A model predicts rents in CHF from the area in m². What is the unit of its MSE?
    choices:
      - {text: CHF², correct: true}
      - text: CHF
        feedback:
          de: Diese Einheit hat der MAE. Im MSE wird mit dem Fehler auch die Einheit quadriert.
          en: That is the unit of the MAE. The MSE squares the unit along with the error.
      - text: CHF/m²
        feedback:
          de: Das ist die Einheit der Steigung. Die Merkmale kommen im MSE nicht vor.
          en: That is the unit of the slope. The features do not appear in the MSE.
      - text: {de: Keine, en: It has none}
        feedback:
          de: Geteilt wird nur durch die Anzahl n. Dabei kürzt sich keine Einheit weg.
          en: You divide only by the count n, which cancels no unit.
    explanation:
      de: >
        Jeder Fehler hat die Einheit CHF, sein Quadrat also CHF². Ein MSE von 40 000 heisst also
        nicht, dass das Modell um 40 000 Franken danebenliegt. Das macht ihn schwer zu deuten.
      en: >
        Each error is an amount in CHF, so its square is in CHF². An MSE of 40,000 therefore does
        not mean that the model is off by 40,000 francs. This makes it hard to interpret.

  - id: rmse-formula
    objective: rmse
    tags: [concept]
    type: formula
    name: RMSE
    use: notation
    prompt:
      de: Schreibe die Formel des RMSE. {{ notation }}
      en: Write the formula for the RMSE. {{ notation }}
    symbols: *vectors
    answer: sqrt(sum((y_i - yhat_i)^2)/n)
    mistakes:
      - {id: no-root, answer: sum((y_i - yhat_i)^2)/n}
      - {id: root-first, answer: sqrt(sum((y_i - yhat_i)^2))/n}
      - {id: root-sse, answer: sqrt(sum((y_i - yhat_i)^2))}
      - {id: root-mae, answer: sqrt(sum(abs(y_i - yhat_i))/n)}
      - {id: as-mae, answer: sum(abs(y_i - yhat_i))/n}
      - {id: n-minus, answer: sqrt(sum((y_i - yhat_i)^2)/(n - 1))}
    hint: *backwards
    explanation:
      de: >
        Root Mean Squared Error: Fehler quadrieren, mitteln, zuletzt die Wurzel ziehen. Sie steht
        über dem ganzen Bruch und bringt den MSE zurück in die Einheit von y.
      en: >
        Root mean squared error: square the errors, average, and take the root last. It covers the
        whole fraction, and brings the MSE back to the unit of y.

  - id: rmse-by-hand
    objective: rmse
    tags: [compute]
    type: number
    minutes: 2
    use: cases
    prompt:
      de: Ein Modell sagt den Stromverbrauch y in kWh vorher. Berechne den RMSE. {{ data }}
      en: A model predicts electricity use y in kWh. Compute the RMSE. {{ data }}
    answer: rmse(y, yhat)
    unit: kWh
    hint: {de: Berechne zuerst den MSE., en: Compute the MSE first.}
    explanation:
      de: |
        {{ squares }} MSE = {{ sum(e^2) }}/{{ n }} = {{ mean(e^2) }} kWh². Die Wurzel führt zurück
        zu kWh: RMSE = √{{ mean(e^2) }} ≈ {{ fixed(answer) }}.
      en: |
        {{ squares }} MSE = {{ sum(e^2) }}/{{ n }} = {{ mean(e^2) }} kWh². The root leads back to
        kWh: RMSE = √{{ mean(e^2) }} ≈ {{ fixed(answer) }}.

  - id: rmse-three-metrics
    objective: rmse
    tags: [compute]
    minutes: 4
    use: cases
    given:
      n: 5
    prompt:
      de: Ein Modell sagt vorher, wie viele Velos pro Stunde vermietet werden. {{ data }}
      en: A model predicts how many bicycles are hired per hour. {{ data }}
    parts:
      - id: absolute
        type: number
        prompt: {de: Berechne den MAE., en: Compute the MAE.}
        answer: mae(y, yhat)
      - id: squared
        type: number
        prompt: {de: Berechne den MSE., en: Compute the MSE.}
        answer: mse(y, yhat)
      - id: root
        type: number
        prompt: {de: Berechne den RMSE., en: Compute the RMSE.}
        answer: sqrt(squared)
        mistakes:
          - {id: no-root, answer: squared}
          - {id: root-first, answer: sqrt(squared/n)}
          - {id: root-sse, answer: sqrt(squared*n)}
          - {id: root-mae, answer: sqrt(absolute)}
          - {id: as-mae, answer: absolute}
    hint:
      de: Alle drei beginnen mit denselben Fehlern y − ŷ. Berechne diese nur einmal.
      en: All three start from the same errors y − ŷ. Work those out just once.
    explanation: |
      {{ squares }}

      - MAE = ({{ terms('#1', abs(e)) }})/5 = {{ absolute }}
      - MSE = ({{ terms('#1', e^2) }})/5 = {{ squared }}
      - RMSE = √MSE = √{{ squared }} ≈ {{ fixed(root) }}

  - id: rmse-one-outlier
    objective: rmse
    tags: [compute]
    minutes: 4
    given:
      size: integers(1, 3)
      large: integers(12, 24)
      i: integers(0, 4)
      e: size*shuffle([-1, -1, 1, 1, 1])
      after: replace(e, i, large)
      zeros: repeat(0, 5)
    prompt:
      de: >
        Bei fünf Fällen sind MAE und RMSE beide {{ size }}. Dann wird ein y falsch erfasst, und es
        entsteht ein Ausreisser. Die Tabelle zeigt die Fehler y − ŷ.
        {{ wide_table(['Vorher', 'Nachher'], e, after) }}
      en: >
        Over five cases the MAE and the RMSE are both {{ size }}. Then one y is recorded wrongly and
        becomes an outlier. The table shows the errors y − ŷ.
        {{ wide_table(['Before', 'After'], e, after) }}
    parts:
      - id: absolute
        type: number
        prompt: {de: Berechne den MAE nachher., en: Compute the MAE afterwards.}
        answer: mae(after, zeros)
      - id: root
        type: number
        prompt: {de: Berechne den RMSE nachher., en: Compute the RMSE afterwards.}
        answer: rmse(after, zeros)
    hint:
      de: Die Fehler stehen schon da. Mittle einmal ihre Beträge, einmal ihre Quadrate.
      en: The errors are already there. Average their absolute values, and then their squares.
    explanation:
      de: >
        MAE = (4 · {{ size }} + {{ large }})/5 = {{ absolute }} und
        RMSE = √((4 · {{ size^2 }} + {{ large^2 }})/5) ≈ {{ fixed(root) }}. Beide steigen, der RMSE
        aber stärker, weil der Ausreisser quadriert wird. Der MAE ist also weniger empfindlich,
        aber nicht unempfindlich.
      en: >
        MAE = (4 · {{ size }} + {{ large }})/5 = {{ absolute }}, and
        RMSE = √((4 · {{ size^2 }} + {{ large^2 }})/5) ≈ {{ fixed(root) }}. Both rise, but the RMSE
        rises more because the outlier is squared. So the MAE is less sensitive, but not immune.

  - id: rmse-change-of-unit
    objective: rmse
    tags: [compute]
    minutes: 2
    given:
      typical: pick([3, 5, 6, 7, 8, 9, 12])
    prompt:
      de: >
        Ein Modell sagt Längen in cm vorher und hat einen MSE von {{ typical^2 }} cm². Nun rechnest
        du alle Werte und Vorhersagen in mm um.
      en: >
        A model predicts lengths in cm and has an MSE of {{ typical^2 }} cm². Now you convert all
        values and predictions to mm.
    parts:
      - id: squared
        type: number
        prompt: {de: 'Wie gross ist der MSE jetzt?', en: 'What is the MSE now?'}
        answer: 100*typical^2
        decimals: 0
        unit: mm²
        mistakes:
          - id: factor-unsquared
            answer: 10*typical^2
            feedback:
              de: Jeder Fehler wird zehnmal so gross, sein Quadrat also hundertmal.
              en: Each error becomes ten times as large, so its square grows a hundredfold.
      - id: root
        type: number
        prompt: {de: 'Wie gross ist der RMSE jetzt?', en: 'What is the RMSE now?'}
        answer: sqrt(squared)
        decimals: 0
        unit: mm
        mistakes:
          - {id: no-root, answer: squared}
    hint:
      de: Was geschieht mit einem einzelnen Fehler, was mit seinem Quadrat?
      en: What happens to a single error, and what to its square?
    explanation:
      de: >
        Die Fehler wachsen um den Faktor 10, ihre Quadrate um 100: MSE = {{ squared }} mm² und
        RMSE = √{{ squared }} = {{ root }} mm. Der RMSE rechnet sich um wie y selbst. Das Modell ist
        gleich gut wie vorher, also vergleiche solche Metriken nur in derselben Einheit.
      en: >
        The errors grow by a factor of 10 and their squares by 100: MSE = {{ squared }} mm², and
        RMSE = √{{ squared }} = {{ root }} mm. The RMSE converts just as y does. The model is as
        good as before, so compare such metrics only in the same unit.

  - id: rmse-against-mae
    objective: rmse
    tags: [concept, extra]
    type: choice
    prompt:
      de: Du berechnest MAE und RMSE aus denselben Fehlern. Was gilt?
      en: You compute the MAE and the RMSE from the same errors. Which statement holds?
    choices:
      - text: {de: Der RMSE ist nie kleiner als der MAE, en: The RMSE is never below the MAE}
        correct: true
      - text: {de: Der RMSE ist nie grösser als der MAE, en: The RMSE is never above the MAE}
        feedback:
          de: Die Fehler 1 und 7 haben den MAE 4, aber den RMSE 5.
          en: The errors 1 and 7 have an MAE of 4, but an RMSE of 5.
      - text: {de: Der RMSE ist die Wurzel des MAE, en: The RMSE is the root of the MAE}
        feedback:
          de: Er ist die Wurzel des MSE, und der MSE lässt sich aus dem MAE nicht berechnen.
          en: It is the root of the MSE, and the MSE cannot be worked out from the MAE.
      - text:
          de: Der RMSE ist kleiner, wenn alle Fehler unter 1 liegen
          en: The RMSE is smaller if all errors are below 1
        feedback:
          de: Das gilt für den MSE. Die Fehler 0,1 und 0,7 haben den MAE 0,4 und den RMSE 0,5.
          en: That holds for the MSE. The errors 0.1 and 0.7 have MAE 0.4 and RMSE 0.5.
    explanation:
      de: >
        Es gilt RMSE ≥ MAE, mit Gleichheit nur, wenn alle Fehler denselben Betrag haben. Je
        ungleicher die Beträge, desto grösser die Lücke. Das ist eine gute Probe für deine Rechnung.
      en: >
        RMSE ≥ MAE, with equality only if all errors have the same size. The more their sizes
        differ, the wider the gap. This is a handy check on your working.

  - id: metric-choice-traits
    objective: metric-choice
    tags: [concept]
    type: match
    prompt: {de: 'Welche Metrik passt zu welchem Ziel?', en: 'Which metric suits each aim?'}
    pairs:
      - left:
          de: Jeder Fehler zählt proportional zu seiner Grösse
          en: Each error counts in proportion to its size
        right: MAE
      - left:
          de: Grosse Fehler betonen, in quadrierter Einheit
          en: Stress large errors, in squared units
        right: MSE
      - left:
          de: Grosse Fehler betonen, in der Einheit von y
          en: Stress large errors, in the unit of y
        right: RMSE
    spare: [Accuracy]
    explanation:
      de: >
        Der MAE nennt die typische Abweichung. Der MSE passt, wenn grosse Fehler besonders teuer
        sind. Der RMSE betont sie ebenfalls und bleibt lesbar, deshalb ist er die übliche Wahl.
        Die Accuracy gehört zur Klassifikation.
      en: >
        The MAE gives the typical miss. The MSE suits cases where large errors are especially
        costly. The RMSE stresses them too and stays readable, which makes it the usual default.
        Accuracy belongs to classification.

  - id: metric-choice-faulty-meter
    objective: metric-choice
    tags: [concept]
    type: choice
    prompt:
      de: >
        Ein defekter Zähler hat einige extreme Messwerte in deine Testdaten gebracht. Du willst
        berichten, wie weit das Modell typischerweise danebenliegt. Was eignet sich am besten?
      en: >
        A faulty meter has put a few extreme readings into your test data. You want to report how
        far off the model typically is. Which is best suited?
    choices:
      - text: {de: Der mittlere absolute Fehler, en: The mean absolute error}
        correct: true
      - text: {de: Der mittlere quadratische Fehler, en: The mean squared error}
        feedback:
          de: Quadriert beherrschen die wenigen Extremwerte das Ergebnis.
          en: Once squared, the few extreme values dominate the result.
      - text: {de: Die Wurzel des mittleren quadratischen Fehlers, en: The root mean squared error}
        feedback:
          de: Die Wurzel repariert die Einheit, aber nicht das grosse Gewicht der Ausreisser.
          en: The root repairs the unit, but not the heavy weight of the outliers.
      - text: {de: Der mittlere Fehler mit Vorzeichen, en: The mean signed error}
        feedback:
          de: >-
            Zu hohe und zu tiefe Vorhersagen heben sich auf. Auch ein schlechtes Modell kann 0
            haben.
          en: High and low predictions cancel, so even a poor model can score 0.
    explanation:
      de: >
        Der MAE gewichtet linear und reagiert deshalb weniger auf Ausreisser als MSE und RMSE. Ganz
        unberührt bleibt auch er nicht: Erkannte Messfehler solltest du bereinigen.
      en: >
        The MAE weights errors linearly, so it reacts less to outliers than the MSE and RMSE do. It
        is not untouched, though: clean out readings that you know to be faulty.

  - id: metric-choice-two-models
    objective: metric-choice
    tags: [table]
    minutes: 2
    given:
      low: integers(8, 14)
      steady: pick(['A', 'B'])
      spiky: "'B' if steady == 'A' else 'A'"
      maes: where(['A', 'B'] == steady, low + integers(2, 3), low)
      rmses: where(['A', 'B'] == steady, low + integers(4, 5), low + integers(10, 16))
      results: table([text('Modell', 'Model'), 'MAE', 'RMSE'], ['A', 'B'], maes, rmses)
    prompt:
      de: Zwei Modelle sagen Verspätungen in Minuten vorher, auf denselben Testdaten. {{ results }}
      en: Two models predict delays in minutes, on the same test data. {{ results }}
    parts:
      - id: linear
        type: choice
        prompt:
          de: Jede Minute Abweichung kostet gleich viel. Welches Modell wählst du?
          en: Every minute of error costs the same. Which model do you choose?
        multiple: false
        shuffle: false
        choices:
          - each: name in ['A', 'B']
            text: '{{ name }}'
            correct: name == spiky
            feedback:
              de: Bei gleichen Kosten pro Minute entscheidet der kleinere MAE.
              en: With the same cost per minute, the smaller MAE decides.
      - id: squared
        type: choice
        prompt:
          de: Eine doppelt so grosse Abweichung kostet das Vierfache. Welches Modell wählst du?
          en: An error twice as large costs four times as much. Which model do you choose?
        multiple: false
        shuffle: false
        choices:
          - each: name in ['A', 'B']
            text: '{{ name }}'
            correct: name == steady
            feedback:
              de: Bei quadratisch wachsenden Kosten entscheidet der kleinere RMSE.
              en: With costs that grow as the square, the smaller RMSE decides.
    explanation:
      de: >
        Die Metrik soll zu den Kosten passen, und kleiner ist besser. {{ spiky }} hat den kleineren
        MAE ({{ min(maes) }}), aber einen RMSE von {{ max(rmses) }}: Es liegt meist nahe und
        manchmal weit daneben. {{ steady }} macht gleichmässigere Fehler (RMSE {{ min(rmses) }}).
      en: >
        The metric should mirror the costs, and smaller is better. {{ spiky }} has the smaller MAE
        ({{ min(maes) }}) but an RMSE of {{ max(rmses) }}: it is mostly close and sometimes far off.
        {{ steady }} makes more even errors (RMSE {{ min(rmses) }}).

  - id: metric-choice-wide-gap
    objective: metric-choice
    tags: [concept]
    type: choice
    prompt:
      de: Ein Modell hat auf den Testdaten MAE = 4 und RMSE = 15. Was verrät diese grosse Lücke?
      en: On the test data a model has MAE = 4 and RMSE = 15. What does this wide gap tell you?
    choices:
      - text:
          de: Einige Fehler sind viel grösser als die übrigen
          en: A few errors are much larger than the rest
        correct: true
      - text: {de: Die Fehler sind alle etwa gleich gross, en: The errors are all of similar size}
        feedback:
          de: Dann lägen MAE und RMSE nahe beieinander.
          en: Then the MAE and the RMSE would be close together.
      - text: {de: Das Modell schätzt meistens zu hoch, en: The model mostly predicts too high}
        feedback:
          de: Beide Metriken verwerfen das Vorzeichen der Fehler.
          en: Both metrics discard the sign of the errors.
      - text: {de: Das Modell ist überangepasst, en: The model is overfitted}
        feedback:
          de: Dafür müsstest du dieselbe Metrik auf Trainings- und Testdaten vergleichen.
          en: To see that, you would compare one metric on training and test data.
    explanation:
      de: >
        Beide haben dieselbe Einheit, aber nur der RMSE gibt grossen Fehlern zusätzliches Gewicht.
        Liegt er weit über dem MAE, lohnt sich ein Blick auf die grössten Residuen.
      en: >
        Both have the same unit, but only the RMSE gives large errors extra weight. If it is far
        above the MAE, the largest residuals deserve a look.

  - id: r2-name
    objective: r2
    tags: [concept]
    type: text
    prompt:
      de: Wie heisst die Kennzahl R² mit vollem Namen?
      en: What is the full name of the statistic R²?
    answer:
      de: [Bestimmtheitsmass, Determinationskoeffizient, Bestimmtheitskoeffizient,
           multiples Bestimmtheitsmass, multipler Determinationskoeffizient, Bestimmtheitsmass R²,
           Determinationskoeffizient R², Determinationsmass, Bestimmtheitsgrad,
           Koeffizient der Determination, Bestimmtheitsmass R-Quadrat]
      en: [coefficient of determination, determination coefficient,
           coefficient of multiple determination, coefficient of determination R²,
           coefficient of determination R squared]
    mistakes:
      - id: as-correlation
        answer: {de: Korrelationskoeffizient, en: correlation coefficient}
        feedback:
          de: Das ist r. In der einfachen Regression ist R² sein Quadrat.
          en: That is r. In simple regression, R² is its square.
    explanation:
      de: >
        Das Bestimmtheitsmass sagt, welchen Anteil der Streuung von y das Modell erklärt. Es wird
        oft mit den Abstandsmassen MAE und RMSE aufgezählt, hat aber keine Einheit, und grösser ist
        besser.
      en: >
        The coefficient of determination is the share of the variation in y that the model explains.
        It is often listed with the distances MAE and RMSE, but it has no unit, and higher is
        better.

  - id: r2-landmarks
    objective: r2
    tags: [concept]
    type: match
    prompt:
      de: Was bedeuten diese Werte von R² auf den Testdaten?
      en: What do these values of R² on the test data mean?
    pairs:
      - left: R² = 1
        right: {de: Jede Vorhersage stimmt genau, en: Every prediction is exact}
      - left: {de: 'R² = 0,5', en: R² = 0.5}
        right: {de: Die Hälfte der Streuung ist erklärt, en: Half of the variation is explained}
      - left: R² = 0
        right: {de: So gut wie der Mittelwert von y, en: As good as the mean of y}
      - left: R² = −1
        right: {de: Schlechter als der Mittelwert von y, en: Worse than the mean of y}
    spare:
      - {de: Die Hälfte der Vorhersagen stimmt, en: Half of the predictions are right}
      - {de: Das kann nicht vorkommen, en: This cannot happen}
    explanation:
      de: >
        R² vergleicht das Modell mit der einfachsten Vorhersage, immer dem Mittelwert von y. Mehr
        als 1 geht nicht. Nach unten gibt es trotz des Quadrats im Namen keine Grenze.
      en: >
        R² compares the model with the simplest prediction, always the mean of y. It cannot exceed
        1. Despite the square in its name, it has no lower limit.

  - id: r2-formula
    objective: r2
    tags: [concept, extra]
    type: formula
    name: R²
    minutes: 1.5
    use: notation
    prompt:
      de: >
        Schreibe R² so, dass es für beliebige Vorhersagen gilt, auch auf Testdaten. {{ notation }}
        $\bar y$ ist der Mittelwert der $y_i$.
      en: >
        Write R² in the form that holds for any predictions, on test data too. {{ notation }}
        $\bar y$ is the mean of the $y_i$.
    symbols: *vectors
    answer: 1 - sum((y_i - yhat_i)^2)/sum((y_i - ybar)^2)
    mistakes:
      - {id: unexplained, answer: sum((y_i - yhat_i)^2)/sum((y_i - ybar)^2)}
      - {id: ratio-flip, answer: 1 - sum((y_i - ybar)^2)/sum((y_i - yhat_i)^2)}
      - {id: mse-sst, answer: 1 - sum((y_i - yhat_i)^2)/n/sum((y_i - ybar)^2)}
      - id: explained-sum
        answer: sum((yhat_i - ybar)^2)/sum((y_i - ybar)^2)
        feedback:
          de: Das gilt für kleinste Quadrate auf den Trainingsdaten. Gehe sonst von den Fehlern aus.
          en: That holds for least squares on the training data. Otherwise, start from the errors.
    hint:
      de: Vergleiche die Fehlerquadrate des Modells mit denen, die der Mittelwert machen würde.
      en: Compare the model's squared errors with those that the mean would make.
    explanation:
      de: >
        R² = 1 − SSE/SST. SSE ist die Fehlerquadratsumme des Modells, SST die des Mittelwerts. Ihr
        Quotient ist der unerklärte Anteil der Streuung, der Rest bis 1 der erklärte.
      en: >
        R² = 1 − SSE/SST. SSE is the model's sum of squared errors, and SST that of the mean. Their
        ratio is the unexplained share of the variation, and the rest up to 1 is explained.

  - id: r2-from-sums
    objective: r2
    tags: [compute, extra]
    type: number
    minutes: 1
    given:
      total: integers(200, 900, step=100)
      left: total*pick([10, 15, 20, 25, 30, 35, 40, 60, 120, 125, 140, 150])/100
    prompt:
      de: >
        Auf den Testdaten ist $\sum (y_i - \bar y)^2 = {{ total }}$ und
        $\sum (y_i - \hat y_i)^2 = {{ left }}$. Berechne R².
      en: >
        On the test data, $\sum (y_i - \bar y)^2 = {{ total }}$ and
        $\sum (y_i - \hat y_i)^2 = {{ left }}$. Compute R².
    answer: r2_from(sse=left, sst=total)
    hint:
      de: Welche Summe gehört zum Modell, welche zum Mittelwert?
      en: Which sum belongs to the model, and which to the mean?
    explanation:
      de: >
        R² = 1 − SSE/SST = 1 − {{ left }}/{{ total }} = {{ answer }}. Die Fehlerquadratsumme des
        Modells ist {{ 'kleiner' if left < total else 'grösser' }} als die des Mittelwerts, also ist
        R² {{ 'positiv' if left < total else 'negativ' }}.
      en: >
        R² = 1 − SSE/SST = 1 − {{ left }}/{{ total }} = {{ answer }}. The model's squared errors sum
        to {{ 'less' if left < total else 'more' }} than those of the mean, so R² is
        {{ 'positive' if left < total else 'negative' }}.

  - id: r2-by-hand
    objective: r2
    tags: [compute, extra]
    minutes: 5
    use: cases
    given:
      n: 4
      y: sample(range(10, 26), 4)
    require:
      - sum(y) % 4 == 0
      - 0.2 < 1 - sum(e^2)/sxx(y) < 0.9
      - corr(y, yhat)^2 - r2(y, yhat) > 0.03
    prompt:
      de: Bewerte diese Vorhersagen auf vier Testfällen. {{ data }}
      en: Score these predictions on four test cases. {{ data }}
    parts:
      - id: left
        type: number
        prompt:
          de: Berechne die Fehlerquadratsumme SSE.
          en: Compute the sum of squared errors, SSE.
        answer: sse(y, yhat)
        decimals: 0
      - id: total
        type: number
        prompt:
          de: Berechne die Gesamtquadratsumme SST.
          en: Compute the total sum of squares, SST.
        answer: sxx(y)
        decimals: 0
        mistakes:
          - id: sst-of-predictions
            answer: sxx(yhat)
            feedback:
              de: Das ist die Streuung der Vorhersagen. SST gehört zu den beobachteten y.
              en: That is the variation of the predictions. SST belongs to the observed y.
      - id: share
        type: number
        prompt: {de: Berechne R²., en: Compute R².}
        answer: r2_from(left, total, n)
        mistakes:
          - {id: corr-sq, answer: 'corr(y, yhat)^2'}
    hint:
      de: SSE misst die Abstände von y zu ŷ, SST die von y zu seinem Mittelwert.
      en: SSE measures how far y is from ŷ, and SST how far y is from its mean.
    explanation:
      de: |
        Der Mittelwert von y ist {{ mean(y) }}.

        - SSE = {{ terms('#1²', e) }} = {{ left }}
        - SST = {{ terms('#1²', y - mean(y)) }} = {{ total }}
        - R² = 1 − {{ left }}/{{ total }} ≈ {{ fixed(share) }}

        Das Modell erklärt rund {{ percent(share, 0) }} der Streuung von y.
      en: |
        The mean of y is {{ mean(y) }}.

        - SSE = {{ terms('#1²', e) }} = {{ left }}
        - SST = {{ terms('#1²', y - mean(y)) }} = {{ total }}
        - R² = 1 − {{ left }}/{{ total }} ≈ {{ fixed(share) }}

        The model explains about {{ percent(share, 0) }} of the variation in y.

  - id: r2-shifted-predictions
    objective: r2
    tags: [compute, extra]
    type: number
    minutes: 2.5
    given:
      gap: pick([1, 2, 4])
      shift: pick([2, 3, 4, 5, 6])
      y: integers(10, 30) + gap*[-1, 0, 1]
      yhat: y + shift
    require: [shift >= gap, shift <= 3*gap]
    prompt:
      de: Berechne R² für diese drei Testfälle. {{ wide_table(['y', 'ŷ'], y, yhat) }}
      en: Compute R² for these three test cases. {{ wide_table(['y', 'ŷ'], y, yhat) }}
    answer: r2(y, yhat)
    hint:
      de: Berechne SSE und SST, auch wenn die Vorhersagen dem Trend genau folgen.
      en: Compute SSE and SST, even though the predictions follow the trend exactly.
    explanation:
      de: >
        SSE = 3 · {{ shift }}² = {{ 3*shift^2 }} und SST = {{ gap }}² + 0 + {{ gap }}² =
        {{ sxx(y) }}, also R² = 1 − {{ 3*shift^2 }}/{{ sxx(y) }} = {{ answer }}. y und ŷ korrelieren
        perfekt, aber jede Vorhersage ist um {{ shift }} zu hoch. Der Mittelwert wäre besser, darum
        ist R² negativ.
      en: >
        SSE = 3 · {{ shift }}² = {{ 3*shift^2 }} and SST = {{ gap }}² + 0 + {{ gap }}² =
        {{ sxx(y) }}, so R² = 1 − {{ 3*shift^2 }}/{{ sxx(y) }} = {{ answer }}. y and ŷ correlate
        perfectly, but every prediction is {{ shift }} too high. The mean would do better, so R² is
        negative.

  - id: r2-derive-from-mse
    objective: r2
    tags: [concept, extra]
    type: derivation
    minutes: 3
    use: notation
    prompt:
      de: >
        Drücke R² allein durch den MSE und die Varianz V von y (Nenner n) aus. {{ notation }}
      en: >
        Express R² using only the MSE and the variance V of y (divisor n). {{ notation }}
    symbols: *vectors
    where:
      MSE: sum((y_i - yhat_i)^2)/n
      V: sum((y_i - ybar)^2)/n
    start: R2 = 1 - sum((y_i - yhat_i)^2)/sum((y_i - ybar)^2)
    steps:
      - 1 - n*MSE/sum((y_i - ybar)^2)
      - 1 - n*MSE/(n*V)
    answer: 1 - MSE/V
    mistakes:
      - {id: mse-sst, answer: 1 - MSE/(n*V)}
      - {id: unexplained, answer: MSE/V}
    hint:
      de: Löse jede der beiden Definitionen nach ihrer Summe auf.
      en: Solve each of the two definitions for its sum.
    explanation:
      de: >
        Beide Summen sind das n-Fache eines Mittelwerts, und n kürzt sich weg. Auf denselben
        Testdaten ist V fest: Das Modell mit dem kleineren MSE hat dort immer das grössere R².
      en: >
        Each sum is n times a mean, and n cancels. On the same test data V is fixed, so the model
        with the smaller MSE always has the larger R² there.

  - id: eval-pitfalls-list
    objective: eval-pitfalls
    tags: [concept]
    type: card
    minutes: 0.5
    prompt:
      de: Nenne vier Dinge, die die Bewertung eines Regressionsmodells verzerren können.
      en: Name four things that can distort the evaluation of a regression model.
    answer:
      de: |
        - Über- oder Unteranpassung
        - Ausreisser
        - Datenlecks (Leakage): Das Modell kennt Informationen, die es im Einsatz nicht hätte
        - ungleich abgedeckte Wertebereiche
      en: |
        - Overfitting or underfitting
        - Outliers
        - Leakage: the model knows things that it would not know in real use
        - Unevenly covered value ranges

  - id: eval-pitfalls-symptoms
    objective: eval-pitfalls
    tags: [concept]
    type: match
    minutes: 1.5
    prompt:
      de: Auf welches Problem deutet jede Beobachtung am ehesten?
      en: Which problem does each observation most likely point to?
    pairs:
      - left:
          de: Trainingsfehler winzig, Testfehler gross
          en: Tiny training error, large test error
        right: {de: Überanpassung, en: Overfitting}
      - left: {de: Trainings- und Testfehler beide gross, en: Large training and test errors}
        right: {de: Unteranpassung, en: Underfitting}
      - left: {de: Ein einziger Fall verdoppelt den RMSE, en: A single case doubles the RMSE}
        right: {de: Ausreisser, en: Outlier}
      - left:
          de: Testzeilen stehen auch in den Trainingsdaten
          en: Test rows are also in the training data
        right: {de: Datenleck, en: Leakage}
      - left:
          de: In den Daten gibt es kaum teure Häuser
          en: The data hold hardly any expensive houses
        right: {de: Ungleiche Abdeckung, en: Uneven coverage}
    explanation:
      de: >
        Eine Metrik ist nur so gut wie die Daten, auf denen du sie misst. Vergleiche Training und
        Test, sieh dir die grössten Fehler an, halte die Testdaten getrennt und prüfe, ob sie den
        ganzen Wertebereich abdecken.
      en: >
        A metric is only as good as the data you measure it on. Compare training and test, look at
        the largest errors, keep the test data apart, and check that they cover the whole range.

  - id: eval-pitfalls-price-ranges
    objective: eval-pitfalls
    tags: [compute, table]
    type: number
    minutes: 2
    given:
      rare: pick([5, 10, 20])
      sizes: [200 - rare, rare]
      maes: concat(integers(20, 40, step=10), integers(200, 400, step=40))
      kinds: [{de: Wohnungen, en: Flats}, {de: Villen, en: Villas}]
      results: table(['', text('Testfälle', 'Test cases'), 'MAE'], kinds, sizes, maes)
    prompt:
      de: >
        Ein Modell schätzt Immobilienpreise in Tausend CHF. {{ results }} Welchen MAE hat es über
        alle Testfälle?
      en: >
        A model estimates property prices in thousands of CHF. {{ results }} What is its MAE over
        all test cases?
    answer: mean(maes, sizes)
    decimals: 1
    unit: {de: Tsd. CHF, en: thousand CHF}
    mistakes:
      - id: groups-alike
        answer: mean(maes)
        feedback:
          de: Der MAE mittelt über Fälle, nicht über Gruppen. Gewichte mit der Zahl der Fälle.
          en: The MAE averages over cases, not groups. Weight by the number of cases.
    hint:
      de: Wie gross ist in jeder Gruppe die Summe der Beträge?
      en: What is the sum of the absolute errors in each group?
    explanation:
      de: >
        MAE = ({{ terms('#1 · #2', sizes, maes) }})/200 = {{ answer }}. Der Gesamtwert verbirgt,
        dass das Modell bei Villen im Schnitt um {{ maes[1] }} danebenliegt. Ist ein Wertebereich
        dünn besetzt, bewerte ihn getrennt.
      en: >
        MAE = ({{ terms('#1 · #2', sizes, maes) }})/200 = {{ answer }}. The overall figure hides
        that the model is off by {{ maes[1] }} on average for villas. Where a range of values is
        thinly covered, score it separately.

  - id: eval-pitfalls-commission
    objective: eval-pitfalls
    tags: [concept]
    type: choice
    prompt:
      de: >
        Ein Modell soll Hauspreise vor dem Verkauf schätzen. Eines seiner Merkmale ist die später
        bezahlte Maklerprovision. Auf den Testdaten erreicht es R² = 0,99. Wie beurteilst du das?
      en: >
        A model is to estimate house prices before the sale. One of its features is the agent's
        commission, paid afterwards. On the test data it reaches R² = 0.99. What do you make of it?
    choices:
      - text: {de: 'Zu optimistisch: Es gibt ein Datenleck', en: 'Too optimistic: there is leakage'}
        correct: true
      - text:
          de: 'Verlässlich: Der Wert stammt aus Testdaten'
          en: 'Reliable: it comes from test data'
        feedback:
          de: Auch die Testdaten enthalten die Provision. Im Einsatz fehlt sie.
          en: The test data contain the commission too. In real use it will be missing.
      - text:
          de: 'Zu optimistisch: Das Modell ist unterangepasst'
          en: 'Too optimistic: the model underfits'
        feedback:
          de: Ein unterangepasstes Modell wäre auf Trainings- und Testdaten schlecht.
          en: A model that underfits would do badly on both training and test data.
      - text:
          de: 'Zu pessimistisch: Ausreisser drücken R²'
          en: 'Too pessimistic: outliers pull R² down'
        feedback:
          de: Nichts deutet auf Ausreisser. Der Wert ist verdächtig hoch, nicht zu tief.
          en: Nothing points to outliers. The score is suspiciously high, not too low.
    explanation:
      de: >
        Die Provision wird aus dem Preis berechnet und verrät ihn. Vor dem Verkauf ist sie
        unbekannt. Gegen ein solches Leck hilft kein Testdatensatz: Nimm nur Merkmale, die zum
        Zeitpunkt der Vorhersage vorliegen.
      en: >
        The commission is worked out from the price and gives it away. Before the sale it is
        unknown. No test set protects against such a leak: use only features that are available at
        the time of the prediction.
