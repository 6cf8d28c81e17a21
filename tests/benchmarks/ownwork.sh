#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The user's own work, with a real cost on each system call from benchmark-filter. Needs jq and zstd.
#   ownwork.sh BUILD detect pgbench|redis STEPS [TRIALS]   the cost is in the server alone
#   ownwork.sh BUILD forecast STEPS                        the cost is in everything
#   ownwork.sh BUILD watching                              what watching costs the watched program
set -euo pipefail
# shellcheck source=tests/cli/databasehome.sh
source "$(dirname "$0")/../cli/databasehome.sh"
source_folder=$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$build/CMakeCache.txt")

# The saved workloads stay as they are, and find these in front of the servers.
filter_servers() {
    local program
    for program in "$postgres/pg_ctl" "$work/usr/bin/redis-server"; do
        printf '#!/bin/sh\nexec %s %s "$@"\n' "${1:+benchmark-filter $1}" "$program" >"$work/bin/${program##*/}"
        chmod +x "$work/bin/${program##*/}"
    done
}

# Unchanged and lossy runs take turns. Each unchanged one is the baseline of the two that follow, and of one far later.
detect() {
    local workload=$1 steps=$2 trials=${3:-20} trial
    cli workload add "$workload" 2>/dev/null
    for ((trial = 0; trial <= trials; ++trial)); do
        filter_servers ''
        cli run "$workload" --label "same$trial" >/dev/null 2>&1
        filter_servers "$steps"
        ((trial == trials)) || cli run "$workload" --label "lossy$trial" >/dev/null 2>&1
    done
    for ((trial = 0; trial < trials; ++trial)); do
        judge lossy "same$trial" "lossy$trial"
        judge unchanged "same$trial" "same$((trial + 1))"
        ((2 * trial > trials)) || judge 'unchanged, far apart' "same$trial" "same$((trial + trials / 2))"
    done | jq -sr 'group_by(.kind)[] | def mean(f): map(f) | add / length; "\(.[0].kind): slower in \(map(select(.finding == "slower")) | length), faster in \(
        map(select(.finding == "faster")) | length) of \(length); ratio \(mean(.ratio)), by plain means \(mean(.plain)); half width \(mean(.high - .low) / 2)"'
}

judge() {
    cli compare "$2" "$3" --json 2>/dev/null | jq -c --arg kind "$1" '{$kind, finding: .answer.finding, plain: .rows[0].average.ratio} + .answer.areas[0]'
}

add_workloads() {
    cp -r "$source_folder/engine" engine
    tar -cf data.tar -C "$work" usr
    chmod -R a+rX engine data.tar
    cli workload add pgbench
    cli workload add redis
    # shellcheck disable=SC2016
    cli workload add build 'for file in engine/workloads/[d-f]*.cpp; do g++ -std=c++20 -O1 -I. -c -o /dev/null "$file"; done' --timed
    cli workload add zstd 'zstd -q -9 -c data.tar >/dev/null' --timed
} 2>/dev/null

# Each program is watched with its server while it is measured, and its forecast is made from the tests alone.
forecast() {
    local workload round measuring
    add_workloads
    for workload in pgbench redis build zstd; do
        "${as_user[@]}" mitibench-cli run $workload -i 100 >/dev/null 2>&1 &
        measuring=$!
        sleep 4
        cli watch $measuring --name $workload 2>/dev/null
        kill $measuring
        wait $measuring || true
    done
    for ((round = 0; round < 8; ++round)); do
        cli run pgbench redis build zstd -i 2 --label work >/dev/null 2>&1
        "${as_user[@]}" benchmark-filter "$1" "$work/bin/mitibench-cli" run pgbench redis build zstd -i 2 --label work-filtered >/dev/null 2>&1
    done
    cli run index kernel apps -c 1 --preset quick --label tests >/dev/null 2>&1
    "${as_user[@]}" benchmark-filter "$1" "$work/bin/mitibench-cli" run index kernel apps -c 1 --preset quick --label tests-filtered >/dev/null 2>&1
    cli compare tests tests-filtered --json 2>/dev/null >tests.json
    jq -r .answer.text tests.json
    cli compare work work-filtered --json 2>/dev/null | jq -r --slurpfile tests tests.json '.answer.areas[] | . as $area
        | $tests[0].forecasts[] | select("command." + .name == $area.id)
        | "\(.name): measured \($area.ratio) (\($area.low) to \($area.high)), forecast \(.low) to \(.high)"'
}

# In pairs that take turns to go first. The program makes nothing but system calls.
watching() {
    local pair turn watched program
    for ((pair = 0; pair < 30; ++pair)); do
        for turn in 0 1; do
            watched=$(((pair + turn) % 2))
            LC_ALL=C dd if=/dev/zero of=/dev/null bs=1 2>report &
            program=$!
            ((!watched)) || "$work/bin/mitibench-cli" watch $program --seconds 2 >/dev/null 2>&1 &
            sleep 2.3
            kill -USR1 $program && sleep 0.05 && kill $program && wait
            awk -v watched=$watched '/copied/ { for (i = 1; $i != "s,"; ++i); print (watched ? 1 : -1) * log($1 / $(i - 1)) }' report
        done | awk '{ sum += $1 } END { print sum }'
    done | awk '{ sum += $1; squares += $1 * $1 } END { mean = sum / NR
        printf "Watched over unwatched: %.4f, 95%% interval ±%.4f, %d pairs\n", exp(mean), 2.05 * sqrt((squares / NR - mean * mean) / (NR - 1)), NR }'
    dd if=/dev/zero of=/dev/null bs=1 2>/dev/null &
    TIMEFORMAT='The watcher itself used %P%% of one CPU'
    time "$work/bin/mitibench-cli" watch $! >/dev/null 2>&1
    kill $!
}

export XDG_DATA_HOME=$work/data
"${@:2}"
