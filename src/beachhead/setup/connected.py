"""Gathers things that are tied to each other, directly or through others."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

Thing = TypeVar("Thing", bound=Hashable)


def connected(things: Iterable[Thing], ties: Iterable[Iterable[Thing]]) -> list[list[Thing]]:
    """The sets that are tied together, in the order of `things`. Ties to anything else are ignored."""
    parent = {thing: thing for thing in things}

    def root(thing: Thing) -> Thing:
        while parent[thing] != thing:
            parent[thing] = parent[parent[thing]]
            thing = parent[thing]
        return thing

    for tie in ties:
        tied = [thing for thing in tie if thing in parent]
        for other in tied[1:]:
            parent[root(other)] = root(tied[0])
    gathered: dict[Thing, list[Thing]] = {}
    for thing in parent:
        gathered.setdefault(root(thing), []).append(thing)
    return list(gathered.values())
