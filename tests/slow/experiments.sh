#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Whole experiments and their faults, in a Debian guest under QEMU: experiments.sh [CASE...]
# Run scripts/test first, which builds the programs and the guest's disk.
# What stands in single quotes is for the guest's shell.
# shellcheck disable=SC2016
set -Eeuo pipefail
cases=("$@")
set -- "$(dirname "$0")/../../build"
# shellcheck source=tests/experiment/guest.sh
source "$(dirname "$0")/../experiment/guest.sh"
off='mitigations=off panic=10'
helper='/usr/lib/*/libexec/mitibench/mitibench-boot'

older_kernel() {
    guest ls /lib/modules | sort -V | sed -n 1p
}

# Takes the code of the reason.
expect_stop() {
    expect_status ".phase == \"stopped\" and .stopReason.code == \"$1\" and .parametersOff == []"
    guest mitibench-cli experiment cancel 2>/dev/null
}

# Takes a jq condition.
has_status() {
    { guest mitibench-cli experiment status --json 2>/dev/null || true; } | jq -e "$1" >/dev/null
}

power_cycle() {
    cut_power
    power_on
}

# Takes the way.
costly_experiment() {
    whole_experiment "$1" 3
    expect_status '.comparison.rows[] | select(.test == "syscall") | .verdict == "slower" and (.run | startswith("Mitigations on"))'
    jq -r '.comparison.rows[] | select(.test == "syscall") | "System Call Overhead: \(.ratio) [\(.low), \(.high)]"' "$work/status"
}

case_grub() {
    guest "printf '# Mine, with no line end' | sudo tee /boot/grub/custom.cfg" >/dev/null
    files_before=$(boot_files)
    costly_experiment grub
}

case_kexec() {
    costly_experiment kexec
}

case_systemd_boot() {
    local settings=/boot/efi/loader/loader.conf
    guest "echo 'default a*' | sudo tee -a $settings" >/dev/null
    guest '! mitibench-cli experiment start --yes' 2>&1 | grep 'would become the default'
    guest "sudo sed -i '\$d' $settings"
    expect_nothing_left
    costly_experiment systemd-boot
}

case_two_kernels() {
    local older
    older=$(older_kernel)
    start_experiment --kernel previous --mitigation spectre_v2 --boots 1 --pause 1
    expect_boots "^$older .*spectre_v2=off" "^$kernel .*spectre_v2=off" "^$older .*quiet panic" "^$kernel .*quiet panic"
    expect_normal_boot
    expect_status '.phase == "finished" and .comparison.twoByTwo != null'
}

case_bad_arguments() {
    local many arguments
    guest mitibench-cli experiment cancel 2>/dev/null
    many=$(printf "$kernel %.0s" {1..41})
    while read -r code arguments; do
        test "$({ guest "sudo $helper $arguments" </dev/null || true; } | jq -r .code)" = "$code"
    done <<CASES
refused-argument
refused-argument continue
refused-argument request
refused-argument cancel now
refused-argument begin guided /tmp $kernel
refused-argument begin grub relative $kernel
refused-argument begin grub /tmp '$kernel init=/bin/sh'
refused-argument begin grub /tmp '$kernel pti=off init=/bin/sh'
refused-argument begin grub /tmp '$kernel '
refused-argument begin guest /tmp $kernel
kernel-not-installed begin grub /tmp ../../tmp/mine
kernel-not-installed begin grub /tmp 9.9.9
too-many-boots begin grub /tmp
too-many-boots begin grub /tmp $many
other-loader begin systemd-boot /tmp $kernel
CASES
    test "$({ guest "$helper cancel" || true; } | jq -r .code)" = not-authorized
    guest "! pkexec $helper cancel 2>/dev/null"
    guest 'sudo tee /etc/polkit-1/rules.d/test.rules >/dev/null' <<<'polkit.addRule(function(action) {
        if (action.id == "io.github.mitibench.mitibench.boot") return polkit.Result.YES; });'
    within 30 guest "pkexec $helper cancel 2>/dev/null"
    guest '! mitibench-cli experiment start >/dev/null 2>&1 && mitibench-cli experiment plan >/dev/null'
    expect_status '.phase == "none"'
    expect_nothing_left
}

