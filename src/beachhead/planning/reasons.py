"""Says why a side has no legal set-up, and why a limit was not filled further."""

from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction

from beachhead.army import Role, Unit
from beachhead.army.wording import listed, words
from beachhead.checks.reporting import some_of, verb
from beachhead.files.numbers import plain
from beachhead.planning.arranging import Arrangement, arrange
from beachhead.planning.problem import GARRISON_KINDS, Problem, Rule, is_fortified
from beachhead.scenario.parts import Counted, Limit
from beachhead.scenario.sentences import in_place, limit_sentence, side_name
from beachhead.scenario.who import admits
from beachhead.setup.fleet import groups_of
from beachhead.setup.gauges import Gauge, Reading, gauges, size_in, would_still_fit
from beachhead.setup.values import Measure, Setup


def obstacles(setup: Setup, role: Role, *, infiltrate: bool = True) -> list[str]:
    """A reason for each thing that no plan can put right. Empty if the side has a legal set-up."""
    problem = Problem(setup, role, infiltrate=infiltrate)
    nearest = arrange(problem)
    return [
        *_whole_army(problem),
        *_units_without_a_place(problem, nearest),
        *_broken_limits(problem, nearest),
        *_too_few_craft(problem, nearest),
    ]


def _whole_army(problem: Problem) -> Iterator[str]:
    for gauge in gauges(problem.setup, problem.role, placed=()):
        broken = [reading for reading in gauge.counted if reading.is_over or reading.is_under]
        if broken and not gauge.limit.places and not gauge.limit.advice:
            its = broken[0]
            yield f"{_unmet(problem, gauge.limit, its)} The list has {_amount(its.amount, its.measure)}."


def _units_without_a_place(problem: Problem, nearest: Arrangement) -> Iterator[str]:
    label, side = problem.side.army.label, side_name(problem.scenario, problem.role)
    place_of = {unit.id: place for block, place in nearest.places.items() for unit in block.units}
    if nowhere := [unit for unit in problem.units if unit.id not in place_of]:
        names = some_of(label[unit.id] for unit in nowhere)
        has, them = verb(nowhere, "has", "have"), verb(nowhere, "it", "them")
        yield f"{names} {has} nowhere to start: no place that is open to {side} admits {them}."
    for unit in problem.units:
        if place_of.get(unit.id) in problem.craft_waves and not problem.can_cross(unit):
            group = next(group for group in groups_of(unit.models) if not problem.fleet.carries(group))
            misfit = next((model for model in group if not problem.fleet.carries((model,))), None)
            what = f"a {words(misfit.kind)}" if misfit else f"a support weapon with {len(group) - 1} crew"
            yield f"{label[unit.id]} has to go by craft, and no craft takes {what}."


def _broken_limits(problem: Problem, nearest: Arrangement) -> Iterator[str]:
    told = set()
    for rule in problem.rules:
        amount = rule.amount(nearest.places)
        is_over = rule.most is not None and amount > rule.most
        is_under = rule.least is not None and amount < rule.least
        if (is_over or is_under) and not rule.limit.advice and rule.limit.id not in told:
            told.add(rule.limit.id)
            why = _why(problem, rule, amount, is_over=is_over)
            yield f"{_unmet(problem, rule.limit, rule.reading)} {why}"


def _why(problem: Problem, rule: Rule, amount: int, *, is_over: bool) -> str:
    measure, named = rule.reading.measure, set(rule.limit.places)

    def said(size: int) -> str:
        return _amount(Fraction(size, problem.scale if measure is Measure.POINTS else 1), measure)

    must = [block for block in rule.sizes if named.issuperset(block.places)]
    may = [block for block in rule.sizes if named.intersection(block.places)]
    least, most = (sum(rule.sizes[block] for block in blocks) for blocks in (must, may))
    bound = (rule.reading.most if is_over else rule.reading.least) or Fraction(0)
    allowed = f"{'at most' if is_over else 'at least'} {_amount(bound, measure)}"
    if rule.most is not None and least > rule.most:
        names = some_of(problem.side.army.label[unit.id] for block in must for unit in block.units)
        return f"That is {allowed}, but {said(least)} can start nowhere else: {names}."
    if rule.least is not None and most < rule.least:
        return f"That is {allowed}, but only {said(most)} may start there."
    others = {other.limit for other in problem.rules if not other.limit.advice} - {rule.limit}
    has_stock = any(most is not None for most in problem.stock) and problem.craft_waves
    besides = [*(["the other limits"] if others else []), *(["the number of craft"] if has_stock else [])]
    within = f" within {listed(besides)}" if besides else ""
    return f"That is {allowed}, and the nearest that whole units come{within} is {said(amount)}."


