"""The game as shapes to lay over the map: where the shots fell, where the craft are, and who holds what."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from beachhead.army import Role
from beachhead.play.game import Entry, Event
from beachhead.play.shots import next_shot
from beachhead.play.situation import Place, Situation, SquadKey
from beachhead.play.wading import parties
from beachhead.scenario.sentences import side_name
from beachhead.setup.course import course_of
from beachhead.setup.plane import Bounds, Projection
from beachhead.setup.values import Ammo, Arrival, Craft, Deployment, Setup
from beachhead.table_map.fleet import craft_piece
from beachhead.table_map.labels import Label
from beachhead.table_map.pieces import NAME_STYLES, UNIT_RADIUS, Piece, aim_piece, joined
from beachhead.table_map.shapes import Circle, Line, Sort, Style, Thing, bounds_of


def table_of(now: Situation) -> Setup:
    """The plan to draw beneath the picture: no craft or shots, and no unit that has gone or has come on."""

    def still_there(role: Role) -> dict[str, Any]:
        side = now.setup.side(role)

        def is_there(line: Deployment | Arrival) -> bool:
            squad = SquadKey(role, line.unit, line.half)
            squad = squad if now.is_split(squad) else squad.whole
            return bool(now.places(squad) - {Place.LEFT}) and not now.has_arrived(squad)

        return {
            "deployment": tuple(filter(is_there, side.deployment)),
            "arrivals": tuple(filter(is_there, side.arrivals)),
        }

    attacker = replace(now.setup.attacker, craft=(), shots=(), riding=(), **still_there(Role.ATTACKER))
    return replace(
        now.setup, attacker=attacker, defender=replace(now.setup.defender, **still_there(Role.DEFENDER))
    )


def picture(now: Situation) -> Piece:
    projection = Projection.of(now.setup.table)
    pieces = [_shot(now, projection, index) for index in range(len(now.shots))]
    pieces += [_next_aim(now, projection), *_holders(now, projection)]
    pieces += [_craft(now, projection, craft) for craft in now.setup.attacker.craft]
    return joined(pieces)


def has_smoke(now: Situation) -> bool:
    """Smoke drifts by the game's own rules, so it stays on the map until the players clear it."""
    is_laid = any(shot.ammo == Ammo.SMOKE and shot.centre for shot in now.shots)
    return is_laid and bool(now.time) and not now.smoke_cleared


def clear_smoke(_: Situation) -> list[Entry]:
    return [Entry(Event.SMOKE_CLEARED, "The smoke has cleared.")]


def _holders(now: Situation, projection: Projection) -> Iterator[Piece]:
    """Who held each zone and marker when the players were last asked."""
    layout = now.setup.layout
    for place, holder in {place: holder for (_, place, _), holder in now.holders.items()}.items():
        marker, area = layout.markers.get(place), layout.areas.get(place)
        spot = marker[:2] if marker else area.middle if area and not area.is_empty else None
        if holder and spot:
            held = (NAME_STYLES[holder], f"Held by {side_name(now.setup.scenario, holder)}")
            yield Piece(
                labels=[Label((held,), Bounds.around(projection.to_picture(*spot)).grown(UNIT_RADIUS))]
            )


def _shot(now: Situation, projection: Projection, index: int) -> Piece:
    fall = now.shots[index]
    is_spent = now.time and not (fall.ammo == Ammo.SMOKE and has_smoke(now))
    if is_spent or not fall.centre or not fall.radius:
        return Piece()
    style = Style.FALLEN_SMOKE if fall.ammo == Ammo.SMOKE else Style.FALLEN_BLAST
    blast = Circle(style, projection.to_picture(*fall.centre), abs(fall.radius))
    name = f"{'Smoke' if style is Style.FALLEN_SMOKE else 'Shot'} {index + 1}"
    piece = Piece([blast], [Label(((Style.SHOT_NAME, name),), bounds_of(blast))])
    for aim in now.setup.attacker.shots[index : index + 1]:
        if aim.x is not None and aim.y is not None and not now.time:
            piece.shapes.append(Line(Style.LEADER, (projection.to_picture(aim.x, aim.y), blast.centre)))
    return piece


def _next_aim(now: Situation, projection: Projection) -> Piece:
    shot, index = next_shot(now), len(now.shots)
    if not shot or shot.x is None or shot.y is None:
        return Piece()
    return aim_piece(
        projection.to_picture(shot.x, shot.y), Thing(Sort.SHOT, str(index)), f"Aim {index + 1}", ""
    )


def _craft(now: Situation, projection: Projection, craft: Craft) -> Piece:
    voyage = now.voyages[craft.id]
    course = course_of(now.setup, craft)
    if course.start is None or voyage.to_go is None:
        return Piece()
    shapes = craft_piece(projection, now.setup, craft, course, course.distance - voyage.to_go).shapes
    # The map is small here, so a craft's tag goes beside its hull.
    hull, thing = bounds_of(shapes[0]), Thing(Sort.CRAFT, craft.id)
    tag = craft.name.strip() or craft.id
    if not voyage.sunk:
        return Piece(shapes, [Label(((Style.ATTACKER_NAME, tag),), hull, thing=thing)])
    corners = hull.corners
    cross = [Line(Style.SUNK, corners[start::2]) for start in (0, 1)]
    wreck = replace(shapes[0], style=Style.WAITING_HULL)
    piece = Piece([wreck, *cross], [Label(((Style.FAULT, f"{tag} sunk"),), hull)])
    waders_at: Counter[float] = Counter()
    for party in parties(now, craft):
        waders_at[party.to_go] += len(party.models)
    for to_go, count in waders_at.items():
        spot = Bounds.around(projection.to_picture(*course.after(course.distance - to_go) or course.start))
        piece.shapes.append(Circle(Style.ATTACKERS, spot.centre, UNIT_RADIUS))
        piece.labels.append(Label(((Style.ATTACKER_NAME, f"{count} wading"),), spot.grown(UNIT_RADIUS)))
    return piece
