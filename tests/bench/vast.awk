# Sets room.map in the corner of a 512 by 512 maze with 4,000 barrels and lamps, none of which can
# be seen from the room. Its frames should cost what the room's own do.
function maze_cell(column, row) {
    if (column % 2 == 0 && row % 2 == 0) return "."
    if (column % 2 == 1 && row % 2 == 1) return "#"
    return (column * 7 + row * 13) % 5 < 2 ? "#" : "."
}

function finish_row(line, row, column) {
    for (column = length(line); column < 512; column++) line = line maze_cell(column, row)
    print line
}

/^#/ { finish_row($0, rows++); next }
/^\[things\]/ { while (rows < 512) finish_row("", rows++) }
{ print }
END {
    for (thing = 0; thing < 4000; thing++)
        print thing % 4 ? "barrel" : "light", 20.5 + thing % 61 * 8, 20.5 + int(thing / 61) * 6
}
