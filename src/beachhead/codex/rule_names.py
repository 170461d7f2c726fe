"""The rules of a faction's books, and finding their names in text."""

import re
from collections.abc import Iterable, Iterator, Mapping

from beachhead.army import Rule
from beachhead.army.wording import one_line
from beachhead.catalogue.book import Book, once_per_book
from beachhead.codex.articles import Article, Reference, Subject, folded

_WORD = re.compile(r"[^\W_]+(?:['\u2019][^\W_]+)*")
_BETWEEN_WORDS = re.compile(r"[ \-\u2011\xa0(/&]{1,3}")


def references_to(book: Book, name: str, publication_id: str, page: str) -> tuple[Reference, ...]:
    title, page = one_line(book.publications.get(publication_id, "")), one_line(page)
    page = "" if page == "0" else page
    return (Reference(one_line(name), title, page),) if title or page else ()


@once_per_book
def rules_in(book: Book) -> Mapping[str, Article]:
    """By folded name. Of two rules with one name, that of the nearer file is taken."""
    infos = (info for file in reversed(book.files) for info in file.info_by_id.values())
    return {
        folded(info.name): Article(
            Subject.RULE,
            one_line(info.name),
            rules=(Rule(one_line(info.name), info.description),),
            references=references_to(book, info.name, info.publication_id, info.page),
        )
        for info in infos
        if info.tag == "rule" and info.description.strip()
    }


class RuleNames:
    def __init__(self, folded_names: Iterable[str]) -> None:
        self._names = set(folded_names)
        self._longest: dict[str, int] = {}
        for first, *rest in filter(None, map(str.split, self._names)):
            self._longest[first] = max(self._longest.get(first, 0), 1 + len(rest))

    def found_in(self, text: str) -> Iterator[tuple[int, int, str]]:
        """The start, end and folded name of each, longest first. A one-word name needs its capital."""
        words, at = list(_WORD.finditer(text)), 0
        while at < len(words):
            run = words[at : at + self._longest.get(folded(words[at][0]), 0)]
            while run and not self._is_name(text, run):
                run.pop()
            if run:
                yield run[0].start(), run[-1].end(), folded(text[run[0].start() : run[-1].end()])
            at += len(run) or 1

    def _is_name(self, text: str, run: list[re.Match[str]]) -> bool:
        written = text[run[0].start() : run[-1].end()]
        if folded(written) not in self._names or (len(run) == 1 and not written[0].isupper()):
            return False
        return all(map(_BETWEEN_WORDS.fullmatch, _WORD.split(written)[1:-1]))
