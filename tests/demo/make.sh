#!/bin/sh
# make.sh FOLDER: draws the README's pictures into FOLDER. `make demo` runs
# this in the build folder.
set -eu
missing=

# needs DEBIAN-PACKAGE COMMAND...
needs() {
    package=$1
    shift
    "$@" >/dev/null 2>&1 || missing="$missing $package"
}

# Unlike fc-match, fc-list never offers another font instead.
font() { fc-list --format '%{file}\n' "$1" | sort | sed 1q | grep .; }

plain='DejaVu Sans Mono:style=Book'
bold='DejaVu Sans Mono:style=Bold'
chinese='WenQuanYi Micro Hei'

needs check "$PKG_CONFIG" --exists check
needs libfreetype-dev "$PKG_CONFIG" --exists freetype2
needs ffmpeg command -v ffmpeg
needs fontconfig command -v fc-list
needs fonts-dejavu-core font "$plain"
needs fonts-wqy-microhei font "$chinese"
if [ -n "$missing" ]; then
    echo "make demo needs these, by Debian's names:$missing" >&2
    exit 1
fi

$MAKE tests/demo/demo
trap 'rm -f demo.ppm' EXIT

# shoot WHAT FFMPEG-ARGUMENT...
shoot() {
    tests/demo/demo "$1" "$(font "$plain")" "$(font "$bold")" "$(font "$chinese")" >demo.ppm
    shift
    ffmpeg -loglevel error -y -f ppm_pipe -framerate 30 -i demo.ppm -bitexact "$@"
}

shoot clip -c:v libwebp_anim -lossless 1 -pix_fmt bgra -loop 0 "$1/clip.webp"
for look in colour ink lines mono ascii plain; do
    shoot "$look" "$1/$look.png"
done
