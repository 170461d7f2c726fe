"""Frozen dataclasses to and from JSON trees. pydantic judges the values, here at the file's edge only."""

import dataclasses
import difflib
import typing
from collections.abc import Mapping, Sequence
from decimal import Decimal
from enum import Enum, EnumType
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from beachhead.files.errors import InputError, quoted
from beachhead.files.limits import MAX_LIST_LENGTH, MAX_RECORD_VALUES
from beachhead.files.numbers import to_decimal

if TYPE_CHECKING:
    from pydantic import TypeAdapter
    from pydantic_core import ErrorDetails

_Record = TypeVar("_Record")
KeyPath = tuple[str | int, ...]
ShownKeys = Mapping[type, Sequence[str]]
"""For each class, the keys that are written first, and even at their default."""

_WANTED = {
    "string_type": "text in quotation marks",
    "string_too_short": "text that is not empty",
    "tuple_type": "a list in [ ]",
    "dataclass_type": "an object in {{ }}",
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "decimal": "a number",
    "finite_number": "a number",
    "greater_than": "more than {gt}",
    "greater_than_equal": "at least {ge}",
    "less_than_equal": "at most {le}",
    "enum": "{expected}",
    "literal_error": "{expected}",
}
_ITEM_NAMES = {"halves": "half", "combat_squads": "combat squad", "riding": "riding entry"}
_BEYOND_ANY_FIELD = 10**12
_UNUSABLE = object()
"""Fits no field, so pydantic reports its place and what is wanted there."""


def to_tree(value: Any, shown: ShownKeys) -> Any:
    """Dicts and lists for `json_text`. None is never written, and a default only where `shown` asks."""
    if isinstance(value, tuple):
        return [to_tree(item, shown) for item in value]
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str) or not dataclasses.is_dataclass(value):
        return value
    record: type = type(value)
    first, defaults = shown.get(record, ()), _defaults(record)
    rest = [key for key, default in defaults.items() if key not in first and getattr(value, key) != default]
    return {key: to_tree(item, shown) for key in (*first, *rest) if (item := getattr(value, key)) is not None}


@cache
def _defaults(record: Any) -> dict[str, Any]:
    return {
        field.name: field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
        for field in dataclasses.fields(record)
    }


@cache
def adapter(record: Any) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(record)


def from_tree(
    record: type[_Record], tree: Any, source: str, derived: Mapping[type, Sequence[str]]
) -> tuple[_Record, list[str]]:
    """The value, and a warning for each unknown key. `derived` keys are for scripts, and never read."""
    from pydantic import ValidationError

    sieve = _Sieve(tree, source, derived)
    try:
        value: _Record = adapter(typing.cast(type, record)).validate_python(sieve.sift(record, tree, ()))
    except ValidationError as error:
        raise _refusal(error.errors(include_url=False)[0], tree, source) from None
    return value, sieve.warnings()


class _Sieve:
    """Takes out what pydantic would let by in silence: unknown keys, true as a number, endless lists."""

    def __init__(self, tree: Any, source: str, derived: Mapping[type, Sequence[str]]) -> None:
        self._tree, self._source, self._derived = tree, source, derived
        self._unknown: dict[tuple[Any, str], KeyPath] = {}
        self._values = 0

    def sift(self, hint: Any, value: Any, path: KeyPath) -> Any:
        if hint is str and type(value) is str:
            return value
        if type(value) is list:
            self._count(len(value), path)
            if (item_hint := _item_hint(hint)) is not None:
                return [self.sift(item_hint, item, (*path, index)) for index, item in enumerate(value)]
        elif type(value) is dict:
            self._count(len(value), path)
            if dataclasses.is_dataclass(hint):
                return self._sift_record(hint, value, path)
        if isinstance(value, bool) and hint is not bool:
            return _UNUSABLE
        if isinstance(value, str) and isinstance(hint, EnumType):
            return "_".join(value.lower().split())
        if hint is Decimal and isinstance(value, str | Decimal):
            number = to_decimal(value, _BEYOND_ANY_FIELD)
            return _UNUSABLE if number is None else number
        return value

    def _sift_record(self, record: Any, value: dict[str, Any], path: KeyPath) -> dict[str, Any]:
        hints, known = _hints(record), {}
        for key, item in value.items():
            if key in hints:
                if item is not None:
                    known[key] = self.sift(hints[key], item, (*path, key))
            elif key not in self._derived.get(record, ()) and len(self._unknown) < 100:
                self._unknown.setdefault((record, key), path)
        return known

    def _count(self, length: int, path: KeyPath) -> None:
        self._values += length
        if length > MAX_LIST_LENGTH:
            problem = f"There are more than the limit of {MAX_LIST_LENGTH:,} items."
        elif self._values > MAX_RECORD_VALUES:
            problem = f"Here the file passes the limit of {MAX_RECORD_VALUES:,} values."
        else:
            return
        raise InputError(self._source, problem, "Remove some.", place=place_in(self._tree, path))

    def warnings(self) -> list[str]:
        found = []
        for (record, key), path in self._unknown.items():
            near = difflib.get_close_matches(key[:100], list(_hints(record)), n=1, cutoff=0.75)
            where = ", ".join(filter(None, (self._source, place_in(self._tree, path))))
            hint = f' Did you mean "{near[0]}"?' if near else ""
            found.append(f"{where}: The key {quoted(key)} is not known, and is left out.{hint}")
        return found


@cache
def _item_hint(hint: Any) -> Any:
    return typing.get_args(hint)[0] if typing.get_origin(hint) is tuple else None


@cache
def _hints(record: Any) -> dict[str, Any]:
    """The type of each field, without its bounds and without "or None"."""
    hints = typing.get_type_hints(record)
    options = {key: typing.get_args(hints[key]) for key in _defaults(record)}
    return {key: args[0] if type(None) in args else hints[key] for key, args in options.items()}


def _refusal(error: "ErrorDetails", tree: Any, source: str) -> InputError:
    path = error["loc"]
    if error["type"] == "missing":
        return InputError(source, f'"{path[-1]}" is missing.', "Add it.", place=place_in(tree, path[:-1]))
    wanted = _WANTED.get(error["type"]) or _WANTED.get(error["type"].split("_")[0], "something else")
    value = tree
    for step in path:
        value = value[step]
    return InputError(
        source,
        f"{_described(value)} cannot be used here.",
        f"It must be {wanted.format(**error.get('ctx', {}))}.".replace("'", '"'),
        place=place_in(tree, path),
    )


def _described(value: Any) -> str:
    if isinstance(value, list | dict):
        return "A list" if isinstance(value, list) else "An object"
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
