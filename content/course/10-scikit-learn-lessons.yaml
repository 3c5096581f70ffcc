course: regression
topic: scikit-learn
lessons:
  sk-split:
    title: {de: Daten laden und der Train-Test-Split, en: Loading data and the train-test split}
    given:
      rows: 1000
      columns: 6
      share: 0.2
      tested: ceil(share*rows)
    text:
      de: |
        scikit-learn will die Daten in zwei Stücken: die Tabelle der Features `X` und das Target
        `y`. Willst du die Leistung messen oder Modelle vergleichen, legst du zudem einen Teil der
        Zeilen beiseite, den das Training nie sieht.

        ```python
        df = pd.read_csv("houses.csv")
        X = df.drop(columns="price")
        y = df["price"]
        X_train, X_test, y_train, y_test = train_test_split(
            X, y, test_size={{ share }}, random_state=42
        )
        ```

        Die Funktion mischt die Zeilen und hält dabei `X` und `y` beisammen. `random_state` legt den
        Zufall fest: Dieselbe Zahl gibt denselben Split, und so treten alle Modelle zur selben
        Prüfung an. Die Zahl ist frei wählbar; eine andere gibt einen anderen Split und meist einen
        etwas anderen Score.

        **Beispiel.** Die Datei hat {{ rows }} Zeilen und {{ columns }} Spalten. Ohne den Preis
        bleiben {{ columns - 1 }} Features. `X_train` hat die Form
        `({{ rows - tested }}, {{ columns - 1 }})` und `X_test` die Form
        `({{ tested }}, {{ columns - 1 }})`; `y_test` hat {{ tested }} Werte. Ohne `test_size` ginge
        ein Viertel in den Test.

        Willst du nur eine Gerade durch wenige Punkte zeigen und keine Leistung behaupten, brauchst
        du keinen Split.
      en: |
        scikit-learn wants the data in two pieces: the table of features `X`, and the target `y`. To
        measure performance or compare models, you also set aside some of the rows, which training
        never sees.

        ```python
        df = pd.read_csv("houses.csv")
        X = df.drop(columns="price")
        y = df["price"]
        X_train, X_test, y_train, y_test = train_test_split(
            X, y, test_size={{ share }}, random_state=42
        )
        ```

        The function shuffles the rows, and keeps `X` and `y` together as it does. `random_state`
        fixes the shuffle: the same number gives the same split, so all models sit the same exam.
        Any number will do; another gives another split, and usually a slightly different score.

        **Example.** The file has {{ rows }} rows and {{ columns }} columns. Without the price,
        {{ columns - 1 }} features are left. `X_train` has the shape
        `({{ rows - tested }}, {{ columns - 1 }})`, and `X_test` the shape
        `({{ tested }}, {{ columns - 1 }})`; `y_test` has {{ tested }} values. Without `test_size`,
        a quarter would go into the test set.

        If you only want to show a line through a few points, and claim no performance, you need no
        split.
    trap:
      de: |
        `train_test_split` liefert zuerst beide X, dann beide y. Und das Target darf nicht in `X`
        bleiben, sonst liest das Modell die Lösung ab.
      en: |
        `train_test_split` returns both X first, then both y. And the target must not stay in `X`,
        or the model just reads off the answer.
    exam:
      de: |
        «Ich teile in Trainings- und Testdaten, um die Leistung auf ungesehenen Daten zu messen.
        `random_state` macht den Split reproduzierbar.»
      en: |
        "I split into training and test data to measure performance on unseen data. `random_state`
        makes the split reproducible."

  sk-fit:
    given:
      area: [60, 80, 100, 120, 140]
      age: [30, 10, 40, 0, 20]
      price: [375, 509, 520, 673, 723]
      X: zip(repeat(1, len(area)), area, age)
      w: round(matmul(inverse(matmul(transpose(X), X)), transpose(X), price), 2)
      b: '[w[1], w[2]]'
      new: [110, 15]
    text:
      de: |
        Jedes Regressionsmodell in scikit-learn folgt demselben Dreischritt: **erzeugen**, mit `fit`
        **trainieren**, mit `predict` **vorhersagen**. `fit` braucht Features und Target, denn es
        lernt aus Beispielen mit Lösung. `predict` bekommt nur Features.

        ```python
        from sklearn.linear_model import LinearRegression

        model = LinearRegression().fit(X_train, y_train)
        y_pred = model.predict(X_test)
        ```

        Was das Modell gelernt hat, endet auf einen Unterstrich und existiert erst nach `fit`:
        `intercept_` ist der Ordinatenabschnitt $a$, und `coef_` enthält die Gewichte **in der
        Reihenfolge der Spalten** von `X`.

        **Beispiel.** `X` hat die Spalten `area` und `age`. Nach dem Training auf {{ len(area) }}
        Häusern ist `intercept_` gerundet `{{ w[0] }}` und `coef_` gerundet `{{ b }}`. Das Modell
        lautet also
        $\hat y = {{ w[0] }} + {{ b[0] }} \cdot \text{area} {{ signed(b[1]) }} \cdot \text{age}$.
        Für {{ new[0] }} m² und {{ new[1] }} Jahre rechnet `predict`:
        ${{ w[0] }} + {{ b[0]*new[0] }} {{ signed(b[1]*new[1]) }} = {{ predict(w[0], b, new) }}$.

        `fit_intercept` ist standardmässig `True`. Mit `False` erzwingst du $a = 0$: Die Gerade muss
        durch den Ursprung, und meist ändern sich auch die Gewichte.
      en: |
        Every regression model in scikit-learn follows the same three steps: **create** it,
        **train** it with `fit`, and **predict** with `predict`. `fit` needs the features and the
        target, since it learns from solved examples. `predict` gets only features.

        ```python
        from sklearn.linear_model import LinearRegression

        model = LinearRegression().fit(X_train, y_train)
        y_pred = model.predict(X_test)
        ```

        What the model has learnt ends in an underscore, and exists only after `fit`: `intercept_`
        is the intercept $a$, and `coef_` holds the coefficients **in the order of the columns** of
        `X`.

        **Example.** `X` has the columns `area` and `age`. After training on {{ len(area) }} houses,
        `intercept_` rounds to `{{ w[0] }}` and `coef_` to `{{ b }}`. So the model is
        $\hat y = {{ w[0] }} + {{ b[0] }} \cdot \text{area} {{ signed(b[1]) }} \cdot \text{age}$.
        For {{ new[0] }} m² and {{ new[1] }} years, `predict` computes
        ${{ w[0] }} + {{ b[0]*new[0] }} {{ signed(b[1]*new[1]) }} = {{ predict(w[0], b, new) }}$.

        `fit_intercept` is `True` by default. With `False` you force $a = 0$: the line must pass
        through the origin, and the coefficients mostly change too.
    trap:
      de: |
        Der Ordinatenabschnitt steht nicht in `coef_`: `coef_[0]` gehört zur ersten Spalte. Und `X`
        muss auch bei einem einzigen Feature eine Tabelle sein, also `df[["area"]]`.
      en: |
        The intercept is not in `coef_`: `coef_[0]` belongs to the first column. And `X` must be a
        table even with a single feature, so `df[["area"]]`.
    exam:
      de: |
        Schreibe Import, `fit` auf den Trainingsdaten und `predict` auf den Testdaten. Ordne jeden
        Koeffizienten über `X.columns` seinem Feature zu.
      en: |
        Write the import, `fit` on the training data, and `predict` on the test data. Match each
        coefficient to its feature through `X.columns`.

  sk-score:
    given:
      y: [300, 500, 700, 900]
      yhat: [400, 500, 700, 800]
    text:
      de: |
        `score` ist eine Abkürzung für zwei Schritte: Es sagt für die übergebenen Features vorher
        und vergleicht das Ergebnis mit den wahren Werten. Bei einem Regressionsmodell ist diese
        Zahl das **Bestimmtheitsmass** $R^2$. Beide Zeilen liefern dasselbe:

        ```python
        model.score(X_test, y_test)
        r2_score(y_test, model.predict(X_test))
        ```

        Achte auf die Argumente. `score` gehört zum Modell und will **Features** und wahre Werte.
        `r2_score` aus `sklearn.metrics` kennt kein Modell und will **zuerst die wahren Werte**,
        dann die Vorhersagen.

        **Beispiel.** `y_test` ist `{{ y }}`, und das Modell sagt `{{ yhat }}` vorher. Die
        Fehlerquadratsumme ist {{ sse(y, yhat) }}, die des Mittelwerts {{ sxx(y) }}. `score` gibt
        also $1 - {{ sse(y, yhat) }} / {{ sxx(y) }} = {{ r2(y, yhat) }}$. Vertauschst du bei
        `r2_score` die Argumente, kommt ohne jede Warnung {{ fixed(r2(yhat, y)) }} heraus.

        Bewerte auf den **Testdaten**. Der Score auf den Trainingsdaten ist meist zu optimistisch;
        er dient nur zum Vergleich, um Overfitting zu erkennen.
      en: |
        `score` is a shortcut for two steps: it predicts from the features that you pass, and
        compares the result with the true values. For a regression model, that figure is the
        **coefficient of determination** $R^2$. Both lines give the same:

        ```python
        model.score(X_test, y_test)
        r2_score(y_test, model.predict(X_test))
        ```

        Mind the arguments. `score` belongs to the model, and wants **features** and true values.
        `r2_score` from `sklearn.metrics` knows no model, and wants **the true values first**, then
        the predictions.

        **Example.** `y_test` is `{{ y }}`, and the model predicts `{{ yhat }}`. Its SSE is
        {{ sse(y, yhat) }}, and that of the mean is {{ sxx(y) }}. So `score` gives
        $1 - {{ sse(y, yhat) }} / {{ sxx(y) }} = {{ r2(y, yhat) }}$. Swap the arguments of
        `r2_score`, and you get {{ fixed(r2(yhat, y)) }} without any warning.

        Score on the **test data**. The score on the training data is mostly too optimistic; it
        serves only for comparison, to spot overfitting.
    trap:
      de: |
        Der `score` eines Regressionsmodells ist weder ein Fehler noch der Anteil richtiger
        Vorhersagen: Grösser ist besser, und er kann negativ sein. Bei Klassifikatoren liefert
        `score` dagegen die Accuracy.
      en: |
        A regression model's `score` is neither an error nor the share of right predictions: larger
        is better, and it can be negative. For classifiers, `score` gives the accuracy instead.
    exam:
      de: |
        «`score` gibt bei der Regression $R^2$ zurück. Das Modell erklärt {{ percent(r2(y, yhat)) }}
        der Varianz des Targets in den Testdaten.»
      en: |
        "For regression, `score` returns $R^2$. The model explains {{ percent(r2(y, yhat)) }} of the
        variance of the target in the test data."

  sk-diagnose:
    given:
      x: range(1, 16)
      price: round(150*exp(0.2*x), -1)
      yhat: intercept(x, price) + slope(x, price)*x
    text:
      de: |
        Ein Score sagt, wie gut das Modell ist, aber nicht, **wo** es versagt. Trage darum die
        Vorhersagen gegen die wahren Werte auf. Bei einem perfekten Modell lägen alle Punkte auf der
        Diagonale. Hier heisst darüber «zu hoch geschätzt» und darunter «zu tief».

        {{ scatter_plot(price, yhat, line=[0, 1], x_label='wahrer Preis', y_label='Vorhersage in Tsd. CHF') }}

        **Beispiel.** Diese konstruierten Daten haben $R^2 = {{ fixed(r2(price, yhat)) }}$, und doch
        stimmt zweierlei nicht. Die tiefste Vorhersage ist {{ fixed(min(yhat), 0) }}, ein
        **negativer Preis**: Eine Gerade kennt keine Untergrenze. Und die Punkte bilden einen
        **Bogen**: Das teuerste Haus kostet {{ max(price) }}, geschätzt wird
        {{ fixed(max(yhat), 0) }}.

        Die Hauspreise des Moduls ($R^2$ um 0,56) zeigen dieselben zwei Symptome. Verdächtig sind
        dort korrelierte Features und Extremwerte. Ein Bogen spricht zudem für Nichtlinearität; ein
        logarithmiertes Target kann helfen.
      en: |
        A score says how good the model is, but not **where** it fails. So plot the predictions
        against the actual values. With a perfect model, all points would lie on the diagonal. Here,
        above it means "guessed too high", and below it "too low".

        {{ scatter_plot(price, yhat, line=[0, 1], x_label='actual price', y_label='Prediction in CHF 1000') }}

        **Example.** These constructed data have $R^2 = {{ fixed(r2(price, yhat)) }}$, and yet two
        things are wrong. The lowest prediction is {{ fixed(min(yhat), 0) }}, a **negative price**:
        a line knows no lower limit. And the points form a **bend**: the dearest house costs
        {{ max(price) }}, but is put at {{ fixed(max(yhat), 0) }}.

        The module's house prices ($R^2$ about 0.56) show the same two symptoms. The suspects there
        are correlated features and extreme values. A bend also points to nonlinearity; a log target
        may help.
    trap:
      de: |
        Die Diagonale im Plot «Vorhersage gegen Wahrheit» ist nicht die Regressionsgerade, sondern
        das Ideal. Lies die Achsen: Sind sie vertauscht, heisst darüber «zu tief geschätzt».
      en: |
        The diagonal in a plot of predicted against actual is not the regression line, but the
        ideal. Read the axes: if they are swapped, above it means "guessed too low".
    exam:
      de: |
        Beschreibe und folgere: «Es gibt negative Preise, und teure Häuser werden unterschätzt. Die
        Fehler sind systematisch, das lineare Modell passt nur bedingt.»
      en: |
        Describe, then conclude: "There are negative prices, and dear houses are underestimated. The
        errors are systematic, so the linear model fits only in part."

  sk-penalised:
    given:
      n: 10000
      b: 50000
      alpha: 1
      ridge_b: b*n/(n + alpha)
      lasso_b: b - alpha
      strong: 10000
    text:
      de: |
        `Lasso` und `Ridge` bedienst du genau wie `LinearRegression`:

        ```python
        for model in [LinearRegression(), Lasso(), Ridge()]:
            model.fit(X_train, y_train)
            print(model.score(X_test, y_test))
        ```

        Auf den Hauspreisen des Moduls erreichen alle drei ein $R^2$ um 0,56. Das ist kein
        Programmierfehler, sondern hat zwei naheliegende Gründe.

        **Es gibt kaum Overfitting zu bekämpfen.** Auf jedes Feature kommen dort Hunderte Zeilen.
        Das Modell ist eher zu einfach, und dagegen hilft keine Strafe.

        **Die Voreinstellung `alpha=1` ist dort winzig.** Bei Ridge steht sie Tausenden von Zeilen
        gegenüber, bei Lasso Preisen in den Hunderttausenden.

        **Beispiel.** Ein einzelnes standardisiertes Feature hat bei {{ n }} Zeilen ohne Strafe das
        Gewicht {{ b }}. Ridge multipliziert es mit $n / (n + \alpha)$ und macht daraus
        {{ fixed(ridge_b, 0) }}. Lasso zieht $\alpha$ ab, es bleiben {{ lasso_b }}.
        `Lasso(alpha={{ strong }})` dagegen senkt es deutlich, auf {{ b - strong }}.

        Regularisierung lohnt sich für die Vorhersage vor allem bei wenigen Zeilen und vielen oder
        stark korrelierten Features.
      en: |
        You use `Lasso` and `Ridge` just like `LinearRegression`:

        ```python
        for model in [LinearRegression(), Lasso(), Ridge()]:
            model.fit(X_train, y_train)
            print(model.score(X_test, y_test))
        ```

        On the module's house prices, all three reach an $R^2$ of about 0.56. That is no bug, and it
        has two likely reasons.

        **There is hardly any overfitting to fight.** There are hundreds of rows for each feature.
        If anything the model is too simple, and no penalty helps with that.

        **The default `alpha=1` is tiny there.** For Ridge it is set against thousands of rows, and
        for Lasso against prices in the hundreds of thousands.

        **Example.** With {{ n }} rows and no penalty, a single standardised feature has the
        coefficient {{ b }}. Ridge multiplies it by $n / (n + \alpha)$, which makes it
        {{ fixed(ridge_b, 0) }}. Lasso subtracts $\alpha$, which leaves {{ lasso_b }}.
        `Lasso(alpha={{ strong }})`, by contrast, lowers it clearly, to {{ b - strong }}.

        For prediction, regularisation pays mainly with few rows, and many or highly correlated
        features.
    trap:
      de: |
        Lasso und Ridge sind nicht automatisch besser als die gewöhnliche Regression. Ein gleicher
        Score bei `alpha=1` zeigt aber auch nicht, dass jedes `alpha` wirkungslos wäre.
      en: |
        Lasso and Ridge are not automatically better than ordinary regression. But an equal score at
        `alpha=1` does not show that every `alpha` would have no effect.
    exam:
      de: |
        «Mit der Voreinstellung erreichen Lasso und Ridge dasselbe $R^2$ wie die lineare Regression.
        Als reine Vorhersagemodelle bringen sie hier keinen Gewinn.»
      en: |
        "With the defaults, Lasso and Ridge reach the same $R^2$ as linear regression. As pure
        predictors, they bring no gain here."

  sk-mask:
    given:
      names: ['rooms', 'age', 'distance', 'parking', 'floor']
      coefs: [120, 0, -45, 18, 0]
      mask: coefs != 0
    text:
      de: |
        Auch wenn Lasso nicht besser vorhersagt, leistet es etwas: Es schlägt vor, auf welche
        Features du verzichten könntest. Mit grossem `alpha` werden viele Koeffizienten exakt 0.
        Weil `coef_` dieselbe Reihenfolge hat wie die Spalten, kannst du mit einer **Maske** aus
        Wahrheitswerten filtern:

        ```python
        lasso = Lasso(alpha=10000).fit(X_train, y_train)
        mask = lasso.coef_ != 0
        kept = X_train.columns[mask]
        X_train_small, X_test_small = X_train[kept], X_test[kept]
        ```

        **Beispiel.** Angenommen, Lasso liefert diese Koeffizienten:

        {{ table(['Spalte', 'coef_', 'mask'], names, coefs, ['True' if each else 'False' for each in mask]) }}

        `kept` enthält `{{ names[mask] }}`. `mask.sum()` zählt die Werte `True` und gibt
        {{ sum(mask) }}.

        Auf den Hauspreisen des Moduls bleiben so 7 von 23 Features, darunter Zimmer, Badezimmer und
        Parkplätze. Das Modell wird kürzer und leichter zu erklären. Ob es noch gut genug ist,
        prüfst du auf den Testdaten. Ohne Standardisieren hängt die Auswahl auch von den Einheiten
        der Features ab.
      en: |
        Even where Lasso predicts no better, it does something for you: it suggests which features
        you could do without. With a large `alpha`, many coefficients become exactly 0. As `coef_`
        has the same order as the columns, you can filter them with a **mask** of truth values:

        ```python
        lasso = Lasso(alpha=10000).fit(X_train, y_train)
        mask = lasso.coef_ != 0
        kept = X_train.columns[mask]
        X_train_small, X_test_small = X_train[kept], X_test[kept]
        ```

        **Example.** Suppose that Lasso gives these coefficients:

        {{ table(['column', 'coef_', 'mask'], names, coefs, ['True' if each else 'False' for each in mask]) }}

        `kept` holds `{{ names[mask] }}`. `mask.sum()` counts the `True` values, and gives
        {{ sum(mask) }}.

        On the module's house prices, this keeps 7 of 23 features, among them rooms, bathrooms and
        parking. The model gets shorter and easier to explain. You check on the test data whether it
        is still good enough. Unless you standardise, the selection also depends on the features'
        units.
    trap:
      de: |
        Die Maske heisst `coef_ != 0`, nicht `coef_ > 0`: Auch ein negativer Koeffizient gehört zu
        einem gewählten Feature. Mit Ridge filtert sie praktisch nichts heraus.
      en: |
        The mask is `coef_ != 0`, not `coef_ > 0`: a negative coefficient belongs to a selected
        feature too. With Ridge it filters out practically nothing.
    exam:
      de: |
        «Lasso dient hier der Feature Selection: Features mit Koeffizient 0 fallen weg. Ein
        grösseres `alpha` behält in der Regel weniger.»
      en: |
        "Here Lasso serves for feature selection: features with a coefficient of 0 are dropped. A
        larger `alpha` keeps fewer, as a rule."

  sk-cv:
    given:
      scores: [0.58, 0.52, 0.61, 0.55, 0.49]
    text:
      de: |
        `cross_val_score` erledigt die ganze Cross Validation in einem Aufruf: Es teilt die Daten
        selbst, trainiert pro Fold eine frische Kopie des Modells und bewertet sie. Du übergibst
        darum ein untrainiertes Modell und brauchst weder `train_test_split` noch `fit`.

        ```python
        from sklearn.model_selection import cross_val_score

        scores = cross_val_score(LinearRegression(), X, y, cv={{ len(scores) }})
        print(np.mean(scores), np.std(scores))
        sns.boxplot(x=scores)
        ```

        **Beispiel.** Zurück kommt ein Array mit einem Score pro Fold, bei der Regression $R^2$,
        etwa `{{ scores }}`. `np.mean` gibt
        ${{ sum(scores) }} / {{ len(scores) }} = {{ cv_mean(scores) }}$, die Leistung. `np.std` gibt
        {{ fixed(cv_std(scores), 3) }}, die Schwankung von Fold zu Fold. Der Boxplot zeigt Lage und
        Streuung mit anderen Massen: dem Median und der mittleren Hälfte der Scores.

        Das Modul nennt das Argument `kfold` und führt die Streuung auf `random_state` zurück.
        Tatsächlich heisst es **`cv`**, voreingestellt sind 5 Folds, und gemischt wird nicht: Jeder
        Lauf gibt dieselben Scores. Sie streuen, weil die Folds verschiedene Zeilen enthalten. Sind
        die Daten sortiert (und keine Zeitreihe), mischst du mit
        `cv=KFold(5, shuffle=True, random_state=42)`.
      en: |
        `cross_val_score` does the whole cross-validation in one call: it splits the data itself,
        trains a fresh copy of the model for each fold, and scores it. So you pass an unfitted
        model, and need neither `train_test_split` nor `fit`.

        ```python
        from sklearn.model_selection import cross_val_score

        scores = cross_val_score(LinearRegression(), X, y, cv={{ len(scores) }})
        print(np.mean(scores), np.std(scores))
        sns.boxplot(x=scores)
        ```

        **Example.** You get back an array with one score per fold, for regression $R^2$, such as
        `{{ scores }}`. `np.mean` gives
        ${{ sum(scores) }} / {{ len(scores) }} = {{ cv_mean(scores) }}$, the performance. `np.std`
        gives {{ fixed(cv_std(scores), 3) }}, the variation from fold to fold. The boxplot shows
        position and spread by other measures: the median, and the middle half of the scores.

        The module calls the argument `kfold`, and puts the spread down to `random_state`. In fact
        it is called **`cv`**, the default is 5 folds, and nothing is shuffled: every run gives the
        same scores. They vary because the folds hold different rows. If the data are sorted (and no
        time series), shuffle with `cv=KFold(5, shuffle=True, random_state=42)`.
    trap:
      de: |
        `cross_val_score` liefert weder den Mittelwert noch ein trainiertes Modell, nur die
        Fold-Scores. Mit `scoring="neg_mean_squared_error"` sind sie negativ: Drehe das Vorzeichen
        um.
      en: |
        `cross_val_score` returns neither the mean nor a fitted model, only the fold scores. With
        `scoring="neg_mean_squared_error"` they are negative: flip the sign.
    exam:
      de: |
        Schreibe den Aufruf mit `cv=` und berichte beides: «Das mittlere $R^2$ ist
        {{ cv_mean(scores) }} bei einer Standardabweichung von {{ fixed(cv_std(scores)) }}.»
      en: |
        Write the call with `cv=`, and report both: "The mean $R^2$ is {{ cv_mean(scores) }}, with a
        standard deviation of {{ fixed(cv_std(scores)) }}."
