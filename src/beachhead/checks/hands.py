"""The strategy cards and the mission that a side holds."""

from collections.abc import Iterator

from beachhead.checks.fixes import Discard
from beachhead.checks.reporting import Fault, error
from beachhead.checks.rule import BOTH_SIDES, Context, rule
from beachhead.scenario.sentences import capital, side_name
from beachhead.setup.naming import card_name


@rule("card-must-be-redrawn", sides=BOTH_SIDES, topic="strategy-cards", step="options", planner_fixes=False)
def cards_to_redraw(context: Context) -> Iterator[Fault]:
    scenario, role = context.scenario, context.owner
    redrawn = tuple(card.id for card in scenario.cards if role in card.redrawn_by)
    for card in dict.fromkeys(context.side.cards):
        if card in redrawn:
            yield error(
                f"{capital(side_name(scenario, role))} may not keep {card_name(scenario, card)}. "
                "Discard it and draw again.",
                fix=Discard(role, redrawn),
                item=card,
            )


@rule("wrong-mission", sides=BOTH_SIDES, topic="missions", step="options", planner_fixes=False)
def mission_is_the_sides(context: Context) -> Iterator[Fault]:
    scenario = context.scenario
    mission = scenario.mission_by_id.get(context.side.mission or "")
    if mission and mission.side not in (None, context.role):
        yield error(
            f"The mission {mission.label} is only for {side_name(scenario, mission.side)}. Draw again."
        )
