"""An army's one-page summary and its datasheets, and the appendix of special rules."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from reportlab.platypus import Flowable

from beachhead.army import Army, Kind, Model, Rule, Unit
from beachhead.army.wording import counted, listed, model_name, number, plural, words
from beachhead.sheets.layout.blocks import Beside, Card, dealt, height_of
from beachhead.sheets.layout.columns import TwoColumns
from beachhead.sheets.layout.kit import BODY, SMALL, SMALLEST, Ink, Kit, Text, muted, strong, unbroken
from beachhead.sheets.layout.pages import Heading
from beachhead.sheets.layout.panels import figures
from beachhead.sheets.layout.tables import Aside, Column, Grid, TableRow
from beachhead.sheets.phrases import headcount
from beachhead.sheets.profiles import ProfileTable, rules_of, tables_of, tidied

_NAME_WIDTH = 160.0
_FIGURE_WIDTH = 44.0
_REMARKS = {"special", "keywords", "abilities", "notes", "ability", "special rules", "type"}
"""Columns that are set from the left however short they are, so that all datasheets look alike."""


def summary(kit: Kit, army: Army, ink: Ink, starts: Mapping[str, str], room: float) -> list[Flowable]:
    """As full and as large as will fit in `room`. `starts` says where each unit begins the battle."""
    if not army.units:
        return [kit.text("This army has no units yet.", ink=Ink.MUTED)]
    strip = figures(kit, _headline_figures(army), ink)
    room -= height_of(strip, kit.width) + strip.getSpaceAfter()
    for table in _summary_tables(kit, army, ink, starts):
        if height_of(table, kit.width) <= room:
            return [strip, table]
    return [strip, _unit_table(kit, army, army.units, ink, starts, SMALLEST, 1.2, detail=0)]


def _headline_figures(army: Army) -> list[tuple[str, str]]:
    kinds = Counter(model.kind for model in army.model_by_id.values())
    counts = [(len(army.units), "unit"), (len(army.model_by_id), "model")]
    counts += [(kinds[kind], words(kind)) for kind in Kind if kinds[kind]]
    limit = f"of {number(army.points_limit)} points" if army.points_limit else "points"
    return [(number(army.points), limit), *((number(n), noun + "s" * (n != 1)) for n, noun in counts)]


def _summary_tables(kit: Kit, army: Army, ink: Ink, starts: Mapping[str, str]) -> Iterator[Flowable]:
    """From the fullest to the tightest."""
    units = army.units
    for size, air, detail in (
        (BODY, 3, 2),
        (SMALL, 2, 2),
        (SMALL, 2, 1),
        (SMALLEST, 1.2, 1),
        (SMALLEST, 1.2, 0),
    ):
        if len(units) * (size + 2 * air) < kit.height:
            yield _unit_table(kit, army, units, ink, starts, size, air, detail)
    for across, places in ((2, starts), (2, {}), (3, {})):
        each = -(-len(units) // across)
        parts = [units[first : first + each] for first in range(0, len(units), each)]
        tables = [_unit_table(kit, army, part, ink, places, SMALLEST, 0.9, detail=0) for part in parts]
        yield Beside(tables, [1] * across)


def _unit_table(
    kit: Kit,
    army: Army,
    units: Sequence[Unit],
    ink: Ink,
    starts: Mapping[str, str],
    size: float,
    air: float,
    detail: int,
) -> Grid:
    """`detail` is 0 for names alone, 1 with their models, and 2 with their wargear too."""
    columns = [Column("Unit", grows=1), Column("Models", "centre")]
    columns += [Column("Made up of", grows=2)] if detail else []
    columns += [Column("Starts", grows=1)] if starts else []
    rows: list[TableRow] = []
    for unit in units:
        category = f"\n{unit.category}" if unit.category and detail == 2 else ""
        row: list[Text] = [(strong(army.label[unit.id]), muted(category)), str(len(unit.models))]
        if detail:
            models = headcount(unit.models)
            gear = ", ".join(counted(_all_wargear(unit))) if detail == 2 else ""
            row.append((models, "\n" if models and gear else "", muted(gear)))
        if starts:
            row.append(starts.get(unit.id, ""))
        rows.append([*row, number(unit.points)])
    if units[-1] is army.units[-1]:
        blanks = [""] * (len(columns) - 2)
        rows.append(
            [strong("Total"), strong(str(len(army.model_by_id))), *blanks, strong(number(army.points))]
        )
    return Grid(kit, [*columns, Column("Points", "right")], rows, size=size, ink=ink, air=air)


def _all_wargear(unit: Unit) -> list[str]:
    return [*(item for model in unit.models for item in model.wargear), *unit.wargear]


def datasheets(kit: Kit, army: Army, ink: Ink) -> Iterator[Flowable]:
    """One for each unit, or for several that are just alike."""
    twins: dict[Unit, list[Unit]] = {}
    for unit in army.units:
        twins.setdefault(_as_printed(unit), []).append(unit)
    cards = [_datasheet(kit, army, units, ink) for units in twins.values()]
    if army.rules:
        yield kit.text(_rule_names("Rules of the whole army", map(tidied, army.rules)), SMALL, after=5)
    yield from dealt(kit, cards, across=1 if any(unit.profiles for unit in army.units) else 2, loosely=True)


def _as_printed(unit: Unit) -> Unit:
    models = (Model("-", m.kind, m.name, m.traits, m.wargear, capacity=m.capacity) for m in unit.models)
    return replace(unit, id="-", origin="", corrected=(), models=tuple(models))


def _datasheet(kit: Kit, army: Army, units: Sequence[Unit], ink: Ink) -> Card:
    unit = units[0]
    body: list[Flowable] = []
    rows: list[TableRow] = [
        [(strong(headcount(alike)), muted(f" ({remark})" if remark else "")), _wargear_of(alike)]
        for (_, remark, _), alike in _model_lines(unit).items()
    ]
    if unit.wargear:
        rows.append([strong("The unit"), ", ".join(counted(unit.wargear))])
    if rows:
        body.append(
            Grid(
                kit,
                [Column(at_least=_NAME_WIDTH if unit.profiles else 125), Column(grows=1)],
                rows,
                ink=ink,
                air=1.5,
            )
        )
    lines: list[Text] = []
    for table in tables_of(unit):
        if len(table.headings) == 1 and not any(row.prose for row in table.rows):
            label = (
                ""
                if table.headings[0].lower() in ("description", "special", "")
                else f"{table.headings[0].lower()} "
            )
            lines += [(strong(f"{row.name}: "), muted(label), row.values[0]) for row in table.rows]
        else:
            body += _profile_grids(kit, table, ink)
    if rules := rules_of(unit):
        lines.append(_rule_names("Rules", rules))
    if unit.attached_to and unit.attached_to in army.label:
        lines.append((strong("Attached to: "), army.label[unit.attached_to]))
    if unit.notes:
        lines.append((strong("Notes: "), unit.notes))
    body += [kit.text(line, SMALL, after=1.5) for line in lines]
    first, *others = (army.label[each.id] for each in units)
    title = listed([first, *(label.rpartition(" ")[2] for label in others)])
    cost = plural(unit.points, "point") + (" each" if len(units) > 1 else "")
    facts = filter(None, (unit.category, ", ".join(map(words, unit.traits))))
    tag = (muted("".join(f"{fact} · " for fact in facts)), strong(unbroken(cost)))
    return Card(kit, title, tag, body, ink=ink)


def _model_lines(unit: Unit) -> dict[tuple[str, str, tuple[str, ...]], list[Model]]:
    lines: dict[tuple[str, str, tuple[str, ...]], list[Model]] = {}
    for model in unit.models:
        lines.setdefault((model_name(model), _remark(model), tuple(sorted(model.wargear))), []).append(model)
    return lines


def _wargear_of(models: Iterable[Model]) -> str:
    """Counted over them all: seven men with a boltgun each have 7× Boltgun."""
    return ", ".join(counted(item for model in models for item in model.wargear))


def _remark(model: Model) -> str:
    """Whatever the landing must know that the model's name does not say."""
    facts = [words(fact) for fact in (model.kind, *model.traits) if fact is not Kind.TROOPER]
    facts = [fact for fact in facts if fact not in model_name(model).lower()]
    return ", ".join([*facts, *([f"carries {model.capacity}"] if model.capacity else [])])


