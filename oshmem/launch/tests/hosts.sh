#!/bin/sh
# Usage: hosts.sh N_PES PROGRAM...
# Runs a job on three hosts made of namespaces, with PE n on host n % 3. Start it in network and
# mount namespaces of its own. Besides the network that joins them, each host has a container
# bridge with the same address as all the others', and an interface whose packets go nowhere.
set -eu

if [ "$1" = enter ]; then
    shift
    host=host$((PMI_RANK % 3))
    # shellcheck disable=SC2016
    exec ip netns exec "$host" unshare --uts sh -c 'hostname "$0" && exec "$@"' "$host" "$@"
fi

mount -t tmpfs none /run
ip link set lo up
ip link add switch up type bridge
for n in 0 1 2; do
    ip netns add "host$n"
    ip -n "host$n" -batch - <<END
link set lo up
link add docker0 up type bridge
address add 172.17.0.1/16 dev docker0
link add dead up type veth peer name deadend
link set deadend up
address add 10.9.0.$((n + 1))/24 dev dead
END
    ip link add "port$n" up master switch type veth peer name eth0 netns "host$n"
    ip -n "host$n" -batch - <<END
address add 10.1.0.$((n + 1))/24 dev eth0
address add fd00::$((n + 1))/64 dev eth0 nodad
link set eth0 up
END
done

n_pes=$1
shift
exec mpiexec.mpich -n "$n_pes" "$0" enter "$@"
