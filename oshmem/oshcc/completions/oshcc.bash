# shellcheck shell=bash

_oshcc() {
    local line=${COMP_LINE:0:COMP_POINT}
    local word=${line##* }
    COMPREPLY=()
    [[ $word == --s* || $word == -static-l* ]] || return 0
    mapfile -t COMPREPLY < <(compgen -W '-static-libshmem --sanitize --showme --showme:{command,compile,link,incdirs,libdirs,libs,version,help}' -- "$word")
    # Bash replaces only what follows a colon.
    [[ $word != *:* || $COMP_WORDBREAKS != *:* ]] || COMPREPLY=("${COMPREPLY[@]#*:}")
}

complete -o default -F _oshcc {osh,shmem}{cc,c++,cxx,CC,fort}
