"""A grid of cells to draw on. Curves are Braille dots, two across and four down in a cell."""

from itertools import groupby, product

from rich.text import Text

_BRAILLE = 0x2800
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
# Box-drawing characters by their arms: 1 is left, 2 right, 4 up and 8 down.
_THIN = " ───│┘└┴│┐┌┬│┤├┼"
_THICK = " ━━━┃┚┖┸┃┒┎┰┃┨┠╂"


class Canvas:
    """Places are in cells from the top left, so the middle of the first cell is (0.5, 0.5)."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.rows = rows
        self._cells = [[(" ", "")] * columns for _row in range(rows)]
        self._arms: dict[tuple[int, int], int] = {}

    def put(self, x: float, y: float, character: str, style: str) -> None:
        if 0 <= x < self.columns and 0 <= y < self.rows:
            self._cells[int(y)][int(x)] = character, style

    def at(self, x: float, y: float) -> str:
        inside = 0 <= x < self.columns and 0 <= y < self.rows
        return self._cells[int(y)][int(x)][0] if inside else " "

    def line(
        self, start: tuple[float, float], end: tuple[float, float], style: str, gap: int = 1
    ) -> None:
        """With a `gap` above 1, only every so many dots are drawn."""
        across, down = end[0] - start[0], end[1] - start[1]
        steps = int(max(abs(across) * 2, abs(down) * 4)) + 1
        for step in range(0, steps + 1, gap):
            self._dot(start[0] + across * step / steps, start[1] + down * step / steps, style)

    def rule(self, columns: range, rows: range, style: str, *, thick: bool = False) -> None:
        """A line along one row or one column, which joins the rules that it meets."""
        for x, y in product(columns, rows):
            arms = (x > columns[0]) + 2 * (x < columns[-1]) + 4 * (y > rows[0]) + 8 * (y < rows[-1])
            arms = self._arms[x, y] = self._arms.get((x, y), 0) | (arms or 12)
            self.put(x, y, (_THICK if thick else _THIN)[arms], style)

    def _dot(self, x: float, y: float, style: str) -> None:
        dots = ord(self.at(x, y)) - _BRAILLE
        dots = dots if 0 <= dots <= 0xFF else 0
        self.put(x, y, chr(_BRAILLE + (dots | _DOTS[int(y * 4) % 4][int(x * 2) % 2])), style)

    def text(self) -> list[Text]:
        return [
            Text.assemble(
                *(
                    ("".join(character for character, _style in run), style)
                    for style, run in groupby(row, lambda cell: cell[1])
                )
            )
            for row in self._cells
        ]
