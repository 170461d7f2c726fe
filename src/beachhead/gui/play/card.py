"""What the prompt shows at one moment."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from PySide6.QtWidgets import QWidget

Action = Callable[[], object]


@dataclass(frozen=True)
class Card:
    title: str
    text: str
    topic: str
    """The key of its rule."""
    main: tuple[str, Action] | None
    """None for a question with no usual answer, so that pressing on cannot answer it."""
    answers: QWidget | None = None
    others: Mapping[str, Action] = field(default_factory=dict)
