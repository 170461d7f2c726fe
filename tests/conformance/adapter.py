"""The engine behind the line protocol of the community's roster conformance suite. It only translates."""

import json
import sys
from decimal import Decimal

from beachhead.catalogue.game import game_of
from beachhead.roster import edits
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.explaining.naming import natural_order
from beachhead.roster.formats.reading import read_roster
from beachhead.roster.formats.writing import ros_text
from beachhead.roster.relinking import relink
from beachhead.roster.saving import to_saved


class Session:
    def __init__(self):
        self.roster = None

    def answer(self, request):
        match request["type"]:
            case "setupFromFiles":
                data = game_of({file["fileName"]: file["content"].encode() for file in request["files"]})
                self.roster = edits.new_roster(data, request["specId"])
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
                return self.made("selectionId", *edits.select(roster, selection or force, get("entryId")))
            case "duplicateSelection":
                return self.made("selectionId", *edits.duplicate(roster, selection))
            case "removeForce":
                self.roster = edits.remove_force(roster, force)
            case "deselectSelection":
                self.roster = edits.deselect(roster, selection)
            case "setSelectionCount":
                self.roster = edits.set_count(roster, selection, get("count"))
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
            self.roster = edits.set_category_notes(self.roster, request["forceId"], category, name, notes)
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
        errors = self.evaluation.errors
        return [dict(zip(keys, (one.message, *one.owner, *one.origin), strict=True)) for one in errors]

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
            "hidden": self.evaluation.context(node).hider(node) is not None,
            "page": getattr(part, "page", node.option.detail("page")),
            "publicationId": publication_id,
            "publicationName": node.option.book.publications.get(publication_id),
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
                {"id": key, "name": name} for key, name in node.option.book.publications.items()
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


def main():
    session = Session()
    for line in sys.stdin.buffer:
        try:
            reply = session.answer(json.loads(line))
        except Exception as error:
            reply = {"type": "error", "message": repr(error)}
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
