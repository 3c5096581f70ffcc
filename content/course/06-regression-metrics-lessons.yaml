course: regression
topic: regression-metrics
lessons:
  metric-idea:
    given:
      y: [500, 620, 480, 700]
      yhat: [510, 600, 480, 730]
      actual: [1, 0, 1, 0]
      guessed: [1, 0, 0, 0]
    text:
      de: |
        «Das Modell ist gut» ist eine Meinung. Eine **Metrik** macht daraus eine Zahl, mit der du
        Modelle vergleichen kannst. Sie braucht immer zwei Dinge: die wahren Werte (Ground Truth)
        und die Vorhersagen für dieselben Fälle.

        $$\text{Metrik} = f(y, \hat y)$$

        Wie das Modell innen aussieht, ist ihr egal. Welche Metrik passt, hängt von der AV ab.

        **Regression: Wie weit daneben?** Die Preise {{ y }} wurden als {{ yhat }} vorhergesagt.
        Exakt stimmen nur {{ percent(mean(y == yhat)) }}, und doch ist das Modell brauchbar: Es
        liegt im Mittel {{ mae(y, yhat) }} daneben. Bei Zahlen misst man darum **Abstände** (MAE,
        MSE, RMSE).

        **Klassifikation: Getroffen oder nicht?** Die Klassen {{ actual }} wurden als {{ guessed }}
        vorhergesagt. Ein «knapp daneben» gibt es hier nicht. Man zählt **Übereinstimmungen**:
        {{ sum(actual == guessed) }} von {{ len(actual) }}, eine Accuracy von
        {{ percent(mean(actual == guessed)) }}.

        Das Modul nennt alle Regressionsmetriken Abstände. $R^2$ ist aus Abständen gebaut, selbst
        aber ein Vergleich ohne Einheit.
      en: |
        "The model is good" is an opinion. A **metric** turns it into a number by which you can
        compare models. It always needs two things: the true values (the ground truth), and the
        predictions for the same cases.

        $$\text{metric} = f(y, \hat y)$$

        It does not care what the model looks like inside. Which metric fits depends on the DV.

        **Regression: how far off?** The prices {{ y }} were predicted as {{ yhat }}. Only
        {{ percent(mean(y == yhat)) }} are exactly right, and yet the model is useful: it is off by
        {{ mae(y, yhat) }} on average. So for numbers we measure **distances** (MAE, MSE, RMSE).

        **Classification: hit or miss?** The classes {{ actual }} were predicted as {{ guessed }}.
        There is no "nearly right" here. We count **matches**: {{ sum(actual == guessed) }} of
        {{ len(actual) }}, an accuracy of {{ percent(mean(actual == guessed)) }}.

        The module calls all regression metrics distances. $R^2$ is built from distances, but is
        itself a comparison without a unit.
    trap:
      de: |
        Nicht jede Metrik zeigt in dieselbe Richtung. Bei MAE, MSE und RMSE ist kleiner besser, bei
        $R^2$, Accuracy und F1 grösser.
      en: |
        Not all metrics point the same way. For MAE, MSE and RMSE smaller is better; for $R^2$,
        accuracy and F1 larger is.
    exam:
      de: |
        «Eine Metrik vergleicht Vorhersagen mit den wahren Werten. In der Regression misst sie deren
        Abstand, in der Klassifikation, ob die Klassen übereinstimmen.»
      en: |
        "A metric compares predictions with the true values. In regression it measures their
        distance, and in classification whether the classes match."

  mae:
    given:
      y: [20, 25, 18, 30]
      yhat: [22, 24, 23, 26]
      res: y - yhat
      worse: replace(yhat, 2, yhat[2] + 20)
    text:
      de: |
        Der MAE beantwortet die natürlichste Frage an ein Modell: **Wie weit liegt es im
        Durchschnitt daneben?** Ob zu hoch oder zu tief, ist egal. Darum nimmst du von jedem Fehler
        den Betrag und mittelst dann:

        $$\text{MAE} = \frac{1}{n} \sum |y_i - \hat y_i|$$

        **Beispiel.** Lieferzeiten in Minuten:

        {{ wide_table(['y', 'ŷ', 'Fehler', 'Betrag'], y, yhat, res, abs(res)) }}

        $\text{MAE} = ({{ terms('#1', abs(res)) }}) / {{ len(y) }} = {{ mae(y, yhat) }}$ Minuten.
        Der MAE hat also die Einheit der AV.

        Jeder Fehler zählt proportional zu seiner Grösse: ein doppelter doppelt, nicht vierfach.
        Wäre die dritte Vorhersage nochmals {{ worse[2] - yhat[2] }} Minuten schlechter, stiege der
        MAE auf {{ mae(y, worse) }}, der RMSE aber von {{ fixed(rmse(y, yhat), 1) }} auf
        {{ fixed(rmse(y, worse), 1) }}. Wenn das Modul sagt, der MAE bestrafe grosse Fehler kaum,
        ist das gemeint: Er reagiert auf Ausreisser, aber schwächer.
      en: |
        The MAE answers the most natural question about a model: **how far off is it on average?**
        Too high or too low makes no difference. So you take the absolute value of each error, and
        then the mean:

        $$\text{MAE} = \frac{1}{n} \sum |y_i - \hat y_i|$$

        **Example.** Delivery times in minutes:

        {{ wide_table(['y', 'ŷ', 'error', 'absolute'], y, yhat, res, abs(res)) }}

        $\text{MAE} = ({{ terms('#1', abs(res)) }}) / {{ len(y) }} = {{ mae(y, yhat) }}$ minutes. So
        the MAE has the unit of the DV.

        Each error counts in proportion to its size: twice as large counts twice, not four times. If
        the third prediction were another {{ worse[2] - yhat[2] }} minutes off, the MAE would rise
        to {{ mae(y, worse) }}, but the RMSE from {{ fixed(rmse(y, yhat), 1) }} to
        {{ fixed(rmse(y, worse), 1) }}. That is what the module means when it says that the MAE
        hardly punishes large errors: it does react to outliers, but less.
    trap:
      de: |
        Ohne Beträge heben sich Plus und Minus auf, und ein schlechtes Modell kann perfekt aussehen.
        Für den MAE nimmst du zuerst die Beträge und teilst am Schluss durch $n$.
      en: |
        Without absolute values plus and minus cancel, and a poor model can look perfect. For the
        MAE, take absolute values first, and divide by $n$ at the end.
    exam:
      de: |
        Deute mit Einheit: «Die Vorhersagen weichen im Mittel um {{ mae(y, yhat) }} Minuten vom
        wahren Wert ab.» Der MAE ist weniger empfindlich auf Ausreisser als der RMSE.
      en: |
        Interpret with the unit: "On average, the predictions are {{ mae(y, yhat) }} minutes off the
        true value." The MAE is less sensitive to outliers than the RMSE.

  mse:
    given:
      y: [20, 25, 18, 30]
      yhat: [22, 24, 23, 26]
      res: y - yhat
    text:
      de: |
        Oft ist ein grosser Fehler schlimmer als mehrere kleine: Fünfmal eine Minute Verspätung
        merkt niemand, einmal fünf Minuten schon. Der MSE bildet das ab, indem er jeden Fehler
        **quadriert** und dann mittelt. Er ist die Fehlerquadratsumme geteilt durch $n$:

        $$\text{MSE} = \frac{1}{n} \sum (y_i - \hat y_i)^2$$

        **Beispiel.** Lieferzeiten in Minuten:

        {{ wide_table(['y', 'ŷ', 'Fehler', 'Quadrat'], y, yhat, res, res^2) }}

        $\text{MSE} = ({{ terms('#1', res^2) }}) / {{ len(y) }} = {{ mse(y, yhat) }}$. Der grösste
        Fehler macht {{ percent(max(abs(res))/sum(abs(res)), 0) }} der Beträge aus, aber
        {{ percent(max(res^2)/sum(res^2), 0) }} der Quadrate. Darum ist der MSE empfindlich auf
        Ausreisser.

        Auch die Einheit wird quadriert: {{ mse(y, yhat) }} «Quadratminuten» kann sich niemand
        vorstellen. Im Machine Learning ist der MSE trotzdem verbreitet, weil er sich gut ableiten
        und darum leicht minimieren lässt.
      en: |
        One large error is often worse than several small ones: nobody notices five delays of one
        minute, but one of five minutes they do. The MSE reflects that by **squaring** each error
        and then taking the mean. It is the SSE divided by $n$:

        $$\text{MSE} = \frac{1}{n} \sum (y_i - \hat y_i)^2$$

        **Example.** Delivery times in minutes:

        {{ wide_table(['y', 'ŷ', 'error', 'square'], y, yhat, res, res^2) }}

        $\text{MSE} = ({{ terms('#1', res^2) }}) / {{ len(y) }} = {{ mse(y, yhat) }}$. The largest
        error makes up {{ percent(max(abs(res))/sum(abs(res)), 0) }} of the absolute values, but
        {{ percent(max(res^2)/sum(res^2), 0) }} of the squares. That is why the MSE is sensitive to
        outliers.

        The unit is squared too: nobody can picture {{ mse(y, yhat) }} "square minutes". The MSE is
        still common in machine learning, because it has a smooth derivative and so is easy to
        minimise.
    trap:
      de: |
        Der MSE ist nicht das Quadrat des MAE und keine mittlere Abweichung in der Einheit der AV.
        Quadriere jeden Fehler einzeln und teile durch $n$, nicht durch $n - 1$.
      en: |
        The MSE is not the square of the MAE, nor an average miss in the unit of the DV. Square each
        error by itself, and divide by $n$, not by $n - 1$.
    exam:
      de: |
        «Der MSE ist der Mittelwert der quadrierten Fehler. Er bestraft grosse Fehler
        überproportional und hat die quadrierte Einheit der AV.»
      en: |
        "The MSE is the mean of the squared errors. It punishes large errors out of proportion, and
        has the squared unit of the DV."

  rmse:
    given:
      y: [20, 25, 18, 30]
      yhat: [22, 24, 23, 26]
      res: y - yhat
    text:
      de: |
        Der MSE betont grosse Fehler, hat aber eine unanschauliche quadrierte Einheit. Der RMSE
        zieht am Schluss die Wurzel und ist damit wieder **in der Einheit der AV**. Die Betonung
        grosser Fehler bleibt.

        $$\text{RMSE} = \sqrt{\frac{1}{n} \sum (y_i - \hat y_i)^2}$$

        Lies den Namen Root Mean Squared Error von hinten, dann hast du das Rezept.

        **Beispiel.** Die Lieferzeiten {{ y }} wurden als {{ yhat }} Minuten vorhergesagt.

        1. **Error:** $y - \hat y$ ergibt {{ res }}.
        2. **Squared:** {{ res^2 }}, zusammen {{ sse(y, yhat) }}.
        3. **Mean:** ${{ sse(y, yhat) }} / {{ len(y) }} = {{ mse(y, yhat) }}$. Das ist der MSE.
        4. **Root:** $\sqrt{{{ mse(y, yhat) }}} \approx {{ fixed(rmse(y, yhat)) }}$ Minuten.

        Zur Probe: Der RMSE ist nie kleiner als der MAE, hier {{ mae(y, yhat) }}. Gleich sind beide
        nur, wenn alle Fehler denselben Betrag haben. Liegt der RMSE weit darüber, stecken einzelne
        grosse Fehler dahinter, denn er ist empfindlich auf Ausreisser.
      en: |
        The MSE stresses large errors, but has an awkward squared unit. The RMSE takes the root at
        the end, and so is back **in the unit of the DV**. The stress on large errors stays.

        $$\text{RMSE} = \sqrt{\frac{1}{n} \sum (y_i - \hat y_i)^2}$$

        Read the name root mean squared error backwards, and you have the recipe.

        **Example.** The delivery times {{ y }} were predicted as {{ yhat }} minutes.

        1. **Error:** $y - \hat y$ gives {{ res }}.
        2. **Squared:** {{ res^2 }}, which add up to {{ sse(y, yhat) }}.
        3. **Mean:** ${{ sse(y, yhat) }} / {{ len(y) }} = {{ mse(y, yhat) }}$. That is the MSE.
        4. **Root:** $\sqrt{{{ mse(y, yhat) }}} \approx {{ fixed(rmse(y, yhat)) }}$ minutes.

        As a check: the RMSE is never below the MAE, here {{ mae(y, yhat) }}. They are equal only if
        all errors have the same size. If the RMSE is far above it, a few large errors are behind
        that, for it is sensitive to outliers.
    trap:
      de: |
        Beim RMSE kommt die Wurzel zuletzt, nach dem Teilen durch $n$. Wer sie vergisst, hat den
        MSE; wer sie vor dem Teilen zieht, bekommt einen zu kleinen Wert.
      en: |
        In the RMSE the root comes last, after dividing by $n$. Forget it and you have the MSE; take
        it before dividing and the value is too small.
    exam:
      de: |
        Zeige den MSE als Zwischenschritt und deute mit Einheit: «Der typische Fehler beträgt etwa
        {{ fixed(rmse(y, yhat), 1) }} Minuten, wobei grosse Fehler stärker zählen.»
      en: |
        Show the MSE as a step, and interpret with the unit: "The typical error is about
        {{ fixed(rmse(y, yhat), 1) }} minutes, with large errors counting more."

  metric-choice:
    given:
      steady: [4, 4, 4, 4, 4]
      spiky: [1, 1, 1, 1, 11]
      both: '[steady, spiky]'
      zero: repeat(0, len(steady))
    text:
      de: |
        Mit der Metrik legst du fest, welche Fehler dir wehtun. Frage deshalb: **Ist ein doppelt so
        grosser Fehler doppelt so schlimm oder viel schlimmer?**

        **Beispiel.** Zwei Modelle sagen den Strombedarf vorher. A liegt immer etwas daneben, B
        meist kaum, aber einmal stark:

        {{ table(['Modell', 'Fehler', 'MAE', 'MSE', 'RMSE'], ['A', 'B'], both, [mae(each, zero) for each in both], [mse(each, zero) for each in both], [rmse(each, zero) for each in both]) }}

        Nach dem MAE gewinnt B, nach MSE und RMSE gewinnt A. Keine Metrik irrt sich. Kostet jede
        Kilowattstunde Abweichung gleich viel, nimm B. Droht bei einem grossen Fehler ein
        Stromausfall, nimm A.

        - **MAE:** Du willst die typische Abweichung, leicht erklärt, und einzelne Ausreisser sollen
          nicht dominieren.
        - **MSE:** Grosse Fehler sind besonders teuer, oder du brauchst eine Kostenfunktion zum
          Trainieren.
        - **RMSE:** Grosse Fehler sollen stärker zählen, und die Zahl soll die Einheit der AV haben.
          Er ist der übliche Standard.
      en: |
        By choosing a metric you decide which errors hurt. So ask: **is an error twice as large
        twice as bad, or much worse?**

        **Example.** Two models predict the demand for power. A is always a little off. B is mostly
        very close, but once far off:

        {{ table(['model', 'errors', 'MAE', 'MSE', 'RMSE'], ['A', 'B'], both, [mae(each, zero) for each in both], [mse(each, zero) for each in both], [rmse(each, zero) for each in both]) }}

        By the MAE, B wins; by the MSE and RMSE, A does. Neither metric is mistaken. If each
        kilowatt-hour of error costs the same, take B. If a large error risks a blackout, take A.

        - **MAE:** you want the typical miss, easily explained, and single outliers should not
          dominate.
        - **MSE:** large errors are especially costly, or you need a loss to train with.
        - **RMSE:** large errors should count more, and the figure should have the unit of the DV.
          It is the usual default.
    trap:
      de: |
        MSE und RMSE ordnen Modelle auf denselben Daten immer gleich, denn die Wurzel ändert keine
        Rangfolge. Vergleiche aber nie den MAE des einen Modells mit dem RMSE des anderen.
      en: |
        On the same data, MSE and RMSE always rank models alike, since a root changes no order. But
        never compare one model's MAE with another's RMSE.
    exam:
      de: |
        Begründe mit den Folgen im Fall: «RMSE, weil grosse Fehler hier besonders teuer sind und er
        in der Einheit der AV lesbar bleibt.»
      en: |
        Argue from the consequences in the case: "RMSE, because large errors are especially costly
        here, and it can still be read in the unit of the DV."

  r2:
    given:
      y: [2, 4, 6, 8]
      yhat: [3, 3, 7, 7]
      sst: sxx(y)
    text:
      de: |
        Ist ein Fehler von 5 viel? Das kommt darauf an, wie schwer die Aufgabe ist. $R^2$ vergleicht
        das Modell darum mit der faulsten Vorhersage: **immer den Mittelwert** $\bar y$. Deren
        Fehlerquadratsumme heisst SST, die des Modells SSE.

        $$R^2 = 1 - \frac{\text{SSE}}{\text{SST}} = 1 - \frac{\sum (y_i - \hat y_i)^2}{\sum (y_i - \bar y)^2}$$

        **Beispiel.** Für y = {{ y }} ist $\bar y = {{ mean(y) }}$. Das Modell sagt {{ yhat }}.

        - Nur mit dem Mittelwert: $\text{SST} = {{ terms('#1', (y - mean(y))^2) }} = {{ sst }}$
        - Mit dem Modell: $\text{SSE} = {{ terms('#1', (y - yhat)^2) }} = {{ sse(y, yhat) }}$
        - Übrig bleiben {{ percent(sse(y, yhat)/sst) }} der Streuung, also ist
          $R^2 = 1 - {{ sse(y, yhat) }}/{{ sst }} = {{ r2(y, yhat) }}$.

        **1** heisst perfekt. **0** heisst so gut wie der Mittelwert. **Negativ** heisst schlechter
        als der Mittelwert, was vor allem auf Testdaten vorkommt: Die Vorhersage {{ reverse(y) }}
        ergäbe hier $R^2 = {{ r2(y, reverse(y)) }}$. Trotz des Namens ist $R^2$ also nicht immer ein
        Quadrat. Es hat keine Einheit, und grösser ist besser.
      en: |
        Is an error of 5 a lot? That depends on how hard the task is. So $R^2$ compares the model
        with the laziest prediction: **always the mean** $\bar y$. The sum of squared errors of that
        is called SST, and the model's is the SSE.

        $$R^2 = 1 - \frac{\text{SSE}}{\text{SST}} = 1 - \frac{\sum (y_i - \hat y_i)^2}{\sum (y_i - \bar y)^2}$$

        **Example.** For y = {{ y }}, $\bar y = {{ mean(y) }}$. The model says {{ yhat }}.

        - With the mean alone: $\text{SST} = {{ terms('#1', (y - mean(y))^2) }} = {{ sst }}$
        - With the model: $\text{SSE} = {{ terms('#1', (y - yhat)^2) }} = {{ sse(y, yhat) }}$
        - {{ percent(sse(y, yhat)/sst) }} of the variation is left, so
          $R^2 = 1 - {{ sse(y, yhat) }}/{{ sst }} = {{ r2(y, yhat) }}$.

        **1** is perfect. **0** is as good as the mean. **Negative** is worse than the mean, which
        happens mainly on test data: here the prediction {{ reverse(y) }} would give
        $R^2 = {{ r2(y, reverse(y)) }}$. So despite its name, $R^2$ is not always a square. It has
        no unit, and larger is better.
    trap:
      de: |
        $R^2 = 0{,}8$ heisst nicht, dass 80 % der Vorhersagen stimmen. Und SSE/SST allein ist der
        unerklärte Anteil: Vergiss das «1 minus» nicht.
      en: |
        $R^2 = 0.8$ does not mean that 80% of the predictions are right. And SSE/SST alone is the
        unexplained share: remember the "1 minus".
    exam:
      de: |
        «Das Modell erklärt {{ percent(r2(y, yhat)) }} der Streuung (Varianz) der AV.» Sage dazu, ob
        das für Trainings- oder Testdaten gilt.
      en: |
        "The model explains {{ percent(r2(y, yhat)) }} of the variance of the DV." Add whether that
        is on training or test data.

  eval-pitfalls:
    given:
      counts: [95, 5]
      maes: [20, 300]
      small: repeat(2, 9)
      with_outlier: concat(small, 40)
    text:
      de: |
        Eine Metrik presst viele Fehler in eine Zahl. Bevor du ihr glaubst, stelle vier Fragen:

        1. **Auf welchen Daten gemessen?** Bei Overfitting glänzt der Trainingswert, und nur der
           Testwert ist ehrlich. Bei Underfitting sind beide schlecht.
        2. **Waren die Testdaten wirklich neu?** Bei Data Leakage ist Wissen über sie ins Training
           gelangt, und auch der Testwert ist zu gut.
        3. **Gibt es Ausreisser?** {{ len(small) }} Fehler von je {{ small[0] }} haben den RMSE
           {{ rmse(small, 0*small) }}. Ein einziger weiterer von {{ with_outlier[-1] }} treibt ihn
           auf {{ fixed(rmse(with_outlier, 0*with_outlier), 1) }}.
        4. **Ist der Wertebereich gleichmässig abgedeckt?** Die häufigen Fälle bestimmen den
           Durchschnitt, die seltenen gehen darin unter.

        **Beispiel zur vierten Frage.** Ein Preismodell, Fehler in Tsd. CHF:

        {{ table(['Testfälle', 'Anzahl', 'MAE'], ['Wohnungen', 'Villen', 'alle'], concat(counts, sum(counts)), concat(maes, mean(maes, weights=counts))) }}

        Der Gesamtwert sieht gut aus. Wer damit eine Villa schätzt, liegt aber im Mittel
        {{ round(maes[1]/mean(maes, weights=counts)) }}-mal so weit daneben, wie die Zahl
        verspricht. Schau darum auch auf Teilgruppen und auf den Residuenplot.
      en: |
        A metric squeezes many errors into one number. Before you believe it, ask four questions:

        1. **Measured on which data?** With overfitting the training score shines, and only the test
           score is honest. With underfitting both are poor.
        2. **Were the test data really new?** With data leakage, knowledge of them has got into
           training, and the test score is too good as well.
        3. **Are there outliers?** {{ len(small) }} errors of {{ small[0] }} each have an RMSE of
           {{ rmse(small, 0*small) }}. A single further one of {{ with_outlier[-1] }} drives it up
           to {{ fixed(rmse(with_outlier, 0*with_outlier), 1) }}.
        4. **Is the range of values evenly covered?** The common cases set the average, and the rare
           ones get lost in it.

        **Example for the fourth question.** A price model, with errors in CHF 1000:

        {{ table(['test cases', 'count', 'MAE'], ['flats', 'villas', 'all'], concat(counts, sum(counts)), concat(maes, mean(maes, weights=counts))) }}

        The overall figure looks good. But whoever values a villa with it is, on average,
        {{ round(maes[1]/mean(maes, weights=counts)) }} times as far off as it promises. So look at
        subgroups too, and at the residual plot.
    trap:
      de: |
        Ein verblüffend guter Testwert ist ein Grund zum Misstrauen. Suche zuerst nach Data Leakage.
      en: |
        An astonishingly good test score is a reason for distrust. Look for data leakage first.
    exam:
      de: |
        Nenne die Falle, ihre Wirkung auf die Zahl und eine Abhilfe: «Villen sind selten, der MAE
        unterschätzt ihren Fehler. Ich werte die Preisklassen getrennt aus.»
      en: |
        Name the pitfall, its effect on the figure, and a remedy: "Villas are rare, so the MAE
        understates their error. I evaluate each price range separately."
