//! `[MTT]` and `[Reporter: name]`.

use anyhow::{Result, ensure};
use indexmap::IndexMap;
use shell_words::quote;

use super::funclets::number;
use super::output::Output;
use super::source::Section;
use crate::input::title::DEFAULTS;

pub fn defaults(output: &mut Output<'_>) -> Result<()> {
    let origin = output.source.sections[0].origin.clone();
    let empty = Section { title: "mtt".to_owned(), origin, entries: IndexMap::new() };
    let mut draft = output.draft(output.source.section("mtt").unwrap_or(&empty), None);
    for (old, new) in [("scratch", "scratchdir"), ("description", "description")] {
        let value = draft.text(old);
        draft.set_if(new, value);
    }
    let is_trial = draft.flag("trial");
    draft.set_if("trial", is_trial.map(|it| it.to_string()));
    draft.saving();
    draft.mark("logfile", "give --log instead");
    output.add(DEFAULTS, &[], draft).map(drop)
}

pub fn reporters(output: &mut Output<'_>) -> Result<()> {
    for section in output.source.stage("reporter") {
        let mut draft = output.draft(section, None);
        match draft.entry("module").map(|entry| entry.value.to_lowercase()).as_deref() {
            Some("textfile") => {
                draft.set("plugin", "TextFile");
                let filename = draft.value("textfile_filename", |name| {
                    ensure!(!name.contains("$$"), "there is one file for the whole run");
                    Ok(name)
                });
                draft.set("filename", filename.unwrap_or("report.txt".to_owned()));
                for key in ["summary_footer", "detail_header", "detail_footer"] {
                    let text = draft.text(&format!("textfile_{key}"));
                    draft.set_if(key, text);
                }
                let width = draft.value("textfile_textwrap", |text| number(&text));
                draft.set_if("textwrap", width.map(|width| width.to_string()));
            }
            Some("email") => {
                let subject = draft.text("email_subject").unwrap_or("MTT results".to_owned());
                let to = draft.text("email_to");
                draft.is_incomplete = to.is_none();
                let to = to.unwrap_or_default();
                draft.set_script(format!(
                    "mail -s {} -- {} < latest/summary.txt",
                    quote(&subject),
                    quote(&to)
                ));
            }
            _ => continue,
        }
        draft.text("module");
        output.add("Reporter", &[section.name()], draft)?;
    }
    Ok(())
}
