#!/bin/sh
# Installs those of the named Debian or Ubuntu packages that are missing, and says which they are.
set -eu

if ! command -v apt-get >/dev/null; then
    echo "This system has no apt-get, so these packages or their equivalents are left to you: $*"
    exit 0
fi

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

for package; do
    shift
    is_installed "$package" || set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing missing packages: $*"
if [ "$(id -u)" -ne 0 ] && ! command -v sudo >/dev/null; then
    echo "There is no sudo here. As root, run: apt-get install $*" >&2
    exit 1
fi
as_root apt-get update -qq
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
