#!/bin/sh
# The completions for bash and zsh offer just what --help names.
set -eu
LC_ALL=C
export LC_ALL
unset LANGUAGE
top=$(cd "${srcdir:-.}" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

help=$("$TOUHU_PROGRAM" --help)
trials=$(HOME=$work XDG_DATA_HOME='' "$TOUHU_PROGRAM" trials | sed 1d | cut -f1)
stages=$(HOME=$work XDG_DATA_HOME='' "$TOUHU_PROGRAM" journey | sed 1d | cut -f1)
commands=$(echo "$help" | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
opponents=$(echo "$help" | sed -n 's/^  --against .*: \(.*\), or a FILE$/\1/p' | tr -d ,)
[ -n "$commands" ] && [ -n "$opponents" ] && [ -n "$trials" ] || exit 1

TOUHU_PROGRAM=$(cd "$(dirname "$TOUHU_PROGRAM")" && pwd)/${TOUHU_PROGRAM##*/}
mkdir "$work/folder"
cd "$work/folder"
files='game.touhu own.trial'
touch game.touhu own.trial

# An option that is for some commands only has them before a colon.
options_of() {
    echo "$help" | awk -v command="$1" '/^  --/ {
        about = substr($0, 23)
        if (!sub(/:.*/, ",", about) || index(" " about, " " command ",")) print $1
    }'
}

operands_of() {
    case $(echo "$help" | awk -v command="$1" '$1 == command { print $2 }') in
    'N|FILE') echo "$trials $files" ;;
    '[COMMAND]') "$TOUHU_PROGRAM" admin | sed -n 's/^  \([a-z]*\) .*/\1/p' ;;
    '[STAGE]') echo "$stages" ;;
    FILE | '[FILE]' | 'CODE|FILE') echo "$files" ;;
    esac
}

in_order() { echo "$1" | tr ' ' '\n' | sed '/^$/d' | sort | tr '\n' ' '; }

# offers LINE WORDS
offers() {
    echo "touhu $1" >>"$work/lines"
    echo "touhu $1: $(in_order "$2")" >>"$work/wanted"
}

offers '' "$commands"
offers -- "$(options_of none)"
offers tri 'trial trials'
for command in $commands; do
    offers "$command --" "$(options_of "$command")"
    operands=$(operands_of "$command")
    [ -z "$operands" ] || offers "$command " "$operands"
    offers "$command g" "$(echo "$operands" | sed -n 's/.*\(game.touhu\).*/\1/p')"
done
# An option's value is not taken for a command or an operand.
for option in $(echo "$help" | awk '/^  --[a-z-]* [A-Z]/ { print $1 }'); do
    if options_of none | grep -qx -- "$option"; then
        offers "$option 30 da" daily
        offers "$option=30 replay g" game.touhu
    fi
done
offers '--pot 900 cl' classic
offers 'match --against ' "$opponents $files"
offers 'match --seed 7 --against=m' master
offers 'match --seed g' ''
offers 'scores --season ' 'this last'
offers 'solve --stage 10' '10 100'
offers '--ascii verify --fps 30 o' own.trial
offers 'verify game.touhu o' ''
offers 'replay -- g' game.touhu

status=77 # skipped, with neither shell
for pair in bash:touhu zsh:_touhu; do
    shell=${pair%:*}
    command -v "$shell" >/dev/null || { echo "skipped: there is no $shell"; continue; }
    "$shell" "$top/tests/complete.$shell" "$top/completions/${pair#*:}" \
        <"$work/lines" >"$work/offers"
    while IFS= read -r line && read -r words <&3; do
        echo "$line: $(in_order "$words")"
    done <"$work/lines" 3<"$work/offers" >"$work/got"
    diff "$work/wanted" "$work/got" || { echo "That was $shell."; exit 1; }
    status=0
done
exit "$status"
