//! What the library says about itself: `SHMEM_VERSION`, `SHMEM_INFO`, and the answers for `oshmem_info`.

use crate::{
    Configuration, SPECIFICATION, VENDOR, components::services::Services, mistake::print_line,
    process::Process, session::Session,
};
use mca_abi::SegmentId;
use mca_params::Resolved;
use mca_registry::{Entry, Framework, Refusal};
use oshmem_launch::{Job, Options};
use std::{fmt::Write as _, io::Write as _};

pub fn version_line() -> String {
    format!("{VENDOR}, OpenSHMEM {}.{}", SPECIFICATION.0, SPECIFICATION.1)
}

pub fn build_line() -> String {
    let profile = if cfg!(debug_assertions) { "debug" } else { "release" };
    format!(
        "{} {}, {profile}, component ABI {}",
        std::env::consts::ARCH,
        std::env::consts::OS,
        mca_registry::ABI_VERSION
    )
}

/// A parameter's value, default, source and meaning, in a few lines.
pub fn describe(resolved: &Resolved) -> String {
    let Resolved { param, text, origin, .. } = resolved;
    let other_names: Vec<_> = param.synonyms().map(String::from).chain(param.variables()).collect();
    let source = if resolved.value().is_default {
        "default".into()
    } else {
        format!("{origin}; default {:?}", param.default)
    };
    let mut lines = format!("  {} = {text:?} ({source})\n      {}\n", param.name, param.help());
    if param.choices().next().is_some() {
        let _ = writeln!(lines, "      It is {}.", param.allowed_in_words());
    }
    if !other_names.is_empty() {
        let _ = writeln!(lines, "      Also {}.", other_names.join(", "));
    }
    lines
}

pub(crate) fn announce(session: &Session) {
    let (process, settings) = (session.process, session.process.settings());
    if settings.debug.0 {
        for &id in SegmentId::ALL {
            let memory = session.router.symmetric.segments[id].memory;
            print_line(format_args!(
                "{}: {id}: {} bytes at {:p}",
                process.pe(),
                memory.len(),
                memory.as_ptr()
            ));
        }
        process
            .statics
            .wait()
            .why_private
            .iter()
            .for_each(|why| print_line(format_args!("{}: statics: {why}", process.pe())));
    }
    if process.job.pe() != 0 || !(settings.version.0 || settings.info.0) {
        return;
    }
    let mut text = version_line() + "\n";
    if settings.info.0 {
        let (spml, btl, scoll) =
            (session.engine.spml_name, session.engine.btl_names(), session.groups.scolls.names());
        let _ = writeln!(text, "Build: {}\nComponents: spml {spml}; btl {btl}; scoll {scoll}", build_line());
        let _ = writeln!(text, "Heap: {} bytes on each PE\nSettings:", session.heap.capacity);
        text.extend(process.configuration.values.iter().map(describe));
    }
    let _ = std::io::stdout().write_all(text.as_bytes());
}

/// A job of one PE that opens components only to hear their answers.
pub struct Survey(&'static Process);

impl Survey {
    pub fn new(configuration: Configuration) -> Result<Self, oshmem_launch::Error> {
        let job = Job::join_with(&Options::default(), 0, 1, &mut |mine, all| {
            all.copy_from_slice(mine);
            true
        })?;
        Ok(Self(Box::leak(Box::new(Process::new(job, configuration, None)))))
    }

    pub fn configuration(&self) -> &'static Configuration {
        &self.0.configuration
    }

    /// Whether a component would run here if it were asked for by name.
    pub fn answer(&self, entry: &'static Entry) -> Result<(), Refusal> {
        let host = Services::for_component(self.0, entry);
        match entry.framework {
            Framework::Spml => entry.open::<spml::SpmlOps>(host, true).map(drop),
            Framework::Btl => entry.open::<btl::BtlOps>(host, true).map(drop),
            Framework::Scoll => entry.open::<scoll::ScollOps>(host, true).map(drop),
        }
    }
}
