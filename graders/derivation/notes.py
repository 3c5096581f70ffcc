"""What students write around the formulas of a derivation: numbering, notes and sentences."""

import re
from collections.abc import Iterator
from itertools import takewhile

from msgspec import Struct

from examfit.graders.errors import Unreadable
from examfit.graders.maths import lines
from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.source import GREEK, Source


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# What follows one of these is the next step.
_THEREFORE = _words("also somit daher damit dann folgt folglich d.h. so thus hence then therefore")
_GIVES = _words("ergibt gibt liefert erhält erhalten bleibt gives yields get leaves")
_HEDGES = _words("oder or")
# Any longer word that is no formula is prose. These are too short to tell from a mistyped symbol.
_SHORT = _words(
    "ab als am an auf aus bei bzw. da das dem den der des die d.h. ein er es für gilt hat ich im "
    "in ist je man mit nun nur ob ok pro sei sie so um und vom von vor was weg wie wir wo zu zum "
    "zur ins ans sind "
    "z.b. a all and are as at by e.g. for get has i.e. if is it its let new no not now of off old "
    "on one or out put set the to two up use we alt neu nr ols mal"
)
# Between two formulas, these are arithmetic. Skipping them would change what was said.
_ARITHMETIC = _words("mal plus minus hoch durch geteilt aus von times over of")
# What these introduce holds in a special case only.
_CASES = _words("für fuer bei wenn falls for at if when")
_EXAMPLES = _words("probe kontrolle check test beispiel example z.b. e.g.")
# What these introduce is a piece of the step, as in "Zähler: 2PR".
_PIECES = re.compile(
    r"z(ä|ae)hler|nenner|inne[nr]|(ä|ae|a)usse[nr]|vorhersage|prognose|vorher|nachher|kehrwert|"
    r"summand|klammer|nebenrechnung|\bnr\b|\bterm|\bteil\b|\balte?r?\b|\bneu\b|gemeinsam|"
    r"anteil|anzahl|share|"
    r"numerator|denominator|outer|prediction|before|after$|reciprocal|bracket|\bold\b|new$|common"
)
_PLACES = (_words("zähler zaehler numerator"), _words("nenner denominator"))
_VERB = re.compile(r"(ieren|setzen|rzen|rzt|setzt|ssen|ern|eln|sen|chen|hen|ilen|ngen|lden|men)$")
_DONE = re.compile(r"\w*ge\w+t|vereinfacht|erweitert|\w+ed")

_NUMBERING = (
    r"(?i)^ *(?:(?:schritt|step|zeile|line) *\d+ *[.:)]?|\d\d?[.):](?= +[^ */^]|[^\W\d]{4}| *[=⇒])"
    r"|\((?:\d\d?|[ivx]{1,3})\):?(?= +[^ */^+])|(?:[ivx]{1,3}|[a-h])\)|i{1,3}[.:](?= )|[*>](?= ))"
)
_CLOSINGS = (
    r"(?i)\b(?:q\.? ?e\.? ?d|w\.? ?z\.? ?[bz]\.? ?w)\b\.?|[∎□■◻✓✔☐]|\\(?:black)?square|\\qed"
    r"|\\checkmark|(?<=  )\((?:\d\d?|[ivx]{1,3}|\*+)\) *$|(?://|#|←|<-).*|(?<= )/ *[:*+].*"
    r"|(?:^ *|(?<=  ))[:/*][^ =][^=]*$|^ *: [^=]*$|(?<=  )/ +-[^=]*$"
)
_INEQUALITY = re.compile(r"[<>≠≤≥]|!=|\\(?:neq?|[gl]eq?|[gl]t)\b")
_TOKEN = re.compile(r"(?<![^ :,;⇒])[^\W\d_][^\W_]*(?:[-.'][^\W\d_]+)*\.?(?![^ :,;!?⇒=])")
_SEPARATOR = re.compile(r"⇒|;|[,.](?= |$)|(?<=[^ ]):(?= |$)")


class Passage(Struct, frozen=True):
    """A formula or a chain of equations within a line."""

    source: Source
    # False for one that a sentence only mentions. It counts if it is right, and is never wrong.
    claimed: bool
    place: int | None  # in a fraction: 0 if it is called a numerator, 1 if a denominator


