"""The pictures and attached tables of an exported question, as Anki and Moodle take them."""

import base64
import html
import re
from xml.etree.ElementTree import Element, SubElement

from examfit.engine.base.errors import InputError
from examfit.engine.exchange.losses import Unfit
from examfit.engine.model.variant import Variant
from examfit.engine.pictures.names import PictureSource
from examfit.engine.text.blocks import files_in
from examfit.engine.text.files import Picture

Media = dict[str, bytes]  # by the name that the HTML gives it

_TYPES = {"png": "image/png", "jpg": "image/jpeg", "svg": "image/svg+xml"}


def media_of(variant: Variant, pictures: PictureSource) -> Media:
    try:
        return {
            file.name: pictures(file.name) if isinstance(file, Picture) else file.content
            for file in files_in(variant)
        }
    except InputError as error:
        raise Unfit(str(error)) from error


def attach_in_moodle(question: Element, media: Media) -> None:
    """Moodle keeps a file with the text that names it, under the placeholder @@PLUGINFILE@@."""
    for field in [field for field in question.iter() if field.get("format") == "html"]:
        text = field[0].text or ""
        for name, content in media.items():
            encoded = base64.b64encode(content).decode()
            # The options of an embedded answer are escaped, and have no files of their own.
            inline = f"data:{_TYPES.get(name[-3:])};base64,{encoded}"
            text = text.replace(f'&lt;img src="{name}"', f'&lt;img src="{inline}"')
            link = rf'(<img src|<a href)="{re.escape(name)}"'
            text, count = re.subn(link, rf'\1="@@PLUGINFILE@@/{name}"', text)
            if count:
                SubElement(field, "file", name=name, path="/", encoding="base64").text = encoded
        field[0].text = text


def with_tables_unfolded(side: str, media: Media) -> str:
    """A card cannot hand out a file, so a click shows the table's text to copy."""

    def unfolded(link: re.Match[str]) -> str:
        if link[1] not in media:
            return link[0]
        text = html.escape(media[link[1]].decode(), quote=False)
        text = re.sub(r"[\[{]", lambda mark: f"&#{ord(mark[0])};", text)  # Anki's commands
        return f"<details><summary>{link[2]}</summary><pre>{text}</pre></details>"

    return re.sub(r'<p><a href="([\w-]+\.csv)">([^<]*)</a></p>', unfolded, side)