case_power_cuts() {
    echo 'In the first countdown'
    start_experiment --pause 120
    within 60 has_status '.secondsUntilReboot > 0'
    power_cycle
    expect_normal_boot
    expect_stop experiment-interrupted

    echo 'In a shutdown that hangs, with the next boot staged'
    guest 'sudo tee /run/systemd/system/hangs.service >/dev/null && sudo systemctl start hangs' <<'UNIT'
[Service]
Type=oneshot
RemainAfterExit=yes
ExecStop=/bin/sh -c 'echo HANGS >/dev/ttyS1; sleep 80'
UNIT
    start_experiment --pause 1
    within 120 grep -q HANGS "$work/boots"
    power_cycle
    expect_normal_boot
    expect_stop experiment-interrupted

    echo 'While the unprotected kernel starts'
    : >"$work/console"
    start_experiment --pause 1
    within 120 grep -q 'Booting.*Mitibench' "$work/console"
    sleep 3
    power_cycle
    expect_normal_boot
    expect_stop boot-failed

    echo 'While it measures unprotected'
    start_experiment --pause 1 --seconds 30
    expect_boots "$off"
    within 120 guest 'grep -qs ^mitibench-work /proc/[0-9]*/comm'
    power_cycle
    expect_normal_boot
    expect_stop experiment-interrupted

    echo 'At the reset itself, which nothing can tell from the reboot'
    touch "$work/stay-off"
    start_experiment --pause 1 --boots 1
    wait "$qemu"
    power_on
    expect_boots "$off" 'quiet panic=10'
    expect_normal_boot
    expect_status '.phase == "finished"'
}

case_no_effect() {
    # The status files stay those of the normal boot, as with a kernel that ignores the parameter.
    local folder=/sys/devices/system/cpu/vulnerabilities
    guest "sudo cp -r $folder /var/tmp/frozen && echo '/var/tmp/frozen $folder none bind 0 0' | sudo tee -a /etc/fstab" >/dev/null
    start_experiment --pause 1
    expect_boots "$off"
    expect_normal_boot
    expect_stop not-in-effect
    guest "sudo sed -i /frozen/d /etc/fstab && sudo umount $folder"
}

case_does_not_boot() {
    local older file
    older=$(older_kernel)
    # GRUB refuses the first, and the kernel panics with the second.
    for file in vmlinuz initrd.img; do
        guest "sudo mv /boot/$file-$older /var/tmp/kept && echo damaged | sudo tee /boot/$file-$older" >/dev/null
        start_experiment --kernel previous --pause 1
        next_boot
        test "$booted" = "$normal_boot"
        guest "sudo mv /var/tmp/kept /boot/$file-$older"
        expect_nothing_left
        guest '! mitibench-cli experiment start --kernel previous --yes >/dev/null 2>&1'
        expect_stop boot-failed
    done
}

case_emergency() {
    guest "sudo tee /etc/systemd/system/fails.service >/dev/null && sudo systemctl --quiet enable fails" <<'UNIT'
[Unit]
DefaultDependencies=no
ConditionKernelCommandLine=mitigations=off
Before=local-fs.target
[Service]
Type=oneshot
ExecStart=false
[Install]
RequiredBy=local-fs.target
UNIT
    start_experiment --pause 1
    next_boot
    test "$booted" = "$normal_boot"
    guest 'sudo systemctl --quiet disable fails && sudo rm /etc/systemd/system/fails.service'
    expect_nothing_left
    expect_stop boot-failed
}

# Leaves the guest measuring in a boot with mitigations off.
reach_off_boot() {
    start_experiment --pause 1 --seconds 30
    expect_boots "$off"
    within 120 guest 'grep -qs ^mitibench-work /proc/[0-9]*/comm'
}

