#!/bin/sh
# usage: install.sh add PROGRAM ROOT COMMAND   COMMAND is what the desktop's menu entry runs
#        install.sh remove ROOT
#        install.sh pack PROGRAM FOLDER        leaves an archive of the same tree in FOLDER
set -eu
umask 022

entry=share/applications/tangent.desktop
icon=share/icons/hicolor/scalable/apps/tangent.svg
manual=share/man/man6/tangent.6

place() { # file, path under the root, mode
    mkdir -p "$(dirname "$root/$2")"
    install -m "${3:-644}" "$1" "$root/$2"
}

# A desktop entry unescapes backslashes, then quotes, and takes % for a field.
desktop_quote() { printf '%s' "$1" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g; s/.*/"&"/'; }

add() {
    place "$1" bin/tangent 755
    place .make/tangent.svg "$icon"
    place .make/tangent.desktop "$entry"
    printf 'Exec=%s %%f\n' "$(desktop_quote "$2")" >>"$root/$entry"
    place docs/tangent.6 "$manual"
    mkdir -p "$root/share/tangent" "$root/share/doc/tangent"
    cp -R assets maps "$root/share/tangent"
    cp -R README.md docs "$root/share/doc/tangent"
    chmod -R a+rX "$root/share/tangent" "$root/share/doc/tangent"
    (find assets maps -type f | sed 's|^|share/tangent/|'
     find README.md docs -type f | sed 's|^|share/doc/tangent/|'
     printf '%s\n' bin/tangent "$icon" "$entry" "$manual") >"$root/share/tangent/installed.txt"
}

# Only what was installed goes, so a map that someone has put among the game's own is safe.
remove() {
    list=$root/share/tangent/installed.txt
    [ -f "$list" ] || return 0
    tr '\n' '\0' <"$list" | (cd "$root" && xargs -0 rm -f)
    rm "$list"
    find "$root/share/tangent" "$root/share/doc/tangent" -depth -type d -empty -delete
}

case $1 in
add)
    root=$3
    remove # an older version's files, which this one may not have
    add "$2" "$4"
    echo "Installed in $root"
    ;;
remove)
    root=$2
    [ -f "$root/share/tangent/installed.txt" ] || echo "Nothing is installed in $root"
    remove
    ;;
pack)
    name=$("$2" --version | tr ' ' -)-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)
    root=$3/dist/$name
    rm -rf "$3/dist"
    add "$2" tangent
    strip "$root/bin/tangent"
    tar -C "$3/dist" -czf "$3/$name.tar.gz" "$name"
    rm -rf "$3/dist"
    echo "$3/$name.tar.gz"
    ;;
esac
