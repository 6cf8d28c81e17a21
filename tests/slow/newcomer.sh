#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The README's two commands, on a clone of the last commit, in a fresh minimal root that has only git.
# RELEASE=trixie chooses another release of Debian than this machine's.
set -euo pipefail
# shellcheck source=tests/slow/roots.sh
source "$(dirname "$0")/roots.sh"

commands='git clone -q file:///origin.git /mitibench && cd /mitibench && scripts/run && scripts/test'
bootstrap /dev/null --variant=apt --include=git \
    --customize-hook="git clone -q --bare --no-local '$project' \"\$1/origin.git\"" \
    --customize-hook="chroot \"\$1\" env -i PATH=/usr/sbin:/usr/bin HOME=/root sh -c '$commands'"
echo "The README's commands work."
