"""What a profile is, told by its characteristics: each edition names them a little differently."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from beachhead.files.limits import MAX_MODELS
from beachhead.importing.inference import names
from beachhead.roster.saved import SavedProfile, SavedSelection

_TOUGHNESS = ("t", "toughness", "defense", "defence", "df")
_WOUNDS = ("w", "wound", "health")
_LEADERSHIP = ("ld", "leadership")
_MOVEMENT = frozenset({"m", "move", "movement", "apl"})
_RANGE = frozenset({"range", "rng", "r", "short range", "ap", "rend", "rnd", "dmg", "damage"})
_ARMOUR = frozenset({"front", "front armour", "front armor", "armour front", "armour location", "hull point"})
_MODEL_HEADING = re.compile(r"(?:unit|model|operative|character|hero|infantry|creature)(?: profile| stat)?")
_VEHICLE_HEADING = re.compile(r"\b(?:vehicle|walker|dreadnought|flyer|aircraft)\b")
_NUMBER = re.compile(r"\d{1,6}")
_PLACES = re.compile(r"\b[1-9]\d{0,5}\b(?![a-z ]{0,20}\bsquad)", re.IGNORECASE)
"""The 10 of "10 men or 5 Terminators" and of "1 squad of 10"."""
_CARRIES = re.compile(
    r"(?:transport capacity (?:of|is)|(?:can|may) (?:transport|carry)(?: up to)?|^transport(?=:))"
    r"\W+(\d{1,3})\b",
    re.IGNORECASE,
)
_ONE_SQUAD = re.compile(r"(?:1|one|a) [a-z ]{0,20}\bsquad", re.IGNORECASE)
_AND_A_HERO = re.compile(r"\b(?:plus|and) (?:1|one|a)[a-z ]{0,25} character", re.IGNORECASE)
_FULL_SQUAD = 10


class Body(Enum):
    CREATURE = auto()
    VEHICLE = auto()
    WALKER = auto()


@dataclass(frozen=True, slots=True)
class StatLine:
    name: str
    body: Body
    toughness: int = 0
    wounds: int = 0
    leadership: int = 0
    """It is 0 in editions where Leadership is a dice roll, such as 6+."""
    is_modern: bool = False
    """From an edition where models have about twice the wounds."""
    types: tuple[str, ...] = ()
    """Such as "Infantry" or "Skimmer", where the stat line says."""


@lru_cache(maxsize=4096)
def stat_line(profile: SavedProfile) -> StatLine | None:
    values = _values(profile)
    heading = names.key(profile.type_name)
    if len(values) < 3 or not any(values.values()) or _is_weapon(heading, values):
        return None
    if any('"' in values.get(name, "") for name in _ARMOUR):
        return None  # A weapon's range, filed under a vehicle's headings.
    types = _types(values)
    if _ARMOUR & values.keys() or (_VEHICLE_HEADING.search(heading) and not values.keys() & set(_WOUNDS)):
        fights = _number(values, ("ws",)) or re.search("walker|dread", heading)
        return StatLine(profile.name, Body.WALKER if fights else Body.VEHICLE, types=types)
    has_wounds = any(name in values for name in _WOUNDS)
    has_body = any(name in values for name in _TOUGHNESS) or _MOVEMENT & values.keys()
    if not ((has_wounds and has_body) or _MODEL_HEADING.fullmatch(heading)):
        return None
    return StatLine(
        profile.name,
        Body.CREATURE,
        toughness=_number(values, _TOUGHNESS[:2]),
        wounds=_number(values, _WOUNDS),
        leadership=0 if "+" in values.get("ld", "") else _number(values, _LEADERSHIP),
        is_modern=not values.keys() & {"i", "initiative"},
        types=types,
    )


@lru_cache(maxsize=4096)
def is_weapon(profile: SavedProfile) -> bool:
    return _is_weapon(names.key(profile.type_name), _values(profile))


def is_heavy_weapon(profile: SavedProfile) -> bool:
    return is_weapon(profile) and _values(profile).get("type", "").casefold().startswith("heavy")


def is_melee_weapon(profile: SavedProfile) -> bool:
    values = _values(profile)
    said = " ".join((profile.type_name, *(values.get(name, "") for name in ("type", "range", "short range"))))
    return bool(re.search("melee|close", said, re.IGNORECASE))


def capacity(selections: Iterable[SavedSelection]) -> int | None:
    """How many models a vehicle carries, from a characteristic or else from the words of a rule."""
    texts: list[str] = []
    for selection in selections:
        for profile in selection.profiles:
            values = _values(profile)
            if places := _places(values.get("capacity") or values.get("transport capacity", "")):
                return min(places, MAX_MODELS)
            if "transport" in f"{profile.name} {profile.type_name}".casefold():
                texts += values.values()
        texts += [
            rule.description
            for rule in selection.rules
            if "transport" in rule.name.casefold() or rule.description.casefold().startswith("transport")
        ]
    return next((int(found[1]) for text in texts if (found := _CARRIES.search(text))), None)


def _places(text: str) -> int:
    hero = _AND_A_HERO.search(text)
    others = text[: hero.start()] if hero else text
    if found := _PLACES.search(others):
        return int(found[0]) + bool(hero)
    return _FULL_SQUAD + bool(hero) if _ONE_SQUAD.match(others) else 0


def _values(profile: SavedProfile) -> dict[str, str]:
    return {names.key(value.name): value.value.strip() for value in profile.characteristics}


def _is_weapon(heading: str, values: dict[str, str]) -> bool:
    if any(name in values for name in _TOUGHNESS):
        return False
    return "weapon" in heading or (len(values) > 2 and len(_RANGE & values.keys()) > 1)


def _number(values: dict[str, str], spellings: tuple[str, ...]) -> int:
    found = _NUMBER.search(next((values[name] for name in spellings if name in values), ""))
    return int(found[0]) if found else 0


def _types(values: dict[str, str]) -> tuple[str, ...]:
    text = ",".join(values.get(name, "") for name in ("type", "unit type"))
    parts = [*re.split(r"[,()/;]", text), *re.split(r"[,\s]", values.get("keyword", ""))]
    return tuple(part.strip() for part in parts if part.strip())
