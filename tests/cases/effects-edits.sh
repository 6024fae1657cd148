# shellcheck shell=sh
# What each edit of mazeedit does to the tiles.

# shellcheck source=tests/probe/judges.sh
. "$ROOT/tests/probe/judges.sh"

edited() {
    mazeedit "$@" | rows | joined
}

test_a_covered_ladder_or_portal_loses_its_other_end() {
    known_planes >maze
    for edit in '--plane 1 --wall 3,1' '--plane 3 --wall 3,1' '--plane 1 --toggle 3,1'; do
        is "$(eval "mazeedit $edit maze" | places '<>@' | joined)" '@ 5 1 0 @ 5 1 1' "$edit"
    done
    is "$(mazeedit --plane 1 --wall 3,1 maze | rows | grep -v '^#*$' | joined)" '#S...@# ####.@# #.##### #E..###'
    for plane in 0 1; do
        is "$(mazeedit --plane $plane --wall 5,1 maze | places '<>@' | joined)" '< 3 1 1 > 3 1 3'
    done
    printf '%s\n' '%maze 1 width=3 height=1 planes=3' \
        '%plane level=0 world=0' '#<.' '%plane level=1 world=0' '#=.' '%plane level=2 world=0' '#>.' >shaft
    is "$(edited --wall 1,0 shaft)" '##. #<. #>.'
    is "$(edited --plane 1 --wall 1,0 shaft)" '#.. ##. #..'
    is "$(edited --plane 2 --wall 1,0 shaft)" '#<. #>. ##.'
}

test_tiles_and_ends_are_put_where_they_are_named() {
    known >maze
    is "$(edited --road 2,0:4,2 maze)" '##...## S..a.1# ##....# #...A.E #######'
    is "$(edited --wall 1,2:2,3 --toggle 4,1 --toggle 5,1 maze)" '####### S..a.## ###.#.# ###.A.E #######'
    known | rows | tr aA1 ... >maze
    is "$(edited --start 1,3 maze)" '####### #...#.# ###.#.# #S....E #######'
    is "$(edited --exit 5,1 maze)" '####### S...#E# ###.#.# #.....# #######'
    is "$(known_planes | mazeedit --plane 1 --start 4,1 | places S)" 'S 4 1 1'
    known_planes >maze
    is "$(mazeedit --plane 2 --toggle 1,1 --toggle 2,1 --road 4,1 maze | rows | sed -n 8p)" '##.#.##'
}

test_new_entrances_are_in_the_outer_wall() {
    mazegen --size 7x5 --min-distance 3 --seed 1 >maze
    is "$(mazeedit --entrances 4 maze | places SE | joined)" 'E 7 0 0 S 0 5 0 E 14 5 0 E 7 10 0'
    is "$(mazeedit --entrances 2 maze | places SE | joined)" 'S 0 1 0 E 14 9 0'
    is "$(mazeedit --entrances 4 --entrances 2 maze | count_tiles '#')" $(($(count_tiles '#' <maze) - 2))
}

test_the_farthest_pair() {
    for seed in 1 2 3; do
        mazegen --size 5x4 --entrances 0 --seed $seed | mazeedit --braid 0.$((3 * seed - 3)) >maze
        is "$(mazeedit --farthest maze | steps S E)" "$(awk "$READ_GRID"' END {
            for (at in tile) if (is_road(at) && is_cell(at)) {
                search(at)
                for (to in far) if (is_cell(to) && far[to] > most) most = far[to]
            }
            print most }' maze)"
    done
}

test_braiding_opens_its_share_of_the_dead_ends() {
    mazegen --size 24 --seed 1 >maze
    before=$(dead_ends <maze)
    for share in 0 0.25 0.5 0.9; do
        mazeedit --braid $share maze >braided
        near "$(dead_ends <braided)" "$before*(1-$share)" 1.5
        places '#' <braided | sort >after
        places '#' <maze | sort | comm -3 - after >changed
        is "$(awk '/^\t/ || ($2 + $3) % 2 == 0 || $2 % 48 == 0 || $3 % 48 == 0' changed)" \
            '' 'only inner walls between cells go'
    done
    mazecirc --radius 80 --spacing 8 --algorithm prim --seed 1 >circle
    all=$(mazeedit --braid 1 circle | figure loops)
    near "$(mazeedit --braid 0.5 circle | figure loops)" "$all*0.55" $((all / 5))
}

