import shutil
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from examfit.engine.exams.sitting import PaperQuestion, checksum
from examfit.engine.model.variant import Part
from examfit.engine.report.keys import SPOT_CHECKS, Keys
from examfit.graders.keys import NumberKey
from support import classroom
from support.papers import blueprint, section

BANK = Path(__file__).parents[2] / "fixtures" / "class-bank.yaml"


@pytest.fixture
def catalog(tmp_path):
    return classroom.load(tmp_path, BANK)


@pytest.fixture
def sat(catalog):
    """One random question as 20 result files hold it."""
    plan = blueprint(section("One", 1, id="double"))
    questions = [classroom.draw_paper(catalog, plan, seed).questions[0] for seed in range(20)]
    return msgspec.json.decode(msgspec.json.encode(questions), type=list[PaperQuestion])


def with_wrong_key(question, entry=None):
    """With an `entry`, the checksum is made to fit."""
    variant = replace(question.variant, parts=(Part(NumberKey(1, decimals=0)),))
    fitting = checksum(entry, variant) if entry else question.checksum
    return replace(question, variant=variant, checksum=fitting)


def sources(keys, questions):
    return [keys.trusted(question)[1] for question in questions]


def test_unedited_files_need_only_a_few_draws(catalog, sat, monkeypatch):
    draw, drawn = catalog.variant, []
    monkeypatch.setattr(catalog, "variant", lambda *asked: drawn.append(asked) or draw(*asked))
    assert set(sources(Keys(catalog, redraw_all=False), sat)) == {"bank"}
    assert len(drawn) == SPOT_CHECKS


def test_an_edited_key_is_caught_after_the_spot_checks_too(catalog, sat):
    keys = Keys(catalog, redraw_all=False)
    sources(keys, sat)
    assert keys.trusted(with_wrong_key(sat[-1])) == (sat[-1].variant, "corrected")


def test_a_corrected_bank_reaches_every_file(sat, tmp_path):
    bank = shutil.copy(BANK, tmp_path / "bank.yaml")
    bank.write_text(bank.read_text("utf-8").replace("answer: 2*x", "answer: 3*x"), "utf-8")
    keys = Keys(classroom.load(tmp_path, bank), redraw_all=False)
    assert set(sources(keys, sat)) == {"corrected"}


def test_one_failed_spot_check_ends_the_trust_in_checksums(catalog, sat):
    for index in (2, 19):
        sat[index] = with_wrong_key(sat[index], catalog.find("double"))
    assert sources(Keys(catalog, redraw_all=False), sat)[19] == "corrected"


def test_redraw_all_trusts_no_checksum(catalog, sat):
    sat[19] = with_wrong_key(sat[19], catalog.find("double"))
    assert sources(Keys(catalog, redraw_all=True), sat)[19] == "corrected"
