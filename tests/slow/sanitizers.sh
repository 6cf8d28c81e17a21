#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Runs the tests under AddressSanitizer and UBSan, and those of the worker threads under ThreadSanitizer.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/../../scripts/setup.sh"
install_packages build test

folder=$project/build/address
configure "$folder" -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS='-fsanitize=address,undefined -fno-sanitize-recover=all'
build "$folder"
# Those tests count the programs' system calls, or pack their libraries into a small guest. A sanitizer adds to both.
QTEST_FUNCTION_TIMEOUT=1500000 LSAN_OPTIONS=suppressions=$project/tests/slow/leaks.txt:print_suppressions=0 \
    ctest --test-dir "$folder" --output-on-failure -E '^(worktest|reboot|outofmemory)$' "$@"

folder=$project/build/thread
configure "$folder" -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS=-fsanitize=thread
build "$folder" threadtest
# ThreadSanitizer cannot cope with the address space that new kernels randomise.
TSAN_OPTIONS=suppressions=$project/tests/slow/races.txt \
    setarch -R ctest --test-dir "$folder" --output-on-failure --no-tests=error -R threadtest
echo "The sanitizers found nothing."
