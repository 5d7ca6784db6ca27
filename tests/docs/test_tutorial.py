"""Follows docs/tutorial.md in an empty folder: test_tutorial.py PROGRAM

A TOML block is added to the latest new file: at its end if the block is a table, and else at its top.
In a console block, a line of "..." stands for any lines.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

page = (Path(__file__).resolve().parents[2] / "docs/tutorial.md").read_text(encoding="utf-8")
environment = {**os.environ, "PATH": f"{Path(sys.argv[1]).resolve().parent}{os.pathsep}{os.environ['PATH']}"}
commands = 0
with tempfile.TemporaryDirectory() as folder:
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
        if language == "toml":
            kind = re.findall(r"steelyard new (\w+)", page[:page.index(block)])[-1]
            file = Path(folder, f"{kind}.toml")
            text = file.read_text(encoding="utf-8")
            file.write_text(text + block if block.startswith("[") else block + text, encoding="utf-8")
            continue
        for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
            done = subprocess.run(command, shell=True, cwd=folder, env=environment, capture_output=True,
                                  encoding="utf-8")
            pattern = re.escape(shown).replace(re.escape("...\n"), r"(?:.*\n)*")
            if done.stderr or not re.fullmatch(pattern, done.stdout):
                sys.exit(f"$ {command}\n{done.stdout}{done.stderr}\nThe tutorial shows:\n{shown}")
            commands += 1
assert commands > 0
print(f"The tutorial's {commands} commands give what it shows.")
