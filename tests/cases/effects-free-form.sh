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

test_a_free_form_maze_fills_its_size_and_is_centred() {
    mazecirc --radius 40 --spacing 10 --thickness 4 --entrances 0 --seed 1 >maze
    for size in 131x200 230x131; do
        for margin in 0 9; do
            mazeraster --size $size --margin $margin maze >map
            is "$(pgm_size map | tr ' ' x)" $size
            scale="(131-2*$margin)/$(key width maze)"
            near "$(key pitch map) $(key wall map)" "10*$scale 4*$scale" 0.05
            across=$(rows maze | grep -c '#')
            near "$(sampled 0 0 1 <map | places '#' | awk '{ for (i = 2; i <= 3; i++) {
                if (NR == 1 || $i < low[i]) low[i] = $i; if ($i > high[i]) high[i] = $i } }
                END { for (i = 2; i <= 3; i++) print (low[i] + high[i] + 1) / 2, high[i] + 1 - low[i] }' | joined)" \
                "${size%x*}/2 $across*$scale ${size#*x}/2 $across*$scale" 1.2
        done
    done
}

test_the_smallest_size_that_is_named_works() {
    mazecirc --radius 40 --spacing 12 --thickness 4 --seed 1 >maze
    refused 'smallest that works' 'mazeraster --size 20 maze'
    side=$(sed 's/.*x//' err)
    near "$(mazeraster --size "$side" maze | key wall)" 2 0.05
    refused "${side}x$side" "mazeraster --size $((side - 1)) maze"
}

# Each tile of a grid as a square of 8x8, with no header but the pitch.
enlarged() {
    echo '%maze 1 pitch=16'
    rows | sed 's/./&&&&&&&&/g; p; p; p; p; p; p; p'
}

test_free_form_braiding_opens_a_wall_of_each_dead_end() {
    for seed in 1 2 3; do
        mazegen --size 7x4 --algorithm prim --seed $seed >lattice
        enlarged <lattice >maze
        mazeedit --braid 1 maze >braided
        rows maze | places '#' | sort >before
        rows braided | places '#' | sort >after
        is "$(comm -13 before after)" ''
        # Most of what went is beside a dead end. A slanted opening may graze the outer wall but not pierce it.
        comm -23 before after >gone
        awk "$READ_GRID"' END {
            while ((getline <"gone") > 0) {
                is_near = 0
                for (y = 1; y < height; y += 2) for (x = 1; x < width; x += 2)
                    if (ways(0 SUBSEP x SUBSEP y, to) == 1 && ($2 - 8 * x - 3.5) ^ 2 + ($3 - 8 * y - 3.5) ^ 2 < 18 ^ 2)
                        is_near = opened[x, y] = 1
                astray += !is_near; gone++
                pierced += $2 < 4 || $3 < 4 || $2 >= 8 * width - 4 || $3 >= 8 * height - 4
            }
            for (at in opened) count++
            print "pierced", pierced + 0; print "astray", astray / gone; print "opened", count }' lattice >found
        is "$(field pierced <found)" 0
        holds "$(field astray <found) < 0.2"
        echo "$(dead_ends <lattice) $(field opened <found) $(figure loops braided)" \
            "$(mazeedit --braid 0.5 maze | figure loops)" >>counts
    done
    # The share is approximate, and one opening may serve two dead ends.
    near "$(awk '{ for (i = 1; i <= 4; i++) sum[i] += $i } END { print sum[2] / sum[1], sum[3] / sum[1], sum[4] / sum[1] }' counts)" \
        '0.9 0.8 0.4' 0.12
}

# filled COLOUR LEFT TOP STEP COLUMNS ROWS <SVG: wall at each place that a path of that fill winds round.
filled() {
    tr -d '\n' | tr '<' '\n' | sed -n "s/^path fill=\"#$1\" d=\"\\([^\"]*\\).*/\\1/p" | sed 's/[A-Z]/ & /g' |
        awk -v left="$2" -v top="$3" -v step="$4" -v columns="$5" -v rows="$6" '
        function line(u, v,    row, at) {
            for (row = 0; row < rows; row++) if ((y < (at = top + row * step)) != (v < at))
                turn[row, int((x + (u - x) * (at - y) / (v - y) - left) / step + 1)] += v > y ? 1 : -1
            x = u; y = v
        }
        { for (i = 1; i <= NF; i++)
            if ($i == "M") { x = first_x = $(i + 1); y = first_y = $(i + 2) }
            else if ($i == "L") line($(i + 1), $(i + 2))
            else if ($i == "H") line($(i + 1), y)
            else if ($i == "V") line(x, $(i + 1))
            else if ($i == "Z") line(first_x, first_y) }
        END { for (row = 0; row < rows; row++) { for (column = winding = 0; column < columns; column++)
            printf "%s", (winding += turn[row, column]) ? "#" : "."; print "" } }'
}

# svg_walls GRID: the walls of its SVG at the middle of each tile. A margin is a fortieth of the side.
svg_walls() {
    width=$(rows "$1" | awk 'END { print length($0) }') height=$(rows "$1" | grep -c .)
    margin=$(awk "BEGIN { print int(sqrt($width * $height) / 40 + 0.999) }")
    mazeview --format svg --size $((4 * (width + 2 * margin)))x$((4 * (height + 2 * margin))) "$1" |
        filled 22272e $((4 * margin + 2)) $((4 * margin + 2)) 4 "$width" "$height"
}

test_an_svg_outlines_free_form_walls() {
    mazegen --size 5x3 --seed 1 | mazeedit --braid 1 | enlarged >square
    is "$(svg_walls square)" "$(walls square)"
    mazecirc --radius 40 --spacing 10 --thickness 4 --seed 1 | sed 's/ tiling=polar//' >round
    svg_walls round | places '#' | sort >drawn
    places '#' <round | sort >tiles
    holds "$(comm -3 drawn tiles | grep -c .) < 0.04 * $(grep -c . tiles)"
}

test_an_svg_of_cells_has_thin_walls_along_the_middle_of_the_thick() {
    mazecirc --radius 48 --spacing 16 --thickness 6 --seed 1 >round
    mazegen --tiling hex --size 4x3 --seed 1 >hexagons
    for maze in round hexagons; do
        svg_walls $maze | places '#' | sort >drawn
        places '#' <$maze | sort >tiles
        is "$(comm -23 drawn tiles)" ''
        near "$(awk "BEGIN { print $(grep -c . drawn) / $(grep -c . tiles) }")" \
            "0.13*$(key pitch $maze)/$(key wall $maze)" 0.05
    done
}
