"""Edits to the battle as a whole: its words, its options, cards, missions and waivers, and planning."""

from dataclasses import replace
from random import Random
from typing import Any, Literal

from beachhead.army import Role
from beachhead.army.errors import RefusedError
from beachhead.battle.edits.shots import set_shots, spread_out
from beachhead.battle.edits.terrain import with_town
from beachhead.battle.secrecy import as_known_to
from beachhead.battle.values import Battle, with_side
from beachhead.odds.supporting_fire.shots import aims_of
from beachhead.setup.geometry import may_aim_at
from beachhead.setup.values import Waiver

Words = Literal["title", "objective", "game_length", "house_rules"]


def set_words(battle: Battle, field: Words, text: str) -> Battle:
    changes: dict[str, Any] = {field: text}
    return replace(battle, **changes)


def set_options(battle: Battle, **changes: Any) -> Battle:
    return replace(battle, options=replace(battle.options, **changes))


def hold_card(battle: Battle, role: Role, card: str, held: bool) -> Battle:
    cards = battle.side(role).cards
    if held and card not in battle.scenario.card_by_id:
        raise RefusedError("That card is no longer in the scenario.")
    if held == (card in cards):
        return battle
    return with_side(battle, role, cards=(*cards, card) if held else tuple(c for c in cards if c != card))


def set_mission(battle: Battle, role: Role, mission: str | None) -> Battle:
    if mission is not None and mission not in battle.scenario.mission_by_id:
        raise RefusedError("That mission is no longer in the scenario.")
    return with_side(battle, role, mission=mission)


def draw_mission(battle: Battle, role: Role, dice: Random) -> Battle:
    """Any of the side's missions. Each side draws for itself, so both may get the same."""
    if not (missions := battle.scenario.missions_of(role)):
        raise RefusedError("This scenario has no missions to draw.")
    return set_mission(battle, role, dice.choice(missions).id)


def waive(battle: Battle, code: str, reason: str = "") -> Battle:
    """Makes the errors of that code an agreed exception, or gives that a new reason."""
    waivers = {waiver.code: waiver for waiver in (*battle.waived, Waiver(code, reason.strip()))}
    return replace(battle, waived=tuple(waivers.values()))


def unwaive(battle: Battle, code: str) -> Battle:
    return replace(battle, waived=tuple(waiver for waiver in battle.waived if waiver.code != code))


def plan_side(battle: Battle, role: Role, *, waves: int = 1, infiltrate: bool = False) -> Battle:
    """Loads and deploys one side, and leaves its splits, the shots and the other side as they are."""
    from beachhead.planning import plan

    return plan.plan_side(battle, role, waves=waves, infiltrate=infiltrate)


def plan_everything(
    battle: Battle, only: Role | None, combat_squads: bool, waves: int, infiltrate: bool
) -> Battle:
    """A bare table also gets a town. With `only`, the table and the other side are left as they are."""
    from beachhead.planning.placing import aim_shots
    from beachhead.planning.plan import plan, split_squads

    if not any(battle.side(role).army.units for role in Role if only in (None, role)):
        raise RefusedError("There is nothing to plan yet. Add an army in the Armies step.")
    if only is None:
        planned = plan(with_town(battle), combat_squads=combat_squads, waves=waves, infiltrate=infiltrate)
    else:
        split = split_squads(battle, only, every_squad=combat_squads)
        planned = plan_side(split, only, waves=waves, infiltrate=infiltrate)
    if only is Role.DEFENDER:
        return planned
    if only:
        planned = set_shots(planned, aim_shots(as_known_to(planned, only)).shots)
    return spread_out(planned, sum(may_aim_at(battle, *aim) for aim in aims_of(battle.attacker.shots)))
