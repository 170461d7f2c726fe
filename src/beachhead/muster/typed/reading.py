"""From the rows of a typed list to an army."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import count, cycle
from pathlib import PurePath
from typing import TypeVar

from beachhead.army import Army, Kind, Model, ModelTrait, Unit, UnitTrait
from beachhead.army.wording import listed, number, words
from beachhead.files.errors import InputError, at_most, quoted
from beachhead.files.limits import MAX_MODELS, MAX_POINTS
from beachhead.files.numbers import plain
from beachhead.muster.imported import Imported
from beachhead.muster.typed.cells import sheet_from_text
from beachhead.muster.typed.columns import Column, Layout, find_layout, guess_layout
from beachhead.muster.typed.lines import Line, Table, read_table
from beachhead.muster.typed.numbers import NumberError, NumberStyle
from beachhead.muster.typed.sheet import Sheet, one_line
from beachhead.muster.typed.words import (
    NO_MODEL,
    Trait,
    kind_named,
    nearest_kind,
    squeezed,
    traits_named,
    wargear_named,
)

_Number = TypeVar("_Number")
_SHARE_PLACES = Decimal("1e-6")
_LONGEST_TITLE = 120
_HEADER_MEND = "Put a row of headings above the army, such as: Unit, Model, Count, Kind, Points."


@dataclass(frozen=True)
class _Entry:
    """One row, understood."""

    row: int
    unit: str
    model: str
    count: int
    kind: Kind | None
    reason: str
    points: Decimal
    traits: Sequence[Trait]
    wargear: tuple[str, ...]


def army_from_sheets(sheets: Sequence[Sheet], source: str) -> Imported:
    """The army on the sheet that has one, found by its headings."""
    if not any(any(row) for sheet in sheets for row in sheet.rows):
        raise InputError(
            source, "The file is empty.", "Check that it is the right file, and that it was saved."
        )
    sheet = best_sheet(sheets)
    if not (layout := find_layout(sheet)):
        raise InputError(source, "No row has the heading Unit, so this is not a typed list.", _HEADER_MEND)
    army, warnings = army_from_sheet(sheet, layout)
    others = [
        quoted(other.name) for other in sheets if other is not sheet and _promise(other) > (True, True, 1)
    ]
    if others:
        note = f"{source}: Only the sheet {quoted(sheet.name)} is read, not {listed(others, 'or')}."
        warnings = (note, *warnings)
    return Imported(army, warnings)


def best_sheet(sheets: Sequence[Sheet]) -> Sheet:
    """The first that holds a list, or else the nearest thing to one."""
    return max(sheets, key=_promise)


def _promise(sheet: Sheet) -> tuple[bool, bool, int]:
    layout = find_layout(sheet)
    if layout is None or layout.header_row is None:
        return False, False, -1 if not any(map(any, sheet.rows)) else 0
    has_rows = any(map(any, sheet.rows[layout.header_row + 1 :]))
    return Column.UNIT in layout.columns, has_rows, min(sum(map(bool, layout.columns)), 3)


def army_from_paste(text: str) -> Imported:
    """Rows copied from a spreadsheet, with or without their header."""
    sheet = sheet_from_text(text, "The pasted rows")
    if not any(map(any, sheet.rows)):
        raise InputError("", "There is nothing to paste.", "Copy some rows in a spreadsheet first.")
    layout = guess_layout(sheet)
    army, warnings = army_from_sheet(sheet, layout)
    if not find_layout(sheet) and len(read := [column for column in layout.columns if column]) > 1:
        warnings = (f"The pasted rows have no known headings, and are read as {listed(read)}.", *warnings)
    return Imported(replace(army, name=_title(sheet, layout)), warnings)


def army_from_sheet(sheet: Sheet, layout: Layout) -> Imported:
    """The army, with the columns as the layout says. The player may have chosen them."""
    place = "" if layout.header_row is None else sheet.place(layout.header_row)
    if Column.UNIT not in layout.columns:
        mend = "Head the column of unit names Unit, Squad or Name."
        raise InputError(sheet.source, "There is no Unit column.", mend, place=place)
    if twice := [column for column in Column if layout.columns.count(column) > 1]:
        raise InputError(
            sheet.source, f"Two columns are both {twice[0]}.", "Choose one of them.", place=place
        )
    table = read_table(sheet, layout)
    if not table.lines:
        mend = "Type one row for each kind of model below the headings."
        raise InputError(sheet.source, "The list has no units.", mend, place=place)
    style = NumberStyle.of([line[Column.POINTS] for line in table.lines] + [t.points for t in table.totals])
    entries = _without_bare_total(table, list(_entries(table, style)))
    _check_totals(table, entries, style)
    _check_row_numbers(table, entries)
    model_numbers = count(1)
    units = tuple(
        _unit(table, f"u{serial}", group, model_numbers)
        for serial, group in enumerate(_groups(table, entries), 1)
    )
    name = _title(sheet, layout) or _name_after_file(sheet.source)
    army = Army(name, units, last_serial=max(len(units), next(model_numbers) - 1))
    return Imported(army, at_most(table.warnings))


def _entries(table: Table, style: NumberStyle) -> Iterator[_Entry]:
    models, points = 0, Decimal(0)
    for line in table.lines:
        entry = _entry(table, line, style)
        models, points = models + entry.count, points + entry.points
        if models > MAX_MODELS or abs(points) > MAX_POINTS:
            limit = f"{MAX_MODELS:,} models" if models > MAX_MODELS else f"{MAX_POINTS:,} points"
            problem = f"Here the army passes the limit of {limit}."
            raise table.refusal(line.row, problem, "Check the numbers, or divide the list.")
        yield entry


def _entry(table: Table, line: Line, style: NumberStyle) -> _Entry:
    kind, reason = _kind(table, line)
    models = _number(table, line, Column.COUNT, style.count)
    points = _number(table, line, Column.POINTS, style.points)
    if style.is_doubtful(line[Column.POINTS]):
        doubt = f"{quoted(line[Column.POINTS])} is read as {plain(points)}, though others have decimals."
        table.warn(line.row, doubt, Column.POINTS)
    traits, unknown = traits_named(line[Column.TRAITS])
    for word in unknown:
        table.warn(line.row, f"{quoted(word)} is not a known trait, and is left out.", Column.TRAITS)
    unit, model = one_line(line[Column.UNIT]), one_line(line[Column.MODEL])
    return _Entry(
        line.row, unit, model, models, kind, reason, points, traits, wargear_named(line[Column.WARGEAR])
    )


def _number(table: Table, line: Line, column: Column, read: Callable[[str], _Number]) -> _Number:
    try:
        return read(line[column])
    except NumberError as error:
        if line[column].startswith("="):
            problem = f"The formula {quoted(line[column])} was saved without its result."
            mend = "Open the list in a spreadsheet and save it again, or type the number."
            raise table.refusal(line.row, problem, mend, column) from None
        problem = f"{column} {quoted(line[column])} {error.problem}."
        raise table.refusal(line.row, problem, error.mend, column) from None


def _kind(table: Table, line: Line) -> tuple[Kind | None, str]:
    cell = line[Column.KIND]
    if not cell.strip("-–—"):
        return Kind.TROOPER, "The list gives no kind, so it is a trooper."
    if kind := kind_named(cell):
        return kind, f"The list gives its kind as {quoted(cell)}."
    if squeezed(cell) == squeezed(NO_MODEL):
        return None, ""
    mend = f"Use {listed(map(words, Kind), 'or')}."
    if nearest := nearest_kind(cell):
        mend = f"Did you mean {words(nearest)}? {mend}"
    raise table.refusal(line.row, f"{quoted(cell)} is not a kind of model.", mend, Column.KIND)


def _without_bare_total(table: Table, entries: list[_Entry]) -> list[_Entry]:
    """A last row with nothing but the sum of the points is a total that nobody labelled."""
    *others, last = entries
    is_bare = set(table.lines[-1].cells) <= {Column.POINTS, Column.COUNT}
    if len(others) > 1 and is_bare and last.points and last.points == sum(each.points for each in others):
        table.warn(last.row, "The row holds only the sum of the points, and is taken as the total.")
        return others
    return entries


def _check_totals(table: Table, entries: list[_Entry], style: NumberStyle) -> None:
    whole = sum(entry.points for entry in entries)
    above, since_last, waiting = Decimal(0), Decimal(0), entries[::-1]
    for total in table.totals:
        while waiting and waiting[-1].row < total.row:
            points = waiting.pop().points
            above, since_last = above + points, since_last + points
        try:
            agrees = not total.points or style.points(total.points) in (whole, above, since_last)
        except NumberError:
            agrees = total.points.startswith("=") or re.sub(r"\D", "", total.points) == plain(whole)
        if not agrees:
            rows = since_last if waiting and since_last else whole
            table.warn(
                total.row, f"The total says {quoted(total.points)}, but the rows add up to {number(rows)}."
            )
        since_last = Decimal(0)


def _check_row_numbers(table: Table, entries: list[_Entry]) -> None:
    if len(entries) > 3 and all(entry.count == position for position, entry in enumerate(entries, 1)):
        advice = "The counts run 1, 2, 3… If they only number the rows, give the column another heading."
        table.warn(entries[0].row, advice, Column.COUNT)


def _groups(table: Table, entries: list[_Entry]) -> list[list[_Entry]]:
    """The rows of each unit."""
    if not entries[0].unit:
        problem = "The first row has no unit name, and there is no unit above for it to continue."
        raise table.refusal(entries[0].row, problem, "Type the unit's name.", Column.UNIT)
    blanks_continue = any(not entry.unit for entry in entries)
    groups: list[list[_Entry]] = []
    models: set[str] = set()
    for entry in entries:
        model = (entry.model or entry.unit).casefold()
        if blanks_continue or not groups:
            starts = bool(entry.unit)
        else:
            starts = entry.unit.casefold() != groups[-1][0].unit.casefold() or model in models
        if starts:
            groups.append([])
            models.clear()
        groups[-1].append(entry)
        models.add(model)
    return groups


def _unit(table: Table, unit_id: str, entries: list[_Entry], model_numbers: Iterator[int]) -> Unit:
    name = entries[0].unit
    models: list[Model] = []
    for entry in entries:
        if entry.kind is not None:
            alike = Model(
                "m",
                entry.kind,
                entry.model or name,
                tuple(trait for trait in entry.traits if isinstance(trait, ModelTrait)),
                entry.wargear,
                Decimal(plain((entry.points / entry.count).quantize(_SHARE_PLACES))),
                reason=entry.reason,
            )
            models += (replace(alike, id=f"m{next(model_numbers)}") for _ in range(entry.count))
    points = sum((entry.points for entry in entries), Decimal(0))
    if models and points < 0:
        problem = f"{name} costs {number(points)} points, which is less than nothing."
        raise table.refusal(entries[0].row, problem, "Check the minus signs in its rows.", Column.POINTS)
    traits = (trait for entry in entries for trait in entry.traits if isinstance(trait, UnitTrait))
    wargear = tuple(item for entry in entries if entry.kind is None for item in entry.wargear)
    return Unit(unit_id, name, points, tuple(dict.fromkeys(traits)), _with_crews(models), wargear=wargear)


def _with_crews(models: list[Model]) -> tuple[Model, ...]:
    """Crew are dealt round the unit's support weapons."""
    weapons = cycle([model.id for model in models if model.kind is Kind.SUPPORT_WEAPON] or [None])
    return tuple(
        replace(model, crews=next(weapons))
        if ModelTrait.CREW in model.traits and model.kind is not Kind.SUPPORT_WEAPON
        else model
        for model in models
    )


def _title(sheet: Sheet, layout: Layout) -> str:
    """The first thing written above the header."""
    cells = [one_line(cell) for cell in next(filter(any, sheet.rows[: layout.header_row or 0]), ()) if cell]
    if len(cells) > 1 and squeezed(cells[0]) in ("army", "name", "armyname", "list", "title"):
        del cells[0]
    return cells[0].removeprefix("# ")[:_LONGEST_TITLE] if cells else ""


def _name_after_file(source: str) -> str:
    name = one_line(re.sub(r"[-_]", " ", PurePath(source).stem)).encode(errors="replace").decode()
    return " ".join(word.capitalize() for word in name.split()) if name.islower() else name
