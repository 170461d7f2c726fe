"""Each attacker has one way in, and each craft and vehicle a legal load."""

from collections.abc import Iterator
from itertools import groupby

from beachhead.army import Army, Kind, Model, Unit
from beachhead.army.wording import listed, model_name, plural, words
from beachhead.checks.fixes import MoveToCraft, RemoveCraft, Seat
from beachhead.checks.places import nowhere_for_it
from beachhead.checks.reporting import Fault, error, verb, warning, who
from beachhead.checks.rule import ATTACKER, Context, rule
from beachhead.setup.deployment import is_by_craft
from beachhead.setup.naming import a_craft, craft_count, in_place, the_place
from beachhead.setup.open_places import best_place, open_places
from beachhead.setup.overloads import models_to_move, room_for
from beachhead.setup.players import keeps_craft_apart, owner_of
from beachhead.setup.seating import (
    CREW_WITH_THEIR_WEAPON,
    RIDER_KINDS,
    VEHICLE_KINDS,
    craft_type_for,
    crews_among,
    fits,
    is_short_of_places,
    most_characters,
    seat_all,
    takes,
    what_it_takes,
    why_not_riding,
    why_wrong_craft,
)
from beachhead.setup.values import Craft, Deployment
from beachhead.setup.ways_in import Way, is_skimmers


@rule("model-not-embarked", sides=ATTACKER, topic="waves", step="landing", unfinished=True)
def everyone_has_a_way_in(context: Context) -> Iterator[Fault]:
    army = context.side.army
    for unit in army.units if context.ways.has_craft else ():
        if waiting := context.ways.left_behind(unit):
            name = army.label[unit.id]
            whom = f"{name} has"
            if len(waiting) < len(unit.models):
                whom = f"{name}: {who(waiting)} {verb(waiting, 'has', 'have')}"
            message = f"{whom} no way in. {_way_to_find(context, unit, waiting)}"
            yield error(message, *waiting, unit, fix=_find_places(context, waiting))


def _way_to_find(context: Context, unit: Unit, waiting: list[Model]) -> str:
    scenario = context.scenario
    types = {
        model.kind: craft_type_for(scenario, model) for model in waiting if model.kind is not Kind.SKIMMER
    }
    place = best_place(context.setup, context.owner, unit, ())
    if place is None:
        if stranded := [f"a {words(kind)}" for kind, craft_type in types.items() if craft_type is None]:
            return f"No craft takes {listed(stranded, 'or')}, so change the list or the scenario."
        return nowhere_for_it(context)
    if not is_by_craft(context.setup, context.owner, place.id):
        return f"Put it {in_place(scenario, place.id)}, or choose another place."
    if is_skimmers(unit):
        return "Give it a wave."
    return f"Find room in {listed(dict.fromkeys(map(a_craft, filter(None, types.values()))))}."


@rule("model-embarked-twice", sides=ATTACKER, topic="waves", step="landing")
def nobody_has_two_ways_in(context: Context) -> Iterator[Fault]:
    ways, army = context.ways, context.side.army
    for unit in army.units if ways.has_craft else ():
        if twice := [model for model in unit.models if len(ways.of[model.id]) > 1]:
            places = listed(_place(context, way) for way in ways.of[twice[0].id])
            yield error(
                f"{army.label[unit.id]}: {who(twice)} {verb(twice, 'is', 'are')} listed {places}. "
                "Keep one way in.",
                *twice,
                unit,
                fix=_find_places(context, twice),
            )


def _find_places(context: Context, models: list[Model], label: str = "") -> Seat | None:
    """None if there is no place for them."""
    units = {context.side.army.unit_of[model.id].id: context.side.army.unit_of[model.id] for model in models}
    if not all(open_places(context.setup, context.owner, unit) for unit in units.values()):
        return None
    return Seat(tuple(models), label or verb(models, "Find a place", "Find places"))


def _find_other_places(context: Context, models: list[Model]) -> Seat | None:
    return _find_places(context, models, "Find other places")


def _place(context: Context, way: Way) -> str:
    if isinstance(way, Craft):
        return f"in {context.setup.craft_label[way.id]}"
    if isinstance(way, Model):
        return f"in {model_name(way)}"
    if isinstance(way, Deployment):
        return in_place(context.scenario, way.zone)
    return f"with {the_place(context.scenario, way.wave)}"


