"""What a scenario's craft can carry, and the fewest of them that a squad needs on its own."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import pairwise
from math import prod
from operator import le
from typing import NamedTuple

from beachhead.army import Kind, Model
from beachhead.scenario.parts import CraftType, Hold
from beachhead.scenario.values import Scenario
from beachhead.setup.seating import CREW_WITH_THEIR_WEAPON, crews_among
from beachhead.setup.values import Options

Group = tuple[Model, ...]
"""Models that must share a craft: a weapon and its crew, a combat squad, or one model alone."""
Piece = tuple[Kind, ...]
"""A group reduced to its kinds."""
Load = tuple[tuple[Piece, int], ...]
"""Pieces with how many there are of each. Loose troopers come last."""
Usage = tuple[int, ...]
"""The places filled in each hold of a craft."""
Stock = tuple[int | None, ...]
"""How many there are of each craft type. None is any number."""

# A larger squad first has whole craft filled, which keeps the search small.
_MOST_PIECES = 120
_MOST_REMAINDERS = 1500
_MOST_USAGES = 200


class Holds(Enum):
    USUAL = auto()
    SPARE = auto()
    ALL = auto()


@dataclass(frozen=True, eq=False)
class Fleet:
    """The craft types under a battle's options. Get one from `fleet_of`, so that its answers are kept."""

    types: tuple[CraftType, ...]
    fewest: tuple[str, ...]
    one_character: bool

    @cached_property
    def ranks(self) -> tuple[int, ...]:
        """For each type, its place in the order in which types are kept few."""
        last = len(self.fewest)
        return tuple(self.fewest.index(each.id) if each.id in self.fewest else last for each in self.types)

    @property
    def stock(self) -> Stock:
        return tuple(each.most for each in self.types)

    @property
    def unlimited(self) -> Stock:
        return (None,) * len(self.types)

    def places_in(self, hold: Hold, kind: Kind) -> int | None:
        is_barred = self.one_character and hold.option_bars_characters and kind is Kind.CHARACTER
        return None if is_barred else hold.takes.by_kind.get(kind)

    def has_usual_hold(self, kind: Kind) -> bool:
        holds = (hold for each in self.types for hold in each.holds if not hold.spare)
        return any(0 < (self.places_in(hold, kind) or 0) <= hold.places for hold in holds)

    def carries(self, group: Group) -> bool:
        """Whether some craft takes these models together."""
        return _carries(self, piece_of(group))


class Share(NamedTuple):
    """What one craft takes of a load, and what is left."""

    type: int
    taken: Load
    rest: Load


def fleet_of(scenario: Scenario, options: Options) -> Fleet:
    return _fleet(scenario, options.one_character_per_boat)


@lru_cache(maxsize=16)
def _fleet(scenario: Scenario, one_character: bool) -> Fleet:
    types = tuple(replace(each, holds=_merged(each.holds)) for each in scenario.craft)
    return Fleet(types, scenario.fewest, one_character)


def _merged(holds: Sequence[Hold]) -> tuple[Hold, ...]:
    """Holds that are alike become one where that seats just the same loads, which is far quicker to plan."""
    merged: dict[Hold | int, Hold] = {}
    for at, hold in enumerate(holds):
        sizes = [*sorted(hold.takes.by_kind.values()), hold.places]
        wastes_nothing = all(larger % smaller == 0 for smaller, larger in pairwise(sizes))
        key = replace(hold, name="", places=1) if wastes_nothing else at
        merged[key] = replace(hold, places=hold.places + merged[key].places) if key in merged else hold
    return tuple(merged.values())


def groups_of(models: Sequence[Model]) -> list[Group]:
    """Those of the models who need craft, each weapon tied to the crew who must be with it."""
    teams = {gun: crew[:CREW_WITH_THEIR_WEAPON] for gun, crew in crews_among(models).items()}
    tied = {model.id for crew in teams.values() for model in crew}
    return [
        (model, *teams.get(model.id, ()))
        for model in models
        if model.kind is not Kind.SKIMMER and model.id not in tied
    ]


def carried(fleet: Fleet, groups: Iterable[Group]) -> list[Group]:
    """The groups as craft can take them. One that fits none is broken up, less the models that fit none."""
    return [
        each
        for group in groups
        for each in ([group] if fleet.carries(group) else [(m,) for m in group if fleet.carries((m,))])
    ]


def piece_of(group: Group) -> Piece:
    return (group[0].kind,) if len(group) == 1 else tuple(sorted(model.kind for model in group))


def load_of(groups: Iterable[Group]) -> Load:
    pieces = Counter(map(piece_of, groups)).items()
    return tuple(sorted(pieces, key=lambda each: (-len(each[0]), each[0] == (Kind.TROOPER,), each[0])))


@lru_cache(maxsize=1024)
def _carries(fleet: Fleet, piece: Piece) -> bool:
    return any(usages(fleet, at, ((piece, 1),), Holds.USUAL) for at in range(len(fleet.types)))


