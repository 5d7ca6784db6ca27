#!/bin/sh
# Runs a command with a toolchain on its path, as in: tools/toolchain.sh dotnet dotnet build
# Debian has none of these in a version that serves, so each comes from conda-forge into the user's cache, once.
set -eu

name=$1
shift
case $name in
emscripten) folder=emscripten-3.1.58 packages=emscripten=3.1.58 ;;
dotnet) folder=dotnet-sdk-8 packages=dotnet-sdk=8 ;;
# One GCC for each platform of the downloads. Debian's would need its own recent glibc, and its MinGW misreads paths.
cross)
    folder=cross-gcc-14
    packages="gxx_impl_linux-64=14.3 gxx_impl_linux-aarch64=14.3 gxx_impl_win-64=14.3"
    packages="$packages sysroot_linux-64=2.28 sysroot_linux-aarch64=2.28"
    ;;
actionlint) folder=actionlint packages=actionlint ;;
# Whichever are newest when it is installed.
newest) folder=newest packages="cmake>=4 fmt>=12.2 nlohmann_json>=3.12 cli11>=2.7 pugixml>=1.15 libutf8proc" ;;
*) echo "There is no toolchain named $name." >&2 && exit 2 ;;
esac

prefix=${XDG_CACHE_HOME:-$HOME/.cache}/steelyard/$folder
export CONDA_PREFIX="$prefix" PATH="$prefix/bin:$PATH"
if [ ! -e "$prefix/installed" ]; then
    if ! command -v micromamba >/dev/null; then
        echo "Install micromamba, which is needed to get $packages from conda-forge." >&2
        exit 1
    fi
    echo "Installing $packages in $prefix"
    rm -rf "$prefix"
    # shellcheck disable=SC2086 # The names are meant to be split.
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge $packages
    if [ "$name" = emscripten ]; then
        # It comes without these forms of its standard libraries, and would build them in the first link.
        libraries="libc libbulkmemory libstubs"
        # shellcheck disable=SC2086 # The names are meant to be split.
        {
            embuilder build $libraries libcompiler_rt-wasm-sjlj libc++-except libc++abi-except libunwind-except
            embuilder --lto build $libraries libc_optz libcompiler_rt libc++-noexcept libc++abi-noexcept
        } >&2
    fi
    # These would make every program look for libraries in this folder.
    if [ "$name" = cross ]; then sed -i "s,-rpath $prefix/lib,,g" "$prefix"/lib/gcc/*/*/specs; fi
    touch "$prefix/installed"
fi

if [ "$name" = dotnet ]; then
    export DOTNET_ROOT="$prefix/lib/dotnet" PATH="$prefix/lib/dotnet:$PATH"
    export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_LTTNG=0
fi
exec "$@"
