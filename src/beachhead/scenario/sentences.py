"""A scenario's rules in plain sentences, the same in the editor, the gauges and the pack.

A side's own name may be singular or plural, so its verbs are "may", "must" and "should", or it has none.
"""

import re
from collections.abc import Iterable
from decimal import Decimal
from itertools import groupby

from beachhead.army import Kind, Role
from beachhead.army.wording import inches, listed, number, one_line, plural, words
from beachhead.scenario.amounts import Bound, bound_of
from beachhead.scenario.lengths import Frame
from beachhead.scenario.parts import (
    CostBand,
    Counted,
    CraftType,
    Goal,
    Ground,
    Hold,
    Limit,
    Score,
    TableEdge,
    Wave,
    When,
    Zone,
    words_of,
)
from beachhead.scenario.values import Scenario
from beachhead.scenario.who import described

NEVER = 7
"""The roll that no D6 reaches."""

EDGE_NAMES = {
    TableEdge.NEAR: "the attacker's edge",
    TableEdge.FAR: "the far edge",
    TableEdge.LEFT: "the left edge",
    TableEdge.RIGHT: "the right edge",
}

_NEEDS_NO_ARTICLE = re.compile(
    r"^(an?|all|inside|outside|behind|beyond) |\d$|(^| )[A-Z]$|^(?!attacker|defender)\S+['’]s ", re.IGNORECASE
)
_ORDINARY_WORDS = frozenset(("sea", "infiltrators", "reserve", "reserves", "first", "second", "third"))
_ADVERBS = frozenset(("forward", "ahead", "behind", "inland"))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def side_name(scenario: Scenario, role: Role | None) -> str:
    """As the middle of a sentence has it: "the attacker", "the ferry force", or for None "each side"."""
    if role is None:
        return "each side"
    return re.sub(r"^The ", "the ", one_line(scenario.side(role).name)) or f"the {role}"


def place_name(scenario: Scenario, its_id: str) -> str:
    """A zone, wave, marker or edge, as the middle of a sentence has it: "the Bank" or "Hill 203"."""
    part = scenario.place_by_id.get(its_id) or scenario.marker_by_id.get(its_id)
    if not part and its_id in EDGE_NAMES:
        return EDGE_NAMES[TableEdge(its_id)]
    label = part.label if part else words_of(its_id)
    if label.lower().startswith("the "):
        return f"the {label[4:]}"
    return label if _NEEDS_NO_ARTICLE.search(label) else f"the {label}"


def the_place(scenario: Scenario, its_id: str) -> str:
    """A zone or wave in the middle of a sentence: "the first wave", "the Ash" or "Hill 203"."""
    name = place_name(scenario, its_id)
    if its_id not in scenario.place_by_id:
        return name
    label = scenario.place_by_id[its_id].label
    if label.lower() in _ADVERBS:
        return f"the {label.lower()} zone" if its_id in scenario.zone_by_id else name
    # A name that only says what the place is loses its capital. Any other may be a proper name.
    first = label.split()[0].lower()
    is_ordinary = first in _ORDINARY_WORDS or first in words_of(its_id).lower().split()
    return name.lower() if is_ordinary and name == f"the {label.capitalize()}" else name


def in_place(scenario: Scenario, its_id: str) -> str:
    """Where a unit is: "in the village", "on the beach" or "forward"."""
    place = scenario.place_by_id.get(its_id)
    if isinstance(place, Zone) and place.label.lower() in _ADVERBS:
        return place.label.lower()
    if place and place.label.lower() == "reserve":
        return "in reserve"
    is_on = isinstance(place, Zone) and place.ground is Ground.BEACH
    return f"{'on' if is_on else 'in'} {the_place(scenario, its_id)}"


def either_place(scenario: Scenario, ids: Iterable[str]) -> str:
    """Such as "the first or second wave", or "the village or the mill"."""
    names = [the_place(scenario, each).split() for each in ids]
    if len(names) > 1 and all(len(name) == 3 and name[::2] == ["the", names[0][-1]] for name in names):
        return f"the {listed((name[1] for name in names), 'or')} {names[0][-1]}"
    return listed(map(" ".join, names), "or")


def places_named(scenario: Scenario, ids: Iterable[str], joiner: str = "and") -> str:
    return listed((the_place(scenario, each) for each in ids), joiner)


def measure_of(limit: Limit, for_shares: Counted | None = None) -> Counted | None:
    """None for a share whose measure is left to the battle, unless `for_shares` is that measure."""
    bounds = filter(None, map(bound_of, (limit.at_least, limit.at_most)))
    return limit.measure or (for_shares if any(bound.is_share for bound in bounds) else Counted.POINTS)


