"""What the cells of one row mean."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import TypeVar

from beachhead.army import Kind
from beachhead.army.wording import listed, one_line, words
from beachhead.files.errors import InputError, quoted
from beachhead.files.limits import MAX_MODELS
from beachhead.files.numbers import plain
from beachhead.importing.typed.columns import Column
from beachhead.importing.typed.lines import Line, Table
from beachhead.importing.typed.numbers import NumberError, NumberStyle
from beachhead.importing.typed.words import (
    NO_MODEL,
    Trait,
    kind_named,
    nearest_kind,
    squeezed,
    trait_of_kind,
    traits_named,
    wargear_named,
)

NO_KIND = "The list gives no kind, so it is a trooper."
_Number = TypeVar("_Number")


@dataclass(frozen=True)
class Entry:
    """The values read from one row."""

    row: int
    unit: str
    model: str
    count: int
    kind: Kind | None
    reason: str
    points: Decimal
    traits: Sequence[Trait]
    wargear: tuple[str, ...]
    filled: frozenset[Column]
    categories: tuple[str, ...] = ()


def read_entries(table: Table, style: NumberStyle) -> Iterator[Entry]:
    models = extras = 0
    for line in table.lines:
        entry = _entry(table, line, style)
        models, extras = (models + entry.count, extras) if entry.kind else (models, extras + 1)
        if max(models, extras) > MAX_MODELS:
            raise past_limit(table, entry, f"{MAX_MODELS:,} {'models' if entry.kind else 'other costs'}")
        yield entry


def past_limit(table: Table, entry: Entry, limit: str) -> InputError:
    problem = f"Here the army passes the limit of {limit}."
    return table.refusal(entry.row, problem, "Check the numbers, or divide the list.")


def _entry(table: Table, line: Line, style: NumberStyle) -> Entry:
    kind, reason = _kind(table, line)
    models = _number(table, line, Column.COUNT, style.count)
    points = _number(table, line, Column.POINTS, style.points)
    if style.is_doubtful(line[Column.POINTS]):
        doubt = f"{quoted(line[Column.POINTS])} is read as {plain(points)}, though others have decimals."
        table.warn(line.row, doubt, Column.POINTS)
    if squeezed(line[Column.POINTS]) == "na":
        table.warn(line.row, f"{quoted(line[Column.POINTS])} is read as 0 points.", Column.POINTS)
    traits, unknown = traits_named(line[Column.TRAITS])
    for word in unknown:
        table.warn(line.row, f"{quoted(word)} is not a known trait, and is left out.", Column.TRAITS)
    unit, model = one_line(line[Column.UNIT]), one_line(line[Column.MODEL])
    traits = list(dict.fromkeys((*trait_of_kind(line[Column.KIND]), *traits)))
    wargear = wargear_named(line[Column.WARGEAR])
    categories = tuple(filter(None, map(one_line, line[Column.CATEGORY].replace(";", ",").split(","))))
    filled = frozenset(line.cells)
    return Entry(line.row, unit, model, models, kind, reason, points, traits, wargear, filled, categories)


def _number(table: Table, line: Line, column: Column, read: Callable[[str], _Number]) -> _Number:
    try:
        return read(line[column])
    except NumberError as error:
        if line[column].startswith("="):
            problem = f"The formula {quoted(line[column])} was saved without its result."
            fix = "Open the list in a spreadsheet and save it again, or type the number."
            raise table.refusal(line.row, problem, fix, column) from None
        problem = f"{column} {quoted(line[column])} {error.problem}."
        raise table.refusal(line.row, problem, error.mend, column) from None


def _kind(table: Table, line: Line) -> tuple[Kind | None, str]:
    cell = line[Column.KIND]
    if not cell.strip("-–—"):
        return Kind.TROOPER, NO_KIND
    if kind := kind_named(cell):
        return kind, f"The list gives its kind as {quoted(cell)}."
    if squeezed(cell) == squeezed(NO_MODEL):
        return None, ""
    fix = f"Use {listed(map(words, Kind), 'or')}."
    if nearest := nearest_kind(cell):
        fix = f"Did you mean {words(nearest)}? {fix}"
    raise table.refusal(line.row, f"{quoted(cell)} is not a kind of model.", fix, Column.KIND)
