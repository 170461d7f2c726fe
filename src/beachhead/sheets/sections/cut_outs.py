"""Packs the pieces to cut out onto as few pages as will do."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from reportlab.lib.units import inch, mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, PageBreak

from beachhead.army.wording import inches
from beachhead.setup.plane import Bounds
from beachhead.setup.values import Setup
from beachhead.sheets.layout.blocks import Picture
from beachhead.sheets.layout.fonts import Face
from beachhead.sheets.layout.kit import SMALL, SMALLEST, Ink, Kit
from beachhead.sheets.layout.pages import Bookmark
from beachhead.sheets.sections import cut_out_pieces
from beachhead.sheets.sections.cut_out_pieces import Piece

_BLEED = 4 * mm
"""How far the pieces may reach into each side margin, so that 7.5 inches fit across."""
_RULER_HEIGHT = 34.0


def cut_outs(kit: Kit, setup: Setup) -> tuple[list[Flowable], list[str]]:
    """The pages, and a warning for whatever is too large for the paper."""
    sheet = Bounds(0, 0, kit.width + 2 * _BLEED, kit.height - _RULER_HEIGHT)
    pieces, too_large = [], {}
    for piece in (
        *cut_out_pieces.craft_pieces(kit, setup),
        *cut_out_pieces.fortification_pieces(kit, setup),
        *cut_out_pieces.marker_pieces(kit, setup),
        *cut_out_pieces.template_pieces(kit, setup),
        *cut_out_pieces.counter_rows(kit, setup),
    ):
        width, height = piece.width, piece.height
        if width <= sheet.width and height <= sheet.height:
            pieces.append(piece)
        elif height <= sheet.width and width <= sheet.height:
            pieces.append(
                replace(piece, width=height, height=width, paint=partial(_turned, piece.paint, height))
            )
        else:
            too_large[piece.name] = f"{inches(width / inch)} by {inches(height / inch)}"
    story: list[Flowable] = []
    for page in _packed(pieces, sheet):
        story += [PageBreak()] if story else []
        sorts = dict.fromkeys(piece.sort for piece, _ in page)
        story += [Bookmark(", ".join(sorts).capitalize()), Picture(kit.height, partial(_page, kit, page))]
    return story, [
        f"A {name} of {size} does not fit on the paper, so it has no cut-out. Cut one from card."
        for name, size in too_large.items()
    ]


def _packed(pieces: Sequence[Piece], sheet: Bounds) -> list[list[tuple[Piece, Bounds]]]:
    """Place the pieces, largest first, each at the highest free corner of the first page with room."""
    pages: list[list[tuple[Piece, Bounds]]] = []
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


def _free_place(piece: Piece, taken: Sequence[Bounds], sheet: Bounds) -> Bounds | None:
    for top in sorted({0, *(each.bottom for each in taken)}):
        for left in sorted({0, *(each.right for each in taken)}):
            place = Bounds(left, top, left + piece.width, top + piece.height)
            if sheet.holds(place) and not any(map(place.overlaps, taken)):
                return place
    return None


def _page(kit: Kit, page: Sequence[tuple[Piece, Bounds]], canvas: Canvas, _: float) -> None:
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
