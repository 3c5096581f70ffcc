import base64
import re
from xml.etree import ElementTree

import pytest

from examfit.engine.plots.figures import Plot, Series
from examfit.engine.text.html import to_html
from examfit.engine.text.plain import plain


@pytest.mark.parametrize(
    ("markdown", "html", "text"),
    [
        ("**a $x<1$** `<b>`", r"<strong>a \(x&lt;1\)</strong> <code>&lt;b&gt;</code>", None),
        ("[a](https://b.org)", '<a href="https://b.org">a</a>', "a (https://b.org)"),
        ("## T\n\na\\\nb", "<h2>T</h2>\n<p>a<br>b</p>", "T\n\na\nb"),
        ("3. a\n4. b", '<ol start="3"><li>a</li><li>b</li></ol>', "3. a\n4. b"),
        ("> - a", "<blockquote><ul><li>a</li></ul></blockquote>", "• a"),
        ("a $$x$$", "<p>a </p>\n<p>\\[x\\]</p>", "a\n\n$$x$$"),
    ],
)
def test_blocks_as_html_and_as_text(markdown, html, text):
    assert to_html(markdown) == html
    assert plain(markdown) == (text or "a $x<1$ <b>")


def test_a_plot_is_a_picture_whose_labels_stay_text():
    plot = Plot((Series("points", (1, 2, 3), (4, 5, 6.5), "<a>"),), title='"T" & t')
    image = to_html(plot.markdown())
    picture = ElementTree.fromstring(base64.b64decode(re.search(r'base64,([^"]+)', image)[1]))
    assert {"<a>", '"T" & t'} <= set(picture.itertext())
    assert "(3; 6.5)" in re.search(r'alt="([^"]+)', image)[1]


def test_as_text_a_plot_keeps_small_numbers_and_its_log_axis():
    text = plain(Plot((Series("line", (0.00001, 10), (3, 4)),), log_x=True).markdown())
    assert "(0.00001; 3) (10; 4)" in text
    assert "logarithmic" in text
