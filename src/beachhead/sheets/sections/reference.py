"""The quick reference: the rules of play on one page, or on the two sides of a sheet in one size of type."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from beachhead.checks.rule_texts import Stage, Topic
from beachhead.sheets.layout.blocks import Beside, Picture, Stack, height_of
from beachhead.sheets.layout.fonts import Face
from beachhead.sheets.layout.kit import Ink, Kit, strong
from beachhead.sheets.layout.pages import Heading
from beachhead.sheets.layout.tables import Column, Grid, TableRow

_SIZES = (10, 9.5, 9, 8.5, 8)
_COMFORTABLE = 8.5
_HEAD = 42.0
_WORTH_A_PAGE = 0.3
_ON_THE_FRONT_PAGE = ("scoring", "turns")
_GAP = "the-gap"


def quick_reference(
    kit: Kit, rules: Mapping[str, Topic], title: str = "Quick reference", *, alone: bool = False
) -> list[list[Flowable]]:
    """Its sides, in the largest type that fits. Only if `alone` does it repeat the front page."""
    wanted = [each for each in rules.values() if alone or each.key not in _ON_THE_FRONT_PAGE]
    chosen = [each for each in wanted if each.stage is Stage.IN_PLAY]
    chosen += [each for each in wanted if each.key == "combat-squads"]
    if not chosen:
        return []
    room = kit.height - _HEAD
    for size in _SIZES:
        blocks = [list(_topic(kit, topic, size)) for topic in chosen]
        depths = list(accumulate(height_of(Stack(block), kit.width) + size for block in blocks))
        if depths[-1] <= room:
            is_major = depths[-1] > room * _WORTH_A_PAGE
            return [_side(Heading(kit, title, major=is_major, apart=True), blocks)]
        breaks = [at for at, depth in enumerate(depths[:-1], 1) if max(depth, depths[-1] - depth) <= room]
        # Smaller type is better than a second side, while it is comfortable.
        if breaks and depths[-1] * (_COMFORTABLE / size) ** 1.2 > room:
            at = next((at for at in breaks if chosen[at].key == _GAP), breaks[-1])
            back = Heading(kit, title, "Continued", major=True, bookmark=f"{title}, back")
            return [_side(Heading(kit, title, major=True), blocks[:at]), _side(back, blocks[at:])]
    return [_side(Heading(kit, title, major=True), blocks)]


def _side(heading: Heading, blocks: Sequence[Sequence[Flowable]]) -> list[Flowable]:
    """The first topic needs no line above it."""
    return [heading, *[part for block in blocks for part in block][1:]]


def topic_body(kit: Kit, topic: Topic, size: float, ink: Ink = Ink.NEUTRAL) -> Iterator[Flowable]:
    if topic.intro:
        yield kit.text(topic.intro, size, after=3)
    for number, step in enumerate(topic.steps, 1):
        yield kit.text(step, size, bullet=f"{number}.", after=2)
    if topic.rows:
        rows: list[TableRow] = [[strong(first), *rest] for first, *rest in topic.rows]
        columns = [Column(heading) for heading in topic.headings]
        if len(columns) == 2:
            columns = [Column(topic.headings[0], at_least=100), Column(topic.headings[1], grows=1)]
        yield Grid(kit, columns, rows, size=size, ink=ink, padding=size / 5)
    for note in (*topic.notes, *topic.rulings):
        yield kit.text(note, size, bullet="•", after=1.5)


def _topic(kit: Kit, topic: Topic, size: float) -> Iterator[Flowable]:
    """A line, and under it the topic with its title in a column at the left."""

    def rule(canvas: Canvas, width: float) -> None:
        canvas.setStrokeColor(kit.colour(Ink.NEUTRAL))
        canvas.setLineWidth(0.5)
        canvas.line(0, 0, width, 0)

    yield Picture(0, rule, after=size * 0.55)
    title = kit.text(topic.short_title or topic.title, size + 2, face=Face.BOLD, ink=Ink.NEUTRAL)
    body = [*([_gap_diagram(kit, size)] if topic.key == _GAP else ()), *topic_body(kit, topic, size)]
    yield Beside([title, Stack(body)], [size, 54], after=size * 0.85)


def _gap_diagram(kit: Kit, size: float) -> Flowable:
    cases = (
        (14, "2″ or less", "One squad"),
        (38, "over 2″, up to 6″", "Two units"),
        (62, "over 6″", "They must close up"),
    )
    men = ((0, 0), (-11, 8), (-11, -8), (-23, 5), (-25, -8))

    def paint(canvas: Canvas, width: float) -> None:
        for index, (gap, measure, result) in enumerate(cases):
            middle, level = width * (index + 0.5) / len(cases), 44
            canvas.setStrokeColor(kit.colour(Ink.NEUTRAL))
            canvas.setLineWidth(0.7)
            for side in (1, -1):
                canvas.setFillColor(kit.tint(Ink.NEUTRAL, 0.75 if side == 1 else 0.1))
                for along, up in men:
                    canvas.circle(middle + side * (along - gap / 2 - 4.5), level + up, 4.5, fill=1)
                end = middle - side * (gap / 2 - 1)
                canvas.lines([(end, level, end + side * 3, level + up) for up in (2, -2)])
            canvas.line(middle - gap / 2 + 1, level, middle + gap / 2 - 1, level)
            kit.write(canvas, middle, 18, measure, size, ink=Ink.MUTED, align="centre")
            kit.write(canvas, middle, 6, result, size, face=Face.BOLD, ink=Ink.NEUTRAL, align="centre")

    return Picture(60, paint, after=4)
