//! Tells from a few samples whether posted atomics form a stream that misses the cache.

use std::ops::Range;

const SAMPLES: usize = 8;
/// A prime, so that a loop over a power of two of words is not always seen at the same one.
const PERIOD: u32 = 251;
const MAX_DOUBLINGS: u32 = 10;
/// Words that lie closer together than this stay in a core's own cache.
const LEAST_SPREAD: usize = 1 << 20;
/// A quicker post hits the cache. Between slower ones the program does so much else that little could be gained.
const NS_PER_POST: Range<u64> = 12..1000;
/// A shorter stream has not paid for its beginning and end.
const WORTHWHILE_LEN: usize = 64;
const CACHE_LINE: usize = 64;

#[derive(Default)]
pub(super) struct Sampler {
    addresses: [usize; SAMPLES],
    count: usize,
    began_ns: u64,
    /// How many streams in a row were too short.
    doublings: u32,
}

impl Sampler {
    /// How many posts there are from one sample to the next.
    pub fn period(&self) -> u32 {
        PERIOD << self.doublings
    }

    /// Returns whether deferral should begin.
    pub fn add(&mut self, address: usize, now_ns: u64) -> bool {
        if self.count == 0 {
            self.began_ns = now_ns;
        }
        self.addresses[self.count] = address;
        self.count = (self.count + 1) % SAMPLES;
        if self.count != 0 {
            return false;
        }
        self.addresses.sort_unstable();
        let posts = (SAMPLES as u64 - 1) * u64::from(self.period());
        self.addresses.windows(2).all(|pair| pair[0] / CACHE_LINE != pair[1] / CACHE_LINE)
            && self.addresses[SAMPLES - 1] - self.addresses[0] >= LEAST_SPREAD
            && NS_PER_POST.contains(&((now_ns - self.began_ns) / posts))
    }

    pub fn note_stream(&mut self, len: usize) {
        self.doublings = if len < WORTHWHILE_LEN { (self.doublings + 1).min(MAX_DOUBLINGS) } else { 0 };
        self.count = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn begins(address_of: impl Fn(usize) -> usize, ns_per_post: u64) -> bool {
        let mut sampler = Sampler::default();
        (0..SAMPLES).any(|at| sampler.add(address_of(at), at as u64 * u64::from(PERIOD) * ns_per_post))
    }

    #[test]
    fn only_a_dense_stream_that_is_spread_widely_and_slow_is_deferred() {
        let scattered = |at| (at * 5 % SAMPLES) << 20;
        assert!(begins(scattered, 60));
        assert!(!begins(scattered, 4), "it hits the cache");
        assert!(!begins(scattered, 5000), "the program computes in between");
        assert!(!begins(|at| at * 4096, 60), "the table is small");
        assert!(!begins(|at| (at % 2) << 30, 60), "two hot counters");
    }

    #[test]
    fn short_streams_make_samples_rarer_until_a_long_one_comes() {
        let mut sampler = Sampler::default();
        (0..100).for_each(|_| sampler.note_stream(1));
        assert_eq!(sampler.period(), PERIOD << MAX_DOUBLINGS);
        sampler.note_stream(WORTHWHILE_LEN);
        assert_eq!(sampler.period(), PERIOD);
    }
}
