//! What the runtime does for its SPML: it opens BTLs, and takes messages.
#![allow(unsafe_code)]

use super::selection::Selection;
use crate::{Call, collective::mailbox::Mailbox, process::Process};
use btl::{Btl, BtlOps};
use mca_abi::{Owned, Pe, Slice, Source};
use mca_registry::Framework;
use spml::{Runtime, RuntimeHandle, Transport};
use std::sync::{Arc, Mutex};

struct Opened {
    transport: Box<Transport>,
    _owner: Owned<BtlOps>,
}

pub struct SpmlServices {
    process: &'static Process,
    btls: Mutex<(Selection, Vec<Opened>)>,
    mailbox: Arc<Mailbox>,
}

impl SpmlServices {
    pub fn new(call: Call, process: &'static Process, mailbox: Arc<Mailbox>) -> Self {
        let btls = Mutex::new((Selection::new(call, process, Framework::Btl), Vec::new()));
        Self { process, btls, mailbox }
    }

    pub fn handle(&self) -> RuntimeHandle<'static> {
        // SAFETY: the engine keeps this in a box, and releases the SPML first.
        unsafe { RuntimeHandle::new(self).detach() }
    }

    pub fn btl_names(&self) -> String {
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

impl Runtime for SpmlServices {
    fn transport(&self, rank: usize) -> Slice<'static, Transport> {
        let (selection, opened) = &mut *self.btls.lock().unwrap();
        while opened.len() <= rank {
            let Some((entry, btl)) = selection.open_next::<BtlOps>() else { return Slice::new(&[]) };
            let flags =
                btl.capabilities().flags.limited_to(entry.allowed_flags(&self.process.configuration.values));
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
