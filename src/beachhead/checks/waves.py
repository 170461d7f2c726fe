"""Who may come on when, and who must stay together."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from beachhead.army import Model, Unit
from beachhead.army.wording import inches, listed, model_name
from beachhead.checks.fixes import Discard, LeaveReserve, PlaceCraft, Seat
from beachhead.checks.loading import crew_with_their_weapon
from beachhead.checks.reporting import Fault, error, some_of, verb, warning
from beachhead.checks.rule import ATTACKER, Context, rule
from beachhead.setup.boatloads import fewest_craft
from beachhead.setup.combat_squads import Squad, halves_of
from beachhead.setup.geometry import HAIR, coherency_links
from beachhead.setup.naming import WAVE_PHRASES, card_name
from beachhead.setup.seating import seat_all
from beachhead.setup.values import Craft, Options
from beachhead.setup.version_1 import StrategyCard, Wave
from beachhead.setup.ways_in import WaysIn, may_be_reserve, may_infiltrate

REDRAWN_CARDS = (StrategyCard.AMBUSH, StrategyCard.FLANK_MARCH)


@rule("combat-squads-apart", sides=ATTACKER, topic="combat-squads", step="landing")
def halves_in_one_wave(context: Context) -> Iterator[Fault]:
    ways, army = context.ways, context.side.army
    for unit in army.units:
        if waves := _waves_of_parted_halves(ways, unit):
            yield error(
                f"{army.label[unit.id]} has one combat squad in {WAVE_PHRASES[waves[0]]} and one in "
                f"{WAVE_PHRASES[waves[1]]}. They stay within 6″ of each other, so put both in one wave.",
                unit,
                *ways.craft_of(unit.models),
                fix=Seat(unit.models),
            )


@rule("squad-across-waves", sides=ATTACKER, topic="divided-squads", step="landing")
def squad_in_one_wave(context: Context) -> Iterator[Fault]:
    ways, army = context.ways, context.side.army
    for unit in army.units:
        if not _is_across_waves(ways, unit) or _waves_of_parted_halves(ways, unit):
            continue
        divided = [half for half in halves_of(context.side, unit) if len(_waves(ways, unit, half.models)) > 1]
        for squad in divided or [Squad(unit, unit.models, army.label[unit.id])]:
            spread = listed(WAVE_PHRASES[wave] for wave in _waves(ways, unit, squad.models))
            yield error(
                f"{squad.name} is divided between {spread}. Put all of it in one wave.",
                unit,
                *ways.craft_of(squad.models),
                fix=Seat(unit.models),
            )


def _waves(ways: WaysIn, unit: Unit, models: Iterable[Model]) -> list[str]:
    """A wave that is closed to the unit has its own finding, and is left out here."""
    waves = set(map(ways.wave_of, models))
    if not may_be_reserve(unit):
        waves.discard(Wave.RESERVE)
    if not may_infiltrate(unit):
        waves.discard(Wave.INFILTRATE)
    return [wave for wave in Wave if wave in waves]


def _is_across_waves(ways: WaysIn, unit: Unit) -> bool:
    return len(unit.models) > 1 and len(_waves(ways, unit, unit.models)) > 1


def _waves_of_parted_halves(ways: WaysIn, unit: Unit) -> tuple[str, str] | None:
    """The two waves, if each combat squad is whole in a different one."""
    match [_waves(ways, unit, half.models) for half in halves_of(ways.attacker, unit)]:
        case [[first], [second]] if first != second:
            return first, second
    return None


@rule("craft-out-of-coherency", sides=ATTACKER, topic="divided-squads", step="table")
def craft_in_coherency(context: Context) -> Iterator[Fault]:
    label, coherency = context.setup.craft_label, context.setup.options.squadron_coherency
    for squad, craft in context.squadrons:
        if not (links := coherency_links(craft)):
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
    ways, options = context.ways, context.setup.options
    parted_crews = {subject for fault in crew_with_their_weapon.check(context) for subject in fault.subjects}
    for squad, craft in context.squadrons:
        unit, needed = squad.unit, fewest_craft(squad.models, options)
        if len(craft) <= needed or any(_is_overfull(ways, each, options) for each in craft):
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


def _is_overfull(ways: WaysIn, craft: Craft, options: Options) -> bool:
    return bool(seat_all(craft.type, filter(ways.sound_way, ways.aboard(craft)), options).overflow)


@rule("not-infiltrators", sides=ATTACKER, topic="infiltrators", step="landing")
def only_infiltrators_infiltrate(context: Context) -> Iterator[Fault]:
    ways = context.ways
    army = ways.attacker.army
    for unit_id in dict.fromkeys(
        each.unit for each in ways.attacker.arrivals if each.wave == Wave.INFILTRATE
    ):
        if not may_infiltrate(unit := army.unit_by_id[unit_id]):
            yield error(
                f"{army.label[unit_id]} may not start on land: it is not a unit of infiltrators. "
                "Bring it on from the sea, or mark it as infiltrators.",
                unit,
                fix=Seat(unit.models),
            )
    yield from _carried_inland(ways)


def _carried_inland(ways: WaysIn) -> Iterator[Fault]:
    """The passengers of an infiltrating vehicle start on land too, so they must be infiltrators."""
    army = ways.attacker.army
    carried: dict[str, Model] = {}
    for vehicle_id, riders in ways.riders.items():
        if may_infiltrate(army.unit_of[vehicle_id]):
            for rider in riders:
                if ways.wave_of(rider) == Wave.INFILTRATE and isinstance(way := ways.sound_way(rider), Model):
                    carried.setdefault(army.unit_of[rider.id].id, way)
    for unit_id, vehicle in carried.items():
        if not may_infiltrate(unit := army.unit_by_id[unit_id]):
            yield error(
                f"{army.label[unit_id]} may not start on land in {model_name(vehicle)}: it is not a unit of "
                "infiltrators. Bring it on from the sea, or mark it as infiltrators.",
                unit,
                vehicle,
                fix=Seat(unit.models),
            )


@rule("reserve-not-allowed", sides=ATTACKER, topic="reserves", step="landing")
def only_guard_in_reserve(context: Context) -> Iterator[Fault]:
    ways = context.ways
    attacker = ways.attacker
    if Wave.RESERVE not in attacker.waves:
        return
    # Units that share the same craft get one finding between them.
    held_back: dict[tuple[str, ...], list[Unit]] = defaultdict(list)
    for unit in attacker.army.units:
        waiting = [model for model in unit.models if ways.wave_of(model) == Wave.RESERVE]
        if waiting and not may_be_reserve(unit):
            held_back[tuple(craft.id for craft in ways.craft_of(waiting)) or (unit.id,)].append(unit)
    for places, units in held_back.items():
        craft = [attacker.craft_by_id[each] for each in places if each in attacker.craft_by_id]
        what = some_of(context.setup.craft_label[each.id] for each in craft) or "it"
        yield error(
            f"{some_of(attacker.army.label[unit.id] for unit in units)} {verb(units, 'is', 'are')} in "
            f"reserve, where only the Imperial Guard may wait. Move {what} to the first or second wave.",
            *craft,
            *units,
            fix=LeaveReserve(tuple(units)),
        )


@rule("card-must-be-redrawn", sides=ATTACKER, topic="strategy-cards", step="options", planner_fixes=False)
def cards_to_redraw(context: Context) -> Iterator[Fault]:
    for card in dict.fromkeys(context.side.cards):
        if card in REDRAWN_CARDS:
            message = f"The attacker may not keep {card_name(card)}. Discard it and draw again."
            yield error(message, fix=Discard(REDRAWN_CARDS), item=card)
