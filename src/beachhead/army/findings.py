"""What a check has to say. The window, the command line and the pack all show the same findings."""

from dataclasses import dataclass
from enum import StrEnum

from beachhead.army.value import Value


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


class Role(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"

    @property
    def other(self) -> "Role":
        return Role.DEFENDER if self is Role.ATTACKER else Role.ATTACKER


@dataclass(frozen=True)
class Finding(Value):
    code: str
    severity: Severity
    message: str
    subjects: tuple[str, ...] = ()
    """Ids of units, models, craft or fortifications; the first is where a click should go."""
    side: Role | None = None
    """Whose ids those are, and whose secret the message is. None for the table."""

    @property
    def is_error(self) -> bool:
        return self.severity is Severity.ERROR
