"""Rosters as BattleScribe 1.15 to 2.03 and New Recruit save them: .ros, .rosz and JSON."""

from dataclasses import replace
from decimal import Decimal
from itertools import count

from beachhead.army import Characteristic
from beachhead.files.archive import unwrap
from beachhead.files.errors import InputError, at_most, quoted
from beachhead.files.json_tree import parse_json
from beachhead.files.limits import MAX_DOCUMENT_BYTES, MAX_POINTS, MAX_ROSTER_SELECTIONS
from beachhead.files.numbers import read_count, read_decimal, to_decimal
from beachhead.files.reading import Content, content_of, too_large
from beachhead.files.xml_tree import local_name, parse_xml
from beachhead.roster.formats.trees import JsonNode, Node, XmlNode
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
from beachhead.roster.saved_costs import with_own_costs

_CHOOSE_A_ROSTER = "Choose a .ros or .rosz file, or the JSON that New Recruit exports."
_GAME_DATA = frozenset({"catalogue", "gameSystem", "dataIndex"})


def read_roster(data: bytes, source: str) -> SavedRoster:
    """The roster in a file's bytes, whatever the file is called. Each selection holds only its own costs."""
    if len(data) > MAX_DOCUMENT_BYTES:
        raise too_large(source, MAX_DOCUMENT_BYTES)
    root = _root(unwrap(data, source, suffixes=(".ros", ".rosz", ".json")), source)
    if root.holds_more_than(MAX_ROSTER_SELECTIONS):
        problem = f"The roster has more than the limit of {MAX_ROSTER_SELECTIONS:,} selections."
        raise InputError(source, problem, "Divide the list, or check that it is the right file.")
    return with_own_costs(_Reader(source).roster(root))


def _root(data: bytes, source: str) -> Node:
    content = content_of(data)
    if content is Content.XML:
        element = parse_xml(data, source)
        if local_name(element) == "roster":
            return XmlNode(element)
        found = {local_name(element)}
    elif content is Content.JSON:
        tree = parse_json(data, source)
        found = set(tree) if isinstance(tree, dict) else set()
        if "roster" in found:
            return JsonNode(tree["roster"], source, "roster")
        if {"forces", "gameSystemId"} <= found:
            return JsonNode(tree, source, "roster")
    else:
        found = set()
    if found & _GAME_DATA:
        raise InputError(
            source, "This is game data, not a roster.", "Add it as game data, then build a list from it."
        )
    raise InputError(
        source, "This is not a roster." if data.strip() else "The file is empty.", _CHOOSE_A_ROSTER
    )


