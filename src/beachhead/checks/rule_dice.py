"""A scenario's dice in words: for the bombardment, for a hit on a craft, and for sinking."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from beachhead.army import Kind, ModelTrait
from beachhead.army.wording import inches, listed
from beachhead.scenario.parts import Bombardment, Hits, Sinking

_MOST_LEAKS_SHOWN = 5


def faces(low: int, high: int) -> str:
    """Such as "1–3", or "Never" if no face of a D6 is between them."""
    low, high = max(low, 1), min(high, 6)
    if low > high:
        return "Never"
    return "Any roll" if (low, high) == (1, 6) else str(low) if low == high else f"{low}–{high}"


def signed(modifier: int) -> str:
    return f"{modifier:+}".replace("-", "−") if modifier else "0"


def _chance(odds: Fraction) -> str:
    if odds.denominator == 1:
        return "Certain" if odds else "None"
    return f"{odds.numerator:,} in {odds.denominator:,}"


def falls(fire: Bombardment) -> Iterator[tuple[str, str, str]]:
    """The dice, where the shot falls, and the chance of that."""
    dud = Fraction(fire.misfire_faces, fire.misfire_faces + len(fire.distances))
    hit = Fraction(fire.hit_faces, 6)
    distances = listed(map(str, sorted(set(fire.distances))), "or")
    rows = (
        ("MISFIRE", "Is a dud", dud),
        ("HIT and a number", "Falls on its aim point", (1 - dud) * hit),
        ("Arrow and a number", f"Falls that many inches along the arrow: {distances}", (1 - dud) * (1 - hit)),
    )
    return ((dice, result, _chance(odds)) for dice, result, odds in rows if odds)


def radius_sentence(fire: Bombardment) -> str:
    radii = sorted(fire.radii)
    if radii[0] == radii[-1]:
        return f"Its radius is {inches(radii[0])}."
    if radii == list(range(1, len(radii) + 1)):
        return f"Roll a D{len(radii)} for its radius in inches."
    return f"Roll a D{len(radii)} for its radius: {listed(map(inches, fire.radii), 'or')}, in that order."


def shot_profile(fire: Bombardment) -> list[str]:
    save = f"save modifier {signed(fire.save_modifier)}"
    return [f"Strength {fire.strength}", save, f"armour penetration {fire.penetration}"]


def strike_sentence(hits: Hits) -> str:
    on = hits.strikes_craft_on
    if on in (1, 7):
        return f"Every hit strikes the {'craft' if on == 1 else 'passengers: resolve it as usual'}."
    return (
        f"Roll a D6. On {faces(1, on - 1)} the shot strikes the passengers: resolve it as usual. "
        f"On {faces(on, 6)} it strikes the craft."
    )


def sinks_on(hits: Hits, leaks: int) -> int:
    """The least roll that sinks a craft with so many leaks."""
    return max(1, hits.sinks_on - hits.leak_adds * leaks)


def most_leaks(hits: Hits) -> int:
    """How many leaks a craft can have. If there is no end to them, as many as are worth showing."""
    return next((n for n in range(7) if sinks_on(hits, n) == 1), _MOST_LEAKS_SHOWN)


def speed_with(hits: Hits, leaks: int, speed: int) -> int:
    return max(0, speed - hits.leak_slows_by * leaks)


def leak_rows(hits: Hits) -> Iterator[tuple[str, str, str, str]]:
    """For each number of leaks: the rolls that add one, those that sink it, and the chance so far."""
    if not hits.leak_adds:
        each_time = f"{_chance(Fraction(7 - hits.sinks_on, 6))} each time"
        yield "Any", faces(1, hits.sinks_on - 1), faces(hits.sinks_on, 6), each_time
        return
    afloat = Fraction(1)
    for leaks in range(most_leaks(hits) + 1):
        least = sinks_on(hits, leaks)
        afloat *= Fraction(least - 1, 6)
        yield str(leaks or "None"), faces(1, least - 1), faces(least, 6), _chance(1 - afloat)


class FateText(NamedTuple):
    who: str
    needs: tuple[str, ...]
    roll: str
    then: str


def fates(dice: Sinking) -> tuple[FateText, ...]:
    wades, track = "Wades at half move; cannot shoot", signed(dice.track_modifier)

    def survives(who: str, needs: tuple[str, ...], on: int = 1) -> FateText:
        if on == 7:
            return FateText(who, needs, "None: is lost", "")
        if on == 1:
            return FateText(who, needs, "None: survives", wades)
        return FateText(who, needs, f"Survives on {on}+", wades)

    lost = dice.bike_lost_on
    usual = f"Kept on {faces(1, lost - 1)}; destroyed on {lost}+"
    bike = {1: "None: is destroyed", 7: "None: is kept"}.get(lost, usual)
    drives = "If kept, drives at quarter move and cannot fire; if not, its rider wades"
    return (
        survives("Trooper", (Kind.TROOPER,), dice.trooper_survives_on),
        survives("Character or terminator", (Kind.CHARACTER, ModelTrait.TERMINATOR)),
        survives("Support weapon", (Kind.SUPPORT_WEAPON,), dice.support_weapon_survives_on),
        survives("Dreadnought or monster", (Kind.DREADNOUGHT, Kind.MONSTER)),
        FateText(
            "Tank",
            (Kind.TANK,),
            f"Once on its track damage table, at {track}",
            "A survivor goes at quarter speed; only its turret fires",
        ),
        FateText("Bike", (Kind.BIKE,), bike, drives),
    )
