"""A dungeon of 16 rooms. Its faulty draft is stored, and the other editions are made from that."""

import re
import tomllib
from pathlib import Path

from .generate import Files, lines

DRAFT = Path(__file__).resolve().parents[2] / "examples" / "faulty" / "tide-temple"

PLAIN_MAP = """\
######.######
#...........#
#...........#
#...........#
#...........#
#...........#
#...........#
#.....@.....#
#############""".splitlines()

# The cells that each mark is drawn on, in a room that has the entry.
MARKS = {
    "things.crate_a": {"a": ["3,2"]},
    "things.crate_b": {"b": ["3,3"]},
    "things.crate_c": {"c": ["3,4"]},
    "things.crate_d": {"d": ["3,5"]},
    "pans.plate": {"P": ["9,3", "9,4"], "#": ["6,3", "6,5"]},
    "pans.other": {"Q": ["9,6"]},
    **dict.fromkeys(["actions.open_chest", "actions.drain", "actions.flood"], {"C": ["6,2"]}),
}

# An exit leaves at the bottom of one room and arrives at the top of the next, unless it is listed here.
TOP, BOTTOM = "6,0", "6,8"
LEAVES_AT = {"entrance_hub": TOP, "hub_low_valve": "0,4", "hub_cistern": "12,4", "hub_mid_valve": "10,0",
             "hub_beam_room": "2,8", "hub_boss": "0,1", "mid_valve_high_valve": "0,4"}
ARRIVES_AT = {"hook_vault_hub": "2,0", "barracks_hub": "10,8"}


def draft() -> Files:
    zone = (DRAFT / "zone.toml").read_text()
    return {"zone.toml": zone, **{name: (DRAFT / name).read_text() for name in tomllib.loads(zone)["rooms"]}}


def in_areas() -> Files:
    """The reliquary's lock moves from the hub to the shrine, and the barracks drop into the hub."""
    files = draft()
    lock = "".join(re.findall(r".*key_to_reliquary.*\n", files["hub.toml"]))
    files["hub.toml"] = files["hub.toml"].replace(lock, "")
    files["sunken_shrine.toml"] += lock
    for name, old, new in (("hub_reliquary", "hub", "sunken_shrine"), ("barracks_cistern", "cistern", "hub")):
        (line,) = re.findall(rf"exits\.{name} .*", files["zone.toml"])
        files["zone.toml"] = files["zone.toml"].replace(line, line.replace(old, new))
    return files


def room_on_a_map(name: str, text: str, gaps: list[str]) -> str:
    """`gaps` are the cells of its exits."""
    cells = dict.fromkeys(gaps, ".")
    entries = text.splitlines()[4:]
    for index, entry in enumerate(entries):
        key = entry.split()[0]
        marks = MARKS.get(key, {})
        cells |= {cell: mark for mark in marks for cell in marks[mark]}
        # What has no mark is a lock, which is opened at the exit that it closes.
        exit_name = f"{name}_{key.removeprefix('actions.use_key_to_')}"
        place = next(iter(marks), LEAVES_AT.get(exit_name, BOTTOM))
        entries[index] = entry.replace('"floor"', f'"{place}"')
    rows = ("".join(cells.get(f"{x},{y}", cell) for x, cell in enumerate(row))
            for y, row in enumerate(PLAIN_MAP))
    reset = ['reset = "anywhere"'] if "push = true" in text else []
    return lines("format = 1", 'map = """', *rows, '"""', *reset, 'player = { at = "@" }',
                 'goal = { reach = "@" }', *entries)


def on_maps() -> Files:
    files = in_areas()
    zone = files.pop("zone.toml")
    for name in tomllib.loads(zone)["exits"]:
        for cell in (LEAVES_AT.get(name, BOTTOM), ARRIVES_AT.get(name, TOP)):
            zone = zone.replace('.floor"', f'.{cell}"', 1)
    for file, text in files.items():
        name = file.removesuffix(".toml")
        files[file] = room_on_a_map(name, text, re.findall(rf'"{name}\.(\d+,\d+)"', zone))
    return {"zone.toml": zone, **files}
