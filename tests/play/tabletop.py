"""A small battle, and a way to play it through the referee's functions."""

from beachhead.army import Role
from beachhead.battle.edits.play import record
from beachhead.battle.values import Battle
from beachhead.play import craft_hits, turns
from beachhead.play.replay import situation_of
from beachhead.play.situation import SquadKey
from beachhead.setup.values import Attacker, CombatSquads, Craft, Defender, Deployment, Fortification, Shot
from beachhead.setup.version_1 import Zone
from tests.support import army, ids, tactical, unit

MARINES = tactical("marines")
FIRST, SECOND = ids(MARINES, 1, 2, 3, 4, 10), ids(MARINES, 5, 6, 7, 8, 9)
PAIR = SquadKey(Role.ATTACKER, "marines")
ONE, TWO = PAIR.halves
PICKET, TOWN = SquadKey(Role.DEFENDER, "picket"), SquadKey(Role.DEFENDER, "town")


def small_battle():
    """Half 1, with the sergeant, is in B1; half 2, with the heavy weapon, is in B2."""
    attacker = Attacker(
        army(MARINES),
        combat_squads=(CombatSquads("marines", (FIRST, SECOND)),),
        craft=(Craft("B1", models=FIRST, x=30), Craft("B2", models=SECOND, x=34)),
        shots=(Shot(20, 25),) * 4,
    )
    defender = Defender(
        army(unit("picket", "5 trooper", points=10), unit("town", "5 trooper", points=90)),
        fortifications=(Fortification("F1", "West bunker", x=20, y=25),),
        deployment=(Deployment("picket", zone=Zone.BEACH, fortification="F1"), Deployment("town")),
    )
    return Battle(attacker=attacker, defender=defender)


class Tabletop:
    def __init__(self, battle=None):
        self.battle = battle or small_battle()

    @property
    def now(self):
        return situation_of(self.battle, self.battle.game)

    def do(self, ruling, *arguments, **named):
        """Returns what was logged."""
        entries = ruling(self.now, *arguments, **named)
        self.battle = record(self.battle, entries)
        return " ".join(entry.text for entry in entries)

    def advance(self, player_turns=1):
        """Begin each player turn, and do all that is due in it."""
        for _ in range(player_turns):
            self.do(turns.next_turn)
            for due in turns.due(self.now):
                if due.ruling and not due.optional:
                    self.do(due.ruling)
        return self

    def craft(self, craft_id):
        return self.battle.attacker.craft_by_id[craft_id]

    def hit(self, craft_id, where, penetration=None, *rolls):
        self.do(craft_hits.answer_with_d6, craft_hits.new_hit(self.now, self.craft(craft_id)), where)
        if penetration is not None:
            self.do(craft_hits.give_penetration, penetration)
        for roll in rolls:
            self.do(craft_hits.answer_with_d6, craft_hits.open_question(self.now), roll)
        return self
