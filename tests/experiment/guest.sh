# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Drives a Debian guest under QEMU through its own sshd. Source it, with the build folder as $1.
# Only `guest` runs commands that reboot or touch a boot loader, and it can reach nothing but that guest.
build=$(realpath "$1")
here=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
trap 'echo "$0 failed in line $LINENO" >&2; tail -n 30 "$work"/{boots,console} >&2' ERR

if [[ ! -f $build/guest/disk.raw ]]; then
    echo "This test needs the guest's disk, which scripts/test builds on x86-64 Debian."
    [[ -n ${CI:-} && $(uname -m) == x86_64 && $(sed -n 's/^ID=//p' /etc/os-release) == debian ]] && exit 1
    exit 77
fi

work=$(mktemp -d)
qemu=
trap 'cut_power; rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work/data XDG_CACHE_HOME=$work/cache LC_ALL=C.UTF-8 LANGUAGE=en
port=$((20000 + RANDOM % 10000))
cat >"$work/ssh_config" <<CONFIG
Host guest
    HostName 127.0.0.1
    Port $port
    User user
    HostKeyAlias guest
    IdentityFile $build/guest/key
    IdentitiesOnly yes
    UserKnownHostsFile $build/guest/known_hosts
    BatchMode yes
    ServerAliveInterval 15
CONFIG
cpu=
firmware=()
seen=0

guest() {
    ssh -F "$work/ssh_config" user@guest "$@"
}

# Takes more options for QEMU, which ends at the guest's reset. The guest can reach no network.
run_qemu() {
    qemu-system-x86_64 -accel tcg -cpu "$cpu" -m 768 -nodefaults -display none -no-reboot "${firmware[@]}" \
        -drive "file=$work/disk.qcow2,if=virtio,cache=unsafe" -device virtio-rng-pci \
        -nic "user,model=virtio-net-pci,restrict=on,hostfwd=tcp:127.0.0.1:$port-:22" \
        -chardev "file,id=console,path=$work/console,append=on" -serial chardev:console \
        -chardev "file,id=boots,path=$work/boots,append=on" -serial chardev:boots "$@"
}

# Each boot gets a new QEMU, because emulation slows down with every reset. The file stay-off cuts the power at one.
power_on() {
    rm -f "$work/stay-off"
    # Job control gives the loop a process group of its own.
    set -m
    while run_qemu "$@" && [[ ! -e $work/stay-off ]]; do :; done </dev/null &
    qemu=$!
    set +m
}

cut_power() {
    if [[ -n $qemu ]]; then
        { kill -KILL -- "-$qemu" && wait "$qemu"; } 2>/dev/null || true
        # For QEMU to let go of the disk and the port.
        sleep 1
    fi
    qemu=
}

# Takes seconds, and a command to try until it succeeds.
within() {
    local end=$((SECONDS + $1))
    shift
    until "$@"; do
        ((SECONDS < end)) || { echo "Never came true: $*" >&2 && return 1; }
        sleep 0.5
    done
}

has_new_boot() {
    (($(grep -c BOOTED "$work/boots" || true) > seen))
}

# Waits for the next boot, and leaves its kernel and command line in $booted.
next_boot() {
    within 400 has_new_boot
    booted=$(grep BOOTED "$work/boots" | tr -d '\r' | sed -n "$((seen + 1))s/.*BOOTED //p")
    seen=$((seen + 1))
    echo "[${SECONDS}s] $booted"
}

# Takes patterns, one for each of the next boots.
expect_boots() {
    local pattern
    for pattern in "$@"; do
        next_boot
        # Debian 13 has a plus sign in the names of its kernels.
        [[ $booted =~ ${pattern//+deb/[+]deb} ]]
    done
}

boot_files() {
    guest 'sudo find /boot /etc/systemd/system /etc/default /etc/kernel /sys/firmware/efi/efivars/Loader{EntryD,EntryO,Config}* \
        ! -type d ! -name random-seed -exec md5sum {} + 2>/dev/null | sort; ls /var/lib; cat /sys/kernel/kexec_loaded'
}

# Takes grub or systemd-boot, and a CPU. Installs the loader and the package inside the guest, and boots through it.
# Nehalem has Meltdown, whose mitigation is so slow under emulation that the faults are tried on qemu64.
set_up_guest() {
    cut_power
    qemu-img create -q -f qcow2 -b "$build/guest/disk.raw" -F raw "$work/disk.qcow2"
    cpu=$2
    firmware=()
    if [[ $1 == systemd-boot ]]; then
        cp /usr/share/OVMF/OVMF_VARS.fd "$work/variables"
        firmware=(-drive 'if=pflash,format=raw,readonly=on,file=/usr/share/OVMF/OVMF_CODE.fd'
            -drive "if=pflash,format=raw,file=$work/variables")
    fi
    touch "$work/boots"
    power_on -kernel "$build/guest/vmlinuz" -initrd "$build/guest/initrd.img" \
        -append 'root=/dev/vda3 rw console=ttyS0 quiet mitigations=off'
    [[ -d $work/packages ]] ||
        (umask 022 && cpack --config "$build/CPackConfig.cmake" -D CPACK_COMPONENTS_ALL=cli -B "$work/packages" >/dev/null)
    next_boot
    guest 'cat >package.deb && sudo dpkg -i package.deb >/dev/null' <"$(echo "$work"/packages/mitibench-cli_*.deb)"
    guest sudo sh -e -s "$1" <"$here/loader.sh"
    cut_power
    power_on
    next_boot
    normal_boot=$booted
    kernel=${booted%% *}
    files_before=$(boot_files)
}

# The normal boot comes next, and is as it was.
expect_normal_boot() {
    next_boot
    test "$booted" = "$normal_boot"
    expect_nothing_left
}

expect_nothing_left() {
    within 120 guest 'test ! -e /etc/systemd/system/mitibench-experiment.service'
    diff <(echo "$files_before") <(boot_files)
}

# Takes more options. Emulation is slow, so few tests are measured.
start_experiment() {
    guest mitibench-cli experiment start syscall -c 1 -i 10 --seconds 0.1 --yes "$@" >"$work/started" 2>&1 ||
        { cat "$work/started" && false; }
}

# Takes a jq condition on what `experiment status` prints.
expect_status() {
    guest mitibench-cli experiment status --json >"$work/status" 2>/dev/null || true
    jq -e "$1" "$work/status" >/dev/null || { jq -c 'del(.comparison), .comparison.rows' "$work/status" && false; }
}

# Takes the way and the boots a side.
whole_experiment() {
    local round place sides=(' mitigations=off' '(quiet|machine_id=[0-9a-f]+)')
    start_experiment --way "$1" --boots "$2" --pause 1
    for ((round = 0; round < $2; ++round)); do
        for place in 0 1; do
            expect_boots "^$kernel .*${sides[(place + $2 - 1 - round) % 2]} panic=10 .*boot=$((2 * round + place + 1))$"
        done
    done
    expect_normal_boot
    expect_status ".phase == \"finished\" and .parametersOff == [] and [.comparison.configurations[].boots] == [$2, $2]"
    expect_status '.comparison.differences[] | select(.key == "vulnerabilities.spectre_v2") | .states[0] == "vulnerable"'
    test "$(guest 'find ~ ! -user user')" = ''
}
