"""Each piece that is cut out, drawn at true scale with its lower left corner at the origin."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from reportlab.lib.colors import white
from reportlab.lib.units import inch, mm
from reportlab.pdfgen.canvas import Canvas

from beachhead.army import Kind, Model, Role
from beachhead.army.wording import inches, listed, model_name
from beachhead.checks.rule_dice import shot_profile
from beachhead.checks.rule_facts import features_of, is_afloat
from beachhead.odds.sinking import passengers
from beachhead.scenario.parts import Bombardment
from beachhead.scenario.sentences import capital
from beachhead.setup.course import course_of
from beachhead.setup.starts import starts
from beachhead.setup.values import Craft, Setup
from beachhead.sheets.layout.blocks import height_of
from beachhead.sheets.layout.fonts import Face
from beachhead.sheets.layout.kit import SMALL, SMALLEST, TICK_BOX, Ink, Kit
from beachhead.sheets.layout.shapes import paint_shapes
from beachhead.sheets.sections.phrases import by_squad, squad_names
from beachhead.table_map.hulls import hull_of
from beachhead.table_map.pieces import FORTIFICATION_OUTLINE
from beachhead.table_map.shapes import Ring
from beachhead.table_map.zones import marker_shapes

_BASE = 25 * mm
_SMALLEST_BASE = 13 * mm
_COUNTER = 0.86 * inch
_MARKER = 2 * inch
_CLEARANCE = 3.0
_LINE = 8.5
_ON_BASES = (Kind.TROOPER, Kind.CHARACTER, Kind.SUPPORT_WEAPON)
COUNTERS_IN_A_ROW = 8


@dataclass(frozen=True)
class Piece:
    sort: str
    """What a page's bookmark calls such pieces."""
    name: str
    width: float
    height: float
    paint: Callable[[Canvas], None]


def craft_pieces(kit: Kit, setup: Setup) -> Iterator[Piece]:
    squad_of = squad_names(setup.attacker)
    for craft in setup.attacker.craft:
        size = setup.footprint_of(craft.type)
        width, height = size.width * inch, size.depth * inch
        squads = list(by_squad(passengers(setup.attacker, craft), squad_of))
        paint = partial(_craft, kit, setup, craft, squads, width, height)
        yield Piece("craft", setup.type_of(craft).noun, width, height, paint)


def _outline(kit: Kit, canvas: Canvas, ring: Ring, width: float, height: float, ink: Ink) -> None:
    """The shape, inside a hairline that is its footprint and the easier line to cut."""
    canvas.setStrokeColor(kit.colour(Ink.HAIRLINE))
    canvas.setLineWidth(0.4)
    canvas.rect(0, 0, width, height)
    wall = min(2.0, width / 10, height / 10)
    path = canvas.beginPath()
    for index, (x, y) in enumerate(ring):
        point = width / 2 + x * (width / 2 - wall), height / 2 + y * (height / 2 - wall)
        (path.lineTo if index else path.moveTo)(*point)
    path.close()
    canvas.setStrokeColor(kit.colour(ink))
    canvas.setFillColor(kit.tint(ink, 0.2))
    canvas.setLineWidth(1.2 * wall)
    canvas.setLineJoin(1)
    canvas.drawPath(path, fill=1)


def _title(
    kit: Kit, canvas: Canvas, text: str, x: float, y: float, room: float, most: float, ink: Ink
) -> None:
    size = max(SMALLEST, min(most, room / (kit.text_width(text, 1, Face.BOLD) or 1) - 0.1))
    text = kit.shortened(text, room, size, Face.BOLD)
    kit.write(canvas, x, y, text, size, face=Face.BOLD, ink=ink, align="centre")


def _craft(
    kit: Kit, setup: Setup, craft: Craft, squads: Sequence[str], width: float, height: float, canvas: Canvas
) -> None:
    """Its name is at the bow, a place for each passenger amidships, and its wave and squads at the stern."""
    ink, label, middle = Ink.ATTACKER, setup.craft_label[craft.id], width / 2
    _outline(kit, canvas, hull_of(setup.scenario, setup.type_of(craft)).outline, width, height, ink)
    if width < 90 or height < 110:
        if width >= 22 and height >= 16:
            _title(kit, canvas, label, middle, height / 2 - 3, width * 0.8, 15, ink)
        return
    _title(kit, canvas, label, middle, height * 0.86, width * 0.48, min(22, height * 0.055), ink)
    course, afloat = course_of(setup, craft), is_afloat(setup)
    facts = (
        craft.name.strip() and craft.id,
        setup.scenario.wave_by_id[craft.wave].label,
        afloat and course.speed and f"Move {inches(course.speed)}",
        afloat and course.armour and f"Armour {course.armour}",
    )
    lines = ((" · ".join(fact for fact in facts if fact), Face.REGULAR), ("; ".join(squads), Face.STRONG))
    for line, (text, face) in enumerate(lines):
        text = kit.shortened(text, width * 0.76, SMALLEST, face)
        kit.write(canvas, middle, 7 + line * _LINE, text, face=face, align="centre")
    deck = 8 + 2 * _LINE
    canvas.translate(middle, deck)
    _places(kit, canvas, passengers(setup.attacker, craft), width * 0.82, height * 0.83 - deck)


