"""Makes the steps of a battle's page."""

from beachhead.gui.data.installed import InstalledData
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.step import Step


def build(key: str, document: BattleDocument, installed: InstalledData) -> Step:
    """A step's code is only imported when the player first goes there."""
    match key:
        case "armies":
            from beachhead.gui.armies.step import ArmiesStep

            return ArmiesStep(document, installed)
        case "squads":
            from beachhead.gui.squads.step import SquadsStep

            return SquadsStep(document)
        case "landing":
            from beachhead.gui.landing.step import LandingStep

            return LandingStep(document, installed)
        case "defence":
            from beachhead.gui.defence.step import DefenceStep

            return DefenceStep(document)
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

            return PlayStep(document)
    raise KeyError(key)
