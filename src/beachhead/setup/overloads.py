"""Who should leave an overfull craft, and where there is room for them."""

from collections import Counter

from beachhead.army import Model
from beachhead.setup.boatloads import Group, groups_of
from beachhead.setup.combat_squads import Squad, squads_by_model
from beachhead.setup.seating import craft_type_for, seat_all, why_not_aboard
from beachhead.setup.values import Craft, Options
from beachhead.setup.version_1 import CraftType
from beachhead.setup.ways_in import WaysIn


def models_to_move(ways: WaysIn, craft: Craft, options: Options) -> list[Model]:
    """The models to take out of an overfull craft."""
    aboard = [model for model in ways.aboard(craft) if ways.sound_way(model)]
    groups: list[Group] = (
        groups_of(aboard) if craft.type == CraftType.BOAT else [(model,) for model in aboard]
    )
    squad_of = _squads_of(ways, aboard)
    present = Counter(squad_of[model.id].name for model in aboard)

    def claim_to_stay(group: Group) -> tuple[float, int, int, bool]:
        """The first to leave are those whose squad is elsewhere, then small squads, then plain troopers."""
        squad = squad_of[group[0].id]
        return present[squad.name] / len(squad.models), present[squad.name], len(group), bool(group[0].traits)

    groups.sort(key=claim_to_stay, reverse=True)
    staying: list[Model] = []
    leaving: list[Model] = []
    for group in groups:
        (leaving if seat_all(craft.type, [*staying, *group], options).overflow else staying).extend(group)
    return leaving


def room_for(ways: WaysIn, models: list[Model], options: Options, instead_of: Craft) -> Craft | None:
    """A craft in their squad's wave with room for them all. One that holds their squad comes first."""
    attacker = ways.attacker
    squad = _squads_of(ways, models[:1])[models[0].id]
    comrades = ways.craft_of(model for model in squad.models if model not in models)
    wave = (comrades[0] if comrades else instead_of).wave
    for craft in (*comrades, *attacker.craft):
        if craft is instead_of or craft.type != craft_type_for(models[0]) or craft.pinned:
            continue
        if craft.wave != wave:
            continue
        if why_not_aboard(craft.type, [*ways.aboard(craft), *models], options) is None:
            return craft
    return None


def _squads_of(ways: WaysIn, models: list[Model]) -> dict[str, Squad]:
    """The squad of each model id in these models' units."""
    army = ways.attacker.army
    units = {army.unit_of[model.id].id: army.unit_of[model.id] for model in models}
    return squads_by_model(ways.attacker, units.values())
