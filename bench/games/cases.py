"""The cases and their verdicts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from . import temple
from .generate import Chain, Files, pickups

ROOMS = Path(__file__).resolve().parent / "rooms"


@dataclass(frozen=True)
class Case:
    name: str
    verdict: str
    files: Callable[[], Files] | None = None  # With None, it is NAME.toml in the folder of public games.


def stored(name: str, verdict: str) -> Case:
    return Case(name, verdict, lambda: {f"{name}.toml": (ROOMS / f"{name}.toml").read_text()})


def chain(layout: str, crates: str, length: int, verdict: str) -> Case:
    kind = Chain(layout, crates)
    return Case(f"{kind.name}-{length}", verdict, partial(kind.files, length))


CASES = [
    Case("pickups-30", "ok", partial(pickups, 30)),
    chain("areas", "kept", 12, "ok"),
    chain("areas", "push", 12, "ok"),
    chain("map", "kept", 12, "ok"),
    chain("map", "push", 12, "ok"),
    chain("areas", "free", 4, "ok"),
    chain("map", "free", 3, "ok"),
    Case("temple-draft", "softlock", temple.draft),
    Case("temple-areas", "ok", temple.in_areas),
    Case("temple-maps", "softlock", temple.on_maps),
    stored("workshop", "softlock"),
    stored("melt-minute", "unsolvable"),
    stored("progression-100", "ok"),
    stored("progression-300", "ok"),
    Case("zebeth", "softlock"),
    Case("zebeth-mended", "ok"),
    Case("zero-mission", "softlock"),
    Case("zero-mission-mended", "ok"),
    Case("fusion", "unsolvable"),
    Case("fusion-warp", "ok"),
    Case("prime1", "unsolvable"),
    Case("prime1-warp", "unsolvable"),
    Case("am2r-warp", "ok"),
    Case("dungeons-first-quest", "softlock"),
    Case("dungeons-island", "unsolvable"),
    Case("dungeons-past", "unsolvable"),
    Case("dungeons-sound", "ok"),
]

# Each chain of sealed rooms is measured at both lengths. It has the verdict of its case above at each.
SEALED_CHAINS = [Chain(layout, crates) for layout in ("areas", "map") for crates in ("kept", "push")]
SHORT, LONG = 12, 48
