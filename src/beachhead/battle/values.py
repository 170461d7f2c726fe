"""The document: one immutable value, of which undo keeps a stack."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from beachhead.army import Role
from beachhead.army.wording import listed
from beachhead.battle.cover import Cover
from beachhead.odds.fire import IncomingFire
from beachhead.play.game import Game
from beachhead.scenario.values import Scenario
from beachhead.setup.new_setup import set_out
from beachhead.setup.players import Player, players_of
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

    def players(self, role: Role) -> list[Player]:
        return players_of(self.side(role), self.cover.player_of(role))

    def unit_owners(self, role: Role) -> dict[str, str]:
        """What to call the player of each unit id. It is empty for a side with no allies."""
        players = self.players(role) if self.side(role).allies else []
        return {unit.id: player.label for player in players for unit in player.army.units}

    def played_by(self, role: Role) -> str:
        """The names of a side's players, such as "Ann and Sam". With allies, a list's name may stand in."""
        players = self.players(role)
        return listed(player.label for player in players) if players[1:] else players[0].name


Edit = Callable[[Battle], Battle]


def new_battle(scenario: Scenario, **fields: Any) -> Battle:
    """A battle with the scenario's table, footprints and terrain. `fields` are any of its other fields."""
    return set_out(Battle(**fields), scenario)


def with_side(battle: Battle, role: Role, **changes: Any) -> Battle:
    """The battle with some fields of one side replaced."""
    if role == Role.ATTACKER:
        return replace(battle, attacker=replace(battle.attacker, **changes))
    return replace(battle, defender=replace(battle.defender, **changes))
