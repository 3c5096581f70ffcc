"""Files of every released format. They are never regenerated: each later version must open them."""

import shutil
from contextlib import closing

import pytest

from examfit.engine.banks import grading
from examfit.engine.base.locations import Home
from examfit.engine.store import attempts, exams, records, settings, transfer
from examfit.engine.store.database import Store
from support.students import FIXTURES


@pytest.mark.parametrize("name", ["store-v1.sqlite", "backup-v1.examfit"])
def test_a_version_1_file_opens_whole(name):
    home, is_store = Home.find(), name.startswith("store")
    shutil.copyfile(FIXTURES / name, copy := home.store if is_store else home.data / name)
    with closing(Store(home)) as store:
        if not is_store:
            transfer.merge(store, copy)
        answers = list(attempts.everything(store))
        assert len(answers) == attempts.count(store) == 17
        assert len({answer.variant.type for answer in answers}) == 8
        for answer in answers:
            if answer.answer:
                assert grading.grade(answer.variant, answer.answer).score == answer.result.score
        assert records.of_course(store, "sample")["rmse"].memory.reviews == 3
        assert settings.goal(store, "sample").days_off == (5, 6)
        assert settings.notes(store, "sample") == {"mae": "Warum Beträge?"}
        assert settings.suspended(store, "sample") == {"alpha"}
        (summary,) = exams.summaries(store)
        assert summary.points == exams.finished(store, summary.id).outcome.points == 15
        running = exams.unfinished(store)
        assert (running and running[1].answers[0]) == ("2,7" if is_store else None)
