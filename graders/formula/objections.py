"""What a marker holds against a formula besides its value: its left side, and the names in it."""

import re

from examfit.graders.errors import TooHard, Unreadable
from examfit.graders.formula import FormulaKey, glosses
from examfit.graders.formula.statement import TRANSFORMED, Statement
from examfit.graders.maths import habits, lines
from examfit.graders.maths.compare import Target, difference
from examfit.graders.maths.latex import latex
from examfit.graders.maths.names import Vocabulary, anatomy
from examfit.graders.maths.source import GREEK, HAT, Source, normalised
from examfit.graders.maths.tree import Expression, is_op, names
from examfit.graders.result import Result
from examfit.i18n import _

_SQUARE = re.compile(r"(.+?)(?:\^2|\^\{2\}|(?<=\b[Rr])2)|(?i:var(?:ianz|iance)?\b.*)")
_DERIVED = re.compile(r" *(?:[∂d] *(\w+)[^/]*/ *[∂d]|(\w+)')")


def ask_to_write_out(key: FormulaKey, target: Target, said: Statement) -> None:
    """Raises Unreadable if a right answer only names what is asked, as `MSE` or `RMSE^2` do."""
    vocabulary, setting = target.setting.vocabulary, target.setting
    circular = []
    for source, side in zip(said.sides, said.readings[0], strict=True):
        asked = [
            name
            for name in sorted(_customary(setting.reach(side.tree), vocabulary))
            if name in key.customs.working or _is_equal(target, setting.definitions[name])
        ]
        if not asked and not habits.is_one_moment(source, vocabulary):
            return
        circular.append(source)
    message = _("Write {text} out in the question's symbols.")
    raise Unreadable(message, circular[-1].places[0], text=circular[-1].text.strip())


def ask_what_was_meant(target: Target, said: Statement, answer: Expression) -> None:
    """Raises Unreadable if `answer`, a wrong side, may be wrong only by how it was read."""
    if said.note:
        message = _("Is {text} part of the formula? Write it in symbols, or leave it out.")
        raise Unreadable(message, said.note.places[0], text=said.note.text)
    own, sides = names(answer.tree), said.readings[0]
    is_foreign = not own or not own <= target.setting.reach(target.expression.tree)
    if is_foreign and any(_is_equal(target, side) for side in sides if side != answer):
        raise Unreadable(
            _("The sides of your equals sign differ. Give only the one that you mean.")
        )
    for name in sorted(_customary(own, target.setting.vocabulary)):
        if _is_letter(name):
            message = _("What does {text} stand for? Write it out in the question's symbols.")
            raise Unreadable(message, text=name)


def to_left_side(key: FormulaKey, target: Target, said: Statement) -> Result | None:
    """The result if the left side of a right formula says that it is something else."""
    setting, label = target.setting, said.label
    if not label or _bare(key.answer.partition("=")[0]) == _bare(label.text):  # as the author's
        return None
    doubts = (_has_other_power, _has_other_variable, _is_underived, _is_other_moment, _is_rival)
    if any(doubt(key, target, label) for doubt in doubts):
        return lines.doubted(label).result()
    if not (left := _meaning(label, target, is_letter_asked=bool(_named(key.name)))):
        return None
    named, own = _named(key.name), names(left.tree)
    in_key = own & names(target.expression.tree)
    is_named = _bare(label.text) in (_bare(key.name), *(() if in_key else named))
    if is_named or _is_equal(target, left):
        return None
    is_transformed = TRANSFORMED.fullmatch(label.text)
    if not (in_key or is_transformed or named or _customary(own, setting.vocabulary)):
        return None
    # Without a name, w = w - ηg may be an assignment, and ln y what is asked for.
    if key.name and (in_key or is_transformed):
        message = _("The right side is what is asked for, but it is not {left}.")
        return Result(
            "wrong", feedback=message.format(left=f"${latex(left.tree, setting.vocabulary)}$")
        )
    return lines.doubted(label).result()


def _has_other_power(key: FormulaKey, target: Target, label: Source) -> bool:
    """Whether it says r² for r or R for R², or calls a root a variance."""
    ours = _SQUARE.fullmatch(label.text.strip())
    theirs = _SQUARE.fullmatch(normalised(key.name).text)
    if bool(ours) == bool(theirs):
        return False
    if theirs:
        return label.text.strip().lower() == (theirs[1] or "").lower()
    base = _bare((ours and ours[1]) or "").lower()
    return base in map(str.lower, _named(key.name)) or is_op(target.expression.tree, "sqrt")


