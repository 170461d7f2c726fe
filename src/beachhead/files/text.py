"""Bytes to text, in whatever encoding a spreadsheet or an editor saved them."""

import codecs

from beachhead.files.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 4096


def decode(data: bytes, source: str, declared: str = "") -> str:
    """The text, without a byte order mark. `declared` is a code page that the file itself names."""
    if wide := _wide_encoding(data):
        try:
            text = data.decode(wide)
        except UnicodeDecodeError:
            raise _not_text(source) from None
    elif b"\0" in data.rstrip(b"\0"):
        raise _not_text(source)
    else:
        text = _decode_narrow(data.removeprefix(codecs.BOM_UTF8), declared)
    # Some DOS-era programs end a file with Ctrl-Z, or pad it with zeros.
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise _not_text(source)
    return text


def spelling_doubt(data: bytes) -> str:
    """A warning if `decode` had to guess a code page and may have guessed wrong; otherwise empty."""
    if data.isascii() or _wide_encoding(data):
        return ""
    try:
        data.decode()
    except UnicodeDecodeError:
        from beachhead.files.code_pages import doubt_about

        if doubt := doubt_about(data.removeprefix(codecs.BOM_UTF8)):
            return f"{doubt} If names come out wrong, save the file as UTF-8."
    return ""


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE].rstrip(b"\0")
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) <= len(sample) // 16:
        return None
    if min(even, odd) * 4 > max(even, odd):
        return "utf-32-le" if sample[0] else "utf-32-be"
    return "utf-16-le" if odd > even else "utf-16-be"


def _decode_narrow(data: bytes, declared: str) -> str:
    for encoding in filter(None, ("utf-8", declared)):
        try:
            return data.decode(encoding)
        except (ValueError, LookupError):
            continue
    from beachhead.files.code_pages import decode_legacy

    return decode_legacy(data)


def _not_text(source: str) -> InputError:
    return InputError(
        source,
        "This is not a text file, or it is damaged.",
        "Check that it is the right file, or save it again.",
    )
