import subprocess
import sys

import msgspec
import pytest
from msgspec.structs import replace

from examfit.engine.exams import sitting
from examfit.engine.exams.clock import ClockState
from examfit.engine.exams.paper import pick
from examfit.engine.model.variant import Part
from examfit.graders.keys import MatchKey, NumberKey
from support.papers import blueprint, entry, paper, section, variant

PARTS = variant("p", Part(NumberKey(1), "a"), Part(NumberKey(2), "b"))
MATCH = variant("m", Part(MatchKey(("1", "2"), ("x", "y"), (0, 1))))


def reading(used, away=0.0):
    return ClockState(used, away, 0.0, 0.0, "")


def test_a_paper_has_its_own_id_the_languages_titles_and_the_extra_time():
    plan = blueprint(section("Sums", 2, 1.5))
    slots = pick(plan, [entry("a"), entry("b")], 4)
    variants = [variant(slot.entry.id) for slot in slots]
    one = sitting.new_paper(plan, slots, variants, lang="de", seed=4, extra_percent=25)
    assert (one.title, one.questions[0].section) == ("Probe", "Sums (de)")
    assert (one.seconds, one.max_points, one.course) == (1500, 3, "c")
    assert one.id != sitting.new_paper(plan, slots, variants, lang="de", seed=4).id


@pytest.mark.parametrize(
    ("question", "answer", "progress"),
    [
        (variant("n"), " ", "open"),
        (variant("n"), "0", "answered"),
        (variant("n"), ["", " "], "open"),
        (PARTS, "", "open"),
        (PARTS, {"a": "1", "b": ""}, "partly"),
        (PARTS, {"b": "1"}, "partly"),
        (PARTS, {"a": "1", "b": "(("}, "answered"),
        (MATCH, ["", ""], "open"),
        (MATCH, ["", "x"], "partly"),
        (MATCH, ["y", "x"], "answered"),
    ],
)
def test_answered(question, answer, progress):
    assert sitting.answered(question, answer) == progress


def test_time_goes_to_the_question_on_screen_but_time_away_does_not():
    sheet = sitting.new_sheet(paper(PARTS, MATCH))
    sheet = replace(sitting.with_clock(sheet, reading(30)), current=1)
    sheet = replace(sitting.with_clock(sheet, reading(540, away=500)), current=0)
    sheet = sitting.with_clock(sheet, reading(545, away=500))
    assert sheet.seconds == (35, 10)


def test_paper_and_sheet_survive_being_stored():
    exam = paper(PARTS, MATCH)
    sheet = sitting.with_answer(sitting.new_sheet(exam), 0, {"a": "1"})
    for index in (0, 1, 0):
        sheet = sitting.with_flag_toggled(sheet, index)
    sheet = sitting.with_clock(sheet, reading(3))
    assert (sheet.flags, sitting.progress(exam, sheet)) == ({1}, ["partly", "open"])
    for value in (exam, sheet):
        assert msgspec.json.decode(msgspec.json.encode(value), type=type(value)) == value


def test_exams_load_nothing_slow():
    modules = ", ".join(f"examfit.engine.exams.{m}" for m in ("custom", "scoring", "resultfile"))
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"sympy", "pandas", "numpy", "pydantic", "sqlite3", "lark"} & set(loaded)
