"""The key of each answer type: all that its grader needs, as plain data in one language."""

from msgspec import Struct


class _Key(Struct, frozen=True, omit_defaults=True, tag_field="type"):
    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Mistake(Struct, frozen=True):
    """A wrong method to recognise: a value for `number`, else the wrong formula or term."""

    id: str
    answer: int | float | str
    feedback: str


class CardKey(_Key, frozen=True, tag="card"):
    text: str


class Option(Struct, frozen=True, omit_defaults=True):
    text: str
    correct: bool = False
    feedback: str = ""
    mistake: str | None = None  # the id of the mistake that choosing this shows


class ChoiceKey(_Key, frozen=True, tag="choice"):
    options: tuple[Option, ...]  # in the order shown
    multiple: bool = False


class TextKey(_Key, frozen=True, tag="text"):
    accepted: tuple[str, ...]  # the first is the one to show
    rivals: tuple[str, ...] = ()  # other terms, which are never a typo of an accepted one
    mistakes: tuple[Mistake, ...] = ()


class MatchKey(_Key, frozen=True, tag="match"):
    """Each item takes one option. To put options in order, the items are "1.", "2.", …"""

    items: tuple[str, ...]
    options: tuple[str, ...]  # in the order shown; some may be spare or serve two items
    solution: tuple[int, ...]  # for each item, the index of its option
    ordering: bool = False


class NumberKey(_Key, frozen=True, tag="number"):
    value: int | float
    decimals: int = 2
    tolerance: float | None = None  # absolute, or a share of the value if `relative`
    relative: bool = False
    unit: str = ""  # shown beside the input and allowed after the number; "%" keys 75 for 75 %
    mistakes: tuple[Mistake, ...] = ()


class FormulaKey(_Key, frozen=True, tag="formula"):
    answer: str
    symbols: dict[str, str]  # name to real, positive, integer or vector(n)
    where: dict[str, str] = {}
    mistakes: tuple[Mistake, ...] = ()
    name: str = ""  # what feedback calls the key, such as "MAE"


class DerivationKey(_Key, frozen=True, tag="derivation"):
    answer: str
    symbols: dict[str, str]
    start: str
    steps: tuple[str, ...] = ()
    where: dict[str, str] = {}
    solve_for: str | None = None
    mistakes: tuple[Mistake, ...] = ()
    opening: str = ""  # the start as it is shown, where `start` has had a diff(…) worked out


Key = CardKey | ChoiceKey | TextKey | MatchKey | NumberKey | FormulaKey | DerivationKey
