"""Each attacker has one way in, and each craft and vehicle a legal load."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from beachhead.army import Finding, Kind, Model
from beachhead.army.wording import listed, model_name, plural, words
from beachhead.checks.fixes import Move, lighten
from beachhead.checks.reporting import error, verb, warning, who
from beachhead.setup.naming import WAVE_PHRASES
from beachhead.setup.seating import (
    BOAT_PLACES,
    CREW_WITH_THEIR_WEAPON,
    RIDER_KINDS,
    VEHICLE_KINDS,
    craft_type_for,
    crews_among,
    places_taken,
    seat_all,
    takes,
    why_not_riding,
    why_wrong_craft,
)
from beachhead.setup.values import Craft, CraftType, Options
from beachhead.setup.ways_in import Way, WaysIn, is_skimmers


def one_way_in(ways: WaysIn, _: Options) -> Iterator[Finding]:
    army = ways.attacker.army
    for unit in army.units:
        name = army.label[unit.id]
        if ashore := ways.left_behind(unit):
            needed = dict.fromkeys(f"a {craft_type_for(model)}" for model in ashore)
            fix = "Give it a wave." if is_skimmers(unit) else f"Find room in {listed(needed)}."
            whom = f"{name} has" if len(ashore) == len(unit.models) else f"{name}: {who(ashore)} "
            if len(ashore) < len(unit.models):
                whom += verb(ashore, "has", "have")
            yield error("model-not-embarked", f"{whom} no way in. {fix}", *ashore, unit)
        if twice := [model for model in unit.models if len(ways.of[model.id]) > 1]:
            places = listed(_place(ways, way) for way in ways.of[twice[0].id])
            yield error(
                "model-embarked-twice",
                f"{name}: {who(twice)} {verb(twice, 'is', 'are')} listed {places}. Keep one way in.",
                *twice,
                unit,
            )


def _place(ways: WaysIn, way: Way) -> str:
    if isinstance(way, Craft):
        return f"in {ways.attacker.label[way.id]}"
    if isinstance(way, Model):
        return f"in {model_name(way)}"
    return f"with {WAVE_PHRASES[way.wave]}"


def craft_loads(ways: WaysIn, options: Options) -> Iterator[Finding]:
    attacker = ways.attacker
    for craft in attacker.craft:
        name, aboard = attacker.label[craft.id], ways.aboard(craft)
        if not aboard:
            yield warning("craft-empty", f"{name} has nobody aboard. Load it, or remove it.", craft)
        misfits = (model for model in aboard if not takes(craft.type, model))
        for _, of_one_unit in groupby(misfits, key=lambda model: attacker.army.unit_of[model.id].id):
            models = list(of_one_unit)
            yield error("wrong-craft", f"{name}: {why_wrong_craft(craft.type, models[0])}", craft, *models)
        seated = [model for model in aboard if ways.sound_way(model)]
        if seat_all(craft.type, seated, options).overflow:
            move = lighten(ways, craft, options)
            for code, fault in _overloads(craft, seated, options):
                yield error(code, f"{name} {fault}. {_advice(ways, move)}", craft, *move.models)


def _overloads(craft: Craft, seated: Sequence[Model], options: Options) -> Iterator[tuple[str, str]]:
    if craft.type == CraftType.TRANSPORT:
        limit = "one dreadnought, tank or monster or two bikes, and one trooper"
        yield "transport-over-capacity", f"holds {who(seated)}, but takes only {limit}"
        return
    characters = sum(model.kind is Kind.CHARACTER for model in seated)
    places = sum(places_taken(model) for model in seated if model.kind is not Kind.CHARACTER)
    if not options.one_character_per_boat:
        places += max(characters - 1, 0)
    elif characters > 1:
        yield "boat-characters", f"holds {characters} characters, and this battle allows 1 to a boat"
    if places > BOAT_PLACES:
        yield "boat-over-capacity", f"holds {places} of {BOAT_PLACES} places"


def _advice(ways: WaysIn, move: Move) -> str:
    whom = f"one {model_name(move.models[0])}" if len(move.models) == 1 else who(move.models)
    if move.to:
        return f"Move {whom} to {ways.attacker.label[move.to.id]}, which has room."
    return f"Move {whom} to a new {craft_type_for(move.models[0])}."


def crew_with_their_weapon(ways: WaysIn, _: Options) -> Iterator[Finding]:
    army = ways.attacker.army
    for weapon_id, crew in crews_among(list(army.model_by_id.values())).items():
        weapon = army.model_by_id[weapon_id]
        boat = ways.sound_way(weapon)
        if not isinstance(boat, Craft):
            continue
        elsewhere = [man for man in crew if (way := ways.sound_way(man)) is not None and way is not boat]
        needed, present = min(len(crew), CREW_WITH_THEIR_WEAPON), len(crew) - len(elsewhere)
        if present < needed:
            missing, name = elsewhere[: needed - present], ways.attacker.label[boat.id]
            yield error(
                "crew-separated",
                f"{army.label[army.unit_of[weapon_id].id]}: {model_name(weapon)} is in {name} with "
                f"{present} of the {needed} crew who must be with it. Move {who(missing)} to {name}.",
                weapon,
                *missing,
                boat,
            )


def passengers(ways: WaysIn, options: Options) -> Iterator[Finding]:
    army = ways.attacker.army
    for vehicle_id, riders in ways.riders.items():
        vehicle = army.model_by_id[vehicle_id]
        name = army.label[army.unit_of[vehicle_id].id]
        if len(army.unit_of[vehicle_id].models) > 1:
            name = f"{model_name(vehicle)} of {name}"
        is_vehicle = vehicle.kind in VEHICLE_KINDS
        if misfits := [rider for rider in riders if not is_vehicle or rider.kind not in RIDER_KINDS]:
            why = why_not_riding(vehicle, misfits, options)
            yield error("wrong-craft", f"{name}: {why} Take {who(misfits)} out.", vehicle, *misfits)
        seated = [rider for rider in riders if ways.sound_way(rider)]
        transport = ways.sound_way(vehicle)
        if seated and isinstance(transport, Craft) and not options.passengers_in_tanks:
            yield error(
                "passengers-in-tank",
                f"{name} is aboard {ways.attacker.label[transport.id]} with "
                f"{plural(len(seated), 'passenger')}. "
                "Put them in boats, or turn on the option for passengers in tanks.",
                vehicle,
                *seated,
            )
        elif len(seated) > (capacity := vehicle.capacity or 0):
            yield error(
                "vehicle-over-capacity",
                f"{name} carries {plural(len(seated), 'passenger')} and has room for {capacity}. "
                f"Take {len(seated) - capacity} out, or correct the {words(vehicle.kind)}'s capacity.",
                vehicle,
                *seated[capacity:],
            )


def enough_craft(ways: WaysIn, _: Options) -> Iterator[Finding]:
    attacker = ways.attacker
    for craft_type, owned in (
        (CraftType.BOAT, attacker.owned.boats),
        (CraftType.TRANSPORT, attacker.owned.transports),
    ):
        needed = [craft for craft in attacker.craft if craft.type == craft_type and craft.models]
        if owned is not None and len(needed) > owned:
            yield warning(
                "not-enough-craft",
                f"The plan needs {plural(len(needed), craft_type)} and you own {owned}. "
                f"Borrow {len(needed) - owned} more, or print the cut-outs.",
                *needed[owned:],
            )
