#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Fails where a folder includes one that is not below it in the order of docs/development.md.
set -euo pipefail
cd "$(dirname "$0")/.."

declare -A level=(
    [engine/protocol]=1 [engine/workloads]=2 [engine/linpack]=2 [engine/apps]=3 [engine/model]=3 [engine/json]=4
    [engine/system]=5 [engine/storage]=5 [engine/import]=5 [engine/selection]=5
    [engine/analysis]=6 [engine/run]=6 [engine/library]=6 [engine/boot]=6
    [engine/experiment]=7 [engine/wording]=7 [engine/privacy]=7 [app/boot]=8 [engine/workflow]=8 [engine/documents]=8
    [engine/charts]=9 [engine/remote]=9 [engine/formats]=10
    [app/cli]=11 [ui/charts]=11 [ui/models]=12 [ui/widgets]=13 [ui/exports]=14 [ui/pages]=15 [ui/shell]=16
    [app/gui]=17
)
status=0
while IFS=: read -r file included; do
    folder=$(cut -d/ -f1,2 <<<"$file")
    if [[ ${included#*\"} != "$folder" ]] && ((level[${included#*\"}] >= level[$folder])); then
        echo "$file must not include ${included#*\"}" >&2
        status=1
    fi
done < <(grep -rEo '#include "(app|engine|ui)/[a-z]+' app engine ui)
exit $status
