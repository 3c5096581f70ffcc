"""HTML tables as the plain grids that Markdown has."""

import copy
import re

from bs4 import BeautifulSoup, Tag

from examfit.engine.exchange.limits import MAX_HTML_TAGS, too_long


def flatten_tables(soup: BeautifulSoup) -> None:
    room = MAX_HTML_TAGS
    for table in soup.find_all("table"):
        rows = [row for row in table.find_all("tr") if row.find_parent("table") is table]
        cells = [list(row.find_all(["td", "th"], recursive=False)) for row in rows]
        if table.find(["table", "pre"]) or all(len(row) < 2 for row in cells):
            # It only arranges the page, and a cell in Markdown has a single line.
            for tag in (table, *rows, *(cell for row in cells for cell in row)):
                tag.name = "div"
            continue
        grid = _grid(soup, cells, room)
        room -= len(grid) * len(grid[0])
        if caption := table.find("caption"):
            caption.name = "p"
            table.insert_before(caption)
        table.clear()
        for line in grid:
            table.append(row := soup.new_tag("tr"))
            row.extend(line)


def _span(cell: Tag, name: str, most: int) -> int:
    number = re.match(r"\s*([0-9]{1,4})", str(cell.attrs.pop(name, "")))
    return min(int(number[1]) or (most if name == "rowspan" else 1), most) if number else 1


def _grid(soup: BeautifulSoup, cells: list[list[Tag]], room: int) -> list[list[Tag]]:
    """A merged cell is repeated in each place that it covers, so every value keeps its headings."""
    placed: dict[tuple[int, int], Tag] = {}
    for top, row in enumerate(cells):
        left = 0
        for cell in row:
            while (top, left) in placed:
                left += 1
            height, width = _span(cell, "rowspan", len(cells) - top), _span(cell, "colspan", 50)
            if (room := room - (height * width - 1) * (1 + len(cell.find_all(True)))) < 0:
                raise too_long()
            is_title = len(row) == 1 and left == 0
            for down in range(height):
                for right in range(width):
                    again = soup.new_tag("td") if is_title and right else copy.copy(cell)
                    placed[top + down, left + right] = again
            left += width
    columns = 1 + max(column for _row, column in placed)
    if len(cells) * columns > room:
        raise too_long()
    return [
        [placed.get((row, column), soup.new_tag("td")) for column in range(columns)]
        for row in range(len(cells))
    ]
