"""Edits of the game in progress. None of them touches the plan."""

from collections.abc import Sequence
from dataclasses import replace

from beachhead.army.errors import RefusedError
from beachhead.battle.values import Battle
from beachhead.files.limits import MAX_INCHES
from beachhead.play.game import MAX_ENTRIES, Entry, Game
from beachhead.play.plan_changes import digest


def record(battle: Battle, entries: Sequence[Entry]) -> Battle:
    """Add entries to the log, to be undone as one step. The first entry starts a game."""
    if not entries:
        return battle
    game = battle.game or Game(digest(battle))
    if len(game.log) + len(entries) > MAX_ENTRIES:
        raise RefusedError(f"The log is full, at {MAX_ENTRIES:,} entries. Undo some, or start afresh.")
    if any(abs(value or 0) > MAX_INCHES for entry in entries for value in (entry.x, entry.y, entry.inches)):
        raise RefusedError("That is too far from the table to record.")
    added = tuple(replace(entry, follows=index > 0) for index, entry in enumerate(entries))
    return replace(battle, game=replace(game, log=game.log + added))


def take_back(battle: Battle) -> Battle:
    """Undo the last roll or order. Unlike the window's undo, this works after the battle is reopened."""
    if not battle.game:
        return battle
    kept = battle.game.log[: len(battle.game.log) - len(battle.game.latest)]
    return replace(battle, game=replace(battle.game, log=kept) if kept else None)


def start_afresh(battle: Battle) -> Battle:
    return replace(battle, game=None)


def accept_plan(battle: Battle) -> Battle:
    """Play on with the plan as it is now."""
    return replace(battle, game=battle.game and replace(battle.game, plan=digest(battle)))
