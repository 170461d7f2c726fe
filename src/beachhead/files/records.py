"""Frozen dataclasses to and from trees of dicts and lists. pydantic validates what is read.

A field's key is its name, unless it gives another with `field(metadata={"key": ...})`.
"""

import dataclasses
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date, time
from enum import Enum
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast

from beachhead.files.errors import InputError, nearest, quoted
from beachhead.files.limits import MAX_LIST_LENGTH, MAX_RECORD_VALUES
from beachhead.files.numbers import to_decimal

if TYPE_CHECKING:
    from pydantic import TypeAdapter
    from pydantic_core import ErrorDetails, SchemaValidator

_Record = TypeVar("_Record")
KeyPath = tuple[str | int, ...]
ShownKeys = Mapping[type, Sequence[str]]
"""For each class, the keys that are written first, even when they hold their default."""

_WANTED = {
    "string_too_short": "text that is not empty",
    "string": "text in quotation marks",
    "tuple": "a list in [ ]",
    "list": "a list in [ ]",
    "dataclass": "an object in {{ }}",
    "dict": "an object in {{ }}",
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "decimal": "a number",
    "finite_number": "a number",
    "greater_than": "more than {gt}",
    "greater_than_equal": "at least {ge}",
    "less_than": "less than {lt}",
    "less_than_equal": "at most {le}",
    "too_short": "a list of at least {min_length}",
    "too_long": "a list of at most {max_length}",
    "enum": "{expected}",
    "literal_error": "{expected}",
}
_ITEM_NAMES = {"halves": "half", "combat_squads": "combat squad", "riding": "riding entry"}
_MOST_WARNINGS = 100
_LONGEST_FIXED = 4
_BRANCHES = (dict, list)
# These run before pydantic's check of each type. They give None for a value that it should refuse.
_BEFORE: dict[str, Callable[[Any], Any]] = {
    "int": lambda value: None if isinstance(value, bool) else value,
    "float": lambda value: None if isinstance(value, bool) else value,
    "decimal": lambda value: to_decimal(value, 10**12),
    **dict.fromkeys(
        ("enum", "literal"),
        lambda value: "_".join(value.lower().split()) if isinstance(value, str) else value,
    ),
}


def to_tree(value: Any, shown: ShownKeys) -> Any:
    """The value as dicts and lists. None is never written, and a default only where `shown` asks for it."""
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str):
        return value
    if isinstance(value, tuple | list):
        return [to_tree(item, shown) for item in value]
    if not dataclasses.is_dataclass(value):
        is_dict = isinstance(value, Mapping)
        return {to_tree(k, shown): to_tree(item, shown) for k, item in value.items()} if is_dict else value
    record: type = type(value)
    first, fields = shown.get(record, ()), _fields(record)
    rest = [
        key for key, (name, default) in fields.items() if key not in first and getattr(value, name) != default
    ]
    items = ((key, getattr(value, fields[key][0])) for key in (*first, *rest))
    return {key: to_tree(item, shown) for key, item in items if item is not None}


def from_tree(
    record: type[_Record], tree: Any, source: str, derived: ShownKeys | None = None
) -> tuple[_Record, list[str]]:
    """The value, and warnings for unknown keys and nulls. `derived` keys are skipped without a warning."""
    from pydantic import ValidationError

    check_limits(tree, source, "Remove some.")
    try:
        value: _Record = _validator(cast(type, record)).validate_python(_without_nulls(tree))
    except ValidationError as error:
        raise _refusal(error.errors(include_url=False), tree, source) from None
    first_places: dict[tuple[type, str, bool], KeyPath] = {}
    for owner, key, is_null, path in _unread_keys(value, tree, ()):
        if key not in (derived or {}).get(owner, ()) and len(first_places) < _MOST_WARNINGS:
            first_places.setdefault((owner, key, is_null), path)
    return value, [
        ", ".join(filter(None, (source, place_in(tree, path)))) + f": {_warning(*unread)}"
        for unread, path in first_places.items()
    ]


