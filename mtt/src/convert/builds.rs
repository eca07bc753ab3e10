//! `[MPI install: name]` and `[Test build: name]`. The Perl client builds each suite with each installation.

use std::collections::HashMap;

use anyhow::Result;
use shell_words::quote;

use super::draft::Draft;
use super::funclets::Install;
use super::gets::get;
use super::output::Output;
use super::source::Section;

/// The modules that configure, make and install.
const AUTOTOOLS: [&str; 4] = ["ompi", "mpich2", "mvapich2", "gnu_install"];

pub struct Build<'a> {
    pub old_name: String,
    pub title: String,
    pub install: Option<&'a Install>,
    /// What tells it from the same suite's builds with other installations.
    pub suffix: &'a str,
}

pub fn installs(output: &mut Output<'_>) -> Result<Vec<Install>> {
    let (mut installs, mut fetched) = (Vec::new(), HashMap::new());
    for section in output.source.stage("mpi install") {
        let sources = named(&mut output.draft(section, None), "mpi_get", "mpi get");
        for &from in &sources {
            let (mut draft, mut getting) = (output.draft(section, None), output.draft(from, None));
            let details = draft.text("mpi_details").or(getting.text("mpi_details"));
            let module = getting.text("module").unwrap_or_default();
            let field = if module.eq_ignore_ascii_case("AlreadyInstalled") {
                draft.text("module");
                draft.set("plugin", "AlreadyInstalled");
                draft.set_if("prefix", getting.text("alreadyinstalled_dir"));
                "prefix"
            } else {
                if !fetched.contains_key(&from.title) {
                    fetched.insert(&from.title, get(output, "MiddlewareGet", from, &[from.name()])?);
                }
                autotools(&mut draft, &fetched[&from.title]);
                "location"
            };
            draft.marks.append(&mut getting.marks);
            draft.common();
            let suffix = if sources.len() > 1 { from.name() } else { "" };
            let title = output.add("MiddlewareBuild", &[section.name(), suffix], draft)?;
            installs.push(Install {
                name: title.split_once(':').unwrap_or_default().1.to_owned(),
                prefix: format!("${{LOG:{}.{field}}}", title.replace(':', "_")),
                get_name: from.name().to_owned(),
                install_name: section.name().to_owned(),
                title,
                details,
            });
        }
        if sources.is_empty() {
            orphan(output, "MiddlewareBuild", section, "mpi_get")?;
        }
    }
    Ok(installs)
}

fn autotools(draft: &mut Draft<'_>, parent: &str) {
    let module = draft.text("module").unwrap_or_default().to_lowercase();
    if !AUTOTOOLS.contains(&module.as_str()) {
        draft.mark("module", "no plugin does this");
        draft.is_incomplete = true;
    }
    draft.set("plugin", "Autotools");
    draft.set("parent", parent);
    if draft.flag(&format!("{module}_autogen")) == Some(true) {
        draft.set("autogen_cmd", "./autogen.pl");
    }
    for (old, new) in [("configure_arguments", "configure_options"), ("make_all_arguments", "make_options")] {
        let value = draft.text(&format!("{module}_{old}")).or_else(|| draft.text(old));
        draft.set_if(new, value);
    }
}

pub fn test_builds<'a>(output: &mut Output<'_>, installs: &'a [Install]) -> Result<Vec<Build<'a>>> {
    let mut builds = Vec::new();
    let choices: Vec<_> = installs.iter().map(Some).chain(installs.is_empty().then_some(None)).collect();
    for section in output.source.stage("test build") {
        let sources = named(&mut output.draft(section, None), "test_get", "test get");
        let [from] = sources[..] else {
            let title = orphan(output, "TestBuild", section, "test_get")?;
            builds.push(Build { old_name: section.name().to_owned(), title, install: None, suffix: "" });
            continue;
        };
        for &install in &choices {
            let mut draft = output.draft(section, install);
            draft.charge(1)?;
            if is_left_out(&mut draft) {
                continue;
            }
            let suffix = install.filter(|_| installs.len() > 1).map_or("", |install| &install.name);
            // Each build gets the files afresh, since it works among them.
            let parent = get(output, "TestGet", from, &[section.name(), suffix])?;
            draft.set("parent", parent);
            draft.set_if("middleware", install.map(|install| install.title.clone()));
            shell(&mut draft);
            draft.common();
            let title = output.add("TestBuild", &[section.name(), suffix], draft)?;
            builds.push(Build { old_name: section.name().to_owned(), title, install, suffix });
        }
    }
    Ok(builds)
}

fn shell(draft: &mut Draft<'_>) {
    if !draft.text("module").is_some_and(|module| module.eq_ignore_ascii_case("Shell")) {
        draft.mark("module", "no plugin does this");
    }
    let variables = draft.variables();
    let exports = variables.iter().map(|(name, value)| format!("export {name}={}\n", quote(value)));
    let script = draft.script("shell_build_command");
    draft.is_incomplete = script.is_none();
    draft.set_script(exports.chain(script).collect());
}

/// Whether the section's keys keep it from being used with the draft's installation.
pub fn is_left_out(draft: &mut Draft<'_>) -> bool {
    let Some(install) = draft.facts.install else { return false };
    let only = draft.names("mpi_install");
    draft.names("skip_mpi_get").contains(&install.get_name)
        || draft.names("skip_mpi_install").contains(&install.install_name)
        || !(only.is_empty() || only.iter().any(|name| name == "all" || *name == install.install_name))
}

/// The sections of `stage` that `key` names.
fn named<'a>(draft: &mut Draft<'a>, key: &str, stage: &'static str) -> Vec<&'a Section> {
    let (source, names) = (draft.facts.source, draft.names(key));
    if names == ["all"] {
        return source.stage(stage).collect();
    }
    let sections: Vec<_> =
        names.iter().filter_map(|name| source.section(&format!("{stage}:{name}"))).collect();
    // It is then left to be marked.
    draft.entry(key).inspect(|entry| entry.is_covered.set(sections.len() == names.len()));
    sections
}

/// Writes a section whose `key` names nothing to work on.
pub fn orphan(output: &mut Output<'_>, stage: &'static str, section: &Section, key: &str) -> Result<String> {
    let mut draft = output.draft(section, None);
    draft.mark(key, "this has to name a section of these files");
    draft.is_incomplete = true;
    output.add(stage, &[section.name()], draft)
}
