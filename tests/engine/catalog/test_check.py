from examfit.engine.catalog.check.run import check
from examfit.engine.worker.jobs import TryQuestions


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
    slow, other = check([[path]], progress=lambda *step: steps.append(step)).faults
    assert (slow.line, other.line) == (3, 4)
    assert "took too long" in slow.message and "divides by zero" in other.message
    assert steps == [(0, 2), (1, 2), (2, 2)]
