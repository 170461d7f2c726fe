"""Links a saved roster to game data, and reports what has changed in the data since it was saved."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import chain

from beachhead.army.wording import number
from beachhead.catalogue.book import Book
from beachhead.catalogue.game import GameData
from beachhead.catalogue.options import Menu, Option, every_force_option
from beachhead.files.errors import InputError
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.engine.filling import MAX_SELECTIONS, check_number
from beachhead.roster.saved import SavedForce, SavedRoster, SavedSelection
from beachhead.roster.saved_costs import all_forces, all_selections, amount, points_type, total
from beachhead.roster.values import Force, Join, Roster, Selection, Serials, without_lost_joins

_OUR_ID = re.compile(r"bh-(\d{1,12})")


@dataclass(frozen=True)
class Difference:
    kind: str
    """ "points", "renamed", "vanished" or "parted"."""
    message: str
    selection_id: str
    """The id in the saved roster. A selection that still exists has the same id in the live one."""


@dataclass(frozen=True)
class Relinked:
    roster: Roster
    """It lacks the vanished selections, so show the differences before it replaces the saved roster."""
    differences: tuple[Difference, ...]


def matches(saved: SavedRoster, data: GameData) -> bool:
    """Whether the data has the roster's game system and the catalogue of each force. No file is loaded."""
    return _is_of_system(saved, data) and all(_catalogue_id(force, data) for force in all_forces(saved))


def relink(saved: SavedRoster, data: GameData) -> Relinked:
    if not _is_of_system(saved, data):
        raise InputError(
            saved.name,
            f"The roster is for {saved.game_system_name or 'another game system'}, not for {data.name}.",
            "Add that game's data, or use the roster as it was saved.",
        )
    return _Relinker(saved, data).result()


def _is_of_system(saved: SavedRoster, data: GameData) -> bool:
    return saved.game_system_id == data.id or _same_name(saved.game_system_name, data.name)


def _same_name(one: str, other: str) -> bool:
    return one.casefold().split() == other.casefold().split()


def _catalogue_id(force: SavedForce, data: GameData) -> str:
    if force.catalogue_id in data.catalogues or force.catalogue_id == data.id:
        return force.catalogue_id
    return next(
        (one.id for one in data.catalogues.values() if _same_name(one.name, force.catalogue_name)), ""
    )


