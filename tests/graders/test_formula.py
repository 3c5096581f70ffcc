"""Which forms of a formula are right, wrong or unreadable."""

import pytest

from examfit import graders
from examfit.graders.keys import FormulaKey
from support.keys import (
    BY_INTERCEPT,
    DATA,
    ERRORS,
    MAE,
    PENALTY,
    PRECISION,
    RIDGE,
    RMSE,
    SLOPE,
    SPREAD,
    STEEP,
    TOTAL,
    X,
    positives,
    reals,
)

PRODUCTS = FormulaKey("sum(x_i*y_i)", DATA)
R2 = FormulaKey("1 - SSE/SST", positives("SSE SST S E"))
RESIDUAL = FormulaKey("y_i - yhat_i", ERRORS)
VARIANCE = FormulaKey("mean((x - xbar)^2)", DATA)
PLANE = FormulaKey("b0 + b1*x1 + b_2*x_2", reals("b0 b1 b_2 x1 x_2"))
LOGISTIC = FormulaKey("1/(1 + exp(-z))", reals("z"))
ADJUSTED = FormulaKey(
    "1 - (1 - R2)*(n - 1)/(n - k - 1)", {"R2": "real", "n": "integer", "k": "integer"}
)
BELL = FormulaKey("x + exp(-1000*x^2)", reals("x"))
LASSO = FormulaKey("sum((y_i - yhat_i)^2) + lambda*sum(abs(beta_j))", PENALTY)


def rows(*groups):
    return [pytest.param(key, a, id=a[:50]) for key, *answers in groups for a in answers]


