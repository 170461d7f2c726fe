"""The table itself, and the attacker's shots."""

from collections.abc import Iterator

from beachhead.army import Role
from beachhead.army.wording import inches, listed, plural
from beachhead.checks.fixes import AimShots
from beachhead.checks.reporting import Fault, error, warning
from beachhead.checks.rule import ATTACKER, NO_SIDE, Context, rule
from beachhead.scenario.sentences import capital, side_name
from beachhead.setup.geometry import band_depths, is_possible, may_aim_at
from beachhead.setup.naming import the_edge, the_place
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
    return (
        f"{listed(f'{inches(depth)} of {band}' for band, depth in depths.items())} "
        f"{f'need {inches(needed)}' if several else 'do not fit'}, and the table is {inches(table.depth)} "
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
    return listed((the_place(scenario, zone) for zone in zones), "or") or "the table"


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
                f"Shot {index + 1} is aimed {inches(shot.x or 0)} along {the_edge(setup)} and "
                f"{inches(shot.y or 0)} in. Aim it at {_targets(context)}.",
                fix=AimShots(),
                item=index,
            )
