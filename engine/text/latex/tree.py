"""A formula as a tree."""

from typing import Literal

from msgspec import Struct

# What a symbol does decides the space around it.
Role = Literal[
    "letter",
    "number",
    "word",
    "function",  # log, Var
    "large",  # ∑, ∫
    "binary",
    "sign",  # a + or − with nothing before it
    "relation",
    "punctuation",
    "open",
    "close",
    "space",
    "mark",  # / ! % ′
]
Font = Literal["", "upright", "italic", "bold", "blackboard", "script"]
AccentKind = Literal["hat", "bar", "overline", "tilde", "dot", "ddot", "vec", "underline", "cancel"]


class LatexError(Exception):
    """The formula cannot be read; the message says why."""


class Symbol(Struct, frozen=True, tag=True):
    text: str
    role: Role
    font: Font = ""


class Fraction(Struct, frozen=True, tag=True):
    top: "Row"
    bottom: "Row"


class Binomial(Struct, frozen=True, tag=True):
    top: "Row"
    bottom: "Row"


class Root(Struct, frozen=True, tag=True):
    body: "Row"
    index: "Row" = ()


class Scripts(Struct, frozen=True, tag=True):
    base: "Node"
    sub: "Row" = ()
    sup: "Row" = ()
    limits: bool = False  # below and above the base, where there is room


class Accent(Struct, frozen=True, tag=True):
    body: "Row"
    kind: AccentKind


class Brace(Struct, frozen=True, tag=True):
    body: "Row"
    label: "Row"
    above: bool


class Fenced(Struct, frozen=True, tag=True):
    left: str  # empty for `\left.`
    body: "Row"
    right: str


class Grid(Struct, frozen=True, tag=True):
    rows: tuple[tuple["Row", ...], ...]
    kind: Literal["aligned", "lines", "cases", "matrix"]


Node = Symbol | Fraction | Binomial | Root | Scripts | Accent | Brace | Fenced | Grid
Row = tuple[Node, ...]


def role(node: Node) -> Role:
    """A compound, such as a fraction, acts like a letter."""
    match node:
        case Symbol():
            return node.role
        case Scripts(base) | Accent((base,)):
            return role(base)
    return "letter"


def ends_value(node: Node) -> bool:
    if isinstance(node, Symbol) and node.role == "mark":
        return node.text != "/"
    return role(node) in ("letter", "number", "word", "close")


def starts_value(node: Node) -> bool:
    return role(node) in ("letter", "number", "word", "function", "large")
