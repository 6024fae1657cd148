# shellcheck shell=sh
# An input that is mirrored, or has its axes swapped, gives the same result mirrored or swapped.

# shellcheck source=tests/probe/judges.sh
. "$ROOT/tests/probe/judges.sh"

# turned ORIENTATION <PGM: as EXIF would turn it. 2 mirrors x, 4 mirrors y, 3 both, and 5 swaps them.
turned() {
    probe pixels | awk -v way="$1" '{ width = NF; for (x = 1; x <= NF; x++) at[x, NR] = $x } END {
        print "P2", (way == 5 ? NR " " width : width " " NR), 65535
        for (y = 1; y <= (way == 5 ? width : NR); y++) for (x = 1; x <= (way == 5 ? NR : width); x++)
            print (way == 5 ? at[y, x] : at[way == 2 || way == 3 ? width + 1 - x : x, way > 2 ? NR + 1 - y : y]) }' |
        mazeblur --sigma 0
}

# differing A B: the share of the samples that differ by more than a hundredth of the full height.
differing() {
    probe pixels <"$1" | tr ' ' '\n' >first
    probe pixels <"$2" | tr ' ' '\n' | paste first - | awk '{ count += ($1 - $2) ^ 2 > 655 ^ 2 } END { print count / NR }'
}

test_each_step_of_a_sketch_is_alike_from_every_side() {
    mazegen --size 4x3 --seed 2 | mazeraster --scale 14 --wall-width 0.15 --margin 14 | mazeblur --sigma 0.8 |
        probe sketch slant shade gaps | mazeblur --sigma 0 >sketch
    sketch2maze --tile 1 --crop none --close 2 --steps plain sketch >traced 2>told
    for way in 3 5; do
        turned $way <sketch | sketch2maze --tile 1 --crop none --close 2 --steps turned >traced 2>told
        for step in 2-levelled 3-threshold 4-closed 5-maze; do
            mazeblur --sigma 0 plain/$step.png >wanted
            mazeblur --sigma 0 turned/$step.png | turned $way >got
            holds "$(differing wanted got) <= 0.005" "$step, turned by $way"
        done
    done
}

test_dropping_a_ruling_leaves_the_strokes_where_they_were() {
    mazegen --size 4x3 --seed 2 | mazeraster --scale 20 --wall-width 0.15 --margin 20 >map
    probe pixels <map | awk 'BEGIN { print "P2 206 166 255" } { for (x = 1; x <= NF; x++)
        print ($x ? 20 : x % 10 == 5 || NR % 10 == 5 ? 70 : 240) }' | sketch2maze --tile 1 --crop none >traced 2>told
    sampled 0 0 1 <map | places '#' >drawn
    places '#' <traced >found
    # Their middle, and their area in tens of thousands.
    # shellcheck disable=SC2016
    measure='{ x += $2; y += $3 } END { print x / NR, y / NR, NR / 10000 }'
    near "$(awk "$measure" found)" "$(awk "$measure" drawn)" 0.2
}

test_of_two_drawings_the_one_with_corridors_is_kept() {
    # Beside the maze is a longer line that has ground on both sides, but no corridor.
    mazegen --size 3x2 --seed 1 | mazeraster --scale 8 --wall-width 0.19 --margin 0 | probe pixels |
        awk '{ for (x = 1; x <= NF; x++) ink[x + 9, NR + 9] = $x } END { print "P2 500 60 255"
            for (y = 0; y < 60; y++) for (x = 0; x < 500; x++)
                print (ink[x, y] || (x > 120 && x < 490 && y > 28 && y < 32) ? 20 : 240) }' | mazeblur --sigma 0.5 >sketch
    sketch2maze --tile 1 sketch >traced
    is "$(key origin traced) $(key width traced) $(key height traced)" '10,10 51 35'
}

triangles() {
    mazemesh | grep -c '^f '
}

test_a_terrain_is_as_light_from_every_side() {
    # Hills in the top left, and level ground in the rest.
    awk 'BEGIN { print "P2 150 140 65535"; for (y = 0; y < 140; y++) for (x = 0; x < 150; x++)
        print (x < 63 && y < 63 ? int(60000 * (sin(x / 10) * sin(y / 10)) ^ 2) : 0) }' | mazeblur --sigma 0 >map
    count=$(triangles <map)
    holds "$count < 1000"
    for way in 2 4 5; do
        near "$(turned $way <map | triangles)" "$count" $((count / 25))
    done
}

test_a_walk_is_alike_from_every_side() {
    printf '%s\n' '%maze 1 pitch=2' '#########' '#S....#.#' '#####.#.#' '#E......#' '#########' >maze
    mazeraster --scale 6 --margin 3 maze | mazeblur >map
    set -- --width 19.667 --height 3 --fps 2
    turned 1 <map | mazewalk "$@" --from 12,12 --to 12,24 | sed 1d | cut -d, -f2,4 | tr , ' ' >plain
    turned 3 <map | mazewalk "$@" --from 47,23 --to 47,11 | sed 1d | awk -F , '{ print 59 / 3 - $2, 35 / 3 - $4 }' >half
    turned 5 <map | mazewalk "$@" --width 11.667 --from 12,12 --to 24,12 | sed 1d | awk -F , '{ print $4, $2 }' >swapped
    for track in half swapped; do near "$(joined <$track)" "$(joined <plain)" 0.2; done
}

test_shadows_and_slopes_are_alike_from_every_side() {
    awk 'BEGIN { print "P2 41 41 60"; for (y = 0; y < 41; y++) for (x = 0; x < 41; x++)
        print (x > 8 && x < 15 && y > 20 && y < 31 ? 60 : (r = 60 - (x - 28) ^ 2 - 2 * (y - 12) ^ 2) > 0 ? r : 0) }' |
        mazeblur --sigma 0 >map
    # From so high that there is no texture.
    printf 't,x,y,z,qx,qy,qz,qw\n0,20,2000,20,-0.707107,0,0,0.707107\n' >track
    set -- --format ppm --size 20x20 --fov 1.1 --height 6 --camera track
    mazeview "$@" --sun 200 map | mazeblur --sigma 1.5 >wanted
    for pair in 2:160 4:340 5:70; do
        turned "${pair%:*}" <map | mazeview "$@" --sun "${pair#*:}" | mazeblur --sigma 1.5 | turned "${pair%:*}" >got
        holds "$(differing wanted got) < 0.01" "$pair"
    done
}

test_a_shadow_turns_evenly_with_the_sun() {
    awk 'BEGIN { print "P2 41 41 1"; for (y = -20; y <= 20; y++) for (x = -20; x <= 20; x++) print (x * x + y * y < 12) }' >map
    printf 't,x,y,z,qx,qy,qz,qw\n0,20,2000,20,-0.707107,0,0,0.707107\n' >track
    for sun in 20 44 46 110 134 136 224 226 314 316; do
        # The bearing from the middle of the darker grass to the pillar.
        near "$(mazeview --format ppm --size 40x40 --fov 1.146 --height 14 --camera track --sun $sun map | probe pixels |
            awk '{ for (x = 1; x <= NF; x++) if (substr($x, 3, 2) "" < "c2" && (x - 21) ^ 2 + (NR - 21) ^ 2 > 36) {
                east += x - 21; south += NR - 21 } } END { print (57.3 * atan2(-east, south) + 360) % 360 }')" $sun 8
    done
}
