"""The list as rows: forces, categories and units, each with what is wrong with it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from functools import partial

from beachhead.army.wording import number, plural
from beachhead.gui.builder.building import Building
from beachhead.gui.builder.ordering import leaders_first
from beachhead.gui.builder.rows import Form, Row
from beachhead.gui.theme import Tone
from beachhead.roster.engine.arithmetic import tidy
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.engine.nodes import Node
from beachhead.roster.explaining.problems import Problem, problems_of
from beachhead.roster.explaining.reasons import Fix
from beachhead.roster.saved import SavedForce, SavedSelection
from beachhead.roster.saving import UNCATEGORISED, to_saved

_MARKS = {"error": ("alert-circle", Tone.ERROR), "warning": ("alert", Tone.WARNING)}
_NOTE = ("information-outline", Tone.MUTED)
_LONGEST_SUMMARY = 76


def summary(selection: SavedSelection, nodes: Mapping[str, Node]) -> str:
    """A line or two naming the unit's options, with those that cost points first."""
    held: Counter[str] = Counter()
    paid: set[str] = set()
    # Data often wraps a piece of wargear in an entry of the same name.
    wrapped = {part.id for one in parts_of(selection) for part in one.selections if part.name == one.name}
    parts = [one for one in parts_of(selection) if one.id not in wrapped]
    for part in [one for one in parts if not _is_standard_issue(nodes[one.id])] or parts:
        held[name := part.custom_name or tidy(part.name)] += part.number
        if any(cost.value for cost in part.costs):
            paid.add(name)
    names = sorted(held, key=lambda name: name not in paid)
    text = ", ".join(name if held[name] == 1 else f"{held[name]}× {name}" for name in names)
    return text if len(text) <= _LONGEST_SUMMARY else text[:_LONGEST_SUMMARY].rsplit(", ", 1)[0] + "…"


def _is_standard_issue(node: Node) -> bool:
    """Free and compulsory wargear, such as every man's armour."""
    option, group = node.option, next(reversed(node.option.groups), None)
    is_compulsory = group.is_watched and len(group.children) == 1 if group else option.is_watched
    is_free_wargear = option.entry.type == "upgrade" and node.number == 1 and not any(node.costs.values())
    return is_compulsory and is_free_wargear and all(map(_is_standard_issue, node.children))


def parts_of(selection: SavedSelection) -> Iterator[SavedSelection]:
    for child in selection.selections:
        yield child
        yield from parts_of(child)


class ListRows:
    def __init__(self, building: Building, reveal: Callable[[str], object]) -> None:
        self._building, self._reveal = building, reveal
        self._evaluation = evaluate(building.roster)
        army = building.army
        self._labels = {unit.origin: army.label[unit.id] for unit in reversed(army.units)}
        """The units' names by selection id, numbered as everywhere else."""
        self._by_hand = building.hand_changes()

    def __iter__(self) -> Iterator[Row]:
        """What is wrong with the whole comes last, so that the units hold still under the pointer."""
        evaluation = self._evaluation
        for force in to_saved(evaluation.roster).forces:
            yield from self._force(force)
        if not evaluation.units:
            yield Row("empty", "No units yet. Press + beside one on the left.", tone=Tone.MUTED)
        if general := [*self._problems(""), *self._hand_changes()]:
            yield Row("problems", "The list as a whole", Form.HEADING, children=general.copy, folded=False)
        if flaws := evaluation.diagnostics:
            yield Row(
                "flaws",
                f"{plural(len(flaws), 'flaw')} in the game data",
                tone=Tone.MUTED,
                children=lambda: [Row(f"flaw {n}", str(flaw), Form.REMARK) for n, flaw in enumerate(flaws)],
                folded=True,
            )

    def _force(self, force: SavedForce) -> Iterator[Row]:
        points = {unit.id: self._evaluation.points_of(unit.id) for unit in force.selections}
        name = force.custom_name or force.name.strip()
        yield Row(
            force.id,
            name,
            Form.HEADING,
            number(sum(points.values(), Decimal(0))),
            note="" if name.casefold() in force.catalogue_name.casefold() else force.catalogue_name,
            icon="flag-variant",
            subject=force.id,
        )
        by_category: dict[str, list[SavedSelection]] = {one.entry_id: [] for one in force.categories}
        names = {one.entry_id: one.name for one in force.categories}
        for unit in force.selections:
            primary = next((one for one in unit.categories if one.primary), None)
            if primary:
                names.setdefault(primary.entry_id, primary.name)
            by_category.setdefault(primary.entry_id if primary else "", []).append(unit)
        for category, units in leaders_first(by_category.items(), lambda pair: names.get(pair[0], "")):
            if units:
                yield Row(
                    f"{force.id}/{category}",
                    names.get(category, UNCATEGORISED).upper(),
                    Form.REMARK,
                    tone=Tone.ACCENT,
                )
            for unit in units:
                name = unit.custom_name or tidy(unit.name)
                name = label if (label := self._labels.get(unit.id, "")).startswith(name) else name
                yield Row(
                    unit.id,
                    name if unit.number == 1 else f"{unit.number}× {name}",
                    points=number(points[unit.id]),
                    note=summary(unit, self._evaluation.nodes),
                    subject=unit.id,
                    children=partial(self._problems, unit.id),
                )
        for child in force.forces:
            yield from self._force(child)

    def _problems(self, unit_id: str) -> list[Row]:
        found = [one for one in problems_of(self._evaluation.roster) if one.unit_id == unit_id]
        fixes = [one.fix for one in found]
        # A fix of several problems is offered once, after the last of them.
        return [
            self._problem(f"{unit_id}!{n}", one, None if one.fix in fixes[n + 1 :] else one.fix)
            for n, one in enumerate(found)
        ]

    def _problem(self, key: str, problem: Problem, fix: Fix | None) -> Row:
        icon, tone = _MARKS.get(problem.level, _NOTE)
        links = [link(f"{key} fix", fix.label, partial(self._building.fix, fix))] if fix else []
        press = partial(self._reveal, problem.subject_id) if problem.unit_id else None
        return Row(key, problem.brief, Form.REMARK, tone=tone, icon=icon, press=press, children=links.copy)

    def _hand_changes(self) -> Iterator[Row]:
        for n, change in enumerate(self._by_hand):
            follow = partial(self._building.follow_the_list, change.overriding)
            links = [link(f"hand {n} fix", "Go back to the list's", follow)] if change.overriding else []
            yield Row(
                f"hand {n}",
                change.message,
                Form.REMARK,
                tone=Tone.WARNING,
                icon="pencil",
                children=links.copy,
            )


def link(key: str, text: str, press: Callable[[], object], icon: str = "wrench") -> Row:
    return Row(key, text, Form.LINK, icon=icon, press=press)