def limit_sentence(scenario: Scenario, limit: Limit, for_shares: Counted | None = None) -> str:
    """Such as "The defender may have at most 25% of the army's points in the bank." """
    least, most = bound_of(limit.at_least), bound_of(limit.at_most)
    measure = measure_of(limit, for_shares)
    if least and most and least == most:
        amount = f"exactly {_amount(most, measure)}"
    elif least and most and least.is_share == most.is_share:
        amount = f"from {least.text} to {_amount(most, measure)}"
    else:
        bounds = (("at least", least), ("at most", most))
        amount = " and ".join(f"{word} {_amount(bound, measure)}" for word, bound in bounds if bound)
    verb = "should" if limit.advice else "must" if least else "may"
    text = f"{side_name(scenario, limit.side)} {verb} have {amount or 'any number of units'}"
    if len(limit.places) > 1:
        text += f" in {places_named(scenario, limit.places)} together"
    elif limit.places:
        text += f" {in_place(scenario, limit.places[0])}"
    if limit.who:
        text += f"{', counting only' if limit.places or measure is Counted.UNITS else ' in'} "
        text += described(limit.who)
    return f"{capital(text)}."


def limit_bounds(limit: Limit) -> str:
    """Such as "at least 20% and at most 50%", for beside a gauge that gives the measure."""
    bounds = (("at least", bound_of(limit.at_least)), ("at most", bound_of(limit.at_most)))
    return (
        " and ".join(f"{word} {bound.text}" for word, bound in bounds if bound) + ", as advice" * limit.advice
    )


def _amount(bound: Bound, measure: Counted | None) -> str:
    if bound.is_share:
        return f"{bound.text} of the army's {measure}" if measure else f"{bound.text} of the army"
    noun = str(measure or Counted.POINTS)
    return f"{bound.text} {noun.removesuffix('s') if bound.value == 1 else noun}"


def zone_sentence(scenario: Scenario, zone: Zone, frame: Frame | None = None) -> str:
    """Who may start there, and how. It is "" for a zone that is only ground or a goal."""
    if zone.side is None:
        return ""
    text = f"{side_name(scenario, zone.side)} may deploy {in_place(scenario, zone.id)}"
    if zone.fortified:
        text += ", in fortifications"
    if zone.apart and (apart := (frame or scenario.frame).reach(zone.apart)) > 0:
        text += f", at least {inches(apart)} from any enemy unit"
    if zone.who:
        text += f", but only {described(zone.who)}"
    return f"{capital(text)}."


def wave_sentence(scenario: Scenario, wave: Wave, near_edge: str = EDGE_NAMES[TableEdge.NEAR]) -> str:
    """How a wave arrives, to follow its name: "Comes on by the far edge in turn 2." """
    if wave.on_table:
        text = f"Is set up on the table before the game{f', on {wave.ground} only' if wave.ground else ''}."
    else:
        entries = (
            in_place(scenario, entry)
            if entry in scenario.zone_by_id
            else f"from {near_edge if entry == TableEdge.NEAR else place_name(scenario, entry)}"
            for entry in wave.entries
        )
        carried = f" by {listed((craft.noun for craft in scenario.craft), 'or') or 'craft'}"
        text = f"Arrives{carried * wave.by_craft} {listed(entries, 'or')}{_timing(wave)}"
    return f"{text} It takes only {described(wave.who)}." if wave.who else text


def wave_timing(wave: Wave) -> str:
    """Such as "comes on in turn 2", or "needs 4+ in turn 2 and 3+ from turn 3"."""
    if wave.on_table:
        return "set up before the game"
    if wave.rolls:
        return f"needs {_rolls_needed(wave)}" if _rolls_needed(wave) else "never comes on"
    return f"comes on in {f'turn {wave.turn}' if wave.turn else 'any turn'}"


def _timing(wave: Wave) -> str:
    if not wave.rolls:
        return f" in turn {wave.turn}." if wave.turn else " in a turn of its player's choice."
    if not (needs := _rolls_needed(wave)):
        return ", but no roll ever brings it on."
    return f". Each {'craft' if wave.by_craft else 'unit'} rolls a D6 every turn, and needs {needs}."


def _rolls_needed(wave: Wave) -> str:
    turns = range(wave.turn or 1, max(len(wave.rolls), wave.turn or 1) + 1)
    runs = [(roll, list(run)) for roll, run in groupby(turns, wave.roll_in)]
    needs = [
        f"{roll_words(roll)} {f'from turn {run[0]}' if run[-1] == turns[-1] else _in_turns(run[0], run[-1])}"
        for roll, run in runs
        if roll and roll < NEVER
    ]
    return listed(needs)


def roll_words(roll: int) -> str:
    return {1: "no roll", 6: "a 6"}.get(roll, f"{roll}+")


def _in_turns(first: int, last: int) -> str:
    if first == last:
        return f"in turn {first}"
    return f"in turns {first} {'and' if last == first + 1 else 'to'} {last}"


