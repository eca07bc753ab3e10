//! The command line.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};

use crate::input::keys::shell_split;

const AFTER_HELP: &str = "\
MTT_ARGS holds further flags. The exit status is 0 if every section and test went as expected and a test ran,
1 if not, and 2 if a file or flag is wrong.

Examples:
  oshmtt --check nightly.ini site.ini
  oshmtt --scratch-dir ~/mtt nightly.ini site.ini
  oshmtt --scratch-dir ~/mtt --rerun-failed nightly.ini site.ini
  oshmtt --report ~/mtt
  oshmtt --convert old.ini > new.ini";

/// Gets, builds and tests an OpenSHMEM library as MTT's INI files describe, and reports why tests fail.
#[derive(Debug, Parser)]
#[command(name = "oshmtt", version, args_override_self = true, after_help = AFTER_HELP)]
pub struct Cli {
    /// Files to run; a later one adds to an earlier one and overrides its keys
    #[arg(value_name = "FILE.ini", required_unless_present = "report")]
    pub files: Vec<PathBuf>,

    /// Where to build and to keep results [default: scratchdir in the file, or ./mttscratch]
    #[arg(long, value_name = "DIR")]
    pub scratch_dir: Option<PathBuf>,

    /// Run only these sections; * is a wildcard
    #[arg(short, long, value_name = "LIST", value_delimiter = ',')]
    pub sections: Vec<String>,

    /// Leave out these sections; * is a wildcard
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub skip_sections: Vec<String>,

    /// First empty the scratch directory of all but earlier results
    #[arg(long)]
    pub clean_start: bool,

    /// Go to the reporters after the first section that fails
    #[arg(long)]
    pub stop_on_fail: bool,

    /// Override the file's executor
    #[arg(short, long)]
    pub executor: Option<Executor>,

    /// How many PEs may run at once [default: the number of cores]
    #[arg(short, long, value_name = "PES")]
    pub jobs: Option<NonZeroUsize>,

    /// Run only the tests that failed in the last run
    #[arg(long)]
    pub rerun_failed: bool,

    /// Compare with this run's directory or results.jsonl [default: the last run]
    #[arg(long, value_name = "RUN")]
    pub compare: Option<PathBuf>,

    /// Afterwards remove all but this many of the newest runs [default: keep_runs in the file, or all]
    #[arg(long, value_name = "COUNT")]
    pub keep_runs: Option<NonZeroUsize>,

    /// Check the files and list the sections, and run nothing
    #[arg(long)]
    pub check: bool,

    /// Write the reports of an earlier run again, and run nothing
    #[arg(long, value_name = "RUN", conflicts_with_all = ["files", "check", "rerun_failed"])]
    pub report: Option<PathBuf>,

    /// Print the equivalent of files for MTT's Perl client, and run nothing
    #[arg(long, conflicts_with_all = ["report", "check", "rerun_failed"])]
    pub convert: bool,

    /// Show every command, and on a terminal every result
    #[arg(short, long)]
    pub verbose: bool,

    /// Also write the progress lines and the summary to this file
    #[arg(short, long, value_name = "FILE")]
    pub log: Option<PathBuf>,

    #[arg(long, hide = true)]
    plugin_dir: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum Executor {
    #[default]
    Sequential,
    Combinatorial,
}

impl Cli {
    /// The flags in `MTT_ARGS`, overridden by those on the command line.
    pub fn from_environment() -> Result<Self> {
        let extra = shell_split(&std::env::var("MTT_ARGS").unwrap_or_default()).context("MTT_ARGS")?;
        let mut arguments = std::env::args_os();
        let program = arguments.next();
        let cli = Self::parse_from(
            program.into_iter().chain(extra.into_iter().map(OsString::from)).chain(arguments),
        );
        ensure!(
            cli.plugin_dir.is_none(),
            "--plugin-dir loads Python code; use the Shell plugin or the stock client"
        );
        Ok(cli)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::CommandFactory;

    #[test]
    fn the_manual_and_the_completions_name_every_flag() {
        let manual = include_str!("../man/oshmtt.1").replace("\\-", "-");
        for text in
            [&manual, include_str!("../completions/oshmtt.bash"), include_str!("../completions/_oshmtt")]
        {
            let command = Cli::command();
            for flag in
                command.get_arguments().filter(|flag| !flag.is_hide_set()).filter_map(|flag| flag.get_long())
            {
                assert!(text.contains(&format!("--{flag}")), "--{flag} is not in {}", &text[..20]);
            }
        }
    }
}
