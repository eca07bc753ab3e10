//! One collective call, with its result checked.
//!
//! Calls use the same buffers with no barrier between them. Each fills its buffers just before it
//! enters and checks them as soon as it returns, so a peer that is early or late spoils a result.
#![allow(unsafe_code)]

use mca_abi::{Dest, SegmentId, Source};
use scoll::{Collectives, Exchange, Reduction};
use scoll_sim::{Job, Team};
use std::{cell::RefCell, rc::Rc, sync::LazyLock};

const POISON: u8 = 0xAA;

/// Bytes after `dest` that must stay as they are.
const GUARD: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Buffers {
    Heap,
    Statics,
    /// The sources of odd ranks are private.
    Private,
    InPlace,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Barrier,
    Broadcast,
    Fcollect,
    Collect,
    Alltoall,
    Alltoalls,
    Reduce,
    Inscan,
    Exscan,
}

impl Kind {
    pub const ALL: [Self; 9] = {
        use Kind::*;
        [Barrier, Broadcast, Fcollect, Collect, Alltoall, Alltoalls, Reduce, Inscan, Exscan]
    };
}

macro_rules! reduction {
    ($type:ty, $operator:expr) => {{
        unsafe extern "C" fn combine(dest: *mut u8, left: *const u8, right: *const u8, count: usize) {
            let (dest, left, right) = (dest.cast::<$type>(), left.cast::<$type>(), right.cast::<$type>());
            for index in 0..count {
                // SAFETY: each operand holds `count` elements.
                unsafe {
                    let result =
                        $operator(left.add(index).read_unaligned(), right.add(index).read_unaligned());
                    dest.add(index).write_unaligned(result);
                }
            }
        }
        // SAFETY: `combine` works on elements of that size, with any bits.
        unsafe { Reduction::new(size_of::<$type>(), combine) }
    }};
}

const SUM: Reduction = reduction!(u64, u64::wrapping_add);
pub const FLOAT_SUM: Reduction = reduction!(f64, |left, right| left + right);
/// Of two zeros this keeps the right one, as x86-64's instruction does.
pub const FLOAT_MAX: Reduction = reduction!(f64, |left, right| if left > right { left } else { right });

/// Random bytes that depend only on `key`.
fn noise(key: usize, len: usize) -> &'static [u8] {
    static NOISE: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let mut bytes = vec![0; 2 << 20];
        fastrand::Rng::with_seed(1).fill(&mut bytes);
        bytes
    });
    &NOISE[key * 7919 % 1_000_003..][..len]
}

pub fn to_vec(memory: Dest<'_>) -> Vec<u8> {
    let mut bytes = Vec::new();
    memory.source().append_to(&mut bytes);
    bytes
}

/// `elements` at every `stride`th place, with poison between.
fn strided(elements: &[u8], element_size: usize, stride: usize) -> Vec<u8> {
    if stride == 1 {
        return elements.to_vec();
    }
    elements.chunks(element_size).collect::<Vec<_>>().join(&vec![POISON; (stride - 1) * element_size][..])
}

/// One call. `len` is the bytes of a member's contribution, or of a block; `salt` varies the data.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub kind: Kind,
    pub len: usize,
    pub buffers: Buffers,
    pub salt: usize,
}

/// How many members have entered each barrier, by its salt.
pub type Arrivals = Rc<RefCell<std::collections::HashMap<usize, usize>>>;

impl Call {
    pub fn new(kind: Kind, len: usize) -> Self {
        Self { kind, len, buffers: Buffers::Heap, salt: 1 }
    }

