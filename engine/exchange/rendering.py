"""The Markdown of a variant as HTML for Anki and Moodle, or as plain text."""

import base64
import html
import re
from collections.abc import Iterator, Sequence
from typing import Any

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from examfit.engine.base.characters import printable
from examfit.engine.plots.axes import drawable
from examfit.engine.plots.figures import Plot, read_plot
from examfit.engine.plots.svg import plot_svg
from examfit.engine.text.markdown import parser
from examfit.i18n import _
from examfit.i18n.numbers import short

# What MathJax would take for the start of a formula. It does not look across an element.
_DELIMITER = re.compile(r"\\(?=[(\[]|begin|(?:eq)?ref)|\$(?=\$)")
# What Anki (sound, LaTeX, typing, cloze) or Moodle (embedded answers, languages) would act on.
_COMMAND = re.compile(
    r"\[(?=sound:|anki:|latex\]|\$\$?\]|\[type:)|\{(?=\{c[0-9,]|[0-9]*:[A-Z]|#[0-9]|mlang)",
    re.IGNORECASE,
)
_CELL = "border:1px solid #999;padding:.2em .6em;"


class _Renderer(RendererHTML):
    """markdown-it finds these methods by the token's type."""

    def text(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return _DELIMITER.sub(r"\g<0><span></span>", html.escape(tokens[idx].content, quote=False))

    def softbreak(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return " "

    def image(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        # examfit shows no pictures, so an export does not fetch any either.
        return self.text(tokens, idx, options, env)

    def math_inline(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return rf"\({_latex(tokens[idx])}\)"

    def math_inline_double(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return rf"\[{_latex(tokens[idx])}\]"

    def math_block(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return rf"<p>\[{_latex(tokens[idx])}\]</p>"

    def fence(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        if plot := _plot(tokens[idx]):
            return _picture(plot)
        return super().fence(tokens, idx, options, env)


def _latex(token: Token) -> str:
    return html.escape(" ".join(token.content.split()), quote=False)


def _plot(token: Token) -> Plot | None:
    plot = read_plot(token.content) if token.type == "fence" and token.info == "plot" else None
    return plot if plot and drawable(plot) else None


def _picture(plot: Plot) -> str:
    # The editors of Anki and Moodle keep an <img>, while they strip an <svg> element.
    data = base64.b64encode(plot_svg(plot).encode()).decode()
    alt = html.escape(plot.title or _("Plot"))
    return f'<p><img src="data:image/svg+xml;base64,{data}" alt="{alt}" style="max-width:100%"></p>'


def to_html(markdown: str) -> str:
    """One paragraph comes without its <p>, so that it fits into an option or a line."""
    tokens = parser().parse(printable(markdown))
    for token in tokens:
        if token.type == "table_open":
            token.attrSet("style", "border-collapse:collapse;margin:.6em 0")
        elif token.type in ("th_open", "td_open"):
            token.attrSet("style", f"{_CELL}{token.attrGet('style') or ''}")
    if [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]:
        tokens = tokens[1:2]
    rendered = _Renderer().render(tokens, parser().options, {})
    return _COMMAND.sub(lambda mark: f"&#{ord(mark[0])};", rendered).strip()


def as_label(markdown: str) -> str:
    """An option or a term. On its single line, "> 0.5" is no quote and "1." is no list."""
    text = markdown.strip()
    if "\n" in text:
        return text
    return re.sub(r"^(\d+(?=[.)](?:\s|$))|(?=>|(?:[-+*]|#+)(?:\s|$)|---))", r"\1\\", text)


def _leaves(markdown: str) -> Iterator[Token]:
    for block in parser().parse(printable(markdown)):
        yield from block.children or [block]


def has_plot(markdown: str) -> bool:
    return any(map(_plot, _leaves(markdown)))


def has_maths(markdown: str) -> bool:
    return any(token.type.startswith("math") for token in _leaves(markdown))


def plain(markdown: str) -> str:
    """Without markup. Formulas stay `$LaTeX$`, and a plot becomes its numbers."""
    text = "".join(map(_plain, _leaves(markdown)))
    return re.sub(r"\n{3,}", "\n\n", text.replace(" | \n", "\n")).strip()


def _plain(token: Token) -> str:
    if plot := _plot(token):
        return "\n".join(_numbers(plot)) + "\n\n"
    match token.type:
        case "math_inline" | "math_inline_double":
            return f"{token.markup}{token.content}{token.markup}"
        case "math_block":
            return f"$${token.content.strip()}$$\n\n"
        case "list_item_open":
            return f"{token.info}. " if token.info else "• "
        case "softbreak":
            return " "
        case "th_close" | "td_close":
            return " | "
        case "hardbreak" | "tr_close" | "table_close" | "bullet_list_close" | "ordered_list_close":
            return "\n"
        case "paragraph_close" | "heading_close" | "hr":
            return "\n" if token.hidden else "\n\n"
    return token.content + ("\n" if token.block and token.content else "")


def _numbers(plot: Plot) -> Iterator[str]:
    yield f"{plot.title or _('Plot')} ({plot.x_label or 'x'} | {plot.y_label or 'y'})"
    for series in plot.series:
        points = (f"({short(x)} | {short(y)})" for x, y in zip(series.x, series.y, strict=False))
        yield f"{series.label} {' '.join(points)}".strip()
    for box in plot.boxes:
        values = " | ".join(map(short, (box.low, box.q1, box.median, box.q3, box.high)))
        yield _("{label}: whiskers and quartiles {values}, outliers {outliers}").format(
            label=box.label, values=values, outliers=" | ".join(map(short, box.outliers)) or "–"
        )


def paragraphs(*texts: str) -> str:
    return "\n\n".join(text.strip("\n") for text in texts if text.strip())
