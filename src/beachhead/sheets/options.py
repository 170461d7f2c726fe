"""What a player can choose about a pack, and what comes back. Light enough to import at launch."""

from dataclasses import dataclass
from enum import StrEnum

from beachhead.army import Role


class Copy(StrEnum):
    BOTH = "both"
    ATTACKER = "attacker"
    DEFENDER = "defender"

    @property
    def reader(self) -> Role | None:
        """The one player whom a secret copy is for."""
        return None if self is Copy.BOTH else Role(self.value)

    def may_hold(self, section: "Section") -> bool:
        match section:
            case Section.FORECAST:
                return self is Copy.BOTH
            case Section.DEFENCE:
                return self is not Copy.ATTACKER
            case Section.MANIFEST | Section.CRAFT_CARDS | Section.FIRE_PLAN:
                return self is not Copy.DEFENDER
        return True


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Section(StrEnum):
    BRIEFING = "briefing"
    REFERENCE = "reference"
    SUMMARIES = "summaries"
    DATASHEETS = "datasheets"
    RULES = "rules"
    MANIFEST = "manifest"
    CRAFT_CARDS = "craft-cards"
    COMBAT_SQUADS = "combat-squads"
    FIRE_PLAN = "fire-plan"
    DEFENCE = "defence"
    FORECAST = "forecast"


DEFAULT_SECTIONS = frozenset(Section) - {Section.FORECAST}
ARMY_SECTIONS = frozenset({Section.SUMMARIES, Section.DATASHEETS, Section.RULES})


@dataclass(frozen=True)
class PackOptions:
    copy: Copy = Copy.BOTH
    paper: Paper = Paper.A4
    ink_saving: bool = False
    sections: frozenset[Section] = DEFAULT_SECTIONS
    cut_outs: bool = False
    """The cut-outs instead of the sections: they are a PDF of their own."""


@dataclass(frozen=True)
class Pack:
    pdf: bytes
    title: str
    """Safe to show to whoever the copy is for."""
    pages: int
    page_size: tuple[float, float]
    """Width and height, in points."""
    bookmarks: tuple[tuple[str, int], ...]
    """Each heading and its page, from 1."""
    warnings: tuple[str, ...] = ()
