"""What one player may know of a battle.

Whatever is printed, exported, sent or shown for one player is made from a battle that has lost the other
side's secrets here, so no output has to hide anything itself.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from enum import Enum, auto
from typing import Any, TypeVar

from beachhead.army import Role
from beachhead.battle.cover import Cover
from beachhead.battle.values import Battle, with_side
from beachhead.scenario.values import Scenario
from beachhead.setup.values import Ally, Attacker, Defender, Fortification, Side

_Part = TypeVar("_Part", Battle, Attacker, Defender, Fortification)


class Known(Enum):
    OPEN = auto()
    """Both players always know it."""
    DECLARED = auto()
    """It is hidden from the other player, but a side that is sent without secrets has it."""
    SECRET = auto()


def _classed(*, open_: str, declared: str = "", secret: str) -> dict[str, Known]:
    groups = {Known.OPEN: open_, Known.DECLARED: declared, Known.SECRET: secret}
    return {name: known for known, names in groups.items() for name in names.split()}


FIELDS: Mapping[type, Mapping[str, Known]] = {
    Battle: _classed(
        open_="title objective game_length house_rules options table footprints terrain attacker defender "
        "scenario waived cover",
        secret="incoming_fire game",
    ),
    Attacker: _classed(
        open_="fortifications",
        declared="army allies combat_squads owned share_craft",
        secret="cards deployment arrivals mission craft riding shots",
    ),
    Defender: _classed(
        open_="fortifications",
        declared="army allies combat_squads",
        secret="cards deployment arrivals mission",
    ),
    Fortification: _classed(open_="id x y angle", secret="name capacity"),
}
"""Who may know each field. A new field must be added here, and counts as secret until it is."""


def as_known_to(battle: Battle, viewer: Role | None) -> Battle:
    """The battle without the other side's army, plan, briefing and names. With no viewer, all of it.

    The title and the name of a piece of terrain are left out if they contain one of those names.
    """
    if viewer is None:
        return battle
    names = _names_of(battle.side(viewer.other))

    def unless_named(text: str) -> str:
        return "" if _mentions(text, names) else text

    return replace(
        _with_side_hidden(_keeping(battle, Known.OPEN), viewer.other, Known.OPEN),
        title=unless_named(battle.title),
        scenario=without_briefing(battle.scenario, viewer.other),
        terrain=tuple(replace(piece, name=unless_named(piece.name)) for piece in battle.terrain),
    )


def without_briefing(scenario: Scenario, *roles: Role) -> Scenario:
    changes: dict[str, Any] = {
        role: replace(side, briefing="") for role in roles if (side := scenario.side(role)).briefing
    }
    return replace(scenario, **changes) if changes else scenario


def with_own_missions(battle: Battle, reader: Role | None) -> Battle:
    """For printing. A mission that only the other side can hold is left out, with its scores."""
    if reader is None:
        return battle
    scenario = battle.scenario
    missions = scenario.missions_of(reader)
    scores = (score for score in scenario.scores if score.mission in (None, *(each.id for each in missions)))
    return replace(battle, scenario=replace(scenario, missions=missions, scores=tuple(scores)))


def as_sent_by(battle: Battle, sender: Role, *, secrets: bool) -> Battle:
    """What a side file holds: all that the sender knows, or only what both know and the sender declares."""
    # The agreed terms may name either army, and the other player has their own copy of them.
    known = replace(as_known_to(battle, sender), objective="", game_length="", house_rules="", cover=Cover())
    if secrets:
        return known
    declared = _with_side_hidden(known, sender, Known.OPEN, Known.DECLARED)
    sent = replace(as_known_to(known, sender.other), attacker=declared.attacker, defender=declared.defender)
    # A file shows ids, and one that was written by hand may be a name.
    forts = (
        replace(fort, id=serial, name="") for serial, fort in _numbered(sent.side(sender).fortifications)
    )
    return with_side(sent, sender, fortifications=tuple(forts))


def terms_naming_the_other_side(battle: Battle, viewer: Role) -> list[str]:
    """The agreed terms are open to both players, so one that names the other side earns only a warning."""
    names = _names_of(battle.side(viewer.other)) - _names_of(battle.side(viewer))
    terms = {
        "story": battle.cover.story,
        "objective": battle.objective,
        "game length": battle.game_length,
        "agreed rules": battle.house_rules,
    }
    return [term for term, text in terms.items() if _mentions(text, names)]


def _keeping(part: _Part, *kept: Known) -> _Part:
    """The part with all its other fields reset to their defaults."""
    classes = FIELDS[type(part)]
    blank = Fortification("F1") if isinstance(part, Fortification) else type(part)()
    hidden = (field.name for field in fields(part) if classes.get(field.name) not in kept)
    return replace(part, **{name: getattr(blank, name) for name in hidden})


def _with_side_hidden(battle: Battle, role: Role, *kept: Known) -> Battle:
    # The window edits by id, so ids stay. One that is not a number gets a name, to keep it out of the label.
    forts = tuple(
        replace(_keeping(fort, *kept), name="" if fort.id == serial else f"Fortification {serial[1:]}")
        for serial, fort in _numbered(battle.side(role).fortifications)
    )
    allies = battle.side(role).allies
    if Known.DECLARED not in kept:
        # Who is playing is no secret.
        allies = tuple(Ally(ally.name) for ally in allies)
    if role is Role.ATTACKER:
        battle = replace(battle, attacker=_keeping(battle.attacker, *kept))
    else:
        battle = replace(battle, defender=_keeping(battle.defender, *kept))
    return with_side(battle, role, fortifications=forts, allies=allies)


def _numbered(forts: tuple[Fortification, ...]) -> list[tuple[str, Fortification]]:
    """Each fortification after an id such as F2: its own, if they all have such ids."""
    are_numbered = all(re.fullmatch(r"F\d+", fort.id) for fort in forts)
    return [(fort.id if are_numbered else f"F{number}", fort) for number, fort in enumerate(forts, 1)]


def _names_of(side: Side) -> set[str]:
    """The names of its armies, factions, units, models, craft and fortifications."""
    army = side.army
    names = [army.name, army.faction, *(unit.name for unit in army.units)]
    names += (name for ally in side.allies for name in (ally.army.name, ally.army.faction))
    names += (model.name for model in army.model_by_id.values())
    if isinstance(side, Attacker):
        names += (craft.name for craft in side.craft)
    names += (fort.name for fort in side.fortifications)
    return set(map(_folded, set(names))) - {""}


def _mentions(text: str, names: Iterable[str]) -> bool:
    """Whether the text has one of the names whole, or its plural. "Orkney" does not mention "Ork"."""
    text = _folded(text)
    return any(
        re.search(rf"(?<![a-z\d]){re.escape(name)}s?(?![a-z\d])", text) for name in names if name in text
    )


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())