def passages(source: Source, names: Vocabulary) -> list[Passage]:
    for pattern in (_NUMBERING, _CLOSINGS, " ! *$" if names.has_counts else "! *$"):
        source = source.rewritten(pattern, lambda found: " ")
    source = source.rewritten(r"= ?!|[≟≡≙]|=:", lambda found: "=")
    source = _without_asides(_without_bar_note(source), names)
    text, depths = source.text, depth_at(source.text)
    prose = {word.span(): _spelled(word[0]) for word in _prose(text, names)}
    cuts = prose | {
        mark.span(): mark[0]
        for mark in _SEPARATOR.finditer(text)
        if not depths[mark.start()] and not any(a <= mark.start() < b for a, b in prose)
    }
    found: list[Passage] = []
    before: list[str] = []  # the words and marks so far, with "" for each formula
    start = 0
    for (end, following), after in [*sorted(cuts.items()), ((len(text), len(text)), "")]:
        piece, start = source[start:end], following
        # After a wide gap, a note may begin with a symbol: "2n/n   n kürzt sich".
        if after[:1].isalpha() and (gap := re.search(r"(?<=[\w)}])  +\w[^= ]* *$", piece.text)):
            piece, after = piece[: gap.start()], "⇒"
        if piece.text.strip(" :!?"):
            # In "b ausklammern", the b is not a result.
            is_name = after[:1].isalpha() and re.fullmatch(r" *[^-+*/^=( ]+ *", piece.text)
            if not is_name and not _INEQUALITY.search(piece.text):
                claimed = _is_claimed(piece.text, before, after)
                found.append(Passage(piece, claimed, _place(piece.text, before)))
            before.append("")
        before.append(after)
    return found


def _place(text: str, before: list[str]) -> int | None:
    since = takewhile(bool, reversed(before))  # the words since the last formula
    words = {*since, text.partition("=")[0].strip().lower()}
    places = [place for place, names in enumerate(_PLACES) if names & words]
    return places[0] if len(places) == 1 else None


def _is_claimed(text: str, before: list[str], after: str) -> bool:
    words = [word for word in before if word[:1].isalpha()]
    last = before[-1] if before else "⇒"
    if _EXAMPLES.intersection(words) or _CASES.intersection(before[-1:]):
        return False
    is_piece = bool(_PIECES.search(" ".join(words))) and not _VERB.search(words[-1])
    if "=" in text:
        # A piece's equation is checked like any other, unless the piece is only given a name.
        return not (is_piece and re.match(r" *[^\W\d_]{4,} *=[^=]*$| *=", text))
    if _HEDGES & {last, after} and not is_piece and len(words) <= 1:
        return True
    # A long fraction that opens the line is the step, and "gekürzt" after it is the note.
    if not before and _DONE.fullmatch(after) and "/" in text:
        return len(re.findall("[-+*/]", text)) > 2
    if is_piece or after[:1].isalpha() or after == ":":
        return False
    if last == ":":
        # "Für z + 1:" and "Ableitung von u²:" are about something else than the start.
        is_slope = {"ableitung", "von"} <= {*words} or {"derivative", "of"} <= {*words}
        return not ("" in before and (is_slope or _CASES.intersection(words)))
    return last in _THEREFORE | {"⇒"} or not words or (last in _GIVES and "" not in before)


def depth_at(text: str) -> list[int]:
    """For each character, how many brackets stand open around it."""
    depths, depth = [], 0
    for character in text:
        depth = max(depth - (character in ")]}"), 0)
        depths.append(depth)
        depth += character in "([{"
    return depths


