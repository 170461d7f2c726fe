"""A battle as tables: who lands in what, and who holds the beach."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from beachhead.army import Army, Model
from beachhead.army.wording import counted, listed, model_name, number, percent, plural
from beachhead.battle.values import Battle
from beachhead.cli.output import add_row, heading, say, show, table
from beachhead.setup.combat_squads import Squad, squads_by_model
from beachhead.setup.deployment import placements
from beachhead.setup.landing_only import craft_counts, seat_all, shares
from beachhead.setup.version_1 import Wave, Zone
from beachhead.setup.ways_in import WaysIn


def show_battle(battle: Battle) -> None:
    if battle.title:
        heading(battle.title, "bold underline")
        say()
    _show_landing(battle)
    _show_defence(battle)


def _show_landing(battle: Battle) -> None:
    side = battle.attacker
    fleet = craft_counts(side.craft)
    heading(f"Attacker: {_name(side.army)}, {plural(side.points, 'point')}, in {listed(fleet) or 'no craft'}")
    say()
    ways, squad_of = WaysIn(battle), squads_by_model(side, side.army.units)
    rows: list[tuple[str | None, str, str, str]] = []
    for craft in side.craft:
        seating = seat_all(craft.type, ways.aboard(craft), battle.options)
        places = f"{seating.wanted}/{seating.capacity}" + (" +1" if seating.berth else "")
        rows.append(
            (craft.wave, battle.craft_label[craft.id], places, _by_squad(ways.aboard(craft), squad_of))
        )
    for arrival in side.arrivals:
        rows.append((arrival.wave, "No craft", "", side.army.label[arrival.unit]))
    for vehicle_id, riders in ways.riders.items():
        vehicle = side.army.model_by_id[vehicle_id]
        places = f"{len(riders)}/{vehicle.capacity or 0}"
        rows.append((ways.place_of(vehicle), model_name(vehicle), places, _by_squad(riders, squad_of)))
    landing, last_wave = table("Wave", "Craft", "Places", "Aboard"), None
    for wave, *cells in sorted(rows, key=lambda row: [*Wave, None].index(row[0])):
        add_row(landing, "" if wave == last_wave else (wave or "none").capitalize(), *cells)
        last_wave = wave
    if rows:
        show(landing)
        say()


def _by_squad(models: Iterable[Model], squad_of: Mapping[str, Squad]) -> str:
    names: dict[tuple[str, bool], list[str]] = defaultdict(list)
    for model in models:
        own = squad_of[model.id]
        names[own.name, len(own.models) == 1].append(model_name(model))
    lines = (
        squad if is_alone and men[0] in squad else f"{squad}: {', '.join(counted(men))}"
        for (squad, is_alone), men in names.items()
    )
    return "\n".join(lines) or "Nobody"


def _show_defence(battle: Battle) -> None:
    side = battle.defender
    heading(f"Defender: {_name(side.army)}, {plural(side.points, 'point')}")
    say()
    defence = table("Zone", "Unit", "Models", "Points", "Fortification", right=["Models", "Points"])
    last_zone = None
    order = (Zone.BEACH, Zone.FORWARD, Zone.OBJECTIVE)
    for placement in sorted(placements(side), key=lambda each: order.index(each.deployment.zone)):
        zone, fort = placement.deployment.zone, side.label.get(placement.deployment.fortification or "", "")
        points = number(sum(placement.unit.worth[model.id] for model in placement.models))
        add_row(
            defence,
            "" if zone == last_zone else zone.capitalize(),
            placement.name,
            len(placement.models),
            points,
            fort,
        )
        last_zone = zone
    if last_zone:
        show(defence)
        say()
    on_beach = shares(battle)
    figures = (
        f"{number(s.on_beach)} of {number(s.total)} {s.measure} ({percent(s.fraction)})" for s in on_beach
    )
    say(f"On the beach: {listed(figures)}.")
    say(f"The limit is 15%, in {listed(share.measure for share in on_beach if share.counts)}.")
    say()


def _name(army: Army) -> str:
    return army.name or ("an unnamed army" if army.units else "no army yet")
