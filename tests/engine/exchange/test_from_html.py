import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from examfit.engine.exchange.from_html import from_html, from_text
from examfit.engine.exchange.limits import MAX_HTML_TAGS
from examfit.engine.exchange.losses import Unfit
from examfit.engine.expressions.templates import placeholders
from examfit.engine.text.gaps import cloze
from examfit.engine.text.html import to_html
from examfit.engine.text.markdown import as_label
from examfit.engine.text.plain import plain


def converted(source):
    warnings = []
    return from_html(source, warnings.append), warnings


@pytest.mark.parametrize(
    ("source", "markdown"),
    [
        ("<b>bold</b> and <i>italic </i>text", "**bold** and *italic* text"),
        ("<b>Note:</b>tight", "Note:tight"),
        ("one<br>two<br><br>three<br>", "one\\\ntwo\n\nthree"),
        ("one<br> - two", "one\\\n\\- two"),
        ("<div>one</div><div>two&nbsp;&nbsp;three</div>", "one\n\ntwo three"),
        ("<ul><li>a<br><ul><li>b</li></ul></li><li>c</li></ul>", "- a\n  - b\n- c"),
        ("x<sup>2</sup> H<sub>2</sub>O e<sup>ax</sup>", "x² H₂O e^(ax)"),
        ("It ended in 1945.", "It ended in 1945."),
        (r"\( a &lt; b_i \) and \[x^2<br>+ 1\]", "$a < b_i$ and $$x^2 + 1$$"),
        (r"\(a<b\) and \(c>d\)", "$a<b$ and $c>d$"),
        (r"2\(x\)3", "2 $x$ 3"),
        (r"\(x^{{2}}\)", "$x^{ {2}}$"),
        (r"<code>\(a_b\) {{x}}</code>", r"`\(a_b\) \{\{x}}`"),
        ("<pre>if a:\n    b = '```'</pre>", "````\nif a:\n    b = '```'\n````"),
        ('<a href="https://example.org/a b">see</a>', "see (<https://example.org/a%20b>)"),
        ('<a href="javascript:x()">see</a><script>x()</script>', "see"),
        ('a<span style="display: none">secret</span><!-- note -->', "a"),
        (
            "<table><tr><td>a</td><td>b|c</td></tr><tr><td>1</td><td>\\(|x|\\)</td></tr></table>",
            "| a | b\\|c |\n| --- | --- |\n| 1 | $\\|x\\|$ |",
        ),
        ("bell&#7;\x1b[31m", "bell\ufffd\\[31m"),
    ],
)
def test_html_becomes_markdown(source, markdown):
    assert converted(source) == (markdown, [])


def test_media_are_named():
    text, warnings = converted('See <img src="@@PLUGINFILE@@/my%20plot.png">')
    assert text == "See"
    assert "my plot.png" in warnings[0]


def test_a_formula_that_cannot_be_shown_keeps_its_source():
    text, warnings = converted(r"\(\ce{H2O}\)")
    assert text == r"`\ce{H2O}`"
    assert len(warnings) == 1


@pytest.mark.parametrize(
    "source", ["<div>" * 2000 + "x", "<br>" * (MAX_HTML_TAGS + 1), "x" * 200_000], ids=range(3)
)
def test_excess_is_refused(source):
    with pytest.raises(Unfit):
        converted(source)


_PIECES = [*"{}[]$*_`\\<>&#~|!-+=.):1a \n", "{{", "[[", "]]", "&amp;", "\\(", "\\)", "---"]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(_PIECES), max_size=14).map("".join))
def test_text_stays_text_on_the_way_in_and_out(text):
    markdown = from_text(text)
    assert plain(markdown).split() == text.split()
    assert not placeholders(markdown) and not cloze(markdown)
    assert plain(converted(to_html(markdown))[0]).split() == text.split()
    if "\\" not in text:
        assert plain(converted(html.escape(text))[0]).split() == text.split()


@pytest.mark.parametrize("label", ["1.", "> 0.5", "- x", "+", "# of rows", "-1", "2.5"])
def test_an_option_is_never_a_block(label):
    assert to_html(as_label(label)) == html.escape(label)
