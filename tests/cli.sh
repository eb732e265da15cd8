#!/bin/sh
# What scripts rely on: printed formats, exit statuses and one-line errors.
set -eu
records=${srcdir:-.}/tests/records
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
HOME=$work TOUHU_SCORES=$work/scores
export HOME TOUHU_SCORES
unset XDG_CONFIG_HOME LANGUAGE LC_ALL LC_CTYPE LC_MESSAGES LANG
unset XDG_DATA_HOME TOUHU_LAG SSH_ORIGINAL_COMMAND

# succeeds ARGUMENT...: leaves the output in $work/out. A pipe would hide a
# failure, so nothing here reads from touhu through one.
succeeds() {
    if ! "$TOUHU_PROGRAM" "$@" >"$work/out" 2>"$work/error" ||
        [ -s "$work/error" ]; then
        echo "touhu $*: failed, or complained:"
        cat "$work/error"
        exit 1
    fi
}

# with NAME=VALUE FUNCTION...: as `env` does for a program.
with() (
    export "${1?}"
    shift
    "$@"
)

# printed SED-SCRIPT FORMAT: those lines are just what printf makes of FORMAT.
printed() {
    sed -n "$1" "$work/out" >"$work/got"
    printf '%b' "$2" >"$work/wanted"
    diff "$work/wanted" "$work/got"
}

# refuses STATUS CAUSE ARGUMENT...
refuses() {
    wanted=$1 cause=$2 status=0
    shift 2
    "$TOUHU_PROGRAM" "$@" </dev/null >"$work/out" 2>"$work/error" || status=$?
    if [ "$status" != "$wanted" ] || [ -s "$work/out" ] ||
        [ "$(grep -c '' "$work/error")" != 1 ] ||
        ! grep -q "^touhu: .*$cause" "$work/error"; then
        echo "touhu $*: status $status, and:"
        cat "$work/out" "$work/error"
        exit 1
    fi
}

succeeds trace 45 15 --pot 1000
printed "1,8p;\$p" '# world 1600.000 840.000
# arrow 200.000
# mouth 955.000 1045.000 280.000
# ear 915.000 945.000 280.000
# ear 1055.000 1085.000 280.000
step\tx\ty\tvx\tvy\ttip_x\ttip_y
0\t240.000\t240.000\t10.607\t10.607\t310.711\t310.711
1\t250.607\t250.407\t10.607\t10.407\t321.987\t320.441
# outcome miss\n'
for case in '12.3 pot' '12 ear' '11.92 pot bounced' '11.9 miss bounced'; do
    succeeds trace 45 "${case%% *}"
    printed '/outcome/p' "# outcome ${case#* }\n"
done
# Every byte of that last one, as the first release printed it.
[ "$(cksum <"$work/out")" = '195058567 5452' ]

succeeds verify "$records/daily.touhu"
printed p 'score 40\nhits 3/12\nfinished yes\n'
succeeds verify "$records/unfinished.touhu"
printed p 'score 26 22\nhits 2/6 2/6\nfinished no no\n'
succeeds --version
printed '1s/[0-9][0-9.]*$/N/;p' \
    'touhu N\nrules 1 2 3\nrecord formats 1 2 3 4\ntrial formats 1\n'

