import random

import pytest

from examfit.engine.banks.drawing import DrawError, draw
from examfit.engine.banks.entries import entry, search_text
from examfit.engine.banks.loading import load_file
from examfit.engine.banks.model import Question
from support.banking import TRIAL, bank_of, load, question

CARD = "type: card\nprompt: Grösse?\nanswer: |\n  one\n  two"
NUMBER = "type: number\nprompt: p\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
def test_encodings_and_line_ends_give_the_same_question(encoding):
    saved = bank_of(CARD).replace("\n", "\r\n").encode(encoding)
    assert load(saved).questions == (question(CARD),)


def test_other_encodings_are_named_with_their_line():
    (fault,) = load(bank_of(CARD).encode("cp1252")).faults
    assert (fault.line, fault.suggestion) == (5, "Save the file as UTF-8.")


def test_scalars_mean_what_was_typed():
    texts = ["yes", "no", "1.10", "null", "1:30", "1e-3", "007", "0,5", "~"]
    options = "".join(
        f"  - {{text: {text}, correct: {'yes' if text == 'no' else 'no'}}}\n" for text in texts
    )
    loaded = load(
        bank_of(f"type: choice\nprompt: p\nshuffle: no\nchoices:\n{options}").replace(
            "id: q", "id: 007"
        )
    )
    variant = draw(loaded.questions[0], 0, "en")
    assert variant.id == "007"
    assert [(o.text, o.correct) for o in variant.parts[0].key.options] == [
        (t, t == "no") for t in texts
    ]


@pytest.mark.parametrize(
    ("written", "key"),
    [("0,5", 0.5), ("1e-3", 0.001), ("-0,125", -0.125), ("010", 10), ("max(1, 2)", 2)],
)
def test_number_keys_in_block_and_flow_style(written, key):
    flow = question(f"prompt: p\nparts: [{{id: a, type: number, prompt: p, answer: {written}}}]")
    for each in (question(f"{NUMBER}answer: {written}"), flow):
        assert draw(each, 0, "en").parts[0].key.value == key


def test_unquoted_braces_and_commas_in_calls():
    loaded = question("""
        type: card
        given: {x: [1, 2], city: 'Bern', row: {name: Ridge, v: max(1, 3)}}
        require: [mae(x, x) == 0, true]
        prompt: {{ x[0] }} in {{ city }} and {{ {a: 2}.a }}
        answer: {de: {{ row.name }}, en: {{ row.v }}}
    """)
    assert draw(loaded, 0, "en").prompt == "1 in Bern and 2"
    assert [draw(loaded, 0, lang).parts[0].key.text for lang in ("de", "en")] == ["Ridge", "3"]


def test_a_fenced_block_under_given_is_a_text_even_without_an_inserted_value():
    loaded = question("""
        type: card
        given:
          code: |
            ```python
            X = df[["area"]]
            print(len(X) + 0.5)
            ```
        prompt: '{{ code }}'
        answer: a
    """)
    block = '```python\nX = df[["area"]]\nprint(len(X) + 0.5)\n```'
    assert [draw(loaded, 0, lang).prompt for lang in ("de", "en")] == [block, block]


