"""The quick reference: the landing on the front of a sheet, and combat squads on its back."""

from collections.abc import Iterator, Sequence

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from beachhead.checks.rule_texts import Stage, Topic
from beachhead.sheets.layout.blocks import Beside, Picture, Stack, height_of
from beachhead.sheets.layout.fonts import Face
from beachhead.sheets.layout.kit import SMALL, Ink, Kit, strong
from beachhead.sheets.layout.pages import Heading
from beachhead.sheets.layout.tables import Column, Grid, TableRow

_SIZES = (10.5, 10, 9.5, 9, 8.5, 8, 7.5)
_COMFORTABLE = 8.5
_COMBAT_SQUADS = "combat_squads"


def quick_reference(kit: Kit, topics: Sequence[Topic]) -> list[list[Flowable]]:
    """The one or two pages of the reference, each in the largest type that fits."""
    landing = [each for each in topics if each.stage is Stage.IN_PLAY and _COMBAT_SQUADS not in each.needs]
    squads = sorted((each for each in topics if _COMBAT_SQUADS in each.needs), key=lambda each: each.stage)
    front = [Heading(kit, "Quick reference", "The landing", major=True)]
    if not squads:
        return [_side(kit, front, landing)]
    aside = "Combat squads"
    if height_of(Stack([*front, *_topics(kit, landing, _COMFORTABLE)]), kit.width) > kit.height:
        aside += ", and the end of the landing"
        squads.append(landing.pop())
    back = [
        Heading(kit, "Quick reference", aside, major=True, bookmark="Quick reference, back"),
        _gap_diagram(kit),
    ]
    return [_side(kit, front, landing), _side(kit, back, squads)]


def _side(kit: Kit, head: Sequence[Flowable], topics: Sequence[Topic]) -> list[Flowable]:
    for size in _SIZES:
        side = [*head, *_topics(kit, topics, size)]
        if height_of(Stack(side), kit.width) <= kit.height:
            break
    return side


def topic_body(kit: Kit, topic: Topic, size: float, ink: Ink = Ink.NEUTRAL) -> Iterator[Flowable]:
    if topic.intro:
        yield kit.text(topic.intro, size, after=3)
    for number, step in enumerate(topic.steps, 1):
        yield kit.text(step.text, size, bullet=f"{number}.", after=2)
    if topic.rows:
        rows: list[TableRow] = [[strong(row.cells[0]), *row.cells[1:]] for row in topic.rows]
        yield Grid(
            kit, [Column(heading) for heading in topic.headings], rows, size=size, ink=ink, padding=size / 5
        )
    for note in (*topic.notes, *topic.rulings):
        yield kit.text(note.text, size, bullet="•", after=1.5)


def _topics(kit: Kit, topics: Sequence[Topic], size: float) -> Iterator[Flowable]:
    """The topics, with their titles in a column at the left."""

    def rule(canvas: Canvas, width: float) -> None:
        canvas.setStrokeColor(kit.colour(Ink.NEUTRAL))
        canvas.setLineWidth(0.5)
        canvas.line(0, 0, width, 0)

    for topic in topics:
        if topic is not topics[0]:
            yield Picture(0, rule, after=size * 0.55)
        title = kit.text(topic.short_title or topic.title, size + 2, face=Face.BOLD, ink=Ink.NEUTRAL)
        yield Beside([title, Stack(topic_body(kit, topic, size))], [size, 49], after=size * 0.85)


def _gap_diagram(kit: Kit) -> Flowable:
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
            kit.write(canvas, middle, 18, measure, SMALL + 1, ink=Ink.MUTED, align="centre")
            kit.write(canvas, middle, 6, result, 10.5, face=Face.BOLD, ink=Ink.NEUTRAL, align="centre")

    return Picture(62, paint, after=10)
