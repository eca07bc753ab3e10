//! A thread or a task as an agent: its timeline, and the way of its accesses to their owners.
//!
//! Any put may be a flag, so its target must hear of it before it is issued. That costs a message for each.
//! A long stream with no synchronisation in it therefore keeps one time and travels in batches, at the price
//! that a wait during the stream comes after all of it.

use crate::{
    Sanitizer,
    buffers::Buffers,
    current, lock,
    model::{
        Access, Action, Agent, Bytes, Clock, Extent, Kind, Place, Race, SiteId, Space, Timeline, View, Word,
    },
    outbox::{Item, Outbox},
    program,
    recent::Gathered,
    runs::{Ended, Runs},
    sweep::Sweep,
    thread::Actor,
};
use rustc_hash::FxHashMap;
use std::sync::{Arc, Mutex, MutexGuard, Weak};

/// How many puts and atomics in a row make a stream.
const STREAM: u32 = 256;
const BATCH_LEN: usize = 16 << 10;
/// Past this many slots, a new agent takes over one that it is not known to follow, and so seems to.
const MOST_SLOTS: usize = 64;

pub struct Strand(Arc<Mutex<Agency>>);

#[derive(Default)]
pub struct Agency {
    /// `None` until it touches memory. Until then it only passes on what it has `inherited`.
    timeline: Option<Timeline>,
    inherited: Clock,
    last_access: u64,
    outboxes: FxHashMap<u32, Outbox>,
    /// The PEs whose outboxes hold something, or have a stream open.
    unsent: Vec<u32>,
    /// Puts and atomics since the last synchronisation.
    run: u32,
    /// The sites of those that came before it became a stream.
    run_sites: Vec<SiteId>,
    pub sweep: Sweep,
    pub buffers: Buffers,
    own: Weak<Mutex<Agency>>,
}

struct Slot {
    /// The time at which its previous agent ended, and that of its last access.
    ended: u64,
    last_access: u64,
    holder: Option<Weak<Mutex<Agency>>>,
}

static SLOTS: Mutex<Vec<Slot>> = Mutex::new(Vec::new());

/// Whether this PE has just one agent.
pub fn is_alone() -> bool {
    lock(&SLOTS).iter().filter(|slot| slot.holder.is_some()).count() <= 1
}

/// Sends what the strands still hold, and makes them forget what their peers have been told.
pub fn finish_all(sanitizer: &Sanitizer) {
    let agencies: Vec<_> = lock(&SLOTS).iter().filter_map(|slot| slot.holder.as_ref()?.upgrade()).collect();
    for agency in agencies {
        let mut agency = lock(&agency);
        agency.end_run(sanitizer);
        agency.outboxes.clear();
    }
    *sanitizer.whole_pe.lock() = Agency::default();
}

impl Strand {
    pub(crate) fn new(inherited: Clock) -> Self {
        Self(Arc::new_cyclic(|own| {
            let mut agency = Agency::default();
            (agency.inherited, agency.own) = (inherited, own.clone());
            agency.into()
        }))
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, Agency> {
        lock(&self.0)
    }
}

impl Agency {
    #[cold]
    fn take_slot(&mut self, pe: u32) -> Timeline {
        let slots = &mut *lock(&SLOTS);
        let free = || (0..slots.len()).filter(|&slot| slots[slot].holder.is_none());
        let agent = |slot| Agent { pe, slot: slot as u32 };
        let followed = free().find(|&slot| self.inherited.issued(agent(slot)) >= slots[slot].last_access);
        let stalest = || free().min_by_key(|&slot| slots[slot].ended).filter(|_| slots.len() >= MOST_SLOTS);
        let slot = followed.or_else(stalest).unwrap_or(slots.len());
        if slot == slots.len() {
            slots.push(Slot { ended: 0, last_access: 0, holder: None });
        }
        if slots.iter().any(|slot| slot.holder.is_some()) {
            program::watch_everything();
        }
        slots[slot].holder = Some(self.own.clone());
        Timeline::new(agent(slot), slots[slot].ended + 1, std::mem::take(&mut self.inherited))
    }

    /// The strand must have settled.
    pub fn release(&mut self, into: &mut Clock) {
        match &mut self.timeline {
            Some(timeline) => timeline.release(into),
            None => into.join(&self.inherited),
        }
    }

    /// Likewise.
    pub fn acquire(&mut self, clock: &Clock) {
        match &mut self.timeline {
            Some(timeline) => timeline.acquire(clock),
            None => self.inherited.join(clock),
        }
    }

