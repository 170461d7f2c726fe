"""Armies, units, models and findings, as plain immutable values."""

from beachhead.army.findings import Finding, Role, Severity
from beachhead.army.values import (
    Army,
    Characteristic,
    Excerpt,
    Kind,
    Model,
    ModelTrait,
    Points,
    Profile,
    Rule,
    Unit,
    UnitTrait,
)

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
