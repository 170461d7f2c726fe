"""What a change of army took out of the plan, in sentences."""

from collections.abc import Iterator, Mapping

from beachhead.army import Kind, Role
from beachhead.army.wording import listed, model_name, plural
from beachhead.battle.values import Battle
from beachhead.files.errors import at_most
from beachhead.importing.losses import army_losses, model_names
from beachhead.setup.combat_squads import is_full_strength
from beachhead.setup.naming import squad_name
from beachhead.setup.values import Attacker, Defender, Side
from beachhead.setup.version_1 import Wave, Zone


def what_was_lost(before: Battle, after: Battle, role: Role) -> tuple[str, ...]:
    """The seats, splits, deployments, attachments and corrections of one side that `after` lacks."""
    was, now = before.side(role), after.side(role)
    if role is Role.ATTACKER:
        places = list(_landing(before.attacker, after.attacker, before.craft_label))
    else:
        places = list(_defence(before.defender, after.defender))
    if places[1:] and now.army.unit_by_id.keys().isdisjoint(was.army.unit_by_id):
        return (f"None of the {role}'s old units is left, so their places in the plan are cleared.",)
    return at_most([*places, *_splits(was, now), *army_losses(was.army, now.army)])


def _landing(was: Attacker, now: Attacker, label: Mapping[str, str]) -> Iterator[str]:
    army = was.army
    seats = [
        *((label[craft.id], model) for craft in was.craft for model in craft.models),
        *(
            (model_name(army.model_by_id[ride.vehicle]), model)
            for ride in was.riding
            for model in ride.models
        ),
    ]
    seated = {
        *(m for craft in now.craft for m in craft.models),
        *(m for ride in now.riding for m in ride.models),
    }
    lost: dict[str, dict[str, str]] = {}
    for place, model in seats:
        if model not in seated:
            lost.setdefault(army.unit_of[model].id, {})[model] = place
    for unit_id, places in lost.items():
        where = listed(dict.fromkeys(places.values()))
        if unit_id not in now.army.unit_by_id:
            yield f"{army.label[unit_id]} is no longer in the army, and has left {where}."
        else:
            how_many = plural(len(places), "seat")
            yield f"{army.label[unit_id]} lost {how_many} in {where}: {model_names(army, places)}."
    arriving = {arrival.unit for arrival in now.arrivals}
    for arrival in was.arrivals:
        if arrival.unit not in arriving:
            how = "infiltrates" if arrival.wave == Wave.INFILTRATE else "comes on without a craft"
            yield f"{army.label[arrival.unit]} no longer {how}."


def _defence(was: Defender, now: Defender) -> Iterator[str]:
    places: dict[str, str] = {
        Zone.OBJECTIVE: "the objective",
        Zone.BEACH: "the beach",
        Zone.FORWARD: "its forward position",
    }
    kept = {(line.unit, line.zone, line.fortification) for line in now.deployment}
    for line in was.deployment:
        if (line.unit, line.zone, line.fortification) not in kept:
            name = squad_name(was.army.label[line.unit], line.half) + ("," if line.half else "")
            place = was.label[line.fortification] if line.fortification else places[line.zone]
            gone = "" if line.unit in now.army.unit_by_id else "is no longer in the army, and "
            yield f"{name} {gone}has left {place}."


def _splits(was: Side, now: Side) -> Iterator[str]:
    for unit_id in was.split_of:
        name, unit = was.army.label[unit_id], now.army.unit_by_id.get(unit_id)
        if unit is None or unit_id not in now.split_of:
            yield f"{name} is no longer split into combat squads."
        elif is_full_strength(was.army.unit_by_id[unit_id]) and not is_full_strength(unit):
            troopers = plural(len(unit.of_kind(Kind.TROOPER)), "trooper")
            yield f"{name} now has {troopers}. Its combat squads are kept, but need exactly ten."
