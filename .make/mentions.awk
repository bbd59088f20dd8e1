# usage: awk -f mentions.awk FILES WORDS PAGE...
# Names whatever the pages mention that the project lacks. FILES lists its paths and WORDS the words
# of its source. It checks paths and symbols in backticks, and the line that an experiment changes.

function complain(message) {
    print FILENAME ":" FNR ": " message
    failed = 1
}

# A path may leave out its first folders or a source file's ending, and may have a * in it.
function check_path(path, pattern, file) {
    pattern = path
    sub(/\/$/, "", pattern)
    gsub(/\./, "[.]", pattern)
    gsub(/\*/, "[^/]*", pattern)
    pattern = "/" pattern "([.][ch]$|/|$)"
    for (file in files)
        if (file ~ pattern) return
    complain("there is no file " path)
}

# The source may put a name together, as printf("%s_tick") does.
function is_known(name, formatted) {
    formatted = name
    sub(/^[a-z]+/, "%s", formatted)
    return name in words || formatted in words
}

# Plain words could be anything, so only snake_case, CONSTANT_CASE and CamelCase count.
function check_symbols(text, names, count, each) {
    count = split(text, names, /[^A-Za-z0-9_]+/)
    for (each = 1; each <= count; each++)
        if (names[each] ~ /^[A-Za-z]+_[A-Za-z]|^[A-Z][a-z]+[A-Z][a-z]/ && !is_known(names[each]))
            complain("the source has no " names[each])
}

function check_span(text) {
    if (text ~ /^(src|tests|docs|maps|\.make)\/[-a-z0-9_.\/*]*$|^[a-z0-9_\/*]+\.[ch]$/)
        check_path(text)
    else if (text ~ /^[A-Za-z_][A-Za-z0-9_]*((\.|->)[a-z_]+)*(\(.*\))?$/)
        check_symbols(text)
}

function check_experiment(path, old, line, count) {
    while ((getline line <path) > 0) count += index(line, old) > 0
    close(path)
    if (count != 1) complain("the experiment's text is on " count + 0 " lines of " path)
}

FILENAME == ARGV[1] { files["/" $0]; next }
FILENAME == ARGV[2] { words[$0]; next }

FNR == 1 { fenced = 0 }
/^<!-- experiment .*\.[ch] -->$/ { changed = $4 }
/^ *```/ { fenced = !fenced; next }
fenced && changed != "" && /^- / { check_experiment(changed, substr($0, 3)); changed = "" }

!fenced {
    count = split($0, spans, "`")
    for (span = 2; span < count; span += 2) check_span(spans[span])
}

END { exit failed }
