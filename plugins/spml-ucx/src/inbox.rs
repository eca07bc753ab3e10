//! Messages, each one active message. UCX may complete them out of order, so they are numbered.
#![allow(unsafe_code)]

use mca_abi::{Pe, Source};
use spml::{Runtime, RuntimeHandle};
use std::{
    collections::BTreeMap,
    ffi::c_void,
    sync::{Mutex, OnceLock},
};
use ucx_sys::{UCS_OK, ucp_am_recv_param_t, ucs_status_t};
use zerocopy::{FromBytes, Immutable, IntoBytes};

#[derive(Clone, Copy, Default, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Envelope {
    pub tag: u64,
    pub from: u32,
    /// How many messages went before it from the same PE to this one. It wraps.
    pub number: u32,
}

struct Sequencer {
    /// By PE.
    expected: Box<[u32]>,
    early: BTreeMap<(u32, u32), (u64, Vec<u8>)>,
}

impl Sequencer {
    fn new(n_pes: usize) -> Self {
        Self { expected: vec![0; n_pes].into(), early: BTreeMap::new() }
    }

    /// Gives `deliver` the tag and the bytes of each message that is now in turn.
    fn accept(&mut self, envelope: Envelope, bytes: Source<'_>, mut deliver: impl FnMut(u64, Source<'_>)) {
        let Envelope { tag, from, number } = envelope;
        let expected = &mut self.expected[from as usize];
        if number != *expected {
            return bytes.append_to(&mut self.early.entry((from, number)).or_insert((tag, Vec::new())).1);
        }
        deliver(tag, bytes);
        *expected = expected.wrapping_add(1);
        while let Some((tag, bytes)) = self.early.remove(&(from, *expected)) {
            deliver(tag, bytes.as_slice().into());
            *expected = expected.wrapping_add(1);
        }
    }
}

pub struct Inbox {
    pub runtime: OnceLock<RuntimeHandle<'static>>,
    sequencer: Mutex<Sequencer>,
}

impl Inbox {
    pub fn new(n_pes: usize) -> Self {
        Self { runtime: OnceLock::new(), sequencer: Mutex::new(Sequencer::new(n_pes)) }
    }

    /// UCX's callback, for whole messages that were sent eagerly.
    pub unsafe extern "C" fn receive(
        inbox: *mut c_void,
        header: *const c_void,
        header_len: usize,
        data: *mut c_void,
        len: usize,
        _: *const ucp_am_recv_param_t,
    ) -> ucs_status_t {
        // SAFETY: the inbox outlives its worker, and UCX lends the bytes for this call.
        let (inbox, header, bytes) = unsafe {
            (&*inbox.cast::<Self>(), Source::new(header.cast(), header_len), Source::new(data.cast(), len))
        };
        let envelope: Envelope = zerocopy::transmute!(header.read::<{ size_of::<Envelope>() }>());
        inbox.sequencer.lock().unwrap().accept(envelope, bytes, |tag, bytes| {
            inbox.runtime.wait().deliver(Pe(envelope.from), tag, bytes.len(), bytes)
        });
        UCS_OK
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_senders_messages_come_out_in_order() {
        let (mut sequencer, mut seen) = (Sequencer::new(2), Vec::new());
        sequencer.expected[1] = u32::MAX;
        for (from, number, tag) in
            [(1, 1, 12), (0, 1, 1), (1, 0, 11), (0, 0, 0), (1, u32::MAX, 10), (0, 2, 2)]
        {
            let bytes = vec![0; tag as usize];
            sequencer.accept(Envelope { tag, from, number }, bytes.as_slice().into(), |tag, bytes| {
                assert_eq!(bytes.len() as u64, tag);
                seen.push(tag);
            });
        }
        assert_eq!(seen, [0, 1, 10, 11, 12, 2]);
        assert!(sequencer.early.is_empty());
    }
}
