# complete.zsh FILE: for each line of input, what Tab offers at its end.
# zsh completes only on a terminal, so a second one runs on a pty.
zmodload zsh/zpty || exit

export TERM=dumb FOLDER=${1:h} SETUP='
    fpath=($FOLDER $fpath)
    autoload -U compinit && compinit -u -D
    insert_all() { compstate[insert]=all compstate[list]= }
    report() {
        local kept=${BUFFER% *}
        comppostfuncs=(insert_all)
        local typed=$BUFFER
        zle complete-word
        [[ $BUFFER != $typed ]] || BUFFER=$kept
        print -r -- "<offers>${BUFFER#$kept}</offers>"
        BUFFER=
    }
    zle -N report
    bindkey "^I" report
    PS1="<ready>"'
zpty inner zsh -f -i
zpty -w inner 'eval $SETUP'
zpty -r inner said '*<ready>*' || exit

while IFS= read -r line; do
    zpty -w -n inner $line$'\t'
    zpty -r inner said '*</offers>*' || exit
    offers=(${(Q)${(z)${${said##*<offers>}%%</offers>*}}})
    print -r -- ${${offers%=}#--*=}
done
zpty -d inner
