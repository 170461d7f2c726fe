"""Joining a unit as one more of a selection's choices, so that the builder treats it like any other."""

from typing import NamedTuple

from beachhead.catalogue.nodes import Association
from beachhead.roster import edits
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.engine.joins import join_key, joined
from beachhead.roster.engine.nodes import Node
from beachhead.roster.values import Roster


class JoinChoice(NamedTuple):
    source: Node
    association: Association
    target: Node
    held: list[str]
    """The ids of all that the source has joined by this association."""

    @property
    def amount(self) -> int:
        return int(self.target.id in self.held)


def join_choice(roster: Roster, source: Node, key: str) -> JoinChoice | None:
    """The join that a choice's key stands for, or None if the key is an entry's."""
    evaluation = evaluate(roster)
    for association in source.option.associations:
        for target in evaluation.nodes.values():
            if key == join_key(association, target):
                held = [one.id for one in joined(evaluation.world, source, association)]
                return JoinChoice(source, association, target, held)
    return None


def choose_join(roster: Roster, choice: JoinChoice, amount: int) -> Roster:
    """Joins the target or leaves it. Where only one may be joined, the new one replaces the old."""
    kept = [one for one in choice.held if one != choice.target.id]
    if amount > 0:
        kept = [*([] if choice.association.most == 1 else kept), choice.target.id]
    return edits.set_joins(roster, choice.source.id, choice.association.id, kept)
