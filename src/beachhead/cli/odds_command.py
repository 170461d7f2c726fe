"""`beachhead odds`: the exact odds of hits on one craft."""

from decimal import MAX_EMAX, MAX_PREC, Decimal, localcontext
from fractions import Fraction
from functools import cache
from typing import Annotated

import typer

from beachhead.army.wording import listed, percent, plural
from beachhead.cli.output import examples, say, show_json
from beachhead.cli.shared_options import ScenarioName
from beachhead.files.errors import InputError, quoted
from beachhead.files.limits import MAX_RATING
from beachhead.odds.dice import DiceError, read_penetration

MAX_HITS = 1_000
_LARGEST_DENOMINATOR_SHOWN = 10**30
_BITS_CONVERTED_AT_ONCE = 4_096


def register(app: typer.Typer) -> None:
    app.command(
        epilog=examples(
            "beachhead odds --craft boat --penetration 3D6+9",
            'beachhead odds --craft transport --penetration "D6 + 2D12 + 8" --hits 3 --json',
        )
    )(odds)


def odds(
    craft: Annotated[str, typer.Option(metavar="TYPE", help="The scenario's type of craft that is hit.")],
    penetration: Annotated[
        str, typer.Option(metavar="DICE", help="The weapon's armour penetration, such as 3D6+9, or Auto.")
    ],
    hits: Annotated[int, typer.Option(metavar="N", help=f"How many hits it takes, up to {MAX_HITS:,}.")] = 1,
    armour: Annotated[
        int | None, typer.Option(metavar="N", help="Its armour, where a vehicle card changes it.")
    ] = None,
    scenario: ScenarioName = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone.")] = False,
) -> None:
    """Give the exact odds that a craft is intact, leaking or sunk.

    The craft is fresh, and each hit starts with the roll for passengers or craft."""
    from beachhead.api import read_scenario
    from beachhead.odds.craft import craft_odds
    from beachhead.scenario.sentences import capital
    from beachhead.scenario.shipped import shipped
    from beachhead.setup.naming import a_craft

    rules = read_scenario(scenario).scenario if scenario else shipped()
    wanted = craft.strip().casefold()
    named = (each for each in rules.craft if wanted in map(str.casefold, (each.id, each.label, each.noun)))
    if not (hit := next(named, None)):
        fix = (
            f"Give {listed(rules.craft_by_id, 'or')}." if rules.craft else "Choose a scenario that has craft."
        )
        raise InputError("--craft", f"{rules.label} has no craft {quoted(craft)}.", fix)
    if (armour := hit.armour if armour is None else armour) is None:
        problem = f"The {hit.noun} has no armour, so it is not shot at on the way in."
        raise InputError("--craft", problem, "Give it some with --armour.")
    _require_within("--hits", hits, 0, MAX_HITS)
    _require_within("--armour", armour, 1, MAX_RATING)
    try:
        roll = read_penetration(penetration)
    except DiceError as error:
        raise InputError("--penetration", error.problem, error.mend) from None

    chances = vars(craft_odds(armour, roll, hits, rules.hits))
    if as_json:
        show_json({state: _exact(chance) for state, chance in chances.items()})
        return
    say(
        f"{capital(a_craft(hit))} with armour {armour}, after {plural(hits, 'hit')} at {penetration.strip()}:"
    )
    for state, chance in chances.items():
        is_short = chance.denominator <= _LARGEST_DENOMINATOR_SHOWN
        shown = _exact(chance) if is_short else "(--json gives the exact fraction)"
        say(f"  {state:<8}{percent(chance):>7}  {shown}")


def _require_within(option: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise InputError(option, "The number is out of range.", f"Give one from {least} to {most:,}.")


def _exact(chance: Fraction) -> str:
    with localcontext(prec=MAX_PREC, Emax=MAX_EMAX):
        return f"{_decimal(chance.numerator):f}/{_decimal(chance.denominator):f}"


@cache
def _power_of_two(exponent: int) -> Decimal:
    return Decimal(2) ** exponent


def _decimal(whole: int) -> Decimal:
    """By halves: str() refuses more than 4,300 digits, and Decimal() takes seconds over 100,000."""
    if whole.bit_length() <= _BITS_CONVERTED_AT_ONCE:
        return Decimal(whole)
    half = 1 << (whole.bit_length() - 1).bit_length() - 1
    return _decimal(whole >> half) * _power_of_two(half) + _decimal(whole & ((1 << half) - 1))
