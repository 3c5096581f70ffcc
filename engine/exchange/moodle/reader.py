"""The questions of a Moodle XML file, read as Moodle's own importer reads them."""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from msgspec import Struct
from msgspec.structs import replace

from examfit.engine.base.counting import Progress, counted
from examfit.engine.exchange.drafts import Draft, Imported, excerpt, slug
from examfit.engine.exchange.from_html import clean, from_text
from examfit.engine.exchange.losses import Losses, Unfit, Warn
from examfit.engine.exchange.moodle import embedded, keys, texts
from examfit.engine.exchange.moodle.document import read_questions
from examfit.engine.exchange.moodle.embedded import Answer, Field
from examfit.engine.model.variant import Part
from examfit.graders.keys import CardKey, MatchKey
from examfit.i18n import _

# What Moodle fills in by itself, in English and German, says no more than examfit's verdict.
_STOCK_FEEDBACK = re.compile(
    r"(Your answer is (partially |in)?correct|Die Antwort ist (teilweise )?(richtig|falsch))\.?"
)


def read_moodle(path: Path, losses: Losses, progress: Progress) -> Imported:
    drafts = []
    category: tuple[str, ...] = ()
    position = 0
    for element in counted(read_questions(path), progress):
        if element.get("type") == "category":
            category = _category(texts.raw(element.find("category")))
            continue
        name = clean(element.findtext("name/text", "")).strip()
        position += 1
        label = f"#{position} “{excerpt(name)}”" if name else f"#{position}"
        with losses.of(label) as warn:
            try:
                drafts.append(_draft(_Question(element, warn), name, label, category))
            except RecursionError:
                raise Unfit(_("The HTML of a text is nested too deeply.")) from None
    return Imported(tuple(drafts))


def _category(path: str) -> tuple[str, ...]:
    """`$course$/top/A/B//C` is the category B/C in A."""
    names = [name.replace("//", "/").strip() for name in re.split(r"(?<!/)/(?!/)", path)]
    return tuple(name for name in names if name and not re.fullmatch(r"top|\$[a-z]+\$", name))


class _Body(Struct, frozen=True):
    prompt: str
    parts: tuple[Part, ...]
    shuffle: bool = True


@dataclass(frozen=True)
class _Question:
    element: Element
    warn: Warn

    @property
    def source(self) -> str:
        return texts.raw(self.element.find("questiontext"))

    @property
    def format(self) -> str:
        text = self.element.find("questiontext")
        return "html" if text is None else text.get("format", "html").strip()

    @property
    def prompt(self) -> str:
        return texts.markdown(self.source, self.format, self.warn)

    def text(self, element: Element | None) -> str:
        """A text that names no format has that of the question."""
        format = self.format if element is None else element.get("format", self.format).strip()
        return texts.markdown(texts.raw(element), format, self.warn)

    def flag(self, name: str, default: str) -> bool:
        return self.element.findtext(name, default).strip() not in ("", "0", "false")

    def answers(self, *, formatted: bool = False) -> list[Answer]:
        return [
            Answer(
                self.text(answer) if formatted else texts.raw(answer),
                _percent(answer.get("fraction", "0")),
                self.text(answer.find("feedback")),
                answer.findtext("tolerance", ""),
            )
            for answer in self.element.findall("answer")
            if texts.raw(answer)
        ]


def _percent(written: str) -> float:
    try:
        return float(written.replace(",", "."))
    except ValueError:
        raise Unfit(_("“{text}” is not a number.").format(text=written)) from None


def _draft(question: _Question, name: str, label: str, category: tuple[str, ...]) -> Draft:
    element, kind = question.element, question.element.get("type", "")
    if kind not in _READERS:
        raise Unfit(_("examfit has no counterpart to the type “{type}”.").format(type=kind))
    body = _READERS[kind](question)
    if not body.prompt:
        raise Unfit(_("Its question has no text."))
    if picture := element.findtext("image", "").strip():
        question.warn(_("The picture, sound or video {name} is left out.").format(name=picture))
    for tag in ("correctfeedback", "partiallycorrectfeedback", "incorrectfeedback"):
        if (said := question.text(element.find(tag))) and not _STOCK_FEEDBACK.fullmatch(said):
            question.warn(
                _("The overall feedback “{text}” is left out.").format(text=excerpt(said))
            )
    explanation = question.text(element.find("generalfeedback"))
    number = clean(element.findtext("idnumber", "")).strip()
    return Draft(
        number or slug(name or body.prompt),
        label,
        body.prompt,
        body.parts,
        group=category,
        tags=tuple(filter(None, map(texts.raw, element.findall("tags/tag")))),
        hint="\n\n".join(filter(None, map(question.text, element.findall("hint")))),
        explanation="" if body.parts[0].key == CardKey(explanation) else explanation,
        shuffle=body.shuffle,
        guessed_id=not number,
    )


def _multichoice(question: _Question) -> _Body:
    multiple = not question.flag("single", "true")
    part = keys.choice(question.answers(formatted=True), multiple, question.warn)
    return _Body(question.prompt, (part,), question.flag("shuffleanswers", "false"))


