course: regression
topic: assumptions
lessons:
  mlr-assumptions:
    given:
      area: [60, 75, 90, 110, 130, 150]
      rooms: [2, 3, 3, 4, 5, 5]
      age: [30, 5, 45, 10, 40, 20]
      pairs: corr_matrix([text('Fläche', 'area'), text('Zimmer', 'rooms'), text('Alter', 'age')], [area, rooms, age])
    text:
      de: |
        Es gilt alles, was schon die einfache Regression verlangt: Linearität, eine metrische AV,
        unkorrelierte Residuen, Homoskedastizität und wenige Ausreisser. Die Linearität prüfst du im
        Plot. Das Modul nennt zwei weitere Voraussetzungen:

        - **Normalverteilte Residuen.** Darauf beruhen die p-Werte. Bei grossen Stichproben ist eine
          Abweichung meist harmlos.
        - **Keine starke Multikollinearität.** Faustregel: Die UV sollen untereinander höchstens mit
          0,8 korrelieren (im Betrag). Sonst lassen sich ihre Effekte kaum trennen.

        **Beispiel.** Die Korrelationen dreier UV:

        {{ pairs }}

        Die Diagonale ist immer 1, überspringe sie. {{ pairs.strongest.first }} und
        {{ pairs.strongest.second }} liegen mit {{ pairs.strongest.r }} über der Grenze: Hier ist
        die Voraussetzung verletzt.

        Das Modul verknüpft die 0,8 mit korrelierten Residuen. Das sind aber zwei getrennte
        Voraussetzungen: Die 0,8 betrifft nur die UV untereinander.
      en: |
        Everything that simple regression asks for still holds: linearity, a metric DV, uncorrelated
        residuals, constant spread and few outliers. You check linearity in a plot. The module names
        two further assumptions:

        - **Normally distributed residuals.** The p-values rest on this. In large samples a
          departure is mostly harmless.
        - **No strong multicollinearity.** Rule of thumb: the IVs should correlate with each other
          by at most 0.8 (in absolute value). Otherwise their effects can hardly be told apart.

        **Example.** The correlations of three IVs:

        {{ pairs }}

        The diagonal is always 1, so skip it. At {{ pairs.strongest.r }},
        {{ pairs.strongest.first }} and {{ pairs.strongest.second }} are over the limit: here the
        assumption is violated.

        The module ties the 0.8 to correlated residuals. But these are two separate assumptions: the
        0.8 concerns only the IVs among themselves.
    trap:
      de: |
        Normalverteilt sein sollen die Residuen, nicht die UV. Und die Grenze 0,8 gilt zwischen UV:
        Eine hohe Korrelation einer UV mit der AV ist erwünscht.
      en: |
        It is the residuals that should be normal, not the IVs. And the limit of 0.8 applies between
        IVs: a high correlation of an IV with the DV is welcome.
    exam:
      de: |
        Nenne Voraussetzung, Prüfung und Folge: «Fläche und Zimmer korrelieren über 0,8. Es liegt
        Multikollinearität vor, ihre Gewichte sind unsicher.»
      en: |
        Name the assumption, the check and the consequence: "Area and rooms correlate above 0.8.
        That is multicollinearity, so their coefficients are uncertain."

  homoscedasticity:
    title:
      de: 'Homoskedastizität: die Streuung der Residuen'
      en: 'Homoscedasticity: the spread of the residuals'
    given:
      d: residual_data('funnel')
      left: d.residuals[d.fitted < median(d.fitted)]
      right: d.residuals[d.fitted >= median(d.fitted)]
    text:
      de: |
        **Homoskedastizität** heisst «gleiche Streuung»: Das Modell irrt sich bei kleinen
        Vorhersagen etwa gleich stark wie bei grossen. Oft ist das nicht so. Bei einem Studio
        verschätzt du dich um Tausende, bei einer Villa um Hunderttausende. Das heisst
        **Heteroskedastizität** und zeigt sich als Trichter:

        {{ d }}

        **Beispiel.** In der linken Hälfte haben diese Residuen die Standardabweichung
        {{ fixed(sd(left), 1) }}, in der rechten {{ fixed(sd(right), 1) }}. Der **Levene-Test**
        prüft solche Unterschiede zwischen Gruppen; ein kleines p spricht gegen gleiche Streuung.

        Warum stört das? Die Standardfehler rechnen mit einer einzigen Streuung für alle Fälle. Gibt
        es die nicht, stimmen T und p nicht mehr. Das Modul prüft entlang der AV; genauer ist es,
        die Residuen gegen $\hat y$ aufzutragen.
      en: |
        **Homoscedasticity** means "equal spread": the model errs about as much on small predictions
        as on large ones. Often it does not. You misjudge a studio flat by thousands, and a villa by
        hundreds of thousands. That is **heteroscedasticity**, and it shows as a funnel:

        {{ d }}

        **Example.** In the left half these residuals have a standard deviation of
        {{ fixed(sd(left), 1) }}, and in the right half {{ fixed(sd(right), 1) }}. The **Levene
        test** tests such differences between groups; a small p speaks against equal spread.

        Why does it matter? The standard errors assume one single spread for all cases. If there is
        none, T and p are off. The module checks along the DV; it is more exact to plot the
        residuals against $\hat y$.
    trap:
      de: |
        Ein Trichter verzerrt die Koeffizienten nicht systematisch. Unzuverlässig werden die
        Standardfehler und damit die Signifikanztests.
      en: |
        A funnel does not bias the coefficients. What becomes unreliable are the standard errors,
        and with them the significance tests.
    exam:
      de: |
        «Die Streuung der Residuen wächst mit $\hat y$ (Trichter). Die Homoskedastizität ist
        verletzt, die Tests sind deshalb unzuverlässig.»
      en: |
        "The spread of the residuals grows with $\hat y$ (a funnel). Homoscedasticity is violated,
        so the tests are unreliable."

  outliers:
    title: {de: Ausreisser und Leverage, en: Outliers and leverage}
    given:
      x: [1, 2, 3, 4, 5, 6, 7]
      y: [3, 5, 6, 9, 10, 13, 14]
      far: 14
      low: 2
      far_x: concat(x, far)
      far_y: concat(y, low)
      middle: slope(concat(x, mean(x)), concat(y, mean(y) - 25))
    text:
      de: |
        Die kleinsten Quadrate fürchten grosse Fehler: Ein zehnmal grösseres Residuum kostet
        hundertmal mehr. Darum kann ein einziger Ausreisser die Gerade zu sich ziehen. Wie stark,
        hängt von seiner **Leverage** (Hebelwirkung) ab. Wie auf einer Wippe hat ein Punkt umso mehr
        Hebel, je weiter sein x vom Mittel entfernt ist.

        {{ scatter_plot(far_x, far_y, line=true) }}

        **Beispiel.** Die {{ len(x) }} Punkte links haben die Steigung {{ fixed(slope(x, y)) }}. Mit
        dem einen Punkt bei $x = {{ far }}$ fällt sie auf {{ fixed(slope(far_x, far_y)) }}. Ein
        ähnlich grosser Ausreisser in der Mitte, bei $x = {{ mean(x) }}$, liesse sie bei
        {{ fixed(middle) }} und verschöbe nur die Höhe der Geraden.

        Einflussreich ist also ein Punkt, der Hebel hat **und** nicht zum Trend passt. Die
        Leverage-Analyse findet die Kandidaten.
      en: |
        Least squares fears large errors: a residual ten times as large costs a hundred times as
        much. So one single outlier can pull the line towards itself. How far depends on its
        **leverage**. As on a seesaw, a point has more leverage the further its x lies from the
        mean.

        {{ scatter_plot(far_x, far_y, line=true) }}

        **Example.** The {{ len(x) }} points on the left have a slope of {{ fixed(slope(x, y)) }}.
        With the one point at $x = {{ far }}$, it drops to {{ fixed(slope(far_x, far_y)) }}. A
        similar outlier in the middle, at $x = {{ mean(x) }}$, would leave it at {{ fixed(middle) }}
        and only shift the height of the line.

        So a point is influential if it has leverage **and** does not follow the trend. Leverage
        analysis finds the candidates.
    trap:
      de: |
        Ein einflussreicher Punkt kann ein kleines Residuum haben, weil er die Gerade zu sich
        gezogen hat. Lösche Ausreisser auch nicht blind: Sie können echte Fälle sein.
      en: |
        An influential point may have a small residual, because it has pulled the line towards
        itself. Do not delete outliers blindly either: they may be real cases.
    exam:
      de: |
        «Der Punkt liegt in x weit aussen und kippt die Gerade. Ich prüfe, ob er ein Messfehler ist,
        und rechne mit und ohne ihn.»
      en: |
        "The point lies far out in x and tilts the line. I check whether it is a measurement error,
        and fit with and without it."

  multicollinearity:
    title: {de: Multikollinearität, en: Multicollinearity}
    given:
      area: [62, 78, 101, 119, 142, 158]
      rooms: [2, 3, 4, 5, 6, 7]
      price: 100 + 4*area + 20*rooms
      noise: [-10, 15, 0, 0, -15, 10]
      X: zip(repeat(1, len(area)), area, rooms)
      solver: matmul(inverse(matmul(transpose(X), X)), transpose(X))
      before: matmul(solver, price)
      after: matmul(solver, price + noise)
      typical: [1, 100, 4]
    text:
      de: |
        Zwei Leute schieben ein Auto immer gemeinsam. Dass es rollt, siehst du; wer wie viel
        beiträgt, nicht. So geht es der Regression mit **stark korrelierten UV**. Ein Gewicht misst,
        was passiert, wenn sich nur eine UV ändert, aber genau das kommt in den Daten kaum vor.

        **Beispiel.** Bei {{ len(area) }} Wohnungen korrelieren Fläche und Zimmerzahl mit
        {{ fixed(corr(area, rooms), 3) }}. Wir schätzen das Modell, ändern dann die Preise um
        höchstens {{ percent(max(abs(noise)/price), 1) }} und schätzen nochmals. Die Vorhersage gilt
        für {{ typical[1] }} m² und {{ typical[2] }} Zimmer, in Tsd. CHF:

        {{ table(['', 'b Fläche', 'b Zimmer', 'Vorhersage'], ['vorher', 'nachher'], fixed([before[1], after[1]], 1), fixed([before[2], after[2]], 1), fixed([sum(before*typical), sum(after*typical)], 0)) }}

        Die Gewichte springen wild, die Fläche wechselt sogar das Vorzeichen. Die Vorhersage für
        eine typische Wohnung bleibt fast gleich, denn was das eine Gewicht verliert, gewinnt das
        andere.

        Du erkennst das Problem an UV-Korrelationen über 0,8, an grossen Standardfehlern und an
        unplausiblen Vorzeichen. Tiefere Korrelationen schliessen es nicht aus, denn eine UV kann
        auch aus mehreren anderen zusammen folgen. Es hilft, eine der UV wegzulassen, beide
        zusammenzufassen oder Ridge zu verwenden.
      en: |
        Two people always push a car together. You can see that it rolls, but not who does how much.
        That is how regression fares with **highly correlated IVs**. A coefficient measures what
        happens when only one IV changes, and just that hardly occurs in the data.

        **Example.** In {{ len(area) }} flats, area and rooms correlate at
        {{ fixed(corr(area, rooms), 3) }}. We fit the model, change the prices by at most
        {{ percent(max(abs(noise)/price), 1) }}, and fit it again. The prediction is for
        {{ typical[1] }} m² and {{ typical[2] }} rooms, in CHF 1000:

        {{ table(['', 'b area', 'b rooms', 'prediction'], ['before', 'after'], fixed([before[1], after[1]], 1), fixed([before[2], after[2]], 1), fixed([sum(before*typical), sum(after*typical)], 0)) }}

        The coefficients jump wildly, and area even changes its sign. The prediction for a typical
        flat stays almost the same, because what one coefficient loses, the other gains.

        You can tell the problem by IV correlations above 0.8, large standard errors and implausible
        signs. Lower correlations do not rule it out, since one IV can also follow from several
        others together. It helps to drop one of the IVs, to combine the two, or to use Ridge.
    trap:
      de: |
        Bei Multikollinearität heisst «nicht signifikant» nicht «unwichtig». Beide UV können einzeln
        durchfallen und zusammen sehr gut vorhersagen.
      en: |
        Under multicollinearity, "not significant" does not mean "unimportant". Both IVs can fail
        the test singly, and predict very well together.
    exam:
      de: |
        «Fläche und Zimmerzahl korrelieren stark (Multikollinearität). Ihre Effekte lassen sich kaum
        trennen, die Koeffizienten werden instabil. Abhilfe: eine UV entfernen oder Ridge.»
      en: |
        "Area and rooms are highly correlated (multicollinearity). Their effects can hardly be
        separated, so the coefficients are unstable. Remedy: remove one IV, or use Ridge."

  nonlinearity:
    given:
      age: range(20, 70, 5)
      income: [42, 60, 76, 86, 95, 98, 100, 97, 90, 80, 64]
      yhat: intercept(age, income) + slope(age, income)*age
      X: zip(repeat(1, len(age)), age, age^2)
      w: matmul(inverse(matmul(transpose(X), X)), transpose(X), income)
      curved: w[0] + w[1]*age + w[2]*age^2
    text:
      de: |
        Eine Gerade behauptet: Jedes weitere Jahr bringt gleich viel. Das Einkommen steigt aber in
        jungen Jahren, flacht ab und sinkt gegen die Pensionierung. Die Regression merkt das nicht.
        Sie liefert trotzdem eine Gerade, nur ist diese **systematisch** falsch.

        {{ scatter_plot(age, income, line=true, x_label='Alter', y_label='Einkommen in Tsd. CHF') }}

        **Beispiel.** Das Residuum ist mit {{ age[0] }} Jahren {{ fixed(income[0] - yhat[0], 0) }},
        mit {{ age[5] }} Jahren {{ fixed(income[5] - yhat[5], 0) }} und mit {{ age[-1] }} wieder
        {{ fixed(income[-1] - yhat[-1], 0) }}. Minus, plus, minus: Dieser Bogen verrät die
        Nichtlinearität. Die Gerade erklärt nur einen kleinen Teil der Streuung:
        $R^2 = {{ fixed(r2(income, yhat)) }}$.

        Gib dem Modell das Quadrat des Alters als zweite UV: $\hat y = a + b_1 x + b_2 x^2$. Nun
        kann es sich biegen und erreicht $R^2 = {{ fixed(r2(income, curved), 3) }}$. Es bleibt eine
        lineare Regression, denn es ist linear in den Koeffizienten.
      en: |
        A line claims that every further year brings the same gain. But income rises when people are
        young, levels off, and falls towards retirement. Regression does not notice. It still
        delivers a line, only that line is **systematically** wrong.

        {{ scatter_plot(age, income, line=true, x_label='Age', y_label='Income in CHF 1000') }}

        **Example.** The residual is {{ fixed(income[0] - yhat[0], 0) }} at age {{ age[0] }},
        {{ fixed(income[5] - yhat[5], 0) }} at {{ age[5] }}, and
        {{ fixed(income[-1] - yhat[-1], 0) }} at {{ age[-1] }}. Minus, plus, minus: this arc gives
        the nonlinearity away. The line explains only a small share of the variation:
        $R^2 = {{ fixed(r2(income, yhat)) }}$.

        Give the model the square of age as a second IV: $\hat y = a + b_1 x + b_2 x^2$. Now it can
        bend, and it reaches $R^2 = {{ fixed(r2(income, curved), 3) }}$. It is still a linear
        regression, because it is linear in the coefficients.
    trap:
      de: |
        Eine flache Gerade oder ein tiefes $R^2$ heisst nicht, dass die UV unwichtig ist. Vielleicht
        stimmt nur die Form nicht, und dagegen helfen auch mehr Daten nicht.
      en: |
        A flat line or a low $R^2$ does not mean that the IV is unimportant. Perhaps only the shape
        is wrong, and more data will not mend that.
    exam:
      de: |
        «Der Zusammenhang ist gekrümmt, die Linearität ist verletzt. Steigung, Tests und Vorhersagen
        der Geraden sind darum wenig aussagekräftig.»
      en: |
        "The association is curved, so linearity is violated. The line's slope, tests and
        predictions therefore say little."

  over-underfit:
    title: {de: Overfitting und Underfitting, en: Overfitting and underfitting}
    given:
      x: [1, 2, 3, 4, 5, 6]
      train: [4, 3, 8, 7, 12, 11]
      test: [1, 6, 5, 10, 9, 14]
      models: '[repeat(mean(train), len(x)), intercept(x, train) + slope(x, train)*x, train]'
      seen: '[rmse(train, each) for each in models]'
      unseen: '[rmse(test, each) for each in models]'
    text:
      de: |
        Daten bestehen aus Muster und Zufall. Ein gutes Modell lernt nur das Muster. Beim
        **Overfitting** (Überanpassung) lernt es den Zufall mit, wie jemand, der die Lösungen der
        alten Prüfung auswendig kann und an der neuen scheitert. Beim **Underfitting**
        (Unteranpassung) ist es schon für das Muster zu einfach. Underfitting zeigt sich schon im
        Training, Overfitting erst im Vergleich mit Testdaten.

        **Beispiel.** Bei x = {{ x }} wurde {{ train }} gemessen. Daran lernen drei Modelle. Eine
        neue Messung an denselben Stellen ergibt {{ test }}. Die Tabelle zeigt den typischen Fehler
        (RMSE):

        {{ table(['Modell', 'Training', 'Test', 'Befund'], ['immer der Mittelwert', 'Gerade', 'Kurve durch alle Punkte'], fixed(seen, 1), fixed(unseen, 1), ['Underfitting', 'passt', 'Overfitting']) }}

        Die Kurve ist im Training perfekt, aber ihre Zacken waren Zufall und wiederholen sich nicht.
        Auf neuen Daten gewinnt die Gerade: Sie **generalisiert** am besten.

        - **Training gut, Test deutlich schlechter:** Overfitting. Es helfen weniger UV,
          Regularisierung oder mehr Daten.
        - **Beides schlecht:** Underfitting. Es helfen bessere UV oder ein flexibleres Modell.
      en: |
        Data consist of pattern and chance. A good model learns only the pattern. In **overfitting**
        it learns the chance too, like someone who knows last year's answers by heart and fails this
        year's paper. In **underfitting** it is too simple even for the pattern. Underfitting shows
        even in training, but overfitting only by comparison with test data.

        **Example.** At x = {{ x }} we measured {{ train }}. Three models learn from that. A new
        measurement at the same places gives {{ test }}. The table shows the typical error (RMSE):

        {{ table(['model', 'training', 'test', 'verdict'], ['always the mean', 'line', 'curve through all points'], fixed(seen, 1), fixed(unseen, 1), ['underfitting', 'about right', 'overfitting']) }}

        The curve is perfect in training, but its zigzags were chance and do not repeat. On new data
        the line wins: it **generalises** best.

        - **Good in training, clearly worse in the test:** overfitting. Fewer IVs, regularisation or
          more data help.
        - **Poor in both:** underfitting. Better IVs or a more flexible model help.
    trap:
      de: |
        Ein sehr guter Trainingswert beweist nichts, und ein schlechter Testwert allein ist noch
        kein Overfitting. Entscheidend ist die Lücke zwischen beiden.
      en: |
        A very good training score proves nothing, and a poor test score alone is not yet
        overfitting. What counts is the gap between the two.
    exam:
      de: |
        Nenne beide Zahlen: «Der Fehler ist im Training {{ fixed(seen[2], 1) }}, im Test
        {{ fixed(unseen[2], 1) }}. Das Modell hat Rauschen gelernt und generalisiert schlecht:
        Overfitting.»
      en: |
        Quote both figures: "The error is {{ fixed(seen[2], 1) }} in training and
        {{ fixed(unseen[2], 1) }} in the test. The model has learnt noise and generalises poorly:
        overfitting."

  data-choice:
    given:
      b_area: 5
      b_distance: -30
      area: [60, 80, 100, 120, 140]
      distance: [2, 3, 7, 8, 12]
      price: 400 + b_area*area + b_distance*distance
      incomes: [50, 60, 70, 90, 130, 200]
      answered: incomes[incomes < 100]
    text:
      de: |
        Ein Modell kennt nur, was du ihm gibst. Drei Dinge können dabei schiefgehen:

        **Eine wichtige UV fehlt.** Hängt sie mit einer vorhandenen UV zusammen, übernimmt diese
        einen Teil ihres Effekts, und das Gewicht ist verzerrt.

        *Beispiel.* In unseren Daten bringt jeder Quadratmeter genau {{ b_area }} Tsd. CHF, und
        jeder Kilometer vom Zentrum kostet {{ -b_distance }}. Die grossen Wohnungen liegen aber
        weiter draussen ($r = {{ fixed(corr(area, distance)) }}$). Lässt du die Distanz weg, bekommt
        die Fläche nur noch das Gewicht {{ fixed(slope(area, price)) }}. Sie trägt den Nachteil der
        Lage mit.

        **Werte fehlen.** Fehlen sie rein zufällig, wird die Schätzung nur unsicherer. Fehlen sie
        systematisch, kann das Ergebnis verzerrt sein.

        *Beispiel.* Die Einkommen {{ incomes }} haben das Mittel {{ mean(incomes) }}. Verweigern die
        {{ len(incomes) - len(answered) }} höchsten die Antwort, misst du {{ mean(answered) }}.

        **Eine UV ist überflüssig.** Sie verzerrt in der Regel nichts, macht das Modell aber
        komplexer und die Schätzung unsicherer. Das begünstigt Overfitting.
      en: |
        A model knows only what you give it. Three things can go wrong:

        **An important IV is omitted.** If it goes with an IV that is included, that one takes on
        part of its effect, and its coefficient is biased.

        *Example.* In our data each square metre adds exactly {{ b_area }} thousand francs, and each
        kilometre from town costs {{ -b_distance }}. But the large flats lie further out
        ($r = {{ fixed(corr(area, distance)) }}$). Leave out distance, and area gets a coefficient
        of only {{ fixed(slope(area, price)) }}. It carries the drawback of the location too.

        **Values are missing.** If they are missing purely by chance, the estimates only get less
        certain. If they are missing systematically, the result can be biased.

        *Example.* The incomes {{ incomes }} have a mean of {{ mean(incomes) }}. If the top
        {{ len(incomes) - len(answered) }} refuse to answer, you measure {{ mean(answered) }}.

        **An IV is irrelevant.** As a rule it biases nothing, but it makes the model more complex
        and the estimates less certain. That invites overfitting.
    trap:
      de: |
        Mehr Daten heilen keine Verzerrung. Fehlt eine wichtige UV oder eine ganze Gruppe, schätzt
        du mit mehr Fällen nur den falschen Wert genauer.
      en: |
        More data do not cure bias. If an important IV or a whole group is missing, more cases only
        estimate the wrong value more precisely.
    exam:
      de: |
        «Fehlende Werte und ausgelassene relevante UV können die Koeffizienten verzerren.
        Irrelevante UV erhöhen die Komplexität, ohne die Vorhersage zu verbessern.» Gib ein Beispiel
        aus dem Fall.
      en: |
        "Missing data and omitted relevant IVs can bias the coefficients. Irrelevant IVs add
        complexity without improving the prediction." Give an example from the case.

  causality:
    title: {de: Korrelation und Kausalität, en: Correlation and causality}
    given:
      cool_ice: [10, 20, 10, 20]
      cool_accidents: [1, 1, 3, 3]
      ice: concat(cool_ice, cool_ice + 50)
      accidents: concat(cool_accidents, cool_accidents + 6)
      hot: concat(repeat(false, 4), repeat(true, 4))
    text:
      de: |
        Wenn x und y zusammen auftreten, kann x die Ursache sein. Ebenso gut kann y auf x wirken,
        eine **Drittvariable** beide treiben oder der Zufall mitspielen. Die Regression rechnet in
        allen vier Fällen dasselbe.

        **Beispiel.** In Wochen mit viel Glace gibt es mehr Badeunfälle,
        $r = {{ fixed(corr(ice, accidents)) }}$. Soll man Glace verbieten?

        {{ scatter_plot(ice, accidents, x_label='Glace', y_label='Badeunfälle', groups=['Sommer' if each else 'Winter' for each in hot]) }}

        Vergleiche nur Gleiches mit Gleichem. Unter den Winterwochen ist
        $r = {{ fixed(corr(cool_ice, cool_accidents)) }}$, unter den Sommerwochen
        $r = {{ fixed(corr(ice[hot], accidents[hot])) }}$. Der ganze Zusammenhang kam vom Sommer,
        der beides erhöht. Zum **Vorhersagen** taugt die Glace trotzdem, zum **Eingreifen** nicht.
        Eine Ursache belegt am besten ein Experiment mit zufälliger Zuteilung.
      en: |
        When x and y go together, x may be the cause. But y may just as well act on x, a **third
        variable** may drive both, or it may be chance. Regression computes the same in all four
        cases.

        **Example.** Weeks with high ice-cream sales have more swimming accidents,
        $r = {{ fixed(corr(ice, accidents)) }}$. Should ice cream be banned?

        {{ scatter_plot(ice, accidents, x_label='Ice cream', y_label='Swimming accidents', groups=['summer' if each else 'winter' for each in hot]) }}

        Compare only like with like. Among the winter weeks
        $r = {{ fixed(corr(cool_ice, cool_accidents)) }}$, and among the summer weeks
        $r = {{ fixed(corr(ice[hot], accidents[hot])) }}$. The whole association came from summer,
        which raises both. Ice cream still serves to **predict**, but not to **intervene**. A cause
        is best shown by an experiment with random assignment.
    trap:
      de: |
        Auch drei Sterne und ein hohes $R^2$ beweisen keine Ursache. Schreibe «geht einher mit»
        statt «bewirkt».
      en: |
        Not even three stars and a high $R^2$ prove a cause. Write "goes with", not "brings about".
    exam:
      de: |
        «Korrelation ist keine Kausalität. Eine Drittvariable, hier der Sommer, kann beide Grössen
        beeinflussen.» Nenne eine konkrete Drittvariable.
      en: |
        "Correlation is not causation. A third variable, here summer, can influence both." Name a
        concrete third variable.

  interpretability:
    given:
      a: 50
      b: [0.4, -0.6]
      x: [80, 60]
      limit: 50
    text:
      de: |
        Von einem Modell willst du zweierlei: gute Vorhersagen und eine Antwort auf «Warum?». Oft
        ist das ein **Zielkonflikt**. Ein lineares Modell mit wenigen UV kannst du Posten für Posten
        erklären. Ein komplexes Modell mit Hunderten UV, Krümmungen und Wechselwirkungen trifft
        vielleicht besser, aber die Wirkung einer UV hängt dort oft von den Werten der anderen ab.

        **Beispiel.** Eine Bank vergibt ab {{ limit }} Punkten einen Kredit und rechnet
        $\hat y = {{ a }} + {{ b[0] }} \cdot \text{Einkommen} {{ signed(b[1]) }} \cdot \text{Schulden}$,
        beides in Tsd. CHF. Eine Kundin wird abgelehnt:

        {{ table(['Posten', 'Wert', 'Punkte'], ['Konstante', 'Einkommen', 'Schulden', 'Summe'], concat('', x, ''), concat(a, b*x, predict(a, b, x))) }}

        Die Bank kann ihr genau sagen, woran es lag: Es fehlen {{ limit - predict(a, b, x) }}
        Punkte, und mit {{ ceil((limit - predict(a, b, x))/(-b[1])) }} Tsd. CHF weniger Schulden
        würde es reichen. Ein neuronales Netz gibt eine solche Auskunft nicht von selbst.

        Wo Entscheide begründet werden müssen (Kredit, Medizin), lohnt sich darum oft das einfachere
        Modell. Zählt nur die Vorhersage, darf es komplex sein.
      en: |
        You want two things from a model: good predictions, and an answer to "why?". Often that is a
        **trade-off**. A linear model with few IVs can be explained item by item. A complex model
        with hundreds of IVs, curves and interactions may predict better, but in it the effect of
        one IV often depends on the values of the others.

        **Example.** A bank grants a loan from {{ limit }} points, and computes
        $\hat y = {{ a }} + {{ b[0] }} \cdot \text{income} {{ signed(b[1]) }} \cdot \text{debt}$,
        both in CHF 1000. A customer is turned down:

        {{ table(['item', 'value', 'points'], ['intercept', 'income', 'debt', 'total'], concat('', x, ''), concat(a, b*x, predict(a, b, x))) }}

        The bank can tell her exactly why: she is {{ limit - predict(a, b, x) }} points short, and
        {{ ceil((limit - predict(a, b, x))/(-b[1])) }} thousand francs less debt would do. A neural
        network does not give such an account by itself.

        So where decisions must be justified (loans, medicine), the simpler model often pays. If
        only the prediction counts, it may be complex.
    trap:
      de: |
        Komplexer heisst nicht automatisch genauer, denn das Modell kann overfitten. Und gut
        erklärbar heisst nicht kausal.
      en: |
        More complex does not automatically mean more accurate, since the model may overfit. And
        easy to explain does not mean causal.
    exam:
      de: |
        Wäge am Fall ab: «Das komplexe Modell sagt etwas besser vorher, ist aber schwer zu erklären.
        Weil die Bank Ablehnungen begründen muss, wähle ich das lineare.»
      en: |
        Weigh it up for the case: "The complex model predicts slightly better but is hard to
        explain. As the bank must justify refusals, I choose the linear one."
