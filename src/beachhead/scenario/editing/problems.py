"""What is wrong with a scenario, or still missing from it, in its author's words."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from beachhead.army import Kind, Model, Role, Unit
from beachhead.army.wording import listed, words
from beachhead.scenario.amounts import bound_of
from beachhead.scenario.editing import scoring, starts
from beachhead.scenario.editing.contradictions import contradictions
from beachhead.scenario.editing.paths import Edit, Path, change, from_keys, get
from beachhead.scenario.faults import faults_of
from beachhead.scenario.geometry import HAIR, layout_of
from beachhead.scenario.parts import ClubRule, Goal, Ground, Limit, Named, Score, Who, Zone
from beachhead.scenario.sentences import NEVER, capital, limit_sentence, place_name, side_name
from beachhead.scenario.values import Scenario
from beachhead.scenario.who import admits

_NEED_NO_CRAFT = (Kind.SKIMMER,)


class Problem(NamedTuple):
    path: Path
    text: str
    is_error: bool = False
    """The scenario cannot be played until this is put right. Otherwise it is probably an oversight."""
    fix: tuple[str, Edit] | None = None
    """What a button would say, and do."""


@lru_cache(maxsize=8)
def problems_of(scenario: Scenario) -> tuple[Problem, ...]:
    """The errors first."""
    finders = (faults_in_words, _starts, _zones, _off_the_table, _limits, _craft, _waves, _scores, _late)
    found = {problem.text: problem for find in finders for problem in find(scenario)}
    return tuple(sorted(found.values(), key=lambda problem: not problem.is_error))


def name_at(scenario: Scenario, path: Path) -> str:
    """What the editor calls the part at the head of a path."""
    part = get(scenario, path[:2])
    if isinstance(part, Limit) and not part.name.strip():
        return f"Limit {int(path[1]) + 1}"
    if isinstance(part, Score):
        return part.name.strip() or scoring.GOAL_NAMES[part.goal]
    if isinstance(part, ClubRule):
        return part.title.strip() or f"Rule {int(path[1]) + 1}"
    return (
        part.label if isinstance(part, Named) else "Craft" if path[0] == "fewest" else capital(str(path[0]))
    )


def _about(scenario: Scenario, path: Path, text: str, *, is_error: bool = False) -> Problem:
    return Problem(path, f"{name_at(scenario, path)}: {text[:1].lower()}{text[1:]}", is_error)


def faults_in_words(scenario: Scenario) -> Iterator[Problem]:
    """Those for which its file would be refused."""
    for fault in faults_of(scenario):
        yield _about(scenario, from_keys(scenario, fault.path), fault.problem, is_error=True)


def _kinds_in(who: tuple[Who, ...]) -> set[Kind]:
    """The kinds that a unit so admitted may hold."""
    return {kind for each in who or (Who(),) for kind in each.only or Kind}


def _always_admits(who: tuple[Who, ...], kind: Kind) -> bool:
    unit = Unit("unit", models=(Model("model", kind),))
    return admits(who, unit)


def _starts(scenario: Scenario) -> Iterator[Problem]:
    for role in Role:
        name, places = side_name(scenario, role), scenario.places_of(role)
        fix = ("Add a zone", partial(starts.somewhere_to_start, role=role))
        if not places:
            yield Problem(
                ("zones",), f"There is nowhere for {name} to start. Add a zone or a wave.", True, fix
            )
        elif all(place.who and Who() not in place.who for place in places):
            text = f"Every place of {name} takes only some units, so any others have nowhere to start."
            yield Problem(("zones",), text)


def _zones(scenario: Scenario) -> Iterator[Problem]:
    layout = layout_of(scenario)
    placed = [
        (index, zone) for index, zone in enumerate(scenario.zones) if not layout.areas[zone.id].is_empty
    ]
    for index, zone in placed:
        area = layout.areas[zone.id]
        for _, lower in (pair for pair in placed if pair[0] < index):
            are_enemies = zone.side and lower.side and zone.side is not lower.side
            drowns = zone.ground is Ground.LAND and lower.ground is Ground.WATER and not zone.side
            if (are_enemies or drowns) and _overlap(scenario, zone, lower):
                other = place_name(scenario, lower.id)
                text = f"it overlaps {other}, where the enemy deploys."
                dries = f"it lies over {other}, and makes that part dry land. Lower it, if that is not meant."
                yield _about(scenario, ("zones", index), text if are_enemies else dries)
        if zone.side and zone.ground is not Ground.WATER and layout.ground_at(*area.middle) is Ground.WATER:
            yield _about(scenario, ("zones", index), "it lies under water.")


def _overlap(scenario: Scenario, first: Zone, second: Zone) -> bool:
    one, other = (layout_of(scenario).areas[zone.id] for zone in (first, second))
    a, b = one.bounds, other.bounds
    if min(min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])) <= HAIR:
        return False
    return bool(one.rect and other.rect) or one.geometry.intersection(other.geometry).area > HAIR


def _off_the_table(scenario: Scenario) -> Iterator[Problem]:
    layout = layout_of(scenario)
    spots = [(("markers", index), marker.at) for index, marker in enumerate(scenario.markers)]
    spots += [(("terrain", index), (piece.x, piece.y)) for index, piece in enumerate(scenario.terrain)]
    for path, at in spots:
        if not layout.is_on_table(*layout.frame.point(at)):
            middle = {"at": ("50%", "50%")} if path[0] == "markers" else {"x": "50%", "y": "50%"}
            fix = ("Bring it back", partial(change, path=path, **middle))
            yield _about(scenario, path, "it is off the table.")._replace(fix=fix)


def _limits(scenario: Scenario) -> Iterator[Problem]:
    for index, limit in enumerate(scenario.limits):
        path = ("limits", index)
        least = bound_of(limit.at_least)
        if limit.at_least is None and limit.at_most is None:
            yield _about(scenario, path, "it has no least and no most, so it limits nothing.")
        for role in [limit.side] if limit.side else Role:
            own = {place.id for place in scenario.places_of(role)}
            if limit.places and own.isdisjoint(limit.places) and (limit.side or (least and least.value)):
                text = f"it counts only places where {side_name(scenario, role)} cannot start."
                yield _about(scenario, path, text, is_error=bool(least and least.value and not limit.advice))
    for role in Role:
        for indexes in contradictions(scenario, role):
            said = " ".join(limit_sentence(scenario, scenario.limits[index]) for index in indexes)
            lead = (
                "These limits contradict each other."
                if indexes[1:]
                else "The rest of the army has nowhere to start."
            )
            yield Problem(
                ("limits", indexes[-1]), f"{lead} {said}" if indexes[1:] else f"{said} {lead}", True
            )


def _craft(scenario: Scenario) -> Iterator[Problem]:
    waves = scenario.craft_waves
    if scenario.craft and not waves:
        yield Problem(
            ("craft", 0),
            "No wave comes by craft, so none is ever used.",
            fix=("Add a wave", starts.craft_wave),
        )
    if waves and not scenario.craft:
        fix = ("Add a raft", partial(starts.add_craft, craft=starts.RAFT))
        yield Problem(("craft",), f"{waves[0].label} comes by craft, and there are none.", True, fix)
    taken = set(_NEED_NO_CRAFT)
    for index, craft in enumerate(scenario.craft):
        for hold in craft.holds:
            fitting = {kind for kind, places in hold.takes.by_kind.items() if places <= hold.places}
            taken |= fitting if craft.most != 0 else set()
            if too_big := [f"a {words(kind)}" for kind in hold.takes.by_kind if kind not in fitting]:
                yield _about(
                    scenario, ("craft", index), f"a hold has too few places for {listed(too_big, 'or')}."
                )
            elif not fitting:
                yield _about(scenario, ("craft", index), "a hold takes no kind of model.")
    # A kind that may start somewhere else needs no craft.
    others = (place for place in scenario.places_of(Role.ATTACKER) if place not in waves)
    taken |= {kind for place in others for kind in Kind if _always_admits(place.who, kind)}
    coming = {kind for wave in waves for kind in _kinds_in(wave.who)}
    if scenario.craft and (left := tuple(kind for kind in Kind if kind in coming - taken)):
        text = f"No craft takes {listed((f'{words(kind)}s' for kind in left), 'or')}."
        yield Problem(("craft",), text, fix=("Add a ferry", partial(starts.carrying, kinds=left)))


def _waves(scenario: Scenario) -> Iterator[Problem]:
    for index, wave in enumerate(scenario.waves):
        path = ("waves", index)
        if wave.rolls and min(wave.rolls[: scenario.turns and _last_turn(scenario)]) >= NEVER:
            yield _about(scenario, path, "no roll ever brings it on.")
        by_edge = not any(entry in scenario.zone_by_id for entry in wave.entries)
        if wave.by_craft and by_edge and not starts.has_water(scenario):
            text = "its craft come from an edge, and no zone is water."
            yield _about(scenario, path, text)._replace(fix=("Add a river", starts.river))


def _scores(scenario: Scenario) -> Iterator[Problem]:
    if not scenario.scores:
        goal = Goal.HOLD if scenario.markers else Goal.DESTROY
        fix = (
            f"Score for {'the markers' if scenario.markers else 'casualties'}",
            partial(scoring.add_score, goal=goal),
        )
        yield Problem(("scores",), "There is no way to win.", fix=fix)
    for role in Role if scenario.scores else ():
        if all(score.side is role.other for score in scenario.scores):
            yield Problem(("scores",), f"There is no way for {side_name(scenario, role)} to score.")
    for index, score in enumerate(scenario.scores):
        if score.goal in (Goal.HOLD, Goal.REACH) and not score.where:
            yield _about(scenario, ("scores", index), f"there is nowhere to {score.goal}.", is_error=True)
        if score.until_turn and score.until_turn < score.from_turn:
            yield _about(scenario, ("scores", index), "its last turn is before its first.")
    scored = Counter(each for score in scenario.scores for each in (*score.where, score.mission))
    for index, mission in enumerate(scenario.missions):
        if not scored[mission.id] and not mission.text.strip():
            yield _about(scenario, ("missions", index), "it has no orders and no score.")


def _last_turn(scenario: Scenario) -> int:
    return (scenario.turns or 0) + len(scenario.extra_turns)


def _late(scenario: Scenario) -> Iterator[Problem]:
    for group, key in (
        (("waves", "turn"), ("scores", "from_turn"), ("rules", "turn")) if scenario.turns else ()
    ):
        for index, part in enumerate(getattr(scenario, group)):
            if (turn := getattr(part, key) or 0) > _last_turn(scenario):
                yield _about(
                    scenario, (group, index), f"it waits for turn {turn}, and the game is over by then."
                )
