//! A wait for memory to change, in a blocking collective or a non-blocking one.

use crate::{Group, GroupHandle};
use mca_abi::HostHandle;

#[derive(Clone, Copy)]
pub struct Waiter {
    host: HostHandle<'static>,
    /// `Some` if it is in the background.
    group: Option<GroupHandle<'static>>,
}

impl Waiter {
    pub fn new(host: HostHandle<'static>, group: GroupHandle<'static>) -> Self {
        Self { host, group: group.is_in_background().then_some(group) }
    }

    #[inline]
    pub fn until(&self, mut done: impl FnMut() -> bool) {
        let Some(group) = self.group else { return self.host.watch_until(done) };
        while !done() {
            group.suspend();
        }
    }
}