@lru_cache(maxsize=16384)
def usages(fleet: Fleet, craft_type: int, load: Load, holds: Holds) -> tuple[Usage, ...]:
    """The ways to seat the load in one craft, less those that another beats in every hold."""
    its_holds = fleet.types[craft_type].holds
    if not load:
        return ((0,) * len(its_holds),)
    piece, amount = load[-1]
    ways = set(
        usages(fleet, craft_type, (*load[:-1], (piece, amount - 1)) if amount > 1 else load[:-1], holds)
    )
    for kind in piece:
        # A kind that only spare holds take has those for its usual ones.
        spare = holds is Holds.SPARE or not fleet.has_usual_hold(kind)
        ways = {
            (*way[:at], way[at] + places, *way[at + 1 :])
            for at, hold in enumerate(its_holds)
            if (holds is Holds.ALL or hold.spare == spare) and (places := fleet.places_in(hold, kind))
            for way in ways
            if way[at] + places <= hold.places
        }
    kept: list[Usage] = []
    for way in sorted(ways, key=lambda way: (sum(way), way))[:_MOST_USAGES]:
        if not any(all(map(le, other, way)) for other in kept if sum(other) < sum(way)):
            kept.append(way)
    return tuple(kept)


def shares(fleet: Fleet, load: Load, stock: Stock, holds: Holds, *, full: bool = False) -> Iterator[Share]:
    """Every way to fill one craft that takes some of the first piece. `full` takes all it can of the last."""
    for craft_type, left in enumerate(stock):
        ways: list[tuple[Load, Load]] = [((), ())] if left != 0 else []
        for at, (piece, amount) in enumerate(load):
            grown = []
            for taken, rest in ways:
                most = _most_added(fleet, craft_type, taken, (piece, amount), holds)
                least = max(at == 0, most if full and at == len(load) - 1 else 0)
                grown += [
                    (_with(taken, piece, some), _with(rest, piece, amount - some))
                    for some in range(most, least - 1, -1)
                ]
            ways = grown
        yield from (Share(craft_type, taken, rest) for taken, rest in ways)


def _with(load: Load, piece: Piece, amount: int) -> Load:
    return (*load, (piece, amount)) if amount else load


def _most_added(fleet: Fleet, craft_type: int, taken: Load, more: tuple[Piece, int], holds: Holds) -> int:
    piece, amount = more
    most = 0
    while most < amount and usages(fleet, craft_type, (*taken, (piece, most + 1)), holds):
        most += 1
    return most


def less_one(stock: Stock, craft_type: int) -> Stock:
    left = stock[craft_type]
    return stock if left is None else (*stock[:craft_type], left - 1, *stock[craft_type + 1 :])


def peeled(fleet: Fleet, load: Load) -> tuple[list[Share], Load]:
    """The full craft that a very large load starts with, and the rest. Any other load is all rest."""
    full = []
    while (
        sum(amount for _, amount in load) > _MOST_PIECES
        or prod(amount + 1 for _, amount in load) > _MOST_REMAINDERS
    ):
        filled = (_filled(fleet, craft_type, load) for craft_type in range(len(fleet.types)))
        share = min(
            (each for each in filled if each.taken and each.taken[0][0] == load[0][0]),
            key=lambda each: (
                fleet.types[each.type].most is not None,
                -fleet.ranks[each.type],
                sum(amount for _, amount in each.rest),
            ),
        )
        full.append(share)
        load = share.rest
    return full, load


def _filled(fleet: Fleet, craft_type: int, load: Load) -> Share:
    taken: Load = ()
    rest: Load = ()
    for piece, amount in load:
        most = _most_added(fleet, craft_type, taken, (piece, amount), Holds.USUAL)
        taken, rest = _with(taken, piece, most), _with(rest, piece, amount - most)
    return Share(craft_type, taken, rest)


@lru_cache(maxsize=16384)
def best_counts(fleet: Fleet, load: Load, stock: Stock) -> tuple[int, ...] | None:
    """The craft of each rank in the best way to carry the load alone. None if the stock is too small."""
    if not load:
        return (0,) * (len(fleet.fewest) + 1)
    ways = []
    for share in shares(fleet, load, stock, Holds.USUAL, full=True):
        if counts := best_counts(fleet, share.rest, less_one(stock, share.type)):
            rank = fleet.ranks[share.type]
            ways.append((*counts[:rank], counts[rank] + 1, *counts[rank + 1 :]))
    return min(ways, default=None)


def craft_for(fleet: Fleet, load: Load, stock: Stock | None = None) -> int:
    """How many craft the load needs alone: from the stock, or from any number if that is too small."""
    full, rest = peeled(fleet, load)
    counts = best_counts(fleet, rest, stock) if stock and not full else None
    return len(full) + sum(counts or best_counts(fleet, rest, fleet.unlimited) or ())


def fewest_craft(models: Sequence[Model], fleet: Fleet, using: Sequence[str]) -> int:
    """What these models need on their own, without spare holds.

    `using` has the type of each craft that they are in. Of a type that is limited in number they are
    allowed no more than those, because other squads may need the rest.
    """
    stock = tuple(None if each.most is None else using.count(each.id) for each in fleet.types)
    return craft_for(fleet, load_of(carried(fleet, groups_of(models))), stock)
