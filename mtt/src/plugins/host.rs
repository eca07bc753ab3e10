//! Plugins that only look at the host: AlreadyInstalled and DefaultProfile.

use anyhow::{Context, Result, ensure};

use crate::input::keys::Keys;
use crate::run::library::prefix_of;
use crate::run::work::{Plugin, Work};

const PROFILE: [(&str, &str); 6] = [
    ("kernelName", "-s"),
    ("nodeName", "-n"),
    ("kernelRelease", "-r"),
    ("kernelVersion", "-v"),
    ("machineName", "-m"),
    ("processorType", "-p"),
];

struct AlreadyInstalled {
    program: Option<String>,
    prefix: Option<String>,
}

pub fn already_installed(keys: &mut Keys) -> Box<dyn Plugin> {
    Box::new(AlreadyInstalled { program: keys.word("exec"), prefix: keys.word("prefix") })
}

impl Plugin for AlreadyInstalled {
    fn run(&self, work: &mut Work<'_>) -> Result<()> {
        let mut job = work.job(["true"], &std::env::current_dir()?);
        let mut prefix = self.prefix.as_ref().map(std::path::absolute).transpose()?;
        if let Some(prefix) = &prefix {
            ensure!(
                prefix.is_dir(),
                "prefix: {} is not a directory; name the installation",
                prefix.display()
            );
            job.env.prepend("PATH", &prefix.join("bin"));
            work.legacy.location = Some(prefix.clone());
        }
        if let Some(program) = &self.program {
            let found = prefix_of(&job, program.as_ref());
            prefix.get_or_insert(
                found.with_context(|| format!("{program} is not on PATH; add its directory"))?,
            );
        }
        if let Some(prefix) = prefix.or_else(|| prefix_of(&job, "oshcc".as_ref())) {
            work.library = work.session.libraries.installed(&job, &prefix);
            work.legacy.fields.insert("prefix".to_owned(), prefix.display().to_string());
        }
        Ok(())
    }
}

/// The flags for `uname`.
struct Profile(Vec<&'static str>);

pub fn profile(keys: &mut Keys) -> Box<dyn Plugin> {
    let wanted = PROFILE.into_iter().filter(|(key, _)| keys.flag(key).unwrap_or(true));
    Box::new(Profile(wanted.map(|(_, flag)| flag).collect()))
}

impl Plugin for Profile {
    fn run(&self, work: &mut Work<'_>) -> Result<()> {
        work.succeed(&work.job(["uname"].iter().chain(&self.0), work.session.scratch())).map(drop)
    }
}
