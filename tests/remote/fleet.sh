#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The installed playbook, with the real ansible-playbook, on three servers and one that is down: fleet.sh BUILD
set -Eeuo pipefail
# shellcheck source=tests/remote/servers.sh
source "$(dirname "$0")/servers.sh"
cd "$work"
for name in web1 web2 web3; do
    start_server $name
done
touch down.refused
cmake --install "$build" --component cli --prefix "$work/mitibench" --strip >/dev/null
tar -czf mitibench.tar.gz mitibench
export ANSIBLE_HOME=$work/ansible ANSIBLE_LOCAL_TEMP=$work/ansible ANSIBLE_SSH_ARGS="-F $work/ssh_config" ANSIBLE_NOCOLOR=1
# These servers have neither SFTP nor terminals.
export ANSIBLE_SSH_TRANSFER_METHOD=piped ANSIBLE_SSH_USETTY=0

# Takes the label, the samples, and more options. No server has a Python that Ansible can use, as with RHEL 8.
play() {
    ansible-playbook mitibench/share/mitibench/ansible/measure.yml -i web1,web2,web3,down -e ansible_python_interpreter=/bin/false \
        -e "$(jq -n --arg text "$1" --arg samples "$2" '{mitibench_label: $text, mitibench_package: "\(env.PWD)/mitibench.tar.gz",
            mitibench_arguments: ["syscall", "-c", 1, "-i", $samples, "--seconds", 0.05]}')" "${@:3}" || return
}
# shellcheck disable=SC2016
before='-before $HOME; $(touch hacked) "'\'' 対策前'

echo "Check mode changes nothing"
expect 0 '^web1 .*changed=[1-9].*failed=0' play "$before" 5 --limit web1 --check
test ! -e web1/.local -a ! -e mitibench-runs

echo "An unreachable host fails alone, and a second play changes nothing"
expect 4 '^down .*unreachable=1' play "$before" 5
test "$(grep -c '^web. .*changed=[1-9].*unreachable=0 .*failed=0' output)" = 3
expect 0 '^web1 .*changed=0 .*failed=0' play "$before" 5 --limit web1
test "$(stat -c %a mitibench-runs/* | sort -u)" = 600
test -z "$(find . -name hacked -o -name sent)"
expect 0 '^web1 .*changed=0 .*failed=0' play unmeasured 5 --limit web1 --check

echo "A program that is missing is unpacked again"
rm web1/.local/bin/mitibench-cli
expect 0 '^web1 .*changed=1 .*failed=0' play "$before" 5 --limit web1

echo "A link that is cut in mid-run fails one host, which the next play completes"
play after 100 --limit 'web*' -e mitibench_package= >output 2>&1 </dev/null &
within 120 is_measuring web2
cut_link web2
wait $! && status=0 || status=$?
test "$status" = 4
test "$(grep -c '^web[13] .*unreachable=0 .*failed=0' output)" = 2
expect 0 '' mitibench-cli import mitibench-runs/*
expect 0 'Missing from “after”: web2' mitibench-cli compare -- "$before" after
within 60 is_at_rest web2
expect 0 '^web2 .*changed=[1-9].*failed=0' play after 100 --limit web2 -e mitibench_package=
expect 0 '' mitibench-cli import mitibench-runs/*
expect_runs 'length == 6 and all(.complete)'
mitibench-cli compare --json -- "$before" after 2>output | jq -e '[.hosts[].host] | sort == ["web1", "web2", "web3"]'

echo "A failed test fails every play of that boot"
failing() {
    play failing 2 --limit web1 -e '{"mitibench_package": "", "mitibench_arguments": ["--command", "broken=false", "-i", 2]}'
}
expect 2 '^web1 .*changed=[1-9].*failed=1' failing
expect 2 '^web1 .*changed=0 .*failed=1' failing

echo "A workload of the controller is measured as it was saved"
# shellcheck disable=SC2016
(cd ~ && mitibench-cli workload add shop 'echo "{{ 1 }} $(cat stock) orders"' --setup 'echo 42 >stock' --figure '\{\{ 1 \}\} (\d+)')
expect 2 'No workload is saved on the controller as: other' play own 2 --limit web1 -e '{"mitibench_workloads": ["other"]}'
expect 0 '^web1 .*failed=0' play own 2 --limit web1 -e '{"mitibench_workloads": ["shop"]}'
jq -e '.results[] | select(.test == "command.shop") | .samples == [42, 42]' mitibench-runs/web1-own-*
mitibench-cli run shop -i 1 --host web3 --json 2>output | jq -e '.[0].results[0].samples == [42]'
test -e web1/stock -a -e web3/stock

echo "A run that cannot start says why, and one that takes too long fails"
# shellcheck disable=SC2016
expect 2 'FAILED.*[$][(]touch hacked[)]' play wrong 2 --limit web1 -e '{"mitibench_arguments": ["$(touch hacked)"]}'
test ! -e web1/hacked
expect 2 '^web3 .*failed=1' play slow 200 --limit web3 -e mitibench_timeout=2
grep -qiE 'time(d out| frame)' output
within 60 is_at_rest web3

echo "The recipe's gate does not pass canaries that kept their kernel"
expect 4 'not measured on the new kernel: web1, web2, web3' \
    mitibench-cli compare --fail-on-slowdown 99 --require-new-kernel -- "$before" after
