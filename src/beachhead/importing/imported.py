"""An army that has been read from a list, with warnings for the player."""

from typing import NamedTuple

from beachhead.army import Army


class Imported(NamedTuple):
    army: Army
    warnings: tuple[str, ...] = ()
