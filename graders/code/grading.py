"""Grading Python by its values. Whoever calls passes in the means to run it."""

from collections.abc import Iterator

from examfit.graders import shapes
from examfit.graders.code import CodeKey
from examfit.graders.errors import KeyFault, Unreadable
from examfit.graders.python import listing
from examfit.graders.python.runs import Execute, Execution, Run
from examfit.graders.python.values import agree, class_of, difference, noise_of
from examfit.graders.result import Result, Verdict
from examfit.i18n import _

MAX_CHARACTERS = 20_000


def grade(key: CodeKey, answer: object) -> Result:
    """Without running anything, only the model solution itself can be judged."""
    if _program(answer).strip() == key.answer:
        return Result("correct", 1.0)
    return Result("undecided", feedback=_("The code was not run, as that needs `--trust`."))


def grade_by_running(key: CodeKey, answer: object, bank: Execute, student: Execute) -> Result:
    program = _program(answer)
    # The model goes first, so that nothing the student's code changes can reach it.
    models = _models(key, bank)
    runs: list[Run] = []
    for execution in _executions(key, program):
        run = student(execution)
        if problem := _problem(key, run):
            elsewhere = _("This happens on other data than those shown.") if runs else ""
            is_stopped = run.ending in ("overran", "crashed")
            verdict: Verdict = "undecided" if is_stopped else "unreadable"
            return Result(verdict, feedback=f"{problem} {elsewhere}".rstrip(), line=run.line)
        runs.append(run)
    differing = [_differing(key, at, run, models[at]) for at, run in enumerate(runs)]
    if not any(differing):
        return Result("correct", 1.0)
    for mistake in key.mistakes:
        if _gives(key, str(mistake.answer), runs, bank):
            return Result("wrong", mistake=mistake.id, feedback=mistake.feedback)
    if not differing[0]:
        message = _(
            "`{name}` is right for the data shown, but not for other data. "
            "Compute it from the given variables, and type in no results."
        )
        return Result("wrong", feedback=message.format(name=next(filter(None, differing))[0]))
    found, wanted = runs[0].values, models[0].values
    said = (difference(name, found[name], wanted[name], _noise(key, 0)) for name in differing[0])
    return Result("wrong", feedback="\n\n".join(said))


def faults_by_running(key: CodeKey, execute: Execute) -> Iterator[KeyFault]:
    models = _models(key, execute)
    if not _gives(key, key.answer, models[:1], execute):
        message = _("The model solution gives other values each time. Set a `random_state`.")
        raise KeyFault(message, "answer")
    for mistake in key.mistakes:
        runs = map(execute, _executions(key, str(mistake.answer)))
        telling = (
            None if _problem(key, run) else _differing(key, at, run, models[at])
            for at, run in enumerate(runs)
        )
        if not next((names for names in telling if names != []), None):
            yield KeyFault(mistake.id, f"mistakes.{mistake.id}")


def model_answer(key: CodeKey) -> str:
    return key.answer


def solution(key: CodeKey) -> str:
    return listing.fenced(key.answer, "python")


def _program(answer: object) -> str:
    program = shapes.text(answer)
    if len(program) > MAX_CHARACTERS:
        message = _("The code may have at most {limit} characters.")
        raise Unreadable(message.format(limit=MAX_CHARACTERS))
    return program


def _executions(key: CodeKey, program: str) -> list[Execution]:
    return [Execution(program, variables, key.compare) for variables in key.draws]


def _models(key: CodeKey, execute: Execute) -> list[Run]:
    runs = []
    for execution in _executions(key, key.answer):
        runs.append(run := execute(execution))
        if problem := _problem(key, run):
            raise KeyFault(_("The model solution fails. {cause}").format(cause=problem), "answer")
        for name, value in run.values.items():
            if class_of(value):
                message = _("`{name}` is a `{kind}`, and only data can be compared.")
                raise KeyFault(message.format(name=name, kind=class_of(value)), "compare")
    return runs


def _problem(key: CodeKey, run: Run) -> str:
    """Why a run has no values to compare. Empty if it has."""
    missing = ", ".join(f"`{name}`" for name in key.compare if name not in run.values)
    unset = _("The code does not set {names}.").format(names=missing) if missing else ""
    return listing.failure(run) or unset


def _noise(key: CodeKey, at: int) -> float:
    return noise_of([variable.data for variable in key.draws[at]])


def _differing(key: CodeKey, at: int, run: Run, other: Run) -> list[str]:
    noise = _noise(key, at)
    return [name for name in key.compare if not agree(run.values[name], other.values[name], noise)]


def _gives(key: CodeKey, program: str, runs: list[Run], execute: Execute) -> bool:
    """Whether a program leaves the values of these runs, draw by draw."""
    again = map(execute, _executions(key, program))
    return all(
        not _problem(key, other) and not _differing(key, at, run, other)
        for at, (run, other) in enumerate(zip(runs, again, strict=False))
    )