def _places(kit: Kit, canvas: Canvas, aboard: Sequence[Model], width: float, height: float) -> None:
    """A named ring for each base, or a bay for each vehicle. The deck's origin is the middle of its stern."""
    if not aboard:
        return
    on_foot = all(model.kind in _ON_BASES for model in aboard)

    def cell(across: int) -> float:
        return min(width / across, height / ceil(len(aboard) / across), _BASE + 6)

    across = max(range(1, len(aboard) + 1), key=lambda n: (round(cell(n)), -abs(n * n - len(aboard))))
    across = across if on_foot else 1
    rows, pitch = ceil(len(aboard) / across), cell(across)
    rise = min(height / rows, pitch * 1.15) if on_foot else height / rows
    if min(pitch, rise) < _SMALLEST_BASE:
        return
    floor = (height - rise * rows) / 2
    canvas.setStrokeColor(kit.colour(Ink.ATTACKER))
    canvas.setLineWidth(0.6)
    canvas.setDash(3, 2)
    for index, model in enumerate(aboard):
        row, column = divmod(index, across)
        x = (column - (min(across, len(aboard) - row * across) - 1) / 2) * pitch
        y, room = floor + (row + 0.5) * rise, min(pitch - 1, _BASE) if on_foot else width * 0.86
        canvas.setFillColor(white)
        if on_foot:
            canvas.circle(x, y, room / 2, fill=1)
        else:
            canvas.roundRect(x - room / 2, y - rise / 2 + 3, room, rise - 6, 6, fill=1)
        size = SMALL if on_foot and room > 55 else SMALLEST if on_foot else 12
        name = kit.text(kit.shortened(model_name(model), room * 1.5, size), size, align="centre")
        depth = height_of(name, room * 0.86)
        name.drawOn(canvas, x - room * 0.43, y - depth / 2 + 1)


def fortification_pieces(kit: Kit, setup: Setup) -> Iterator[Piece]:
    size = setup.footprints.fortification
    width, height = size.width * inch, size.depth * inch
    for role in Role:
        side = setup.side(role)
        placed = starts(setup, role) if side.fortifications else []
        for fort in side.fortifications:
            garrison = listed(start.name for start in placed if start.fortification == fort)
            lines = (garrison, "" if fort.capacity is None else f"Holds {fort.capacity}")
            paint = partial(_fortification, kit, side.label[fort.id], lines, Ink.of(role), width, height)
            yield Piece("fortifications", "fortification", width, height, paint)


def _fortification(
    kit: Kit, label: str, lines: Sequence[str], ink: Ink, width: float, height: float, canvas: Canvas
) -> None:
    _outline(kit, canvas, FORTIFICATION_OUTLINE, width, height, ink)
    if width < 22 or height < 16:
        return
    _title(kit, canvas, label, width / 2, height / 2, width * 0.75, min(20, height * 0.3), ink)
    for line, text in enumerate(filter(None, lines) if height > 80 else (), 1):
        text = kit.shortened(text, width * 0.75, SMALL + 1)
        kit.write(canvas, width / 2, height / 2 - 3 - line * 12, text, SMALL + 1, align="centre")


def marker_pieces(kit: Kit, setup: Setup) -> Iterator[Piece]:
    side = _MARKER + 2 * _CLEARANCE
    for marker in setup.scenario.markers:
        paint = partial(_marker, kit, marker.label, setup.layout.markers[marker.id][2])
        yield Piece("markers", "marker", side, side, paint)


