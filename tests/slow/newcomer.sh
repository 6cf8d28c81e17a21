#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The README's two commands, on a clone of the last commit, in a fresh minimal root that has only git.
# RELEASE=trixie chooses another release of Debian than this machine's. After a failure, the root stays in build/newcomer.
set -euo pipefail
# shellcheck source=tests/slow/roots.sh
source "$(dirname "$0")/roots.sh"

root=$project/build/newcomer
rm -rf --one-file-system "$root"
mkdir -p "$root"
bootstrap "$root" --variant=apt --include=git,mount
git clone -q --bare --no-local "$project" "$root/origin.git"
# No package may start a service on this machine.
printf '#!/bin/sh\nexit 101\n' | install -m 755 /dev/stdin "$root/usr/sbin/policy-rc.d"
commands='git clone -q file:///origin.git /mitibench && cd /mitibench && scripts/run && scripts/test'
# Not chroot, in which the tests could not make user namespaces. The mounts end with the commands.
# shellcheck disable=SC2016
unshare --mount sh -ec 'mount --bind "$1" "$1" && cd "$1"
    mount --rbind /dev dev && mount --bind /proc proc
    mount --bind -o ro /proc/sys proc/sys && mount --bind -o ro /sys sys
    pivot_root . mnt && umount --lazy /mnt
    exec env -i PATH=/usr/sbin:/usr/bin HOME=/root sh -c "$2"' sh "$root" "$commands"
rm -rf --one-file-system "$root"
echo "The README's commands work."
