"""A hit on a craft, step by step: passengers or craft, penetration, leak or sinking, and each passenger."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from beachhead.army import Model, Role
from beachhead.army.wording import counted, listed, model_name
from beachhead.odds import hits
from beachhead.odds.dice import Penetration
from beachhead.odds.fire import IncomingFire
from beachhead.odds.offered_fire import offered_fire
from beachhead.odds.sinking import Fate, Outcome, fate_of, passengers
from beachhead.play.due import D6
from beachhead.play.game import Entry, Event
from beachhead.play.situation import ForbiddenError, Situation
from beachhead.play.words import afloat
from beachhead.setup.course import armour_of, speed_of
from beachhead.setup.values import Craft

_OUTCOMES = {
    Outcome.LOST: (Event.LOST, "is lost"),
    Outcome.WADES: (Event.WADES, "wades"),
    Outcome.DRIVES: (Event.DRIVES, "keeps going"),
    Outcome.RIDER_WADES: (Event.RIDER_WADES, "is destroyed, and its rider wades"),
}
_FACE_CAPTIONS = {
    Outcome.LOST: "Lost",
    Outcome.WADES: "Wades",
    Outcome.DRIVES: "Drives",
    Outcome.RIDER_WADES: "Rider",
}
_SUMMARY_HEADINGS = {
    Event.LOST: "Lost",
    Event.RIDER_WADES: "Destroyed, with the rider wading",
    Event.WADES: "Wading",
    Event.DRIVES: "Still going",
}


class Stage(Enum):
    LOCATION = auto()
    PENETRATION = auto()
    DAMAGE = auto()
    PASSENGER = auto()
    TANK_VERDICT = auto()
    """The players have read the roll off the tank's own table."""


@dataclass(frozen=True)
class Question:
    """The next thing that a hit needs to know."""

    stage: Stage
    craft: Craft
    title: str
    text: str
    faces: tuple[str, ...] = ()
    """What each face means, where the answer is a D6."""
    model: Model | None = None

    @property
    def topic(self) -> str:
        return "sinking" if self.model else "hits"


def new_hit(now: Situation, craft: Craft) -> Question:
    refuse_during_a_hit(now)
    name = now.setup.craft_label[craft.id]
    if not now.voyages[craft.id].at_sea:
        raise ForbiddenError(f"{name} is not {afloat(now.setup)}, so it cannot be sunk.", "hits")
    if not armour_of(now.setup, craft):
        raise ForbiddenError(f"{name} is not shot at on the way in.", "under-way")
    faces = tuple("Craft" if hits.strikes_craft(roll, now.setup.scenario.hits) else "Troops" for roll in D6)
    return Question(Stage.LOCATION, craft, f"A hit on {name}", "Passengers or craft? Roll a D6.", faces)


def open_question(now: Situation) -> Question | None:
    """What is needed to go on with the hit that is being resolved."""
    if now.hit:
        return _hull_question(now, now.hit)
    for craft, model in unresolved_passengers(now):
        title = f"{now.setup.craft_label[craft.id]} has sunk: {passenger_name(now, model)}"
        fate = _fate_of(now, model)
        if now.fates.get(model.id) is Event.TRACKS_ROLLED:
            text = "Look the roll up on its track damage table. Does it survive?"
            return Question(Stage.TANK_VERDICT, craft, title, text, model=model)
        faces = [_FACE_CAPTIONS[outcome] for outcome in fate.by_roll]
        faces = faces or [
            f"= {roll + now.setup.scenario.sinking.track_modifier}".replace("-", "−") for roll in D6
        ]
        return Question(Stage.PASSENGER, craft, title, fate.text, tuple(faces), model)
    return None


def refuse_during_a_hit(now: Situation) -> None:
    if question := open_question(now):
        name = now.setup.craft_label[question.craft.id]
        raise ForbiddenError(f"Finish the hit on {name} first, or undo it.", question.topic)


