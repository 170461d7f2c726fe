"""The four aim points, and the dice procedure."""

from reportlab.platypus import Flowable

from beachhead.checks.rule_texts import topic_for
from beachhead.odds.supporting_fire.plan import fire_plan
from beachhead.setup.landing_only import SHOTS
from beachhead.setup.values import Setup
from beachhead.sheets.layout.blocks import Beside, Stack
from beachhead.sheets.layout.kit import BODY, SMALL, TICK_BOX, Ink, Kit, muted, strong
from beachhead.sheets.layout.pages import Heading
from beachhead.sheets.layout.tables import Column, Grid, TableRow
from beachhead.sheets.sections.reference import topic_body

_INK = Ink.ATTACKER


def fire_sheet(kit: Kit, setup: Setup) -> list[Flowable]:
    plan, procedure = fire_plan(setup), topic_for("supporting-fire")
    assert procedure
    rows: list[TableRow] = [
        [
            strong(f"{TICK_BOX} {aim.number}"),
            aim.ammo.capitalize(),
            (
                strong(aim.where),
                "\n",
                muted(", ".join(filter(None, (aim.over, aim.near and f"by {aim.near}")))),
            ),
        ]
        for aim in plan.aims
    ]
    rows += [[strong(f"{TICK_BOX} {n}"), "", muted("Not yet aimed")] for n in range(len(rows) + 1, SHOTS + 1)]
    columns = [Column("Shot"), Column("Round"), Column("Aim point", grows=1)]
    aims = [kit.text(plan.origin, SMALL + 0.5, after=3), Grid(kit, columns, rows, size=BODY, ink=_INK)]
    heading = Heading(kit, "Fire plan", "Fired just before turn 1", ink=_INK)
    if len(rows) > 3 * SHOTS:
        return [heading, *aims, *topic_body(kit, procedure, SMALL + 0.5, _INK)]
    return [
        heading,
        Beside([Stack(aims), Stack(topic_body(kit, procedure, SMALL + 0.5, _INK))], [2, 3], gap=18),
    ]
