"""The menu of whatever the player points at in the landing."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QMenu

from beachhead.army.model_edits import set_capacity
from beachhead.army.wording import plural
from beachhead.battle.edits.armies import edit_army
from beachhead.battle.edits.coherency import closing_up
from beachhead.battle.edits.landing import reseat
from beachhead.files.limits import MAX_MODELS
from beachhead.gui.board import marks
from beachhead.gui.board.cards import Target
from beachhead.gui.board.destinations import Destination, add_destinations
from beachhead.gui.board.mover import Ids
from beachhead.gui.board.step import BoardsStep
from beachhead.gui.landing.cards import PIN
from beachhead.gui.landing.moves import room_left
from beachhead.gui.landing.sections import ASHORE, WAVE_TOPICS
from beachhead.gui.widgets.menus import add_command, add_submenu
from beachhead.setup.combat_squads import halves_of
from beachhead.setup.landing_only import CRAFT_WAVES
from beachhead.setup.seating import VEHICLE_KINDS
from beachhead.setup.version_1 import CraftType


def fill(step: BoardsStep, menu: QMenu, target: Target, ids: Ids) -> None:
    attacker = step.document.battle.attacker
    craft = attacker.craft_by_id.get(target.card)
    craft_ids = tuple(each for each in ids if each in attacker.craft_by_id)
    topic = "riding" if target.card in attacker.army.model_by_id else WAVE_TOPICS.get(target.section, "waves")
    if ids and not craft_ids:
        _models(step, menu, ids)
    elif craft:
        _craft(step, menu, target._replace(ids=()), craft_ids or (craft.id,))
    elif target.section in CRAFT_WAVES:
        for each in CraftType:
            add_command(menu, f"Add a {each}", partial(step.act, each, target), "plus")
    menu.addSeparator()
    topic = f"{craft.type}s" if craft else topic
    add_command(menu, "Rules", partial(step.help_wanted.emit, topic), "book-open-variant")


def _craft(step: BoardsStep, menu: QMenu, target: Target, craft_ids: Ids) -> None:
    attacker = step.document.battle.attacker
    craft = attacker.craft_by_id[target.card]
    add_command(menu, "Name, vehicle cards, armour and speed…", partial(step.open, target), "pencil", "F2")
    add_command(menu, "Unpin" if craft.pinned else "Pin", partial(step.act, PIN, target), "pin")
    menu.addSeparator()
    for section in step.field.sections:
        if section.key in CRAFT_WAVES and any(
            attacker.craft_by_id[each].wave != section.key for each in craft_ids
        ):
            move = partial(step.put, craft_ids, Target(section.key))
            add_command(menu, f"Move to the {section.title.text.lower()}", move, section.title.icon)
    if aboard := tuple(man for each in craft_ids for man in attacker.craft_by_id[each].models):
        add_submenu(menu, "Move all aboard to", "account-group", partial(_destinations, step, aboard))
    menu.addSeparator()
    label = step.document.battle.craft_label[craft.id]
    what = label if len(craft_ids) == 1 else plural(len(craft_ids), "craft", "craft")
    add_command(menu, f"Remove {what}", partial(step.delete, craft_ids), "close", "Del")


def _models(step: BoardsStep, menu: QMenu, ids: Ids) -> None:
    """Add commands for the selected models, and for their combat squad and their unit."""
    attacker = step.document.battle.attacker
    unit = attacker.army.unit_of[ids[0]]
    wholes = [*(marks.ids_of(half.models) for half in halves_of(attacker, unit)), marks.ids_of(unit.models)]
    for group in (ids, *(whole for whole in wholes if set(ids) < set(whole))):
        icon = marks.model_icon(attacker.army.model_by_id[group[0]]) if len(group) == 1 else "account-group"
        add_submenu(
            menu, f"Move {marks.name_of(attacker, group)} to", icon, partial(_destinations, step, group)
        )
    if len(ids) == 2 and sum(not set(ids).isdisjoint(craft.models) for craft in attacker.craft) == 2:
        swap = closing_up(partial(reseat, successor={ids[0]: ids[1], ids[1]: ids[0]}))
        add_command(
            menu, "Change places", partial(step.document.apply, "Change places", swap), "swap-horizontal"
        )
    add_command(menu, "Put ashore", partial(step.delete, ids), "tray-arrow-up", "Del")
    if all(attacker.army.model_by_id[each].kind in VEHICLE_KINDS for each in ids):
        add_command(menu, "Seats for passengers…", partial(_ask_seats, step, ids), "seat-passenger")


def _ask_seats(step: BoardsStep, vehicles: Ids) -> None:
    attacker = step.document.battle.attacker
    dialog = QInputDialog(step)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(marks.name_of(attacker, vehicles))
    dialog.setLabelText("Seats for passengers")
    dialog.setIntRange(0, MAX_MODELS)
    dialog.setIntValue(attacker.army.model_by_id[vehicles[0]].capacity or 0)
    dialog.intValueSelected.connect(
        lambda seats: step.document.apply(
            "Set seats",
            lambda battle: edit_army(battle, step.role, lambda army: set_capacity(army, vehicles, seats)),
        )
    )
    dialog.open()


def _destinations(step: BoardsStep, ids: Ids, menu: QMenu) -> None:
    battle, go = step.document.battle, partial(step.put, ids)
    attacker = battle.attacker
    waves = [Destination(each.title.text, Target(each.key), each.title.icon) for each in step.field.sections]
    add_destinations(menu, [*waves, Destination("Ashore", Target(ASHORE), "tray-arrow-up")], go)
    menu.addSeparator()
    places = [
        Destination(
            battle.craft_label[craft.id], Target(craft.wave, craft.id), "ferry", room_left(battle, craft)
        )
        for craft in attacker.craft
    ]
    for vehicle in attacker.army.model_by_id.values():
        if vehicle.kind in VEHICLE_KINDS:
            name = marks.name_of(attacker, (vehicle.id,))
            seats = plural(vehicle.capacity or 0, "seat")
            places.append(Destination(name, Target(ASHORE, vehicle.id), marks.model_icon(vehicle), seats))
    room = [step.has_room(ids, place.target) for place in places]
    add_destinations(menu, [place for place, fits in zip(places, room, strict=True) if fits], go)
    if full := [place for place, fits in zip(places, room, strict=True) if fits is False]:
        add_submenu(menu, "Where there is no room", "alert", partial(add_destinations, places=full, go=go))
