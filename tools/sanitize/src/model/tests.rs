//! The clocks and the shadow, against a graph whose edges are the standard's rules.

use super::{
    clock::{Fact, Progress},
    *,
};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use std::collections::BTreeSet;

const PES: u32 = 3;
const THREADS: u32 = 2;
const WORDS: usize = 4;
/// The words that are signals. No put has one as its data.
const SIGNAL: usize = WORDS;

#[derive(Clone, Copy, Debug)]
enum Op {
    Load,
    Store,
    Put {
        is_nbi: bool,
    },
    Get {
        is_nbi: bool,
    },
    PutSignal,
    Add {
        is_wide: bool,
    },
    FetchAdd,
    Wait {
        for_signal: bool,
    },
    Fence,
    Quiet,
    QuietPe,
    /// With the same thread of the other PE, or with the PE's other thread.
    Meet {
        across_pes: bool,
    },
}

#[derive(Clone, Copy, Debug)]
struct Step {
    agent: Agent,
    op: Op,
    context: Context,
    pe: u32,
    remote: usize,
    local: usize,
}

/// One access of a step, in the terms that both sides understand.
#[derive(Clone, Copy)]
struct Touch {
    owner: u32,
    word: usize,
    kind: Kind,
    is_pending: bool,
}

fn word(index: usize) -> Word {
    Word { place: Place::new(Space::Heap, 8 * index), len: 8 }
}

impl Step {
    fn touches(self) -> Vec<Touch> {
        let here = |word, kind, is_pending| Touch { owner: self.agent.pe, word, kind, is_pending };
        let there = |word, kind, is_pending| Touch { owner: self.pe, word, kind, is_pending };
        let (Self { remote, local, .. }, long) = (self, Datatype::Signed(8));
        let add = |datatype| Kind::Atomic(Effect::Update, datatype, Domain::World);
        match self.op {
            Op::Load => vec![here(local, Kind::Load, false)],
            Op::Store => vec![here(local, Kind::Store, false)],
            Op::Put { is_nbi } => vec![here(local, Kind::Read, is_nbi), there(remote, Kind::Put, true)],
            Op::Get { is_nbi } => vec![there(remote, Kind::Read, is_nbi), here(local, Kind::Write, is_nbi)],
            Op::PutSignal => vec![there(remote, Kind::Put, true), there(SIGNAL, add(long), true)],
            Op::Add { is_wide } => {
                vec![there(remote, add(if is_wide { long } else { Datatype::Float(8) }), true)]
            }
            Op::FetchAdd => vec![there(remote, add(long), false)],
            Op::Wait { for_signal } => {
                vec![here(if for_signal { SIGNAL } else { local }, Kind::Watch(long), false)]
            }
            Op::Fence | Op::Quiet | Op::QuietPe | Op::Meet { .. } => vec![],
        }
    }

    fn partner(self, across_pes: bool) -> Agent {
        let Agent { pe, slot } = self.agent;
        if across_pes { Agent { pe: self.pe, slot } } else { Agent { pe, slot: (slot + 1) % THREADS } }
    }

    fn is_put_or_atomic(self) -> bool {
        matches!(self.op, Op::Put { .. } | Op::PutSignal | Op::Add { .. } | Op::FetchAdd)
    }
}

/// Pairs of different steps.
type Races = BTreeSet<(usize, usize)>;

/// Each node has the set of those that come before it, itself included.
#[derive(Default)]
struct Graph(Vec<BTreeSet<usize>>);

impl Graph {
    fn node(&mut self, before: impl IntoIterator<Item = usize>) -> usize {
        let all = before.into_iter().flat_map(|node| self.0[node].clone()).chain([self.0.len()]).collect();
        self.0.push(all);
        self.0.len() - 1
    }

    fn reaches(&self, from: usize, to: usize) -> bool {
        self.0[to].contains(&from)
    }
}

/// An access in the graph.
struct Span {
    step: usize,
    touch: Touch,
    issue: usize,
    start: usize,
    end: usize,
}

