import pytest

from examfit.engine.base.cache import Cache
from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.engine.catalog.check.run import check
from examfit.engine.session.desk import Desk
from examfit.engine.worker.jobs import TryQuestions
from support.papers import blueprint, section


def test_a_question_that_overruns_is_named_and_its_neighbour_still_checked(tmp_path, monkeypatch):
    # Loading scipy for `cdf` takes longer than no time at all.
    limit = property(lambda job: 0 if "slow" in job.ids else 60)
    monkeypatch.setattr(TryQuestions, "limit", limit)
    path = tmp_path / "bank.yaml"
    path.write_text(
        "topic: t\nquestions:\n"
        "  - {id: slow, type: number, prompt: p, answer: \"cdf(1, 'normal')\"}\n"
        "  - {id: other, type: number, prompt: p, answer: 1/0}\n",
        encoding="utf-8",
    )
    steps = []
    slow, other = check([[path]], Cache(tmp_path), progress=lambda *step: steps.append(step)).faults
    assert (slow.line, other.line) == (3, 4)
    assert "took too long" in slow.message and "divides by zero" in other.message
    assert steps == [(0, 2), (1, 2), (2, 2)]


def sharing(name, most=4, answer="11/n"):
    given = f"{{n: 'integers(0, {most})'}}"
    return f"  - {{id: {name}, type: number, given: {given}, prompt: p, answer: {answer}}}\n"


def test_each_question_of_a_large_bank_gets_all_its_seeds(tmp_path):
    path = tmp_path / "bank.yaml"
    # The bank is large by its many questions that fail at once, which keeps the test quick.
    rare = [sharing(f"rare{i}", 29) for i in range(10)]
    broken = [sharing(f"q{i}", answer="n/0") for i in range(160)]
    path.write_text("".join(["topic: t\nquestions:\n", *rare, *broken]), "utf-8")
    lines = [fault.line for fault in check([[path]], Cache(tmp_path)).stopping]
    assert lines == list(range(3, 173))


def test_only_questions_that_passed_as_they_stand_are_skipped(tmp_path):
    path, cache = tmp_path / "bank.yaml", Cache(tmp_path)

    def tried(*questions, seeds=30, **options):
        path.write_text("".join(["topic: t\nquestions:\n", *questions]), "utf-8")
        totals = []
        found = check(
            [[path]], cache, seeds=seeds, progress=lambda _, n: totals.append(n), **options
        )
        return totals[0], [fault.line for fault in found.faults]

    a, b = sharing("a", answer="n+1"), sharing("b", answer="n+2")
    assert tried(a, b) == (2, [])
    assert tried(a, b) == (0, [])
    assert tried(sharing("b"), a) == (1, [3])
    assert tried(a, sharing("b")) == (1, [4])
    assert tried(a, seeds=31) == (1, [])
    assert tried(a, problems=lambda markdown: ["It will not show."]) == (1, [3])


def test_a_failing_draw_gives_way_to_the_next_on_screen_and_on_paper(tmp_path, calendar):
    path = tmp_path / "bank.yaml"
    path.write_text("topic: t\nquestions:\n" + sharing("a", 1) + sharing("never", 0), "utf-8")
    with Desk(Home.find(), (path,), calendar) as desk:
        catalog = desk.load().catalog
        entry = catalog.find("a")
        variants = [desk.stock.fetch(entry, "en", seed) for seed in range(12)]
        assert {variant.parts[0].key.value for variant in variants} == {11}
        assert variants == [catalog.variant(entry, variant.seed, "en") for variant in variants]
        assert variants == [catalog.student_variant(entry, seed, "en") for seed in range(12)]
        for seed in range(12):
            paper = catalog.paper(blueprint(section("One", 1, id="a")), seed)
            assert paper.questions[0].variant.parts[0].key.value == 11
        with pytest.raises(InputError, match="cannot be drawn with seed 5"):
            desk.stock.fetch(catalog.find("never"), "en", 5)
