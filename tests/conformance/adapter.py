"""Translates the line protocol of the community's conformance suite into the calls that the builder makes."""

import json
import sys
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from xml.etree import ElementTree

from beachhead.catalogue.game import open_game
from beachhead.catalogue.reading import NO_CATEGORY
from beachhead.roster import choosing, edits
from beachhead.roster.engine.checking import Hidden, Notice, OverCostLimit
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.engine.world import Span
from beachhead.roster.explaining.naming import natural_order
from beachhead.roster.explaining.problems import problem_of
from beachhead.roster.formats.reading import read_roster
from beachhead.roster.formats.writing import ros_text
from beachhead.roster.relinking import relink
from beachhead.roster.saving import to_saved


class Session:
    def __init__(self, scratch):
        self.scratch = scratch
        self.roster = None

    def answer(self, request):
        match request["type"]:
            case "setupFromFiles":
                folder = Path(mkdtemp(dir=self.scratch))
                for number, file in enumerate(request["files"]):
                    (folder / f"{number:03}{Path(file['fileName']).suffix}").write_bytes(
                        file["content"].encode()
                    )
                self.roster = edits.new_roster(open_game(folder), request["specId"])
                return {"type": "setupResult", "errors": []}
            case "action":
                return {"type": "actionResult", "ok": True, "outputs": self.act(request) or {}}
            case "getState":
                return {"type": "state", **State(self.roster).roster()}
            case "getErrors":
                return {"type": "errors", "errors": State(self.roster).errors()}
            case "exportRosterXml":
                return {"type": "rosterXmlResult", "xml": ros_text(to_saved(self.roster))}
            case "teardown":
                self.roster = None
                return {"type": "teardownResult"}
        raise ValueError(f"unknown request {request['type']}")

    def act(self, request):
        roster, get = self.roster, request.get
        force, selection = get("forceId", ""), get("selectionId", "")
        match request["action"]:
            case "addForce" | "addChildForce":
                made = edits.add_force(roster, get("catalogueId"), get("forceEntryId"), force)
                return self.made("forceId", *made)
            case "duplicateForce":
                return self.made("forceId", *edits.duplicate_force(roster, force))
            case "selectEntry" | "selectChildEntry":
                return self.made("selectionId", *one_more(roster, selection or force, get("entryId")))
            case "duplicateSelection":
                return self.made("selectionId", *edits.duplicate(roster, selection))
            case "removeForce":
                self.roster = edits.remove_force(roster, force)
            case "deselectSelection":
                self.roster = with_number(roster, selection, edits.node_of(roster, selection).number - 1)
            case "setSelectionCount":
                self.roster = with_number(roster, selection, get("count"))
            case "setCostLimit":
                self.roster = edits.set_cost_limit(roster, get("costTypeId"), Decimal(str(get("value"))))
            case "setCustomization":
                self.customise(request, selection or force)
            case "loadRoster" | "reload":
                text = get("xml") or ros_text(to_saved(roster))
                self.roster = relink(read_roster(text.encode(), "roster"), roster.data).roster
            case action:
                raise ValueError(f"unknown action {action}")
        return None

    def customise(self, request, target):
        name, notes = request.get("customName"), request.get("customNotes")
        if category := request.get("categoryEntryId"):
            # The builder cannot write on a category, but it keeps what an imported roster has there.
            given = {"custom_name": name, "custom_notes": notes}
            changes = {key: text for key, text in given.items() if text is not None}
            saved = with_category(to_saved(self.roster), request["forceId"], category, changes)
            self.roster = relink(saved, self.roster.data).roster
            return
        if name is not None:
            self.roster = edits.rename(self.roster, target, name)
        if notes is not None:
            self.roster = edits.set_notes(self.roster, target, notes)

    def made(self, key, roster, its_id):
        self.roster = roster
        evaluation = evaluate(roster)
        children = evaluation.children(evaluation.nodes[its_id])
        selections = {}
        for node in [*children, *(node for child in children for node in child.walk())]:
            for entry_id in (node.option.key, *(layer.id for layer in node.option.layers)):
                selections.setdefault(entry_id, node.id)
        return {key: its_id, "selections": selections}


def one_more(roster, parent_id, entry_id):
    """Clicks an entry's tick, radio button or plus. Returns the roster and the selection's id."""
    option = edits.option_in(edits.node_of(roster, parent_id), entry_id)
    held = choosing.amount_of(roster, parent_id, option.key)
    roster = choosing.choose(roster, parent_id, option.key, held + 1)
    children = evaluate(roster).children(edits.node_of(roster, parent_id))
    return roster, [child.id for child in children if child.option is option][-1]


def with_number(roster, selection_id, count):
    """A counter sets an entry's total. A unit, or a model with options of its own, is changed by its id."""
    node = edits.node_of(roster, selection_id)
    if node.holder.is_force or node.option.is_instanced:
        return choosing.set_number(roster, selection_id, count)
    others = choosing.amount_of(roster, node.holder.id, node.option.key) - node.number
    return choosing.choose(roster, node.holder.id, node.option.key, others + count)


def with_category(saved, force_id, category_id, changes):
    if saved.id == force_id:
        changed = (
            replace(one, **changes) if one.entry_id == category_id else one for one in saved.categories
        )
        return replace(saved, categories=tuple(changed))
    return replace(
        saved, forces=tuple(with_category(one, force_id, category_id, changes) for one in saved.forces)
    )


