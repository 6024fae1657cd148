# shellcheck shell=sh
# What the options of mazegen and mazecirc do to the tiles.

# shellcheck source=tests/probe/judges.sh
. "$ROOT/tests/probe/judges.sh"

size_of() {
    rows "$1" | awk 'END { print length($0), NR }'
}

# An image of a lattice's cells: 1 for road, and 0 for anything else.
cells() {
    rows "$1" | awk 'NR % 2 == 0 { for (x = 2; x < length($0); x += 2)
        printf "%d", substr($0, x, 1) !~ /[#~]/; print "" }' | joined
}

test_sizes_and_the_header() {
    mazegen --size 5x3 --algorithm eller --seed 18446744073709551615 >maze
    is "$(sed 1q maze), $(size_of maze)" \
        '%maze 1 width=11 height=7 pitch=2 algorithm=eller seed=18446744073709551615, 11 7'
    mazegen >maze
    is "$(size_of maze) $(key algorithm maze)" '41 41 prim'
    mazegen --seed "$(key seed maze)" | cmp - maze
    mazegen --size 4x2x3 --seed 1 >maze
    is "$(grep '^%plane' maze | joined), $(size_of maze)" \
        '%plane level=0 world=0 %plane level=1 world=0 %plane level=2 world=0, 9 15'
    is "$(places SE <maze | joined)" 'S 0 1 0 E 8 3 2'
}

test_newest_runs_from_random_cells_to_the_backtracker() {
    for share in 0 0.3 0.7 1; do
        mazegen --size 40 --algorithm growing-tree --newest $share --seed 1 | dead_ends
    done >counts
    sort -c -rnu counts
    near "$(sed -n '1p; $p' counts | joined)" '0.28*1600 0.1*1600' 40
    for share in 0 1; do
        mazecirc --radius 80 --spacing 8 --algorithm growing-tree --newest $share --seed 1 --count 4 |
            figure solution_mean --summary
    done >lengths
    holds "2 * $(sed 1q lengths) < $(sed 1d lengths)"
}

test_a_mask_is_centred_at_its_own_aspect() {
    printf 'P1 4 3 1110 1000 1111\n' >mask.pbm
    for each in '4x3:1110 1000 1111' '8x3:00111000 00100000 00111100' '4x5:0000 1110 1000 1111 0000'; do
        mazegen --size "${each%:*}" --mask mask.pbm --seed 1 >maze
        is "$(cells maze)" "${each#*:}"
    done
    printf 'P2 6 2 9  0 0 0 9 9 9  0 0 0 0 9 0\n' >fine.pgm
    mazegen --size 3x1 --mask fine.pgm --seed 1 >maze
    is "$(cells maze)" 110
    is "$(rows maze | cut -c 6- | joined)" '~~ ~~ ~~'
    printf 'P1 9 5 %s\n' '111111100 111111101 111111100 111111100 111111100' >speck.pbm
    mazegen --size 9x5 --mask speck.pbm --seed 1 >maze
    is "$(cells maze | runs)" 5x111111100
}

test_rooms_are_counted_by_their_missing_posts() {
    for seed in 1 2 3; do
        mazegen --size 14x10 --rooms 3,2 --levels 2 --seed $seed >maze
        # Of the missing posts, one in a medium room has none beside it, and each of a large room's has two.
        is "$(awk "$READ_GRID"' END { for (at in tile) {
            split(at, p, SUBSEP)
            if (p[2] % 2 || p[3] % 2 || !is_road(at)) continue
            for (way = n = 0; way < 4; way++) n += is_road(beside(at, way, 2))
            print p[1] ":" n } }' maze | sort | joined | runs)" '3x0:0 8x0:2 3x1:0 8x1:2'
    done
}

test_each_floor_leads_up_to_the_next() {
    for seed in 1 2 3 4; do
        mazegen --size 9x6 --levels 3 --first-level 7 --seed $seed >maze
        is "$(sed -n 's/^%plane level=//p' maze | joined)" '7 world=0 8 world=0 9 world=0'
        places 'SE<>=' <maze | sort -k4,4n -k1,1 >marks
        is "$(cut -d' ' -f1,4 marks | joined)" '< 0 S 0 < 1 > 1 > 2 E 2'
        is "$(awk '/^</ { print $2, $3, $4 + 1 }' marks)" "$(sed -n 's/^> //p' marks)"
        is "$(awk 'NR % 2 { x = $2; y = $3; next } {
            print (sqrt((x - $2) ^ 2) + sqrt((y - $3) ^ 2) >= 12) }' marks | joined)" '1 1 1'
    done
}

