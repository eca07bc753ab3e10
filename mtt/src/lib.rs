//! `oshmtt` runs the INI files of MTT, the MPI Testing Tool, and reports the causes of failures.
//!
//! `input` parses the files and `plan` checks them. The executor hands each section to a plugin, whose
//! commands run under a keeper process. Results go to `results` as they arrive, and reports are made from
//! those alone. Imports point one way:
//!
//! executor → plan → plugins → run → report → analysis, verdict, suite → results, process, input → text
//!
//! `convert` stands apart, and needs only `input`.

pub mod analysis;
pub mod cli;
pub mod convert;
mod executor;
pub mod input;
pub mod plan;
mod plugins;
pub mod process;
mod report;
pub mod results;
mod run;
mod scratch;
mod suite;
pub mod text;
pub mod verdict;

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use analysis::history::History;
use cli::Cli;
use convert::source::Source;
use input::ini::Ini;
use plan::Plan;
use report::Report;
use report::progress::print;
use results::Run;
use run::session::{Rerun, Session};
use scratch::Scratch;
use text::counted;

/// Does what the command line asks, and says whether all went as expected.
pub fn run(cli: &Cli) -> Result<bool> {
    if cli.convert {
        return print_converted(cli);
    }
    let chosen = cli.compare.as_deref().map(Run::load).transpose().context("--compare")?;
    if let Some(path) = &cli.report {
        return report_again(path, chosen.as_ref());
    }
    let plan = Plan::new(Ini::load(&cli.files)?, cli)?;
    if cli.check {
        for pass in &plan.passes {
            pass.sections.iter().for_each(|title| print(format!("[{title}] {}", pass.variant).trim_end()));
        }
        plan.reporters.iter().for_each(|title| print(&format!("[{title}]")));
        return Ok(true);
    }
    let scratch = Scratch::open(&plan.defaults.scratch)?;
    let last = cli.rerun_failed.then(|| Run::load(&scratch.dir.join(results::LATEST)));
    let last = last.transpose().context("--rerun-failed needs an earlier run")?;
    let rerun = last.as_ref().and_then(Rerun::of);
    ensure!(rerun.is_some() == cli.rerun_failed, "--rerun-failed: nothing failed in the last run");
    if cli.clean_start {
        scratch.clean(&cli.files)?;
    }
    process::interrupt::catch()?;
    let session = Session::begin(cli, &scratch, plan.defaults.site.clone(), chosen.as_ref(), rerun)?;
    let success = executor::execute(&plan, &session)?;
    if let Some(kept) = plan.defaults.keep_runs {
        scratch.prune(kept, chosen.as_ref().map(|run| run.dir.as_path()))?;
    }
    Ok(success)
}

fn print_converted(cli: &Cli) -> Result<bool> {
    let text = convert::convert(&Source::load(&cli.files)?)?;
    std::io::stdout().write_all(text.as_bytes()).context("cannot write the new file")?;
    let marks = text.lines().filter(|line| line.starts_with(convert::MARK)).count();
    if marks > 0 {
        eprintln!("oshmtt: review the {} marked `{}`", counted(marks, "place"), convert::MARK.trim_end());
    }
    Ok(true)
}

fn report_again(path: &Path, chosen: Option<&Run>) -> Result<bool> {
    let run = Run::load(path).context("--report")?;
    let history = History::new(&run, scratch::runs_before(&run.dir), chosen);
    let report = Report::new(&run, &history);
    report::save_all(&report)?;
    print(&report::summary::summary(&report));
    Ok(run.shortfall().is_none())
}
