"""Which edit a drop on the landing stands for, and how to tell its outcome."""

from functools import partial

from beachhead.army import Kind, Model, Role
from beachhead.army.wording import listed, model_name, plural
from beachhead.battle.edits import craft as craft_edits
from beachhead.battle.edits import landing, lines, places
from beachhead.battle.edits.coherency import closing_up
from beachhead.battle.edits.lookup import models_in
from beachhead.battle.values import Battle
from beachhead.checks.reporting import some_of
from beachhead.gui.board.cards import Target
from beachhead.gui.board.marks import name_of
from beachhead.gui.board.mover import Ids, Move
from beachhead.gui.landing.cards import room_in
from beachhead.gui.landing.sections import ASHORE
from beachhead.setup.landing_only import WAVE_PHRASES, seat_all, why_not_aboard
from beachhead.setup.seating import RIDER_KINDS, why_not_riding
from beachhead.setup.values import Craft
from beachhead.setup.version_1 import CraftType, Wave
from beachhead.setup.ways_in import WaysIn


def move_for(battle: Battle, held: Ids, target: Target) -> Move | None:
    attacker = battle.attacker
    if craft_ids := tuple(each for each in held if each in attacker.craft_by_id):
        return _craft_move(battle, craft_ids, target.section)
    if not held or any(each not in attacker.army.model_by_id for each in held):
        return None
    who = name_of(attacker, held)
    if craft := attacker.craft_by_id.get(target.card):
        edit = closing_up(partial(landing.to_craft, ids=held, craft_id=craft.id))
        name = f"Move {who} to {battle.craft_label[craft.id]}"
        return Move(
            name, edit, target._replace(ids=()), partial(_fits, battle, craft.id), partial(_misfits, craft.id)
        )
    if vehicle := _vehicle_at(battle, held, target):
        rides = partial(landing.to_vehicle, ids=held, vehicle_id=vehicle.id)
        place = target._replace(ids=()) if target.card == vehicle.id else target
        return Move(
            f"Move {who} to {model_name(vehicle)}", rides, place, lambda _: f"Fits in {model_name(vehicle)}."
        )
    if target.section == ASHORE:
        leaves = partial(lines.withdraw, role=Role.ATTACKER, ids=held)
        return Move(f"Put {who} ashore", leaves, Target(ASHORE), partial(_goes_ashore, battle))
    wave = Wave(target.section)
    joins = partial(places.to_place, role=Role.ATTACKER, ids=held, place=wave)
    return Move(
        f"Move {who} to {WAVE_PHRASES[wave]}", joins, Target(wave), partial(_joins, battle, held, wave)
    )


def has_room(battle: Battle, held: Ids, target: Target) -> bool | None:
    """Whether the card has enough free places. None if it takes no models, or already holds these."""
    attacker = battle.attacker
    if any(each not in attacker.army.model_by_id for each in held):
        return None
    craft, vehicle = attacker.craft_by_id.get(target.card), attacker.army.model_by_id.get(target.card)
    inside = (
        craft.models
        if craft
        else tuple(m for r in attacker.riding if r.vehicle == target.card for m in r.models)
    )
    if set(held) <= {*inside, target.card}:
        return None
    together = models_in(attacker.army, (*inside, *held))
    if craft:
        return why_not_aboard(craft.type, together, battle.options) is None
    return why_not_riding(vehicle, together, battle.options) is None if vehicle else None


def room_left(battle: Battle, craft: Craft) -> str:
    aboard = models_in(battle.attacker.army, craft.models)
    return room_in(craft.type, seat_all(craft.type, aboard, battle.options))


def _vehicle_at(battle: Battle, held: Ids, target: Target) -> Model | None:
    """The vehicle at the target: on its own card, or on a skimmer's row if the models could ride."""
    models = battle.attacker.army.model_by_id
    if target.card in models:
        return None if target.card in held else models[target.card]
    under = models.get(target.ids[0]) if len(target.ids) == 1 else None
    could_ride = all(models[each].kind in RIDER_KINDS for each in held)
    return under if under and under.kind is Kind.SKIMMER and could_ride else None


def _craft_move(battle: Battle, craft_ids: Ids, section: str) -> Move:
    names = some_of(battle.craft_label[each] for each in craft_ids)
    if section == ASHORE:
        removes = partial(craft_edits.remove, craft_ids=craft_ids)
        return Move(
            f"Remove {names}", removes, Target(ASHORE), lambda _: f"Removes {names}. All aboard go ashore."
        )
    wave = Wave(section)
    edit = closing_up(partial(craft_edits.set_wave, craft_ids=craft_ids, wave=wave))
    name = f"Move {names} to {WAVE_PHRASES[wave]}"
    return Move(name, edit, Target(wave), lambda _: f"{name}, with all aboard.")


def _fits(before: Battle, craft_id: str, after: Battle) -> str:
    room = room_left(after, after.attacker.craft_by_id[craft_id])
    label = after.craft_label[craft_id]
    fits = f"Fits, and fills {label}." if room == "full" else f"Fits in {label}, leaving {room}."
    pairs = zip(before.attacker.craft, after.attacker.craft, strict=True)
    if any(was.x not in (None, now.x) for was, now in pairs):
        return f"{fits} The squad's craft close up on the map."
    return fits


def _misfits(craft_id: str, after: Battle) -> str | None:
    craft = after.attacker.craft_by_id[craft_id]
    return why_not_aboard(craft.type, models_in(after.attacker.army, craft.models), after.options)


def _goes_ashore(before: Battle, after: Battle) -> str:
    """What to say of a move ashore. Moving one model of a unit that needs no craft moves all of it."""
    was, now = WaysIn(before).of, WaysIn(after).of
    return f"Back ashore: {name_of(after.attacker, [each for each in now if was[each] and not now[each]])}."


def _joins(before: Battle, held: Ids, wave: str, after: Battle) -> str:
    used = [craft for craft in after.attacker.craft if not set(held).isdisjoint(craft.models)]
    new = [craft.type for craft in used if craft.id not in before.attacker.craft_by_id]
    places = [after.craft_label[craft.id] for craft in used if craft.id in before.attacker.craft_by_id]
    parts = [some_of(places)] * bool(places) + [
        plural(new.count(t), f"new {t}") for t in CraftType if t in new
    ]
    return f"Joins {WAVE_PHRASES[wave]}, {f'in {listed(parts)}' if parts else 'with no craft'}."
