"""What formulas and derivations share: their symbols, and how their lines are read and shown."""

from collections.abc import Iterable

from msgspec.structs import replace

from examfit.graders.base import Mistake
from examfit.graders.derivation import DerivationKey
from examfit.graders.errors import KeyFault
from examfit.graders.formula import FormulaKey
from examfit.graders.maths.latex import either, latex, name_latex
from examfit.graders.maths.lines import Sides
from examfit.graders.maths.names import anatomy
from examfit.graders.maths.plain import plain
from examfit.graders.maths.setting import Setting, setting_of
from examfit.graders.maths.source import GREEK
from examfit.graders.result import Reading
from examfit.i18n import _

Written = FormulaKey | DerivationKey


def setting(key: Written) -> Setting:
    return setting_of(key.symbols, key.where, key.customs.definitions, key.customs.aliases)


def is_labelled(key: Written) -> bool:
    """In an equation, `a =` is a side. Elsewhere it only names the formula."""
    return not (isinstance(key, DerivationKey) and key.solve_for)


def worked(key: Written, text: str, field: str) -> Sides:
    return setting(key).worked(text, field, is_labelled(key))


def mistakes(key: Written) -> Iterable[tuple[Mistake, Sides]]:
    return ((m, worked(key, str(m.answer), f"mistakes.{m.id}")) for m in key.mistakes)


def shown(key: Written, sides: Sides) -> str:
    return " = ".join(latex(side.tree, setting(key).vocabulary) for side in sides)


def preview(key: Written, found: list[Sides]) -> Reading:
    return Reading(either(shown(key, sides) for sides in found))


def typed(key: Written, text: str, field: str) -> str:
    """An author's line as a student may type it: unchanged, unless it has a diff(…)."""
    sides = worked(key, text, field)
    if sides == setting(key).written(text, field, is_labelled(key)):
        return text
    return " = ".join(plain(side.tree) for side in sides)


def typed_mistakes(key: Written) -> tuple[Mistake, ...]:
    return tuple(
        replace(m, answer=typed(key, str(m.answer), f"mistakes.{m.id}")) for m in key.mistakes
    )


def symbols(key: Written) -> list[tuple[str, str]]:
    vocabulary = setting_of(key.symbols, key.where).vocabulary.declared
    listed = []
    for name, symbol in vocabulary.symbols.items():
        if symbol.mean_of:
            vector = anatomy(symbol.mean_of)
            # Readable, but hardly what is wanted.
            if vector.accents or vector.base in GREEK or vocabulary.has_matrices:
                continue
        is_indexed = symbol.length and not vocabulary.has_matrices
        index = vocabulary.index_letter(symbol.length or "") if is_indexed else ""
        listed.append((f"{name}_{index}" if index else name, name_latex(name, vocabulary, index)))
    return listed


def definitions(key: Written) -> str:
    """A line for each name under `where`. Inline maths, so that the question stays in view."""
    known = setting(key)
    shown_lines = []
    for name in known.stated:
        body = known.definitions[name]
        head = name_latex(name, known.vocabulary, body.free[0][0] if body.free else "")
        shown_lines.append(f"${head} = {latex(body.tree, known.vocabulary)}$")
    return "\\\n".join(shown_lines)


def ambiguities(key: Written) -> list[KeyFault]:
    """Declarations under which one spelling could mean two things."""
    known = setting(key)
    names = known.vocabulary.declared.symbols
    twice = _("{name} already is the mean of a vector. Leave it out here.")
    faults = [KeyFault(twice.format(name=name), f"symbols.{name}") for name in known.clashes]
    pairs = {}
    for place, name in enumerate(names):
        parts = anatomy(name)
        for other, symbol in list(names.items()):
            theirs = anatomy(other)
            same = theirs == parts and list(names).index(other) < place
            is_element = (
                symbol.length is not None
                and (theirs.base, theirs.accents, theirs.subscript)
                == (parts.base, parts.accents, "")
                and (parts.subscript.isdigit() or parts.subscript in ("i", "j", "k"))
                and parts.subscript != "0"
                and not names[name].mean_of
            )
            if same or is_element:
                pairs[name] = other
    message = _("{name} and {other} can be typed the same way. Rename one of them.")
    return faults + [
        KeyFault(message.format(name=name, other=other), f"symbols.{name}")
        for name, other in pairs.items()
    ]
