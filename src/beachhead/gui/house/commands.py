"""The house-rule commands on a right click, and the dialog that each rule is changed in."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from beachhead.army.house_rules import Ban, HouseRule, NewCost, NewLimit, OwnEntry, Place
from beachhead.gui.builder.row_list import RowList
from beachhead.gui.builder.rows import Form, Row
from beachhead.gui.house.own_dialog import OwnDialog
from beachhead.gui.house.rule_dialogs import BanDialog, CostDialog, LimitDialog, RuleDialog
from beachhead.gui.house.ruling import Ruling
from beachhead.gui.widgets.menus import add_command, passing_menu
from beachhead.house.finding import Spot, named
from beachhead.house.subjects import Subject, node_in, spot_of, subject_of
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.engine.nodes import Node
from beachhead.roster.explaining.problems import Problem

_DIALOGS = {NewCost: CostDialog, NewLimit: LimitDialog, Ban: BanDialog, OwnEntry: OwnDialog}


def give_commands(view: RowList, ruling: Ruling) -> None:
    """Give a list a context menu with its own actions, and then those for the row that has the cursor."""

    def show(spot: QPoint) -> None:
        menu = passing_menu(view)
        menu.addActions(view.actions())
        is_on_a_row = view.indexAt(spot).isValid()
        if ruling.building.is_linked and is_on_a_row and view.current:
            _fill(menu, ruling, view.current)
        if menu.isEmpty():
            menu.deleteLater()
        else:
            menu.popup(view.viewport().mapToGlobal(spot))

    view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    view.customContextMenuRequested.connect(show)


def change_rule(ruling: Ruling, rule: HouseRule) -> None:
    if spot := spot_of(ruling.building.roster, rule):
        _DIALOGS[type(rule.change)](ruling.owner, spot, rule, ruling.put).open()
    else:
        text = "This rule no longer finds its entry in the data. Remove it, and make it again."
        ruling.building.handle.notice.emit(text)


def add_unit(ruling: Ruling) -> None:
    """Starts in the category of the selected unit, or else in the force's first."""
    roster, selected = ruling.building.roster, ruling.building.selected_node()
    keys = (selected.primary, *selected.force.option.categories)
    nodes = filter(None, (node_in(roster, selected.force.id, key) for key in keys))
    if spot := next(filter(None, (subject_of(roster, node).spot for node in nodes)), None):
        OwnDialog(ruling.owner, spot, None, ruling.put).open()
    else:
        ruling.building.handle.notice.emit("This force has no category that a new unit could go in.")


def _node_of(ruling: Ruling, row: Row) -> Node | None:
    roster = ruling.building.roster
    if isinstance(row.about, Problem):
        return row.about.limit.node if row.about.limit else None
    if row.about:
        return node_in(roster, *row.about)
    if row.form is Form.OFFER:
        return node_in(roster, ruling.building.selected_node().force.id, row.subject)
    return evaluate(roster).nodes.get(row.subject)


def _fill(menu: QMenu, ruling: Ruling, row: Row) -> None:
    if (node := _node_of(ruling, row)) is None:
        return
    broken = row.about.limit if isinstance(row.about, Problem) else None
    subject = subject_of(ruling.building.roster, node, broken)
    menu.addSeparator()
    if subject.spot:
        _offer(menu, ruling, subject, subject.spot, only_limit=broken is not None)
    elif subject.rules:
        change = partial(change_rule, ruling, subject.rules[0])
        add_command(menu, "House rule: change what you have added…", change, "pencil-outline")


def _offer(menu: QMenu, ruling: Ruling, subject: Subject, spot: Spot, *, only_limit: bool) -> None:
    owner, put, name = ruling.owner, ruling.put, named(spot.option).name
    is_entry = spot.place is Place.ENTRY and not only_limit
    cost = next(
        (one for one in reversed(subject.rules) if isinstance(one.change, NewCost) and not one.off), None
    )

    def command(text: str, icon: str, make: Callable[[], RuleDialog]) -> None:
        add_command(menu, f"House rule: {text}…", lambda: make().open(), icon)

    if is_entry and not spot.option.is_group:
        command("change its cost", "tag-outline", lambda: CostDialog(owner, spot, cost, put))
    what = f"the limit on {name}" if only_limit else "its limit"
    limit = partial(LimitDialog, owner, spot, None, put, subject.limits)
    command(f"change or lift {what}", "lock-open-outline", limit)
    if is_entry:
        command("ban it", "cancel", lambda: BanDialog(owner, spot, None, put))
        command("give it an option of your own", "plus", lambda: OwnDialog(owner, spot, None, put))
    elif spot.place is Place.CATEGORY and not only_limit:
        command("add a unit of your own", "plus", lambda: OwnDialog(owner, spot, None, put))
