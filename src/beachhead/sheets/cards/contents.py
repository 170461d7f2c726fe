"""What each card of an army says."""

from collections.abc import Iterable, Iterator

from beachhead.army import Army, Rule, Unit
from beachhead.army.wording import counted, listed, number, plural
from beachhead.sheets.cards.faces import Block, Content, Table
from beachhead.sheets.cards.wargear import wargear_cards
from beachhead.sheets.layout.kit import Ink, Text, muted, strong, unbroken
from beachhead.sheets.layout.tables import Column
from beachhead.sheets.sections.army_facts import combat_squads, equal_units, model_groups
from beachhead.sheets.sections.profiles import ProfileTable, rules_of, tables_of, tidied

_LONGEST_FIGURE = 16
_VAGUE_HEADINGS = {"description", "special", "effect", "ability", "details", ""}


def unit_cards(army: Army) -> Iterator[Content]:
    """Equal units share a card. The rules of the whole army come last, on a card of their own."""
    for title, units in equal_units(army):
        unit = units[0]
        about = " · ".join(filter(None, (unit.category, plural(len(unit.models), "model"))))
        cost = f"{number(unit.points)} pts" + " each" * (len(units) > 1)
        yield Content(title, about, cost, list(_unit_blocks(army, unit)))
    if army.rules:
        yield Content("Rules of the whole army", army.faction, "", list(_rules(map(tidied, army.rules))))


def small_cards(army: Army) -> Iterator[Content]:
    for card, holders in wargear_cards(army).items():
        item = Unit("-", profiles=card.profiles, rules=card.rules)
        blocks = [block for table in tables_of(item) for block in _upright(table, card.name)]
        blocks += _rules(rules_of(item), card.name)
        blocks = blocks or [muted("The list has no text for this card.")]
        blocks.append((muted("Taken by "), muted(listed(army.label[unit.id] for unit in holders))))
        ink = Ink.ATTACKER if card.sort == "Vehicle card" else Ink.DEFENDER
        yield Content(card.name, card.sort, f"{number(card.points)} pts", blocks, ink)


def _unit_blocks(army: Army, unit: Unit) -> Iterator[Block]:
    for amount, name, gear in model_groups(unit):
        yield _line(name if amount == 1 else f"{amount}× {name}", gear)
    lines = [
        ("The unit", ", ".join(counted(unit.wargear))),
        ("Attached to", army.label.get(unit.attached_to or "", "")),
    ]
    lines += [(f"Combat squad {half}", who) for half, who in enumerate(combat_squads(unit), 1)]
    yield from (_line(caption, text) for caption, text in lines if text)
    for table in tables_of(unit):
        yield from _across(table)
    carried = {*unit.wargear, *(item for model in unit.models for item in model.wargear)}
    yield from _rules(rule for rule in rules_of(unit) if rule.text or rule.name not in carried)
    last = (("Keywords", ", ".join(unit.keywords)), ("Notes", unit.notes))
    yield from (_line(caption, text) for caption, text in last if text)


def _columns(table: ProfileTable) -> list[Column]:
    columns = [Column(table.type or "Profile", at_least=140)]
    for at, heading in enumerate(table.headings):
        is_wordy = any(
            len(line) > _LONGEST_FIGURE for row in table.rows for line in row.values[at].split("\n")
        )
        columns.append(Column(heading, "left" if is_wordy else "centre", at_least=32))
    # The spare width goes to the right, so that like columns of different tables line up.
    return [*columns, Column(grows=1)]


def _across(table: ProfileTable) -> Iterator[Block]:
    """A row for each profile. Its prose follows the table, where it can run on to another card."""
    if len(table.headings) > 1:
        rows: list[list[Text]] = [
            [(strong(row.name), unbroken(f" ×{row.carried}") if row.carried > 1 else ""), *row.values, ""]
            for row in table.rows
        ]
        yield Table(_columns(table), rows)
    for row in table.rows:
        single = zip(table.headings, row.values, strict=True) if len(table.headings) == 1 else ()
        for heading, value in (dict(single) | dict(row.prose)).items():
            yield (
                strong(f"{row.name}: "),
                muted("" if heading.lower() in _VAGUE_HEADINGS else f"{heading} "),
                value,
            )


def _upright(table: ProfileTable, card_name: str) -> Iterator[Block]:
    """A line for each characteristic, which suits a narrow card."""
    for row in table.rows:
        if row.name.casefold() != card_name.casefold():
            yield strong(row.name)
        pairs = [
            pair for pair in zip(table.headings, row.values, strict=True) if pair[0] not in dict(row.prose)
        ]
        if len(pairs) > 1:
            yield Table(
                [Column(), Column(grows=1)], [[muted(heading), value] for heading, value in pairs if value]
            )
        for heading, value in (*(pairs if len(pairs) == 1 else ()), *row.prose):
            yield muted("" if heading.lower() in _VAGUE_HEADINGS else f"{heading}: "), value


def _rules(rules: Iterable[Rule], card_name: str = "") -> Iterator[Block]:
    unexplained = []
    for rule in dict.fromkeys(rules):
        if rule.text:
            yield rule.text if rule.name.casefold() == card_name.casefold() else _line(rule.name, rule.text)
        elif rule.name.casefold() != card_name.casefold():
            unexplained.append(rule.name)
    if unexplained:
        yield _line("Also", ", ".join(unexplained))


def _line(caption: str, text: str) -> Text:
    return strong(caption + ": " * bool(text)), text
