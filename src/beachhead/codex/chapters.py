"""Reading one faction's articles out of its game data."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from beachhead.army import Profile, Rule
from beachhead.army.wording import one_line
from beachhead.catalogue.game import GameData
from beachhead.catalogue.nodes import Entry
from beachhead.catalogue.options import Option, resolve
from beachhead.codex.articles import Article, Faction, Subject, Use, folded
from beachhead.codex.possible import may_be_shown
from beachhead.codex.rule_names import references_to, rules_in
from beachhead.files.errors import InputError
from beachhead.importing.inference.profiles import is_weapon
from beachhead.roster import edits
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.engine.info import infos_of
from beachhead.roster.engine.nodes import ZERO, Node
from beachhead.roster.saved import SavedProfile, SavedRule, SavedSelection
from beachhead.roster.switches import is_switch, is_switch_option
from beachhead.roster.views.offers import preview

_CARDS = re.compile(r"\bcards?\b", re.IGNORECASE)
_FEWEST_STATS, _LONGEST_STAT_NAME = 4, 3
_MOST_OPTIONS_OF_A_UNIT = 5_000


class Chapter(NamedTuple):
    articles: tuple[Article, ...]
    problems: tuple[str, ...]
    """Why the faction, or some unit of it, could not be read."""


def chapter_of(game: GameData, catalogue_id: str) -> Chapter:
    """Slow the first time, and then kept with the faction's book. Safe to call from a background job."""
    try:
        memo = game.book(catalogue_id).memo
        if Chapter not in memo:
            memo[Chapter] = _Reader(game, catalogue_id).chapter()
    except InputError as error:
        return Chapter((), (str(error),))
    chapter: Chapter = memo[Chapter]
    return chapter


