"""The aim points of the bombardment."""

from reportlab.platypus import Flowable

from beachhead.checks.rule_texts import Topic
from beachhead.odds.supporting_fire.plan import fire_plan
from beachhead.setup.plane import Projection
from beachhead.setup.values import Setup
from beachhead.sheets.layout.kit import SMALL, TICK_BOX, Ink, Kit, muted, strong
from beachhead.sheets.layout.pages import Heading
from beachhead.sheets.layout.tables import Column, Grid, TableRow
from beachhead.sheets.sections.reference import topic_body

_INK = Ink.ATTACKER


def fire_sheet(kit: Kit, setup: Setup, dice: Topic | None) -> list[Flowable]:
    """`dice` is given when no quick reference is printed with it."""
    rows: list[TableRow] = [
        [
            strong(f"{TICK_BOX} {aim.number}"),
            aim.ammo.capitalize(),
            strong(aim.where),
            muted(", ".join(filter(None, (aim.over, aim.near and f"by {aim.near}")))),
        ]
        for aim in fire_plan(setup).aims
    ]
    unaimed = range(len(rows) + 1, setup.scenario.shots + 1)
    rows += [[strong(f"{TICK_BOX} {n}"), "", muted("Not yet aimed"), ""] for n in unaimed]
    if not rows:
        return []
    columns = [Column("Shot", at_least=40), Column("Round", at_least=70), Column("Aim point", at_least=130)]
    aside = f"Measured from the {Projection.of(setup.table).corner} corner"
    return [
        Heading(kit, "Fire plan", aside, ink=_INK),
        Grid(kit, [*columns, Column("Falls on", grows=1)], rows, size=SMALL + 0.5, ink=_INK),
        *(topic_body(kit, dice, SMALL + 0.5, _INK) if dice else ()),
    ]
