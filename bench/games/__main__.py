"""Time `steelyard check` on whole dungeons and games, on one thread and at its default limits.

Exits with 1 if a verdict is wrong or undecided, or if `steelyard run` does not accept a trace.
docs/performance.md has the method.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

import bench
from bench import Run

from .cases import CASES, LONG, SEALED_CHAINS, SHORT, Case, chain

SYMBOLIC = Path(__file__).resolve().parent / "symbolic.py"
TIMED_OUT = 124  # The exit status of `timeout`.


@dataclass(frozen=True)
class Result:
    verdict: str
    traces: int
    run: Run


def traces_in(value: Any, path: str = "") -> Iterator[tuple[str, list[str]]]:
    """Every trace in a part of a report, with the path to it."""
    if isinstance(value, list):
        value = dict(enumerate(value))
    for key, part in value.items() if isinstance(value, dict) else ():
        if key == "trace" and part is not None:
            yield path, part
        else:
            yield from traces_in(part, f"{path}/{key}")


@dataclass
class Runner:
    program: Path
    directory: Path
    public_games: Path | None
    seconds: float
    failures: list[str] = field(default_factory=list)

    def file_of(self, case: Case) -> Path | None:
        """Writes the case's files if they are ours. Returns None for a public game that is absent."""
        if case.files is None:
            file = self.public_games / f"{case.name}.toml" if self.public_games else None
            return file if file and file.exists() else None
        folder, files = self.directory / case.name, case.files()
        folder.mkdir(exist_ok=True)
        for name, text in files.items():
            (folder / name).write_text(text)
        return folder / next(iter(files))

    def measure(self, *command: str | Path) -> Run:
        timeout = ["timeout", "--foreground", "--kill-after=10", str(self.seconds)]
        return bench.measure([*timeout, *map(str, command)], self.directory)

    def fault_in_trace(self, file: Path, trace: list[str], must_win: bool) -> str | None:
        done = subprocess.run([self.program, "run", "--json", file], capture_output=True, text=True,
                              input="".join(command + "\n" for command in trace))
        answers = [json.loads(line) for line in done.stdout.splitlines()]
        if done.returncode != 0 or len(answers) != len(trace) + 1:
            return f"was not played to its end: {done.stderr}"
        for number, answer in enumerate(answers[1:], 1):
            if not answer["ok"]:
                return f"is refused at command {number}, `{answer['command']}`, for `{answer['reason']}`"
        return "does not win" if must_win and not answers[-1]["won"] else None

    def check(self, case: Case, file: Path) -> Result:
        """A check that takes under a second is repeated, and the quickest run is kept."""
        command = (self.program, "check", "--json", "--jobs=1", file)
        runs = [self.measure(*command)]
        while len(runs) < bench.ROUNDS and runs[0].seconds < 1:
            runs.append(self.measure(*command))
        run = min(runs, key=lambda run: run.seconds)
        rooms = json.loads(run.output)["rooms"] if run.output.rstrip().endswith("]}") else []
        if not rooms:
            self.failures.append(f"{case.name}: check gave no report, and exit status {run.status}")
            return Result("none", 0, run)
        verdict, traces = rooms[0]["verdict"], dict(traces_in(rooms[0]))
        if verdict != case.verdict:
            self.failures.append(f"{case.name}: the verdict is {verdict}, not {case.verdict}")
        for needed in {"ok": ["/solution"], "softlock": ["/solution", "/softlock"]}.get(verdict, []):
            if needed not in traces:
                self.failures.append(f"{case.name}: there is no trace at {needed}")
        for path, trace in traces.items():
            if fault := self.fault_in_trace(file, trace, must_win=path == "/solution"):
                self.failures.append(f"{case.name}: the trace at {path} {fault}")
        return Result(verdict, len(traces), run)

    def compare_with_peer(self, case: Case, file: Path, ours: Result) -> str:
        """Returns the table's cells for the peer's verdict, its time and the ratio."""
        peer = self.measure(sys.executable, SYMBOLIC, file)
        ratio = peer.seconds / ours.run.seconds
        if peer.status == TIMED_OUT:
            return f"none | over {peer.seconds:.0f} s | over {ratio:,.0f}"
        if peer.status != 0:
            self.failures.append(f"{case.name}: symbolic.py ended with exit status {peer.status}")
            return "none | | "
        verdict = peer.output.removeprefix(f"{file}: ").split(",")[0]
        if verdict != ours.verdict:
            self.failures.append(f"{case.name}: symbolic.py says {verdict}, and check says {ours.verdict}")
        return f"{verdict} | {peer.seconds:.1f} s | {ratio:,.1f}"


