"""A collection, and its edits as pure functions. Field names are the keys of its file."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated

from annotated_types import Ge, Le, MinLen

from beachhead.army.value import Value
from beachhead.army.wording import counted, listed
from beachhead.importing.inference.names import key as _stems

MOST_OF_A_SORT = 9_999


def key(name: str) -> str:
    """The form in which names are compared. Case, punctuation and plurals make no difference."""
    return _stems(name) or name.strip().casefold()


@dataclass(frozen=True)
class Sort(Value):
    """A sort of miniature. An empty game or faction, as a typed list has, fits any."""

    model: Annotated[str, MinLen(1)]
    carrying: tuple[str, ...] = ()
    """Only the wargear that tells it from others of its name."""
    faction: str = ""
    game: str = ""

    @property
    def label(self) -> str:
        return f"{self.model} with {listed(counted(self.carrying))}" if self.carrying else self.model

    @cached_property
    def identity(self) -> tuple[str, tuple[str, ...], str, str]:
        return key(self.model), tuple(sorted(map(key, self.carrying))), key(self.faction), key(self.game)

    def shares_a_faction_with(self, other: "Sort") -> bool:
        pairs = zip(self.identity[2:], other.identity[2:], strict=True)
        return all(own == its or not (own and its) for own, its in pairs)


@dataclass(frozen=True)
class Holding(Value):
    """The miniatures of one sort that the player owns."""

    miniature: Sort
    count: Annotated[int, Ge(0), Le(MOST_OF_A_SORT)] = 1
    stands_in_for: tuple[Sort, ...] = ()


@dataclass(frozen=True)
class Collection(Value):
    holdings: tuple[Holding, ...] = ()
    told_apart_by: tuple[str, ...] = ()
    """Wargear that makes a different miniature, besides heavy and special weapons."""
    not_told_apart_by: tuple[str, ...] = ()
    """Heavy and special weapons that do not."""

    @cached_property
    def choices(self) -> dict[str, bool]:
        """Whether wargear tells miniatures apart, by its key, where the player has said."""
        return {key(one): False for one in self.not_told_apart_by} | {
            key(one): True for one in self.told_apart_by
        }

    def fits(self, owned: Sort, needed: Sort, *, any_wargear: bool = False) -> bool:
        if owned.identity[0] != needed.identity[0] or not owned.shares_a_faction_with(needed):
            return False
        return (
            any_wargear
            or tuple(k for k in owned.identity[1] if self.choices.get(k, True)) == needed.identity[1]
        )

    def count_of(self, sort: Sort) -> int:
        """How many the player owns, without stand-ins."""
        return sum(one.count for one in self.holdings if self.fits(one.miniature, sort))


def with_more(collection: Collection, sort: Sort, amount: int) -> Collection:
    """A negative amount takes from the sort itself first, and then from others that fit it."""
    holdings = list(collection.holdings)
    own = [n for n, one in enumerate(holdings) if one.miniature.identity == sort.identity]
    if amount > 0 and not own:
        own.append(len(holdings))
        holdings.append(Holding(sort, 0))
    fitting = (n for n, one in enumerate(holdings) if amount < 0 and collection.fits(one.miniature, sort))
    for n in dict.fromkeys((*own, *fitting)):
        count = min(max(0, holdings[n].count + amount), MOST_OF_A_SORT)
        amount -= count - holdings[n].count
        holdings[n] = replace(holdings[n], count=count)
    return replace(collection, holdings=tuple(one for one in holdings if one.count))


def with_at_least(collection: Collection, sorts: Iterable[Sort]) -> Collection:
    """Owning all of a second list adds only what the first did not have."""
    sorts = list(sorts)
    amounts = Counter(sort.identity for sort in sorts)
    for sort in sorts:
        if (short := amounts.pop(sort.identity, 0) - collection.count_of(sort)) > 0:
            collection = with_more(collection, sort, short)
    return collection


def with_stand_in(collection: Collection, owned: Sort, needed: Sort, wanted: bool) -> Collection:
    def changed(holding: Holding) -> Holding:
        others = tuple(one for one in holding.stands_in_for if not collection.fits(one, needed))
        return replace(holding, stands_in_for=(*others, needed) if wanted else others)

    holdings = (
        changed(one) if one.miniature.identity == owned.identity else one for one in collection.holdings
    )
    return replace(collection, holdings=tuple(holdings))


def with_telling(collection: Collection, wargear: str, tells: bool) -> Collection:
    telling, others = (
        tuple(one for one in names if key(one) != key(wargear))
        for names in (collection.told_apart_by, collection.not_told_apart_by)
    )
    return replace(
        collection,
        told_apart_by=(*telling, wargear) if tells else telling,
        not_told_apart_by=others if tells else (*others, wargear),
    )