# For longer than a countdown.
expect_no_reboot() {
    sleep 45
    guest 'test "$(systemctl is-system-running)" != stopping'
    has_new_boot && return 1
    return 0
}

case_new_kernel() {
    local entries=/boot/efi/loader/entries
    reach_off_boot
    guest "sudo kernel-install add $kernel /boot/vmlinuz-$kernel /boot/initrd.img-$kernel"
    guest "! sudo sh -c 'grep -r mitigations=off $entries'"
    # As a script would that reads /proc/cmdline whatever the file says.
    guest "sudo sh -c 'sed -i \"s/^options.*/& $off rd.shell=0 rd.emergency=reboot mitibench.boot=1/\" $entries/*$kernel.conf && sync'"
    power_cycle
    expect_boots "$off"
    next_boot
    [[ $booted != *mitigations=off* && $booted != *mitibench* ]]
    within 120 guest 'test ! -e /etc/systemd/system/mitibench-experiment.service && test ! -e /etc/kernel/cmdline'
    expect_stop experiment-interrupted
}

case_dead_service() {
    echo 'Killed'
    reach_off_boot
    guest sudo systemctl kill --signal=KILL mitibench-experiment
    expect_normal_boot
    expect_stop experiment-interrupted

    echo 'Frozen, until a deadline that is brought forward'
    reach_off_boot
    guest sudo systemctl kill --signal=STOP mitibench-experiment
    guest 'sudo kill $(cat /proc/$(systemctl show -P MainPID mitibench-deadline)/task/*/children)'
    expect_normal_boot
    expect_stop experiment-interrupted
}

case_inhibitor() {
    guest 'sudo systemd-run -q --unit=upgrade systemd-inhibit --what=shutdown sleep infinity'
    start_experiment --pause 1 --seconds 30
    expect_no_reboot
    guest sudo systemctl stop upgrade
    expect_boots "$off"
    guest 'sudo systemd-run -q --unit=upgrade systemd-inhibit --what=shutdown sleep infinity'
    guest mitibench-cli experiment cancel 2>/dev/null
    expect_no_reboot
    guest sudo systemctl stop upgrade
    expect_normal_boot
}

case_root_and_a_users_store() {
    { guest 'sudo -E mitibench-cli experiment start --yes' 2>&1 || true; } | grep 'root must not run an experiment'
    guest "sudo chown user $helper"
    { guest 'mitibench-cli experiment start --yes' 2>&1 || true; } | grep 'Others than root can change'
    guest "sudo chown root $helper && test \"\$(find ~ ! -user user)\" = ''"
    expect_nothing_left
}

case_cancel() {
    reach_off_boot
    # A login on a terminal, which stays open until the reboot.
    ssh -F "$work/ssh_config" -tt user@guest >"$work/terminal" 2>&1 < <(sleep 90) &
    within 60 grep -q 'Mitigations are OFF' "$work/terminal"
    guest mitibench-cli experiment cancel 2>"$work/cancelled"
    grep -q 'reboots in 30' "$work/cancelled"
    guest '! grep -qs ^mitibench-work /proc/[0-9]*/comm && test ! -e .local/share/mitibench/experiment.json'
    expect_normal_boot
    grep -q 'about to reboot' "$work/terminal"

    echo 'And then staying, within the countdown'
    reach_off_boot
    guest 'mitibench-cli experiment cancel && mitibench-cli experiment cancel --stay' 2>/dev/null
    expect_no_reboot
    guest '! systemctl -q is-active mitibench-deadline && test -e /etc/kernel/cmdline'
    guest sudo systemctl reboot || true
    expect_normal_boot

    echo "By root, in the countdown of somebody else's"
    start_experiment --pause 120
    guest sudo mitibench-cli experiment cancel 2>/dev/null
    expect_nothing_left
    expect_stop experiment-interrupted
}

