"""What becomes of each passenger when a craft sinks, and who may fire while it floats."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction
from functools import cache

from beachhead.army import Kind, Model, ModelTrait, Unit, UnitTrait
from beachhead.scenario.parts import Sinking
from beachhead.setup.values import Attacker, Craft

FIRE_FROM_ABOARD = "From a craft only basic weapons, pistols and a tank's turret weapons fire."
NO_RAPID_FIRE = "Space Marines may not Rapid Fire from a craft."


class Outcome(Enum):
    LOST = "lost"
    WADES = "wades"
    DRIVES = "drives"
    RIDER_WADES = "rider_wades"
    """The bike counts as destroyed."""

    @property
    def is_loss(self) -> bool:
        return self in (Outcome.LOST, Outcome.RIDER_WADES)


@dataclass(frozen=True)
class Fate:
    """One row of the sinking table."""

    text: str
    brief: str
    """A short form of the text, for a column of a card."""
    by_roll: tuple[Outcome, ...]
    """The outcome for each face of a D6. Empty for a tank, whose own damage table decides."""

    @property
    def certain(self) -> Outcome | None:
        """The outcome, where no roll can change it."""
        return self.by_roll[0] if len(set(self.by_roll)) == 1 else None

    @property
    def chance_of_loss(self) -> Fraction:
        return Fraction(sum(outcome.is_loss for outcome in self.by_roll), 6)


_ALWAYS_WADES = (Outcome.WADES,) * 6
_HERO = Fate(
    "Survives, wades at half move and does not shoot.",
    "wades",
    _ALWAYS_WADES,
)
_WALKER = Fate(
    "Wades at half speed and does not shoot.",
    "wades",
    _ALWAYS_WADES,
)
_SKIMMER = Fate(
    "Needs no craft, and flies on.",
    "flies on",
    (Outcome.DRIVES,) * 6,
)
_LOST = Fate("Is lost.", "lost", (Outcome.LOST,) * 6)


def fate_of(model: Model, dice: Sinking) -> Fate:
    if model.kind is Kind.TROOPER and ModelTrait.TERMINATOR in model.traits:
        return _HERO
    return fates(dice)[model.kind]


@cache
def fates(dice: Sinking) -> Mapping[Kind, Fate]:
    """The sinking table, for a scenario's dice."""
    return {
        Kind.TROOPER: _trooper(dice.trooper_survives_on),
        Kind.CHARACTER: _HERO,
        Kind.SUPPORT_WEAPON: _support_weapon(dice),
        Kind.BIKE: _bike(dice.bike_lost_on),
        Kind.DREADNOUGHT: _WALKER,
        Kind.MONSTER: _WALKER,
        Kind.TANK: _tank(dice.track_modifier),
        Kind.SKIMMER: _SKIMMER,
    }


def _by_roll(below: Outcome, needed: int, reached: Outcome) -> tuple[Outcome, ...]:
    return tuple(reached if roll >= needed else below for roll in range(1, 7))


def _trooper(needed: int) -> Fate:
    if needed > 6:
        return _LOST
    return Fate(
        f"Survives on {needed}+, then wades at half move and does not shoot.",
        f"{needed}+ to wade",
        _by_roll(Outcome.LOST, needed, Outcome.WADES),
    )


def _support_weapon(dice: Sinking) -> Fate:
    needed = dice.support_weapon_survives_on
    if needed > 6:
        return _LOST
    saved = f"{'rolls as a trooper:' if needed == dice.trooper_survives_on else 'is'} saved on {needed}+"
    return replace(
        _trooper(needed),
        text=f"{saved[0].upper()}{saved[1:]}, then goes at half move and does not shoot.",
    )


def _bike(lost_on: int) -> Fate:
    by_roll = _by_roll(Outcome.DRIVES, lost_on, Outcome.RIDER_WADES)
    kept, lost = "is driven on at quarter move without firing.", "is destroyed and the rider wades."
    if lost_on in (1, 7):
        fate, brief = (lost, "rider wades") if lost_on == 1 else (kept, "drives")
        return Fate(f"It {fate}", brief, by_roll)
    low = "1" if lost_on == 2 else f"1–{lost_on - 1}"
    rolls = f"{low} it {kept} On {lost_on}+ it {lost}"
    return Fate(f"On {rolls}", f"{low} drives, {lost_on}+ rider wades", by_roll)


def _tank(modifier: int) -> Fate:
    at = f" at {modifier:+}".replace("-", "−") if modifier else ""
    rest = (
        f"once{at} on its own track damage table. A survivor drives at quarter speed "
        "and fires turret weapons only."
    )
    return Fate(f"Rolls {rest}", f"track damage{at}", ())


def passengers(attacker: Attacker, craft: Craft) -> tuple[Model, ...]:
    """Everyone who goes down with a craft: its own passengers, and any who ride in a vehicle aboard."""
    riders = (rider for ride in attacker.riding if ride.vehicle in craft.models for rider in ride.models)
    known = attacker.army.model_by_id
    return tuple(known[each] for each in dict.fromkeys((*craft.models, *riders)) if each in known)


def fire_from_aboard(model: Model, unit: Unit) -> str:
    """What a passenger may fire while the craft floats, in a few words."""
    if model.kind is Kind.TANK:
        return "turret weapons only"
    if model.kind in (Kind.SUPPORT_WEAPON, Kind.DREADNOUGHT):
        return "does not fire"
    allowed = "basic weapons and pistols"
    if ModelTrait.HEAVY in model.traits:
        allowed += ", not the heavy weapon"
    return allowed + (", no Rapid Fire" if UnitTrait.MARINE in unit.traits else "")
