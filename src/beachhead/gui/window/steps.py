"""Makes the steps of the window, and knows which of them fixes each finding."""

from beachhead.army import Finding, Role
from beachhead.checks.rule import rule_of
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.step import Step

VIEWERS = {None: "Both sides", Role.ATTACKER: "Attacker only", Role.DEFENDER: "Defender only"}


def step_of(finding: Finding) -> str:
    return rule_of(finding).step


def build(key: str, document: BattleDocument) -> Step:
    """A step's code is only imported when the player first goes there."""
    match key:
        case "armies":
            from beachhead.gui.armies.step import ArmiesStep
            from beachhead.gui.data.installed import installed_data_of

            return ArmiesStep(document, installed_data_of(document))
        case "squads":
            from beachhead.gui.squads.step import SquadsStep

            return SquadsStep(document)
        case "landing":
            from beachhead.gui.landing.step import LandingStep

            return LandingStep(document)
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
