"""Armies, units, models and findings, as plain immutable values."""

from beachhead.army.findings import Finding, Role, Severity
from beachhead.army.parts import Characteristic, Kind, Points, Profile, Rule
from beachhead.army.values import Army, Excerpt, Model, ModelTrait, Unit, UnitTrait

__all__ = [
    "Army",
    "Characteristic",
    "Excerpt",
    "Finding",
    "Kind",
    "Model",
    "ModelTrait",
    "Points",
    "Profile",
    "Role",
    "Rule",
    "Severity",
    "Unit",
    "UnitTrait",
]
