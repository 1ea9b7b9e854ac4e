# How the scripts get their packages. common.sh sources it.
# shellcheck shell=bash disable=SC2154 # common.sh sets the folders

conda_prefix=$build_folder/conda

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# packages_of LIST GROUP...: their names in scripts/LIST.txt, one a line.
packages_of() {
    local list=$1
    shift
    awk -v groups=" $* " 'index(groups, " " $1 " ") { for (i = 2; i <= NF; i++) print $i }' \
        "$root/scripts/$list.txt"
}

# In a user's shell these are often functions, which leave the program's path in a variable.
conda_program() {
    local name
    for name in micromamba "${MAMBA_EXE-}" mamba conda "${CONDA_EXE-}"; do
        if command -v "$name"; then return; fi
    done
    return 1
}

package_source() {
    if [ -n "${CAROM_PACKAGES-}" ]; then
        echo "$CAROM_PACKAGES"
    elif [ -d "$conda_prefix/conda-meta" ]; then
        echo conda
    elif command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
        echo apt
    elif conda_program >/dev/null; then
        echo conda
    else
        echo "With neither apt, micromamba nor conda, this needs your system's equivalents of:" >&2
        packages_of packages "$@" | xargs | fold -s >&2
        echo none
    fi
}

install_from_apt() {
    local package missing=()
    for package in $(packages_of packages "$@"); do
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

install_from_conda() {
    local package program verb=install missing=() installed=$conda_prefix/carom-packages.txt
    for package in $(packages_of packages-conda "$@" "$(uname)"); do
        grep -qsxF "$package" "$installed" || missing+=("$package")
    done
    if [ ${#missing[@]} -eq 0 ]; then return; fi

    program=$(conda_program) || fail "found neither micromamba nor conda on the PATH"
    if [ ! -e "$conda_prefix/conda-meta/history" ]; then
        verb=create
        # CMake would keep the compiler and the libraries that it found before.
        rm -f "$build_folder/CMakeCache.txt" "$build_folder/cmake_install.cmake"
    fi
    echo "Installing ${missing[*]} from conda-forge into $conda_prefix" >&2
    "$program" "$verb" --yes --prefix "$conda_prefix" --override-channels --channel conda-forge \
        "${missing[@]}" >&2
    printf '%s\n' "${missing[@]}" >>"$installed"
}

# What `conda activate` does, and the same for micromamba.
activate_conda() {
    local hook
    export CONDA_PREFIX=$conda_prefix PATH=$conda_prefix/bin:$PATH
    set +eu
    for hook in "$conda_prefix"/etc/conda/activate.d/*.sh; do
        # shellcheck source=/dev/null
        if [ -e "$hook" ]; then source "$hook" >&2; fi
    done
    set -eu
    export CXX=$conda_prefix/bin/c++
    export CMAKE_PREFIX_PATH=$conda_prefix${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}
    # On macOS the C++ library is conda-forge's, so the age of the system's own does not matter.
    export CXXFLAGS="${CXXFLAGS-} -D_LIBCPP_DISABLE_AVAILABILITY"
}

# install_packages GROUP...: installs the missing ones, and makes them the ones that are used.
install_packages() {
    case $(package_source "$@") in
    apt) install_from_apt "$@" ;;
    conda)
        install_from_conda "$@"
        activate_conda
        ;;
    none) ;;
    *) fail "CAROM_PACKAGES must be apt, conda or none, not '$CAROM_PACKAGES'" ;;
    esac
}
