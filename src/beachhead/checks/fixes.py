"""The plain ways out of a fault. A finding's message and its fix button both come from here."""

from collections import Counter
from dataclasses import dataclass

from beachhead.army import Model, Unit
from beachhead.setup.boatloads import Group, groups_of
from beachhead.setup.combat_squads import Squad, squads_by_model
from beachhead.setup.deployment import on_the_beach
from beachhead.setup.seating import craft_type_for, seat_all, why_not_aboard
from beachhead.setup.shares import amounts, shares
from beachhead.setup.values import Craft, CraftType, Options, Setup
from beachhead.setup.ways_in import WaysIn


@dataclass(frozen=True)
class Move:
    models: tuple[Model, ...]
    to: Craft | None
    """None where no craft has room for them."""


def lighten(ways: WaysIn, craft: Craft, options: Options) -> Move:
    """Whom to take out of an overfull craft, and where they would fit."""
    aboard = [model for model in ways.aboard(craft) if ways.sound_way(model)]
    groups: list[Group] = (
        groups_of(aboard) if craft.type == CraftType.BOAT else [(model,) for model in aboard]
    )
    squad_of = _squads_of(ways, aboard)
    present = Counter(squad_of[model.id].name for model in aboard)

    def claim_to_stay(group: Group) -> tuple[float, int, int, bool]:
        """Stragglers go first, then small squads; plain men go before teams and named ones."""
        squad = squad_of[group[0].id]
        return present[squad.name] / len(squad.models), present[squad.name], len(group), bool(group[0].traits)

    groups.sort(key=claim_to_stay, reverse=True)
    staying: list[Model] = []
    leaving: list[Model] = []
    for group in groups:
        (leaving if seat_all(craft.type, [*staying, *group], options).overflow else staying).extend(group)
    return Move(tuple(leaving), room_for(ways, leaving, options, instead_of=craft))


def room_for(
    ways: WaysIn, models: list[Model], options: Options, instead_of: Craft | None = None
) -> Craft | None:
    """A craft that would take them all: one with their own squad if there is one, and always in its wave."""
    if not models:
        return None
    attacker = ways.attacker
    squad = _squads_of(ways, models[:1])[models[0].id]
    comrades = ways.craft_of(model for model in squad.models if model not in models)
    known = [*comrades, *([instead_of] if instead_of else ways.craft_of(squad.unit.models))]
    for craft in (*comrades, *attacker.craft):
        if craft is instead_of or craft.type != craft_type_for(models[0]) or craft.pinned:
            continue
        if known and craft.wave != known[0].wave:
            continue
        if why_not_aboard(craft.type, [*ways.aboard(craft), *models], options) is None:
            return craft
    return None


def _squads_of(ways: WaysIn, models: list[Model]) -> dict[str, Squad]:
    """The squad of each model id in these models' units."""
    army = ways.attacker.army
    units = {army.unit_of[model.id].id: army.unit_of[model.id] for model in models}
    return squads_by_model(ways.attacker, units.values())


def units_to_withdraw(setup: Setup) -> list[Unit]:
    """The smallest unit whose leaving makes the beach legal, or else the largest ones until it is."""
    army = setup.defender.army
    there: dict[str, list[Model]] = {}
    for placement in on_the_beach(setup):
        there.setdefault(placement.unit.id, []).extend(placement.models)
    excess = {share.measure: -share.room for share in shares(setup) if share.counts and share.is_over}
    sizes = {unit_id: amounts(army, models) for unit_id, models in there.items()}
    by_size = sorted(sizes, key=lambda unit_id: [sizes[unit_id][measure] for measure in excess])
    leaving = []
    while by_size and any(amount > 0 for amount in excess.values()):
        enough = (each for each in by_size if all(sizes[each][m] >= amount for m, amount in excess.items()))
        chosen = next(enough, by_size[-1])
        by_size.remove(chosen)
        leaving.append(army.unit_by_id[chosen])
        excess = {measure: amount - sizes[chosen][measure] for measure, amount in excess.items()}
    return leaving
