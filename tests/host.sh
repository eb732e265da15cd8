#!/bin/sh
# What touhu-host would write, as `show` and `--dry-run` print it. This runs a
# copy whose paths lead to a scratch folder, so it needs no root and no sshd.
set -eu
if [ "$(uname -s)" != Linux ]; then
    echo 'skipped: touhu-host is for Linux'
    exit 77
fi
work=$(mktemp -d /tmp/touhu-host.XXXXXX) # TMPDIR may be a path that it refuses
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/bin" "$work/etc/ssh"
sed -e "s|@bindir@|$work/bin|" -e "s|@scoresdir@|$work/scores|" \
    -e "s|\([= ]\)/etc/|\1$work/etc/|g" \
    "${srcdir:-.}/host/touhu-host.in" >"$work/touhu-host"
echo "Include $work/etc/ssh/sshd_config.d/*.conf" >"$work/etc/ssh/sshd_config"

fail() {
    echo "$*"
    exit 1
}

# stand_in COMMAND SCRIPT
stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$work/bin/$1"
    chmod +x "$work/bin/$1"
}

stand_in touhu :
stand_in sshd :
stand_in id 'echo 0'
stand_in getent 'exit 2'
stand_in useradd "[ \"\$*\" = -D ] && echo HOME=$work/home"
for command in usermod userdel runuser systemctl; do
    stand_in $command 'exit 1'
done

host() {
    PATH=$work/bin:$PATH sh "$work/touhu-host" "$@" >"$work/raw" &&
        sed 's/^ *//' "$work/raw" >"$work/out"
}

# sets KEYWORD VALUE: there is no other line for it, since sshd takes the first.
sets() {
    found=$(sed -n "s/^$1 //p" "$work/out")
    [ "$found" = "$2" ] || fail "$1 is '$found', and should be '$2'"
}

confines_guests() {
    sets Match "User $1"
    sets ForceCommand "$work/bin/touhu guest"
    sets DisableForwarding yes
    sets PermitTTY yes
    sets MaxSessions 1
    sets AcceptEnv 'LANG LANGUAGE LC_* COLORTERM NO_COLOR TOUHU_LAG'
    for keyword in X11Forwarding AllowAgentForwarding AllowTcpForwarding \
        AllowStreamLocalForwarding PermitTunnel PermitUserRC \
        KbdInteractiveAuthentication; do
        sets $keyword no
    done
}

admits_any_key() {
    sets AuthenticationMethods publickey
    sets PubkeyAuthentication yes
    sets PasswordAuthentication no
    sets PermitEmptyPasswords ''
    sets AuthorizedKeysFile none
    sets AuthorizedKeysCommand '/bin/echo restrict,pty,no-touch-required %t %k'
    sets AuthorizedKeysCommandUser nobody
    sets ExposeAuthInfo yes
}

host show
confines_guests play
admits_any_key

host show --keyless --user visitor
confines_guests visitor
sets PermitEmptyPasswords yes
sets PubkeyAuthentication no

find "$work/etc" >"$work/before"
host setup --dry-run
confines_guests play
admits_any_key
find "$work/etc" | diff "$work/before" -
[ ! -e "$work/scores" ] || fail 'a dry run made the shared folder'
for name in live journey visits wall wall/0 wall/15; do
    grep -qx "+ mkdir -m 01777 $work/scores/$name" "$work/out" ||
        fail "setup does not make $name"
done

grep -qx "0 4 \* \* \* root $work/bin/touhu admin tidy >/dev/null" "$work/out" ||
    fail 'cron does not run the nightly tidy'
grep -qx "+ ln -sfT $work/scores/config $work/etc/touhu/config" "$work/out" ||
    fail "the site's settings are not linked"
if grep 'admin tidy$' "$work/out"; then fail 'a new host has days to close'; fi

# An earlier release's games have their days closed, and nobody else's settings count.
mkdir "$work/scores"
: >"$work/scores/20261225-12-105-0-0-9e0e31dd22e9c9a3.touhu"
ln -s /etc/passwd "$work/scores/config"
host setup --dry-run
grep -qx "+ $work/bin/touhu admin tidy" "$work/out" || fail 'an upgrade closes no days'
grep -qx "+ rm -rf $work/scores/config" "$work/out" || fail 'setup trusts planted settings'

# A subfolder's name that someone has taken is freed, and a link is not followed.
ln -s "$work/etc" "$work/scores/journey"
host setup --dry-run
grep -qx "+ rm -rf $work/scores/journey" "$work/out" || fail 'setup trusts a link'
