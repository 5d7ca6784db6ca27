"""Unity's .meta files. It cannot write them into a package from git, and ignores any file that has none."""

import uuid
from collections.abc import Iterable
from pathlib import Path

# What .NET's own build leaves in the package's folder.
BUILT = ("bin", "obj")


def _meta(name: str, is_folder: bool) -> list[str]:
    # Projects refer to an asset by its GUID, so that must never change.
    guid = uuid.uuid5(uuid.NAMESPACE_URL, f"dev.steelyard.managed/{name}")
    return ["fileFormatVersion: 2", f"guid: {guid.hex}", *["folderAsset: yes"] * is_folder]


def files(package: Path, generated: Iterable[str]) -> dict[str, list[str]]:
    """One for each file and folder of the package. `generated` names the files that may not be there yet."""
    found = [path.relative_to(package) for path in package.rglob("*") if path.is_file()]
    found += [Path(name).relative_to(package.name) for name in generated]
    assets = {path for path in found if path.suffix != ".meta" and path.parts[0] not in BUILT
              and not any(part.startswith(".") for part in path.parts)}
    folders = {folder for path in assets for folder in path.parents[:-1]}
    return {f"{package.name}/{path.as_posix()}.meta": _meta(path.as_posix(), path in folders)
            for path in sorted(assets | folders)}
