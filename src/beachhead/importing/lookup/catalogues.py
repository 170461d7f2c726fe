"""Which catalogue a written list was made from."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from beachhead.army import Army
from beachhead.catalogue.game import GameData
from beachhead.catalogue.nodes import Header
from beachhead.catalogue.options import Option, root_menu
from beachhead.files.archive import unwrap
from beachhead.files.errors import InputError
from beachhead.files.limits import MAX_DATA_FILE_BYTES
from beachhead.files.reading import read_bytes
from beachhead.files.resources import resource
from beachhead.importing.inference import names
from beachhead.importing.lookup.likeness import best_option, terms

_MOST_LOADED = 4
_FEWEST_OF_STARTER = 3
_MOST_NAMES = 100
_NAMES_SEARCHED = 12


class Found(NamedTuple):
    game: GameData
    catalogue: Header
    options: dict[str, Option]
    """By the unit's name in the list."""


def find_catalogues(army: Army, games: Sequence[GameData]) -> list[Found]:
    """Those that hold the most of the list's names, if that is at least half. The likeliest is first."""
    written = list(dict.fromkeys(unit.name for unit in army.units))[:_MOST_NAMES]
    said = terms(army.faction or army.name)
    pairs = [(game, header) for game in games for header in game.factions]
    fame = {
        header: len(said & terms(header.name)) / len(said | terms(header.name) or {""}) for _, header in pairs
    }
    # Loading a catalogue is slow, so the files are first searched as they are.
    mentions = {header: _mentions(header, written[:_NAMES_SEARCHED]) for _, header in pairs}
    pairs.sort(key=lambda pair: -(mentions[pair[1]] + 2 * fame[pair[1]]))
    found = []
    for game, header in pairs[:_MOST_LOADED]:
        if mentions[header] or fame[header]:
            with suppress(InputError):
                entries, background = root_menu(game.book(header.id)).entries, terms(header.name) | said
                options = {name: one for name in written if (one := best_option(name, entries, background))}
                found.append(Found(game, header, options))
    # A list that names its faction is of that faction, even if another has more of its names.
    named = [each for each in found if said and said <= terms(each.catalogue.name)]
    found = [each for each in named if 2 * len(each.options) >= len(written)] or found
    found = [each for each in found if each in named or not _is_chance(each)]
    most = max((len(each.options) for each in found), default=0)
    best = [each for each in found if len(each.options) == most and 2 * most >= len(written)]
    return sorted(best, key=lambda each: -fame[each.catalogue])


def _is_chance(found: Found) -> bool:
    """Our starter game is always installed, and shares a name or two with the real ones."""
    is_starter = Path(found.catalogue.source).parent == resource("starter")
    return is_starter and len(found.options) < _FEWEST_OF_STARTER


def _mentions(header: Header, written: list[str]) -> float:
    """The share of the names that are somewhere in the file."""
    try:
        data = unwrap(
            read_bytes(header.source, MAX_DATA_FILE_BYTES), header.source, MAX_DATA_FILE_BYTES
        ).lower()
    except InputError:
        return 0
    return sum(" ".join(names.head(name)).encode() in data for name in written) / len(written)
