//! TextFile and JunitXML.

use std::fs;

use anyhow::{Context, Result};

use crate::input::keys::Keys;
use crate::report::text::Layout;
use crate::report::{junit, text};
use crate::run::work::{Plugin, Work};

struct TextFile {
    filename: Option<String>,
    layout: Layout,
}

pub fn text(keys: &mut Keys) -> Box<dyn Plugin> {
    let layout = Layout {
        summary_footer: keys.prose("summary_footer"),
        detail_header: keys.prose("detail_header"),
        detail_footer: keys.prose("detail_footer"),
        width: keys.count("textwrap").unwrap_or(80) as usize,
    };
    Box::new(TextFile { filename: keys.word("filename"), layout })
}

impl Plugin for TextFile {
    fn run(&self, work: &mut Work<'_>) -> Result<()> {
        let report = work.session.with_report(|report| text::detailed(report, &self.layout));
        match &self.filename {
            Some(filename) => save(work, filename, &report),
            None => {
                work.session.progress.say(&report);
                Ok(())
            }
        }
    }
}

struct JunitXml(String);

pub fn junit(keys: &mut Keys) -> Box<dyn Plugin> {
    keys.require("filename");
    // The stock client accepts this key here, and XML has no use for it.
    keys.count("textwrap");
    Box::new(JunitXml(keys.word("filename").unwrap_or_default()))
}

impl Plugin for JunitXml {
    fn run(&self, work: &mut Work<'_>) -> Result<()> {
        save(work, &self.0, &work.session.with_report(junit::render)?)
    }
}

fn save(work: &Work<'_>, filename: &str, report: &str) -> Result<()> {
    let path = work.session.scratch().join(filename);
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, report));
    written.with_context(|| format!("cannot write {}", path.display()))
}
