"""Faults as sentences that say what is wrong, where, and why."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from beachhead.army.wording import listed, number, plural
from beachhead.roster.engine.arithmetic import tidy
from beachhead.roster.engine.checking import Fault, Hidden, Loop, Notice, OverCostLimit, UnenforcedLimit
from beachhead.roster.engine.context import Context
from beachhead.roster.engine.counting import Reads
from beachhead.roster.engine.evaluation import Evaluation, evaluate
from beachhead.roster.engine.joins import JoinCount, WrongJoin, join_key, targets
from beachhead.roster.engine.limits import Limit, LimitCheck
from beachhead.roster.engine.nodes import Node
from beachhead.roster.engine.world import Span
from beachhead.roster.explaining.broken_limits import (
    amount_of,
    filled_in,
    label,
    own_message,
    too_few,
    too_many,
    where,
)
from beachhead.roster.explaining.naming import unit_name
from beachhead.roster.explaining.reasons import Change, Fix, Reason, why_hidden
from beachhead.roster.values import Roster


@dataclass(frozen=True)
class Problem:
    level: str
    """ "error", "warning" or "info"."""
    kind: str
    """ "cost-limit", "too-many", "too-few", "hidden", "notice", "join" or "loop"."""
    message: str
    subject_id: str = ""
    """The selection or force where a click should go; nothing for the whole roster."""
    unit_id: str = ""
    """The root selection that it is in, if any."""
    fix: Fix | None = None
    in_unit: str = ""
    """The message without its unit's name, if it has that."""
    limit: Limit | None = field(default=None, compare=False, repr=False)
    """The limit that is broken, if that is the fault."""

    @property
    def brief(self) -> str:
        """The message for a row under its unit."""
        return self.in_unit or self.message


_Worded = dict[LimitCheck, tuple[Reads, Problem]]


def problems_of(roster: Roster) -> tuple[Problem, ...]:
    """The evaluation's faults in order. Several that say the same of the same place are one problem."""
    evaluation = evaluate(roster)
    if "problems" not in evaluation.memo:
        distinct: dict[tuple[str, str], Problem] = {}
        for fault, problem in _explained(evaluation):
            distinct.setdefault((problem.message, "" if _is_wide(fault) else problem.subject_id), problem)
        evaluation.memo["problems"] = tuple(distinct.values())
    problems: tuple[Problem, ...] = evaluation.memo["problems"]
    return problems


def _explained(evaluation: Evaluation) -> Iterator[tuple[Fault, Problem]]:
    """A broken limit keeps its words from last time, if the counts that they were read from are the same."""
    last: _Worded = evaluation.roster.memo.get("worded", {})
    worded: _Worded = {}
    for fault in evaluation.faults:
        if not isinstance(fault, LimitCheck):
            yield fault, problem_of(evaluation, fault)
            continue
        known = last.get(fault)
        if known is None or not known[0].still_valid(evaluation.world):
            context = evaluation.context(fault.limit.node)
            known = context.reads, _with_limit(context, fault)
        worded[fault] = known
        yield fault, known[1]
    evaluation.roster.memo["worded"] = worded


def _with_limit(context: Context, found: LimitCheck) -> Problem:
    return replace(_limit_problem(context, found), limit=found.limit)


def errors_of(roster: Roster) -> tuple[Problem, ...]:
    return tuple(problem for problem in problems_of(roster) if problem.level == "error")


def _is_wide(fault: Fault) -> bool:
    """Whether it is about a force or the list, so that its message names no unit."""
    found = fault.check_limit if isinstance(fault, UnenforcedLimit) else fault
    return isinstance(found, LimitCheck) and isinstance(found.limit.scope, Span) and bool(found.bound)


def problem_of(evaluation: Evaluation, fault: Fault) -> Problem:
    match fault:
        case LimitCheck(limit):
            return _with_limit(evaluation.context(limit.node), fault)
        case Hidden(node):
            return _hidden_problem(evaluation.context(node), node)
        case Notice(node):
            return _notice_problem(evaluation.context(node), fault)
        case UnenforcedLimit(LimitCheck(limit, _, bound), held):
            # Other programs never apply such a limit, and some are slips, so this is only a warning.
            context = evaluation.context(limit.node)
            allowed = amount_of(context, limit, bound) + where(context, limit)
            message = f"The data seems to allow only {allowed}, not {number(held)}. Check the army's rules."
            return Problem("warning", "too-many", message, *_subject(limit.node), limit=limit)
        case OverCostLimit(cost_type, cost, most):
            message = (
                f"The list costs {number(cost)} {cost_type.name.strip()}, "
                f"which is {number(cost - most)} over its limit of {number(most)}."
            )
            return Problem("error", "cost-limit", message)
        case JoinCount(node) | WrongJoin(node):
            context = evaluation.context(node)
            reason = _join_reason(evaluation, fault)
            return _about("join", _path(context, node), node, reason)
        case Loop(units):
            names = listed(dict.fromkeys(unit.option.name.strip() for unit in units))
            message = f"In the data, the costs or categories of {names} depend on each other without end."
            return Problem("warning", "loop", f"{message} Check them.", units[0].id, units[0].id)
    raise AssertionError(fault)


