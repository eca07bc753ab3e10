//! Which threads may use a context and its peers.

use std::{fmt::Debug, marker::PhantomData};

/// [`Shareable`] or [`Private`]. A function can take the [`Peer`](crate::Peer) of any context as
/// `Peer<'_, impl Sharing>`.
pub trait Sharing: Copy + Debug + sealed::Kind {}

mod sealed {
    pub trait Kind {
        const IS_PRIVATE: bool;
    }
}

/// Any thread may use it.
#[derive(Clone, Copy, Debug)]
pub struct Shareable(());

/// It stays on the thread that made it.
#[derive(Clone, Copy, Debug)]
pub struct Private(PhantomData<*const ()>);

impl Sharing for Shareable {}
impl Sharing for Private {}

impl sealed::Kind for Shareable {
    const IS_PRIVATE: bool = false;
}

impl sealed::Kind for Private {
    const IS_PRIVATE: bool = true;
}
