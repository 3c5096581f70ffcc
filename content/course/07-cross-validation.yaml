course: regression
topic: cross-validation
title: {de: Cross Validation, en: Cross-validation}
objectives:
  cv-purpose: {de: Wozu Cross Validation dient, en: What cross-validation is for}
  cv-steps: {de: Ablauf und Fold-Grössen, en: The steps and the fold sizes}
  cv-k: {de: Die Wahl von k, en: Choosing k}
  cv-leakage: {de: Data Leakage erkennen, en: Spotting data leakage}
  cv-time: {de: Zeitreihen validieren, en: Validating time series}
  cv-stability: {de: Leistung und Stabilität, en: Performance and stability}

questions:
  - id: cv-purpose-pros-and-cons
    objective: cv-purpose
    tags: [concept]
    type: card
    prompt:
      de: Nenne drei Vorteile und zwei Nachteile der Cross Validation (Kreuzvalidierung).
      en: Name three advantages and two drawbacks of cross-validation.
    answer:
      de: |
        **Vorteile:** Sie schätzt die Leistung auf neuen Daten, hängt nicht an einer einzigen
        Aufteilung, deckt Overfitting auf, vergleicht Modelle fair und nutzt alle Daten.

        **Nachteile:** Sie braucht mehr Rechenzeit und verlangt Sorgfalt (Data Leakage, Zeitreihen).
      en: |
        **Advantages:** it estimates performance on new data, does not hang on a single split,
        exposes overfitting, compares models fairly and uses all the data.

        **Drawbacks:** it takes more computing time and needs care (leakage, time series).

  - id: cv-purpose-estimate
    objective: cv-purpose
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: Wozu dient eine Cross Validation?
      en: What is cross-validation for?
    show: 4
    choices:
      - text:
          de: Schätzen, wie gut ein Modell neue Daten vorhersagt
          en: Estimating how well a model predicts new data
        correct: true
        feedback:
          de: Bewertet wird an Zeilen, die das Modell nicht kennt.
          en: The scores come from rows that the model has not seen.
      - text: {de: Overfitting aufdecken, en: Exposing overfitting}
        correct: true
        feedback:
          de: Es zeigt sich als Lücke zwischen Training und Test-Folds.
          en: It shows as a gap between training and the test folds.
      - text: {de: Mehrere Modelle fair vergleichen, en: Comparing several models fairly}
        correct: true
        feedback:
          de: Alle werden an denselben Folds gemessen.
          en: All are measured on the same folds.
      - text:
          de: Sehen, wie stark der Score von der Aufteilung abhängt
          en: Seeing how much the score depends on the split
        correct: true
        feedback:
          de: Das zeigt die Streuung der Fold-Scores.
          en: The spread of the fold scores shows that.
      - text:
          de: Messen, wie stark die Features korrelieren
          en: Measuring how strongly the features correlate
        feedback:
          de: Das zeigt eine Korrelationsmatrix, ganz ohne Modell.
          en: A correlation matrix shows that, without any model.
      - text:
          de: Prüfen, ob die Koeffizienten eines Modells signifikant sind
          en: Testing whether a model's coefficients are significant
        feedback:
          de: Das prüfen T und Sig. Die Cross Validation bewertet Vorhersagen.
          en: T and Sig. test that. Cross-validation scores predictions.
      - text: {de: Rechenzeit sparen, en: Saving computing time}
        feedback:
          de: Sie braucht k Trainings statt eines einzigen.
          en: It takes k fits instead of one.
      - text: {de: Ausreisser aus den Daten entfernen, en: Removing outliers from the data}
        feedback:
          de: Sie teilt die Zeilen nur auf. Keine fällt weg.
          en: It only divides the rows. None is dropped.
    explanation:
      de: >
        Das Modell wird mehrmals trainiert und jedes Mal an zurückgehaltenen Zeilen bewertet.
        Diese Zeilen stehen stellvertretend für künftige Daten.
      en: >
        The model is fitted several times, and each time it is scored on rows that were held
        back. Those rows stand in for future data.

  - id: cv-purpose-two-splits
    objective: cv-purpose
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: >
        Zwei Teams teilen dieselben 120 Zeilen je einmal zufällig in Trainings- und Testdaten.
        Mit demselben Modelltyp erhalten sie im Test R² = 0,74 und R² = 0,52. Was stimmt?
      en: >
        Two teams each split the same 120 rows once, at random, into training and test data.
        With the same kind of model, they get a test R² of 0.74 and of 0.52. What is true?
    show: 4
    choices:
      - text:
          de: Der Unterschied kann allein vom Zufall der Aufteilung kommen
          en: The difference can come from the luck of the split alone
        correct: true
        feedback:
          de: Bei wenigen Testzeilen schwankt R² stark.
          en: With few test rows, R² varies widely.
      - text:
          de: Der Mittelwert einer Cross Validation wäre verlässlicher
          en: The mean of a cross-validation would be more reliable
        correct: true
        feedback:
          de: Glück und Pech gleichen sich über die Folds eher aus.
          en: Good and bad luck tend to even out over the folds.
      - text:
          de: Ein dritter Split könnte unter 0,52 liegen
          en: A third split could score below 0.52
        correct: true
        feedback:
          de: Zwei Werte stecken den möglichen Bereich nicht ab.
          en: Two scores do not mark out the possible range.
      - text:
          de: Mit viel mehr Daten lägen die Werte wohl näher beieinander
          en: With far more data, the scores would probably be closer
        correct: true
        feedback:
          de: Je mehr Testzeilen, desto weniger zählt die einzelne.
          en: The more test rows there are, the less each one counts.
      - text:
          de: Berichten sollte man den besseren der beiden Werte
          en: The better of the two scores is the one to report
        feedback:
          de: Das war wohl eine günstige Aufteilung. Nur den besten Wert zu nennen, täuscht.
          en: That was probably a lucky split. Picking the best score flatters the model.
      - text:
          de: Fairer wäre es, auf allen 120 Zeilen zu trainieren und zu bewerten
          en: It would be fairer to train and score on all 120 rows
        feedback:
          de: Ein Score auf den Trainingsdaten ist zu optimistisch und verbirgt Overfitting.
          en: A score on the training data is too optimistic, and it hides overfitting.
      - text:
          de: Mit weniger Testzeilen würde der Score weniger schwanken
          en: With fewer test rows, the score would vary less
        feedback:
          de: Mit weniger Testzeilen schwankt er stärker.
          en: With fewer test rows it varies more.
      - text:
          de: Ein fester `random_state` macht die Schätzung genauer
          en: A fixed `random_state` makes the estimate more accurate
        feedback:
          de: Er macht sie wiederholbar. Die Aufteilung bleibt eine zufällige unter vielen.
          en: It makes it repeatable. The split is still one of many random ones.
    explanation:
      de: >-
        Der Score eines einzelnen Train-Test-Splits hängt davon ab, welche Zeilen zufällig im Test
        landen. Die Cross Validation testet jede Zeile einmal, sodass sich Glück und Pech eher
        ausgleichen.
      en: >
        A single test score depends on which rows happen to land in the test set.
        Cross-validation tests every row once, so good and bad luck tend to even out.

  - id: cv-purpose-compare-models
    objective: cv-purpose
    tags: [table]
    minutes: 1.5
    given:
      names: ['A', 'B', 'C', 'D']
      base: uniform(0.62, 0.74, step=0.01)
      place: shuffle([0, 1, 2, 3])
      gaps: [0.03, 0.11, 0.38, 0.01]
      drops: [0, 0.05, 0.16, 0.3]
      cv: 'fixed([base - drops[i] for i in place] + integers(-1, 1, size=4)/100)'
      train: 'fixed(cv + [gaps[i] for i in place])'
      scores: >-
        table([text('Modell', 'Model'), 'Training', text('Cross Validation', 'Cross-validation')],
              names, train, cv)
    prompt:
      de: 'R² auf den Trainingsdaten und im Mittel einer Cross Validation: {{ scores }}'
      en: 'R² on the training data, and its mean in cross-validation: {{ scores }}'
    parts:
      - id: overfit
        type: choice
        prompt:
          de: Welches Modell zeigt das stärkste Overfitting?
          en: Which model overfits most?
        multiple: false
        shuffle: false
        choices:
          - each: i in range(0, 3)
            text: '{{ names[i] }}'
            correct: i == argmax(train - cv)
            feedback:
              de: Auf neuen Daten fällt R² hier um {{ fixed(train[i] - cv[i]) }}.
              en: On new data, its R² falls by {{ fixed(train[i] - cv[i]) }}.
      - id: use
        type: choice
        prompt:
          de: Welches lässt auf neuen Daten die besten Vorhersagen erwarten?
          en: Which can be expected to predict new data best?
        multiple: false
        shuffle: false
        choices:
          - each: i in range(0, 3)
            text: '{{ names[i] }}'
            correct: i == argmax(cv)
            feedback:
              de: Es zählt die Cross Validation, hier {{ cv[i] }}.
              en: What counts is cross-validation, here {{ cv[i] }}.
    explanation:
      de: >
        Overfitting zeigt sich als Lücke: {{ names[argmax(train - cv)] }} verliert auf
        ungesehenen Zeilen {{ fixed(max(train - cv)) }}. Für die Auswahl zählt die
        Cross Validation, und dort liegt {{ names[argmax(cv)] }} mit {{ fixed(max(cv)) }} vorn.
      en: >
        Overfitting shows as a gap: {{ names[argmax(train - cv)] }} loses
        {{ fixed(max(train - cv)) }} on unseen rows. Choose by cross-validation, where
        {{ names[argmax(cv)] }} leads with {{ fixed(max(cv)) }}.

  - id: cv-steps-order
    objective: cv-steps
    tags: [concept]
    type: match
    prompt:
      de: Ordne die Schritte einer k-Fold Cross Validation.
      en: Put the steps of k-fold cross-validation in order.
    order:
      - {de: Die Daten in k Folds teilen, en: Split the data into k folds}
      - {de: Ein Modell auf k − 1 Folds trainieren, en: Train a model on k − 1 folds}
      - de: Das Modell am zurückgehaltenen Fold bewerten
        en: Score the model on the fold that was held back
      - {de: Für jeden weiteren Fold wiederholen, en: Repeat for each of the other folds}
      - {de: Die k Scores mitteln, en: Average the k scores}
    explanation:
      de: >
        Geteilt wird einmal, in etwa gleich grosse Folds. Jeder Durchlauf trainiert ein neues
        Modell und testet einen anderen Fold. Das Ergebnis ist der Mittelwert der k Scores.
      en: >
        The data are split once, into folds of about equal size. Each round trains a fresh model
        and tests a different fold. The result is the mean of the k scores.

  - id: cv-steps-sizes
    objective: cv-steps
    tags: [compute]
    minutes: 2
    given:
      k: pick([4, 5, 8, 10])
      n: k * integers(15, 90, step=5)
    prompt:
      de: Du machst mit {{ n }} Zeilen eine {{ k }}-Fold Cross Validation.
      en: You run {{ k }}-fold cross-validation on {{ n }} rows.
    parts:
      - id: tested
        type: number
        prompt:
          de: Wie viele Zeilen werden in einem Durchlauf getestet?
          en: How many rows are tested in one round?
        answer: test_size(n, k)
        decimals: 0
      - id: trained
        type: number
        prompt:
          de: Auf wie vielen Zeilen wird in einem Durchlauf trainiert?
          en: How many rows are trained on in one round?
        answer: n - tested
        decimals: 0
        mistakes: [{id: swap-sets, answer: n/k}, {id: k-as-size, answer: n - k}]
      - id: times
        type: number
        prompt:
          de: In wie vielen Durchläufen gehört eine bestimmte Zeile zu den Trainingsdaten?
          en: In how many rounds is a given row part of the training data?
        answer: k - 1
        decimals: 0
        mistakes:
          - {id: swap-sets, answer: 1}
          - id: never-tested
            answer: k
            feedback:
              de: In einem Durchlauf wird die Zeile getestet und fehlt deshalb im Training.
              en: In one round the row is tested, so it is left out of training.
    hint:
      de: Zeichne die Daten als Balken aus gleich langen Stücken und markiere den Test-Fold.
      en: Draw the data as a bar of equal pieces, and mark the test fold.
    explanation:
      de: >
        Ein Fold hat {{ n }}/{{ k }} = {{ tested }} Zeilen. Trainiert wird auf den übrigen
        {{ n }} − {{ tested }} = {{ trained }}. Jede Zeile wird genau einmal getestet und dient
        in den anderen {{ times }} Durchläufen dem Training.
      en: >
        A fold has {{ n }}/{{ k }} = {{ tested }} rows. Training uses the other
        {{ n }} − {{ tested }} = {{ trained }}. Each row is tested exactly once, and is trained
        on in the other {{ times }} rounds.

  - id: cv-steps-uneven
    objective: cv-steps
    tags: [compute, extra]
    minutes: 2
    given:
      k: pick([5, 8, 10])
      n: k * integers(12, 30) + integers(2, (k - 1) // 2)
    prompt:
      de: >
        {{ n }} Zeilen werden so gleichmässig wie möglich auf {{ k }} Folds verteilt.
        Keine Zeile bleibt übrig.
      en: >
        {{ n }} rows are shared out among {{ k }} folds as evenly as possible.
        No row is left over.
    parts:
      - id: largest
        type: number
        prompt:
          de: Wie viele Zeilen hat einer der grösseren Folds?
          en: How many rows does one of the larger folds have?
        answer: test_size(n, k)
        decimals: 0
      - id: larger
        type: number
        prompt:
          de: Wie viele Folds haben diese Grösse?
          en: How many folds have that size?
        answer: n % k
        decimals: 0
    hint: {de: Teile mit Rest., en: Divide with a remainder.}
    explanation:
      de: >-
        Teile mit Rest: {{ n }} = {{ k }} · {{ n // k }} + {{ larger }}. Die {{ larger }} übrigen
        Zeilen gehen an je einen Fold: {{ fold_sizes(n, k) }}. Das Modul sagt, die Folds seien
        gleich gross. Genau genommen können sie sich um eine Zeile unterscheiden. In der Prüfung: «k
        (etwa) gleich grosse Folds».
      en: >-
        Divide with a remainder: {{ n }} = {{ k }} · {{ n // k }} + {{ larger }}. The {{ larger }}
        spare rows go to one fold each: {{ fold_sizes(n, k) }}. The module says that the folds are
        equal. Strictly, they can differ by one row. In the exam, write: "k folds of (about) equal
        size".

  - id: cv-steps-fold-sizes
    objective: cv-steps
    tags: [compute, extra]
    type: number
    minutes: 1.5
    given:
      size: integers(6, 24)
      spare: integers(2, 4)
      n: 5*size + spare
    prompt:
      de: >
        {{ n }} Zeilen werden so gleichmässig wie möglich auf 5 Folds verteilt. Wie bei `KFold`
        kommen die grösseren Folds zuerst. Wie viele Zeilen hat jeder Fold?
      en: >
        {{ n }} rows are shared out among 5 folds as evenly as possible. As in `KFold`, the larger
        folds come first. How many rows does each fold have?
    answer: fold_sizes(n, 5)
    decimals: 0
    columns: [Fold 1, Fold 2, Fold 3, Fold 4, Fold 5]
    mistakes:
      - id: remainder-dropped
        answer: [size, size, size, size, size]
        feedback:
          de: So bleiben {{ spare }} Zeilen übrig. Jede Zeile gehört zu genau einem Fold.
          en: That leaves {{ spare }} rows over. Every row belongs to exactly one fold.
      - id: remainder-in-one-fold
        answer: [size + spare, size, size, size, size]
        feedback:
          de: Verteile den Rest. Zwei Folds unterscheiden sich um höchstens eine Zeile.
          en: Share out the remainder. Two folds differ by one row at most.
    hint: {de: Teile mit Rest., en: Divide with a remainder.}
    explanation:
      de: >
        {{ n }} = 5 · {{ size }} + {{ spare }}. Die ersten {{ spare }} Folds bekommen je eine Zeile
        mehr: {{ answer }}.
      en: >
        {{ n }} = 5 · {{ size }} + {{ spare }}. The first {{ spare }} folds get one more row each:
        {{ answer }}.

  - id: cv-steps-training-formula
    objective: cv-steps
    tags: [compute]
    type: formula
    name: {de: Trainingszeilen pro Durchlauf, en: Training rows per round}
    prompt:
      de: >
        Eine Cross Validation teilt $n$ Zeilen mit je $p$ Features in $k$ gleich grosse Folds.
        Auf wie vielen Zeilen wird in einem Durchlauf trainiert?
      en: >
        Cross-validation splits $n$ rows with $p$ features each into $k$ equal folds.
        How many rows are trained on in one round?
    symbols: {n: positive, k: positive, p: positive}
    answer: n*(k - 1)/k
    mistakes: [{id: swap-sets, answer: n/k}, {id: k-as-size, answer: n - k}]
    hint:
      de: Wie gross ist ein Fold, und wie viele Folds dienen dem Training?
      en: How large is one fold, and how many folds are trained on?
    explanation:
      de: Ein Fold hat $n/k$ Zeilen. Einer wird getestet, die anderen $k - 1$ bilden das Training.
      en: A fold has $n/k$ rows. One is tested, and the other $k - 1$ make up the training data.

  - id: cv-steps-score-formula
    objective: cv-steps
    tags: [compute]
    type: formula
    name: {de: Score der Cross Validation, en: Cross-validation score}
    prompt:
      de: >
        Eine Cross Validation mit $n$ Zeilen hat $k$ Durchläufe. In Durchlauf $i$ erreicht das
        Modell auf den Trainings-Folds den Score $t_i$ und auf dem übrigen Fold den Score $s_i$.
        Schreibe die Formel für den Gesamtscore, den man berichtet.
      en: >
        Cross-validation on $n$ rows has $k$ rounds. In round $i$, the model scores $t_i$ on the
        training folds and $s_i$ on the remaining fold.
        Write the formula for the overall score that is reported.
    symbols: {t: vector(k), s: vector(k), n: positive}
    answer: sum(s_i)/k
    mistakes:
      - id: training-scores
        answer: sum(t_i)/k
        feedback:
          de: Scores auf den Trainingsdaten sind zu optimistisch. Es zählen die Test-Folds.
          en: Scores on the training data are too optimistic. It is the test folds that count.
      - {id: mean-k1, answer: sum(s_i)/(k - 1)}
      - id: by-rows
        answer: sum(s_i)/n
        feedback: &one-per-fold
          de: Es gibt einen Score pro Fold, nicht pro Zeile.
          en: There is one score for each fold, not for each row.
    hint: {de: Jeder Durchlauf zählt gleich viel., en: Every round counts the same.}
    explanation:
      de: Jeder Fold wird einmal getestet. Das gibt $k$ Scores, und ihr Mittelwert wird berichtet.
      en: Each fold is tested once. That gives $k$ scores, and their mean is reported.

  - id: cv-steps-overall-score
    objective: cv-steps
    tags: [compute, table]
    type: number
    use: fold-scores
    require: ['abs(median(scores) - mean(scores)) > 0.005']
    prompt:
      de: >
        Eine Cross Validation liefert in ihren Durchläufen diese Werte:
        {{ wide_table(['R²'], scores) }} Welches R² berichtest du als Gesamtergebnis?
      en: >
        The rounds of a cross-validation give these scores:
        {{ wide_table(['R²'], scores) }} Which R² do you report as the overall result?
    answer: cv_mean(scores)
    hint: {de: Jeder Durchlauf zählt gleich viel., en: Every round counts the same.}
    explanation:
      de: |
        Berichtet wird der Mittelwert. Der beste Fold allein wäre ein Glückstreffer.

        $$\frac{{{ terms('#1', scores) }}}{5} = {{ fixed(answer) }}$$
      en: |
        Report the mean. The best fold alone would be a lucky hit.

        $$\frac{{{ terms('#1', scores) }}}{5} = {{ fixed(answer) }}$$

  - id: cv-steps-check-plan
    objective: cv-steps
    tags: [table]
    type: choice
    minutes: 1
    given:
      fault: pick(['none', 'twice', 'overlap', 'short'])
      folds: [1, 2, 3, 4]
      turn: shuffle(folds)
      r: integers(1, 3)
      tested: replace(turn, r, turn[0]) if fault == 'twice' else turn
      usual: '[join(folds[folds != t]) for t in tested]'
      odd: join(folds) if fault == 'overlap' else join(folds[folds != tested[r]][0:2])
      trained: replace(usual, r, odd) if fault in ['overlap', 'short'] else usual
      plan: table([text('Durchlauf', 'Round'), 'Training', 'Test'], folds, trained, tested)
      culprit:
        de: Durchlauf {{ r + 1 }} verstösst dagegen.
        en: Round {{ r + 1 }} breaks this rule.
    prompt:
      de: 'Prüfe diesen Plan einer Cross Validation mit den Folds 1 bis 4. {{ plan }}'
      en: 'Check this plan for cross-validation with the folds 1 to 4. {{ plan }}'
    multiple: false
    choices:
      - text: {de: Der Plan ist korrekt., en: The plan is sound.}
        correct: fault == 'none'
        feedback:
          de: Prüfe die Test-Spalte und dann jeden Durchlauf einzeln.
          en: Check the test column, and then each round in turn.
      - text: {de: Ein Fold wird nie getestet., en: One fold is never tested.}
        correct: fault == 'twice'
        feedback:
          de: Prüfe, ob in der Test-Spalte jeder Fold einmal steht.
          en: Check whether each fold stands once in the test column.
      - text:
          de: Ein Durchlauf trainiert auf seinem Test-Fold.
          en: One round trains on its own test fold.
        correct: fault == 'overlap'
        feedback:
          de: Dann stünde in einer Zeile derselbe Fold in beiden Spalten.
          en: Then one row would have the same fold in both columns.
      - text: {de: Ein Durchlauf lässt einen Fold ungenutzt., en: One round leaves a fold unused.}
        correct: fault == 'short'
        feedback:
          de: Dann kämen in einer Zeile nicht alle vier Folds vor.
          en: Then one row would not have all four folds.
    explanation:
      de: >
        Jeder Fold wird genau einmal getestet, und trainiert wird jeweils auf genau den drei
        anderen. {{ 'Das ist hier erfüllt.' if fault == 'none' else culprit }}
      en: >
        Each fold is tested exactly once, and each round trains on exactly the other three.
        {{ 'That holds here.' if fault == 'none' else culprit }}

  - id: cv-k-five-or-ten
    objective: cv-k
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: Üblich sind 5 oder 10 Folds. Was gilt für 5 Folds, verglichen mit 10 auf denselben Daten?
      en: >-
        The usual choices are 5 or 10 folds. What holds for 5 folds, compared with 10 on the same
        data?
    show: 4
    choices:
      - text: {de: Es braucht weniger Rechenzeit, en: It takes less computing time}
        correct: true
        feedback: {de: Es sind 5 Trainings statt 10., en: There are 5 fits instead of 10.}
      - text: {de: Jedes Modell lernt aus weniger Zeilen, en: Each model learns from fewer rows}
        correct: true
        feedback:
          de: Bei 5 Folds sind es 80 % der Zeilen, bei 10 Folds 90 %.
          en: With 5 folds it is 80% of the rows, and with 10 folds 90%.
      - text: {de: Ein Test-Fold ist etwa doppelt so gross, en: A test fold is about twice as large}
        correct: true
        feedback:
          de: Er umfasst 20 % der Zeilen statt 10 %.
          en: It holds 20% of the rows instead of 10%.
      - text:
          de: In den Mittelwert gehen halb so viele Scores ein
          en: Half as many scores go into the mean
        correct: true
        feedback: {de: Jeder Fold liefert einen Score., en: Each fold gives one score.}
      - text:
          de: Insgesamt werden halb so viele Zeilen getestet
          en: Half as many rows are tested in all
        feedback:
          de: Bei jedem k wird jede Zeile genau einmal getestet.
          en: Whatever k is, every row is tested exactly once.
      - text: {de: Jedes Modell nutzt weniger Features, en: Each model uses fewer features}
        feedback:
          de: Die Folds teilen die Zeilen auf. Die Features bleiben dieselben.
          en: Folds divide the rows. The features stay the same.
      - text: {de: Data Leakage ist ausgeschlossen, en: Data leakage is ruled out}
        feedback:
          de: Ob Testinformation ins Training gelangt, hängt nicht von k ab.
          en: Whether test information gets into training does not depend on k.
      - text:
          de: Die Test-Folds überlappen sich stärker
          en: The test folds overlap more
        feedback:
          de: Sie überlappen sich bei keinem k. Jede Zeile gehört zu einem Fold.
          en: They do not overlap for any k. Each row belongs to one fold.
    explanation:
      de: >-
        k Folds bedeuten k Trainings. Das Modul sagt, ein grösseres k sei stabiler. Das gilt
        allenfalls für den Mittelwert: Die einzelnen Scores streuen bei 10 Folds meist stärker, weil
        die Test-Folds kleiner sind. In der Prüfung: «5 Folds sind schneller, 10 liefern eine
        stabilere Schätzung, kosten aber mehr Rechenzeit.»
      en: >-
        k folds mean k fits. The module says that a larger k is more stable. That holds for the mean
        at best: the single scores usually scatter more with 10 folds, because the test folds are
        smaller. In the exam, write: "5 folds are faster; 10 give a steadier estimate, but take more
        computing time."

  - id: cv-k-more-folds
    objective: cv-k
    tags: [concept]
    type: match
    prompt:
      de: Du erhöhst bei denselben 1000 Zeilen k von 5 auf 10. Was passiert mit diesen Grössen?
      en: With the same 1000 rows, you raise k from 5 to 10. What happens to each of these?
    pairs:
      - - {de: Anzahl trainierter Modelle, en: Number of models fitted}
        - {de: verdoppelt sich, en: doubles}
      - - {de: Zeilen pro Test-Fold, en: Rows in a test fold}
        - {de: halbiert sich, en: halves}
      - - {de: Trainingszeilen pro Durchlauf, en: Training rows in a round}
        - {de: steigt um ein Achtel, en: rises by an eighth}
      - - {de: Wie oft eine Zeile getestet wird, en: How often a row is tested}
        - {de: bleibt gleich, en: stays the same}
    spare: [{de: sinkt um ein Achtel, en: falls by an eighth}]
    explanation:
      de: >
        Aus 5 Modellen werden 10, aus 200 Testzeilen 100 und aus 800 Trainingszeilen 900.
        Getestet wird jede Zeile weiterhin genau einmal.
      en: >
        5 models become 10, 200 test rows become 100, and 800 training rows become 900.
        Each row is still tested exactly once.

  - id: cv-k-cost
    objective: cv-k
    tags: [compute]
    minutes: 1.5
    given:
      models: pick([3, 4, 6, 7])
      k: pick([5, 10])
      seconds: pick([12, 18, 24, 30, 90])
    prompt:
      de: >
        Du vergleichst {{ models }} Modelle mit {{ k }}-Fold Cross Validation. Ein Training
        dauert {{ seconds }} Sekunden. Ein abschliessendes Training auf allen Daten zählt nicht mit.
      en: >
        You compare {{ models }} models by {{ k }}-fold cross-validation. One fit takes
        {{ seconds }} seconds. Do not count a final fit on all the data.
    parts:
      - id: fits
        type: number
        prompt:
          de: Wie viele Trainings sind nötig?
          en: How many fits are needed?
        answer: cv_fits(k, models)
        decimals: 0
      - id: time
        type: number
        prompt:
          de: Wie viele Minuten dauern sie nacheinander?
          en: How many minutes do they take, one after the other?
        answer: fits * seconds/60
        decimals: 1
        unit: min
    hint:
      de: Jeder Durchlauf trainiert das Modell von Grund auf neu.
      en: Each round trains the model from scratch.
    explanation:
      de: >
        Jedes Modell wird einmal pro Fold trainiert: {{ models }} · {{ k }} = {{ fits }} Trainings.
        Das dauert {{ fits }} · {{ seconds }}/60 = {{ time }} Minuten.
      en: >
        Each model is fitted once per fold: {{ models }} · {{ k }} = {{ fits }} fits.
        They take {{ fits }} · {{ seconds }}/60 = {{ time }} minutes.

  - id: cv-leakage-term
    objective: cv-leakage
    tags: [concept]
    type: text
    prompt:
      de: Wie nennt man es, wenn Information aus den Testdaten ins Training gelangt?
      en: What is it called when information from the test data finds its way into training?
    answer:
      de: [Data Leakage, Datenleck, Datenlecks, Datenleckage, Leckage, Leck, Informationsleck,
           Daten-Leakage, Informationsleckage, Datenkontamination, Kontamination, Testdatenleck]
      en: [data leakage, leakage, data leak, leak, information leakage, information leak,
           train-test leakage, test set leakage, train-test contamination, data contamination,
           contamination, test data leakage, test leakage, data snooping, data leaking, leaking,
           train-test leak]
    mistakes:
      - id: as-overfitting
        answer: {de: Überanpassung, en: overfitting}
        feedback:
          de: Overfitting gibt es auch bei sauber getrennten Daten. Hier versagt die Trennung.
          en: Overfitting happens with well separated data too. Here the separation itself fails.
    explanation:
      de: >
        Bei Data Leakage (Datenleck) sind die Testdaten nicht mehr wirklich ungesehen.
        Die Scores fallen deshalb meist zu gut aus.
      en: >
        With data leakage, the test data are no longer truly unseen.
        So the scores tend to come out too good.

  - id: cv-leakage-duplicates
    objective: cv-leakage
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: >
        Durch einen Exportfehler steht jedes Haus dreimal in der Tabelle. Du mischst die Zeilen
        und prüfst ein sehr flexibles Modell mit Cross Validation. Was stimmt?
      en: >
        Because of an export error, every house is in the table three times. You shuffle the rows
        and cross-validate a very flexible model. What is true?
    show: 4
    choices:
      - text: {de: Die Scores fallen eher zu gut aus, en: The scores tend to come out too good}
        correct: true
        feedback:
          de: Das Modell erkennt Häuser wieder, statt neue vorherzusagen.
          en: The model recognises houses instead of predicting new ones.
      - text:
          de: Dasselbe Haus kann zugleich im Training und im Test-Fold stehen
          en: One house can be in training and in the test fold at once
        correct: true
        feedback:
          de: Die Zeile selbst fehlt im Training, ihre Kopien aber meist nicht.
          en: The row itself is left out of training, but its copies usually are not.
      - text:
          de: Die Kopien solltest du vor dem Aufteilen entfernen
          en: You should remove the copies before you split
        correct: true
        feedback:
          de: Dann ist jedes Haus im Test wirklich ungesehen.
          en: Every house in the test is then truly unseen.
      - text:
          de: Overfitting kann so unentdeckt bleiben
          en: Overfitting can go unnoticed this way
        correct: true
        feedback:
          de: Auswendiglernen wird hier auch im Test belohnt.
          en: Memorising is rewarded in the test too.
      - text:
          de: Der MAE verdreifacht sich, weil jeder Fehler dreifach zählt
          en: The MAE triples, as every error counts three times
        feedback:
          de: Auch die Zahl der Zeilen verdreifacht sich, und durch sie wird geteilt.
          en: The number of rows triples too, and you divide by it.
      - text: {de: Mit mehr Folds ist das Problem behoben, en: Using more folds solves the problem}
        feedback:
          de: Dann stehen die Kopien sogar noch öfter im Training.
          en: The copies are then in training even more often.
      - text:
          de: Die Tabelle enthält dreimal so viel Information
          en: The table holds three times as much information
        feedback: {de: Kopien bringen keine neue Information., en: Copies bring no new information.}
      - text:
          de: Die Cross Validation überspringt Kopien von selbst
          en: Cross-validation skips the copies by itself
        feedback:
          de: Sie verteilt Zeilen, ohne ihren Inhalt zu vergleichen.
          en: It deals out rows without comparing their content.
    explanation:
      de: >
        Das Modell kann sich ein Haus im Training merken und erkennt es im Test wieder. Bei
        wirklich neuen Häusern geht das nicht. Entferne Duplikate deshalb vor dem Aufteilen.
      en: >
        The model can memorise a house in training and recognise it in the test. That will not
        work for houses that are really new. So remove duplicates before you split.

  - id: cv-leakage-find-line
    objective: cv-leakage
    tags: [code, extra]
    type: choice
    minutes: 1.5
    given:
      code: |
        ```python
        y = df["price"]
        X = df.drop(columns="price")
        X = StandardScaler().fit_transform(X)
        folds = KFold(5, shuffle=True, random_state=0)
        scores = cross_val_score(Ridge(), X, y, cv=folds)
        ```
    prompt:
      de: |
        `StandardScaler` standardisiert Spalten mit ihrem Mittelwert und ihrer Streuung.
        Durch welchen Schritt gelangt Information aus den Test-Folds ins Training?

        {{ code }}
      en: |
        `StandardScaler` standardises columns by their mean and spread.
        Which step lets information from the test folds into training?

        {{ code }}
    shuffle: false
    choices:
      - text: '`df.drop(columns="price")`'
        feedback:
          de: Das ist nötig, sonst stünde das Target unter den Features.
          en: That is needed, or the target would be among the features.
      - {text: '`fit_transform(X)`', correct: true}
      - text: '`shuffle=True`'
        feedback:
          de: Unabhängige Zeilen zu mischen, ist harmlos. Training und Test bleiben getrennt.
          en: Shuffling independent rows is harmless. Training and test stay apart.
      - text: '`cross_val_score(…)`'
        feedback:
          de: Die Funktion trennt sauber, erhält aber Daten, in denen das Leck schon steckt.
          en: The function splits properly, but the data it is given already hold the leak.
    explanation:
      de: >
        Der Scaler lernt aus allen Zeilen, also auch aus den späteren Test-Folds. Übergib die
        rohen Daten und `make_pipeline(StandardScaler(), Ridge())` an `cross_val_score`. Dann
        lernt er in jedem Durchlauf nur aus den Trainings-Folds.
      en: >
        The scaler learns from all rows, including the later test folds. Pass the raw data and
        `make_pipeline(StandardScaler(), Ridge())` to `cross_val_score`. Then, in each round, it
        learns from the training folds alone.

  - id: cv-leakage-noise
    objective: cv-leakage
    tags: [code, extra]
    type: choice
    minutes: 2
    given:
      code: |
        ```python
        rng = np.random.RandomState(0)
        X = rng.normal(size=(100, 5000))
        y = rng.normal(size=100)
        X = SelectKBest(f_regression, k=20).fit_transform(X, y)
        print(cross_val_score(LinearRegression(), X, y).mean())
        ```
    prompt:
      de: |
        `X` und `y` sind reines Rauschen. `SelectKBest` behält die 20 Spalten, die am stärksten
        mit `y` korrelieren. Die Cross Validation ergibt ein R² über 0,3. Was stimmt?

        {{ code }}
      en: |
        `X` and `y` are pure noise. `SelectKBest` keeps the 20 columns that correlate most with
        `y`. Cross-validation gives an R² above 0.3. What is true?

        {{ code }}
    show: 4
    choices:
      - text:
          de: Die Auswahl hat die Testzeilen schon gesehen.
          en: The selection has already seen the test rows.
        correct: true
        feedback:
          de: '`fit_transform` erhält alle 100 Zeilen, bevor aufgeteilt wird.'
          en: '`fit_transform` is given all 100 rows before they are split.'
      - text:
          de: Auf frischen Daten wäre R² etwa 0 oder tiefer.
          en: On fresh data, R² would be about 0 or lower.
        correct: true
        feedback:
          de: Die Spalten passen zufällig zu diesen 100 Zeilen. Rauschen sagt nichts vorher.
          en: The columns fit these 100 rows by chance. Noise predicts nothing.
      - text:
          de: Die Auswahl gehört in jeden Durchlauf, auf dessen Trainings-Folds.
          en: The selection belongs in each round, on its training folds.
        correct: true
        feedback: {de: Eine Pipeline erledigt das., en: A pipeline does that.}
      - text:
          de: Unter so vielen Spalten korrelieren einige zufällig mit `y`.
          en: Among so many columns, some correlate with `y` by chance.
        correct: true
        feedback:
          de: Genau diese behält `SelectKBest`.
          en: Those are just the ones that `SelectKBest` keeps.
      - text:
          de: Bewertet wird hier auf den Trainings-Folds.
          en: The scores here come from the training folds.
        feedback:
          de: '`cross_val_score` bewertet stets den zurückgehaltenen Fold.'
          en: '`cross_val_score` always scores the fold that was held back.'
      - text:
          de: Mit 20 Features liegt das Test-R² immer so hoch.
          en: With 20 features, the test R² is always that high.
        feedback:
          de: Nutzlose Features heben das R² im Training. Im Test senken sie es eher.
          en: Useless features raise the training R². They tend to lower the test R².
      - text:
          de: Mit zehn statt fünf Folds wäre die Schätzung der Leistung fair.
          en: With ten folds instead of five, the estimate would be a fair one.
        feedback:
          de: Das Leck entsteht vor dem Aufteilen, egal in wie viele Folds.
          en: The leak arises before the split, however many folds there are.
      - text:
          de: '`fit_transform(X, y)` fügt `y` selbst als Spalte in `X` ein.'
          en: '`fit_transform(X, y)` adds `y` itself to the columns of `X`.'
        feedback:
          de: '`y` dient nur zum Auswählen. Als Spalte ergäbe es R² = 1.'
          en: '`y` is used only to select. As a column, it would give R² = 1.'
    explanation:
      de: >
        Unter 5000 Spalten passen einige zufällig zu `y`, und zwar auch in den Test-Folds, denn
        ausgewählt wurde mit allen Zeilen. Wählt man in jedem Durchlauf nur mit den
        Trainings-Folds aus (Pipeline), fällt R² unter 0.
      en: >
        Among 5000 columns some fit `y` by chance, in the test folds too, because they were
        chosen on all rows. If each round selects on its training folds alone (a pipeline),
        R² falls below 0.

  - id: cv-time-why
    objective: cv-time
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: Ein Modell soll den Umsatz des nächsten Monats vorhersagen. Was gilt für seine Bewertung?
      en: A model is to forecast next month's sales. What holds for judging it?
    show: 4
    choices:
      - text:
          de: Gewöhnliches k-Fold trainiert auch auf Monaten nach dem Test-Fold
          en: Ordinary k-fold also trains on months after the test fold
        correct: true
        feedback:
          de: Alle anderen Folds gehören zum Training, auch die späteren.
          en: All the other folds are trained on, the later ones too.
      - text:
          de: Aus der Zukunft zu lernen, ist Data Leakage
          en: Learning from the future is data leakage
        correct: true
        feedback:
          de: Im Einsatz hätte das Modell diese Information nicht.
          en: In use, the model would not have that information.
      - text:
          de: Die neusten Monate als Testdaten zurückzuhalten, ist zulässig
          en: Holding back the latest months as test data is sound
        correct: true
        feedback:
          de: So liegt das Training ganz vor dem Test, wie im Einsatz.
          en: Training then lies wholly before the test, as it does in use.
      - text:
          de: '`TimeSeriesSplit` braucht zeitlich sortierte Zeilen'
          en: '`TimeSeriesSplit` needs the rows sorted by time'
        correct: true
        feedback:
          de: Es liest kein Datum und teilt nach der Position.
          en: It reads no dates, and splits by position.
      - text:
          de: Zufälliges Mischen der Monate macht die Bewertung fair
          en: Shuffling the months at random makes the test fair
        feedback:
          de: Das Mischen verteilt spätere Monate auf alle Trainings-Folds.
          en: Shuffling spreads later months over all the training folds.
      - text:
          de: Cross Validation setzt ein kategoriales Target voraus
          en: Cross-validation needs a categorical target
        feedback:
          de: Sie funktioniert für Regression und Klassifikation.
          en: It works for both regression and classification.
      - text:
          de: Gewöhnliches k-Fold testet jeden Monat mehrmals
          en: Ordinary k-fold tests each month several times
        feedback:
          de: Jede Zeile wird genau einmal getestet.
          en: Every row is tested exactly once.
      - text:
          de: Bei Zeitreihen genügt der Score auf den Trainingsdaten
          en: For a time series, the score on the training data is enough
        feedback:
          de: Auch hier ist er zu optimistisch und verbirgt Overfitting.
          en: Here too it is too optimistic, and hides overfitting.
    explanation:
      de: >
        Im Einsatz kennt das Modell nur die Vergangenheit. Darf es bei der Bewertung aus der
        Zukunft lernen, ist das Data Leakage. Die Trainingsdaten müssen vor den Testdaten liegen.
      en: >
        In use, the model knows only the past. Letting it learn from the future while it is
        judged is leakage. The training data must come before the test data.

  - id: cv-time-splitter
    objective: cv-time
    tags: [code]
    type: choice
    given:
      code: |
        ```python
        df = df.sort_values("date")
        X, y = df[["temperature", "weekday"]], df["demand"]
        scores = cross_val_score(LinearRegression(), X, y, cv=splitter)
        ```
    prompt:
      de: |
        Das Modell soll den Strombedarf künftiger Tage vorhersagen. Welcher `splitter` passt?

        {{ code }}
      en: |
        The model is to forecast electricity demand on future days. Which `splitter` fits?

        {{ code }}
    choices:
      - {text: '`TimeSeriesSplit(n_splits=5)`', correct: true}
      - text: '`KFold(n_splits=5, shuffle=True)`'
        feedback:
          de: Das Mischen verteilt spätere Tage auf alle Trainings-Folds.
          en: Shuffling spreads later days over all the training folds.
      - text: '`KFold(n_splits=5, shuffle=False)`'
        feedback:
          de: Auch ohne Mischen wird der erste Fold mit einem Modell aus späteren Tagen getestet.
          en: Even unshuffled, the first fold is tested with a model trained on later days.
      - text: '`ShuffleSplit(n_splits=5)`'
        feedback:
          de: Das zieht die Testtage zufällig und trainiert auch auf späteren.
          en: That draws the test days at random, and trains on later ones too.
    explanation:
      de: >
        `TimeSeriesSplit` trainiert auf dem Anfang der Reihe und testet auf dem Block danach.
        Es liest kein Datum, deshalb müssen die Zeilen vorher zeitlich sortiert sein.
      en: >
        `TimeSeriesSplit` trains on the start of the series and tests on the block that follows.
        It reads no dates, so the rows must be sorted by time first.

  - id: cv-time-unshuffled
    objective: cv-time
    tags: [code]
    type: number
    given:
      k: integers(3, 8)
      n: k * integers(4, 9)
      code: |
        ```python
        days = np.arange({{ n }})
        count = 0
        for train, test in KFold({{ k }}, shuffle=False).split(days):
            if train.max() > test.max():
                count += 1
        print(count)
        ```
    prompt:
      de: |
        Der Code zählt die Durchläufe, die aus der Zukunft lernen. Was gibt er aus?

        {{ code }}
      en: |
        The code counts the rounds that learn from the future. What does it print?

        {{ code }}
    answer: k - 1
    decimals: 0
    mistakes:
      - id: unshuffled-safe
        answer: 0
        feedback:
          de: Auch ohne Mischen gehören alle anderen Folds zum Training, die späteren ebenfalls.
          en: Even without shuffling, all the other folds are trained on, the later ones too.
      - id: last-fold
        answer: k
        feedback:
          de: Wird der letzte Block getestet, liegen alle Trainingstage davor.
          en: When the last block is tested, all the training days come before it.
    hint:
      de: Ohne Mischen sind die Folds aufeinanderfolgende Blöcke. Gehe sie der Reihe nach durch.
      en: Without shuffling, the folds are consecutive blocks. Go through them in turn.
    explanation:
      de: >
        Es gibt {{ k }} Blöcke zu {{ n/k }} Tagen. Nur auf den letzten folgen keine Trainingstage
        mehr. {{ k }} − 1 = {{ answer }} Durchläufe lernen also aus der Zukunft: `shuffle=False`
        genügt für Zeitreihen nicht.
      en: >
        There are {{ k }} blocks of {{ n/k }} days. Only the last has no training days after it.
        So {{ k }} − 1 = {{ answer }} rounds learn from the future: `shuffle=False` is not enough
        for a time series.

  - id: cv-time-windows
    objective: cv-time
    tags: [code, extra]
    minutes: 2
    given:
      k: integers(3, 5)
      size: pick([2, 3, 6])
      n: pick([36, 48, 60])
      code: |
        ```python
        months = np.arange({{ n }})
        splitter = TimeSeriesSplit(n_splits={{ k }}, test_size={{ size }})
        sizes = [len(train) for train, test in splitter.split(months)]
        ```
    prompt:
      de: |
        Die Testblöcke folgen lückenlos aufeinander, und der letzte endet mit dem letzten Monat.

        {{ code }}
      en: |
        The test blocks follow one another without gaps, and the last ends with the last month.

        {{ code }}
    parts:
      - id: first
        type: number
        prompt: {de: 'Welchen Wert hat `sizes[0]`?', en: 'What is `sizes[0]`?'}
        answer: n - k*size
        decimals: 0
        mistakes:
          - id: as-k-fold
            answer: n - size
            feedback:
              de: Die Monate nach dem Testblock gehören nicht zum Training.
              en: The months after the test block are not trained on.
      - id: second
        type: number
        prompt: {de: 'Welchen Wert hat `sizes[1]`?', en: 'What is `sizes[1]`?'}
        answer: first + size
        decimals: 0
    hint:
      de: Zeichne eine Zeitachse und trage die Testblöcke vom Ende her ein.
      en: Draw a timeline and mark the test blocks, working back from the end.
    explanation:
      de: >
        Trainiert wird auf allem, was vor dem Testblock liegt. Vor dem ersten sind das
        {{ n }} − {{ k }} · {{ size }} = {{ first }} Monate. Danach kommt der eben getestete Block
        dazu: {{ first }} + {{ size }} = {{ second }}.
      en: >
        Each round trains on everything before its test block. For the first, that is
        {{ n }} − {{ k }} · {{ size }} = {{ first }} months. Then the block just tested joins in:
        {{ first }} + {{ size }} = {{ second }}.

  - id: cv-stability-two-figures
    objective: cv-stability
    tags: [concept]
    type: card
    prompt:
      de: >
        Die Leistung eines Modells liest du am [[Mittelwert]] der Fold-Scores ab. Je [[kleiner]]
        ihre Standardabweichung, desto weniger hängt das Ergebnis von der [[Aufteilung]] ab.
      en: >
        A model's performance is shown by the [[mean]] of its fold scores. The [[smaller]] their
        standard deviation, the less the result depends on [[how the data were split]].

  - id: cv-stability-formula
    objective: cv-stability
    tags: [compute]
    type: formula
    name: {de: Streuung der Fold-Scores, en: Spread of the fold scores}
    prompt:
      de: >
        Eine Cross Validation mit $n$ Zeilen liefert $k$ Scores $s_i$ mit dem Mittelwert $\bar s$.
        Schreibe ihre Standardabweichung. Teile wie `np.std` durch die Anzahl der Werte.
      en: >
        Cross-validation on $n$ rows gives $k$ scores $s_i$ with the mean $\bar s$.
        Write their standard deviation. Divide by the number of values, as `np.std` does.
    symbols: {s: vector(k), n: positive}
    answer: sqrt(sum((s_i - sbar)^2)/k)
    mistakes:
      - {id: variance, answer: sum((s_i - sbar)^2)/k}
      - {id: ddof, answer: sqrt(sum((s_i - sbar)^2)/(k - 1))}
      - {id: by-rows, answer: sqrt(sum((s_i - sbar)^2)/n), feedback: *one-per-fold}
    hint:
      de: Beginne mit der Abweichung jedes Scores vom Mittelwert.
      en: Start from each score's deviation from the mean.
    explanation:
      de: >
        Abweichungen quadrieren, über die $k$ Folds mitteln, Wurzel ziehen. So hat die Streuung
        dieselbe Einheit wie die Scores. pandas teilt stattdessen durch $k - 1$.
      en: >
        Square the deviations, average over the $k$ folds, and take the root. The spread then has
        the same unit as the scores. pandas divides by $k - 1$ instead.

  - id: cv-stability-by-hand
    objective: cv-stability
    tags: [compute]
    minutes: 4
    use: fold-scores
    given:
      d: fixed(scores - mean(scores))
    require: ['round(10000 * sxx(scores)) % 5 == 0', cv_std(scores) > 0.03]
    prompt:
      de: "Eine Cross Validation liefert diese Fold-Scores: {{ wide_table(['R²'], scores) }}"
      en: "Cross-validation gives these fold scores: {{ wide_table(['R²'], scores) }}"
    parts:
      - id: m
        type: number
        prompt: {de: Berechne den Mittelwert., en: Compute the mean.}
        answer: cv_mean(scores)
        explanation:
          de: >-
            Addiere die Scores und teile durch die Zahl der Folds: $({{ terms('#1', scores) }})/5 =
            {{ fixed(m) }}$
          en: >-
            Add the scores, and divide by the number of folds: $({{ terms('#1', scores) }})/5 =
            {{ fixed(m) }}$
      - id: s
        type: number
        points: 2
        prompt:
          de: Berechne die Standardabweichung. Teile wie `np.std` durch die Anzahl der Folds.
          en: Compute the standard deviation. Divide by the number of folds, as `np.std` does.
        answer: sqrt(mean((scores - m)^2))
        decimals: 3
        mistakes:
          - {id: variance, answer: cv_std(scores)^2}
          - {id: ddof, answer: 'cv_std(scores, 1)'}
          - {id: range, answer: max(scores) - min(scores)}
        explanation: |
          {{ wide_table([text('Abweichung', 'Deviation'), text('Quadrat', 'Square')],
                        d, fixed(d^2, 4)) }}

          {{ text('Mittle die Quadrate und ziehe die Wurzel:',
                  'Average the squares and take the root:') }}
          $\sqrt{{{ fixed(sum(d^2), 4) }}/5} = \sqrt{{{ fixed(s^2, 4) }}} \approx {{ fixed(s, 3) }}$
    hint:
      de: Rechne die Abweichungen vom Mittelwert in Hundertsteln, dann bleiben die Quadrate ganz.
      en: Work with the deviations from the mean in hundredths, so that the squares are whole.
    explanation:
      de: >
        Man berichtet R² = {{ fixed(m) }} ± {{ fixed(s, 3) }}. Der Mittelwert zeigt die Leistung,
        die Standardabweichung, wie stark sie von Fold zu Fold schwankt.
      en: >
        Report R² = {{ fixed(m) }} ± {{ fixed(s, 3) }}. The mean shows the performance, and the
        standard deviation how much it varies from fold to fold.

  - id: cv-stability-table
    objective: cv-stability
    tags: [table]
    minutes: 1.5
    given:
      fit: regression(k=4, significant=3, n=200)
      fitted: cv_compare(fit, shuffle(['ols', 'lasso', 'tree']), alpha=0.25*sd(fit.y))
      cv: cv_table(['A', 'B', 'C'], fitted.scores, summary=true)
    require:
      - sort(cv.mean)[2] - sort(cv.mean)[1] > 0.02
      - sort(cv.std)[1] - sort(cv.std)[0] > 0.005
    prompt:
      de: 'R² dreier Modelle in denselben Folds einer Cross Validation: {{ cv }}'
      en: 'The R² of three models in the same folds of a cross-validation: {{ cv }}'
    parts:
      - id: best
        type: choice
        prompt:
          de: Welches sagt insgesamt am besten vorher?
          en: Which predicts best overall?
        multiple: false
        shuffle: false
        choices:
          - each: row in cv.rows
            text: '{{ row.name }}'
            correct: row.mean == cv.best.mean
            feedback:
              de: Die Leistung zeigt der Mittelwert, hier {{ fixed(row.mean, 3) }}.
              en: Performance is shown by the mean, here {{ fixed(row.mean, 3) }}.
      - id: steadiest
        type: choice
        prompt:
          de: Welches hängt am wenigsten von der Aufteilung ab?
          en: Which depends least on the split?
        multiple: false
        shuffle: false
        choices:
          - each: row in cv.rows
            text: '{{ row.name }}'
            correct: row.std == cv.steadiest.std
            feedback:
              de: Die Stabilität zeigt die Standardabweichung, hier {{ fixed(row.std, 3) }}.
              en: Stability is shown by the standard deviation, here {{ fixed(row.std, 3) }}.
    explanation:
      de: >-
        Der höchste Mittelwert zeigt die beste Leistung: {{ cv.best.name }}
        ({{ fixed(cv.best.mean, 3) }}). Die kleinste Standardabweichung zeigt das stabilste Modell:
        {{ cv.steadiest.name }} ({{ fixed(cv.steadiest.std, 3) }}). Das sind zwei getrennte Fragen,
        denn ein Modell kann auch gleichmässig schlecht sein.
      en: >-
        The highest mean shows the best performance: {{ cv.best.name }}
        ({{ fixed(cv.best.mean, 3) }}). The smallest standard deviation shows the most stable model:
        {{ cv.steadiest.name }} ({{ fixed(cv.steadiest.std, 3) }}). These are separate questions,
        since a model can also be consistently poor.

  - id: cv-stability-box-median
    objective: cv-stability
    tags: [plot]
    type: choice
    given:
      fit: regression(k=4, significant=3, n=200)
      cv: cv_compare(fit, shuffle(['ols', 'lasso', 'tree']), alpha=0.35*sd(fit.y))
      names: ['A', 'B', 'C']
      medians: '[median(s) for s in cv.scores]'
      span: max([max(s) for s in cv.scores]) - min([min(s) for s in cv.scores])
      plot: box_plot(names, cv.scores, 'R²')
    require: ['sort(medians)[2] - sort(medians)[1] > 0.1*span']
    prompt:
      de: 'Fold-Scores dreier Modelle: Welches hat den besten Median? {{ plot }}'
      en: 'These are the fold scores of three models. Which has the best median? {{ plot }}'
    multiple: false
    shuffle: false
    choices:
      - each: i in range(0, 2)
        text: '{{ names[i] }}'
        correct: i == argmax(medians)
        feedback:
          de: Der Strich in dieser Box liegt bei {{ fixed(medians[i]) }}.
          en: The line in this box is at {{ fixed(medians[i]) }}.
    explanation:
      de: >
        Der Strich in der Box ist der Median, und bei R² ist mehr besser.
        {{ names[argmax(medians)] }} liegt mit {{ fixed(max(medians)) }} am weitesten rechts.
        Die Box umfasst die mittlere Hälfte der Scores und zeigt die Streuung.
      en: >
        The line in the box is the median, and a higher R² is better.
        {{ names[argmax(medians)] }} lies furthest right, at {{ fixed(max(medians)) }}.
        The box covers the middle half of the scores, and shows the spread.

  - id: cv-stability-box-spread
    objective: cv-stability
    tags: [plot]
    type: choice
    given:
      models: ['OLS', 'Lasso', 'Ridge']
      names: shuffle(models)
      shape: [-1, -0.8, -0.6, -0.3, -0.1, 0.1, 0.3, 0.6, 0.8, 1]
      centres: concat(uniform(0.72, 0.78, step=0.01), sample([0.5, 0.56, 0.62], 2))
      widths: [uniform(0.09, 0.12, step=0.01), 0.035, uniform(0.14, 0.18, step=0.01)]
      scores: '[centres[i] + widths[i]*shape for i in range(0, 2)]'
      plot: box_plot(models, [scores[position(names, v)] for v in models], 'R²')
    prompt:
      de: 'Je zehn Fold-Scores dreier Modelle: Welches ist hier am stabilsten? {{ plot }}'
      en: 'Three models have ten fold scores each. Which is the most stable here? {{ plot }}'
    choices:
      - {text: '{{ names[0] }}', mistake: mean-as-stable}
      - {text: '{{ names[1] }}', correct: true}
      - text: '{{ names[2] }}'
        feedback:
          de: Diese Box ist die breiteste, die Scores schwanken also am stärksten.
          en: This box is the widest, so its scores vary most.
    explanation:
      de: >
        {{ names[1] }} hat die schmalste Box und die kürzesten Antennen, hängt also am wenigsten
        von der Aufteilung ab. {{ names[0] }} sagt besser vorher, schwankt aber stärker.
        Vergleiche Streuungen nur bei gleichem k, denn kleinere Folds streuen mehr.
      en: >
        {{ names[1] }} has the narrowest box and the shortest whiskers, so it depends least on
        the split. {{ names[0] }} predicts better, but varies more. Compare spreads only at the
        same k, since smaller folds scatter more.
