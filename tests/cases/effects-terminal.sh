# shellcheck shell=sh
# What the tools do differently on a terminal. Keys are paced by the output and not by the clock.

# shellcheck source=tests/probe/judges.sh
. "$ROOT/tests/probe/judges.sh"

ESCAPE=$(printf '\033')

uncoloured() {
    sed "s/${ESCAPE}[^m]*m//g"
}

test_colour_is_the_default_on_a_terminal() {
    known >maze
    is "$(probe terminal 80 24 'mazeview maze')" "$(mazeview --color always maze)"
    is "$(probe terminal 80 24 'NO_COLOR= mazeview maze')" "$(mazeview --color always maze)"
    is "$(probe terminal 80 24 'NO_COLOR=1 mazeview maze')" "$(mazeview maze)"
    is "$(probe terminal 80 24 'mazeview --color never maze')" "$(mazeview maze)"
    probe terminal 80 24 '! mazeraster maze' >screen
    has 'will not write pgm to a terminal' screen
}

test_text_fits_the_window_and_leaves_a_line() {
    known >maze
    is "$(probe terminal 14 6 'mazeview maze' | uncoloured)" "$(mazeview maze)"
    is "$(probe terminal 13 6 'NO_COLOR=1 mazeview maze')" "$(mazeview --size 7x3 maze)"
    is "$(probe terminal 14 5 'NO_COLOR=1 mazeview maze')" "$(mazeview --size 7x3 maze)"
    mazeraster maze >map
    is "$(probe terminal 30 9 'NO_COLOR=1 mazeview map' | awk '{ print length($0) }' | joined | runs)" 8x30
}

test_a_track_plays_in_place_and_in_real_time() {
    known | mazeraster >map
    printf '%s\n' t,x,y,z,qx,qy,qz,qw 900,6,1,6,0,0,0,1 901.1,6,1,7,0,0,0,1 >track
    before=$(date +%s)
    probe terminal 20 7 'timeout 60 mazeview --color never --camera track map 2>told' >screen
    holds "$(date +%s) > $before"
    is "$(grep -n "$ESCAPE" screen | cut -c 1-6) $(wc -l <screen | tr -d ' ')" "7:${ESCAPE}[6A 12"
}

# steer OPTIONS [LINES KEYS]...: the rows of a track on open ground, whose lines are a tenth of a second.
steer() {
    options=$1
    shift
    awk 'BEGIN { print "P2 41 41 1"; for (i = 0; i < 41 * 41; i++) print 0 }' >map
    probe terminal 80 24 "stty -g >before; mazewalk --from 20,20 --fps 10 --input - $options map && stty -g >after" \
        "$@" | tee screen | grep '^[0-9]' | tr , ' ' >track
    cmp before after
}

# How far the track ends ahead of its start, to the right and above, and then the degrees right and up.
outcome() {
    awk '{ x = -2 * ($5 * $7 + $8 * $6); y = 2 * ($8 * $5 - $6 * $7); z = 2 * ($5 ^ 2 + $6 ^ 2) - 1 }
        NR == 1 { a = x; b = z; left = $2; low = $3; top = $4 }
        END { print ($2 - left) * a + ($4 - top) * b, ($4 - top) * a - ($2 - left) * b, $3 - low,
            57.296 * atan2(z * a - x * b, x * a + z * b), 57.296 * atan2(y, sqrt(1 - y * y)) }' track
}

test_a_key_moves_for_three_tenths_of_a_second() {
    steer '' 6 w 7 D 7 q
    near "$(outcome)" '0.9 0.9 0 0 0' 0.08
    steer '--method fly' 2 "${ESCAPE}[B" 7 a 7 r 7 q
    near "$(outcome)" '-0.9 -0.9 0.9 0 0' 0.08
}

test_keys_turn_look_and_jump() {
    steer '' 2 lllliii 7 "${ESCAPE}ODk " 10 q
    near "$(outcome)" '0 0 0 15 30' 0.5
    holds "$(sort -n -k 3 track | tail -n 1 | cut -d' ' -f3) > 2"
}

test_steering_by_keys_ends_at_the_exit() {
    steer '--to 24,20 --speed 9' 2 w 4 w 4 w 40 q
    has 'found the way out' screen
}