header='rank\tplayer\tguest\tscore\thits\tdate\n'
succeeds scores
printed p "$header"
# Midnight must not fall between the game and its boards.
while [ "$(date -u +%H%M)" = 2359 ]; do sleep 1; done
today=$(date -u +%Y%m%d)
mkdir "$TOUHU_SCORES"
{
    printf 'touhu-record 1\nrules 1\nmode daily\nseed 100%s\n' "$today"
    printf 'began %s\nuid %s\nguest Ann\n' "$(date -u +%Y-%m-%dT00:00:00Z)" "$(id -u)"
    yes 'throw 1 mouth 0 5' | sed 12q
    echo 'end 12'
} >"$TOUHU_SCORES/$today-12-999-$(id -u)-0-1.touhu"
chmod 644 "$TOUHU_SCORES"/*
account=$(id -un 2>/dev/null | grep -v '^[0-9]*$' || echo "#$(id -u)")
row="1\t$account\tAnn\t0\t0\t$(date -u +%Y-%m-%d)\n"
succeeds scores
printed p "$header$row"
today=$(date -u +%F)
json="{\"site\": \"\", \"timezone\": \"UTC\", \"board\": \"day\", \"date\": \"$today\""
json="$json, \"closed\": false, \"rows\": [{\"rank\": 1, \"player\": \"$account\""
json="$json, \"guest\": \"Ann\", \"name\": \"Ann (guest@$account)\", \"score\": 0, \"hits\": 0"
json="$json, \"rules\": 1, \"timed\": true, \"league\": \"rules 1, timed\""
succeeds scores --json
printed p "$json, \"date\": \"$today\"}], \"banquets\": []}\n"
with SSH_ORIGINAL_COMMAND="scores --date $today --json" succeeds guest
printed p "$json, \"date\": \"$today\"}], \"banquets\": []}\n"
succeeds scores --season this
printed p "${header}1\t$account\tAnn\t0\t0\t${today%-*}\n"
succeeds scores --season "${today%-*}" --json
grep -q '"board": "season", .*"days": 1}]}$' "$work/out"
succeeds scores --best --date yesterday
printed p "$header"
refuses 2 'not a date' scores --date 2026-02-30
refuses 2 'not a month' scores --season 2026-13
refuses 2 'neither' scores --season this --date today
refuses 2 'only for scores' daily --json
with SSH_ORIGINAL_COMMAND='admin players' refuses 2 'guests may ask only' guest
chmod 1777 "$TOUHU_SCORES"
succeeds admin watch Ann "$today"
printed '/^guest/p' 'guest Ann\n'
refuses 1 'has no game stage-1' admin watch Ann stage-1
refuses 2 'strike needs NAME GAME' admin strike Ann
with TOUHU_SCORES=/dev/null refuses 1 'Not a directory' scores

# A lag is listed only once it is set.
succeeds settings
printed '/^lag/p' ''
mkdir -p "$HOME/.config/touhu"
echo 'lag-tmux: 0' >"$HOME/.config/touhu/settings"
succeeds settings
printed '/^lag/p' 'lag-tmux = 0\n'
with TOUHU_SCORES="$work/none" with SSH_ORIGINAL_COMMAND=scores succeeds guest
printed p "$header"
succeeds --help
printed '/^  trial /p;/^  --fps/p' \
    '  trial N|FILE        play a trial, by its number or from a file
  --fps N             show at most N frames a second, from 1 to 60\n'

succeeds trials
printed "1p;2s/[^0-9].*[^0-9]/ /p;\$s/[^0-9].*[^0-9]/ /p" 'trial\ttitle\tseals\n1 0\n36 0\n'
succeeds solve 1
mkdir -p "$HOME/.local/share/touhu"
cp "$work/out" "$HOME/.local/share/touhu/trial-01.touhu"
succeeds trials
printed '2s/.*[^0-9]//p' '3\n'

trial() {
    printf '%s\n' 'touhu-trial 1' 'title T' 'goal G' 'arrows 3' 'seal hits 1' \
        'seal hits 2' 'seal run 3' 'venue hall' "$@" >"$work/own.trial"
}
trial 'pot x 1000'
succeeds solve "$work/own.trial"
cp "$work/out" "$work/solved"
succeeds verify "$work/solved"
printed "2,\$p" 'hits 3/3\nfinished yes\nseals 3\n'
refuses 1 'that is a trial' match --against "$work/solved"
# With every seal earned, a trial is finished though it has an arrow left.
sed 's/arrows 3/arrows 4/' "$work/solved" >"$work/early"
succeeds verify "$work/early"
printed "2,\$p" 'hits 3/3\nfinished yes\nseals 3\n'
refuses 1 'none: No such file' solve "$work/none"
trial 'rafters height 400' 'pot x 1400 stand 300'
refuses 1 'found no way' solve "$work/own.trial"
trial 'pot y 3'
refuses 1 'own.trial:9: ' trial "$work/own.trial"
refuses 1 'none: No such file' trial "$work/none"
refuses 2 '(1 to 36)' trial 0
refuses 2 '(1 to 36)' trial 37
(
    export SSH_ORIGINAL_COMMAND
    for SSH_ORIGINAL_COMMAND in "trial $work/own.trial" 'solve 1' \
        "match --against $work/solved" "replay $work/solved"; do
        refuses 2 'guests may ask only' guest
    done
)

succeeds journey
printed "1p;2s/[^0-9].*[a-z]//p;\$s/[^0-9].*[a-z]//p" \
    'stage\ttitle\tarrows\tmedal\n1\t-\t-\n100\t-\t-\n'
refuses 1 'stage 2 is not open yet: finish stage 1 first' journey 2
refuses 2 '(1 to 100)' journey 0
refuses 2 '(1 to 100)' solve --stage 101
refuses 2 'solve needs' solve
refuses 2 "unexpected argument '3'" solve 3 --stage 1
for stage in 100 2 1; do
    succeeds solve --stage $stage
    printed '1p;/^stage/p;/^practice/p' "touhu-record 4\nstage $stage\npractice\n"
    cp "$work/out" "$work/stage-$stage"
    succeeds verify "$work/stage-$stage"
    printed p 'score 0\nhits 10/10\nfinished yes\nstations 10\narrows 0\n'
done
refuses 1 'stage-2: stage 2 is not open yet' match --against "$work/stage-2"
cp "$work/stage-1" "$HOME/.local/share/touhu/stage-001-first.touhu"
refuses 1 'ssh -t' match --against "$work/stage-2"
succeeds journey 1
printed "2,\$s/[^0-9].*[a-z][[:blank:]]/ /p" '1 0\tjade\n'

# Challenges. With no shared folder, a code holds the throws.
succeeds news
printed p ''
succeeds solve 19
cp "$work/out" "$work/try"
with TOUHU_SCORES="$work/none" succeeds challenge "$work/try"
code=$(cat "$work/out")
[ "${#code}" -gt 10 ]
# shellcheck disable=SC2046 # as a chat program wraps it
refuses 1 'ssh -t' answer $(echo "$code" | tr '[:upper:]' '[:lower:]' | fold -w 2)
refuses 2 'has a wrong letter' answer "$(echo "$code" | sed 's/^./Z/')"
with TOUHU_SCORES="$work/none" refuses 1 'no shared folder' challenge "$work/try" --to nobody
mkdir -m 1777 "$work/wall"
(
    export TOUHU_SCORES="$work/wall"
    succeeds challenge "$work/try"
    code=$(cat "$work/out")
    succeeds challenges
    printed 1,2p "code\tfrom\tto\ttitle\tanswers\n$code\t$(id -un)\t-\tThe bronze gong\t0\n"
    printed '3,5s/^[^[:blank:]]*.\([A-Za-z]*\).*/\1/p' 'Novice\nScholar\nMaster\n'
    refuses 1 'ssh -t' answer "$(echo "$code" | tr '[:upper:]' '[:lower:]')"
    refuses 1 'no challenge here has the code 000000' answer 000000
    refuses 1 "nobody called 'no such one'" challenge "$work/try" --to 'no such one'
    refuses 1 'practice game cannot be sent' challenge "$work/stage-1"
    sed 's/^uid .*/uid 4000000/' "$work/try" >"$work/theirs"
    refuses 1 "another player's game" challenge "$work/theirs"
    refuses 1 'theirs:1: not a touhu-trial file' edit "$work/theirs"
    with SSH_ORIGINAL_COMMAND="edit $work/try" refuses 2 'guests may ask only' guest
    with SSH_ORIGINAL_COMMAND="answer $work/try" refuses 2 'guests may ask only' guest
    with SSH_ORIGINAL_COMMAND="challenge $work/try" refuses 2 'guests may ask only' guest
    with SSH_ORIGINAL_COMMAND="touhu answer $code" refuses 1 'ssh -t' guest
)

