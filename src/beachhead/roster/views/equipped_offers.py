"""Finding a unit by the name of something that it can take."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice

from beachhead.catalogue.options import Option
from beachhead.roster import choosing, edits
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.explaining.problems import problems_of
from beachhead.roster.swapping import with_groups_open
from beachhead.roster.switches import is_switch_option
from beachhead.roster.values import Roster
from beachhead.roster.views.offers import Offer

_MOST_TRIED = 12


@dataclass(frozen=True)
class EquippedOffer:
    offer: Offer
    option: str
    """The name of what it takes."""
    path: tuple[str, ...]
    """The keys that lead from the unit to that option."""
    points: Decimal


def equipped_offers(
    roster: Roster, force_id: str, offers: list[Offer], is_wanted: Callable[[str], bool]
) -> Iterator[EquippedOffer]:
    """The first few of the offers that have, or may take, an option with a wanted name."""
    force = edits.node_of(roster, force_id)
    paths = ((one, _path_to(edits.option_in(force, one.key), is_wanted)) for one in offers)
    for offer, path in islice(((one, path) for one, path in paths if path), _MOST_TRIED):
        keys = tuple(option.key for option in path)
        tried, unit_id = add_equipped(roster, force_id, offer.key, keys)
        if not any(one.unit_id == unit_id and one.kind == "hidden" for one in problems_of(tried)):
            yield EquippedOffer(offer, path[-1].name.strip(), keys, evaluate(tried).points_of(unit_id))


def add_equipped(roster: Roster, force_id: str, key: str, path: tuple[str, ...]) -> tuple[Roster, str]:
    roster, unit_id = edits.select(roster, force_id, key)
    holder = unit_id
    for step in path:
        roster = with_groups_open(roster, unit_id)
        if not choosing.amount_of(roster, holder, step):
            roster = choosing.choose(roster, holder, step)
        children = edits.node_of(roster, holder).children
        if not (holder := next((child.id for child in children if child.option.key == step), "")):
            break
    return roster, unit_id


def _path_to(unit: Option, is_wanted: Callable[[str], bool]) -> tuple[Option, ...]:
    """Looks among the unit's own options, and then among those of its models."""
    own = unit.menu.entries
    for paths in ([(one,) for one in own], ((one, inner) for one in own for inner in one.menu.entries)):
        if found := [path for path in paths if is_wanted(path[-1].name) and not is_switch_option(path[-1])]:
            return min(found, key=lambda path: len(path[-1].name))
    return ()
