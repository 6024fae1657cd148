# shellcheck shell=sh
# What the options of mazeraster and mazeblur do to the samples, and what --meta says.

# shellcheck source=tests/probe/judges.sh
. "$ROOT/tests/probe/judges.sh"

# line ROW <HEIGHTMAP
line() {
    probe pixels | sed -n "$(($1 + 1))p"
}

test_each_tile_is_a_block_of_pixels() {
    known >maze
    mazeraster --scale 3 --margin 0 maze >map
    for corner in '0 0' '2 2'; do
        # shellcheck disable=SC2086
        is "$(sampled $corner 3 <map)" "$(walls maze)"
    done
    is "$(mazeraster --scale 1 --margin 0 --invert maze | sampled 0 0 1)" "$(walls maze | tr '#.' '.#')"
    is "$(mazeraster --scale 1 --margin 0 --flip maze | sampled 0 0 1)" "$(walls maze | sed '1!G; h; $!d')"
    is "$(mazeraster --scale 5 --margin 3 --wall-width 0.2 maze | line 8 | runs)" '23x0 2x65535 8x0 2x65535 3x0'
    is "$(mazeraster --scale 2 --margin 3 --outside wall maze | line 5 | runs)" '3x65535 8x0 2x65535 2x0 5x65535'
}

test_sizes_and_margins() {
    known >maze
    is "$(mazeraster --scale 4 maze | line 4 | runs)" '4x0 28x65535 4x0'
    is "$(mazeraster --scale 4 maze | pgm_size)" '36 28'
    # At 8 pixels a tile it takes 72x56, and 128x64 holds 9.
    mazeraster maze >map
    is "$(pgm_size map), $(key pitch <map) $(key wall <map)" '128 64, 18 9'
    mazeraster --size 50x90 --margin 4 maze >map
    is "$(line 29 <map | runs), $(line 30 <map | runs)" '50x0, 4x0 42x65535 4x0'
    is "$(mazeraster --size 90x50 --margin 10 maze | line 10 | runs)" '24x0 42x65535 24x0'
    for each in pow2:64:64 pow2:65:128 unity:20:33 unity:33:33 unity:130:257 \
        unreal:20:127 unreal:128:253 unreal:506:1009; do
        size=${each#*:}
        is "$(mazeraster --fit "${each%%:*}" --size "${size%:*}x20" maze | pgm_size)" "${size#*:} ${size#*:}"
    done
}

test_one_plane_is_painted() {
    known_planes >maze
    plane=0
    for names in '4 0' '4 1' '5 0' '5 1'; do
        mazeraster --plane $plane --scale 1 --margin 0 maze >map
        is "$(sampled 0 0 1 <map)" "$(walls maze | sed -n "$((3 * plane + 1)),$((3 * plane + 3))p")"
        is "$(key level <map) $(key world <map) $(key plane <map) $(key planes <map)" "$names $plane 4"
        is "$(grep -ac '^# maze' map)" 1
        plane=$((plane + 1))
    done
    is "$(pgm_head map | grep '^# mark' | joined)" '# mark E 1,1 # mark > 3,1'
    refused '0 to 3' 'mazeraster --plane 4 maze'
}

# The area of wall, in pixels.
wall_area() {
    probe pixels | awk '{ for (x = 1; x <= NF; x++) sum += $x } END { print sum / 65535 }'
}

test_a_free_form_maze_keeps_its_scale_when_it_is_thickened() {
    mazecirc --radius 24 --spacing 8 --thickness 2 --seed 1 >circle
    side=$(rows circle | grep -c .)
    mazeraster --scale 4 --margin 0 circle >thin
    mazeraster --scale 4 --margin 0 --wall-width 0.5 circle >thick
    is "$(pgm_size thin), $(key pitch <thin) $(key wall <thin)" "$((4 * side)) $((4 * side)), 32 8"
    near "$(wall_area <thin | awk '{ print $1 / 16 }')" "$(count_tiles '#' <circle)" 40
    near "$(key pitch <thick) $(key wall <thick)" '32 16'
    near "$(pgm_size thick)" "4*$side+4 4*$side+4" 12
    near "$(awk "BEGIN { print $(wall_area <thick) / $(wall_area <thin) }")" 2 0.2
}

test_free_form_walls_are_painted_where_they_are() {
    awk 'BEGIN { print "%maze 1 width=40 height=24 pitch=16 wall=8"
        for (y = 0; y < 24; y++) {
            for (x = 0; x < 40; x++)
                printf "%s", (x >= 8 && x < 32 && y >= 4 && y < 12 ? "#" : x == 30 && y == 20 ? "S" : ".")
            print ""
        } }' >maze
    mazeraster --scale 2.5 --margin 3 maze >map
    is "$(pgm_size map), $(line 23 <map | runs)" '106 66, 23x0 60x65535 23x0'
    is "$(probe pixels <map | cut -d' ' -f 54 | joined | runs)" '13x0 20x65535 33x0'
    has "^# mark S $((3 + 305 / 4)),$((3 + 205 / 4))\$" map
}

test_the_ground_is_stretched_under_the_maze() {
    known >maze
    printf 'P2 2 3 8  0 4  2 6  4 8\n' >ramp.pgm
    mazeblur --sigma 0 --flip ramp.pgm >flipped.pgm
    for options in 'ramp.pgm:0.25' 'ramp.pgm --relief 0.6:0.6' 'flipped.pgm:0.25'; do
        eval "mazeraster --scale 1 --margin 0 --ground ${options%:*} maze" >map
        is "$(key relief <map)" "${options#*:}"
        near "$(probe pixels <map | joined)" "$(walls maze | awk -v relief="${options#*:}" '{ for (x = 0; x < 7; x++)
            print 65535 * (relief * (x / 12 + (NR - 1) / 8) + (1 - relief) * (substr($0, x + 1, 1) == "#")) }' |
                joined)" 1
    done
}

