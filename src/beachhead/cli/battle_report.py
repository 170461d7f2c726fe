"""A battle as tables: where each side starts, and how its limits stand."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from beachhead.army import Army, Model, Role
from beachhead.army.wording import counted, listed, model_name, number, percent, plural
from beachhead.battle.values import Battle
from beachhead.cli.output import add_row, heading, say, show, table
from beachhead.scenario.sentences import capital
from beachhead.scenario.who import described
from beachhead.setup.combat_squads import Squad, squads_by_model
from beachhead.setup.deployment import is_by_craft
from beachhead.setup.gauges import Gauge, Reading, gauges
from beachhead.setup.naming import craft_counts, in_place
from beachhead.setup.players import Player, craft_of
from beachhead.setup.seating import seat_all
from beachhead.setup.starts import Start, starts_by
from beachhead.setup.ways_in import WaysIn


def show_battle(battle: Battle) -> None:
    if battle.title:
        heading(battle.title, "bold underline")
    say(f"Scenario: {battle.scenario.label}")
    say()
    for role in Role:
        _show_side(WaysIn(battle, role), battle.players(role))


def _show_side(ways: WaysIn, players: Sequence[Player]) -> None:
    setup, role, side = ways.setup, ways.role, ways.side
    own_name = " ".join(setup.scenario.side(role).name.split())
    title = f"{role.capitalize()} ({own_name})" if own_name else role.capitalize()
    title += f": {listed(map(_name, side.armies))}, {plural(side.points, 'point')}"
    title += f" ({side.army.house_mark})" if side.army.house_mark and not side.allies else ""
    if ways.has_craft:
        title += f", in {listed(craft_counts(setup.scenario, setup.attacker.craft)) or 'no craft'}"
    heading(title)
    for player in players if side.allies else ():
        say(_about_player(ways, player))
    say()
    placed = starts_by(ways)
    _show_places(ways, [s for s in placed if s.line and not is_by_craft(setup, role, s.place)])
    if ways.has_craft:
        _show_craft(ways)
    if limits := gauges(setup, role, placed):
        say("\n".join(_gauge_text(ways, gauge) for gauge in limits))
        say()


def _about_player(ways: WaysIn, player: Player) -> str:
    army, label = player.army, ways.setup.craft_label
    text = f"{player.name}: {_name(army)}, " if player.name else f"{player.label}: "
    text += f"{plural(player.points, 'point')}, {plural(len(army.units), 'unit')}"
    text += f" ({army.house_mark})" if army.house_mark else ""
    own = craft_of(ways.side, player.number)
    return f"{text}, in {listed(label[craft.id] for craft in own)}" if own else text


def _show_places(ways: WaysIn, placed: Sequence[Start]) -> None:
    places, last = ways.setup.scenario.place_by_id, None
    has_forts = any(start.fortification for start in placed)
    rows = table(
        "Starts in", "Unit", "Models", "Points", *["Fortification"] * has_forts, right=["Models", "Points"]
    )
    for start in sorted(placed, key=lambda start: list(places).index(start.place)):
        points = number(sum(start.unit.worth[model.id] for model in start.models))
        fort = [ways.side.label[start.fortification.id]] if start.fortification else []
        add_row(
            rows,
            "" if start.place == last else places[start.place].label,
            start.name,
            len(start.models),
            points,
            *fort,
        )
        last = start.place
    if placed:
        show(rows)
        say()


def _show_craft(ways: WaysIn) -> None:
    setup, side = ways.setup, ways.attacker
    places, squad_of = setup.scenario.place_by_id, squads_by_model(side, side.army.units)
    rows: list[tuple[str | None, str, str, str]] = []
    for craft in side.craft:
        seating = seat_all(setup.type_of(craft), ways.aboard(craft), setup.options)
        filled = f"{seating.wanted}/{seating.main.hold.places}" + f" +{len(seating.aside)}" * bool(
            seating.aside
        )
        rows.append(
            (craft.wave, setup.craft_label[craft.id], filled, _by_squad(ways.aboard(craft), squad_of))
        )
    for arrival in side.arrivals:
        if is_by_craft(setup, ways.role, arrival.wave):
            rows.append((arrival.wave, "No craft", "", side.army.label[arrival.unit]))
    for vehicle_id, riders in ways.riders.items():
        vehicle = side.army.model_by_id[vehicle_id]
        filled = f"{len(riders)}/{vehicle.capacity or 0}"
        rows.append((ways.place_of(vehicle), model_name(vehicle), filled, _by_squad(riders, squad_of)))
    loads, last = table("Wave", "Craft", "Places", "Aboard"), None
    for wave, *cells in sorted(rows, key=lambda row: [*places, None].index(row[0])):
        add_row(loads, "" if wave == last else places[wave].label if wave else "None", *cells)
        last = wave
    if rows:
        show(loads)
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


def _gauge_text(ways: WaysIn, gauge: Gauge) -> str:
    """Two lines: how much there is in each measure, and what the limit is."""
    limit, scenario = gauge.limit, ways.setup.scenario
    where = listed(in_place(scenario, place) for place in limit.places) or "in the list"
    among = f", counting only {described(limit.who)}" if limit.who else ""
    is_part = bool(limit.places or limit.who)
    figures = (
        f"{number(each.amount)} of {number(each.total)} {each.measure} ({percent(each.fraction)})"
        if is_part
        else plural(each.amount, each.measure.removesuffix("s"))
        for each in gauge.readings
    )
    measures: dict[str, list[str]] = defaultdict(list)
    for reading in gauge.counted:
        measures[_bounds(reading)].append(reading.measure)
    bounds = "; and ".join(f"{text}, in {listed(its)}" for text, its in measures.items())
    rule = f"\nThe {'advice' if limit.advice else 'limit'} is {bounds}." if bounds else ""
    return f"{capital(where)}{among}: {listed(figures)}.{rule}"


def _bounds(reading: Reading) -> str:
    least, most = reading.at_least, reading.at_most
    if least and most:
        return f"exactly {most.text}" if least == most else f"from {least.text} to {most.text}"
    return f"at least {least.text}" if least else most.text if most else ""


def _name(army: Army) -> str:
    return army.name or ("an unnamed army" if army.units else "no army yet")
