//! What the PEs settle among themselves at start-up, in two reductions. Whatever must be the same on
//! all of them is made so here, or ends the job with the difference.

use crate::{
    Call, ThreadLevel,
    access::router::{Mapped, Router},
    fatal,
    memory::checkers::Checkers,
    mistake::print_line,
    process::Process,
    tool::is_sanitizing,
};
use mca_abi::{Pe, SegmentId};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::collections::BTreeMap;

pub struct Agreement {
    pub wishes: Wishes,
    pub sharing: Sharing,
    /// Whether the job is on one host, and every operation has a mapped route.
    pub is_all_mapped: bool,
}

/// What must be known before the segments are made. The least size counts, and a switch that any PE has on.
#[derive(Serialize, Deserialize)]
pub struct Wishes {
    pub heap_len: usize,
    /// PEs that run different programs have only so much in common.
    pub statics_len: usize,
    pub has_threads: bool,
    pub checks: bool,
    pub has_guards: bool,
    pub team_shared_only_self: bool,
    components: Votes<String>,
    rules: Votes<Option<u64>>,
    scoll_settings: Votes<BTreeMap<String, String>>,
}

/// What every PE has found that it can do to the others of its host.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Sharing {
    pub maps_heap: bool,
    pub maps_statics: bool,
    /// Puts, gets and atomics on both segments.
    pub maps_everything: bool,
}

/// The first PE's answer, then that of the first PE that differs.
#[derive(Serialize, Deserialize)]
struct Votes<T>(Vec<(u32, T)>);

impl<T: PartialEq> Votes<T> {
    fn merge(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self.0.sort_by_key(|(pe, _)| *pe);
        self.0.dedup_by(|later, earlier| later.1 == earlier.1);
        self.0.truncate(2);
        self
    }
}

fn reduce<T: Serialize + DeserializeOwned>(
    call: Call,
    process: &Process,
    mine: &T,
    merge: fn(T, T) -> T,
) -> T {
    let encode = |value: &T| postcard::to_allocvec(value).expect("plain data can be encoded");
    let decode = |bytes: &[u8]| {
        postcard::from_bytes(bytes).unwrap_or_else(|_| {
            fatal(call, "another PE's record cannot be read; use one version of the library on all hosts")
        })
    };
    let merge = |a: &[u8], b: &[u8]| encode(&merge(decode(a), decode(b)));
    decode(&process.together(call, |job| job.all_reduce(&encode(mine), &merge)))
}

/// Whether any PE says yes.
pub fn any(call: Call, process: &Process, mine: bool) -> bool {
    reduce(call, process, &mine, |a, b| a || b)
}

impl Wishes {
    /// Ends the job unless every PE has chosen the same `components`, and has the same digest of `rules`.
    pub fn agree(
        call: Call,
        process: &Process,
        (components, rules): (String, Option<u64>),
        [heap_len, statics_len]: [usize; 2],
        thread_level: ThreadLevel,
    ) -> Self {
        let (pe, settings) = (process.job.pe(), process.settings());
        let mine = Self {
            heap_len,
            statics_len,
            has_threads: thread_level == ThreadLevel::Multiple,
            checks: settings.check || is_sanitizing(process),
            has_guards: is_sanitizing(process) || Checkers::is_any(),
            team_shared_only_self: settings.team_shared_only_self,
            components: Votes(vec![(pe, components)]),
            rules: Votes(vec![(pe, rules)]),
            scoll_settings: Votes(vec![(pe, process.configuration.scoll_settings())]),
        };
        let all = reduce(call, process, &mine, |a, b| Self {
            heap_len: a.heap_len.min(b.heap_len),
            statics_len: a.statics_len.min(b.statics_len),
            has_threads: a.has_threads || b.has_threads,
            checks: a.checks || b.checks,
            has_guards: a.has_guards || b.has_guards,
            team_shared_only_self: a.team_shared_only_self || b.team_shared_only_self,
            components: a.components.merge(b.components),
            rules: a.rules.merge(b.rules),
            scoll_settings: a.scoll_settings.merge(b.scoll_settings),
        });
        if let [(_, first), (odd, other)] = &all.components.0[..] {
            fatal(
                call,
                format_args!("PE 0 chose {first}, but PE {odd} chose {other}; name the components with -mca"),
            );
        }
        if let [_, (odd, _)] = &all.rules.0[..] {
            fatal(
                call,
                format_args!(
                    "PE 0 and PE {odd} have different oshmem_collective_rules; give every host the same file"
                ),
            );
        }
        all
    }

    /// Members that ran different algorithms would wait for each other for ever, so PE 0's settings
    /// hold for all. Returns whether there was a difference.
    pub fn unify_scoll_settings(&self, call: Call, process: &Process) -> bool {
        let [(_, first), (odd, other)] = &self.scoll_settings.0[..] else { return false };
        if process.job.pe() == 0 {
            let name = first.keys().chain(other.keys()).find(|name| first.get(*name) != other.get(*name));
            let name = name.expect("the settings differ");
            let [first, other] =
                [first, other].map(|set| set.get(name).map_or("not set".into(), |text| format!("{text:?}")));
            print_line(format_args!(
                "{call}: warning: {name} is {first} on PE 0, but {other} on PE {odd}, so all PEs take PE 0's scoll \
                 settings; give every host the same"
            ));
        }
        process.configuration.adopt_scoll_settings(first);
        true
    }
}

impl Sharing {
    /// Peers are connected on first use. One neighbour stands for them all until then.
    pub fn agree(call: Call, process: &Process, router: &Router) -> Self {
        let me = process.pe();
        let next = process.neighbours().find(|&pe| pe > me.0).or(process.neighbours().next()).map_or(me, Pe);
        let [own, theirs] =
            [me, next].map(|pe| [SegmentId::Heap, SegmentId::Statics].map(|id| router.resolve(pe, id)));
        let mine = Self {
            maps_heap: theirs[0].pointer().is_some(),
            maps_statics: theirs[1].pointer().is_some(),
            maps_everything: own.iter().chain(&theirs).all(Mapped::is_complete),
        };
        reduce(call, process, &mine, |a, b| Self {
            maps_heap: a.maps_heap && b.maps_heap,
            maps_statics: a.maps_statics && b.maps_statics,
            maps_everything: a.maps_everything && b.maps_everything,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn votes_find_the_first_dissenter_in_any_order_of_merging() {
        let answers = ['a', 'a', 'c', 'a', 'b', 'c'];
        for order in [[0, 1, 2, 3, 4, 5], [5, 4, 3, 2, 1, 0], [4, 5, 3, 0, 2, 1], [3, 4, 0, 5, 1, 2]] {
            let votes = order.map(|pe| Votes(vec![(pe, answers[pe as usize])]));
            assert_eq!(votes.into_iter().reduce(Votes::merge).unwrap().0, [(0, 'a'), (2, 'c')]);
        }
    }
}
