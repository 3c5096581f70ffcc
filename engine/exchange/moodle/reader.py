"""The questions of a Moodle XML file, read as Moodle's own importer reads them."""

import html
import re
from collections.abc import Callable, Sequence
from xml.etree.ElementTree import Element, SubElement

from msgspec.structs import replace

from examfit.engine.base.counting import Progress, counted
from examfit.engine.exchange.drafts import Draft, Imported, excerpt, slug
from examfit.engine.exchange.from_html import clean
from examfit.engine.exchange.losses import Losses, Unfit
from examfit.engine.exchange.markup.origin import Origin
from examfit.engine.exchange.moodle import gaps, keys, statements, texts
from examfit.engine.exchange.moodle.embedded import Answer
from examfit.engine.exchange.moodle.question import Body, Question
from examfit.engine.exchange.options import with_letters
from examfit.engine.model.variant import Part
from examfit.engine.text.markdown import paragraphs
from examfit.graders.keys import ChoiceKey, MatchKey
from examfit.graders.open import OpenKey
from examfit.i18n import _

# What Moodle fills in by itself, such as “Your answer is correct”, adds nothing to the verdict.
_STOCK_FEEDBACK = re.compile(
    r"(Your answer is (partially |in)?correct|Die Antwort ist (teilweise )?(richtig|falsch)"
    r"|Votre réponse est (partiellement |in)?correcte)\.?"
)


def read_moodle(
    elements: Sequence[Element], origin: Origin, losses: Losses, progress: Progress
) -> Imported:
    drafts = []
    category: tuple[str, ...] = ()
    position = 0
    for element in counted(elements, progress):
        if element.get("type") == "category":
            category = _category(texts.raw(element.find("category")))
            continue
        name = texts.raw(element.find("name"))
        position += 1
        if element.get("used"):
            continue
        label = f"#{position} “{excerpt(name)}”" if name else f"#{position}"
        with losses.of(label) as warn:
            try:
                drafts.append(_draft(Question(element, origin, warn), name, label, category))
            except RecursionError:
                raise Unfit(_("The HTML of a text is nested too deeply.")) from None
    return Imported(tuple(drafts))


def _category(path: str) -> tuple[str, ...]:
    """`$course$/top/A/B//C` is the category B/C in A."""
    names = [name.replace("//", "/").strip() for name in re.split(r"(?<!/)/(?!/)", path)]
    return tuple(name for name in names if name and not re.fullmatch(r"top|\$[a-z]+[0-9]*\$", name))


def _draft(question: Question, name: str, label: str, category: tuple[str, ...]) -> Draft:
    element, kind = question.element, question.element.get("type", "")
    if reason := element.get("unreadable"):
        raise Unfit(reason)
    if kind == "description":
        raise Unfit(_("It is a description, which asks nothing and introduces no question."))
    if kind not in _READERS:
        raise Unfit(_("examfit has no counterpart to the type “{type}”.").format(type=kind))
    body = _READERS[kind](question)
    if introduction := [question.text(text) for text in element.findall("introduction")]:
        question.warn(_("A description that it may need is part of its text."))
    own = paragraphs(body.prompt, _old_picture(question))
    if not (prompt := paragraphs(*introduction, own)):
        raise Unfit(_("Its question has no text."))
    for tag in ("correctfeedback", "partiallycorrectfeedback", "incorrectfeedback"):
        if (said := question.remark(element.find(tag))) and not _STOCK_FEEDBACK.fullmatch(said):
            question.warn(
                _("The overall feedback “{text}” is left out.").format(text=excerpt(said))
            )
    explanation = question.remark(element.find("generalfeedback"))
    key = body.parts[0].key
    number = clean(element.findtext("idnumber", "")).strip()
    return Draft(
        number or slug(name or own),
        label,
        prompt,
        body.parts,
        group=category,
        tags=tuple(filter(None, map(texts.raw, element.findall("tags/tag")))),
        hint="\n\n".join(filter(None, map(question.remark, element.findall("hint")))),
        explanation="" if isinstance(key, OpenKey) and key.text == explanation else explanation,
        shuffle=body.shuffle,
        guessed_id=not number,
    )


