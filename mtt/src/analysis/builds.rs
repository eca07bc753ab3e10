//! What a run tested.

use indexmap::IndexSet;

use crate::results::{Library, Run, SectionResult};

/// The different builds that the run's sections found, each in a few words and with its library.
pub fn tested(run: &Run) -> Vec<(String, &Library)> {
    let mut builds = Vec::new();
    for section in &run.sections {
        let Some(library) = &section.library else { continue };
        let build = (describe(run, &section.variant, Some(library)), library);
        if !builds.contains(&build) {
            builds.push(build);
        }
    }
    builds
}

/// The section's own library, or else the only one of its pass.
pub fn library_of<'a>(run: &'a Run, section: &str, variant: &str) -> Option<&'a Library> {
    let own = pass(run, variant).find(|it| it.section == section).and_then(|it| it.library.as_ref());
    let mut all = pass(run, variant).filter_map(|it| it.library.as_ref());
    own.or_else(|| all.next().filter(|&first| all.all(|other| other == first)))
}

/// Such as `oshmem-rs 0.1.0, commit 4e810a5, checksum 9f3c2a1b`.
pub fn describe(run: &Run, variant: &str, library: Option<&Library>) -> String {
    let name = library
        .map(|it| it.version.as_ref().map_or(it.name.clone(), |version| format!("{} {version}", it.name)));
    let sources = pass(run, variant).filter(|it| it.section.starts_with("MiddlewareGet"));
    let commits: IndexSet<_> =
        sources.filter_map(|it| Some(format!("commit {}", it.hash.as_ref()?))).collect();
    let checksum = library.and_then(|it| Some(format!("checksum {}", it.checksum.as_ref()?)));
    let parts: Vec<_> = name.into_iter().chain(commits).chain(checksum).collect();
    if parts.is_empty() { "build not known".to_owned() } else { parts.join(", ") }
}

fn pass<'a>(run: &'a Run, variant: &str) -> impl Iterator<Item = &'a SectionResult> {
    run.sections.iter().filter(move |section| section.variant == variant)
}
