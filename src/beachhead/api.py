"""The public functions that take plain words where the program uses its own types."""

from collections.abc import Iterable
from os import PathLike

from beachhead.army import Army, Finding, Role
from beachhead.army.errors import RefusedError
from beachhead.army.wording import listed
from beachhead.battle.values import Battle, new_battle
from beachhead.files.errors import InputError
from beachhead.files.formats import write_export
from beachhead.scenario.faults import faults_of
from beachhead.scenario.file import ReadScenario, open_scenario
from beachhead.scenario.shipped import shipped
from beachhead.scenario.values import Scenario
from beachhead.setup.values import Attacker, Defender, Measure, Options
from beachhead.sheets.options import Copy, PackOptions, Paper


def read_scenario(scenario: str | PathLike[str]) -> ReadScenario:
    """Read a scenario, given by its name or as a file."""
    from beachhead.library.scenarios import scenario_path

    return open_scenario(scenario_path(scenario))


def most_waves(scenario: Scenario) -> int:
    return max(1, sum(bool(wave.turn) and not wave.on_table for wave in scenario.waves_of(Role.ATTACKER)))


def plan(
    attacker: Army,
    defender: Army,
    *,
    scenario: str | PathLike[str] | Scenario | ReadScenario | None = None,
    combat_squads: bool = False,
    waves: int = 1,
    infiltrate: bool = False,
    measure: str = "points",
    title: str = "",
    attacker_allies: Iterable[Army] = (),
    defender_allies: Iterable[Army] = (),
    share_craft: bool = False,
) -> Battle:
    """A whole set-up for two armies: a legal one if there is any, or else the nearest."""
    from beachhead.battle.edits import allies
    from beachhead.planning.plan import plan as plan_setup

    if isinstance(scenario, str | PathLike):
        scenario = read_scenario(scenario)
    rules = scenario.scenario if isinstance(scenario, ReadScenario) else scenario or shipped()
    if fault := next(faults_of(rules), None):
        raise ValueError(f"scenario, {', '.join(map(str, fault.path))}: {fault.problem} {fault.fix}")
    if waves not in range(1, most_waves(rules) + 1):
        raise ValueError(f"waves must be {listed(map(str, range(1, most_waves(rules) + 1)), 'or')}")
    options = Options(defence_measure=Measure(measure))
    battle = new_battle(
        rules, title=title, options=options, attacker=Attacker(attacker), defender=Defender(defender)
    )
    for role, armies in ((Role.ATTACKER, attacker_allies), (Role.DEFENDER, defender_allies)):
        for army in armies:
            try:
                battle = allies.add_ally(battle, role, army)
            except RefusedError as refusal:
                raise InputError(f"The {role}'s allies", str(refusal), "Leave some out.") from None
    battle = allies.share_craft(battle, share_craft and bool(battle.attacker.allies))
    return plan_setup(battle, combat_squads=combat_squads, waves=waves, infiltrate=infiltrate)


def check(battle: Battle | None = None, *, setup: Battle | None = None) -> tuple[Finding, ...]:
    """The battle's findings, with the errors first. `setup` is the first release's name for `battle`."""
    from beachhead.battle.storage.damage import faults_in
    from beachhead.checks.checker import check as check_setup

    given = battle or setup
    if given is None or (battle and setup):
        raise TypeError("check() takes one battle")
    try:
        return check_setup(given)
    except KeyError:
        if faults := faults_in(given):
            raise ValueError(f"{faults[0].place}: {faults[0].problem} {faults[0].advice}") from None
        raise


def print_pack(
    battle: Battle,
    path: str | PathLike[str],
    *,
    copy: str = "both",
    paper: str = "a4",
    cut_outs: bool = False,
) -> tuple[str, ...]:
    """Write the battle's PDF, and give any warnings."""
    from beachhead.sheets.pack import render_pack

    pack = render_pack(battle, PackOptions(copy=Copy(copy), paper=Paper(paper), cut_outs=cut_outs))
    write_export(path, pack.pdf)
    return pack.warnings