fn by_the_standard(steps: &[Step]) -> Races {
    let (mut graph, mut spans, mut fences) =
        (Graph::default(), Vec::<Span>::new(), Vec::<(Step, usize)>::new());
    let mut latest = std::collections::BTreeMap::new();
    for (index, &step) in steps.iter().enumerate() {
        let issue = graph.node(latest.get(&step.agent).copied());
        let same_context = |other: Step| (other.agent.pe, other.context) == (step.agent.pe, step.context);
        let mut after = vec![issue];
        // A fence keeps what was issued before it ahead of what is issued after it, to one PE.
        let is_fenced = |span: &&Span| {
            let earlier = steps[span.step];
            let parts = |&(fence, at): &(Step, usize)| {
                same_context(fence) && graph.reaches(span.issue, at) && graph.reaches(at, issue)
            };
            earlier.is_put_or_atomic()
                && same_context(earlier)
                && earlier.pe == step.pe
                && fences.iter().any(parts)
        };
        let fenced: Vec<_> = spans.iter().filter(is_fenced).map(|span| span.end).collect();
        for touch in step.touches() {
            let mut before = vec![issue];
            if step.is_put_or_atomic() && touch.kind != Kind::Read {
                before.extend(&fenced);
            }
            // A signal follows its data, and data that has arrived has been read.
            if matches!(
                (step.op, touch.kind),
                (Op::PutSignal, Kind::Atomic(..)) | (Op::Put { is_nbi: false }, Kind::Put)
            ) {
                before.extend(spans.last().map(|data| data.end));
            }
            let start = graph.node(before);
            let end = graph.node([start]);
            if matches!(step.op, Op::Wait { .. } | Op::FetchAdd) {
                let is_seen = |span: &&Span| {
                    let Touch { owner, word, kind, .. } = span.touch;
                    (owner, word) == (touch.owner, touch.word) && matches!(kind, Kind::Put | Kind::Atomic(..))
                };
                after.extend(spans.iter().filter(is_seen).map(|span| span.end));
            }
            after.extend((!touch.is_pending).then_some(end));
            spans.push(Span { step: index, touch, issue, start, end });
        }
        let is_completed = |span: &&Span| {
            span.touch.is_pending
                && same_context(steps[span.step])
                && graph.reaches(span.issue, issue)
                && (matches!(step.op, Op::Quiet) || steps[span.step].pe == step.pe)
        };
        match step.op {
            Op::Fence => fences.push((step, issue)),
            Op::Quiet | Op::QuietPe => after.extend(spans.iter().filter(is_completed).map(|span| span.end)),
            Op::Meet { across_pes } => after.extend(latest.get(&step.partner(across_pes))),
            _ => {}
        }
        let exit = graph.node(after);
        latest.insert(step.agent, exit);
        if let Op::Meet { across_pes } = step.op {
            latest.insert(step.partner(across_pes), exit);
        }
    }
    let is_race = |a: &Span, b: &Span| {
        (a.touch.owner, a.touch.word) == (b.touch.owner, b.touch.word)
            && conflict(a.touch.kind, b.touch.kind)
            && !graph.reaches(a.end, b.start)
    };
    let pairs = spans.iter().flat_map(|a| spans.iter().map(move |b| (a, b)));
    pairs.filter(|(a, b)| a.step < b.step && is_race(a, b)).map(|(a, b)| (a.step, b.step)).collect()
}

fn conflict(a: Kind, b: Kind) -> bool {
    let reads = |kind| matches!(kind, Kind::Load | Kind::Read);
    match (a, b) {
        (Kind::Atomic(_, a, _), Kind::Atomic(_, b, _) | Kind::Watch(b))
        | (Kind::Watch(a), Kind::Atomic(_, b, _)) => a != b,
        (Kind::Watch(_), _) | (_, Kind::Watch(_)) => false,
        _ => !(reads(a) && reads(b)),
    }
}

struct Job {
    timelines: Vec<Timeline>,
    shadows: Vec<Shadow>,
    /// Pairs of sites.
    races: Races,
}

impl Job {
    fn new() -> Self {
        let agents = (0..PES).flat_map(|pe| (0..THREADS).map(move |slot| Agent { pe, slot }));
        let timelines = agents.map(|agent| Timeline::new(agent, 1, Clock::new())).collect();
        Self { timelines, shadows: (0..PES).map(Shadow::new).collect(), races: Races::new() }
    }

    fn timeline(&mut self, agent: Agent) -> &mut Timeline {
        &mut self.timelines[(agent.pe * THREADS + agent.slot) as usize]
    }

    fn run(&mut self, step: Step, site: usize) {
        let Step { agent, context, pe, .. } = step;
        let (view, mut learnt) = (self.timeline(agent).view().clone(), Clock::new());
        for touch in step.touches() {
            let signal = (matches!(step.op, Op::PutSignal) && touch.word != SIGNAL).then(|| word(SIGNAL));
            let pending =
                touch.is_pending.then_some(Pending { pe, ends_on_delivery: step.is_put_or_atomic(), signal });
            let action =
                Action { site: SiteId(site as u32), kind: touch.kind, context, pending, value: None };
            let (shadow, races) = (&mut self.shadows[touch.owner as usize], &mut self.races);
            shadow.record(
                &Access::new(action, &view),
                Extent::whole(word(touch.word).place, 8),
                &mut |race| {
                    races.insert(race.accesses.map(|access| access.action.site.0 as usize).into());
                },
            );
            if matches!(step.op, Op::Wait { .. } | Op::FetchAdd) {
                shadow.observe(word(touch.word), |_| true, &mut learnt);
            }
        }
        let timeline = self.timeline(agent);
        timeline.tick();
        match step.op {
            Op::Fence => timeline.fence(context),
            Op::Quiet => timeline.quiet(context),
            Op::QuietPe => timeline.quiet_pe(context, pe),
            Op::FetchAdd => timeline.view().teach_fenced(context, pe, &mut learnt),
            Op::Meet { across_pes } => {
                timeline.release(&mut learnt);
                let partner = self.timeline(step.partner(across_pes));
                partner.release(&mut learnt);
                partner.acquire(&learnt);
            }
            _ => {}
        }
        self.timeline(agent).acquire(&learnt);
    }
}

