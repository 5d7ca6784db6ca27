#!/usr/bin/env python3
"""Load generated rooms, worlds and item tables at one size and at ten times that, and compare the costs.

    load_scaling.py PROGRAM [WORK_DIRECTORY]

The files are kept if a directory is given. Exits with 1 if one does not load, or if a cost grows over
twice as fast as the size. docs/performance.md has the method.
"""

import json
import math
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

FACTOR = 10
WORST_RATIO = 2 * FACTOR
ROUNDS = 7

# Text by file name. The first is the one to load.
Files = dict[str, str]


def numbered(count: int, *lines: str) -> str:
    """Each line so many times, with # as its number and ^ as the next, which wraps round."""
    return "".join(line.replace("#", str(number)).replace("^", str((number + 1) % count)) + "\n"
                   for line in lines for number in range(count))


def listed(count: int, entry: str) -> str:
    return "[" + ", ".join(numbered(count, entry).splitlines()) + "]"


LOGIC = ("scales.s# = { pan = 'p#', at_least = 3 }",
         "vars.v# = { max = 9 }",
         "signals.g# = 's# and v^ < 5'")


def room_in_areas(size: int) -> Files:
    return {"room.toml": f"format = 1\nareas = {listed(size, repr('a#'))}\n"
            "player.at = 'a0'\ngoal.reach = 'a1'\n" + numbered(
                size, *LOGIC,
                "equipment.e# = 1",
                "things.t# = { weight = 3, at = 'a#', wear = 'e#' }",
                "pans.p# = { at = 'a#', accepts = ['t#'] }",
                "doors.d# = { between = ['a#', 'a^'], open = 'g#' }",
                "actions.x# = { at = 'a#', if = 'player.has(t#)', set.v# = 'v# + 1' }")}


def room_on_a_map(size: int) -> Files:
    """Each set of entries has a row of 60 cells, in a map that is about square."""
    across = max(1, round(math.sqrt(size / 60)))
    text = "format = 1\nplayer.at = '0,0'\ngoal.reach = '1,0'\nmap = '''\n"
    text += ("." * 60 * across + "\n") * math.ceil(size / across) + "'''\n" + numbered(size, *LOGIC)
    for n in range(size):
        thing, block, pan, door = (f"'{n % across * 60 + x},{n // across}'" for x in range(2, 6))
        entry = (f"things.t{n} = {{ weight = 3, at = {block}, push = true }}" if n % 2 else
                 f"things.t{n} = {{ weight = 3, at = {thing} }}")
        text += (f"{entry}\npans.p{n} = {{ at = {pan}, throw_from = {thing} }}\n"
                 f"doors.d{n} = {{ at = {door}, open = 'g{n}' }}\n"
                 f"actions.x{n} = {{ at = {thing}, set.v{n} = 'v{n} + 1' }}\n")
    return {"room.toml": text}


def zone(rooms: int, size: int) -> Files:
    room = room_in_areas(size)["room.toml"]
    return {"zone.toml": f"format = 1\nrooms = {listed(rooms, repr('r#.toml'))}\n",
            **{f"r{number}.toml": room for number in range(rooms)}}


def zone_of_many_rooms(size: int) -> Files:
    return zone(size, 250)


def zone_of_large_rooms(size: int) -> Files:
    return zone(2, size)


def zone_of_many_exits(size: int) -> Files:
    """Each exit names two places, a var and a shared thing."""
    room = (f"format = 1\nareas = {listed(size, repr('a#'))}\nplayer.at = 'a0'\ngoal.reach = 'a1'\n" +
            numbered(size, "things.t# = { weight = 0, at = 'a#' }", "vars.v# = {}"))
    exits = numbered(size, "exits.e# = { between = ['r0.a#', 'r1.a#'], open = 'r1.v# or player.has(t#)' }")
    return {"zone.toml": f"format = 1\nrooms = ['r0.toml', 'r1.toml']\nshared = {listed(size, repr('t#'))}\n"
            + exits, "r0.toml": room, "r1.toml": room}


def room_of_cross_references(size: int) -> Files:
    """It has weigh-ins, pockets, expectations, and vars that are counters because the next one is."""
    return {"room.toml": "format = 1\nareas = ['hall']\nplayer.at = 'hall'\ngoal.when = 'v0 > 1'\n"
            f"pans.tray.at = 'hall'\nexpect.unique = {listed(size, repr('s#'))}\n"
            f"expect.silence = {listed(size, repr('destructible: t#'))}\n"
            f"actions.count.add.v{size - 1} = 1\n" + numbered(
                size,
                "things.t# = { weight = 0 }",
                "player.may_carry.t# = [1, 1]",
                "scales.s# = { pan = 'tray', readings = [1, 2] }",
                "vars.v# = {}",
                "actions.x# = { weigh = 's#', set = { v# = 'v^' } }")}


NEEDS = "format = 1\nneeds.hunger.worst_in = 600\n"


def world_of_kinds(size: int) -> Files:
    return {"world.toml": NEEDS + "areas = ['town']\n" + numbered(
        size,
        "traits.t# = { hunger = 150 }",
        "characters.c# = { at = 'town', traits = ['t#', 't^'] }",
        "objects.o# = { at = 'town', vars.stock.max = 9, offers.use = { advertises.hunger = -40, "
        "if = 'object.stock > 0 and self.t#', script = [{ wait = 5, play = 'use#' }] } }")}