class _Relinker:
    def __init__(self, saved: SavedRoster, data: GameData) -> None:
        self._saved = saved
        self._data = data
        self._points = points_type(saved)
        forces = list(all_forces(saved))
        ids = [part.id for part in _parts(forces)]
        self._serials = Serials(
            max([0, *(int(found[1]) for one in ids if (found := _OUR_ID.fullmatch(one)))])
        )
        self._used = {"", saved.id}
        self._spare = MAX_SELECTIONS
        self._vanished: list[Difference] = []
        self._names: list[tuple[str, str, str]] = []
        self._units: list[tuple[SavedSelection, list[Selection]]] = []

    def result(self) -> Relinked:
        saved = self._saved
        forces = self._forces(saved.forces)
        roster = Roster(self._data, saved.id, saved.name, forces, {}, saved.custom_notes, self._serials.last)
        roster = without_lost_joins(roster)
        types = evaluate(roster).cost_types
        by_name = {one.name.strip(): one.id for one in types.values()}
        limits = {
            type_id: limit.value
            for limit in saved.cost_limits
            if limit.value >= 0
            and (type_id := limit.type_id if limit.type_id in types else by_name.get(limit.name.strip()))
        }
        roster = replace(roster, cost_limits=limits)
        return Relinked(roster, tuple(dict.fromkeys([*self._vanished, *self._changes(roster)])))

    def _changes(self, roster: Roster) -> Iterator[Difference]:
        evaluation = evaluate(roster)
        for old, parts in self._units:
            was, now = total(old, self._points), sum(evaluation.points_of(part.id) for part in parts)
            if abs(was - now) >= Decimal("0.005"):
                message = f"{_label(old)} cost {number(was)} points and now costs {number(now)}."
                yield Difference("points", message, old.id)
        for its_id, place, name in self._names:
            if not _same_name(name, new := evaluation.name_of(its_id)):
                yield Difference("renamed", f"{place}{name.strip()} is now called {new}.", its_id)

    def _id(self, wanted: str) -> str:
        its_id = self._serials.take() if wanted in self._used else wanted
        self._used.add(its_id)
        return its_id

    def _report_missing(self, its_id: str, what: str, points: Decimal) -> None:
        worth = f" ({number(points)} points)" if points else ""
        self._vanished.append(Difference("vanished", f"{what}{worth} is no longer in the data.", its_id))

    def _forces(self, saved: tuple[SavedForce, ...]) -> tuple[Force, ...]:
        return tuple(force for one in saved if (force := self._force(one)))

    def _force(self, saved: SavedForce) -> Force | None:
        catalogue_id = _catalogue_id(saved, self._data)
        option = _force_option(self._data.book(catalogue_id), saved) if catalogue_id else None
        if option is None:
            parts = _parts([saved, *all_forces(saved)])
            points = sum((amount(part.costs, self._points) for part in parts), Decimal(0))
            self._report_missing(
                saved.id, f"The force {saved.name} of {saved.catalogue_name}, with its units", points
            )
            return None
        force_id, selections = self._id(saved.id), []
        for unit in saved.selections:
            if parts_of_unit := self._selections(unit, option.menu, 1, ""):
                self._units.append((unit, parts_of_unit))
                selections += parts_of_unit
        notes = {
            one.entry_id: (one.custom_name, one.custom_notes)
            for one in saved.categories
            if one.custom_name or one.custom_notes
        }
        forces = self._forces(saved.forces)
        return Force(
            force_id, option, tuple(selections), forces, saved.custom_name, saved.custom_notes, notes
        )

    def _selections(self, saved: SavedSelection, menu: Menu, parents: int, place: str) -> list[Selection]:
        """Turns a file's totals into numbers per parent. Uneven totals make each model separate."""
        option = _option(menu, saved)
        if option is None:
            self._report_missing(saved.id, place + _label(saved), total(saved, self._points))
            return []
        if not saved.number:
            return []
        check_number(option, saved.number // parents)
        parts = [saved]
        if not _is_even(saved):
            self._spare -= saved.number * sum(1 for _ in all_selections(saved))
            if self._spare < 0:
                raise InputError(self._saved.name, "It has too many models to link to data.", "Take fewer.")
            parts = [_share(saved, saved.number, n) for n in range(saved.number)]
        return [self._selection(part, option, parents, place) for part in parts]

    def _selection(self, saved: SavedSelection, option: Option, parents: int, place: str) -> Selection:
        its_id = self._id(saved.id)
        self._names.append((its_id, place, saved.name))
        inside = place or f"{_label(saved)}: "
        children = tuple(
            new
            for child in saved.selections
            for new in self._selections(child, option.menu, saved.number, inside)
        )
        joins = tuple(dict.fromkeys(self._joins(saved, option, inside)))
        return Selection(
            its_id, option, saved.number // parents, children, saved.custom_name, saved.custom_notes, joins
        )

    def _joins(self, saved: SavedSelection, option: Option, place: str) -> Iterator[Join]:
        """Finds each association by its id, or else by its name."""
        for join in saved.joins:
            found = [one for one in option.associations if one.id == join.association_id]
            found = found or [one for one in option.associations if _same_name(one.name, join.name)]
            if found:
                yield Join(found[0].id, join.target_id)
            else:
                what = join.name or "Joining another unit"
                message = f"{place}{what} is no longer in the data, so it stands alone."
                self._vanished.append(Difference("parted", message, saved.id))


def _parts(forces: list[SavedForce]) -> list[SavedForce | SavedSelection]:
    return [*forces, *(selection for force in forces for selection in all_selections(force))]


def _label(saved: SavedSelection) -> str:
    return saved.custom_name or saved.name.strip()


def _is_even(saved: SavedSelection) -> bool:
    return saved.number < 2 or all(
        child.number % saved.number == 0 and _is_even(child) for child in saved.selections
    )


def _share(saved: SavedSelection, among: int, place: int) -> SavedSelection:
    """One holder's share of a selection. The first holders get any remainder."""
    whole, left = divmod(saved.number, among)
    shares = (_share(child, min(among, saved.number), place) for child in saved.selections if child.number)
    mine = whole + (place < left)
    return replace(saved, number=mine, selections=tuple(one for one in shares if one.number) if mine else ())


def _force_option(book: Book, saved: SavedForce) -> Option | None:
    options = list(every_force_option(book))
    last = saved.entry_id.rpartition("::")[2]
    exact = (option for option in options if option.key == saved.entry_id)
    by_id = chain(exact, (option for option in options if option.is_named_by(last)))
    return next(by_id, None) or next((one for one in options if _same_name(one.name, saved.name)), None)


def _option(menu: Menu, saved: SavedSelection) -> Option | None:
    """Finds the option by its full path, or else by another link to the same entry, or else by name."""
    exact = menu.by_key.get(saved.entry_id)
    ids = set(saved.entry_id.split("::")) | set(saved.entry_group_id.split("::"))
    last = saved.entry_id.rpartition("::")[2]
    if exact and not exact.is_group:
        return exact
    found = [option for option in menu.entries if option.is_named_by(last)]
    found = found or [option for option in menu.entries if _same_name(option.name, saved.name)]
    found = found or [one for one in menu.entries if any(link.id in ids for link in one.layers[1:])]
    return max(found, key=lambda option: len(ids & option.own_ids), default=None)
