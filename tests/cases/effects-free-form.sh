# shellcheck shell=sh
# Where the walls of circles, hexagons and triangles are, to about a tile, in every kind of output.

# shellcheck source=tests/probe/judges.sh
. "$ROOT/tests/probe/judges.sh"

# The tiles that are wall in any maze of a stream, as one grid.
all_walls() {
    awk '/^%/ { y = 0; next } { for (x = 1; x <= length($0); x++) if (substr($0, x, 1) == "#") wall[x, y]; y++ }
        END { for (row = 0; row < y; row++) for (i = 1; i <= x; i++)
            printf "%s", i == x ? "\n" : (i, row) in wall ? "#" : "." }'
}

# lopsided 'X, Y' <GRID: the share of wall tiles whose image at that place is no wall.
lopsided() {
    awk "$READ_GRID"' END { for (y = 0; y < height; y++) for (x = 0; x < width; x++)
        if (tile[0, x, y] == "#") { count++; odd += tile[0, '"$1"'] != "#" }
        print odd / count }'
}

test_the_cells_of_tilings_are_regular() {
    mazegen --tiling triangle --size 7x4 --entrances 0 --seed 1 --count 60 | all_walls >triangles
    mazegen --tiling hex --size 4x5 --entrances 0 --seed 1 --count 30 | all_walls >hexagons
    near "$(lopsided 'width - 1 - x, y' <triangles) $(lopsided 'x, height - 1 - y' <hexagons)" '0 0' 0.02
    # The middle row of hexagons crosses five upright walls, each as thick as the header says.
    wall=$(mazegen --tiling hex --size 1 | key wall)
    is "$(sed -n "$(($(grep -c . hexagons) / 2))p" hexagons | tr -s . '\n' |
        grep . | awk '{ print length($0) }' | joined | runs)" \
        "5x$wall"
}

test_the_cells_of_a_circle_are_about_as_wide_as_deep() {
    mazecirc --radius 96 --spacing 16 --thickness 4 --entrances 0 --algorithm kruskal --seed 1 --count 25 | all_walls >all
    near "$(lopsided 'x, height - 1 - y' <all)" 0 0.02
    # For each ring, the width of its cells at their inner wall in spacings, and the gaps in its outer wall.
    awk "$READ_GRID"' function wall(r, a) {
        return tile[0, int(width / 2 + r * cos(a)), int(height / 2 + r * sin(a))] == "#" }
        END { for (inner = 16; inner < 96; inner += 16) {
            for (i = cells = gaps = 0; i < 2000; i++) {
                a = i * 6.2832 / 2000
                cells += wall(inner + 8, a) && !wall(inner + 8, a + 6.2832 / 2000)
                gaps += !wall(inner + 15, a) + !wall(inner + 17, a)
            }
            print 6.2832 * inner / cells / 16, gaps } }' all >rings
    is "$(awk '{ print ($1 >= 0.85 && $1 < 1.7), $2 }' rings | joined)" '1 0 1 0 1 0 1 0 1 0' "$(joined <rings)"
}

test_doorways_are_midway_along_the_sides() {
    mazecirc --radius 48 --spacing 12 --thickness 3 --entrances 0 --seed 1 >circle
    mazeedit --entrances 2 circle >maze
    for pair in S:1 E:97; do
        near "$(places "${pair%:*}" <maze | awk '{ x += $2; y += $3 } END { print x / NR, y / NR }')" \
            "${pair#*:} 49" 3.5
    done
}

