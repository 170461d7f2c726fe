"""Sorts a unit's profiles into tables for its datasheet, and prose for the appendix."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from beachhead.army import Profile, Rule, Unit
from beachhead.sheets.sections.armoury import Armoury

_LONGEST_CELL = 48
"""A value of more characters than this is prose, and gets a line of its own."""
_LONGEST_FIGURE = 8
_LONGEST_STAT_NAME = 2
_MOST_LINES = 10
_STAT_LINE_MARKS = {"t", "toughness", "ld", "leadership", "w", "wounds", "move", "m"}
_EMPHASIS = re.compile(r"(?<![\w*])\*{2,3}(?=[\w\[('\u2018])([^*]*[^*\s])\*{2,3}")
"""New Recruit's marks for bold type. Unpaired stars are footnote marks, and are kept."""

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
    armoury = Armoury(unit)
    tables = [_table(kind, profiles, armoury) for (kind, _), profiles in groups.items()]
    return sorted(tables, key=_place_on_the_sheet)


def _is_stat_line(kind: str, headings: Iterable[str]) -> bool:
    return "vehicle" in kind.lower() or not _STAT_LINE_MARKS.isdisjoint(map(str.lower, headings))


def _place_on_the_sheet(table: ProfileTable) -> tuple[bool, bool, bool, bool, int, str]:
    """A sort key that puts stat lines first, then guns, melee weapons and the rest."""
    kind, headings = table.type.lower(), {heading.lower() for heading in table.headings}
    is_stat_line = _is_stat_line(kind, headings)
    return (
        len(headings) < 2,
        not is_stat_line,
        not is_weapon_table(table),
        "melee" in kind,
        -len(headings),
        kind,
    )


def is_weapon_table(table: ProfileTable) -> bool:
    return "weapon" in table.type.lower() or any("range" in heading.lower() for heading in table.headings)


def rules_of(unit: Unit) -> list[Rule]:
    """Its special rules, and the profiles that are really rules, each once."""
    abilities = (Rule(profile.name, _prose(profile)) for profile in unit.profiles if _is_a_rule(profile))
    return list(dict.fromkeys(map(tidied, (*unit.rules, *abilities))))


def tidied(rule: Rule) -> Rule:
    return Rule(" ".join(_unmarked(rule.name).split()) or "Unnamed rule", tidy_prose(rule.text))


def tidy_prose(text: str) -> str:
    """Remove line breaks in mid-sentence, which game data has where it was pasted from a book."""
    return re.sub(r"(?<=[a-z,])\n(?=[a-z]{2})", " ", _tidy_lines(text))


def _unmarked(text: str) -> str:
    """Without the marks for bold and for small capitals, as in "Anti-**^^Hero^^**"."""
    return _EMPHASIS.sub(lambda found: found[1].removesuffix("^"), text.replace("^^", ""))


def _tidy_lines(text: str) -> str:
    """Tidy the spaces but keep line breaks, which pair each of a vehicle's locations with its armour."""
    return "\n".join(filter(None, (" ".join(line.split()) for line in _unmarked(text).splitlines())))


def _is_prose(value: str) -> bool:
    lines = value.split("\n")
    return len(value) > _LONGEST_CELL and (
        len(lines) > _MOST_LINES or max(map(len, lines)) > _LONGEST_CELL / 2
    )


def _is_a_rule(profile: Profile) -> bool:
    """Whether the profile is at least half prose and has no figures, or only repeats its own name."""
    values = list(filter(None, _values(profile).values()))
    has_figure = any(len(value) <= _LONGEST_FIGURE and re.search(r"\d", value) for value in values)
    is_wordy = 2 * sum(map(_is_prose, values)) >= len(values)
    return (is_wordy and not has_figure) or values == [profile.name.strip()]


def _prose(profile: Profile) -> str:
    told = [each for each in profile.characteristics if each.value.strip() not in ("", profile.name.strip())]
    return "\n".join(each.value if len(told) == 1 else f"{each.name}: {each.value}" for each in told)


def _values(profile: Profile) -> dict[Key, str]:
    seen: Counter[str] = Counter()
    values = {}
    for each in profile.characteristics:
        name = each.name.strip()
        seen[name] += 1
        values[name, seen[name]] = _tidy_lines(each.value)
    return values


def _table(kind: str, profiles: list[Profile], armoury: Armoury) -> ProfileTable:
    all_values = list(map(_values, profiles))
    is_stat_line = _is_stat_line(kind, (name for name, _ in all_values[0]))
    # A stat that the data leaves blank keeps its column, or the next would be read in its place.
    keys = [
        key
        for key in all_values[0]
        if any(each[key] and not _is_prose(each[key]) for each in all_values)
        or (is_stat_line and len(key[0]) <= _LONGEST_STAT_NAME)
    ]
    lines: dict[ProfileRow, None] = {}
    for profile, values in zip(profiles, all_values, strict=True):
        name = " ".join(_unmarked(profile.name).split())
        prose = {key: value for key, value in values.items() if _is_prose(value)}
        cells = tuple("below" if key in prose else values[key] for key in keys)
        asides = tuple((key[0], prose[key]) for key in all_values[0] if key in prose)
        lines[ProfileRow(name, armoury.count(name), cells, asides)] = None
    return ProfileTable(kind, tuple(name for name, _ in keys), tuple(_merged(list(lines))))


def _merged(rows: list[ProfileRow]) -> Iterator[ProfileRow]:
    """Lines that differ only in name share a row, except weapons that have a count."""
    alike: dict[object, list[ProfileRow]] = {}
    for row in rows:
        alike.setdefault(row if row.carried else (row.values, row.prose), []).append(row)
    for first, *others in alike.values():
        yield ProfileRow(
            ", ".join(row.name for row in (first, *others)), first.carried, first.values, first.prose
        )
