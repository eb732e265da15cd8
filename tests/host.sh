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
for name in live journey wall wall/0 wall/15; do
    grep -qx "+ mkdir -m 01777 $work/scores/$name" "$work/out" ||
        fail "setup does not make $name"
done

# The cron jobs of that dry run are now run on files of known ages.
guests=$work/home/play/.local/share/touhu/guests
mkdir -p "$work/scores/live" "$work/scores/journey" "$work/scores/wall/7" "$guests"

# aged DAYS PATH
aged() {
    touch -d "@$(($(date +%s) - $1 * 86400 - 3600))" "$2"
}

for days in 0 1 365 366; do
    for file in game-$days .saving-$days live/seat-$days \
        stage-$days.touhu journey/stage-$days.touhu journey/junk-$days \
        journey/.saving-$days; do
        : >"$work/scores/$file"
        aged $days "$work/scores/$file"
    done
done
for days in 0 30 31; do
    for file in "wall/7/challenge-$days" "wall/7/.saving-$days"; do
        : >"$work/scores/$file"
        aged $days "$work/scores/$file"
    done
done
for days in 90 91 365 366; do
    mkdir "$guests/player-$days" "$guests/onlooker-$days"
    : >"$guests/onlooker-$days/unproven"
    for file in .ledger stage-001-first.touhu; do
        : >"$guests/player-$days/$file"
        aged 1000 "$guests/player-$days/$file"
    done
    aged $days "$guests/player-$days"
    aged $days "$guests/onlooker-$days"
done

# run_jobs_of ACCOUNT
run_jobs_of() {
    sed -n "s/^[0-9]* [0-9]* \* \* \* $1 //p" "$work/out" |
        while read -r job; do
            case $job in
            "find -H $work/"* | "find $work/"* | "cd $work/"*) sh -c "$job" ;;
            *) fail "this job does not start in touhu's folders: $job" ;;
            esac
        done
}

# holds_only FOLDER NAMES
holds_only() {
    found=$(cd "$1" && find . ! -name . -prune | sed 's|^\./||' | LC_ALL=C sort | xargs)
    [ "$found" = "$2" ] || fail "$1 holds '$found', and should hold '$2'"
}

run_jobs_of play
holds_only "$guests" 'onlooker-90 player-365 player-90 player-91'
holds_only "$guests/player-365" '.ledger stage-001-first.touhu'
run_jobs_of root
runs='stage-0.touhu stage-1.touhu stage-365.touhu stage-366.touhu'
holds_only "$work/scores" ".saving-0 game-0 game-1 game-365 journey live $runs wall"
holds_only "$work/scores/wall/7" '.saving-0 challenge-0 challenge-30'
holds_only "$work/scores/journey" ".saving-0 junk-0 junk-1 junk-365 $runs"
holds_only "$work/scores/live" seat-0

# A subfolder's name that someone has taken is freed, and a link is not followed.
rm -r "${work:?}/home" "$work/scores/journey"
ln -s "$work/etc" "$work/scores/journey"
host setup --dry-run
grep -qx "+ rm -rf $work/scores/journey" "$work/out" || fail 'setup trusts a link'
