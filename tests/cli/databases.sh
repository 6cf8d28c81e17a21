#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The workloads to start from, against real servers on sockets in a temporary folder: databases.sh BUILD
set -euo pipefail
# shellcheck source=tests/cli/databasehome.sh
source "$(dirname "$0")/databasehome.sh"

# Takes a file, and what jq must find true of it.
holds() {
    jq -e "$2" "$1" >/dev/null || { echo "Not so in $1: $2" >&2 && cat "$1" >&2 && exit 1; }
}

# A server's working folder is its data folder.
expect_no_server() {
    if find /proc/[0-9]*/cwd -maxdepth 0 -lname "$work/home/.cache/*" 2>/dev/null | grep .; then
        echo "A server outlived its cleanup." >&2
        exit 1
    fi
    [[ -z $(find .cache -name 'mitibench-*') ]]
}

cli workload add pgbench
cli workload add redis
cli run pgbench redis -i 2 --json >run.json
holds run.json '.[0].results | map([.test, .unit, .costUnit, (.samples | length)]) == [
    ["command.pgbench", "tps", null, 2], ["command.pgbench.latency", "1/s", "ms", 2], ["command.redis", "req/s", null, 2],
    ["command.redis.GET", "req/s", null, 2], ["command.redis.GET.latency", "1/s", "ms", 2], ["command.redis.latency", "1/s", "ms", 2]]'
# Each of four clients has one transaction under way, so the two figures of one output must agree.
holds run.json '.[0].results | .[0].value / .[1].value | . > 3.8 and . < 4.2'
expect_no_server

# Redis's other layouts, against the same server.
mapfile -t arguments < <(cli workload list --json | jq -r '.[1].arguments[]')
for layout in -q ''; do
    cli run "${arguments[@]/ -n 100000 --csv/ -n 5000 $layout}" -i 1 --json >layout.json
    holds layout.json '[.[0].results[] | select(.unit == "req/s") | .name] == ["redis SET", "redis GET"]'
done
holds layout.json '[.[0].results[] | select(.costUnit == "ms") | .name] | sort == ["redis GET p99", "redis SET p99"]'

# It exits with 0, although transactions failed.
printf '%s\n' 'BEGIN ISOLATION LEVEL SERIALIZABLE;' 'UPDATE pgbench_branches SET bbalance = bbalance + 1;' 'END;' >conflict.sql
mapfile -t arguments < <(cli workload list --json | jq -r '.[0].arguments[]')
status=0
cli run "${arguments[@]/ -S / -f conflict.sql }" -i 1 --json >failed.json || status=$?
((status == 1))
holds failed.json '.[0].results[0].failure.code == "failed-requests"'
expect_no_server
