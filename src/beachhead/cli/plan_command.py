"""`beachhead plan`: from two lists to a battle."""

from pathlib import Path
from typing import Annotated

import typer

from beachhead.army import Role
from beachhead.cli.output import examples, say, warn_all
from beachhead.cli.shared_options import DataFolder, Encoding, ScenarioName
from beachhead.setup.values import Measure


def register(app: typer.Typer) -> None:
    app.command(
        epilog=examples(
            "beachhead plan --attacker marines.csv --defender guard.rosz -o landing.beachhead",
            "beachhead plan --attacker marines.csv --defender guard.rosz -o landing.beachhead \\",
            "    --combat-squads --waves 2 --measure strict",
            "beachhead plan --scenario siege --attacker marines.csv --defender guard.rosz -o siege.beachhead",
        )
    )(plan)


def plan(
    attacker: Annotated[Path, typer.Option(metavar="LIST", help="The attacker's army.")],
    defender: Annotated[Path, typer.Option(metavar="LIST", help="The defender's army.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="BATTLE", help="The battle file to write.")
    ],
    attacker_ally: Annotated[
        list[Path] | None, typer.Option(metavar="LIST", help="An ally of the attacker. Repeat it for more.")
    ] = None,
    defender_ally: Annotated[
        list[Path] | None, typer.Option(metavar="LIST", help="An ally of the defender. Repeat it for more.")
    ] = None,
    share_craft: Annotated[
        bool, typer.Option("--share-craft", help="Let the attacker's allies be in one craft.")
    ] = False,
    scenario: ScenarioName = None,
    data: DataFolder = None,
    combat_squads: Annotated[
        bool, typer.Option("--combat-squads", help="Split every squad that may split, on both sides.")
    ] = False,
    waves: Annotated[
        int, typer.Option(min=1, metavar="N", help="Use the attacker's first N waves that have a turn.")
    ] = 1,
    infiltrate: Annotated[
        bool,
        typer.Option(
            "--infiltrate", help="Use the waves that are set up on the table, such as infiltrators."
        ),
    ] = False,
    measure: Annotated[
        Measure,
        typer.Option(case_sensitive=False, help="What a share is measured in, if its limit does not say."),
    ] = Measure.POINTS,
    title: Annotated[str, typer.Option(metavar="TEXT", help="The battle's name.")] = "",
    encoding: Encoding = None,
) -> None:
    """Set up two armies in a scenario, by default the landing, and save the battle."""
    from beachhead import api
    from beachhead.battle.storage.battle_file import save_battle
    from beachhead.checks.checker import check
    from beachhead.cli.battle_report import show_battle
    from beachhead.cli.findings_report import show_obstacles, show_verdict, status_of
    from beachhead.files.errors import InputError
    from beachhead.files.writing import refuse_to_overwrite
    from beachhead.importing.reading import read_army
    from beachhead.library.scenarios import scenario_path
    from beachhead.planning.reasons import obstacles
    from beachhead.scenario.shipped import DEFAULT

    path = scenario_path(DEFAULT if scenario is None else scenario)
    read = api.read_scenario(path)
    if waves > (most := api.most_waves(read.scenario)):
        problem = f"--waves {waves} is too many for the attacker in {read.scenario.label}."
        raise InputError(scenario or DEFAULT, problem, f"Use --waves {most}{' or fewer' * (most > 1)}.")
    lists = [attacker, *(attacker_ally or ())], [defender, *(defender_ally or ())]
    refuse_to_overwrite(output, [*lists[0], *lists[1], path])
    attacking, defending = (
        [read_army(each, data, installed=True, encoding=encoding) for each in paths] for paths in lists
    )
    battle = api.plan(
        attacking[0].army,
        defending[0].army,
        attacker_allies=[each.army for each in attacking[1:]],
        defender_allies=[each.army for each in defending[1:]],
        share_craft=share_craft,
        scenario=read,
        combat_squads=combat_squads,
        waves=waves,
        infiltrate=infiltrate,
        measure=measure,
        title=title,
    )
    findings = check(battle)
    save_battle(battle, output)
    of_lists = (warning for each in (*attacking, *defending) for warning in each.warnings)
    warn_all(dict.fromkeys((*read.warnings, *of_lists)))
    show_battle(battle)
    show_verdict(findings)
    for role in (role for role in Role if any(each.is_error and each.side is role for each in findings)):
        show_obstacles(battle, role, obstacles(battle, role, infiltrate=infiltrate))
    say(f"Saved {output}.")
    raise typer.Exit(status_of(findings))
