"""Combat squads, on either side."""

from collections import Counter
from collections.abc import Iterator

from beachhead.army import Kind, ModelTrait, Unit
from beachhead.army.wording import listed, model_name, plural
from beachhead.checks.fixes import Rejoin, Split
from beachhead.checks.reporting import Fault, error, verb, who
from beachhead.checks.rule import BOTH_SIDES, Context, rule
from beachhead.setup.combat_squads import (
    halves_are_even,
    halves_of,
    is_full_strength,
    is_tactical,
    why_not_split,
)
from beachhead.setup.values import CombatSquads, Side


@rule(
    "combat-squad-not-tactical",
    "combat-squad-strength",
    "combat-squad-halves",
    "combat-squad-weapons",
    sides=BOTH_SIDES,
    topic="combat-squads",
    step="squads",
)
def legal_splits(context: Context) -> Iterator[Fault]:
    for fault in faults_in_splits(context.side):
        unit = context.side.army.unit_by_id[fault.subjects[0]]
        fix = Rejoin if why_not_split(unit) else Split
        yield fault._replace(fix=fix(context.owner, unit))


def faults_in_splits(side: Side) -> Iterator[Fault]:
    """Only the first thing wrong with a split is reported, since the rest follows from it."""
    for split in side.split_of.values():
        unit = side.army.unit_by_id[split.unit]
        name = side.army.label[unit.id]
        if not is_tactical(unit):
            yield error(
                f"{name} is not a tactical squad, so it may not split. Rejoin it, or mark it as tactical.",
                unit,
                code="combat-squad-not-tactical",
            )
        elif not is_full_strength(unit):
            yield error(
                f"{name} has {plural(len(unit.of_kind(Kind.TROOPER)), 'trooper')}, and only a squad of "
                "exactly 10 may split. Bring it to 10, or rejoin it.",
                unit,
                code="combat-squad-strength",
            )
        elif not halves_are_even(unit, split):
            yield error(
                f"{name}: {_what_is_uneven(side, unit, split)}. Make them 5 and 5, with each trooper once.",
                unit,
                code="combat-squad-halves",
            )
        else:
            yield from _weapons(side, unit)


def _what_is_uneven(side: Side, unit: Unit, split: CombatSquads) -> str:
    named = Counter(model_id for half in split.halves for model_id in half)
    troopers = {model.id: model for model in unit.of_kind(Kind.TROOPER)}
    if not named:
        return "its combat squads are empty"
    if strangers := [side.army.model_by_id[each] for each in named if each not in troopers]:
        return f"{who(strangers)} {verb(strangers, 'is', 'are')} in a half but not among its ten troopers"
    if twice := [troopers[each] for each, times in named.items() if times > 1]:
        return f"{who(twice)} {verb(twice, 'is', 'are')} in its combat squads twice"
    if missing := [model for model in troopers.values() if model.id not in named]:
        return f"{who(missing)} {verb(missing, 'is', 'are')} in neither combat squad"
    return f"its combat squads hold {listed(str(len(half)) for half in split.halves)} men"


def _weapons(side: Side, unit: Unit) -> Iterator[Fault]:
    """The heavy weapon and the special weapon go to different halves."""
    for half in halves_of(side, unit):
        heavy, special = half.bearer(ModelTrait.HEAVY), half.bearer(ModelTrait.SPECIAL)
        if heavy and special:
            fault = (
                f"{model_name(heavy)} has both a heavy and a special weapon. "
                "Give one to a man of the other half."
                if heavy is special
                else f"{model_name(heavy)} (heavy) and {model_name(special)} (special) are in one "
                "combat squad. Swap either across."
            )
            yield error(
                f"{side.army.label[unit.id]}: {fault}", unit, heavy, special, code="combat-squad-weapons"
            )
