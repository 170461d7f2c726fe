"""The craft on the map: each wave in a rank of its own, their runs, and the lines of coherency.

Every wave starts from the sea edge. So that all can be read, later waves are drawn queuing behind the first.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import hypot

from beachhead.army.wording import inches
from beachhead.setup.combat_squads import halves_of
from beachhead.setup.connected import connected
from beachhead.setup.course import coherency_links
from beachhead.setup.geometry import COMBAT_SQUAD_INCHES, HAIR, Point
from beachhead.setup.landing_only import CRAFT_WAVES, FIRST_TURN, run_of
from beachhead.setup.plane import Bounds, Projection
from beachhead.setup.values import Craft, Setup
from beachhead.setup.version_1 import Wave
from beachhead.setup.ways_in import WaysIn, squadrons_of
from beachhead.table_map.labels import Label, Where
from beachhead.table_map.pieces import Piece, craft_shapes
from beachhead.table_map.shapes import Line, Style

_BETWEEN_RANKS = 1.3
_SAG = 1.0
_MOST_TURNS_MARKED = 12


def ranks(setup: Setup) -> tuple[dict[str, float], float]:
    """How far behind the sea edge each wave is drawn, and the depth of them all."""
    behind, depth = {}, 0.0
    for wave in CRAFT_WAVES:
        behind[wave] = depth
        if hulls := [
            setup.footprint_of(each.type).depth for each in setup.attacker.craft if each.wave == wave
        ]:
            depth += max(hulls) + _BETWEEN_RANKS
    return behind, max(0.0, depth - _BETWEEN_RANKS)


def links_of(setup: Setup) -> Iterator[tuple[Craft, Craft, float]]:
    """The pairs of craft that hold a divided squad together, with the gap between them."""
    ways, seen = WaysIn(setup), set()
    for unit in setup.attacker.army.units:
        for _, craft in squadrons_of(ways, unit):
            for one, other, gap in coherency_links(setup, craft):
                if (pair := frozenset((one.id, other.id))) not in seen:
                    seen.add(pair)
                    yield one, other, gap


def pairs_of(setup: Setup) -> Iterator[tuple[Craft, Craft, float]]:
    """The nearest two craft of each pair of combat squads in one wave, with the water between their hulls."""
    ways = WaysIn(setup)
    for unit in setup.attacker.army.units:
        fleets = [ways.craft_of(half.models) for half in halves_of(setup.attacker, unit)]
        ties = [
            (one, other, _between_hulls(setup, one, other))
            for one, other in (product(*fleets) if fleets else ())
            if one.wave == other.wave and one.x is not None and other.x is not None
        ]
        if ties and not any(one.id == other.id for one, other, _ in ties):
            yield min(ties, key=lambda tie: tie[2])


def _between_hulls(setup: Setup, one: Craft, other: Craft) -> float:
    rear, front = sorted((one, other), key=lambda craft: craft.y or 0)
    widths = sum(setup.footprint_of(craft.type).width for craft in (one, other))
    abreast = abs((one.x or 0) - (other.x or 0)) - widths / 2
    astern = (front.y or 0) - setup.footprint_of(front.type).depth - (rear.y or 0)
    return hypot(max(abreast, 0), max(astern, 0))


def squadron_of(setup: Setup, craft_id: str) -> list[Craft]:
    """A craft and all those linked to it, directly or through others."""
    ties = ((one, other) for one, other, _ in (*links_of(setup), *pairs_of(setup)))
    squadrons = connected(setup.attacker.craft, ties)
    return next((each for each in squadrons if any(craft.id == craft_id for craft in each)), [])


def craft_pieces(projection: Projection, setup: Setup) -> Iterator[Piece]:
    behind, _ = ranks(setup)

    def bow(craft: Craft) -> Point:
        return craft.x or 0, (craft.y or 0) - behind.get(craft.wave, 0)

    def stern(craft: Craft) -> Point:
        return bow(craft)[0], bow(craft)[1] - setup.footprint_of(craft.type).depth

    for links, longest, whole, broken in (
        (pairs_of(setup), COMBAT_SQUAD_INCHES, Style.PAIRED, Style.PARTED),
        (links_of(setup), setup.options.squadron_coherency, Style.COHERENT, Style.INCOHERENT),
    ):
        for one, other, gap in links:
            points = projection.all_to_picture(*_sagging_line(stern(one), stern(other)))
            if gap <= longest + HAIR:
                yield Piece([Line(whole, points)])
            else:
                middle = Bounds.around(points[len(points) // 2])
                apart = Label(((Style.FAULT, f"{inches(gap)} apart"),), middle, Where.ON_OR_BESIDE)
                yield Piece([Line(broken, points)], [apart])
    for craft in setup.attacker.craft:
        if craft.x is not None:
            yield Piece(*craft_shapes(projection, setup, craft, *bow(craft)))


def _sagging_line(one: Point, other: Point) -> Iterator[Point]:
    """A line that curves astern, so that it shows even between craft that touch."""
    for step in range(13):
        part = step / 12
        sag = _SAG * (1 - (2 * part - 1) ** 4)
        yield one[0] + (other[0] - one[0]) * part, one[1] + (other[1] - one[1]) * part - sag


def run_pieces(projection: Projection, setup: Setup) -> Iterator[Piece]:
    """Each craft's run, marked with turns. Reserves choose their turn, so theirs read +0, +1 and so on."""
    behind, _ = ranks(setup)
    turns: dict[tuple[bool, Point], set[str]] = defaultdict(set)
    for craft in setup.attacker.craft:
        if craft.x is None:
            continue
        stops, first = run_of(setup.table, craft), FIRST_TURN.get(craft.wave)
        start = (craft.y or 0) - behind.get(craft.wave, 0)
        style = Style.FIRST_RUN if craft.wave == Wave.FIRST else Style.SECOND_RUN
        yield Piece([Line(style, projection.all_to_picture((craft.x, start), (craft.x, stops[-1])))])
        for move, y in list(enumerate(stops))[-_MOST_TURNS_MARKED:]:
            turn = f"+{move}" if first is None else str(first + move)
            turns[move == len(stops) - 1, projection.to_picture(craft.x, y)].add(turn)
    # Craft that share a lane share a badge, which would mislead if it were pushed into the next lane.
    for (lands, spot), names in sorted(turns.items(), key=lambda item: not item[0][0]):
        badge = (Style.LANDING_TURN if lands else Style.TURN, "/".join(sorted(names)))
        yield Piece(labels=[Label((badge,), Bounds.around(spot), Where.ON_OR_BESIDE if lands else Where.ON)])
