#!/bin/sh
# make.sh GIF: what `make demo` runs, in the build folder.
set -eu
missing=

# needs DEBIAN-PACKAGE COMMAND...
needs() {
    package=$1
    shift
    "$@" >/dev/null 2>&1 || missing="$missing $package"
}

# shellcheck disable=SC2086 # CC may have flags
has_header() { echo "#include <$1>" | $CC -E -; }
# Unlike fc-match, fc-list never offers another font instead.
font() { fc-list --format '%{file}\n' "$1" | sort | sed 1q | grep .; }

plain='DejaVu Sans Mono:style=Book'
bold='DejaVu Sans Mono:style=Bold'
chinese='WenQuanYi Micro Hei'

needs check "$PKG_CONFIG" --exists check
needs libfreetype-dev "$PKG_CONFIG" --exists freetype2
needs libgif-dev has_header gif_lib.h
needs fontconfig command -v fc-list
needs fonts-dejavu-core font "$plain"
needs fonts-wqy-microhei font "$chinese"
if [ -n "$missing" ]; then
    echo "make demo needs these, by Debian's names:$missing" >&2
    exit 1
fi

$MAKE tests/demo/demo
trap 'rm -f demo.new' EXIT
tests/demo/demo "$(font "$plain")" "$(font "$bold")" "$(font "$chinese")" >demo.new
mv demo.new "$1"
