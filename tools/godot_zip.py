"""Packs the Godot add-on, as a zip to unpack at the top of a project."""

import argparse
import re
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = "addons/steelyard"
ADDON = ROOT / "bindings/godot" / FOLDER


def _files_in(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}


def _libraries(folder: Path) -> dict[str, Path]:
    """Those that the extension's file names, for each platform that has been built."""
    named = re.findall(r'"bin/([^"]+)"', (ADDON / "steelyard.gdextension").read_text(encoding="utf-8"))
    paths = {f"bin/{name}": folder / name for name in named if (folder / name).parent.is_dir()}
    missing = [str(path) for path in paths.values() if not path.is_file()]
    if missing or not paths:
        sys.exit(f"The add-on needs {', '.join(missing) or f'libraries in {folder}'}.")
    return paths


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("zip", type=Path)
    parser.add_argument("libraries", type=Path, help="a folder with a folder for each platform")
    parser.add_argument("notices", type=Path, nargs="*", help="the licences of what the libraries hold")
    arguments = parser.parse_args()
    files = {name: path for name, path in _files_in(ADDON).items() if not name.startswith("bin/")}
    files |= _libraries(arguments.libraries)
    files |= {path.name: path for path in [ROOT / "LICENSE", *arguments.notices]}
    arguments.zip.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(arguments.zip, "w") as archive:
        for name, path in sorted(files.items()):
            # An entry has a fixed date, so the same files give the same zip.
            entry = zipfile.ZipInfo(f"{FOLDER}/{name}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    print(f"Wrote {arguments.zip}")


if __name__ == "__main__":
    main()
