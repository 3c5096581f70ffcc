course: regression
topic: scikit-learn

questions:
  - id: sk-split-justify
    objective: sk-split
    tags: [written]
    type: open
    minutes: 3
    given:
      rows: integers(60, 95)
      houses: integers(8000, 20000, step=1000)
      drawing:
        de: >-
          Eine Gerade durch {{ rows }} Punkte soll im Unterricht nur zeigen, wie eine Regression
          aussieht.
        en: A line through {{ rows }} points is only to show a class what a regression looks like.
      comparing:
        de: >-
          Mit {{ houses }} Häusern soll sich zeigen, ob Lasso oder Ridge neue Preise besser
          vorhersagt.
        en: >-
          Data on {{ houses }} houses are to show whether Lasso or Ridge predicts new prices better.
      flip: pick([true, false])
      needs: "'A' if flip else 'B'"
      spares: "'B' if flip else 'A'"
    prompt:
      de: |
        A: {{ comparing if flip else drawing }}

        B: {{ drawing if flip else comparing }}

        Begründe für A und für B, ob es einen Train-Test-Split braucht. Erkläre, wozu `random_state`
        in `train_test_split` dient.
      en: |
        A: {{ comparing if flip else drawing }}

        B: {{ drawing if flip else comparing }}

        For A and for B, say with reasons whether a train-test split is needed. Explain what
        `random_state` in `train_test_split` is for.
    answer:
      de: >-
        {{ needs }} braucht einen Split: Die Leistung auf neuen Daten lässt sich nur an Fällen
        messen, die das Modell im Training nicht gesehen hat. {{ spares }} braucht keinen, denn dort
        wird nur veranschaulicht und keine Leistung bewertet. `random_state` legt die zufällige
        Aufteilung fest. So ist sie bei jedem Lauf dieselbe, und die Ergebnisse sind reproduzierbar
        und vergleichbar.
      en: >-
        {{ needs }} needs a split: performance on new data can be measured only on cases that the
        model has not seen in training. {{ spares }} needs none, since it only illustrates and
        evaluates no performance. `random_state` fixes the random split. It is then the same in
        every run, so the results are reproducible and comparable.
    rubric:
      - text:
          de: '{{ needs }} braucht ihn, weil die Leistung auf ungesehenen Daten zählt'
          en: '{{ needs }} needs one, because performance on unseen data is what counts'
        not: {de: weil der Datensatz gross ist, en: because the data set is large}
      - text:
          de: '{{ spares }} braucht keinen, weil keine Leistung bewertet wird'
          en: '{{ spares }} needs none, because no performance is evaluated'
        not:
          de: Ohne Split lässt sich kein Modell trainieren
          en: No model can be trained without a split
      - text:
          de: '`random_state` macht die Aufteilung reproduzierbar'
          en: '`random_state` makes the split reproducible'
        not: {de: Es legt die Grösse der Testdaten fest, en: It sets the size of the test data}

  - id: sk-score-claim
    objective: sk-score
    tags: [written]
    type: open
    minutes: 3
    given:
      share: integers(82, 96)
      score: share / 100
    prompt:
      de: |
        Nach `model = LinearRegression().fit(X_train, y_train)` liefert
        `model.score(X_train, y_train)` den Wert {{ fixed(score, 2) }}. Im Bericht steht: «Das
        Modell sagt {{ share }} % der Preise neuer Häuser richtig vorher.»

        Erkläre die zwei Fehler in diesem Schluss, und gib den passenden Aufruf an.
      en: |
        After `model = LinearRegression().fit(X_train, y_train)`, `model.score(X_train, y_train)`
        gives {{ fixed(score, 2) }}. The report says: "The model predicts {{ share }}% of the prices
        of new houses correctly."

        Explain the two mistakes in this conclusion, and give the right call.
    answer:
      de: >-
        Erstens liefert `score` bei einer Regression R² und keine Trefferquote: Das Modell erklärt
        {{ share }} % der Streuung der Preise. Zweitens wurde auf den Trainingsdaten gemessen. Die
        kennt das Modell schon, für neue Häuser ist der Wert darum meist zu optimistisch. Richtig
        ist `model.score(X_test, y_test)`.
      en: >-
        First, for a regression `score` gives R², not a hit rate: the model explains {{ share }}% of
        the variance in prices. Second, it was measured on the training data. The model already
        knows those, so for new houses the value is usually too optimistic. The right call is
        `model.score(X_test, y_test)`.
    rubric:
      - text:
          de: Der Wert ist R², kein Anteil richtiger Vorhersagen
          en: The value is R², not a share of correct predictions
        not: {de: Er ist die Accuracy, en: It is the accuracy}
      - text:
          de: Ein Score auf Trainingsdaten belegt keine Leistung auf neuen Daten
          en: A score on training data does not show performance on new data
        not: {de: Der Wert ist zu tief, en: The value is too low}
      - text:
          de: '`model.score(X_test, y_test)` oder gleichwertig'
          en: '`model.score(X_test, y_test)`, or an equivalent'
        not: {de: '`fit` auf den Testdaten', en: '`fit` on the test data'}

  - id: sk-diagnose-sketch
    objective: sk-diagnose
    tags: [written, sketch]
    type: open
    sketch: true
    minutes: 3
    given:
      top: integers(2000, 3000, step=500)
      actual: top * range(2, 20) / 20
      knee: top / 2
      noise: top * uniform(-0.025, 0.025, step=0.005, size=19)
      predicted: where(actual > knee, knee + 0.3 * (actual - knee), actual) + noise
      plot: >-
        scatter_plot(actual, predicted, line=[0, 1], x_label=text('Tatsächlich', 'Actual'),
        y_label=text('Vorhergesagt', 'Predicted'))
    prompt:
      de: >-
        Ein Modell trifft Hauspreise bis {{ knee }} Tsd. CHF gut. Teurere Häuser, bis {{ top }} Tsd.
        CHF, unterschätzt es immer stärker. Skizziere die vorhergesagten Preise (y-Achse) gegen die
        tatsächlichen (x-Achse), mit der Linie, auf der perfekte Vorhersagen lägen.
      en: >-
        A model does well on house prices up to {{ knee }} thousand CHF. It underestimates dearer
        houses, up to {{ top }} thousand CHF, more and more. Sketch the predicted prices (y-axis)
        against the actual ones (x-axis), with the line on which perfect predictions would lie.
    answer:
      de: |
        {{ plot }}

        Perfekte Vorhersagen lägen auf der Diagonale ŷ = y. Bis {{ knee }} streuen die Punkte eng um
        sie, danach biegen sie nach unten ab.
      en: |
        {{ plot }}

        Perfect predictions would lie on the diagonal ŷ = y. Up to {{ knee }}, the points scatter
        closely around it; after that they bend away below it.
    rubric:
      - text:
          de: Die Linie der perfekten Vorhersagen ist die Diagonale ŷ = y
          en: The line of perfect predictions is the diagonal ŷ = y
        not: {de: eine waagrechte Linie, en: a horizontal line}
      - text:
          de: Bis {{ knee }} liegen die Punkte nahe an der Linie
          en: Up to {{ knee }}, the points lie close to the line
        not:
          de: Sie liegen schon dort alle auf einer Seite
          en: They are all on one side even there
      - text:
          de: Bei teureren Häusern liegen sie immer weiter unter der Linie
          en: For dearer houses, they lie further and further below the line
        not: {de: über der Linie, en: above the line}

  - id: sk-diagnose-interpret
    objective: sk-diagnose
    tags: [written]
    type: open
    minutes: 3
    given:
      score: fixed(uniform(0.52, 0.6, step=0.01), 2)
      negative: integers(12, 40)
    prompt:
      de: |
        Eine lineare Regression für Hauspreise erreicht im Test R² = {{ score }}. Für {{ negative }}
        Häuser sagt sie einen negativen Preis vorher, und im Plot der Vorhersagen gegen die wahren
        Preise bilden die Punkte einen Bogen.

        Erkläre, wie negative Preise möglich sind und worauf der Bogen hindeutet. Schlage einen
        nächsten Schritt vor.
      en: |
        A linear regression for house prices reaches R² = {{ score }} in the test. It predicts a
        negative price for {{ negative }} houses, and in the plot of predicted against true prices,
        the points form an arc.

        Explain how negative prices are possible, and what the arc points to. Suggest a next step.
    answer:
      de: >-
        Ein lineares Modell addiert nur gewichtete Features und kennt keine Untergrenze. Bei
        extremen Werten kann die Summe darum unter 0 fallen. Der Bogen zeigt einen systematischen
        Fehler: Der Zusammenhang ist wohl nicht linear. Ich würde den Logarithmus des Preises als
        Target versuchen, was nach der Rücktransformation nur positive Preise ergibt, und die
        extremen Fälle prüfen.
      en: >-
        A linear model only adds up weighted features and has no lower bound. So for extreme values,
        the sum can fall below 0. The arc shows a systematic error: the relationship is probably not
        linear. I would try the logarithm of the price as the target, which gives only positive
        prices once transformed back, and inspect the extreme cases.
    rubric:
      - text:
          de: Ein lineares Modell hat keine Untergrenze (extreme Feature-Werte führen unter 0)
          en: A linear model has no lower bound (extreme feature values take it below 0)
        not:
          de: In den Daten müssen negative Preise stehen
          en: The data must hold negative prices
      - text:
          de: Der Bogen deutet auf einen nichtlinearen Zusammenhang
          en: The arc points to a nonlinear relationship
        not: {de: Er ist zufällige Streuung, en: It is random scatter}
      - text:
          de: >-
            Ein Schritt, etwa: Target logarithmieren, Extremwerte oder korrelierte Features prüfen,
            flexibleres Modell
          en: >-
            A step, such as: log the target, inspect extremes or correlated features, a more
            flexible model
        not:
          de: die negativen Vorhersagen aus der Bewertung streichen
          en: drop the negative predictions from the evaluation

  - id: sk-penalised-interpret
    objective: sk-penalised
    tags: [written]
    type: open
    minutes: 3
    given:
      score: fixed(uniform(0.52, 0.62, step=0.01), 2)
      n: integers(12000, 20000, step=1000)
      p: integers(18, 28)
    prompt:
      de: |
        Auf {{ n }} Häusern mit {{ p }} Features erreichen `LinearRegression()`, `Lasso()` und
        `Ridge()` alle R² ≈ {{ score }}, im Training wie im Test.

        Was folgt daraus für die Vorhersage? Erkläre, warum die Regularisierung hier so wenig
        ändert, und wofür Lasso trotzdem nützlich sein kann.
      en: |
        On {{ n }} houses with {{ p }} features, `LinearRegression()`, `Lasso()` and `Ridge()` all
        reach R² ≈ {{ score }}, in training as in the test.

        What follows for prediction? Explain why regularisation changes so little here, and what
        Lasso can still be useful for.
    answer:
      de: >-
        Für die Vorhersage bringen Lasso und Ridge hier keinen Gewinn. Regularisierung hilft gegen
        Overfitting, und das liegt nicht vor: Es gibt viel mehr Fälle als Features, und Training und
        Test sind gleich gut. Zudem ist die Strafe mit dem Standardwert `alpha=1` hier offenbar
        schwach. Mit einem grösseren `alpha` kann Lasso aber Features auswählen und das Modell so
        vereinfachen.
      en: >-
        For prediction, Lasso and Ridge bring no gain here. Regularisation helps against
        overfitting, and there is none: there are far more cases than features, and training and
        test are equally good. The penalty at the default `alpha=1` is evidently weak here, too.
        With a larger `alpha`, though, Lasso can select features and so simplify the model.
    rubric:
      - text:
          de: Lasso und Ridge sagen hier nicht besser vorher
          en: Lasso and Ridge predict no better here
        not:
          de: Regularisierte Modelle sind immer besser
          en: Regularised models are always better
      - text:
          de: 'Ein Grund: Es gibt kaum Overfitting, oder die Strafe (`alpha=1`) ist schwach'
          en: 'A reason: there is hardly any overfitting, or the penalty (`alpha=1`) is weak'
        not:
          de: Ohne Angabe von `alpha` gibt es keine Strafe
          en: With no `alpha` given, there is no penalty
      - text:
          de: Lasso kann der Variablenselektion dienen
          en: Lasso can serve for feature selection
        not: {de: Es erfasst nichtlineare Zusammenhänge, en: It captures nonlinear relationships}

  - id: sk-mask-explain
    objective: sk-mask
    tags: [written]
    type: open
    minutes: 3
    given:
      p: integers(20, 30)
      kept: integers(5, 9)
      alpha: pick([5000, 10000, 20000])
    prompt:
      de: |
        Nach dem Training von `lasso = Lasso(alpha={{ alpha }})` auf {{ p }} Features liefert
        `X.columns[lasso.coef_ != 0]` noch {{ kept }} Namen.

        Erkläre, was dieser Ausdruck tut und was das Ergebnis für die übrigen Features bedeutet. Was
        erwartest du bei einem viel kleineren `alpha`?
      en: |
        After `lasso = Lasso(alpha={{ alpha }})` is trained on {{ p }} features,
        `X.columns[lasso.coef_ != 0]` gives {{ kept }} names.

        Explain what this expression does, and what the result means for the other features. What do
        you expect with a much smaller `alpha`?
    answer:
      de: >-
        `lasso.coef_ != 0` ist eine Maske mit einem Wahrheitswert pro Feature. Sie wählt die Namen
        der Spalten aus, deren Koeffizient nicht 0 ist. Die übrigen {{ p - kept }} Features hat
        Lasso auf 0 gesetzt, sie gehen nicht in die Vorhersage ein. Ein viel kleineres `alpha`
        schwächt die Strafe, sodass in der Regel mehr Features bleiben.
      en: >-
        `lasso.coef_ != 0` is a mask with one truth value per feature. It picks the names of the
        columns whose coefficient is not 0. Lasso has set the other {{ p - kept }} to 0, so those
        features do not enter the prediction. A much smaller `alpha` weakens the penalty, so as a
        rule more features stay.
    rubric:
      - text:
          de: Der Ausdruck wählt die Features, deren Koeffizient nicht 0 ist
          en: The expression picks the features whose coefficient is not 0
        not:
          de: die mit positivem oder signifikantem Koeffizienten
          en: those with a positive or a significant coefficient
      - text:
          de: Die übrigen spielen im Modell keine Rolle mehr
          en: The others no longer play any part in the model
        not:
          de: Sie hängen nachweislich nicht mit dem Target zusammen
          en: They are proved to be unrelated to the target
      - text:
          de: Mit kleinerem `alpha` bleiben mehr Features
          en: With a smaller `alpha`, more features stay
        not: {de: weniger, en: fewer}

  - id: sk-cv-interpret
    objective: sk-cv
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    use: fold-scores
    prompt:
      de: |
        `cross_val_score(LinearRegression(), X, y, cv=5)` liefert `{{ scores }}`.

        Erkläre, welche Kennzahl das ist und wie jede der fünf Zahlen zustande kommt. Mit welchen
        zwei Grössen fasst du sie zusammen, und was sagt jede aus? Du musst nichts ausrechnen.
      en: |
        `cross_val_score(LinearRegression(), X, y, cv=5)` gives `{{ scores }}`.

        Explain which metric this is, and how each of the five numbers comes about. With which two
        figures do you summarise them, and what does each tell you? You need not compute anything.
    answer:
      de: >-
        Bei einer Regression sind es R²-Werte. Die Funktion teilt die Daten selbst in fünf Folds.
        Jede Zahl ist der Score auf einem Fold, nachdem das Modell auf den vier anderen trainiert
        wurde. Der Mittelwert (`np.mean`, hier {{ fixed(mean(scores), 2) }}) schätzt die Leistung
        auf neuen Daten. Die Standardabweichung (`np.std`, hier {{ fixed(cv_std(scores), 3) }})
        zeigt, wie stark sie von der Aufteilung abhängt.
      en: >-
        For a regression, these are R² values. The function itself divides the data into five folds.
        Each number is the score on one fold, after the model was trained on the other four. The
        mean (`np.mean`, here {{ fixed(mean(scores), 2) }}) estimates performance on new data. The
        standard deviation (`np.std`, here {{ fixed(cv_std(scores), 3) }}) shows how much that
        depends on the split.
    rubric:
      - text: {de: Die Kennzahl ist R², en: The metric is R²}
        not: {de: Accuracy oder MSE, en: accuracy or MSE}
        points: 0.5
      - text:
          de: Jede Zahl ist der Score auf einem Fold, der nicht im Training war
          en: Each number is the score on one fold that was left out of training
        not:
          de: ein Score pro Feature, oder auf den Trainingsdaten
          en: one score per feature, or on the training data
      - text: {de: Der Mittelwert zeigt die Leistung, en: The mean shows the performance}
        not: {de: das Maximum, en: the maximum}
        points: 0.5
      - text:
          de: Die Standardabweichung (Streuung) zeigt die Stabilität
          en: The standard deviation (spread) shows the stability
        not: {de: Sie ist der Vorhersagefehler, en: It is the prediction error}
    explanation:
      de: >-
        Im Modul heisst das Argument auch `kfold`, und die Streuung wird mit `random_state` erklärt.
        Es heisst `cv`, und `cv=5` mischt nicht: Die Scores streuen, weil die Folds verschiedene
        Fälle enthalten. Schreibe in der Prüfung: «Eine kleine Standardabweichung heisst, dass das
        Ergebnis wenig von der Aufteilung abhängt.»
      en: >-
        The module also calls the argument `kfold`, and puts the spread down to `random_state`. It
        is called `cv`, and `cv=5` does not shuffle: the scores vary because the folds hold
        different cases. In the exam, write: "A small standard deviation means that the result
        depends little on the split."
