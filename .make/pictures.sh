#!/bin/sh
# usage: pictures.sh PROGRAM FOLDER
# Draws the pictures of the docs into FOLDER, with the game itself. Run it from the top folder. The
# guide's maps are read from the guide, and the lists of textures and things from the source.
set -eu
tangent=$1
out=$2
work=$(mktemp -d)
started=
trap '[ -z "$started" ] || kill $started || true; rm -rf "$work"' EXIT
mkdir -p "$out"

# jpeg NAME QUALITY: saves the picture that was last drawn.
jpeg() { convert "$work/shot.png" -strip -sampling-factor 4:4:4 -quality "$2" "$out/$1.jpg"; }

shot() {
    map=$1
    shift
    "$tangent" shot "$map" -o "$work/shot.png" "$@"
}

# sheet NAME COLUMNS SIZE PICTURE...: a contact sheet, labelled with the files' names.
sheet() {
    name=$1 columns=$2 size=$3
    shift 3
    montage -font DejaVu-Sans-Mono -pointsize 14 -background '#071619' -fill '#eaf4f2' \
        -label %t "$@" -tile "${columns}x" -geometry "$size+5+5" "$work/shot.png"
    jpeg "$name" 85
}

# The README

for tick in $(seq 1332 4 1612); do
    "$tangent" shot maps/campaign/05-casting-floor.map --bot --ticks "$tick" --size 704x396 \
        -o "$work/play-$tick.png"
done
convert -delay 7 -loop 0 "$work"/play-*.png -quality 42 "$out/play.webp"

# The guide

# guide_map NUMBER: one of its whole maps.
guide_map() {
    awk -v wanted="$1" '/^```/ { inside = $0 == "```map" && ++seen == wanted; next } inside' \
        docs/first-level.md
}

view() {
    shot "$2" --size 1600x720 --no-hud --at 3.1,5.4 --facing -33
    convert "$work/shot.png" -resize 60% "$work/shot.png"
    jpeg "$1" 84
}

plan() {
    shot "$2" --plan --size 1200x720
    jpeg "$1" 85
}

# The editor needs a window, so it gets a display of its own.
editor() {
    Xvfb -displayfd 3 -screen 0 1280x720x24 3>"$work/display" 2>/dev/null &
    started=$!
    until [ -s "$work/display" ]; do kill -0 $started && sleep 0.1; done
    display=:$(cat "$work/display")
    DISPLAY=$display SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy XDG_CONFIG_HOME=$work \
        XDG_DATA_HOME=$work "$tangent" edit "$2" --size 1280x720 &
    sleep 4
    import -display "$display" -window root "$work/shot.png"
    kill $! # fails, and so ends the script, if the editor did not stay open
    wait $! || true
    jpeg "$1" 85
}

guide() {
    guide_map 1 >"$work/room.map"
    guide_map 3 >"$work/pump.map"
    sed '/^\[floor\]/,$d' "$work/pump.map" >"$work/textured.map"
    sed '/^\[things\]/,$d; s/>>/00/' "$work/pump.map" >"$work/stuck.map"
    view first-room "$work/room.map"
    view first-textures "$work/textured.map"
    view first-lights "$work/pump.map"
    plan first-stuck "$work/stuck.map"
    plan first-plan "$work/pump.map"
    editor first-editor "$work/pump.map"
}

# The reference

textures() {
    mkdir "$work/textures"
    set --
    for name in $(sed -n 's/.* = {"\([a-z_]*\)".*/\1/p' src/stock/textures.c); do
        convert "assets/textures/$name.png" -crop 128x128+0+0 +repage "$work/textures/$name.png"
        set -- "$@" "$work/textures/$name.png"
    done
    sheet textures 7 128x128 "$@"
}

# pose KIND: how far away the camera stands, its pitch, and the thing's keys.
pose() {
    case $1 in
    pillar) echo 2.2 0 ;;
    light) echo 0.7 0 height=0.5 ;;
    tank) echo 2.3 2 ;;
    foreman) echo 6.8 12 facing=160 passive=yes ;;
    arm | crane) echo 3.9 9 facing=130 ;;
    drone) echo 1.1 -9 facing=150 height=0.35 pitch=-20 ;;
    gunner) echo 1.5 -4 facing=155 ;;
    hound | rover) echo 1.4 -10 facing=135 ;;
    health | armour | *_key | shells | rivets | charges | cone) echo 0.65 -28 ;;
    scrap) echo 0.9 -24 ;;
    switch) echo 1.4 -6 facing=150 text=On ;;
    scattergun | riveter | sling) echo 0.8 -21 ;;
    *) echo 1.25 -11 facing=150 ;;
    esac
}

portrait() {
    read -r distance pitch keys <<POSE
$(pose "$1")
POSE
    cat >"$work/studio.map" <<MAP
ambient = 0.8
haze = 0
ceiling_height = 4
$(yes .............. | head -n 14)
[legend]
# = wall texture=concrete
. = floor texture=slab
[things]
player 0.5 0.5
light 7 6 height=1.6 color=white strength=0.5 fixture=no
$1 9 7 $keys
MAP
    shot "$work/studio.map" --size 480x480 --fov 60 --no-hud --facing 0 --pitch "$pitch" \
        --at "$(awk "BEGIN { print 9 - $distance }"),7"
    mv "$work/shot.png" "$work/$1.png"
}

# things NAME COLUMNS ROLES
things() {
    name=$1 columns=$2 roles=$3
    set --
    for kind in $(sed -En "s/.* = \{\"([a-z_]*)\", ROLE_($roles),.*/\1/p" src/world/thing.c); do
        portrait "$kind"
        set -- "$@" "$work/$kind.png"
    done
    side=$((960 / columns - 10))
    sheet "$name" "$columns" "${side}x$side" "$@"
}

textures
things machines 4 MACHINE
things pickups 6 PICKUP
things props 5 'PROP|PILLAR|LIGHT'
shot maps/showcase.map --plan --size 1600x900
jpeg plan 85
guide
