"""`beachhead lookup`: the codex in a terminal."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from beachhead.cli.output import add_row, examples, heading, say, show, show_json, table, warn_all
from beachhead.cli.shared_options import DataFolder
from beachhead.files.errors import CHOOSE_THE_DATA_FOLDER, InputError, quoted

if TYPE_CHECKING:
    from beachhead.codex.articles import Article

_MOST_IN_FULL, _MOST_NAMED = 3, 30


def register(app: typer.Typer) -> None:
    app.command(epilog=examples("beachhead lookup lascannon", "beachhead lookup sustained fire --json"))(
        lookup
    )


def lookup(
    words: Annotated[list[str], typer.Argument(metavar="WORDS", help="A name, or a part of one.")],
    data: DataFolder = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every match as JSON.")] = False,
) -> None:
    """Look up a unit, a weapon, a wargear card or a rule, and show who can take it."""
    from beachhead.catalogue.installed import games_in
    from beachhead.codex.articles import folded
    from beachhead.codex.index import codex_of

    query = " ".join(words)
    if not folded(query):
        raise InputError("", f"{quoted(query)} has no word to look up.", "Give a name, such as lascannon.")
    games, warnings = games_in(data)
    warn_all(warnings)
    if not games:
        raise InputError(data or "", "The folder holds no game system.", CHOOSE_THE_DATA_FOLDER)
    found: dict[str, list[Article]] = {}
    for game in games:
        codex = codex_of(game)
        warn_all(codex.problems)
        found.setdefault(game.name, []).extend(codex.search(query))
    if as_json:
        results = [_tree(game, one) for game, articles in found.items() for one in articles]
        show_json({"query": query, "results": results})
    elif not any(found.values()):
        say(f"Nothing is named like {quoted(query)} in: {'; '.join(found)}.")
    else:
        for name, articles in found.items():
            _show_matches(name, articles)


def _show_matches(game: str, articles: Sequence["Article"]) -> None:
    """The best match and its other versions are shown in full, and the rest are named."""
    from beachhead.codex.articles import folded

    if not articles:
        return
    heading(game)
    best = [one for one in articles if folded(one.name) == folded(articles[0].name)][:_MOST_IN_FULL]
    for article in best:
        _show_article(article)
    if others := [one for one in articles if one not in best]:
        rows = table("Also found", "Kind", "Factions")
        for one in others[:_MOST_NAMED]:
            add_row(rows, one.name, one.subject, one.whose())
        say()
        show(rows)
        if len(others) > _MOST_NAMED:
            say(f"There are {len(others) - _MOST_NAMED:,} more. Add a word, or use --json.")
    say()


def _show_article(article: "Article") -> None:
    from beachhead.army import Unit
    from beachhead.codex.articles import references_by_book
    from beachhead.sheets.sections.profiles import rules_of, tables_of

    say()
    heading(f"{article.name} ({article.subject})")
    holder = Unit("-", profiles=article.profiles, rules=article.rules)
    for stats in tables_of(holder):
        rows = table(stats.type, *stats.headings)
        for row in stats.rows:
            add_row(rows, row.name, *row.values)
        show(rows)
        for name, text in (each for row in stats.rows for each in row.prose):
            say(f"{name}: {text}")
    for rule in rules_of(holder):
        say(f"{rule.name}: {rule.text}")
    for book, pages in references_by_book(article.references).items():
        say(f"See {': '.join(filter(None, (book, pages)))}")
    rows = table("Faction", "Unit", "With", "Cost", right=("Cost",))
    for faction in article.factions():
        for n, use in enumerate(article.uses[faction]):
            add_row(rows, "" if n else faction.name, use.unit, use.option, use.price)
    if rows.row_count:
        say()
        show(rows)


def _tree(game: str, article: "Article") -> dict[str, Any]:
    return {
        "name": article.name,
        "kind": article.subject.value,
        "game": game,
        "profiles": [
            {"name": one.name, "type": one.type, "values": {c.name: c.value for c in one.characteristics}}
            for one in article.profiles
        ],
        "rules": [{"name": rule.name, "text": rule.text} for rule in article.rules],
        "references": [one._asdict() for one in article.references],
        "taken_by": [
            {
                "faction": faction.name,
                "unit": use.unit,
                "option": use.option,
                "points": use.points,
                "standard": use.is_standard,
            }
            for faction in article.factions()
            for use in article.uses[faction]
        ],
    }
