#!/bin/sh
# Runs a command with Godot on its path, as in: tools/godot.sh godot --editor --path bindings/godot
# A `godot` that is on the path already is used as it is. Otherwise Debian unstable's is unpacked into the user's
# cache, once, with its export templates and its own libraries. The system's packages stay as they are.
set -eu

command -v godot >/dev/null && exec "$@"

programs="godot godot-template-release godot-template-debug"
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/steelyard/godot

unstable_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State="$apt" -o Dir::State::status="$apt/status" -o Dir::Cache="$apt" \
        -o APT::Architectures="$(dpkg --print-architecture)" -o Acquire::Languages=none "$@"
}

install() {
    # shellcheck disable=SC2016 # The format is apt's.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | head -n 1)
    if [ -z "$mirror" ]; then
        echo "Put Godot 4.6 on the path as godot. It is installed for you only on Debian, after apt-get update." >&2
        exit 1
    fi
    "$(dirname "$0")/install-packages.sh" patchelf debian-archive-keyring
    echo "Installing $programs in $prefix"
    apt=$prefix/apt
    rm -rf "$prefix"
    mkdir -p "$apt/lists/partial" "$apt/archives/partial" "$prefix/bin"
    touch "$apt/status"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror sid main" >"$apt/sources.list"
    unstable_apt update
    # shellcheck disable=SC2086 # The names are meant to be split.
    unstable_apt install --download-only --no-install-recommends $programs
    # The graphics drivers are the system's own, so these two large packages would never be loaded.
    rm -f "$apt"/archives/libllvm* "$apt"/archives/mesa-libgallium*
    for package in "$apt"/archives/*.deb; do dpkg --extract "$package" "$prefix/root"; done

    # The programs need a newer C library than the system's, so each is pointed at the one that came with it.
    # An exported game is a copy of a template, and so runs too.
    libraries=$(dirname "$prefix"/root/usr/lib/*/libc.so.6)
    for program in $programs; do
        file=$prefix/bin/$program
        mv "$prefix/root/usr/bin/$program" "$file"
        patchelf --set-interpreter "$libraries/$(basename "$(patchelf --print-interpreter "$file")")" "$file"
        patchelf --force-rpath --set-rpath "$libraries:$libraries/pulseaudio" "$file"
    done
    # A library's own search path would take the place of the program's.
    patchelf --remove-rpath "$libraries/libpulse.so.0"
    rm -rf "$apt"
    "$prefix/bin/godot" --version
    touch "$prefix/installed"
}

[ -e "$prefix/installed" ] || install >&2
export PATH="$prefix/bin:$PATH"
exec "$@"
