"""`beachhead check`: is the battle legal?"""

from pathlib import Path
from typing import Annotated

import typer

from beachhead.cli.output import examples, show_json, warn_all


def register(app: typer.Typer) -> None:
    app.command(
        epilog=examples("beachhead check landing.beachhead", "beachhead check landing.beachhead --json")
    )(check)


def check(
    battle: Annotated[Path, typer.Argument(metavar="BATTLE", help="A battle file.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings as JSON.")] = False,
) -> None:
    """Check a battle against every set-up rule."""
    from beachhead.battle.storage.battle_file import open_battle
    from beachhead.checks.checker import check as check_setup
    from beachhead.cli.battle_report import show_battle
    from beachhead.cli.findings_report import findings_tree, show_verdict, status_of

    opened = open_battle(battle)
    findings = check_setup(opened.battle)
    warn_all(opened.warnings)
    if as_json:
        show_json(findings_tree(findings))
    else:
        show_battle(opened.battle)
        show_verdict(findings)
    raise typer.Exit(status_of(findings))
