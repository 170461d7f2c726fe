"""Taking equipped units out of one list and putting them into another, for the bench and the clipboard."""

import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal

from beachhead.army import Army, Excerpt, Unit
from beachhead.army.editing import with_units
from beachhead.army.serials import Serials as ArmySerials
from beachhead.army.serials import with_ids
from beachhead.files.errors import InputError
from beachhead.files.records import to_tree
from beachhead.importing.saved_army import ARMY_FORMAT, ARMY_KEYS, army_from_tree
from beachhead.roster.formats.reading import read_roster
from beachhead.roster.formats.writing import ros_text
from beachhead.roster.relinking import matches, relink
from beachhead.roster.saved import SavedForce, SavedRoster
from beachhead.roster.saved_costs import all_forces, all_selections
from beachhead.roster.values import Force, Roster, Selection, Serials, retargeted


@dataclass(frozen=True)
class Pasted:
    roster: Roster
    unit_ids: tuple[str, ...]
    """The new root selections."""
    units: tuple[Unit, ...]
    """The excerpt's units that the roster now holds, with their new origins."""
    changes: tuple[str, ...]
    """What could not be carried, or has another price here, as sentences."""
    is_whole: bool
    """Every root selection was carried."""


def saved_roster(text: str) -> SavedRoster:
    return read_roster(text.encode(errors="replace"), "The army's roster")


def excerpt_of(units: Iterable[Unit], saved: SavedRoster | None, root_ids: Collection[str] = ()) -> Excerpt:
    """The units, with the root selections that they came from and any others in `root_ids`."""
    units = tuple(units)
    inside = {unit.id for unit in units}
    units = tuple(unit if unit.attached_to in inside else replace(unit, attached_to=None) for unit in units)
    wanted = {*root_ids, *(unit.origin for unit in units if unit.origin)}
    forces = []
    for force in all_forces(saved) if saved else ():
        if roots := tuple(root for root in force.selections if root.id in wanted):
            bare = replace(force, costs=(), profiles=(), rules=(), forces=(), custom_notes="")
            forces.append(replace(bare, selections=roots))
    # A unit that is copied without the selection it was bought in stands for itself.
    held = {part.id for force in forces for part in all_selections(force)}
    units = tuple(unit if not forces or unit.origin in held else replace(unit, origin="") for unit in units)
    if not (saved and forces):
        return Excerpt(units)
    return Excerpt(units, ros_text(replace(saved, costs=(), custom_notes="", forces=tuple(forces))))


def clipboard_bytes(excerpt: Excerpt) -> bytes:
    """An excerpt travels as a saved army."""
    return ARMY_FORMAT.text(to_tree(Army(units=excerpt.units, roster=excerpt.roster), ARMY_KEYS)).encode()


def from_clipboard_bytes(data: bytes) -> Excerpt:
    source = "The clipboard"
    try:
        tree = json.loads(data, parse_float=Decimal)
    except (ValueError, RecursionError):
        tree = None
    if not isinstance(tree, dict):
        raise InputError(source, "Its units cannot be read.", "Copy them again.")
    army = army_from_tree(tree, source).army
    return Excerpt(army.units, army.roster)


def with_copies(army: Army, units: Iterable[Unit]) -> Army:
    """Add the units as they are, under new ids."""
    units, serials = tuple(units), ArmySerials(army)
    ids = {unit.id: serials.unit() for unit in units}
    ids |= {model.id: serials.model() for unit in units for model in unit.models}
    return with_units(army, (*army.units, *(with_ids(unit, ids) for unit in units)))


def paste(roster: Roster, force_id: str, excerpt: Excerpt) -> Pasted:
    """Add an excerpt's selections, priced by this roster's data. They go to a force of their own faction
    if there is one, and otherwise to the force `force_id`.
    """
    saved = saved_roster(excerpt.roster)
    if not matches(replace(saved, forces=()), roster.data):
        game = saved.game_system_name.strip() or "another game"
        return Pasted(roster, (), (), (f"Nothing was added: the units are from {game}.",), False)
    forces = sorted(roster.every_force(), key=lambda force: force.id != force_id)
    serials, new_ids, changes = Serials(roster.serial), dict[str, str](), list[str]()
    added: dict[str, list[Selection]] = {}
    is_whole = True
    for source in saved.forces:
        target = next((one for one in forces if one.option.book.id == source.catalogue_id), forces[0])
        book = target.option.book
        moved = SavedForce(source.id, "", target.option.key, book.id, selections=source.selections)
        linked = relink(replace(saved, forces=(moved,)), roster.data)
        gone = {one.selection_id for one in linked.differences if one.kind == "vanished"}
        for root in source.selections:
            name = root.custom_name or root.name.strip()
            if root.id in gone:
                is_whole = False
                changes.append(f"{name} was left out: {book.name.strip()} has no such unit.")
            elif lost := [part.name.strip() for part in all_selections(root) if part.id in gone]:
                changes.append(
                    f"{name} comes without {', '.join(dict.fromkeys(lost))}, which it cannot take here."
                )
        for force in linked.roster.forces:
            added.setdefault(target.id, []).extend(
                _renumbered(one, serials, new_ids) for one in force.selections
            )

    def filled(force: Force) -> Force:
        # A copy stays joined only to what was copied with it.
        copies = (retargeted(root, new_ids.get) for root in added.get(force.id, ()))
        selections = (*force.selections, *copies)
        return replace(force, selections=selections, forces=tuple(map(filled, force.forces)))

    return Pasted(
        replace(roster, forces=tuple(map(filled, roster.forces)), serial=serials.last),
        tuple(root.id for roots in added.values() for root in roots),
        tuple(_with_origins(unit, new_ids) for unit in excerpt.units if unit.origin in new_ids),
        tuple(changes),
        is_whole,
    )


def _renumbered(selection: Selection, serials: Serials, new_ids: dict[str, str]) -> Selection:
    its_id = new_ids[selection.id] = serials.take()
    parts = tuple(_renumbered(part, serials, new_ids) for part in selection.selections)
    return replace(selection, id=its_id, selections=parts)


def _with_origins(unit: Unit, new_ids: Mapping[str, str]) -> Unit:
    models = tuple(replace(model, origin=new_ids.get(model.origin, "")) for model in unit.models)
    return replace(unit, origin=new_ids[unit.origin], models=models)
