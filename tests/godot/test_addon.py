"""Tests the Godot add-on, with `godot` on the path: test_addon.py ZIP [TEST...]"""

import re
import shutil
import sys
import unittest
from pathlib import Path
from xml.etree import ElementTree

from project import ROOT, WORK, Project, run

HERE = Path(__file__).resolve().parent
SOURCE = Project(ROOT / "bindings/godot")
ADDON = Path(sys.argv.pop(1)).resolve()
RUN_TESTS = ("--fixed-fps", "60", "--script", "tests/run.gd")
CHECK = "addons/steelyard/prove/check.gd"
# The runner decides for itself which errors are expected.
ANY = [""]
# Debian's release template logs these for any control in a container, in a project with no add-on too.
TEMPLATE_ERRORS = [f"Signal: '{name}_changed', callable: ''" for name in ("size_flags", "visibility")]

sys.path.append(str(ROOT / "tools/bindings"))


class InTheRepository(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        SOURCE.run("--import")

    def test_scripts(self):
        output = SOURCE.run(*RUN_TESTS, errors=ANY)
        summary, after = re.search(r"(?ms)^(\d+ passed, 0 failed\.)$(.*)", output).groups()
        self.assertEqual(after.strip(), "", "something leaked")
        print(summary)

    def test_scales_on_jolt(self):
        SOURCE.run(*RUN_TESTS, "--", "scales/physics_3d", errors=ANY, features="jolt")

    def test_conformance(self):
        interpreter = SOURCE.command("--script", "tests/conformance.gd")
        run(["cmake", "-P", "tests/conformance/run.cmake", "--", *interpreter], errors=["ERROR: Sy"])

    def test_reference_page(self):
        page = (ROOT / "docs/godot-reference.md").read_text(encoding="utf-8")
        code = re.search(r"```gdscript\n(.*?)```", page, re.DOTALL)[1].replace("res://", f"{ROOT}/examples/")
        script = WORK / "page.gd"
        start = "extends SceneTree\nfunc _initialize() -> void:\n\tquit()\n"
        script.write_text(start + re.sub(r"(?m)^", "\t", code), encoding="utf-8")
        self.assertEqual(SOURCE.run("--script", str(script)).splitlines(), re.findall(r"→ (.*)", code))

    def test_help_has_the_signatures_that_godot_sees(self):
        import godot_help
        from interface import read_interface
        interface = read_interface(ROOT / "include")
        pages = [godot_help.of_struct(interface, struct) for struct in interface.structs.values()]
        pages += [godot_help.of_owner(interface, owner) for owner in (None, *interface.handles)]
        folder = WORK / "help"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        SOURCE.run("--doctool", str(folder), "--gdextension-docs")
        seen = {path.stem: signatures(ElementTree.parse(path).getroot()) for path in folder.rglob("*.xml")}
        written = {root.get("name"): signatures(root) for root in map(ElementTree.fromstringlist, pages)}
        self.assertEqual(set(written), set(seen))
        for name in seen:
            self.assertEqual(written[name], seen[name], name)


def signatures(page):
    def shape(element):
        named = [element.get(key, "") for key in ("name", "type", "enum", "value", "qualifiers")]
        inner = [(shape(one), "default" in one.attrib) for one in element if one.tag in ("return", "param")]
        return str([element.tag, named, inner])
    return {shape(element) for tag in ("method", "member", "constant") for element in page.iter(tag)}


class TheRunner(unittest.TestCase):
    def test_it_fails_what_it_should(self):
        project = Project(WORK / "runner")
        shutil.rmtree(project.folder, ignore_errors=True)
        shutil.copytree(SOURCE.folder / "tests/support", project.folder / "tests/support")
        shutil.copy(SOURCE.folder / "tests/run.gd", project.folder / "tests")
        shutil.copytree(HERE / "faulty_tests", project.folder / "addons/faulty")
        settings = (SOURCE.folder / "project.godot").read_text(encoding="utf-8")
        project.write("project.godot", re.search(r"\[debug\][^\[]*", settings)[0])
        project.run("--import", errors=ANY)
        output = project.run(*RUN_TESTS, status=1, errors=ANY)
        self.assertEqual(re.findall(r"(?m)^ok .* (\w+)$", output), ["test_nothing_wrong"], output)
        self.assertIn("FAILED  res://addons/faulty/untyped.gd", output)
        self.assertIn("1 passed, 8 failed.", output)


class FromTheZip(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.game = Project.from_zip("new game é", ADDON)
        shutil.copytree(HERE / "game", cls.game.folder, dirs_exist_ok=True)
        shutil.copytree(ROOT / "examples/tiled", cls.game.folder / "levels/tiled")
        shutil.copy(SOURCE.folder / "tests/demo/demo_player.gd", cls.game.folder)
        cls.game.run("--import")

    def test_the_demo_plays_and_so_does_its_export(self):
        ending = "The demo was played to its end."
        self.assertIn(ending, self.game.run("--fixed-fps", "60", "res://play_demo.tscn"))
        # A build server exports a new checkout, which the editor has never seen.
        shutil.rmtree(self.game.folder / ".godot")
        program = self.game.export("res://play_demo.tscn", "")
        output = run([program, "--headless", "--fixed-fps", "60"], folder=WORK, errors=TEMPLATE_ERRORS)
        self.assertIn(ending, output)

    def test_an_export_of_one_scene_has_all_that_its_files_name(self):
        expected = self.game.run("res://read_files.tscn")
        self.assertRegex(expected, r"^inn: drink\.thirst\nkeep: \w{16}\nother tool: \[export\]\n$")
        program = self.game.export("res://read_files.tscn", """export_filter="scenes"
export_files=PackedStringArray("res://read_files.tscn")
include_filter="addons/steelyard/*.gd, *.gdextension, other_tool.toml"
""")
        self.assertEqual(run([program, "--headless", "--no-header"], folder=WORK), expected)
        self.assertEqual([path.name for path in self.game.folder.glob("other_tool*")], ["other_tool.toml"])

    def test_the_editor_reports_an_error_at_its_line(self):
        pack = self.game.folder / "levels/packs/broken.toml"
        self.addCleanup(pack.unlink)
        pack.write_text("format = 1\n\nneeds.sleep = { worst_in = 'soon' }\n")
        place = "ERROR: res://levels/packs/broken.toml:3:"
        self.assertEqual(self.game.run("--import", errors=[place]).count(place), 1)

    def test_a_pit_is_a_softlock_until_it_is_mended(self):
        examples = self.game.folder / "addons/steelyard/prove/examples"
        for example, verdict, status in (("pit.tscn", "softlock", 1), ("pit_mended.tscn", "ok", 0)):
            scene = (examples / example).read_text(encoding="utf-8")
            # The copy must not claim the example's own id.
            self.game.write("level.tscn", re.sub(r'^(.*) uid="[^"]*"', r"\1", scene))
            output = self.game.run("--script", CHECK, "--", "level.tscn", status=status)
            self.assertIn(f"res://level.tscn: {verdict}\n", output)

    def test_the_prove_dock_in_the_editor(self):
        project = Project.from_zip("editor", ADDON)
        project.run("--import")
        shutil.copy(HERE / "prove_session.gd", project.folder)
        with open(project.folder / "project.godot", "a", encoding="utf-8") as settings:
            settings.write('[autoload]\nSession="*res://prove_session.gd"\n')
        self.assertIn("The session is over.", project.run("--editor"))


if __name__ == "__main__":
    unittest.main(verbosity=2)
