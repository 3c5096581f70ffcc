"""Confusion matrices, read from a question's text in whichever layout it shows them."""

from collections import Counter

from support.course import numbers


def rows(shown):
    """The numbers in each row of the first table, without its header and first column."""
    return [numbers(" ".join(row[1:])) for row in shown.tables[0][1:]]


def pairs(shown):
    """The count for each (actual, predicted) pair of a labelled matrix."""
    (corner, *across), *body = shown.tables[0]
    is_transposed = (corner or body[0][0]).startswith("Predicted")
    counts = {}
    for down, *cells in body:
        for name, cell in zip(across, cells, strict=True):
            pair = (down.split()[-1], name.split()[-1])
            counts[pair[::-1] if is_transposed else pair] = int(cell)
    return counts


def against_rest(counts, positive):
    """TP, FP, FN and TN of one class."""
    pooled = Counter()
    for (actual, predicted), count in counts.items():
        pooled[actual == positive, predicted == positive] += count
    return pooled[True, True], pooled[False, True], pooled[True, False], pooled[False, False]


def from_labels(actual, predicted):
    return against_rest(Counter(zip(actual, predicted, strict=True)), 1)


def from_array(shown):
    """TP, FP, FN and TN from the array that scikit-learn prints."""
    tn, fp, fn, tp = numbers(shown.prompt.split("```")[1])
    return tp, fp, fn, tn
