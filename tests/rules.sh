#!/bin/sh
# The rules that stored games rely on have not changed. If this fails, do not
# touch tests/records: undo the change, or make it a new version of the rules.
set -eu
LC_ALL=C
export LC_ALL
records=${srcdir:-.}/tests/records
found=$("${1:-tests/tools/fingerprint}" "$records"/*.touhu)
echo "$found" | diff "$records/expected" -
