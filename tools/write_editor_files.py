"""Writes the described keys into the files in editors/. Keys that a loader reads itself are kept as they are.

usage: write_editor_files.py PRINT_KEYS [--check]
"""
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

EDITORS = Path(__file__).resolve().parent.parent / "editors"
Json = dict[str, Any]

# The tables of the schema that have each definition's keys. A star stands for any entry.
TABLES = {
    "action": ["room/actions/*"],
    "belt": ["room/belts/*"],
    "body": ["player", "characters/*"],
    "bonus": ["room/things/*/bonus", "room/modifiers/*"],
    "budget": ["budget"],
    "cells": ["room/cells"],
    "container": ["room/things/*/container"],
    "decay": ["loses"],
    "door": ["room/doors/*"],
    "influence": ["influences/*"],
    "inserter": ["room/inserters/*"],
    "machine": ["room/machines/*"],
    "material": ["room/cells/materials/*"],
    "memory": ["memories/*"],
    "minds": ["minds"],
    "pan": ["room/pans/*"],
    "post": ["objects/*", "objects/*/offers/*"],
    "reaction": ["room/cells/reactions/*"],
    "recipe": ["room/recipes/*"],
    "relation": ["relations/*"],
    "scale": ["room/scales/*"],
    "source": ["room/cells/sources/*"],
    "splitter": ["room/splitters/*"],
    "template": ["characters/*"],
    "thing": ["room/things/*"],
    "time": ["room/time"],
    "var": ["room/vars/*", "zone/vars/*", "objects/*/vars/*", "stats/*"],
    "weather": ["room/cells/weather"],
}
TILED_CLASSES = {"player": "body", "thing": "thing", "pan": "pan", "scale": "scale", "door": "door",
                 "var": "var", "action": "action"}
NOT_ON_A_MAP = {"length", "characters_only"}
# In Tiled, these have "steelyard." before them.
WITH_A_PREFIX = {"pull", "stays"}
# A room of a zone may leave these to the zone.
OPTIONAL_IN = {"room/things/*"}


def rule_for(key: Json) -> Json:
    rule: Json = {"description": key["help"]}
    if key["kind"] == "number":
        return {**rule, "type": "integer", "minimum": key["low"], "maximum": key["high"]}
    if key["kind"] in ("span", "expression"):
        return {**rule, "allOf": [{"$ref": f"#/definitions/{key['kind']}"}]}
    return {**rule, "type": "boolean" if key["kind"] == "flag" else "string"}


def as_text(value: Any, indent: str = "", is_open: bool = True) -> str:
    """A rule with no table in it takes one line."""
    line = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, dict) or not (is_open or '"properties"' in line):
        return line
    inner = indent + "  "
    members = [f"{inner}{json.dumps(key)}: {as_text(held, inner, key == 'properties')}"
               for key, held in value.items()]
    return "{\n" + ",\n".join(members) + f"\n{indent}}}"


def schema_with(definitions: dict[str, Json], text: str) -> str:
    schema = json.loads(text)
    for name, keys in definitions.items():
        for path in TABLES[name]:
            first, *steps = path.split("/")
            table = schema["definitions"][first]
            for step in steps:
                table = table["additionalProperties"] if step == "*" else table["properties"][step]
            for key, described in keys.items():
                table["properties"][key] = rule_for(described)
                is_required = described["required"] and path not in OPTIONAL_IN
                if is_required and key not in table.setdefault("required", []):
                    table["required"].append(key)
    return as_text(schema) + "\n"


def tiled_types_with(definitions: dict[str, Json], text: str) -> str:
    """An empty string leaves a key out, so a new one takes Steelyard's own default."""
    def completed(found: re.Match[str]) -> str:
        body = found[0]
        for key, described in definitions.get(TILED_CLASSES.get(found[1], ""), {}).items():
            name = f"steelyard.{key}" if key in WITH_A_PREFIX else key
            if f'<property name="{name}"' not in body and key not in NOT_ON_A_MAP:
                kind, default = ("bool", "false") if described["kind"] == "flag" else ("string", "")
                body += f'  <property name="{name}" type="{kind}" default="{default}"/>\n'
        return body
    return re.sub(r'<objecttype name="(\w+)"[^>]*>\n(  <property[^\n]*\n)+', completed, text)


def main() -> int:
    definitions = json.loads(subprocess.run([sys.argv[1]], check=True, capture_output=True).stdout)
    status = 0
    for name, complete in (("room.schema.json", schema_with), ("tiled-object-types.xml", tiled_types_with)):
        before = (EDITORS / name).read_text()
        after = complete(definitions, before)
        if after != before and "--check" in sys.argv:
            print(f"editors/{name} is out of date: run `make editor-files`")
            status = 1
        elif after != before:
            (EDITORS / name).write_text(after)
    return status


if __name__ == "__main__":
    sys.exit(main())