test_connecting_digs_through_the_least_wall() {
    printf '%s\n' '#########' '#..###..#' '#..###..#' '#...#...#' '#########' >maze
    is "$(edited --connect maze)" "$(sed '4s/.*/#.......#/' maze | joined)"
    mazegen --size 9x7 --seed 1 | mazeedit --wall 8,0:8,14 >maze
    is "$(mazeedit --connect maze | count_tiles '#')" $(($(count_tiles '#' <maze) - $(figure components maze) + 1))
}

test_the_marked_route_is_a_shortest_one() {
    is "$(known | edited --solve)" '####### S**a#1# ###*#.# #..*A*E #######'
    for options in '--size 9x7' '--size 4x3x3' '--size 7 --worlds 2'; do
        eval "mazegen --seed 1 $options" | mazeedit --braid 0.5 >maze
        mazeedit --solve maze >solved
        shortest=$(steps S E <maze)
        is "$(sed '/^%/!s/[.]/#/g' solved | steps S E)" "$shortest"
        holds "$(count_tiles '*' <solved) < $shortest"
    done
}

test_items_go_to_dead_ends_and_rooms_first() {
    mazegen --size 8 --seed 1 >maze
    mazeedit --items 9 --items 6 maze >furnished
    is "$(places 1-9 <furnished | cut -c1 | sort | joined)" '1 2 3 4 5 6'
    is "$(awk "$READ_GRID"' END { for (i = 1; i <= 6; i++) print ways(where[i], to) }' furnished | joined)" \
        '1 1 1 1 1 1'
    printf '%s\n' '%maze 1 pitch=2' '#############' 'S...........#' '#...#.#.....#' '#...#.#.....#' '#####.#.....#' \
        '#####.#.....E' '#####E#######' >rooms
    is "$(mazeedit --items 2 rooms | places 12 | cut -d' ' -f2,3 | joined)" '2 2 9 3'
}

test_no_door_can_be_avoided_after_braiding() {
    for seed in 1 2 3 4 5 6 7 8 9 10 11 12; do
        for edits in '--braid 0.2 --locks 1' '--locks 1 --braid 1'; do
            eval "mazegen --size 12 --algorithm backtracker --seed $seed | mazeedit $edits" >locked
            sed '/^%/!s/A/#/' locked >shut
            is "$(count_tiles aA <locked) $(steps S E <shut)" '2 none' "seed $seed, $edits"
            holds "$(steps S a <shut) > 0"
        done
    done
}

