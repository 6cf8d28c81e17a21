#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Fails where a folder includes one that is not below it in the order of docs/development.md.
set -euo pipefail
cd "$(dirname "$0")/.."

declare -A level=(
    [engine/protocol]=1 [engine/workloads]=2 [engine/linpack]=2 [app/init]=2 [engine/apps]=3 [engine/model]=3 [engine/json]=4
    [engine/system]=5 [engine/storage]=5 [engine/import]=5 [engine/selection]=5
    [engine/analysis]=6 [engine/run]=6 [engine/library]=6 [engine/boot]=6 [engine/guest]=7
    [engine/experiment]=8 [engine/wording]=8 [engine/privacy]=8 [app/boot]=9 [engine/workflow]=9 [engine/documents]=10
    [engine/charts]=11 [engine/remote]=11 [engine/formats]=12
    [app/cli]=13 [ui/charts]=13 [ui/models]=14 [ui/widgets]=15 [ui/exports]=16 [ui/pages]=17 [ui/shell]=18
    [app/gui]=19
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
