"""Each house rule as one plain sentence."""

from beachhead.army.house_rules import (
    Ban,
    HouseRule,
    Measure,
    NewCost,
    NewLimit,
    OwnEntry,
    Place,
    Scope,
)
from beachhead.army.wording import number, plural


def sentence(rule: HouseRule) -> str:
    name, change = rule.path[-1].name, rule.change
    match change:
        case NewCost():
            price = f"costs {plural(change.cost, 'point')}" if change.cost else "is free"
            return f"{name} {price}{_where(rule)}."
        case Ban():
            return f"{name} is banned{_where(rule)}."
        case NewLimit():
            return _limit(rule, change)
        case OwnEntry():
            least = change.points + sum(model.points * model.least for model in change.models)
            price = plural(least, "point")
            if rule.place is Place.CATEGORY:
                is_fixed = all(model.least >= model.most for model in change.models)
                return f"{change.name} is a new unit in {name}, {'for' if is_fixed else 'from'} {price}."
            return f"{change.name} is a new option of {name}{_where(rule)}, for {price}."


def scope_words(rule: HouseRule, scope: Scope) -> str:
    """Such as "in each Tactical Squad"."""
    if scope is Scope.LIST:
        return "in the list"
    if scope is Scope.FORCE or rule.place is not Place.ENTRY or len(rule.path) < 2:
        return "in a force"
    return "in each entry that offers it" if rule.everywhere else f"in each {rule.path[-2].name}"


def _where(rule: HouseRule) -> str:
    if rule.place is not Place.ENTRY or len(rule.path) < 2:
        return ""
    if rule.everywhere:
        return " wherever it is offered"
    unit, *inside = (step.name for step in rule.path[:-1])
    return f" for {inside[-1]} in {unit}" if inside and inside[-1] != unit else f" in {unit}"


def _limit(rule: HouseRule, limit: NewLimit) -> str:
    first, text = rule.path[0].name, _bare_limit(rule, limit)
    if rule.place is Place.CATEGORY:
        return f"For the force “{first}”, {text}"
    is_inside = rule.place is Place.ENTRY and len(rule.path) > 1 and not rule.everywhere
    if is_inside and not (limit.scope is Scope.HOLDER and rule.path[-2].name == first):
        return f"For {first}, {text}"
    return text[0].upper() + text[1:]


def _bare_limit(rule: HouseRule, limit: NewLimit) -> str:
    name, scope, is_most = rule.path[-1].name, scope_words(rule, limit.scope), limit.bound == "most"
    if limit.amount is None:
        what = "number of" if limit.measure is Measure.NUMBER else "points for"
        return f"there is no {'upper' if is_most else 'lower'} limit on the {what} {name} {scope}."
    start, verb = ("at most", "may") if is_most else ("at least", "must")
    if limit.measure is Measure.NUMBER:
        return f"{start} {number(limit.amount)}{'×' * (limit.amount != 1)} {name} {verb} be taken {scope}."
    is_share = limit.measure is Measure.PERCENT
    amount = f"{number(limit.amount)}% of the points" if is_share else plural(limit.amount, "point")
    return f"{start} {amount} {verb} be spent on {name} {scope}."
