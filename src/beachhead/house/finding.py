"""Naming a place in the game data, and finding it again after the data has changed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from beachhead.army.house_rules import HouseRule, Named, NewLimit, OwnEntry, Place
from beachhead.catalogue.book import FORCE_TAGS, Book
from beachhead.catalogue.game import GameData
from beachhead.catalogue.options import Menu, Option, every_force_option, root_menu
from beachhead.roster.engine.arithmetic import tidy


class Spot(NamedTuple):
    """An entry, a group, a force or a category. A category comes with its force."""

    option: Option
    force: Option | None = None

    @property
    def place(self) -> Place:
        tag = self.option.entry.tag
        return Place.CATEGORY if tag == "category" else Place.FORCE if tag in FORCE_TAGS else Place.ENTRY

    @property
    def path(self) -> tuple[Named, ...]:
        if self.place is not Place.ENTRY:
            return tuple(named(one) for one in (self.force, self.option) if one)
        steps, above = [self.option], self.option.above
        while above:
            steps += [] if above.is_group else [above]
            above = above.above
        return tuple(map(named, reversed(steps)))


def named(option: Option) -> Named:
    group = tidy(option.groups[-1].name) if option.groups else ""
    return Named(option.key, " ".join(tidy(option.name).split()), group)


def is_same_name(one: str, other: str) -> bool:
    return tidy(one).casefold().split() == tidy(other).casefold().split()


def faction_of(rule: HouseRule, data: GameData) -> str:
    """The id of the rule's catalogue, or nothing if the game no longer has it."""
    if rule.faction.id in data.catalogues or rule.faction.id == data.id:
        return rule.faction.id
    return next((one.id for one in data.catalogues.values() if is_same_name(one.name, rule.faction.name)), "")


def find(book: Book, rule: HouseRule) -> Spot | None:
    """A force takes only limits, and a category only limits and units."""
    if rule.place is Place.ENTRY:
        menu, found = root_menu(book), None
        for step in rule.path:
            if (found := _among(_options(menu), step, is_last=step is rule.path[-1])) is None:
                return None
            menu = found.menu
        return Spot(found) if found else None
    if not isinstance(rule.change, NewLimit if rule.place is Place.FORCE else NewLimit | OwnEntry):
        return None
    forces = list(every_force_option(book))
    force = _among(forces, rule.path[0])
    if rule.place is Place.FORCE:
        return Spot(force) if force else None
    # A unit needs only its category, in whichever force.
    for holder in filter(None, [force, *(forces if isinstance(rule.change, OwnEntry) else ())]):
        if slot := _among(holder.slots, rule.path[-1]):
            return Spot(slot, holder)
    return None


def _options(menu: Menu) -> list[Option]:
    return list(menu.by_key.values())


def _among(options: Iterable[Option], wanted: Named, *, is_last: bool = True) -> Option | None:
    """The one option that fits best. Where two fit equally, a rule must not guess."""
    for found in _fits([one for one in options if is_last or not one.is_group], wanted):
        in_group = [one for one in found if is_same_name(named(one).group, wanted.group)]
        for few in (found, in_group, [one for one in in_group or found if not one.is_group]):
            if len(few) == 1:
                return few[0]
    return None


def _fits(options: list[Option], wanted: Named) -> Iterator[list[Option]]:
    yield [one for one in options if one.key == wanted.id]
    yield [one for one in options if one.entry.id == wanted.id.rpartition("::")[2]]
    yield [one for one in options if is_same_name(one.name, wanted.name)]
