"""A PNG or JPEG as a sketch in Braille dots, which shows in any terminal and without colours."""

import io
from functools import lru_cache
from statistics import fmean

from PIL import Image, ImageOps
from rich.text import Text

Colour = tuple[int, ...]
# The bit of each dot in a Braille character, row by row.
_DOTS = (0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80)
_LEAST_CONTRAST = 60  # of 765, below which a cell is one colour


@lru_cache(maxsize=8)
def picture_lines(content: bytes, width: int, height: int) -> list[Text]:
    with Image.open(io.BytesIO(content), formats=["PNG", "JPEG"]) as opened:
        opened.thumbnail((16 * width, 16 * width))
        upright = (ImageOps.exif_transpose(opened) or opened).convert("RGBA")
    on_paper = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright)
    scale = min(2 * width / upright.width, 4 * height / upright.height, 1)
    columns, rows = (
        max(1, round(upright.width * scale / 2)),
        max(1, round(upright.height * scale / 4)),
    )
    pixels = on_paper.convert("RGB").resize((2 * columns, 4 * rows), Image.Resampling.BOX).tobytes()

    def cell(row: int, column: int) -> tuple[str, str]:
        at = (3 * ((4 * row + y) * 2 * columns + 2 * column + x) for y in range(4) for x in (0, 1))
        return _cell([tuple(pixels[i : i + 3]) for i in at])

    return [Text.assemble(*(cell(row, c) for c in range(columns))) for row in range(rows)]


def _cell(pixels: list[Colour]) -> tuple[str, str]:
    """The darker pixels become dots, on the colour of the lighter ones."""
    darkest, lightest = min(pixels, key=sum), max(pixels, key=sum)
    if sum(lightest) - sum(darkest) < _LEAST_CONTRAST:
        return " ", f"on {_hex([round(fmean(channel)) for channel in zip(*pixels, strict=True)])}"
    middle = (sum(lightest) + sum(darkest)) / 2
    dots = sum(bit for bit, pixel in zip(_DOTS, pixels, strict=True) if sum(pixel) < middle)
    # Shrinking has paled thin lines, and dots cover little of a cell.
    ink = [
        max(0, light - 3 * (light - dark)) for light, dark in zip(lightest, darkest, strict=True)
    ]
    return chr(0x2800 + dots), f"{_hex([min(255, c) for c in ink])} on {_hex(list(lightest))}"


def _hex(colour: list[int]) -> str:
    return f"#{bytes(colour).hex()}"