RIGHT = rows(
    (PRECISION, "TP/(FP+TP)", "tp/(tp+fp)", "1 - FP/(TP+FP)", "Precision = TP/(TP+FP)"),
    (
        PRECISION,
        r"\frac{TP}{TP + FP}",
        r"$\text{Precision} = \dfrac{\text{TP}}{\text{TP}+\text{FP}}$",
    ),
    (PRECISION, "TP÷[TP+FP]", "TP : (TP + FP)", "= TP/(TP+FP)", "Precision: TP/(TP+FP)"),
    (PRECISION, "P = TP/(TP+FP) = 1/(1 + FP/TP)", "TP(TP-FN)/((TP+FP)(TP-FN))", "TP*(TP+FP)^-1"),
    (PRECISION, r"\[ \frac{\mathit{TP}}{\mathit{TP}+\mathit{FP}}. \]", "ＴＰ／(TP+FP)"),
    (MAE, "1/n * sum(abs(yhat_i - y_i))", "mean(abs(y - yhat))", "1/n Σ|y_j − ŷ_j|"),
    (MAE, "sum(sqrt((y[i] - y_hat[i])**2))/n", "Σ|yᵢ − y\u0302ᵢ|/n", "sum|yi-yhati|/N"),
    (MAE, r"\frac{1}{n}\sum_{k=1}^{n} \left| y_k - \hat{y}_k \right|", "Σᵢ₌₁ⁿ |yᵢ−ŷᵢ| / n"),
    (MAE, r"\frac1n\sum\limits^n_{i=1}\lvert y_i-\hat{y_i}\rvert", "sum_i=1^n |y_i - yhat_i|/n"),
    (MAE, r"\mathrm{MAE}(y, \hat y) = \frac 1 n \displaystyle\sum_i \big|y_i-\widehat y_i\big|"),
    (MAE, r"\overline{|y - \hat y|}", "mean absolute error = mean|y(i) - yhat(i)|"),
    (MAE, r"\frac{1}{n}\|y - \hat{y}\|_1", r"\frac{1}{n}\sum_{i=1}^n|{y}_{i}-{\hat{y}}_{i}|"),
    (MAE, r"\frac{1}{n} \sum_{i=0}^{n-1} |y_{i+1} - \hat y_{i+1}|", "sum(abs(y_n - yhat_n))/n"),
    (MAE, r"\frac1n\sum_{i=0}^{n-1}|y_i-\hat y_i|", "np.abs(y_true - y_pred).mean()"),
    (FormulaKey("x/2", reals("x")), "1/2x"),
    (FormulaKey("u^(v*w)", positives("u") | reals("v w")), "(u^v)^w"),
    (FormulaKey("u^(2*v)", reals("u") | {"v": "integer"}), "(u^v)^2"),
    (FormulaKey("v_i*t", reals("v_i v t")), "v_i t", "v_{i} t"),
    (FormulaKey("yhat*y^i/y^k", reals("y yhat i k")), "ŷ y^i y^-k"),
    (FormulaKey("min + z*rows", reals("min z rows")), "x = min + z rows"),
    (FormulaKey("plus*o*r/mal", reals("plus mal o r")), "plus or / mal"),
    (MAE, r"\operatorname{mean}(\operatorname{abs}(y-\hat{y}))", "SUM(ABS(Y_i - Yhat_i))/n"),
    (MAE, "np.mean(np.abs(y - y_hat))", "Σ|y_i - y_i_hat|/n", "Σ|y_i - hat(y)_i|/n"),
    (MAE, r"\frac{1}{n}\sum_{i=1}^{n}|y^{(i)} - \hat{y}^{(i)}|", r"\sum_{i=1}^{n}{|{y}_i-ŷ_i|}/n"),
    (RMSE, "√(Σ(y_i-ŷ_i)²/n)", "mean((y - yhat)**2)^0.5", "||y - yhat||/√n", "(1/n Σ(y-ŷ)²)^½"),
    (RMSE, r"\sqrt{\frac{1}{n}\sum_{i=1}^{n}\left(y_i-\hat{y}_i\right)^2}", "√Σ(y-ŷ)²/n"),
    (RIDGE, "Σ(y_i-ŷ_i)² + λΣβ_j²", "lambda*sum(beta^2) + n*mean((y-yhat)^2)"),
    (RIDGE, r"L(\beta) = \sum_{i=1}^n (y_i-\hat y_i)^2 + \lambda\sum_{j=1}^p \beta^2_j"),
    (RIDGE, r"\|y-\hat y\|_2^2 + \lambda \|\boldsymbol{\beta}\|^2", "Σ(y_i-ŷ_i)² + λΣβ_i²"),
    (RIDGE, "sum (y_i - yhat_i)^2 + lambda sum beta_j^2"),
    (FormulaKey("sum(x)/sum(y)*n", DATA), "sum (x) / sum (y) * n"),
    (FormulaKey("r*r + R2", reals("r R2")), "r^2 + R^2", "R² + r²"),
    (FormulaKey("x^y", reals("x y")), "exp(y ln x)"),
    (LASSO, "Σ(y-ŷ)² + λΣ|β|", "||y-yhat||^2 + lambda ||beta||_1"),
    (BY_INTERCEPT, "-2 sum(y_i - a - b x_i)", "2n(a + b*xbar - ybar)", "-2Σy_i + 2Σa + 2bΣx_i"),
    (BY_INTERCEPT, "∂SSE/∂a = -2Σ(y_i - a - bx_i)", "dSSE/da = 2n(a + bx̄ - ȳ)"),
    (BY_INTERCEPT, r"\frac{\partial \text{SSE}}{\partial a} = \sum_{i=1}^n -2(y_i-a-bx_i)"),
    (
        BY_INTERCEPT,
        "f'(a) = Σ2(y_i - (a + b x_i))(-1)",
        r"-2n\bar y + 2\sum_{i=1}^n a + 2bn\overline{x}",
    ),
    (SLOPE, "Σ(x_i-x̄)(y_i-ȳ)/Σ(x_i-x̄)²", "S_xy/S_{xx}", "sxy/sxx", "Sxy/((n-1) s_x^2)"),
    (
        SLOPE,
        "(nΣxy - ΣxΣy)/(nΣx² - (Σx)²)",
        r"\frac{\overline{xy}-\bar x\bar y}{\overline{x^2}-\bar{x}^2}",
    ),
    (SLOPE, "Sxy/sqrt(Sxx*Syy) * sy/sx", "Σ_i Σ_j (x_i-x_j)(y_i-y_j) / ΣΣ(x_i-x_j)²"),
    (SLOPE, "sum((x_i - sum(x_j)/n)*y_i)/sum((x - mean(x))^2)"),
    (PRODUCTS, "sum(x_i y_i)", "Σxy", "Σx_iy_i", "Σ xi yi", "sum(x*y_k)", "Σx_{n+1-i}y_{n+1-i}"),
    (TOTAL, r"x_1 + \sum_{i=2}^{n} x_i", r"x_n + \sum_{i=1}^{n-1} x_i", "n xbar", "Σx̄"),
    (TOTAL, "x1 + sum_(i=2)^(n) x[i]", "(n-1)/(n-1) Σx", "(n-4)(n-5)Σx/((n-4)(n-5))", "ΣΣx_i/n"),
    (FormulaKey("n*(n+1)/2", DATA), r"\sum_{i=1}^n i", "Σ_k k"),
    (FormulaKey("n*(n+1)/2", {"n": "positive", "x": "vector(n)"}), "n^2/2 + n/2"),
    (FormulaKey("sum(b_j^2)", {"b": "vector(3)"}), "b1^2 + b_2² + b[3]^2", "3 mean(b²)"),
    (
        FormulaKey("a + sum(b_j*x_j)", {"a": "real", "b": "vector(k)", "x": "vector(k)"}),
        "ŷ = a + Σb_k x_k",
    ),
    (VARIANCE, r"\overline{x^2} - \bar{x}^2", "mean(x²) - x̄²", "s^2 = Σ(x - x_bar)²/n"),
    (RESIDUAL, "y_j - yhat_j", "y - ŷ", "e_i = y_i - ŷ_i", r"\hat\varepsilon_i = y_{i} - \hat{y}"),
    (FormulaKey("(x_i - xbar)/sum(x_j)", DATA), "(x_j - xbar)/sum(x_j)", "(x - mean(x))/sum(x)"),
    (SPREAD, "sqrt(v/s^2)", "v^0,5/s", "√v/s", r"\sqrt[4]{v^2}/|s|", "exp(ln(v)/2 - ln s)"),
    (STEEP, "0.7*100000x", "70 000 x", "70,000x", "70.000x", "7e4x", "7·10⁴x", "70'000*x"),
    (R2, "(SST-SSE)/SST", "R^2 = 1 - SSE/SST", "R² = 1 − sse/sst", "R^{2} = 1-SSE/SST"),
    (
        PLANE,
        "b_0 + b_1x_1 + b2 x2",
        r"\hat y = b_{0} + b_{1}x_{1} + b_2x_2",
        "b₀+b₁x₁+b₂x₂",
        "b0+b1x1+b2x2",
    ),
    (
        LOGISTIC,
        "e^z/(1+e^z)",
        "1/(1+e^-z)",
        r"\frac{1}{1+\mathrm{e}^{-z}}",
        "1 - 1/(1+exp z)",
        "1/(1+e⁻ᶻ)",
    ),
    (ADJUSTED, "1 - (1-R²)(n-1)/(n-k-1)", r"R^2_{adj} = R^2 - (1-R^2)\frac{k}{n-k-1}"),
    (FormulaKey("E*I + N*lambda", reals("E I N lambda")), "EI + λN", "e i + n lambda"),
    (FormulaKey("2*e - 3", reals("e")), "2e-3"),
    (FormulaKey("2*exp(1)*x", reals("x")), "2e x", "2e*x"),
    (FormulaKey("abs(a)*b*abs(c)", reals("a b c")), "|a|b|c|", "b|ac|"),
    (FormulaKey("abs(a - 2*abs(b))", reals("a b s")), "|a - 2|b||", "||2b| - a|", "abs(a-2abs(b))"),
    (FormulaKey("x/10", reals("x")), "0.1x", "0,1 x", "10% x", ".1x", "1/10x", "0{,}1x"),
    (
        FormulaKey("log(p/(1-p))", positives("p")),
        "ln(p) - ln(1-p)",
        r"-\ln\left(\frac1p - 1\right)",
    ),
    (FormulaKey("log(x)/log(2)", positives("x")), "log_2(x)", r"\log_{2} x"),
    (FormulaKey("sqrt(x - 5000)", reals("x")), "(x-5000)^(1/2)"),
    (FormulaKey("sqrt(x)^2", reals("x")), "x", "|x|"),
    (
        FormulaKey("betahat_1*sigma_x", reals("betahat_1 sigma_x")),
        r"\hat{\beta}_1\sigma_x",
        "β̂₁σₓ",
        r"\hat{\beta_1} \sigma_{x}",
    ),
    (
        FormulaKey("sum(x1_i)", {"x1": "vector(n)"}),
        "n x1bar",
        r"n\bar{x}_1",
        "Σx_{1,i}",
        r"\sum x_{1i}",
    ),
    (FormulaKey("x^(2/3)", reals("x")), "(x^2)^(1/3)", r"\sqrt[3]{x}^2"),
    (X, "x^2/x", "(x^2 - x)/(x - 1)", "ln(e^x)", "(x + 1e40) - 1e40", "x + sqrt(2)^2 - 2"),
    (X, "x + exp(-10^6) - exp(-10^6)", "x*(sqrt(2)*1e-200 + 1)/(sqrt(2)*1e-200 + 1)"),
    (BELL, "e^(-1000x²) + x", "x + 1/exp(1000x^2)"),
)

