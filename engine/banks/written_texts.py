"""What is settled in a file's texts before anything else reads them: pictures and delimiters."""

import re
from collections.abc import Generator, Iterator
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from examfit.engine.answers.registry import ANSWER_TYPES
from examfit.engine.banks.document import Fields
from examfit.engine.base.bank_folder import BankFolder, UnusableFile, inner_name
from examfit.engine.expressions.templates import masked
from examfit.engine.expressions.tree import ExpressionError
from examfit.engine.model.problems import FieldPath, Problem
from examfit.engine.pictures.checking import MAX_MEGABYTES, SUFFIXES, checked
from examfit.engine.pictures.names import NAME, name_of
from examfit.engine.text.delimiters import with_dollars
from examfit.engine.text.gaps import contexts_of
from examfit.engine.text.markdown import image_addresses
from examfit.i18n import _

_LONGEST = 20_000  # a longer text is refused later
_NO_MARKDOWN = ("samples", "start", "steps", "where", "data")
_NAMED_BY_THE_AUTHOR = (("lessons",), ("setups",), ("objectives",))
_WITHOUT_WORDS = [n for n, kind in ANSWER_TYPES.items() if kind.answer_holds in ("maths", "python")]
_OPENS_MATHS = re.compile(r"\\[(\[]|\\begin")
_IMAGE = re.compile(
    r"\\.|!\[(?:\\.|[^\[\]\\]|\[[^\[\]]*+\])*+\]\("
    r"(?P<target>[ ]*+(?:<(?P<enclosed>[^>\n]*+)>|(?P<bare>(?:[^()\n\"]|\([^()\n]*+\))*+))"
    r"[ ]*+(?:\"[^\"\n]*+\"[ ]*+)?)\)"
)


class WrittenTexts:
    """Rewrites the texts of a document in place. `pictures` gives the file behind each hash."""

    def __init__(self, folder: BankFolder) -> None:
        self._folder = folder
        self._names: dict[str, str] = {}
        self.pictures: dict[str, str] = {}

    def settle(self, data: Any, path: FieldPath = (), answer_type: Any = None) -> Iterator[Problem]:
        if isinstance(data, dict):
            answer_type = data.get("type", answer_type)
        holds_names = "given" in path or path in _NAMED_BY_THE_AUTHOR
        for step, item in list(data.items() if isinstance(data, dict) else enumerate(data)):
            is_key = step == "answer" and answer_type in _WITHOUT_WORDS
            if not holds_names and (step in _NO_MARKDOWN or is_key):
                continue
            if isinstance(item, dict | list):
                yield from self.settle(item, (*path, step), answer_type)
            elif isinstance(item, str):
                data[step] = yield from self._settled(item, (*path, step))
        if isinstance(data, Fields) and "pairs" in path:  # `item: option` has a text as its key
            for step in list(data):
                settled = yield from self._settled(step, (*path, step))
                data[settled], data.places[settled] = data.pop(step), data.places[step]

    def _settled(self, text: str, path: FieldPath) -> Generator[Problem, None, str]:
        if len(text) > _LONGEST:
            return text
        if "\\" in text and _OPENS_MATHS.search(text):
            text = _with_dollars(text)
        if "![" in text:
            text, problems = self._with_hashes(text, path)
            yield from problems
        return text

    def _with_hashes(self, text: str, path: FieldPath) -> tuple[str, list[Problem]]:
        contexts, problems = contexts_of(text), []

        def hashed(image: re.Match[str]) -> str:
            if image["target"] is None or contexts[image.start()] != "text":
                return image[0]
            written = (image["enclosed"] or image["bare"] or "").strip()
            try:
                return f"{text[image.start() : image.start('target')]}{self._name(written)})"
            except UnusableFile as error:
                message, line = f"`{written[:80]}`: {error}", text.count("\n", 0, image.start())
                problems.append(Problem(path, message, error.suggestion, offset=line))
                return image[0]

        settled = _IMAGE.sub(hashed, text)
        if not problems and set(image_addresses(settled)) - self.pictures.keys():
            advice = _("Write it as `![description](figure.png)`.")
            problems.append(Problem(path, _("A picture's file cannot be told here."), advice))
        return settled, problems

    def _name(self, written: str) -> str:
        if NAME.fullmatch(written) and written in self.pictures:  # met before, under a YAML alias
            return written
        if "{{" in written:
            raise UnusableFile(
                _("A picture's file cannot be told here."),
                _("Under `given`, pick one of several texts such as '![description](a.png)'."),
            )
        file = inner_name(unquote(written))
        if file not in self._names:
            if PurePosixPath(file).suffix.lower() not in SUFFIXES:
                message = _("A picture's name must end in .png, .jpg or .svg.")
                raise UnusableFile(message, _("Save it in one of these formats."))
            self._names[file] = name_of(checked(self._folder.read(file, MAX_MEGABYTES)))
            self.pictures[self._names[file]] = file
        return self._names[file]


def _with_dollars(text: str) -> str:
    try:
        bare = masked(text)
    except ExpressionError:
        return text  # the rules report the open braces
    contexts = contexts_of(bare)
    return with_dollars(text, bare, lambda position: contexts[position] == "text")