test_portals_are_paired_and_out_of_each_others_sight() {
    for pair in 10:3 25:6 40:12; do
        is "$(mazegen --size "${pair%:*}" --worlds 2 --seed 1 | count_tiles @)" $((2 * ${pair#*:}))
    done
    for seed in 1 2 3; do
        mazegen --size 12x9 --worlds 2 --portals 7 --seed $seed >maze
        places @ <maze >portals
        is "$(cut -d' ' -f 2,3 portals | sort | uniq -c | awk '{ print $1 }' | joined | runs)" 7x2
        # Along a row and a column from each road tile.
        is "$(awk "$READ_GRID"' END { for (at in tile) if (is_road(at)) {
            seen = tile[at] == "@"
            for (way = 0; way < 4; way++) for (d = 1; is_road(to = beside(at, way, d)); d++) seen += tile[to] == "@"
            if (seen > most) most = seen } print most }' maze)" 1
    done
}

test_no_room_has_two_portals() {
    mazegen --size 9 --worlds 2 --rooms 0,4 --portals 6 --seed 1 --count 8 >mazes
    mazestat --limit 8 -o '{n}.maze' mazes
    for maze in ?.maze; do
        # Two portals see each other if all of the rectangle between them is road.
        is "$(awk "$READ_GRID"' END { for (at in tile) if (tile[at] == "@") portal[at]
            for (a in portal) for (b in portal) {
                split(a, p, SUBSEP); split(b, q, SUBSEP)
                open = p[1] == q[1] && a != b
                for (y = p[3]; open && y != q[3] + (p[3] > q[3] ? -1 : 1); y += p[3] > q[3] ? -1 : 1)
                    for (x = p[2] + 0; x <= q[2]; x++) open = open && is_road(p[1] SUBSEP x SUBSEP y)
                seen += open && p[2] <= q[2]
            }
            print seen }' "$maze")" 0 "$maze"
    done
}

test_tilings_have_the_proportions_of_their_cells() {
    # A hexagon adds 1 across and 0.866 down, and a triangle half of its side across and 0.866 of it down.
    for each in 'hex 1' 'triangle 0.5'; do
        for size in 4x4 14x4 4x14; do
            mazegen --tiling "${each% *}" --size $size --seed 1 >maze
            size_of maze
        done | joined >sizes
        near "$(awk '{ print ($3 - $1) / ($6 - $2), $4 - $2, $5 - $1 }' sizes)" "${each#* }/0.866 0 0" 0.05
    done
}

# For each circle of wall, the tiles from the centre to its middle and its thickness.
circles() {
    awk "$READ_GRID"' END {
        for (ray = 0; ray < 360; ray++)
            for (r = 0; r < width / 2; r++)
                cover[r] += tile[0, int(width / 2 + (r + 0.5) * cos(ray)), int(height / 2 + (r + 0.5) * sin(ray))] == "#"
        for (r = 0; r <= width / 2 + 1; r++) {
            if (cover[r] > 130) { thickness++; continue }
            if (thickness) print r - thickness / 2, thickness
            thickness = 0
        } }' "$1" | joined
}

test_the_circles_have_their_radius_spacing_and_thickness() {
    for algorithm in rings binary-tree; do
        mazecirc --algorithm $algorithm --radius 70 --spacing 20 --thickness 4 --seed 1 >maze
        near "$(circles maze)" '30 4 50 4 70 4' 1
        near "$(size_of maze) $(places E <maze | cut -d' ' -f2,3)" '144 144 72 72' 1
        is "$(key pitch maze) $(key wall maze) $(key algorithm maze)" "20 4 $algorithm"
    done
    for each in ':16 5 325' '--radius 45:9 3 93' '--radius 200:16 5 405' \
        '--thickness 9:18 9 369' '--spacing 7:7 2 142' '--radius 12:4 1 25'; do
        eval "mazecirc --seed 1 ${each%:*}" >maze
        is "$(key pitch maze) $(key wall maze) $(key width maze)" "${each#*:}" "$each"
    done
}

test_a_circles_entrances_are_spread_round_its_rim() {
    for count in 0 1 3 4; do
        mazecirc --radius 60 --entrances $count --seed 2 >maze
        mazeconv --format json maze | probe json >found
        is "$(values 'planes.*kind' found | tr ' ' '\n' | grep -c start)" $count
        [ $count -gt 1 ] || continue
        near "$(places S <maze | awk '{ x += $2 - 61.5; y += $3 - 61.5; r += sqrt(($2 - 61.5) ^ 2 + ($3 - 61.5) ^ 2) }
            END { print x / NR, y / NR, r / NR }')" '0 0 60' 6
    done
}

test_each_algorithm_by_rows_has_its_bias() {
    # Each has one open corridor along the top, or along the bottom.
    for algorithm in binary-tree sidewinder; do
        mazegen --size 30x20 --algorithm $algorithm --entrances 0 --seed 1 >maze
        is "$(rows maze | sed -n 2p | tr -d .)" '##'
        near "$(places . <maze | awk '$2 % 2 == 0 { east++ } $3 % 2 == 0 { south++ } END { print east / south }')" 1 0.2
    done
}

test_free_form_walls_are_as_thick_as_the_header_says() {
    # At 60 degrees, parallel strokes are 0.866 of a step apart.
    mazelsys --raw --iterations 0 --axiom FFFF --angle 60 --seed 1 >maze
    near "$(places '#' <maze | awk '!($2 in columns) { columns[$2]; across++ } !($3 in rows) { rows[$3]; down++ }
        END { print across, down }')" "4*$(key pitch maze)/0.866+$(key wall maze) $(key wall maze)" 1
    for tiling in hex triangle; do
        mazegen --tiling $tiling --size 5x4 --seed 1 >maze
        # The walls have the same margin on every side.
        near "$(places '#' <maze | awk -v width="$(key width maze)" -v height="$(key height maze)" '
            NR == 1 { top = $3; left = $2 } { if ($2 < left) left = $2; if ($2 > right) right = $2; bottom = $3 }
            END { print left + right + 1 - width, top + bottom + 1 - height }')" '0 0' 1
    done
}

test_each_level_of_one_tree_has_its_rooms() {
    mazegen --size 8x6x3 --rooms 2,0 --seed 1 >maze
    is "$(places '^#' <maze | awk '$2 % 2 == 0 && $3 % 2 == 0 { print $4 }' | joined)" '0 0 1 1 2 2'
}
