"""Uses a build of the program as a designer would, from a folder whose name is in no one code page.

test_program.py [--reference PROGRAM] [--runner COMMAND] PROGRAM [unittest's arguments]

It runs on any system. The runner is Wine or an emulator. With a reference, such as the program for Linux,
the two must give the same reports and the same recordings.
"""

import argparse
import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
FOLDER = "Café Ωμέγα 天秤"
SOUND = ["examples/rooms", "examples/rules", "examples/zones", "examples/tiled"]
ROOM = "examples/rooms/scale-sanctum.toml"
MAP = "examples/rooms/tiled-vault.toml"
PUT_ON_SCALE = "take large\r\nput large on floor_pan\r\n"
# It takes far longer to check than any test waits.
LONG_ROOM = CHECKOUT / "bench/games/rooms/workshop.toml"
# Only a test that is failing waits so long.
PATIENCE = 900

program = []
reference = []


def is_for_windows():
    return program[-1].endswith(".exe")


def replace_in(path, old, new):
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


class InFolder(unittest.TestCase):
    def setUp(self):
        work = tempfile.TemporaryDirectory()
        self.addCleanup(work.cleanup)
        self.folder = Path(work.name, FOLDER)
        shutil.copytree(CHECKOUT / "examples", self.folder / "examples")

    def run_program(self, *arguments, status=0, command=None, folder=None, given=""):
        done = subprocess.run([*(command or program), *map(str, arguments)], cwd=folder or self.folder,
                              input=given.encode(), capture_output=True, timeout=PATIENCE, check=False)
        text = (done.stdout + done.stderr).decode()
        self.assertEqual(done.returncode, status, text)
        return done.stdout.decode() if "--json" in arguments else text

    def files_in(self, name):
        return {path.name: path.read_bytes() for path in (self.folder / name).iterdir()}


class Examples(InFolder):
    def check(self, paths, status):
        arguments = ["check", "--json", "--jobs", 2, "--record", "rejoués", *paths]
        report = self.run_program(*arguments, status=status)
        if reference:
            recorded = self.files_in("rejoués")
            shutil.rmtree(self.folder / "rejoués")
            self.assertEqual(report, self.run_program(*arguments, status=status, command=reference))
            self.assertEqual(recorded, self.files_in("rejoués"))
        return {room["verdict"] for room in json.loads(report)["rooms"]}

    def test_the_sound_ones_are_ok(self):
        self.assertEqual(self.check(["--strict", *SOUND], 0), {"ok"})

    def test_the_faulty_ones_have_faults(self):
        self.assertIn("softlock", self.check(["examples/faulty"], 1))

    def test_recordings_from_linux_match(self):
        for name in "release-1/workshop", "release-1/yard", "format-6/hamlet", "format-6/fair":
            shutil.copy(CHECKOUT / f"tests/fixtures/{name}.replay", self.folder / "gardé.replay")
            self.assertIn("gardé.replay: matches", self.run_program("replay", "gardé.replay"))

    def test_a_new_recording_by_the_reference_matches(self):
        self.run_program("simulate", "examples/worlds/village.toml", "--ticks", 500, "--seed", 22, "--quiet",
                         "--record", "été.replay", command=reference)
        self.assertIn("été.replay: matches", self.run_program("replay", "été.replay"))

    def test_a_search_ends_at_its_memory_limit(self):
        self.assertIn("undecided", self.run_program("check", "--max-memory", "1M", LONG_ROOM, status=3))

    def test_a_workbook_opens(self):
        shutil.copy(CHECKOUT / "tests/workbooks/xlsxwriter.xlsx", self.folder / "épées.xlsx")
        table = self.run_program("import", "--unit", "g", "--table-unit", "kg", "épées.xlsx")
        self.assertIn("[things]", table)


class Files(InFolder):
    def test_a_whole_path_reaches_zones_tilesets_and_packs(self):
        examples = self.folder / "examples"
        zone, tiled = examples / "zones/heavy-key", examples / "tiled"
        for part in zone / "shrine.toml", tiled / "tiles.tsx":
            part.rename(part.with_name(f"é{part.name}"))
        replace_in(zone / "zone.toml", '["gatehouse.toml", "shrine.toml"]',
                   '{ gatehouse = "gatehouse.toml", shrine = "éshrine.toml" }')
        for name in "storeroom.tmx", "crate.tx":
            replace_in(tiled / name, "tiles.tsx", "étiles.tsx")
        for path in zone / "zone.toml", tiled / "storeroom.tmx":
            report = self.run_program("check", path, folder=self.folder.parent)
            self.assertIn(f"{path.relative_to(self.folder.parent).as_posix()}: ok", report)
        self.run_program("simulate", examples / "worlds/household.toml", "--ticks", 10)

    def test_errors_name_the_file_in_utf8(self):
        (self.folder / "cassé.toml").write_text('format = 1\n"clé" = 2\n', "utf-8")
        errors = self.run_program("check", "cassé.toml", "où.toml", status=2)
        for part in "cassé.toml:2:1", "'clé'", "où.toml:1:1: error: cannot read this file: No such":
            self.assertIn(part, errors)
        self.assertNotIn("\r", errors)

    def test_a_new_file_never_replaces_one(self):
        self.run_program("new", "room", "pièce")
        self.assertIn("left alone", self.run_program("new", "room", "pièce", status=2))
        self.assertIn("pièce.toml: ok", self.run_program("check", "pièce.toml"))

    def test_an_output_replaces_its_earlier_self(self):
        (self.folder / "sortie").mkdir()
        cooked = []
        for room in ROOM, MAP:
            self.run_program("cook", room, "--output", "sortie/pièce.cooked")
            cooked.append(self.files_in("sortie"))
        self.assertEqual([list(files) for files in cooked], [["pièce.cooked"]] * 2)
        self.assertNotEqual(*cooked)

    def test_an_input_is_safe_under_another_spelling(self):
        self.run_program("cook", ROOM, "--output", "pièce.cooked")
        other = "EXAMPLES\\..\\PIÈCE.cooked" if is_for_windows() else "examples/../pièce.cooked"
        errors = self.run_program("cook", "pièce.cooked", "--output", other, status=2)
        self.assertIn("reads this file", errors)

    def test_a_log_grows(self):
        sizes = []
        for _ in range(2):
            self.run_program("run", ROOM, "--telemetry", "journée.log", given=PUT_ON_SCALE)
            sizes.append((self.folder / "journée.log").read_bytes().count(b"\n"))
        self.assertGreater(sizes[0], 0)
        self.assertEqual(sizes[1], 2 * sizes[0])

    def test_sarif_has_relative_addresses(self):
        shutil.copy(self.folder / "examples/faulty/chasm.toml", self.folder / "examples/abîme.toml")
        self.run_program("check", "examples/abîme.toml", "--sarif", "found.sarif", status=1)
        self.assertIn('"examples/ab%C3%AEme.toml"', (self.folder / "found.sarif").read_text("utf-8"))

    def test_windows_expands_wildcards(self):
        if not is_for_windows():
            self.skipTest("the shell does that")
        report = json.loads(self.run_program("check", "--json", "examples\\rooms\\t*.toml"))
        self.assertEqual(sorted(room["file"] for room in report["rooms"]),
                         ["examples/rooms/three-locks.toml", MAP])


