"""Keeps a squad's craft in coherency as they are loaded, so that loading needs no work on the map."""

from beachhead.army import Role
from beachhead.battle.edits.craft import place_again
from beachhead.battle.values import Battle, Edit
from beachhead.checks.checker import check
from beachhead.checks.positions import halves_within_reach
from beachhead.checks.rule import rule_of
from beachhead.checks.waves import craft_in_coherency

_OF_SPACING = (craft_in_coherency, halves_within_reach)


def closing_up(edit: Edit) -> Edit:
    """The edit, and then the craft that it left too far apart are placed again, unless they are pinned."""

    def closed_up(before: Battle) -> Battle:
        after = edit(before)
        if not (too_far := _too_far(after)) or _other_errors(after) - _other_errors(before):
            # Leave the craft alone after a move that breaks another rule, since it is likely to be undone.
            return after
        known = _too_far(before)
        moving: set[str] = set()
        # Those that move may in turn leave the craft of another squad behind.
        while not too_far - known <= moving:
            moving |= too_far - known
            after = place_again(
                after, [each for each in moving if not after.attacker.craft_by_id[each].pinned]
            )
            too_far = _too_far(after)
        return after

    return closed_up


def _too_far(battle: Battle) -> set[str]:
    errors = (finding for finding in check(battle) if finding.is_error and finding.side is Role.ATTACKER)
    apart = (finding for finding in errors if rule_of(finding) in _OF_SPACING)
    return {each for finding in apart for each in finding.subjects if each in battle.attacker.craft_by_id}


def _other_errors(battle: Battle) -> set[str]:
    errors = (finding for finding in check(battle) if finding.is_error and finding.side is Role.ATTACKER)
    return {finding.code for finding in errors if rule_of(finding) not in _OF_SPACING}
