# shellcheck shell=sh
# The finer promises of the generators, most of them over many seeds.

# shellcheck source=tests/probe/judges.sh
. "$ROOT/tests/probe/judges.sh"

# tallies CLASS <GRIDS: the different counts of such tiles in a maze.
tallies() {
    awk -v class="[$1]" '/^%maze/ { n++ } !/^%/ { count[n] += gsub(class, "") }
        END { for (i = 1; i <= n; i++) print count[i] + 0 }' | sort -nu | joined
}

# The cells from S to E, across plus down, in each maze.
spans() {
    awk 'function tell() { print (sqrt((x["S"] - x["E"]) ^ 2) + sqrt((y["S"] - y["E"]) ^ 2)) / 2 }
        /^%maze/ && NR > 1 { tell() } /^%/ { row = 0; next }
        { row++; for (i = 0; i < 2; i++) if (index($0, mark = i ? "E" : "S")) { x[mark] = index($0, mark); y[mark] = row } }
        END { tell() }' | sort -nu | joined
}

test_portals_take_no_end_and_all_close_their_loops() {
    mazegen --size 5x4 --worlds 2 --portals 2 --seed 1 --count 60 >mazes
    is "$(tallies @ <mazes) $(tallies S <mazes) $(tallies E <mazes)" '4 1 1'
    check perfect mazes
    mazegen --size 12x9 --worlds 2 --portals 5 --rooms 2,1 --seed 1 --count 10 >mazes
    is "$(tallies @ <mazes)" 10
    check perfect mazes
    for pair in 15:6 25x21:10 40:24; do
        is "$(mazegen --size "${pair%:*}" --worlds 2 --seed 1 | tallies @)" "${pair#*:}"
    done
}

test_the_ends_take_every_distance_that_is_allowed() {
    is "$(mazegen --size 5x3 --min-distance 3 --seed 1 --count 200 | spans)" '3 4 5 6'
    is "$(mazegen --size 5x4 --levels 1 --first-level 7 --seed 1 --count 200 | spans)" '4 5 6 7'
    # The longest span of each triangle lies along another diagonal.
    for shape in '100 110 111' '001 011 111'; do
        echo "P1 3 3 $shape" >mask
        is "$(mazegen --size 3 --mask mask --min-distance 4 --seed 1 --count 9 | spans)" 4
        refused 'works is 4' 'mazegen --size 3 --mask mask --min-distance 5'
    done
    is "$(mazegen --size 2 --first-level 0 --seed 1 | key level) $(mazegen --size 2 --seed 1 | key level)" '0 '
    mazegen --size 3 --levels 2 --entrances 0 --seed 1 | check perfect
}

test_ladders_in_three_dimensions_spare_the_ends() {
    mazegen --size 2x2x3 --min-distance 2 --seed 1 --count 60 >mazes
    is "$(tallies S <mazes) $(tallies E <mazes)" '1 1'
    check perfect mazes
    is "$(mazegen --size 2x2x3 --min-distance 2 --seed 1 | places SE | cut -d' ' -f1,4 | joined)" 'S 0 E 2'
    refused 'no cell for a ladder' 'mazegen --size 2x1x2 --min-distance 1 --seed 1'
}

test_rooms_go_anywhere_and_may_fill_the_maze() {
    is "$(for seed in $(seq 40); do
        mazegen --size 4x3 --rooms 1,0 --seed "$seed" | places . | awk '$2 % 2 + $3 % 2 == 0 { print $2 "," $3 }'
    done | sort -u | joined)" '2,2 2,4 4,2 4,4 6,2 6,4'
    mazegen --size 8x6 --rooms 12,0 --seed 1 | check perfect
    mazegen --size 6x3 --rooms 0,2 --seed 1 | check perfect
    refused '13 medium and 0 large rooms do not fit in 8x6 cells;' 'mazegen --size 8x6 --rooms 13,0'
    echo P1 3 2 111 101 >mask
    refused 'cells of this shape' 'mazegen --size 3x2 --rooms 1,0 --mask mask'
}