def hold_sentence(hold: Hold) -> str:
    """Such as "5 places for troopers or characters (1 each) or support weapons (2 each)", with no stop."""
    by_size: dict[int, list[Kind]] = {}
    for kind, places in sorted(hold.takes.by_kind.items(), key=lambda pair: pair[1]):
        by_size.setdefault(places, []).append(kind)
    groups = [
        listed((f"{words(kind)}s" for kind in kinds), "or") + f" ({places} each)" * (set(by_size) != {1})
        for places, kinds in by_size.items()
    ]
    return f"{plural(hold.places, 'place')} for {' or '.join(groups) or 'nobody'}"


def craft_sentence(craft: CraftType) -> str:
    """Its holds, speed, armour and number."""
    holds = ", and ".join(map(hold_sentence, craft.holds)) or "no holds"
    moves = f"moves {inches(craft.speed)} a turn" if craft.speed else "arrives in its first move"
    armour = f"has armour {craft.armour}" if craft.armour else "is not shot at on the way in"
    text = f"Each {craft.noun} has {holds}. It {moves}, and {armour}."
    if craft.most is None:
        return text
    return f"{text} There {'is' if craft.most == 1 else 'are'} {plural(craft.most, craft.noun, craft.nouns)}."


def score_sentence(scenario: Scenario, score: Score) -> str:
    """Such as "Each side: 2 points for holding the Mill, at the end of each turn from turn 3." """
    mission = scenario.mission_by_id.get(score.mission or "")
    scorer = side_name(scenario, score.side)
    if mission:
        scorer = f"{scorer if score.side else 'a side'} with the mission {mission.label}"
    return f"{capital(scorer)}: {score_terms(scenario, score)}"


def score_terms(scenario: Scenario, score: Score) -> str:
    """What is earned and when, without who earns it."""
    text = f"{_earned(scenario, score)}{_scored_when(score)}."
    if score.goal is Goal.DESTROY and score.bands:
        text += f" {' '.join(_band(band) for band in in_order_of_cost(score.bands))}"
    caps = (("in a turn", score.turn_cap), ("in the game", score.cap))
    if capped := [f"{_points(cap)} {span}" for span, cap in caps if cap is not None]:
        text += f" At most {listed(capped)}."
    return text


def in_order_of_cost(bands: Iterable[CostBand]) -> list[CostBand]:
    return sorted(bands, key=lambda band: (band.up_to is None, band.up_to or 0))


def _earned(scenario: Scenario, score: Score) -> str:
    points = "its cost in points" if isinstance(score.points, str) else _points(score.points)
    among = f" (only {described(score.who)})" if score.who else ""
    anywhere = places_named(scenario, score.where, "or")
    match score.goal:
        case Goal.HOLD:
            held = f"{'each of ' * (len(score.where) > 1)}{places_named(scenario, score.where)}"
            return f"{points} for holding {held or 'nothing'}{among}"
        case Goal.REACH:
            marked = all(each in scenario.marker_by_id for each in score.where)
            return f"{points} for each of its units {'at' if marked else 'in'} {anywhere or 'a goal'}{among}"
        case Goal.EXIT:
            return f"{points} for each of its units that leaves by {anywhere or 'any edge'}{among}"
        case Goal.DESTROY if score.bands:
            return f"points for each enemy unit, by its cost{among}"
        case Goal.DESTROY:
            return f"{points} for each enemy unit destroyed{among}"
        case Goal.SURVIVE:
            return f"{points} for each of its units that survives{among}"
        case Goal.JUDGED:
            return f"{points} each time that the players agree it is earned"


def _scored_when(score: Score) -> str:
    first, last = score.from_turn, score.until_turn
    if score.when is When.EACH_TURN and first == last:
        return f", at the end of turn {first}"
    span = f" {_in_turns(first, last)}" if last else f" from turn {first}" * (first > 1)
    if score.when is When.EACH_TURN:
        return f", at the end of each turn{span}"
    if score.goal in (Goal.HOLD, Goal.REACH, Goal.SURVIVE):
        return f", at the end of the game{span and f' if it ends{span}'}"
    return span and f",{span}"


def _band(band: CostBand) -> str:
    cost = "Any dearer" if band.up_to is None else f"Up to {number(band.up_to)}"
    halved = f", {number(band.halved)} if halved" if band.halved else ""
    return f"{cost}: {number(band.destroyed)} if destroyed{halved}."


def _points(amount: Decimal) -> str:
    return plural(amount, "point")


def length_sentence(scenario: Scenario) -> str:
    if scenario.turns is None:
        return "The players agree how long the game lasts."
    extra = [
        f"turn {turn} {'always' if roll == 1 else f'on {roll_words(roll)}'}"
        for turn, roll in enumerate(scenario.extra_turns, scenario.turns + 1)
        if all(each < NEVER for each in scenario.extra_turns[: turn - scenario.turns])
    ]
    text = f"The game lasts {plural(scenario.turns, 'turn')}."
    return f"{text} Then roll a D6 after each turn: play {listed(extra)}." if extra else text


def first_turn_sentence(scenario: Scenario) -> str:
    if scenario.first_turn == "roll":
        return "The players roll for the first turn."
    return f"The first turn goes to {side_name(scenario, Role(scenario.first_turn))}."
