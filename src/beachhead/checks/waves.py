"""Who may come on when, and who must stay together."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from beachhead.army import Finding, Model, Unit
from beachhead.army.wording import inches, listed, model_name
from beachhead.checks.loading import crew_with_their_weapon
from beachhead.checks.reporting import error, some_of, verb, warning
from beachhead.setup.boatloads import fewest_craft
from beachhead.setup.combat_squads import Squad, halves_of
from beachhead.setup.geometry import HAIR, coherency_links
from beachhead.setup.naming import WAVE_PHRASES, card_name
from beachhead.setup.seating import seat_all
from beachhead.setup.values import Craft, Options, StrategyCard, Wave
from beachhead.setup.ways_in import WaysIn, may_be_reserve, may_infiltrate, squadrons_of

REDRAWN_CARDS = (StrategyCard.AMBUSH, StrategyCard.FLANK_MARCH)


def strategy_cards(ways: WaysIn, _: Options) -> Iterator[Finding]:
    for card in dict.fromkeys(ways.attacker.cards):
        if card in REDRAWN_CARDS:
            yield error(
                "card-must-be-redrawn",
                f"The attacker may not keep {card_name(card)}. Discard it and draw again.",
            )


def only_infiltrators_infiltrate(ways: WaysIn, _: Options) -> Iterator[Finding]:
    army = ways.attacker.army
    for unit_id in dict.fromkeys(
        each.unit for each in ways.attacker.arrivals if each.wave == Wave.INFILTRATE
    ):
        if not may_infiltrate(unit := army.unit_by_id[unit_id]):
            yield error(
                "not-infiltrators",
                f"{army.label[unit_id]} may not start on land: it is not a unit of infiltrators. "
                "Bring it on from the sea, or mark it as infiltrators.",
                unit,
            )
    yield from _carried_inland(ways)


def _carried_inland(ways: WaysIn) -> Iterator[Finding]:
    """Passengers start where their vehicle does. One that may not infiltrate is itself the fault."""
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
                "not-infiltrators",
                f"{army.label[unit_id]} may not start on land in {model_name(vehicle)}: it is not a unit of "
                "infiltrators. Bring it on from the sea, or mark it as infiltrators.",
                unit,
                vehicle,
            )


def only_guard_in_reserve(ways: WaysIn, _: Options) -> Iterator[Finding]:
    attacker = ways.attacker
    if Wave.RESERVE not in attacker.waves:
        return
    # Units in the very same craft were held back by one decision.
    held_back: dict[tuple[str, ...], list[Unit]] = defaultdict(list)
    for unit in attacker.army.units:
        waiting = [model for model in unit.models if ways.wave_of(model) == Wave.RESERVE]
        if waiting and not may_be_reserve(unit):
            held_back[tuple(craft.id for craft in ways.craft_of(waiting)) or (unit.id,)].append(unit)
    for places, units in held_back.items():
        craft = [attacker.craft_by_id[each] for each in places if each in attacker.craft_by_id]
        what = some_of(attacker.label[each.id] for each in craft) or "it"
        yield error(
            "reserve-not-allowed",
            f"{some_of(attacker.army.label[unit.id] for unit in units)} {verb(units, 'is', 'are')} in "
            f"reserve, where only the Imperial Guard may wait. Move {what} to the first or second wave.",
            *craft,
            *units,
        )


def squads_stay_together(ways: WaysIn, options: Options) -> Iterator[Finding]:
    """A squad that is already at fault for how it is divided is not also told that it is divided."""
    parted_crews = {
        subject for finding in crew_with_their_weapon(ways, options) for subject in finding.subjects
    }
    for unit in ways.attacker.army.units:
        if len(unit.models) < 2:
            continue
        if across := list(_across_waves(ways, unit)):
            yield from across
            continue
        yield from _out_of_coherency(ways, unit, options)
        if parted_crews.isdisjoint(model.id for model in unit.models):
            yield from _split_needlessly(ways, unit, options)


def _waves(ways: WaysIn, unit: Unit, models: Iterable[Model]) -> list[Wave]:
    """A wave that is closed to the unit has its own finding, and is left out here."""
    waves = set(map(ways.wave_of, models))
    if not may_be_reserve(unit):
        waves.discard(Wave.RESERVE)
    if not may_infiltrate(unit):
        waves.discard(Wave.INFILTRATE)
    return [wave for wave in Wave if wave in waves]


def _across_waves(ways: WaysIn, unit: Unit) -> Iterator[Finding]:
    if len(_waves(ways, unit, unit.models)) < 2:
        return
    name = ways.attacker.army.label[unit.id]
    halves = halves_of(ways.attacker, unit)
    waves = [_waves(ways, unit, half.models) for half in halves]
    divided = [half for half, its_waves in zip(halves, waves, strict=True) if len(its_waves) > 1]
    if halves and not divided and all(waves) and waves[0] != waves[1]:
        yield error(
            "combat-squads-apart",
            f"{name} has one combat squad in {WAVE_PHRASES[waves[0][0]]} and one in "
            f"{WAVE_PHRASES[waves[1][0]]}. They stay within 6″ of each other, so put both in one wave.",
            unit,
            *ways.craft_of(unit.models),
        )
        return
    for squad in divided or [Squad(unit, unit.models, name)]:
        spread = listed(WAVE_PHRASES[wave] for wave in _waves(ways, unit, squad.models))
        yield error(
            "squad-across-waves",
            f"{squad.name} is divided between {spread}. Put all of it in one wave.",
            unit,
            *ways.craft_of(squad.models),
        )


def _out_of_coherency(ways: WaysIn, unit: Unit, options: Options) -> Iterator[Finding]:
    label = ways.attacker.label
    for squad, craft in squadrons_of(ways, unit):
        if not (links := coherency_links(craft)):
            continue
        one, other, gap = max(links, key=lambda link: link[2])
        if gap > options.squadron_coherency + HAIR:
            yield error(
                "craft-out-of-coherency",
                f"{squad.name}: {label[one.id]} and {label[other.id]} are {inches(gap)} apart, and a "
                f"squad's craft keep within {inches(options.squadron_coherency)}. Move them closer.",
                other,
                *craft,
                unit,
            )


def _split_needlessly(ways: WaysIn, unit: Unit, options: Options) -> Iterator[Finding]:
    for squad, craft in squadrons_of(ways, unit):
        needed = fewest_craft(squad.models, options)
        if len(craft) <= needed or any(_is_overfull(ways, each, options) for each in craft):
            continue
        yield warning(
            "squad-split-needlessly",
            f"{squad.name} is spread over {len(craft)} craft, "
            f"{some_of(ways.attacker.label[each.id] for each in craft)}, and needs only {needed}. "
            "Bring it together, or load it again.",
            unit,
            *craft,
        )


def _is_overfull(ways: WaysIn, craft: Craft, options: Options) -> bool:
    return bool(seat_all(craft.type, filter(ways.sound_way, ways.aboard(craft)), options).overflow)
