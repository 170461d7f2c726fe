"""Each attacker has one way in, and each craft and vehicle a legal load."""

from collections.abc import Iterator
from itertools import groupby

from beachhead.army import Army, Kind, Model
from beachhead.army.wording import listed, model_name, plural, words
from beachhead.checks.fixes import MoveToCraft, RemoveCraft, Seat
from beachhead.checks.reporting import Fault, error, verb, warning, who
from beachhead.checks.rule import ATTACKER, Context, rule
from beachhead.setup.naming import WAVE_PHRASES
from beachhead.setup.overloads import models_to_move, room_for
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
from beachhead.setup.values import Craft
from beachhead.setup.version_1 import CraftType
from beachhead.setup.ways_in import Way, is_skimmers


@rule("model-not-embarked", sides=ATTACKER, topic="waves", step="landing", unfinished=True)
def everyone_has_a_way_in(context: Context) -> Iterator[Fault]:
    army = context.side.army
    for unit in army.units:
        if ashore := context.ways.left_behind(unit):
            name = army.label[unit.id]
            needed = dict.fromkeys(f"a {craft_type_for(model)}" for model in ashore)
            advice = "Give it a wave." if is_skimmers(unit) else f"Find room in {listed(needed)}."
            whom = f"{name} has"
            if len(ashore) < len(unit.models):
                whom = f"{name}: {who(ashore)} {verb(ashore, 'has', 'have')}"
            yield error(f"{whom} no way in. {advice}", *ashore, unit, fix=_find_places(ashore))


@rule("model-embarked-twice", sides=ATTACKER, topic="waves", step="landing")
def nobody_has_two_ways_in(context: Context) -> Iterator[Fault]:
    ways, army = context.ways, context.side.army
    for unit in army.units:
        if twice := [model for model in unit.models if len(ways.of[model.id]) > 1]:
            places = listed(_place(context, way) for way in ways.of[twice[0].id])
            yield error(
                f"{army.label[unit.id]}: {who(twice)} {verb(twice, 'is', 'are')} listed {places}. "
                "Keep one way in.",
                *twice,
                unit,
                fix=_find_places(twice),
            )


def _find_places(models: list[Model]) -> Seat:
    return Seat(tuple(models), verb(models, "Find a place", "Find places"))


def _find_other_places(models: list[Model]) -> Seat:
    return Seat(tuple(models), "Find other places")


def _place(context: Context, way: Way) -> str:
    if isinstance(way, Craft):
        return f"in {context.setup.craft_label[way.id]}"
    if isinstance(way, Model):
        return f"in {model_name(way)}"
    return f"with {WAVE_PHRASES[way.wave]}"


@rule("craft-empty", sides=ATTACKER, topic="waves", step="landing", unfinished=True)
def no_empty_craft(context: Context) -> Iterator[Fault]:
    attacker = context.setup.attacker
    for craft in attacker.craft:
        if not craft.models:
            message = f"{context.setup.craft_label[craft.id]} has nobody aboard. Load it, or remove it."
            yield warning(message, craft, fix=RemoveCraft(craft))


@rule("wrong-craft", sides=ATTACKER, topic="boats", step="landing")
def right_kind_aboard(context: Context) -> Iterator[Fault]:
    """Craft and vehicles each take only some kinds of model."""
    ways, attacker, army = context.ways, context.setup.attacker, context.side.army
    for craft in attacker.craft:
        misfits = [model for model in ways.aboard(craft) if not takes(craft.type, model)]
        for _, of_one_unit in groupby(misfits, key=lambda model: army.unit_of[model.id].id):
            models = list(of_one_unit)
            message = f"{context.setup.craft_label[craft.id]}: {why_wrong_craft(craft.type, models[0])}"
            yield error(message, craft, *models, fix=_find_other_places(models))
    for vehicle_id, riders in ways.riders.items():
        vehicle = army.model_by_id[vehicle_id]
        is_vehicle = vehicle.kind in VEHICLE_KINDS
        if misfits := [rider for rider in riders if not is_vehicle or rider.kind not in RIDER_KINDS]:
            why = why_not_riding(vehicle, misfits, context.setup.options)
            message = f"{_vehicle_name(army, vehicle)}: {why} Take {who(misfits)} out."
            yield error(message, vehicle, *misfits, fix=_find_other_places(misfits))


@rule("boat-over-capacity", "boat-characters", sides=ATTACKER, topic="boats", step="landing")
def boat_capacity(context: Context) -> Iterator[Fault]:
    for boat, seated in _overfull(context, CraftType.BOAT):
        characters = sum(model.kind is Kind.CHARACTER for model in seated)
        places = sum(places_taken(model) for model in seated if model.kind is not Kind.CHARACTER)
        if not context.setup.options.one_character_per_boat:
            places += max(characters - 1, 0)
        elif characters > 1:
            fault = f"holds {characters} characters, and this battle allows 1 to a boat"
            yield _overload(context, boat, fault, code="boat-characters")
        if places > BOAT_PLACES:
            yield _overload(context, boat, f"holds {places} of {BOAT_PLACES} places")


