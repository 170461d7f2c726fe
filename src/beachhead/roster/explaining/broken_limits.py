"""A limit that is broken or full, in a player's words and with its fix."""

import math
import re
from collections import Counter

from beachhead.army.wording import number, plural
from beachhead.catalogue.options import Option
from beachhead.catalogue.vocabulary import ASSOCIATIONS
from beachhead.roster.engine.arithmetic import tidy
from beachhead.roster.engine.context import Context
from beachhead.roster.engine.limits import Limit, LimitCheck, check_limits, is_offered
from beachhead.roster.engine.nodes import Node, Number
from beachhead.roster.engine.world import Span, World
from beachhead.roster.explaining.naming import (
    choices_of,
    is_plural,
    list_name,
    members_of,
    name_counted,
    plain_name,
    short_list,
    some,
)
from beachhead.roster.explaining.reasons import Change, Fix, Reason, adding, how_to_raise
from beachhead.roster.switches import opens_its_group

_PLACEHOLDER = re.compile(r"\{([^{}]{1,80})\}")
_INSTRUCTIONS = {"choose", "select", "pick", "take", "may", "must"}


def label(context: Context, node: Node) -> str:
    return (node.selection and node.selection.custom_name) or context.label(node)


def filled_in(context: Context, node: Node, text: str, words: dict[str, str] | None = None) -> str:
    """The data's own message with its placeholders filled. One that names nothing is left as written."""
    known = {"this": label(context, node), "self": label(context, node)} | (words or {})
    book = node.option.book

    def word(found: re.Match[str]) -> str:
        if found[1] in known:
            return known[found[1]]
        cost_type = book.cost_types.get(found[1])
        return tidy(cost_type.name if cost_type else book.name_of(found[1])) or found[0]

    return _PLACEHOLDER.sub(word, tidy(text))


def own_message(context: Context, found: LimitCheck) -> str:
    limit, node = found.limit, found.limit.node
    cost_type = node.option.book.cost_types.get(limit.cost_type)
    words = {
        "current": number(found.actual),
        "value": number(limit.value),
        "total": number(found.bound),
        "difference": number(abs(found.room)),
        "of": _counted_name(context, limit),
        "scope": scope_name(context, limit)
        or label(context, limit.scope if isinstance(limit.scope, Node) else node),
        "field": cost_type.name.strip() if cost_type else limit.constraint.field,
        "%": "%" * limit.constraint.percent,
    }
    return filled_in(context, node, limit.constraint.message, words)


def scope_name(context: Context, limit: Limit) -> str:
    """Where a limit counts. It is empty if that is just the selection or its parent."""
    scope = limit.scope
    if isinstance(scope, Span):
        has_several = scope.force and len(context.ask(World.every_force)) > 1
        return _force_name(context, scope.force) if scope.force and has_several else "the list"
    return "" if scope is None or scope is limit.node or scope is limit.node.parent else label(context, scope)


def _force_name(context: Context, force: Node) -> str:
    """ "the Patrol force", or "Patrol force 2" where the list has several."""
    name = re.sub(r" force$", "", context.label(force), flags=re.IGNORECASE) + " force"
    alike = [one for one in context.ask(World.every_force) if context.label(one) == context.label(force)]
    return f"{name} {alike.index(force) + 1}" if len(alike) > 1 and force in alike else f"the {name}"


def where(context: Context, limit: Limit) -> str:
    return f" in {name}" if (name := scope_name(context, limit)) else ""


def _counted_name(context: Context, limit: Limit) -> str:
    node, constraint = limit.node, limit.constraint
    if limit.is_own:
        return list_name(context.label(node)) if _is_list(node) else context.label(node)
    if limit.counted == "any":
        return "joined unit" if constraint.field == ASSOCIATIONS else "selection"
    return name_counted(node, constraint) or constraint.child_id


def _is_list(node: Node) -> bool:
    return node.option.is_group or node.option.entry.tag == "category"


def _holds_models(group: Option) -> bool:
    return all(one.entry.type == "model" for one in group.children)


def amount_of(context: Context, limit: Limit, amount: Number) -> str:
    """ "750 pts of Support", "1 choice from Heavy Weapons", "2 Troops choices", "4× Guardsman"."""
    node, option = limit.node, limit.node.option
    name = _counted_name(context, limit)
    if cost_type := option.book.cost_types.get(limit.cost_type):
        is_of_all = limit.counted == "any" and not (node.is_force and limit.constraint.percent)
        return f"{number(amount)} {cost_type.name.strip()}" + ("" if is_of_all else f" of {name}")
    if not limit.is_own:
        return f"{number(amount)} {name}{'s' * (amount != 1 and not name.endswith('s'))}"
    if option.entry.tag == "category":
        is_role = option.entry.id in node.force.option.categories and not limit.is_max
        if is_role or members_of(option.book, option.entry.id):
            return choices_of(amount, name)
    elif option.is_group and amount != 1 and is_plural(name) and _holds_models(option):
        return f"{number(amount)} {name}"
    elif option.is_group:
        return f"{number(amount)} {'choice' if amount == 1 else 'choices'} from {name}"
    elif node.is_force:
        what = f"{name} force" if limit.constraint.field == "forces" else "selection"
        return f"{number(amount)} {what}{'s' * (amount != 1)}"
    return f"{number(amount)}{'×' * (amount != 1)} {name}"


