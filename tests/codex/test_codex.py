from pathlib import Path

import pytest

from beachhead.catalogue.game import open_game
from beachhead.codex.articles import Subject
from beachhead.codex.index import codex_of
from beachhead.codex.rule_names import RuleNames
from tests.roster.small_data import (
    entry,
    exactly,
    files,
    game_of,
    group,
    limit,
    link,
    modifier,
    profile,
    shared,
    tag,
    when,
)
from tests.support import SHARED


def rule(name, text, attributes=""):
    return "rules", f'<rule id="{name}" name="{name}" {attributes}><description>{text}</description></rule>'


def cannon(pts, strength=9, *more, name="Sun Cannon"):
    return entry(name, profile(name, "Weapon", Range=48, S=strength), *more, pts=pts)


def two_factions(host, guest):
    guests = tag("catalogue", *guest, id="guest", name="Guest", gameSystemId="game", revision=1)
    return codex_of(game_of(files(*host) | {"guest.cat": guests[1].encode()}))


def takers(article, first=""):
    return [
        (f.name, use.unit, use.option, use.price) for f in article.factions(first) for use in article.uses[f]
    ]


@pytest.fixture(scope="module")
def codex():
    slow = rule("Slow Fire", "It fires every other turn.", 'publicationId="b" page="7"')
    mount = entry("Turret", cannon(0, 9, *exactly(1)), pts=60)
    return two_factions(
        [
            tag("publication", id="b", name="Book of Guns"),
            entry("Gun Squad", cannon(30, 9, slow), pts=50),
            entry("Tank", mount, group("Vehicle Cards", entry("Show Cards"), entry("Ram", pts=5)), pts=100),
            entry("Show Legends"),
        ],
        [entry("Walker", cannon(0, 9, *exactly(1)), pts=80), entry("Relic", cannon(45, 10))],
    )


def test_equal_weapons_are_one_article_with_every_taker(codex):
    usual, stronger = codex.search("sun cannon")
    assert takers(usual, "host") == [
        ("Host", "Gun Squad", "", "30 pts"),
        ("Host", "Tank", "Turret", "60 pts"),
        ("Guest", "Walker", "", "standard"),
    ]
    assert takers(usual, "guest")[0][0] == "Guest"
    assert takers(stronger) == [("Guest", "Relic", "", "45 pts")]


@pytest.mark.parametrize(
    "query", ["SUN-CANNON", "suncannon", "sun canon", "suncanon", "cannon sun", "sun cnanon", "sün c"]
)
def test_spelling_is_forgiven(codex, query):
    assert codex.search(query)[0].name == "Sun Cannon"


@pytest.mark.parametrize("query", ["", " - ", "zebra", "show cards", "legends", "x" * 5000])
def test_switches_and_nonsense_find_nothing(codex, query):
    assert codex.search(query) == []


def test_a_rule_is_found_by_its_text_and_has_its_page(codex):
    rule = next(one for one in codex.search("every other turn") if one.subject is Subject.RULE)
    assert rule.references == (("Slow Fire", "Book of Guns", "7"),)


def test_a_faction_narrows_a_search_and_a_card_is_known_by_its_group(codex):
    assert [one.name for one in codex.search("guest walker")] == ["Walker"]
    assert codex.search("host walker") == []
    assert codex.search("ram")[0].subject is Subject.CARD


def test_the_open_factions_version_comes_first():
    codex = two_factions([entry("A", cannon(1, 8))], [entry("B", cannon(2, 9))])
    assert [takers(codex.search("sun", first)[0])[0][1] for first in ("host", "guest")] == ["A", "B"]


def test_what_a_unit_can_never_take_is_left_out_and_what_it_may_come_to_is_kept():
    only_heroes = modifier("set", "hidden", "true", when("notInstanceOf", 1, "Hero", "ancestor"))
    with_licence = modifier("set", "hidden", "false", when("atLeast", 1, "Licence", "roster"))
    links = link("Crown"), link("Bomb"), link("Ghost")
    parts = [
        shared(entry("Crown", only_heroes, limit("max", 1), pts=5)),
        shared(entry("Bomb", with_licence, hidden=True, pts=9)),
        shared(entry("Ghost", hidden=True, pts=1)),
        entry("Hero", *links),
        entry("Cook", *links),
    ]
    codex = codex_of(game_of(files(*parts)))
    found = {
        name: [use[1] for one in codex.search(name) for use in takers(one)]
        for name in ("crown", "bomb", "ghost")
    }
    assert found == {"crown": ["Hero"], "bomb": ["Hero", "Cook"], "ghost": []}


def test_a_damaged_faction_is_named_and_hides_no_other():
    game = game_of(files(entry("Tank")) | {"guest.cat": files()["host.cat"].replace(b'"host"', b'"guest"')})
    Path(game.catalogues["guest"].source).write_bytes(b"<catalogue")
    codex = codex_of(game)
    assert codex.search("tank")
    assert "guest.cat" in codex.problems[0]


def test_rule_names_are_found_whole_and_longest_first():
    text = "Fear of Fire, fear, Fearless, Fear. Of fire. Move-or-fire 2"
    names = RuleNames(["fear", "fear of fire", "move or fire", ""])
    assert [text[start:end] for start, end, _ in names.found_in(text)] == [
        "Fear of Fire",
        "Fear",
        "Move-or-fire",
    ]


@pytest.mark.shared
def test_the_second_editions_lascannon():
    game = open_game(SHARED / "data" / "wh40k-2nd-edition")
    codex, first = codex_of(game), game.find("Dark Angels")
    best = codex.search("lascanon", first.id)[0]
    assert takers(best, first.id)[0][0] == first.name
    assert (first.name, "Tactical Squad", "", "45 pts") in takers(best)
    assert not [one.name for one in codex.articles if one.name.startswith("Show ")]
