//! `--convert`: a file for MTT's Perl client becomes one for oshmtt. Nothing in it is executed.

mod builds;
mod draft;
mod exec;
mod funclets;
mod gets;
mod output;
mod runs;
mod settings;
pub mod source;
mod syntax;

use anyhow::Result;

use funclets::Budget;
pub use output::MARK;
use output::Output;
use source::Source;

pub fn convert(source: &Source) -> Result<String> {
    let budget = Budget::default();
    let mut output = Output::new(source, &budget);
    settings::defaults(&mut output)?;
    let installs = builds::installs(&mut output)?;
    let builds = builds::test_builds(&mut output, &installs)?;
    runs::test_runs(&mut output, &builds)?;
    settings::reporters(&mut output)?;
    output.finish()
}
