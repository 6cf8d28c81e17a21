#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# An installation that has been moved is valid and works: install.sh CMAKE BUILD
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "install.sh failed in line $LINENO" >&2' ERR
export XDG_DATA_HOME=$work/data XDG_CACHE_HOME=$work/cache XDG_CONFIG_HOME=$work/config LC_ALL=C.UTF-8 LANGUAGE=en
export DBUS_SESSION_BUS_ADDRESS=unix:path=$work/no-bus

"$1" --install "$2" --prefix "$work/first" >/dev/null
prefix="$work/moved 'プレフィックス'"
mv "$work/first" "$prefix"
PATH=$prefix/bin:$PATH

desktop=$(echo "$prefix"/share/applications/*.desktop)
test -z "$(desktop-file-validate "$desktop")"
appstreamcli validate --no-net "$prefix"/share/metainfo/*.xml
test -s "$prefix/share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$desktop").svg"

for label in a b; do
    mitibench-cli run dhry2reg execl spawn linpack -c 1 -i 2 --seconds 0.02 --sizes 100 --label $label >/dev/null
done
mitibench-cli compare a b --language ja --chart "$work/chart.svg" >/dev/null
grep -q 信頼区間 "$work/chart.svg"
if ldd "$prefix/bin/mitibench-cli" | grep -E 'Qt6(Gui|Widgets)|blas'; then
    echo "mitibench-cli must need no part of Qt's GUI, and no BLAS." >&2
    exit 1
fi

# Through its desktop file, with a log to import. Job control gives the launcher a process group of its own.
mitibench-cli show a >"$work/log.txt"
set -m
XDG_DATA_HOME=$work/launched QT_QPA_PLATFORM=offscreen QT_LOGGING_RULES=mitibench.import.debug=true \
    gio launch "$desktop" "$work/log.txt" 2>"$work/launched.log" &
launched=$!
set +m
for _ in {1..300}; do
    grep -q 'log.txt.* [1-9] runs' "$work/launched.log" && break
    sleep 0.1
done
kill -KILL -- -$launched
grep -q 'log.txt.* [1-9] runs' "$work/launched.log"

# shellcheck source=resources/completions/bash.sh
source "$prefix/share/bash-completion/completions/mitibench-cli"
completions() {
    COMP_WORDS=(mitibench-cli "$@") COMP_CWORD=$#
    _mitibench_cli
    echo "${COMPREPLY[*]}"
}
test "$(completions comp)" = compare
test "$(completions run --pres)" = --preset
test "$(completions run --preset q)" = quick
test "$(completions run whetstone-)" = whetstone-double
test "$(completions run kernel.vm)" = kernel.vm-exit
test "$(completions experiment c)" = 'continue cancel'
test "$(completions compare --format ma)" = markdown
test "$(fish --no-config -c 'source -; complete --do-complete "mitibench-cli run --preset qu"' \
    <"$prefix/share/fish/vendor_completions.d/mitibench-cli.fish")" = quick
# shellcheck disable=SC2016
test "$(zsh -fc 'compadd() { shift && print -- $@; }; words=(mitibench-cli toggle "") CURRENT=3; source $0' \
    "$prefix"/share/zsh/*/_mitibench-cli | cut -d ' ' -f 1,2)" = 'ssbd ibpb'

# The manual page has every command and option.
manual=$(sed 's/\\-/-/g' "$prefix/share/man/man1/mitibench-cli.1")
for command in $(completions ''); do
    for word in $command $(completions "$command" --); do
        grep -qw -e "$word" <<<"$manual" || { echo "The manual page lacks $word." >&2 && exit 1; }
    done
done
test -z "$(cat "$prefix"/share/man/man1/*.1 | groff -man -ww -z 2>&1)"
