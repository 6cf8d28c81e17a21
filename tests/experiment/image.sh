#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Builds the disk of a Debian guest with systemd, two kernels and no boot loader yet, into BUILD/guest: image.sh BUILD
# Boot loaders are installed later, inside the running guest.
set -euo pipefail
# shellcheck source=tests/slow/roots.sh
source "$(dirname "$0")/../slow/roots.sh"
PATH=$PATH:/usr/sbin:/sbin
out=$1/guest
[[ $out/disk.raw -nt $0 ]] && exit
rm -rf "$out" && mkdir -p "$out"/files/{etc/{default,initramfs-tools/conf.d,sudoers.d,ssh/sshd_config.d},home/user/.ssh}
cd "$out"
mkdir -p files/etc/systemd/{network,system/multi-user.target.wants,journald.conf.d}

ssh-keygen -q -t ed25519 -N '' -C test -f key
ssh-keygen -q -t ed25519 -N '' -C test -f files/etc/ssh/test_key
cp key.pub files/home/user/.ssh/authorized_keys
echo "guest $(cat files/etc/ssh/test_key.pub)" >known_hosts
printf 'HostKey /etc/ssh/test_key\nKexAlgorithms curve25519-sha256\n' >files/etc/ssh/sshd_config.d/test.conf
echo 'user ALL=(ALL) NOPASSWD: ALL' >files/etc/sudoers.d/user
printf 'MODULES=list\nRESUME=none\n' >files/etc/initramfs-tools/conf.d/small
printf 'virtio_pci\nvirtio_blk\n' >files/etc/initramfs-tools/modules
printf '[Match]\nType=ether\n[Network]\nAddress=10.0.2.15/24\n' >files/etc/systemd/network/guest.network
printf '[Journal]\nStorage=volatile\n' >files/etc/systemd/journald.conf.d/test.conf
printf 'GRUB_TIMEOUT=0\nGRUB_TERMINAL=serial\nGRUB_CMDLINE_LINUX="console=ttyS0 quiet"\n' >files/etc/default/grub
echo '/dev/vda3 / ext4 defaults 0 0' >files/etc/fstab
cat >files/etc/systemd/system/announce.service <<'UNIT'
[Unit]
Before=multi-user.target
After=ssh.service
[Service]
Type=oneshot
ExecStart=sh -c '/bin/echo "BOOTED $(uname -r) $(cat /proc/cmdline)" >/dev/ttyS1'
UNIT
ln -s ../announce.service files/etc/systemd/system/multi-user.target.wants/

kernels=$(apt-cache search --names-only '^linux-image-[0-9.]+(-[0-9]+|\+deb[0-9]+)-cloud-amd64$' | cut -d' ' -f1 | sort -V)
# The mirror's main suite has those, and a minimal root reads no other.
kernels=$(for name in $kernels; do apt-cache madison "$name" | grep -qv -e -security -e -updates && echo "$name"; done || true)
simdjson=$(apt-cache depends libsimdjson-dev | grep -om1 'libsimdjson[0-9][0-9]*')
# shellcheck disable=SC2016
bootstrap root.tar --variant=apt --quiet --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
    --dpkgopt=force-confold --setup-hook='mkdir -p "$1/etc"' --setup-hook='sync-in files/etc /etc' \
    --include="systemd-sysv udev dbus dbus-user-session libpam-systemd sudo pkexec openssh-server kexec-tools grub-pc-bin
               grub2-common initramfs-tools zstd dosfstools libqt6core6 libqt6dbus6 libxml2 libcsv3 libuchardet0 libsqlite3-0
               libopenblas0 $simdjson $(tail -n 2 <<<"$kernels")" \
    --customize-hook='chroot "$1" useradd --shell /bin/bash user && mkdir "$1/home/user"' \
    --customize-hook='sync-in files/home/user /home/user' --customize-hook='chroot "$1" chown -R user: /home/user' \
    --customize-hook='echo guest >"$1/etc/hostname" && echo "127.0.0.1 localhost guest" >"$1/etc/hosts"' \
    --customize-hook='chroot "$1" sh -c "cd /var/tmp && apt-get download -qq systemd-boot systemd-boot-efi"' \
    --customize-hook='chroot "$1" systemctl --quiet enable systemd-networkd' \
    --customize-hook='chroot "$1" systemctl --quiet mask systemd-networkd-wait-online.service getty.target apt-daily.timer \
        apt-daily-upgrade.timer e2scrub_reap.service e2scrub_all.timer fstrim.timer dpkg-db-backup.timer'

# A partition for GRUB's core, an EFI system partition, and the root.
truncate --size=2G new.raw
sfdisk --quiet new.raw <<'TABLE'
label: gpt
start=1MiB, size=1MiB, type=21686148-6449-6E6F-744E-656564454649
start=2MiB, size=254MiB, type=uefi
start=256MiB, size=1700MiB, type=linux
TABLE
mkdir root
# shellcheck disable=SC2016
fakeroot sh -c 'tar -xf root.tar -C root --numeric-owner && mke2fs -q -t ext4 -d root -E offset=$((256 << 20)) new.raw 1700M'
cp --dereference root/vmlinuz root/initrd.img .
rm -rf root root.tar files
mv new.raw disk.raw
