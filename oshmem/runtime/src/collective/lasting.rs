//! Memory that is never freed, for `Group::receive`, whose result a component can keep for ever.

use mca_abi::{Dest, Source};
use std::sync::Mutex;

static UNUSED: Mutex<Vec<Dest<'static>>> = Mutex::new(Vec::new());

pub struct LastingBuffer(Dest<'static>);

impl LastingBuffer {
    /// Copies `bytes` over what the buffer held.
    pub fn fill(&mut self, bytes: &[u8]) -> Source<'static> {
        if self.0.len() < bytes.len() {
            *self = Self::of_at_least(bytes.len());
        }
        let copy = self.0.part(0, bytes.len());
        copy.copy_from(bytes);
        copy.source()
    }

    fn of_at_least(len: usize) -> Self {
        let (mut unused, len) = (UNUSED.lock().unwrap(), len.next_power_of_two());
        let found = unused.iter().position(|buffer| buffer.len() == len);
        Self(found.map_or_else(|| vec![0; len].leak().into(), |at| unused.swap_remove(at)))
    }
}

impl Default for LastingBuffer {
    fn default() -> Self {
        Self(Dest::EMPTY)
    }
}

impl Drop for LastingBuffer {
    fn drop(&mut self) {
        if !self.0.is_empty() {
            UNUSED.lock().unwrap().push(self.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_outlives_its_buffer_and_the_memory_is_used_again() {
        let mut buffer = LastingBuffer::default();
        let first = buffer.fill(&[1; 1 << 20]);
        buffer.fill(&[2; 2 << 20]);
        drop(buffer);
        assert_eq!(first.read(), [1]);
        assert_eq!(LastingBuffer::default().fill(&[3; 1 << 20]).as_ptr(), first.as_ptr());
    }
}
