#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# How long cancelling takes under heavy loads.
set -euo pipefail
cli=$(dirname "$0")/../../build/bin/mitibench-cli
XDG_DATA_HOME=$(mktemp -d)
export XDG_DATA_HOME
trap 'rm -rf "$XDG_DATA_HOME"' EXIT

milliseconds() {
    date +%s%3N
}

for load in "shell8 -c 2" "shell8 -c 256" "dhry2reg -c 256" "fsdisk -c 32" "fsdisk -c 256" "linpack --sizes 15000"; do
    read -ra arguments <<<"$load"
    "$cli" run "${arguments[@]}" --seconds 60 >/dev/null 2>&1 &
    sleep 6
    start=$(milliseconds)
    kill -TERM $!
    wait $! || true
    echo "cancelling $load: $(($(milliseconds) - start)) ms"
done