@pytest.mark.parametrize(
    ("fields", "line", "said"),
    [
        ("type: card\npromt: p\nanswer: a", 5, "Did you mean `prompt`?"),
        ("type: nubmer\nprompt: p\nanswer: 1", 4, "Did you mean `number`?"),
        ("type: card\nanswer: a", 3, "`prompt` is missing"),
        (NUMBER + "answer: rsme([1], [2])", 6, "Did you mean `rmse`?"),
        (NUMBER + "given: {yhat: 1}\nanswer: yaht", 7, "Did you mean `yhat`?"),
        (NUMBER + "given: {x: 'integers(1, 2, sise=3)'}\nanswer: 1", 6, "Did you mean `size`?"),
        (NUMBER + "given:\n  x: [1,5, 2,5]\nanswer: 1", 7, "mark decimals"),
        (NUMBER + "answer: integers(1, 2)", 6, "only `given`"),
        (NUMBER + "answer: 1,250", 6, "decimals or thousands"),
        (NUMBER + "answer: 2 x", 6, "Write `*`"),
        (NUMBER + "answer: 1\nanswer: 2", 7, "given twice"),
        (NUMBER + "answer: 1\ndecimals: many", 7, "whole number"),
        (NUMBER + "answer: 1\nuse: erors", 7, "Did you mean `errors`?"),
        (NUMBER + "answer: 1\nminutes: 1:30", 7, "hours and minutes"),
        (NUMBER + "answer: 1\nmistakes:\n  - {id: no-rot, answer: 2}", 8, "`no-root`"),
        (NUMBER + "answer: 1\nshuffle: no", 7, "does not belong"),
        ("type: card\nanswer: a\nprompt: |\n  one\n  {{ two }}", 8, "`two` is not known"),
        ("type: card\nanswer: a\nprompt:\n  de: a\n  en: b {{ 1", 8, "never closed"),
        ('type: card\nanswer: a\nprompt: "$\\sum x$"', 6, "`\\sum`"),
        ('type: card\nanswer: a\nprompt: "$\\beta$"', 6, "`\\beta`"),
        ('type: card\nanswer: a\nprompt: "$a \\neq b$"', 6, "`\\neq`"),
        ('type: card\nanswer: a\nprompt: "\\x1b[2J"', 6, "control character"),
        ("type: card\nanswer: a\nprompt: a\x1b[2J", 6, "control character"),
        ("type: card\nanswer: a\nprompt: !!python/name:os.getcwd a", 6, "tags"),
        ("type: card\nanswer: a\nprompt: {de: a, en: b, c}", 6, "comma cuts"),
        ("type: card\nprompt: no gaps", 3, "[[gaps]]"),
        ("type: choice\nprompt: p\nchoices: [a, b]", 6, "No option is correct"),
        ("type: choice\nprompt: p\nchoices:\n- {text: a, correct: true}\n- a", 8, "twice"),
        ("type: choice\nprompt: p\nchoices:\n- {text: a, corect: true}\n- b", 7, "`correct`?"),
    ],
)
def test_one_fault_is_reported_once_and_costs_one_question(fields, line, said):
    loaded = load(bank_of(fields) + "  - {id: sound, type: card, prompt: p, answer: a}\n")
    (fault,) = loaded.faults
    assert fault.line == line
    assert said in str(fault)
    assert fault.suggestion
    assert [each.id for each in loaded.questions] == ["sound"]


def test_all_faults_come_in_one_run():
    text = bank_of("type: number\npromt: '{{ z }}'\nanswer: maen([1])\ndecimals: x")
    loaded = load(text + "  - {id: q, type: card, prompt: p, answer: a}\n")
    assert [fault.line for fault in loaded.faults] == [5, 5, 6, 7, 8]


def test_a_missing_translation_warns_and_falls_back():
    loaded = load(bank_of("type: card\nprompt: {de: Frage}\nanswer: a"))
    assert (loaded.faults, [warning.line for warning in loaded.warnings]) == ((), [5])
    assert draw(loaded.questions[0], 0, "en").prompt == "Frage"


BOMB = "a0: &a0 [x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]\n" for i in range(12))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (BOMB, "Aliases"),
        ("a: " + "[" * 100_000, "nested"),
        ("a: &a [*a]", "anchor"),
        ("", "neither"),
        ("a: b: c", "quotes"),
        ("a:\n\tb: c", "tabs"),
    ],
    ids=range(6),
)
def test_unusable_files_are_refused(text, said):
    assert said in str(load(text).faults[0])


def test_a_missing_file_is_a_fault(tmp_path):
    assert "cannot be read" in load_file(tmp_path / "none.yaml").faults[0].message


