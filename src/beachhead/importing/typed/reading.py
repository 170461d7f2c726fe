"""From the rows of a typed list to an army."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import accumulate, count, cycle
from pathlib import PurePath

from beachhead.army import Army, Kind, Model, ModelTrait, Unit, UnitTrait
from beachhead.army.wording import listed, number, one_line
from beachhead.files.errors import InputError, at_most, quoted
from beachhead.files.limits import MAX_POINTS
from beachhead.files.numbers import plain
from beachhead.importing.imported import Imported
from beachhead.importing.typed.cells import sheet_from_text
from beachhead.importing.typed.columns import Column, Layout, find_layout, guess_layout
from beachhead.importing.typed.doubts import settle_doubts
from beachhead.importing.typed.entries import Entry, past_limit, read_entries
from beachhead.importing.typed.lines import Table, read_table
from beachhead.importing.typed.numbers import NumberError, NumberStyle
from beachhead.importing.typed.sheet import Sheet
from beachhead.importing.typed.title import read_title
from beachhead.importing.typed.words import NO_MODEL

_SHARE_PLACES = Decimal("1e-6")
_HEADER_FIX = "Put a row of headings above the army, such as: Unit, Model, Count, Kind, Points."


def army_from_sheets(sheets: Sequence[Sheet], source: str) -> Imported:
    """The army on the sheet that has one, found by its headings."""
    if not any(any(row) for sheet in sheets for row in sheet.rows):
        raise InputError(
            source, "The file is empty.", "Check that it is the right file, and that it was saved."
        )
    sheet = best_sheet(sheets)
    if not (layout := find_layout(sheet)):
        raise InputError(source, "No row has the heading Unit, so this is not a typed list.", _HEADER_FIX)
    army, warnings = army_from_sheet(sheet, layout)
    others = [
        quoted(other.name) for other in sheets if other is not sheet and _list_score(other) > (True, True, 1)
    ]
    if others:
        note = f"{source}: Only the sheet {quoted(sheet.name)} is read, not {listed(others, 'or')}."
        warnings = (note, *warnings)
    return Imported(army, warnings)


def best_sheet(sheets: Sequence[Sheet]) -> Sheet:
    """The first sheet that holds a list, or else the one that looks most like a list."""
    return max(sheets, key=_list_score)


def _list_score(sheet: Sheet) -> tuple[bool, bool, int]:
    layout = find_layout(sheet)
    if layout is None or layout.header_row is None:
        return False, False, -1 if not any(map(any, sheet.rows)) else 0
    has_rows = any(map(any, sheet.rows[layout.header_row + 1 :]))
    return Column.UNIT in layout.columns, has_rows, min(sum(map(bool, layout.columns)), 3)


def army_from_paste(text: str) -> Imported:
    """Rows copied from a spreadsheet, with or without their header."""
    sheet = sheet_from_text(text, "The pasted rows")
    if not any(map(any, sheet.rows)):
        raise InputError("", "There is nothing to paste.", "Copy a list, or rows in a spreadsheet, first.")
    layout = guess_layout(sheet)
    army, warnings = army_from_sheet(sheet, layout)
    if not find_layout(sheet) and len(read := [column for column in layout.columns if column]) > 1:
        warnings = (f"The pasted rows have no known headings, and are read as {listed(read)}.", *warnings)
    return Imported(replace(army, name=read_title(sheet, layout)[0]), warnings)


def army_from_sheet(sheet: Sheet, layout: Layout) -> Imported:
    """The army, with the columns as the layout says. The player may have chosen them."""
    place = "" if layout.header_row is None else sheet.place(layout.header_row)
    if Column.UNIT not in layout.columns:
        fix = "Head the column of unit names Unit, Squad or Name."
        raise InputError(sheet.source, "There is no Unit column.", fix, place=place)
    if twice := [column for column in Column if layout.columns.count(column) > 1]:
        raise InputError(
            sheet.source, f"Two columns are both {twice[0]}.", "Choose one of them.", place=place
        )
    table = read_table(sheet, layout)
    if not table.lines:
        fix = "Type one row for each kind of model below the headings."
        raise InputError(sheet.source, "The list has no units.", fix, place=place)
    style = NumberStyle.of([line[Column.POINTS] for line in table.lines] + [t.points for t in table.totals])
    entries = settle_doubts(table, list(read_entries(table, style)))
    _check_totals(table, entries, style)
    _check_points(table, entries)
    model_numbers = count(1)
    units = tuple(
        _unit(table, f"u{serial}", group, model_numbers)
        for serial, group in enumerate(_groups(table, entries), 1)
    )
    title, notes = read_title(sheet, layout)
    name = title or _name_after_file(sheet.source)
    army = Army(name, units, last_serial=max(len(units), next(model_numbers) - 1))
    return Imported(army, at_most([*sheet.warnings, *notes, *table.warnings]))


def _check_points(table: Table, entries: list[Entry]) -> None:
    for entry, so_far in zip(entries, accumulate(entry.points for entry in entries), strict=True):
        if abs(so_far) > MAX_POINTS:
            raise past_limit(table, entry, f"{MAX_POINTS:,} points")


def _check_totals(table: Table, entries: list[Entry], style: NumberStyle) -> None:
    whole = sum(entry.points for entry in entries)
    above, since_last, waiting = Decimal(0), Decimal(0), entries[::-1]
    for total in table.totals:
        while waiting and waiting[-1].row < total.row:
            points = waiting.pop().points
            above, since_last = above + points, since_last + points
        # Where there are several totals, each may be a subtotal.
        sums = (whole, above, since_last) if len(table.totals) > 1 else (whole,)
        try:
            agrees = not total.points or style.points(total.points) in sums
        except NumberError:
            agrees = total.points.startswith("=") or re.sub(r"\D", "", total.points) == plain(whole)
        if not agrees:
            rows = since_last if waiting and since_last and len(sums) > 1 else whole
            table.warn(
                total.row, f"The total says {quoted(total.points)}, but the rows add up to {number(rows)}."
            )
        since_last = Decimal(0)


def _groups(table: Table, entries: list[Entry]) -> list[list[Entry]]:
    """The rows of each unit."""
    if not entries[0].unit:
        problem = "The first row has no unit name, and there is no unit above for it to continue."
        raise table.refusal(entries[0].row, problem, "Type the unit's name.", Column.UNIT)
    blanks_continue = any(not entry.unit for entry in entries)
    groups: list[list[Entry]] = []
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


def _unit(table: Table, unit_id: str, entries: list[Entry], model_numbers: Iterator[int]) -> Unit:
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
    if abs(points) > MAX_POINTS:
        raise past_limit(table, entries[-1], f"{MAX_POINTS:,} points")
    if models and points < 0:
        doubt = f"{name} costs {number(points)} points. For a discount, make its Kind {quoted(NO_MODEL)}."
        table.warn(entries[0].row, doubt, Column.POINTS)
    traits = (trait for entry in entries for trait in entry.traits if isinstance(trait, UnitTrait))
    wargear = tuple(item for entry in entries if entry.kind is None for item in entry.wargear)
    category, *others = dict.fromkeys(each for entry in entries for each in entry.categories) or [""]
    return Unit(
        unit_id,
        name,
        points,
        tuple(dict.fromkeys(traits)),
        _with_crews(models),
        wargear=wargear,
        category=category,
        other_categories=tuple(others),
    )


def _with_crews(models: list[Model]) -> tuple[Model, ...]:
    """Share the crew evenly among the unit's support weapons."""
    weapons = cycle([model.id for model in models if model.kind is Kind.SUPPORT_WEAPON] or [None])
    return tuple(
        replace(model, crews=next(weapons))
        if ModelTrait.CREW in model.traits and model.kind is not Kind.SUPPORT_WEAPON
        else model
        for model in models
    )


def _name_after_file(source: str) -> str:
    name = one_line(re.sub(r"[-_]", " ", PurePath(source).stem)).encode(errors="replace").decode()
    return " ".join(word.capitalize() for word in name.split()) if name.islower() else name
