"""The game as shapes to lay over the map: where the shots fell, and where the craft have got to."""

from collections import Counter
from dataclasses import replace

from beachhead.play.shots import next_shot
from beachhead.play.situation import Situation
from beachhead.play.wading import parties
from beachhead.setup.course import course_of
from beachhead.setup.plane import Bounds, Projection
from beachhead.setup.values import Ammo, Craft
from beachhead.table_map.fleet import craft_piece
from beachhead.table_map.labels import Label
from beachhead.table_map.pieces import UNIT_RADIUS, Piece, aim_piece, joined
from beachhead.table_map.shapes import Circle, Line, Sort, Style, Thing, bounds_of


def picture(now: Situation) -> Piece:
    projection = Projection.of(now.setup.table)
    pieces = [_shot(now, projection, index) for index in range(len(now.shots))]
    pieces += [_next_aim(now, projection)]
    pieces += [_craft(now, projection, craft) for craft in now.setup.attacker.craft]
    return joined(pieces)


def _shot(now: Situation, projection: Projection, index: int) -> Piece:
    fall = now.shots[index]
    if not fall.centre or not fall.radius:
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
    if craft.x is None or voyage.to_go is None:
        return Piece()
    course = course_of(now.setup, craft)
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
        spot = Bounds.around(projection.to_picture(craft.x, now.setup.table.water - to_go))
        piece.shapes.append(Circle(Style.ATTACKERS, spot.centre, UNIT_RADIUS))
        piece.labels.append(Label(((Style.ATTACKER_NAME, f"{count} wading"),), spot.grown(UNIT_RADIUS)))
    return piece