    pub fn check(self, team: &Team, arrivals: &Arrivals) {
        team.dawdle();
        match self.kind {
            Kind::Barrier => {
                *arrivals.borrow_mut().entry(self.salt).or_default() += 1;
                assert!(team.barrier());
                assert_eq!(arrivals.borrow()[&self.salt], team.size(), "all have entered the barrier");
            }
            Kind::Broadcast => self.broadcast(team),
            Kind::Fcollect | Kind::Collect => self.collect(team),
            Kind::Alltoall => self.alltoall(team, self.len, 1, 1),
            Kind::Alltoalls => self.alltoall(team, if self.len.is_multiple_of(4) { 4 } else { 1 }, 2, 3),
            Kind::Reduce => self.sum(team, team.size(), |dest, source| team.reduce(dest, source, &SUM)),
            Kind::Inscan => {
                self.sum(team, team.rank() + 1, |dest, source| team.scan(dest, source, &SUM, true))
            }
            Kind::Exscan => self.sum(team, team.rank(), |dest, source| team.scan(dest, source, &SUM, false)),
        }
    }

    /// `home` is where in `dest` the source lies if the call is in place.
    fn expect(
        self,
        team: &Team,
        (input, home): (&[u8], Option<usize>),
        expected: &[u8],
        call: impl FnOnce(Dest<'_>, Source<'_>) -> bool,
    ) {
        let memory =
            team.memory(if self.buffers == Buffers::Statics { SegmentId::Statics } else { SegmentId::Heap });
        let guarded = memory.part(8, expected.len() + GUARD);
        let (dest, mut private) = (guarded.part(0, expected.len()), input.to_vec());
        let home = home.filter(|_| self.buffers == Buffers::InPlace);
        let source = match home {
            Some(offset) => dest.part(offset, input.len()),
            None if self.buffers == Buffers::Private && team.rank() % 2 == 1 => Dest::from(&mut private[..]),
            None => memory.part(8 + guarded.len(), input.len()),
        };
        guarded.copy_from(&vec![POISON; guarded.len()][..]);
        source.copy_from(input);
        assert!(call(dest, source.source()), "a component takes {self:?}");
        assert!(to_vec(guarded) == [expected, &[POISON; GUARD]].concat(), "rank {}: {self:?}", team.rank());
        assert!(home.is_some() || to_vec(source) == input, "the source of {self:?} is unchanged");
        source.zero();
        dest.zero();
    }

    fn broadcast(self, team: &Team) {
        let (root, data) = (self.salt * 5 % team.size(), noise(self.salt, self.len));
        let call = |dest: Dest<'_>, source: Source<'_>| team.broadcast(dest, source, root as u32);
        match (team.rank() == root, self.buffers) {
            (false, _) => self.expect(team, (&[], None), data, |dest, _| call(dest, Source::EMPTY)),
            (true, Buffers::InPlace) => self.expect(team, (data, Some(0)), data, call),
            (true, _) => self.expect(team, (data, None), &vec![POISON; self.len], call),
        }
    }

    fn collect(self, team: &Team) {
        // In a collect, every third member has nothing.
        let len_of =
            |rank| if self.kind == Kind::Collect { (rank + self.salt) % 3 * self.len } else { self.len };
        let start =
            |rank: usize| rank / 3 * 3 * self.len + (rank - rank % 3..rank).map(len_of).sum::<usize>();
        let all = noise(self.salt, start(team.size()));
        let input = (&all[start(team.rank())..start(team.rank() + 1)], Some(start(team.rank())));
        self.expect(team, input, all, |dest, source| match self.kind {
            Kind::Collect => {
                team.collect(dest, source, (0..team.size()).map(len_of).collect::<Vec<_>>()[..].into())
            }
            _ => team.fcollect(dest, source),
        });
    }

    fn alltoall(self, team: &Team, element_size: usize, dest_stride: usize, source_stride: usize) {
        let row_of = |rank| noise(self.salt + rank, team.size() * self.len);
        let blocks = (0..team.size()).map(|rank| &row_of(rank)[team.rank() * self.len..][..self.len]);
        let expected = strided(&blocks.collect::<Vec<_>>().concat(), element_size, dest_stride);
        let input = strided(row_of(team.rank()), element_size, source_stride);
        let exchange = Exchange { element_size, count: self.len / element_size, dest_stride, source_stride };
        let home = (dest_stride == source_stride).then_some(0);
        self.expect(team, (&input, home), &expected, |dest, source| team.alltoall(dest, source, &exchange));
    }

