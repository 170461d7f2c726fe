"""The ids that were enums in the first release, kept for the programs that were written against it.

A field that holds one of these words holds the member, so `.value`, `.name` and `is` still work on it.
The rest of Beachhead compares ids with ==, and takes them from the battle's scenario.
"""

from enum import StrEnum
from functools import cache
from typing import Any


class CraftType(StrEnum):
    BOAT = "boat"
    TRANSPORT = "transport"


class Wave(StrEnum):
    FIRST = "first"
    SECOND = "second"
    RESERVE = "reserve"
    INFILTRATE = "infiltrate"


class Zone(StrEnum):
    OBJECTIVE = "objective"
    BEACH = "beach"
    FORWARD = "forward"


class StrategyCard(StrEnum):
    AMBUSH = "ambush"
    FLANK_MARCH = "flank_march"
    FORCED_MARCH = "forced_march"


def keep_members(record: Any, **enums: type[StrEnum]) -> None:
    """Makes the old words in these fields of a frozen dataclass into their members."""
    for name, enum in enums.items():
        given, members = getattr(record, name), _members(enum)
        if isinstance(given, tuple):
            object.__setattr__(record, name, tuple(members.get(each, each) for each in given))
        elif given in members:
            object.__setattr__(record, name, members[given])


@cache
def _members(enum: type[StrEnum]) -> dict[str, StrEnum]:
    return {member.value: member for member in enum}
