"""A roster as a .ros or .rosz file that BattleScribe, New Recruit and their readers take."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator

from beachhead.files.numbers import plain
from beachhead.files.writing import safe_file_name
from beachhead.roster.saved import (
    SavedCategory,
    SavedCost,
    SavedForce,
    SavedJoin,
    SavedProfile,
    SavedRoster,
    SavedRule,
    SavedSelection,
)
from beachhead.roster.selection_cache import SelectionCache

_NAMESPACE = "http://www.battlescribe.net/schema/rosterSchema"
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SPECIAL = re.compile('[&<>"\t\n\r]')
_ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\t": "&#9;", "\n": "&#10;", "\r": "&#13;"}
_WRITTEN = SelectionCache[str](most=512)
_OPTIONAL = ("entryGroupId", "group", "customName", "publicationId", "page")


def ros_text(roster: SavedRoster) -> str:
    attributes = {
        "id": roster.id,
        "name": roster.name,
        "battleScribeVersion": "2.03",
        "gameSystemId": roster.game_system_id,
        "gameSystemName": roster.game_system_name,
        "gameSystemRevision": _revision(roster.game_system_revision),
        "xmlns": _NAMESPACE,
    }
    parts = (
        _list("costs", (_cost("cost", cost) for cost in roster.costs)),
        _list("costLimits", (_cost("costLimit", cost) for cost in roster.cost_limits)),
        _list("forces", map(_force, roster.forces)),
        _words("customNotes", roster.custom_notes),
    )
    return '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n' + _element("roster", attributes, parts)


def rosz_bytes(roster: SavedRoster) -> bytes:
    """The same roster always gives the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        member = zipfile.ZipInfo(safe_file_name(roster.name, ".ros", "Roster"))
        archive.writestr(member, ros_text(roster).encode(), zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _force(force: SavedForce) -> str:
    attributes = {
        "id": force.id,
        "name": force.name,
        "entryId": force.entry_id,
        "customName": force.custom_name,
        "catalogueId": force.catalogue_id,
        "catalogueRevision": _revision(force.catalogue_revision),
        "catalogueName": force.catalogue_name,
    }
    parts = (
        *_contents(force),
        _list(
            "publications",
            (
                _element("publication", {"id": its_id, "name": title}, ())
                for its_id, title in force.publications
            ),
        ),
        _list("categories", _categories(force)),
        _list("forces", map(_force, force.forces)),
        _list("costs", (_cost("cost", cost) for cost in force.costs)),
    )
    return _element("force", attributes, parts)


def _revision(revision: str) -> str:
    """The schema allows only a whole number."""
    return revision if revision.isascii() and revision.isdigit() else "0"


def _unit(unit: SavedSelection) -> str:
    """A unit's XML, cached by identity because an edit leaves most units unchanged."""
    return _WRITTEN.get(unit) or _WRITTEN.keep(unit, _selection(unit))


def _selection(selection: SavedSelection) -> str:
    attributes = {
        "id": selection.id,
        "name": selection.name,
        "entryId": selection.entry_id,
        "entryGroupId": selection.entry_group_id,
        "group": selection.group,
        "customName": selection.custom_name,
        "publicationId": selection.publication_id,
        "page": selection.page,
        "number": str(selection.number),
        "type": selection.type,
    }
    parts = (
        *_contents(selection),
        _list("costs", (_cost("cost", cost) for cost in selection.costs)),
        _list("categories", _categories(selection)),
        _list("associations", map(_join, selection.joins)),
    )
    return _element("selection", attributes, parts)


def _join(join: SavedJoin) -> str:
    attributes = {"type": "outgoing", "to": join.target_id, "associationId": join.association_id}
    return _element("association", attributes | {"name": join.name}, ())


def _contents(holder: SavedForce | SavedSelection) -> tuple[str, ...]:
    return (
        _words("customNotes", holder.custom_notes),
        _list("rules", map(_rule, holder.rules)),
        _list("profiles", map(_profile, holder.profiles)),
        _list("selections", map(_unit if isinstance(holder, SavedForce) else _selection, holder.selections)),
    )


def _categories(holder: SavedForce | SavedSelection) -> Iterator[str]:
    return (_category(category, f"{holder.id}-c{n}") for n, category in enumerate(holder.categories, 1))


def _category(category: SavedCategory, its_id: str) -> str:
    attributes = {
        "id": its_id,
        "name": category.name,
        "entryId": category.entry_id,
        "customName": category.custom_name,
        "primary": str(category.primary).lower(),
    }
    return _element("category", attributes, (_words("customNotes", category.custom_notes),))


def _info_attributes(info: SavedRule | SavedProfile) -> dict[str, str]:
    return {
        "id": info.id,
        "name": info.name,
        "publicationId": info.publication_id,
        "page": info.page,
        "hidden": str(info.hidden).lower(),
    }


def _rule(rule: SavedRule) -> str:
    return _element("rule", _info_attributes(rule), (_words("description", rule.description),))


def _profile(profile: SavedProfile) -> str:
    type_ids = (*profile.characteristic_type_ids, *[""] * len(profile.characteristics))
    characteristics = (
        _words("characteristic", one.value, {"name": one.name, "typeId": type_id})
        for one, type_id in zip(profile.characteristics, type_ids, strict=False)
    )
    attributes = _info_attributes(profile) | {"typeId": profile.type_id, "typeName": profile.type_name}
    return _element("profile", attributes, (_list("characteristics", characteristics),))


def _cost(tag: str, cost: SavedCost) -> str:
    return _element(tag, {"name": cost.name, "typeId": cost.type_id, "value": plain(cost.value)}, ())


def _element(tag: str, attributes: dict[str, str], parts: Iterable[str]) -> str:
    start, inside = tag + _attributes(attributes), "".join(parts)
    return f"<{start}>\n{inside}</{tag}>\n" if inside else f"<{start}/>\n"


def _attributes(attributes: dict[str, str]) -> str:
    return "".join(
        f' {key}="{_escaped(text)}"' for key, text in attributes.items() if text or key not in _OPTIONAL
    )


def _list(tag: str, items: Iterable[str]) -> str:
    inside = "".join(items)
    return f"<{tag}>\n{inside}</{tag}>\n" if inside else ""


def _words(tag: str, text: str, attributes: dict[str, str] | None = None) -> str:
    return f"<{tag}{_attributes(attributes or {})}>{_escaped(text)}</{tag}>\n" if text or attributes else ""


def _escaped(text: str) -> str:
    """XML has no way to write a control character, so one becomes a space."""
    return _SPECIAL.sub(lambda found: _ESCAPES[found[0]], _UNWRITABLE.sub(" ", text))
