"""The rows above a typed list's headings: the army's name, and notes such as the date."""

import re

from beachhead.army.wording import one_line
from beachhead.files.errors import quoted
from beachhead.importing.typed.columns import Layout
from beachhead.importing.typed.lines import says_nothing
from beachhead.importing.typed.sheet import Sheet
from beachhead.importing.typed.words import squeezed

_NAME_LABELS = ("army", "name", "armyname", "list", "title")
_DATE = r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4})(?:[ T,]+\d\d?:\d\d.*)?"
_NOTE = re.compile(
    r"(?:last )?(?:exported|generated|created|printed|saved|updated|modified|downloaded)"
    r"(?: ?:| (?:on|at|by|from|with)\b| \d).*"
    r"|(?:date|version|author|player|source|notes?|comments?|points|pts|total|(?:points )?limit) ?:.*"
    rf"|(?:\w+ ?: ?)?{_DATE}",
    re.IGNORECASE,
)
_LONGEST_TITLE = 120


def read_title(sheet: Sheet, layout: Layout) -> tuple[str, list[str]]:
    """The first row above the headings that is not a note, and a warning for each note before it."""
    warnings: list[str] = []
    for index, row in enumerate(sheet.rows[: layout.header_row or 0]):
        if says_nothing(row):
            continue
        first, *others = (one_line(cell) for cell in row if cell)
        if others and squeezed(first) in _NAME_LABELS:
            return others[0][:_LONGEST_TITLE], warnings
        first = first.removeprefix("# ")[:_LONGEST_TITLE]
        text = f"{first.removesuffix(':')}: {others[0]}" if others and " " not in first else first
        if not _NOTE.fullmatch(text[:200]):
            return first, warnings
        note = f"{quoted(text)} is taken as a note, not the army's name."
        warnings.append(f"{sheet.source}, {sheet.place(index)}: {note}")
    return "", warnings


def title_row(name: str) -> list[str]:
    """The row that holds an army's name, with a label if it could be taken for something else."""
    is_plain = name[:1].isalnum() and "=" not in name and not _NOTE.fullmatch(name)
    return [name] if is_plain else ["Army", name]
