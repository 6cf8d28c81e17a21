# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Real sshd servers on loopback, each with its own keys, host name and home. Source it, with the build folder as $1.
build=$(realpath "$1")
sshd=$build/sshd/usr/sbin/sshd
trap 'echo "$0 failed in line $LINENO" >&2; tail -n 40 "$work/output" >&2' ERR

if [[ ! -x $sshd ]] || ! unshare --map-root-user --mount --uts true; then
    echo "This test needs user namespaces, and the sshd that scripts/test unpacks on Debian and Ubuntu."
    [[ -n ${CI:-} && ! -x $sshd ]] && exit 1
    exit 77
fi

work=$(mktemp -d)
servers=()
trap 'kill "${servers[@]}" 2>/dev/null; rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work/data XDG_CACHE_HOME=$work/cache LC_ALL=C.UTF-8 LANGUAGE=en PATH=$build/bin:$PATH
export MITIBENCH_SSH="ssh -F $work/ssh_config"
unset SSH_AUTH_SOCK
touch "$work/output"
ssh-keygen -q -t ed25519 -N '' -f "$work/key"
port=$((30000 + RANDOM % 2000))

# Every connection goes through a relay to loopback, which the test can cut or refuse.
cat >"$work/relay" <<'RELAY'
#!/bin/sh
test ! -e "$1.refused" && echo $$ >"$1.relay" && exec socat - "TCP:127.0.0.1:$2"
RELAY
chmod +x "$work/relay"
cat >"$work/ssh_config" <<CONFIG
Host *
    User tester
    IdentityFile $work/key
    IdentitiesOnly yes
    UserKnownHostsFile $work/known_hosts
    GlobalKnownHostsFile /dev/null
    CheckHostIP no
    HostKeyAlgorithms ssh-ed25519
    ProxyCommand $work/relay $work/%n %p
CONFIG

# Takes seconds, and a command to try until it succeeds.
within() {
    local end=$((SECONDS + $1))
    shift
    until "$@"; do
        ((SECONDS < end)) || { echo "Never came true: $*" >&2 && return 1; }
        sleep 0.1
    done
}

# Takes its name, and the folder for its PATH that holds mitibench-cli, if any.
start_server() {
    local name=$1 home=$work/$1
    port=$((port + 1))
    mkdir "$home"
    ssh-keygen -q -t ed25519 -N '' -f "$home.key"
    echo "$name $(cat "$home.key.pub")" >>"$work/known_hosts"
    printf 'Host %s\n    Port %s\n    HostKeyAlias %s\n' "$name" $port "$name" >>"$work/ssh_config"
    echo "tester:*:4242:4242::$home:/bin/sh" >"$home.passwd"
    cat >"$home.config" <<CONFIG
ListenAddress 127.0.0.1:$port
HostKey $home.key
PidFile $home.pid
AuthorizedKeysFile $work/key.pub
AuthenticationMethods publickey
StrictModes no
SetEnv PATH=${2:+$2:}/usr/bin:/bin DBUS_SYSTEM_BUS_ADDRESS=unix:path=/nonexistent
CONFIG
    # Newer releases consist of several programs.
    [[ ! -e $build/sshd/usr/lib/openssh/sshd-session ]] ||
        echo "SshdSessionPath $build/sshd/usr/lib/openssh/sshd-session" >>"$home.config"
    [[ ! -e $build/sshd/usr/lib/openssh/sshd-auth ]] ||
        echo "SshdAuthPath $build/sshd/usr/lib/openssh/sshd-auth" >>"$home.config"
    # The name and the account exist only in namespaces of its own.
    # shellcheck disable=SC2016
    unshare --map-root-user --mount --uts sh -c 'hostname "$1" && mount --bind "$2.passwd" /etc/passwd &&
        exec unshare --map-user=4242 --map-group=4242 "$3" -D -f "$2.config" -E "$2.log"' sh "$name" "$home" "$sshd" &
    servers+=($!)
    within 20 test -s "$home.pid"
}

cut_link() {
    kill -KILL "$(cat "$work/$1.relay")"
}

# Takes a server. Whether a run there has saved a second sample, and is still under way.
is_measuring() {
    compgen -G "$work/$1/.local/share/mitibench/runs/*.journal" >/dev/null
}

# Takes a server. Whether nothing is left that a login there started.
is_at_rest() {
    ! grep -qsxzF "HOME=$work/$1" /proc/[0-9]*/environ
}

# Takes the exit status, a pattern for the output, and a command.
expect() {
    local wanted=$1 pattern=$2 status=0
    shift 2
    "$@" >"$work/output" 2>&1 </dev/null || status=$?
    ((status == wanted)) && grep -qE -- "$pattern" "$work/output" && return
    echo "Exit status $status of: $*; wanted $wanted and: $pattern" >&2
    return 1
}

# Takes a jq condition on the runs that are saved here.
expect_runs() {
    mitibench-cli list --json | jq -e "$1" >/dev/null
}
