#!/bin/sh
# What size costs, as the table in docs/limits.md: growth.sh TANGENT. It needs GNU time.
# Each figure is the least CPU time of three runs, and the most memory resident.
set -eu
tangent=$1 top=$(dirname "$0")/../..
made=$(mktemp -d)
trap 'rm -rf "$made"' EXIT

# Rooms of 8 by 8 cells, open on every side. Things and lamps go round the rooms in turn.
make_map() { # side, things, lamps, images
    awk -v side="$1" -v things="$2" -v lamps="$3" -v images="$4" '
    function cell(x, y) {
        if (x == 0 || y == 0 || x == side - 1 || y == side - 1) return "#"
        if ((x % 8 == 0 && y % 8 != 4) || (y % 8 == 0 && x % 8 != 4)) return "#"
        return x != y ? "." : x == 1 ? "@" : x == side - 2 ? "X" : "."
    }
    function spot(number, offset,    rooms, room, place) {
        rooms = int(side / 8); room = 1 + number * 11 % (rooms * rooms - 1)
        place = int(number / (rooms * rooms - 1)) * 7 % 25
        return room % rooms * 8 + offset + place % 5 " " int(room / rooms) * 8 + offset + int(place / 5)
    }
    BEGIN {
        for (y = 0; y < side; y++) { row = ""; for (x = 0; x < side; x++) row = row cell(x, y); print row }
        split("gunner health hound shells cone rover rivets gunner armour scrap", kinds)
        print "[things]"
        for (n = 0; n < things; n++) print kinds[1 + n % 10], spot(n, 2.5)
        for (n = 0; n < lamps; n++) print "light", spot(n, 2.5)
        for (n = 0; n < images; n++) print "pillar", spot(n, 2), "radius=0.1 texture=" n ".png"
    }' >"$made/a.map"
    for image in $(seq 0 "$4"); do cp "$top/assets/textures/plate.png" "$made/$image.png"; done
}

cost() {
    for _ in 1 2 3; do
        env time -f '%U %S %M' -o "$made/time" "$tangent" "$@" >/dev/null 2>&1 || exit
        cat "$made/time"
    done | awk 'NR == 1 || $1 + $2 < least { least = $1 + $2 } $3 > most { most = $3 }
        END { if (NR < 3) printf " failed |"; else printf " %.2f s, %d MB |", least, most / 1024 }'
}

row() { # side, things, lamps, images, lines of script
    make_map "$@"
    yes '1 forward turn=2.5' | head -n "$5" >"$made/script"
    printf '| %s by %s | %s | %s | %s | %s |' "$1" "$1" "$2" "$3" "$4" "$5"
    cost check "$made/a.map"
    cost sim "$made/a.map" --script "$made/script" --god
    cost shot "$made/a.map" --size 320x180 -o "$made/shot.png"
    echo
}

row 64 100 50 16 3600
row 200 100 50 16 3600
row 64 1000 50 16 3600
row 64 100 500 16 3600
row 64 100 50 160 3600
row 64 100 50 16 36000
row 200 1000 500 160 3600
row 512 16000 4000 256 600
