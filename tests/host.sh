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
    -e "s|\([= ']\)\(/etc/\)|\1$work\2|g" -e "s|\([= ]\)\(/usr/etc\)|\1$work\2|g" \
    -e "s|\([= ]\)\(/usr/local\)|\1$work\2|g" \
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

# Other systems

# refuses CAUSE ARGUMENT...: and takes no step.
refuses() {
    cause=$1
    shift
    if host "$@" 2>"$work/error"; then fail "touhu-host $* did not fail"; fi
    grep -q "$cause" "$work/error" "$work/raw" || fail "$(cat "$work/error" "$work/raw")"
    if grep '^+' "$work/raw"; then fail "touhu-host $* took a step"; fi
}

# lies_in FOLDER INCLUDE OURS: sshd's main file, its Include line, and touhu's file.
lies_in() {
    mkdir -p "$work/$1"
    echo "Include $2" >"$work/$1/sshd_config"
    host setup --dry-run
    grep -qx "+ write $work/$3" "$work/out" || fail "with $1, $3 is not written"
    rm "$work/$1/sshd_config"
}

lies_in etc/ssh 'sshd_config.d/*.conf' etc/ssh/sshd_config.d/touhu.conf
lies_in usr/etc/ssh "$work/etc/ssh/sshd_config.d/*.conf" etc/ssh/sshd_config.d/touhu.conf
lies_in etc/openssh "$work/etc/openssh/sshd_config.d/*.conf" etc/openssh/sshd_config.d/touhu.conf
refuses "none of: $work/etc/ssh/sshd_config $work/usr/etc/ssh/sshd_config " setup
echo "Include $work/usr/etc/ssh/sshd_config.d/*.conf" >"$work/usr/etc/ssh/sshd_config"
refuses "must begin with: Include $work/etc/ssh/sshd_config.d/" setup
echo 'Include sshd_config.d/*.conf' >"$work/etc/ssh/sshd_config"

# An older copy, whose games were elsewhere.
mkdir -p "$work/usr/local/bin" "$work/etc/cron.d" "$work/earlier"
chmod 1777 "$work/earlier"
: >"$work/usr/local/bin/touhu"
refuses "$work/usr/local/bin/touhu is another copy" check
echo "0 4 * * * root find -H $work/earlier -maxdepth 1 -delete" >"$work/etc/cron.d/touhu"
host setup --dry-run
grep -qx "+ mv -T $work/earlier $work/scores" "$work/out" || fail 'the old games are left behind'
grep -qx "+ mv -T $work/scores $work/scores.unused" "$work/out" || fail 'the new games are lost'

# The same, for a copy that links to its settings.
rm "$work/etc/cron.d/touhu"
mkdir -p "$work/etc/touhu"
ln -s "$work/earlier/config" "$work/etc/touhu/config"
host setup --dry-run
grep -qx "+ mv -T $work/earlier $work/scores" "$work/out" || fail 'the old site is left behind'
chmod 00755 "$work/earlier"
host setup --dry-run
if grep "^+ mv -T $work/earlier" "$work/out"; then fail "a folder of the admin's own is moved"; fi

# The subfolders of the shared folder's owner keep their games.
mkdir "$work/scores/wall"
[ "$(id -u)" != 0 ] || chown 4242 "$work/scores" "$work/scores/wall"
host folders --dry-run
grep -qx "+ chown -h 0:0 $work/scores/wall" "$work/out" || fail "the owner's wall is not kept"

# As with BusyBox alone.
sed 's/useradd usermod/no-useradd usermod/' "$work/touhu-host" >"$work/bare"
mv "$work/bare" "$work/touhu-host"
refuses 'nothing is changed, as these are not in .*: no-useradd' setup
