# What the scripts share. They source it; it is not run.
# This file, packages.sh, run, cli and test keep to bash 3.2 and BSD tools, as on macOS.
# shellcheck shell=bash
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_folder=${CAROM_BUILD:-$root/build}
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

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

# build_programs PROGRAM...: in $build_folder, without the tests unless it has them already.
build_programs() {
    # CMake writes this file once it has succeeded, and from then on runs itself when it must.
    [ -e "$build_folder/cmake_install.cmake" ] || configure "$build_folder" -DCAROM_TESTS=OFF
    build "$build_folder" "$@"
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
