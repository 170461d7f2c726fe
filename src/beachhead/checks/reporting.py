"""Shorthand for writing findings."""

from collections.abc import Iterable, Sequence

from beachhead.army import Finding, Model, Severity, Unit
from beachhead.army.wording import counted, listed, model_name
from beachhead.setup.values import Craft, Fortification

Subject = Unit | Model | Craft | Fortification

_MOST_NAMED = 4


def error(code: str, message: str, *subjects: Subject) -> Finding:
    return Finding(code, Severity.ERROR, message, _ids(subjects))


def warning(code: str, message: str, *subjects: Subject) -> Finding:
    return Finding(code, Severity.WARNING, message, _ids(subjects))


def _ids(subjects: Iterable[Subject]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(subject.id for subject in subjects))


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
