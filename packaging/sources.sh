#!/bin/sh
# Gathers the libraries that are compiled into the downloads, and their licences: sources.sh FOLDER
# They are Debian's, which the tests run with. Those that are only headers are installed already, and the others come
# by `apt-get source` from the system's own mirror. Apt's settings stay as they are.
set -eu

rm -rf "$1"
mkdir -p "$1"
cd "$1"
apt=$PWD/apt
mkdir -p "$apt/lists/partial" headers/include

source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

notice() {
    printf '\n\n======== %s ========\n\n' "$1"
    shift
    cat "$@"
} >>notices

# add_headers PACKAGE HEADER_OR_FOLDER
add_headers() {
    cp -r "/usr/include/$2" headers/include
    notice "$(dpkg-query --show --showformat='${source:Package} ${source:Version}' "$1")" "/usr/share/doc/$1/copyright"
}

# add_source PACKAGE FOLDER LICENCE
# Not every mirror has the source of a security update. That of the latest point release is then taken, with a warning.
add_source() {
    name=$(dpkg-query --show --showformat='${source:Package}' "$1")
    installed=$(dpkg-query --show --showformat='${source:Version}' "$1")
    mkdir "$apt/$name"
    (
        cd "$apt/$name"
        source_apt source --only-source "$name=$installed" && exit
        echo "Warning: there is no source of $name $installed here, so the downloads may lack its fixes." >&2
        source_apt source --only-source "$name/$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)"
    ) >/dev/null
    cp -r "$apt/$name"/*/. "$2"
    notice "$name $(dpkg-parsechangelog --file "$2/debian/changelog" --show-field Version)" "$2/$3"
}

# shellcheck disable=SC2016 # The format is apt's.
apt-get indextargets --format 'deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(REPO_URI) $(RELEASE) main' \
    'Origin: Debian' 'Component: main' | sort -u >"$apt/sources.list"
if [ ! -s "$apt/sources.list" ]; then
    echo "The downloads are built on Debian 12, after apt-get update." >&2
    exit 1
fi
source_apt update

echo "Steelyard's program and libraries contain parts of the following, under these licences." >notices
add_headers libexpected-dev tl
add_headers libxxhash-dev xxhash.h
add_headers libfmt-dev fmt
add_headers libtomlplusplus-dev toml++
add_headers nlohmann-json3-dev nlohmann
add_headers libcli11-dev CLI
add_source libpugixml-dev pugixml LICENSE.md
add_source libutf8proc-dev utf8proc LICENSE.md
add_source libzstd-dev zstd LICENSE
add_source zlib1g-dev zlib LICENSE
add_source libminizip-dev zlib/contrib/minizip debian/copyright
notice "GCC's libstdc++ and libgcc" "$CONDA_PREFIX/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION" /usr/share/common-licenses/GPL-3
notice "The MinGW-w64 runtime, on Windows" /usr/share/doc/mingw-w64-common/copyright
notice "CC0 1.0, to which some of the above refer" /usr/share/common-licenses/CC0-1.0

rm -rf "$apt"
mv notices THIRD-PARTY-NOTICES.txt
