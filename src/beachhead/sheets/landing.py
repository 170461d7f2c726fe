"""The landing manifest, and a card for each craft."""

from collections.abc import Iterator, Mapping, Sequence

from reportlab.platypus import Flowable

from beachhead.army import Kind, Model, UnitTrait
from beachhead.army.wording import listed, number, plural
from beachhead.scenario.checks.waves import squadrons_of
from beachhead.scenario.combat_squads import squads_of
from beachhead.scenario.geometry import armour_of, landing_turn, moves_to_land, speed_of
from beachhead.scenario.hits import sinks, speed_with
from beachhead.scenario.setup import Attacker, Craft, CraftType, Setup, Wave
from beachhead.scenario.shapes import Projection
from beachhead.scenario.shapes_things import inches
from beachhead.scenario.sinking import fate_of, fates_of, passengers
from beachhead.scenario.stowage import stow
from beachhead.scenario.ways_in import WaysIn
from beachhead.sheets.layout.blocks import Card, dealt
from beachhead.sheets.layout.kit import (
    SMALL,
    SMALLEST,
    TICK_BOX,
    Ink,
    Kit,
    Span,
    Text,
    muted,
    strong,
    unbroken,
)
from beachhead.sheets.layout.pages import Heading
from beachhead.sheets.layout.tables import Band, Column, Grid, TableRow
from beachhead.sheets.phrases import WAVES, gear_beside_name, headcount, roll_call

_INK = Ink.ATTACKER
_WHEN = {
    Wave.FIRST: "comes on in turn 1",
    Wave.SECOND: "comes on in turn 2",
    Wave.RESERVE: "comes on in any turn",
    Wave.INFILTRATE: "start on land, never on the beach",
}


def manifest(kit: Kit, setup: Setup) -> list[Flowable]:
    attacker = setup.attacker
    ways, squad_of = WaysIn(attacker), _squad_names(attacker)
    afloat = {model.id for craft in attacker.craft for model in passengers(attacker, craft)}
    others: dict[Wave | None, list[Model]] = {}
    for model in attacker.army.model_by_id.values():
        if model.id not in afloat:
            others.setdefault(ways.wave_of(model), []).append(model)
    rows: list[TableRow] = []
    for wave in (*Wave, None):
        fleet = [craft for craft in attacker.craft if craft.wave is wave]
        walkers = others.get(wave, [])
        everyone = [*walkers, *(model for craft in fleet for model in passengers(attacker, craft))]
        if not fleet and not walkers:
            continue
        name, when = (WAVES[wave], _WHEN[wave]) if wave else ("Left ashore", "they have no way in")
        totals = f"{plural(len(everyone), 'model')}, {plural(round(_worth(attacker, everyone)), 'point')}"
        rows.append(Band((strong(name, _INK if wave else Ink.ERROR), muted(f" {when} · {totals}"))))
        rows += [_craft_row(setup, craft, squad_of) for craft in fleet]
        rows += _rows_without_craft(setup, ways, walkers, wave, squad_of)
    if not rows:
        return []
    picture = Projection.of(setup.table)
    columns = [
        Column("Craft", at_least=58),
        Column("Aboard", grows=1),
        Column("Places", "centre"),
        Column("Starts", "centre", at_least=46),
        Column("Lands", "centre", at_least=40),
        Column("Points", "right"),
    ]
    aside = f"Starts are measured {picture.headings[0]} from the {picture.corner} corner"
    return [
        Heading(kit, "Landing manifest", aside, ink=_INK),
        Grid(kit, columns, rows, size=SMALL + 0.5, ink=_INK),
    ]


def _craft_row(setup: Setup, craft: Craft, squad_of: Mapping[str, str]) -> list[Text]:
    attacker = setup.attacker
    aboard = passengers(attacker, craft)
    stowage = stow(craft.type, WaysIn(attacker).aboard(craft), setup.options)
    is_boat = craft.type is CraftType.BOAT
    places = (
        f"{stowage.wanted} of {stowage.capacity}" if is_boat or stowage.wanted != stowage.capacity else "Deck"
    )
    berth = (" + berth" if is_boat else " + foot") if stowage.berth else ""
    start = "" if craft.x is None else inches(craft.x) + (f", {inches(craft.y)} out" if craft.y else "")
    turn = landing_turn(setup.table, craft)
    return [
        strong(attacker.label[craft.id]),
        _by_squad(aboard, squad_of) or muted("Nobody"),
        unbroken(places + berth),
        start,
        unbroken(f"Turn {turn}") if turn else plural(moves_to_land(setup.table, craft), "move"),
        number(round(_worth(attacker, aboard) + float(sum(card.points for card in craft.cards)))),
    ]


def _rows_without_craft(
    setup: Setup, ways: WaysIn, models: Sequence[Model], wave: Wave | None, squad_of: Mapping[str, str]
) -> Iterator[list[Text]]:
    attacker = setup.attacker
    parties: dict[str, list[Model]] = {}
    for model in models:
        way = ways.sound_way(model)
        leader = way if isinstance(way, Model) else model
        parties.setdefault(attacker.army.unit_of[leader.id].id, []).append(model)
    spots = {each.unit: (each.x, each.y) for each in attacker.arrivals}
    for unit_id, party in parties.items():
        x, y = spots.get(unit_id, (None, None))
        start = "" if x is None else inches(x) + (f", {inches(y)} in" if y else "")
        flying = wave and any(model.kind is Kind.SKIMMER for model in party)
        how = muted("Skimming" if flying else "None")
        yield [how, _by_squad(party, squad_of), "", start, "", number(round(_worth(attacker, party)))]


