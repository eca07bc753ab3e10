//! Which stream each context uses.
//!
//! Peers address only the main one. A private or serialized context gets another while they last.
//! That is made on first use, since mapped routes need none, and is kept for the next context.

use crate::{domain::Domain, stream::Stream, worker::Worker};
use mca_abi::{Host, HostHandle};
use spml::{Context, ContextOptions};
use std::sync::{Arc, Mutex, OnceLock};

const MAIN: Context = Context(0);

pub struct Streams {
    host: HostHandle<'static>,
    domain: Arc<Domain>,
    pub main: Stream,
    /// Context n has the one at n - 1.
    others: Box<[OnceLock<Stream>]>,
    free: Mutex<Vec<Context>>,
}

impl Streams {
    pub fn new(host: HostHandle<'static>, domain: Arc<Domain>, main: Worker, others: u32) -> Self {
        Self {
            host,
            domain,
            main: Stream::new(host, main),
            others: (0..others).map(|_| OnceLock::new()).collect(),
            free: Mutex::new((1..=others.into()).rev().map(Context).collect()),
        }
    }

    pub fn take(&self, options: ContextOptions) -> Context {
        let is_independent = options.is_private || options.is_serialized;
        is_independent.then(|| self.free.lock().unwrap().pop()).flatten().unwrap_or(MAIN)
    }

    pub fn give_back(&self, context: Context) {
        if context != MAIN {
            self.free.lock().unwrap().push(context);
        }
    }

    /// `None` if nothing has been issued on it yet.
    #[inline]
    pub fn existing(&self, context: Context) -> Option<&Stream> {
        if context == MAIN { Some(&self.main) } else { self.others[context.0 as usize - 1].get() }
    }

    #[inline]
    pub fn of(&self, context: Context) -> &Stream {
        self.existing(context)
            .unwrap_or_else(|| self.others[context.0 as usize - 1].get_or_init(|| self.make()))
    }

    #[cold]
    fn make(&self) -> Stream {
        let worker = Worker::new(&self.domain, self.host.job().n_pes as usize).unwrap_or_else(|failure| {
            self.host.fail(format_args!(
                "cannot make a context's worker: {failure}; raise ulimit -n, or lower spml_ucx_context_workers"
            ))
        });
        Stream::new(self.host, worker)
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = &Stream> {
        self.others.iter().filter_map(OnceLock::get).chain([&self.main])
    }
}
