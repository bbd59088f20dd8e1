#!/bin/sh
# usage: tests.sh run PROGRAM [EMULATOR]  runs a test program; leaves its counts in PROGRAM.result
#        tests.sh total RESULT...         adds those up, and fails unless every test passed
set -u
seconds_allowed=300

if [ "$1" = total ]; then
    shift
    awk '{ passed += $1; failed += $2 }
         END { printf "%d passed, %d failed\n", passed, failed; exit failed || !passed }' \
        "$@" </dev/null
    exit
fi

program=$2
timeout --foreground "$seconds_allowed" ${3:-} "$program" >"$program.log" 2>&1 </dev/null
status=$?
started=$(grep -c '^\[ RUN      \]' "$program.log")
passed=$(grep -c '\[       OK \]' "$program.log")
failed=$((started - passed))
# A leak, or a crash between tests, fails the program although none of its tests did.
if [ "$failed" = 0 ] && { [ "$status" != 0 ] || [ "$passed" = 0 ]; }; then failed=1; fi
echo "$passed $failed" >"$program.result"

# One write, so that programs running side by side do not mix their lines.
if [ "$failed" = 0 ]; then
    printf '  ok   %s (%d)\n' "$program" "$passed"
else
    printf '  FAIL %s (exit status %d)\n%s\n' "$program" "$status" "$(awk '
        /^\[ RUN      \]/ { printf "%s", held; held = "" }
        { held = held "       " $0 "\n" }
        /\[       OK \]/ { held = "" }
        END { printf "%s", held }' "$program.log")"
fi
