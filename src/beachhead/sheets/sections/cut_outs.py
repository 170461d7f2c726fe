"""Craft, templates and markers at true scale, packed onto as few pages as will do."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from reportlab.lib.units import inch, mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, PageBreak

from beachhead.army.wording import inches
from beachhead.odds.hits import speed_with
from beachhead.setup.landing_only import SHOTS, armour_of, speed_of
from beachhead.setup.plane import Bounds
from beachhead.setup.values import Craft, Setup
from beachhead.sheets.layout.blocks import Picture, height_of
from beachhead.sheets.layout.fonts import Face
from beachhead.sheets.layout.kit import SMALL, SMALLEST, TICK_BOX, Ink, Kit
from beachhead.sheets.layout.pages import Bookmark

_BLEED = 4 * mm
"""How far the pieces may reach into each side margin, so that three boats fit across."""
_RULER_HEIGHT = 34.0
_MARKER = 0.9 * inch
_CLEARANCE = 3.0
_RADII = (3, 2, 1)


@dataclass(frozen=True)
class _Piece:
    name: str
    width: float
    height: float
    paint: Callable[[Canvas], None]
    """Draws the piece with its lower left corner at the origin."""


def cut_outs(kit: Kit, setup: Setup) -> tuple[list[Flowable], list[str]]:
    """The pages, and a warning for whatever is too large for the paper."""
    sheet = Bounds(0, 0, kit.width + 2 * _BLEED, kit.height - _RULER_HEIGHT)
    pieces, too_large = [], {}
    for craft in setup.attacker.craft:
        footprint = setup.footprint_of(craft.type)
        width, height = footprint.width * inch, footprint.depth * inch
        label = setup.craft_label[craft.id]
        paint = partial(_craft, kit, craft, label, width, height)
        if width <= sheet.width and height <= sheet.height:
            pieces.append(_Piece("Craft", width, height, paint))
        elif height <= sheet.width and width <= sheet.height:
            pieces.append(_Piece("Craft", height, width, partial(_turned, paint, height)))
        else:
            too_large[craft.type] = footprint
    pieces += [*_templates(kit), *_markers(kit, setup)]
    story: list[Flowable] = []
    for page in _packed(pieces, sheet):
        story += [PageBreak()] if story else []
        names = dict.fromkeys(piece.name for piece, _ in page)
        story += [Bookmark(", ".join(names).capitalize()), Picture(kit.height, partial(_page, kit, page))]
    return story, [
        f"A {kind} of {inches(size.width)} by {inches(size.depth)} does not fit on the paper, so it has no "
        "cut-out. Make its footprint smaller, or cut one from card."
        for kind, size in too_large.items()
    ]


def _packed(pieces: Sequence[_Piece], sheet: Bounds) -> list[list[tuple[_Piece, Bounds]]]:
    """Place the pieces, largest first, each at the highest free corner of the first page with room."""
    pages: list[list[tuple[_Piece, Bounds]]] = []
    full_for: dict[tuple[float, float], int] = {}
    for piece in sorted(pieces, key=lambda piece: -piece.width * piece.height):
        size = piece.width, piece.height
        for index in range(full_for.get(size, 0), len(pages) + 1):
            pages += [[]] if index == len(pages) else []
            if place := _free_place(piece, [taken for _, taken in pages[index]], sheet):
                pages[index].append((piece, place))
                full_for[size] = index
                break
    return pages


def _free_place(piece: _Piece, taken: Sequence[Bounds], sheet: Bounds) -> Bounds | None:
    for top in sorted({0, *(each.bottom for each in taken)}):
        for left in sorted({0, *(each.right for each in taken)}):
            place = Bounds(left, top, left + piece.width, top + piece.height)
            if sheet.holds(place) and not any(map(place.overlaps, taken)):
                return place
    return None


def _page(kit: Kit, page: Sequence[tuple[_Piece, Bounds]], canvas: Canvas, _: float) -> None:
    _ruler(kit, canvas, kit.height - 20)
    for piece, place in page:
        canvas.saveState()
        canvas.translate(place.left - _BLEED, kit.height - _RULER_HEIGHT - place.bottom)
        piece.paint(canvas)
        canvas.restoreState()


def _ruler(kit: Kit, canvas: Canvas, y: float) -> None:
    canvas.setStrokeColor(kit.colour(Ink.TEXT))
    canvas.setLineWidth(0.5)
    canvas.line(0, y, 6 * inch, y)
    for eighth in range(6 * 8 + 1):
        x = eighth * inch / 8
        canvas.line(x, y, x, y + (12 if eighth % 8 == 0 else 8 if eighth % 4 == 0 else 4))
        if eighth % 8 == 0:
            kit.write(canvas, x + 2, y + 10, f"{eighth // 8}″", SMALLEST)
    kit.write(canvas, kit.width, y + 10, "Print at actual size", SMALL, face=Face.BOLD, align="right")
    kit.write(canvas, kit.width, y, "Ruler: 6″, 152.4 mm", SMALL, align="right")


def _turned(paint: Callable[[Canvas], None], width: float, canvas: Canvas) -> None:
    canvas.translate(width, 0)
    canvas.rotate(90)
    paint(canvas)


def _craft(kit: Kit, craft: Craft, label: str, width: float, height: float, canvas: Canvas) -> None:
    """The cut line is the footprint. Inside it is a hull, seen from above with its ramp forward."""
    ink = Ink.ATTACKER
    canvas.setStrokeColor(kit.colour(Ink.TEXT))
    canvas.setLineWidth(0.5)
    canvas.rect(0, 0, width, height)
    wall = min(width, height) * 0.03
    bow, ramp = width * 0.16, height * 0.13
    hull = canvas.beginPath()
    hull.moveTo(wall, wall)
    for x, y in ((wall, height - ramp), (bow, height - wall)):
        hull.lineTo(x, y)
    for x, y in ((bow, height - wall), (wall, height - ramp), (wall, wall)):
        hull.lineTo(width - x, y)
    hull.close()
    canvas.setStrokeColor(kit.colour(ink))
    canvas.setFillColor(kit.tint(ink, 0.1))
    canvas.setLineWidth(1.6)
    canvas.drawPath(hull, fill=1)
    canvas.setLineWidth(0.5)
    slats = (height - wall - (ramp - wall) * slat / 4 for slat in range(1, 5))
    canvas.lines([(bow, y, width - bow, y) for y in slats])
    room = width - 2 * wall - 8
    if room < 14 or height < 16:
        return
    leaks = "   ".join(f"{TICK_BOX} {inches(speed_with(n, speed_of(craft)))}" for n in (1, 2))
    facts = [f"Speed {inches(speed_of(craft))} · Armour {armour_of(craft)}", f"Leaks: {leaks}"]
    roomy = height > 100 and kit.text_width(facts[0], SMALL + 1) < room
    for size in (30, 22, 15, 10, SMALLEST):
        name = kit.text(label, size, face=Face.BOLD, ink=ink, align="centre")
        unbroken = all(kit.text_width(word, size, Face.BOLD) <= room for word in label.split())
        if height_of(name, room) <= height * 0.45 and (unbroken or size == SMALLEST):
            name.drawOn(canvas, wall + 4, (height - name.height) / 2)
            break
    else:
        kit.write(canvas, width / 2, height / 2, kit.shortened(label, room, SMALLEST), align="centre")
    if craft.name.strip():
        facts.insert(0, kit.shortened(f"{craft.type.capitalize()} {craft.id}", room, SMALL + 1))
    for line, fact in enumerate(reversed(facts) if roomy else ()):
        kit.write(canvas, width / 2, wall + 6.5 + line * 11.5, fact, SMALL + 1, align="centre")


def _templates(kit: Kit) -> Iterator[_Piece]:
    for radius in _RADII:
        for smoke in (False, True):
            side = 2 * (radius * inch + _CLEARANCE)
            yield _Piece("templates", side, side, partial(_template, kit, radius, smoke))


def _template(kit: Kit, radius: int, smoke: bool, canvas: Canvas) -> None:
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
    lines = ("Acts like a", "smoke grenade") if smoke else ("Strength 5, save −2", "Penetration D6+5")
    for line, words in enumerate(lines):
        kit.write(canvas, 0, -24 - 11 * line, words, SMALL + 1, align="centre")


def _markers(kit: Kit, setup: Setup) -> Iterator[_Piece]:
    craft = len(setup.attacker.craft)
    pairs = len(setup.attacker.combat_squads) + len(setup.defender.combat_squads)
    kinds = (
        ("Overwatch", "fires once", Ink.GOOD, max(pairs, 2)),
        ("Leak", "−2″ speed", Ink.ATTACKER, max(craft * 3 // 2, 4)),
        ("Wading", "until on land", Ink.NEUTRAL, max(craft, 4)),
        ("Broken", "until rallied", Ink.ERROR, 6),
        # Smoke stays on the table, and there is only one template of each radius.
        ("Smoke", " ".join(f"{TICK_BOX}{radius}" for radius in _RADII[::-1]), Ink.MUTED, SHOTS),
    )
    side = _MARKER + 2 * _CLEARANCE
    for name, hint, ink, amount in kinds:
        yield from [_Piece("markers", side, side, partial(_marker, kit, name, hint, ink))] * amount


def _marker(kit: Kit, name: str, hint: str, ink: Ink, canvas: Canvas) -> None:
    middle = _MARKER / 2 + _CLEARANCE
    canvas.setStrokeColor(kit.colour(ink))
    canvas.setFillColor(kit.tint(ink, 0.14))
    canvas.setLineWidth(1.2)
    canvas.circle(middle, middle, _MARKER / 2, fill=1)
    kit.write(canvas, middle, middle - 1, name, 11, face=Face.BOLD, ink=ink, align="centre")
    kit.write(canvas, middle, middle - 11, hint, SMALLEST, align="centre")
