course: regression
course_title: {de: Regression und Modellgüte, en: Regression and model evaluation}
topic: foundations
title: {de: Grundlagen, en: Foundations}
objectives:
  reg-purpose: {de: Wozu Regression dient, en: What regression is for}
  reg-types: {de: Arten der Regression, en: Kinds of regression}
  reg-scales: {de: Skalenniveau und Verfahren, en: Scale level and method}
  reg-roles: {de: Abhängige und unabhängige Variablen, en: Dependent and independent variables}
  corr-direction: {de: Richtung eines Zusammenhangs, en: Direction of an association}
  corr-nonlinear: {de: Was die Korrelation übersieht, en: What correlation misses}
  corr-compute: {de: Korrelation berechnen, en: Computing a correlation}

questions:
  - id: reg-purpose-aim
    objective: reg-purpose
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: Was leistet eine Regression?
      en: What is a regression good for?
    show: 4
    choices:
      - text: {de: Eine Variable aus anderen vorhersagen, en: Predicting one variable from others}
        correct: true
        feedback:
          de: Setzt du die Werte der Prädiktoren ein, liefert das Modell ŷ.
          en: Put in the predictors' values, and the model gives ŷ.
      - text:
          de: Beziffern, um wie viel sich y pro Einheit von x ändert
          en: Quantifying how much y changes per unit of x
        correct: true
        feedback: {de: Das gibt das Regressionsgewicht an., en: That is what the coefficient says.}
      - text:
          de: Die Richtung eines Zusammenhangs zeigen
          en: Showing the direction of an association
        correct: true
        feedback:
          de: Sie steht im Vorzeichen des Regressionsgewichts.
          en: It is in the sign of the coefficient.
      - text:
          de: Die Beiträge mehrerer Prädiktoren auseinanderhalten
          en: Telling apart what several predictors contribute
        correct: true
        feedback:
          de: In der multiplen Regression hat jeder sein eigenes Gewicht.
          en: In multiple regression, each has its own coefficient.
      - text: {de: Ähnliche Fälle zu Gruppen zusammenfassen, en: Sorting similar cases into groups}
        feedback:
          de: Das ist Clustering. Dort gibt es keine Zielvariable.
          en: That is clustering, which has no target variable.
      - text: {de: Eine einzelne Variable beschreiben, en: Describing a single variable}
        feedback:
          de: Dafür reichen Mittelwert und Streuung. Eine Regression verbindet mehrere Variablen.
          en: A mean and a spread do that. A regression links two or more variables.
      - text: {de: Ursache und Wirkung beweisen, en: Proving what is cause and what is effect}
        feedback:
          de: Eine Regression zeigt Zusammenhänge. Eine Ursache beweist sie nicht.
          en: A regression shows associations. It does not prove a cause.
      - text:
          de: Falsch erfasste Werte in den Daten von selbst berichtigen
          en: Correcting wrongly recorded values in the data by itself
        feedback:
          de: Sie nimmt die Daten, wie sie sind. Fehler gehen ins Modell ein.
          en: It takes the data as they are, so errors enter the model.
      - text:
          de: Eine einseitige Stichprobe repräsentativ machen
          en: Making a one-sided sample representative
        feedback:
          de: Sie kennt nur die Stichprobe. Ist diese einseitig, kann das Modell verzerrt sein.
          en: It knows only the sample. If that is one-sided, the model can be biased.
    explanation:
      de: >-
        Eine Regression modelliert, wie eine Variable mit anderen zusammenhängt, etwa der Hauspreis
        mit der Wohnfläche. Sie fasst den Zusammenhang in Zahlen und liefert Vorhersagen für neue
        Fälle.
      en: >-
        A regression models how one variable relates to others, such as a house's price to its
        living area. It puts the relationship into numbers and gives predictions for new cases.

  - id: reg-purpose-term
    objective: reg-purpose
    tags: [concept]
    type: text
    prompt:
      de: Wie heisst die Variable, die eine Regression vorhersagen soll?
      en: What is the variable called that a regression is meant to predict?
    answer:
      de: [abhängige Variable, AV, abhängige, abhängig, abhängige Variable (AV), Kriterium,
           Kriteriumsvariable, Zielvariable, Zielgrösse, erklärte Variable, endogene Variable,
           Antwortvariable, Regressand, Zielmerkmal, zu erklärende Variable, Zielwert,
           abh. Variable, abhängige Variable y, Ausgabevariable, Ergebnisvariable,
           Reaktionsvariable, y-Variable, Ziel, vorherzusagende Variable, abhängige Grösse,
           abhängige Var.]
      en: [dependent variable, DV, dependent, dependent variable (DV), target, target variable,
           response, response variable, outcome, outcome variable, criterion, criterion variable,
           explained variable, label, target value, output, output variable, dependent variable y,
           endogenous variable, predicted variable]
    mistakes:
      - id: roles-swapped
        answer:
          de: [unabhängige Variable, UV, erklärende Variable, exogene Variable, Prädiktor, Regressor]
          en: [independent variable, IV, explanatory variable, predictor, predictor variable,
               exogenous variable, input variable, feature]
        feedback:
          de: Die unabhängigen Variablen sind jene, aus denen vorhergesagt wird.
          en: The independent variables are the ones that the prediction is made from.
    explanation:
      de: >-
        Vorhergesagt wird die **abhängige Variable** (AV, Kriterium, Target). Im Modell hängt
        sie von den **unabhängigen Variablen** ab (UV, Prädiktoren, Features).
      en: >-
        The **dependent variable** (DV, target) is predicted. In the model it depends on the
        **independent variables** (IVs, predictors, features).

  - id: reg-purpose-recall
    objective: reg-purpose
    tags: [concept]
    type: card
    prompt:
      de: Welche drei Dinge leistet eine Regressionsanalyse?
      en: Which three things does a regression analysis do?
    answer:
      de: |
        1. Sie **modelliert**, wie die abhängige Variable mit den unabhängigen zusammenhängt.
        2. Sie **beziffert** diesen Zusammenhang: in welche Richtung und um wie viel.
        3. Sie **sagt** die abhängige Variable für neue Fälle **vorher**.
      en: |
        1. It **models** how the dependent variable relates to the independent ones.
        2. It **quantifies** that relationship: in which direction, and by how much.
        3. It **predicts** the dependent variable for new cases.

  - id: reg-purpose-questions
    objective: reg-purpose
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: Welche Fragen einer Maklerin verlangen eine Regression? Mehrere können richtig sein.
      en: Which of an estate agent's questions call for a regression? Several may be right.
    show: 4
    choices:
      - text:
          de: Um wie viel steigt die Miete im Mittel pro Quadratmeter?
          en: By how much does the rent rise per square metre, on average?
        correct: true
        feedback:
          de: Gesucht ist die Steigung der Miete nach der Fläche.
          en: This asks for the slope of rent on area.
      - text:
          de: Welche Miete ist bei 85 m² und Baujahr 1990 zu erwarten?
          en: What rent can be expected for 85 m², built in 1990?
        correct: true
        feedback:
          de: Ein Wert wird aus anderen Variablen vorhergesagt.
          en: One value is predicted from other variables.
      - text:
          de: Was macht ein Balkon bei gleicher Fläche und Lage aus?
          en: What does a balcony add, at equal area and location?
        correct: true
        feedback:
          de: Andere Variablen festzuhalten ist die Aufgabe der multiplen Regression.
          en: Holding other variables fixed is the job of multiple regression.
      - text:
          de: Um wie viel sinkt die Miete mit jedem Jahr Gebäudealter?
          en: How much rent is lost with each year of a building's age?
        correct: true
        feedback: {de: Hier wird ein Zusammenhang beziffert., en: This quantifies a relationship.}
      - text:
          de: Wie weit liegen die tiefste und die höchste Miete auseinander?
          en: How far apart are the lowest and the highest rent?
        feedback:
          de: Die Spannweite beschreibt nur eine Variable, keinen Zusammenhang.
          en: The range describes one variable, not a relationship.
      - text:
          de: Welcher Anteil der Wohnungen hat einen Balkon?
          en: What share of the flats have a balcony?
        feedback:
          de: Dafür musst du nur zählen. Es wird nichts aus anderen Variablen erklärt.
          en: That only takes counting. Nothing is explained by other variables.
      - text:
          de: Wie hoch ist die Miete im Mittel über alle Wohnungen?
          en: How high is the rent on average, over all the flats?
        feedback:
          de: Dafür genügt der Mittelwert einer einzigen Variable.
          en: The mean of a single variable is enough for that.
      - text:
          de: Welches Baujahr kommt im Bestand am häufigsten vor?
          en: Which year of building is the most common on her books?
        feedback:
          de: Das ist eine Auszählung, ohne abhängige Variable.
          en: That is a count, with no dependent variable.
    explanation:
      de: >-
        Eine Regression brauchst du, wenn du einen Zusammenhang beziffern (Miete pro Quadratmeter)
        oder einen Wert aus anderen vorhersagen willst (Miete einer bestimmten Wohnung).
      en: >-
        You need a regression to quantify a relationship (rent per square metre) or to predict one
        value from others (the rent of a particular flat).

  - id: reg-types-match
    objective: reg-types
    tags: [concept]
    type: match
    prompt:
      de: Ordne jedem Verfahren sein Kennzeichen zu. (AV = abhängige, UV = unabhängige Variable)
      en: Match each method to its hallmark. (DV = dependent, IV = independent variable)
    pairs:
      - left: {de: Einfache lineare Regression, en: Simple linear regression}
        right: {de: 'metrische AV, genau eine UV', en: 'metric DV, exactly one IV'}
      - left: {de: Multiple lineare Regression, en: Multiple linear regression}
        right:
          de: 'metrische AV, mehrere UV, kein Strafterm'
          en: 'metric DV, several IVs, no penalty'
      - left: {de: Logistische Regression, en: Logistic regression}
        right: {de: kategoriale AV, en: categorical DV}
      - left: {de: Ridge und Lasso, en: Ridge and Lasso}
        right: {de: linear mit Strafterm, en: linear with a penalty}
    spare:
      - {de: 'mehrere AV, keine UV', en: 'several DVs, no IV'}
    explanation:
      de: >-
        «Einfach» und «multipel» zählen die UV. «Logistisch» betrifft die AV: Sie ist eine
        Kategorie, etwa ja oder nein. Ridge und Lasso sind lineare Regressionen, die grosse
        Koeffizienten bestrafen. Das hilft, wenn die UV stark miteinander korrelieren.
      en: >-
        "Simple" and "multiple" count the IVs. "Logistic" is about the DV, which is a category such
        as yes or no. Ridge and Lasso are linear regressions that penalise large coefficients. That
        helps when the IVs are strongly correlated with each other.

  - id: reg-types-penalised
    objective: reg-types
    tags: [concept]
    type: card
    prompt:
      de: >-
        [[Ridge]] und [[Lasso]] sind lineare Regressionen mit einem Strafterm. Sie helfen bei
        [[Multikollinearität::Fachbegriff]], also bei stark korrelierten unabhängigen Variablen.
      en: >-
        [[Ridge]] and [[Lasso]] are linear regressions with a penalty. They help with
        [[multicollinearity::term]], that is, with strongly correlated independent variables.

  - id: reg-types-choose
    objective: reg-types
    tags: [concept]
    type: choice
    given:
      s: scenario()
      k: integers(1, 3)
      used: sample(s.predictors, k)
      binary: pick([true, false, false])
      amount: {de: als genauer Zahlenwert, en: as an exact number}
      category: {de: nur als «hoch» oder «tief», en: only as "high" or "low"}
    prompt:
      de: >-
        Die Variable **{{ s.target.name }}** ist {{ category if binary else amount }} erfasst. Du
        willst sie vorhersagen aus: {{ join(used.name) }}. Welches Verfahren passt?
      en: >-
        The variable **{{ s.target.name }}** is recorded {{ category if binary else amount }}. You
        want to predict it from: {{ join(used.name) }}. Which method fits?
    multiple: false
    shuffle: false
    choices:
      - text: &simple {de: Einfache lineare Regression, en: Simple linear regression}
        correct: not binary and k == 1
        feedback:
          de: Sie sagt einen Zahlenwert aus genau einer unabhängigen Variable vorher.
          en: It predicts a numerical value from exactly one independent variable.
      - text: {de: Multiple lineare Regression, en: Multiple linear regression}
        correct: not binary and k > 1
        feedback:
          de: Sie sagt einen Zahlenwert aus mindestens zwei unabhängigen Variablen vorher.
          en: It predicts a numerical value from two or more independent variables.
      - text: {de: Logistische Regression, en: Logistic regression}
        correct: binary
        feedback:
          de: Sie sagt eine Kategorie vorher, keinen Zahlenwert.
          en: It predicts a category, not a numerical value.
    explanation:
      de: >-
        Schau zuerst auf die abhängige Variable: Eine Kategorie verlangt die logistische, ein
        Zahlenwert die lineare Regression. Bei der linearen zählst du dann die unabhängigen
        Variablen: eine heisst einfach, mehrere heisst multipel.
      en: >-
        Look at the dependent variable first: a category calls for logistic regression, a numerical
        value for linear regression. If it is linear, count the independent variables: one makes it
        simple, and more make it multiple.

  - id: reg-types-overlap
    objective: reg-types
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: >-
        Du sagst Hauspreise in CHF aus 40 Features vorher, von denen viele stark miteinander
        korrelieren. Was trifft zu?
      en: >-
        You predict house prices in CHF from 40 features, many of which are strongly correlated with
        each other. What is true?
    show: 4
    choices:
      - text: {de: Ridge ist für solche Daten gedacht, en: Ridge is designed for such data}
        correct: true
        feedback:
          de: Sein Strafterm hält die Koeffizienten korrelierter Features stabil.
          en: Its penalty steadies the coefficients of correlated features.
      - text:
          de: Auch mit Lasso bleibt das Modell linear
          en: With Lasso, the model is still linear
        correct: true
        feedback:
          de: Der Strafterm ändert die Koeffizienten, nicht die Form der Gleichung.
          en: The penalty changes the coefficients, not the form of the equation.
      - text:
          de: Eine einfache Regression liesse 39 Features ungenutzt
          en: A simple regression would leave 39 features unused
        correct: true
        feedback:
          de: '«Einfach» heisst: genau eine unabhängige Variable.'
          en: '"Simple" means exactly one independent variable.'
      - text:
          de: Ohne Strafterm können die Koeffizienten stark schwanken
          en: With no penalty, the coefficients can swing widely
        correct: true
        feedback:
          de: Die Daten zeigen kaum, welches der ähnlichen Features den Preis erklärt.
          en: The data hardly show which of the similar features explains the price.
      - text:
          de: Die logistische Regression ist für solche Preise gedacht
          en: Logistic regression is designed for such prices
        feedback:
          de: Sie sagt Kategorien vorher. Ein Preis ist ein Zahlenwert.
          en: It predicts categories, and a price is a numerical value.
      - text: {de: Das Modell hat 40 abhängige Variablen, en: The model has 40 dependent variables}
        feedback:
          de: Die Features sind die unabhängigen Variablen. Abhängig ist allein der Preis.
          en: The features are the independent variables. The price alone is dependent.
      - text:
          de: Die Regression heisst multipel, weil sie viele Häuser umfasst
          en: The regression is called multiple as it covers many houses
        feedback:
          de: «Multipel» zählt die unabhängigen Variablen, nicht die Fälle.
          en: '"Multiple" counts the independent variables, not the cases.'
      - text:
          de: Wegen der vielen Features ist sie multinomial
          en: Its many features make it multinomial
        feedback:
          de: Multinomial heisst, dass die abhängige Variable mehrere Kategorien hat.
          en: Multinomial means that the dependent variable has several categories.
    explanation:
      de: >-
        Stark korrelierte Features (Multikollinearität) machen die Koeffizienten einer gewöhnlichen
        Regression instabil. Ridge und Lasso halten sie mit einem Strafterm klein.
      en: >-
        Strongly correlated features (multicollinearity) make the coefficients of an ordinary
        regression unstable. Ridge and Lasso keep them small with a penalty.

  - id: reg-scales-levels
    objective: reg-scales
    tags: [concept]
    type: match
    prompt:
      de: Welche Beschreibung passt am genauesten zu jeder Variable?
      en: Which description fits each variable most exactly?
    pairs:
      - left: {de: Wohnfläche in m², en: Living area in m²}
        right: {de: metrisch, en: metric (interval or ratio)}
      - left: {de: 'Zustand: schlecht, mittel, gut', en: 'Condition: poor, fair, good'}
        right: ordinal
      - left: {de: 'Garage: ja, nein', en: 'Garage: yes, no'}
        right: {de: dichotom, en: binary}
      - left: {de: 'Heizung: Öl, Gas, Holz', en: 'Heating: oil, gas, wood'}
        right: {de: nominal mit mehr als zwei Kategorien, en: nominal with more than two categories}
    explanation:
      de: >-
        Metrische Werte haben messbare Abstände. Ordinale haben nur eine Rangfolge, nominale nicht
        einmal das. Dichotom heisst: genau zwei Kategorien. Das Skalenniveau der abhängigen
        Variable entscheidet, welche Regression passt.
      en: >-
        Metric values have measurable distances. Ordinal ones only have an order, and nominal ones
        not even that. Binary means exactly two categories. The scale level of the dependent
        variable decides which regression fits.

  - id: reg-scales-method
    objective: reg-scales
    tags: [concept]
    type: match
    prompt:
      de: >-
        Ordne jeder abhängigen Variable ihr Verfahren zu. Du brauchst alle, eines davon zweimal.
      en: Match each dependent variable to its method. You need them all, and one of them twice.
    pairs:
      - left: {de: Jahreslohn in CHF, en: Annual salary in CHF}
        right: &linear {de: Lineare Regression, en: Linear regression}
      - left: {de: 'Kredit zurückgezahlt: ja, nein', en: 'Loan repaid: yes, no'}
        right: &binary {de: Binäre logistische Regression, en: Binary logistic regression}
      - left: {de: 'Verkehrsmittel: Auto, Zug, Velo', en: 'Transport: car, train, bicycle'}
        right: &multinomial
          {de: Multinomiale logistische Regression, en: Multinomial logistic regression}
      - left: {de: Blutdruck in mmHg, en: Blood pressure in mmHg}
        right: *linear
    explanation:
      de: >-
        Metrische AV: linear. Dichotome AV: logistisch. AV mit drei oder mehr Kategorien:
        multinomial. Das Modul schreibt «multinominal» und zählt zwei Kategorien dazu. Mit zweien
        ist das aber einfach die binäre logistische Regression. In der Prüfung: Nenne bei zwei
        Kategorien die logistische, ab drei die multinomiale Regression.
      en: >-
        Metric DV: linear. Binary DV: logistic. DV with three or more categories: multinomial. The
        module counts two categories as multinomial too, but with two it is simply binary logistic
        regression. In the exam, name logistic regression for two categories, and multinomial for
        three or more.

  - id: reg-scales-predictors
    objective: reg-scales
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: >-
        Du willst den Lohn in CHF aus der Erfahrung in Jahren und der Führungsfunktion (ja, nein)
        vorhersagen. Was trifft zu?
      en: >-
        You want to predict salary in CHF from experience in years and being a manager (yes, no).
        What is true?
    show: 4
    choices:
      - text:
          de: Die Führungsfunktion lässt sich mit 0 und 1 codieren
          en: Being a manager can be coded as 0 and 1
        correct: true
        feedback:
          de: Ihr Gewicht ist dann der Lohnunterschied bei gleicher Erfahrung.
          en: Its coefficient is then the gap in salary at equal experience.
      - text: {de: Die Erfahrung ist metrisch, en: Experience is metric}
        correct: true
        feedback: {de: Jahre haben messbare Abstände., en: Years have measurable distances.}
      - text:
          de: Das Modell hat zwei unabhängige Variablen
          en: The model has two independent variables
        correct: true
        feedback:
          de: Es sind Erfahrung und Führungsfunktion. Die Regression ist also multipel.
          en: They are experience and being a manager, so the regression is multiple.
      - text: {de: Der Lohn ist die abhängige Variable, en: Salary is the dependent variable}
        correct: true
        feedback:
          de: Er soll vorhergesagt werden, und sein Skalenniveau bestimmt das Verfahren.
          en: It is to be predicted, and its scale level decides the method.
      - text:
          de: Der Lohn muss zuerst in zwei Klassen geteilt werden
          en: Salary must first be split into two classes
        feedback:
          de: Die lineare Regression braucht gerade eine metrische abhängige Variable.
          en: A metric dependent variable is just what linear regression needs.
      - text:
          de: Ein Ja/Nein-Prädiktor verlangt die logistische Regression
          en: A yes/no predictor calls for logistic regression
        feedback:
          de: Logistisch wird es bei einer kategorialen abhängigen Variable. Der Lohn ist metrisch.
          en: It takes a categorical dependent variable to make it logistic. Salary is metric.
      - text: {de: Die Prädiktoren brauchen dieselbe Einheit, en: The predictors need the same unit}
        feedback:
          de: Jeder Prädiktor bekommt seinen eigenen Koeffizienten und darf seine Einheit behalten.
          en: Each predictor gets its own coefficient and may keep its own unit.
      - text: {de: Der Lohn ist bloss ordinal, en: Salary is merely ordinal}
        feedback:
          de: Frankenbeträge haben messbare Abstände, sind also metrisch.
          en: Amounts in francs have measurable distances, so they are metric.
    explanation:
      de: >-
        Die abhängige Variable bestimmt das Verfahren. Das Modul verlangt bei der einfachen
        Regression eine metrische UV und lässt bei der multiplen auch ordinale und dichotome zu.
        Tatsächlich passt ein 0/1-codierter Prädiktor in beide. In der Prüfung: Wähle das Verfahren
        nach der AV, und nenne für die einfache Regression «beide Variablen metrisch».
      en: >-
        The dependent variable decides the method. The module asks for a metric IV in simple
        regression, and allows ordinal and binary ones too in multiple regression. In fact, a
        predictor coded 0/1 works in both. In the exam, choose the method by the DV, and say "both
        variables metric" for simple regression.

  - id: reg-scales-data
    objective: reg-scales
    tags: [table]
    type: choice
    given:
      names:
        - {de: Miete (CHF), en: Rent (CHF)}
        - {de: Fläche (m²), en: Area (m²)}
        - {de: Balkon, en: Balcony}
        - {de: Heizung, en: Heating}
      area: sample(range(45, 130), 4)
      rent: 20 * area + integers(100, 500, size=4, step=10)
      balcony: shuffle([true, true, false, false])
      fuels: [{de: Öl, en: oil}, {de: Gas, en: gas}, {de: Holz, en: wood}]
      heating: shuffle(concat(fuels, pick(fuels)))
      target: pick([0, 2, 3])
      rows: table(names, rent, area, balcony, heating)
    prompt:
      de: >-
        Ein Auszug aus Daten über Wohnungen: {{ rows }} Du willst **{{ names[target] }}** aus den
        übrigen Spalten vorhersagen. Welches Verfahren passt am genauesten?
      en: >-
        An extract from data on flats: {{ rows }} You want to predict **{{ names[target] }}** from
        the other columns. Which method fits most exactly?
    multiple: false
    shuffle: false
    choices:
      - text: *simple
        feedback:
          de: Sie hat nur einen Prädiktor. Hier sind es drei.
          en: It has just one predictor, and here there are three.
      - text: {de: Multiple lineare Regression, en: Multiple linear regression}
        correct: target == 0
        feedback: {de: Sie ist für eine metrische Zielspalte., en: It is for a metric target.}
      - text: *binary
        correct: target == 2
        feedback:
          de: Sie ist für eine Zielspalte mit genau zwei Kategorien.
          en: It is for a target with exactly two categories.
      # Two categories are a special case of it, so it would not be wrong for the balcony.
      - each: column in ([] if target == 2 else [target])
        text: *multinomial
        correct: column == 3
        feedback:
          de: Sie ist für eine Zielspalte mit drei oder mehr Kategorien.
          en: It is for a target with three or more categories.
    explanation:
      de: >-
        Es zählt das Skalenniveau der Zielspalte: Die Miete ist metrisch (linear), der Balkon
        dichotom (binär logistisch), die Heizung hat drei Kategorien (multinomial). Als Prädiktoren
        gehen Kategorien in Form von 0/1-Spalten ins Modell ein.
      en: >-
        What counts is the scale level of the target: rent is metric (linear), balcony has two
        categories (binary logistic), and heating has three (multinomial). As predictors, categories
        enter the model in the form of 0/1 columns.

  - id: reg-roles-study
    objective: reg-roles
    tags: [concept]
    type: choice
    given:
      s: scenario()
      used: sample(s.predictors, 3)
      dv: '*{{ s.target.name }}*'
      ivs: '*{{ used[0].name }}*, *{{ used[1].name }}* {{ text("und", "and") }} *{{ used[2].name }}*'
      wordings:
        - de: 'wie gut sich {{ dv }} durch {{ ivs }} erklären lässt'
          en: 'how well {{ dv }} is explained by {{ ivs }}'
        - de: 'wie sich {{ ivs }} auf {{ dv }} auswirken'
          en: 'how {{ ivs }} affect {{ dv }}'
      aim: pick(wordings)
    prompt:
      de: Eine Studie über {{ s.cases }} untersucht, {{ aim }}. Was ist die abhängige Variable?
      en: A study of {{ s.cases }} asks {{ aim }}. Which is the dependent variable?
    choices:
      - {text: '{{ s.target.name }}', correct: true}
      - each: iv in used
        text: '{{ iv.name }}'
        feedback:
          de: Diese Variable dient zur Erklärung, ist also unabhängig.
          en: This variable does the explaining, so it is independent.
    explanation:
      de: >-
        Frag dich, was erklärt oder vorhergesagt werden soll: {{ dv }}. Die unabhängigen Variablen
        sind {{ ivs }}. Die Stellung im Satz spielt keine Rolle.
      en: >-
        Ask what is to be explained or predicted: {{ dv }}. The independent variables are
        {{ ivs }}. Their place in the sentence does not matter.

  - id: reg-roles-examples
    objective: reg-roles
    tags: [concept]
    type: match
    minutes: 1.5
    prompt:
      de: Welche abhängige Variable passt am besten zu diesen unabhängigen Variablen?
      en: Which dependent variable goes best with these independent variables?
    pairs:
      - left: {de: 'Alter, Zimmerzahl, Fläche', en: 'Age, rooms, area'}
        right: {de: Hauspreis, en: House price}
      - left: {de: 'Berufserfahrung, Ausbildung', en: 'Work experience, education'}
        right: {de: Lohn, en: Salary}
      - left: {de: 'Kilometerstand, Gewicht, Baujahr', en: 'Mileage, weight, year built'}
        right: {de: Autopreis, en: Car price}
      - left: {de: 'Alter, Gewicht, Blutdruck', en: 'Age, weight, blood pressure'}
        right: {de: Krankheitsrisiko, en: Disease risk}
      - left: {de: 'Trainingsstunden, Gewicht', en: 'Training hours, weight'}
        right: {de: Wettkampfergebnis, en: Competition result}
      - left: {de: 'Einkommen, Ausbildung, Schulden', en: 'Income, education, debt'}
        right: {de: Kreditwürdigkeit, en: Creditworthiness}
    explanation:
      de: >-
        Die unabhängigen Variablen sind das, was du über einen Fall schon weisst; die abhängige ist
        das, was du wissen willst. Dieselbe Grösse kann die Rolle wechseln: Das Einkommen wird in
        einer Lohnstudie erklärt und dient bei der Kreditprüfung als Prädiktor.
      en: >-
        The independent variables are what you already know about a case; the dependent one is what
        you want to know. The same quantity can change roles: income is explained in a salary
        study, and is a predictor in a credit check.

  - id: reg-roles-story
    objective: reg-roles
    tags: [concept]
    type: match
    prompt:
      de: >-
        Eine Tierärztin hat auf der Weide keine Waage. Sie misst deshalb bei jeder Kuh den
        Brustumfang, fragt nach dem Alter und schätzt daraus mit einer Regression das Gewicht. Die
        Ohrmarke notiert sie für die Akten. Welche Rolle hat jede Variable?
      en: >-
        A vet has no scales in the field. So she measures each cow's girth, looks up its age and
        uses a regression to estimate its weight from them. She notes the ear tag for her records.
        What is each variable's role?
    pairs:
      - left: {de: Brustumfang, en: Girth}
        right: &iv {de: unabhängige Variable, en: independent variable}
      - [{de: Alter, en: Age}, *iv]
      - [{de: Gewicht, en: Weight}, {de: abhängige Variable, en: dependent variable}]
      - [{de: Ohrmarke, en: Ear tag}, {de: nicht im Modell, en: not in the model}]
    explanation:
      de: >-
        Die Fragestellung verteilt die Rollen. Gesucht ist das Gewicht, also ist es hier die
        abhängige Variable, obwohl es in vielen anderen Modellen ein Prädiktor ist.
      en: >-
        The question assigns the roles. Weight is what she wants to know, so here it is the
        dependent variable, although in many other models it is a predictor.

  - id: corr-direction-meaning
    objective: corr-direction
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: Zwei Variablen x und y korrelieren negativ. Was folgt daraus?
      en: Two variables x and y are negatively correlated. What follows?
    show: 4
    choices:
      - text:
          de: Je grösser x, desto kleiner ist y tendenziell
          en: The larger x is, the smaller y tends to be
        correct: true
        feedback:
          de: Negativ heisst gegenläufig.
          en: Negative means that they move in opposite directions.
      - text:
          de: Der Zusammenhang kann trotzdem sehr eng sein
          en: The association may still be very close
        correct: true
        feedback:
          de: Das Vorzeichen nennt die Richtung, nicht die Stärke.
          en: The sign gives the direction, not the strength.
      - text:
          de: Vertauschst du x und y, bleibt die Korrelation negativ
          en: If you swap x and y, the correlation stays negative
        correct: true
        feedback:
          de: Die Korrelation behandelt beide Variablen gleich.
          en: Correlation treats both variables alike.
      - text:
          de: Einzelne Fälle können dem Trend widersprechen
          en: Single cases can go against the trend
        correct: true
        feedback:
          de: Die Korrelation beschreibt die Tendenz über alle Fälle.
          en: Correlation describes the tendency over all cases.
      - text:
          de: Die meisten Werte von x und y liegen unter null
          en: Most values of x and y are below zero
        feedback:
          de: Auch lauter positive Werte können negativ korrelieren, etwa Alter und Preis von Autos.
          en: Positive values can correlate negatively too, such as the age and price of cars.
      - text:
          de: Ein Anstieg von x ist die Ursache dafür, dass y sinkt
          en: A rise in x is what causes y to fall
        feedback:
          de: Eine Korrelation belegt keine Ursache.
          en: A correlation does not establish a cause.
      - text:
          de: Die Regressionsgerade schneidet die y-Achse unter null
          en: The regression line cuts the y-axis below zero
        feedback:
          de: Negativ ist ihre Steigung. Über den Ordinatenabschnitt sagt das nichts.
          en: It is the slope that is negative. That says nothing about the intercept.
      - text:
          de: Für Vorhersagen ist x unbrauchbar
          en: For prediction, x is useless
        feedback:
          de: Ein fallender Zusammenhang taugt dafür so gut wie ein gleich enger steigender.
          en: A falling relationship serves as well as an equally close rising one.
    explanation:
      de: >-
        Positiv heisst gleichläufig: Beide steigen und fallen gemeinsam. Negativ heisst gegenläufig:
        Steigt die eine Variable, so fällt die andere tendenziell.
      en: >-
        Positive means that both rise and fall together. Negative means that they move in opposite
        directions: as one rises, the other tends to fall.

  - id: corr-direction-examples
    objective: corr-direction
    tags: [concept]
    type: match
    prompt:
      de: Welche Korrelation erwartest du? Eine Antwort kommt zweimal vor.
      en: Which correlation do you expect? One answer is needed twice.
    pairs:
      - left: {de: Wohnfläche und Miete, en: Living area and rent}
        right: {de: positiv, en: positive}
      - left: {de: Kilometerstand und Preis eines Autos, en: A car's mileage and its price}
        right: &negative {de: negativ, en: negative}
      - left: {de: Aussentemperatur und Heizkosten, en: Outdoor temperature and heating costs}
        right: *negative
      - left: {de: Hausnummer und Körpergrösse, en: House number and body height}
        right: {de: keine, en: none}
    explanation:
      de: >-
        Stell dir vor, die erste Grösse steigt. Steigt die zweite mit, ist die Korrelation positiv;
        fällt sie, ist sie negativ. Die Hausnummer verrät über die Körpergrösse nichts.
      en: >-
        Imagine that the first quantity rises. If the second rises with it, the correlation is
        positive; if it falls, negative. A house number tells you nothing about height.

  - id: corr-direction-plot
    objective: corr-direction
    tags: [plot]
    type: choice
    given:
      pattern: pick(['positive', 'negative', 'none'])
      cloud: scatter_data(pattern)
    prompt:
      de: Welche Korrelation zeigt dieser Scatterplot? {{ cloud }}
      en: Which correlation does this scatter plot show? {{ cloud }}
    multiple: false
    shuffle: false
    choices:
      - text: {de: Eine positive, en: A positive one}
        correct: pattern == 'positive'
        feedback:
          de: Bei positiver Korrelation steigt die Punktwolke nach rechts an.
          en: With a positive correlation, the cloud rises to the right.
      - text: {de: Eine negative, en: A negative one}
        correct: pattern == 'negative'
        feedback:
          de: Bei negativer Korrelation fällt die Punktwolke nach rechts ab.
          en: With a negative correlation, the cloud falls to the right.
      - text: {de: Praktisch keine, en: Practically none}
        correct: pattern == 'none'
        feedback:
          de: Ohne Korrelation liegen die Punkte links und rechts im Mittel gleich hoch.
          en: With no correlation, the points are as high on the left as on the right, on average.
    explanation:
      de: >-
        Lies von links nach rechts: Steigt die Wolke, fällt sie oder bleibt sie auf gleicher Höhe?
        Der Korrelationskoeffizient hat das Vorzeichen dieser Richtung und liegt ohne Trend nahe
        bei 0. Hier ist r = {{ fixed(cloud.r) }}.
      en: >-
        Read from left to right: does the cloud rise, fall or stay level? The correlation
        coefficient has the sign of that direction, and is near 0 if there is no trend. Here
        r = {{ fixed(cloud.r) }}.

  - id: corr-direction-vs-regression
    objective: corr-direction
    tags: [concept]
    type: choice
    prompt:
      de: Was liefert eine Regression, eine Korrelation aber nicht?
      en: What does a regression give you that a correlation does not?
    multiple: false
    show: 4
    choices:
      - text:
          de: Eine Gleichung, die y für ein gegebenes x vorhersagt
          en: An equation that predicts y for a given value of x
        correct: true
        feedback:
          de: Eine Korrelation ist eine einzelne Zahl, in die du kein x einsetzen kannst.
          en: A correlation is a single number, into which you cannot put an x.
      - text: {de: Die Änderung von y pro Einheit von x, en: The change in y per unit of x}
        correct: true
        feedback:
          de: Das ist die Steigung. Die Korrelation hat keine Einheit.
          en: That is the slope. A correlation has no unit.
      - text: {de: Den erwarteten Wert von y bei x = 0, en: The expected value of y at x = 0}
        correct: true
        feedback: {de: Das ist der Ordinatenabschnitt., en: That is the intercept.}
      - text: {de: Für jeden Fall ein Residuum, en: A residual for each case}
        correct: true
        feedback:
          de: Dafür braucht es eine Vorhersage, mit der sich y vergleichen lässt.
          en: That takes a prediction with which to compare y.
      - text:
          de: Ein Mass dafür, wie eng der Zusammenhang ist
          en: A measure of how close the association is
        feedback:
          de: Genau das misst die Korrelation für einen linearen Zusammenhang.
          en: That is just what the correlation measures for a linear association.
      - text: {de: 'Den Beweis, dass x die Ursache von y ist', en: Proof that x is the cause of y}
        feedback:
          de: Eine Ursache beweist keine von beiden.
          en: Neither of them proves a cause.
      - text:
          de: Die Gewähr, dass keine Drittvariable im Spiel ist
          en: A guarantee that no third variable is at work
        feedback:
          de: Eine Drittvariable kann hinter beiden stecken.
          en: A third variable can lie behind either.
      - text:
          de: Die Auskunft, ob y mit x steigt oder fällt
          en: Whether y rises or falls with x
        feedback:
          de: Das zeigt schon das Vorzeichen der Korrelation.
          en: The sign of the correlation already shows that.
    explanation:
      de: >-
        Die Korrelation **beschreibt** Richtung und Stärke und behandelt x und y gleich. Die
        Regression legt eine abhängige Variable fest und **sagt** ihren Wert **vorher**.
      en: >-
        A correlation **describes** direction and strength, and treats x and y alike. A regression
        singles out a dependent variable and **predicts** its value.

  - id: corr-nonlinear-conclusion
    objective: corr-nonlinear
    tags: [concept]
    type: choice
    minutes: 1
    prompt:
      de: In einer grossen Stichprobe haben x und y die Korrelation r ≈ 0. Was folgt daraus?
      en: In a large sample, the correlation of x and y is r ≈ 0. What follows?
    show: 4
    choices:
      - text:
          de: Es gibt keinen nennenswerten linearen Trend
          en: There is no linear trend to speak of
        correct: true
        feedback: {de: Genau diesen Trend misst r., en: That trend is just what r measures.}
      - text:
          de: Eine Gerade sagt y kaum besser vorher als der Mittelwert
          en: A line predicts y hardly better than the mean does
        correct: true
        feedback:
          de: Die beste Gerade verläuft fast waagrecht durch ȳ.
          en: The best line runs almost level through ȳ.
      - text:
          de: Einen Bogen könntest du erst im Scatterplot erkennen
          en: It would take a scatter plot to spot a curve
        correct: true
        feedback:
          de: In r heben sich sein fallender und sein steigender Teil auf.
          en: In r, its falling and rising parts cancel.
      - text:
          de: Auch y und −x korrelieren praktisch nicht
          en: y and −x are practically uncorrelated too
        correct: true
        feedback:
          de: Das Minus kehrt bloss das Vorzeichen von r um.
          en: The minus merely reverses the sign of r.
      - text:
          de: x und y haben nichts miteinander zu tun
          en: x and y have nothing to do with each other
        feedback:
          de: Auch Punkte, die exakt auf einer Parabel liegen, können r = 0 haben.
          en: Even points that lie exactly on a parabola can have r = 0.
      - text: {de: Die Werte von y streuen kaum, en: The values of y hardly vary}
        feedback:
          de: y kann stark streuen, bloss nicht geradlinig mit x.
          en: y may vary widely, just not along a line with x.
      - text:
          de: Die Mittelwerte von x und y liegen nahe bei 0
          en: The means of x and y are close to 0
        feedback:
          de: r hängt nicht davon ab, wo die Mittelwerte liegen.
          en: r does not depend on where the means lie.
      - text:
          de: Mit x in einer kleineren Einheit würde r grösser
          en: With x in a smaller unit, r would be larger
        feedback:
          de: r hat keine Einheit und bleibt beim Umrechnen gleich.
          en: r has no unit, and stays the same when you convert.
    explanation:
      de: >-
        r misst nur, wie gut eine Gerade zu den Punkten passt. Bei einer U-Form heben sich der
        fallende und der steigende Teil auf, obwohl y eng von x abhängt.
      en: >-
        r only measures how well a straight line fits the points. In a U shape, the falling and the
        rising part cancel, although y depends closely on x.

  - id: corr-nonlinear-check
    objective: corr-nonlinear
    tags: [concept]
    type: text
    prompt:
      de: >-
        Bevor du einer Korrelation traust, zeichnest du jeden Fall als Punkt mit seinem x- und
        y-Wert. Wie heisst dieses Diagramm?
      en: >-
        Before you trust a correlation, you draw each case as a point at its x and y values. What
        is this chart called?
    answer:
      de: [Scatterplot, Streudiagramm, Streuungsdiagramm, Punktdiagramm, Punktediagramm,
           Punktwolke, Punktewolke,
           Streuplot, XY-Diagramm, Punktwolkendiagramm, Korrelationsdiagramm, Streuungsplot,
           Streugrafik, XY-Streudiagramm, Punkteplot]
      en: [scatter plot, scatter diagram, scatter graph, scatter chart, scattergram, scatter,
           XY plot, XY scatter plot, point cloud]
    explanation:
      de: >-
        Der Scatterplot (das Streudiagramm) zeigt, was die eine Zahl r verbirgt: Krümmungen,
        Ausreisser und getrennte Gruppen.
      en: >-
        A scatter plot shows what the single number r hides, such as curves, outliers and clusters.

  - id: corr-nonlinear-plot
    objective: corr-nonlinear
    tags: [plot]
    type: choice
    given:
      pattern: pick(['parabola', 'none', 'positive', 'negative'], weights=[4, 2, 1, 1])
      cloud: scatter_data(pattern)
    prompt:
      de: Was gilt für die Korrelation r und den Zusammenhang von x und y? {{ cloud }}
      en: What is true of the correlation r and the relationship of x and y? {{ cloud }}
    multiple: false
    shuffle: false
    choices:
      - text: {de: 'r ≈ 0, kein erkennbarer Zusammenhang', en: 'r ≈ 0, no visible relationship'}
        correct: pattern == 'none'
        feedback:
          de: Dazu gehört eine formlose Wolke ohne Trend und ohne Bogen.
          en: That would be a shapeless cloud, with no trend and no curve.
      - text: {de: 'r ≈ 0, aber ein enger Zusammenhang', en: 'r ≈ 0, but a close relationship'}
        correct: pattern == 'parabola'
        feedback:
          de: Dazu gehört ein Bogen, dessen steigender und fallender Teil sich aufheben.
          en: That would be a curve whose rising and falling parts cancel.
      - text: {de: 'r > 0,8, ein steigender Trend', en: 'r > 0.8, a rising trend'}
        correct: pattern == 'positive'
        feedback:
          de: Dafür muss die Wolke über den ganzen Bereich steigen.
          en: For that, the cloud must rise over the whole range.
      - text:
          de: 'r < −0,8, ein durchgehend fallender Trend'
          en: 'r < −0.8, a steadily falling trend'
        correct: pattern == 'negative'
        feedback:
          de: Dafür muss die Wolke über den ganzen Bereich fallen.
          en: For that, the cloud must fall over the whole range.
    explanation:
      de: >-
        Hier ist r = {{ fixed(cloud.r) }}. r erfasst nur den geradlinigen Trend. Eine formlose Wolke
        und eine symmetrische Parabel haben beide r ≈ 0; erst das Bild unterscheidet sie.
      en: >-
        Here r = {{ fixed(cloud.r) }}. r only captures the straight-line trend. A shapeless cloud
        and a symmetric parabola both have r ≈ 0; it takes the plot to tell them apart.

  - id: corr-nonlinear-example
    objective: corr-nonlinear
    tags: [concept]
    type: choice
    prompt:
      de: Bei welchem engen Zusammenhang kann die Korrelation trotzdem nahe bei 0 liegen?
      en: Which close relationship can still have a correlation near 0?
    multiple: false
    show: 4
    choices:
      - text:
          de: Der Stromverbrauch ist bei Kälte und Hitze hoch, dazwischen tief
          en: Power use is high in cold and hot weather, and low in between
        correct: true
        feedback:
          de: Der Verbrauch fällt zuerst und steigt dann wieder.
          en: Use first falls, and then rises again.
      - text:
          de: Ein geworfener Ball gewinnt mit der Zeit an Höhe und fällt zurück
          en: A thrown ball gains height with time, and falls back
        correct: true
        feedback:
          de: Aufstieg und Fall heben sich in r auf.
          en: The rise and the fall cancel in r.
      - text:
          de: Die Leistung ist bei mittlerem Stress am höchsten
          en: Performance is highest at a medium level of stress
        correct: true
        feedback: {de: Das ist ein umgekehrtes U., en: That is an upside-down U.}
      - text:
          de: Die Tageslänge wächst von Januar bis Juni und sinkt bis Dezember
          en: Days grow longer from January to June, and shorter until December
        correct: true
        feedback:
          de: Über das ganze Jahr bleibt kaum ein linearer Trend.
          en: Over the whole year, hardly any linear trend remains.
      - text:
          de: Der Tankinhalt sinkt gleichmässig mit der gefahrenen Strecke
          en: The fuel in the tank falls steadily with the distance driven
        feedback:
          de: Das ist eine fallende Gerade. r liegt nahe bei −1.
          en: That is a falling line, so r is near −1.
      - text:
          de: Die Telefonrechnung steigt pro Minute um genau einen Rappen
          en: The phone bill rises by exactly one cent for each minute of calls
        feedback:
          de: Auch eine flach steigende Gerade hat r = 1. r misst nicht die Steilheit.
          en: Even a gently rising line has r = 1. r does not measure steepness.
      - text:
          de: Der Bremsweg wächst mit dem Tempo, und zwar immer schneller
          en: Braking distance grows with speed, and ever faster
        feedback:
          de: Die Kurve ist gekrümmt, steigt aber durchgehend. r ist deutlich positiv.
          en: The curve bends, but it rises throughout, so r is clearly positive.
      - text:
          de: Ein Kind wächst mit den Jahren, zuerst schnell und dann langsamer
          en: A child grows with the years, quickly at first and then more slowly
        feedback:
          de: Die Kurve flacht ab, steigt aber durchgehend. r ist deutlich positiv.
          en: The curve flattens, but it rises throughout, so r is clearly positive.
    explanation:
      de: >-
        r fällt auf etwa 0, wenn ein Zusammenhang die Richtung wechselt und sich beide Teile
        aufheben. Eine Krümmung allein genügt dafür nicht.
      en: >-
        r drops to about 0 when a relationship changes direction and the two parts cancel. A bend
        alone is not enough for that.

  - id: corr-compute-formula
    objective: corr-compute
    tags: [concept, extra]
    type: formula
    name: {de: Korrelation r, en: Correlation r}
    prompt:
      de: Gib die Formel für die Korrelation r von n Wertepaaren $(x_i, y_i)$ an.
      en: Give the formula for the correlation r of n pairs of values $(x_i, y_i)$.
    symbols: {x: vector(n), y: vector(n)}
    where:
      Sxy: sum((x_i - xbar)*(y_i - ybar))
      Sxx: sum((x_i - xbar)^2)
      Syy: sum((y_i - ybar)^2)
    answer: Sxy/sqrt(Sxx*Syy)
    mistakes:
      - {id: r-no-root, answer: Sxy/(Sxx*Syy)}
      - {id: r-squared, answer: Sxy^2/(Sxx*Syy)}
      - {id: cov-only, answer: Sxy/(n - 1)}
    hint:
      de: r hat keine Einheit. Der Nenner muss die Einheiten von x und y also genau wegkürzen.
      en: r has no unit, so the denominator must cancel the units of x and y exactly.
    explanation:
      de: >-
        $S_{xy}$ ist positiv, wenn x und y meist auf derselben Seite ihrer Mittelwerte liegen, und
        bestimmt so das Vorzeichen. Der Nenner entfernt die Einheiten und hält r zwischen −1 und 1.
      en: >-
        $S_{xy}$ is positive if x and y mostly lie on the same side of their means, so it sets the
        sign. The denominator removes the units and keeps r between −1 and 1.

  - id: corr-compute-from-sums
    objective: corr-compute
    tags: [compute, extra]
    type: number
    given:
      root_x: integers(3, 9)
      root_y: integers(4, 12)
      Sxx: root_x^2
      Syy: root_y^2
      Sxy: pick([-1, 1]) * round(uniform(0.35, 0.9, step=0.05) * root_x * root_y)
      sums: $$S_{xy} = {{ Sxy }} \qquad S_{xx} = {{ Sxx }} \qquad S_{yy} = {{ Syy }}$$
      working: >-
        $$r = \frac{S_{xy}}{\sqrt{S_{xx} \cdot S_{yy}}}
        = \frac{{{ Sxy }}}{\sqrt{{{ Sxx }} \cdot {{ Syy }}}}
        = \frac{{{ Sxy }}}{{{ root_x * root_y }}} \approx {{ fixed(Sxy / (root_x * root_y)) }}$$
    require: [root_x != root_y]
    prompt:
      de: |
        Berechne die Korrelation r aus diesen Summen der Abweichungsprodukte und -quadrate.

        {{ sums }}
      en: |
        Compute the correlation r from these sums of products and squares of deviations.

        {{ sums }}
    answer: corr_from(Sxy, Sxx, Syy)
    hint:
      de: Teile die Produktsumme durch die Wurzeln der beiden Quadratsummen.
      en: Divide the sum of products by the roots of both sums of squares.
    explanation:
      de: |
        Teile die Produktsumme durch die Wurzel aus dem Produkt der Quadratsummen. So fallen die
        Einheiten weg, und das Vorzeichen von $S_{xy}$ bleibt.

        {{ working }}
      en: |
        Divide the sum of products by the root of the product of the sums of squares. That removes
        the units, and keeps the sign of $S_{xy}$.

        {{ working }}

  - id: corr-compute-by-hand
    objective: corr-compute
    tags: [compute, extra]
    type: number
    minutes: 5
    use: points
    given:
      dx: x - mean(x)
      dy: y - mean(y)
      working: |
        {{ table(['x − x̄', 'y − ȳ', '(x − x̄)(y − ȳ)', '(x − x̄)²', '(y − ȳ)²'],
                 dx, dy, dx * dy, dx^2, dy^2) }}

        $$r = \frac{S_{xy}}{\sqrt{S_{xx} \cdot S_{yy}}}
        = \frac{{{ sxy(x, y) }}}{\sqrt{{{ sxx(x) }} \cdot {{ sxx(y) }}}}
        \approx {{ fixed(corr(x, y)) }}$$
    require: ['abs(corr(x, y)) < 0.93']
    prompt:
      de: Berechne die Korrelation r von x und y. {{ table(['x', 'y'], x, y) }}
      en: Compute the correlation r of x and y. {{ table(['x', 'y'], x, y) }}
    answer: corr(x, y)
    tolerance: 0.01
    hint:
      de: Ziehe zuerst die Mittelwerte ab. Summiere dann die Produkte und die Quadrate.
      en: Subtract the means first. Then add up the products and the squares.
    explanation:
      de: |
        Die Mittelwerte sind x̄ = {{ mean(x) }} und ȳ = {{ mean(y) }}. Die Summen der letzten drei
        Spalten sind $S_{xy}$, $S_{xx}$ und $S_{yy}$.

        {{ working }}
      en: |
        The means are x̄ = {{ mean(x) }} and ȳ = {{ mean(y) }}. The last three columns add up to
        $S_{xy}$, $S_{xx}$ and $S_{yy}$.

        {{ working }}

  - id: corr-compute-strongest
    objective: corr-compute
    tags: [concept, extra]
    type: choice
    given:
      sizes: sample(range(10, 95, step=5), 3) / 100
      signs: shuffle([-1, 1, pick([-1, 1])])
      impossible: pick([-1, 1]) * uniform(1.1, 1.6, step=0.05)
      reported: fixed(shuffle(concat(signs * sizes, impossible)))
    prompt:
      de: >-
        Vier Studierende melden die Korrelationen {{ join(reported) }}. Jemand hat sich verrechnet.
        Welcher der möglichen Werte zeigt den engsten linearen Zusammenhang?
      en: >-
        Four students report the correlations {{ join(reported) }}. One has miscalculated. Which of
        the possible values shows the closest linear association?
    multiple: false
    choices:
      - each: r in signs * sizes
        text: r = {{ fixed(r) }}
        correct: abs(r) == max(sizes)
        feedback:
          de: Für die Stärke zählt der Betrag, hier {{ fixed(abs(r)) }}.
          en: Strength is the absolute value, here {{ fixed(abs(r)) }}.
      - text: r = {{ fixed(impossible) }}
        feedback:
          de: Das ist der Rechenfehler. r liegt immer zwischen −1 und 1.
          en: That is the miscalculation. r always lies between −1 and 1.
    explanation:
      de: >-
        r liegt zwischen −1 und 1, also scheidet {{ fixed(impossible) }} aus. Das Vorzeichen gibt
        die Richtung an, der Betrag die Stärke. Der grösste Betrag ist {{ fixed(max(sizes)) }}.
      en: >-
        r lies between −1 and 1, which rules out {{ fixed(impossible) }}. The sign gives the
        direction, and the absolute value the strength. The largest is {{ fixed(max(sizes)) }}.

  - id: corr-compute-from-square
    objective: corr-compute
    tags: [compute, extra]
    type: number
    minutes: 1
    given:
      square: uniform(0.2, 0.85, step=0.01)
      change: pick([-1, -1, 1]) * uniform(1.5, 4.5, step=0.5)
    prompt:
      de: >-
        Ein Bericht nennt nur die quadrierte Korrelation r² = {{ fixed(square) }}. Pro Einheit von x
        {{ 'steigt' if change > 0 else 'sinkt' }} y im Mittel um {{ abs(change) }}. Wie gross ist r?
      en: >-
        A report only gives the squared correlation, r² = {{ fixed(square) }}. For each unit of x,
        y {{ 'rises' if change > 0 else 'falls' }} by {{ abs(change) }} on average. What is r?
    answer: corr_from_r2(square, change)
    hint:
      de: Beim Quadrieren geht eine Information verloren. Der zweite Satz gibt sie dir zurück.
      en: Squaring loses one piece of information. The second sentence gives it back.
    explanation:
      de: >-
        Der Betrag ist $\sqrt{{{ square }}} \approx {{ fixed(abs(answer)) }}$. Das Vorzeichen folgt
        aus der Richtung: y {{ 'steigt' if change > 0 else 'sinkt' }}, also r ≈ {{ fixed(answer) }}.
      en: >-
        The absolute value is $\sqrt{{{ square }}} \approx {{ fixed(abs(answer)) }}$. The direction
        gives the sign: y {{ 'rises' if change > 0 else 'falls' }}, so r ≈ {{ fixed(answer) }}.
