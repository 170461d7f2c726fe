"""A catalogue together with its game system and the catalogues that it links to."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import TypeVar

from beachhead.catalogue.diagnosis import diagnose
from beachhead.catalogue.nodes import Category, CostType, DataFile, Diagnostic, Entry, Header, Info
from beachhead.catalogue.options import Menu, Option, resolve

_Value = TypeVar("_Value")
_LONGEST_CHAIN = 20
_POINTS_NAMES = ("pts", "points", "pt", "point")


def points_type(types: Collection[CostType]) -> str:
    """The id of the cost type that players mean by "points"."""
    named = (one.id for one in types if one.name.strip().casefold() in _POINTS_NAMES)
    return next(named, next((one.id for one in types), ""))


class Book:
    """All that one force can draw on. Ids recur across catalogues, so the nearest file's meaning wins."""

    def __init__(self, files: tuple[DataFile, ...], catalogues: Mapping[str, Header]) -> None:
        """`catalogues` are all those of the game, which conditions may name."""
        self._catalogues = catalogues
        self.files = files
        """The catalogue, then what it links to, then the game system."""
        self.file = files[0]
        self.id = self.file.header.id
        self.name = self.file.header.name
        self.entry_by_id: Mapping[str, Entry] = _merged([file.entry_by_id for file in files])
        self.info_by_id: Mapping[str, Info] = _merged([file.info_by_id for file in files])
        self.category_by_id: Mapping[str, Category] = _merged([file.category_by_id for file in files])
        self.publications: Mapping[str, str] = _merged([file.publications for file in files])
        self.profile_types: Mapping[str, str] = _merged([file.profile_types for file in files])
        self.cost_types: Mapping[str, CostType] = _merged(
            [{one.id: one for one in file.cost_types} for file in files]
        )
        self._slots: dict[Option, tuple[Option, ...]] = {}

    def __repr__(self) -> str:
        return f"Book({self.name!r})"

    def follow(self, entry: Entry) -> tuple[Entry | None, tuple[Entry, ...]]:
        """What an entry or a link stands for, and the links on the way. None if they lead nowhere."""
        links: tuple[Entry, ...] = ()
        while entry.tag == "entryLink":
            target = self.entry_by_id.get(entry.target_id)
            if target is None or target.tag == "forceEntry" or len(links) == _LONGEST_CHAIN:
                return None, links
            entry, links = target, (*links, entry)
        return entry, links

    @cached_property
    def imported(self) -> tuple[DataFile, ...]:
        """The files whose root entries and rules a force of this catalogue has."""
        by_id = {file.header.id: file for file in self.files}
        found = [self.file]
        for file in found:
            for link in file.header.links:
                if link.imports_roots and (linked := by_id.get(link.target_id)) and linked not in found:
                    found.append(linked)
        return tuple(dict.fromkeys([*found, self.files[-1]]))

    @cached_property
    def menu(self) -> Menu:
        """The root entries."""
        roots = (
            entry
            for file in self.imported
            for entry in file.roots
            if file is self.file or entry.details.get("import") != "false"
        )
        return Menu.of(resolve(self, roots, None), self)

    @cached_property
    def force_options(self) -> tuple[Option, ...]:
        """The kinds of force that can stand at the top of a roster. Their `children` can stand in them."""
        files = dict.fromkeys([*self.imported[:-1], *self.files])
        return resolve(self, (entry for file in files for entry in file.force_entries), None)

    def every_force_option(self) -> Iterator[Option]:
        waiting = list(self.force_options)
        for option in waiting:
            yield option
            waiting += option.children

    def slots(self, force: Option) -> tuple[Option, ...]:
        """A force's categories, each merged with its link. After them come those that only bring limits."""
        if force not in self._slots:
            links = {link.target_id: link for link in force.entry.categories}
            others = [one for one in self.category_by_id.values() if one.constraints and one.id not in links]
            self._slots[force] = tuple(map(self._slot, [*links.values(), *others]))
        return self._slots[force]

    def _slot(self, link: Category) -> Option:
        layers = dict.fromkeys([self.category_by_id.get(link.target_id, link), link])
        entry = Entry(
            tag="category",
            id=link.target_id,
            name=next(iter(layers)).name,
            type="category",
            target_id="",
            hidden=any(layer.hidden for layer in layers),
            collective=False,
            costs={},
            constraints=tuple(one for layer in layers for one in layer.constraints),
            modifiers=tuple(one for layer in layers for one in layer.modifiers),
            categories=(),
            infos=(),
            entries=(),
            details={},
        )
        return Option(self, entry)

    def name_of(self, any_id: str) -> str:
        """The name of an entry, a link, a category or a catalogue; nothing if the id is unknown."""
        if entry := self.entry_by_id.get(any_id):
            return (self.follow(entry)[0] or entry).name.strip()
        if category := self.category_by_id.get(any_id):
            return category.name.strip()
        return header.name if (header := self._catalogues.get(any_id)) else ""

    @cached_property
    def constraint_ids(self) -> frozenset[str]:
        entries = self.entry_by_id.values()
        links = (link for entry in entries for link in entry.categories)
        holders: tuple[Entry | Category, ...] = (*entries, *links, *self.category_by_id.values())
        return frozenset(one.id for holder in holders for one in holder.constraints)

    @cached_property
    def entry_names(self) -> frozenset[str]:
        """In lower case."""
        return frozenset(entry.name.strip().casefold() for entry in self.entry_by_id.values())

    @cached_property
    def priced_types(self) -> frozenset[str]:
        """The cost types that some entry has a price in."""
        return frozenset(type_id for entry in self.entry_by_id.values() for type_id in entry.costs)

    @cached_property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """Broken links, cycles, and whatever was not understood, in all its files."""
        return tuple(dict.fromkeys(diagnose(self)))


def _merged(nearest_first: list[Mapping[str, _Value]]) -> dict[str, _Value]:
    merged: dict[str, _Value] = {}
    for mapping in reversed(nearest_first):
        merged.update(mapping)
    return merged
