course: regression
topic: cross-validation

questions:
  - id: cv-purpose-explain
    objective: cv-purpose
    tags: [written]
    type: open
    minutes: 3
    given:
      n: integers(80, 240, step=20)
      k: pick([5, 10])
    prompt:
      de: >-
        Du hast {{ n }} Fälle und willst wissen, wie gut ein Modell auf neuen Daten ist. Erkläre
        zwei Vorteile einer {{ k }}-Fold Cross Validation gegenüber einem einzelnen
        Train-Test-Split, und nenne einen Nachteil.
      en: >-
        You have {{ n }} cases and want to know how well a model does on new data. Explain two
        advantages of {{ k }}-fold cross-validation over a single train-test split, and give one
        drawback.
    answer:
      de: >-
        Ein einzelner Split kann zufällig günstig oder ungünstig ausfallen. Der Mittelwert aus
        {{ k }} Folds hängt weniger davon ab und ist darum verlässlicher. Zudem werden die wenigen
        Daten besser genutzt: Jeder der {{ n }} Fälle dient einmal zum Testen und sonst zum
        Trainieren. Der Nachteil ist der Aufwand, denn das Modell wird {{ k }}-mal trainiert.
      en: >-
        A single split can be lucky or unlucky. The mean of {{ k }} folds depends less on that, and
        so is more reliable. The few data are also used better: each of the {{ n }} cases serves
        once for testing and otherwise for training. The drawback is the cost, since the model is
        trained {{ k }} times.
    rubric:
      - text:
          de: >-
            Ein Vorteil, etwa: weniger Zufall im Ergebnis, bessere Nutzung der Daten, sichtbare
            Streuung der Scores
          en: >-
            An advantage, such as: less luck in the result, better use of the data, a visible spread
            of scores
        not: {de: Das Modell selbst wird dadurch besser, en: It makes the model itself better}
      - text:
          de: >-
            Ein zweiter, anderer Vorteil (auch: Overfitting fällt eher auf, Modelle sind fairer
            vergleichbar)
          en: >-
            A second, different advantage (also: overfitting shows more readily, models compare more
            fairly)
        not: {de: derselbe Vorteil in anderen Worten, en: the same advantage in other words}
      - text:
          de: 'Ein Nachteil, etwa: mehr Rechenzeit, oder mehr Sorgfalt nötig (Leakage, Zeitreihen)'
          en: 'A drawback, such as: more computing time, or more care needed (leakage, time series)'
        not: {de: Es braucht mehr Daten, en: It needs more data}

  - id: cv-steps-describe
    objective: cv-steps
    tags: [written]
    type: open
    minutes: 3
    given:
      k: pick([4, 5, 8, 10])
      size: integers(20, 90, step=10)
      n: k * size
    prompt:
      de: >-
        Beschreibe Schritt für Schritt eine k-Fold Cross Validation mit k = {{ k }} auf {{ n }}
        Fällen, von der Aufteilung bis zum Endergebnis. Gib dabei an, wie gross ein Fold ist.
      en: >-
        Describe k-fold cross-validation with k = {{ k }} on {{ n }} cases step by step, from the
        split to the final result. State how large a fold is.
    answer:
      de: >-
        Ich teile die Daten in {{ k }} gleich grosse Folds zu je {{ size }} Fällen. In jeder Runde
        trainiere ich das Modell neu auf {{ k - 1 }} Folds ({{ n - size }} Fälle) und berechne den
        Score auf dem übrigen. Das wiederhole ich, bis nach {{ k }} Runden jeder Fold genau einmal
        Test-Fold war. Das Endergebnis ist der Mittelwert der {{ k }} Scores.
      en: >-
        I divide the data into {{ k }} equal folds of {{ size }} cases each. In each round, I train
        the model afresh on {{ k - 1 }} folds ({{ n - size }} cases) and compute the score on the
        remaining one. I repeat this until, after {{ k }} rounds, each fold has been the test fold
        exactly once. The final result is the mean of the {{ k }} scores.
    rubric:
      - text:
          de: Die Daten werden in Folds zu je {{ size }} Fällen geteilt
          en: The data are divided into folds of {{ size }} cases
        not: {de: 'Folds zu je {{ k }} Fällen', en: 'folds of {{ k }} cases'}
        points: 0.5
      - text:
          de: Pro Runde wird auf {{ k - 1 }} Folds trainiert und auf dem übrigen getestet
          en: Each round trains on {{ k - 1 }} folds and tests on the remaining one
        not:
          de: auf einem trainiert, auf {{ k - 1 }} getestet
          en: It trains on one and tests on {{ k - 1 }}
      - text:
          de: Jeder Fold ist genau einmal Test-Fold
          en: Each fold is the test fold exactly once
        not: {de: In jeder Runde wird neu zufällig geteilt, en: Each round makes a new random split}
      - text:
          de: Das Ergebnis ist der Mittelwert der Scores
          en: The result is the mean of the scores
        not: {de: der beste Score, en: the best score}
        points: 0.5

  - id: cv-steps-sketch
    objective: cv-steps
    tags: [written, sketch]
    type: open
    sketch: true
    minutes: 3
    given:
      k: integers(3, 5)
      rounds: range(1, k)
      header: concat(text('Runde', 'Round'), rounds, text('Ergebnis', 'Result'))
      grid: >-
        [concat(i, ['TEST' if i == j else 'Training' for j in rounds], 'Score') for i in rounds]
    prompt:
      de: >-
        Skizziere eine {{ k }}-Fold Cross Validation als Schema: eine Zeile pro Runde, mit
        Trainings- und Testteil. Zeige auch, wie das Endergebnis entsteht.
      en: >-
        Sketch {{ k }}-fold cross-validation as a diagram: one row per round, with its training and
        test parts. Also show how the final result comes about.
    answer:
      de: |
        Die nummerierten Spalten sind die Folds:

        {{ row_table(header, grid) }}

        Das Endergebnis ist der Mittelwert der {{ k }} Scores.
      en: |
        The numbered columns are the folds:

        {{ row_table(header, grid) }}

        The final result is the mean of the {{ k }} scores.
    rubric:
      - text:
          de: '{{ k }} Zeilen mit je {{ k }} etwa gleich grossen Blöcken'
          en: '{{ k }} rows, each of {{ k }} blocks of about equal size'
        not: {de: 'nur {{ k - 1 }} Runden', en: 'only {{ k - 1 }} rounds'}
        points: 0.5
      - text:
          de: In jeder Zeile ist genau ein Block Test, der Rest Training
          en: In each row, exactly one block is for testing and the rest for training
        not:
          de: ein Block Training, der Rest Test
          en: one block for training, the rest for testing
      - text:
          de: Der Testblock liegt in jeder Zeile an einer anderen Stelle
          en: The test block is in a different place in each row
        not: {de: Es ist immer der letzte, en: It is always the last one}
      - text:
          de: Die Scores der Runden werden gemittelt
          en: The scores of the rounds are averaged
        not: {de: Die beste Runde zählt, en: The best round counts}
        points: 0.5

  - id: cv-k-justify
    objective: cv-k
    tags: [written]
    type: open
    minutes: 3
    given:
      minutes: integers(20, 50, step=10)
      settings: integers(3, 6)
      hours: ceil(6.5 * minutes * settings / 60)
    prompt:
      de: |
        Du vergleichst {{ settings }} Modelle mit Cross Validation. Ein Training dauert rund
        {{ minutes }} Minuten, die Trainings laufen nacheinander, und du hast {{ hours }} Stunden
        Zeit.

        Wählst du k = 5 oder k = 10? Begründe mit dem Aufwand, und erkläre, was für den anderen Wert
        spräche.
      en: |
        You compare {{ settings }} models by cross-validation. One training run takes about
        {{ minutes }} minutes, the runs go one after another, and you have {{ hours }} hours.

        Do you choose k = 5 or k = 10? Justify this by the cost, and explain what would speak for
        the other value.
    answer:
      de: >-
        Jedes Modell wird k-mal trainiert. Mit k = 5 sind das {{ 5 * settings }} Trainings oder
        {{ round(5 * settings * minutes / 60, 1) }} Stunden, mit k = 10 doppelt so viele, und dafür
        reicht die Zeit nicht. Ich wähle k = 5. Für k = 10 spräche, dass jede Runde auf 90 % statt
        80 % der Daten trainiert und der Mittelwert meist verlässlicher ist.
      en: >-
        Each model is trained k times. With k = 5 that makes {{ 5 * settings }} runs, or
        {{ round(5 * settings * minutes / 60, 1) }} hours. With k = 10 it is twice as many, for
        which there is no time. I choose k = 5. In favour of k = 10, each round would train on 90%
        of the data instead of 80%, and the mean is usually more reliable.
    rubric:
      - text: {de: 'Wahl: k = 5', en: 'Choice: k = 5'}
        not: {de: k = 10, en: k = 10}
      - text:
          de: Jedes Modell wird k-mal trainiert, k = 10 dauert also zu lange
          en: Each model is trained k times, so k = 10 takes too long
        not: {de: Kleinere Folds machen k = 10 schneller, en: Smaller folds make k = 10 faster}
      - text:
          de: Für k = 10 spräche eine stabilere Schätzung (mehr Trainingsdaten pro Runde)
          en: k = 10 would give a steadier estimate (more training data per round)
        not: {de: k = 10 verhindert Overfitting, en: k = 10 prevents overfitting}
    explanation:
      de: >-
        Im Modul gilt ein grösseres k als stabiler. Das betrifft den Mittelwert; die einzelnen
        Fold-Scores streuen sogar stärker, weil die Test-Folds kleiner sind. Schreibe in der Prüfung:
        «k = 10 schätzt stabiler, braucht aber mehr Rechenzeit.»
      en: >-
        The module calls a larger k more stable. That concerns the mean; the single fold scores
        scatter even more, as the test folds are smaller. In the exam, write: "k = 10 gives a
        steadier estimate, but takes more computing time."

  - id: cv-leakage-claim
    objective: cv-leakage
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    given:
      stories:
        - data: {de: Röntgenbilder, en: X-ray images}
          group: {de: Person, en: person}
          groups: {de: Personen, en: people}
        - data: {de: Sprachaufnahmen, en: voice recordings}
          group: {de: Person, en: speaker}
          groups: {de: Personen, en: speakers}
        - data: {de: Messungen, en: measurements}
          group: {de: Maschine, en: machine}
          groups: {de: Maschinen, en: machines}
      story: pick(stories)
      groups: integers(40, 90, step=10)
      each_one: integers(8, 12)
      score: integers(96, 99)
    prompt:
      de: |
        Ein Datensatz enthält je {{ each_one }} fast gleiche {{ story.data }} von
        {{ groups }} {{ story.groups }}. Die Zeilen werden zufällig auf 5 Folds verteilt, die
        Accuracy ist {{ score }} %. Das Team erwartet denselben Wert bei neuen {{ story.groups }}.

        Erkläre, was hier schiefgeht und wie es den Score verfälscht. Wie müsste man aufteilen?
      en: |
        A data set holds {{ each_one }} almost identical {{ story.data }} from each of
        {{ groups }} {{ story.groups }}. The rows are spread over 5 folds at random, and the
        accuracy is {{ score }}%. The team expects the same for new {{ story.groups }}.

        Explain what goes wrong here, and how it distorts the score. How should the data be split?
    answer:
      de: >-
        Fast gleiche {{ story.data }} derselben {{ story.group }} landen im Training und im Test.
        Das ist Data Leakage: Das Modell muss die Testfälle nur wiedererkennen. Die {{ score }} %
        sind darum zu optimistisch, bei neuen {{ story.groups }} ist weniger zu erwarten. Man muss
        nach {{ story.groups }} aufteilen, sodass alle Zeilen einer {{ story.group }} im selben Fold
        liegen.
      en: >-
        Almost identical {{ story.data }} of the same {{ story.group }} end up in both training and
        test. That is data leakage: the model only has to recognise the test cases. So the
        {{ score }}% is too optimistic, and less is to be expected for new {{ story.groups }}. The
        split must be by {{ story.group }}, so that all rows of one {{ story.group }} are in the
        same fold.
    rubric:
      - text:
          de: Dieselbe {{ story.group }} steckt in Training und Test (Data Leakage)
          en: The same {{ story.group }} is in both training and test (data leakage)
        not: {de: 5 Folds sind zu wenige, en: 5 folds are too few}
      - text: {de: Der Score ist zu optimistisch, en: The score is too optimistic}
        not: {de: Er ist zu tief oder bloss ungenau, en: 'It is too low, or merely imprecise'}
      - text:
          de: Alle Zeilen einer {{ story.group }} gehören in denselben Fold (oder nur eine behalten)
          en: All rows of one {{ story.group }} belong in the same fold (or keep just one)
        not: {de: gründlicher mischen, en: shuffle more thoroughly}

  - id: cv-time-justify
    objective: cv-time
    tags: [written]
    type: open
    minutes: 3
    given:
      series:
        - {de: den Stromverbrauch des nächsten Tages, en: the next day's electricity use}
        - {de: den Umsatz der nächsten Woche, en: next week's sales}
        - {de: den Aktienkurs des nächsten Tages, en: the next day's share price}
      target: pick(series)
      years: integers(3, 8)
    prompt:
      de: |
        Ein Modell soll aus den Daten der letzten {{ years }} Jahre {{ target }} vorhersagen. Eine
        Kollegin will es mit k-Fold Cross Validation auf zufällig gemischten Zeilen bewerten.

        Begründe, warum das hier nicht passt und wie es den Score verfälscht. Beschreibe eine
        passende Aufteilung.
      en: |
        A model is to predict {{ target }} from the data of the last {{ years }} years. A colleague
        wants to evaluate it by shuffled k-fold cross-validation.

        Give the reason why that does not fit here, and how it distorts the score. Describe a
        suitable split.
    answer:
      de: >-
        Die Daten sind eine Zeitreihe. Mit k-Fold würde das Modell auch auf Daten trainiert, die
        zeitlich nach den Testdaten liegen. Dieses Wissen über die Zukunft fehlt im Einsatz, der
        Score fällt also meist zu gut aus (Data Leakage). Ich trainiere immer auf früheren Daten und
        teste auf dem Abschnitt danach, etwa mit `TimeSeriesSplit`.
      en: >-
        The data are a time series. With k-fold, the model would also be trained on data that come
        after the test data. In real use it lacks this knowledge of the future, so the score usually
        comes out too good (data leakage). I always train on earlier data and test on the period
        that follows, for example with `TimeSeriesSplit`.
    rubric:
      - text:
          de: Das Modell würde auf der Zukunft trainiert und auf der Vergangenheit getestet
          en: The model would be trained on the future and tested on the past
        not: {de: Es sind zu wenige Daten für k-Fold, en: There are too few data for k-fold}
      - text: {de: Der Score fällt zu optimistisch aus, en: The score comes out too optimistic}
        not: {de: zu pessimistisch, en: too pessimistic}
      - text:
          de: 'Passend: Das Training liegt immer zeitlich vor dem Test'
          en: 'Suitable: training always comes before the test in time'
        not: {de: k-Fold ohne Mischen genügt, en: k-fold without shuffling is enough}

  - id: cv-stability-interpret
    objective: cv-stability
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    given:
      centre: uniform(0.66, 0.76, step=0.01)
      steady: fixed(centre + shuffle([-2, -1, 0, 1, 2]) / 100, 2)
      wide: integers(15, 20)
      shaky: fixed(centre + shuffle([-wide, -9, 1, 8, wide]) / 100, 2)
      flip: pick([true, false])
      scores: cv_table(['A', 'B'], [shaky, steady] if flip else [steady, shaky], summary=true)
      stable: "'B' if flip else 'A'"
      unstable: "'A' if flip else 'B'"
    prompt:
      de: |
        R² zweier Modelle auf denselben fünf Folds:

        {{ scores }}

        Interpretiere die Mittelwerte und die Standardabweichungen (Std). Welches Modell empfiehlst
        du, wenn die Vorhersagen verlässlich sein sollen?
      en: |
        The R² of two models on the same five folds:

        {{ scores }}

        Interpret the means and the standard deviations (Std). Which model do you recommend if the
        predictions are to be dependable?
    answer:
      de: >-
        Der Mittelwert schätzt die Leistung auf neuen Daten. Mit {{ fixed(centre, 2) }} sind beide
        Modelle im Schnitt gleich gut. Die Standardabweichung zeigt, wie stark der Score von der
        Aufteilung abhängt: {{ unstable }} schwankt zwischen {{ fixed(min(shaky), 2) }} und
        {{ fixed(max(shaky), 2) }}, {{ stable }} nur zwischen {{ fixed(min(steady), 2) }}
        und {{ fixed(max(steady), 2) }}. Ich empfehle {{ stable }}, weil es bei gleicher Leistung
        stabiler ist.
      en: >-
        The mean estimates performance on new data. At {{ fixed(centre, 2) }}, the two models are
        equally good on average. The standard deviation shows how much the score depends on the
        split: {{ unstable }} swings between {{ fixed(min(shaky), 2) }} and
        {{ fixed(max(shaky), 2) }}, {{ stable }} only between {{ fixed(min(steady), 2) }}
        and {{ fixed(max(steady), 2) }}. I recommend {{ stable }}, as it is steadier at the same
        performance.
    rubric:
      - text:
          de: 'Mittelwerte: Im Schnitt leisten beide gleich viel'
          en: 'Means: on average, both perform equally well'
        not:
          de: Gleicher Mittelwert heisst gleich stabil
          en: The same mean makes them equally stable
      - text:
          de: 'Std: {{ unstable }} hängt stärker von der Aufteilung ab, {{ stable }} ist stabiler'
          en: 'Std: {{ unstable }} depends more on the split, and {{ stable }} is steadier'
        not:
          de: Die Std ist der mittlere Vorhersagefehler
          en: The Std is the mean prediction error
      - text: {de: 'Empfehlung: Modell {{ stable }}', en: 'Recommendation: model {{ stable }}'}
        not:
          de: '{{ unstable }}, wegen des besten einzelnen Folds'
          en: '{{ unstable }}, for the best single fold'

  - id: cv-stability-sketch
    objective: cv-stability
    tags: [written, sketch]
    type: open
    sketch: true
    minutes: 3
    given:
      first: uniform(0.55, 0.75, step=0.05)
      second: first + pick([-0.1, 0.1])
      flip: pick([true, false])
      offsets: range(-4, 4) / 100
      stable: "'B' if flip else 'A'"
      unstable: "'A' if flip else 'B'"
      plot: >-
        box_plot(['A', 'B'], [first + offsets * (3 if flip else 0.6), second + offsets * (0.6 if
        flip else 3)], 'R²')
    prompt:
      de: >-
        Zwei Modelle wurden mit Cross Validation bewertet. Der Median der Fold-Scores (R²) ist
        {{ fixed(first, 2) }} bei A und {{ fixed(second, 2) }} bei B. Modell {{ stable }} ist viel
        stabiler als {{ unstable }}. Skizziere dazu passende Boxplots über einer gemeinsamen Achse.
      en: >-
        Two models were evaluated by cross-validation. The median of the fold scores (R²) is
        {{ fixed(first, 2) }} for A and {{ fixed(second, 2) }} for B. Model {{ stable }} is much
        more stable than {{ unstable }}. Sketch matching box plots on a shared axis.
    answer:
      de: |
        {{ plot }}

        Der Strich in der Box ist der Median, die Box umfasst die mittlere Hälfte der Scores. Beim
        stabilen Modell {{ stable }} sind Box und Whisker kurz.
      en: |
        {{ plot }}

        The line in the box is the median, and the box holds the middle half of the scores. For the
        stable model {{ stable }}, the box and the whiskers are short.
    rubric:
      - text:
          de: >-
            Die Medianstriche liegen in den Boxen, bei {{ fixed(first, 2) }} (A) und
            {{ fixed(second, 2) }} (B)
          en: >-
            The median lines lie inside the boxes, at {{ fixed(first, 2) }} (A) and
            {{ fixed(second, 2) }} (B)
        not:
          de: Balken, die von 0 bis zum Median reichen
          en: bars that reach from 0 to the median
        points: 1.5
      - text:
          de: Die Box von {{ stable }} ist entlang der Achse deutlich kürzer
          en: The box of {{ stable }} is clearly shorter along the axis
        not:
          de: gleich lange Boxen, oder die von {{ unstable }} ist kürzer
          en: boxes of equal length, or a shorter one for {{ unstable }}
        points: 1.5
