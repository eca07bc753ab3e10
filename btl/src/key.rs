//! Memory keys. Each state is a variant: no null and no zero length stands for one.

use mca_abi::{CType, Dest, Header, Slice, c_newtype};
use std::fmt;

/// How one segment of one peer can be reached.
#[derive(Clone, Copy)]
#[repr(C, u32)]
pub enum RemoteKey {
    /// Only by sends, which the peer serves.
    Absent,
    /// By RDMA that needs no handle.
    NotNeeded,
    /// By RDMA with this handle, which only the transport can read.
    Registered(Slice<'static, u8>),
    /// By loads and stores: the segment is mapped here.
    Mapped(Dest<'static>),
}

impl fmt::Display for RemoteKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Absent => "absent",
            Self::NotNeeded => "not needed",
            Self::Registered(_) => "registered",
            Self::Mapped(_) => "mapped",
        })
    }
}

impl CType for RemoteKey {
    fn spell(header: &mut Header) -> String {
        let state = header.define("RemoteKeyState", "", |_, name| {
            Header::constants(
                name,
                &[("", "Absent", 0), ("", "NotNeeded", 1), ("", "Registered", 2), ("", "Mapped", 3)],
            )
        });
        header.define("RemoteKey", " How one segment of one peer can be reached.", |header, name| {
            let (registered, mapped) = (Slice::<u8>::spell(header), Dest::spell(header));
            let value = format!("union {{ {registered} registered; {mapped} mapped; }} as");
            Header::structure(name, &[("", format!("{state} state")), ("", value)])
        })
    }
}

c_newtype! {
    /// A BTL's name for local memory that it has registered.
    pub struct LocalHandle(pub u64);
}

/// What goes with the local memory of a transfer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, u32)]
pub enum LocalKey {
    NotNeeded,
    Registered(LocalHandle),
}

impl CType for LocalKey {
    fn spell(header: &mut Header) -> String {
        let state = header.define("LocalKeyState", "", |_, name| {
            Header::constants(name, &[("", "NotNeeded", 0), ("", "Registered", 1)])
        });
        header.define("LocalKey", " What goes with the local memory of a transfer.", |header, name| {
            let handle = format!("{} registered", LocalHandle::spell(header));
            Header::structure(name, &[("", format!("{state} state")), ("", handle)])
        })
    }
}
