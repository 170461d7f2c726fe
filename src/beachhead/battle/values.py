"""The document: one immutable value, of which undo keeps a stack."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from beachhead.army import Role
from beachhead.battle.cover import Cover
from beachhead.odds.fire import IncomingFire
from beachhead.play.game import Game
from beachhead.scenario.values import Scenario
from beachhead.setup.new_setup import set_out
from beachhead.setup.values import Setup


@dataclass(frozen=True)
class Battle(Setup):
    title: str = ""
    objective: str = ""
    game_length: str = ""
    house_rules: str = ""
    incoming_fire: IncomingFire = ()
    game: Game | None = None
    cover: Cover = field(default=Cover(), kw_only=True)


Edit = Callable[[Battle], Battle]


def new_battle(scenario: Scenario, **fields: Any) -> Battle:
    """A battle with the scenario's table, footprints and terrain. `fields` are any of its other fields."""
    return set_out(Battle(**fields), scenario)


def with_side(battle: Battle, role: Role, **changes: Any) -> Battle:
    """The battle with some fields of one side replaced."""
    if role == Role.ATTACKER:
        return replace(battle, attacker=replace(battle.attacker, **changes))
    return replace(battle, defender=replace(battle.defender, **changes))
