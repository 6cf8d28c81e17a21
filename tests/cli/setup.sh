#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# What scripts/setup.sh asks of other package managers, which are stand-ins here that have cmake installed.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "$0 failed in line $LINENO" >&2' ERR
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/../../scripts/setup.sh"

# Takes the manager and groups, and prints what would be run as root.
commands_for() {
    local manager=$1
    shift
    mkdir -p "$work/$manager"
    # shellcheck disable=SC2016
    printf '#!/bin/sh\nfor last; do :; done; test "$last" = cmake\n' | tee "$work/$manager/$manager" >"$work/$manager/rpm"
    chmod +x "$work/$manager"/*
    ln -sf "$(command -v tr)" "$work/$manager"
    # shellcheck disable=SC2317
    as_root() { echo "ROOT $*"; }
    (PATH=$work/$manager install_packages "$@" 2>&1) || true
}

commands_for dnf build | grep '^ROOT dnf install --assumeyes gcc-c++ ninja-build .*qt6-qtcharts-devel'
commands_for zypper test | grep '^ROOT zypper --non-interactive install .* AppStream'
commands_for pacman build test | grep '^ROOT pacman --sync --needed --noconfirm gcc ninja .* strace'
commands_for dnf fuzz | grep "equivalents of Debian's: clang"

printf 'ID=linuxmint\nUBUNTU_CODENAME=jammy\n' >"$work/old"
printf 'ID=ubuntu\nVERSION_CODENAME=noble\n' >"$work/new"
check_distribution "$work/new"
(check_distribution "$work/old" 2>&1 || echo refused) | paste -s | grep 'too old.*archive.*refused'
