"""How and when a wave arrives, as choices that cannot contradict each other, and what a hold takes."""

from collections.abc import Iterable
from enum import StrEnum

from beachhead.army import Kind, Role
from beachhead.scenario.editing import starts
from beachhead.scenario.editing.paths import Path, change, get
from beachhead.scenario.editing.references import add
from beachhead.scenario.parts import Hold, Takes, Wave
from beachhead.scenario.values import Scenario


class Travel(StrEnum):
    ON_FOOT = "moves on"
    BY_CRAFT = "comes by craft"
    ON_TABLE = "is set up before the game"


class Timing(StrEnum):
    IN_TURN = "in turn"
    ON_A_ROLL = "on a roll"
    AT_WILL = "when its player likes"


def travel_of(wave: Wave) -> Travel:
    return Travel.ON_TABLE if wave.on_table else Travel.BY_CRAFT if wave.by_craft else Travel.ON_FOOT


def with_travel(scenario: Scenario, path: Path, travel: Travel) -> Scenario:
    """The first wave to come by craft brings a raft with it."""
    if travel is Travel.ON_TABLE:
        return change(scenario, path, on_table=True, by_craft=False, turn=None, rolls=(), enters=())
    scenario = change(scenario, path, on_table=False, by_craft=travel is Travel.BY_CRAFT, ground=None)
    return (
        add(scenario, "craft", starts.RAFT) if travel is Travel.BY_CRAFT and not scenario.craft else scenario
    )


def with_side(scenario: Scenario, path: Path, role: Role) -> Scenario:
    """Only the attacker has craft."""
    return change(scenario, path, side=role, by_craft=get(scenario, path).by_craft and role is Role.ATTACKER)


def timing_of(wave: Wave) -> Timing:
    return Timing.ON_A_ROLL if wave.rolls else Timing.IN_TURN if wave.turn else Timing.AT_WILL


def with_timing(scenario: Scenario, path: Path, timing: Timing) -> Scenario:
    if timing is timing_of(get(scenario, path)):
        return scenario
    rolls = starts.RESERVE_ROLLS if timing is Timing.ON_A_ROLL else ()
    return change(scenario, path, turn=2 if timing is Timing.IN_TURN else None, rolls=rolls)


def taking(hold: Hold, kinds: Iterable[Kind]) -> Takes:
    """A kind that is new to the hold fills its usual number of places, or the whole hold if that is fewer."""
    usual = starts.ON_FOOT.by_kind | starts.HEAVY.by_kind
    sizes = {kind: min(usual.get(kind, 1), hold.places) for kind in Kind} | hold.takes.by_kind
    return Takes(**{kind.value: sizes[kind] for kind in kinds})
