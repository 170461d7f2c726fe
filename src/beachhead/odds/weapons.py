"""The weapons of a list, with their armour penetration as far as the list gives it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from beachhead.army import Army, Profile, Unit
from beachhead.odds.dice import problem_with

# A bare "AP" is left out: in later editions it is a save modifier, not a roll against armour.
_PENETRATION = re.compile(r"(armou?r )?pen(\.|etration)?")
_STRENGTH_TERM = re.compile(r"\b(S|Str|Strength)\b", re.IGNORECASE)
_SMALL_NUMBER = re.compile(r"[0-9]{1,3}")
_BY_USER = re.compile(r"(as )?user|(?P<more>[+-][0-9]{1,2})")


@dataclass(frozen=True)
class Weapon:
    name: str
    penetration: str
    """As the list writes it, with the Strength filled in where that is known."""

    @property
    def readable(self) -> bool:
        return not problem_with(self.penetration)


def weapons_of(army: Army) -> tuple[Weapon, ...]:
    """Every weapon with a place for penetration in its profile, once each, by name."""
    found = {weapon for unit in army.units for weapon in _weapons_of_unit(unit)}
    return tuple(sorted(found, key=lambda weapon: (weapon.name.casefold(), weapon.penetration)))


def wargear_without_profile(army: Army) -> tuple[str, ...]:
    """What the models of a typed list carry, for which the player must supply the dice."""
    bare = [unit for unit in army.units if not any(_weapons_of_unit(unit))]
    names = {name for unit in bare for name in unit.wargear}
    names |= {name for unit in bare for model in unit.models for name in model.wargear}
    return tuple(sorted(names - {weapon.name for weapon in weapons_of(army)}, key=str.casefold))


def _weapons_of_unit(unit: Unit) -> Iterator[Weapon]:
    for profile in unit.profiles:
        values = _values(profile)
        written = next((value for name, value in values.items() if _PENETRATION.fullmatch(name)), None)
        if written is None:
            continue
        name = profile.name.strip()
        strengths = _strengths(values, unit) if _STRENGTH_TERM.search(written) else []
        for strength in strengths:
            yield Weapon(f"{name} (Strength {strength})", _STRENGTH_TERM.sub(str(strength), written))
        if not strengths:
            yield Weapon(name, written)


def _strengths(weapon: dict[str, str], unit: Unit) -> list[int]:
    """The weapon's own Strength, or that of each stat line in the unit which might wield it."""
    own = weapon.get("strength", weapon.get("s", "")).casefold()
    if _SMALL_NUMBER.fullmatch(own):
        return [int(own)]
    by_user = _BY_USER.fullmatch(own)
    if not by_user:
        return []
    lines = [values for profile in unit.profiles if "ws" in (values := _values(profile))]
    users = {int(line["s"]) for line in lines if _SMALL_NUMBER.fullmatch(line.get("s", ""))}
    return sorted(user + int(by_user["more"] or 0) for user in users)


def _values(profile: Profile) -> dict[str, str]:
    return {each.name.strip().casefold(): each.value.strip() for each in profile.characteristics}
