"""Edits to the battle as a whole: its words, its options, the strategy cards, and planning it all at once."""

from dataclasses import replace
from typing import Any, Literal

from beachhead.army import Role
from beachhead.army.errors import RefusedError
from beachhead.battle.values import Battle, with_side

Words = Literal["title", "objective", "game_length", "house_rules"]


def set_words(battle: Battle, field: Words, text: str) -> Battle:
    changes: dict[str, Any] = {field: text}
    return replace(battle, **changes)


def set_options(battle: Battle, **changes: Any) -> Battle:
    return replace(battle, options=replace(battle.options, **changes))


def hold_card(battle: Battle, role: Role, card: str, held: bool) -> Battle:
    cards = battle.side(role).cards
    if held == (card in cards):
        return battle
    return with_side(battle, role, cards=(*cards, card) if held else tuple(c for c in cards if c != card))


def plan_everything(
    battle: Battle, only: Role | None, combat_squads: bool, waves: int, infiltrate: bool
) -> Battle:
    """With `only`, the other side is left exactly as it is."""
    from beachhead.planning.placing import aim_shots
    from beachhead.planning.plan import plan

    if not any(battle.side(role).army.units for role in Role if only in (None, role)):
        raise RefusedError("There is nothing to plan yet. Add an army in the Armies step.")
    planned = plan(battle, combat_squads=combat_squads, waves=waves, infiltrate=infiltrate)
    if only is Role.DEFENDER:
        return replace(battle, defender=planned.defender)
    if only is Role.ATTACKER:
        # Aim at the fortifications that stand, not at those of the defence that is being thrown away.
        unaimed = replace(battle, attacker=replace(planned.attacker, shots=battle.attacker.shots))
        return replace(battle, attacker=aim_shots(unaimed))
    return planned
