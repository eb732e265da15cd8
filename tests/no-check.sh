#!/bin/sh
echo 'The tests need Check 0.13 or later (on Debian: the package "check").' >&2
echo 'Install it, and run configure again.' >&2
exit 1