# What programs read is the same in any language, and the rest is translated.
# The locale need not be installed.
for command in 'trace 45 12' "verify $work/solved" 'solve 1' scores trials \
    journey challenges 'solve --stage 1' settings --version; do
    # shellcheck disable=SC2086 # several words
    succeeds $command
    grep -v '^began' "$work/out" >"$work/english"
    # shellcheck disable=SC2086
    with LANG=zh_CN.UTF-8 succeeds $command
    grep -v '^began' "$work/out" | cmp - "$work/english"
done
(
    export LANG=zh_CN.UTF-8 TERM=xterm
    succeeds --help
    printed '1s/：.*//p' '用法\n'
    refuses 1 'none: 没有这个文件' verify "$work/none"
    refuses 2 'unknown option' --frob --ascii
    with TERM=linux refuses 2 'unknown option' --frob
    with LANG=zh_CN.GB18030 refuses 2 'unknown option' --frob
    export XDG_CONFIG_HOME="$work/config"
    mkdir -p "$XDG_CONFIG_HOME/touhu"
    echo 'language = zh-Hant' >"$XDG_CONFIG_HOME/touhu/settings"
    refuses 1 'none: 沒有這個檔案' verify "$work/none"
)

# Chinese is spoken only in UTF-8, which some locales are without saying so.
# says LOCALE CAUSE: a missing file is told of in those words.
says() {
    with TERM=xterm with LANGUAGE=zh_CN with "LANG=$1" \
        refuses 1 "$2" verify "$work/none"
}
for locale in en_IN fa_IR sr_RS@latin be_BY@latin eo; do
    says "$locale" 没有这个文件
