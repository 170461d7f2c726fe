"""The table itself, and the attacker's shots."""

from collections.abc import Iterator
from itertools import pairwise

from beachhead.army import Role
from beachhead.army.wording import inches, listed, number, plural
from beachhead.checks.fixes import AimShots
from beachhead.checks.reporting import Fault, error, warning
from beachhead.checks.rule import ATTACKER, NO_SIDE, Context, rule
from beachhead.scenario.parts import Ground
from beachhead.scenario.sentences import capital, side_name
from beachhead.setup.geometry import HAIR, band_depths, is_possible, may_aim_at
from beachhead.setup.naming import along_the, the_place
from beachhead.setup.values import Setup


@rule("table-impossible", sides=NO_SIDE, topic="table", step="table", planner_fixes=False)
def table_is_possible(context: Context) -> Iterator[Fault]:
    if reason := why_impossible(context.setup):
        yield error(reason)


def why_impossible(setup: Setup) -> str | None:
    table, depths = setup.table, band_depths(setup)
    if is_possible(setup):
        return None
    if min(table.width, table.depth) <= 0:
        return f"The table is {inches(table.width)} by {inches(table.depth)}. Make both more than 0."
    if below := [band for band, depth in depths.items() if depth < 0]:
        return f"The depth of the {listed(below)} is below 0. Make it 0 or more."
    needed, several = sum(depths.values()), len(depths) > 1
    bands = (
        f"{inches(depth)} of {band}" if band in tuple(Ground) else f"a {inches(depth)} {band} zone"
        for band, depth in depths.items()
    )
    return (
        f"{capital(listed(bands))} "
        f"{f'need {inches(needed)}' if several else 'is too much'}, and the table is {inches(table.depth)} "
        f"deep. Take {inches(needed - table.depth)} off {'them' if several else 'it'}, or deepen the table."
    )


def _allowance(context: Context) -> str:
    shots = context.scenario.shots
    how_many = plural(shots, "supporting shot") if shots else "no supporting shots"
    name = capital(side_name(context.scenario, Role.ATTACKER))
    return f"{name} {'have' if name.endswith('s') else 'has'} {how_many}"


def _targets(context: Context) -> str:
    scenario = context.scenario
    zones = scenario.bombardment.zones if scenario.bombardment else ()
    # A zone whose id is its ground is called by that.
    names = (f"the {z}" if z == scenario.zone_by_id[z].ground else the_place(scenario, z) for z in zones)
    return listed(names, "or") or "the table"


def _extent(setup: Setup) -> str:
    """The measurements of the ground that may be aimed at, if that is one rectangle."""
    zones = setup.scenario.bombardment.zones if setup.scenario.bombardment else ()
    rects = [setup.layout.areas[zone].rect for zone in zones] or [
        (0, 0, setup.table.width, setup.table.depth)
    ]
    strips = sorted(filter(None, rects), key=lambda rect: rect[1])
    if len(strips) < len(rects) or any(
        a[::2] != b[::2] or abs(a[3] - b[1]) > HAIR for a, b in pairwise(strips)
    ):
        return ""
    (x0, y0, x1, _), y1 = strips[0], strips[-1][3]
    return f": {number(x0)} to {inches(x1)} along, and {number(y0)} to {inches(y1)} in"


@rule("too-many-shots", sides=ATTACKER, topic="aiming", step="table")
def no_extra_shots(context: Context) -> Iterator[Fault]:
    shots = context.setup.attacker.shots
    if (extra := len(shots) - context.scenario.shots) > 0:
        on_target = all(may_aim_at(context.setup, shot.x, shot.y) for shot in shots)
        yield error(
            f"{_allowance(context)}, not {len(shots)}. Remove {extra}.",
            fix=AimShots(f"Remove {plural(extra, 'shot')}") if on_target else AimShots(),
            item=len(shots) - 1,
        )


@rule("shots-unplanned", sides=ATTACKER, topic="aiming", step="table", unfinished=True)
def every_shot_is_aimed(context: Context) -> Iterator[Fault]:
    if (planned := len(context.setup.attacker.shots)) < (allowed := context.scenario.shots):
        aimed = f"only {planned} {'is' if planned == 1 else 'are'} aimed" if planned else "none is aimed yet"
        which = "the rest" if planned else "them" if allowed > 1 else "it"
        yield warning(
            f"{_allowance(context)} before the game, and {aimed}. Aim {which} at {_targets(context)}.",
            fix=AimShots(),
        )


@rule("shot-off-limits", sides=ATTACKER, topic="aiming", step="table")
def shots_at_their_zones(context: Context) -> Iterator[Fault]:
    setup = context.setup
    for index, shot in enumerate(setup.attacker.shots if setup.scenario.shots and is_possible(setup) else ()):
        if not may_aim_at(setup, shot.x, shot.y):
            yield error(
                f"Shot {index + 1} is aimed {inches(shot.x or 0)} along {along_the(setup)} and "
                f"{inches(shot.y or 0)} in. Aim it at {_targets(context)}{_extent(setup)}.",
                fix=AimShots(),
                item=index,
            )
