"""The manual's links and source paths lead somewhere, and its commands are ones that the program takes."""

import re
import shlex
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
import typer
from markdown_it import MarkdownIt

from beachhead.cli.app import build

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]
PROGRAM = typer.main.get_command(build())

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def tokens(page):
    for block in MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8")):
        yield block
        yield from block.children or ()


def anchors(page):
    """As GitHub makes them from the headings."""
    found = list(tokens(page))
    headings = (found[place + 1] for place, token in enumerate(found) if token.type == "heading_open")
    return {re.sub(r"[^\w\- ]", "", heading.content.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each relative link and picture."""
    for token in tokens(page):
        if address := token.attrGet("href") or token.attrGet("src"):
            url = urlsplit(address)
            if not url.scheme:
                yield (page.parent / unquote(url.path)).resolve() if url.path else page, url.fragment


def source_paths(page):
    """The Python files that a page names by their path."""
    quoted = (token.content for token in tokens(page) if token.type == "code_inline")
    return [path for text in quoted for path in re.findall(r"[\w/]+/\w+\.py\b", text)]


def listed_under(heading):
    section = README.read_text(encoding="utf-8").split(f"## {heading}\n")[1].split("\n## ")[0]
    return {ROOT / path for path in re.findall(r"\((docs/[\w-]+\.md)\)", section)}


def commands_in(text):
    lines = re.findall(r"^ *(?:\$ )?beachhead (.+)", text.replace("\\\n", " "), re.MULTILINE)
    return [shlex.split(line, comments=True) for line in lines]


def parse(words, *, whole=True):
    """Raise if the program would not take these words. Nothing is run."""
    command, words = PROGRAM, list(words)
    while hasattr(command, "commands") and words and not words[0].startswith("-"):
        command = command.commands[words.pop(0)]
    # The program's own options act as soon as they are checked, and one of them edits the shell's profile.
    if whole and command is not PROGRAM:
        command.make_context("beachhead", words)
    else:
        command.make_parser(typer.Context(command)).parse_args(words)


def epilogues(command):
    yield command.epilog or ""
    for each in getattr(command, "commands", {}).values():
        yield from epilogues(each)


@each_page
def test_links_and_pictures_resolve(page):
    broken = [
        f"{target.name}#{anchor}"
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


@each_page
def test_source_paths_exist(page):
    homes = (ROOT, ROOT / "src" / "beachhead")
    assert [path for path in source_paths(page) if not any((home / path).exists() for home in homes)] == []


def test_every_page_is_for_players_or_for_contributors():
    players, contributors = listed_under("The manual for players"), listed_under("Pages for contributors")
    assert sorted([*players, *contributors]) == PAGES[1:]
    for page in players:
        assert not contributors & {target for target, _ in links(page)}, page.name
        assert not [path for path in source_paths(page) if not path.startswith("tools/")], page.name


def test_every_picture_is_on_a_page():
    shown = {target for page in PAGES for target, _ in links(page)}
    assert set((ROOT / "docs" / "pictures").glob("*.png")) <= shown


@each_page
def test_commands_parse(page):
    for token in tokens(page):
        if token.type in ("fence", "code_block"):
            for words in commands_in(token.content):
                parse(words)
        elif token.type == "code_inline":
            # A sentence may name a command without all that it needs, or give its synopsis.
            for words in commands_in(token.content):
                if not {"[FILE]", "--self-test"} & set(words):
                    parse(words, whole=False)


def test_the_examples_in_the_help_parse():
    examples = [words for text in epilogues(PROGRAM) for words in commands_in(text)]
    assert len(examples) > len(PROGRAM.commands)
    for words in examples:
        parse(words)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("beachhead chek a.beachhead", "chek"),
        ("$ beachhead check a.beachhead --jsno", "--jsno"),
        ("  beachhead print a.beachhead \\\n -o a.pdf --paper a9", "a9"),
        ("beachhead data add", "(?i)missing"),
    ],
)
def test_a_wrong_command_would_be_noticed(line, complaint):
    [words] = commands_in(line)
    with pytest.raises(Exception, match=complaint):
        parse(words)
