# shellcheck shell=sh

# shellcheck source=tests/probe/judges.sh
. "$ROOT/tests/probe/judges.sh"

any_shape='prim prim-frontier kruskal backtracker hunt-and-kill growing-tree wilson aldous-broder'
by_rows='binary-tree sidewinder eller'

ring_mask() {
    printf 'P1 6 6\n111111 111111 110011 110011 111111 111111\n'
}

test_every_algorithm_is_perfect_at_every_small_size() {
    for algorithm in $any_shape $by_rows division; do
        for width in 1 2 3 4 7; do
            for height in 1 2 3 6; do
                mazegen --algorithm "$algorithm" --size ${width}x$height --seed 1 --count 8
            done
        done
    done >all
    check perfect,solvable all
    is "$(figure count --summary all)" 1920
}

test_masks_tilings_and_circles_are_perfect() {
    ring_mask >ring.pbm
    for algorithm in $any_shape; do
        for options in '--size 12 --mask ring.pbm' '--size 4x3 --tiling hex' '--size 5x3 --tiling triangle' \
            '--size 4x3 --tiling octagon' '--size 4x3 --tiling voronoi' '--size 12 --tiling voronoi --mask ring.pbm' \
            '--size 1 --tiling hex' '--size 12 --tiling hex --mask ring.pbm' '--size 3x4x3' '--size 9 --rooms 2,1'; do
            eval "mazegen --algorithm $algorithm --seed 1 --count 3 $options" >mazes
            check perfect,solvable mazes
        done
    done
    for algorithm in $any_shape $by_rows; do
        mazecirc --algorithm "$algorithm" --radius 60 --spacing 10 --seed 1 --count 3 >mazes
        check perfect,solvable mazes
    done
    is "$(mazegen --size 12 --mask ring.pbm | figure cells)" 128
}

test_impossible_shapes_are_refused() {
    ring_mask >ring.pbm
    printf 'P1 3 1 1 0 1\n' >two.pbm
    refused division 'mazegen --mask ring.pbm --algorithm division'
    refused pieces 'mazegen --mask two.pbm'
    refused room 'mazegen --size 4 --rooms 9,9'
    refused thickness 'mazecirc --spacing 6 --thickness 5'
}

test_each_algorithm_has_its_texture() {
    for pair in prim:32.4 prim-frontier:35.5 kruskal:30.5 backtracker:10 hunt-and-kill:9.5 wilson:29.3 \
        aldous-broder:29.3 sidewinder:27.7 binary-tree:25 eller:29.4 division:27 growing-tree:20 \
        'growing-tree --newest 1:10'; do
        eval "mazegen --size 100 --seed 1 --count 6 --algorithm ${pair%:*}" >mazes
        mean=$(figure dead_ends_mean --summary mazes)
        holds "($mean / 100 - ${pair#*:}) ^ 2 < 0.25" "$pair"
    done
}

test_random_walks_are_uniform() {
    for algorithm in wilson aldous-broder; do
        mazegen --size 3 --algorithm $algorithm --seed 1 --count 19200 >mazes
        mazestat --patterns mazes >patterns
        is "$(grep -c . patterns)" 19200
        sort patterns | uniq -c >counts
        is "$(grep -c . counts)" 192
        holds "$(awk '{ sum += ($1 - 100) ^ 2 / 100 } END { print sum }' counts) < 260" "chi-square, $algorithm"
    done
    is "$(mazegen --size 3 --algorithm backtracker --seed 1 --count 9000 | figure distinct --summary)" 88
}

test_the_published_table_of_repeats() {
    TRIALS=8 "$ROOT/scripts/repeats" backtracker >table
    # shellcheck disable=SC2046
    set -- $(tail -n 1 table)
    holds "$2 == 4 && ($3 - 79) ^ 2 < 25 && ($4 - 243) ^ 2 < 36"
}

test_a_batch_is_its_seeds() {
    for tool in mazegen 'mazecirc --radius 40' 'mazelsys --preset dungeon'; do
        $tool --seed 98 --count 3 >whole
        for seed in 98 99 100; do $tool --seed $seed; done >parts
        cmp parts whole
        is "$(sed -n 's/^%maze.* seed=//p' whole | joined)" '98 99 100'
    done
}

test_entrances() {
    is "$(mazegen --size 2x1 --seed 1 | rows | tr '\n' ' ')" '##### S...E ##### '
    for pair in '0:' '2:S 0 1 0 E 14 9 0' '4:E 7 0 0 S 0 5 0 E 14 5 0 E 7 10 0'; do
        mazegen --size 7x5 --seed 1 --entrances "${pair%:*}" >maze
        is "$(places SE <maze | joined)" "${pair#*:}"
        is "$(count_tiles '#' <maze)" $((15 * 11 - (2 * 35 - 1) - ${pair%:*}))
    done
}

test_rings_lead_from_every_entrance() {
    for seed in 1 2 3 4 5 6; do
        mazecirc --algorithm rings --radius 70 --spacing 10 --entrances $seed --seed $seed >maze
        check connected,solvable maze
    done
}

test_a_floor_is_the_same_in_every_window() {
    floor() {
        mazegen --size 8 --seed 3 --worlds 2 "$@" >floors
        sed -n '/level=1000000 world=0/,/level=1000001 /p' floors | rows | tr 'SE<>' '....'
    }
    floor --first-level 999999 --levels 3 >middle
    floor --first-level 1000000 --levels 1 >alone
    cmp alone middle
    is "$(grep -c . middle)" 34
}

test_worlds_are_one_perfect_maze_that_needs_both() {
    mazegen --worlds 2 --levels 2 --portals 4 --seed 1 --count 10 >mazes
    check perfect,solvable mazes
    is "$(count_tiles @ <mazes)" 160
    mazegen --worlds 2 --seed 1 --count 10 >mazes
    sed '/^%/!s/@/./g' mazes >parted
    is "$(figure solvable parted | joined | runs)" 10xfalse
}

test_ends_keep_their_distance() {
    for seed in 1 2 3 4 5; do
        mazegen --size 10 --min-distance 15 --seed $seed >maze
        is "$(count_tiles S <maze) $(count_tiles E <maze)" '1 1'
        apart=$(rows maze |
            awk 'match($0, /S/) { x += RSTART; y += NR } match($0, /E/) { x -= RSTART; y -= NR }
                END { print (sqrt(x * x) + sqrt(y * y)) / 2 }')
        holds "$apart >= 15"
    done
}

test_every_preset_is_a_level() {
    for preset in catacomb gosper quadratic-gosper hilbert peano dragon dungeon; do
        for draw in walls roads; do
            mazelsys --preset $preset --draw $draw --seed 1 --count 2 >levels
            check connected,solvable levels
        done
    done
    holds "$(mazelsys --preset dungeon --seed 1 --count 10 | figure distinct --summary) == 10"
}

test_the_catacomb_has_its_published_strokes() {
    is "$(mazelsys --raw | rows | awk '{ for (x = 1; x <= length; x++) n += (x + NR) % 2 && substr($0, x, 1) == "#" }
        END { print n }')" 33
}

test_bad_rules_are_refused() {
    refused limit "mazelsys --rule 'A=AAAA' --iterations 40"
    refused '\[' "mazelsys --rule 'A=A[+A'"
    refused rule "mazelsys --rule 'AB'"
}
