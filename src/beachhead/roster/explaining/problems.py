"""Faults as sentences that say what is wrong, where, and why."""

import math
from collections import Counter
from dataclasses import dataclass, replace

from beachhead.army.wording import listed, number
from beachhead.roster.engine.arithmetic import tidy
from beachhead.roster.engine.checking import Fault, Hidden, Loop, Notice, OverCostLimit, UnenforcedLimit
from beachhead.roster.engine.context import Context
from beachhead.roster.engine.evaluation import Evaluation, evaluate
from beachhead.roster.engine.limits import Limit, LimitCheck, check_limits, is_offered
from beachhead.roster.engine.nodes import Node, Number
from beachhead.roster.engine.world import Span
from beachhead.roster.explaining.naming import some
from beachhead.roster.explaining.reasons import Change, Fix, Reason, adding, how_to_raise, why_hidden
from beachhead.roster.values import Roster


@dataclass(frozen=True)
class Problem:
    level: str
    """ "error", "warning" or "info"."""
    kind: str
    """ "cost-limit", "too-many", "too-few", "hidden", "notice" or "loop"."""
    message: str
    subject_id: str = ""
    """The selection or force where a click should go; nothing for the whole roster."""
    unit_id: str = ""
    """The root selection that it is in, if any."""
    fix: Fix | None = None
    in_unit: str = ""
    """The message without its unit's name, if it has that."""

    @property
    def brief(self) -> str:
        """The message for a row under its unit."""
        return self.in_unit or self.message


def problems_of(roster: Roster) -> tuple[Problem, ...]:
    """One problem for each of the evaluation's faults, in the same order."""
    evaluation = evaluate(roster)
    explained, problems = roster.memo.get("problems", (None, ()))
    if explained is not evaluation:
        problems = tuple(_problem(evaluation, fault) for fault in evaluation.faults)
        roster.memo["problems"] = evaluation, problems
    return tuple(problems)


def errors_of(roster: Roster) -> tuple[Problem, ...]:
    return tuple(problem for problem in problems_of(roster) if problem.level == "error")


def _problem(evaluation: Evaluation, fault: Fault) -> Problem:
    match fault:
        case LimitCheck(limit):
            return _limit_problem(evaluation.context(limit.node), fault)
        case Hidden(node):
            return _hidden_problem(evaluation.context(node), node)
        case Notice(node):
            return _notice_problem(evaluation.context(node), fault)
        case UnenforcedLimit(LimitCheck(limit, _, bound), held):
            # Other programs never apply such a limit, and some are slips, so this is only a warning.
            context = evaluation.context(limit.node)
            allowed = _amount(context, limit, bound) + _where(context, limit)
            message = f"The data seems to allow only {allowed}, not {number(held)}. Check the army's rules."
            return Problem("warning", "too-many", message, *_subject(limit.node))
        case OverCostLimit(cost_type, cost, most):
            message = (
                f"The list costs {number(cost)} {cost_type.name.strip()}, "
                f"which is {number(cost - most)} over its limit of {number(most)}."
            )
            return Problem("error", "cost-limit", message)
        case Loop(units):
            names = listed(dict.fromkeys(unit.option.name.strip() for unit in units))
            message = f"In the data, the costs or categories of {names} depend on each other without end."
            return Problem("warning", "loop", f"{message} Check them.", units[0].id, units[0].id)
    raise AssertionError(fault)


def _subject(node: Node) -> tuple[str, str]:
    chosen = node if node.id else node.holder
    return chosen.id, "" if chosen.is_force else chosen.root.id


def _label(context: Context, node: Node) -> str:
    return (node.selection and node.selection.custom_name) or context.label(node)


def _path(context: Context, holder: Node) -> list[str]:
    """The names from the unit down, such as Tactical Squad and Veteran Sergeant. A force has none."""
    names = [_label(context, node) + _ordinal(node) for node in holder.lineage() if not node.is_force]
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
    removal = Fix("Remove", _label(context, node), (Change(node.holder.id, node.option.key, -node.number),))
    return _placed(
        "error", "hidden", _path(context, node.holder), node, replace(reason, fix=reason.fix or removal)
    )


def _notice_problem(context: Context, notice: Notice) -> Problem:
    node = notice.node
    text = tidy(notice.text).replace("{this}", _label(context, node)).replace("{self}", _label(context, node))
    path = _path(context, node if node.id else node.holder)
    return _placed(notice.level, "notice", path, node, Reason(text))


def _limit_problem(context: Context, found: LimitCheck) -> Problem:
    limit, node = found.limit, found.limit.node
    is_wide = isinstance(limit.scope, Span) and bool(found.bound)
    path = [] if is_wide or node.is_force else _path(context, node.holder)
    kind = "too-many" if limit.is_max else "too-few"
    reason = too_many(context, found) if limit.is_max else _too_few(context, found)
    if own_words := limit.constraint.message:
        words = {"value": number(found.bound), "total": number(found.actual), "self": _label(context, node)}
        for key, word in (words | {"this": words["self"], "difference": number(-found.room)}).items():
            own_words = own_words.replace(f"{{{key}}}", word)
        reason = Reason(own_words, reason.fix)
    elif not (limit.is_max or reason.subject):
        # The place itself is what needs more: "Tactical Squad, Sergeant needs a pistol."
        message = f"{', '.join(path)} {reason.rest}" if path else reason.rest[0].upper() + reason.rest[1:]
        in_unit = f"{', '.join(path[1:])} {reason.rest}" if path[1:] else ""
        return Problem("error", kind, message, *_subject(node), reason.fix, in_unit)
    return _placed("error", kind, path, node, reason)