    pub fn has_touched_memory(&self) -> bool {
        self.timeline.is_some()
    }

    fn is_streaming(&self) -> bool {
        self.run >= STREAM
    }

    fn send_all(&mut self, sanitizer: &Sanitizer) {
        for pe in self.unsent.drain(..) {
            let Some((outbox, timeline)) = self.outboxes.get_mut(&pe).zip(self.timeline.as_ref()) else {
                continue;
            };
            outbox.close(timeline.view());
            send(sanitizer, pe, outbox);
        }
    }

    pub fn begin_sweep(&mut self) {
        self.run = STREAM;
        self.run_sites.clone_from(&self.sweep.sites);
    }

    fn end_run(&mut self, sanitizer: &Sanitizer) {
        self.sweep.clear();
        self.end_stream(sanitizer);
    }

    fn end_stream(&mut self, sanitizer: &Sanitizer) {
        self.send_all(sanitizer);
        if self.is_streaming() {
            self.timeline.as_mut().map(Timeline::tick);
        }
        self.run = 0;
        self.run_sites.clear();
    }
}

fn send(sanitizer: &Sanitizer, pe: u32, outbox: &mut Outbox) {
    if !outbox.message.is_empty() {
        sanitizer.send(pe, &outbox.message, std::mem::take(&mut outbox.has_news));
        outbox.message.clear();
    }
}

impl Drop for Agency {
    fn drop(&mut self) {
        current().inspect(|sanitizer| self.end_run(sanitizer));
        if let Some(View { agent, time, .. }) = self.timeline.as_ref().map(Timeline::view) {
            let slot = &mut lock(&SLOTS)[agent.slot as usize];
            *slot = Slot { ended: *time, last_access: self.last_access, holder: None };
        }
    }
}

impl Actor<'_> {
    #[inline]
    pub fn timeline(&mut self) -> &mut Timeline {
        let agency = &mut *self.agency;
        match agency.timeline {
            Some(ref mut timeline) => timeline,
            None => {
                let timeline = agency.take_slot(self.sanitizer.pe);
                agency.timeline.insert(timeline)
            }
        }
    }

    /// The view of an access that is made now.
    #[inline]
    fn view(&mut self) -> &View {
        self.agency.last_access = self.timeline().view().time;
        self.timeline().view()
    }

    /// Comes before anything that changes the clock or shows it to another agent.
    pub fn settle(&mut self) {
        self.record_recent();
        self.agency.end_run(self.sanitizer);
    }

    /// The same around a fetch, which may be part of a sweep, and so does not end one.
    pub fn flush(&mut self) {
        self.record_recent();
        if self.agency.sweep.is_on() {
            self.agency.send_all(self.sanitizer)
        } else {
            self.agency.end_stream(self.sanitizer)
        }
    }

    pub fn release(&mut self, into: &mut Clock) {
        self.settle();
        self.agency.release(into);
    }

    pub fn acquire(&mut self, clock: &Clock) {
        if clock.is_empty() {
            return;
        }
        self.settle();
        self.agency.acquire(clock);
    }

    /// Runs `note`, which notes the accesses of an operation that another agent may wait for.
    #[inline]
    pub fn issue(&mut self, site: SiteId, note: impl FnOnce(&mut Self)) {
        match (self.agency.is_streaming(), self.agency.run_sites.contains(&site)) {
            (true, true) => return note(self),
            // A line that is new to the stream may well be the flag that follows it.
            (true, false) => self.settle(),
            (false, true) => {}
            (false, false) => self.agency.run_sites.push(site),
        }
        self.record_recent();
        note(self);
        self.agency.send_all(self.sanitizer);
        self.agency.run += 1;
        self.timeline().tick();
    }

    /// Notes an access to any PE's memory.
    #[inline]
    pub fn touch(&mut self, pe: u32, action: Action, extent: Extent) {
        let (sanitizer, releases) = (self.sanitizer, action.kind.releases());
        match (action.kind, self.agency.sweep.is_on()) {
            (Kind::Atomic(..), _) => {}
            (_, true) => self.settle(),
            (_, false) => self.agency.sweep.clear(),
        }
        let is_sweep = releases && self.agency.sweep.is_on();
        let swept = is_sweep.then(|| sanitizer.memory.bounds(extent.start)).flatten();
        if pe == sanitizer.pe {
            self.touch_own(action, extent);
            match swept {
                Some(_) => {}
                None if releases => return sanitizer.inbox.note_own_news(),
                None => return,
            }
        }
        self.view();
        let is_streaming = self.agency.is_streaming();
        let Agency { timeline: Some(timeline), outboxes, unsent, .. } = &mut *self.agency else { return };
        let (view, outbox) = (timeline.view(), outboxes.entry(pe).or_default());
        if outbox.message.is_empty() && !outbox.is_open() {
            unsent.push(pe);
        }
        if pe != sanitizer.pe {
            outbox.add(view, &Item::Access(view.time, action, extent));
        }
        match swept {
            Some(object) => outbox.open_sweep(view, action, object),
            None if releases && is_streaming => outbox.open_stream(view, action.context),
            None => outbox.has_news |= releases,
        }
        if is_streaming && outbox.has_news || outbox.message.len() >= BATCH_LEN {
            send(sanitizer, pe, outbox);
            if !outbox.is_open() {
                unsent.retain(|&other| other != pe);
            }
        }
    }