def _has_other_variable(key: FormulaKey, target: Target, label: Source) -> bool:
    """Whether it says ∂L/∂λ where the key's own left side is ∂L/∂b."""
    asked, given = (
        lines.variable_of(text, target.setting.vocabulary)
        for text in (normalised(key.answer).text.rpartition("=")[0], label.text)
    )
    return bool(asked and given and asked != given)


def _is_underived(key: FormulaKey, target: Target, label: Source) -> bool:
    """Whether it says L or L(b) where the key's own left side is ∂L/∂b."""
    derived = _DERIVED.match(normalised(key.answer).text.rpartition("=")[0])
    function = re.sub(r"\(.*\)", "", label.text).strip()
    return bool(derived and function == (derived[1] or derived[2]))


def _is_rival(key: FormulaKey, target: Target, label: Source) -> bool:
    """Whether it says a for the slope, or Ridge for Lasso."""
    text = label.text.strip()
    # A symbol of the key is plainly wrong there, and P(…) is a probability.
    if text in names(target.expression.tree) or text.startswith("P("):
        return False
    for things in key.customs.distinct:
        asked, given = (glosses.mentioned(each, things) for each in (key.name, text))
        if len(asked) == 1 and given and not asked & given:
            return True
    return False


def _is_other_moment(key: FormulaKey, target: Target, label: Source) -> bool:
    """Whether it says Cov(x, y) where r is asked for."""
    vocabulary = target.setting.vocabulary
    if not _named(key.name) or _bare(key.name) == _bare(label.text):
        return False
    try:
        return habits.is_one_moment(label, vocabulary) and not any(
            _is_equal(target, left) for [left] in lines.chains([label], vocabulary)
        )
    except Unreadable:
        return False


def _meaning(label: Source, target: Target, is_letter_asked: bool) -> Expression | None:
    """None for a mere label: Loss, y(x), or s beside the vector s."""
    vocabulary = target.setting.vocabulary
    if is_transformed := bool(TRANSFORMED.fullmatch(label.text)):
        label = label.rewritten(f"{HAT}|_?(?:hat|dach|pred)", lambda m: "")
    word = label.text.strip()
    # Where b is asked for, the r that everyone knows is not just another letter for it.
    is_known = is_letter_asked and word in vocabulary.symbols
    is_word = word in vocabulary.spellings and len(word) > 1
    try:
        known = vocabulary if is_known or is_word else vocabulary.declared
        [left] = lines.chains([label], known)[0]
    except Unreadable:
        return None
    if is_op(left.tree, "mul", "div") or len(own := names(left.tree)) != 1:
        return None
    name = own.pop()
    if len(left.free) > len(target.expression.free):
        return None
    # By itself, a letter is a symbol only as it was declared: T is not t, nor β an alias of b.
    if _is_letter(name) and not is_transformed and not is_known:
        base = anatomy(name).base
        if name not in vocabulary.declared.symbols or not word.startswith(
            (base, GREEK.get(base, base))
        ):
            return None
    return left


def _named(name: str) -> list[str]:
    """The symbols in what the author calls the key: FNR, or the T of "Test statistic T"."""
    words = re.findall(rf"[\w{HAT}]+", normalised(name).text)
    if len(words) == 1:
        return [_bare(words[0])]
    return [_bare(w) for w in words[:1] + words[-1:] if w.isupper() or _is_letter(_bare(w) or w)]


def _bare(text: str) -> str:
    """Without hats, brackets and the index of a case, and with Greek letters by name."""
    text = re.sub(rf"[ (){HAT}]|_?hat|_\{{?[ij]\}}?|_", "", normalised(text).text)
    return next((name for name, letter in GREEK.items() if letter == text), text)


def _customary(used: set[str], vocabulary: Vocabulary) -> set[str]:
    return used - set(vocabulary.declared.symbols)


def _is_letter(name: str) -> bool:
    base = anatomy(name).base
    return len(GREEK.get(base, base)) == 1


def _is_equal(target: Target, expression: Expression) -> bool:
    try:
        return not difference(target, expression)
    except TooHard:
        return False
