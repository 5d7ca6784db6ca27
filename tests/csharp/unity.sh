#!/bin/sh
# Checks what Unity needs of the package, from the project's root: unity.sh STATIC_LIBRARY DOTNET...
set -eu

library=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "unity: $*" >&2
    exit 1
}

# Each file and folder has a .meta file, each .meta file has its asset, and no two share a GUID.
find bindings/csharp -mindepth 1 \( -name bin -o -name obj -o -name '.*' \) -prune -o -print | sort >"$work/all"
sed -n 's/[.]meta$//p' "$work/all" | sort >"$work/described"
grep -v '[.]meta$' "$work/all" | diff - "$work/described" || fail "the .meta files do not match the assets"
guids=$(grep '[.]meta$' "$work/all" | xargs grep -hEx 'guid: [0-9a-f]{32}' | sort -u | wc -l)
[ "$guids" -eq "$(wc -l <"$work/described")" ] || fail "a GUID is missing or repeated"
grep -q "guid: d0b4fa5dc0055bf98f638ef4dfc3eaa2" bindings/csharp/Runtime/Steelyard.Managed.asmdef.meta ||
    fail "the assembly's GUID has changed, and projects refer to it by that"

# Lists the names in the binding's assembly, when it is built with Unity's symbols for a platform.
names_with() {
    symbols=$1
    shift
    "$@" build bindings/csharp --artifacts-path "$work/$symbols" --disable-build-servers -warnaserror \
        "-p:DefineConstants=\"$(echo "$symbols" | tr + ';')\"" >"$work/log" || fail "$(cat "$work/log")"
    strings "$work/$symbols"/bin/*/*/Steelyard.Managed.dll >"$work/names"
}

names_with UNITY_IOS+UNITY_EDITOR "$@"
! grep -qx __Internal "$work/names" || fail "the editor must load the shared library, whatever it builds for"

names_with UNITY_IOS "$@"
grep -qx __Internal "$work/names" || fail "a player for iOS must import from __Internal"
grep -qx sy_world_create "$work/names" || fail "the imports were not found"
# The player links only if the static library has every function that is imported.
sed -n 's/^sy_/--require-defined=&/p' "$work/names" >"$work/required"
echo 'int main() {}' | c++ -x c++ - -x none "-Wl,@$work/required" "$library" -o "$work/player"
echo "unity: the package is whole, and a player links"
