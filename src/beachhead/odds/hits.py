"""The three rolls of a hit on a craft, shared by the odds and the referee."""

LEAK_SLOWS_BY = 2
LEAK_ADDS = 2
"""To each later damage roll."""
MOST_LEAKS = 2
"""After which any damage roll sinks it."""


def strikes_craft(roll: int) -> bool:
    """Otherwise the passengers are hit."""
    return roll >= 3


def penetrates(total: int, armour: int) -> bool:
    return total >= armour


def sinks(roll: int, leaks: int) -> bool:
    """Otherwise it springs another leak."""
    return roll + LEAK_ADDS * leaks >= 4


def speed_with(leaks: int, speed: int) -> int:
    return max(0, speed - LEAK_SLOWS_BY * leaks)
