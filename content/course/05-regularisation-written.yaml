course: regression
topic: regularisation

questions:
  - id: penalty-idea-explain
    objective: penalty-idea
    tags: [written]
    type: open
    minutes: 3
    given:
      n: integers(60, 120, step=10)
      p: n - integers(10, 25, step=5)
    prompt:
      de: |
        Eine lineare Regression mit {{ p }} Features und {{ n }} Fällen hat riesige Koeffizienten
        und versagt auf neuen Daten.

        Erkläre, was Regularisierung an der Kostenfunktion ändert, wie das auf die Koeffizienten
        wirkt und warum es hier helfen kann.
      en: |
        A linear regression with {{ p }} features and {{ n }} cases has huge coefficients and fails
        on new data.

        Explain what regularisation changes in the loss function, how that acts on the coefficients,
        and why it can help here.
    answer:
      de: >-
        Zur Fehlerquadratsumme kommt ein Strafterm, der mit der Grösse der Koeffizienten wächst. Ein
        grosser Koeffizient lohnt sich nur noch, wenn er den Fehler deutlich senkt; so schrumpfen
        die Koeffizienten in Richtung 0. Mit {{ p }} Features auf {{ n }} Fälle lernt das Modell
        sonst das Rauschen mit. Die Strafe bremst dieses Overfitting, und das Modell generalisiert
        besser.
      en: >-
        A penalty that grows with the size of the coefficients is added to the sum of squared
        errors. A large coefficient now pays only if it clearly lowers the error, so the
        coefficients shrink towards 0. With {{ p }} features for {{ n }} cases, the model otherwise
        learns the noise. The penalty curbs this overfitting, and the model generalises better.
    rubric:
      - text:
          de: Zur Kostenfunktion kommt ein Strafterm für grosse Koeffizienten
          en: A penalty on large coefficients is added to the loss
        not:
          de: Grosse Residuen oder Ausreisser werden bestraft
          en: Large residuals or outliers are penalised
      - text:
          de: Die Koeffizienten schrumpfen in Richtung 0
          en: The coefficients shrink towards 0
        not:
          de: Die Werte der Features werden verkleinert
          en: The values of the features are made smaller
      - text:
          de: Das verringert Overfitting (bessere Generalisierung)
          en: This reduces overfitting (better generalisation)
        not: {de: Es senkt den Trainingsfehler, en: It lowers the training error}

  - id: lasso-loss-explain
    objective: lasso-loss
    tags: [written]
    type: open
    minutes: 3
    given:
      is_lasso: pick([true, false])
      l1: '$$L = \sum_{i=1}^n (y_i - \hat y_i)^2 + \lambda \sum_{j=1}^p |b_j|$$'
      l2: '$$L = \sum_{i=1}^n (y_i - \hat y_i)^2 + \lambda \sum_{j=1}^p b_j^2$$'
      method: "'Lasso' if is_lasso else 'Ridge'"
      other: "'Ridge' if is_lasso else 'Lasso'"
      what: text('Beträge', 'absolute values') if is_lasso else text('Quadrate', 'squares')
      norm: "'L1' if is_lasso else 'L2'"
    prompt:
      de: |
        {{ l1 if is_lasso else l2 }}

        Zu welchem Verfahren gehört diese Kostenfunktion, und woran erkennst du das? Erkläre die
        Aufgabe der ersten Summe, der zweiten Summe und von λ.
      en: |
        {{ l1 if is_lasso else l2 }}

        Which method has this loss function, and how can you tell? Explain the job of the first sum,
        of the second sum, and of λ.
    answer:
      de: >-
        Das ist {{ method }}, denn die zweite Summe addiert die {{ what }} der Koeffizienten
        ({{ norm }}). Die erste Summe ist die Fehlerquadratsumme: Sie misst, wie gut das Modell zu
        den Trainingsdaten passt. Die zweite ist der Strafterm, der die Koeffizienten klein hält.
        Der Regularisierungsparameter λ gewichtet die Strafe: Je grösser λ, desto stärker die
        Schrumpfung.
      en: >-
        This is {{ method }}, since the second sum adds up the {{ what }} of the coefficients
        ({{ norm }}). The first sum is the sum of squared errors: it measures how well the model
        fits the training data. The second is the penalty, which keeps the coefficients small. The
        regularisation parameter λ weights the penalty: the larger λ, the stronger the shrinkage.
    rubric:
      - text:
          de: '{{ method }}, erkennbar an der Strafe auf die {{ what }} ({{ norm }})'
          en: '{{ method }}, seen from the penalty on the {{ what }} ({{ norm }})'
        not:
          de: '{{ other }}, oder erkannt am Quadrat in der ersten Summe'
          en: '{{ other }}, or told from the square in the first sum'
      - text:
          de: Die erste Summe misst die Fehler der Vorhersagen
          en: The first sum measures the errors of the predictions
        not: {de: Sie ist der Strafterm, en: It is the penalty}
        points: 0.5
      - text:
          de: Die zweite Summe bestraft grosse Koeffizienten
          en: The second sum penalises large coefficients
        not: {de: Sie bestraft Ausreisser, en: It penalises outliers}
        points: 0.5
      - text: {de: λ bestimmt die Stärke der Strafe, en: λ sets the strength of the penalty}
        not:
          de: λ ist eine Steigung, die mitgeschätzt wird
          en: λ is a slope that is fitted with the others

  - id: lasso-traits-pros-and-cons
    objective: lasso-traits
    tags: [written]
    type: open
    minutes: 3
    prompt:
      de: >-
        Erkläre, was Lasso mit den Koeffizienten tut, das Ridge nicht tut. Beschreibe einen Vorteil,
        der daraus folgt, und einen Nachteil von Lasso.
      en: >-
        Explain what Lasso does to the coefficients that Ridge does not. Describe one advantage that
        follows from this, and one drawback of Lasso.
    answer:
      de: >-
        Lasso kann Koeffizienten auf genau 0 setzen und betreibt so Variablenselektion. Das Modell
        wird spärlich: Es braucht weniger Features und ist leichter zu interpretieren. Dabei können
        aber auch nützliche Features wegfallen. Von stark korrelierten Features behält Lasso oft nur
        eines, und welches, ist ziemlich zufällig.
      en: >-
        Lasso can set coefficients to exactly 0, and so performs feature selection. The model
        becomes sparse: it needs fewer features and is easier to interpret. But useful features can
        be dropped too. Of strongly correlated features, Lasso often keeps only one, and which one
        is rather arbitrary.
    rubric:
      - text:
          de: Lasso kann Koeffizienten auf genau 0 setzen
          en: Lasso can set coefficients to exactly 0
        not: {de: 'nur: Es verkleinert sie', en: 'only: it shrinks them'}
      - text:
          de: >-
            Ein Vorteil, etwa: automatische Variablenselektion, ein einfacheres oder besser lesbares
            Modell
          en: 'An advantage, such as: automatic feature selection, a simpler or more readable model'
        not: {de: Es sagt immer besser vorher, en: It always predicts better}
      - text:
          de: >-
            Ein Nachteil, etwa: Nützliche Features fallen weg, von korrelierten bleibt oft nur
            eines, λ ist schwer zu wählen
          en: >-
            A drawback, such as: useful features are dropped, often only one of a correlated group
            stays, λ is hard to choose
        not: {de: Es behält alle Features, en: It keeps all features}

  - id: lasso-traits-claim
    objective: lasso-traits
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    given:
      study: scenario(['house', 'salary', 'car', 'disease'])
      twins: "shuffle(study.predictors[1:3] if study.id == 'disease' else study.predictors[0:2])"
      r: fixed(uniform(0.9, 0.97, step=0.01), 2)
    prompt:
      de: |
        Ein Lasso-Modell für «{{ study.target.name }}» gibt «{{ twins[0].name }}» einen grossen
        Koeffizienten und «{{ twins[1].name }}» genau 0. Die beiden Features korrelieren mit
        r = {{ r }}. Jemand folgert: «‹{{ twins[1].name }}› hat mit dem Target nichts zu tun.»

        Beurteile den Schluss, und erkläre, wie die 0 zustande kommt. Was würde Ridge mit den beiden
        Features tun?
      en: |
        A Lasso model for "{{ study.target.name }}" gives "{{ twins[0].name }}" a large coefficient
        and "{{ twins[1].name }}" exactly 0. The two features correlate at r = {{ r }}. Someone
        concludes: "'{{ twins[1].name }}' has nothing to do with the target."

        Judge this conclusion, and explain how the 0 comes about. What would Ridge do with the two
        features?
    answer:
      de: >-
        Der Schluss ist nicht zulässig: «{{ twins[1].name }}» kann eng mit dem Target
        zusammenhängen. Die beiden Features tragen fast dieselbe Information, und aus einer solchen
        Gruppe behält Lasso oft nur eines. Die 0 heisst nur, dass das zweite neben dem ersten zu
        wenig beiträgt, um die Strafe aufzuwiegen. Ridge würde beide behalten und das Gewicht auf
        sie verteilen.
      en: >-
        The conclusion does not follow: "{{ twins[1].name }}" may be closely related to the target.
        The two features carry almost the same information, and of such a group Lasso often keeps
        only one. The 0 only means that the second adds too little beside the first to outweigh the
        penalty. Ridge would keep both and share the weight between them.
    rubric:
      - text:
          de: >-
            Der Schluss ist unzulässig: Das Feature kann trotz der 0 mit dem Target zusammenhängen
          en: 'It does not follow: despite the 0, the feature may be related to the target'
        not: {de: 'Die 0 beweist, dass es unwichtig ist', en: The 0 proves that it is irrelevant}
      - text:
          de: Von stark korrelierten Features behält Lasso oft nur eines
          en: Of strongly correlated features, Lasso often keeps only one
        not:
          de: Lasso streicht, was nicht signifikant ist
          en: Lasso drops whatever is not significant
      - text: {de: Ridge würde beide behalten, en: Ridge would keep both}
        not: {de: Ridge setzt ebenfalls eines auf 0, en: Ridge also sets one to 0}

  - id: ridge-traits-pros-and-cons
    objective: ridge-traits
    tags: [written]
    type: open
    minutes: 3
    prompt:
      de: >-
        Beschreibe, was Ridge mit den Koeffizienten tut. Erkläre, bei welcher Art von Daten das
        gegenüber der gewöhnlichen linearen Regression besonders hilft, und nenne einen Nachteil
        gegenüber Lasso.
      en: >-
        Describe what Ridge does to the coefficients. Explain for what kind of data this is a
        particular gain over ordinary linear regression, and give one drawback compared with Lasso.
    answer:
      de: >-
        Ridge bestraft die Quadrate der Koeffizienten und verkleinert sie so in Richtung 0, behält
        aber alle Features. Das hilft besonders bei Multikollinearität: Ohne Strafe schwanken die
        Gewichte korrelierter Features stark, mit Ridge werden sie stabil. Anders als Lasso betreibt
        Ridge keine Variablenselektion. Bei vielen Features bleibt das Modell darum schwer zu
        interpretieren.
      en: >-
        Ridge penalises the squares of the coefficients and so shrinks them towards 0, but it keeps
        all features. This helps most under multicollinearity: without a penalty the coefficients of
        correlated features swing widely, and Ridge steadies them. Unlike Lasso, Ridge does no
        feature selection. With many features, the model therefore stays hard to interpret.
    rubric:
      - text:
          de: Ridge verkleinert die Koeffizienten in Richtung 0
          en: Ridge shrinks the coefficients towards 0
        not: {de: Ridge setzt Koeffizienten auf 0, en: Ridge sets coefficients to 0}
      - text:
          de: Es hilft bei stark korrelierten Features (oder bei sehr vielen für wenige Fälle)
          en: It helps with strongly correlated features (or very many for few cases)
        not: {de: bei nichtlinearen Zusammenhängen, en: with nonlinear relationships}
      - text:
          de: 'Nachteil: keine Variablenselektion (alle Features bleiben, schwerer zu lesen)'
          en: 'Drawback: no feature selection (all features stay, harder to read)'
        not: {de: Es verliert wichtige Features, en: It loses important features}
    explanation:
      de: >-
        Im Modul heisst es, Ridge setze Koeffizienten selten auf 0. Tatsächlich geschieht das
        höchstens durch Zufall, nie als Auswahl. Schreibe in der Prüfung: «Ridge verkleinert die
        Koeffizienten, betreibt aber keine Variablenselektion.»
      en: >-
        The module says that Ridge rarely sets coefficients to 0. In fact that happens only by
        coincidence, never as selection. In the exam, write: "Ridge shrinks the coefficients, but
        does no feature selection."

  - id: ridge-traits-identify
    objective: ridge-traits
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    given:
      ols: shuffle([uniform(6, 9), -uniform(3.5, 5.5), uniform(0.5, 0.8), -uniform(0.3, 0.4)])
      cut: uniform(0.9, 1.4)
      sparse: where(abs(ols) > cut, ols - sign(ols) * cut, 0)
      shrunk: ols * uniform(0.6, 0.8, step=0.05)
      flip: pick([true, false])
      columns: '[shrunk, sparse] if flip else [sparse, shrunk]'
      l1: "'B' if flip else 'A'"
      l2: "'A' if flip else 'B'"
      coefficients: >-
        table(['Feature', text('ohne Strafe', 'No penalty'), 'A', 'B'], range(1, 4), fixed(ols, 2),
        fixed(columns[0], 2), fixed(columns[1], 2))
    prompt:
      de: |
        Die Koeffizienten von vier standardisierten Features, ohne Strafe und mit zwei Arten von
        Regularisierung:

        {{ coefficients }}

        Welche Spalte stammt von Lasso, welche von Ridge? Begründe beides mit der Tabelle, und nenne
        den Strafterm jedes Verfahrens.
      en: |
        The coefficients of four standardised features, without a penalty and with two kinds of
        regularisation:

        {{ coefficients }}

        Which column comes from Lasso, and which from Ridge? Justify both from the table, and state
        each method's penalty.
    answer:
      de: >-
        {{ l1 }} ist Lasso: Zwei Koeffizienten sind genau 0, diese Features fallen weg. Lasso
        bestraft die Summe der Beträge, $\lambda \sum |b_j|$. {{ l2 }} ist Ridge: Alle Koeffizienten
        sind im Betrag kleiner geworden, aber keiner ist 0. Ridge bestraft die Summe der Quadrate,
        $\lambda \sum b_j^2$.
      en: >-
        {{ l1 }} is Lasso: two coefficients are exactly 0, so those features drop out. Lasso
        penalises the sum of absolute values, $\lambda \sum |b_j|$. {{ l2 }} is Ridge: all
        coefficients have shrunk, but none is 0. Ridge penalises the sum of squares,
        $\lambda \sum b_j^2$.
    rubric:
      - text:
          de: '{{ l1 }} ist Lasso, weil dort Koeffizienten genau 0 sind'
          en: '{{ l1 }} is Lasso, because some coefficients are exactly 0'
        not: {de: '{{ l1 }} ist Ridge', en: '{{ l1 }} is Ridge'}
      - text:
          de: '{{ l2 }} ist Ridge, weil die Koeffizienten nur schrumpfen'
          en: '{{ l2 }} is Ridge, because the coefficients only shrink'
        not: {de: die Zuordnung ohne Begründung, en: the name without a reason}
      - text:
          de: Lasso bestraft die Beträge der Koeffizienten (L1)
          en: Lasso penalises the absolute coefficients (L1)
        not: {de: ihre Anzahl oder ihre Quadrate, en: 'their number, or their squares'}
        points: 0.5
      - text:
          de: Ridge bestraft die Quadrate der Koeffizienten (L2)
          en: Ridge penalises the squared coefficients (L2)
        not: {de: ihre Beträge, en: their absolute values}
        points: 0.5

  - id: lambda-effect-explain
    objective: lambda-effect
    tags: [written]
    type: open
    minutes: 3
    given:
      method: pick(['Lasso', 'Ridge'])
      limit: text('genau 0', 'exactly 0') if method == 'Lasso' else text('fast 0', 'almost 0')
    prompt:
      de: >-
        Erkläre für {{ method }}, welches Modell bei λ = 0 entsteht und was bei einem sehr grossen λ
        mit den Koeffizienten geschieht. Nenne für beide Extreme die Gefahr.
      en: >-
        For {{ method }}, explain which model you get at λ = 0, and what happens to the coefficients
        at a very large λ. Name the risk at each extreme.
    answer:
      de: >-
        Bei λ = 0 fällt der Strafterm weg, und es bleibt die gewöhnliche lineare Regression. Nichts
        bremst die Koeffizienten, es droht Overfitting. Bei sehr grossem λ überwiegt die Strafe: Die
        Koeffizienten werden {{ limit }}, und das Modell sagt praktisch nur noch den Mittelwert
        vorher. Wichtige Information geht verloren, das ist Underfitting.
      en: >-
        At λ = 0 the penalty vanishes, which leaves ordinary linear regression. Nothing restrains
        the coefficients, so the risk is overfitting. At a very large λ the penalty dominates: the
        coefficients become {{ limit }}, and the model predicts practically only the mean. Important
        information is lost, which is underfitting.
    rubric:
      - text:
          de: λ = 0 ergibt die gewöhnliche lineare Regression, ohne Strafe
          en: λ = 0 gives ordinary linear regression, with no penalty
        not: {de: Alle Koeffizienten sind 0, en: All coefficients are 0}
      - text: {de: 'Gefahr bei λ = 0: Overfitting', en: 'Risk at λ = 0: overfitting'}
        not: {de: Underfitting, en: underfitting}
        points: 0.5
      - text:
          de: Ein sehr grosses λ drückt die Koeffizienten gegen 0
          en: A very large λ pushes the coefficients towards 0
        not: {de: Sie werden sehr gross, en: They become very large}
      - text:
          de: 'Gefahr bei grossem λ: Underfitting (Informationsverlust)'
          en: 'Risk at a large λ: underfitting (lost information)'
        not: {de: Overfitting, en: overfitting}
        points: 0.5

  - id: lambda-effect-sketch-paths
    objective: lambda-effect
    tags: [written, sketch]
    type: open
    sketch: true
    minutes: 3
    given:
      b: [integers(7, 9), -integers(4, 5), integers(1, 3)]
      lam: range(0, 10, step=0.25)
      l1: >-
        line_plot(lam, [sign(v) * clip(abs(v) - lam, 0, 10) for v in b], ['b₁', 'b₂', 'b₃'],
        x_label='λ', title='Lasso')
      l2: >-
        line_plot(lam, [v / (1 + 0.3 * lam) for v in b], ['b₁', 'b₂', 'b₃'], x_label='λ',
        title='Ridge')
    prompt:
      de: >-
        Drei unkorrelierte, standardisierte Features haben ohne Strafe die Koeffizienten {{ b[0] }},
        {{ b[1] }} und {{ b[2] }}. Skizziere, wie sie sich mit wachsendem λ ändern: ein Diagramm für
        Lasso, eines für Ridge. Die λ-Achse braucht keine Zahlen.
      en: >-
        Without a penalty, three uncorrelated, standardised features have the coefficients
        {{ b[0] }}, {{ b[1] }} and {{ b[2] }}. Sketch how they change as λ grows: one chart for
        Lasso and one for Ridge. The λ axis needs no numbers.
    answer:
      de: |
        {{ l1 }}

        Bei Lasso erreicht ein Koeffizient nach dem anderen genau 0, der im Betrag kleinste zuerst.

        {{ l2 }}

        Bei Ridge nähern sich alle der 0, ohne sie zu erreichen.
      en: |
        {{ l1 }}

        With Lasso, one coefficient after another reaches exactly 0, the smallest in absolute value
        first.

        {{ l2 }}

        With Ridge, they all approach 0 without reaching it.
    rubric:
      - text:
          de: Alle Kurven laufen auf 0 zu, die negative von unten
          en: All curves head for 0, the negative one from below
        not: {de: Die negative fällt weiter, en: The negative one falls further}
      - text:
          de: 'Lasso: Die Kurven erreichen nacheinander genau 0'
          en: 'Lasso: the curves reach exactly 0, one after another'
        not:
          de: alle beim selben λ, oder sie kreuzen die 0
          en: all at the same λ, or they cross 0
      - text:
          de: 'Ridge: Die Kurven nähern sich der 0 nur an'
          en: 'Ridge: the curves only approach 0'
        not: {de: Sie treffen die 0 und bleiben dort, en: They hit 0 and stay there}

  - id: lambda-effect-claim
    objective: lambda-effect
    tags: [written]
    reserved: true
    type: open
    minutes: 3
    given:
      lam: [0, 1, 10, 100, 1000]
      best: integers(2, 3)
      start: integers(20, 40)
      train: start + cumsum([0, integers(1, 2), integers(2, 3), integers(3, 5), integers(18, 24)])
      held_out: start + ([24, 18, 10, 15, 38] if best == 2 else [29, 24, 18, 13, 38])
      errors: >-
        table(['λ', 'RMSE Training', text('RMSE Validierung', 'RMSE Validation')], lam, train,
        held_out)
    prompt:
      de: |
        Ridge mit fünf Werten von λ. Die Validierungsdaten wurden nicht zum Trainieren benutzt.

        {{ errors }}

        Ein Kollege wählt λ = 0, «weil dort der Trainingsfehler am kleinsten ist». Erkläre, warum
        der Trainingsfehler dafür nicht taugt. Welches λ wählst du, und warum?
      en: |
        Ridge with five values of λ. The validation data were not used for training.

        {{ errors }}

        A colleague chooses λ = 0, "because that is where the training error is least". Explain why
        the training error is no use for this. Which λ do you choose, and why?
    answer:
      de: >-
        Der Trainingsfehler ist immer ohne Strafe am kleinsten, denn dann passt sich das Modell den
        Trainingsdaten am engsten an, samt Rauschen. Er belohnt also Overfitting. Entscheidend ist
        der Fehler auf ungesehenen Daten. Ich wähle λ = {{ lam[best] }}, weil der Validierungsfehler
        dort am kleinsten ist: {{ held_out[best] }} statt {{ held_out[0] }}.
      en: >-
        The training error is always least without a penalty, because the model then fits the
        training data most closely, noise included. So it rewards overfitting. What counts is the
        error on unseen data. I choose λ = {{ lam[best] }}, because the validation error is least
        there: {{ held_out[best] }} instead of {{ held_out[0] }}.
    rubric:
      - text:
          de: Der Trainingsfehler zeigt nicht die Leistung auf neuen Daten (er belohnt Overfitting)
          en: The training error does not show performance on new data (it rewards overfitting)
        not: {de: λ = 0 ist nicht erlaubt, en: λ = 0 is not allowed}
      - text: {de: 'Wahl: λ = {{ lam[best] }}', en: 'Choice: λ = {{ lam[best] }}'}
        not:
          de: λ = 1000, da mehr Strafe immer besser ist
          en: λ = 1000, as more penalty is always better
      - text:
          de: 'Grund: Dort ist der Validierungsfehler am kleinsten'
          en: 'Reason: the validation error is least there'
        not:
          de: Dort liegen die beiden Fehler am nächsten beieinander
          en: The two errors are closest there

  - id: penalty-limits-explain
    objective: penalty-limits
    tags: [written]
    type: open
    minutes: 3
    given:
      method: pick(['Lasso', 'Ridge'])
      changes:
        - feature: {de: die Distanz, en: distance}
          small: {de: Metern, en: metres}
          large: {de: Kilometern, en: kilometres}
        - feature: {de: die Füllmenge, en: volume}
          small: {de: Millilitern, en: millilitres}
          large: {de: Litern, en: litres}
      change: pick(changes)
      finer: pick([true, false])
      old: change.large if finer else change.small
      new: change.small if finer else change.large
      size: text('kleiner', 'smaller') if finer else text('grösser', 'larger')
      other_size: text('grösser', 'larger') if finer else text('kleiner', 'smaller')
      hit: text('schwächer', 'less') if finer else text('stärker', 'more')
    prompt:
      de: |
        In einem {{ method }}-Modell wird {{ change.feature }} neu in {{ new }} statt in {{ old }}
        gemessen, bei gleichem λ. Die Vorhersagen ändern sich.

        Erkläre das: Was geschieht mit dem Koeffizienten dieses Features und mit seiner Strafe? Wie
        verhinderst du, dass die Einheit eine Rolle spielt?
      en: |
        In a {{ method }} model, {{ change.feature }} is now measured in {{ new }} instead of
        {{ old }}, with the same λ. The predictions change.

        Explain this: what happens to this feature's coefficient, and to its penalty? How do you
        stop the unit from mattering?
    answer:
      de: >-
        Für dieselbe Wirkung muss der Koeffizient nun um den Faktor 1000 {{ size }} sein. Der
        Strafterm sieht nur die Grösse des Koeffizienten, nicht die Einheit. Das Feature wird also
        {{ hit }} bestraft als vorher, obwohl es dieselbe Information trägt. Darum standardisiere
        ich alle Features vor dem Training.
      en: >-
        For the same effect, the coefficient must now be {{ size }} by a factor of 1000. The penalty
        sees only the size of the coefficient, not the unit. So the feature is penalised {{ hit }}
        than before, although it carries the same information. That is why I standardise all
        features before training.
    rubric:
      - text:
          de: Für dieselbe Wirkung muss der Koeffizient {{ size }} sein
          en: For the same effect, the coefficient must be {{ size }}
        not: {de: '{{ other_size }}, oder gleich', en: '{{ other_size }}, or the same'}
      - text:
          de: Das Feature wird darum {{ hit }} bestraft
          en: So the feature is penalised {{ hit }}
        not:
          de: Die Strafe hängt nicht von der Einheit ab
          en: The penalty does not depend on the unit
      - text:
          de: 'Abhilfe: die Features vorher standardisieren (skalieren)'
          en: 'Remedy: standardise (scale) the features first'
        not: {de: λ erhöhen, en: raise λ}
    explanation:
      de: >-
        Das Modul nennt die Skalierung nur bei Ridge. Lasso braucht sie ebenso, denn auch seine
        Strafe hängt von der Grösse der Koeffizienten ab. Schreibe in der Prüfung: «Vor Ridge und
        Lasso werden die Features standardisiert.»
      en: >-
        The module mentions scaling only for Ridge. Lasso needs it just as much, as its penalty also
        depends on the size of the coefficients. In the exam, write: "Standardise the features
        before Ridge and Lasso."

  - id: penalty-uses-justify
    objective: penalty-uses
    tags: [written]
    type: open
    minutes: 3
    given:
      p: integers(200, 900, step=50)
      k: integers(8, 15)
      selecting:
        - de: >-
            Ein Labor misst {{ p }} Gene und vermutet, dass nur wenige einen Blutwert beeinflussen.
            Ein späterer Test soll nur diese messen.
          en: >-
            A lab measures {{ p }} genes and suspects that only a few affect a blood value. A later
            test is to measure only those.
        - de: >-
            Eine Bank hat {{ p }} Angaben pro Kunde, die meisten wohl nutzlos. Sie will das
            Kreditrisiko mit einem kurzen Formular schätzen.
          en: >-
            A bank has {{ p }} details per customer, most of them probably useless. It wants to
            estimate credit risk from a short form.
        - de: >-
            Eine Fabrik hat {{ p }} Sensoren, von denen wohl nur wenige den Ausschuss vorhersagen.
            Die übrigen sollen abgebaut werden.
          en: >-
            A factory has {{ p }} sensors, of which probably only a few predict waste. The rest are
            to be removed.
      keeping:
        - de: >-
            Eine Firma erklärt den Umsatz mit {{ k }} Werbekanälen, deren Budgets stark korrelieren.
            Jeder trägt etwas bei und soll im Modell bleiben.
          en: >-
            A firm explains sales by {{ k }} advertising channels whose budgets are strongly
            correlated. Each contributes something and is to stay in the model.
        - de: >-
            Ein Makler schätzt Preise aus {{ k }} stark korrelierten Grössenangaben. Alle sind
            relevant, aber die Gewichte schwanken von Stichprobe zu Stichprobe.
          en: >-
            An estate agent estimates prices from {{ k }} strongly correlated measures of size. All
            are relevant, but the coefficients swing from sample to sample.
        - de: >-
            Eine Klinik schätzt ein Risiko aus {{ k }} stark korrelierten Laborwerten. Sie will
            stabile Gewichte, ohne einen Wert zu streichen.
          en: >-
            A clinic estimates a risk from {{ k }} strongly correlated lab values. It wants stable
            coefficients without dropping any value.
      methods:
        - name: 'Lasso'
          other: 'Ridge'
          story: pick(selecting)
          does:
            de: Lasso kann Koeffizienten auf genau 0 setzen
            en: Lasso can set coefficients to exactly 0
          wrong:
            de: Lasso verkleinert die Koeffizienten nur
            en: Lasso only shrinks the coefficients
          need:
            de: Hier sollen wenige wichtige Features aus vielen ausgewählt werden
            en: Here a few important features are to be picked out of many
          rival: {de: Ridge würde alle Features behalten, en: Ridge would keep all the features}
        - name: 'Ridge'
          other: 'Lasso'
          story: pick(keeping)
          does:
            de: Ridge verkleinert die Koeffizienten, ohne Features zu streichen
            en: Ridge shrinks the coefficients without dropping features
          wrong: {de: Ridge setzt Koeffizienten auf 0, en: Ridge sets coefficients to 0}
          need:
            de: Das passt zu stark korrelierten Features (von denen keines wegfallen soll)
            en: That suits strongly correlated features (none of which should be dropped)
          rival:
            de: Ridge macht ihre Gewichte stabil, während Lasso oft nur eines von ihnen behielte
            en: Ridge steadies their coefficients, while Lasso would often keep only one of them
      method: pick(methods)
    prompt:
      de: |
        {{ method.story }}

        Lasso oder Ridge? Begründe deine Wahl damit, was das Verfahren mit den Koeffizienten tut und
        warum das zu diesem Fall passt.
      en: |
        {{ method.story }}

        Lasso or Ridge? Justify your choice by what the method does to the coefficients, and why
        that suits this case.
    answer:
      de: Ich wähle {{ method.name }}. {{ method.does }}. {{ method.need }}. {{ method.rival }}.
      en: I choose {{ method.name }}. {{ method.does }}. {{ method.need }}. {{ method.rival }}.
    rubric:
      - text: {de: 'Wahl: {{ method.name }}', en: 'Choice: {{ method.name }}'}
        not: {de: '{{ method.other }}', en: '{{ method.other }}'}
      - text: {de: '{{ method.does }}', en: '{{ method.does }}'}
        not: {de: '{{ method.wrong }}', en: '{{ method.wrong }}'}
      - text: {de: '{{ method.need }}', en: '{{ method.need }}'}
        not:
          de: nur «gegen Overfitting», denn das gilt für beide
          en: just "against overfitting", which holds for both