WRONG = rows(
    (PRECISION, "TP/TP+FP", "TP/(TP+FP) = TP/(TP+FN)", "2TP = TP/(TP+FP)", "TP/(TP+FP+1e-30)"),
    (MAE, "sum(y_i - yhat_i)/n", "abs(sum(y_i - yhat_i))/n", "sum(abs(y_i - yhat_i))/(n - 1)"),
    (MAE, "sum(abs(abs(y_i) - abs(yhat_i)))/n", "sum(abs(y_i - yhat_i))/3", "abs(y_i - yhat_i)"),
    (MAE, r"\frac1n\sum_{i=2}^{n}|y_i-\hat y_i|", r"\frac1n\sum_{i=1}^{n-1}|y_i-\hat y_i|"),
    (MAE, r"\frac1n\sum_{i=0}^{n}|y_i-\hat y_i|", r"\frac1n\sum_{j=1}^{n}|y_i-\hat y_i|"),
    (MAE, "mean|y - ybar|", "Σ|y_i| - |ŷ_i|/n", "mean(abs(y-yhat)) + (n-1)(n-2)(n-3)(n-4)(n-5)"),
    (RMSE, "sqrt((sum(y-yhat))^2/n)", "√(Σ(y-ŷ)²)/n", "mean|y-ŷ|", "sqrt(mean((y-ŷ)²)) + 1e-300"),
    (RIDGE, "Σ(y_i-ŷ_i)² + λΣ|β_j|", "sum((y_i-yhat_i)^2) + lambda*(sum(beta_j))^2"),
    (
        RIDGE,
        r"Σ(y-ŷ)² + λ\sum_{j=1}^{p-1} β_j²",
        "Σ(y-ŷ)² + λ n mean(β²)",
    ),
    (BY_INTERCEPT, "2*sum(y_i - a - b*x_i)", "-2*(sum(y_i) - a - b*sum(x_i))", "-2Σy_i - a - bx_i"),
    (PRODUCTS, "(Σx)(Σy)/n", "ΣxΣy", "ΣΣx_i y_j", "y_i*sum(x_i)", "n x̄ ȳ"),
    (TOTAL, "x_1 + x_2 + x_3", "Σ|x|", "Σx + (Σx - n x̄ + 1)*1e-99", "Σx * |20 - n|/(20 - n)"),
    (
        VARIANCE,
        r"\bar{x}^2 - \overline{x^2}",
        "Σ(x - x̄)²/(n-1)",
        r"\overline{x^2} - \overline{x^2}",
    ),
    (FormulaKey("sqrt(lambda/(n - p - 1))", PENALTY), "sqrt(lambda)", "sqrt(lambda/(n - p))"),
    (RESIDUAL, "y_i - yhat_j", "y_1 - yhat_1", "y_n - yhat_n", "mean(y - yhat)"),
    (SPREAD, "sqrt(-v)/s", "sqrt(v/s)", "sqrt(v)/s*(1 + 1e-200)", "sqrt(v)/s + exp(-10^6)"),
    (SPREAD, "v^0.5000000000000000000000000000001/s", "sqrt(v)/s*exp(1e-500)"),
    (STEEP, "70000x + 1", "70000*abs(x)", "70000.0000001x"),
    (R2, "1 - S S E/SST"),
    (FormulaKey("1/(2*x)", reals("x")), "1/2*x", "1/2 x", "1/3x"),
    (PRECISION, "TP/2TP+FP"),
    (FormulaKey("u^(v*w)", reals("u v w")), "(u^v)^w"),
    (MAE, r"\sum_{i=0}^{n-2}|y_i-\hat y_i|/n", r"\sum_{i=0}^{n-1}|y_i-\hat y_{i+1}|/n"),
    (FormulaKey("x/3", reals("x")), "0.3333333333333333333333x"),
    (FormulaKey("pi*x", reals("x")), "3.141592653589793x"),
    (FormulaKey("1e-30*x", reals("x")), "0", "2e-30x"),
    (FormulaKey("log(a*b)", reals("a b")), "log(a) + log(b)"),
    (FormulaKey("abs(a) + abs(b)", reals("a b")), "abs(a + b)"),
    (
        X,
        "x + 1e-30",
        "x + exp(-1000x²)",
        "x + exp(-1000(x-50)²)",
        "sqrt(x)^2",
        "sqrt(x^2)",
        "e^ln(x)",
    ),
    (
        X,
        "x(x+|x|)/(x+|x|)",
        "5000 - |x - 5000|",
        "|x + 1e50| - 1e50",
        "x + 0*sqrt(x + 1e12)",
        "x/0",
    ),
    (X, "x + |x-5.1| + |x-5.3| - 2|x-5.2| ", "x + (x - |x|)*exp(-10^6)", "x + 0*ln(|x| - 1e-20)"),
    (BELL, "x", "x + exp(-1001*x^2)"),
    (FormulaKey("(-1)^(2k)", {"k": "integer"}), "(-1)^k", "k/|k|"),
)

