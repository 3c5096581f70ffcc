course: regression
topic: regularisation
title: {de: 'Regularisierung: Lasso und Ridge', en: 'Regularisation: Lasso and Ridge'}
objectives:
  penalty-idea: {de: Die Idee des Strafterms, en: The idea of a penalty}
  lasso-loss: {de: Kostenfunktion von Lasso, en: The Lasso loss}
  ridge-loss: {de: Kostenfunktion von Ridge, en: The Ridge loss}
  lasso-traits: {de: Eigenschaften von Lasso, en: Properties of Lasso}
  ridge-traits: {de: Eigenschaften von Ridge, en: Properties of Ridge}
  lambda-effect: {de: Wirkung und Wahl von λ, en: The effect and choice of λ}
  lambda-alpha: {de: λ in scikit-learn, en: λ in scikit-learn}
  penalty-limits: {de: Grenzen von Lasso und Ridge, en: Limits of Lasso and Ridge}
  penalty-uses: {de: Einsatz von Lasso und Ridge, en: Uses of Lasso and Ridge}

setups:
  # A model with three slopes of both signs, its SSE and a λ.
  model:
    given:
      n: integers(10, 20, step=10)
      a: integers(6, 12)
      b: sample([-4, -3, -2, -0.5, 0.5, 1.5, 2, 3, 5], 3)
      total: integers(40, 160, step=10)
      lam: pick([2, 4, 10])
      equation: >-
        $\hat y = {{ a }} {{ signed(b[0]) }}x_1 {{ signed(b[1]) }}x_2 {{ signed(b[2]) }}x_3$
    require: [min(b) < 0, max(b) > 0]

