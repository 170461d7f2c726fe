"""Writes the schemas in docs/ from the dataclasses: python tools/schema.py"""

import dataclasses
import json
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from beachhead.battle.storage.battle_file import BATTLE_FORMAT
from beachhead.battle.values import Battle
from beachhead.files.json_tree import json_text
from beachhead.files.records import adapter, to_tree
from beachhead.scenario import parts as scenario_parts
from beachhead.scenario.file import SCENARIO_FORMAT
from beachhead.scenario.values import Scenario

PUBLISHED = Path(__file__).resolve().parents[1] / "docs" / "battle.schema.json"
PUBLISHED_SCENARIO = PUBLISHED.with_name("scenario.schema.json")


class AsWritten(GenerateJsonSchema):
    """Points as numbers only, defaults as we write them, and no title that only repeats its key."""

    def decimal_schema(self, schema: core_schema.DecimalSchema) -> JsonSchemaValue:
        bounds = {"minimum": schema.get("ge"), "maximum": schema.get("le")}
        return {"type": "number"} | {key: int(bound) for key, bound in bounds.items() if bound is not None}

    def encode_default(self, dft: Any) -> Any:
        every_key = (
            {type(dft): [f.name for f in dataclasses.fields(dft)]} if dataclasses.is_dataclass(dft) else {}
        )
        return json.loads(json_text(to_tree(dft, every_key)))

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


@dataclasses.dataclass(frozen=True)
class WithoutScenario(Battle):
    """The scenario has a schema and a version of its own."""

    scenario: dict[str, Any] = dataclasses.field(default_factory=dict, kw_only=True)  # type: ignore[assignment]


def battle_schema() -> dict[str, Any]:
    schema = adapter(WithoutScenario).json_schema(schema_generator=AsWritten)
    parts = schema["$defs"]
    for part in parts.values():
        part.pop("title", None)
        part.pop("description", None)
    schema["properties"]["scenario"] = {"type": "object", "description": f"See {PUBLISHED_SCENARIO.name}."}
    return {
        "$schema": AsWritten.schema_dialect,
        "title": "Beachhead battle",
        "type": "object",
        "required": ["format", "version"],
        "properties": {
            "format": {"const": BATTLE_FORMAT.name},
            "version": {"const": BATTLE_FORMAT.version},
            **schema["properties"],
        },
        "$defs": parts,
    }


def scenario_schema() -> dict[str, Any]:
    schema = adapter(Scenario).json_schema(schema_generator=AsWritten)
    for name, part in (("Scenario", schema), *schema["$defs"].items()):
        part.pop("title", None)
        part.pop("description", None)
        record = Scenario if part is schema else getattr(scenario_parts, name, None)
        if record and dataclasses.is_dataclass(record):
            keys = {each.name: each.metadata.get("key", each.name) for each in dataclasses.fields(record)}
            part["properties"] = {keys[field]: its for field, its in part["properties"].items()}
    return {
        "$schema": AsWritten.schema_dialect,
        "title": "Beachhead scenario",
        "type": "object",
        "required": ["format", "version"],
        "properties": {
            "format": {"const": SCENARIO_FORMAT.name},
            "version": {"const": SCENARIO_FORMAT.version},
            **schema["properties"],
        },
        "$defs": schema["$defs"],
    }


if __name__ == "__main__":
    PUBLISHED.write_text(json_text(battle_schema()), encoding="utf-8", newline="\n")
    PUBLISHED_SCENARIO.write_text(json_text(scenario_schema()), encoding="utf-8", newline="\n")
