"""Packs bindings/csharp and the native libraries for Unity's Package Manager.

unity_package.py TARBALL NOTICES WINDOWS_LIBRARY LINUX_LIBRARY
"""

import shutil
import sys
import tarfile
import tempfile
from pathlib import Path

import unity

ROOT = Path(__file__).resolve().parents[2]

# Without these settings Unity would offer each library to every platform.
IMPORTER = """\
PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: x86_64
        DefaultValueInitialized: true
        OS: {system}
  - first:
      Standalone: {player}
    second:
      enabled: 1
      settings:
        CPU: x86_64
"""


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def pack(tarball: Path, notices: Path, windows: Path, linux: Path) -> None:
    with tempfile.TemporaryDirectory() as work:
        package = Path(work, "package")
        ignored = shutil.ignore_patterns("*.meta", "*.csproj", *unity.BUILT)
        shutil.copytree(ROOT / "bindings/csharp", package, ignore=ignored)
        shutil.copy(ROOT / "LICENSE", package / "LICENSE.md")
        shutil.copy(notices, package)
        importers = {}
        for library, system, player in (windows, "Windows", "Win64"), (linux, "Linux", "Linux64"):
            name = f"package/Runtime/Plugins/{system}/{library.name}"
            Path(work, name).parent.mkdir(parents=True)
            shutil.copy(library, Path(work, name))
            importers[f"{name}.meta"] = IMPORTER.format(system=system, player=player)
        for name, lines in unity.files(package, []).items():
            Path(work, name).write_text("\n".join(lines) + "\n" + importers.get(name, ""))
        with tarfile.open(tarball, "w:gz") as archive:
            archive.add(package, package.name, filter=without_owner)


if __name__ == "__main__":
    pack(*map(Path, sys.argv[1:]))
