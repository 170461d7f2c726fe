"""Taking in a file of house rules. It is copied into the library, and the file itself is never written."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from beachhead.army.house_rules import HouseRules
from beachhead.files.errors import InputError
from beachhead.gui import dialogs
from beachhead.gui.house.ruling import Ruling
from beachhead.house.edits import copied
from beachhead.house.file import read_rules
from beachhead.library import house_rules as shelf
from beachhead.library.folder import library_folder

_BOTH, _REPLACE, _USE = "Keep both", "Replace mine", "Use them"


def receive(parent: QWidget, path: Path, ruling: Ruling | None, *, is_chosen: bool = False) -> None:
    """`ruling` is that of the list in view. The player is asked before it changes, unless `is_chosen`."""
    try:
        read, warnings = read_rules(path)
        rules = _into_library(parent, read)
    except InputError as error:
        dialogs.refuse(parent, error)
        return
    if rules is None:
        return
    said = "\n".join([f"“{rules.name}” is in your library.", *warnings])
    if ruling:
        ruling.changed.emit()
    if not (ruling and ruling.can_use(rules)):
        advice = f"To use it, open a list for {rules.game.name}, and press House rules."
        dialogs.tell(parent, "House rules", f"{said}\n\n{advice}")
    elif ruling.rules == rules or (is_chosen and not warnings):
        ruling.building.handle.notice.emit(said)
        ruling.use(rules)
    elif dialogs.ask(
        parent, "House rules", f"{said}\n\nUse these rules in this list?", _USE, cancel="Not now"
    ):
        ruling.use(rules)


def _into_library(parent: QWidget, rules: HouseRules) -> HouseRules | None:
    """What the library now holds, or None if the player cancels. An earlier version goes to Deleted."""
    root = library_folder()
    kept = shelf.kept_version(root, rules.id)
    if kept and kept[1] == rules:
        return rules
    if kept:
        is_newer = rules.changed > kept[1].changed
        text = f"This file is {'a newer' if is_newer else 'an older'} version of “{kept[1].name}” than yours."
        answer = dialogs.ask(
            parent, "House rules", text, *((_REPLACE, _BOTH) if is_newer else (_BOTH, _REPLACE))
        )
        if answer is None:
            return None
        if answer == _BOTH:
            rules = copied(rules, f"{rules.name} (received)")
        else:
            shelf.set_aside(root, rules.id)
    shelf.keep(root, rules)
    return rules
