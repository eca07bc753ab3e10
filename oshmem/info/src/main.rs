//! `oshmem_info`: the installation's components, whether each can run here, and their parameters.

mod markdown;
mod parsable;
mod readable;

use clap::{ArgAction, Parser};
use mca_params::{Resolved, Sources};
use mca_registry::{Entry, Refusal};
use oshmem_runtime::{Configuration, survey::Survey};
use std::{error::Error, io::Write, path::PathBuf, process::ExitCode};

const EXAMPLES: &str = "Examples:
  oshmem_info                          the components, and whether each can run here
  oshmem_info --param btl tcp          one component's parameters
  oshmem_info --all --parsable         everything, for a script
  oshmem_info --mca btl_vader_flags 8 --param btl vader";

/// Shows this installation's components and parameters.
#[derive(Parser)]
#[command(name = "oshmem_info", disable_version_flag = true, after_help = EXAMPLES)]
struct Options {
    /// Show everything
    #[arg(short, long)]
    all: bool,
    /// Show the parameters of a framework's component; either may be `all`
    #[arg(long, alias = "params", num_args = 2, value_names = ["FRAMEWORK", "COMPONENT"], action = ArgAction::Append)]
    param: Vec<String>,
    /// Accepted for Open MPI's users; every parameter is shown at every level
    #[arg(short, long, value_parser = clap::value_parser!(u8).range(1..=9))]
    level: Option<u8>,
    /// Accepted for Open MPI's users; no parameter is hidden
    #[arg(long)]
    internal: bool,
    /// One fact to a line, with colons between its fields
    #[arg(long, alias = "parseable")]
    parsable: bool,
    /// The parameters' defaults and help, as the manual has them
    #[arg(long, conflicts_with = "parsable")]
    markdown: bool,
    /// Show the version
    #[arg(short = 'V', long)]
    version: bool,
    /// Show a folder
    #[arg(long, value_name = "NAME", value_parser = ["all", "prefix", "bindir", "libdir", "incdir", "mandir", "pkglibdir", "sysconfdir"])]
    path: Vec<String>,
    /// Show how the library was built
    #[arg(short, long)]
    config: bool,
    /// Show the architecture
    #[arg(long)]
    arch: bool,
    /// Show this host's name
    #[arg(long)]
    hostname: bool,
    /// Set a parameter, as oshrun would
    #[arg(long, alias = "gmca", num_args = 2, value_names = ["NAME", "VALUE"], allow_hyphen_values = true, action = ArgAction::Append)]
    mca: Vec<String>,
}

/// A parsable key, a label and a value.
type Fact = (String, String, String);

