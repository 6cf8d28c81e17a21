#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Measures in one boot with mitigations off and one with them on, and compares the two files here: reboot.sh BUILD
set -euo pipefail
# shellcheck source=tests/reboot/guest.sh
source "$(dirname "$0")/guest.sh"
bin=$1/bin

pack_guest "$bin"/mitibench-{cli,workload,compute-*} <<'GUEST'
mitibench-cli workload add copy 'dd if=/dev/zero of=/dev/null bs=1 count=10000' --timed
mitibench-cli run copy dhry2reg whetstone-double syscall kernel.gather kernel.rdrand -c 1 -i 10 --seconds 0.1 --json >/tmp/run
# All of dd's calls are reads and writes, so /proc and the perf event must agree.
dd if=/dev/zero of=/dev/null bs=1 &
calls() {
    mitibench-cli watch $! --seconds 3 --json >/tmp/watched && grep -q "callsCounted.: $1" /tmp/watched &&
        sed -n 's/.*"systemCalls": \([0-9]*\).*/\1/p' /tmp/watched
}
read_from_proc=$(calls false) && mount -t tracefs tracefs /sys/kernel/tracing && counted=$(calls true) &&
    [ $((counted * 3)) -gt "$read_from_proc" ] && [ "$counted" -lt $((read_from_proc * 3)) ] && cat /tmp/run
GUEST
for setting in off auto; do
    boot_guest $setting mitigations=$setting
done

status=0
report=$work/report
"$bin/mitibench-cli" compare "$work"/{off,auto}.json --language en --fail-on-slowdown 10 >"$report" || status=$?
cat "$report"

expect "$report" '^Meltdown +Vulnerable +Mitigated \(Mitigation: PTI\)'
expect "$report" '^Mitigation boot parameters +mitigations=off +mitigations=auto'
expect "$report" '^System Call Overhead .* slower( +[a-z]+)?$'
expect "$report" 'mitigation for Meltdown \(page-table isolation\). That may explain the slowdown of System Call Overhead'
expect "$report" 'Turning the mitigations off saves “copy” [0-9.]+ s of its [0-9.]+ s, and leaves the machine open to .+\.$'
(($(grep -c '"lacks-instruction"' "$work/auto.json") == 2))
expect "$work/auto.json" '"variant": "baseline"'
((status == 3))