test_locks_are_spread_along_the_way_with_keys_off_it() {
    for seed in 1 2 3 4; do
        mazegen --size 14 --algorithm kruskal --seed $seed | mazeedit --locks 5 --locks 3 >locked
        is "$(rows locked | tr -d '#.SE\n' | fold -w1 | sort | joined)" 'A B C a b c'
        whole=$(steps S E <locked) quarter=0
        for lock in Aa Bb Cc; do
            door=${lock%?} key=${lock#?} quarter=$((quarter + 1))
            near "$(steps S "$door" <locked)" "$whole*$quarter/4" $((whole / 8 + 2))
            holds "$(sed "/^%/!s/$door/#/" locked | steps S "$key") + $(steps "$key" E <locked) > $whole"
        done
    done
}

test_choices_depend_on_both_seeds() {
    mazegen --size 9 --seed 1 >maze
    for edit in '--items 3' '--braid 0.5' '--locks 2'; do
        for seeds in 1:0 1:0 1:5 2:0; do
            sed "1s/seed=1/seed=${seeds%:*}/" maze | eval "edited $edit --seed ${seeds#*:}"
        done >results
        eval "edited $edit maze" >>results
        is "$(awk '!($0 in first) { first[$0] = NR } { print first[$0] }' results | joined)" '1 1 3 4 1' "$edit"
    done
}

test_there_is_room_for_as_many_locks_as_passages() {
    printf '%s\n' '%maze 1 pitch=2' '###########' '#S.......E#' '#.#########' '#.........#' '###########' >maze
    is "$(mazeedit --locks 4 maze | places A-D | joined)" 'A 2 1 0 B 4 1 0 C 6 1 0 D 8 1 0'
    refused 'only 4 passages' 'mazeedit --locks 5 maze'
    is "$(mazeedit --locks 4 --locks 0 maze | rows)" "$(rows maze)"
}

test_a_script_is_its_edits() {
    printf 'plane 1\ntoggle 2,1\n--start=4,1\nplane 0\nexit 2,1\nsolve\n' >script
    is "$(known_planes | edited --script script | sed 's/####### //g')" '#.E**@# ##.<S@# #.##### #..>### #######'
}

test_an_item_is_in_the_middle_of_its_room() {
    for seed in 1 2 3 4; do
        mazegen --size 7 --rooms 2,2 --seed $seed | mazeedit --braid 1 --items 4 >maze
        # How far the road reaches along its four diagonals.
        is "$(awk "$READ_GRID"' END { for (i = 1; i <= 4; i++) for (way = 0; way < 4; way++) {
            for (d = 1; is_road(beside(beside(where[i], way % 2, d), 2 + int(way / 2), d)); d++) continue
            print d - 1 } }' maze | sort | joined | runs)" '8x1 8x2'
    done
}

test_a_key_is_hidden_in_a_dead_end_past_the_last_door() {
    for seed in 1 2 3 4; do
        mazegen --size 16 --seed $seed | mazeedit --locks 2 >locked
        is "$(awk "$READ_GRID"' END { print ways(where["a"], to), ways(where["b"], to) }' locked)" '1 1'
        is "$(sed '/^%/!s/A/#/' locked | steps S b)" none
    done
}

test_moving_an_end_places_as_many_locks_again() {
    mazegen --size 12 --seed 1 | mazeedit --locks 3 | mazeedit --start 23,21 --exit 1,23 >moved
    is "$(rows moved | tr -d '#.SE\n' | fold -w1 | sort | joined)" 'A B C a b c'
    for door in A B C; do is "$(sed "/^%/!s/$door/#/" moved | steps S E)" none; done
}

test_no_door_of_a_tiling_is_avoided_by_another_exit() {
    for seed in 1 2 3 4 5 6; do
        mazegen --tiling hex --size 7x6 --entrances 4 --seed $seed | mazeedit --locks 2 --skip-unfit >maze 2>told || continue
        for door in A B; do
            is "$(sed "/^%/!y/$door/#/" maze | figure solvable)" false "seed $seed"
        done
        echo >>locked
    done
    holds "$(wc -l <locked) > 2"
}

test_a_route_through_rooms_takes_as_many_rounds_as_it_needs() {
    for seed in 1 2 3 4 5 6; do
        mazegen --size 12 --rooms 5,3 --seed $seed | mazeedit --route 0.5 >maze
        near "$(figure solution maze)" '2*0.5*144' 7
    done
}

test_a_tiling_whose_exits_part_at_the_start_has_no_place_for_a_door() {
    mazegen --tiling hex --size 7x6 --entrances 4 --seed 1 --count 30 | mazeedit --locks 2 --skip-unfit >out 2>told
    has 'has only 0 passages that no route avoids' told
}

test_doors_of_a_free_form_maze_stand_on_every_level() {
    mazegen --size 5x4 --levels 2 --seed 1 | sed 's/width=11 height=9/width=44 height=36/; s/pitch=2/pitch=8/
        /^%/!{ s/./&&&&/g; p; p; p; }' | mazeedit --locks 4 >maze
    is "$(places ABCD <maze | cut -d' ' -f4 | sort -u | joined)" '0 1'
}