# The tiles that are like all their eight neighbours, as "x y #|.".
inner_tiles() {
    awk "$READ_GRID"' END { for (y = 1; y < height - 1; y += 3) for (x = 1; x < width - 1; x += 2) {
        for (i = same = 0; i < 9; i++) same += tile[0, x + i % 3 - 1, y + int(i / 3) - 1] == tile[0, x, y]
        if (same == 9 && tile[0, x, y] ~ /[#.]/) print x, y, tile[0, x, y] } }' "$1"
}

# wrong_tiles TILES <ROWS: how many of the inner tiles are not so in those rows, and whether any was looked at.
wrong_tiles() {
    awk 'NR == FNR { row[NR - 1] = $0; next } { wrong += substr(row[$2], $1 + 1, 1) != $3; seen[$3] }
        END { print wrong, ("#" in seen && "." in seen) }' - "$1"
}

test_heightmaps_meshes_and_plans_have_the_walls_of_the_grid() {
    mazegen --tiling hex --size 3x2 --seed 1 >maze
    inner_tiles maze >tiles
    width=$(key width maze) height=$(key height maze)
    is "$(mazeraster --scale 3 --margin 0 maze | sampled 1 1 3 | wrong_tiles tiles)" '0 1'
    is "$(mazemesh --width "$width" maze | probe faces |
        floors level_0 0.5 0.5 1 "$width" "$height" | wrong_tiles tiles)" \
        '0 1'
    mazeview --format ppm --size 400x300 maze >plan
    # shellcheck disable=SC2046
    set -- $(spot 22272e <plan)
    near "$(((1 + $3 - $1) * 100 / width))" "$(((1 + $4 - $2) * 100 / height))" 15
    near "$(($1 + $3)) $(($2 + $4))" '399 299' 4
}

test_thicker_walls_grow_evenly_round_the_old() {
    mazegen --tiling hex --size 3x2 --seed 1 >maze
    inner_tiles maze | awk '$3 == "#" { print $1 + 2, $2 + 2, $3 } END { print 0, 0, "." }' >tiles
    # From 4 tiles to 8, of a pitch of 18.
    mazeraster --scale 1 --margin 0 --wall-width 0.44 maze >map
    is "$(pgm_size map)" "$(($(key width maze) + 4)) $(($(key height maze) + 4))"
    is "$(sampled 0 0 1 <map | wrong_tiles tiles)" '0 1'
}

test_slanted_walls_are_sampled_by_area() {
    awk 'BEGIN { print "%maze 1 width=41 height=41 pitch=20 wall=10"
        for (y = -20; y <= 20; y++) {
            for (x = -20; x <= 20; x++) printf "%s", (x * x + y * y < 15 * 15 ? "#" : ".")
            print ""
        } }' >disc
    mazeraster --scale 2 --margin 0 disc | probe pixels >found
    # The disc's radius and middle, and then its likeness to itself with x and y swapped.
    near "$(awk '{ for (x = 1; x <= NF; x++) {
        area += cover = $x / 65535; across += cover * (x - 0.5); down += cover * (NR - 0.5) } }
        END { print sqrt(area / 3.14159), across / area, down / area }' found)" '29.8 41 41' 0.15
    near "$(awk '{ for (x = 1; x <= NF; x++) cover[x, NR] = $x / 65535 }
        END { for (y = 1; y <= NR; y++) for (x = 1; x <= NR; x++)
            off += (cover[x, y] - cover[y, x]) ^ 2; print off }' found)" 0 0.5
}

test_the_drawn_route_runs_from_the_start_to_the_exit_on_road() {
    mazecirc --radius 48 --seed 1 >maze
    mazeview --format ppm --size 210x210 maze | probe pixels >bare
    mazeview --format ppm --size 210x210 --solution maze | probe pixels | paste -d ' ' - bare >both
    awk '{ for (x = 1; x <= 210; x++) if ($x != $(x + 210)) { drawn++; on_wall += $(x + 210) == "22272e" } }
        END { print drawn, on_wall }' both >counts
    read -r drawn on_wall <counts
    is "$on_wall" 0
    # Two pixels a tile, and a line a third of a corridor wide.
    near "$(awk "BEGIN { print $drawn / 2 / $(steps S E <maze) }")" 4.5 1.5
}

test_a_tunnel_is_nearly_a_corridor_wide() {
    awk 'BEGIN { print "%maze 1 width=28 height=34 pitch=14 wall=4"
        for (y = 0; y < 34; y++) {
            for (x = 0; x < 28; x++) printf "%s", (y < 2 || y > 31 || x < 2 || x > 25 || (x > 11 && x < 16) ? "#" : ".")
            print ""
        } }' >halls
    mazeedit --connect halls >dug
    near "$(rows dug | cut -c 14 | tr -cd . | wc -c)" 8 2.5
    is "$(rows dug | sed '3,32d' | tr -d '#\n')$(rows dug | cut -c 1,2,27,28 | tr -d '#\n')" ''
}

test_a_braided_opening_is_nearly_a_corridor_wide() {
    mazecirc --radius 64 --spacing 16 --thickness 4 --algorithm prim --seed 1 >maze
    mazeedit --braid 1 maze >braided
    # The wall that went, for each loop and each tile of thickness.
    near "$(awk "BEGIN { print ($(count_tiles '#' <maze) - $(count_tiles '#' <braided)) / $(figure loops braided) / 4 }")" 11 2.5
}
