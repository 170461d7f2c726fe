"""Every squad of one side, to be marked broken or rallied."""

from functools import partial

from beachhead.army import Role
from beachhead.gui.play.buttons import big_button
from beachhead.gui.play.referee import Referee
from beachhead.gui.play.rows import Row, RowList
from beachhead.gui.widgets.styles import styled
from beachhead.play import morale
from beachhead.play.situation import SquadKey


class MoraleRow(Row):
    def __init__(self, referee: Referee, squad: SquadKey) -> None:
        self._referee, self._squad = referee, squad
        breaks = partial(morale.mark_broken, squad=squad)
        self.beach_button = big_button(
            "Breaks on the beach", partial(referee.rule, partial(breaks, on_beach=True))
        )
        self.inland_button = big_button(
            "Breaks inland", partial(referee.rule, partial(breaks, on_beach=False))
        )
        self.rally_button = big_button(
            "Rallies", partial(referee.rule, partial(morale.mark_rallied, squad=squad))
        )
        super().__init__(self.beach_button, self.inland_button, self.rally_button)

    def refresh(self) -> None:
        now, squad = self._referee.now, self._squad
        self.title.setText(now.name(squad))
        self.detail.setText(morale.advice(now, squad))
        styled(self.detail, "warning" if squad in now.broken else "hint")
        for button in (self.beach_button, self.inland_button, self.rally_button):
            button.setVisible((button is self.rally_button) == (squad in now.broken))
            button.setAccessibleName(f"{now.name(squad)}: {button.text().lower()}")


class MoraleList(RowList[SquadKey, MoraleRow]):
    def __init__(self, referee: Referee, side: Role) -> None:
        super().__init__(
            partial(MoraleRow, referee), f"The {side} has no squads. Add some in the Armies step."
        )
        self._referee, self._side = referee, side

    def refresh(self) -> None:
        self.show_rows(morale.squads(self._referee.now, self._side))
