"""Unpacks and uses each download: test_downloads.py FOLDER VERSION [unittest's arguments]

Run it through `tools/toolchain.sh cross`. Windows is Wine, and ARM64 is QEMU with glibc 2.28.
"""

import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
DOWNLOADS = Path(sys.argv[1]).resolve()
VERSION = sys.argv[2]
TOOLCHAIN = Path(os.environ["CONDA_PREFIX"])
TRIPLES = {"linux-x86_64": "x86_64-conda-linux-gnu", "linux-arm64": "aarch64-conda-linux-gnu",
           "windows-x86_64": "x86_64-w64-mingw32"}
DESCRIBE_FOR_WINDOWS = ["x86_64-w64-mingw32-objdump", "--private-headers"]

NEWEST_GLIBC_NEEDED = (2, 28)
PARTS_OF_GLIBC = r"lib(c|m|dl|pthread|rt)\.so\.\d|ld-linux-(x86-64|aarch64)\.so\.\d"
PARTS_OF_WINDOWS = r"KERNEL32\.dll|api-ms-win-crt-[a-z]+-l1-1-0\.dll"
LINKED_IN = ["tl-expected", "xxhash", "fmtlib", "tomlplusplus", "nlohmann-json3", "cli11", "pugixml",
             "utf8proc", "libzstd", "zlib", "minizip", "GCC's", "The MinGW-w64"]

work = tempfile.TemporaryDirectory()
WORK = Path(work.name)
os.environ.update(LC_ALL="C.UTF-8", WINEPREFIX=str(CHECKOUT / "build/cross/wine"), WINEDEBUG="-all",
                  WINEDLLOVERRIDES="mscoree,mshtml=")


