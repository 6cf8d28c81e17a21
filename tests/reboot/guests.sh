#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# An experiment in emulated guests, and what a kill or a cancel leaves of one: guests.sh BUILD
set -euo pipefail
# shellcheck source=tests/reboot/guest.sh
source "$(dirname "$0")/guest.sh"
export XDG_CACHE_HOME=$work/cache TMPDIR=$work/tmp LC_ALL=C.UTF-8 LANGUAGE=en
mkdir "$TMPDIR" "$XDG_CACHE_HOME"
cli=$1/bin/mitibench-cli
start=("$cli" experiment start --way guest --emulate --kernel "$kernel" kernel.syscall shell1 -i 3 --seconds 0.02)

qemu_of() {
    local child
    read -ra children < <(cat /proc/"$1"/task/*/children && echo)
    for child in "${children[@]}"; do
        [[ $(cat "/proc/$child/comm" 2>/dev/null) == qemu* ]] && echo "$child" && return
    done
    return 1
}

# Takes a signal, the words after which it comes, and seconds more.
interrupt() {
    local pid qemu
    : >"$work/told"
    "${start[@]}" --mitigation all --boots 2 >/dev/null 2>"$work/told" &
    pid=$!
    until [[ -z $2 ]] || grep -q "$2" "$work/told"; do kill -0 $pid && sleep 0.1; done
    until qemu=$(qemu_of $pid); do kill -0 $pid && sleep 0.1; done
    sleep "$3"
    kill "-$1" $pid
    wait $pid 2>/dev/null && return 1
    for _ in {1..100}; do
        [[ $(cut -d' ' -f3 "/proc/$qemu/stat" 2>/dev/null || echo Z) == Z ]] && break
        sleep 0.1
    done
    [[ $(cut -d' ' -f3 "/proc/$qemu/stat" 2>/dev/null || echo Z) == Z ]]
    test -z "$(find "$TMPDIR" "$XDG_CACHE_HOME" -type f ! -name '*index*')"
}

interrupt KILL '' 0
interrupt TERM 'Boot 1' 1
interrupt KILL '% done' 0

"$cli" experiment continue --json >"$work/status" 2>"$work/told" || { cat "$work/told" && false; }
holds() {
    jq -e "$1" "$work/status" >/dev/null || { echo "Not true: $1" && cat "$work/status" && false; }
}
holds '.phase == "finished" and [.boots[].parameters[0]] == ["mitigations=off", null, null, "mitigations=off"]'
holds '.comparison | .guest and [.configurations[].boots] == [2, 2] and ([.rows[].test] | contains(["shell1", "kernel.syscall"]))'
holds '.comparison.differences[] | select(.key == "vulnerabilities.spectre_v2") | .states[0] == "vulnerable"'
holds '.comparison | .answer.finding == "unresolved" and (.answer.text | test("no cost")) and .warnings[0].code == "emulated"'
"$cli" list --json >"$work/status"
holds "all(.[]; .system.guestOf.kernel.release == \"$(uname -r)\")"
