"""Divides a force into two waves: neither empty, then the fewest craft, then near equal points."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from beachhead.planning.problem import Block
from beachhead.planning.search.packing import Passengers, SimpleFleet, craft_needed, pack, passengers_of
from beachhead.setup.connected import connected

_MOST_FOR_EVERY_DIVISION = 15
_MOST_FOR_BEST_SHARING = 60
"""A larger force can be divided evenly however its craft are shared."""
_MOST_TRIALS = 300
_MOST_MOVERS = 100
_MOST_PARTIAL_SUMS = 80_000

Attachments = Sequence[tuple[Block, Block]]


@dataclass(frozen=True, eq=False)
class _Lot:
    """Blocks that go in the same wave."""

    blocks: Sequence[Block]
    passengers: Sequence[Passengers]
    points: int
    wave: int | None
    """0 or 1, if it is already decided."""


class _Waves(NamedTuple):
    second: set[Block]
    craft: tuple[int, int]
    costs_craft: bool
    """Whether one wave would need fewer."""


def second_wave(
    blocks: Sequence[Block], fixed: Mapping[Block, int], attachments: Attachments, fleet: SimpleFleet
) -> set[Block]:
    """`fixed` has the blocks that must be in the first wave (0) or the second (1)."""

    def lots(ties: Attachments) -> list[_Lot]:
        return [
            _Lot(
                group,
                [passengers_of(each) for block in group for each in block.contingents],
                sum(block.points for block in group),
                next((fixed[block] for block in group if block in fixed), None),
            )
            for group in connected(blocks, ties)
        ]

    attached = lots([tie for tie in attachments if tie[0] not in fixed])
    best = _Divider(attached, fleet, ()).best()
    # A character leaves his squad's wave only so that neither wave is empty, or to save craft.
    if attachments and (len(attached) == 1 or best.costs_craft):
        parted = _Divider(lots(()), fleet, attachments).best()
        if len(attached) == 1 or parted.craft < best.craft:
            return parted.second
    return best.second


class _Divider:
    """A division is a bit mask of the free lots that go in the second wave."""

    def __init__(self, lots: Sequence[_Lot], fleet: SimpleFleet, attachments: Attachments) -> None:
        self.fleet = fleet
        self.free = [lot for lot in lots if lot.wave is None]
        self.fixed = [[lot for lot in lots if lot.wave == wave] for wave in (0, 1)]
        self.everything = (1 << len(self.free)) - 1
        first, second = (sum(lot.points for lot in fixed) for fixed in self.fixed)
        self.lead = first - second + sum(lot.points for lot in self.free)
        """The first wave's lead in points while all the free lots are in it."""
        # A lot that is fixed in the first wave has no bit, and one in the second the bit above every mask.
        bit = {each: 1 << at for at, lot in enumerate(self.free) for each in lot.blocks}
        for fixed, its_bit in zip(self.fixed, (0, self.everything + 1), strict=True):
            bit |= {each: its_bit for lot in fixed for each in lot.blocks}
        self.attachments = [(bit[a], bit[b]) for a, b in attachments if a in bit and b in bit]

    def best(self) -> _Waves:
        fewest = craft_needed(
            self._passengers([*self.fixed[0], *self.fixed[1], *self.free]), self.fleet.capacity
        )
        best, score = 0, None
        if self._has_both(whole := self._division_keeping_craft_whole()):
            best, score = whole, (self._craft(whole), self._attachments_split(whole), self._gap(whole))
        trials = _MOST_TRIALS if len(self.free) > _MOST_FOR_EVERY_DIVISION else self.everything + 1
        candidates = sorted(
            (self._attachments_split(mask), gap, mask) for gap, mask in self._candidates(best)
        )
        for parted, gap, mask in candidates[:trials]:
            if score and score <= (fewest, parted, gap):
                break
            if not self._has_both(mask):
                continue
            if score is None or (self._craft(mask, bound_only=True), parted, gap) < score:
                trial = (self._craft(mask), parted, gap)
                if score is None or trial < score:
                    best, score = mask, trial
        if not any(self.fixed) and self._lead(best) < 0:
            best ^= self.everything
        craft = score[0] if score else fewest
        second = {each for lot in self._waves(best)[1] for each in lot.blocks}
        return _Waves(second, craft, craft > fewest)

    def _candidates(self, near: int) -> Iterator[tuple[int, int]]:
        """Every division of a small force; for a large one, those that move one lot or two."""
        if len(self.free) <= _MOST_FOR_EVERY_DIVISION:
            leads = [self.lead]
            # With no pins the waves are alike, so the last lot may as well stay in the first.
            for lot in self.free if any(self.fixed) else self.free[:-1]:
                leads += [lead - 2 * lot.points for lead in leads]
            yield from ((abs(lead), mask) for mask, lead in enumerate(leads))
            return
        lead = self._lead(near)
        if lead == 0 and self._has_both(near):
            return
        changes = [
            (2 * lot.points * (1 if near >> at & 1 else -1), 1 << at) for at, lot in enumerate(self.free)
        ]
        changes = changes[:_MOST_MOVERS]
        yield from ((abs(lead + change), near ^ bit) for change, bit in changes)
        for (one, one_bit), (other, other_bit) in combinations(changes, 2):
            yield abs(lead + one + other), near ^ one_bit ^ other_bit

    def _division_keeping_craft_whole(self) -> int:
        """The most equal division that parts no craft of the best one-wave plan, and so costs no craft."""
        its = {
            each: at for at, lot in enumerate(self.free) for block in lot.blocks for each in block.contingents
        }
        lot_of = {model.id: at for contingent, at in its.items() for model in contingent.models}
        cargoes = pack(list(its), self.fleet, roughly=len(self.free) > _MOST_FOR_BEST_SHARING)
        ties = ([lot_of[model.id] for model in models] for _, models in cargoes)
        changes = sorted(
            (
                (-2 * sum(self.free[at].points for at in group), sum(1 << at for at in group))
                for group in connected(range(len(self.free)), ties)
            ),
            key=lambda each: -abs(each[0]),
        )
        leads, most_sums = {self.lead: 0}, max(_MOST_PARTIAL_SUMS // max(len(changes), 1), 16)
        to_come = sum(change for change, _ in changes)
        for change, mask in changes:
            leads = {lead + change: chosen | mask for lead, chosen in leads.items()} | leads
            to_come -= change
            if len(leads) > most_sums:
                promising = sorted(leads, key=lambda lead: abs(2 * lead + to_come))[: most_sums // 2]
                leads = {lead: leads[lead] for lead in promising}
        return leads[min(leads, key=abs)]

    def _picked(self, mask: int) -> list[_Lot]:
        return [lot for at, lot in enumerate(self.free) if mask >> at & 1]

    def _waves(self, mask: int) -> tuple[list[_Lot], list[_Lot]]:
        return self.fixed[0] + self._picked(~mask), self.fixed[1] + self._picked(mask)

    def _has_both(self, mask: int) -> bool:
        return bool(self.fixed[0] or mask != self.everything) and bool(self.fixed[1] or mask)

    def _attachments_split(self, mask: int) -> int:
        second = mask | self.everything + 1
        return sum(bool(second & one) != bool(second & other) for one, other in self.attachments)

    def _lead(self, mask: int) -> int:
        return self.lead - 2 * sum(lot.points for lot in self._picked(mask))

    def _gap(self, mask: int) -> int:
        return abs(self._lead(mask))

    def _craft(self, mask: int, *, bound_only: bool = False) -> tuple[int, int]:
        first, second = (
            craft_needed(self._passengers(wave), self.fleet.capacity, bound_only=bound_only)
            for wave in self._waves(mask)
        )
        return first[0] + second[0], first[1] + second[1]

    @staticmethod
    def _passengers(lots: Iterable[_Lot]) -> list[Passengers]:
        return [each for lot in lots for each in lot.passengers]
