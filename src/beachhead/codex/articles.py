"""What the codex holds: an article for each unit, weapon, piece of wargear and rule."""

import re
import unicodedata
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from beachhead.army import Profile, Rule
from beachhead.army.wording import number, plural


class Subject(StrEnum):
    UNIT = "unit"
    WEAPON = "weapon"
    CARD = "card"
    RULE = "rule"
    MODEL = "model"
    WARGEAR = "wargear"


class Reference(NamedTuple):
    """Where a profile, a rule or an entry is printed. The data may give only the book, or only the page."""

    name: str
    book: str
    page: str


class Faction(NamedTuple):
    id: str
    name: str

    @property
    def short_name(self) -> str:
        """ "Orks" for "Codex - Orks"."""
        return self.name.rpartition(" - ")[2]


class Use(NamedTuple):
    """One way to have an article in a list. For a unit's own article, it is the unit itself."""

    faction: Faction
    unit_key: str
    """The key by which the unit is added to a force."""
    unit: str
    option: str
    """The name of the option that brings it, if that is not the article's own."""
    points: Decimal
    is_standard: bool
    """Whether the unit always has it."""

    @property
    def price(self) -> str:
        return "standard" if self.is_standard else f"{number(self.points)} pts" if self.points else "free"


@dataclass(eq=False, slots=True)
class Article:
    subject: Subject
    name: str
    profiles: tuple[Profile, ...] = ()
    rules: tuple[Rule, ...] = ()
    references: tuple[Reference, ...] = ()
    uses: dict[Faction, list[Use]] = field(default_factory=dict)
    """A faction has no uses of a rule or a weapon that is in its books but that no unit carries."""

    @property
    def is_a_rule(self) -> bool:
        """Whether it has the text of a rule of its own name, as a wargear card has too."""
        is_ability = self.subject is Subject.RULE and bool(self.profiles)
        own = (rule for rule in self.rules if folded(rule.name) == folded(self.name))
        return is_ability or (self.subject is not Subject.UNIT and any(rule.text.strip() for rule in own))

    def identity(self) -> object:
        """Equal for articles that differ only in case and spacing. A weapon is known by its figures."""
        profiles = frozenset(
            (folded(one.name), tuple(" ".join(each.value.casefold().split()) for each in one.characteristics))
            for one in self.profiles
        )
        rules = frozenset((folded(one.name), " ".join(one.text.casefold().split())) for one in self.rules)
        name = folded(self.name).replace(" ", "")
        return self.subject, name, profiles, None if self.subject is Subject.WEAPON else rules

    def take_in(self, other: "Article") -> None:
        """Adds the uses, page references and further rules of an equal article."""
        for faction, uses in other.uses.items():
            self.uses.setdefault(faction, []).extend(uses)
        if other.references != self.references:
            self.references = tuple(dict.fromkeys((*self.references, *other.references)))
        if other.rules != self.rules:
            known = {folded(rule.name) for rule in self.rules}
            self.rules += tuple(rule for rule in other.rules if folded(rule.name) not in known)

    def factions(self, first: str = "") -> list[Faction]:
        """Those that can take it: the one with the id `first`, and then the others by name."""
        using = (faction for faction, uses in self.uses.items() if uses)
        return sorted(using, key=lambda faction: (faction.id != first, faction.short_name.casefold()))

    def whose(self, first: str = "") -> str:
        """Such as "Orks and 3 other factions"."""
        names = [faction.short_name for faction in self.factions(first)]
        return " and ".join(names if len(names) < 3 else (names[0], plural(len(names) - 1, "other faction")))


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Lower-case words without accents, apostrophes or other punctuation."""
    letters = re.sub("['\u2019\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return " ".join(re.findall(r"[^\W_]+", letters))


def references_by_book(references: tuple[Reference, ...]) -> dict[str, str]:
    """For each book's title, what is in it, such as "Lascannon p. 34, Targeter p. 77"."""
    books: dict[str, dict[str, None]] = {}
    for name, book, page in references:
        pages = books.setdefault(book, {})
        if page:
            pages[f"{name} p. {page}"] = None
    return {book: ", ".join(pages) for book, pages in books.items()}
