"""A `<question>` element, and what the reader of its type makes of it."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement

from msgspec import Struct

from examfit.engine.exchange.losses import Unfit, Warn
from examfit.engine.exchange.markup.origin import Origin, Purpose
from examfit.engine.exchange.moodle import texts
from examfit.engine.exchange.moodle.embedded import Answer
from examfit.engine.model.variant import Part
from examfit.i18n import _


class Body(Struct, frozen=True):
    prompt: str
    parts: tuple[Part, ...]
    shuffle: bool = True


@dataclass(frozen=True)
class Question:
    element: Element
    origin: Origin
    warn: Warn

    @property
    def source(self) -> str:
        return texts.raw(self.element.find("questiontext"), self.warn)

    @property
    def format(self) -> str:
        text = self.element.find("questiontext")
        return "html" if text is None else text.get("format", "html").strip()

    @property
    def prompt(self) -> str:
        return self.converted(self.source, self.format)

    def converted(self, source: str, format: str, purpose: Purpose = "question") -> str:
        """A piece of the question's own text."""
        origin = texts.with_files(self.origin, self.element.find("questiontext"))
        return texts.markdown(source, format, origin, self.warn, purpose)

    def text(self, element: Element | None, purpose: Purpose = "question") -> str:
        """A text that names no format has that of the question."""
        format = self.format if element is None else element.get("format", self.format).strip()
        origin = texts.with_files(self.origin, element)
        return texts.markdown(texts.raw(element, self.warn), format, origin, self.warn, purpose)

    def remark(self, element: Element | None) -> str:
        return self.text(element, "remark")

    def flag(self, name: str, default: str) -> bool:
        return self.element.findtext(name, default).strip().lower() not in ("", "0", "false")

    def answers(self, *, formatted: bool = False) -> list[Answer]:
        return [
            Answer(
                self.text(answer) if formatted else texts.raw(answer),
                read_number(answer.get("fraction", "0")),
                self.remark(answer.find("feedback")),
                answer.findtext("tolerance", ""),
            )
            for answer in self.element.findall("answer")
            if texts.raw(answer)
        ]


def read_number(written: str) -> float:
    try:
        return float(written.replace(",", "."))
    except ValueError:
        raise Unfit(_("“{text}” is not a number.").format(text=written)) from None


def add_text(parent: Element, tag: str, text: str, format: str = "") -> Element:
    """For the formats that are read by way of Moodle XML."""
    element = SubElement(parent, tag, {"format": format} if format else {})
    SubElement(element, "text").text = text
    return element


def unreadable(name: str, reason: str) -> Element:
    """Stands for a question of those formats that is to be left out and named."""
    element = Element("question", unreadable=reason)
    add_text(element, "name", name)
    return element
