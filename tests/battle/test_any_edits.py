"""A state machine over every edit: nothing raises, undo restores exactly, and saving changes nothing.

The edits are found by their signatures, so a new one is tried as soon as it is written.
"""

import importlib
import inspect
import os
import pkgutil
from decimal import Decimal
from enum import Enum
from functools import partial

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import beachhead
from beachhead.army import Army, ModelTrait, Role, UnitTrait, model_edits, unit_edits
from beachhead.battle import edits
from beachhead.battle.edits.armies import edit_army, placed_in
from beachhead.battle.fixes import fix_for
from beachhead.battle.storage.battle_file import battle_from_bytes, battle_text, open_battle
from beachhead.battle.values import Battle
from beachhead.files.resources import resource
from beachhead.gui.documents.battle import BattleDocument
from beachhead.importing.reading import read_army
from beachhead.odds.fire import Fire
from beachhead.play.game import Entry, Event
from beachhead.scenario.shipped import shipped, shipped_files
from beachhead.setup.plane import Box
from beachhead.setup.values import Ammo, Edge, Measure, Shot, Table, VehicleCard
from beachhead.table_map.shapes import Sort, Thing
from tests.support import LISTS

# Other edits are built on these, and give them only what is sound.
HELPERS = {"edit_army", "with_army", "reseat", "with_changed", "rezoned"}
HELPERS |= {"with_lines", "unseated", "without", "with_plan_kept"}
EDITS = {
    f"{module.name}.{name}": function
    for module in pkgutil.iter_modules(edits.__path__)
    for name, function in vars(importlib.import_module(f"{edits.__name__}.{module.name}")).items()
    if inspect.isfunction(function)
    and function.__module__.endswith(f"edits.{module.name}")
    and function.__annotations__.get("return") is Battle
    and not name.startswith("_")
    and name not in HELPERS
}
ARMY_EDITS = {
    name: function
    for module in (unit_edits, model_edits)
    for name, function in inspect.getmembers(module, inspect.isfunction)
    if function.__module__ == module.__name__
    and function.__annotations__.get("return") is Army
    and not name.startswith("_")
}
STARTS = [open_battle(path).battle for path in sorted(resource("examples").glob("*.beachhead"))]
ARMIES = [read_army(path).army for path in sorted(LISTS.iterdir())] + [each.attacker.army for each in STARTS]

SCENARIOS = [*map(shipped, shipped_files())]
STARTS += [beachhead.plan(*ARMIES[-2:], scenario=each, combat_squads=True) for each in SCENARIOS[1:]]

TEXT = st.sampled_from(["", " ", "Squad <Alpha> & Co", "Żółć", "=1+1", "a\nb", "\x00", "x" * 300])
INCHES = st.sampled_from([0, -3, 2.5, 20, 25.1, 30, 47, 71.75, 500])
AMOUNT = st.sampled_from([0, 1, 2, 5, 10, 11, -1, 10**7])
POINTS = st.sampled_from([0, 1, Decimal("44.5"), 0.1, -20, "12", "many", 10**7])
LENGTHS = st.sampled_from([0, 5, 10, 20, 48, 72.5])


def one_of(things):
    return st.sampled_from(list(things) or ["nothing"])


def some_of(things, most=6):
    return st.lists(one_of(things), min_size=1, max_size=most, unique=True)


