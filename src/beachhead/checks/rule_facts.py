"""What the rule texts quote from a battle's scenario: its features, its numbers and its lists."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from beachhead.army import Kind, Role
from beachhead.army.wording import inches, listed, one_line, plural
from beachhead.checks import rule_dice
from beachhead.scenario import sentences
from beachhead.scenario.amounts import bound_of
from beachhead.scenario.parts import Counted, Goal, Ground, Limit, Mission, Score, TableEdge, When
from beachhead.scenario.sentences import capital, side_name
from beachhead.scenario.tape import directions_of
from beachhead.scenario.values import Scenario
from beachhead.scenario.who import described
from beachhead.setup.geometry import band_depths
from beachhead.setup.naming import a_craft, craft_count, has_sea, the_edge, the_place
from beachhead.setup.seating import most_characters
from beachhead.setup.values import Footprint, Measure, Setup


class Item(NamedTuple):
    """A line, or the cells of a row."""

    cells: tuple[str, ...]
    needs: tuple[str, ...] = ()


def is_afloat(setup: Setup) -> bool:
    """Whether any craft has water to cross. The others are simply put down."""
    scenario = setup.scenario
    entries = (entry for wave in scenario.craft_waves for entry in wave.entries)
    return setup.layout.has(Ground.WATER) and any(entry not in scenario.zone_by_id for entry in entries)


def features_of(setup: Setup) -> frozenset[str]:
    scenario, afloat = setup.scenario, is_afloat(setup)
    craft = scenario.craft if scenario.craft_waves else ()
    tanks = any(Kind.TANK in hold.takes.by_kind for each in craft for hold in each.holds)
    speeds = (*(each.speed for each in craft), *(each.speed for each in setup.attacker.craft))
    armours = (*(each.armour for each in craft), *(each.armour for each in setup.attacker.craft))
    most_lost = scenario.hits.leak_slows_by * rule_dice.most_leaks(scenario.hits)
    bounds = (bound_of(each) for limit in scenario.limits for each in (limit.at_least, limit.at_most))
    goals = {score.goal for score in scenario.scores}
    has = {
        "bands": band_depths(setup),
        "beach": setup.layout.has(Ground.BEACH),
        "craft": craft,
        "afloat": afloat,
        "shot_at": afloat and any(armours),
        "may_drift": any(speed <= most_lost for speed in speeds if speed),
        "tanks_aboard": tanks,
        "tank_riders": tanks and setup.options.passengers_in_tanks,
        "empty_tanks": tanks and not setup.options.passengers_in_tanks,
        "fortifications": any(zone.fortified for zone in scenario.zones)
        or any(setup.side(role).fortifications for role in Role),
        "waves": scenario.waves,
        "limits": scenario.limits,
        "shares": any(bound and bound.is_share for bound in bounds),
        "advice": any(limit.advice for limit in scenario.limits),
        "cards": scenario.card_by_id,
        "missions": scenario.missions,
        "club_rules": scenario.rules,
        "bombardment": scenario.shots,
        "misfires": scenario.bombardment and scenario.bombardment.misfire_faces,
        "craft_roll": any(wave.rolls for wave in scenario.craft_waves),
        "destroying": Goal.DESTROY in goals,
        "halving": any(band.halved for score in scenario.scores for band in score.bands),
        "surviving": Goal.SURVIVE in goals,
        "units_score": goals - {Goal.HOLD, Goal.JUDGED},
        "shots_score": scenario.shots and Goal.DESTROY in goals,
        "turns_score": any(score.when is When.EACH_TURN for score in scenario.scores),
    }
    return frozenset(feature for feature in has if has[feature])


def values_of(setup: Setup) -> Mapping[str, str]:
    scenario = setup.scenario
    values = {
        "table": _table(setup),
        "bands": listed(band_depths(setup)),
        "fortification": size_of(setup.footprints.fortification),
        "coherency": inches(setup.options.squadron_coherency),
        "first_turn": sentences.first_turn_sentence(scenario),
        "length": sentences.length_sentence(scenario),
        "winning": _winning(scenario),
        "landfall": "the beach" if setup.layout.has(Ground.BEACH) else "land",
        "strike": rule_dice.strike_sentence(scenario.hits),
        "leak_slows_by": inches(scenario.hits.leak_slows_by),
    }
    if fire := scenario.bombardment:
        zones = listed((the_place(scenario, zone) for zone in fire.zones), "or")
        where = f"at {zones}, edges included" if zones else "anywhere on the table"
        values |= {
            "aiming": f"Before deploying, {side_name(scenario, Role.ATTACKER)} may aim "
            f"{plural(fire.shots, 'shot')} {where}.",
            "radius": rule_dice.radius_sentence(fire),
            "shot": listed(rule_dice.shot_profile(fire)),
        }
    return values


def size_of(footprint: Footprint) -> str:
    return f"{inches(footprint.width)} × {inches(footprint.depth)}"


def _table(setup: Setup) -> str:
    table = setup.table
    size = f"The table is {inches(table.width)} wide and {inches(table.depth)} deep."
    edge = f"{the_edge(setup)}, and the attacker's" if has_sea(setup) else the_edge(setup)
    return f"{size} Its {table.sea_edge} edge is {edge}. Left and right are as the attacker sees them."


def _winning(scenario: Scenario) -> str:
    if not scenario.scores:
        return "The players agree how the battle is won."
    missions = " Each side also has a secret mission." * bool(scenario.missions)
    return f"The side with more points at the end wins.{missions}"


def score_name(score: Score) -> str:
    return one_line(score.name) or score.goal.capitalize()


def mission_text(scenario: Scenario, mission: Mission) -> str:
    """Its orders, and what it scores."""
    scores = (score for score in scenario.scores if score.mission == mission.id)
    earned = (sentences.score_terms(scenario, score) for score in scores)
    return " ".join(filter(None, (mission.text.strip(), *map(capital, earned))))


def limit_text(setup: Setup, limit: Limit) -> str:
    """Its sentence, in the measure that this battle has chosen for shares."""
    chosen = setup.options.defence_measure
    if chosen is not Measure.STRICT:
        return sentences.limit_sentence(setup.scenario, limit, Counted(chosen))
    text = sentences.limit_sentence(setup.scenario, limit)
    return text if sentences.measure_of(limit) else f"{text} That holds in points, models and units alike."


def _zones_and_markers(setup: Setup) -> Iterator[Item]:
    for each in directions_of(setup.layout):
        zone = setup.scenario.zone_by_id[each.id] if each.key == "zone" else None
        is_said = not zone or zone.ground is Ground.LAND or zone.ground in zone.label.lower()
        if each.key != "terrain":
            yield Item((each.name, each.text + ("" if is_said or not zone else f" It is {zone.ground}.")))


def _missions(setup: Setup) -> Iterator[Item]:
    scenario = setup.scenario
    for mission in scenario.missions:
        whose = f"For {side_name(scenario, mission.side)} only. " if mission.side else ""
        yield Item((mission.label, whose + mission_text(scenario, mission)))


def _card_rules(setup: Setup) -> Iterator[Item]:
    scenario = setup.scenario
    for role in Role:
        if redrawn := listed((card.label for card in scenario.cards if role in card.redrawn_by), "or"):
            yield Item((f"{capital(side_name(scenario, role))} must discard {redrawn}, and draw again.",))
    for card in scenario.cards:
        if card.wave and card.head_start:
            entry = scenario.wave_by_id[card.wave].entries[0]
            edge = "" if entry in scenario.zone_by_id else f" from {the_edge(setup, TableEdge(entry))}"
            wave = the_place(scenario, card.wave)
            yield Item((f"With {card.label}, {wave} may start up to {inches(card.head_start)} out{edge}.",))


def _zone_rules(setup: Setup) -> Iterator[Item]:
    for zone in setup.scenario.zones:
        if zone.side:
            yield Item((sentences.zone_sentence(setup.scenario, zone, setup.table.frame),))


def wave_text(setup: Setup, wave_id: str) -> str:
    scenario = setup.scenario
    return sentences.wave_sentence(scenario, scenario.wave_by_id[wave_id], the_edge(setup))


def _waves(setup: Setup) -> Iterator[Item]:
    for wave in setup.scenario.waves:
        yield Item((f"{wave.label} ({wave.side})", wave_text(setup, wave.id)), (f"wave {wave.id}",))


def _craft_loads(setup: Setup) -> Iterator[Item]:
    for craft in setup.scenario.craft:
        lines = [
            f"{name}: {sentences.hold_sentence(hold)}."
            if (name := one_line(hold.name)) and name.lower() != "places"
            else f"{sentences.hold_sentence(hold)}."
            for hold in craft.holds
        ]
        lines += [] if craft.most is None else [f"At most {craft_count(craft, craft.most)}."]
        cells = craft.label, "\n".join(lines), size_of(setup.footprint_of(craft.id))
        yield Item(cells, (f"craft {craft.id}",))


def _character_rules(setup: Setup) -> Iterator[Item]:
    for craft in setup.scenario.craft:
        if any(hold.option_bars_characters and hold.takes.character for hold in craft.holds):
            most = most_characters(craft, setup.options)
            text = (
                f"Characters may fill ordinary places in {a_craft(craft)}."
                if most is None
                else f"{capital(a_craft(craft))} takes {plural(most, 'character')} at most."
            )
            yield Item((text,), ("character",))


def _scores(setup: Setup) -> Iterator[Item]:
    for score in setup.scenario.scores:
        if not score.mission:
            yield Item((score_name(score), sentences.score_sentence(setup.scenario, score)))


def _club_rules(setup: Setup) -> Iterator[Item]:
    for index, rule in enumerate(setup.scenario.rules):
        bounds = (rule.turn and f"turn {rule.turn}", rule.side, rule.who and described(rule.who))
        scope = ", ".join(str(each) for each in bounds if each)
        title = one_line(rule.title) or f"Rule {index + 1}"
        cells = f"{title} ({scope})" if scope else title, rule.text.strip()
        yield Item(cells, (f"rule {index}",) if rule.who else ())


def _craft_moves(setup: Setup) -> Iterator[Item]:
    hits = setup.scenario.hits
    for craft in setup.scenario.craft:
        leaks = range(1, rule_dice.most_leaks(hits) + 1) if craft.armour else ()
        slowed = (inches(rule_dice.speed_with(hits, n, craft.speed)) for n in leaks if craft.speed)
        move = inches(craft.speed) if craft.speed else "Lands at once"
        cells = craft.label, move, str(craft.armour or "Not shot at"), ", then ".join(slowed)
        yield Item(cells, (f"craft {craft.id}",))


def _fates(setup: Setup) -> Iterator[Item]:
    carried = {kind for craft in setup.scenario.craft for hold in craft.holds for kind in hold.takes.by_kind}
    for fate in rule_dice.fates(setup.scenario.sinking):
        if carried.intersection(fate.needs) or (Kind.TROOPER in carried and "terminator" in fate.needs):
            yield Item((fate.who, fate.roll, fate.then), fate.needs)


def _falls(setup: Setup) -> Iterator[Item]:
    return map(Item, rule_dice.falls(setup.scenario.bombardment) if setup.scenario.bombardment else ())


LISTS: Mapping[str, Callable[[Setup], Iterator[Item]]] = {
    "zone_and_marker": _zones_and_markers,
    "mission": _missions,
    "card_rule": _card_rules,
    "zone_rule": _zone_rules,
    "limit": lambda setup: (Item((limit_text(setup, limit),)) for limit in setup.scenario.limits),
    "wave": _waves,
    "craft_load": _craft_loads,
    "character_rule": _character_rules,
    "score": _scores,
    "club_rule": _club_rules,
    "fall": _falls,
    "craft_move": _craft_moves,
    "leak": lambda setup: map(Item, rule_dice.leak_rows(setup.scenario.hits)),
    "fate": _fates,
}
