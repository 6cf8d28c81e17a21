# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# What the other scripts share: the package lists, installing and building. Source it.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

declare -A packages=(
    [build]="g++ cmake ninja-build extra-cmake-modules qt6-base-dev qt6-base-dev-tools qt6-charts-dev qt6-svg-dev
             qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins libqt6opengl6-dev
             libgl-dev libopenblas-dev libboost-dev libsqlite3-dev libzstd-dev libxml2-dev libcsv-dev pkgconf
             fonts-noto-cjk"
    [test]="appstream binutils dbus-daemon desktop-file-utils groff-base libfaketime libglib2.0-bin strace time"
    [deb]="dpkg-dev file"
    [flatpak]="flatpak flatpak-builder elfutils jq ostree"
    [roots]="mmdebstrap"
    [display]="xvfb xauth"
    [reboot]="qemu-system-x86 busybox-static cpio"
    [remote]="ansible-core hostname jq openssh-client python3 socat"
    [guest]="e2fsprogs fakeroot fdisk jq openssh-client ovmf qemu-utils"
    [lint]="ansible-lint clang-format clang-tidy jq shellcheck"
    [fuzz]="clang libclang-rt-dev"
)

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo. Run this as root, then try again: $*" >&2
        return 1
    fi
}

# Takes keys of `packages`.
install_packages() {
    local group name installed names=() wanted=() missing=()
    for group in "$@"; do
        read -r -d '' -a names <<<"${packages[$group]}" || true
        wanted+=("${names[@]}")
    done
    if ! has_apt; then
        echo "Packages are installed for you only on Debian and Ubuntu. Here you need the equivalents of: ${wanted[*]}" >&2
        return
    fi
    # A name counts when another package provides it: releases split Qt differently.
    installed=$(dpkg-query -W -f='${db:Status-Status} ${Package} ${Provides}\n' | sed -n 's/^installed //p' | tr ' ,' '\n')
    for name in "${wanted[@]}"; do
        grep -qxF "$name" <<<"$installed" || missing+=("$name")
    done
    if ((${#missing[@]} > 0)); then
        echo "Installing with apt-get: ${missing[*]}" >&2
        as_root apt-get update -qq >&2 || echo "Going on with the package lists at hand." >&2
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
    fi
}

# Takes the folder, then CMake's options. Does nothing the second time: the build tool notices changes by itself.
configure() {
    local folder=$1 generator=()
    shift
    if [[ ! -f $folder/build.ninja && ! -f $folder/Makefile ]]; then
        command -v ninja >/dev/null && generator=(-G Ninja)
        cmake -S "$project" -B "$folder" "${generator[@]}" --log-level=WARNING "$@" >&2
    fi
}

# Takes the folder, then the targets if not all.
build() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$(nproc)" ${1:+--target} "$@" >&2
}
