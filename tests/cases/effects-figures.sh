# shellcheck shell=sh
# The figures of mazestat against a count in awk, and its filters and summary.

# shellcheck source=tests/probe/judges.sh
. "$ROOT/tests/probe/judges.sh"

# The figures of a lattice on one plane. Those of the solution are for a maze without loops or doors.
count_figures() {
    awk "$READ_GRID"'
        function behind(at, before,    to, n, cells) {
            for (n = ways(at, to); n; n--) if (to[n] != before) cells += behind(to[n], at)
            return cells + is_cell(at)
        }
        function dead_end(at,    to, before, next_tile, tiles) {
            do { ways(at, to); next_tile = to[1] == before ? to[2] : to[1]; before = at; at = next_tile; tiles++ }
            while (ways(at, to) == 2)
            return int((tiles + 1) / 2)
        }
        function count_cell(at, n,    size) {
            of["cells"]++
            if (n > 2) of["junctions"]++
            if (n == 2) of[is_road(beside(at, 0, 1)) == is_road(beside(at, 1, 1)) ? "straights" : "turns"]++
            if (n != 1) return
            of["dead_ends"]++
            total += size = dead_end(at)
            if (size > of["longest_dead_end"]) of["longest_dead_end"] = size
        }
        function follow_solution(    at, after, to, n, cells) {
            of["difficulty"] = int(of["solution"] / 2) + 1
            of["decisions"] = 0
            for (after = where["E"]; after in back; after = at) {
                n = ways(at = back[after], to)
                of["decisions"] += is_cell(at) && n > 1 + (at in back)
                for (; n; n--)
                    if (to[n] != after && !(at in back && to[n] == back[at]))
                        for (cells = behind(to[n], at); cells; cells = int(cells / 2)) of["difficulty"] += 2
            }
        }
        END {
            of["width"] = width; of["height"] = height; of["planes"] = 1
            of["junctions"] = of["straights"] = of["turns"] = 0
            for (at in tile) {
                of["walls"] += tile[at] == "#"
                if (!is_road(at)) continue
                of["roads"]++
                joins += (n = ways(at, to)) / 2
                if (is_cell(at)) count_cell(at, n)
                if (!(at in seen)) { of["components"]++; search(at); for (each in far) seen[each] }
            }
            of["loops"] = joins - of["roads"] + of["components"]
            of["dead_end_length"] = int(1000 * total / of["dead_ends"] + 0.5) / 1000
            of["connected"] = of["components"] == 1 ? "true" : "false"
            of["perfect"] = of["components"] == 1 && !of["loops"] ? "true" : "false"
            farthest = search(where["S"])
            of["solvable"] = (where["E"] in far) ? "true" : "false"
            if (where["E"] in far) of["solution"] = far[where["E"]]
            if (where["E"] in far && !of["loops"]) follow_solution()
            if (of["perfect"] == "true") { farthest = search(farthest); of["longest_path"] = far[farthest] }
            for (name in of) print name, of[name]
        }'
}

test_every_figure_is_as_counted() {
    printf 'P1 4 3 1110 1011 1111\n' >mask.pbm
    seed=0
    for maze in '--size 9x6' '--size 7x9 --algorithm backtracker' '--size 8x5 --algorithm kruskal --min-distance 5' \
        '--size 12x9 --mask mask.pbm'; do
        for edits in '--road 3,3' '--braid 0.4' '--wall 6,1:6,9' \
            '--wall 5,4 --wall 4,5 --wall 8,7' '--braid 0.6 --wall 6,0:6,10'; do
            seed=$((seed + 1))
            eval "mazegen --seed $seed $maze | mazeedit $edits" >maze
            { echo "seed $seed" && count_figures <maze; } | sort >counted
            holds "$(grep -c . counted) >= 18"
            mazestat maze | awk '{ print $1, $2 }' | sort >found
            is "$(comm -23 counted found)" '' "$maze, $edits: $(joined <found)"
        done
    done
}

test_the_formats_hold_the_same_figures() {
    known | mazestat | awk '{ print $1, $2 }' >text
    is "$(grep -c . text)" 22
    known | mazestat --format json | probe json | diff text -
    is "$(known | mazestat --format csv)" "$(for column in 1 2; do cut -d' ' -f $column text | paste -s -d, -; done)"
    known | sed '/^S/s/a/#/' >shut
    mazestat --format json shut | probe json >found
    is "$(values 'solution|solvable|difficulty|longest_path|decisions' found)" 'null false null null null'
    is "$(mazestat --format csv shut shut | cut -d, -f 9,10 | joined)" 'solution,solvable ,false ,false'
}

