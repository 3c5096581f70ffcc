"""Which of the names that students know fit a question."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from examfit.graders import notation
from examfit.graders.formula import Customs, Distinct, FormulaKey, Meaning, glosses
from examfit.graders.maths.names import Symbol, Vocabulary, anatomy
from examfit.graders.maths.source import GREEK

Group = Mapping[str, Any]  # as in content/library/notation.yaml


def fitting(names: Vocabulary, library: Sequence[Group], prompt: str) -> Customs:
    aliases: dict[str, str] = {}
    definitions: dict[str, str] = {}
    working: list[str] = []
    distinct: list[Distinct] = []
    meanings: dict[str, Meaning] = {}
    for group in library:
        given = [symbol for name in group["given"] if (symbol := _declared(name, names))]
        if len(given) < len(group["given"]) or len({s.length for s in given} - {None}) > 1:
            continue
        definitions |= group.get("definitions", {}) | group.get("working", {})
        working += group.get("working", ())
        for name, others in group.get("aliases", {}).items():
            for alias in others:
                if alias == name.removesuffix("_i") + "hat" or not _is_taken(alias, prompt):
                    aliases.setdefault(alias, name.removesuffix("_i"))
        things = tuple(map(tuple, group.get("distinct", ())))
        if things and not glosses.mixes_up(prompt, things):  # a question may call its slope a
            distinct.append(things)
        for name, formula in group.get("meanings", {}).items():
            meanings[name] = _meaning(formula, group["symbols"], library)
    return Customs(aliases, definitions, tuple(working), tuple(distinct), meanings)


def _meaning(formula: str, symbols: dict[str, str], library: Sequence[Group]) -> Meaning:
    names = notation.setting(FormulaKey(formula, symbols)).vocabulary
    naming = [group for group in library if not group.keys() & {"meanings", "distinct"}]
    return Meaning(formula, symbols, fitting(names, naming, ""))


def _declared(name: str, names: Vocabulary) -> Symbol | None:
    found = names.spellings.get(name.removesuffix("_i"))
    if found and found[0].columns:
        return None
    return found[0] if found and bool(found[0].length) == name.endswith("_i") else None


def _is_taken(alias: str, prompt: str) -> bool:
    """Where the prompt speaks of β beside b, the one does not stand for the other."""
    base = anatomy(alias).base
    if len(letter := GREEK.get(base, base)) > 1 or alias not in (base, base + "hat"):
        return False
    return bool(re.search(rf"(?<![^\W_])(?:{base}|{letter})(?![^\W_])", prompt))
