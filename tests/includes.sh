#!/bin/sh
# Each folder of src/ uses only those before it, no modules use each other in a
# circle, the line art stands apart from the painting, and a screen has nothing
# that another could call.
set -eu
order='base physics rules formats files home site boards guests wall banquet admin
    term paint scenery line_art painting widgets effects profile ui play hud screens app'
cd "${srcdir:-.}/src"

fail() {
    printf '%s\n' "$@"
    exit 1
}

# "USER USED", a line for each include, where x.c and x.h are one module.
uses=$(find . -name '*.[ch]' -exec grep '^#include ".*\.h"' {} + |
    sed 's|^\./\(.*\)\.[ch]:#include "\(.*\)\.h"|\1 \2|')
[ -n "$uses" ] || fail 'found no includes'

backwards=$(echo "$uses" | awk -v order="$(echo "$order" | tr '\n' ' ')" '
    BEGIN { for (i = split(order, folders); i > 0; i--) place[folders[i]] = i }
    { split($1, user, "/"); split($2, used, "/") }
    !place[user[1]] || !place[used[1]] || place[used[1]] > place[user[1]]')
[ -z "$backwards" ] || fail 'against the order of the folders:' "$backwards"

# The two ways of drawing a scene share only its description, in scenery/.
mixed=$(echo "$uses" | grep -E '^(painting/.* (line_art/|paint/stroke$)|line_art/.* paint/(blocks|brush|fill|fit|shapes|surface)$)') || true
[ -z "$mixed" ] || fail 'the painting and the line art are mixed:' "$mixed"

circle=$(echo "$uses" | tsort 2>&1 >/dev/null) || true
[ -z "$circle" ] || fail "$circle"

exported=$(awk '/^[a-z_0-9]+\(/ && before !~ /^static/ { print FILENAME, $0 }
    { before = $0 }' screens/*/*_screen.c)
[ -z "$exported" ] || fail 'a screen exports a function:' "$exported"
