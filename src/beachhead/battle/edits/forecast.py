"""Edits of the incoming fire that the forecast assumes."""

from dataclasses import replace

from beachhead.army.errors import RefusedError
from beachhead.battle.values import Battle
from beachhead.odds.fire import MAX_HITS_A_TURN, MAX_TURNS, MAX_WEAPONS, Fire


def add_fire(battle: Battle, fire: Fire) -> Battle:
    if len(battle.incoming_fire) >= MAX_WEAPONS:
        raise RefusedError(f"A forecast takes at most {MAX_WEAPONS} weapons. Give one more hits instead.")
    return replace(battle, incoming_fire=(*battle.incoming_fire, _checked(fire)))


def change_fire(battle: Battle, index: int, fire: Fire) -> Battle:
    lines = (_checked(fire) if at == index else line for at, line in enumerate(battle.incoming_fire))
    return replace(battle, incoming_fire=tuple(lines))


def remove_fire(battle: Battle, index: int) -> Battle:
    lines = battle.incoming_fire
    return replace(battle, incoming_fire=lines[:index] + lines[index + 1 :])


def _checked(fire: Fire) -> Fire:
    if len(fire.hits) > MAX_TURNS or not all(0 <= hits <= MAX_HITS_A_TURN for hits in fire.hits):
        raise RefusedError(f"A weapon makes 0 to {MAX_HITS_A_TURN} hits a turn, for up to {MAX_TURNS} turns.")
    return fire
