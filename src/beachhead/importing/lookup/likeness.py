"""Which entry of the data a player's name stands for."""

from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import fuzz

from beachhead.catalogue.options import Option
from beachhead.importing.inference import names, vocabulary

_FILLERS = frozenset({"the", "w", "with", "and", "of", "in", "a", "legend"})
_MISSPELT = 90


@lru_cache(maxsize=16384)
def terms(name: str) -> frozenset[str]:
    """The words that tell one name from another."""
    said = frozenset(word for word in names.stems(name) if word not in _FILLERS and not word.isdigit())
    return said - vocabulary.SQUAD_WORDS or said


def likeness(written: str, name: str, background: frozenset[str] = frozenset()) -> int:
    """From 0, for different things, to 4. `background` holds words that may be left out."""
    if names.key(written) == names.key(name):
        return 4
    ours, theirs = terms(written), terms(name)
    if not (ours and theirs):
        return 0
    if ours == theirs or names.key(written).replace(" ", "") == names.key(name).replace(" ", ""):
        return 3
    if ours & theirs and ours ^ theirs <= background:
        return 2
    return int(fuzz.ratio(" ".join(sorted(ours)), " ".join(sorted(theirs))) >= _MISSPELT)


def best_option(
    written: str, options: Iterable[Option], background: frozenset[str] = frozenset()
) -> Option | None:
    """The most alike, preferring one that is not hidden. Or else the only one that it is short for."""
    options = list(options)
    scored = [(likeness(written, option.name, background), not option.hidden, option) for option in options]
    best = max(scored, key=lambda each: each[:2], default=None)
    if best and best[0]:
        return best[2]
    longer = [option for option in options if _is_short_for(written, option.name)]
    return longer[0] if len({names.key(option.name) for option in longer}) == 1 else None


def _is_short_for(written: str, name: str) -> bool:
    """As "Rhino" is for "Space Marine Rhino", and "Missile launcher" for "Missile launcher with krak"."""
    return (
        bool(names.noun(written)) and names.noun(written) == names.noun(name) and terms(written) < terms(name)
    )
