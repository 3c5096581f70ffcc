"""What a student types into a card or note, as Markdown.

It stays as typed, so that `2*P*R` keeps its stars. Only `$maths$`, `code` and `[[gaps]]` are read.
"""

import re
from collections.abc import Iterator

from examfit.engine.text.gaps import gaps, stretches
from examfit.engine.text.markdown import escape


def as_markdown(typed: str) -> str:
    text = typed.strip()
    brackets = {place for gap in gaps(text) for place in (gap.start(), gap.end() - 2)}

    def pieces() -> Iterator[str]:
        for start, end, context in stretches(text):
            if context != "text":
                yield text[start:end]
                continue
            for place in sorted(place for place in brackets if start <= place < end):
                yield _literal(text[start:place]) + text[place : place + 2]
                start = place + 2
            yield _literal(text[start:end])

    return "".join(pieces())


def _literal(text: str) -> str:
    # An indented line would be code. Two spaces at the end of a line keep its break.
    unindented = re.sub(r"[ \t]*\n[ \t]*", "\n", text)
    return re.sub(r"(?<!\n)\n(?!\n)", "  \n", escape(unindented))
