"""The menu of whatever the player points at on a side's board."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QMenu

from beachhead.army.model_edits import set_capacity
from beachhead.army.wording import plural
from beachhead.battle.edits.armies import edit_army
from beachhead.battle.edits.coherency import closing_up
from beachhead.battle.edits.craft import set_entry
from beachhead.battle.edits.landing import reseat
from beachhead.files.limits import MAX_MODELS
from beachhead.gui import keys
from beachhead.gui.board import marks
from beachhead.gui.board.cards import Target
from beachhead.gui.board.destinations import Destination, add_destinations
from beachhead.gui.board.mover import Ids
from beachhead.gui.board.step import BoardsStep
from beachhead.gui.deployment.craft_cards import PIN
from beachhead.gui.deployment.moves import craft_of, room_left
from beachhead.gui.deployment.sections import ADD_CRAFT, ADD_FORTIFICATION
from beachhead.gui.deployment.wording import WAITING, is_afloat, topic_of
from beachhead.gui.widgets.menus import add_command, add_submenu, add_tick
from beachhead.scenario.sentences import capital, place_name
from beachhead.setup.combat_squads import halves_of
from beachhead.setup.course import entry_of
from beachhead.setup.deployment import has_craft, is_by_craft, zone_of
from beachhead.setup.naming import a_craft, crosses_water, the_place
from beachhead.setup.seating import VEHICLE_KINDS
from beachhead.setup.values import Craft


def fill(step: BoardsStep, menu: QMenu, target: Target, ids: Ids) -> None:
    battle, role = step.document.battle, step.role
    side, place = battle.side(role), battle.scenario.place_by_id.get(target.section)
    craft, whole_card = craft_of(battle, role, target.card), target._replace(ids=())
    craft_ids = tuple(each for each in ids if craft_of(battle, role, each))
    models = tuple(each for each in ids if each in side.army.model_by_id)
    if models and not craft_ids:
        (_models if has_craft(battle, role) else _units)(step, menu, models)
    elif craft:
        _craft(step, menu, whole_card, craft_ids or (craft.id,))
    elif label := side.label.get(target.card):
        add_command(menu, "Name and capacity…", partial(step.open, whole_card), "pencil", "F2")
        add_command(menu, f"Remove {label}", partial(step.delete, (target.card,)), "close", keys.REMOVE_NAME)
    elif place and is_by_craft(battle, role, place.id):
        for each in battle.scenario.craft:
            add_command(menu, f"Add {a_craft(each)}", partial(step.act, ADD_CRAFT + each.id, target), "plus")
    elif place in battle.scenario.zones_of(role):
        add_command(menu, "Add a fortification", partial(step.act, ADD_FORTIFICATION, target), "plus")
    menu.addSeparator()
    topic = "loading" if craft else "riding" if target.card in side.army.model_by_id else topic_of(place)
    add_command(menu, "Rules", partial(step.help_wanted.emit, topic), "book-open-variant")


def _units(step: BoardsStep, menu: QMenu, ids: Ids) -> None:
    """A side without craft has so few places that they are the menu itself."""
    side = step.document.battle.side(step.role)
    _destinations(step, ids, menu)
    whole = marks.ids_of(side.army.unit_of[ids[0]].models)
    if set(ids) < set(whole):
        title = f"Move all of {marks.name_of(side, whole)}"
        add_submenu(menu, title, "account-group", partial(_destinations, step, whole))


def _entries(step: BoardsStep, craft: Craft, menu: QMenu) -> None:
    battle = step.document.battle
    for entry in battle.scenario.wave_by_id[craft.wave].entries:
        name, edit = (
            place_name(battle.scenario, entry),
            partial(set_entry, craft_ids=(craft.id,), entry=entry),
        )
        choose = partial(step.document.apply, f"Enter by {name}", edit)
        add_tick(menu, capital(name), choose, ticked=entry == entry_of(battle, craft))


def _craft(step: BoardsStep, menu: QMenu, target: Target, craft_ids: Ids) -> None:
    battle, attacker = step.document.battle, step.document.battle.attacker
    craft = attacker.craft_by_id[target.card]
    add_command(menu, "Name, vehicle cards, armour and speed…", partial(step.open, target), "pencil", "F2")
    add_command(menu, "Unpin" if craft.pinned else "Pin", partial(step.act, PIN, target), "pin")
    menu.addSeparator()
    for section in step.field.sections:
        if is_by_craft(battle, step.role, section.key) and any(
            attacker.craft_by_id[each].wave != section.key for each in craft_ids
        ):
            move = partial(step.put, craft_ids, Target(section.key))
            add_command(menu, f"Move to {the_place(battle.scenario, section.key)}", move, section.title.icon)
    if len(battle.scenario.wave_by_id[craft.wave].entries) > 1:
        add_submenu(menu, "Enters by", "import", partial(_entries, step, craft))
    if aboard := tuple(man for each in craft_ids for man in attacker.craft_by_id[each].models):
        add_submenu(menu, "Move all aboard to", "account-group", partial(_destinations, step, aboard))
    menu.addSeparator()
    label = step.document.battle.craft_label[craft.id]
    what = label if len(craft_ids) == 1 else plural(len(craft_ids), "craft", "craft")
    add_command(menu, f"Remove {what}", partial(step.delete, craft_ids), "close", keys.REMOVE_NAME)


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
    name = "Put ashore" if is_afloat(step.document.battle, step.role) else "Withdraw"
    add_command(menu, name, partial(step.delete, ids), "tray-arrow-up", keys.REMOVE_NAME)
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
    battle, role, go = step.document.battle, step.role, partial(step.put, ids)
    side, by_craft = battle.side(role), has_craft(battle, role)
    sections = [
        Destination(
            each.title.text if by_craft else f"To {the_place(battle.scenario, each.key)}",
            Target(each.key),
            each.title.icon,
        )
        for each in step.field.sections
    ]
    away = "Ashore" if is_afloat(battle, role) else "Withdraw"
    add_destinations(
        menu, [*sections, Destination(away, Target(WAITING), "tray-arrow-up", keys.REMOVE_NAME)], go
    )
    menu.addSeparator()
    forts = [
        Destination(
            side.label[fort.id] if by_craft else f"To {side.label[fort.id]}",
            Target(zone_of(battle, role, fort) or WAITING, fort.id),
            "chess-rook",
            "" if fort.capacity is None else f"holds {plural(fort.capacity, 'model')}",
        )
        for fort in side.fortifications
    ]
    add_destinations(menu, forts, go)
    if by_craft:
        _carriers(step, ids, menu)


def _carriers(step: BoardsStep, ids: Ids, menu: QMenu) -> None:
    battle, go = step.document.battle, partial(step.put, ids)
    attacker, icon = battle.attacker, "ferry" if crosses_water(battle) else "parachute"
    places = [
        Destination(
            battle.craft_label[craft.id], Target(craft.wave, craft.id), icon, room_left(battle, craft)
        )
        for craft in attacker.craft
    ]
    for vehicle in attacker.army.model_by_id.values():
        if vehicle.kind in VEHICLE_KINDS:
            name = marks.name_of(attacker, (vehicle.id,))
            seats = plural(vehicle.capacity or 0, "seat")
            places.append(Destination(name, Target(WAITING, vehicle.id), marks.model_icon(vehicle), seats))
    room = [step.has_room(ids, place.target) for place in places]
    add_destinations(menu, [place for place, fits in zip(places, room, strict=True) if fits], go)
    if full := [place for place, fits in zip(places, room, strict=True) if fits is False]:
        add_submenu(menu, "Where there is no room", "alert", partial(add_destinations, places=full, go=go))