@rule("craft-empty", sides=ATTACKER, topic="waves", step="landing", unfinished=True)
def no_empty_craft(context: Context) -> Iterator[Fault]:
    attacker = context.setup.attacker
    for craft in attacker.craft:
        if not craft.models:
            message = f"{context.setup.craft_label[craft.id]} has nobody aboard. Load it, or remove it."
            yield warning(message, craft, fix=RemoveCraft(craft))


@rule("wrong-craft", sides=ATTACKER, topic="loading", step="landing")
def right_kind_aboard(context: Context) -> Iterator[Fault]:
    """Craft and vehicles each take only some kinds of model."""
    ways, attacker, army = context.ways, context.setup.attacker, context.side.army
    for craft in attacker.craft:
        craft_type = context.setup.type_of(craft)
        misfits = [model for model in ways.aboard(craft) if not takes(craft_type, model)]
        for _, of_one_unit in groupby(misfits, key=lambda model: army.unit_of[model.id].id):
            models = list(of_one_unit)
            why = why_wrong_craft(context.scenario, craft_type, models[0])
            message = f"{context.setup.craft_label[craft.id]}: {why}"
            yield error(message, craft, *models, fix=_find_other_places(context, models))
    for vehicle_id, riders in ways.riders.items():
        vehicle = army.model_by_id[vehicle_id]
        is_vehicle = vehicle.kind in VEHICLE_KINDS
        if misfits := [rider for rider in riders if not is_vehicle or rider.kind not in RIDER_KINDS]:
            reason = why_not_riding(vehicle, misfits, context.setup.options)
            message = f"{_vehicle_name(army, vehicle)}: {reason} Take {who(misfits)} out."
            yield error(message, vehicle, *misfits, fix=_find_other_places(context, misfits))


@rule("CRAFT-over-capacity", "CRAFT-characters", sides=ATTACKER, topic="loading", step="landing")
def craft_capacity(context: Context) -> Iterator[Fault]:
    setup, ways = context.setup, context.ways
    for craft in setup.attacker.craft:
        craft_type, seated = setup.type_of(craft), list(filter(ways.sound_way, ways.aboard(craft)))
        if fits(craft_type, seated, setup.options):
            continue
        characters = [model for model in seated if model.kind is Kind.CHARACTER]
        if (most := most_characters(craft_type, setup.options)) is not None and len(characters) > most:
            fault = (
                f"holds {plural(len(characters), 'character')}, and this battle allows {most} "
                f"to {a_craft(craft_type)}"
            )
            yield _overload(context, craft, fault, "CRAFT-characters")
            seated = [model for model in seated if model not in characters[most:]]
        seating = seat_all(craft_type, seated, setup.options)
        if seating.overflow and is_short_of_places(seating):
            yield _overload(context, craft, f"holds {seating.wanted} of {seating.main.hold.places} places")
        elif seating.overflow:
            yield _overload(
                context, craft, f"holds {who(seated)}, but takes only {what_it_takes(craft_type)}"
            )


def _overload(context: Context, craft: Craft, fault: str, code: str = "") -> Fault:
    """The error of an overfull craft, which says who should move and where to."""
    ways, label = context.ways, context.setup.craft_label
    leaving = models_to_move(ways, craft)
    fix: MoveToCraft | Seat | None = None
    where = "out"
    if other := room_for(ways, leaving, instead_of=craft):
        where = f"to {label[other.id]}, which has room"
        fix = MoveToCraft(tuple(leaving), other, f"Move to {label[other.id]}")
    elif craft_type := craft_type_for(context.scenario, leaving[0]):
        where = f"to a new {craft_type.noun}"
        fix = Seat(tuple(leaving), f"Move {where}", craft.wave)
    whom = f"one {model_name(leaving[0])}" if len(leaving) == 1 else who(leaving)
    message = f"{label[craft.id]} {fault}. Move {whom} {where}."
    return error(message, craft, *leaving, fix=fix, code=code, part=craft.type)


@rule("craft-shared", sides=ATTACKER, topic="loading", step="landing")
def allies_keep_their_own_craft(context: Context) -> Iterator[Fault]:
    side = context.setup.attacker
    for craft in side.craft if keeps_craft_apart(side) else ():
        owner, unit_of = owner_of(side, craft), side.army.unit_of
        if guests := [m for m in context.ways.aboard(craft) if side.player_of(unit_of[m.id].id) != owner]:
            names = listed(dict.fromkeys(side.army.label[unit_of[model.id].id] for model in guests))
            yield warning(
                f"{context.setup.craft_label[craft.id]} carries {names} with another player's models. "
                "Give each player their own craft, or tick Share craft in the Armies step.",
                craft,
                *guests,
                fix=Seat(tuple(guests), "Separate the players", craft.wave),
            )


