"""Describes a game in progress, and plays it on. Version 0.1.0 was recorded with the same steps."""

from dataclasses import replace

from beachhead.army import Role
from beachhead.battle.edits.play import record
from beachhead.odds.supporting_fire.shots import ShotRoll
from beachhead.play import craft_hits, gap, morale, orders, shots, turns, wading
from beachhead.play.replay import situation_of


def situation(battle):
    """How the game stands, as JSON, without the referee's wording."""
    now = situation_of(battle, battle.game)
    question = craft_hits.open_question(now)
    return {
        "turn": [now.turn, now.active],
        "shots_fired": len(now.shots),
        "question": question
        and [question.stage.name, question.craft.id, question.model and question.model.id],
        "due": [[due.ruling is not None, due.optional] for due in turns.due(now)],
        "craft": {key: [each.to_go, each.leaks, each.sunk] for key, each in now.voyages.items()},
        "waders": [
            [[model.id for model in party.models], party.fate, party.to_go, party.pace, party.has_moved]
            for craft in battle.attacker.craft
            for party in wading.parties(now, craft)
        ],
        "lost": sorted(map(list, now.lost)),
        "arrived": sorted(squad.unit for squad in now.arrived),
        "halves": [
            [
                *half,
                # The gap as it was logged. The referee now also measures it from craft and waders.
                now.gaps.get(pair, "together"),
                orders.is_watching(now, half),
                sorted(orders.orders_given(now, half)),
            ]
            for pair in gap.pairs(now)
            for half in pair.halves
        ],
        "overwatch_fired": [list(pair) for pair, watch in now.watches.items() if watch.fired],
        "broken": [[*squad, how] for squad, how in now.broken.items()],
        "fled_the_beach": [
            list(squad) for role in Role for squad in morale.squads(now, role) if squad in now.fled_the_beach
        ],
    }


def played_on(battle, clicks=12):
    """The entries, without their wording, that come of always doing the first thing that is due."""
    before = len(battle.game.log)
    for click in range(clicks):
        battle = record(battle, _next_entries(situation_of(battle, battle.game), roll=6 - click % 6))
    return tuple(replace(entry, text="") for entry in battle.game.log[before:])


def _next_entries(now, roll):
    if question := craft_hits.open_question(now):
        if question.stage is craft_hits.Stage.PENETRATION:
            return craft_hits.give_penetration(now, 25)
        if question.stage is craft_hits.Stage.TANK_VERDICT:
            return craft_hits.judge_tank(now, question.model, True)
        return craft_hits.answer_with_d6(now, question, roll)
    if shots.next_shot(now):
        return shots.fire_shot(now, ShotRoll(False, 4, 60 * roll, 2))
    return next((due.ruling for due in turns.due(now) if due.ruling), turns.next_turn)(now)
