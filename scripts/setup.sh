# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# What the other scripts share: the package lists, installing and building. Source it.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Debian's and Ubuntu's names.
declare -A packages=(
    [build]="g++ cmake ninja-build extra-cmake-modules qt6-base-dev qt6-base-dev-tools qt6-charts-dev qt6-svg-dev
             qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins libqt6opengl6-dev
             libgl-dev libopenblas-dev libboost-dev libsqlite3-dev libzstd-dev libxml2-dev libcsv-dev pkgconf
             libsimdjson-dev libuchardet-dev zlib1g-dev fonts-noto-cjk"
    [test]="appstream binutils dbus-daemon desktop-file-utils groff-base libfaketime libglib2.0-bin strace time fish zsh"
    [deb]="dpkg-dev file"
    [rpm]="rpm"
    [archive]="binutils jq libcsv-dev patchelf"
    [aarch64]="cpio g++-aarch64-linux-gnu qemu-system-arm"
    [flatpak]="flatpak flatpak-builder elfutils jq ostree"
    [roots]="mmdebstrap"
    [display]="xvfb xauth"
    [reboot]="qemu-system-x86 busybox-static cpio jq kmod"
    [remote]="ansible-core hostname jq openssh-client python3 socat"
    [guest]="e2fsprogs fakeroot fdisk jq openssh-client ovmf qemu-utils"
    [lint]="ansible-lint clang-format clang-tidy jq shellcheck"
    [fuzz]="clang libclang-rt-dev"
)

# Other package managers, with the groups that scripts/run, scripts/test and scripts/package-rpm need.
declare -A other_packages=(
    [dnf build]="gcc-c++ cmake ninja-build extra-cmake-modules qt6-qtbase-devel qt6-qtcharts-devel qt6-qtsvg-devel
                 qt6-qttools-devel qt6-qttranslations openblas-devel boost-devel sqlite-devel libzstd-devel libxml2-devel
                 libcsv-devel simdjson-devel uchardet-devel zlib-devel pkgconf-pkg-config
                 google-noto-sans-cjk-vf-fonts"
    [dnf test]="appstream binutils dbus-daemon desktop-file-utils groff-base libfaketime glib2 strace time fish zsh"
    [dnf rpm]="rpm-build"
    [zypper build]="gcc-c++ cmake ninja kf6-extra-cmake-modules qt6-base-devel qt6-charts-devel qt6-svg-devel
                    qt6-linguist-devel qt6-translations libopenblas_pthreads-devel libboost_headers-devel sqlite3-devel
                    libzstd-devel libxml2-devel libcsv-devel zlib-devel pkgconf-pkg-config google-noto-sans-jp-fonts
                    google-noto-sans-jp-mono-fonts libuchardet-devel simdjson-devel"
    [zypper test]="AppStream binutils dbus-1-daemon desktop-file-utils groff libfaketime glib2-tools strace time fish zsh"
    [zypper rpm]="rpm-build"
    [pacman build]="gcc cmake ninja extra-cmake-modules qt6-base qt6-charts qt6-svg qt6-tools qt6-translations openblas
                    boost sqlite zstd libxml2 simdjson uchardet zlib pkgconf noto-fonts-cjk"
    [pacman test]="appstream binutils dbus desktop-file-utils groff libfaketime glib2 strace time fish zsh"
    [pacman rpm]="rpm-tools"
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

# Takes the file that names the distribution. Fails where its Qt is older than 6.4.
check_distribution() {
    grep -qsE '^(UBUNTU|VERSION)_CODENAME=(focal|jammy|bullseye)$' "$1" || return 0
    echo "This distribution's Qt is too old to build Mitibench, which needs 6.4 (Ubuntu 24.04, Debian 12)." >&2
    echo "The command line's archive runs here as it is: see docs/installing.md." >&2
    return 1
}

# Prints the first of the package managers that this machine has.
package_manager() {
    local name
    has_apt && echo apt && return
    for name in dnf zypper pacman; do
        command -v $name >/dev/null && echo $name && return
    done
    echo none
}

# Takes the package manager and names. A name counts when another package provides it: releases split Qt differently.
missing_packages() {
    local manager=$1 name installed=
    shift
    [[ $manager != apt ]] ||
        installed=$(dpkg-query -W -f='${db:Status-Status} ${Package} ${Provides}\n' | sed -n 's/^installed //p' | tr ' ,' '\n')
    for name in "$@"; do
        case $manager in
        apt) grep -qxF "$name" <<<"$installed" ;;
        pacman) pacman --deptest "$name" >/dev/null ;;
        *) rpm --quiet --query --whatprovides "$name" ;;
        esac || echo "$name"
    done
}

# Takes keys of `packages`.
install_packages() {
    local manager group names=() wanted=() missing=()
    manager=$(package_manager)
    for group in "$@"; do
        if [[ $manager == apt ]]; then
            read -r -d '' -a names <<<"${packages[$group]}" || true
        elif [[ -n ${other_packages[$manager $group]:-} ]]; then
            read -r -d '' -a names <<<"${other_packages[$manager $group]}" || true
        else
            names=()
            echo "Here you need the equivalents of Debian's:" "$(tr -s ' \n' ' ' <<<"${packages[$group]}")" >&2
        fi
        wanted+=("${names[@]}")
    done
    mapfile -t missing < <(missing_packages "$manager" "${wanted[@]}")
    if ((${#missing[@]} > 0)); then
        echo "Installing with $manager: ${missing[*]}" >&2
        case $manager in
        apt)
            as_root apt-get update -qq || echo "Going on with the package lists at hand."
            as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
            ;;
        dnf) as_root dnf install --assumeyes "${missing[@]}" ;;
        zypper) as_root zypper --non-interactive install --no-recommends "${missing[@]}" ;;
        pacman) as_root pacman --sync --needed --noconfirm "${missing[@]}" ;;
        esac >&2
    fi
    if [[ $manager == pacman && " $* " == *" build "* && ! -e /usr/include/csv.h && ! -e /usr/local/include/csv.h ]]; then
        echo "Arch's own repositories lack libcsv. Install it from the AUR, then try again." >&2
        return 1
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
