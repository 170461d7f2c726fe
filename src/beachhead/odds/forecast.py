"""The forecast for a plan: what becomes of each craft and wave under the fire that the player chose."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, log2, prod
from typing import Any

from beachhead.army.wording import listed, number, percent, plural
from beachhead.odds.crossing import Barrage, Crossing, crossing
from beachhead.odds.dice import Penetration, problem_with, read_penetration
from beachhead.odds.fire import MAX_TURNS, Fire
from beachhead.odds.hits import most_leaks, speed_with
from beachhead.odds.sinking import fate_of, passengers
from beachhead.scenario.parts import Wave
from beachhead.scenario.values import Scenario
from beachhead.setup.course import course_of
from beachhead.setup.naming import has_sea
from beachhead.setup.values import Craft, Setup

RESERVE_TURN = 3
LEFT_OUT = "Left out: rolls to hit, hits on passengers, and a sunken tank's own damage table."

_MOST_BITS = 30_000
"""The most bits in an exact fraction's denominator. A heavy barrage of real weapons needs a few thousand."""


@dataclass(frozen=True)
class Figures:
    """For several craft, `lands`, `sunk` and `adrift` are the expected shares of them. They add up to 1."""

    label: str
    craft_count: int
    models: int
    points: Fraction
    lands: Mapping[int, Fraction]
    """The chance of landing in each game turn."""
    sunk: Fraction
    adrift: Fraction
    all_afloat: Fraction
    models_lost: Fraction
    points_lost: Fraction

    @property
    def afloat(self) -> Fraction:
        return 1 - self.sunk


@dataclass(frozen=True)
class CraftForecast(Figures):
    id: str
    wave: str
    armour: int | None
    speed: int | None


@dataclass(frozen=True)
class WaveForecast(Figures):
    wave: str
    craft: tuple[CraftForecast, ...]


@dataclass(frozen=True)
class Forecast:
    fire: tuple[Fire, ...]
    craft: tuple[CraftForecast, ...]
    waves: tuple[WaveForecast, ...]
    total: Figures
    too_heavy: bool
    """So many dice are rolled that exact figures would take too long."""
    scenario: Scenario
    afloat_words: str
    """Where a craft is while it can be shot at: "at sea" or "on the water"."""

    @property
    def ready(self) -> bool:
        return bool(self.craft)

    @property
    def unread(self) -> tuple[Fire, ...]:
        return _unreadable(self.fire)

    @property
    def turns(self) -> list[int]:
        return sorted(self.total.lands)

    @property
    def most_at_stake(self) -> CraftForecast | None:
        """The craft that is expected to lose the most points or, in a list without any, the most models."""
        at_risk = (craft for craft in self.craft if craft.models_lost)
        return max(at_risk, key=lambda craft: (craft.points_lost, craft.models_lost), default=None)

    @property
    def headline(self) -> str:
        if self.unread:
            names = listed(fire.name.strip() or "the unnamed weapon" for fire in self.unread)
            return f"Give the armour penetration of {names} as dice, such as 2D6+5."
        if not self.fire:
            return "Choose the incoming fire to see the odds."
        if self.too_heavy:
            return "That is too much fire to work out exactly. Use fewer hits, or fewer dice."
        if not self.ready:
            return "There are no craft yet. Load some to see their odds."
        total = self.total
        afloat = number(round(total.afloat * total.craft_count, 1))
        text = (
            f"Expect {afloat} of {total.craft_count} craft to stay afloat, "
            f"and to lose {plural(round(total.models_lost, 1), 'model')} "
            f"and {plural(round(total.points_lost), 'point')}."
        )
        if worst := self.most_at_stake:
            text += (
                f" {worst.label} has the most at stake: it sinks {percent(worst.sunk)} of the time, "
                f"with {plural(round(worst.points), 'point')} aboard."
            )
        return text

    @property
    def fire_lines(self) -> tuple[str, ...]:
        return tuple(_describe(fire, self.scenario, self.afloat_words) for fire in self.fire)

    @property
    def notes(self) -> tuple[str, ...]:
        notes = [
            LEFT_OUT,
            f"Each craft runs straight in, and is under fire in every turn that it ends {self.afloat_words}.",
        ]
        for wave in (self.scenario.wave_by_id[each.wave] for each in self.waves):
            if wave.rolls or not wave.turn:
                notes.append(f"{wave.label}: taken to come on in turn {_likely_turn(wave)}.")
        if any(craft.armour is None for craft in self.craft):
            notes.append("A craft without armour is not shot at on the way in.")
        if self.total.adrift:
            notes.append(
                f"A craft is adrift once leaks stop it, or after {MAX_TURNS} turns {self.afloat_words}, "
                "and is followed no further."
            )
        return tuple(notes)


