import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from beachhead.battle.values import Battle, new_battle
from beachhead.checks.rule_texts import topics
from beachhead.gui.deployment.craft_dialog import CraftDialog
from beachhead.gui.help.about import AboutDialog
from beachhead.gui.help.rules import RulesViewer
from beachhead.scenario.shipped import shipped
from tests.gui.battles import planned
from tests.gui.dragging import press
from tests.gui.driving import click, find


def test_the_viewer_shows_every_line_of_every_topic(open_window):
    window = open_window()
    for topic in topics(Battle()).values():
        window.show_rules(topic.key)
        shown = window.rules.ui.text.toPlainText()
        lines = (*topic.steps, *topic.notes, *topic.rulings)
        for text in (topic.title, topic.intro, *lines, *(cell for row in topic.rows for cell in row)):
            assert " ".join(text.split()) in " ".join(shown.split())


def test_the_help_follows_the_open_battles_scenario(open_window):
    window = open_window(new_battle(shipped("river-crossing")))
    window.show_rules("loading")
    assert "10 places for troopers" in window.rules.ui.text.toPlainText()
    window.document.apply("Change", lambda battle: new_battle(shipped("five-beacons")))
    listing = window.rules.ui.topics
    titles = " ".join(listing.item(row).text() for row in range(listing.count()))
    assert "How to win" in titles
    assert "craft" not in titles.lower()


def test_searching_narrows_the_topics(open_window):
    window = open_window()
    QTest.keyClick(window, Qt.Key.Key_F1)
    QTest.keyClicks(window.rules.ui.search, "wrong-craft")
    assert window.rules.topic.key == "loading"
    QTest.keyClicks(window.rules.ui.search, "xyz")
    assert window.rules.topic is None


def test_each_option_links_to_its_own_rule(open_window):
    window = open_window(Battle(), "options")
    links = [each for each in window.go_to("options").findChildren(QPushButton) if each.text() == "Rule"]
    reached = set()
    for link in links:
        click(link)
        reached.add(window.rules.topic.key)
    assert len(reached) == len(links) == 5


def test_about_has_a_licence_for_everything_that_we_use(open_window):
    window = open_window()
    window.ui.about_action.trigger()
    ui = window.findChild(AboutDialog).ui
    names = []
    for row in range(ui.parts.count()):
        ui.parts.setCurrentRow(row)
        names.append(ui.parts.currentItem().text().lower())
        assert ui.licence.toPlainText().strip(), names[-1]
    for expected in ("beachhead", "pyside6", "pydantic_core", "reportlab", "sourcesans", "material design"):
        assert any(name.startswith(expected) for name in names), expected
    assert not any(name.startswith("pytest") for name in names)


@pytest.mark.parametrize(
    ("key", "section", "topic"),
    [("landing", "Second wave", "waves"), ("defence", "Forward", "deployment")],
)
def test_each_wave_and_zone_links_to_its_rule(open_window, key, section, topic):
    window = open_window(planned(), key)
    press(window.go_to(key).field, "Read the rule", section)
    assert window.rules.topic.key == topic


def test_the_rule_for_vehicle_cards_opens_over_the_crafts_dialog(open_window):
    step = open_window(planned(), "landing").go_to("landing")
    press(step.field, "Boat 1")
    QTest.keyClick(step.field, Qt.Key.Key_F2)
    dialog = step.findChild(CraftDialog)
    click(find(dialog, "Rule for vehicle cards"))
    assert (dialog.isVisible(), dialog.findChild(RulesViewer).topic.key) == (True, "vehicle-cards")
