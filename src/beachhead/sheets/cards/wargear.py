"""Which of a list's selections are wargear cards or vehicle cards."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from beachhead.army import Army, Kind, Profile, Rule, Unit
from beachhead.importing.inference import names
from beachhead.importing.inference.units import profiles_in, rules_in
from beachhead.roster.saved import SavedSelection
from beachhead.roster.saved_costs import all_forces, all_selections, points_type, total
from beachhead.roster.switches import is_switch
from beachhead.sheets.sections.army_facts import roster_of

_CARDS = re.compile(r"\b(?:(card)|(enhancement)|(relic))s?\b", re.IGNORECASE)
_VEHICLES = (Kind.TANK, Kind.SKIMMER, Kind.DREADNOUGHT)


@dataclass(frozen=True)
class WargearCard:
    name: str
    sort: str
    points: Decimal
    profiles: tuple[Profile, ...]
    rules: tuple[Rule, ...]


def wargear_cards(army: Army) -> dict[WargearCard, list[Unit]]:
    """Each different card, and the units that hold it."""
    saved = roster_of(army)
    if saved is None:
        return {}
    parts = {part.id: part for force in all_forces(saved) for part in all_selections(force)}
    has_groups = any(part.group for part in parts.values())
    points, origins = points_type(saved), {unit.origin for unit in army.units}
    cards: dict[WargearCard, list[Unit]] = {}

    def held(holder: SavedSelection, unit: Unit) -> Iterator[WargearCard]:
        for part in (each for each in holder.selections if each.number and each.id not in origins):
            price = total(part, points) / part.number
            sort = (
                _sort(part, holder, unit)
                if has_groups or not _is_bought_wargear(part, price)
                else _card(unit)
            )
            if sort and not is_switch(part) and not _CARDS.search(part.name):
                inside = (part, *all_selections(part))
                yield WargearCard(names.tidy(part.name), sort, price, profiles_in(inside), rules_in(inside))
            else:
                yield from held(part, unit)

    for unit in (each for each in army.units if each.origin in parts):
        for card in dict.fromkeys(held(parts[unit.origin], unit)):
            cards.setdefault(card, []).append(unit)
    return cards


def _sort(part: SavedSelection, holder: SavedSelection, unit: Unit) -> str:
    """What the data calls the group or entry that it was taken from, if that is a sort of card."""
    source = f"{part.group} {holder.name if holder.type == 'upgrade' else ''}"
    found = _CARDS.search(source) if part.type == "upgrade" else None
    if not found:
        return ""
    if not found[1]:
        return (found[2] or found[3]).capitalize()
    return "Vehicle card" if "vehicle" in source.lower() else _card(unit)


def _card(unit: Unit) -> str:
    return "Vehicle card" if unit.is_made_of(*_VEHICLES) else "Wargear card"


def _is_bought_wargear(part: SavedSelection, price: Decimal) -> bool:
    """BattleScribe does not record groups, so there a card is known by its price and its profile."""
    is_wargear = any(profile.type_name.strip().lower() == "wargear" for profile in part.profiles)
    return part.type == "upgrade" and price > 0 and is_wargear
