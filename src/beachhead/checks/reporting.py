"""What a rule yields, and shorthand for writing its message."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from beachhead.army import Finding, Model, Severity, Unit
from beachhead.army.wording import counted, listed, model_name
from beachhead.checks.fixes import AnyFix
from beachhead.setup.values import Craft, Fortification

Subject = Unit | Model | Craft | Fortification
Item = int | str | Finding | None

_MOST_NAMED = 4


class Fault(NamedTuple):
    """The checker adds the rule, its code and the side to make a finding."""

    severity: Severity
    message: str
    subjects: tuple[str, ...]
    fix: AnyFix | None = None
    """It does what the message advises. None where the player has a real choice to make."""
    code: str = ""
    """Needed only where the rule has several codes."""
    item: Item = None
    """What it is about, if that has no id: a shot's index, a card, or a list's own finding."""
    part: str = ""
    """The id of the scenario's part, for a code such as LIMIT-over-limit."""
    player: int = 0
    """Whose list it is on its side, for a list's own finding."""


def error(
    message: str,
    *subjects: Subject,
    fix: AnyFix | None = None,
    code: str = "",
    item: Item = None,
    part: str = "",
) -> Fault:
    ids = tuple(dict.fromkeys(subject.id for subject in subjects))
    return Fault(Severity.ERROR, message, ids, fix, code, item, part)


def warning(message: str, *subjects: Subject, fix: AnyFix | None = None, code: str = "") -> Fault:
    return error(message, *subjects, fix=fix, code=code)._replace(severity=Severity.WARNING)


def some_of(names: Iterable[str]) -> str:
    """A list short enough for one sentence."""
    names = list(names)
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    return listed(names)


def who(models: Sequence[Model]) -> str:
    """Such as "Sergeant and 4× Marine"."""
    return some_of(counted(map(model_name, models)))


def verb(items: Sequence[object], one: str, many: str) -> str:
    return one if len(items) == 1 else many
