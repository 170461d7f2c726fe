"""Game data with house rules laid over it. The data underneath is shared, and never changed."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from beachhead.army.house_rules import (
    MARK_ID,
    NOTE_ID,
    Ban,
    HouseRule,
    HouseRules,
    NewCost,
    NewLimit,
    OwnEntry,
    Place,
)
from beachhead.catalogue.book import Book, points_type
from beachhead.catalogue.game import GameData
from beachhead.catalogue.nodes import COST_NOTE, Category, DataFile, Entry, Info, Modifier
from beachhead.catalogue.options import Option
from beachhead.house import limits
from beachhead.house.finding import Spot, faction_of, find, is_same_name
from beachhead.house.own_entries import entry_of, text_info
from beachhead.house.sentences import sentence
from beachhead.roster.relinking import Relinked, relink
from beachhead.roster.saving import to_saved
from beachhead.roster.values import Roster

_LAST = 1_000
"""The tier of a modifier that no other may undo."""


class _Found(NamedTuple):
    rule: HouseRule
    spot: Spot


class HouseData(GameData):
    """It has books of its own, so nothing that is worked out from it reaches a list without these rules."""

    def __init__(self, plain: GameData, rules: HouseRules) -> None:
        super().__init__(plain.system, plain.catalogues.values())
        self.plain, self.rules = plain, rules
        self._found: dict[str, dict[HouseRule, Spot | None]] = {}
        self._makers: dict[Entry, HouseRule] = {}

    @property
    def system_file(self) -> DataFile:
        return self.plain.system_file

    def found_in(self, catalogue_id: str) -> dict[HouseRule, Spot | None]:
        """A faction's rules, on or off, and where each is in the plain data."""
        if catalogue_id not in self._found:
            book = self.plain.book(catalogue_id)
            own = (rule for rule in self.rules.rules if faction_of(rule, self) == catalogue_id)
            self._found.setdefault(catalogue_id, {rule: find(book, rule) for rule in own})
        return self._found[catalogue_id]

    def maker_of(self, option: Option) -> HouseRule | None:
        """The rule that has added an option, or the unit or option that it is part of."""
        return self._makers.get(option.entry)

    def book(self, catalogue_id: str) -> Book:
        if catalogue_id not in self._books:
            spots = self.found_in(catalogue_id).items()
            found = [_Found(rule, spot) for rule, spot in spots if spot and not rule.off]
            self._books.setdefault(catalogue_id, self._amended(self.plain.book(catalogue_id), found))
        return self._books[catalogue_id]

    def _amended(self, plain: Book, found: list[_Found]) -> Book:
        if not self.rules.mark:
            return plain
        amendments = _Amendments(plain, self.rules.name, found)
        text = "\n".join(sentence(rule) for rule, _ in found) or "None of them changes this faction."
        makers = {entry: rule for rule, top in amendments.own.items() for entry in _walk(top)}
        self._makers |= makers
        file = replace(
            plain.file,
            roots=(*plain.file.roots, *amendments.units),
            infos=(text_info(MARK_ID, self.rules.mark, text), *plain.file.infos),
            entry_by_id={**plain.file.entry_by_id, **{entry.id: entry for entry in makers}},
        )
        return Book((file, *plain.files[1:]), self.catalogues, amendments.layers)


def _walk(entry: Entry) -> Iterator[Entry]:
    yield entry
    for inner in entry.entries:
        yield from _walk(inner)


class _Amendments:
    def __init__(self, plain: Book, name: str, found: list[_Found]) -> None:
        self._points = points_type(plain.cost_types.values())
        self._note = f"a house rule in “{name}”"
        self.own: dict[HouseRule, Entry] = {}
        self.units: list[Entry] = []
        self._by_key: dict[tuple[str, str], list[_Found]] = {}
        self._by_entry: dict[str, list[_Found]] = {}
        for one in found:
            rule, spot = one
            if isinstance(rule.change, OwnEntry):
                is_unit = rule.place is Place.CATEGORY
                entry = entry_of(plain, rule.id, rule.change, is_unit=is_unit)
                entry = self.own[rule] = replace(
                    entry, infos=(*entry.infos, self._said(rule)), details={COST_NOTE: self._note}
                )
                if is_unit:
                    link = Category(f"{entry.id}-in", spot.option.name, spot.option.entry.id, primary=True)
                    self.own[rule] = replace(entry, categories=(link,))
                    self.units.append(self.own[rule])
                    continue
            if rule.everywhere and rule.place is Place.ENTRY:
                self._by_entry.setdefault(spot.option.entry.id, []).append(one)
            else:
                self._by_key.setdefault((spot.force.key if spot.force else "", spot.option.key), []).append(
                    one
                )

    def layers(self, layers: tuple[Entry, ...], key: str, force_key: str) -> tuple[Entry, ...]:
        """A rule for one place comes after those for everywhere, and so has the last word."""
        for rule, spot in (*self._by_entry.get(layers[0].id, ()), *self._by_key.get((force_key, key), ())):
            top = Entry("entryLink", f"house-{rule.id}", layers[0].name, "", infos=(self._said(rule),))
            match change := rule.change:
                case NewCost():
                    # The data's surcharges still apply, but it may no longer set another price.
                    layers = tuple(self._without_set_price(layer) for layer in layers)
                    top = replace(top, costs={self._points: change.cost}, details={COST_NOTE: self._note})
                case NewLimit():
                    layers = tuple(
                        replace(layer, constraints=limits.without(spot, layer.constraints, change))
                        for layer in layers
                    )
                    if change.amount is not None:
                        new = limits.as_constraint(spot, rule, change, change.amount, self._note)
                        top = replace(top, constraints=(new,))
                case Ban():
                    hide = Modifier(
                        "set", "hidden", "true", None, (), (), None, "", "", 0, "", _LAST, self._note
                    )
                    top = replace(top, modifiers=(hide,))
                case OwnEntry():
                    top = replace(top, infos=(), entries=(self.own[rule],))
            layers = (*layers, top)
        return layers

    def _without_set_price(self, layer: Entry) -> Entry:
        kept = (one for one in layer.modifiers if one.reach or (one.type, one.field) != ("set", self._points))
        return replace(layer, modifiers=tuple(kept))

    def _said(self, rule: HouseRule) -> Info:
        """Its name holds the sentence, since a datasheet gives only the names of a unit's rules."""
        return text_info(NOTE_ID, f"House rule: {sentence(rule).removesuffix('.')}", "")


def rules_of(data: GameData) -> HouseRules | None:
    return data.rules if isinstance(data, HouseData) else None


def plain_data(data: GameData) -> GameData:
    return data.plain if isinstance(data, HouseData) else data


def layered(data: GameData, rules: HouseRules | None) -> GameData:
    return HouseData(plain_data(data), rules) if rules else plain_data(data)


def are_for(rules: HouseRules, data: GameData) -> bool:
    return rules.game.id == data.id or is_same_name(rules.game.name, data.name)


def under(roster: Roster, rules: HouseRules | None) -> Relinked:
    """The same list under other house rules, and what that changes in it."""
    linked = relink(to_saved(roster), layered(roster.data, rules))
    return replace(linked, roster=replace(linked.roster, serial=max(roster.serial, linked.roster.serial)))


def lost_rules(roster: Roster) -> tuple[HouseRule, ...]:
    """The rules for the list's factions that no longer find their entry."""
    if not isinstance(data := roster.data, HouseData):
        return ()
    books = dict.fromkeys(force.option.book.id for force in roster.every_force())
    return tuple(rule for one in books for rule, spot in data.found_in(one).items() if spot is None)
