"""From a path to bytes, and a first guess at what the bytes are."""

import hashlib
import re
from enum import Enum, auto
from os import PathLike, fstat
from pathlib import Path

from beachhead.files.errors import InputError
from beachhead.files.limits import MAX_DOCUMENT_BYTES, MEGABYTE

_BYTE_ORDER_MARKS = b"\xef\xbb\xbf\xff\xfe"
# These look past the first bracket, as the title of a typed list may be "<Alpha> Company" or "[WIP] Orks".
_XML_START = re.compile(rb"<[?!]|<[\w:.-]+(?:\s+[\w:.-]+\s*=|\s*/>|\s*>\s*<|[\w\s]*$)")
_COMMENT_LINE = rb"(?:(?://|#|```).*\n\s*(?=\{))?"
_JSON_START = re.compile(_COMMENT_LINE + rb"(?:\{\s*(?:[\"'}/]|$)|\[\s*(?:[\[\]{\"]|-?[\d.]+\s*,|$))")


class Content(Enum):
    ZIP = auto()
    XML = auto()
    JSON = auto()
    OTHER = auto()


def read_bytes(path: str | PathLike[str], limit: int = MAX_DOCUMENT_BYTES) -> bytes:
    """The whole file, if it holds at most `limit` bytes."""
    try:
        if Path(path).is_dir():
            raise InputError(path, "This is a folder, not a file.", "Choose a file inside it.")
        with Path(path).open("rb") as file:
            # Asking for the whole limit at once would have the system set aside that much memory.
            data = file.read(min(size := fstat(file.fileno()).st_size, limit) + 1)
            if size < len(data) <= limit:
                data += file.read(limit + 1 - len(data))
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise InputError(path, "There is no such file.", "Check its name and its folder.") from None
    except PermissionError:
        raise InputError(
            path,
            "The file may not be read.",
            "Close it in any other program, and check that you have permission to read it.",
        ) from None
    except OSError as error:
        raise InputError(
            path, f"The file could not be read ({error.strerror}).", "Check its name and its disk."
        ) from None
    if len(data) > limit:
        raise too_large(path, limit)
    return data


def too_large(source: str | PathLike[str], limit: int) -> InputError:
    return InputError(
        source,
        f"The file holds more than the limit of {limit // MEGABYTE} MB.",
        "Check that it is the right file.",
    )


def content_of(data: bytes) -> Content:
    """The kind of content, judged by the first bytes in any encoding."""
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return Content.ZIP
    head = data[:4096].replace(b"\0", b"").lstrip(_BYTE_ORDER_MARKS).lstrip()
    if _XML_START.match(head):
        return Content.XML
    return Content.JSON if _JSON_START.match(head) else Content.OTHER


def fingerprint(path: str | PathLike[str]) -> str | None:
    """A hash of the file's content, or None if it cannot be read."""
    try:
        return fingerprint_of(read_bytes(path))
    except InputError:
        return None


def fingerprint_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
