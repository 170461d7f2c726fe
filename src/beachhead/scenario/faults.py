"""What makes a scenario unusable. Its file is refused for these, and the editor shows them as errors."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from beachhead.army import Role
from beachhead.army.wording import listed
from beachhead.files.errors import quoted
from beachhead.scenario import sizes
from beachhead.scenario.amounts import bound_of
from beachhead.scenario.geometry import area_of, lengths_of, outline_of
from beachhead.scenario.lengths import BANDS, Frame, Length, sum_of
from beachhead.scenario.parts import Goal, Named, Shape, TableEdge, Who, Zone
from beachhead.scenario.values import Scenario
from beachhead.scenario.who import TRAITS

KeyPath = tuple[str | int, ...]

_EDGES = tuple(map(str, TableEdge))
_MOST_NAMED = 12


class Fault(NamedTuple):
    path: KeyPath
    """The key at fault, as in the file: ("zone", 2, "rect")."""
    problem: str
    fix: str


def faults_of(scenario: Scenario) -> Iterator[Fault]:
    if oversized := oversized_shapes(scenario):
        yield oversized
        return
    for find in (_repeated_ids, _unknown_ids, _unknown_traits, _zones, _lengths, _craft, _limits):
        yield from find(scenario)


def oversized_shapes(scenario: Scenario) -> Fault | None:
    """Shapes past these limits can take minutes to lay out, so they are counted before any is."""
    cuts = [cut for zone in scenario.zones for cut in zone.minus]
    cut_corners = sum(len(cut.polygon or ()) for cut in cuts)
    corners = cut_corners + sum(len(zone.polygon or ()) for zone in scenario.zones)
    for what, count, most in (
        ("cut-outs", len(cuts), sizes.MAX_ALL_CUT_OUTS),
        ("corners in their cut-outs", cut_corners, sizes.MAX_CUT_OUT_CORNERS),
        ("corners", corners, sizes.MAX_ALL_CORNERS),
    ):
        if count > most:
            problem = f"Between them, the zones have {count:,} {what}, and the limit is {most:,}."
            return Fault(("zone",), problem, "Use fewer or simpler shapes.")
    return None


def _repeated_ids(scenario: Scenario) -> Iterator[Fault]:
    sets: tuple[dict[str, Sequence[Named]], ...] = (
        {"zone": scenario.zones, "wave": scenario.waves, "marker": scenario.markers},
        {"craft": scenario.craft},
        {"limit": scenario.limits},
        {"card": scenario.cards},
        {"mission": scenario.missions},
        {"terrain": scenario.terrain},
    )
    for sharing in sets:
        seen: dict[str, str] = {}
        for key, parts in sharing.items():
            for index, part in enumerate(parts):
                if part.id in seen:
                    problem = f"{quoted(part.id)} is already the id of a {seen[part.id]}."
                    yield Fault((key, index, "id"), problem, "Give one of the two another id.")
                seen.setdefault(part.id, key)


def _unknown_ids(scenario: Scenario) -> Iterator[Fault]:
    zones = list(scenario.zone_by_id)
    yield from _among(("fewest",), scenario.fewest, "craft", scenario.craft_by_id)
    if scenario.bombardment:
        yield from _among(("bombardment", "zones"), scenario.bombardment.zones, "zone", zones)
    for index, wave in enumerate(scenario.waves):
        yield from _among(("wave", index, "enters"), wave.enters, "edge or zone", (*_EDGES, *zones))
    for index, limit in enumerate(scenario.limits):
        yield from _among(("limit", index, "in"), limit.places, "zone or wave", scenario.place_by_id)
    for index, card in enumerate(scenario.cards):
        yield from _among(("card", index, "wave"), filter(None, [card.wave]), "wave", scenario.wave_by_id)
    for index, score in enumerate(scenario.scores):
        if score.goal is Goal.EXIT:
            yield from _among(("score", index, "where"), score.where, "edge", _EDGES)
        else:
            goals = (*zones, *scenario.marker_by_id)
            yield from _among(("score", index, "where"), score.where, "zone or marker", goals)
        mission = filter(None, [score.mission])
        yield from _among(("score", index, "mission"), mission, "mission", scenario.mission_by_id)


def _unknown_traits(scenario: Scenario) -> Iterator[Fault]:
    admitting: dict[str, list[tuple[Who, ...]]] = {
        "zone": [zone.who for zone in scenario.zones],
        "wave": [wave.who for wave in scenario.waves],
        "limit": [limit.who for limit in scenario.limits],
        "score": [score.who for score in scenario.scores],
        "rule": [rule.who for rule in scenario.rules],
    }
    for key, lists in admitting.items():
        for index, who in enumerate(lists):
            traits = (trait for each in who for trait in each.traits)
            yield from _among((key, index, "who"), traits, "trait", TRAITS)


def _among(path: KeyPath, given: Iterable[str], what: str, known: Iterable[str]) -> Iterator[Fault]:
    known = list(known)
    for each in given:
        if each not in known:
            choice = listed(map(quoted, known[:_MOST_NAMED]), "or")
            fix = f"Use {choice}, or take it out." if known else f"Add that {what}, or take it out."
            yield Fault(path, f"The scenario has no {what} {quoted(each)}.", fix)


def _zones(scenario: Scenario) -> Iterator[Fault]:
    frame = scenario.frame
    for index, zone in enumerate(scenario.zones):
        shapes: list[tuple[KeyPath, Shape]] = [(("zone", index), zone)]
        shapes += ((("zone", index, "minus", at), shape) for at, shape in enumerate(zone.minus))
        faults = [fault for path, shape in shapes for fault in _shape(path, shape, frame)]
        yield from faults
        if not faults and area_of(zone, frame).is_empty:
            yield Fault(
                ("zone", index, *_given(zone)),
                "The zone has no area on the scenario's table.",
                "Move it onto the table, make it larger, or cut less out of it.",
            )


def _given(shape: Shape) -> list[str]:
    return [key for key in ("rect", "circle", "polygon") if getattr(shape, key) is not None]


def _shape(path: KeyPath, shape: Shape, frame: Frame) -> Iterator[Fault]:
    if len(given := _given(shape)) != 1:
        problem = f"It has both {listed(given)}." if given else "It has no shape."
        yield Fault(path, problem, "Give it one of rect, circle and polygon.")
        return
    path = (*path, *given)
    if unreadable := list(_unreadable(path, lengths_of(shape))):
        yield from unreadable
    elif (outline := outline_of(shape, frame)).crosses_itself:
        yield Fault(path, "The outline crosses itself.", "List the corners in order, going round the shape.")
    elif not isinstance(shape, Zone) and outline.geometry.is_empty:
        yield Fault(path, "The shape has no area.", "Make it larger, or take it out.")


def _lengths(scenario: Scenario) -> Iterator[Fault]:
    for index, zone in enumerate(scenario.zones):
        yield from _unreadable(("zone", index, "apart"), [zone.apart or 0])
    for index, marker in enumerate(scenario.markers):
        yield from _unreadable(("marker", index, "at"), marker.at)
        yield from _unreadable(("marker", index, "radius"), [marker.radius])
    for index, piece in enumerate(scenario.terrain):
        for key in ("x", "y", "width", "depth"):
            yield from _unreadable(("terrain", index, key), [getattr(piece, key)])
        sides = {"width": scenario.frame.across(piece.width), "depth": scenario.frame.deep(piece.depth)}
        for key, size in sides.items():
            if size <= 0 and sum_of(getattr(piece, key)):
                yield Fault(("terrain", index, key), "The piece has no area.", "Make it more than 0.")


def _unreadable(path: KeyPath, lengths: Iterable[Length]) -> Iterator[Fault]:
    for length in lengths:
        if sum_of(length) is None:
            fix = f'Write inches, or a sum such as "50% + 6", which may also name {listed(BANDS, "or")}.'
            yield Fault(path, f"{quoted(length)} is not a length.", fix)


def _craft(scenario: Scenario) -> Iterator[Fault]:
    for index, craft in enumerate(scenario.craft):
        if not craft.holds:
            fix = "Give it one, such as holds = [{ places = 5, takes = { trooper = 1 } }]."
            yield Fault(("craft", index), "The craft has no holds.", fix)
    for index, wave in enumerate(scenario.waves):
        if wave.by_craft and wave.side is Role.DEFENDER:
            fix = "Give the wave to the attacker, or let it come on without craft."
            yield Fault(("wave", index, "by_craft"), "Only the attacker has craft.", fix)
        elif wave.by_craft and wave.on_table:
            problem = "A wave that is set up on the table cannot come by craft."
            yield Fault(("wave", index, "by_craft"), problem, "Keep one of by_craft and on_table.")


def _limits(scenario: Scenario) -> Iterator[Fault]:
    for index, limit in enumerate(scenario.limits):
        for key, amount in (("at_least", limit.at_least), ("at_most", limit.at_most)):
            if amount is not None and bound_of(amount) is None:
                fix = 'Write a number that is not below 0, or a share of up to "100%".'
                yield Fault(("limit", index, key), f"{quoted(amount)} is not an amount.", fix)
        least, most = bound_of(limit.at_least), bound_of(limit.at_most)
        if least and most and least.is_share == most.is_share and least.value > most.value:
            problem = f"The least, {least.text}, is above the most, {most.text}."
            yield Fault(("limit", index, "at_least"), problem, "Lower at_least, or raise at_most.")


def with_corners_in_order(scenario: Scenario) -> Scenario:
    """A rectangle may be written from any corner. On a battle's table, corners that pass leave it empty."""
    frame = scenario.frame

    def ordered(shape: Shape) -> tuple[Length, Length, Length, Length] | None:
        if not shape.rect or not all(map(sum_of, shape.rect)):
            return shape.rect
        x0, x1 = sorted(shape.rect[0::2], key=frame.across)
        y0, y1 = sorted(shape.rect[1::2], key=frame.deep)
        return x0, y0, x1, y1

    zones = (
        replace(zone, rect=ordered(zone), minus=tuple(replace(cut, rect=ordered(cut)) for cut in zone.minus))
        for zone in scenario.zones
    )
    return replace(scenario, zones=tuple(zones))
