# shellcheck shell=bash
_oshmem_info() {
    local words='--all --param --parsable --markdown --mca --path --version --config --arch --hostname
        --level --internal --help'
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --param) words='all oshmem mca spml btl scoll' ;;
    spml | btl | scoll) words="all base $(oshmem_info --parsable | sed -n "s/^mca:${COMP_WORDS[COMP_CWORD - 1]}:\([^:]*\):answer.*/\1/p")" ;;
    --path) words='all prefix bindir libdir incdir mandir pkglibdir sysconfdir' ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "${COMP_WORDS[COMP_CWORD]}")
}
complete -F _oshmem_info oshmem_info
