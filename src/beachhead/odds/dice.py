"""Armour penetration as players write it: a sum of dice and numbers, or Auto."""

import re
from dataclasses import dataclass
from random import Random

MAX_LENGTH = 200
MAX_DICE = 100
MAX_FACES = 1_000
"""The most faces on all the dice together. It bounds the work of adding them up."""
MAX_BONUS = 10_000

_EXAMPLE = "Write a sum of dice and numbers, such as 3D6+9 or D20-1."
_TERM = re.compile(r"(?P<count>[0-9]*) ?D(?P<sides>[0-9]+)|(?P<number>[0-9]+)", re.IGNORECASE)
_SIGNS = str.maketrans("−–＋", "--+")


class DiceError(ValueError):
    """Text that is not a roll which we can use."""

    def __init__(self, problem: str, fix: str = _EXAMPLE) -> None:
        super().__init__(f"{problem} {fix}")
        self.problem, self.mend = problem, fix


@dataclass(frozen=True)
class Penetration:
    dice: tuple[int, ...] = ()
    """The sides of each die; negative for one that is subtracted."""
    bonus: int = 0
    automatic: bool = False

    def roll(self, rng: Random) -> tuple[int, ...]:
        """What each die adds to the total."""
        return tuple(rng.randint(1, abs(sides)) * (1 if sides > 0 else -1) for sides in self.dice)


def read_penetration(text: str) -> Penetration:
    """Raises DiceError for anything whose meaning is not plain, so that nothing is ever taken as zero."""
    if len(text) > MAX_LENGTH:
        raise DiceError(f"The roll is longer than {MAX_LENGTH} characters.")
    text = " ".join(text.split())
    if not text:
        raise DiceError("No roll is given.")
    if text.casefold() in ("auto", "automatic"):
        return Penetration(automatic=True)
    signed = text.translate(_SIGNS)
    _, *pieces = re.split(r"([+-])", signed if signed[0] in "+-" else f"+{signed}")
    dice: list[int] = []
    bonus = 0
    for sign, piece in zip(pieces[::2], pieces[1::2], strict=True):
        term = _TERM.fullmatch(piece.strip())
        if not term:
            raise _not_a_term(text, piece.strip())
        if term["number"]:
            bonus += int(sign + term["number"])
            continue
        count, sides = int(term["count"] or 1), int(term["sides"])
        if not count or not sides:
            raise DiceError(f"“{piece.strip()}” rolls nothing.")
        if len(dice) + count > MAX_DICE or sum(map(abs, dice)) + count * sides > MAX_FACES:
            raise DiceError(
                f"“{text}” is too large a roll.",
                f"Use at most {MAX_DICE} dice, with {MAX_FACES:,} faces between them.",
            )
        dice += [int(f"{sign}{sides}")] * count
    if abs(bonus) > MAX_BONUS:
        raise DiceError(f"“{text}” adds too large a number.", f"Keep it within {MAX_BONUS:,}.")
    return Penetration(tuple(dice), bonus)


def problem_with(text: str) -> str:
    """Why the text cannot be rolled, or nothing if it can."""
    try:
        read_penetration(text)
    except DiceError as error:
        return str(error)
    return ""


def _not_a_term(text: str, piece: str) -> DiceError:
    if piece.upper() == "S":
        return DiceError(f"“{text}” depends on a Strength.", "Write the number in place of S.")
    if piece.upper().lstrip("0123456789") == "D":
        return DiceError(f"“{text}” has a die without a number of sides.", "Write it as D6, for instance.")
    if piece and piece != text:
        return DiceError(f"“{piece}” in “{text}” is neither dice nor a whole number.")
    return DiceError(f"“{text}” is not a roll.")