def setUpModule():
    # Wine would otherwise start again for each command.
    Path(os.environ["WINEPREFIX"]).mkdir(parents=True, exist_ok=True)
    subprocess.run(["wineserver", "--persistent"], check=False)
    unittest.addModuleCleanup(subprocess.run, ["wineserver", "--kill"], check=False)
    unittest.addModuleCleanup(work.cleanup)
    subprocess.run(["wine", "wineboot"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)


def run(*command, folder=WORK, **variables):
    done = subprocess.run(list(map(str, command)), cwd=folder, env={**os.environ, **variables}, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    assert done.returncode == 0, f"{command} gave {done.returncode}:\n{done.stdout}"
    return done.stdout


def unpacked(name):
    folder = WORK / "téléchargé" / name
    if not folder.exists():
        folder.mkdir(parents=True)
        is_zip = name.endswith((".zip", ".nupkg"))
        run(*(["unzip", "-q"] if is_zip else ["tar", "-xf"]), DOWNLOADS / name, folder=folder)
    return folder


def archive_of(platform):
    name = f"steelyard-{VERSION}-{platform}"
    return unpacked(name + (".zip" if platform.startswith("windows") else ".tar.gz")) / name


def runner_of(platform):
    """Each Linux program runs with the oldest glibc that is promised, and no library of this system's."""
    root = TOOLCHAIN / TRIPLES[platform] / "sysroot"
    libraries = f"{root}/lib64:{archive_of(platform)}/lib"
    return {"linux-x86_64": [f"{root}/lib64/ld-linux-x86-64.so.2", "--library-path", libraries],
            "linux-arm64": ["env", f"QEMU_LD_PREFIX={root}", f"QEMU_SET_ENV=LD_LIBRARY_PATH={libraries}",
                            "qemu-aarch64"],
            "windows-x86_64": ["env", f"WINEPATH={archive_of(platform)}/bin", "wine"]}[platform]


class Download(unittest.TestCase):
    def assert_needs_nothing(self, folder, binaries):
        """There are so many programs and libraries, and they ask only for the system and for each other."""
        count = 0
        for path in folder.rglob("*"):
            start = path.read_bytes()[:4] if path.is_file() and not path.is_symlink() else b""
            if start == b"\x7FELF":
                described = run("readelf", "--dynamic", "--version-info", "--wide", path)
                needed, system = re.findall(r"Shared library: \[(.*)\]", described), PARTS_OF_GLIBC
                versions = re.findall(r"Name: GLIBC_(\d+)\.(\d+)", described)
                self.assertLessEqual(max((int(a), int(b)) for a, b in versions), NEWEST_GLIBC_NEEDED, path)
                self.assertLessEqual(set(re.findall(r"Library r\w*path: \[(.*)\]", described)), {"$ORIGIN"})
            elif start.startswith(b"MZ") and not path.name.endswith(".Managed.dll"):
                described = run(*DESCRIBE_FOR_WINDOWS, path)
                needed, system = re.findall(r"DLL Name: (.*)", described), PARTS_OF_WINDOWS
            else:
                continue
            count += 1
            self.assertTrue(needed, path)
            for name in needed:
                self.assertTrue(re.fullmatch(system, name) or path.with_name(name).exists(), (path, name))
        self.assertEqual(count, binaries)

    def assert_has_licences(self, folder, libraries=LINKED_IN):
        # Unity has a .meta file beside each other file.
        (licence,) = (path for path in folder.glob("LICENSE*") if path.suffix != ".meta")
        self.assertEqual(licence.read_text(), (CHECKOUT / "LICENSE").read_text())
        (notices,) = (path for path in folder.glob("THIRD*") if path.suffix != ".meta")
        for library in libraries:
            self.assertIn(f"======== {library} ", notices.read_text())


class Archive:
    """The tests of each platform's archive."""

    def test_it_needs_nothing_and_has_its_licences(self):
        self.assert_needs_nothing(archive_of(self.platform), 2)
        self.assert_has_licences(archive_of(self.platform))

    def test_the_program(self):
        (program,) = (path for path in archive_of(self.platform).glob("bin/*") if path.suffix != ".dll")
        reference = archive_of("linux-x86_64") / "bin/steelyard"
        run(sys.executable, CHECKOUT / "tests/release/test_program.py", program,
            "--runner", shlex.join(runner_of(self.platform)),
            *(["--reference", reference] if program != reference else []))

    def build(self, source):
        archive = archive_of(self.platform)
        program = WORK / f"{Path(source).stem}-{self.platform}.exe"
        if self.platform.startswith("windows"):
            linking = ["-static", archive / "lib/steelyard.lib"]
        else:
            linking = ["-static-libstdc++", "-static-libgcc", f"-L{archive}/lib", "-lsteelyard", "-pthread",
                       "-ldl"]
        compiler, *options = ["gcc"] if source.endswith(".c") else ["g++", "-std=c++20"]
        run(f"{TRIPLES[self.platform]}-{compiler}", *options, f"-I{archive}/include", CHECKOUT / source,
            *linking, "-o", program)
        return [*runner_of(self.platform), program]

    def test_the_library_conforms(self):
        interpreter = self.build("tests/conformance/conformance.c")
        run("cmake", "-P", "tests/conformance/run.cmake", "--", *interpreter, folder=CHECKOUT)

    def test_the_library_takes_threads_and_utf8(self):
        shutil.copytree(CHECKOUT / "examples/zones/heavy-key", WORK / "clé 天秤", dirs_exist_ok=True)
        self.assertEqual(run(*self.build("tests/release/library_user.cpp")).strip(), "0 failures")


class Linux(Archive, Download):
    platform = "linux-x86_64"

    def test_cmake_finds_the_library(self):
        game = WORK / "game"
        game.mkdir()
        (game / "CMakeLists.txt").write_text(f"""cmake_minimum_required(VERSION 3.22)
            project(Game C)
            find_package(steelyard 0.1 REQUIRED COMPONENTS c)
            add_executable(hello {CHECKOUT}/examples/hello/hello.c)
            target_link_libraries(hello PRIVATE steelyard::c)""")
        run("cmake", "-S", game, "-B", game / "build", f"-DCMAKE_PREFIX_PATH={archive_of(self.platform)}")
        run("cmake", "--build", game / "build")
        self.assertRegex(run(game / "build/hello", CHECKOUT / "examples/rooms/packhorse.toml"), "\nwon\n$")


class Arm(Archive, Download):
    platform = "linux-arm64"


class Windows(Archive, Download):
    platform = "windows-x86_64"

    def headers_of(self, name):
        return run(*DESCRIBE_FOR_WINDOWS, archive_of(self.platform) / "bin" / name)

    def test_each_thread_has_8_mib_of_stack(self):
        self.assertRegex(self.headers_of("steelyard.exe"), r"SizeOfStackReserve\s+0*800000\n")

    def test_the_library_exports_just_the_pinned_symbols(self):
        names = self.headers_of("steelyard.dll").split("[Ordinal/Name Pointer] Table")[1].split("\n\n")[0]
        self.assertEqual(sorted(re.findall(r"\] .*?(\w+)$", names, re.MULTILINE)),
                         sorted((CHECKOUT / "tests/capi/symbols.txt").read_text().split()))


class Packages(Download):
    def test_each_download_has_its_checksum(self):
        sums = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}"
                for path in DOWNLOADS.iterdir() if path.name != "SHA256SUMS"]
        self.assertEqual(len(sums), 7)
        self.assertCountEqual(sums, (DOWNLOADS / "SHA256SUMS").read_text().splitlines())

    def test_the_vcpkg_port_has_this_version(self):
        port = json.loads((CHECKOUT / "packaging/vcpkg/steelyard/vcpkg.json").read_text())
        self.assertEqual(port["version"], VERSION)

    def test_godot(self):
        addon = unpacked(f"steelyard-godot-{VERSION}.zip") / "addons/steelyard"
        self.assert_needs_nothing(addon, 6)
        self.assert_has_licences(addon)

    def test_unity(self):
        package = unpacked(f"steelyard-unity-{VERSION}.tgz") / "package"
        self.assert_needs_nothing(package, 2)
        self.assert_has_licences(package)
        self.assertEqual(json.loads((package / "package.json").read_text())["version"], VERSION)
        metas = {path.relative_to(package): path.read_text() for path in package.rglob("*.meta")}
        self.assertCountEqual(metas, [Path(f"{path.relative_to(package)}.meta")
                                      for path in package.rglob("*") if path.suffix != ".meta"])
        self.assertIn("Standalone: Win64", metas[Path("Runtime/Plugins/Windows/steelyard.dll.meta")])
        # A project that had the package from git keeps its references.
        script = Path("Runtime/World.cs.meta")
        self.assertEqual(metas[script], (CHECKOUT / "bindings/csharp" / script).read_text())

    def test_nuget(self):
        package = unpacked(f"Steelyard.{VERSION}.nupkg")
        self.assert_needs_nothing(package, 3)
        self.assert_has_licences(package)
        game = WORK / "dotnet"
        game.mkdir()
        (game / "Game.csproj").write_text(f"""<Project Sdk="Microsoft.NET.Sdk">
            <PropertyGroup>
              <OutputType>Exe</OutputType>
              <TargetFramework>net8.0</TargetFramework>
              <InvariantGlobalization>true</InvariantGlobalization>
              <RestoreSources>{DOWNLOADS}</RestoreSources>
            </PropertyGroup>
            <ItemGroup><PackageReference Include="Steelyard" Version="{VERSION}" /></ItemGroup>
            </Project>""")
        run("tests/docs/example.sh", "docs/csharp.md", "csharp", game / "Game.cs",
            "tools/toolchain.sh", "dotnet", "dotnet", "run", "--project", game, "--disable-build-servers",
            folder=CHECKOUT, NUGET_PACKAGES=str(WORK / "nuget"), LD_LIBRARY_PATH="")
        self.assertTrue((game / "bin/Debug/net8.0/runtimes/win-x64/native/steelyard.dll").exists())

    def test_npm(self):
        game = WORK / "node"
        shutil.copytree(CHECKOUT / "examples/hello", game)
        shutil.copy(CHECKOUT / "examples/rooms/scale-sanctum.toml", game / "room.toml")
        (game / "package.json").write_text('{ "type": "module" }')
        run("npm", "install", "--offline", DOWNLOADS / f"steelyard-{VERSION}.tgz", folder=game)
        self.assertTrue(run("node", "hello.js", folder=game).endswith("won\n"))
        self.assert_has_licences(game / "node_modules/steelyard/dist", [*LINKED_IN[:5], "Emscripten"])


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[3:]], verbosity=2)
