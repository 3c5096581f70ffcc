"""No line ends in the = of a formula."""

import pytest
from rich.console import Console

from examfit.tui.render import document, flowing, line, plain

TEXTS = [
    r"So the error is $\mathrm{MSE} = (4 + 1 + 25 + 9 + 16) / 5 = 55 / 5 \approx 11$ in all.",
    r"The slope of this line is $b =$ 0.75, and its intercept is then a = $12 - 3 x$ or so.",
    r"Hence $y = a_1 x_1 + a_2 x_2 + a_3 x_3 + a_4 x_4 + a_5 x_5 + a_6 x_6 + a_7 x_7 + a_8 x_8$.",
]


def lines_of(renderable, width):
    rendered = Console(width=width).render_lines(renderable)
    return ["".join(segment.text for segment in row).rstrip() for row in rendered]


@pytest.mark.parametrize("text", TEXTS)
def test_texts_options_and_plain_mode_break_before_it_and_lose_nothing(text):
    whole = "".join(line(text).plain.split())
    for width in range(26, 80, 3):
        for lines in (
            lines_of(document(text), width),
            lines_of(flowing(line(text)), width),
            plain(text, width).splitlines(),
        ):
            assert not [each for each in lines if each.endswith(("=", "≈"))]
            assert "".join("".join(lines).split()) == whole
