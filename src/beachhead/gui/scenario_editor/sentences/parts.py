"""What a panel is made of. It describes its cards afresh after each edit, and the widgets follow."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from beachhead.gui.theme import Tone
from beachhead.gui.widgets.styles import Look
from beachhead.scenario.editing.paths import Path

Options = Sequence[tuple[str, Any]]
"""Each caption, with its value."""


@dataclass(frozen=True)
class Field:
    name: str
    """What a screen reader calls it."""
    changed: Callable[..., object]
    """Called with the new value, or with nothing for a button."""
    _: KW_ONLY
    path: Path = ()
    tip: str = ""


@dataclass(frozen=True)
class Choice(Field):
    options: Options
    value: Any


@dataclass(frozen=True)
class Several(Field):
    options: Options
    values: Sequence[Any]
    caption: str


@dataclass(frozen=True)
class Number(Field):
    value: float | None
    least: float
    most: float
    decimals: int = 0
    suffix: str = ""
    none: str = ""
    """The words for no number at all, if that is allowed."""


@dataclass(frozen=True)
class Entry(Field):
    text: str
    placeholder: str = ""
    letters: int = 0
    """About how wide it is. With 0 it fills its line."""
    longest: int = 200


@dataclass(frozen=True)
class Prose(Field):
    text: str
    placeholder: str = ""
    lines: int = 3


@dataclass(frozen=True)
class Tick(Field):
    value: bool


@dataclass(frozen=True)
class Button(Field):
    icon: str = ""
    look: Look = ""
    icon_only: bool = False
    enabled: bool = True


@dataclass(frozen=True)
class Menu(Field):
    """`changed` is called with the value of the entry that is chosen."""

    options: Options
    icon: str = ""


@dataclass(frozen=True)
class Note:
    """A paragraph. A plain string in a line is words between fields."""

    text: str
    look: Look = "hint"


Part = Field | Note | str
Line = Sequence[Part | None]
"""None leaves a part out, and an empty line is not shown."""


@dataclass(frozen=True)
class Card:
    path: Path
    lines: Sequence[Line]
    icon: str = ""
    """With an icon, the first line is the card's heading. Without, the lines stand on no card."""
    tone: Tone = Tone.ACCENT
