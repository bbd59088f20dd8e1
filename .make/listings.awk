# usage: awk -f listings.awk PAGE
# Prints a page of the docs with its listings filled in from the source. The fence that follows
#     <!-- listing FILE NAME... -->
# gets each named function, type, table or macro with the comment above it, or with no name the
# whole file. It leans on clang-format's layout: a definition starts and ends at the left margin.

function complain(message) {
    print FILENAME ":" FNR ": " message | "cat >&2"
    failed = 1
}

function without_comment(line) {
    sub(/ *\/\*.*/, "", line)
    return line
}

function ends_definition(first, line) {
    if (first ~ /^#/) return line !~ /\\$/
    if (first ~ /\{$/) return line ~ /^}/
    if (line ~ /^}/) return 1
    return line ~ /[;}]$/ && gsub(/\{/, "{", code) == gsub(/\}/, "}", code)
}

function defines(name, head) {
    if (code ~ /^#/) return code ~ "^#define " name "[ (]"
    if (code ~ /^enum \{/) return code ~ "[ {]" name "[ ,]"
    if (code ~ /^typedef/) return code ~ "[ *]" name "(\\(.*\\))?;$"
    head = code
    sub(/ *[[({=;].*/, "", head)
    return head ~ "[ *]" name "$"
}

# The last one wins, so a function's body is preferred to its prototype.
function definition(path, name, line, first, text, in_comment, found) {
    code = ""
    while ((getline line <path) > 0) {
        text = text line "\n"
        if (code == "" && (in_comment || line ~ /^\/\*/)) {
            in_comment = line !~ /\*\//
            continue
        }
        line = without_comment(line)
        if (code == "") first = line
        code = code line
        if (code != "" && !ends_definition(first, line)) continue
        if (defines(name)) found = text
        code = text = ""
    }
    close(path)
    if (found == "") complain("there is no " name " in " path)
    return found
}

function whole_file(path, line, text) {
    while ((getline line <path) > 0) text = text line "\n"
    close(path)
    if (text == "") complain("there is no " path)
    return text
}

skipping && !/^```/ { next }
{ print; skipping = 0 }

waiting && NF {
    if (/^```/) printf "%s", listing
    else complain("a listing needs a fence after it")
    skipping = /^```/
    waiting = 0
}

/^<!-- listing .* -->$/ {
    listing = NF == 4 ? whole_file($3) : definition($3, $4)
    for (field = 5; field < NF; field++) listing = listing "\n" definition($3, $field)
    waiting = 1
}

END {
    if (waiting || skipping) complain("the last listing has no whole fence")
    exit failed
}
