"""The stat lines and rules of parts of a roster, as rich text."""

from collections.abc import Sequence

from beachhead.army import Profile, Rule
from beachhead.gui.widgets.stat_lines import stat_lines
from beachhead.roster.saved import SavedForce, SavedSelection


def stats_of(holders: Sequence[SavedSelection | SavedForce], letters: int) -> str:
    profiles = (
        Profile(one.name.strip(), one.type_name, one.characteristics)
        for holder in holders
        for one in holder.profiles
        if not one.hidden
    )
    rules = (Rule(one.name, one.description) for holder in holders for one in holder.rules if not one.hidden)
    return stat_lines(profiles, rules, letters)
