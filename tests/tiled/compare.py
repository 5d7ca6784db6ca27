"""Compares the tiles that Steelyard decodes with those in Tiled's own CSV export.

usage: compare.py PRINT_TILES FOLDER...
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

Tiles = dict[tuple[int, int], int]

# Tiled exports no tile whose picture is missing, so it is given each map with this one tileset instead.
TILESET = '<tileset name="any" tilewidth="1" tileheight="1"><image source="any.pgm"/></tileset>'
PICTURE = b"P5 32 32 255\n" + bytes(32 * 32)


def with_stand_in_tileset(text: str, is_xml: bool) -> str:
    if is_xml:
        text = re.sub(r"<tileset [^>]*/>|<objectgroup.*?</objectgroup>", "", text, flags=re.S)
        return re.sub(r"<map [^>]*>", r'\g<0><tileset firstgid="1" source="any.tsx"/>', text, count=1)
    document = json.loads(text)
    document["tilesets"] = [{"firstgid": 1, "source": "any.tsx"}]
    document["layers"] = [layer for layer in document["layers"] if layer["type"] != "objectgroup"]
    return json.dumps(document)


def from_corner(tiles: Tiles) -> Tiles:
    """The export of an infinite map does not say where it begins."""
    left = min((x for x, _ in tiles), default=0)
    top = min((y for _, y in tiles), default=0)
    return {(x - left, y - top): number for (x, y), number in tiles.items()}


def exported_layers(path: Path) -> list[Tiles]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "any.tsx").write_text(TILESET)
        (folder / "any.pgm").write_bytes(PICTURE)
        copy = folder / path.name
        copy.write_text(with_stand_in_tileset(path.read_text(), path.suffix == ".tmx"))
        subprocess.run(["tiled", "--export-map", "csv", copy, folder / "out.csv"], check=True,
                       env={**os.environ, "QT_QPA_PLATFORM": "offscreen", "XDG_RUNTIME_DIR": name})
        # The export counts from 0, and writes the flips in the top bits of a signed number.
        return [{(x, y): (int(cell) + 1) % 2**32 for y, row in enumerate(csv.read_text().split())
                 for x, cell in enumerate(row.split(",")) if cell != "-1"} for csv in folder.glob("*.csv")]


def decoded_layers(program: str, path: Path) -> list[Tiles]:
    layers: dict[str, Tiles] = {}
    for line in subprocess.check_output([program, path], text=True).splitlines():
        layer, x, y, number = line.split("\t")
        layers.setdefault(layer, {})[int(x), int(y)] = int(number)
    return list(layers.values())


def is_orthogonal(path: Path) -> bool:
    if path.suffix == ".tmx":
        return 'orientation="orthogonal"' in path.read_text()
    is_json = path.suffix in (".tmj", ".json")
    return is_json and json.loads(path.read_text()).get("orientation") == "orthogonal"


def main() -> int:
    maps = [path for top in sys.argv[2:] for path in sorted(Path(top).rglob("*")) if is_orthogonal(path)]
    differing = 0
    for path in maps:
        align: Callable[[Tiles], Tiles] = from_corner if "chunk" in path.read_text() else dict
        ours, theirs = (sorted(sorted(align(layer).items()) for layer in layers)
                        for layers in (decoded_layers(sys.argv[1], path), exported_layers(path)))
        differing += ours != theirs
        print(f"{'same' if ours == theirs else 'DIFFERENT'}: {sum(map(len, theirs))} tiles in {path}")
    return 1 if differing or not maps else 0


if __name__ == "__main__":
    sys.exit(main())
