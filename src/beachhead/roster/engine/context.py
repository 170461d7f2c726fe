"""Scopes, conditions, repeats and modifiers, evaluated for one unit or force against the world around it."""

import math
from collections.abc import Iterable
from decimal import Decimal

from beachhead.catalogue.nodes import SELF, Condition, ConditionGroup, Modifier, Query, Repeat, Test
from beachhead.catalogue.options import Option
from beachhead.catalogue.vocabulary import LIMIT_PREFIX, TYPE_SCOPES
from beachhead.roster.engine.arithmetic import (
    COMPARE,
    Step,
    annotated,
    changed_categories,
    changed_number,
    hidden_after,
    text_after,
    tidy,
)
from beachhead.roster.engine.nodes import Node, Number, measure
from beachhead.roster.engine.world import ROSTER, Count, RemoteModifier, Span, World

Scope = Node | Span | None
"""A selection, a wider part of the roster, or nothing where the scope is not found."""

_MAX_REPEATS = 10**9


class Reads:
    """The counts outside a unit that a result depends on. The result is valid while they stay the same."""

    __slots__ = ("counts", "passing_counts", "remotes")

    def __init__(self, world: World) -> None:
        self.remotes = world.remotes
        self.counts: dict[Count, Number] = {}
        self.passing_counts: dict[tuple[Span, Condition, str], int] = {}

    def still_valid(self, world: World) -> bool:
        if self.remotes != world.remotes:
            return False
        for count, answer in self.counts.items():
            if world.count(count) != answer:
                return False
        return not self.passing_counts or all(
            Context(world).count_passing(*question) == answer
            for question, answer in self.passing_counts.items()
        )


