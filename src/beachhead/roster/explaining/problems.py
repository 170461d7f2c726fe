"""Faults as sentences that say what is wrong, where, and why."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from beachhead.army.wording import listed, number
from beachhead.catalogue.nodes import CostType
from beachhead.catalogue.reading import NO_CATEGORY
from beachhead.roster.engine.checking import Faults, Notice
from beachhead.roster.engine.context import Context
from beachhead.roster.engine.limits import Limit, Standing, is_offered, standing, standings
from beachhead.roster.engine.nodes import Node, Number
from beachhead.roster.engine.world import Count, Span, World
from beachhead.roster.explaining.naming import some, tidy
from beachhead.roster.explaining.reasons import Change, Fix, Reason, adding, how_to_raise, why_hidden

_NEEDS = "Needs "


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
    owner: tuple[str, str] = ("roster", "")
    """What BattleScribe hangs it on: "roster", "force", "category" or "selection", and that entry's id."""
    origin: tuple[str, str] = ("", "")
    """The ids of the entry and of the constraint that it comes from."""


def cost_limit_problem(cost_type: CostType, cost: Decimal, limit: Decimal) -> Problem:
    message = (
        f"The list costs {number(cost)} {cost_type.name.strip()}, "
        f"which is {number(cost - limit)} over its limit of {number(limit)}."
    )
    return Problem("error", "cost-limit", message, origin=("costLimits", cost_type.id))


def loop_problem(units: list[Node]) -> Problem:
    names = listed(dict.fromkeys(unit.option.name.strip() for unit in units))
    message = f"In the data, the costs or categories of {names} depend on each other without end. Check them."
    return Problem("warning", "loop", message, units[0].id, units[0].id)


def problems_of(
    every: Iterable[Faults], context_of: Callable[[Node], Context], world: World
) -> Iterator[Problem]:
    """A limit that several selections share is broken once."""
    seen: set[object] = set()
    outside = Context(world)

    def is_new(limit: Limit) -> bool:
        key = (*limit[1:], limit.node if limit.node.is_force and limit.is_max else None)
        return key not in seen and not seen.add(key)  # type: ignore[func-returns-value]

    for faults in every:
        wide = [standing(outside, limit) for limit in faults.wide if is_new(limit)]
        for found in [one for one in faults.broken if is_new(one.limit)] + wide:
            if found.room < 0:
                yield _limit_problem(context_of(found.limit.node), found)
        yield from filter(None, (_unenforced_problem(context_of, found) for found in wide))
        for node in faults.hidden:
            yield _hidden_problem(context_of(node), node)
        for notice in faults.notices:
            yield _notice_problem(context_of(notice.node), notice)


def _unenforced_problem(context_of: Callable[[Node], Context], found: Standing) -> Problem | None:
    """A limit such as "one in the army" on wargear, written so that it does not look inside units.

    Other programs never apply it, and some are slips of the author, so it is only a warning.
    """
    limit, node = found.limit, found.limit.node
    constraint = limit.constraint
    if (
        constraint.child_selections
        or not node.id
        or node.holder.is_force
        or not isinstance(limit.scope, Span)
    ):
        return None
    is_plain = limit.is_max and limit.counts_selections and constraint.shared and not constraint.percent
    if not is_plain or found.room < 0 or node.option.is_watched:
        return None
    context = context_of(node)
    held = context.world.count(Count(limit.scope, "selections", limit.counted, True, constraint.child_forces))
    if not 0 < found.bound < held:
        return None
    message = (
        f"The data seems to allow only {_amount(context, limit, found.bound)}{_where(context, limit)}, "
        f"not {number(held)}. Check the army's rules."
    )
    return Problem("warning", "too-many", message, *_subject(node))


def _subject(node: Node) -> tuple[str, str]:
    chosen = node if node.id else node.holder
    return chosen.id, "" if chosen.is_force else chosen.root.id


def _label(context: Context, node: Node) -> str:
    return (node.selection and node.selection.custom_name) or context.label(node)


def _place(context: Context, holder: Node) -> str:
    """ "Tactical Squad, Veteran Sergeant: ", or nothing in a force."""
    names = [_label(context, node) + _ordinal(node) for node in holder.lineage() if not node.is_force]
    return ", ".join(dict.fromkeys(reversed(names))) + ": " if names else ""


def _ordinal(node: Node) -> str:
    """Which of a squad's like models it is."""
    alike = [one for one in node.holder.children if one.option is node.option]
    is_named = node.selection and node.selection.custom_name
    return f" {alike.index(node) + 1}" if len(alike) > 1 and node in alike and not is_named else ""


def _hidden_problem(context: Context, node: Node) -> Problem:
    reason = why_hidden(context, node, context.hider(node) or node)
    removal = Fix(f"Remove {_label(context, node)}", (Change(node.holder.id, node.option.key, -node.number),))
    entry_id = node.option.entry.id
    return Problem(
        "error",
        "hidden",
        _place(context, node.holder) + reason.text,
        *_subject(node),
        reason.fix or removal,
        ("selection", entry_id),
        (entry_id, "hidden"),
    )


def _notice_problem(context: Context, notice: Notice) -> Problem:
    node = notice.node
    text = tidy(notice.text).replace("{this}", _label(context, node)).replace("{self}", _label(context, node))
    place = _place(context, node if node.id else node.holder)
    owner = node if node.id else node.holder
    return Problem(
        notice.level,
        "notice",
        place + text,
        *_subject(node),
        owner=("force" if owner.is_force else "selection", owner.option.entry.id),
        origin=(node.option.entry.id, notice.level),
    )


