# Bare root file systems, for the checks that prove that Carom needs nothing else. They source it.
# shellcheck shell=bash
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

bare=$root/build-bare
bare_user=65534 # nobody

# unshare_as_root "$@": starts this script again as root, in a mount namespace that ends with it.
unshare_as_root() {
    if [ -n "${CAROM_UNSHARED-}" ]; then return; fi
    as_root env CAROM_UNSHARED=1 CMAKE_BUILD_PARALLEL_LEVEL="$jobs" PATH="$PATH:/usr/sbin" \
        unshare --mount "$0" "$@"
    exit
}

# bootstrap FOLDER: a minimal Debian 12, from the mirror that this machine's apt uses.
bootstrap() {
    local mirror proxy
    # shellcheck disable=SC2016 # apt expands this itself
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [ -n "$mirror" ] || fail "apt knows no Debian mirror; run apt-get update"
    proxy=$(apt-config dump --no-empty --format '%v%n' Acquire::http::Proxy | sed -n 1p)
    if [ -n "$proxy" ]; then export http_proxy=$proxy; fi
    debootstrap --variant=minbase bookworm "$1" "$mirror" | tail -n 1
    cp /etc/hosts "$1/etc/"
}

# mount_bare NAME: mounts a system with no apt, compiler, Qt, X11 or fonts, which is made once.
# Sets $home to the folder build-bare/NAME, which the system sees as /home.
mount_bare() {
    if [ ! -d "$bare/system" ]; then
        rm -rf --one-file-system "$bare/unfinished"
        bootstrap "$bare/unfinished"
        rm "$bare"/unfinished/usr/bin/{apt,dpkg}*
        mv "$bare/unfinished" "$bare/system"
    fi
    home=$bare/$1
    install -d -o "$bare_user" "$home"
    mount --bind "$home" "$bare/system/home"
    mount -t proc proc "$bare/system/proc"
    mount -t tmpfs tmpfs "$bare/system/tmp"
    # shellcheck disable=SC2206 # one word, or none
    in_bare=(chroot --userspec="$bare_user:$bare_user" "$bare/system" env -i -C /home HOME=/home
        PATH=/home/bin:/usr/bin LANG=C.UTF-8 CMAKE_BUILD_PARALLEL_LEVEL="$jobs"
        ${https_proxy:+https_proxy=$https_proxy})
}

# photograph PICTURE COMMAND...: has the command open the window from the bare system, on a virtual
# display outside it. Presses Space, saves a picture, and quits as a user would.
photograph() (
    trap 'jobs -p | xargs -r kill' EXIT
    read -r number < <(Xvfb -displayfd 1 -terminate -screen 0 1366x768x24 2>/dev/null)
    export DISPLAY=:$number
    # The display ends when its last client leaves, so this one stays throughout.
    xdotool sleep 600 &
    "${in_bare[@]}" DISPLAY="$DISPLAY" timeout 120 "${@:2}" &
    program=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name ' Carom$') ||
        fail "no window opened"
    xdotool windowfocus --sync "$window" sleep 2 key space sleep 12
    import -window "$window" "$1"
    xdotool key ctrl+q
    wait "$program" || fail "the window ended with status $?"
)
