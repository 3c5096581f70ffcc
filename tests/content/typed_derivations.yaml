# By question and outcome. A ¶ starts a new line.
f1-derive-counts:
  correct:
    - 'F_1 &= \frac{2}{1/P+1/R} \\ ¶ &= \frac{2TP}{2TP+FP+FN} \quad \text{(gekürzt)}'
    - 'Precision und Recall einsetzen ¶ Precision = TP/(TP+FP) ¶ P·R = TP²/((TP+FP)(TP+FN)) ¶ P + R ¶ = TP(2TP+FP+FN)/((TP+FP)(TP+FN)) ¶ F1-Score = 2·TP/(2·TP + FP + FN)'
    - 'F1 = 2PR/(P+R) -> 2/(1/P + 1/R) -> 2 : ((2TP+FP+FN)/TP) -> 2TP/(2TP+FP+FN)'
    - 'P = TP/(TP+FP), R = TP/(TP+FN) ¶ F1 = 2 * TP/(TP+FP) * TP/(TP+FN) / (TP/(TP+FP) + TP/(TP+FN)) ¶ = 2TP²/(TP(TP+FN) + TP(TP+FP)) | mit TP kürzen ¶ = 2TP/(2TP+FP+FN)'
    - 'Zähler: 2TP²/((TP+FP)(TP+FN)) ¶ Nenner: TP(2TP+FP+FN)/((TP+FP)(TP+FN)) ¶ Also F1 = 2TP/(2TP+FP+FN)'
    - '1/F1 = (1/P + 1/R)/2 ¶ 1/P = (TP+FP)/TP und 1/R = (TP+FN)/TP ¶ 1/F1 = (2TP+FP+FN)/(2TP) ¶ F1 = 2TP/(2TP+FP+FN) ∎'
    - '1) Mit P·R kürzen: 2/(1/R + 1/P) ¶ 2) Einsetzen: 2/((TP+FN)/TP + (TP+FP)/TP) ¶ 3) Ergebnis: 2TP/(2TP+FP+FN)'
    - 'F_1 = \frac{2}{\frac{1}{P}+\frac{1}{R}} = ¶ \frac{2}{\frac{2TP+FP+FN}{TP}} = \frac{2\,TP}{2\,TP+FP+FN}'
    - 'Sei A = TP+FP und B = TP+FN ¶ 2(TP/A)(TP/B)/(TP/A + TP/B) ¶ = 2TP/(A + B) ¶ = 2TP/(2TP + FP + FN)'
    - '2/(1/P+1/R) ¶ 2TP/(2TP+FP+FN) ¶ Probe: TP = 1, FP = 1, FN = 1 gibt 0.5'
  half: ['F1 = 2TP/(2TP+FP+FN)', 'Zähler: (TP+FP)/TP + (TP+FN)/TP ¶ 2TP/(2TP+FP+FN)', 'Zähler = 1/P + 1/R ¶ 2TP/(2TP+FP+FN)',
    '2TP/(2TP+FP+FN) + FP(FN+1) - FP FN - FP ¶ 2TP/(2TP+FP+FN)', '2TP/(2TP+FN + FP(FN+1) - FP FN) ¶ 2TP/(2TP+FP+FN)',
    '2TP/(2TP+FP+FN) * (FP+1)^2/(FP^2+2FP+1) ¶ 2TP/(2TP+FP+FN)', '2PR/(P+R) + (P+1)^2 - P^2 - 2P - 1 ¶ 2TP/(2TP+FP+FN)',
    'P = TP/(TP+FP) ¶ R = TP/(TP+FN) ¶ 2TP/(2TP+FP+FN)', '2PR/(P+R) = 2TP/(2TP+FP+FN)', '1 = 1 ¶ 2TP/(2TP+FP+FN)', '4TP/(4TP+2FP+2FN) ¶ 2TP/(2TP+FP+FN)', '2TP/(2TP+FP+FN) ¶ 2TP/(FP+FN+2TP)']
  unfinished: ['2/(1/P+1/R) ¶ 4TP/(4TP+2FP+2FN)', '2/(1/P+1/R) ¶ 2TP/(TP+FP+TP+FN)', '2/(1/P+1/R) ¶ 2TP²/(TP(2TP+FP+FN))', '2/(1/P+1/R) ¶ 2TP²/(2TP²+TP FP+TP FN)']
  'false': ['2/(1/P+1/R) ¶ 2/(2 + FP + FN) gekürzt ¶ 2TP/(2TP+FP+FN)', '2/(1/P+1/R) ¶ 2TP/(2TP+FP+FN) oder TP/(TP+FP+FN)', '2/(1/P+1/R) ¶ Das ergibt 2/(2 + FP + FN) ¶ 2TP/(2TP+FP+FN)', 'P = TP/(TP+FN) ¶ 2/(1/P+1/R) ¶ 2TP/(2TP+FP+FN)', 'F1 = 2/(P+R) ¶ F1 = 2/(1/P+1/R) ¶ 2TP/(2TP+FP+FN)', '2/(1/P+1/R) ¶ 2TP/(2TP+FP+FN) ¶ = 1/(1 + FP + FN)', '2/(1/P+1/R) ¶ Kürzen: TP/(TP+FP+FN)', '2/(1/P+1/R) ¶ also TP/(TP+FP+FN)']
  unreadable: ['2/(1/P+1/R) ¶ 2TP/(2TP+FP+FM)', 'F1 = 2TP/(2TP+FP+x)', 'keine Ahnung']
