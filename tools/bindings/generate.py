"""Writes what each binding takes from the C headers: its types, its classes and their documentation.

With --check it changes nothing that is under version control, and fails if any of that is out of date.
"""

import argparse
import sys
from pathlib import Path

import csharp
import lua
import typescript
import unity
from interface import read_interface

ROOT = Path(__file__).resolve().parents[2]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    is_check = parser.parse_args().check
    interface = read_interface(ROOT / "include")
    sources = csharp.files(interface)
    # The C# and the Lua are kept, so that they can be used as they are. The JavaScript has to be built.
    kept = sources | unity.files(ROOT / "bindings/csharp", sources) | lua.files(interface)
    stale = []
    for files, is_kept in ((kept, True), (typescript.files(interface), False)):
        for name, lines in files.items():
            path = ROOT / "bindings" / name
            text = "\n".join(lines).rstrip() + "\n"
            if path.exists() and path.read_text(encoding="utf-8") == text:
                continue
            if is_check and is_kept:
                stale.append(name)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, encoding="utf-8", newline="\n")
    for name in stale:
        print(f"bindings/{name} is missing or out of date: run `make bindings`", file=sys.stderr)
    return 1 if stale else 0


if __name__ == "__main__":
    sys.exit(main())
