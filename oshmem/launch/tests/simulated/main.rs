//! The real start-up protocol at sizes that no test machine could run, with a coroutine for each PE.

mod heap;
mod network;

use network::{Cost, Member, simulate};
use oshmem_launch::protocol::{self, Identity};
use std::collections::HashMap;

const PES_PER_HOST: u32 = 128;
const RECORD_BYTES: usize = 128;

fn record_of(pe: u32) -> Vec<u8> {
    pe.to_le_bytes().repeat(RECORD_BYTES / 4)
}

/// What `shmem_init` asks of the channel: to join, to agree twice, and to share records between.
fn start_up(mut member: Member) {
    let (pe, n_pes, label) = (member.pe, member.n_pes(), member.host());
    let identity = Identity {
        kernel: label.to_le_bytes().repeat(9),
        host_name: format!("node{label:04}"),
        cpus: vec![255; 16],
    };
    let (tree, directory) = protocol::join(&mut member.clone(), &mut member, (pe, n_pes), identity).unwrap();
    let (placement, host) = (&directory.placement, directory.own_host);
    assert_eq!(directory.host_name(host), format!("node{label:04}"));

    let count = |member: &mut Member| {
        let word = |bytes: &[u8]| u32::from_le_bytes(bytes.try_into().unwrap());
        let sum =
            tree.all_reduce(member, &1u32.to_le_bytes(), &|a, b| (word(a) + word(b)).to_le_bytes().into());
        assert_eq!(word(&sum.unwrap()), n_pes);
    };
    count(&mut member);
    let records = tree.gather_on_host(&mut member, pe, record_of(pe), placement.host_size(host)).unwrap();
    assert_eq!(records.get(placement.index_on_host(pe)), record_of(pe));
    count(&mut member);

    let next = (host + 1) % placement.n_hosts();
    if next != host {
        assert_eq!(directory.contacts(next).count() as u32, placement.host_size(next).min(3));
        for (contact, port) in directory.contacts(next) {
            assert_eq!(directory.endpoint(next, port), Some(member.endpoint_of(contact)));
        }
        let partner = placement.pe_on_host(next, placement.index_on_host(pe) % placement.host_size(next));
        assert_eq!(directory.contacts(next).next().unwrap().0, partner);
    }
    member.note_memory_kept();
}

/// The worst and the mean of each cost.
fn measure(n_pes: u32, host_of: impl Fn(u32) -> u32) -> HashMap<&'static str, [usize; 2]> {
    let costs = simulate((0..n_pes).map(host_of).collect(), start_up);
    let summarise = |(name, read): (&'static str, fn(&Cost) -> usize)| {
        let (worst, mean) = (
            costs.iter().map(read).max().unwrap(),
            costs.iter().map(read).sum::<usize>().div_ceil(costs.len()),
        );
        println!("{n_pes} PEs, {name}: worst {worst}, mean {mean}");
        (name, [worst, mean])
    };
    Cost::MEASURES.into_iter().map(summarise).collect()
}

fn check_growth(host_of: fn(u32, u32) -> u32, [few, many]: [u32; 2]) {
    let [small, large] =
        [few, many].map(|n_hosts| measure(n_hosts * PES_PER_HOST, |pe| host_of(pe, n_hosts)));
    let factor = (many / few) as usize;
    for (name, [worst, mean]) in &large {
        assert!(*worst <= small[name][0] * factor && *mean <= small[name][1] * factor, "{name}");
    }
    assert_eq!(large["launcher requests"][0], 7);
    assert!(large["connections"][0] <= PES_PER_HOST as usize + 16 && large["connections"][1] <= 2);
    assert!(large["messages"][1] <= 20);
    // A byte for each PE would be 128 for each host. Bytes count at both ends.
    for (name, most) in [("bytes", 96), ("memory kept", 64), ("memory at the peak", 128)] {
        let for_each_host = (large[name][1] - small[name][1]) / (many - few) as usize;
        assert!(for_each_host <= most, "{name}: {for_each_host} for each host");
    }
}

#[test]
fn in_blocks_no_cost_grows_faster_than_the_number_of_hosts() {
    check_growth(|pe, _| pe / PES_PER_HOST, [8, 128]);
}

#[test]
fn nor_does_one_round_robin() {
    check_growth(|pe, n_hosts| pe % n_hosts, [8, 32]);
}

#[test]
fn any_placement_works() {
    let mut random = fastrand::Rng::with_seed(7);
    for (n_pes, n_hosts) in
        [(1, 1), (2, 1), (2, 2), (17, 2), (18, 99), (40, 3), (300, 1), (300, 20), (600, 999)]
    {
        simulate((0..n_pes).map(|_| random.u32(..n_hosts)).collect(), start_up);
    }
    // A host for each PE makes the deepest tree.
    simulate((0..300).collect(), start_up);
}
