"""Options in columns or fields, and a key that points at them by letter, number or text."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from string import ascii_uppercase
from typing import Literal, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from examfit.engine.exchange.drafts import excerpt
from examfit.engine.exchange.headings import Layout
from examfit.engine.exchange.losses import Unfit
from examfit.engine.exchange.markup.origin import Purpose
from examfit.graders.keys import ChoiceKey, Option
from examfit.i18n import _

# "B", "2" counted from 1, "1" counted from 0, "median", and "0 1 0 0".
Reading = Literal["letter", "number", "index", "text", "flags"]
READINGS: tuple[Reading, ...] = get_args(Reading)

_PREFIX = r"(?i:(?:option|choice|answer|antwort)[ _]?)?"
_BETWEEN = r"\s*(?:[,;/|&+ ]|\band\b|\bund\b)[\s,]*"
_LETTERS = re.compile(
    r"(?<![\w$\\])\(?[A-E]\)?\s*(?:,|&|\band\b|\bor\b|\bund\b|\boder\b)\s*\(?[A-E](?![\w$'])"
    r"|\b(?:option|answer|choice|antwort)s?(?: is| ist|:)? \**\(?(?-i:[A-H])\b",
    re.IGNORECASE,
)


class Offer(Struct, frozen=True):
    """One question's options and key, as they are written. An option keeps its place if empty."""

    options: tuple[str, ...]
    key: str
    feedback: tuple[str, ...] = ()

    @property
    def letters(self) -> str:
        """Those of the options that are not empty."""
        return "".join(a for a, text in zip(ascii_uppercase, self.options, strict=False) if text)

    def right(self, reading: Reading) -> frozenset[int]:
        """The places that the key points at. Empty if it cannot be read in this way."""
        places = _places(self.key.strip(), self.options, reading)
        is_sound = all(0 <= n < len(self.options) and self.options[n] for n in places)
        return frozenset(places if is_sound else ())


def offer_of(layout: Layout, cells: Sequence[str]) -> Offer:
    def cell(position: int | None) -> str:
        return cells[position].strip() if position is not None and position < len(cells) else ""

    key = cell(layout.single.get("back"))
    if layout.options:
        feedback = tuple(cell(layout.feedback.get(label)) for label in layout.options)
        return Offer(tuple(map(cell, layout.options.values())), key, feedback)
    if "options" in layout.single:
        return Offer(_listed(cell(layout.single["options"])), key)
    wrong = [cell(position) for position in layout.wrong]
    others = _listed(wrong[0]) if len(wrong) == 1 else wrong
    return Offer((key, *others) if any(others) else (), key)


def _listed(cell: str) -> tuple[str, ...]:
    """Several options in one cell."""
    with suppress(msgspec.DecodeError):
        return tuple(map(str, msgspec.json.decode(cell, type=list[str | int | float])))
    for mark in (r"\n|<br ?/?>", r"\|+", ";+"):
        if len(pieces := [p.strip() for p in re.split(mark, cell) if p.strip()]) > 1:
            return tuple(pieces)
    return (cell,) if cell else ()


def _bare(text: str) -> str:
    return " ".join(re.sub(r"^\(?[A-Ja-j][.):]\s+", "", text).split())


def _places(key: str, options: Sequence[str], reading: Reading) -> list[int]:
    words = [w.strip("().:[]'\"") for w in re.split(_BETWEEN, re.sub(rf"\b{_PREFIX}", "", key))]
    match reading:
        case "text":
            for same in (str, _bare, lambda text: _bare(text).casefold().rstrip(".")):
                if found := [n for n, text in enumerate(options) if same(text) == same(key)]:
                    return found[:1]
        case "letter":
            if re.fullmatch("[A-J]{2,}", key) and list(key) == sorted(set(key)):
                words = list(key)
            if all(re.fullmatch("[A-Ja-j]", word) for word in words):
                return [ord(word.lower()) - ord("a") for word in words]
            if lettered := re.match(r"\(?([A-Ja-j])[.):]\s", key):  # "B) median"
                place = ord(lettered[1].lower()) - ord("a")
                return [place] if _bare(key) in map(_bare, options[place : place + 1]) else []
        case "flags":
            count = max((n for n, text in enumerate(options, 1) if text), default=0)
            if set(words) <= {"0", "1"} and len(words) >= count > 1:
                return [place for place, word in enumerate(words) if word == "1"]
        case "number" | "index":
            words = [word.removesuffix(".0") for word in words]
            if all(re.fullmatch("[0-9]{1,2}", w) for w in words) and len(set(words)) == len(words):
                return [int(word) - (reading == "number") for word in words]
    return []


def readings_of(layout: Layout, offers: Iterable[Offer]) -> list[Reading]:
    """The ways to read the keys that fit most questions. Several, if they give different keys."""
    if layout.wrong and not layout.options:
        return ["text"]
    offers = [offer for offer in offers if any(offer.options)]
    keys = {reading: [offer.right(reading) for offer in offers] for reading in READINGS}
    fits = {reading: sum(map(bool, found)) for reading, found in keys.items()}
    best = [reading for reading in READINGS if fits[reading] == max(fits.values())]
    if "flags" in best and fits["flags"]:
        return ["flags"]
    first = next(iter(layout.options), "")
    if first in ("0", "1") and {"number", "index"} <= set(best):  # the headings show the count
        best.remove("index" if first == "1" else "number")
    return [r for n, r in enumerate(best) if all(keys[r] != keys[other] for other in best[:n])]


def choice_of(offer: Offer, reading: Reading, convert: Callable[[str, Purpose], str]) -> ChoiceKey:
    # Among letters, one key may be written out, and the other way round.
    right = offer.right(reading) or offer.right("text" if reading == "letter" else "letter")
    if not right:
        message = _("Its key “{key}” names none of its options.")
        raise Unfit(message.format(key=excerpt(offer.key)))
    feedback = offer.feedback or ("",) * len(offer.options)
    options = [
        Option(convert(text, "question"), place in right, convert(feedback[place], "remark"))
        for place, text in enumerate(offer.options)
        if text
    ]
    if not all(option.text for option in options):
        raise Unfit(_("One of its options has no text."))
    return ChoiceKey(tuple(options), len(right) > 1)


def with_letters(
    key: ChoiceKey, explanation: str = "", letters: str = ascii_uppercase
) -> ChoiceKey:
    """examfit numbers the options, so "A and B" needs them to show the letters that they had."""
    texts = [text for option in key.options for text in (option.text, option.feedback)]
    is_lettered = all(_bare(option.text) != " ".join(option.text.split()) for option in key.options)
    if is_lettered or not any(map(_LETTERS.search, [*texts, explanation])):
        return key
    lettered = zip(letters, key.options, strict=False)
    options = tuple(replace(option, text=f"{letter}. {option.text}") for letter, option in lettered)
    return replace(key, options=options) if len(options) == len(key.options) else key
