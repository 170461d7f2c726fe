"""`beachhead army`: a list as Beachhead understands it."""

from pathlib import Path
from typing import Annotated

import typer

from beachhead.cli.output import examples, show_json, warn_all
from beachhead.cli.shared_options import DataFolder, Encoding


def register(app: typer.Typer) -> None:
    app.command(
        epilog=examples(
            "beachhead army marines.csv",
            "beachhead army guard.rosz --data wh40k-2nd-edition --json",
            "beachhead army guard.rosz --csv guard.csv",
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
    encoding: Encoding = None,
) -> None:
    """Show the units, models and points of an army list."""
    from beachhead.cli.army_report import show_army
    from beachhead.files.formats import write_export
    from beachhead.files.writing import refuse_to_overwrite
    from beachhead.importing.reading import read_army
    from beachhead.importing.saved_army import army_tree
    from beachhead.importing.typed.export import csv_bytes

    imported = read_army(army_list, data, installed=True, encoding=encoding)
    if csv:
        refuse_to_overwrite(csv, [army_list])
        write_export(csv, csv_bytes(imported.army))
    warn_all(imported.warnings)
    if as_json:
        warn_all(finding.message for finding in imported.army.list_findings)
        show_json(army_tree(imported.army))
    else:
        show_army(imported.army)
