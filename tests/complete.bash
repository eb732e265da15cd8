#!/usr/bin/env bash
# complete.bash FILE: for each line of input, what Tab offers at its end.
# shellcheck disable=SC1090 # the file under test
. "$1"
read -r _ _ function _ < <(complete -p touhu)

while IFS= read -r line; do
    read -ra COMP_WORDS <<<"${line//=/ = }"
    [[ $line != *' ' ]] || COMP_WORDS+=('')
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    "$function" touhu "${line##*[ =]}" "${COMP_WORDS[COMP_CWORD - 1]}"
    echo "${COMPREPLY[*]}"
done
