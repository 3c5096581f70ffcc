course: regression
topic: foundations
lessons:
  reg-purpose:
    given:
      x: [40, 60, 80, 100, 120]
      y: [1100, 1500, 1700, 2200, 2500]
      a: intercept(x, y)
      b: slope(x, y)
      new: 90
    text:
      de: |
        Grössere Wohnungen kosten mehr. Aber wie viel mehr, und was darf eine bestimmte Wohnung
        kosten? Solche Fragen beantwortet die Regression. Sie fasst die Daten in eine Gleichung, die
        eine **abhängige Variable** (AV, die Miete) aus einer oder mehreren **unabhängigen
        Variablen** (UV, der Fläche) schätzt.

        **Beispiel.** Zu {{ len(x) }} Wohnungen passt am besten
        $\hat y = {{ a }} + {{ b }} \cdot x$.

        {{ scatter_plot(x, y, line=true, x_label='m²', y_label='Miete in CHF') }}

        Diese eine Gleichung leistet dreierlei:

        - **Modellieren:** Die Miete steigt mit der Fläche, etwa geradlinig.
        - **Quantifizieren:** pro Quadratmeter im Mittel um {{ b }} Franken.
        - **Vorhersagen:** Für {{ new }} m² erwartest du {{ predict(a, b, new) }} Franken, obwohl
          keine solche Wohnung in den Daten steht.
      en: |
        Larger flats cost more. But how much more, and what should a particular flat cost?
        Regression answers such questions. It condenses the data into an equation that estimates a
        **dependent variable** (DV, the rent) from one or more **independent variables** (IVs, the
        area).

        **Example.** The best fit to {{ len(x) }} flats is $\hat y = {{ a }} + {{ b }} \cdot x$.

        {{ scatter_plot(x, y, line=true, x_label='m²', y_label='Rent in CHF') }}

        This one equation does three jobs:

        - **It models:** rent rises with area, roughly along a line.
        - **It quantifies:** by {{ b }} francs per square metre, on average.
        - **It predicts:** for {{ new }} m² you expect {{ predict(a, b, new) }} francs, although no
          such flat is in the data.
    trap:
      de: |
        Eine Regression beweist keine Ursache. Sie zeigt, was zusammen auftritt, aber nicht, warum.
        Auch ihre Vorhersage ist nur eine Schätzung.
      en: |
        A regression proves no cause. It shows what goes together, but not why. Its prediction, too,
        is only an estimate.
    exam:
      de: |
        «Die Regression modelliert und quantifiziert den Zusammenhang zwischen einer AV und einer
        oder mehreren UV und sagt damit die AV vorher.»
      en: |
        "Regression models and quantifies the association between a DV and one or more IVs, and uses
        it to predict the DV."

  reg-types:
    given:
      a: 0.1
      b: 0.2
      x: 6
      own_a: -2
      own_b: 0.8
      z: own_a + own_b*x
    text:
      de: |
        Die Namen der Verfahren klingen nach Auswendiglernen, folgen aber aus drei Fragen. Stelle
        sie in dieser Reihenfolge:

        1. **Ist die AV eine Kategorie** (ja/nein, Automarke)? Dann brauchst du die **logistische**
           Regression. Sie schätzt Wahrscheinlichkeiten.
        2. Ist die AV eine Zahl: **Wie viele UV gibt es?** Mit einer ist es die **einfache**, ab
           zwei die **multiple** lineare Regression.
        3. **Sind die UV stark korreliert** (Multikollinearität) oder sehr zahlreich? Dann helfen
           **Ridge** und **Lasso**: lineare Regressionen mit einem Strafterm für grosse
           Koeffizienten.

        **Beispiel.** Die Punktzahl aus den Lernstunden zu schätzen, ist eine einfache Regression;
        mit dem Schlaf dazu wird sie multipel. Fragst du nur «bestanden oder nicht?», versagt die
        Gerade: $\hat y = {{ a }} + {{ b }} \cdot x$ gäbe bei {{ x }} Stunden eine
        «Wahrscheinlichkeit» von {{ percent(predict(a, b, x)) }}. Die logistische Regression schätzt
        eine eigene Gerade, etwa $z = {{ own_a }} + {{ own_b }} \cdot x$, und biegt sie zu einer
        S-Kurve, die immer zwischen 0 und 1 bleibt. Bei {{ x }} Stunden wird so aus $z = {{ z }}$
        die Wahrscheinlichkeit {{ percent(sigmoid(z), 0) }}.
      en: |
        The names of the methods look like a list to memorise, but they follow from three questions.
        Ask them in this order:

        1. **Is the DV a category** (yes/no, make of car)? Then you need **logistic** regression. It
           estimates probabilities.
        2. If the DV is a number: **how many IVs are there?** With one it is **simple** linear
           regression, with two or more **multiple**.
        3. **Are the IVs highly correlated** (multicollinearity) or very many? Then **Ridge** and
           **Lasso** help: linear regressions with a penalty on large coefficients.

        **Example.** Estimating a test score from hours of study is simple regression; add sleep and
        it is multiple. If you only ask "pass or fail?", a line breaks down: at {{ x }} hours,
        $\hat y = {{ a }} + {{ b }} \cdot x$ would give a "probability" of
        {{ percent(predict(a, b, x)) }}. Logistic regression fits a line of its own, say
        $z = {{ own_a }} + {{ own_b }} \cdot x$, and bends it into an S-curve that always stays
        between 0 and 1. At {{ x }} hours, $z = {{ z }}$ thus becomes a probability of
        {{ percent(sigmoid(z), 0) }}.
    trap:
      de: |
        «Multipel» zählt die UV, nicht die AV: Es bleibt bei einer AV. Und eine Ja/Nein-UV macht
        eine Regression nicht logistisch; das tut nur eine kategoriale AV.
      en: |
        "Multiple" counts the IVs, not the DVs: there is still one DV. And a yes/no IV does not make
        a regression logistic; only a categorical DV does.
    exam:
      de: |
        Nenne das Verfahren und den Grund: «Logistische Regression, weil die AV (bestanden: ja/nein)
        kategorial ist.»
      en: |
        Name the method and the reason: "Logistic regression, because the DV (passed: yes/no) is
        categorical."

  reg-scales:
    given:
      balcony: [0, 0, 0, 1, 1, 1]
      rent: [1400, 1500, 1600, 1600, 1700, 1800]
    text:
      de: |
        Das Skalenniveau sagt, was du mit Werten rechnen darfst. **Metrisch:** Abstände haben Sinn
        (Franken, Jahre). **Ordinal:** nur die Reihenfolge (gut, mittel, schlecht). **Nominal:** nur
        Namen (Kanton). **Dichotom:** genau zwei Werte. Über das Verfahren entscheidet vor allem die
        **AV**:

        | Regression | AV | UV |
        | :-- | :-- | :-- |
        | einfach linear | metrisch | klassisch metrisch |
        | multipel linear | metrisch | metrisch, ordinal, dichotom |
        | logistisch | dichotom | beliebig |
        | multinomial | kategorial, ab 3 Klassen | beliebig |

        **Beispiel.** Warum darf eine UV dichotom sein? Codiere «Balkon» mit 0 und 1. Wohnungen ohne
        Balkon kosten im Mittel {{ mean(rent[balcony == 0]) }} Franken, solche mit Balkon
        {{ mean(rent[balcony == 1]) }}. Die Regression liefert
        $\hat y = {{ intercept(balcony, rent) }} + {{ slope(balcony, rent) }} \cdot x$: Die Steigung
        ist genau der Unterschied der Mittelwerte. Eine UV mit mehr Kategorien zerlegst du in
        mehrere solche 0/1-Spalten (Dummys).

        Das Modul verlangt für die einfache Regression eine metrische UV. Das ist der klassische
        Fall; rechnen lässt sie sich auch mit 0/1.
      en: |
        The scale level says what arithmetic the values allow. **Metric:** distances mean something
        (francs, years). **Ordinal:** only the order does (good, fair, poor). **Nominal:** mere
        names (canton). **Binary:** exactly two values. It is above all the **DV** that decides the
        method:

        | Regression | DV | IVs |
        | :-- | :-- | :-- |
        | simple linear | metric | classically metric |
        | multiple linear | metric | metric, ordinal, binary |
        | logistic | binary | any |
        | multinomial | categorical, 3+ classes | any |

        **Example.** Why may an IV be binary? Code "balcony" as 0 and 1. Flats without one cost
        {{ mean(rent[balcony == 0]) }} francs on average, and those with one
        {{ mean(rent[balcony == 1]) }}. The regression gives
        $\hat y = {{ intercept(balcony, rent) }} + {{ slope(balcony, rent) }} \cdot x$: the slope is
        exactly the gap between the means. An IV with more categories is split into several such 0/1
        columns (dummies).

        The module asks for a metric IV in simple regression. That is the classic case; it can be
        computed with 0/1 as well.
    trap:
      de: |
        Zahlencodes machen eine Variable nicht metrisch. Postleitzahlen oder «1 = Bahn, 2 = Auto, 3 =
        Velo» bleiben nominal, denn ihre Abstände bedeuten nichts.
      en: |
        Number codes do not make a variable metric. Postcodes, or "1 = train, 2 = car, 3 = bike",
        stay nominal, because their distances mean nothing.
    exam:
      de: |
        Bestimme zuerst das Skalenniveau der AV: «Die AV Verkehrsmittel ist nominal mit drei
        Klassen, also multinomiale logistische Regression.»
      en: |
        Start with the scale level of the DV: "The DV, means of transport, is nominal with three
        classes, so multinomial logistic regression."

  reg-roles:
    given:
      years: [1, 3, 5, 7, 9]
      pay: [70, 82, 78, 94, 96]
    text:
      de: |
        Frage dich: **Was will ich herausfinden, und was weiss ich schon?** Das Gesuchte ist die
        abhängige Variable (AV, Kriterium, Target, $y$). Das Bekannte sind die unabhängigen
        Variablen (UV, Prädiktoren, Features, $x$). Als Probe dient der Satz «Ich sage … aus …
        vorher»: Zuerst kommt die AV, nach «aus» kommen die UV.

        | AV | UV |
        | :-- | :-- |
        | Hauspreis | Alter, Zimmerzahl, Fläche |
        | Lohn | Erfahrung, Ausbildung |
        | Autopreis | Kilometer, Gewicht, Baujahr |
        | Krankheitsrisiko | Alter, Gewicht, Blutdruck |
        | Sportleistung | Trainingsstunden, Gewicht |
        | Kreditwürdigkeit | Einkommen, Ausbildung, Schulden |

        Die Rolle gehört zur Frage, nicht zur Variable: Der Lohn ist einmal AV, bei der
        Kreditwürdigkeit aber (als Einkommen) UV.

        **Beispiel.** Die Wahl ändert das Ergebnis. Bei {{ years }} Jahren Erfahrung und {{ pay }}
        Tsd. CHF Lohn ergibt «Lohn aus Erfahrung» die Steigung {{ slope(years, pay) }}. «Erfahrung
        aus Lohn» ergibt {{ fixed(slope(pay, years)) }}, und das ist nicht einmal der Kehrwert
        ({{ fixed(1/slope(years, pay)) }}).
      en: |
        Ask yourself: **what do I want to find out, and what do I already know?** What you seek is
        the dependent variable (DV, target, $y$). What you know are the independent variables (IVs,
        predictors, features, $x$). Test it with the sentence "I predict … from …": the DV comes
        first, and the IVs follow "from".

        | DV | IVs |
        | :-- | :-- |
        | house price | age, rooms, area |
        | salary | experience, education |
        | car price | kilometres, weight, year |
        | disease risk | age, weight, blood pressure |
        | sport result | training hours, weight |
        | creditworthiness | income, education, debt |

        The role belongs to the question, not to the variable: salary is a DV in one row, but (as
        income) an IV for creditworthiness.

        **Example.** The choice changes the result. With {{ years }} years of experience and
        salaries of {{ pay }} thousand francs, "salary from experience" has the slope
        {{ slope(years, pay) }}. "Experience from salary" has {{ fixed(slope(pay, years)) }}, which
        is not even the reciprocal ({{ fixed(1/slope(years, pay)) }}).
    trap:
      de: |
        Die Reihenfolge im Text verrät die Rollen nicht. In «Einfluss der Werbung auf den Umsatz»
        steht die UV zuerst, in «Umsatz je nach Werbung» die AV.
      en: |
        The order in a sentence does not tell the roles. In "the effect of advertising on sales" the
        IV comes first; in "sales by advertising" the DV does.
    exam:
      de: |
        Ordne zu und begründe: «AV ist der Lohn, weil er vorhergesagt wird. UV sind Erfahrung und
        Ausbildung.»
      en: |
        Assign the roles and say why: "The DV is salary, because it is being predicted. The IVs are
        experience and education."

  corr-direction:
    title: {de: 'Korrelation: Richtung und Stärke', en: 'Correlation: direction and strength'}
    given:
      age: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
      price: [31, 25, 27, 20, 22, 15, 18, 11, 13, 8]
    text:
      de: |
        Lies einen Scatterplot von links nach rechts. Steigt die Punktwolke, ist der Zusammenhang
        **positiv**: Grosse x gehen mit grossen y einher. Fällt sie, ist er **negativ**. Zeigt sie
        keinen Trend, gibt es keinen linearen Zusammenhang. Die Korrelation $r$ fasst das in eine
        Zahl von −1 bis 1: Das **Vorzeichen** ist die Richtung, der **Betrag** sagt, wie eng die
        Punkte an einer Geraden liegen.

        {{ scatter_plot(age, price, x_label='Alter', y_label='Autopreis in Tsd. CHF') }}

        **Beispiel.** Je älter das Auto, desto billiger: $r = {{ fixed(corr(age, price)) }}$, also
        negativ und stark. Mehr sagt die Korrelation nicht. Erst die Regression liefert eine
        Gleichung, mit der du vorhersagen kannst: Pro Jahr sinkt der Preis im Mittel um
        {{ fixed(-slope(age, price), 1) }} Tsd. CHF.
      en: |
        Read a scatter plot from left to right. If the cloud rises, the association is **positive**:
        large x go with large y. If it falls, it is **negative**. If it shows no trend, there is no
        linear association. The correlation $r$ puts this into one number from −1 to 1: its **sign**
        is the direction, and its **absolute value** says how closely the points follow a line.

        {{ scatter_plot(age, price, x_label='Age', y_label='Car price in CHF 1000') }}

        **Example.** The older the car, the cheaper: $r = {{ fixed(corr(age, price)) }}$, so
        negative and strong. Correlation says no more than that. It takes regression to give an
        equation that predicts: each year, the price falls by {{ fixed(-slope(age, price), 1) }}
        thousand francs on average.
    trap:
      de: |
        Negativ heisst nicht schwach: $r = -0{,}9$ ist ein stärkerer Zusammenhang als $r = 0{,}5$.
        Und $r$ misst nicht, wie steil die Gerade ist.
      en: |
        Negative does not mean weak: $r = -0.9$ is a stronger association than $r = 0.5$. And $r$
        does not measure how steep the line is.
    exam:
      de: |
        Nenne Richtung und Stärke im Kontext: «Starker negativer Zusammenhang: Je älter das Auto,
        desto tiefer im Mittel der Preis.» Die Korrelation beschreibt, die Regression sagt vorher.
      en: |
        Give direction and strength in context: "A strong negative association: the older the car,
        the lower its price on average." Correlation describes; regression predicts.

  corr-nonlinear:
    given:
      x: range(-4, 4)
      y: x^2
      products: (x - mean(x)) * (y - mean(y))
    text:
      de: |
        Die Korrelation stellt nur eine Frage: Wie gut passt eine **Gerade**? Ein Zusammenhang, der
        erst fällt und dann steigt, kann ihr völlig entgehen. So ist es beim Stromverbrauch, der bei
        Kälte und bei Hitze hoch ist.

        **Beispiel.** Hier ist $y = x^2$. Wer x kennt, kennt y also genau.

        {{ scatter_plot(x, y, line=true) }}

        Trotzdem ist $r = {{ fixed(corr(x, y)) }}$, und die beste Gerade liegt waagrecht. Der Grund:
        $r$ beruht auf der Summe der Produkte $(x - \bar x)(y - \bar y)$. Die fallende linke Hälfte
        trägt {{ fixed(sum(products[x < 0]), 1) }} bei, die steigende rechte
        {{ fixed(sum(products[x > 0]), 1) }}. Beide heben sich auf.
      en: |
        Correlation asks only one question: how well does a **straight line** fit? An association
        that first falls and then rises can escape it completely. Think of power use, which is high
        both in the cold and in the heat.

        **Example.** Here $y = x^2$, so whoever knows x knows y exactly.

        {{ scatter_plot(x, y, line=true) }}

        Yet $r = {{ fixed(corr(x, y)) }}$, and the best line is flat. The reason: $r$ rests on the
        sum of the products $(x - \bar x)(y - \bar y)$. The falling left half adds
        {{ fixed(sum(products[x < 0]), 1) }}, and the rising right half
        {{ fixed(sum(products[x > 0]), 1) }}. They cancel.
    trap:
      de: |
        Aus $r \approx 0$ folgt nicht «kein Zusammenhang», sondern nur «kein linearer Zusammenhang».
        Umgekehrt beweist ein hohes $r$ nicht, dass eine Gerade die richtige Form ist.
      en: |
        $r \approx 0$ does not mean "no association", only "no linear association". Nor does a high
        $r$ prove that a line is the right shape.
    exam:
      de: |
        «$r \approx 0$ schliesst nur einen linearen Zusammenhang aus. Ein nichtlinearer, etwa eine
        Parabel, ist möglich. Deshalb prüfe ich den Scatterplot.»
      en: |
        "$r \approx 0$ rules out only a linear association. A nonlinear one, such as a parabola, is
        possible. So I check the scatter plot."

  corr-compute:
    given:
      x: [1, 2, 3, 4, 5]
      y: [2, 5, 4, 8, 6]
      dx: x - mean(x)
      dy: y - mean(y)
    text:
      de: |
        Liegt ein Fall bei x und bei y über dem Mittel (oder beide Male darunter), ist das Produkt
        seiner Abweichungen positiv. Liegt er einmal darüber und einmal darunter, ist es negativ.
        Die Summe $S_{xy} = \sum (x - \bar x)(y - \bar y)$ zeigt deshalb die Richtung. Sie hängt
        aber von den Einheiten ab. Das behebt der Nenner mit $S_{xx} = \sum (x - \bar x)^2$ und
        $S_{yy} = \sum (y - \bar y)^2$:

        $$r = \frac{S_{xy}}{\sqrt{S_{xx} \cdot S_{yy}}}$$

        **Beispiel.** Für x = {{ x }} und y = {{ y }} ist $\bar x = {{ mean(x) }}$ und
        $\bar y = {{ mean(y) }}$.

        {{ wide_table(['Abweichung x', 'Abweichung y', 'Produkt'], dx, dy, dx*dy) }}

        Die Produkte ergeben $S_{xy} = {{ sxy(x, y) }}$. Die Quadrate der ersten Zeile ergeben
        $S_{xx} = {{ sxx(x) }}$, die der zweiten $S_{yy} = {{ sxx(y) }}$. Also ist
        $r = {{ sxy(x, y) }} / \sqrt{{{ sxx(x) }} \cdot {{ sxx(y) }}} \approx {{ fixed(corr(x, y)) }}$:
        ein deutlicher positiver Zusammenhang.

        Die Rechnung von Hand geht über das Modul hinaus.
      en: |
        If a case is above the mean on both x and y (or below on both), the product of its
        deviations is positive. If it is above on one and below on the other, it is negative. So the
        sum $S_{xy} = \sum (x - \bar x)(y - \bar y)$ shows the direction. But it depends on the
        units. The denominator mends that, with $S_{xx} = \sum (x - \bar x)^2$ and
        $S_{yy} = \sum (y - \bar y)^2$:

        $$r = \frac{S_{xy}}{\sqrt{S_{xx} \cdot S_{yy}}}$$

        **Example.** For x = {{ x }} and y = {{ y }}, $\bar x = {{ mean(x) }}$ and
        $\bar y = {{ mean(y) }}$.

        {{ wide_table(['x deviation', 'y deviation', 'product'], dx, dy, dx*dy) }}

        The products add up to $S_{xy} = {{ sxy(x, y) }}$. The squares of the first row give
        $S_{xx} = {{ sxx(x) }}$, and those of the second $S_{yy} = {{ sxx(y) }}$. So
        $r = {{ sxy(x, y) }} / \sqrt{{{ sxx(x) }} \cdot {{ sxx(y) }}} \approx {{ fixed(corr(x, y)) }}$:
        a clear positive association.

        Computing this by hand goes beyond the module.
    trap:
      de: |
        Bei $r$ geht oft die Wurzel im Nenner vergessen, oder ein Minus in den Produkten. Zwei
        Proben: Die Abweichungen summieren sich zu 0, und $r$ liegt immer zwischen −1 und 1.
      en: |
        In $r$, the root in the denominator is often forgotten, or a minus in the products. Two
        checks: the deviations add up to 0, and $r$ always lies between −1 and 1.
    exam:
      de: |
        Schreibe Mittelwerte, Tabelle und die drei Summen hin, runde erst am Schluss und deute
        Vorzeichen und Betrag.
      en: |
        Write down the means, the table and the three sums, round only at the end, and interpret the
        sign and the size.
