import re
import subprocess
import sys

import pytest
from rich.cells import cell_len
from rich.color import Color
from textual.app import App
from textual.widgets import Static

from examfit import i18n
from examfit.engine.plots.figures import Plot, Series
from examfit.engine.text.markdown import escape
from examfit.tui.render import document, line, maths, plain, problems
from examfit.tui.render.palette import DARK, LIGHT
from support.rendering import PLOTS, rows, shown

OUTPUT = """\
| Variable | $b$ | Sig. |
|---|---|---|
| Constant | 1234.567 | .000*** |
| Living area | -3.2 | .682 |
| Age | ? | .04* |
"""
CODE = "scores = cross_val_score(LinearRegression(), X_train, y_train, cv=5)  # five folds"
EVERYTHING = "\n\n".join(
    [
        r"# Title",
        r"Some *words* and $\frac{2PR}{P+R}$ 漢字.",
        r"$$s=\sqrt{\frac{1}{n-1}\sum(x_i-\bar x)^2}$$",
        "1. one\n   - two\n\n> three\n\n---",
        OUTPUT,
        f"```python\n{CODE}\n```",
        *(plot.markdown() for plot in PLOTS),
    ]
)


@pytest.mark.parametrize("text", ["y[i]", "[/]", "[bold]a[/bold]", "<b>x</b>", ":smile:", "$5, $6"])
def test_text_shows_as_typed(text):
    assert shown(text) == line(text).plain == plain(text) == text


@pytest.mark.parametrize("text", ["> 0.5", "- 3", "1. first", "# of rows", "***"])
def test_a_label_is_no_block(text):
    assert line(text).plain == text


def test_escaped_text_comes_back():
    text = r"a*b* $x$ `c` | \beta_1 <&amp;>"
    assert shown(escape(text)) == text
    assert problems(escape(text)) == []


@pytest.mark.parametrize(
    "text",
    [
        "a\x1b[2Jb\x07\x9b",
        "&#27;[2J &#x9b; &#13;&#7; &#x202e;",
        "[a](http://x/&#27;]0;t) ![\x1b](b) <http://x/%1b>",
        "`\x1b[2J` $\\text{\x1b[2J}$",
        "$$\x1b[2J$$",
        "```python\n'\x1b[2J'\n```",
        "|\x1b[2J|\n|-|\n|\x07|",
        Plot((Series("line", (0, 1), (0, 1), "\x1b"),), (), "\x1b[2J", "\x07", "\r").markdown(),
    ],
)
def test_no_control_character_gets_through(text):
    coloured = re.sub(r"\x1b\[[\d;]*m", "", shown(text, colour=True))
    for output in (coloured, plain(text), line(text).plain, maths(text).plain):
        assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", output)


def test_lists_quotes_and_links():
    text = "9. one two three\n   - in\n10. [see](http://a)\n\n> said"
    assert rows(text, 14) == [
        " 9. one two",
        "    three",
        "    • in",
        "10. see",
        "    (http://a)",
        "",
        "▎ said",
    ]


def test_a_short_formula_is_not_torn_over_lines():
    assert rows("so we get $a + b = c$ here", 16) == ["so we get", "a + b = c here"]


def test_display_maths_needs_no_blank_lines():
    assert rows("Take\n$$\\frac{a}{b}$$\nnow") == ["Take", "", "   a", "  ───", "   b", "", "now"]


def test_numbers_line_up_at_the_decimal_mark():
    assert rows(OUTPUT) == [
        "Variable    │        b │    Sig.",
        "────────────┼──────────┼────────",
        "Constant    │ 1234.567 │ .000***",
        "Living area │   -3.2   │ .682",
        "Age         │    ?     │ .04*",
    ]


def test_german_numbers_line_up_at_the_comma():
    i18n.activate("de")
    assert rows("|x|\n|-|\n|1.200|\n|3,25|")[2:] == ["1.200", "    3,25"]


@pytest.mark.parametrize("width", [76, 40, 24, 16])
def test_a_wide_table_keeps_every_number_whole(width):
    numbers = [f"{1000 + 37 * column}.25" for column in range(14)]
    table = f"|{'|'.join('abcdefghijklmn')}|\n{'|-' * 14}|\n|{'|'.join(numbers)}|"
    assert set(numbers) <= set(shown(table, width).split())
    assert problems(table, width) == [f"A table does not fit in {width} columns."]


