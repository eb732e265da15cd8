#!/bin/sh
# --help and the man page name the same commands and options.
set -eu
page=${srcdir:-.}/man/touhu.6

help=$("$TOUHU_PROGRAM" --help)
from_help=$(echo "$help" |
    sed -n 's/^  \([a-z-][a-z-]*\) .*/\1/p' | sort)
from_page=$(sed -n -e '/^\.Sh CONTROLS/q' \
    -e 's/^\.It Fl \(-[a-z-]*\).*/-\1/p' \
    -e 's/^\.It Cm \([a-z]*\).*/\1/p' "$page" | sort)

[ -n "$from_help" ] && [ "$from_help" = "$from_page" ] && exit 0
printf -- '--help has:\n%s\n\nThe man page has:\n%s\n' "$from_help" "$from_page"
exit 1
