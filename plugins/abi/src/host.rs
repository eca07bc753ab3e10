//! What the library does for a component. Each component has statics of its own, so all comes from here.

use crate::{Advance, Owned, Pe, Slice, Task, TaskOps, Text, c_enum, c_struct, interface};
use mca_params::Value;
use std::fmt::Display;

/// The levels of `<framework>_base_verbose`.
pub mod verbosity {
    pub const NAMES: &str = "none=-1,error=0,component=10,warn=20,info=40,trace=60,debug=80,max=100";

    /// `Warn` is for what a user should always see, and `Info` for choices.
    pub fn of(level: log::Level) -> i32 {
        match level {
            log::Level::Error | log::Level::Warn => 0,
            log::Level::Info => 1,
            log::Level::Debug => 40,
            log::Level::Trace => 80,
        }
    }
}

c_struct! {
    /// The job's shape.
    #[derive(Clone, Copy)]
    pub struct Job {
        pub pe: Pe,
        pub n_pes: u32,
        pub n_hosts: u32,
        /// Whether this host has more PEs than CPUs.
        pub is_crowded: bool,
        /// 32 bytes that only this job's PEs know.
        pub secret: Slice<'static, u8>,
    }
}

impl Job {
    pub fn pes(&self) -> impl Iterator<Item = Pe> + use<> {
        (0..self.n_pes).map(Pe)
    }
}

c_struct! {
    /// A parameter's checked value.
    #[derive(Clone, Copy)]
    pub struct ParameterValue {
        pub text: Text<'static>,
        pub number: i64,
        pub is_default: bool,
        /// Whether it was set for this library alone, and not in a place that Open MPI reads too.
        pub is_ours: bool,
    }
}

c_struct! {
    /// The record that the same component on another PE published.
    #[derive(Clone, Copy)]
    pub struct Card {
        /// False if that PE does not run the component.
        pub is_published: bool,
        /// Valid until the component is released.
        pub bytes: Slice<'static, u8>,
    }
}

c_struct! {
    /// The state of one wait. It starts as all zeros, apart from `needs_transport`.
    #[derive(Default)]
    pub struct Wait {
        /// Whether the awaited event comes through the SPML, and not by a peer's plain store.
        pub needs_transport: bool,
        /// Whether the wait must be ended with `resume`.
        pub is_long: bool,
        pub pauses: u32,
        pub began_ns: u64,
    }
}

impl Wait {
    /// For something that the SPML's progress brings about.
    #[inline]
    pub fn on_transport() -> Self {
        Self { needs_transport: true, ..Self::default() }
    }

    /// The loop of every wait, with the host's two functions.
    #[inline]
    pub fn until(mut self, mut done: impl FnMut() -> bool, pause: impl Fn(&mut Self), resume: impl FnOnce()) {
        while !done() {
            pause(&mut self);
        }
        if self.is_long {
            resume();
        }
    }
}

c_enum! {
    /// How long a thread may sleep before a transport needs it again.
    pub enum Patience {
        /// There is work now.
        None,
        /// Work may come with no sign on a descriptor.
        Brief,
        /// Until a descriptor is readable.
        Endless,
    }
}

interface! {
    /// The library's services, as one component sees them.
    pub trait Host, ops HostOps, handle HostHandle {
        fn job(&self) -> Job;
        /// The index of a PE's host.
        fn host_of(&self, pe: Pe) -> u32;
        /// Any declared parameter, by its full name.
        fn parameter(&self, name: Text<'_>) -> ParameterValue;
        /// The value of this framework's `base_verbose`.
        fn verbosity(&self) -> i32;
        /// Prints one line, with the PE and the component before it.
        fn print(&self, line: Text<'_>);
        /// Ends the job with a message. Does not return.
        fn abort(&self, message: Text<'_>);
        /// Reports that a peer has gone. Returns only if the job is finalizing, when that is no error.
        fn lost(&self, pe: Pe, cause: Text<'_>);
        /// Offers this component's addresses and keys to its peers. Call it before `start` returns.
        fn publish(&self, record: Slice<'_, u8>);
        /// Fetches a peer's record, at any time after every PE has started.
        fn lookup(&self, pe: Pe) -> Card;
        /// Passes a moment of a wait: drives the SPML, and spins, yields or sleeps.
        fn pause(&self, wait: &mut Wait);
        /// Ends a wait that `pause` has marked as long.
        fn resume(&self);
        /// Whether `lookup` would return at once. If not, the record is now being fetched.
        fn request_record(&self, _pe: Pe) -> bool { true };
        /// How many PEs a host has.
        fn host_size(&self, host: u32) -> u32 {
            self.job().pes().filter(|&pe| self.host_of(pe) == host).count() as u32
        };
        /// A host's PEs, in rising order, from index 0.
        fn pe_on_host(&self, host: u32, index: u32) -> Pe {
            let mut pes = self.job().pes().filter(|&pe| self.host_of(pe) == host);
            pes.nth(index as usize).expect("the index is below the host's size")
        };
        /// Warns that the kernel of a peer's host has answered nothing for so long.
        fn report_silence(&self, _pe: Pe, _seconds: u32) {};
        /// Leaves a task for the runtime to finish and release, at the latest in finalize.
        fn defer(&self, task: Owned<TaskOps>) {
            Wait::default().until(|| task.advance() == Advance::Done, |wait| self.pause(wait), || self.resume())
        };
        /// Whether so many bytes are better written past the cache.
        fn outgrows_cache(&self, _len: usize) -> bool { false };
        /// A clock that never goes back.
        fn now_ns(&self) -> u64 { 0 };
    }
}

impl HostHandle<'_> {
    /// For the `read` of a `parameters!` struct.
    pub fn value(&self, name: &str) -> Value<'static> {
        let ParameterValue { text, number, is_default, .. } = self.parameter(name.into());
        Value { text: text.as_str(), number, is_default }
    }

    /// Prints `message` if the framework's verbosity reaches `level`.
    pub fn log(&self, level: log::Level, message: impl Display) {
        if self.verbosity() >= verbosity::of(level) {
            self.print(message.to_string().as_str().into());
        }
    }

    #[cold]
    pub fn fail(&self, message: impl Display) -> ! {
        self.abort(message.to_string().as_str().into());
        std::process::abort()
    }

    /// The addresses and keys that this component has published on `pe`.
    pub fn record_of(&self, pe: Pe) -> Option<&'static [u8]> {
        let record = self.lookup(pe);
        record.is_published.then(|| record.bytes.get())
    }

    /// The same as [`record_of`](Self::record_of).
    pub fn card_of(&self, pe: Pe) -> Option<&'static [u8]> {
        self.record_of(pe)
    }

    /// Whether `pe` is on this host. That includes this PE.
    pub fn is_neighbour(&self, pe: Pe) -> bool {
        self.host_of(pe) == self.host_of(self.job().pe)
    }

    /// Waits for something that the SPML's progress brings about.
    #[inline]
    pub fn drive_until(&self, done: impl FnMut() -> bool) {
        Wait::on_transport().until(done, |wait| self.pause(wait), || self.resume());
    }

    /// Waits for a store into this PE's memory, or a neighbour's.
    #[inline]
    pub fn watch_until(&self, done: impl FnMut() -> bool) {
        Wait::default().until(done, |wait| self.pause(wait), || self.resume());
    }
}