def check_limits(tree: Any, source: str, fix: str) -> None:
    """Refuse a tree that has too long a list, or too many values in all."""
    values, waiting = 0, list[tuple[Any, KeyPath]]([(tree, ())] if isinstance(tree, _BRANCHES) else [])
    while waiting:
        items, path = waiting.pop()
        values += len(items)
        if len(items) > MAX_LIST_LENGTH or values > MAX_RECORD_VALUES:
            limit = f"{MAX_LIST_LENGTH:,} items" if len(items) > MAX_LIST_LENGTH else ""
            problem = f"There are more than the limit of {limit or f'{MAX_RECORD_VALUES:,} values'}."
            raise InputError(source, problem, fix, place=place_in(tree, path))
        steps = items.items() if isinstance(items, dict) else enumerate(items)
        waiting += [(item, (*path, step)) for step, item in steps if item and isinstance(item, _BRANCHES)]


@cache
def adapter(record: Any) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(record)


@cache
def _validator(record: Any) -> "SchemaValidator":
    """pydantic's validator, with the keys and `_BEFORE` added here so that the dataclasses can stay plain."""
    from pydantic_core import SchemaValidator, core_schema

    def extended(schema: Any) -> Any:
        if type(schema) in (list, tuple):
            return type(schema)(map(extended, schema))
        if type(schema) is not dict:
            return schema
        copy = {key: part if key == "default" else extended(part) for key, part in schema.items()}
        if schema.get("type") == "dataclass":
            keys = {name: key for key, (name, _) in _fields(schema["cls"]).items()}
            for each in copy["schema"]["fields"]:
                each["validation_alias"] = keys[each["name"]]
        if before := _BEFORE.get(str(schema.get("type"))):
            return core_schema.no_info_before_validator_function(before, copy, ref=copy.pop("ref", None))
        return copy

    return SchemaValidator(extended(adapter(record).core_schema))


@cache
def _fields(record: Any) -> dict[str, tuple[str, Any]]:
    """Each field's name and default, by its key in the file."""
    return {
        each.metadata.get("key", each.name): (
            each.name,
            each.default if each.default_factory is dataclasses.MISSING else each.default_factory(),
        )
        for each in dataclasses.fields(record)
    }


def _without_nulls(tree: Any) -> Any:
    if isinstance(tree, dict):
        return {
            key: item if type(item) is str else _without_nulls(item)
            for key, item in tree.items()
            if item is not None
        }
    return list(map(_without_nulls, tree)) if isinstance(tree, list) else tree


def _unread_keys(value: Any, tree: Any, path: KeyPath) -> Iterator[tuple[type, str, bool, KeyPath]]:
    """Each unknown key, and each null that became a real value such as 0, with its class and its place."""
    if isinstance(tree, list) and isinstance(value, tuple | list):
        for index, (item, branch) in enumerate(zip(value, tree, strict=False)):
            if not isinstance(branch, str):
                yield from _unread_keys(item, branch, (*path, index))
    elif isinstance(tree, dict) and isinstance(value, Mapping):
        for key, branch in tree.items():
            yield from _unread_keys(value.get(key), branch, (*path, key))
    elif isinstance(tree, dict) and dataclasses.is_dataclass(value):
        record: type = type(value)
        known = _fields(record)
        for key, branch in tree.items():
            if key in known and branch is not None and not (branch and isinstance(branch, _BRANCHES)):
                continue
            item = getattr(value, known[key][0]) if key in known else None
            if key not in known or (branch is None and item not in (None, "", (), {})):
                yield record, key, key in known, path
            elif branch:
                yield from _unread_keys(item, branch, (*path, key))


def _warning(record: type, key: str, is_null: bool) -> str:
    if is_null:
        _, default = _fields(record)[key]
        used = "its default" if dataclasses.is_dataclass(default) else str(default).lower()
        return f'"{key}" is null, and is read as {used}. Give it a value.'
    hint = f' Did you mean "{near}"?' if (near := nearest(key, _fields(record))) else ""
    return f"The key {quoted(key)} is not known, and is left out.{hint}"


