"""Typed lists in a line or two, and what came of them."""

from collections import Counter

from beachhead.importing.reading import army_from_bytes


def read(*rows):
    return army_from_bytes("\n".join(rows).encode(), "list.csv", encoding="utf-8")


def outline(army):
    return [
        (unit.name, unit.points, dict(Counter(model.name for model in unit.models))) for unit in army.units
    ]
