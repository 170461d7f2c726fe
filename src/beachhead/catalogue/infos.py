"""The modifiers on profiles and rules that change something else."""

from collections.abc import Iterable
from typing import NamedTuple

from beachhead.catalogue.book import Book
from beachhead.catalogue.nodes import Info, Modifier


class InfoModifier(NamedTuple):
    """A modifier on a profile or a rule that applies elsewhere, for as long as none of `path` is hidden."""

    modifier: Modifier
    path: tuple[Info, ...]


def modifiers_within(book: Book, infos: Iterable[Info]) -> tuple[InfoModifier, ...]:
    """Follows links and groups, and visits each profile or rule once."""
    paths: list[tuple[Info, ...]] = [(info,) for info in infos]
    met = {path[0] for path in paths}
    for path in paths:
        target = book.info_by_id.get(path[-1].target_id) if path[-1].target_id else None
        for inner in (*path[-1].infos, *filter(None, [target])):
            if inner not in met:
                met.add(inner)
                paths.append((*path, inner))
    return tuple(InfoModifier(one, path) for path in paths for one in path[-1].modifiers if one.reach)
