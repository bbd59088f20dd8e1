#!/bin/sh
# Times frames beside the yardstick: frames.sh TANGENT BASELINE FOLDER, where FOLDER holds vast.map.
# A round runs the yardstick and then every scene, so that all meet the same machine. Each figure
# is the best of five rounds' medians, and p99 is from the round that gave it.
set -eu
tangent=$1 baseline=$2 maps=$(dirname "$0") made=$3

scene() { # name, target as a multiple of the yardstick, map, size, threads, more flags
    name=$1 target=$2 map=$3 size=$4 threads=$5
    shift 5
    printf '%s|%s|%s|%s|' "$name" "$size" "$threads" "$target"
    "$tangent" bench "$map" --size "$size" --threads "$threads" --frames 120 "$@" |
        sed 's/.*"median_ms": \([0-9.]*\), "p99_ms": \([0-9.]*\).*/\1|\2/'
}

# The heaviest of every 20th tick on the bot's way through a level: without fire and smoke, and with.
heaviest() {
    level=$(basename "$1" | cut -c 1-2)
    "$tangent" bench "$1" --bot --size 1920x1080 --threads 1 --frames 1 |
        sed 's/.*"view_ms": \([0-9.]*\).*"worst_ms": \([0-9.]*\).*/\1 \2/' | {
        read -r view fight
        printf 'level %s %s|1920x1080|1|%s|%s|\n' "$level" view 2.6 "$view" "$level" fight - "$fight"
    }
}

for round in 1 2 3 4 5; do
    "$baseline" | sed 's/{"textbook_ms": \(.*\), "limit_ms": \(.*\)}/textbook|1920x1080|1|-|\1|\
limit|1920x1080|1|-|\2|/'
    scene room 1.3 "$maps/room.map" 1920x1080 1
    scene room 0.8 "$maps/room.map" 1920x1080 2
    scene hills 2.6 "$maps/hills.map" 1920x1080 1
    scene hills 1.6 "$maps/hills.map" 1920x1080 2
    scene 'room in 512x512' - "$made/vast.map" 1920x1080 1
    scene 'first level' - maps/campaign/01-loading-dock.map 1920x1080 1
    scene 'first level' - maps/campaign/01-loading-dock.map 1280x720 1
    scene room - "$maps/room.map" 3840x2160 1
    scene hills - "$maps/hills.map" 3840x2160 1
    for map in maps/campaign/*.map; do heaviest "$map"; done
done | awk -F'|' '
    { key = $1 FS $2 FS $3 FS $4 }
    !(key in best) { order[++count] = key }
    !(key in best) || $5 < best[key] { best[key] = $5; p99[key] = $6 }
    END {
        format = "%-16s %10s %8s %10s %8s %11s %7s\n"
        printf format, "scene", "size", "threads", "ms", "p99 ms", "x textbook", "target"
        for (row = 1; row <= count; row++) {
            key = order[row]
            split(key, part, FS)
            printf format, part[1], part[2], part[3], sprintf("%.2f", best[key]),
                p99[key] == "" ? "-" : sprintf("%.2f", p99[key]),
                sprintf("%.2f", best[key] / best[order[1]]), part[4]
        }
    }'
