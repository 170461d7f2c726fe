"""Who should leave an overfull craft, and where there is room for them."""

from collections import Counter

from beachhead.army import Kind, Model
from beachhead.setup.combat_squads import Squad, squads_by_model
from beachhead.setup.fleet import Group, groups_of
from beachhead.setup.players import may_board
from beachhead.setup.seating import craft_type_for, fits
from beachhead.setup.values import Craft
from beachhead.setup.ways_in import WaysIn


def models_to_move(ways: WaysIn, craft: Craft) -> list[Model]:
    """The models to take out of an overfull craft."""
    craft_type, options = ways.setup.type_of(craft), ways.setup.options
    aboard = [model for model in ways.aboard(craft) if ways.sound_way(model)]
    groups = groups_of(aboard)
    groups += ((model,) for model in aboard if model.kind is Kind.SKIMMER)
    squad_of = _squads_of(ways, aboard)
    present = Counter(squad_of[model.id].name for model in aboard)
    came = list(present)

    def claim_to_stay(group: Group) -> tuple[float, int, int, int, bool]:
        """The first to leave are those whose squad is elsewhere, then small squads, then plain troopers."""
        squad = squad_of[group[0].id]
        here, first = present[squad.name], -came.index(squad.name)
        return here / len(squad.models), here, first, len(group), bool(group[0].traits)

    groups.sort(key=claim_to_stay, reverse=True)
    staying: list[Model] = []
    leaving: list[Model] = []
    for group in groups:
        (staying if fits(craft_type, [*staying, *group], options) else leaving).extend(group)
    # A combat squad that shares the craft leaves whole, so that the fix does not divide it.
    parted = {squad_of[model.id].name for model in leaving if squad_of[model.id].half}
    parted.discard(squad_of[staying[0].id].name if staying else "")
    return leaving + [model for model in staying if squad_of[model.id].name in parted]


def room_for(ways: WaysIn, models: list[Model], instead_of: Craft) -> Craft | None:
    """A craft in their squad's wave with room for them all. One that holds their squad comes first."""
    setup, attacker = ways.setup, ways.attacker
    usual = craft_type_for(setup.scenario, models[0])
    squad = _squads_of(ways, models[:1])[models[0].id]
    comrades = ways.craft_of(model for model in squad.models if model not in models)
    wave = (comrades[0] if comrades else instead_of).wave
    for craft in (*comrades, *attacker.craft):
        if craft is instead_of or setup.type_of(craft) != usual or craft.pinned or craft.wave != wave:
            continue
        aboard = [*ways.aboard(craft), *models]
        if may_board(attacker, craft, models) and fits(setup.type_of(craft), aboard, setup.options):
            return craft
    return None


def _squads_of(ways: WaysIn, models: list[Model]) -> dict[str, Squad]:
    """The squad of each model id in these models' units."""
    army = ways.attacker.army
    units = {army.unit_of[model.id].id: army.unit_of[model.id] for model in models}
    return squads_by_model(ways.attacker, units.values())
