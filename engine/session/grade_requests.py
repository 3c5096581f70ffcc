"""The input to `examfit grade`."""

import json
from io import BufferedReader, TextIOWrapper

import msgspec
from msgspec import Struct

from examfit.engine.base.errors import InputError
from examfit.graders.result import Answer
from examfit.i18n import _


class Request(Struct, frozen=True):
    id: str
    answer: Answer
    seed: int = 0
    course: str | None = None


def lines_of(stream: BufferedReader) -> TextIOWrapper:
    return TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), errors="replace")


def read_request(line: str) -> Request:
    try:
        # Numbers stay as they were written, so that 0.50 is graded like "0.50".
        fields = json.loads(line, parse_int=str, parse_float=str, parse_constant=str)
        if isinstance(fields, dict):
            fields = {name: value for name, value in fields.items() if value is not None}
        request = msgspec.convert(fields, Request, strict=False)
        msgspec.json.encode(request)  # refuses half a surrogate pair
    except (ValueError, RecursionError) as error:
        message = _('Expected a line like {{"id": "…", "seed": 0, "answer": "…"}}: {reason}.')
        raise InputError(message.format(reason=error)) from error
    return request