def _by_squad(models: Sequence[Model], squad_of: Mapping[str, str]) -> tuple[str | Span, ...]:
    spans: list[str | Span] = []
    for name, members in _grouped(models, squad_of).items():
        who = headcount(members)
        spans += ["\n" if spans else "", strong(name), "" if who == name else f": {who}"]
    return tuple(spans)


def _grouped(models: Sequence[Model], squad_of: Mapping[str, str]) -> dict[str, list[Model]]:
    groups: dict[str, list[Model]] = {}
    for model in models:
        groups.setdefault(squad_of[model.id], []).append(model)
    return groups


def _squad_names(attacker: Attacker) -> dict[str, str]:
    squads = (squad for unit in attacker.army.units for squad in squads_of(attacker, unit))
    return {model.id: squad.name for squad in squads for model in squad.models}


def _worth(attacker: Attacker, models: Sequence[Model]) -> float:
    return float(sum(attacker.army.unit_of[model.id].worth[model.id] for model in models))


def craft_cards(kit: Kit, setup: Setup) -> list[Flowable]:
    attacker = setup.attacker
    ways, squad_of = WaysIn(attacker), _squad_names(attacker)
    consorts: dict[str, dict[str, None]] = {craft.id: {} for craft in attacker.craft}
    for unit in attacker.army.units:
        for _, squadron in squadrons_of(ways, unit):
            for craft in squadron:
                consorts[craft.id] |= {
                    attacker.label[each.id]: None for each in squadron if each is not craft
                }
    fleet = sorted(attacker.craft, key=lambda craft: craft.type)
    cards = [_craft_card(kit, setup, craft, squad_of, list(consorts[craft.id])) for craft in fleet]
    aside = "A hit strikes the passengers on 1–2, and the craft on 3–6"
    return [Heading(kit, "Craft cards", aside, ink=_INK), *dealt(kit, cards, across=2)] if cards else []


def _craft_card(
    kit: Kit, setup: Setup, craft: Craft, squad_of: Mapping[str, str], consorts: list[str]
) -> Card:
    attacker = setup.attacker
    aboard = passengers(attacker, craft)
    berth = stow(craft.type, WaysIn(attacker).aboard(craft), setup.options).berth
    rows: list[TableRow] = []
    for squad, members in _grouped(aboard, squad_of).items():
        if squad != headcount(members) or any(isinstance(row, Band) for row in rows):
            rows.append(Band(squad))
        for boxes, name, model in roll_call(members):
            seat = (" (berth)" if craft.type is CraftType.BOAT else " (foot place)") if model is berth else ""
            rows.append(
                [
                    boxes,
                    (name, seat if len(boxes) == 1 else "", gear_beside_name(model)),
                    fate_of(model).brief,
                ]
            )
    columns = [Column(), Column("Aboard", grows=1), Column("If it sinks", "right")]
    body = [
        _hull(kit, craft),
        Grid(kit, columns, rows, ink=_INK, air=1.3) if rows else kit.text(muted("Nobody aboard.")),
    ]
    notes: list[Text] = []
    if craft.cards:
        names = (f"{card.name or 'Unnamed card'} ({plural(card.points, 'point')})" for card in craft.cards)
        notes.append((strong("Vehicle cards: "), ", ".join(names)))
    if consorts:
        notes.append(
            (strong(f"{inches(setup.options.squadron_coherency)} coherency "), f"with {listed(consorts)}.")
        )
    if any(UnitTrait.MARINE in attacker.army.unit_of[m.id].traits for m in aboard if m.kind is Kind.TROOPER):
        notes.append((strong("No Rapid Fire "), "while aboard."))
    if fates := fates_of(aboard):
        each = (f"{fate.who}: {fate.text[0].lower()}{fate.text[1:]}" for fate in fates)
        notes.append((strong("If it sinks. "), " ".join(each)))
    kind = "" if craft.type in attacker.label[craft.id].lower() else f"{craft.type.capitalize()} · "
    foot = [kit.text(note, SMALLEST + 0.5, after=1) for note in notes]
    return Card(
        kit,
        attacker.label[craft.id],
        (muted(f"{kind}{WAVES[craft.wave]} · "), strong(unbroken(f"Armour {armour_of(craft)}"))),
        body,
        ink=_INK,
        foot=foot,
    )


def _hull(kit: Kit, craft: Craft) -> Flowable:
    """A box for each leak, over what it leaves."""

    def sinks_on(leaks: int) -> str:
        least = next(roll for roll in range(1, 7) if sinks(roll, leaks))
        return f"{least}+" if least > 1 else "any"

    states = ("Sound", f"{TICK_BOX} One leak", f"{TICK_BOX} Two leaks")
    columns = [Column(), *(Column(state, "centre") for state in states)]
    rows: list[TableRow] = [
        ["Speed", *(strong(inches(speed_with(leaks, speed_of(craft)))) for leaks in range(len(states)))],
        ["If holed, sinks on", *(sinks_on(leaks) for leaks in range(len(states)))],
    ]
    return Grid(kit, columns, rows, size=SMALL + 0.5, ink=_INK, air=1)
