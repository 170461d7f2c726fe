"""Loading boats is no work on the map, so craft that come to share a squad close up by themselves."""

from beachhead.army import Role
from beachhead.battle.edits.craft import place_again
from beachhead.battle.values import Battle, Edit
from beachhead.checks.checker import check

_APART = "craft-out-of-coherency"


def closing_up(edit: Edit) -> Edit:
    """The edit, and then the craft that it left too far apart are placed again, unless they are pinned."""

    def closed_up(before: Battle) -> Battle:
        after = edit(before)
        if not (adrift := _adrift(after)) or _faults(after) - {_APART} - _faults(before):
            # A move that breaks another rule is about to be taken back.
            return after
        known = _adrift(before)
        moving: set[str] = set()
        # Those that move may in turn leave the craft of another squad behind.
        while not adrift - known <= moving:
            moving |= adrift - known
            after = place_again(
                after, [each for each in moving if not after.attacker.craft_by_id[each].pinned]
            )
            adrift = _adrift(after)
        return after

    return closed_up


def _adrift(battle: Battle) -> set[str]:
    subjects = (each for finding in check(battle) if finding.code == _APART for each in finding.subjects)
    return {each for each in subjects if each in battle.attacker.craft_by_id}


def _faults(battle: Battle) -> set[str]:
    return {finding.code for finding in check(battle) if finding.is_error and finding.side is Role.ATTACKER}
