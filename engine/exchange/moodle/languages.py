"""Moodle's language filters show one of several marked versions, and so does an import."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from examfit.engine.exchange.losses import Warn
from examfit.i18n import _, active

_MLANG = re.compile(
    r"\{\s*mlang\s+([\w, -]+?)\s*\}((?:[^{]|\{(?!\s*mlang))*+)\{\s*mlang\s*\}", re.IGNORECASE
)
_SPAN = re.compile(r"</?span\b[^<>]*>", re.IGNORECASE)
_MULTILANG = re.compile(r"""(?=.*class=["']multilang).*?\blang=["']([\w-]+)["']""", re.DOTALL)


class _Version(NamedTuple):
    start: int
    end: int
    languages: list[str]
    text: str


def one_language(source: str, warn: Warn) -> str:
    if "mlang" not in source and "multilang" not in source:
        return source
    blocks = [_Version(*b.span(), _codes(b[1]), b[2]) for b in _MLANG.finditer(source)]
    source = _chosen(source, blocks, warn)
    # Spans that follow each other are versions of one passage, and each passage is chosen anew.
    passages: list[list[_Version]] = []
    for span in _spans(source):
        last = passages[-1] if passages else []
        is_new = not last or source[last[-1].end : span.start].strip()
        if is_new or span.languages in (version.languages for version in last):
            passages.append([])
        passages[-1].append(span)
    for passage in reversed(passages):
        source = _chosen(source, passage, warn)
    return source


def _codes(written: str) -> list[str]:
    return [re.split("[_-]", code.strip().lower())[0] for code in written.split(",")]


def _spans(source: str) -> Iterator[_Version]:
    """Each marked span, up to the end tag that belongs to it."""
    depth, start, inner, code = 0, 0, 0, ""
    for tag in _SPAN.finditer(source):
        if depth:
            depth += -1 if tag[0].startswith("</") else 1
            if not depth:
                yield _Version(start, tag.end(), _codes(code), source[inner : tag.start()])
        elif marked := _MULTILANG.match(tag[0]):
            depth, (start, inner), code = 1, tag.span(), marked[1]


def _chosen(source: str, versions: list[_Version], warn: Warn) -> str:
    offered = [code for version in versions for code in version.languages]
    if not offered:
        return source
    kept = next(code for code in (active(), "other", offered[0]) if code in offered)
    if len(set(offered)) > 1:
        warn(_("Of its languages only “{lang}” is imported. See --lang.").format(lang=kept))
    for version in reversed(versions):
        shown = version.text if kept in version.languages else ""
        source = source[: version.start] + shown + source[version.end :]
    return source
