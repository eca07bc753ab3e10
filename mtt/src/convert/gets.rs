//! `[MPI get: name]` and `[Test get: name]`.

use anyhow::Result;
use shell_words::quote;

use super::draft::Draft;
use super::output::Output;
use super::source::Section;

const UNPACK: &str = "tar --strip-components=1 -xf";
const DOWNLOAD: &str = "curl --fail --silent --show-error --location";

/// Writes the sections that fetch the files, and gives the title of the last.
pub fn get(output: &mut Output<'_>, stage: &'static str, section: &Section, name: &[&str]) -> Result<String> {
    let mut draft = output.draft(section, None);
    let module = draft.text("module").unwrap_or_default().to_lowercase();
    draft.is_incomplete = fetch(&mut draft, &module).is_none();
    draft.common();
    let title = output.add(stage, name, draft)?;

    let mut draft = output.draft(section, None);
    let keys = ["post_copy", "post_export", "post_extract"].map(|key| format!("{module}_{key}"));
    let Some(key) = keys.iter().find(|key| draft.entry(key).is_some()) else { return Ok(title) };
    let script = draft.script(key);
    draft.is_incomplete = script.is_none();
    draft.set("parent", title);
    draft.set_script(script.unwrap_or_default());
    output.add(stage, &[name, &["prepared"]].concat(), draft)
}

fn fetch(draft: &mut Draft<'_>, module: &str) -> Option<()> {
    let system =
        if module == "scm" { draft.text("scm_module").unwrap_or("svn".into()) } else { module.into() };
    let mut word = |key: &str| Some(quote(&draft.text(&format!("{module}_{key}"))?).into_owned());
    let script = match system.to_lowercase().as_str() {
        "git" => return git(draft, module),
        "copytree" => {
            let directory = draft.text("copytree_directory")?;
            draft.set("plugin", "Copytree");
            draft.set("src", directory);
            return Some(());
        }
        "svn" => format!("svn export --force {} .", word("url")?),
        "tarball" => format!("{UNPACK} {}", word("filename")?),
        "download" => format!("{DOWNLOAD} -o archive {} &&\n{UNPACK} archive", word("url")?),
        "ompi_snapshot" => format!(
            "url={}\nversion=$$({DOWNLOAD} \"$$url/latest_snapshot.txt\") &&\n\
             {DOWNLOAD} -o archive \"$$url/openmpi-$$version.tar.bz2\" &&\n{UNPACK} archive",
            word("url")?
        ),
        _ => {
            draft.mark(if module == "scm" { "scm_module" } else { "module" }, "no plugin does this");
            return None;
        }
    };
    draft.set_script(script);
    Some(())
}

fn git(draft: &mut Draft<'_>, module: &str) -> Option<()> {
    let url = draft.text(&format!("{module}_url"))?;
    draft.set("plugin", "Git");
    draft.set("url", url);
    for (old, new) in [("rev", "commit"), ("username", "username"), ("password", "password")] {
        let value = draft.text(&format!("{module}_{old}"));
        draft.set_if(new, value);
    }
    Some(())
}
