"""A datasheet for each unit: its models, wargear, profiles and rules."""

from collections.abc import Iterable, Iterator, Sequence, Set

from reportlab.platypus import Flowable

from beachhead.army import Army, Kind, Model, Rule, Unit
from beachhead.army.wording import counted, model_name, plural, words
from beachhead.sheets.layout.blocks import Card, card_rows
from beachhead.sheets.layout.kit import SMALL, Ink, Kit, Text, muted, strong, unbroken
from beachhead.sheets.layout.tables import Aside, Column, Grid, TableRow
from beachhead.sheets.sections.army_facts import equal_units
from beachhead.sheets.sections.phrases import headcount
from beachhead.sheets.sections.profiles import ProfileTable, rules_of, tables_of, tidied

_NAME_WIDTH = 160.0
_FIGURE_WIDTH = 44.0
_REMARKS = {"special", "keywords", "abilities", "notes", "ability", "special rules", "type", "traits"}
"""Columns that are set from the left however short they are, so that all datasheets look alike."""
_OMITTED_HEADINGS = {"description", "special", "effect", "ability", "details", ""}
"""Headings that add nothing to the one value under them."""


def datasheets(kit: Kit, army: Army, ink: Ink, described: Set[str] = frozenset()) -> Iterator[Flowable]:
    """A datasheet for each unit whose id is not `described` in full. Identical units share one."""
    equal = ((title, units) for title, units in equal_units(army) if units[0].id not in described)
    cards = [_datasheet(kit, army, title, units, ink) for title, units in equal]
    if army.rules:
        yield kit.text(_rule_names("Rules of the whole army", map(tidied, army.rules)), SMALL, after=5)
    yield from card_rows(
        kit, cards, across=1 if any(unit.profiles for unit in army.units) else 2, loosely=True
    )


def _datasheet(kit: Kit, army: Army, title: str, units: Sequence[Unit], ink: Ink) -> Card:
    unit = units[0]
    body: list[Flowable] = []
    rows: list[TableRow] = [[(strong(who), muted(remark)), gear] for who, remark, gear in model_lines(unit)]
    if unit.wargear:
        rows.append([strong("The unit"), ", ".join(counted(unit.wargear))])
    if rows:
        body.append(
            Grid(
                kit,
                [Column(at_least=_NAME_WIDTH if unit.profiles else 125), Column(grows=1)],
                rows,
                ink=ink,
                padding=1.5,
            )
        )
    lines: list[Text] = []
    for table in tables_of(unit):
        if len(table.headings) == 1 and not any(row.prose for row in table.rows):
            heading = table.headings[0].lower()
            label = "" if heading in _OMITTED_HEADINGS else f"{heading} "
            lines += [(strong(f"{row.name}: "), muted(label), row.values[0]) for row in table.rows]
        else:
            body += profile_grids(kit, table, ink)
    if rules := rules_of(unit):
        lines.append(_rule_names("Rules", rules))
    if unit.keywords:
        lines.append((strong("Keywords: "), ", ".join(unit.keywords)))
    if unit.attached_to and unit.attached_to in army.label:
        lines.append((strong("Attached to: "), army.label[unit.attached_to]))
    if unit.notes:
        lines.append((strong("Notes: "), unit.notes))
    body += [kit.text(line, SMALL, after=1.5) for line in lines]
    cost = plural(unit.points, "point") + (" each" if len(units) > 1 else "")
    facts = filter(None, (unit.category, ", ".join(map(words, unit.traits))))
    tag = (muted("".join(f"{fact} · " for fact in facts)), strong(unbroken(cost)))
    return Card(kit, title, tag, body, ink=ink)


def is_plain(unit: Unit) -> bool:
    """Whether its models and their wargear are all that there is to say of it."""
    return not (unit.profiles or rules_of(unit) or unit.keywords or unit.attached_to or unit.notes)


def model_lines(unit: Unit) -> list[tuple[str, str, str]]:
    """For each group of identical models: their count and name, a remark in brackets, and their wargear."""
    groups: dict[tuple[str, str, tuple[str, ...]], list[Model]] = {}
    for model in unit.models:
        groups.setdefault((model_name(model), _remark(model), tuple(sorted(model.wargear))), []).append(model)
    return [
        (headcount(alike), f" ({remark})" if remark else "", _wargear_of(alike))
        for (_, remark, _), alike in groups.items()
    ]


def _wargear_of(models: Iterable[Model]) -> str:
    """The models' wargear added up, such as "7× Boltgun"."""
    return ", ".join(counted(item for model in models for item in model.wargear))


def _remark(model: Model) -> str:
    """The model's kind, traits and capacity, except those that its name already gives."""
    facts = [words(fact) for fact in (model.kind, *model.traits) if fact is not Kind.TROOPER]
    facts = [fact for fact in facts if fact not in model_name(model).lower()]
    return ", ".join([*facts, *([f"carries {model.capacity}"] if model.capacity else [])])


def profile_grids(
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
    grid = Grid(kit, columns, rows, ink=ink, padding=1.5)
    if last - first > 1 and grid.least_width() > kit.width - 12:
        middle = (first + last) // 2
        return profile_grids(kit, table, ink, first, middle) + profile_grids(kit, table, ink, middle, last)
    return [grid]


def _rule_names(caption: str, rules: Iterable[Rule]) -> Text:
    names = dict.fromkeys(rule.name for rule in rules)
    return strong(f"{caption}: "), ("; " if any("," in name for name in names) else ", ").join(names)