def _old_picture(question: Question) -> str:
    """Before Moodle 2, a question had one picture beside its text."""
    name = question.element.findtext("image", "").strip()
    if not name:
        return ""
    holder = Element("image", format="html")
    SubElement(holder, "text").text = f'<img src="{html.escape(name)}">'
    SubElement(holder, "file", name=name).text = question.element.findtext("image_base64")
    return question.text(holder)


def _multichoice(question: Question) -> Body:
    multiple = question.element.get("type") != "multichoice" or not question.flag("single", "true")
    part = keys.choice(question.answers(formatted=True), multiple, question.warn)
    prompt, shuffle = question.prompt, question.flag("shuffleanswers", "false")
    is_lettered = question.element.findtext("answernumbering", "abc").strip() in ("abc", "ABCD")
    # Where the question has lettered statements of its own, "a and b" means those.
    has_statements = re.search(r"(?m)^\W*[Aa]\\?[.)]", prompt)
    if is_lettered and not shuffle and not has_statements and isinstance(part.key, ChoiceKey):
        explanation = question.remark(question.element.find("generalfeedback"))
        part = replace(part, key=with_letters(part.key, explanation))
    return Body(prompt, (part,), shuffle)


def _truefalse(question: Question) -> Body:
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
    return Body(question.prompt, (keys.choice(answers, False, question.warn),), shuffle=False)


def _shortanswer(question: Question) -> Body:
    part = keys.text(question.answers(), question.flag("usecase", "0"), question.warn)
    return Body(question.prompt, (part,))


def _numerical(question: Question) -> Body:
    # Moodle's first unit is that of the answers.
    units = [clean(unit.text or "").strip() for unit in question.element.iter("unit_name")]
    if units[1:] or question.flag("unitgradingtype", "0"):
        question.warn(_("Units are neither converted nor graded here."))
    part = keys.number(question.answers(), units[0] if units else "", question.warn)
    return Body(question.prompt, (part,))


def _matching(question: Question) -> Body:
    items, options, solution = [], [], []
    for pair in question.element.findall("subquestion"):
        item = question.text(pair)
        written = html.unescape(texts.raw(pair.find("answer")))
        option = question.converted(written, "plain_text")
        if texts.raw(pair) and not (item and option):
            raise Unfit(_("One of its pairs has no text on one side."))
        if option and option not in options:
            options.append(option)
        if item:
            items.append(item)
            solution.append(options.index(option))
    key = MatchKey(tuple(items), tuple(options), tuple(solution))
    return Body(question.prompt, (Part(key),))


def _ordering(question: Question) -> Body:
    options = tuple(map(question.text, question.element.findall("answer")))
    if not all(options):
        raise Unfit(_("One of its options has no text."))
    places = tuple(range(len(options)))
    key = MatchKey(tuple(f"{place + 1}." for place in places), options, places, ordering=True)
    return Body(question.prompt, (Part(key),))


def _essay(question: Question) -> Body:
    guidance = question.text(question.element.find("graderinfo"), "remark")
    model = guidance or question.remark(question.element.find("generalfeedback"))
    template = question.text(question.element.find("responsetemplate"))
    part = keys.essay(model, guidance, question.warn)
    return Body(paragraphs(question.prompt, template), (part,))


_READERS: dict[str, Callable[[Question], Body]] = {
    "multichoice": _multichoice,
    "multichoiceset": _multichoice,
    "oumultiresponse": _multichoice,
    "kprime": statements.read_statements,
    "mtf": statements.read_statements,
    "truefalse": _truefalse,
    "shortanswer": _shortanswer,
    "numerical": _numerical,
    "matching": _matching,
    "match": _matching,
    "ordering": _ordering,
    "cloze": gaps.read_embedded,
    "multianswer": gaps.read_embedded,
    "gapselect": gaps.read_missing_words,
    "ddwtos": gaps.read_missing_words,
    "essay": _essay,
}
