# shellcheck shell=sh

# Fails each allocation in turn, in the jobs that the sed address picks.
fail_each_allocation() {
    samples
    sed -n "$1p" job-list >chosen
    while read -r job; do
        $job >expected
        number=0
        while
            number=$((number + 1)) status=0
            FAIL_ALLOCATION=$number $job >out 2>err || status=$?
            rm failed 2>/dev/null
        do
            case $status in
            0) cmp out expected || die "$job: allocation $number failed unnoticed" ;;
            2) has memory err ;;
            *) die "$job: allocation $number: status $status: $(head -n 20 err)" ;;
            esac
            lacks 'Sanitizer|runtime error' err
        done
        holds "$number > 3" "$job"
    done <chosen
}

test_each_allocation_in_quarter_1_of_the_jobs() {
    fail_each_allocation '1~4'
}

test_each_allocation_in_quarter_2_of_the_jobs() {
    fail_each_allocation '2~4'
}

test_each_allocation_in_quarter_3_of_the_jobs() {
    fail_each_allocation '3~4'
}

test_each_allocation_in_quarter_4_of_the_jobs() {
    fail_each_allocation '4~4'
}
