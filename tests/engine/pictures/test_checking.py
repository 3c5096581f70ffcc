import pytest

from examfit.engine.base.bank_folder import UnusableFile
from examfit.engine.pictures.checking import checked
from support.pictures import png, svg


@pytest.mark.parametrize(
    "content",
    [
        svg('<circle r="9"/><script>go()</script>'),
        svg('<circle r="9" onclick="go()"/>', 'ONLOAD="go()"'),
        svg('<a xlink:href="javascript:go()"><circle r="9"/></a>'),
        svg('<circle r="9"><set attributeName="href" to="go()"/></circle>'),
        svg('<switch><foreignObject>go()</foreignObject><circle r="9"/></switch>'),
        svg('<circle r="9"/><script xmlns="http://www.w3.org/1999/xhtml">go()</script>'),
        b'<?xml-stylesheet href="go()"?><!DOCTYPE svg SYSTEM "go()">' + svg(),
    ],
)
def test_an_svg_keeps_only_what_draws(content):
    cleaned = checked(content)
    assert b'<circle r="9"' in cleaned and b"go()" not in cleaned
    assert checked(cleaned) == cleaned


def test_an_svg_may_refer_to_its_own_parts():
    body = (
        '<style>a { fill: url( "#g" ) }</style><use xlink:href="#p" clip-path="url(#c)"/>'
        '<image href="data:image/png;base64,AAAA"/>'
    )
    cleaned = checked(svg(body)).decode()
    assert all(kept in cleaned for kept in ('xlink:href="#p"', "url(#c)", "base64,AAAA", "#g"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (svg('<image href="other.png"/>'), "loads another file"),
        (svg('<use xlink:href="../other.svg#p"/>'), "loads another file"),
        (svg('<image href="data:image/svg+xml,x"/>'), "loads another file"),
        (svg('<rect style="fill: URL(other.svg#g)"/>'), "loads another file"),
        (svg('<style>@im<g/>port "other.css";</style>'), "loads another file"),
        (svg(r"<style>a { fill: \75rl(other.svg) }</style>"), "loads another file"),
        (svg("<foreignObject/>"), "holds HTML"),
        (b'<!DOCTYPE svg [<!ENTITY a "b">]>' + svg(), "entities"),
        (b"<html/>", "not a PNG, JPEG or SVG"),
        (png(format="GIF"), "not a PNG, JPEG or SVG"),
        (png(size=(300, 300))[:120], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_shown_as_meant_is_refused(content, cause):
    with pytest.raises(UnusableFile, match=cause):
        checked(content)