def unresolved_passengers(now: Situation) -> list[tuple[Craft, Model]]:
    attacker = now.setup.attacker
    return [
        (craft, model)
        for craft in attacker.craft
        if now.voyages[craft.id].sunk
        for model in now.living(Role.ATTACKER, passengers(attacker, craft))
        if now.fates.get(model.id) in (None, Event.TRACKS_ROLLED)
    ]


def answer_with_d6(now: Situation, question: Question, roll: int) -> list[Entry]:
    if roll not in D6 or not question.faces:
        raise ForbiddenError(f"A {roll} does not answer this. {question.text}", question.topic)
    if question.model:
        return [_fate(now, question.model, roll)]
    craft, name = question.craft, now.setup.craft_label[question.craft.id]
    if question.stage is Stage.DAMAGE:
        return _damage(now, craft, roll)
    if hits.strikes_craft(roll, now.setup.scenario.hits):
        return [Entry(Event.CRAFT_HIT, f"{name} is hit: {roll}, the craft itself.", craft.id, rolls=(roll,))]
    text = f"{name} is hit: {roll}, the passengers. Resolve it as usual, and mark any casualty."
    return [Entry(Event.PASSENGERS_HIT, text, craft.id, rolls=(roll,))]


def roll_for_all_passengers(now: Situation, dice: Random) -> list[Entry]:
    """Roll for each passenger who has not rolled. The players still decide whether a tank survives."""
    unrolled = (model for _, model in unresolved_passengers(now) if model.id not in now.fates)
    return [_fate(now, model, dice.choice(D6)) for model in unrolled]


def summary_of_rolls(now: Situation, entries: Sequence[Entry]) -> list[str]:
    """A line for each outcome of several passengers' rolls, losses first. Other entries give no lines."""
    models = now.setup.attacker.army.model_by_id
    if len(entries) < 2 or not all(
        each.event in _SUMMARY_HEADINGS and each.rolls and each.subject in models for each in entries
    ):
        return []
    return [
        f"{heading}: {listed(names)}."
        for event, heading in _SUMMARY_HEADINGS.items()
        if (names := counted(model_name(models[each.subject]) for each in entries if each.event is event))
    ]


def roll_penetration(now: Situation, penetration: Penetration, dice: Random, weapon: str = "") -> list[Entry]:
    if penetration.automatic:
        return _against_armour(now, None, f"{weapon or 'The weapon'} needs no roll", ())
    rolls = penetration.roll(dice)
    total = sum(rolls) + penetration.bonus
    terms = [*rolls, penetration.bonus] if penetration.bonus else list(rolls)
    working = f"{'+'.join(map(str, terms)).replace('+-', '−')} = " if len(terms) > 1 else ""
    return _against_armour(now, total, f"{weapon or 'Penetration'}: {working}{total}", rolls)


def weapons_to_offer(now: Situation, forecast: IncomingFire) -> dict[str, str]:
    """The penetration of the forecast's weapons and the defender's, by name. What was typed for one wins."""
    listed_fire = offered_fire(now.setup.defender.army)
    weapons: dict[str, str] = {}
    for fire in (*forecast, *listed_fire.with_dice, *listed_fire.without_dice):
        name = fire.name.strip() or fire.penetration
        # A list may give one name several lines of dice.
        if name and weapons.setdefault(name, fire.penetration) != fire.penetration and fire.penetration:
            weapons[f"{name} ({fire.penetration})" if weapons[name] else name] = fire.penetration
    return {name: now.weapon_dice.get(name, dice) for name, dice in weapons.items()}


def remember_dice(weapon: str, typed: str) -> Entry:
    return Entry(Event.WEAPON_DICE, subject=weapon, target=typed)


def give_penetration(now: Situation, total: int) -> list[Entry]:
    """Use a total that the players rolled with real dice."""
    return _against_armour(now, total, f"Penetration: {total}", (total,))


