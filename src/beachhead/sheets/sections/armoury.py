"""How many of each weapon a unit has. A list's wargear and its profiles seldom spell one alike."""

import re
from collections import Counter
from collections.abc import Iterator

from beachhead.army import Unit

_NUMBERS = {"two": 2, "three": 3, "four": 4}
_SEVERAL = re.compile(rf"([0-9]{{1,2}}|{'|'.join(_NUMBERS)}) ?[x×]? (.+)")
_PAIR = re.compile(r"(\w+) (?:&|and) (\w+) (\w+)")
_MOUNTED = re.compile(r".*\bmounted (.+)")
_MODE = re.compile(r", |: | [-–(]")


class Armoury:
    def __init__(self, unit: Unit) -> None:
        items = [*unit.wargear, *(item for model in unit.models for item in model.wargear)]
        self._counts = Counter(_key(weapon) for item in items for weapon in _weapons_in(item))
        self._halves = Counter(_key(half) for item in items if "/" in item for half in item.split("/"))
        shared = Counter(_key(weapon) for item in unit.wargear for weapon in _weapons_in(item))
        # What a list gives once to a whole squad may be one for each man.
        self._vague = {weapon for weapon, amount in shared.items() if amount == 1 and len(unit.models) != 1}

    def count(self, profile_name: str) -> int:
        """0 where the wargear does not say. A mode, such as "➤ Plasma gun - hot", counts as its weapon."""
        weapon = _key(profile_name)
        if weapon not in self._counts:
            weapon = _key(_MODE.split(profile_name)[0])
        # The halves of "Pistol/Chainsword" are often short for longer names.
        paired = sum(amount for half, amount in self._halves.items() if half and weapon.endswith(half))
        return 0 if weapon in self._vague else self._counts[weapon] + paired


def _weapons_in(item: str) -> Iterator[str]:
    """Itself, and what it stands for: "2 Heavy bolters", "Frag & Krak grenades", "Hull mounted bolter"."""
    item = " ".join(item.casefold().split())
    yield item
    if several := _SEVERAL.fullmatch(item):
        yield from [several[2]] * (_NUMBERS.get(several[1]) or int(several[1]))
    elif pair := _PAIR.fullmatch(item):
        yield from (f"{sort} {pair[3]}" for sort in (pair[1], pair[2]))
    elif mounted := _MOUNTED.fullmatch(item):
        yield mounted[1]


def _key(name: str) -> str:
    return re.sub(r"\W", "", name.casefold()).removesuffix("s")
