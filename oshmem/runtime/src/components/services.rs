//! The host's services, as one component sees them.

use super::records;
use crate::{access::copy, fatal, mistake::print_line, process::Process, progress};
use mca_abi::{Card, Host, HostHandle, Job, Owned, ParameterValue, Pe, Slice, TaskOps, Text, Wait};
use mca_registry::{Entry, Framework};

pub struct Services {
    process: &'static Process,
    /// As in "btl tcp".
    component: String,
    verbosity: i32,
}

pub fn verbosity(process: &Process, framework: Framework) -> i32 {
    let asked =
        process.configuration.values.value(framework.verbose_parameter()).number.clamp(-1, 100) as i32;
    if process.settings().debug.0 { asked.max(40) } else { asked }
}

impl Services {
    /// One serves all of a component's lives, and is never freed: the component's panic hook keeps it.
    pub fn for_component(process: &'static Process, entry: &Entry) -> HostHandle<'static> {
        let (component, verbosity) =
            (format!("{} {}", entry.framework, entry.name), verbosity(process, entry.framework));
        let mut known = process.services.lock().unwrap();
        HostHandle::new(
            *known
                .entry(component.clone())
                .or_insert_with(|| Box::leak(Box::new(Self { process, component, verbosity }))),
        )
    }
}

impl Host for Services {
    fn job(&self) -> Job {
        let job = self.process.job;
        let secret = Slice::new(job.secret());
        Job {
            pe: Pe(job.pe()),
            n_pes: job.n_pes(),
            n_hosts: job.n_hosts(),
            is_crowded: job.is_crowded(),
            secret,
        }
    }

    fn host_of(&self, pe: Pe) -> u32 {
        self.process.job.host_of(pe.0)
    }

    fn parameter(&self, name: Text<'_>) -> ParameterValue {
        let Some(resolved) = self.process.configuration.get(name.as_str()) else {
            fatal(&self.component, format_args!("it reads parameter {name}, which no component declares"))
        };
        let (value, is_ours) = (resolved.value(), resolved.origin.is_ours());
        ParameterValue {
            text: value.text.into(),
            number: value.number,
            is_default: value.is_default,
            is_ours,
        }
    }

    fn verbosity(&self) -> i32 {
        self.verbosity
    }

    fn print(&self, line: Text<'_>) {
        print_line(format_args!("{}: {}: {line}", self.process.pe(), self.component));
    }

    fn abort(&self, message: Text<'_>) {
        fatal(&self.component, message)
    }

    fn lost(&self, pe: Pe, cause: Text<'_>) {
        if progress::current().is_some_and(|engine| !engine.expects_departures()) {
            self.process.job.lost(pe.0, &format!("{}: {cause}", self.component));
        }
    }

    fn publish(&self, record: Slice<'_, u8>) {
        self.process.record.add(&self.component, &record);
    }

    fn lookup(&self, pe: Pe) -> Card {
        let bytes = records::entry_of(self.process.job, pe, &self.component);
        Card { is_published: bytes.is_some(), bytes: bytes.unwrap_or_default().into() }
    }

    fn pause(&self, wait: &mut Wait) {
        match progress::current() {
            Some(engine) => engine.pause(wait),
            None => std::thread::yield_now(),
        }
    }

    fn resume(&self) {
        progress::resume();
    }

    fn request_record(&self, pe: Pe) -> bool {
        let may_have_left = progress::current().is_some_and(|engine| engine.expects_departures());
        self.process.job.request_record(pe.0, may_have_left)
    }

    fn defer(&self, task: Owned<TaskOps>) {
        let Some(engine) = progress::current() else {
            fatal(&self.component, "it defers a task outside the time from the end of start to finalize")
        };
        engine.defer(task);
    }

    fn host_size(&self, host: u32) -> u32 {
        self.process.job.host_size(host)
    }

    fn pe_on_host(&self, host: u32, index: u32) -> Pe {
        Pe(self.process.job.pe_on_host(host, index))
    }

    fn outgrows_cache(&self, len: usize) -> bool {
        copy::outgrows_cache(len)
    }

    fn now_ns(&self) -> u64 {
        progress::now_ns()
    }

    fn report_silence(&self, pe: Pe, seconds: u32) {
        self.process.job.report_silence(pe.0, seconds);
    }
}
