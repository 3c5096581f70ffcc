"""An SVG reduced to what draws, so that no viewer runs a script or fetches anything for it."""

import re
from xml.etree.ElementTree import Element, ParseError, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from examfit.engine.base.bank_folder import UnusableFile
from examfit.i18n import _

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_KEPT_ATTRIBUTES = {
    f"{{{_XLINK}}}href": "xlink:href",
    "{http://www.w3.org/XML/1998/namespace}space": "xml:space",
}
# No script, animation or embedded HTML. The names that begin with `fe` are filters.
_DRAWS = re.compile(
    "svg|g|defs|symbol|use|switch|style|title|desc|path|rect|circle|ellipse|line|polyline|polygon"
    "|text|tspan|textPath|image|marker|pattern|clipPath|mask|linearGradient|radialGradient|stop"
    "|filter|fe[A-Z][A-Za-z]+"
)
_INSIDE = r"\s*(?:#|data:(?:image/(?:png|jpe?g|gif|webp)|font/|application/(?:x-)?font))"
# Each way in which CSS names a file. With a backslash, it could spell one in disguise.
_FETCHES = re.compile(
    rf"url\((?!\s*['\"]?{_INSIDE})|@import|(?:image|image-set|src)\(|\\", re.IGNORECASE
)
# Event handlers, and the notes that editors leave.
_DROPPED = re.compile("on.*|(?:data|aria)-.*|content", re.IGNORECASE)


def cleaned(content: bytes) -> bytes:
    """Raises UnusableFile where leaving something out would change the drawing."""
    try:
        root = fromstring(content)
        if root.tag not in ("svg", f"{{{_SVG}}}svg"):
            raise ParseError
        drawing = _drawing(root)
        drawing.attrib |= {"xmlns": _SVG, "xmlns:xlink": _XLINK}
        return tostring(drawing, encoding="unicode").encode()
    except DefusedXmlException:
        message = _("The SVG defines entities, which are not read.")
        raise UnusableFile(message, _("Save it as plain SVG, or as PNG.")) from None
    except (ParseError, LookupError, ValueError, RecursionError):
        message = _("This is not a PNG, JPEG or SVG picture, or it is damaged.")
        raise UnusableFile(message, _("Save it in one of these formats.")) from None


def _name(element: Element) -> str:
    name = element.tag.removeprefix(f"{{{_SVG}}}")
    if name == "a":  # of a link, only what it holds is kept
        return "tspan" if (element.text or "").strip() else "g"
    return name


def _drawing(element: Element) -> Element:
    """A copy in which no name has a namespace."""
    name = _name(element)
    copy = Element(name)
    copy.text, copy.tail = element.text, element.tail
    for written, value in element.attrib.items():
        attribute = _KEPT_ATTRIBUTES.get(written, written)
        is_address = attribute in ("href", "xlink:href")
        if attribute.startswith(("{", "xmlns")) or _DROPPED.fullmatch(attribute):
            continue
        if is_address and name in ("g", "tspan"):
            continue
        if not re.match(_INSIDE, value) if is_address else _FETCHES.search(value):
            raise _fetching()
        copy.set(attribute, value)
    if name == "style":
        copy.text = "".join(element.itertext())
        if _FETCHES.search(copy.text):
            raise _fetching()
        return copy
    for child in element:
        if _DRAWS.fullmatch(_name(child)):
            copy.append(_drawing(child))
        elif _name(child) == "foreignObject" and name != "switch":  # a switch has a stand-in
            message = _("The SVG holds HTML, which cannot be shown.")
            raise UnusableFile(message, _("Save it as plain SVG, or as PNG."))
    return copy


def _fetching() -> UnusableFile:
    return UnusableFile(
        _("The SVG loads another file, and a bank fetches nothing."),
        _("Embed that file in it, or save it as PNG."),
    )
