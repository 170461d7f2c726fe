"""For a game with no screen: a record of each turn with what is due in it, and the final score."""

from collections.abc import Iterator

from reportlab.platypus import Flowable

from beachhead.army import Role
from beachhead.army.wording import listed, number, one_line
from beachhead.battle.values import Battle
from beachhead.checks.rule_facts import is_afloat, score_name
from beachhead.importing.order import units_in_order
from beachhead.play.length import agreed_turns
from beachhead.scenario.parts import Goal, Score, Wave, When
from beachhead.scenario.sentences import NEVER, roll_words
from beachhead.setup.course import course_of
from beachhead.setup.naming import craft_counts
from beachhead.sheets.layout.blocks import Beside, Stack, height_of
from beachhead.sheets.layout.kit import BODY, SMALL, TICK_BOX, Ink, Kit, Text, muted, strong
from beachhead.sheets.layout.pages import Heading
from beachhead.sheets.layout.tables import Column, Grid, TableRow
from beachhead.sheets.sections.phrases import side_title

_OPEN_ENDED = 8
"""The rows for a game whose length is left to the players."""
_MOST_NAMED = 8
_MOST_UNITS = 16
_BLANK_ROWS = 8
_TALLEST_ROW = 62.0


def turns_of(battle: Battle) -> int:
    """The most turns that the game can have. If the scenario is silent, an agreed "Four turns" counts."""
    scenario = battle.scenario
    if scenario.turns:
        return scenario.turns + (*scenario.extra_turns, NEVER).index(NEVER)
    return agreed_turns(battle.game_length) or _OPEN_ENDED


def score_sheet(kit: Kit, battle: Battle) -> list[Flowable]:
    ends = [*_losses(kit, battle), Heading(kit, "Final score", whole=True), _tally(kit, battle)]
    turns = range(1, turns_of(battle) + 1)
    by_turn = [score for score in battle.scenario.scores if score.when is When.EACH_TURN]
    due = {turn: "\n".join(_due(battle, turn)) for turn in turns}
    has_due = any(due.values())
    columns = [Column("Turn", "centre", at_least=30), *[Column("Due", at_least=190)] * has_due]
    columns.append(Column("Notes", grows=1, at_least=80))
    columns += [Column(f"{role.capitalize()}'s points", "centre", at_least=70) for role in Role if by_turn]
    rows: list[TableRow] = []
    for turn in turns:
        points = ["" if any(_counts(s, role, turn) for s in by_turn) else muted("–") for role in Role]
        rows.append([strong(str(turn)), *[due[turn]] * has_due, "", *(points if by_turn else ())])
    spare = (kit.height - height_of(Stack(ends), kit.width) - 100) / len(turns)
    record = Grid(kit, columns, rows, size=SMALL + 0.5, boxes=max(20, min(spare, _TALLEST_ROW)))
    heading = Heading(kit, "Score sheet", "Fill it in as you play", major=True)
    return [heading, Heading(kit, "Turn record"), record, *ends]


def _losses(kit: Kit, battle: Battle) -> list[Flowable]:
    """Where casualties score, each unit to tick off, or blank lines for an army that is not known.

    Larger armies do that on their own sheets.
    """
    scores = [score for score in battle.scenario.scores if score.goal in (Goal.DESTROY, Goal.SURVIVE)]
    armies = {role: battle.side(role).army for role in Role if any(_loses(s, role) for s in scores)}
    if not armies or max(len(army.units) for army in armies.values()) > _MOST_UNITS:
        return []
    states = ["Halved"] * any(band.halved for score in scores for band in score.bands) + ["Destroyed"]
    tables = []
    for role, army in armies.items():
        columns = [Column(f"{role.capitalize()}'s units", grows=1), Column("Cost", "right")]
        rows: list[TableRow] = [
            [army.label[unit.id], number(unit.points), *[TICK_BOX] * len(states)]
            for unit in units_in_order(army)
            if unit.models
        ] or [["", "", *[TICK_BOX] * len(states)]] * _BLANK_ROWS
        columns += (Column(state, "centre") for state in states)
        tables.append(Grid(kit, columns, rows, ink=Ink.of(role), padding=1.2 if army.units else 3))
    return [Heading(kit, "Losses"), Beside(tables, [1, 1], after=0)]


def _loses(score: Score, role: Role) -> bool:
    """Whether this side's casualties bear on the score."""
    return score.side in (None, role.other if score.goal is Goal.DESTROY else role)


def _counts(score: Score, role: Role, turn: int) -> bool:
    return score.side in (None, role) and score.from_turn <= turn <= (score.until_turn or turn)


def _due(battle: Battle, turn: int) -> Iterator[str]:
    scenario, attacker = battle.scenario, battle.attacker
    if (
        scenario.turns
        and turn > scenario.turns
        and (roll := scenario.extra_turns[turn - scenario.turns - 1]) > 1
    ):
        yield f"Played only on {roll_words(roll)}."
    yield from (
        f"{one_line(rule.title) or 'A special rule'} applies." for rule in scenario.rules if rule.turn == turn
    )
    for wave in scenario.waves:
        side = battle.side(wave.side)
        if (wave.id in side.waves or not side.army.units) and (arrival := _arrival(wave, turn)):
            yield f"{wave.label} ({wave.side}): {arrival}."
    due = [craft for craft in attacker.craft if course_of(battle, craft).landing_turn == turn]
    if due and is_afloat(battle):
        names = [battle.craft_label[craft.id] for craft in due]
        yield f"Due to land: {listed(names if len(names) <= _MOST_NAMED else craft_counts(scenario, due))}."


def _arrival(wave: Wave, turn: int) -> str:
    if wave.on_table or turn < (wave.turn or 1):
        return ""
    if (roll := wave.roll_in(turn)) is None:
        return "due now" if wave.turn == turn else ""
    if any(wave.roll_in(earlier) == 1 for earlier in range(wave.turn or 1, turn)) or roll == NEVER:
        return ""
    return "due now, with no roll" if roll == 1 else f"roll {roll_words(roll)} to arrive"


def _tally(kit: Kit, battle: Battle) -> Flowable:
    scenario = battle.scenario
    rows: list[TableRow] = []
    for score in scenario.scores:
        if not score.mission:
            cap = "" if score.cap is None else f" (at most {number(score.cap)})"
            boxes = ("" if score.side in (None, role) else muted("–") for role in Role)
            rows.append([(score_name(score), muted(cap)), *boxes])
    rows += [["Secret mission", "", ""]] if scenario.missions else []
    rows.append([strong("Total"), "", ""])
    rows.append([strong("Winner"), TICK_BOX, TICK_BOX])
    names: list[Text] = [battle.played_by(role) for role in Role]
    rows.insert(0, [strong("Player"), *names])
    sides = [Column(side_title(scenario, role), "centre", at_least=150) for role in Role]
    return Grid(kit, [Column(grows=1), *sides], rows, size=BODY + 1, boxes=22 if len(rows) < 10 else 18)