test_figures_across_planes() {
    known_planes | mazestat | awk '{ print $1, $2 }' >found
    is "$(values 'planes|roads|walls|components|loops|solution|cells|dead_ends|junctions' found)" '4 12 72 2 0 10 8 2 0'
    for options in '--size 4x3x3' '--size 6x5 --levels 2 --worlds 2'; do
        eval "mazegen --seed 1 $options" >maze
        is "$(figure solution maze) $(figure dead_ends maze)" "$(steps S E <maze) $(dead_ends <maze)"
    done
    is "$(known_planes | figure solution --from 3,1) $(known_planes | figure solution --to 2,1)" '8 9'
}

test_patterns_are_the_walls_of_each_cell() {
    mazegen --size 6x4 --algorithm kruskal --seed 1 >maze
    is "$(mazestat --patterns maze)" "$(sed '/^%/!s/[SE]/#/' maze | awk "$READ_GRID"' END {
        for (y = 1; y < height; y += 2) for (x = 1; x < width; x += 2)
            print wall(x, y - 1) + 2 * wall(x + 1, y) + 4 * wall(x, y + 1) + 8 * wall(x - 1, y) }
        function wall(x, y) { return tile[0, x, y] == "#" }' | paste -s -d, -)"
}

test_the_summary_is_of_the_figures() {
    { mazegen --size 5x4 --seed 1 --count 9 && mazegen --size 3x6 --seed 1 --count 4 | mazeedit --braid 0.3; } >mazes
    mazestat --format csv mazes | awk -F, 'NR == 1 { split($0, name); next }
        { for (i = 2; i <= NF; i++) if ($i ~ /^[0-9]/) {
            if (!n[i]++ || $i < least[i]) least[i] = $i
            if ($i > most[i]) most[i] = $i
            sum[i] += $i } }
        END { for (i in n) print name[i], least[i], sum[i] / n[i], most[i] + 0 }' >counted
    is "$(grep -c . counted)" 18
    mazestat --summary --format json mazes | probe json >found
    while read -r name expected; do
        near "$(values "${name}_(min|mean|max)" found)" "$expected"
    done <counted
    is "$(values 'count|possible' found)" '13 null'
}

test_repeats_are_counted() {
    mazegen --size 3x2 --algorithm wilson --seed 1 --count 40 >mazes
    rows mazes | paste - - - - - >layouts
    mazestat --summary --format json mazes | probe json >found
    expected=$(sort layouts | uniq -c | awk '{ print $1 }' | sort -n | joined | runs)
    is "$(values 'count|distinct|possible' found)" "40 $(sort -u layouts | grep -c .) 15"
    is "$(sed -n 's/^repeats.\([0-9]*\) \(.*\)/\2x\1/p' found | joined)" "$expected"
    is "$(mazestat --summary mazes | sed -n 's/^repeats *//p')" "$expected"
    is "$(mazestat --unique mazes | rows | paste - - - - -)" "$(awk '!seen[$0]++' layouts)"
}

seeds() {
    sed -n 's/^%maze.* seed=\([0-9]*\).*/\1/p' | joined
}

test_selecting_and_sorting() {
    mazegen --size 5 --algorithm kruskal --seed 1 --count 40 >mazes
    mazestat --format csv mazes | sed 1d | cut -d, -f 1,9,20 | tr , ' ' >table
    for comparison in '<' '<=' = != '>=' '>'; do
        is "$(mazestat --where "solution${comparison}22" mazes | seeds)" \
            "$(awk "\$2 $(echo "$comparison" | sed 's/^=/==/') 22 { print \$1 }" table | joined)"
    done
    is "$(mazestat --where 'dead_end_length>1.5' --where 'solution<26' --where perfect=true mazes | seeds)" \
        "$(awk '$3 > 1.5 && $2 < 26 { print $1 }' table | joined)"
    is "$(mazestat --sort solution mazes | seeds)" "$(sort -k2,2n -k1,1n table | cut -d' ' -f1 | joined)"
    is "$(mazestat --sort -dead_end_length --limit 7 mazes | seeds)" \
        "$(sort -k3,3nr -k1,1n table | sed 7q | cut -d' ' -f1 | joined)"
    is "$(mazestat --limit 3 mazes | seeds)" '1 2 3'
    is "$(mazestat --where 'seed>37' --format csv mazes | cut -d, -f1 | joined)" 'seed 38 39 40'
}

