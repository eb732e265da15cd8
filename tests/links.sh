#!/bin/sh
# Every link in the documents leads somewhere, in the source and where they are installed.
set -eu
export LC_ALL=C
installed=$(mktemp -d)
trap 'rm -rf "$installed"' EXIT
MAKEFLAGS='' ${MAKE:-make} -s install-data DESTDIR="$installed" docdir=/doc >/dev/null

anchors_of() { sed -n 's/^##* //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'; }

broken=$(
    for page in "${srcdir:-.}"/README.md "${srcdir:-.}"/docs/*.md "$installed"/doc/*.md; do
        [ -f "$page" ] || echo "there is no $page"
        tr ']' '\n' <"$page" | sed -n '/^(http/d; s/^(\([^ )]*\)).*/\1/p' | while read -r link; do
            file=${link%%#*}
            target=${page%/*}/${file:-${page##*/}}
            case $link in
            *#*) anchors_of "$target" | grep -qxF -e "${link#*#}" ;;
            *) [ -e "$target" ] ;;
            esac || echo "$page: $link"
        done
    done
)
[ -z "$broken" ] || { echo "$broken"; exit 1; }
