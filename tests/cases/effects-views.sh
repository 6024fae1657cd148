# shellcheck shell=sh
# What the options of mazeview do to plans and to views in 3D.

# shellcheck source=tests/probe/judges.sh
. "$ROOT/tests/probe/judges.sh"

WALL=22272e ROUTE=e5392b

# tiles LEFT TOP STEP <PPM: the plan as it was drawn, sampled every STEP pixels.
tiles() {
    probe pixels | awk -v left="$1" -v top="$2" -v step="$3" 'NR > top && (NR - 1 - top) % step == 0 {
        for (x = left + 1; x <= NF; x += step) printf "%s", ($x == "'$WALL'" ? "#" : $x == "'$ROUTE'" ? "*" : "."); print "" }'
}

size_of() {
    sed -n '2{p;q;}'
}

plain() {
    known | rows | tr aA1 ...
}

test_a_plan_in_pixels_has_each_tile_in_its_place() {
    plain | mazeview --format ppm --size 180x140 --solution >plan
    is "$(tiles 30 30 20 <plan | sed 5q | cut -c 1-7 | joined)" '####### .***#.# ###*#.# #..***. #######'
    near "$(spot $WALL <plan)" '20 20 159 119'
    # Green, red, gold for the key and its door, and orange.
    known | mazeview --format ppm --size 360x280 >plan
    for each in 1a9850:'0 1 0 1' d7263d:'6 3 6 3' b8860b:'3 1 4 3' e8770e:'5 1 5 1'; do
        is "$(spot "${each%:*}" <plan | awk '{ for (i = 1; i <= 4; i++) print int(($i + (i < 3 ? 15 : -15)) / 40) - 1 }' | joined)" "${each#*:}"
    done
}

test_distance_runs_from_yellow_to_blue() {
    mazegen --size 9x1 --seed 1 | mazeview --format ppm --size 210x50 --distance | probe pixels >found
    awk 'NR == 22 { for (x = 26; x < 190; x += 20) print $x }' found >colours
    is "$(sort -u colours | grep -c .)" 9
    for end in 1:'> 30' '$:< -60'; do
        colour=$(sed -n "${end%:*}p" colours)
        holds "$((0x${colour%????} - 0x${colour#????})) ${end#*:}"
    done
    mazegen --size 9x1 --seed 1 | mazeview --distance | sed -n 2p >text
    has '^S  +(░░)+(▒▒)+(▓▓)+E $' text
}

# The lines in an SVG's paths of that colour, as "x1 y1 x2 y2" in tiles of the known maze, from where S and E are.
lines() {
    awk -F'"' -v colour="#$1" '/^<text.*>S</ { sx = $2 } /^<text.*>E</ { ex = $2 }
        $2 == "#1a9850" { split($6, at, /[Mh ]/); sy = at[3] }
        /^<path/ { on = $2 == colour } on { text = $0; sub(/.* d="/, "", text); sub(/".*/, "", text); path = path text }
        END {
            unit = (ex - sx) / 6
            gsub(/[MLHV]/, ";& ", path)
            count = split(path, steps, ";")
            for (i = 2; i <= count; i++) {
                split(steps[i], w, " ")
                from = sprintf("%.1f %.1f", x + 0.01, y + 0.01)
                if (w[1] != "V") x = (w[2] - sx) / unit
                if (w[1] != "H") y = (w[w[1] == "V" ? 2 : 3] - sy) / unit + 1
                if (w[1] != "M") print from, sprintf("%.1f %.1f", x + 0.01, y + 0.01)
            } }' "$2"
}

# The tiles that level and upright lines pass, as "x y".
passed() {
    awk '{ for (x = ($1 < $3 ? $1 : $3); x <= ($1 < $3 ? $3 : $1); x++) for (y = ($2 < $4 ? $2 : $4); y <= ($2 < $4 ? $4 : $2); y++)
        print x + 0, y + 0 }' | sort -u
}

test_an_svg_has_the_walls_the_route_and_the_marks() {
    known | mazeview --format svg --size 900x700 --solution >plan.svg
    has '^<svg .* width="900" height="700" viewBox="0 0 900 700"' plan.svg
    is "$(lines $WALL plan.svg | passed)" "$(known | places '#' | cut -d' ' -f2,3 | sort)"
    is "$(lines $ROUTE plan.svg | passed | joined)" '0 1 1 1 2 1 3 1 3 2 3 3 4 3 5 3 6 3'
    # A letter stands on a line 0.4 of a tile below the tile's middle.
    near "$(sed -n 's/^<text x="\([0-9.]*\)" y="\([0-9.]*\)".*/\1 \2/p' plan.svg | joined)" \
        "$(known | places SEaA1 | awk '{ print 150 + 100 * $2, 190 + 100 * $3 }' | joined)" 2
    is "$(sed -n 's/^<text.*>\(.\)<.*/\1/p' plan.svg | joined)" 'S a 1 A E'
    is "$(sed -n '/<metadata>/,/<.metadata>/p' plan.svg | sed -n 2,3p | joined)" 'maze 1 width=7 height=5 pitch=2 seed=9 by=A%20B cmd by hand'
    is "$(tail -n 1 plan.svg)" '</svg>'
    known | mazeview --format svg >plan.svg
    has "#$WALL" plan.svg
    lacks "#$ROUTE" plan.svg
}

