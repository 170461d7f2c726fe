"""The appendix of special rules."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from reportlab.platypus import Flowable

from beachhead.army import Army, Rule
from beachhead.army.wording import listed
from beachhead.sheets.layout.columns import TwoColumns
from beachhead.sheets.layout.kit import SMALL, Ink, Kit, Span, muted, strong, unbroken
from beachhead.sheets.layout.pages import Heading
from beachhead.sheets.sections.profiles import rules_of, tidied

_STAT = re.compile(r"[^\W\d][\w ]{0,13}: \S{1,8}")
_PUNCTUATION = re.compile(r"[\s'\"\u2018\u2019\u201c\u201d]|\.(?!\d)")
"""Spaces and punctuation, which often differ between two copies of one rule."""


def appendix(kit: Kit, armies: Sequence[Army]) -> list[Flowable]:
    """Each rule once, sorted by name. Different rules with the same name say which units have them."""
    rules = sorted(_entries(armies), key=lambda entry: entry[0].name.casefold())
    if not rules:
        return []
    versions = Counter(rule.name.casefold() for rule, _ in rules)
    entries: list[Flowable] = []
    # "Bulky (2)" and "Bulky (3)" sort together and have the same text, so they share an entry.
    for _, neighbours in groupby(rules, key=lambda entry: _comparable(entry[0].text)):
        alike = list(neighbours)
        names: list[Span] = []
        for rule, owners in alike:
            whose = f" ({listed(owners)})" if versions[rule.name.casefold()] > 1 else ""
            names += [strong(", " * bool(names) + rule.name, Ink.NEUTRAL), muted(whose)]
        entries.append(kit.text((*names, "\n", alike[0][0].text), SMALL, after=4.5))
    return [
        Heading(kit, "Special rules", "From the lists, in alphabetical order", apart=True),
        TwoColumns(entries),
    ]


def _entries(armies: Sequence[Army]) -> Iterator[tuple[Rule, tuple[str, ...]]]:
    """Each rule and who has it. Texts of one name that the very same units have are one rule."""
    first: dict[tuple[str, str], Rule] = {}
    owners: dict[Rule, dict[str, None]] = {}
    for army in armies:
        held = [(army.name or "the whole army", rule) for rule in map(tidied, army.rules)]
        held += [(army.label[unit.id], rule) for unit in army.units for rule in rules_of(unit)]
        for owner, rule in held:
            if rule.text:
                known = first.setdefault((rule.name.casefold(), _comparable(rule.text)), rule)
                owners.setdefault(known, {})[owner] = None
    parts: dict[tuple[str, tuple[str, ...]], list[Rule]] = {}
    for rule, whose in owners.items():
        parts.setdefault((rule.name.casefold(), tuple(whose)), []).append(rule)
    for (_, holders), rules in parts.items():
        yield Rule(rules[0].name, "\n".join(_compact(rule.text) for rule in rules)), holders


def _comparable(text: str) -> str:
    return _PUNCTUATION.sub("", text.casefold())


def _compact(text: str) -> str:
    """Put a rule's text on one line if it is only a list of stats."""
    lines = text.split("\n")
    return " · ".join(map(unbroken, lines)) if len(lines) > 2 and all(map(_STAT.fullmatch, lines)) else text
