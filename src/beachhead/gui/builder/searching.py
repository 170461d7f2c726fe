"""Finding names by a few letters, spelt rightly or not."""

from collections.abc import Iterable

_NEAR_ENOUGH = 75


def holding(query: str, names: Iterable[str]) -> set[str]:
    words = query.casefold().split()
    return {name for name in names if all(word in name.casefold() for word in words)}


def matching(query: str, names: Iterable[str]) -> set[str]:
    """Those that hold every word of the query; failing that, those that nearly do."""
    words, every = query.casefold().split(), set(names)
    if found := holding(query, every):
        return found
    from rapidfuzz.fuzz import partial_ratio

    return {
        name for name in every if all(partial_ratio(word, name.casefold()) >= _NEAR_ENOUGH for word in words)
    }