def _truefalse(question: _Question) -> _Body:
    sides = {}
    for position, answer in enumerate(question.answers()):
        # Old files have the two words in the site's language, true first.
        said = answer.text.lower()
        sides[said == "true" if said in ("true", "false") else position == 0] = answer
    if not sides:
        raise Unfit(_("None of its answers earns full marks."))
    side, stated = sides.popitem()
    sides.setdefault(not side, Answer("", 0 if stated.percent == 100 else 100))
    sides[side] = stated
    if (sides[True].percent == 100) == (sides[False].percent == 100):
        raise Unfit(_("It does not say whether “true” or “false” is right."))
    answers = [replace(sides[True], text=_("True")), replace(sides[False], text=_("False"))]
    return _Body(question.prompt, (keys.choice(answers, False, question.warn),), shuffle=False)


def _shortanswer(question: _Question) -> _Body:
    part = keys.text(question.answers(), question.flag("usecase", "0"), question.warn)
    return _Body(question.prompt, (part,))


def _numerical(question: _Question) -> _Body:
    # Moodle's first unit is that of the answers.
    units = [clean(unit.text or "").strip() for unit in question.element.iter("unit_name")]
    if units[1:] or question.flag("unitgradingtype", "0"):
        question.warn(_("Units are neither converted nor graded here."))
    part = keys.number(question.answers(), units[0] if units else "", question.warn)
    return _Body(question.prompt, (part,))


def _matching(question: _Question) -> _Body:
    items, options, solution = [], [], []
    for pair in question.element.findall("subquestion"):
        item = question.text(pair)
        written = html.unescape(texts.raw(pair.find("answer")))
        option = texts.markdown(written, "plain_text", question.warn)
        if texts.raw(pair) and not (item and option):
            raise Unfit(_("One of its pairs has no text on one side."))
        if option and option not in options:
            options.append(option)
        if item:
            items.append(item)
            solution.append(options.index(option))
    key = MatchKey(tuple(items), tuple(options), tuple(solution))
    return _Body(question.prompt, (Part(key),))


def _ordering(question: _Question) -> _Body:
    options = tuple(map(question.text, question.element.findall("answer")))
    if not all(options):
        raise Unfit(_("One of its options has no text."))
    places = tuple(range(len(options)))
    key = MatchKey(tuple(f"{place + 1}." for place in places), options, places, ordering=True)
    return _Body(question.prompt, (Part(key),))


def _essay(question: _Question) -> _Body:
    models = (question.element.find(tag) for tag in ("graderinfo", "generalfeedback"))
    answer = next(filter(None, map(question.text, models)), "")
    if not answer:
        raise Unfit(_("It is an essay without a model answer."))
    question.warn(_("The essay is a self-rated card here."))
    return _Body(question.prompt, (Part(CardKey(answer)),))


def _cloze(question: _Question) -> _Body:
    return _numbered(question, *embedded.split(question.source))


def _missing_words(question: _Question) -> _Body:
    """`[[2]]` in the text takes the second word, out of those in its group."""
    boxes = [*question.element.findall("selectoption"), *question.element.findall("dragbox")]
    pieces = re.split(r"\[\[([0-9]{1,4})\]\]", question.source)
    fields = []
    for number in map(int, pieces[1::2]):
        if not 1 <= number <= len(boxes):
            raise Unfit(_("None of its answers earns full marks."))
        right = boxes[number - 1]
        group = [box for box in boxes if box.findtext("group") == right.findtext("group")]
        words = dict.fromkeys(map(texts.raw, group))
        answers = (Answer(word, 100 if word == texts.raw(right) else 0) for word in words)
        fields.append(Field("MCS", tuple(answers)))
    return _numbered(question, pieces[::2], fields)


def _numbered(question: _Question, stretches: list[str], fields: list[Field]) -> _Body:
    """A text with a numbered blank for each field, and a part for each number."""
    if not fields:
        raise Unfit(_("Its text has no gap that could be read."))
    # As references, the brackets are text in every format that is not plain already.
    blank = "[{}]" if question.format == "plain_text" else "&#91;{}&#93;"
    source = "".join(
        (blank.format(number) if number else "") + stretch
        for number, stretch in enumerate(stretches)
    )
    parts = tuple(
        replace(
            _field(field, question.warn),
            id=f"gap{number}",
            prompt=from_text(f"[{number}]"),
            points=field.weight or 1,
        )
        for number, field in enumerate(fields, 1)
    )
    shuffle = all(field.name.endswith("S") for field in fields if field.kind in ("MC", "MR"))
    return _Body(texts.markdown(source, question.format, question.warn), parts, shuffle)


def _field(field: Field, warn: Warn) -> Part:
    answers = [replace(a, feedback=texts.markdown(a.feedback, "html", warn)) for a in field.answers]
    if field.kind == "NM":
        return keys.number(answers, "", warn)
    if field.kind == "SA":
        return keys.text(answers, field.name.endswith("C"), warn)
    answers = [replace(a, text=texts.markdown(a.text, "html", warn)) for a in answers]
    return keys.choice(answers, field.kind == "MR", warn)


_READERS: dict[str, Callable[[_Question], _Body]] = {
    "multichoice": _multichoice,
    "truefalse": _truefalse,
    "shortanswer": _shortanswer,
    "numerical": _numerical,
    "matching": _matching,
    "match": _matching,
    "ordering": _ordering,
    "cloze": _cloze,
    "multianswer": _cloze,
    "gapselect": _missing_words,
    "ddwtos": _missing_words,
    "essay": _essay,
}
