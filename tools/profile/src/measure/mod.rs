//! Counts every call of this PE, and times a sample.

mod call;
mod cpus;
mod frequent;
mod ledger;
mod meetings;
mod tally;
mod timeline;

use crate::{
    clock::{self, Offset, now},
    groups::Groups,
    lock,
    record::{Kind, Meeting, Record, Span, Traffic},
};
use call::Access;
use ledger::{Ledger, Ledgers};
use meetings::Meetings;
use oshmem_tool::{Ctx, Event, Host, Operation, Outcome};
use std::sync::{
    Mutex,
    atomic::{AtomicBool, Ordering::Relaxed},
};
use tally::{Sample, Tally};
use timeline::Timeline;

/// In place of the time at which a call began, while the measuring is stopped.
const UNMEASURED: u64 = u64::MAX;

pub struct Meter {
    host: &'static dyn Host,
    is_running: AtomicBool,
    stopwatch: Mutex<Stopwatch>,
    ledgers: Ledgers,
    meetings: Mutex<Meetings>,
    timeline: Option<Timeline>,
    offsets: Mutex<Vec<Offset>>,
    clock_overhead: u64,
}

/// The time for which calls have been measured.
#[derive(Default)]
struct Stopwatch {
    earlier: u64,
    since: Option<u64>,
}

impl Stopwatch {
    fn read(&self) -> u64 {
        self.earlier + self.since.map_or(0, |since| now() - since)
    }
}

impl Meter {
    pub fn new(host: &'static dyn Host, most_spans: Option<usize>) -> Self {
        let (is_running, stopwatch, meetings, offsets) = Default::default();
        let (ledgers, timeline) = (Ledgers::new(host.n_pes()), most_spans.map(Timeline::new));
        Self {
            host,
            is_running,
            stopwatch,
            ledgers,
            meetings,
            timeline,
            offsets,
            clock_overhead: clock::overhead(),
        }
    }

    pub fn start(&self) {
        lock(&self.meetings).forget_handles();
        self.run(true);
    }

    /// The finalize that this is inside ends here.
    pub fn stop(&self) {
        for ledger in self.ledgers.all() {
            if let Some((tally, began)) = ledger.close() {
                self.note(ledger, tally, began, now() - began, None);
            }
        }
        self.run(false);
    }

    fn run(&self, is_running: bool) {
        let mut stopwatch = lock(&self.stopwatch);
        *stopwatch = Stopwatch { earlier: stopwatch.read(), since: is_running.then(now) };
        self.is_running.store(is_running, Relaxed);
    }

    pub fn note_offset(&self, offset: Offset) {
        lock(&self.offsets).push(offset);
    }

    /// Gives the time, if the call is to be timed.
    #[inline(always)]
    pub fn before(&self, event: &Event) -> Option<u64> {
        // The calls that take nanoseconds get by with no function call, and so without thread-local storage.
        if let Some(access) = call::plain_access(&event.operation)
            && access.ctx == Ctx::DEFAULT
            && self.is_running.load(Relaxed)
            && let Some(ledger) = self.ledgers.first_if_own()
            && let Some(tally) = ledger.cached(event)
        {
            ledger.count(tally, access.pe as u32, access.len);
            return if tally.skips(access.len) { None } else { Some(ledger.open(tally)) };
        }
        self.before_any(event)
    }

    #[inline(never)]
    fn before_any(&self, event: &Event) -> Option<u64> {
        match event.operation {
            Operation::Control(level) => self.run(level != 0),
            Operation::DestroyTeam(_) => lock(&self.meetings).forget_handles(),
            _ => {}
        }
        if matches!(event.operation, Operation::Control(_) | Operation::Exit(_)) {
            return None;
        }
        if !self.is_running.load(Relaxed) {
            return call::scope(&event.operation).map(|_| UNMEASURED);
        }
        let ledger = self.ledgers.own();
        let tally = ledger.cached(event).unwrap_or_else(|| self.ledgers.find(ledger, event));
        if call::is_prelude(&event.operation) {
            return Some(ledger.open(tally));
        }
        let len = call::len(&event.operation);
        let target = call::access(&event.operation).and_then(|access| self.target(access));
        ledger.count(tally, target.unwrap_or(u32::MAX), len);
        if tally.kind == Kind::Quiet {
            ledger.count_quiet(tally);
        }
        if (tally.kind.is_collective() || tally.kind == Kind::Finalize)
            && let Some(began) = ledger.take_prelude(event)
        {
            return Some(ledger.open_since(tally, began));
        }
        (!tally.skips(len)).then(|| ledger.open(tally))
    }

    fn target(&self, access: Access) -> Option<u32> {
        self.host.world_pe(access.ctx, access.pe)
    }

    pub fn after(&self, event: &Event, began: u64, outcome: Outcome) {
        let ended = now();
        let may_meet = call::scope(&event.operation).is_some()
            || matches!(event.operation, Operation::Finish { blocks: true, .. });
        let meeting =
            may_meet.then(|| lock(&self.meetings).ended_by(self.host, &event.operation, outcome)).flatten();
        if began == UNMEASURED {
            return;
        }
        let (time, ledger) = ((ended - began).saturating_sub(self.clock_overhead), self.ledgers.own());
        // The last finalize has been closed already.
        let Some((tally, _)) = ledger.close() else { return };
        if call::is_prelude(&event.operation) {
            return ledger.note_prelude(tally, began);
        }
        if let Some(meeting) = meeting {
            lock(&self.meetings).add(Meeting { site: tally.id, time, ..meeting });
        }
        self.note(ledger, tally, began, time, Some(&event.operation));
    }

    fn note(&self, ledger: &Ledger, tally: &Tally, began: u64, time: u64, operation: Option<&Operation>) {
        let (len, access) = (operation.map_or(0, call::len), operation.and_then(call::access));
        let target = access.and_then(|access| self.target(access));
        let route =
            access.zip(target).and_then(|(access, pe)| self.host.route(pe, access.symmetric, access.way));
        let (word, kind) = (operation.and_then(call::word), operation.map_or(tally.kind, call::kind));
        let span = Span { site: tally.id, thread: ledger.number, began, time, target, bytes: len as u64 };
        let wants_next = self.timeline.as_ref().is_some_and(|timeline| timeline.add(span));
        tally.add(Sample { kind, time, len, target, route, word }, wants_next);
    }

    /// A call that has not returned counts with its time so far.
    pub fn record(&self, groups: &Groups) -> Record {
        let ledgers = self.ledgers.all();
        let mut record = Record {
            elapsed: lock(&self.stopwatch).read(),
            callers: ledgers.len() as u32,
            cpus: cpus::survey(),
            traffic: vec![Traffic::default(); groups.len],
            meetings: lock(&self.meetings).kept(),
            algorithms: self.host.algorithms(),
            spans: self.timeline.as_ref().map_or(Vec::new(), Timeline::spans),
            offsets: lock(&self.offsets).clone(),
            sites: Vec::new(),
        };
        let heap_start = self.host.segments().heap.memory.as_ptr().addr();
        for ledger in ledgers {
            let open = ledger.open_span();
            record.sites.extend(ledger.sites(record.elapsed, open, heap_start));
            record.spans.extend(open.filter(|_| self.timeline.is_some()));
            for (traffic, &group) in ledger.traffic().zip(&groups.of_pe) {
                record.traffic[group].calls += traffic.calls;
                record.traffic[group].bytes += traffic.bytes;
            }
        }
        record
    }
}
