"""The three rolls of a hit on a craft, shared by the odds and the referee."""

LEAK_SLOWS_BY = 2
LEAK_ADDS = 2
"""What each leak adds to later damage rolls."""
MOST_LEAKS = 2
"""With this many leaks, any damage roll sinks the craft."""


def strikes_craft(roll: int) -> bool:
    """Whether the hit is on the craft, rather than its passengers."""
    return roll >= 3


def penetrates(total: int, armour: int) -> bool:
    return total >= armour


def sinks(roll: int, leaks: int) -> bool:
    """Whether the damage roll sinks the craft, rather than adding a leak."""
    return roll + LEAK_ADDS * leaks >= 4


def speed_with(leaks: int, speed: int) -> int:
    return max(0, speed - LEAK_SLOWS_BY * leaks)
