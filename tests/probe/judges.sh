# shellcheck shell=sh
# Judges in awk, for the tests of what each option and each field of the output does.

# near 'NUMBER...' 'EXPRESSION...' [TOLERANCE]: each number is as its expression says.
near() {
    wanted=$(printf '%s\n' "$2" | sed 's/ \{1,\}/), (/g')
    wanted=$(awk "BEGIN { CONVFMT = OFMT = \"%.10g\"; print ($wanted) }")
    awk -v got="$1" -v wanted="$wanted" -v tolerance="${3:-0.001}" 'BEGIN {
        count = split(got, a)
        if (count != split(wanted, b)) exit 1
        for (i = 1; i <= count; i++) if (a[i] !~ /^-?[0-9]/ || (a[i] - b[i]) ^ 2 > tolerance ^ 2) exit 1 }' ||
        die "got '$1', expected about '$wanted'"
}

# values PATTERN FILE: on one line, the values in lines of "name value" whose whole name matches.
values() {
    pattern="^($1)\$" awk '$1 ~ ENVIRON["pattern"] { printf "%s%s", count++ ? " " : "", substr($0, length($1) + 2) }
        END { print "" }' "$2"
}

joined() {
    paste -s -d ' ' -
}

# No two of its marks share a place with x and y swapped, and it has no symmetry.
known() {
    printf '%s\n' '%maze 1 width=7 height=5 pitch=2 seed=9 by=A%20B' '%cmd by hand' \
        '#######' 'S..a#1#' '###.#.#' '#...A.E' '#######'
}

# The known maze with no header, and no marks but S and E.
plain() {
    known | rows | tr aA1 ...
}

# Two levels of two worlds, from level 4.
known_planes() {
    printf '%s\n' '%maze 1 width=7 height=3 planes=4 pitch=2' \
        '%plane level=4 world=0' '#######' '#S...@#' '#######' '%plane level=4 world=1' '#######' '###<.@#' '#######' \
        '%plane level=5 world=0' '#######' '#.#####' '#######' '%plane level=5 world=1' '#######' '#E.>###' '#######'
}

# The start of an awk program that reads one grid into tile[PLANE, X, Y]. search(FROM) fills far[] with
# the steps to each tile and back[] with the tile before it, and returns the farthest.
# shellcheck disable=SC2016
READ_GRID='
    BEGIN { plane = row = 0; worlds = 1 }
    /^%plane/ { plane = planes++; row = 0; if (/world=1/) worlds = 2 }
    /^%/ { next }
    {
        for (x = 0; x < length($0); x++) where[tile[plane, x, row] = substr($0, x + 1, 1)] = plane SUBSEP x SUBSEP row
        width = length($0); height = ++row
    }
    function is_road(at) { return (at in tile) && tile[at] !~ /[#~]/ }
    # Ways 0 to 3 are east, west, south and north.
    function beside(at, way, tiles,    p) {
        split(at, p, SUBSEP)
        return p[1] SUBSEP (p[2] + tiles * ((way == 0) - (way == 1))) SUBSEP (p[3] + tiles * ((way == 2) - (way == 3)))
    }
    function ways(at, to,    p, n, way, next_tile) {
        for (way = 0; way < 4; way++) if (is_road(next_tile = beside(at, way, 1))) to[++n] = next_tile
        split(at, p, SUBSEP)
        if (tile[at] ~ /[<=]/) to[++n] = (p[1] + worlds) SUBSEP p[2] SUBSEP p[3]
        if (tile[at] ~ /[>=]/) to[++n] = (p[1] - worlds) SUBSEP p[2] SUBSEP p[3]
        if (tile[at] == "@") to[++n] = (p[1] + 1 - p[1] % 2 * 2) SUBSEP p[2] SUBSEP p[3]
        return n + 0
    }
    function search(from,    queue, head, tail, to, n) {
        split("", far); split("", back)
        far[queue[tail = 1] = from] = 0
        for (head = 1; head <= tail; head++)
            for (n = ways(queue[head], to); n; n--)
                if (!(to[n] in far)) { far[queue[++tail] = to[n]] = far[queue[head]] + 1; back[to[n]] = queue[head] }
        return queue[tail]
    }
    function is_cell(at,    p) { split(at, p, SUBSEP); return p[2] % 2 && p[3] % 2 }
'

# steps FROM TO <GRID: between two tiles given by their characters, with doors open; or "none".
steps() {
    awk -v from="$1" -v to="$2" "$READ_GRID"'
        END {
            if (!(from in where && to in where)) exit 1
            search(where[from])
            print (where[to] in far) ? far[where[to]] : "none"
        }'
}

dead_ends() {
    awk "$READ_GRID"'
        END { for (at in tile) n += is_road(at) && is_cell(at) && ways(at, to) == 1; print n }'
}

# places CLASS <GRID: "tile x y plane" for each tile of that class.
places() {
    awk -v class="[$1]" '/^%plane/ { plane = planes++; y = 0 } /^%/ { next }
        { for (x = 0; x < length($0); x++) if (substr($0, x + 1, 1) ~ class)
            print substr($0, x + 1, 1), x, y + 0, plane + 0; y++ }'
}

# key NAME [FILE]: from the header of a grid or of a PGM.
key() {
    sed -n "/^[%#] *maze 1/{s/.* $1=\\([^ ]*\\).*/\\1/p;q;}" ${2:+"$2"}
}

# The rows of a grid, as only wall and road.
walls() {
    rows "$@" | sed 's/[^#]/./g'
}

# sampled LEFT TOP STEP <HEIGHTMAP: wall or road at every STEP pixels.
sampled() {
    probe pixels | awk -v left="$1" -v top="$2" -v step="$3" 'NR > top && (NR - 1 - top) % step == 0 {
        for (x = left + 1; x <= NF; x += step) printf "%s", ($x > 32767 ? "#" : "."); print "" }'
}

# runs: "COUNTxWORD" for each run of equal words.
runs() {
    tr ' ' '\n' | uniq -c | awk '{ print $1 "x" $2 }' | joined
}

# The judges below read what "probe faces" prints.

# bounds [OBJECT [MATERIAL]]: the least x, y and z, and then the most.
bounds() {
    awk -v object="${1-}" -v material="${2-}" '(object == "" || $1 == object) && (material == "" || $2 == material) {
        for (i = 0; i < 9; i++) {
            k = i % 3; v = $(3 + 8 * int(i / 3) + k)
            if (!(k in low) || v < low[k]) low[k] = v
            if (!(k in high) || v > high[k]) high[k] = v
        } } END { print low[0], low[1], low[2], high[0], high[1], high[2] }'
}

