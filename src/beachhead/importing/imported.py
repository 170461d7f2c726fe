"""What reading any kind of list gives."""

from typing import NamedTuple

from beachhead.army import Army


class Imported(NamedTuple):
    army: Army
    warnings: tuple[str, ...] = ()
