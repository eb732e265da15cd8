#!/bin/sh
# --help and the man page name the same commands and options.
set -eu
export LC_ALL=C

help=$("$TOUHU_PROGRAM" --help)
from_help=$(echo "$help" |
    sed -n 's/^  \([a-z-][a-z-]*\) .*/\1/p' | sort -u)
[ -n "$from_help" ]
for page in "${srcdir:-.}"/man/touhu.6 "${srcdir:-.}"/man/*/touhu.6; do
    from_page=$(sed -n -e '/^\.Sh CONTROLS/q' -e '/^\.Sh 操作/q' \
        -e 's/^\.It Fl \(-[a-z-]*\).*/-\1/p' \
        -e 's/^\.It Cm \([a-z]*\).*/\1/p' "$page" | sort -u)
    [ "$from_help" = "$from_page" ] && continue
    printf -- '--help has:\n%s\n\n%s has:\n%s\n' "$from_help" "$page" "$from_page"
    exit 1
done