/// What was asked for.
struct Report {
    facts: Vec<Fact>,
    components: Vec<(&'static Entry, Result<(), Refusal>)>,
    /// Each parameter under its framework and component.
    parameters: Vec<((&'static str, &'static str), &'static Resolved)>,
    configuration: &'static Configuration,
}

impl Options {
    fn is_summary(&self) -> bool {
        let is_specific = self.version || self.config || self.arch || self.hostname;
        self.all || !is_specific && self.path.is_empty() && self.param.is_empty()
    }

    fn facts(&self, prefix: &std::path::Path) -> Result<Vec<Fact>, Box<dyn Error>> {
        let (major, minor) = oshmem_runtime::SPECIFICATION;
        let host = nix::unistd::gethostname()?.to_string_lossy().into_owned();
        let general = [
            (self.version, "oshmem:version:full", "oshmem-rs", env!("CARGO_PKG_VERSION").into()),
            (self.version, "oshmem:version:specification", "OpenSHMEM", format!("{major}.{minor}")),
            (self.config, "config:build", "Build", oshmem_runtime::survey::build_line()),
            (self.arch, "config:arch", "Architecture", std::env::consts::ARCH.into()),
            (self.hostname, "config:host", "Host", host),
        ];
        let general = general.into_iter().filter(|fact| fact.0 || self.is_summary());
        let folders = [("prefix", ""), ("bindir", "/bin"), ("libdir", "/lib"), ("incdir", "/include")];
        let folders = folders.into_iter().chain([
            ("mandir", "/share/man"),
            ("pkglibdir", "/lib/oshmem"),
            ("sysconfdir", "/etc"),
        ]);
        let is_wanted = |name: &str| {
            self.all
                || self.is_summary() && name == "prefix"
                || self.path.iter().any(|path| path == name || path == "all")
        };
        let folders = folders.filter(|(name, _)| is_wanted(name)).map(|(name, below)| {
            (format!("path:{name}"), name.into(), format!("{}{below}", prefix.display()))
        });
        Ok(general.map(|(_, key, label, value)| (key.into(), label.into(), value)).chain(folders).collect())
    }
}

fn owner(configuration: &'static Configuration, resolved: &Resolved) -> (&'static str, &'static str) {
    let name = resolved.param.name;
    let entry = configuration
        .registry
        .entries
        .iter()
        .find(|entry| entry.params.iter().any(|param| param.name == name));
    entry.map_or((name.split('_').next().unwrap_or(name), "base"), |entry| {
        (entry.framework.name(), entry.name)
    })
}

fn gather(options: &Options) -> Result<Report, Box<dyn Error>> {
    let prefix: PathBuf = std::env::current_exe()?.ancestors().nth(2).unwrap_or("/".as_ref()).into();
    let text = |os: std::ffi::OsString| os.to_string_lossy().into_owned();
    let given = options.mca.chunks(2).map(|pair| (format!("OSHRUN_MCA_{}", pair[0]), pair[1].clone()));
    let environment =
        std::env::vars_os().map(|(name, value)| (text(name), text(value))).chain(given).collect();
    let sources = Sources::gather_from(environment, &prefix.join("etc"))?;
    let survey = Survey::new(Configuration::from_sources(&sources, Some(&prefix))?)?;
    let configuration = survey.configuration();
    configuration.values.warnings().iter().for_each(|warning| eprintln!("oshmem_info: warning: {warning}"));

    let mut parameters: Vec<_> =
        configuration.values.iter().map(|resolved| (owner(configuration, resolved), resolved)).collect();
    let matches = |pair: &[String], (framework, component): (&str, &str)| {
        let is_synonym = configuration
            .registry
            .entries
            .iter()
            .any(|entry| entry.name == component && entry.answers_to(&pair[1]));
        [framework, "all"].contains(&pair[0].as_str())
            && (is_synonym || [component, "all"].contains(&pair[1].as_str()))
    };
    if let Some(pair) =
        options.param.chunks(2).find(|pair| !parameters.iter().any(|(owner, _)| matches(pair, *owner)))
    {
        return Err(format!(
            "there is no component {} {}; run oshmem_info alone to list them",
            pair[0], pair[1]
        )
        .into());
    }
    parameters.retain(|(owner, _)| {
        options.all || options.markdown || options.param.chunks(2).any(|pair| matches(pair, *owner))
    });
    let entries = configuration.registry.entries.iter().filter(|_| options.is_summary() && !options.markdown);
    let components = entries.map(|entry| (entry, survey.answer(entry))).collect();
    Ok(Report { facts: options.facts(&prefix)?, components, parameters, configuration })
}

fn main() -> ExitCode {
    // Open MPI takes its long flags with one dash too.
    let is_long = |word: &str| {
        ["-mca", "-gmca", "-all", "-param", "-parsable", "-parseable", "-level", "-path", "-version"]
            .contains(&word)
    };
    let words = std::env::args_os().map(|word| {
        word.to_str().filter(|word| is_long(word)).map(|flag| format!("-{flag}").into()).unwrap_or(word)
    });
    let options = Options::parse_from(words);
    let render = match options {
        Options { markdown: true, .. } => markdown::render,
        Options { parsable: true, .. } => parsable::render,
        _ => readable::render,
    };
    match gather(&options) {
        Ok(report) => {
            // A reader such as `head` may have had enough.
            let _ = std::io::stdout().write_all(render(&report).as_bytes());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("oshmem_info: {error}");
            ExitCode::FAILURE
        }
    }
}
