"""What the data charges for an entry, before any modifier."""

from decimal import Decimal

from beachhead.catalogue.book import points_type
from beachhead.catalogue.options import Option
from beachhead.house.finding import Spot


def listed_price(spot: Spot) -> Decimal:
    option = spot.option
    return option.costs.get(points_type(option.book.cost_types.values()), Decimal(0))


def priced_parts(spot: Spot) -> list[Spot]:
    """The entry, and then its models and compulsory parts, since a squad's price often lies in those."""
    inside = spot.option.menu.entries if spot.option.depth == 0 else ()
    return [spot, *(Spot(one) for one in inside if one.entry.type == "model" or _is_paid_for(one))]


def _is_paid_for(option: Option) -> bool:
    is_compulsory = any(one.type != "max" and one.value > 0 for one in option.constraints)
    return is_compulsory and bool(listed_price(Spot(option)))
