#!/bin/sh
# Builds Steelyard with CMake 4, the newest libraries, and clang with libc++, as on a Mac. Then it installs that and
# uses it. Run it through `tools/toolchain.sh newest`: newest.sh BUILD_FOLDER JOBS
set -eu
# shellcheck source=tests/install/support.sh
. "$(dirname "$0")/support.sh"

cmake --version | grep -q '^cmake version [4-9]' || fail "this is not CMake 4 or later"
export CC=clang-19 CXX=clang++-19 CXXFLAGS=-stdlib=libc++

# The packaged fmt and toml++ are built for libstdc++, so their headers are given as if they had been fetched.
quietly cmake -S "$checkout" -B "$1" -DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD=ON -DCMAKE_PREFIX_PATH="$CONDA_PREFIX" \
    -DSTEELYARD_BUILD_TESTS=OFF -DSTEELYARD_WARNINGS_AS_ERRORS=ON \
    -DFETCHCONTENT_SOURCE_DIR_FMT="$CONDA_PREFIX" -DFETCHCONTENT_SOURCE_DIR_NLOHMANN_JSON="$CONDA_PREFIX" \
    -DFETCHCONTENT_SOURCE_DIR_CLI11="$CONDA_PREFIX" -DFETCHCONTENT_SOURCE_DIR_TOMLPLUSPLUS=/usr \
    -DCMAKE_INSTALL_RPATH="$CONDA_PREFIX/lib"
cmake --build "$1" --parallel "$2"
quietly cmake --install "$1" --prefix "$work/steelyard"

PATH=$work/steelyard/bin:$PATH
readelf --dynamic "$work/steelyard/bin/steelyard" | grep -q 'libc++[.]so' || fail "the program does not use libc++"
enter_game "$work/steelyard"
quietly steelyard new room
steelyard check --strict room.toml "$checkout/examples/tiled" --html report.html --junit report.xml
grep -q '<testsuite' report.xml || fail "the JUnit report is empty"
status=0
steelyard check "$checkout/examples/faulty" >"$work/log" || status=$?
[ "$status" -eq 1 ] || fail "the faulty rooms gave the status $status"

build found -DCMAKE_PREFIX_PATH="$work/steelyard;$CONDA_PREFIX" \
    -DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON -DCMAKE_DISABLE_FIND_PACKAGE_tomlplusplus=ON
wins "an installation needs none of the libraries that were fetched" found/hello