class Context:
    def __init__(
        self, world: World, remotes: tuple[RemoteModifier, ...] = (), draft: Node | None = None
    ) -> None:
        """`remotes` are the unit's own. `draft` is a unit being built, which is not in the world yet."""
        self.world = world
        self.draft = draft
        self.reads = Reads(world)
        self.remotes: tuple[RemoteModifier, ...] = ()
        self.has_read_costs = False
        self._inside: dict[tuple[Node, str, bool], Number] = {}
        self._is_before = False
        self.set_remotes(remotes)

    def set_remotes(self, own: tuple[RemoteModifier, ...]) -> None:
        is_outside = self.draft is not None
        self.remotes = self.world.remotes + tuple(
            remote for remote in own if is_outside or (remote.base and not remote.base.is_force)
        )

    def forget_counts(self) -> None:
        """To be called when the unit's nodes or their categories have changed."""
        self._inside.clear()

    # Scopes and counts

    def scope(self, name: str, node: Node) -> Scope:
        match name:
            case "parent":
                found = node.parent
            case "self":
                found = node
            case "force":
                found = node.force
            case "roster":
                return ROSTER
            case "root-entry" | "ancestor":
                found = node.root
            case "primary-catalogue":
                return Span(force_id=node.force.option.book.id)
            case "primary-category":
                return Span(node.force, category_id=node.root.primary) if node.root.primary else None
            case _:
                return self._named_scope(name, node)
        return ROSTER if found is None else Span(found) if found.is_force else found

    def _named_scope(self, name: str, node: Node) -> Scope:
        types = TYPE_SCOPES.get(name)
        for above in node.lineage():
            option = above.option
            if types:
                if option.entry.type in types and option.entry.tag == "selectionEntry":
                    return above
            elif name in above.ids and option.entry.tag != "category":
                if above.is_force:
                    return Span(above)
                group = next((group for group in option.groups if group.is_named_by(name)), None)
                return Node(group, above.parent) if group else above
        book = node.option.book
        if name in book.category_by_id:
            return Span(node.force, category_id=name)
        entry = book.entry_by_id.get(name)
        return Span(force_id=name) if entry and entry.tag == "forceEntry" else None

    def count(self, query: Query, scope: Scope, child_id: str, field: str = "", deep: bool = False) -> Number:
        field = field or query.field
        deep = deep or query.child_selections or query.scope == "ancestor"
        if field.startswith(LIMIT_PREFIX):
            return self.outside(Count(ROSTER, field, "any", False, False))
        if scope is None:
            return 0
        if isinstance(scope, Span):
            return self.outside(Count(scope, field, child_id, deep, query.child_forces))
        if field == "forces":
            return 0
        if scope.option.is_group:
            if scope.holder.is_force:
                member = scope.option.token if child_id == "any" else child_id
                return self.outside(Count(Span(scope.holder), field, member, deep, False))
            members = [node for node in scope.holder.children if scope.option.token in node.ids]
            self.has_read_costs |= field != "selections"
            return measure(members, field, child_id, deep)
        if field != "selections":
            self.has_read_costs = True
            if child_id in scope.ids:
                return scope.cost_of_one(field)
            return measure(scope.children, field, child_id, deep)
        key = (scope, child_id, deep)
        if (answer := self._inside.get(key)) is None:
            answer = self._inside[key] = measure(scope.children, field, child_id, deep)
        return answer

    def outside(self, count: Count) -> Number:
        answer = self.reads.counts[count] = self.world.count(count)
        if self.draft and self.world.covers(count, self.draft):
            answer += measure((self.draft,), count.field, count.child_id, count.deep)
        return answer

    def threshold(self, query: Query, scope: Scope, value: Decimal) -> Decimal:
        """A query's value, where a percentage is turned into an amount."""
        return value * self.count(query, scope, "any") / 100 if query.percent else value

    def count_passing(self, scope: Node | Span, condition: Condition, origin_id: str) -> int:
        """How many selections in a scope pass the tests of a local condition group."""
        if isinstance(scope, Span):
            nodes = [priced.root for priced in self.world.within(scope, condition.child_forces)]
        else:
            nodes = scope.children
        if condition.child_selections:
            nodes = [node for top in nodes for node in top.walk()]
        found, is_before = 0, True
        for node in nodes:
            self._is_before = is_before = is_before and node.id != origin_id
            if counted_by(condition, node) in node.ids and self.all_pass(condition.each or (), node):
                found += node.number
        self._is_before = False
        return found

    # Conditions and repeats

    def all_pass(self, tests: Iterable[Test], node: Node) -> bool:
        for test in tests:  # noqa: SIM110 - the hottest loop of all, and faster without a generator
            if not self.passes(test, node):
                return False
        return True

    def passes(self, test: Test, node: Node) -> bool:
        if isinstance(test, ConditionGroup):
            return self._group_passes(test, node)
        if compare := COMPARE.get(test.type):
            scope = self.scope(test.scope, node)
            return compare(self.found(test, scope, node), self.threshold(test, scope, test.value))
        if test.type in ("instanceOf", "notInstanceOf"):
            return self._is_instance(test, node) == (test.type == "instanceOf")
        return self._is_before if test.type == "before" else test.type == "always"

    def found(self, test: Condition, scope: Scope, node: Node) -> Number:
        if test.each is None or scope is None:
            return self.count(test, scope, counted_by(test, node))
        if isinstance(scope, Node):
            return self.count_passing(scope, test, node.id)
        answer = self.reads.passing_counts[scope, test, node.id] = Context(self.world).count_passing(
            scope, test, node.id
        )
        return answer

    def _group_passes(self, group: ConditionGroup, node: Node) -> bool:
        if group.type == "and" or not group.tests:
            return self.all_pass(group.tests, node)
        results = (self.passes(test, node) for test in group.tests)
        if group.type == "count":
            passed = sum(results)
            return (group.least or 0) <= passed and (group.most is None or passed <= group.most)
        return any(results) == (group.type == "or")

    def _is_instance(self, test: Condition, node: Node) -> bool:
        wanted = counted_by(test, node)
        match test.scope:
            case "ancestor":
                return any(wanted in above.ids for above in node.lineage() if above is not node) or any(
                    group.is_named_by(wanted) for group in node.option.groups
                )
            case "primary-category":
                return wanted == node.root.primary
            case "primary-catalogue":
                return wanted == node.force.option.book.id
        scope = self.scope(test.scope, node)
        if isinstance(scope, Span):
            return wanted in scope.force.ids if scope.force else wanted == "roster"
        return scope is not None and wanted in scope.ids

    def times(self, modifier: Modifier, node: Node) -> Number:
        """How often a modifier applies: 0 if its conditions fail."""
        if not self.all_pass(modifier.tests, node):
            return 0
        times: Number = 1
        for level in modifier.repeats:
            times = min(times * sum(self._repeats(repeat, node) for repeat in level), _MAX_REPEATS)
        return max(times, 0)

    def _repeats(self, repeat: Repeat, node: Node) -> Number:
        scope = self.scope(repeat.scope, node)
        step = self.threshold(repeat, scope, repeat.value)
        found = self.count(repeat, scope, counted_by(repeat, node))
        if step <= 0 or found <= 0:
            return 0
        return (math.ceil if repeat.round_up else math.floor)(found / step) * repeat.repeats

    # Values after their modifiers

    def applying(self, modifiers: Iterable[Modifier], node: Node) -> list[Step]:
        return [Step(modifier, times) for modifier in modifiers if (times := self.times(modifier, node))]

    def steps(self, node: Node, field: str) -> list[Step]:
        """The modifiers that change a field of a node, in order: its own, then remote ones."""
        own = node.option.modifiers.get(field)
        steps = self.applying(own, node) if own else []
        for remote in self.remotes:
            if remote.modifier.field == field and not remote.reach.info and remote.applies_to(node):
                steps.append(Step(remote.modifier, remote.times, remote.source))
        return steps

    def number(self, node: Node, field: str, value: Decimal) -> Decimal:
        for modifier, times, _ in self.steps(node, field):
            value = changed_number(value, modifier, times)
        return value

    def text(self, node: Node, field: str, value: str) -> str:
        return text_after(self.steps(node, field), value)

    def name(self, node: Node) -> str:
        return annotated(self.text(node, "name", node.option.name), self.text(node, "annotation", ""))

    def label(self, node: Node) -> str:
        """Its name for a sentence or a control."""
        return tidy(self.name(node))

    def hides_itself(self, node: Node) -> bool:
        return hidden_after(self.steps(node, "hidden"), node.option.hidden)

    def hidden_by(self, node: Node) -> Node | None:
        """The node itself if it is hidden, or else the hidden group that it is in."""
        if self.hides_itself(node):
            return node
        for group in node.option.groups:
            if group.hidden or "hidden" in group.modifiers:
                around = Node(group, node.parent)
                if self.hides_itself(around):
                    return around
        return None

    def categorise(self, node: Node) -> bool:
        """Sets a node's categories, and tells whether that changed them."""
        option = node.option
        categories, primary = option.categories, option.primary
        steps = [
            step
            for group in option.groups
            if "category" in group.modifiers
            for step in self.steps(Node(group, node.parent), "category")
        ]
        for step in steps + self.steps(node, "category"):
            categories, primary = changed_categories(categories, primary, step.modifier)
        if (categories, primary) == (node.categories, node.primary):
            return False
        node.categories, node.primary, node.ids = categories, primary, option.own_ids.union(categories)
        return True

    def candidate(self, option: Option, parent: Node) -> Node:
        """A node for an option that is not chosen, so that its limits and modifiers can be evaluated."""
        node = Node(option, parent)
        if "category" in option.modifiers:
            self.categorise(node)
        return node

    def remotes_from(self, node: Node) -> list[RemoteModifier]:
        """The node's modifiers that apply elsewhere."""
        remotes = []
        for modifier in node.option.remote_modifiers:
            if modifier.reach and (times := self.times(modifier, node)):
                scope = self.scope(modifier.reach.scope, node)
                if scope is not None:
                    base = scope.force if isinstance(scope, Span) else scope
                    remotes.append(
                        RemoteModifier(modifier, modifier.reach, times, base, tidy(node.option.name))
                    )
        return remotes


def counted_by(query: Query, node: Node) -> str:
    return node.option.entry.id if query.child_id == SELF else query.child_id
