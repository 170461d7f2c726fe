"""Conditions, their groups and repeats: whether a modifier applies, and how often."""

import math
from collections.abc import Iterable
from itertools import pairwise

from beachhead.catalogue.nodes import Condition, ConditionGroup, Modifier, Repeat, Test
from beachhead.catalogue.vocabulary import (
    ARITHMETIC_GROUPS,
    ASSOCIATIONS,
    COMPARING_GROUPS,
    COUNTED_FIELDS,
    WITH_SELF,
)
from beachhead.roster.engine.arithmetic import COMPARE, combined
from beachhead.roster.engine.counting import ANCESTORS, Counting, Scope, counted_by
from beachhead.roster.engine.nodes import Node, Number
from beachhead.roster.engine.world import Count, Span, World

_MAX_REPEATS = 10**9


class Conditions(Counting):
    _is_before = False
    """While a local group is counted: whether the selection being tested comes before the one that asks."""

    def count_passing(self, scope: Node | Span, condition: Condition, origin_id: str) -> Number:
        """The number, or the cost, of the selections in a scope that pass a local group's tests."""
        if isinstance(scope, Span):
            nodes = [priced.root for priced in self.world.within(scope, condition.child_forces)]
        else:
            nodes = scope.children
        if condition.child_selections:
            nodes = [node for top in nodes for node in top.walk()]
        found: Number = 0
        is_before, is_cost = True, condition.field not in COUNTED_FIELDS
        self.has_read_costs |= is_cost
        for node in nodes:
            self._is_before = is_before = is_before and node.id != origin_id
            if counted_by(condition, node) in node.ids and self.all_pass(condition.each or (), node):
                found += node.number * (node.cost_of_one(condition.field) if is_cost else 1)
        self._is_before = False
        return found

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
        return self.ask(_count_passing, scope, test, node.id)

    def _group_passes(self, group: ConditionGroup, node: Node) -> bool:
        if group.type == "and" or not group.tests:
            return self.all_pass(group.tests, node)
        if comparison := COMPARING_GROUPS.get(group.type):
            values = [self.value(test, node) for test in group.tests]
            return all(COMPARE[comparison](*pair) for pair in pairwise(values))
        if group.type in ARITHMETIC_GROUPS:
            return bool(self.value(group, node))
        results = (self.passes(test, node) for test in group.tests)
        if group.type == "count":
            passed = sum(results)
            return (group.least or 0) <= passed and (group.most is None or passed <= group.most)
        return any(results) if group.type == "or" else not all(results)

    def value(self, test: Test, node: Node) -> Number:
        """What a test gives to a group that computes: its count, or else 1 if it passes and 0 if not."""
        if isinstance(test, ConditionGroup):
            if test.type in ARITHMETIC_GROUPS:
                return combined(test.type, [self.value(part, node) for part in test.tests])
        elif test.type in COMPARE or test.each is not None:
            return self.found(test, self.scope(test.scope, node), node)
        return int(self.passes(test, node))

    def _is_instance(self, test: Condition, node: Node) -> bool:
        wanted = counted_by(test, node)
        if wanted == "header":
            # This is the entry's row in the list of units to add, once the force holds one.
            held = Count(Span(node.force), "selections", node.option.entry.id, False, False)
            return not node.id and node.holder.is_force and self.outside(held) > 0
        if test.whole_group and self.count_joined(node, ASSOCIATIONS, wanted, True, False):
            return True
        if test.scope in ANCESTORS:
            skipped = None if test.scope.endswith(WITH_SELF) else node
            return any(wanted in above.ids for above in node.lineage() if above is not skipped) or any(
                group.is_named_by(wanted) for group in node.option.groups
            )
        match test.scope:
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
        if repeat.within and not self.all_pass(repeat.within, node):
            return 0
        scope = self.scope(repeat.scope, node)
        step = self.threshold(repeat, scope, repeat.value)
        found = self.found(repeat, scope, node)
        if step <= 0 or found <= 0:
            return 0
        return (math.ceil if repeat.round_up else math.floor)(found / step) * repeat.repeats


def _count_passing(world: World, span: Span, condition: Condition, origin_id: str) -> Number:
    return Conditions(world).count_passing(span, condition, origin_id)
