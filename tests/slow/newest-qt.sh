#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Builds and tests against the newest Qt with Charts on conda-forge. It needs micromamba.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/../../scripts/setup.sh"
qt=$project/build/newest-qt/qt
folder=$project/build/newest-qt/build

install_packages build test
[[ -d $qt ]] || micromamba create -y -q -p "$qt" -c conda-forge qt6-main qt6-charts
"$qt/bin/qmake6" -query QT_VERSION
# That Qt needs its own C++ library. Among the linker flags, -L would make CMake leave the folder out of the run path.
configure "$folder" -DCMAKE_BUILD_TYPE=None -DCMAKE_PREFIX_PATH="$qt" -DCMAKE_CXX_STANDARD_LIBRARIES="-L$qt/lib" \
    -DCMAKE_INSTALL_RPATH="$qt/lib"
build "$folder"
# The tests under QEMU pack the distribution's libraries.
ctest --test-dir "$folder" --output-on-failure -E '^(reboot|outofmemory)$' "$@"
