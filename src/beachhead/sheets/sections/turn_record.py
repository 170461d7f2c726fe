"""A grid to keep the game's score on, which already says what is due in each turn."""

from beachhead.army import Role
from beachhead.army.wording import listed
from beachhead.scenario.geometry import FIRST_TURN, landing_turn
from beachhead.scenario.naming import WAVE_TITLES, craft_counts
from beachhead.scenario.setup import Setup
from beachhead.sheets.layout.blocks import height_of
from beachhead.sheets.layout.fonts import Face
from beachhead.sheets.layout.kit import SMALL, Ink, Kit
from beachhead.sheets.layout.pages import Filler

_LEAST_ROW = 26
_MOST_TURNS = 8


class TurnRecord(Filler):
    """Fills whatever is left of the page, if that is worth having."""

    least = 34.0 + 4 * _LEAST_ROW

    def __init__(self, kit: Kit, setup: Setup) -> None:
        super().__init__()
        self._kit, self._setup = kit, setup

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width, self.height = aW, aH
        return self.width, self.height

    def draw(self) -> None:
        kit, canvas, top = self._kit, self.canv, self.height - 34
        turns = min(int(top // _LEAST_ROW), _MOST_TURNS)
        kit.write(canvas, 0, top + 18, "Turn record", 13, face=Face.BOLD, ink=Ink.NEUTRAL)
        edges = (0, 32, 32 + (self.width - 32) / 2)
        for left, name, ink in zip(
            edges, ("Turn", "Attacker", "Defender"), map(Ink.of, (None, *Role)), strict=True
        ):
            kit.write(canvas, left + 4, top + 4, name, SMALL, face=Face.STRONG, ink=ink)
        canvas.setStrokeColor(kit.colour(Ink.HAIRLINE))
        canvas.setLineWidth(0.5)
        canvas.grid([*edges, self.width], [top * line / turns for line in range(turns + 1)])
        room = edges[2] - edges[1] - 8
        for turn in range(1, turns + 1):
            ceiling = top * (1 - (turn - 1) / turns)
            middle = ceiling - top / turns / 2
            kit.write(canvas, 16, middle - 4, str(turn), 12, face=Face.BOLD, ink=Ink.NEUTRAL, align="centre")
            due = kit.text(_due(kit, self._setup, turn, room), SMALL, ink=Ink.MUTED)
            due.drawOn(canvas, edges[1] + 4, ceiling - 2 - height_of(due, room))


def _due(kit: Kit, setup: Setup, turn: int, room: float) -> str:
    """In two lines at most: craft too many to name are counted."""
    attacker = setup.attacker
    lines = [f"{WAVE_TITLES[wave]} comes on." for wave in attacker.waves if FIRST_TURN.get(wave) == turn]
    if landing := [craft for craft in attacker.craft if landing_turn(setup.table, craft) == turn]:
        names = " ".join(listed(attacker.label[craft.id] for craft in landing).split())
        if kit.text_width(f"Due to land: {names}.", SMALL) > room:
            names = listed(craft_counts(landing))
        lines.append(f"Due to land: {names}.")
    return "\n".join(lines)