UNREADABLE = rows(
    (
        PRECISION,
        "T/(T+F)",
        "TP/(TP+FP",
        '__import__("os").getcwd()',
        "",
        "TP/",
        "TP =",
        "TP FP)",
        "sum(TP)",
    ),
    (
        PRECISION,
        "TP == = FP",
        "TP < FP",
        r"\foo{TP}",
        "TP2",
        "2 3 TP",
        "|TP",
        "TP, FP",
        r"\frac{TP}",
    ),
    (BY_INTERCEPT, "diff(sum((y_i - a - b*x_i)^2), a)", "sum(e_i)", "be", "x_0", "x_ij"),
    (RIDGE, "sum(y_i*beta_i)", "sum(lambda)", "y_i*beta_i"),
    (PRODUCTS, "sum(x_i*y_j)", "i + Σ_i x_i"),
    (FormulaKey("s + S", reals("s S Ab aB")), "ab"),
    (
        X,
        "x^1001",
        "x^9^9^9",
        "((x^100)^100)^100",
        "1e1001x",
        "(" * 50 + "x" + ")" * 50,
        "x+" * 600 + "x",
    ),
    (X, "-" * 100 + "x", "x" + "/1" * 100, "√" * 100 + "x", "x" + "^x" * 100, "|" * 500, "2½x"),
)


@pytest.mark.parametrize(("key", "answer"), RIGHT)
def test_a_right_form_is_accepted(key, answer):
    result = graders.grade(key, answer)
    assert (result.verdict, result.score) == ("correct", 1), result.feedback
    assert graders.read(key, answer).latex


@pytest.mark.parametrize(("key", "answer"), WRONG)
def test_a_wrong_form_is_refused_with_a_reason(key, answer):
    result = graders.grade(key, answer)
    assert (result.verdict, result.score) == ("wrong", 0), result.feedback
    assert result.feedback
    assert not graders.read(key, answer).problem


@pytest.mark.parametrize(("key", "answer"), UNREADABLE)
def test_an_unreadable_answer_has_a_place_and_a_cause(key, answer):
    result = graders.grade(key, answer)
    assert result.verdict == "unreadable"
    assert result.feedback
    assert 0 <= result.position <= len(answer)
    assert graders.read(key, answer).position == (result.position if answer else None)
