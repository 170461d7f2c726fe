"""The Datasheet tab: stat lines and rules, with links from a rule's name to its text."""

from PySide6.QtCore import QObject, QUrl
from PySide6.QtWidgets import QTextBrowser

from beachhead.catalogue.book import Book, once_per_book
from beachhead.codex.articles import Reference
from beachhead.codex.rule_names import RuleNames, references_to, rules_in
from beachhead.gui.builder.stats import Holders, stats_of
from beachhead.gui.widgets.rule_links import anchor, page_references, take_links, target_of, with_rule_links
from beachhead.gui.widgets.stat_lines import stat_lines
from beachhead.roster.saved import SavedProfile, SavedRule


class Datasheet(QObject):
    def __init__(self, browser: QTextBrowser) -> None:
        super().__init__(browser)
        self._browser, self._stats = browser, ""
        self._shown: tuple[Holders, Book] | None = None
        self._followed: list[tuple[str, int]] = []
        """Each rule that was opened, and how far the page before it was scrolled."""
        take_links(browser)
        browser.anchorClicked.connect(self._follow)

    def show(self, holders: Holders, book: Book, letters: int) -> None:
        stats = stats_of(holders, letters)
        if stats != self._stats or not (self._shown and self._shown[1] is book):
            self._stats, self._shown, self._followed = stats, (holders, book), []
            self._draw()

    def _follow(self, url: QUrl) -> None:
        (kind, name), bar, scrolled = target_of(url), self._browser.verticalScrollBar(), 0
        if kind == "rule":
            self._followed.append((name, bar.value()))
        elif self._followed:
            scrolled = self._followed.pop()[1]
        self._draw()
        bar.setValue(scrolled)

    def _draw(self) -> None:
        assert self._shown
        holders, book = self._shown
        if self._followed:
            name = self._followed[-1][0]
            rule = rules_in(book)[name]
            back = f"<p><b>{anchor('back', 'back', '← Back')}</b></p>"
            text = with_rule_links(stat_lines((), rule.rules), _names_in(book), but=name)
            self._browser.setHtml(back + text + page_references(rule.references))
        else:
            text = with_rule_links(self._stats, _names_in(book))
            self._browser.setHtml(text + page_references(_references(holders, book)))


@once_per_book
def _names_in(book: Book) -> RuleNames:
    return RuleNames(rules_in(book))


def _references(holders: Holders, book: Book) -> list[Reference]:
    infos: list[SavedProfile | SavedRule] = [one for each in holders for one in each.profiles]
    infos += (one for each in holders for one in each.rules)
    return [page for one in infos for page in references_to(book, one.name, one.publication_id, one.page)]
