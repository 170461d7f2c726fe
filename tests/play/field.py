"""A small battle on land, in a scenario that a test writes."""

from beachhead.army import Role
from beachhead.battle.values import new_battle
from beachhead.play import casualties, score_questions, scoring, turns
from beachhead.setup.values import Arrival, Attacker, Defender, Deployment
from tests.play.tabletop import Tabletop
from tests.scenario.written import scenario
from tests.support import army, unit

_TABLE = """
[[zone]]
id = "south"
side = "attacker"
rect = [0, 0, "100%", 12]
[[zone]]
id = "north"
side = "defender"
rect = [0, 36, "100%", 48]
[[marker]]
id = "mill"
at = [20, 24]
[[marker]]
id = "well"
at = [50, 24]
"""
RAIDERS = army(
    unit("boys", "4 trooper", points=100),
    unit("truck", "tank", points=60),
    unit("boss", "character", points=90),
)
GUARDS = army(
    unit("line", "5 trooper", points=100),
    unit("guns", "4 trooper", points=101),
    unit("chief", "character", points=250),
)


class Field(Tabletop):
    """`top` holds the scenario's own keys, and `parts` its tables. `waves` gives a unit's wave by its id."""

    def __init__(self, top="turns = 3", parts="", waves=None, missions=(None, None)):
        waves = waves or {}

        def plan(troops, zone):
            return {
                "deployment": [
                    Deployment(each.id, zone=zone) for each in troops.units if each.id not in waves
                ],
                "arrivals": [Arrival(each.id, waves[each.id]) for each in troops.units if each.id in waves],
            }

        attacker = Attacker(RAIDERS, mission=missions[0], **plan(RAIDERS, "south"))
        defender = Defender(GUARDS, mission=missions[1], **plan(GUARDS, "north"))
        super().__init__(
            new_battle(scenario(f"{top}\n{_TABLE}\n{parts}"), attacker=attacker, defender=defender)
        )

    @property
    def totals(self):
        return tuple(scoring.totals(self.now).values())

    @property
    def question(self):
        return score_questions.open_question(self.now)

    def step(self, times=1):
        for _ in range(times):
            self.do(turns.next_turn)
        return self

    def kill(self, side, unit_id, count=None):
        models = self.now.living(side, self.battle.side(side).army.unit_by_id[unit_id].models)
        for model in models[:count]:
            self.do(casualties.mark_casualty, side, model, True)
        return self

    def hold(self, *holders):
        for holder in holders:
            self.do(score_questions.answer_holder, self.question, holder)
        return self

    def tick(self, *unit_ids):
        self.do(score_questions.answer_units, self.question, unit_ids)
        return self


A, D = Role


def scored(*lines, top="turns = 3", **named):
    return Field(top, "[[score]]\nname = 'Goal'\n" + "\n".join(lines), **named)