# shape SIZE: which cells the maze in "mask" has.
shape() {
    mazegen --size "$1" --mask mask --entrances 0 --seed 1 | rows | awk 'NR % 2 == 0 {
        for (x = 2; x < length($0); x += 2) printf "%d", substr($0, x, 1) == "."; print "" }' | joined
}

test_a_mask_is_what_is_dark_and_opaque_and_covers_half_a_cell() {
    echo 0 255 127 255 0 128 0 255 0 255 128 255 0 127 0 255 | probe png 4 2 2 8 >mask
    is "$(shape 4x2)" '1111 1001'
    echo 0 0 0 255 0 255 0 0 255 0 0 0 0 255 0 255 0 0 | probe png 3 2 3 8 >mask
    is "$(shape 3x2)" '111 101'
    echo 0 0 0 0 255 255 | probe png 3 2 1 8 6 >mask
    is "$(shape 2x3)" '11 01 01'
    echo P1 8 4 11111111 11111111 11001001 00000001 >mask
    is "$(shape 4x2)" '1111 1001'
    echo P1 3 2 111 100 >mask
    is "$(shape 6x4)" '111111 111111 110000 110000'
    # The outer wall hugs the cells, on every level.
    mazegen --size 3x2x2 --mask mask --entrances 0 --seed 1 >maze
    is "$(rows maze | sed 's/[^~]/-/g' | joined | runs)" '3x------- 2x---~~~~ 3x------- 2x---~~~~'
}

# sizes OPTION...: a circle's width, pitch and wall.
sizes() {
    mazecirc --seed 1 "$@" >maze
    echo "$(key width maze) $(key pitch maze) $(key wall maze)"
}

test_a_circles_defaults_follow_from_what_is_given() {
    is "$(sizes --radius 90), $(sizes --radius 50), $(sizes --radius 14)" '185 16 5, 103 10 3, 29 4 1'
    is "$(sizes --spacing 7), $(sizes --radius 20 --thickness 2), $(sizes --radius 40 --thickness 6)" \
        '142 7 2, 42 5 2, 86 12 6'
    is "$(sizes --radius 20 --spacing 7 --thickness 4)" '44 7 4'
    refused 'at least 7, or --thickness less' 'mazecirc --spacing 6 --thickness 4'
    refused 'at least 4$' 'mazecirc --spacing 3'
    is "$(places E <maze | joined)" 'E 22 22 0'
}

test_a_circle_has_room_for_the_entrances_that_it_names() {
    refused 'room for' 'mazecirc --radius 24 --spacing 8 --entrances 99'
    most=$(sed 's/.*room for \([0-9]*\).*/\1/' err)
    is "$(mazecirc --radius 24 --spacing 8 --entrances "$most" --seed 1 | mazeraster | grep -ac '^# mark S')" "$most"
    refused 'room for' "mazecirc --radius 24 --spacing 8 --entrances $((most + 1))"
    holds "$(for seed in $(seq 12); do
        mazecirc --radius 24 --spacing 8 --seed "$seed" | places S | sed 1q
    done | sort -u | wc -l) > 5"
}

test_rings_are_long_arcs_with_few_doors() {
    for entrances in 0 1 4; do
        mazecirc --radius 64 --spacing 8 --algorithm rings --entrances $entrances --seed 1 --count 10 >mazes
        check connected mazes
    done
    # The share of the passages that lead from one ring to another.
    for seed in 1 2 3 4 5 6; do
        mazecirc --radius 64 --spacing 8 --thickness 2 --algorithm rings --seed $seed | mazeconv --format graph |
            probe json | awk '{ split($1, name, ".") }
            name[1] == "cells" && name[3] < 2 { square[name[2]] += ($2 - 64.5) ^ 2 }
            name[1] == "passages" && name[3] == 0 { from = $2 }
            name[1] == "passages" && name[3] == 1 { print ((sqrt(square[from]) - sqrt(square[$2])) ^ 2 > 16) }'
    done >doors
    near "$(awk '{ sum += $1 } END { print sum / NR }' doors)" 0.135 0.015
}

