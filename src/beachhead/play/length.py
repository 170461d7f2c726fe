"""The length that the players have agreed, where the scenario leaves it to them."""

import re

from beachhead.army.wording import one_line
from beachhead.scenario.sizes import MAX_TURNS

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_LENGTH = re.compile(r"(\w{1,6})(?:(?: game)? turns?)?\.?")


def agreed_turns(game_length: str) -> int | None:
    """From free text that says no more than "Four turns" or "4"."""
    said = match[1] if (match := _LENGTH.fullmatch(one_line(game_length).lower())) else ""
    agreed = int(said) if said.isdecimal() else _NUMBERS.index(said) + 1 if said in _NUMBERS else 0
    return agreed if 0 < agreed <= MAX_TURNS else None


def reminder(game_length: str, turn: int) -> str:
    """Nothing until the last of the agreed turns."""
    last = agreed_turns(game_length)
    if last is None or turn < last:
        return ""
    if turn == last:
        return "This is the last turn. Once both sides have played it, press End the game."
    return f"Turn {last} was the last. Undo this turn, or play on, and then press End the game."