def _refusal(errors: "list[ErrorDetails]", tree: Any, source: str) -> InputError:
    """The first fault. A union reports each of its branches, and the one that lacks fewest keys is shown."""
    faults = [_follow(tree, error) for error in errors]
    union = faults[0].branch[:-1]
    rivals = [each for each in faults if each.branch and each.branch[:-1] == union]
    if not faults[0].branch:
        rivals = faults[:1]
    missing = Counter(
        each.branch for each in rivals if each.error["type"] == "missing" and each.path[:-1] == union
    )
    inside = [each for each in rivals if each.path != union] or rivals
    error, path, value, _ = min(inside, key=lambda each: missing[each.branch])
    if error["type"] == "missing":
        lost = f'"{key}"' if isinstance(key := error["loc"][-1], str) else f"Item {key + 1}"
        return InputError(source, f"{lost} is missing.", "Add it.", place=place_in(tree, path[:-1]))
    if most := _most_allowed(error):
        what = "characters" if isinstance(value, str) else "items"
        problem = f"There are {len(value):,} {what}, and the limit is {most:,}."
        return InputError(source, problem, "Remove some.", place=place_in(tree, path))
    wanted = " or ".join(dict.fromkeys(_wanted(each.error) for each in rivals if each.path == path))
    problem = f"{_described(value)} cannot be used here."
    return InputError(source, problem, f"It must be {wanted}.", place=place_in(tree, path))


class _Fault(NamedTuple):
    error: "ErrorDetails"
    path: KeyPath
    value: Any
    branch: KeyPath
    """The path to the first union on the way, and then pydantic's label for the branch; or empty."""


def _follow(tree: Any, error: "ErrorDetails") -> _Fault:
    path: KeyPath = ()
    branch: KeyPath = ()
    is_missing = error["type"] == "missing"
    for step in error["loc"][: -1 if is_missing else None]:
        if step in tree if isinstance(tree, dict) else isinstance(tree, list) and isinstance(step, int):
            tree, path = tree[step], (*path, step)
        else:
            branch = branch or (*path, step)
    return _Fault(error, (*path, error["loc"][-1]) if is_missing else path, tree, branch)


def _most_allowed(error: "ErrorDetails") -> int | None:
    """The limit that a text or a list has passed. A list of a fixed length, such as a point, has none."""
    most: int = error.get("ctx", {}).get("max_length", 0)
    return most if error["type"] in ("too_long", "string_too_long") and most > _LONGEST_FIXED else None


def _wanted(error: "ErrorDetails") -> str:
    wanted = _WANTED.get(error["type"]) or _WANTED.get(error["type"].split("_")[0], "something else")
    return wanted.format(**error.get("ctx", {})).replace("'", '"')


def _described(value: Any) -> str:
    if isinstance(value, list | dict):
        return "A list" if isinstance(value, list) else "An object"
    if isinstance(value, date | time):
        return f"The date or time {value}"
    if value is None or isinstance(value, bool):
        return f"The value {'null' if value is None else str(value).lower()}"
    return quoted(value) if isinstance(value, str) else f"The number {value}"


def place_in(tree: Any, path: KeyPath) -> str:
    """A path as a player would say it: attacker, army, unit 2 (Tactical Squad), model 1 (Sergeant), kind."""
    parts: list[str] = []
    for previous, step in zip((None, *path), path, strict=False):
        tree = tree[step]
        if isinstance(step, str):
            parts.append(step)
            continue
        noun = "item"
        if isinstance(previous, str):
            noun = _ITEM_NAMES.get(previous, previous.removesuffix("s"))
            parts.pop()
        name = tree.get("name") or tree.get("id") if isinstance(tree, dict) else None
        parts.append(f"{noun} {step + 1}" + (f" ({quoted(name)[1:-1]})" if isinstance(name, str) else ""))
    return ", ".join(parts)