def _marker(kit: Kit, name: str, reach: float, canvas: Canvas) -> None:
    canvas.translate(_MARKER / 2 + _CLEARANCE, _MARKER / 2 + _CLEARANCE)
    canvas.setStrokeColor(kit.colour(Ink.WARNING))
    canvas.setFillColor(kit.tint(Ink.GOLD, 0.3))
    canvas.setLineWidth(2)
    canvas.circle(0, 0, _MARKER / 2, fill=1)
    paint_shapes(kit, canvas, marker_shapes((0, 0), 0.3), inch)
    _title(kit, canvas, name, 0, 30, _MARKER * 0.7, 13, Ink.TEXT)
    if reach > 0:
        kit.write(canvas, 0, -40, f"Held from within {inches(reach)}", SMALL + 1, align="centre")


def template_pieces(kit: Kit, setup: Setup) -> Iterator[Piece]:
    fire = setup.scenario.bombardment
    for radius in sorted(set(fire.radii), reverse=True) if fire and fire.shots else ():
        assert fire
        side = 2 * (radius * inch + _CLEARANCE)
        for smoke in (False, True):
            yield Piece("templates", "template", side, side, partial(_template, kit, fire, radius, smoke))


def _template(kit: Kit, fire: Bombardment, radius: int, smoke: bool, canvas: Canvas) -> None:
    ink, middle = Ink.MUTED if smoke else Ink.ERROR, radius * inch + _CLEARANCE
    canvas.translate(middle, middle)
    canvas.setStrokeColor(kit.colour(ink))
    canvas.setFillColor(kit.tint(ink, 0.1))
    canvas.setLineWidth(0.8)
    canvas.circle(0, 0, radius * inch, fill=1)
    canvas.setLineWidth(0.5)
    canvas.lines([(-7, 0, 7, 0), (0, -7, 0, 7)])
    canvas.setDash(*((1, 3) if smoke else (6, 3)))
    for ring in range(1, radius):
        canvas.circle(0, 0, ring * inch)
    kit.write(canvas, 0, 32, "Smoke" if smoke else "Blast", 18, face=Face.BOLD, ink=ink, align="centre")
    kit.write(canvas, 0, 18, f"Radius {radius}″", 10, face=Face.STRONG, align="centre")
    for line, words in enumerate(("Acts like a", "smoke grenade") if smoke else shot_profile(fire)):
        words = kit.shortened(words if smoke else capital(words), 104, SMALL)
        kit.write(canvas, 0, -20 - 10 * line, words, SMALL, align="centre")


def counter_rows(kit: Kit, setup: Setup) -> Iterator[Piece]:
    """Each row is of one kind, and is a strip of squares that a few straight cuts part."""
    scenario, fleet = setup.scenario, len(setup.attacker.craft)
    pairs = sum(len(setup.side(role).combat_squads) for role in Role)
    may_sink = "shot_at" in features_of(setup)
    radii = sorted(set(scenario.bombardment.radii))[:3] if scenario.bombardment else ()
    kinds = (
        ("Broken", "until rallied", Ink.ERROR, 1),
        ("Overwatch", "fires once", Ink.GOOD, max(pairs, 1)),
        ("Leak", f"−{inches(scenario.hits.leak_slows_by)} move", Ink.ATTACKER, may_sink * max(fleet, 1)),
        ("Wading", "until on land", Ink.NEUTRAL, may_sink * max(fleet, 1)),
        # Smoke stays on the table, and there is only one template of each radius.
        ("Smoke", " ".join(f"{TICK_BOX}{radius}" for radius in radii), Ink.MUTED, scenario.shots),
    )
    for name, hint, ink, amount in kinds:
        paint = partial(_counters, kit, name, hint, ink)
        row = Piece("counters", "row of counters", COUNTERS_IN_A_ROW * _COUNTER, _COUNTER, paint)
        yield from [row] * ceil(amount / COUNTERS_IN_A_ROW)


def _counters(kit: Kit, name: str, hint: str, ink: Ink, canvas: Canvas) -> None:
    for index in range(COUNTERS_IN_A_ROW):
        x, y = (index + 0.5) * _COUNTER, _COUNTER / 2
        canvas.setStrokeColor(kit.colour(Ink.HAIRLINE))
        canvas.setLineWidth(0.4)
        canvas.rect(index * _COUNTER, 0, _COUNTER, _COUNTER)
        canvas.setStrokeColor(kit.colour(ink))
        canvas.setFillColor(kit.tint(ink, 0.16))
        canvas.setLineWidth(1.6)
        canvas.circle(x, y, y - 2.5, fill=1)
        kit.write(canvas, x, y - 1, name, 9.5, face=Face.BOLD, ink=ink, align="centre")
        kit.write(canvas, x, y - 11, hint, align="centre")
