# Typical mistakes. They are model-labelled: expected errors, not counts from students' papers.
#
# A number key that is a call of a function under `methods` gets that function's mistakes. Their
# expressions use the function's parameters, and `answer` for the right result. One that has no
# value for a call, because an optional argument is left out, is skipped. `when` leaves out a mistake
# that cannot be made in a draw, so that draws are not steered towards, say, negative residuals.
# Where two give the same number, the first is named.
methods:
  predict:
    - {id: no-intercept, answer: answer - a, when: a != 0}
    - {id: swap-ab, answer: b + a*x}
    - {id: add-first, answer: (a + b)*x}
    - {id: lost-sign, answer: 'predict(a, abs(b), x)', when: min(concat(b)) < 0}
    - {id: lost-sign, answer: answer - 2*a, when: a < 0}
  prediction:
    - {id: no-intercept, answer: answer - fit.a}
    - {id: use-beta, answer: 'predict(fit.a, fit.beta, x)'}
    - {id: use-beta, answer: 'predict(fit.a, fit.beta, fit.x)', when: answer == prediction(fit)}
    - {id: lost-sign, answer: 'predict(fit.a, abs(fit.b), x)', when: min(fit.b) < 0}
    - {id: lost-sign, answer: 'predict(fit.a, abs(fit.b), fit.x)', when: min(fit.b) < 0 and answer == prediction(fit)}
    - {id: lost-sign, answer: answer - 2*fit.a, when: fit.a < 0}
  residual:
    - {id: flipped, answer: yhat - y}
    - {id: unsigned, answer: abs(answer), when: answer < 0}
    - {id: from-mean, answer: y - ybar}
    - {id: squared, answer: answer^2}
  slope:
    - {id: x-on-y, answer: 'sxy(x, y)/sxx(y)'}
    - {id: inverted, answer: 1/answer}
    - {id: r-as-b, answer: 'corr(x, y)'}
    - {id: endpoints, answer: '(y[-1] - y[0])/(x[-1] - x[0])', when: len(x) > 2}
  slope_from:
    - {id: x-on-y, answer: sxy/syy}
    - {id: inverted, answer: sxx/sxy}
    - {id: r-as-b, answer: sxy/sqrt(sxx*syy)}
  slope_from_r:
    - {id: x-on-y, answer: r*sx/sy}
    - {id: r-as-b, answer: r}
  intercept:
    - {id: a-plus, answer: 2*mean(y) - answer}
    - {id: a-swap, answer: 'mean(x) - slope(x, y)*mean(y)'}
    - {id: endpoints, answer: 'y[0] - x[0]*(y[-1] - y[0])/(x[-1] - x[0])', when: len(x) > 2}
  intercept_from:
    - {id: a-plus, answer: ybar + b*xbar}
    - {id: a-swap, answer: xbar - b*ybar}
  corr:
    - {id: r-no-root, answer: 'sxy(x, y)/(sxx(x)*sxx(y))'}
    - {id: cov-only, answer: 'cov(x, y)'}
    - {id: cov-only, answer: 'cov(x, y, ddof=0)'}
    - {id: r-squared, answer: answer^2}
    - {id: r-sign, answer: -answer, when: answer < 0}
    - {id: mixed-n, answer: answer*(len(x) - 1)/len(x)}
    - {id: mixed-n, answer: answer*len(x)/(len(x) - 1)}
  corr_from:
    - {id: r-no-root, answer: sxy/(sxx*syy)}
    - {id: r-squared, answer: answer^2}
    - {id: r-sign, answer: -answer, when: answer < 0}
  corr_from_r2:
    - {id: r-sign, answer: -answer, when: answer < 0}
    - {id: r-squared, answer: r2}
  mae:
    - {id: mae-sum, answer: answer*len(y)}
    - {id: signed, answer: mean(y - yhat), when: min(y - yhat) < 0}
    - {id: signed, answer: mean(yhat - y), when: max(y - yhat) > 0}
    - {id: median, answer: median(abs(y - yhat)), when: len(y) > 2}
  mse:
    - {id: sse, answer: answer*len(y)}
    - {id: mae-squared, answer: mean(abs(y - yhat))^2}
    - {id: n-minus, answer: answer*len(y)/(len(y) - 1)}
    - {id: n-minus, answer: answer*len(y)/(len(y) - 2)}
    - {id: neg-square, answer: mean((y - yhat)*abs(y - yhat)), when: min(y - yhat) < 0}
    - {id: neg-square, answer: mean((yhat - y)*abs(y - yhat)), when: max(y - yhat) > 0}
  rmse:
    - {id: no-root, answer: mean((y - yhat)^2)}
    - {id: root-first, answer: answer/sqrt(len(y))}
    - {id: root-sse, answer: answer*sqrt(len(y))}
    - {id: root-mae, answer: sqrt(mean(abs(y - yhat)))}
    - {id: as-mae, answer: mean(abs(y - yhat))}
    - {id: n-minus, answer: answer*sqrt(len(y)/(len(y) - 1))}
  r2:
    - {id: unexplained, answer: 1 - answer}
    - {id: ratio-flip, answer: 1 - 1/(1 - answer)}
    - {id: mse-sst, answer: 1 - (1 - answer)/len(y)}
    - {id: corr-sq, answer: 'corr(y, yhat)^2', when: 'abs(corr(y, yhat)^2 - answer) > 0.000001'}
    - {id: clip, answer: '0', when: answer < 0}
  r2_from:
    - {id: unexplained, answer: sse/sst}
    - {id: ratio-flip, answer: 1 - sst/sse}
    - {id: mse-sst, answer: 1 - sse/n/sst}
    - {id: clip, answer: '0', when: answer < 0}
  lasso_loss:
    - {id: swap-norm, answer: sse + lam*sum(b^2)}
    - {id: no-abs, answer: sse + lam*sum(b), when: min(b) < 0}
    - {id: pen-intercept, answer: answer + lam*abs(a)}
    - {id: no-lambda, answer: sse + sum(abs(b))}
    - {id: penalty-only, answer: answer - sse, when: sse != 0}
    - {id: mse-base, answer: answer - sse + sse/n}
  ridge_loss:
    - {id: swap-norm, answer: sse + lam*sum(abs(b))}
    - {id: square-sum, answer: sse + lam*sum(b)^2, when: len(b) > 1}
    - {id: pen-intercept, answer: answer + lam*a^2}
    - {id: no-lambda, answer: sse + sum(b^2)}
    - {id: penalty-only, answer: answer - sse, when: sse != 0}
    - {id: neg-square, answer: sse + lam*sum(b*abs(b)), when: min(b) < 0}
    - {id: mse-base, answer: answer - sse + sse/n}
  t_value:
    - {id: t-flip, answer: se/b}
    - {id: t-beta, answer: beta/se}
    - {id: lost-sign, answer: -answer, when: answer < 0}
  star_count:
    - {id: star-edge, answer: answer + 1, when: 'p in [0.05, 0.01, 0.001]'}
    - {id: p-half, answer: '1', when: 0.05 < p < 0.5}
  test_size:
    - {id: swap-sets, answer: n - answer}
    - {id: k-as-size, answer: k}
    - {id: drop-rest, answer: n // k, when: fold <= n % k}
  train_size:
    - {id: swap-sets, answer: n - answer}
    - {id: k-as-size, answer: n - k}
    - {id: drop-rest, answer: (k - 1)*(n // k), when: n % k > 1 or (n % k == 1 and fold > 1)}
    - {id: drop-rest, answer: n - n // k, when: fold <= n % k}
  cv_fits:
    - {id: fits-minus, answer: (k - 1)*models}
  cv_mean:
    - {id: best-fold, answer: max(scores)}
    - {id: mean-k1, answer: sum(scores)/(len(scores) - 1)}
  cv_std:
    - {id: variance, answer: answer^2}
    - {id: ddof, answer: 'sd(scores, 1 - ddof)'}
    - {id: range, answer: max(scores) - min(scores)}
  accuracy:
    - {id: tp-only, answer: cm.tp/cm.n}
    - {id: error-rate, answer: 1 - answer}
    - {id: balanced, answer: "macro(cm, 'recall')", when: 'len(unique([sum(row) for row in cm.counts])) > 1'}
  precision:
    - {id: as-recall, answer: 'recall(cm, label)'}
    - {id: fdr, answer: 1 - answer}
    - {id: odds, answer: answer/(1 - answer)}
  recall:
    - {id: as-precision, answer: 'precision(cm, label)'}
    - {id: all-flagged, answer: '[(c.tp + c.fp)/(c.tp + c.fn) for c in [cells(cm, label)]][0]'}
    - {id: miss-rate, answer: 1 - answer}
  specificity:
    - {id: npv, answer: '[c.tn/(c.tn + c.fn) for c in [cells(cm, label)]][0]'}
    - {id: fpr, answer: 1 - answer}
    - {id: all-cleared, answer: '[(c.tn + c.fn)/(c.tn + c.fp) for c in [cells(cm, label)]][0]'}
    - {id: one-minus, answer: '1 - recall(cm, label)'}
  f1:
    - {id: arithmetic, answer: (cm_or_p + r)/2}
    - {id: arithmetic, answer: '(precision(cm_or_p, label) + recall(cm_or_p, label))/2'}
    - {id: no-two, answer: answer/2}
    - {id: geometric, answer: sqrt(cm_or_p*r)}
    - {id: geometric, answer: 'sqrt(precision(cm_or_p, label)*recall(cm_or_p, label))'}
    - {id: one-tp, answer: answer/(2 - answer)}
  macro:
    - {id: swap-avg, answer: 'micro(cm, metric)'}
    - {id: f1-of-means, answer: "f1(macro(cm, 'precision'), macro(cm, 'recall'))", when: metric == 'f1'}
  micro:
    - {id: swap-avg, answer: 'macro(cm, metric)'}
  weighted:
    - {id: pred-weights, answer: 'mean(per_class(cm, metric), [sum(column) for column in transpose(cm.counts)])'}
    - {id: extra-div, answer: answer/len(cm.labels)}
    - {id: unweighted, answer: 'macro(cm, metric)'}

# A bank's own mistakes and options may use these ids, and then need no feedback of their own.
feedback:
  no-intercept:
    de: Der Ordinatenabschnitt fehlt. Addiere die Konstante a.
    en: The intercept is missing. Add the constant a.
  swap-ab:
    de: Du hast a und b vertauscht. Mit x wird die Steigung b multipliziert.
    en: You swapped a and b. It is the slope b that multiplies x.
  add-first:
    de: Das ist (a + b)·x. Multipliziere zuerst b mit x und addiere dann a.
    en: That is (a + b)·x. Multiply b by x first, then add a.
  lost-sign:
    de: Ein Minus ist verloren gegangen. Übernimm jeden Koeffizienten mit seinem Vorzeichen.
    en: A minus sign got lost. Take each coefficient with its sign.
  use-beta:
    de: Du hast mit β gerechnet. Für Werte in den ursprünglichen Einheiten brauchst du b.
    en: You used β. For values in the original units you need b.
  flipped:
    de: Das ist ŷ − y. Das Residuum ist y − ŷ, also unterhalb der Geraden negativ.
    en: That is ŷ − y. The residual is y − ŷ, so it is negative below the line.
  unsigned:
    de: Das ist der Betrag. Das Residuum y − ŷ behält sein Vorzeichen.
    en: That is the absolute value. The residual y − ŷ keeps its sign.
  from-mean:
    de: Das ist die Abweichung vom Mittelwert. Ziehe von y die Vorhersage ŷ ab.
    en: That is the deviation from the mean. Subtract the prediction ŷ from y.
  squared:
    de: Das ist das quadrierte Residuum. Gefragt ist y − ŷ selbst.
    en: That is the squared residual. The question asks for y − ŷ itself.
  x-on-y:
    de: Das ist die Steigung von x auf y. Im Nenner steht die Streuung von x, b = Sxy/Sxx.
    en: That is the slope of x on y. The spread of x goes in the denominator, b = Sxy/Sxx.
  inverted:
    de: Zähler und Nenner sind vertauscht. Es gilt b = Sxy/Sxx.
    en: The fraction is upside down. The slope is b = Sxy/Sxx.
  r-as-b:
    de: Das ist die Korrelation r. Die Steigung ist b = r·sy/sx.
    en: That is the correlation r. The slope is b = r·sy/sx.
  endpoints:
    de: Das ist die Gerade durch den ersten und den letzten Punkt. Mit b = Sxy/Sxx zählen alle Punkte.
    en: That is the line through the first and the last point. With b = Sxy/Sxx, every point counts.
  a-plus:
    de: Du hast b·x̄ addiert. Es gilt a = ȳ − b·x̄.
    en: You added b·x̄. The intercept is a = ȳ − b·x̄.
  a-swap:
    de: Die Mittelwerte sind vertauscht. Es gilt a = ȳ − b·x̄.
    en: The means are swapped. The intercept is a = ȳ − b·x̄.
  r-no-root:
    de: Im Nenner fehlt die Wurzel. Teile Sxy durch √(Sxx·Syy).
    en: The root is missing in the denominator. Divide Sxy by √(Sxx·Syy).
  cov-only:
    de: Das ist die Kovarianz. Teile sie noch durch beide Standardabweichungen.
    en: That is the covariance. Now divide it by both standard deviations.
  r-squared:
    de: Das ist r². Ziehe die Wurzel und gib ihr das Vorzeichen der Steigung.
    en: That is r². Take its root, and give it the sign of the slope.
  r-sign:
    de: Das Vorzeichen fehlt. Bei negativer Steigung ist auch r negativ.
    en: The sign is missing. With a negative slope, r is negative too.
  mixed-n:
    de: Du hast n und n − 1 gemischt. Nimm für Kovarianz und Standardabweichungen denselben Nenner.
    en: You mixed n and n − 1. Use the same divisor for the covariance and the standard deviations.
  signed:
    de: Du hast die Fehler mit Vorzeichen gemittelt. Nimm zuerst die Beträge, damit sich nichts aufhebt.
    en: You averaged the errors with their signs. Take absolute values first, so that nothing cancels.
  mae-sum:
    de: Das ist die Summe der Beträge. Teile sie noch durch n.
    en: That is the sum of the absolute errors. Now divide it by n.
  median:
    de: Das ist der Median der Beträge. Der MAE ist ihr Mittelwert.
    en: That is the median of the absolute errors. The MAE is their mean.
  sse:
    de: Das ist die Fehlerquadratsumme. Teile sie noch durch n.
    en: That is the sum of squared errors. Now divide it by n.
  mae-squared:
    de: Das ist der MAE im Quadrat. Quadriere jeden Fehler einzeln und mittle erst dann.
    en: That is the MAE squared. Square each error first, then take the mean.
  n-minus:
    de: Du hast durch n − 1 oder n − 2 geteilt. Diese Metrik teilt durch n.
    en: You divided by n − 1 or n − 2. This metric divides by n.
  neg-square:
    de: Ein Quadrat ist negativ geblieben. (−3)² ist 9, nicht −9.
    en: A square stayed negative. (−3)² is 9, not −9.
  no-root:
    de: Das ist der MSE. Ziehe noch die Wurzel.
    en: That is the MSE. Now take its square root.
  root-first:
    de: Du hast die Wurzel zu früh gezogen. Teile die Quadratsumme zuerst durch n.
    en: You took the root too early. Divide the sum of squares by n first.
  root-sse:
    de: Das ist die Wurzel der Fehlerquadratsumme. Teile vor dem Wurzelziehen durch n.
    en: That is the root of the sum of squared errors. Divide by n before you take the root.
  root-mae:
    de: Das ist die Wurzel des MAE. Quadriere die Fehler, bevor du sie mittelst.
    en: That is the root of the MAE. Square the errors before you average them.
  as-mae:
    de: Das ist der MAE. Quadriere die Fehler, mittle sie und ziehe dann die Wurzel.
    en: That is the MAE. Square the errors, average them, then take the root.
  unexplained:
    de: Das ist der unerklärte Anteil, Fehlerquadratsumme durch SST. Ziehe ihn von 1 ab.
    en: That is the unexplained share, SSE/SST. Subtract it from 1.
  ratio-flip:
    de: Fehlerquadratsumme (SSE) und Gesamtquadratsumme (SST) sind vertauscht. Es gilt R² = 1 − SSE/SST.
    en: SSE and SST are swapped. R² is 1 − SSE/SST.
  mse-sst:
    de: Du hast den MSE durch SST geteilt. Auch in den Zähler gehört eine Summe, die Fehlerquadratsumme.
    en: You divided the MSE by SST. The numerator must be a sum as well, the SSE.
  corr-sq:
    de: Das ist die quadrierte Korrelation von y und ŷ. Für beliebige Vorhersagen gilt nur R² = 1 − Fehlerquadratsumme/SST.
    en: That is the squared correlation of y and ŷ. For predictions in general, only R² = 1 − SSE/SST holds.
  clip:
    de: R² endet nicht bei 0. Ist das Modell schlechter als der Mittelwert, wird es negativ.
    en: R² does not stop at 0. It is negative when the model does worse than the mean.
  swap-norm:
    de: Das ist der andere Strafterm. Lasso summiert Beträge (L1), Ridge Quadrate (L2).
    en: That is the other penalty. Lasso sums absolute values (L1), and Ridge sums squares (L2).
  no-abs:
    de: Du hast die Koeffizienten mit Vorzeichen addiert. Lasso summiert ihre Beträge.
    en: You added the coefficients with their signs. Lasso sums their absolute values.
  square-sum:
    de: Du hast die Summe quadriert. Quadriere jeden Koeffizienten einzeln und addiere dann.
    en: You squared the sum. Square each coefficient first, then add.
  pen-intercept:
    de: Du hast die Konstante mitbestraft. In den Strafterm gehören nur die Steigungen.
    en: You penalised the intercept too. Only the slopes go into the penalty.
  no-lambda:
    de: λ fehlt. Multipliziere den Strafterm damit.
    en: λ is missing. Multiply the penalty by it.
  penalty-only:
    de: Das ist nur der Strafterm. Addiere die Fehlerquadratsumme.
    en: That is only the penalty. Add the sum of squared errors.
  mse-base:
    de: Du hast den MSE genommen. Diese Kostenfunktion enthält die Fehlerquadratsumme, ohne Division durch n.
    en: You used the MSE. This loss has the sum of squared errors, not divided by n.
  t-flip:
    de: Das ist SE/b. Es gilt T = b/SE.
    en: That is SE/b. T is b/SE.
  t-beta:
    de: Du hast β durch SE geteilt. Der Standardfehler gehört zu b, also T = b/SE.
    en: You divided β by SE. The standard error belongs to b, so T = b/SE.
  neg-t:
    de: Das Vorzeichen von T zeigt nur die Richtung. Über die Signifikanz entscheidet der Betrag, also der p-Wert.
    en: The sign of T only shows the direction. Its size, and so the p-value, decides significance.
  always-196:
    de: 1,96 gilt nur für grosse Stichproben. Bei wenigen Freiheitsgraden liegt die Grenze höher; lies den p-Wert ab.
    en: 1.96 holds only for large samples. With few degrees of freedom the limit is higher, so read the p-value.
  star-edge:
    de: Genau auf der Grenze gibt es den Stern noch nicht. p muss kleiner sein.
    en: A value right on the limit does not earn the star. p must be below it.
  p-half:
    de: Die Grenze ist 0,05, nicht 0,5. Signifikant ist erst p < 0,05.
    en: The limit is 0.05, not 0.5. Only p < 0.05 is significant.
  stars-size:
    de: Sterne zeigen, wie klein p ist, nicht wie gross der Effekt ist. Vergleiche dafür die Beträge von β.
    en: Stars show how small p is, not how large the effect is. For that, compare the absolute values of β.
  swap-sets:
    de: Training und Test sind vertauscht. Ein Fold wird getestet, die übrigen k − 1 dienen dem Training.
    en: Training and test are swapped. One fold is tested, and the other k − 1 are trained on.
  fits-minus:
    de: k − 1 ist die Zahl der Trainings-Folds. Jeder Fold wird einmal getestet, das gibt k Durchläufe pro Modell.
    en: k − 1 is the number of training folds. Each fold is tested once, which makes k fits per model.
  k-as-size:
    de: k ist die Anzahl der Folds, nicht ihre Grösse. Ein Fold hat etwa n/k Zeilen.
    en: k is the number of folds, not their size. A fold has about n/k rows.
  drop-rest:
    de: Der Rest von n/k geht nicht verloren. Die ersten Folds bekommen je eine Zeile mehr.
    en: The remainder of n/k is not lost. The first folds each get one more row.
  best-fold:
    de: Das ist der beste Fold. Mittle über alle Folds.
    en: That is the best fold. Average over all the folds.
  mean-k1:
    de: Du hast durch k − 1 geteilt. Es gibt k Scores, also teile durch k.
    en: You divided by k − 1. There are k scores, so divide by k.
  variance:
    de: Das ist die Varianz. Ziehe noch die Wurzel.
    en: That is the variance. Now take its square root.
  ddof:
    de: Das ist der andere Nenner. `np.std` teilt durch die Anzahl der Werte, pandas durch eins weniger.
    en: That is the other divisor. `np.std` divides by the number of values, and pandas by one less.
  range:
    de: Das ist die Spannweite. Die Standardabweichung geht von den quadrierten Abweichungen vom Mittelwert aus.
    en: That is the range. The standard deviation starts from the squared deviations from the mean.
  mean-as-stable:
    de: Der Mittelwert zeigt die Leistung. Stabil ist das Modell, dessen Scores am wenigsten streuen.
    en: The mean shows performance. The stable model is the one whose scores spread least.
  tp-only:
    de: Du hast nur die TP gezählt. Auch die TN sind richtig, also (TP + TN)/n.
    en: You counted only the TP. The TN are right too, so use (TP + TN)/n.
  error-rate:
    de: Das ist die Fehlerrate. Die Accuracy zählt die richtigen Vorhersagen.
    en: That is the error rate. Accuracy counts the right predictions.
  balanced:
    de: Das ist die Balanced Accuracy, das Mittel über die Klassen. Teile alle richtigen Vorhersagen durch n.
    en: That is the balanced accuracy, a mean over the classes. Divide all right predictions by n.
  as-recall:
    de: Das ist der Recall. Die Precision teilt durch alle positiven Vorhersagen, TP + FP.
    en: That is the recall. Precision divides by all positive predictions, TP + FP.
  fdr:
    de: Das ist der Anteil der Fehlalarme unter den positiven Vorhersagen. In den Zähler gehört TP.
    en: That is the share of false alarms among the positive predictions. The numerator is TP.
  odds:
    de: Das ist TP/FP. Teile durch alle positiven Vorhersagen, TP + FP.
    en: That is TP/FP. Divide by all positive predictions, TP + FP.
  as-precision:
    de: Das ist die Precision. Der Recall teilt durch alle tatsächlich Positiven, TP + FN.
    en: That is the precision. Recall divides by all actual positives, TP + FN.
  all-flagged:
    de: Du hast alle positiven Vorhersagen gezählt. In den Zähler gehören nur die richtigen, TP.
    en: You counted every positive prediction. Only the right ones, TP, go in the numerator.
  miss-rate:
    de: Das ist der Anteil der übersehenen Positiven. Der Recall zählt die gefundenen, TP/(TP + FN).
    en: That is the share of positives that were missed. Recall counts those found, TP/(TP + FN).
  npv:
    de: Das ist TN/(TN + FN). Die Spezifität teilt durch alle tatsächlich Negativen, TN + FP.
    en: That is TN/(TN + FN). Specificity divides by all actual negatives, TN + FP.
  fpr:
    de: Das ist die Falsch-Positiv-Rate. Die Spezifität hat TN im Zähler.
    en: That is the false positive rate. Specificity has TN in the numerator.
  all-cleared:
    de: Du hast alle negativen Vorhersagen gezählt. In den Zähler gehören nur die richtigen, TN.
    en: You counted every negative prediction. Only the right ones, TN, go in the numerator.
  one-minus:
    de: Das ist 1 − Recall. Die Spezifität betrifft die tatsächlich Negativen, TN/(TN + FP).
    en: That is 1 − recall. Specificity is about the actual negatives, TN/(TN + FP).
  arithmetic:
    de: Das ist das arithmetische Mittel. F1 ist das harmonische, 2PR/(P + R).
    en: That is the arithmetic mean. F1 is the harmonic one, 2PR/(P + R).
  no-two:
    de: Der Faktor 2 fehlt. Es gilt F1 = 2PR/(P + R).
    en: The factor 2 is missing. F1 is 2PR/(P + R).
  geometric:
    de: Das ist das geometrische Mittel. F1 ist das harmonische, 2PR/(P + R).
    en: That is the geometric mean. F1 is the harmonic one, 2PR/(P + R).
  one-tp:
    de: TP zählt doppelt. Es gilt F1 = 2TP/(2TP + FP + FN).
    en: TP counts twice. F1 is 2TP/(2TP + FP + FN).
  swap-avg:
    de: Makro und Mikro sind vertauscht. Makro mittelt die Werte der Klassen, Mikro legt ihre Zählungen zusammen.
    en: Macro and micro are swapped. Macro averages the classes' values, and micro pools their counts.
  pred-weights:
    de: Du hast mit den vorhergesagten Anzahlen gewichtet. Nimm die tatsächlichen Klassengrössen.
    en: You weighted by the predicted counts. Use the actual class sizes.
  f1-of-means:
    de: Das ist der F1 aus Makro-Precision und Makro-Recall. Berechne F1 für jede Klasse und mittle dann.
    en: That is the F1 of macro precision and macro recall. Compute F1 for each class, then average.
  extra-div:
    de: Du hast noch durch die Zahl der Klassen geteilt. Die Gewichte ergeben zusammen schon 1.
    en: You also divided by the number of classes. The weights already add up to 1.
  unweighted:
    de: Das ist das Makro-Mittel. Gewichte jede Klasse mit ihrer tatsächlichen Grösse.
    en: That is the macro average. Weight each class by its actual size.