def _subject(node: Node) -> tuple[str, str]:
    chosen = node if node.id else node.holder
    return chosen.id, "" if chosen.is_force else chosen.root.id


def _path(context: Context, holder: Node) -> list[str]:
    """The names from the unit down, such as Tactical Squad and Veteran Sergeant. A force has none."""
    names = [label(context, node) + _ordinal(node) for node in holder.lineage() if not node.is_force]
    return list(dict.fromkeys(reversed(names)))


def _placed(level: str, kind: str, path: list[str], node: Node, reason: Reason) -> Problem:
    """A problem whose message starts with the path to its place."""
    message, in_unit = (
        f"{', '.join(names)}: {reason.text}" if names else reason.text for names in (path, path[1:])
    )
    return Problem(level, kind, message, *_subject(node), reason.fix, in_unit)


def _ordinal(node: Node) -> str:
    """The number, such as " 2", that tells a model from others of the same entry."""
    alike = [one for one in node.holder.children if one.option is node.option]
    is_named = node.selection and node.selection.custom_name
    return f" {alike.index(node) + 1}" if len(alike) > 1 and node in alike and not is_named else ""


def _hidden_problem(context: Context, node: Node) -> Problem:
    reason = why_hidden(context, node, context.hidden_by(node) or node)
    removal = Fix("Remove", label(context, node), (Change(node.holder.id, node.option.key, -node.number),))
    return _placed(
        "error", "hidden", _path(context, node.holder), node, replace(reason, fix=reason.fix or removal)
    )


def _notice_problem(context: Context, notice: Notice) -> Problem:
    node = notice.node
    text = filled_in(context, node, notice.text)
    path = _path(context, node if node.id else node.holder)
    return _placed(notice.level, "notice", path, node, Reason(text))


def _limit_problem(context: Context, found: LimitCheck) -> Problem:
    limit, node = found.limit, found.limit.node
    is_holder = node.id and (not limit.is_own or limit.constraint.whole_group)
    path = [] if _is_wide(found) or node.is_force else _path(context, node if is_holder else node.holder)
    kind = "too-many" if limit.is_max else "too-few"
    reason = too_many(context, found) if limit.is_max else too_few(context, found)
    if limit.constraint.message:
        reason = Reason(own_message(context, found), reason.fix)
    elif not (limit.is_max or reason.subject):
        return _about(kind, path, node, reason)
    return _placed("error", kind, path, node, reason)


def _about(kind: str, path: list[str], node: Node, reason: Reason) -> Problem:
    """An error whose place is the subject of its sentence: "Tactical Squad, Sergeant needs a pistol." """
    message = f"{', '.join(path)} {reason.rest}" if path else reason.rest[0].upper() + reason.rest[1:]
    in_unit = f"{', '.join(path[1:])} {reason.rest}" if path[1:] else ""
    return Problem("error", kind, message, *_subject(node), reason.fix, in_unit)


def _join_reason(evaluation: Evaluation, fault: JoinCount | WrongJoin) -> Reason:
    node, association = fault.node, fault.association
    if isinstance(fault, WrongJoin):
        name = unit_name(evaluation, fault.target)
        leaving = Change(node.id, join_key(association, fault.target), -1)
        return Reason(f"cannot join {name}.", Fix("Leave", name, (leaving,)))
    how = f" ({tidy(association.name)})" if len(node.option.associations) > 1 else ""
    if fault.held >= association.least:
        return Reason(f"may join only {plural(association.most or 0, 'unit')}{how}, not {fault.held}.")
    wanted = "a unit" if association.least == 1 else plural(association.least, "unit")
    allowed = targets(evaluation.context(node), node, association)
    if not allowed:
        return Reason(f"must join {wanted}{how}, but the list has none that it can join.")
    joining = Change(node.id, join_key(association, allowed[0]), 1)
    fix = Fix("Join", unit_name(evaluation, allowed[0]), (joining,))
    return Reason(f"must join {wanted}{how}.", fix if len(allowed) == 1 and not fault.held else None)
