"""Keeps results that most edits leave as they are, for arguments too large to hash at every edit."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from beachhead.setup.values import Setup

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_MOST_KEPT = 3


def kept_for_the_fleet(
    function: Callable[Concatenate[Setup, Arguments], Result],
) -> Callable[Concatenate[Setup, Arguments], Result]:
    """For a function that reads nothing of the defender, the terrain, the fortifications or the shots."""
    kept: deque[tuple[object, Result]] = deque(maxlen=_MOST_KEPT)

    @wraps(function)
    def keeping(setup: Setup, /, *arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        side = setup.attacker
        plan = side.craft, side.cards, side.riding, side.lines, side.combat_squads, side.army
        # Tuples compare their items by identity first, so this is quick for whatever has not changed.
        key = arguments, named, setup.table, setup.options, setup.footprints, plan, setup.scenario
        for known, result in tuple(kept):
            if known == key:
                return result
        kept.appendleft((key, result := function(setup, *arguments, **named)))
        return result

    return keeping
