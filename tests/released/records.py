"""Compares today's values with those that version 0.1.0 recorded.

A record is JSON. A dataclass is an object of its fields, and a tuple is a list. The other types are
{"$decimal": text}, {"$enum": name, "value": value}, and {"$record": name} for a value recorded elsewhere.
"""

import json
from dataclasses import fields, replace
from decimal import Decimal
from functools import cache
from pathlib import Path

SAMPLES = Path(__file__).with_name("samples")


@cache
def record(name):
    return json.loads((SAMPLES / "records" / f"{name}.json").read_bytes())


def assert_as_recorded(value, recorded, place="value"):
    """Fields that were added since are ignored."""
    match recorded:
        case {"$record": name}:
            assert_as_recorded(value, record(name), place)
        case {"$decimal": text}:
            assert (type(value), value) == (Decimal, Decimal(text)), place
        case {"$enum": name, "value": text}:
            assert (value.name, value.value, value, str(value)) == (name, text, text, text), place
        case dict():
            assert set(recorded) <= {each.name for each in fields(value)}, place
            for key, item in recorded.items():
                assert_as_recorded(getattr(value, key), item, f"{place}.{key}")
        case list():
            assert (type(value), len(value)) == (tuple, len(recorded)), place
            for index, (item, expected) in enumerate(zip(value, recorded, strict=True)):
                assert_as_recorded(item, expected, f"{place}[{index}]")
        case _:
            assert value == recorded, place


def rebuilt(value, recorded):
    """The value as a program would set it: `replace` on every recorded field, with enums as plain strings."""
    match recorded:
        case {"$record": name}:
            return rebuilt(value, record(name))
        case {"$decimal": text}:
            return Decimal(text)
        case {"$enum": _, "value": text}:
            return text
        case dict():
            return replace(
                value, **{key: rebuilt(getattr(value, key), item) for key, item in recorded.items()}
            )
        case list():
            return tuple(rebuilt(*pair) for pair in zip(value, recorded, strict=True))
    return recorded


NEWER_CODES = {"forward-over-limit"}
"""Warnings for rulings that the first release did not have."""
