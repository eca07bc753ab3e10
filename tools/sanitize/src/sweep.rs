//! A sweep is a run of atomics, and nothing else, that fetch from many words: a hash table's work, say.
//!
//! A question for each fetch would cost a round trip. So a sweep is a stream, which keeps one time, and asks about
//! whole objects, and only when their PE has had news. Clocks soon stop changing, and then there is none.

use crate::{
    model::{Clock, Context, Place, SiteId, Word},
    outbox::About,
    thread::Actor,
};
use rustc_hash::FxHashMap;

/// How many words make a sweep. A loop that polls a few flags must stay exact.
const WORDS: usize = 64;

#[derive(Default)]
pub struct Sweep {
    /// The words that have been fetched from, on whichever PE, until there are enough.
    words: Vec<Place>,
    pub sites: Vec<SiteId>,
    /// By PE and object, the PE's news just before it was asked.
    asked: FxHashMap<(u32, Place), u64>,
}

impl Sweep {
    #[inline]
    pub fn is_on(&self) -> bool {
        self.words.len() == WORDS
    }

    #[inline]
    pub fn clear(&mut self) {
        self.words.clear();
        self.sites.clear();
        self.asked.clear();
    }
}

impl Actor<'_> {
    /// Comes before an atomic that returns a value, if it `fetches`, or that fetches nothing.
    #[inline]
    pub fn begin_atomic(&mut self, site: SiteId, place: Place, fetches: bool) {
        let is_known = self.agency.sweep.sites.contains(&site);
        if self.agency.sweep.is_on() {
            if is_known {
                return;
            }
            self.settle();
        }
        if !is_known {
            self.agency.sweep.sites.push(site);
        }
        if fetches {
            self.flush();
            let words = &mut self.agency.sweep.words;
            if !words.contains(&place) {
                words.push(place);
            }
            if self.agency.sweep.is_on() {
                self.agency.begin_sweep();
            }
        }
    }

    /// An atomic has returned `value`, and so comes after the word's writers and what was fenced before it.
    #[inline]
    pub fn end_fetch(&mut self, (context, pe): (Context, u32), word: Word, value: u64) {
        let sanitizer = self.sanitizer;
        let object = self.agency.sweep.is_on().then(|| sanitizer.memory.bounds(word.place)).flatten();
        let about = match object {
            None => Some(About::Word(word, Some(value))),
            Some(object) => {
                let news = sanitizer.inbox.news(pe);
                let last = self.agency.sweep.asked.insert((pe, object.place), news);
                (last != Some(news)).then_some(About::Object(object))
            }
        };
        let mut learnt = about.map_or_else(Clock::new, |about| sanitizer.ask(pe, about).clock);
        self.timeline().view().teach_fenced(context, pe, &mut learnt);
        if !self.timeline().knows(&learnt) {
            self.flush();
            self.agency.acquire(&learnt);
        }
    }
}
