"""The stat lines and rules of parts of a roster, as rich text."""

from collections.abc import Iterator, Sequence

from beachhead.army import Profile, Rule
from beachhead.gui.widgets.stat_lines import first_stat_line, stat_lines
from beachhead.roster.saved import SavedForce, SavedSelection

Holders = Sequence[SavedSelection | SavedForce]


def stats_of(holders: Holders, letters: int) -> str:
    rules = (Rule(one.name, one.description) for holder in holders for one in holder.rules if not one.hidden)
    return stat_lines(_profiles(holders), rules, letters)


def stat_line_of(holders: Holders, letters: int) -> str:
    return first_stat_line(_profiles(holders), letters)


def _profiles(holders: Holders) -> Iterator[Profile]:
    return (
        Profile(one.name.strip(), one.type_name, one.characteristics)
        for holder in holders
        for one in holder.profiles
        if not one.hidden
    )
