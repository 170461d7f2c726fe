"""Makes the steps of a battle's page."""

from beachhead.army import Role
from beachhead.checks.rule import BOARDS
from beachhead.gui.data.installed import InstalledData
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.step import Step
from beachhead.gui.window.tabs import TABS, Tab
from beachhead.setup.deployment import has_craft
from beachhead.setup.naming import crosses_water, has_sea
from beachhead.setup.values import Setup

_SIDE_OF = {key: role for role, key in BOARDS.items()}


def tabs_of(setup: Setup) -> dict[str, Tab]:
    """The steps that the battle's scenario has a use for, by their keys."""
    tabs = {tab.key: tab for tab in TABS}
    attack = BOARDS[Role.ATTACKER]
    if has_craft(setup, Role.ATTACKER):
        tabs[attack] = tabs[attack]._replace(topic="loading")
    if crosses_water(setup):
        tabs[attack] = tabs[attack]._replace(title="Landing" if has_sea(setup) else "Crossing", icon="ferry")
    if not setup.scenario.card_by_id:
        tabs["options"] = tabs["options"]._replace(topic="missions" if setup.scenario.missions else "")
    for role, key in BOARDS.items():
        if not (setup.scenario.places_of(role) or setup.side(role).lines):
            del tabs[key]
    return tabs


def build(key: str, document: BattleDocument, installed: InstalledData) -> Step:
    """A step's code is only imported when the player first goes there."""
    match key:
        case "armies":
            from beachhead.gui.armies.step import ArmiesStep

            return ArmiesStep(document, installed)
        case "squads":
            from beachhead.gui.squads.step import SquadsStep

            return SquadsStep(document)
        case "landing" | "defence":
            from beachhead.gui.deployment.step import DeploymentStep

            return DeploymentStep(document, _SIDE_OF[key], installed)
        case "table":
            from beachhead.gui.table.step import TableStep

            return TableStep(document)
        case "options":
            from beachhead.gui.options.step import OptionsStep

            return OptionsStep(document)
        case "print":
            from beachhead.gui.printing.step import PrintStep

            return PrintStep(document)
        case "play":
            from beachhead.gui.play.step import PlayStep
            from beachhead.gui.printing.choices import remembered, usual_paper

            return PlayStep(document, lambda: remembered(usual_paper()))
    raise KeyError(key)