    /// Rank `r` gives `(r + 1)³ - r³` times each element's weight, so the first `ranks` sum to a cube.
    fn sum(self, team: &Team, ranks: usize, call: impl FnOnce(Dest<'_>, Source<'_>) -> bool) {
        let times = |factor: usize| {
            let mut words = noise(self.salt, self.len.next_multiple_of(8)).as_chunks().0.to_vec();
            for word in &mut words {
                *word = u64::from_ne_bytes(*word).wrapping_mul(factor as u64).to_ne_bytes();
            }
            words.into_flattened()
        };
        let input = times((team.rank() + 1).pow(3) - team.rank().pow(3));
        self.expect(team, (&input, Some(0)), &times(ranks.pow(3)), call);
    }
}

/// Each kind of call at each length, in each kind of buffer.
pub fn every(kinds: &[Kind], lengths: &[usize]) -> Vec<Call> {
    let mut calls = Vec::new();
    for &len in lengths {
        for &kind in kinds {
            for buffers in [Buffers::Heap, Buffers::Statics, Buffers::Private, Buffers::InPlace] {
                calls.push(Call { kind, len, buffers, salt: calls.len() });
            }
        }
    }
    calls
}

pub fn run(job: &Job, calls: &[Call]) -> scoll_sim::Outcome<()> {
    let (calls, arrivals) = (calls.to_vec(), Arrivals::default());
    job.run(move |team| {
        calls.iter().for_each(|call| call.check(team, &arrivals));
        team.unbind();
    })
}

/// Checks that floating-point reductions give the same bits on every PE, whatever the timing.
pub fn check_same_bits(job: &Job, count: usize) {
    let reduce = move |team: &Team| {
        let mut random = fastrand::Rng::with_seed(team.rank() as u64);
        let memory = team.memory(SegmentId::Heap);
        let mut result = |reduction, element: fn(f64) -> f64| {
            let (dest, source) = (memory.part(0, 8 * count), memory.part(8 * count, 8 * count));
            let input: Vec<_> = (0..count).flat_map(|_| element(random.f64() - 0.5).to_ne_bytes()).collect();
            source.copy_from(&input[..]);
            assert!(team.reduce(dest, source.source(), reduction));
            to_vec(dest)
        };
        let bits = [result(&FLOAT_SUM, f64::recip), result(&FLOAT_MAX, |sign| 0f64.copysign(sign))];
        team.unbind();
        bits
    };
    let results: Vec<_> = (0..3).flat_map(|seed| Job { seed, ..job.clone() }.run(reduce).results).collect();
    assert!(results.iter().all(|bits| *bits == results[0]), "the bits differ");
}

/// Two teams that share members are made, used by turns and destroyed, again and again.
pub fn check_overlapping_teams(job: &Job) -> scoll_sim::Outcome<()> {
    let arrivals: [Arrivals; 2] = Default::default();
    job.run(move |world| {
        let size = world.size() as u32;
        let memberships: [Vec<u32>; 2] = [(0..size).step_by(2).collect(), (0..size * 2 / 3).rev().collect()];
        for generation in 0..12 {
            let teams: Vec<_> = (0..2)
                .filter(|&label| memberships[label].contains(&(world.rank() as u32)))
                .map(|label| (world.split(&memberships[label], label as u32), &arrivals[label]))
                .collect();
            for kind in Kind::ALL {
                let call = Call { salt: generation, ..Call::new(kind, [8, 600][generation % 2]) };
                teams.iter().for_each(|(team, arrivals)| call.check(team, arrivals));
            }
            teams.iter().for_each(|(team, _)| team.unbind());
        }
        world.unbind();
    })
}
