import pytest

from examfit.engine.banks.drawing import draw
from support.banking import bank_of, load, question


def fields(value):
    given = f"given:\n  x: [1, 2, 3]\n  y: [4, 5, 6]\n  k: 2\n  p: {value}\n"
    return f"type: number\n{given}prompt: p\nanswer: sum(p)"


def key(written):
    return draw(question(written), 0, "en").parts[0].key


@pytest.mark.parametrize(
    ("loop", "total"),
    [
        ("[round(v/3, 1) for v in x]", 2),
        ("[a*b for a, b in zip(x, y)]", 32),
        ("[a*b for a,b in zip(x,y)]  # products", 32),
        ("[v^2 for v in y if v > 4]", 61),
        ("[v for v in x]", 6),
        ("[k for v in x]", 6),
        ("[1 for v in x]", 3),
        ("[y[i] for i in [0, 2]]", 10),
        ("[v for v in y[1:3]]", 11),
        ("[sum([a*b for a in x]) for b in y]", 90),
        ("[{km: v} for v in x].km", 6),
        ("[len(['up' if v > 1 else 'down' for v in x]), 1]", 4),
        ("[a*b\n    for a, b in zip(x, y)]", 32),
        ("'[a*b for a, b in zip(x, y)]'", 32),
    ],
)
def test_a_loop_needs_no_quotes(loop, total):
    assert key(fields(loop)).value == pytest.approx(total)


def test_a_loop_may_stand_in_a_record_and_in_a_condition():
    written = (
        "type: number\ngiven: {x: [1, 2], r: {p: [max(v, 2) for v in x]}}\n"
        "require: [v > 0 for v in x]\nprompt: p\nanswer: sum(r.p)"
    )
    assert key(written).value == 4


@pytest.mark.parametrize("loop", ["[v^ for v in x]", "[v^2 for v in xx]", "[[w for w in xx], 1]"])
def test_a_mistyped_loop_is_a_fault(loop):
    assert [fault.line for fault in load(bank_of(fields(loop))).faults] == [9]


def test_words_with_for_and_in_stay_texts():
    steps = fields("[Look for outliers in x, Fit a line]").replace("sum(p)", "len(p)")
    assert key(steps).value == 2
    term = "test for trends in residuals"
    assert key(f"type: text\nprompt: p\nanswer: [{term}]").accepted == (term,)
    code = "[v for v in x]"
    assert key(f"type: card\nprompt: p\nanswer: {code}").text == code
