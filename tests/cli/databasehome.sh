# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# A home with PostgreSQL and Redis on its PATH, as scripts/test unpacked them. Source it with the build folder as $1.

build=$(realpath "$1")
servers=$build/databases/usr
if [[ ! -e $servers/bin/redis-server ]]; then
    echo "Skipped: scripts/test has unpacked no databases." >&2
    exit 77
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# Copies, since PostgreSQL refuses root, and nobody else may be able to enter the build folder.
cp -a "$servers" "$work/usr"
mkdir "$work/bin" "$work/home"
cp "$build"/bin/mitibench-{cli,workload,apps,exec,spawn,compute-*} "$build/bin/benchmark-filter" "$work/bin"
postgres=$(echo "$work"/usr/lib/postgresql/*/bin)
as_user=()
if ((EUID == 0)); then
    chown -R nobody "$work"
    as_user=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)
fi
as_user+=(env -i "HOME=$work/home" LANG=C.UTF-8 "PATH=$work/bin:$postgres:$work/usr/bin:/usr/bin:/bin")
cd "$work/home" || exit

cli() {
    "${as_user[@]}" mitibench-cli "$@"
}