def test_setups_merge_and_their_faults_stand_at_their_own_line():
    loaded = load("""\
        topic: t
        setups:
          long: {use: errors, given: {n: 7}}
          broken:
            given:
              x: sqr(2)
        questions:
          - {id: a, type: number, use: long, prompt: p, answer: len(y)}
          - {id: b, type: number, use: broken, prompt: p, answer: x}
          - {id: c, type: number, use: broken, prompt: p, answer: x}
    """)
    assert [fault.line for fault in loaded.faults] == [6]
    assert [draw(each, 0, "en").parts[0].key.value for each in loaded.questions] == [7]
    assert loaded.line("a", ("given", "n")) == 3


def test_a_blueprint():
    blueprint = (
        load("""\
        exam: short
        minutes: 0,5
        thresholds: {fail: 0, 1.0: 90%, pass: 50}
        sections:
          - {title: Sums, pick: 3, points: 4, from: {type: number, tag: [a, 1]}}
    """)
        .blueprints[0]
        .blueprint
    )
    assert blueprint.minutes == 0.5
    assert blueprint.thresholds == ((90, "1.0"), (50, "pass"), (0, "fail"))
    (section,) = blueprint.sections
    assert (section.filters, section.line) == ({"type": ("number",), "tag": ("a", "1")}, 5)
    faulty = load("exam: x\nminutes: 1\nsections:\n- {pick: 1, from: {topc: a}}")
    assert "Did you mean `topic`?" in str(faulty.faults[0])


def test_questions_survive_the_cache():
    for each in load_file(TRIAL).questions:
        cached = Question.model_validate_json(each.model_dump_json())
        assert entry(cached) == entry(each)
        assert draw(cached, 3, "de") == draw(each, 3, "de")


def test_entries_and_search_text():
    questions = {each.id: each for each in load_file(TRIAL).questions}
    entries = {name: entry(each) for name, each in questions.items()}
    assert (entries["rmse-steps"].random, entries["cv-order"].random) == (True, False)
    assert (entries["cv-order"].guess, entries["meaning"].guess) == (1 / 24, 1 / 3)
    assert (entries["matrix-parts"].type, entries["matrix-parts"].seconds) == ("parts", 270)
    assert entries["zeros-cloze"].self_rated
    searched = search_text(questions["rmse-steps"], "en")
    assert searched.startswith("Compute the RMSE. …\n\nrmse(y, yhat)\n\n")
    assert searched.endswith(r"\approx …$$")  # of the explanation
    assert entry(question(CARD)).digest != entry(question(CARD + "!")).digest


def mangled(text, chance):
    lines = text.split("\n")
    for _edit in range(chance.randint(1, 3)):
        i = chance.randrange(len(lines))
        head, colon, _rest = lines[i].partition(":")
        odd = chance.choice(
            [
                "",
                "[]",
                "{}",
                "[[a], {b: c}]",
                "{de: [a]}",
                "{a: b}",
                "''",
                "0",
                "x",
                "[a, b]",
                "{de: ''}",
            ]
        )
        lines[i] = chance.choice(
            [f"{head}{colon} {odd}", f"{head}{colon} {odd}", "", lines[i].replace("e", "", 1)]
        )
    return "\n".join(lines)


def survives(text):
    loaded = load(text)
    assert loaded.faults or loaded.topic
    for each in loaded.questions:
        entry(Question.model_validate_json(each.model_dump_json()))
        search_text(each, "de")
        try:
            draw(each, 0, "de")
        except DrawError as error:
            assert loaded.line(each.id, error.path) > 1


def test_mangled_banks_give_faults_and_never_crash():
    head, *questions = TRIAL.read_text(encoding="utf-8").split("\n  - id: ")
    chance = random.Random(1)
    for _round in range(200):
        survives(mangled(f"{head}\n  - id: {chance.choice(questions)}", chance))


def test_a_missing_letter_is_not_taken_for_the_constant_e():
    (fault,) = load(bank_of("type: number\ngiven: {mass: 2}\nprompt: p\nanswer: h")).faults
    assert "`h`" in fault.message and "`e`" not in fault.suggestion
