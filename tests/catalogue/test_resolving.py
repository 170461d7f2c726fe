import pytest

from beachhead.catalogue.cards import vehicle_cards
from beachhead.catalogue.diagnosis import diagnostics_of
from beachhead.files.errors import InputError
from tests.roster.small_data import (
    builder,
    category,
    cost,
    entry,
    files,
    game_of,
    group,
    limit,
    link,
    modifier,
    shared,
    tag,
    when,
)
from tools import survey_data


def flaws(army):
    return [diagnostic.message for diagnostic in diagnostics_of(army.roster.data.book("host"))]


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


@pytest.mark.parametrize(
    "part",
    [
        entry("Tank", modifier("set", "novelty", 1)),
        entry("Tank", modifier("set", "pts", 1, scope="novelty")),
        entry("Tank", modifier("set", "pts", 1, affects="self.novelty")),
        entry("Tank", modifier("set", "pts", 1, when("atLeast", 1, "novelty"))),
        entry("Tank", tag("modifierGroup", modifier("set", "pts", 1), type="novelty")),
        entry("Tank", tag("cost", typeId="pts", value=1, novelty=2)),
        entry("Tank", tag("constraint", tag("novelty", a=1), type="max", value=1)),
        tag("categoryEntry", limit("max", 1, "novelty"), id="Tanks"),
        tag("categoryEntry", id="Tanks", novelty=1),
        tag("costType", id="fuel", novelty=1),
    ],
)
def test_an_unknown_word_that_could_change_a_cost_or_a_limit_is_reported(part, tmp_path):
    [flaw] = flaws(builder(part))
    assert "“novelty" in flaw
    for name, content in files(part).items():
        (tmp_path / name).write_bytes(content)
    assert survey_data.main([str(tmp_path)]) == 1


def test_modifiers_that_are_not_applied_are_reported():
    fuel = tag("costType", modifier("set", "defaultCostLimit", 5), id="fuel", name="Fuel")
    assert flaws(builder(fuel, entry("Tank", category("Troops", modifier("set", "hidden", True))))) == [
        "Tank has a modifier on one of its category links, which is ignored.",
        "The cost type Fuel changes its own limit, which is ignored.",
    ]


def test_the_survey_passes_data_that_is_understood(tmp_path):
    for name, content in files(entry("Tank", limit("max", 1), modifier("set", "max", 2), pts=5)).items():
        (tmp_path / name).write_bytes(content)
    assert survey_data.main([str(tmp_path)]) == 0
