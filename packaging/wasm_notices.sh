#!/bin/sh
# Prints the licences of what is compiled into the npm package. Run it through `tools/toolchain.sh emscripten`.
set -eu

notice() {
    printf '\n\n======== %s ========\n\n' "$1"
    shift
    cat "$@"
}

echo "Steelyard's WebAssembly contains parts of the following, under these licences."
for package in libexpected-dev libxxhash-dev libfmt-dev libtomlplusplus-dev nlohmann-json3-dev; do
    notice "$(dpkg-query --show --showformat='${source:Package} ${source:Version}' $package)" /usr/share/doc/$package/copyright
done
cd "$CONDA_PREFIX"/lib/emscripten-*
notice "Emscripten and its libraries" LICENSE system/lib/libc/musl/COPYRIGHT system/lib/libcxx/LICENSE.TXT
