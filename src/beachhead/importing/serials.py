"""Ids for units and models: serial numbers that are never given twice."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from beachhead.army import Army, Unit

_SERIAL = re.compile(r"[um](\d{1,15})", re.ASCII)


class Serials:
    """Hands out ids that the army has never used, and that are none of the `others` on its side."""

    def __init__(self, army: Army, others: Iterable[str] = ()) -> None:
        self._taken = {*army.unit_by_id, *army.model_by_id, *others}
        used = (int(found[1]) for its_id in self._taken if (found := _SERIAL.fullmatch(its_id)))
        self._has_had_units = bool(army.units or army.last_serial)
        self.last = max(army.last_serial, max(used, default=0))

    def are_all_new(self, ids: Iterable[str]) -> bool:
        """Whether an army may keep the ids that it came with: it is the side's first, and none clashes."""
        return not self._has_had_units and self._taken.isdisjoint(ids)

    def unit(self) -> str:
        return self._next("u")

    def model(self) -> str:
        return self._next("m")

    def _next(self, letter: str) -> str:
        self.last += 1
        return self._next(letter) if f"{letter}{self.last}" in self._taken else f"{letter}{self.last}"


def with_ids(unit: Unit, ids: Mapping[str, str]) -> Unit:
    """The unit and its models under new ids. A link to anything that has none is dropped."""
    models = tuple(
        replace(model, id=ids[model.id], crews=ids.get(model.crews) if model.crews else None)
        for model in unit.models
    )
    attached_to = ids.get(unit.attached_to) if unit.attached_to else None
    return replace(unit, id=ids[unit.id], models=models, attached_to=attached_to)
