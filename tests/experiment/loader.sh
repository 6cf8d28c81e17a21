#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
# Inside the guest: installs grub or systemd-boot.
test "$(cat /etc/hostname)" = guest && test -f /etc/ssh/test_key || exit 1
if [ "$1" = grub ]; then
    grub-install --target=i386-pc /dev/vda 2>/dev/null
    grub-mkconfig -o /boot/grub/grub.cfg 2>/dev/null
else
    mkfs.vfat /dev/vda2 >/dev/null
    mkdir /boot/efi
    echo '/dev/vda2 /boot/efi vfat umask=077 0 0' >>/etc/fstab
    mount /boot/efi 2>/dev/null
    echo 'root=/dev/vda3 ro console=ttyS0 quiet' >/etc/kernel/cmdline
    dpkg -i /var/tmp/systemd-boot*.deb >/dev/null 2>&1
    # As on most machines, a new kernel then gets the command line of the running boot.
    rm /etc/kernel/cmdline
fi
sync
