"""The three rolls of a hit on a craft, shared by the odds and the referee."""

from math import ceil

from beachhead.scenario.parts import Hits


def strikes_craft(roll: int, dice: Hits) -> bool:
    """Whether the hit is on the craft, rather than its passengers."""
    return roll >= dice.strikes_craft_on


def penetrates(total: int, armour: int) -> bool:
    return total >= armour


def sinks(roll: int, leaks: int, dice: Hits) -> bool:
    """Whether the damage roll sinks the craft, rather than adding a leak."""
    return roll + dice.leak_adds * leaks >= dice.sinks_on


def speed_with(leaks: int, speed: int, dice: Hits) -> int:
    return max(0, speed - dice.leak_slows_by * leaks)


def most_leaks(dice: Hits) -> int | None:
    """With this many, any damage roll sinks the craft. None if leaks add nothing to the roll."""
    if dice.sinks_on == 1:
        return 0
    return ceil((dice.sinks_on - 1) / dice.leak_adds) if dice.leak_adds else None
