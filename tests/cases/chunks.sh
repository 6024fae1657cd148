# shellcheck shell=sh
# mazemesh --chunk on grids: where the cuts fall, what they keep, and a file for each chunk.

# shellcheck source=tests/probe/judges.sh
. "$ROOT/tests/probe/judges.sh"

faces() {
    mazemesh "$@" | probe faces
}

# node NAME MEMBER: from "found", which has a GLB's JSON.
node() {
    values "$(sed -n "s/^\\(nodes\\.[0-9]*\\)\\.name $1\$/\\1/p" found)\\.$2" found
}

names() {
    probe json <"$1" >found
    values 'nodes.[0-9]+.name' found
}

# Reads faces. For each material: the area, and then the integral over it of x, y, z, the normal, u
# and v, each weighted by x + 2z so that a value in the wrong place shows.
integrals() {
    awk '{ for (k = 0; k < 3; k++) { a[k] = $(11 + k) - $(3 + k); b[k] = $(19 + k) - $(3 + k) }
        for (size = k = 0; k < 3; k++) size += (a[(k + 1) % 3] * b[(k + 2) % 3] - a[(k + 2) % 3] * b[(k + 1) % 3]) ^ 2
        area = sqrt(size) / 2; sum[$2, 8] += area
        for (k = 0; k < 8; k++) for (i = 3; i < 27; i += 8) for (j = 3; j < 27; j += 8)
            sum[$2, k] += area * (1 + (i == j)) / 12 * $(i + k) * ($j + 2 * $(j + 2)) / 1000
        } END { for (k = 8; k >= 0; k--) printf "%.4f %.4f%s", sum["floor", k], sum["wall", k], k ? " " : "\n" }'
}

# Writes a maze with each.
kinds_of_wall() {
    mazegen --size 5x4 --seed 1 >lattice.maze
    mazegen --size 4 --levels 2 --worlds 2 --seed 1 >planes.maze
    mazegen --size 4 --tiling hex --seed 1 >hex.maze
    mazegen --size 4 --tiling voronoi --seed 1 >voronoi.maze
    mazecirc --radius 24 --spacing 8 --seed 1 >circle.maze
    sed '1s/ tiling=polar//' circle.maze >traced.maze
}

test_chunks_are_squares_and_the_last_wall_joins_the_last() {
    mazegen --size 5x4 --seed 1 | faces --chunk 2 >pieces
    is "$(objects <pieces | sed 's/level_0_chunk_//g')" '0_0 1_0 2_0 0_1 1_1 2_1'
    is "$(bounds level_0_chunk_0_0 <pieces)" '0 0 0 8 3 8'
    is "$(bounds level_0_chunk_1_1 <pieces)" '8 0 8 16 3 18'
    is "$(bounds level_0_chunk_2_0 <pieces)" '16 0 0 22 3 8'
    is "$(mazegen --size 5x4 --seed 1 | faces --chunk 65535 | objects)" level_0_chunk_0_0
}

