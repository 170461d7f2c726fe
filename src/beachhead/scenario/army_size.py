"""How large an army a scenario asks for."""

from decimal import Decimal

from beachhead.army import Role
from beachhead.scenario.amounts import bound_of
from beachhead.scenario.parts import Counted
from beachhead.scenario.sentences import measure_of
from beachhead.scenario.values import Scenario


def points_limit_of(scenario: Scenario, role: Role) -> Decimal | None:
    """The lowest limit in points on that side's whole army, if there is one."""
    whole = (one for one in scenario.limits_of(role) if not one.places and not one.who)
    bounds = (bound_of(one.at_most) for one in whole if measure_of(one, Counted.POINTS) is Counted.POINTS)
    return min(
        (
            Decimal(bound.value.numerator) / bound.value.denominator
            for bound in bounds
            if bound and not bound.is_share
        ),
        default=None,
    )
