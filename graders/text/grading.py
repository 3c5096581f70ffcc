"""The verdict on a typed term: alone, in one of its usual frames, or among other words."""

from functools import cached_property

from examfit.graders import shapes
from examfit.graders.errors import KeyFault, Unreadable
from examfit.graders.result import Result
from examfit.graders.text import TextKey, frames
from examfit.graders.text.spelling import (
    distance,
    is_inflection,
    is_inside,
    is_shortened,
    is_typo,
    words,
)
from examfit.i18n import _

MAX_LENGTH = 500
# More words than this are a text, in which no frame is looked for.
_LONGEST_SENTENCE = 24
# So many words more than the key has are a description, and no other term.
_DESCRIPTION = 3

_RIGHT = Result("correct", 1.0)


def grade(key: TextKey, answer: object) -> Result:
    text = shapes.text(answer)
    if len(text) > MAX_LENGTH:
        message = _("The answer is longer than {limit} characters.").format(limit=MAX_LENGTH)
        raise Unreadable(message, MAX_LENGTH)
    terms, typed = _Terms(key), words(text)
    if result := terms.named(typed):
        return result
    if len(typed) <= _LONGEST_SENTENCE and (result := _in_frames(terms, text)):
        return result
    if terms.is_denied(typed):
        return Result("wrong")
    describes = frames.is_sentence(typed) or len(typed) >= len(terms.shortest) + _DESCRIPTION
    if describes or terms.is_mentioned(typed):
        raise Unreadable(_("Give just the term, without other words."), 0)
    if terms.is_garbled(typed):
        raise Unreadable(_("Which term do you mean? Check the spelling."), 0)
    if "." in text and terms.is_abbreviated(typed):
        raise Unreadable(_("Write the term out in full."), 0)
    return Result("wrong")


def _in_frames(terms: "_Terms", text: str) -> Result | None:
    """Several names are right if each is, so hedging never pays. None if that is left open."""
    if result := terms.framed(text):
        return result
    found: list[Result | None] = []
    for name, is_aside in frames.names(text):
        result = terms.framed(name)
        echoes = terms.familiar if is_aside else terms.familiar & {"x", "y"}
        if result or not frames.is_empty(words(name), echoes):
            found.append(result)
    wrong = [result for result in found if result and not result.score]
    # In "X (Gegenteil: Y)", the words that are not understood may put Y right.
    if wrong and (all(found) or not any(result and result.score for result in found)):
        return wrong[0]
    return max(filter(None, found), key=lambda r: r.feedback) if found and all(found) else None


class _Terms:
    """A key's terms as words."""

    def __init__(self, key: TextKey) -> None:
        self.key = key
        self.accepted = [(words(term), term) for term in key.accepted]
        self.shortest = min((spelled for spelled, _term in self.accepted), key=len)
        self.mistakes = [(words(str(mistake.answer)), mistake) for mistake in key.mistakes]
        right = {"".join(spelled) for spelled, _term in self.accepted}
        others = [*map(words, key.rivals), *(spelled for spelled, _mistake in self.mistakes)]
        self.rivals = [spelled for spelled in others if "".join(spelled) not in right]

    @cached_property
    def familiar(self) -> frozenset[str]:
        """The words that an answer may echo. A prompt that holds the key may list its rivals."""
        asked = words(self.key.prompt)
        lists_options = any(
            asked[at : at + len(spelled)] == spelled
            for spelled, _term in self.accepted
            for at in range(len(asked))
        )
        longer = (word for spelled, _term in self.accepted for word in spelled[1:])
        return frozenset([*longer, *(() if lists_options else asked)])

    def named(self, typed: list[str]) -> Result | None:
        """The verdict, if these words are a term that the key knows."""
        apart, spelled, term = min((distance(typed, s), s, term) for s, term in self.accepted)
        if apart == 0:
            return _RIGHT
        rival = min((distance(typed, each) for each in self.rivals), default=MAX_LENGTH)
        if rival > apart and is_typo(typed, spelled):
            # A name in code has one spelling.
            if is_inflection(typed, spelled) and "_" not in term:
                return _RIGHT
            return Result("correct", 1.0, feedback=_("Mind the spelling: {term}").format(term=term))
        if rival > apart and any(is_inflection(typed, each) for each, _term in self.accepted):
            return _RIGHT
        for wrong, mistake in sorted(self.mistakes, key=lambda m: distance(typed, m[0])):
            is_nearest = distance(typed, wrong) <= apart
            if is_nearest and (is_typo(typed, wrong) or is_inflection(typed, wrong)):
                return Result("wrong", mistake=mistake.id, feedback=mistake.feedback)
        return None if rival else Result("wrong")

    def framed(self, text: str) -> Result | None:
        cores = frames.cores(words(text, with_article=True), self.familiar)
        return next(filter(None, map(self.named, cores)), None)

    def is_mentioned(self, typed: list[str]) -> bool:
        return any(is_inside(typed, spelled) for spelled, _term in self.accepted)

    def is_garbled(self, typed: list[str]) -> bool:
        return any(
            is_typo(typed, spelled, loosely=True) and not is_typo(typed, spelled)
            for spelled, _term in self.accepted
        )

    def is_abbreviated(self, typed: list[str]) -> bool:
        return any(is_shortened(typed, spelled) for spelled, _term in self.accepted)

    def is_denied(self, typed: list[str]) -> bool:
        """Whether the answer is "not this term" and nothing else."""
        result = self.named(typed[1:]) if typed[0] in frames.DENIALS and typed[1:] else None
        return bool(result and result.score)


def model_answer(key: TextKey) -> str:
    return key.accepted[0]


def solution(key: TextKey) -> str:
    return key.accepted[0]


def faults(key: TextKey) -> list[KeyFault]:
    return [
        KeyFault(_("This mistake is an accepted answer."), f"mistakes.{mistake.id}")
        for mistake in key.mistakes
        if any(distance(words(str(mistake.answer)), words(term)) == 0 for term in key.accepted)
    ]
