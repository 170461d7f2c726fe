"""Blocks that are never split: stacks, cards, and rows of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from beachhead.sheets.layout.fonts import Face
from beachhead.sheets.layout.kit import GUTTER, SMALL, Ink, Kit, Text

_CARD_PADDING = 5.0
_CARD_TITLE = 10.5
_CORNER = 3.0


def height_of(flowable: Flowable, width: float) -> float:
    return flowable.wrap(width, 1e9)[1]


class Stack(Flowable):
    """Parts laid out from top to bottom."""

    def __init__(self, parts: Iterable[Flowable], *, after: float = 0) -> None:
        super().__init__()
        self.parts = list(parts)
        self.spaceAfter = after
        self._drops: list[float] = []

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        if aW != self.width:
            self.width, self.height, self._drops = aW, 0, []
            for above, part in zip([None, *self.parts], self.parts, strict=False):
                gap = max(above.getSpaceAfter(), part.getSpaceBefore()) if above else 0
                self.height += gap + height_of(part, aW)
                self._drops.append(self.height)
        return self.width, self.height

    def draw(self) -> None:
        for part, drop in zip(self.parts, self._drops, strict=True):
            part.drawOn(self.canv, 0, self.height - drop)


class Beside(Flowable):
    """Parts side by side, aligned at the top. Cards among them are stretched to one height."""

    def __init__(
        self,
        parts: Sequence[Flowable],
        shares: Sequence[float],
        *,
        gap: float = GUTTER,
        after: float = GUTTER,
    ) -> None:
        super().__init__()
        self.parts, self._shares, self._gap = parts, shares, gap
        self._sizes: list[tuple[float, float]] = []
        self.spaceAfter = after

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        unit = (aW - self._gap * (len(self._shares) - 1)) / sum(self._shares)
        pairs = zip(self.parts, self._shares, strict=False)
        self._sizes = [(unit * share, height_of(part, unit * share)) for part, share in pairs]
        self.width, self.height = aW, max(height for _, height in self._sizes)
        return self.width, self.height

    def draw(self) -> None:
        left = 0.0
        for part, (width, height) in zip(self.parts, self._sizes, strict=True):
            if isinstance(part, Card):
                part.height = height = self.height
            part.drawOn(self.canv, left, self.height - height)
            left += width + self._gap


class Card(Flowable):
    """A box with a title, a tag at its right, a body, and a foot that keeps to the bottom."""

    def __init__(
        self,
        kit: Kit,
        title: Text,
        tag: Text,
        body: Iterable[Flowable],
        *,
        ink: Ink,
        foot: Iterable[Flowable] = (),
        bold: bool = False,
    ) -> None:
        """A `bold` card has its title on a field of its colour."""
        super().__init__()
        self._kit, self._ink, self._bold = kit, ink, bold
        self._title = kit.text(title, _CARD_TITLE, face=Face.BOLD, ink=Ink.REVERSED if bold else ink, after=3)
        self._tag = kit.text(tag, SMALL + 0.5, ink=Ink.REVERSED if bold else Ink.TEXT, align="right")
        self._tag_width = kit.text_width(tag, SMALL + 0.5) + 2
        self._title_width = kit.text_width(title, _CARD_TITLE, Face.BOLD) + 8
        self._body, self._foot = Stack(body), Stack(foot)
        self._band = 0.0
        self.spaceAfter = GUTTER * 0.75

    @property
    def parts(self) -> list[Flowable]:
        return [self._title, self._tag, *self._body.parts, *self._foot.parts]

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        inner = aW - 2 * _CARD_PADDING
        tag_width = min(self._tag_width, max(inner - self._title_width, inner * 0.4))
        self._band = 6 + max(
            height_of(self._title, inner - tag_width - 6), height_of(self._tag, tag_width) + 2
        )
        foot = height_of(self._foot, inner)
        self.width = aW
        self.height = self._band + height_of(self._body, inner) + (foot and foot + 4) + 2 * _CARD_PADDING - 1
        return self.width, self.height

    def draw(self) -> None:
        canvas, kit, top = self.canv, self._kit, self.height
        canvas.setFillColor(kit.tint(self._ink, 1 if self._bold else 0.12))
        canvas.roundRect(0, top - self._band, self.width, self._band, _CORNER, stroke=0, fill=1)
        canvas.rect(0, top - self._band, self.width, self._band / 2, stroke=0, fill=1)
        canvas.setStrokeColor(kit.colour(self._ink))
        canvas.setLineWidth(0.6)
        canvas.roundRect(0, 0, self.width, top, _CORNER)
        if kit.ink_saving:
            canvas.line(0, top - self._band, self.width, top - self._band)
        self._title.drawOn(canvas, _CARD_PADDING, top - 2 - self._title.height)
        self._tag.drawOn(canvas, self.width - _CARD_PADDING - self._tag.width, top - 4 - self._tag.height)
        self._body.drawOn(canvas, _CARD_PADDING, top - self._band - _CARD_PADDING + 1 - self._body.height)
        self._foot.drawOn(canvas, _CARD_PADDING, _CARD_PADDING)


class LooseRow(Beside):
    """Cards that may change places with the next few such rows, to fill the foot of a page."""


def card_rows(kit: Kit, cards: Sequence[Card], across: int, *, loosely: bool = False) -> Iterator[Flowable]:
    """Lay the cards out in rows. A card that is too tall for its column takes the page's width."""
    column = (kit.width - GUTTER * (across - 1)) / across
    row: list[Card] = []
    for card in cards:
        fits = height_of(card, column) <= kit.height * (0.6 if across > 1 else 1)
        if fits:
            row.append(card)
        if row and (len(row) == across or not fits or card is cards[-1]):
            yield (LooseRow if loosely else Beside)(
                row, [1] * across, after=card.spaceAfter if across == 1 else GUTTER
            )
            row = []
        if not fits:
            yield card


def within_a_page(kit: Kit, block: Flowable) -> Iterator[Flowable]:
    """Yield the block, or its parts if it is taller than a page, so that they can run over."""
    if isinstance(block, Stack | Beside | Card) and height_of(block, kit.width) > kit.height:
        for part in block.parts:
            yield from within_a_page(kit, part)
    else:
        yield block


class Picture(Flowable):
    """A drawing of a set height. `paint` gets the canvas and the width."""

    def __init__(self, height: float, paint: Callable[[Canvas, float], None], *, after: float = 0) -> None:
        super().__init__()
        self.height, self._paint, self.spaceAfter = height, paint, after

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width = aW
        return self.width, self.height

    def draw(self) -> None:
        self._paint(self.canv, self.width)
