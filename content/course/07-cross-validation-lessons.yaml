course: regression
topic: cross-validation
lessons:
  cv-purpose:
    given:
      first: [0.78, 0.55, 0.62, 0.70, 0.60]
      second: [0.72, 0.69, 0.71, 0.74, 0.69]
    text:
      de: |
        Du willst wissen, wie gut ein Modell auf **neuen** Daten ist. Ein einzelner Train-Test-Split
        gibt eine Antwort, aber sie hängt vom Zufall ab: Landen leichte Fälle im Test, sieht das
        Modell zu gut aus. Die **Cross Validation** (Kreuzvalidierung) testet deshalb mehrmals,
        jedes Mal auf einem anderen Teil (Fold), und mittelt.

        **Beispiel.** Das $R^2$ zweier Modelle auf denselben {{ len(first) }} Folds:

        {{ wide_table(['Modell A', 'Modell B'], fixed(first), fixed(second)) }}

        Wäre Fold 1 dein einziger Test gewesen, hättest du A gewählt. Im Mittel erreicht A aber
        {{ fixed(mean(first)) }} und B {{ fixed(mean(second)) }}. A hatte einfach Glück.

        - **Nutzen:** Die Schätzung ist verlässlicher, und Modelle lassen sich fair vergleichen.
          Overfitting fällt auf, weil immer auf Ungesehenem getestet wird. Jeder Fall dient zum
          Trainieren und einmal zum Testen, was bei wenig Daten viel wert ist.
        - **Preis:** Du trainierst mehrmals, das dauert. Und du musst sorgfältig teilen, sonst droht
          Data Leakage.
      en: |
        You want to know how good a model is on **new** data. A single train-test split gives an
        answer, but one that depends on chance: if easy cases land in the test set, the model looks
        too good. So **cross-validation** tests several times, each time on another part (a fold),
        and takes the mean.

        **Example.** The $R^2$ of two models on the same {{ len(first) }} folds:

        {{ wide_table(['model A', 'model B'], fixed(first), fixed(second)) }}

        Had fold 1 been your only test, you would have chosen A. But on average A reaches
        {{ fixed(mean(first)) }} and B {{ fixed(mean(second)) }}. A was just lucky.

        - **Gain:** the estimate is more reliable, and models can be compared fairly. Overfitting
          shows, because each test is on unseen data. Every case serves for training and once for
          testing, which is worth much when data are scarce.
        - **Price:** you train several times, which is slow. And you must split with care, or data
          may leak.
    trap:
      de: |
        Cross Validation macht ein Modell nicht besser und verhindert Overfitting nicht von selbst.
        Sie misst nur ehrlicher, damit du besser wählen kannst.
      en: |
        Cross-validation does not make a model better, nor prevent overfitting by itself. It only
        measures more honestly, so that you can choose better.
    exam:
      de: |
        «Cross Validation schätzt die Leistung auf ungesehenen Daten, ohne von einem einzigen
        zufälligen Split abzuhängen. Ihr Nachteil ist der Rechenaufwand.»
      en: |
        "Cross-validation estimates performance on unseen data without depending on one random
        split. Its drawback is the computing time."

  cv-steps:
    title: {de: 'k-Fold: Ablauf und Fold-Grössen', en: 'k-fold: the steps and the fold sizes'}
    given:
      n: 200
      k: 4
      scores: [0.72, 0.68, 0.75, 0.65]
      odd: 23
      odd_k: 5
      rounds: "[concat(i, ['Test' if i == j else 'Training' for j in range(1, k)], fixed(scores[i - 1])) for i in range(1, k)]"
    text:
      de: |
        Bei der k-Fold Cross Validation ist jeder Teil der Daten genau einmal die Prüfung, und die
        übrigen sind der Lernstoff.

        1. Teile die Daten in $k$ gleich grosse Folds.
        2. Trainiere ein neues Modell auf $k - 1$ Folds und teste es auf dem übrigen.
        3. Wiederhole das, bis jeder Fold einmal Test war.
        4. Mittle die $k$ Scores.

        **Beispiel.** {{ n }} Zeilen und $k = {{ k }}$:

        {{ row_table(['Runde', 'Fold 1', 'Fold 2', 'Fold 3', 'Fold 4', 'R²'], rounds) }}

        Jede Runde testet auf ${{ n }} / {{ k }} = {{ test_size(n, k) }}$ Zeilen und trainiert auf
        den anderen {{ train_size(n, k) }}. Jede Zeile wird einmal getestet und {{ k - 1 }}-mal zum
        Trainieren benutzt. Das Ergebnis ist
        ${{ sum(scores) }} / {{ k }} = {{ fixed(cv_mean(scores)) }}$.

        Geht die Teilung nicht auf, fällt keine Zeile weg: {{ odd }} Zeilen ergeben bei
        $k = {{ odd_k }}$ die Folds {{ fold_sizes(odd, odd_k) }}.
      en: |
        In k-fold cross-validation, each part of the data is the exam exactly once, while the others
        are the study material.

        1. Split the data into $k$ folds of equal size.
        2. Train a new model on $k - 1$ folds, and test it on the one left.
        3. Repeat until each fold has been the test once.
        4. Average the $k$ scores.

        **Example.** {{ n }} rows and $k = {{ k }}$:

        {{ row_table(['Round', 'Fold 1', 'Fold 2', 'Fold 3', 'Fold 4', 'R²'], rounds) }}

        Each round tests on ${{ n }} / {{ k }} = {{ test_size(n, k) }}$ rows and trains on the other
        {{ train_size(n, k) }}. Each row is tested once, and used for training {{ k - 1 }} times.
        The result is ${{ sum(scores) }} / {{ k }} = {{ fixed(cv_mean(scores)) }}$.

        If the rows do not divide evenly, none is dropped: with $k = {{ odd_k }}$, {{ odd }} rows
        give the folds {{ fold_sizes(odd, odd_k) }}.
    trap:
      de: |
        $k$ ist die Zahl der Folds, nicht ihre Grösse. Der eine Fold ist der Test, nicht das
        Training. Berichtet wird das Mittel, nicht der beste Fold.
      en: |
        $k$ is the number of folds, not their size. The single fold is the test set, not the
        training set. Report the mean, not the best fold.
    exam:
      de: |
        «Die Daten werden in k Folds geteilt. Jeder dient einmal als Test, die übrigen k − 1 als
        Training. Die k Scores werden gemittelt.»
      en: |
        "The data are split into k folds. Each serves once as the test set, with the other k − 1 for
        training. The k scores are averaged."

  cv-k:
    given:
      n: 1000
      ks: [2, 5, 10]
      minutes: 3
      candidates: 6
    text:
      de: |
        Mit $k$ tauschst du Rechenzeit gegen Verlässlichkeit. Jeder Fold kostet ein eigenes
        Training. Dafür lernt bei grösserem $k$ jedes Modell aus mehr Daten und gleicht damit eher
        dem Modell, das du am Schluss auf allen Daten trainierst.

        **Beispiel.** {{ n }} Zeilen, und ein Training dauert rund {{ minutes }} Minuten:

        {{ table(['k', 'Trainingszeilen', 'Testzeilen', 'Trainings', 'Minuten'], ks, [train_size(n, k) for k in ks], [test_size(n, k) for k in ks], ks, minutes*ks) }}

        Mit $k = {{ ks[0] }}$ sieht jedes Modell nur die Hälfte der Daten und wird eher
        unterschätzt. Üblich sind {{ ks[1] }} (schneller) und {{ ks[2] }} (verlässlicher, aber
        teurer). Vergleichst du {{ candidates }} Werte für $\lambda$ mit $k = {{ ks[2] }}$, sind das
        schon ${{ candidates }} \cdot {{ ks[2] }} = {{ cv_fits(ks[2], candidates) }}$ Trainings.

        Das Modul nennt ein grösseres $k$ «stabiler». Das betrifft den **Mittelwert**. Die
        **einzelnen** Fold-Scores streuen meist sogar stärker, weil jeder auf weniger Testzeilen
        beruht.
      en: |
        With $k$ you trade computing time for reliability. Each fold costs a fit of its own. In
        return, with a larger $k$ each model learns from more data, and so is more like the model
        that you finally train on all of them.

        **Example.** {{ n }} rows, and one fit takes about {{ minutes }} minutes:

        {{ table(['k', 'training rows', 'test rows', 'fits', 'minutes'], ks, [train_size(n, k) for k in ks], [test_size(n, k) for k in ks], ks, minutes*ks) }}

        With $k = {{ ks[0] }}$, each model sees only half of the data and tends to be underrated.
        The usual choices are {{ ks[1] }} (faster) and {{ ks[2] }} (steadier, but dearer). Compare
        {{ candidates }} values of $\lambda$ with $k = {{ ks[2] }}$, and you are at
        ${{ candidates }} \cdot {{ ks[2] }} = {{ cv_fits(ks[2], candidates) }}$ fits.

        The module calls a larger $k$ "more stable". That is about the **mean**. The **single** fold
        scores even tend to scatter more, because each rests on fewer test rows.
    trap:
      de: |
        Ein grösseres $k$ verbessert nicht das Modell, höchstens die Schätzung seiner Leistung. Und
        die Streuung der Fold-Scores darfst du nur bei gleichem $k$ vergleichen.
      en: |
        A larger $k$ does not improve the model, but at most the estimate of its performance. And
        compare the spread of fold scores only at equal $k$.
    exam:
      de: |
        «k = 5 ist schneller, k = 10 liefert meist die stabilere Schätzung, braucht aber doppelt so
        viele Trainings.» Entscheide nach Datenmenge und Rechenzeit.
      en: |
        "k = 5 is faster; k = 10 usually gives the steadier estimate, but takes twice as many fits."
        Decide by the amount of data and the computing time.

  cv-leakage:
    given:
      train: [2, 4, 6]
      test: 20
    text:
      de: |
        Ein Test ist nur ehrlich, wenn das Modell die Testdaten nicht kennt. Bei **Data Leakage**
        (Datenleck) sickert Wissen über sie ins Training, als lägen die Lösungen schon beim Lernen
        auf dem Tisch. Der Score fällt dann meist zu gut aus, und im Einsatz enttäuscht das Modell.
        Typische Lecks:

        - Du skalierst, füllst Lücken oder wählst Features **vor** dem Aufteilen.
        - Dieselbe Person oder ein Duplikat steht in Training und Test.
        - Ein Feature ist erst nach dem Ereignis bekannt, etwa die bezahlte Provision beim
          Hauspreis.

        **Beispiel.** Die Trainingswerte sind {{ train }}, der Testwert ist {{ test }}. Zum
        Zentrieren ziehst du den Mittelwert ab. Aus dem Training allein ist er {{ mean(train) }},
        aus allen Daten {{ mean(concat(train, test)) }}. Im zweiten Fall steckt der Testwert in
        jeder Trainingszeile.

        Alles, was aus Daten **lernt**, darf darum nur den Trainingsteil sehen, in jedem Fold neu.
        Eine Pipeline erledigt das; die beiden anderen Lecks stopft sie aber nicht:

        ```python
        model = make_pipeline(StandardScaler(), Ridge())
        scores = cross_val_score(model, X, y, cv=5)
        ```
      en: |
        A test is honest only if the model does not know the test data. With **data leakage**,
        knowledge of them seeps into training, as if the answers lay on the table while you study.
        The score then tends to come out too good, and the model disappoints in use. Typical leaks:

        - You scale, fill gaps or select features **before** splitting.
        - The same person, or a duplicate, is in both training and test data.
        - A feature is known only after the event, such as the commission paid when you predict a
          house price.

        **Example.** The training values are {{ train }}, and the test value is {{ test }}. To
        centre them you subtract the mean. From the training data alone it is {{ mean(train) }}, and
        from all data {{ mean(concat(train, test)) }}. In the second case, the test value is hidden
        in every training row.

        So whatever **learns** from data may see only the training part, anew in each fold. A
        pipeline sees to that, though it does not stop the other two leaks:

        ```python
        model = make_pipeline(StandardScaler(), Ridge())
        scores = cross_val_score(model, X, y, cv=5)
        ```
    trap:
      de: |
        Cross Validation schützt nicht von selbst vor Data Leakage. Steht `fit_transform(X)` vor dem
        Aufteilen, hat der Scaler jeden Testfold schon gesehen.
      en: |
        Cross-validation does not by itself protect against data leakage. If `fit_transform(X)`
        comes before the split, the scaler has already seen every test fold.
    exam:
      de: |
        Nenne Leck, Folge und Abhilfe: «Der Scaler wurde auf allen Daten angepasst. So fliesst
        Testinformation ins Training, und der Score kann zu optimistisch sein. Richtig: nur auf den
        Trainingsfolds anpassen.»
      en: |
        Name the leak, its effect and the remedy: "The scaler was fitted on all data. Test
        information thus enters training, and the score may be too optimistic. Fit it on the
        training folds only."

  cv-time:
    given:
      n: 12
      splits: 3
      size: n // (splits + 1)
      ends: n - size*reverse(range(1, splits))
    text:
      de: |
        Wer den Umsatz von morgen vorhersagt, kennt nur die Vergangenheit. Ein ehrlicher Test muss
        das nachstellen. Die gewöhnliche k-Fold Cross Validation tut es nicht: Ist der Frühling der
        Testfold, trainiert sie auch auf Sommer und Herbst. Das Modell kennt dann den späteren Trend
        und muss nur noch eine Lücke füllen. Das ist Data Leakage, und der Score wird meist zu gut.

        Die Regel lautet: **Trainiere nie auf der Zukunft.** `TimeSeriesSplit` lässt das Training
        wachsen und testet immer auf dem Abschnitt direkt danach.

        ```python
        cv = TimeSeriesSplit(n_splits={{ splits }})
        scores = cross_val_score(model, X, y, cv=cv)
        ```

        **Beispiel.** {{ n }} Monate, nach der Zeit sortiert. Jeder Test umfasst
        ${{ n }} / ({{ splits }} + 1) = {{ size }}$ Monate:

        {{ table(['Runde', 'Training', 'Test'], range(1, splits), [join([1, end], ' bis ') for end in ends], [join([end + 1, end + size], ' bis ') for end in ends]) }}

        Die ersten {{ ends[0] }} Monate werden nie getestet, denn vor ihnen gibt es nichts zu
        lernen.
      en: |
        Whoever predicts tomorrow's sales knows only the past. An honest test must mimic that.
        Ordinary k-fold cross-validation does not: when spring is the test fold, it trains on summer
        and autumn too. The model then knows the later trend, and only has to fill a gap. That is
        data leakage, and the score tends to come out too good.

        The rule is: **never train on the future.** `TimeSeriesSplit` lets the training set grow,
        and always tests on the stretch just after it.

        ```python
        cv = TimeSeriesSplit(n_splits={{ splits }})
        scores = cross_val_score(model, X, y, cv=cv)
        ```

        **Example.** {{ n }} months, sorted by time. Each test covers
        ${{ n }} / ({{ splits }} + 1) = {{ size }}$ months:

        {{ table(['round', 'training', 'test'], range(1, splits), [join([1, end], ' to ') for end in ends], [join([end + 1, end + size], ' to ') for end in ends]) }}

        The first {{ ends[0] }} months are never tested, because there is nothing before them to
        learn from.
    trap:
      de: |
        Bei Zeitreihen genügt es nicht, das Mischen abzuschalten. Auch k-Fold ohne Mischen trainiert
        in allen Runden ausser der letzten auf späteren Daten.
      en: |
        With time series, turning off shuffling is not enough. Even unshuffled k-fold trains on
        later data in every round but the last.
    exam:
      de: |
        «Bei Zeitreihen würde k-Fold auf der Zukunft trainieren. Ich verwende `TimeSeriesSplit`,
        damit das Training immer vor dem Test liegt.»
      en: |
        "On a time series, k-fold would train on the future. I use `TimeSeriesSplit`, so that the
        training data always come before the test."

  cv-stability:
    given:
      steady: [0.68, 0.69, 0.70, 0.71, 0.72]
      shaky: [0.52, 0.62, 0.70, 0.78, 0.88]
      gaps: shaky - mean(shaky)
    text:
      de: |
        Die Fold-Scores erzählen zwei Dinge. Ihr **Mittelwert** ist die Leistung: Was darfst du auf
        neuen Daten erwarten? Ihre **Standardabweichung** ist die Stabilität: Wie stark hängt das
        Ergebnis vom Split ab? Klein ist gut.

        **Beispiel.** A erreicht {{ fixed(steady) }}, B erreicht {{ fixed(shaky) }}. Der Mittelwert
        ist beide Male {{ fixed(mean(shaky)) }}.

        {{ box_plot(['A', 'B'], [steady, shaky], x_label='R²') }}

        Im Boxplot ist der Strich in der Box der Median, und die Box umfasst die mittlere Hälfte der
        Scores. Schmaler heisst stabiler. Weiter rechts heisst bei $R^2$ besser, bei einem Fehler
        wie dem RMSE schlechter.

        Für B rechnest du so: Die Abweichungen vom Mittel sind {{ gaps }}, ihre Quadrate ergeben
        zusammen {{ sum(gaps^2) }}. Also ist
        $s = \sqrt{{{ sum(gaps^2) }} / {{ len(shaky) }}} \approx {{ fixed(cv_std(shaky), 3) }}$. A
        hat nur {{ fixed(cv_std(steady), 3) }} und ist verlässlicher. `np.std` teilt wie hier durch
        $k$; pandas teilt durch $k - 1$ und gäbe für B {{ fixed(cv_std(shaky, ddof=1), 3) }}.
      en: |
        The fold scores tell you two things. Their **mean** is the performance: what can you expect
        on new data? Their **standard deviation** is the stability: how much does the result depend
        on the split? Small is good.

        **Example.** A scores {{ fixed(steady) }}, and B scores {{ fixed(shaky) }}. Both have a mean
        of {{ fixed(mean(shaky)) }}.

        {{ box_plot(['A', 'B'], [steady, shaky], x_label='R²') }}

        In a boxplot, the line in the box is the median, and the box holds the middle half of the
        scores. Narrower is more stable. Further right is better for $R^2$, but worse for an error
        such as the RMSE.

        For B, the deviations from the mean are {{ gaps }}, and their squares add up to
        {{ sum(gaps^2) }}. So
        $s = \sqrt{{{ sum(gaps^2) }} / {{ len(shaky) }}} \approx {{ fixed(cv_std(shaky), 3) }}$. A
        has only {{ fixed(cv_std(steady), 3) }}, and is more reliable. `np.std` divides by $k$, as
        here; pandas divides by $k - 1$, and would give {{ fixed(cv_std(shaky, ddof=1), 3) }} for B.
    trap:
      de: |
        Stabil heisst nicht gut: Ein Modell kann zuverlässig schlecht sein. Die Leistung liest du am
        Mittelwert ab, die Stabilität an der Streuung.
      en: |
        Stable does not mean good: a model can be reliably poor. Read the performance from the mean,
        and the stability from the spread.
    exam:
      de: |
        Nenne beides: «A und B leisten im Mittel gleich viel. A streut weniger, hängt also weniger
        vom Split ab. Ich wähle A.»
      en: |
        Give both: "A and B perform equally on average. A scatters less, so it depends less on the
        split. I choose A."
