#!/bin/sh
echo 'The end-to-end tests need libvterm (on Debian: libvterm-dev).'
[ -z "${TOUHU_ALL_TESTS:-}" ] || exit 1
exit 77 # skipped
