"""JSON Schemas for positions and records. ``make schemas`` publishes them in docs/schemas."""

import json
import sys
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from stockfinch.web.api._shapes import Position, Record

Schema = dict[str, Any]

SCHEMAS = ("position", "position-input", "record", "record-input")
# What input cannot do without, whatever the stage of the game.
_NEEDED = ("players", "bird", "do", "start", "moves")


class _AsWritten(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> Schema:
        table = super().model_schema(schema)
        del table["title"]  # generators of clients would give two shapes one name
        return table


class _AsRead(_AsWritten):
    """Most keys may be left out or null, and only a record may have keys that are unknown."""

    def model_schema(self, schema: Any) -> Schema:
        table = super().model_schema(schema)
        table["required"] = [key for key in table.get("required", ()) if key in _NEEDED]
        for key, value in table["properties"].items():
            if key not in table["required"]:
                meaning = value.pop("description")
                table["properties"][key] = {
                    "description": meaning,
                    "anyOf": [value, {"type": "null"}],
                }
        return table if schema["cls"] is Record else table | {"additionalProperties": False}

    def normalize_name(self, name: str) -> str:
        return super().normalize_name(name) + "Input"


def definitions(name: str, base: str) -> tuple[str, dict[str, Schema]]:
    """The name of the root of one of ``SCHEMAS``, and its parts, which refer under ``base``."""
    kind, _, is_input = name.partition("-")
    model: type[BaseModel] = Position if kind == "position" else Record
    root = model.model_json_schema(
        ref_template=base + "{model}",
        schema_generator=_AsRead if is_input else _AsWritten,
        mode="validation" if is_input else "serialization",
    )
    root_name = model.__name__ + is_input.title()
    return root_name, {**root.pop("$defs"), root_name: root}


def json_schema(name: str) -> Schema:
    """One of ``SCHEMAS``, standing alone."""
    kind, _, is_input = name.partition("-")
    root, parts = definitions(name, "#/$defs/")
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": f"A Wingspan {kind}, as Stockfinch {'reads' if is_input else 'writes'} it",
        "$ref": f"#/$defs/{root}",
        "$defs": parts,
    }


def publish(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in SCHEMAS:
        text = json.dumps(json_schema(name), indent=1) + "\n"
        (folder / f"{name}.json").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    publish(Path(sys.argv[1]))
