"""Options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

DataFolder = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", help="Use this folder's game data instead of the installed data."),
]
Encoding = Annotated[
    str | None,
    typer.Option(
        "--encoding", metavar="PAGE", help="The code page of a list that is not Unicode, such as cp1250."
    ),
]
ScenarioName = Annotated[
    str | None,
    typer.Option("--scenario", metavar="SCENARIO", help="A name from `beachhead scenario list`, or a file."),
]
