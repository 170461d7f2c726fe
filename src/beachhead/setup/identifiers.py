"""Ids for new craft and fortifications."""

from collections.abc import Iterator
from itertools import count

from beachhead.scenario.parts import CraftType
from beachhead.setup.values import Attacker, Side


def new_ids(side: Side, letter: str) -> Iterator[str]:
    """B1, B2 and so on, passing over every id that the side already uses."""
    taken = {*side.label, *side.army.unit_by_id, *side.army.model_by_id}
    taken.update(side.craft_by_id if isinstance(side, Attacker) else ())
    return (made for number in count(1) if (made := f"{letter}{number}") not in taken)


def letter_of(craft_type: CraftType) -> str:
    """What the ids of its craft start with, so that "Raft 3" is R3."""
    return craft_type.noun[0].upper()[0]