class State:
    def __init__(self, roster):
        self.evaluation = evaluate(roster)
        self.saved = to_saved(roster)

    def roster(self):
        saved = self.saved
        return {
            "name": saved.name,
            "gameSystemId": saved.game_system_id,
            "gameSystemName": saved.game_system_name,
            "costs": self.costs(saved.costs),
            "costLimits": self.costs(saved.cost_limits),
            "forces": self.each(self.force, saved.forces),
            "validationErrors": self.errors(),
        }

    def errors(self):
        keys = ("message", "ownerType", "ownerEntryId", "entryId", "constraintId")
        return [
            dict(zip(keys, (problem.message, *error_ids(fault)), strict=True))
            for fault in self.evaluation.faults
            if (problem := problem_of(self.evaluation, fault)).level == "error"
        ]

    def each(self, describe, parts):
        by_id = {part.id: part for part in parts}
        nodes = by_name(self.evaluation, [self.evaluation.nodes[its_id] for its_id in by_id])
        return [self.common(by_id[node.id], node) | describe(by_id[node.id], node) for node in nodes]

    def common(self, part, node):
        publication_id = getattr(part, "publication_id", node.option.detail("publicationId"))
        return {
            "id": part.id,
            "name": part.name,
            "entryId": part.entry_id,
            "customName": part.custom_name,
            "customNotes": part.custom_notes,
            "hidden": self.evaluation.context(node).hidden_by(node) is not None,
            "page": getattr(part, "page", node.option.detail("page")),
            "publicationId": publication_id,
            "publicationName": publications(node.option.book).get(publication_id),
            "costs": self.costs(part.costs),
            "categories": [category(one) for one in part.categories],
            "profiles": [profile(one) for one in part.profiles],
            "rules": [info(one) | {"description": one.description} for one in part.rules],
        }

    def force(self, force, node):
        return {
            "catalogueId": force.catalogue_id,
            "catalogueName": force.catalogue_name,
            "availableEntryCount": sum(not option.is_group for option in node.menu.top),
            "publications": [
                {"id": key, "name": name} for key, name in publications(node.option.book).items()
            ],
            "selections": self.each(self.selection, force.selections),
            "childForces": self.each(self.force, force.forces),
        }

    def selection(self, selection, _node):
        return {
            "type": selection.type,
            "number": selection.number,
            "entryGroupId": selection.entry_group_id,
            "children": self.each(self.selection, selection.selections),
        }

    def costs(self, costs):
        types = self.evaluation.cost_types
        return [
            {
                "name": one.name,
                "typeId": one.type_id,
                "value": float(one.value),
                "hidden": types[one.type_id].hidden,
            }
            for one in costs
        ]


def error_ids(fault):
    """An error's owner (a type and an id), and the entry and constraint that it comes from."""
    match fault:
        case OverCostLimit(cost_type):
            return "roster", "", "costLimits", cost_type.id
        case Hidden(node):
            return "selection", node.option.entry.id, node.option.entry.id, "hidden"
        case Notice(node, level):
            owner = node if node.id else node.holder
            return (
                "force" if owner.is_force else "selection",
                owner.option.entry.id,
                node.option.entry.id,
                level,
            )
    limit = fault.limit
    links = limit.node.force.option.entry.categories
    places = (*links, *limit.node.option.book.category_by_id.values(), *limit.node.option.layers)
    written_in = next(place for place in places if limit.constraint in place.constraints)
    return *limit_owner(limit), written_in.id, limit.constraint.id


def limit_owner(limit):
    node, holder, entry = limit.node, limit.node.holder, limit.node.option.entry
    if limit.constraint.field == "forces":
        return "roster", ""
    if entry.tag == "category":
        return "category", entry.id
    if limit.is_max and entry.tag == "selectionEntry":
        return "selection", entry.id
    if not holder.is_force and not isinstance(limit.scope, Span):
        return "selection", holder.option.entry.id
    if limit.constraint.scope == "roster":
        return "roster", ""
    if limit.constraint.scope == "parent" and entry.tag == "selectionEntry":
        return "category", node.primary or NO_CATEGORY
    return "force", node.force.option.entry.id


def publications(book):
    """Titles by id, read from the data files. The product keeps only a publication's id."""
    roots = (ElementTree.parse(file.header.source) for file in reversed(book.files))
    found = (one for root in roots for one in root.iterfind("{*}publications/*"))
    return {one.get("id", ""): one.get("name", "") for one in found}


def by_name(evaluation, nodes):
    """Forces or selections as the suite expects them: by their entries' names, then by their own."""
    return sorted(
        nodes, key=lambda node: (natural_order(node.option.name), natural_order(evaluation.name_of(node.id)))
    )


def category(one):
    custom = {"customName": one.custom_name, "customNotes": one.custom_notes}
    return {"name": one.name, "entryId": one.entry_id, "primary": one.primary, **custom}


def info(one):
    return {"name": one.name, "hidden": one.hidden, "page": one.page, "publicationId": one.publication_id}


def profile(one):
    characteristics = [
        {"name": value.name, "typeId": type_id, "value": value.value}
        for value, type_id in zip(one.characteristics, one.characteristic_type_ids, strict=True)
    ]
    return info(one) | {"typeId": one.type_id, "typeName": one.type_name, "characteristics": characteristics}


def main(scratch):
    session = Session(scratch)
    for line in sys.stdin.buffer:
        try:
            reply = session.answer(json.loads(line))
        except Exception as error:
            reply = {"type": "error", "message": repr(error)}
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(folder)
