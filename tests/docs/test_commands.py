"""Runs the commands that the manual shows, each page in a new folder: test_commands.py PROGRAM

A console block's commands must print what it shows, where a line of "..." stands for any lines. In a shell
block, those that run the program must be accepted. After `steelyard new`, a TOML block is added to the new
file: at its end if the block is a table, and else at its top.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

root = Path(__file__).resolve().parents[2]
program = Path(sys.argv[1]).resolve()
environment = {**os.environ, "PATH": f"{program.parent}{os.pathsep}{os.environ['PATH']}"}


def run(command, folder):
    return subprocess.run(command, shell=True, cwd=folder, env=environment, capture_output=True, input="",
                          encoding="utf-8")


def follow(page, folder):
    """Yields each command, and what is wrong with it if anything is."""
    for found in re.finditer(r"^```(\w+)\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
        language, block = found.groups()
        made = re.findall(r"^\$ steelyard new (\w+)", page[:found.start()], re.MULTILINE)
        if language == "toml" and made:
            file = folder / f"{made[-1]}.toml"
            text = file.read_text(encoding="utf-8")
            file.write_text(text + block if block.startswith("[") else block + text, encoding="utf-8")
        elif language == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
                done = run(command, folder)
                pattern = re.sub(r"(?m)^(\\ )*\\\.\\\.\\\.\\\n", r"(?:.*\\n)*", re.escape(shown))
                is_as_shown = not done.stderr and re.fullmatch(pattern, done.stdout)
                yield command, None if is_as_shown else f"{done.stdout}{done.stderr}The page shows:\n{shown}"
        elif language == "sh":
            for command in re.findall(r"^(?:.*\| )?(?:build/bin/)?steelyard .*", block, re.MULTILINE):
                done = run(command, folder)
                yield command, None if done.returncode in (0, 1) else f"{done.returncode}: {done.stderr}"


results = []
for path in [root / "README.md", *sorted(root.glob("docs/*.md"))]:
    with tempfile.TemporaryDirectory() as name:
        Path(name, "examples").symlink_to(root / "examples")
        Path(name, "build").mkdir()
        Path(name, "build/bin").symlink_to(program.parent)
        results += [(path.name, *one) for one in follow(path.read_text(encoding="utf-8"), Path(name))]
faults = [f"{page}: $ {command}\n{fault}" for page, command, fault in results if fault]
if faults or not results:
    sys.exit("\n".join(faults))
print(f"The manual's {len(results)} commands give what it shows.")