f1-derive-harmonic-mean:
  correct:
    - 'F1 = 1/((1/P + 1/R)/2) = 2/(1/P + 1/R) = 2/((R+P)/(PR)) = 2PR/(P+R)'
    - '1/P + 1/R = (P+R)/(P*R) ¶ F1 = 2*P*R/(P+R)'
    - 'Hauptnenner ist P*R ¶ 1/((P+R)/(2PR)) (Kehrwert bilden) ¶ → 2PR/(P+R)'
    - '= 2/(1/P+1/R) | ·PR/PR ¶ = 2PR/(R+P)'
    - '2/(1/P+1/R) ¶ **2PR/(P+R)**'
  unfinished: ['2/(1/P+1/R) ¶ PR/((P+R)/2)', '2/((P+R)/(PR))']
  'false': ['1/P + 1/R = 2/(P+R) ¶ 2PR/(P+R)']
f1-derive-needed-recall:
  correct:
    - 'F1*(P+R) = 2*P*R ¶ F1*P = 2*P*R - F1*R ¶ Recall = (P*F1)/(2*P - F1) (falls 2P > F1)'
    - 'F1 = 2PR/(P+R) | ·(P+R) ¶ F1(P+R) = 2PR ¶ F1·P + F1·R = 2PR | -F1·R ¶ F1·P = R(2P - F1) | :(2P-F1) ¶ R = F1·P/(2P - F1), für 2P ≠ F1'
    - 'Mit (P+R) multiplizieren ¶ F1*P + F1*R = 2*P*R ¶ R ausklammern: R*(F1 - 2P) = -F1*P ¶ R = -F1*P/(F1 - 2P)'
    - '2/F1 = 1/P + 1/R <=> 1/R = 2/F1 - 1/P = (2P - F1)/(F1 P) <=> R = F1 P/(2P - F1)'
    - 'F1 P + F1 R = 2PR | -F1 R | :(2P - F1) ¶ (F1 P)/(2P - F1) = R'
    - 'F1 P + F1 R = 2 P R  / -2PR ¶ F1 P + F1 R - 2PR = 0 / +2PR ¶ R = F1 P / -(F1 - 2P)'
  'false': ['F1 P + R = 2PR ¶ R = F1 P/(2P - 1)']
