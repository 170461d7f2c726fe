"""Giving each model of a list a miniature, so that as few as possible go without."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from typing import NamedTuple

from beachhead.army.wording import counted, plural
from beachhead.collection.needs import Need
from beachhead.collection.values import Collection, Sort

_Wanted = tuple[Sort, bool]
"""A sort, and whether any wargear will do."""


class Line(NamedTuple):
    """All of a list's needs of one sort."""

    sort: Sort
    needed: int
    short: int
    wargear: tuple[str, ...]


class SharedOut:
    """A miniature serves one model. Models get their own sort first, and then stand-ins.

    A miniature that has been given out is swapped for another where that lets one more model have one.
    """

    def __init__(self, collection: Collection, needs: Sequence[Need]) -> None:
        self.collection, self.needs = collection, needs
        self._spare = [one.count for one in collection.holdings]
        self._given: list[Counter[_Wanted]] = [Counter() for _ in self._spare]
        self._fitting: dict[_Wanted, tuple[list[int], list[int]]] = {}
        waiting = [need for need in needs if not self._give_own((need.sort, False))]
        self.missing = [need for need in waiting if not self._give((need.sort, False))]

    @property
    def is_recorded(self) -> bool:
        """Whether the player has recorded a miniature of the list's factions, or one that it can use."""
        factions = {need.sort.identity[2:] for need in self.needs}
        is_any_used = len(self.missing) < len(self.needs)
        return is_any_used or any(one.miniature.identity[2:] in factions for one in self.collection.holdings)

    def lines(self) -> list[Line]:
        by_sort: dict[object, list[Need]] = {}
        for need in self.needs:
            by_sort.setdefault(need.sort.identity, []).append(need)
        short = Counter(need.sort.identity for need in self.missing)
        return [
            Line(
                own[0].sort,
                len(own),
                short[own[0].sort.identity],
                tuple(dict.fromkeys(item for need in own for item in need.wargear)),
            )
            for own in by_sort.values()
        ]

    def missing_from(self, unit_ids: Iterable[str]) -> str:
        ids = set(unit_ids)
        return ", ".join(counted(need.sort.label for need in self.missing if need.unit_id in ids))

    def shopping_list(self, title: str) -> str:
        lines = [line for line in self.lines() if line.short]
        has_allies = len({need.sort.faction for need in self.needs}) > 1
        rows = (f"{one.short}× {one.sort.label}{f' ({one.sort.faction})' * has_allies}" for one in lines)
        return "\n".join((f"{title} needs {plural(len(self.missing), 'more miniature')}:", *rows, ""))

    def has_enough_left_for(self, sorts: Iterable[Sort]) -> bool:
        """With any wargear, since the options of a unit that is not yet in the list are still open."""
        trial = copy(self)
        trial._spare, trial._given = self._spare.copy(), [one.copy() for one in self._given]
        return all(trial._give((sort, True)) for sort in sorts)

    def _holdings_for(self, wanted: _Wanted) -> tuple[list[int], list[int]]:
        """The places of the holdings of its own sort, and of all that can serve it."""
        if wanted not in self._fitting:
            holdings = list(enumerate(self.collection.holdings))

            def fits(owned: Sort) -> bool:
                return self.collection.fits(owned, wanted[0], any_wargear=wanted[1])

            own = [n for n, one in holdings if fits(one.miniature)]
            self._fitting[wanted] = own, own + [n for n, one in holdings if any(map(fits, one.stands_in_for))]
        return self._fitting[wanted]

    def _give_own(self, wanted: _Wanted) -> bool:
        place = next((n for n in self._holdings_for(wanted)[0] if self._spare[n]), None)
        if place is not None:
            self._hand_over([(wanted, place)])
        return place is not None

    def _give(self, wanted: _Wanted) -> bool:
        """Looks for the shortest chain of swaps that ends at a spare miniature."""
        chains = [[(wanted, place)] for place in self._holdings_for(wanted)[1]]
        seen = {chain[0][1] for chain in chains}
        for chain in chains:
            if self._spare[last := chain[-1][1]]:
                self._hand_over(chain)
                return True
            for holder in +self._given[last]:
                further = [place for place in self._holdings_for(holder)[1] if place not in seen]
                seen.update(further)
                chains += ([*chain, (holder, place)] for place in further)
        return False

    def _hand_over(self, chain: Sequence[tuple[_Wanted, int]]) -> None:
        """Each takes one from its holding, and each but the first returns one to the holding before."""
        self._spare[chain[-1][1]] -= 1
        for step, (wanted, place) in enumerate(chain):
            self._given[place][wanted] += 1
            if step:
                self._given[chain[step - 1][1]][wanted] -= 1
