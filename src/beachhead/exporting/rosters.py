"""Any army as a roster that costs what the army costs."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import TypeVar

from beachhead.army import Army, Kind, Model, Rule, Unit
from beachhead.army.house_rules import MARK_ID
from beachhead.army.wording import listed, model_name
from beachhead.files.errors import at_most
from beachhead.importing.from_roster import army_from_roster
from beachhead.importing.order import units_in_order
from beachhead.roster.saved import (
    SavedCategory,
    SavedCost,
    SavedForce,
    SavedProfile,
    SavedRoster,
    SavedRule,
    SavedSelection,
)
from beachhead.roster.saved_costs import all_forces, all_selections, amount, cost_type, points_type, total
from beachhead.sheets.sections.army_facts import roster_of, title_of

Part = TypeVar("Part", SavedForce, SavedSelection)

_POINTS = SavedCost("pts", "points", Decimal(0))
_KEYWORDS = {
    Kind.TROOPER: ("Infantry",),
    Kind.CHARACTER: ("Infantry", "Character"),
    Kind.SUPPORT_WEAPON: ("Artillery",),
    Kind.BIKE: ("Biker",),
    Kind.DREADNOUGHT: ("Vehicle", "Walker"),
    Kind.TANK: ("Vehicle",),
    Kind.MONSTER: ("Monster",),
    Kind.SKIMMER: ("Vehicle", "Fly"),
}


def as_roster(army: Army, *, notes: bool) -> tuple[SavedRoster, list[str]]:
    """The army's own roster with the player's changes, or else a new one. It also gives warnings."""
    own = roster_of(army)
    if own and own.forces:
        roster, warnings = _with_changes(own, army)
    else:
        units = tuple(_selection(unit, _POINTS) for unit in units_in_order(army))
        mark = next((rule for rule in army.rules if rule.name == army.house_mark), Rule(army.house_mark))
        rules = _rules((rule for rule in army.rules if rule != mark), "force")
        rules += (SavedRule(mark.name, MARK_ID, mark.text),) if mark.name else ()
        force = SavedForce("force", "Army", "force", "typed", army.faction, rules=rules, selections=units)
        roster = SavedRoster("roster", "", "typed", army.game_system, costs=(_POINTS,), forces=(force,))
        warnings = [
            "The list was not built from game data, so other list builders may show it but cannot edit it."
        ]
    points = _points_cost(roster)
    limits = tuple(limit for limit in roster.cost_limits if cost_type(limit) != cost_type(points))
    return replace(
        roster,
        name=title_of(army),
        costs=_with_cost(roster.costs, points, army.points),
        cost_limits=_with_cost(roster.cost_limits, points, army.points_limit)
        if army.points_limit
        else limits,
        custom_notes=roster.custom_notes if notes else "",
        forces=roster.forces if notes else tuple(map(_unnoted, roster.forces)),
    ), warnings


def _with_changes(roster: SavedRoster, army: Army) -> tuple[SavedRoster, list[str]]:
    """A unit that was changed by hand keeps its entry, with its new name and price."""
    points, as_listed = _points_cost(roster), army_from_roster(roster)[0]
    roots = [root for force in all_forces(roster) for root in force.selections]
    root_of = {part.id: root.id for root in roots for part in (root, *all_selections(root))}
    root_of |= {force.id: force.id for force in all_forces(roster)}
    before, now = _by_root(as_listed.units, root_of), _by_root(army.units, root_of)
    added = now.pop("", [])

    def changed(root: SavedSelection) -> SavedSelection:
        if root.id not in before:
            return root
        old, new = before[root.id][0], now[root.id][0]
        if new.origin == old.origin == root.id:
            root = replace(root, custom_name=new.name) if new.name != old.name else root
            root = replace(root, custom_notes=new.notes) if new.notes not in ("", old.notes) else root
        more = sum(unit.points for unit in now[root.id]) - total(root, cost_type(points))
        own = amount(root.costs, cost_type(points)) + more
        return replace(root, costs=_with_cost(root.costs, points, own)) if more else root

    def kept(force: SavedForce) -> SavedForce:
        present = (root for root in force.selections if root.id in now or root.id not in before)
        cost = sum((unit.points for unit in now.get(force.id, ())), Decimal(0))
        return replace(
            force,
            costs=_with_cost(force.costs, points, cost) if force.id in before else force.costs,
            selections=tuple(map(changed, present)),
            forces=tuple(map(kept, force.forces)),
        )

    first, *others = map(kept, roster.forces)
    first = replace(first, selections=(*first.selections, *(_selection(unit, points) for unit in added)))
    warnings = []
    if unlike := [units[0].name for key, units in now.items() if _kit(units) != _kit(before.get(key, ()))]:
        names = listed(at_most(unlike))
        warnings.append(f"The roster has your points for {names}, but the list's own models and wargear.")
    if added:
        names = listed(at_most([unit.name for unit in added]))
        warnings.append(f"Other list builders will not find {names} in their game data.")
    return replace(roster, forces=(first, *others)), warnings


def _by_root(units: Iterable[Unit], root_of: dict[str, str]) -> dict[str, list[Unit]]:
    found: dict[str, list[Unit]] = {}
    for unit in units:
        found.setdefault(root_of.get(unit.origin, ""), []).append(unit)
    return found


def _kit(units: Sequence[Unit]) -> Counter[tuple[str, ...]]:
    return Counter(tuple(sorted(model.wargear)) for unit in units for model in unit.models)


def _points_cost(roster: SavedRoster) -> SavedCost:
    wanted = points_type(roster)
    inner = (cost for force in all_forces(roster) for part in all_selections(force) for cost in part.costs)
    return next((cost for cost in (*roster.costs, *inner) if cost_type(cost) == wanted), _POINTS)


def _with_cost(costs: Sequence[SavedCost], like: SavedCost, value: Decimal) -> tuple[SavedCost, ...]:
    by_type = {cost_type(cost): cost for cost in costs} | {cost_type(like): replace(like, value=value)}
    return tuple(by_type.values())


def _unnoted(part: Part) -> Part:
    bare = replace(
        part,
        custom_notes="",
        categories=tuple(replace(category, custom_notes="") for category in part.categories),
        selections=tuple(map(_unnoted, part.selections)),
    )
    if isinstance(bare, SavedForce):
        return replace(bare, forces=tuple(map(_unnoted, bare.forces)))
    return bare


def _selection(unit: Unit, points: SavedCost) -> SavedSelection:
    its_id, first = f"typed-{unit.id}", dict[object, Model]()
    alike = Counter(first.setdefault((m.name, m.kind, m.wargear), m) for m in unit.models)
    models = [_model(model, count, f"{its_id}-m{at}") for at, (model, count) in enumerate(alike.items())]
    primary = [SavedCategory(unit.category, unit.category, primary=True)] if unit.category else []
    return SavedSelection(
        its_id,
        unit.name,
        its_id,
        "unit" if models else "upgrade",
        custom_notes=unit.notes,
        costs=(replace(points, value=unit.points),),
        categories=(
            *primary,
            *(SavedCategory(name, name) for name in (*unit.other_categories, *unit.keywords)),
        ),
        profiles=tuple(
            SavedProfile(each.name, f"{its_id}-p{at}", each.type, each.type, each.characteristics)
            for at, each in enumerate(unit.profiles)
        ),
        rules=_rules(unit.rules, its_id),
        selections=(*models, *_wargear(unit.wargear, 1, its_id)),
    )


def _model(model: Model, count: int, its_id: str) -> SavedSelection:
    return SavedSelection(
        its_id,
        model_name(model),
        its_id,
        "model",
        count,
        categories=tuple(SavedCategory(name, name) for name in _KEYWORDS[model.kind]),
        selections=tuple(_wargear(model.wargear, count, its_id)),
    )


def _wargear(items: Iterable[str], bearers: int, owner: str) -> Iterator[SavedSelection]:
    for at, (name, count) in enumerate(Counter(items).items()):
        yield SavedSelection(f"{owner}-w{at}", name, f"{owner}-w{at}", number=count * bearers)


def _rules(rules: Iterable[Rule], owner: str) -> tuple[SavedRule, ...]:
    return tuple(SavedRule(rule.name, f"{owner}-r{at}", rule.text) for at, rule in enumerate(rules))
