"""The landing manifest: how each unit arrives, wave by wave."""

from collections.abc import Iterator, Mapping, Sequence

from reportlab.platypus import Flowable

from beachhead.army import Army, Kind, Model
from beachhead.army.wording import counted, inches, number, plural
from beachhead.odds.sinking import passengers
from beachhead.setup.landing_only import WAVE_TITLES, landing_turn, moves_to_land, seat_all
from beachhead.setup.plane import Projection
from beachhead.setup.values import Attacker, Craft, Setup
from beachhead.setup.version_1 import CraftType, Wave
from beachhead.setup.ways_in import WaysIn
from beachhead.sheets.layout.kit import SMALL, Ink, Kit, Span, Text, muted, strong, unbroken
from beachhead.sheets.layout.pages import Heading
from beachhead.sheets.layout.tables import Band, Column, Grid, TableRow
from beachhead.sheets.sections.phrases import by_squad, name_with_job, squad_names

_INK = Ink.ATTACKER
_WHEN = {
    Wave.FIRST: "comes on in turn 1",
    Wave.SECOND: "comes on in turn 2",
    Wave.RESERVE: "comes on in any turn",
    Wave.INFILTRATE: "start on land, never on the beach",
}


def manifest(kit: Kit, setup: Setup) -> list[Flowable]:
    attacker = setup.attacker
    ways, squad_of = WaysIn(setup), squad_names(attacker)
    afloat = {model.id for craft in attacker.craft for model in passengers(attacker, craft)}
    others: dict[str | None, list[Model]] = {}
    for model in attacker.army.model_by_id.values():
        if model.id not in afloat:
            others.setdefault(ways.place_of(model), []).append(model)
    rows: list[TableRow] = []
    for wave in (*Wave, None):
        fleet = [craft for craft in attacker.craft if craft.wave == wave]
        walkers = others.get(wave, [])
        everyone = [*walkers, *(model for craft in fleet for model in passengers(attacker, craft))]
        if not fleet and not walkers:
            continue
        name, when = (WAVE_TITLES[wave], _WHEN[wave]) if wave else ("Left ashore", "they have no way in")
        totals = f"{plural(len(everyone), 'model')}, {plural(round(_worth(attacker, everyone)), 'point')}"
        rows.append(Band((strong(name, _INK if wave else Ink.ERROR), muted(f" {when} · {totals}"))))
        rows += [_craft_row(setup, ways, craft, squad_of) for craft in fleet]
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
        Heading(kit, "Landing manifest", aside, ink=_INK, whole=True),
        Grid(kit, columns, rows, size=SMALL + 0.5, ink=_INK),
    ]


def _craft_row(setup: Setup, ways: WaysIn, craft: Craft, squad_of: Mapping[str, str]) -> list[Text]:
    attacker = setup.attacker
    aboard = passengers(attacker, craft)
    seating = seat_all(craft.type, ways.aboard(craft), setup.options)
    is_boat = craft.type == CraftType.BOAT
    places = (
        f"{seating.wanted} of {seating.capacity}" if is_boat or seating.wanted != seating.capacity else "Deck"
    )
    berth = (" + berth" if is_boat else " + foot") if seating.berth else ""
    turn = landing_turn(setup.table, craft)
    return [
        strong(setup.craft_label[craft.id]),
        _who(attacker.army, aboard, squad_of) or muted("Nobody"),
        unbroken(places + berth),
        _start(craft),
        unbroken(f"Turn {turn}") if turn else plural(moves_to_land(setup.table, craft), "move"),
        number(round(_worth(attacker, aboard) + float(sum(card.points for card in craft.cards)))),
    ]


def _rows_without_craft(
    setup: Setup, ways: WaysIn, models: Sequence[Model], wave: str | None, squad_of: Mapping[str, str]
) -> Iterator[list[Text]]:
    attacker = setup.attacker
    groups: dict[str, list[Model]] = {}
    for model in models:
        way = ways.sound_way(model)
        leader = way if isinstance(way, Model) else model
        groups.setdefault(attacker.army.unit_of[leader.id].id, []).append(model)
    spots = {each.unit: (each.x, each.y) for each in attacker.arrivals}
    for unit_id, group in groups.items():
        x, y = spots.get(unit_id, (None, None))
        start = "" if x is None else inches(x) + (f", {inches(y)} in" if y else "")
        flying = wave and any(model.kind is Kind.SKIMMER for model in group)
        how = muted("Skimming" if flying else "None")
        yield [
            how,
            _who(attacker.army, group, squad_of),
            "",
            start,
            "",
            number(round(_worth(attacker, group))),
        ]


def _who(army: Army, models: Sequence[Model], squad_of: Mapping[str, str]) -> tuple[str | Span, ...]:
    spans: list[str | Span] = []
    for name, members in by_squad(models, squad_of).items():
        unit = army.unit_of[members[0].id]
        who = ", ".join(counted(name_with_job(model, unit) for model in members))
        spans += ["\n" if spans else "", strong(name), "" if who == unit.name.strip() else f": {who}"]
    return tuple(spans)


def _worth(attacker: Attacker, models: Sequence[Model]) -> float:
    return float(sum(attacker.army.unit_of[model.id].worth[model.id] for model in models))


def _start(craft: Craft) -> str:
    """Along the sea edge, such as "30″" or "30″, 6″ out"."""
    return "" if craft.x is None else inches(craft.x) + (f", {inches(craft.y)} out" if craft.y else "")
