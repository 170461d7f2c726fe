"""Rows that look like models but may be sums, headings or wargear."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import takewhile

from beachhead.files.errors import quoted
from beachhead.importing.typed.columns import Column
from beachhead.importing.typed.entries import Entry
from beachhead.importing.typed.lines import Table
from beachhead.importing.typed.words import NO_MODEL

_COUNT_IN_A_NAME = re.compile(r"^\d+ ?[x×] \w|\w [x×] ?\d+$", re.IGNORECASE)
_NAMED_SUM = re.compile(r"totals?\b", re.IGNORECASE)
_SAYS_MODEL = {Column.MODEL, Column.COUNT, Column.KIND}
_IF_NO_MODEL = f'If it is none, make its Kind "{NO_MODEL}".'


def settle_doubts(table: Table, entries: Sequence[Entry]) -> list[Entry]:
    """Leave out the rows that the numbers show to be sums, and warn about each doubtful row."""
    settled = list(_with_headings(table, list(_without_sums(table, entries))))
    for entry in settled:
        if Column.COUNT not in entry.filled and _COUNT_IN_A_NAME.search(name := entry.model or entry.unit):
            table.warn(entry.row, f"{quoted(name)} is read as one model. Put the number in a Count column.")
        elif not entry.unit and not entry.filled & _SAYS_MODEL and len(entry.filled) > 1:
            table.warn(entry.row, f"The row names no model, and is read as one more. {_IF_NO_MODEL}")
    if len(settled) > 3 and all(entry.count == position for position, entry in enumerate(settled, 1)):
        advice = "The counts run 1, 2, 3… If they only number the rows, give the column another heading."
        table.warn(settled[0].row, advice, Column.COUNT)
    return settled


def _without_sums(table: Table, entries: Sequence[Entry]) -> Iterator[Entry]:
    """Leave out unlabelled totals: rows that hold little but the sum of the points above them."""
    running, kept = Decimal(0), 0
    first_reached = {running: kept}
    for entry in entries:
        is_bare = entry.filled <= {Column.POINTS, Column.COUNT}
        is_named = bool(_NAMED_SUM.match(entry.unit)) and not entry.filled & {Column.MODEL, Column.KIND}
        summed = kept - first_reached.get(running - entry.points, kept) if entry.points else 0
        # With a Count, only the whole list's sum is proof: one model may cost as much as two others.
        may_be_part = Column.COUNT not in entry.filled and Column.MODEL in table.layout.columns
        is_whole = entry is entries[-1] and summed == kept
        if (is_named and summed) or (is_bare and summed > 1 and (may_be_part or is_whole)):
            table.warn(entry.row, "The row holds only a sum of the points above, and is taken as a total.")
            continue
        if entry.filled == {Column.POINTS} and Column.MODEL in table.layout.columns:
            table.warn(entry.row, f"The row holds only points, and is read as one model. {_IF_NO_MODEL}")
        running, kept = running + entry.points, kept + 1
        first_reached.setdefault(running, kept)
        yield entry


def _with_headings(table: Table, entries: Sequence[Entry]) -> Iterator[Entry]:
    """A unit's name may have a row of its own, above the rows of its models."""
    for index, entry in enumerate(entries):
        if not entry.unit or entry.filled & {Column.MODEL, Column.KIND}:
            yield entry
            continue
        following = (entries[later] for later in range(index + 1, len(entries)))
        below = list(takewhile(lambda each: each.model and not each.unit, following))
        is_counted = Column.COUNT in entry.filled
        sums_counts = not is_counted or entry.count == sum(each.count for each in below)
        sums_points = bool(entry.points) and entry.points == sum(each.points for each in below)
        if len(below) > 1 and sums_counts and sums_points:
            table.warn(entry.row, "The row only sums the models below it, and is taken as their heading.")
            yield replace(entry, kind=None, points=Decimal(0))
            continue
        if below and sums_counts and len(entry.filled) > 1:
            doubt = f"{quoted(entry.unit)} is read as a model too, besides those below it."
            table.warn(entry.row, f"{doubt} {_IF_NO_MODEL}")
        yield entry