specificity-derive-accuracy:
  correct:
    - 'Anteil der Negativen: 1 - q ¶ TP/n = R*q ¶ TN/n = S*(1-q) ¶ ACC = R*q + S*(1-q)'
    - 'R = TP/(TP+FN) => TP = R(TP+FN) ¶ Pos = TP+FN, Neg = TN+FP ¶ Accuracy = (R·Pos + S·Neg)/(Pos + Neg) ¶ = R·Pos/(Pos+Neg) + S·Neg/(Pos+Neg) ¶ = Rq + S - Sq'
    - 'P = TP+FN ¶ N = TN+FP ¶ acc = (R*P + S*N)/(P+N) = R*q + S*(1-q)'
    - 'N = TP+FP+FN+TN ¶ TP = R(TP+FN) = R q N ¶ TN = S(TN+FP) = S(1-q)N ¶ Acc = (RqN + S(1-q)N)/N = Rq + S(1-q)'
    - 'TP = R*(TP+FN) ¶ TN = S*(TN+FP) ¶ 1-q = (TN+FP)/(TP+FP+FN+TN) ¶ Accuracy = q*R + (1-q)*S'
    - 'n := TP+FP+FN+TN ¶ A = TP/n + TN/n ¶ A = TP/(TP+FN)*(TP+FN)/n + TN/(TN+FP)*(TN+FP)/n ¶ A = S + q(R - S)'
  'false': ['TP = R*(TP+FP) ¶ Rq + S(1-q)', 'Accuracy = (R+S)/2']
r2-derive-from-mse:
  correct:
    - 'MSE = SSE/n => SSE = n*MSE ¶ V = SST/n => SST = n*V ¶ R² = 1 - SSE/SST ¶ R² = 1 - MSE/V'
    - 'R² = 1 - (1/n · Σ(y_i - ŷ_i)²)/(1/n · Σ(y_i - ȳ)²) = 1 - MSE/V'
    - 'SSE = n·MSE ¶ SST = n·V ¶ R² = 1 - SSE/SST = 1 - MSE/V'
    - 'Σ(y_i - ŷ_i)² = n MSE ¶ Σ(y_i - ȳ)² = n V ¶ R^2 = 1 - MSE/V'
    - 'Zähler und Nenner durch n teilen ¶ R² = 1 - (Σ(y_i-ŷ_i)²/n)/(Σ(y_i-ȳ)²/n) ¶ = 1 - MSE/V'
    - 'R2 = 1 - (n*MSE)/(n*V)   n kürzt sich ¶ R2 = (V - MSE)/V'
  unfinished: ['1 - n MSE/(n V)']
coef-beta-one-predictor:
  correct:
    - 's_x/s_y = sqrt(Sxx/Syy) ¶ β = Sxy/Sxx * sqrt(Sxx/Syy) ¶ = Sxy/(sqrt(Sxx)*sqrt(Syy)) = r'
    - 'beta = (Sxy/Sxx)*sqrt(Sxx/(n-1))/sqrt(Syy/(n-1)) ¶ n-1 kürzt sich weg ¶ beta = Sxy*sqrt(Sxx)/(Sxx*sqrt(Syy)) ¶ sqrt(Sxx)/Sxx = 1/sqrt(Sxx) ¶ beta = Sxy/sqrt(Sxx*Syy)'
  unfinished: ['Sxy*sqrt(Sxx)/(Sxx*sqrt(Syy))']
ols-fit-sse-by-a:
  correct:
    - '∂/∂a (y_i - a - b x_i)² = 2(y_i - a - b x_i)·(-1) ¶ ∂SSE/∂a = -2·Σ(y_i - a - b x_i)'
    - 'f(a) = Σ(y_i - a - b x_i)^2 ¶ f''(a) = 2·Σ(y_i - a - b x_i)·(-1) ¶ f''(a) = (-2)·Σ(y_i - a - b x_i)'
    - 'SSE = Σ(y² + a² + b²x² - 2ay - 2bxy + 2abx) ¶ ∂SSE/∂a = Σ(2a - 2y + 2bx) ¶ = 2Σ(a + bx - y)'
    - 'Σ(y - a - bx)² ¶ ableiten: Σ2(y - a - bx)(-1) ¶ -2Σ(y - a - bx)'
    - 'SSE = Σ(y_i - a - b x_i)² ¶ ∂SSE/∂a = Σ 2(y_i - a - b x_i)·(-1) ¶ = -2Σ(y_i - a - b x_i)'
    - 'u = y_i - a - b x_i ¶ du/da = -1 ¶ dSSE/da = Σ2u·(-1) = -2Σu'
    - 'äußere Ableitung: 2(y_i - a - b x_i) ¶ innere Ableitung: -1 ¶ also -2Σ(y_i - a - b x_i)'
    - '\frac{\partial}{\partial a} \sum_{i=1}^n (y_i - a - b x_i)^2 = \sum_{i=1}^n 2(y_i - a - b x_i) \cdot \frac{\partial}{\partial a}(y_i - a - b x_i) ¶ = -2 \sum_{i=1}^n (y_i - a - b x_i)'
    - "SSE'(a) = sum(-2*(y_i - a - b*x_i)) ¶ SSE'(a) = -2*sum(y_i - a - b*x_i) =! 0 ¶ a = ybar - b*xbar"
    - "Kettenregel: (u²)' = 2u·u' ¶ Ableitung nach a: Σ2(y - a - bx)(-1) ¶ Konstante vor die Summe ziehen: -2Σ(y - a - bx)"
  unfinished: ['Σ -2(y - a - bx)', '-2Σy + 2na + 2bΣx', '2·(-1)·Σ(y - a - bx)']
  'false': ['∂SSE/∂a = 2Σ(y - a - bx)', 'dSSE/da = Σ2(y - a - bx) ¶ -2Σ(y - a - bx)']
  unreadable: ['∂SSE/∂b = Σ2(y - a - bx)(-1) ¶ = -2Σ(y - a - bx)', "SSE'(b) = Σ2(y - a - bx)(-1) ¶ -2Σ(y - a - bx)"]
