"""An army as a typed list, which reads back as the same units, models and points."""

import csv
import io
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import groupby, pairwise

from beachhead.army import Army, Kind, Unit
from beachhead.army.wording import model_name, one_line, words
from beachhead.importing.typed.columns import Column
from beachhead.importing.typed.numbers import unambiguous
from beachhead.importing.typed.sheet import FORMULA_START
from beachhead.importing.typed.title import title_row
from beachhead.importing.typed.words import NO_MODEL


def csv_bytes(army: Army, *, notes: bool = False, remark: str = "") -> bytes:
    """The list as CSV. Excel needs the byte order mark to read it as UTF-8."""
    title = [title_row(_as_text(army.name))] if army.name.strip() else []
    return _table([*title, *_above(remark), *_rows(army, notes)], ",").encode("utf-8-sig")


def tsv_text(army: Army, *, notes: bool = False, remark: str = "") -> str:
    """The list as tab-separated text, for the clipboard."""
    return _table([*_above(remark), *_rows(army, notes)], "\t")


def _above(remark: str) -> list[list[str]]:
    return [[f"Note: {one_line(remark)}"]] if remark else []


def _table(rows: list[list[str]], separator: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def _rows(army: Army, notes: bool) -> Iterator[list[str]]:
    categories = [", ".join(filter(None, (unit.category, *unit.other_categories))) for unit in army.units]
    has_categories = any(categories)
    has_notes = notes and any(unit.notes for unit in army.units)
    columns = [column.value for column in Column if column is not Column.CATEGORY or has_categories]
    yield [*columns, *["Notes"] * has_notes]
    units = [list(_unit_rows(unit)) for unit in army.units]
    names = [one_line(unit.name) or army.label[unit.id] for unit in army.units]
    # With no blank Unit cell anywhere, neighbours of one name would be read as one unit.
    if all(len(rows) == 1 for rows in units) and any(
        name.casefold() == next_name.casefold() and rows[0][0].casefold() != next_rows[0][0].casefold()
        for (name, rows), (next_name, next_rows) in pairwise(zip(names, units, strict=True))
    ):
        names = [army.label[unit.id] for unit in army.units]
    for unit, name, rows, category in zip(army.units, names, units, categories, strict=True):
        for index, row in enumerate(rows):
            yield [
                "" if index else _as_text(name),
                *row,
                *["" if index else _as_text(category)] * has_categories,
                *["" if index else _as_text(unit.notes)] * has_notes,
            ]


def _unit_rows(unit: Unit) -> Iterator[list[str]]:
    runs = [
        list(run)
        for _, run in groupby(unit.models, lambda m: (m.name, m.kind, m.traits, m.wargear, unit.worth[m.id]))
    ]
    shares = [_rounded(unit.worth[run[0].id] * len(run)) for run in runs]
    unit_traits = [trait.value for trait in unit.traits]
    if shares:
        shares[0] += unit.points - sum(shares)
    for run, points in zip(runs, shares, strict=True):
        model = run[0]
        yield _row(
            model_name(model), len(run), model.kind, points, [*unit_traits, *model.traits], model.wargear
        )
        unit_traits = []
    if unit.wargear or not runs:
        yield _row("", 1, None, Decimal(0) if runs else unit.points, unit_traits, unit.wargear)


def _row(
    name: str, count: int, kind: Kind | None, points: Decimal, traits: list[str], wargear: tuple[str, ...]
) -> list[str]:
    kind_word = words(kind) if kind else NO_MODEL
    gear = _as_text(", ".join(wargear))
    return [_as_text(name), str(count), kind_word, unambiguous(points), " ".join(traits), gear]


def _rounded(points: Fraction) -> Decimal:
    return Decimal(round(points * 100)) / 100


def _as_text(text: str) -> str:
    """A spreadsheet takes what follows an apostrophe as text, never as a formula."""
    text = one_line(text)
    return f"'{text}" if FORMULA_START.match(text) else text
