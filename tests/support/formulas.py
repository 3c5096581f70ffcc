"""Random formulas as nested tuples: rewritten, mutated, printed, and evaluated with numpy alone."""

import numpy as np

SYMBOLS = {"a": "real", "b": "real", "lambda": "positive", "y": "vector(n)", "yhat": "vector(n)"}
SCALARS = ["a", "b", "lambda", "n", "ybar"]
VECTORS = ["y", "yhat"]

_TEMPLATES = {
    "plain": {
        "+": "({} + {})", "-": "({} - {})", "*": "({}*{})", "/": "({}/{})", "square": "({}**2)",
        "abs": "abs({})", "sqrt": "sqrt({})", "sum": "sum({})",
        "y": "y[i]", "yhat": "y_hat[i]",
    },
    "unicode": {
        "+": "[{} + {}]", "-": "({} − {})", "*": "({}·{})", "/": "({}÷{})", "square": "({}²)",
        "abs": "(|{}|)", "sqrt": "(√({}))", "sum": "(Σ{})",
        "y": "yⱼ", "yhat": "ŷⱼ", "lambda": "λ", "ybar": "ȳ",
    },
    "latex": {
        "+": r"\left({} + {}\right)", "-": r"\left({} - {}\right)", "*": r"\left({} \, {}\right)",
        "/": r"\frac{{{}}}{{{}}}", "square": r"\left({}^{{2}}\right)", "abs": r"\left|{}\right|",
        "sqrt": r"\sqrt{{{}}}",
        "sum": r"\left(\sum_{{k=1}}^{{n}} {}\right)",
        "y": "y_{{k}}", "yhat": r"\hat{{y}}_k", "lambda": r"\lambda ", "ybar": r"\bar{{y}}",
    },
}  # fmt: skip
NOTATIONS = list(_TEMPLATES)


def printed(node, notation):
    if isinstance(node, int):
        return f"({node})"
    head, *args = (node,) if isinstance(node, str) else node
    return _TEMPLATES[notation].get(head, head).format(*(printed(arg, notation) for arg in args))


def random_formula(random, depth=3, in_sum=False):
    if depth == 0 or (depth < 3 and random.random() < 0.15):
        return random.choice([*SCALARS, 2, 3, *VECTORS * 4 * in_sum])
    head = random.choice(["+", "-", "*", "/", "square", "abs", "sqrt", *["sum"] * 3 * (not in_sum)])
    args = [
        random_formula(random, depth - 1, in_sum or head == "sum")
        for _k in range(1 + (head in "+-*/"))
    ]
    return ("sqrt", ("abs", *args)) if head == "sqrt" else (head, *args)


def _has_vector(node):
    if isinstance(node, tuple):
        return node[0] != "sum" and any(map(_has_vector, node[1:]))
    return node in VECTORS


def _identities(node):
    yield from [("-", ("+", node, "a"), "a"), ("/", ("*", node, "lambda"), "lambda")]
    match node:
        case ("+", u, v):
            yield from [("+", v, u), ("-", u, ("-", 0, v))]
        case ("-", u, v):
            yield ("*", -1, ("-", v, u))
        case ("*", u, ("+" | "-" as sign, v, w)):
            yield (sign, ("*", u, v), ("*", u, w))
        case ("*", u, v):
            yield from [
                ("*", v, u),
                ("/", ("-", ("square", ("+", u, v)), ("square", ("-", u, v))), 4),
            ]
        case ("/", u, v):
            yield ("*", u, ("/", 1, v))
        case ("square", ("-", u, v)):
            yield ("+", ("-", ("square", u), ("*", 2, ("*", u, v))), ("square", v))
        case ("square", u):
            yield from [("*", u, u), ("square", ("abs", u))]
        case ("abs", u):
            yield from [("sqrt", ("square", u)), ("abs", ("-", 0, u))]
        case ("sqrt", u):
            yield ("/", ("sqrt", ("*", 4, u)), 2)
        case ("sum", ("+" | "-" as sign, u, v)):
            yield (sign, ("sum", u), ("sum", v))
        case ("sum", ("*", u, v)) if not _has_vector(u):
            yield ("*", u, ("sum", v))
        case ("sum", u) if not _has_vector(u):
            yield ("*", "n", u)
        case "ybar":
            yield ("/", ("sum", "y"), "n")


def rewritten(node, random):
    """The same function, by valid algebra at random places."""
    if isinstance(node, tuple):
        node = (node[0], *(rewritten(arg, random) for arg in node[1:]))
    options = list(_identities(node))
    specific = options[2:]
    if specific and random.random() < 0.7:
        return random.choice(specific)
    return random.choice(options) if random.random() < 0.05 else node


def mutated(node, random):
    """One small change, which may or may not change the function."""
    if not isinstance(node, tuple):
        others = VECTORS if node in VECTORS else SCALARS
        return random.choice([*others, ("abs", node), ("+", node, 1), ("*", -1, node)])
    head, *args = node
    if random.random() < 0.6:
        place = random.randrange(len(args))
        args[place] = mutated(args[place], random)
        return (head, *args)
    if len(args) == 2:
        return random.choice([(random.choice("+-*/"), *args), (head, *reversed(args)), args[0]])
    return ("sum", ("abs", *args)) if head == "sum" else random.choice([args[0], ("square", *args)])


def numpy_value(node, values):
    if not isinstance(node, tuple):
        return np.float64(node) if isinstance(node, int) else values[node]
    args = [numpy_value(arg, values) for arg in node[1:]]
    if node[0] == "sum":
        return np.sum(np.broadcast_to(args[0], int(values["n"])))
    functions = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide}
    with np.errstate(all="ignore"):
        return (functions.get(node[0]) or getattr(np, node[0]))(*args)


def numpy_points(seed, count=12):
    state = np.random.RandomState(seed)
    for _point in range(count):
        size = state.randint(2, 9)
        y, yhat = state.normal(0, 3, (2, size))
        a, b = state.normal(0, 3, 2)
        penalty = np.float64(state.uniform(0.1, 5))
        yield {
            "a": a,
            "b": b,
            "lambda": penalty,
            "y": y,
            "yhat": yhat,
            "n": np.float64(size),
            "ybar": y.mean(),
        }
