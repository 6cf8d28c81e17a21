#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# An installed Mitibench has a valid desktop file and its icon, and finds its measuring programs: install.sh CMAKE BUILD
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work/data XDG_CACHE_HOME=$work/cache

DESTDIR=$work/root "$1" --install "$2" >/dev/null
desktop=$(find "$work/root" -name '*.desktop')
desktop-file-validate "$desktop"
find "$work/root" -name "$(sed -n 's/^Icon=//p' "$desktop").svg" | grep -q icons/hicolor
cli=$(find "$work/root" -name mitibench-cli)
test -x "$(dirname "$cli")/$(sed -n 's/^Exec=\([^ ]*\).*/\1/p' "$desktop")"

for label in a b; do
    "$cli" run dhry2reg execl spawn linpack -c 1 -i 2 --seconds 0.02 --sizes 100 --label $label >/dev/null
done
"$cli" compare a b --chart "$work/chart.png" >/dev/null
test -s "$work/chart.png"
if ldd "$cli" | grep -E 'Qt6(Gui|Widgets)|blas'; then
    echo "mitibench-cli must need Qt Core alone." >&2
    exit 1
fi
