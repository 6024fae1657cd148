# shellcheck shell=sh

judge_solid() {
    mazemesh --format stl --base 1 "$@" | probe mesh >found
    is "$(field empty <found) $(field doubled <found) $(field open_length <found)" '0 0 0' "$*"
    holds "$(field volume <found) > 0"
}

noise() {
    awk -v width="$1" -v height="$2" -v state="$3" -v levels="$4" 'BEGIN {
        print "P2", width, height, levels - 1
        for (i = 0; i < width * height; i++) { state = state * 16807 % 2147483647; print int(state / 7) % levels } }'
}

test_terrains_keep_within_the_error() {
    terrain >lattice.pgm
    mazecirc --radius 48 --seed 1 | mazeraster | mazeblur >circle.pgm
    mazegen --size 9x2 --seed 1 | mazeraster --scale 9 >sharp.pgm
    for map in lattice.pgm circle.pgm sharp.pgm; do
        for error in 0.001 0.01 0.2; do judge_terrain "$map" $error --error $error; done
    done
}

test_terrains_of_any_size() {
    for size in '2 2' '2 140' '131 2' '3 3' '129 130' '17 260'; do
        for sigma in 0 2; do
            # shellcheck disable=SC2086
            noise $size 5 200 | mazeblur --sigma $sigma >noise.pgm
            judge_terrain noise.pgm 0.01
            judge_terrain noise.pgm 0 --error 0
            judge_solid noise.pgm
        done
    done
    refused 'no area' 'noise 1 5 1 9 | mazemesh'
}

test_terrains_are_light() {
    terrain >map.pgm
    judge_terrain map.pgm 0.01
    holds "$(field triangles <found) < 6000"
    is "$(noise 300 200 1 2 | sed '2,$s/.*/1/' | mazemesh --format stl | probe mesh | field triangles)" 2
}

test_the_cap_is_kept_and_used() {
    terrain >map.pgm
    for cap in 300 1000 2000; do
        judge_terrain map.pgm 1 --max-triangles $cap 2>err
        holds "$(field triangles <found) <= $cap && $(field triangles <found) >= 0.9 * $cap"
        holds "$(field error <found) <= 1.001 * $(sed 's/.*error \([0-9.]*\) .*/\1/' err)"
    done
    refused max-triangles 'mazemesh --resolution 100 --max-triangles 999 map.pgm'
}

test_a_regular_grid() {
    terrain >map.pgm
    judge_terrain map.pgm 0 --resolution 240
    is "$(field triangles <found)" $((2 * 239 * 239))
    judge_solid --resolution 7 map.pgm
}

test_threads_change_nothing() {
    mazegen --size 12 --seed 1 | mazeraster --size 400 | mazeblur >map.pgm
    mazemesh --threads 1 map.pgm >one
    mazemesh --threads 5 map.pgm | cmp - one
}

test_the_mesh_looks_like_the_picture() {
    printf 'P2 2 2 1 0 1 0 0\n' | mazemesh --resolution 2 >obj
    has '^v 1 3 0$' obj
    has '^v 0 0 1$' obj
    is "$(mazegen --size 5x2 | mazemesh --format stl | probe mesh | field size)" 22x10x3
}

test_a_lattice_solid_is_exact_and_light() {
    mazegen --size 12 --seed 1 >maze
    judge_solid maze
    holds "($(field volume <found) - 4 * (25 * 25 + 3 * $(figure walls maze))) ^ 2 < 0.01"
    corners=$(rows maze | awk '{ row[NR] = " " $0 } END { for (y = 0; y <= NR; y++) for (x = 1; x <= NR + 1; x++) {
        square = substr(row[y], x, 2) substr(row[y + 1], x, 2); n += gsub(/#/, "", square) % 2 } print n }')
    holds "$(field triangles <found) <= 1.1 * (4 * $corners + 12)"
}

test_every_kind_of_maze_is_a_solid() {
    for maze in 'mazecirc --radius 50' 'mazegen --size 4 --tiling triangle' 'mazegen --size 3x3x3' \
        'mazegen --size 6 --levels 2 --worlds 2' 'mazelsys --preset gosper --iterations 2' 'mazelsys --preset dungeon'; do
        $maze --seed 1 >maze
        judge_solid maze
        judge_solid --ceiling maze
        judge_solid --wall-width 0.55 maze
    done
}

test_random_walls_are_a_solid() {
    for seed in $(seq 30); do
        { echo "%maze 1 width=11 height=9 pitch=$((2 + seed % 2 * 6))" &&
            noise 11 9 "$seed" 2 | sed 1d | tr -d '\n' | tr 01 '.#' | fold -w 11 && echo; } >maze
        judge_solid maze
    done
}

test_a_glb_names_its_places() {
    mazegen --size 8 --levels 2 --worlds 2 --seed 1 | mazeedit --items 1 --locks 1 | mazemesh --format glb >glb
    for name in level_0 start exit ladder_1 portal_1 item_1 key_a door_a floor wall; do has "\"name\":\"$name" glb; done
    refused 'one item' 'mazegen --size 2 --count 2 | mazemesh --format glb'
}
