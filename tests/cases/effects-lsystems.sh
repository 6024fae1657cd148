# shellcheck shell=sh
# What the options of mazelsys do to the tiles.

# shellcheck source=tests/probe/judges.sh
. "$ROOT/tests/probe/judges.sh"

strokes() {
    mazelsys --raw "$@" | rows | joined
}

test_the_turtle() {
    is "$(strokes --iterations 0 --axiom 'FF+F')" '....# ....# #####'
    is "$(strokes --iterations 0 --axiom 'G a Z - F')" '##### ....# ....#'
    is "$(strokes --iterations 0 --axiom 'F[+F]F[-F]')" '..#.. ..#.. ##### ....# ....#'
    is "$(strokes --iterations 0 --axiom 'F+F[|FF]')" '..# ..# ### ..# ..#'
    is "$(strokes --iterations 0 --axiom 'FF+F' --angle 270)" '##### ....# ....#'
    is "$(strokes --iterations 0 --axiom 'FF+F' --draw roads)" '####### #####.# #####.# #.....# #######'
    for angle in 30 60; do
        mazelsys --raw --iterations 0 --axiom 'FFFF+FFFFFF' --angle $angle --seed 1 >maze
        near "$(places '#' <maze | awk -v wall="$(key wall maze)" 'NR == 1 { top = $3; left = $2; tip = $2 }
            { if ($2 < left) left = $2; if ($2 > right) right = $2; bottom = $3 }
            END { print (right + 1 - left - wall) / (bottom + 1 - top - wall), (right - tip < 2 * wall) }')" \
            "(4+6*cos($angle/57.296))/(6*sin($angle/57.296)) 1" 0.08
    done
}

length_of() {
    mazelsys --raw "$@" | rows | awk '{ print (length($0) - 1) / 2 }'
}

test_rules_rewrite_all_letters_at_once() {
    for pair in 0:1 1:2 2:3 3:5 6:21; do
        is "$(length_of --rule A=AB --rule B=A --iterations "${pair%:*}")" "${pair#*:}"
    done
    is "$(length_of --rule A=AA) $(length_of --rule A=AA --axiom BAA)" '8 17'
    is "$(length_of --preset hilbert --rule a=Fa) $(length_of --preset hilbert --axiom FF)" '5 2'
    for seed in 1 2; do
        length_of --axiom a --rule "a=$(printf %0400d 0 | tr 0 b)" --rule b:3=F --rule b=x --iterations 2 --seed $seed
    done >lengths
    near "$(joined <lengths)" '300 300' 26
    is "$(sort -u lengths | grep -c .)" 2
}

test_the_presets_are_their_curves() {
    # Each curve's strokes, or the points that it visits, are known in closed form.
    for each in hilbert:3:$((2 * 64 - 1)) peano:2:$((2 * 81 - 1)) quadratic-gosper:2:$((2 * 625 + 1)); do
        name=${each%%:*} rest=${each#*:}
        is "$(mazelsys --raw --preset "$name" --iterations "${rest%:*}" | count_tiles '#')" "${rest#*:}" "$name"
    done
    is "$(mazelsys --raw --preset dragon --iterations 6 | places . | awk '($2 + $3) % 2' | grep -c .)" 64
    is "$(strokes --preset gosper --iterations 2)" \
        "$(strokes --angle 60 --iterations 2 --rule A=A-B--B+A++AA+B- --rule B=+A-BB--B-A++A+B)"
}

test_a_level_is_enclosed_and_its_ends_are_far_apart() {
    for options in '--preset hilbert --iterations 3' '--preset dragon --iterations 5' '--preset catacomb'; do
        eval "mazelsys --seed 1 $options" >level
        is "$(awk "$READ_GRID"' END { for (at in tile) { split(at, p, SUBSEP)
                open += is_road(at) && (p[2] % (width - 1) == 0 || p[3] % (height - 1) == 0) }
            farthest = search(where["S"]); print open, far[farthest] - far[where["E"]] < 2 }' level)" '0 1' "$options"
    done
}

test_each_preset_has_its_own_iterations() {
    for pair in catacomb:2 gosper:3 quadratic-gosper:2 hilbert:5 peano:3 dragon:9 dungeon:10; do
        is "$(strokes --preset "${pair%:*}" --seed 1)" \
            "$(strokes --preset "${pair%:*}" --seed 1 --iterations "${pair#*:}")"
    done
}