test_titles_and_captions() {
    known | mazeview --title '{by}, {seed:03} and {n}' >text
    is "$(sed 1q text)" 'A B, 009 and 1'
    known | mazeview --format ppm --size 400x300 --title HHHH | probe pixels | sed 60q >top
    near "$(awk '{ for (x = 1; x <= NF; x++) if ($x != "ffffff") { sum += x - 0.5; n++ } } END { print sum / n }' top)" 200 3
    known_planes | mazeview --size 40x40 >text
    is "$(sed -n '1p; 5p' text | joined)" 'level 4, world 0 level 4, world 1 level 5, world 0 level 5, world 1'
    is "$(sed -n 3p text)" '██S       @ ██  ██████<   @ ██'
    known_planes | mazeview --format svg >plan.svg
    is "$(sed -n 's/^<text x="\([0-9.]*\)".*>\(level.*\)<.*/\1 \2/p' plan.svg | sort -n | cut -d' ' -f3,5 | joined)" '4, 0 4, 1 5, 0 5, 1'
}

test_text_and_its_colour() {
    is "$(known | mazeview)" "$(known | rows | sed 's/[^#]/& /g; s/[.]/ /g; s/#/██/g')"
    is "$(known | mazeview --size 7x3 | joined)" 'S▀▀a█1█ █▀▀ A E ▀▀▀▀▀▀▀'
    known | mazeview --color never >never
    known | mazeview --color auto | cmp - never
    known | NO_COLOR=1 mazeview --color always >always
    has '48;2;215;38;61mE' always
    sed "s/$(printf '\033')[^m]*m//g" always | cmp - never
}

test_pages_and_sheets_have_their_sizes_and_order() {
    mazegen --size 3 --seed 11 --count 5 >mazes
    is "$(known | mazeview --page a4 --format ppm | size_of), $(known | mazeview --page letter --format ppm | size_of)" \
        "1240 1754, $((85 * 15)) $((11 * 150))"
    known | mazeview --page letter --format svg >page.svg
    has 'width="215.9mm" height="279.4mm"' page.svg
    mazeview --sheet 2 --size 200x100 --format svg mazes >sheet.svg
    has 'width="400" height="300"' sheet.svg
    is "$(awk -F'"' '/^<text.*1[1-5]</ { print int($2 / 200) "," int($4 / 100) substr($NF, length($NF) - 7, 1) }' sheet.svg | joined)" \
        '0,01 1,02 0,13 1,14 0,25'
    near "$(mazegen --size 30 --seed 1 | mazeview --format ppm | size_of)" '900 900' 50
}

# A level field of 41x31 pixels, with a pillar of 5x5 whose corner is at the given pixel.
pillar() {
    awk -v left="$1" -v top="$2" 'BEGIN { print "P2 41 31 1"
        for (y = 0; y < 31; y++) for (x = 0; x < 41; x++) print (x >= left && x < left + 5 && y >= top && y < top + 5) }'
}

# The start of an awk program for what "probe pixels" prints: is(KIND, COLOUR), and channel(COLOUR, 0 to 2).
COLOURS='function channel(colour, i) { return 16 * digit(colour, 2 * i + 1) + digit(colour, 2 * i + 2) }
    function digit(colour, at) { return index("123456789abcdef", substr(colour, at, 1)) }
    function is(kind, colour,    r, g, b) {
        r = channel(colour, 0); g = channel(colour, 1); b = channel(colour, 2)
        return kind == "stone" ? r > g && g > b && r > 90 : g > r && g > b + 8 && (kind == "grass" || g < 95)
    }'

# extent stone|grass|shadow <PPM: the least x and y of such pixels, and then the most.
extent() {
    probe pixels | awk -v kind="$1" "$COLOURS"' { for (x = 0; x < NF; x++) if (is(kind, $(x + 1))) {
        if (!seen++) { left = right = x; top = NR - 1 }
        if (x < left) left = x; if (x > right) right = x; bottom = NR - 1 } } END { print left, top, right, bottom }'
}

# Which ninth of a picture of 90x90 an extent's middle is in.
ninth() {
    awk '{ print NF ? int(($1 + $3) / 60) "," int(($2 + $4) / 60) : "none" }'
}

test_the_overview_is_from_its_azimuth_and_elevation() {
    pillar 32 3 >map
    for pair in 180:2,0 270:0,0 0:0,2 90:2,2; do
        mazeview --format ppm --size 90x90 --elevation 90 --azimuth "${pair%:*}" --height 0.5 map >view
        is "$(probe pixels <view | awk "$COLOURS"' { for (x = 1; x <= NF; x++) if (is("stone", $x)) { n++; a += x; b += NR } }
            END { print (a / n > 45 ? 2 : 0) "," (b / n > 45 ? 2 : 0) }')" "${pair#*:}" "$pair"
    done
    for elevation in 30 60 90; do
        mazeview --format ppm --size 120x120 --elevation $elevation --azimuth 180 --height 0.01 map | probe pixels |
            awk "$COLOURS"' { for (x = 1; x <= NF; x++) if (is("grass", $x)) { across[NR]++; area++ } }
                END { for (y in across) rows++; print rows * rows / area }'
    done | joined >aspects
    near "$(cat aspects)" '0.75*0.5 0.75*0.866 0.75' 0.04
    is "$(mazeview --format ppm map | size_of)" '1280 720'
}

