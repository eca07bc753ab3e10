//! A PE as the owner of its memory: it keeps the shadow, reads its inbox and answers.

use crate::{
    Sanitizer, lock,
    model::{Access, Agent, Clock, Context, Place, Race, Shadow, SiteId, Space, View, Word},
    outbox::{About, Item, Letter, Subject},
    report::Finding,
    sites::{self, Site},
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::{
    collections::VecDeque,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
};

pub struct Desk {
    /// Nothing waits while it holds this.
    papers: Mutex<Papers>,
    /// Held while errands are run, so that they end in their order.
    runner: Mutex<()>,
    has_errands: AtomicBool,
    questions: AtomicU64,
}

struct Papers {
    shadow: Shadow,
    clocks: FxHashMap<Agent, Arc<Clock>>,
    sites: FxHashMap<(u32, SiteId), Arc<Site>>,
    streams: Vec<(View, Context)>,
    letters: FxHashMap<Subject, Vec<Letter>>,
    errands: VecDeque<Errand>,
    /// The races that have become errands.
    known: FxHashSet<RaceKey>,
    records_since_pruning: usize,
}

/// Both sites and their PEs. The same lines may race on one variable that is suppressed and on one that is not.
pub type RaceKey = ([(u32, SiteId); 2], Option<Place>);

pub fn key_of(race: &Race) -> RaceKey {
    let sites = race.accesses.each_ref().map(|access| (access.view.agent.pe, access.action.site));
    (sites, Some(race.place).filter(|place| place.space() == Space::Statics))
}

/// Work that may have to wait, and so is done with no lock of the desk's or the inbox's.
enum Errand {
    Report(Race),
    Print(Finding),
    Answer { to: u32, number: u64, clock: Clock },
}

impl Desk {
    pub fn new(pe: u32) -> Self {
        let (runner, has_errands, questions) = Default::default();
        Self { papers: Papers::new(pe).into(), runner, has_errands, questions }
    }

    pub fn clear(&self) {
        *lock(&self.papers) = Papers::new(0);
    }

    pub fn site(&self, owner: u32, (pe, site): (u32, SiteId)) -> Arc<Site> {
        if pe == owner { sites::get(site) } else { lock(&self.papers).sites[&(pe, site)].clone() }
    }

    pub fn has_raced(&self, site: (u32, SiteId)) -> bool {
        lock(&self.papers).known.iter().any(|(sites, _)| sites.contains(&site))
    }

    /// Lets `work` at the shadow, and has the races that it finds reported.
    pub fn with_shadow(&self, work: impl FnOnce(&mut Shadow, &mut dyn FnMut(Race))) {
        let papers = &mut *lock(&self.papers);
        papers.with_shadow(work);
        self.note_errands(papers);
    }

    #[inline]
    pub fn has_errands(&self) -> bool {
        self.has_errands.load(Ordering::Acquire)
    }

    fn note_errands(&self, papers: &Papers) {
        if !papers.errands.is_empty() {
            self.has_errands.store(true, Ordering::Release);
        }
    }

    /// Pruning only saves time, so it waits until there has been much to record.
    pub fn is_worth_pruning(&self) -> bool {
        lock(&self.papers).records_since_pruning > 4096
    }

    /// Returns the pages of private memory that are left.
    pub fn prune(&self, common: &Clock) -> Vec<Place> {
        let papers = &mut *lock(&self.papers);
        papers.shadow.prune(common);
        papers.records_since_pruning = 0;
        papers.shadow.pages().filter(|page| page.space() == Space::Private).collect()
    }
}

impl Papers {
    fn new(pe: u32) -> Self {
        let (clocks, sites, streams, letters, errands, known, records_since_pruning) = Default::default();
        Self {
            shadow: Shadow::new(pe),
            clocks,
            sites,
            streams,
            letters,
            errands,
            known,
            records_since_pruning,
        }
    }

    fn with_shadow(&mut self, work: impl FnOnce(&mut Shadow, &mut dyn FnMut(Race))) {
        self.records_since_pruning += 1;
        work(&mut self.shadow, &mut |race| {
            if self.known.insert(key_of(&race)) {
                self.errands.push_back(Errand::Report(race));
            }
        });
    }

    fn observe(&self, owner: u32, word: Word, is_possible: impl Fn(u64) -> bool, learner: &mut Clock) {
        self.shadow.observe(word, is_possible, learner);
        self.observe_streams(owner, learner);
    }

    fn observe_streams(&self, owner: u32, learner: &mut Clock) {
        self.streams.iter().for_each(|(view, context)| view.teach_delivered(*context, owner, learner));
    }

    fn answer(&mut self, owner: u32, about: About) -> Clock {
        let mut clock = Clock::new();
        match about {
            About::Reports => {}
            About::Word(word, value) => {
                self.observe(owner, word, |set| value.is_none_or(|value| value == set), &mut clock)
            }
            About::Object(object) => {
                clock.clone_from(&self.shadow.summary(object).clock);
                self.observe_streams(owner, &mut clock);
            }
        }
        clock
    }

    /// `None` if the message cannot be read.
    fn read(&mut self, owner: u32, mut message: &[u8]) -> Option<()> {
        let mut sender: Option<View> = None;
        while !message.is_empty() {
            let item;
            (item, message) = postcard::take_from_bytes(message).ok()?;
            match item {
                Item::From(agent) => {
                    sender =
                        Some(View { agent, time: 0, clock: self.clocks.entry(agent).or_default().clone() });
                }
                Item::Clock(clock) => {
                    let view = sender.as_mut()?;
                    view.clock = clock.clone();
                    self.clocks.insert(view.agent, clock);
                }
                Item::Site(id, site) => _ = self.sites.insert((sender.as_ref()?.agent.pe, id), site),
                Item::Access(time, action, extent) => {
                    let access = Access { action, view: View { time, ..sender.take()? }, time };
                    self.with_shadow(|shadow, found| shadow.record(&access, extent, found));
                    sender = Some(access.view);
                }
                Item::BeginStream(time, context) => {
                    self.streams.push((View { time, ..sender.clone()? }, context))
                }
                Item::EndStreams => {
                    let agent = sender.as_ref()?.agent;
                    self.streams.retain(|(view, _)| view.agent != agent);
                }
                Item::BeginSweep(time, action, object) => {
                    let view = View { time, ..sender.clone()? };
                    self.shadow.summary(object).add_sweeper(owner, action, &view);
                }
                Item::EndSweep(start) => self.shadow.summaries.end_sweep(sender.as_ref()?.agent, start),
                Item::Question { from, number, about } => {
                    let clock = self.answer(owner, about);
                    self.errands.push_back(Errand::Answer { to: from, number, clock });
                }
                Item::Letter(subject, letter) => self.letters.entry(subject).or_default().push(letter),
                Item::Finding(finding) => self.errands.push_back(Errand::Print(finding)),
            }
        }
        Some(())
    }
}

impl Sanitizer {
    fn read(&self, message: &[u8]) {
        let papers = &mut *lock(&self.desk.papers);
        if papers.read(self.pe, message).is_none() {
            self.host.fatal("a stray write has hit the sanitizer's memory, beyond the heap's end");
        }
        self.desk.note_errands(papers);
    }

    fn read_ready(&self) {
        self.inbox.take_ready(u64::MAX, &mut |message| self.read(message));
    }

    pub fn send(&self, pe: u32, message: &[u8], is_news: bool) {
        if pe != self.pe {
            return self.inbox.send(pe, message, is_news, || self.read_ready());
        }
        self.read(message);
        if is_news {
            self.inbox.note_own_news();
        }
    }

    pub fn post(&self, pe: u32, item: &Item) {
        let mut message = Vec::new();
        item.append_to(&mut message);
        self.send(pe, &message, false);
    }

    /// Reads all that has been sent so far.
    pub fn read_all(&self) {
        self.inbox.take_all(|message| self.read(message));
    }

    /// The same, and returns when all that follows from it has been done, by any thread.
    pub fn catch_up(&self) {
        self.read_all();
        self.desk.has_errands.store(true, Ordering::Release);
        self.run_errands();
    }

    pub fn serve(&self) {
        self.inbox.serve(|| self.catch_up());
    }

    #[inline]
    pub fn run_errands(&self) {
        if !self.desk.has_errands() {
            return;
        }
        let _runner = lock(&self.desk.runner);
        self.desk.has_errands.store(false, Ordering::Release);
        let next = || lock(&self.desk.papers).errands.pop_front();
        while let Some(errand) = next() {
            match errand {
                Errand::Report(race) => self.report_race(&race),
                Errand::Print(finding) => self.reports.print(finding),
                Errand::Answer { to, number, clock } => {
                    let letter = Letter { rank: 0, clock, count: self.reports.count() };
                    self.post(to, &Item::Letter(Subject::Answer(number), letter));
                }
            }
        }
    }

    /// Serves other PEs until this many letters on the subject have come.
    pub fn await_letters(&self, subject: Subject, count: usize) -> Vec<Letter> {
        let mut taken = None;
        self.inbox.wait(|| {
            self.read_ready();
            self.run_errands();
            let letters = &mut lock(&self.desk.papers).letters;
            if letters.get(&subject).is_some_and(|come| come.len() == count) {
                taken = letters.remove(&subject);
            }
            taken.is_some()
        });
        taken.unwrap_or_default()
    }

    /// The PE answers when it has dealt with all that it had been sent.
    pub fn ask(&self, pe: u32, about: About) -> Letter {
        let number = self.desk.questions.fetch_add(1, Ordering::Relaxed);
        if pe == self.pe {
            self.read_all();
        }
        self.post(pe, &Item::Question { from: self.pe, number, about });
        if pe != self.pe {
            self.inbox.wake(pe);
        }
        self.await_letters(Subject::Answer(number), 1).remove(0)
    }

    /// What follows from having read a word of this PE. The inbox must have been read since.
    pub fn observe(&self, word: Word, is_possible: impl Fn(u64) -> bool, learner: &mut Clock) {
        lock(&self.desk.papers).observe(self.pe, word, is_possible, learner);
    }
}
