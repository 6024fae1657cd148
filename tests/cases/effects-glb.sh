# shellcheck shell=sh
# The nodes, materials and camera of a GLB, and tracks that are used on another scale.

# shellcheck source=tests/probe/judges.sh
. "$ROOT/tests/probe/judges.sh"

glb() {
    mazemesh --format glb "$@" >mesh.glb
    probe json <mesh.glb >found
}

# node NAME MEMBER
node() {
    values "$(sed -n "s/^\\(nodes\\.[0-9]*\\)\\.name $1\$/\\1/p" found)\\.$2" found
}

facing() {
    ahead "$(node "$1" 'rotation...?')"
}

# channel PATH input|output: the animation's values for that property of the camera.
channel() {
    sampler=$(values "$(sed -n "s/^\\(animations.0.channels.[0-9]\\).target.path $1\$/\\1/p" found).sampler" found)
    probe accessor "$(values "animations.0.samplers.$sampler.$2" found)" <mesh.glb
}

test_marks_are_nodes_that_face_along_their_corridors() {
    known >maze
    mazeraster --scale 16 --margin 0 maze >map
    for input in maze map; do
        glb $input
        is "$(values 'nodes.[0-9]+.name' found)" 'level_0 start key_a item_1 door_a exit'
        is "$(values 'nodes.[0-9]+.extras.tile' found)" 'S a 1 A E'
        is "$(values 'scene|scenes.*|nodes.0.(mesh|children.*)' found)" '0 1 2 3 4 5 0 0'
        near "$(values 'nodes.*translation.*' found)" '1 0 3 7 0 3 11 0 3 9 0 7 13 0 7'
        near "$(facing start) $(facing item_1) $(facing exit)" '1 0 0 0 0 1 -1 0 0'
        near "$(facing door_a | tr -d -)" '1 0 0'
    done
    mazeraster --scale 16 --margin 0 --flip maze | glb
    near "$(node exit 'translation.*')" '13 0 7'
    mazeraster --scale 16 --margin 0 --invert maze | glb --width 111 --height 5
    near "$(node exit 'translation.*')" '104 5 56'
    glb --wall-width 0.25 maze
    near "$(node door_a 'translation.*')" '8.5 0 6.5'
}

test_each_plane_is_a_node_with_its_marks() {
    known_planes | glb
    is "$(values 'nodes.[0-9]+.name' found)" \
        'level_4 start portal_1 level_5 level_4_world_1 ladder_1 portal_2 level_5_world_1 exit ladder_2'
    is "$(values 'scenes.0.nodes.*' found), $(values 'nodes.*.mesh' found)" '0 3 4 7, 0 1 2 3'
    is "$(values 'meshes.[0-9].name' found)" 'level_4 level_5 level_4_world_1 level_5_world_1'
    is "$(node level_5_world_1 'children.*'), $(node ladder_1 extras.tile) $(node ladder_2 extras.tile)" '8 9, < >'
    probe faces <mesh.glb >faces
    left=$(bounds level_4_world_1 <faces | cut -d' ' -f1)
    near "$(node ladder_1 'translation.*') $(node ladder_2 'translation.*')" "$left+7 0 3 $left+7 3.3 3"
    mesh=0
    for name in level_4 level_5 level_4_world_1 level_5_world_1; do
        accessor=$(values "meshes.$mesh.primitives.0.attributes.POSITION" found)
        near "$(values "accessors.$accessor.(min|max).*" found)" "$(bounds $name <faces)"
        mesh=$((mesh + 1))
    done
    mazegen --size 3 --entrances 4 --seed 1 | glb
    is "$(values 'nodes.[0-9]+.name' found)" 'level_0 exit start exit_2 exit_3'
}

