# The words in tables and plots that functions make.
'yes': {de: ja, en: 'yes'}
'no': {de: nein, en: 'no'}
actual: {de: Tatsächlich, en: Actual}
predicted: {de: Vorhergesagt, en: Predicted}
positive: {de: positiv, en: positive}
negative: {de: negativ, en: negative}
threshold: {de: Threshold, en: Threshold}
constant: {de: Konstante, en: Constant}
coefficient: {de: Koeffizient, en: Coefficient}
fitted: {de: Vorhersage ŷ, en: Prediction ŷ}
residual: {de: Residuum, en: Residual}
count: {de: Anzahl, en: Count}
fold: {de: Fold, en: Fold}
model: {de: Modell, en: Model}
mean: {de: Mittelwert, en: Mean}
ols-model: {de: OLS, en: OLS}
ridge-model: {de: Ridge, en: Ridge}
lasso-model: {de: Lasso, en: Lasso}
tree-model: {de: Entscheidungsbaum, en: Decision tree}
mean-model: {de: Mittelwert-Modell, en: Mean model}
estimate: {de: Schätzwert, en: Estimate}
between: {de: Zwischen den Gruppen, en: Between groups}
within: {de: Innerhalb der Gruppen, en: Within groups}
variance: {de: Varianz, en: Variance}
share: {de: Anteil, en: Share}
cumulative: {de: Kumuliert, en: Cumulative}
fpr: {de: Falsch-positiv-Rate, en: False positive rate}
tpr: {de: Richtig-positiv-Rate, en: True positive rate}
