#!/bin/sh
# Uses Steelyard in each way that it can be had, outside the checkout: run.sh TARBALL NPM_TARBALL
# FetchContent takes the checkout's last commit.
set -eu
# shellcheck source=tests/install/support.sh
. "$(dirname "$0")/support.sh"

mkdir "$work/steelyard"
tar -xzf "$1" -C "$work/steelyard" --strip-components=1
cp "$2" "$work/steelyard.tgz"
enter_game "$work/steelyard"

PATH=$work/steelyard/bin:$PATH
quietly steelyard new room
quietly steelyard check --strict room.toml --record . ../steelyard/share/steelyard/examples/rooms
quietly steelyard cook room.toml
steelyard replay --list room.solution.replay >solution.txt 2>../log
steelyard run --json room.toml solution.txt | tail -n 1 | grep -q '"won":true'
echo "install: the tarball's program"

export PKG_CONFIG_PATH="$work/steelyard/lib/pkgconfig"
# shellcheck disable=SC2046 # The flags are meant to be split.
cc hello.c $(pkg-config --cflags --libs steelyard) -o hello
wins pkg-config env LD_LIBRARY_PATH="$work/steelyard/lib" ./hello
LD_LIBRARY_PATH=$work/steelyard/lib "$checkout/tests/docs/example.sh" "$checkout/docs/c.md" c page.c \
    sh -c "cc page.c $(pkg-config --cflags --libs steelyard) -o page && ./page"

build found -DCMAKE_PREFIX_PATH="$work/steelyard"
wins find_package found/hello
quietly cmake --build found --target hello_c
wins "find_package, from C" found/hello_c
build found -DRUNTIME_ALONE=ON
wins "find_package, the runtime alone" found/cooked <solution.txt

build fetched -DREPOSITORY="file://$checkout" -DCOMMIT="$(git -C "$checkout" rev-parse HEAD)"
wins FetchContent fetched/hello
build fetched -DRUNTIME_ALONE=ON
wins "FetchContent, the runtime alone" fetched/cooked <solution.txt

echo '{ "type": "module" }' >package.json
quietly npm install --offline ../steelyard.tgz
wins npm node hello.js
