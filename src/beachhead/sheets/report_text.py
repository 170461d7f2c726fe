"""A battle report as plain text, which any forum shows as it is."""

from collections.abc import Iterator

from beachhead.army import Role
from beachhead.army.wording import inches, listed, number, one_line, plural
from beachhead.battle.values import Battle
from beachhead.play import report
from beachhead.play.replay import situation_of
from beachhead.play.score_questions import result_of
from beachhead.play.situation import Situation
from beachhead.play.turns import title
from beachhead.play.words import side_title
from beachhead.setup.players import Player


def report_text(battle: Battle) -> str:
    now = situation_of(battle, battle.game)
    parts = {
        f"Battle report: {report_title(battle)}": [
            f"{outcome(now)}.",
            occasion_of(battle),
            *(f"{side_title(battle, role)}: {about_side(battle, now, role)}" for role in Role),
        ],
        "The table": list(_table(battle)),
        "The score": list(_score(battle, now)),
        **{f"Losses: {side_title(battle, role)}": list(_losses(now, role)) for role in Role},
        "The log": list(_log(battle)),
    }
    blocks = (
        "\n".join((f"== {heading} ==", *filter(None, lines))) for heading, lines in parts.items() if lines
    )
    return "\n\n".join(blocks) + "\n"


def report_title(battle: Battle) -> str:
    return one_line(battle.title) or battle.scenario.label


def occasion_of(battle: Battle) -> str:
    scenario = battle.scenario.label if battle.scenario.label != report_title(battle) else ""
    return " · ".join(filter(None, (scenario, one_line(battle.cover.club), one_line(battle.cover.date))))


def outcome(now: Situation) -> str:
    result = result_of(now)
    return f"{result.text}, after {plural(now.turn, 'turn')}" if result else f"Not finished. {title(now)}"


def _about_player(player: Player) -> str:
    army = player.army
    facts = (
        one_line(army.name),
        army.points and plural(army.points, "point"),
        player.name and f"played by {player.name}",
    )
    return ", ".join(fact for fact in facts if fact) or "An unnamed army"


def about_side(battle: Battle, now: Situation, role: Role) -> str:
    mission = report.mission_of(now, role)
    text = "; ".join(map(_about_player, battle.players(role)))
    return f"{text}. Secret mission: {mission}." if mission else f"{text}."


def _table(battle: Battle) -> Iterator[str]:
    yield f"{inches(battle.table.width)} by {inches(battle.table.depth)}."
    scenario = battle.scenario
    kinds = {
        "Zones": [zone.label for zone in scenario.zones],
        "Markers": [marker.label for marker in scenario.markers],
        "Terrain": list(dict.fromkeys(one_line(piece.label) for piece in battle.terrain)),
    }
    yield from (f"{kind}: {listed(names)}." for kind, names in kinds.items() if names)


def _score(battle: Battle, now: Situation) -> Iterator[str]:
    if battle.scenario.scores:
        yield " – ".join(side_title(battle, role) for role in Role)
        for heading, rows in (
            ("By turn", report.score_by_turn(now)),
            ("For what", report.score_by_goal(now)),
        ):
            yield heading if rows else ""
            yield from (
                f"- {row.name}: {number(row.attacker or 0)} – {number(row.defender or 0)}" for row in rows
            )


def _losses(now: Situation, role: Role) -> Iterator[str]:
    yield f"{report.losses_in_all(now, role)}."
    for loss in report.losses(now, role):
        yield f"- {one_line(loss.unit)}: {loss.outcome}" + (
            f" (lost {one_line(loss.fallen)})" if loss.fallen else ""
        )


def _log(battle: Battle) -> Iterator[str]:
    for name, lines in report.log_by_turn(battle.game):
        yield name
        yield from (f"- {line}" for line in lines)
