"""What a selection holds, in a few words."""

from collections import Counter
from collections.abc import Iterator, Mapping

from beachhead.roster.engine.arithmetic import tidy
from beachhead.roster.engine.nodes import Node
from beachhead.roster.saved import SavedSelection
from beachhead.roster.switches import is_switch
from beachhead.roster.views.taken import is_standard_issue

_LONGEST_SUMMARY = 76


def summary(selection: SavedSelection, nodes: Mapping[str, Node]) -> str:
    """A line or two naming the unit's options, with those that cost points first."""
    held: Counter[str] = Counter()
    paid: set[str] = set()
    # Data often wraps a piece of wargear in an entry of the same name.
    wrapped = {part.id for one in parts_of(selection) for part in one.selections if part.name == one.name}
    parts = [one for one in parts_of(selection) if one.id not in wrapped and not is_switch(one)]
    for part in [one for one in parts if not is_standard_issue(nodes[one.id])] or parts:
        held[name := part.custom_name or tidy(part.name)] += part.number
        if any(cost.value for cost in part.costs):
            paid.add(name)
    names = sorted(held, key=lambda name: name not in paid)
    text = ", ".join(name if held[name] == 1 else f"{held[name]}× {name}" for name in names)
    return text if len(text) <= _LONGEST_SUMMARY else text[:_LONGEST_SUMMARY].rsplit(", ", 1)[0] + "…"


def parts_of(selection: SavedSelection) -> Iterator[SavedSelection]:
    for child in selection.selections:
        yield child
        yield from parts_of(child)
