"""The articles of a game's factions, with equal ones merged, and the search over them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from rapidfuzz import process
from rapidfuzz.distance import OSA

from beachhead.catalogue.game import GameData
from beachhead.codex.articles import Article, Faction, Subject, Use, folded
from beachhead.codex.chapters import Chapter, chapter_of
from beachhead.codex.rule_names import RuleNames

_LONGEST_QUERY = 100
_SHORTEST_MISSPELT, _LETTERS_FOR_TWO_SLIPS = 4, 7
_SHORTEST_IN_TEXT = 4


def codex_of(game: GameData) -> "Codex":
    return Codex(chapter_of(game, faction.id) for faction in game.factions)


class Codex:
    def __init__(self, chapters: Iterable[Chapter]) -> None:
        merged: dict[object, Article] = {}
        problems: list[str] = []
        for chapter in chapters:
            problems += chapter.problems
            for article in chapter.articles:
                if (identity := article.identity()) not in merged:
                    merged[identity] = replace(article, uses={})
                merged[identity].take_in(article)
        self.problems = tuple(dict.fromkeys(problems))
        self.articles = sorted(merged.values(), key=_plainest_first)
        self._names = [f" {folded(one.name)}" for one in self.articles]
        self._joined = [name.replace(" ", "") for name in self._names]
        self._texts = [_text_of(one) for one in self.articles]
        self._words = sorted({word for name in self._names for word in name.split()})
        self._all_words = " ".join(self._words)
        self._of_faction: dict[str, set[int]] = {}
        self._faction_names: dict[str, str] = {}
        self._rules: dict[str, list[Article]] = {}
        self._units: dict[tuple[Faction, str], Article] = {}
        self._options: dict[tuple[Faction, str], list[tuple[Article, Use]]] = {}
        for place, article in enumerate(self.articles):
            self._enter(place, article)
        self.rule_names = RuleNames(self._rules)

    def _enter(self, place: int, article: Article) -> None:
        if article.is_a_rule:
            self._rules.setdefault(folded(article.name), []).append(article)
        for faction, uses in article.uses.items():
            self._of_faction.setdefault(faction.id, set()).add(place)
            self._faction_names[faction.id] = f" {folded(faction.name)}"
            for use in uses:
                if article.subject is Subject.UNIT:
                    self._units[faction, use.unit_key] = article
                elif not (use.is_standard or use.option):
                    self._options.setdefault((faction, use.unit_key), []).append((article, use))

    def rule_named(self, folded_name: str, faction_ids: Sequence[str]) -> Article:
        """The version of the first of these factions that has one, or else the commonest."""
        versions = self._rules[folded_name]
        own = (one for its_id in faction_ids for one in versions if any(f.id == its_id for f in one.uses))
        return next(own, versions[0])

    def unit_of(self, use: Use) -> Article:
        return self._units[use.faction, use.unit_key]

    def options_of(self, use: Use) -> list[tuple[Article, Use]]:
        """What the unit can take, by name."""
        return sorted(self._options.get((use.faction, use.unit_key), ()), key=lambda one: folded(one[0].name))

    def search(self, query: str, first: str = "", most: int | None = None) -> list[Article]:
        """The best come first. Among equally good ones, those of the faction with the id `first` lead."""
        own = self._of_faction.get(first, set())
        seen: set[int] = set()

        def found() -> Iterator[Article]:
            for places in self._matches(folded(query[:_LONGEST_QUERY]).split()):
                new = [place for place in places if place not in seen]
                seen.update(new)
                yield from (self.articles[place] for place in sorted(new, key=own.__contains__, reverse=True))

        return list(islice(found(), most))

    def _matches(self, words: list[str]) -> Iterator[Iterable[int]]:
        """The places of articles, from the closest kind of match to the loosest."""
        if not words:
            return
        for tried in self._spellings(words):
            joined = "".join(tried)
            holding = _holding(self._joined, [joined])
            exact = (place for place in holding if self._joined[place] == joined)
            yield (place for place in exact if self.articles[place].subject is not Subject.MODEL)
            yield _holding(self._names, [f" {word}" for word in tried])
            yield holding
            yield _holding(self._names, tried)
            yield self._with_faction(tried)
        if len(phrase := " ".join(words)) >= _SHORTEST_IN_TEXT:
            yield _holding(self._texts, [phrase])

    def _spellings(self, words: list[str]) -> Iterator[list[str]]:
        """As typed, with each word corrected, and as one corrected word, as for "las canon"."""
        yield words
        if (spelt := [self._corrected(word) for word in words]) != words:
            yield spelt
        if len(words) > 1:
            yield [self._corrected("".join(words))]

    def _corrected(self, word: str) -> str:
        """A word that no name contains becomes the nearest that one has, if it is near enough."""
        if len(word) < _SHORTEST_MISSPELT or word in self._all_words:
            return word
        slips = 1 + (len(word) >= _LETTERS_FOR_TWO_SLIPS)
        for known in (self._words, self._joined, [one[: len(word)] for one in self._words]):
            if match := process.extractOne(word, known, scorer=OSA.distance, score_cutoff=slips):
                return match[0]
        return word

    def _with_faction(self, words: list[str]) -> list[int]:
        """For a query such as "ork dreadnought", in which some words name a faction."""
        by_rest: dict[tuple[str, ...], set[int]] = {}
        for its_id, name in self._faction_names.items():
            rest = tuple(word for word in words if f" {word}" not in name)
            if 0 < len(rest) < len(words):
                by_rest.setdefault(rest, set()).update(self._of_faction[its_id])
        return sorted({n for rest, own in by_rest.items() for n in _holding(self._names, rest) if n in own})


def _holding(texts: Sequence[str], words: Sequence[str]) -> list[int]:
    longest, *others = sorted(words, key=len, reverse=True)
    places = [place for place, text in enumerate(texts) if longest in text]
    for word in others:
        places = [place for place in places if word in texts[place]]
    return places


def _plainest_first(article: Article) -> tuple[bool, int, bool, int, str]:
    """Short names lead, and models follow their units. Of one name, the most used version leads."""
    name, uses = folded(article.name), sum(map(len, article.uses.values()))
    is_empty = not (article.profiles or article.rules)
    return article.subject is Subject.MODEL, len(name.replace(" ", "")), is_empty, -uses, name


def _text_of(article: Article) -> str:
    """A unit's or a model's text is left out, because its weapons and rules have articles of their own."""
    if article.subject in (Subject.UNIT, Subject.MODEL):
        return ""
    values = (one.value for profile in article.profiles for one in profile.characteristics)
    return folded.__wrapped__(" ".join((*values, *(rule.text for rule in article.rules))))
