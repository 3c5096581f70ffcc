"""What the student's earlier marking of a question means for the next answer to it.

It is read from the attempt log, so undo, backup and merge need nothing of their own for it.
"""

from msgspec import Struct

from examfit.engine.model.self_marking import Ticks, marked, ticks_of
from examfit.engine.model.variant import Part, Variant, part_answer
from examfit.engine.store import attempts
from examfit.engine.store.database import Store
from examfit.graders.forms import Prose, terms
from examfit.graders.result import Answer, Result

# The terms that the key accepts, since another draw may ask for another, and what was typed.
_Wording = tuple[frozenset[str], str]


class EarlierMarks(Struct, frozen=True):
    wordings: frozenset[_Wording] = frozenset()  # that the student has judged right
    missed: Ticks = {}  # the marking points that the last written answer lacked

    def applied(self, variant: Variant, answer: Answer, result: Result) -> Result:
        """The result with each of the student's own wordings marked as right again."""
        known = (part for part in variant.parts if _wording(part, answer) in self.wordings)
        return marked(variant, answer, result, {part.id: (0,) for part in known})


def earlier_marks(store: Store, variant: Variant) -> EarlierMarks:
    forms = {part.id: part.key.form for part in variant.parts}
    if not any(terms(form) or isinstance(form, Prose) for form in forms.values()):
        return EarlierMarks()
    is_right: dict[_Wording, bool] = {}
    missed: Ticks = {}
    for attempt in attempts.self_marked(store, variant.course, variant.id):
        ticks = ticks_of(attempt.result)
        for part in (part for part in attempt.variant.parts if part.id in ticks):
            then, now = part.key.form, forms.get(part.id)
            if terms(then):
                is_right[_wording(part, attempt.answer)] = bool(ticks[part.id])
            elif isinstance(then, Prose) and isinstance(now, Prose):
                # Points are known by their place, as their words vary with draw and language.
                places = range(len(now.rubric) if len(now.rubric) == len(then.rubric) else 0)
                missed[part.id] = tuple(at for at in places if at not in ticks[part.id])
    return EarlierMarks(frozenset(filter(is_right.__getitem__, is_right)), missed)


def _wording(part: Part, answer: Answer) -> _Wording:
    typed = "".join(part_answer(part, answer))
    return frozenset(terms(part.key.form)), " ".join(typed.casefold().split())
