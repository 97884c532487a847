"""From a file's bytes to JSON data, however an editor saved it."""

import codecs
import json
from pathlib import Path
from typing import Any

from referee.errors import FileError
from referee.words import quoted

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = MEGABYTE
_OTHER_KINDS_OF_FILE = (b"%PDF", b"PK\x03\x04", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """At most one byte more than `limit`, so that a huge file is refused quickly."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise FileError("There is no such file.") from None
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else (error.strerror or "unknown cause").lower()
        raise FileError(f"It cannot be read: {cause}.") from None


def parse_json(content: bytes, limit: int = MAX_FILE_BYTES) -> Any:
    if len(content) > limit:
        raise FileError(f"It is larger than the limit of {limit // MEGABYTE} MB.")
    text = _decoded(content).replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise FileError("It is empty.")
    try:
        return json.loads(text, object_pairs_hook=_Entries.of, parse_int=_whole_number)
    except json.JSONDecodeError as error:
        raise FileError(
            f"Line {error.lineno}, column {error.colno} is not valid JSON: {_cause(error)}."
        ) from None
    except RecursionError:
        raise FileError("It is nested deeper than the format needs.") from None


class _Entries(dict[str, Any]):
    """A JSON object that remembers a key given twice, so that its place can be named."""

    repeated: str | None = None

    @classmethod
    def of(cls, pairs: list[tuple[str, Any]]) -> "_Entries":
        entries = cls()
        for key, value in pairs:
            if key in entries:
                entries.repeated = key
            entries[key] = value
        return entries


def repeated_key(entries: object) -> str | None:
    return entries.repeated if isinstance(entries, _Entries) else None


def _whole_number(digits: str) -> int:
    if len(digits) > 18:
        raise FileError(f"The number {quoted(digits)} is too long.")
    return int(digits)


def _decoded(content: bytes) -> str:
    if content.startswith(_OTHER_KINDS_OF_FILE):
        raise FileError("It is a PDF, an image or an archive, not a JSON file.")
    try:
        return content.decode(json.detect_encoding(content)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        cause = "is damaged" if content.startswith(_BYTE_ORDER_MARKS) else "is not UTF-8 or UTF-16"
        raise FileError(f"The text on line {line} {cause}: save the file as UTF-8.") from None


def _cause(error: json.JSONDecodeError) -> str:
    found = error.doc[error.pos : error.pos + 1]
    if not error.doc[error.pos :].strip():
        return "the file stops before its brackets are closed"
    if found in "“”‘’'":
        return 'text needs straight double quotes (")'
    if found in "/#":
        return "comments are not allowed"
    if (found in "]}" and error.doc[: error.pos].rstrip().endswith(",")) or "trailing" in error.msg:
        return "a comma has nothing after it"
    if error.msg == "Extra data":
        return "there is more after the end, and a file holds one record or dispute"
    return error.msg.lower().removesuffix(" at").removesuffix(" starting")
