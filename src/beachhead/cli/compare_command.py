"""`beachhead compare`: what differs between two lists."""

from pathlib import Path
from typing import Annotated

import typer

from beachhead.cli.output import add_row, examples, heading, say, show, show_json, table, warn_all
from beachhead.cli.shared_options import DataFolder, Encoding


def register(app: typer.Typer) -> None:
    app.command(
        epilog=examples(
            "beachhead compare marines.csv marines-1000.csv",
            "beachhead compare guard.rosz guard.beachhead-army --json",
        )
    )(compare)


def compare(
    first: Annotated[Path, typer.Argument(metavar="A", help="An army list of any kind.")],
    second: Annotated[Path, typer.Argument(metavar="B", help="The list to compare it with.")],
    data: DataFolder = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the differences as JSON.")] = False,
    encoding: Encoding = None,
) -> None:
    """Show the units that list B adds to list A, removes or changes."""
    from beachhead.army.wording import number, plural
    from beachhead.importing.reading import read_army
    from beachhead.library import comparison

    a, b = (read_army(path, data, installed=True, encoding=encoding) for path in (first, second))
    warn_all(dict.fromkeys((*a.warnings, *b.warnings)))
    compared = comparison.compare(a.army, b.army)
    if as_json:
        show_json(comparison.comparison_tree(compared))
        return
    for letter, army, path in (("A", a.army, first), ("B", b.army, second)):
        heading(f"{letter}: {army.name or path.name}, {plural(army.points, 'point')}")
    rows = table("Change", "Unit", "A", "B", "Points", "Models and wargear", right=("A", "B", "Points"))
    for pair in compared.pairs:
        if pair.change is not comparison.Change.SAME and (unit := pair.a or pair.b):
            costs = (number(each.points) if each else "" for each in (pair.a, pair.b))
            details = "\n".join(pair.differences or comparison.model_lines(unit))
            add_row(
                rows, pair.change.capitalize(), pair.name, *costs, comparison.signed(pair.points), details
            )
    say()
    if rows.row_count:
        show(rows)
        say()
    say(compared.summary)
