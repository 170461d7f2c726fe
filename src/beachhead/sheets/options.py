"""The options for printing a pack, and the printed result. It imports no reportlab, so it loads quickly."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from beachhead.army import Role

if TYPE_CHECKING:
    from beachhead.setup.values import Setup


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
    SCORE_SHEET = "score-sheet"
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


def sections_for(setup: "Setup") -> frozenset[Section]:
    """Those that the battle's scenario has a use for."""
    scenario = setup.scenario
    armoured = any(its.armour for its in scenario.craft) or any(one.armour for one in setup.attacker.craft)
    used = {
        Section.FIRE_PLAN: scenario.shots or setup.attacker.shots,
        Section.CRAFT_CARDS: scenario.craft_waves,
        Section.FORECAST: scenario.craft_waves and armoured,
    }
    return frozenset(section for section in Section if used.get(section, True))


@dataclass(frozen=True)
class PackOptions:
    copy: Copy = Copy.BOTH
    paper: Paper = Paper.A4
    ink_saving: bool = False
    sections: frozenset[Section] = DEFAULT_SECTIONS
    cut_outs: bool = False
    """Print the cut-outs, which are a PDF of their own, in place of the sections."""


@dataclass(frozen=True)
class Pack:
    pdf: bytes
    title: str
    """In a secret copy, it does not name the other side."""
    pages: int
    page_size: tuple[float, float]
    """Width and height, in points."""
    bookmarks: tuple[tuple[str, int], ...]
    """Each heading and its page, from 1."""
    warnings: tuple[str, ...] = ()
