"""What an army sheet adds to the list of units: shares, combat squads, and all of the weapons."""

from collections.abc import Iterator

from reportlab.platypus import Flowable

from beachhead.army import Army
from beachhead.army.wording import number
from beachhead.importing.order import units_in_order
from beachhead.sheets.layout.kit import SMALL, Ink, Kit, strong
from beachhead.sheets.layout.pages import Heading
from beachhead.sheets.layout.tables import Column, Grid, TableRow
from beachhead.sheets.sections.army_facts import combat_squads, share_lines, weapon_tables
from beachhead.sheets.sections.datasheets import profile_grids


def shares_table(kit: Kit, army: Army) -> list[Flowable]:
    lines = share_lines(army)
    if not lines:
        return []
    whole = f"Share of {number(army.points_limit or army.points)}"
    columns = [
        Column("Category", at_least=150),
        Column("Taken", "right", at_least=60),
        Column(whole, "right", at_least=80),
    ]
    rows: list[TableRow] = [
        [
            strong(line.category),
            line.taken,
            line.share,
            "",
            line.limit,
            strong(line.verdict, Ink.GOOD if line.is_kept else Ink.ERROR),
        ]
        for line in lines
    ]
    has_limits = any(line.limit for line in lines)
    columns += [Column(at_least=14), Column("Limit" * has_limits, grows=1), Column("", "right")]
    aside = "" if has_limits else "Their limits are not known without game data"
    return [Heading(kit, "Shares", aside, whole=True), Grid(kit, columns, rows, padding=1.5)]


def combat_squad_table(kit: Kit, army: Army) -> list[Flowable]:
    rows: list[TableRow] = [
        [strong(army.label[unit.id]), *halves]
        for unit in units_in_order(army)
        if (halves := combat_squads(unit))
    ]
    columns = [Column("Unit", at_least=150), Column("First half", grows=1), Column("Second half", grows=1)]
    return [Heading(kit, "Combat squads"), Grid(kit, columns, rows, size=SMALL, padding=1.5)] if rows else []


def all_weapons(kit: Kit, army: Army) -> Iterator[Flowable]:
    if tables := weapon_tables(army):
        yield Heading(kit, "Weapons", "Every weapon in the army")
    for table in tables:
        yield from profile_grids(kit, table, Ink.NEUTRAL)
