# shellcheck shell=bash
_oshmtt() {
    local word=$2 previous=$3
    local flags="--scratch-dir --sections --skip-sections --clean-start --stop-on-fail --executor --jobs
        --rerun-failed --compare --keep-runs --check --report --convert --verbose --log --help --version"
    case $previous in
    -s | --sections | --skip-sections | -j | --jobs | --keep-runs) return ;;
    -e | --executor) mapfile -t COMPREPLY < <(compgen -W "sequential combinatorial" -- "$word") ;;
    --scratch-dir) mapfile -t COMPREPLY < <(compgen -d -- "$word") ;;
    -l | --log | --compare | --report) mapfile -t COMPREPLY < <(compgen -f -- "$word") ;;
    *)
        if [[ $word == -* ]]; then
            mapfile -t COMPREPLY < <(compgen -W "$flags" -- "$word")
        else
            mapfile -t COMPREPLY < <(compgen -o plusdirs -f -X '!*.ini' -- "$word")
        fi
        ;;
    esac
}
complete -o filenames -F _oshmtt oshmtt
