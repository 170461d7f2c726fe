"""Edits of the attacker's craft. The edits that load them are in `landing`."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from beachhead.army import Role
from beachhead.army.errors import RefusedError
from beachhead.army.wording import number
from beachhead.battle.edits.lookup import craft_in, place_in
from beachhead.battle.edits.things import on_table
from beachhead.battle.values import Battle, with_side
from beachhead.files.limits import MAX_MODELS, MAX_POINTS, MAX_RATING
from beachhead.scenario.parts import CraftType
from beachhead.setup.course import edge_of, entry_of, head_start_of, to_edge, water_in_lane
from beachhead.setup.deployment import is_by_craft
from beachhead.setup.identifiers import letter_of, new_ids
from beachhead.setup.values import Craft, OwnedCraft, VehicleCard


def add(battle: Battle, craft_type: str, wave: str) -> Battle:
    """Adds an empty craft at the end of the list."""
    must_have_craft(battle, wave)
    made = Craft(next(new_ids(battle.attacker, letter_of(_type_in(battle, craft_type)))), craft_type, wave)
    return with_side(battle, Role.ATTACKER, craft=(*battle.attacker.craft, made))


def remove(battle: Battle, craft_ids: Collection[str]) -> Battle:
    """Removes the craft, which leaves their passengers with no way in."""
    kept = tuple(craft for craft in battle.attacker.craft if craft.id not in craft_ids)
    return with_side(battle, Role.ATTACKER, craft=kept)


def is_spare(craft: Craft) -> bool:
    """Whether the craft is empty and the player has not named, equipped or pinned it."""
    return not (craft.models or craft.name or craft.cards or craft.pinned or craft.armour or craft.speed)


def remove_spare(battle: Battle, craft_ids: Collection[str]) -> Battle:
    spare = [craft.id for craft in battle.attacker.craft if craft.id in craft_ids and is_spare(craft)]
    return remove(battle, spare)


def rename(battle: Battle, craft_id: str, name: str) -> Battle:
    return _change(battle, (craft_id,), name=name.strip())


def pin(battle: Battle, craft_ids: Collection[str], pinned: bool) -> Battle:
    return _change(battle, craft_ids, pinned=pinned)


def set_wave(battle: Battle, craft_ids: Collection[str], wave: str) -> Battle:
    """A craft that changes wave loses its head start, and its position too if it then enters elsewhere."""
    must_have_craft(battle, wave)
    entries = battle.scenario.wave_by_id[wave].entries
    for craft in [craft for each in craft_ids if (craft := craft_in(battle, each)).wave != wave]:
        entry = entry_of(battle, craft)
        if entry in entries:
            y = None if edge_of(battle, craft) else craft.y
            battle = _change(battle, [craft.id], wave=wave, y=y, enters=_unless_first(entry, entries))
        else:
            battle = place_again(_change(battle, [craft.id], wave=wave, y=None, enters=None), [craft.id])
    return battle


def set_entry(battle: Battle, craft_ids: Collection[str], entry: str) -> Battle:
    """The craft come on by that edge or in that zone, and get free places there."""
    moving = [craft for each in craft_ids if entry_of(battle, craft := craft_in(battle, each)) != entry]
    for craft in moving:
        wave = battle.scenario.wave_by_id[craft.wave]
        if entry not in wave.entries:
            raise RefusedError(f"{wave.label} does not enter there.")
        battle = _change(battle, [craft.id], y=None, enters=_unless_first(entry, wave.entries))
    return place_again(battle, [craft.id for craft in moving]) if moving else battle


def _unless_first(entry: str, entries: tuple[str, ...]) -> str | None:
    return None if entry == entries[0] else entry


def move(battle: Battle, craft_id: str, x: float, y: float) -> Battle:
    """Puts the craft as near to that point of the table as it may start."""
    craft, (x, y) = craft_in(battle, craft_id), on_table(battle.table, x, y)
    if edge := edge_of(battle, craft):
        x, out = to_edge(battle.layout, edge, x, y)
        out -= water_in_lane(battle.layout, edge, x)[0]
        return _change(
            battle, [craft_id], x=x, y=min(max(round(out, 2), 0), head_start_of(battle, craft.wave)) or None
        )
    return _change(battle, [craft_id], x=x, y=y)


def set_cards(battle: Battle, craft_id: str, cards: Iterable[VehicleCard]) -> Battle:
    cards = tuple(cards)
    if not all(card.points.is_finite() and abs(card.points) <= MAX_POINTS for card in cards):
        raise RefusedError(f"A card costs at most {number(MAX_POINTS)} points.")
    return _change(battle, (craft_id,), cards=cards)


def set_hull(battle: Battle, craft_id: str, *, armour: int | None, speed: int | None) -> Battle:
    """Sets the armour and speed that a card gives. None or the usual value clears the change."""
    if not all(value is None or 1 <= value <= MAX_RATING for value in (armour, speed)):
        raise RefusedError(f"Armour and speed are between 1 and {MAX_RATING}.")
    craft_type = battle.type_of(craft_in(battle, craft_id))
    return _change(
        battle,
        (craft_id,),
        armour=None if armour == craft_type.armour else armour,
        speed=None if speed == craft_type.speed else speed,
    )


def set_owned(battle: Battle, craft_type: str, count: int | None) -> Battle:
    """Sets how many of the type the player owns. None means that they are not counted."""
    if count is not None and not 0 <= count <= MAX_MODELS:
        raise RefusedError(f"The number of craft owned is between 0 and {number(MAX_MODELS)}.")
    owned, linked = battle.attacker.owned, _type_in(battle, craft_type).linked
    others = [each for each in owned.others if each.type != craft_type]
    others += [] if count is None else [OwnedCraft(craft_type, count)]
    changes: dict[str, Any] = {f"{linked}s": count} if linked else {"others": tuple(others)}
    return with_side(battle, Role.ATTACKER, owned=replace(owned, **changes))


def place_again(battle: Battle, craft_ids: Collection[str] = ()) -> Battle:
    """These craft, and any that are not on the map, get free places at their entries."""
    from beachhead.planning.squadrons import space_craft

    return replace(battle, attacker=space_craft(_change(battle, craft_ids, x=None), only_unplaced=True))


def move_back(battle: Battle, craft_id: str) -> Battle:
    """Moves the craft back to the farthest point at which it may start."""
    craft = craft_in(battle, craft_id)
    if not edge_of(battle, craft):
        return battle
    return _change(
        battle, (craft_id,), y=min(max(craft.y or 0, 0), head_start_of(battle, craft.wave)) or None
    )


def must_have_craft(battle: Battle, wave: str) -> None:
    if not is_by_craft(battle, Role.ATTACKER, (place := place_in(battle, wave)).id):
        raise RefusedError(f"{place.label} has no craft. Move the unit there, not its craft.")


def _type_in(battle: Battle, craft_type: str) -> CraftType:
    if known := battle.scenario.craft_by_id.get(craft_type):
        return known
    raise RefusedError("That type of craft is no longer in the scenario.")


def _change(battle: Battle, craft_ids: Collection[str], **changes: Any) -> Battle:
    changed = {each: replace(craft_in(battle, each), **changes) for each in craft_ids}
    fleet = tuple(changed.get(craft.id, craft) for craft in battle.attacker.craft)
    return with_side(battle, Role.ATTACKER, craft=fleet)
