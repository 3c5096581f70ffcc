"""What the heading of a column, or the name of an Anki field, says that it holds."""

import re
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from examfit.engine.exchange.drafts import slug

# Without spaces, hyphens and case.
_WORDS = {
    "front": "front question questions prompt term terms word q text questiontext stem statement "
    "vorderseite vorne frage fragen fragetext begriff begriffe wort aufgabe",
    "key": "correct correctanswer correctanswers correctoption correctoptions correctchoice "
    "correctindex rightanswer answerkey answerindex richtig richtigeantwort korrekt",
    "pointer": "key",  # beside options; elsewhere it is as often an id or a term
    "back": "back answer answers ans definition definitions meaning solution rueckseite hinten "
    "antwort antworten bedeutung loesung",
    "options": "options choices optionen",
    "wrong": "wrong wronganswer wronganswers incorrect incorrectanswer incorrectanswers "
    "distractor distractors falsch falscheantwort",
    "picture": "image picture imageurl questionimage questionimagefile bild",
    "title": "title titel",
    "code": "code codesnippet",
    "id": "id",
    "guid": "guid",
    "notetype": "notetype notiztyp",
    "tags": "tags tag schlagwoerter schlagworte",
    "deck": "deck topic category chapter stapel thema kategorie kapitel",
    "hint": "hint hinweis tipp",
    "explanation": "explanation extra backextra extra1 notes note rationale feedback erklaerung "
    "erlaeuterung notiz notizen rueckseiteextra",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split()}
_LABELLED = {
    "option": re.compile(r"(?:option|opt|choice|answer|antwort|q|mc)?([a-j])|"
                         r"(?:option|opt|choice|answer|antwort|q|mc|a)([0-9]{1,2})"),
    "feedback": re.compile(r"(?:explanation|feedback|note|erklaerung)(?:([a-j])|([0-9]{1,2}))"),
}  # fmt: skip


class Layout(Struct):
    """Positions by role. Options and their feedback are by their letter or number."""

    single: dict[str, int] = {}
    options: dict[str, int] = {}
    feedback: dict[str, int] = {}
    wrong: list[int] = []  # options beside a key that is written out

    @property
    def positions(self) -> set[int]:
        named = (self.single, self.options, self.feedback)
        return {*self.wrong, *(position for group in named for position in group.values())}

    @property
    def has_options(self) -> bool:
        return bool(self.options or self.wrong or "options" in self.single)


def layout_of(headings: Sequence[str]) -> Layout:
    layout = Layout()
    labelled: dict[str, dict[str, int]] = defaultdict(dict)
    for position, heading in enumerate(headings):
        word = slug(re.sub(r"\(.{0,30}\)$", "", heading)).replace("-", "")
        if _ROLES.get(re.sub(r"[0-9]+$", "", word)) == "wrong":
            layout.wrong.append(position)
        elif role := _ROLES.get(word):
            is_second_back = role == "back" and role in layout.single
            layout.single.setdefault("explanation" if is_second_back else role, position)
        for kind, pattern in _LABELLED.items():
            if found := pattern.fullmatch(word):
                labelled[kind].setdefault(found[1] or found[2], position)
    options = labelled["option"]
    if len(options) > 1:
        layout.options = dict(sorted(options.items(), key=lambda item: item[0].zfill(2)))
        layout.feedback = {k: n for k, n in labelled["feedback"].items() if k in options}
    elif "a" in options:  # as in "Q,A"
        layout.single.setdefault("back", options["a"])
    pointer = layout.single.pop("pointer", None)
    if pointer is not None and layout.has_options:
        layout.single.setdefault("back", pointer)
    if "key" in layout.single and (layout.has_options or "back" not in layout.single):
        if "back" in layout.single:
            layout.single.setdefault("explanation", layout.single["back"])
        layout.single["back"] = layout.single["key"]
    layout.single.pop("key", None)
    return layout