def _limit_problem(context: Context, found: Standing) -> Problem:
    limit, node = found.limit, found.limit.node
    reason = too_many(context, found) if limit.is_max else _too_few(context, found)
    text = reason.text
    if limit.constraint.message:
        text = limit.constraint.message
        words = {"value": number(found.bound), "total": number(found.actual), "self": _label(context, node)}
        for key, word in (words | {"this": words["self"], "difference": number(-found.room)}).items():
            text = text.replace(f"{{{key}}}", word)
    is_wide = isinstance(limit.scope, Span) and bool(found.bound)
    place = "" if is_wide or node.is_force else _place(context, node.holder)
    if place and text.startswith(_NEEDS):
        place, text = place.removesuffix(": "), f" needs {text.removeprefix(_NEEDS)}"
    return Problem(
        "error",
        "too-many" if limit.is_max else "too-few",
        place + text,
        *_subject(node),
        reason.fix,
        _owner(limit),
        (limit.constraint.owner_id, limit.constraint.id),
    )


def _owner(limit: Limit) -> tuple[str, str]:
    node, holder = limit.node, limit.node.holder
    entry = node.option.entry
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


def _where(context: Context, limit: Limit) -> str:
    scope = limit.scope
    if isinstance(scope, Span):
        return " in the force" if scope.force and len(context.world.units) > 1 else " in the list"
    if scope is None or scope is limit.node or scope is limit.node.parent:
        return ""
    return f" in {_label(context, scope)}"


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


def too_many(context: Context, found: Standing, wanted: str = "") -> Reason:
    """Why a maximum is broken, or leaves no room for one more. `wanted` names an entry of a category."""
    limit, node = found.limit, found.limit.node
    name = context.label(node)
    if found.bound <= 0 and not limit.cost_type:
        is_list = node.option.is_group or node.option.entry.tag == "category"
        subject = f"A choice from {name}" if is_list else name
        subject = f"{wanted}, as a choice from {name}," if wanted else subject
        return how_to_raise(context, limit, subject) or Reason(
            f"{subject} is not allowed{_where(context, limit) or ' here'}.", _fewer(context, found)
        )
    share = f" ({number(limit.value)}%)" if limit.constraint.percent else ""
    text = f"{wanted} counts as {name}. " if wanted else ""
    text += f"At most {_amount(context, limit, found.bound)}{share} may be taken{_where(context, limit)}"
    text += f", not {number(found.actual)}." if found.room < 0 else "."
    more = how_to_raise(context, limit, "Taking more")
    fix = (more and more.fix) or _fewer(context, found)
    is_news = not limit.cost_type or found.bound <= 0
    return Reason(f"{text} {more.text}" if more and is_news else text, fix)


def _fewer(context: Context, found: Standing) -> Fix | None:
    limit, node = found.limit, found.limit.node
    if found.room >= 0 or not limit.counts_selections or not node.id or node.holder.is_force:
        return None
    excess = math.ceil(-found.room)
    if excess > sum(one.number for one in node.holder.children if one.option is node.option):
        return None
    label = f"Remove {some(excess, context.label(node))}"
    return Fix(label, (Change(node.holder.id, node.option.key, -excess),))


def _too_few(context: Context, found: Standing) -> Reason:
    limit, node = found.limit, found.limit.node
    option, lack = node.option, math.ceil(-found.room)
    is_entry = option.entry.tag == "selectionEntry" and limit.counts_selections
    if is_entry and not found.actual:
        what = some(found.bound, context.label(node))
    else:
        share = f" ({number(limit.value)}%)" if limit.constraint.percent else ""
        what = _amount(context, limit, found.bound) + share
        what = what if option.is_group else f"at least {what}"
    where = _where(context, limit)
    text = f"{where.removeprefix(' in ')} needs {what}" if where else _NEEDS + what
    text += f", and has {number(found.actual)}." if found.actual else "."
    choices = [option] if is_entry else []
    if option.is_group and limit.counts_selections:
        members = [one for one in node.holder.menu.entries if option in one.groups]
        choices = [one for one in members if is_offered(context, context.imagine(one, node.holder))]
    fix = None
    if choices and not limit.constraint.percent:
        fix = adding(node.holder, choices[0], lack) if len(choices) == 1 else _like_comrades(context, found)
    return Reason(text[0].upper() + text[1:], fix)


def _like_comrades(context: Context, found: Standing) -> Fix | None:
    """Where some models of a squad have made a compulsory choice, the others can make the same."""
    group, model = found.limit.node.option, found.limit.node.holder
    if model.is_force or model.holder.is_force or found.limit.scope is not model or found.bound != 1:
        return None
    comrades = [one for one in model.holder.children if one.option is model.option]
    chosen = {one: [part.option for part in one.children if group in part.option.groups] for one in comrades}
    lacking = [one for one in comrades if not chosen[one]]
    wanted = sum(one.number for one in lacking)
    for option, _ in Counter(option for options in chosen.values() for option in options).most_common():
        ghost = context.imagine(option, model)
        around = (ghost, *(Node(one, model) for one in option.groups))
        maxima = (one for node in around for one in standings(context, node) if one.limit.is_max)
        if is_offered(context, ghost) and all(
            one.room >= (1 if one.limit.scope is model else wanted) for one in maxima
        ):
            whom = "this one too" if wanted == 1 else f"the other {wanted}"
            changes = tuple(Change(one.id, option.key, 1) for one in lacking)
            return Fix(f"Give {context.label(ghost)} to {whom}", changes)
    return None
