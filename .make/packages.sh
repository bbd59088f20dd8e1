#!/bin/sh
# usage: packages.sh check|install GROUP...
# `check` names the packages that are missing, and `install` installs them with apt. A package
# counts as present if its program or library is, however it got there.
set -eu

# Group, Debian package, and how to tell that it is there.
table() {
    cat <<TABLE
first   gcc                program ${CC:-cc}
first   libc6-dev          header  stdio.h
first   pkg-config         program ${PKG_CONFIG:-pkg-config}
first   libsdl2-dev        library sdl2
game    gcc                program ${CC:-cc}
game    libc6-dev          header  stdio.h
game    pkg-config         program ${PKG_CONFIG:-pkg-config}
game    libsdl2-dev        library sdl2
game    libsdl2-mixer-dev  library SDL2_mixer
game    libstb-dev         library stb
test    libcmocka-dev      library cmocka
test    xvfb               program Xvfb
test    xdotool            program xdotool
assets  libvorbis-dev      library vorbisenc
assets  zlib1g-dev         library zlib
lint    clang-format       program clang-format
lint    clang-tidy         program clang-tidy
pictures imagemagick       program montage
pictures fonts-dejavu-core font    DejaVu-Sans
pictures xvfb              program Xvfb
TABLE
}

has_program() { command -v "$1"; }
has_header() { echo "#include <$1>" | ${CC:-cc} -E -; }
has_font() { convert -list font | grep "Font: $1\$"; }
has_library() { "${PKG_CONFIG:-pkg-config}" --exists "$1"; }

missing() {
    table | while read -r group package kind name _; do
        case " $* " in
        *" $group "*) "has_$kind" "$name" >/dev/null 2>&1 </dev/null || printf ' %s' "$package" ;;
        esac
    done
}

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

action=$1
shift
packages=$(missing "$@")
[ -n "$packages" ] || exit 0

if [ "$action" = check ]; then
    [ "$1" = game ] && goal= || goal=" $1"
    fail "Missing packages:$packages" "On Debian or Ubuntu, 'make deps$goal' installs them."
fi

has_program apt-get >/dev/null ||
    fail "There is no apt-get here. Install your system's packages for:$packages"
[ "$(id -u)" = 0 ] || has_program sudo >/dev/null ||
    fail "There is no sudo here. As root, run: apt-get update && apt-get install$packages"

echo "Installing:$packages"
# A fresh system has no package lists, and an old one has stale ones. One source that cannot be
# reached is no reason to give up: the installation will say if it mattered.
as_root apt-get update -qq || true
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
