#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Installs the Debian packages in a fresh minimal root, without what they recommend, and uses them.
set -euo pipefail
# shellcheck source=tests/slow/roots.sh
source "$(dirname "$0")/roots.sh"

if [[ ${1:-} != --inside ]]; then
    "$project/scripts/package-deb"
    # shellcheck disable=SC2016
    bootstrap /dev/null --variant=apt --customize-hook='mkdir "$1/check"' \
        --customize-hook="sync-in '$project/build/packages' /check" \
        --customize-hook="cd '$project' && cp --parents scripts/setup.sh tests/slow/*.sh \"\$1/check\"" \
        --customize-hook='chroot "$1" env -i PATH=/usr/sbin:/usr/bin HOME=/root /check/tests/slow/packages.sh --inside'
    echo "The packages work."
    exit
fi

cd /check
add() {
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}
add ./mitibench-cli_*.deb
if dpkg-query -W -f='${Package}\n' | grep -E 'libx11|libxcb|qt6(gui|widgets)|libgl1'; then
    echo "The command line's package brought graphics libraries." >&2
    exit 1
fi
for label in 対策前 対策後; do
    mitibench-cli run all -c 1 -i 3 --seconds 0.05 --sizes 500 --label $label >/dev/null
done
mitibench-cli compare 対策前 対策後 | grep 'Overall index'
if mitibench-cli compare 対策前 対策後 --chart chart.png >/dev/null 2>errors; then
    exit 1
fi
grep 'drawn by the desktop program' errors

add ./mitibench_*.deb
mitibench-cli compare 対策前 対策後 --language ja --chart chart.png >/dev/null
mitibench-cli compare 対策前 対策後 --language ja --chart chart.svg >/dev/null
test -s chart.png
grep -q カーネル処理 chart.svg
grep -q 'Noto Sans CJK JP' chart.svg

# The window, which must still be open when its time is up.
add xvfb xauth
status=0
xvfb-run -a timeout 5 mitibench || status=$?
test $status = 124
