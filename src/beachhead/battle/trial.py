"""Trying a scenario out: two armies are planned in it, and the result is told in a few sentences."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from beachhead.army import Army, Role
from beachhead.army.wording import listed, plural
from beachhead.battle.storage.battle_file import open_battle
from beachhead.battle.values import Battle, new_battle
from beachhead.checks.checker import check
from beachhead.files.formats import BATTLE_SUFFIX
from beachhead.files.resources import resource
from beachhead.scenario.values import Scenario
from beachhead.setup.gauges import amounts
from beachhead.setup.starts import starts
from beachhead.setup.values import Attacker, Defender, Measure


class Trial(NamedTuple):
    battle: Battle
    errors: tuple[str, ...]
    warnings: tuple[str, ...]
    summaries: Mapping[Role, tuple[str, ...]]
    """For each side, a line about each place that it uses."""


@cache
def example_armies() -> tuple[Army, ...]:
    """The attacker and the defender of each example battle, the largest battle first."""
    battles = [open_battle(path)[0] for path in resource("examples").glob(f"*{BATTLE_SUFFIX}")]
    battles.sort(key=lambda battle: -battle.attacker.army.points - battle.defender.army.points)
    return tuple(battle.side(role).army for battle in battles for role in Role)


def try_scenario(scenario: Scenario, attacker: Army, defender: Army) -> Trial:
    from beachhead.planning.plan import plan
    from beachhead.planning.reasons import obstacles

    timed = [wave for wave in scenario.waves_of(Role.ATTACKER) if wave.by_craft and wave.turn]
    battle = new_battle(scenario, attacker=Attacker(attacker), defender=Defender(defender))
    battle = plan(battle, waves=max(len(timed), 1))
    findings = check(battle)
    errors: list[str] = []
    for role in (*Role, None):
        if own := [finding.message for finding in findings if finding.is_error and finding.side is role]:
            errors += (role and obstacles(battle, role, infiltrate=False)) or own
    warnings = tuple(finding.message for finding in findings if not finding.is_error)
    return Trial(battle, tuple(errors), warnings, {role: tuple(_summary(battle, role)) for role in Role})


def _summary(battle: Battle, role: Role) -> Iterator[str]:
    army, placed = battle.side(role).army, starts(battle, role)
    for place in battle.scenario.places_of(role):
        size = amounts(army, (model for start in placed if start.place == place.id for model in start.models))
        if not size[Measure.MODELS]:
            yield f"{place.label}: nobody."
            continue
        fleet = Counter(craft.type for craft in battle.attacker.craft if craft.wave == place.id)
        types = battle.scenario.craft_by_id
        craft = listed(plural(count, types[each].noun, types[each].nouns) for each, count in fleet.items())
        force = f"{plural(size[Measure.UNITS], 'unit')}, {plural(size[Measure.POINTS], 'point')}"
        yield f"{place.label}: {force}{craft and f', in {craft}'}."
