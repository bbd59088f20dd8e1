#!/bin/sh
# usage: fuzz.sh FOLDER SECONDS TARGET...
# Runs FOLDER/fuzzer on each target in turn, and fails if it finds a fault in any. What it learns is
# kept in FOLDER/TARGET/corpus for the next run. Run it from the top folder.
set -eu
build=$1
seconds=$2
shift 2
export FUZZ_TARGET FUZZ_FOLDER

# Large maps are slow, and reach little that small ones do not.
small_maps() { find maps tests/maps tests/fuzz/cases/maps -name '*.map' -size -7; }

# Every string in the importer's tests that has more than one line, with C's escapes undone.
seed_imports() {
    grep -o '"[^"]*\\n[^"]*"' tests/world/test_import.c | sed 's/^"//; s/"$//' | {
        count=0
        while read -r text; do printf %b "$text" >"$1/test-$((count += 1))"; done
    }
}

seed() {
    case $FUZZ_TARGET in
    maps) cp $(small_maps) "$1" ;;
    saves)
        cp tests/stored/save-* "$1"
        FUZZ_TARGET=maps FUZZ_SAVE_TO=$1 "$build/fuzzer" $(small_maps) >"$work/log" 2>&1
        ;;
    imports) seed_imports "$1" ;;
    scripts) cp tests/maps/stored/*.txt "$1" ;;
    settings) cp tests/stored/settings-* tests/stored/progress-* "$1" ;;
    campaigns) sed 's/.*\.map/a.map/' maps/campaign/campaign.txt >"$1/stock" ;;
    sounds)
        cp assets/sounds/tally_tick.wav "$1"
        head -c 12000 assets/ambience/yard.ogg >"$1/yard.ogg"
        ;;
    esac
}

# The words of a format are the short strings in the source of its reader.
dictionary() {
    case $FUZZ_TARGET in
    maps) set -- src/world/map src/world/thing.c src/stock/textures.c ;;
    saves) set -- src/sim src/app/store ;;
    imports) set -- src/world/import ;;
    scripts) set -- src/sim/script/script.c src/sim/rules.c ;;
    settings) set -- src/app/settings src/stock/actions.c src/platform/input.c ;;
    campaigns) set -- src/world/campaign.c ;;
    sounds) set -- src/sound/sound_file.c ;;
    esac
    grep -rhoE '"[][A-Za-z0-9_.=#+-]{1,24}"' "$@" | sort -u
    printf '"%s"\n' '\x1b[2J' '\xe2\x80\xae' '\xc2\x9b' '\xef\xbb\xbf' '\xe2\x80\x9c' '\x0d\x0a' '%s%n' '../' ' // '
}

status=0
for FUZZ_TARGET; do
    work=$build/$FUZZ_TARGET
    FUZZ_FOLDER=$work/scratch
    rm -rf "$FUZZ_FOLDER" "$work/seeds"
    mkdir -p "$FUZZ_FOLDER" "$work/seeds" "$work/corpus"
    seed "$work/seeds"
    dictionary >"$work/dictionary"
    echo "  FUZZ $FUZZ_TARGET"
    if "$build/fuzzer" -max_total_time="$seconds" -timeout=20 -rss_limit_mb=1024 -close_fd_mask=2 -detect_leaks=0 \
        -dict="$work/dictionary" -artifact_prefix="$work/" \
        "$work/corpus" "$work/seeds" "tests/fuzz/cases/$FUZZ_TARGET" >"$work/log" 2>&1; then
        grep -E '^#[0-9]+.DONE|^Done' "$work/log"
    else
        grep -v '^#[0-9]' "$work/log" | tail -n 60
        status=1
    fi
done
exit $status