def test_long_code_wraps_visibly_and_loses_nothing():
    first, *rest = shown(f"```python\n{CODE}\n```", 30).split("\n")
    assert [text[0] for text in (first, *rest)] == ["│"] + ["↪"] * len(rest) != ["│"]
    assert "".join(text[2:] for text in (first, *rest)) == CODE


def test_a_line_of_code_may_have_no_width():
    assert rows("```\n\ufeff\nx\n```") == ["│ \ufeff", "│ x"]


def test_code_is_highlighted_for_the_background():
    dark, light = (shown("```python\nimport x\n```", colour=True, dark=d) for d in (True, False))
    assert dark != light
    assert "\x1b[1;38;2;" in dark


@pytest.mark.parametrize(("palette", "ground"), [(DARK, "#2b2b2b"), (LIGHT, "#e0e0e0")])
def test_colours_are_legible(palette, ground):
    def luminance(colour):
        shares = Color.parse(colour).get_truecolor().normalized
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    for colour in (*palette[:-2], *palette.series):
        darker, lighter = sorted([luminance(colour), luminance(ground)])
        assert lighter / darker >= 4.5, colour


@pytest.mark.parametrize("width", [8, 13, 21, 34, 55, 76, 160])
def test_no_line_is_wider_than_the_window(width):
    assert max(map(cell_len, shown(EVERYTHING, width).split("\n"))) <= width


def test_plain_text_draws_nothing():
    text = plain(EVERYTHING)
    assert not re.search("[\u2500-\u25ff\u2800-\u28ff]", text)
    assert "s = √((1/(n − 1)) ∑(xᵢ − x\u0304)²)" in text
    assert "Living area | -3.2     | .682" in text
    assert CODE in text


def test_a_plain_table_that_is_too_wide_names_each_cell():
    assert plain(OUTPUT, 20).replace("\n", " ").startswith("Variable: Constant; b: 1234.567; Sig.:")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("so $x + 1 is", "opens no formula"),
        ("so $2x + 1 is", "opens no formula"),
        ("so $ x + 1 $ is", "Remove the spaces"),
        ("so $x = 2 $ is", "Remove the spaces"),
        ("so $2 = 2 $ is", "Remove the spaces"),
        ("- in a list $\\foo$", r"\foo is not known"),
        ("|a|\n|-|\n|$|x|$|", "opens no formula"),
        (r"$$\frac{" + "x+" * 30 + "1}{2}$$", "does not fit"),
        ("```plot\n[1]\n```", "holds no plot"),
        (Plot((Series("line", (0, 1), (1, 2)),), log_x=True).markdown(), "cannot show"),
    ],
)
def test_problems(text, cause):
    (problem,) = problems(text)
    assert cause in problem


@pytest.mark.parametrize("text", [EVERYTHING, "$5 or $6.50.", "für 5 $ oder 6 $", r"in \$", "`$a`"])
def test_no_problems(text):
    assert problems(text) == []


async def test_a_widget_follows_the_size_of_its_window():
    class Page(App):
        def compose(self):
            yield Static(document("word " * 30))

    async with Page().run_test(size=(80, 24)) as pilot:
        assert pilot.app.query_one(Static).size.height == 2
        await pilot.resize_terminal(40, 24)
        await pilot.pause()
        assert pilot.app.query_one(Static).size.height == 4


def test_a_text_without_code_imports_nothing_slow():
    script = (
        "import sys; from rich.console import Console; from examfit.tui.render import document;"
        "Console().render_lines(document(sys.argv[1]));"
        "print(*(name.partition('.')[0] for name in sys.modules))"
    )
    text = f"$$x^2$$\n\n{OUTPUT}\n{PLOTS[0].markdown()}"
    done = subprocess.run([sys.executable, "-c", script, text], capture_output=True, check=True)
    assert not set(done.stdout.split()) & {b"pygments", b"numpy", b"sympy", b"typst"}


@pytest.mark.parametrize("width", range(24, 44))
def test_a_value_stays_with_its_sign(width):
    lines = rows("On the test data it reaches R² = 0.99 or 75 %.", width)
    assert any("R² = 0.99" in row for row in lines)
    assert any("75 %" in row for row in lines)