    /// An access of the program's that another agent may be waiting for, or one to a peer's memory.
    pub fn touch_directly(&mut self, pe: u32, action: Action, extent: Extent) {
        if action.kind.releases() {
            self.issue(action.site, |actor| actor.touch(pe, action, extent))
        } else {
            self.touch(pe, action, extent)
        }
    }

    fn touch_own(&mut self, action: Action, extent: Extent) {
        if action.pending.is_some() {
            // The loads and stores so far came before it, and must not seem to have come during it.
            self.record_recent();
        }
        let access = Access::new(action, self.view());
        extent.for_pages(|page, bytes| self.record(&access, page, bytes, &mut |_| ()));
    }

    /// With one agent, private memory matters only where an operation has been pending.
    fn record(&self, access: &Access, page: Place, bytes: Bytes, raced: &mut impl FnMut(&Race)) {
        if page.space() == Space::Private {
            if access.action.pending.is_some() {
                program::watch_page(page.offset());
            } else if !program::is_private_watched(page.offset()) {
                return;
            }
        }
        self.sanitizer.desk.with_shadow(|shadow, found| {
            shadow.record_in_page(access, page, bytes, &mut |race| {
                raced(&race);
                found(race);
            });
        });
    }

    /// Memory is freed, which races as a write does. What happens there next is a new story.
    pub fn give_up(&mut self, action: Action, extent: Extent) {
        self.record_recent();
        // A thread that has touched nothing may be a transport's, and gets no slot for this.
        let access = self.agency.timeline.as_ref().map(|timeline| Access::new(action, timeline.view()));
        self.sanitizer.desk.with_shadow(|shadow, found| {
            access
                .inspect(|access| extent.for_pages(|page, bytes| shadow.check(access, page, &bytes, found)));
            shadow.forget(extent.start, extent.len);
        });
    }

    #[inline]
    pub fn record_recent(&mut self) {
        while let Some(gathered) = self.recent.pop() {
            self.record_gathered(gathered);
        }
        while let Some(run) = self.recent.runs.as_mut().and_then(Runs::pop) {
            self.record_run(run);
        }
    }

    fn record_run(&mut self, Ended { site, kind, extent }: Ended) {
        let mut access = None;
        extent.for_pages(|page, bytes| {
            if program::is_watched(page.offset()) {
                let access =
                    access.get_or_insert_with(|| Access::new(Action::blocking(site, kind), self.view()));
                self.record_own_page(access, page.offset(), bytes);
            }
        });
    }

    pub fn record_gathered(&mut self, Gathered { site, kind, page, bytes }: Gathered) {
        let access = Access::new(Action::blocking(site, kind), self.view());
        self.record_own_page(&access, page, bytes);
    }

    fn record_own_page(&mut self, access: &Access, address: usize, bytes: Bytes) {
        let (sanitizer, mut polled) = (self.sanitizer, Vec::new());
        let (page, Action { site, kind, .. }) = (sanitizer.memory.place(address), access.action);
        sanitizer.check_page(site, kind, page, &bytes);
        let may_poll = kind == Kind::Load && sanitizer.reports.has_suppressions();
        if may_poll {
            sanitizer.read_all();
        }
        self.record(access, page, bytes, &mut |race| {
            polled.extend((may_poll && race.accesses[0].action.kind.releases()).then(|| race.clone()));
        });
        // A load whose race is suppressed is taken for a wait, so that what it guards needs no suppression.
        for race in polled.into_iter().filter(|race| sanitizer.is_suppressed(race)) {
            let mut learnt = Clock::new();
            sanitizer.observe(Word { place: race.place, len: 8 }, |_| true, &mut learnt);
            self.agency.end_run(sanitizer);
            self.timeline().acquire(&learnt);
        }
    }
}
