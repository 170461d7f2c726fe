"""The document: one immutable value, of which undo keeps a stack."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from beachhead.army import Role
from beachhead.odds.fire import IncomingFire
from beachhead.play.game import Game
from beachhead.setup.values import Setup


@dataclass(frozen=True)
class Battle(Setup):
    title: str = ""
    objective: str = ""
    game_length: str = ""
    house_rules: str = ""
    incoming_fire: IncomingFire = ()
    game: Game | None = None


Edit = Callable[[Battle], Battle]


def with_side(battle: Battle, role: Role, **changes: Any) -> Battle:
    """The battle with some fields of one side replaced."""
    if role is Role.ATTACKER:
        return replace(battle, attacker=replace(battle.attacker, **changes))
    return replace(battle, defender=replace(battle.defender, **changes))