done
for locale in en_US zh_TW be_BY de_DE@euro en_IN.ISO-8859-1 en_I; do
    says "$locale" 'No such file'
done
# A server that has the locale is believed, whichever way it made it.
mkdir "$work/utf8" "$work/latin"
if grep -q GLIBC_ "$TOUHU_PROGRAM" &&
    localedef -i en_IN -f UTF-8 "$work/utf8/en_IN" 2>/dev/null &&
    localedef -i en_GB -f ISO-8859-1 "$work/latin/en_IN"; then
    with "LOCPATH=$work/utf8" says en_IN 没有这个文件
    with "LOCPATH=$work/latin" says en_IN 'No such file'
else
    echo 'skipped: making a locale needs glibc, localedef and its sources'
fi

# A good code gets as far as wanting a terminal.
refuses 1 'ssh -t' match --seed B7K3QZZ
refuses 1 'ssh -t' match --seed b7k3qzz
refuses 2 mistyped match --seed B7K4QZZ

refuses 2 'unknown option' --frob
refuses 2 "'45x' is not" trace 45x 10
refuses 2 "'?\[2J?'" "$(printf '\033[2J\a')"
refuses 1 'standard input .*ssh -t' classic
# A past daily spoils nothing.
printf '%s\n' 'touhu-record 1' 'rules 1' 'mode daily' 'seed 10020200101' \
    'began 2020-01-01T00:00:00Z' 'uid 0' 'end 0' >"$work/past"
refuses 1 'ssh -t' replay "$work/past"
refuses 1 'ssh -t'
refuses 1 'none: No such file' verify "$work/none"
refuses 1 'Is a directory' verify "$work"
refuses 1 'over 64 KiB' verify /dev/zero
refuses 1 'too large to be a trial' solve /dev/zero
refuses 1 'not novice, scholar' match --against nobody
refuses 1 unfinished match --against "$records/unfinished.touhu"
sed 10q "$records/daily.touhu" >"$work/cut"
refuses 1 'cut:10: cut short' verify "$work/cut"
refuses 1 'cut:10: cut short' replay "$work/cut"
if [ -w /dev/full ] && "$TOUHU_PROGRAM" trace 45 15 >/dev/full 2>&1; then
    echo 'a failed write went unreported'
    exit 1
fi