@rule("transport-over-capacity", sides=ATTACKER, topic="transports", step="landing")
def transport_capacity(context: Context) -> Iterator[Fault]:
    limit = "one dreadnought, tank or monster or two bikes, and one trooper"
    for transport, seated in _overfull(context, CraftType.TRANSPORT):
        yield _overload(context, transport, f"holds {who(seated)}, but takes only {limit}")


def _overfull(context: Context, craft_type: str) -> Iterator[tuple[Craft, list[Model]]]:
    for craft in context.setup.attacker.craft:
        if craft.type == craft_type:
            seated = list(filter(context.ways.sound_way, context.ways.aboard(craft)))
            if seat_all(craft.type, seated, context.setup.options).overflow:
                yield craft, seated


def _overload(context: Context, craft: Craft, fault: str, code: str = "") -> Fault:
    """The error of an overfull craft, which says who should move and where to."""
    ways, options, label = context.ways, context.setup.options, context.setup.craft_label
    leaving = models_to_move(ways, craft, options)
    fix: MoveToCraft | Seat
    if other := room_for(ways, leaving, options, instead_of=craft):
        where = f"{label[other.id]}, which has room"
        fix = MoveToCraft(tuple(leaving), other, f"Move to {label[other.id]}")
    else:
        where = f"a new {craft_type_for(leaving[0])}"
        fix = Seat(tuple(leaving), f"Move to {where}", craft.wave)
    whom = f"one {model_name(leaving[0])}" if len(leaving) == 1 else who(leaving)
    return error(f"{label[craft.id]} {fault}. Move {whom} to {where}.", craft, *leaving, fix=fix, code=code)


@rule("crew-separated", sides=ATTACKER, topic="boats", step="landing")
def crew_with_their_weapon(context: Context) -> Iterator[Fault]:
    ways, army = context.ways, context.side.army
    for weapon_id, crew in crews_among(list(army.model_by_id.values())).items():
        weapon = army.model_by_id[weapon_id]
        boat = ways.sound_way(weapon)
        if not isinstance(boat, Craft):
            continue
        elsewhere = [man for man in crew if (way := ways.sound_way(man)) is not None and way is not boat]
        needed, present = min(len(crew), CREW_WITH_THEIR_WEAPON), len(crew) - len(elsewhere)
        if present < needed:
            missing, name = elsewhere[: needed - present], context.setup.craft_label[boat.id]
            yield error(
                f"{army.label[army.unit_of[weapon_id].id]}: {model_name(weapon)} is in {name} with "
                f"{present} of the {needed} crew who must be with it. Move {who(missing)} to {name}.",
                weapon,
                *missing,
                boat,
                fix=Seat(army.unit_of[weapon_id].models),
            )


@rule("vehicle-over-capacity", "passengers-in-tank", sides=ATTACKER, topic="riding", step="landing")
def vehicle_capacity(context: Context) -> Iterator[Fault]:
    ways, army = context.ways, context.side.army
    for vehicle_id, riders in ways.riders.items():
        vehicle = army.model_by_id[vehicle_id]
        name = _vehicle_name(army, vehicle)
        seated = [rider for rider in riders if ways.sound_way(rider)]
        transport = ways.sound_way(vehicle)
        if seated and isinstance(transport, Craft) and not context.setup.options.passengers_in_tanks:
            yield error(
                f"{name} is aboard {context.setup.craft_label[transport.id]} with "
                f"{plural(len(seated), 'passenger')}. "
                "Put them in boats, or turn on the option for passengers in tanks.",
                vehicle,
                *seated,
                fix=_find_other_places(seated),
                code="passengers-in-tank",
            )
        elif len(seated) > (capacity := vehicle.capacity or 0):
            yield error(
                f"{name} carries {plural(len(seated), 'passenger')} and has room for {capacity}. "
                f"Take {len(seated) - capacity} out, or correct the {words(vehicle.kind)}'s capacity.",
                vehicle,
                *seated[capacity:],
                fix=_find_other_places(seated[capacity:]),
            )


def _vehicle_name(army: Army, vehicle: Model) -> str:
    unit = army.unit_of[vehicle.id]
    return f"{model_name(vehicle)} of {army.label[unit.id]}" if len(unit.models) > 1 else army.label[unit.id]


@rule("not-enough-craft", sides=ATTACKER, topic="waves", step="landing")
def enough_craft(context: Context) -> Iterator[Fault]:
    attacker = context.setup.attacker
    for craft_type, owned in (
        (CraftType.BOAT, attacker.owned.boats),
        (CraftType.TRANSPORT, attacker.owned.transports),
    ):
        needed = [craft for craft in attacker.craft if craft.type == craft_type and craft.models]
        if owned is not None and len(needed) > owned:
            yield warning(
                f"The plan needs {plural(len(needed), craft_type)} and you own {owned}. "
                f"Borrow {len(needed) - owned} more, or print the cut-outs.",
                *needed[owned:],
            )
