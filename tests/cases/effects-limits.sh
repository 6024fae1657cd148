# shellcheck shell=sh
# Where each tool draws the line: what it refuses, with which words, and the nearest thing that it takes.

# shellcheck source=tests/probe/judges.sh
. "$ROOT/tests/probe/judges.sh"

# Reads lines of "PATTERN | COMMAND". A command must succeed if its pattern is "ok", and else be refused so.
verdicts() {
    while read -r line; do
        if [ "${line%% | *}" = ok ]; then
            eval "${line#* | }" >out </dev/null || die "failed: $line"
        else
            refused "${line%% | *}" "${line#* | }" </dev/null
        fi
    done
}

test_options_and_their_values() {
    known >maze
    verdicts <<'CASES'
--size needs a value | mazegen --size
--solve takes no value | mazeedit --solve=1 maze
unknown option '-Z' | mazegen -Z
from 1 to the limit of 65535 | mazegen --size 0
from 0 to 9 | mazeedit --items 10 maze
expected auto, always or never | mazeview --color red maze
whole numbers from 0 | mazeedit --toggle -1,2 maze
whole numbers from 0 | mazeedit --wall 1:1,2:2 maze
expected WxH | mazegen --size 3,2
cannot be used together | mazeraster --size 64 --scale 2 maze
past the last seed | mazegen --seed 18446744073709551615 --count 2
ok | mazegen --seed 18446744073709551614 --count 2
CASES
}

