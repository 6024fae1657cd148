# shellcheck shell=sh
# These bytes are the same on every machine. Those of tests/golden/frozen, which are
# tiles and samples without their headers, never change; those of
# tests/golden/current change only when a mesh, a picture, a track or a sketch is meant to.

same_sums() {
    terrain >map.pgm
    while read -r _ command; do
        printf '%s\n' "$(eval "$command" </dev/null | cksum | cut -d' ' -f1) $command"
    done <"$ROOT/tests/golden/$1" | diff "$ROOT/tests/golden/$1" -
}

test_what_seeds_give() {
    same_sums frozen
}

test_meshes_pictures_and_tracks() {
    same_sums current
}

test_files_of_format_1_still_open() {
    for file in "$ROOT"/tests/golden/*.maze; do
        mazestat --limit 1 "$file" | cmp - "$file"
        check solvable "$file"
    done
}