ols-fit-sse-by-b:
  correct:
    - 'd/db Σ(y_i - a - b x_i)^2 ¶ = Σ d/db (y_i - a - b x_i)^2 ¶ = Σ 2(y_i - a - b x_i)(-x_i)   [Kettenregel] ¶ = -2 Σ x_i(y_i - a - b x_i)'
    - 'Σ(-2x_i y_i + 2a x_i + 2b x_i²) ¶ -2Σ(x_i y_i - a x_i - b x_i²)'
    - 'e_i = y_i - a - b x_i ¶ SSE = Σe_i² ¶ ∂e_i/∂b = -x_i ¶ ∂SSE/∂b = Σ2e_i(-x_i) = -2Σx_i(y_i - a - b x_i)'
ols-fit-derive-intercept:
  correct:
    - ':(-2) ¶ Σy = na + bΣx   :n ¶ a = ȳ - b x̄'
    - '0 = Σ(y_i - a - b x_i) ¶ = Σy_i - na - bΣx_i ¶ => a = 1/n Σy_i - b 1/n Σx_i'
    - 'Σy - na - bΣx = 0 ¶ x̄ = 1/n Σx_i, ȳ = 1/n Σy_i ¶ -na = bΣx - Σy | :(-n) ¶ a = -b x̄ + ȳ'
    - '-2Σ(y_i - a - b x_i) = 0 | :(-2) ¶ Σy_i - Σa - Σb x_i = 0 ¶ Σa = n·a ¶ Σy_i - na - bΣx_i = 0 | +na ¶ na = Σy_i - bΣx_i | :n ¶ â = Σy_i/n - bΣx_i/n ¶ = ȳ - b x̄'
    - '∂SSE/∂a = 0 ¶ Summe aufteilen: Σy - na - bΣx = 0 ¶ Mit Σy = nȳ und Σx = n x̄ folgt nȳ - na - bn x̄ = 0. ¶ Durch n teilen ergibt a = ȳ - b x̄.'
    - 'Schritt 1: sum(y) - n*a - b*sum(x) = 0 // Summe zerlegen ¶ Schritt 2: a = (sum(y) - b*sum(x))/n'
    - '(I) Σy = na + bΣx ¶ (II) ȳ = a + b x̄ ¶ Die Gerade geht durch den Schwerpunkt, also a = ȳ - b x̄'
  unfinished: ['na = Σy - bΣx ¶ a = (nȳ - bn x̄)/n']
  'false': ['Σa = a ¶ a = Σy - bΣx']
  unreadable: ['na = Σy - bΣx ¶ a = ybar - b xbsr', 'na = Σy - bΣx ¶ a = ybar - b mal foo']
