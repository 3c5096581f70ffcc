course: regression
topic: multiple-regression
lessons:
  mlr-equation:
    given:
      a: 200
      b: [4, 15, -3]
      x: [120, 4, 30]
    text:
      de: |
        Ein Hauspreis hängt nicht nur von der Fläche ab. Die multiple Regression gibt deshalb jeder
        UV ein eigenes Regressionsgewicht und addiert die Beiträge, wie die Posten auf einer
        Rechnung:

        $$\hat y_i = a + b_1 x_{1i} + b_2 x_{2i} + \dots + b_k x_{ki}$$

        $k$ zählt die UV, und $i$ ist die Nummer des Falls. Mit der Konstante $a$ werden also
        $k + 1$ Zahlen geschätzt. Das Modul kennt eine zweite Schreibweise:

        $$y = \beta_0 + \beta_1 x_1 + \dots + \beta_k x_k + \varepsilon$$

        Sie beschreibt den **wirklichen** Wert $y$. Darum braucht sie den Fehlerterm $\varepsilon$
        für alles, was die UV nicht erfassen. $a$ und $b_j$ sind die Schätzungen für $\beta_0$ und
        $\beta_j$.

        **Beispiel.** Der Preis in Tsd. CHF, mit der Konstante {{ a }}:

        {{ table(['UV', 'b', 'x', 'Beitrag b·x'], ['Fläche (m²)', 'Zimmer', 'Alter (Jahre)'], b, x, b*x) }}

        Zusammen ist $\hat y = {{ a }} {{ join(signed(b*x), ' ') }} = {{ predict(a, b, x) }}$ Tsd.
        CHF.
      en: |
        A house price depends on more than the area. So multiple regression gives each IV a
        coefficient of its own and adds up their contributions, like the items on a bill:

        $$\hat y_i = a + b_1 x_{1i} + b_2 x_{2i} + \dots + b_k x_{ki}$$

        $k$ counts the IVs, and $i$ numbers the case. With the intercept $a$, that makes $k + 1$
        numbers to estimate. The module has a second way to write it:

        $$y = \beta_0 + \beta_1 x_1 + \dots + \beta_k x_k + \varepsilon$$

        This describes the **actual** value $y$. So it needs the error term $\varepsilon$ for all
        that the IVs do not capture. $a$ and $b_j$ are the estimates of $\beta_0$ and $\beta_j$.

        **Example.** The price in CHF 1000, with the intercept {{ a }}:

        {{ table(['IV', 'b', 'x', 'contribution b·x'], ['area (m²)', 'rooms', 'age (years)'], b, x, b*x) }}

        Together, $\hat y = {{ a }} {{ join(signed(b*x), ' ') }} = {{ predict(a, b, x) }}$ thousand
        francs.
    trap:
      de: |
        Zu $y$ gehört der Fehlerterm $\varepsilon$, zu $\hat y$ nicht. Und das $\beta$ der
        Modellgleichung ist nicht das standardisierte Beta der Regressionstabelle: Zum Vorhersagen
        nimmst du immer die Spalte b.
      en: |
        The error term $\varepsilon$ belongs with $y$, not with $\hat y$. And the $\beta$ of the
        model equation is not the standardised beta of a regression table: to predict, always use
        the column b.
    exam:
      de: |
        Schreibe die Gleichung mit den Namen der UV hin, setze jeden Wert samt Vorzeichen ein und
        vergiss die Konstante nicht.
      en: |
        Write the equation with the names of the IVs, put in each value with its sign, and remember
        the intercept.

  mlr-partial:
    given:
      a: 100
      b: [6, -15]
      area: [60, 80, 90, 110, 130, 150]
      rooms: [2, 3, 4, 4, 5, 6]
      price: a + b[0]*area + b[1]*rooms
      small: [100, 3]
      more: [100, 4]
    text:
      de: |
        Ein Gewicht $b_j$ vergleicht zwei Fälle, die sich **nur in dieser einen UV** um 1
        unterscheiden. Alle anderen UV des Modells bleiben gleich (ceteris paribus). Ihre Beiträge
        fallen in der Differenz weg, und übrig bleibt:

        $$\Delta \hat y = b_j \cdot \Delta x_j$$

        **Beispiel.** Für {{ len(area) }} Wohnungen gilt
        $\hat y = {{ a }} + {{ b[0] }} \cdot \text{Fläche} {{ signed(b[1]) }} \cdot \text{Zimmer}$,
        in Tsd. CHF. Vergleiche zwei mit je {{ small[0] }} m²:

        - {{ small[1] }} Zimmer:
          ${{ a }} + {{ b[0]*small[0] }} {{ signed(b[1]*small[1]) }} = {{ predict(a, b, small) }}$
        - {{ more[1] }} Zimmer:
          ${{ a }} + {{ b[0]*more[0] }} {{ signed(b[1]*more[1]) }} = {{ predict(a, b, more) }}$

        Die Differenz ist {{ predict(a, b, more) - predict(a, b, small) }}, genau das Gewicht der
        Zimmer. Mehr Zimmer sollen billiger sein? Bei gleicher Fläche heisst ein Zimmer mehr eben:
        kleinere Zimmer.

        Eine einfache Regression nur auf die Zimmer ergibt für dieselben Wohnungen die Steigung
        {{ fixed(slope(rooms, price), 0) }}. Dort wächst mit den Zimmern auch die Fläche, und deren
        Beitrag wird ihnen zugeschrieben. Beide Zahlen stimmen, sie beantworten verschiedene Fragen.
        Darum kann sich ein Gewicht ändern, sogar im Vorzeichen, wenn eine korrelierte UV dazukommt.
      en: |
        A coefficient $b_j$ compares two cases that differ by 1 **in this one IV only**. All other
        IVs of the model are held fixed (ceteris paribus). Their contributions drop out of the
        difference, which leaves:

        $$\Delta \hat y = b_j \cdot \Delta x_j$$

        **Example.** For {{ len(area) }} flats,
        $\hat y = {{ a }} + {{ b[0] }} \cdot \text{area} {{ signed(b[1]) }} \cdot \text{rooms}$, in
        CHF 1000. Compare two of {{ small[0] }} m² each:

        - {{ small[1] }} rooms:
          ${{ a }} + {{ b[0]*small[0] }} {{ signed(b[1]*small[1]) }} = {{ predict(a, b, small) }}$
        - {{ more[1] }} rooms:
          ${{ a }} + {{ b[0]*more[0] }} {{ signed(b[1]*more[1]) }} = {{ predict(a, b, more) }}$

        The difference is {{ predict(a, b, more) - predict(a, b, small) }}, exactly the coefficient
        of rooms. More rooms are cheaper? With the area fixed, one more room simply means smaller
        rooms.

        A simple regression on rooms alone gives the same flats a slope of
        {{ fixed(slope(rooms, price), 0) }}. There the area grows along with the rooms, and they get
        the credit for it. Both numbers are right; they answer different questions. That is why a
        coefficient can change, even in sign, when a correlated IV is added.
    trap:
      de: |
        Ohne den Zusatz «wenn die anderen UV gleich bleiben» ist die Deutung eines Gewichts der
        multiplen Regression unvollständig. Konstant gehalten werden nur UV, die im Modell stehen.
      en: |
        Without "the other IVs held fixed", the reading of a multiple regression coefficient is
        incomplete. Only IVs that are in the model are held fixed.
    exam:
      de: |
        «Steigt die Fläche um 1 m², steigt der vorhergesagte Preis um {{ b[0] }} Tsd. CHF, wenn die
        Zimmerzahl gleich bleibt.»
      en: |
        "If the area rises by 1 m², the predicted price rises by {{ b[0] }} thousand francs, with
        the number of rooms held fixed."

  mlr-vs-simple:
    given:
      ads: [1, 2, 3, 4, 5, 6]
      price: [9, 12, 8, 11, 8, 10]
      sales: [52, 43, 66, 55, 75, 70]
      X: zip(repeat(1, len(ads)), ads, price)
      b: matmul(inverse(matmul(transpose(X), X)), transpose(X), sales)
      simple: intercept(ads, sales) + slope(ads, sales)*ads
      multiple: b[0] + b[1]*ads + b[2]*price
    text:
      de: |
        Beide Verfahren schätzen **eine** metrische AV mit der Methode der kleinsten Quadrate. Beide
        sind linear in den Koeffizienten: Jedes Gewicht wird mit seiner UV multipliziert, dann wird
        addiert. Der Unterschied ist die Zahl der UV.

        | | einfach | multipel |
        | :-- | :-- | :-- |
        | UV | eine | zwei oder mehr |
        | Form | Gerade | Ebene, ab 3 UV Hyperebene |
        | b gilt | ohne Rücksicht auf andere UV | bei festen anderen UV |
        | Umsatz aus | Werbung | Werbung, Preis, Saison |

        **Beispiel.** In {{ len(ads) }} Monaten war die Werbung $x_1$ = {{ ads }}, der Preis $x_2$ =
        {{ price }} und der Umsatz {{ sales }}.

        - Nur Werbung:
          $\hat y = {{ fixed(intercept(ads, sales), 1) }} + {{ fixed(slope(ads, sales), 1) }} x_1$,
          Fehlerquadratsumme {{ fixed(sse(sales, simple), 1) }}
        - Mit Preis:
          $\hat y = {{ fixed(b[0], 1) }} + {{ fixed(b[1], 1) }} x_1 {{ signed(b[2], 1) }} x_2$,
          Fehlerquadratsumme {{ fixed(sse(sales, multiple), 1) }}

        Was für die Gerade wie Zufall aussah, hing grossteils mit dem Preis zusammen. Dafür braucht
        das multiple Modell mehr Daten und kann unter Multikollinearität leiden.
      en: |
        Both methods estimate **one** metric DV by least squares. Both are linear in the
        coefficients: each is multiplied by its IV, and the results are added. What differs is the
        number of IVs.

        | | simple | multiple |
        | :-- | :-- | :-- |
        | IVs | one | two or more |
        | shape | line | plane; from 3 IVs, hyperplane |
        | b holds | ignoring other IVs | with other IVs fixed |
        | sales from | ads | ads, price, season |

        **Example.** Over {{ len(ads) }} months, ads were $x_1$ = {{ ads }}, the price $x_2$ =
        {{ price }} and sales {{ sales }}.

        - Ads only:
          $\hat y = {{ fixed(intercept(ads, sales), 1) }} + {{ fixed(slope(ads, sales), 1) }} x_1$,
          with an SSE of {{ fixed(sse(sales, simple), 1) }}
        - With price:
          $\hat y = {{ fixed(b[0], 1) }} + {{ fixed(b[1], 1) }} x_1 {{ signed(b[2], 1) }} x_2$, with
          an SSE of {{ fixed(sse(sales, multiple), 1) }}

        What looked like chance to the line mostly went with the price. In return, the multiple
        model needs more data and can suffer from multicollinearity.
    trap:
      de: |
        Mehr UV sind nicht automatisch besser. Auf den Trainingsdaten kann eine weitere UV die
        Fehlerquadratsumme nie erhöhen, selbst wenn sie reiner Zufall ist. Ob sie hilft, zeigen erst
        neue Daten.
      en: |
        More IVs are not automatically better. On the training data a further IV can never raise the
        SSE, even if it is pure noise. Only new data show whether it helps.
    exam:
      de: |
        Nenne das Gemeinsame und den Unterschied: «Beide sind linear und haben eine AV. Die einfache
        nutzt eine UV (Gerade), die multiple mehrere (Ebene oder Hyperebene).»
      en: |
        Give what they share and how they differ: "Both are linear and have one DV. Simple
        regression uses one IV (a line), multiple regression several (a plane or hyperplane)."

  coef-b:
    given:
      km: [2, 4, 6, 8, 10]
      price: [900, 850, 780, 760, 660]
      metres: 1000*km
      step: 3
    text:
      de: |
        Das unstandardisierte Gewicht $b$ ist ein Umrechnungskurs. Es trägt die Einheit **«Einheiten
        der AV pro Einheit der UV»**. Das macht es anschaulich: Du kannst damit in Franken rechnen
        und vorhersagen. Es heisst aber auch, dass seine Grösse von den gewählten Einheiten abhängt.

        **Beispiel.** Dieselben {{ len(km) }} Häuser, derselbe Preis in Tsd. CHF. Nur die Distanz
        zum Zentrum ist einmal in Kilometern und einmal in Metern gemessen:

        {{ table(['Distanz in', 'b', 'Strecke', 'Preisänderung'], ['Kilometern', 'Metern'], [slope(km, price), slope(metres, price)], [step, 1000*step], [step*slope(km, price), 1000*step*slope(metres, price)]) }}

        Das zweite $b$ ist im Betrag {{ round(slope(km, price)/slope(metres, price)) }}-mal kleiner,
        und doch ist die Distanz kein bisschen unwichtiger geworden: Für dieselbe Strecke ändert
        sich die Vorhersage gleich stark.

        Die Regel: Werden die **Zahlen der UV** mit $c$ multipliziert, wird $b$ durch $c$ geteilt.
        Werden die **Zahlen der AV** mit $c$ multipliziert, wird auch $b$ mit $c$ multipliziert.

        Zwei $b$ darfst du deshalb nur vergleichen, wenn ihre UV auf derselben Skala gemessen sind,
        etwa zwei Werbebudgets in Franken. Sonst nimmst du das standardisierte $\beta$.
      en: |
        The unstandardised coefficient $b$ is an exchange rate. Its unit is **"units of the DV per
        unit of the IV"**. That makes it concrete: you can calculate in francs with it, and predict.
        But it also means that its size depends on the units you chose.

        **Example.** The same {{ len(km) }} houses, and the same price in CHF 1000. Only the
        distance to town is measured once in kilometres and once in metres:

        {{ table(['distance in', 'b', 'stretch', 'change in price'], ['kilometres', 'metres'], [slope(km, price), slope(metres, price)], [step, 1000*step], [step*slope(km, price), 1000*step*slope(metres, price)]) }}

        The second $b$ is {{ round(slope(km, price)/slope(metres, price)) }} times smaller in
        absolute value, yet distance has not become one bit less important: over the same stretch,
        the prediction changes just as much.

        The rule: multiply the **IV's numbers** by $c$, and $b$ is divided by $c$. Multiply the
        **DV's numbers** by $c$, and $b$ is multiplied by $c$ too.

        So compare two $b$ only if their IVs are measured on the same scale, such as two advertising
        budgets in francs. Otherwise use the standardised $\beta$.
    trap:
      de: |
        Das grösste $b$ gehört nicht unbedingt zur wichtigsten UV. «Pro Zimmer» und «pro
        Quadratmeter» sind verschieden grosse Schritte.
      en: |
        The largest $b$ need not belong to the most important IV. "Per room" and "per square metre"
        are steps of different sizes.
    exam:
      de: |
        Deute $b$ mit beiden Einheiten: «Pro Kilometer mehr sinkt der vorhergesagte Preis um
        {{ -slope(km, price) }} Tsd. CHF.» Bei mehreren UV ergänzt du: «wenn die anderen gleich
        bleiben».
      en: |
        Interpret $b$ with both units: "With each further kilometre, the predicted price falls by
        {{ -slope(km, price) }} thousand francs." With several IVs, add "the others held fixed".

  coef-beta:
    given:
      b: [3, 20, -5]
      sx: [30, 1.5, 24]
      sy: 200
      beta: b*sx/sy
    text:
      de: |
        Quadratmeter, Zimmer und Jahre lassen sich nicht vergleichen. Darum misst man jede Variable
        in ihrem eigenen typischen Schritt, der **Standardabweichung** (SD). Das standardisierte
        Gewicht $\beta$ sagt: Um wie viele SD ändert sich die vorhergesagte AV, wenn die UV um eine
        SD steigt und die anderen gleich bleiben?

        $$\beta = b \cdot \frac{s_x}{s_y}$$

        **Beispiel.** Der Hauspreis streut mit $s_y = {{ sy }}$ Tsd. CHF.

        {{ table(['UV', 'b', 'SD der UV', 'β'], ['Fläche', 'Zimmer', 'Alter'], b, sx, fixed(beta)) }}

        Für das Alter ist $\beta = {{ b[2] }} \cdot {{ sx[2] }} / {{ sy }} = {{ beta[2] }}$. Es hat
        den grössten Betrag und damit das stärkste Gewicht. Die Zimmer haben das grösste $b$, aber
        das schwächste $\beta$, denn die Häuser unterscheiden sich nur um wenige Zimmer.

        Laut Modul liegt $\beta$ zwischen −1 und 1 und liest sich wie eine Korrelation. Meistens
        liegt es dort, und mit nur einer UV ist $\beta = r$. Bei stark korrelierten UV kann der
        Betrag aber über 1 steigen.
      en: |
        Square metres, rooms and years cannot be compared. So we measure each variable in its own
        typical step, the **standard deviation** (SD). The standardised coefficient $\beta$ says: by
        how many SDs does the predicted DV change when the IV rises by one SD and the others stay
        fixed?

        $$\beta = b \cdot \frac{s_x}{s_y}$$

        **Example.** House prices spread with $s_y = {{ sy }}$ thousand francs.

        {{ table(['IV', 'b', 'SD of the IV', 'β'], ['area', 'rooms', 'age'], b, sx, fixed(beta)) }}

        For age, $\beta = {{ b[2] }} \cdot {{ sx[2] }} / {{ sy }} = {{ beta[2] }}$. It has the
        largest absolute value, and so the most weight. Rooms have the largest $b$ but the weakest
        $\beta$, because houses differ by only a few rooms.

        The module says that $\beta$ lies between −1 and 1 and reads like a correlation. It usually
        does lie there, and with a single IV, $\beta = r$. But with highly correlated IVs its
        absolute value can exceed 1.
    trap:
      de: |
        Ordne die UV nach dem Betrag von $\beta$, nicht nach dem Vorzeichen: $-0{,}6$ ist stärker
        als $0{,}4$. Und $\beta$ zählt Standardabweichungen, nicht Franken oder Prozent.
      en: |
        Rank the IVs by the absolute value of $\beta$, not by its sign: $-0.6$ is stronger than
        $0.4$. And $\beta$ counts standard deviations, not francs or per cent.
    exam:
      de: |
        «Das Alter hat den stärksten Einfluss, weil sein $\beta$ den grössten Betrag hat. $\beta$
        ist einheitenfrei und deshalb vergleichbar.»
      en: |
        "Age has the strongest influence, because its $\beta$ is largest in absolute value. $\beta$
        has no unit, so it can be compared."

  out-columns:
    given:
      fit: regression('house', k=3, significant=2, decimals=2)
      row: fit.strongest
      weak: fit.rows[argmax(fit.p)]
    text:
      de: |
        Eine Regressionstabelle hat eine Zeile pro UV und eine für die **Konstante**, den
        Ordinatenabschnitt $a$. Jede Spalte beantwortet eine eigene Frage. Hier ist die AV der
        Hauspreis in Tsd. CHF:

        {{ fit }}

        **Beispiel.** Lies die Zeile «{{ row.name }}» von links nach rechts:

        - **b: Wie viel?** Pro Einheit mehr ändert sich die Vorhersage um {{ row.b }} Tsd. CHF, bei
          gleichen übrigen UV. Mit dieser Spalte rechnest du.
        - **SE: Wie unsicher?** Um etwa {{ row.se }} (den Standardfehler) würde b von Stichprobe zu
          Stichprobe schwanken.
        - **β: Wie stark im Vergleich?** {{ row.beta }} ist hier der grösste Betrag.
        - **T: Wie weit weg von 0?** Die Teststatistik prüft «der wahre Koeffizient ist 0»:
          $T = b / SE = {{ row.b }} / {{ row.se }} \approx {{ fixed(row.b/row.se, 1) }}$.
        - **Sig.: Ist das signifikant?** Das ist der p-Wert zu T. Unter 0,05 lautet die Antwort ja.
          «{{ weak.name }}» verfehlt das mit {{ weak.p }}.
      en: |
        A regression table has one row for each IV and one for the **constant**, which is the
        intercept $a$. Each column answers a question of its own. Here the DV is the house price in
        CHF 1000:

        {{ fit }}

        **Example.** Read the row "{{ row.name }}" from left to right:

        - **b: how much?** One more unit changes the prediction by {{ row.b }} thousand francs, the
          other IVs held fixed. This is the column to calculate with.
        - **SE: how uncertain?** From sample to sample, b would vary by about {{ row.se }}, its
          standard error.
        - **β: how strong by comparison?** {{ row.beta }} is the largest in absolute value.
        - **T: how far from 0?** The test statistic tests "the true coefficient is 0":
          $T = b / SE = {{ row.b }} / {{ row.se }} \approx {{ fixed(row.b/row.se, 1) }}$.
        - **Sig.: is that significant?** This is the p-value of T. Below 0.05 the answer is yes.
          "{{ weak.name }}" misses that with {{ weak.p }}.
    trap:
      de: |
        Ein negatives T heisst nicht «nicht signifikant». Es hat nur das Vorzeichen von b; für den
        Test zählt sein Betrag. Und Sig. 0,000 ist gerundet, nicht exakt 0.
      en: |
        A negative T does not mean "not significant". It merely has the sign of b; the test goes by
        its absolute value. And Sig. 0.000 is rounded, not exactly 0.
    exam:
      de: |
        Nimm für die Gleichung die Spalte b samt Konstante, für die Rangfolge den Betrag von β und
        für die Signifikanz die Spalte Sig. Nenne jeweils die Zahl, auf die du dich stützt.
      en: |
        For the equation use the column b with the constant, for a ranking the absolute value of β,
        and for significance the column Sig. Each time, quote the figure that you rely on.

  out-stars:
    title: {de: 'Signifikanz, p-Wert und Sterne', en: 'Significance, p-values and stars'}
    given:
      t: [4.2, -2.9, 2.2, 0.41]
      df: 100
      p: '[p_value(each, df) for each in t]'
    text:
      de: |
        Auch eine UV ohne jeden Zusammenhang mit der AV bekommt in einer Stichprobe fast nie genau
        $b = 0$. Der **p-Wert** (Sig.) fragt deshalb: **Wenn** der wahre Koeffizient 0 wäre, wie oft
        käme ein mindestens so extremes T heraus? Ist das selten, nennt man das Gewicht signifikant.
        Die Sterne kürzen ab: `*` für p < 0,05, `**` für p < 0,01 und `***` für p < 0,001.

        **Beispiel.** Vier UV, bei {{ df }} Freiheitsgraden (Fälle minus geschätzte Koeffizienten):

        {{ table(['UV', 'T', 'p', 'Sterne'], ['Fläche', 'Alter', 'Zimmer', 'Höhenlage'], fixed(t), fixed(p, 4), [stars(each) for each in p]) }}

        Prüfe von der strengsten Grenze her. Beim Alter liegt {{ fixed(p[1], 4) }} nicht unter
        0,001, aber unter 0,01: zwei Sterne. Bei der Höhenlage käme ein mindestens so extremes T
        auch ohne Effekt in {{ percent(p[3], 0) }} der Stichproben vor. Sie ist nicht signifikant.
        Dass sie keinen Effekt hat, ist damit nicht bewiesen; vielleicht fehlen nur Daten.

        Das Modul sagt verkürzt, bei kleinem p sei der Effekt wahrscheinlich kein Zufall. Genau
        genommen ist p aber nicht die Wahrscheinlichkeit, dass es keinen Effekt gibt.
      en: |
        Even an IV with no link to the DV hardly ever gets exactly $b = 0$ in a sample. So the
        **p-value** (Sig.) asks: **if** the true coefficient were 0, how often would T come out at
        least this extreme? If that is rare, the coefficient is called significant. Stars are
        shorthand: `*` for p < 0.05, `**` for p < 0.01 and `***` for p < 0.001.

        **Example.** Four IVs, with {{ df }} degrees of freedom (cases minus estimated
        coefficients):

        {{ table(['IV', 'T', 'p', 'stars'], ['area', 'age', 'rooms', 'altitude'], fixed(t), fixed(p, 4), [stars(each) for each in p]) }}

        Check from the strictest limit. For age, {{ fixed(p[1], 4) }} is not below 0.001, but it is
        below 0.01: two stars. For altitude, a T at least this extreme would turn up in
        {{ percent(p[3], 0) }} of samples even with no effect. It is not significant. That does not
        prove that it has no effect; there may just be too few data.

        The module says, in short, that with a small p the effect is probably not chance. Strictly,
        though, p is not the probability that there is no effect.
    trap:
      de: |
        Sterne messen nicht die Stärke eines Effekts. In einer riesigen Stichprobe bekommt auch ein
        winziger Effekt drei Sterne. Für die Stärke schaust du auf b und β.
      en: |
        Stars do not measure the size of an effect. In a huge sample even a tiny effect gets three
        stars. For size, look at b and β.
    exam:
      de: |
        «Das Gewicht der Zimmer ist auf dem 5-%-Niveau signifikant, weil p = {{ fixed(p[2], 3) }} <
        0,05.» Sonst: «Ein Effekt ist nicht nachgewiesen.»
      en: |
        "The coefficient of rooms is significant at the 5% level, because p = {{ fixed(p[2], 3) }} <
        0.05." Otherwise: "No effect has been shown."
