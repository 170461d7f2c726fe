"""A hit on a craft, step by step: passengers or craft, penetration, leak or sinking, and each passenger."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from beachhead.army import Model, Role
from beachhead.army.wording import counted, listed, model_name
from beachhead.odds import hits
from beachhead.odds.dice import Penetration
from beachhead.odds.sinking import TANK, TRACK_ROLL_MODIFIER, Outcome, fate_of, passengers
from beachhead.play.game import Entry, Event
from beachhead.play.situation import ForbiddenError, Situation
from beachhead.setup.landing_only import armour_of, speed_of
from beachhead.setup.values import Craft

D6 = range(1, 7)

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
        raise ForbiddenError(f"{name} is not at sea, so it cannot be sunk.", "hits")
    faces = tuple("Craft" if hits.strikes_craft(roll) else "Troops" for roll in D6)
    return Question(Stage.LOCATION, craft, f"A hit on {name}", "Passengers or craft? Roll a D6.", faces)


def open_question(now: Situation) -> Question | None:
    """What is needed to go on with the hit that is being resolved."""
    if now.hit:
        return _hull_question(now, now.hit)
    for craft, model in unresolved_passengers(now):
        title = f"{now.setup.craft_label[craft.id]} has sunk: {passenger_name(now, model)}"
        fate = fate_of(model)
        if now.fates.get(model.id) is Event.TRACKS_ROLLED:
            text = "Look the roll up on its track damage table. Does it survive?"
            return Question(Stage.TANK_VERDICT, craft, title, text, model=model)
        faces = [_FACE_CAPTIONS[outcome] for outcome in fate.by_roll]
        faces = faces or [f"= {roll + TRACK_ROLL_MODIFIER}".replace("-", "−") for roll in D6]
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
    if hits.strikes_craft(roll):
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
        text = f"Roll armour penetration. It gets through on {armour_of(craft)} or more."
        return Question(Stage.PENETRATION, craft, f"A hit on {name}: penetration", text)
    text = "Roll a D6" + (f", at +{hits.LEAK_ADDS * leaks} for its leaks." if leaks else ".")
    faces = tuple("Sinks" if hits.sinks(roll, leaks) else "Leaks" for roll in D6)
    return Question(Stage.DAMAGE, craft, f"{name} is holed: does it sink?", text, faces)


def _against_armour(now: Situation, total: int | None, working: str, rolls: Sequence[int]) -> list[Entry]:
    question = open_question(now)
    if not question or question.stage is not Stage.PENETRATION:
        raise ForbiddenError("Penetration is rolled only once a craft has been struck.", "hits")
    craft, armour = question.craft, armour_of(question.craft)
    name = now.setup.craft_label[craft.id]
    through = total is None or hits.penetrates(total, armour)
    event, result = (Event.PENETRATED, "is holed") if through else (Event.ARMOUR_HELD, "is unharmed")
    return [
        Entry(event, f"{working} against armour {armour}. {name} {result}.", craft.id, rolls=tuple(rolls))
    ]


def _damage(now: Situation, craft: Craft, roll: int) -> list[Entry]:
    name, leaks = now.setup.craft_label[craft.id], now.voyages[craft.id].leaks
    score = f"Damage: {roll}" + (f"+{hits.LEAK_ADDS * leaks}" if leaks else "")
    if not hits.sinks(roll, leaks):
        text = f"{score}. {name} leaks, and its speed is now {hits.speed_with(leaks + 1, speed_of(craft))}″."
        return [Entry(Event.LEAKED, text, craft.id, rolls=(roll,))]
    entries = [Entry(Event.SANK, f"{score}. {name} sinks.", craft.id, rolls=(roll,))]
    for model in now.living(Role.ATTACKER, passengers(now.setup.attacker, craft)):
        if outcome := fate_of(model).certain:
            event, text = _OUTCOMES[outcome]
            entries.append(Entry(event, f"{passenger_name(now, model)} {text}.", model.id))
    return entries


def _fate(now: Situation, model: Model, roll: int) -> Entry:
    name, fate = passenger_name(now, model), fate_of(model)
    if fate is TANK:
        score = f"{roll}{TRACK_ROLL_MODIFIER} = {roll + TRACK_ROLL_MODIFIER}".replace("-", "−")
        return Entry(
            Event.TRACKS_ROLLED, f"{name}: {score} on its track damage table.", model.id, rolls=(roll,)
        )
    event, text = _OUTCOMES[fate.by_roll[roll - 1]]
    return Entry(event, f"{name} rolls {roll} and {text}.", model.id, rolls=(roll,))
