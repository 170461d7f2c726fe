"""A card for each pair of combat squads."""

from reportlab.platypus import Flowable

from beachhead.army import Role
from beachhead.setup.combat_squads import Squad, halves_of
from beachhead.setup.values import Setup
from beachhead.sheets.layout.blocks import Beside, Card, Stack, card_rows
from beachhead.sheets.layout.kit import BODY, SMALL, SMALLEST, TICK_BOX, Ink, Kit, muted, strong, unbroken
from beachhead.sheets.layout.pages import Heading
from beachhead.sheets.layout.tables import Column, Grid, TableRow
from beachhead.sheets.sections.phrases import gear_beside_name, tick_rows
from beachhead.sheets.sections.whereabouts import Whereabouts

_REMINDERS = (
    ("Gap of 2″ or less: ", "one squad. One target; they fight, test and fall back together."),
    ("Over 2″: ", "two units. Each is shot at, charged and tested alone."),
    ("Never choose to pass 6″. ", "If forced apart, close up next move. Both shoot at the same unit."),
    (
        "Overwatch: ",
        "one half does not move, shoot or assault. In the enemy's turn it fires once, first, "
        "at a unit that shoots at or charges either half.",
    ),
)


def squad_cards(kit: Kit, setup: Setup, role: Role, *, with_rules: bool) -> list[Flowable]:
    """The rules are left off when the quick reference is printed too."""
    side, ink, where = setup.side(role), Ink.of(role), Whereabouts(setup, role)
    cards = []
    for unit in side.army.units:
        if unit.id not in side.split_of:
            continue
        # A split that breaks the rules is still printed as it was declared.
        halves = halves_of(side, unit) or [
            Squad(unit, tuple(side.army.model_by_id[each] for each in half), "", number)
            for number, half in enumerate(side.split_of[unit.id].halves, 1)
        ]
        lists = [_half(kit, half, where.of(half.models), ink) for half in halves]
        body = [Beside(lists[at : at + 2], [1, 1], gap=8, after=2) for at in range(0, len(lists), 2)]
        foot = [
            kit.text((strong(lead), rest), SMALLEST + 0.5, after=1) for lead, rest in _REMINDERS if with_rules
        ]
        cards.append(
            Card(kit, side.army.label[unit.id], muted("Two combat squads"), body, ink=ink, foot=foot)
        )
    if not cards:
        return []
    heading = Heading(kit, "Combat squads", "Tick off casualties", ink=ink)
    return [heading, *card_rows(kit, cards, across=2)]


def _half(kit: Kit, half: Squad, place: str, ink: Ink) -> Flowable:
    parts: list[Flowable] = [
        kit.text(
            (strong(f"Half {half.half}", ink), unbroken(f"   {TICK_BOX} Overwatch")),
            BODY,
        ),
        kit.text(muted(place), SMALL, after=2),
    ]
    rows: list[TableRow] = [
        [boxes, (name, gear_beside_name(model, half.unit))] for boxes, name, model in tick_rows(half.models)
    ]
    return Stack([*parts, Grid(kit, [Column(), Column(grows=1)], rows, padding=1.3)] if rows else parts)
