"""How much of the defence is on the beach, against the limit of 15%."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from beachhead.army import Army, Model, Unit
from beachhead.setup.deployment import on_the_beach
from beachhead.setup.values import Measure, Setup

BEACH_LIMIT = Fraction(15, 100)
MEASURES = (Measure.POINTS, Measure.MODELS, Measure.UNITS)


@dataclass(frozen=True)
class Share:
    measure: Measure
    on_beach: Fraction
    total: Fraction
    counts: bool
    """Whether the battle's options apply the limit to this measure."""

    @property
    def fraction(self) -> Fraction:
        return self.on_beach / self.total if self.total > 0 else Fraction(0)

    @property
    def allowed(self) -> Fraction:
        """The most that may be on the beach. Models and units are rounded down."""
        limit = max(self.total, Fraction(0)) * BEACH_LIMIT
        return limit if self.measure is Measure.POINTS else Fraction(int(limit))

    @property
    def room(self) -> Fraction:
        return self.allowed - self.on_beach

    @property
    def is_over(self) -> bool:
        return self.fraction > BEACH_LIMIT


def measures_in_force(army: Army, chosen: Measure) -> tuple[Measure, ...]:
    """A force with no points is measured in models instead."""
    measures = MEASURES if chosen is Measure.STRICT else (chosen,)
    if army.points > 0:
        return measures
    return tuple(dict.fromkeys(Measure.MODELS if each is Measure.POINTS else each for each in measures))


def amounts(army: Army, models: Iterable[Model]) -> dict[Measure, Fraction]:
    """What some of an army's models come to in each measure. Any part of a unit counts as that unit."""
    by_unit: dict[str, set[str]] = defaultdict(set)
    for model in models:
        by_unit[army.unit_of[model.id].id].add(model.id)
    points = Fraction(0)
    for unit_id, model_ids in by_unit.items():
        unit = army.unit_by_id[unit_id]
        is_whole = len(model_ids) == len(unit.models)
        points += Fraction(unit.points) if is_whole else sum(unit.worth[each] for each in model_ids)
    return {
        Measure.POINTS: points,
        Measure.MODELS: Fraction(sum(map(len, by_unit.values()))),
        Measure.UNITS: Fraction(len(by_unit)),
    }


def shares_of(army: Army, chosen: Measure, models: Iterable[Model]) -> tuple[Share, ...]:
    """The share in each measure if these models were on the beach."""
    totals = {
        Measure.POINTS: Fraction(army.points),
        Measure.MODELS: Fraction(len(army.model_by_id)),
        Measure.UNITS: Fraction(sum(bool(unit.models) for unit in army.units)),
    }
    beach, in_force = amounts(army, models), measures_in_force(army, chosen)
    return tuple(Share(each, beach[each], totals[each], each in in_force) for each in MEASURES)


def shares(setup: Setup) -> tuple[Share, ...]:
    """The beach's share in points, models and units, in that order."""
    models = (model for placement in on_the_beach(setup) for model in placement.models)
    return shares_of(setup.defender.army, setup.options.defence_measure, models)


def would_still_fit(setup: Setup) -> list[Unit]:
    """The units of which any one could join the beach without passing the limit."""
    army = setup.defender.army
    there = {placement.unit.id for placement in on_the_beach(setup)}
    room = [(share.measure, share.room) for share in shares(setup) if share.counts]
    return [
        unit
        for unit in army.units
        if unit.models
        and unit.id not in there
        and all(size_in(measure, unit) <= left for measure, left in room)
    ]


def size_in(measure: Measure, unit: Unit) -> Fraction | int:
    if measure is Measure.POINTS:
        return Fraction(unit.points)
    return len(unit.models) if measure is Measure.MODELS else 1
