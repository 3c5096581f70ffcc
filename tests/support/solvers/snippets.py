"""Running the course's snippets, which leave out their imports and their data."""

from functools import cache

from support.course import numbers


@cache
def imports():
    import numpy as np
    import pandas as pd
    from sklearn import feature_selection, linear_model, metrics, model_selection, preprocessing
    from sklearn.pipeline import make_pipeline

    modules = (feature_selection, linear_model, metrics, model_selection, preprocessing)
    names = {name: value for module in modules for name, value in vars(module).items()}
    public = {name: value for name, value in names.items() if not name.startswith("_")}
    return public | {"np": np, "pd": pd, "make_pipeline": make_pipeline}


def run(shown, block=0, **names):
    return shown.run(block, **imports() | names)


def printed(shown, **names):
    return numbers(run(shown, **names)["printed"])


def value(option, names):
    """What the code in an option gives, among the names that a snippet left."""
    return eval(option.strip("`"), imports() | names)  # noqa: S307 - our own course, in a test


def houses(n=200):
    """Made-up sales, with features on unlike scales and a price in francs."""
    np, pd = imports()["np"], imports()["pd"]
    rng = np.random.RandomState(0)
    df = pd.DataFrame({"area": rng.uniform(60, 220, n), "rooms": rng.randint(2, 8, n)})
    df["age"] = rng.uniform(0, 80, n)
    df["price"] = 4e5 + 4e3 * df.area + 3e4 * df.rooms - 2e3 * df.age + rng.normal(0, 1.5e5, n)
    return df


def house_data(n=200):
    """The same as `X` and `y`, whole and split."""
    df = houses(n)
    x, y = df.drop(columns="price"), df["price"]
    pieces = imports()["train_test_split"](x, y, random_state=0)
    names = ("X", "y", "X_train", "X_test", "y_train", "y_test")
    return dict(zip(names, (x, y, *pieces), strict=True))


def saying(*phrases):
    """The options that have one of these phrases."""
    return lambda option: any(phrase in option for phrase in phrases)


def naming(name):
    return lambda option: option == name
