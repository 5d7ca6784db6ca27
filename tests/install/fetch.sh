#!/bin/sh
# Configures a game on a system that has none of the libraries, so that Steelyard fetches each.
# The repositories are local stand-ins. Their builds do what real ones have done: ask for a version of CMake that is
# long gone, and add install and CPack rules.
set -eu
# shellcheck source=tests/install/support.sh
. "$(dirname "$0")/support.sh"
cd "$work"

export GIT_CONFIG_GLOBAL="$work/gitconfig"
git config --global user.name test
git config --global user.email test@example.invalid
git config --global "url.file://$work/remote/.insteadOf" https://github.com/
git config --global protocol.https.allow never

c_files="utf8proc adler32 crc32 deflate inffast inflate inftrees trees zutil
    contrib/minizip/ioapi contrib/minizip/unzip contrib/minizip/zip
    $(grep -oE '(common|decompress)/[a-z_]+' "$checkout/cmake/dependencies.cmake" | sed 's,^,lib/,')"
grep -oE '[[:alnum:]]+/[[:alnum:]]+ v?[0-9]+[.][0-9.]+' "$checkout/cmake/dependencies.cmake" >pins
while read -r repository tag; do
    mkdir -p "remote/$repository.git"
    (
        cd "remote/$repository.git"
        mkdir -p include/tl src contrib/minizip lib/common lib/decompress
        touch include/tl/expected.hpp src/pugixml.hpp
        for file in $c_files; do touch "$file.c"; done
        printf '%s\n' 'cmake_minimum_required(VERSION 2.8)' 'project(Library NONE)' \
            'install(DIRECTORY include DESTINATION .)' 'include(CPack)' >CMakeLists.txt
        quietly git init
        git add .
        quietly git commit -m "$tag"
        git tag "$tag"
    )
done <pins

mkdir -p game/fmt
cat >game/fmt/CMakeLists.txt <<'END'
add_library(fmt INTERFACE)
add_library(fmt::fmt ALIAS fmt)
END
cat >game/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.22)
project(Game LANGUAGES CXX)
include(FetchContent)

foreach(package tl-expected fmt tomlplusplus nlohmann_json CLI11 pugixml ZLIB)
    set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON)
endforeach()
set(STEELYARD_XXHASH_DIR "")
set(STEELYARD_MINIZIP_DIR "")
set(STEELYARD_UTF8PROC_DIR "")
set(STEELYARD_ZSTD_DIR "")
FetchContent_Declare(steelyard SOURCE_DIR ${CHECKOUT})
FetchContent_MakeAvailable(steelyard)

# The game's own copy of a library comes later, and must still be built.
FetchContent_Declare(fmt SOURCE_DIR ${PROJECT_SOURCE_DIR}/fmt)
FetchContent_MakeAvailable(fmt)
if(NOT TARGET fmt)
    message(FATAL_ERROR "Steelyard took the place of the game's fmt")
endif()

install(FILES CMakeLists.txt DESTINATION .)
END

quietly cmake -S game -B build -DCHECKOUT="$checkout"
# Only Steelyard's tests fetch GoogleTest.
[ "$(find build/_deps -maxdepth 2 -name .git | wc -l)" -eq "$(grep -vc googletest pins)" ] || fail "not every library was fetched"
quietly cmake --install build --prefix installed
[ "$(find installed -type f)" = installed/CMakeLists.txt ] || fail "the game installs more than its own: $(find installed -type f)"
[ -z "$(find build -name 'CPack*')" ] || fail "the game has been given CPack's rules"
echo "install: fetched libraries add nothing to a game, with $(cmake --version | head -n 1)"
