"""What becomes of each passenger when a craft sinks, and who may fire while it floats."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from beachhead.army import Kind, Model, ModelTrait, Unit, UnitTrait
from beachhead.setup.values import Attacker, Craft

TRACK_ROLL_MODIFIER = -2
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
    on_card: str
    """For the foot of a card. It follows other words, and `{who}` stands for the kind of passenger."""
    by_roll: tuple[Outcome, ...]
    """The outcome for each face of a D6. Empty for a tank, whose own damage table decides."""

    @property
    def certain(self) -> Outcome | None:
        """The outcome, where no roll can change it."""
        return self.by_roll[0] if len(set(self.by_roll)) == 1 else None

    @property
    def chance_of_loss(self) -> Fraction:
        return Fraction(sum(outcome.is_loss for outcome in self.by_roll), 6)


_ON_THREE_UP = (Outcome.LOST,) * 2 + (Outcome.WADES,) * 4
_ALWAYS_WADES = (Outcome.WADES,) * 6

TROOPER = Fate(
    "Survives on 3+, then wades at half move and does not shoot.",
    "3+ to wade",
    "a {who} survives on 3+, then wades at half move and cannot fire.",
    _ON_THREE_UP,
)
HERO = Fate(
    "Survives, wades at half move and does not shoot.",
    "wades",
    "a {who} survives, wades at half move and cannot fire.",
    _ALWAYS_WADES,
)
SUPPORT_WEAPON = Fate(
    "Rolls as a trooper: saved on 3+, then goes at half move and does not shoot.",
    "3+ to wade",
    "a {who} rolls as a trooper: saved on 3+, then goes at half move and cannot fire.",
    _ON_THREE_UP,
)
BIKE = Fate(
    "On 1–2 it is driven on at quarter move without firing. On 3+ it is destroyed and the rider wades.",
    "1–2 drives, 3+ rider wades",
    "each bike rolls; on 1–2 it is driven on at quarter move without firing. "
    "On 3+ it is destroyed and the rider wades.",
    (Outcome.DRIVES,) * 2 + (Outcome.RIDER_WADES,) * 4,
)
WALKER = Fate(
    "Wades at half speed and does not shoot.",
    "wades",
    "a {who} wades at half speed and cannot fire.",
    _ALWAYS_WADES,
)
TANK = Fate(
    "Rolls once at −2 on its own track damage table. A survivor drives at quarter speed "
    "and fires turret weapons only.",
    "track damage at −2",
    "a {who} rolls once at −2 on its own track damage table. A survivor drives at quarter speed "
    "and fires turret weapons only.",
    (),
)

# A skimmer is only ever aboard in a plan that breaks the rules.
_SKIMMER = Fate(
    "Needs no craft, and flies on.",
    "flies on",
    "a {who} needs no craft, and flies on.",
    (Outcome.DRIVES,) * 6,
)
_BY_KIND = {
    Kind.TROOPER: TROOPER,
    Kind.CHARACTER: HERO,
    Kind.SUPPORT_WEAPON: SUPPORT_WEAPON,
    Kind.BIKE: BIKE,
    Kind.DREADNOUGHT: WALKER,
    Kind.MONSTER: WALKER,
    Kind.TANK: TANK,
    Kind.SKIMMER: _SKIMMER,
}


def fate_of(model: Model) -> Fate:
    if model.kind is Kind.TROOPER and ModelTrait.TERMINATOR in model.traits:
        return HERO
    return _BY_KIND[model.kind]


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