/// Most steps are by few agents on one context, so that orders are as common as races.
fn step() -> impl Strategy<Value = Step> {
    let flag = any::<bool>;
    let op = prop_oneof![
        1 => Just(Op::Load),
        1 => Just(Op::Store),
        3 => flag().prop_map(|is_nbi| Op::Put { is_nbi }),
        1 => flag().prop_map(|is_nbi| Op::Get { is_nbi }),
        1 => Just(Op::PutSignal),
        1 => flag().prop_map(|is_wide| Op::Add { is_wide }),
        1 => Just(Op::FetchAdd),
        3 => flag().prop_map(|for_signal| Op::Wait { for_signal }),
        3 => Just(Op::Fence),
        1 => Just(Op::Quiet),
        1 => Just(Op::QuietPe),
        2 => flag().prop_map(|across_pes| Op::Meet { across_pes }),
    ];
    let rarely = || prop_oneof![4 => Just(0), 1 => Just(1)];
    let step = (op, 0..PES, rarely(), rarely(), 0..PES, 0..WORDS, 0..WORDS);
    let step = step.prop_map(|(op, own, slot, context, pe, remote, local)| Step {
        agent: Agent { pe: own, slot },
        op,
        context: Context(context),
        pe,
        remote,
        local,
    });
    step.prop_filter("one call's buffers do not overlap", |step| {
        step.agent.pe != step.pe || step.remote != step.local
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_races_are_those_of_the_standard(steps in vec(step(), 1..50)) {
        let mut job = Job::new();
        steps.iter().enumerate().for_each(|(index, &step)| job.run(step, index));
        prop_assert_eq!(job.races, by_the_standard(&steps));
    }

    #[test]
    fn a_loop_has_the_races_of_its_unrolled_steps(body in vec(step(), 1..16)) {
        let (steps, mut job) = (body.repeat(3), Job::new());
        steps.iter().enumerate().for_each(|(index, &step)| job.run(step, index % body.len()));
        let sites = by_the_standard(&steps).into_iter().map(|(a, b)| (a % body.len(), b % body.len()));
        prop_assert_eq!(job.races, sites.collect::<Races>());
    }
}

#[test]
fn rounds_leave_the_shadow_and_the_clocks_as_large_as_they_were() {
    let mut job = Job::new();
    let step =
        |op, pe| Step { agent: Agent { pe: 0, slot: 0 }, op, context: Context(0), pe, remote: 0, local: 1 };
    let waiter = Step { agent: Agent { pe: 1, slot: 0 }, ..step(Op::Wait { for_signal: true }, 0) };
    let round = [step(Op::PutSignal, 1), waiter, step(Op::Meet { across_pes: true }, 1)];
    let mut size_after = |rounds| {
        (0..rounds).for_each(|_| round.iter().enumerate().for_each(|(site, &step)| job.run(step, site)));
        (job.shadows[1].entries(), postcard::to_stdvec(&job.timelines[0].view().clock).unwrap().len())
    };
    // Times take two bytes by then.
    assert_eq!(size_after(200), size_after(2000));
    assert_eq!(job.races, Races::new());
}

#[test]
fn a_clock_does_not_grow_with_the_pairs_of_pes() {
    let (mut clock, pes) = (Clock::new(), 0..100);
    let view = |pe| View { agent: Agent { pe, slot: 0 }, time: 1, clock: Clock::new().into() };
    for from in pes.clone() {
        let mut own = Clock::new();
        pes.clone().for_each(|to| view(from).teach_delivered(Context::DEFAULT, to, &mut own));
        clock.join(&own);
        assert!(clock.includes(&own));
    }
    assert!(postcard::to_stdvec(&clock).unwrap().len() < 10_000);
    let is_over = |ends_on_delivery| {
        let pending = Some(Pending { pe: 7, ends_on_delivery, signal: None });
        let action = Action { pending, ..Action::blocking(SiteId(0), Kind::Read) };
        Access::new(action, &view(3)).is_over_for(&View { clock: clock.clone().into(), ..view(0) })
    };
    assert_eq!([true, false].map(is_over), [true, false]);
}

#[test]
fn a_clock_that_has_forgotten_which_words_it_saw_learns_nothing_from_them_again() {
    let observation = |from, to| {
        let fact = Fact::On(Context::DEFAULT, Progress::Observed(to, word(0), None));
        let mut clock = Clock::new();
        clock.raise(Agent { pe: from, slot: 0 }, fact, 1);
        clock
    };
    let all: Vec<_> = (0..24).flat_map(|from| (0..24).map(move |to| observation(from, to))).collect();
    let mut clock = Clock::new();
    all.iter().for_each(|one| clock.join(one));
    let before = clock.clone();
    for one in &all {
        assert!(clock.includes(one));
        clock.join(one);
    }
    assert_eq!(clock, before);
}
