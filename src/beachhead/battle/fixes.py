"""The one-click fix of a finding, where there is a plain one. It does what the finding's message advises."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from beachhead.army import Finding, Role
from beachhead.army.wording import plural
from beachhead.battle.edits import craft, defence, landing, squads
from beachhead.battle.edits.coherency import closing_up
from beachhead.battle.values import Battle, Edit, with_side
from beachhead.checks.fixes import lighten, units_to_withdraw
from beachhead.checks.waves import REDRAWN_CARDS
from beachhead.planning.placing import aim_shots
from beachhead.setup.combat_squads import why_not_split
from beachhead.setup.deployment import placements
from beachhead.setup.geometry import SHOTS, may_aim_at
from beachhead.setup.values import Wave, Zone
from beachhead.setup.ways_in import WaysIn


@dataclass(frozen=True)
class Fix:
    label: str
    edit: Edit


def fix_for(battle: Battle, finding: Finding) -> Fix | None:
    """None where the player has a real choice to make. `finding` must be one of this battle's."""
    find = _FIXES.get(finding.code)
    fix = find(battle, finding) if find else None
    return fix and replace(fix, edit=closing_up(fix.edit))


def _rejoin(_: Battle, finding: Finding) -> Fix:
    return Fix("Rejoin the squad", lambda b: squads.rejoin(b, _role(finding), finding.subjects[0]))


def _split_again(battle: Battle, finding: Finding) -> Fix:
    if why_not_split(battle.side(_role(finding)).army.unit_by_id[finding.subjects[0]]):
        return _rejoin(battle, finding)
    return Fix("Split it again", lambda b: squads.split(b, _role(finding), finding.subjects[0]))


def _role(finding: Finding) -> Role:
    return finding.side or Role.ATTACKER


def _models(battle: Battle, finding: Finding) -> list[str]:
    return [each for each in finding.subjects if each in battle.attacker.army.model_by_id]


def _open_wave(battle: Battle, model_ids: list[str]) -> Wave:
    """The wave of the models' comrades, or of the craft that they are in, or else the first."""
    army, ways = battle.attacker.army, WaysIn(battle.attacker)
    unit = army.unit_of[model_ids[0]]
    comrades_first = sorted(unit.models, key=lambda model: model.id in model_ids)
    waves = (ways.wave_of(model) for model in comrades_first)
    return next((wave for wave in waves if wave not in (None, Wave.INFILTRATE)), None) or Wave.FIRST


def _seat_again(battle: Battle, model_ids: list[str], wave: Wave | None = None) -> Battle:
    wave = wave or _open_wave(battle, model_ids)
    held = [each.id for each in battle.attacker.craft if not set(model_ids).isdisjoint(each.models)]
    return craft.remove_spare(landing.to_wave(landing.ashore(battle, model_ids), model_ids, wave), held)


def _find_places(battle: Battle, finding: Finding) -> Fix:
    models = _models(battle, finding)
    return Fix("Find a place" if len(models) == 1 else "Find places", lambda b: _seat_again(b, models))


def _reseat_passengers(battle: Battle, finding: Finding) -> Fix:
    passengers = [each for each in _models(battle, finding) if each != finding.subjects[0]]
    return Fix("Find other places", lambda b: _seat_again(b, passengers))


def _load_unit_again(battle: Battle, finding: Finding) -> Fix:
    army = battle.attacker.army
    unit = army.unit_by_id.get(finding.subjects[0]) or army.unit_of[finding.subjects[0]]
    return Fix("Load it again", lambda b: _seat_again(b, [model.id for model in unit.models]))


def _lighten(battle: Battle, finding: Finding) -> Fix:
    attacker = battle.attacker
    hull = attacker.craft_by_id[finding.subjects[0]]
    move = lighten(WaysIn(attacker), hull, battle.options)
    models = [model.id for model in move.models]
    if (to := move.to) is not None:
        return Fix(f"Move to {attacker.label[to.id]}", lambda b: landing.to_craft(b, models, to.id))
    return Fix(f"Move to a new {hull.type}", lambda b: _seat_again(b, models, hull.wave))


def _remove_craft(_: Battle, finding: Finding) -> Fix:
    return Fix("Remove it", lambda b: craft.remove(b, finding.subjects[:1]))


