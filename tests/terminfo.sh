#!/bin/sh
# The description that is built into the program is the one in touhu.terminfo.
# If this fails, run `make terminfo`.
set -eu
folder=${srcdir:-.}/src/term

# Only ncurses 6.1 and later can read such a description.
case $(tic -V 2>/dev/null) in
'ncurses 5'* | 'ncurses 6.0'* | '') exit 77 ;;
esac

compiled=$(mktemp -d)
trap 'rm -rf "$compiled"' EXIT
tic -x -o "$compiled" "$folder/touhu.terminfo"
infocmp -A "$compiled" -x -1 -q touhu >"$compiled/source"
TERMINFO=$(tr -d '"\n' <"$folder/terminfo.inc") infocmp -x -1 -q touhu |
    diff "$compiled/source" -
