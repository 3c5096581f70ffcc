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
      de: >-
        Das Modul sagt, Regressionsmetriken messen Abstände. Das trifft auf MAE, MSE und RMSE zu. R²
        setzt die Abstände ins Verhältnis zur Streuung von y, und dort ist grösser besser. In der
        Prüfung: «Regressionsmetriken beruhen auf dem Abstand zwischen Vorhersage und Ground Truth.»
      en: >-
        The module says that regression metrics measure distances. That is true of the MAE, MSE and
        RMSE. R² relates the distances to the variation in y, and there higher is better. In the
        exam, write: "Regression metrics rest on the distance between prediction and ground truth."

  - id: metric-idea-inputs
    objective: metric-idea
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: Was gilt für eine Metrik, mit der du ein fertiges Modell bewertest?
      en: What holds for a metric with which you score a finished model?
    show: 4
    choices:
      - text:
          de: Sie vergleicht Vorhersagen mit wahren Werten
          en: It compares predictions with true values
        correct: true
        feedback:
          de: Mehr als diese beiden Reihen braucht sie nicht.
          en: It needs nothing but these two series.
      - text:
          de: Du kannst mit ihr Modelle ganz verschiedener Bauart vergleichen
          en: You can use it to compare very different kinds of model
        correct: true
        feedback:
          de: Sie sieht nur, was ein Modell vorhersagt.
          en: It sees only what a model predicts.
      - text:
          de: Sie fasst viele Fälle in einer Zahl zusammen
          en: It sums up many cases in one number
        correct: true
        feedback:
          de: Wo das Modell irrt, geht dabei verloren.
          en: Where the model errs is lost on the way.
      - text:
          de: Auf Trainings- und Testdaten kann sie verschieden ausfallen
          en: It can differ between training and test data
        correct: true
        feedback:
          de: Eine grosse Lücke deutet auf Overfitting.
          en: A wide gap points to overfitting.
      - text:
          de: Zum Berechnen brauchst du die p-Werte der Koeffizienten
          en: To compute it, you need the p-values of the coefficients
        feedback:
          de: Sie beschreiben das Modell, aber nicht, wie nahe seine Vorhersagen liegen.
          en: They describe the model, but not how close its predictions come.
      - text:
          de: Ein höherer Wert ist bei jeder Metrik besser
          en: With every metric, a higher value is better
        feedback:
          de: Bei MAE, MSE und RMSE ist kleiner besser.
          en: With the MAE, MSE and RMSE, lower is better.
      - text:
          de: Sie zeigt, welches Feature die Fehler verursacht
          en: It shows which feature causes the errors
        feedback:
          de: Die Features gehen gar nicht in sie ein.
          en: The features do not enter it at all.
      - text:
          de: Sie zu berechnen, verändert die Koeffizienten
          en: Computing it changes the coefficients
        feedback:
          de: Das Modell wird nur bewertet, nicht neu trainiert.
          en: The model is scored, not fitted again.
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
        Bei einem metrischen Target ist knapp daneben besser als weit daneben. Eine Klasse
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
      de: >-
        Die Summe der Beträge war {{ n }} · {{ before }} = {{ n*before }} und wächst um
        {{ large - small }}. Also ist MAE = {{ n*before + large - small }}/{{ n }} = {{ answer }}.
        Das Modul sagt, der MAE bestrafe grosse Fehler wie kleine. Genau zählt jeder Fehler
        proportional zu seiner Grösse, ohne Aufschlag. In der Prüfung: «Der MAE gewichtet Fehler
        linear und reagiert weniger auf Ausreisser als der RMSE.»
      en: >-
        The absolute errors summed to {{ n }} · {{ before }} = {{ n*before }}, which grows by
        {{ large - small }}. So MAE = {{ n*before + large - small }}/{{ n }} = {{ answer }}. The
        module says that the MAE punishes big errors like small ones. Strictly, each error counts in
        proportion to its size, with no surcharge. In the exam, write: "The MAE weights errors
        linearly, and is less sensitive to outliers than the RMSE."

  - id: mae-meaning
    objective: mae
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: Ein Modell schätzt Wartezeiten in Minuten und hat einen MAE von 5. Was folgt daraus?
      en: A model estimates waiting times in minutes and has an MAE of 5. What follows?
    show: 4
    choices:
      - text:
          de: Es liegt im Schnitt 5 Minuten daneben
          en: Its predictions miss by 5 minutes on average
        correct: true
        feedback:
          de: Genau das ist der Mittelwert der Beträge.
          en: That is just what the mean of the absolute errors is.
      - text:
          de: Ein Fehler von 15 Minuten ist möglich
          en: An error of 15 minutes is possible
        correct: true
        feedback:
          de: Ein Mittelwert ist keine Obergrenze. Die Fehler 0, 0 und 15 ergeben auch 5.
          en: A mean is not an upper limit. The errors 0, 0 and 15 also give 5.
      - text:
          de: Bei 20 Fällen summieren sich die Fehlerbeträge auf 100
          en: With 20 cases, the absolute errors add up to 100
        correct: true
        feedback: {de: Die Summe ist n · MAE = 20 · 5., en: The sum is n · MAE = 20 · 5.}
      - text:
          de: In Sekunden wäre der MAE 300
          en: In seconds, the MAE would be 300
        correct: true
        feedback:
          de: Der MAE hat die Einheit von y und rechnet sich mit ihr um.
          en: The MAE has the unit of y, and converts with it.
      - text:
          de: Es schätzt die Wartezeit häufiger zu hoch als zu tief
          en: Its predictions are more often too high than too low
        feedback:
          de: Der MAE mittelt Beträge. Über die Richtung der Fehler sagt er nichts.
          en: The MAE averages absolute values. It says nothing about the direction of the errors.
      - text: {de: Der MSE des Modells ist 25, en: The MSE of the model is 25}
        feedback:
          de: Die Fehler 0 und 10 haben den MAE 5, aber den MSE 50.
          en: The errors 0 and 10 have an MAE of 5, but an MSE of 50.
      - text:
          de: Die Hälfte der Fehler ist kleiner als 5 Minuten
          en: Half of the errors are smaller than 5 minutes
        feedback:
          de: Der MAE ist ein Mittelwert, kein Median. Bei 0, 0, 0 und 20 sind es drei Viertel.
          en: The MAE is a mean, not a median. With 0, 0, 0 and 20 it is three quarters.
      - text: {de: 95 % der Vorhersagen stimmen, en: 95% of the predictions are right}
        feedback:
          de: Der MAE misst Abstände in Minuten. Er ist keine Fehlerquote.
          en: The MAE measures distances in minutes. It is not an error rate.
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
    minutes: 1
    prompt:
      de: Ein Modell sagt Mieten in CHF aus der Fläche in m² vorher. Was gilt für seinen MSE?
      en: A model predicts rents in CHF from the area in m². What holds for its MSE?
    show: 4
    choices:
      - text: {de: Er hat die Einheit CHF², en: Its unit is CHF²}
        correct: true
        feedback:
          de: Mit dem Fehler wird auch die Einheit quadriert.
          en: The unit is squared along with the error.
      - text:
          de: Verdoppeln sich alle Fehler, vervierfacht er sich
          en: If all errors double, it quadruples
        correct: true
        feedback: (2e)² = 4e².
      - text:
          de: 100 CHF zu viel zählen gleich wie 100 CHF zu wenig
          en: CHF 100 too much counts the same as CHF 100 too little
        correct: true
        feedback: {de: Beim Quadrieren verschwindet das Vorzeichen., en: Squaring removes the sign.}
      - text:
          de: Er ist nur dann 0, wenn jede Vorhersage stimmt
          en: It is 0 only if every prediction is exact
        correct: true
        feedback:
          de: Kein Quadrat ist negativ, also hebt sich nichts auf.
          en: No square is negative, so nothing cancels.
      - text: {de: Er kann höchstens 1 sein, en: It can be 1 at most}
        feedback:
          de: Das gilt für R². Der MSE wächst mit den Fehlern unbegrenzt.
          en: That holds for R². The MSE grows with the errors, without limit.
      - text:
          de: Er ist robuster gegen Ausreisser als der MAE
          en: It is more robust to outliers than the MAE
        feedback:
          de: Quadriert wiegt ein Ausreisser besonders schwer.
          en: Once squared, an outlier weighs especially heavily.
      - text:
          de: Er ist dasselbe wie die Fehlerquadratsumme
          en: It is the same as the sum of squared errors
        feedback: {de: Die Summe wird noch durch n geteilt., en: That sum is then divided by n.}
      - text:
          de: Er verdoppelt sich, wenn jeder Testfall zweimal vorkommt
          en: It doubles if every test case occurs twice
        feedback:
          de: Summe und n verdoppeln sich beide, der Mittelwert bleibt.
          en: The sum and n both double, so the mean stays.
    explanation:
      de: >-
        Jeder Fehler hat die Einheit CHF, sein Quadrat also CHF². Ein MSE von 40 000 heisst also
        nicht, dass das Modell um 40 000 Franken danebenliegt. Er wächst quadratisch mit den
        Fehlern, egal in welche Richtung sie gehen.
      en: >-
        Each error is an amount in CHF, so its square is in CHF². An MSE of 40,000 therefore does
        not mean that the model is off by 40,000 francs. It grows as the square of the errors,
        whichever their direction.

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
    explanation:
      de: |
        {{ squares }}

        - Der MAE mittelt die Beträge: ({{ terms('#1', abs(e)) }})/5 = {{ absolute }}
        - Der MSE mittelt die Quadrate: ({{ terms('#1', e^2) }})/5 = {{ squared }}
        - Der RMSE ist die Wurzel daraus: √{{ squared }} ≈ {{ fixed(root) }}

        Das Modell liegt im Schnitt um {{ absolute }} Velos daneben. Der RMSE ist höher, weil er
        grosse Fehler stärker gewichtet.
      en: |
        {{ squares }}

        - The MAE averages the absolute values: ({{ terms('#1', abs(e)) }})/5 = {{ absolute }}
        - The MSE averages the squares: ({{ terms('#1', e^2) }})/5 = {{ squared }}
        - The RMSE is the root of that: √{{ squared }} ≈ {{ fixed(root) }}

        The model is off by {{ absolute }} bicycles on average. The RMSE is higher because it gives
        large errors more weight.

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
    minutes: 1
    prompt:
      de: Du berechnest MAE und RMSE aus denselben Fehlern. Was gilt?
      en: You compute the MAE and the RMSE from the same errors. What holds?
    show: 4
    choices:
      - text: {de: Der RMSE ist nie kleiner als der MAE, en: The RMSE is never below the MAE}
        correct: true
        feedback:
          de: >-
            Das Quadrat gibt grossen Fehlern mehr Gewicht: 1 und 7 haben den MAE 4 und den RMSE 5.
          en: 'Squaring gives large errors more weight: 1 and 7 have an MAE of 4 and an RMSE of 5.'
      - text:
          de: Haben alle Fehler denselben Betrag, sind beide gleich
          en: If all errors have the same size, the two are equal
        correct: true
        feedback:
          de: Für −3, 3 und 3 sind beide 3.
          en: For −3, 3 and 3, both are 3.
      - text: {de: Beide haben die Einheit von y, en: Both have the unit of y}
        correct: true
        feedback:
          de: Die Wurzel macht das Quadrieren der Einheit rückgängig.
          en: The root undoes the squaring of the unit.
      - text:
          de: Verdreifachen sich alle Fehler, verdreifachen sich beide
          en: If all errors triple, both triple
        correct: true
        feedback:
          de: Der MSE wird neunmal so gross, seine Wurzel dreimal.
          en: The MSE grows ninefold, and its root threefold.
      - text: {de: Der RMSE ist die Wurzel des MAE, en: The RMSE is the root of the MAE}
        feedback:
          de: Er ist die Wurzel des MSE, und der MSE lässt sich aus dem MAE nicht berechnen.
          en: It is the root of the MSE, and the MSE cannot be worked out from the MAE.
      - text:
          de: Beide bringen mehrere Modelle immer in dieselbe Rangfolge
          en: The two always rank several models in the same order
        feedback:
          de: Die Fehler 0 und 6 haben den kleineren MAE als 4 und 4, aber den grösseren RMSE.
          en: The errors 0 and 6 have a smaller MAE than 4 and 4, but a larger RMSE.
      - text: {de: Ein Ausreisser verändert nur den RMSE, en: An outlier changes only the RMSE}
        feedback:
          de: Auch der MAE steigt, bloss weniger stark.
          en: The MAE rises too, just less.
      - text:
          de: Im MAE heben sich positive und negative Fehler auf
          en: In the MAE, positive and negative errors cancel
        feedback:
          de: Der MAE mittelt Beträge, und die sind nie negativ.
          en: The MAE averages absolute values, which are never negative.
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
    minutes: 1
    prompt:
      de: >-
        Ein defekter Zähler hat einige extreme Messwerte in deine Testdaten gebracht. Du willst
        berichten, wie weit das Modell typischerweise danebenliegt. Was stimmt?
      en: >-
        A faulty meter has put a few extreme readings into your test data. You want to report how
        far off the model typically is. What is true?
    show: 4
    choices:
      - text:
          de: Der MAE eignet sich dafür besser als der RMSE
          en: The MAE suits this better than the RMSE
        correct: true
        feedback:
          de: Er gewichtet linear, die Extremwerte wiegen also weniger.
          en: It weights linearly, so the extremes count for less.
      - text:
          de: Wenige Fälle können den grössten Teil des MSE ausmachen
          en: A few cases can make up most of the MSE
        correct: true
        feedback:
          de: Ein zehnmal so grosser Fehler zählt hundertfach.
          en: An error ten times as large counts a hundredfold.
      - text:
          de: Nachweislich falsche Messwerte darfst du bereinigen
          en: You may clean out readings that are shown to be wrong
        correct: true
        feedback:
          de: Sie sind keine Ground Truth. Halte fest, was du entfernt hast.
          en: They are not ground truth. Record what you removed.
      - text:
          de: Das Modell wirkt schlechter, als es ist
          en: The model looks worse than it is
        correct: true
        feedback:
          de: Die Messfehler werden ihm als Vorhersagefehler angerechnet.
          en: The faulty readings are counted as its errors.
      - text:
          de: Der mittlere Fehler mit Vorzeichen misst den typischen Abstand
          en: The mean signed error measures the typical distance
        feedback:
          de: >-
            Zu hohe und zu tiefe Vorhersagen heben sich auf. Auch ein schlechtes Modell kann 0
            haben.
          en: High and low predictions cancel, so even a poor model can score 0.
      - text:
          de: Die Wurzel macht den RMSE unempfindlich gegen Ausreisser
          en: The root makes the RMSE insensitive to outliers
        feedback:
          de: Die Wurzel repariert die Einheit, aber nicht das grosse Gewicht der Ausreisser.
          en: The root repairs the unit, but not the heavy weight of the outliers.
      - text: {de: Die Accuracy eignet sich dafür, en: Accuracy is suited to this}
        feedback:
          de: Sie zählt richtige Klassen und misst keine Abstände.
          en: It counts right classes, and measures no distances.
      - text:
          de: R² gibt den typischen Fehler in der Einheit von y an
          en: R² gives the typical error in the unit of y
        feedback:
          de: R² hat keine Einheit. Es ist ein Anteil erklärter Streuung.
          en: R² has no unit. It is a share of explained variation.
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
    minutes: 1
    prompt:
      de: Ein Modell hat auf den Testdaten MAE = 4 und RMSE = 15. Was folgt daraus?
      en: On the test data a model has MAE = 4 and RMSE = 15. What follows?
    show: 4
    choices:
      - text:
          de: Einige Fehler sind viel grösser als die übrigen
          en: A few errors are much larger than the rest
        correct: true
        feedback:
          de: Bei gleich grossen Fehlern wären beide Metriken gleich.
          en: With errors of equal size, the two metrics would be equal.
      - text: {de: Der MSE ist 225, en: The MSE is 225}
        correct: true
        feedback: {de: Der MSE ist das Quadrat des RMSE., en: The MSE is the square of the RMSE.}
      - text:
          de: Das Modell irrt im Schnitt um 4
          en: The model is off by 4 units on average
        correct: true
        feedback:
          de: Den mittleren Abstand nennt der MAE.
          en: The mean distance is what the MAE gives.
      - text:
          de: Der grösste Fehlerbetrag ist mindestens 15
          en: The largest error is at least 15 units in size
        correct: true
        feedback:
          de: Wären alle kleiner, wäre auch der RMSE kleiner als 15.
          en: If all were smaller, the RMSE would be below 15 too.
      - text: {de: Das Modell schätzt meistens zu hoch, en: The model mostly predicts too high}
        feedback:
          de: Beide Metriken verwerfen das Vorzeichen der Fehler.
          en: Both metrics discard the sign of the errors.
      - text: {de: Es liegt Overfitting vor, en: The model is overfitted}
        feedback:
          de: Dafür müsstest du dieselbe Metrik auf Trainings- und Testdaten vergleichen.
          en: To see that, you would compare one metric on training and test data.
      - text:
          de: Eine der beiden Zahlen ist falsch berechnet
          en: One of the two figures has been miscalculated
        feedback:
          de: Wenige grosse Fehler genügen für eine solche Lücke.
          en: A few large errors are enough for such a gap.
      - text:
          de: Das Modell erklärt 15 % der Streuung
          en: The model explains 15% of the variation
        feedback:
          de: Das wäre R². Der RMSE ist ein Abstand in der Einheit von y.
          en: That would be R². The RMSE is a distance in the unit of y.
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
      de: >-
        Das Bestimmtheitsmass sagt, welchen Anteil der Streuung von y das Modell erklärt. Das Modul
        zählt es zu den Metriken, die Abstände messen. Es hat aber keine Einheit, und grösser ist
        besser. In der Prüfung: «R² ist der Anteil der erklärten Varianz; 1 ist perfekt.»
      en: >-
        The coefficient of determination is the share of the variation in y that the model explains.
        The module lists it among the metrics that measure distances. But it has no unit, and higher
        is better. In the exam, write: "R² is the share of variance explained; 1 is perfect."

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
          de: Berechne die Fehlerquadratsumme.
          en: Compute the sum of squared errors, SSE.
        answer: sse(y, yhat)
        decimals: 0
      - id: total
        type: number
        prompt:
          de: Berechne die Gesamtquadratsumme (SST).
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
      de: Die erste Summe misst die Abstände von y zu ŷ, die zweite die von y zum Mittelwert.
      en: SSE measures how far y is from ŷ, and SST how far y is from its mean.
    explanation:
      de: |
        Der Mittelwert von y ist {{ mean(y) }}. R² misst das Modell an dieser Vorhersage.

        - Fehlerquadratsumme = {{ terms('#1²', e) }} = {{ left }}
        - Gesamtquadratsumme = {{ terms('#1²', y - mean(y)) }} = {{ total }}
        - R² = 1 − {{ left }}/{{ total }} ≈ {{ fixed(share) }}

        Das Modell erklärt rund {{ percent(share, 0) }} der Streuung von y.
      en: |
        The mean of y is {{ mean(y) }}. R² compares the model's errors with those of the mean.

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
      de: Berechne beide Quadratsummen, auch wenn die Vorhersagen dem Trend genau folgen.
      en: Compute SSE and SST, even though the predictions follow the trend exactly.
    explanation:
      de: >-
        Die Fehlerquadratsumme ist 3 · {{ shift }}² = {{ 3*shift^2 }}, die Gesamtquadratsumme
        {{ gap }}² + 0 + {{ gap }}² = {{ sxx(y) }}, also R² = 1 − {{ 3*shift^2 }}/{{ sxx(y) }} =
        {{ answer }}. y und ŷ korrelieren perfekt, aber jede Vorhersage ist um {{ shift }} zu hoch.
        Der Mittelwert wäre besser, darum ist R² negativ.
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
        - Overfitting oder Underfitting
        - Ausreisser
        - Data Leakage: Das Modell kennt Informationen, die es im Einsatz nicht hätte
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
        right: {de: Overfitting, en: Overfitting}
      - left: {de: Trainings- und Testfehler beide gross, en: Large training and test errors}
        right: {de: Underfitting, en: Underfitting}
      - left: {de: Ein einziger Fall verdoppelt den RMSE, en: A single case doubles the RMSE}
        right: {de: Ausreisser, en: Outlier}
      - left:
          de: Testzeilen stehen auch in den Trainingsdaten
          en: Test rows are also in the training data
        right: {de: Data Leakage, en: Leakage}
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
    minutes: 1
    prompt:
      de: >
        Ein Modell soll Hauspreise vor dem Verkauf schätzen. Eines seiner Features ist die später
        bezahlte Maklerprovision. Auf den Testdaten erreicht es R² = 0,99. Wie beurteilst du das?
      en: >
        A model is to estimate house prices before the sale. One of its features is the agent's
        commission, paid afterwards. On the test data it reaches R² = 0.99. What do you make of it?
    show: 4
    choices:
      - text: {de: Es liegt Data Leakage vor, en: There is data leakage}
        correct: true
        feedback:
          de: Das Modell kennt etwas, das es im Einsatz nicht hätte.
          en: The model knows something that it would not have in use.
      - text:
          de: Die Provision gehört nicht unter die Features
          en: The commission does not belong among the features
        correct: true
        feedback: {de: Sie steht erst nach dem Verkauf fest., en: It is fixed only after the sale.}
      - text:
          de: Im Einsatz sind grössere Fehler zu erwarten als im Test
          en: Larger errors are to be expected in use than in the test
        correct: true
        feedback:
          de: Dort fehlt das Feature, das den Preis verrät.
          en: The feature that gives the price away is missing there.
      - text:
          de: Auch eine Cross Validation ergäbe einen zu guten Wert
          en: Cross-validation would give too good a score as well
        correct: true
        feedback: {de: Die Provision steckt in jedem Fold., en: The commission is in every fold.}
      - text:
          de: Mehr Testzeilen würden den Wert verlässlich machen
          en: More test rows would make the score reliable
        feedback:
          de: Auch sie enthielten die Provision. Im Einsatz fehlt sie.
          en: They too would contain the commission. In real use it will be missing.
      - text: {de: Der Wert deutet auf Underfitting, en: The score points to underfitting}
        feedback:
          de: Bei Underfitting wäre das Modell auf Trainings- und Testdaten schlecht.
          en: A model that underfits would do badly on both training and test data.
      - text:
          de: Das Modell trifft 99 % der Preise genau
          en: The model hits 99% of the prices exactly
        feedback:
          de: R² ist ein Anteil erklärter Streuung, keine Trefferquote.
          en: R² is a share of explained variation, not a hit rate.
      - text:
          de: Der Wert zeigt, dass eine hohe Provision den Preis in die Höhe treibt
          en: The score shows that a high commission drives the price up
        feedback:
          de: R² belegt keine Ursache. Hier folgt die Provision aus dem Preis.
          en: R² proves no cause. Here the commission follows from the price.
    explanation:
      de: >
        Die Provision wird aus dem Preis berechnet und verrät ihn. Vor dem Verkauf ist sie
        unbekannt. Gegen ein solches Leck hilft kein Testdatensatz: Nimm nur Features, die zum
        Zeitpunkt der Vorhersage vorliegen.
      en: >
        The commission is worked out from the price and gives it away. Before the sale it is
        unknown. No test set protects against such a leak: use only features that are available at
        the time of the prediction.
