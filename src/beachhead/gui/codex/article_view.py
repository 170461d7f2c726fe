"""An article as rich text, with links to rules, units and options, and the way back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from html import escape
from itertools import groupby

from PySide6.QtCore import QEvent, QUrl, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTextBrowser, QWidget

from beachhead.army.wording import number, plural
from beachhead.codex.articles import Article, Faction, Subject, Use, folded
from beachhead.codex.index import Codex
from beachhead.gui.widgets.rule_links import (
    anchor,
    muted,
    page_references,
    take_links,
    target_of,
    with_rule_links,
)
from beachhead.gui.widgets.stat_lines import stat_lines

KINDS = {
    Subject.UNIT: ("Unit", "account-group"),
    Subject.WEAPON: ("Weapon", "pistol"),
    Subject.CARD: ("Card", "cards-outline"),
    Subject.RULE: ("Rule", "script-text-outline"),
    Subject.MODEL: ("Model", "account"),
    Subject.WARGEAR: ("Wargear", "shield-outline"),
}
_MOST_UNFOLDED = 40
"""With more uses than this, each faction but the first starts folded."""
_OPTION_TITLES = {
    Subject.MODEL: "Models",
    Subject.WEAPON: "Weapons",
    Subject.WARGEAR: "Wargear",
    Subject.CARD: "Cards",
}


@dataclass
class _Visit:
    codex: Codex
    article: Article
    faction_id: str
    """The faction whose units and versions of rules come first."""
    toggled: set[Faction] = field(default_factory=set)
    scrolled: int = 0


class ArticleView(QTextBrowser):
    moved = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("The entry")
        self.document().setDocumentMargin(8)
        self._visits: list[_Visit] = []
        self._actions: list[Callable[[], object]] = []
        take_links(self)
        self.anchorClicked.connect(self._follow)

    @property
    def article(self) -> Article | None:
        return self._visits[-1].article if self._visits else None

    @property
    def can_go_back(self) -> bool:
        return len(self._visits) > 1

    def start_at(self, codex: Codex, article: Article | None, faction_id: str) -> None:
        self._visits = [_Visit(codex, article, faction_id)] if article else []
        self._arrive()

    def go_back(self) -> None:
        if self.can_go_back:
            self._visits.pop()
            self._arrive()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # The scroll bar's coming and going is no reason to fit the tables again.
        if abs(event.size().width() - event.oldSize().width()) > self.verticalScrollBar().sizeHint().width():
            self._draw(self.verticalScrollBar().value())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange and self.isVisible():
            self._draw(self.verticalScrollBar().value())

    def _arrive(self) -> None:
        self._draw(self._visits[-1].scrolled if self._visits else 0)
        self.moved.emit()

    def _open(self, article: Article, faction_id: str) -> None:
        self._visits[-1].scrolled = self.verticalScrollBar().value()
        self._visits.append(_Visit(self._visits[-1].codex, article, faction_id))
        self._arrive()

    def _follow(self, url: QUrl) -> None:
        (kind, target), visit = target_of(url), self._visits[-1]
        if kind == "rule":
            factions = [one.id for one in visit.article.factions(visit.faction_id)]
            self._open(visit.codex.rule_named(target, factions), visit.faction_id)
        else:
            self._actions[int(target)]()

    def _toggle(self, faction: Faction) -> None:
        self._visits[-1].toggled ^= {faction}
        self._draw(self.verticalScrollBar().value())

    def _link(self, text: str, action: Callable[[], object]) -> str:
        self._actions.append(action)
        return anchor("do", len(self._actions) - 1, text)

    def _link_to(self, text: str, article: Article, use: Use) -> str:
        return self._link(text, lambda: self._open(article, use.faction.id))

    def _draw(self, scrolled: int) -> None:
        self._actions = []
        self.setHtml("".join(self._parts(self._visits[-1])) if self._visits else "")
        self.verticalScrollBar().setValue(scrolled)

    def _parts(self, visit: _Visit) -> Iterator[str]:
        article, letters = visit.article, self.width() // self.fontMetrics().horizontalAdvance("n") - 4
        text = stat_lines(article.profiles, article.rules, letters)
        # The title above already names the article's own rule.
        text = text.replace(f"<p><b>{escape(article.name)}</b><br>", "<p>")
        text = with_rule_links(text, visit.codex.rule_names, but=folded(article.name))
        yield text or f"<p>{muted('The game data has no profile or rule for it.')}</p>"
        yield page_references(article.references)
        if not (factions := article.factions(visit.faction_id)):
            return
        if article.subject is Subject.UNIT:
            yield from self._options(visit.codex, article.uses[factions[0]][0])
            yield "<h4>Who can field it</h4>"
            yield _table([(escape(one.short_name), article.uses[one][0].price) for one in factions])
        else:
            yield f"<h4>Who {'has' if article.subject is Subject.RULE else 'can take'} it</h4>"
            yield _table(list(self._takers(visit, factions)))

    def _options(self, codex: Codex, unit: Use) -> Iterator[str]:
        options = codex.options_of(unit)
        for subject, title in _OPTION_TITLES.items():
            links = [
                self._link_to(one.name, one, use) + muted(f"\xa0{number(use.points)}" if use.points else "")
                for one, use in options
                if one.subject is subject
            ]
            if links:
                yield f"<p><b>{title} to choose from</b><br>{', '.join(links)}</p>"

    def _takers(self, visit: _Visit, factions: Sequence[Faction]) -> Iterator[tuple[str, str]]:
        uses = visit.article.uses
        are_few = sum(map(len, uses.values())) <= _MOST_UNFOLDED
        for faction in factions:
            is_open = (are_few or faction == factions[0]) != (faction in visit.toggled)
            ordered = sorted(uses[faction], key=lambda use: (use.unit.casefold(), use.unit_key, use.points))
            by_unit = [list(own) for _, own in groupby(ordered, key=lambda use: use.unit_key)]
            title = self._link(
                f"{'▾' if is_open else '▸'} {faction.short_name}", partial(self._toggle, faction)
            )
            yield f"<b>{title}</b>", plural(len(by_unit), "unit")
            for use in ordered if is_open else ():
                unit = self._link_to(use.unit, visit.codex.unit_of(use), use)
                yield f"<div style='margin-left:14px'>{unit} {muted(use.option)}</div>", use.price


def _table(rows: Sequence[tuple[str, str]]) -> str:
    """Each row is rich text, and plain text to set at its right."""
    lines = (
        f"<tr><td>{left}</td><td align='right'><nobr>{escape(end)}</nobr></td></tr>" for left, end in rows
    )
    return f"<table width='99%' cellspacing='0' cellpadding='2'>{''.join(lines)}</table>"
