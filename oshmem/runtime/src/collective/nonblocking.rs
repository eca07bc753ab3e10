//! Collectives that return at once, and their requests.
//!
//! # Safety
//! As for the [blocking ones](super), until the request is complete.

use super::{
    Checked, Over, Scope, background::Background, checked_alltoall, checked_broadcast, checked_fcollect,
    checked_reduce, group::Group, kernels::Reduction,
};
use crate::{Call, Team, access::rma::Extent, fatal, mistake::bytes, session};
use scoll::Collectives;
use std::{
    collections::BTreeMap,
    fmt::Arguments,
    sync::{Arc, Mutex},
};

/// Up to this many bytes, the starting thread does the first steps itself, which costs less than handing them over.
const SHORT: usize = 1024;

/// A `shmemx_req_h`. No number is used twice, so a stale copy is always noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Request(pub usize);

struct Pending {
    call: Call,
    team: Team,
    background: Arc<Background>,
    number: u64,
}

/// The latest number, and the requests that have not been seen to be complete.
static REQUESTS: Mutex<(usize, BTreeMap<Request, Pending>)> = Mutex::new((0, BTreeMap::new()));

/// What the members settle in the background before a collective, as in [`consensus`](super::consensus()).
pub struct Proviso {
    pub record: Vec<u8>,
    pub merge: fn(&[u8], &[u8]) -> Vec<u8>,
    /// Whether the collective is to run, given the merged record.
    pub judge: Box<dyn FnOnce(Vec<u8>) -> bool + Send>,
}

/// A call that starts a collective.
pub struct Start {
    pub call: Call,
    pub team: Team,
    pub proviso: Option<Proviso>,
}

impl Start {
    #[inline]
    pub fn new(call: Call, team: Team) -> Self {
        Self { call, team, proviso: None }
    }

    fn group(&self) -> &'static Group {
        Scope::Team(self.team).group(self.call)
    }

    fn begin(self, len: usize, details: Arguments<'_>, work: impl Checked) -> Request {
        let (session, Self { call, team, proviso }) = (session::current(self.call), self);
        let details = session.groups.is_checked.then(|| details.to_string());
        let work = move |twin: &Group| {
            details.inspect(|details| twin.agree(call, format_args!("{details}")));
            if proviso.is_none_or(|Proviso { record, merge, judge }| judge(twin.consensus(record, merge))) {
                work(twin);
            }
        };
        let background = team.background(call, session).clone();
        let number = background.start(Box::new(work), len <= SHORT);
        let (latest, pending) = &mut *REQUESTS.lock().unwrap();
        *latest += 1;
        pending.insert(Request(*latest), Pending { call, team, background, number });
        Request(*latest)
    }

    pub fn sync(self) -> Request {
        self.group();
        self.begin(0, format_args!(""), |twin: &Group| _ = twin.barrier())
    }

    pub unsafe fn broadcast(self, dest: *mut u8, source: *const u8, extent: Extent, root: i32) -> Request {
        let len = extent.checked(self.call);
        // SAFETY: the caller's promise.
        let work = unsafe { checked_broadcast(self.call, self.group(), dest, source, len, root, true) };
        self.begin(len, format_args!("of {len} bytes from root {root}"), work)
    }

    pub unsafe fn fcollect(self, dest: *mut u8, source: *const u8, extent: Extent) -> Request {
        let (len, group) = (extent.checked(self.call), self.group());
        // SAFETY: the caller's promise.
        let work = unsafe { checked_fcollect(self.call, group, dest, source, len) };
        self.begin(len * group.members.len() as usize, format_args!("of {len} bytes"), work)
    }

    pub unsafe fn alltoall(self, dest: *mut u8, source: *const u8, extent: Extent) -> Request {
        let (len, group) = (extent.checked(self.call), self.group());
        // SAFETY: the caller's promise.
        let work = unsafe { checked_alltoall(self.call, group, dest, source, extent, [1, 1]) };
        self.begin(len * group.members.len() as usize, format_args!("of {len} bytes"), work)
    }

    pub unsafe fn reduce(
        self,
        dest: *mut u8,
        source: *const u8,
        count: usize,
        reduction: &Reduction,
    ) -> Request {
        let len = bytes(self.call, count, reduction.kernel.element_size());
        // SAFETY: the caller's promise.
        let work =
            unsafe { checked_reduce(self.call, self.group(), dest, source, len, *reduction, Over::All) };
        self.begin(len, format_args!("of {count} elements"), work)
    }
}

impl Request {
    pub const INVALID: Self = Self(0);

    /// Returns whether it is complete, as an invalid one is. It must then not be used again.
    pub fn finish(self, call: Call, waits: bool) -> bool {
        if self == Self::INVALID {
            return true;
        }
        let engine = &session::current(call).engine;
        let found =
            REQUESTS.lock().unwrap().1.get(&self).map(|pending| (pending.background.clone(), pending.number));
        let Some((background, number)) = found else {
            fatal(
                call,
                "the request was never started, or a copy of it has been completed; pass the variable that the start has set",
            )
        };
        if waits {
            engine.drive_until(|| background.has_finished(number));
        } else if !background.has_finished(number) {
            engine.nudge();
        }
        background.has_finished(number) && REQUESTS.lock().unwrap().1.remove(&self).is_some()
    }
}

/// The routines that have started what is not yet complete, the oldest first.
pub(crate) fn unfinished() -> Vec<&'static str> {
    let (_, pending) = &*REQUESTS.lock().unwrap();
    pending
        .values()
        .filter(|pending| !pending.background.has_finished(pending.number))
        .map(|pending| *pending.call)
        .collect()
}

/// Ends the job if `team`, or with `None` any team, has a request that the program has not seen complete.
pub(crate) fn refuse_pending(call: Call, team: Option<Team>) {
    let on_team = |pending: &&Pending| team.is_none_or(|team| team == pending.team);
    let calls: Vec<_> =
        REQUESTS.lock().unwrap().1.values().filter(on_team).map(|pending| pending.call).collect();
    if let Some(oldest) = calls.first() {
        let others = if calls.len() > 1 { format!(", and {} more", calls.len() - 1) } else { String::new() };
        fatal(
            call,
            format_args!("a request of {oldest} is still pending{others}; call shmemx_req_wait first"),
        );
    }
}
