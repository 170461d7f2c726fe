"""Divides a force into two waves: neither empty, then the fewest craft, then near equal points."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations
from typing import NamedTuple

from beachhead.planning.packing import Contingent, craft_needed, pack
from beachhead.setup.connected import connected
from beachhead.setup.version_1 import Wave

_MOST_FOR_EVERY_DIVISION = 15
_MOST_TRIALS = 300
_MOST_MOVERS = 100
_MOST_PARTIAL_SUMS = 80_000


@dataclass(frozen=True, eq=False)
class Block:
    """Units that come on together whatever else is decided."""

    unit_ids: tuple[str, ...]
    contingents: tuple[Contingent, ...]
    points: Decimal
    wave: str | None
    """Its wave, if a pinned craft decides it."""


class Waves(NamedTuple):
    second: set[Block]
    """The blocks that had no wave and now go in the second."""
    craft: tuple[int, int]
    """Transports and boats."""
    costs_craft: bool
    """Whether one wave would need fewer."""


def two_waves(
    blocks: Sequence[Block], one_character: bool, attachments: Iterable[tuple[str, str]] = ()
) -> Waves:
    """Each attachment is two unit ids. Keeping them together ranks after craft, and before points."""
    return _Divider(blocks, one_character, attachments).best()


class _Divider:
    """A division is a bit mask of the free blocks that go in the second wave."""

    def __init__(
        self, blocks: Sequence[Block], one_character: bool, attachments: Iterable[tuple[str, str]]
    ) -> None:
        self.one_character = one_character
        self.free = [block for block in blocks if block.wave is None]
        self.fixed = [[block for block in blocks if block.wave == wave] for wave in (Wave.FIRST, Wave.SECOND)]
        self.everything = (1 << len(self.free)) - 1
        first, second = (sum((block.points for block in fixed), Decimal(0)) for fixed in self.fixed)
        self.lead = first - second + sum(block.points for block in self.free)
        """The first wave's lead in points while all the free blocks are in it."""
        # A block that is fixed in the first wave has no bit, and one in the second the bit above every mask.
        bit = {unit_id: 1 << at for at, block in enumerate(self.free) for unit_id in block.unit_ids}
        for fixed, its_bit in zip(self.fixed, (0, self.everything + 1), strict=True):
            bit |= {unit_id: its_bit for block in fixed for unit_id in block.unit_ids}
        self.attachments = [(bit[a], bit[b]) for a, b in attachments if a in bit and b in bit]

    def best(self) -> Waves:
        fewest = craft_needed(
            self._contingents([*self.fixed[0], *self.fixed[1], *self.free]), self.one_character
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
        return Waves(set(self._picked(best)), craft, craft > fewest)

    def _candidates(self, near: int) -> Iterator[tuple[Decimal, int]]:
        """Every division of a small force; for a large one, those that move one block or two."""
        if len(self.free) <= _MOST_FOR_EVERY_DIVISION:
            leads = [self.lead]
            # With no pins the waves are alike, so the last block may as well stay in the first.
            for block in self.free if any(self.fixed) else self.free[:-1]:
                leads += [lead - 2 * block.points for lead in leads]
            yield from ((abs(lead), mask) for mask, lead in enumerate(leads))
            return
        lead = self._lead(near)
        if lead == 0 and self._has_both(near):
            return
        changes = [
            (2 * block.points * (1 if near >> at & 1 else -1), 1 << at) for at, block in enumerate(self.free)
        ]
        changes = changes[:_MOST_MOVERS]
        yield from ((abs(lead + change), near ^ bit) for change, bit in changes)
        for (one, one_bit), (other, other_bit) in combinations(changes, 2):
            yield abs(lead + one + other), near ^ one_bit ^ other_bit

    def _division_keeping_craft_whole(self) -> int:
        """The most equal division that parts no craft of the best one-wave plan, and so costs no craft."""
        contingents = self._contingents(self.free)
        block_of = {
            model.id: at
            for at, block in enumerate(self.free)
            for contingent in block.contingents
            for group in (*contingent.groups, contingent.deck)
            for model in group
        }
        ties = (
            [block_of[model.id] for model in models] for _, models in pack(contingents, self.one_character)
        )
        changes = sorted(
            (
                (-2 * sum((self.free[at].points for at in group), Decimal(0)), sum(1 << at for at in group))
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

    def _picked(self, mask: int) -> list[Block]:
        return [block for at, block in enumerate(self.free) if mask >> at & 1]

    def _waves(self, mask: int) -> tuple[list[Block], list[Block]]:
        return self.fixed[0] + self._picked(~mask), self.fixed[1] + self._picked(mask)

    def _has_both(self, mask: int) -> bool:
        return bool(self.fixed[0] or mask != self.everything) and bool(self.fixed[1] or mask)

    def _attachments_split(self, mask: int) -> int:
        second = mask | self.everything + 1
        return sum(bool(second & one) != bool(second & other) for one, other in self.attachments)

    def _lead(self, mask: int) -> Decimal:
        return self.lead - 2 * sum(block.points for block in self._picked(mask))

    def _gap(self, mask: int) -> Decimal:
        return abs(self._lead(mask))

    def _craft(self, mask: int, *, bound_only: bool = False) -> tuple[int, int]:
        first, second = (
            craft_needed(self._contingents(wave), self.one_character, bound_only=bound_only)
            for wave in self._waves(mask)
        )
        return first[0] + second[0], first[1] + second[1]

    @staticmethod
    def _contingents(blocks: Iterable[Block]) -> list[Contingent]:
        return [contingent for block in blocks for contingent in block.contingents]
