"""What an answer type tells the code that loads, draws and checks a question."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, TypeVar

from examfit.engine.answers.shared.checks import (
    Problems,
    check_text,
)
from examfit.engine.answers.shared.errors import at
from examfit.engine.answers.shared.fields import (
    BaseTask,
    say,
)
from examfit.engine.expressions.display import Style
from examfit.engine.expressions.evaluation import Scope
from examfit.engine.expressions.templates import fill
from examfit.engine.model.problems import FieldPath, Problem
from examfit.engine.model.variant import Part
from examfit.graders.keys import Key
from examfit.i18n import Lang

if TYPE_CHECKING:
    from numpy.random import RandomState

Written = Iterator[tuple[FieldPath, dict[Lang, Any] | None]]
_T = TypeVar("_T", bound=BaseTask)


@dataclass(frozen=True)
class Names:
    """The names that a task may use."""

    given: set[str]
    solved: set[str]  # also the earlier parts, which a prompt may not show


@dataclass(frozen=True)
class Trial:
    """One try at a question's values, as one of its tasks meets it."""

    path: FieldPath
    scope: Scope  # the given values, and those of the earlier parts
    earlier: set[str]  # the names of those parts
    given: Mapping[str, Any]  # as written
    stem: dict[Lang, str]  # the prompt of the whole question
    random: "RandomState"
    lang: Lang
    redraw: Callable[[], Scope]  # other given values that meet the conditions


@dataclass(frozen=True)
class Writer:
    """Fills in texts with the values that were chosen."""

    given: Scope
    solved: Scope  # also has the value of each part
    lang: Lang
    rivals: tuple[str, ...]  # the file's terms that look like one of the question's

    def text(
        self, path: FieldPath, text: dict[Lang, str] | None, scope: Scope, exact: bool = False
    ) -> str:
        with at(*path, self.lang):
            return fill(say(text, self.lang), scope, Style(self.lang, exact=exact)) if text else ""


@dataclass(frozen=True)
class Drawn:
    """A task in one try. Only the try that is chosen is written out."""

    # Given the finished prompt, the part with its key and that prompt, which it may change.
    write: Callable[[Writer, str], Part]
    value: Any = None  # for later parts and the explanation to use
    collisions: int = 0  # wrong methods that give the right result. The fewest win.
    data: str = ""  # Markdown for the end of the question's prompt, once for all its parts

    @staticmethod
    def of(key: Key) -> "Drawn":
        return Drawn(lambda _writer, prompt: Part(key, prompt=prompt))


class AnswerType(Generic[_T]):
    """An answer type in a bank. It overrides `write`, or `draw` if its key has a say in the try."""

    key: ClassVar[type[Key]]
    fields: ClassVar[type[BaseTask]] = BaseTask
    # Which of `answer` and `mistakes` it takes, besides its own fields.
    takes: ClassVar[tuple[str, ...]] = ()
    needs: ClassVar[tuple[str, ...]] = ()
    # Terms may be a list. Maths is the same in both languages, and its prompt shows exact values.
    answer_holds: ClassVar[Literal["prose", "terms", "maths", "python"]] = "prose"
    key_field: ClassVar[str] = "answer"  # where a fault of the whole key is reported

    @property
    def own_fields(self) -> set[str]:
        return self.fields.model_fields.keys() - BaseTask.model_fields.keys()

    @property
    def allowed(self) -> set[str]:
        return {*self.takes, *self.own_fields}

    def problems(self, path: FieldPath, task: _T, names: Names) -> Problems:
        """The faults of its own fields that show without a draw."""
        yield from ()

    def answer_problems(
        self, path: FieldPath, answer: dict[Lang, tuple[str, ...]], names: set[str]
    ) -> Problems:
        """The faults of `answer`, or of a mistake's."""
        return check_text(path, answer, names)

    def draw(self, task: _T, trial: Trial) -> Drawn:
        """Raises Rejected if these values will not do. Only this may use random numbers."""
        return Drawn(partial(self.write, trial.path, task))

    def write(self, path: FieldPath, task: _T, writer: Writer, prompt: str) -> Part:
        raise NotImplementedError

    def varies(self, task: _T) -> bool:
        """Whether the seed changes what it asks, even where the given values stay the same."""
        return False

    def guess(self, task: _T) -> float:
        """The chance of a right answer from someone who knows nothing."""
        return 0.0

    def programs(self, task: _T) -> list[str]:
        """Its Python, which runs only with the user's trust."""
        return []

    def searchable(self, task: _T, prompt: str, lang: Lang) -> list[str]:
        """The prompt and then the answers, for the browser's search."""
        return [prompt, *(say(task.answer, lang) if task.answer else ())]

    def printed_texts(self, task: _T) -> Iterable[str]:
        """What a paper shows besides the prompt, as written and in both languages."""
        return ()

    def written_texts(self, task: _T) -> Written:
        """The Markdown in its fields that students get to see, by its path within the task."""
        yield from ()

    def shown_texts(self, task: _T, key: Any) -> Iterator[tuple[str, str]]:
        """The Markdown in a drawn key, each with the field that it comes from."""
        yield from ()

    def doubts(self, path: FieldPath, key: Any) -> set[Problem] | None:
        """What is a fault only if it holds for every draw. None if this draw cannot tell."""
        return None
