"""The aim points as a player measures them: in inches from one named corner."""

import math
from dataclasses import dataclass

from beachhead.army.wording import inches
from beachhead.odds.supporting_fire.shots import Fall, dice_of, fortification_boxes
from beachhead.setup.naming import has_sea
from beachhead.setup.plane import Projection
from beachhead.setup.values import Ammo, Setup, Shot


@dataclass(frozen=True)
class Aim:
    number: int
    ammo: Ammo
    where: str = "Not aimed"
    over: str = ""
    """The zone that it is in."""
    near: str = ""
    """The nearest fortification that a shot on target can touch."""


@dataclass(frozen=True)
class FirePlan:
    origin: str
    aims: tuple[Aim, ...]


def from_corner(projection: Projection, x: float, y: float) -> str:
    """Such as "30″ east, 25″ north"."""
    along, inland = projection.headings
    return f"{inches(x)} {along}, {inches(y)} {inland}"


def fire_plan(setup: Setup) -> FirePlan:
    projection = Projection.of(setup.table)
    along, inland = projection.headings
    way = f"the attacker's edge as the attacker sees it: {along} along that edge, then {inland} away from it"
    if has_sea(setup):
        way = "the sea edge as the attacker looks inland: "
        way += f"{along} along the shore, then {inland} towards the land"
    origin = f"Measure from the {projection.corner} corner, the left end of {way}."
    aims = tuple(_aim(setup, number, shot) for number, shot in enumerate(setup.attacker.shots, 1))
    return FirePlan(origin, aims)


def _aim(setup: Setup, number: int, shot: Shot) -> Aim:
    if shot.x is None or shot.y is None:
        return Aim(number, shot.ammo)
    x, y = shot.x, shot.y
    touched = [
        (math.dist((x, y), (box.x, box.y)), setup.defender.label[fort_id])
        for fort_id, box in fortification_boxes(setup).items()
        if Fall(x, y, max(dice_of(setup).radii)).touches(box)
    ]
    zones = sorted(setup.layout.zones_at(x, y), key=lambda zone: zone.id not in dice_of(setup).zones)
    over = zones[0].label if zones else "Open ground" if setup.layout.is_on_table(x, y) else "Off the table"
    where = from_corner(Projection.of(setup.table), x, y)
    return Aim(number, shot.ammo, where, over, min(touched, default=(0, ""))[1])
