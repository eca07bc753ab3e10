# shellcheck shell=bash

_oshrun() {
    local word=$2 previous=$3 how
    local flags='-np -n -c -N --npernode -ppn -H --host --hosts --hostfile --machinefile -f --mca --gmca --tune
        -x --wdir -wd --prefix --bind-to --map-by --rank-by --cpu-set --cpu-list --report-bindings --display-map
        --tag-output --timestamp-output --output-filename --merge-stderr-to-stdout --stdin --timeout
        --rankfile -rf --app --use-hwthread-cpus --display-allocation -q --quiet
        --profile --trace --sanitize --oversubscribe --allow-run-as-root -V --version -h --help'
    case ${previous/#--/-} in
    -bind-to) how=(-W 'none hwthread core l1cache l2cache l3cache numa socket') ;;
    -map-by) how=(-W 'slot hwthread core l1cache l2cache l3cache numa socket node ppr') ;;
    -rank-by) how=(-W 'slot core numa socket node') ;;
    -stdin) how=(-W 'none 0') ;;
    -mca | -gmca) how=(-W "$(oshmem_info --all --parsable 2>/dev/null | awk -F: '$4 == "param" { print $5 }')") ;;
    -H | -host | -hosts) how=(-A hostname) ;;
    -x) how=(-A export) ;;
    -wdir | -wd | -prefix | -output-filename | -profile) how=(-A directory) ;;
    *) if [[ $word == -* ]]; then how=(-W "$flags"); else how=(-W ''); fi ;;
    esac
    mapfile -t COMPREPLY < <(compgen "${how[@]}" -- "$word")
}

complete -o default -F _oshrun oshrun shmemrun