# frame X Y Z QX QY QZ QW [OPTION]...: one frame of "map".
frame() {
    printf 't,x,y,z,qx,qy,qz,qw\n0,%s,%s,%s,%s,%s,%s,%s\n' "$1" "$2" "$3" "$4" "$5" "$6" "$7" >track
    shift 7
    mazeview --format ppm --camera track "$@" map
}

test_shadows_fall_away_from_the_sun() {
    pillar 18 13 >map
    for pair in 0:1,2 90:0,1 180:1,0 270:2,1; do
        frame 20 24 15 -0.707107 0 0 0.707107 --size 90x90 --height 10 --sun "${pair%:*}" | probe pixels >found
        is "$(awk "$COLOURS"' function green(x, y) { return channel(pixel[x, y], 1) }
            { for (x = 1; x <= NF; x++) pixel[x, NR] = $x }
            END { for (i = 1; i < 9; i += 2) print green(45 + 22 * (i % 3 - 1), 45 + 22 * (int(i / 3) - 1)), i % 3 "," int(i / 3) }' found |
            sort -n | sed -n '1s/.* //p')" "${pair#*:}" "$pair"
    done
}

# The pillar's near face is at z = 7 to 8, and from x = 25 to 29 at its top.
test_a_frame_is_in_perspective() {
    pillar 25 3 >map
    for fov in 60 90; do
        focal="50*cos($fov/114.59)/sin($fov/114.59)"
        near "$(frame 22 2 27 0 0 0 1 --size 160x100 --fov $fov --height 8 --sun 180 | extent stone | cut -d' ' -f1-3)" \
            "80+$focal*2.1/20 50-$focal*6/20 80+$focal*7.8/19" 2.5
    done
    near "$(frame 44 4 54 0 0 0 1 --size 160x100 --width 80 --height 16 --sun 180 | extent stone)" \
        "$(frame 22 2 27 0 0 0 1 --size 160x100 --height 8 --sun 180 | extent stone)" 1
    is "$(frame 22 2 27 0 0 0 1 | size_of), $(frame 22 2 27 0 0 0 1 --stereo | size_of)" '640 360, 1280 360'
}

test_stereo_eyes_are_64_mm_apart() {
    pillar 25 3 >map
    # Looking east, so that the right eye is to the south.
    set -- 0 -0.707107 0 0.707107 --width 4 --height 1
    frame 1.5 0.3 0.5 "$@" --stereo --size 120x40 | probe pixels >pair
    frame 1.5 0.3 0.468 "$@" --size 60x40 | probe pixels >left
    frame 1.5 0.3 0.532 "$@" --size 60x40 | probe pixels >right
    for order in 'left right:< 0.3' 'right left:> 1'; do
        eval "paste -d ' ' pair ${order%:*}" >both
        holds "$(awk "$COLOURS"' { for (x = 1; x <= 120; x++) off += sqrt((channel($x, 0) - channel($(x + 120), 0)) ^ 2) }
            END { print off / NR / 120 }' both) ${order#*:}"
    done
}

test_a_flipped_heightmap_is_viewed_upright() {
    known | mazeraster --scale 8 >map
    mazeblur --sigma 0 --flip map >flipped
    mazewalk --fps 0.5 map >track
    for options in '' '--camera track'; do
        eval "mazeview --format ppm --size 240x180 $options map" >upright
        eval "mazeview --format ppm --size 240x180 $options flipped" | cmp - upright
    done
}

test_pins_stand_on_the_marks() {
    known | mazeraster --scale 8 --margin 8 | mazeview --format ppm --size 480x400 --elevation 90 --azimuth 180 --height 0.01 >view
    # shellcheck disable=SC2046
    set -- $(spot 1a9850 <view) $(spot d7263d <view) $(spot e8770e <view)
    near "$(awk "BEGIN { print ($6 - $2) / ($5 - $1), ($9 - $1) / ($5 - $1), (${10} - $2) / ($5 - $1) }")" '2/6 5/6 0' 0.02
}

test_frames_are_from_the_same_place_at_another_scale() {
    known | mazeraster --scale 8 --margin 8 >map
    mazewalk --fps 0.5 --method fly map >track
    mazeview --format ppm --size 48x32 --camera track -o '{n}.ppm' map
    mazeview --format ppm --size 48x32 --camera track --width 53.25 -o 'wide{n}.ppm' map
    is "$(echo [0-9]*.ppm | wc -w | tr -d ' ')" $(($(grep -c . track) - 1))
    for frame in 1 2; do near "$(extent grass <wide$frame.ppm)" "$(extent grass <$frame.ppm)" 1; done
}
