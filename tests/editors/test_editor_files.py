"""Keeps the files in editors/ true to the program. usage: test_editor_files.py PROGRAM"""

import json
import re
import subprocess
import sys
import tempfile
import tomllib
import unittest
from pathlib import Path
from xml.etree import ElementTree

import jsonschema

ROOT = Path(__file__).parents[2]
SCHEMA = json.loads((ROOT / "editors/room.schema.json").read_text())
PROGRAM = sys.argv.pop(1)

ROOM = {"format": 1, "map": "..", "player": {"at": "0,0"}, "goal": {"when": True}, "equipment": {"back": 1}}
ZONE = {"format": 1, "rooms": ["member.toml"]}
# What an entry needs beside a key, for that key to be read at all.
COMPANY = {"bonus": {"wear": "back"}, "count": {"at": "0,0"}, "depth": {"at": "0,0"},
           "exact": {"reference": 1},
           "tolerance": {"equals": 1}, "min_total": {"left": "a", "right": "b"},
           "budgets": {"minds": {}}, "soak": {"minds": {}}, "max": {"min": -10**12}}


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {as_toml(held)}" for key, held in value.items()) + "}"
    return json.dumps(value)


def errors_in(document):
    with tempfile.TemporaryDirectory() as folder:
        for name, tables in (("member.toml", ROOM), ("room.toml", document)):
            Path(folder, name).write_text("".join(f"{key} = {as_toml(tables[key])}\n" for key in tables))
        command = [PROGRAM, "cook", Path(folder, "room.toml")]
        return subprocess.run(command, capture_output=True, text=True).stderr


def tables_in(schema, path=()):
    """Yields each table with fixed keys, and the path to one."""
    if "$ref" in schema:
        schema = SCHEMA["definitions"][schema["$ref"].split("/")[-1]]
    for choice in schema.get("anyOf", []):
        yield from tables_in(choice, path)
    if isinstance(schema.get("additionalProperties"), dict):
        yield from tables_in(schema["additionalProperties"], (*path, "some"))
    if "properties" in schema:
        yield path, schema["properties"]
        for key, held in schema["properties"].items():
            yield from tables_in(held, (*path, key))


def with_entry(base, path, value):
    document = table = json.loads(json.dumps(base))
    if path[-1] == "length" and document.pop("map", None):
        document["areas"] = ["hall"]
    for key in path:
        table.update(COMPANY.get(key, {}))
        parent, table = table, table.setdefault(key, {})
    parent[path[-1]] = value
    return document


def all_tables():
    for base, kind in ((ROOM, "room"), (ZONE, "zone")):
        for path, keys in tables_in(SCHEMA["definitions"][kind]):
            yield base, path, keys


class Schema(unittest.TestCase):
    def test_every_room_of_the_project_fits_it(self):
        jsonschema.Draft7Validator.check_schema(SCHEMA)
        paths = [path for top in ("examples", "tests", "bench") for path in (ROOT / top).rglob("*.toml")]
        paths.remove(ROOT / "tests/godot/game/other_tool.toml")
        self.assertGreater(len(paths), 60)
        for path in paths:
            with self.subTest(path):
                jsonschema.validate(tomllib.loads(path.read_text()), SCHEMA)

    def test_each_table_has_just_the_keys_that_the_program_lists(self):
        for base, path, keys in all_tables():
            with self.subTest(path):
                document = with_entry(base, (*path, "zzzzzzzz"), 1)
                listed = re.search("unknown key 'zzzzzzzz'.*; its keys are (.*)", errors_in(document))
                self.assertEqual(set(listed[1].split(", ")), set(keys))
                self.assertFalse(jsonschema.Draft7Validator(SCHEMA).is_valid(document))

    def test_an_event_has_the_keys_of_all_that_are_read_as_one(self):
        stray = {"zzzzzzzz": 1}
        story = {**ROOM, "events": {"a": {"on": "player", **stray}, "b": {"then": stray, **stray}},
                 "director": {}, "beats": {"c": stray}, "forms": {"d": stray},
                 "procedures": {"e": {"steps": {"f": stray}, "faults": {"g": stray}}}}
        lists = re.findall("unknown key 'zzzzzzzz'.*; its keys are (.*)", errors_in(story))
        self.assertEqual(set(", ".join(lists).split(", ")), set(SCHEMA["definitions"]["event"]["properties"]))

    def test_each_number_and_flag_has_the_programs_range(self):
        for base, path, keys in all_tables():
            for key, rule in keys.items():
                trials = {True: True, 2: False} if rule.get("type") == "boolean" else {}
                if "minimum" in rule:
                    low, high = rule["minimum"], rule["maximum"]
                    trials = {low - 1: False, low: True, high: True, high + 1: False}
                for value, is_allowed in trials.items():
                    with self.subTest(path=path, key=key, value=value):
                        complaint = rf"'{key}'( may be at most| must be at least| cannot be neg|, found)"
                        errors = errors_in(with_entry(base, (*path, key), value))
                        self.assertEqual(re.search(complaint, errors) is None, is_allowed, errors)


class TiledTypes(unittest.TestCase):
    def test_writing_out_every_default_changes_nothing(self):
        """So each is the program's own. And each property is a key, or it would be passed over."""
        room = SCHEMA["definitions"]["room"]
        keys = {path[0].rstrip("s"): set(found) for path, found in tables_in(room)
                if path and path[1:] in ((), ("some",))}
        keys.update(signal={"value"}, one_way={"direction"}, reset=set(), place=set(), ice=set(),
                    conveyor={"direction"})
        offered = ElementTree.parse(ROOT / "editors/tiled-object-types.xml").getroot()
        types = {kind.get("name"): list(kind) for kind in offered}
        for kind, properties in types.items():
            names = {one.get("name").removeprefix("steelyard.") for one in properties}
            self.assertLessEqual(names, keys[kind.removeprefix("steelyard.")], kind)

        tree = ElementTree.parse(ROOT / "examples/tiled/storeroom.tmx")
        layer = tree.find("objectgroup")
        for number, kind in enumerate(("pit", "var", "action")):
            ElementTree.SubElement(layer, "object", type=kind, name=kind, x=str(72 + 16 * number), y="24")
        plain = self.cooked(tree)
        for found in layer:
            given = {one.get("name") for one in found.iter("property")}
            properties = ElementTree.SubElement(found, "properties")
            for one in types.get(found.get("type"), []):
                if one.get("name") not in given:
                    ElementTree.SubElement(properties, "property", one.attrib, value=one.get("default"))
        self.assertEqual(self.cooked(tree), plain)

    @staticmethod
    def cooked(tree):
        with tempfile.TemporaryDirectory() as folder:
            for name in ("tiles.tsx", "crate.tx"):
                Path(folder, name).write_bytes((ROOT / "examples/tiled" / name).read_bytes())
            tree.write(Path(folder, "map.tmx"))
            subprocess.run([PROGRAM, "cook", Path(folder, "map.tmx")], check=True, capture_output=True)
            return Path(folder, "map.cooked").read_bytes()


if __name__ == "__main__":
    unittest.main()
