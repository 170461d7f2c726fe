import pytest

from beachhead.catalogue.cards import vehicle_cards
from beachhead.catalogue.game import game_of
from beachhead.files.errors import InputError
from tests.roster.small_data import builder, category, cost, entry, files, group, limit, link, shared, tag


def flaws(army):
    return [diagnostic.message for diagnostic in army.roster.data.book("host").diagnostics]


def test_broken_links_are_diagnostics():
    lost_rule = tag("infoLink", name="Fear", targetId="nowhere")
    army = builder(
        entry("Tank", link("Gun"), lost_rule, pts=5), tag("catalogueLink", targetId="x", name="Arms")
    )
    army.add("Tank")
    assert army.points == 5
    assert flaws(army) == [
        "It needs the catalogue Arms, which is missing.",
        "The link Gun leads to no entry, so it is not offered.",
        "Tank links to the rule or profile Fear, which is missing.",
    ]


@pytest.mark.parametrize("make", [entry, group])
def test_a_cycle_is_a_diagnostic(make):
    first, second = make("A", link("B", limit("min", 1))), make("B", link("A", limit("min", 1), id="back"))
    army = builder(shared(first), shared(second), entry("Tank", link("A", limit("min", 1)), pts=5))
    army.add("Tank")
    assert army.points == 5
    assert ["leads back into itself" in flaw for flaw in flaws(army)] == [True]


def test_a_limit_on_an_entrys_category_link_is_a_diagnostic():
    army = builder(entry("Tank", category("Troops", limit("max", 1))))
    assert flaws(army) == ["Tank has a limit on one of its category links, which is ignored."]


def test_a_link_to_itself_is_a_diagnostic():
    assert flaws(builder(link("me", id="me"))) == ["The link me leads to no entry, so it is not offered."]


def test_links_that_fan_out_are_bounded():
    levels = [
        shared(group(f"G{n}", *(link(f"G{n + 1}", id=f"{n}.{m}") for m in range(10)))) for n in range(9)
    ]
    army = builder(*levels, shared(group("G9", entry("Gun"))), entry("Tank", link("G0")))
    with pytest.raises(InputError, match="limit of 20,000 choices"):
        army.add("Tank")


def test_links_that_go_ever_deeper_are_bounded():
    levels = [shared(entry(f"L{n}", link(f"L{n + 1}", limit("min", 1)))) for n in range(2000)]
    army = builder(*levels, link("L0"))
    with pytest.raises(InputError, match="limit of 45 deep"):
        army.add("L0")


def test_vehicle_cards_cost_what_their_links_say():
    cards = group("Vehicle Cards (Generic)", link("Smoke", cost(5)), entry("Armour", pts=30))
    data = game_of(files(shared(entry("Smoke", pts=1)), shared(cards)))
    assert [(card.name, card.points) for card in vehicle_cards(data, "host")] == [
        ("Armour", 30),
        ("Smoke", 5),
    ]
    assert vehicle_cards(data) == ()
