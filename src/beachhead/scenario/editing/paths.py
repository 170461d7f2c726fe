"""Reading and replacing any value of a scenario by its path, such as ("craft", 0, "holds", 1, "places")."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, NamedTuple, get_args, get_type_hints

from annotated_types import Ge, Gt, Le, MaxLen

from beachhead.army.errors import RefusedError
from beachhead.files.limits import MAX_POINTS
from beachhead.scenario.values import Scenario

Path = tuple[str | int, ...]
"""Names of fields, and indexes into tuples."""
Edit = Callable[[Scenario], Scenario]

_JUST_OVER = 0.5


class Range(NamedTuple):
    """What the file allows in a field."""

    least: float = 0
    most: float = MAX_POINTS
    longest: int | None = None
    """How many characters or items."""


def get(value: Any, path: Path) -> Any:
    """None if there is nothing there."""
    for step in path:
        if isinstance(step, str):
            value = getattr(value, step, None)
        else:
            value = value[step] if value is not None and step < len(value) else None
    return value


def put(scenario: Scenario, path: Path, new: Any) -> Scenario:
    changed: Scenario = _put(scenario, path, new)
    return changed


def _put(value: Any, path: Path, new: Any) -> Any:
    if not path:
        return new
    step = path[0]
    if isinstance(step, int):
        return (*value[:step], _put(value[step], path[1:], new), *value[step + 1 :])
    inner = _put(getattr(value, step), path[1:], new)
    longest = _ranges(value.__class__)[step].longest
    if longest is not None and isinstance(inner, str | tuple) and len(inner) > longest:
        what = "characters" if isinstance(inner, str) else "of those"
        raise RefusedError(f"A scenario has room for {longest:,} {what} there, and no more.")
    return replace(value, **{step: inner})


def change(scenario: Scenario, path: Path, **changes: Any) -> Scenario:
    for name, new in changes.items():
        scenario = put(scenario, (*path, name), new)
    return scenario


def append(scenario: Scenario, path: Path, *items: Any) -> Scenario:
    return put(scenario, path, (*get(scenario, path), *items))


def drop(scenario: Scenario, path: Path) -> Scenario:
    """Take an item out of its tuple. For a part that others may name, use `references.remove`."""
    items = get(scenario, path[:-1])
    return put(scenario, path[:-1], tuple(item for at, item in enumerate(items) if at != path[-1]))


def reorder(scenario: Scenario, path: Path, by: int) -> Scenario:
    items, index = list(get(scenario, path[:-1])), int(path[-1])
    items.insert(max(index + by, 0), items.pop(index))
    return put(scenario, path[:-1], tuple(items))


def range_at(scenario: Scenario, path: Path) -> Range:
    """For an item of a tuple, the range of its items."""
    if isinstance(path[-1], int):
        return range_at(scenario, path[:-1])
    return _ranges(get(scenario, path[:-1]).__class__)[path[-1]]


@cache
def _ranges(record: type) -> dict[str, Range]:
    return {name: _range(hint) for name, hint in get_type_hints(record, include_extras=True).items()}


def _range(hint: Any) -> Range:
    found = Range()
    for mark in _marks(hint):
        match mark:
            case Ge(ge=int() | float() as least):
                found = found._replace(least=least)
            case Gt(gt=int() | float() as least):
                found = found._replace(least=least + _JUST_OVER)
            case Le(le=int() | float() as most):
                found = found._replace(most=most)
            case MaxLen(max_length=longest):
                found = found._replace(longest=longest)
    return found


def _marks(hint: Any) -> Iterator[object]:
    """The innermost first, so that a tuple's own length wins over its items'."""
    for argument in get_args(hint):
        yield from _marks(argument)
        yield argument


def from_keys(scenario: Scenario, keys: Path) -> Path:
    """The path of a place that is given by the keys of the file."""
    path: Path = ()
    for key in keys:
        record = get(scenario, path)
        names = {f.metadata.get("key"): f.name for f in fields(record)} if is_dataclass(record) else {}
        path = (*path, names.get(key, key))
    return path
