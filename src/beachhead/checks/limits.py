"""The scenario's limits: on a side's list, and on what it has in some zones and waves."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from beachhead.army import Severity, Unit
from beachhead.army.wording import listed, number, percent, plural
from beachhead.checks.places import put_elsewhere, put_in
from beachhead.checks.reporting import Fault, error, some_of, warning
from beachhead.checks.rule import BOTH_SIDES, OWN_BOARD, Context, rule
from beachhead.scenario.amounts import bound_of
from beachhead.scenario.sentences import capital
from beachhead.scenario.who import admits, described
from beachhead.setup.deployment import is_in_stray_fortification, may_start_in
from beachhead.setup.gauges import Gauge, Reading, amounts, chosen_measure, size_in, would_still_fit
from beachhead.setup.naming import the_place, whose
from beachhead.setup.open_places import best_place
from beachhead.setup.values import Measure

OVER, UNDER = "LIMIT-over-limit", "LIMIT-under-limit"


@rule("no-points", sides=BOTH_SIDES, topic="limits", step="armies")
def shares_have_points(context: Context) -> Iterator[Fault]:
    army = context.side.army
    measures = {
        chosen_measure(context.setup, limit, bound)
        for limit in context.scenario.limits_of(context.owner)
        for bound in map(bound_of, (limit.at_least, limit.at_most))
        if bound and bound.is_share
    }
    if measures & {Measure.POINTS, Measure.STRICT} and army.model_by_id and army.points <= 0:
        yield warning(
            f"{capital(whose(context.scenario, context.owner))} list has no points, so its shares are "
            "measured in models. Give its units points, or choose another measure.",
        )


@rule(OVER, UNDER, sides=BOTH_SIDES, topic="limits", step="armies", planner_fixes=False)
def list_within_limits(context: Context) -> Iterator[Fault]:
    army = context.side.army
    for gauge in (gauge for gauge in context.gauges if not gauge.limit.places):
        has = f"{capital(whose(context.scenario, context.owner))} list has"
        subjects = [army.unit_by_id[each] for each in gauge.inside] if gauge.limit.who else []
        if over := [reading for reading in gauge.counted if reading.is_over]:
            excess = _amount(-(over[0].room or Fraction(0)), over[0].measure)
            yield _fault(gauge, f"{has} {_figures(gauge, over)}. Take out {excess}.", subjects, OVER)
        if under := [reading for reading in gauge.counted if reading.is_under]:
            message = f"{has} {_figures(gauge, under, short=True)}. Add {_lack(under[0])}."
            yield _fault(gauge, message, subjects, UNDER)


@rule(OVER, sides=BOTH_SIDES, topic="limits", step=OWN_BOARD)
def places_not_overfull(context: Context) -> Iterator[Fault]:
    army = context.side.army
    for gauge in (gauge for gauge in context.gauges if gauge.limit.places and gauge.is_over):
        over = [reading for reading in gauge.counted if reading.is_over]
        if _is_only_barred_units(context, gauge, over):
            continue
        leaving = _units_to_withdraw(context, gauge, over)
        fix = put_elsewhere(context, leaving, gauge.limit.places) if leaving else None
        to = f"to {the_place(context.scenario, fix.place)}" if fix else "out"
        message = (
            f"{_holds(context, gauge)} {_figures(gauge, over)}. "
            f"Move {some_of(army.label[unit.id] for unit in leaving)} {to}."
        )
        subjects = [*leaving, *(army.unit_by_id[each] for each in gauge.inside)]
        yield _fault(gauge, message, subjects, OVER)._replace(fix=fix and replace(fix, label=f"Move {to}"))


def _is_only_barred_units(context: Context, gauge: Gauge, over: list[Reading]) -> bool:
    """Whether the limit is passed only by units that may not be there, which have their own finding."""
    barred = (
        model
        for start in context.starts
        if start.unit.id in gauge.inside and start.place in gauge.limit.places
        if not may_start_in(context.setup, context.owner, start.unit, start.place)
        for model in start.models
    )
    sizes = amounts(context.side.army, barred)
    return all(sizes[reading.measure] + (reading.room or 0) >= 0 for reading in over)


def _units_to_withdraw(context: Context, gauge: Gauge, over: list[Reading]) -> list[Unit]:
    """The smallest unit whose leaving keeps the limit, or else the largest ones until it is kept."""
    army = context.side.army
    excess = {reading.measure: -(reading.room or 0) for reading in over}
    sizes = {unit_id: amounts(army, models) for unit_id, models in gauge.inside.items()}
    movable = [
        unit_id
        for unit_id in sizes
        if best_place(context.setup, context.owner, army.unit_by_id[unit_id], (), gauge.limit.places)
    ]
    if all(sum(sizes[each][measure] for each in movable) >= amount for measure, amount in excess.items()):
        sizes = {each: sizes[each] for each in movable}
    by_size = sorted(sizes, key=lambda unit_id: [sizes[unit_id][measure] for measure in excess])
    leaving = []
    while by_size and any(amount > 0 for amount in excess.values()):
        enough = (each for each in by_size if all(sizes[each][m] >= amount for m, amount in excess.items()))
        chosen = next(enough, by_size[-1])
        by_size.remove(chosen)
        leaving.append(army.unit_by_id[chosen])
        excess = {measure: amount - sizes[chosen][measure] for measure, amount in excess.items()}
    return leaving


@rule(UNDER, sides=BOTH_SIDES, topic="limits", step=OWN_BOARD, unfinished=True)
def places_full_enough(context: Context) -> Iterator[Fault]:
    army, scenario = context.side.army, context.scenario
    for gauge in (gauge for gauge in context.gauges if gauge.limit.places and gauge.is_under):
        under = [reading for reading in gauge.counted if reading.is_under]
        if _lacks_only_stray_garrisons(context, gauge, under):
            continue
        message = f"{_holds(context, gauge)} {_figures(gauge, under, short=True)}."
        inside = [army.unit_by_id[each] for each in gauge.inside]
        others = [place for place in scenario.place_by_id if place not in gauge.limit.places]
        joining = _unit_to_bring(context, gauge, under)
        if joining and (place := best_place(context.setup, context.owner, joining, context.gauges, others)):
            message += f" Move {army.label[joining.id]} to {the_place(scenario, place.id)}."
            fix = replace(put_in(context, [joining], place.id), label="Move it there")
            yield _fault(gauge, message, [joining, *inside], UNDER)._replace(fix=fix)
        else:
            yield _fault(gauge, f"{message} Add {_lack(under[0])}.", inside, UNDER)


def _lacks_only_stray_garrisons(context: Context, gauge: Gauge, under: list[Reading]) -> bool:
    """Whether the limit would be met by garrisons that stand outside its zones and have their own finding."""
    stray = (
        model
        for start in context.starts
        if start.place in gauge.limit.places and admits(gauge.limit.who, start.unit, context.side.cards)
        if is_in_stray_fortification(context.setup, context.owner, start.line)
        for model in start.models
    )
    sizes = amounts(context.side.army, stray)
    return all(reading.amount + sizes[reading.measure] >= (reading.least or 0) for reading in under)


def _unit_to_bring(context: Context, gauge: Gauge, under: list[Reading]) -> Unit | None:
    """The smallest unit that would make up the whole shortfall, and that no other limit needs."""
    needed = {
        unit_id
        for other in context.gauges
        if other.limit.places and other is not gauge
        for unit_id in other.inside
        for reading in other.counted
        if reading.amount - size_in(reading.measure, context.side.army.unit_by_id[unit_id])
        < (reading.least or 0)
    }
    enough = (
        unit
        for unit in would_still_fit(context.setup, gauge)
        if unit.id not in needed
        if all(each.amount + size_in(each.measure, unit) >= (each.least or 0) for each in under)
    )
    return min(enough, key=lambda unit: (size_in(under[0].measure, unit), unit.points), default=None)


def _fault(gauge: Gauge, message: str, subjects: list[Unit], code: str) -> Fault:
    fault = error(message, *subjects, code=code, part=gauge.limit.id)
    return fault._replace(severity=Severity.WARNING) if gauge.limit.advice else fault


def _holds(context: Context, gauge: Gauge) -> str:
    places = gauge.limit.places
    names = capital(listed(the_place(context.scenario, place) for place in places))
    return f"{names} {'hold' if len(places) > 1 or names.endswith('s') else 'holds'}"


def _figures(gauge: Gauge, readings: list[Reading], *, short: bool = False) -> str:
    """Such as "175 of 1,000 points (17.5%; 15% allows 150)" or "4 units (the most allowed is 3)"."""

    def figure(reading: Reading) -> str:
        bound, amount = (reading.at_least, reading.least) if short else (reading.at_most, reading.most)
        limit = number(amount or 0)
        if bound and bound.is_share:
            held = f"{number(reading.amount)} of {number(reading.total)} {reading.measure}"
            share = f"{bound.text} {'needs' if short else 'allows'} {limit}"
            return f"{held} ({percent(reading.fraction)}; {share})"
        held = _amount(reading.amount, reading.measure)
        return f"{held} (the {'least' if short else 'most'} allowed is {limit})"

    among = f", counting only {described(gauge.limit.who)}" if gauge.limit.who else ""
    return " and ".join(map(figure, readings)) + among


def _lack(reading: Reading) -> str:
    return _amount((reading.least or 0) - reading.amount, reading.measure)


def _amount(amount: Fraction, measure: Measure) -> str:
    return plural(amount, measure.removesuffix("s"))