strokes() {
    mazelsys --raw --seed 1 "$@" | rows | joined
}

test_rules_as_people_write_them() {
    is "$(strokes --rule ' F : 2 = F + F – F ' -i 1)" "$(strokes --axiom F+F-F -i 0)"
    is "$(strokes --rule G=GF+G --rule F=FF -i 1)" "$(strokes --axiom GF+G)"
    is "$(strokes --rule F=F+FF)" "$(strokes --rule F=F+FF -i 3 --angle 90 --draw walls)"
    is "$(strokes --axiom 'FF|F+F')" "$(strokes --axiom 'FF++F+F')"
    is "$(strokes --axiom FF+F --angle -90) $(strokes --axiom FF+F --angle 270)" \
        "$(strokes --axiom FF-F) $(strokes --axiom FF-F)"
    for head in 'F:1 2' F:2e9 F: F:-1; do refused 'a weight is' "mazelsys --rule '$head=FF'"; done
    for head in 'F G' + ''; do refused 'one letter' "mazelsys --rule '$head=FF'"; done
    refused "'F=F\\*': character 2 is" "mazelsys --rule 'F=F*'"
    refused 'no ] after' "mazelsys --axiom 'F[F'"
    refused 'use --iterations 12 or fewer' 'mazelsys --rule F=FFFF --rule F=F -i 13'
}

test_given_rules_replace_the_presets_letter_by_letter() {
    is "$(strokes -p hilbert -i 2 --rule a=Fb --rule b=+FF --seed 2 --count 9 | tr ' ' '\n' | sort -u)" \
        "$(strokes --axiom F+FF | tr ' ' '\n' | sort -u)"
    is "$(strokes -p hilbert -i 2 --rule a=Fb)" "$(strokes --axiom F-F+F+F-)"
    is "$(mazelsys -p hilbert -i 2 --rule a=Fb --seed 1 | key preset) $(mazelsys --rule F=F+F --seed 1 | key preset)" 'hilbert '
}

test_rules_are_drawn_by_their_weights() {
    # Each of 400 letters draws one step, or none.
    near "$(mazelsys --raw --seed 1 -i 1 --axiom "$(printf %0400d 0 | tr 0 a)" --rule a:3=F --rule b:9=FF --rule a=c |
        key width)" 601 50
}

test_a_level_has_two_cells_each_way_and_rooms_without_posts() {
    is "$(mazelsys --axiom F --seed 1 | walls - | sed -n '1p; $p; $=' | joined)" '##### ##### 5'
    is "$(mazelsys --axiom F+F+F+F --draw roads --seed 1 | walls - | joined)" '##### #...# #...# #...# #####'
    is "$(strokes --axiom F+F+F+F --draw roads)" '##### #...# #.#.# #...# #####'
    for turn in '' + '|' -; do
        is "$(mazelsys --axiom "${turn}F+F+F" --draw roads --seed 1 | walls - | sed -n 3p | cut -c 3)" '#'
    done
}

test_free_form_strokes_have_their_length_and_width() {
    mazelsys --axiom FFF --angle 60 --raw --seed 1 >raw
    pitch=$(key pitch raw) wall=$(key wall raw)
    # shellcheck disable=SC2016
    extent='{ x[$2]; y[$3] } END { for (i in x) across++; for (i in y) down++; print across, down }'
    near "$(places '#' <raw | awk "$extent")" "3*$pitch/0.866+$wall $wall" 1.5
    mazelsys --axiom FFF --angle 10 --raw --draw roads --seed 1 >raw
    near "$(places . <raw | awk "$extent") $(count_tiles '~' <raw)" "6*$pitch+$pitch-$wall $pitch-$wall 0" 1.5
    mazelsys --axiom FFF --angle 60 --draw roads --seed 1 >level
    near "$(places '#' <level | awk "$extent")" "3*$pitch/0.866+$pitch+$wall $pitch+$wall" 1.5
    # A figure with no room inside gets a corridor all round.
    mazelsys --axiom FFF --angle 60 --seed 1 >level
    near "$(places '#' <level | awk "$extent") $(figure loops level)" "3*$pitch/0.866+2*$pitch+$wall 2*$pitch+$wall 1" 2
}

