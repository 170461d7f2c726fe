"""Puts fortifications and units on the map, and aims the bombardment."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import dist

from beachhead.army import Role
from beachhead.planning.spots import snapped, some_of, spread_along, spread_inside
from beachhead.scenario.geometry import HAIR, Area, Outline
from beachhead.scenario.lengths import Point
from beachhead.scenario.parts import Ground, TerrainType, Zone
from beachhead.setup.deployment import position_of
from beachhead.setup.plane import Box
from beachhead.setup.values import Attacker, Deployment, Fortification, Setup, Shot, Side, Terrain

_UNIT_RADIUS = 2
_SOLID = (TerrainType.BUILDING, TerrainType.ROCKS)


class _Room:
    """Where in one zone a side may still stand."""

    def __init__(self, setup: Setup, role: Role, zone: Zone) -> None:
        self.layout, self.zone, self.area = setup.layout, zone, setup.layout.areas[zone.id]
        self.rivers = [each for each in setup.terrain if each.type is TerrainType.RIVER]
        self.solid = [each for each in setup.terrain if each.type in _SOLID]
        self.markers = [(x, y) for x, y, _ in self.layout.markers.values()]
        self.has_water = zone.ground is not Ground.WATER and self.layout.has(Ground.WATER)
        enemy = Role.DEFENDER if role == Role.ATTACKER else Role.ATTACKER
        self.enemies = [
            (spot, gap)
            for place, spot in _standing(setup, enemy)
            if (gap := max(self._apart(zone), self._apart(setup.scenario.zone_by_id.get(place))))
        ]
        forts = (_spot(fort) for fort in setup.side(role).fortifications)
        self.taken = [spot for spot in (*forts, *(spot for _, spot in _standing(setup, role))) if spot]
        self.taken = [spot for spot in dict.fromkeys(self.taken) if self.area.contains(*spot)]
        self.facing = [
            (self.layout.areas[other.id], gap)
            for other in setup.scenario.zones_of(enemy)
            if (gap := max(self._apart(zone), self._apart(other)))
            and not self.layout.areas[other.id].is_empty
        ]

    def _apart(self, zone: Zone | None) -> float:
        return self.layout.frame.reach(zone.apart) if zone and zone.apart is not None else 0

    def is_legal(self, spot: Point) -> bool:
        return self.area.contains(*spot) and all(
            dist(spot, enemy) >= gap - HAIR for enemy, gap in self.enemies
        )

    def is_dry(self, spot: Point) -> bool:
        is_water = self.has_water and self.layout.ground_at(*spot) is Ground.WATER
        return not is_water and not any(_covers(river, spot) for river in self.rivers)

    def is_open(self, spot: Point) -> bool:
        """Neither on a roof or rocks, nor on top of a marker."""
        is_marked = any(dist(spot, marker) < _UNIT_RADIUS + 1 for marker in self.markers)
        return not is_marked and not any(_covers(piece, spot) for piece in self.solid)

    def spots(self, wanted: int) -> list[Point]:
        """Clear of the zone's edges, of roofs and of others if there is room, and always legal and dry."""

        def is_allowed(spot: Point) -> bool:
            return self.is_legal(spot) and self.is_dry(spot)

        def is_clear(spot: Point) -> bool:
            return all(dist(spot, other) >= 2 * _UNIT_RADIUS for other in self.taken) and is_allowed(spot)

        def is_free(spot: Point) -> bool:
            return is_clear(spot) and self.is_open(spot)

        def is_roomy(spot: Point) -> bool:
            (x, y), reach = spot, _UNIT_RADIUS
            around = ((x - reach, y), (x + reach, y), (x, y - reach), (x, y + reach))
            return is_fair(spot) and is_free(spot) and all(self.area.contains(*point) for point in around)

        if not wanted or self.area.is_empty:
            return []
        is_fair = self._fairness()
        return spread_inside(self.area, wanted, (is_roomy, is_free, is_clear, is_allowed))

    def _fairness(self) -> Callable[[Point], bool]:
        """Where the zones are nearer than `apart`, each side gives up half of the difference."""
        if not self.facing:
            return lambda spot: True
        import shapely

        own = self.area.geometry
        clear = [(area.geometry, (gap + own.distance(area.geometry)) / 2) for area, gap in self.facing]
        clear = [(shape, gap) for shape, gap in clear if gap > own.distance(shape)]
        return lambda spot: all(shape.distance(shapely.Point(spot)) >= gap for shape, gap in clear)


def _spot(thing: Fortification | Deployment | Shot) -> Point | None:
    return None if thing.x is None or thing.y is None else (thing.x, thing.y)


def _covers(piece: Terrain, spot: Point) -> bool:
    across, deep = Box(piece.x, piece.y, piece.width, piece.depth, piece.angle).to_own(*spot)
    return abs(across) <= piece.width / 2 + 1 and abs(deep) <= piece.depth / 2 + 1