def _profile_grids(
    kit: Kit, table: ProfileTable, ink: Ink, first: int = 0, last: int | None = None
) -> list[Grid]:
    """One grid, or several where there are too many columns for the page."""
    last = len(table.headings) if last is None else last
    columns = [Column(table.type or "Profile", at_least=_NAME_WIDTH)]
    for index in range(first, last):
        wordy = any(len(line) > 16 for row in table.rows for line in row.values[index].split("\n"))
        wordy = wordy or table.headings[index].lower() in _REMARKS
        columns.append(Column(table.headings[index], "left" if wordy else "centre", at_least=_FIGURE_WIDTH))
    rows: list[TableRow] = []
    for row in table.rows:
        name = (strong(row.name), unbroken(f" ×{row.carried}") if row.carried > 1 else "")
        rows.append([name, *row.values[first:last], ""])
        if last == len(table.headings):
            rows += [Aside((muted(f"{heading}: "), value)) for heading, value in row.prose]
    # The spare width goes to the right, so that like columns of different tables line up.
    columns.append(Column(grows=1))
    grid = Grid(kit, columns, rows, ink=ink, air=1.5)
    if last - first > 1 and grid.least_width() > kit.width - 12:
        middle = (first + last) // 2
        return _profile_grids(kit, table, ink, first, middle) + _profile_grids(kit, table, ink, middle, last)
    return [grid]


def _rule_names(caption: str, rules: Iterable[Rule]) -> Text:
    names = dict.fromkeys(rule.name for rule in rules)
    return strong(f"{caption}: "), ("; " if any("," in name for name in names) else ", ").join(names)


def appendix(kit: Kit, armies: Sequence[Army]) -> list[Flowable]:
    """Each rule once, by name. Where two differ under one name, each says whose it is."""
    owners: dict[Rule, dict[str, None]] = {}
    for army in armies:
        held = [(army.name or "the whole army", rule) for rule in map(tidied, army.rules)]
        held += [(army.label[unit.id], rule) for unit in army.units for rule in rules_of(unit)]
        for owner, rule in held:
            if rule.text:
                owners.setdefault(rule, {})[owner] = None
    if not owners:
        return []
    versions = Counter(rule.name.casefold() for rule in owners)
    entries: list[Flowable] = []
    for rule in sorted(owners, key=lambda rule: rule.name.casefold()):
        whose = f" ({listed(owners[rule])})" if versions[rule.name.casefold()] > 1 else ""
        entries.append(
            kit.text((strong(rule.name, Ink.NEUTRAL), muted(whose), "\n", rule.text), SMALL, after=4.5)
        )
    return [
        Heading(kit, "Special rules", "From the lists, in alphabetical order", apart=True),
        TwoColumns(entries),
    ]
