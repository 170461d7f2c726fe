"""The command line. Each command is a module that registers itself."""

from collections.abc import Sequence
from typing import Annotated

import typer

from beachhead import __version__
from beachhead.cli import (
    army_command,
    check_command,
    compare_command,
    data_command,
    lookup_command,
    odds_command,
    plan_command,
    print_command,
    scenario_command,
)
from beachhead.cli.output import examples, say
from beachhead.cli.status import guarded

COMMANDS = (
    army_command,
    compare_command,
    lookup_command,
    scenario_command,
    plan_command,
    check_command,
    print_command,
    odds_command,
    data_command,
)

_HELP = """Army lists and scenarios for Warhammer 40,000. An unofficial fan tool.

With no command, `beachhead [FILE]` opens the window, on a battle, a scenario or an army list if one is given.

Exit status: 0 done and legal; 1 done, but the battle breaks a rule; 2 the input could not be used."""


def build() -> typer.Typer:
    app = typer.Typer(
        name="beachhead",
        help=_HELP,
        epilog=examples(
            "beachhead army marines.csv",
            "beachhead scenario list",
            "beachhead plan --attacker marines.csv --defender guard.rosz -o landing.beachhead",
            "beachhead check landing.beachhead",
            "beachhead print landing.beachhead -o landing.pdf",
        ),
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback()(_common_options)
    for command in COMMANDS:
        command.register(app)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        say(f"beachhead {__version__}")
        raise typer.Exit


def _common_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def run(arguments: Sequence[str]) -> int:
    def job() -> int:
        try:
            typer.main.get_command(build()).main(list(arguments), prog_name="beachhead")
        except SystemExit as ending:
            return int(ending.code or 0)
        return 0

    return guarded(job)