@rule("crew-separated", sides=ATTACKER, topic="loading", step="landing")
def crew_with_their_weapon(context: Context) -> Iterator[Fault]:
    ways, army = context.ways, context.side.army
    for weapon_id, crew in crews_among(list(army.model_by_id.values())).items():
        weapon = army.model_by_id[weapon_id]
        craft = ways.sound_way(weapon)
        if not isinstance(craft, Craft):
            continue
        elsewhere = [man for man in crew if (way := ways.sound_way(man)) is not None and way is not craft]
        needed, present = min(len(crew), CREW_WITH_THEIR_WEAPON), len(crew) - len(elsewhere)
        if present < needed:
            missing, name = elsewhere[: needed - present], context.setup.craft_label[craft.id]
            yield error(
                f"{army.label[army.unit_of[weapon_id].id]}: {model_name(weapon)} is in {name} with "
                f"{present} of the {needed} crew who must be with it. Move {who(missing)} to {name}.",
                weapon,
                *missing,
                craft,
                fix=Seat(army.unit_of[weapon_id].models),
            )


@rule("vehicle-over-capacity", "passengers-in-tank", sides=ATTACKER, topic="riding", step="landing")
def vehicle_capacity(context: Context) -> Iterator[Fault]:
    ways, army = context.ways, context.side.army
    for vehicle_id, riders in ways.riders.items():
        vehicle = army.model_by_id[vehicle_id]
        name = _vehicle_name(army, vehicle)
        seated = [rider for rider in riders if ways.sound_way(rider)]
        craft = ways.sound_way(vehicle)
        if seated and isinstance(craft, Craft) and not context.setup.options.passengers_in_tanks:
            yield error(
                f"{name} is aboard {context.setup.craft_label[craft.id]} with "
                f"{plural(len(seated), 'passenger')}. "
                "Put them in craft of their own, or turn on the option for passengers in tanks.",
                vehicle,
                *seated,
                fix=_find_other_places(context, seated),
                code="passengers-in-tank",
            )
        elif len(seated) > (capacity := vehicle.capacity or 0):
            yield error(
                f"{name} carries {plural(len(seated), 'passenger')} and has room for {capacity}. "
                f"Take {len(seated) - capacity} out, or correct the {words(vehicle.kind)}'s capacity.",
                vehicle,
                *seated[capacity:],
                fix=_find_other_places(context, seated[capacity:]),
            )


def _vehicle_name(army: Army, vehicle: Model) -> str:
    unit = army.unit_of[vehicle.id]
    return f"{model_name(vehicle)} of {army.label[unit.id]}" if len(unit.models) > 1 else army.label[unit.id]


@rule("too-many-craft", sides=ATTACKER, topic="waves", step="landing")
def no_more_craft_than_there_are(context: Context) -> Iterator[Fault]:
    for craft_type in context.scenario.craft:
        fleet = [craft for craft in context.setup.attacker.craft if craft.type == craft_type.id]
        if craft_type.most is not None and (extra := len(fleet) - craft_type.most) > 0:
            emptiest = sorted(fleet, key=lambda craft: -len(craft.models))[::-1][:extra]
            yield error(
                f"The plan has {craft_count(craft_type, len(fleet))}, and the scenario allows "
                f"{craft_type.most}. Do without {extra}.",
                *emptiest,
                fix=None if emptiest[0].models else RemoveCraft(emptiest[0], "Remove an empty one"),
            )


@rule("not-enough-craft", sides=ATTACKER, topic="waves", step="landing")
def enough_craft(context: Context) -> Iterator[Fault]:
    setup = context.setup
    for craft_type in setup.scenario.craft:
        needed = [craft for craft in setup.attacker.craft if craft.type == craft_type.id and craft.models]
        if (owned := setup.owned_of(craft_type.id)) is not None and len(needed) > owned:
            yield warning(
                f"The plan needs {craft_count(craft_type, len(needed))} and you own {owned}. "
                f"Borrow {len(needed) - owned} more, or print the cut-outs.",
                *needed[owned:],
            )
