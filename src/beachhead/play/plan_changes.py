"""Notices that the plan was edited while a game of it was being played."""

from hashlib import sha256

from beachhead.army import Role
from beachhead.army.wording import plural
from beachhead.play.game import Game
from beachhead.play.replay import subject_is_gone
from beachhead.scenario.shipped import shipped
from beachhead.scenario.values import Scenario
from beachhead.setup.values import Setup


def digest(setup: Setup) -> str:
    """A hash of the facts that the referee uses, which leave out names, points and places along an edge.

    Saved games hold it, so the same plan must give the same digest in every version.
    """
    attacker = setup.attacker
    facts = [
        setup.table.water,
        attacker.cards,
        [(c.id, c.type, c.wave, sorted(c.models), c.y, c.armour, c.speed) for c in attacker.craft],
        [(ride.vehicle, ride.models) for ride in attacker.riding],
        [(arrival.unit, arrival.wave) for arrival in attacker.arrivals],
        [(shot.x, shot.y, shot.ammo) for shot in attacker.shots],
        [(placed.unit, placed.half, placed.zone) for placed in setup.defender.deployment],
    ]
    for side in map(setup.side, Role):
        facts.append([(model.id, model.kind) for model in side.army.model_by_id.values()])
        facts.append([(split.unit, split.halves) for split in side.combat_squads])
    # Version 1 had none of these, so they count only where a battle has them.
    later = [
        [(placed.unit, placed.half, placed.zone) for placed in attacker.deployment],
        [(each.unit, each.half, each.wave) for each in setup.defender.arrivals],
        [(each.unit, each.half, each.wave) for each in attacker.arrivals if each.half],
        [(each.id, each.enters) for each in attacker.craft if each.enters],
        _rules(setup.scenario) if _rules(setup.scenario) != _rules(shipped()) else [],
    ]
    facts += later if any(later) else ()
    return sha256(_as_text(facts).encode("utf-8", "backslashreplace")).hexdigest()[:16]


def _rules(scenario: Scenario) -> list[object]:
    return [
        (scenario.turns, scenario.extra_turns, scenario.first_turn, scenario.shots),
        [(wave.id, wave.side, wave.turn, wave.rolls) for wave in scenario.waves],
        [(craft.id, craft.speed, craft.armour) for craft in scenario.craft],
        [(score.name, score.side, score.goal, score.where, score.when) for score in scenario.scores],
    ]


def _as_text(value: object) -> str:
    """20 and 20.0 give the same text, since a saved battle may come back with either."""
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_as_text, value))}]"
    return f"{value + 0.0:.3f}" if isinstance(value, int | float) else str(value)


def change_of_plan(setup: Setup, game: Game | None) -> str:
    """What to tell the players, if the plan is no longer the one that the game began with."""
    if not game or not game.log or game.plan == digest(setup):
        return ""
    message = (
        "The plan has changed since this game began. The log stands, and play goes on with the new plan."
    )
    if gone := sum(subject_is_gone(setup, entry) for entry in game.log):
        message += f" Passed over: {plural(gone, 'entry', 'entries')} about things that have left the plan."
    return message
