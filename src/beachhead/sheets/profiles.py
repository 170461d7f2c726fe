"""Sorts a unit's profiles into tables for its datasheet, and prose for the appendix."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from beachhead.army import Profile, Rule, Unit

_LONGEST_CELL = 48
"""A value of more characters than this is prose, and gets a line of its own."""
_STAT_LINE_MARKS = {"t", "toughness", "ld", "leadership", "w", "wounds", "move", "m"}

Key = tuple[str, int]
"""A characteristic's name, and which one of that name it is."""


@dataclass(frozen=True)
class ProfileRow:
    name: str
    carried: int
    """How many the unit has, or 0 where its wargear does not say."""
    values: tuple[str, ...]
    prose: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class ProfileTable:
    type: str
    headings: tuple[str, ...]
    rows: tuple[ProfileRow, ...]


def tables_of(unit: Unit) -> list[ProfileTable]:
    """Stat lines first. Values go under their own heading, in whatever order each profile lists them."""
    groups: dict[tuple[str, frozenset[Key]], list[Profile]] = {}
    for profile in unit.profiles:
        if not _is_a_rule(profile):
            groups.setdefault((profile.type.strip(), frozenset(_values(profile))), []).append(profile)
    gear = [*unit.wargear, *(item for model in unit.models for item in model.wargear)]
    carried = Counter(map(_plainly, gear))
    tables = [_table(kind, profiles, carried) for (kind, _), profiles in groups.items()]
    return sorted(tables, key=lambda table: _STAT_LINE_MARKS.isdisjoint(map(str.lower, table.headings)))


def rules_of(unit: Unit) -> list[Rule]:
    """Its special rules, and the profiles that are really rules, each once."""
    abilities = (Rule(profile.name, _prose(profile)) for profile in unit.profiles if _is_a_rule(profile))
    return list(dict.fromkeys(map(tidied, (*unit.rules, *abilities))))


def tidied(rule: Rule) -> Rule:
    lines = (" ".join(line.split()) for line in rule.text.splitlines())
    return Rule(" ".join(rule.name.split()) or "Unnamed rule", "\n".join(filter(None, lines)))


def _is_a_rule(profile: Profile) -> bool:
    """One that has no figures, but at most a description."""
    values = [each.value.strip() for each in profile.characteristics]
    return not any(values) or (len(values) == 1 and len(values[0]) > _LONGEST_CELL)


def _prose(profile: Profile) -> str:
    return "".join(each.value for each in profile.characteristics)


def _values(profile: Profile) -> dict[Key, str]:
    seen: Counter[str] = Counter()
    values = {}
    for each in profile.characteristics:
        name = each.name.strip()
        seen[name] += 1
        values[name, seen[name]] = " ".join(each.value.split())
    return values


def _table(kind: str, profiles: list[Profile], carried: Counter[str]) -> ProfileTable:
    all_values = list(map(_values, profiles))
    keys = [key for key in all_values[0] if any(0 < len(each[key]) <= _LONGEST_CELL for each in all_values)]
    lines: dict[ProfileRow, None] = {}
    for profile, values in zip(profiles, all_values, strict=True):
        name = " ".join(profile.name.split())
        prose = {key: value for key, value in values.items() if len(value) > _LONGEST_CELL}
        cells = tuple("below" if key in prose else values[key] for key in keys)
        asides = tuple((key[0], prose[key]) for key in all_values[0] if key in prose)
        lines[ProfileRow(name, carried[_plainly(name)], cells, asides)] = None
    return ProfileTable(kind, tuple(name for name, _ in keys), tuple(_merged(list(lines))))


def _merged(rows: list[ProfileRow]) -> Iterator[ProfileRow]:
    """Lines that differ only in name share a row, unless it would blur a count of weapons."""
    alike: dict[object, list[ProfileRow]] = {}
    for row in rows:
        alike.setdefault(row if row.carried else (row.values, row.prose), []).append(row)
    for first, *others in alike.values():
        yield ProfileRow(
            ", ".join(row.name for row in (first, *others)), first.carried, first.values, first.prose
        )


def _plainly(name: str) -> str:
    return " ".join(name.casefold().split())
