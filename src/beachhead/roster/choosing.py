"""What a click in the builder does: one choice, and all that plainly follows from it within the unit."""

import math
from collections.abc import Iterator

from beachhead.catalogue.options import Option
from beachhead.roster import edits
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.engine.filling import Draft, check_number, default_of, room_in
from beachhead.roster.engine.limits import is_offered, limits_of, standings
from beachhead.roster.engine.nodes import Node
from beachhead.roster.explaining.reasons import Fix
from beachhead.roster.values import Roster, Serials

_PASSES = 6
_Demands = dict[tuple[Node, Option], int]


def amount_of(roster: Roster, parent_id: str, entry_id: str) -> int:
    parent = edits.node_of(roster, parent_id)
    return _held(evaluate(roster).children(parent), edits.option_in(parent, entry_id))


def choose(roster: Roster, parent_id: str, entry_id: str, amount: int = 1, *, refill: bool = True) -> Roster:
    """Makes it so that a selection or a force holds `amount` of an entry.

    In a full group, the new choice replaces the old one, or the group's default. Compulsory entries follow
    their minimums: ten men get ten pistols, and a weapons team takes the place of two men.
    """
    parent = edits.node_of(roster, parent_id)
    option = edits.option_in(parent, entry_id)
    check_number(option, amount)
    more = max(amount, 0) - amount_of(roster, parent_id, entry_id)
    if parent.is_force:
        return _choose_units(roster, parent, option, more)
    if not more:
        return roster
    serials = Serials(roster.serial)
    draft, holder = edits.draft_of(roster, parent, serials)
    before = _demands(draft)
    displaced: list[tuple[Option, int]] = []
    if more > 0:
        displaced = _make_room(draft, holder, option, more)
        draft.add(holder, option, more)
    else:
        draft.take_away(holder, option, -more)
        if refill:
            _refill(draft, holder, option)
    _follow(draft, before, (holder, option))
    for other, taken in displaced:
        _give_back(draft, holder, other, taken)
    return edits.with_draft(roster, draft, serials)


def set_number(roster: Roster, selection_id: str, count: int) -> Roster:
    """`edits.set_count`, with compulsory entries following. 0 removes that very selection."""
    node = edits.node_of(roster, selection_id)
    if node.holder.is_force:
        return edits.set_count(roster, selection_id, count)
    check_number(node.option, count)
    serials = Serials(roster.serial)
    draft, twin = edits.draft_of(roster, node, serials)
    before = _demands(draft)
    twin.number = max(count, 0)
    twin.holder.children = [child for child in twin.holder.children if child.number]
    _follow(draft, before, (twin.holder, twin.option))
    return edits.with_draft(roster, draft, serials)


def apply_fix(roster: Roster, fix: Fix) -> Roster:
    for change in fix.changes:
        # An earlier change may have taken the parent away.
        if change.parent_id in evaluate(roster).nodes:
            held = amount_of(roster, change.parent_id, change.key)
            roster = choose(roster, change.parent_id, change.key, held + change.by, refill=change.refills)
    return roster


def _choose_units(roster: Roster, force: Node, option: Option, more: int) -> Roster:
    for _ in range(more):
        roster = edits.select(roster, force.id, option.key)[0]
    for _ in range(-more):
        last = [unit for unit in evaluate(roster).children(force) if unit.option is option][-1]
        roster = edits.deselect(roster, last.id)
    return roster


def _held(nodes: list[Node], option: Option) -> int:
    return sum(node.number for node in nodes if option.token in node.ids)


def _make_room(draft: Draft, holder: Node, option: Option, more: int) -> list[tuple[Option, int]]:
    """Returns how many of each group's default gave way."""
    context = draft.context
    displaced = []
    for group in reversed(option.groups):
        ghost = Node(group, holder)
        for found in standings(context, ghost):
            limit = found.limit
            is_full = limit.is_max and limit.counts_selections and found.room < more
            if not is_full or not (limit.scope is holder or found.bound == 1):
                continue
            others = [child.option for child in holder.children if group in child.option.groups]
            giving_way = others if found.bound == 1 else [default_of(context, ghost)]
            for other in giving_way:
                if other and other is not option:
                    spare = _held(holder.children, other)
                    spare -= 0 if found.bound == 1 else _demand(draft, holder, other)
                    taken = max(0, min(spare, math.ceil(more - found.room)))
                    draft.take_away(holder, other, taken)
                    if taken and found.bound != 1:
                        displaced.append((other, taken))
    return displaced


def _give_back(draft: Draft, holder: Node, option: Option, taken: int) -> None:
    """A veteran sergeant turns out to replace the sergeant, so the man who made room for him stays."""
    ghosts = (draft.context.imagine(option, holder), *(Node(group, holder) for group in option.groups))
    room = min([taken, *(spare for ghost in ghosts for spare in room_in(draft.context, ghost))])
    if room > 0:
        before = _demands(draft)
        draft.add(holder, option, room)
        _follow(draft, before, (holder, option))


def _refill(draft: Draft, holder: Node, option: Option) -> None:
    """The default comes back when what replaced it is given up."""
    for group in reversed(option.groups):
        if default_of(draft.context, Node(group, holder)) is not option:
            draft.meet_minimum(holder, group)


def _demand(draft: Draft, holder: Node, option: Option) -> int:
    """How many of an option its own parent must hold."""
    ghost = draft.context.imagine(option, holder)
    least = [
        math.ceil(limit.value)
        for limit in limits_of(draft.context, ghost, maxima=False)
        if limit.counts_selections and limit.scope is holder and not limit.constraint.percent
    ]
    return max([0, *least]) if least and is_offered(draft.context, ghost) else 0


def _demands(draft: Draft) -> _Demands:
    return {(node, one): _demand(draft, node, one) for node in draft.root.walk() for one in node.menu.watched}


def _follow(draft: Draft, before: _Demands, chosen: tuple[Node, Option]) -> None:
    """Only minimums that the edit has moved are followed, so that nothing else changes behind the player."""
    for _ in range(_PASSES):
        draft.refresh()
        now = _demands(draft)
        moved = [place for place in _moved(before, now) if place != chosen]
        if not moved:
            return
        for holder, option in moved:
            if now[holder, option] > before[holder, option]:
                draft.meet_minimum(holder, option)
            elif _held(holder.children, option) <= before[holder, option]:
                _shed(draft, holder, option)
        before = now


def _moved(before: _Demands, now: _Demands) -> Iterator[tuple[Node, Option]]:
    return (place for place, demand in now.items() if before.get(place, demand) != demand)


def _shed(draft: Draft, holder: Node, option: Option) -> None:
    """Gives up what was only there because it had to be, as far as it is no longer allowed."""
    context = draft.context
    ghost = context.imagine(option, holder)
    held = _held(holder.children, option)
    excess = -min([0, *room_in(context, ghost)]) if is_offered(context, ghost) else held
    giving_way = default_of(context, ghost) if option.is_group and excess < held else option
    # Counted first, since taking some away may empty a later selection instead.
    for child, number in [(child, child.number) for child in holder.children]:
        if giving_way and giving_way.token in child.ids and excess > 0:
            taken = min(excess, number)
            draft.take_away(holder, child.option, taken)
            excess -= taken
