"""Highlighted code. A line that is too long goes on after an arrow."""

from rich.cells import cell_len, chop_cells
from rich.text import Text

from examfit.engine.text.blocks import Code
from examfit.tui.render.palette import Palette


def code_lines(code: Code, width: int, palette: Palette) -> list[Text]:
    lines = []
    for line in highlighted(code, palette).split("\n", allow_blank=True):
        for number, piece in enumerate(line.divide(_breaks(line.plain, max(width - 2, 2)))):
            lines.append(Text.assemble(("↪ " if number else "│ ", palette.faint), piece))
    return lines


def _breaks(line: str, width: int) -> list[int]:
    """Where to break: after a space or bracket if one is near the edge, else at the edge."""
    breaks: list[int] = []
    start = 0
    while ahead := line[start : start + 2 * width]:
        fits = ahead if cell_len(ahead) <= width else chop_cells(ahead, width)[0]
        if start + len(fits) == len(line):
            break
        gap = max(fits.rfind(" "), fits.rfind("(")) + 1
        start += gap if gap > len(fits) // 2 else len(fits)
        breaks.append(start)
    return breaks


def highlighted(code: Code, palette: Palette) -> Text:
    text = Text(code.text)
    if not code.language:
        return text
    from pygments.lexers import get_lexer_by_name
    from pygments.token import Token
    from pygments.util import ClassNotFound

    try:
        lexer = get_lexer_by_name(code.language, stripnl=False)
    except ClassNotFound:
        return text
    styles = (
        (Token.Comment, f"italic {palette.faint}"),
        (Token.Keyword, f"bold {palette.keyword}"),
        (Token.Operator.Word, f"bold {palette.keyword}"),
        (Token.String, palette.string),
        (Token.Number, palette.number),
        (Token.Name.Builtin, palette.code),
        (Token.Name.Function, palette.code),
        (Token.Generic.Prompt, palette.faint),
    )
    start = 0
    for kind, value in lexer.get_tokens(code.text):
        if style := next((style for family, style in styles if kind in family), ""):
            text.stylize(style, start, start + len(value))
        start += len(value)
    return text
