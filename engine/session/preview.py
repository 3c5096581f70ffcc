"""Bank files that an author is editing: their questions, draws and faults as of the last save."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from examfit.engine.base import preferences
from examfit.engine.base.bank_folder import stamp
from examfit.engine.base.errors import Fault, InputError
from examfit.engine.base.locations import Home
from examfit.engine.base.near_names import unknown
from examfit.engine.catalog.check.showing import text_faults
from examfit.engine.catalog.trust import left_out_notice
from examfit.engine.model.findings import ListedQuestion
from examfit.engine.model.variant import Variant
from examfit.engine.session.desk import Desk
from examfit.engine.worker.jobs import DrawFromFile, SurveyFile, TryQuestions
from examfit.i18n import _, active

_SEEDS = 10

Place = tuple[Path, str]  # a file, and the id of a question in it


@contextmanager
def scratch_desk(home: Home, files: list[Path], trusting: bool = False) -> Iterator[Desk]:
    """A desk with a home of its own, so that nothing done at it can reach the student's."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        Desk(Home.at(Path(scratch)), tuple(files), create=False, trusting=trusting) as desk,
    ):
        desk.prefer(dark=preferences.load(home).dark)
        yield desk


class EditedBank:
    """`current` is the question to show. `read`, `draw` and `try_out` wait for the worker."""

    def __init__(self, desk: Desk, question: str | None) -> None:
        self._worker, self.files = desk.worker, desk.banks
        self._trust, self._pictures = desk.trust, desk.catalog.pictures
        self._trusted: set[Path] = set()
        self.questions: dict[Place, ListedQuestion] = {}
        self.faults: list[str] = []
        self.current: Place | None = None
        self.position = 0  # of `current`, and kept when an edit takes that question away
        self._asked_for = question
        self._stamps = {file: stamp(file) for file in self.files}

    def was_saved(self) -> bool:
        """Whether a file has changed since this was last asked."""
        # By path and not by handle, since many editors save by renaming a new file.
        before, self._stamps = self._stamps, {file: stamp(file) for file in self._stamps}
        return before != self._stamps

    def read(self) -> None:
        jobs = {file: self._worker.submit(SurveyFile(str(file))) for file in self.files}
        surveys = {file: job.result() for file, job in jobs.items()}
        for file, survey in surveys.items():
            self._pictures.add(file, survey.pictures)
            self._stamps = self._stamps | {file.parent / n: s for n, s in survey.named.items()}
        listed = {(file, q.entry.id): q for file, s in surveys.items() for q in s.questions}
        self._trusted = self._trust.admitted(
            {file: [q.entry for q in survey.questions] for file, survey in surveys.items()}
        )
        left_out = [p for p, q in listed.items() if q.entry.programs and p[0] not in self._trusted]
        self.questions = {place: q for place, q in listed.items() if place not in left_out}
        self.faults = [_brief(fault) for s in surveys.values() for fault in (*s.faults, *s.lesser)]
        if ids := [question for _path, question in left_out]:
            if not self.questions or self._asked_for in ids:
                raise InputError(left_out_notice(ids))
            self.faults.insert(0, left_out_notice(ids))
        places, broken = list(self.questions), any(s.faults for s in surveys.values())
        if self._asked_for:
            self.current = next((place for place in places if place[1] == self._asked_for), None)
            if self.current is None and not broken:
                known = (question for _path, question in places)
                raise unknown(_("There is no question {name}."), self._asked_for, known)
        elif places and self.current not in places and not (broken and self.current):
            self.current = places[min(self.position, len(places) - 1)]
        elif not places and not broken:
            raise InputError(_("This is a blueprint. Try it with `examfit exam FILE`."))
        if self.current in places:
            self.position, self._asked_for = places.index(self.current), None

    def move(self, by: int) -> None:
        if places := list(self.questions):
            self.position = (self.position + by) % len(places)
            self.current, self._asked_for = places[self.position], None

    def draw(self, place: Place, seed: int) -> Variant | None:
        """None if the question is too faulty to try. Raises InputError if this draw fails."""
        if not self.questions[place].sound:
            return None
        return self._worker.submit(DrawFromFile(str(place[0]), place[1], seed, active())).result()

    def try_out(self, place: Place, problems: Callable[[str], list[str]]) -> list[str]:
        """The faults that a few draws show. `problems` names what a text cannot be shown for."""
        path = str(place[0])
        try:
            job = TryQuestions(path, (place[1],), _SEEDS, place[0] in self._trusted)
            trial = self._worker.submit(job).result()
        except InputError as error:
            return [str(error)]
        unshown = text_faults(path, trial.texts, problems, advice="")
        return [_brief(fault) for fault in (*trial.stopping, *trial.lesser, *unshown)]


def _brief(fault: Fault) -> str:
    return str(Fault(Path(fault.file).name, fault.line, fault.message, fault.suggestion))
