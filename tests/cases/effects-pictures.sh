# shellcheck shell=sh
# The samples that the tools take from each kind of picture file.

# shellcheck source=tests/probe/judges.sh
. "$ROOT/tests/probe/judges.sh"

# eight_bits STEP <HEIGHTMAP: every STEP-th sample of every STEP-th row, with commas between the rows.
eight_bits() {
    mazeblur --sigma 0 | probe pixels | awk -v step="$1" '(NR - 1) % step == 0 {
        for (x = 1; x <= NF; x += step) printf "%s%g", (x > 1 ? " " : NR > 1 ? ", " : ""), $x / 257 }'
}

# seen STEP <PICTURE: the greys that sketch2maze sees, whether or not they make a maze.
seen() {
    rm -rf steps
    sketch2maze --steps steps >traced 2>&1 || true
    eight_bits "$1" <steps/1-grey.png
}

# For each EXIF orientation, the rows 10 20 30 and 40 50 60 when they are upright.
upright() {
    sed -n "$1p" <<'ROWS'
10 20 30, 40 50 60
30 20 10, 60 50 40
60 50 40, 30 20 10
40 50 60, 10 20 30
10 40, 20 50, 30 60
40 10, 50 20, 60 30
60 30, 50 20, 40 10
30 60, 20 50, 10 40
ROWS
}

test_a_transparent_sketch_lies_on_white() {
    is "$(echo 0 0 0 255 0 51 105 102 | probe png 4 1 2 8 | seen 1)" '255 0 204 195'
    is "$(echo 0 0 0 65535 0 13107 26985 26214 | probe png 4 1 2 16 | seen 1)" '255 0 204 195'
    near "$(echo 9 9 9 0 200 0 0 255 0 200 0 255 0 0 200 255 0 255 0 51 | probe png 5 1 4 8 | seen 1)" \
        '255 0.299*200 0.587*200 0.114*200 204+0.587*51' 0.6
    near "$(echo 200 0 0 0 200 0 0 0 200 | probe png 3 1 3 8 | seen 1)" '0.299*200 0.587*200 0.114*200' 0.6
}

test_a_heightmaps_alpha_is_ignored() {
    is "$(echo 10 0 20 255 30 99 | probe png 3 1 2 8 | eight_bits 1)" '10 20 30'
    near "$(echo 200 0 0 0 0 200 0 99 0 0 200 255 | probe png 3 1 4 8 | eight_bits 1)" \
        '0.299*200 0.587*200 0.114*200' 0.1
    is "$(echo 258 7 65280 9 | probe png 2 1 2 16 | mazeblur --sigma 0 | probe pixels)" '258 65280'
}

test_a_png_is_turned_upright() {
    for orientation in 1 2 3 4 5 6 7 8; do
        echo 10 20 30 40 50 60 | probe png 3 2 1 8 $orientation >picture
        is "$(eight_bits 1 <picture)" "$(upright $orientation)"
    done
    is "$(seen 1 <picture)" "$(upright 8)"
}

test_a_jpeg_has_its_colours_and_is_turned_upright() {
    [ "$JPEG" = 1 ] || return 0
    for orientation in 1 3 6; do
        is "$(echo 10 20 30 40 50 60 | probe jpeg 3 2 1 $orientation | seen 8)" "$(upright $orientation)"
    done
    near "$(echo 200 0 0 0 200 0 0 0 200 | probe jpeg 3 1 3 | seen 8)" '0.299*200 0.587*200 0.114*200' 0.6
    near "$(echo 250 0 0 204 0 250 0 204 0 0 250 102 | probe jpeg 3 1 4 | seen 8)" '0.299*200 0.587*200 0.114*100' 0.6
}

test_jpegs_are_a_stream_and_must_be_whole() {
    [ "$JPEG" = 1 ] || return 0
    for seed in 1 2; do
        mazegen --size 3x2 --seed $seed | tee -a mazes | walls | sed 's/[.]/255 /g; s/#/0 /g' | probe jpeg 7 5 1 >photo
        cat photo
    done >photos
    is "$(sketch2maze photos | walls)" "$(walls mazes)"
    refused JPEG "head -c $(($(wc -c <photo) - 12)) photo | sketch2maze"
}

test_every_kind_of_pnm() {
    is "$(printf 'P1 3 2 011\n1 0 1\n' | eight_bits 1)" '255 0 0, 0 255 0'
    is "$(printf 'P4 9 2\n\141\200\377\0' | eight_bits 1)" '255 0 0 255 255 255 255 0 0, 0 0 0 0 0 0 0 0 255'
    is "$(printf 'P5\r\n2 1\r\n255\r\n\1\2' | eight_bits 1)" '1 2'
    is "$(printf 'P5 2 1 255\r\n\2' | eight_bits 1)" '10 2'
    is "$(printf 'P5 2 1 5#five\n\1\5' | eight_bits 1)" '51 255'
    is "$(printf 'P5 2 1 256\n\1\0\0\100' | mazeblur --sigma 0 | probe pixels)" '65535 16384'
    is "$(printf 'P2 3 1 7 1 2 4\n' | mazeblur --sigma 0 | probe pixels)" '9362 18724 37449'
    near "$(printf 'P6 2 1 65535\n\377\377\0\0\0\0\0\0\0\0\377\377' | eight_bits 1)" '0.299*255 0.114*255' 0.1
}