test_what_the_generators_refuse() {
    verdicts <<'CASES'
two whole numbers | mazegen --rooms 3
needs --worlds 2 | mazegen --portals 2
three dimensions excludes | mazegen --size 2x2x2 --levels 2
three dimensions excludes | mazegen --size 2x2x2 --worlds 2
are inside | mazegen --levels 2 --entrances 4
need --tiling square | mazegen --tiling hex --levels 2
need --tiling square | mazegen --tiling hex --rooms 1,0
need two cells | mazegen --size 1 --min-distance 1
largest --min-distance that works is 5 | mazegen --size 4x3 --min-distance 6
ok | mazegen --size 4x3 --min-distance 5 --seed 1
portals fit | mazegen --size 2 --worlds 2 --portals 9 --seed 1
at least 2 wide | mazegen --tiling triangle --size 1x3
must be at least | mazecirc --spacing 16 --radius 20
no \[ before it | mazelsys --axiom 'F]'
one letter before | mazelsys --axiom F --rule FF=F
a weight is | mazelsys --axiom F --rule F:0=FF
draws nothing | mazelsys --axiom f --rule f=ff
CASES
    refused 'at least' 'mazecirc --spacing 16 --radius 20'
    least=$(sed 's/.*at least \([0-9]*\).*/\1/' err)
    mazecirc --spacing 16 --radius "$least" --seed 1 >out
    refused 'at least' "mazecirc --spacing 16 --radius $((least - 1))"
    is "$(mazelsys --seed 1 --axiom 'FF−F' --rule X=X | rows)" "$(mazelsys --seed 1 --axiom FF-F --rule X=X | rows)"
}

test_what_the_filters_refuse() {
    known >maze
    known_planes >planes
    mazecirc --radius 16 --spacing 8 --thickness 4 --seed 1 >round
    mazeraster --scale 4 --margin 2 maze >map
    verdicts <<'CASES'
planes run from 0 to 3 | mazeedit --plane 4 planes
ok | mazeedit --plane 3 planes
no route from an S to an E to lock | plain | mazeedit --wall 3,2 --locks 1
2 networks remain | printf '%s\n' '%maze 1' '###~###' '#S#~#E#' '###~###' | mazeedit --connect
whole --scale | mazeraster --scale 2.5 maze
smallest that works is 0.5 | mazeraster --scale 0.49 round
ok | mazeraster --scale 0.5 round
allows, 4097 | mazeraster --size 4098 --fit unity maze
needs --ground | mazeraster --relief 0.5 maze
no such figure.* solution | mazestat --sort length9 maze
one of < | mazestat --where solution maze
CSV only | mazestat --patterns --format json maze
need --format svg | mazeview --page a4 maze
need --format svg | mazeview --sheet 2 maze
need --camera | mazeview --stereo map
need --camera | mazeview --fov 50 map
has none | plain | tr S . | mazeview --distance
--to 32,3 is not on the 32x24 | mazewalk --to 32,3 map
--from 3,24 is not on | mazewalk --from 3,24 map
24 hours | echo 86401 stop | mazewalk --input - map
--start: 32,0 is outside | sketch2maze --start 32,0 map
--exit: 0,24 is outside | sketch2maze --exit 0,24 map
expected auto, none | sketch2maze --crop 3,3 map
from 0 to 255 | sketch2maze --threshold 256 map
CASES
}

test_what_the_readers_refuse() {
    known_planes >planes
    known | mazeraster --scale 4 >map
    verdicts <<'CASES'
width=x is not a whole | known | sed s/width=7/width=x/ | mazeconv
not key=value | known | sed 's/seed=9/seed/' | mazeconv
two 'seed' keys | known | sed 's/seed=9/& &/' | mazeconv
not a length | known | sed s/pitch=2/pitch=0/ | mazeconv
needs width and height | sed s/width=7// planes | mazeconv
more planes than | sed s/planes=4/planes=3/ planes | mazeconv
does not have its 3 rows | sed 3d planes | mazeconv
expected '%plane | sed 2d planes | mazeconv
consecutive levels | sed s/level=5/level=6/ planes | mazeconv
two planes are level=4 world=0 | sed '6s/world=1/world=0/' planes | mazeconv
column 3: a tab | known | sed '4s/[.]a/	a/' | mazeconv
column 4: the byte 0x01 | known | sed 4y/a/Q/ | tr Q '\001' | mazeconv
a tab has no width | printf '+--+\n|\t|\n+--+\n' | mazeconv
:2: this line sticks out | printf '+--+\n|   |\n+--+\n' | mazeconv
:2: column 3: this wall does not line up | printf '+--+--+\n| |   |\n+--+--+\n' | mazeconv
more rows than the map | printf 'type octile\nheight 1\nwidth 2\nmap\n.@\n..\n' | mazeconv
above the image's maximum of 9 | echo P2 1 1 9 10 | mazeblur
above the image's maximum of 9 | printf 'P5 1 1 9\n\n' | mazeblur
height is not a whole | echo P2 1 x | mazeblur
may be cut off | printf 'P2 1 1 255 25' | mazeblur --sigma 0
ok | printf 'P2 1 1 255 26' | mazeblur --sigma 0
a maximum from 1 | echo P2 1 1 65536 0 | mazeblur
this is a JPEG | echo 9 | probe jpeg 1 1 1 | mazeblur
expected 'mark S X,Y' | printf 'P2\n# maze 1\n# mark S 1\n1 1 1 0\n' | mazeblur
unit quaternion | printf 't,x,y,z,qx,qy,qz,qw\n0,0,0,0,0,0,0,2\n' | mazeview -s 2x2 -c - map
rise from row to row | printf 't,x,y,z,qx,qy,qz,qw\n1,0,0,0,0,0,0,1\n1,0,0,0,0,0,0,1\n' | mazeview -s 2x2 -c - map
CASES
}

test_planes_may_come_in_any_order() {
    known_planes >planes
    for lines in 1 14,17 2,5 10,13 6,9; do sed -n "${lines}p" planes; done >shuffled
    is "$(mazeconv shuffled | grep -v '^%[cm]')" "$(sed 1d planes)"
}

test_art_may_lack_posts_and_have_labels() {
    printf '%s\n' '+--+--+--+' '|S  x    |' '+-- --   +' '|       G|' '+--+--+--+' | mazeconv 2>told | rows >found
    is "$(joined <found)" '####### #S....# #####.# #....E# #######'
    has 'labels other than' told
    is "$(printf '1,0;1;1\n2;0,0;3\n1;1;1\n' | mazeconv | rows | joined)" '### S.E ###'
}

test_a_rule_is_a_title_and_a_table_is_not() {
    is "$({ echo '= = = = = = = = = =' && plain; } | mazeedit | rows)" "$(plain)"
    refused 'another notation' "{ echo '1 0 1 1 1 0 0 1 1' && plain; } | mazeedit"
    is "$({ echo '1 0 1 1 1 0 0 1' && plain; } | mazeedit | rows)" "$(plain)"
}

test_a_seed_that_is_text_cannot_break_a_table() {
    known | sed 's/seed=9/seed=%3Da%22b,c/' >maze
    mazestat --format csv maze >table
    has "(^|,)\"'=a\"\"b,c\"," table
    is "$(mazestat --format json maze | probe json | field seed | tr -cd '=abc,')" '=ab,c'
}

test_a_maze_without_a_route_is_dropped_or_named() {
    { plain && echo && plain | sed 3y/./#/; } >mazes
    exits 1 'no route' 'mazeedit --solve mazes'
    is "$(grep -c '^%maze' out)" 2
    mazeedit --solve --skip-unfit mazes >kept
    is "$(grep -c '^%maze' kept) $(count_tiles '*' <kept)" '1 7'
}

test_an_entrance_is_dug_through_a_thick_wall() {
    printf '%s\n' '%maze 1 pitch=2' '###########' '###########' '###########' '###.....###' '###########' |
        mazeedit --entrances 2 | rows >found
    is "$(sed -n 4p found) $(count_tiles SE <found)" 'SSS.....EEE 6'
}
