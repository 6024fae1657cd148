# shellcheck shell=sh
# Later edits keep earlier ones true, as the oracle sees it.

# Each maze is sound, and has this many doors, none of which can be avoided.
is_locked() {
    is "$(oracle judge <"$2" | awk '$2 != "sound" || $4')" '' "$3"
    is "$(count_tiles A-D <"$2")" $(($1 * $(grep -c '^%maze' "$2"))) "$3"
}

test_locks_hold_when_the_ends_move() {
    mazegen --size 8 --algorithm backtracker --seed 1 --count 60 | mazeedit --locks 3 >locked
    for edits in --farthest '--entrances 4' '--start 15,1 --exit 1,15' '--wall 1,8:15,8 --connect' \
        '--farthest --braid 1'; do
        eval "mazeedit --skip-unfit $edits locked" >edited 2>err
        is_locked 3 edited "$edits"
        holds "$(grep -c '^%maze' edited) > 25" "$edits"
    done
    is "$(mazeedit --start 1,1 locked | rows | tr -c 'a-dA-D\n' .)" "$(rows locked | tr -c 'a-dA-D\n' .)" \
        'locks that still hold stay where they are'
}

test_an_end_takes_nothing_away() {
    is "$(printf '%%maze 1\n#######\nS1....E\n#######\n' | mazeedit --start 1,1 | count_tiles 1)" 1
    refused 'a ladder is there' 'mazegen --size 1x1x2 | mazeedit --start 1,1'
}

test_braiding_bypasses_no_door_of_a_crowded_maze() {
    mazegen --size 3 --algorithm backtracker --min-distance 3 --seed 1 --count 2000 |
        mazeedit --skip-unfit --farthest --locks 4 --items 3 --braid 1 >edited 2>err
    holds "$(grep -c '^%maze' edited) > 100"
    is_locked 4 edited braid
}

test_a_marked_route_follows_the_edits() {
    mazegen --size 6 --seed 1 --count 20 >mazes
    for edits in '--exit 11,1' '--braid 1' '--locks 2' '--road 1,1:9,9' --farthest; do
        eval "mazeedit $edits --solve mazes" | rows >expected
        eval "mazeedit --solve $edits mazes" | rows | cmp - expected
        eval "mazeedit --solve mazes | mazeedit $edits" | rows | cmp - expected
    done
    is "$(mazeedit --solve mazes | mazeedit --wall 1,1 2>/dev/null | count_tiles '*')" 0
    is "$(printf '#####\n#***#\n#####\n' | mazeedit --toggle 0,0 | count_tiles '*')" 3
}

test_routes_from_several_starts_are_shortest() {
    oracle noise 6000 '########....SSEabcABC' >mazes
    oracle judge <mazes | cut -d' ' -f3 | sed 's/-1/-/' >expected
    figure solution mazes | diff expected -
    for pair in '#E.A.bSB.S.a#:17' '#S.....EBbS#:3'; do
        is "$(printf '%%maze 1\n%s\n' "${pair%:*}" | figure solution)" "${pair#*:}"
    done
}

test_unfit_mazes_are_skipped_by_name() {
    { mazegen --size 4 --seed 1 && mazegen --size 1 --seed 2 && mazegen --size 4 --seed 3; } >mazes
    refused 'item 2 \(seed 2\)' 'mazeedit --locks 1 mazes'
    exits 0 'seed 2\): skipped' 'mazeedit --locks 1 --skip-unfit mazes'
    is "$(figure seed out | xargs)" '1 3'
    lacks skip out
    exits 1 '0 of 3' 'mazeedit --locks 20 --skip-unfit mazes'
}

test_four_doorways_are_four() {
    awk 'BEGIN { print "P1 40 40"; for (i = 0; i < 1600; i++) print (i % 40 + int(i / 40) < 39) }' >peak.pbm
    for options in '--tiling hex --size 20' '--tiling hex --size 14' '--tiling triangle --size 12x8' '--size 6'; do
        eval "mazegen $options --mask peak.pbm --entrances 4 --seed 1" | sed '/^%/!s/S/E/g' | mazeconv --format json >json
        is "$(grep -o '"kind"' json | grep -c .)" 4 "$options"
    done
}

goes_round_a_wall_of() {
    awk -v rows="$1" 'BEGIN { print "%maze 1 pitch=33 wall=1"; for (y = 0; y < 60; y++) { row = ""
        for (x = 0; x < 40; x++) row = row (x == 20 && y < rows ? "#" : y != 3 ? "." : x == 19 ? "S" : x == 21 ? "E" : ".")
        print row } }' | mazeview --solution --size 420x620 --format svg >drawn.svg
    # Where the line passes from one side of the wall to the other, in tiles.
    tr -d '\n' <drawn.svg | sed 's/.*stroke="#e5392b"[^>]* d="M\([^"]*\)".*/\1/; s/[LHV]/\n&/g' | awk '
        { gsub(/[L,]/, " ") } /^H/ { x = substr($0, 2) + 0 } /^V/ { y = substr($0, 2) + 0 } NF == 2 { x = $1; y = $2 }
        { xs[NR] = x; ys[NR] = y }
        END { tile = (x - xs[1]) / 2; wall = xs[1] + tile
            for (i = 2; i <= NR; i++) if ((xs[i - 1] < wall) != (xs[i] < wall))
                print (ys[i - 1] + (ys[i] - ys[i - 1]) * (wall - xs[i - 1]) / (xs[i] - xs[i - 1]) - y) / tile + 3.5 }' >crossings
    is "$(grep -c . crossings)" 1
    holds "$(cat crossings) >= $1"
}

test_a_drawn_route_goes_round_a_thin_wall() {
    for length in 47 48 49 50; do goes_round_a_wall_of $length; done
}
