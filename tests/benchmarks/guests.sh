#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The overhead of an emulated boot, and whether a known cost is charged to its side alone: guests.sh [TRIALS]
# Run scripts/test first, which builds the programs and fetches the kernel.
set -euo pipefail
trials=${1:-10}
set -- "$(dirname "$0")/../../build"
# shellcheck source=tests/reboot/guest.sh
source "$(dirname "$0")/../reboot/guest.sh"
export XDG_CACHE_HOME=$work/cache LC_ALL=C.UTF-8 LANGUAGE=en
cli=$1/bin/mitibench-cli
guests=(--way guest --emulate --kernel "$kernel")

TIMEFORMAT='Packing, booting and ending one guest: %1R s'
for _ in 1 2 3 4 5; do
    time "$cli" experiment plan "${guests[@]}" --mitigation all >/dev/null
done

right=0
for ((trial = 1; trial <= trials; ++trial)); do
    # The second parameter names what the kernel does anyway.
    "$cli" experiment start "${guests[@]}" --parameter pti=on --parameter nohz=on --boots 2 \
        kernel.syscall kernel.registers -i 4 --seconds 0.02 --json 2>/dev/null >"$work/status"
    jq -r '[.comparison.answer.areas[] | "\(.run | split(", ")[1]) \(.id) \(.verdict)"] | join("; ")' "$work/status"
    jq -e '[.comparison.answer.areas[] | select(.verdict == "slower" or .verdict == "faster")]
        | any(.id == "kernel" and .verdict == "slower") and all(.run | contains("pti=on"))' "$work/status" >/dev/null &&
        right=$((right + 1))
done
echo "Charged to pti=on and to no other side: $right of $trials"
