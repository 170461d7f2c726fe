"""Whether a list is legal in itself, whatever battle it is used in."""

from dataclasses import dataclass
from enum import Enum, auto

from beachhead.army.findings import Severity
from beachhead.army.values import Army
from beachhead.army.wording import number, plural


class Standing(Enum):
    EMPTY = auto()
    ILLEGAL = auto()
    UNCHECKED = auto()
    """Nothing is known to be wrong, but game data has not judged all of it."""
    LEGAL = auto()


@dataclass(frozen=True)
class ListVerdict:
    standing: Standing
    headline: str
    advice: str


def verdict_on(army: Army, *, is_checked: bool) -> ListVerdict:
    """`is_checked` says that the army is just what its roster gives, and that game data has judged that."""
    errors = sum(one.severity is Severity.ERROR for one in army.list_findings)
    warnings = len(army.list_findings) - errors
    excess = army.points - army.points_limit if army.points_limit else 0
    if not army.units:
        return ListVerdict(Standing.EMPTY, "No units yet", "Add a unit to begin.")
    if errors:
        return ListVerdict(
            Standing.ILLEGAL, f"{plural(errors, 'thing')} to fix", "The list is not legal yet."
        )
    if excess > 0:
        return ListVerdict(
            Standing.ILLEGAL, "Over the limit", f"The list is {number(excess)} over its points limit."
        )
    if not is_checked:
        headline = "Within the limit" if army.points_limit else "Not checked"
        return ListVerdict(
            Standing.UNCHECKED, headline, "Only the points are checked where there is no game data to go by."
        )
    headline = f"Legal, {plural(warnings, 'warning')}" if warnings else "Legal"
    return ListVerdict(Standing.LEGAL, headline, "The list keeps every rule in its game data.")
