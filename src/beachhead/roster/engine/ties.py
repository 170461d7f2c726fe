"""Which selections are joined to which, by the associations that the player has made."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from beachhead.catalogue.nodes import Association
from beachhead.roster.engine.nodes import Node


class Tie(NamedTuple):
    """One join, seen from one of its ends."""

    other: Node
    association: Association
    is_incoming: bool

    def counts_as(self, child_id: str) -> bool:
        """A query may name the other selection, the association, or the label that it gives a leader."""
        association = self.association
        if child_id in self.other.ids or child_id == association.id:
            return True
        names = (child_id, self.other.option.book.name_of(child_id))
        return self.is_incoming and bool(association.label) and association.label in names


class Ties:
    def __init__(self, roots: Iterable[Node] = ()) -> None:
        self.by_id: dict[str, list[Tie]] = {}
        nodes = {node.id: node for root in roots for node in root.walk()}
        for node in nodes.values():
            for join in node.selection.joins if node.selection else ():
                association = next(
                    (one for one in node.option.associations if one.id == join.association_id), None
                )
                if association and (target := nodes.get(join.target_id)):
                    self.by_id.setdefault(node.id, []).append(Tie(target, association, False))
                    self.by_id.setdefault(target.id, []).append(Tie(node, association, True))

    def of(self, selection_id: str) -> list[Tie]:
        return self.by_id.get(selection_id, [])

    def group_of(self, selection_id: str) -> Iterator[Tie]:
        """One tie to each other selection that makes one unit with it, however many joins away."""
        reached = [selection_id]
        for its_id in reached:
            for tie in self.of(its_id):
                if tie.association.makes_group and tie.other.id not in reached:
                    reached.append(tie.other.id)
                    yield tie


NO_TIES = Ties()