def forecast(setup: Setup, fire: Sequence[Fire]) -> Forecast:
    """There are no figures until every weapon's penetration can be read."""
    usable = fire and not _unreadable(fire)
    weapons = [(read_penetration(each.penetration), each) for each in fire] if usable else []
    barrages = {each.id: _barrages(weapons, each.id) for each in setup.scenario.craft}
    too_heavy = any(_bits(setup, each, barrages[each.type]) > _MOST_BITS for each in setup.attacker.craft)
    craft = tuple(
        _of_craft(setup, each, barrages[each.type])
        for each in setup.attacker.craft
        if usable and not too_heavy
    )
    waves = tuple(
        WaveForecast(**_added_up(wave.label, members), wave=wave.id, craft=members)
        for wave in setup.scenario.waves
        if (members := tuple(each for each in craft if each.wave == wave.id))
    )
    total, words = Figures(**_added_up("All craft", craft)), "at sea" if has_sea(setup) else "on the water"
    return Forecast(tuple(fire), craft, waves, total, too_heavy, setup.scenario, words)


def _likely_turn(wave: Wave) -> int:
    """Its own turn, or the first by which its rolls have more likely than not brought a craft on."""
    waiting = Fraction(1)
    for turn in range(1, MAX_TURNS + 1) if wave.rolls else ():
        if (waiting := waiting * ((wave.roll_in(turn) or 1) - 1) / 6) < Fraction(1, 2):
            return turn
    return wave.turn or RESERVE_TURN


def _unreadable(fire: Sequence[Fire]) -> tuple[Fire, ...]:
    return tuple(each for each in fire if problem_with(each.penetration))


def _barrages(weapons: Sequence[tuple[Penetration, Fire]], craft_type: str) -> tuple[Barrage, ...]:
    return tuple(
        tuple((dice, fire.hits_in(turn)) for dice, fire in weapons if fire.at in (None, craft_type))
        for turn in range(1, MAX_TURNS + 1)
    )


def _bits(setup: Setup, craft: Craft, fire: tuple[Barrage, ...]) -> float:
    """The size, in bits, of the number of possible rolls during the craft's slowest crossing."""
    course, dice = course_of(setup, craft), setup.scenario.hits
    if not (course.speed and course.armour):
        return 0
    leaks = most_leaks(dice)
    slowest = speed_with(course.speed if leaks is None else leaks, course.speed, dice)
    turns = ceil(course.distance / max(1, slowest))
    return sum(
        hits * log2(6 * 6 * prod(map(abs, weapon.dice)))
        for barrage in fire[:turns]
        for weapon, hits in barrage
    )


def _of_craft(setup: Setup, craft: Craft, fire: tuple[Barrage, ...]) -> CraftForecast:
    attacker, scenario, course = setup.attacker, setup.scenario, course_of(setup, craft)
    odds = Crossing({course.moves: Fraction(1)}, Fraction(0), Fraction(0))
    if course.speed and course.armour:
        odds = crossing(course.distance, course.speed, course.armour, fire, scenario.hits)
    aboard = [
        (attacker.army.unit_of[model.id].worth[model.id], fate_of(model, scenario.sinking).chance_of_loss)
        for model in passengers(attacker, craft)
    ]
    first_turn = _likely_turn(scenario.wave_by_id[craft.wave])
    return CraftForecast(
        label=setup.craft_label[craft.id],
        craft_count=1,
        models=len(aboard),
        points=sum((worth for worth, _ in aboard), Fraction()),
        lands={first_turn + moves - 1: chance for moves, chance in odds.lands.items()},
        sunk=odds.sunk,
        adrift=odds.adrift,
        all_afloat=1 - odds.sunk,
        models_lost=odds.sunk * sum(loss for _, loss in aboard),
        points_lost=odds.sunk * sum(worth * loss for worth, loss in aboard),
        id=craft.id,
        wave=craft.wave,
        armour=course.armour,
        speed=course.speed,
    )


def _added_up(label: str, craft: Sequence[CraftForecast]) -> dict[str, Any]:
    count = Fraction(len(craft) or 1)
    turns = sorted({turn for each in craft for turn in each.lands})
    return {
        "label": label,
        "craft_count": len(craft),
        "models": sum(each.models for each in craft),
        "points": sum((each.points for each in craft), Fraction()),
        "lands": {turn: sum(each.lands.get(turn, 0) for each in craft) / count for turn in turns},
        "sunk": sum(each.sunk for each in craft) / count,
        "adrift": sum(each.adrift for each in craft) / count,
        "all_afloat": prod((each.afloat for each in craft), start=Fraction(1)),
        "models_lost": sum((each.models_lost for each in craft), Fraction()),
        "points_lost": sum((each.points_lost for each in craft), Fraction()),
    }


def _describe(fire: Fire, scenario: Scenario, afloat: str) -> str:
    weapon = f"{fire.name.strip()} ({fire.penetration})" if fire.name.strip() else fire.penetration
    aimed_at = scenario.craft_by_id.get(fire.at or "")
    target = f"each {aimed_at.noun if aimed_at else 'craft'}"
    if len(set(fire.hits)) <= 1:
        return f"{weapon}: {plural(fire.hits_in(1), 'hit')} on {target} in every turn {afloat}."
    *early, last = fire.hits
    hits = f"{', '.join(map(str, early))}, then {last} a turn"
    return f"{weapon}: hits on {target}, turn by turn {afloat}, {hits}."
