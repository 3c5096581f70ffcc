import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from examfit.engine.model.variant import Part
from examfit.engine.report.keys import Keys
from examfit.engine.worker.pool import WorkerPool
from examfit.graders.keys import NumberKey
from support import classroom
from support.papers import blueprint, section

BANK = Path(__file__).parents[2] / "fixtures" / "class-bank.yaml"


@pytest.fixture
def catalog(tmp_path):
    return classroom.load(tmp_path, BANK)


@pytest.fixture
def sat(catalog):
    """One random question as 60 result files hold it."""
    plan = blueprint(section("One", 1, id="double"))
    questions = [classroom.draw_paper(catalog, plan, seed).questions[0] for seed in range(60)]
    return [question.variant for question in questions]


def trusted(catalog, shown):
    steps = []
    with WorkerPool() as workers:
        keys = Keys(catalog, workers)
        keys.draw_ahead(shown, lambda *step: steps.append(step))
        assert steps[-1] == (len(shown), len(shown))
        return [keys.trusted(variant) for variant in shown]


def test_an_altered_key_is_caught_after_any_number_of_true_ones(catalog, sat):
    altered = replace(sat[-1], parts=(Part(NumberKey(1, decimals=0)),))
    expected = [(variant, "bank") for variant in sat[:-1]] + [(sat[-1], "corrected")]
    assert trusted(catalog, [*sat[:-1], altered]) == expected


def test_a_corrected_bank_reaches_every_file(sat, tmp_path):
    bank = shutil.copy(BANK, tmp_path / "bank.yaml")
    bank.write_text(bank.read_text("utf-8").replace("answer: 2*x", "answer: 3*x"), "utf-8")
    found = trusted(classroom.load(tmp_path, bank), sat)
    assert {source for _variant, source in found} == {"corrected"}
