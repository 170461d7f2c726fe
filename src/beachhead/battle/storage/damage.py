"""A battle whose ids repeat or refer to nothing is damaged. One that only breaks rules is not."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from beachhead.army import Role
from beachhead.army.wording import listed, plural
from beachhead.battle.values import Battle
from beachhead.files.errors import InputError, at_most, quoted
from beachhead.importing.damage import Fault, Fixer
from beachhead.scenario.values import Scenario
from beachhead.setup.values import Ally, Attacker, CombatSquads, Craft, Side
from beachhead.setup.version_1 import StrategyCard

_Side = TypeVar("_Side", bound=Side)
_MOST_NAMED = 12


class DamagedError(InputError):
    """Carries the battle as fixed, and a sentence on each fix, for the window to offer."""

    def __init__(self, source: str, faults: Sequence[Fault], battle: Battle) -> None:
        first, *others = faults
        more = f" The file has {plural(len(others), 'more such fault')}." if others else ""
        fix = f"{first.advice.removesuffix('.')}, or open the file in the window, which offers to fix it."
        super().__init__(source, first.problem + more, fix, place=first.place)
        self.battle = battle
        self.fixes = at_most([f"{f.place[0].upper()}{f.place[1:]}: {f.problem} {f.fixed}" for f in faults])


def refuse_damage(battle: Battle, source: str) -> None:
    fixed, faults = _fix(battle)
    if faults:
        # A model that shared its id with a unit now has a new id, so references to it need a second pass.
        fixed, knock_on = _fix(fixed)
        raise DamagedError(source, faults + knock_on, fixed)


def faults_in(battle: Battle) -> list[Fault]:
    return _fix(battle)[1]


def _fix(battle: Battle) -> tuple[Battle, list[Fault]]:
    attack, defence, table = Fixer(Role.ATTACKER), Fixer(Role.DEFENDER), Fixer()
    scenario = battle.scenario
    fixed = replace(
        battle,
        attacker=_attacker(battle.attacker, scenario, attack),
        defender=_side(battle.defender, scenario, defence),
        terrain=tuple(replace(piece, id=table.unique(piece.id, "terrain")) for piece in battle.terrain),
        incoming_fire=tuple(
            fire
            for fire in battle.incoming_fire
            if fire.at is None or _has(table, fire.at, scenario.craft_by_id, "craft", "incoming_fire, at")
        ),
    )
    return fixed, attack.faults + defence.faults + table.faults


def _has(
    fixer: Fixer, its_id: str, known: Collection[str], what: str, place: str, fixed: str = "It is left out."
) -> bool:
    """Whether the id is one of these of the scenario's."""
    if its_id not in known:
        advice = f"Use {listed(map(quoted, islice(known, _MOST_NAMED)), 'or')}." if known else "Remove it."
        fixer.note(place, f"The scenario has no {what} {quoted(its_id)}.", advice, fixed)
    return its_id in known


def _side(side: _Side, scenario: Scenario, fixer: Fixer) -> _Side:
    units, forts, mission = side.army.unit_by_id, side.fortification_by_id, side.mission
    cards = dict.fromkeys((*scenario.card_by_id, *StrategyCard))
    return replace(
        side,
        army=fixer.army(side.army),
        allies=_allies(side, fixer),
        cards=tuple(card for card in side.cards if _has(fixer, card, cards, "card", "cards")),
        combat_squads=_combat_squads(side, fixer),
        fortifications=tuple(
            replace(fort, id=fixer.unique(fort.id, f"fortification {quoted(fort.name or fort.id)}"))
            for fort in side.fortifications
        ),
        deployment=tuple(
            replace(each, fortification=fixer.link(each.fortification, forts, "fortification", "deployment"))
            for each in side.deployment
            if fixer.knows(each.unit, units, "unit", "deployment")
            and _has(fixer, each.zone, scenario.zone_by_id, "zone", "deployment, zone")
        ),
        arrivals=tuple(
            each
            for each in side.arrivals
            if fixer.knows(each.unit, units, "unit", "arrivals")
            and _has(fixer, each.wave, scenario.wave_by_id, "wave", "arrivals, wave")
        ),
        mission=mission
        if mission is None or _has(fixer, mission, scenario.mission_by_id, "mission", "mission")
        else None,
    )


def _attacker(side: Attacker, scenario: Scenario, fixer: Fixer) -> Attacker:
    models, types = side.army.model_by_id, scenario.craft_by_id
    fixed = _side(side, scenario, fixer)
    owned = (each for each in side.owned.others if _has(fixer, each.type, types, "craft", "owned, others"))
    return replace(
        fixed,
        owned=replace(side.owned, others=tuple(owned)),
        craft=tuple(filter(None, (_craft(craft, side, scenario, fixer) for craft in side.craft))),
        riding=tuple(
            replace(ride, models=fixer.known(ride.models, models, "model", "riding"))
            for ride in side.riding
            if fixer.knows(ride.vehicle, models, "model", "riding, vehicle")
        ),
    )


def _craft(craft: Craft, side: Attacker, scenario: Scenario, fixer: Fixer) -> Craft | None:
    place, waves = f"craft {quoted(craft.name or craft.id)}", [wave.id for wave in scenario.craft_waves]
    if not _has(fixer, craft.type, scenario.craft_by_id, "craft", f"{place}, type"):
        return None
    instead = f"It goes in {quoted(waves[0])}." if waves else "It is left out."
    if not _has(fixer, craft.wave, waves, "wave of craft", f"{place}, wave", instead):
        if not waves:
            return None
        craft = replace(craft, wave=waves[0])
    entries = scenario.wave_by_id[craft.wave].entries
    if craft.enters is not None and not _has(
        fixer, craft.enters, entries, "such entry as", f"{place}, enters"
    ):
        craft = replace(craft, enters=None)
    return replace(
        craft,
        id=fixer.unique(craft.id, place),
        models=fixer.known(craft.models, side.army.model_by_id, "model", place),
    )


def _allies(side: Side, fixer: Fixer) -> tuple[Ally, ...]:
    owned: set[str] = set()
    allies = []
    for number, ally in enumerate(side.allies, 1):
        place, units = f"ally {quoted(ally.name) if ally.name else number}", []
        if ally.army.units:
            advice = "Move them to the side's army, and put their ids in the ally's \"units\"."
            fixer.note(place, "An ally's army has units of its own.", advice, "They are left out.")
        for unit_id in fixer.known(ally.units, side.army.unit_by_id, "unit", place):
            if unit_id in owned:
                problem = f"The unit {quoted(unit_id)} is listed twice among the allies."
                fixer.note(place, problem, "Remove one of the two.", "The first is kept.")
            else:
                owned.add(unit_id)
                units.append(unit_id)
        allies.append(Ally(ally.name, replace(ally.army, units=()), tuple(units)))
    return tuple(allies)


def _combat_squads(side: Side, fixer: Fixer) -> tuple[CombatSquads, ...]:
    splits: dict[str, CombatSquads] = {}
    for split in side.combat_squads:
        if not fixer.knows(split.unit, side.army.unit_by_id, "unit", "combat squads"):
            continue
        place = f"combat squads of {quoted(side.army.unit_by_id[split.unit].name or split.unit)}"
        if split.unit in splits:
            problem = f"The unit {quoted(split.unit)} is split twice."
            fixer.note(place, problem, "Remove one of the two.", "The first split is kept.")
            continue
        halves = tuple(fixer.known(half, side.army.model_by_id, "model", place) for half in split.halves)
        splits[split.unit] = replace(split, halves=halves)
    return tuple(splits.values())
