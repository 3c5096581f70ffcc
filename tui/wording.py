"""Questions, verdicts and solutions in words, as Markdown, for the screens and for plain text."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import assert_never

from examfit import graders
from examfit.engine.model.points import points_text
from examfit.engine.model.rubric import rubric
from examfit.engine.model.variant import Part, Variant
from examfit.engine.text.markdown import escape, led
from examfit.engine.text.markdown import paragraphs as paragraphs
from examfit.engine.text.typed import as_markdown
from examfit.graders.forms import (
    Grid,
    Line,
    Lines,
    Options,
    Pairs,
    Program,
    Prose,
    Reveal,
    choices,
    is_maths,
)
from examfit.graders.keys import KEYS, Key
from examfit.graders.result import Result
from examfit.i18n import N_, _, ngettext
from examfit.i18n.numbers import short

points = points_text
MARKS = {
    **{"correct": "✓", "partial": "◐", "wrong": "✗", "unreadable": "?", "undecided": "?"},
    **{"open": "○", "partly": "◐", "answered": "●"},
}
RATINGS = {"again": N_("Again"), "hard": N_("Hard"), "good": N_("Good"), "easy": N_("Easy")}
TYPES = {name: key.label for name, key in KEYS.items()} | {"parts": N_("Several parts")}
GOAL_LABELS = {
    "exam": N_("Exam date"),
    "minutes": N_("Minutes a day"),
    "off": N_("Days off"),
    "extra": N_("Extra questions too (yes/no)"),
    "retention": N_("Without a date: retention in %"),
    "new": N_("Without a date: new questions a day"),
}


def percent(share: float) -> str:
    return f"{short(100 * share, 0)} %"


def minutes(seconds: float) -> str:
    return _("{count} min").format(count=max(round(seconds / 60), int(seconds > 0)))


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def questions(count: int) -> str:
    return ngettext("{count} question", "{count} questions", count).format(count=count)


def part_label(variant: Variant, part: Part) -> str:
    parts = variant.all_parts
    index = parts.index(part)
    label = ascii_lowercase[index] if len(parts) <= len(ascii_lowercase) else index + 1
    return f"{label})" if variant.has_parts else ""


def part_prompt(variant: Variant, part: Part) -> str:
    """The part's own question, with the definitions and the start of a formula."""
    label = part_label(variant, part)
    prompt = led(f"**{label}**", part.prompt) if label else part.prompt
    # Asking any other grader would load it before the first paint.
    return paragraphs(prompt, graders.givens(part.key) if is_maths(part.key.form) else "")


def lead_in(variant: Variant, part: Part) -> str:
    """In a repeat: the solved parts that stand between this part and the one asked before it."""
    if not variant.whole:
        return ""
    at = variant.parts.index(part)
    start = variant.whole.index(variant.parts[at - 1]) if at else 0
    solved = (
        _run_on(part_prompt(variant, other), key_line(other.key))
        for other in variant.whole[start : variant.whole.index(part)]
        if other.id in variant.solved
    )
    note = _("This repeat asks only what you missed, and what that builds on.")
    return paragraphs("" if at else f"*{note}*", *solved)


def _run_on(*texts: str) -> str:
    """One paragraph, unless a text is a block."""
    return paragraphs(*texts) if any("\n" in text for text in texts) else " ".join(texts)


def numbered(texts: tuple[str, ...] | list[str]) -> str:
    return "\n".join(
        f"{number}. " + text.strip().replace("\n", "\n    ") for number, text in enumerate(texts, 1)
    )


def asked(variant: Variant, part: Part) -> str:
    """A part with its options, for reading without a widget."""
    match form := part.key.form:
        case Line() | Lines() | Program() | Prose() | Reveal():
            listed = ""
        case Options():
            listed = numbered(choices(form))
        case Pairs():
            items = "" if form.ordering else "\n".join(f"- {item}" for item in form.items)
            listed = paragraphs(items, numbered(form.options))
        case Grid():
            listed = form.table(["?"] * form.size)
        case _:
            assert_never(form)
    instruction = escape(part.key.instruction("screen"))
    return paragraphs(
        lead_in(variant, part), part_prompt(variant, part), listed, f"*{instruction}*"
    )


def question(variant: Variant) -> str:
    return paragraphs(variant.prompt, *(asked(variant, part) for part in variant.parts))


def verdict(result: Result) -> str:
    words = {
        "correct": _("Correct, given your earlier answers") if result.carried else _("Correct"),
        "partial": _("Partly right: {share}").format(share=percent(result.score)),
        "wrong": _("Wrong"),
        "unreadable": _("Cannot be read"),
        "undecided": _("Not judged"),
    }
    said = f"**{MARKS[result.verdict]} {words[result.verdict]}.**"
    if result.self_mark and result.self_score and result.graded.counts:
        beside = _("By your own judgement. examfit's verdict: {verdict}")
        return f"{said} {beside.format(verdict=verdict(result.graded).strip('*'))}"
    if result.self_score and result.parts:
        return (
            f"{said} {_('{share} by your own judgement.').format(share=percent(result.self_score))}"
        )
    return f"{said} {_('By your own judgement.')}" if result.self_score else said


def key_line(key: Key) -> str:
    text = paragraphs(graders.solution(key), rubric(key.form))
    gap = "\n\n" if "\n" in text or text.startswith("$$") else " "
    return f"**{_('Answer:')}**{gap}{text}"


def unanswered() -> str:
    return f"**{MARKS['wrong']} {_('Not answered.')}**"


def judged(result: Result) -> str:
    return led(verdict(result), result.feedback).rstrip()


def solution(variant: Variant, seen: Sequence[Part] = ()) -> str:
    """The keys and explanations, without the keys of the parts that were just `seen`."""
    keyed = (
        paragraphs(
            "" if part in seen else f"{escape(part_label(variant, part))} {key_line(part.key)}",
            part.explanation,
        )
        for part in variant.parts
    )
    return paragraphs(*keyed, variant.explanation)


def own_note(typed: str) -> str:
    return f"**⚑ {_('Your note:')}** {as_markdown(typed)}" if typed else ""
