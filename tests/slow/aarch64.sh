#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Cross-builds the command line for AArch64, and runs every test and a comparison on Debian's arm64 kernel under QEMU.
set -euo pipefail
# shellcheck source=tests/slow/roots.sh
source "$(dirname "$0")/roots.sh"
out=$project/build/aarch64
sysroot=$out/sysroot
libraries=$sysroot/usr/lib/aarch64-linux-gnu

install_packages build aarch64
if [[ ! -d $sysroot ]]; then
    mkdir -p "$out"
    # Only unpacked, so that nothing of it has to run here.
    bootstrap "$sysroot" --variant=extract --architectures=arm64 --skip=check/qemu \
        --include=libc6-dev,libstdc++6,qt6-base-dev,qt6-tools-dev,libopenblas-pthread-dev,libsqlite3-dev,libzstd-dev \
        --include=libxml2-dev,zlib1g-dev,libcsv-dev,libsimdjson-dev,libuchardet-dev,busybox-static,linux-image-cloud-arm64
    find "$sysroot" -type l -lname '/*' -printf '%l\n%p\n' | while read -r target && read -r link; do
        ln -sfn "$sysroot$target" "$link"
    done
fi
# Qt's tools have to run here, and this machine has the same release of them.
for folder in bin libexec; do
    rm -rf "$sysroot/usr/lib/qt6/$folder" && ln -s "/usr/lib/qt6/$folder" "$sysroot/usr/lib/qt6/$folder"
done
# Boost.Math is headers alone, and the rest of this machine's headers must stay out.
mkdir -p "$out/boost" && ln -sfn /usr/include/boost "$out/boost/boost"
PKG_CONFIG_LIBDIR=$libraries/pkgconfig PKG_CONFIG_SYSROOT_DIR=$sysroot configure "$out/build" -DMITIBENCH_WINDOW=OFF \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
    -DCMAKE_SYSROOT="$sysroot" -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -print-multiarch)/cmake" \
    -DBOOST_MATH_INCLUDE_DIR="$out/boost" -DOPENBLAS_LIBRARY="$libraries/openblas-pthread/libopenblas.so" \
    -DCMAKE_EXE_LINKER_FLAGS="-Wl,-rpath-link,$libraries:$sysroot/lib/aarch64-linux-gnu" -DMITIBENCH_WERROR=ON
build "$out/build"

root=$out/root
rm -rf "$root" && mkdir -p "$root"/{bin,dev,lib,mitibench,proc,sys,tmp}
cp "$sysroot/bin/busybox" "$root/bin" && ln -s busybox "$root/bin/sh"
cp "$out"/build/bin/mitibench-* "$root/mitibench"
sed 's,/dev/ttyS1,/dev/console,' "$project/tests/reboot/init.sh" >"$root/init" && chmod +x "$root/init"
# Takes files, and copies the libraries that they need.
add_libraries() {
    local name
    for name in $(readelf --dynamic "$@" | grep -oP 'NEEDED.*\[\K[^]]*' | sort -u); do
        if [[ ! -e $root/lib/$name ]]; then
            cp --dereference "$(find "$libraries" "$sysroot/lib/aarch64-linux-gnu" -name "$name" -print -quit)" "$root/lib"
            add_libraries "$root/lib/$name"
        fi
    done
}
add_libraries "$root"/mitibench/*
cat >"$root/task" <<'GUEST'
ip link set lo up
mitibench-cli system
for label in first second; do
    mitibench-cli run all sweep.small.128 -c 1 -i 2 --seconds 0.05 --sizes 300 --label $label >/dev/null
    echo "Status of $label: $?"
done
mitibench-cli compare first second
echo "Status of compare: $?"
GUEST
(cd "$root" && find . | cpio --create --format=newc --quiet) >"$out/initramfs"
timeout 1500 qemu-system-aarch64 -machine virt -accel tcg -cpu cortex-a72 -smp 2 -m 1500 -nodefaults -nic none -display none \
    -no-reboot -kernel "$(echo "$sysroot"/boot/vmlinuz-*)" -initrd "$out/initramfs" -append 'console=ttyAMA0 quiet panic=-1' \
    -serial "file:$out/console"
cat "$out/console"
grep -qE '^Architecture +aarch64' "$out/console"
test "$(grep -cE '^Status of \w+: 0\s*$' "$out/console")" = 3
echo "It works on AArch64."
