course: regression
topic: confusion-matrix

questions:
  - id: cm-cells-write-cells
    objective: cm-cells
    tags: [code, write-code]
    type: code
    minutes: 3
    use: predicted-labels
    prompt:
      de: >-
        `y_test` enthält die wahren Klassen und `y_pred` die vorhergesagten; 1 ist positiv. Lege die
        vier Felder der Konfusionsmatrix in `tp`, `fp`, `fn` und `tn` ab.
      en: >-
        `y_test` holds the true classes and `y_pred` the predicted ones; 1 is positive. Put the four
        cells of the confusion matrix in `tp`, `fp`, `fn` and `tn`.
    compare: [tp, fp, fn, tn]
    answer: |
      from sklearn.metrics import confusion_matrix
      tn, fp, fn, tp = confusion_matrix(y_test, y_pred).ravel()
    mistakes:
      - id: swapped-errors
        answer: |
          from sklearn.metrics import confusion_matrix
          tn, fp, fn, tp = confusion_matrix(y_pred, y_test).ravel()
        feedback:
          de: >-
            FP und FN sind vertauscht. Die Zeilen sind die wahren Klassen, und `y_test` kommt
            zuerst.
          en: FP and FN are swapped. The rows are the true classes, and `y_test` comes first.
      - id: positive-first
        answer: |
          from sklearn.metrics import confusion_matrix
          tp, fn, fp, tn = confusion_matrix(y_test, y_pred).ravel()
        feedback:
          de: >-
            scikit-learn beginnt mit der Klasse 0: Oben links steht TN.
          en: >-
            scikit-learn starts with class 0: TN is at the top left.
      - id: swapped-hits
        answer: |
          from sklearn.metrics import confusion_matrix
          tp, fp, fn, tn = confusion_matrix(y_test, y_pred).ravel()
        feedback:
          de: >-
            TP und TN sind vertauscht: Oben links steht TN.
          en: >-
            TP and TN are swapped: TN is at the top left.
    hint:
      de: >-
        `confusion_matrix` sortiert die Klassen aufsteigend. `ravel()` liest die Matrix zeilenweise.
      en: >-
        `confusion_matrix` sorts the classes in ascending order. `ravel()` reads the matrix row by
        row.
    explanation:
      de: >-
        Die Zeilen sind die wahren Klassen, die Spalten die vorhergesagten, jeweils 0 vor 1. Das
        ergibt `[[TN, FP], [FN, TP]]`.
      en: >-
        The rows are the true classes and the columns the predicted ones, each with 0 before 1. That
        gives `[[TN, FP], [FN, TP]]`.

  - id: cm-layout-write-matrix
    objective: cm-layout
    tags: [code, write-code]
    type: code
    minutes: 3
    use: predicted-labels
    prompt:
      de: >-
        Lege die Konfusionsmatrix in `cm` ab: Zeilen für die wahre Klasse, Spalten für die
        Vorhersage, und jeweils die positive Klasse 1 zuerst.
      en: >-
        Put the confusion matrix in `cm`: rows for the true class, columns for the prediction, and
        in both the positive class 1 first.
    compare: [cm]
    answer: |
      from sklearn.metrics import confusion_matrix
      cm = confusion_matrix(y_test, y_pred, labels=[1, 0])
    mistakes:
      - id: negative-first
        answer: |
          from sklearn.metrics import confusion_matrix
          cm = confusion_matrix(y_test, y_pred)
        feedback:
          de: Ohne `labels` kommt die Klasse 0 zuerst.
          en: Without `labels`, class 0 comes first.
      - id: swapped-errors
        answer: |
          from sklearn.metrics import confusion_matrix
          cm = confusion_matrix(y_pred, y_test, labels=[1, 0])
        feedback:
          de: Zeilen und Spalten sind vertauscht. Die wahren Klassen sind das erste Argument.
          en: Rows and columns are swapped. The true classes are the first argument.
    hint:
      de: Das Argument `labels` legt die Reihenfolge der Klassen fest.
      en: The argument `labels` sets the order of the classes.
    explanation:
      de: >-
        Mit `labels=[1, 0]` entsteht `[[TP, FN], [FP, TN]]`, die Anordnung vieler Lehrbücher. Weil
        beide Anordnungen üblich sind, lies immer zuerst die Achsen.
      en: >-
        `labels=[1, 0]` gives `[[TP, FN], [FP, TN]]`, the layout of many textbooks. As both layouts
        are common, always read the axes first.
