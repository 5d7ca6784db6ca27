#!/usr/bin/env python3
"""Measure the CPU time of a first `make`, here and at another commit, and of `make dev` after one edit.

    build_time.py COMMIT

Each build is of a temporary copy, with ccache off. docs/contributing.md says where the time goes.
"""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Ninja records wall time, which other work can stretch, so several of its slowest files are tried.
EDITS = 3


def seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def make(tree: Path, *targets: str) -> float:
    """Returns the CPU time that it took."""
    before = seconds_of_children()
    done = subprocess.run(["make", *targets], cwd=tree, env={**os.environ, "CCACHE_DISABLE": "1"},
                          text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode != 0:
        sys.exit(f"{done.stdout}\nThe build failed in {tree}.")
    return seconds_of_children() - before


def git(*arguments: str | Path) -> str:
    return subprocess.run(["git", *arguments], cwd=ROOT, check=True, text=True, stdout=subprocess.PIPE).stdout


def copy_commit(commit: str, tree: Path) -> None:
    git("clone", "--quiet", "--no-checkout", ".", tree)
    git("-C", tree, "checkout", "--quiet", git("rev-parse", "--verify", commit + "^{commit}").strip())


def copy_working_tree(tree: Path) -> None:
    for name in git("ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0"):
        if (ROOT / name).is_file():
            (tree / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tree / name)


def slowest_sources(tree: Path) -> list[Path]:
    """The object of FOLDER/PATH.cpp is FOLDER/CMakeFiles/TARGET.dir/PATH.cpp.o."""
    milliseconds = {}
    for line in (tree / "build/debug/.ninja_log").read_text().splitlines()[1:]:
        start, end, _, output, _ = line.split("\t")
        if output.endswith(".cpp.o"):
            folder, within = output.removesuffix(".o").split("/CMakeFiles/")
            milliseconds[Path(folder, within.partition("/")[2])] = int(end) - int(start)
    return sorted(milliseconds, key=milliseconds.__getitem__, reverse=True)[:EDITS]


def print_row(name: str, seconds: float, share: str = "") -> None:
    print(f"| {name} | {seconds:.1f} s | {share} |", flush=True)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    commit = sys.argv[1]
    with tempfile.TemporaryDirectory() as scratch:
        theirs, ours = Path(scratch, "theirs"), Path(scratch, "ours")
        copy_commit(commit, theirs)
        copy_working_tree(ours)
        print("| Build | CPU time | Share |\n|---|--:|---|", flush=True)
        then = make(theirs)
        print_row(f"A first `make` at {commit}", then)
        now = make(ours)
        print_row("A first `make`", now, f"{100 * now / then:.0f} % of that")
        print_row("A first `make dev`", make(ours, "dev"))
        for source in slowest_sources(ours):
            with (ours / source).open("a") as file:
                file.write("// An edit.\n")
            again = make(ours, "dev")
            print_row(f"`make dev` after an edit to `{source}`", again,
                      f"{100 * again / now:.1f} % of a first `make`")


if __name__ == "__main__":
    main()
