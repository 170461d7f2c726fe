"""Lays an army's cards edge to edge on pages, with marks to cut by."""

from collections.abc import Callable, Sequence
from io import BytesIO
from typing import Any

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from beachhead.army import Army
from beachhead.sheets.cards.contents import small_cards, unit_cards
from beachhead.sheets.cards.faces import LARGE_UNIT_CARD, PLAYING_CARD, SMALL_UNIT_CARD, faces
from beachhead.sheets.layout.fonts import Face, printable_line
from beachhead.sheets.layout.kit import Ink, Kit
from beachhead.sheets.options import Pack, PackOptions
from beachhead.sheets.pack import FONT_LOCK
from beachhead.sheets.sections.army_facts import house_mark, title_of

_MARK_START, _MARK_END = 0.8 * mm, 4.2 * mm
"""How far outside the cards a cut mark begins and ends."""
_CLEAR_EDGE = 5 * mm


def render_cards(army: Army, options: PackOptions) -> Pack:
    title, output = f"{title_of(army)}: cards", BytesIO()
    foot = list(filter(None, (title_of(army), house_mark(army))))
    with FONT_LOCK:
        kit = Kit(options)
        page = kit.page_width, kit.page_height
        font: Any = Face.REGULAR.value  # reportlab's stubs take this name for a number.
        canvas = Canvas(output, page, invariant=1, initialFontName=font, lang="en-GB")
        canvas.setTitle(printable_line(title))
        canvas.setCreator("Beachhead")
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setViewerPreference("PrintScaling", "None")
        bookmarks, pages = [], 0
        units = list(unit_cards(army))
        are_brief = not any(unit.profiles for unit in army.units) and all(
            len(faces(kit, content, SMALL_UNIT_CARD, foot)) == 1 for content in units
        )
        for name, size, contents in (
            ("Unit cards", SMALL_UNIT_CARD if are_brief else LARGE_UNIT_CARD, units),
            ("Wargear and vehicle cards", PLAYING_CARD, list(small_cards(army))),
        ):
            cards = [face for content in contents for face in faces(kit, content, size, foot)]
            across, down = (int((page[at] - 2 * (_CLEAR_EDGE + _MARK_END)) / size[at]) for at in (0, 1))
            bookmarks += [(name, pages + 1)] if cards else []
            for first in range(0, len(cards), across * down):
                _draw_page(kit, canvas, cards[first : first + across * down], size, across, down)
                pages += 1
        if not pages:
            kit.write(canvas, kit.left, page[1] - 20 * mm, "This army has no units yet.", 10)
            canvas.showPage()
        canvas.save()
        return Pack(output.getvalue(), title, pages or 1, page, tuple(bookmarks), tuple(kit.fonts.warnings()))


def _draw_page(
    kit: Kit,
    canvas: Canvas,
    cards: Sequence[Callable[[Canvas], None]],
    size: tuple[float, float],
    across: int,
    down: int,
) -> None:
    width, height = size
    left, top = (kit.page_width - across * width) / 2, (kit.page_height + down * height) / 2
    for at, draw in enumerate(cards):
        canvas.saveState()
        canvas.translate(left + at % across * width, top - (at // across + 1) * height)
        draw(canvas)
        canvas.restoreState()
    xs = [left + at * width for at in range(min(across, len(cards)) + 1)]
    ys = [top - at * height for at in range(-(-len(cards) // across) + 1)]
    canvas.setStrokeColor(kit.colour(Ink.TEXT))
    canvas.setLineWidth(0.4)
    for sign, x_edge, y_edge in ((1, xs[-1], ys[0]), (-1, xs[0], ys[-1])):
        near, far = sign * _MARK_START, sign * _MARK_END
        canvas.lines([(x, y_edge + near, x, y_edge + far) for x in xs])
        canvas.lines([(x_edge + near, y, x_edge + far, y) for y in ys])
    # Small crosses keep the inner corners marked once the margins have been cut away.
    for x in xs[1:-1]:
        canvas.lines([line for y in ys[1:-1] for line in ((x - 3, y, x + 3, y), (x, y - 3, x, y + 3))])
    canvas.showPage()
