"""Options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

DataFolder = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", help="Use this folder's game data instead of the installed data."),
]
