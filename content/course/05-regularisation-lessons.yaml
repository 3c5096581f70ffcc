course: regression
topic: regularisation
lessons:
  penalty-idea:
    title:
      de: 'Regularisierung: die Idee des Strafterms'
      en: 'Regularisation: the idea of a penalty'
    given:
      wild: [9, -7]
      calm: [1, 1]
      errors: [10, 14]
      lam: 1
      penalties: '[sum(abs(wild)), sum(abs(calm))]'
    text:
      de: |
        Die gewöhnliche Regression will nur eines: eine kleine Fehlerquadratsumme auf den
        Trainingsdaten. Dafür nimmt sie auch riesige Koeffizienten in Kauf, die sich gegenseitig
        fast aufheben. Ein solches Modell reagiert heftig auf jede Kleinigkeit und versagt oft auf
        neuen Daten: Overfitting.

        Die **Regularisierung** gibt grossen Koeffizienten einen Preis:

        $$\text{Kosten} = \text{Fehlerquadratsumme} + \lambda \cdot \text{Strafterm}$$

        Ein Koeffizient darf jetzt nur wachsen, wenn er mehr Fehler einspart, als er an Strafe
        kostet. Den Preis legt der **Regularisierungsparameter** $\lambda$ fest. Lasso bestraft die
        Beträge der Koeffizienten, Ridge ihre Quadrate.

        **Beispiel.** Zwei Modelle, mit den Beträgen als Strafe und $\lambda = {{ lam }}$:

        {{ table(['Modell', 'Koeffizienten', 'Fehler', 'Strafe', 'Kosten'], ['A', 'B'], [wild, calm], errors, penalties, errors + lam*penalties) }}

        Ohne Strafe gewinnt A knapp. Mit Strafe gewinnt B deutlich. Wir opfern also etwas Anpassung
        und bekommen ein ruhigeres Modell, das oft besser generalisiert.
      en: |
        Ordinary regression wants only one thing: a small SSE on the training data. For that it will
        accept huge coefficients that nearly cancel each other. Such a model reacts violently to
        every trifle and often fails on new data: overfitting.

        **Regularisation** puts a price on large coefficients:

        $$\text{loss} = \text{SSE} + \lambda \cdot \text{penalty}$$

        Now a coefficient may grow only if it saves more in error than it costs in penalty. The
        **regularisation parameter** $\lambda$ sets the price. Lasso penalises the coefficients'
        absolute values, and Ridge their squares.

        **Example.** Two models, with absolute values as the penalty and $\lambda = {{ lam }}$:

        {{ table(['model', 'coefficients', 'SSE', 'penalty', 'loss'], ['A', 'B'], [wild, calm], errors, penalties, errors + lam*penalties) }}

        Without the penalty, A wins narrowly. With it, B wins clearly. So we give up a little fit
        and get a calmer model, which often generalises better.
    trap:
      de: |
        Regularisierung verbessert nie die Anpassung an die Trainingsdaten; die Fehlerquadratsumme
        steigt dort. Der erhoffte Gewinn zeigt sich erst auf neuen Daten.
      en: |
        Regularisation never improves the fit to the training data; the SSE rises there. The
        hoped-for gain shows only on new data.
    exam:
      de: |
        «Zur Fehlerquadratsumme kommt ein Strafterm für grosse Koeffizienten. Er verkleinert sie,
        senkt die Komplexität und wirkt so gegen Overfitting.»
      en: |
        "A penalty on large coefficients is added to the SSE. It shrinks them, lowers the
        complexity, and so counters overfitting."

  lasso-loss:
    given:
      a: 10
      b: [3, -2, 0]
      res: [2, -1, -3, 2]
      total: sum(res^2)
      lam: 4
    text:
      de: |
        Die Kostenfunktion von Lasso hat zwei Teile. Der erste, die Fehlerquadratsumme, will nahe an
        die Daten. Der zweite, die **L1-Strafe**, will kleine Koeffizienten und summiert dazu ihre
        **Beträge**. Das Modul schreibt:

        $$L = \sum_{i=1}^{n} (y_i - (a + b x_i))^2 + \lambda \sum_j |b_j|$$

        Die innere Klammer ist die Vorhersage $\hat y_i$; bei mehreren UV stehen dort alle $b_j$.
        Die erste Summe läuft über die Fälle ($i$), die zweite über die Koeffizienten ($j$). Der
        Betrag sorgt dafür, dass sich Plus und Minus nicht aufheben. Die Konstante $a$ wird nicht
        bestraft: Sie legt nur das Niveau fest und macht das Modell nicht komplexer.

        **Beispiel.** Ein Modell hat $a = {{ a }}$, die Koeffizienten {{ b }} und die Residuen
        {{ res }}. Es sei $\lambda = {{ lam }}$.

        1. Fehlerquadratsumme: ${{ terms('#1^2', res) }} = {{ total }}$
        2. Beträge, ohne $a$: ${{ terms('#1', abs(b)) }} = {{ sum(abs(b)) }}$
        3. Zusammen:
           $L = {{ total }} + {{ lam }} \cdot {{ sum(abs(b)) }} = {{ lasso_loss(total, b, lam) }}$

        Lasso sucht die Koeffizienten, für die $L$ am kleinsten ist. Ein Koeffizient von 0 kostet
        keine Strafe.
      en: |
        The Lasso loss has two parts. The first, the SSE, wants to be close to the data. The second,
        the **L1 penalty**, wants small coefficients, and so adds up their **absolute values**. The
        module writes:

        $$L = \sum_{i=1}^{n} (y_i - (a + b x_i))^2 + \lambda \sum_j |b_j|$$

        The inner bracket is the prediction $\hat y_i$; with several IVs, it holds all the $b_j$.
        The first sum runs over the cases ($i$), the second over the coefficients ($j$). The
        absolute value keeps plus and minus from cancelling. The intercept $a$ is not penalised: it
        only sets the level, and makes the model no more complex.

        **Example.** A model has $a = {{ a }}$, the coefficients {{ b }} and the residuals
        {{ res }}. Let $\lambda = {{ lam }}$.

        1. SSE: ${{ terms('#1^2', res) }} = {{ total }}$
        2. Absolute values, without $a$: ${{ terms('#1', abs(b)) }} = {{ sum(abs(b)) }}$
        3. Together:
           $L = {{ total }} + {{ lam }} \cdot {{ sum(abs(b)) }} = {{ lasso_loss(total, b, lam) }}$

        Lasso seeks the coefficients that make $L$ smallest. A coefficient of 0 costs no penalty.
    trap:
      de: |
        In der Lasso-Strafe zählt $-2$ als $2$, und die Konstante zählt gar nicht. $\lambda$
        multipliziert nur die Strafe, nicht die Fehlerquadratsumme.
      en: |
        In the Lasso penalty, $-2$ counts as $2$, and the intercept does not count at all. $\lambda$
        multiplies only the penalty, not the SSE.
    exam:
      de: |
        Schreibe die Formel hin und benenne ihre Teile: Fehlerquadratsumme,
        Regularisierungsparameter $\lambda$, L1-Strafterm. Merke: L**1** wie «hoch 1».
      en: |
        Write the formula and name its parts: the SSE, the regularisation parameter $\lambda$, the
        L1 penalty. Remember: L**1** as in "to the power of 1".

  ridge-loss:
    given:
      a: 10
      b: [3, -2, 0.5]
      total: 18
      lam: 4
    text:
      de: |
        Ridge ist gebaut wie Lasso: Fehlerquadratsumme plus Strafe. Nur summiert die **L2-Strafe**
        die **Quadrate** der Koeffizienten. Das Modul schreibt:

        $$\sum_{i=1}^{n} (y_i - \hat y_i)^2 + \lambda \sum_{j=1}^{p} \beta_j^2$$

        $n$ zählt die Fälle und $p$ die UV. $\beta_j$ meint hier einfach die Koeffizienten $b_j$.
        Die Summe beginnt bei $j = 1$, die Konstante bleibt also straffrei.

        **Beispiel.** Ein Modell hat die Konstante {{ a }}, die Koeffizienten {{ b }} und die
        Fehlerquadratsumme {{ total }}. Es sei $\lambda = {{ lam }}$.

        1. Jeden Koeffizienten quadrieren: ${{ terms('#1^2', b) }} = {{ sum(b^2) }}$
        2. Mal $\lambda$: ${{ lam }} \cdot {{ sum(b^2) }} = {{ lam*sum(b^2) }}$
        3. Plus Fehlerquadratsumme:
           ${{ total }} + {{ lam*sum(b^2) }} = {{ ridge_loss(total, b, lam) }}$

        Schau, wer die Strafe zahlt: Der Koeffizient {{ b[0] }} trägt
        {{ percent(b[0]^2/sum(b^2), 0) }} davon, der Koeffizient {{ b[2] }} nur
        {{ percent(b[2]^2/sum(b^2), 0) }}. Das Quadrat macht grosse Koeffizienten sehr teuer und
        kleine fast gratis. Darum stutzt Ridge die grossen, hat aber keinen Grund, kleine ganz auf 0
        zu setzen.
      en: |
        Ridge is built like Lasso: the SSE plus a penalty. Only, the **L2 penalty** adds up the
        **squares** of the coefficients. The module writes:

        $$\sum_{i=1}^{n} (y_i - \hat y_i)^2 + \lambda \sum_{j=1}^{p} \beta_j^2$$

        $n$ counts the cases and $p$ the IVs. Here $\beta_j$ simply means the coefficients $b_j$.
        The sum starts at $j = 1$, so the intercept goes free.

        **Example.** A model has the intercept {{ a }}, the coefficients {{ b }} and an SSE of
        {{ total }}. Let $\lambda = {{ lam }}$.

        1. Square each coefficient: ${{ terms('#1^2', b) }} = {{ sum(b^2) }}$
        2. Times $\lambda$: ${{ lam }} \cdot {{ sum(b^2) }} = {{ lam*sum(b^2) }}$
        3. Plus the SSE: ${{ total }} + {{ lam*sum(b^2) }} = {{ ridge_loss(total, b, lam) }}$

        Look at who pays the penalty: the coefficient {{ b[0] }} bears
        {{ percent(b[0]^2/sum(b^2), 0) }} of it, and the coefficient {{ b[2] }} only
        {{ percent(b[2]^2/sum(b^2), 0) }}. Squaring makes large coefficients very dear and small
        ones almost free. So Ridge trims the large ones, but has no reason to set small ones to
        exactly 0.
    trap:
      de: |
        Für die Ridge-Strafe wird jeder Koeffizient einzeln quadriert und dann summiert:
        $\sum b_j^2$, nicht $(\sum b_j)^2$. Dabei ist $(-2)^2 = 4$, und die Konstante bleibt
        draussen.
      en: |
        For the Ridge penalty, square each coefficient by itself and then add: $\sum b_j^2$, not
        $(\sum b_j)^2$. Here $(-2)^2 = 4$, and the intercept stays out.
    exam:
      de: |
        Schreibe die Formel hin und benenne ihre Teile: Fehlerquadratsumme, $\lambda$, L2-Strafterm.
        Merke: L**2** wie «hoch 2».
      en: |
        Write the formula and name its parts: the SSE, $\lambda$, the L2 penalty. Remember: L**2**
        as in "to the power of 2".

  lasso-traits:
    title: {de: 'Lasso: Variablenselektion (Feature Selection)', en: 'Lasso: feature selection'}
    given:
      fit: regression('house', k=4, significant=2)
      path: lasso(fit)
      small: 0.1
    require:
      - path.count[0] == 4 and 0 < path.count[-1] < 3
    text:
      de: |
        Lasso verkleinert Koeffizienten nicht nur, es setzt manche auf **exakt 0**. Diese UV fallen
        aus dem Modell: Lasso betreibt **Variablenselektion**, und das Modell wird spärlich
        (sparse).

        Warum exakt 0? Der Betrag kostet pro Schritt immer gleich viel, auch ganz nahe bei 0. Das
        letzte Stück von {{ small }} auf 0 spart noch ${{ small }} \cdot \lambda$, bei Ridge nur
        ${{ small^2 }} \cdot \lambda$. Nützt eine UV weniger, als sie kostet, fliegt sie darum ganz
        hinaus.

        **Beispiel.** Lasso-Koeffizienten für den Hauspreis, mit standardisierten UV und wachsender
        Strafe α (`alpha` spielt in scikit-learn die Rolle von $\lambda$):

        {{ path }}

        Bei der kleinsten Strafe sind {{ path.count[0] }} UV im Modell, bei der grössten bleiben nur
        noch: {{ path.kept[-1] }}.

        - **Stärke:** Das Modell ist kurz und gut lesbar. Das passt, wenn von vielen UV nur wenige
          zählen.
        - **Schwäche:** Auch nützliche UV können wegfallen. Aus einer Gruppe stark korrelierter UV
          behält Lasso oft nur eine, und welche, kann vom Zufall abhängen.
      en: |
        Lasso does not just shrink coefficients; it sets some to **exactly 0**. Those IVs drop out
        of the model: Lasso does **feature selection**, and the model becomes sparse.

        Why exactly 0? An absolute value costs the same for each step, even very near 0. The last
        stretch from {{ small }} to 0 still saves ${{ small }} \cdot \lambda$, but with Ridge only
        ${{ small^2 }} \cdot \lambda$. So an IV that helps less than it costs is thrown out
        altogether.

        **Example.** Lasso coefficients for the house price, with standardised IVs and a growing
        penalty α (in scikit-learn, `alpha` plays the role of $\lambda$):

        {{ path }}

        With the smallest penalty, {{ path.count[0] }} IVs are in the model. With the largest, all
        that is left is: {{ path.kept[-1] }}.

        - **Strength:** the model is short and easy to read. That suits cases where few of many IVs
          matter.
        - **Weakness:** useful IVs can be dropped too. Of a group of highly correlated IVs, Lasso
          often keeps just one, and which one can be down to chance.
    trap:
      de: |
        Ein Lasso-Koeffizient von 0 beweist nicht, dass die UV nichts mit der AV zu tun hat.
        Vielleicht springt eine korrelierte UV für sie ein, oder $\lambda$ ist zu gross.
      en: |
        A Lasso coefficient of 0 does not prove that the IV has nothing to do with the DV. A
        correlated IV may stand in for it, or $\lambda$ may be too large.
    exam:
      de: |
        «Lasso (L1) kann Koeffizienten auf genau 0 setzen und wählt so Variablen aus. Das Modell
        wird spärlich und leichter interpretierbar.»
      en: |
        "Lasso (L1) can set coefficients to exactly 0, and so selects features. The model becomes
        sparse and easier to interpret."

  ridge-traits:
    given:
      splits: [[6, 0], [3, 3], [10, -4]]
      s_xy: 20
      s_xx: 10
      lams: [0, 10, 90, 990]
    text:
      de: |
        Ridge **verkleinert** die Koeffizienten (Schrumpfung), **behält aber alle UV**. Seine Stärke
        zeigt es bei Multikollinearität.

        **Beispiel.** Zwei UV sind praktisch identisch. Für die Vorhersage zählt dann nur die Summe
        ihrer Gewichte, hier {{ sum(splits[0]) }}. Die Fehlerquadratsumme kann zwischen diesen drei
        Aufteilungen kaum entscheiden, die Strafe schon:

        {{ table(['Gewichte', 'Lasso: Beträge', 'Ridge: Quadrate'], splits, [sum(abs(each)) for each in splits], [sum(each^2) for each in splits]) }}

        Für Ridge ist die gleichmässige Aufteilung klar am billigsten. Korrelierte UV teilen sich
        also das Gewicht, und die Schätzung bleibt von Stichprobe zu Stichprobe **stabil**. Für
        Lasso sind die ersten beiden Zeilen gleich teuer.

        Warum keine Nullen? Mit einer UV ist $b = S_{xy} / (S_{xx} + \lambda)$. Für
        $S_{xy} = {{ s_xy }}$, $S_{xx} = {{ s_xx }}$ und $\lambda$ = {{ lams }} wird b zu
        {{ s_xy/(s_xx + lams) }}: immer kleiner, aber nie 0. Das Modul sagt, Ridge setze
        Koeffizienten «selten» auf 0. Es geschieht nur durch Zufall, nie als Auswahl. Bei vielen UV
        bleibt das Modell darum schwerer lesbar.
      en: |
        Ridge **shrinks** the coefficients but **keeps all IVs**. It shows its strength under
        multicollinearity.

        **Example.** Two IVs are practically identical. Then only the sum of their coefficients
        matters to the prediction, here {{ sum(splits[0]) }}. The SSE can hardly choose between
        these three splits, but the penalty can:

        {{ table(['coefficients', 'Lasso: absolute values', 'Ridge: squares'], splits, [sum(abs(each)) for each in splits], [sum(each^2) for each in splits]) }}

        For Ridge, the even split is clearly cheapest. So correlated IVs share the weight, and the
        estimate stays **stable** from sample to sample. For Lasso, the first two rows cost the
        same.

        Why no zeros? With one IV, $b = S_{xy} / (S_{xx} + \lambda)$. For $S_{xy} = {{ s_xy }}$,
        $S_{xx} = {{ s_xx }}$ and $\lambda$ = {{ lams }}, b becomes {{ s_xy/(s_xx + lams) }}: ever
        smaller, but never 0. The module says that Ridge "rarely" sets coefficients to 0. It happens
        only by coincidence, never as selection. With many IVs, the model therefore stays harder to
        read.
    trap:
      de: |
        Ridge betreibt keine Variablenselektion. Ein winziger Koeffizient ist nicht 0: Die UV bleibt
        im Modell und muss weiter erhoben werden.
      en: |
        Ridge does no feature selection. A tiny coefficient is not 0: the IV stays in the model, and
        must still be measured.
    exam:
      de: |
        «Ridge (L2) verkleinert die Koeffizienten, behält aber alle UV. Es ist stabil bei
        Multikollinearität, wählt jedoch keine Variablen aus.»
      en: |
        "Ridge (L2) shrinks the coefficients but keeps all IVs. It is stable under
        multicollinearity, but selects no features."

  lambda-effect:
    given:
      s_xy: 20
      s_xx: 10
      lams: range(0, 60, 2)
      by_lasso: clip((s_xy - lams/2)/s_xx, 0, s_xy)
      by_ridge: s_xy/(s_xx + lams)
    text:
      de: |
        $\lambda$ ist der Regler zwischen «nahe an den Daten» und «kleine Koeffizienten».

        - **$\lambda = 0$:** keine Strafe, also die gewöhnliche Regression.
        - **$\lambda$ klein:** kaum Schrumpfung. Die Gefahr von Overfitting bleibt.
        - **$\lambda$ gross:** starke Schrumpfung. Information geht verloren (Underfitting); im
          Extrem sagt das Modell immer $\bar y$ vorher.

        {{ line_plot(lams, [by_lasso, by_ridge], ['Lasso', 'Ridge'], x_label='λ', y_label='Koeffizient b') }}

        **Beispiel.** Ein Modell mit einer UV hat ohne Strafe $b = {{ by_ridge[0] }}$. Bei
        $\lambda = {{ lams[20] }}$ ist Lasso bei {{ by_lasso[20] }} angekommen und bleibt dort.
        Ridge steht bei {{ by_ridge[20] }} und nähert sich der 0 nur an.

        Das beste $\lambda$ kennt man nicht im Voraus. Der Fehler auf neuen Daten sinkt
        typischerweise zuerst und steigt dann wieder. Darum probiert man mehrere Werte aus und
        vergleicht sie per Cross Validation.
      en: |
        $\lambda$ is the dial between "close to the data" and "small coefficients".

        - **$\lambda = 0$:** no penalty, so ordinary least squares.
        - **Small $\lambda$:** hardly any shrinkage. The risk of overfitting remains.
        - **Large $\lambda$:** strong shrinkage. Information is lost (underfitting); in the extreme,
          the model always predicts $\bar y$.

        {{ line_plot(lams, [by_lasso, by_ridge], ['Lasso', 'Ridge'], x_label='λ', y_label='Coefficient b') }}

        **Example.** Without a penalty, a model with one IV has $b = {{ by_ridge[0] }}$. At
        $\lambda = {{ lams[20] }}$, Lasso has arrived at {{ by_lasso[20] }}, and stays there. Ridge
        is at {{ by_ridge[20] }}, and only ever approaches 0.

        The best $\lambda$ is not known beforehand. The error on new data typically falls at first
        and then rises again. So you try several values, and compare them by cross-validation.
    trap:
      de: |
        Wähle $\lambda$ nie nach dem Trainingsfehler: Dort gewinnt immer $\lambda = 0$. Und ein
        grösseres $\lambda$ macht das Modell einfacher, nicht komplexer.
      en: |
        Never choose $\lambda$ by the training error: there, $\lambda = 0$ always wins. And a larger
        $\lambda$ makes the model simpler, not more complex.
    exam:
      de: |
        «Je grösser $\lambda$, desto stärker die Schrumpfung. Zu klein riskiert Overfitting, zu
        gross Underfitting.»
      en: |
        "The larger $\lambda$, the stronger the shrinkage. Too small risks overfitting, and too
        large underfitting."

  lambda-alpha:
    title: {de: λ und alpha in scikit-learn, en: λ and alpha in scikit-learn}
    given:
      n: 100
      alpha: 0.5
    text:
      de: |
        In den Formeln heisst die Stärke der Strafe $\lambda$. In Python ist `lambda` ein
        reserviertes Wort; bei scikit-learn heisst der Parameter **`alpha`**. Er spielt dieselbe
        Rolle: je grösser, desto stärker die Schrumpfung. Voreingestellt ist 1.

        ```python
        from sklearn.linear_model import Lasso, Ridge

        lasso = Lasso(alpha={{ alpha }}).fit(X_train, y_train)
        ridge = Ridge(alpha={{ alpha }}).fit(X_train, y_train)
        ```

        Dieselbe Rolle heisst nicht dieselbe Zahl. Mit der Fehlerquadratsumme SSE minimiert
        scikit-learn:

        - bei `Ridge`: $\text{SSE} + \alpha \sum b_j^2$. Hier ist $\alpha = \lambda$.
        - bei `Lasso`: $\text{SSE} / (2n) + \alpha \sum |b_j|$. Multiplizierst du alles mit $2n$,
          bleibt das Minimum am selben Ort, und du siehst: $\lambda = 2n \cdot \alpha$.

        **Beispiel.** Bei {{ n }} Trainingsfällen bedeutet `alpha={{ alpha }}` für Ridge
        $\lambda = {{ alpha }}$, für Lasso aber
        $\lambda = 2 \cdot {{ n }} \cdot {{ alpha }} = {{ 2*n*alpha }}$. Das Modul erklärt den
        Faktor $1/(2n)$ für nicht prüfungsrelevant.
      en: |
        In the formulas, the strength of the penalty is $\lambda$. In Python, `lambda` is a reserved
        word; scikit-learn calls the parameter **`alpha`**. It plays the same role: the larger it
        is, the stronger the shrinkage. The default is 1.

        ```python
        from sklearn.linear_model import Lasso, Ridge

        lasso = Lasso(alpha={{ alpha }}).fit(X_train, y_train)
        ridge = Ridge(alpha={{ alpha }}).fit(X_train, y_train)
        ```

        The same role does not mean the same number. scikit-learn minimises:

        - for `Ridge`: $\text{SSE} + \alpha \sum b_j^2$. Here $\alpha = \lambda$.
        - for `Lasso`: $\text{SSE} / (2n) + \alpha \sum |b_j|$. Multiply it all by $2n$, which
          leaves the minimum where it is, and you see that $\lambda = 2n \cdot \alpha$.

        **Example.** With {{ n }} training cases, `alpha={{ alpha }}` means $\lambda = {{ alpha }}$
        for Ridge, but $\lambda = 2 \cdot {{ n }} \cdot {{ alpha }} = {{ 2*n*alpha }}$ for Lasso.
        The module calls the factor $1/(2n)$ irrelevant for the exam.
    trap:
      de: |
        `alpha` ist hier weder das Signifikanzniveau noch der Ordinatenabschnitt. Und dasselbe
        `alpha` straft bei Lasso und Ridge nicht gleich stark.
      en: |
        Here `alpha` is neither the significance level nor the intercept. And the same `alpha` does
        not penalise Lasso and Ridge equally.
    exam:
      de: |
        «In scikit-learn heisst $\lambda$ `alpha`. Ein grösseres `alpha` regularisiert stärker.» Das
        genügt.
      en: |
        "In scikit-learn, $\lambda$ is called `alpha`. A larger `alpha` regularises more strongly."
        That is enough.

  penalty-limits:
    given:
      per_km: -20
      b: '[per_km, per_km/1000]'
    text:
      de: |
        **Erste Grenze: Die Strafe kennt keine Einheiten.** Sie sieht nur, wie gross ein Koeffizient
        ist. Das hängt aber davon ab, worin du die UV misst.

        **Beispiel.** Ein Haus verliert pro Kilometer Distanz {{ -per_km }} Tsd. CHF. Derselbe
        Effekt, zweimal gemessen:

        {{ table(['Distanz in', 'b', 'Lasso-Strafe', 'Ridge-Strafe'], ['Kilometern', 'Metern'], b, abs(b), b^2) }}

        In Metern ist der Effekt fast gratis, in Kilometern teuer. Welche UV geschrumpft oder
        gestrichen wird, entschiede so die Masseinheit. Darum **standardisierst** du die UV vorher:
        $z = (x - \bar x) / s$. Dann gilt jeder Koeffizient pro Standardabweichung, und alle zahlen
        denselben Preis. Das Modul nennt das nur bei Ridge; Lasso braucht es ebenso.

        **Zweite Grenze: Beide bleiben lineare Modelle.** Die Strafe ändert, welche Koeffizienten
        gewählt werden, nicht die Form $\hat y = a + \sum b_j x_j$. Einen Bogen erfassen Lasso und
        Ridge nur, wenn du ihnen passende UV gibst, etwa $x^2$. Das gilt auch dort, wo das Modul
        ihnen etwas Nichtlinearität zutraut.

        Dazu kommt, dass du $\lambda$ selbst wählen musst.
      en: |
        **First limit: the penalty knows nothing of units.** It sees only how large a coefficient
        is. But that depends on what you measure the IV in.

        **Example.** A house loses {{ -per_km }} thousand francs per kilometre of distance. The same
        effect, measured twice:

        {{ table(['distance in', 'b', 'Lasso penalty', 'Ridge penalty'], ['kilometres', 'metres'], b, abs(b), b^2) }}

        In metres the effect is almost free, and in kilometres it is dear. The unit would thus
        decide which IV is shrunk or dropped. So you **standardise** the IVs first:
        $z = (x - \bar x) / s$. Then each coefficient is per standard deviation, and all pay the
        same price. The module mentions this only for Ridge; Lasso needs it just as much.

        **Second limit: both remain linear models.** The penalty changes which coefficients are
        chosen, not the form $\hat y = a + \sum b_j x_j$. Lasso and Ridge catch a curve only if you
        give them suitable IVs, such as $x^2$. That holds even where the module credits them with
        some nonlinearity.

        Besides, you have to choose $\lambda$ yourself.
    trap:
      de: |
        Regularisierung hilft gegen Overfitting, nicht gegen Underfitting. Ist die Gerade zu starr
        für die Daten, macht eine Strafe sie nur noch starrer.
      en: |
        Regularisation helps against overfitting, not against underfitting. If a line is too stiff
        for the data, a penalty only makes it stiffer.
    exam:
      de: |
        «Vor Lasso und Ridge werden die UV standardisiert, weil die Strafe von der Skala abhängt.
        Beide bleiben linear.»
      en: |
        "The IVs are standardised before Lasso and Ridge, because the penalty depends on their
        scale. Both remain linear."

  penalty-uses:
    title: {de: 'Lasso oder Ridge?', en: 'Lasso or Ridge?'}
    given:
      genes: 20000
      patients: 200
      kept: 15
      cost: 2
    text:
      de: |
        Eine Frage entscheidet: **Zählen vermutlich nur wenige UV, oder tragen viele ein bisschen
        bei?** Im ersten Fall willst du aussortieren und nimmst Lasso. Im zweiten willst du alle
        behalten und bändigen und nimmst Ridge, besonders wenn sie stark korrelieren.

        | | Lasso | Ridge |
        | :-- | :-- | :-- |
        | Ziel | wenige UV auswählen | stabil schätzen |
        | Signal im Text | «welche Merkmale?» | «stark korreliert» |
        | Einsatz | Gene, Aktienkurse, Kreditrisiko | Immobilien, Finanzen, Marketing, Medizin |

        **Beispiel für Lasso.** Ein Labor misst {{ genes }} Gene bei {{ patients }} Personen, also
        {{ genes/patients }} UV pro Fall. Die gewöhnliche Regression hat dann keine eindeutige
        Lösung. Angenommen, Lasso behält {{ kept }} Gene: Bei {{ cost }} Franken pro Gen kostet ein
        Test noch {{ kept*cost }} statt {{ genes*cost }} Franken. Mit Ridge müsstest du weiter alle
        messen.

        **Beispiel für Ridge.** Die Budgets für TV, Radio und Online steigen meist gemeinsam, und
        alle drei wirken. Lasso könnte einen Kanal fast willkürlich streichen. Ridge verteilt das
        Gewicht auf alle drei.
      en: |
        One question decides it: **do only a few IVs probably matter, or do many each add a
        little?** In the first case you want to weed out, so take Lasso. In the second you want to
        keep and tame them all, so take Ridge, above all if they are highly correlated.

        | | Lasso | Ridge |
        | :-- | :-- | :-- |
        | aim | select a few IVs | stable estimates |
        | cue in the text | "which features?" | "highly correlated" |
        | uses | genes, share prices, credit risk | property, finance, marketing, medicine |

        **Example for Lasso.** A lab measures {{ genes }} genes in {{ patients }} people, which is
        {{ genes/patients }} IVs per case. Ordinary regression then has no unique solution. Suppose
        that Lasso keeps {{ kept }} genes: at {{ cost }} francs a gene, a test now costs
        {{ kept*cost }} francs instead of {{ genes*cost }}. With Ridge you would still have to
        measure them all.

        **Example for Ridge.** The budgets for TV, radio and online mostly rise together, and all
        three work. Lasso might drop one channel almost arbitrarily. Ridge spreads the weight over
        all three.
    trap:
      de: |
        Nicht die Branche entscheidet zwischen Lasso und Ridge, sondern Ziel und Daten. In Finanzen
        und Medizin kommen beide vor.
      en: |
        It is not the industry that decides between Lasso and Ridge, but the aim and the data.
        Finance and medicine use both.
    exam:
      de: |
        Wähle, nenne die Eigenschaft und verbinde sie mit dem Fall: «Lasso, weil es Koeffizienten
        auf 0 setzt und so aus Tausenden Genen die wenigen relevanten auswählt.»
      en: |
        Choose, name the property, and tie it to the case: "Lasso, because it sets coefficients to
        0, and so selects the few relevant genes among thousands."
