"""Rich text in which the names of rules are links, and the data's page references."""

import re
from collections.abc import Iterable
from html import escape, unescape

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextOption
from PySide6.QtWidgets import QTextBrowser

from beachhead.codex.articles import Reference, folded, references_by_book
from beachhead.codex.rule_names import RuleNames
from beachhead.gui import theme

_MARKUP = re.compile(r"(<b>.*?</b>|<th\b.*?</th>|<[^>]*>)", re.DOTALL)
"""Tags, and the names and headings of `stat_lines`, which are not made links."""


def take_links(browser: QTextBrowser) -> None:
    """Its owner follows the links, through `anchorClicked`."""
    browser.setOpenLinks(False)
    browser.setWordWrapMode(QTextOption.WrapMode.WordWrap)


def anchor(kind: str, target: object, text: str) -> str:
    look = f"color:{theme.colour(theme.Tone.ACCENT).name()}; text-decoration:none"
    return f"<a href='{kind}:{str(target).encode().hex()}' style='{look}'>{escape(text)}</a>"


def target_of(url: QUrl) -> tuple[str, str]:
    """The kind and the target that were given to `anchor`."""
    return url.scheme(), bytes.fromhex(url.path()).decode()


def muted(text: str) -> str:
    return f"<span style='color:{theme.colour(theme.Tone.MUTED).name()}'>{escape(text)}</span>"


def with_rule_links(html: str, names: RuleNames, but: str = "") -> str:
    """Each link has the kind "rule", and the rule's folded name as its target. No rule links to itself."""

    def linked(text: str, title: str) -> str:
        pieces, at = [], 0
        for start, end, name in names.found_in(text):
            if name not in (but, title):
                pieces += [escape(text[at:start]), anchor("rule", name, text[start:end])]
                at = end
        return "".join((*pieces, escape(text[at:])))

    parts, title = _MARKUP.split(html), ""
    for n, part in enumerate(parts):
        if part.startswith("<b>"):
            title = folded(unescape(part[3:-4]))
        elif part and not n % 2:
            parts[n] = linked(unescape(part), title)
    return "".join(parts)


def page_references(references: Iterable[Reference]) -> str:
    lines = (
        f"<i>{muted(book)}</i>{muted(': ' * bool(book and pages) + pages)}"
        for book, pages in references_by_book(tuple(references)).items()
    )
    return f"<p>{text}</p>" if (text := "<br>".join(lines)) else ""
