"""`beachhead army`: a list as Beachhead understands it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from beachhead.army import Army, Role
from beachhead.army.wording import listed
from beachhead.cli.output import complain, examples, heading, say, show_json, warn_all
from beachhead.cli.shared_options import DataFolder, Encoding, ScenarioName
from beachhead.cli.status import ILLEGAL, LEGAL
from beachhead.exporting.forms import Detail, Form

if TYPE_CHECKING:
    from beachhead.battle.values import Battle


def register(app: typer.Typer) -> None:
    app.command(
        epilog=examples(
            "beachhead army marines.csv",
            "beachhead army guard.rosz --data wh40k-2nd-edition --json",
            "beachhead army guard.rosz --export guard.html",
            "beachhead army guard.rosz --export guard.txt --short --notes",
            "beachhead army guard.rosz --scenario siege --as defender",
        )
    )(army)


def army(
    army_list: Annotated[
        Path,
        typer.Argument(
            metavar="LIST", help="A typed list (CSV, TSV, xlsx, xls, ods), a roster or a saved army."
        ),
    ],
    data: DataFolder = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the army as JSON.")] = False,
    csv: Annotated[
        Path | None, typer.Option("--csv", metavar="FILE", help="Also save it as a typed list, to edit.")
    ] = None,
    export: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help=f"Also save it as {listed(Form, 'or')}, by the file's ending."),
    ] = None,
    short: Annotated[
        bool, typer.Option("--short/--full", help="A short export leaves out each unit's details.")
    ] = False,
    notes: Annotated[bool, typer.Option("--notes", help="Put your own notes into the export.")] = False,
    encoding: Encoding = None,
    scenario: ScenarioName = None,
    role: Annotated[
        Role | None,
        typer.Option(
            "--as", case_sensitive=False, help="Say whether the list can be this side of the scenario."
        ),
    ] = None,
) -> None:
    """Show the units, models and points of an army list."""
    from beachhead.cli.army_report import show_army
    from beachhead.exporting.exports import exported
    from beachhead.files.errors import InputError
    from beachhead.files.formats import write_export
    from beachhead.files.writing import refuse_to_overwrite
    from beachhead.importing.reading import read_army
    from beachhead.importing.saved_army import army_tree

    if scenario is not None and role is None:
        raise InputError("--scenario", "The list's side is not given.", "Add --as attacker or --as defender.")
    if (short or notes) and not (export or csv):
        raise InputError(
            "--short" if short else "--notes", "Nothing is being exported.", "Add --export FILE."
        )
    wanted = [*([(csv, Form.CSV)] if csv else []), *([(export, Form.of(export))] if export else [])]
    setting = _setting(scenario) if role else None
    imported = read_army(army_list, data, installed=True, encoding=encoding)
    for path, form in wanted:
        refuse_to_overwrite(path, filter(None, (army_list, scenario)))
        made = exported(imported.army, form, Detail(short, notes))
        write_export(path, made.content)
        warn_all(made.warnings)
    warn_all(imported.warnings)
    if as_json:
        warn_all(finding.message for finding in imported.army.list_findings)
        show_json(army_tree(imported.army))
    else:
        show_army(imported.army)
        if export:
            say(f"Wrote {export}")
    if setting and role:
        raise typer.Exit(_judge(setting, role, imported.army, as_json=as_json))


def _setting(scenario: str | None) -> "Battle":
    from beachhead.api import read_scenario
    from beachhead.battle.values import new_battle
    from beachhead.scenario.shipped import DEFAULT

    read = read_scenario(DEFAULT if scenario is None else scenario)
    warn_all(read.warnings)
    return new_battle(read.scenario)


def _judge(setting: "Battle", role: Role, army: Army, *, as_json: bool) -> int:
    """Says whether the army can have a legal set-up as that side, and returns the exit status."""
    from beachhead.battle.values import with_side
    from beachhead.cli.findings_report import no_set_up, show_obstacles
    from beachhead.planning.reasons import obstacles
    from beachhead.scenario.sentences import side_name

    battle = with_side(setting, role, army=army)
    reasons = [
        *(finding.message for finding in army.list_findings if finding.is_error),
        *obstacles(battle, role),
    ]
    if as_json:
        for line in [no_set_up(battle, role), *reasons] if reasons else ():
            complain(line)
    elif reasons:
        say()
        show_obstacles(battle, role, reasons)
    else:
        say()
        scenario = battle.scenario
        heading(f"The list can be set up as {side_name(scenario, role)} in {scenario.label}.", "bold green")
    return ILLEGAL if reasons else LEGAL
