# shellcheck shell=sh
# Terrains that are made of pieces: stamps, contours, their repair, the cap, and chunks.

# shellcheck source=tests/probe/judges.sh
. "$ROOT/tests/probe/judges.sh"

lattice() {
    mazegen --seed 1 --size "$1" | mazeraster --scale "$2" --margin "$2" | mazeblur
}

# dent STATE COUNT <MAP: with so many samples set at random.
dent() {
    probe pixels | awk -v state="$1" -v count="$2" '
        function next_below(bound) { state = state * 16807 % 2147483647; return int(state / 7) % bound }
        { for (x = 1; x <= NF; x++) sample[area++] = $x; width = NF }
        END {
            while (count--) { at = next_below(area); sample[at] = next_below(65536) }
            print "P2", width, NR, 65535
            for (i = 0; i < area; i++) print sample[i]
        }' | mazeblur --sigma 0
}

test_a_lattice_has_few_triangles_for_each_corner() {
    for scale in 8 11 14 16; do
        lattice 6 $scale >map.pgm
        judge_terrain map.pgm 0.01
        corners=$(mazegen --seed 1 --size 6 | mazemesh --format stl | probe mesh | field not_upward)
        holds "$(field triangles <found) < 22 * $corners" "scale $scale"
    done
}

test_a_circle_has_few_triangles() {
    mazecirc --radius 48 --seed 1 | mazeraster | mazeblur >map.pgm
    judge_terrain map.pgm 0.01
    holds "$(field triangles <found) < 15000"
}

test_dents_are_not_stamped_over() {
    lattice 4 12 >lattice.pgm
    mazecirc --radius 32 --seed 1 | mazeraster | mazeblur >circle.pgm
    for whole in lattice.pgm circle.pgm; do
        for state in 1 2 3 4; do
            for count in 1 12 400; do
                dent "${state}2345" $count <$whole >dented.pgm
                judge_terrain dented.pgm 0.01
            done
        done
    done
}

test_walls_that_touch_by_a_corner() {
    for seed in 1 2 3; do
        mazegen --size 7 --seed $seed | mazeedit --road 6,6 --wall 5,5 --wall 7,7 --road 6,5 --road 5,6 --wall 6,6 \
            --road 7,6 --road 6,7 2>warned | mazeraster --scale 10 | mazeblur >map.pgm
        judge_terrain map.pgm 0.01
        holds "$(field triangles <found) < 4500"
    done
}

test_pieces_are_welded() {
    mazegen --size 12x3 --seed 1 | mazeraster --size 1100x290 | mazeblur >lattice.pgm
    mazegen --size 2x9 --tiling hex --seed 1 | mazeraster --scale 5 | mazeblur >hex.pgm
    for map in lattice.pgm hex.pgm; do
        judge_terrain $map 0.01
        mazemesh --format stl --base 1 $map | probe mesh >found
        is "$(values 'empty|doubled|open_length' found)" '0 0 0' $map
        mazemesh --threads 1 $map >one.obj
        mazemesh --threads 3 $map | cmp - one.obj
        is "$(grep '^v ' one.obj | sort | uniq -d)" '' $map
    done
}

test_the_floor_is_level_up_to_the_wall() {
    lattice 4 16 >lattice.pgm
    mazecirc --radius 48 --seed 1 | mazeraster | mazeblur >circle.pgm
    for map in lattice.pgm circle.pgm; do
        mazemesh $map | probe faces >faces
        near "$(bounds level_0 floor <faces | cut -d' ' -f2,5)" '0 0' 0.03
    done
}

# Reads faces, and counts the edges that have a face on one side only, other than on the border.
cracks() {
    awk -v right="$1" -v bottom="$2" '{
        for (k = 0; k < 3; k++) at[k] = sprintf("%.3f %.3f %.3f", $(3 + 8 * k), $(5 + 8 * k), $(4 + 8 * k))
        for (k = 0; k < 3; k++) edge[at[k] " " at[(k + 1) % 3]]
    } END {
        for (each in edge) {
            split(each, n)
            is_border = (n[1] == n[4] && (n[1] == 0 || n[1] == right)) || (n[2] == n[5] && (n[2] == 0 || n[2] == bottom))
            count += !is_border && !((n[4] " " n[5] " " n[6] " " n[1] " " n[2] " " n[3]) in edge)
        }
        print count }'
}

test_levels_of_detail_meet() {
    lattice 6 10 >lattice.pgm
    mazecirc --radius 48 --seed 1 | mazeraster | mazeblur >circle.pgm
    lattice 5 10 | mazeblur --sigma 9 >hills.pgm
    for map in lattice.pgm circle.pgm hills.pgm; do
        size=$(pgm_size $map) before=1e9
        for error in 0.01 0.05 0.2; do
            judge_terrain $map $error --chunk 2 --error $error
            holds "$(field triangles <found) < $before" "$map at $error"
            before=$(field triangles <found)
            mazemesh --chunk 2 --error $error --width $((${size% *} - 1)) --height 100 $map | probe faces >$error
        done
        holds "$(objects <0.2 | wc -w) >= 9"
        { grep '_0_[0-9] ' 0.2 && grep '_1_[0-9] ' 0.01 && grep '_[2-9]_[0-9] ' 0.05; } >mixed
        is "$(cracks $((${size% *} - 1)) $((${size#* } - 1)) <mixed)" 0 $map
    done
}

test_a_file_for_each_chunk_of_a_terrain() {
    mazegen --size 4x40 --seed 1 | mazeedit --items 3 | mazeraster --scale 8 | mazeblur >map.pgm
    mazemesh --chunk 8 -o 'apart/{chunk}.obj' map.pgm
    mazemesh --chunk 8 map.pgm | probe faces | sort >whole
    for file in apart/*.obj; do probe faces <"$file"; done | sort | cmp - whole
    mazemesh --chunk 8 -o 'apart/{chunk}.glb' map.pgm
    for file in apart/*.glb; do probe json <"$file"; done | grep -E '^nodes.*\.name (start|exit|item)' | cut -d' ' -f2 | sort >marks
    is "$(joined <marks)" 'exit item_1 item_2 item_3 start'
    mazeblur --sigma 0 --flip map.pgm | mazemesh --chunk 8 -o 'flipped/{chunk}.obj'
    for file in flipped/*.obj; do probe faces <"$file"; done | sort | cmp - whole
}

test_chunks_of_levels_keep_their_heights() {
    mazegen --size 3 --levels 2 --seed 1 | mazeraster | mazeblur >maps
    mazemesh --chunk 2 -o '{chunk}.obj' maps
    for file in level_*.obj; do probe faces <"$file"; done | sort >apart
    mazemesh --chunk 2 maps | probe faces | sort | cmp - apart
    near "$(bounds level_1_chunk_0_0 <apart | cut -d' ' -f2)" 3.3
}

test_the_cap_is_for_each_chunk_of_a_terrain() {
    lattice 6 10 >map.pgm
    mazemesh --chunk 3 --max-triangles 300 map.pgm 2>err | probe faces | cut -d' ' -f1 | sort | uniq -c | sort -n >counts
    has 'error 0\.[0-9]+ .*max-triangles' err
    near "$(tail -n 1 counts | awk '{ print $1 }')" 275 25
    refused 'lower --chunk' 'mazemesh --chunk 3 --max-triangles 5 map.pgm'
    refused 'cannot be used together' 'mazemesh --chunk 3 --resolution 5 map.pgm'
}

test_the_default_cap_ruins_no_maze() {
    refused 'ruin.*--chunk.*--max-triangles' 'lattice 450 6 | mazemesh'
}
