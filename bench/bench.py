#!/usr/bin/env python3
"""Time `steelyard check` beside SPIN on the rooms in bench/rooms, one thread each; and by itself on two.

    bench.py PROGRAM WORK_DIRECTORY

Exits with 1 if either gives a wrong answer. docs/performance.md has the method.
"""

import json
import math
import re
import statistics
import subprocess
import sys
import time
import tomllib
from dataclasses import dataclass
from pathlib import Path

import promela

ROOMS = Path(__file__).resolve().parent / "rooms"
PAN_BUILD = "gcc -O2 -w -DSAFETY -DNOREDUCE -DNOFAIR -DNOBOUNDCHECK -DMEMLIM=12000 -o pan pan.c"


# The verdict, and the actions to the solution and the softlock.
Answer = tuple[str, int | None, int | None]


@dataclass(frozen=True)
class Case:
    name: str
    pan_flags: str
    spin_states: int
    answer: Answer
    is_proof: bool = True  # No early exit can answer it.


CASES = [
    Case("assay-office", "-w24 -m8000000", 8_794_306, ("ok", 12, None)),
    Case("counting-house", "-w24 -m12000000", 10_119_775, ("ok", 16, None)),
    Case("blocked-exit", "-w25 -m200000", 28_279_172, ("unsolvable", None, None)),
    Case("warehouse", "-w25 -m200000", 27_883_740, ("softlock", 12, 1), is_proof=False),
]

# SPIN cannot finish the first, and promela.py cannot write the rest.
OTHERS: dict[str, Answer] = {
    "courtyard": ("ok", 8, None),
    "ice-road": ("ok", 7, None),
    "locksmith": ("ok", 15, None),
    "cloister": ("ok", 7, None),
}
ROUNDS = 3


@dataclass(frozen=True)
class Run:
    seconds: float
    mebibytes: float
    output: str
    status: int


def measure(command: list[str], directory: Path) -> Run:
    """GNU time reports the peak memory of the command alone; Python's own count would include its own."""
    start = time.perf_counter()
    done = subprocess.run(["time", "-f", "%M", *command], cwd=directory, capture_output=True, text=True)
    return Run(time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024, done.stdout, done.returncode)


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


def run_check(name: str, right: Answer, program: Path, directory: Path, jobs: int = 1) -> Run:
    run = measure([str(program), "check", "--json", f"--jobs={jobs}", str(ROOMS / f"{name}.toml")], directory)
    room = json.loads(run.output)["rooms"][0]
    answer = (room["verdict"], *(room[key] and room[key]["actions"] for key in ("solution", "softlock")))
    if answer != right:
        sys.exit(f"{name}: check answered {answer}, not {right}")
    return run


def print_others(program: Path, directory: Path, yardstick: float) -> None:
    print("\n| Room | States | One thread | Of SPIN's first time | Two threads | Times faster | Memory |")
    print("|---|--:|--:|--:|--:|--:|--:|", flush=True)
    for name, answer in OTHERS.items():
        runs = [run_check(name, answer, program, directory, jobs) for jobs in (1, 2) * ROUNDS]
        if len({run.output for run in runs}) > 1:
            sys.exit(f"{name}: the output depends on the run or on the threads")
        one, two = (statistics.median(run.seconds for run in runs[first::2]) for first in (0, 1))
        states = json.loads(runs[0].output)["rooms"][0]["states"]
        print(f"| {name} | {states:,} | {one:.2f} s | {one / yardstick:.2f} | {two:.2f} s | {one / two:.2f} "
              f"| {runs[0].mebibytes:,.0f} MiB |", flush=True)


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    program, directory = (Path(argument).resolve() for argument in sys.argv[1:])
    directory.mkdir(parents=True, exist_ok=True)
    print("| Room | Verdict | `check` | SPIN | Times faster | `check` memory | SPIN memory |")
    print("|---|---|--:|--:|--:|--:|--:|", flush=True)
    proofs, spin_times = [], []
    for case in CASES:
        ours, spin = run_check(case.name, case.answer, program, directory), run_spin(case, directory)
        spin_times.append(spin.seconds)
        ratio = spin.seconds / ours.seconds
        if case.is_proof:
            proofs.append(ratio)
        print(f"| {case.name} | {case.answer[0]} | {ours.seconds:.2f} s | {spin.seconds:.1f} s | {ratio:.1f} "
              f"| {ours.mebibytes:,.0f} MiB | {spin.mebibytes:,.0f} MiB |", flush=True)
    print(f"\nGeometric mean on the proofs: {math.prod(proofs) ** (1 / len(proofs)):.1f} times faster.")
    print_others(program, directory, spin_times[0])


if __name__ == "__main__":
    main()
