"""Edits of the attacker's craft. The edits that load them are in `landing`."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from beachhead.army import Role
from beachhead.army.errors import RefusedError
from beachhead.army.wording import number
from beachhead.battle.edits.lookup import craft_in
from beachhead.battle.values import Battle, with_side
from beachhead.files.limits import MAX_MODELS, MAX_POINTS, MAX_RATING
from beachhead.setup.geometry import ARMOUR, SPEED, furthest_start
from beachhead.setup.identifiers import new_ids
from beachhead.setup.landing_only import CRAFT_WAVES
from beachhead.setup.values import Craft, Owned, VehicleCard
from beachhead.setup.version_1 import Wave


def add(battle: Battle, craft_type: str, wave: str = Wave.FIRST) -> Battle:
    """Adds an empty craft at the end of the list."""
    _must_sail(wave)
    made = Craft(next(new_ids(battle.attacker, craft_type[0].upper())), craft_type, wave)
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
    """Only the first wave may start out from the sea edge, so a craft that changes wave goes back to it."""
    _must_sail(wave)
    moving = [each for each in craft_ids if craft_in(battle, each).wave != wave]
    return _change(battle, moving, wave=wave, y=None)


def set_cards(battle: Battle, craft_id: str, cards: Iterable[VehicleCard]) -> Battle:
    cards = tuple(cards)
    if not all(card.points.is_finite() and abs(card.points) <= MAX_POINTS for card in cards):
        raise RefusedError(f"A card costs at most {number(MAX_POINTS)} points.")
    return _change(battle, (craft_id,), cards=cards)


def set_hull(battle: Battle, craft_id: str, *, armour: int | None, speed: int | None) -> Battle:
    """Sets the armour and speed that a card gives. None or the usual value clears the change."""
    if not all(value is None or 1 <= value <= MAX_RATING for value in (armour, speed)):
        raise RefusedError(f"Armour and speed are between 1 and {MAX_RATING}.")
    craft_type = craft_in(battle, craft_id).type
    return _change(
        battle,
        (craft_id,),
        armour=None if armour == ARMOUR[craft_type] else armour,
        speed=None if speed == SPEED[craft_type] else speed,
    )


def set_owned(battle: Battle, boats: int | None, transports: int | None) -> Battle:
    """Sets how many craft the player owns. None means that they are not counted."""
    if not all(count is None or 0 <= count <= MAX_MODELS for count in (boats, transports)):
        raise RefusedError(f"The number of craft owned is between 0 and {number(MAX_MODELS)}.")
    return with_side(battle, Role.ATTACKER, owned=Owned(boats, transports))


def place_again(battle: Battle, craft_ids: Collection[str] = ()) -> Battle:
    """These craft, and any that are not on the map, get free places along the shore."""
    from beachhead.planning.placing import space_craft

    return replace(battle, attacker=space_craft(_change(battle, craft_ids, x=None), only_unplaced=True))


def move_back(battle: Battle, craft_id: str) -> Battle:
    """Moves the craft back to the farthest point at which it may start."""
    craft = craft_in(battle, craft_id)
    return _change(
        battle, (craft_id,), y=min(max(craft.y or 0, 0), furthest_start(battle.attacker, craft)) or None
    )


def _must_sail(wave: str) -> None:
    if wave not in CRAFT_WAVES:
        raise RefusedError("Infiltrators start on land, with no craft. Move the unit there, not its craft.")


def _change(battle: Battle, craft_ids: Collection[str], **changes: Any) -> Battle:
    changed = {each: replace(craft_in(battle, each), **changes) for each in craft_ids}
    fleet = tuple(changed.get(craft.id, craft) for craft in battle.attacker.craft)
    return with_side(battle, Role.ATTACKER, craft=fleet)
