#!/bin/sh
# Each language has every message of the source, with the same conversions and
# the same keys.
set -eu
if ! command -v msgcmp >/dev/null; then
    echo 'skipped: it needs gettext'
    exit 77
fi
export LC_ALL=C MAKEFLAGS=
"${MAKE:-make}" -s touhu.pot

for po in "${srcdir:-.}"/po/*.po; do
    msgcmp "$po" touhu.pot
    msgfmt --check -o /dev/null "$po"
    msgcat --no-wrap "$po" | awk -v po="$po" '
        # Of {name} and {label|name}, those that src/widgets/prompt.c knows.
        function keys(text,    name, found) {
            while (match(text, /[{][^}]*[}]/)) {
                name = substr(text, RSTART + 1, RLENGTH - 2)
                text = substr(text, RSTART + RLENGTH)
                sub(/.*[|]/, "", name)
                if (name ~ /^(.|Enter|Esc|Tab|Up|Down|Left|Right|Throw|Space|Arrows)$/)
                    found = found " " name
            }
            return found
        }
        /^msgid / { english = $0 }
        /^msgstr / && keys($0) != keys(english) { print po ": other keys:", $0; bad = 1 }
        END { exit bad }'
done