objects() {
    cut -d' ' -f1 | uniq | joined
}

# covers(X, Z) is whether the face is above or below that point. It sets y, and "up" if the face looks up.
# shellcheck disable=SC2016
COVERS='function covers(x, z,    area, a, b) {
    area = ($11 - $3) * ($21 - $5) - ($13 - $5) * ($19 - $3)
    if (area == 0) return 0
    a = (($11 - x) * ($21 - z) - ($13 - z) * ($19 - x)) / area
    b = (($19 - x) * ($5 - z) - ($21 - z) * ($3 - x)) / area
    y = sprintf("%.3f", a * $4 + b * $12 + (1 - a - b) * $20) + 0; up = area < 0
    return a > -1e-9 && b > -1e-9 && a + b < 1 + 1e-9
}'

# surfaces X Z: from the bottom, each surface at that place as "height:up|down:material".
surfaces() {
    awk -v x="$1" -v z="$2" "$COVERS"' covers(x, z) { print y + 0 ":" (up ? "up" : "down") ":" $2 }' |
        sort -u | sort -n | joined
}

# floors OBJECT LEFT TOP STEP COLUMNS ROWS: road where that object has a floor, and wall elsewhere.
floors() {
    awk -v object="$1" -v left="$2" -v top="$3" -v step="$4" -v columns="$5" -v rows="$6" "$COVERS"'
        $1 == object && $2 == "floor" {
            for (i = 0; i < columns * rows; i++)
                if (covers(left + i % columns * step, top + int(i / columns) * step) && up) road[i]
        } END { for (i = 0; i < columns * rows; i++)
            printf "%s%s", (i in road) ? "." : "#", (i + 1) % columns ? "" : "\n" }'
}

# The least cosine between a corner's normal and its face's, where the former is taken to be of length 1.
normals_agree() {
    awk '{ for (k = 0; k < 3; k++) { a[k] = $(11 + k) - $(3 + k); b[k] = $(19 + k) - $(3 + k) }
        for (k = 0; k < 3; k++) n[k] = a[(k + 1) % 3] * b[(k + 2) % 3] - a[(k + 2) % 3] * b[(k + 1) % 3]
        size = n[0] ^ 2 + n[1] ^ 2 + n[2] ^ 2
        for (i = 6; i < 26; i += 8) {
            cosine = ($i * n[0] + $(i + 1) * n[1] + $(i + 2) * n[2]) / sqrt(size)
            if (!seen++ || cosine < least) least = cosine
        } } END { print least }'
}

# ahead QX QY QZ QW: where that rotation takes -Z.
ahead() {
    echo "$*" | awk '{
        printf "%.4f %.4f %.4f\n", -2 * ($1 * $3 + $4 * $2), 2 * ($4 * $1 - $2 * $3), 2 * ($1 ^ 2 + $2 ^ 2) - 1 }'
}

ppm_size() {
    sed -n '2{p;q;}'
}

# spot COLOUR <PPM: the least x and y of the pixels whose rrggbb matches, and then the most.
spot() {
    probe pixels | awk -v colour="^($1)" '{ for (x = 0; x < NF; x++) if ($(x + 1) ~ colour) {
        if (!seen++) { left = right = x; top = NR - 1 }
        if (x < left) left = x; if (x > right) right = x; bottom = NR - 1 } } END { print left, top, right, bottom }'
}
