"""Loads craft with any holds, as part of an integer program."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from beachhead.army import Model
from beachhead.planning.contingents import Cargo, Contingent, by_owner
from beachhead.planning.layouts import Layout, Room, layouts_of, spare_layouts, unevenness
from beachhead.planning.program import Program, Terms, each, total
from beachhead.planning.stowing import Stowage
from beachhead.setup.fleet import Fleet, Group, Load, Stock, Usage, craft_for, load_of, piece_of

_MOST_FOR_EVERY_CHOICE_OF_CHARACTERS = 4

Party = Sequence[Group]
"""Groups that must not be spread over more craft than they need on their own."""
Flotilla = tuple[str, int]
"""A wave and an owner. No craft is in two flotillas."""


@dataclass
class _Alike:
    """The parties of one flotilla that have the same load, each with the variable that says if it comes."""

    parties: list[tuple[int, Party]] = field(default_factory=list)
    layouts: dict[int, Layout] = field(default_factory=dict)


class Loader:
    """When craft are `tight`, squads may be split needlessly and use any hold, so that all find room."""

    def __init__(
        self,
        program: Program,
        fleet: Fleet,
        stock: Stock,
        waves: Mapping[str, Mapping[Contingent, int]],
        *,
        tight: bool = False,
    ) -> None:
        """`waves` has those who may be in each wave, with the variable that is 1 if they are."""
        self._program, self._fleet, self._tight = program, fleet, tight
        self._alike: dict[Flotilla, list[_Alike]] = {}
        self._stowage: dict[tuple[Flotilla, int], Stowage] = {}
        self._joined: dict[int, int] = {}
        self.splits: dict[int, int] = {}
        """How many needless splits there are."""
        self._spare: dict[int, int] = {}
        self._uneven: dict[int, int] = {}
        for wave, contingents in waves.items():
            for owner, own in by_owner(contingents).items():
                self._add_flotilla((wave, owner), {one: contingents[one] for one in own})
        self.shortage: dict[int, int] = {}
        """How many craft are used beyond the stock."""
        models = sum(len(each.models) for contingents in waves.values() for each in contingents)
        for at, most in enumerate(stock):
            if most is not None and (used := self._craft([at])):
                self.shortage[extra := program.variable(models)] = 1
                program.require(total(used.items(), [(extra, -1)]), most=most)

    def keep_craft_few(self) -> None:
        self._program.minimise(self.shortage)
        ranks = self._fleet.ranks
        for rank in sorted(set(ranks)):
            self._program.minimise(self._craft([at for at, its in enumerate(ranks) if its == rank]))

    def seat_well(self) -> None:
        """The fewest spare places, attached characters with their squads, few shared craft, even parts."""
        self._program.minimise(self._spare)
        self._program.minimise(self._joined)
        self._program.minimise(total(*(each(stowage.shared) for stowage in self._stowage.values())))
        self._program.minimise(self._uneven)

    def cargoes(self, wave: str) -> list[Cargo]:
        return [cargo for flotilla in self._alike if flotilla[0] == wave for cargo in self._cargoes(flotilla)]

    def _cargoes(self, flotilla: Flotilla) -> list[Cargo]:
        values = self._program.values
        parts: dict[Room, deque[list[Model]]] = defaultdict(deque)
        for alike in self._alike[flotilla]:
            layouts = (layout for variable, layout in alike.layouts.items() for _ in range(values[variable]))
            parties = (party for variable, party in alike.parties if values[variable])
            for party, layout in zip(parties, layouts, strict=True):
                waiting = list(party)
                for room, load in reversed(layout):
                    parts[room].append(_take(waiting, load))
        return [
            (craft_type.id, tuple(model for usage in load for model in parts[Room(at, usage)].popleft()))
            for at, craft_type in enumerate(self._fleet.types)
            if (flotilla, at) in self._stowage
            for load in self._stowage[flotilla, at].loads()
        ]

    def _craft(self, types: Sequence[int]) -> Terms:
        return total(*(each(stowage.craft) for (_, at), stowage in self._stowage.items() if at in types))

    def _add_flotilla(self, flotilla: Flotilla, contingents: Mapping[Contingent, int]) -> None:
        program = self._program
        alike: dict[tuple[Load, bool], _Alike] = defaultdict(_Alike)
        ways: dict[Contingent, list[int]] = defaultdict(list)
        for who, parties, splits in self._ways(list(contingents)):
            variable = program.variable()
            for contingent in who:
                ways[contingent].append(variable)
            if len(who) > 1:
                self._joined[variable] = 1 - len(who)
            if splits:
                self.splits[variable] = splits
            for party in parties:
                is_whole_unit = len(who) == 1 and sum(map(len, party)) == len(who[0].unit.models)
                alike[load_of(party), is_whole_unit].parties.append((variable, party))
        for contingent, comes in contingents.items():
            program.require(total(each(ways[contingent]), [(comes, -1)]), 0, 0)
        for (load, is_whole_unit), its in alike.items():
            self._add_layouts(load, is_whole_unit, its)
        self._alike[flotilla] = list(alike.values())
        for at in range(len(self._fleet.types)):
            self._add_stowage(flotilla, at)

    def _ways(self, contingents: list[Contingent]) -> Iterator[tuple[list[Contingent], Sequence[Party], int]]:
        """Each way to load a unit: who goes, in which parties, and how many needless splits that makes."""
        attached: dict[str | None, list[Contingent]] = defaultdict(list)
        for contingent in contingents:
            if contingent.unit.attached_to and self._fleet.carries(contingent.models):
                attached[contingent.unit.attached_to].append(contingent)
        for squad in contingents:
            yield [squad], squad.parties, 0
            if self._tight:
                loose = [[group] for group in squad.smallest_groups]
                yield [squad], loose, len(loose)
            if squad.unit.attached_to or not squad.parties:
                continue
            first, *others = squad.parties
            for characters in _choices(attached.get(squad.unit.id, [])):
                joined = [*first, *(character.models for character in characters)]
                if craft_for(self._fleet, load_of(joined)) <= craft_for(self._fleet, load_of(first)):
                    yield [squad, *characters], [joined, *others], 0

    def _add_layouts(self, load: Load, is_whole_unit: bool, alike: _Alike) -> None:
        fleet = self._fleet
        usual = layouts_of(fleet, load, tight=False)
        layouts = [*usual, *(spare_layouts(fleet, load) if is_whole_unit else ())]
        layouts += layouts_of(fleet, load, tight=True) if self._tight else ()
        evenest, needed, sound = unevenness(usual[0]), craft_for(fleet, load), set(usual)
        for layout in dict.fromkeys(layouts):
            variable = self._program.variable(len(alike.parties))
            alike.layouts[variable] = layout
            if (uneven := unevenness(layout) - evenest) > 0:
                self._uneven[variable] = uneven
            if layout not in sound and len(layout) > needed:
                self.splits[variable] = 1
            holds = (zip(fleet.types[room.type].holds, room.usage, strict=True) for room, _ in layout)
            if spare := sum(places for pairs in holds for hold, places in pairs if hold.spare):
                self._spare[variable] = spare
        coming = (variable for variable, _ in alike.parties)
        self._program.require(total(each(alike.layouts), each(coming, -1)), 0, 0)

    def _add_stowage(self, flotilla: Flotilla, craft_type: int) -> None:
        capacity = tuple(hold.places for hold in self._fleet.types[craft_type].holds)
        parts: dict[Usage, dict[int, int]] = defaultdict(dict)
        most: Counter[Usage] = Counter()
        filled = 0.0
        for alike in self._alike[flotilla]:
            its_most: Counter[Usage] = Counter()
            fullest = 0.0
            for variable, layout in alike.layouts.items():
                made = Counter(room.usage for room, _ in layout if room.type == craft_type)
                its_most |= made
                fullest = max(fullest, sum(_fraction(usage, capacity) for usage in made.elements()))
                for usage, amount in made.items():
                    parts[usage][variable] = amount
            most.update({usage: amount * len(alike.parties) for usage, amount in its_most.items()})
            filled += fullest * len(alike.parties)
        if parts:
            # Two craft with no hold over half full could be one, so a best plan has at most one such.
            shared = min(int(2 * filled) + 1, most.total() // 2)
            self._stowage[flotilla, craft_type] = Stowage(self._program, capacity, parts, most, shared)


def load_waves(
    fleet: Fleet, stock: Stock, waves: Mapping[str, Sequence[Contingent]]
) -> dict[str, list[Cargo]]:
    """The fewest craft for waves whose units are settled."""
    program = Program()
    comes = program.variable(least=1)
    loader = Loader(program, fleet, stock, {wave: dict.fromkeys(its, comes) for wave, its in waves.items()})
    loader.keep_craft_few()
    loader.seat_well()
    return {wave: loader.cargoes(wave) for wave in waves}


def _fraction(usage: Usage, capacity: Usage) -> float:
    return max(places / most for places, most in zip(usage, capacity, strict=True))


def _choices(characters: list[Contingent]) -> Iterator[Sequence[Contingent]]:
    for size in range(1, len(characters) + 1):
        if len(characters) <= _MOST_FOR_EVERY_CHOICE_OF_CHARACTERS:
            yield from combinations(characters, size)
        else:
            yield characters[:size]


def _take(groups: list[Group], load: Load) -> list[Model]:
    """Removes the first groups that make up the load, and gives their models."""
    wanted, taken, left = dict(load), [], []
    for group in groups:
        if wanted.get(piece := piece_of(group)):
            wanted[piece] -= 1
            taken.append(group)
        else:
            left.append(group)
    groups[:] = left
    return [model for group in taken for model in group]
