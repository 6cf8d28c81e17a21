# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Runs the real programs on the distribution's kernel under QEMU. Source it, with the build folder as $1.
kernel=$1/guest-kernel/vmlinuz

if [[ ! -f $kernel ]] || ! command -v qemu-system-x86_64 >/dev/null; then
    echo "This test needs QEMU and a kernel, which scripts/test provides on x86-64 Debian and Ubuntu."
    [[ -n ${CI:-} && $(uname -m) == x86_64 ]] && exit 1
    exit 77
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work/data

# Takes the programs that the guest needs, and on standard input the script that it is to run.
pack_guest() {
    local root=$work/root
    mkdir -p "$root"/{bin,dev,mitibench,proc,sys,tmp}
    cat >"$root/task"
    cp "$(command -v busybox)" "$root/bin/busybox"
    ln -s busybox "$root/bin/sh"
    cp "$(dirname "${BASH_SOURCE[0]}")/init.sh" "$root/init"
    cp "$@" "$root/mitibench"
    ldd "$root"/mitibench/* | grep -oP '\s\K/\S+' | sort -u | xargs cp --parents --dereference -t "$root"
    (cd "$root" && find . | cpio --create --format=newc --quiet) >"$work/initramfs"
}

# Takes a name and boot parameters. The script's output goes to $work/NAME.json, and the console to $work/NAME.log.
boot_guest() {
    # Nehalem has Meltdown and no AVX, so this also shows that the programs run on an old CPU.
    timeout 400 qemu-system-x86_64 -accel tcg -cpu Nehalem -m 512 -nodefaults -nic none -display none -no-reboot \
        -kernel "$kernel" -initrd "$work/initramfs" -append "console=ttyS0 quiet panic=-1 $2" \
        -serial "file:$work/$1.log" -serial "file:$work/$1.json"
    [[ -s $work/$1.json ]] || { cat "$work/$1.log" && exit 1; }
}

# Takes a file and a pattern.
expect() {
    grep -qE "$2" "$1" || { echo "$1 lacks: $2" >&2 && exit 1; }
}
