"""Gathers things that are tied to each other, directly or through others."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

Thing = TypeVar("Thing", bound=Hashable)


def groups(things: Iterable[Thing], ties: Iterable[Iterable[Thing]]) -> list[list[Thing]]:
    """In the order of `things`, both the groups and within each. A tie may name other things too."""
    leader = {thing: thing for thing in things}

    def top(thing: Thing) -> Thing:
        while leader[thing] != thing:
            leader[thing] = leader[leader[thing]]
            thing = leader[thing]
        return thing

    for tie in ties:
        tied = [thing for thing in tie if thing in leader]
        for other in tied[1:]:
            leader[top(other)] = top(tied[0])
    gathered: dict[Thing, list[Thing]] = {}
    for thing in leader:
        gathered.setdefault(top(thing), []).append(thing)
    return list(gathered.values())
