"""The Limits tab: how much of an army may start where."""

from collections.abc import Iterator
from functools import partial

from beachhead.files.errors import quoted
from beachhead.gui.scenario_editor.panels.who import who_choice, who_lines
from beachhead.gui.scenario_editor.sentences.binding import At, tone_of, typed_number
from beachhead.gui.scenario_editor.sentences.parts import Card, Entry, Line, Note
from beachhead.scenario.amounts import bound_of
from beachhead.scenario.editing import bounds, starts
from beachhead.scenario.editing.bounds import Bounded
from beachhead.scenario.parts import Counted, Limit
from beachhead.scenario.sentences import measure_of, place_name


def cards(top: At) -> Iterator[Card]:
    limits, scenario = top("limits"), top.scenario
    shares = [
        (
            f"A share of the army in {place_name(scenario, place.id)}",
            partial(starts.share_in_place, place_id=place.id),
        )
        for place in scenario.place_by_id.values()
        if place.side
    ]
    kinds = [
        ("The size of an army, in points", starts.points_limit),
        *shares,
        ("Units of some kind", starts.few_vehicles),
    ]
    about = Note(
        "A limit caps an army's size, what it may take, or how much of it starts in a zone or a wave."
    )
    yield Card(limits.path, [[None if limits.value else about], [limits.menu("Add a limit", kinds)]])
    for at in limits.items():
        yield Card(at.path, _limit(at), "gauge", tone_of(at.value.side))


def _limit(at: At) -> list[Line]:
    limit: Limit = at.value
    scenario, bounded = at.scenario, bounds.bounded(limit)
    places = [
        (place_name(scenario, place.id), place.id)
        for place in scenario.place_by_id.values()
        if place.id in limit.places or (place.side and limit.side in (None, place.side))
    ]
    is_share = measure_of(limit) is None or any(
        b and b.is_share for b in map(bound_of, (limit.at_least, limit.at_most))
    )
    measures = [
        *((each.value, each) for each in Counted),
        *([("army, by the battle's measure", None)] * is_share),
    ]
    sentence: Line = [
        at("side").side("each side", starts=True),
        "has",
        at.choice(
            "Bound",
            [(each.value, each) for each in Bounded],
            lambda s, new: bounds.rebound(s, at.path, new),
            bounded,
        ),
        _amount(at, "at_least", "Least") if bounded in (Bounded.AT_LEAST, Bounded.FROM) else None,
        "to" if bounded is Bounded.FROM else None,
        _amount(at, "at_most", "Most") if bounded is not Bounded.AT_LEAST else None,
        "of its" if is_share else None,
        at("measure").choice("Measure", measures, value=measure_of(limit)),
        "in",
        at("places").several("Places", places, "the whole army"),
    ]
    fill = at("fill").tick("The planner fills it", "The planner puts in as much as is legal.")
    return [
        [at.name(), *at.movers(), at.remover()],
        sentence,
        ["Count", who_choice(at("who"))],
        *who_lines(at("who")),
        [
            at("advice").tick("Only advice", "Breaking it is a warning, not an error."),
            fill if limit.places else None,
        ],
    ]


def _amount(limit: At, key: str, name: str) -> Entry:
    at = limit(key)

    def typed(text: str) -> None:
        if bound_of(text := typed_number(text)):
            at.set(name, text, lambda scenario, new: bounds.with_amount(scenario, at.path, new))
        else:
            at.editing.refuse(
                f"{quoted(text)} is not an amount. Type a number, or a share such as 25% or 1/3."
            )

    bound = bound_of(at.value)
    tip = "A number, or a share of the army such as 25% or 1/3."
    return Entry(name, typed, bound.text if bound else str(at.value or ""), "", 4, path=at.path, tip=tip)