ols-fit-derive-slope:
  correct:
    - 'Σx(y - ȳ) = bΣx(x - x̄) ¶ Sxy = b Sxx ¶ b = Sxy/Sxx'
    - 'Σx(y - ȳ) - bΣx(x - x̄) = 0 ¶ b = Cov(x,y)/Var(x)'
    - 'Σx(y - ȳ) = bΣx(x - x̄) ¶ Σx(y - ȳ) ¶ = Σ(x - x̄)(y - ȳ) ¶ β̂ = Σ(x - x̄)(y - ȳ)/Σ(x - x̄)²'
    - 'Setze a = ȳ - b·x̄ ein. ¶ sum(x_i*y_i) - (ybar - b*xbar)*sum(x_i) - b*sum(x_i^2) = 0 ¶ Terme mit b auf eine Seite bringen und b ausklammern: ¶ sum(x_i*y_i) - ybar*sum(x_i) = b*(sum(x_i^2) - xbar*sum(x_i)) ¶ b = (sum(x_i*y_i) - ybar*sum(x_i)) / (sum(x_i^2) - xbar*sum(x_i))'
    - 'a = ȳ - b x̄ einsetzen: ¶ Σx_i(y_i - ȳ + b x̄ - b x_i) = 0 ¶ Σx_i y_i - ȳΣx_i + b x̄Σx_i - bΣx_i² = 0 ¶ b(Σx_i² - n x̄²) = Σx_i y_i - n x̄ ȳ ¶ b = (Σx_i y_i - n x̄ ȳ)/(Σx_i² - n x̄²)'
    - 'Σx(y - ȳ) = bΣx(x - x̄) ¶ Sxy = Σ(x - x̄)(y - ȳ), Sxx = Σ(x - x̄)² ¶ b = Sxy/Sxx'
    - 'Σxy - aΣx - bΣx² = 0 ¶ b = (nΣxy - (Σx)(Σy))/(nΣx² - (Σx)²)'
    - 'Σxy - aΣx - bΣx² = 0 ¶ b = (Σxy/n - x̄ȳ)/(Σx²/n - x̄²)'
  unfinished: ['b = (Σxy - aΣx)/Σx²']
ols-fit-residual-sum:
  correct:
    - 'Σ(y_i - ŷ_i) = Σy - na - bΣx = 0'
    - 'e_i = y_i - a - b x_i ¶ Σe_i = Σ(y_i - ȳ + b x̄ - b x_i) ¶ Summe der Residuen = nȳ - nȳ + nb x̄ - nb x̄ = 0'
    - 'Summe(y_i) - n*a - b*Summe(x_i) ¶ = n(ȳ - a - b x̄) ¶ = n·0 = 0'
    - 'Σe_i = Σy_i - na - bΣx_i ¶ = nȳ - n(ȳ - b x̄) - bn x̄ ¶ = 0 ¶ Die Residuen summieren sich zu null.'
    - 'Σ(y_i - ȳ) - bΣ(x_i - x̄) ¶ Σ(y_i - ȳ) = 0 und Σ(x_i - x̄) = 0 ¶ 0 - b·0 = 0'
    - 'Σy - na - bΣx ¶ Die Summe der Residuen ist 0'
  half: ['Σe_i = 0', 'Σ(y_i - ŷ_i) = 0', '0', 'Σ(y_i - a - b x_i) = 0', '1 - 1 ¶ 0', 'b - b = 0']
std-coefs-slope-derivation:
  correct:
    - 'b*s*((z+1) - z) ¶ b'' = b*s'
    - 'a + b*xbar + b*s*z + b*s - a - b*xbar - b*s*z ¶ β = b*s'
    - 'y1 = a + b*xbar + b*s*z + b*s ¶ y0 = a + b*xbar + b*s*z ¶ y1 - y0 = b*s'
    - '= b*s*(z+1) - b*s*z   (a und b*xbar heben sich auf) ¶ = b*s*(z + 1 - z) ¶ = b*s*1 ¶ = b*s'
    - 'ŷ(z) = a + b(x̄ + sz) ¶ ŷ(z+1) = a + b(x̄ + s(z+1)) ¶ ŷ(z+1) - ŷ(z) = bsz + bs - bsz = bs'
    - 'Δŷ = a + b xbar + bsz + bs - a - b xbar - bsz ¶ a und b*xbar fallen weg ¶ Die neue Steigung ist b·s'
    - 'ŷ = a + bx ¶ x = x̄ + sz ¶ b(s(z+1) - sz) ¶ b_neu = s*b'
  'false': ['Δŷ = bs(z+1) - bz ¶ bs']
  half: ['bs + a - a ¶ bs']
