# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Bash completion for mitibench-cli. Commands and options are read from its help, so they cannot go stale.

_mitibench_cli() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command=${COMP_WORDS[1]} words=
    local program=${COMP_WORDS[0]}
    if ((COMP_CWORD == 1)); then
        words=$("$program" --help --language en | sed -n 's/^  \([a-z]\+\) .*/\1/p')
    elif [[ $current == -* ]]; then
        words=$("$program" "$command" --help --language en 2>/dev/null | sed -n 's/^  \(-., \)\?\(--[a-z-]\+\).*/\2/p')
    else
        case $previous in
        --format) words="text markdown html excel csv json" ;;
        --kind) words="change all-changes interaction relative index copies linpack timeline" ;;
        --platform) words="github zenn qiita" ;;
        --basis | --language | --preset | --values | --order | --scale | --theme | --way)
            words=$("$program" "$command" --help 2>/dev/null | sed -n "s/^  $previous \([^ ]*\).*/\1/p" | tr '|' ' ')
            ;;
        experiment) words="plan start status continue cancel" ;;
        baseline) words="on off status" ;;
        toggle) words="ssbd ibpb" ;;
        -*) ;;
        *)
            case $command in
            run | toggle)
                words="index kernel apps sweep all linpack dhry2reg whetstone-double execl fstime fsbuffer fsdisk pipe context1
                       spawn syscall shell1 shell8"
                ;;
            # Ids only: a label is anyone's text, which compgen would expand.
            show | compare | edit | export | delete)
                words=$("$program" list --language en 2>/dev/null | sed -n '2,$s/.* \([A-Za-z0-9-]\+\)$/\1/p')
                ;;
            esac
            ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _mitibench_cli mitibench-cli
