"""Small panels: a strip of figures, a boxed notice, and a finding."""

from collections.abc import Sequence

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from beachhead.army import Finding
from beachhead.sheets.layout.blocks import Picture, height_of
from beachhead.sheets.layout.fonts import Face
from beachhead.sheets.layout.kit import SMALL, Ink, Kit, Text, strong


def figures(kit: Kit, pairs: Sequence[tuple[str, str]], ink: Ink) -> Flowable:
    """Large numbers in a row, each over its caption."""

    def paint(canvas: Canvas, width: float) -> None:
        canvas.setFillColor(kit.tint(ink))
        canvas.setStrokeColor(kit.colour(Ink.HAIRLINE))
        canvas.setLineWidth(0.5)
        canvas.roundRect(0, 0, width, 34, 3, stroke=kit.ink_saving, fill=1)
        for index, (value, caption) in enumerate(pairs):
            middle = width * (index + 0.5) / len(pairs)
            kit.write(canvas, middle, 17, value, 14, face=Face.BOLD, ink=ink, align="centre")
            kit.write(canvas, middle, 5.5, caption, SMALL if len(pairs) < 9 else 7, align="centre")

    return Picture(34, paint, after=7)


def notice(kit: Kit, text: Text, ink: Ink) -> Flowable:
    """A line or two across the page, with a bar at the left."""
    words = kit.text(text, 10)
    height = height_of(words, kit.width - 16) + 9

    def paint(canvas: Canvas, width: float) -> None:
        canvas.setFillColor(kit.tint(ink, 0.11))
        canvas.setStrokeColor(kit.colour(ink))
        canvas.setLineWidth(0.5)
        canvas.rect(0, 0, width, height, stroke=kit.ink_saving, fill=1)
        canvas.setFillColor(kit.colour(ink))
        canvas.rect(0, 0, 3, height, stroke=0, fill=1)
        words.drawOn(canvas, 10, 5.5)

    return Picture(height, paint, after=6)


def finding_line(kit: Kit, finding: Finding, size: float) -> Flowable:
    word, ink = ("Error", Ink.ERROR) if finding.is_error else ("Warning", Ink.WARNING)
    whose = f", {finding.side}" if finding.side else ""
    return kit.text((strong(f"{word}{whose}: ", ink), finding.message), size, after=2.5)