def world_of_crowds(size: int) -> Files:
    """Ten characters and an object to each block of 16 cells."""
    across = round(math.sqrt(size / 10))
    return {"world.toml": NEEDS + f"""map = "a...\\n....\\n..F.\\n...."
repeat = [{across}, {max(1, round(size / 10 / across))}]
minds.range = 20
characters.folk = {{ at = 'a', count = 10 }}
objects.stall = {{ at = 'F', offers.eat = {{ advertises.hunger = -40, script = [{{ wait = 5 }}] }} }}
"""}


def society(size: int) -> Files:
    return {"world.toml": NEEDS + "characters.folk.count = 2\n" + numbered(
        size,
        "memories.m# = { text = '{other} did it', tags = ['tag#'] }",
        "situations.s#.if = 'self.m#'",
        "moves.v# = { if = 'self.s#', script = [{ wait = 5, tell = 'tag#', set.'self.m^(other)' = true }] }",
        "influences.i# = { move = 'v#', if = 'other.m#', wants = 5, reason = 'why not' }")}


def story(size: int) -> Files:
    return {"world.toml": "format = 1\nvars.gold.max = 100\n" + numbered(
        size,
        "characters.baron#.count = 1",
        "events.e# = { on.every = 9, roles = ['lord'], if = 'gold > 5 and e^.times < 3', "
        "text = '{lord} has {gold}', options.no = {}, options.yes = { add.gold = -5, then = 'f#' } }",
        "events.f# = { given = ['lord'], then = { event = 'f^', after = 3 } }")}


def procedure(size: int) -> Files:
    return {"world.toml": "format = 1\n[procedures.repair]\nsteps.open = {}\n" + numbered(
        size,
        "steps.s# = { after = 'open', undo = 'Put it back' }",
        "faults.f# = { mended_by = 's#', symptoms = { s# = 'It rattles' } }")}


def items(size: int) -> list[tuple[str, str]]:
    """Every other one has a label that comes many times."""
    return [(f"Iron Sword {n}" if n % 2 else "Healer's Kit", f"{n % 40}.25 kg") for n in range(size)]


def csv_table(size: int) -> Files:
    rows = "".join(f"{name},{weight},5 gp\n" for name, weight in items(size))
    return {"items.csv": "Name,Weight,Cost\n" + rows}


def json_table(size: int) -> Files:
    rows = [{"name": name, "weight": weight, "cost": "5 gp"} for name, weight in items(size)]
    return {"items.json": json.dumps(rows, indent=1)}


@dataclass(frozen=True)
class Case:
    name: str
    write: Callable[[int], Files]
    size: int
    least: int = 2  # The size whose cost stands for the program's start-up.


CASES = [
    Case("Room in areas", room_in_areas, 6500),
    Case("Room on a map", room_on_a_map, 400),
    Case("Room of cross references", room_of_cross_references, 6500),
    Case("Zone of many rooms", zone_of_many_rooms, 25, least=1),
    Case("Zone of two large rooms", zone_of_large_rooms, 3200),
    Case("Zone of many exits", zone_of_many_exits, 3200),
    Case("World of many kinds", world_of_kinds, 400),
    Case("World of crowds", world_of_crowds, 16_000, least=10),
    Case("Society", society, 400),
    Case("Story", story, 400),
    Case("Procedure", procedure, 400),
    Case("Item table, CSV", csv_table, 20_000),
    Case("Item table, JSON", json_table, 20_000),
]


@dataclass(frozen=True)
class Cost:
    seconds: float
    mebibytes: float


def seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(program: Path, file: Path) -> Cost:
    """GNU time reports the peak memory of the command alone; Python's own count would include its own."""
    arguments = ["cook", file.name] if file.suffix == ".toml" else ["import", file.name, "--unit", "g"]
    before = seconds_of_children()
    done = subprocess.run(["time", "-f", "%M", str(program), *arguments], cwd=file.parent, text=True,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    if done.returncode != 0:
        sys.exit(f"{file} did not load:\n{done.stderr[:2000]}")
    return Cost(seconds_of_children() - before, int(done.stderr.split()[-1]) / 1024)


def generate(case: Case, size: int, directory: Path) -> Path:
    folder = directory / f"{case.write.__name__}-{size}"
    folder.mkdir(parents=True, exist_ok=True)
    files = case.write(size)
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder / next(iter(files))


def compare(case: Case, program: Path, directory: Path) -> float:
    """Prints a row, and returns the worse of its ratios."""
    files = [generate(case, size, directory) for size in (case.least, case.size, FACTOR * case.size)]
    rounds = [[measure(program, file) for file in files] for _ in range(ROUNDS)]
    start, *both = (Cost(min(cost.seconds for cost in costs), min(cost.mebibytes for cost in costs))
                    for costs in zip(*rounds))
    small, large = (Cost(cost.seconds - start.seconds, cost.mebibytes - start.mebibytes) for cost in both)
    time, memory = large.seconds / small.seconds, large.mebibytes / small.mebibytes
    print(f"| {case.name} | {case.size:,} | {1000 * small.seconds:,.1f} ms | {1000 * large.seconds:,.0f} ms "
          f"| {time:.1f} | {small.mebibytes:.1f} MiB | {large.mebibytes:.0f} MiB | {memory:.1f} |",
          flush=True)
    return max(time, memory)


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    program = Path(sys.argv[1]).resolve()
    print("| Content | N | Time at N | At 10 N | Ratio | Memory at N | At 10 N | Ratio |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        directory = Path(sys.argv[2] if len(sys.argv) == 3 else scratch)
        too_steep = [case.name for case in CASES if compare(case, program, directory) > WORST_RATIO]
    if too_steep:
        sys.exit(f"Over {WORST_RATIO} times the cost for {FACTOR} times the size: {'; '.join(too_steep)}")


if __name__ == "__main__":
    main()
