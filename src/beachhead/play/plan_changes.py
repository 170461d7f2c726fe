"""Notices that the plan was edited while a game of it was being played."""

from hashlib import sha256

from beachhead.army import Role
from beachhead.army.wording import plural
from beachhead.play.game import Game
from beachhead.play.situation import is_of_something_gone
from beachhead.setup.values import Setup


def digest(setup: Setup) -> str:
    """Of all that the referee goes by. Names, points and positions along the shore may change freely."""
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
    return sha256(_spelt(facts).encode("utf-8", "backslashreplace")).hexdigest()[:16]


def _spelt(value: object) -> str:
    """The same for 20 and 20.0, since a saved battle may come back with either."""
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_spelt, value))}]"
    return f"{value + 0.0:.3f}" if isinstance(value, int | float) else str(value)


def change_of_plan(setup: Setup, game: Game | None) -> str:
    """What to tell the players, if the plan is no longer the one that the game began with."""
    if not game or not game.log or game.plan == digest(setup):
        return ""
    news = "The plan has changed since this game began. The log stands, and play goes on with the new plan."
    if gone := sum(is_of_something_gone(setup, entry) for entry in game.log):
        news += f" Passed over: {plural(gone, 'entry', 'entries')} about craft or troops that have gone."
    return news
