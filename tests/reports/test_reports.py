"""Holds the reports against SARIF's schema and real parsers. usage: test_reports.py PROGRAM SARIF_SCHEMA"""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import jsonschema

ROOT = Path(__file__).parents[2].resolve()
PROGRAM = Path(sys.argv.pop(1)).resolve()
SCHEMA = json.loads(Path(sys.argv.pop(1)).read_text())

NAME = """<script>alert("x")</script> 'a' &amp; ]]> [link](1) {0}"""
FILE = """<b a="1">'&#% é.toml"""


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text, self.open = set(), set(), "", []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(attributes)
        if tag != "meta":
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        self.text += data


def fingerprint(result):
    return result["partialFingerprints"]["primaryLocationLineHash"]


def sarif_results(text, name="room.toml", link=None):
    """Of one file in a new folder, which is checked through a link if one is named."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_text(text)
        if link:
            Path(folder, link).symlink_to(name)
        subprocess.run([PROGRAM, "check", "--sarif", "a.sarif", link or name],
                       cwd=folder, capture_output=True)
        return json.loads(Path(folder, "a.sarif").read_text())["runs"][0]["results"]


class Alerts(unittest.TestCase):
    ROOM = """format = 1
areas = ["hall", "vault"]
player.at = "hall"
things = { gem = { label = "é", weight = 3, at = "hall" }, bar = { weight = 5, at = "hall" } }
pans.plate.at = "hall"
pits.chasm.at = "hall"
scales.gauge = { pan = "plate", equals = 8 }
doors.gate = { between = ["hall", "vault"], open = "gauge" }
goal.reach = "vault"
"""

    def test_findings_on_one_line_have_their_own_regions_and_fingerprints(self):
        results = sarif_results(self.ROOM)
        regions = [result["locations"][0]["physicalLocation"]["region"] for result in results]
        line = self.ROOM.splitlines()[3]
        self.assertEqual([region["startLine"] for region in regions], [4, 4])
        self.assertEqual([line[one["startColumn"] - 1:one["endColumn"] - 1] for one in regions],
                         ["gem", "bar"])
        self.assertNotEqual(*map(fingerprint, results))

    def test_a_fingerprint_outlasts_other_edits_and_findings(self):
        gem, bar = map(fingerprint, sarif_results(self.ROOM))
        moved = "# A comment.\n" + self.ROOM.replace("= 8", "= 9").replace("= 5", "= 6")
        self.assertEqual(list(map(fingerprint, sarif_results(moved))), [gem, bar])
        self.assertEqual(list(map(fingerprint, sarif_results(self.ROOM.replace("= 8", "= 5")))), [bar])

    def test_equal_errors_on_one_line_are_apart(self):
        results = sarif_results(self.ROOM.replace('"hall" }', '"hal" }'))
        self.assertEqual(len({result["message"]["text"] for result in results}), 1)
        self.assertEqual(len(set(map(fingerprint, results))), 2)

    def test_findings_in_a_tiled_map_have_their_own_fingerprints_however_it_is_laid_out(self):
        def part(kind, name, x, **properties):
            kinds = {int: "int", str: "string"}
            return {"type": kind, "name": name, "x": 16 * x, "y": 0, "width": 16, "height": 16,
                    "properties": [{"name": key, "type": kinds[type(value)], "value": value}
                                   for key, value in properties.items()]}

        parts = [part("player", "", 0), part("goal", "", 1), part("pan", "plate", 2),
                 part("scale", "first", 2, pan="plate", equals=0),
                 part("scale", "second", 2, pan="plate", equals=0)]
        tiled = {"type": "map", "orientation": "orthogonal", "width": 4, "height": 1, "tilewidth": 16,
                 "tileheight": 16, "tilesets": [{"firstgid": 1, "name": "stone", "tilecount": 1}],
                 "layers": [{"type": "tilelayer", "name": "walls", "width": 4, "height": 1,
                             "data": [0, 0, 0, 1]},
                            {"type": "objectgroup", "name": "room",
                             "objects": [dict(one, id=number) for number, one in enumerate(parts, 1)]}]}
        on_one_line, indented = (
            list(map(fingerprint, sarif_results(json.dumps(tiled, indent=indent), "room.tmj")))
            for indent in (None, 1))
        self.assertEqual((len(on_one_line), len(set(on_one_line))), (2, 2))
        self.assertEqual(indented, on_one_line)

    def test_a_linked_file_is_given_by_its_own_path(self):
        place = sarif_results(self.ROOM, link="link.toml")[0]["locations"][0]["physicalLocation"]
        self.assertEqual(place["artifactLocation"]["uri"], "room.toml")


class Reports(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        with tempfile.TemporaryDirectory() as folder:
            room = (ROOT / "examples/faulty/chasm.toml").read_text().replace('"The Chasm"', json.dumps(NAME))
            Path(folder, FILE).write_text(room + "expect.never = ['player.load > 7 and 1 < 2']")
            Path(folder, "broken.toml").write_text('format = 1\n"<i>\\u0001\\uFFFF" = 1')
            Path(folder, "bytes.xsb").write_bytes(b"\xe9 \xed\xa0\x80 \xc0\x80 \x1b\n######\n#$@ .#\n######")
            counter = "vars.n.max = 999999\nactions.count.add.n = 1\ngoal.when = 'n == 999999'"
            Path(folder, "long.toml").write_text("format = 1\nareas = ['a']\nplayer.at = 'a'\n" + counter)
            others = [ROOT / "tests/rooms", ROOT / "examples/zones", ROOT / "examples/tiled"]
            options = "--json --max-states 5000 --sarif a.sarif --junit a.xml --html a.html".split()
            run = subprocess.run([PROGRAM, "check", *options, ".", *others], cwd=folder, capture_output=True)
            cls.rooms = json.loads(run.stdout)["rooms"]
            cls.sarif = json.loads(Path(folder, "a.sarif").read_text())
            cls.junit = ElementTree.parse(Path(folder, "a.xml")).getroot()
            cls.page = Page(Path(folder, "a.html").read_text())

    def test_the_sarif_fits_its_schema(self):
        jsonschema.validate(self.sarif, SCHEMA)
        run = self.sarif["runs"][0]
        rules = [rule["id"] for rule in run["tool"]["driver"]["rules"]]
        for result in run["results"]:
            self.assertEqual(rules[result["ruleIndex"]], result["ruleId"])
            uri = result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
            self.assertRegex(uri, r"^(file://)?([A-Za-z0-9/._~-]|%[0-9A-F]{2})+$")
        found = {result["ruleId"] for result in run["results"]}
        self.assertLess({"unreadable", "unsolvable", "softlock", "never", "undecided", "dead_end"}, found)

        run["results"][0]["level"], level = "fatal", run["results"][0]["level"]
        self.assertRaises(jsonschema.ValidationError, jsonschema.validate, self.sarif, SCHEMA)
        run["results"][0]["level"] = level

    def test_the_sarif_has_what_code_scanning_requires(self):
        run = self.sarif["runs"][0]
        for rule in run["tool"]["driver"]["rules"]:
            for key in ("shortDescription", "fullDescription", "help"):
                self.assertIn(len(rule[key]["text"]), range(1, 1025))
        for result in run["results"]:
            for location in result["locations"] + result.get("relatedLocations", []):
                region = location["physicalLocation"]["region"]
                self.assertEqual(region["endLine"], region["startLine"])
                self.assertGreaterEqual(region["endColumn"], region["startColumn"])
        self.assertEqual(len({fingerprint(result) for result in run["results"]}), len(run["results"]))

    def test_a_name_stays_text_in_the_sarif(self):
        result = next(one for one in self.sarif["runs"][0]["results"] if "script" in one["message"]["text"])
        text = result["message"]["text"]
        self.assertNotRegex(text, r"(?<!\\)\[|(?<!\{)\{0")
        self.assertTrue(re.sub(r"\\(.)|([{}])\2", r"\1\2", text).startswith(NAME))
        place = result["locations"][0]["physicalLocation"]
        self.assertEqual(unquote(place["artifactLocation"]["uri"]), FILE)
        self.assertEqual(place["region"]["startLine"], 10)

    def test_the_junit_has_a_case_for_each_room(self):
        cases = self.junit.findall("testsuite/testcase")
        self.assertEqual(len(cases), len(self.rooms) + 1)
        counts = [len(cases), len(self.junit.findall(".//failure")), len(self.junit.findall(".//error"))]
        self.assertEqual([int(self.junit.get(key)) for key in ("tests", "failures", "errors")], counts)
        passed = [case for case in cases if case.find("failure") is None and case.find("error") is None]
        self.assertEqual(len(passed), sum(room["verdict"] == "ok" for room in self.rooms))
        named = next(case for case in cases if case.get("name") == NAME)
        self.assertEqual(named.get("file"), "./" + FILE)
        self.assertIn("`player.load > 7 and 1 < 2`", named.find("failure").text)

    def test_the_page_is_whole_and_a_name_stays_text(self):
        self.assertEqual(self.page.open, [])
        self.assertFalse(self.page.tags & {"script", "img", "link", "iframe"})
        self.assertNotIn(("a", "1"), self.page.attributes)
        self.assertTrue(all(value.startswith("#") for key, value in self.page.attributes if key == "href"))
        for text in (NAME, FILE, "Fatal move: put medium on chasm", "Start", "End"):
            self.assertIn(text, self.page.text)
        self.assertEqual(self.rooms[0]["name"], NAME)


class Soak(unittest.TestCase):
    def test_a_name_stays_text_in_the_page(self):
        with tempfile.TemporaryDirectory() as folder:
            world = (ROOT / "examples/faulty/unreached.toml").read_text()
            world = world.replace('"The Squire"', json.dumps(NAME)).replace("renown > 10", "10 <renown")
            Path(folder, FILE).write_text(world)
            options = ["--runs", "2", "--html", "a.html", ROOT / "examples/faulty"]
            run = subprocess.run([PROGRAM, "soak", FILE, *options], cwd=folder, capture_output=True)
            page = Page(Path(folder, "a.html").read_text())
        self.assertEqual(run.returncode, 1)
        self.assertEqual(page.open, [])
        for text in (NAME, FILE, "10 <renown"):
            self.assertIn(text, page.text)
        self.assertIn("polyline", page.tags)
        self.assertNotIn("script", page.tags)


if __name__ == "__main__":
    unittest.main()
