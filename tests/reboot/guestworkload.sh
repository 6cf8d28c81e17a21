#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# A user's workload in emulated guests, and the suspects of two real kernels: guestworkload.sh BUILD
set -euo pipefail
# shellcheck source=tests/reboot/guest.sh
source "$(dirname "$0")/guest.sh"
export XDG_CACHE_HOME=$work/cache LC_ALL=C.UTF-8 LANGUAGE=en
cli=$1/bin/mitibench-cli
full=$1/full-kernel/vmlinuz
[[ -f $full ]] || { echo "This test needs a second kernel, which scripts/test provides on Debian." && exit 77; }
start=("$cli" experiment start --way guest --emulate --boots 1 -i 2 --seconds 0.02 --json)

mkdir "$work/project" && cd "$work/project" && echo mine >input
# It reads the host's files, writes over one, and finds no network but its own loopback.
# shellcheck disable=SC2016
SHOP=open "$cli" workload add shop 'grep -q mine input && test "$SHOP" = open && echo written >output && touch input &&
    test "$(ls /sys/class/net)" = lo && echo "orders: 5"' --figure 'orders: (\d+)' --cleanup 'rm input' >/dev/null
before=$(stat -c %y input)
SHOP=open "${start[@]}" --kernel "$full" --parameter pti=on shop >"$work/status" 2>"$work/told" || { cat "$work/told" && false; }
jq -e '.comparison.rows[0] | .test == "command.shop" and (.value | round) == 5' "$work/status"
test "$(ls)" = input
test "$(stat -c %y input)" = "$before"

# Debian's kernel for clouds has no 9p.
"${start[@]}" --kernel "$kernel" --parameter pti=on shop >"$work/status" 2>"$work/told" && false
expect "$work/told" 'cannot mount'

"${start[@]}" --kernel "$kernel" --kernel "$full" kernel.registers >"$work/status" 2>"$work/told" || { cat "$work/told" && false; }
jq -e '.comparison | (.otherOptions | length) > 1000 and all(.suspects[]; .source != null)' "$work/status"
test "$(find "$XDG_DATA_HOME" -name '*.config' | wc -l)" = 2
