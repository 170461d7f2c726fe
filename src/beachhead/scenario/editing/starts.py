"""Ready-made pieces of a scenario. Each is an edit that adds something sensible, to be changed afterwards."""

from dataclasses import replace
from decimal import Decimal
from itertools import product

from beachhead.army import Kind, Role
from beachhead.scenario.editing.placing import Flip, add_marker, copied
from beachhead.scenario.editing.references import add
from beachhead.scenario.editing.scoring import for_holding
from beachhead.scenario.geometry import layout_of
from beachhead.scenario.parts import (
    Bombardment,
    Card,
    Counted,
    CraftType,
    Ground,
    Hold,
    Limit,
    Shape,
    TableEdge,
    Takes,
    Wave,
    Who,
    Zone,
)
from beachhead.scenario.values import Scenario

INFANTRY = (Who(only=(Kind.TROOPER, Kind.CHARACTER, Kind.SUPPORT_WEAPON)),)
VEHICLES = (Who(has=(Kind.BIKE, Kind.DREADNOUGHT, Kind.TANK, Kind.SKIMMER)),)

ON_FOOT = Takes(trooper=1, character=1, support_weapon=2)
HEAVY = Takes(bike=1, dreadnought=2, tank=4, monster=2)
RAFT = CraftType("raft", "Raft", (Hold(10, takes=ON_FOOT),), speed=6, armour=10, footprint=(4, 5))
FERRY = CraftType("ferry", "Ferry", (Hold(4, takes=HEAVY),), speed=5, armour=16, footprint=(5, 7))
DROP_POD = CraftType("pod", "Drop pod", (Hold(10, takes=replace(ON_FOOT, dreadnought=10)),), footprint=(4, 4))

RESERVE_ROLLS = (7, 4, 3, 2)

_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth")
_ATTACKERS = Zone("attacker", "Attacker's zone", side=Role.ATTACKER)
_DEFENDERS = Zone("defender", "Defender's zone", side=Role.DEFENDER)


def blank() -> Scenario:
    return Scenario(turns=6)


def _pair(scenario: Scenario, attackers: Zone) -> Scenario:
    scenario = add(scenario, "zones", attackers)
    return copied(scenario, ("zones", len(scenario.zones) - 1), Flip.HALF_TURN)


def facing_zones(scenario: Scenario) -> Scenario:
    return _pair(scenario, replace(_ATTACKERS, rect=(0, 0, "100%", 12)))


def opposite_quarters(scenario: Scenario) -> Scenario:
    middle = Shape(circle=("50%", "50%", 9))
    return _pair(scenario, replace(_ATTACKERS, rect=(0, 0, "50%", "50%"), minus=(middle,)))


def opposite_corners(scenario: Scenario) -> Scenario:
    return _pair(scenario, replace(_ATTACKERS, polygon=((0, 0), ("50%", 0), (0, "50%"))))


def surrounded(scenario: Scenario) -> Scenario:
    gap = Shape(circle=("50%", "50%", 21))
    scenario = add(scenario, "zones", replace(_ATTACKERS, rect=(0, 0, "100%", "100%"), minus=(gap,)))
    return add(scenario, "zones", replace(_DEFENDERS, circle=("50%", "50%", 9)))


def defenders_zone(scenario: Scenario) -> Scenario:
    return add(scenario, "zones", replace(_DEFENDERS, rect=(0, "100% - 12", "100%", "100%")))


def somewhere_to_start(scenario: Scenario, role: Role) -> Scenario:
    if role is Role.DEFENDER:
        return defenders_zone(scenario)
    return add(scenario, "zones", replace(_ATTACKERS, rect=(0, 0, "100%", 12)))


def river(scenario: Scenario) -> Scenario:
    """Across the middle if the attacker deploys on the table, and otherwise near the attacker's edge."""
    banks = ("50% - 4", "50% + 4") if scenario.zones_of(Role.ATTACKER) else (4, 18)
    zone = Zone("river", "River", rect=(0, banks[0], "100%", banks[1]), ground=Ground.WATER)
    return add(scenario, "zones", zone)


def central_objective(scenario: Scenario) -> Scenario:
    scenario = add_marker(scenario, ("50%", "50%"))
    return for_holding(scenario, scenario.markers[-1].id)


def five_objectives(scenario: Scenario) -> Scenario:
    for at in (("50%", "50%"), *product(("25%", "75%"), ("50% - 9", "50% + 9"))):
        scenario = add_marker(scenario, at)
    return for_holding(scenario, *(marker.id for marker in scenario.markers[-5:]))


def add_craft(scenario: Scenario, craft: CraftType) -> Scenario:
    """The first craft brings a wave with it. One with no speed is put down in a zone, if there is one."""
    scenario = add(scenario, "craft", craft)
    return scenario if scenario.craft_waves else craft_wave(scenario)


def craft_wave(scenario: Scenario) -> Scenario:
    scenario = scenario if scenario.craft else add(scenario, "craft", RAFT)
    turn = max((wave.turn or 0 for wave in scenario.craft_waves), default=0) + 1
    name = f"{_ORDINALS[turn - 1]} wave" if turn <= len(_ORDINALS) else f"Wave {turn}"
    open_ground = [
        zone.id for zone in scenario.zones if zone.side is not Role.DEFENDER and zone.ground is Ground.LAND
    ]
    is_dropped = not any(craft.speed for craft in scenario.craft)
    enters = tuple(open_ground[-1:]) if is_dropped and open_ground else (TableEdge.NEAR.value,)
    return add(scenario, "waves", Wave("wave", name, turn=min(turn, 99), enters=enters, by_craft=True))


def carrying(scenario: Scenario, kinds: tuple[Kind, ...]) -> Scenario:
    """A new craft for those kinds."""
    sizes = ON_FOOT.by_kind | HEAVY.by_kind
    hold = Hold(4, takes=Takes(**{kind.value: sizes[kind] for kind in kinds}))
    return add(scenario, "craft", replace(FERRY, holds=(hold,)))


def reserves(scenario: Scenario, role: Role) -> Scenario:
    return add(
        scenario, "waves", Wave("reserves", f"{role.capitalize()}'s reserves", role, rolls=RESERVE_ROLLS)
    )


def infiltrators(scenario: Scenario) -> Scenario:
    who = (Who(traits=("infiltrator",)),)
    return add(scenario, "waves", Wave("infiltrators", "Infiltrators", on_table=True, who=who))


def points_limit(scenario: Scenario) -> Scenario:
    return add(scenario, "limits", Limit("points", measure=Counted.POINTS, at_most=Decimal(1500)))


def share_in_place(scenario: Scenario, place_id: str) -> Scenario:
    """The planner fills a zone that is limited, since the author would not have drawn it to stay empty."""
    place = scenario.place_by_id[place_id]
    is_extra = isinstance(place, Zone) and len(scenario.zones_of(place.side or Role.DEFENDER)) > 1
    limit = Limit(place.id, "", place.side, (place.id,), (), Counted.POINTS, at_most="25%", fill=is_extra)
    return add(scenario, "limits", limit)


def few_vehicles(scenario: Scenario) -> Scenario:
    return add(scenario, "limits", Limit("vehicles", who=VEHICLES, measure=Counted.UNITS, at_most=Decimal(3)))


def add_card(scenario: Scenario) -> Scenario:
    return add(scenario, "cards", Card("card", "Card 1"))


def bombardment(scenario: Scenario) -> Scenario:
    return replace(scenario, bombardment=Bombardment(shots=3))


def has_water(scenario: Scenario) -> bool:
    return layout_of(scenario).has(Ground.WATER)
