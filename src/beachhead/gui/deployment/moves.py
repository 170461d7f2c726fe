"""Which edit a drop on a side's board stands for, and how to tell its outcome."""

from functools import partial

from beachhead.army import Kind, Model, Role
from beachhead.army.wording import listed, model_name, percent, plural
from beachhead.battle.edits import craft as craft_edits
from beachhead.battle.edits import landing, lines, places
from beachhead.battle.edits.coherency import closing_up
from beachhead.battle.edits.lookup import models_in
from beachhead.battle.values import Battle
from beachhead.checks.reporting import some_of
from beachhead.gui.board.cards import Target
from beachhead.gui.board.marks import name_of
from beachhead.gui.board.mover import Ids, Move
from beachhead.gui.deployment.holds import room_in
from beachhead.gui.deployment.wording import WAITING, is_afloat
from beachhead.gui.widgets.gauges import figures
from beachhead.scenario.sentences import capital
from beachhead.setup.deployment import has_craft, is_by_craft, placements, zone_of
from beachhead.setup.gauges import Gauge, Reading, gauges
from beachhead.setup.naming import in_place, the_place
from beachhead.setup.seating import RIDER_KINDS, seat_all, why_not_aboard, why_not_riding
from beachhead.setup.values import Craft
from beachhead.setup.ways_in import WaysIn


def craft_of(battle: Battle, role: Role, its_id: str) -> Craft | None:
    """Ids are unique only within a side."""
    return battle.attacker.craft_by_id.get(its_id) if role is Role.ATTACKER else None


def move_for(battle: Battle, role: Role, held: Ids, target: Target) -> Move | None:
    side = battle.side(role)
    if craft_ids := tuple(each for each in held if craft_of(battle, role, each)):
        return _craft_move(battle, craft_ids, target.section)
    if not held or any(each not in side.army.model_by_id for each in held):
        return None
    who, whole_card = name_of(side, held), target._replace(ids=())
    if craft := craft_of(battle, role, target.card):
        edit = closing_up(partial(landing.to_craft, ids=held, craft_id=craft.id))
        name = f"Move {who} to {battle.craft_label[craft.id]}"
        return Move(name, edit, whole_card, partial(_fits, battle, craft.id), partial(_misfits, craft.id))
    if fort := side.fortification_by_id.get(target.card):
        enters = partial(places.to_fortification, role=role, ids=held, fort_id=fort.id)
        move = Move(f"Move {who} to {side.label[fort.id]}", enters, whole_card, lambda _: "")
        return _within_limits(battle, role, zone_of(battle, role, fort) or "", move)
    if has_craft(battle, role) and (vehicle := _vehicle_at(battle, held, target)):
        rides = partial(landing.to_vehicle, ids=held, vehicle_id=vehicle.id)
        place, name = whole_card if target.card == vehicle.id else target, model_name(vehicle)
        return Move(f"Move {who} to {name}", rides, place, lambda _: f"Fits in {name}.")
    if target.section == WAITING:
        name = f"Put {who} ashore" if is_afloat(battle, role) else f"Withdraw {who}"
        leaves = partial(lines.withdraw, role=role, ids=held)
        return Move(name, leaves, Target(WAITING), partial(_withdrawn, battle, role))
    key, scenario = target.section, battle.scenario
    name = f"Move {who} to {the_place(scenario, key)}"
    if key in scenario.zone_by_id:
        name = f"Deploy {who} {in_place(scenario, key)}"
    joins = partial(_joins, battle, held, key) if is_by_craft(battle, role, key) else lambda _: ""
    move = Move(name, partial(places.to_place, role=role, ids=held, place=key), Target(key), joins)
    return _within_limits(battle, role, key, move)


