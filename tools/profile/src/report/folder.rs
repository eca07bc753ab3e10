//! The profile's files. A failure here is said, and changes nothing else of the job.

use super::{json::json, profile::Profile, say, trace::Trace};
use std::{
    fs::{self, Permissions},
    io::{self, BufWriter, Write},
    os::unix::fs::PermissionsExt,
    path::{self, PathBuf},
};
use tempfile::NamedTempFile;

pub struct Folder {
    /// As the user typed it.
    name: PathBuf,
    /// The program may change its directory.
    path: PathBuf,
}

impl Folder {
    /// Warns now, while the user can still stop a long job.
    pub fn prepare(name: &str) -> Self {
        let folder = Self { name: name.into(), path: path::absolute(name).unwrap_or_else(|_| name.into()) };
        if let Err(error) = folder.draft().and_then(|mut draft| draft.write_all(b"\n")) {
            say(&format!(
                "Profile: warning: cannot write in {name}: {error}; choose another folder, or get the summary alone"
            ));
        }
        folder
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        fs::create_dir_all(&self.path)?;
        tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(&self.path)
    }

    /// An earlier file stays until the new one is whole.
    fn replace(
        &self,
        file: &str,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<String, String> {
        let attempt = || {
            let draft = self.draft()?;
            let mut out = BufWriter::new(draft.as_file());
            write(&mut out)?;
            out.into_inner()?.sync_data()?;
            draft.persist(self.path.join(file)).map(drop).map_err(io::Error::from)
        };
        let name = self.name.join(file).display().to_string();
        attempt().map(|()| name.clone()).map_err(|error| format!("Profile: cannot write {name}: {error}"))
    }

    pub fn write(&self, profile: &Profile, trace: Option<(&Trace, usize)>) {
        let mut outcomes = vec![
            self.replace("report.html", |out| out.write_all(page(profile).as_bytes())),
            self.replace("profile.json", |out| out.write_all(json(profile).as_bytes())),
        ];
        outcomes.extend(
            trace.map(|(trace, size)| {
                self.replace("trace.json", |out| trace.write(out, &profile.hosts, size))
            }),
        );
        let written: Vec<_> = outcomes.iter().flatten().map(String::as_str).collect();
        if !written.is_empty() {
            say(&format!("Wrote {}", written.join(", ")));
        }
        outcomes.iter().filter_map(|outcome| outcome.as_ref().err()).for_each(|failure| say(failure));
    }
}

pub fn page(profile: &Profile) -> String {
    // With no `<` in the data, no name can end the element that it is in.
    let data = json(profile).replace('<', "\\u003c");
    format!(
        include_str!("page/report.html"),
        style = include_str!("page/report.css"),
        data = data,
        script = include_str!("page/report.js")
    )
}
