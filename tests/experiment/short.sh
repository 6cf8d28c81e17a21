#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# One boot a side through GRUB, unattended: short.sh BUILD
set -Eeuo pipefail
# shellcheck source=tests/experiment/guest.sh
source "$(dirname "$0")/guest.sh"

set_up_guest grub qemu64
whole_experiment grub 1
