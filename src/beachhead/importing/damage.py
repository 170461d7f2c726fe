"""Finding and fixing ids that repeat, or that refer to nothing."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from itertools import count

from beachhead.army import Army, Model, Unit
from beachhead.army.wording import model_name
from beachhead.files.errors import quoted


@dataclass(frozen=True)
class Fault:
    place: str
    problem: str
    advice: str
    """What to do in the file by hand."""
    fixed: str
    """What the automatic fix does."""


class Fixer:
    """Repairs repeated and unknown ids within one set of ids, and records each fault."""

    def __init__(self, owner: str = "") -> None:
        self.faults: list[Fault] = []
        self._owner = owner
        self._seen: set[str] = set()
        self._serials = count(2)

    def note(self, place: str, problem: str, advice: str, fixed: str) -> None:
        self.faults.append(Fault(", ".join(filter(None, (self._owner, place))), problem, advice, fixed))

    def unique(self, its_id: str, place: str) -> str:
        """The id, or a new one if something earlier has it."""
        new_id = its_id
        while new_id in self._seen:
            new_id = f"{its_id}~{next(self._serials)}"
        if new_id != its_id:
            problem = f"The id {quoted(its_id)} is used twice."
            self.note(place, problem, "Give each its own id.", "The second gets a new id.")
        self._seen.add(new_id)
        return new_id

    def knows(self, its_id: str, known: Container[str], what: str, place: str) -> bool:
        if its_id not in known:
            problem = f"No {what} has the id {quoted(its_id)}."
            self.note(place, problem, "Correct the id or remove it.", "It is left out.")
        return its_id in known

    def known(self, ids: Iterable[str], known: Container[str], what: str, place: str) -> tuple[str, ...]:
        return tuple(its_id for its_id in ids if self.knows(its_id, known, what, place))

    def link(self, its_id: str | None, known: Container[str], what: str, place: str) -> str | None:
        return its_id if its_id is not None and self.knows(its_id, known, what, place) else None

    def army(self, army: Army) -> Army:
        return replace(army, units=tuple(self._unit(unit, army) for unit in army.units))

    def _unit(self, unit: Unit, army: Army) -> Unit:
        place = f"unit {quoted(unit.name or unit.id)}"
        return replace(
            unit,
            id=self.unique(unit.id, place),
            models=tuple(self._model(model, army, place) for model in unit.models),
            attached_to=self.link(unit.attached_to, army.unit_by_id, "unit", f"{place}, attached_to"),
        )

    def _model(self, model: Model, army: Army, unit_place: str) -> Model:
        place = f"{unit_place}, model {quoted(model_name(model))}"
        model_id = self.unique(model.id, place)
        crews = self.link(model.crews, army.model_by_id, "model", f"{place}, crews")
        return (
            model
            if (model_id, crews) == (model.id, model.crews)
            else replace(model, id=model_id, crews=crews)
        )