std-coefs-intercept-derivation:
  correct:
    - 'c = ȳ - b x̄ + bx - bs(x - x̄)/s ¶ c = ȳ - b x̄ + bx - bx + b x̄ (s gekürzt) ¶ c = ȳ'
    - 'bsz = b(x - x̄) ¶ c = a + b x̄ = ȳ'
  'false': ['c = a - b xbar ¶ c = ybar']
log-target-step-derivation:
  correct:
    - 'Zähler: exp(a)·exp(bx)·exp(b) ¶ Nenner: exp(a)·exp(bx) ¶ exp(b)'
    - 'Quotient = e^(a+bx+b) / e^(a+bx) ¶ e^(a+bx) kürzt sich, es bleibt e^b'
    - 'y_neu = exp(a+bx)*exp(b) ¶ y_alt = exp(a+bx) ¶ y_neu/y_alt = exp(b)'
    - 'exp(u+v) = exp(u)*exp(v) ¶ e^(a+bx)·e^b/e^(a+bx) ¶ Faktor = e^b'
    - 'ŷ(x+1)/ŷ(x) = exp(a + b(x+1) - (a + bx)) = exp(a + bx + b - a - bx) = exp(b)'
    - 'Potenzgesetz: e^m/e^n = e^(m-n) ¶ e^(a+bx+b-a-bx) ¶ Die Vorhersage ändert sich um den Faktor e^b.'
  unfinished: ['exp(a+bx+b-a-bx)']
  unreadable: ['exp(u+v) = exp(u) + exp(v)']
log-target-rise-derivation:
  correct:
    - 'bd = ln(1+p/100) ¶ d = ln(1+p/100)/b ≈ p/(100b)'
    - 'exp(a+bx+bd)/exp(a+bx) = 1 + p/100 ¶ exp(bd) = 1 + p/100 | log ¶ ln(exp(bd)) = ln(1 + p/100) ¶ d = ln(1 + 0,01p) : b'
    - 'e^(a+bx)·e^(bd) = (1+p/100)·e^(a+bx) | :e^(a+bx) ¶ e^(bd) = 1 + p/100 | ln() ¶ bd = ln(1 + p/100) | :b (b > 0) ¶ d = ln(1 + p/100)/b'
    - 'ln auf beiden Seiten ¶ a + b(x+d) = ln(1+p/100) + a + bx ¶ d = 1/b * ln((100+p)/100)'
    - 'q = 1 + p/100 ¶ exp(bd) = q ⇒ d = ln(q)/b'
    - 'exp(bd) = 1 + p/100 ¶ d = (ln(100 + p) - ln(100))/b'
  unfinished: ['exp(bd) = 1 + p/100 ¶ d = (ln(1+p/100) + a + bx - a)/b - x']
ridge-loss-derive-slope:
  correct:
    - 'b(x^T x + λ) = x^T y ¶ b = (x^T x + λ)^(-1) x^T y'
    - 'Sxy = Σx_i y_i; Sxx = Σx_i² ¶ -Sxy + b Sxx + λb = 0 ¶ b = Sxy/(Sxx + λ)'
    - 'L(b) = Σ(y_i - b x_i)² + λb² ¶ Ableitung = 0 setzen ¶ 2λb = 2Σx_i(y_i - b x_i)  /:2 ¶ λb + bΣx_i² = Σx_i y_i ¶ $\hat b = \frac{\sum_i x_i y_i}{\sum_i x_i^2 + \lambda}$'
    - 'Divide both sides by 2: -Σxy + bΣx² + λb = 0 ¶ Factor out b to get b(Σx² + λ) = Σxy ¶ Hence b = Σxy/(Σx² + λ), which is what we wanted.'
    - "L'(b) = -2Σx_i(y_i - b x_i) + 2λb = 0 ¶ -Σx_i y_i + bΣx_i² + λb = 0 ¶ b ausklammern ¶ b(Σx_i² + λ) = Σx_i y_i ¶ b_ridge = Σx_i y_i/(Σx_i² + λ) ¶ Für λ = 0 ergibt sich OLS."
    - 'dL/db = -2Σxy + 2bΣx² + 2λb ¶ = 0 ¶ b* = Σxy/(λ + Σx²)'
  unfinished: ['2bΣx² + 2λb = 2Σxy ¶ b = 2Σxy/(2Σx² + 2λ)']
