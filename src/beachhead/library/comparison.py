"""What differs between two lists, unit by unit."""

from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Any

from beachhead.army import Army, Unit
from beachhead.army.wording import counted, model_name, number, one_line, plural
from beachhead.importing.matching import pair_units
from beachhead.importing.order import units_in_order


class Change(StrEnum):
    ADDED = "added"
    REMOVED = "removed"
    CHANGED = "changed"
    SAME = "same"


@dataclass(frozen=True)
class Pair:
    """One unit, as it is in the first list and in the second. It may be in only one."""

    a: Unit | None
    b: Unit | None

    @property
    def name(self) -> str:
        unit = self.b or self.a
        return (unit and one_line(unit.name)) or "Unnamed unit"

    @property
    def change(self) -> Change:
        if not (self.a and self.b):
            return Change.ADDED if self.b else Change.REMOVED
        return Change.SAME if _facts(self.a) == _facts(self.b) else Change.CHANGED

    @property
    def points(self) -> Decimal:
        """How many more it costs in the second list."""
        return Decimal((self.b.points if self.b else 0) - (self.a.points if self.a else 0))

    @property
    def models(self) -> dict[str, int]:
        """How many more of each model the second list has. Fewer are negative."""
        return _more(_models(self.a), _models(self.b))

    @property
    def wargear(self) -> dict[str, int]:
        return _more(_wargear(self.a), _wargear(self.b))

    @property
    def differences(self) -> list[str]:
        """For a changed unit, short phrases such as "+2 Marine"."""
        if not (self.a and self.b):
            return []
        phrases = [f"{signed(more)} {name}" for name, more in (*self.models.items(), *self.wargear.items())]
        if not phrases and Counter(model_lines(self.a)) != Counter(model_lines(self.b)):
            phrases.append("wargear moved between models")
        if one_line(self.a.name) != one_line(self.b.name):
            phrases.insert(0, f"was {one_line(self.a.name) or 'unnamed'}")
        return phrases or (["cost only"] if self.points else [])


@dataclass(frozen=True)
class Comparison:
    a: Army
    b: Army
    pairs: tuple[Pair, ...]
    """In the first list's order, followed by the units that only the second has."""

    def having(self, change: Change) -> list[Pair]:
        return [pair for pair in self.pairs if pair.change is change]

    @property
    def summary(self) -> str:
        counts = Counter(pair.change for pair in self.pairs)
        if set(counts) <= {Change.SAME}:
            return "The two lists have the same units."
        words = {Change.SAME: "the same"}
        units = ", ".join(f"{counts[each]} {words.get(each, each)}" for each in Change if counts[each])
        more = self.b.points - self.a.points
        cost = f"{plural(abs(more), 'point')} {'more' if more > 0 else 'less'}" if more else "the same"
        return f"Units: {units}. The second list costs {cost}."


def compare(a: Army, b: Army) -> Comparison:
    """Equal units are paired first, and the rest as a newer version of a list would pair them."""
    twins: dict[object, list[Unit]] = {}
    for unit in reversed(b.units):
        twins.setdefault(_facts(unit), []).append(unit)
    # A variant keeps its units' origins, which say which of several equal units was the one edited.
    by_origin = {unit.origin: unit for unit in b.units if unit.origin}
    later: dict[str, Unit] = {}
    for unit in sorted(
        a.units, key=lambda unit: by_origin.get(unit.origin) not in twins.get(_facts(unit), ())
    ):
        if equal := twins.get(_facts(unit)):
            later[unit.id] = equal.pop()
    taken = {unit.id for unit in later.values()}
    rest = pair_units([u for u in a.units if u.id not in later], [u for u in b.units if u.id not in taken])
    later |= {earlier.id: b.unit_by_id[unit_id] for unit_id, earlier in rest.items()}
    added = (Pair(None, unit) for unit in units_in_order(b) if unit.id not in taken and unit.id not in rest)
    return Comparison(a, b, (*(Pair(unit, later.get(unit.id)) for unit in units_in_order(a)), *added))


def comparison_tree(comparison: Comparison) -> dict[str, Any]:
    """What `compare --json` prints."""

    def army(army: Army) -> dict[str, Any]:
        counts = {"units": len(army.units), "models": len(army.model_by_id)}
        return {"name": army.name, "points": army.points, **counts}

    def unit(unit: Unit | None) -> dict[str, Any]:
        assert unit
        counts = {"models": dict(_models(unit)), "wargear": dict(_wargear(unit))}
        return {"name": unit.name, "points": unit.points, **counts}

    def changed(pair: Pair) -> dict[str, Any]:
        more = {"points": pair.points, "models": pair.models, "wargear": pair.wargear}
        return {"name": pair.name, **more, "a": unit(pair.a), "b": unit(pair.b)}

    return {
        "a": army(comparison.a),
        "b": army(comparison.b),
        "points": comparison.b.points - comparison.a.points,
        "added": [unit(pair.b) for pair in comparison.having(Change.ADDED)],
        "removed": [unit(pair.a) for pair in comparison.having(Change.REMOVED)],
        "changed": [changed(pair) for pair in comparison.having(Change.CHANGED)],
        "same": [unit(pair.b) for pair in comparison.having(Change.SAME)],
    }


def model_lines(unit: Unit) -> list[str]:
    """Exactly who carries what, in lines that are equal for equal units whatever their wargear's order."""

    def carried(wargear: tuple[str, ...]) -> str:
        return ", ".join(counted(sorted(map(one_line, wargear), key=str.casefold)))

    lines = counted(": ".join(filter(None, (model_name(m), carried(m.wargear)))) for m in unit.models)
    return [*lines, f"With {carried(unit.wargear)}"] if unit.wargear else lines


def signed(amount: Decimal | int) -> str:
    return f"{'+' if amount > 0 else ''}{number(amount)}"


def _facts(unit: Unit) -> object:
    return one_line(unit.name), unit.points, tuple(sorted(model_lines(unit)))


def _models(unit: Unit | None) -> Counter[str]:
    return Counter(map(model_name, unit.models if unit else ()))


def _wargear(unit: Unit | None) -> Counter[str]:
    carried = (unit.wargear, *(model.wargear for model in unit.models)) if unit else ()
    return Counter(one_line(item) for wargear in carried for item in wargear)


def _more(a: Counter[str], b: Counter[str]) -> dict[str, int]:
    return {name: b[name] - a[name] for name in a | b if a[name] != b[name]}