def too_many(context: Context, found: LimitCheck, wanted: str = "") -> Reason:
    """Why a maximum is broken, or leaves no room for one more. `wanted` names an entry of a category."""
    limit = found.limit
    name = _counted_name(context, limit)
    if found.bound <= 0 and not limit.cost_type:
        subject = wanted or _taken_from(context, limit) or name
        return how_to_raise(context, limit, subject) or Reason(
            f"is not allowed{where(context, limit) or ' here'}.{_origin(limit)}",
            _fewer(context, found),
            subject,
        )
    share = f" ({number(limit.value)}%)" if limit.constraint.percent else ""
    text = f"counts as {name}. " if wanted else ""
    how = "joined to it" if limit.constraint.field == ASSOCIATIONS else f"taken{where(context, limit)}"
    if (
        limit.constraint.whole_group
        and limit.constraint.field != ASSOCIATIONS
        and isinstance(limit.scope, Node)
    ):
        how = "taken together with the units joined to it"
    switches = _switches_counted(limit)
    text += f"At most {amount_of(context, limit, found.bound - switches)}{share} may be {how}"
    text += f", not {number(found.actual - switches)}." if found.room < 0 else "."
    text += _origin(limit)
    more = how_to_raise(context, limit, "Taking more")
    fix = (more and more.fix) or _fewer(context, found)
    adds_information = not limit.cost_type or found.bound <= 0
    return Reason(f"{text} {more.text}" if more and adds_information else text, fix, wanted)


def _origin(limit: Limit) -> str:
    return f" This is {limit.constraint.note}." if limit.constraint.note else ""


def _switches_counted(limit: Limit) -> int:
    """A group's limit counts its switch, such as "Show Wargear Cards", which the player never sees."""
    if not (limit.counts_selections and limit.node.option.is_group and limit.scope is limit.node.holder):
        return 0
    return sum(limit.counted in one.ids and opens_its_group(one.option) for one in limit.node.holder.children)


def _taken_from(context: Context, limit: Limit) -> str:
    """Names what is taken from a group or a category, which the player knows better than its name."""
    node = limit.node
    if not (limit.is_own and _is_list(node)):
        return ""
    held = node.holder.children
    if isinstance(limit.scope, Span):
        roots = context.ask(World.roots_within, limit.scope, limit.constraint.child_forces)
        held = [one for root in roots for one in root.walk()]
    taken = [context.label(one) for one in held if limit.counted in one.ids]
    return taken[0] if len(set(taken)) == 1 else f"A choice from {_counted_name(context, limit)}"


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


def too_few(context: Context, found: LimitCheck) -> Reason:
    limit, node = found.limit, found.limit.node
    option, lack = node.option, math.ceil(-found.room)
    is_entry = option.entry.tag == "selectionEntry" and limit.counts_selections
    if is_entry and not found.actual:
        what = some(found.bound, context.label(node))
    else:
        share = f" ({number(limit.value)}%)" if limit.constraint.percent else ""
        what = amount_of(context, limit, found.bound) + share
        what = what if option.is_group else f"at least {what}"
    choices = [option] if is_entry else []
    if option.is_group and limit.counts_selections:
        members = [one for one in node.holder.menu.entries if option in one.groups]
        choices = [one for one in members if is_offered(context, context.candidate(one, node.holder))]
        if not limit.constraint.percent:
            what = _from_group(context, found, [plain_name(one.name) for one in choices]) or what
    scope = scope_name(context, limit)
    text = f"needs {what}" + (f", and has {number(found.actual)}." if found.actual else ".")
    text += _origin(limit)
    fix = None
    if choices and not limit.constraint.percent:
        fix = adding(node.holder, choices[0], lack) if len(choices) == 1 else _same_as_squad(context, found)
    return Reason(text, fix, scope[:1].upper() + scope[1:])


def _from_group(context: Context, found: LimitCheck, names: list[str]) -> str:
    """What a group asks for, if its own name would only repeat its entry's or give an instruction."""
    group = found.limit.node
    own, holder = (set(re.findall(r"\w+", context.label(one).casefold())) for one in (group, group.holder))
    if not (own <= holder or own & _INSTRUCTIONS):
        return ""
    if not names:
        return f"{plural(found.bound, 'choice')}, but none is on offer"
    return f"{'a choice' if found.bound == 1 else plural(found.bound, 'choice')} of {short_list(names, 'or')}"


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