def _standing(setup: Setup, role: Role) -> list[tuple[str, Point]]:
    """The place and position of each of the side's units that is on the map."""
    lines = setup.side(role).lines
    return [(line.place, spot) for line in lines if (spot := position_of(setup, role, line))]


def place_units(setup: Setup, role: Role) -> Side:
    """Spreads over their zones the units that have no legal position. One that has no room gets none."""
    side = setup.side(role)
    lines = list(side.deployment)
    for zone_id in dict.fromkeys(line.zone for line in lines if not line.fortification):
        room = _Room(setup, role, setup.scenario.zone_by_id[zone_id])
        waiting = [
            at
            for at, line in enumerate(lines)
            if line.zone == zone_id
            and not line.fortification
            and not ((spot := _spot(line)) and room.is_legal(spot))
        ]
        spots = iter(room.spots(len(waiting)))
        for at in waiting:
            x, y = next(spots, (None, None))
            lines[at] = replace(lines[at], x=x, y=y)
    return replace(side, deployment=tuple(lines))


def space_fortifications(setup: Setup, role: Role) -> Side:
    """Puts those with no position in their garrison's zone, or else in the side's first fortified zone."""
    side = setup.side(role)
    zones = sorted(setup.scenario.zones_of(role), key=lambda zone: not zone.fortified)
    garrisoned = {line.fortification: setup.scenario.zone_by_id[line.zone] for line in side.deployment}
    waiting: dict[Zone, list[Fortification]] = defaultdict(list)
    for fort in side.fortifications:
        if _spot(fort) is None and (zone := garrisoned.get(fort.id) or next(iter(zones), None)):
            waiting[zone].append(fort)
    placed: dict[str, Fortification] = {}
    for zone, forts in waiting.items():
        room = _Room(setup, role, zone)
        spots = _in_a_row(room, len(forts), setup.footprints.fortification.width) or room.spots(len(forts))
        placed |= {fort.id: replace(fort, x=x, y=y) for fort, (x, y) in zip(forts, spots, strict=False)}
    return replace(side, fortifications=tuple(placed.get(fort.id, fort) for fort in side.fortifications))


def _in_a_row(room: _Room, wanted: int, width: float) -> list[Point]:
    """Along the middle of a wide rectangle. Empty if they do not belong there."""
    if not room.area.rect:
        return []
    x0, y0, x1, y1 = room.area.rect
    taken = [(x - width / 2, x + width / 2) for x, _ in room.taken]
    starts = spread_along([width] * wanted, (x0, max(x0, x1)), taken)
    spots = [(max(min(snapped(start + width / 2), x1), x0), (y0 + y1) / 2) for start in starts]
    has_room = (wanted + len(taken)) * width <= x1 - x0 and y1 - y0 <= x1 - x0 and not room.facing
    return (
        spots
        if room.area.is_empty or (has_room and all(room.is_legal(s) and room.is_dry(s) for s in spots))
        else []
    )


def aim_shots(setup: Setup) -> Attacker:
    """Keeps the legal shots, and aims the rest at fortifications, or else at units, or else over a zone."""
    layout, wanted = setup.layout, setup.scenario.shots

    def in_range(things: Sequence[Fortification | Deployment]) -> list[Point]:
        return sorted(spot for spot in map(_spot, things) if spot and layout.may_aim_at(*spot))

    shots = [shot for shot in setup.attacker.shots if (spot := _spot(shot)) and layout.may_aim_at(*spot)]
    if len(shots) < wanted:
        targets = in_range(setup.defender.fortifications) or in_range(setup.defender.deployment)
        targets = some_of(targets, wanted) if len(targets) > wanted else targets or _open_ground(setup)
        while targets and len(shots) < wanted:
            shots.append(Shot(*min(targets, key=lambda target: sum(_spot(shot) == target for shot in shots))))
    return replace(setup.attacker, shots=tuple(shots[:wanted]))


def _open_ground(setup: Setup) -> list[Point]:
    """A target for each shot, in the zone where the defender is likeliest to be."""
    scenario, wanted = setup.scenario, setup.scenario.shots
    zones = [scenario.zone_by_id[zone] for zone in scenario.bombardment.zones] if scenario.bombardment else []
    zones = zones or list(scenario.zones_of(Role.DEFENDER))
    zones.sort(key=lambda zone: (zone.side != Role.DEFENDER, not zone.fortified, zone.ground is Ground.WATER))
    table = Outline(rect=(0, 0, setup.table.width, setup.table.depth))
    for area in (*(setup.layout.areas[zone.id] for zone in zones), Area(table, (), table)):
        if area.rect:
            x0, y0, x1, y1 = area.rect
            spots = [(snapped(x0 + (x1 - x0) * (at + 0.5) / wanted), (y0 + y1) / 2) for at in range(wanted)]
        else:
            spots = spread_inside(area, wanted, [lambda spot: True])
        if spots := [spot for spot in spots if setup.layout.may_aim_at(*spot)]:
            return spots
    return []
