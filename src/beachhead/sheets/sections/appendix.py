"""The appendix of special rules."""

from collections import Counter
from collections.abc import Sequence

from reportlab.platypus import Flowable

from beachhead.army import Army, Rule
from beachhead.army.wording import listed
from beachhead.sheets.layout.columns import TwoColumns
from beachhead.sheets.layout.kit import SMALL, Ink, Kit, muted, strong
from beachhead.sheets.layout.pages import Heading
from beachhead.sheets.sections.profiles import rules_of, tidied


def appendix(kit: Kit, armies: Sequence[Army]) -> list[Flowable]:
    """Each rule once, by name. Where two differ under one name, each says whose it is."""
    owners: dict[Rule, dict[str, None]] = {}
    for army in armies:
        held = [(army.name or "the whole army", rule) for rule in map(tidied, army.rules)]
        held += [(army.label[unit.id], rule) for unit in army.units for rule in rules_of(unit)]
        for owner, rule in held:
            if rule.text:
                owners.setdefault(rule, {})[owner] = None
    if not owners:
        return []
    versions = Counter(rule.name.casefold() for rule in owners)
    entries: list[Flowable] = []
    for rule in sorted(owners, key=lambda rule: rule.name.casefold()):
        whose = f" ({listed(owners[rule])})" if versions[rule.name.casefold()] > 1 else ""
        entries.append(
            kit.text((strong(rule.name, Ink.NEUTRAL), muted(whose), "\n", rule.text), SMALL, after=4.5)
        )
    return [
        Heading(kit, "Special rules", "From the lists, in alphabetical order", apart=True),
        TwoColumns(entries),
    ]
