"""Runs Godot on a project."""

import os
import platform
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build/godot/tests"
PROCESSOR = platform.machine().replace("aarch64", "arm64")
# Godot's settings and caches are kept apart from the user's own.
ENVIRONMENT = os.environ | {f"XDG_{kind}_HOME": str(WORK / "home") for kind in ("CONFIG", "DATA", "CACHE")}
ENVIRONMENT.pop("LD_LIBRARY_PATH", None)


def run(command, status=0, errors=(), folder=ROOT, features=""):
    """Gives the output. Godot's status is often 0 after an error, so each that it logs must be expected."""
    done = subprocess.run(command, cwd=folder, env=ENVIRONMENT | {"GODOT_EDITOR_CUSTOM_FEATURES": features},
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          encoding="utf-8", errors="replace", timeout=1200)
    logged = re.findall(r"^(?:SCRIPT )?(?:ERROR|WARNING): .*", done.stdout, re.MULTILINE)
    unexpected = [line for line in logged if not any(part in line for part in errors)]
    if done.returncode != status or unexpected:
        raise AssertionError(f"{command} gave status {done.returncode} and {unexpected}:\n{done.stdout}")
    return done.stdout


class Project:
    def __init__(self, folder):
        self.folder = folder

    @classmethod
    def from_zip(cls, name, addon):
        """A new project that has nothing but the add-on, with its plugin enabled."""
        project = cls(WORK / name)
        shutil.rmtree(project.folder, ignore_errors=True)
        with zipfile.ZipFile(addon) as archive:
            archive.extractall(project.folder)
        project.write_settings("")
        return project

    def write(self, path, text):
        (self.folder / path).write_text(text, encoding="utf-8")

    def write_settings(self, main_scene):
        self.write("project.godot", f"""config_version=5
[application]
config/name="Game"
run/main_scene="{main_scene}"
[editor_plugins]
enabled=PackedStringArray("res://addons/steelyard/plugin.cfg")
""")

    def command(self, *arguments):
        return ["godot", "--headless", "--no-header", "--path", str(self.folder), *arguments]

    def run(self, *arguments, **expected):
        return run(self.command(*arguments), **expected)

    def export(self, main_scene, selection, **expected):
        """Gives the program of a release for this machine, in a folder of its own."""
        self.write_settings(main_scene)
        self.write("export_presets.cfg", f"""[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
{selection}
[preset.0.options]
custom_template/release="{_template()}"
binary_format/architecture="{PROCESSOR}"
""")
        program = WORK / "exported" / "game"
        shutil.rmtree(program.parent, ignore_errors=True)
        program.parent.mkdir()
        self.run("--export-release", "Linux", str(program), **expected)
        return program


def _template():
    """Debian's, or else the one that Godot's editor has downloaded."""
    if debians := shutil.which("godot-template-release"):
        return debians
    version = re.match(r"[\d.]+[a-z]+\d*", run(["godot", "--version"]))[0]
    data = Path(os.environ.get("XDG_DATA_HOME", Path.home() / ".local/share"))
    return data / "godot/export_templates" / version / f"linux_release.{PROCESSOR}"
