#!/bin/sh
# usage: packages.sh check|install GROUP...
# `check` names the packages that are missing, and `install` installs them. A package counts as
# present if its program or library is, however it got there.
set -eu

# Groups; how to tell that it is there; then its name for apt, dnf, pacman, Homebrew and MSYS2. A
# dash is for one that the system does not offer, a comma joins two, and @ is MSYS2's prefix.
table() {
    cat <<TABLE
first,game compiler  -              gcc,libc6-dev gcc gcc - @gcc
first,game tool      pkg-config     pkg-config pkgconf-pkg-config pkgconf pkgconf @pkgconf
first,game library   sdl2           libsdl2-dev pkgconfig(sdl2) sdl2 sdl2 @SDL2
game       library   SDL2_mixer     libsdl2-mixer-dev SDL2_mixer-devel sdl2_mixer sdl2_mixer @SDL2_mixer
game       header    stb_image.h    libstb-dev stb_image-devel,stb_image_write-devel stb - @stb
test       library   cmocka         libcmocka-dev libcmocka-devel cmocka cmocka @cmocka
test,pictures program Xvfb          xvfb xorg-x11-server-Xvfb xorg-server-xvfb - -
test       program   xdotool        xdotool xdotool xdotool xdotool -
test,pictures program git           git git git git git
assets     library   vorbisenc      libvorbis-dev libvorbis-devel libvorbis libvorbis @libvorbis
assets     library   zlib           zlib1g-dev pkgconfig(zlib) zlib zlib @zlib
lint       program   clang-format   clang-format clang-tools-extra clang clang-format @clang-tools-extra
lint       program   clang-tidy     clang-tidy clang-tools-extra clang llvm @clang-tools-extra
pictures   program   montage        imagemagick ImageMagick imagemagick imagemagick @imagemagick
pictures   font      DejaVu-Sans    fonts-dejavu-core dejavu-sans-fonts ttf-dejavu font-dejavu @ttf-dejavu
fuzz,portable program clang         clang clang clang llvm @clang
fuzz       fuzzer    -              libclang-rt-dev compiler-rt compiler-rt llvm @compiler-rt
portable   program   aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu,libc6-dev-arm64-cross - - - -
portable   program   qemu-aarch64   qemu-user qemu-user qemu-user - -
portable   file      /usr/lib/aarch64-linux-gnu/libcmocka.so libcmocka-dev:arm64 - - - -
TABLE
}

pkg_config=${PKG_CONFIG:-pkg-config}
has_program() { command -v "$1"; }
has_file() { [ -e "$1" ]; }
has_tool() { $pkg_config --version; }
has_library() { $pkg_config --exists "$1"; }
has_compiler() { echo '#include <stdio.h>' | ${CC:-cc} -E -; }
has_font() { convert -list font | grep "Font: $1\$"; }
has_fuzzer() { ls "$(clang -print-runtime-dir)"/libclang_rt.fuzzer*; }
has_header() {
    echo "#include <$1>" |
        ${CC:-cc} ${CPPFLAGS:-} -I"$($pkg_config --variable=includedir sdl2)/stb" -E -
}

# MSYS2 has a pacman too, and Homebrew may sit beside a Linux system's own manager.
find_manager() {
    if [ -n "${MINGW_PACKAGE_PREFIX:-}" ]; then echo msys2 && return; fi
    for manager in apt-get dnf pacman brew; do
        if command -v $manager >/dev/null; then echo $manager && return; fi
    done
    echo none
}

is_wanted() {
    for group in $groups; do case ",$1," in *",$group,"*) return 0 ;; esac done
    return 1
}

# Prints a package's name for each thing that is missing, or `-:THING` if there is no such package.
missing() {
    table | while read -r owners kind name apt dnf pacman brew msys2; do
        is_wanted "$owners" || continue
        "has_$kind" "$name" >/dev/null 2>&1 </dev/null && continue
        case $manager in
        dnf) package=$dnf ;;
        pacman) package=$pacman ;;
        brew) package=$brew ;;
        msys2) package=$(echo "$msys2" | sed "s/@/$MINGW_PACKAGE_PREFIX-/") ;;
        *) package=$apt ;;
        esac
        [ "$name" != - ] || name=$kind
        if [ "$package" = - ]; then echo "-:$name"; else echo "$package" | tr , '\n'; fi
    done | awk '!seen[$0]++'
}

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; return; fi
    has_program sudo >/dev/null || fail "There is no sudo here. As root, install:$packages"
    sudo "$@"
}

install_packages() {
    echo "Installing:$packages"
    case $manager in
    apt-get)
        # A fresh system has no package lists, and an old one has stale ones. One source that cannot
        # be reached is no reason to give up: the installation will say if it mattered.
        as_root apt-get update -qq || true
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    msys2) pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    *) fail "No package manager that I know is here. Install your system's packages for:$packages" ;;
    esac
}

action=$1
shift
groups=$*
manager=${PACKAGE_MANAGER:-$(find_manager)}
found=$(missing)
packages=$(echo "$found" | awk '/^[^-]/ { printf " %s", $0 }')
unpackaged=$(echo "$found" | awk -F: '/^-/ { printf " %s", $2 }')

if [ -n "$packages" ] && [ "$action" = check ]; then
    [ "$1" = game ] && goal= || goal=" $1"
    fail "Missing packages:$packages" "'make deps$goal' installs them."
fi
[ -z "$packages" ] || install_packages $packages
[ -z "$unpackaged" ] || fail "This system has no package for:$unpackaged" "See docs/installing.md."
