"""HTML and SVG in which every string is text, unless it was built here."""

from html import escape

from examfit.engine.base.characters import printable


class Markup(str):
    """Finished markup, which is not escaped again."""


def tag(name: str, *children: str, **attributes: str | float) -> Markup:
    """`class_` stands for `class`, and `aria_label` for `aria-label`."""
    opening = name + "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_attribute(value)}"'
        for key, value in attributes.items()
        if value != ""
    )
    return Markup(f"<{opening}>{joined(*children)}</{name}>")


def joined(*children: str) -> Markup:
    return Markup("".join(c if isinstance(c, Markup) else escape(printable(c)) for c in children))


def _attribute(value: str | float) -> str:
    return escape(printable(value)) if isinstance(value, str) else f"{value:.4g}"
