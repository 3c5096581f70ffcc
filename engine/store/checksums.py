"""Checksums of stored rows. SQLite's own checks see its pages, but not a changed value in one."""

import hashlib
import sqlite3
import zlib
from typing import Any

Row = tuple[Any, ...]


def with_checksum(values: Row) -> Row:
    # SQLite may give back 1 for True, 1.0 for 1 and 0.0 for -0.0, so all count as one float.
    plain = [value + 0.0 if isinstance(value, int | float) else value for value in values]
    return (*values, zlib.crc32(ascii(plain).encode()))


def is_unchanged(row: Row) -> bool:
    """Whether the last column is the checksum of the others."""
    return bool(with_checksum(row[:-1])[-1] == row[-1])


def insert(db: sqlite3.Connection, table: str, row: Row, conflict: str = "ABORT") -> None:
    db.execute(f"INSERT OR {conflict} INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def digest(content: bytes) -> bytes:
    """The name of a row that is filed under its content, and so needs no other checksum."""
    return hashlib.blake2b(content, digest_size=16).digest()
