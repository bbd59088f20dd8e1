#!/bin/sh
# usage: docs.sh check|listings PAGE...
#        docs.sh figures PROGRAM PAGE...
# Keeps the docs true to the source. Run it from the top folder. `check` changes nothing, and fails
# on whatever is stale. docs/tutorial/README.md describes the comments that it looks for.
set -eu
tools=$(dirname "$0")
work=$(mktemp -d)
copy=$work/copy
trap 'rm -rf "$work"' EXIT

fail() {
    echo "$1" >&2
    exit 1
}

# each_stale_page ACTION PAGE...: the fresh text is in $work/page.
each_stale_page() {
    action=$1
    shift
    for page in $(grep -l '^<!-- listing ' "$@"); do
        awk -f "$tools/listings.awk" "$page" >"$work/page" || { status=1 && continue; }
        cmp -s "$page" "$work/page" || "$action" "$page"
    done
}

refresh() { cp "$work/page" "$1"; }

report() {
    echo "$1: a listing is stale; 'make listings' refreshes it"
    diff "$1" "$work/page" || status=1
}

# The tests of the docs are left out, because they name dead symbols on purpose.
check_mentions() {
    find src tests docs maps .make -type f >"$work/files"
    grep -E '\.(c|h|inc|sh|awk|patch)$' "$work/files" | grep -v '^tests/docs/' | xargs cat Makefile |
        tr -cs 'A-Za-z0-9_%' '\n' >"$work/words"
    grep -rh '^#include <' src | sed 's/.*<//; s/>.*//' | sort -u >>"$work/files" # the libraries'
    awk -f "$tools/mentions.awk" "$work/files" "$work/words" "$@" || status=1
}

# change_line PAGE NAME FILE: prints the file with the experiment's - text replaced by its + text.
change_line() {
    awk -v name="$2" '
        NR == FNR && /^<!-- experiment / { wanted = $3 == name }
        NR == FNR && wanted && /^- / { old = substr($0, 3) }
        NR == FNR && wanted && /^\+ / { new = substr($0, 3); wanted = 0 }
        NR == FNR { next }
        (at = index($0, old)) { $0 = substr($0, 1, at - 1) new substr($0, at + length(old)) }
        { print }' "$1" "$3"
}

build_copy() { "${MAKE:-make}" -s -C "$copy" BUILD=build CFLAGS=-O2 >/dev/null </dev/null; }

# experiment PAGE NAME: builds a copy of the game with that one change.
experiment() {
    path=$(sed -n "s/^<!-- experiment $2 \(.*\) -->\$/\1/p" "$1")
    [ -e "$path" ] || fail "$1: there is no experiment $2"
    mkdir -p "$copy"
    ln -sf "$PWD/Makefile" "$PWD/.make" "$PWD/assets" "$PWD/maps" "$PWD/tests" "$copy"
    [ -d "$copy/src" ] || cp -R src "$copy"
    if [ -d "$path" ]; then
        cp -R "$path/src" "$copy"
        GIT_DIR=none git -C "$copy" apply <"$path/wiring.patch"
        build_copy
        rm -r "$copy/src"
    else
        change_line "$1" "$2" "$path" >"$copy/$path"
        ! cmp -s "$path" "$copy/$path" || fail "$1: experiment $2 changes nothing"
        build_copy
        cp "$path" "$copy/$path"
    fi
}

figures() {
    sed -En 's/^<!-- figure ([^ :]+)( with ([^ :]+))?: tangent (.*) -->$/\1:\3:\4/p' "$2" |
        while IFS=: read -r name change arguments; do
            echo "  DRAW $name"
            program=$1
            if [ -n "$change" ]; then
                experiment "$2" "$change"
                program=$copy/build/tangent
            fi
            eval "XDG_DATA_HOME=\$work \"\$program\" $arguments -o \"\$work/shot.png\"" >/dev/null
            case $name in *.jpg) quality=85 ;; *) quality=95 ;; esac
            mkdir -p "${2%/*}/figures"
            convert "$work/shot.png" -strip -sampling-factor 4:4:4 -quality $quality \
                "${2%/*}/figures/$name"
        done
}

status=0
goal=$1
shift
case $goal in
check)
    each_stale_page report "$@"
    check_mentions "$@"
    ;;
listings) each_stale_page refresh "$@" ;;
figures)
    tangent=$1
    shift
    for page; do figures "$tangent" "$page"; done
    ;;
*) fail "docs.sh: no such goal: $goal" ;;
esac
exit $status
