"""Who must stay together: the halves of a split squad, and a squad that is divided among craft."""

from collections.abc import Iterable, Iterator

from beachhead.army import Model, Unit
from beachhead.army.wording import inches, listed
from beachhead.checks.fixes import PlaceCraft, Seat
from beachhead.checks.loading import crew_with_their_weapon
from beachhead.checks.places import gather
from beachhead.checks.reporting import Fault, error, some_of, warning
from beachhead.checks.rule import ATTACKER, BOTH_SIDES, OWN_BOARD, Context, rule
from beachhead.setup.combat_squads import Squad, halves_of
from beachhead.setup.course import coherency_links
from beachhead.setup.deployment import may_start_in
from beachhead.setup.fleet import fewest_craft, fleet_of
from beachhead.setup.geometry import COMBAT_SQUAD_INCHES, HAIR
from beachhead.setup.naming import in_place, the_place
from beachhead.setup.seating import fits
from beachhead.setup.values import Craft
from beachhead.setup.ways_in import WaysIn


@rule("combat-squads-apart", sides=BOTH_SIDES, topic="combat-squads", step=OWN_BOARD)
def halves_in_one_place(context: Context) -> Iterator[Fault]:
    ways, army, scenario = context.ways, context.side.army, context.scenario
    for unit in (unit for unit in army.units if unit.id in context.side.split_of):
        if places := _places_of_parted_halves(ways, unit):
            sort = "zone" if places[0] in scenario.zone_by_id else "wave"
            craft = ways.craft_of(unit.models)
            yield error(
                f"{army.label[unit.id]} has one combat squad {in_place(scenario, places[0])} and one "
                f"{in_place(scenario, places[1])}. They stay within {inches(COMBAT_SQUAD_INCHES)} of each "
                f"other, so put both in one {sort}.",
                unit,
                *craft,
                fix=Seat(unit.models) if craft else gather(context, context.lines[unit.id]),
            )


@rule("squad-across-waves", sides=ATTACKER, topic="divided-squads", step="landing")
def squad_in_one_wave(context: Context) -> Iterator[Fault]:
    ways, army = context.ways, context.side.army
    for unit in army.units if ways.has_craft else ():
        if not _is_across_waves(ways, unit) or _places_of_parted_halves(ways, unit):
            continue
        divided = [
            half for half in halves_of(context.side, unit) if len(_places(ways, unit, half.models)) > 1
        ]
        for squad in divided or [Squad(unit, unit.models, army.label[unit.id])]:
            spread = listed(the_place(context.scenario, each) for each in _places(ways, unit, squad.models))
            yield error(
                f"{squad.name} is divided between {spread}. Put all of it in one wave.",
                unit,
                *ways.craft_of(squad.models),
                fix=Seat(unit.models),
            )


def _places(ways: WaysIn, unit: Unit, models: Iterable[Model]) -> list[str]:
    """A place that is closed to the unit has its own finding, and is left out here."""
    places = set(map(ways.place_of, models))
    known = ways.setup.scenario.place_by_id
    return [each for each in known if each in places and may_start_in(ways.setup, ways.role, unit, each)]


def _is_across_waves(ways: WaysIn, unit: Unit) -> bool:
    return len(unit.models) > 1 and len(_places(ways, unit, unit.models)) > 1


def _places_of_parted_halves(ways: WaysIn, unit: Unit) -> tuple[str, str] | None:
    """The two places, if each combat squad is whole in a different one."""
    match [_places(ways, unit, half.models) for half in halves_of(ways.side, unit)]:
        case [[first], [second]] if first != second:
            return first, second
    return None


@rule("craft-out-of-coherency", sides=ATTACKER, topic="divided-squads", step="table")
def craft_in_coherency(context: Context) -> Iterator[Fault]:
    label, coherency = context.setup.craft_label, context.setup.options.squadron_coherency
    for squad, craft in context.squadrons:
        if not (links := coherency_links(context.setup, craft)):
            continue
        one, other, gap = max(links, key=lambda link: link[2])
        if gap > coherency + HAIR and not _is_across_waves(context.ways, squad.unit):
            yield error(
                f"{squad.name}: {label[one.id]} and {label[other.id]} are {inches(gap)} apart, and a "
                f"squad's craft keep within {inches(coherency)}. Move them closer.",
                other,
                *craft,
                squad.unit,
                fix=PlaceCraft(tuple(craft), "Place them again"),
            )


@rule("squad-split-needlessly", sides=ATTACKER, topic="divided-squads", step="landing")
def squad_in_fewest_craft(context: Context) -> Iterator[Fault]:
    """It is not reported for a squad that breaks another rule by the way it is divided."""
    ways, fleet = context.ways, fleet_of(context.scenario, context.setup.options)
    parted_crews = {subject for fault in crew_with_their_weapon.check(context) for subject in fault.subjects}
    for squad, craft in context.squadrons:
        unit, needed = squad.unit, fewest_craft(squad.models, fleet, [each.type for each in craft])
        if len(craft) <= needed or any(_is_overfull(ways, each) for each in craft):
            continue
        if not _is_across_waves(ways, unit) and parted_crews.isdisjoint(model.id for model in unit.models):
            yield warning(
                f"{squad.name} is spread over {len(craft)} craft, "
                f"{some_of(context.setup.craft_label[each.id] for each in craft)}, and needs only {needed}. "
                "Bring it together, or load it again.",
                unit,
                *craft,
                fix=Seat(unit.models),
            )


def _is_overfull(ways: WaysIn, craft: Craft) -> bool:
    return not fits(ways.setup.type_of(craft), filter(ways.sound_way, ways.aboard(craft)), ways.setup.options)
