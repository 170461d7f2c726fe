"""Between the data's constraints and the limits that a player can set."""

from dataclasses import replace
from decimal import Decimal

from beachhead.army.house_rules import HouseRule, Measure, NewLimit, Place, Scope
from beachhead.catalogue.book import points_type
from beachhead.catalogue.nodes import SELF, Constraint
from beachhead.catalogue.vocabulary import LIMIT_PREFIX
from beachhead.house.finding import Spot

_TYPES = {"most": "max", "least": "min"}


def scopes_of(spot: Spot) -> tuple[Scope, ...]:
    """Where a limit on it can count. The first is the usual one."""
    if spot.place is Place.FORCE:
        return (Scope.LIST,)
    is_inside = spot.place is Place.ENTRY and len(spot.path) > 1
    return (Scope.HOLDER, Scope.FORCE, Scope.LIST) if is_inside else (Scope.FORCE, Scope.LIST)


def as_limits(spot: Spot, constraint: Constraint) -> tuple[NewLimit, ...]:
    """The constraint in a player's terms. There are none if it counts what house rules cannot."""
    option, scopes = spot.option, scopes_of(spot)
    if constraint.field.removeprefix(LIMIT_PREFIX) == points_type(option.book.cost_types.values()):
        measure = Measure.PERCENT if constraint.percent else Measure.POINTS
    elif constraint.field == _counted(spot) and not constraint.percent:
        measure = Measure.NUMBER
    else:
        return ()
    if option.limits_others(constraint):
        return ()
    scope = {"roster": Scope.LIST, "force": Scope.FORCE}.get(constraint.scope)
    scope = scope if scope in scopes else scopes[0]
    amount = constraint.value if constraint.value >= 0 else None
    least, most = NewLimit("least", measure, scope, amount), NewLimit("most", measure, scope, amount)
    return {"min": (least,), "max": (most,)}.get(constraint.type, (most, least))


def replaces(new: NewLimit, old: NewLimit) -> bool:
    is_alike = (new.measure is Measure.NUMBER) == (old.measure is Measure.NUMBER)
    return is_alike and (new.bound, new.scope) == (old.bound, old.scope)


def without(spot: Spot, constraints: tuple[Constraint, ...], limit: NewLimit) -> tuple[Constraint, ...]:
    """The constraints that the limit leaves. One that asks for an exact number keeps its other bound."""
    kept = []
    for constraint in constraints:
        olds = as_limits(spot, constraint)
        left = [old for old in olds if not replaces(limit, old)]
        if len(left) == len(olds):
            kept.append(constraint)
        elif left:
            kept.append(replace(constraint, type=_TYPES[left[0].bound]))
    return tuple(kept)


def as_constraint(spot: Spot, rule: HouseRule, limit: NewLimit, amount: Decimal, note: str) -> Constraint:
    """It counts in the same way as the constraint that it replaces, if there is one."""
    option, is_share = spot.option, limit.measure is Measure.PERCENT
    field = points_type(option.book.cost_types.values())
    field = _counted(spot) if limit.measure is Measure.NUMBER else LIMIT_PREFIX * is_share + field
    olds = (one for one in option.constraints if any(replaces(limit, old) for old in as_limits(spot, one)))
    is_wide = limit.scope is not Scope.HOLDER
    like = next(olds, None) or Constraint(
        type="",
        value=amount,
        field=field,
        scope={Scope.HOLDER: "parent", Scope.FORCE: "force", Scope.LIST: "roster"}[limit.scope],
        child_id=SELF,
        percent=False,
        child_selections=is_wide,
        child_forces=limit.scope is Scope.LIST,
        whole_group=False,
        id="",
        shared=rule.everywhere or not is_wide or Scope.HOLDER not in scopes_of(spot),
        negative=False,
        message="",
        automatic=False,
    )
    return replace(
        like,
        type=_TYPES[limit.bound],
        value=amount,
        field=field,
        percent=is_share,
        id=f"house-{rule.id}",
        message="",
        note=note,
    )


def _counted(spot: Spot) -> str:
    return "forces" if spot.place is Place.FORCE else "selections"
