"""Plain solutions of the questions on the confusion matrix."""

import re

from sklearn.metrics import confusion_matrix

from support.course import numbers, solves
from support.matrices import against_rest, from_array, from_labels, pairs, rows


@solves("cm-cells-error-types")
def error_types(shown):
    is_miss = "type II" in shown.prompt
    wanted = ("ill", "negative") if is_miss else ("healthy", "positive")
    return lambda text: set(wanted) <= set(text.split())


@solves("cm-cells-from-labels")
def counted(shown):
    return dict(
        zip(("hits", "alarms", "missed", "cleared"), from_labels(*rows(shown)), strict=True)
    )


@solves("cm-cells-fill-in")
def filled_in(shown):
    tp, fp, fn, tn = from_labels(*rows(shown))
    return [tn, fp, fn, tp]


@solves("cm-cells-from-story")
def story(shown):
    n, fraud, flagged, tp = numbers(shown.prose)
    return {"alarms": flagged - tp, "missed": fraud - tp, "cleared": n - fraud - flagged + tp}


@solves("cm-layout-read-the-axes")
def axes(shown):
    tp, fp, fn, _tn = against_rest(pairs(shown), "faulty")
    return {"missed": fn, "flagged": tp + fp}


@solves("cm-layout-sklearn-output")
def array(shown):
    cells = dict(zip(("TP", "FP", "FN", "TN"), from_array(shown), strict=True))
    return lambda name: f"{cells[name]:.0f}"


@solves("cm-layout-predict-the-output")
def printed(shown):
    output = shown.run()["printed"]
    return lambda text: text.strip("`") == output


@solves("cm-layout-argument-order")
def argument_order(shown):
    ran = shown.run(
        confusion_matrix=confusion_matrix,
        y_true=[1, 1, 1, 1, 1, 0, 0, 0, 0, 0],
        y_pred=[1, 1, 1, 0, 0, 1, 0, 0, 0, 0],
    )
    (tn, fp), (fn, tp) = ran["a"].tolist()
    (tn_b, fp_b), (fn_b, tp_b) = ran["b"].tolist()
    claims = {
        "FP and FN": (fp_b, fn_b) == (fn, fp),
        "TP and TN": (tp_b, tn_b) == (tn, tp),
        "accuracy": tp_b + tn_b == tp + tn,
        "recall for the precision": tp_b / (tp_b + fp_b) == tp / (tp + fn),
        "rows": fn_b + tp_b == sum(ran["y_pred"]),
        "specificity": tn_b / (tn_b + fp_b) == tn / (tn + fp),
    }
    return lambda text: any(holds and words in text for words, holds in claims.items())


@solves("cm-multiclass-size")
def size(shown):
    species = range(int(numbers(shown.prose)[0]))
    wrong = [actual != predicted for actual in species for predicted in species]
    return {"size": len(wrong), "wrong": sum(wrong)}


@solves("cm-multiclass-read")
def read(shown):
    counts = pairs(shown)
    return {
        "cell": counts[tuple(re.findall(r"class (\w+)", shown.parts["cell"]))],
        "right": sum(count for (a, b), count in counts.items() if a == b),
    }


@solves("cm-multiclass-one-against-rest")
def one_class(shown):
    _tp, fp, fn, tn = against_rest(pairs(shown), re.search(r"class (\w+)", shown.prose)[1])
    return {"alarms": fp, "missed": fn, "cleared": tn}


@solves("cm-uses-weak-spot")
def weak_spot(shown):
    counts = pairs(shown)

    def misfiled(name):
        tp, _fp, fn, _tn = against_rest(counts, name)
        return fn / (tp + fn)

    return lambda name: name == max(shown.tables[0][0][1:], key=misfiled)


@solves("cm-uses-cost-of-errors")
def costs(shown):
    miss, alarm = numbers(shown.prose)
    first, second = (miss * fn + alarm * fp for _tp, fp, fn, _tn in rows(shown))
    return {"first": first, "second": second}
