#!/usr/bin/env python3
"""Time `steelyard check` beside SPIN on the rooms in bench/rooms, one thread each.

    bench.py PROGRAM WORK_DIRECTORY

Exits with 1 if either gives a wrong answer. docs/performance.md has the method.
"""

import json
import math
import re
import subprocess
import sys
import time
import tomllib
from dataclasses import dataclass
from pathlib import Path

import promela

ROOMS = Path(__file__).resolve().parent / "rooms"
PAN_BUILD = "gcc -O2 -w -DSAFETY -DNOREDUCE -DNOFAIR -DNOBOUNDCHECK -DMEMLIM=12000 -o pan pan.c"


@dataclass(frozen=True)
class Case:
    name: str
    pan_flags: str
    spin_states: int
    answer: tuple[str, int | None, int | None]  # Verdict, and the actions to the solution and the softlock.
    is_proof: bool = True  # No early exit can answer it.


CASES = [
    Case("assay-office", "-w24 -m8000000", 8_794_306, ("ok", 12, None)),
    Case("counting-house", "-w24 -m12000000", 10_119_775, ("ok", 16, None)),
    Case("blocked-exit", "-w25 -m200000", 28_279_172, ("unsolvable", None, None)),
    Case("warehouse", "-w25 -m200000", 27_883_740, ("softlock", 12, 1), is_proof=False),
]


@dataclass(frozen=True)
class Run:
    seconds: float
    mebibytes: float
    output: str


def measure(command: list[str], directory: Path) -> Run:
    """GNU time reports the peak memory of the command alone; Python's own count would include its own."""
    start = time.perf_counter()
    done = subprocess.run(["time", "-f", "%M", *command], cwd=directory, capture_output=True, text=True)
    return Run(time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024, done.stdout)


def run_spin(case: Case, directory: Path) -> Run:
    room = tomllib.loads((ROOMS / f"{case.name}.toml").read_text())
    (directory / "model.pml").write_text(promela.model(room))
    for command in ("spin -a model.pml", PAN_BUILD):
        subprocess.run(command.split(), cwd=directory, check=True, stdout=subprocess.DEVNULL)
    run = measure(["./pan", "-E", "-n", *case.pan_flags.split()], directory)
    stored = re.search(r"(\d+) states, stored", run.output)
    if not stored or int(stored[1]) != case.spin_states:
        sys.exit(f"{case.name}: SPIN did not visit the {case.spin_states} states expected:\n{run.output}")
    return run


def run_check(case: Case, program: Path, directory: Path) -> Run:
    run = measure([str(program), "check", "--json", str(ROOMS / f"{case.name}.toml")], directory)
    room = json.loads(run.output)["rooms"][0]
    answer = (room["verdict"], *(room[key] and room[key]["actions"] for key in ("solution", "softlock")))
    if answer != case.answer:
        sys.exit(f"{case.name}: check answered {answer}, not {case.answer}")
    return run


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    program, directory = (Path(argument).resolve() for argument in sys.argv[1:])
    directory.mkdir(parents=True, exist_ok=True)
    print("| Room | Verdict | `check` | SPIN | Times faster | `check` memory | SPIN memory |")
    print("|---|---|--:|--:|--:|--:|--:|", flush=True)
    proofs = []
    for case in CASES:
        ours, spin = run_check(case, program, directory), run_spin(case, directory)
        ratio = spin.seconds / ours.seconds
        if case.is_proof:
            proofs.append(ratio)
        print(f"| {case.name} | {case.answer[0]} | {ours.seconds:.2f} s | {spin.seconds:.1f} s | {ratio:.1f} "
              f"| {ours.mebibytes:,.0f} MiB | {spin.mebibytes:,.0f} MiB |", flush=True)
    print(f"\nGeometric mean on the proofs: {math.prod(proofs) ** (1 / len(proofs)):.1f} times faster.")


if __name__ == "__main__":
    main()
