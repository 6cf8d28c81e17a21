# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash

_mitibench_cli() {
    mapfile -t COMPREPLY < <("${COMP_WORDS[0]}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}

complete -o default -F _mitibench_cli mitibench-cli
