"""What every print and export of one army says of it, in plain words and with no layout."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from beachhead.army import Army, Model, Profile, Rule, Unit
from beachhead.army.house_rules import MARK_ID
from beachhead.army.shares import Share
from beachhead.army.wording import counted, listed, model_name, number, one_line
from beachhead.files.errors import InputError
from beachhead.importing.excerpts import saved_roster
from beachhead.importing.order import sections_of, units_in_order
from beachhead.roster.saved import SavedRoster
from beachhead.roster.saved_costs import all_forces, all_selections
from beachhead.setup.combat_squads import automatic_split
from beachhead.sheets.sections.profiles import ProfileTable, is_weapon_table, tables_of


class ShareLine(NamedTuple):
    category: str
    taken: str
    share: str
    limit: str
    verdict: str
    is_kept: bool


def title_of(army: Army) -> str:
    return one_line(army.name) or "Army list"


def house_mark(army: Army) -> str:
    """A roster that came from another player has the mark, but not the house rules themselves."""
    saved = None if army.house_mark or not army.settings else roster_of(army)
    rules = (rule for force in all_forces(saved) for rule in force.rules) if saved else ()
    return next((rule.name for rule in rules if rule.id.endswith(MARK_ID)), army.house_mark)


def roster_of(army: Army) -> SavedRoster | None:
    """None if the army has no roster, or one that is damaged."""
    try:
        return saved_roster(army.roster) if army.roster else None
    except InputError:
        return None


def army_notes(army: Army) -> list[Rule]:
    """The player's notes on the whole list, which are kept among the army's rules."""
    saved = roster_of(army) if army.rules else None
    if saved is None:
        return []
    forces = list(all_forces(saved))
    written = {saved.custom_notes.strip(), *(force.custom_notes.strip() for force in forces)}
    for root in (root for force in forces for root in force.selections):
        parts = (root, *all_selections(root))
        written.add("\n".join(filter(None, (part.custom_notes.strip() for part in parts))))
    return [rule for rule in army.rules if rule.text and rule.text in written]


def without_notes(army: Army) -> Army:
    """The army as an opponent may read it. Its `roster` is left as it is."""
    notes = army_notes(army)
    return replace(
        army,
        units=tuple(replace(unit, notes="") if unit.notes else unit for unit in army.units),
        rules=tuple(rule for rule in army.rules if rule not in notes),
    )


def model_groups(unit: Unit) -> list[tuple[int, str, str]]:
    """For each set of identical models: their number, their name, and what each of them carries."""
    first: dict[object, Model] = {}
    alike = Counter(first.setdefault((model_name(m), *sorted(m.wargear)), m) for m in unit.models)
    return [(amount, model_name(model), ", ".join(counted(model.wargear))) for model, amount in alike.items()]


def combat_squads(unit: Unit) -> list[str]:
    """Who is in each half, if the list marks the unit as split and it can be."""
    split = automatic_split(unit) if unit.split else None
    by_id = {model.id: model for model in unit.models}
    everyone = (
        {item for item in unit.models[0].wargear if all(item in m.wargear for m in unit.models)}
        if split
        else set()
    )
    kits = Counter(model.wargear for model in unit.models)

    def name(model: Model) -> str:
        own = [item for item in model.wargear if item not in everyone and item not in model.name]
        is_odd = kits[model.wargear] == 1 and sum(m.name == model.name for m in unit.models) > 1
        return model_name(model) + (f" ({', '.join(own)})" if own and is_odd else "")

    return [", ".join(counted(name(by_id[each]) for each in half)) for half in split.halves] if split else []


def equal_units(army: Army) -> list[tuple[str, list[Unit]]]:
    """The sets of units that would print alike, each with a title such as "Tactical Squad 1 and 2"."""
    equal: dict[Unit, list[Unit]] = {}
    for unit in units_in_order(army):
        models = (Model("-", m.kind, m.name, m.traits, m.wargear, capacity=m.capacity) for m in unit.models)
        key = replace(unit, id="-", origin="", corrected=(), models=tuple(models))
        equal.setdefault(key, []).append(unit)
    titled = []
    for units in equal.values():
        first, *others = (army.label[each.id] for each in units)
        titled.append((listed([first, *(label.rpartition(" ")[2] for label in others)]), units))
    return titled


def share_lines(army: Army) -> list[ShareLine]:
    """Each category against its limits. Where no game data has given any, it has its points alone."""
    sections = sections_of(army) if any(unit.category for unit in army.units) else []
    shares = [Share(name or "Other", sum((u.points for u in units), Decimal(0))) for name, units in sections]
    if army.shares and army.shares.total == army.points and army.shares.categories:
        shares = list(army.shares.categories)
    return [_share_line(share, army.points_limit or army.points) for share in shares]


def _share_line(share: Share, whole: Decimal) -> ShareLine:
    def part(amount: Decimal) -> str:
        return f"{number(round(100 * amount / whole, 1))}%" if whole > 0 and not share.measure else ""

    bounds = [
        (word, at) for word, at in (("at least", share.least), ("at most", share.most)) if at is not None
    ]
    limit = ", ".join(f"{word} {number(at)}" + (f" ({part(at)})" if part(at) else "") for word, at in bounds)
    verdict = "Within" if bounds else ""
    if share.most is not None and share.spent > share.most:
        verdict = f"{number(share.spent - share.most)} over"
    elif share.least is not None and share.spent < share.least:
        verdict = f"{number(share.least - share.spent)} short"
    measure = "choice" if share.measure == "choices" and share.spent == 1 else share.measure or "pts"
    name = f"{share.force}: {share.category}" if share.force else share.category
    return ShareLine(
        name, f"{number(share.spent)} {measure}", part(share.spent), limit, verdict, share.is_kept
    )


def weapon_tables(army: Army) -> list[ProfileTable]:
    """Every weapon once, by name, in a table for each set of columns. Namesakes say whose they are."""
    holders: dict[Profile, dict[str, None]] = {}
    for unit in units_in_order(army):
        for profile in unit.profiles:
            holders.setdefault(profile, {})[unit.name] = None
    versions = Counter((profile.name.casefold(), profile.type) for profile in holders)
    profiles = [
        replace(profile, name=f"{profile.name} ({', '.join(whose)})")
        if versions[profile.name.casefold(), profile.type] > 1
        else profile
        for profile, whose in holders.items()
    ]
    profiles.sort(key=lambda profile: profile.name.casefold())
    return list(filter(is_weapon_table, tables_of(Unit("-", profiles=tuple(profiles)))))