test_chunks_have_no_cracks() {
    kinds_of_wall
    for maze in *.maze; do
        for options in '--chunk 1' '--chunk 2 --width 77.7' '--chunk 1 --wall-width 0.2 --ceiling'; do
            [ "$maze ${options##* }" != 'traced.maze --ceiling' ] || continue
            # shellcheck disable=SC2086
            mazemesh --format stl ${options#--chunk ?} "$maze" | probe mesh >whole
            # shellcheck disable=SC2086
            mazemesh --format stl $options "$maze" | probe mesh >pieces
            is "$(values 'empty|doubled|wrong_normals' pieces)" '0 0 0' "$maze $options"
            near "$(values 'volume|open_length' pieces)" "$(values 'volume|open_length' whole)" 0.05
            holds "$(field triangles <pieces) > $(field triangles <whole)"
        done
    done
}

test_chunks_keep_materials_normals_and_textures() {
    kinds_of_wall
    for maze in *.maze; do
        near "$(faces --chunk 1 "$maze" | integrals)" "$(faces "$maze" | integrals)" 0.1
    done
}

test_a_chunk_in_a_glb_is_its_planes_child_with_a_local_origin() {
    mazegen --size 4x2 --levels 2 --worlds 2 --seed 1 >maze
    mazemesh --chunk 2 -o cut.glb maze
    probe json <cut.glb >found
    chunk=level_1_world_1_chunk_1_0
    near "$(node $chunk 'translation.*')" '22+8 3.3 0'
    is "$(node level_1_world_1 mesh)" ''
    index=$(sed -n "s/^nodes\\.\\([0-9]*\\)\\.name $chunk\$/\\1/p" found)
    is "$(node level_1_world_1 'children.*' | tr ' ' '\n' | grep -cx "$index")" 1
    near "$(probe faces <cut.glb | bounds $chunk)" '0 -0.3 0 10 3 10'
    accessor=$(values "meshes.$(node $chunk mesh).primitives.0.attributes.POSITION" found)
    near "$(values "accessors.$accessor.(min|max).*" found)" '0 -0.3 0 10 3 10'
    near "$(faces --chunk 2 maze | bounds $chunk)" '30 3 0 40 6.3 10'
}

test_a_chunks_origin_has_every_digit() {
    mazegen --size 2x1 --seed 1 | mazemesh --chunk 1 --pitch 1234.56787109375 --format glb | probe json >found
    near "$(node level_0_chunk_1_0 translation.0)" 1234.56787109375 0.00001
}

test_one_file_keeps_the_marks_and_the_camera() {
    known >maze
    terrain | mazewalk >track.csv
    mazemesh --chunk 2 --camera track.csv -o cut.glb maze
    is "$(names cut.glb)" 'camera level_0 start key_a item_1 door_a exit level_0_chunk_0_0 level_0_chunk_1_0'
    near "$(node exit 'translation.*')" '13 0 7'
}

test_a_file_for_each_chunk_keeps_its_place_and_its_marks() {
    known | mazemesh --chunk 2 -o 'c/{chunk}.glb'
    is "$(echo c/*)" 'c/level_0_chunk_0_0.glb c/level_0_chunk_1_0.glb'
    is "$(names c/level_0_chunk_0_0.glb)" 'level_0 start key_a level_0_chunk_0_0'
    is "$(names c/level_0_chunk_1_0.glb)" 'level_0 item_1 door_a exit level_0_chunk_1_0'
    near "$(node level_0_chunk_1_0 'translation.*') $(node exit 'translation.*')" '8 0 0 13 0 7'
    is "$(grep -c 'commands.* mazemesh' found)" 1
}

test_the_files_together_are_the_one_file() {
    mazegen --size 4 --levels 2 --seed 1 --count 2 | mazemesh --chunk 2 -o '{n}/{chunk}.obj'
    is "$(echo ./*/)" './1/ ./2/'
    for file in 2/*; do probe faces <"$file"; done | sort >apart
    mazegen --size 4 --levels 2 --seed 2 | faces --chunk 2 | sort | cmp - apart
}

test_the_cap_is_for_each_chunk() {
    mazegen --size 8 --seed 1 >maze
    faces --chunk 4 --verbose maze >pieces 2>said
    has " $(wc -l <pieces | tr -d ' ') triangles" said
    most=$(cut -d' ' -f1 pieces | uniq -c | sort -n | awk 'END { print $1 }')
    mazemesh --chunk 4 --max-triangles "$most" -o fits.obj maze
    refused 'lower --chunk' "mazemesh --chunk 4 --max-triangles $((most - 1)) maze"
}

test_what_chunks_cannot_be_is_refused() {
    known >maze
    refused 'base.*cut it open' 'mazemesh --chunk 2 --base 1 maze'
    refused 'needs --chunk' "mazemesh -o '{chunk}.glb' maze"
    refused 'camera needs one file' "mazemesh --chunk 2 --camera track.csv -o '{chunk}.glb' maze"
    mazemesh -o '{{chunk}}.glb' maze
    test -s '{chunk}.glb'
}
