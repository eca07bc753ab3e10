//! The records that PEs share: their components' addresses and keys.

use std::ops::{Deref, Range};
use std::sync::Arc;

/// One PE's record. The job keeps the bytes where they are until its next
/// [`share_record`](crate::Job::share_record), even if this is dropped.
#[derive(Clone, Debug)]
pub struct Record {
    buffer: Arc<[u8]>,
    range: Range<usize>,
}

impl Record {
    pub(crate) fn whole(bytes: Vec<u8>) -> Self {
        Self { range: 0..bytes.len(), buffer: bytes.into() }
    }
}

impl Deref for Record {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.buffer[self.range.clone()]
    }
}
