//! What the runtime does for its SPML: it opens BTLs, and takes messages.
#![allow(unsafe_code)]

use super::{mailbox::Mailbox, selection::Selection};
use crate::{Call, process::Process};
use btl::{Btl, BtlOps, Flags};
use mca_abi::{Owned, Pe, Slice, Source};
use mca_registry::Framework;
use spml::{Runtime, RuntimeHandle, Transport};
use std::sync::Mutex;

struct Opened {
    transport: Box<Transport>,
    _owner: Owned<BtlOps>,
}

pub struct Transports {
    process: &'static Process,
    btls: Mutex<(Selection, Vec<Opened>)>,
    pub mailbox: Mailbox,
}

impl Transports {
    pub fn new(call: Call, process: &'static Process) -> Self {
        let btls = Mutex::new((Selection::new(call, process, Framework::Btl), Vec::new()));
        Self { process, btls, mailbox: Mailbox::default() }
    }

    pub fn handle(&self) -> RuntimeHandle<'static> {
        // SAFETY: `Network` keeps this in a box, and releases the SPML first.
        unsafe { RuntimeHandle::new(self).detach() }
    }

    pub fn names(&self) -> String {
        self.btls
            .lock()
            .unwrap()
            .1
            .iter()
            .map(|opened| opened.transport.name.as_str())
            .collect::<Vec<_>>()
            .join(",")
    }
}

impl Runtime for Transports {
    fn transport(&self, rank: usize) -> Slice<'static, Transport> {
        let (selection, opened) = &mut *self.btls.lock().unwrap();
        while opened.len() <= rank {
            let Some((entry, btl)) = selection.open_next::<BtlOps>() else { return Slice::new(&[]) };
            let allowed =
                self.process.configuration.values.value(&format!("btl_{}_flags", entry.name)).number;
            let flags = btl.capabilities().flags.limited_to(Flags(allowed as u32));
            let transport = Box::new(Transport { name: entry.name.into(), btl: *btl, flags });
            opened.push(Opened { transport, _owner: btl });
        }
        // SAFETY: the box stays until after the SPML is released.
        Slice::new(std::slice::from_ref(unsafe { &*std::ptr::from_ref(&*opened[rank].transport) }))
    }

    fn deliver(&self, from: Pe, tag: u64, total: usize, piece: Source<'_>) {
        self.mailbox.deliver(from, tag, total, piece);
    }
}
