"""`beachhead scenario`: list, show and copy scenarios."""

from pathlib import Path
from typing import Annotated

import typer

from beachhead.cli.output import add_row, examples, say, show, show_json, table, warn, warn_all
from beachhead.files.errors import InputError

Named = Annotated[str, typer.Argument(metavar="SCENARIO", help="A name from the list, or a file.")]


def register(app: typer.Typer) -> None:
    group = typer.Typer(
        help="List, show and copy scenarios.",
        epilog=examples(
            "beachhead scenario list",
            "beachhead scenario copy amphibious -o club.beachhead-scenario",
            "beachhead scenario show club.beachhead-scenario",
        ),
    )
    group.command("list")(list_scenarios)
    group.command("show")(show_one)
    group.command("copy")(copy)
    app.add_typer(group, name="scenario")


def list_scenarios(
    as_json: Annotated[bool, typer.Option("--json", help="Print the names and titles as JSON.")] = False,
) -> None:
    """List the scenarios that come with Beachhead, and your own."""
    from beachhead.library.scenarios import named_scenarios
    from beachhead.scenario.file import open_scenario

    titles = {}
    for name, path in named_scenarios().items():
        try:
            titles[name] = open_scenario(path, unfinished=True).scenario.label
        except InputError as error:
            warn(str(error))
    if as_json:
        show_json([{"name": name, "title": title} for name, title in titles.items()])
        return
    rows = table("Name", "Title")
    for name, title in titles.items():
        add_row(rows, name, title)
    show(rows)


def show_one(
    scenario: Named,
    as_json: Annotated[bool, typer.Option("--json", help="Print the scenario's keys as JSON.")] = False,
) -> None:
    """Check that a scenario can be used, and show its rules."""
    from beachhead.api import read_scenario
    from beachhead.cli.scenario_report import show_scenario
    from beachhead.scenario.file import scenario_tree

    read = read_scenario(scenario)
    warn_all(read.warnings)
    if as_json:
        show_json(scenario_tree(read.scenario))
    else:
        show_scenario(read.scenario)


def copy(
    scenario: Named,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")],
) -> None:
    """Write a copy of a scenario, with its comments, for you to edit."""
    from beachhead.files import formats
    from beachhead.files.reading import read_bytes
    from beachhead.files.writing import refuse_to_overwrite, write_atomically
    from beachhead.library.scenarios import scenario_path
    from beachhead.scenario.file import scenario_from_bytes
    from beachhead.scenario.shipped import shipped_files
    from beachhead.scenario.sizes import MAX_FILE_BYTES

    path = scenario_path(scenario)
    data = read_bytes(path, MAX_FILE_BYTES)
    warnings = scenario_from_bytes(data, str(path), unfinished=True).warnings
    refuse_to_overwrite(output, [path, *shipped_files().values()])
    # Only a copy that nobody has edited may be replaced.
    untouched = {data, *(each.read_bytes() for each in shipped_files().values())}
    is_scenario = output.is_file() and formats.format_of(output) == formats.SCENARIO
    if not (is_scenario and read_bytes(output) in untouched):
        formats.refuse_to_replace(output)
    write_atomically(output, data)
    warn_all(warnings)
    say(f"Saved {output}.")
