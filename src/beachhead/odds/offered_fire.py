"""The incoming fire that a defender's list can offer."""

from typing import NamedTuple

from beachhead.army import Army
from beachhead.odds.fire import Fire
from beachhead.odds.weapons import wargear_without_profile, weapons_of


class OfferedFire(NamedTuple):
    with_dice: list[Fire]
    without_dice: list[Fire]

    @property
    def names(self) -> set[str]:
        return {fire.name for fire in (*self.with_dice, *self.without_dice)}


def offered_fire(army: Army) -> OfferedFire:
    offered = OfferedFire([], [])
    for weapon in weapons_of(army):
        lines = offered.with_dice if weapon.readable else offered.without_dice
        lines.append(Fire(weapon.name, weapon.penetration))
    offered.without_dice.extend(Fire(name) for name in wargear_without_profile(army))
    return offered