class _Reader:
    def __init__(self, source: str) -> None:
        self._source = source
        self._ids: set[str] = set()
        self._serials = count(1)
        self._warnings: list[str] = []

    def roster(self, node: Node) -> SavedRoster:
        forces = [self._force(force) for force in node.each("forces")]
        if forces and (rules := _rules(node)):
            forces[0] = replace(forces[0], rules=rules + forces[0].rules)
        return SavedRoster(
            id=node.get("id"),
            name=node.get("name"),
            game_system_id=node.get("gameSystemId"),
            game_system_name=node.get("gameSystemName"),
            game_system_revision=node.get("gameSystemRevision"),
            custom_notes=node.text("customNotes"),
            costs=self._costs(node),
            cost_limits=self._limits(node),
            forces=tuple(forces),
            warnings=tuple(at_most(self._warnings)),
        )

    def _force(self, node: Node) -> SavedForce:
        force_id = self._id(node)
        selections = [self._selection(selection) for selection in node.each("selections")]
        categories = []
        for holder in node.each("categories"):
            category = _category(holder)
            categories.append(category)
            # Until 2.01 a selection sat inside its category.
            for selection in map(self._selection, holder.each("selections")):
                primary = replace(category, primary=True)
                selections.append(replace(selection, categories=(primary, *selection.categories)))
        return SavedForce(
            id=force_id,
            name=node.get("name", "forceTypeName"),
            entry_id=node.get("entryId", "forceTypeId"),
            catalogue_id=node.get("catalogueId"),
            catalogue_name=node.get("catalogueName"),
            catalogue_revision=node.get("catalogueRevision"),
            custom_name=node.get("customName"),
            custom_notes=node.text("customNotes"),
            costs=self._costs(node) if node.each("costs") else (),
            categories=tuple(categories),
            profiles=_profiles(node),
            rules=_rules(node),
            selections=tuple(selections),
            forces=tuple(self._force(force) for force in node.each("forces")),
            publications=tuple((one.get("id"), one.get("name")) for one in node.each("publications")),
        )

    def _selection(self, node: Node) -> SavedSelection:
        for cost in (each for each in node.each("costs") if not each.get("value")):
            what = f"{cost.get('name').strip()} cost".strip()
            self._warnings.append(f"The {what} of {quoted(node.get('name'))} is empty, and is read as 0.")
        return SavedSelection(
            id=self._id(node),
            name=node.get("name"),
            entry_id=node.get("entryId"),
            type=node.get("type") or "upgrade",
            number=read_count(node.get("number") or "1", self._source, _place(node), MAX_POINTS),
            entry_group_id=node.get("entryGroupId"),
            group=node.get("group"),
            custom_name=node.get("customName"),
            custom_notes=node.text("customNotes"),
            costs=self._costs(node),
            categories=tuple(map(_category, node.each("categories"))),
            profiles=_profiles(node),
            rules=_rules(node),
            selections=tuple(self._selection(child) for child in node.each("selections")),
            publication_id=node.get("publicationId"),
            page=node.get("page"),
            joins=tuple(
                SavedJoin(one.get("to"), one.get("associationId"), one.get("name"))
                for one in node.each("associations")
                if one.get("to") and one.get("type") != "incoming"
            ),
        )

    def _id(self, node: Node) -> str:
        """Its id, or a new one if it has none or another part has the same."""
        its_id = node.get("id")
        while not its_id or its_id in self._ids:
            its_id = f"read-{next(self._serials)}"
        self._ids.add(its_id)
        return its_id

    def _costs(self, node: Node) -> tuple[SavedCost, ...]:
        place = _place(node)
        costs = [
            _cost(cost, read_decimal(cost.get("value") or "0", self._source, place))
            for cost in node.each("costs")
        ]
        if not costs and (points := node.get("points")):
            return (SavedCost("pts", "points", read_decimal(points, self._source, place)),)
        return tuple(costs)

    def _limits(self, node: Node) -> tuple[SavedCost, ...]:
        """Reads the cost limits. One that is too large, or is 0 in format 1.15, means no limit."""
        if points := to_decimal(node.get("pointsLimit")):
            return (SavedCost("pts", "points", points),)
        values = ((limit, to_decimal(limit.get("value"))) for limit in node.each("costLimits"))
        return tuple(_cost(limit, value) for limit, value in values if value is not None)


def _place(node: Node) -> str:
    return f"{node.place} ({quoted(name)})" if (name := node.get("name")) else node.place


def _cost(node: Node, value: Decimal) -> SavedCost:
    return SavedCost(node.get("name"), node.get("typeId", "costTypeId"), value)


def _category(node: Node) -> SavedCategory:
    return SavedCategory(
        name=node.get("name"),
        entry_id=node.get("entryId", "categoryId"),
        primary=node.get("primary") == "true",
        custom_name=node.get("customName"),
        custom_notes=node.text("customNotes"),
    )


def _profiles(owner: Node) -> tuple[SavedProfile, ...]:
    return tuple(map(_profile, owner.each("profiles")))


def _profile(node: Node) -> SavedProfile:
    values = node.each("characteristics")
    return SavedProfile(
        name=node.get("name"),
        id=node.get("id"),
        type_id=node.get("typeId", "profileTypeId"),
        type_name=node.get("typeName", "profileTypeName", "type"),
        characteristics=tuple(
            Characteristic(value.get("name"), value.content or value.get("value")) for value in values
        ),
        characteristic_type_ids=tuple(
            value.get("typeId", "characteristicTypeId", "characteristicId") for value in values
        ),
        hidden=node.get("hidden") == "true",
        publication_id=node.get("publicationId"),
        page=node.get("page"),
    )


def _rules(owner: Node) -> tuple[SavedRule, ...]:
    return tuple(
        SavedRule(
            name=node.get("name"),
            id=node.get("id"),
            description=node.text("description"),
            hidden=node.get("hidden") == "true",
            publication_id=node.get("publicationId"),
            page=node.get("page"),
        )
        for node in owner.each("rules")
    )