test_a_free_form_levels_outer_wall_is_nowhere_thin() {
    for options in '--preset gosper --iterations 2' '--axiom FFF --angle 60' '--axiom FFF+FFF+FFF+FFF+FFF --angle 72'; do
        eval "mazelsys --seed 1 $options" >level
        # The least distance from a road to the outside, between the middles of tiles.
        near "$(awk "$READ_GRID"' END { least = 99
            for (y = 0; y < height; y++) for (x = 0; x < width; x++)
                if (tile[0, x, y] == "." && (tile[0, x - 1, y] tile[0, x + 1, y] tile[0, x, y - 1] tile[0, x, y + 1]) ~ /#/)
                    for (v = -6; v <= 6; v++) for (u = -6; u <= 6; u++)
                        if (tile[0, x + u, y + v] == "~" && u * u + v * v < least) least = u * u + v * v
            print sqrt(least) }' level)" "$(key wall level)+1" 0.7
    done
}

test_each_algorithm_of_a_circle_is_the_one_that_is_named() {
    for algorithm in prim prim-frontier kruskal backtracker hunt-and-kill growing-tree wilson aldous-broder \
        binary-tree sidewinder eller; do
        is "$(mazecirc --radius 12 --spacing 4 --algorithm $algorithm --seed 1 | key algorithm)" $algorithm
    done
    refused 'expected rings, prim, .*, sidewinder or eller$' 'mazecirc --algorithm division'
    refused 'expected square, hex, .* or [a-z]+$' 'mazegen --tiling polar'
}

test_specks_of_a_mask_are_dropped_only_beside_enough_else() {
    echo P1 7 3 1111101 1111100 1111100 >mask
    refused 'in 2 pieces' 'mazegen --size 7x3 --mask mask'
    echo P1 7 4 1111101 1111100 1111100 1111100 >mask
    is "$(shape 7x4 | runs)" 4x1111100
    echo P1 12 7 111111111101 111111111101 111111111101 111111111100 111111111100 111111111100 111111111100 >mask
    refused 'in 2 pieces' 'mazegen --size 12x7 --mask mask'
    echo P1 2 1 00 >mask
    refused 'no dark shape' 'mazegen --size 2x1 --mask mask'
    refused 'needs --mask' 'mazegen --join'
}

test_a_free_form_levels_ends_and_roads_keep_off_the_strokes() {
    mazelsys --preset gosper --iterations 2 --seed 1 >level
    mazelsys --preset gosper --iterations 2 --seed 1 --raw | places '#' | sort >strokes
    places '#' <level | sort >solid
    # Only the openings into pockets take any of the strokes away.
    holds "$(comm -23 strokes solid | wc -l) < 0.07 * $(wc -l <strokes)"
    is "$(places SE <level | awk 'NR == FNR { x[NR] = $2; y[NR] = $3; next }
        { for (i = 1; i <= 2; i++) close_by += ($2 - x[i]) ^ 2 + ($3 - y[i]) ^ 2 < 4.4 ^ 2 } END { print close_by }' - solid)" 0
}

test_a_free_form_level_keeps_its_strokes_whole() {
    # An open spiral has no pocket, so nothing is dug through it.
    set -- --axiom FFFF+FFFF+FFF+FFF+FF+FF+F --angle 60 --seed 1
    mazelsys "$@" --raw | places '#' | sort >strokes
    mazelsys "$@" | places '#' | sort >solid
    holds "$(comm -23 strokes solid | wc -l) < 0.02 * $(wc -l <strokes)"
}
