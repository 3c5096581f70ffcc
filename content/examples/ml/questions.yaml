topic: ml
title: {de: Maschinelles Lernen, en: Machine learning}
objectives:
  classification: {de: Klassifikation, en: Classification}
  regression: {de: Regression, en: Regression}
  tests: {de: Gruppen vergleichen, en: Comparing groups}
  unsupervised: {de: Cluster und Hauptkomponenten, en: Clusters and principal components}
data:
  bikes: bikes.csv  # 120 simulated days of a bicycle hire

questions:
  # A picture. Its description stands in for it where it cannot be seen.
  - id: tree-leaf
    objective: classification
    type: choice
    given:
      u: integers(2, 9)
      v: integers(1, 10)
    prompt:
      de: |
        ![Ein Baum. Bei u ≤ 5 führt v ≤ 3 zu A, sonst zu B. Bei u > 5 führt v ≤ 7 zu C, sonst zu D.](tree.svg)

        In welchem Blatt landet ein Fall mit u = {{ u }} und v = {{ v }}?
      en: |
        ![A tree. If u ≤ 5, v ≤ 3 leads to A, else B. If u > 5, v ≤ 7 leads to C, else D.](tree.svg)

        In which leaf does a case with u = {{ u }} and v = {{ v }} end up?
    multiple: false
    shuffle: false
    choices:
      - {text: {de: Blatt A, en: Leaf A}, correct: u <= 5 and v <= 3}
      - {text: {de: Blatt B, en: Leaf B}, correct: u <= 5 and v > 3}
      - {text: {de: Blatt C, en: Leaf C}, correct: u > 5 and v <= 7}
      - {text: {de: Blatt D, en: Leaf D}, correct: u > 5 and v > 7}
    explanation:
      de: Beginne oben mit u. Ein Wert genau auf der Schwelle geht nach links.
      en: Start at the top with u. A value right on the threshold goes left.

  # Impurity. The second part also accepts what follows from the student's first.
  - id: gini-gain
    objective: classification
    given:
      left: "[integers(6, 9), integers(1, 2)]"
      right: "[integers(1, 3), integers(5, 9)]"
      split: split_impurity([left, right])
    prompt:
      de: >-
        Ein Knoten wird in zwei Kinder geteilt.
        {{ row_table(['Kind', 'Spam', 'Kein Spam'], [concat('links', left), concat('rechts', right)]) }}
      en: >-
        A node is split into two children.
        {{ row_table(['Child', 'Spam', 'Not spam'], [concat('left', left), concat('right', right)]) }}
    parts:
      - id: before
        type: number
        prompt: {de: Berechne die Gini-Unreinheit vor der Teilung., en: Compute the Gini impurity before the split.}
        answer: impurity(left + right)
        decimals: 3
      - id: gain
        type: number
        prompt: {de: 'Um wie viel senkt die Teilung sie?', en: 'By how much does the split lower it?'}
        answer: before - split.weighted
        decimals: 3
    explanation:
      de: >-
        Die Kinder haben die Unreinheiten {{ fixed(split.children, 3) }}. Nach ihrer Grösse gewichtet
        ergibt das {{ fixed(split.weighted, 3) }}, gegenüber {{ fixed(before, 3) }} vorher.
      en: >-
        The children have the impurities {{ fixed(split.children, 3) }}. Weighted by their sizes that
        makes {{ fixed(split.weighted, 3) }}, against {{ fixed(before, 3) }} before.

  # Shares add up to 1, so Σ p(1 − p) is right too.
  - id: gini-formula
    objective: classification
    type: formula
    prompt:
      de: Ein Knoten hat die Klassenanteile $p_1, \dots, p_K$. Schreibe seine Gini-Unreinheit.
      en: A node has the class shares $p_1, \dots, p_K$. Write its Gini impurity.
    symbols: {p: shares(K)}
    answer: 1 - sum(p_k^2)
    explanation:
      de: Sie ist die Wahrscheinlichkeit, mit Zurücklegen zwei verschiedene Klassen zu ziehen.
      en: It is the probability of drawing two different classes, with replacement.
    samples:
      - {answer: sum(p_k (1 - p_k)), verdict: correct}

  # Labels of 0 and 1, probabilities, and a product.
  - id: likelihood
    objective: classification
    type: formula
    prompt:
      de: >-
        $n$ unabhängige Fälle haben die Labels $y_i \in \{0, 1\}$. Ein Modell gibt $y_i = 1$ die
        Wahrscheinlichkeit $p_i$. Schreibe die Likelihood der Labels.
      en: >-
        $n$ independent cases have the labels $y_i \in \{0, 1\}$. A model gives $y_i = 1$ the
        probability $p_i$. Write the likelihood of the labels.
    symbols: {y: binary(n), p: probabilities(n)}
    answer: prod(p_i^y_i (1 - p_i)^(1 - y_i))
    explanation:
      de: Ein Fall trägt den Faktor $p_i$ bei, wenn sein Label 1 ist, und sonst $1 - p_i$.
      en: A case adds the factor $p_i$ if its label is 1, and else $1 - p_i$.
    samples:
      - {answer: prod(y_i p_i + (1 - y_i)(1 - p_i)), verdict: correct}

  # k-NN, and a scatter plot by group. `require` rules out ties.
  - id: nearest-neighbours
    objective: classification
    given:
      x: sample(range(0, 9), 6)
      y: integers(0, 9, size=6)
      labels: "['A', 'A', 'A', 'B', 'B', 'B']"
      new: integers(3, 6, size=2)
      d: distances(zip(x, y), new)
    require:
      - distinct(round(d, 2)) and min(d) > 0
    prompt:
      de: >-
        Ein neuer Punkt liegt bei {{ new }}. {{ wide_table(['x', 'y', 'Klasse'], x, y, labels) }}
        {{ scatter_plot(concat(x, new[0]), concat(y, new[1]), groups=concat(labels, 'neu')) }}
      en: >-
        A new point lies at {{ new }}. {{ wide_table(['x', 'y', 'Class'], x, y, labels) }}
        {{ scatter_plot(concat(x, new[0]), concat(y, new[1]), groups=concat(labels, 'new')) }}
    parts:
      - id: apart
        type: number
        prompt: {de: Berechne seinen euklidischen Abstand zu jedem Punkt., en: Compute its Euclidean distance to each point.}
        answer: d
        points: 3
      - id: vote
        type: choice
        prompt: {de: 'Welche Klasse sagt 3-NN vorher?', en: 'Which class does 3-NN predict?'}
        multiple: false
        shuffle: false
        choices:
          - each: label in ['A', 'B']
            text: {de: 'Klasse {{ label }}', en: 'Class {{ label }}'}
            correct: label == mode(knn(zip(x, y), labels, new, 3).labels)
    explanation:
      de: Die drei nächsten Punkte haben die Klassen {{ join(knn(zip(x, y), labels, new, 3).labels) }}.
      en: The three nearest points have the classes {{ join(knn(zip(x, y), labels, new, 3).labels) }}.

  # A grid, with credit for each cell.
  - id: threshold-matrix
    objective: classification
    type: number
    given:
      cases: classifier_data(8)
      cut: pick([0.4, 0.5, 0.6])
      cm: confusion_at(cases.actual, cases.scores, cut)
    prompt:
      de: >-
        Ab einem Score von {{ cut }} gilt ein Fall als 1. Fülle die Confusion Matrix aus.
        {{ wide_table(['Score', 'Label'], cases.scores, cases.actual) }}
      en: >-
        A case is called 1 from a score of {{ cut }} on. Fill in the confusion matrix.
        {{ wide_table(['Score', 'Label'], cases.scores, cases.actual) }}
    answer: '[[cm.tn, cm.fp], [cm.fn, cm.tp]]'
    decimals: 0
    rows: [{de: tatsächlich 0, en: actual 0}, {de: tatsächlich 1, en: actual 1}]
    columns: [{de: vorhergesagt 0, en: predicted 0}, {de: vorhergesagt 1, en: predicted 1}]
    explanation:
      de: Die rechte Spalte zählt die {{ cm.fp + cm.tp }} Fälle, die die Schwelle erreichen.
      en: The right column counts the {{ cm.fp + cm.tp }} cases that reach the threshold.

  # The ROC curve.
  - id: roc-area
    objective: classification
    type: number
    given:
      cases: classifier_data(9, positives=4, separation=1)
      area: auc(cases.actual, cases.scores)
    require:
      - 0.5 < area < 1
    prompt:
      de: >-
        Berechne die Fläche unter der ROC-Kurve (AUC).
        {{ wide_table(['Score', 'Label'], cases.scores, cases.actual) }}
        {{ roc_plot(cases.actual, cases.scores) }}
      en: >-
        Compute the area under the ROC curve (AUC).
        {{ wide_table(['Score', 'Label'], cases.scores, cases.actual) }}
        {{ roc_plot(cases.actual, cases.scores) }}
    answer: area
    explanation:
      de: In {{ round(20*area) }} der 4 · 5 Paare aus einer 1 und einer 0 hat die 1 den höheren Score.
      en: In {{ round(20*area) }} of the 4 · 5 pairs of a 1 and a 0, the 1 has the higher score.

  # Logistic regression. The keys use the coefficients as the student sees them.
  - id: logistic-output
    objective: regression
    given:
      hours: integers(0, 20, size=60)
      passed: where(uniform(0, 1, step=0.01, size=60) < sigmoid(0.3*hours - 3), 1, 0)
      fit: logistic_regression(hours, passed)
      a: round(fit.a, 2)
      b: round(fit.b[0], 2)
      h: integers(6, 14)
    prompt:
      de: >-
        Eine logistische Regression erklärt bei 60 Personen das Bestehen aus den Lernstunden $h$. Die
        Log-Odds sind ${{ a }} {{ signed(b) }}h$.
      en: >-
        For 60 people, a logistic regression explains passing by the hours of study $h$. The log odds
        are ${{ a }} {{ signed(b) }}h$.
    parts:
      - id: chance
        type: number
        prompt:
          de: Mit welcher Wahrscheinlichkeit besteht man nach {{ h }} Stunden?
          en: What is the probability of passing after {{ h }} hours?
        answer: sigmoid(a + b*h)
      - id: factor
        type: number
        prompt:
          de: Mit welchem Faktor wachsen die Odds pro Stunde?
          en: By what factor do the odds grow with each hour?
        answer: exp(b)
    explanation: |
      $$p = \frac{1}{1 + e^{{{ -(a + b*h) }}}} \approx {{ fixed(chance) }}, \qquad e^{{{ b }}} \approx {{ fixed(factor) }}$$

  # Rows from the CSV file, attached for the student to analyse.
  - id: bikes-fit
    objective: regression
    tags: [computer]
    type: number
    given:
      days: sample(bikes, 40)
      fit: regression(days, y='rentals', x=['temperature', 'wind'])
    prompt:
      de: >-
        Erkläre `rentals` mit einer linearen Regression aus `temperature` und `wind`. Die Daten beginnen
        so: {{ days[0:3] }} {{ attach(days, 'bikes') }}
      en: >-
        Fit a linear regression of `rentals` on `temperature` and `wind`. The data start like this:
        {{ days[0:3] }} {{ attach(days, 'bikes') }}
    answer: concat(fit.a, fit.b)
    columns: [{de: Konstante, en: Constant}, temperature, wind]
    explanation: '{{ fit }}'

  # The same table as a DataFrame. Its Python runs only with `--trust`, or a yes to `examfit add`.
  - id: bikes-code
    objective: regression
    tags: [computer]
    type: code
    given:
      days: sample(bikes, 60)
    prompt:
      de: >-
        Passe `Ridge(alpha=50)` an `days` an, mit den unskalierten Merkmalen `temperature` und `wind`
        und dem Ziel `rentals`. Lege den MAE auf diesen Daten in `error` ab.
      en: >-
        Fit `Ridge(alpha=50)` to `days`, with the unscaled features `temperature` and `wind` and the
        target `rentals`. Put the MAE on these data in `error`.
    compare: [error]
    answer: |
      from sklearn.linear_model import Ridge
      from sklearn.metrics import mean_absolute_error
      X, y = days[["temperature", "wind"]], days["rentals"]
      error = mean_absolute_error(y, Ridge(alpha=50).fit(X, y).predict(X))

  # Matrices as values.
  - id: least-squares-by-hand
    objective: regression
    given:
      x: sort(sample(range(0, 5), 3))
      X: matrix(zip(repeat(1, 3), x))
      y: integers(1, 9, size=3)
      G: matmul(transpose(X), X)
    prompt:
      de: Gegeben sind $$X = {{ X }}, \quad y = {{ matrix(y) }}$$
      en: You are given $$X = {{ X }}, \quad y = {{ matrix(y) }}$$
    parts:
      - id: gram
        type: number
        prompt: {de: Berechne $X^\top X$., en: Compute $X^\top X$.}
        answer: G
        decimals: 0
      - id: coefficients
        type: number
        prompt: {de: Berechne die OLS-Koeffizienten., en: Compute the least-squares coefficients.}
        answer: matmul(inverse(G), transpose(X), y)
        columns: [$b_0$, $b_1$]
    explanation: |
      $$b = (X^\top X)^{-1} X^\top y = \frac{1}{{{ det(G) }}} {{ matrix(round(det(G)*inverse(G))) }} {{ matrix(matmul(transpose(X), y)) }}$$

  # Matrices as symbols.
  - id: ridge-estimator
    objective: regression
    type: derivation
    prompt:
      de: Der Gradient des Ridge-Verlusts wird null gesetzt. $X$ hat $n$ Zeilen und $p$ Spalten. Löse nach $b$ auf.
      en: The gradient of the Ridge loss is set to zero. $X$ has $n$ rows and $p$ columns. Solve for $b$.
    symbols: {X: 'matrix(n,p)', y: vector(n), b: vector(p), lambda: positive}
    solve_for: b
    start: -2 X^T (y - X b) + 2 lambda b = 0
    steps:
      - X^T X b + lambda b = X^T y
      - (X^T X + lambda I) b = X^T y
    answer: b = (X^T X + lambda I)^-1 X^T y
    explanation:
      de: Beim Ausklammern von $b$ wird aus $\lambda$ die Matrix $\lambda I$.
      en: When $b$ is factored out, $\lambda$ becomes the matrix $\lambda I$.

  # ANOVA.
  - id: anova-by-hand
    objective: tests
    given:
      groups: "[integers(60, 70, size=5) + shift for shift in integers(0, 6, size=3)]"
      test: anova(groups)
      between: round(test.between.ss, 1)
      inside: round(test.within.ss, 1)
    require:
      - abs(test.p - 0.05) > 0.01 and test.f > 0.3
    prompt:
      de: >-
        Drei Modelle werden je fünfmal unabhängig bewertet. Die Quadratsumme zwischen den Gruppen ist
        {{ between }}, die innerhalb {{ inside }}. {{ box_plot(['A', 'B', 'C'], groups, x_label='Score') }}
      en: >-
        Three models are each scored five times, independently. The sum of squares between the groups
        is {{ between }}, and within them {{ inside }}. {{ box_plot(['A', 'B', 'C'], groups, x_label='Score') }}
    parts:
      - id: f
        type: number
        prompt: {de: Berechne die F-Statistik., en: Compute the F statistic.}
        answer: (between/2)/(inside/12)
      - id: verdict
        type: choice
        prompt:
          de: Der kritische Wert bei 5 % ist 3,89. Unterscheiden sich die Mittelwerte signifikant?
          en: The critical value at 5% is 3.89. Do the means differ significantly?
        multiple: false
        shuffle: false
        choices:
          - {text: {de: ja, en: 'yes'}, correct: f > 3.89}
          - {text: {de: nein, en: 'no'}, correct: f <= 3.89}
    explanation: '{{ test }}'

  # A t test, which shows as its table.
  - id: paired-scores
    objective: tests
    type: choice
    given:
      old: integers(60, 85, size=8)
      new: old + integers(-3, 4, size=8) + pick([-3, 0, 3])
      test: t_test(new, old, paired=true)
    require:
      - sd(new - old) > 1 and abs(test.p - 0.05) > 0.01
    prompt:
      de: >-
        Ein gepaarter t-Test vergleicht die Accuracy zweier Modelle (neu − alt) auf acht Datensätzen.
        {{ test }} Was zeigt er auf dem 5-%-Niveau?
      en: >-
        A paired t test compares the accuracy of two models (new − old) on eight data sets.
        {{ test }} What does it show at the 5% level?
    multiple: false
    shuffle: false
    choices:
      - text: {de: Das neue Modell ist besser, en: The new model is better}
        correct: test.p < 0.05 and test.t > 0
      - text: {de: Das alte Modell ist besser, en: The old model is better}
        correct: test.p < 0.05 and test.t < 0
      - text: {de: Keinen signifikanten Unterschied, en: No significant difference}
        correct: test.p >= 0.05
    explanation:
      de: Erst bei p < 0,05 zählt das Vorzeichen der Differenz.
      en: The sign of the difference counts only if p < 0.05.

  # One round of k-means.
  - id: k-means-round
    objective: unsupervised
    type: number
    given:
      x: sample(range(0, 9), 6)
      y: integers(0, 9, size=6)
      start: zip(x, y)[0:2]
    require:
      - all(distances(zip(x, y), start[0]) != distances(zip(x, y), start[1]))
      - 1 < sum(kmeans_step(zip(x, y), start).clusters) < 5
    prompt:
      de: >-
        k-Means startet mit den Punkten 1 und 2 als Zentren. Wo liegen die Zentren nach einer Runde?
        {{ wide_table(['x', 'y'], x, y) }}
      en: >-
        k-means starts with the points 1 and 2 as its centres. Where are the centres after one round?
        {{ wide_table(['x', 'y'], x, y) }}
    answer: kmeans_step(zip(x, y), start).centres
    rows: [{de: Zentrum 1, en: Centre 1}, {de: Zentrum 2, en: Centre 2}]
    columns: [x, y]
    explanation:
      de: >-
        Jeder Punkt geht zum näheren Zentrum, und dieses rückt in den Mittelwert seiner Punkte.
        {{ scatter_plot(x, y, groups=kmeans_step(zip(x, y), start).clusters + 1) }}
      en: >-
        Each point joins the nearer centre, which then moves to the mean of its points.
        {{ scatter_plot(x, y, groups=kmeans_step(zip(x, y), start).clusters + 1) }}

  # Principal components, from eigenvalues and from data.
  - id: principal-components
    objective: unsupervised
    given:
      c: integers(1, 4)
      S: matrix([[c + integers(1, 6), c], [c, c + integers(1, 6)]])
      shared: normal(0, 3, size=30)
      features: [normal(z, 2, size=4) for z in shared]
      components: pca(features)
    require:
      - all(abs(components.cumulative - 0.9) > 0.01)
    prompt: {de: Zwei Hauptkomponentenanalysen., en: Two principal component analyses.}
    parts:
      - id: share
        type: number
        prompt:
          de: >-
            Zwei Merkmale haben die Kovarianzmatrix $$S = {{ S }}$$ Welchen Anteil der Varianz erklärt
            die erste Hauptkomponente?
          en: >-
            Two features have the covariance matrix $$S = {{ S }}$$ What share of the variance does
            the first principal component explain?
        answer: eigenvalues(S)[0]/sum(eigenvalues(S))
        points: 2
        explanation:
          de: Die Varianzen der Hauptkomponenten sind die Eigenwerte {{ fixed(eigenvalues(S)) }}.
          en: The variances of the components are the eigenvalues {{ fixed(eigenvalues(S)) }}.
      - id: needed
        type: number
        prompt:
          de: 'Vier andere Merkmale ergeben: {{ components }} Wie viele Komponenten braucht es für 90 % der Varianz?'
          en: 'Four other features give: {{ components }} How many components does it take for 90% of the variance?'
        answer: sum(components.cumulative < 0.9) + 1
        decimals: 0