def _too_few_craft(problem: Problem, nearest: Arrangement) -> Iterator[str]:
    used = Counter(craft_type for cargoes in nearest.cargoes.values() for craft_type, _ in cargoes)
    used.update(craft.type for craft in problem.pinned)
    for each in problem.fleet.types:
        if each.most is not None and used[each.id] > each.most:
            needed = f"{used[each.id]} {each.noun if used[each.id] == 1 else each.nouns}"
            yield f"The list needs {needed}, and the scenario has only {each.most}."


def _unmet(problem: Problem, limit: Limit, reading: Reading) -> str:
    sentence = limit_sentence(problem.scenario, limit, Counted(reading.measure))
    return f"The limit “{limit.label}” cannot be met. {sentence}"


def _amount(amount: Fraction, measure: Measure) -> str:
    number = Decimal(plain(round(amount.numerator / Decimal(amount.denominator), 2)))
    return f"{number:,f} {measure.removesuffix('s') if amount == 1 else measure}"


def left_out(setup: Setup, role: Role, limit_id: str | None = None) -> list[str]:
    """Why the planner leaves out units that would fit a `fill` limit: that one, or else each of them."""
    problem = Problem(setup, role)
    its_gauges = gauges(setup, role)
    return [
        sentence
        for gauge in its_gauges
        if gauge.limit.fill and gauge.limit.places and limit_id in (None, gauge.limit.id)
        for sentence in _left_out(problem, gauge, its_gauges)
    ]


def _left_out(problem: Problem, gauge: Gauge, all_gauges: Sequence[Gauge]) -> Iterator[str]:
    scenario, label = problem.scenario, problem.side.army.label
    places = [scenario.place_by_id[place] for place in gauge.limit.places]
    by_reason: dict[str, list[Unit]] = {}
    for unit in would_still_fit(problem.setup, gauge):
        its_places = [place for place in places if problem.admits(place, unit)]
        if all(map(is_fortified, its_places)) and not unit.is_made_of(*GARRISON_KINDS):
            reason = "the planner puts only troopers and support weapons there. You can add others yourself"
        elif all(place.id in problem.craft_waves for place in its_places) and not problem.can_cross(unit):
            reason = "no craft takes some of the models"
        elif other := next((each for each in all_gauges if _holds_back(each, gauge, unit, problem)), None):
            reason = f"that would break the limit “{other.limit.label}”, or leave it less full"
        else:
            continue
        by_reason.setdefault(reason, []).append(unit)
    for reason, units in by_reason.items():
        names = some_of(label[unit.id] for unit in units)
        where = listed(in_place(scenario, place) for place in gauge.limit.places)
        yield f"{names} would fit{f' {where}' if where else ''}, but {reason}."


def _holds_back(other: Gauge, filling: Gauge, unit: Unit, problem: Problem) -> bool:
    """Whether another limit has no room for the unit there, or needs it where it is."""
    limit, places = other.limit, set(filling.limit.places)
    if other is filling or not limit.places or not admits(limit.who, unit, problem.side.cards):
        return False
    if unit.id not in other.inside:
        return places.issubset(limit.places) and not other.has_room_for(unit)
    needs_it = any(
        each.least is not None and each.amount - size_in(each.measure, unit) < each.least
        for each in other.counted
    )
    return places.isdisjoint(limit.places) and (limit.fill or needs_it)
