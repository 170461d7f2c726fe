"""Page 1, which is for the players: the story, who fights whom, the map, and how to win."""

from collections.abc import Callable, Mapping, Sequence
from io import BytesIO

from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from beachhead.army import Finding, Role
from beachhead.army.wording import listed, one_line, plural
from beachhead.battle.cover import picture_of
from beachhead.battle.values import Battle
from beachhead.checks.rule import waiver_of
from beachhead.checks.rule_texts import Topic
from beachhead.scenario.sentences import first_turn_sentence, length_sentence
from beachhead.setup.naming import craft_counts
from beachhead.sheets.layout.blocks import Beside, Card, Picture, Stack, height_of
from beachhead.sheets.layout.columns import TwoColumns
from beachhead.sheets.layout.fonts import Face
from beachhead.sheets.layout.kit import BODY, SMALL, SMALLEST, Ink, Kit, muted, strong
from beachhead.sheets.layout.panels import finding_line, notice
from beachhead.sheets.layout.tables import Column, Grid, TableRow
from beachhead.sheets.sections.phrases import side_title

_SMALLEST_MAP = 75 * mm
_PICTURE = (200.0, 125.0)
"""The most room that the picture takes, in points."""


def legal_mark(findings: Sequence[Finding]) -> str:
    """The small mark of a battle that has no errors."""
    if any(finding.is_error for finding in findings):
        return ""
    agreed = sum(waiver_of(finding) is not None for finding in findings)
    counts = ((agreed, "agreed exception"), (len(findings) - agreed, "warning"))
    but = listed(plural(amount, noun) for amount, noun in counts if amount)
    return f"✓ Legal, with {but}" if but else "✓ Legal"


def errors_in(kit: Kit, findings: Sequence[Finding], reader: Role | None) -> list[Flowable]:
    errors = [finding for finding in findings if finding.is_error]
    if not errors:
        return []
    subject = f"The {reader}'s plan" if reader else "This set-up"
    text = f"{subject} has {plural(len(errors), 'error')}."
    size = BODY if len(errors) < 12 else SMALL if len(errors) < 40 else SMALLEST
    lines = [finding_line(kit, finding, size) for finding in errors]
    lines[-1].spaceAfter = 8
    banner = notice(kit, (strong("✗ Not legal. ", Ink.ERROR), text), Ink.ERROR)
    return [banner, TwoColumns(lines)] if len(lines) > 5 else [banner, *lines]


def story_of(kit: Kit, battle: Battle, warnings: list[str]) -> list[Flowable]:
    """The battle's own story or else the scenario's, with the picture at its right."""
    text = battle.cover.story.strip() or battle.scenario.story.strip()
    story = [kit.text(text, 11.5 if len(text) < 500 else 10, after=9)] if text else []
    if not battle.cover.picture:
        return [*story]
    if not (found := picture_of(battle.cover)):
        warnings.append("The front page's picture cannot be read, so it is left out. Choose it again.")
        return [*story]
    scale = min(_PICTURE[0] / found.width, _PICTURE[1] / found.height)
    width, height = found.width * scale, found.height * scale

    def paint(canvas: Canvas, room: float) -> None:
        image = ImageReader(BytesIO(found.in_grey() if kit.ink_saving else found.jpeg))
        canvas.drawImage(image, (room - width) / 2, 0, width, height)
        canvas.setStrokeColor(kit.colour(Ink.NEUTRAL))
        canvas.setLineWidth(0.8)
        canvas.rect((room - width) / 2, 0, width, height)

    picture = Picture(height, paint, after=9)
    return [Beside([*story, picture], [kit.width - width - 12, width], gap=12, after=9) if story else picture]


def sides(kit: Kit, battle: Battle, reader: Role | None) -> Flowable:
    return Beside([_side(kit, battle, role, reader) for role in Role], [1, 1], after=6)


def _side(kit: Kit, battle: Battle, role: Role, reader: Role | None) -> Card:
    ink, side = Ink.of(role), battle.side(role)
    title = kit.shortened(side_title(battle.scenario, role), kit.width / 2, BODY)
    names = (battle.played_by(role), "" if side.allies else side.army.name)
    who = " · ".join(kit.shortened(name, kit.width / 2, BODY) for name in names if name.strip())
    lines = [kit.text(who, 11.5, face=Face.BOLD, after=1)] if who else []
    if reader is role.other:
        return Card(kit, title, "", [*lines, kit.text(muted("Its force and its plan are secret."))], ink=ink)
    facts = [plural(len(side.army.units), "unit"), plural(len(side.army.model_by_id), "model")]
    facts += craft_counts(battle.scenario, battle.attacker.craft) if role is Role.ATTACKER else ()
    facts += [plural(len(side.fortifications), "fortification")] if side.fortifications else ()
    lines.append(kit.text(" · ".join(facts)))
    for player in battle.players(role) if side.allies else ():
        own = dict.fromkeys(filter(None, (player.label, one_line(player.army.name))))
        whose = ", ".join(kit.shortened(name, kit.width / 4, BODY) for name in own)
        lines.append(kit.text((f"{whose}: ", strong(plural(player.points, "point")))))
    marks = dict.fromkeys(army.house_mark for army in side.armies if army.house_mark)
    lines += [kit.text(muted(mark)) for mark in marks]
    return Card(kit, title, strong(plural(side.points, "point")), lines, ink=ink)


def how_to_win(kit: Kit, battle: Battle, rules: Mapping[str, Topic]) -> Flowable:
    scenario, scoring = battle.scenario, rules["scoring"]
    rows: list[TableRow] = (
        [[strong("Objective"), battle.objective.strip()]] if battle.objective.strip() else []
    )
    rows += [[strong(name), text] for name, text in scoring.rows]
    agreed = one_line(battle.game_length)
    agreed += "." * bool(agreed and agreed[-1].isalnum())
    length = agreed if agreed and scenario.turns is None else f"{length_sentence(scenario)} {agreed}".strip()
    rows.append([strong("Game length"), f"{length} {first_turn_sentence(scenario)}"])
    size = 10 if len(rows) < 6 else BODY
    table = Grid(kit, [Column(at_least=110), Column(grows=1)], rows, size=size, padding=2.2)
    is_said = battle.objective.strip() and not scenario.scores
    return Card(kit, "How to win", "" if is_said else scoring.intro, [table], ink=Ink.NEUTRAL, bold=True)


def around_the_map(
    kit: Kit, above: Sequence[Flowable], draw: Callable[[float], Flowable], below: Flowable
) -> list[Flowable]:
    """The map takes the room that is left. If too little is, it goes last, where it may run over."""
    room = kit.height - height_of(Stack([*above, below]), kit.width) - 16
    if room >= _SMALLEST_MAP:
        return [*above, draw(room), below]
    return [*above, below, draw(kit.height * 0.55)]
