//! The reports on a run.

mod contents;
mod html;
pub mod junit;
pub mod progress;
pub mod summary;
pub mod text;

use std::fs;

use anyhow::{Context, Result};

use contents::PAGE;
pub use contents::Report;

/// Writes the reports that every run has into its directory.
pub fn save_all(report: &Report<'_>) -> Result<()> {
    let save = |name: &str, contents: String| {
        let path = report.run.dir.join(name);
        fs::write(&path, contents).with_context(|| format!("cannot write {}", path.display()))
    };
    save("summary.txt", summary::summary(report) + "\n")?;
    save("junit.xml", junit::render(report)?)?;
    save(PAGE, html::render(report)?)
}
