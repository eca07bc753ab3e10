//! Tells from a few samples whether posted atomics form a stream that misses the cache, and from
//! its time whether deferring it has paid.

use std::ops::Range;

const SAMPLES: usize = 8;
/// A prime, so that a loop over a power of two of words is not always seen at the same one.
const PERIOD: u32 = 251;
const MAX_DOUBLINGS: u32 = 10;
/// A table that is smaller than this over all the host's PEs stays in a core's own cache. A trial would not show
/// that, since one PE's prefetches slow the atomics that another does not defer.
const LEAST_TABLE: usize = 1 << 20;
/// A quicker post hits the cache. Between slower ones the program does so much else that little could be gained.
const NS_PER_POST: Range<u64> = 12..1000;
/// A shorter stream has not paid for its beginning and end.
const WORTHWHILE_LEN: usize = 64;
/// A stream is ended and timed after so many posts. One that has paid lets the next be longer.
const TRIAL_LENS: Range<usize> = 1 << 11..1 << 22;
const TRIAL_GROWTH: usize = 8;
const CACHE_LINE: usize = 64;

/// A word's addresses.
#[derive(Clone, Copy, Default)]
pub(super) struct Sample {
    pub symmetric: usize,
    pub mapped: usize,
}

#[derive(Default)]
pub(super) struct Sampler {
    neighbours: usize,
    samples: [Sample; SAMPLES],
    count: usize,
    /// When the first sample was taken, or the stream began.
    began_ns: u64,
    /// What a post took just before the stream.
    undeferred_ns: u64,
    /// How many streams in a row have not paid.
    doublings: u32,
    earned_len: usize,
}

impl Sampler {
    /// `neighbours` counts the PEs of the host.
    pub fn new(neighbours: usize) -> Self {
        Self { neighbours, ..Self::default() }
    }

    /// How many posts there are from one sample to the next.
    pub fn period(&self) -> u32 {
        PERIOD << self.doublings
    }

    /// After how many posts a stream must end.
    pub fn trial_len(&self) -> usize {
        self.earned_len.clamp(TRIAL_LENS.start, TRIAL_LENS.end)
    }

    /// Returns whether deferral should begin.
    pub fn add(&mut self, sample: Sample, now_ns: u64) -> bool {
        if self.count == 0 {
            self.began_ns = now_ns;
        }
        self.samples[self.count] = sample;
        self.count = (self.count + 1) % SAMPLES;
        if self.count != 0 {
            return false;
        }
        let posts = (SAMPLES as u64 - 1) * u64::from(self.period());
        self.undeferred_ns = (now_ns - std::mem::replace(&mut self.began_ns, now_ns)) / posts;
        NS_PER_POST.contains(&self.undeferred_ns) && self.is_scattered()
    }

    fn is_scattered(&self) -> bool {
        let mut lines = self.samples.map(|sample| sample.mapped / CACHE_LINE);
        let mut places = self.samples.map(|sample| sample.symmetric);
        lines.sort_unstable();
        places.sort_unstable();
        lines.windows(2).all(|pair| pair[0] != pair[1])
            && (places[SAMPLES - 1] - places[0]).saturating_mul(self.neighbours) >= LEAST_TABLE
    }

    pub fn note_stream(&mut self, len: usize, now_ns: u64) {
        let has_paid;
        if len >= self.trial_len() {
            has_paid = (now_ns - self.began_ns) / (len as u64) < self.undeferred_ns;
            self.earned_len = if has_paid { len * TRIAL_GROWTH } else { 0 };
        } else {
            // Its time tells nothing, since the call that has ended it may have come much later.
            has_paid = len >= WORTHWHILE_LEN;
            self.earned_len = self.trial_len() - len;
        }
        self.doublings = if has_paid { 0 } else { (self.doublings + 1).min(MAX_DOUBLINGS) };
        self.count = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The samples go to each PE in turn.
    fn begins_among(pes: usize, address_of: impl Fn(usize) -> usize, ns_per_post: u64) -> bool {
        let mut sampler = Sampler::new(pes);
        let sample = |at| Sample { symmetric: address_of(at), mapped: address_of(at) + ((at % pes) << 40) };
        (0..SAMPLES).any(|at| sampler.add(sample(at), at as u64 * u64::from(PERIOD) * ns_per_post))
    }

    fn begins(address_of: impl Fn(usize) -> usize, ns_per_post: u64) -> bool {
        begins_among(2, address_of, ns_per_post)
    }

    #[test]
    fn only_a_dense_stream_that_is_spread_widely_and_slow_is_deferred() {
        let scattered = |at| (at * 5 % SAMPLES) << 20;
        assert!(begins(scattered, 60));
        assert!(!begins(scattered, 4), "it hits the cache");
        assert!(!begins(scattered, 5000), "the program computes in between");
        assert!(!begins(|at| at * 4096, 60), "the table is small");
        assert!(begins_among(64, |at| at * 4096, 60), "but not over many PEs");
        assert!(!begins(|at| (at % 2) << 30, 60), "two hot counters");
    }

    #[test]
    fn short_streams_make_samples_rarer_until_a_long_one_comes() {
        let mut sampler = Sampler::default();
        (0..100).for_each(|_| sampler.note_stream(1, 0));
        assert_eq!(sampler.period(), PERIOD << MAX_DOUBLINGS);
        sampler.note_stream(WORTHWHILE_LEN, 0);
        assert_eq!(sampler.period(), PERIOD);
    }

    /// The percentage that is deferred of ten million scattered posts, which take these times.
    fn deferred(sampler: &mut Sampler, undeferred_ns: u64, deferred_ns: u64) -> usize {
        let (mut now_ns, mut posts, mut deferred) = (0, 0, 0);
        while posts < 10_000_000 {
            now_ns += u64::from(sampler.period()) * undeferred_ns;
            posts += sampler.period() as usize;
            if sampler.add(Sample { symmetric: posts << 12, mapped: posts << 12 }, now_ns) {
                let len = sampler.trial_len();
                (now_ns, posts, deferred) = (now_ns + len as u64 * deferred_ns, posts + len, deferred + len);
                sampler.note_stream(len, now_ns);
            }
        }
        100 * deferred / posts
    }

    #[test]
    fn streams_are_deferred_only_while_that_is_quicker() {
        assert_eq!(deferred(&mut Sampler::new(2), 13, 20), 0);
        assert_eq!(deferred(&mut Sampler::new(2), 60, 20), 99);
        let mut sampler = Sampler { earned_len: usize::MAX, ..Sampler::new(2) };
        assert_eq!(deferred(&mut sampler, 13, 20), 41, "one long stream, and then no more");
    }
}
