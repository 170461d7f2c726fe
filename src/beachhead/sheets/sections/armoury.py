"""Counts a unit's weapons. Its wargear and its profiles often spell the same weapon differently."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from beachhead.army import Unit

_NUMBERS = {"two": 2, "three": 3, "four": 4}
_SEVERAL = re.compile(rf"([0-9]{{1,2}}|{'|'.join(_NUMBERS)}) ?[x×]? (.+)")
_TIMES = re.compile(r"(.+) [x×] ?([0-9]{1,2})")
_PAIR = re.compile(r"(\w+) (?:&|and) (\w+) (\w+)")
_BOTH = re.compile(r"(.+) (?:&|and) (.+)")
_MOUNTED = re.compile(r".*\bmounted (.+)")
_QUALIFIED = re.compile(r"(.+?) (?:\(.*\)|per \w+)")
_OWNER = re.compile(r"^\w+['\u2019]s ")
_MODE = re.compile(r", |: | [-–(]")


class Armoury:
    def __init__(self, unit: Unit) -> None:
        items = [*unit.wargear, *(item for model in unit.models for item in model.wargear)]
        self._counts = Counter(_key(weapon) for item in items for weapon in _weapons_in(item))
        for model in unit.models:
            self._counts.update(_bundled(model.wargear))
        self._halves = Counter(_key(half) for item in items if "/" in item for half in item.split("/"))
        shared = Counter(_key(weapon) for item in unit.wargear for weapon in _weapons_in(item))
        # A weapon that is listed once for a whole squad may mean one for each model, so it is not counted.
        self._vague = {weapon for weapon, amount in shared.items() if amount == 1 and len(unit.models) != 1}

    def count(self, profile_name: str) -> int:
        """How many the unit has, or 0 if unknown. A mode such as "Plasma gun - hot" counts as its weapon."""
        plain = _MODE.split(profile_name)[0]
        spellings = map(_key, (profile_name, plain, _OWNER.sub("", plain)))
        weapon = next((each for each in spellings if each in self._counts), _key(plain))
        # The halves of "Pistol/Chainsword" are often short for longer names.
        paired = sum(amount for half, amount in self._halves.items() if half and weapon.endswith(half))
        return 0 if weapon in self._vague else self._counts[weapon] + paired


def _weapons_in(item: str) -> Iterator[str]:
    """The item, and each weapon in one such as "Two hull mounted bolters" or "Frag & Krak grenades"."""
    item = " ".join(item.casefold().split())
    yield item
    amount = 1
    if several := _SEVERAL.fullmatch(item):
        amount, weapon = _NUMBERS.get(several[1]) or int(several[1]), several[2]
    elif times := _TIMES.fullmatch(item):
        amount, weapon = int(times[2]), times[1]
    else:
        weapon = item
    yield from [name for name in _names_for(weapon) if name != item] * amount


def _names_for(weapon: str) -> set[str]:
    """The names that the weapon's profile may have."""
    found = {weapon}
    for wrapping in (_QUALIFIED, _MOUNTED):
        if inner := wrapping.fullmatch(weapon):
            found.add(weapon := inner[1])
    if pair := _PAIR.fullmatch(weapon):
        found |= {f"{sort} {pair[3]}" for sort in (pair[1], pair[2])}
    return found


def _bundled(wargear: Sequence[str]) -> list[str]:
    """The parts of "Bolt pistol and chainsword", except those that the model also lists separately."""
    bundles = (_BOTH.fullmatch(item.casefold()) for item in wargear if " with " not in item.casefold())
    parts = [_key(part) for bundle in bundles if bundle for part in bundle.groups()]
    known = {_key(weapon) for item in wargear for weapon in _weapons_in(item)} if parts else set()
    return [part for part in parts if part not in known]


def _key(name: str) -> str:
    return re.sub(r"\W", "", name.casefold()).replace("twinlinked", "twin").removesuffix("s")