test_the_asset_its_materials_and_its_buffer() {
    known | glb
    is "$(values 'asset.(version|generator|extras.keys.(seed|by)|extras.commands.*)' found)" \
        '2.0 mazetools 9 A B by hand mazemesh --format glb'
    is "$(values 'materials.*(name|metallicFactor|baseColorFactor.3)' found)" 'floor 1 0 wall 1 0'
    # shellcheck disable=SC2046
    set -- $(values 'materials.*baseColorFactor.[012]' found)
    holds "$2 > $1 && $2 > $3 && $4 > $5 && $5 > $6 && $5 > $2" 'grass, and a lighter stone'
    is "$(values 'bufferViews.*target' found)" '34962 34963 34963'
    lacks '^(cameras|animations)' found
}

test_a_large_glb_has_long_indices() {
    printf 'P2 2 2 1 0 0 0 0\n' | glb --resolution 257
    accessor=$(values meshes.0.primitives.0.indices found)
    is "$(probe accessor "$accessor" <mesh.glb | awk '$1 > most { most = $1 } END { print NR, most }')" \
        "$((6 * 256 * 256)) $((257 * 257 - 1))"
}

test_the_camera_plays_its_track() {
    printf 'qw;t;x;y;z;note;qx;qy;qz\n0,8;0,5;1;2;3;a;0;0,6;0\n0,5;2;4;5;6;b;0,1;0,7;-0,5\n' >track
    known | glb --camera track
    is "$(values 'scenes.0.nodes.*|cameras.0.type' found) $(node camera camera)" '0 1 perspective 0'
    is "$(values 'nodes.0.name|animations.*target.node' found), $(node level_0 'children.*')" 'camera 0 0, 2 3 4 5 6'
    near "$(values cameras.0.perspective.yfov found)" 'atan2(0,-1)/3'
    holds "$(values cameras.0.perspective.znear found) > 0 && $(values cameras.0.perspective.znear found) < 0.3"
    near "$(node camera '(translation|rotation).*')" '1 2 3 0 0.6 0 0.8'
    near "$(channel translation input | joined) $(channel rotation input | joined)" '0.5 2 0.5 2'
    near "$(values "accessors.$(values animations.0.samplers.0.input found).(min|max).0" found)" '0.5 2'
    near "$(channel translation output | joined)" '1 2 3 4 5 6'
    near "$(channel rotation output | joined)" '0 0.6 0 0.8 0.1 0.7 -0.5 0.5'
}

# The camera's first and last places, less those of the start and of the exit.
from_the_ends() {
    channel translation output | sed -n '1p; $p' | joined |
        awk -v ends="$(node start 'translation.*') $(node exit 'translation.*')" '
            { split(ends, at); for (i = 1; i <= 6; i++) print $i - at[i] }' | joined
}

test_a_track_is_carried_to_the_same_place_in_the_maze() {
    mazegen --size 5x2 --seed 1 >maze
    mazeraster --scale 16 --margin 16 maze >map
    mazewalk --fps 1 map >track
    mazeraster --size 300x200 maze >other
    mazeraster --scale 16 --margin 16 --flip maze >flipped
    for input in map other flipped maze; do
        glb --camera track $input
        near "$(from_the_ends)" '0 1.7 0 0 1.7 0' 0.15
        glb --camera track --width 60 $input
        near "$(from_the_ends)" '0 1.7 0 0 1.7 0' 0.4
    done
    mazewalk --fps 1 --width 100 map >track
    glb --camera track maze
    near "$(from_the_ends)" '0 1.7 0 0 1.7 0' 0.15
}

test_a_track_that_clears_the_walls_rises_with_them() {
    mazegen --size 5x2 --seed 1 | mazeraster --scale 16 >map
    mazewalk --fps 1 --method fly map >track
    glb --camera track --height 9 map
    near "$(channel translation output | awk '{ print $2 / 3 }' | joined)" "$(sed 1d track | cut -d, -f3 | joined)"
}

test_a_track_on_a_foreign_heightmap_is_scaled_with_it() {
    printf 'P2 9 5 1 %s\n' "$(yes 0 | head -n 45 | joined)" >flat
    mazewalk --from 1,3 --to 7,1 --fps 1 flat >track
    glb --camera track --width 24 flat
    near "$(channel translation output | sed -n '1p; $p' | joined)" '3 5.1 9 21 5.1 3' 0.2
}