test_each_check_asks_its_own_question() {
    printf '#####\nS...E\n#####\n#.###\n' >island
    printf '#####\nS...E\n#.#.#\n#...#\n' >loop
    printf '%%maze 1\n#####\nS.A.E\n#####\n' >locked
    for check in solvable connected perfect; do
        for maze in island loop locked; do
            status=0
            mazestat --check $check $maze >out 2>err || status=$?
            printf %s $status
        done
        echo
    done >statuses
    is "$(joined <statuses)" '001 100 110'
}

test_keys_are_fetched_in_the_shortest_order() {
    printf '%s\n' '%maze 1 pitch=2' 'EABbS.....a' >line
    is "$(figure solution line)" $((6 + 7 + 3))
    printf '%s\n' '%maze 1 pitch=2' 'a.....Sb..ABE' >line
    is "$(figure solution line)" $((6 + 12))
    printf '%s\n' '%maze 1 pitch=2' 'b...S.a' '.#####.' '.#####.' '...A...' '###B###' '###E###' >ring
    is "$(figure solution ring)" $((2 + 6 + 6 + 2))
}

test_a_summary_is_of_the_mazes_that_pass() {
    mazegen --size 3 --seed 1 --count 9 | mazestat --where 'seed>5' --summary >found
    is "$(field count <found)" 4
}

test_mazes_without_the_figure_are_sorted_last() {
    { known | sed '/^S/s/a/#/' && mazegen --size 3 --seed 1; } >mazes
    is "$(mazestat --sort solution mazes | seeds), $(mazestat --sort -solution mazes | seeds)" '1 9, 1 9'
}

# The figures that follow from the graph of a perfect maze whose ends lie within.
graph_figures() {
    mazeconv --format graph | probe json | awk '
        function behind(cell, from,    i, size) {
            for (i = 1; i <= ways[cell]; i++) if (to[cell, i] != from) size += behind(to[cell, i], cell)
            return size + 1
        }
        function across(cell, way, axis) { return at[to[cell, way], axis] - at[cell, axis] }
        function reach(cell, way) { return sqrt(across(cell, way, 0) ^ 2 + across(cell, way, 1) ^ 2) }
        { split($1, name, ".") }
        name[1] == "cells" { at[name[2], name[3]] = $2; cells = name[2] + 1 }
        name[1] == "passages" { if (name[3]) { to[a, ++ways[a]] = $2; to[$2, ++ways[$2]] = a } else a = $2 }
        name[1] == "route" { on_route[route[steps++] = $2] }
        END {
            for (step = 0; step < steps - 1; step++) for (i = 1; i <= ways[cell = route[step]]; i++)
                if (!(to[cell, i] in on_route)) for (n = behind(to[cell, i], cell); n >= 1; n /= 2) difficulty += 2
            for (cell = 0; cell < cells; cell++) {
                if (ways[cell] == 2) {
                    dot = across(cell, 1, 0) * across(cell, 2, 0) + across(cell, 1, 1) * across(cell, 2, 1)
                    if (dot < -0.866 * reach(cell, 1) * reach(cell, 2)) straights++; else turns++
                }
                if (ways[cell] != 1) continue
                here = to[before = cell, 1]
                for (n = 1; ways[here] == 2; n++) { after = to[here, 1] + to[here, 2] - before; before = here; here = after }
                ends++; total += n; if (n > longest) longest = n
            }
            print steps + difficulty, straights + 0, turns, total / ends, longest
        }'
}

test_the_figures_of_a_tiling_are_counted_on_its_cells() {
    for maker in 'mazegen --tiling hex --size 7x5' 'mazegen --tiling triangle --size 9x4' 'mazecirc --radius 48 --spacing 10'; do
        for seed in 1 2; do
            eval "$maker --entrances 0 --seed $seed" | mazeedit --farthest >maze
            mazestat maze >figures
            near "$(values 'difficulty|straights|turns|dead_end_length|longest_dead_end' figures)" "$(graph_figures <maze)"
        done
    done
}