class Running(InFolder):
    def start(self, *arguments):
        flags = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
        self.printed = self.folder / "printed"
        with self.printed.open("wb") as printed:
            process = subprocess.Popen([*program, *map(str, arguments)], cwd=self.folder, creationflags=flags,
                                       stdin=subprocess.PIPE, stdout=printed, stderr=printed, bufsize=0)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def wait_for(self, process, text, times=1):
        for _ in range(10 * PATIENCE):
            has_ended = process.poll() is not None
            printed = self.printed.read_text("utf-8", "replace")
            if printed.count(text) >= times or has_ended:
                break
            time.sleep(0.1)
        self.assertGreaterEqual(printed.count(text), times, printed)

    def interrupt(self, process):
        process.send_signal(signal.CTRL_BREAK_EVENT if os.name == "nt" else signal.SIGINT)
        return process.wait(PATIENCE)

    def test_an_interrupted_check_reports(self):
        process = self.start("check", ROOM, LONG_ROOM)
        self.wait_for(process, ": ok")
        self.assertEqual(self.interrupt(process), 3)
        self.wait_for(process, "workshop.toml: undecided")

    def test_a_game_that_waits_for_input_is_saved_when_interrupted(self):
        process = self.start("run", "--json", ROOM, "--record", "joué.replay")
        process.stdin.write(b"take large\n")
        self.wait_for(process, "take large")
        self.assertNotIn(self.interrupt(process), range(4))
        self.assertIn("take large", self.run_program("replay", "--list", "joué.replay"))

    def test_watch_sees_a_save_of_the_same_size_in_the_same_second(self):
        room = self.folder / ROOM
        second = 1_700_000_000 * 10**9
        os.utime(room, ns=(second, second))
        process = self.start("check", "--watch", "examples/rooms/scale-sanctum.toml")
        self.wait_for(process, "Watching")
        draft = self.folder / "draft"
        draft.write_bytes(room.read_bytes().replace(b"Scale Sanctum", b"Scale Sanctus"))
        os.utime(draft, ns=(second, second + 10**8))
        draft.replace(room)
        self.wait_for(process, "Scale Sanctus")


@unittest.skipIf(os.name == "nt", "Python has no pseudo-terminal here")
class Terminal(InFolder):
    def test_keys_act_at_once_and_text_is_whole(self):
        import pty
        import select
        import termios

        replace_in(self.folder / MAP, "Tiled Vault", "Voûte Ω")
        child, terminal = pty.fork()
        if child == 0:
            os.chdir(self.folder)
            termios.tcsetwinsize(0, (50, 120))
            os.execvp(program[0], [*program, "play", MAP, "--record", "joué.replay"])
        self.addCleanup(os.close, terminal)

        def read_until(text):
            shown = b""
            while text.encode() not in shown:
                self.assertTrue(select.select([terminal], [], [], PATIENCE)[0], shown)
                shown += os.read(terminal, 4096)
            return shown.decode()

        self.assertIn("Voûte", read_until("quit"))
        for key, cell in (b"d", "2,1"), (b"\x1B[C", "3,1"):
            os.write(terminal, key)
            read_until(cell)
        os.write(terminal, b":walk west\r")
        read_until("2,1")
        os.write(terminal, b"q")
        try:
            read_until("the terminal closes")
        except OSError:
            self.assertEqual(os.waitpid(child, 0)[1], 0)
        self.assertEqual(self.run_program("replay", "--list", "joué.replay").count("walk"), 3)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--reference", type=os.path.abspath)
    parser.add_argument("--runner", type=shlex.split, default=[])
    parser.add_argument("program", type=os.path.abspath)
    options, rest = parser.parse_known_args()
    program += [*options.runner, options.program]
    reference += [options.reference] if options.reference else []
    # A job in the background ignores Ctrl-C, and so would each program that it starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    unittest.main(argv=[sys.argv[0], *rest])
