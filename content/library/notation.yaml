# Names that students know, and may use in any formula or derivation that has the names under
# `given`. A name that ends in _i is a vector. What a question declares itself always wins.
#   aliases      other names for a symbol. A letter that the prompt uses is left out.
#   definitions  each may use the numbers before it
#   working      definitions that may stand in the working, but not in the result
#   distinct     things that get mixed up, each with its names. One is no label or gloss for another.
#   meanings     what a free symbol may be said to be, as in "mit P = …", in the group's `symbols`

- given: [y_i, yhat_i]
  definitions:
    e_i: y_i - yhat_i
    SSE: sum((y_i - yhat_i)^2)
    SST: sum((y_i - ybar)^2)
    MSE: SSE/len(y)
    RMSE: sqrt(MSE)
    MAE: sum(abs(y_i - yhat_i))/len(y)
  aliases:
    n: [n_samples]
    y_i: [actual, observed]
    yhat_i: [predicted, Prognose, Vorhersage]
    e_i: [epsilon, Residuum, Residuen, residual, residuals, Fehler, error, errors]
    SSE: [RSS, SSR, SSres, SS_Residuen, SS_residual, SQR, SQres, QSres, FQS, Fehlerquadratsumme]
    SST: [TSS, Syy, SStot, SStotal, SQT, SQtot, QStot, Gesamtquadratsumme]

- given: [x_i, y_i]
  definitions:
    Sxy: sum((x_i - xbar)*(y_i - ybar))
    Sxx: sum((x_i - xbar)^2)
    Syy: sum((y_i - ybar)^2)
    r: Sxy/sqrt(Sxx*Syy)
    s_xy: Sxy/(len(x) - 1)
    s_xx: Sxx/(len(x) - 1)
    s_yy: Syy/(len(x) - 1)
    s_x: sqrt(s_xx)
    s_y: sqrt(s_yy)
    sigma_xy: Sxy/len(x)
    sigma_x: sqrt(Sxx/len(x))
    sigma_y: sqrt(Syy/len(x))
  aliases:
    Sxy: [Syx, SSxy, SPxy]
    Sxx: [SSxx, SSx]
    Syy: [SSyy, SSy]
    r: [r_xy, rho, 'r(x,y)', 'r(x, y)', 'corr(x,y)', 'corr(x, y)', 'cor(x,y)', 'cor(x, y)']
    xbar: [mu_x, m_x, x_m]
    ybar: [mu_y, m_y, y_m]
    s_xy: [cov_xy, Kovarianz, covariance]
    s_xx: [var_x]
    s_yy: [var_y]
    s_x: [SD_x, std_x, s(x)]
    s_y: [SD_y, std_y, s(y)]

- given: [a, b, x_i, y_i]
  working:
    yhat_i: a + b*x_i
    e_i: y_i - yhat_i

- given: [s_x, s_y]
  aliases:
    s_x: [sigma_x, SD_x, std_x, s(x), SD(x), std(x), σ(x)]
    s_y: [sigma_y, SD_y, std_y, s(y), SD(y), std(y), σ(y)]

- given: [xbar, s]
  aliases:
    xbar: [mu, mu_x, Mittelwert]
    s: [sigma, s_x, sigma_x, SD, std, SD(x), std(x), Standardabweichung]

- given: [s_i]
  aliases: {sbar: [mu], s_i: [score, scores]}

- given: [lambda]
  aliases: {lambda: [alpha, lam, lamda, lmbda]}

- given: [alpha, yhat_i]
  aliases: {alpha: [lambda]}

- given: [a]
  aliases: {a: [ahat]}

- given: [b]
  aliases: {b: [bhat, beta, betahat, b1, beta1, bhat1, betahat1]}

- given: [a, b]
  aliases:
    a: [b0, beta0, bhat0, betahat0, alpha]

- given: [a, b_i]
  aliases:
    a: [b0, beta0, bhat0, betahat0]
    b_i: [beta, bhat, betahat, w]

- given: [b, SE]
  aliases:
    SE: [SE_b, s_b, SE(b), SE(b̂), SE(bhat), SE(b_hat), Standardfehler]

- given: [P, R]
  aliases:
    P: [Precision, Präzision, Prec]
    R: [Recall, Sensitivität, Sensitivity, Trefferquote, Rec]

- given: [R, S]
  aliases:
    S: [Specificity, Spezifität]

- given: [TP, FN]
  aliases:
    TP: [RP, True Positive, True Positives, richtig positiv, richtig Positive]
    TN: [RN, True Negative, True Negatives, richtig negativ, richtig Negative]
    FP: [False Positive, False Positives, falsch positiv, falsch Positive]
    FN: [False Negative, False Negatives, falsch negativ, falsch Negative]

- given: [TP, FP, FN, TN]
  definitions:
    n: TP + FP + FN + TN
  working:
    Precision: TP/(TP + FP)
    Recall: TP/(TP + FN)
    Specificity: TN/(TN + FP)
    Accuracy: (TP + TN)/(TP + FP + FN + TN)
    F1: 2*TP/(2*TP + FP + FN)
  aliases:
    n: [total, Gesamt, Gesamtzahl, alle, all]
    Precision: [Präzision, PPV]
    Recall: [Sensitivität, Sensitivity, TPR]
    Specificity: [Spezifität, TNR]

- given: [n_i]
  definitions: {N: sum(n_i)}

- given: [f_i]
  aliases: {f_i: [F1]}

- given: [x_i, y_i]
  distinct: &line
    - [a, b0, β0, beta0, Ordinatenabschnitt, Achsenabschnitt, Konstante, intercept, constant]
    - [b, b1, β1, beta1, Steigung, slope]
    - [r, Korrelation, correlation]

- given: [a, b, x]
  distinct: *line

- given: [y_i, yhat_i]
  distinct: [[Lasso, L1], [Ridge, L2]]

- given: [P, R]
  distinct: &metrics
    - [P, Precision, Präzision]
    - [R, Recall, Sensitivität, sensitivity]
    - [S, Spezifität, specificity]
    - [Accuracy, Acc]
    - [F1]

- given: [TP, FN]
  distinct: *metrics

- given: [f_i]
  distinct: [[Makro, macro], [Mikro, micro], [gewichtet, gewichtetes, weighted]]

- given: [a, b, x]
  symbols: {b: real, x: vector(n), y: vector(n)}
  meanings: {a: ybar - b*xbar, b: Sxy/Sxx}

- given: [b, x_i, y_i]
  symbols: {x: vector(n), y: vector(n)}
  meanings: {b: Sxy/Sxx}

- given: [y_i, yhat_i]
  symbols: {a: real, b: real, x: real}
  meanings: {yhat: a + b*x}

- given: [P, R]
  symbols: {TP: positive, FP: positive, FN: positive, TN: positive}
  meanings: {P: TP/(TP + FP), R: TP/(TP + FN)}
