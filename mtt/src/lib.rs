//! `oshmtt` runs the INI files of MTT, the MPI Testing Tool, and reports the causes of failures.
//!
//! `input` parses the files and `plan` checks them. The executor hands each section to a plugin, whose
//! commands run under a keeper process. Results go to `results` as they arrive, and reports are made from
//! those alone. Imports point one way:
//!
//! executor → plan → plugins → run → report → analysis, verdict, suite → results, process, input → text

pub mod analysis;
pub mod cli;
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

use std::path::Path;

use anyhow::{Context, Result, ensure};

use cli::Cli;
use input::ini::Ini;
use plan::Plan;
use report::Report;
use report::progress::print;
use results::Run;
use run::session::{Rerun, Session};
use scratch::Scratch;

/// Does what the command line asks, and says whether all went as expected.
pub fn run(cli: &Cli) -> Result<bool> {
    let chosen_baseline = cli.compare.as_deref().map(Run::load).transpose().context("--compare")?;
    if let Some(path) = &cli.report {
        return report_again(path, chosen_baseline.as_ref());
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
    let last = match Run::load(&scratch.dir.join(results::LATEST)) {
        Err(error) if cli.rerun_failed => return Err(error.context("--rerun-failed needs an earlier run")),
        last => last.ok(),
    };
    let rerun = last.as_ref().filter(|_| cli.rerun_failed).and_then(Rerun::of);
    ensure!(rerun.is_some() == cli.rerun_failed, "--rerun-failed: nothing failed in the last run");
    if cli.clean_start {
        scratch.clean(&cli.files)?;
    }
    process::interrupt::catch()?;
    let baseline = chosen_baseline.as_ref().or(last.as_ref());
    executor::execute(&plan, &Session::begin(cli, &scratch, plan.defaults.site.clone(), baseline, rerun)?)
}

fn report_again(path: &Path, baseline: Option<&Run>) -> Result<bool> {
    let run = Run::load(path).context("--report")?;
    let report = Report::new(&run, baseline);
    report::save_all(&report)?;
    print(&report::text::summary(&report));
    Ok(run.shortfall().is_none())
}