def judge_tank(now: Situation, tank: Model, survives: bool) -> list[Entry]:
    event, text = _OUTCOMES[Outcome.DRIVES if survives else Outcome.LOST]
    return [Entry(event, f"{passenger_name(now, tank)} {text}.", tank.id)]


def passenger_name(now: Situation, model: Model, side: Role = Role.ATTACKER) -> str:
    army = now.setup.side(side).army
    unit = army.label[army.unit_of[model.id].id]
    return unit if unit.startswith(model_name(model)) else f"{model_name(model)} ({unit})"


def _hull_question(now: Situation, last_step: Entry) -> Question:
    craft = now.setup.attacker.craft_by_id[last_step.subject]
    name, leaks = now.setup.craft_label[craft.id], now.voyages[craft.id].leaks
    if last_step.event is Event.CRAFT_HIT:
        text = f"Roll armour penetration. It gets through on {armour_of(now.setup, craft)} or more."
        return Question(Stage.PENETRATION, craft, f"A hit on {name}: penetration", text)
    added = now.setup.scenario.hits.leak_adds * leaks
    text = "Roll a D6" + (f", at +{added} for its leaks." if added else ".")
    faces = tuple("Sinks" if hits.sinks(roll, leaks, now.setup.scenario.hits) else "Leaks" for roll in D6)
    return Question(Stage.DAMAGE, craft, f"{name} is holed: does it sink?", text, faces)


def _against_armour(now: Situation, total: int | None, working: str, rolls: Sequence[int]) -> list[Entry]:
    question = open_question(now)
    if not question or question.stage is not Stage.PENETRATION:
        raise ForbiddenError("Penetration is rolled only once a craft has been struck.", "hits")
    craft, armour = question.craft, armour_of(now.setup, question.craft) or 0
    name = now.setup.craft_label[craft.id]
    through = total is None or hits.penetrates(total, armour)
    event, result = (Event.PENETRATED, "is holed") if through else (Event.ARMOUR_HELD, "is unharmed")
    return [
        Entry(event, f"{working} against armour {armour}. {name} {result}.", craft.id, rolls=tuple(rolls))
    ]


def _damage(now: Situation, craft: Craft, roll: int) -> list[Entry]:
    name, leaks = now.setup.craft_label[craft.id], now.voyages[craft.id].leaks
    dice, speed = now.setup.scenario.hits, speed_of(now.setup, craft)
    score = f"Damage: {roll}" + (f"+{added}" if (added := dice.leak_adds * leaks) else "")
    if not hits.sinks(roll, leaks, now.setup.scenario.hits):
        slowed = f", and its speed is now {hits.speed_with(leaks + 1, speed, dice)}″" if speed else ""
        text = f"{score}. {name} leaks{slowed}."
        return [Entry(Event.LEAKED, text, craft.id, rolls=(roll,))]
    entries = [Entry(Event.SANK, f"{score}. {name} sinks.", craft.id, rolls=(roll,))]
    for model in now.living(Role.ATTACKER, passengers(now.setup.attacker, craft)):
        if outcome := _fate_of(now, model).certain:
            event, text = _OUTCOMES[outcome]
            entries.append(Entry(event, f"{passenger_name(now, model)} {text}.", model.id))
    return entries


def _fate_of(now: Situation, model: Model) -> Fate:
    return fate_of(model, now.setup.scenario.sinking)


def _fate(now: Situation, model: Model, roll: int) -> Entry:
    name, fate = passenger_name(now, model), _fate_of(now, model)
    if not fate.by_roll:
        added = now.setup.scenario.sinking.track_modifier
        score = f"{roll}{added:+} = {roll + added}".replace("-", "−") if added else str(roll)
        return Entry(
            Event.TRACKS_ROLLED, f"{name}: {score} on its track damage table.", model.id, rolls=(roll,)
        )
    event, text = _OUTCOMES[fate.by_roll[roll - 1]]
    return Entry(event, f"{name} rolls {roll} and {text}.", model.id, rolls=(roll,))
