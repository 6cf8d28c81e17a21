# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# What the checks in fresh Debian roots share. Source it.
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/setup.sh"
trap 'echo "$0 failed in line $LINENO" >&2' ERR

# Takes the target and mmdebstrap's options. The release is $RELEASE, or this machine's; its mirror is this machine's.
bootstrap() {
    local target=$1 release mirror
    shift
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' "Release: $release" | sed -n 1p)
    install_packages roots
    # When it fails, it hangs up its whole process group.
    setsid --wait mmdebstrap "$@" "${RELEASE:-$release}" "$target" "$mirror"
}
