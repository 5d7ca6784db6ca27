# What the scripts in this folder share. Each works in a folder of its own, which goes when it ends.
# shellcheck shell=sh

checkout=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "install: $*" >&2
    exit 1
}

# Shows what a command printed only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 || { cat "$work/log" && exit 1; }
}

# The example must end by winning: wins DESCRIPTION COMMAND...
wins() {
    way=$1
    shift
    quietly "$@"
    tail -n 1 "$work/log" | grep -qx won || { cat "$work/log" && exit 1; }
    echo "install: $way"
}

# Makes the working folder that of a game, with the example that is in an installation: enter_game PREFIX
enter_game() {
    mkdir "$work/game"
    cd "$work/game" || exit
    cp "$checkout/tests/install/CMakeLists.txt" "$1"/share/steelyard/examples/hello/* .
}

# Unoptimised and a directory at a time, to be quick.
build() {
    quietly cmake -S . -B "$@" -DCMAKE_UNITY_BUILD=ON
    quietly cmake --build "$1" --parallel "$(getconf _NPROCESSORS_ONLN)"
}
