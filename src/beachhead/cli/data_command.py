"""`beachhead data`: the installed game data."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from beachhead.army.wording import plural
from beachhead.cli.output import complain, examples, say, show_json, warn_all
from beachhead.cli.shared_options import DataFolder
from beachhead.files.errors import CHOOSE_THE_DATA_FOLDER, GET_FRESH_DATA, InputError
from beachhead.files.limits import MEGABYTE

if TYPE_CHECKING:
    from beachhead.catalogue.game import GameData
    from beachhead.catalogue.installed import Added
    from beachhead.catalogue.nodes import Header

_REPORT_EVERY = 2 * MEGABYTE


def register(app: typer.Typer) -> None:
    data = typer.Typer(
        help="Add, list, update and remove the game data that lists are built from.",
        epilog=examples(
            "beachhead data add 2nd", "beachhead data list", 'beachhead data units "Dark Angels"'
        ),
        rich_markup_mode=None,
    )
    data.command(
        epilog=examples(
            "beachhead data add 2nd",
            "beachhead data add battlescribe",
            "beachhead data add downloads/wh40k-2nd-edition.zip",
            "beachhead data add https://github.com/BSData/wh40k-2nd-edition",
        )
    )(add)
    data.command("list", epilog=examples("beachhead data list"))(list_installed)
    data.command(epilog=examples("beachhead data update", 'beachhead data update "2nd Edition"'))(update)
    data.command(epilog=examples('beachhead data remove "2nd Edition"'))(remove)
    data.command(epilog=examples("beachhead data units Orks --data wh40k-2nd-edition --json"))(units)
    app.add_typer(data, name="data")


def add(
    source: Annotated[
        str,
        typer.Argument(
            metavar="SOURCE",
            help="A folder, a zip, .bsr or .bsi file, a web address, 2nd, 3rd, or battlescribe.",
        ),
    ],
    game: Annotated[str, typer.Option(metavar="NAME", help="Which game to take from a gallery.")] = "",
) -> None:
    """Install game data. Only an address, 2nd or 3rd uses the network."""
    from beachhead.catalogue import indexes, installed

    _report("Added", installed.add(indexes.with_game(source, game) if game else source, _progress()))


def list_installed(
    as_json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False,
) -> None:
    """Show the installed game data."""
    from beachhead.catalogue import installed

    warn_all(map(str, installed.damaged()))
    sets = installed.data_sets()
    if as_json:
        show_json(
            [
                {
                    "name": each.name,
                    "catalogues": each.catalogues,
                    "source": each.source,
                    "added": each.added.isoformat(),
                    "changed": each.changed and each.changed.isoformat(),
                }
                for each in sets
            ]
        )
    elif not sets:
        say("No game data is installed. Add some with: beachhead data add 2nd")
    else:
        # No table: it would fold a long path, which could then be neither copied nor searched for.
        for each in sets:
            say(f"{each.name}, with {plural(each.catalogues, 'catalogue')}")
            say(f"  from {each.source}")
            say(f"  {each.dates}")


def update(
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="Only this; without it, all.")] = None,
) -> None:
    """Fetch installed data again from where it came."""
    from beachhead.catalogue import installed

    sets = installed.data_sets() if name is None else (installed.find(name),)
    if not sets:
        say("No game data is installed, so there is nothing to update.")
    failures = []
    for data_set in sets:
        try:
            _report("Updated", installed.update(data_set, _progress()))
        except InputError as error:
            failures.append(error)
    if failures:
        warn_all(map(str, failures[:-1]))
        raise failures[-1]


def remove(name: Annotated[str, typer.Argument(metavar="NAME", help="Its name, or a part of that.")]) -> None:
    """Remove installed data. Battles made with it still open and print."""
    from beachhead.catalogue import installed

    data_set = installed.find(name)
    installed.remove(data_set)
    say(f"Removed {data_set.name}.")


def units(
    catalogue: Annotated[
        str, typer.Argument(metavar="CATALOGUE", help="A file name, or a unique part of the name.")
    ],
    data: DataFolder = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the units as an army, in JSON.")] = False,
) -> None:
    """Show each of a catalogue's units as it comes when first added."""
    from beachhead.catalogue.installed import games_in
    from beachhead.cli.army_report import show_army
    from beachhead.importing.linked import catalogue_army
    from beachhead.importing.saved_army import army_tree

    games, warnings = games_in(data)
    if not games:
        problem = (
            f"No game system could be read here. {warnings[0]}" if warnings else "It holds no game system."
        )
        raise InputError(data or "", problem, CHOOSE_THE_DATA_FOLDER)
    game, header = _find_catalogue(games, catalogue, data, warnings)
    try:
        imported = catalogue_army(game, header.id)
    except InputError as error:
        if Path(error.source).is_file():
            raise
        # The engine names only the entry, as it does for a player's own choice.
        raise InputError(header.source, error.problem, GET_FRESH_DATA, place=error.source) from None
    warn_all((*warnings, *imported.warnings))
    if as_json:
        show_json(army_tree(imported.army))
    else:
        show_army(imported.army)


def _find_catalogue(
    games: Sequence["GameData"], text: str, folder: Path | None, unread: Sequence[str]
) -> tuple["GameData", "Header"]:
    from beachhead.catalogue.game import find_catalogue

    game_of = {header: game for game in games for header in game.catalogues.values()}
    name = Path(text).name if Path(text).suffix else text
    try:
        header = find_catalogue(game_of, name, str(folder or "The installed data"))
    except InputError as error:
        if not unread:
            raise
        cause = next((each for each in unread if name.casefold() in each.casefold()), unread[0])
        raise InputError(
            error.source, f"{error.problem} A file could not be read: {cause}", error.mend
        ) from None
    return game_of[header], header


def _report(verb: str, added: "Added") -> None:
    warn_all(added.warnings)
    for data_set in added.sets:
        say(f"{verb} {data_set.name}, with {plural(data_set.catalogues, 'catalogue')}.")


def _progress() -> Callable[[int, int | None], None]:
    reported = 0

    def report(done: int, total: int | None) -> None:
        nonlocal reported
        if done - reported >= _REPORT_EVERY and sys.stderr and sys.stderr.isatty():
            reported = done
            complain(f"Downloaded {done // MEGABYTE} MB" + (f" of {total // MEGABYTE}" if total else ""))

    return report
