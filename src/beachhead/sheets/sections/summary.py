"""An army's summary, fitted to one page."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from reportlab.platypus import Flowable

from beachhead.army import Army, Kind, Unit
from beachhead.army.wording import counted, number, words
from beachhead.importing.order import units_in_order
from beachhead.sheets.layout.blocks import Beside, height_of
from beachhead.sheets.layout.kit import BODY, SMALL, SMALLEST, Ink, Kit, Text, muted, strong
from beachhead.sheets.layout.panels import figures
from beachhead.sheets.layout.tables import Column, Grid, TableRow
from beachhead.sheets.sections.army_facts import combat_squads
from beachhead.sheets.sections.datasheets import is_plain, model_lines
from beachhead.sheets.sections.phrases import headcount


def summary(
    kit: Kit, army: Army, ink: Ink, starts: Mapping[str, str], cards: Decimal, room: float
) -> tuple[list[Flowable], frozenset[str]]:
    """The most detailed summary that fits in the height `room`, and the ids of the units that it has in full.

    `starts` says where each unit begins the battle. `cards` is the cost of its craft's vehicle cards.
    """
    if not army.units:
        return [kit.text("This army has no units yet.", ink=Ink.MUTED)], frozenset()
    head: list[Flowable] = [figures(kit, _headline_figures(army, cards), ink)]
    head += [kit.text(" · ".join(army.settings), SMALL, after=5)] if army.settings else []
    room -= sum(height_of(part, kit.width) + part.getSpaceAfter() for part in head)
    plain = frozenset(unit.id for unit in army.units if is_plain(unit))
    for size, padding in ((BODY, 2.5), (SMALL, 1.5)) if plain and len(army.units) * BODY < room else ():
        full = _unit_table(kit, army, units_in_order(army), ink, starts, cards, size, padding, detail=3)
        if height_of(full, kit.width) <= room:
            return [*head, full], plain
    for table in _summary_tables(kit, army, ink, starts, cards):
        if height_of(table, kit.width) <= room:
            return [*head, table], frozenset()
    bare = _unit_table(kit, army, units_in_order(army), ink, starts, cards, SMALLEST, 1.2, detail=0)
    return [*head, bare], frozenset()


def _headline_figures(army: Army, cards: Decimal) -> list[tuple[str, str]]:
    kinds = Counter(model.kind for model in army.model_by_id.values())
    counts = [(len(army.units), "unit"), (len(army.model_by_id), "model")]
    counts += [(kinds[kind], words(kind)) for kind in Kind if kinds[kind]]
    limit = f"of {number(army.points_limit)} points" if army.points_limit else "points"
    return [(number(army.points + cards), limit), *((number(n), noun + "s" * (n != 1)) for n, noun in counts)]


def _summary_tables(
    kit: Kit, army: Army, ink: Ink, starts: Mapping[str, str], cards: Decimal
) -> Iterator[Flowable]:
    """The possible tables, from the most detailed to the most compact."""
    units = units_in_order(army)
    for size, padding, detail in (
        (BODY, 3, 2),
        (SMALL, 2, 2),
        (SMALL, 2, 1),
        (SMALLEST, 1.2, 1),
        (SMALLEST, 1.2, 0),
    ):
        if len(units) * (size + 2 * padding) < kit.height:
            yield _unit_table(kit, army, units, ink, starts, cards, size, padding, detail)
    for across, places in ((2, starts), (2, {}), (3, {})):
        each = -(-len(units) // across)
        parts = [units[first : first + each] for first in range(0, len(units), each)]
        tables = [_unit_table(kit, army, part, ink, places, cards, SMALLEST, 0.9, detail=0) for part in parts]
        yield Beside(tables, [1] * across)


def _unit_table(
    kit: Kit,
    army: Army,
    units: Sequence[Unit],
    ink: Ink,
    starts: Mapping[str, str],
    cards: Decimal,
    size: float,
    padding: float,
    detail: int,
) -> Grid:
    """`detail` is 0 for names alone, 1 with their models, and 2 with their wargear too.

    At 3, a plain unit has all that its datasheet would.
    """
    columns = [Column("Unit", grows=1), Column("Models", "centre")]
    columns += [Column("Made up of", grows=2)] if detail else []
    columns += [Column("Starts", grows=1)] if starts else []
    rows: list[TableRow] = []
    for unit in units:
        in_full = detail == 3 and is_plain(unit)
        facts = (unit.category if detail >= 2 else "", *(map(words, unit.traits) if in_full else ()))
        facts += ("combat squads",) if not starts and combat_squads(unit) else ()
        category = f"\n{', '.join(filter(None, facts))}" if any(facts) else ""
        row: list[Text] = [(strong(army.label[unit.id]), muted(category)), str(len(unit.models))]
        if in_full:
            row.append(_in_full(unit))
        elif detail:
            models = headcount(unit.models)
            gear = ", ".join(counted(_all_wargear(unit))) if detail >= 2 else ""
            row.append((models, "\n" if models and gear else "", muted(gear)))
        if starts:
            row.append(starts.get(unit.id, ""))
        rows.append([*row, number(unit.points)])
    if units[-1] is units_in_order(army)[-1]:
        blanks = [""] * (len(columns) - 2)
        if cards:
            rows.append([strong("Cards on craft"), "", *blanks, number(cards)])
        total = number(army.points + cards)
        rows.append([strong("Total"), strong(str(len(army.model_by_id))), *blanks, strong(total)])
    return Grid(kit, [*columns, Column("Points", "right")], rows, size=size, ink=ink, padding=padding)


def _in_full(unit: Unit) -> Text:
    lines = [
        *model_lines(unit),
        *([("The unit", "", ", ".join(counted(unit.wargear)))] if unit.wargear else ()),
    ]
    spans = [
        span for who, remark, gear in lines for span in ("; ", who + remark, muted(gear and f": {gear}"))
    ]
    return tuple(spans[1:])


def _all_wargear(unit: Unit) -> list[str]:
    return [*(item for model in unit.models for item in model.wargear), *unit.wargear]