def print_cases(runner: Runner, cases: list[Case], with_peers: bool) -> None:
    files = {case: runner.file_of(case) for case in cases}
    if absent := [case.name for case in cases if not files[case]]:
        print(f"Skipped, as no folder of public games has them: {', '.join(absent)}.\n")
    spin = bench.run_spin(bench.CASES[0], runner.directory) if with_peers else None
    if spin:
        print(f"SPIN takes {spin.seconds:.1f} s for {bench.CASES[0].name}.\n")
    print("| Case | Verdict | Traces | Time | Of SPIN's time | Memory "
          "| `symbolic.py` | Its time | Times faster |")
    print("|---|---|--:|--:|--:|--:|---|--:|--:|", flush=True)
    for case, file in files.items():
        if not file:
            continue
        ours = runner.check(case, file)
        share = f"{ours.run.seconds / spin.seconds:.3f}" if spin else ""
        peer = runner.compare_with_peer(case, file, ours) if with_peers and not case.files else " | | "
        print(f"| {case.name} | {ours.verdict} | {ours.traces} | {ours.run.seconds:.3f} s | {share} "
              f"| {ours.run.mebibytes:,.0f} MiB | {peer} |", flush=True)


def print_chains(runner: Runner, pairs: dict[str, list[Case]]) -> None:
    print(f"| Chain | Time for {SHORT} rooms | For {LONG} | Ratio "
          f"| Memory for {SHORT} | For {LONG} | Ratio |")
    print("|---|--:|--:|--:|--:|--:|--:|", flush=True)
    for name, pair in pairs.items():
        short, long = (runner.check(case, file).run for case in pair if (file := runner.file_of(case)))
        print(f"| {name} | {short.seconds:.3f} s | {long.seconds:.3f} s | {long.seconds / short.seconds:.1f} "
              f"| {short.mebibytes:,.1f} MiB | {long.mebibytes:,.1f} MiB "
              f"| {long.mebibytes / short.mebibytes:.1f} |", flush=True)


def chain_pairs() -> dict[str, list[Case]]:
    verdicts = {case.name: case.verdict for case in CASES}
    return {kind.name: [chain(kind.layout, kind.crates, length, verdicts[f"{kind.name}-{SHORT}"])
                        for length in (SHORT, LONG)] for kind in SEALED_CHAINS}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m games", description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("directory", type=Path, help="where the generated cases are written")
    parser.add_argument("--only", nargs="+", default=["*"], metavar="NAME",
                        help="the cases to run, with wildcards; chain-map-kept-48 is that chain's growth")
    parser.add_argument("--public", type=Path, metavar="FOLDER", help="the folder of public games")
    parser.add_argument("--no-peers", action="store_true", help="run neither SPIN nor symbolic.py")
    parser.add_argument("--seconds", type=float, default=120, help="the time-out of each run (default: 120)")
    options = parser.parse_args()

    def is_picked(case: Case) -> bool:
        return any(fnmatch(case.name, pattern) for pattern in options.only)

    pairs = chain_pairs()
    names = [case.name for case in CASES] + [pair[1].name for pair in pairs.values()]
    for pattern in options.only:
        if not any(fnmatch(name, pattern) for name in names):
            parser.error(f"no case is called {pattern}; there are {', '.join(names)}")

    options.directory.mkdir(parents=True, exist_ok=True)
    runner = Runner(options.program.resolve(), options.directory.resolve(),
                    options.public and options.public.resolve(), options.seconds)
    if cases := [case for case in CASES if is_picked(case)]:
        print_cases(runner, cases, with_peers=not options.no_peers)
        print()
    if pairs := {name: pair for name, pair in pairs.items() if is_picked(pair[1])}:
        print_chains(runner, pairs)
    if runner.failures:
        sys.exit("\n".join(runner.failures))


if __name__ == "__main__":
    main()