def _out_of_reserve(battle: Battle, finding: Finding) -> Fix:
    attacker = battle.attacker
    units = [attacker.army.unit_by_id[each] for each in finding.subjects if each in attacker.army.unit_by_id]

    def edit(b: Battle) -> Battle:
        for unit in units:
            models = [model.id for model in unit.models]
            wave = _open_wave(b, models)
            b = _seat_again(b, models, Wave.SECOND if wave == Wave.RESERVE else wave)
        return b

    return Fix("Bring it on with a wave", edit)


def _space_out(battle: Battle, finding: Finding) -> Fix:
    adrift = [each for each in finding.subjects if each in battle.attacker.craft_by_id]
    label = "Place them again" if len(finding.subjects) > 1 else "Place it again"
    return Fix(label, lambda b: craft.place_again(b, adrift))


def _move_back(_: Battle, finding: Finding) -> Fix:
    return Fix("Move it back", lambda b: craft.move_back(b, finding.subjects[0]))


def _discard_cards(battle: Battle, _: Finding) -> Fix:
    kept = tuple(card for card in battle.attacker.cards if card not in REDRAWN_CARDS)
    return Fix("Discard", lambda b: with_side(b, Role.ATTACKER, cards=kept))


def _aim(battle: Battle, _: Finding) -> Fix:
    shots = battle.attacker.shots
    if len(shots) > SHOTS and all(may_aim_at(battle.table, shot.x, shot.y) for shot in shots):
        label = f"Remove {plural(len(shots) - SHOTS, 'shot')}"
    else:
        label = "Aim for me"
    return Fix(label, lambda b: replace(b, attacker=aim_shots(b)))


def _to_objective(_: Battle, finding: Finding) -> Fix:
    return Fix("Put it in the objective", lambda b: defence.deploy(b, finding.subjects[0], Zone.OBJECTIVE))


def _deploy(battle: Battle, finding: Finding) -> Fix:
    unit_id = finding.subjects[0]
    placed = next((each.deployment for each in placements(battle.defender) if each.unit.id == unit_id), None)
    if placed is None:
        return _to_objective(battle, finding)
    return Fix(
        "Put it all in one place", lambda b: defence.deploy(b, unit_id, placed.zone, placed.fortification)
    )


def _fortify(_: Battle, finding: Finding) -> Fix:
    unit_id = finding.subjects[:1]
    return Fix("Fortify it", lambda b: defence.to_zone(defence.withdraw(b, unit_id), unit_id, Zone.BEACH))


def _thin_the_beach(battle: Battle, _: Finding) -> Fix:
    leaving = [unit.id for unit in units_to_withdraw(battle)]
    return Fix("Move to the objective", lambda b: defence.to_zone(b, leaving, Zone.OBJECTIVE))


def _bring_together(battle: Battle, finding: Finding) -> Fix:
    return (_deploy if finding.side is Role.DEFENDER else _load_unit_again)(battle, finding)


_FIXES: dict[str, Callable[[Battle, Finding], Fix]] = {
    "combat-squad-not-tactical": _rejoin,
    "combat-squad-strength": _rejoin,
    "combat-squad-halves": _split_again,
    "combat-squad-weapons": _split_again,
    "combat-squads-apart": _bring_together,
    "model-not-embarked": _find_places,
    "model-embarked-twice": _find_places,
    "craft-empty": _remove_craft,
    "boat-over-capacity": _lighten,
    "boat-characters": _lighten,
    "transport-over-capacity": _lighten,
    "wrong-craft": _reseat_passengers,
    "crew-separated": _load_unit_again,
    "squad-across-waves": _load_unit_again,
    "squad-split-needlessly": _load_unit_again,
    "craft-out-of-coherency": _space_out,
    "craft-off-table": _space_out,
    "craft-too-far-out": _move_back,
    "vehicle-over-capacity": _reseat_passengers,
    "passengers-in-tank": _reseat_passengers,
    "not-infiltrators": _load_unit_again,
    "reserve-not-allowed": _out_of_reserve,
    "card-must-be-redrawn": _discard_cards,
    "too-many-shots": _aim,
    "shots-unplanned": _aim,
    "shot-off-limits": _aim,
    "unit-not-deployed": _deploy,
    "unit-deployed-twice": _deploy,
    "forward-not-allowed": _to_objective,
    "beach-unfortified": _fortify,
    "beach-over-limit": _thin_the_beach,
}