class _Reader:
    def __init__(self, game: GameData, catalogue_id: str) -> None:
        self._book = book = game.book(catalogue_id)
        self._faction = Faction(book.id, one_line(book.name))
        self._roster = edits.start_roster(game, catalogue_id)
        self._force = edits.node_of(self._roster, self._roster.forces[0].id)
        evaluation = evaluate(self._roster)
        self._context, self._points_type = evaluation.context(self._force), evaluation.points_type
        self._articles: dict[object, Article] = {}
        self._of_option: dict[tuple[Entry, ...], list[Article]] = {}

    def chapter(self) -> Chapter:
        problems = []
        for option in self._force.menu.entries:
            try:
                self._read_unit(option)
            except InputError as error:
                problems.append(str(error))
        self._parts(*infos_of(self._context, self._force))
        named = {folded(one.name) for one in self._articles.values() if one.is_a_rule}
        for name, rule in rules_in(self._book).items():
            if name not in named:
                self._kept(Article(rule.subject, rule.name, (), rule.rules, rule.references))
        for article in self._articles.values():
            article.uses[self._faction] = list(dict.fromkeys(article.uses[self._faction]))
        return Chapter(tuple(self._articles.values()), tuple(dict.fromkeys(problems)))

    def _read_unit(self, option: Option) -> None:
        node = self._context.candidate(option, self._force)
        around = (Node(group, self._force) for group in option.groups)
        if is_switch_option(option) or not all(may_be_shown(self._context, one) for one in (node, *around)):
            return
        unit = preview(self._roster, self._force.id, option.key)
        if is_switch(unit):
            return
        parts = list(_with_parts(unit))
        points = sum((c.value for one in parts for c in one.costs if c.type_id == self._points_type), ZERO)
        profiles = [profile for one in parts for profile in one.profiles]
        rules = [rule for one in parts for rule in one.rules]
        use = Use(self._faction, option.key, one_line(unit.name), "", points, False)
        self._entry(Subject.UNIT, use.unit, option, profiles, rules).uses[self._faction].append(use)
        standard = use._replace(points=ZERO, is_standard=True)
        for article in self._parts(*infos_of(self._context, node)):
            article.uses[self._faction].append(standard)
        self._read_options(option, node, standard, set())

    def _read_options(self, holder: Option, parent: Node, above: Use, met: set[object]) -> None:
        """`above` is how the parent is had. Options are made anew, so that the book does not keep them."""
        written = (entry for layer in holder.layers for entry in layer.entries)
        for option in resolve(self._book, written, holder):
            place = (option.layers, above)
            if place in met or len(met) > _MOST_OPTIONS_OF_A_UNIT or is_switch_option(option):
                continue
            met.add(place)
            node = Node(option, parent)
            if not may_be_shown(self._context, node):
                continue
            if option.is_group:
                self._read_options(option, parent, above, met)
                continue
            points = self._context.number(node, self._points_type, option.costs.get(self._points_type, ZERO))
            name = one_line(option.name)
            use = above if not points and _is_compulsory(option) else _chosen(above, name, points)
            if option.layers not in self._of_option:
                self._of_option[option.layers] = self._articles_of(node, name)
            for article in self._of_option[option.layers]:
                is_itself = use.option and folded(use.option) == folded(article.name)
                article.uses[self._faction].append(use._replace(option="") if is_itself else use)
            self._read_options(option, node, use, met)

    def _articles_of(self, node: Node, name: str) -> list[Article]:
        """The option's own article, and those of its weapons and rules."""
        option, (profiles, rules) = node.option, infos_of(self._context, node)
        inner = [entry for layer in option.layers for entry in layer.entries]
        is_card = any(_CARDS.search(group.name) for group in option.groups)
        # Data often wraps a piece of wargear in an entry of the same name.
        is_wrapper = any(folded(entry.name) == folded(name) for entry in inner)
        if is_wrapper or (inner and not (profiles or rules or is_card)):
            return self._parts(profiles, rules)
        if is_card:
            subject = Subject.CARD
        elif option.entry.type in ("model", "unit") or any(map(_is_stat_line, profiles)):
            subject = Subject.MODEL
        else:
            subject = Subject.WEAPON if any(map(is_weapon, profiles)) else Subject.WARGEAR
        others = self._parts(profiles, rules, but=folded(name))
        return [self._entry(subject, name, option, profiles, rules), *others]

    def _parts(
        self, profiles: Sequence[SavedProfile], rules: Sequence[SavedRule], but: str | None = None
    ) -> list[Article]:
        """An article for each weapon, ability and rule, except those with the folded name `but`."""
        found = [
            self._made(Subject.WEAPON if is_weapon(one) else Subject.RULE, one.name, [one], [])
            for one in profiles
            if not _is_stat_line(one) and folded(one.name) != but
        ]
        found += (self._made(Subject.RULE, one.name, [], [one]) for one in rules if folded(one.name) != but)
        return list(map(self._kept, found))

    def _entry(
        self,
        subject: Subject,
        name: str,
        option: Option,
        profiles: Sequence[SavedProfile],
        rules: Sequence[SavedRule],
    ) -> Article:
        article = self._made(subject, name, profiles, rules)
        own = references_to(self._book, name, option.detail("publicationId"), option.detail("page"))
        article.references = tuple(dict.fromkeys(own + article.references))
        return self._kept(article)

    def _made(
        self, subject: Subject, name: str, profiles: Sequence[SavedProfile], rules: Sequence[SavedRule]
    ) -> Article:
        infos: list[SavedProfile | SavedRule] = [*profiles, *rules]
        pages = (references_to(self._book, one.name, one.publication_id, one.page) for one in infos)
        return Article(
            subject,
            one_line(name),
            tuple(dict.fromkeys(Profile(one_line(p.name), p.type_name, p.characteristics) for p in profiles)),
            tuple(dict.fromkeys(Rule(one_line(one.name), one.description) for one in rules)),
            tuple(dict.fromkeys(reference for some in pages for reference in some)),
        )

    def _kept(self, article: Article) -> Article:
        kept = self._articles.setdefault(article.identity(), article)
        kept.uses.setdefault(self._faction, [])
        if kept is not article:
            kept.take_in(article)
        return kept


def _chosen(above: Use, name: str, points: Decimal) -> Use:
    return Use(above.faction, above.unit_key, above.unit, name, points, False)


def _is_compulsory(option: Option) -> bool:
    return any(one.type != "max" and one.value > 0 for one in option.constraints)


def _is_stat_line(profile: SavedProfile) -> bool:
    short = sum(len(one.name.strip()) <= _LONGEST_STAT_NAME for one in profile.characteristics)
    is_vehicle = any(word in profile.type_name.casefold() for word in ("vehicle", "walker"))
    return not is_weapon(profile) and (short >= _FEWEST_STATS or is_vehicle)


def _with_parts(selection: SavedSelection) -> Iterator[SavedSelection]:
    yield selection
    for child in selection.selections:
        yield from _with_parts(child)
