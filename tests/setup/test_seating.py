import random
from itertools import product

import pytest

from beachhead.army import Kind, Model
from beachhead.scenario.parts import CraftType, Hold, Takes
from beachhead.setup import holds
from beachhead.setup.seating import fits, seat_all
from beachhead.setup.values import Options

KINDS = (Kind.TROOPER, Kind.CHARACTER, Kind.BIKE)


def any_load(dice):
    its_holds = tuple(
        Hold(dice.randint(1, 7), takes=Takes(**{kind: dice.choice([None, 1, 2, 3]) for kind in KINDS}))
        for _ in range(dice.randint(1, 3))
    )
    return CraftType("c", holds=its_holds), [
        Model(f"m{n}", dice.choice(KINDS)) for n in range(dice.randint(1, 6))
    ]


def fits_by_trying_everything(craft, models):
    return any(
        all(
            sum(hold.takes.by_kind.get(m.kind, 99) for m, at in zip(models, way, strict=True) if at == n)
            <= hold.places
            for n, hold in enumerate(craft.holds)
        )
        for way in product(range(len(craft.holds)), repeat=len(models))
    )


@pytest.mark.parametrize(("steps", "loads"), [(holds._MOST_STEPS, 400), (0, 40)], ids=["search", "solver"])
def test_a_seating_is_found_whenever_there_is_one(monkeypatch, steps, loads):
    monkeypatch.setattr(holds, "_MOST_STEPS", steps)
    holds.share_out.cache_clear()
    dice, answers = random.Random(steps), set()
    for craft, models in (any_load(dice) for _ in range(loads)):
        answers.add(wanted := fits_by_trying_everything(craft, models))
        seating = seat_all(craft, models, Options())
        assert fits(craft, models, Options()) == wanted == (not seating.overflow and not seating.wrong)
        assert all(seats.free >= 0 and all(map(seats.places_of, seats.models)) for seats in seating.holds)
        everyone = [*seating.main.models, *seating.aside, *seating.overflow, *seating.wrong]
        assert sorted(everyone, key=models.index) == models
    holds.share_out.cache_clear()
    assert answers == {True, False}
