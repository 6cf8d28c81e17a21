#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Builds the bundle with the real flatpak-builder on a stand-in runtime made of Debian's packages, installs it, and uses
# it in the real sandbox. This says nothing of what the KDE runtime contains.
# flatpak.sh [OPENBLAS BOOST_MATH LIBCSV]: git repositories of those sources, for a machine that cannot download them. They
# are built at their HEAD.
set -euo pipefail
# shellcheck source=tests/slow/roots.sh
source "$(dirname "$0")/roots.sh"
install_packages flatpak display
work=$project/build/flatpak-trial
runtime=org.example.StandIn
mkdir -p "$work/home"
export FLATPAK_USER_DIR=$work/installation

if ! flatpak info --user $runtime >/dev/null 2>&1; then
    # Without OpenBLAS, Boost and libcsv, which the manifest has to bring.
    include=$(xargs -n 1 <<<"${packages[build]} appstream-util librsvg2-common make pkgconf qt6-xdgdesktopportal-platformtheme" |
        grep -v -e openblas -e boost -e libcsv | paste -sd,)
    rm -rf "$work/runtime" "$work/runtimes"
    mkdir -p "$work/runtime/files"
    bootstrap - --variant=essential --include="$include" | tar -x --ignore-zeros -C "$work/runtime" ./usr ./etc
    mv "$work/runtime/etc" "$work/runtime/usr/"
    rm -f "$work"/runtime/usr/etc/{passwd,group,resolv.conf,localtime,machine-id}
    rm -f "$work/runtime/usr/etc/os-release"
    echo 'PRETTY_NAME="Stand-in runtime"' >"$work/runtime/usr/lib/os-release"
    reference=$runtime/$(flatpak --default-arch)/trial
    printf '[Runtime]\nname=%s\nruntime=%s\nsdk=%s\n' $runtime "$reference" "$reference" >"$work/runtime/metadata"
    # This mode spares compressing it.
    ostree init --mode=bare-user-only --repo="$work/runtimes"
    flatpak build-export --runtime "$work/runtimes" "$work/runtime" trial
    flatpak remote-add --user --no-gpg-verify --if-not-exists stand-in "$work/runtimes"
    flatpak install --user --noninteractive stand-in $runtime
fi

# As commits, because flatpak-builder never keeps what it built from a folder.
source_at() {
    [[ -n $1 ]] || { echo null && return; }
    jq -n --arg url "file://$(realpath "$1")" --arg commit "$(git -C "$1" rev-parse HEAD)" '[{type: "git", $url, $commit}]'
}
flatpak-builder --show-manifest "$project/flatpak/mitibench.yml" |
    jq --arg runtime $runtime --arg project "$project" --argjson openblas "$(source_at "${1:-}")" \
        --argjson boost "$(source_at "${2:-}")" --argjson csv "$(source_at "${3:-}")" '
        def from($name; $sources): (.modules[] | select(.name == $name) | .sources) |= ($sources // .);
        .runtime = $runtime | .sdk = $runtime | ."runtime-version" = "trial"
        | .modules[-1].sources[0].path = $project | from("openblas"; $openblas) | from("boost-math"; $boost)
        | from("libcsv"; $csv) | del(.modules[] | select(.name == "simdjson" or .name == "uchardet"))' \
        >"$work/manifest.json"
id=$(jq -r .id "$work/manifest.json")
bundle=$("$project/scripts/package-flatpak" "$work/manifest.json" "$work")
flatpak install --user --noninteractive --reinstall --bundle "$bundle"

rm -rf "$work/home/.var"
inside() {
    HOME=$work/home flatpak run --user --command="$1" "$id" "${@:2}"
}
flatpak info --user --show-permissions "$id" | tee "$work/permissions"
if grep -E 'network|filesystems|Bus Policy' "$work/permissions" || inside test -e "$project/README.md"; then
    echo "The sandbox reaches too far." >&2
    exit 1
fi
for label in 対策前 対策後; do
    inside mitibench-cli run all -c 2 -i 3 --seconds 0.05 --sizes 2000 --label $label --json >"$work/run.json"
done
jq '.[0] | {sandbox: .system.sandbox, distribution: .system.distribution, method}' "$work/run.json"
jq -e --arg host "$(sed -n 's/^PRETTY_NAME="\(.*\)"/\1/p' /etc/os-release)" --arg runtime $runtime \
    --arg disk "$(findmnt -n -o FSTYPE -T "$work/home")" \
    '.[0] | .complete and .system.distribution == $host and (.system.sandbox | startswith("Flatpak (" + $runtime))
        and .method.scratchFileSystem == $disk and (.method.blas | contains("DYNAMIC_ARCH") and contains("=256"))' \
    "$work/run.json"
data=$work/home/.var/app/$id/data
inside mitibench-cli compare 対策前 対策後 --language ja --chart "$data/chart.png" --article "$data/article.html" >/dev/null
test -s "$data/chart.png"
grep -q 総合スコア "$data/article.html"
# The window, which must still be open when its time is up.
status=0
HOME=$work/home xvfb-run -a flatpak run --user --command=timeout "$id" 5 mitibench || status=$?
test $status = 124
echo "The bundle works. Its chart is $data/chart.png."
