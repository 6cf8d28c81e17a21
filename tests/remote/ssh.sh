#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# --host against a real sshd: ssh.sh BUILD
set -Eeuo pipefail
# shellcheck source=tests/remote/servers.sh
source "$(dirname "$0")/servers.sh"
start_server web1 "$build/bin"
start_server bare
cd "$work"
long=(run syscall -c 1 -i 60 --seconds 0.05 --host web1)

expect 0 '"host": "web1"' mitibench-cli system --host web1 --json

echo "A label stays text, and the run is saved at both ends"
# shellcheck disable=SC2016
label='-o $(touch hacked) `touch hacked`; 対策前 "x'
expect 0 'Saved as' mitibench-cli run syscall -c 1 -i 3 --seconds 0.02 --host web1 "--label=$label" --note fan=loud \
    --command 'where=touch made'
mitibench-cli list --json | jq -e --arg text "$label" '[.[] | [.label, .system.host, .notes.fan]] == [[$text, "web1", "loud"]]'
diff <(cd data/mitibench/runs && ls ./*.json) <(cd web1/.local/share/mitibench/runs && ls ./*.json)
test -e web1/made
test -z "$(find . -name hacked)"

echo "Cancelling ends all that was started there"
set -m
mitibench-cli "${long[@]}" --label cancelled >output 2>&1 &
set +m
within 60 is_measuring web1
kill -INT -- -$!
wait $! && status=0 || status=$?
test "$status" = 130
within 10 is_at_rest web1
expect_runs 'any(.label == "cancelled" and .complete == false and (.results[0].samples | length) >= 2)'

echo "A cut link loses no finished sample"
mitibench-cli "${long[@]}" --label cut >output 2>&1 &
within 60 is_measuring web1
touch web1.refused
cut_link web1
wait $! && status=0 || status=$?
test "$status" = 1
grep -q 'connection to web1 was lost. The finished samples' output
within 10 is_at_rest web1
expect_runs 'all(.label != "cut")'
rm web1.refused
expect 0 web1 mitibench-cli system --host web1
taken=$(mitibench-cli show cut --json | jq -ce '.[0].results[0].samples | select(length >= 2 and length < 60)')
expect 0 'Saved as “cut”' mitibench-cli run --resume cut --host web1
expect_runs "any(.label == \"cut\" and .complete and (.results[0].samples | length == 60 and .[:$taken | length] == $taken))"
test -z "$(ls data/mitibench/awaited)"

echo "Each failure to connect has its message"
expect 1 'not installed on bare. Install the package mitibench-cli' mitibench-cli system --host bare
mv key right-key && ssh-keygen -q -t ed25519 -N '' -f key <<<y && ssh-keygen -yf right-key >key.pub
expect 1 'web1 refused the login' mitibench-cli system --host web1
mv right-key key
echo "web1 $(cat bare.key.pub)" >known_hosts
expect 1 'host key of web1 has changed' mitibench-cli system --host web1
: >known_hosts
expect 1 'does not know the host key of web1' mitibench-cli system --host web1
test ! -s known_hosts
