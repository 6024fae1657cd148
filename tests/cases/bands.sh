# shellcheck shell=sh
# Heightmaps pass through mazeraster and mazeblur a few rows at a time.

# Runs a command line with 20 MB of data for each process. A sanitizer needs more, so it has no cap.
capped() {
    cap=
    grep -q sanitize "$BUILD/flags" || cap='ulimit -d 20000;'
    sh -c "$cap $1"
}

# The samples alone are 32 MiB.
test_painting_does_not_hold_the_image() {
    echo P2 2 2 9 0 3 6 9 >hills
    for job in 'mazegen --seed 1 | mazeraster' 'mazecirc --seed 1 | mazeraster --invert' \
        'mazegen --seed 1 --tiling hex | mazeraster --exact --outside wall' \
        'mazegen --seed 1 | mazeraster --ground hills'; do
        is "$(capped "$job --size 4096 --format raw" | wc -c | xargs)" 33554432 "$job"
    done
}

test_blurring_does_not_hold_the_image() {
    mazegen --seed 1 | mazeraster --size 4096 >map
    for sigma in 0 1 7 500; do
        is "$(capped "mazeblur --sigma $sigma --format raw map" | wc -c | xargs)" 33554432 "sigma $sigma"
    done
    capped 'mazeblur --sigma 0 -o map.png map'
    is "$(mazeblur --sigma 0 --format raw map.png | cksum)" "$(mazeblur --sigma 0 --format raw map | cksum)"
}

# A PNG is read whole.
test_bands_give_the_samples_of_a_whole_image() {
    mazecirc --seed 1 --radius 24 --spacing 8 | mazeraster --scale 1.5 >circle
    mazegen --seed 1 --size 1999x1 | mazeraster --scale 10 --margin 5 >wide
    for map in circle wide; do
        mazeblur --sigma 0 -o $map.png $map
        is "$(probe pixels <$map | cksum)" "$(mazeblur --sigma 0 $map.png | probe pixels | cksum)" $map
        for sigma in 2 9 20; do
            mazeblur --sigma $sigma --format raw $map >banded
            mazeblur --sigma $sigma --format raw $map.png | cmp - banded
        done
    done
}

test_a_row_may_be_longer_than_the_output_buffer() {
    mazegen --seed 1 --size 1999x1 | mazeraster --scale 10 --margin 5 >wide
    is "$(probe samples 39994 6 <wide | field at) $(probe samples 39995 6 <wide | field at)" '65535 0'
}

# Runs of equal rows, from one to more than the kernel spans, which differ only in their last sample.
test_repeated_rows_are_blurred_like_any_others() {
    awk 'BEGIN { print "P2 40 78 1"
        for (run = 1; run <= 12; run++) for (y = 0; y < run; y++) for (x = 1; x <= 40; x++)
            print (x == 40 ? run % 2 : x % 7 < 3) }' | mazeblur --sigma 0 >map
    for sigma in 0.5 1 3 8; do
        holds "$(mazeblur --sigma $sigma map | probe gaussian $sigma map | field error) < 0.005" "sigma $sigma"
    done
}

test_a_late_cut_keeps_the_old_file_and_fails_the_next_tool() {
    mazegen --seed 1 | mazeraster --size 512 >map
    head -c $(($(wc -c <map) - 1)) map >short
    mkdir kept
    for options in '--sigma 0' '--sigma 2' '--sigma 30' '--format png' '--format raw' --flip '--meta kept/meta'; do
        echo old >kept/file
        refused 'cut off after 511 of its 512 rows' "mazeblur $options -o kept/file short"
        is "$(ls -A kept) $(cat kept/file)" 'file old' "$options"
    done
    for options in '--sigma 2' '--sigma 30' '--format png'; do
        refused 'cut off' "mazeblur $options short 2>/dev/null | mazeblur"
    done
}

test_each_image_of_a_stream_starts_afresh() {
    terrain >first
    terrain --size 3x9 >second
    for sigma in 1 13; do
        { mazeblur --sigma $sigma first && mazeblur --sigma $sigma second; } >apart
        cat first second | mazeblur --sigma $sigma | cmp - apart
    done
}

# The input has half of its rows, so a tool that went on would report the cut.
test_a_failed_write_stops_the_reading() {
    mazegen --seed 1 | mazeraster --size 1024 >map
    head -c 1048576 map >half
    refused 'too large' '(ulimit -f 1; mazeblur -o file half)'
}
