#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Fails where a folder includes one that is not below it in the order of docs/development.md.
set -euo pipefail
cd "$(dirname "$0")/.."

declare -A level=(
    [engine/protocol]=1 [engine/workloads]=2 [engine/linpack]=2 [engine/model]=3
    [engine/analysis]=4 [engine/system]=4 [engine/storage]=4 [engine/import]=4
    [engine/run]=5 [engine/library]=5 [engine/report]=5
    [app/cli]=6 [ui/charts]=6 [ui/models]=7 [ui/widgets]=8 [ui/exports]=9 [ui/pages]=10 [ui/shell]=11
    [app/gui]=12
)
status=0
while IFS=: read -r file included; do
    if ((level[${included#*\"}] >= level[${file%/*}])); then
        echo "$file must not include ${included#*\"}" >&2
        status=1
    fi
done < <(grep -rEo '#include "(app|engine|ui)/[a-z]+' app engine ui)
exit $status
