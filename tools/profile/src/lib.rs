//! The profiler. Each PE [measures](measure) its own calls into a [record](record), and at the end
//! PE 0 gathers those and writes the [report](report).

mod clock;
mod groups;
mod measure;
mod record;
mod report;

use groups::Groups;
use measure::Meter;
use oshmem_tool::{Event, Host, Outcome, Provides, Ticket, Tool};
use record::Record;
use report::{Folder, Job, Merger};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

oshmem_tool::library!("profile", Provides::Tool(|host| Box::leak(Box::new(Profiler::new(host)))));

/// For a job that has `oshmem_trace` alone.
const DEFAULT_FOLDER: &str = "oshmem-profile";

struct Profiler {
    host: &'static dyn Host,
    meter: Meter,
    /// The most bytes of the trace, if there is to be one.
    trace_size: Option<usize>,
    /// PE 0's.
    folder: OnceLock<Folder>,
    /// The record as finalize left it, after which the library is not to be asked anything.
    final_record: Mutex<Option<Vec<u8>>>,
    /// A time-out may come while the report is being written.
    is_reported: Mutex<bool>,
}

impl Profiler {
    fn new(host: &'static dyn Host) -> Self {
        let is_traced = host.parameter("oshmem_trace").number != 0;
        let trace_size = is_traced.then(|| host.parameter("oshmem_trace_size").number as usize);
        let most_spans = trace_size.map(|size| report::spans_that_fit(size / host.n_pes() as usize));
        let (folder, final_record, is_reported) = Default::default();
        Self { host, meter: Meter::new(host, most_spans), trace_size, folder, final_record, is_reported }
    }

    fn hosts_of_pes(&self) -> Vec<u32> {
        (0..self.host.n_pes()).map(|pe| self.host.host_of(pe)).collect()
    }

    fn align_clocks(&self) {
        if self.trace_size.is_some() && self.hosts_of_pes().iter().any(|&host| host != 0) {
            self.meter.note_offset(clock::Offset::measure(self.host));
        }
    }

    fn report(&self, stopped_by: Option<&str>) {
        let mut is_reported = lock(&self.is_reported);
        let Some(folder) = self.folder.get().filter(|_| !std::mem::replace(&mut is_reported, true)) else {
            return;
        };
        let host_of = self.hosts_of_pes();
        let n_hosts = host_of.iter().max().map_or(0, |last| last + 1);
        let host_names = (0..n_hosts).map(|host| self.host.host_name(host).into()).collect();
        let program = std::env::args_os().next().unwrap_or_default().to_string_lossy().into();
        let job = Job { program, host_of, host_names, stopped_by: stopped_by.map(String::from) };
        let mut merger = Merger::new(job, self.host.symbols());
        self.host.gather_records(&mut |pe, bytes| {
            if let Some(record) = Record::decode(bytes) {
                merger.add(pe, record);
            }
        });
        let (profile, trace) = merger.finish();
        report::say(&report::summary(&profile));
        folder.write(&profile, self.trace_size.map(|size| (&trace, size)));
    }
}

impl Tool for Profiler {
    fn start(&self) {
        if self.host.pe() == 0 {
            let path = Some(self.host.parameter("oshmem_profile").text).filter(|path| !path.is_empty());
            self.folder.get_or_init(|| Folder::prepare(path.unwrap_or(DEFAULT_FOLDER)));
        }
        (*lock(&self.final_record), *lock(&self.is_reported)) = (None, false);
        self.align_clocks();
        // PEs that start their clocks together have times that can be compared.
        self.host.all_reduce(&[], &|_, _| Vec::new());
        self.meter.start();
    }

    fn before(&self, event: &Event) -> Option<Ticket> {
        self.meter.before(event)
    }

    fn after(&self, event: &Event, began: Ticket, outcome: Outcome) {
        self.meter.after(event, began, outcome);
    }

    fn finish(&self) {
        self.meter.stop();
        self.align_clocks();
        *lock(&self.final_record) = Some(self.record());
        self.host.all_reduce(&[], &|_, _| Vec::new());
        self.report(None);
    }

    fn record(&self) -> Vec<u8> {
        let final_record = lock(&self.final_record);
        final_record.clone().unwrap_or_else(|| self.meter.record(&Groups::of(&self.hosts_of_pes())).encode())
    }

    fn cut_short(&self, cause: &str) {
        self.report(Some(cause));
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
