#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Unpacks the archive into a home in a minimal Debian 11 root, and uses it.
set -euo pipefail
# shellcheck source=tests/slow/roots.sh
source "$(dirname "$0")/roots.sh"

if [[ ${1:-} != --inside ]]; then
    archive=$("$project/scripts/package-archive")
    # The two programs whose start is what is measured link as they do in a native build.
    for name in exec spawn; do
        diff <(readelf --dynamic "$(dirname "$archive")/mitibench/libexec/mitibench/mitibench-$name" | grep -oP '(NEEDED|PATH).*\[\K[^]]*') - <<<libc.so.6
    done
    # shellcheck disable=SC2016
    RELEASE=bullseye bootstrap /dev/null --variant=essential --customize-hook='mkdir "$1/check"' \
        --customize-hook="upload '$archive' /check/archive.tar.gz" \
        --customize-hook="cd '$project' && cp --parents scripts/setup.sh tests/slow/*.sh \"\$1/check\"" \
        --customize-hook='chroot "$1" env -i PATH=/usr/bin:/bin HOME=/root /check/tests/slow/archive.sh --inside'
    echo "The archive works."
    exit
fi

cd
mkdir .local
tar -xzf /check/archive.tar.gz -C .local --strip-components=1
PATH=$PATH:~/.local/bin
for label in 対策前 対策後; do
    mitibench-cli run all -c 1 -i 3 --seconds 0.05 --sizes 500 --label $label >/dev/null
done
mitibench-cli compare 対策前 対策後 --language ja | grep 総合スコア
echo '{"ask": "view"}' | mitibench-cli serve | grep -o '"distribution":"Debian GNU/Linux 11[^"]*'
printf '試験名,対策前の値,対策後の値\nPipe Throughput,900000,800000\nExecl Throughput,4000,3900\n' | iconv -f UTF-8 -t CP932 |
    mitibench-cli import - --values results --copies 1 | grep 対策後の値
