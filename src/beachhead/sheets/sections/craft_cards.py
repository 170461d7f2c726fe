"""A card for each craft, with what a player needs to bring it ashore."""

from collections.abc import Mapping, Sequence

from reportlab.platypus import Flowable

from beachhead.army import Army, Kind, Model, ModelTrait, UnitTrait
from beachhead.army.wording import inches, listed, number, plural, words
from beachhead.odds.hits import sinks, speed_with
from beachhead.odds.sinking import Fate, fate_of, passengers
from beachhead.setup.landing_only import WAVE_TITLES, armour_of, landing_turn, seat_all, speed_of
from beachhead.setup.values import Craft, Setup
from beachhead.setup.version_1 import CraftType
from beachhead.setup.ways_in import WaysIn, squadrons_of
from beachhead.sheets.layout.blocks import Card, card_rows
from beachhead.sheets.layout.kit import SMALL, SMALLEST, TICK_BOX, Ink, Kit, Text, muted, strong, unbroken
from beachhead.sheets.layout.pages import Heading
from beachhead.sheets.layout.tables import Band, Column, Grid, TableRow
from beachhead.sheets.sections.phrases import by_squad, gear_beside_name, headcount, squad_names, tick_rows

_INK = Ink.ATTACKER
_MOST_CRAFT_NAMED = 20


def craft_cards(kit: Kit, setup: Setup) -> list[Flowable]:
    attacker = setup.attacker
    ways, squad_of = WaysIn(setup), squad_names(attacker)
    partners: dict[str, set[str]] = {craft.id: set() for craft in attacker.craft}
    for unit in attacker.army.units:
        for _, squadron in squadrons_of(ways, unit):
            together = {craft.id for craft in squadron}
            for craft_id in together:
                partners[craft_id] |= together - {craft_id}
    fleet = sorted(attacker.craft, key=lambda craft: craft.type)
    place = {craft.id: index for index, craft in enumerate(fleet)}
    cards = [
        _craft_card(kit, setup, ways, craft, squad_of, sorted(partners[craft.id], key=place.__getitem__))
        for craft in fleet
    ]
    aside = "A hit strikes the passengers on 1–2, and the craft on 3–6"
    return (
        [Heading(kit, "Craft cards", aside, ink=_INK), *card_rows(kit, cards, across=2, loosely=True)]
        if cards
        else []
    )


def _craft_card(
    kit: Kit, setup: Setup, ways: WaysIn, craft: Craft, squad_of: Mapping[str, str], partners: list[str]
) -> Card:
    attacker = setup.attacker
    aboard = passengers(attacker, craft)
    berth = seat_all(craft.type, ways.aboard(craft), setup.options).berth
    rows: list[TableRow] = []
    groups = by_squad(aboard, squad_of)
    # A unit of one model needs no heading. It comes first, so that it is not under another unit's heading.
    for squad, members in sorted(groups.items(), key=lambda group: group[0] != headcount(group[1])):
        if squad != headcount(members):
            rows.append(Band(squad))
        for boxes, name, model in tick_rows(members):
            seat = (" (berth)" if craft.type == CraftType.BOAT else " (foot place)") if model is berth else ""
            rows.append(
                [
                    boxes,
                    (
                        name,
                        seat if len(boxes) == 1 else "",
                        gear_beside_name(model, attacker.army.unit_of[model.id]),
                    ),
                    fate_of(model).brief,
                ]
            )
    columns = [Column(), Column("Aboard", grows=1), Column(unbroken("If it sinks"), "right")]
    body = [
        _hull(kit, craft),
        Grid(kit, columns, rows, ink=_INK, padding=1.3) if rows else kit.text(muted("Nobody aboard.")),
    ]
    notes: list[Text] = []
    if craft.cards:
        names = (f"{card.name or 'Unnamed card'} ({plural(card.points, 'point')})" for card in craft.cards)
        notes.append((strong("Vehicle cards: "), ", ".join(names)))
    if partners:
        others = f"{number(len(partners))} other craft"
        if len(partners) <= _MOST_CRAFT_NAMED:
            others = listed(unbroken(setup.craft_label[each]) for each in partners)
        chain = "in a chain " if len(partners) > 1 else ""
        notes.append(
            (strong(f"{inches(setup.options.squadron_coherency)} coherency "), f"{chain}with {others}.")
        )
    if aboard:
        notes += [(strong("From aboard: "), _firing(attacker.army, aboard)), _fates(aboard)]
    kind = "" if craft.type in setup.craft_label[craft.id].lower() else f"{craft.type.capitalize()} · "
    due = f", lands turn {turn}" if (turn := landing_turn(setup.table, craft)) else ""
    foot = [kit.text(note, SMALLEST + 0.5, after=1) for note in notes]
    return Card(
        kit,
        setup.craft_label[craft.id],
        (muted(f"{kind}{WAVE_TITLES[craft.wave]}{due} · "), strong(unbroken(f"Armour {armour_of(craft)}"))),
        body,
        ink=_INK,
        foot=foot,
    )


def _firing(army: Army, aboard: Sequence[Model]) -> str:
    others = [model for model in aboard if model.kind is not Kind.TANK]
    weapons = ["turret weapons"] * (len(others) < len(aboard)) + ["basic weapons", "pistols"] * bool(others)
    on_foot = (model for model in others if model.kind in (Kind.TROOPER, Kind.CHARACTER, Kind.BIKE))
    has_marines = any(UnitTrait.MARINE in army.unit_of[model.id].traits for model in on_foot)
    return f"only {listed(weapons)} fire." + " No Rapid Fire." * has_marines


def _fates(aboard: Sequence[Model]) -> Text:
    """What happens to each kind of passenger aboard if the craft sinks."""
    kinds: dict[Fate, dict[str, None]] = {}
    for model in aboard:
        is_terminator = model.kind is Kind.TROOPER and ModelTrait.TERMINATOR in model.traits
        kinds.setdefault(fate_of(model), {})["terminator" if is_terminator else words(model.kind)] = None
    first, *others = (fate.on_card.format(who=listed(who, "or")) for fate, who in kinds.items())
    return strong("If it sinks: "), first, *(f" {line[0].upper()}{line[1:]}" for line in others)


def _hull(kit: Kit, craft: Craft) -> Flowable:
    """A tick box for each leak, above the craft's speed and sinking roll with that many leaks."""

    def sinks_on(leaks: int) -> str:
        least = next(roll for roll in range(1, 7) if sinks(roll, leaks))
        return f"{least}+" if least > 1 else "any"

    states = ("Sound", f"{TICK_BOX} One leak", f"{TICK_BOX} Two leaks")
    columns = [Column(), *(Column(state, "centre") for state in states)]
    rows: list[TableRow] = [
        ["Speed", *(strong(inches(speed_with(leaks, speed_of(craft)))) for leaks in range(len(states)))],
        ["If holed, sinks on", *(sinks_on(leaks) for leaks in range(len(states)))],
    ]
    return Grid(kit, columns, rows, size=SMALL + 0.5, ink=_INK, padding=1)
