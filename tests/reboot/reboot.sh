#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Boots the distribution's kernel under QEMU with mitigations off and on, measures in each with the real
# mitibench-cli, and compares the two files here: reboot.sh BUILD
set -euo pipefail
bin=$1/bin
kernel=$1/guest-kernel/vmlinuz

if [[ ! -f $kernel ]] || ! command -v qemu-system-x86_64 >/dev/null; then
    echo "This test needs QEMU and a kernel, which scripts/test provides on x86-64 Debian and Ubuntu."
    [[ -n ${CI:-} && $(uname -m) == x86_64 ]] && exit 1
    exit 77
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work/data
root=$work/root

mkdir -p "$root"/{bin,dev,mitibench,proc,sys,tmp}
cp "$(command -v busybox)" "$root/bin/busybox"
ln -s busybox "$root/bin/sh"
cp "$(dirname "$0")/init.sh" "$root/init"
cp "$bin"/mitibench-{cli,workload,compute-*} "$root/mitibench"
ldd "$root"/mitibench/* | grep -oP '\s\K/\S+' | sort -u | xargs cp --parents --dereference -t "$root"
(cd "$root" && find . | cpio --create --format=newc --quiet) >"$work/initramfs"

for setting in off auto; do
    # Nehalem has Meltdown and no AVX, so this also shows that the programs run on an old CPU.
    timeout 400 qemu-system-x86_64 -accel tcg -cpu Nehalem -m 512 -nodefaults -nic none -display none -no-reboot \
        -kernel "$kernel" -initrd "$work/initramfs" -append "console=ttyS0 quiet panic=-1 mitigations=$setting" \
        -serial "file:$work/$setting.log" -serial "file:$work/$setting.json"
    [[ -s $work/$setting.json ]] || { cat "$work/$setting.log" && exit 1; }
done

status=0
"$bin/mitibench-cli" compare "$work"/{off,auto}.json --language en --fail-on-slowdown 10 >"$work/report" || status=$?
cat "$work/report"

expect() {
    grep -qE "$1" "$work/report" || { echo "The comparison lacks: $1" >&2 && exit 1; }
}
expect '^Meltdown +Vulnerable +Mitigated \(Mitigation: PTI\)'
expect '^Mitigation boot parameters +mitigations=off +mitigations=auto'
expect '^System Call Overhead .* slower$'
expect 'mitigation for Meltdown \(page-table isolation\). The slowdown of System Call Overhead is consistent'
(($(grep -c '"lacks-instruction"' "$work/auto.json") == 2))
grep -q '"variant": "baseline"' "$work/auto.json"
((status == 3))