questions:
  - id: penalty-idea-term
    objective: penalty-idea
    type: text
    tags: [concept]
    prompt:
      de: >
        Regularisierung addiert zur Fehlerquadratsumme einen Strafterm für grosse Koeffizienten.
        Diese rücken dadurch näher an 0. Wie heisst dieser Effekt?
      en: >
        Regularisation adds a penalty for large coefficients to the sum of squared errors. This
        pulls them closer to 0. What is this effect called?
    answer:
      de: [Schrumpfung, schrumpfen, Schrumpfungseffekt, Koeffizientenschrumpfung,
           Schrumpfung der Koeffizienten, Shrinkage-Effekt, geschrumpft,
           Schrumpfen der Koeffizienten, Parameterschrumpfung, Schrumpfung der Gewichte,
           Koeffizienten-Shrinkage, Koeffizienten verkleinern, Verkleinerung der Koeffizienten]
      en: [shrinkage, shrinking, shrink, shrinkage effect, coefficient shrinkage, weight decay,
           shrunk, shrinkage of the coefficients, shrinkage towards zero, weight shrinkage,
           coefficient shrinking]
    mistakes:
      - id: one-method
        answer: [Lasso, Ridge]
        feedback:
          de: Das ist eines dieser Verfahren. Gesucht ist seine Wirkung auf die Koeffizienten.
          en: That is one such method. The question asks for its effect on the coefficients.
    explanation:
      de: >-
        Regularisierung macht Komplexität teuer: Ein Koeffizient wächst nur so weit, wie der Fehler
        dadurch stärker sinkt, als die Strafe steigt. Diese Schrumpfung (Shrinkage) bremst
        Overfitting (Überanpassung). Die bekanntesten Verfahren sind Lasso und Ridge.
      en: >
        Regularisation puts a price on complexity: a coefficient grows only as long as the error
        falls by more than the penalty rises. This shrinkage curbs overfitting. The best-known
        methods are Lasso and Ridge.

  - id: penalty-idea-why
    objective: penalty-idea
    type: choice
    tags: [concept]
    minutes: 1
    prompt:
      de: Was bewirkt ein Strafterm für grosse Koeffizienten?
      en: What does a penalty for large coefficients do?
    show: 4
    choices:
      - text:
          de: Das Modell folgt dem Rauschen der Trainingsdaten weniger
          en: The model follows the noise in the training data less closely
        correct: true
        feedback: {de: Das bremst Overfitting., en: That curbs overfitting.}
      - text: {de: Die Steigungen werden im Betrag insgesamt kleiner, en: The slopes get smaller in size overall}
        correct: true
        feedback:
          de: Jede Abweichung von 0 kostet nun etwas.
          en: Each departure from 0 now has a cost.
      - text:
          de: Die Koeffizienten schwanken weniger von Stichprobe zu Stichprobe
          en: The coefficients vary less from sample to sample
        correct: true
        feedback:
          de: Die Strafe dämpft, was der Zufall in die Schätzung bringt.
          en: The penalty damps what chance brings into the estimate.
      - text:
          de: >-
            Ein grösseres Gewicht lohnt sich erst, wenn der Fehler stärker sinkt, als die Strafe
            steigt
          en: A larger coefficient pays once the error falls by more than the penalty rises
        correct: true
        feedback:
          de: Minimiert wird die Summe aus beidem.
          en: It is the sum of the two that is minimised.
      - text:
          de: Ausreisser werden aus den Trainingsdaten entfernt
          en: Outliers are removed from the training data
        feedback:
          de: Alle Fälle bleiben im Datensatz. Bestraft werden Koeffizienten.
          en: Every case stays in the data. It is coefficients that are penalised.
      - text:
          de: Grosse Residuen zählen stärker als zuvor
          en: Large residuals count for more than before
        feedback:
          de: Die Residuen gehen unverändert quadriert ein. Der Strafterm enthält sie nicht.
          en: The residuals are squared just as before. The penalty does not contain them.
      - text:
          de: Zu jeder Vorhersage wird die Strafe addiert
          en: The penalty is added to each prediction
        feedback:
          de: Sie gehört zur Kostenfunktion und wirkt nur beim Anpassen.
          en: It is part of the loss, and acts only in fitting.
      - text:
          de: Die Features korrelieren danach schwächer miteinander
          en: The features correlate less with each other afterwards
        feedback:
          de: Die Daten bleiben, wie sie sind. Nur die Koeffizienten ändern sich.
          en: The data stay as they are. Only the coefficients change.
    explanation:
      de: >
        Um jede Zufallsschwankung zu treffen, braucht ein Modell oft grosse Koeffizienten, die sich
        gegenseitig fast aufheben. Kosten sie etwas, bleiben vor allem die deutlichen Muster übrig.
        Das Modell wird einfacher und neigt weniger zu Overfitting.
      en: >
        To hit every chance fluctuation, a model often needs large coefficients that nearly cancel.
        Once they have a cost, mainly the clear patterns remain. The model becomes simpler and less
        prone to overfitting.

  - id: penalty-idea-three-candidates
    objective: penalty-idea
    tags: [table]
    minutes: 1.5
    given:
      names: ['A', 'B', 'C']
      kind: shuffle([0, 1, 2])
      error: integers(20, 40) + 10 * kind^3 + 4 * kind
      penalty: integers(2, 9, size=3) + where(kind == 0, 55, where(kind == 1, 20, 0))
      loss: error + penalty
    prompt:
      de: >
        Drei Sätze von Koeffizienten stehen zur Wahl, mit ihrer Fehlerquadratsumme im Training.
        {{ table(['Satz', 'Fehlerquadratsumme', 'Strafterm'], names, error, penalty) }}
      en: >
        There are three sets of coefficients to choose from; SSE is the sum of squared training
        errors. {{ table(['Set', 'SSE', 'Penalty'], names, error, penalty) }}
    parts:
      - id: plain
        type: choice
        prompt:
          de: Welchen bevorzugt die gewöhnliche Regression?
          en: Which does ordinary regression prefer?
        multiple: false
        shuffle: false
        choices:
          - each: i in [0, 1, 2]
            text: '{{ names[i] }}'
            correct: i == argmin(error)
            feedback:
              de: Es zählt allein die Fehlerquadratsumme, hier {{ error[i] }}.
              en: The SSE alone counts, here {{ error[i] }}.
      - id: penalised
        type: choice
        prompt:
          de: Welchen bevorzugt die regularisierte Regression?
          en: Which does regularised regression prefer?
        multiple: false
        shuffle: false
        choices:
          - each: i in [0, 1, 2]
            text: '{{ names[i] }}'
            correct: i == argmin(loss)
            feedback:
              de: Es zählt die Summe, hier {{ error[i] }} + {{ penalty[i] }} = {{ loss[i] }}.
              en: The sum counts, here {{ error[i] }} + {{ penalty[i] }} = {{ loss[i] }}.
    explanation:
      de: >-
        Die kleinste Fehlerquadratsumme hat {{ names[argmin(error)] }}. Mit dem Strafterm betragen
        die Kosten {{ loss }}, und {{ names[argmin(loss)] }} gewinnt: Es passt etwas schlechter,
        kommt aber mit viel kleineren Koeffizienten aus.
      en: >
        {{ names[argmin(error)] }} has the smallest SSE. With the penalty the losses are {{ loss }},
        and {{ names[argmin(loss)] }} wins: it fits a little worse but makes do with much smaller
        coefficients.

  - id: penalty-idea-price
    objective: penalty-idea
    type: choice
    tags: [concept]
    minutes: 1
    prompt:
      de: >
        Du schätzt dasselbe lineare Modell einmal mit kleinsten Quadraten und einmal mit Strafterm.
        Was gilt für das Modell mit Strafterm, verglichen mit dem anderen?
      en: >-
        You fit the same linear model once by least squares and once with a penalty. What holds for
        the penalised model, compared with the other?
    show: 4
    choices:
      - text:
          de: Seine Fehlerquadratsumme im Training ist nie kleiner
          en: Its sum of squared errors in training is never smaller
        correct: true
        feedback:
          de: Die kleinsten Quadrate erreichen dort bereits das Minimum.
          en: Least squares already reaches the minimum there.
      - text: {de: Auf neuen Daten kann es genauer sein, en: It can be more accurate on new data}
        correct: true
        feedback:
          de: Bei Overfitting senkt die Strafe den Testfehler oft. Dafür ist sie da.
          en: Where there is overfitting, the penalty often lowers the test error. That is its job.
      - text:
          de: Bei sehr starker Strafe droht Underfitting
          en: With a very strong penalty, it risks underfitting
        correct: true
        feedback:
          de: Dann schrumpfen auch echte Effekte weg.
          en: Real effects are then shrunk away too.
      - text:
          de: Bei sehr schwacher Strafe sagt es fast dasselbe vorher
          en: With a very weak penalty, it predicts almost the same
        correct: true
        feedback:
          de: Für λ = 0 sind beide Modelle gleich.
          en: For λ = 0, the two models are the same.
      - text: {de: Es nutzt weniger Trainingsfälle, en: It uses fewer training cases}
        feedback:
          de: Beide nutzen dieselben Fälle. Bestraft werden Koeffizienten.
          en: Both use the same cases. It is coefficients that are penalised.
      - text:
          de: Seine Steigungen sind im Betrag insgesamt grösser
          en: Its slopes are larger in size overall
        feedback: {de: Die Strafe zieht sie in Richtung 0., en: The penalty pulls them towards 0.}
      - text:
          de: In seiner Kostenfunktion werden die Residuen nicht mehr quadriert
          en: In its loss, the residuals are no longer squared
        feedback:
          de: Die Fehlerquadratsumme bleibt. Der Strafterm kommt dazu.
          en: The sum of squared errors stays, and the penalty is added to it.
      - text:
          de: Um mit ihm vorherzusagen, brauchst du neben den Koeffizienten auch λ
          en: To predict with it, you need λ as well as the coefficients
        feedback:
          de: λ wirkt beim Anpassen. In der fertigen Gleichung kommt es nicht vor.
          en: λ acts in fitting. It does not occur in the finished equation.
    explanation:
      de: >
        Kein Satz von Koeffizienten unterbietet auf den Trainingsdaten die kleinsten Quadrate.
        Regularisierung gibt dort bewusst etwas Anpassung auf, in der Hoffnung auf bessere
        Vorhersagen für neue Daten.
      en: >
        No set of coefficients beats least squares on the training data. Regularisation gives up
        some fit there on purpose, in the hope of better predictions for new data.

  - id: lasso-loss-formula
    objective: lasso-loss
    type: formula
    name: {de: Lasso-Kostenfunktion, en: Lasso loss}
    tags: [concept]
    minutes: 1.5
    prompt:
      de: >-
        Schreibe die Kostenfunktion von Lasso: Fehlerquadratsumme (nicht gemittelt) plus Strafterm
        mit dem Regularisierungsparameter $\lambda$. $y_i$ sind die $n$ Beobachtungen, $\hat y_i$
        die Vorhersagen, $a$ die Konstante und $b_j$ die $k$ Steigungen.
      en: >
        Write the Lasso loss: the sum of squared errors (not averaged) plus the penalty with weight
        $\lambda$. $y_i$ are the $n$ observations, $\hat y_i$ the predictions, $a$ the intercept and
        $b_j$ the $k$ slopes.
    symbols: &loss-symbols {y: vector(n), yhat: vector(n), a: real, b: vector(k), lambda: positive}
    answer: sum((y_i - yhat_i)^2) + lambda*sum(abs(b_j))
    mistakes:
      - {id: swap-norm, answer: sum((y_i - yhat_i)^2) + lambda*sum(b_j^2)}
      - {id: no-abs, answer: sum((y_i - yhat_i)^2) + lambda*sum(b_j)}
      - {id: pen-intercept, answer: sum((y_i - yhat_i)^2) + lambda*(abs(a) + sum(abs(b_j)))}
      - {id: no-lambda, answer: sum((y_i - yhat_i)^2) + sum(abs(b_j))}
      - {id: penalty-only, answer: lambda*sum(abs(b_j))}
      - {id: mse-base, answer: sum((y_i - yhat_i)^2)/n + lambda*sum(abs(b_j))}
      - id: absolute-errors
        answer: sum(abs(y_i - yhat_i)) + lambda*sum(abs(b_j))
        feedback:
          de: Die Fehler werden auch bei Lasso quadriert. Beträge stehen nur im Strafterm.
          en: Lasso still squares the errors. Only the penalty has absolute values.
    hint:
      de: Lasso heisst auch L1-Regularisierung. Negative Steigungen dürfen die Strafe nicht senken.
      en: Lasso is also called L1 regularisation. Negative slopes must not lower the penalty.
    explanation:
      de: >
        Die erste Summe läuft über die Fälle und misst die Anpassung. Die zweite läuft über die
        Steigungen und addiert ihre Beträge (L1). Die Konstante bleibt straffrei, denn sie legt nur
        das Niveau von y fest.
      en: >
        The first sum runs over the cases and measures the fit. The second runs over the slopes and
        adds their absolute values (L1). The intercept is not penalised: it only sets the level
        of y.

  - id: lasso-loss-from-model
    objective: lasso-loss
    type: number
    tags: [compute]
    use: model
    prompt:
      de: >-
        Das Modell {{ equation }} hat auf {{ n }} Fällen die Fehlerquadratsumme {{ total }}.
        Berechne die Lasso-Kosten (Fehlerquadratsumme plus Strafterm) für λ = {{ lam }}.
      en: >
        The model {{ equation }} has SSE = {{ total }} on {{ n }} cases. Compute the Lasso loss (SSE
        plus penalty) for λ = {{ lam }}.
    answer: lasso_loss(total, b, lam, a=a, n=n)
    decimals: 1
    hint:
      de: Lasso verwendet die L1-Norm. Überlege, welche Koeffizienten bestraft werden.
      en: Lasso uses the L1 norm. Think about which coefficients are penalised.
    explanation:
      de: |
        Bestraft werden die Beträge der Steigungen, nicht aber die Konstante {{ a }}:

        $${{ total }} + {{ lam }} \cdot ({{ terms('#1', abs(b)) }}) = {{ answer }}$$
      en: |
        The penalty takes the absolute values of the slopes, but not the intercept {{ a }}:

        $${{ total }} + {{ lam }} \cdot ({{ terms('#1', abs(b)) }}) = {{ answer }}$$

  - id: lasso-loss-from-data
    objective: lasso-loss
    tags: [compute]
    minutes: 4
    given:
      a: integers(14, 20)
      b: [integers(2, 4), '-integers(2, 3)']
      x1: sample(range(1, 5), 3)
      x2: sample(range(0, 4), 3)
      yhat: a + b[0] * x1 + b[1] * x2
      e: shuffle([integers(1, 4), -integers(2, 3), pick([-1, 1, 2])])
      y: yhat + e
      lam: pick([0.5, 2, 3])
    prompt:
      de: >
        Bewerte das Modell $\hat y = {{ a }} + {{ b[0] }}x_1 {{ signed(b[1]) }}x_2$ an drei Fällen.
        {{ wide_table(['x₁', 'x₂', 'y'], x1, x2, y) }}
      en: >
        Assess the model $\hat y = {{ a }} + {{ b[0] }}x_1 {{ signed(b[1]) }}x_2$ on three cases.
        {{ wide_table(['x₁', 'x₂', 'y'], x1, x2, y) }}
    parts:
      - id: errors
        type: number
        prompt: {de: Fehlerquadratsumme, en: Sum of squared errors (SSE)}
        answer: sse(y, yhat)
        decimals: 0
        explanation:
          de: >-
            Berechne Vorhersagen und Residuen. {{ wide_table(['ŷ', 'e = y − ŷ'], yhat, e) }} Ihre
            Quadrate ergeben {{ terms('#1²', e) }} = {{ errors }}.
          en: >-
            Compute the predictions and the residuals. {{ wide_table(['ŷ', 'e = y − ŷ'], yhat, e) }}
            Their squares add up to {{ terms('#1²', e) }} = {{ errors }}.
      - id: loss
        type: number
        prompt:
          de: Lasso-Kosten (Fehlerquadratsumme plus Strafterm) für λ = {{ lam }}
          en: Lasso loss (SSE plus penalty) for λ = {{ lam }}
        answer: lasso_loss(errors, b, lam, a=a, n=3)
        decimals: 1
        explanation:
          de: >-
            Dazu kommt λ mal die Summe der Beträge beider Steigungen, ohne die Konstante:
            {{ errors }} + {{ lam }}·({{ terms('#1', abs(b)) }}) = {{ loss }}.
          en: >-
            Add λ times the sum of both slopes' absolute values, leaving out the intercept:
            {{ errors }} + {{ lam }}·({{ terms('#1', abs(b)) }}) = {{ loss }}.
    hint:
      de: Berechne zuerst die drei Vorhersagen und ihre Residuen.
      en: Start with the three predictions and their residuals.
    explanation:
      de: >-
        Die Fehlerquadratsumme hängt von den Daten ab, der Strafterm nur von λ und den Steigungen.
        Er wird einmal addiert und nicht für jeden Fall.
      en: >
        The SSE depends on the data, and the penalty only on λ and the slopes. It is added once, not
        once for each case.

  - id: lasso-loss-break-even
    objective: lasso-loss
    type: number
    tags: [compute]
    minutes: 3
    given:
      b1: integers(4, 7)
      b2: -integers(2, 4)
      kept: b1 - integers(1, 2)
      saved: b1 - b2 - kept
      low: integers(20, 60, step=5)
      high: low + saved * integers(3, 9)
    prompt:
      de: >
        Zwei Modelle werden nach ihren Lasso-Kosten (Fehlerquadratsumme plus Strafterm) verglichen.
        {{ row_table(['Modell', 'b₁', 'b₂', 'Fehlerquadratsumme'],
        [['A', b1, b2, low], ['B', kept, 0, high]]) }}
        Bei welchem λ sind die Kosten gleich?
      en: >
        Two models are compared by their Lasso loss (SSE plus penalty).
        {{ row_table(['Model', 'b₁', 'b₂', 'SSE'], [['A', b1, b2, low], ['B', kept, 0, high]]) }}
        At which λ are the two losses equal?
    answer: (high - low) / saved
    decimals: 1
    mistakes:
      - {id: swap-norm, answer: (high - low) / (b1^2 + b2^2 - kept^2)}
      - {id: no-abs, answer: (high - low) / (b1 + b2 - kept), when: b1 + b2 != kept}
    hint:
      de: Schreibe beide Kosten als Funktion von λ und setze sie gleich.
      en: Write both losses as functions of λ and set them equal.
    explanation:
      de: >
        A kostet {{ low }} + {{ b1 - b2 }}λ, B kostet {{ high }} + {{ kept }}λ. Gleichsetzen ergibt
        {{ saved }}λ = {{ high - low }}, also λ = {{ answer }}. Bei kleinerem λ gewinnt das genauere
        Modell A, bei grösserem das sparsamere B.
      en: >
        A costs {{ low }} + {{ b1 - b2 }}λ and B costs {{ high }} + {{ kept }}λ. Setting them equal
        gives {{ saved }}λ = {{ high - low }}, so λ = {{ answer }}. Below that the closer fit A
        wins, and above it the leaner B.

  - id: ridge-loss-formula
    objective: ridge-loss
    type: formula
    name: {de: Ridge-Kostenfunktion, en: Ridge loss}
    tags: [concept]
    minutes: 1.5
    prompt:
      de: >-
        Schreibe die Kostenfunktion von Ridge: Fehlerquadratsumme (nicht gemittelt) plus Strafterm
        mit dem Regularisierungsparameter $\lambda$. $y_i$ sind die $n$ Beobachtungen, $\hat y_i$
        die Vorhersagen, $a$ die Konstante und $b_j$ die $k$ Steigungen.
      en: >
        Write the Ridge loss: the sum of squared errors (not averaged) plus the penalty with weight
        $\lambda$. $y_i$ are the $n$ observations, $\hat y_i$ the predictions, $a$ the intercept and
        $b_j$ the $k$ slopes.
    symbols: *loss-symbols
    answer: sum((y_i - yhat_i)^2) + lambda*sum(b_j^2)
    mistakes:
      - {id: swap-norm, answer: sum((y_i - yhat_i)^2) + lambda*sum(abs(b_j))}
      - {id: square-sum, answer: sum((y_i - yhat_i)^2) + lambda*(sum(b_j))^2}
      - {id: pen-intercept, answer: sum((y_i - yhat_i)^2) + lambda*(a^2 + sum(b_j^2))}
      - {id: no-lambda, answer: sum((y_i - yhat_i)^2) + sum(b_j^2)}
      - {id: penalty-only, answer: lambda*sum(b_j^2)}
      - {id: mse-base, answer: sum((y_i - yhat_i)^2)/n + lambda*sum(b_j^2)}
      - id: root-of-penalty
        answer: sum((y_i - yhat_i)^2) + lambda*sqrt(sum(b_j^2))
        feedback:
          de: Ridge verwendet die quadrierte L2-Norm, also keine Wurzel.
          en: Ridge uses the squared L2 norm, so there is no root.
    hint:
      de: Ridge heisst auch L2-Regularisierung. Wofür steht die 2?
      en: Ridge is also called L2 regularisation. What does the 2 stand for?
    explanation:
      de: >
        Ridge quadriert jede Steigung und addiert dann (L2). Eine doppelt so grosse Steigung kostet
        also viermal so viel. Die Konstante wird nicht bestraft.
      en: >
        Ridge squares each slope and then adds (L2). So a slope twice as large costs four times as
        much. The intercept is not penalised.

  - id: ridge-loss-from-model
    objective: ridge-loss
    type: number
    tags: [compute]
    use: model
    prompt:
      de: >-
        Das Modell {{ equation }} hat auf {{ n }} Fällen die Fehlerquadratsumme {{ total }}.
        Berechne die Ridge-Kosten (Fehlerquadratsumme plus Strafterm) für λ = {{ lam }}.
      en: >
        The model {{ equation }} has SSE = {{ total }} on {{ n }} cases. Compute the Ridge loss (SSE
        plus penalty) for λ = {{ lam }}.
    answer: ridge_loss(total, b, lam, a=a, n=n)
    decimals: 1
    hint:
      de: Ridge ist die L2-Regularisierung. Überlege, welche Koeffizienten bestraft werden.
      en: Ridge is L2 regularisation. Think about which coefficients are penalised.
    explanation:
      de: |
        Jede Steigung wird einzeln quadriert; die Konstante {{ a }} bleibt straffrei:

        $${{ total }} + {{ lam }} \cdot ({{ terms('#1^2', b) }})
        = {{ total }} + {{ lam }} \cdot {{ sum(b^2) }} = {{ answer }}$$
      en: |
        Each slope is squared separately; the intercept {{ a }} is not penalised:

        $${{ total }} + {{ lam }} \cdot ({{ terms('#1^2', b) }})
        = {{ total }} + {{ lam }} \cdot {{ sum(b^2) }} = {{ answer }}$$

  - id: ridge-loss-identical-features
    objective: ridge-loss
    tags: [compute]
    minutes: 3
    given:
      half: integers(2, 6)
      lam: pick([0.5, 2, 3, 5])
      one: [2 * half, 0]
      both: [half, half]
      method: pick(['Lasso', 'Ridge'])
    prompt:
      de: >
        Die Features x₁ und x₂ sind identisch. Modell A (b₁ = {{ 2 * half }}; b₂ = 0) und Modell B
        (b₁ = b₂ = {{ half }}) haben deshalb dieselbe Fehlerquadratsumme. Es ist λ = {{ lam }}.
      en: >
        The features x₁ and x₂ are identical. So model A (b₁ = {{ 2 * half }}, b₂ = 0) and model B
        (b₁ = b₂ = {{ half }}) have the same SSE. Let λ = {{ lam }}.
    parts:
      - id: first
        type: number
        prompt: {de: Ridge-Strafterm von A (mit λ), en: Ridge penalty of A (including λ)}
        answer: ridge_loss(0, one, lam)
        decimals: 0
      - id: second
        type: number
        prompt: {de: Ridge-Strafterm von B (mit λ), en: Ridge penalty of B (including λ)}
        answer: ridge_loss(0, both, lam)
        decimals: 0
      - id: other
        type: choice
        prompt:
          de: Welches Modell bevorzugt {{ method }}?
          en: Which model does {{ method }} prefer?
        multiple: false
        shuffle: false
        choices:
          - text: {de: 'A, wegen der Null', en: 'A, because of its zero'}
            feedback: &same-sum
              de: Die Summe der Beträge (Lasso) ist gleich, die der Quadrate (Ridge) bei B kleiner.
              en: >-
                The absolute values (Lasso) add up to the same, and the squares (Ridge) to less in
                B.
          - text: {de: 'B, wegen der kleineren Steigungen', en: 'B, because of its smaller slopes'}
            correct: method == 'Ridge'
            feedback: *same-sum
          - text: {de: Beide kosten gleich viel, en: Both cost the same}
            correct: method == 'Lasso'
            feedback: *same-sum
    hint:
      de: Ridge ist die L2-, Lasso die L1-Regularisierung.
      en: Ridge is L2 regularisation, and Lasso is L1.
    explanation:
      de: >
        Ridge: A kostet {{ lam }}·({{ terms('#1²', one) }}) = {{ first }}, B nur
        {{ lam }}·({{ terms('#1²', both) }}) = {{ second }}. Darum verteilt Ridge das Gewicht auf
        korrelierte Features. Bei Lasso kosten beide {{ lam }}·{{ 2 * half }} =
        {{ lam * 2 * half }}. Bei fast identischen Features entscheiden deshalb kleine Zufälle in
        den Daten, welches bleibt.
      en: >
        Ridge: A costs {{ lam }}·({{ terms('#1²', one) }}) = {{ first }}, and B just
        {{ lam }}·({{ terms('#1²', both) }}) = {{ second }}. That is why Ridge spreads the weight
        over correlated features. For Lasso both cost {{ lam }}·{{ 2 * half }} =
        {{ lam * 2 * half }}. So with nearly identical features, small accidents in the data decide
        which one stays.

  - id: ridge-loss-derivative
    objective: ridge-loss
    type: formula
    tags: [compute]
    minutes: 2.5
    prompt:
      de: >
        Mit einem Feature $x$, der Zielvariable $y$ und ohne Konstante lautet die
        Ridge-Kostenfunktion $L(b) = \sum_i (y_i - b x_i)^2 + \lambda b^2$.
        Leite sie nach der Steigung $b$ ab.
      en: >
        With one feature $x$, the target $y$ and no intercept, the Ridge loss is
        $L(b) = \sum_i (y_i - b x_i)^2 + \lambda b^2$.
        Differentiate it with respect to the slope $b$.
    symbols: &slope-symbols {x: vector(n), y: vector(n), b: real, lambda: positive}
    answer: dL/db = -2*sum(x_i*(y_i - b*x_i)) + 2*lambda*b
    mistakes:
      - id: no-inner
        answer: 2*sum(y_i - b*x_i) + 2*lambda*b
        feedback:
          de: Die innere Ableitung fehlt. Leite auch $y_i - b x_i$ nach $b$ ab.
          en: The inner derivative is missing. Differentiate $y_i - b x_i$ as well.
      - id: inner-sign
        answer: 2*sum(x_i*(y_i - b*x_i)) + 2*lambda*b
        feedback:
          de: Die innere Ableitung ist $-x_i$, mit Minuszeichen.
          en: The inner derivative is $-x_i$, with a minus sign.
      - id: no-penalty
        answer: -2*sum(x_i*(y_i - b*x_i))
        feedback:
          de: Auch der Strafterm hängt von $b$ ab.
          en: The penalty depends on $b$ too.
      - id: penalty-per-case
        answer: -2*sum(x_i*(y_i - b*x_i)) + 2*n*lambda*b
        feedback:
          de: Der Strafterm steht ausserhalb der Summe und zählt nur einmal.
          en: The penalty stands outside the sum and counts just once.
    hint:
      de: Leite die Summe gliedweise mit der Kettenregel ab, den Strafterm für sich.
      en: Differentiate the sum term by term with the chain rule, and the penalty by itself.
    explanation:
      de: >
        Jedes Quadrat gibt $2(y_i - b x_i) \cdot (-x_i)$, der Strafterm gibt $2 \lambda b$. Dieser
        Zug zur 0 wird umso schwächer, je kleiner $b$ ist. Deshalb schrumpft Ridge die Steigung,
        ohne sie auf 0 zu zwingen.
      en: >
        Each square gives $2(y_i - b x_i) \cdot (-x_i)$, and the penalty gives $2 \lambda b$. This
        pull towards 0 fades as $b$ gets smaller. That is why Ridge shrinks the slope without
        forcing it to 0.

  - id: ridge-loss-derive-slope
    objective: ridge-loss
    type: derivation
    name: {de: Ridge-Steigung ohne Konstante, en: Ridge slope without an intercept}
    tags: [compute, exam]
    prompt:
      de: >
        Mit einem Feature $x$, der Zielvariable $y$ und ohne Konstante minimiert Ridge
        $L(b) = \sum_i (y_i - b x_i)^2 + \lambda b^2$.
        Im Minimum ist die Ableitung 0. Löse diese Gleichung nach der Steigung $b$ auf.
      en: >
        With one feature $x$, the target $y$ and no intercept, Ridge minimises
        $L(b) = \sum_i (y_i - b x_i)^2 + \lambda b^2$.
        At the minimum the derivative is 0. Solve this equation for the slope $b$.
    symbols: *slope-symbols
    start: -2*sum(x_i*(y_i - b*x_i)) + 2*lambda*b = 0
    solve_for: b
    steps:
      - -sum(x_i*y_i) + b*sum(x_i^2) + lambda*b = 0
      - b*(sum(x_i^2) + lambda) = sum(x_i*y_i)
      - b = sum(x_i*y_i)/(sum(x_i^2) + lambda)
    answer: sum(x_i*y_i)/(sum(x_i^2) + lambda)
    mistakes:
      - id: no-penalty
        answer: sum(x_i*y_i)/sum(x_i^2)
        feedback:
          de: Das ist die Steigung ohne Strafterm. Unterwegs ist λ verloren gegangen.
          en: That is the slope without a penalty. λ was lost on the way.
      - id: lambda-sign
        answer: sum(x_i*y_i)/(sum(x_i^2) - lambda)
        feedback:
          de: Prüfe das Vorzeichen von λ. Ein grösseres λ muss die Steigung verkleinern.
          en: Check the sign of λ. A larger λ has to make the slope smaller.
    hint:
      de: Multipliziere aus, trenne die Summe und klammere $b$ aus.
      en: Multiply out, split the sum and factor out $b$.
    explanation:
      de: >
        λ steht nur im Nenner. Für λ = 0 bleibt die Kleinste-Quadrate-Steigung. Mit wachsendem λ
        strebt $b$ gegen 0, wird aber nur dann genau 0, wenn es der Zähler schon ist.
      en: >
        λ appears only in the denominator. For λ = 0, the least-squares slope remains. As λ grows,
        $b$ tends to 0, but it is exactly 0 only if the numerator already is.

  - id: lasso-traits-summary
    objective: lasso-traits
    type: card
    tags: [concept]
    prompt:
      de: >-
        Lasso kann Koeffizienten auf [[genau 0]] setzen und betreibt so [[Variablenselektion
        (Feature Selection)]]. Ein solches Modell heisst [[spärlich (sparse)]] und ist leicht zu
        [[interpretieren]].
      en: >
        Lasso can set coefficients to [[exactly 0]] and so performs [[feature selection]]. Such a
        model is called [[sparse]] and is easy to [[interpret]].
    explanation:
      de: >-
        Jede Einheit von |b| kostet λ, auch ganz nahe bei 0. Ein Feature, das die Fehlerquadratsumme
        um weniger senkt, fällt ganz weg. Das hilft besonders bei sehr vielen Features.
      en: >
        Each unit of |b| costs λ, even very close to 0. A feature that lowers the SSE by less drops
        out altogether. That helps most where there are very many features.

  - id: lasso-traits-drawbacks
    objective: lasso-traits
    type: choice
    tags: [concept]
    minutes: 1
    prompt:
      de: Was gilt für Lasso?
      en: What is true of Lasso?
    show: 4
    choices:
      - text: {de: Es kann auch nützliche Features streichen, en: It may drop useful features too}
        correct: true
        feedback:
          de: Schwache, aber echte Effekte fallen bei grossem λ weg.
          en: Weak but real effects drop out at a large λ.
      - text:
          de: Von stark korrelierten Features behält es oft nur eines
          en: It often keeps only one of several highly correlated features
        correct: true
        feedback:
          de: Die übrigen bringen zu wenig Neues, um ihre Strafe wert zu sein.
          en: The others add too little to be worth their penalty.
      - text:
          de: Mit einer anderen Stichprobe kann es andere Features wählen
          en: With another sample, it may select other features
        correct: true
        feedback:
          de: Zwischen ähnlichen Features entscheiden kleine Zufälle.
          en: Small accidents decide between similar features.
      - text:
          de: Seine Modelle sind oft leichter zu lesen als die von Ridge
          en: Its models are often easier to read than those of Ridge
        correct: true
        feedback: {de: Es bleiben weniger Features übrig., en: Fewer features remain.}
      - text:
          de: Es ist nicht anwendbar, wenn es mehr Features als Fälle gibt
          en: It cannot be used when there are more features than cases
        feedback:
          de: Dort ist Lasso besonders nützlich, weil es wenige Features herausgreift.
          en: That is where Lasso is most useful, as it picks out a few features.
      - text:
          de: Es lässt die Koeffizienten der behaltenen Features ungeschrumpft
          en: It leaves the coefficients of the features that it keeps unshrunk
        feedback:
          de: Die Strafe trifft jede Steigung, die nicht 0 ist.
          en: The penalty falls on every slope that is not 0.
      - text:
          de: Es streicht die Features, deren p-Wert über 0,05 liegt
          en: It drops the features whose p-value is above 0.05
        feedback:
          de: Lasso testet nicht. Es wägt Fehler gegen Strafe ab.
          en: Lasso runs no test. It weighs error against penalty.
      - text:
          de: Es bestraft negative Steigungen stärker als positive
          en: It penalises negative slopes more than positive ones
        feedback:
          de: Es zählt der Betrag, unabhängig vom Vorzeichen.
          en: The absolute value counts, whatever the sign.
    explanation:
      de: >
        Die Auswahl ist Stärke und Risiko zugleich. Schwache, aber echte Effekte fallen bei grossem
        λ weg, und welches Feature einer korrelierten Gruppe bleibt, kann von Stichprobe zu
        Stichprobe wechseln.
      en: >
        Selection is both its strength and its risk. Weak but real effects drop out at a large λ,
        and which feature of a correlated group stays can change from sample to sample.

  - id: lasso-traits-one-slope
    objective: lasso-traits
    type: formula
    tags: [compute]
    minutes: 3
    prompt:
      de: >
        Mit einem Feature $x$, der Zielvariable $y$ und ohne Konstante minimiert Lasso
        $L(b) = \sum_i (y_i - b x_i)^2 + \lambda |b|$. Das Minimum liege bei einer positiven
        Steigung $b$. Gib $b$ als Formel in $x$, $y$ und $\lambda$ an.
      en: >
        With one feature $x$, the target $y$ and no intercept, Lasso minimises
        $L(b) = \sum_i (y_i - b x_i)^2 + \lambda |b|$. Suppose that the minimum lies at a positive
        slope $b$. Give $b$ as a formula in $x$, $y$ and $\lambda$.
    symbols: {x: vector(n), y: vector(n), lambda: positive}
    answer: (sum(x_i*y_i) - lambda/2)/sum(x_i^2)
    mistakes:
      - {id: swap-norm, answer: sum(x_i*y_i)/(sum(x_i^2) + lambda)}
      - id: lost-two
        answer: (sum(x_i*y_i) - lambda)/sum(x_i^2)
        feedback:
          de: Die Quadrate liefern beim Ableiten den Faktor 2, der Strafterm nicht.
          en: Differentiating the squares gives a factor of 2, but the penalty gives none.
      - id: lambda-sign
        answer: (sum(x_i*y_i) + lambda/2)/sum(x_i^2)
        feedback:
          de: Prüfe das Vorzeichen von λ. Die Strafe muss eine positive Steigung verkleinern.
          en: Check the sign of λ. The penalty has to make a positive slope smaller.
    hint:
      de: Für $b > 0$ ist $|b| = b$. Setze die Ableitung gleich 0.
      en: For $b > 0$, $|b| = b$. Set the derivative to 0.
    explanation:
      de: >
        Löse $-2 \sum_i x_i y_i + 2b \sum_i x_i^2 + \lambda = 0$ nach $b$ auf. Lasso zieht im Zähler
        einen festen Betrag ab. Sobald λ/2 die Summe der Produkte erreicht, ist die Steigung genau 0
        und bleibt es. So entsteht die Variablenselektion.
      en: >
        Solve $-2 \sum_i x_i y_i + 2b \sum_i x_i^2 + \lambda = 0$ for $b$. Lasso subtracts a fixed
        amount in the numerator. Once λ/2 reaches the sum of products, the slope is exactly 0 and
        stays there. That is how features get selected.

  - id: lasso-traits-read-a-zero
    objective: lasso-traits
    type: choice
    tags: [table]
    minutes: 1
    given:
      fit: regression(k=2, significant=1, collinear=true)
      path: lasso(fit)
      gone: fit.rows[argmax(fit.p)]
      kept: fit.rows[argmin(fit.p)]
      r: corr(fit.columns[gone.position], fit.y)
    require:
      - path.b[2][gone.position] == 0
      - path.b[3][gone.position] == 0
      - abs(r) > 0.3
    prompt:
      de: >
        Lasso schätzt die AV «{{ fit.target.name }}» aus zwei Features, die miteinander mit
        r = {{ fixed(corr(fit.columns[0], fit.columns[1])) }} korrelieren; α ist die Stärke der
        Strafe. {{ path }} Was folgt aus den Nullen bei «{{ gone.name }}»?
      en: >
        Lasso estimates the DV "{{ fit.target.name }}" from two features that correlate with each
        other at r = {{ fixed(corr(fit.columns[0], fit.columns[1])) }}; α is the strength of the
        penalty. {{ path }} What follows from the zeros for "{{ gone.name }}"?
    show: 4
    choices:
      - text:
          de: Das Feature bringt neben dem anderen zu wenig Neues
          en: The feature adds too little beyond the other one
        correct: true
        feedback:
          de: Ein zweites, ähnliches Feature ist seine Strafe nicht wert.
          en: A second, similar feature is not worth its penalty.
      - text:
          de: Wo die 0 steht, ändert sein Wert die Vorhersage nicht
          en: Where it has a 0, its value does not change the prediction
        correct: true
        feedback:
          de: Es wird mit 0 multipliziert und muss nicht einmal erhoben werden.
          en: It is multiplied by 0, and need not even be measured.
      - text:
          de: Wo die 0 steht, ist das Modell spärlicher als ohne Strafe
          en: Where it has a 0, the model is sparser than with no penalty
        correct: true
        feedback:
          de: Spärlich heisst, dass Koeffizienten genau 0 sind.
          en: Sparse means that some coefficients are exactly 0.
      - text:
          de: Ohne das andere Feature könnte Lasso es behalten
          en: Without the other feature, Lasso might keep it
        correct: true
        feedback:
          de: Dann wäre seine Information nicht mehr doppelt vorhanden.
          en: Its information would then no longer be there twice.
      - text:
          de: Das Feature ist mit der AV unkorreliert
          en: The feature is uncorrelated with the DV
        feedback:
          de: Für sich allein korreliert es in diesen Daten mit r = {{ fixed(r) }} mit der AV.
          en: Taken alone, it correlates with the DV at r = {{ fixed(r) }} in these data.
      - text:
          de: Das Feature hat nachweislich keine ursächliche Wirkung
          en: The feature has been shown to have no causal effect
        feedback:
          de: Lasso wählt für die Vorhersage aus. Über Ursachen sagt es nichts.
          en: Lasso selects for prediction. It says nothing about causes.
      - text:
          de: Das Feature hat in allen Fällen denselben Wert
          en: The feature has the same value in every case
        feedback:
          de: Dann könnte es nicht mit dem anderen Feature korrelieren.
          en: Then it could not correlate with the other feature.
      - text:
          de: Auch Ridge würde dieses Feature aus dem Modell streichen
          en: Ridge would drop this feature from the model too
        feedback:
          de: Ridge verteilt das Gewicht auf beide und wählt nicht aus.
          en: Ridge shares the weight between the two, and does not select.
    explanation:
      de: >
        «{{ kept.name }}» trägt fast dieselbe Information, also lohnt sich die Strafe für ein
        zweites Feature nicht. Aus einer korrelierten Gruppe behält Lasso oft nur einen Vertreter.
        Eine 0 heisst «hier entbehrlich» und nicht «ohne Zusammenhang».
      en: >
        "{{ kept.name }}" carries almost the same information, so a second feature is not worth its
        penalty. Lasso often keeps just one member of a correlated group. A 0 means "dispensable
        here", not "unrelated".

  - id: ridge-traits-summary
    objective: ridge-traits
    type: card
    tags: [concept]
    minutes: 0.5
    prompt:
      de: Was macht Ridge mit den Koeffizienten? Nenne einen Vorteil und einen Nachteil.
      en: What does Ridge do to the coefficients? Name one advantage and one drawback.
    answer:
      de: |
        Ridge **schrumpft** sie in Richtung 0, behält aber **alle** Features.

        - Vorteil: stabile Schätzungen auch bei Multikollinearität
        - Nachteil: keine Variablenselektion, bei vielen Features also schwerer zu lesen als Lasso
      en: |
        Ridge **shrinks** them towards 0 but keeps **all** the features.

        - Advantage: stable estimates even under multicollinearity
        - Drawback: no feature selection, so with many features it is harder to read than Lasso

  - id: ridge-traits-compared
    objective: ridge-traits
    type: match
    tags: [concept]
    prompt:
      de: Auf welches Verfahren trifft die Aussage zu?
      en: Which method does each statement describe?
    pairs:
      - left: {de: Wählt Features aus, en: Selects features}
        right: {de: Nur Lasso, en: Lasso only}
      - left:
          de: Gleicht die Gewichte stark korrelierter Features einander an
          en: Evens out the weights of highly correlated features
        right: {de: Nur Ridge, en: Ridge only}
      - left: {de: Schrumpft Koeffizienten, en: Shrinks coefficients}
        right: {de: Beide, en: Both}
      - left: {de: Bestraft die Konstante, en: Penalises the intercept}
        right: {de: Keines von beiden, en: Neither}
    explanation:
      de: >-
        Beide schrumpfen die Steigungen und lassen die Konstante frei. Das Quadrat macht grosse
        Steigungen teuer und kleine fast gratis: Ridge verteilt und behält. Das Modul sagt, Ridge
        liefere selten Nullen. Genau genommen geschieht das höchstens zufällig, nie als Auswahl. In
        der Prüfung: «Ridge verkleinert die Koeffizienten, betreibt aber keine Variablenselektion.»
      en: >-
        Both shrink the slopes and leave the intercept free. Squaring makes large slopes dear and
        small ones almost free, so Ridge shares out and keeps. The module says that Ridge rarely
        gives zeros. Strictly, it does so only by coincidence, never as selection. In the exam,
        write: "Ridge shrinks the coefficients, but does not select features."

  - id: ridge-traits-spot-the-method
    objective: ridge-traits
    tags: [table]
    minutes: 1.5
    given:
      fit: regression(k=4, significant=2)
      sparse: lasso(fit).b[2]
      shrunk: ridge(fit, [fit.n]).b[0]
      plain: fixed(fit.b * [sd(x, ddof=0) for x in fit.columns])
      kind: shuffle([0, 1, 2])
      b: >-
        [[plain, shrunk, sparse][i] for i in kind]
      names: ['A', 'B', 'C']
      remarks:
        - {de: Hier sind die Steigungen ungeschrumpft., en: Here the slopes are not shrunk.}
        - de: Hier sind die Steigungen geschrumpft, aber keine ist 0.
          en: Here the slopes are shrunk, but none is 0.
        - {de: Hier sind Features gestrichen., en: Here features have been dropped.}
      slopes: table(concat('', names), fit.names, b[0], b[1], b[2])
    require:
      - count(sparse, 0) == 2
      - min(abs(plain)) > 0.02
      # Ridge can enlarge a single slope, which would hide the pattern.
      - min(shrunk / plain) > 0 and max(shrunk / plain) < 1
    prompt:
      de: >
        Kleinste Quadrate, Ridge und Lasso liefern auf denselben Daten diese Steigungen, in
        unbekannter Reihenfolge. {{ slopes }}
      en: >
        Least squares, Ridge and Lasso give these slopes on the same data, in an unknown order.
        {{ slopes }}
    parts:
      - id: with-ridge
        type: choice
        prompt:
          de: Welche Spalte stammt von Ridge?
          en: Which column comes from Ridge?
        multiple: false
        shuffle: false
        choices:
          - each: i in [0, 1, 2]
            text: '{{ names[i] }}'
            correct: kind[i] == 1
            feedback: '{{ remarks[kind[i]] }}'
      - id: with-lasso
        type: choice
        prompt:
          de: Welche Spalte stammt von Lasso?
          en: Which column comes from Lasso?
        multiple: false
        shuffle: false
        choices:
          - each: i in [0, 1, 2]
            text: '{{ names[i] }}'
            correct: kind[i] == 2
            feedback: '{{ remarks[kind[i]] }}'
    explanation:
      de: >
        Die exakten Nullen in {{ names[position(kind, 2)] }} verraten Lasso. Von den beiden anderen
        Spalten hat {{ names[position(kind, 1)] }} insgesamt die kleineren Beträge: Ridge schrumpft,
        behält aber jedes Feature. {{ names[position(kind, 0)] }} ist die Lösung ohne Strafe.
      en: >
        The exact zeros in {{ names[position(kind, 2)] }} give Lasso away. Of the other two columns,
        {{ names[position(kind, 1)] }} is smaller overall: Ridge shrinks but keeps every feature.
        {{ names[position(kind, 0)] }} is the solution without a penalty.

  - id: ridge-traits-two-samples
    objective: ridge-traits
    type: choice
    tags: [table]
    minutes: 1.5
    given:
      fit: regression(k=2, n=80, significant=1, collinear=true)
      halves: >-
        [{names: fit.names, y: fit.y[i:i + 40], columns: [x[i:i + 40] for x in fit.columns]}
         for i in [0, 40]]
      paths: >-
        [ridge(half, [0.000001, 20]) for half in halves]
      free: >-
        [path.b[0] for path in paths]
      held: >-
        [path.b[1] for path in paths]
      slopes: >-
        table(['', 'OLS 1', 'OLS 2', 'Ridge 1', 'Ridge 2'], fit.names, free[0], free[1], held[0],
              held[1])
    require:
      - min(abs(free[0] - free[1])) > 3 * max(abs(held[0] - held[1]))
      - all(abs(held[0] / held[1] - 1) < 0.5)
    prompt:
      de: >
        Kleinste Quadrate (OLS) und Ridge schätzen die Steigungen zweier stark korrelierter Features
        in den Stichproben 1 und 2. {{ slopes }} Was zeigt der Vergleich?
      en: >
        Least squares (OLS) and Ridge estimate the slopes of two highly correlated features in
        samples 1 and 2. {{ slopes }} What does the comparison show?
    show: 4
    choices:
      - text: {de: Ridge schätzt stabiler, en: Ridge is more stable}
        correct: true
        feedback:
          de: Seine beiden Spalten liegen viel näher beieinander als die von OLS.
          en: Its two columns are much closer together than those of OLS.
      - text:
          de: Ridge behält beide Features im Modell
          en: Ridge keeps both features in the model
        correct: true
        feedback: {de: Keine seiner Steigungen ist 0., en: None of its slopes is 0.}
      - text:
          de: Einer einzelnen OLS-Steigung ist hier wenig zu trauen
          en: A single OLS slope deserves little trust here
        correct: true
        feedback:
          de: In der anderen Stichprobe fällt sie deutlich anders aus.
          en: It comes out clearly different in the other sample.
      - text:
          de: Bei Ridge bleiben die Vorzeichen in beiden Stichproben gleich
          en: With Ridge, the signs are the same in both samples
        correct: true
        feedback:
          de: Vergleiche in jeder Zeile Ridge 1 mit Ridge 2.
          en: Compare Ridge 1 with Ridge 2 in each row.
      - text:
          de: Ridge beseitigt die Korrelation der Features
          en: Ridge removes the features' correlation
        feedback:
          de: Die Daten bleiben, wie sie sind. Nur die Koeffizienten ändern sich.
          en: The data stay as they are. Only the coefficients change.
      - text:
          de: Ridge hat im Training die kleinere Fehlerquadratsumme
          en: Ridge has the smaller sum of squared errors in training
        feedback: {de: Dort ist OLS nicht zu unterbieten., en: OLS cannot be beaten there.}
      - text:
          de: OLS ist in einer der Stichproben falsch gerechnet
          en: OLS was miscalculated in one of the samples
        feedback:
          de: Beide Lösungen stimmen. Bei stark korrelierten Features schwanken sie so.
          en: Both solutions are right. With highly correlated features, they do swing like this.
      - text:
          de: Ridge verkleinert beide OLS-Steigungen um denselben Faktor
          en: Ridge shrinks both OLS slopes by the same factor
        feedback:
          de: Es gleicht sie einander an. Eine kann dabei sogar wachsen.
          en: It evens them out, and one may even grow.
    explanation:
      de: >
        Zwischen den Stichproben ändern sich die OLS-Steigungen um bis zu
        {{ fixed(max(abs(free[0] - free[1]))) }}, die von Ridge nur um bis zu
        {{ fixed(max(abs(held[0] - held[1]))) }}. Bei Multikollinearität passen viele Aufteilungen
        des Effekts fast gleich gut. OLS folgt dem Zufall, Ridge wählt eine ausgeglichene.
      en: >
        Between the samples, the OLS slopes change by up to
        {{ fixed(max(abs(free[0] - free[1]))) }},
        and those of Ridge by no more than {{ fixed(max(abs(held[0] - held[1]))) }}. Under
        multicollinearity, many ways of dividing the effect fit almost equally well. OLS follows
        chance, while Ridge picks a balanced one.

  - id: lambda-effect-range
    objective: lambda-effect
    type: match
    tags: [concept]
    prompt:
      de: Ein Modell mit vielen Features wird regularisiert. Was bewirkt die Wahl von λ?
      en: A model with many features is regularised. What does each choice of λ do?
    shuffle: false
    pairs:
      - left: λ = 0
        right: {de: Genau die Kleinste-Quadrate-Lösung, en: Exactly the least-squares solution}
      - left: {de: 'λ positiv, aber zu klein', en: λ positive but too small}
        right:
          de: Leichte Schrumpfung, Overfitting droht weiter
          en: Slight shrinkage, with overfitting still a risk
      - left: {de: λ zu gross, en: λ too large}
        right:
          de: Starke Schrumpfung, Information geht verloren
          en: Strong shrinkage, with information lost
    spare:
      - {de: Die Steigungen wachsen immer weiter, en: The slopes keep on growing}
    explanation:
      de: >-
        Der Regularisierungsparameter λ gewichtet den Strafterm gegen die Fehlerquadratsumme. Bei 0
        verschwindet er, ein kleines λ bremst kaum, und ein grosses drückt auch echte Effekte weg
        (Underfitting). Der passende Wert hängt von den Daten ab und ist deshalb nicht leicht zu
        finden.
      en: >
        λ weighs the penalty against the SSE. At 0 it vanishes, a small λ hardly restrains anything,
        and a large one squeezes out real effects too (underfitting). The right value depends on the
        data, so it is not easy to find.

  - id: lambda-effect-huge
    objective: lambda-effect
    type: number
    tags: [compute]
    use: points
    given:
      new: max(x) + integers(1, 3)
    prompt:
      de: >
        Lasso (mit Konstante) wird an diese Daten angepasst, mit λ = 1 000 000.
        {{ wide_table(['x', 'y'], x, y) }} Was sagt das Modell für x = {{ new }} voraus?
      en: >
        Lasso (with an intercept) is fitted to these data, with λ = 1 000 000.
        {{ wide_table(['x', 'y'], x, y) }} What does the model predict for x = {{ new }}?
    answer: mean(y)
    decimals: 1
    mistakes:
      - {id: pen-intercept, answer: 0}
      - id: no-penalty
        answer: intercept(x, y) + slope(x, y) * new
        feedback:
          de: Das ist die Vorhersage für λ = 0. Ein riesiges λ lässt keine Steigung übrig.
          en: That is the prediction for λ = 0. A huge λ leaves no slope.
      - id: old-intercept
        answer: intercept(x, y)
        feedback:
          de: Das ist die Konstante für λ = 0. Fällt die Steigung weg, passt sie sich neu an.
          en: That is the intercept for λ = 0. Once the slope is gone, it adjusts.
    hint:
      de: Was wird aus der Steigung, und welche Konstante minimiert dann die Fehlerquadratsumme?
      en: What becomes of the slope, and which intercept then minimises the SSE?
    explanation:
      de: >
        Jede Steigung wäre zu teuer, also ist b = 0. Die Konstante ist straffrei und wird zum
        Mittelwert: ({{ terms('#1', y) }})/5 = {{ answer }}. Das Modell ignoriert x, die stärkste
        Form von Underfitting.
      en: >
        Any slope would cost too much, so b = 0. The intercept is not penalised and becomes the
        mean: ({{ terms('#1', y) }})/5 = {{ answer }}. The model ignores x, the extreme of
        underfitting.

  - id: lambda-effect-name-the-path
    objective: lambda-effect
    type: choice
    tags: [plot]
    given:
      fit: regression(k=3, significant=3)
      method: pick(['lasso', 'ridge'])
    require:
      - min(abs(fit.beta)) > 0.55 * max(abs(fit.beta))
    prompt:
      de: >
        Der Plot zeigt drei Steigungen über der Stärke der Strafe (alpha). Zu welchem Verfahren
        passt er am besten? {{ path_plot(fit, method) }}
      en: >
        The plot shows three slopes against the strength of the penalty (alpha). Which method does
        it fit best? {{ path_plot(fit, method) }}
    multiple: false
    choices:
      - text: Lasso
        correct: method == 'lasso'
        feedback:
          de: Bei Lasso treffen die Pfade die Nulllinie und bleiben auf ihr.
          en: Lasso paths hit the zero line and stay on it.
      - text: Ridge
        correct: method == 'ridge'
        feedback:
          de: Bei Ridge nähern sich die Pfade der Nulllinie nur an.
          en: Ridge paths only approach the zero line.
      - text: {de: Kleinste Quadrate, en: Least squares}
        feedback:
          de: Ohne Strafterm hingen die Steigungen nicht von alpha ab und blieben waagrecht.
          en: Without a penalty the slopes would not depend on alpha, and would stay level.
    explanation:
      de: >
        Links ist die Strafe schwach, und die Steigungen liegen nahe der Kleinste-Quadrate-Lösung.
        Nach rechts schrumpfen sie.
        {{ 'Hier werden sie genau 0 und bleiben es: Lasso.' if method == 'lasso'
        else 'Hier werden alle viel kleiner, doch keine erreicht 0: Ridge.' }}
      en: >
        On the left the penalty is weak, and the slopes are close to the least-squares solution.
        Towards the right they shrink.
        {{ 'Here they become exactly 0 and stay there: Lasso.' if method == 'lasso'
        else 'Here they all get much smaller, but none reaches 0: Ridge.' }}

  - id: lambda-effect-first-to-go
    objective: lambda-effect
    type: choice
    tags: [plot]
    minutes: 1
    given:
      fit: regression(k=3, significant=3)
      size: sort(abs(fit.beta))
      ranked: sort(fit.rows, by=abs(fit.beta))
    require:
      # The weakest path is visible, and reaches 0 well before the others.
      - 0.25 * size[2] < size[0] < 0.7 * size[1]
      - lasso(fit, [0.72 * size[1] * sd(fit.y)]).b[0][ranked[0].position] == 0
      - lasso(fit, [0.92 * size[1] * sd(fit.y)]).count[0] == 2
    prompt:
      de: >
        Das sind Lasso-Pfade. Welches Feature fällt zuerst weg, wenn die Strafe (alpha) wächst?
        {{ path_plot(fit, 'lasso') }}
      en: >
        These are Lasso paths. Which feature drops out first as the penalty (alpha) grows?
        {{ path_plot(fit, 'lasso') }}
    multiple: false
    shuffle: false
    choices:
      - each: row in fit.rows
        text: '{{ row.name }}'
        correct: row.position == ranked[0].position
        feedback:
          de: Suche den Pfad, der die Nulllinie am weitesten links erreicht.
          en: Look for the path that reaches the zero line furthest to the left.
    explanation:
      de: >-
        Von links gelesen erreicht «{{ ranked[0].name }}» die Nulllinie zuerst. Dieses Feature senkt
        die Fehlerquadratsumme am wenigsten und ist seine Strafe als erstes nicht mehr wert. Das
        Vorzeichen spielt keine Rolle. Ganz rechts bleibt nur die Konstante übrig.
      en: >
        Read from the left, "{{ ranked[0].name }}" reaches the zero line first. This feature does
        least to lower the SSE, so it is the first not to be worth its penalty. The sign plays no
        part. On the far right, only the intercept is left.

  - id: lambda-effect-choose
    objective: lambda-effect
    tags: [table, extra]
    minutes: 1.5
    given:
      lam: pick([1, 2, 5]) * [1, 10, 100, 1000, 10000]
      best: integers(1, 3)
      step: range(0, 4) - best
      top: uniform(0.68, 0.8, step=0.01)
      fall: clip(step, 0, 3)^1.5 * uniform(0.08, 0.1, step=0.01)
      rise: clip(-step, 0, 3)^0.5
      train: fixed(round(top + 0.05 + 0.07 * rise - fall, 2))
      valid: fixed(round(top - 0.15 * rise - 0.93 * fall, 2))
      i: pick([0, 4])
    require:
      - abs(step[i]) > 1
    prompt:
      de: >
        Ridge wird mit fünf Werten von λ angepasst und jeweils auch auf zurückbehaltenen Daten
        bewertet (Cross Validation). {{ table(['λ', 'R² Training', 'R² Validierung'], lam, train,
        valid) }}
      en: >
        Ridge is fitted with five values of λ, and each is also scored on held-out data
        (cross-validation). {{ table(['λ', 'Training R²', 'Validation R²'], lam, train, valid) }}
    parts:
      - id: chosen
        type: number
        prompt:
          de: Welches λ wählst du?
          en: Which λ do you choose?
        answer: lam[best]
        decimals: 0
        mistakes:
          - id: by-training
            answer: lam[0]
            feedback:
              de: Im Training gewinnt immer die schwächste Strafe. Das sagt nichts über neue Daten.
              en: The weakest penalty always wins in training. That says nothing about new data.
      - id: fault
        type: choice
        prompt:
          de: Woran leidet das Modell mit λ = {{ lam[i] }}?
          en: What is wrong with the model at λ = {{ lam[i] }}?
        multiple: false
        shuffle: false
        choices:
          - text: {de: Overfitting, en: Overfitting}
            correct: i < best
            feedback:
              de: Es zeigt sich als grosse Lücke zwischen Training und Validierung.
              en: It shows as a wide gap between training and validation.
          - text: {de: Underfitting, en: Underfitting}
            correct: i > best
            feedback:
              de: Es zeigt sich darin, dass beide Werte tief sind.
              en: It shows in both scores being low.
    hint:
      de: Welche Spalte sagt etwas über neue Daten?
      en: Which column tells you about new data?
    explanation:
      de: >
        Das Trainings-R² sinkt mit wachsendem λ und taugt nicht zur Wahl. In der Validierung ist
        λ = {{ chosen }} mit {{ valid[best] }} am besten. Ein kleineres λ lässt Overfitting zu,
        ein grösseres schrumpft auch echte Effekte weg (Underfitting).
      en: >
        The training R² falls as λ grows, so it is no guide. In validation, λ = {{ chosen }} does
        best, with {{ valid[best] }}. A smaller λ allows overfitting, and a larger one shrinks real
        effects away too (underfitting).

  - id: lambda-alpha-argument
    objective: lambda-alpha
    type: text
    tags: [concept]
    prompt:
      de: >
        Wie heisst das Argument von `Lasso` und `Ridge` in scikit-learn, das die Rolle von λ
        übernimmt?
      en: What is the argument of scikit-learn's `Lasso` and `Ridge` that plays the role of λ?
    answer: [alpha, α, alpha=, alpha=1, alpha=1.0]
    mistakes:
      - id: keyword
        answer: lambda
        feedback:
          de: In Python ist `lambda` ein reserviertes Wort und kann kein Argument benennen.
          en: In Python, `lambda` is a reserved word and cannot name an argument.
    explanation:
      de: >-
        Je grösser `alpha`, desto stärker die Strafe; voreingestellt ist 1. Das Modul setzt `alpha`
        mit λ gleich. Die Rolle ist dieselbe, der Zahlenwert aber nur bei `Ridge`, denn `Lasso`
        teilt die Fehlerquadratsumme durch 2n. In der Prüfung genügt «`alpha` entspricht λ»; den
        Faktor verlangt das Modul nicht.
      en: >-
        The larger `alpha`, the stronger the penalty; the default is 1. The module equates `alpha`
        with λ. The role is the same, but the value is the same only for `Ridge`, as `Lasso` divides
        the SSE by 2n. In the exam, "`alpha` corresponds to λ" is enough; the module does not ask
        for the factor.

  - id: lambda-alpha-objectives
    objective: lambda-alpha
    type: card
    tags: [concept, extra]
    minutes: 0.5
    prompt:
      de: Was minimieren `Ridge` und `Lasso` in scikit-learn genau?
      en: What exactly do scikit-learn's `Ridge` and `Lasso` minimise?
    answer:
      de: |
        - `Ridge`: SSE + α·Σb²
        - `Lasso`: SSE/(2n) + α·Σ|b|

        Nur `Lasso` teilt die Fehlerquadratsumme (SSE) durch 2n. Dasselbe `alpha` bedeutet also
        nicht dieselbe Stärke.
      en: |
        - `Ridge`: SSE + α·Σb²
        - `Lasso`: SSE/(2n) + α·Σ|b|

        Only `Lasso` divides the SSE by 2n. So the same `alpha` does not mean the same strength.

  - id: lambda-alpha-lasso-formula
    objective: lambda-alpha
    type: formula
    name: {de: Lasso in scikit-learn, en: Lasso in scikit-learn}
    tags: [concept, extra]
    minutes: 1.5
    prompt:
      de: >
        `Lasso` in scikit-learn skaliert die Fehlerquadratsumme anders als das Lehrbuch. Schreibe
        die Funktion, die es minimiert. $y_i$ sind die $n$ Beobachtungen, $\hat y_i$ die
        Vorhersagen, $a$ die Konstante, $b_j$ die $k$ Steigungen und $\alpha$ das Gewicht der
        Strafe.
      en: >
        scikit-learn's `Lasso` scales the sum of squared errors differently from the textbook. Write
        the function that it minimises. $y_i$ are the $n$ observations, $\hat y_i$ the predictions,
        $a$ the intercept, $b_j$ the $k$ slopes and $\alpha$ the weight of the penalty.
    symbols: {y: vector(n), yhat: vector(n), a: real, b: vector(k), alpha: positive}
    answer: sum((y_i - yhat_i)^2)/(2*n) + alpha*sum(abs(b_j))
    mistakes:
      - {id: swap-norm, answer: sum((y_i - yhat_i)^2)/(2*n) + alpha*sum(b_j^2)}
      - id: unscaled
        answer: sum((y_i - yhat_i)^2) + alpha*sum(abs(b_j))
        feedback:
          de: Das ist die Lehrbuchform. scikit-learn teilt die Fehlerquadratsumme durch 2n.
          en: That is the textbook form. scikit-learn divides the sum of squared errors by 2n.
      - id: no-half
        answer: sum((y_i - yhat_i)^2)/n + alpha*sum(abs(b_j))
        feedback:
          de: Fast. Geteilt wird durch 2n und nicht durch n.
          en: Nearly. The divisor is 2n, not n.
    hint:
      de: Der Strafterm ist der übliche. Der Fehlerteil wird gemittelt und erhält noch einen Faktor.
      en: The penalty is the usual one. The error part is averaged and gets one more factor.
    explanation:
      de: >
        Das Teilen durch n macht den Fehlerteil unabhängig von der Zahl der Fälle, und die 2 kürzt
        sich beim Ableiten weg. `alpha` hat dieselbe Rolle wie λ, aber eine andere Skala. `Ridge`
        lässt die Fehlerquadratsumme ungeteilt.
      en: >
        Dividing by n keeps the error part from growing with the number of cases, and the 2 cancels
        when you differentiate. `alpha` has the same role as λ, but on another scale. `Ridge` leaves
        the sum of squared errors undivided.

  - id: lambda-alpha-convert
    objective: lambda-alpha
    type: formula
    name: {de: alpha von Lasso aus λ, en: alpha of Lasso from λ}
    tags: [compute, extra]
    minutes: 1.5
    prompt:
      de: |
        Im Lehrbuch minimiert Lasso $\mathrm{SSE} + \lambda \sum_j |b_j|$, in scikit-learn dagegen

        $$\frac{\mathrm{SSE}}{2n} + \alpha \sum_j |b_j|$$

        mit der Fehlerquadratsumme SSE, $n$ Fällen und $k$ Steigungen $b_j$. Welches $\alpha$
        liefert dieselben Koeffizienten wie ein gegebenes $\lambda$?
      en: |
        In the textbook, Lasso minimises $\mathrm{SSE} + \lambda \sum_j |b_j|$. In scikit-learn it
        minimises

        $$\frac{\mathrm{SSE}}{2n} + \alpha \sum_j |b_j|$$

        with $n$ cases and $k$ slopes $b_j$. Which $\alpha$ gives the same coefficients as a given
        $\lambda$?
    symbols: {lambda: positive, n: positive, k: positive, SSE: positive}
    answer: lambda/(2*n)
    mistakes:
      - id: same-value
        answer: lambda
        feedback:
          de: >-
            Die Rolle ist dieselbe, und bei `Ridge` auch der Wert. Hier ist die Fehlerquadratsumme
            aber skaliert.
          en: The role is the same, and for `Ridge` so is the value. But here the SSE is scaled.
      - id: wrong-way
        answer: 2*n*lambda
        feedback:
          de: >-
            Umgekehrt. Die Fehlerquadratsumme wird kleiner gemacht, also muss auch die Strafe
            kleiner werden.
          en: It is the other way round. The SSE is scaled down, so the penalty must be too.
    hint:
      de: Das Minimum bleibt am Ort, wenn du die ganze Funktion durch eine positive Zahl teilst.
      en: The minimum stays where it is if you divide the whole function by a positive number.
    explanation:
      de: >-
        Teile die Lehrbuchform durch 2n: Aus SSE wird SSE/(2n), aus λ wird λ/(2n). Bei 100 Fällen
        entspricht `Lasso(alpha=1)` also λ = 200. Das Modul setzt `alpha` mit λ gleich; als Zahl
        stimmt das nur für `Ridge`. In der Prüfung genügt «`alpha` entspricht λ».
      en: >-
        Divide the textbook form by 2n: SSE becomes SSE/(2n), and λ becomes λ/(2n). With 100 cases,
        `Lasso(alpha=1)` therefore means λ = 200. The module equates `alpha` with λ; as a number,
        that holds only for `Ridge`. In the exam, "`alpha` corresponds to λ" is enough.

  - id: lambda-alpha-two-fits
    objective: lambda-alpha
    type: choice
    tags: [code]
    minutes: 1
    given:
      alphas: shuffle([pick([0.01, 0.1, 1]), pick([10, 50, 100])])
      y: 10 + pick([-2, 2, 3]) * range(1, 4) + integers(0, 1, size=4)
      code: |
        ```python
        from sklearn.linear_model import Ridge

        X, y = [[1], [2], [3], [4]], {{ y }}
        p = Ridge(alpha={{ alphas[0] }}).fit(X, y)
        q = Ridge(alpha={{ alphas[1] }}).fit(X, y)
        print(abs(p.coef_[0]) > abs(q.coef_[0]),
              p.score(X, y) > q.score(X, y))
        ```
    prompt:
      de: |
        `coef_` enthält die Steigung, und `score` liefert R². Was gibt der Code aus?

        {{ code }}
      en: |
        `coef_` holds the slope, and `score` gives R². What does the code print?

        {{ code }}
    multiple: false
    shuffle: false
    choices:
      - text: '`True True`'
        correct: alphas[0] < alphas[1]
        feedback: &stronger
          de: Das grössere `alpha` straft stärker und gibt die flachere Gerade.
          en: The larger `alpha` penalises more and gives the flatter line.
      - text: '`True False`'
        feedback: &together
          de: Das weniger geschrumpfte Modell passt auf den Trainingsdaten auch besser.
          en: The model that is shrunk less also fits the training data better.
      - text: '`False True`'
        feedback: *together
      - text: '`False False`'
        correct: alphas[0] > alphas[1]
        feedback: *stronger
    explanation:
      de: >
        `alpha` spielt die Rolle von λ. Mit `alpha={{ max(alphas) }}` schrumpft
        `{{ 'p' if alphas[0] > alphas[1] else 'q' }}` stärker: Seine Steigung ist im Betrag kleiner
        und liegt weiter von der Kleinste-Quadrate-Lösung entfernt. Deshalb ist auch sein R² auf den
        Trainingsdaten tiefer.
      en: >
        `alpha` plays the role of λ. With `alpha={{ max(alphas) }}`,
        `{{ 'p' if alphas[0] > alphas[1] else 'q' }}` shrinks more: its slope is smaller in size and
        further from the least-squares solution. So its R² on the training data is lower too.

  - id: lambda-alpha-objective-value
    objective: lambda-alpha
    type: number
    tags: [compute, extra]
    use: model
    given:
      alpha: pick([0.2, 0.4, 2])
    require:
      - total % (2 * n) == 0
    prompt:
      de: >-
        `Lasso` in scikit-learn minimiert SSE/(2n) + α·Σ|b|. Welchen Wert hat das bei
        `Lasso(alpha={{ alpha }})` für den Kandidaten {{ equation }}, der auf {{ n }} Fällen die
        Fehlerquadratsumme SSE = {{ total }} hat?
      en: >
        scikit-learn's `Lasso` minimises SSE/(2n) + α·Σ|b|. With `Lasso(alpha={{ alpha }})`, what is
        its value for the candidate {{ equation }}, which has SSE = {{ total }} on {{ n }} cases?
    answer: lasso_loss(total / (2 * n), b, alpha, a=a)
    decimals: 1
    mistakes:
      - id: unscaled
        answer: total + alpha * sum(abs(b))
        feedback:
          de: Das ist die Lehrbuchform. Hier wird die Fehlerquadratsumme zuerst durch 2n geteilt.
          en: That is the textbook form. Here the SSE is first divided by 2n.
      - id: no-half
        answer: total / n + alpha * sum(abs(b))
        feedback:
          de: Du hast durch n geteilt statt durch 2n.
          en: You divided by n instead of 2n.
    hint:
      de: Geteilt wird nur die Fehlerquadratsumme. Überlege, welche Koeffizienten bestraft werden.
      en: Only the SSE is divided. Think about which coefficients are penalised.
    explanation:
      de: >-
        Teile die Fehlerquadratsumme durch 2n und addiere α mal die Beträge der Steigungen:
        {{ total }}/{{ 2 * n }} + {{ alpha }}·({{ terms('#1', abs(b)) }}) = {{ answer }}. Wegen
        dieser Division straft `alpha` so stark wie λ = 2n·α = {{ 2 * n * alpha }} in der
        Lehrbuchform.
      en: >-
        Divide the SSE by 2n, and add α times the slopes' absolute values: {{ total }}/{{ 2 * n }} +
        {{ alpha }}·({{ terms('#1', abs(b)) }}) = {{ answer }}. Because of this division, `alpha`
        penalises as much as λ = 2n·α = {{ 2 * n * alpha }} does in the textbook form.

  - id: penalty-limits-preparation
    objective: penalty-limits
    type: choice
    tags: [concept]
    minutes: 1
    prompt:
      de: >-
        Deine Features sind Einkommen in Franken, Alter in Jahren und Kinderzahl. Du willst ein
        Modell mit Strafterm anpassen. Was trifft zu?
      en: >-
        Your features are income in francs, age in years and number of children. You want to fit a
        penalised model. What is true?
    show: 4
    choices:
      - text:
          de: Vor Ridge solltest du die Features standardisieren
          en: Before Ridge, you should standardise the features
        correct: true
        feedback:
          de: Dann trifft die Strafe alle gleich. Für Lasso gilt dasselbe.
          en: The penalty then treats them all alike. The same goes for Lasso.
      - text:
          de: Unskaliert wird die Steigung des Einkommens kaum bestraft
          en: Unscaled, the slope of income is hardly penalised
        correct: true
        feedback:
          de: Pro Franken ist sie eine winzige Zahl.
          en: Per franc, it is a tiny number.
      - text:
          de: Mit dem Alter in Monaten können sich die Vorhersagen ändern
          en: With age in months, the predictions can change
        correct: true
        feedback:
          de: Die Steigung wird zwölfmal kleiner und damit billiger.
          en: The slope gets twelve times smaller, and so cheaper.
      - text:
          de: Ein einziges λ gilt für alle drei Steigungen
          en: A single λ applies to all three slopes
        correct: true
        feedback:
          de: Es gewichtet den Strafterm als Ganzes.
          en: It weights the penalty as a whole.
      - text:
          de: Es genügt, von jedem Feature den Mittelwert abzuziehen
          en: It is enough to subtract the mean from each feature
        feedback:
          de: Das verschiebt nur die Konstante. Steigungen und Strafe bleiben gleich.
          en: That only shifts the intercept. The slopes and the penalty stay the same.
      - text:
          de: Die AV zu standardisieren, gleicht die Einheiten der Features aus
          en: Standardising the DV evens out the features' units
        feedback:
          de: Das trifft alle Steigungen gleich. Die Features bleiben ungleich skaliert.
          en: That affects all slopes alike. The features stay on unequal scales.
      - text:
          de: Standardisieren beseitigt die Korrelation von Alter und Einkommen
          en: Standardising removes the correlation of age and income
        feedback:
          de: Eine Korrelation hängt nicht von den Einheiten ab.
          en: A correlation does not depend on the units.
      - text:
          de: Nach dem Standardisieren ist jedes λ gleich gut
          en: After standardising, any λ is as good as another
        feedback:
          de: λ bestimmt weiterhin die Stärke der Strafe und muss gewählt werden.
          en: λ still sets the strength of the penalty, and has to be chosen.
    explanation:
      de: >-
        Die Strafe sieht nur die Zahl b, und die hängt von der Einheit ab: Die Steigung pro Franken
        ist winzig und fast gratis, die pro Kind ist teuer. Das Modul nennt das Skalieren nur bei
        Ridge. Lasso braucht es genauso. In der Prüfung: Nenne es bei Ridge auf jeden Fall, und
        ergänze «gilt auch für Lasso».
      en: >-
        The penalty sees only the number b, which depends on the unit: the slope per franc is tiny
        and almost free, while the slope per child is dear. The module mentions scaling for Ridge
        alone. Lasso needs it just as much. In the exam, be sure to name it for Ridge, and add "this
        holds for Lasso too".

  - id: penalty-limits-change-of-unit
    objective: penalty-limits
    tags: [compute]
    minutes: 2.5
    given:
      b: pick([0.2, 0.3, 0.4, 0.5, 0.6])
      change: pick([['mm', 'cm', 10], ['dl', 'l', 10], ['cm', 'm', 100]])
      factor: change[2]
    prompt:
      de: >
        Ein Feature in {{ change[0] }} hat die Steigung b = {{ b }}. Du misst es neu in
        {{ change[1] }} (1 {{ change[1] }} = {{ factor }} {{ change[0] }}); die Vorhersagen sollen
        gleich bleiben.
      en: >
        A feature in {{ change[0] }} has the slope b = {{ b }}. You now measure it in
        {{ change[1] }} (1 {{ change[1] }} = {{ factor }} {{ change[0] }}); the predictions are to
        stay the same.
    parts:
      - id: new
        type: number
        prompt: {de: Neue Steigung, en: New slope}
        answer: b * factor
        mistakes:
          - id: wrong-way
            answer: b / factor
            feedback:
              de: Die x-Werte werden kleiner, also muss die Steigung grösser werden.
              en: The x values get smaller, so the slope has to get larger.
      - id: linear
        type: number
        prompt:
          de: Mit welchem Faktor wird ihre Lasso-Strafe multipliziert?
          en: By what factor is its Lasso penalty multiplied?
        answer: new / b
        mistakes:
          - {id: swap-norm, answer: factor^2}
      - id: square
        type: number
        prompt:
          de: Mit welchem Faktor wird ihre Ridge-Strafe multipliziert?
          en: By what factor is its Ridge penalty multiplied?
        answer: (new / b)^2
        mistakes:
          - {id: swap-norm, answer: factor}
    hint:
      de: Das Produkt b·x muss gleich bleiben. Setze dann beide Steigungen in die Strafterme ein.
      en: The product b·x has to stay the same. Then put both slopes into each penalty.
    explanation:
      de: >
        Die x-Werte werden durch {{ factor }} geteilt, also wird b zu {{ b }}·{{ factor }} =
        {{ new }}. Damit wächst |b| um den Faktor {{ linear }} und b² um {{ square }}. Derselbe
        Effekt wird allein wegen der Einheit härter bestraft. Standardisiere deshalb vor Lasso wie
        vor Ridge.
      en: >
        The x values are divided by {{ factor }}, so b becomes {{ b }}·{{ factor }} = {{ new }}.
        That multiplies |b| by {{ linear }} and b² by {{ square }}. The same effect is penalised
        harder purely because of its unit. So standardise before Lasso and Ridge alike.

  - id: penalty-limits-prediction
    objective: penalty-limits
    type: number
    tags: [compute]
    given:
      method: pick(['Lasso', 'Ridge'])
      lam: integers(2, 5)
      a: integers(10, 40)
      b: [integers(2, 6), '-integers(2, 4)']
      x: [integers(2, 3), 'pick([-2, -1, 2])']
      penalty: lam * sum(abs(b) if method == 'Lasso' else b^2)
    prompt:
      de: >
        {{ method }} mit λ = {{ lam }} liefert die Konstante {{ a }} und die Steigungen
        b₁ = {{ b[0] }} und b₂ = {{ b[1] }}. Ein neuer Fall hat die bereits standardisierten Werte
        x₁ = {{ x[0] }} und x₂ = {{ x[1] }}. Berechne die Vorhersage ŷ.
      en: >
        {{ method }} with λ = {{ lam }} gives the intercept {{ a }} and the slopes
        b₁ = {{ b[0] }} and b₂ = {{ b[1] }}. A new case has the values x₁ = {{ x[0] }} and
        x₂ = {{ x[1] }}, already standardised. Compute the prediction ŷ.
    answer: predict(a, b, x)
    decimals: 0
    mistakes:
      - id: penalty-in-prediction
        answer: a + sum(b * x) + penalty
        feedback:
          de: Der Strafterm gehört zur Kostenfunktion und nicht zur Vorhersage.
          en: The penalty is part of the loss, not of the prediction.
    hint:
      de: Wann wird λ gebraucht, beim Anpassen oder beim Vorhersagen?
      en: When is λ needed, in fitting or in predicting?
    explanation:
      de: >-
        λ wirkt nur bei der Suche nach den Koeffizienten. Das fertige Modell ist eine gewöhnliche
        lineare Gleichung: ŷ = {{ a }} + {{ terms('#1·#2', b, x) }} = {{ answer }}.
      en: >-
        λ acts only in the search for the coefficients. The finished model is an ordinary linear
        equation: ŷ = {{ a }} + {{ terms('#1·#2', b, x) }} = {{ answer }}.

  - id: penalty-limits-curved-data
    objective: penalty-limits
    type: choice
    tags: [plot]
    minutes: 1
    given:
      data: scatter_data('parabola')
    prompt:
      de: Ridge mit dem Feature x sagt diese Daten schlecht voraus. Was trifft zu? {{ data }}
      en: Ridge with the feature x predicts these data poorly. What is true? {{ data }}
    show: 4
    choices:
      - text:
          de: Mit x² als weiterem Feature kann Ridge viel besser passen
          en: With x² as a further feature, Ridge can fit much better
        correct: true
        feedback:
          de: Dann kann die Vorhersage dem Bogen folgen.
          en: The prediction can then follow the bend.
      - text:
          de: Auch die Kleinste-Quadrate-Gerade verfehlt diese Daten
          en: The least-squares line misses these data too
        correct: true
        feedback:
          de: Es liegt an der Form des Modells, nicht an der Strafe.
          en: The fault lies in the model's shape, not in the penalty.
      - text: {de: Das Modell zeigt Underfitting, en: The model underfits}
        correct: true
        feedback:
          de: Es ist schon für die Trainingsdaten zu einfach.
          en: It is too simple even for the training data.
      - text: {de: Die Residuen bilden einen Bogen, en: The residuals form a bend}
        correct: true
        feedback:
          de: Was die Gerade nicht erfasst, bleibt in den Residuen.
          en: What the line does not capture stays in the residuals.
      - text: {de: Ein viel grösseres λ löst das Problem, en: A much larger λ solves the problem}
        feedback:
          de: Das drückt die Steigung gegen 0, krümmt die Gerade aber nicht.
          en: That pushes the slope towards 0 but does not bend the line.
      - text:
          de: Mit standardisiertem x passt das Modell gut
          en: With x standardised, the model fits well
        feedback:
          de: Das verschiebt und streckt die x-Achse. Der Bogen bleibt.
          en: That shifts and stretches the x axis. The bend remains.
      - text:
          de: Zwischen x und y besteht kein Zusammenhang
          en: There is no relationship between x and y
        feedback:
          de: Er ist sogar eng, bloss nicht linear.
          en: It is in fact close, just not linear.
      - text:
          de: Mit mehr Fällen derselben Art passt die Gerade gut
          en: With more cases of the same kind, the line fits well
        feedback:
          de: Mehr Fälle zeigen den Bogen nur deutlicher.
          en: More cases just show the bend more clearly.
    explanation:
      de: >-
        Für jedes λ bleibt das Modell die Gerade ŷ = a + bx. Das Modul sagt, Lasso und Ridge
        erfassten auch etwas Nichtlinearität. Das gelingt aber nur mit zusätzlichen Features wie x².
        In der Prüfung: «Beide sind lineare Modelle und stossen bei nichtlinearen Zusammenhängen an
        Grenzen.»
      en: >-
        For every λ, the model is still the line ŷ = a + bx. The module says that Lasso and Ridge
        capture some nonlinearity. But they do so only with added features such as x². In the exam,
        write: "Both are linear models, and reach their limits with nonlinear relationships."

  - id: penalty-uses-fields
    objective: penalty-uses
    type: card
    tags: [concept]
    minutes: 0.5
    prompt:
      de: Wann greifst du zu Lasso, wann zu Ridge? Nenne typische Anwendungen.
      en: When do you reach for Lasso, and when for Ridge? Name typical applications.
    answer:
      de: |
        - **Lasso**, wenn von vielen Features wenige zählen: Gene auswählen, Treiber von
          Aktienkursen finden, Kreditrisiko einschätzen
        - **Ridge**, wenn viele korrelierte Features alle etwas beitragen: Immobilienpreise,
          Finanzkennzahlen, Werbekanäle, medizinische Messwerte

        Entscheidend sind die Daten und das Ziel, nicht die Branche.
      en: |
        - **Lasso** when few of many features matter: selecting genes, finding what drives share
          prices, assessing credit risk
        - **Ridge** when many correlated features all contribute: property prices, financial ratios,
          advertising channels, medical measurements

        What decides is the data and the aim, not the industry.

  - id: penalty-uses-genes
    objective: penalty-uses
    type: choice
    tags: [concept]
    minutes: 1
    prompt:
      de: >
        Für 200 Personen ist die Aktivität von 20 000 Genen gemessen. Ein günstiger Test soll mit
        wenigen Genen den Blutzucker vorhersagen. Was trifft zu?
      en: >
        The activity of 20,000 genes has been measured for 200 people. The aim is a cheap test that
        predicts blood sugar from just a few genes. What is true?
    show: 4
    choices:
      - text:
          de: Lasso mit ausreichend grossem λ passt zum Ziel
          en: Lasso with a large enough λ suits the aim
        correct: true
        feedback:
          de: Es setzt die meisten Koeffizienten auf 0.
          en: It sets most of the coefficients to 0.
      - text:
          de: Ohne Strafterm droht starkes Overfitting
          en: With no penalty, severe overfitting is likely
        correct: true
        feedback:
          de: Mit mehr Features als Fällen passen unendlich viele Lösungen perfekt.
          en: With more features than cases, infinitely many solutions fit perfectly.
      - text:
          de: Gene mit dem Koeffizienten 0 muss der Test nicht messen
          en: The test need not measure genes whose coefficient is 0
        correct: true
        feedback:
          de: Sie tragen nichts zur Vorhersage bei.
          en: They add nothing to the prediction.
      - text:
          de: Ein gestrichenes Gen kann trotzdem mit dem Blutzucker zusammenhängen
          en: A dropped gene may still be related to blood sugar
        correct: true
        feedback:
          de: Vielleicht ist ein ähnliches Gen an seiner Stelle geblieben.
          en: A similar gene may have stayed in its place.
      - text:
          de: Ridge mit ausreichend grossem λ wählt wenige Gene aus
          en: Ridge with a large enough λ selects a few genes
        feedback:
          de: Die Koeffizienten würden klein, doch der Test müsste weiterhin alle Gene messen.
          en: The coefficients would be small, but the test would still have to measure every gene.
      - text:
          de: Je kleiner λ, desto weniger Gene bleiben im Modell
          en: The smaller λ is, the fewer genes stay in the model
        feedback:
          de: 'Umgekehrt: Eine schwache Strafe lässt mehr Gene übrig.'
          en: 'It is the other way round: a weak penalty leaves more genes.'
      - text:
          de: Die ausgewählten Gene sind damit als Ursachen belegt
          en: The selected genes are thereby shown to be causes
        feedback:
          de: Ausgewählt wird für die Vorhersage. Über Ursachen sagt das nichts.
          en: The selection is for prediction. It says nothing about causes.
      - text:
          de: Ein perfektes R² im Training würde einen guten Test belegen
          en: A perfect R² in training would show that the test is good
        feedback:
          de: Das erreichen mit 20 000 Spalten auch reine Zufallszahlen.
          en: With 20,000 columns, pure random numbers achieve that too.
    explanation:
      de: >
        Gesucht ist eine Auswahl aus sehr vielen Features. Lasso setzt die meisten Koeffizienten
        auf 0, und nur die übrigen Gene müssen gemessen werden.
      en: >
        The task is to select from a great many features. Lasso sets most coefficients to 0, and
        only the remaining genes need to be measured.

  - id: penalty-uses-advertising
    objective: penalty-uses
    type: choice
    tags: [concept]
    minutes: 1
    prompt:
      de: >-
        Eine Firma ändert die Budgets ihrer 12 Werbekanäle meist gemeinsam. Alle wirken auf den
        Umsatz und sollen im Modell bleiben, doch die Koeffizienten springen von Jahr zu Jahr. Was
        trifft zu?
      en: >-
        A firm usually changes the budgets of its 12 advertising channels together. All of them
        affect sales and should stay in the model, but the coefficients jump from year to year. What
        is true?
    show: 4
    choices:
      - text: {de: Ridge passt zu diesem Ziel, en: Ridge suits this aim}
        correct: true
        feedback:
          de: Es stabilisiert die Koeffizienten und behält alle Kanäle.
          en: It steadies the coefficients and keeps all the channels.
      - text: {de: Multikollinearität erklärt die Sprünge, en: Multicollinearity explains the jumps}
        correct: true
        feedback:
          de: Gemeinsam geänderte Budgets korrelieren stark.
          en: Budgets that move together are highly correlated.
      - text:
          de: Lasso könnte jedes Jahr andere Kanäle streichen
          en: Lasso might drop different channels each year
        correct: true
        feedback:
          de: Zwischen ähnlichen Features entscheiden kleine Zufälle.
          en: Small accidents decide between similar features.
      - text:
          de: Die Budgets unabhängig voneinander zu ändern, gäbe bessere Daten
          en: Changing the budgets independently would give better data
        correct: true
        feedback:
          de: Dann liessen sich die einzelnen Effekte trennen.
          en: The separate effects could then be told apart.
      - text:
          de: Zwölf einfache Regressionen zeigen den eigenen Effekt jedes Kanals
          en: Twelve simple regressions show each channel's own effect
        feedback:
          de: Jede schriebe ihrem Kanal auch die Wirkung aller anderen zu.
          en: Each would credit its channel with the effect of all the others too.
      - text:
          de: Standardisieren allein beendet die Sprünge
          en: Standardising alone puts an end to the jumps
        feedback:
          de: Standardisieren ändert die Korrelationen nicht. Die Schätzung bleibt instabil.
          en: Standardising does not change the correlations. The estimates stay unstable.
      - text:
          de: Ein negativer Koeffizient belegt hier, dass der Kanal schadet
          en: Here, a negative coefficient shows that the channel does harm
        feedback:
          de: Bei so instabilen Schätzungen kann selbst das Vorzeichen Zufall sein.
          en: With estimates this unstable, even the sign can be chance.
      - text:
          de: Die Sprünge zeigen, dass Werbung und Umsatz nicht zusammenhängen
          en: The jumps show that advertising and sales are unrelated
        feedback:
          de: Der gemeinsame Effekt kann gross sein. Unklar ist seine Aufteilung.
          en: The joint effect may be large. What is unclear is how it divides up.
    explanation:
      de: >
        Gemeinsam geänderte Budgets bedeuten Multikollinearität. Ridge verteilt das Gewicht auf die
        korrelierten Kanäle, stabilisiert so die Koeffizienten und behält alle im Modell.
      en: >
        Budgets that move together mean multicollinearity. Ridge spreads the weight over the
        correlated channels, which steadies the coefficients and keeps them all in the model.

  - id: penalty-uses-cases
    objective: penalty-uses
    type: match
    tags: [concept]
    minutes: 1.25
    prompt:
      de: Welches Verfahren passt besser zum Ziel?
      en: Which method suits each aim better?
    pairs:
      - left:
          de: Kreditrisiko mit wenigen von 300 Angaben schätzen
          en: Estimate credit risk from a few of 300 details
        right: Lasso
      - left:
          de: Unter 500 Indikatoren die Treiber eines Aktienkurses finden
          en: Find the drivers of a share price among 500 indicators
        right: Lasso
      - left:
          de: Hauspreise aus 30 verwandten Grössenangaben stabil schätzen
          en: Get stable house prices from 30 related measures of size
        right: Ridge
      - left:
          de: 40 korrelierte Laborwerte alle in eine Prognose einbeziehen
          en: Use all of 40 correlated lab values in a prognosis
        right: Ridge
    explanation:
      de: >
        Frage dich, ob Features wegfallen sollen. Wenn wenige aus vielen gesucht sind, passt Lasso.
        Wenn viele korrelierte Features gemeinsam und stabil beitragen sollen, passt Ridge.
      en: >
        Ask yourself whether features should drop out. If you want a few out of many, Lasso suits.
        If many correlated features should contribute together and stably, Ridge suits.
