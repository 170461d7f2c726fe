"""The base of the stored dataclasses, which lets a program give their fields as plain Python values."""

from collections.abc import Callable, Iterable
from dataclasses import fields
from decimal import Decimal, InvalidOperation
from enum import EnumType
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

Convert = Callable[[Any], Any]


class Value:
    """Converts each field to its declared type, so that no other code meets anything else.

    A word becomes its enum member, a list a tuple, and a number a Decimal or a float. What cannot be
    converted raises ValueError.
    """

    def __post_init__(self) -> None:
        record: type = type(self)
        for name, ready, convert in _conversions(record):
            given = getattr(self, name)
            if type(given) not in ready:
                try:
                    object.__setattr__(self, name, convert(given))
                except ValueError as error:
                    raise ValueError(f"{record.__name__}.{name}: {error}") from None


@cache
def _conversions(record: Any) -> list[tuple[str, tuple[type, ...], Convert]]:
    hints = get_type_hints(record)
    return [(field.name, *found) for field in fields(record) if (found := _conversion(hints[field.name]))]


def _conversion(hint: Any) -> tuple[tuple[type, ...], Convert] | None:
    """The types that a field takes as they are, and the function that converts any other."""
    origin, args = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType) and args[1:] == (NoneType,):
        inner = _conversion(args[0])
        return inner and ((*inner[0], NoneType), inner[1])
    if origin is tuple and args[1:] == (...,):
        item = _conversion(args[0])
        return ((), partial(_tuple_of, *item)) if item else ((tuple,), _tuple)
    if origin is Literal:
        return (), partial(_one_of, args)
    if isinstance(hint, EnumType):
        return (hint,), partial(_one_of, tuple(hint))
    if hint is Decimal:
        return (Decimal,), _decimal
    if hint is float:
        return (float, int), lambda given: float(_decimal(given))
    return None


def _one_of(choices: tuple[Any, ...], given: Any) -> Any:
    if given not in choices:
        known = ", ".join(repr(getattr(choice, "value", choice)) for choice in choices)
        raise ValueError(f"{given!r} is not known. Use one of {known}.")
    return choices[choices.index(given)]


def _tuple(given: Any) -> tuple[Any, ...]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise ValueError(f"{given!r} is not a list. Give a list or a tuple, even for one item.")
    return tuple(given)


def _tuple_of(ready: tuple[type, ...], convert: Convert, given: Any) -> tuple[Any, ...]:
    items = given if type(given) is tuple else _tuple(given)
    for item in items:
        if type(item) not in ready:
            return tuple(map(convert, items))
    return items


def _decimal(given: Any) -> Decimal:
    """Goes through the number's text, so that 0.1 is exactly 0.1."""
    try:
        if (number := Decimal(str(given))).is_finite():
            return number
    except InvalidOperation:
        pass
    raise ValueError(f"{given!r} is not a number.")
