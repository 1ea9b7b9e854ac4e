# What the scripts share. They source it; it is not run.
# shellcheck shell=bash
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# packages_of GROUP...: their names from packages.txt, one a line.
packages_of() {
    awk -v groups=" $* " 'index(groups, " " $1 " ") { for (i = 2; i <= NF; i++) print $i }' \
        "$root/scripts/packages.txt"
}

# install_packages GROUP...: installs the missing ones, or lists them all where there is no apt.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages:" >&2
        packages_of "$@" | xargs | fold -s >&2
        return
    fi
    local package missing=()
    for package in $(packages_of "$@"); do
        [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2>/dev/null) == *i\ * ]] ||
            missing+=("$package")
    done
    # From FLINT 3 on, Arb is part of FLINT and has no package of its own.
    if [ "${missing[*]-}" = libflint-arb-dev ] && [ -e /usr/include/flint/arb.h ]; then return; fi
    if [ ${#missing[@]} -eq 0 ]; then return; fi

    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq || echo "Going on with the package lists at hand." >&2
    if apt-cache show libflint-dev | grep '^Version: [3-9]' >/dev/null; then
        read -ra missing <<<"${missing[*]/libflint-arb-dev/}"
    fi
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [CMAKE OPTION...]: Release, with Ninja unless the folder has a generator already.
# Each source folder is one translation unit, which makes a build from nothing much quicker.
configure() {
    local folder=$1
    shift
    if command -v ninja >/dev/null; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
    cmake -S "$root" -B "$folder" -DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON \
        --log-level=WARNING "$@"
}

# build FOLDER [TARGET...]
build() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$jobs" ${1:+--target "$@"}
}

# run_tests FOLDER [CTEST OPTION...]
run_tests() {
    ctest --test-dir "$1" --parallel "$jobs" --output-on-failure --no-tests=error "${@:2}"
}

# Sets $scratch to a new folder that goes when the script ends.
make_scratch() {
    scratch=$(mktemp -d "${TMPDIR:-/var/tmp}/carom.XXXXXX")
    trap 'rm -rf "$scratch"' EXIT
}
