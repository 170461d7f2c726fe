"""An army's next version, under the ids and with the corrections of the last."""

from collections.abc import Container, Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any

from beachhead.army import Army, Model, Unit
from beachhead.importing.matching import pair_models, pair_units
from beachhead.importing.serials import Serials, with_ids

ADDED = "added"
"""Among `corrected`, for a unit or model that the player made by hand and that no list knows of."""

_OF_MODELS = frozenset({"name", "kind", "traits", "wargear", "points", "capacity", "crews"})
_OF_UNITS = frozenset({"name", "points", "traits", "wargear", "notes", "attached_to"})


def next_version(
    old: Army, new: Army, serials: Serials, precious: Container[str], *, is_same_list: bool
) -> Army:
    """`new` with the ids of what it shares with `old`, and with what the player has set or added by hand.

    Hand-made units stay only if the two are versions of one list, which is assumed when they share a unit.
    """
    units = pair_units(old.units, new.units)
    ids = {unit.id: units[unit.id].id if unit.id in units else serials.unit() for unit in new.units}
    for unit in new.units:
        earlier = units[unit.id].models if unit.id in units else ()
        models = pair_models(
            [model for model in earlier if ADDED not in model.corrected], unit.models, precious
        )
        unknown = [model for model in unit.models if model.id not in models]
        models |= pair_models([model for model in earlier if ADDED in model.corrected], unknown, precious)
        ids |= {m.id: models[m.id].id if m.id in models else serials.model() for m in unit.models}
    carried = [_corrected_unit(with_ids(unit, ids), old) for unit in new.units]
    if is_same_list or any(ADDED not in unit.corrected for unit in units.values()):
        known = {unit.id for unit in carried}
        carried += [unit for unit in old.units if ADDED in unit.corrected and unit.id not in known]
    findings = tuple(
        replace(finding, subjects=tuple(ids[one] for one in finding.subjects if one in ids))
        for finding in new.list_findings
    )
    return replace(
        new, name=new.name or old.name, units=tuple(carried), list_findings=findings, last_serial=serials.last
    )


def price_change(unit: Unit, model: Model, points: Decimal | None) -> Decimal:
    """What a model's new price adds to its unit's. A first price only divides a priced unit differently."""
    if points is None or (model.points is None and unit.points):
        return Decimal(0)
    return points - (model.points or 0)


def _corrected_unit(unit: Unit, old: Army) -> Unit:
    earlier = old.unit_by_id.get(unit.id)
    if earlier is None:
        return unit
    models = [_corrected_model(model, old.model_by_id) for model in unit.models]
    listed = {model.id for model in models}
    if ADDED not in earlier.corrected:
        models += [model for model in earlier.models if ADDED in model.corrected and model.id not in listed]
    repriced = zip(unit.models, models, strict=False)
    extra = [model.points or Decimal(0) for model in models[len(unit.models) :]]
    points = unit.points + sum(extra) + sum(price_change(unit, was, now.points) for was, now in repriced)
    changes: dict[str, Any] = {"points": points, "attached_to": unit.attached_to or earlier.attached_to}
    changes |= _set_by_hand(earlier, unit, _OF_UNITS)
    carried = replace(unit, models=tuple(models), **changes)
    return earlier if carried == earlier else carried


def _corrected_model(model: Model, old: Mapping[str, Model]) -> Model:
    earlier = old.get(model.id)
    if earlier is None or not earlier.corrected:
        return model
    changes = _set_by_hand(earlier, model, _OF_MODELS)
    if "kind" in changes:
        changes |= {"reason": earlier.reason, "guessed": False}
    return replace(model, **changes)


def _set_by_hand(earlier: Unit | Model, later: Unit | Model, fields: frozenset[str]) -> dict[str, Any]:
    corrected = [field for field in earlier.corrected if field in fields]
    kept = {field: getattr(earlier, field) for field in corrected}
    return kept | {"corrected": tuple(dict.fromkeys((*later.corrected, *corrected)))}
