"""All that the commands write. A player's text is never taken as markup, nor as a terminal's escape codes."""

import errno
import json
import os
import re
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TextIO

from beachhead.files.errors import InputError
from beachhead.files.json_tree import json_text

if TYPE_CHECKING:
    from rich.table import Table

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_PLAIN_SIGNS = {"×": "x", "–": "-", "—": "-", "…": "...", "″": '"', "’": "'", "·": "-"}
_WIDTH_IN_A_FILE = 120
_MOST_ROWS_WRAPPED = 500


def say(text: str = "") -> None:
    _write(sys.stdout, _harmless(text) + "\n")


def warn(text: str) -> None:
    complain(f"Warning: {text}")


def warn_all(texts: Iterable[str]) -> None:
    for text in texts:
        warn(text)


def complain(text: str) -> None:
    _write(sys.stderr, _harmless(text) + "\n")


def show_json(tree: Any) -> None:
    """Exact on any console: what it cannot show, or would obey, is written as an escape."""
    is_utf8 = _encoding(sys.stdout).lower().replace("-", "") == "utf8"
    unsafe = "[\x7f-\x9f\ud800-\udfff]" if is_utf8 else "[^\x00-\x7e]"
    _write(sys.stdout, re.sub(unsafe, lambda found: json.dumps(found[0])[1:-1], json_text(tree)))


def table(*headings: str, right: Iterable[str] = ()) -> "Table":
    """`right` names the columns of numbers."""
    from rich import box
    from rich.table import Table

    lines = box.SIMPLE_HEAD if _encoding(sys.stdout).lower().startswith("utf") else box.MARKDOWN
    made = Table(box=lines, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        made.add_column(_shown(heading), justify="right" if heading in right else "left", overflow="fold")
    return made


def add_row(to: "Table", *cells: object, style: str = "") -> None:
    from rich.text import Text

    to.add_row(*(Text(_shown(str(cell))) for cell in cells), style=style)


def show(what: "Table") -> None:
    if what.row_count > _MOST_ROWS_WRAPPED:
        _show_plainly(what)
    else:
        _render(what)


def _show_plainly(what: "Table") -> None:
    """rich takes a millisecond to wrap a row, which a very large army would feel."""
    columns = []
    for column in what.columns:
        cells = [str(cell).replace("\n", "; ") for cell in (column.header, *column.cells)]
        width = min(max(map(len, cells)), _WIDTH_IN_A_FILE)
        columns.append(
            [cell.rjust(width) if column.justify == "right" else cell.ljust(width) for cell in cells]
        )
    say("\n".join("  ".join(row).rstrip() for row in zip(*columns, strict=True)))


def heading(text: str, style: str = "bold") -> None:
    from rich.text import Text

    _render(Text(_shown(text), style=style), soft_wrap=True)


def examples(*command_lines: str) -> str:
    """The end of a command's help. The backspace keeps the lines from being wrapped."""
    return "\b\nExamples:\n" + "\n".join(f"  {line}" for line in command_lines)


def _render(what: Any, *, soft_wrap: bool = False) -> None:
    from rich.console import Console, detect_legacy_windows

    is_terminal = sys.stdout is not None and sys.stdout.isatty()
    # The old Windows console would show the colour codes themselves.
    is_plain = bool(os.environ.get("NO_COLOR")) or detect_legacy_windows()
    console = Console(
        width=None if is_terminal else _WIDTH_IN_A_FILE,
        color_system=None if is_plain else "auto",
        markup=False,
        emoji=False,
        highlight=False,
    )
    with console.capture() as captured:
        console.print(what, soft_wrap=soft_wrap)
    _write(sys.stdout, "".join(line.rstrip(" ") + "\n" for line in captured.get().splitlines()))


def _harmless(text: str) -> str:
    return _CONTROLS.sub(" ", text)


def _shown(text: str) -> str:
    """As it will be written, so that a table's columns are measured rightly."""
    return _encodable(_harmless(text), sys.stdout)


def _encoding(stream: TextIO | None) -> str:
    return getattr(stream, "encoding", None) or "utf-8"


def _encodable(text: str, stream: TextIO | None) -> str:
    encoding = _encoding(stream)
    for sign, plain in _PLAIN_SIGNS.items():
        if not sign.encode(encoding, "ignore"):
            text = text.replace(sign, plain)
    return text.encode(encoding, "replace").decode(encoding)


def _write(stream: TextIO | None, text: str) -> None:
    # A program started without a console has no streams.
    if stream is None:
        return
    try:
        stream.write(_encodable(text, stream))
        stream.flush()
    except OSError as error:
        # What is left in the buffer would fail again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        # When the reader has gone, as `head` does, the command still finishes and gives its true status.
        if stream is sys.stdout and not _reader_has_gone(error):
            problem = f"It could not be written ({error.strerror})."
            raise InputError("Standard output", problem, "Send it somewhere else.") from None


def _reader_has_gone(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)
