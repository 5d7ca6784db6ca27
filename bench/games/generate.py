"""Rooms and zones whose size is a parameter."""

from dataclasses import dataclass

# Text by file name. The first is the one to check.
Files = dict[str, str]

CRATE_MAP = '''map = """
#############
#...........#
#..a..#.....#
#.....#..P..#
#@..b....P..X
#.....#.....#
#..c..#.....#
#...........#
#############
"""'''


def lines(*texts: str) -> str:
    return "".join(text + "\n" for text in texts)


def pickups(count: int) -> Files:
    """A hall of weightless things, and a gate that needs them all."""
    items = [f"item{number}" for number in range(count)]
    has_all = " and ".join(f"player.has({item})" for item in items)
    return {"room.toml": lines(
        "format = 1", 'areas = ["hall", "end"]', 'player.at = "hall"', 'goal.reach = "end"',
        *(f'things.{item} = {{ weight = 0, keep = true, at = "hall" }}' for item in items),
        f'doors.gate = {{ between = ["hall", "end"], open = "{has_all}" }}')}


@dataclass(frozen=True)
class Chain:
    """Rooms in a row. In each, two of three crates must be put on a plate."""
    layout: str  # "areas" or "map".
    crates: str  # "free" ones go anywhere, "kept" ones cannot pass an exit, and "push" ones are blocks.

    @property
    def name(self) -> str:
        return f"chain-{self.layout}-{self.crates}"

    def room(self, number: int) -> str:
        is_map, has_blocks = self.layout == "map", self.crates == "push"
        start, a, b, c, plate, end = "@abcPX" if is_map else ["hall"] * 6
        push = ", push = true" if has_blocks else ""
        return lines(
            "format = 1",
            CRATE_MAP if is_map else 'areas = ["hall"]',
            *(['reset = "anywhere"'] if is_map and has_blocks else []),
            f'player = {{ at = "{start}", capacity = 1000 }}',
            *(f'things.crate_{letter} = {{ weight = {weight + number}, at = "{at}"{push} }}'
              for letter, weight, at in (("a", 2, a), ("b", 3, b), ("c", 5, c))),
            f'pans.plate = {{ at = "{plate}" }}',
            f'scales.gauge = {{ pan = "plate", equals = {8 + 2 * number} }}',
            f'goal = {{ reach = "{end}", when = "gauge" }}')

    def files(self, length: int) -> Files:
        rooms = {f"r{number}.toml": self.room(number) for number in range(length)}
        listed = ", ".join(f'"{name}"' for name in rooms)
        rule = ', open = "player.load == 0"' if self.crates == "kept" else ""
        zone = lines(
            "format = 1", f'name = "{self.layout}_{self.crates} x{length}"', f"rooms = [{listed}]",
            *(f'exits.door{n} = {{ between = ["r{n}", "r{n + 1}"]{rule} }}' for n in range(length - 1)))
        return {"zone.toml": zone, **rooms}
