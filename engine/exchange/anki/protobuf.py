"""Just enough of the protobuf wire format for the few settings that Anki keeps in it."""

from collections.abc import Iterator

_VARINT, _BYTES = 0, 2
_FIXED_WIDTH = {1: 8, 5: 4}


def read_message(data: bytes) -> dict[int, int | bytes]:
    return dict(read_fields(data))


def read_fields(data: bytes) -> Iterator[tuple[int, int | bytes]]:
    """Each field with its number. Raises ValueError for what is not a message."""
    position = 0
    while position < len(data):
        tag, position = _varint(data, position)
        number, kind = tag >> 3, tag & 7
        if kind == _VARINT:
            value, position = _varint(data, position)
            yield number, value
            continue
        if kind == _BYTES:
            length, position = _varint(data, position)
        elif kind in _FIXED_WIDTH:
            length = _FIXED_WIDTH[kind]
        else:
            raise ValueError(f"wire type {kind}")
        if position + length > len(data):
            raise ValueError("field is cut short")
        yield number, data[position : position + length]
        position += length


def _varint(data: bytes, position: int) -> tuple[int, int]:
    value = 0
    for count, byte in enumerate(data[position : position + 10]):
        value |= (byte & 0x7F) << 7 * count
        if byte < 0x80:
            return value, position + count + 1
    raise ValueError("number is cut short")
