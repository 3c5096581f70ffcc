import html
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from examfit.engine.exchange.attachments import Attachments
from examfit.engine.exchange.from_html import from_html, from_text
from examfit.engine.exchange.limits import MAX_HTML_TAGS
from examfit.engine.exchange.losses import Unfit
from examfit.engine.exchange.markup.origin import Origin
from examfit.engine.expressions.templates import placeholders
from examfit.engine.text.gaps import cloze
from examfit.engine.text.html import to_html
from examfit.engine.text.markdown import as_label
from examfit.engine.text.plain import plain


def converted(source, purpose="question", stylesheet=""):
    warnings = []
    origin = Origin(Attachments(Path("bank.yaml")), stylesheet=stylesheet)
    return from_html(source, origin, warnings.append, purpose), warnings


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
        (
            "is<b>&nbsp;</b>small, a<i> </i>loss, <b>no&nbsp;</b>gain",
            "is small, a loss, **no** gain",
        ),
        ("<b>if</b> a<b then", r"**if** a\<b then"),
        ('P(<span style="text-decoration: overline">A</span>)', "P(Ā)"),
        ('<span style="text-decoration-line:overline">AB</span>', "A\u0305B\u0305"),
        ('10<span style="vertical-align: super">2</span>', "10²"),
        ('<style>.low {vertical-align: sub}</style>x<span class="low">1</span>', "x₁"),
        ('a<p hidden>b</p><i style="visibility:hidden">c</i>', "a"),
        ('<ol type="a"><li>x<li>y</ol>', "a. x\n\nb. y"),
        ('<ol start=4 style="list-style-type: upper-roman"><li><p>x</p></li></ol>', "IV. x"),
        ("<ol><li>x</li><li value=5>y</li></ol>", "1\\. x\n\n5\\. y"),
        ("if a:<br>&nbsp; &nbsp; b<br>c", "if a:\\\n\xa0\xa0\xa0\xa0b\\\nc"),
        ("<div>if a:</div><div>&nbsp;&nbsp;<b>b</b></div>", "if a:\\\n\xa0\xa0**b**"),
        ('<p>if a:</p><p style="margin-left: 30px">b</p>', "if a:\\\n\xa0\xa0\xa0\xa0b"),
        ('<div style="white-space: pre">if a:\n  b</div>', "if a:\\\n\xa0\xa0b"),
        ("<code>if a:<br>&nbsp;&nbsp;b</code>", "```\nif a:\n  b\n```"),
        ("<pre><div>if a:</div><div>  b</div></pre>", "```\nif a:\n  b\n```"),
        (
            "<table><tr><th colspan=2><th>p<th>n<tr><th rowspan=2>is<th>p<td>40<td>10"
            "<tr><th>n<td>5<td>45</table>",
            "|  |  | p | n |\n| --- | --- | --- | --- |\n| is | p | 40 | 10 |\n| is | n | 5 | 45 |",
        ),
        ("<table><tr><td>a<tr><td>1<td>2</table>", "| a |  |\n| --- | --- |\n| 1 | 2 |"),
        ("<table><tr><td>See<td><pre>a\n b</pre></table>", "See\n\n```\na\n b\n```"),
        (r"\begin{align*} y &amp;= 1 \end{align*}", r"$$\begin{align*} y &= 1 \end{align*}$$"),
        ("\\[1 + % one\n 2 % two<br>+ 3\\]", "$$1 + 2 + 3$$"),
        (r"\(5%\), \(5\%\), \(x % note\)", r"$5\%$, $5\%$, $x$"),
        (r"\(a\)\(b\)", "$a$ $b$"),
        ("<math><msqrt><mn>16</mn></msqrt></math>", r"$\sqrt{16}$"),
        ("<math><mover><mi>x</mi><mo>‾</mo></mover></math>", r"$\overline{x}$"),
        (
            '<span class="katex"><math><semantics><mi>x</mi>'
            '<annotation encoding="application/x-tex">\\hat x</annotation></semantics></math>'
            '<span aria-hidden="true">x^</span></span>',
            r"$\hat x$",
        ),
        (r'<img class="mwe-math-fallback-image-inline" alt="{\displaystyle np}" src="f">', "$np$"),
        (r'<img alt="\(\frac12\)" src="https://example.org/f.gif">', r"$\frac12$"),
        ("bell&#7;\x1b[31m", "bell\ufffd\\[31m"),
    ],
)
def test_html_becomes_markdown(source, markdown):
    assert converted(source) == (markdown, [])


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ('<img src="@@PLUGINFILE@@/my%20plot.png" alt="a plot">', "my plot.png"),
        ('<a href="@@PLUGINFILE@@/data.xlsx">data</a>', "data.xlsx"),
        ('<video><source src="talk.mp4"></video>', "talk.mp4"),
        ('<math><mfrac linethickness="0"><mi>n</mi><mi>k</mi></mfrac></math>', "MathML"),
        ("<math><mmultiscripts><mi>x</mi><mn>1</mn></mmultiscripts></math>", "MathML"),
    ],
)
def test_only_a_remark_may_have_a_hole(source, named):
    for purpose in ("question", "answer"):
        with pytest.raises(Unfit, match=named):
            converted(f"See {source}", purpose)
    text, warnings = converted(f"See {source}", "remark")
    assert f"[missing: {named}]" in plain(text) and named in warnings[0]


def test_a_picture_on_the_web_is_a_link_in_an_answer():
    source = '<img src="https://example.org/roc.png">'
    assert converted(source, "answer")[0] == "<https://example.org/roc.png>"
    with pytest.raises(Unfit, match="fetches nothing"):
        converted(source)


def test_the_more_specific_rule_decides_what_is_hidden():
    css = "#key {display: block} p, p::after {display: none} @media print {b {display: none}}"
    assert converted("<p>a</p><p id=key><b>b</b></p>", stylesheet=css)[0] == "**b**"


def test_a_formula_that_cannot_be_shown_keeps_its_source():
    text, warnings = converted(r"\(\ce{H2O}\)")
    assert text == r"`\ce{H2O}`"
    assert len(warnings) == 1


@pytest.mark.parametrize(
    "source",
    [
        "<table><tr><td>" + "<tr><td colspan=50><td>" * 200,
        "<div>" * 2000 + "x",
        "<br>" * (MAX_HTML_TAGS + 1),
        "x" * 200_000,
    ],
    ids=range(4),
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


@pytest.mark.parametrize(
    ("source", "markdown", "is_named"),
    [
        ('In red: a <font color="#c00">b</font> c', "In red: a **b (red)** c", True),
        ('Das grüne: <b style="background: lime">b</b>', "Das grüne: **b (green)**", True),
        ('Name <span style="color: rgb(0, 0, 255)">this</span>', "Name **this**", True),
        ('In red: <code>a<font color="red">b</font></code>', "In red: `ab`", True),
        ('<code><font color="blue">if</font> a</code>', "`if a`", False),
        ('A red <span style="color: #333">ball</span>', "A red ball", False),
        ('a<p hidden>red <font color="red">b</font></p>', "a", False),
    ],
)
def test_colour_is_restated(source, markdown, is_named):
    result, warnings = converted(source)
    assert (result, bool(warnings)) == (markdown, is_named)


def test_colour_in_a_formula():
    formula = r"\(a + \textcolor{red}{b}\)"
    assert converted(f"Simplify {formula}")[1] == ["The colours in a formula are not shown."]
    with pytest.raises(Unfit, match="colour in a formula"):
        converted(f"Name the red term of {formula}")
