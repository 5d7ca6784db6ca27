#!/bin/sh
# Packs one platform's build, and leaves its shared library in BUILD/native: archive.sh BUILD NAME NOTICES FOLDER
set -eu

build=$1 name=$2
mkdir -p "$4"
archive=$(realpath "$4")/$name
prefix=$build/installed/$name

rm -rf "$build/installed" "$build/native" "$archive.zip"
cmake --install "$build" --component steelyard --prefix "$prefix" >/dev/null
cp LICENSE "$3" "$prefix"
mkdir "$build/native"

if [ -e "$prefix/bin/steelyard.dll" ]; then
    cp "$prefix/bin/steelyard.dll" "$build/native"
    # This import library is in Microsoft's own format, which MinGW reads too.
    { echo EXPORTS && cat tests/capi/symbols.txt; } >"$build/steelyard.def"
    llvm-dlltool-14 -m i386:x86-64 -D steelyard.dll -d "$build/steelyard.def" -l "$prefix/lib/steelyard.lib"
    cd "$build/installed"
    zip -qrX9 "$archive.zip" "$name"
else
    cp "$prefix/lib/libsteelyard.so" "$build/native"
    tar -czf "$archive.tar.gz" --owner=0 --group=0 --numeric-owner --sort=name -C "$build/installed" "$name"
fi
