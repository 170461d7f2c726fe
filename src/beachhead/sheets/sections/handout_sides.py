"""What the handout tells each side before its list is written."""

from collections.abc import Iterator

from reportlab.platypus import Flowable

from beachhead.army import Kind, Role
from beachhead.army.wording import listed, words
from beachhead.scenario.parts import Wave
from beachhead.setup.deployment import has_craft
from beachhead.setup.values import Setup
from beachhead.sheets.layout.blocks import Beside, Card
from beachhead.sheets.layout.kit import BODY, Ink, Kit, Text, muted, strong
from beachhead.sheets.sections.phrases import side_title
from beachhead.sheets.sections.setting_up import list_limits


def briefings(kit: Kit, setup: Setup) -> Flowable:
    cards = [
        Card(
            kit,
            side_title(setup.scenario, role),
            "",
            [kit.text(line, BODY + 0.5, after=3) for line in _lines(setup, role)],
            ink=Ink.of(role),
        )
        for role in Role
    ]
    return Beside(cards, [1, 1], after=6)


def _lines(setup: Setup, role: Role) -> Iterator[Text]:
    scenario = setup.scenario
    if briefing := scenario.side(role).briefing.strip():
        yield briefing
    limits = list_limits(setup, role)
    places = scenario.places_of(role)
    if has_craft(setup, role) and all(
        place.who or (isinstance(place, Wave) and place.by_craft) for place in places
    ):
        carried = {kind for craft in scenario.craft for hold in craft.holds for kind in hold.takes.by_kind}
        if left := [f"{words(kind)}s" for kind in Kind if kind not in (*carried, Kind.SKIMMER)]:
            limits.append(f"No craft takes {listed(left, 'or')}.")
    yield strong("The list: "), " ".join(limits) or muted("any army, of a size that the players agree.")
