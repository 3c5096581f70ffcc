"""Pictures, pictures of formulas, sound and linked files: brought along, or named as missing."""

import base64
import binascii
import re
from dataclasses import dataclass, field
from urllib.parse import quote, unquote, unquote_to_bytes

from bs4 import BeautifulSoup, Tag

from examfit.engine.base.bank_folder import UnusableFile
from examfit.engine.exchange.drafts import excerpt
from examfit.engine.exchange.losses import Unfit, Warn
from examfit.engine.exchange.markup.formulas import Formula, Slots, why_unreadable
from examfit.engine.exchange.markup.mathml import latex_of
from examfit.engine.exchange.markup.origin import Origin, Purpose
from examfit.engine.text.markdown import escape
from examfit.i18n import _

_EMBEDDED = ["img", "audio", "video", "object", "embed", "iframe", "svg", "math", "canvas"]
_MOODLE_FILE = "@@PLUGINFILE@@/"
_DATA = re.compile(r"(?<=;base64,)[\w+/=%\s]{40,}+")
# Wikipedia, Moodle's TeX filter, Canvas, WordPress and CodeCogs put the LaTeX in `alt`.
_RENDERED = re.compile(r"mwe-math|texrender|equation_image|\blatex\b|codecogs", re.IGNORECASE)
# KaTeX and MathJax leave a formula twice: as MathML, and as positioned letters.
_TYPESET = ":is(.katex, .MathJax, mjx-container):has(math) [aria-hidden=true], .MathJax_Preview"


def web_link(address: str) -> str:
    """Empty for an address that is not on the web."""
    is_web = address.startswith(("http://", "https://"))
    return f"<{quote(address, safe=':/?#@!&+,;=%~')}>" if is_web else ""


@dataclass
class Embeds:
    origin: Origin
    purpose: Purpose
    warn: Warn
    slots: Slots
    _data: list[str] = field(default_factory=list)

    def without_data(self, source: str) -> str:
        """The HTML with a number for the bytes of each picture in it, which no parser needs."""

        def numbered(data: re.Match[str]) -> str:
            self._data.append(data[0])
            return f"@{len(self._data) - 1}"

        return _DATA.sub(numbered, source)

    def replace_in(self, soup: BeautifulSoup) -> None:
        if soup.find("math"):
            for twin in soup.select(_TYPESET):
                twin.extract()
        while tag := soup.find(_EMBEDDED):
            tag.replace_with(self._replacement(tag))
        for link in soup.find_all("a", href=re.compile(f"^{_MOODLE_FILE}")):
            (soup.body or soup).append(paragraph := soup.new_tag("p"))
            paragraph.string = self._linked(str(link["href"]))

    def _replacement(self, tag: Tag) -> str:
        if tag.name == "math":
            return self._mathml(tag)
        if tag.name == "img":
            return self._image(tag)
        if tag.name == "svg":
            return self._picture("drawing.svg", str(tag).encode(), "")
        address = str(tag.get("src") or (tag.find("source") or tag).get("src") or "")
        name = self._name(address or str(tag.get("data", ""))) or f"<{tag.name}>"
        return self._missing(name, unplayable(name), address)

    def _mathml(self, math: Tag) -> str:
        if latex := self.slots.as_written(latex_of(math)):
            return self.slots.hold(Formula(latex, math.get("display") == "block", latex))
        return self._missing("MathML", _("A formula in MathML cannot be read."))

    def _image(self, tag: Tag) -> str:
        address, alt = str(tag.get("src", "")).strip(), str(tag.get("alt", ""))
        alt = self.slots.as_written(alt).strip()
        kind = " ".join(tag.get_attribute_list("class"))
        if re.search("emoticon|emoji", kind):
            return alt
        latex = re.sub(r"^\{\\(?:display|text)style(.*)\}$|^\$+(.*?)\$+$", r"\1\2", alt)
        latex = re.sub(r"^\\[(\[](.*)\\[)\]]$", r"\1", latex).removeprefix("LaTeX:")
        is_formula = _RENDERED.search(f"{kind} {address[:200]}") or re.search(r"\\[A-Za-z]", alt)
        if latex and is_formula and not why_unreadable(latex):
            return self.slots.hold(Formula(latex, written=latex))
        if mathml := str(tag.get("data-mathml", "")):  # MathType swaps the signs of XML
            written = mathml.translate(str.maketrans("«»¨§", '<>"&'))
            if (math := BeautifulSoup(written, "html.parser").math) and (latex := latex_of(math)):
                return self.slots.hold(Formula(latex, written=latex))
        name = self._name(address) or alt or "picture"
        content = self._content(address)
        if content is not None:
            return self._picture(name, content, alt)
        if latex and is_formula:
            return self.slots.hold(Formula(latex, written=latex))
        if (link := tag.find_parent("a")) and link.get("href") == address:
            del link["href"]  # or the address would stand there twice
        return self._missing(name, _absent(name, address), address)

    def _picture(self, name: str, content: bytes, description: str) -> str:
        try:
            address = self.origin.attachments.picture(name, content)
        except UnusableFile as error:
            return self._unusable(name, error)
        # The name of the file is no description: it often gives the answer away.
        words = " ".join(description.split()) or _("Picture")
        return self.slots.hold(f"![{escape(words)}]({address})")

    def _linked(self, address: str) -> str:
        name, content = self._name(address), self._content(address)
        if content is None:
            return self._missing(name, _absent(name, address))
        if name.lower().endswith((".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")):
            return self._picture(name, content, "")
        try:
            return self.slots.hold(self.origin.attachments.table(name, content))
        except UnusableFile as error:
            return self._unusable(name, error)

    def _name(self, address: str) -> str:
        return "" if address.startswith("data:") else unquote(address.split("?")[0].split("/")[-1])

    def _content(self, address: str) -> bytes | None:
        if not address.startswith("data:"):
            name, find = address.removeprefix(_MOODLE_FILE), self.origin.find
            return find(unquote(name.split("?")[0])) or find(name)
        kind, _comma, data = address.partition(",")
        if not kind.endswith(";base64"):
            return unquote_to_bytes(data)
        try:
            return base64.b64decode(unquote(self._data[int(data[1:])] if "@" in data else data))
        except (binascii.Error, ValueError, IndexError):
            return None

    def _unusable(self, name: str, error: UnusableFile) -> str:
        reason = _("The file “{name}” cannot be used. {reason}")
        return self._missing(name, reason.format(name=excerpt(name), reason=error))

    def _missing(self, name: str, reason: str, address: str = "") -> str:
        """What stands in its place, if the question can be asked without it."""
        link = web_link(address)
        if self.purpose == "question" or (self.purpose == "answer" and not link):
            raise Unfit(reason)
        if link:
            self.warn(_("{reason} A link stands in its place.").format(reason=reason))
            return self.slots.hold(link)
        self.warn(_("{reason} The gap is marked in the feedback or hint.").format(reason=reason))
        return _("[missing: {name}]").format(name=excerpt(name))


def unplayable(name: str) -> str:
    reason = _("“{name}” is sound, video or a document, which a bank cannot hold.")
    return reason.format(name=excerpt(name))


def _absent(name: str, address: str) -> str:
    if web_link(address):
        return _("“{name}” is on the web, and an import fetches nothing.").format(
            name=excerpt(name)
        )
    return _("The file “{name}” did not come with the source.").format(name=excerpt(name))
