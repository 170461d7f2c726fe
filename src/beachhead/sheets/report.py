"""A battle report as a PDF: the result, the map, the score by turn, the losses and the log."""

from collections.abc import Iterator, Sequence

from reportlab.platypus import Flowable

from beachhead.army import Role
from beachhead.army.wording import number
from beachhead.battle.values import Battle
from beachhead.play import report
from beachhead.play.replay import situation_of
from beachhead.play.score_questions import result_of
from beachhead.play.situation import Situation
from beachhead.play.words import side_title
from beachhead.scenario.sentences import capital
from beachhead.sheets.layout.kit import BODY, Ink, Kit, strong
from beachhead.sheets.layout.masthead import Masthead
from beachhead.sheets.layout.pages import Heading
from beachhead.sheets.layout.panels import notice
from beachhead.sheets.layout.tables import Column, Grid, TableRow
from beachhead.sheets.options import Pack, PackOptions
from beachhead.sheets.pack import FONT_LOCK, typeset_pack
from beachhead.sheets.report_text import about_side, occasion_of, outcome, report_title
from beachhead.sheets.sections.table_map import TableMap
from beachhead.table_map.table import ALL_LAYERS, Layer

_MAP_SHARE = 0.5


def render_report(battle: Battle, options: PackOptions) -> Pack:
    now, title = situation_of(battle, battle.game), report_title(battle)
    result = result_of(now)
    with FONT_LOCK:
        kit = Kit(options)
        story: list[Flowable] = [
            Masthead(kit, title, "Battle report", occasion_of(battle), "", "The result"),
            notice(kit, strong(f"{outcome(now)}."), Ink.of(result.winner if result else None)),
        ]
        for role in Role:
            name = strong(f"{side_title(battle, role)}: ", Ink.of(role))
            story.append(kit.text((name, about_side(battle, now, role)), after=2))
        story += [
            Heading(kit, "The table", "As the game began"),
            TableMap(kit, battle, None, kit.height * _MAP_SHARE, ALL_LAYERS & ~Layer.SCATTER),
            *_score(kit, now),
            *(part for role in Role for part in _losses(kit, now, role)),
            *_log(kit, battle),
        ]
        return typeset_pack(kit, story, f"{title}: battle report", "", [])


def _score(kit: Kit, now: Situation) -> Iterator[Flowable]:
    if not now.setup.scenario.scores:
        return
    sides = [Column(side_title(now.setup, role), "centre", at_least=110) for role in Role]

    def grid(heading: str, rows: Sequence[TableRow]) -> Grid:
        return Grid(kit, [Column(heading, grows=1), *sides], rows, size=BODY)

    *turns, total = report.score_by_turn(now)
    yield Heading(kit, "The score", whole=True)
    yield grid("When", [*(row.cells for row in turns), [strong(cell) for cell in total.cells]])
    if goals := report.score_by_goal(now):
        yield grid("For what", [row.cells for row in goals])


def _losses(kit: Kit, now: Situation, role: Role) -> Iterator[Flowable]:
    title, in_all = f"Losses: {side_title(now.setup, role)}", report.losses_in_all(now, role)
    rows = [
        (strong(loss.unit), capital(loss.outcome), loss.fallen, number(loss.points) if loss.fallen else "")
        for loss in report.losses(now, role)
    ]
    yield Heading(kit, title, in_all, ink=Ink.of(role))
    columns = [Column("Unit", at_least=150), Column("Outcome", at_least=110), Column("Lost", grows=1)]
    if rows:
        yield Grid(kit, [*columns, Column("Points", "right")], rows, ink=Ink.of(role))
    else:
        yield kit.text("None.", after=4)


def _log(kit: Kit, battle: Battle) -> Iterator[Flowable]:
    """A paragraph for each player turn."""
    if told := report.log_by_turn(battle.game):
        yield Heading(kit, "The log")
        yield from (kit.text((strong(f"{name}. "), " ".join(lines)), after=5) for name, lines in told)
