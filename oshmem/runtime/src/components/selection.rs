//! Opens a framework's components in order, and says what each answered.

use super::services::{self, Services};
use crate::{Call, fatal, mistake::print_line, process::Process};
use mca_abi::{Ops, Owned};
use mca_registry::{Candidate, Entry, Framework, Refusal};

pub struct Selection {
    call: Call,
    process: &'static Process,
    framework: Framework,
    candidates: std::vec::IntoIter<Candidate<'static>>,
}

impl Selection {
    pub fn new(call: Call, process: &'static Process, framework: Framework) -> Self {
        let (registry, values) = (&process.configuration.registry, &process.configuration.values);
        let candidates = registry.candidates(framework, values).unwrap_or_else(|error| fatal(call, error));
        let selection = Self { call, process, framework, candidates: candidates.into_iter() };
        for file in registry.passed_over.iter().filter(|file| file.framework == framework) {
            selection.report(
                &file.name,
                format_args!("{} is passed over, because {}", file.path.display(), file.reason),
            );
        }
        selection
    }

    /// The next component that is ready. One that the user named must be.
    pub fn open_next<O: Ops>(&mut self) -> Option<(&'static Entry, Owned<O>)> {
        let configuration = &self.process.configuration;
        while let Some(Candidate { entry, priority, is_named }) = self.candidates.next() {
            match entry.open(Services::for_component(self.process, entry), is_named) {
                Ok(module) => {
                    self.report(entry.name, format_args!("ready, priority {priority}"));
                    return Some((entry, module));
                }
                Err(refusal) if is_named => {
                    fatal(self.call, configuration.registry.refused(entry, &refusal, &configuration.values))
                }
                // The job goes on more slowly, and its user should know why.
                Err(refusal @ Refusal::Failed(_)) if self.process.job.pe() == 0 => {
                    print_line(format_args!(
                        "{}: warning: {} {} {refusal}",
                        self.call, self.framework, entry.name
                    ));
                }
                Err(refusal) => self.report(entry.name, format_args!("{refusal}")),
            }
        }
        None
    }

    fn report(&self, name: &str, answer: std::fmt::Arguments<'_>) {
        if services::verbosity(self.process, self.framework) > 0 {
            print_line(format_args!("{}: {} {name}: {answer}", self.process.pe(), self.framework));
        }
    }
}

pub fn none_can_run(call: Call, process: &Process, framework: Framework) -> ! {
    let (existing, verbose) =
        (process.configuration.registry.names(framework), framework.verbose_parameter());
    fatal(
        call,
        format_args!(
            "no {framework} component can run, and -mca {verbose} 10 shows why; those that exist are: {existing}"
        ),
    )
}
