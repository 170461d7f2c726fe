from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated, Literal

import pytest
from annotated_types import Ge, MinLen

from beachhead.files.errors import InputError
from beachhead.files.records import from_tree, to_tree


@dataclass(frozen=True)
class Circle:
    radius: float | str


@dataclass(frozen=True)
class Square:
    side: Annotated[float, Ge(0)]
    corner: tuple[float, float] = (0, 0)


@dataclass(frozen=True)
class Area:
    shape: Circle | Square | None = None
    within: "Area | None" = field(default=None, metadata={"key": "in"})
    holes: dict[str, Circle] = field(default_factory=dict)
    points: Decimal | Literal["cost"] = Decimal(0)
    count: int = 1
    tags: Annotated[tuple[str, ...], MinLen(1)] = ("open",)


def test_unions_dicts_and_renamed_keys_go_there_and_back():
    tree = {
        "shape": {"side": 2.5, "corner": [1, 2]},
        "in": {"shape": {"radius": "shore"}, "points": "cost"},
        "holes": {"well": {"radius": 1}},
        "points": Decimal("44.5"),
    }
    area = Area(
        Square(2.5, (1, 2)), Area(Circle("shore"), points="cost"), {"well": Circle(1)}, Decimal("44.5")
    )
    assert from_tree(Area, tree, "x") == (area, [])
    assert to_tree(area, {}) == tree


def test_unknown_keys_warn_at_any_depth():
    tree = {"in": {"shape": {"side": 1, "cornr": 2}}, "holes": {"well": {"radius": 1, "depth": 3}}}
    assert from_tree(Area, tree, "x")[1] == [
        'x, in, shape: The key "cornr" is not known, and is left out. Did you mean "corner"?',
        'x, holes, well: The key "depth" is not known, and is left out.',
    ]


def test_a_null_warns_only_where_it_becomes_a_value():
    area, warnings = from_tree(Area, {"points": None, "in": None, "holes": None}, "x")
    assert (area, warnings) == (Area(), ['x: "points" is null, and is read as 0. Give it a value.'])


@pytest.mark.parametrize(
    ("tree", "message"),
    [
        ({"count": True}, "x, count: The value true cannot be used here. It must be a whole number."),
        ({"points": "free"}, 'x, points: "free" cannot be used here. It must be a number or "cost".'),
        ({"points": "1e-999999999"}, "It must be a number"),
        ({"holes": {"a": {"radius": True}}}, "x, holes, a, radius: The value true cannot be used here."),
        ({"holes": {"a": {"radius": []}}}, "It must be a number or text in quotation marks."),
        ({"in": {"shape": {"side": -1}}}, "x, in, shape, side: The number -1 cannot be used here."),
        ({"shape": {"side": 1, "corner": [1]}}, "x, shape, corner: Item 2 is missing."),
        ({"shape": {"side": 1, "corner": [1, 2, 3]}}, "It must be a list of at most 2."),
        ({"shape": {}}, 'x, shape: "radius" is missing.'),
        ({"shape": 3}, "x, shape: The number 3 cannot be used here. It must be an object in { }."),
        ({"tags": []}, "It must be a list of at least 1."),
    ],
)
def test_refusals_name_the_place_and_what_is_wanted(tree, message):
    with pytest.raises(InputError) as refusal:
        from_tree(Area, tree, "x")
    assert message in str(refusal.value)