def has_room(battle: Battle, role: Role, held: Ids, target: Target) -> bool | None:
    """Whether the card has enough free places. None if it takes no models, or already holds these."""
    side = battle.side(role)
    if any(each not in side.army.model_by_id for each in held):
        return None
    if fort := side.fortification_by_id.get(target.card):
        # Only a lack of room is marked, since a limit may still be in the way.
        garrison = (each for each in placements(side) if each.deployment.fortification == fort.id)
        there = {model.id for each in garrison for model in each.models}
        is_full = fort.capacity is not None and len(there.union(held)) > max(fort.capacity, len(there))
        return False if is_full else None
    if not has_craft(battle, role):
        return None
    craft, vehicle = craft_of(battle, role, target.card), side.army.model_by_id.get(target.card)
    riding = (each for each in battle.attacker.riding if each.vehicle == target.card)
    inside = craft.models if craft else tuple(model for each in riding for model in each.models)
    if set(held) <= {*inside, target.card}:
        return None
    together = models_in(side.army, (*inside, *held))
    if craft:
        return why_not_aboard(battle, craft.type, together) is None
    return why_not_riding(vehicle, together, battle.options) is None if vehicle else None


def room_left(battle: Battle, craft: Craft) -> str:
    aboard = models_in(battle.attacker.army, craft.models)
    return room_in(seat_all(battle.type_of(craft), aboard, battle.options))


def _within_limits(before: Battle, role: Role, place: str, move: Move) -> Move:
    """The move, with what it does to the limits that count that place."""

    def counting(battle: Battle) -> list[Gauge]:
        return [each for each in gauges(battle, role) if place in each.limit.places and not each.limit.advice]

    def subject(gauge: Gauge) -> str:
        if gauge.limit.who or len(gauge.limit.places) > 1:
            return f"The limit “{gauge.limit.label}”"
        return capital(the_place(before.scenario, place))

    def outcome(after: Battle) -> str:
        own = move.outcome(after)
        held = [f"{subject(each)} then holds {_amounts(each.counted)}." for each in counting(after)]
        return " ".join((own or "Fits.", *held)) if held else own or f"{move.name}."

    def objection(after: Battle) -> str | None:
        """A move that only shifts those who were counted already is not to blame."""
        for was, now in zip(counting(before), counting(after), strict=True):
            if over := [each for each in now.counted if each.is_over and each not in was.counted]:
                most = over[0].at_most.text if over[0].at_most else ""
                return f"{subject(now)} would hold {_amounts(over)}, and {most} is the most."
        return None

    return move._replace(outcome=outcome, objection=objection)


def _amounts(readings: list[Reading]) -> str:
    return listed(f"{figures(each)} ({percent(each.fraction)})" for each in readings)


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
    if section == WAITING:
        removes = partial(craft_edits.remove, craft_ids=craft_ids)
        fate = "go ashore" if is_afloat(battle, Role.ATTACKER) else "lose their places"
        return Move(
            f"Remove {names}", removes, Target(WAITING), lambda _: f"Removes {names}. All aboard {fate}."
        )
    edit = closing_up(partial(craft_edits.set_wave, craft_ids=craft_ids, wave=section))
    name = f"Move {names} to {the_place(battle.scenario, section)}"
    move = Move(name, edit, Target(section), lambda _: f"{name}, with all aboard.")
    return _within_limits(battle, Role.ATTACKER, section, move)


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
    return why_not_aboard(after, craft.type, models_in(after.attacker.army, craft.models))


def _withdrawn(before: Battle, role: Role, after: Battle) -> str:
    """Withdrawing one model of a unit that needs no craft withdraws all of it."""
    was, now = WaysIn(before, role).of, WaysIn(after, role).of
    names = name_of(after.side(role), [each for each in now if was[each] and not now[each]])
    return f"{'Back ashore' if is_afloat(after, role) else 'Withdrawn'}: {names}."


def _joins(before: Battle, held: Ids, wave: str, after: Battle) -> str:
    used = [craft for craft in after.attacker.craft if not set(held).isdisjoint(craft.models)]
    new = [craft.type for craft in used if craft.id not in before.attacker.craft_by_id]
    known = [after.craft_label[craft.id] for craft in used if craft.id in before.attacker.craft_by_id]
    parts = [some_of(known)] * bool(known) + [
        plural(new.count(each.id), f"new {each.noun}", f"new {each.nouns}")
        for each in after.scenario.craft
        if each.id in new
    ]
    return f"Joins {the_place(after.scenario, wave)}, {f'in {listed(parts)}' if parts else 'with no craft'}."
