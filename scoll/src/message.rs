//! A received message that owns its bytes.
#![allow(unsafe_code)]

use mca_abi::{Owned, Source, c_struct, interface};

interface! {
    /// What holds a message's bytes. Release it when they have been read.
    pub trait Buffer, ops BufferOps, handle BufferHandle {}
}

struct Bytes<T>(T);

impl<T: Send + Sync> Buffer for Bytes<T> {}

c_struct! {
    pub struct Message {
        bytes: Source<'static>,
        buffer: Owned<BufferOps>,
    }
}

impl Message {
    pub fn new<T: AsRef<[u8]> + Send + Sync + 'static>(buffer: T) -> Self {
        let (object, ops) = Owned::<BufferOps>::new(Bytes(buffer)).into_raw();
        // SAFETY: the object is the boxed buffer, which nothing touches again until it is released.
        unsafe {
            let bytes = Source::from((*object.cast::<Bytes<T>>()).0.as_ref()).detach();
            Self { bytes, buffer: Owned::from_raw(object, ops) }
        }
    }

    #[inline]
    pub fn bytes(&self) -> Source<'_> {
        self.bytes
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::new([])
    }
}
