"""`beachhead plan`: from two lists to a battle."""

from pathlib import Path
from typing import Annotated

import typer

from beachhead.cli.output import examples, say, warn_all
from beachhead.cli.shared_options import DataFolder, Encoding
from beachhead.setup.values import Measure


def register(app: typer.Typer) -> None:
    app.command(
        epilog=examples(
            "beachhead plan --attacker marines.csv --defender guard.rosz -o landing.beachhead",
            "beachhead plan --attacker marines.csv --defender guard.rosz -o landing.beachhead \\",
            "    --combat-squads --waves 2 --measure strict",
        )
    )(plan)


def plan(
    attacker: Annotated[Path, typer.Option(metavar="LIST", help="The army that lands.")],
    defender: Annotated[Path, typer.Option(metavar="LIST", help="The army that holds the shore.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="BATTLE", help="The battle file to write.")
    ],
    data: DataFolder = None,
    combat_squads: Annotated[
        bool, typer.Option("--combat-squads", help="Split every squad that may split, on both sides.")
    ] = False,
    waves: Annotated[int, typer.Option(min=1, max=2, metavar="1|2", help="How many waves land.")] = 1,
    infiltrate: Annotated[
        bool, typer.Option("--infiltrate", help="Infiltrators start on land, and need no craft.")
    ] = False,
    measure: Annotated[
        Measure, typer.Option(case_sensitive=False, help="What the beach's 15% is measured in.")
    ] = Measure.POINTS,
    title: Annotated[str, typer.Option(metavar="TEXT", help="The battle's name.")] = "",
    encoding: Encoding = None,
) -> None:
    """Load the craft, deploy the defence and save the battle."""
    from beachhead import api
    from beachhead.battle.storage.battle_file import save_battle
    from beachhead.checks.checker import check
    from beachhead.cli.battle_report import show_battle
    from beachhead.cli.findings_report import show_verdict, status_of
    from beachhead.files.writing import refuse_to_overwrite
    from beachhead.importing.reading import read_army

    refuse_to_overwrite(output, [attacker, defender])
    landing, holding = (
        read_army(each, data, installed=True, encoding=encoding) for each in (attacker, defender)
    )
    battle = api.plan(
        landing.army,
        holding.army,
        combat_squads=combat_squads,
        waves=waves,
        infiltrate=infiltrate,
        measure=measure,
        title=title,
    )
    findings = check(battle)
    save_battle(battle, output)
    warn_all(dict.fromkeys((*landing.warnings, *holding.warnings)))
    show_battle(battle)
    show_verdict(findings)
    say(f"Saved {output}.")
    raise typer.Exit(status_of(findings))