def argument(battle, role, parameter):
    """A strategy for one argument, by its name or else its type."""
    army, attacker, defender = battle.side(role).army, battle.attacker, battle.defender
    units, models = one_of(army.unit_by_id), one_of(army.model_by_id)
    one_unit = st.sampled_from([[m.id for m in unit.models] for unit in army.units if unit.models] or [[]])
    things = [
        *(Thing(Sort.TERRAIN, each.id) for each in battle.terrain),
        *(Thing(Sort.FORTIFICATION, each.id, None, Role.DEFENDER) for each in defender.fortifications),
        *(Thing(Sort.UNIT, each.unit, each.half, Role.DEFENDER) for each in defender.deployment),
        *(Thing(Sort.CRAFT, each.id) for each in attacker.craft),
        *(
            Thing(Sort.UNIT, each.unit, None, Role.ATTACKER)
            for each in attacker.arrivals
            if each.wave == "infiltrate"
        ),
        *(Thing(Sort.SHOT, str(index)) for index in range(len(attacker.shots))),
    ]
    by_name = {
        "role": st.just(role),
        "placed": st.just(placed_in(battle, role)),
        "only viewer": st.sampled_from([None, *Role]),
        "army": st.sampled_from(ARMIES),
        "units": st.sampled_from(ARMIES).map(lambda other: other.units[-3:]),
        "unit_id": units,
        "squad_id": st.none() | units,
        "unit_ids": some_of(army.unit_by_id, 2),
        "one other vehicle_id": models,
        "weapon_id": st.none() | models,
        "model_ids": one_unit.flatmap(some_of),
        "ids": some_of([*army.unit_by_id, *army.model_by_id]) | one_unit.flatmap(some_of),
        "craft_id": one_of(attacker.craft_by_id),
        "craft_ids": some_of(attacker.craft_by_id, 2),
        "fort_id": one_of(battle.side(role).fortification_by_id),
        "fortification": st.none() | one_of(battle.side(role).fortification_by_id),
        "wave": one_of(battle.scenario.wave_by_id),
        "zone": one_of(battle.scenario.zone_by_id),
        "place": one_of(place.id for place in battle.scenario.places_of(role)),
        "entry": st.sampled_from(["near", "left", *battle.scenario.zone_by_id]),
        "mission": st.none() | one_of(battle.scenario.mission_by_id),
        "dice": st.randoms(use_true_random=False),
        "code": st.sampled_from(["beach-over-limit", "too-close", "unit-not-deployed"]),
        "edit": st.sampled_from(SCENARIOS).map(lambda other: lambda _: other),
        "scenario": st.sampled_from(SCENARIOS),
        "craft_type": one_of(battle.scenario.craft_by_id),
        "card": one_of(battle.scenario.card_by_id),
        "half": st.sampled_from([None, 1, 2]),
        "thing": st.sampled_from(things or [Thing(Sort.SHOT, "9")]),
        "name notes text reason": TEXT,
        "wargear": st.lists(TEXT, max_size=2),
        "points": POINTS,
        "limit each": st.none() | POINTS,
        "index count": AMOUNT,
        "player": st.integers(0, 2),
        "capacity armour speed boats transports": st.none() | AMOUNT,
        "x y angle width depth": INCHES,
        "at": st.none() | st.tuples(INCHES, INCHES),
        "box": st.builds(Box, INCHES, INCHES, LENGTHS, LENGTHS, INCHES),
        "waves": st.sampled_from([1, 2]),
        "table": st.builds(Table, LENGTHS, LENGTHS, LENGTHS, LENGTHS, LENGTHS, st.sampled_from(Edge)),
        "cards": st.lists(st.builds(VehicleCard, TEXT, st.just(Decimal(25))), max_size=2),
        "shots": st.lists(st.builds(Shot, INCHES, INCHES, st.sampled_from(Ammo)), max_size=5),
        "fire": st.builds(Fire, TEXT, st.sampled_from(["", "2D6+8", "?"])),
        "entries": st.lists(st.sampled_from(Event).map(Entry), max_size=2),
        "field": st.sampled_from(["title", "objective", "game_length", "house_rules"]),
        "traits": st.lists(
            st.sampled_from(UnitTrait if "UnitTrait" in str(parameter) else ModelTrait), max_size=3
        ),
    }
    if (
        isinstance(parameter.annotation, type)
        and issubclass(parameter.annotation, Enum)
        and parameter.name != "role"
    ):
        return st.sampled_from(parameter.annotation)
    if parameter.annotation is bool:
        return st.booleans()
    if parameter.name == "kind":
        return st.sampled_from(["boat", "transport", "fortification"])
    return next(strategy for names, strategy in by_name.items() if parameter.name in names.split())


OPTIONS = st.fixed_dictionaries(
    {
        "defence_measure": st.sampled_from(Measure),
        "one_character_per_boat": st.booleans(),
        "passengers_in_tanks": st.booleans(),
        "squadron_coherency": LENGTHS,
    }
)


class AnyEdits(RuleBasedStateMachine):
    @initialize(battle=st.sampled_from([*STARTS, Battle()]))
    def start(self, battle):
        self.document = BattleDocument(battle)
        self.history = [battle]

    def apply(self, edit):
        if self.document.apply("Edit", edit):
            self.history.append(self.document.battle)

    @rule(data=st.data(), chooser=st.randoms(use_true_random=False))
    def edit(self, data, chooser):
        for name in chooser.sample(sorted(EDITS), 4):
            parameters = list(inspect.signature(EDITS[name]).parameters.values())[1:]
            role = Role.ATTACKER
            if any(parameter.name == "role" for parameter in parameters):
                role = chooser.choice(list(Role))
            arguments = {}
            for parameter in parameters:
                if parameter.kind is parameter.VAR_KEYWORD:
                    arguments |= data.draw(OPTIONS, name)
                else:
                    strategy = argument(self.document.battle, role, parameter)
                    arguments[parameter.name] = data.draw(strategy, f"{name}: {parameter.name}")
            self.apply(lambda battle, name=name, arguments=arguments: EDITS[name](battle, **arguments))

    @rule(data=st.data(), chooser=st.randoms(use_true_random=False), role=st.sampled_from(Role))
    def edit_an_army(self, data, chooser, role):
        for name in chooser.sample(sorted(ARMY_EDITS), 3):
            arguments = {
                one.name: data.draw(argument(self.document.battle, role, one), f"{name}: {one.name}")
                for one in list(inspect.signature(ARMY_EDITS[name]).parameters.values())[1:]
            }
            self.apply(partial(edit_army, role=role, edit=partial(ARMY_EDITS[name], **arguments)))

    @precondition(lambda self: self.document.findings)
    @rule(data=st.data())
    def fix(self, data):
        if fix := fix_for(data.draw(st.sampled_from(self.document.findings))):
            self.apply(fix.edit)

    @invariant()
    def saving_and_opening_changes_nothing(self):
        opened = battle_from_bytes(battle_text(self.document.battle).encode(), "test")
        assert (opened.battle, opened.warnings) == (self.document.battle, ())

    def teardown(self):
        for earlier in getattr(self, "history", [])[-2::-1]:
            self.document.undo_stack.undo()
            assert self.document.battle == earlier


def test_any_edits_in_any_order(qapp):
    examples = int(os.environ.get("BEACHHEAD_EXAMPLES", 25))
    run_state_machine_as_test(
        AnyEdits, settings=settings(max_examples=examples, stateful_step_count=12, phases=[Phase.generate])
    )