test_eight_bits_are_rounded() {
    printf 'P2 5 1 65535 128 129 32767 32768 65407\n' >ramp.pgm
    is "$(mazeblur --sigma 0 --bits 8 --format raw ramp.pgm | od -An -tu1 | xargs)" '0 1 127 128 255'
    is "$(mazeblur --sigma 0 --bits 8 --format png ramp.pgm | mazeblur --sigma 0 | probe pixels)" \
        "0 257 $((127 * 257)) $((128 * 257)) 65535"
    known | mazeraster --scale 1 --margin 0 --bits 8 --format raw | tr '\377\000' '#.' >bytes
    is "$(cat bytes)" "$(known | walls | tr -d '\n')"
    is "$(known | mazeraster --bits 8 | pgm_head | tail -n 1)" 255
}

test_colour_becomes_luma() {
    near "$(printf 'P3 3 1 9  9 0 0  0 9 0  0 0 9\n' | mazeblur --sigma 0 | probe pixels)" \
        '0.299*65535 0.587*65535 0.114*65535' 130
}

test_the_meta_file() {
    known | mazeraster --scale 4 --margin 2 --meta meta.json -o map.pgm
    probe json <meta.json >found
    is "$(values 'width|height|bits|flipped' found)" '32 24 16 false'
    near "$(values 'metres_per_pixel|size.[xyz]' found)" '4/8 31/2 3 23/2'
    is "$(values 'marks.*(kind|tile)' found)" 'start S key a item 1 door A exit E'
    near "$(values 'marks.[0-9].(column|row|[xyz])' found)" \
        "$(known | places SEaA1 | awk '{ print 4 * $2 + 4, 4 * $3 + 4, 2 * $2 + 2, 0, 2 * $3 + 2 }' | joined)"
    is "$(values 'keys.(pitch|wall|seed|by|pixels)|commands.*' found)" \
        '8 4 9 A B 32x24 by hand mazeraster --scale 4 --margin 2'
    mazeblur --sigma 0 --flip --bits 8 --meta meta.json -o map.raw map.pgm
    probe json <meta.json >found
    is "$(values 'bits|flipped|marks.0.(column|row|x|z)' found)" "8 true 4 $((23 - 8)) 2 7.5"
    known | mazeraster --scale 4 --invert --meta meta.json -o map.pgm
    is "$(probe json <meta.json | field marks.0.y)" 3
    known_planes | mazeraster --meta '{level}-{world}.json' -o maps.pgm
    probe json <5-1.json >found
    is "$(values 'marks.*kind|keys.(level|world)' found)" 'exit ladder 5 1'
}

test_the_default_blur_is_an_eighth_of_the_narrower() {
    for pair in 0.25:1 0.5:2 0.625:1.5; do
        known | mazeraster --scale 16 --wall-width "${pair%:*}" >map
        holds "$(mazeblur map | probe gaussian "${pair#*:}" map | field error) < 0.005" "$pair"
    done
    printf 'P2 4 3 1  0 0 0 0  0 1 0 0  0 0 0 1\n' | mazeblur --sigma 0 >map
    holds "$(mazeblur map | probe gaussian 1 map | field error) < 0.005"
}

test_flipping_twice() {
    known | mazeraster --scale 2 --margin 1 >map
    mazeblur --sigma 0 --flip map >flipped
    is "$(probe pixels <flipped)" "$(probe pixels <map | sed '1!G; h; $!d')"
    has "^# mark S 2,$((11 - 4))\$" flipped
    mazeblur --sigma 0 --flip flipped >again
    is "$(probe pixels <again)" "$(probe pixels <map)"
    has '^# mark S 2,4$' again
    is "$(key flipped <again)" ''
}

test_a_walls_pixels_are_rounded_and_the_narrower_gets_eight() {
    for pair in 0.1:1 0.24:2 0.26:3 0.88:9; do
        is "$(known | mazeraster --scale 5 --wall-width "${pair%:*}" | key wall)" "${pair#*:}"
    done
    # A pitch of 40 needs 168x128 pixels with walls of 8, and 192x152 with walls of 32.
    is "$(known | mazeraster --wall-width 0.2 | pgm_size), $(known | mazeraster --wall-width 0.8 | pgm_size)" \
        '256 128, 256 256'
}

test_the_pitch_and_the_walls_of_a_bare_grid_are_measured() {
    for each in '8 0.25:16 4' '6 0.5:12 6' '10 0.7:20 14'; do
        scale=${each%% *} share=${each%:*}
        mazegen --size 7x5 --seed 1 |
            mazeraster --scale "$scale" --wall-width "${share#* }" --margin 0 | sampled 0 0 1 >bare
        mazeraster --scale 1 bare >map
        near "$(key pitch map) $(key wall map)" "${each#*:}" 2
    done
}

test_a_wide_blur_reaches_the_last_rows_and_columns() {
    for size in '37 50' '49 43' '61 25'; do
        echo "$size" | awk '{ print "P2", $1, $2, 1
            for (y = 1; y <= $2; y++) for (x = 1; x <= $1; x++) print (x > $1 - 3 || y > $2 - 3) }' | mazeblur --sigma 0 >map
        for sigma in 7 12 20; do
            holds "$(mazeblur --sigma $sigma map | probe gaussian $sigma map | field error) < 0.005" "$size, $sigma"
        done
    done
}
