//! A context knows where it has operations that are not complete, so that it waits for no other's.
#![allow(unsafe_code)]

use crate::channel::ChannelId;
use mca_abi::Pe;
use std::{
    collections::BTreeSet,
    ptr,
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ContextId(usize);

/// A lane and one of its channels, as a number that a request can keep.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ChannelKey(pub usize);

impl ChannelKey {
    pub fn new(lane: u32, channel: ChannelId) -> Self {
        let (is_host, number) = match channel {
            ChannelId::Stream(pe) => (0, pe.0),
            ChannelId::Host(host) => (1, host),
        };
        Self((lane as usize) << 33 | is_host << 32 | number as usize)
    }

    pub fn lane(self) -> u32 {
        (self.0 >> 33) as u32
    }

    pub fn channel(self) -> ChannelId {
        if self.0 >> 32 & 1 == 0 {
            ChannelId::Stream(Pe(self.0 as u32))
        } else {
            ChannelId::Host(self.0 as u32)
        }
    }
}

#[derive(Default)]
pub struct Context {
    /// Its own lane, or 0. It uses the main one for peers that its own does not serve.
    pub lane: u32,
    /// The channels that it has written to since they were last found to have served it. A member
    /// comes and goes under the lock of its outbox.
    unsettled: Mutex<BTreeSet<ChannelKey>>,
    /// Spares an idle quiet the lock.
    has_unsettled: AtomicBool,
    /// On the main lane and on its own: the last transfer that a fence has looked at.
    pub fenced_through: [AtomicU64; 2],
}

impl Context {
    pub fn create(lane: u32) -> spml::Context {
        spml::Context(Box::into_raw(Box::new(Self { lane, ..Self::default() })).expose_provenance() as u64)
    }

    #[inline]
    pub fn of<'a>(handle: spml::Context) -> &'a Self {
        // SAFETY: the runtime passes only contexts that `create` made and `destroy` has not had.
        unsafe { &*ptr::with_exposed_provenance(handle.0 as usize) }
    }

    pub fn destroy(handle: spml::Context) {
        // SAFETY: as in `of`, and this is its last use.
        drop(unsafe { Box::<Self>::from_raw(ptr::with_exposed_provenance_mut(handle.0 as usize)) });
    }

    #[inline]
    pub fn id(&self) -> ContextId {
        ContextId(ptr::from_ref(self).addr())
    }

    pub fn set_unsettled(&self, channel: ChannelKey, is_unsettled: bool) {
        let mut unsettled = self.unsettled.lock().unwrap();
        _ = if is_unsettled { unsettled.insert(channel) } else { unsettled.remove(&channel) };
        // Pairs with the Acquire below, so that a quiet which finds nothing sees what another's awaited.
        self.has_unsettled.store(!unsettled.is_empty(), Ordering::Release);
    }

    /// The first such channel from `key` on.
    #[inline]
    pub fn next_unsettled(&self, key: ChannelKey) -> Option<ChannelKey> {
        let find = || self.unsettled.lock().unwrap().range(key..).next().copied();
        self.has_unsettled.load(Ordering::Acquire).then(find).flatten()
    }
}
