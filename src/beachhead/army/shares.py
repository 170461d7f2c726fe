"""How much of a list each category takes, and how much the game allows it."""

from dataclasses import dataclass
from decimal import Decimal

from beachhead.army.value import Value


@dataclass(frozen=True)
class Share(Value):
    category: str
    spent: Decimal = Decimal(0)
    least: Decimal | None = None
    most: Decimal | None = None
    measure: str = ""
    """What is counted, such as "choices" or "PL". It is empty for points."""
    force: str = ""
    """The force's name, in a list that has several."""

    @property
    def is_kept(self) -> bool:
        is_short = self.least is not None and self.spent < self.least
        return not is_short and (self.most is None or self.spent <= self.most)


@dataclass(frozen=True)
class Shares(Value):
    total: Decimal = Decimal(0)
    """What the list cost when they were worked out. They are out of date if it costs anything else."""
    categories: tuple[Share, ...] = ()