def _scope_name(context: Context, limit: Limit) -> str:
    """Where a limit counts. It is empty if that is just the selection or its parent."""
    scope = limit.scope
    if isinstance(scope, Span):
        return "the force" if scope.force and len(context.world.units) > 1 else "the list"
    return (
        "" if scope is None or scope is limit.node or scope is limit.node.parent else _label(context, scope)
    )


def _where(context: Context, limit: Limit) -> str:
    return f" in {name}" if (name := _scope_name(context, limit)) else ""


def _amount(context: Context, limit: Limit, amount: Number) -> str:
    """ "750 pts of Support", "1 choice from Heavy Weapons", "4× Guardsman"."""
    node = limit.node
    name = context.label(node)
    if cost_type := node.option.book.cost_types.get(limit.cost_type):
        is_of_all = node.is_force and not limit.constraint.percent
        return f"{number(amount)} {cost_type.name.strip()}" + ("" if is_of_all else f" of {name}")
    if node.option.is_group or node.option.entry.tag == "category":
        return f"{number(amount)} {'choice' if amount == 1 else 'choices'} from {name}"
    if node.is_force:
        what = f"{name} force" if limit.constraint.field == "forces" else "selection"
        return f"{number(amount)} {what}{'s' * (amount != 1)}"
    return f"{number(amount)}{'×' * (amount != 1)} {name}"


def too_many(context: Context, found: LimitCheck, wanted: str = "") -> Reason:
    """Why a maximum is broken, or leaves no room for one more. `wanted` names an entry of a category."""
    limit, node = found.limit, found.limit.node
    name = context.label(node)
    if found.bound <= 0 and not limit.cost_type:
        is_list = node.option.is_group or node.option.entry.tag == "category"
        subject = f"A choice from {name}" if is_list else name
        subject = f"{wanted}, as a choice from {name}," if wanted else subject
        return how_to_raise(context, limit, subject) or Reason(
            f"is not allowed{_where(context, limit) or ' here'}.", _fewer(context, found), subject
        )
    share = f" ({number(limit.value)}%)" if limit.constraint.percent else ""
    text = f"counts as {name}. " if wanted else ""
    text += f"At most {_amount(context, limit, found.bound)}{share} may be taken{_where(context, limit)}"
    text += f", not {number(found.actual)}." if found.room < 0 else "."
    more = how_to_raise(context, limit, "Taking more")
    fix = (more and more.fix) or _fewer(context, found)
    adds_information = not limit.cost_type or found.bound <= 0
    return Reason(f"{text} {more.text}" if more and adds_information else text, fix, wanted)


def _fewer(context: Context, found: LimitCheck) -> Fix | None:
    limit, node = found.limit, found.limit.node
    if found.room >= 0 or not limit.counts_selections or not node.id or node.holder.is_force:
        return None
    excess = math.ceil(-found.room)
    if excess > sum(one.number for one in node.holder.children if one.option is node.option):
        return None
    return Fix(
        "Remove", some(excess, context.label(node)), (Change(node.holder.id, node.option.key, -excess),)
    )


def _too_few(context: Context, found: LimitCheck) -> Reason:
    limit, node = found.limit, found.limit.node
    option, lack = node.option, math.ceil(-found.room)
    is_entry = option.entry.tag == "selectionEntry" and limit.counts_selections
    if is_entry and not found.actual:
        what = some(found.bound, context.label(node))
    else:
        share = f" ({number(limit.value)}%)" if limit.constraint.percent else ""
        what = _amount(context, limit, found.bound) + share
        what = what if option.is_group else f"at least {what}"
    scope = _scope_name(context, limit)
    text = f"needs {what}"
    text += f", and has {number(found.actual)}." if found.actual else "."
    choices = [option] if is_entry else []
    if option.is_group and limit.counts_selections:
        members = [one for one in node.holder.menu.entries if option in one.groups]
        choices = [one for one in members if is_offered(context, context.candidate(one, node.holder))]
    fix = None
    if choices and not limit.constraint.percent:
        fix = adding(node.holder, choices[0], lack) if len(choices) == 1 else _same_as_squad(context, found)
    return Reason(text, fix, scope[:1].upper() + scope[1:])


def _same_as_squad(context: Context, found: LimitCheck) -> Fix | None:
    """Where some models of a squad have made a compulsory choice, the others can make the same."""
    group, model = found.limit.node.option, found.limit.node.holder
    if model.is_force or model.holder.is_force or found.limit.scope is not model or found.bound != 1:
        return None
    squad = [one for one in model.holder.children if one.option is model.option]
    chosen = {one: [part.option for part in one.children if group in part.option.groups] for one in squad}
    lacking = [one for one in squad if not chosen[one]]
    wanted = sum(one.number for one in lacking)
    for option, _ in Counter(option for options in chosen.values() for option in options).most_common():
        candidate = context.candidate(option, model)
        around = (candidate, *(Node(one, model) for one in option.groups))
        maxima = (one for node in around for one in check_limits(context, node) if one.limit.is_max)
        if is_offered(context, candidate) and all(
            one.room >= (1 if one.limit.scope is model else wanted) for one in maxima
        ):
            whom = "this one too" if wanted == 1 else f"the other {wanted}"
            changes = tuple(Change(one.id, option.key, 1) for one in lacking)
            return Fix("Give", f"{context.label(candidate)} to {whom}", changes)
    return None
