"""How texts look in the terminal. Whatever a text holds is shown, and never obeyed."""

from collections.abc import Callable, Iterator

from rich.console import Console, ConsoleOptions, RenderableType
from rich.measure import Measurement
from rich.segment import Segment
from rich.text import Text

from examfit.engine.text.blocks import Paragraph, one_line, read_blocks, read_label
from examfit.engine.text.files import Picture
from examfit.tui.render.inline import styled, wrapped
from examfit.tui.render.layout import block_lines
from examfit.tui.render.palette import DARK, LIGHT, NO_COLOURS, Palette

WIDTH = 76  # what is left for a question in a terminal of 80 columns
OPEN_KEY = "f8"  # VS Code, tmux and browsers pass it on

# A picture as lines of at most that width, or none where it cannot be drawn.
Sketcher = Callable[[Picture, int], list[Text]]


class _Document:
    def __init__(self, markdown: str, palette: Palette, sketch: Sketcher | None) -> None:
        self._sketch = sketch
        self._blocks = read_blocks(markdown)
        self._palette = palette
        self._laid_out: tuple[int, list[Text]] | None = None

    def _lines(self, width: int) -> list[Text]:
        # A widget asks several times at one width: for its size, and then to paint.
        if self._laid_out is None or self._laid_out[0] != width:
            self._laid_out = width, list(self._lay_out(width))
        return self._laid_out[1]

    def _lay_out(self, width: int) -> Iterator[Text]:
        for number, block in enumerate(self._blocks):
            yield from [Text()] if number else ()
            if isinstance(block, Picture) and self._sketch:
                yield from self._sketch(block, width)
            yield from block_lines([block], width, self._palette)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        for text in self._lines(options.max_width):
            yield from Segment.apply_style(
                text.render(console), console.get_style(text.style or "none")
            )
            yield Segment.line()

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        widest = max((text.cell_len for text in self._lines(options.max_width)), default=0)
        return Measurement(min(widest, 1), widest)


def document(
    markdown: str, *, dark: bool = True, sketch: Sketcher | None = None, has_keys: bool = True
) -> RenderableType:
    """A whole text, laid out for the width that it is given."""
    palette = (DARK if dark else LIGHT)._replace(open_key=OPEN_KEY.upper() * has_keys)
    return _Document(markdown, palette, sketch)


def warm_up() -> None:
    """Import what the first formula, table, plot or code would otherwise wait for."""
    from examfit.tui.render import display, plots, tables  # noqa: F401

    block_lines(read_blocks("```python\nx\n```"), WIDTH, DARK)


def line(markdown: str, *, has_keys: bool = True) -> Text:
    """An option or a title, in the colours of its surroundings."""
    palette = NO_COLOURS._replace(open_key=OPEN_KEY.upper() * has_keys)
    match blocks := read_label(markdown):
        case [Paragraph(spans)]:
            return styled(spans, palette)
    return Text("\n").join(block_lines(blocks, WIDTH - 8, palette))


class _Flowing:
    def __init__(self, text: Text) -> None:
        self._text = text

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        yield from wrapped(self._text, max(options.max_width, 2))


def flowing(text: Text) -> RenderableType:
    """A text such as that of `line`, wrapped by the same rules as a document."""
    return _Flowing(text)


def first_words(markdown: str) -> str:
    """The first paragraph that is no plot or code, as plain text, to know a question by."""
    paragraphs = markdown.split("\n\n")
    words = (text for text in paragraphs if text.strip("… \n") and not text.startswith("```"))
    return line(next(words, "…").lstrip("… \n")[:400], has_keys=False).plain


def maths(latex: str, width: int = WIDTH) -> Text:
    """A formula in two dimensions, or its source if it cannot be read."""
    from examfit.tui.render.display import formula_lines

    return Text("\n".join(formula_lines(one_line(latex), width)), no_wrap=True)


def plain(markdown: str, width: int = WIDTH) -> str:
    """A text that reads well line by line, for screen readers and dumb terminals."""
    from examfit.tui.render.spoken import plain_lines

    return "\n".join(plain_lines(read_blocks(markdown), width))


def problems(markdown: str, width: int = WIDTH) -> list[str]:
    """What would not show as its author meant it, each as a sentence."""
    from examfit.tui.render.faults import text_problems

    return text_problems(markdown, width)