case_from_here() {
    local cli=(env "MITIBENCH_SSH=ssh -F $work/ssh_config" "$build/bin/mitibench-cli" experiment)
    "${cli[@]}" start syscall -c 1 -i 10 --seconds 0.1 --boots 1 --pause 15 --host guest --yes
    expect_boots "$off" 'quiet panic=10'
    expect_normal_boot
    "${cli[@]}" status --host guest --json | jq -e '.phase == "finished" and (.comparison.configurations | length) == 2'
    "$build/bin/mitibench-cli" list --json | jq -e '[.[].system.host] == ["guest", "guest"]'
}

case_guided() {
    start_experiment --way guided --boots 1
    grep -q '“mitigations=off”' "$work/started"
    # kexec stands in for the user at the boot menu.
    guest "sudo kexec -l /vmlinuz --initrd=/initrd.img --reuse-cmdline --append=mitigations=off && sudo systemctl kexec" || true
    expect_boots mitigations=off
    guest mitibench-cli experiment continue 2>/dev/null | grep 'Reboot as usual'
    guest sudo systemctl reboot || true
    expect_normal_boot
    guest mitibench-cli experiment continue 2>/dev/null | grep -E '^System Call Overhead .* slower'
}

case_guided_cancel() {
    # Whoever sits at a machine has this right, and a login through ssh has not.
    guest 'sudo tee /etc/polkit-1/rules.d/reboot.rules >/dev/null' <<<'polkit.addRule(function(action) {
        if (action.id.indexOf("org.freedesktop.login1.reboot") == 0) return polkit.Result.YES; });'
    start_experiment --way guided --boots 1
    guest "sudo kexec -l /vmlinuz --initrd=/initrd.img --reuse-cmdline --append=mitigations=off && sudo systemctl kexec" || true
    expect_boots mitigations=off
    guest 'cp .local/share/mitibench/experiment.json kept && mitibench-cli experiment cancel &&
        test -e /run/systemd/shutdown/scheduled && mitibench-cli experiment cancel --stay' 2>&1 | grep 'reboots in 30'
    expect_no_reboot
    guest 'mv kept .local/share/mitibench/experiment.json && mitibench-cli experiment cancel' 2>/dev/null
    expect_normal_boot
}

case_baseline() {
    guest 'mitibench-cli baseline on && systemctl --user is-active mitibench-baseline.timer'
    # The second call finds this boot measured.
    guest 'for call in 1 2; do systemctl --user start mitibench-baseline.service; done'
    guest mitibench-cli list --json | jq -e '[.[] | select(.plan.samples == null)] | length == 1' >/dev/null
    guest mitibench-cli baseline off --json | jq -e '. == {on: false, boots: 1}' >/dev/null
    guest '! systemctl --user is-active mitibench-baseline.timer'
}

case_removal() {
    start_experiment --pause 1 --seconds 30
    expect_boots "$off"
    guest sudo dpkg --remove mitibench-cli 2>&1 | grep 'Mitigations are OFF'
    expect_normal_boot
}

((${#cases[@]} > 0)) ||
    cases=(bad_arguments power_cuts no_effect does_not_boot emergency cancel dead_service inhibitor
        root_and_a_users_store two_kernels baseline from_here guided_cancel removal guided grub kexec systemd_boot new_kernel)
machine=
for name in "${cases[@]}"; do
    echo "== $name"
    case $name in
    systemd_boot) wanted='systemd-boot Nehalem' ;;
    new_kernel) wanted='systemd-boot qemu64' ;;
    grub | kexec | guided) wanted='grub Nehalem' ;;
    *) wanted='grub qemu64' ;;
    esac
    [[ $machine == "$wanted" ]] || set_up_guest "${wanted% *}" "${wanted#* }"
    machine=$([[ $name == removal || $name == new_kernel ]] || echo "$wanted")
    "case_$name"
done
echo "All cases passed."
