"""The colours that tell units apart on a board."""

from collections import Counter

from beachhead.army import Army

# Neighbouring hues are easy to tell apart, and none is the red of an error.
_HUES = (210, 40, 140, 280, 180, 70, 315, 240, 100, 25)


class Hues:
    """A unit keeps its colour while others come and go, and a new one takes the least used."""

    def __init__(self) -> None:
        self._given: dict[tuple[str, str], int] = {}

    def of(self, army: Army) -> dict[str, int]:
        # The name is part of the key, so that a new unit with a reused id gets its own colour.
        keys, given = [(unit.id, unit.name) for unit in army.units], self._given
        used = Counter(given[key] for key in keys if key in given)
        for key in keys:
            if key not in given:
                given[key] = min(_HUES, key=used.__getitem__)
                used[given[key]] += 1
        return {key[0]: given[key] for key in keys}
