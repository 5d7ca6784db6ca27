"""Applies the worked examples of docs/contributing.md to a copy of the project, builds it, and tries them.

usage: test_recipes.py FOLDER JOBS
"""
import json
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
JOBS = sys.argv.pop()
COPY = Path(sys.argv.pop()).resolve()
PROGRAM = COPY / "build/bin/steelyard"
PAGE = (ROOT / "docs/contributing.md").read_text()
SECTIONS = dict(re.findall(r"^### ([^\n]+)\n(.*?)(?=^##|\Z)", PAGE, re.M | re.S))
KEY, SYSTEM = SECTIONS["A new key"], SECTIONS["A new system"]


def blocks(section, language):
    return re.findall(rf"^```{language}\n(.*?)^```", section, re.M | re.S)


def hunks(section):
    """Yields the path, the old text and the new text of each change. A new file has no old text."""
    diff = "".join(blocks(section, "diff"))
    for path, body in re.findall(r"^\+\+\+ (\S+)\n(.*?)(?=^\+\+\+ |\Z)", diff, re.M | re.S):
        for hunk in filter(None, body.split("@@\n")):
            old, new = ("".join(line[1:] + "\n" for line in hunk.splitlines() if not line.startswith(sign))
                        for sign in "+-")
            yield path, old, new


def files_changed(section):
    return {path for path, _, _ in hunks(section)}


def run(*command):
    return subprocess.run(command, cwd=COPY, capture_output=True, text=True)


def setUpModule():
    for folder in ("apps/cli", "cmake", "editors", "include", "src", "tools"):
        shutil.rmtree(COPY / folder, ignore_errors=True)
        shutil.copytree(ROOT / folder, COPY / folder)
    shutil.copy(ROOT / "CMakeLists.txt", COPY)
    for path, old, new in (*hunks(KEY), *hunks(SYSTEM)):
        file = COPY / path
        file.parent.mkdir(exist_ok=True)
        before = file.read_text() if old else ""
        assert before.count(old) == 1, f"{path} does not have this once:\n{old}"
        file.write_text(before.replace(old, new))
    options = ["-DCMAKE_BUILD_TYPE=Unoptimised", "-DCMAKE_UNITY_BUILD=ON", "-DSTEELYARD_INSTALL=OFF",
               "-DSTEELYARD_BUILD_TESTS=OFF", "-DSTEELYARD_WARNINGS_AS_ERRORS=ON", "--log-level=WARNING"]
    subprocess.run(["cmake", "-B", "build", *options], cwd=COPY, check=True)
    targets = ["steelyard", "steelyard_c", "steelyard_print_keys"]
    subprocess.run(["cmake", "--build", "build", "-j", JOBS, "--target", *targets], cwd=COPY, check=True)


class Recipe(unittest.TestCase):
    def verdict_of(self, file):
        return json.loads(run(PROGRAM, "check", "--json", file).stdout)["rooms"][0]["verdict"]

    def test_other_rooms_keep_their_bytes_and_hashes(self):
        fixtures = ROOT / "tests/fixtures/format-6"
        self.assertEqual(run(PROGRAM, "cook", fixtures / "fair.cooked", "-o", "fair.cooked").returncode, 0)
        self.assertEqual((COPY / "fair.cooked").read_bytes(), (fixtures / "fair.cooked").read_bytes())
        self.assertEqual(run(PROGRAM, "replay", fixtures / "hamlet.replay").returncode, 0)

    def test_a_key_touches_two_files(self):
        self.assertLessEqual(len(files_changed(KEY)), 2)

    def test_the_key_is_read_checked_cooked_and_carried_into_a_zone(self):
        room = blocks(KEY, "toml")[0]
        (COPY / "zone.toml").write_text('format = 1\nrooms = ["key.toml"]\n')
        for size, verdict in (("2", "ok"), ("3", "unsolvable")):
            (COPY / "key.toml").write_text(room.replace("min_size = 2", "min_size = " + size))
            run(PROGRAM, "cook", "key.toml", "-o", "key.cooked")
            for file in ("key.toml", "key.cooked", "zone.toml"):
                self.assertEqual(self.verdict_of(file), verdict, file)
        (COPY / "key.toml").write_text(room.replace("min_size = 2", "min_size = -1"))
        self.assertIn("'min_size' cannot be negative", run(PROGRAM, "cook", "key.toml").stderr)

    def test_the_key_reaches_the_editors(self):
        script = "tools/write_editor_files.py"
        run(sys.executable, script, "build/bin/steelyard_print_keys").check_returncode()
        for name in ("room.schema.json", "tiled-object-types.xml"):
            self.assertIn('"min_size"', (COPY / "editors" / name).read_text())

    def test_a_system_touches_three_files_outside_its_folder(self):
        outside = {path for path in files_changed(SYSTEM) if not path.startswith("src/world/systems/strain/")}
        self.assertLessEqual(len(outside), 3)

    def test_the_system_runs_is_saved_and_is_not_proved(self):
        (COPY / "strain.toml").write_text(blocks(SYSTEM, "toml")[0])
        (COPY / "first.txt").write_text("wait 12\n")
        (COPY / "rest.txt").write_text("wait 8\n")
        first = run(PROGRAM, "run", "strain.toml", "first.txt", "--save", "strain.save").stdout
        self.assertIn("player: strained 10", first)
        self.assertNotIn("lost", first)
        rest = run(PROGRAM, "run", "strain.toml", "rest.txt", "--load", "strain.save").stdout
        self.assertIn("player: strained 20", rest)
        self.assertIn("lost", rest)
        self.assertEqual(self.verdict_of("strain.toml"), "undecided")


if __name__ == "__main__":
    unittest.main()