def _without_bar_note(source: Source) -> Source:
    """German schools note the next step after a bar: 3x = 6 | :3. Other bars come in pairs."""
    bars = [found.start() for found in re.finditer(r"\|", source.text)]
    for count in range(0, len(bars), 2):
        head, note = source.text[: bars[count]], source.text[bars[count] :]
        is_single = (len(bars) - count) % 2 and not re.match(r"\|[^|]*[^ |]\|", note)
        is_several = re.fullmatch(r"(?:\|\|? *(?:[-+*/:√]|[^\W\d]{2,})[^|]*(?: |$))+", note)
        if (is_single or is_several) and re.search(r"(?:^|[^-+*/^=(\[{ ∑Σ]) *$", head):
            arrow = note.find("⇒")  # the step that the note leads to may follow it
            rest = _without_bar_note(source[bars[count] + arrow :]) if arrow > 0 else None
            if rest and "=" in rest.text:
                return Source(head + rest.text, source.places[: len(head)] + rest.places)
            return source[: len(head)]
    return source


def _without_asides(source: Source, names: Vocabulary) -> Source:
    """A bracket with prose, a relation or half an operation is a note: (Kettenregel), (:2)."""

    def aside(found: re.Match[str]) -> list[str | int]:
        inside, head = found[1] or found[2] or "", found.string[: found.start()].rstrip()
        if head[-1:] in tuple("+-*/^=([{") or inside.count("(") != inside.count(")"):
            return [0]
        has_relation = "=" in inside or _INEQUALITY.search(inside)
        is_note = (head and has_relation) or re.match(r" *[:*/]", inside)
        return [" "] if is_note or any(_prose(inside, names)) else [0]

    bracket = r"[(\[]((?:[^()\[\]]|\((?:[^()]|\([^()]*\))*\))*)[)\]]"
    group = rf"(?<![^ ])(?:\{{{bracket}\}}|{bracket})"
    return source.rewritten(group, aside)


def _spelled(word: str) -> str:
    word = word.lower().replace("β", "ss")
    return word if word in _SHORT else word.rstrip(".")


def _prose(text: str, names: Vocabulary) -> Iterator[re.Match[str]]:
    """The words that belong to no formula."""
    depths = depth_at(text)
    tokens = [token for token in _TOKEN.finditer(text) if not depths[token.start()]]
    plain = [token for token in tokens if _is_word(token, names)]
    starts, ends = {token.start() for token in plain}, {token.end() for token in plain}
    for token in tokens:
        head, tail, word = text[: token.start()].rstrip(), text[token.end() :], _spelled(token[0])
        leads = len(text) - len(tail.lstrip()) in starts
        is_between = head and tail.strip() and len(head) not in ends and not leads
        if token in plain:
            if not (word in _ARITHMETIC and is_between and head[-1] not in ":,;⇒"):
                yield token
        elif word in ("summe", "wurzel", "sum") and re.match(r":| +(?!aus |von |of )", tail):
            yield from [token] * (leads or tail[0] == ":")


def _is_word(token: re.Match[str], names: Vocabulary) -> bool:
    word = _spelled(token[0])
    head, tail = token.string[: token.start()].strip(), token.string[token.end() :]
    if word not in _SHORT | _THEREFORE:
        last = token[0].rstrip(".").rpartition("-")[2]
        is_wordlike = len(last) > 3 and last[1:].islower() and re.search("[aeiouäöü]", word)
        if not is_wordlike or word in GREEK or re.match(r" *(?:[+*/^=]|- )", tail):
            return False
        if is_misspelt(last, names):
            return False
    elif re.match(r" *[*/^]", tail) or (word not in _THEREFORE and re.match(" *=", tail)):
        return False
    if head != "-" and head[-1:] in tuple("+-*/^="):
        return False
    return not is_formula_word(token[0].rstrip("."), names)


def is_formula_word(word: str, names: Vocabulary) -> bool:
    """A name, a function or a product. The library's e, n and r would make one of "Nenner"."""
    readable = (is_readable(word + end, names.declared) for end in ("", "(1)"))
    return bool(names.find(word)) or any(readable)


def is_misspelt(word: str, names: Vocabulary) -> bool:
    """Whether it is one slip away from a longer symbol, as xbra is."""
    from rapidfuzz.distance import OSA

    return any(len(name) > 3 and OSA.distance(name, word) == 1 for name in names.symbols)


def is_readable(text: str, names: Vocabulary) -> bool:
    try:
        lines.readings(text, names)
    except Unreadable:
        return False
    return True
